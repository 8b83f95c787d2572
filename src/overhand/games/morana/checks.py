"""What MORANA refuses in a card, a set or a deck, and why. The docstrings go on its page of effect words."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from overhand.cards import Ability, Card, Deck, Fault, Term
from overhand.cards.spelling import fold
from overhand.games.morana.amounts import PICKING
from overhand.games.morana.selectors import REACTIONS, REVEALED, SINGLE, VIGILS
from overhand.games.morana.steps import band_of, cut_at_wait
from overhand.games.morana.tokens import TOKEN_NOUNS, answers_to, shown, token_names

MAX_BY_CHANCE = 5
MAX_TOKENS = 11
MAX_BAND = 127
"""MAX_RICH_BAND in state.pxd."""
MAX_STEPS = 588
"""In a deck: half of the engine's table of effects."""

MISSING = {
    r"(gain|get|add|lose|steal)s? [^.,]*Embers?": (
        "Embers are lost at the flip. Write 'gain 1 Ember next turn' or 'your opponent has 1 fewer "
        "Ember next turn'."
    ),
    "(exchange|swap) [^.]* in your Nav": (
        "No Spirit changes places with one in Nav. Write 'sacrifice an ally here, then Reborn a "
        "Spirit from your Nav here'."
    ),
    "count (toward|towards|against)": (
        "Every Reborn counts toward those of the turn, but a Vigil can say 'you may Reborn 1 "
        "additional Spirit each turn'."
    ),
    "score [^.,]* unless": (
        "Write the opposite with 'if', as in 'Vigil: if you are winning here by 2 or fewer Power, you "
        "cannot score here.'"
    ),
    "if that is (you|your opponent)": (
        "No effect names a player for a later sentence. Ask about the table, as in 'If you control "
        "this Site, draw a card.'"
    ),
    "choose (two|2)": "A choice has at most three modes.",
    "(Omen|Reborn):[^.]* (while|as long as)": "Only a Vigil lasts while something is true, as in "
    "'Vigil: this has +3 Power while there is no other ally here.'",
    "would|next time": (
        "The one replacement is 'Vigil: if another ally here would be sent to Nav, send this "
        "instead', which cannot be declined."
    ),
    "instead": "For one effect in place of another, write 'If you have less Slava, draw 2 cards. "
    "Otherwise, draw a card.'",
    "unless": "There is no 'unless'. Write the opposite with 'if', as in 'If you don't have Initiative, "
    "draw a card.'",
    "alone": "'Alone' has two meanings. Write 'this is your only Spirit here' or "
    "'this is the only Spirit here'.",
    "damage|heals?": "There is no damage. Write 'give an enemy here -2 Power'.",
    r"(take|gain|exchange)s? control|switch(es)? sides": "No Spirit changes sides.",
    "cop(y|ies) [^.,]*(Omen|Reborn)s?": "An Omen resolves only for its own Spirit. Write 'trigger the Omen "
    "of another ally here'.",
    "cop(y|ies)|transforms?": "No card is transformed, and only your Spirits in play are copied, as in "
    "'Omen: summon a copy of this at a neighboring Site.'",
    "twice": "To repeat an Omen, write 'When you play a Spirit, trigger the Omen of it.'",
    "cancel": "Write 'silence an enemy', or in a Vigil 'the Omens of enemies here don't trigger'.",
    "counters?": "A Spirit has counters of one kind, and only its own text puts them on it or reads them.",
    r"(look at|reveal) the top|bottom": "Write 'Look at the top 3 cards of your deck. Put one into your "
    "hand and the rest on the bottom.'",
    r"(can't|cannot) (be )?(play|played|Reborn|gain|score)": (
        "A player can be barred from playing Charms, Spirits or cards, from Reborns or from scoring, "
        "in a Vigil or for a turn, as in 'Your opponent cannot play Charms here next turn.'"
    ),
    "(can't|cannot) be (reduced|lowered)": "Nothing stops Power from being lowered.",
    r"(?<!Initiative )(?<!end of )(?<!end of the )next turn|at the end of (this|the next|next) "
    r"turn": "Only the last effects of an Omen, a Reborn or an "
    "Invocation can wait, as in 'At the start of the next turn, draw a card.' "
    "A change lasts 'this turn' or 'until the end of the next turn'.",
    r"swap (two|the \w+ of two)": "Only this Spirit changes places, as in "
    "'Omen: swap places with an ally at another Site.'",
    "(highest|lowest) cost|most expensive|cheapest": "Cost picks out only a Spirit in play, as in "
    "'the most expensive enemy'.",
    "half|halve": "Only a Spirit's Power is halved. Write 'halve the Power of an enemy, rounded down'.",
    r"(when|whenever|time) (you|your opponent) (draw|discard|gain|lose \w+ Slava)s?|leaves play": "No Vigil "
    "reacts to a draw, a discard, a change in Slava, or a Spirit that leaves play but not for Nav.",
    r"Reborn \(?\d\)?(?=:)": "A Reborn cost goes in the column reborn_cost.",
}

