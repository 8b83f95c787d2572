"""Text that reads well and still could not be played, with the reason."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from overhand.cards import Ability, Card, Fault, Term, steps
from overhand.games.morfa.keywords import FOR_STRUCTURES
from overhand.games.morfa.parts import CHOSEN, MANY

MAX_ACTIVES = 3
_CREATURE_VERBS = (
    "rage",
    "exhaust",
    "ready",
    "return",
    "shelve",
    "bury",
    "move",
    "become",
    "forbid",
    "strip",
    "strip_all",
)
_NO_STRUCTURES = "That works only on creatures, and an Obelisk or a Pylon is a structure."
_ABOUT_A_UNIT = ("attack", "hurt", "readied", "mutated", "sees_arrival", "sees_attack", "sees_move")


def is_structure(target: Term) -> bool:
    return target.id == "landmark" or target.get("noun") == "structure"


def spares_structures(effect: Term) -> bool:
    """Whether a verb leaves structures out of its targets (effect.targets)."""
    gift = effect.get("keyword")
    return effect.id in (*_CREATURE_VERBS, "is", "cannot") or (
        gift is not None and gift.id not in FOR_STRUCTURES
    )


def one_reading(effect: Term) -> str | None:
    """Not with both "equal to" and "for each"."""
    n = effect.get("n")
    if isinstance(n, Term) and n.id != "x" and effect["per"].id != "once":
        return "An amount is 'equal to' something or 'for each' of something, not both."
    return None


def changes_stats(effect: Term) -> str | None:
    """Not +0/+0, nor X tokens of X."""
    if effect["atk"] == effect["hp"] == 0:
        return "+0/+0 changes nothing."
    if isinstance(effect.get("times"), Term) and any(
        isinstance(effect[stat], Term) for stat in ("atk", "hp")
    ):
        return "X can be the number of tokens or their size, not both."
    return None


def on_creatures(effect: Term) -> str | None:
    """Not on a structure."""
    target = effect["target"]
    if is_structure(target):
        return _NO_STRUCTURES
    if (effect.id, target.get("state")) in (("exhaust", "exhausted"), ("ready", "ready")):
        return f"Such a creature is {target['state']} already."
    return one_reading(effect)


def heals(effect: Term) -> str | None:
    """Not on an undamaged unit."""
    return (
        "It has no damage to remove." if effect["target"].get("state") == "undamaged" else one_reading(effect)
    )


def fits_its_bearer(effect: Term) -> str | None:
    """A structure can have only Frontline, Tough, Thorns, Ranged and Armor."""
    return _NO_STRUCTURES if spares_structures(effect) and is_structure(effect["target"]) else None


def watches_creatures(trigger: Term) -> str | None:
    """Not of a structure."""
    return _NO_STRUCTURES if is_structure(trigger["who"]) else None


def finds_cards(term: Term) -> str | None:
    """Only a creature goes by its type, ATK, HP or keywords, or can be put into a field."""
    bodily = term["type"] != "any" or (term["limit"].id != "no_limit" and term["limit"].get("stat") != "cost")
    if bodily and term["noun"] not in ("card", "creature"):
        return "Only a creature goes by its type, ATK, HP or keywords."
    if term.get("to") == "this field" and term["noun"] != "creature":
        return "Only a creature can be put into a field."
    return None


class _Referents(NamedTuple):
    """What the words of an ability stand for, at some point in it."""

    it: Term | None
    them: Term | None = None
    chosen: bool = False


def is_about_a_unit(trigger: Term) -> bool:
    """Whether an ability starts with an `it`."""
    return trigger.id in _ABOUT_A_UNIT or (trigger.id == "sees_play" and trigger["noun"] == "creature")


def _at_the_start(trigger: Term) -> _Referents:
    return _Referents(trigger.get("who", trigger) if is_about_a_unit(trigger) else None)


def _idle_words(card: Card, ability: Ability, outer: Term, known: _Referents) -> Iterator[str]:
    """Words of one effect or condition that would stand for nothing, or for the wrong thing."""
    trigger = ability.trigger.id
    gone = trigger == "defeat" or ability.cost("sacrifice") is not None
    for term in outer.walk():
        pronoun = term.id in ("its_stat", "it_or_this")
        if term.id == "it" and known.it is None:
            yield "Nothing on the field comes before 'it' that it could refer to. Say what is meant."
        elif term.id in ("defender", "attacker") and known.chosen:
            yield f"Name the {term.id} before any target is chosen."
        elif pronoun and (chosen := outer.get("target")) and chosen.id in (*CHOSEN, *MANY, "them"):
            yield "'It' could be this card or the target. Write 'this', or choose the target first."
        elif pronoun and not known.chosen and trigger in ("attack", "attacked", "sees_defeat", "sees_play"):
            yield "'It' could be this card or the other one. Write 'this', or name the other."
        elif pronoun and known.it is None and card.type in ("Element", "Enchantment"):
            yield "Nothing comes before 'it' that it could refer to. Say what is meant."
        elif term.get("reach") == "in a field" and card.type != "Element":
            yield "Only an Element acts in a field of your choice. Write 'in this field' or 'anywhere'."
        elif term.get("reach") == "in its field" and known.it is not None and trigger != "attack":
            yield "'Its field' could be this card's or the other one's. Write 'in this field'."
        elif gone and _needs_this(card, outer, term, known, trigger):
            yield "This creature has left the field by then."
    if outer.kind == "verb" and (target := outer.get("target")) and spares_structures(outer):
        meant = {"it": known.it, "them": known.them}.get(target.id) or target
        if is_structure(meant) or (meant.id == "this" and card.type == "Enchantment"):
            yield _NO_STRUCTURES


def _needs_this(card: Card, outer: Term, term: Term, known: _Referents, trigger: str) -> bool:
    """Whether a term needs the source on the field. Its own card can stand in for some (effect.gone)."""
    own = card.type == "Creature"
    if term.id == "stat":
        return term["of"].id == "this" and not own
    if term.id == "its_stat":
        return known.it is None and not own
    if term.id in ("mutators", "per_mutator"):
        return term["of"].id == "this" or known.it is None
    returns = own and trigger == "defeat" and term.id in ("return", "shelve")
    return (
        term is outer
        and not returns
        and "this" in (getattr(term.get(slot), "id", "") for slot in ("target", "of"))
    )


def _is_steady(ability: Ability, effect: Term, *, but: Sequence[str] = ()) -> bool:
    target = effect["target"]
    plain = all(target.get(slot, "any") == "any" for slot in ("state", "type") if slot not in but)
    return (
        ability.condition is None and plain and getattr(target.get("limit"), "id", "no_limit") == "no_limit"
    )


def _unsteady(ability: Ability) -> Iterator[str]:
    """What a payment relies on must not change in the middle of it (lasting.steady)."""
    for effect in ability.effects:
        if effect.id == "is" and not _is_steady(ability, effect):
            yield "A lasting change of type cannot have a condition or a filter."
        gift = effect["keyword"].id if effect.id == "lend" else ""
        if gift in ("source", "servant", "tireless") and not _is_steady(ability, effect, but=["type"]):
            yield f"{gift.title()} cannot be lent under a condition, or by any filter but the type."


def idle_text(card: Card) -> Iterator[Fault]:
    found: list[str] = []
    after: dict[str, _Referents] = {}
    for ability in card.abilities:
        trigger = ability.trigger
        known = after[trigger.id] if trigger.id in after and not ability.costs else _at_the_start(trigger)
        if trigger != card.triggered(trigger.id)[0].trigger:
            found.append("A card has one trigger of each kind, and these two differ only in what they watch.")
        if trigger.get("who") and trigger["who"].id == "this" and card.type == "Enchantment":
            found += [_NO_STRUCTURES] * (trigger.id in ("readied", "mutated"))
        found += _idle_words(card, ability, trigger, _Referents(None))
        for term in (*filter(None, [ability.condition]), *(step.effect for step in steps(ability.effects))):
            if term.id not in ("may", "choose"):
                found += _idle_words(card, ability, term, known)
            if term.kind == "verb" and (target := term.get("target")):
                known = known._replace(it=target, chosen=True) if target.id in CHOSEN else known
                known = known._replace(them=target) if target.id in MANY else known
        after[trigger.id] = known
        found += _unsteady(ability)
    if sum(bool(ability.costs) for ability in card.abilities) > MAX_ACTIVES:
        found.append(f"A card has at most {MAX_ACTIVES} Actives.")
    return map(Fault, dict.fromkeys(found))
