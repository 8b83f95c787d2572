"""The MORANA model's events, and the cards that react to them."""

from collections import deque
from dataclasses import replace
from itertools import groupby

from tests.models.morana_reading import POWER_LIMITS, fits_printed, player_meant, within
from tests.models.morana_table import GameOver, Rest, Voice

MOST_WAITING, MOST_IN_A_TURN = 24, 120  # end.chain
MOST_PUT_OFF = 8  # effect.remembered
MOMENTS = {  # effect.wait: how many turns later, and in which phase
    "the end of this turn": (0, "dusk"),
    "the start of the next turn": (1, "dawn"),
    "the end of the next turn": (1, "dusk"),
}
REACTIONS = ("when", "first")
HEARD = {  # react.hears
    "falls": {"fall"},
    "played": {"play"},
    "returns": {"return"},
    "revealed": {"play", "return"},
    "enters": {"play", "return", "summon"},
    "moves": {"move"},
    "casts": {"charm"},
    "wins": {"win"},
}


def kinds_heard(happening):
    return HEARD[happening.id] | ({"play"} if happening.get("what") == "card" else set())


def reactions_of(card):  # react.it
    """Each reaction's trigger and abilities."""
    runs = groupby(card.abilities, key=lambda ability: ability.trigger)
    return [(trigger, list(abilities)) for trigger, abilities in runs if trigger.id in REACTIONS]


class Reactions:
    def start_listening(self, cards):
        triggers = [
            trigger for deck in cards.decks for card in deck.cards for trigger, _ in reactions_of(card)
        ]
        self.kinds_noted = {"revival", "repeat"}.union(
            *(kinds_heard(trigger["event"]) for trigger in triggers)
        )
        self.events, self.too_many = deque(), False
        self.rests = []

    def listen_afresh(self):
        self.events_this_turn = 0
        self.used_up = set()  # react.first

    def note(self, event):  # react.events
        if event.kind not in self.kinds_noted:
            return
        if len(self.events) == MOST_WAITING:
            self.too_many = True
        else:
            self.events.append(event)

    def check_chain(self):  # end.chain
        if self.too_many or self.events_this_turn > MOST_IN_A_TURN:
            raise GameOver("chain")

    def react(self):  # react.order
        self.check_chain()
        while self.events:
            self.events_this_turn += 1
            self.check_chain()
            event = self.events.popleft()
            if event.kind == "revival":  # react.revival
                yield from self.resolve_card(Voice(event.player, event.spirit.card, "reborn", event.spirit))
            elif event.kind == "repeat":
                yield from self.resolve_repeat(event.spirit, event.band)
            else:
                yield from self.tell_listeners(event)
            self.check_chain()

    def resolve_repeat(self, spirit, band):  # effect.repeat
        if spirit in self.spirits and not spirit.silenced:  # effect.silence
            voice = Voice(spirit.owner, spirit.card, band, spirit, is_repeat=True)
            yield from self.resolve(voice, spirit.card.triggered(band))

    def put_off(self, voice, abilities, wait):  # effect.wait, effect.remembered
        turns, phase = MOMENTS[wait["moment"]]
        if len(self.rests) == MOST_PUT_OFF:
            self.too_many = True
        else:
            remembered = replace(voice, reached=list(voice.reached))
            self.rests.append(Rest(remembered, abilities, due=(self.turn + turns, phase)))

    def resolve_rests(self):  # effect.wait
        while due := [rest for rest in self.rests if rest.due == (self.turn, self.phase)]:
            self.rests.remove(due[0])
            yield from self.resolve(due[0].voice, due[0].abilities)
            yield from self.react()

    def tell_listeners(self, event):  # react.listeners
        wardens, spirits = [0, 1], list(self.spirits)
        if event.kind == "fall":
            yield from self.listen(event.player, event.spirit, event)
        while wardens or self.in_play(spirits):
            left = [(player, None) for player in wardens] + [(s.owner, s) for s in self.in_play(spirits)]
            first = self.order()[0]
            player, spirit = next((listener for listener in left if listener[0] == first), left[0])
            if spirit:
                spirits.remove(spirit)
            else:
                wardens.remove(player)
            yield from self.listen(player, spirit, event)

    def listen(self, player, spirit, event):
        if spirit and spirit.silenced:
            return  # effect.silence
        card = spirit.card if spirit else self.sides[player].warden
        fell = event.kind == "fall" and event.spirit is spirit
        answers = []
        for trigger, abilities in reactions_of(card):
            voice = Voice(player, card, trigger.id, spirit)
            if trigger.id == "first" and (fell or (player, spirit, trigger) in self.used_up):
                continue
            if self.hears(voice, trigger["event"], event):
                answers.append((voice, trigger, abilities))
        for voice, trigger, abilities in answers:  # react.it
            self.used_up.add((player, spirit, trigger))
            voice.there, voice.reached, voice.reached_power = (
                event.site,
                self.in_play([event.spirit]),
                event.power,
            )
            voice.reached_cost = event.spirit.card["cost"] if event.spirit else 0  # amount.its-cost
            if fell:
                voice.power_when_gone = event.power  # amount.memory
                voice.answers_own_fall = trigger["event"]["who"].id == "this"
            yield from self.resolve(voice, abilities)
        self.check_chain()

    def hears(self, voice, happening, event):  # react.hears
        if event.kind not in kinds_heard(happening):
            return False
        if event.kind in ("play", "return") and event.spirit is voice.spirit:
            return False
        words = happening.get("player") or happening.get("nav")
        if words not in (None, "anyone", "Nav") and event.player != player_meant(voice, words):
            return False
        place, site, who = happening.get("place"), happening.get("site"), happening.get("who")
        if place and not self.fits_place(voice, place, event.site):
            return False
        if site and site.id == "this_site" and event.site != voice.here:
            return False
        return who is None or self.is_about(voice, who, event)

    def is_about(self, voice, who, event):  # react.hears
        spirit = event.spirit
        if who.id == "this":
            return spirit is voice.spirit
        adjective, limit = who["adjective"], who["limit"]
        if not (
            self.fits_noun(voice, who["noun"], spirit) and self.fits_place(voice, who["place"], event.site)
        ):
            return False
        needs_spirit = limit.id in POWER_LIMITS or adjective in ("reborn", "Rooted", "Warded")
        if needs_spirit and event.kind != "fall" and spirit not in self.spirits:
            return False
        if not self.fits_adjective(voice, adjective, spirit):
            return False
        if limit.id in POWER_LIMITS:
            return within(limit, event.power if event.kind == "fall" else self.power(spirit))
        return fits_printed(limit, spirit.card)
