"""A script as a flat list of steps for the engine, or the reason why it cannot be played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from overhand.cards import Ability, Card, Term
from overhand.games.tetraverse.filters import (
    ANIMATE,
    CARD_TYPES,
    EVERYTHING,
    HALF,
    NOUNS,
    Counters,
    Filter,
    bounds,
    require,
)
from overhand.games.tetraverse.lending import Lending, check_bonus, stat_of
from overhand.games.tetraverse.plain import KINDS, is_plain
from overhand.games.tetraverse.reading import FIXED, GONE, Named, Step
from overhand.games.tetraverse.scripts import Script
from overhand.games.tetraverse.words.parts import GUARDING, LASTING, NAMING_TRIGGERS
from overhand.games.tetraverse.words.vocabulary import verb_of

_PICKS = {"one": "SOME", "several": "SOME", "up_to": "UP_TO", "each": "EACH", "random": "RANDOM"}
_SPANS = {"no_duration": "FOR_GOOD", "end_of_turn": "THIS_TURN", "next_turn": "NEXT_TURN"}
_ALIASES = {"repel": "bounce", "recall": "bounce", "enable": "grant", "does": "has", "instead": "more"}
_SHIELDS = ("shield", "barrier", "invulnerable")
_RESTS = {"back": "TO_DECK", "on the bottom": "TO_BOTTOM", "into the Beyond": "TO_BEYOND"}
_MOVING_ONE = ("walk", "teleport", "swap")
_AILMENTS = ("burn", "poison", "stun", "freeze", "exile", "push", "pull")
_IT_OR_THIS = "'It' could be this card. Write 'this' or 'that unit'."
_NEEDS = {"unequip": "EQUIPPED", "revert": "IS_MANIFESTED"}
_INSTEAD = (
    "'Instead' needs a condition and one effect, in a sentence straight after an effect that always happens, "
    "and for the same target."
)


def _side_of(effect: Term) -> str:
    weakens = effect.id == "grant" and effect["gift"]["n"] < 0
    return "enemies" if weakens else verb_of(effect).whom


def _kinds_of(effect: Term) -> frozenset[str]:
    """The kinds of unit that an effect can do something to."""
    if effect.id == "revert":
        return NOUNS["Anima"]
    if verb_of(effect).beings_only or (effect.id == "grant" and stat_of(effect["gift"]) == "MOBILITY"):
        return ANIMATE
    return EVERYTHING - {"Castle"} if effect.id == "vanquish" else EVERYTHING


def _is_bare(effect: Term) -> bool:
    return effect.id in ("repel", "recall") or ("who" in dict(effect.args) and effect["who"].id == "target")


class Lowering(Lending):
    """Makes a script's `steps`, and the filter of the `subject` that its trigger watches for."""

    def __init__(self, card: Card, script: Script) -> None:
        super().__init__(card)
        self._script, self._plain = script, is_plain(card)
        only = script.cost("only")
        self._only = frozenset().union(*(NOUNS[kind] for kind in KINDS[only["kind"]])) if only else EVERYTHING
        self._ranged = bool(script.cost("range")) or card.type == "Trap"
        self._about_this = False
        """Whether the sentence has opened with "this", and named nobody since."""
        self.subject = self._watched(script.trigger)
        self._source_gone = script.trigger.id == "vanquished" and script.trigger["who"].id == "this"
        self.opening = 0
        """How many of the steps are the first sentence's."""
        for sentence in script.sentences:
            self._sentence(sentence)
            self.opening = self.opening or len(self.steps)

    def _watched(self, trigger: Term) -> Filter:
        who = trigger.get("who")
        found = self._filter(who if who and who.id == "one" else None, trigger.get("where"))
        if who and who.id == "this":
            found = replace(found, kinds=self._own_kinds())
        elif who:
            found = replace(found, kinds=found.kinds & self._only).placed("IN_RANGE" if self._ranged else "")
        if trigger.id in GUARDING:
            found = found.of_side("allies")
        elif trigger.id in ("attacked", "harmed", "hits", "vanquishes") or self._card.type == "Trap":
            found = found.of_side("enemies")
        elif trigger.id == "brought" or (who and who.id == "this"):
            found = found.of_side("allies")
        manifests = trigger.id == "manifests" or trigger.get("how") == "manifest"
        able = {"Anima"} if manifests else ANIMATE if trigger.id == "moves" else EVERYTHING
        able = able - {"Castle"} if trigger.id in ("vanquished", "vanquishes", "enters", "brought") else able
        require(found.kinds & able, "That never happens to such a unit.")
        if trigger.id in NAMING_TRIGGERS:
            self._named = Named(found.side, found.kinds & able, by_trigger=True)
        return found

    # Sentences and their conditions

    def _sentence(self, sentence: Ability) -> None:
        effects, condition = sentence.effects, sentence.condition
        subjects = [condition and condition.get("of"), not self.steps and sentence.trigger.get("who")]
        self._about_this = any(subject and subject.id == "this" for subject in subjects)
        if effects[0].id == "rather" and condition and len(effects) == 1:
            self._substitute(effects[0]["effects"], condition)
            return
        if effects[0].id in ("more", "instead"):
            require(
                not condition or len(effects) == 1, "Give what follows more damage a sentence of its own."
            )
            self._amend(effects[0], condition)
            effects, condition = effects[1:], None
        require(
            not condition or not any(effect.id == "gain" or _gives_health(effect) for effect in effects),
            "Health, and what an upgrade gains, cannot have a condition.",
        )
        require(
            condition or not any(effect.id == "hiding" and effect["who"].id == "this" for effect in effects),
            "With no condition, write the keyword: 'Stealth.'",
        )
        start = len(self.steps)
        self.steps += [self._test(condition)] if condition else []
        self._series(effects)
        if condition:
            self._close(start)

    def _close(self, start: int) -> None:
        self.steps[start] = replace(self.steps[start], span=len(self.steps) - start - 1)
        self._named = self._named and replace(self._named, gone=False)

    def _always_happens(self) -> bool:
        """Whether there is a last step, which no condition, option or mode reaches over."""
        ends = (at + step.span + 1 for at, step in enumerate(self.steps) if step.span)
        return bool(self.steps) and all(end < len(self.steps) for end in ends)

    def _substitute(self, effects: Sequence[Term], condition: Term) -> None:
        """Put a test and another effect before the last one, with a MODE that skips it (script.rather)."""
        ops = [step.op for step in self.steps[-2:]]
        require(self._always_happens() and ops[-1] != "NAME" and "DO_MORE" not in ops, _INSTEAD)
        require(ops[-1] not in ("DO_DIG", "DO_DIVIDE", "DO_RETARGET", "DO_REATTACH"), _INSTEAD)
        require(condition.id != "fell", "That is known only after the effect.")
        last, size = self.steps.pop(), len(self.steps)
        self._named = self._named and replace(self._named, gone=False)
        self.steps.append(replace(self._test(condition), span=2))
        self._series(effects)
        require(len(self.steps) == size + 2 and self.steps[-1].whom == last.whom, _INSTEAD)
        require(self.steps[-1].op != "NAME" and len(effects) == 1, _INSTEAD)
        self.steps += [Step("MODE", span=1), last]
        self._named = self._named and replace(self._named, gone=False)

    def _amend(self, effect: Term, condition: Term | None) -> None:
        """Put "more" or "instead" just before the damage that it changes."""
        require(
            self._always_happens() and self.steps[-1].op == "DO_DAMAGE",
            "More damage, or damage instead, must come straight after damage that always happens.",
        )
        require(condition or effect.id == "more", "Damage instead needs a condition.")
        require(not condition or condition.id != "fell", "That is known only after the damage.")
        change = replace(self._counted(effect, Step("DO_MORE")), detail=int(effect.id == "instead"))
        self.steps[-1:-1] = (
            [replace(self._test(condition, before=-1), span=1), change] if condition else [change]
        )
        self.opening += (1 + bool(condition)) * (self.opening == len(self.steps) - 1 - bool(condition))

    # Effects

    def _series(self, effects: Sequence[Term], *, optional: bool = False) -> None:
        for place, effect in enumerate(effects):
            require(effect.id != "pay" or (optional and not place), "Write 'you may pay'.")
            require(effect.id != "rather", _INSTEAD)
            require(
                not (optional and not place and effect.id == "unmark") or effect["who"].id == "itself",
                "Straight after 'you may', counters are removed only from this.",
            )
            if effect.id in ("more", "instead"):
                require(place and effects[place - 1].id == "damage", "It must come straight after damage.")
                self._amend(effect, None)
            elif effect.id == "may":
                start = len(self.steps)
                self.steps.append(Step("DO_MAY"))
                self._series(effect["effects"], optional=True)
                self._close(start)
            elif effect.id == "choose":
                self._choice(effect["modes"])
            elif self._script.trigger.id in LASTING:
                self._lasting(effect)
            elif effect.id == "dig":
                self._dig(effect)
            elif verb_of(effect).whom == "owner":
                self.steps.append(self._for_owner(effect))
            else:
                self._for_units(effect)

    def _choice(self, modes: Sequence[Sequence[Term]]) -> None:
        start, before = len(self.steps), self._named
        self.steps.append(Step("DO_CHOOSE", n=len(modes)))
        for mode in modes:
            opening, self._named = len(self.steps), before
            self.steps.append(Step("MODE"))
            self._series(mode)
            self._close(opening)
        self._close(start)
        self._named = None

    def _dig(self, effect: Term) -> None:
        shown, rest = int(effect["shown"] == "face up"), _RESTS[effect["rest"]]
        self.steps.append(Step("LOOK", "OWNER", n=effect["n"]))
        self.steps.append(replace(self._for_owner(effect), turns=shown, detail=rest))

    def _for_owner(self, effect: Term) -> Step:
        step = self._counted(effect, Step(f"DO_{effect.id.upper()}", whom="OWNER"))
        if effect.id == "prevent":
            require(self._named and self._named.by_trigger, "Prevent the damage before naming another unit.")
        if effect.id == "summon":
            found = self._filter(None, effect["where"])
            if found.is_unplaced and self._card.type == "Consumable":
                found = Filter.outpost()
            return replace(step, card=effect["card"], filter=found.placed("BESIDE"))
        if effect.id == "defuse":
            one = effect["which"] == "one"
            near = one or self._ranged or self._script.cost("aoe")
            found = self._filter(None, effect["where"]).placed("IN_RANGE" if near else "")
            require(found.tiles >> HALF, "Enemy Traps lie on the enemy's half.")
            return replace(step, filter=found, detail="SOME" if one else "EACH")
        if effect.id in ("mill", "scatter"):
            return replace(step, detail=int(effect.get("whose", effect.get("player")) not in ("your", "you")))
        if effect.id in ("discard", "force_discard"):
            return replace(step, types=CARD_TYPES["any"])
        if effect.id == "rebound":
            gone = self._script.trigger.id == "vanquished" or self._card.type not in (
                *EVERYTHING,
                "Equipment",
            )
            require(gone and self._card.type != "Landscape", "This card is not in the Beyond then.")
        if card := effect.get("card"):
            types = CARD_TYPES[card.get("type", "any")]
            if effect.id == "revive":
                types = tuple(type for type in types if type in ("ANIMA", "TAMER"))
                require(types, "Only a first stage or a Tamer can be placed from the Beyond.")
            low, high = bounds(card["limit"]) if card.get("limit") and card["limit"].args else (0, 99)
            return replace(step, n=1, types=types, card=card.get("card"), filter=Filter(low=low, high=high))
        return step

    def _for_units(self, effect: Term) -> None:
        who, trigger = effect.get("who"), self._script.trigger
        if trigger.id == "vanquished" and trigger["who"].id == "this" and who and who.id == "itself":
            require(effect.id == "bounce", GONE)
            self.steps.append(Step("DO_REBOUND", whom="OWNER"))
            return
        before = self._named
        self._set_aside(effect)
        whom, kinds = self._aim(effect)
        measured = [term["of"].id for term in effect.walk() if term.kind == "amount" and term.get("of")]
        require(
            not before or self._named is before or set(measured) <= FIXED.keys(),
            "The amount could be read from the unit named before, or from this effect's own target. Only "
            "this card, a Castle or the effect's only target can be measured.",
        )
        require(self._plain or not (whom == "NAMED" and self._named and self._named.gone), GONE)
        require(kinds & _kinds_of(effect), _no_such_target(effect))
        if effect.id == "select":
            require(effect is not [*self._script.effects()][-1], "Nothing is done with what it chooses.")
            return
        shoves = effect.id in ("push", "pull")
        require(not (shoves and whom == "ITSELF"), "A unit cannot be moved from or towards itself.")
        several = whom == "NAMED" and self._named and self._named.several
        require(not (several and effect.id in _MOVING_ONE), "It moves one being at a time.")
        require(not (several and effect.id == "reattach"), "It goes to one being.")
        require(not (several and effect.id == "unequip"), "It takes from one being at a time.")
        require(effect.id != "exchange" or effect["who"]["n"] == 2, "Only two beings can swap.")
        step = Step(f"DO_{_ALIASES.get(effect.id, effect.id).upper()}", whom, turns=effect.get("turns", 0))
        if effect.id in ("grant", "enable"):
            step = self._boost(effect, step)
        elif effect.id in _SHIELDS:
            span = _SPANS[effect["duration"].id]
            step = replace(step, op="DO_GRANT", n=effect.get("n", 1), detail=effect.id.upper(), turns=span)
        elif effect.id == "ward":
            step = _ward(effect, step)
        elif effect.id == "teleport":
            found = self._filter(None, effect["where"])
            step = replace(step, filter=found.placed("IN_RANGE" if self._ranged else ""))
        elif effect.id in ("immune", "stealth"):
            step = replace(step, turns=step.turns or "LASTING")
        else:
            step = replace(self._counted(effect, step), detail=self._detail(effect))
        self.steps.append(replace(step, detail=f"NO_{effect.id.upper()}") if effect.id in _AILMENTS else step)
        if self._named and whom == "NAMED" and step.op in ("DO_VANQUISH", "DO_BOUNCE"):
            self._named = replace(self._named, gone=kinds <= _kinds_of(effect))

    def _set_aside(self, effect: Term) -> None:
        """Keep hold of the unit that an effect takes something from, since its target is named next."""
        if effect.id == "retarget":
            require(self._named and self._named.by_trigger, "Redirect it before naming another unit.")
            self.steps.append(Step("ASIDE", "OWNER", of="NAMED"))
        elif effect.id == "transfer":
            require(effect["donor"].id == "this" or not self._about_this, _IT_OR_THIS)
            of = self._of(effect["donor"])
            kinds = self._named.kinds if self._named and of == "NAMED" else self._own_kinds()
            require(kinds & ANIMATE, _no_such_target(effect))
            require((of, effect["who"].id) != ("ITSELF", "itself"), "They move to another being.")
            self.steps.append(Step("ASIDE", "OWNER", of=of))

    def _detail(self, effect: Term) -> str | int | Counters:
        if name := effect.get("counter"):
            return Counters(name)
        if effect.id == "purge":
            return f"DO_{effect['ailment'].upper()}"
        return int(effect.id == "reattach" and self._source_gone)

    def _boost(self, effect: Term, step: Step) -> Step:
        gift, span = effect.get("gift") or effect["manner"], _SPANS[effect["duration"].id]
        stat = stat_of(gift)
        check_bonus(stat, gift["n"])
        require(stat != "DEXTERITY", "Only a lasting effect gives Dexterity. Write 'Passive: ... has'.")
        require(span == "FOR_GOOD" or stat not in ("HEALTH", "REGEN"), "Health and Regen are given for good.")
        return replace(self._counted(effect, step, gift["n"]), detail=stat, turns=span)

    def _aim(self, effect: Term) -> tuple[str, frozenset[str]]:
        """Name units if the effect does. Return whom it is then for, and what kinds they can be."""
        who, named, side = effect.get("who"), self._named, _side_of(effect)
        if _is_bare(effect):
            area = self._script.cost("aoe")
            opposite = named and {named.side, side} == {"allies", "enemies"}
            if not named or opposite or (area and named.by_trigger):
                bare = [one for one in self._script.effects() if _is_bare(one) and _side_of(one) == side]
                kinds = frozenset().union(*map(_kinds_of, bare))
                found = Filter(side=side, kinds=kinds, other=effect.id == "swap", place="IN_RANGE")
                self._name("EACH" if area else "SOME", 1, found, bare=True)
        elif who.id in ("itself", "castle"):
            return FIXED[who.id], self._own_kinds() if who.id == "itself" else frozenset({"Castle"})
        elif who.id == "culprit" and self._script.trigger.id in GUARDING:
            return "CASTER", EVERYTHING
        elif who.id in ("it", "that", "culprit"):
            guarded = named and named.by_trigger and self._script.trigger.id in GUARDING
            require(
                not (guarded and side == "enemies"),
                "That would harm the ally. For the enemy, write 'the attacker'.",
            )
            require(
                named and (who.id != "culprit" or named.by_trigger), "Nothing is named that it could mean."
            )
            require(who.id != "it" or not self._about_this, _IT_OR_THIS)
        else:
            self._pick(effect, who)
        assert self._named
        return "NAMED", self._named.kinds

    def _pick(self, effect: Term, who: Term) -> None:
        found = (
            Filter(side="enemies", kinds=NOUNS["Castle"])
            if who.id == "enemy_castle"
            else self._filter(who, effect.get("where") if effect.id == "select" else None)
        )
        way, area = _PICKS.get(who.id, "EACH"), self._script.cost("aoe")
        require(found.kinds & _kinds_of(effect), _no_such_target(effect))
        found = replace(
            found, kinds=found.kinds & _kinds_of(effect), other=found.other or effect.id == "swap"
        )
        if effect.id in _NEEDS and _NEEDS[effect.id] not in found.states:
            require(len(found.states) < 2, "The being is picked out by one state or one status.")
            found = replace(found, states=(*found.states, _NEEDS[effect.id]))
        require(
            area or way in ("SOME", "UP_TO") or found.side != "either" or _side_of(effect) == "either",
            "With no AoE, that could be the units of both sides or of one. Write 'enemy' or 'allied', or "
            "'each enemy and each ally'.",
        )
        found = found.of_side(_side_of(effect)) if found.side == "either" else found
        found = found.placed("IN_RANGE" if way in ("SOME", "UP_TO") or self._ranged or area else "")
        sees = self._script.cost("sight") or any(term.id == "seeing" for term in self._card.walk())
        require(
            way == "EACH" or found.side != "enemies" or "STEALTHED" not in found.states or sees,
            "An enemy with Stealth cannot be targeted.",
        )
        before = self._named
        if before and before.bare and before.side == found.side and found.place != "BESIDE_NAMED":
            require(
                (area and way == "EACH" and found == Filter(found.side, found.kinds, place="IN_RANGE"))
                or who.id == "enemy_castle",
                "The effect before it names no target, and could share this one. Name the target first, as "
                "in 'deal 2 damage to an enemy and Stun(1) it', or name one for each.",
            )
        self._name(way, who.get("n", 1), found, paired=effect.id == "exchange")

    def _name(self, way: str, n: int, found: Filter, *, bare: bool = False, paired: bool = False) -> None:
        found = replace(found, kinds=found.kinds & self._only)
        require(found.kinds, "Its 'only' leaves nothing that it could affect. Only beings take ailments.")
        self.steps.append(Step("NAME", n=n, turns=1 + paired, detail=way, filter=found))
        self._about_this = self._about_this and bare
        several = n > 1 or (way == "EACH" and found.kinds != NOUNS["Castle"])
        self._named = Named(found.side, found.kinds, several, bare=bare)


def _gives_health(effect: Term) -> bool:
    return effect.id == "has" and stat_of(effect["gift"]) == "HEALTH"


def _ward(effect: Term, step: Step) -> Step:
    status, span = effect["status"].upper(), _SPANS[effect["duration"].id]
    if span != "THIS_TURN":
        return replace(step, op=f"DO_{status}", turns=1 if span == "NEXT_TURN" else "LASTING")
    require(status == "IMMUNE", "Stealth cannot end with the turn. Write 'until your next turn'.")
    return step


def _no_such_target(effect: Term) -> str:
    if effect.id == "vanquish":
        return "A Castle falls only by damage."
    if effect.id == "revert":
        return "Only an Anima has an earlier stage."
    return "Only beings take ailments, move, wield Equipment or go back to the hand, and no Structure does."
