"""Training a network by self-play. docs/learning.md describes the method."""
