"""Morff, as `seeds/morff.md` tells it."""

from dataclasses import dataclass, field

COLOURS = ["blue", "red", "green", "yellow", "black"]
PACK = [f"{colour} {rank}" for colour in COLOURS for rank in range(1, 9)]  # cards.pack
SEATS_UP = {"": 0, "left": 1, "across": 2, "right": 3}  # trump.pass
SEATS = range(4)
TEAMS = range(2)


def colour_of(card):
    return card.split()[0]


def rank_of(card):
    return int(card.split()[1])


def seats_up(trump):
    return SEATS_UP[trump.partition(" ")[2]]


def team_of(seat):
    return seat % 2  # seats.teams


def left_of(seat):
    return (seat + 1) % 4


@dataclass
class Hand:
    """Cards, and the knowledge that travels with them (know.held, know.void)."""

    held_by: set
    cards: list = field(default_factory=list)
    voids: set = field(default_factory=set)


class Model:
    def __init__(self, options, cards, chance):
        self.options = options
        self.points = [0, 0]
        self.deal = 0
        self.returns = [0, 0, 0, 0]
        self.end_reason = None
        self.truncated = False
        self.start_deal(chance)

    @property
    def dealer(self):
        return self.deal % 4  # deal.dealer

    @property
    def scores(self):
        return [self.points[team_of(seat)] for seat in SEATS]  # score.shared

    def legal_actions(self):
        if self.end_reason:
            return set()
        if self.trump is None:
            return {f"bid {tricks}" for tricks in range(11)}  # bid.order
        cards = self.hands[self.player].cards
        following = [card for card in cards if colour_of(card) == self.colour_led()]
        return set(following or cards)  # play.follow, play.free, play.forced

    def step(self, action, chance):
        assert action in self.legal_actions()
        if self.trump is None:
            self.bid(int(action.removeprefix("bid ")), chance)
        else:
            self.play(action, chance)

    def position(self):
        return {
            "deal": self.deal,
            "points": list(self.points),
            "hands": [sorted(hand.cards, key=PACK.index) for hand in self.hands],
            "trick": list(self.trick),
            "leader": self.leader,
            "trump": self.trump,
            "trumps_left": sorted(self.trumps_left, key=lambda t: (COLOURS.index(colour_of(t)), seats_up(t))),
            "bids": list(self.bids),
            "tricks": list(self.tricks),
            "voids": [sorted(hand.voids, key=COLOURS.index) for hand in self.hands],
            "held_by": [sorted(hand.held_by) for hand in self.hands],
        }

    def start_deal(self, chance):
        self.hands = [Hand(held_by={seat}) for seat in SEATS]
        undealt = list(PACK)
        while undealt:  # deal.hands
            event = chance.popleft()
            assert event.kind == "draw"
            assert event.card in undealt
            undealt.remove(event.card)
            self.hands[event.actor].cards.append(event.card)
        assert all(len(hand.cards) == 10 for hand in self.hands)
        self.trumps_left = list(self.options["trump_deck"])
        self.trump = None
        self.trick = [None] * 4
        self.tricks = [0, 0]
        self.bids = [None, None]
        self.leader = self.dealer  # deal.first-lead
        if self.options["expert"]:
            self.player = left_of(self.dealer)  # bid.order
        else:
            self.start_trick(chance)

    def bid(self, tricks, chance):
        self.bids[team_of(self.player)] = tricks
        if None in self.bids:
            self.player = self.dealer  # bid.order
        else:
            self.start_trick(chance)

    def start_trick(self, chance):
        event = chance.popleft()  # trump.flip
        assert (event.kind, event.actor) == ("draw", None)
        assert event.card in self.trumps_left
        self.trumps_left.remove(event.card)
        self.trump = event.card
        self.hands = [self.hands[(seat - seats_up(self.trump)) % 4] for seat in SEATS]  # trump.pass
        for seat, hand in enumerate(self.hands):
            hand.held_by.add(seat)  # know.held
        self.player = self.leader  # trump.lead-stays

    def colour_led(self):
        lead = self.trick[self.leader]
        return lead and colour_of(lead)

    def play(self, card, chance):
        hand = self.hands[self.player]
        hand.cards.remove(card)
        self.trick[self.player] = card
        if colour_of(card) != self.colour_led():
            hand.voids.add(self.colour_led())  # know.void
        if None in self.trick:
            self.player = left_of(self.player)  # play.order
        else:
            self.finish_trick(chance)

    def finish_trick(self, chance):
        trumps = [card for card in self.trick if colour_of(card) == colour_of(self.trump)]
        following = [card for card in self.trick if colour_of(card) == self.colour_led()]
        winner = self.trick.index(max(trumps or following, key=rank_of))  # trick.trumped, trick.highest
        self.trick = [None] * 4
        self.leader = winner  # trick.next-lead
        self.tricks[team_of(winner)] += 1
        if not self.options["expert"]:
            self.points[team_of(winner)] += 10  # score.trick
        if sum(self.tricks) == 10:
            self.points[team_of(winner)] += 30  # score.last-trick
            self.finish_deal(chance)
        elif self.wins_suddenly(team_of(winner)):
            self.end("target")
        else:
            self.start_trick(chance)

    def wins_suddenly(self, team):  # end.sudden
        classic_to_target = not self.options["expert"] and self.options["deals"] is None
        return (
            self.options["sudden_win"] and classic_to_target and self.points[team] >= self.options["target"]
        )

    def finish_deal(self, chance):
        if self.options["expert"]:
            for team in TEAMS:
                self.points[team] += self.bid_points(self.bids[team], self.tricks[team])
        if reason := self.reason_to_end():
            self.end(reason)
        else:
            self.deal += 1
            self.start_deal(chance)

    def end(self, reason):
        self.end_reason = reason
        self.player = -1
        self.truncated = self.end_reason == "max_deals"
        if not self.truncated and self.points[0] != self.points[1]:
            self.returns = [1 if score == max(self.points) else -1 for score in self.scores]

    def bid_points(self, bid, tricks):
        if tricks < bid:
            return -10 * bid  # bid.failed
        return 10 * bid + self.options["overtrick_points"] * (tricks - bid)  # bid.made

    def reason_to_end(self):
        played = self.deal + 1
        if self.options["deals"] is not None:
            return "deals" if played == self.options["deals"] else None  # end.deals
        if max(self.points) >= self.options["target"] and self.points[0] != self.points[1]:
            return "target"  # end.target, end.tie
        return "max_deals" if played == self.options["max_deals"] else None  # end.cap
