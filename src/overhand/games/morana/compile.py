"""Two decks' parsed cards, lowered to the flat rows of `Tables`."""

from collections.abc import Sequence
from dataclasses import replace

from overhand.cards import Card, CardPack, Deck, Term
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.games.morana.checks import is_own_fall
from overhand.games.morana.groups import Reader, member
from overhand.games.morana.names import (
    KEYWORDS,
    LAYOUT,
    OPTIONS,
    TRIGGERS,
    C,
    cost_of,
    kinds_of,
    pile_of,
    standing_kinds,
    tokens_of,
)
from overhand.games.morana.rows import fill_row
from overhand.games.morana.selectors import VIGILS
from overhand.games.morana.steps import Step, band_of, steps_at_once

WATCHES = {
    **dict.fromkeys(("per_nav", "per_enemy_nav", "nav"), C.WATCH_NAV),
    **dict.fromkeys(("per_hand", "hand"), C.WATCH_HAND),
    **dict.fromkeys(("per_fallen", "fallen", "initiative", "turn"), C.WATCH_TURN),
    **dict.fromkeys(("behind", "ahead"), C.WATCH_SLAVA),
    **dict.fromkeys(("once", "uncapped", "per_spirit", "some", "none", "count"), 0),
}
"""What each count and condition reads besides who stands where. One that is not listed watches everything."""
BLIND_TO_THE_BOARD = frozenset(
    {
        "vigil",
        "aura",
        "auras",
        "lend",
        "lends",
        "pin",
        "discount",
        "tax",
        "ward",
        "rooted",
        "once",
        "uncapped",
    }
    | {"each", "all", "ally", "allies", "enemy", "enemies", "spirit", "spirits"}
    | {"anywhere", "no_limit", "cost_limit", "behind", "ahead", "initiative", "turn"}
)
"""A Warden's Vigil that has only these words gives a Spirit the same wherever it and the others are."""
WATCH_EVERYTHING = sum(LAYOUT.enums["Watch"].values())
READING_SPIRITS = ("power_limit", "power_is", "unlike_this", "up_to_this", "keyword_limit", "won", "lost")


def fill_tables(tables: Record, pack: CardPack, actions: Sequence[str], *, rich: bool, ledger: bool) -> None:
    tables["set_size"], tables["rich"], tables["ledger"] = len(pack.cards), rich, ledger
    action_ids = {name: action for action, name in enumerate(actions)}
    kinds, tokens = standing_kinds(pack), [tokens_of(deck) for deck in pack.decks]
    row = 0
    for player, deck in enumerate(pack.decks):
        record = tables["decks"][player]
        _fill_deck(record, deck)
        _fill_actions(record, tables["choices"][player], deck, action_ids)
        record["tokens"] = bit_set(tokens[player])
        for kind in tokens[player]:
            # No token is printed with Power 0, which is all that the rules ask of its printed Power.
            record["cards"][kind]["index"], record["cards"][kind]["power"] = kinds[player][kind].index, 1
        for kind, card in kinds_of(deck).items():
            row = _fill_bands(tables, Reader(player, kinds, tokens, ongoing=False), kind, card, row)
        lengths, warden = record["cards"][C.WARDEN]["bands"]["length"], 1 << C.SLOTS + player
        tables["vigilant_wardens"] |= warden if lengths[C.ON_VIGIL] else 0
        tables["timed_wardens"] |= warden if lengths[C.ON_DAWN] or lengths[C.ON_DUSK] else 0


def _fill_bands(tables: Record, reader: Reader, kind: int, card: Card, row: int) -> int:
    """Write a card's effects from `row` on, with its Vigils together. Return the next free row."""
    deck = tables["decks"][reader.player]
    record, vigils = deck["cards"][kind], 0
    for trigger in sorted(TRIGGERS, key=VIGILS.__contains__):
        if member("on", trigger) == C.ON_FIRST:
            continue  # All of a card's reactions are in the band of `when`.
        steps = list(band_of(card, trigger))
        record["bands"][member("on", trigger)] = row, len(steps)
        _fill_band(tables, steps, replace(reader, ongoing=trigger == "vigil"), row)
        row += len(steps)
        vigils += len(steps) if trigger in VIGILS else 0
    for ability in card.triggered("vigil"):
        for term in ability.walk():
            record["watches"] |= _watches(term)
            record["watches"] |= 0 if kind == C.WARDEN and term.id in BLIND_TO_THE_BOARD else C.WATCH_BOARD
    if kind != C.WARDEN:
        deck["vigils"][kind] = row - vigils, vigils
        deck["omen_steps"][kind] = len(steps_at_once(card, "omen"))
        _note_what_commits_read(tables, deck, kind)
        rebate = list(band_of(card, "rebate"))
        deck["rebates"][kind] = row, len(rebate)
        _fill_band(tables, rebate, reader, row)
        row += len(rebate)
    return row


