"""exa-ρα, the game of evolving and fusing creatures."""
