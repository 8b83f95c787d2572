"""Tetraverse: Anima and Tamers cross a board of tiles to bring down the other player's Castle."""
