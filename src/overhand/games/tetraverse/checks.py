"""What a card, a set and a deck must keep to, beyond the grammar."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from overhand.cards import Ability, Card, Deck, Fault, Term
from overhand.cards.parsed import terms_in
from overhand.games.tetraverse.filters import Unplayable
from overhand.games.tetraverse.lowering import Lowering
from overhand.games.tetraverse.plain import aims, is_plain
from overhand.games.tetraverse.scripts import actives, counter_names, earlier_stage, scripts_of, upgrades
from overhand.games.tetraverse.totals import equipped_totals
from overhand.games.tetraverse.words.parts import BEINGS, ONE_SHOTS
from overhand.games.tetraverse.words.vocabulary import verb_of

MAX_STEPS = 64
MAX_TOKENS = 22
MAX_COUNTERS = 16
MAX_TOTAL = 127
_MOST_ACTIVES = {"Equipment": 1, **dict.fromkeys(ONE_SHOTS, 1)}
_HARMS = ("damage", "divide", "vanquish")
_BANS = ("rooted", "silenced", "unhealable", "revealed", "stunted")
_ON_THE_BOARD = ("this", "beside", "around", "within", "line", "per_piece", "near")
_TOTALS = ("health", "mobility", "range", "power", "armor", "regen")


def summoned(cards: Sequence[Card]) -> list[str]:
    """The names of the cards that these make tokens of."""
    effects = (effect for card in cards for script in scripts_of(card) for effect in script.effects())
    return list(dict.fromkeys(effect["card"] for effect in effects if effect.id == "summon"))


def _shape_faults(card: Card) -> Iterator[Fault]:
    if card.type in (*BEINGS, "Structure") and not card["health"]:
        yield Fault(f"It has no value, and type {card.type} needs it: 1 to 80.", column="health")
    for name, count, most in (
        ("active abilities", len(actives(card)), _MOST_ACTIVES.get(card.type, 4)),
        ("upgrades", len(upgrades(card)), 2),
    ):
        if count > most:
            yield Fault(f"It has {count} {name}, and the most is {most}.")
    for script in upgrades(card):
        gained = [effect["keyword"].id for effect in script.effects() if effect.id == "gain"]
        if len(set(gained)) < len(gained):
            yield Fault("An upgrade gives each keyword once.")


def _asks_of_its_damage(abilities: Sequence[Ability]) -> bool:
    """Whether each "if it is vanquished" can only mean the last effect on units, the one that it sees."""
    effects: list[Term] = []
    for ability in abilities:
        if ability.condition and ability.condition.id == "fell":
            harmful = [effect.id in _HARMS and effect["who"].id != "itself" for effect in effects[-2:]]
            if harmful not in ([True], [False, True]):
                return False
        on_units = (term for term in terms_in(ability.effects) if term.kind == "verb" and term.id != "select")
        effects = effects * (not ability.costs) + [one for one in on_units if verb_of(one).whom != "owner"]
    return True


def _bans_after_an_active(card: Card) -> bool:
    """Whether a ban on units anywhere stands where it could be meant as that ability's last effect."""
    return any(
        effect.id == "does"
        and effect["manner"].id in _BANS
        and effect["who"].id == "all"
        and effect["who"]["place"].id == "unplaced"
        and effect["who"]["near"] == "any"
        for before, ability in pairwise(card.abilities)
        if (before.trigger.id, ability.trigger.id) == ("active", "passive")
        for effect in ability.effects
    )


def _needs_a_tile(ability: Ability) -> bool:
    """Whether what holds in the hand goes by where the card stands (lasting.in-hand)."""
    held = [effect for effect in ability.effects if effect.id in ("rebate", "roam")]
    return bool(held) and any(
        term.id in _ON_THE_BOARD or term.get("near") == "adjacent" or term.get("other") == "other"
        for term in terms_in((*held, ability.condition))
    )


def _script_faults(card: Card) -> Iterator[str]:
    scripts, size = scripts_of(card), 0
    if card.type == "Trap" and len(scripts) != 1:
        yield f"A Trap needs one ability, and this has {len(scripts)}."
    if not all(_asks_of_its_damage(list(run)) for _, run in groupby(card.abilities, lambda one: one.trigger)):
        yield (
            "'If the target is vanquished' asks only of the last effect on units. "
            "Put it straight after one effect that damages or vanquishes, and the others after it."
        )
    if _bans_after_an_active(card):
        yield "That would hold for all such units, all the time. If so, put it before the active abilities."
    if any(map(_needs_a_tile, card.abilities)):
        yield "A card in the hand is on no tile. Let it go by units anywhere, by a row, or by cards."
    for script in scripts:
        mana, trigger = script.cost("mana"), script.trigger
        if mana and card.type in ONE_SHOTS and mana["n"] != card["cost"]:
            yield f"Its text says {mana['n']} mana, and its cost is {card['cost']}."
        if trigger.id == "active" and script.cost("upgrade") and not (mana or script.cost("once")):
            yield "An upgrade gives a lasting effect, a triggered ability, or an active one with its mana."
        if card.type == "Trap" and trigger.id == "enchants" and not script.interrupts:
            yield "A Trap that waits for an Enchantment must negate it. Write 'casts an ability'."
        if not script.interrupts and any(
            term.id == "threat" for one in script.sentences for term in one.walk()
        ):
            yield "The ability is over by then. Only a Trap that interrupts it knows its damage."
        first_stage = card.type != "Equipment" and not earlier_stage(card)
        if trigger.id == "manifests" and trigger["who"].id == "this" and first_stage:
            yield "'When this manifests' belongs on the stage that it manifests into."
        try:
            steps = Lowering(card, script).steps
        except Unplayable as reason:
            yield str(reason)
            continue
        size += len(steps)
        hostile = any(step.op == "NAME" and step.filter.side != "allies" for step in steps)
        if card.type == "Trap" and trigger.id == "active" and not hostile:
            yield "A Trap needs an effect on an enemy, or a trigger."
    if size > MAX_STEPS - 4:  # the keyword `resists` takes up to four
        yield "It does too much for one card. Leave out some effects."


