"""MORANA: a duel of secret commits at three Sites."""
