"""The engine and the plain-Python model agree on random sets, and on written ones that use every word."""

import random

from overhand.engine.game import restore
from overhand.games.morana.cards import FORMAT
from tests.cards.strategies import random_pack
from tests.games.morana.table import FILLERS, spirit, warden
from tests.models import morana
from tests.support import assert_model_agrees

SETS = 12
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
    "Omen: give each enemy at Sites your opponent controls -1 Power, "
    "then give each ally at Sites you control +2 Power this turn.",
    "Omen: summon a 2-Power Wisp at each Site your opponent controls, then give them +1 Power.",
    "Omen: halve the Power of the most expensive enemy, rounded up, "
    "then halve the Power of the cheapest enemy, rounded down until end of turn.",
    "Omen: gain Power equal to the turn number, then reset the Power of each Spirit elsewhere.",
    "Omen: choose 2 cards with cost 3 or more for your opponent to discard, "
    "then gain +1 Power for each card taken this way.",
    "Clash 1. Vigil: your Clash values are 1 higher.",
    "Omen: Clash 1 at each Site. If a Spirit is sent to Nav this way, "
    "gain +1 Power for each Spirit sent to Nav this way.",
    "Omen: swap places with an ally, then give it +1 Power. When an ally moves, give it +1 Power.",
    "Omen: summon a 1-Power Wisp at each Site you control. "
    "Vigil: each ally at Sites you control has +1 Power.",
    "Omen: move an enemy to this Site, then move an ally to another Site, "
    "then move an enemy to the left Site.",
    "Omen: summon a 1-Power Wisp at each other Site, then give all allied tokens +1 Power.",
    "Omen: summon a 1-Power Wisp at each neighboring Site, then give all tokens -1 Power.",
    "Omen: summon a 1-Power Wisp at each Site, then sacrifice an allied token, then banish a token.",
    "Omen: summon a 1-Power Wisp at another Site, then summon a 1-Power Wisp at a neighboring Site.",
    "Omen: move an enemy to a neighboring Site, then send the weakest enemy to Nav.",
    "Omen: gain +1 Power for each Spirit in your Nav, then gain +1 Power for each Spirit in the enemy Nav, "
    "then gain +1 Power for each Spirit in both Navs, then gain +1 Power for every 2 Spirits in your Nav.",
    "Omen: gain +1 Power for each Site you control, then gain +1 Power for each Site your opponent controls, "
    "then gain +1 Power for each Site where you have a Spirit, then gain +1 Power for each enemy here.",
    "Omen: gain +1 Power for each card in your hand, "
    "then gain +1 Power for each card in your opponent's hand, "
    "then gain +1 Power for each enemy sent to Nav this turn.",
    "Omen: gain Power equal to the number of Spirits in your Nav, "
    "then gain Power equal to the number of cards in your hand, "
    "then gain Power equal to the number of Sites you control.",
    "Omen: gain Power equal to the Power of the strongest enemy, "
    "then an enemy loses Power equal to the Power of this.",
    "Omen: swap Power with an enemy. "
    "Omen: you may discard a card. If you do, draw a card. If you don't, each enemy loses Ward.",
    "Omen: if it is turn 8 or later, gain +1 Power. Otherwise, gain +2 Power. "
    "Omen: move an enemy to this Site. If you don't, draw a card.",
    "Omen: choose one: trigger the Omen of another ally; or draw a card. "
    "Omen: trigger the Reborn of another ally.",
    "Omen: choose an enemy. If it has 2 or less Power, send it to Nav. Omen: each enemy loses Ward.",
    "When you win this Site, gain +1 Power. When an enemy is played, gain +1 Power.",
    "Vigil: your first Reborn each turn costs 1 less. Vigil: your Reborns cost 1 less. "
    "Vigil: enemy Reborns cost 1 more. Vigil: you may Reborn 1 additional Spirit each turn.",
    "Vigil: your Spirits cost 1 less. Vigil: enemy Spirits cost 1 more. "
    "Vigil: the first Spirit you play each turn costs 1 less. Vigil: you win ties.",
    "Vigil: all allies here have +1 Power. Vigil: this has Ward. Vigil: all enemies here are Rooted. "
    "Vigil: the Omens of each enemy here don't trigger.",
    "Omen: send another ally to Nav. Omen: Reborn 1 Spirit from your Nav. "
    "When an ally is reborn, gain +1 Power.",
    "Omen: send an enemy to Nav. When your opponent plays a card, gain +1 Power.",
    "Step. Costs 1 less. Vigil: each enemy here cannot move. Vigil, at the start of each turn: draw a card. "
    "Vigil, at the end of each turn: gain +1 Power for each ally sent to Nav this turn (max 2).",
    "When an enemy goes to Nav, gain Power equal to its cost. When you win a Site, gain +1 Power. "
    "Omen: send an enemy with Power 3 or less to Nav.",
    "When an enemy is revealed, gain Power equal to its Power. "
    "The first time an ally enters play each turn, gain Power equal to the number of allies.",
    "Omen: give 2 Spirits at a neighboring Site Ward, "
    "then double the Power of a random ally at the left Site, "
    "then reduce the Power of up to 2 enemies with exactly 3 Power by 1, then the strongest enemy Steps.",
    "Omen: choose a Site, then return an enemy there with cost exactly 1 to hand, "
    "then return an ally with less Power than this to your hand.",
    "Omen: the Power of an enemy at a Site of your choice with no more Power than this becomes 1, "
    "then your opponent sacrifices an enemy without Ward.",
    "Omen: summon a 1-Power Wisp here, then summon at the left Site a copy of this. "
    "Omen: wait until the end of this turn, then gain Initiative.",
    "Omen: each player draws 1 card, then your opponent draws 1 card, then discard 1 card, "
    "then your opponent discards 1 card, then look at your opponent's hand.",
    "Omen: put 1 Spirit from your hand into your Nav, then banish 1 Spirit from your Nav, "
    "then return 1 Spirit from your Nav to your hand, then banish 1 Spirit from the enemy Nav, "
    "then return 1 Spirit from your discard pile to your hand.",
    "Omen: put 1 card from your deck into your hand, then take 1 card from the top 2 cards of your deck, "
    "then put the top 1 card of your deck into your Nav, then nobody scores here this turn.",
    "Omen: gain 1 Slava, then your opponent gains 1 Slava, then steal 1 Slava, then lose 1 Slava, "
    "then your opponent loses 1 Slava.",
    "Omen: gain 1 Ember next turn, then your opponent has 1 fewer Ember next turn, "
    "then your Spirits cost 1 less next turn, then enemy cards cost 1 more next turn. "
    "At the start of each turn, gain 1 Ember.",
    "Omen: your next Spirit costs 1 less, then the next Spirit you play gets +2 Power, "
    "then your opponent cannot play Spirits here next turn, "
    "then the player with less Power scores here this turn.",
    "Vigil: your opponent cannot score here. Vigil: enemies cannot move to this Site. "
    "Vigil: this goes to Nav in place of each other ally.",
    "Omen: put 3 counters on this, then remove 1 counter from this, "
    "then gain +1 Power for each counter on this, "
    "then gain Power equal to the number of counters on this, then remove all counters from this.",
    "Omen: steal 1 Power from an enemy until the end of the next turn, then silence it, "
    "then gain +1 Power for each Spirit you played this turn, "
    "then put the top 1 Spirit of your deck into your Nav, "
    "then Clash equal to the number of Spirits in both Navs. If it cost 2 or more, draw a card.",
]
"""With the conditions below, these use every word, which the games of the random sets do only by luck."""

