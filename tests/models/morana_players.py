"""The MORANA model's effects on the players: their cards, their Slava and Initiative."""

from tests.models.morana_reading import fits_printed
from tests.models.morana_table import GameOver, in_set_order

DECLINE = {"decline": None}


def picks(cards):
    return {f"pick {card.name}": card for card in cards}


def fitting(cards, effect):  # effect.picks
    if effect.id == "reclaim":
        return [card for card in cards if effect["what"] in ("card", card.type)]
    return [card for card in cards if card.type == "Spirit" and fits_printed(effect["limit"], card)]


class PlayerEffects:
    def affect_players(self, voice, effect):
        """Whether the effect did something (effect.if-you-do)."""
        you, other = voice.owner, 1 - voice.owner
        mine, theirs = self.sides[you], self.sides[other]
        match effect.id:
            case "draw" | "enemy_draw":  # effect.draw
                return self.draw(you if effect.id == "draw" else other, self.amount(voice, effect))
            case "discard" | "enemy_discard":
                return (yield from self.discard(you if effect.id == "discard" else other, effect))
            case "recall":
                return (yield from self.take_from(you, mine.nav, mine.return_to_hand, effect))
            case "banish":
                return (yield from self.take_from(you, theirs.nav, theirs.discard.append, effect))
            case "purge":
                return (yield from self.take_from(you, mine.nav, mine.discard.append, effect))
            case "reclaim":
                return (yield from self.take_from(you, mine.discard, mine.return_to_hand, effect))
            case "bury":
                return (yield from self.bury(you, effect))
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
                loser.slava = max(0, loser.slava - effect["n"])  # score.floor
            case "initiative":
                self.next_initiative = you  # order.initiative
            case unknown:
                raise AssertionError(f"The seed has no verb {unknown!r}.")
        return True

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
            deck = {card.name: card for card in side.deck}
            assert event.card in deck
            side.deck.remove(deck[event.card])
            side.hand.append(deck[event.card])
        return n > 0

    def discard(self, player, effect):  # effect.discard
        side = self.sides[player]
        n = min(effect["n"], len(side.hand))
        for _ in range(n):
            if effect["chance"] == "random":
                card = self.by_chance(in_set_order(side.hand))  # effect.random-discard
            else:
                card = yield from self.ask(player, picks(side.hand))
            side.take_from_hand(card)
            side.discard.append(card)
            self.settle()
        return n > 0

    def pick_open(self, player, pile, effect):  # effect.recall, effect.picks
        """A card of an open pile, or None if the effect ends."""
        choices = picks(fitting(pile, effect))
        if not choices:
            return None
        return (
            yield from self.ask_unless_forced(
                player, choices | (DECLINE if effect["up_to"] == "up to" else {})
            )
        )

    def take_from(self, player, pile, put, effect):
        taken = 0
        while taken < effect["n"] and (card := (yield from self.pick_open(player, pile, effect))):
            pile.remove(card)
            put(card)
            taken += 1
            self.settle()
        return taken > 0

    def bury(self, player, effect):  # effect.bury
        side, buried = self.sides[player], 0
        while buried < effect["n"] and side.hand:
            choices = picks(fitting(side.hand, effect))
            if effect["up_to"] == "up to" or not choices:
                choices |= DECLINE
            card = yield from self.ask(player, choices)
            if card is None:
                break
            side.take_from_hand(card)
            side.nav.append(card)
            buried += 1
            self.settle()
        return buried > 0

    def take_back_fallen(self, voice):  # react.it
        side = self.sides[voice.owner]
        voice.forget()
        if voice.card in side.nav:
            side.nav.remove(voice.card)
            side.return_to_hand(voice.card)
            voice.did = True
