"""Every verb on every kind of target does something, or is refused."""

import pytest

import overhand as oh
from overhand.games.exara.effects import EFFECTS
from overhand.games.exara.lasting import LASTING_EFFECTS
from overhand.games.exara.marking import MARKING_EFFECTS
from tests.games.exara.table import Table

VERBS = {
    "def": "give {} 1 def until its next go",
    "exp": "give {} 1 exp",
    "damage": "deal 3 damage to {}",
    "pierce": "deal 1 piercing damage to {}",
    "push": "push {}",
    "devolve": "devolve {}",
    "evolve": "evolve {}",
    "heal": "heal {} for 1 hp",
    "lose": "{} loses 1 hp",
    "destroy": "destroy {}",
    "transfer": "transfer 1 hp to {}",
    "drain": "{} loses 1 exp",
    "drain_all": "remove all exp from {}",
    "steal": "steal 1 exp from {}",
    "boost": "give {} +1 atk until end of turn",
    "adjust": "increase the atk of {} by 1 until end of turn",
    "match": "give {} atk equal to this creature's spd until end of turn",
    "flip": "swap the atk and def of {} until end of turn",
    "zero": "set {}'s def to 0 until end of turn",
    "lure": "pull {} into its near row",
    "pull": "pull {}",
    "repel": "push {} into its far row",
    "swap": "swap places with {}",
    "step": "move {} 1 space",
    "teleport": "move {} to any empty space",
    "split": "de-fuse {}",
    "hinder": "{} cannot move on its next go",
    "skip": "stun {}",
    "poison": "poison {}",
    "cure": "cure {}",
    "cleanse": "cleanse {}",
    "divide": "deal 6 damage divided evenly among {}",
    "share": "deal 3 damage divided as you choose among {}",
    "trade": "swap spd with {} until end of turn",
    "bind": "{} cannot attack next turn",
    "shield": "{} cannot be pushed next turn",
    "reorder": "{} goes first next turn",
    "mark": "put 1 counter on {}",
    "unmark": "remove 1 counter from {}",
    "unmark_all": "remove all counters from {}",
    "mimic": "copy the abilities of {} until end of turn",
    "silence": "silence {} until end of turn",
}
TARGETS = {
    "this": "this creature",
    **{
        f"{kind} {side}": f"{article} {side}"
        for kind, article in (("one", "an"), ("each", "each"), ("random", "a random"))
        for side in ("ally", "enemy")
    },
    "it": "that creature",
}
SEVERAL = {"each ally", "each enemy"}
UNCHOSEN = SEVERAL | {"random ally", "random enemy", "it"}
REFUSED = {
    **{verb: {"this"} for verb in ("push", "pull", "lure", "repel", "steal")},
    "transfer": {"this", "one enemy", "each enemy", "random enemy", "it"},
    **dict.fromkeys(("swap", "trade", "mimic"), {"this"} | SEVERAL),
    **dict.fromkeys(("divide", "share"), TARGETS.keys() - SEVERAL),
    **dict.fromkeys(("step", "teleport", "split"), UNCHOSEN),
}


def test_every_verb_with_a_target_is_tried():
    aimed = {verb.id for verb in (*EFFECTS, *LASTING_EFFECTS, *MARKING_EFFECTS) if "target" in verb.slots}
    assert aimed - {"atk", "march", "select"} == VERBS.keys()


def board_after(table, holder):
    """Take the last answer to every choice, which is never the holder itself."""
    table.use(holder)
    while table.state.player == 0 and table.spaces_for("at"):
        table.do(f"at {max(table.spaces_for('at'))}")
    return table.position["board"]


@pytest.mark.parametrize("verb", VERBS)
def test_a_verb_changes_the_board_or_is_refused(verb):
    for kind, target in TARGETS.items():
        table = Table()
        text = "Choose an enemy, then " * (kind == "it") + VERBS[verb].format(target)
        holder = table.holder(text, "a1", hp=2, exp=6, defence=1)
        table.dummy(0, "a1")
        spaces = ("c1", "b4") if verb == "lure" else ("c2", "b3")
        for owner, space in 2 * list(enumerate(spaces)):
            table.dummy(owner, space, exp=6, defence=1)
        for stack in table.board.values() if verb in ("cure", "cleanse") else ():
            stack["poison"] = {"hp": 1, "at": "turn_start"}
        for stack in table.board.values() if verb.startswith("unmark") else ():
            stack["counters"] = 2
        if kind in REFUSED.get(verb, ()):
            with pytest.raises(oh.CardError):
                table.go(holder)
            continue
        table.go(holder)
        assert table.position["board"] != board_after(table, holder), text