SELDOM_ASKED = [
    "you have less Slava",
    "you have more Slava",
    "there is no enemy here and it is turn 3 or later",
    "this is the only Spirit here",
    "you are behind by fewer than 3 Slava",
    "you are ahead by 1 or more Slava",
    "Slava is tied",
    "you have more than 2 Slava",
    "you control this Site",
    "your opponent controls this Site",
    "you don't control this Site",
    "you are winning here by 2 or fewer Power",
    "you are losing here by 2 or more Power",
    "your opponent has 4 or more total Power at Sites you control",
    "this Site is tied",
    "you control exactly 1 Site",
    "you control more Sites than your opponent",
    "you control all Sites",
    "you hold Initiative",
    "you don't hold Initiative",
    "there is an enemy here",
    "there are 2 or more enemies",
    "there are no enemies here",
    "your opponent has no Spirits here",
    "this is your only Spirit here",
    "you have more Spirits than your opponent",
    "you have a Spirit at each Site",
    "your Nav holds 2 or more Spirits",
    "there are any Spirits in the enemy Nav",
    "you have 1 or fewer Spirits in your Nav",
    "your Nav is empty",
    "you have 7 or more cards in hand",
    "you have more cards in hand than your opponent",
    "your hand is empty",
    "your opponent has 3 or fewer cards in hand",
    "an ally was sent to Nav this turn",
    "an enemy was sent to Nav this turn",
    "you have reborn a Spirit this turn",
    "it is turn 3 or earlier",
    "it is turn 4",
    "this is reborn",
    "this is at the left Site",
    "this has Ward",
    "this has no counters",
    "your opponent played a Spirit here this turn",
    "you have reborn 2 or more Spirits this turn",
]

