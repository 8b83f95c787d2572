"""What each field of an observation should hold, worked out from the position as its player sees it."""

from overhand.games.morfa.capacities import counter_names
from overhand.games.morfa.names import DECISIONS, FIELDS, GIFTS, KEYWORDS, SPOTS, STAGES, TRIGGERS
from tests.games.digits import digits

ON_LADEN, MOST_LADEN, ON_PLAYING = 53, 16, 85
TYPES = ("Yin", "Yang", "Void")
DEEDS = ("attack", "move", "un-exhaust", "attack creatures", "attack structures", "be healed", "be mutated")


class Observer:
    def __init__(self, seen, state, player):
        self.seen, self.state, self.player = seen, state, player
        self.view, self.names = state._view(player), state.game._definition.card_names

    def sign(self, owner):
        return 1 if owner == self.player else -1

    def card(self, owner, name):
        return [self.sign(owner) * digit for digit in digits(1 + self.names.index(name))]

    def place(self, unit):
        return 1 + len(SPOTS) * (unit[0] ^ self.player) + SPOTS.index(unit[1]) if unit else 0

    def attach(self, owner, name, host):
        hosts = self.seen["hosts"][owner ^ self.player, self.names.index(name)]
        hosts[hosts.tolist().index(0)] = host

    def piece(self, owner, piece, host):
        if isinstance(piece, str):
            return self.card(owner, piece), 0, 0
        for attached in piece["attached"]:
            self.attach(*attached, host)
        return self.card(owner, piece["card"]), piece["atk"], piece["hp"]

    def trigger(self, trigger):
        return (
            self.card(trigger["owner"], trigger["card"]),
            self.sign(trigger["player"]) * (1 + TRIGGERS.index(trigger["trigger"])),
            FIELDS.index(trigger["field"]),
            self.place(trigger["source"]),
            self.place(trigger["it"]),
        )

    def fill_turn(self):
        seen, state, view, player = self.seen, self.state, self.view, self.player
        seen["seat"], seen["result"], seen["turn"] = player, state.returns[player], digits(view["turn"])
        seen["my_turn"], seen["my_decision"] = view["turn_player"] == player, state.player == player
        seen["end_reason"] = (None, *state.game._definition.end_reasons).index(state.end_reason)
        more, number = divmod((None, *DECISIONS).index(view["decision"]), len(seen["decision"]))
        seen["more_decision" if more else "decision"][number] = 1
        for name in "actions", "swift", "quick":
            seen[name] = view[name]

    def fill_zones(self, owner):
        seen, side, row = self.seen, self.view["players"][owner], owner ^ self.player
        seen["mana"][row], seen["quick_tokens"][row] = side["mana"], side["quick_tokens"]
        laden = 0
        for zone, pieces in enumerate((side["hand"], side["library"])):
            for piece in pieces:
                name = piece if isinstance(piece, str) else piece["card"]
                seen["copies"][row, self.names.index(name), zone] += 1
                if piece != name:
                    seen["laden"][row, laden] = (
                        zone,
                        self.piece(owner, piece, ON_LADEN + MOST_LADEN * row + laden),
                    )
                    laden += 1
        for zone, counts in enumerate((side["deck"], side["discard"]), 2):
            for name, count in counts.items():
                seen["copies"][row, self.names.index(name), zone] = count
        for name in side["enchantments"]:
            self.attach(owner, name, self.place([owner, "obelisk"]))

    def fill_action(self):
        seen, view, action = self.seen, self.view, self.view["_action"]
        seen["stage"] = STAGES.index(action["stage"])
        seen["named_in"] = (None, *DECISIONS).index(action["named_in"])
        for name in "actor", "target", "rusher":
            seen[name] = self.place(action[name])
        for name in "origin", "destination", "paid":
            seen[name] = action[name]
        seen["dealt"], seen["chain"] = digits(action["dealt"]), digits(action["chain"])
        if action["named"]:
            seen["named"] = self.card(self.state.player, action["named"])
        if view["playing"]:
            seen["playing"] = self.piece(view["turn_player"], view["playing"], ON_PLAYING)
        if ability := view["_ability"]:
            seen["running"], seen["x"], seen["effects_done"] = (
                self.trigger(ability),
                ability["x"],
                ability["done"],
            )
        for number, trigger in enumerate(view["waiting"]):
            seen["waiting"][number] = self.trigger(trigger)

    def units_of(self, owner):
        """From the observer's seat."""
        fields = [*(FIELDS[::-1] if self.player else FIELDS), "obelisk", "pylon"]
        units = self.view["players"][owner]["units"]
        return sorted(units.items(), key=lambda entry: fields.index(entry[0].split()[0]))

    def printed(self, name):
        """The cost, ATK and HP of a card or a summoned creature."""
        if name in self.state.game._cards.names:
            return [self.state.game._cards.card(name)[column] for column in ("cost", "atk", "hp")]
        return [0, *map(int, name.split()[0].split("/"))]

    def fill_more(self):
        seen, ability, boons = self.seen, self.view["_ability"] or {}, []
        for name in "left", "did", "slew":
            seen[name] = ability.get(name, 0)
        seen["last"] = self.card(*ability["last"]) if "last" in ability else 0
        seen["dusk"] = self.view.get("_dusk", False)
        for owner in self.player, 1 - self.player:
            for spot, unit in self.units_of(owner):
                totals, at = self.view["_totals"][owner][spot], (owner ^ self.player, SPOTS.index(spot))
                if spot not in ("obelisk", "pylon"):
                    _, atk, hp = self.printed(unit["card"])
                    printed = "Yin" if atk > hp else "Yang" if atk < hp else "Void"
                    seen["types"][at] = 1 + TYPES.index(totals.get("type", printed))
                seen["cannot"][at] = sum(1 << DEEDS.index(deed) for deed in totals.get("cannot", ()))
                boons += sorted(self.boons(self.place([owner, spot]), unit))
        for number, boon in enumerate(boons):
            seen["boons"][number] = boon

    def boons(self, place, unit):
        for end, gifts in unit.get("boons", {}).items():
            ends = 0 if end == "for good" else self.sign(int(end[-1]))
            for gift, value in gifts.items():
                if gift in ("used", "counters"):
                    names = counter_names(self.state.game._cards.cards)
                    for key in value:
                        amounts = [key, 1] if gift == "used" else [1 + names.index(key), value[key]]
                        yield place, GIFTS.index(gift), ends, amounts
                    continue
                if gift == "control":
                    yield place, GIFTS.index(gift), ends, [1 + (value == "opponent"), 0]
                    continue
                amount = value if gift == "armor" else 1 + TYPES.index(value) if gift == "type" else 0
                yield place, GIFTS.index(gift), ends, value if gift == "stats" else [amount, 0]

    def fill_units(self, owner):
        action = self.view["_action"]
        for spot, unit in self.units_of(owner):
            totals, creature = self.view["_totals"][owner][spot], spot not in ("obelisk", "pylon")
            keywords = sum(1 << KEYWORDS.index(keyword) for keyword in totals["keywords"])
            fields = {
                "piece": self.piece(unit.get("owner", owner), unit, self.place([owner, spot])),
                "atk": min(max(totals["atk"], 0), 127),
                "remaining_hp": min(max(totals["hp"] - unit["damage"], 0), 127),
                "armor": min(totals["armor"], 127),
                "cost": self.printed(unit["card"])[0] if creature else 0,
                "damage": digits(unit["damage"]),
                "rage": unit["rage"],
                "barrier": unit["barrier"],
                "ready": creature and not unit["exhausted"],
                "marked": [owner, spot] in action["due"] + action["picked"],
                "keywords": list(memoryview(keywords.to_bytes(2, "little")).cast("b")),
            }
            for name, value in fields.items():
                self.seen["units"][name][owner ^ self.player, SPOTS.index(spot)] = value


def fill_observation(seen, state, player):
    """A card's hosts are listed as they are met: off the field, being played, and then on it, from the
    observer's seat."""
    observer = Observer(seen, state, player)
    observer.fill_turn()
    for owner in player, 1 - player:
        observer.fill_zones(owner)
    observer.fill_action()
    for owner in player, 1 - player:
        observer.fill_units(owner)
    if "boons" in seen.dtype.names:
        observer.fill_more()
