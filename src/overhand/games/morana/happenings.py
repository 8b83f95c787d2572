"""The words for what a Vigil can react to: all that can follow "when"."""

from overhand.cards import OneOf, Selector, Term, Words
from overhand.games.morana.selectors import (
    ADJECTIVE,
    FIXED_PLACE,
    GROUP,
    NOUN,
    PRINTED_LIMIT,
    THIS,
)

A_SPIRIT = Selector(
    "a_spirit",
    [f"one|a|an|any {GROUP}", "one of your [{adjective}] Spirits [{place}] [{limit}]"],
    "Any Spirit that fits, Ward or not.",
    adjective=ADJECTIVE,
    noun=NOUN,
    place=FIXED_PLACE,
    limit=PRINTED_LIMIT,
)
WHO, ANOTHER = OneOf(THIS, A_SPIRIT), OneOf(A_SPIRIT)


def _player(verb: str) -> Words:
    return Words(f"you {verb}", f"your opponent {verb}s|the enemy {verb}s", default="anyone")


def _still_fits(event: Term) -> str | None:
    """Not with `reborn`, `Rooted` or `Warded`."""
    if event["who"].get("adjective", "any") in ("any", "other"):
        return None
    return "A Spirit in Nav is no longer reborn, Rooted or Warded."


def _names_the_destination(event: Term) -> str | None:
    """A place goes after the verb, and is where the Spirit moves to."""
    place = event["who"].get("place")
    return "Say where it moves to, as in 'an ally moves here'." if place and place.id != "anywhere" else None


HAPPENING = OneOf(
    Selector(
        "falls",
        [
            "{who} goes|crosses|falls to {nav} [{place}]",
            "{who} is sent|put to {nav} [{place}]",
            "{who} enters {nav}",
            "{who} is defeated|destroyed [{place}]",
            "{who} dies|falls [{place}]",
        ],
        "A Spirit goes from play to Nav, in any way.",
        check=_still_fits,
        who=WHO,
        nav=Words("Nav|the Nav", "your Nav", "the enemy Nav", default="Nav"),
        place=FIXED_PLACE,
    ),
    Selector(
        "played",
        ["{who} is played [{place}]", "{player} {who}"],
        "Another Spirit from a hand begins to resolve.",
        who=ANOTHER,
        player=_player("play"),
        place=FIXED_PLACE,
    ),
    Selector(
        "returns",
        ["{who} is reborn [{place}]", "{player} {who}", "{who} returns from Nav"],
        "Another Spirit from Nav begins to resolve.",
        who=ANOTHER,
        player=_player("Reborn"),
        place=FIXED_PLACE,
    ),
    Selector(
        "revealed",
        ["{who} is revealed [{place}]", "{player} {who}"],
        "Another Spirit is played or reborn.",
        who=ANOTHER,
        player=_player("reveal"),
        place=FIXED_PLACE,
    ),
    Selector(
        "enters",
        ["{who} enters play [{place}]", "{who} comes into play [{place}]", "{who} is summoned [{place}]"],
        "Another Spirit is played or reborn, or a token is summoned.",
        who=ANOTHER,
        place=FIXED_PLACE,
    ),
    Selector(
        "moves",
        ["{who} moves [{place}]", "{who} is moved [{place}]"],
        "A Spirit moves, by Step or by an effect.",
        check=_names_the_destination,
        who=WHO,
        place=FIXED_PLACE,
    ),
    Selector(
        "casts",
        "{player} a {what} [{place}]",
        "A Charm, or any other card from a hand, begins to resolve.",
        player=Words("you play|you reveal|you cast", "your opponent plays|your opponent casts"),
        what=Words("Charm", "card"),
        place=FIXED_PLACE,
    ),
    Selector(
        "wins",
        "{player} {site}",
        "A player gains Slava for a Site at scoring.",
        player=Words("you win|you score", "your opponent wins|your opponent scores|you lose"),
        site=OneOf(
            Selector("this_site", ["this Site", "here"], "Where this Spirit stands.", on="Spirit"),
            Selector("any_site", "a|any Site", "Each of the three."),
        ),
    ),
)
