"""The engine and the plain-Python model agree on random tables of abilities, which hold every word."""

import random
from dataclasses import replace
from functools import cache

import pytest

from overhand.games.exara.cards import FORMAT, LAYOUTS
from overhand.games.exara.parts import RANGE
from tests.cards.strategies import _SetDrawer
from tests.games.exara.table import creature_row, game_with
from tests.models.exara_pieces import STATS
from tests.support import assert_model_agrees

SEEDS = range(24)
VOCABULARY = FORMAT.vocabulary
CREATURES = [f"Creature {number}" for number in range(6)]
IN_COMBAT = ["attack", "attacked", "after_attack", "deals", "wounded", "fall", "ally_attacked"]
SEQUELS = {"may": "did", "damage": "felled", "pierce": "felled", "lose": "felled"}
BOND = "Passive: this creature can fuse regardless of level."
WEIGHTS = {"may": 5, "choose": 5, "split": 10, "compare": 12, "faster": 12}
WEIGHTS |= {
    "beside_it": 4,
    "flanking_it": 4,
    "beyond_it": 4,
    "in_row_of_it": 4,
    "in_column_of_it": 4,
    "endure": 4,
    "dodge": 10,
    "that_much": 3,
    "intercept": 20,
    "damage": 2,
    "pierce": 3,
    "summon": 3,
    "poison": 3,
}
"""For the words that fit in few places, and those that they follow."""


class BusyDrawer(_SetDrawer):
    """Gives most cards several parts. An even draw makes few passives or used abilities."""

    def allowed(self, phrases, place):
        return [
            phrase for phrase in super().allowed(phrases, place) for _ in range(WEIGHTS.get(phrase.id, 1))
        ]

    def sound(self, earlier, draw, *args):
        """More sentences have a condition, above all one that asks what the sentence before it did."""

        def with_condition():
            sentence = draw(*args)
            place = ("Ability", sentence.trigger.id, ())
            before = earlier[-1].effects if earlier and earlier[-1].trigger == sentence.trigger else ()
            conditions = [VOCABULARY.phrase("condition", SEQUELS[e.id]) for e in before if e.id in SEQUELS]
            if before and earlier[-1].condition:
                conditions.append(VOCABULARY.phrase("condition", "otherwise"))
            if not conditions and self.rng.random() < 0.8:
                return sentence
            conditions = conditions or self.allowed(self.listed("condition"), place)
            return replace(sentence, condition=self.term(self.pick(conditions), place))

        return super().sound(earlier, with_condition)

    def preferred(self, options):
        """Most verbs can hold a missing amount or selector, which would crowd out a missing word itself."""
        missing = [
            one for one in options if (getattr(one, "kind", ""), getattr(one, "id", "")) in self.wanted
        ]
        return missing if missing and self.rng.random() < 0.7 else super().preferred(options)

    def value(self, slot, place):
        """Few sentences can stand under a fall, so those that do mostly read what the stack had."""
        had = VOCABULARY.phrase("amount", "had")
        if place and place[1] == "fall" and had in getattr(slot, "phrases", ()) and self.rng.random() < 0.7:
            return self.term(had, place)
        if slot is RANGE and place[1] in ("attack", "attacked", "after_attack") and self.rng.random() < 0.3:
            return self.inner(tuple(one for one in RANGE.phrases if one.follows), place)
        return super().value(slot, place)

    def triggers(self, type):
        others = [id for id in VOCABULARY.ids("trigger") if id not in ("use", "passive")]
        others += IN_COMBAT + [id for id in others if ("trigger", id) in self.wanted]
        ids = ["use"] * self.rng.choice([0, 1, 1, 2])
        ids += [self.rng.choice(others)] * self.rng.choice([0, 1, 1, 2, 2])
        ids += ["passive"] * self.rng.choice([0, 1])
        return [VOCABULARY.phrase("trigger", id) for id in ids[:3]]


def layouts_of(seed):
    """A set has cards for only two layouts, and its creatures keep to those, so every card is in play."""
    return random.Random(seed).sample(LAYOUTS, 2)


@cache
def busy_table(seed):
    cells = [card for card in FORMAT.read_cards() if card["layout"] in layouts_of(seed)]
    drawer = BusyDrawer(FORMAT, random.Random(seed), cells, [])
    drawer.wanted = words_missing(range(seed))
    return drawer.draw()


def words_missing(seeds):
    sentences = [sentence for seed in seeds for card in busy_table(seed) for sentence in card.abilities]
    drawn = {(term.kind, term.id) for sentence in sentences for term in sentence.walk()}
    return frozenset((phrase.kind, phrase.id) for phrase in VOCABULARY) - drawn


def small_stats(rng, layout):
    low = rng.randint(1, 3)
    if layout == "all equal":
        return low, low, low
    highest = rng.sample(STATS, 2) if layout == "two equal" else [layout]
    high = low + rng.randint(1, 2)
    return tuple(high if stat in highest else rng.randint(low - 1, low) for stat in STATS)


