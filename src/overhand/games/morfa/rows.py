"""A card's abilities to rows of the engine's table of effects."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from overhand.cards import Ability, Card, CardPack, Term, Words, steps
from overhand.cards.parts import Step
from overhand.engine.definition import Record
from overhand.games.morfa import checks, sense
from overhand.games.morfa.capacities import (
    counter_names,
    is_picky,
    limited_abilities,
    opens_an_active,
    summoned_name,
    watches,
)
from overhand.games.morfa.cards import VOCABULARY
from overhand.games.morfa.filters import KEYWORD_BITS, Slots, fill_cards, fill_needs, fill_units, stat_code
from overhand.games.morfa.names import TRIGGERS, C, constant
from overhand.games.morfa.parts import CARDS, CHOSEN, UNITS

_PER_X = {"x": 1, "plus_x": 1, "minus_x": -1}
_READINGS = {
    **dict.fromkeys(("count", "per_unit", "victim"), C.READ_UNITS),
    **dict.fromkeys(("held", "per_card"), C.READ_CARDS),
    **dict.fromkeys(("mutators", "per_mutator"), C.READ_MUTATORS),
    **dict.fromkeys(("stat", "its_stat"), C.READ_STAT),
    **dict.fromkeys(("counters", "per_counter"), C.READ_COUNTERS),
}
_UNTIL = {"for_good": C.FOR_GOOD, "end_of_turn": C.UNTIL_END_OF_TURN, "next_turn": C.UNTIL_NEXT_TURN}
_LIMITS = {"has_keyword": "with", "has_mutator": "carrying", "has_mark": "marked", "has_stat": "stat_limit"}
_PILES = {"hand": C.HAND, "library": C.LIBRARY, "discard pile": C.DISCARD}


def _readings(term: Term) -> list[Term]:
    return [inner for inner in term.walk() if inner.kind == "amount" and inner.id in _READINGS]


def _verb(id: str, /, **slots: Any) -> Step:
    return Step(VOCABULARY.phrase("verb", id).term(**slots))


def _as_filters(condition: Term) -> Slots:
    """What a condition asks of one unit, as the slots of a selector."""
    slots = dict(condition.args)
    if condition.id == "is_noun":
        return {"noun": condition["kind"]}
    limit = _LIMITS.get(condition.id)
    return {"limit": VOCABULARY.phrase("selector", limit).term(**slots)} if limit else slots


class RowWriter:
    """Writes the cards of both decks in turn. `summoned` numbers each side's summoned creatures."""

    def __init__(
        self, tables: Record, pack: CardPack, summoned: Sequence[Mapping[str, int]], version: int
    ) -> None:
        self.tables, self.pack, self.summoned, self.version = tables, pack, summoned, version
        self.counters, self.limited = counter_names(pack.cards), limited_abilities(pack.cards)
        self.tables["keys"] = len(self.limited), len(self.counters)
        self.next_row = 1
        self.operands: Iterator[int] = iter(())
        """The rows that are kept for the amounts of the trigger that is being written."""
        self.type, self.has_it = "", False
        self.named: Term | None = None
        """What `it` means while the trigger and its targets have given it no other meaning (effect.it)."""

    def _take(self) -> Record:
        self.next_row += 1
        return self.tables["effects"][self.next_row - 1]

    def write(self, number: int, card: Card) -> None:
        self.type = card.type
        if (evolve := card.keyword("evolve")) and is_picky(evolve):
            self.tables["cards"][number]["evolve_row"] = self.next_row
            row = self._take()
            fill_needs(row, dict(evolve.args))
            if name := evolve["base"].get("card"):
                self._need_name(row, name)
        for trigger in TRIGGERS:
            if abilities := card.triggered(trigger):
                self._write_trigger(number, card, abilities)
        self._write_limits(number, card)

    def _write_limits(self, number: int, card: Card) -> None:
        """Number the abilities that are once per turn. Actives are listed after all the triggers."""
        actives = 0
        for place, ability in enumerate(card.abilities):
            kind = (
                C.MAX_TRIGGERS + actives if opens_an_active(ability) else constant(f"on_{ability.trigger.id}")
            )
            actives += opens_an_active(ability)
            if ability.cost("once"):
                self.tables["use_keys"][kind, number] = 1 + self.limited.index((card.index, place))

    def _write_trigger(self, number: int, card: Card, abilities: Sequence[Ability]) -> None:
        """The amounts that they read, what the trigger watches, and the abilities with a blank row after."""
        trigger, printed = abilities[0].trigger, self.tables["cards"][number]
        kind = constant(f"on_{trigger.id}")
        read = sum(len(_readings(effect)) for ability in abilities for effect in ability.effects)
        self.operands = iter(range(self.next_row, self.next_row + read))
        self.next_row += read
        self.has_it, self.named = False, None
        if watches(trigger):
            self._fill(self._take(), trigger)
        elif trigger.get("player", "you") != "you":
            self.tables["foreign"][number] |= 1 << kind
        first = self.tables["first_row"][kind, number] = self.next_row
        printed["triggers"] |= 1 << kind
        self.tables["triggers"] |= 1 << kind
        self.has_it = sense.is_about_a_unit(trigger)
        actives = iter(printed["actives"])
        for ability, following in zip_longest(abilities, abilities[1:]):
            if opens_an_active(ability):
                self.next_row += self.next_row > first  # a blank row ends the Active before it
                self.has_it, self.named, active = False, None, next(actives)
                active["start"] = self.next_row - first
                for cost in (
                    cost for cost in ability.costs if cost.id not in ("offer", "sacrifice", "spend", "once")
                ):
                    active[cost.id] = cost.get("n", 1)
                self._write_costs(card, ability)
            self._write_ability(card, ability, has_else=bool(following and sense.is_else(following)))
        self.next_row += 1

    def _write_costs(self, card: Card, ability: Ability) -> None:
        """Those that run as an Active's first effects (action.active)."""
        if spend := ability.cost("spend"):
            self._write_step(card, ability, _verb("unmark", **dict(spend.args)))["is_cost"] = True
            self.named = None
        if forfeit := ability.cost("forfeit"):
            self._write_step(card, ability, _verb("discard", **dict(forfeit.args)))
        if offer := ability.cost("offer"):
            row = self._write_step(card, ability, _verb(offer["way"], target=offer["target"]))
            fill_units(row, "one", {**dict(offer["target"].args), "other": "other"}, creatures_only=True)
            row["is_cost"] = True
            row["needs"] |= C.NEED_READY * (offer["way"] == "exhaust")
        if ability.cost("sacrifice"):
            self._write_step(card, ability, _verb("defeat"))

    def _write_ability(self, card: Card, ability: Ability, *, has_else: bool) -> None:
        """A false condition also skips the row of an "if not" after it, which is itself never true."""
        flat = list(steps(ability.effects))
        if ability.condition:
            row = self._take()
            row["condition"], row["governs"] = constant(f"if_{ability.condition.id}"), len(flat) + has_else
            self._fill(row, ability.condition)
        for before, step in zip([None, *flat], flat, strict=False):
            row = self._write_step(card, ability, step)
            if before and (before.effect.id, step.effect.id) == ("may", "exhaust"):
                row["needs"] |= C.NEED_READY

    def _write_step(self, card: Card, ability: Ability, step: Step) -> Record:
        row, effect = self._take(), step.effect
        row["verb"], row["harms"] = constant(f"do_{effect.id}"), effect.id in ("damage", "divide", "defeat")
        target = effect.get("target")
        comes_back = (
            effect.id in ("return", "shelve") and target.id == "this" and ability.trigger.id == "defeat"
        )
        if effect.id in ("may", "choose"):
            row["governs"], row["picks"] = step.span, step.modes * (step.mode == 0)
        elif comes_back and card.type == "Creature" and self.version > 1:
            row["verb"], row["amounts"][0] = C.DO_RECLAIM, C.HAND if effect.id == "return" else C.LIBRARY
        elif effect.id == "summon":
            self._fill_number(row, 0, effect["n"])
            row["amounts"][2:] = [side.get(summoned_name(effect), 0) for side in self.summoned]
        elif effect.id == "seek_named":
            row["amounts"][0] = 1
            self._need_name(row, effect["card"])
        else:
            self._fill(row, effect)
            self._refine(row, effect)
        row["names_it"] = sense.brings_one(effect)
        self.has_it |= sense.brings_one(effect) or bool(target and target.id in CHOSEN)
        if target and target.id in ("attacker", "defender"):
            self.named = None
        elif target and target.id in ("this", "landmark"):
            self.named = target
        return row

    def _fill_units(self, row: Record, selector: Term, more: Slots, *, creatures_only: bool = False) -> None:
        if selector.id == "it" and self.named and not self.has_it and self.version > 1:
            selector = self.named
        self._fill_group(row, selector.id, {**dict(selector.args), **more}, creatures_only=creatures_only)

    def _fill_group(self, row: Record, pick: str, slots: Slots, *, creatures_only: bool = False) -> None:
        fill_units(row, pick, slots, creatures_only=creatures_only)
        row["besides_it"] = self.has_it and self.version > 1 and sense.is_besides_it(self.type, slots)

    def _need_name(self, row: Record, name: str) -> None:
        row["needs"] |= C.NEED_NAME
        row["name"] = self.pack.card(name).index

    def _refine(self, row: Record, effect: Term) -> None:
        """What a few verbs ask beyond their slots."""
        if effect.id in ("strip", "strip_all"):
            row["needs"] |= C.NEED_MUTATED
        elif effect.id == "move":
            row["needs"] |= C.NEED_A_WAY
            if effect["to"] == "this field" and effect["target"].get("reach") == "here":
                row["reach"] = C.REACH_ALL
        elif effect.get("to") == "this field":
            row["needs"] |= C.NEED_NO_EVOLVE
            row["amounts"][1] = C.TO_FIELD
        elif effect.id == "token" and isinstance(effect["times"], Term):
            row["per_x"][:2], row["amounts"][:2] = (effect["atk"], effect["hp"]), 0
        elif effect.id == "token":
            row["amounts"][:2] *= effect["times"]
            row["per_x"][:2] *= effect["times"]

    def _fill(self, row: Record, term: Term) -> None:
        """Any phrase: whom or what it is about, and its other slots as amounts, in declared order."""
        slots, values = dict(VOCABULARY.phrase(term.kind, term.id).slots), dict(term.args)
        if slots.get("noun") is UNITS.slots["noun"]:
            self._fill_group(row, "each", values)
            slots = {name: slot for name, slot in slots.items() if name not in UNITS.slots}
        elif "noun" in slots:
            fill_cards(row, values)
            slots = {name: slot for name, slot in slots.items() if name not in CARDS.slots}
        elif "of" in slots:
            self._fill_units(row, term["of"], _as_filters(term))
            if "counter" in slots:
                row["amounts"][:3] = term["n"], term["bound"] == "more", self._counter(term)
            return
        place = 0
        for name, slot in slots.items():
            value = term[name]
            if name in ("target", "who"):
                spares = checks.spares_structures(term) or (term.id == "defeat" and self.version == 1)
                anywhere = {"reach": "anywhere"} if term.get("where") == "anywhere" else {}
                self._fill_units(row, value, anywhere, creatures_only=spares)
            elif name == "pile":
                self._fill_number(row, place, _PILES[value])
                place += 1
            elif name == "counter":
                row["amounts"][C.COUNTER_NAME] = self._counter(term)
            elif name == "donor":
                row["amounts"][0] = value.id == "it" and (
                    self.has_it or not self.named or self.named.id != "this"
                )
            elif name == "duration":
                row["until"] = _UNTIL[value.id]
            elif name in ("per", "victim"):
                if value.id in _READINGS:
                    self._read(row, value)
            elif name == "keyword":
                gift = (
                    C.GIFT_ARMOR
                    if value.id == "armor"
                    else C.GIFT_KEYWORD + list(KEYWORD_BITS).index(value.id)
                )
                row["amounts"][:2] = gift, value.get("n", 0)
            else:
                self._fill_number(row, place, slot.words.index(value) if isinstance(slot, Words) else value)
                place += 1

    def _counter(self, term: Term) -> int:
        return 1 + self.counters.index(term["counter"])

    def _fill_number(self, row: Record, place: int, value: int | Term) -> None:
        if not isinstance(value, Term):
            row["amounts"][place] = value
        elif value.id in _PER_X:
            row["per_x"][place] = _PER_X[value.id]
        else:
            row["amounts"][place] = 1
            self._read(row, value)

    def _read(self, user: Record, amount: Term) -> None:
        """Have a row's numbers multiplied by an amount that is read from the table (effect.amounts)."""
        user["operand"] = next(self.operands)
        row, slots = self.tables["effects"][user["operand"]], dict(amount.args)
        row["reading"] = _READINGS[amount.id]
        if row["reading"] == C.READ_UNITS:
            self._fill_group(row, "each", slots)
        elif row["reading"] == C.READ_CARDS:
            fill_cards(row, slots)
            row["amounts"][:2] = slots["whose"] != "your", _PILES[slots["pile"]]
        else:
            of = slots.get("of")
            if of is None or of.id == "it_or_this":
                fill_units(row, "it" if self.has_it else "this", {})
            else:
                self._fill_units(row, of, {})
            row["stat"] = stat_code(slots.get("stat", "cost"))
            if "counter" in slots:
                row["amounts"][C.COUNTER_NAME] = self._counter(amount)
