"""Which of the limits that the rulebook lacks a game between two decks might reach.

Each count here is one that no game can pass, so a limit that is not named is out of reach.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from overhand.cards import Card, Deck, Term
from overhand.games.morfa.filters import KEYWORD_BITS
from overhand.games.morfa.names import C

FIELD = f"a field holds {C.SPACES} creatures a side"
ATTACHED = f"a creature carries {C.MAX_ATTACHED} Mutators and covered cards"
WAITING = f"a game is cut short by over {C.MAX_WAITING} waiting triggers"
CHAIN = f"a game is cut short by over {C.MAX_CHAIN} triggers in one action"
LADEN = f"a game is cut short by over {C.MAX_LADEN} cards with Mutators or tokens in a hand and library"
TOKENS = f"a game is cut short by over {C.MAX_TOKENS} tokens of a kind"
BOONS = f"a game is cut short by over {C.MAX_BOONS} granted or timed effects"

_UNITS = 2 * C.SPOTS
_PLAYS_WHILE_TIMED: int = 3 * 2 * (C.ACTIONS_PER_TURN + 1)
"""A timed boon lasts into a third turn at most, and each action, a quick one too, allows a Swift one."""
_CHOSEN = ("played", "active")
"""The triggers that only the action itself sets off, and then for one card."""
_OWN = ("move", "exhaust", "defeat")
"""Those that one effect sets off once for a card, however many units it reaches."""
_CROWDS = ("summon", "seize", "usurp")
"""The verbs that give a side creatures that are not its own cards."""
_BRINGS = "brings"
"""Stands for any verb that puts creatures into a field."""
_GIVING = ("grant", "become", "forbid", "revoke", "silence", "seize", "mark")
_CAUSES = {
    **dict.fromkeys(("kill", "sees_kill"), ("damage", "divide", "defeat")),
    **dict.fromkeys(("move", "sees_move"), ("move",)),
    "sees_exhaust": ("exhaust",),
    "hurt": ("damage", "divide"),
    "healed": ("heal", "full_heal"),
    "readied": ("ready",),
    "mutated": ("graft", "cling"),
    "sees_arrival": (_BRINGS,),
    "sees_draw": ("draw", "enemy_draw", "all_draw"),
    "sees_discard": ("discard", "enemy_discard", "scatter"),
    "exhaust": ("ready", _BRINGS),
    **dict.fromkeys(("defeat", "sees_defeat"), (_BRINGS,)),
}
"""The verbs that let a card's trigger fire again in the same action."""
_IN_AN_ACTION = {
    **dict.fromkeys(("sees_attack", "attacked", "sees_kill", "healed", "sees_draw"), 2),
    "hurt": 4,
    "sees_move": C.SPACES,
    "sees_exhaust": C.SPACES,
    "readied": C.OBELISK,
    "sees_defeat": _UNITS,
    "sees_discard": C.RANKS,
}
"""How often one card's trigger can fire without those verbs, where that is more than once."""

Cards = Counter[Card]


class Deed(NamedTuple):
    """An effect, with the card that it is on and the id of its ability's trigger."""

    card: Card
    copies: int
    trigger: str
    effect: Term

    @property
    def verb(self) -> str:
        brings = self.effect.id == "summon" or (
            self.effect.id != "move" and self.effect.get("to") == "this field"
        )
        return _BRINGS if brings else self.effect.id

    @property
    def is_on_itself(self) -> bool:
        return "target" in dict(self.effect.args) and self.effect["target"].id == "this"

    @property
    def is_timed(self) -> bool:
        return "duration" in dict(self.effect.args) and self.effect["duration"].id != "for_good"


def house_limits(pairs: Iterable[Sequence[Deck]]) -> list[str]:
    """Those that a game between any of these pairs of decks might reach."""
    found = [_reached(*(Counter(deck.cards) for deck in pair)) for pair in pairs]
    return [limit for limit in found[0] if any(reached[limit] for reached in found)]


