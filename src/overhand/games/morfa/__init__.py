"""Morfa: creatures in three fields, fighting to bring down an Obelisk."""

from overhand.games.morfa.definition import Morfa

DEFINITION = Morfa
