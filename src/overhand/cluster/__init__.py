"""Playing ranges of games as Ray tasks. Ray is imported only on connecting to a cluster."""