_ENEMIES = ("enemy", "enemies")
_TARGETING = (*SINGLE, "several", "up_to")
_REMOVING = ("send", "sacrifice", "enemy_sacrifice", "clash", "clash_by", "return", "take_back", "exile")
_FETCHING = ("recall", "reclaim", "search", "look")
_COUNTERS = ("per_counter", "counter_count", "has_counters")
_RETURNING = ("return", "take_back")


def one_count(effect: Term) -> str | None:
    """Not with both `equal to` and `for each`. A maximum needs one of them."""
    counts = isinstance(effect["n"], Term) + (effect["per"].id != "once")
    if counts == 2:
        return "An amount is 'equal to' something or 'for each' something, not both."
    return "A fixed number has no maximum." if effect["most"].id == "capped" and not counts else None


def few_by_chance(effect: Term) -> str | None:
    """At most 5 at random, and then not `up to`."""
    if effect["chance"] == "random" and effect.get("up_to") == "up to":
        return "A number of cards at random is exact."
    too_many = effect["chance"] == "random" and effect["n"] > MAX_BY_CHANCE
    return f"At most {MAX_BY_CHANCE} cards are picked at random." if too_many else None


def goes_somewhere(effect: Term) -> str | None:
    """Not to the Site where the Spirit must be already."""
    target, to = effect["target"], effect["to"]
    place = target.get("place")
    if to.id == "to_here":
        stays = target.id == "this" or (place and place.id == "here")
    else:
        stays = to.id == "to_site" and place and place.get("site") == to["site"]
    return "The Spirit is at that Site already." if stays else None


def one_other(effect: Term) -> str | None:
    """With one Spirit that is not this."""
    target = effect["target"]
    place = target.get("place")
    single = target.id in SINGLE
    return None if single and place.id != "each_site" else "Power is swapped with one other Spirit."


def one_ally_elsewhere(effect: Term) -> str | None:
    """With one Spirit of your own, at another Site."""
    target = effect["target"]
    fits = target["noun"].id in ("ally", "own_token") and target["place"].id not in ("here", "each_site")
    return None if fits else "This changes places only with one ally at another Site."


def can_reach_ward(effect: Term) -> str | None:
    """Ward is not taken from a targeted enemy."""
    target = effect["target"]
    if effect["keyword"].id == "ward" and target.id in _TARGETING and target["noun"].id in _ENEMIES:
        return "An enemy with Ward cannot be targeted. Write 'each enemy here loses Ward'."
    return None


def of_your_own(effect: Term) -> str | None:
    """Not on enemies."""
    noun = effect["target"].get("noun")
    return "An enemy goes to its own Nav or hand, never to yours." if noun and noun.id in _ENEMIES else None


def one_of_your_own(effect: Term) -> str | None:
    """Of one Spirit, and not of an enemy."""
    target = effect["target"]
    if (
        target.id in ("each", "all", "them", "several", "up_to")
        or target.get("place", target).id == "each_site"
    ):
        return "One Spirit is copied at a time."
    return "Only your own Spirits can be copied." if of_your_own(effect) else None


def within_depth(effect: Term) -> str | None:
    """No more cards than are looked at."""
    return "It takes more cards than it looks at." if effect["n"] > effect["depth"] else None


def of_theirs(effect: Term) -> str | None:
    """Only on enemies, and not at a Site that is chosen."""
    target = effect["target"]
    fits = target["noun"].id in _ENEMIES and target["place"].id != "chosen_site"
    return None if fits else "Write 'your opponent sacrifices an enemy'."


