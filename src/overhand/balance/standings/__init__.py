"""`balance`: which decks and cards stand out."""
