"""What Tetraverse's cards can say: the `parts` that phrases share, and the phrases of each kind."""
