"""The MORANA model's effects on the players: their cards, their Slava, Initiative and terms."""

from tests.models.morana_reading import fits_printed, player_meant, players_bound
from tests.models.morana_table import LIMIT, GameOver, in_set_order

DECLINE = {"decline": None}
FROM_SECRET_PILES = ("discard", "enemy_discard", "bury", "search", "look")
MILLS = ("mill", "mill_spirits")
TAKING = (*FROM_SECRET_PILES, "recall", "banish", "purge", "reclaim", *MILLS, "raid")  # amount.taken
MARKED_UP = {  # cost.next-turn
    "Charms": ("Charm",),
    "Spirits": ("Spirit",),
    "cards": ("Charm", "Spirit"),
    "Reborns": ("Reborn",),
}


def picks(cards):
    return {f"pick {card.name}": card for card in cards}


def fitting(cards, effect):  # effect.picks, effect.typed-discard, effect.search
    what = effect.get("what", "Spirit" if effect.id in ("bury", "mill_spirits") else "card")
    limit = effect.get("limit")
    return [
        card for card in cards if what in ("card", card.type) and (not limit or fits_printed(limit, card))
    ]


class PlayerEffects:
    def affect_players(self, voice, effect):
        """Whether the effect did something (effect.if-you-do)."""
        you, other = voice.owner, 1 - voice.owner
        mine, theirs = self.sides[you], self.sides[other]
        match effect.id:
            case "draw" | "enemy_draw":  # effect.draw
                return self.draw(you if effect.id == "draw" else other, self.amount(voice, effect))
            case "look":
                voice.taken = yield from self.look(you, effect)
                return voice.taken > 0
            case verb if verb in TAKING:
                voice.taken = yield from self.take_cards(voice, effect)
                return voice.taken > 0
            case "peek":  # effect.peek
                theirs.known = list(theirs.hand)
                return bool(theirs.hand)
            case "slava":  # effect.slava
                self.gain_slava(voice, self.amount(voice, effect))
            case "enemy_slava":  # effect.steal
                theirs.slava += effect["n"]
                self.check_slava()
            case "steal":
                taken = min(effect["n"], theirs.slava)
                theirs.slava -= taken
                self.gain_slava(voice, taken)
                return taken > 0
            case "lose_slava" | "enemy_loses_slava":
                loser = mine if effect.id == "lose_slava" else theirs
                loser.slava = max(0, loser.slava - self.amount(voice, effect))  # score.floor
            case "truce":  # score.truce
                self.unscored |= set(self.sites_at(voice, effect["at"]))
            case "upset":  # score.upset
                for site in self.sites_at(voice, effect["at"]):
                    always = "always" in (effect["proviso"], self.upsets.get(site))
                    self.upsets[site] = "always" if always else "if present"
            case "initiative":
                self.next_initiative = you  # order.initiative
            case _:
                self.change_terms(voice, effect)
        return True

    def change_terms(self, voice, effect):  # turn.terms
        """Savings and boosts too."""
        mine, theirs, n = self.sides[voice.owner], self.sides[1 - voice.owner], effect.get("n")
        match effect.id:
            case "embers":  # effect.embers
                mine.next_turn.add_embers(n)
            case "fewer_embers":
                self.sides[player_meant(voice, effect["player"])].next_turn.add_embers(-n)
            case "kindle":
                mine.this_turn.add_embers(n)
                self.deal_embers(mine)
            case "sale":  # cost.next-turn
                mine.next_turn.mark_up(MARKED_UP[effect["what"]], -n)
            case "surcharge":
                theirs.next_turn.mark_up(MARKED_UP[effect["what"]], n)
            case "saving":  # cost.next-card
                mine.savings[effect["what"]] = min(LIMIT, mine.savings[effect["what"]] + n)
            case "head_start":  # effect.head-start
                mine.boosts[effect["way"]] = min(LIMIT, mine.boosts[effect["way"]] + n)
            case "bar":  # effect.bar
                for player in players_bound(voice, effect):
                    if effect["turns"] != "next turn":
                        self.sides[player].this_turn.bars |= self.bars_of(voice, effect)
                    if effect["turns"] != "this turn":
                        self.sides[player].next_turn.bars |= self.bars_of(voice, effect)
            case unknown:
                raise AssertionError(f"The seed has no verb {unknown!r}.")

    def deal_embers(self, side):  # turn.embers, effect.embers
        side.embers = max(0, min(self.turn, self.options["max_embers"]) + side.this_turn.embers)

    def gain_slava(self, voice, gain):
        side = self.sides[voice.owner]
        if voice.trigger == "omen":  # score.cap
            gain = min(gain, 4 - side.capped_slava)
            side.capped_slava += gain
        side.slava += gain
        self.check_slava()

    def check_slava(self):
        if max(self.scores) >= 13:
            raise GameOver("slava")  # end.slava

    def draw(self, player, n):
        """Whether any card was drawn (turn.draw)."""
        side = self.sides[player]
        n = min(n, len(side.deck))
        for _ in range(n):
            event = self.chance.popleft()
            assert (event.kind, event.actor) == ("draw", player)
            deck = {card.name: card for card in side.top()}
            assert event.card in deck
            side.deck.remove(deck[event.card])
            side.hand.append(deck[event.card])
        return n > 0

    def take_cards(self, voice, effect):
        """How many changed places (effect.discard, effect.recall, effect.picks, effect.bury, effect.mill)."""
        player = 1 - voice.owner if effect.id == "enemy_discard" else voice.owner
        side, other = self.sides[player], self.sides[1 - player]
        pile, put = {
            "discard": (side.hand, side.discard.append),
            "enemy_discard": (side.hand, side.discard.append),
            "recall": (side.nav, side.return_to_hand),
            "banish": (other.nav, other.discard.append),
            "purge": (side.nav, side.discard.append),
            "reclaim": (side.discard, side.return_to_hand),
            "bury": (side.hand, side.nav.append),
            "search": (side.deck, side.return_to_hand),
            "mill": (side.deck, side.put_away),
            "mill_spirits": (side.deck, side.put_away),  # effect.mill-spirits
            "raid": (other.hand, other.discard.append),
        }[effect.id]
        if effect.id == "search":
            side.bottom = []  # deck.bottom
        if effect.id == "raid":
            other.known = list(other.hand)  # effect.raid
        take = next((holder.take_from_hand for holder in self.sides if pile is holder.hand), pile.remove)
        taken = 0
        while taken < effect["n"] and (card := (yield from self.pick_card(player, pile, effect))):
            take(card)
            put(card)
            taken += 1
            self.settle()
        return taken

    def look(self, player, effect):  # effect.look
        """How many cards were taken."""
        side, taken = self.sides[player], 0
        for _ in range(min(effect["depth"], len(side.deck))):
            side.looked.append(self.by_chance(in_set_order(side.top())))
        while taken < effect["n"] and (card := (yield from self.pick_card(player, side.looked, effect))):
            side.looked.remove(card)
            side.deck.remove(card)
            side.return_to_hand(card)
            taken += 1
            self.settle()
        side.bottom = [] if effect["rest"] == "shuffled" else side.bottom + side.looked
        side.looked = []
        return taken

    def pick_card(self, player, pile, effect):
        """The next card, or None if the effect ends."""
        cards = fitting(self.sides[player].top() if effect.id in MILLS else pile, effect)
        if effect.id in MILLS or effect.get("chance") == "random":  # effect.random-picks
            return self.by_chance(in_set_order(cards)) if cards else None
        choices = picks(cards) | (DECLINE if effect.get("up_to") == "up to" or not cards else {})
        if pile and effect.id in FROM_SECRET_PILES:  # Not to ask would tell what the pile holds.
            return (yield from self.ask(player, choices))
        return (yield from self.ask_unless_forced(player, choices))

    def take_back_fallen(self, voice):  # react.it
        side = self.sides[voice.owner]
        voice.forget()
        if voice.card in side.nav:
            side.nav.remove(voice.card)
            side.return_to_hand(voice.card)
            voice.did = True
