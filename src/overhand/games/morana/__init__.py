"""MORANA: a duel of secret commits at three Sites."""

from overhand.games.morana.definition import Morana

DEFINITION = Morana