def busy_game(seed):
    """In every other set stacks can fuse at once, which brings in the higher tiers."""
    rng, layouts, rows = random.Random(seed), layouts_of(seed), []
    for card in busy_table(seed):
        bonds = seed % 2 and card["tier"] == 1 and len(card.abilities) < VOCABULARY.max_abilities
        rows.append(card.to_json() | {"text": f"{card.text} {BOND}" if bonds else card.text})
    for name in CREATURES:
        rows.append(creature_row(name, *[small_stats(rng, rng.choice(layouts)) for _ in range(3)]))
    return game_with(rows, [CREATURES, CREATURES], max_turns=8)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_model_agrees_on_a_busy_table(seed):
    game = busy_game(seed)
    for index, policy in enumerate(["random", "random", "mixed"]):
        assert_model_agrees(game, policy, seed, index, max_steps=150)


SELDOM_PLAYED = {
    "lines": [
        "When this attacks, deal 1 damage to each creature on either side of the target, "
        "then give each creature +1 spd until end of turn.",
        "Deal 1 damage to an enemy, then deal 1 damage to each creature behind it.",
    ],
    "shares": [
        "Deal 5 damage divided evenly among each enemy.",
        "Deal damage equal to half of this creature's atk (rounded down) to an enemy.",
    ],
    "shields": [
        "Deal 5 damage divided evenly among each enemy. Passive: this takes 1 or less damage at a time.",
        "Deal 2 damage to an enemy. Passive: this cannot be damaged by enemy abilities.",
    ],
    "blows": [
        "Negate the first attack against this creature each turn. "
        "Passive: this attacks with its spd instead of its atk.",
        "Deal 2 piercing damage to an enemy. Passive: this takes 1 or less damage from attacks. "
        "Passive: each ally attacks with its def instead of its atk.",
    ],
    "ailments": [
        "Poison each enemy, then each enemy cannot act on its next go. Passive: this cannot be stunned.",
        "Give each enemy -1 atk permanently, then each enemy cannot act on its next go, "
        "then each enemy cannot move on its next go, then poison each enemy. "
        "Passive: this cannot be poisoned.",
    ],
    "grants": [
        "Each enemy cannot use abilities or fuse next turn, then this cannot be damaged until its next go, "
        "then this goes last next turn.",
        "Silence an enemy until end of turn. Passive: enemies gain no exp from attacking this.",
    ],
    "counters": [
        "Remove all counters from this, then give up to 2 allies that much exp. "
        "Passive: this stores the damage that its def blocks as counters.",
        "Deal 3 damage divided among enemies. When this falls, give each ally exp equal to the atk it had.",
    ],
    "borrowing": [
        "Copy the abilities of an enemy until it evolves, then swap atk with it until end of turn.",
        "The first time this would fall, it survives with 1 hp and gains 6 exp.",
    ],
    "cleansing": [
        "At the start of its go, cleanse this.",
        "Give each enemy -1 spd permanently, then each enemy cannot attack on its next go, "
        "then poison each enemy, then give each enemy +1 spd until end of turn.",
    ],
    "ranks": [
        "Choose an enemy, then give each waiting creature in that row +1 atk until end of turn. "
        "Passive: this goes last.",
        "When this attacks, put 1 counter on each finished creature in that column. "
        "Passive: this has +1 atk for each counter on this.",
    ],
    "wards": [
        "Choose one: two creatures go first next turn; "
        "or each enemy cannot act until the end of the next turn. "
        "When this moves, this cannot be targeted until its next go. Passive: this cannot be stunned.",
        "Choose one: deal 2 damage divided among enemies; or up to 3 creatures go last next turn; "
        "or cleanse each ally. At the end of its go, this cannot be attacked next turn.",
    ],
    "silence": [
        "Silence an enemy permanently, then deal 3 damage to it. When this falls, give each ally 1 exp.",
        "Copy the abilities of a creature until the end of the next turn, then cleanse each ally. "
        "When this falls, give each enemy 2 exp.",
    ],
    "outgrowing": [
        "Copy the abilities of a creature until it evolves. After this attacks, put 1 counter on this.",
        "Once per game: summon a 1/1/0 token with 1 hp adjacent to this creature. "
        "Passive: each ally has +1 atk.",
    ],
    "hoards": [
        "Deal 3 damage to an enemy, then remove 1 counter from it, then gain that much exp.",
        "When this falls, give each creature exp equal to the counters it had. "
        "Passive: this stores the damage that its def blocks as counters. "
        "Passive: if this has 1 or more counters, the first time this would fall, it survives with 1 hp.",
    ],
    "mergers": [
        "Put 9 counters on each ally, then each other ally cannot attack next turn. "
        f"If this is fused, lose 2 hp, then de-fuse this. {BOND}",
        "Choose one: silence a creature until it evolves; "
        f"or copy the abilities of a creature permanently. {BOND}",
    ],
}
"""Words that matter only when they meet others: a text for the fast creatures, and one for the strong."""


def written_game(texts):
    rows = [
        {"name": layout, "type": "Ability", "layout": layout, "tier": 1, "text": text}
        for layout, text in zip(("spd", "atk"), texts, strict=True)
    ]
    for number, name in enumerate(CREATURES):
        rows.append(creature_row(name, *[(3, 2, 1) if number % 2 else (1, 3, 0)] * 3))
    return game_with(rows, [CREATURES, CREATURES], max_turns=8)


@pytest.mark.parametrize("name", SELDOM_PLAYED)
def test_the_model_agrees_on_a_written_table(name):
    game = written_game(SELDOM_PLAYED[name])
    for index in range(12):
        assert_model_agrees(game, "mixed" if index % 2 else "random", 0, index, max_steps=150)


def test_the_tables_hold_every_word():
    assert words_missing(SEEDS) == set()
