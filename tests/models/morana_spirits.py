"""The MORANA model's effects on Spirits in play."""

from dataclasses import replace

from overhand.cards import Term
from tests.models.morana_table import LIMIT, SITES, Event, GameOver, Token, clamp

EXTREMES = {"strongest": max, "weakest": min, "costliest": max, "cheapest": min}
CHOSEN = ("one", "another", "several", "up_to", "random", *EXTREMES)  # select.chosen


def selector(id, **slots):
    return Term("selector", id, tuple(slots.items()))


def verb(id, **slots):
    return Term("verb", id, tuple(slots.items()))


def changed(term, **slots):
    return replace(term, args=tuple((dict(term.args) | slots).items()))


def placed(effect, place):
    return changed(effect, target=changed(effect["target"], place=place))


def clash(n, place):  # keyword.clash, effect.aliases
    limit = selector("clash_limit", n=n)
    return verb("send", target=selector("one", noun=selector("enemy"), place=place, limit=limit))


def step(target):  # keyword.step, effect.aliases
    return verb("move", target=target, to=selector("to_neighbor"))


class SpiritEffects:
    def settle(self):  # power.settle
        while True:
            powers = {spirit: self.power(spirit) for spirit in self.spirits}
            if any(LIMIT in (abs(spirit.base), power) for spirit, power in powers.items()):
                raise GameOver("overflow")  # end.overflow
            spent = [spirit for spirit, power in powers.items() if power == 0 and self.is_spent(spirit)]
            if not spent:
                return
            self.send_to_nav(dict.fromkeys(spent, 0))

    def send_to_nav(self, powers):  # effect.send
        """`powers` has each Spirit that goes, and its Power as it leaves."""
        for spirit in self.in_play(powers):
            side = self.sides[spirit.owner]
            self.leave(spirit, side.nav.append)
            side.fallen = min(LIMIT, side.fallen + 1)
            if self.speaking:
                self.speaking.felled += 1  # amount.memory
            self.note(Event("fall", spirit.owner, spirit.site, spirit, powers[spirit]))

    # Selecting

    def ask_site(self, player, sites):
        return self.ask_unless_forced(player, {f"site {SITES[site]}": site for site in sites})

    def ask_targets(self, player, candidates, n, *, up_to):  # select.chosen, select.up-to
        if len(candidates) <= n and not up_to:
            return candidates
        chosen = []
        while len(chosen) < min(n, len(candidates)):
            choices = {spirit.action_for(player): spirit for spirit in candidates if spirit not in chosen}
            spirit = yield from self.ask(player, choices | ({"decline": None} if up_to else {}))
            if spirit is None:
                break
            chosen.append(spirit)
        return self.in_play(chosen)

    def can_reach(self, voice, effect, spirit):
        targets = effect["target"].id in CHOSEN
        if (targets or effect.id == "send") and self.is_warded_from(voice.owner, spirit):
            return False  # keyword.ward, select.possible
        match effect.id:
            case "move":  # select.possible
                return bool(self.destinations(voice, spirit, effect["to"]))
            case "sacrifice" | "take_back" | "copy":  # effect.aliases, effect.copy
                return spirit.owner == voice.owner
            case "swap" | "drain":  # effect.set-power, effect.drain
                return spirit is not voice.spirit and voice.spirit in self.spirits
            case "trade":  # effect.trade
                return (
                    voice.spirit in self.spirits
                    and spirit.owner == voice.owner
                    and spirit.site != voice.here
                    and not (self.has(spirit, "rooted") or self.has(voice.spirit, "rooted"))
                    and not any(self.is_barred(voice.owner, "move", s.site) for s in (spirit, voice.spirit))
                )
        return True

    def select(self, voice, effect):
        """The Spirits that the effect reaches, in board order."""
        target = effect["target"]
        spirits = [spirit for spirit in self.group(voice, target) if self.can_reach(voice, effect, spirit)]
        if target.id not in CHOSEN or not spirits:
            return spirits
        if target.id == "random":  # select.random
            return [self.by_chance(spirits)]
        if target.id in EXTREMES:  # select.extreme, select.by-cost
            by_cost = target.id in ("costliest", "cheapest")
            numbers = {spirit: spirit.card["cost"] if by_cost else self.power(spirit) for spirit in spirits}
            extreme = EXTREMES[target.id](numbers.values())
            spirits = [spirit for spirit in spirits if numbers[spirit] == extreme]
        chooser = 1 - voice.owner if effect.id == "enemy_sacrifice" else voice.owner  # effect.their-choice
        return (yield from self.ask_targets(chooser, spirits, target.get("n", 1), up_to=target.id == "up_to"))

    def choose_site(self, voice):  # select.sites
        voice.there = yield from self.ask_site(voice.owner, range(3))
        voice.did = True

    # Effects with a target

    def affect_spirits(self, voice, effect):
        target = effect["target"]
        place = target.get("place", selector("anywhere")).id
        parts = [effect]
        if place == "chosen_site":  # select.sites
            yield from self.choose_site(voice)
            parts = [placed(effect, selector("there"))]
        elif place == "each_site" and target.id in CHOSEN:  # select.each-site
            parts = [placed(effect, selector("at_site", site=site)) for site in SITES]
        for part in parts:
            spirits = yield from self.select(voice, part)
            amount = self.amount(voice, part) if part.get("n") is not None else None  # amount.memory
            if part is parts[0]:
                voice.forget()
            if effect.id != "copy":  # "It" is to be the copy.
                voice.remember(spirits, sum(map(self.power, spirits)))
            yield from self.change_spirits(voice, part, spirits, amount)
            self.settle()

    def change_spirits(self, voice, effect, spirits, amount):
        until = effect["duration"].id if effect.get("duration") else "for_good"
        powers = {spirit: self.power(spirit) for spirit in spirits}
        match effect.id:
            case "power":  # effect.power
                self.change_power(voice, dict.fromkeys(spirits, amount), until)
            case "reduce" | "weaken":  # effect.aliases
                self.change_power(voice, dict.fromkeys(spirits, -amount), until)
            case "double":  # effect.set-power
                self.change_power(voice, powers, until)
            case "set_power":
                self.change_power(voice, {spirit: amount - power for spirit, power in powers.items()}, until)
            case "halve":  # effect.halve
                up = effect["rounded"] == "up"
                self.change_power(voice, {s: (power + up) // 2 - power for s, power in powers.items()}, until)
            case "restore":  # effect.restore
                for spirit in spirits:
                    if not spirit.is_token:
                        spirit.base = spirit.card["power"]
                        spirit.expiring_power = spirit.lingering_power = 0
            case "drain":  # effect.drain
                if losses := {spirit: -min(amount, power) for spirit, power in powers.items()}:
                    self.change_power(voice, losses | {voice.spirit: -sum(losses.values())}, until)
            case "silence":  # effect.silence
                for spirit in spirits:
                    spirit.silenced = True
                    spirit.set_keywords(())
            case "swap":
                assert len(spirits) <= 1, "The seed has no swap with several Spirits."
                for spirit, power in powers.items():
                    lead = power - self.power(voice.spirit)
                    self.change_power(voice, {voice.spirit: lead, spirit: -lead}, until)
            case "grant" | "strip":  # effect.grant, effect.strip
                change = set.add if effect.id == "grant" else set.discard
                for spirit in spirits:
                    for keywords in spirit.keywords_during(until):
                        change(keywords, effect["keyword"].id)
            case "send" | "sacrifice" | "enemy_sacrifice":  # effect.send
                self.send_to_nav({spirit: self.power(spirit) for spirit in self.after_guards(spirits)})
            case "return" | "take_back":  # effect.return
                for spirit in spirits:
                    self.leave(spirit, self.sides[spirit.owner].return_to_hand)
            case "exile":  # effect.exile
                for spirit in spirits:
                    self.leave(spirit, self.sides[spirit.owner].discard.append)
            case "move":
                yield from self.move(voice, spirits, effect["to"])
            case "trade":
                for spirit in spirits:
                    self.trade(voice.spirit, spirit)
            case "copy":
                if spirits and (sites := self.entrances(voice, effect["where"])):
                    self.make_copy(voice, spirits[0], (yield from self.ask_site(voice.owner, sites)))
            case "repeat":  # effect.repeat
                for spirit in () if voice.is_repeat else spirits:
                    self.note(Event("repeat", spirit.owner, spirit.site, spirit, band=effect["band"].lower()))
            case other:
                assert other == "select", f"The seed has no verb {other!r}."

    def after_guards(self, reached):  # vigil.guard
        """The Spirits that go to Nav when a `send` has reached these."""
        guards, unsaved, stand_ins = list(self.ongoing("guard")), list(reached), []
        for guard in self.board():
            selected = [
                spirit
                for spirit in unsaved
                for voice, effect in guards
                if voice.spirit is guard and self.fits(voice, effect["target"], spirit)
            ]
            if selected and guard not in reached:
                unsaved.remove(selected[0])
                stand_ins.append(guard)
        return unsaved + stand_ins

    def change_counters(self, voice, effect):  # effect.counters
        """Whether the effect did something."""
        spirit = voice.spirit
        if spirit not in self.spirits:
            return False
        if effect.id == "mark":
            spirit.counters = min(LIMIT, spirit.counters + effect["n"])
            return True
        n = effect["n"] if effect.id == "unmark" else spirit.counters
        if not 0 < n <= spirit.counters:
            return False
        spirit.counters -= n
        return True

    def change_power(self, voice, amounts, until):
        before = [(s, self.power(s), self.is_warded_from(voice.owner, s)) for s in amounts]
        lowered = []
        for spirit, power, warded in before:
            change = max(amounts[spirit], -power)  # power.floor
            spirit.base = clamp(spirit.base + change)  # end.overflow
            if until == "end_of_turn":
                spirit.expiring_power = clamp(spirit.expiring_power + change)  # effect.until
            elif until == "through_next_turn":
                spirit.lingering_power = clamp(spirit.lingering_power + change)  # effect.linger
            if power > 0 and power + change == 0 and not warded:
                lowered.append(spirit)
        self.send_to_nav(dict.fromkeys(lowered, 0))  # power.lowered

    def destinations(self, voice, spirit, to):  # effect.move
        if spirit not in self.spirits or self.has(spirit, "rooted"):  # keyword.rooted
            return []
        fits = {
            "to_neighbor": lambda site: abs(site - spirit.site) == 1,
            "to_any": lambda site: True,
            "to_here": lambda site: site == voice.here,
            "to_site": lambda site: SITES[site] == to["site"],
        }[to.id]
        others = [
            site
            for site in range(3)
            if site != spirit.site and not self.is_barred(spirit.owner, "move", site)
        ]
        return [site for site in others if fits(site) and self.free_slots(spirit.owner, site)]

    def move(self, voice, spirits, to):  # effect.move
        for spirit in spirits:
            if sites := self.destinations(voice, spirit, to):
                site = yield from self.ask_site(voice.owner, sites)
                spirit.site, spirit.slot = site, self.free_slots(spirit.owner, site)[0]
                self.note(Event("move", spirit.owner, site, spirit))
                self.settle()

    def trade(self, this, other):  # effect.trade
        this.site, this.slot, other.site, other.slot = other.site, other.slot, this.site, this.slot
        for spirit in this, other:
            self.note(Event("move", spirit.owner, spirit.site, spirit))

    # Effects that put Spirits into play

    def entrances(self, voice, where):  # effect.summon
        """The Sites of `where` that have room."""
        place = {
            "in_here": "here",
            "in_site": "at_site",
            "in_any": "anywhere",
            "in_each": "anywhere",
            "in_other": "elsewhere",
            "in_others": "elsewhere",
            "in_neighbor": "nearby",
            "in_neighbors": "nearby",
            "in_won": "won",  # select.control
            "in_lost": "lost",
        }[where.id]
        sites = self.sites_at(voice, replace(where, id=place))
        return [site for site in sites if self.free_slots(voice.owner, site)]

    def summon(self, voice, effect):  # effect.summon
        voice.forget()  # effect.entered
        where = effect["where"]
        if where.id in ("in_each", "in_others", "in_neighbors", "in_won", "in_lost"):
            for site in self.entrances(voice, where):
                for _ in self.free_slots(voice.owner, site)[: effect["n"]]:
                    self.make_token(voice, effect, site)
            return
        for _ in range(effect["n"]):
            if sites := self.entrances(voice, where):
                self.make_token(voice, effect, (yield from self.ask_site(voice.owner, sites)))

    def make_token(self, voice, effect, site):
        token = self.enter(voice.owner, Token(effect["name"], effect["power"]), site)
        if effect["keyword"].id != "no_keyword":
            token.set_keywords({effect["keyword"].id})
        self.note_summoned(voice, token)

    def make_copy(self, voice, original, site):  # effect.copy
        copy = self.enter(voice.owner, original.card, site)
        copy.base, copy.is_copy = original.base, True
        copy.set_keywords(original.keywords)
        self.note_summoned(voice, copy)

    def note_summoned(self, voice, spirit):
        voice.remember([spirit], self.power(spirit))  # effect.entered
        self.note(Event("summon", spirit.owner, spirit.site, spirit))

    def revive(self, voice, effect):  # effect.revive
        voice.forget()  # effect.entered
        side = self.sides[voice.owner]
        for _ in range(effect["n"]):
            sites = self.entrances(voice, effect["where"])
            sites = [site for site in sites if not self.is_barred(voice.owner, "Reborn", site)]  # bar.deeds
            if side.reborns >= self.reborns_allowed(voice.owner) or not sites:
                return
            card = yield from self.pick_card(voice.owner, side.nav, effect)
            if card is None:
                return
            site = yield from self.ask_site(voice.owner, sites)
            side.nav.remove(card)
            side.reborns += 1
            spirit = self.enter(voice.owner, card, site, reborn=True)
            voice.remember([spirit], self.power(spirit))
            self.note(Event("revival", voice.owner, site, spirit))
            self.settle()
