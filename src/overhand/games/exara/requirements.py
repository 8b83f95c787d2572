"""What an ability must be like to be played, beyond its grammar. The docstrings go on the game's page."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from overhand.cards import Ability, Card, Fault, Term, steps
from overhand.games.exara.parts import ALL_STATS, IN_ITS_PLACE, STATS

ENTRIES = ("revive", "summon")
MOVES = ("step", "teleport", "split", *ENTRIES)
"""The verbs that need a destination."""
REARRANGING = ("step", "teleport", "swap", "pull", "lure", "march")
"""The verbs after which other stacks may be in range."""
BOOSTS = ("boost", "adjust", "match", "flip", "zero")
NAMING = ("one", "several", "each", "random", "it", "attacker", "defender")
BY_IT = ("beside_it", "flanking_it", "beyond_it", "in_row_of_it", "in_column_of_it")
MAX_EFFECTS = 16
ATTACKS = ("has_attacked", "not_attacked")
STEPS = ("moved", "still", "per_step")
BEFORE_MOVING = ("placed", "turn_start", "go_start")
OUTSIDE_THE_GO = (
    *("attacked", "after_attacked", "wounded", "blocks", "ally_attacked", "approach", "hurt", "fall"),
    *("other_falls", "other_evolves", "placed", "go_start", "turn_start", "turn_end"),
)
"""The triggers at which a stack need not have the go, or has done nothing in it."""
DEFENSIVE = ("armor", "cap", "immune", "taunt", "endure", "first", "ties", "last", "barren", "store")
OWN_NUMBERS = ("own", "relative", "per_member", "per_partner", "per_level", "per_counter")
_AIMING = ("one", "several", "share")


def used_part(card: Card) -> tuple[Ability, ...]:
    return card.triggered("use")


def triggered_part(card: Card) -> tuple[Ability, ...]:
    return tuple(ability for ability in card.abilities if ability.trigger.id not in ("use", "passive"))


def changes(effect: Term) -> list[tuple[str, int]]:
    """Each stat that a boost or an aura changes, with how much, or with 1 for an amount that is read."""
    if effect.id == "flip":
        return [(effect["stat"], 1), (effect["second"], 1)]
    if effect.id == "trade":
        return [(effect["stat"], 1)]
    if effect.id == "zero":
        return [(effect["stat"], -127)]  # The engine cuts it to what the stack has.
    n = effect["n"] if isinstance(effect["n"], int) else 1
    stats = STATS if effect["stat"] == ALL_STATS else (effect["stat"],)
    more = [(term["stat"], term["n"]) for term in effect.walk() if term.id == "also"]
    return [(stat, -n if effect.get("way") == "reduce" else n) for stat in stats] + more


def tokens_of(card: Card) -> set[tuple[int, ...]]:
    """The atk, spd and def of what a card summons."""
    summons = (term for ability in card.abilities for term in ability.walk() if term.id == "summon")
    return {(term["atk"], term["spd"], term["defence"]) for term in summons}


def uses_a_mark(*sentences: Ability) -> int:
    """How many of their words are once per game."""
    return sum(term.id in ("once_a_game", "endure") for sentence in sentences for term in sentence.walk())


def is_once_a_game(card: Card) -> bool:
    return uses_a_mark(*card.abilities) > 0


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


def is_no_guard(effect: Term) -> str | None:
    """Each stat once, and not by 0. Gained def alone that lasts until the next go is a guard."""
    (stat, n), *more = changes(effect)
    if stat == "def" and n > 0 and not more and effect["duration"].id == "until_next_go":
        return "Write 'Gain 2 def', or 'Give an ally 2 def until its next go'."
    return changes_something(effect)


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


def _splits_last(effects: Sequence[Term], at: int) -> bool:
    still = all(effect.id not in REARRANGING for effect in effects)
    return still and at == len(effects) - 1 and effects[at]["target"].id == "this"


def _check_course(effects: Sequence[Term]) -> Iterator[str]:
    aimed = [at for at, effect in enumerate(effects) if any(term.id in _AIMING for term in effect.walk())]
    if len(aimed) > 1:
        yield "An ability has one target at most. Name it once, and then write 'it'."
    if aimed and any(effect.id in ENTRIES for effect in effects):
        yield "An ability has one target at most, and the space for a creature that enters counts as that."
    if sum(effect.id in MOVES for effect in effects) > 1:
        yield "An ability has one destination at most: only one effect can move, de-fuse, revive or summon."
    if aimed and any(effect.id in REARRANGING for effect in effects[: aimed[0]]):
        yield "The target is chosen before anything moves. Put the effect that has it first, or write 'each'."
    if aimed and any(term.id in BY_IT for term in effects[aimed[0]].walk()) and aimed[0]:
        yield "The target is chosen before anything happens, so it cannot be next to what an effect found."
    if effects and effects[-1].id == "select":
        yield "Something is chosen, and nothing is done with it."
    for first, second in pairwise(effects):
        if first.id == "def" and second.id == "boost" and first["target"] == second["target"]:
            yield "It is unclear how long the def lasts. Write both changes as one: '+2 def and -1 atk'."
    if any(effect.id == "split" and not _splits_last(effects, at) for at, effect in enumerate(effects) if at):
        yield "De-fusing is an ability's first effect, or for this creature its last, with no move before."
    open_ended = any(
        term.id == "several" and term["up_to"] == "up to" for one in effects for term in one.walk()
    )
    if open_ended and any(effect.id in MOVES for effect in effects):
        yield "An ability with 'up to' so many targets has no destination to choose."
    if aimed and aimed[0] and effects[aimed[0]].id == "share" and isinstance(effects[aimed[0]]["n"], Term):
        yield "Damage is shared out before anything happens. Put it first, or write a number."


def _is_suicide(effect: Term) -> bool:
    return effect.id == "destroy" and effect["target"].id == "this"


def _is_otherwise(sentence: Ability) -> bool:
    return sentence.condition is not None and sentence.condition.id == "otherwise"


def _has_a_test(sentence: Ability | None) -> bool:
    if sentence is None or sentence.condition is None or _is_otherwise(sentence):
        return False
    return all(effect.id != "may" for effect in sentence.effects)


def _check_its(part: Sequence[Ability]) -> Iterator[str]:
    ids = {term.id for ability in part for term in ability.walk()}
    if "own" in ids and not ids.isdisjoint(NAMING):
        yield "'Its' could be either stack's. Write \"this creature's\" or \"that creature's\"."


def _matters_outside_the_go(passive: Term) -> bool:
    return passive.id in DEFENSIVE or passive["target"].id != "this" or passive.get("stat", "atk") != "atk"


def _check_timing(sentence: Ability) -> Iterator[str]:
    """Words that would read nothing at the moment when they are read."""
    trigger, ids = sentence.trigger.id, {term.id for term in sentence.walk()}
    lasting = trigger == "passive" and any(map(_matters_outside_the_go, sentence.effects))
    if not ids.isdisjoint(ATTACKS) and (lasting or trigger in OUTSIDE_THE_GO):
        yield (
            "A stack's attacks are counted only in its own go. "
            "Write, for example, 'At the end of its go, if this has not attacked, gain 2 def.'"
        )
    if not ids.isdisjoint(STEPS) and trigger in (*BEFORE_MOVING, "fall"):
        yield "A stack has no steps to count at that moment. They are those of its go of this turn."
    if trigger != "fall" and any(term.get("spot") == IN_ITS_PLACE for term in sentence.walk()):
        yield "This creature's space is empty only 'when this falls'. Write 'an adjacent empty space'."
    if trigger == "fall" and not ids.isdisjoint(("this", *OWN_NUMBERS)):
        yield (
            "A creature that has fallen has no numbers, and nothing can be done to it. "
            "Write a number, or 'equal to the atk it had'."
        )


def _is_a_late_burst(effect: Term) -> bool:
    """By the time that an ability is used, its stack's movement and place in the order are fixed."""
    if effect.id != "boost" or effect["target"].id != "this" or effect["duration"].id != "end_of_turn":
        return False
    return [stat for stat, _ in changes(effect)] == ["spd"]


