"""Two decks' parsed cards, lowered to the flat rows of `Tables`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from overhand.cards import Card, CardPack, Deck, Term
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.games.morana.cards import FORMAT, VERBS
from overhand.games.morana.selectors import VIGILS
from overhand.games.morana.names import (
    KEYWORDS,
    LAYOUT,
    OBSERVED_VERBS,
    TRIGGERS,
    C,
    kinds_of,
    pile_of,
    slots_at,
)

DECLARED = {verb.id: verb for verb in VERBS}
UNTARGETED = dict.fromkeys(("this", "each", "all"), C.WHOLE_GROUP) | dict.fromkeys(
    ("it", "them"), C.LAST_REACHED
)
TARGETED = {
    **dict.fromkeys(("one", "another", "several"), C.CHOSEN),
    "strongest": C.STRONGEST,
    "weakest": C.WEAKEST,
    "random": C.BY_CHANCE,
}
WATCHES = {
    **dict.fromkeys(("once", "per_spirit", "some", "none", "count"), 0),
    **dict.fromkeys(("per_nav", "per_enemy_nav", "nav"), C.WATCH_NAV),
    **dict.fromkeys(("per_hand", "hand"), C.WATCH_HAND),
    **dict.fromkeys(("per_fallen", "fallen", "initiative", "turn"), C.WATCH_TURN),
    **dict.fromkeys(("behind", "ahead"), C.WATCH_SLAVA),
}
"""What each count and condition reads besides the board. One that is not listed watches everything."""
WATCH_EVERYTHING = sum(LAYOUT.enums["Watch"].values())
SIDES = {"ally": (0,), "allies": (0,), "enemy": (1,), "enemies": (1,), "spirit": (0, 1), "spirits": (0, 1)}
DISTANCES = {"here": (0,), "nearby": (1,), "elsewhere": (1, 2), "anywhere": (0, 1, 2)}

_verb = partial(FORMAT.vocabulary.phrase, "verb")
_selector = partial(FORMAT.vocabulary.phrase, "selector")


class Step(NamedTuple):
    """One effect of a band. The first of an ability carries its condition, and the number of its effects."""

    effect: Term
    condition: Term | None = None
    span: int = 0
    while_in_play: bool = False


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
        yield Step(first, ability.condition, len(ability.effects) if ability.condition else 0)
        yield from map(Step, rest)
    if trigger == "omen" or (trigger == "reborn" and card.type == "Spirit"):
        if clash := card.keyword("clash"):
            is_spirit = card.type == "Spirit"
            yield Step(_clash(clash["n"]), span=int(is_spirit), while_in_play=is_spirit)
        if card.keyword("step"):
            yield Step(_verb("move").term(to=_selector("to_neighbor").term()))


def fill_tables(tables: Record, pack: CardPack, actions: Sequence[str]) -> None:
    tables["set_size"] = len(pack.cards)
    action_ids = {name: action for action, name in enumerate(actions)}
    row = 0
    for player, deck in enumerate(pack.decks):
        record = tables["decks"][player]
        _fill_deck(record, deck)
        _fill_actions(record, tables["choices"][player], deck, action_ids)
        for kind, card in kinds_of(deck).items():
            row = _fill_bands(tables, player, kind, card, row)
        lengths, warden = record["cards"][C.WARDEN]["bands"]["length"], 1 << C.SLOTS + player
        tables["vigilant_wardens"] |= warden if lengths[C.ON_VIGIL] else 0
        tables["timed_wardens"] |= warden if lengths[C.ON_DAWN] or lengths[C.ON_DUSK] else 0


def _fill_bands(tables: Record, player: int, kind: int, card: Card, row: int) -> int:
    """Write a card's effects from `row` on, with its Vigils together at the end. Return the next free row."""
    deck = tables["decks"][player]
    record, vigils = deck["cards"][kind], 0
    for trigger in sorted(TRIGGERS, key=VIGILS.__contains__):
        steps = list(band_of(card, trigger))
        record["bands"][_member("on", trigger)] = row, len(steps)
        for step in steps:
            _fill_effect(tables["effects"][row], step, player)
            row += 1
            if trigger == "vigil":
                for term in filter(None, (step.effect.get("per"), step.condition)):
                    record["watches"] |= WATCHES.get(term.id, WATCH_EVERYTHING)
        vigils += len(steps) if trigger in VIGILS else 0
    if kind != C.WARDEN:
        deck["vigils"][kind] = row - vigils, vigils
    return row


def _member(*words: str) -> int:
    """The member of one of the engine's enums that is named after some ids."""
    return int(getattr(C, "_".join(words).upper()))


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
    record["spirits"] = bit_set(spirits)
    record["pile"] = pile_of({kind: deck["main"].count(card) for kind, card in kinds.items()})
    for embers in range(C.MAX_COST + 1):
        record["playable"][embers] = bit_set(kind for kind, card in kinds.items() if card["cost"] <= embers)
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
    """From its verb's declaration and whichever slots it has, so that no verb is named here."""
    effect, verb = step.effect, DECLARED[step.effect.id]
    row["verb"], row["amount"] = _member("do", verb.id), effect.get("n", 0)
    row["on_enemy"], row["route"] = verb.on_enemy, _member(verb.route)
    observed = verb.id.removeprefix("enemy_")
    row["observed_as"] = OBSERVED_VERBS.index(observed) if observed in OBSERVED_VERBS else C.NONE
    if target := effect.get("target"):
        _fill_group(row["target"], target, player)
        row["selection"] = (UNTARGETED | TARGETED)[target.id]
        row["targets"] = target.get("n", 1) if target.id in TARGETED else 0
    if per := effect.get("per"):
        row["per"] = _member(per.id)
        _fill_group(row["counted"], per, player)
    if keyword := effect.get("keyword"):
        row["keyword"] = _member(keyword.id)
    if destination := effect.get("to"):
        row["destination"] = _member(destination.id)
    row["span"], row["while_in_play"] = step.span, step.while_in_play
    if condition := step.condition:
        row["condition"], row["threshold"] = _member("if", condition.id), condition.get("n", 0)
        row["or_fewer"] = condition.get("bound") == "fewer"
        _fill_group(row["tested"], condition, player)


def _fill_group(group: Record, term: Term, player: int) -> None:
    """The group of Spirits that a selector, count or condition describes, if it describes one."""
    if term.id == "this":
        group["slots"], group["flags"] = (1 << C.SLOTS) - 1, C.ONLY_THIS
    if term.get("noun") is None:
        return
    for here in range(C.SITES):
        group["slots"][here] = bit_set(
            slot
            for side in SIDES[term["noun"].id]
            for site in range(C.SITES)
            if abs(site - here) in DISTANCES[term["place"].id]
            for slot in slots_at(player ^ side, site)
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
