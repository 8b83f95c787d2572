"""Runs a function over ranges of games, on threads here or on a Ray cluster. It knows no job."""
