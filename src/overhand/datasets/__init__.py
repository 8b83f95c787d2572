"""What is kept of games once they are played: self-play datasets and game records."""
