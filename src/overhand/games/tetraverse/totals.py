"""The most of a number, such as health, that a unit's cards can give it (passive.keywords)."""

from collections.abc import Iterable

from overhand.cards import Card
from overhand.games.tetraverse.scripts import standing_total, upgrades


def own_total(card: Card, id: str) -> int:
    """What a unit has with all its upgrades, and no Equipment."""
    printed: int = card[id] if id in ("health", "mobility") else 0
    return printed + sum(standing_total(card, id, number) for number in range(1 + len(upgrades(card))))


def most_wielded(equipment: Iterable[Card], id: str, dexterity: int) -> list[int]:
    """For each Dexterity up to that one, the most that some of these pieces add."""
    best = [0] * (dexterity + 1)
    for piece in equipment:
        if amount := standing_total(piece, id):
            cost = piece["dexterity"]
            best[cost:] = [max(best[room], best[room - cost] + amount) for room in range(cost, len(best))]
    return best
