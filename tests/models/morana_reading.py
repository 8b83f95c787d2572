"""What the MORANA model reads from its table: Power, costs, groups, amounts and conditions."""

from collections import defaultdict

from overhand.cards.templates import plural_of
from tests.models.morana_table import GIFTS, LIMIT, SITES, Commit, Table, Voice, clamp

POWER_LIMITS = ("power_limit", "power_is")
IRREGULAR = {"f": "ves", "fe": "ves", "man": "men", "ouse": "ice", "oose": "eese", "child": "children"}
BARRED = {  # effect.bar
    "play Charms": ("Charm",),
    "play Spirits": ("Spirit",),
    "play cards": ("Charm", "Spirit"),
    "Reborn Spirits": ("Reborn",),
    "score": ("score",),
}


def within(term, number):
    """Whether the number is just n, "n or more", or else "n or less"."""
    if term.id in ("power_is", "cost_is"):  # select.exact
        return number == term["n"]
    return number >= term["n"] if term["bound"] == "more" else number <= term["n"]


def compares(term, first, second):
    """Whether the first is strictly more, or else strictly less."""
    return first > second if term["bound"] == "more" else first < second


def passes(many, number):  # condition.many
    n = many.get("n", 0)
    return {
        "at_least": number >= n,
        "at_most": number <= n,
        "exactly": number == n,
        "over": number > n,
        "under": number < n,
        "no": number == 0,
        "any": number >= 1,
    }[many.id]


def player_meant(voice, words):  # condition.many
    return voice.owner if words.startswith("you ") or words == "your Nav" else 1 - voice.owner


def players_bound(voice, bar):  # effect.bar, vigil.bars
    you, other = voice.owner, 1 - voice.owner
    if bar.id == "fence":
        return {"allies": [you], "enemies": [other]}.get(bar["whose"], [you, other])
    return {"you cannot": [you], "your opponent cannot": [other]}.get(bar["who"], [you, other])


def plurals(name):  # select.tokens
    endings = [(one, many) for one, many in IRREGULAR.items() if name.endswith(one)]
    return [plural_of(name), *(name.removesuffix(one) + many for one, many in endings)]


def same_name(first, second):  # select.tokens
    first, second = first.lower(), second.lower()
    return bool(first and second) and (first in (second, *plurals(second)) or second in plurals(first))


def fits_printed(limit, card):  # effect.picks
    return limit.id == "no_limit" or within(limit, card["power" if limit.id in POWER_LIMITS else "cost"])


def ongoing_effects(cards):
    """By verb and then by card's index, the effects of ongoing Vigils, each with its condition."""
    effects = defaultdict(dict)
    for card in cards:
        for ability in card.triggered("vigil"):
            for effect in ability.effects:
                effects[effect.id].setdefault(card.index, []).append((ability.condition, effect))
    return dict(effects)


