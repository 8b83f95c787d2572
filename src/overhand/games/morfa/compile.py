"""A card pack to the engine's tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from overhand.cards import Ability, Card, CardPack, Term, Words
from overhand.engine.definition import Record
from overhand.games.morfa.cards import CREATURE_TARGET, PLAIN_KEYWORDS, SAL, VOCABULARY
from overhand.games.morfa.names import PLACES_PER_SIDE, TRIGGERS, C

_KEYWORD_BITS = {keyword.id: 1 << number for number, keyword in enumerate(PLAIN_KEYWORDS)}
_PER_X = {"x": 1, "plus_x": 1, "minus_x": -1}
_CREATURES = (1 << C.OBELISK) - 1
_SPOTS = {"creature": _CREATURES, "structure": 1 << C.OBELISK | 1 << C.PYLON, "unit": (1 << C.SPOTS) - 1}


def number_cards(pack: CardPack) -> dict[int, Card]:
    """The different cards of both decks, by the byte that stands for each in a state."""
    return {
        C.RANKS * player + rank: card
        for player, deck in enumerate(pack.decks)
        for rank, card in enumerate(sorted(set(deck.cards), key=lambda card: card.index), 1)
    }


def fill_tables(tables: Record, pack: CardPack, options: Mapping[str, Any]) -> None:
    tables["num_cards"] = len(pack.cards)
    tables["max_turns"] = options["max_turns"]
    tables["rally_pays_all"] = options["rally_pays"] == "all"
    elements = [SAL, *(card.name for card in pack.cards if card.type == "Element" and card.name != SAL)]
    copies = [Counter(deck.cards) for deck in pack.decks]
    tables["ranks"] = 1 + max(map(len, copies))
    next_row = 1
    for number, card in number_cards(pack).items():
        player, rank = divmod(number, C.RANKS)
        row = tables["cards"][number]
        row["copies"] = copies[player][card]
        _fill_card(row, card, elements)
        next_row = _fill_abilities(tables, number, card, next_row)
        tables["card_at"][player, card.index] = number
        _add_member(tables["in_deck"][player], card.index)
        if card.type == "Element":
            tables["element_rank"][player, elements.index(card.name)] = rank
        _add_to_sets(tables, card, player, rank)
    _fill_payers(tables, number_cards(pack))
    for player, deck in enumerate(pack.decks):
        tables["library"][player] = [tables["card_at"][player, card.index] for card in deck["library"]]
        for offset, option in enumerate(("obelisk_hp", "pylon_hp")):
            structure = tables["cards"][C.RANKS * player + C.OBELISK_RANK + offset]
            structure["index"] = len(pack.cards) + offset
            structure["boost"]["hp"] = options[option]


def _constant(name: str) -> int:
    value: int = getattr(C, name.upper())
    return value


def _add_member(words: Record, member: int) -> None:
    words[member // 64] = int(words[member // 64]) | 1 << member % 64


def _add_to_sets(tables: Record, card: Card, player: int, rank: int) -> None:
    sets = [tables["of_type"][player, type] for type in (C.ANY_TYPE, _constant(card.type))]
    if card.type != "Element" or card.abilities:
        sets += list(tables["affordable"][player, card["cost"] :])
    if card["elements"] or card.type == "Mutator" or card.keyword("evolve"):
        sets.append(tables["particular"][player])
    if card["elements"]:
        sets.append(tables["elemental"][player])
    plain_keywords = sum(keyword.id in _KEYWORD_BITS for keyword in card.keywords)
    if (
        card.type == "Mutator"
        and plain_keywords <= 1
        and not (card["elements"] or card.keyword("non_stacking"))
    ):
        sets.append(tables["simple_mutators"][player])
    if any(keyword.get("reach") == "here" for keyword in card.keywords):
        sets.append(tables["local_auras"][player])
    for words in sets:
        _add_member(words, rank)


def _fill_payers(tables: Record, cards: Mapping[int, Card]) -> None:
    """Match each card that needs one symbol, and no host, with all that can pay it (pay.cards)."""
    for number, card in cards.items():
        if len(card["elements"]) != 1 or card.type in ("Element", "Mutator") or card.keyword("evolve"):
            continue
        (symbol,), (player, rank) = card["elements"], divmod(number, C.RANKS)
        for other, payer in cards.items():
            fits = payer.name in (SAL, symbol) if payer.type == "Element" else symbol in payer["elements"]
            if other // C.RANKS == player and (fits or symbol == SAL):
                _add_member(tables["pays_for"][other], rank)


def _add_keywords(boost: Record, keywords: Iterable[Term]) -> None:
    for keyword in keywords:
        boost["keywords"] |= _KEYWORD_BITS.get(keyword.id, 0)
        if keyword.id in ("stats", "aura_stats"):
            boost["atk"] += keyword["atk"]
            boost["hp"] += keyword["hp"]
        elif keyword.id in ("armor", "fortify"):
            boost["armor" if keyword.id == "armor" else "hp"] += keyword["n"]


def _fill_card(row: Record, card: Card, elements: Sequence[str]) -> None:
    row["index"], row["type"], row["cost"] = card.index, _constant(card.type), card["cost"]
    atk, hp = card["atk"], card["hp"]
    row["boost"]["atk"], row["boost"]["hp"] = atk, hp
    row["nature"] = C.WHICH_YIN if atk > hp else C.WHICH_YANG if atk < hp else C.WHICH_VOID
    row["swift"], row["non_stacking"] = bool(card.keyword("swift")), bool(card.keyword("non_stacking"))
    if evolve := card.keyword("evolve"):
        row["evolves"] = _constant(f"which_{evolve['type']}")
    _add_keywords(row["boost"], [keyword for keyword in card.keywords if not keyword.id.startswith("aura")])
    for aura in (keyword for keyword in card.keywords if keyword.id.startswith("aura")):
        for boost in row["auras"][1:] if aura["reach"] == "here" else row["auras"]:
            _add_keywords(boost, [aura.get("keyword", aura)])
    symbols = [elements.index(name) for name in sorted(card["elements"], key=lambda name: name == SAL)]
    row["symbol_count"] = len(symbols)
    row["symbols"][: len(symbols)] = symbols
    row["pays"] = sum({1 << symbol for symbol in (C.SAL, *symbols)})


def _fill_abilities(tables: Record, number: int, card: Card, next_row: int) -> int:
    """Write the card's effects from `next_row` on, with a blank row after each trigger's."""
    row, effects = tables["cards"][number], tables["effects"]
    for trigger in TRIGGERS:
        if abilities := card.triggered(trigger):
            kind = _constant(f"on_{trigger}")
            tables["first_row"][kind, number] = next_row
            row["triggers"] |= 1 << kind
            for ability in abilities:
                if ability.condition:
                    effects[next_row]["condition"] = _constant(f"if_{ability.condition.id}")
                    effects[next_row]["governs"] = len(ability.effects)
                    _fill_slots(effects[next_row], ability.condition)
                    next_row += 1
                for effect in ability.effects:
                    effects[next_row]["verb"] = _constant(f"do_{effect.id}")
                    _fill_slots(effects[next_row], effect)
                    next_row += 1
            next_row += 1
    for active in card.triggered("active"):
        _fill_costs(row, active)
    return next_row


def _fill_costs(row: Record, active: Ability) -> None:
    for cost in active.costs:
        row[f"active_{cost.id}"] = cost.get("n", 1)


def _fill_slots(row: Record, term: Term) -> None:
    """Any verb or condition: its `target`, and its other slots as amounts, in the order of declaration."""
    slots = dict(VOCABULARY.phrase(term.kind, term.id).slots)
    if target := slots.pop("target", None):
        _fill_target(row, term["target"], _SPOTS["creature" if target is CREATURE_TARGET else "unit"])
    for i, (name, slot) in enumerate(slots.items()):
        value = term[name]
        if isinstance(value, Term):
            row["per_x"][i] = _PER_X[value.id]
        else:
            row["amounts"][i] = slot.words.index(value) if isinstance(slot, Words) else value


def _fill_target(row: Record, target: Term, affectable: int) -> None:
    spots, side = _SPOTS[target.get("noun", "unit")] & affectable, target.get("side", "either")
    for player in 0, 1:
        allied, enemy = spots << PLACES_PER_SIDE * player, spots << PLACES_PER_SIDE * (1 - player)
        row["places"][player] = {"allied": allied, "enemy": enemy, "either": allied | enemy}[side]
    row["pick"] = _constant(f"pick_{target.id}")
    row["which"] = _constant(f"which_{target.get('which', 'any')}")
    row["anywhere"] = target.get("reach", "here") != "here"
