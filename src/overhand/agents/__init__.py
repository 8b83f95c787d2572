"""Everything that chooses moves, behind one interface: policies, functions and search."""
