"""The engine and the plain-Python model agree on random card sets, whose games use every word."""

import random
from collections import Counter

from overhand.engine.game import restore
from overhand.games.morana.cards import FORMAT
from tests.cards.strategies import random_pack
from tests.games.morana.table import FILLERS, spirit, warden
from tests.models import morana
from tests.support import assert_model_agrees

SETS = 24
KINDS = ("keyword", "trigger", "condition", "selector", "amount", "duration", "verb")

SELDOM_DRAWN = [
    "{band}: if you control this Site, draw a card. Otherwise, give an ally +1 Power this turn.",
    "{band}: you may discard a card. If you do, gain 1 Slava. If you don't, give this +1 Power.",
    "{band}: return another ally here to hand. If you don't, draw a card.",
    "{band}: choose a Site, then give each Spirit there -1 Power.",
    "{band}: send the weakest enemy at each Site to Nav, "
    "then gain +1 Power for each Spirit sent to Nav this way.",
    "{band}: give each enemy here -2 Power. If a Spirit is sent to Nav this way, draw a card.",
    "{band}: sacrifice another ally, then gain Power equal to its Power.",
    "{band}: summon a 1-Power Wisp token at each Site, then give them +1 Power this turn.",
    "{band}: summon 2 1-Power Wisps, then give each allied Wisp token +1 Power.",
    "{band}: choose an enemy. If it has 2 or less Power, banish it.",
    "{band}: draw a card. When this goes to Nav, return this to your hand.",
    "{band}: draw a card. When another ally goes to Nav, gain Power equal to its Power.",
    "{band}: draw a card. When an enemy moves, give each enemy there -1 Power.",
    "{band}: Step. When this moves, Step.",
    "{band}: give another ally +3 Power, then wait until the end of this turn, then send it to Nav.",
    "{band}: wait until the start of the next turn, then summon at another Site a copy of this.",
    "{band}: if there is no enemy here and this is the only Spirit here, draw a card.",
    "{band}: summon a 1-Power Wisp token at each neighboring Site. Vigil: each enemy here cannot move.",
    "{band}: discard 2 cards, then draw a card for each card taken this way. If it is turn 5, draw a card.",
    "{band}: gain Power equal to the number of allies here. "
    "When an enemy enters play, gain Power equal to its cost.",
    "{band}: if you have more Slava and you control more Sites than your opponent, draw a card. "
    "Vigil: enemy Reborns cost 1 more.",
    "{band}: if this Site is tied and you don't hold Initiative, draw a card. "
    "Vigil: the Omens of each enemy here don't trigger.",
    "{band}: if there is an enemy here and it is turn 3 or later, draw a card. "
    "Vigil: enemy Charms cost 1 more.",
    "{band}: move an enemy to this Site. "
    "When an enemy is played, gain +1 Power for each ally sent to Nav this turn.",
    "{band}: if there are 2 or more enemies and this has Ward, draw a card. "
    "Vigil: each other ally here has +1 Power.",
    "{band}: swap places with an ally, then give it +1 Power this turn. When this moves, draw a card.",
    "{band}: Clash 1. Vigil: your Clash values are 2 higher.",
]
"""Sentences that lean on what came before them, which chance seldom lines up."""


def random_game(seed):
    """A random set, in which three Spirits have one of those sentences in place of their text."""
    rng = random.Random(seed)
    pack = random_pack(FORMAT, rng).to_json()
    # Other cards may speak of the tokens that a Spirit summons.
    spare = [
        card for card in pack["cards"] if card["type"] == "Spirit" and "summon" not in card["text"].lower()
    ]
    for card in rng.sample(spare, min(3, len(spare))):
        card["text"] = " ".join(rng.choice(SELDOM_DRAWN).format(band=band) for band in ("Omen", "Reborn"))
    return restore({"game": "morana", "options": {"starting_hand": 8}, "cards": pack})


SELDOM_PLAYED = [
    "Omen: if this is your only Spirit here, gain +1 Power.",
    "Omen: gain +1 Power for each Spirit in the enemy Nav.",
    "Omen: if you lead by 1 or more Slava, draw a card.",
    "Omen: if there is no enemy here, summon a 1-Power Wisp at each neighboring Site.",
    "Omen: move an enemy to this Site, then send the weakest enemy to Nav.",
]
"""Words that the games of the random sets happen to miss."""


def game_of(texts):
    """Both hands hold two Spirits with each text, and nothing else that can be paid for."""
    cards = [spirit(f"Card {number}", 2, text, cost=2) for number, text in enumerate(texts)]
    cards += FILLERS[len(cards) :]
    deck = {"main": {card["name"]: 2 for card in cards}, "warden": {"Aunt": 1}}
    pack = {"format": 1, "cards": [*cards, warden("Aunt")], "decks": [deck, deck]}
    return restore({"game": "morana", "options": {"starting_hand": 20}, "cards": pack})


def counting_model(used):
    """A model that counts the words of each effect done, condition read and event heard."""

    def count(*terms):
        used.update((word.kind, word.id) for term in terms for word in term.walk())

    class Counting(morana.Model):
        def resolve(self, voice, abilities):
            if abilities:
                count(*voice.card.keywords, abilities[0].trigger)
            return super().resolve(voice, abilities)

        def perform(self, voice, effect):
            if effect.get("effects") or effect.get("modes"):
                used[effect.kind, effect.id] += 1
            else:
                count(effect)
            return super().perform(voice, effect)

        def holds(self, voice, condition):
            if condition:
                count(condition)
            return super().holds(voice, condition)

        def ongoing(self, *verbs):
            for voice, effect in super().ongoing(*verbs):
                used["trigger", voice.trigger] += 1
                count(effect)
                yield voice, effect

    return Counting


def test_the_model_agrees_on_random_sets_that_use_every_word(monkeypatch):
    used = Counter()
    monkeypatch.setattr(morana, "Model", counting_model(used))
    for seed in range(SETS):
        game = random_game(seed)
        for index, policy in enumerate(("random", "mixed")):
            assert_model_agrees(game, policy, seed, index)
    assert_model_agrees(game_of(SELDOM_PLAYED), "greedy", 0)
    words = {(kind, id) for kind in KINDS for id in FORMAT.vocabulary.ids(kind)}
    assert words - set(used) == set()
