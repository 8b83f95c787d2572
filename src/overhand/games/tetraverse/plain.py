"""Plain cards: those that the engine plays from fixed tables, with no script (script.sets)."""

from collections import Counter
from collections.abc import Iterable

from overhand.cards import Ability, Card, Term
from overhand.games.tetraverse.words.parts import BEINGS, UNITS
from overhand.games.tetraverse.words.vocabulary import VOCABULARY, verb_of

KINDS = {"beings": BEINGS, "Anima": ("Anima",), "Tamers": ("Tamer",), "Structures": ("Structure",)}
"""What each `only` allows."""

SCRIPTED_KEYWORDS = ("resists", "previous", "wielded_by")

_VERBS = VOCABULARY.ids("verb")[: VOCABULARY.ids("verb").index("gain") + 1]
_WITH_WHO = ("damage", "recover", "immune", "cleanse", "stealth")
_MOST = {"active": 2, "arrival": 1, "upkeep": 1, "upgrade": 2, "upgrade_upkeep": 2}
_BARRED = {"Landscape": tuple(_MOST), "Equipment": ("active", "arrival"), "Castle": ("arrival",)}
_MAX_ABILITIES, _MAX_EFFECTS = 6, 4


def recipient(effect: Term) -> str:
    """Whom an effect is for: "enemies" or "allies" in range, "itself", the "castle" or the "owner"."""
    if (who := effect.get("who")) and who.id != "target":
        return str(who.id)
    return verb_of(effect).whom


def aims(ability: Ability) -> dict[str, set[str]]:
    """For "enemies" and "allies", if the ability aims at them, the kinds of unit that it can target."""
    only = ability.cost("only")
    allowed = set(KINDS[only["kind"]] if only else (*BEINGS, "Structure"))
    found: dict[str, set[str]] = {}
    for effect in ability.effects:
        if (side := recipient(effect)) in ("enemies", "allies"):
            found.setdefault(side, set()).update(
                allowed & set(BEINGS) if verb_of(effect).beings_only else allowed
            )
    return found


def _is_plain_effect(effect: Term, trigger: str) -> bool:
    parts = {term.id for term in effect.walk() if term.kind in ("selector", "amount")}
    allowed = {"target", "once", *(("itself", "castle") if effect.id in _WITH_WHO else ())}
    returns = effect.id in ("repel", "recall")
    return effect.id in _VERBS and parts <= allowed and (trigger == "active" or not returns)


def _is_plain_ability(ability: Ability, type: str) -> bool:
    trigger = ability.trigger.id
    sides = 2 if ability.cost("aoe") else 0 if trigger.endswith("upkeep") else 1
    return (
        not (ability.condition or ability.rider or trigger in _BARRED.get(type, ()))
        and not any(map(ability.cost, ("upgrade", "once", "sight", "spend")))
        and (type in UNITS or not ability.cost("mana"))
        and len(ability.effects) <= _MAX_EFFECTS
        and all(_is_plain_effect(effect, trigger) for effect in ability.effects)
        and len(aims(ability)) <= sides
    )


def is_plain(card: Card) -> bool:
    triggers = Counter(ability.trigger.id for ability in card.abilities)
    return (
        not (card.type == "Castle" and card["health"])
        and not any(map(card.keyword, SCRIPTED_KEYWORDS))
        and len(card.abilities) <= _MAX_ABILITIES
        and all(count <= _MOST.get(trigger, 0) for trigger, count in triggers.items())
        and all(_is_plain_ability(ability, card.type) for ability in card.abilities)
    )


def is_scripted(cards: Iterable[Card]) -> bool:
    return not all(map(is_plain, cards))
