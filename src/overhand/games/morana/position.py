"""A MORANA position by name. seeds/morana.md lists the keys."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from overhand.cards import CardPack, Deck
from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.engine.fields import Fields
from overhand.engine.layout import layout_of
from overhand.games.morana.names import BANDS, PHASES, SITES, SLOTS, kinds_of

C = layout_of("overhand._core.morana").constants
PILES = ("deck", "hand", "known", "nav", "discard")
NUMBERS = {"slava": C.MAX_SLAVA, "capped_slava": C.SLAVA_CAP, "fallen": C.SLOTS}
FLAGS = ("invoking", "invoked", "ready")
TRAITS = ("ward", "rooted", "reborn")
HELD = ("reached", "chosen", "moving")


def _or_null(number: int) -> int | None:
    return None if number == C.NONE else int(number)


class Seat:
    """Reads and writes one player's part of a position, in which cards are named by kind."""

    def __init__(self, player: int, deck: Deck) -> None:
        self.player, self.deck, self.cards = player, deck, kinds_of(deck)
        self.names = [card.name for kind, card in self.cards.items() if kind != C.WARDEN]
        self.warden = self.cards[C.WARDEN].name
        self.slots = [
            [C.SIDE_SLOTS * player + len(SLOTS) * site + i for i in SLOTS] for site in range(C.SITES)
        ]

    def read(self, state: Record) -> dict[str, Any]:
        side = state["sides"][self.player]
        return {
            "warden": self.warden,
            **{name: int(side[name]) for name in ("embers", *NUMBERS)},
            **{name: self._pile(side[name]) for name in PILES},
            "committed": self.commits(side) if state["phase"] == C.COMMIT else [],
            **{name: bool(side[name]) for name in FLAGS},
            "sites": [[self._spirit(state, slot) for slot in site] for site in self.slots],
        }

    def commits(self, side: Record, *, slots: bool = False) -> list[dict[str, Any]]:
        return [
            {
                "card": self.names[kind],
                "site": None if site == C.NONE else SITES[site],
                "reborn": bool(reborn),
            }
            | ({"slot": _or_null(slot)} if slots else {})
            for kind, site, slot, reborn in side["_commits"][: side["_count"]].tolist()
        ]

    def _pile(self, pile: int) -> list[str]:
        return [self.names[kind] for kind in sorted(copy % 32 for copy in members(pile))]

    def _spirit(self, state: Record, slot: int) -> dict[str, Any] | None:
        if not state["occupied"] >> slot & 1:
            return None
        return {
            "card": self.names[state["kind"][slot]],
            "base": int(state["base"][slot]),
            "power": int(state["power"][slot]),
            **{name: bool(state[name] >> slot & 1) for name in TRAITS},
        }

    def write(self, state: Record, fields: Fields, unresolved: Fields, embers: int) -> None:
        """What is left out is empty or unused, and the deck is then the cards that are nowhere else."""
        side = state["sides"][self.player]
        fields.get("warden", self.warden).index_in([self.warden])
        side["embers"] = fields.get("embers", embers).integer(0, C.LAST_TURN)
        for name, most in NUMBERS.items():
            side[name] = fields.get(name, 0).integer(0, most)
        for name in FLAGS:
            side[name] = fields.get(name, False).flag()
        for name in PILES[1:]:
            side[name] = self._read_pile(fields.get(name, []))

        placed = [name for pile in ("hand", "nav", "discard") for name in self._pile(side[pile])]
        for slots, site in zip(self.slots, fields.get("sites", [[]] * C.SITES).items(C.SITES), strict=True):
            for slot, spirit in zip(slots, site.items(at_most=len(SLOTS)), strict=False):
                if spirit.value is not None:
                    placed.append(self._write_spirit(state, slot, spirit))
        rest = Counter(card.name for card in self.deck["main"]) - Counter(placed)
        side["deck"] = self._read_pile(fields.get("deck", list(rest.elements())))

        committed = fields.get("committed", [])
        commits, stray = (committed, unresolved) if state["phase"] == C.COMMIT else (unresolved, committed)
        if stray.items():
            stray.fail("must be empty in this phase.")
        for place, commit in enumerate(commits.items(at_most=C.DECK_SIZE)):
            side["_commits"][place] = (
                commit["card"].index_in(self.names),
                commit["site"].index_in(SITES, null=C.NONE),
                C.NONE if commits is committed else commit["slot"].integer(0, C.SLOTS - 1, null=C.NONE),
                commit.get("reborn", False).flag(),
            )
            side["_count"] += 1

    def _read_pile(self, names: Fields) -> int:
        pile = 0
        for kind, copies in Counter(name.index_in(self.names) for name in names.items()).items():
            if copies > self.deck["main"].count(self.cards[kind]):
                names.fail(f"has more of {self.names[kind]!r} than the deck list does.")
            pile |= sum(1 << kind + 32 * copy for copy in range(copies))
        return pile

    def _write_spirit(self, state: Record, slot: int, spirit: Fields) -> str:
        kind = spirit["card"].index_in(self.names)
        card = self.cards[kind]
        state["occupied"] |= 1 << slot
        state["kind"][slot] = kind
        state["base"][slot] = spirit.get("base", card["power"]).integer(-C.POWER_LIMIT, C.POWER_LIMIT)
        spirit.get("power", 0).integer(0, C.POWER_LIMIT)  # It follows from the base and the Vigils.
        for name in TRAITS:
            state[name] |= spirit.get(name, card.keyword(name) is not None).flag() << slot
        return card.name


