"""`optimize`: which deck is best."""
