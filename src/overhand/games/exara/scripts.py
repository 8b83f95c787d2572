"""The Ability cards of an extended set, which is any that is not plain, to the engine's Scripts."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from overhand.cards import Ability, Card, Term, steps
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.games.exara import requirements
from overhand.games.exara.cards import LAYOUTS
from overhand.games.exara.lasting import POISON_MOMENT
from overhand.games.exara.names import LAYOUT, C
from overhand.games.exara.parts import STATS
from overhand.games.exara.readings import SIDES, Amount, Group, amount_of, condition_of, group_of, place_of

SPELLED_WITH = {
    "destroy": "lose",
    "drain_all": "drain",
    "adjust": "boost",
    "match": "boost",
    "zero": "boost",
    "aura_of": "aura",
    "skip": "hinder",
    "sharpen_next": "sharpen",
    "divide": "damage",
    "share": "damage",
    "shield": "bind",
    "reorder": "bind",
    "unmark_all": "unmark",
}
"""The verbs that the engine knows as cases of others."""
PAID = ("movement", "hp", "exp", "forgo")
WHOLE_AMOUNTS = {"destroy": C.TOTAL_HP, "drain_all": C.LEVEL_3_EXP, "unmark_all": C.MAX_COUNTERS}
NEVER_ITSELF = ("push", "pull", "lure", "swap", "steal", "transfer", "trade", "mimic")
DEEDS = {
    "move": C.MOVING,
    "attack": C.ATTACKING,
    "use abilities": C.USING,
    "move or attack": C.MOVING | C.ATTACKING,
    "move and attack": C.MOVING | C.ATTACKING,
    "act": C.EVERY_DEED,
    "fuse": C.FUSING,
    "use abilities or fuse": C.USING | C.FUSING,
    "attack or use abilities": C.ATTACKING | C.USING,
}
GRANTING = ("bind", "shield", "reorder")
GRANT_TIMES = {
    "end_of_turn": (C.FOR_THIS_TURN,),
    "next_turn": (C.FOR_NEXT_TURN,),
    "through_next_turn": (C.FOR_THIS_TURN, C.FOR_NEXT_TURN),
    "until_next_go": (C.FOR_ITS_WAIT,),
}
SPANS = {
    "end_of_turn": C.THIS_TURN,
    "permanent": C.FOR_GOOD,
    "through_next_turn": C.THROUGH_NEXT_TURN,
    "until_next_go": C.UNTIL_NEXT_GO,
    "through_next_go": C.THROUGH_NEXT_GO,
    "next_go": C.THROUGH_NEXT_GO,
    "until_evolved": C.UNTIL_EVOLVED,
    "endless": 0,
}


class Step(NamedTuple):
    verb: int
    sentence: int
    option: int
    needed: bool
    detail: int
    span: int
    divided: bool
    spread: int
    picks: int
    factors: list[int]
    amount: Amount
    per: Amount
    target: Group


def cell_of(card: Card) -> int:
    """An Ability card's place in the table."""
    return int(C.MAX_HEIGHT * LAYOUTS.index(card["layout"]) + card["tier"] - 1)


def has_options(card: Card) -> bool:
    return any(effect.id in ("may", "choose") for ability in card.abilities for effect in ability.effects)


def _grants(effect: Term) -> list[int]:
    """The bits of each kind that an effect grants."""
    if effect.id == "bind":
        return [DEEDS[effect["what"]], 0, 0]
    if effect.id == "reorder":
        return [0, 0, C.GOES_FIRST if effect["order"] == "first" else C.GOES_LAST]
    if effect["harm"] == "damaged":
        return [0, 0, C.UNHARMED]
    return [0, getattr(C, f"BEING_{effect['harm'].upper()}"), 0]


def _spread(effect: Term) -> tuple[int, int]:
    """How an effect has several targets, and how many."""
    target = effect.get("target")
    if target and target.id == "several":
        return C.UP_TO_SO_MANY if target["up_to"] == "up to" else C.JUST_SO_MANY, target["n"]
    return C.POINT_BY_POINT if effect.id == "share" else 0, 0


def _detail(effect: Term) -> int:
    if effect.id in GRANTING:
        return bit_set(GRANT_TIMES[effect["duration"].id])
    if effect.get("stat"):
        return bit_set(STATS.index(stat) for stat, _ in requirements.changes(effect))
    if effect.id == "wield":
        return 1 << STATS.index(effect["using"])
    if effect.id in ("armor", "cap"):
        return int(C.FROM_BLOWS if effect["source"] == "from attacks" else C.FROM_BLOWS | C.FROM_EFFECTS)
    if effect.get("what"):
        return int(DEEDS[effect["what"]])
    if effect.get("harm"):
        return int(getattr(C, f"BEING_{effect['harm'].split()[0].upper()}"))
    if effect.id == "teleport":
        return place_of(effect["place"])
    if effect.get("spot"):
        return place_of(effect["spot"])
    if effect.id == "poison":
        return POISON_MOMENT.words.index(effect["moment"])
    if effect.id == "march":
        return int(effect["way"] == "forward")
    if effect.id == "step":
        return int(effect["up_to"] == "up to")
    return int({"skip": C.EVERY_DEED, "sharpen": C.WHOLE_GO, "sharpen_next": C.NEXT_BLOW}.get(effect.id, 1))