def is_a_choice(effect: Term) -> str | None:
    """With a selector that targets."""
    return None if effect["target"].id in _TARGETING else "There is nothing to choose."


def copies(card: Card) -> int:
    """A deck holds at most two copies of a card, and one of a Legendary."""
    return 1 if card["rarity"] == "Legendary" else 2


def check_bands(card: Card) -> Iterator[Fault]:
    """What every version of the rules asks of a card's triggers."""
    if card.type == "Warden":
        if all(ability.trigger.id not in VIGILS for ability in card.abilities):
            yield Fault("Every Warden needs a Vigil, and this has none.")
        if len({ability.trigger["n"] for ability in card.triggered("invocation")}) > 1:
            yield Fault("A Warden has one Invocation, but this gives it different costs.")
    firsts = [head for head, _ in groupby(one.trigger for one in card.abilities) if head.id == "first"]
    if len(firsts) > 1:
        yield Fault("A card has at most one trigger with 'the first time'.")
    if any(map(is_own_fall, firsts)):
        yield Fault("A Spirit in Nav keeps no count of times. Write 'When this goes to Nav'.")
    if not all(map(_otherwise_fits, pairwise((None, *card.abilities)))):
        yield Fault("'Otherwise' must open the sentence right after one that starts with 'if'.")


def check_card(card: Card) -> Iterator[Fault]:
    """Every Warden needs a Vigil, and has one cost for its Invocation.

    A card has at most one trigger with `the first time`, which is not its own going to Nav.

    `Otherwise` opens the sentence right after one with a condition.

    No effect is aimed at `it` or `this` once that Spirit must have left play. But a Spirit can return itself
    to the hand when it goes to Nav.

    Right after an effect on a hand, a Nav or a deck, no amount speaks of `its` Power or cost.

    `If it cost` does not follow an effect on this.

    A Spirit's counters are not read when it goes to Nav.

    The effects of one trigger take at most 127 steps.

    Only a Spirit costs less `to Reborn`.

    An ability does not end by choosing a Spirit or a Site.

    A band has at most one `wait`, which is not within a choice or a branch, and is followed by an effect.
    """
    yield from check_bands(card)
    if any(len(list(band_of(card, band))) > MAX_BAND for band in (*REVEALED, *VIGILS)):
        yield Fault(f"The effects of one trigger take more than {MAX_BAND} steps.")
    if not all(_waits_well(card.triggered(trigger)) for trigger in REVEALED):
        yield Fault("A band waits once, for all of the effects after it, and not in a choice or a branch.")
    if card.type != "Spirit" and (rebate := card.keyword("rebate")) and rebate["way"] == "to Reborn":
        yield Fault("Only a Spirit can be reborn.")
    for trigger, run in groupby(card.abilities, lambda ability: ability.trigger):
        abilities = list(run)
        if word := _aimed_at_the_gone(trigger, abilities):
            yield Fault(f"{word!r} has left play by then, so the effect on it would do nothing.")
        if is_own_fall(trigger) and any(term.id in _COUNTERS for one in abilities for term in one.walk()):
            yield Fault("A Spirit's counters are gone once it has left play.")
        if any(map(_asks_its_own_cost, pairwise(abilities))):
            yield Fault("'It' is this Spirit by then. Ask what the other cost before any effect on this.")
        if _measures_a_card(abilities):
            yield Fault("'Its' Power or cost is that of a Spirit in play, never of a card from a pile.")
        if abilities[-1].effects[-1].id in ("select", "choose_site"):
            yield Fault("It chooses a Spirit or a Site, and then does nothing with it.")


def is_own_fall(trigger: Term) -> bool:
    return trigger.id in REACTIONS and trigger["event"].id == "falls" and trigger["event"]["who"].id == "this"


def _otherwise_fits(pair: tuple[Ability | None, Ability | None]) -> bool:
    before, ability = pair
    places = [at for at, effect in enumerate(ability.effects if ability else ()) if effect.id == "otherwise"]
    if not (ability and places):
        return True
    # "If you don't" can itself be the other branch of "if you do".
    tested = before and before.condition and before.condition.id != "did_not"
    return (
        bool(before and tested and before.trigger == ability.trigger)
        and places == [0]
        and not ability.condition
    )


