"""Morfa: creatures in three fields, fighting to bring down an Obelisk."""
