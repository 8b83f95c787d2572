"""A card pack to the engine's tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from overhand._core.morfa import rate_cards
from overhand.cards import Card, CardPack, Term
from overhand.engine.definition import Record
from overhand.engine.observations import WIDE_BASE
from overhand.games.morfa.capacities import changes_control, lendable, summoned_by
from overhand.games.morfa.cards import SAL, STRUCTURES
from overhand.games.morfa.editions import is_wide
from overhand.games.morfa.filters import KEYWORD_BITS
from overhand.games.morfa.names import C, constant
from overhand.games.morfa.parts import SILENCE
from overhand.games.morfa.rows import RowWriter

_FLAGS = {
    "guards": ("guard", "guarded", "cover"),
    "covers": ("cover",),
    "seizes": ("seize", "usurp"),
    "changes_strikes": ("sharpen", "double"),
    "opens_fields": ("gate", "roam"),
    "revokes": ("revoke", "silence"),
    "inverts": ("inverted",),
}
"""The verbs for which the engine has to look further than it otherwise would."""


def number_cards(pack: CardPack) -> dict[int, Card]:
    """The different cards of both decks, by the byte that stands for each in a state."""
    return {
        C.RANKS * player + rank: card
        for player, deck in enumerate(pack.decks)
        for rank, card in enumerate(sorted(set(deck.cards), key=lambda card: card.index), 1)
    }


def number_summoned(pack: CardPack) -> list[dict[str, int]]:
    """For each player, the byte of each creature that can be summoned on their side: a free rank."""
    numbers, seized = [], changes_control(pack.cards)
    for player, deck in enumerate(pack.decks):
        lent = lendable(pack.decks[1 - player].cards, seized=seized)
        names = sorted(summoned_by({*deck.cards, *lent}))
        free = (*range(1 + len(set(deck.cards)), C.OBELISK_RANK), *range(C.PYLON_RANK + 1, C.RANKS))
        numbers.append({name: C.RANKS * player + rank for name, rank in zip(names, free, strict=False)})
    return numbers


def fill_tables(tables: Record, pack: CardPack, options: Mapping[str, Any], version: int) -> None:
    tables["num_cards"] = len(pack.cards)
    tables["max_turns"] = options["max_turns"]
    tables["rally_pays_all"] = options["rally_pays"] == "all"
    elements = [SAL, *(card.name for card in pack.cards if card.type == "Element" and card.name != SAL)]
    copies = [Counter(deck.cards) for deck in pack.decks]
    tables["kinds"] = [len(deck) for deck in copies]
    tables["ranks"] = 1 + max(map(len, copies))
    summoned = number_summoned(pack)
    writer = RowWriter(tables, pack, summoned, version)
    for number, card in number_cards(pack).items():
        player, rank = divmod(number, C.RANKS)
        row = tables["cards"][number]
        row["copies"] = copies[player][card]
        _fill_card(row, card, elements)
        writer.write(number, card)
        _fill_holds(tables, number, card)
        tables["card_at"][player, card.index] = number
        if card.type == "Element":
            tables["element_rank"][player, elements.index(card.name)] = rank
        _add_to_sets(tables, card, player, rank)
    _fill_payers(tables, number_cards(pack))
    _fill_summoned(tables, pack, summoned)
    _fill_flags(tables, pack)
    for player, deck in enumerate(pack.decks):
        tables["library"][player] = [tables["card_at"][player, card.index] for card in deck["library"]]
        for offset, option in enumerate(("obelisk_hp", "pylon_hp")):
            structure = tables["cards"][C.RANKS * player + C.OBELISK_RANK + offset]
            structure["index"] = len(pack.cards) + offset
            structure["boost"]["hp"] = options[option]
    _fill_views(tables)
    tables["ratings"] = np.frombuffer(rate_cards(tables.tobytes()), tables["ratings"].dtype)[0]


def _fill_holds(tables: Record, number: int, card: Card) -> None:
    """What a Mutator does to its creature whatever else holds (effect.silence, table.control)."""
    for effect in (effect for ability in card.triggered("passive") for effect in ability.effects):
        tables["usurps"][number] |= effect.id == "usurp"
        if effect.id == "silenced":
            tables["silences"][number] |= 1 << SILENCE.words.index(effect["what"])


def _fill_views(tables: Record) -> None:
    tables["indexes"] = indexes = tables["cards"]["index"]
    high, low = np.divmod(1 + indexes, WIDE_BASE)
    for player, views in enumerate(tables["views"]):
        signs = np.where(np.arange(len(indexes)) // C.RANKS == player, 1, -1)
        views[:, 0], views[:, 1] = signs * low, signs * high


def _fill_flags(tables: Record, pack: CardPack) -> None:
    held = {card for deck in pack.decks for card in deck.cards}
    lasting = {
        effect.id for card in held for ability in card.triggered("passive") for effect in ability.effects
    }
    tables["wide"], tables["observes_more"] = any(map(is_wide, held)), any(map(is_wide, pack.cards))
    verbs = {term.id for card in held for term in card.walk() if term.kind == "verb"}
    for flag, needing in _FLAGS.items():
        tables[flag] = not verbs.isdisjoint(needing)
    tables["curbs"] = tables["use_keys"].any() or not verbs.isdisjoint(("silence", "silenced"))
    tables["lasting"], tables["changes_costs"] = bool(lasting), bool(lasting & {"discount", "rebate", "tax"})


def _fill_summoned(tables: Record, pack: CardPack, numbers: Sequence[Mapping[str, int]]) -> None:
    first = len(pack.cards) + len(STRUCTURES)
    for index, (name, summon) in enumerate(summoned_by(pack.cards).items(), first):
        for row in (tables["cards"][side[name]] for side in numbers if name in side):
            row["index"], row["type"] = index, C.CREATURE
            _fill_body(row, summon["atk"], summon["hp"])
            _add_keywords(row["boost"], [summon["keyword"]])


def _fill_body(row: Record, atk: int, hp: int) -> None:
    row["boost"]["atk"], row["boost"]["hp"] = atk, hp
    row["nature"] = C.YIN if atk > hp else C.YANG if atk < hp else C.VOID


def _add_member(words: Record, member: int) -> None:
    words[member // 64] = int(words[member // 64]) | 1 << member % 64


def _add_to_first_word(sets: Record, which: int, member: int) -> None:
    if member < 64:
        _add_member(sets[which:], member)


def _add_to_sets(tables: Record, card: Card, player: int, rank: int) -> None:
    sets = [tables["of_type"][player, type] for type in (C.ANY_TYPE, constant(card.type))]
    if card.type != "Element" or card.abilities:
        sets += list(tables["affordable"][player, card["cost"] :])
    if card.type == "Mutator" or card.keyword("evolve"):
        _add_to_first_word(tables["hosted"], player, rank)
    if card["elements"]:
        _add_to_first_word(tables["elemental"], player, rank)
    plain_keywords = sum(keyword.id in KEYWORD_BITS for keyword in card.keywords)
    if card.type == "Mutator" and plain_keywords <= 1 and not card.keyword("non_stacking"):
        _add_to_first_word(tables["simple_mutators"], player, rank)
    if any(keyword.get("reach") == "here" for keyword in card.keywords):
        sets.append(tables["local_auras"][player])
    for words in sets:
        _add_member(words, rank)


def _fill_payers(tables: Record, cards: Mapping[int, Card]) -> None:
    """Match each card that needs one symbol with all that can pay it (pay.cards)."""
    for number, card in cards.items():
        if len(card["elements"]) != 1 or card.type == "Element":
            continue
        (symbol,), (player, rank) = card["elements"], divmod(number, C.RANKS)
        for other, payer in cards.items():
            fits = payer.name in (SAL, symbol) if payer.type == "Element" else symbol in payer["elements"]
            if other // C.RANKS == player and (fits or symbol == SAL):
                _add_to_first_word(tables["pays_for"], other, rank)


def _add_keywords(boost: Record, keywords: Iterable[Term]) -> None:
    for keyword in keywords:
        boost["keywords"] |= KEYWORD_BITS.get(keyword.id, 0)
        if keyword.id in ("stats", "aura_stats"):
            boost["atk"] += keyword["atk"]
            boost["hp"] += keyword["hp"]
        elif keyword.id in ("armor", "fortify"):
            boost["armor" if keyword.id == "armor" else "hp"] += keyword["n"]


def _fill_card(row: Record, card: Card, elements: Sequence[str]) -> None:
    row["index"], row["type"], row["cost"] = card.index, constant(card.type), card["cost"]
    _fill_body(row, card["atk"], card["hp"])
    row["swift"], row["non_stacking"] = bool(card.keyword("swift")), bool(card.keyword("non_stacking"))
    if evolve := card.keyword("evolve"):
        row["evolves"] = C.ANY_NATURE if evolve["type"] == "any" else constant(evolve["type"])
    _add_keywords(row["boost"], [keyword for keyword in card.keywords if not keyword.id.startswith("aura")])
    for aura in (keyword for keyword in card.keywords if keyword.id.startswith("aura")):
        for boost in row["auras"][1:] if aura["reach"] == "here" else row["auras"]:
            _add_keywords(boost, [aura.get("keyword", aura)])
    symbols = [elements.index(name) for name in sorted(card["elements"], key=lambda name: name == SAL)]
    row["symbol_count"] = len(symbols)
    row["symbols"][: len(symbols)] = symbols
    row["pays"] = sum({1 << symbol for symbol in (C.SAL, *symbols)})
