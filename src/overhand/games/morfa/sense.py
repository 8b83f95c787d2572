"""Whether a card's words stand for something where they are: "it", "this" and the like."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from overhand.cards import Ability, Card, Fault, Term
from overhand.cards.parsed import terms_in
from overhand.games.morfa.capacities import opens_an_active
from overhand.games.morfa.checks import NO_STRUCTURES, is_structure, spares_structures
from overhand.games.morfa.conditions import ATTEMPTS, HARMS
from overhand.games.morfa.parts import CHOSEN, MANY

MAX_ACTIVES = 3
_DISCARDS = ("discard", "enemy_discard", "scatter")
_ASKS_ABOUT = {"did": {*ATTEMPTS}, "did_not": {*ATTEMPTS}, "slew": {*HARMS}, "crossed": {"graft"}}
_NEAR = ("here", "in its field", "in adjacent fields", "in other fields")
_CARD_VERBS = ("seek", "seek_named", "recover", "library_draw", "stock", "summon", "shed", "deploy")
_ABOUT_A_UNIT: tuple[str, ...] = (
    "attack",
    "hurt",
    "readied",
    "mutated",
    "sees_arrival",
    "sees_attack",
    "sees_move",
)
_ABOUT_A_UNIT += ("healed", "sees_exhaust", "sees_kill", "sees_evolve")


class _Referents(NamedTuple):
    """What the words of an ability stand for, at some point in it."""

    it: Term | None = None
    them: Term | None = None
    chosen: bool = False
    named: Term | None = None
    """`this` or a structure, if it has been a target since `it` was."""
    unclear: bool = False
    """Whether a reader could take "it" for what is no target: a card, or a creature that has gone."""
    discarded: bool = False
    """Whether a card has been discarded, which "it" could mean unless it is acted on."""
    gone: frozenset[str] = frozenset()
    """Which of `this` and `it` have left the field for certain."""

    def after(self, effect: Term) -> "_Referents":
        target = effect.get("target")
        if brings_one(effect):
            return _Referents(effect, self.them, chosen=True, gone=self.gone - {"it"})
        if effect.id in _DISCARDS:
            return self._replace(discarded=True)
        if target is None:
            return self._replace(unclear=True) if effect.id in _CARD_VERBS else self
        known = self
        if target.id in CHOSEN:
            known = _Referents(target, self.them, chosen=True, gone=self.gone - {"it"})
        elif target.id in MANY:
            known = self._replace(them=target)
        elif target.id in ("this", "landmark"):
            known = self._replace(named=target, unclear=False, discarded=False)
        elif target.id in ("attacker", "defender"):
            known = self._replace(it=target, named=None, unclear=False, discarded=False)
        if effect.id in ("defeat", "return", "shelve", "bury"):
            known = known._replace(
                gone=known.gone | {"it" if target.id in CHOSEN else self.meaning(target).id}
            )
        return known

    def meaning(self, selector: Term) -> Term:
        """`it` is the unit last named, where there is no other (effect.it)."""
        return self.named if selector.id == "it" and self.it is None and self.named else selector


def is_about_a_unit(trigger: Term) -> bool:
    """Whether an ability starts with an `it`."""
    return trigger.id in _ABOUT_A_UNIT or (trigger.id == "sees_play" and trigger["noun"] == "creature")


def brings_one(effect: Term) -> bool:
    """Whether an effect puts one creature into the field, which is then `it` (effect.summon)."""
    return (effect.id == "summon" or (effect.id != "move" and effect.get("to") == "this field")) and effect[
        "n"
    ] == 1


def is_besides_it(type: str, slots: Mapping[str, Any]) -> bool:
    """Whether a group's "other" could leave out nothing but `it` (effect.other)."""
    return slots.get("other") == "other" and (slots["side"] == "enemy" or type in ("Element", "Enchantment"))


def _is_other_twofold(card: Card, group: Term, known: _Referents) -> bool:
    """Whether "other" could be meant to leave out the unit that was chosen, and not this card."""
    if group.get("other") != "other" or is_besides_it(card.type, dict(group.args)):
        return False
    sides = {group["side"], known.it.get("side", "allied")} if known.it else set()
    return known.chosen and "it" not in known.gone and sides != {"allied", "enemy"}


def is_else(ability: Ability) -> bool:
    return ability.condition is not None and ability.condition.id == "otherwise"


def _at_the_start(ability: Ability) -> _Referents:
    trigger, offer = ability.trigger, ability.cost("offer")
    known = _Referents(
        trigger.get("who", trigger) if is_about_a_unit(trigger) else None,
        unclear=trigger.id in ("kill", "attacked", "sees_defeat", "sees_draw", "sees_discard")
        or ability.cost("forfeit") is not None,
        gone=frozenset(["this"] * (trigger.id == "defeat" or ability.cost("sacrifice") is not None)),
    )
    return known.after(Term("verb", offer["way"], (("target", offer["target"]),))) if offer else known


