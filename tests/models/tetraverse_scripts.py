"""How the Tetraverse model runs one script: its choices, the units that it names, and its effects."""

import math
from collections import Counter
from contextlib import suppress

from overhand.cards import Term
from tests.models.tetraverse_cards import (
    AILMENTS,
    BEINGS,
    CHOSEN,
    SHIELDS,
    Step,
    earlier_stage,
    is_for_beings,
    would_name,
)
from tests.models.tetraverse_lasting import Lasting, gift_of, stat_of
from tests.models.tetraverse_reading import card_fits, is_unplaced
from tests.models.tetraverse_table import Unit, outpost, tile_order


class Negated(Exception):
    """The rest of the cast is dropped (interrupt.negate)."""


def in_tile_order(units, player):
    return sorted(units, key=lambda unit: tile_order(player).index(unit.tile))


class Scripts(Lasting):
    """A subclass has `join_arrivals`, and `interrupt_start` and `interrupt` for the moments of a cast."""

    # Which units

    def candidates(self, run, step):  # script.candidates
        units = [unit for unit in self.units if self.stands(unit) and self.is_candidate(run, step, unit)]
        hidden = [unit for unit in units if unit.owner != run.owner and self.is_hidden_from(run, unit)]
        exposed = any(unit.owner != run.owner and unit not in hidden for unit in units)
        if not (step.who in ("each", "enemy_castle") and exposed):
            units = [unit for unit in units if unit not in hidden]
        return in_tile_order(units, run.owner)

    def is_candidate(self, run, step, unit):  # script.candidates
        script, group, verb = run.script, step.group, step.effect.id
        ranged = step.who in CHOSEN or script.is_ranged or script.head.cost("aoe")
        if group is None:  # script.bare
            fits = run.reaches(unit.tile)
        elif step.who == "enemy_castle":
            fits = unit.card.type == "Castle" and (not ranged or run.reaches(unit.tile))
        else:
            fits = self.fits(run, unit, group) and (
                not (ranged and is_unplaced(group)) or run.reaches(unit.tile)
            )
        return (
            fits
            and script.allows(unit)
            and run.is_on(step.side, unit.owner)
            and (unit.is_being or not step.beings_only)
            and not (verb == "vanquish" and unit.card.type == "Castle")
            and not (verb == "swap" and unit is run.unit)
            and not (verb == "unequip" and group and step.who in ("one", "random") and not unit.equipment)
            and not (verb == "revert" and not (unit.is_manifested if group else unit.is_a("Anima")))
            and not (verb == "reattach" and not self.can_inherit(run, unit))
            and not (verb == "retarget" and unit in run.interrupted.named)  # interrupt.retarget
        )

    def can_inherit(self, run, being):  # verb.reattach
        return being.owner == run.owner and being is not run.unit and self.can_equip(being, run.script.card)

    def are_open(self, run, steps, side="either"):  # script.usable
        aims = [step for step in steps if step.names]
        aims = [
            step
            for step in aims
            if not (step.group and step.group.get("place") and step.group["place"].id == "beside_it")
        ]
        if aims:
            return any(
                sum(run.is_on(side, unit.owner) for unit in self.candidates(run, aim))
                >= 1 + (aim.effect.id == "exchange")
                for aim in aims
            )
        choices = [step for step in steps if step.effect.id == "choose"]
        return all(any(self.are_open(run, mode, side) for mode in choice.branches) for choice in choices)

    def name(self, run, step):  # script.picking
        units = self.candidates(run, step)
        if step.who in ("each", "enemy_castle"):
            return units
        if step.who == "random":
            return [units[self.toss(len(units))]] if len(units) > 1 else units
        picked = []
        for _ in range(1 if step.who == "one" else step.group["n"]):
            offered = self.offered(run, [unit for unit in units if unit not in picked])
            choices = {f"choose {unit.tile.seen_by(run.owner)}": unit for unit in offered}
            if not choices:
                break
            self.enter("unit")
            unit = yield from self.ask_unless_forced(
                run.owner, choices | ({"decline": None} if step.who == "up_to" else {})
            )
            if not unit:
                break
            picked.append(unit)
        return picked

    def offered(self, run, units):  # lasting.taunt
        taunting = [unit for unit in units if unit.owner != run.owner and self.has_manner(unit, "taunting")]
        return [unit for unit in units if not taunting or unit in taunting or unit.owner == run.owner]

    # Sentences and choices

    def run_script(self, run):  # script.sentences
        self.resolving = run.script.card
        with suppress(Negated):
            yield from self.interrupt_start(run)
            for condition, steps in run.script.sentences:
                yield from self.run_steps(run, steps, self.holds(run, condition))
        self.resolving = None
        self.end_if_a_castle_fell()

    def run_steps(self, run, steps, wanted=True):
        if wanted:
            for step in steps:
                yield from self.run_step(run, step)
        elif would_name(steps):  # script.skipped
            run.named = []

    def run_step(self, run, step):
        run.step, run.named_before = step, run.named
        if step.effect.id == "may":  # script.may
            run.did = self.is_possible(run, step.branches[0]) and (
                yield from self.decide(run.owner, "option", {"accept": True, "decline": False})
            )
            yield from self.run_steps(run, step.branches[0], run.did)
        elif step.effect.id == "choose":  # script.choose
            modes = {f"mode {n}": mode for n, mode in enumerate(step.branches, 1) if self.are_open(run, mode)}
            if modes:
                self.enter("option")
                yield from self.run_steps(run, (yield from self.ask_unless_forced(run.owner, modes)))
        elif step.who:
            yield from self.affect_units(run, step)
        else:
            yield from self.affect_player(run, self.in_effect(run, step).effect)

    def in_effect(self, run, step):  # script.rather
        """The step, or the one that takes its place."""
        held = [effect for condition, effect in step.alternatives if self.holds(run, condition)]
        return Step(held[0]) if held else step

    def is_possible(self, run, steps):  # script.may
        side, first = self.sides[run.owner], steps[0].effect
        unpayable = (first.id == "pay" and first["n"] > side.mana) or (
            first.id == "discard" and not side.hand
        )
        if first.id == "unmark":  # verb.counters
            unpayable = run.unit not in self.units or run.unit.counters[first["counter"]] < max(1, first["n"])
        return not unpayable and self.are_open(run, steps)

    # Effects on units

    def affect_units(self, run, step):  # script.naming
        if (step.effect.id, step.who) == ("bounce", "itself") and run.script.is_for_own_fall:
            self.rebound(run)  # verb.vanquish
            return
        if step.names:
            run.named = yield from self.name(run, step)
        if step.who in CHOSEN:
            yield from self.interrupt(run, ["targeted"], run.named)  # interrupt.moments
        who, step = "it" if step.names else step.who, self.in_effect(run, step)
        if step.effect.id in ("damage", "divide"):
            yield from self.interrupt(run, ["threatened"], self.meant(run, who))
        if step.effect.id != "select":
            units = in_tile_order(self.meant(run, who), run.owner)
            yield from self.apply(run, step.effect, units, self.number_of(run, step))

    def apply(self, run, effect, units, n):
        run.fell = False
        if effect.id == "exchange":  # verb.move
            if len(units) == 2:
                self.exchange(*units)
            return
        amounts = (
            (yield from self.divide(run, units, n)) if effect.id == "divide" else dict.fromkeys(units, n)
        )
        for unit in units:
            if self.stands(unit) and (unit.is_being or not is_for_beings(effect)):
                yield from self.affect(run, effect, unit, amounts[unit])
        if effect.id in ("damage", "divide"):
            run.prevented = {}  # interrupt.prevent

    def divide(self, run, units, n):  # verb.divide
        points = Counter()
        for _ in range(n if units else 0):
            tile = yield from self.choose(run.owner, [unit.tile for unit in units], "unit")
            points[self.unit_at(tile)] += 1
        return points

    def number_of(self, run, step):  # script.amounts, script.more
        effect = step.effect
        n = self.amount(run, (gift_of(effect) or effect).get("n", 0), effect.get("per"))
        for condition, change in step.changes:
            if self.holds(run, condition):
                n = self.amount(run, change["n"], change.get("per")) + (n if change.id == "more" else 0)
        return min(n, 99)

    def affect(self, run, effect, unit, n):  # verb.sides
        match effect.id:
            case "damage" | "divide":
                self.damage(run, self.cover_of(unit) or unit, n)
            case ailment if ailment in AILMENTS:
                self.inflict(effect, unit, run.tile)
            case "recover":
                self.heal(unit, n)
            case "mend":
                self.heal(unit, unit.damage)
            case "cleanse":
                unit.cleanse()
            case "immune" | "stealth":
                unit.give(effect.id, effect["turns"])
            case "ward":  # verb.ward
                if effect["duration"].id == "end_of_turn":
                    unit.boosts["this_turn"]["immune"] = 1
                else:
                    unit.give(effect["status"].lower(), int(effect["duration"].id == "next_turn"))
            case "grant" | "enable":
                self.boost(run, unit, stat_of(gift_of(effect)), n, effect["duration"])
            case shield if shield in SHIELDS:  # verb.shield
                self.boost(run, unit, shield, effect.get("n", 1), effect["duration"])
            case "tap" | "untap":  # verb.tap
                unit.tapped = effect.id == "tap"
            case "repel" | "recall" | "bounce":
                self.send_back(unit)
            case "vanquish":  # verb.vanquish
                if unit.card.type != "Castle":
                    self.vanquish(unit, run)
            case "expose":
                unit.buffs["stealth"] = 0
            case "disarm":
                self.destroy_equipment(run, unit, list(unit.equipment))
            case "unequip":  # verb.unequip
                if unit.equipment:
                    self.destroy_equipment(run, unit, [(yield from self.pick(run.owner, unit.equipment))])
            case "swap":  # verb.move
                if self.stands(run.unit):
                    self.exchange(run.unit, unit)
            case "walk" | "teleport":
                if tiles := self.landings(run, effect, unit):
                    unit.tile = yield from self.choose(run.owner, tiles, "tile")
            case "mark":  # verb.counters
                unit.counters[effect["counter"]] = min(99, unit.counters[effect["counter"]] + n)
            case "unmark":
                unit.counters[effect["counter"]] = max(0, unit.counters[effect["counter"]] - (n or 99))
            case "stall":  # verb.stall
                unit.stalled = True
            case "prolong":  # verb.ailments
                for ailment, left in unit.ailments().items():
                    unit.set_turns(ailment, min(99, left["turns"] + n))
            case "purge":
                unit.set_turns(effect["ailment"].lower(), 0)
            case "transfer":
                self.transfer(run, effect, unit)
            case "revert":
                self.revert(run, unit)
            case "reattach":
                self.reattach(run, unit)
            case "retarget":  # interrupt.retarget
                cast = run.interrupted
                if run.sprung_for in self.meant(cast, "it") and unit not in cast.named:
                    cast.named = [unit if named is run.sprung_for else named for named in cast.named]
            case _:
                raise AssertionError(effect)

    def transfer(self, run, effect, unit):  # verb.ailments
        donors = [run.unit] if effect["donor"].id == "this" else run.named_before
        donor = next(filter(self.stands, donors), None)
        if donor and donor is not unit:
            ailments = donor.ailments()
            donor.cleanse()
            for ailment, left in ailments.items():
                self.inflict(Term("verb", ailment, tuple(left.items())), unit, run.tile)

    def revert(self, run, unit):  # verb.revert
        if unit.is_manifested:
            self.sides[unit.owner].hand.append(unit.card)
            self.sides[unit.owner].known.append(unit.card)
            self.restage(unit, self.cards.card(earlier_stage(unit.card)), run)

    def reattach(self, run, being):  # verb.reattach
        card, wielder = run.script.card, run.unit
        worn = wielder.equipment if wielder in self.units else []
        zone = self.sides[run.owner].beyond if run.script.is_for_own_fall else worn
        if card in zone and self.can_inherit(run, being):
            zone.remove(card)
            being.equipment.append(card)
            being.take_stealth_from(card.keywords)
            self.join_arrivals(card, run.owner, being)
            if wielder in self.units and wielder.damage >= self.health(wielder):
                self.vanquish(wielder, run)

    def destroy_equipment(self, run, unit, pieces):  # verb.vanquish, verb.unequip
        for piece in pieces:
            unit.equipment.remove(piece)
        self.sides[unit.owner].beyond += pieces
        if unit.damage >= self.health(unit):
            self.vanquish(unit, run)

    def boost(self, run, unit, stat, n, duration):  # verb.grant
        later = "next_turn" if run.owner == self.turn_player else "this_turn"
        boosts = unit.boosts[
            {"no_duration": "lasting", "end_of_turn": "this_turn", "next_turn": later}[duration.id]
        ]
        boosts[stat] = max(-99, min(99, boosts[stat] + n))

    def damage(self, run, unit, n):  # effect.damage, script.amounts, verb.sides
        if n and unit.owner != run.owner:
            power = self.total(run.unit, "power") + self.bane(run.unit, unit) if run.unit in self.units else 0
            n += power - self.total(unit, "armor")
        self.hurt(unit, max(0, n - run.prevented.get(unit, 0)), run)  # interrupt.prevent

    def exchange(self, one, other):  # verb.move
        if one.is_being and other.is_being:
            one.tile, other.tile = other.tile, one.tile

    def empty_at(self, run, where):
        return [tile for tile in self.empty(tile_order(run.owner)) if self.is_at(run, tile, where)]

    def landings(self, run, effect, unit):  # verb.move
        if effect.id == "walk":
            return [] if self.is_held(unit) else list(self.paths(unit, effect["n"]))
        ranged = effect["where"].id == "unplaced" and run.script.is_ranged
        return [tile for tile in self.empty_at(run, effect["where"]) if not ranged or run.reaches(tile)]

    # Effects on a player

    def affect_player(self, run, effect):
        side = self.sides[run.owner]
        match effect.id:
            case "draw":  # effect.draw
                self.draw(run.owner, self.amount(run, effect["n"], effect["per"]))
            case "force_draw":  # verb.tap
                self.draw(1 - run.owner, effect["n"])
            case "mana":
                side.add_mana(effect["n"])
            case "bank":  # verb.mana
                n = min(effect["n"], side.source)
                side.source -= n
                side.tapped_mana += n
            case "drain":
                other = self.sides[1 - run.owner]
                other.pay(min(effect["n"], other.mana))
            case "mill":
                self.mill(run.owner if effect["whose"] == "your" else 1 - run.owner, effect["n"])
            case "scatter":
                self.scatter(run.owner if effect["player"] == "you" else 1 - run.owner, effect["n"])
            case "defuse":
                yield from self.defuse(run, effect)
            case "pay":  # verb.tap
                side.pay(effect["n"])
            case "refresh":
                side.pay(-min(effect["n"], side.tapped_mana))
            case "rebound":
                self.rebound(run)
            case "summon":
                yield from self.summon(run, effect)
            case "revive":
                yield from self.revive(run, effect["card"])
            case "search":  # verb.cards
                cards = [card for card in side.deck + side.bottom if card_fits(card, effect["card"])]
                if card := (yield from self.pick(run.owner, cards, decline=None)):
                    self.fetch(run.owner, card, side.deck if card in side.deck else side.bottom)
            case "dig":
                yield from self.dig(run.owner, effect)
            case "negate":  # interrupt.negate
                run.interrupted.negated = True
            case "prevent":  # interrupt.prevent
                run.interrupted.prevented = dict.fromkeys(self.meant(run, "it")[:1], effect["n"] or math.inf)
            case "retrieve":
                if cards := [card for card in side.beyond if card_fits(card, effect["card"])]:
                    self.fetch(run.owner, (yield from self.pick(run.owner, cards)), side.beyond)
            case "discard" | "force_discard":
                yield from self.discard(run.owner if effect.id == "discard" else 1 - run.owner, effect["n"])
            case _:
                assert effect.id == "shuffle", effect

    def pick(self, player, cards, **others):  # verb.cards
        return self.decide(player, "pick", {f"pick {card.name}": card for card in cards} | others)

    def fetch(self, player, card, zone):  # verb.cards
        zone.remove(card)
        self.sides[player].hand.append(card)
        if card.type != "Trap":
            self.sides[player].known.append(card)

    def dig(self, player, effect):  # verb.dig
        side = self.sides[player]
        for _ in range(min(effect["n"], len(side.deck))):
            side.looking.append(self.take_by_chance("look", player, side.deck))
        cards = [card for card in side.looking if card_fits(card, effect["card"])]
        card = yield from self.pick(player, cards, decline=None)
        if card and effect["shown"] == "face up":
            self.fetch(player, card, side.looking)
        elif card:
            side.looking.remove(card)
            side.hand.append(card)
        zone = {"back": side.deck, "on the bottom": side.bottom, "into the Beyond": side.beyond}[
            effect["rest"]
        ]
        zone += side.looking
        side.looking = []

    def rebound(self, run):  # verb.vanquish
        card, beyond = run.script.card, self.sides[run.owner].beyond
        if card in beyond and not (run.unit and run.unit.token and run.unit.card is card):
            self.fetch(run.owner, card, beyond)

    def discard(self, player, n):  # verb.cards
        side = self.sides[player]
        for _ in range(min(n, len(side.hand))):
            card = yield from self.pick(player, side.hand)
            side.take(card)
            side.beyond.append(card)

    def mill(self, player, n):  # verb.mill
        side = self.sides[player]
        for _ in range(min(n, len(side.deck) + len(side.bottom))):
            side.beyond.append(self.take_by_chance("look", player, side.deck or side.bottom))

    def scatter(self, player, n):  # verb.mill
        side = self.sides[player]
        for _ in range(min(n, len(side.hand))):
            card = self.take_by_chance("look", player, list(side.hand))
            side.take(card)
            side.beyond.append(card)

    def defuse(self, run, effect):  # verb.defuse
        other, where, one = self.sides[1 - run.owner], effect["where"], effect["which"] == "one"
        ranged = where.id == "unplaced" and (one or run.script.is_ranged or run.script.head.cost("aoe"))
        tiles = [
            tile for tile in other.traps if (run.reaches(tile) if ranged else self.is_at(run, tile, where))
        ]
        if one and tiles:
            tiles = [(yield from self.choose(run.owner, tiles, "tile"))]
        other.beyond += [other.traps.pop(tile) for tile in tiles]

    def summon(self, run, effect):  # verb.summon
        for _ in range(effect["n"]):
            tiles = self.empty_at(run, effect["where"])
            if effect["where"].id == "unplaced":
                beside = [tile for tile in tiles if run.is_within(tile, 1, 1)]
                tiles = beside if run.tile else self.empty(outpost(run.owner))
            if tiles:
                tile = yield from self.choose(run.owner, tiles, "tile")
                yield from self.place(
                    Unit(self.cards.card(effect["card"]), run.owner, tile, tapped=True, token=True)
                )

    def revive(self, run, which):  # verb.summon
        beyond, tiles = self.sides[run.owner].beyond, self.empty(outpost(run.owner))
        beings = [card for card in beyond if card.type in BEINGS and not earlier_stage(card)]
        cards = [card for card in beings if card_fits(card, which)]
        if cards and tiles:
            card = yield from self.pick(run.owner, cards)
            tile = yield from self.choose(run.owner, tiles, "tile")
            beyond.remove(card)
            yield from self.place(Unit(card, run.owner, tile, tapped=True))
