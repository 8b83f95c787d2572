"""The two decks as the engine's tables."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.cards import Ability, Card, CardPack, Deck, Term
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.engine.observations import WIDE_BASE
from overhand.games.tetraverse.lowering import Lowering
from overhand.games.tetraverse.names import COLUMNS, LAYOUT, ROWS, TILES, C
from overhand.games.tetraverse.plain import SCRIPTED_KEYWORDS, aims, recipient
from overhand.games.tetraverse.programs import Appended, ProgramWriter
from overhand.games.tetraverse.reading import Step
from overhand.games.tetraverse.scripts import (
    actives,
    counter_names,
    earlier_stage,
    is_extended,
    standing_keywords,
    upgrades,
)
from overhand.games.tetraverse.words.vocabulary import verb_of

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

    def __init__(self, player: int, deck: Deck, tokens: Sequence[Card]) -> None:
        self.base: int = C.LINES * player
        self.tokens: dict[int, Card] = dict(enumerate(tokens, C.CASTLE_LINE + 1))
        self.lines = dict(enumerate(deck.cards, 1))
        self.copies: dict[str, list[int]] = {}
        for line, card in self.lines.items():
            self.copies.setdefault(card.name, []).append(line)

    def number(self, name: str | None) -> int:
        """A card's number, or 0 if it is not in this deck."""
        return self.base + self.copies[name][0] if name in self.copies else 0

    def name(self, number: int) -> str:
        line = int(number) - self.base
        return (self.tokens if line > C.CASTLE_LINE else self.lines)[line].name

    def token_number(self, name: str | None) -> int:
        return self.base + next(line for line, card in self.tokens.items() if card.name == name)

    def distinct(self) -> dict[int, Card]:
        return {lines[0]: self.lines[lines[0]] for lines in self.copies.values()}


def fill_board(tables: Record) -> None:
    for tile in range(len(TILES)):
        distances = [_distance(tile, other) for other in range(len(TILES))]
        tables["distance"][tile, : len(TILES)] = distances
        near = np.less_equal.outer(distances, range(tables["within"].shape[1]))
        tables["within"][tile] = (1 << np.arange(len(TILES))) @ near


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
        row["next_stages"] = bit_set(i for i, later in distinct.items() if earlier_stage(later) == card.name)
        row["previous"] = decklist.number(earlier_stage(card))
        _fill_card(row, card, castle_hp)
        (_fill_reach if tables["scripted"] else _fill_abilities)(row, card)
    for line, card in decklist.tokens.items():
        row = tables["cards"][decklist.base + line]
        _fill_card(row, card, castle_hp)
        _fill_reach(row, card)
        row["type"] = getattr(C, card.type.upper())
    rows = tables["cards"][decklist.base :][: C.LINES]
    out["dearest_ability"] = rows["abilities"]["cost"][:, 0].max()
    for trait in out["auras"].dtype.names:
        out["auras"][trait] = rows["passives"]["aura"][trait].any()
    _fill_lookups(out, rows, distinct)


def card_facts(cards: Sequence[Card], is_scripted: bool) -> NDArray[np.void]:
    """`Hints.facts`: each card as it would be compiled for any deck."""
    facts = np.zeros(1 + len(cards), LAYOUT.dtype("Facts"))
    rows = facts["card"]
    for row, card in zip(rows[1:], cards, strict=True):
        _fill_card(row, card, castle_hp=0)
        (_fill_reach if is_scripted else _fill_abilities)(row, card)
    first, second = rows["abilities"][:, :2].T
    facts["traits"], facts["attack"] = (
        rows["passives"]["traits"][:, 0],
        np.where(first["enemies"], first, second),
    )
    return facts


def _fill_lookups(out: Record, rows: Record, distinct: dict[int, Card]) -> None:
    """What lets the engine ask about all the cards of a hand or a zone at once."""
    lines = [line for line in distinct if line != C.CASTLE_LINE]
    out["different"] = len(lines)
    for place, line in enumerate(lines):
        copies = int(rows["copies"][line]).bit_count()
        out["entries"][place] = distinct[line].index, copies, (1 << copies.bit_length()) - 1
        if distinct[line].type == "Equipment":
            out["wieldable"][distinct[line]["dexterity"] :] |= 1 << line
        elif distinct[line].type == "Consumable":
            for side in "enemies", "allies":
                aimed_at = rows["abilities"][side][line, 0]
                out[f"for_{side}"][[kinds for kinds in range(C.UNITS + 1) if kinds & aimed_at]] |= 1 << line


