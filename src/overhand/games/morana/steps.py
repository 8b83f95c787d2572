"""A card's abilities for one trigger, flattened to the steps that the engine takes in order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from overhand.cards import Ability, Card, Term
from overhand.games.morana.selectors import REACTIONS

WHOLE_GROUPS = ("each", "all")
MOMENTS = ("the end of this turn", "the start of the next turn", "the end of the next turn")
"""What a card can wait for, in the order in which they come."""
_YOU, _OPPONENT = "you cannot", "your opponent cannot"
_BOUND = {_YOU: (_YOU,), "allies": (_YOU,), _OPPONENT: (_OPPONENT,), "enemies": (_OPPONENT,)}


class Step(NamedTuple):
    """One effect, or with None a step that only tests or jumps."""

    effect: Term | None
    test: Term | None = None
    """A condition, a reaction's trigger, or the keyword Clash, for which its Spirit must be in play."""
    span: int = 0
    """How many steps, from this one on, are skipped if the test fails."""
    jump: int = 0
    """How many of the following steps are passed over: always, or if a choice goes against them."""
    site: int | None = None
    """For one of the three steps of "at each Site", its Site."""
    modes: int = 0
    """For the step that opens a mode of a choice, how many modes are left, this one included."""
    waits: int = 0
    """For `wait`, and for the step that jumps over what it puts off, which of MOMENTS that is, from 1."""


def _verb(id: str, **slots: object) -> Term:
    return Term("verb", id, tuple(slots.items()))


def _bars(effect: Term) -> Iterator[Term]:
    """A bar for each player that it binds."""
    id, slots = effect.id, dict(effect.args)
    if id == "fence":
        id, slots = "bars", {"deed": "move", "at": Term("selector", "here")}
    for who in _BOUND.get(effect.get("who") or effect["whose"], (_YOU, _OPPONENT)):
        yield _verb(id, **slots | {"who": who})


def _effect(effect: Term) -> Iterator[Step]:
    target = effect.get("target", effect if effect.id == "clash" else None)
    place = target and target.get("place")
    if effect.id == "may":
        held = _series(effect["effects"])
        yield from (Step(effect, jump=len(held)), *held)
    elif effect.id == "choose":
        yield from _modes(effect, effect["modes"])
    elif effect.id == "both_draw":
        yield from (Step(_verb(id, n=effect["n"])) for id in ("draw", "enemy_draw"))
    elif effect.id in ("bar", "bars", "fence"):
        yield from map(Step, _bars(effect))
    elif place and place.id == "each_site" and target.id not in WHOLE_GROUPS:
        yield from (Step(effect, site=site) for site in range(3))
    elif place and place.id == "chosen_site":
        yield from (Step(_verb("choose_site")), Step(effect))
    else:
        yield Step(effect)


def _modes(choice: Term, modes: Sequence[Sequence[Term]]) -> list[Step]:
    """Each mode is opened by a step that leads to the next, and closed by a jump past the others."""
    rest = _modes(choice, modes[1:]) if modes[1:] else []
    held = _series(modes[0]) + [Step(None, jump=len(rest))] * bool(rest)
    return [Step(choice, jump=len(held), modes=len(modes)), *held, *rest]


def _series(effects: Sequence[Term]) -> list[Step]:
    return [step for effect in effects for step in _effect(effect)]


def _tested(condition: Term | None, steps: list[Step]) -> list[Step]:
    if condition is None:
        return steps
    if condition.id == "both":
        return _tested(condition["one"], [Step(None), *_tested(condition["other"], steps)])
    return [steps[0]._replace(test=condition, span=len(steps)), *steps[1:]]


def _alternative(before: Ability, ability: Ability) -> tuple[Sequence[Term], Sequence[Term]]:
    """The effects of `ability` that happen if the condition of the one before fails, and the rest."""
    if ability.effects[0].id == "otherwise":
        return ability.effects[0]["effects"], ability.effects[1:]
    if (
        before.condition
        and ability.condition
        and (before.condition.id, ability.condition.id) == ("did", "did_not")
    ):
        return ability.effects, ()
    return (), ()


def _abilities(abilities: Sequence[Ability]) -> Iterator[Step]:
    rest = list(abilities)
    while rest:
        ability = rest.pop(0)
        steps = _series(ability.effects)
        instead, afterwards = _alternative(ability, rest[0]) if rest else ((), ())
        if instead:
            del rest[0]
            steps.append(Step(None, jump=len(_series(instead))))
        yield from (*_tested(ability.condition, steps), *_series(instead), *_series(afterwards))


def cut_at_wait(abilities: Sequence[Ability]) -> tuple[list[Ability], list[Ability]]:
    """The abilities up to and with a `wait`, and all that it puts off (effect.wait)."""
    for number, ability in enumerate(abilities):
        ids = [effect.id for effect in ability.effects]
        if "wait" in ids:
            cut = ids.index("wait") + 1
            rest = [replace(ability, condition=None, effects=ability.effects[cut:])] if ids[cut:] else []
            now = [*abilities[:number], replace(ability, effects=ability.effects[:cut])]
            return now, [*rest, *abilities[number + 1 :]]
    return list(abilities), []


def keyword_steps(card: Card, trigger: str) -> list[Step]:
    """Clash and Step are effects like any other (resolve.card)."""
    steps = []
    if trigger == "omen" or (trigger == "reborn" and card.type == "Spirit"):
        if clash := card.keyword("clash"):
            effect = _verb("clash", n=clash["n"], place=Term("selector", "here"))
            steps.append(Step(effect, clash, 1) if card.type == "Spirit" else Step(effect))
        if step := card.keyword("step"):
            steps.append(Step(_verb("step", target=Term("selector", "this")), step, 1))
    return steps


def steps_at_once(card: Card, trigger: str) -> list[Step]:
    """The steps of a band that come before its Clash and Step."""
    return list(_abilities(cut_at_wait(card.triggered(trigger))[0]))


def _in_time(card: Card, trigger: str) -> list[Step]:
    """What a `wait` puts off comes last, after a step that jumps over it."""
    steps = steps_at_once(card, trigger) + keyword_steps(card, trigger)
    later = list(_abilities(cut_at_wait(card.triggered(trigger))[1]))
    for place, step in enumerate(steps):
        if step.effect and step.effect.id == "wait":
            waits = 1 + MOMENTS.index(step.effect["moment"])
            steps[place] = step._replace(jump=len(steps) - place, waits=waits)
            return [*steps, Step(None, jump=len(later), waits=waits), *later]
    return steps


def band_of(card: Card, trigger: str) -> Iterator[Step]:
    """All that a card does for a trigger.

    The band of `when` has all of its reactions, each opened by a step that tests for its event. That of
    `rebate` has what lowers the card's own cost.
    """
    if trigger == "rebate":
        if rebate := card.keyword("rebate"):
            yield from _tested(rebate["test"] if rebate["test"].kind == "condition" else None, [Step(rebate)])
    elif trigger == "when":
        for head, run in groupby(card.abilities, lambda ability: ability.trigger):
            if head.id in REACTIONS:
                yield from _tested(head, [Step(None), *_abilities(list(run))])
    elif trigger not in REACTIONS:
        yield from _in_time(card, trigger)
