"""What a card's text says of Spirits, counts, conditions and events, lowered to the fields of an `Effect`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from overhand.cards import Card, Term
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.games.morana.names import SITES, C, slots_at
from overhand.games.morana.tokens import TOKEN_NOUNS, answers_to

OWN, ENEMY, BOTH = (0,), (1,), (0, 1)
SIDES = {
    **dict.fromkeys(("ally", "allies", "own_token", "own_tokens"), OWN),
    **dict.fromkeys(("enemy", "enemies"), ENEMY),
    **dict.fromkeys(("spirit", "spirits", "token", "tokens"), BOTH),
}
DISTANCES = {
    **dict.fromkeys(("here", "in_here", "this_site"), (0,)),
    **dict.fromkeys(("nearby", "in_neighbor", "in_neighbors"), (1,)),
    **dict.fromkeys(("elsewhere", "in_other", "in_others"), (1, 2)),
}
"""How far from here each place is. One that is not listed, and names no Site, is anywhere."""
CONTROL = {"won": 1, "in_won": 1, "lost": -1, "in_lost": -1}
ADJECTIVES = {"other": C.NOT_THIS, "reborn": C.ONLY_REBORN}
TRAITS = {
    **{("with", "Ward"): C.WITH_WARD, ("without", "Ward"): C.WITHOUT_WARD},
    **{("with", "Rooted"): C.WITH_ROOTED, ("without", "Rooted"): C.WITHOUT_ROOTED},
}
MEASURES = {
    "spirit_count": C.PER_SPIRIT,
    "nav_count": C.PER_NAV,
    "per_few_in_nav": C.PER_NAV,
    "hand_count": C.PER_HAND,
    "site_count": C.PER_SITE,
    "any_nav_count": C.PER_ANY_NAV,
    "counter_count": C.PER_COUNTER,
}
"""The amounts that are not named after their member of `Measure`."""
MARGINS = {
    **{"ahead_by": (C.SLAVA_LEAD, True), "behind_by": (C.SLAVA_LEAD, False)},
    **{"winning_by": (C.LEAD_HERE, True), "losing_by": (C.LEAD_HERE, False)},
}
"""For the conditions on a lead, its `Measure` and whether it is yours."""
OCCASIONS = {
    "falls": (C.A_FALL,),
    "played": (C.A_PLAY,),
    "returns": (C.A_RETURN,),
    "revealed": (C.A_PLAY, C.A_RETURN),
    "enters": (C.A_PLAY, C.A_RETURN, C.A_SUMMON),
    "moves": (C.A_MOVE,),
    "casts": (C.A_CHARM,),
    "wins": (C.A_WIN,),
}
BY_POWER, BY_COST = ("power_limit", "power_is"), ("cost_limit", "cost_is")
PLAYED = {"Charm": 0b01, "Spirit": 0b10, "card": 0b11}
"""A bit for each `Deed`."""
ALL_KINDS = 2**C.KINDS - 1
NONE, SOME, ANY = (0, 0), (1, C.POWER_LIMIT), C.POWER_LIMIT


def member(*words: str) -> int:
    """The member of one of the engine's enums that is named after some ids."""
    return int(getattr(C, "_".join(words).upper()))


def sites_of(place: Term | None, here: int) -> list[int]:
    if place and place.get("site"):
        return [SITES.index(place["site"])]
    distances = DISTANCES.get(place.id if place else "", range(C.SITES))
    return [site for site in range(C.SITES) if abs(site - here) in distances]


def _side(words: str) -> tuple[int, ...]:
    """Whom the value of a slot `player` or `nav` means."""
    if words in ("anyone", "Nav"):
        return BOTH
    return OWN if words.startswith("you ") or words == "your Nav" else ENEMY


def _range(many: Term) -> tuple[int, int]:
    n = many.get("n", 0)
    ranges = {"at_least": (n, ANY), "at_most": (0, n), "exactly": (n, n), "over": (n + 1, ANY)}
    return (ranges | {"under": (0, n - 1), "no": NONE, "any": SOME})[many.id]


def _bounds(term: Term) -> tuple[int, int]:
    if term.get("bound") is None:
        return term["n"], term["n"]
    return (0, term["n"]) if term["bound"] == "less" else (term["n"], ANY)