ENTANGLED = [
    [
        "Vigil: this goes to Nav in place of each other ally. "
        "Omen: give this Ward until the end of the next turn.",
        "Clash 3. Omen: silence a random Spirit. When an ally goes to Nav, put 1 counter on this.",
        "Omen: send each Spirit here with Power 2 or less to Nav. Reborn: sacrifice another ally.",
        "Omen: steal 2 Power from each enemy here until the end of the next turn. "
        "Reborn: each enemy loses Ward this turn, then summon at another Site a copy of this.",
        "Step. At the end of each turn, put 1 counter on this. "
        "Vigil: this has +1 Power for each counter on it. "
        "Reborn: trigger the Omen of another ally.",
    ],
    [
        "Omen: your next card costs 1 less, then your next Reborn costs 1 less, "
        "then the next Spirit you reveal gets +1 Power, then the next Spirit you Reborn gets +2 Power.",
        "Omen: neither player can Reborn Spirits here until the end of the next turn, "
        "then enemy Reborns cost 1 more next turn, then Reborn 1 Spirit from your Nav.",
        "Clash 4. Omen: the player with less Power scores this turn provided they have a Spirit there. "
        "Reborn: you cannot score here this turn.",
        "Step. Vigil: Spirits cannot move to this Site. Vigil: your opponent cannot play cards here.",
        "Clash 3. Omen: swap places with an ally. Reborn: move an enemy to another Site.",
    ],
]
"""Sets whose cards act on each other: guards, silence and what lingers; then savings, boosts and bars."""


def written_games():
    """Five texts to a game, so that the board has room for every card."""
    asking = [f"Omen: if {condition}, gain +1 Power." for condition in SELDOM_ASKED]
    texts = SELDOM_PLAYED + [" ".join(asking[start : start + 4]) for start in range(0, len(asking), 4)]
    sets = [texts[start : start + 5] for start in range(0, len(texts), 5)]
    return [game_of(texts) for texts in sets + ENTANGLED]


def game_of(texts):
    """Both hands hold two Spirits with each text, and nothing else that can be paid for."""
    cards = [spirit(f"Card {n}", 2 + n % 3, text, cost=1 + n % 2) for n, text in enumerate(texts)]
    cards += FILLERS[len(cards) :]
    deck = {"main": {card["name"]: 2 for card in cards}, "warden": {"Aunt": 1}}
    aunt = warden("Aunt", "Vigil: each ally has +0 Power. Invocation 1: give each ally +1 Power.")
    pack = {"format": 1, "cards": [*cards, aunt], "decks": [deck, deck]}
    return restore({"game": "morana", "options": {"starting_hand": 20}, "cards": pack})


def counting_model(used):
    """A model that collects the words of each effect done, condition read and event heard."""

    seen = {}  # By identity, since to hash a term is as slow as to walk it.

    def count(*terms):
        for term in terms:
            if id(term) not in seen:
                seen[id(term)] = term
                used.update((word.kind, word.id) for word in term.walk())

    class Counting(morana.Model):
        def resolve(self, voice, abilities):
            if abilities:
                count(*voice.card.keywords, abilities[0].trigger)
            return super().resolve(voice, abilities)

        def perform(self, voice, effect):
            if effect.get("effects") or effect.get("modes"):
                used.add((effect.kind, effect.id))
            else:
                count(effect)
            return super().perform(voice, effect)

        def holds(self, voice, condition):
            if condition:
                count(condition)
            return super().holds(voice, condition)

        def ongoing(self, *verbs):
            for voice, effect in super().ongoing(*verbs):
                used.add(("trigger", voice.trigger))
                count(effect)
                yield voice, effect

    return Counting


def test_the_model_agrees_on_random_sets():
    for seed in range(SETS):
        game = random_game(seed)
        for index, policy in enumerate(("random", "mixed")):
            assert_model_agrees(game, policy, seed, index)


def test_the_model_agrees_on_written_sets_that_use_every_word(monkeypatch):
    used = set()
    monkeypatch.setattr(morana, "Model", counting_model(used))
    for seed, game in enumerate(written_games()):
        for policy in "greedy", "mixed":
            assert_model_agrees(game, policy, seed)
    words = {(kind, id) for kind in KINDS for id in FORMAT.vocabulary.ids(kind)}
    assert words - used == set()