def _waits_well(abilities: Sequence[Ability]) -> bool:
    waits = sum(term.id == "wait" for ability in abilities for term in ability.walk())
    now, later = cut_at_wait(abilities)
    if waits != 1 or not later:
        return not waits
    branches = (one.condition and one.condition.id == "did_not" for one in (now[-1], later[0]))
    return not any(branches) and all(map(_otherwise_fits, pairwise((None, *later))))


def _asks_its_own_cost(pair: tuple[Ability, Ability]) -> bool:
    before, ability = pair
    targets = [term["target"].id for term in before.walk() if term.get("target")]
    return bool(ability.condition and ability.condition.id == "has_cost" and targets[-1:] == ["this"])


def _measures_a_card(abilities: Sequence[Ability]) -> bool:
    effects = [term for ability in abilities for term in ability.walk() if term.kind == "verb"]
    asks = any(
        one.condition and one.condition.id == "has_cost" and before.effects[-1].id in PICKING
        for before, one in pairwise(abilities)
    )
    return asks or any(
        before.id in PICKING and any(term.id in ("its_power", "its_cost") for term in effect.walk())
        for before, effect in pairwise(effects)
    )


def _aimed_at_the_gone(trigger: Term, abilities: Sequence[Ability]) -> str:
    """The word, if there is one, that stands for a Spirit that is sure to have left play."""
    own_fall = is_own_fall(trigger)
    gone = {"it"} if trigger.id in REACTIONS and trigger["event"].id == "falls" else set()
    gone |= {"this"} if own_fall else set()

    def follow(effects: Sequence[Term], gone: set[str]) -> str:
        for effect in effects:
            for series in effect.get("modes") or filter(None, [effect.get("effects")]):
                after = set(gone)
                if word := follow(series, after):
                    return word
                gone &= after
            target = effect.get("target")
            word = target and {"them": "it"}.get(target.id, target.id)
            if word in gone and not (own_fall and word == "this" and effect.id in _RETURNING):
                return str(target.id)
            if effect.id in ("swap", "trade", "drain", "mark", "unmark", "unmark_all") and "this" in gone:
                return "this"
            if effect.id in (*_REMOVING, *_FETCHING):
                gone |= {"it", "this"} if word == "this" else {"it"}
            elif target or effect.id in ("summon", "revive"):
                gone.discard("it")
        return ""

    for ability in abilities:
        after = set(gone)
        if word := follow(ability.effects, after):
            return word
        gone = gone & after if ability.condition else after
    return ""


def check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    """A token that a card speaks of is one that some card in the set summons.

    No card has the name that a token is shown by, such as `Bee token`.
    """
    tokens = token_names(cards)
    taken = {fold(shown(token)) for token in tokens}
    for card in cards:
        if any(term.id == "summon" and term["name"] == "Spirit" for term in card.walk()):
            yield Fault("A nameless token is called 'Spirit'. Leave the name out.", card=card)
        if fold(card.name) in taken:
            yield Fault("A token is shown by this name. Give the card another.", column="name", card=card)
        for name in sorted({term["name"] for term in card.walk() if term.id in TOKEN_NOUNS}):
            if not any(answers_to(token, name) for token in tokens):
                what = f"a token called {name!r}" if name else "a token"
                yield Fault(f"No card in the set summons {what}. Cards have no tribes.", card=card)


def check_deck(deck: Deck) -> Iterator[str]:
    """A deck summons tokens of at most 11 names.

    The different cards of a deck have at most 588 steps between them. An effect is a step, or three with
    `at each Site`, and a choice, a reaction or a joined condition adds one or two.
    """
    cards = set(deck.cards)
    if len(tokens := token_names(cards)) > MAX_TOKENS:
        yield f"It summons tokens of {len(tokens)} names, and the most is {MAX_TOKENS}."
    bands = ("omen", "reborn", "invocation", *VIGILS, "rebate")
    if (steps := sum(1 for card in cards for band in bands for _ in band_of(card, band))) > MAX_STEPS:
        yield f"Its cards' effects take {steps} steps, and the most is {MAX_STEPS}."
