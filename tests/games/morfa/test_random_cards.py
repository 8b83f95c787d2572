"""The engine against the model on random card sets, which use every word that the themed sets do not."""

import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

import overhand as oh
from overhand.cards import CardPack
from overhand.cards.printing import print_text
from overhand.games.morfa.cards import FORMAT
from overhand.testing.samples import choose
from tests.cards.strategies import draw_set
from tests.conformance.observations import assert_observed
from tests.games.morfa.test_themed_sets import themed_words
from tests.games.morfa.traits import census
from tests.support import assert_model_agrees

KINDS = ("keyword", "trigger", "cost", "condition", "verb", "selector", "amount", "duration")
WORDS = {(kind, id) for kind in KINDS for id in FORMAT.vocabulary.ids(kind)}

PARTS = {
    "sentence": [
        *["Passive: <while> <lasting>."] * 4,
        "Passive: this is <type>.",
        "Passive: each <side> creature <reach> is <type>.",
        "Passive: <while> <rule>.",
        "Passive: <while> this card can be played in <opened>.",
        "Passive: this loses all keywords.",
        "<price>: <paid>.",
        "X mana: <spending>.",
        "Tap, X mana: <spending>.",
        "<when>: <attempt>. If you do, <reward>.",
        "<when>: <harm>. If that defeats a unit, <reward>.",
        "<when>: if <test>, <reward>.",
        "<when>: if <test>, <reward>. If not, <reward>.",
        "<when>: <attempt>. If you don't, <reward>.",
        "<when>: <harm>. If it survives, <reward>.",
        "<when>: deal 1 damage to one enemy creature, then exhaust each other enemy creature.",
        "<when>: put a creature from your <pile> into this field, then exhaust it.",
        "Attack: if the defender is a <noun>, <reward>.",
        "Passive: this card costs 1 mana less for each <side> creature anywhere.",
        "<when>: <harm>, then gain mana equal to its <stat>.",
        "<when>: <boon>, then <again>.",
        "<when>: choose one: <boon>; or <reward>.",
        "Attack: give the defender <n> rage.",
        "When this is attacked: deal <n> damage to the attacker.",
        "Defeat: <return>.",
        "Defeat: return this Mutator to hand.",
        "Defeat: attach this Mutator to one <side> creature <reach>.",
        "<when>: attach this Mutator to a random creature anywhere.",
        "<when>: move a Mutator from a creature anywhere to a creature anywhere. If <moved>, <reward>.",
        '<when>: put <n> "Amber" counters on this. <tally>',
        "Once per turn, <often>: <reward>.",
        "0 mana, once per turn: <paid>.",
        "When your opponent rallies: <reward>.",
        "Passive: <while> this takes damage in place of each other allied unit <reach>.",
        "Passive: this loses all <silence>.",
        "Passive: you control this.",
    ],
    "moved": ["you do", "they have different controllers"],
    "tally": [
        'If this has 3 or more "Amber" counters, remove all "Amber" counters from this, then <reward>.',
        'Remove 2 "Amber" counters: <paid>.',
        'Passive: this has <stats> for each "Amber" counter on this.',
        'Tap: gain mana equal to the number of "Amber" counters on this.',
    ],
    "often": ["when a creature exhausts anywhere", "when a unit takes damage", "when you draw a card"],
    "silence": ["triggers", "Actives", "abilities"],
    "while": ["", "while <test>,"],
    "test": [
        *("this is <state>", "this is <type>", "this is in the middle field", "this has <keyword>"),
        *("this has a Mutator", "this has <n> or <bound> <stat>", "you have <n> or <bound> mana"),
        *("you have <n> or <bound> cards in hand", "your hand is empty", "it is <whose> turn"),
        *("there is one <units>", "there is no <units>", "you control one <units>", "you control no <units>"),
        *("there are <n> or <bound> <units>", "you control <n> or <bound> <units>"),
        *("<whose> Pylon stands", "<whose> Pylon has fallen", "this is in <whose> Pylon's field"),
        *("you have <n> or <bound> quick tokens", "you have more <holding> than your opponent"),
    ],
    "lasting": [
        *("<group> has <stats>", "<group> has <stats> <per>", "<whose> Pylon has +0/+<n> <per>"),
        *("<group> has <keyword>", "<group> has Armor <n>", "<group> can't <deed>"),
        *("<group> can't attack <noun>s", "<group> can't be healed", "<group> can't be mutated"),
        *("<group> loses <keyword>", "<group> can't be <guard>", "the ATK and HP of <group> are swapped"),
        *(
            "<group> deals <n> more damage when attacking",
            "<group> deals double damage when attacking a <noun>",
        ),
    ],
    "rule": [
        *("your <cards> cost <n> mana less", "enemy <cards> cost <n> mana more", "your hand limit is 8"),
        *("your hand limit is increased by <n>", "your Advance limit is increased by <n>"),
        "your creatures can be played in <opened>",
    ],
    "price": [
        "<n> mana",
        "Swift, Tap",
        "Discard a card",
        "Sacrifice this",
        "Defeat an ally",
        "Exhaust an ally",
    ],
    "paid": ["<boon>", "<attempt>", "<reward>"],
    "spending": [
        "give <target> a +X/-X token",
        "give <target> a -X/+X token",
        "deal X damage to <target>",
        "deal X damage divided among up to 2 <units>",
        "seek X cards",
        "defeat one creature with cost X or less",
    ],
    "when": ["Played", "Played", "Rally", "Move", "At the start of your turn", "At the end of your turn"],
    "attempt": [
        *("you may <boon>", "you may pay <n> mana", "discard <n> cards", "you may exhaust <target>"),
        *("remove a Mutator from <target>", "return <target> to hand", "defeat <target>"),
    ],
    "harm": [
        "deal <n> damage to <target>",
        "deal 4 damage divided among each <units>",
        "give <target> a -1/-<n> token <duration>",
    ],
    "boon": [
        *("give <target> a <stats> token <duration>", "give <target> <keyword> <duration>"),
        *("<target> becomes <type> <duration>", "<target> can't <deed> until your next turn"),
        *("move <target> to <field>", "move <target> to <field>"),
        *("<target> loses <keyword> <duration>", "<target> can't be <guard> until your next turn"),
        *("swap the ATK and HP of <target> <duration>", "set the ATK of <target> to <n> <duration>"),
        *("gain control of one enemy creature <reach> <duration>", "<target> loses all <silence> <duration>"),
        *("copy the keywords of one <units> <duration>", "seek a creature into this field"),
    ],
    "again": ["ready them", "ready it", "give them a barrier"],
    "reward": ["draw a card", "gain <n> mana <per>", "summon a 1/1 Sprout with <keyword>", "<boon>"],
    "return": ["return this to hand", "you may return this to the library"],
    "target": [
        "this",
        "one <units>",
        "one <units>",
        "each <units>",
        "a random <units>",
        "up to 2 <units>",
        "the <units> with the highest <stat>",
    ],
    "guard": ["damaged", "damaged by effects", "targeted by enemy effects"],
    "opened": ["any field", "your Pylon's field"],
    "holding": ["mana", "cards in hand", "creatures"],
    "group": ["this", "each <units>", "each <units>"],
    "units": [
        "<adjective> <side> creature <limit> <reach>",
        "<side> creature <reach>",
        "<side> unit <limit> <reach>",
    ],
    "adjective": ["other", "<state>", "<type>"],
    "side": ["", "allied", "enemy"],
    "limit": ["", "", "", "with <keyword>", "without <keyword>", "with <stat> <n> or <bound>"],
    "reach": ["", "", "anywhere"],
    "per": ["for each <units>", "for each card in <whose> hand", "for each Mutator on this"],
    "cards": ["cards", "creatures", "Mutators", "<type> creatures"],
    "keyword": ["Frontline", "Tough", "Immortal", "Leader", "Servant", "Manaless", "Counter-attack", "Rush"],
    "pile": ["hand", "library", "discard pile"],
    "noun": ["creature", "structure"],
    "state": ["damaged", "undamaged", "ready", "exhausted"],
    "type": ["Yin", "Yang", "Void"],
    "stat": ["ATK", "HP", "remaining HP"],
    "stats": ["+1/+1", "+0/+2", "+2/-1", "-1/-1"],
    "deed": ["attack", "move", "attack or move", "un-exhaust"],
    "field": ["an adjacent field", "any field", "this field", "the middle field"],
    "duration": ["", "until end of turn", "until your next turn"],
    "whose": ["your", "the enemy"],
    "bound": ["less", "more"],
    "n": ["1", "2", "3"],
}
"""Sentences that `draw_set` seldom draws, because several of their words have to suit each other."""