def fits(card: Card, limit: Term | None) -> bool:
    """Whether a card's printed Power or cost is within a limit."""
    if limit is None or limit.id == "no_limit":
        return True
    least, most = _bounds(limit)
    return bool(least <= card["power" if limit.id in BY_POWER else "cost"] <= most)


@dataclass(frozen=True)
class Reader:
    """Lowers the terms of one band of one of `player`'s cards."""

    player: int
    kinds: Sequence[Mapping[int, Card]]
    """Each player's cards and tokens."""
    tokens: Sequence[Mapping[int, str]]
    """Each player's tokens, by the names that cards give them."""
    ongoing: bool

    def keep(self, group: Record, sides: Sequence[int], place: Term | None = None) -> None:
        """Leave in a group only the slots of these sides at this place."""
        for here in range(C.SITES):
            slots = (slots_at(self.player ^ side, site) for side in sides for site in sites_of(place, here))
            group["slots"][here] &= bit_set(slot for run in slots for slot in run)

    def has_word(self, id: str) -> bool:
        """Whether any card in the player's deck has a phrase."""
        return any(term.id == id for card in self.kinds[self.player].values() for term in card.walk())

    def narrow(self, group: Record, trait: int = 0) -> None:
        group["flags"] |= C.NARROWED
        group["traits"] |= trait

    def _keep_kinds(self, group: Record, allows: Callable[[int, int], bool]) -> None:
        self.narrow(group)
        for player, kinds in enumerate(self.kinds):
            group["kinds"][player] &= bit_set(kind for kind in kinds if allows(player, kind))

    def fill_group(self, group: Record, term: Term, sides: Sequence[int] = BOTH) -> None:
        """The Spirits that a term describes with whichever slots it has, on `sides` if it has no noun."""
        noun, place, adjective = term.get("noun"), term.get("place"), term.get("adjective")
        group["slots"], group["kinds"], group["high"] = (1 << C.SLOTS) - 1, ALL_KINDS, 255
        self.keep(group, SIDES[noun.id] if noun else sides, place)
        group["flags"] = {"this": C.ONLY_THIS, "another": C.NOT_THIS}.get(
            term.id, ADJECTIVES.get(adjective, 0)
        )
        if term.id in ("has_played", "per_played"):
            group["low"] = PLAYED[term["what"]]
        if term.id in ("it", "them"):
            self.narrow(group, C.ONLY_IT)
        if adjective in ("Rooted", "Warded"):
            self.narrow(group, C.WITH_ROOTED if adjective == "Rooted" else C.WITH_WARD)
        if place and place.id in ("there", "chosen_site"):
            self.narrow(group, C.ONLY_THERE)
        if place and place.id in CONTROL:
            self.narrow(group)
            group["control"] = CONTROL[place.id]
        if noun and noun.id in TOKEN_NOUNS:
            tokens, name = self.tokens, noun["name"]
            self._keep_kinds(
                group, lambda who, kind: kind in tokens[who] and answers_to(tokens[who][kind], name)
            )
        if (limit := term.get("limit")) and limit.id != "no_limit":
            self._fill_limit(group, limit)

    def _fill_limit(self, group: Record, limit: Term) -> None:
        if limit.id in (*BY_POWER, *BY_COST):
            group["flags"] |= C.BY_POWER if limit.id in BY_POWER else C.BY_COST
            group["low"], group["high"] = _bounds(limit)
            if self.ongoing and limit.id in BY_POWER:
                self.narrow(group)
        elif limit.id != "keyword_limit":
            ranges = {"less": (0, C.LEVEL - 1), "more": (C.LEVEL + 1, 255), None: (0, C.LEVEL)}
            group["flags"] |= C.AGAINST_THIS | C.NARROWED
            group["low"], group["high"] = ranges[limit.get("bound")]
        elif trait := TRAITS.get((limit["having"], limit["word"])):
            self.narrow(group, trait)
        else:
            word, wanted = limit["word"].lower(), limit["having"] == "with"
            self._keep_kinds(group, lambda who, kind: bool(self.kinds[who][kind].keyword(word)) == wanted)

    def fill_amount(self, row: Record, count: Term) -> None:
        """A "for each" or an "equal to"."""
        if count.id == "per_others_fallen":
            row["per"] = C.PER_ENEMY_FALLEN if count["whose"] == "enemy" else C.PER_ANY_FALLEN
        else:
            row["per"] = MEASURES.get(count.id) or member(count.id)
        row["divisor"] = count.get("n", 0)
        self.fill_group(row["counted"], count, _side(count.get("player", "you played")))

    def fill_condition(self, row: Record, condition: Term) -> None:
        group, id = row["tested"], condition.id
        sides = _side(condition.get("player") or condition.get("nav") or "anyone")
        self.fill_group(
            group, condition.get("subject", condition), OWN if id in ("alone", "everywhere") else sides
        )
        if id in ("alone", "solitary"):
            group["flags"] |= C.NOT_THIS
        if id == "solitary":
            self.keep(group, BOTH, Term("selector", "here"))
        elif id == "is_at":
            self.keep(group, BOTH, condition)
        elif id == "is_reborn":
            group["flags"] |= C.ONLY_REBORN
        elif id == "has_keyword":
            self.narrow(group, TRAITS["with", condition["keyword"].id.title()])
        row["condition"] = member("if", id)
        if test := _measured(condition, sides == OWN):
            row["measure"], (row["least"], row["most"]) = test
        else:
            row["threshold"] = condition.get("n", 0)
            row["or_fewer"] = condition.get("bound") == "fewer"

    def fill_reaction(self, row: Record, trigger: Term) -> None:
        event, group = trigger["event"], row["tested"]
        self.fill_group(group, event.get("who", Term("selector", "")))
        self.keep(
            group,
            _side(event.get("player") or event.get("nav", "Nav")),
            event.get("place") or event.get("site"),
        )
        row["first_only"] = trigger.id == "first"
        row["hears"] = bit_set([*OCCASIONS[event.id], *[C.A_PLAY] * (event.get("what") == "card")])


