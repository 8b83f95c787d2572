"""The five bundled games. The engine finds each by its entry point in pyproject.toml."""