def fill_programs(tables: Record, pack: CardPack, decklists: Sequence[Decklist], appended: Appended) -> None:
    first = C.PLAY_CARD + len(pack.cards)
    for group in "later_casts", "uses", "answers", "picks":
        tables[group] = first
        first += len(getattr(appended, group))
    counters = counter_names(pack.cards)
    tables["extended"], tables["counter_names"] = is_extended(pack.cards), len(counters)
    for decklist in decklists:

        def card_field(step: Step, decklist: Decklist = decklist) -> int:
            if step.op == "DO_SUMMON":
                return decklist.token_number(step.card)
            return 1 + pack.card(step.card or "").index

        for line, card in (decklist.distinct() | decklist.tokens).items():
            row = tables["programs"][decklist.base + line]
            ProgramWriter(row, card_field, counters).write(card)
            if (use := f"use {card.name}") in appended.uses:
                row["use"] = tables["uses"] + appended.uses.index(use)
            tables["lends"] |= row["lends"]
            tables["watches"] |= row["watches"]
            tables["defuses"] |= any(term.id == "defuse" for term in card.walk())


def _distance(first: int, second: int) -> int:
    def rank(tile: int) -> int:
        side, row = divmod(tile // len(COLUMNS), len(ROWS))
        return 2 * len(ROWS) - 1 - row if side else row

    return abs(rank(first) - rank(second)) + abs(first % len(COLUMNS) - second % len(COLUMNS))


def _type(card: Card) -> int:
    if earlier_stage(card):
        return int(C.MANIFESTATION)
    return int(C.STRUCTURE if card.type == "Castle" else getattr(C, card.type.upper()))


def _fill_card(row: Record, card: Card, castle_hp: int) -> None:
    row["index"], row["type"] = card.index, _type(card)
    row["kind"] = _KINDS.get(card.type, C.STRUCTURES)
    row["observed"] = divmod(1 + card.index, WIDE_BASE)[::-1]
    row["cost"], row["dexterity"] = card["cost"], card["dexterity"]
    own = row["passives"][0]
    own["traits"]["health"] = card["health"] or (castle_hp if card.type == "Castle" else 0)
    own["traits"]["mobility"] = card["mobility"]
    _fill_keywords(own, standing_keywords(card))
    for number, upgrade in enumerate(upgrades(card), 1):
        row["passives"][number]["cost"] = upgrade.upgrade_cost
        _fill_keywords(row["passives"][number], standing_keywords(card, number))


def _fill_keywords(passive: Record, keywords: Iterable[tuple[str, Term]]) -> None:
    for id, keyword in keywords:
        if id == "stealth":
            passive["stealth"] = keyword["turns"] or C.LASTING
        elif id == "aura":
            passive["aura_range"] = keyword["range"]
            passive["aura"][keyword["keyword"].id] = keyword["keyword"].get("n", 1)
        elif id not in SCRIPTED_KEYWORDS:
            passive["traits"][id] = min(int(passive["traits"][id]) + keyword.get("n", 1), C.MAX_TOTAL)


def _fill_reach(row: Record, card: Card) -> None:
    """For a scripted card: how far its first attack reaches, so that `greedy` can walk it into range."""
    for script in reversed(actives(card)):
        for step in Lowering(card, script).steps:
            if step.op == "NAME" and step.filter.side == "enemies":
                reach = script.cost("range")
                steps = 1 if step.filter.adjacent else step.filter.steps or (reach["n"] if reach else 1)
                row["abilities"][0]["enemies"], row["abilities"][0]["range"] = C.UNITS, steps
                break


def _fill_abilities(row: Record, card: Card) -> None:
    for place, ability in enumerate(card.triggered("active")):
        _fill_ability(row["abilities"][place], ability)
    for ability in card.triggered("arrival"):
        _fill_ability(row["abilities"][C.ARRIVAL], ability)
    for ability in card.triggered("upkeep"):
        _fill_upkeep(row["passives"][0], ability)
    for number, upgrade in enumerate(upgrades(card), 1):
        if upgrade.trigger.id == "upgrade_upkeep":
            _fill_upkeep(row["passives"][number], upgrade.sentences[0])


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
    ranks = [{"enemies": 0, "allies": 1}.get(recipient(effect), 2) for effect in ability.effects]
    row["on_enemies"], row["aimed"] = ranks.count(0), len(ranks) - ranks.count(2)
    for place, written in enumerate(sorted(range(len(ranks)), key=ranks.__getitem__)):  # ability.order
        _fill_effect(row["effects"][place], ability.effects[written])


def _fill_effect(row: Record, effect: Term) -> None:
    """Each number goes into the field of its name."""
    row["verb"] = LAYOUT.enums["Verb"][f"DO_{effect.id.upper()}"]
    row["whom"] = _RECIPIENTS[recipient(effect)]
    for slot, value in effect.args:
        if slot in ("n", "turns"):
            row[slot] = C.LASTING if (slot, value) == ("turns", 0) else value