def _measured(condition: Term, own: bool) -> tuple[int, tuple[int, int]] | None:
    """The `Measure` and its range, for a condition that tests one."""
    n, slots = condition.get("n", 0), dict[str, Any](condition.args)
    lead = SOME if slots.get("bound") == "more" else (-ANY, -1)
    if condition.id in MARGINS:
        (measure, ahead), (least, most) = MARGINS[condition.id], _range(slots["many"])
        return measure, (max(least, 1), most) if ahead else (-most, -max(least, 1))
    if "many" in slots:
        measures = {
            "has_slava": C.OWN_SLAVA if own else C.ENEMY_SLAVA,
            "sites": C.PER_SITE if own else C.PER_ENEMY_SITE,
            "has_spirits": C.PER_SPIRIT,
            "has_nav": C.PER_NAV if own else C.PER_ENEMY_NAV,
            "has_total": C.TOTAL_POWER,
            "own_nav": C.PER_NAV,
            "has_counters": C.PER_COUNTER,
            "has_played": C.PER_PLAYED,
            "enemy_hand": C.PER_ENEMY_HAND,
        }
        return measures[condition.id], _range(slots["many"])
    if condition.id == "has_cost":
        return C.ITS_COST, _bounds(condition)
    if condition.id == "has_power":
        return C.THIS_POWER if slots["subject"].id == "this" else C.ITS_POWER, _bounds(condition)
    return {
        **dict.fromkeys(("none_of", "alone", "solitary"), (C.PER_SPIRIT, NONE)),
        **dict.fromkeys(("is_reborn", "is_at", "has_keyword"), (C.PER_SPIRIT, SOME)),
        "level": (C.SLAVA_LEAD, NONE),
        "no_initiative": (C.HOLDS_INITIATIVE, NONE),
        "site_lead": (C.SITE_LEAD, lead),
        "hand_lead": (C.HAND_LEAD, lead),
        "not_winning": (C.LEAD_HERE, (-ANY, 0)),
        "tied": (C.LEAD_HERE, NONE),
        "all_sites": (C.PER_SITE, (3, 3)),
        "everywhere": (C.PER_HELD_SITE, (3, 3)),
        "outnumber": (C.SURPLUS, lead),
        "empty_nav": (C.PER_NAV, NONE),
        "empty_hand": (C.PER_HAND, NONE),
        "others_fallen": (C.PER_ENEMY_FALLEN if slots.get("whose") == "an enemy" else C.PER_ANY_FALLEN, SOME),
        "revived": (C.REBORNS, SOME),
        "has_reborn": (C.REBORNS, (n, ANY)),
        "early": (C.TURN_NUMBER, (0, n)),
        "on_turn": (C.TURN_NUMBER, (n, n)),
        "felled": (C.PER_FELLED, SOME),
    }.get(condition.id)
