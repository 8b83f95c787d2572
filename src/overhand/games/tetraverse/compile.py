"""The two decks as the engine's tables."""

from collections.abc import Iterable
from typing import Any

from overhand.cards import Ability, Card, Deck, Term
from overhand.engine.definition import Record
from overhand.engine.layout import layout_of
from overhand.games.tetraverse.cards import aims, recipient, upgrades
from overhand.games.tetraverse.names import COLUMNS, ROWS, TILES

_VERBS = {"repel": "RETURN", "recall": "RETURN", "draw": "DRAW_CARDS", "mana": "ADD_MANA"}
_RECIPIENTS = {"castle": "OWN_CASTLE"}


def constant(name: str) -> int:
    """One of the enums of state.pxd, in any letter case."""
    return int(getattr(layout_of("overhand._core.tetraverse").constants, name.upper()))


class Decklist:
    """One player's cards, numbered as state.pxd describes."""

    def __init__(self, player: int, deck: Deck) -> None:
        self.base = constant("LINES") * player
        self.lines = dict(enumerate(deck.cards, 1))
        self.copies: dict[str, list[int]] = {}
        for line, card in self.lines.items():
            self.copies.setdefault(card.name, []).append(line)

    def number(self, name: str | None) -> int:
        """A card's number, or 0 if it is not in this deck."""
        return self.base + self.copies[name][0] if name in self.copies else 0

    def name(self, number: int) -> str:
        return self.lines[int(number) - self.base].name

    def distinct(self) -> dict[int, Card]:
        return {lines[0]: self.lines[lines[0]] for lines in self.copies.values()}


def fill_board(tables: Record) -> None:
    for tile in range(len(TILES)):
        distances = [_distance(tile, other) for other in range(len(TILES))]
        tables["distance"][tile, : len(TILES)] = distances
        for steps in range(tables["within"].shape[1]):
            tables["within"][tile, steps] = _bits(i for i, apart in enumerate(distances) if apart <= steps)


def fill_deck(tables: Record, player: int, decklist: Decklist, castle_hp: int) -> None:
    out = tables["decklists"][player]
    distinct = decklist.distinct()
    out["distinct"] = _bits(distinct)
    for mana in range(len(out["affordable"])):
        out["affordable"][mana] = _bits(line for line, card in distinct.items() if card["cost"] <= mana)
    for kind in range(constant("TYPES")):
        out["of_type"][kind] = _bits(line for line, card in decklist.lines.items() if _type(card) == kind)
    for line, card in decklist.lines.items():
        out["card_at"][line] = out["card_of"][card.index] = decklist.number(card.name)
        out["id_at"][line] = card.index
    for line, card in distinct.items():
        row = tables["cards"][decklist.base + line]
        row["copies"] = _bits(decklist.copies[card.name])
        row["next_stages"] = _bits(i for i, later in distinct.items() if later["manifests_from"] == card.name)
        row["previous"] = decklist.number(card["manifests_from"])
        _fill_card(row, card, castle_hp if card.type == "Castle" else card["health"])
    rows = tables["cards"][decklist.base :][: constant("LINES")]
    out["dearest_ability"] = rows["abilities"]["cost"][:, 0].max()
    out["regen_auras"] = rows["passives"]["aura"]["regen"].any()


def _distance(first: int, second: int) -> int:
    def rank(tile: int) -> int:
        side, row = divmod(tile // len(COLUMNS), len(ROWS))
        return 2 * len(ROWS) - 1 - row if side else row

    return abs(rank(first) - rank(second)) + abs(first % len(COLUMNS) - second % len(COLUMNS))


def _bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in indexes)


def _type(card: Card) -> int:
    if card["manifests_from"]:
        return constant("MANIFESTATION")
    return constant("STRUCTURE" if card.type == "Castle" else card.type)


def _fill_card(row: Record, card: Card, health: int) -> None:
    row["id"], row["type"] = card.index, _type(card)
    row["cost"], row["dexterity"] = card["cost"], card["dexterity"]
    own = row["passives"][0]
    own["traits"]["health"], own["traits"]["mobility"] = health, card["mobility"]
    _fill_passive(own, card.keywords, card.triggered("upkeep"))
    for number, upgrade in enumerate(upgrades(card), 1):
        row["passives"][number]["cost"] = upgrade.trigger["n"]
        if upgrade.trigger.id == "upgrade":
            _fill_passive(row["passives"][number], [effect["keyword"] for effect in upgrade.effects], ())
        else:
            _fill_passive(row["passives"][number], (), [upgrade])
    for number, ability in enumerate(card.triggered("active")):
        _fill_ability(row["abilities"][number], ability)
    for ability in card.triggered("arrival"):
        _fill_ability(row["abilities"][constant("ARRIVAL")], ability)


def _fill_passive(passive: Record, keywords: Iterable[Term], upkeeps: Iterable[Ability]) -> None:
    for keyword in keywords:
        if keyword.id == "stealth":
            passive["stealth"] = keyword["turns"] or constant("LASTING")
        elif keyword.id == "aura":
            passive["aura_range"] = keyword["range"]
            passive["aura"][keyword["keyword"].id] = keyword["keyword"].get("n", 1)
        else:
            passive["traits"][keyword.id] = keyword.get("n", 1)
    for ability in upkeeps:
        passive["traits"]["upkeeps"] = 1
        _fill_ability(passive["upkeep"], ability)


def _fill_ability(row: Record, ability: Ability) -> None:
    def stated(cost: str, otherwise: int) -> Any:
        term = ability.cost(cost)
        return term["n"] if term else otherwise

    aimed = aims(ability)
    row["cost"], row["range"], row["count"] = stated("mana", 0), stated("range", 1), len(ability.effects)
    row["single"] = bool(aimed) and not ability.cost("aoe")
    hits = [
        effect["n"] for effect in ability.effects if (effect.id, recipient(effect)) == ("damage", "enemies")
    ]
    row["damage"] = min(sum(hits), constant("MAX_NUMBER"))
    row["mends"] = any(
        effect.id in ("recover", "recall") and recipient(effect) == "allies" for effect in ability.effects
    )
    for side, kinds in aimed.items():
        row[side] = _bits(map(constant, kinds))
    if not aimed:
        row["allies"] = constant("UNITS")
    for place, effect in enumerate(ability.effects):
        whom, turns = recipient(effect), effect.get("turns")
        row["effects"][place] = (
            constant(_VERBS.get(effect.id, effect.id)),
            constant(_RECIPIENTS.get(whom, whom)),
            effect.get("n", 0),
            0 if turns is None else turns or constant("LASTING"),
        )