def _reached(first: Cards, second: Cards) -> dict[str, bool]:
    both, sides = first + second, ((first, second), (second, first))
    deeds = [deed for card, copies in both.items() for deed in _deeds_of(card, copies)]
    mutators, triggers = _mutators(both), _most_triggers(both, deeds)
    loads = inf if any(map(_gives_tokens, deeds)) else mutators.total()
    returned = [min(_bodies(own), _most_returned(own + _mutators(other), deeds)) for own, other in sides]
    laden = [min(most, loads + _evolvers(own)) for most, (own, _) in zip(returned, sides, strict=True)]
    return {
        FIELD: max(map(_bodies, (first, second))) > C.SPACES or any(d.effect.id in _CROWDS for d in deeds),
        ATTACHED: _most_stacked(mutators) + max(map(_evolvers, (first, second))) > C.MAX_ATTACHED,
        WAITING: triggers > C.MAX_WAITING,
        CHAIN: triggers > C.MAX_CHAIN,
        LADEN: max(laden) > C.MAX_LADEN,
        TOKENS: sum(_most_tokens(deed, come_back=any(returned)) for deed in deeds) > C.MAX_TOKENS,
        BOONS: sum(map(_most_boons, deeds)) + _most_uses(both) > C.MAX_BOONS,
    }


def _deeds_of(card: Card, copies: int) -> list[Deed]:
    """A cost that gives up a creature or a card is as good as the verb."""
    deeds = []
    for ability in card.abilities:
        effects = [term for term in ability.walk() if term.kind == "verb"]
        if offer := ability.cost("offer"):
            effects.append(Term("verb", offer["way"], offer.args))
        if forfeit := ability.cost("forfeit"):
            effects.append(Term("verb", "discard", forfeit.args))
        if ability.cost("sacrifice"):
            effects.append(Term("verb", "defeat"))
        deeds += [Deed(card, copies, ability.trigger.id, effect) for effect in effects]
    return deeds


def _mutators(cards: Cards) -> Cards:
    return Counter({card: copies for card, copies in cards.items() if card.type == "Mutator"})


def _evolvers(cards: Cards) -> int:
    return sum(copies for card, copies in cards.items() if card.keyword("evolve"))


def _bodies(cards: Cards) -> int:
    """The creatures that can take a space of their own."""
    return sum(copies for card, copies in cards.items() if card.type == "Creature") - _evolvers(cards)


def _most_stacked(mutators: Cards) -> int:
    """On one creature, which takes one Mutator for each plain keyword (play.non-stacking)."""
    keywords = {card: {term.id for term in card.keywords} & KEYWORD_BITS.keys() for card in mutators}
    plain = (1 if card.keyword("non_stacking") else mutators[card] for card in mutators if not keywords[card])
    return sum(plain) + min(sum(map(bool, keywords.values())), len(set().union(*keywords.values())))


def _most_returned(cards: Cards, deeds: Sequence[Deed]) -> float:
    """How many of a side's pieces can go from the field to the hand or library (piece.travel)."""
    if any(deed.effect.id in ("seize", "usurp") for deed in deeds):
        return inf
    senders = [
        deed for deed in deeds if deed.effect.id in ("return", "shelve") or _lends_immortal(deed.effect)
    ]
    if not all(deed.is_on_itself for deed in senders):
        return inf
    if any(_lends_immortal(keyword) for card in cards for keyword in card.keywords):
        return inf
    leaving = {deed.card for deed in senders}
    return sum(copies for card, copies in cards.items() if card in leaving or card.keyword("immortal"))


def _lends_immortal(term: Term) -> bool:
    return term.id == "mimic" or (
        term.id in ("grant", "lend", "aura_keyword") and term["keyword"].id == "immortal"
    )


def _gives_tokens(deed: Deed) -> bool:
    return deed.effect.id in ("token", "swap", "set") and not deed.is_timed


def _size(effect: Term) -> float:
    """The largest of an effect's numbers. One that is read from the table or paid as X has no bound."""
    if any(term.kind == "amount" and term.id != "once" for term in effect.walk()):
        return inf
    numbers = [value for term in effect.walk() for name, value in term.args if name in ("n", "atk", "hp")]
    return int(max(map(abs, numbers), default=1) * effect.get("times", 1))


