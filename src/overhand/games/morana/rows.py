"""One step of a card, lowered to a row of `Tables.effects`."""

from functools import partial

from overhand.cards import Term
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.games.morana.cards import FORMAT, VERBS
from overhand.games.morana.groups import BOTH, CONTROL, OWN, Reader, fits, member, sites_of
from overhand.games.morana.ledger import BOOSTS, SAVINGS
from overhand.games.morana.names import OBSERVED_VERBS, SITES, C
from overhand.games.morana.selectors import EVERY_ENTRANCE
from overhand.games.morana.steps import Step

DECLARED = {verb.id: verb for verb in VERBS}
ALIASES = {
    **dict.fromkeys(("reduce", "weaken"), "power"),
    **dict.fromkeys(("clash", "clash_by", "sacrifice", "enemy_sacrifice"), "send"),
    **dict.fromkeys(("kindle", "fewer_embers"), "embers"),
    **{"mill_spirits": "mill", "unmark": "mark", "surcharge": "sale", "fence": "bars"},
    **{"step": "move", "take_back": "return", "pin": "lends"},
}
UNTARGETED = dict.fromkeys(("this", "each", "all"), C.WHOLE_GROUP) | dict.fromkeys(
    ("it", "them"), C.LAST_REACHED
)
TARGETED = {
    **dict.fromkeys(("one", "another", "several"), C.CHOSEN),
    "up_to": C.UP_TO,
    **dict.fromkeys(("strongest", "costliest"), C.STRONGEST),
    **dict.fromkeys(("weakest", "cheapest"), C.WEAKEST),
    "random": C.BY_CHANCE,
}
PRICES = {"Charms": (0,), "Spirits": (1,), "cards": (0, 1)}
"""Places after CHARM_MARKUP, or after CHARM_SAVING."""
DEEDS = {
    **dict.fromkeys(("Charms", "play Charms"), (C.PLAYING_A_CHARM,)),
    **dict.fromkeys(("Spirits", "play Spirits"), (C.PLAYING_A_SPIRIT,)),
    **dict.fromkeys(("cards", "play cards"), (C.PLAYING_A_CHARM, C.PLAYING_A_SPIRIT)),
    **dict.fromkeys(("Reborns", "Reborn Spirits"), (C.REVIVING,)),
    **{"move": (C.MOVING_IN,), "score": (C.SCORING_THERE,)},
}
TURNS = {
    **dict.fromkeys(("end_of_turn", "this turn", "kindle"), C.THIS_TURN),
    **dict.fromkeys(("next turn", "embers", "fewer_embers", "sale", "surcharge"), C.NEXT_TURN),
    **dict.fromkeys(("through_next_turn", "until the end of next turn"), C.THIS_TURN | C.NEXT_TURN),
}
"""The turns that an effect is for, by its duration, its slot `turns` or its verb."""
LOWERING = ("reduce", "weaken", "fewer_embers", "sale", "unmark")

_selector = partial(FORMAT.vocabulary.phrase, "selector")


def fill_row(row: Record, step: Step, reader: Reader) -> None:
    row["span"], row["jump"], row["modes"], row["observed_as"] = step.span, step.jump, step.modes, C.NONE
    row["waits"] = step.waits
    if step.test and step.test.kind == "keyword":
        row["while_in_play"] = True
    elif step.test:
        (reader.fill_reaction if step.test.kind == "trigger" else reader.fill_condition)(row, step.test)
    if step.effect and step.effect.id == "rebate":
        _fill_amount(row, step.effect, reader)
        row["route"] = C.NAV_TO_PLAY if step.effect["way"] == "to Reborn" else C.NO_CARDS
        return
    if step.effect:
        _fill_effect(row, step.effect, reader)
    if not step.effect or DECLARED[step.effect.id].holds_effects:
        row["selection"] = C.STEERS
    if step.site is not None:
        row["adds"] = step.site > 0
        reader.keep(row["target"], BOTH, _selector("at_site").term(site=SITES[step.site]))


def _fill_effect(row: Record, effect: Term, reader: Reader) -> None:
    """From its verb's declaration and whichever slots it has."""
    verb = DECLARED[ALIASES.get(effect.id, effect.id)]
    row["verb"], row["route"] = member("do", verb.id), member(verb.route)
    row["on_enemy"] = DECLARED[effect.id].on_enemy
    if (observed := verb.id.removeprefix("enemy_")) in OBSERVED_VERBS:
        row["observed_as"] = OBSERVED_VERBS.index(observed)
    _fill_amount(row, effect, reader)
    _fill_target(row, effect, reader)
    _fill_sites(row, effect)
    keyword = effect.get("keyword")
    row["keyword"] = {"ward": C.WARD, "rooted": C.ROOTED, "pin": C.ROOTED}.get((keyword or effect).id, 0)
    row["expires"] = TURNS.get(effect.get("turns") or effect.get("duration", effect).id, 0)
    _fill_terms(row, effect)
    if verb.route != "no_cards":
        _fill_picks(row, effect, reader, reader.player ^ verb.on_enemy)
    if effect.id == "summon":
        kinds = {name: kind for kind, name in reader.tokens[reader.player].items()}
        row["token"], row["token_power"] = kinds[effect["name"]], effect["power"]
    elif effect.id == "look":
        row["depth"], row["to_bottom"] = effect["depth"], effect["rest"] != "shuffled"
    elif effect.id == "halve":
        row["amount"] = effect["rounded"] == "up"
    elif effect.id == "repeat":
        row["notes"] = C.AN_OMEN_AGAIN if effect["band"] == "Omen" else C.A_REBORN_AGAIN
    elif effect.id == "first_discount":
        row["prices"] = 1 << C.FIRST_REBORN_SAVING
    elif effect.id == "more_reborns":
        row["prices"] = 1 << C.EXTRA_REBORNS
    elif effect.id == "first_cheaper":
        row["prices"] = 1 << member("first", effect["what"], "saving")
    elif effect.id in ("cheaper", "dearer"):
        first = C.CHARM_MARKUP if effect.get("floor", "none") == "none" else C.CHARM_SAVING
        row["prices"] = bit_set(first + place for place in PRICES[effect["what"]])


