"""The most of a number, such as health, that a unit's cards can give it (passive.keywords)."""

from collections.abc import Sequence

from overhand.cards import Card
from overhand.games.tetraverse.scripts import scripts_of, standing_total, upgrades
from overhand.games.tetraverse.words.parts import BEINGS


def own_total(card: Card, id: str) -> int:
    """What a unit has with all its upgrades, and no Equipment."""
    printed: int = card[id] if id in ("health", "mobility") else 0
    return printed + sum(standing_total(card, id, number) for number in range(1 + len(upgrades(card))))


def _raises_dexterity(card: Card) -> bool:
    effects = (effect for script in scripts_of(card) for effect in script.effects())
    return any(effect.id == "has" and effect["gift"].get("stat") == "Dexterity" for effect in effects)


def equipped_totals(cards: Sequence[Card], id: str) -> dict[Card, int]:
    """For each being among `cards`, the most that it has with some of the Equipment among them."""
    beings = [card for card in dict.fromkeys(cards) if card.type in BEINGS]
    pieces = [(card["dexterity"], standing_total(card, id)) for card in cards if card.type == "Equipment"]
    pieces = [(cost, amount) for cost, amount in pieces if amount]
    if pieces and any(map(_raises_dexterity, cards)):
        pieces = [(0, amount) for _, amount in pieces]
    best = [0] * (1 + max((being["dexterity"] for being in beings), default=0))
    for cost, amount in pieces:
        best[cost:] = [max(best[room], best[room - cost] + amount) for room in range(cost, len(best))]
    return {being: own_total(being, id) + best[being["dexterity"]] for being in beings}
