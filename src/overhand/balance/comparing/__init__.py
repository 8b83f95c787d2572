"""`compare`: what a change did."""