def _fill_terms(row: Record, effect: Term) -> None:
    """For the verbs that bind a player."""
    if effect.id in ("bar", "bars", "fewer_embers"):
        row["on_enemy"] = (effect.get("who") or effect["player"]).startswith("your opponent")
    if effect.id in ("bar", "bars", "sale", "surcharge"):
        row["prices"] = bit_set(DEEDS[effect.get("deed") or effect["what"]])
    elif effect.id == "saving":
        row["prices"] = 1 << SAVINGS.index(effect["what"])
    elif effect.id == "head_start":
        row["prices"] = 1 << BOOSTS.index(effect["way"])
    elif effect.id == "upset":
        row["amount"] = C.EVEN_IF_ABSENT if effect["proviso"] == "always" else C.IF_PRESENT


def _fill_amount(row: Record, effect: Term, reader: Reader) -> None:
    n = effect.get("n", 0)
    count = n if isinstance(n, Term) else effect.get("per")
    lowers = effect.id in LOWERING or (effect.id == "cheaper" and effect["floor"] == "none")
    row["amount"] = (1 if isinstance(n, Term) else n) * (-1 if lowers else 1)
    if count and count.id != "once":
        reader.fill_amount(row, count)
    if most := effect.get("most"):
        row["cap"] = most.get("n", 0)


def _fill_target(row: Record, effect: Term, reader: Reader) -> None:
    target, group = effect.get("target"), row["target"]
    if effect.id in ("clash", "clash_by"):
        limit = _selector("power_limit").term(n=effect["n"] if effect.id == "clash" else 0, bound="less")
        place = effect.get("place") or _selector("here").term()
        target = _selector("one").term(noun=_selector("enemy").term(), place=place, limit=limit)
    if target is None:
        return
    row["selection"] = (UNTARGETED | TARGETED)[target.id]
    row["targets"], row["optional"] = target.get("n", 1) * (target.id in TARGETED), target.id == "up_to"
    row["by_cost"] = target.id in ("costliest", "cheapest")
    if effect.id in ("sacrifice", "take_back", "copy", "drain"):
        reader.fill_group(group, target)
        reader.keep(group, BOTH if effect.id == "drain" else OWN)
        row["selection"] = C.WHOLE_GROUP if target.id in UNTARGETED else row["selection"]
    elif row["selection"] != C.LAST_REACHED:
        reader.fill_group(group, target)
    if effect.id in ("swap", "drain"):
        group["flags"] |= C.NOT_THIS
        reader.narrow(group, C.BESIDE_THIS)
    elif effect.id == "trade":
        reader.keep(group, OWN, _selector("elsewhere").term())
        reader.narrow(group, C.BESIDE_THIS | C.WHILE_THIS_MOVES | C.WITHOUT_ROOTED)
    elif effect.id == "clash_by":
        reader.narrow(group)
        group["by_amount"], group["clashes"] = True, reader.has_word("keen")
    elif effect.id == "clash" and reader.has_word("keen"):
        reader.narrow(group)
        group["clashes"] = True


def _fill_sites(row: Record, effect: Term) -> None:
    place = effect.get("where") or effect.get("to")
    if place or effect.get("at") or effect.id == "step":
        row["sites"] = [bit_set(sites_of(place or effect.get("at"), here)) for here in range(C.SITES)]
    if effect.get("where"):
        row["at_each"] = any(place.id == entrance.id for entrance in EVERY_ENTRANCE)
        row["control"] = CONTROL.get(place.id, 0)
    elif place or effect.id == "step":
        row["destination"] = member(place.id) if place else C.TO_NEIGHBOR


def _fill_picks(row: Record, effect: Term, reader: Reader, owner: int) -> None:
    what = effect.get("what", "Spirit" if effect.get("limit") or effect.id == "mill_spirits" else "card")
    row["pickable"] = bit_set(
        kind
        for kind, card in reader.kinds[owner].items()
        if kind < C.WARDEN and what in (card.type, "card") and fits(card, effect.get("limit"))
    )
    row["optional"] = effect.get("up_to") == "up to"
    row["at_random"] = effect.get("chance") == "random" or effect.id in ("mill", "mill_spirits")