def _span(effect: Term) -> int:
    time = effect.get("duration") or effect.get("time")
    if time is None or effect.id in GRANTING:
        return int(C.THROUGH_NEXT_GO if effect.id == "skip" else 0)
    return int(time["n"] if time.id == "turns" else SPANS[time.id])


def _step(effect: Term, sentence: int, option: int, *, needed: bool) -> Step:
    n = effect.get("n", WHOLE_AMOUNTS.get(effect.id, 1))
    changes = dict(requirements.changes(effect)) if effect.id in requirements.BOOSTS else {}
    amount = amount_of(1 if changes and isinstance(n, int) else n)
    target = group_of(effect.get("target"))
    target = target._replace(pick=C.PICK_ONE) if effect.id == "share" else target
    return Step(
        LAYOUT.enums["Verb"][f"DO_{SPELLED_WITH.get(effect.id, effect.id).upper()}"],
        sentence,
        option,
        needed and target.pick in (C.PICK_ONE, C.PICK_EACH, C.PICK_RANDOM) and not target.beside_it,
        _detail(effect),
        _span(effect),
        effect.id == "divide",
        *_spread(effect),
        _grants(effect) if effect.id in GRANTING else [changes.get(stat, 0) for stat in STATS],
        amount._replace(group=group_of(effect["versus"])) if effect.id == "edge" else amount,
        amount_of(effect.get("per", 1)),
        target._replace(other=target.other or effect.id in NEVER_ITSELF),
    )


def _sentence_steps(ability: Ability, sentence: int, *, needed: bool) -> Iterator[Step]:
    option, held = C.NO_OPTION, 0
    for step in steps(ability.effects):
        if step.span:
            option, held = C.FIRST_MODE + step.mode if step.modes else C.ACCEPTED, step.span + 1
        # A "you may" is a step itself, so that the engine can note that it was reached and accepted.
        if not step.modes:
            yield _step(step.effect, sentence, option if held else C.NO_OPTION, needed=needed and not held)
        needed &= bool(held) or step.effect.id not in requirements.REARRANGING
        held = max(0, held - 1)


def _part_steps(part: Sequence[Ability], sentences: Iterator[int], tests: Record) -> Iterator[Step]:
    for number, (ability, sentence) in enumerate(zip(part, sentences, strict=False)):
        tests[sentence] = condition_of(ability.condition)
        needed = number == 0 and (len(part) == 1 or ability.condition is None)
        yield from _sentence_steps(ability, sentence, needed=needed)


def compile_script(tables: Record, card: Card, card_names: Sequence[str]) -> None:
    row = tables["scripts"][cell_of(card)]
    row["card"] = card_names.index(card.name)
    triggered = requirements.triggered_part(card)
    parts = {"used": card.triggered("use"), "triggered": triggered, "passives": card.triggered("passive")}
    sentences, first = count(), 0
    for name, part in parts.items():
        found = list(_part_steps(part, sentences, row["tests"]))
        options = {step.option for step in found} - {C.NO_OPTION}
        options |= {C.DECLINED} if C.ACCEPTED in options else set()
        mark = 1 << cell_of(card) if requirements.uses_a_mark(*part) else 0
        row[name] = first, first + len(found), len(part) == 1, bit_set(options), mark
        for step in found:
            row["steps"][first] = step
            first += 1
        if name == "passives":
            tables["passives"][[step.verb for step in found]] = True
    if any(term.id in GRANTING for term in card.walk()):
        tables["passives"][[C.DO_FORBID, C.DO_IMMUNE, C.DO_FIRST, C.DO_LAST]] = True
    for cost in (cost for ability in card.abilities for cost in ability.costs if cost.id in PAID):
        row[f"{cost.id}_cost"] = cost.get("n", 1)
    if triggered:
        trigger = triggered[0].trigger
        row["trigger"] = code = LAYOUT.enums["Trigger"][f"ON_{trigger.id.upper()}"]
        row["sides"] = SIDES["ally" if trigger.id == "ally_attacked" else trigger.get("side", "either")]
        row["near"] = trigger.get("near") == "adjacent"
        row["tiring"] = triggered[0].cost("once") is not None
        tables["triggers"] |= 1 << code
    for stats in requirements.tokens_of(card):
        tables["roster"][:, C.ROSTER_SIZE + cell_of(card)] = row["card"]
        tables["stats"][:, C.ROSTER_SIZE + cell_of(card)] = stats
