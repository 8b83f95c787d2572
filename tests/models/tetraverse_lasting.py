"""The Tetraverse model's lasting effects, which are worked out afresh whenever they are asked about."""

from functools import cached_property

from tests.models.tetraverse_cards import LASTING_TRIGGERS, is_a, scripts_of
from tests.models.tetraverse_reading import Reading, Run, is_unplaced
from tests.models.tetraverse_table import tile_order, wards_off

DISCOUNTS = ("cheaper", "cheaper_casts", "cheaper_cards")
DEEDS = {"play": ("place", "manifest"), "play or cast": ("place", "manifest", "cast")}
HIDDEN_FROM = {"Trap": "untrappable", "Enchantment": "unenchantable"}  # lasting.sight


def gift_of(effect):
    return effect.get("gift") or effect.get("manner")


def stat_of(gift):  # verb.grant
    if gift.id == "bonus":
        return gift["stat"].lower()
    return {"stronger": "power", "tougher": "armor"}.get(gift.id, gift.id)


class Lasting(Reading):
    @cached_property
    def lasting_in_set(self):
        scripts = [script for card in self.cards.cards for script in scripts_of(card) if script.is_lasting]
        return [effect for script in scripts for effect in script.effects]

    def in_play(self, player, triggers):
        """A Run for each of the player's scripts with one of these triggers (trigger.order)."""
        side = self.sides[player]
        sources = [(unit.scripts(), unit, None) for unit in self.units_of(player)]
        if side.landscape:
            sources.append((scripts_of(side.landscape), None, side.landscape_tile))
        return [
            Run(script, player, unit, ground)
            for scripts, unit, ground in sources
            for script in scripts
            if script.trigger.id in triggers
        ]

    def lasting(self, wanted, players=(0, 1)):  # lasting.holds
        if not any(map(wanted, self.lasting_in_set)):
            return
        for player in players:
            for run in self.in_play(player, LASTING_TRIGGERS):
                for ability in run.script.abilities:
                    for effect in ability.effects:
                        if wanted(effect) and self.holds(run, ability.condition):
                            yield run, effect

    def gifts(self, unit, *stats):  # lasting.stats
        found = self.lasting(
            lambda effect: effect.id in ("has", "does") and stat_of(gift_of(effect)) in stats
        )
        return [(run, effect) for run, effect in found if self.fits(run, unit, effect["who"])]

    def own(self, unit, stat):  # lasting.stats
        scripts = unit.scripts() if stat == "health" else ()
        gifts = [effect["gift"] for script in scripts for effect in script.effects if effect.id == "has"]
        return super().own(unit, stat) + sum(gift["n"] for gift in gifts if stat_of(gift) == "health")

    def total(self, unit, stat):
        gifts = [
            self.amount(run, gift_of(effect)["n"], effect["per"]) for run, effect in self.gifts(unit, stat)
        ]
        return super().total(unit, stat) + sum(gifts)

    def bane(self, unit, victim):  # lasting.bane
        return sum(
            self.amount(run, effect["manner"]["n"], effect["per"])
            for run, effect in self.gifts(unit, "bane")
            if self.fits(run, victim, effect["manner"]["victims"])
        )

    def is_immune(self, unit, ailment):
        gifts = [gift_of(effect) for _, effect in self.gifts(unit, "immune", "resists")]
        return super().is_immune(unit, ailment) or any(wards_off(gift, ailment) for gift in gifts)

    def is_hidden(self, unit):  # buff.stealth, lasting.stealth
        hiding = self.lasting(lambda effect: effect.id == "hiding")
        hidden = unit.buffs["stealth"] or any(self.fits(run, unit, effect["who"]) for run, effect in hiding)
        return bool(hidden) and not self.has_manner(unit, "revealed")  # lasting.sight

    def is_hidden_from(self, run, enemy):  # lasting.sight
        manner = HIDDEN_FROM.get(run.script.card.type)
        if manner and self.has_manner(enemy, manner):
            return True
        sees = run.script.head.cost("sight") or (
            run.unit in self.units and self.has_manner(run.unit, "seeing")
        )
        return not sees and self.is_hidden(enemy)

    def has_manner(self, unit, manner):
        return bool(self.gifts(unit, manner))

    def cover_of(self, unit):  # lasting.cover
        for run, effect in self.lasting(lambda effect: effect.id == "cover", [unit.owner]):
            if run.unit is not unit and self.stands(run.unit) and self.fits(run, unit, effect["who"]):
                return run.unit
        return None

    def in_hand(self, player, card, verb):  # lasting.in-hand
        """As `lasting`, for the effects of one card that is not yet in play."""
        runs = [Run(script, player) for script in scripts_of(card) if script.is_lasting]
        return [
            (run, effect)
            for run in runs
            for ability in run.script.abilities
            for effect in ability.effects
            if effect.id == verb and self.holds(run, ability.condition)
        ]

    def gateways(self, player, card):  # lasting.gateway, lasting.in-hand
        found = self.lasting(lambda effect: effect.id == "gateway", [player])
        found = [(run, effect) for run, effect in found if is_a(card, effect["who"]["noun"])]
        return [
            tile
            for run, effect in found + self.in_hand(player, card, "roam")
            for tile in tile_order(player)
            if self.is_at(run, tile, effect["where"])
        ]

    def casting_cost(self, unit, script):  # lasting.surcharge
        found = self.lasting(lambda effect: effect.id == "dearer_casts")
        more = sum(effect["n"] for run, effect in found if self.fits(run, unit, effect["who"]))
        return super().casting_cost(unit, script) + more

    def discount(self, player, deed, subject, tile):  # lasting.discount
        found = self.lasting(lambda effect: effect.id in DISCOUNTS, [player])
        total = sum(effect["n"] for run, effect in found if self.cheapens(run, effect, deed, subject, tile))
        if deed in ("place", "manifest"):  # lasting.in-hand
            rebates = self.in_hand(player, subject, "rebate")
            total += sum(self.amount(run, effect["n"], effect["per"]) for run, effect in rebates)
        landscape = self.sides[player].landscape
        scripts = scripts_of(landscape) if landscape else ()
        replaced = any(effect.id in DISCOUNTS for script in scripts for effect in script.effects)
        return total if replaced else total + super().discount(player, deed, subject, tile)

    def cheapens(self, run, effect, deed, subject, tile):
        """The subject is the unit that casts, or the card that is placed or manifested."""
        if effect.id == "cheaper_cards":
            return effect["what"] == deed
        who, where = effect["who"], effect.get("where")
        if effect.id == "cheaper_casts":
            fits = deed == "cast" and self.fits(run, subject, who)
        else:
            fits = (
                deed in DEEDS.get(effect["deed"], (effect["deed"],))
                and (subject.is_a(who["noun"]) if deed == "cast" else is_a(subject, who["noun"]))
                and self.tile_fits(run, tile, who)
                and self.is_at(run, tile, where)
            )
        return fits and (bool(run.unit) or not is_unplaced(who, where) or run.is_within(tile, 1))
