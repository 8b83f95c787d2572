"""What each verb does in the Morfa model."""

from dataclasses import replace

from overhand.cards import Term
from tests.models.morfa_events import Events, choose_units
from tests.models.morfa_legal import PLAIN_KEYWORDS
from tests.models.morfa_pieces import ADJACENT, FIELDS, FOR_GOOD, Piece, in_order, summoned_card
from tests.models.morfa_reading import DEEDS, HARMS, card_fits, cut, loss_of
from tests.models.morfa_table import silence_of

MAX_NUMBER = 99  # end.overflow
ZONES = {"return": "hand", "shelve": "library", "your hand": "hand", "your library": "library"}


def brings_one(effect):  # effect.brought
    brings = effect.id == "summon" or (
        effect.id in ("deploy", "recover", "seek") and effect["to"] == "this field"
    )
    return brings and effect["n"] == 1


def is_carried(run):  # effect.shed, effect.cling
    return bool(run.source) and (run.owner, run.card) in run.source.piece.attached


class Verbs(Events):
    # Verbs that act on units

    def act_on_units(self, run, effect):  # effect.units
        donor = effect.get("donor") and self.named(run, effect["donor"])  # effect.graft
        units = yield from (self.divide if effect.id == "divide" else self.targets)(run, effect)
        numbers = [self.amount(run, effect, slot) for slot in ("n", "atk", "hp") if slot in dict(effect.args)]
        match effect.id:
            case "exhaust":
                yield from self.exhaust(units)
            case "ready":
                self.ready(units)
            case "move":
                yield from self.push(run, effect, units)
            case "strip":
                for unit in units:
                    yield from self.strip(run, unit)
            case "graft":
                run.them = ()
                for unit in units:
                    yield from self.graft(run, donor, unit)
            case "swap" | "set":
                changes = {unit: self.restat(effect, unit, *numbers) for unit in units}
                for unit, change in changes.items():
                    self.give_token(run, effect, unit, change)
            case "divide":
                pass  # The damage was dealt as the points were given out.
            case _:
                for unit in units:
                    self.act_on_unit(run, effect, unit, numbers)
        killers = {}
        mutators_played = run.card.type == "Mutator" and run.trigger == "played"
        if effect.id in ("damage", "divide", "defeat") and run.source and not mutators_played:  # combat.kill
            killers = {unit: run.source for unit in units if unit is not run.source}
        defeated = self.check_defeats(killers, doomed=units if effect.id == "defeat" else ())
        run.did = bool(units)  # effect.did
        run.slew = effect.id != "exhaust" and any(unit in defeated for unit in units)

    def act_on_unit(self, run, effect, unit, numbers):
        match effect.id:
            case "damage":
                self.damage(unit, *numbers, by_effect=True)
            case "heal":
                self.heal(unit, *numbers)
            case "full_heal":
                self.heal(unit, unit.damage)
            case "token":
                self.give_token(run, effect, unit, numbers)
            case "rage":
                if self.can_hold(unit.rage + numbers[0]):
                    unit.rage += numbers[0]
            case "barrier":
                unit.barrier = True  # combat.barrier
            case "return" | "shelve":
                self.send_back(unit, ZONES[effect.id])
            case "bury":
                self.bury(unit)
            case "strip_all":
                for entry in unit.piece.mutators:
                    self.detach(unit, entry)
            case "grant" | "become" | "forbid" | "revoke" | "guard" | "silence" | "seize":
                self.give_boons(run, effect, unit, numbers)
            case "mark":
                self.add_counters(unit, effect["counter"], *numbers)
            case "unmark":
                self.add_counters(unit, effect["counter"], -(effect["n"] or unit.counters(effect["counter"])))
            case "cling":
                self.cling(run, unit)
            case "mimic":
                self.mimic(run, effect, unit)
            case "clear":
                self.clear(unit, effect["marks"])
            case "defeat" | "pick":
                pass  # A defeat comes in the check that follows.
            case _:
                raise AssertionError(f"The model has no verb {effect.id!r}.")

    def divide(self, run, effect):  # effect.divide
        """Give out the points and deal them, and return the units that had any."""
        points, last = {}, None
        for _ in range(self.amount(run, effect) if self.candidates(run, effect) else 0):
            fresh = [unit for unit in self.candidates(run, effect) if unit not in points]
            if len(points) == effect["target"].get("n"):
                fresh = []
            offered = [last, *fresh] if last else fresh
            unit = yield from self.decide("target", run.player, choose_units(run.player, offered))
            if last and unit is not last:
                self.damage(last, points[last], by_effect=True)
            points[unit], last = points.get(unit, 0) + 1, unit
        if last:
            self.damage(last, points[last], by_effect=True)
        run.them = tuple(points)
        return list(points)

    def restat(self, effect, unit, n=None):  # effect.restat
        atk, hp = self.atk(unit), self.hp(unit)
        if effect.id == "swap":
            change = hp - atk, atk - hp
        else:
            change = (n - atk, 0) if effect["stat"] == "ATK" else (0, n - hp)
        return [cut(part, MAX_NUMBER) for part in change]

    def give_token(self, run, effect, unit, numbers):
        if effect["duration"].id != "for_good":
            self.give_boons(run, effect, unit, numbers)
            return
        atk, hp = unit.piece.atk + numbers[0], unit.piece.hp + numbers[1]
        if self.can_hold(atk, hp):
            unit.piece = replace(unit.piece, atk=atk, hp=hp)

    def can_hold(self, *numbers):  # end.overflow
        fit = all(abs(n) <= MAX_NUMBER for n in numbers)
        self.overflowed |= not fit
        return fit

    def clear(self, unit, marks):
        if marks == "power tokens":
            unit.piece = replace(unit.piece, atk=0, hp=0)
        elif marks == "rage":
            unit.rage = 0
        else:
            unit.barrier = False

    def bury(self, unit):
        self.leave(unit)
        for entry in unit.piece.attached:
            self.detach(unit, entry)
        if not unit.summoned:
            self.sides[unit.card_owner].deck.append(unit.card)

    def strip(self, run, unit):  # effect.strip
        self.detach(unit, (yield from self.choose_mutator(run, unit, unit.piece.mutators)))

    def choose_mutator(self, run, unit, entries):  # effect.strip
        choices = {f"option {unit.piece.attached.index(entry) + 1}": entry for entry in entries}
        return self.decide("mutator", run.player, choices)

    def grafts(self, donor, unit):  # effect.graft
        """The donor's Mutators that can move to the unit."""
        entries = donor.piece.mutators if donor not in (None, unit) else []
        return [(owner, card) for owner, card in entries if self.can_carry(unit, card)]

    def graft(self, run, donor, unit):  # effect.graft
        entry = yield from self.choose_mutator(run, donor, self.grafts(donor, unit))
        donor.piece = donor.piece.without_attached(entry)
        self.attach(unit, *entry)
        self.watch(unit, "mutated", it=unit, by=run.player)
        run.crossed = donor.owner != unit.owner

    def can_cling(self, run):  # effect.cling
        return run.card in self.sides[run.owner].discard if run.trigger == "defeat" else is_carried(run)

    def cling(self, run, unit):  # effect.cling
        if run.trigger == "defeat":
            self.sides[run.owner].discard.remove(run.card)
        else:
            run.source.piece = run.source.piece.without_attached((run.owner, run.card))
        self.attach(unit, run.owner, run.card)
        self.watch(unit, "mutated", it=unit, by=run.player)

    def mimic(self, run, effect, unit):  # effect.mimic
        keywords = [Term("keyword", id) for id in PLAIN_KEYWORDS if self.has(unit, id)]
        if armor := self.armor(unit):
            keywords.append(Term("keyword", "armor", (("n", armor),)))
        for keyword in keywords:
            self.give_boons(run, Term("verb", "grant", (*effect.args, ("keyword", keyword))), run.source, ())

    def add_counters(self, unit, name, n):  # effect.counters
        gift, total = ("counters", name), unit.counters(name) + n
        if total == 0:
            unit.boons.pop((FOR_GOOD, gift), None)
        elif self.can_hold(total):
            self.set_boon(unit, FOR_GOOD, gift, total)

    def fields_to(self, run, effect, unit):  # effect.move
        if not unit.is_creature or self.forbidden(unit, "no_move"):
            return []
        allowed = {
            "an adjacent field": ADJACENT[unit.field],
            "any field": FIELDS,
            "this field": [run.field],
            "the middle field": ["middle"],
        }[effect["to"]]
        return [field for field in allowed if field != unit.field and self.free_places(unit.owner, field)]

    def push(self, run, effect, units):  # effect.move
        choices = {f"move to {field}": field for unit in units for field in self.fields_to(run, effect, unit)}
        if not choices:
            return
        field, moved = (yield from self.decide("field", run.player, choices)), []
        for unit in [unit for unit in units if field in self.fields_to(run, effect, unit)]:
            if self.free_places(unit.owner, field):
                self.relocate(unit, field)
                moved.append(unit)
        if run.source in moved:
            run.field = field
        self.moved(moved)

    def give_boons(self, run, effect, unit, numbers):  # effect.boons
        end = {
            "for_good": FOR_GOOD,
            "end_of_turn": f"turn of {self.turn_player}",
            "next_turn": f"turn of {1 - run.player}",
        }[effect["duration"].id]
        match effect.id:
            case "token" | "swap" | "set":
                atk, hp = unit.boons.get((end, "stats"), (0, 0))
                stats = [atk + numbers[0], hp + numbers[1]]
                if self.can_hold(*stats):
                    self.set_boon(unit, end, "stats", stats)
            case "grant" if effect["keyword"].id == "armor":
                armor = unit.boons.get((end, "armor"), 0) + effect["keyword"]["n"]
                if self.can_hold(armor):
                    self.set_boon(unit, end, "armor", armor)
            case "grant":
                self.set_boon(unit, end, effect["keyword"].id, True)
            case "become":
                self.override(unit, end, "type", effect["type"])
            case "seize":  # table.control
                self.override(unit, end, "control", "owner" if unit.card_owner == run.player else "opponent")
            case "silence":  # effect.silence
                self.set_boon(unit, end, silence_of(effect), True)
            case "forbid":
                for gift in DEEDS[effect["deed"]]:
                    self.set_boon(unit, end, gift, True)
            case "revoke":  # effect.loss
                self.set_boon(unit, end, loss_of(effect), True)
            case "guard":  # effect.guard
                self.set_boon(unit, end, HARMS[effect["harm"]], True)

    def override(self, unit, end, gift, value):  # effect.boons
        for old_end, old_gift in list(unit.boons):
            if old_gift == gift and (old_end != FOR_GOOD or end == FOR_GOOD):
                del unit.boons[old_end, gift]
        self.set_boon(unit, end, gift, value)

    # Verbs that act on players

    def act_on_player(self, run, effect):  # effect.cards
        you, opponent = run.player, 1 - run.player
        player = opponent if effect.id in ("enemy_draw", "enemy_mana", "drain", "enemy_discard") else you
        side = self.sides[player]
        n = self.amount(run, effect) if effect.get("n") else 1
        if brings_one(effect):
            run.choose(None)
        match effect.id:
            case "draw" | "enemy_draw":
                self.draw(player, n)
            case "all_draw":
                self.draw(you, n)
                self.draw(opponent, n)
            case "mana" | "enemy_mana":
                side.gain(n)
            case "lose" | "drain":
                side.mana = max(0, side.mana - n)
            case "steal":  # effect.steal
                stolen = min(n, self.sides[opponent].mana)
                self.sides[opponent].mana -= stolen
                side.gain(stolen)
            case "pay":
                side.mana -= n if side.mana >= n else 0
            case "quick":
                side.quick_tokens += n if self.can_hold(side.quick_tokens + n) else 0
            case "seek" | "seek_named":
                yield from self.seek(run, effect, n)
            case "recover":
                yield from self.recover(run, effect, n)
            case "deploy":
                yield from self.deploy(run, effect, n)
            case "shed":  # effect.shed
                if self.is_possible(run, effect):
                    self.detach(run.source, (run.owner, run.card))
            case "scatter":
                self.scatter(run.player_of(effect["player"]), n)
            case "reclaim":
                self.take_back(run, "hand")
            case "library_draw":
                for _ in range(min(n, len(side.library))):
                    side.hand.append((yield from self.take_piece("library", player, side.library)))
            case "stock":
                for _ in range(min(n, len(side.hand))):
                    side.library.append((yield from self.take_piece("stock", player, side.hand)))
            case "discard" | "enemy_discard":
                for _ in range(min(n, len(self.fitting_hand(player, effect, run.x)))):
                    among = self.fitting_hand(player, effect, run.x)
                    piece = yield from self.take_piece("forfeit", player, side.hand, among)
                    self.discard_from_hand(player, piece)
            case "summon":  # effect.summon
                for _ in range(min(n, len(self.free_places(player, run.field)))):
                    self.bring(run, effect, Piece(summoned_card(effect)))
            case _:
                raise AssertionError(f"The model has no verb {effect.id!r}.")

    def scatter(self, player, n):  # effect.scatter
        hand = self.sides[player].hand
        for _ in range(min(n, len(hand))):
            piece = self.toss(in_order(hand, self.seat(player))) if len(hand) > 1 else hand[0]
            hand.remove(piece)
            self.discard_from_hand(player, piece)

    def bring(self, run, effect, piece):  # effect.summon, effect.brought
        unit = self.arrive(run.player, run.field, piece)
        self.watch(unit, "sees_arrival", it=unit)
        if brings_one(effect):
            run.choose(unit)

    def seek(self, run, effect, n):  # keyword.seek
        player, side = run.player, self.sides[run.player]
        side.refill()
        for _ in range(n):
            if effect.id == "seek_named":
                cards = [card for card in side.deck if card.name == effect["card"]]
            else:
                cards = self.takeable(run, effect, side.deck)
            card = cards and (
                yield from self.choose_card("seek", player, cards, effect.get("most") == "up to")
            )
            if not card:
                return
            if effect.get("to") == "this field":
                side.deck.remove(card)
                self.bring(run, effect, Piece(card))
                side.refill()
            else:
                side.take_from_deck(card, getattr(side, ZONES[effect.get("to", "your hand")]))

    def takeable(self, run, effect, cards):  # effect.cards
        cards = [card for card in cards if card_fits(card, effect, run.x)]
        if effect["to"] != "this field":
            return cards
        room = self.free_places(run.player, run.field)
        return [card for card in cards if room and card.type == "Creature" and not card.keyword("evolve")]

    def choose_from_pile(self, run, effect, decision, pile):
        """The card that `recover` or `deploy` takes next, if any."""
        cards = self.takeable(run, effect, self.sides[run.player].cards_in(pile))
        if not cards:
            return None
        return (yield from self.choose_card(decision, run.player, cards, effect["most"] == "up to"))

    def recover(self, run, effect, n):
        side = self.sides[run.player]
        for _ in range(n):
            card = yield from self.choose_from_pile(run, effect, "recover", "discard pile")
            if not card:
                return
            side.discard.remove(card)
            if effect["to"] == "this field":
                self.bring(run, effect, Piece(card))
            else:
                getattr(side, ZONES[effect["to"]]).append(Piece(card))

    def deploy(self, run, effect, n):
        pile = effect["pile"]
        for _ in range(n):
            card = yield from self.choose_from_pile(run, effect, "deploy" if pile == "hand" else pile, pile)
            if not card:
                return
            piece = yield from self.take_copy(run.player, getattr(self.sides[run.player], pile), card)
            self.bring(run, effect, piece)