def _note_what_commits_read(tables: Record, deck: Record, kind: int) -> None:
    for first, trigger in (C.FIRST_PLAY, C.ON_OMEN), (C.FIRST_REBORN, C.ON_REBORN):
        bands = deck["cards"][kind]["bands"][trigger].tolist(), deck["vigils"][kind].tolist()
        rows = tables["effects"][[start + step for start, length in bands for step in range(length)]]
        by_site = rows["target"]["slots"], rows["counted"]["slots"], rows["sites"]
        contested = not {C.IF_WINNING, C.IF_LOSING}.isdisjoint(rows["condition"].tolist())
        local = contested or any((values != values[:, :1]).any() for values in by_site)
        deck["local"] |= local << first + kind
        deck["contested"] |= contested << first + kind


def _fill_band(tables: Record, steps: Sequence[Step], reader: Reader, first: int) -> None:
    reactions, fallen = 0, False
    for row, step in zip(tables["effects"][first:], steps, strict=False):
        fill_row(row, step, reader)
        row["target"]["barred"] = tables["ledger"] and row["verb"] in (C.DO_MOVE, C.DO_TRADE, C.DO_REVIVE)
        if step.test and step.test.kind == "trigger":
            row["threshold"], fallen = reactions, is_own_fall(step.test)
            tables["heard"] |= row["hears"]
            reactions += 1
        elif fallen and row["verb"] == C.DO_RETURN and row["target"]["flags"] & C.ONLY_THIS:
            row["selection"] = C.FROM_NAV


def _watches(term: Term) -> int:
    if term.id in READING_SPIRITS or term.get("adjective") in ("Rooted", "Warded"):
        return WATCH_EVERYTHING
    return int(WATCHES.get(term.id, WATCH_EVERYTHING if term.kind in ("amount", "condition") else 0))


def _fill_deck(record: Record, deck: Deck) -> None:
    kinds = kinds_of(deck)
    for kind, card in kinds.items():
        row = record["cards"][kind]
        row["index"] = card.index
        row["cost"], row["power"], row["reborn_cost"] = cost_of(card), card["power"], card["reborn_cost"]
        row["keywords"] = sum(code for code, keyword in enumerate(KEYWORDS) if card.keyword(keyword))
    del kinds[C.WARDEN]

    spirits = {kind: card for kind, card in kinds.items() if card.type == "Spirit"}
    record["kinds"] = len(kinds)
    record["spirits"] = bit_set(spirits)
    record["pile"] = pile_of({kind: deck["main"].count(card) for kind, card in kinds.items()})
    costs = {C.DONE: 0, C.INVOKE: record["cards"][C.WARDEN]["cost"]}
    costs |= {C.FIRST_PLAY + kind: card["cost"] for kind, card in kinds.items()}
    for embers in range(C.MAX_COST + 1):
        record["payable"][embers] = bit_set(choice for choice, cost in costs.items() if cost <= embers)
        record["revivable"][embers] = bit_set(
            kind for kind, card in spirits.items() if card["reborn_cost"] <= embers
        )


def _fill_actions(record: Record, choices: Record, deck: Deck, action_ids: dict[str, int]) -> None:
    """Map actions to the engine's choices, and back."""
    answers: list[tuple[int, int, int | None]] = [
        (C.COMMIT_CARD, action, action) for action in (C.DONE, C.INVOKE)
    ]
    answers += [(C.CHOOSE_SITE, site, C.FIRST_SITE + site) for site in range(C.SITES)]
    answers += [(C.CHOOSE_TARGET, slot, C.FIRST_TARGET + slot) for slot in range(C.SLOTS)]
    answers += [(C.CHOOSE_OPTION, choice, action_ids.get(name)) for choice, name in enumerate(OPTIONS[:-1])]
    for question in C.CHOOSE_OPTION, C.CHOOSE_TARGET, C.CHOOSE_CARD:
        answers.append((question, C.DECLINE, action_ids.get("decline")))
    for kind, card in kinds_of(deck).items():
        answers += [
            (C.COMMIT_CARD, C.FIRST_PLAY + kind, action_ids.get(f"play {card.name}")),
            (C.COMMIT_CARD, C.FIRST_REBORN + kind, action_ids.get(f"reborn {card.name}")),
            (C.CHOOSE_CARD, kind, action_ids.get(f"pick {card.name}")),
        ]
    for question, choice, action in answers:
        if action is not None:
            record["actions"][question, choice], choices[action] = action, choice
