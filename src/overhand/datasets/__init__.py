"""Self-play to Parquet files, and reading them back. docs/formats.md describes what is stored."""
