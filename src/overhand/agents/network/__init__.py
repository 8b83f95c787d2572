"""`Network`: a trained player. docs/learning.md describes its layers."""