def _check_part(part: Sequence[Ability]) -> Iterator[str]:
    ids = [term.id for ability in part for term in ability.walk()]
    if any(ability.costs for ability in part[1:]):
        yield "A card has one ability to use, with its costs first. Write 'Choose one:' for alternatives."
    if ids.count("may") + ids.count("choose") > 1:
        yield "An ability has one 'you may' or 'choose one' at most."
    yield from _check_its(part)
    for before, sentence in pairwise((None, *part)):
        if sentence and _is_otherwise(sentence) and not _has_a_test(before):
            yield "'Otherwise' needs a sentence with 'if', and with no 'you may', just before it."
    for course in _courses(part):
        yield from _check_course(course)
        if any(_is_suicide(effect) for effect in course[:-1]) and part[0].trigger.id == "use":
            yield "An ability stops when its user is gone. Put 'destroy this creature' last."


def check_card(card: Card) -> Iterator[Fault]:
    """An Ability card has text: at most one ability to use, one trigger, and any passives. It has at
    most 16 effects in all.

    An ability's choices are all made before it happens. It has at most one "you may" or "choose one", and in
    each mode at most one target and one effect that moves or de-fuses a stack to a space of your choice.
    Reviving or summoning counts as both. The target is named before any effect that moves a stack, and
    is not one that is adjacent to what an earlier effect found. De-fusing is the first effect, or for this
    creature the last. Several targets, or damage that is divided as you choose, count as the one target.

    A stack that is chosen has something done with it. Gained def is not followed at once by a boost of the
    same stack. Costs come in an ability's first sentence, and at most one thing on a card is once per game.

    Steps are those of this turn, so they are not read before a stack can have moved.
    A stack's attacks are counted only in its own go. So they cannot be read under a trigger that
    comes outside it, or by a passive that matters outside it. Under "when this falls", nothing is read from
    this creature or done to it. A used ability that destroys its user does that last. It does more than
    change its user's spd for this turn.

    A card summons one kind of token, and only "when this falls" can it do so in its place.

    "Otherwise" follows a sentence with "if" and with no "you may". A passive never says "it".

    "Its atk" is this creature's, and is refused in an ability that names another stack.
    """
    problems = [*_check_part(used_part(card)), *_check_part(triggered_part(card))]
    problems += [problem for sentence in card.abilities for problem in _check_timing(sentence)]
    problems += _check_its(card.triggered("passive"))
    used = [effect for ability in used_part(card) for effect in ability.effects]
    if used and all(map(_is_a_late_burst, used)):
        problems.append(
            "Spd for this turn comes too late, since movement and order are fixed before an ability is used. "
            "Write 'Gain 2 movement', or let it last: 'Gain +2 spd until the end of the next turn.'"
        )
    if card.type == "Ability" and not card.abilities:
        problems.append("Every Ability needs an ability, and this has none.")
    if len({ability.trigger for ability in triggered_part(card)}) > 1:
        problems.append("A card has one trigger at most, besides its passives and its ability to use.")
    if sum(term.kind == "verb" for ability in card.abilities for term in ability.walk()) > MAX_EFFECTS:
        problems.append(f"A card has at most {MAX_EFFECTS} effects in all.")
    if len(tokens_of(card)) > 1:
        problems.append("A card summons one kind of token.")
    if uses_a_mark(*card.abilities) > 1:
        problems.append("Only one thing on a card can be once per game.")
    if any(term.id == "it" for ability in card.triggered("passive") for term in ability.walk()):
        problems.append("A passive names its stacks each time. Write 'this creature' or 'each ...' for 'it'.")
    yield from map(Fault, dict.fromkeys(problems))


def check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    """The table has at most one Ability card for each layout and tier.

    "When this survives this way" needs a card in the set that lets a stack survive.
    """
    if all(term.id != "endure" for card in cards for term in card.walk()):
        message = "Nothing saves it. Write 'The first time this would fall, it survives with 1 hp.'"
        yield from (Fault(message, card=card) for card in cards if card.triggered("endured"))
    table: dict[tuple[str, int], Card] = {}
    for card in cards:
        if card.type == "Ability":
            first = table.setdefault((card["layout"], card["tier"]), card)
            if first is not card:
                message = f"{first.name!r} is already the tier {card['tier']} ability of {card['layout']!r}."
                yield Fault(message, column="tier", card=card)
