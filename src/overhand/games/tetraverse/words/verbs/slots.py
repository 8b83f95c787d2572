"""The slots and settings that several of Tetraverse's verbs share."""

from typing import Any

from overhand.cards import Number
from overhand.games.tetraverse.words import parts as p

HELP: dict[str, Any] = {"whom": "allies", "who": p.WHO}
NOT_AT_ONCE = tuple(trigger for trigger in p.RESOLVED if trigger != "entry")
"""For what could as well last, after "Passive"."""
DAMAGE = Number(1, 99)
AMOUNT = Number(1, 99, *p.AMOUNTS)
FEW = Number(1, 3, default=1)
POOL = "[from your Mana Source] [to your Mana Pool]"
