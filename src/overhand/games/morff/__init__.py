"""Morff: trick-taking for two teams, in which trump changes every trick and hands change seats."""
