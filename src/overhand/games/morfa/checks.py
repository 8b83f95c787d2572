"""Single phrases that read well and still could not be played, with the reason."""

from overhand.cards import Term
from overhand.games.morfa.keywords import FOR_STRUCTURES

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
    "swap",
    "set",
    "silence",
    "seize",
    "graft",
    "cling",
    "mimic",
)
NO_STRUCTURES = "That works only on creatures, and an Obelisk or a Pylon is a structure."


def is_structure(target: Term) -> bool:
    return target.id == "landmark" or target.get("noun") == "structure"


def spares_structures(effect: Term) -> bool:
    """Whether a verb leaves structures out of its targets (effect.targets)."""
    gift = effect.get("keyword")
    return (
        effect.id in (*_CREATURE_VERBS, "is", "inverted", "sharpen", "double")
        or (effect.id == "cannot" and effect["deed"] != "be healed")
        or effect.get("marks") == "rage"
        or (gift is not None and gift.id not in FOR_STRUCTURES)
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
        return NO_STRUCTURES
    if (effect.id, target.get("state")) in (("exhaust", "exhausted"), ("ready", "ready")):
        return f"Such a creature is {target['state']} already."
    return one_reading(effect)


def can_be_seized(effect: Term) -> str | None:
    """Not on a structure or an ally."""
    return "You control it already." if effect["target"].get("side") == "allied" else on_creatures(effect)


def can_be_grafted(effect: Term) -> str | None:
    """Between two creatures."""
    return (
        "A Mutator moves to another creature."
        if effect["donor"] == effect["target"]
        else on_creatures(effect)
    )


def covers_allies(effect: Term) -> str | None:
    """Only of allies."""
    target = effect["target"]
    is_allied = target.get("side") == "allied" or target.get("whose") == "your"
    return None if is_allied else "Only an ally's damage is taken over. Write 'allied' or 'your'."


def heals(effect: Term) -> str | None:
    """Not on an undamaged unit."""
    return (
        "It has no damage to remove." if effect["target"].get("state") == "undamaged" else one_reading(effect)
    )


def fits_its_bearer(effect: Term) -> str | None:
    """A structure can have only Frontline, Tough, Thorns, Ranged and Armor."""
    return NO_STRUCTURES if spares_structures(effect) and is_structure(effect["target"]) else None


def can_be_forbidden(effect: Term) -> str | None:
    """A structure can be kept only from being healed."""
    return fits_its_bearer(effect)


def has_such_marks(effect: Term) -> str | None:
    """A structure has no rage."""
    return fits_its_bearer(effect)


def can_be_given_up(cost: Term) -> str | None:
    """Only an allied creature, and not by X."""
    target = cost["target"]
    if target["side"] != "allied" or is_structure(target):
        return "Only an allied creature can be a cost."
    if (cost["way"], target["state"]) == ("exhaust", "exhausted"):
        return "Such a creature is exhausted already."
    return _goes_by_x(cost)


def can_be_forfeited(cost: Term) -> str | None:
    """Only a creature goes by its type, ATK, HP or keywords, and nothing by X."""
    return finds_cards(cost) or _goes_by_x(cost)


def _goes_by_x(cost: Term) -> str | None:
    return "One cost cannot depend on another." if any(term.id == "x" for term in cost.walk()) else None


def counts_a_pile(condition: Term) -> str | None:
    """Only a creature goes by its type, ATK, HP or keywords. All of a hand has a condition of its own."""
    asked = (condition["pile"], condition["noun"], condition["type"], condition["limit"].id)
    whole_hand = asked == ("hand", "card", "any", "no_limit")
    return "Write 'you have 3 or more cards in hand'." if whole_hand else finds_cards(condition)


def watches_creatures(trigger: Term) -> str | None:
    """Not of a structure."""
    return NO_STRUCTURES if is_structure(trigger["who"]) else None


def watches_mutations(trigger: Term) -> str | None:
    """Not of a structure."""
    # In that wording the unit's reach stands right before `where`, and either means the same.
    if trigger["by"] == "you" and trigger["who"].get("reach") in ("anywhere", "in any field"):
        return "Say 'anywhere' once, at the end."
    return watches_creatures(trigger)


def plays_creatures(effect: Term) -> str | None:
    """Only of creatures."""
    return None if effect["noun"] == "creature" else "Only a creature is played into a field."


def finds_cards(term: Term) -> str | None:
    """Only a creature goes by its type, ATK, HP or keywords, or can be put into a field."""
    bodily = term["type"] != "any" or (term["limit"].id != "no_limit" and term["limit"].get("stat") != "cost")
    if bodily and term["noun"] not in ("card", "creature"):
        return "Only a creature goes by its type, ATK, HP or keywords."
    if term.get("to") == "this field" and term["noun"] != "creature":
        return "Only a creature can be put into a field."
    return None