def _most_tokens(deed: Deed, *, come_back: bool) -> float:
    """What an effect can add to one count. A deck is reshuffled, so most can be used again and again."""
    verb = deed.effect.id
    if verb in ("swap", "set", "mimic"):
        return inf
    if verb not in ("token", "rage", "quick", "mark") and not (
        verb == "grant" and deed.effect["keyword"].id == "armor"
    ):
        return 0
    stays = deed.card.type == "Enchantment" or (deed.is_on_itself and deed.card.type == "Creature")
    travels = _gives_tokens(deed) and come_back and deed.card.type == "Creature"
    is_spent = verb == "rage" and deed.trigger == "attack" and deed.is_on_itself  # combat.rage
    if is_spent or (deed.trigger == "played" and stays and not travels):
        return deed.copies * _size(deed.effect)
    return inf


def _most_boons(deed: Deed) -> float:
    """A unit has one boon for each gift and end, and a timed one has two ends (effect.boons)."""
    if deed.effect.id == "mimic":
        return inf
    if deed.effect.id not in _GIVING and not deed.is_timed:
        return 0
    gifts = 2 if deed.effect.get("deed") == "attack or move" else 1
    if deed.is_on_itself and deed.card.type != "Mutator":
        return gifts * deed.copies * (1 + deed.is_timed)
    if deed.is_timed and deed.trigger == "played":
        return gifts * _PLAYS_WHILE_TIMED * _reach(deed.effect)
    return inf


def _most_uses(cards: Cards) -> float:
    """A Mutator that is moved or discarded leaves the note of its use behind (trigger.once)."""
    limited = [card for card in cards for ability in card.abilities if ability.cost("once")]
    return sum(inf if card.type == "Mutator" else cards[card] for card in limited)


def _reach(effect: Term) -> float:
    """How many units or cards an effect acts on."""
    if (target := effect.get("target")) is None:
        return _size(effect) * (2 if effect.id == "all_draw" else 1)
    return _UNITS if target.id in ("each", "them") else int(target.get("n", 1))


def _most_triggers(cards: Cards, deeds: Sequence[Deed]) -> float:
    """In one action. Each round counts what the last one's firings set off, until nothing more is added."""
    holders: Counter[str] = Counter()
    for card, copies in cards.items():
        holders.update(dict.fromkeys({ability.trigger.id for ability in card.abilities}, copies))
    if "attack" in holders:  # only the two that fight, and their Mutators
        lent = sum(copies for card, copies in _mutators(cards).items() if card.triggered("attack"))
        holders["attack"] = min(holders["attack"], 2 + lent)
    if "exhaust" in holders and _evolvers(cards):  # a Source that pays for an Evolve is readied by it
        holders["exhaust"] += min(holders["exhaust"], C.MAX_ATTACHED)
    firing = holders.keys() - {*_CHOSEN, "passive"}
    times: dict[str, float] = dict.fromkeys(firing, 0)
    causes = {trigger: _causes_of(trigger, cards, deeds) for trigger in firing}
    while (total := ("played" in holders) + sum(holders[one] * times[one] for one in firing)) <= C.MAX_CHAIN:
        again = {trigger: _most_firings(trigger, causes[trigger], times) for trigger in firing}
        if again == times:
            break
        times = again
    return float(total)


def _causes_of(trigger: str, cards: Cards, deeds: Sequence[Deed]) -> list[Deed]:
    """A creature gets the kills of its own abilities and its Mutators', while it is there (combat.kill)."""
    causes = [deed for deed in deeds if deed.verb in _CAUSES.get(trigger, ())]
    if trigger != "kill":
        return causes
    is_lent = any(card.triggered("kill") for card in _mutators(cards))
    return [
        deed
        for deed in causes
        if deed.trigger != "defeat"
        and not deed.is_on_itself
        and (is_lent or deed.card.type == "Mutator" or deed.card.triggered("kill"))
    ]


def _most_firings(trigger: str, causes: Sequence[Deed], times: dict[str, float]) -> float:
    """Of one card's trigger, if each card's others fire so many `times`."""
    chosen: dict[str, Counter[Card]] = {one: Counter() for one in _CHOSEN}
    total: float = _IN_AN_ACTION.get(trigger, 1)
    for deed in causes:
        reach = 1 if trigger in _OWN else min(_reach(deed.effect), C.MAX_CHAIN + 1)
        if deed.trigger in _CHOSEN:
            chosen[deed.trigger][deed.card] += int(reach)
        else:
            total += deed.copies * times[deed.trigger] * reach
    return total + sum(max(by_card.values(), default=0) for by_card in chosen.values())
