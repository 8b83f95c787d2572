"""Ready-made parts that a game can put in its vocabulary."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from overhand.cards.parsed import Term
from overhand.cards.phrases import Amount, Duration, Selector, as_tuple
from overhand.cards.slots import Number, Slot, Words

NO_DURATION = Duration("no_duration", "", "It has no end of its own.")
END_OF_TURN = Duration(
    "end_of_turn",
    [
        "until end of turn",
        "until the end of the|this turn",
        "[for] this turn",
        "for the rest of the|this turn",
    ],
    "It ends with this turn.",
)


class Group:
    """A noun with the adjectives `before` it and the places and filters `after` it, each with a default.

    Its methods make phrases that all have these slots, so one function can lower any of them.
    """

    def __init__(
        self,
        noun: Words,
        *,
        before: Mapping[str, Slot] | None = None,
        after: Mapping[str, Slot] | None = None,
    ) -> None:
        before, after = before or {}, after or {}
        self.slots: dict[str, Any] = {**before, "noun": noun, **after}
        self.singular = " ".join(f"{{{name}}}" if name == "noun" else f"[{{{name}}}]" for name in self.slots)
        self.plural = self.singular.replace("{noun}", "{noun}[s]")

    def templates(self, templates: str | Sequence[str]) -> list[str]:
        """`templates`, with `{group}` and `{groups}` spelled out."""
        return [
            template.replace("{group}", self.singular).replace("{groups}", self.plural)
            for template in as_tuple(templates)
        ]

    def selector(self, id: str, templates: str | Sequence[str], meaning: str, **more: Any) -> Selector:
        return Selector(id, self.templates(templates), meaning, **self.slots, **more)

    def amount(self, id: str, templates: str | Sequence[str], meaning: str, **more: Any) -> Amount:
        return Amount(id, self.templates(templates), meaning, **self.slots, **more)


def stat_filter(id: str, stat: Words, n: Number, **limits: Any) -> Selector:
    """ "With cost 3 or less", in its usual wordings. Its slots are `stat`, `n` and `bound`."""
    templates = ["with {stat} {n} or {bound}", "with {n} or {bound} {stat}", "with {n} {stat} or {bound}"]
    templates += ["with [a] {stat} of {n} or {bound}", "whose {stat} is {n} or {bound}"]
    if "cost" in stat.words and stat.default == "cost":
        templates += ["that|which cost[s] {n} or {bound}", "costing {n} or {bound}"]
    bound = Words("less|fewer|lower", "more|greater|higher")
    return Selector(id, templates, "By that number.", stat=stat, n=n, bound=bound, **limits)


class Step(NamedTuple):
    """One row of an engine's table of effects."""

    effect: Term
    span: int = 0
    """For "you may" or one mode of a choice, how many of the steps after it belong to it."""
    mode: int = 0
    """Which mode of a choice it opens, from 0."""
    modes: int = 0
    """How many modes that choice has."""


def steps(effects: Sequence[Term]) -> Iterator[Step]:
    """Effects in a flat list. A verb that holds others comes before them, and a choice before each mode."""
    for effect in effects:
        held = next((value for _, value in effect.args if isinstance(value, tuple)), ())
        if held and isinstance(held[0], tuple):
            for number, mode in enumerate(held):
                yield Step(effect, len(mode), number, len(held))
                yield from map(Step, mode)
        else:
            yield Step(effect, len(held))
            yield from map(Step, held)
