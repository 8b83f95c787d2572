"""Two decks' parsed cards, lowered to the flat rows of `Tables`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from overhand.cards import Card, CardPack, Deck, Term
from overhand.engine.definition import Record
from overhand.engine.layout import layout_of
from overhand.games.morana.cards import FORMAT
from overhand.games.morana.names import BANDS, KEYWORDS, kinds_of

C = layout_of("overhand._core.morana").constants
ANY = 2**15 - 1

VERBS = {
    "power": C.CHANGE_POWER,
    "grant": C.GRANT,
    "send": C.SEND,
    "return": C.RETURN,
    "move": C.MOVE,
    "discard": C.DISCARD,
    "enemy_discard": C.DISCARD,
    "recall": C.RECALL,
    "banish": C.BANISH,
    "draw": C.DRAW_CARDS,
    "enemy_draw": C.DRAW_CARDS,
    "slava": C.GAIN_SLAVA,
    "lose_slava": C.LOSE_SLAVA,
    "enemy_loses_slava": C.LOSE_SLAVA,
    "initiative": C.GAIN_INITIATIVE,
    "aura": C.LEND_POWER,
    "auras": C.LEND_POWER,
    "lend": C.LEND_KEYWORD,
    "lends": C.LEND_KEYWORD,
    "discount": C.MARK_UP,
    "tax": C.MARK_UP,
}
ON_ENEMY = {"enemy_discard", "banish", "enemy_draw", "enemy_loses_slava", "tax"}
SELECTIONS = {
    **dict.fromkeys(("this", "each", "all"), C.WHOLE_GROUP),
    **dict.fromkeys(("it", "them"), C.LAST_REACHED),
    **dict.fromkeys(("one", "another", "several"), C.CHOSEN),
    "strongest": C.STRONGEST,
    "weakest": C.WEAKEST,
    "random": C.BY_CHANCE,
}
DESTINATIONS = {"to_neighbor": C.TO_NEIGHBOR, "to_any": C.TO_ANY, "to_here": C.TO_HERE}
COUNTS = {
    "once": C.ONE,
    "per_spirit": C.GROUP_SIZE,
    "per_nav": C.NAV_SIZE,
    "per_enemy_nav": C.ENEMY_NAV_SIZE,
    "per_hand": C.HAND_SIZE,
    "per_fallen": C.FALLEN,
    "per_site": C.SITES_CONTROLLED,
}
# What each condition counts, and the range that satisfies it. None stands for its slot n.
CONDITIONS: dict[str, tuple[int, int | None, int | None]] = {
    "behind": (C.SLAVA_LEAD, -1, -1),
    "ahead": (C.SLAVA_LEAD, 1, 1),
    "winning": (C.LEAD_HERE, 1, ANY),
    "losing": (C.LEAD_HERE, -ANY, -1),
    "initiative": (C.HOLDS_INITIATIVE, 1, 1),
    "some": (C.GROUP_SIZE, 1, ANY),
    "none": (C.GROUP_SIZE, 0, 0),
    "count": (C.GROUP_SIZE, None, ANY),
    "nav": (C.NAV_SIZE, None, ANY),
    "hand": (C.HAND_SIZE, None, ANY),
    "fallen": (C.FALLEN, 1, ANY),
    "turn": (C.TURN_NUMBER, None, ANY),
    "did": (C.DID_SOMETHING, 1, 1),
    "in_play": (C.STILL_IN_PLAY, 1, 1),
}
SIDES = {"ally": (0,), "allies": (0,), "enemy": (1,), "enemies": (1,), "spirit": (0, 1), "spirits": (0, 1)}
DISTANCES = {"here": (0,), "nearby": (1,), "elsewhere": (1, 2), "anywhere": (0, 1, 2)}
IN_PLAY = Term("condition", "in_play")

_verb = partial(FORMAT.vocabulary.phrase, "verb")
_selector = partial(FORMAT.vocabulary.phrase, "selector")


class Step(NamedTuple):
    """One effect of a band. The first of an ability carries its condition, and the number of its effects."""

    effect: Term
    condition: Term | None = None
    span: int = 0


def _clash(power: int) -> Term:
    """The effect "send one enemy here with Power n or less to Nav"."""
    limit = _selector("power_limit").term(n=power, bound="less")
    target = _selector("one").term(
        noun=_selector("enemy").term(), place=_selector("here").term(), limit=limit
    )
    return _verb("send").term(target=target)


def band_of(card: Card, trigger: str) -> Iterator[Step]:
    """All that a card does for a trigger. Clash and Step are effects like any other (resolve.card)."""
    for ability in card.triggered(trigger):
        first, *rest = ability.effects
        yield Step(first, ability.condition, len(ability.effects))
        yield from map(Step, rest)
    if trigger == "omen" or (trigger == "reborn" and card.type == "Spirit"):
        if clash := card.keyword("clash"):
            yield Step(_clash(clash["n"]), IN_PLAY if card.type == "Spirit" else None, 1)
        if card.keyword("step"):
            yield Step(_verb("move").term(to=_selector("to_neighbor").term()))


def fill_tables(tables: Record, pack: CardPack, actions: Sequence[str]) -> None:
    tables["set_size"] = len(pack.cards)
    action_ids = {name: action for action, name in enumerate(actions)}
    rows = 0
    for player, deck in enumerate(pack.decks):
        _fill_deck(tables["decks"][player], deck)
        _fill_actions(tables["decks"][player], tables["choices"][player], deck, action_ids)
        for kind, card in kinds_of(deck).items():
            record = tables["decks"][player]["cards"][kind]
            for band, trigger in enumerate(BANDS):
                record["first"][band] = rows
                for step in band_of(card, trigger):
                    effect = tables["effects"][rows]
                    _fill_effect(effect, step, player)
                    if band == C.VIGIL_BAND:
                        record["watches"] |= 1 << int(effect["per"]["what"]) | 1 << int(
                            effect["test"]["what"]
                        )
                    record["length"][band] += 1
                    rows += 1
        bands, warden = tables["decks"][player]["cards"][C.WARDEN]["length"], 1 << C.SLOTS + player
        tables["vigilant_wardens"] |= warden if bands[C.VIGIL_BAND] else 0
        tables["timed_wardens"] |= warden if bands[C.DAWN_BAND] or bands[C.DUSK_BAND] else 0


def _fill_deck(record: Record, deck: Deck) -> None:
    kinds = kinds_of(deck)
    for kind, card in kinds.items():
        row = record["cards"][kind]
        row["index"] = card.index
        row["cost"], row["power"], row["reborn_cost"] = card["cost"], card["power"], card["reborn_cost"]
        row["keywords"] = sum(code for code, keyword in enumerate(KEYWORDS) if card.keyword(keyword))
    record["cards"][C.WARDEN]["cost"] = kinds.pop(C.WARDEN).triggered("invocation")[0].trigger["n"]

    spirits = {kind: card for kind, card in kinds.items() if card.type == "Spirit"}
    record["kinds"] = len(kinds)
    record["spirits"] = sum(1 << kind for kind in spirits)
    record["pile"] = sum(
        1 << kind + 32 * copy for kind, card in kinds.items() for copy in range(deck["main"].count(card))
    )
    for embers in range(C.MAX_COST + 1):
        record["playable"][embers] = sum(1 << kind for kind, card in kinds.items() if card["cost"] <= embers)
        record["revivable"][embers] = sum(
            1 << kind for kind, card in spirits.items() if card["reborn_cost"] <= embers
        )


def _fill_actions(record: Record, choices: Record, deck: Deck, action_ids: dict[str, int]) -> None:
    """Map actions to the engine's choices, and back."""
    answers: list[tuple[int, int, int | None]] = [
        (C.COMMIT_CARD, action, action) for action in (C.DONE, C.INVOKE)
    ]
    answers += [(C.CHOOSE_SITE, site, C.FIRST_SITE + site) for site in range(C.SITES)]
    answers += [(C.CHOOSE_TARGET, slot, C.FIRST_TARGET + slot) for slot in range(C.SLOTS)]
    for kind, card in kinds_of(deck).items():
        answers += [
            (C.COMMIT_CARD, C.FIRST_PLAY + kind, action_ids.get(f"play {card.name}")),
            (C.COMMIT_CARD, C.FIRST_REBORN + kind, action_ids.get(f"reborn {card.name}")),
            (C.CHOOSE_CARD, kind, action_ids.get(f"pick {card.name}")),
        ]
    for question, choice, action in answers:
        if action is not None:
            record["actions"][question, choice], choices[action] = action, choice