def _pronoun_fault(card: Card, trigger: str, outer: Term, term: Term, known: _Referents) -> str | None:
    """For `it`, and for the "its" and "it" of amounts, which can also be the card itself."""
    nothing = "Nothing on the field comes before 'it' that it could refer to. Say what is meant."
    twofold = "'It' could be more than one thing here. Name what is meant, or choose a target first."
    if term.id == "it" and known.it is None and known.named is None:
        return nothing
    if known.it and known.it.id == "this" and trigger != "mutated":
        return "'It' could be this card or whatever else took part. Write 'this'."
    is_target = term is outer.get("target")
    if (
        known.unclear
        or (known.discarded and not is_target)
        or (known.it and known.named and known.it != known.named)
    ):
        return twofold
    if term.id == "it":
        is_read = term not in (outer.get("target"), outer.get("of"))
        return (
            "It has left the field by then." if known.meaning(term).id in known.gone and not is_read else None
        )
    target = outer.get("target")
    if target and (
        target.id in (*CHOSEN, *MANY, "them", "landmark") or (target.id == "this" and known.chosen)
    ):
        return twofold
    if not known.chosen and (
        trigger in ("attack", "sees_play") or (known.named and known.named.id != "this")
    ):
        return twofold
    return nothing if known.it is None and card.type in ("Element", "Enchantment") else None


def _idle_words(card: Card, trigger: str, outer: Term, known: _Referents) -> Iterator[str | None]:
    """Words of one effect or condition that would stand for nothing, or for the wrong thing."""
    for term in outer.walk():
        if term.id in ("it", "its_stat", "it_or_this"):
            yield _pronoun_fault(card, trigger, outer, term, known)
        elif term.id in ("defender", "attacker") and known.chosen:
            yield f"Name the {term.id} before any target is chosen."
        elif _is_other_twofold(card, term, known):
            yield "'Other' could leave out this card or the unit that was chosen. Put this effect first."
        elif term.get("reach") == "in a field" and card.type != "Element":
            yield "Only an Element acts in a field of your choice. Write 'in this field' or 'anywhere'."
        elif (
            term.get("reach") == "in its field"
            and (known.it or known.named)
            and (known.chosen or trigger != "attack")
        ):
            yield "'Its field' could be this card's or the other one's. Write 'in this field'."
        if "this" in known.gone and _needs_this(card, outer, term, known, trigger):
            yield "This creature has left the field by then."
    if outer.kind == "verb" and (target := outer.get("target")) and spares_structures(outer):
        meant = {"it": known.it or known.named, "them": known.them}.get(target.id) or target
        if is_structure(meant) or (meant.id == "this" and card.type == "Enchantment"):
            yield NO_STRUCTURES


def _needs_this(card: Card, outer: Term, term: Term, known: _Referents, trigger: str) -> bool:
    """Whether a term needs the source on the field. Its own card can stand in for some (effect.gone)."""
    own = card.type == "Creature"
    if term.id in ("shed", "mimic") or (term.id == "cling" and trigger != "defeat"):
        return True
    if term.id == "stat":
        return term["of"].id == "this" and not own
    if term.id == "its_stat":
        return known.it is None and not own
    if term.id in ("mutators", "per_mutator", "counters", "per_counter"):
        return term["of"].id == "this" or known.it is None
    returns = own and trigger == "defeat" and term.id in ("return", "shelve")
    return (
        term is outer
        and not returns
        and "this" in (getattr(term.get(slot), "id", "") for slot in ("target", "of", "donor"))
    )


def _is_steady(ability: Ability, effect: Term, *, but: Sequence[str] = ()) -> bool:
    target = effect["target"]
    plain = all(target.get(slot, "any") == "any" for slot in ("state", "type") if slot not in but)
    return (
        ability.condition is None and plain and getattr(target.get("limit"), "id", "no_limit") == "no_limit"
    )


def _unsteady(ability: Ability) -> Iterator[str]:
    """What a payment relies on must not change in the middle of it (lasting.steady)."""
    for effect in ability.effects:
        if effect.id in ("silenced", "usurp") and ability.condition:
            yield "A Mutator cannot silence or control its creature on a condition."
        if effect.id == "is" and not _is_steady(ability, effect):
            yield "A lasting change of type cannot have a condition or a filter."
        gift = effect["keyword"].id if effect.id == "lend" else ""
        if gift in ("source", "servant", "tireless") and not _is_steady(ability, effect, but=["type"]):
            yield f"{gift.title()} cannot be lent under a condition, or by any filter but the type."
        lost = effect["lost"] if effect.id == "lacks" else ""
        if lost in ("Source", "Servant", "Tireless", "all keywords") and not _is_steady(
            ability, effect, but=["type"]
        ):
            yield "Source, Servant and Tireless cannot be lost on a condition, or by any filter but the type."


