"""Random valid card sets and legal decks for any game, drawn from its `CardFormat`."""

import math
from collections import Counter
from functools import cache

from hypothesis import strategies as st

from overhand.cards import (
    Ability,
    Card,
    CardName,
    CardPack,
    Deck,
    Effects,
    ListOf,
    Modes,
    Number,
    OneOf,
    Term,
    Words,
)
from overhand.cards.compiler import MAX_TEXT
from overhand.cards.parsed import terms_in
from overhand.cards.phrases import Phrase
from overhand.cards.placement import Place, dangling, misplaced
from overhand.cards.printing import print_text
from overhand.cards.templates import parts_of
from overhand.cards.writing import sheet_text

TRIES = 300


def card_packs(format, *, keep=()):
    """A strategy of `CardPack`s. Cards of the types in `keep` have the bundled names and columns."""
    # A set takes more choices than Hypothesis records for one example, so it draws only the seed.
    return st.randoms(use_true_random=True).map(lambda rng: random_pack(format, rng, keep=keep))


def random_pack(format, rng, *, keep=()):
    cards, decks = draw_set(format, rng, keep=keep)
    pack = CardPack(tuple(cards), decks)
    return format.restore(pack.to_json())


def write_pack(format, pack, folder):
    """Write a pack's files, and give the `cards` and `decks` arguments of `make` for them."""
    paths = [folder / name for name in ("cards.csv", "first.txt", "second.txt")]
    for path, text in zip(paths, [sheet_text(format, pack.cards), *map(deck_text, pack.decks)], strict=True):
        path.write_text(text, encoding="utf-8")
    return {"cards": paths[0], "decks": (paths[1], paths[2])}


def deck_text(deck: Deck) -> str:
    headed = len(deck.sections) > 1
    return "\n".join(
        f"{section.capitalize()}:\n" * headed
        + "".join(f"{copies} {name}\n" for name, copies in cards.items())
        for section, cards in deck.to_json().items()
    )


def draw_set(format, rng, *, keep=()):
    """Cards and two decks as they were drawn, before the compiler has read them."""
    sections = format.deck_rules.sections
    playable = [t.name for t in format.types if any(not s.types or t.name in s.types for s in sections)]
    drawn = [name for name in playable if name not in keep]
    kept = [card for card in format.read_cards() if card.type not in drawn]
    for attempt in range(40):
        types = list(drawn)
        for section in sections:
            fitting = [name for name in drawn if not section.types or name in section.types]
            # The commonest types of the bundled set are those that decks need most of.
            weights = [1 + sum(card.type == name for card in format.read_cards()) for name in fitting]
            if fitting:
                types += rng.choices(fitting, weights, k=math.ceil(section.low * (0.5 + attempt / 8)))
        cards = _SetDrawer(format, rng, kept, types[: format.max_cards - len(kept)]).draw()
        decks = cards and tuple(_draw_deck(format.deck_rules, cards, rng) for _ in range(2))
        if decks and all(decks):
            return cards, decks
    raise AssertionError("No random set passed the game's checks and made a legal deck. Try `keep`.")


def draw_cards(format, rng, types):
    """A card of each of these types. They name no others, so they can join any set."""
    return _SetDrawer(format, rng, [], types).draw()


def undrawn_phrases(format, rng, *, tries=4000):
    """The phrases that no valid random card had, though each card prefers those that are still missing."""
    drawer = _SetDrawer(format, rng, [], [type.name for type in format.types])
    drawer.wanted = frozenset((phrase.kind, phrase.id) for phrase in format.vocabulary)
    for number in range(tries):
        if not drawer.wanted:
            break
        card = drawer.valid_card(number % len(format.types))
        parts = (*card.keywords, *card.abilities)
        drawer.wanted -= {(term.kind, term.id) for part in parts for term in part.walk()}
    return drawer.wanted


class _Stuck(Exception):
    """Nothing is allowed in this place, so the card is drawn again."""


@cache
def _allowed(vocabulary, phrases, place):
    return [phrase for phrase in phrases if not vocabulary.objection(phrase, *place)]


@cache
def _followed(vocabulary, words):
    return {id for word in words for id in vocabulary.phrase(*word).follows}


@cache
def _words_in(phrase):
    return {(inner.kind, inner.id) for inner in phrase.walk()}