def _fill_effect(row: Record, step: Step, player: int) -> None:
    effect = step.effect
    row["verb"] = VERBS[effect.id]
    row["on_enemy"] = effect.id in ON_ENEMY
    row["amount"] = _amount(effect)
    if target := effect.get("target"):
        _fill_group(row["target"], target, player)
        row["selection"] = SELECTIONS[target.id]
        row["targets"] = target.get("n", 1)
    if per := effect.get("per"):
        row["per"]["what"] = COUNTS[per.id]
        _fill_group(row["per"]["group"], per, player)
    if condition := step.condition:
        what, low, high = CONDITIONS[condition.id]
        if condition.get("bound") == "fewer":
            low, high = 0, None
        row["test"]["what"], row["span"] = what, step.span
        row["low"], row["high"] = (condition["n"] if end is None else end for end in (low, high))
        _fill_group(row["test"]["group"], condition, player)


def _amount(effect: Term) -> int:
    if keyword := effect.get("keyword"):
        return KEYWORDS.index(keyword.id)
    if destination := effect.get("to"):
        return int(DESTINATIONS[destination.id])
    return int(-effect["n"] if effect.id == "discount" else effect.get("n", 0))


def _fill_group(group: Record, term: Term, player: int) -> None:
    """The group of Spirits that a selector, count or condition describes, if it describes one."""
    if term.id == "this":
        group["slots"], group["flags"] = (1 << C.SLOTS) - 1, C.ONLY_THIS
    if term.get("noun") is None:
        return
    for here in range(C.SITES):
        group["slots"][here] = sum(
            0xF << C.SIDE_SLOTS * (player ^ side) + C.SITE_SLOTS * site
            for side in SIDES[term["noun"].id]
            for site in range(C.SITES)
            if abs(site - here) in DISTANCES[term["place"].id]
        )
    adjective = "other" if term.id == "another" else term["adjective"]
    limit = term["limit"]
    group["flags"] = {"any": 0, "other": C.NOT_THIS, "reborn": C.ONLY_REBORN}[adjective] | {
        "no_limit": 0,
        "power_limit": C.BY_POWER,
        "cost_limit": C.BY_COST,
    }[limit.id]
    if limit.id != "no_limit":
        group["low"], group["high"] = (0, limit["n"]) if limit["bound"] == "less" else (limit["n"], 255)
