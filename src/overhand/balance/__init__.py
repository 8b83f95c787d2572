"""The balance report: `sample` plays, `report` weighs, and `tables` and `page` show."""