def _idle_triggers(card: Card) -> Iterator[str | None]:
    for trigger in (ability.trigger for ability in card.abilities):
        if trigger != card.triggered(trigger.id)[0].trigger:
            yield "A card has one trigger of each kind, and these two differ only in what they watch."
        if trigger.id in ("readied", "mutated") and (trigger["who"].id, card.type) == ("this", "Enchantment"):
            yield NO_STRUCTURES
        yield from _idle_words(card, trigger.id, trigger, _Referents())


def _unclear_limits(card: Card) -> Iterator[str]:
    """A trigger is used up as it fires, whatever its abilities then do (trigger.once)."""
    for ability in (ability for ability in card.abilities if ability.cost("once")):
        if ability.trigger.id == "active":
            if len(ability.costs) == 1:
                yield "Say when it happens, or what it costs, as in '0 mana, once per turn: draw a card'."
        elif ability.condition:
            yield "A trigger that is once per turn cannot open with 'if': it would be used up either way."
        elif sum(not other.rider for other in card.triggered(ability.trigger.id)) > 1:
            yield "An ability that is once per turn cannot share its trigger with another."


def _loose_ends(card: Card) -> Iterator[str]:
    """Conditions that ask about the sentence before them must come right after it."""
    for before, ability in zip([None, *card.abilities], card.abilities, strict=False):
        asks = ability.condition.id if ability.condition else ""
        if not (before and before.trigger == ability.trigger) or ability.costs:
            before = None
        if asks == "otherwise" and not (before and before.condition and not is_else(before)):
            yield "'Otherwise' comes right after a sentence that starts with 'if'."
        elif asks in _ASKS_ABOUT and not (before and _ASKS_ABOUT[asks] & _closing_verbs(before)):
            yield "'If you do', 'if you don't' and 'if that defeats it' come right after their effect."
        elif asks == "did_not" and before and before.condition:
            yield "'If you don't' cannot follow a sentence that has a condition."


def _closing_verbs(ability: Ability) -> set[str]:
    last = ability.effects[-1]
    return {last.id, *(effect.id for effect in last.get("effects", ())[-1:])}


def _in_the_hand(ability: Ability) -> Iterator[str]:
    """A card that is yet to be played is in no field (lasting.costs, lasting.fields)."""
    held = [effect for effect in ability.effects if effect.id in ("rebate", "roam")]
    for term in terms_in((*held, ability.condition)) if held else ():
        if term.id in ("this", "it_or_this", "otherwise") or term.get("reach") in _NEAR:
            yield "A card in the hand is in no field. Let it go by units 'anywhere', or by cards."


def _walk(card: Card) -> Iterator[tuple[Ability, Term, _Referents]]:
    """Each condition and plain effect of a card, with what its words stand for there."""
    after: dict[str, _Referents] = {}
    for ability in card.abilities:
        goes_on = ability.trigger.id in after and not ability.costs
        known = start = after[ability.trigger.id] if goes_on else _at_the_start(ability)
        if ability.condition:
            yield ability, ability.condition, known
        for effect in ability.effects:
            before, ends = known, []
            for series in effect.get("modes") or [effect.get("effects", [effect])]:
                known = before
                for inner in series:
                    yield ability, inner, known
                    known = known.after(inner)
                ends.append(known)
                if known.it != before.it or known.named != before.named:
                    before = before._replace(unclear=True)  # for the later modes
            if effect.id in ("may", "choose"):
                them = next((end.them for end in ends if end.them), None)
                known = known._replace(gone=before.gone, them=them, chosen=any(end.chosen for end in ends))
                known = known._replace(unclear=known.unclear or (effect.id == "choose" and before.unclear))
        after[ability.trigger.id] = known._replace(gone=start.gone) if ability.condition else known


def idle_text(card: Card) -> Iterator[Fault]:
    found = [*_idle_triggers(card), *_loose_ends(card), *_unclear_limits(card)]
    walked = list(_walk(card))
    for number, (ability, term, known) in enumerate(walked):
        found += _idle_words(card, ability.trigger.id, term, known)
        later = (
            inner.id
            for other, outer, _ in walked[number + 1 :]
            if other.trigger == ability.trigger
            for inner in outer.walk()
        )
        if term.id == "pick" and {"it", "them", "its_stat", "it_or_this"}.isdisjoint(later):
            found.append("A target is chosen, and nothing is done with it.")
    for ability in card.abilities:
        found += [*_unsteady(ability), *_in_the_hand(ability)]
    if sum(map(opens_an_active, card.abilities)) > MAX_ACTIVES:
        found.append(f"A card has at most {MAX_ACTIVES} Actives.")
    return map(Fault, dict.fromkeys(filter(None, found)))
