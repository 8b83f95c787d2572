"""The two decks as the engine's tables."""

from collections.abc import Iterable
from typing import Any

from overhand.cards import Ability, Card, Deck, Term
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.games.tetraverse.plain import aims, recipient
from overhand.games.tetraverse.names import COLUMNS, LAYOUT, ROWS, TILES, C

_RECIPIENTS = {
    "enemies": C.ENEMIES,
    "allies": C.ALLIES,
    "itself": C.ITSELF,
    "castle": C.OWN_CASTLE,
    "owner": C.OWNER,
}
_KINDS = {"Anima": C.ANIMAS, "Tamer": C.TAMERS, "Structure": C.STRUCTURES}


class Decklist:
    """One player's cards, numbered as state.pxd describes."""

    def __init__(self, player: int, deck: Deck) -> None:
        self.base = C.LINES * player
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
            tables["within"][tile, steps] = bit_set(i for i, apart in enumerate(distances) if apart <= steps)


def fill_deck(tables: Record, player: int, decklist: Decklist, castle_hp: int) -> None:
    out = tables["decklists"][player]
    distinct = decklist.distinct()
    out["distinct"] = bit_set(distinct)
    for mana in range(len(out["affordable"])):
        out["affordable"][mana] = bit_set(line for line, card in distinct.items() if card["cost"] <= mana)
    for kind in range(C.TYPES):
        out["of_type"][kind] = bit_set(line for line, card in decklist.lines.items() if _type(card) == kind)
    for line, card in decklist.lines.items():
        out["card_at"][line] = out["card_of"][card.index] = decklist.number(card.name)
        out["index_at"][line] = card.index
    for line, card in distinct.items():
        row = tables["cards"][decklist.base + line]
        row["copies"] = bit_set(decklist.copies[card.name])
        row["next_stages"] = bit_set(
            i for i, later in distinct.items() if later["manifests_from"] == card.name
        )
        row["previous"] = decklist.number(card["manifests_from"])
        _fill_card(row, card, castle_hp if card.type == "Castle" else card["health"])
    rows = tables["cards"][decklist.base :][: C.LINES]
    out["dearest_ability"] = rows["abilities"]["cost"][:, 0].max()
    out["regen_auras"] = rows["passives"]["aura"]["regen"].any()


def _distance(first: int, second: int) -> int:
    def rank(tile: int) -> int:
        side, row = divmod(tile // len(COLUMNS), len(ROWS))
        return 2 * len(ROWS) - 1 - row if side else row

    return abs(rank(first) - rank(second)) + abs(first % len(COLUMNS) - second % len(COLUMNS))


def _type(card: Card) -> int:
    if card["manifests_from"]:
        return int(C.MANIFESTATION)
    return int(C.STRUCTURE if card.type == "Castle" else getattr(C, card.type.upper()))


def _fill_card(row: Record, card: Card, health: int) -> None:
    row["index"], row["type"] = card.index, _type(card)
    row["cost"], row["dexterity"] = card["cost"], card["dexterity"]
    own = row["passives"][0]
    own["traits"]["health"], own["traits"]["mobility"] = health, card["mobility"]
    _fill_keywords(own, card.keywords)
    actives = iter(row["abilities"][: C.ARRIVAL])
    for ability in card.abilities:
        match _trigger(ability):
            case C.ON_ACTIVE:
                _fill_ability(next(actives), ability)
            case C.ON_ARRIVAL:
                _fill_ability(row["abilities"][C.ARRIVAL], ability)
            case C.ON_UPKEEP:
                _fill_upkeep(own, ability)
    for passive, upgrade in zip(row["passives"][1:], upgrades(card), strict=False):
        passive["cost"] = upgrade.trigger["n"]
        match _trigger(upgrade):
            case C.ON_UPGRADE:
                _fill_keywords(passive, [effect["keyword"] for effect in upgrade.effects])
            case C.ON_UPGRADE_UPKEEP:
                _fill_upkeep(passive, upgrade)


def _trigger(ability: Ability) -> int:
    return LAYOUT.enums["Trigger"][f"ON_{ability.trigger.id.upper()}"]


def _fill_keywords(passive: Record, keywords: Iterable[Term]) -> None:
    for keyword in keywords:
        if keyword.id == "stealth":
            passive["stealth"] = keyword["turns"] or C.LASTING
        elif keyword.id == "aura":
            passive["aura_range"] = keyword["range"]
            passive["aura"][keyword["keyword"].id] = keyword["keyword"].get("n", 1)
        else:
            passive["traits"][keyword.id] = keyword.get("n", 1)


def _fill_upkeep(passive: Record, ability: Ability) -> None:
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
    row["damage"] = min(sum(hits), C.MAX_NUMBER)
    row["mends"] = any(verb_of(effect).mends and recipient(effect) == "allies" for effect in ability.effects)
    for side, kinds in aimed.items():
        row[side] = sum(_KINDS[kind] for kind in kinds)
    if not aimed:
        row["allies"] = C.UNITS
    for place, effect in enumerate(ability.effects):
        _fill_effect(row["effects"][place], effect)


def _fill_effect(row: Record, effect: Term) -> None:
    """Each slot but `who` goes into the field of its name."""
    row["verb"] = LAYOUT.enums["Verb"][f"DO_{effect.id.upper()}"]
    row["whom"] = _RECIPIENTS[recipient(effect)]
    for slot, value in effect.args:
        if slot != "who":
            row[slot] = C.LASTING if (slot, value) == ("turns", 0) else value
