"""Games for people to look at: in the terminal, as saved records, and as HTML pages."""
