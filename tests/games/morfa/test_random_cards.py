"""The engine against the model on random card sets, which between them use every word in play."""

import random
import re
from contextlib import suppress

import overhand as oh
from overhand.games.morfa.cards import FORMAT
from tests.cards.strategies import random_pack
from tests.models import morfa
from tests.support import assert_model_agrees

SETS = 8
KINDS = ("keyword", "trigger", "cost", "condition", "verb", "selector", "amount", "duration")

PARTS = {
    "sentence": [
        *["Passive: <while> <lasting>."] * 4,
        "Passive: this is <type>.",
        "Passive: each <side> creature <reach> is <type>.",
        "Passive: <while> <rule>.",
        "<price>: <paid>.",
        "<price>: <paid>.",
        "<when>: <attempt>. If you do, <reward>.",
        "<when>: <harm>. If that defeats a unit, <reward>.",
        "<when>: if <test>, <reward>.",
        "<when>: <harm>, then gain mana equal to its <stat>.",
        "<when>: <boon>, then <again>.",
        "<when>: choose one: <boon>; or <reward>.",
        "Attack: give the defender <n> rage.",
        "When this is attacked: deal <n> damage to the attacker.",
        "Defeat: <return>.",
    ],
    "while": ["", "while <test>,"],
    "test": [
        *("this is <state>", "this is <type>", "this is in the middle field", "this has <keyword>"),
        *("this has a Mutator", "this has <n> or <bound> <stat>", "you have <n> or <bound> mana"),
        *("you have <n> or <bound> cards in hand", "your hand is empty", "it is <whose> turn"),
        *("there is one <units>", "there is no <units>", "you control one <units>", "you control no <units>"),
        *("there are <n> or <bound> <units>", "you control <n> or <bound> <units>"),
        *("<whose> Pylon stands", "<whose> Pylon has fallen"),
    ],
    "lasting": [
        *("<group> has <stats>", "<group> has <stats> <per>", "<whose> Pylon has +0/+<n> <per>"),
        *("<group> has <keyword>", "<group> has Armor <n>", "<group> can't <deed>"),
    ],
    "rule": [
        *("your <cards> cost <n> mana less", "enemy <cards> cost <n> mana more", "your hand limit is 8"),
        *("your hand limit is increased by <n>", "your Advance limit is increased by <n>"),
    ],
    "price": [
        "<n> mana",
        "Swift, Tap",
        "Discard a card",
        "Sacrifice this",
        "X mana",
        "X mana",
        "Tap, X mana",
    ],
    "paid": [
        "give <target> a +X/-X token",
        "deal X damage to <target>",
        "draw X cards",
        "<boon>",
        "<attempt>",
    ],
    "when": ["Played", "Played", "Rally", "Move", "At the start of your turn", "At the end of your turn"],
    "attempt": [
        *("you may <boon>", "you may pay <n> mana", "discard <n> cards", "you may exhaust <target>"),
        *("remove a Mutator from <target>", "return <target> to hand", "defeat <target>"),
    ],
    "harm": ["deal <n> damage to <target>", "give <target> a -1/-<n> token <duration>"],
    "boon": [
        *("give <target> a <stats> token <duration>", "give <target> <keyword> <duration>"),
        *("<target> becomes <type> <duration>", "<target> can't <deed> until your next turn"),
        *("move <target> to <field>", "move <target> to <field>"),
    ],
    "again": ["ready them", "ready it", "give them a barrier"],
    "reward": ["draw a card", "gain <n> mana <per>", "summon a 1/1 Sprout with <keyword>", "<boon>"],
    "return": ["return this to hand", "you may return this to the library", "return this Mutator to hand"],
    "target": ["this", "one <units>", "one <units>", "each <units>", "a random <units>", "up to 2 <units>"],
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
"""Sentences that `random_pack` seldom draws, because several of their words have to suit each other."""


def expand(text, rng):
    return " ".join(re.sub("<(.+?)>", lambda part: expand(rng.choice(PARTS[part[1]]), rng), text).split())


def random_set(rng):
    """Cards and decks. Most cards are easy to pay for, and each has one more sentence if that is allowed."""
    pack = random_pack(FORMAT, rng).to_json()
    for card in pack["cards"]:
        if rng.random() < 0.8:
            card.update(cost=card["cost"] % 3, elements="")
        text = f"{card['text']} {expand('<sentence>', rng)}"
        with suppress(oh.CardError):
            FORMAT.compile([card | {"text": text, "elements": ""}])
            card["text"] = text
    return pack


def random_game(seed):
    rng = random.Random(seed)
    pack, rally_pays = random_set(rng), rng.choice(["all", "exhausted"])
    return oh.make("morfa", cards=pack["cards"], decks=tuple(pack["decks"]), rally_pays=rally_pays)


def all_words():
    return {(kind, id) for kind in KINDS for id in FORMAT.vocabulary.ids(kind)}


def noting_model(used):
    """The model, which adds to `used` each word that has a part in its game."""

    def note(*terms):
        used.update((word.kind, word.id) for term in terms for word in term.walk())

    class Noting(morfa.Model):
        def fire_played(self, card, field, unit):
            note(*card.keywords)
            super().fire_played(card, field, unit)

        def run(self, run, abilities):
            note(abilities[0].trigger, *abilities[0].costs)
            return super().run(run, abilities)

        def holds(self, run, condition):
            held = super().holds(run, condition)
            if held and condition:
                note(condition)
            return held

        def is_possible(self, run, effect):
            possible = super().is_possible(run, effect)
            if possible:
                note(effect)
            return possible

        def lasting(self, *args, **kwargs):
            found = super().lasting(*args, **kwargs)
            for run, effect in found:
                note(run.card.triggered("passive")[0].trigger, effect)
            return found

    return Noting


def test_the_model_agrees_on_random_sets_that_use_every_word(monkeypatch):
    used = set()
    monkeypatch.setattr(morfa, "Model", noting_model(used))
    for seed in range(SETS):
        game = random_game(seed)
        for policy in ("random", "mixed"):
            assert_model_agrees(game, policy, seed, max_steps=300)
    assert not all_words() - used
