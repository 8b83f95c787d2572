"""Tetraverse."""