class _SetDrawer:
    def __init__(self, format, rng, kept, types):
        self.format, self.rng, self.kept, self.vocabulary = format, rng, kept, format.vocabulary
        self.heads = [(card.name, card.type) for card in kept]
        self.heads += [(f"Card {number}", type) for number, type in enumerate(types)]
        self.wanted = frozenset()
        """Kinds and ids of phrases to prefer."""

    def draw(self):
        cards = [self.valid_card(index) for index in range(len(self.heads))]
        for _ in range(TRIES):
            faults = list(self.format.check_set(cards)) if self.format.check_set else []
            if not faults:
                return cards
            if not all(fault.card for fault in faults):
                return None
            for fault in faults:
                cards[fault.card.index] = self.valid_card(fault.card.index)
        return None

    def valid_card(self, index):
        for _ in range(TRIES * 10):
            try:
                card = self.card(index)
            except _Stuck:
                continue
            if not self.format.check_card or not list(self.format.check_card(card)):
                return card
        raise AssertionError(f"No random {self.heads[index][1]} passed the game's check_card.")

    def card(self, index):
        name, type_name = self.heads[index]
        type = next(type for type in self.format.types if type.name == type_name)
        if index < len(self.kept):
            values = dict(self.kept[index].columns)
        else:
            values = {column.name: self.cell(column, index) for column in self.format.columns}
        place = (type_name, None, ())
        allowed = self.allowed(self.listed("keyword"), place)
        phrases = self.rng.sample(allowed, min(len(allowed), self.rng.choice([0, 0, 1, 1, 2, 3])))
        keywords = tuple(sorted((self.term(phrase, place) for phrase in phrases), key=self.vocabulary.code))
        abilities = ()
        for trigger in self.triggers(type):
            abilities += (self.sound(abilities, self.ability, type, trigger, not abilities),)
            room = len(abilities) < self.vocabulary.max_abilities - len(type.requires)
            if self.vocabulary.riders and abilities[-1].costs and room and self.rng.random() < 0.2:
                abilities += (self.sound(abilities, self.rider, type, abilities[-1]),)
        if len(abilities) > self.vocabulary.max_abilities:
            raise _Stuck
        text = print_text(self.vocabulary, keywords, abilities, type.implied)
        if len(text) > MAX_TEXT:
            raise _Stuck
        cells = self.format.cells(type_name, values)
        return Card(index, name, type_name, tuple(values.items()), keywords, abilities, text, cells)

    def sound(self, earlier, draw, *args):
        """An ability that is within the limit of effects, and in which "it" has something to refer to."""
        for _ in range(20):
            ability = draw(*args)
            size = sum(term.kind == "verb" for term in terms_in(ability.effects))
            if size <= self.vocabulary.max_effects and not dangling(self.vocabulary, ability, earlier):
                return ability
        raise _Stuck

    def rider(self, type, paid):
        place = (type.name, paid.trigger.id, tuple(cost.id for cost in paid.costs))
        condition = self.term(self.pick(self.allowed(self.listed("condition"), place)), place)
        return Ability(paid.trigger, (), condition, self.effects(place, 1, holding=True), rider=True)

    def effects(self, place, size, *, holding=False):
        """Only the last can hold others, since "you may" reaches to the end of its sentence."""
        verbs = self.allowed(self.listed("verb"), place)
        plain = [verb for verb in verbs if not verb.holds_effects]
        choices = [plain] * (size - 1) + [verbs if holding else plain]
        return tuple(self.term(self.pick(options), place) for options in choices)

    def cell(self, column, index):
        if not column.applies_to(self.heads[index][1]) or (column.optional and self.rng.random() < 0.5):
            return column.empty
        return self.value(column.slot, None)

    def listed(self, kind):
        return self.vocabulary.written(kind)

    def allowed(self, phrases, place):
        return list(_allowed(self.vocabulary, tuple(phrases), place))

    def pick(self, options):
        if not options:
            raise _Stuck
        return self.rng.choice(self.preferred(options) or options)

    def preferred(self, options):
        """Often the phrases that are wanted, hold one that is, or must come before one."""
        if not self.wanted or not isinstance(options[0], Phrase) or self.rng.random() < 0.4:
            return []
        needed = _followed(self.vocabulary, self.wanted)
        return [one for one in options if one.id in needed or not self.wanted.isdisjoint(_words_in(one))]

    def triggers(self, type):
        vocabulary = self.vocabulary
        possible = [
            phrase
            for phrase in self.allowed(vocabulary.of_kind("trigger"), (type.name, None, ()))
            if phrase.forms or phrase.id in (vocabulary.paid, type.implied)
        ]
        chosen = [vocabulary.phrase("trigger", id) for id in type.requires]
        extra = self.rng.choice([0, 0, 1, 1, 1, 2, vocabulary.max_abilities]) if possible else 0
        extra = min(extra, 1) if self.wanted else extra  # A long card seldom passes its game's checks.
        chosen = (chosen + self.rng.choices(possible, k=extra))[: vocabulary.max_abilities]
        self.rng.shuffle(chosen)
        if self.wanted and 0 < len(chosen) < vocabulary.max_abilities and self.rng.random() < 0.5:
            chosen.append(chosen[-1])  # "If you do" goes on from a sentence with the same trigger.
        return chosen

    def ability(self, type, trigger, first):
        rng, vocabulary = self.rng, self.vocabulary
        costs = self.allowed(self.listed("cost"), (type.name, trigger.id, vocabulary.ids("cost")))
        costs = [phrase for phrase in costs if rng.random() < 0.5]
        place = (type.name, trigger.id, tuple(phrase.id for phrase in costs))
        understood = vocabulary.paid if costs else type.implied if first else None
        if (not trigger.forms and trigger.id != understood) or self.allowed(costs, place) != costs:
            raise _Stuck
        conditions = self.allowed(self.listed("condition"), place)
        size = min(vocabulary.max_effects, rng.choice([1, 1, 1, 1, 2, 2, vocabulary.max_effects]))
        size = min(size, 2) if self.wanted else size
        return Ability(
            self.term(trigger, place),
            tuple(self.term(phrase, place) for phrase in costs),
            self.term(self.pick(conditions), place) if conditions and rng.random() < 0.25 else None,
            self.effects(place, size, holding=True),
        )

    def term(self, phrase, place):
        for _ in range(20):
            term = self.unchecked_term(phrase, place)
            if not phrase.check or not misplaced(self.vocabulary, term, Place(None, None, place[2])):
                return term
        raise _Stuck

    def unchecked_term(self, phrase, place):
        parts = parts_of(self.rng.choice(phrase.forms or [""]))
        # With many optional parts, most are left out, or few selectors would ever fit anything.
        chance = min(0.5, 1.5 / max(1, sum(part.optional for part in parts)))
        kept = [part for part in parts if not part.optional or self.rng.random() < chance]
        written = {slot for part in kept for slot in part.slots}
        for name, slot in phrase.slots.items():
            # A default, such as "this", may not be allowed in every place.
            if isinstance(slot.default, Term):
                default = self.vocabulary.phrase(slot.default.kind, slot.default.id)
                written |= set() if self.allowed([default], place) else {name}
        return phrase.term(
            **{name: self.value(slot, place) for name, slot in phrase.slots.items() if name in written}
        )

    def inner(self, phrases, place):
        allowed = _allowed(self.vocabulary, phrases, place) if place else phrases
        fitting = [p for p in phrases if p.forms and (p.kind == "keyword" or p in allowed)]
        return self.term(self.pick(fitting), place)

    def value(self, slot, place):
        rng = self.rng
        if isinstance(slot, Number):
            if place and self.allowed(slot.phrases, place) and rng.random() < 0.3:
                return self.inner(slot.phrases, place)
            # Mostly small numbers, which make games that go somewhere, and now and then the limits.
            least = min(max(slot.low, 0), slot.high)
            small = rng.randint(max(slot.low, least - 3), min(slot.high, least + 3))
            return rng.choices([small, rng.randint(slot.low, slot.high), slot.low, slot.high], [16, 2, 1, 1])[
                0
            ]
        if isinstance(slot, Modes):
            return tuple(
                self.effects(place, rng.choice([1, 1, 1, 2])) for _ in range(rng.randint(2, slot.most))
            )
        if isinstance(slot, Effects):
            return self.effects(place, rng.choice([1, 1, 2]))
        if isinstance(slot, OneOf):
            return self.inner(slot.phrases, place)
        if isinstance(slot, Words):
            return rng.choice(slot.words)
        if isinstance(slot, CardName):
            return self.pick([name for name, type in self.heads if not slot.types or type in slot.types])
        if isinstance(slot, ListOf):
            size = min(slot.most, rng.choice([0, 0, 0, 1, 1, 2, slot.most]))
            return tuple(sorted(self.value(slot.item, place) for _ in range(size)))
        return rng.choice(["Amber", "Birch", "Cinder"])


def _draw_deck(rules, cards, rng):
    for _ in range(30):
        sizes = [rng.choice([part.low] * 3 + [rng.randint(part.low, part.high)]) for part in rules.sections]
        pool = [card for card in cards for _ in range(min(rules.copies_of(card), sum(sizes)))]
        rng.shuffle(pool)
        held, sections = Counter(), []
        for section, size in zip(rules.sections, sizes, strict=True):
            chosen = []
            quotas = [(type, math.ceil(share * size)) for type, share in rules.share.items()]
            for type, quota in [*quotas, (None, size)]:
                goal = min(size, len(chosen) + quota)
                for card in list(pool):
                    room = held[card.type] < rules.most.get(card.type, math.inf)
                    if len(chosen) < goal and type in (None, card.type) and section.takes(card) and room:
                        chosen.append(pool.pop([other.index for other in pool].index(card.index)))
                        held[card.type] += 1
            sections.append((section.name, tuple(sorted(chosen, key=lambda card: card.index))))
        deck = Deck("random", tuple(sections))
        if not list(rules.breaches(deck)):
            return deck
    return None
