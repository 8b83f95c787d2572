"""A scripted set's cards as the engine's `Program`s, and the actions that they need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from overhand.cards import Card
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.games.tetraverse.filters import CARD_TYPES, Counters, Filter
from overhand.games.tetraverse.lending import resisting
from overhand.games.tetraverse.lowering import Lowering
from overhand.games.tetraverse.names import ANSWERS, SEATED, C
from overhand.games.tetraverse.reading import Step
from overhand.games.tetraverse.scripts import Script, actives, scripts_of

_TRIGGERS = {"entry": "arrival", "opening": "arrival", "upgrade_upkeep": "upkeep", "upgrade": "passive"}
_TRIGGERS |= {"brought": "enters", "manifests": "enters", "enchants": "casts"}
_SIDES = {"allies": C.ALLIES, "enemies": C.ENEMIES, "either": C.ANYONE}
_KINDS = {"Anima": C.ANIMAS, "Tamer": C.TAMERS, "Structure": C.STRUCTURES, "Castle": C.CASTLES}
_PICKING = {"search", "retrieve", "revive", "discard", "force_discard", "dig", "unequip"}
_ANSWERING = {"may", "choose", "search", "up_to", "dig"}


@dataclass(frozen=True)
class Appended:
    """The names of the groups of actions after `play CARD`. One that no card needs is empty."""

    later_casts: Sequence[str]
    uses: Sequence[str]
    answers: Sequence[str]
    picks: Sequence[str]

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.later_casts, *self.uses, *self.answers, *self.picks)


def appended_actions(cards: Sequence[Card]) -> Appended:
    words = {term.id for card in cards for ability in card.abilities for term in ability.walk()}
    most = max(len(actives(card)) for card in cards)
    return Appended(
        [f"cast {number} {tile}" for number in range(3, most + 1) for tile in SEATED],
        [f"use {card.name}" for card in cards if card.type == "Equipment" and actives(card)],
        ANSWERS if words & _ANSWERING else (),
        [f"pick {card.name}" for card in cards] if words & _PICKING else (),
    )


def _number(value: str | int) -> int:
    """A constant of the engine's, by name."""
    return int(getattr(C, value) if isinstance(value, str) and value else value or 0)


def _types(names: Sequence[str]) -> int:
    return bit_set(map(_number, names))


def _watched_types(script: Script) -> Sequence[str]:
    trigger = script.trigger
    if trigger.id == "manifests" or trigger.get("how") == "manifest":
        return CARD_TYPES["manifestation"]
    if trigger.get("how") in ("is placed", "place"):
        return ("ANIMA", "TAMER", "STRUCTURE")
    return CARD_TYPES["Enchantment" if trigger.id == "enchants" else trigger.get("type", "any")]


class ProgramWriter:
    """Fills one `Program`. `card_field` gives what a step stores for the card that it names."""

    def __init__(self, row: Record, card_field: Callable[[Step], int], counters: Sequence[str]) -> None:
        self._counters = counters
        self._row, self._card_field, self._size = row, card_field, 0

    def write(self, card: Card) -> None:
        scripts = scripts_of(card)
        upgrades = [number for number, script in enumerate(scripts) if script.upgrade_cost]
        only = card.keyword("wielded_by")
        self._row["actives"] = len(actives(card))
        self._row["wielders"] = _KINDS[only["kind"]] if only else C.BEINGS
        for number, script in sorted(enumerate(scripts), key=lambda pair: pair[1].trigger.id != "active"):
            lowered, mana, reach = Lowering(card, script), script.cost("mana"), script.cost("range")
            trigger = "attacked" if script.trigger.get("how") == "attacks" else script.trigger.id
            row = self._add(_TRIGGERS.get(trigger, trigger), lowered.steps)
            who = script.trigger.get("who")
            self._fill_filter(row["subject"], lowered.subject)
            row["types"], row["own"] = _types(_watched_types(script)), bool(who and who.id == "this")
            row["upgrade"] = 1 + upgrades.index(number) if number in upgrades else 0
            row["cost"], row["range"] = mana["n"] if mana else 0, reach["n"] if reach else 1
            row["once"], row["interrupts"] = bool(script.cost("once")), script.interrupts
            row["sees"] = bool(script.cost("sight"))
            row["reflects"] = any(step.amount == "THREAT" for step in lowered.steps)
            if spend := script.cost("spend"):
                row["spends"], row["counter"] = spend["n"], self._number(Counters(spend["counter"]))
            row["opening"] = row["first"] + lowered.opening
        if keyword := card.keyword("resists"):
            self._add("passive", resisting(keyword, Step("NAME", "ITSELF")))

    def _add(self, trigger: str, steps: Sequence[Step]) -> Record:
        row = self._row["scripts"][self._row["count"]]
        row["trigger"] = _number(f"ON_{trigger.upper()}")
        row["first"], row["end"] = self._size, self._size + len(steps)
        self._row["count"] += 1
        self._row["watches"] |= 1 << int(row["trigger"])
        for step in steps:
            self._fill_step(self._row["steps"][self._size], step)
            self._size += 1
        return row

    def _number(self, value: str | int | Counters) -> int:
        if isinstance(value, Counters):
            return int(C.COUNTERS + self._counters.index(value.name))
        return _number(value)

    def _fill_filter(self, row: Record, found: Filter) -> None:
        row["side"], row["kinds"] = _SIDES[found.side], sum(_KINDS[kind] for kind in found.kinds)
        row["states"][: len(found.states)] = [_number(state) for state in found.states]
        for name in "tiles", "negated", "other", "adjacent", "place", "steps", "measure", "low", "high":
            row[name] = self._number(getattr(found, name))

    def _fill_step(self, row: Record, step: Step) -> None:
        for name in "op", "whom", "n", "turns", "span", "detail", "amount", "of", "most":
            row[name] = self._number(getattr(step, name))
        row["types"], row["card"] = _types(step.types), self._card_field(step) if step.card else 0
        self._fill_filter(row["filter"], step.filter)
        if step.op == "DO_HAS":
            self._row["lends"] |= 1 << self._number(step.detail)
