"""Whole games between agents, and the statistics of their results."""