def expand(text, rng):
    return " ".join(re.sub("<(.+?)>", lambda part: expand(rng.choice(PARTS[part[1]]), rng), text).split())


def reworded(card, rng):
    """The card with one of the sentences in place of its abilities, if one is found that it may have."""
    row = card.to_json() | {"elements": ""}
    for _ in range(3):
        with suppress(oh.CardError):
            (read,) = FORMAT.compile([row | {"text": expand("<sentence>", rng)}])
            text = print_text(FORMAT.vocabulary, card.keywords, read.abilities, None)
            return replace(card, abilities=read.abilities, text=text)
    return card


def random_set(rng):
    cards, decks = draw_set(FORMAT, rng)
    cards = [card if card.abilities and rng.random() < 0.6 else reworded(card, rng) for card in cards]
    return CardPack(tuple(cards), decks)


def game_of(pack, seed):
    """Most cards are made easy to pay for, so that they are played."""
    saved = pack.to_json()
    for number, card in enumerate(saved["cards"]):
        if number % 5:
            card.update(cost=card["cost"] % 3, elements="")
    rally_pays = ("all", "exhausted")[seed % 2]
    return oh.make("morfa", cards=saved["cards"], decks=tuple(saved["decks"]), rally_pays=rally_pays)


def words_in(pack):
    """The decks give only the names, since they hold the cards as they were before `reworded`."""
    cards = {pack.card(card.name) for deck in pack.decks for card in deck.cards}
    parts = {part for card in cards for part in card.keywords + card.abilities}
    return {(term.kind, term.id) for part in parts for term in part.walk()}


def test_the_model_agrees_on_random_sets_that_use_every_other_word():
    missing = WORDS - themed_words()
    for seed in range(40):
        pack = random_set(random.Random(seed))
        if missing & words_in(pack):
            missing -= words_in(pack)
            game = game_of(pack, seed)
            for policy in ("random", "mixed"):
                assert_model_agrees(game, policy, seed, max_steps=150)
        if not missing:
            break
    assert not missing


@pytest.mark.parametrize("seed", range(2))
def test_games_of_random_sets_keep_their_cards_and_are_saved_and_observed_whole(seed):
    game = game_of(random_set(random.Random(100 + seed)), seed)
    low, high, state = game.observation_spec.low, game.observation_spec.high, game.new(seed=seed)
    for decisions in range(150):
        if decisions % 3 == 0:
            assert oh.State.from_json(state.to_json()) == state
            assert_observed(state)
        found, dealt = census(state)
        assert found == dealt
        assert all((low <= state.observe(0)) & (state.observe(0) <= high))
        if not state.done:
            state.step(choose(state, "greedy" if decisions % 3 else "random", decisions=decisions))
