"""One game at a time: playing it in the terminal, and replaying it as a page."""