class Reading(Table):
    def __init__(self, cards):
        super().__init__(cards)
        self.vigils = ongoing_effects({card for deck in cards.decks for card in deck.cards})

    # Ongoing Vigils

    def ongoing(self, *verbs):  # vigil.ongoing, effect.ongoing
        """Each effect with one of these verbs that applies now, with the card that says it."""
        for said in filter(None, map(self.vigils.get, verbs)):
            speakers = [(player, side.warden, None) for player, side in enumerate(self.sides)]
            speakers += [
                (s.owner, s.card, s) for s in self.spirits if s.card.index in said and not s.silenced
            ]
            for owner, card, spirit in speakers:
                for condition, effect in said.get(card.index, ()):
                    voice = Voice(owner, card, "vigil", spirit)
                    if self.holds(voice, condition):
                        yield voice, effect

    def aura(self, spirit, givers=(0, 1)):
        return sum(
            self.amount(voice, effect)
            for voice, effect in self.ongoing("aura", "auras")
            if voice.owner in givers and self.fits(voice, effect["target"], spirit)
        )

    def power(self, spirit, reader=None):  # power.current
        if reader and reader.trigger == "vigil":
            return max(0, spirit.base)  # vigil.no-loop
        return max(0, min(LIMIT, spirit.base + self.aura(spirit)))

    def has(self, spirit, keyword, reader=None):
        if keyword not in GIFTS:
            return spirit.card.keyword(keyword) is not None  # select.traits
        if reader and reader.trigger == "vigil":
            return keyword in spirit.keywords  # vigil.no-loop
        return keyword in spirit.keywords or any(
            keyword == ("rooted" if effect.id == "pin" else effect["keyword"].id)  # effect.aliases
            and self.fits(voice, effect["target"], spirit)
            for voice, effect in self.ongoing("lend", "lends", "pin")
        )

    def is_muted(self, spirit):  # vigil.mute
        return any(self.fits(voice, effect["target"], spirit) for voice, effect in self.ongoing("mute"))

    def is_warded_from(self, player, spirit):
        return spirit.owner != player and self.has(spirit, "ward")  # keyword.ward

    def is_spent(self, spirit):  # power.settle
        """Of a Spirit whose Power is 0."""
        if self.has(spirit, "ward"):
            return spirit.base > 0 and spirit.base + self.aura(spirit, givers=[spirit.owner]) <= 0
        return not (spirit.card["power"] == 0 and spirit.base == 0)

    def power_at(self, player, site, reader=None):
        return sum(self.power(spirit, reader) for spirit in self.spirits_at(player, site))

    def controller(self, site, reader=None):  # score.sites
        first, second = (self.power_at(player, site, reader) for player in (0, 1))
        return None if first == second else int(second > first)

    def scorer(self, site):  # score.truce, bar.deeds
        player = self.claimant(site)
        if player is None or site in self.unscored or self.is_barred(player, "score", site):
            return None
        return player

    def claimant(self, site):  # score.sites, score.ties, score.upset
        """Who would score the Site."""
        if (leader := self.controller(site)) is not None:
            upset = self.upsets.get(site)
            return (
                1 - leader if upset == "always" or (upset and self.spirits_at(1 - leader, site)) else leader
            )
        players = {
            voice.owner for voice, ties in self.ongoing("ties") if self.fits_place(voice, ties["at"], site)
        }
        return players.pop() if len(players) == 1 else None

    def sites_controlled(self, player, reader=None):
        return sum(self.controller(site, reader) == player for site in range(3))

    # Bars

    def sites_at(self, voice, place):
        return [site for site in range(3) if self.fits_place(voice, place, site)]

    def bars_of(self, voice, bar):  # effect.bar, vigil.bars
        if bar.id == "fence":
            return {("move", voice.here)}
        return {(deed, site) for deed in BARRED[bar["deed"]] for site in self.sites_at(voice, bar["at"])}

    def is_barred(self, player, deed, site):  # bar.deeds
        return (deed, site) in self.sides[player].this_turn.bars or any(
            player in players_bound(voice, bar) and (deed, site) in self.bars_of(voice, bar)
            for voice, bar in self.ongoing("bars", "fence")
        )

    # Costs

    def markup(self, player, commit):  # cost.next-turn, cost.next-card
        """This turn's markup on a commit that is yet to be made, less the savings that it would take."""
        side = self.sides[player]
        savings = commit.savings.difference(*(earlier.savings for earlier in side.committed))
        return side.this_turn.markups[commit.deed] - sum(side.savings[what] for what in savings)

    def said_by(self, player, verb):
        return [effect for voice, effect in self.ongoing(verb) if voice.owner == player]

    def reborns_allowed(self, player):  # reborn.more
        return min(5, 2 + sum(effect["n"] for effect in self.said_by(player, "more_reborns")))

    def rebate(self, player, card, way):  # cost.rebate
        voice = Voice(player, card, "omen")
        rebates = [keyword for keyword in card.keywords if keyword.id == "rebate" and keyword["way"] == way]
        return sum(self.amount(voice, rebate) for rebate in rebates if self.holds(voice, rebate["test"]))

    def first_cheaper(self, player, card):  # cost.first
        if any(
            not commit.reborn and commit.card.type == card.type for commit in self.sides[player].committed
        ):
            return 0
        return sum(
            effect["n"] for effect in self.said_by(player, "first_cheaper") if effect["what"] == card.type
        )

    def reborn_cost(self, player, card):  # reborn.cost
        side, discounts = self.sides[player], self.said_by(player, "discount")
        if side.reborns == 0 and not any(commit.reborn for commit in side.committed):
            discounts += self.said_by(player, "first_discount")  # cost.changes
        more = sum(effect["n"] for effect in self.said_by(1 - player, "tax"))
        change = clamp(more - sum(effect["n"] for effect in discounts), 9)
        change += self.markup(player, Commit(card, reborn=True)) - self.rebate(player, card, "to Reborn")
        return max(1, card["reborn_cost"] + change)

    def play_cost(self, player, card):  # cost.changes
        def total(effects):
            return sum(effect["n"] for effect in effects if effect["what"] in ("cards", f"{card.type}s"))

        cheaper = self.said_by(player, "cheaper")
        cost = card["cost"] + total(self.said_by(1 - player, "dearer"))
        cost += self.markup(player, Commit(card, reborn=False))
        cost -= self.first_cheaper(player, card) + self.rebate(player, card, "to play")
        cost = max(0, cost - total(effect for effect in cheaper if effect["floor"] == "none"))
        if cost > 1:
            cost = max(1, cost - total(effect for effect in cheaper if effect["floor"] != "none"))
        return cost

    # Groups

    def fits(self, voice, group, spirit):  # select.group
        """A part of the group that the term has no slot for leaves nobody out."""
        if group.id == "this":
            return spirit is voice.spirit
        adjective = "other" if group.id == "another" else group.get("adjective", "any")
        noun, place, limit = group.get("noun"), group.get("place"), group.get("limit")
        return (
            (noun is None or self.fits_noun(voice, noun, spirit))
            and (place is None or self.fits_place(voice, place, spirit.site))
            and self.fits_adjective(voice, adjective, spirit)
            and (limit is None or self.fits_limit(voice, limit, spirit))
        )

    def fits_noun(self, voice, noun, spirit):
        if noun.id in ("ally", "allies", "own_token", "own_tokens") and spirit.owner != voice.owner:
            return False
        if noun.id in ("enemy", "enemies"):
            return spirit.owner != voice.owner
        if "token" in noun.id:  # select.tokens
            return spirit.is_token and (not noun["name"] or same_name(noun["name"], spirit.card.label))
        return True

    def fits_place(self, voice, place, site):
        match place.id:
            case "anywhere" | "each_site":  # select.each-site
                return True
            case "at_site":  # select.sites
                return SITES[site] == place["site"]
            case "there":
                return site == voice.there
            case "won" | "lost":  # select.control
                return self.controller(site, voice) == (voice.owner if place.id == "won" else 1 - voice.owner)
        return abs(site - voice.here) in {"here": (0,), "nearby": (1,), "elsewhere": (1, 2)}[place.id]

    def fits_adjective(self, voice, adjective, spirit):
        if adjective in ("Rooted", "Warded"):  # select.traits
            return self.has(spirit, "rooted" if adjective == "Rooted" else "ward", voice)
        return {"any": True, "other": spirit is not voice.spirit, "reborn": spirit.reborn}[adjective]

    def fits_limit(self, voice, limit, spirit):
        match limit.id:
            case "power_limit" | "power_is":
                return within(limit, self.power(spirit, voice))
            case "clash_limit":  # vigil.keen
                keen = sum(effect["n"] for effect in self.said_by(voice.owner, "keen"))
                return self.power(spirit, voice) <= limit["n"] + keen
            case "keyword_limit":  # select.traits
                return self.has(spirit, limit["word"].lower(), voice) == (limit["having"] == "with")
            case "unlike_this":
                return compares(limit, self.power(spirit, voice), self.this_power(voice))
            case "up_to_this":
                return self.power(spirit, voice) <= self.this_power(voice)
        return fits_printed(limit, spirit.card)

    def group(self, voice, term, owner=None):
        """The Spirits that fit, in board order."""
        if term.id in ("it", "them"):
            return self.in_play(voice.reached)  # select.untargeted
        return [s for s in self.board() if owner in (None, s.owner) and self.fits(voice, term, s)]

    # Amounts

    def this_power(self, voice):  # amount.memory
        return self.power(voice.spirit, voice) if voice.spirit in self.spirits else voice.power_when_gone

    def its_power(self, voice):  # amount.memory
        spirits = self.in_play(voice.reached)
        return min(LIMIT, sum(map(self.power, spirits)) if spirits else voice.reached_power)

    def its_cost(self, voice):  # amount.its-cost
        return min(LIMIT, voice.reached_cost)

    def counters(self, voice):  # amount.counters
        return voice.spirit.counters if voice.spirit in self.spirits else 0

    def played(self, voice, term):  # amount.played
        played = self.sides[player_meant(voice, term["player"])].played
        sites = self.sites_at(voice, term["place"])
        return sum(
            n for (type, site), n in played.items() if term["what"] in ("card", type) and site in sites
        )

    def amount(self, voice, effect):  # effect.amount, amount.equal
        n, per, most = effect["n"], effect.get("per"), effect.get("most")
        amount = n if isinstance(n, int) else self.count(voice, n)
        if per:
            amount *= self.count(voice, per)
        return clamp(amount, most["n"]) if most and most.id == "capped" else amount

    def count(self, voice, term):  # effect.amount, amount.counts, amount.equal
        you = voice.owner
        mine, theirs = self.sides[you], self.sides[1 - you]
        counts = {
            "once": lambda: 1,
            "per_spirit": lambda: len(self.group(voice, term)),
            "per_nav": lambda: len(mine.nav),
            "per_enemy_nav": lambda: len(theirs.nav),
            "per_any_nav": lambda: len(mine.nav) + len(theirs.nav),
            "per_few_in_nav": lambda: len(mine.nav) // term["n"],
            "per_hand": lambda: len(mine.hand),
            "per_enemy_hand": lambda: len(theirs.hand),
            "per_fallen": lambda: mine.fallen,
            "per_others_fallen": lambda: theirs.fallen + (0 if term["whose"] == "enemy" else mine.fallen),
            "per_felled": lambda: voice.felled,
            "per_taken": lambda: voice.taken,
            "per_counter": lambda: self.counters(voice),
            "per_played": lambda: self.played(voice, term),
            "per_site": lambda: self.sites_controlled(you, voice),
            "per_enemy_site": lambda: self.sites_controlled(1 - you, voice),
            "per_held_site": lambda: len({spirit.site for spirit in self.group(voice, term, you)}),
            "spirit_count": lambda: len(self.group(voice, term)),
            "nav_count": lambda: len(mine.nav),
            "hand_count": lambda: len(mine.hand),
            "site_count": lambda: self.sites_controlled(you, voice),
            "this_power": lambda: self.this_power(voice),
            "its_power": lambda: self.its_power(voice),
            "its_cost": lambda: self.its_cost(voice),
            "any_nav_count": lambda: len(mine.nav) + len(theirs.nav),  # effect.clash-by
            "counter_count": lambda: self.counters(voice),
            "turn_number": lambda: self.turn,  # amount.turn
            "top_power": lambda: max((self.power(s, voice) for s in self.group(voice, term)), default=0),
        }
        return counts[term.id]()

    # Conditions

    def holds(self, voice, condition):  # effect.conditions, condition.table
        if condition is None or condition.id == "always":
            return True
        if condition.id in ("behind_by", "ahead_by"):  # condition.leads
            lead = self.sides[voice.owner].slava - self.sides[1 - voice.owner].slava
            lead = lead if condition.id == "ahead_by" else -lead
            return lead > 0 and passes(condition["many"], lead)
        if condition.id in ("winning_by", "losing_by"):  # condition.margins
            mine, theirs = (self.power_at(p, voice.here, voice) for p in (voice.owner, 1 - voice.owner))
            lead = mine - theirs if condition.id == "winning_by" else theirs - mine
            return lead > 0 and passes(condition["many"], min(LIMIT, lead))
        if condition.get("many"):
            return passes(condition["many"], self.number_tested(voice, condition))
        if condition.get("subject"):
            return self.holds_of_subject(voice, condition)
        you, other = voice.owner, 1 - voice.owner
        mine, theirs = self.sides[you], self.sides[other]

        def size(owner=None):
            return len(self.group(voice, condition, owner))

        tests = {
            "behind": lambda: mine.slava < theirs.slava,
            "ahead": lambda: mine.slava > theirs.slava,
            "level": lambda: mine.slava == theirs.slava,
            "winning": lambda: self.controller(voice.here, voice) == you,
            "losing": lambda: self.controller(voice.here, voice) == other,
            "not_winning": lambda: self.controller(voice.here, voice) != you,
            "tied": lambda: self.controller(voice.here, voice) is None,
            "all_sites": lambda: self.sites_controlled(you, voice) == 3,
            "initiative": lambda: self.initiative == you,
            "no_initiative": lambda: self.initiative != you,  # condition.leads
            "site_lead": lambda: compares(
                condition, self.sites_controlled(you, voice), self.sites_controlled(other, voice)
            ),
            "hand_lead": lambda: compares(condition, len(mine.hand), len(theirs.hand)),
            "some": lambda: size() > 0,
            "none": lambda: size() == 0,
            "none_of": lambda: size() == 0,
            "count": lambda: size() >= condition["n"],
            "alone": lambda: all(s is voice.spirit for s in self.group(voice, condition, you)),
            "solitary": lambda: all(s is voice.spirit for s in self.spirits if s.site == voice.here),
            "outnumber": lambda: compares(condition, size(you), size(other)),
            "everywhere": lambda: all(self.spirits_at(you, site) for site in range(3)),
            "nav": lambda: len(mine.nav) >= condition["n"],
            "empty_nav": lambda: not mine.nav,
            "hand": lambda: within(condition, len(mine.hand)),
            "empty_hand": lambda: not mine.hand,
            "fallen": lambda: mine.fallen >= 1,
            "others_fallen": lambda: (
                theirs.fallen >= 1 or (condition["whose"] != "an enemy" and mine.fallen >= 1)
            ),
            "revived": lambda: mine.reborns >= 1,
            "has_reborn": lambda: mine.reborns >= condition["n"],  # amount.played
            "has_cost": lambda: within(condition, self.its_cost(voice)),  # condition.cost
            "turn": lambda: self.turn >= condition["n"],
            "early": lambda: self.turn <= condition["n"],
            "on_turn": lambda: self.turn == condition["n"],
            "did": lambda: voice.did,  # effect.if-you-do
            "did_not": lambda: not voice.did,  # effect.otherwise
            "felled": lambda: voice.felled >= 1,
            "both": lambda: self.holds(voice, condition["one"]) and self.holds(voice, condition["other"]),
        }
        return tests[condition.id]()

    def number_tested(self, voice, condition):  # condition.many
        words = condition.get("player") or condition.get("nav")
        player = player_meant(voice, words) if words else None
        numbers = {
            "has_slava": lambda: self.sides[player].slava,
            "sites": lambda: self.sites_controlled(player, voice),
            "has_spirits": lambda: len(self.group(voice, condition, player)),
            "has_total": lambda: min(  # condition.margins
                LIMIT, sum(self.power(spirit, voice) for spirit in self.group(voice, condition, player))
            ),
            "has_nav": lambda: len(self.sides[player].nav),
            "own_nav": lambda: len(self.sides[voice.owner].nav),
            "enemy_hand": lambda: len(self.sides[1 - voice.owner].hand),
            "has_counters": lambda: self.counters(voice),
            "has_played": lambda: self.played(voice, condition),
        }
        return numbers[condition.id]()

    def holds_of_subject(self, voice, condition):  # condition.subject
        subject = condition["subject"]
        if condition.id == "has_power":
            return within(
                condition, self.this_power(voice) if subject.id == "this" else self.its_power(voice)
            )
        tests = {
            "is_reborn": lambda spirit: spirit.reborn,
            "is_at": lambda spirit: SITES[spirit.site] == condition["site"],
            "has_keyword": lambda spirit: self.has(spirit, condition["keyword"].id, voice),
        }
        return any(map(tests[condition.id], self.group(voice, subject)))