def check_card(card: Card) -> Iterator[Fault]:
    """An Anima, Tamer or Structure has at least 1 health. A Castle with none has the option `castle_hp`.

    A unit has at most four active abilities and two upgrades, and Equipment at most one active ability. A
    Trap, Enchantment or Consumable has one ability, and any mana that it states is the card's cost. A card
    has room for at least 16 effects.

    A Trap has a trigger about an enemy, or an effect on one. "When this manifests" goes on a later stage.
    "Manifests from" agrees with the column, if both are there. A Trap that waits for an Enchantment negates
    it. A lasting effect gives its own unit Stealth only on a condition. One that forbids something to units
    anywhere does not come straight after an active ability.

    An upgrade gains each keyword once, with no condition. One that gives an active ability states its mana.

    Every effect and trigger must be able to reach something. Only beings take ailments, move, wield
    Equipment or go back to the hand. No Castle is vanquished by an effect, no enemy with Stealth is targeted,
    no unit pushes itself, and a Consumable has nothing adjacent to it.

    An effect with no target cannot stand before one that names a target of the same side, since they could
    share it. A condition or an amount about "it" needs one unit, and so does moving or swapping.

    Nothing is done to, or read from, a unit that is sure to have left play. With no AoE, "each" and "a
    random" say which side. An amount is not read from a unit named earlier by an effect that names another.

    A condition does not ask what an effect before it has just settled. "If the target is vanquished" follows
    one effect that damages or vanquishes, with no other effect on units between them.

    "Instead" has a condition and one effect, for the same target as the effect that it replaces. Only a
    lasting effect gives Dexterity. More damage, or damage instead, comes straight after damage that always
    happens. "Pay" comes straight after "you may". An amount from the table has no "for each".

    Health and Regen are given only for good, and Stealth never until end of turn.
    Health and Armor are only raised. A lasting effect gives Health only to its own
    unit, with no condition. A discount on cards goes only by their kind and place.

    A card that lowers its own cost, or says where it can be placed, goes by nothing near it. Only a Trap that
    interrupts an ability reads its damage, and it redirects it before it names another unit.
    """
    yield from _shape_faults(card)
    if card["manifests_from"] not in (None, earlier_stage(card)):
        yield Fault(f"Its text says that it manifests from {earlier_stage(card)!r}.", column="manifests_from")
    yield from map(Fault, _script_faults(card))


def check_version_1_card(card: Card) -> Iterator[Fault]:
    """A card is plain."""
    yield from _shape_faults(card)
    if not is_plain(card):
        yield Fault("Rules version 1 cannot play this card. Use version 2.")
    elif card.type == "Trap" and not any("enemies" in aims(ability) for ability in card.abilities):
        yield Fault("A Trap needs an effect on an enemy.")
    elif not all(kinds for ability in card.abilities for kinds in aims(ability).values()):
        yield Fault(
            "Only beings take ailments or go back to the hand, so this cannot be for 'Structures only'."
        )


def _picking_faults(card: Card, by_name: dict[str, Card]) -> Iterator[str]:
    for effect in (effect for script in scripts_of(card) for effect in script.effects()):
        if effect.id in ("search", "retrieve", "revive", "dig") and effect["card"].id == "named":
            named = by_name[effect["card"]["card"]]
            placeable = named.type in BEINGS and not earlier_stage(named)
            if named.type == "Castle" or (effect.id == "revive" and not placeable):
                yield f"{named.name!r} can never be taken in that way."


def check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    """No Anima is its own earlier stage.

    A card that is searched for or returned by name is no Castle, and one that is placed from the Beyond is a
    first stage or a Tamer. A set makes tokens of at most 22 different cards, and has at most 16 names of
    counters.
    """
    by_name = {card.name: card for card in cards}
    for card in cards:
        stages: set[str] = set()
        stage: str | None = card.name
        while stage and stage not in stages:
            stages.add(stage)
            stage = earlier_stage(by_name[stage])
        if stage == card.name:
            yield Fault("Its earlier stages lead back to itself.", column="manifests_from", card=card)
        yield from (Fault(message, card=card) for message in _picking_faults(card, by_name))
    if (count := len(counter_names(cards))) > MAX_COUNTERS:
        yield Fault(f"The set has {count} names of counters, and the most is {MAX_COUNTERS}.")
    if (count := len(summoned(cards))) > MAX_TOKENS:
        yield Fault(f"The set makes tokens of {count} different cards, and the most is {MAX_TOKENS}.")


def check_deck(deck: Deck) -> Iterator[str]:
    """No being of a deck can wield so much of its Equipment that it has more than 127 of any number."""
    for id in _TOTALS:
        for being, total in equipped_totals(deck.cards, id).items():
            if total > MAX_TOTAL:
                yield f"With Equipment, {being.name!r} could have {total} {id}, and the most is {MAX_TOTAL}."
