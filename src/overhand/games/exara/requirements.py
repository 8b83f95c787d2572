"""What an ability must be like to be played, beyond its grammar. The docstrings go on the game's page."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from overhand.cards import Ability, Card, Fault, Term, steps
from overhand.games.exara.parts import ALL_STATS, STATS

MOVES = ("step", "teleport", "split")
"""The verbs that need a destination."""
REARRANGING = ("step", "teleport", "swap", "pull")
"""The verbs after which other stacks may be in range."""
BOOSTS = ("boost", "adjust", "match", "flip")
NAMING = ("one", "each", "random", "it", "attacker", "defender")


def used_part(card: Card) -> tuple[Ability, ...]:
    return card.triggered("use")


def triggered_part(card: Card) -> tuple[Ability, ...]:
    return tuple(ability for ability in card.abilities if ability.trigger.id not in ("use", "passive"))


def changes(effect: Term) -> list[tuple[str, int]]:
    """Each stat that a boost or an aura changes, with how much, or with 1 for an amount that is read."""
    if effect.id == "flip":
        return [(effect["stat"], 1), (effect["second"], 1)]
    n = effect["n"] if isinstance(effect["n"], int) else 1
    stats = STATS if effect["stat"] == ALL_STATS else (effect["stat"],)
    more = [(term["stat"], term["n"]) for term in effect.walk() if term.id == "also"]
    return [(stat, -n if effect.get("way") == "reduce" else n) for stat in stats] + more


def boosts_in(card: Card) -> Iterator[tuple[str, str]]:
    """Each stat that a card boosts, with the id of the duration."""
    for term in (term for ability in card.abilities for term in ability.walk()):
        if term.kind == "verb" and term.id in BOOSTS:
            yield from ((stat, term["duration"].id) for stat, _ in changes(term))


def only_allies(effect: Term) -> str | None:
    """Only to an ally."""
    return None if effect["target"].get("side") == "ally" else "Hp can be passed only to an ally."


def two_stats(effect: Term) -> str | None:
    """Two different stats."""
    return "Name two different stats." if effect["stat"] == effect["second"] else None


def changes_something(effect: Term) -> str | None:
    """Each stat once, and not by 0."""
    changed = changes(effect)
    if len(dict(changed)) < len(changed):
        return "It changes a stat twice."
    return None if all(n for _, n in changed) else "A change of 0 does nothing."


def can_be_fused(effect: Term) -> str | None:
    """Not on an unfused stack."""
    return "Only a fused stack can be de-fused." if effect["target"].get("state") == "unfused" else None


def can_devolve(effect: Term) -> str | None:
    """Not on a stack of level 1."""
    return "Level 1 is the lowest." if effect["target"].get("level") == "level 1" else None


def two_stacks(condition: Term) -> str | None:
    """Of two different stacks."""
    return "It compares a stack with itself." if condition["who"] == condition["whom"] else None


def _courses(part: Sequence[Ability]) -> list[list[Term]]:
    """The effects that happen with each option."""
    courses: list[list[Term]] = [[], [], []]
    for ability in part:
        held, mode = 0, None
        for step in steps(ability.effects):
            if step.span:
                held, mode = step.span, step.mode if step.modes else None
                continue
            for number, course in enumerate(courses):
                course += [step.effect] * (not held or mode in (None, number))
            held = max(0, held - 1)
    return courses


def _check_course(effects: Sequence[Term]) -> Iterator[str]:
    aimed = [at for at, effect in enumerate(effects) if any(term.id == "one" for term in effect.walk())]
    if len(aimed) > 1:
        yield "An ability has one target at most. Name it once, and then write 'it'."
    if sum(effect.id in MOVES for effect in effects) > 1:
        yield "An ability has one destination at most: only one effect can move or de-fuse a stack."
    if aimed and any(effect.id in REARRANGING for effect in effects[: aimed[0]]):
        yield "The target is chosen before anything moves. Put the effect that has it first, or write 'each'."
    if aimed and any(term.id == "beside_it" for term in effects[aimed[0]].walk()) and aimed[0]:
        yield "The target is chosen before anything happens, so it cannot be next to what an effect found."
    if effects and effects[-1].id == "select":
        yield "Something is chosen, and nothing is done with it."
    for first, second in pairwise(effects):
        if first.id == "def" and second.id == "boost" and first["target"] == second["target"]:
            yield "It is unclear how long the def lasts. Write both changes as one: '+2 def and -1 atk'."
    if any(effect.id == "split" for effect in effects[1:]):
        yield "De-fusing must be an ability's first effect."


def _check_part(part: Sequence[Ability]) -> Iterator[str]:
    terms = [term for ability in part for term in ability.walk()]
    ids = [term.id for term in terms]
    if any(ability.costs for ability in part[1:]):
        yield "A card has one ability to use, with its costs first. Write 'Choose one:' for alternatives."
    if ids.count("may") + ids.count("choose") > 1:
        yield "An ability has one 'you may' or 'choose one' at most."
    if "own" in ids and not set(ids).isdisjoint(NAMING):
        yield "'Its' could be this creature's or the other's. Write \"this creature's\" or \"that creature's\"."
    for course in _courses(part):
        yield from _check_course(course)


def check_card(card: Card) -> Iterator[Fault]:
    """An Ability card has text: at most one ability to use, one trigger, and any passives.

    An ability's choices are all made before it happens. It has at most one "you may" or "choose one", and in
    each mode at most one target and one effect that moves or de-fuses a stack to a space of your choice. The
    target is named before any effect that moves a stack, and de-fusing is the first effect. A stack
    that is chosen has something done with it, and gained def is not followed at once by a boost of the same stack.

    "Its atk" is this creature's, and is refused in an ability that names another stack.
    """
    problems = [*_check_part(used_part(card)), *_check_part(triggered_part(card))]
    if card.type == "Ability" and not card.abilities:
        problems.append("Every Ability needs an ability, and this has none.")
    if len({ability.trigger for ability in triggered_part(card)}) > 1:
        problems.append("A card has one trigger at most, besides its passives and its ability to use.")
    if any(term.id == "it" for ability in card.triggered("passive") for term in ability.walk()):
        problems.append("A passive names its stacks each time. Write 'this creature' or 'each ...' for 'it'.")
    yield from map(Fault, dict.fromkeys(problems))


def check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    """The table has at most one Ability card for each layout and tier.

    A stack keeps one boost for each stat, so a set changes a stat either until end of turn or permanently.
    """
    table: dict[tuple[str, int], Card] = {}
    durations: dict[str, tuple[str, Card]] = {}
    for card in cards:
        if card.type == "Ability":
            first = table.setdefault((card["layout"], card["tier"]), card)
            if first is not card:
                message = f"{first.name!r} is already the tier {card['tier']} ability of {card['layout']!r}."
                yield Fault(message, column="tier", card=card)
        for stat, duration in dict.fromkeys(boosts_in(card)):
            usual, first = durations.setdefault(stat, (duration, card))
            if usual != duration:
                lasts = "permanently" if usual == "permanent" else "until end of turn"
                message = (
                    f"{first.name!r} changes {stat} {lasts}, and a set's changes to one stat last alike."
                )
                yield Fault(message, card=card)
