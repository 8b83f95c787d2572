"""`sweep`: what a number should be."""