class Positions:
    """The positions of one pair of decks."""

    def __init__(self, pack: CardPack, max_embers: int) -> None:
        self.pack, self.max_embers = pack, max_embers
        self.seats = [Seat(player, deck) for player, deck in enumerate(pack.decks)]

    def read(self, state: Record) -> Position:
        sides, flipped = state["sides"], state["phase"] != C.COMMIT
        return {
            "turn": int(state["turn"]),
            "phase": PHASES[state["phase"]],
            "coin": int(state["coin"]),
            "initiative": _or_null(state["initiative"]),
            "next_initiative": _or_null(state["next_initiative"]),
            "players": [seat.read(state) for seat in self.seats],
            "_first": int(state["_first"]),
            "_waiting": members(state["_waiting"]),
            "_unresolved": [
                seat.commits(sides[seat.player], slots=True) if flipped else [] for seat in self.seats
            ],
            "_resolving": self._resolving(state["_now"]),
            "_vigils": {
                "ward": members(state["_lent_ward"]),
                "rooted": members(state["_lent_rooted"]),
                "reborn_markup": sides["_markup"].tolist(),
            },
        }

    def _resolving(self, now: Record) -> dict[str, Any] | None:
        speaker = now["speaker"]
        if not speaker["band"]:
            return None
        return {
            "player": int(speaker["player"]),
            "card": self.seats[speaker["player"]].cards[speaker["kind"]].name,
            "band": BANDS[speaker["band"]],
            "site": SITES[speaker["site"]],
            "spirit": members(speaker["spirit"]),
            **{name: members(now[name]) for name in HELD},
            "step": int(now["step"]),
            "cards_left": int(now["cards_left"]),
            "did": bool(now["did"]),
        }

    def write(self, state: Record, position: Fields) -> None:
        """All but what the Vigils and the commits imply, which the engine works out."""
        state["turn"] = turn = position["turn"].integer(1, C.LAST_TURN)
        state["phase"] = position.get("phase", "commit").index_in(PHASES)
        state["coin"] = position.get("coin", 0).integer(0, 1)
        for name in "initiative", "next_initiative":
            state[name] = position.get(name, None).integer(0, 1, null=C.NONE)
        state["_first"] = position.get("_first", 0).integer(0, 1)
        state["_waiting"] = position.get("_waiting", []).number_set(C.SLOTS + 2)
        position.get("_vigils", {}).mapping()
        embers = min(turn, self.max_embers) if state["phase"] <= C.COMMIT else 0
        unresolved = position.get("_unresolved", [[], []]).items(2)
        for seat, fields in zip(self.seats, position["players"].items(2), strict=True):
            seat.write(state, fields, unresolved[seat.player], embers)
        if (resolving := position.get("_resolving", None)).value is not None:
            self._write_resolving(state["_now"], resolving)

    def _write_resolving(self, now: Record, resolving: Fields) -> None:
        speaker = now["speaker"]
        speaker["player"] = player = resolving["player"].integer(0, 1)
        cards = self.seats[player].cards
        speaker["kind"] = list(cards)[resolving["card"].index_in([card.name for card in cards.values()])]
        speaker["band"] = 1 + resolving["band"].index_in(BANDS[1:])
        speaker["site"] = resolving["site"].index_in(SITES)
        speaker["spirit"] = resolving["spirit"].number_set(C.SLOTS)
        for name in HELD:
            now[name] = resolving[name].number_set(C.SLOTS)
        for name in "step", "cards_left":
            now[name] = resolving[name].integer(0, C.MAX_BAND)
        now["did"] = resolving["did"].flag()

    def hide(self, position: Position, player: int) -> Position:
        """The opponent's hand and deck become `hand_size` and `unseen`, and their commit is left out."""
        other = position["players"][1 - player]
        unseen = Counter(other["deck"] + other["hand"]) - Counter(other["known"])
        secret = dict.fromkeys(("hand", "deck", "embers", "committed", "invoking", "ready"))
        players = list(position["players"])
        players[1 - player] = {
            **other,
            **secret,
            "hand_size": len(other["hand"]),
            "unseen": self._in_order(list(unseen.elements())),
        }
        return {**position, "players": players}

    def _in_order(self, names: Sequence[str]) -> list[str]:
        return sorted(names, key=lambda name: self.pack.card(name).index)
