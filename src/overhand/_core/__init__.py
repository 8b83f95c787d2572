"""The compiled engine: built from the `_core` folder at the top of the repository. Not public."""
