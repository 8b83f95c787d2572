"""The steps of a script, and those of its parts that read the table: groups, conditions and amounts.

Names in capitals are those of state.pxd, script.pxd and the words' enums.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import takewhile

from overhand.cards import Card, Term
from overhand.games.tetraverse.filters import (
    CARD_TYPES,
    NOUNS,
    STATES,
    Counters,
    Filter,
    bounds,
    filter_of,
    require,
)

GONE = "It has left play by then."
_LEAVES = {
    "DO_DAMAGE": ("IS_DAMAGED", "IS_UNDAMAGED"),
    "DO_DIVIDE": ("IS_DAMAGED", "IS_UNDAMAGED"),
    "DO_TAP": ("IS_TAPPED", "IS_UNTAPPED"),
    "DO_UNTAP": ("IS_TAPPED", "IS_UNTAPPED"),
    "DO_STEALTH": ("STEALTHED",),
    **{
        f"DO_{name.upper()}": (STATES[name], "AILING")
        for name in ("Burn", "Poison", "Stun", "Freeze", "Exile")
    },
}
"""The states that an effect settles, so that "if it is already Frozen" cannot come after it."""
FIXED = {"itself": "ITSELF", "this": "ITSELF", "castle": "OWN_CASTLE", "enemy_castle": "ENEMY_CASTLE"}


@dataclass(frozen=True)
class Step:
    """As the struct of that name."""

    op: str
    whom: str = "NAMED"
    n: int = 0
    turns: int | str = 0
    span: int = 0
    detail: str | int | Counters = 0
    amount: str = "ONCE"
    of: str = "ANYONE"
    most: int = 99
    types: tuple[str, ...] = ()
    card: str | None = None
    filter: Filter = field(default_factory=Filter)


@dataclass(frozen=True)
class Named:
    """What is known, as the card is read, of the units that were last named."""

    side: str
    kinds: frozenset[str]
    several: bool = False
    by_trigger: bool = False
    bare: bool = False
    gone: bool = False
    """Whether they are sure to have left play."""


class Reading:
    """Lowers those parts, knowing what the script has named so far."""

    def __init__(self, card: Card) -> None:
        self._card = card
        self.steps: list[Step] = []
        self._named: Named | None = None
        self._source_gone = False
        """Whether the unit that has the ability is sure to have left play."""

    def _filter(self, group: Term | None, where: Term | None = None) -> Filter:
        found = filter_of(group, where)
        if self._card.type == "Consumable":
            require(not (found.adjacent or found.other), "A Consumable has no unit or tile of its own.")
        require(
            found.place != "BESIDE_NAMED" or self._named, "Nothing is named that it could be adjacent to."
        )
        return found

    def _of(self, of: Term) -> str:
        if of.id in FIXED:
            require(of.id != "this" or not self._source_gone, GONE)
            return FIXED[of.id]
        require(
            self._named and not self._named.several, "'It' or 'the target' needs one unit named before it."
        )
        require(self._named and not self._named.gone, GONE)
        return "NAMED"

    def _test(self, test: Term, *, before: int | None = None) -> Step:
        """A condition as a number that must be from `n` to `turns`, read `before` that step or last."""
        step = Step("TEST", n=1, turns=127, amount="COUNT")
        if units := test.get("units"):
            found = self._filter(units, test.get("where"))
            found = found.of_side({"control": "allies", "opposed": "enemies"}.get(test.id, found.side))
            step = replace(step, filter=found, n=units.get("n", 1))
            return replace(step, n=0, turns=0) if units.id == "no" else step
        if test.id in ("hand", "empty_hand"):
            low, high = bounds(test) if test.id == "hand" else (0, 0)
            return replace(step, amount="IN_HAND", types=CARD_TYPES["any"], n=low, turns=high)
        if test.id == "laid":
            return replace(step, amount="LAID", types=CARD_TYPES[test["type"]])
        if test.id in ("fell", "did"):
            return replace(step, amount="FELLED" if test.id == "fell" else "ACCEPTED")
        found = self._filter(None, test.get("where"))
        require(found.place != "BESIDE" or test["of"].id != "this", "Say what it is adjacent to.")
        if test.id == "health":
            found = replace(found, measure="HEALTH_LEFT", low=bounds(test)[0], high=bounds(test)[1])
        elif test.id == "has_counters":
            found = replace(
                found, measure=Counters(test["counter"]), low=bounds(test)[0], high=bounds(test)[1]
            )
        elif test.id == "is_a":
            found = replace(found, kinds=NOUNS[test["noun"]])
        elif test.id != "at":
            state = STATES[test.get("state") or test.get("status") or "moved"]
            for earlier in takewhile(lambda step: step.op != "NAME", reversed(self.steps[:before])):
                require(
                    earlier.whom != self._of(test["of"]) or state not in _LEAVES.get(earlier.op, ()),
                    "The effect before it settles it. Ask first: 'choose an enemy. If it "
                    "is Frozen, deal 3 damage to it. Freeze(1) it'.",
                )
            found = replace(found, states=(state,), negated=test.id in ("is_not", "still"))
        return replace(step, of=self._of(test["of"]), filter=found)

    def _counted(self, effect: Term, step: Step, n: int | None = None) -> Step:
        """`step` with the effect's number, and what that is multiplied by."""
        number = effect.get("n", 0) if n is None else n
        amount = effect["per"] if effect.get("per") and effect["per"].id != "once" else None
        if isinstance(number, Term):
            require(not amount, "An amount that is read from the table cannot have 'for each' too.")
            number, amount = 1, number
        step = replace(step, n=number)
        if amount is None:
            return step
        if most := amount.get("most"):
            require(effect.id != "more", "The most could be that of all the damage, or of what is added.")
            require(most > abs(number), "The most must be more than the number for each.")
            step = replace(step, most=most)
        if amount.id in ("count", "per_unit"):
            return replace(step, amount="COUNT", filter=self._filter(amount))
        if amount.id in ("cards", "per_card"):
            return replace(step, amount=f"IN_{amount['zone'].upper()}", types=CARD_TYPES[amount["type"]])
        if amount.id in ("dealt", "threat"):
            return replace(step, amount=amount.id.upper())
        if amount.id in ("counters", "per_counter", "per_ailment"):
            name = amount.get("counter")
            measure = Filter(measure=Counters(name)) if name else Filter.measuring("ailments")
            return replace(step, amount="MEASURE", of=self._of(amount["of"]), filter=measure)
        measure = Filter.measuring(amount.get("stat", "pieces"))
        require(amount.id == "measure" or not self._source_gone, GONE)
        of = self._of(amount["of"]) if amount.id == "measure" else "ITSELF"
        return replace(step, amount="MEASURE", of=of, filter=measure)
