"""The Morfa model's table: what lies on it, and where."""

from tests.models.morfa_pieces import PYLON_FIELDS, SPACES, Piece, Side, Trigger, Unit, in_order


def passives_of(card, verb):
    return [
        effect for ability in card.triggered("passive") for effect in ability.effects if effect.id == verb
    ]


def silence_of(effect):  # effect.silence
    return "no_" + effect["what"].lower()


def is_silenced(unit, gift, card=None):  # effect.silence
    """Whether the unit, or this card on it, has lost what the gift takes away."""
    gifts = gift, "no_abilities"
    carried = [effect for _, mutator in unit.piece.mutators for effect in passives_of(mutator, "silenced")]
    silenced = any(map(unit.gifts, gifts)) or any(silence_of(effect) in gifts for effect in carried)
    return silenced and not (card and passives_of(card, "silenced"))


def belongs_with(unit):  # table.control
    usurpers = [owner for owner, card in unit.piece.mutators if passives_of(card, "usurp")]
    usurped = usurpers.count(1 - unit.card_owner) > usurpers.count(unit.card_owner)
    control = [*unit.overriding("control"), "opponent" if usurped else "owner"][0]
    return unit.card_owner if control == "owner" else 1 - unit.card_owner


class Table:
    def __init__(self, options, cards):
        self.options = options
        self.sides = [Side(deck) for deck in cards.decks]
        self.units = []
        for player, field in enumerate(PYLON_FIELDS):  # table.structures
            self.units.append(Unit(player, "middle", "obelisk", Piece(None)))
            self.units.append(Unit(player, field, "pylon", Piece(None)))
        self.waiting = []
        self.turn = self.turn_player = self.actions = self.swift = self.quick = None
        self.decision = self.playing = None

    def position(self):
        players = [side.position(self.seat(player)) | {"units": {}} for player, side in enumerate(self.sides)]
        for unit in self.board():
            players[unit.owner]["units"][unit.place] = unit.position()
        keys = ("turn", "turn_player", "actions", "swift", "quick", "decision")
        return {key: getattr(self, key) for key in keys} | {
            "playing": self.playing and self.playing.position(),
            "waiting": [trigger.position() for trigger in self.in_turn_order(self.waiting)],
            "players": players,
        }

    @property
    def side(self):
        return self.sides[self.turn_player]

    # Places

    def seat(self, player):  # table.mirror, version.one
        return player if self.options["version"] > 1 else 0

    def in_turn_order(self, things):
        return in_order(things, self.seat(self.turn_player))

    def board(self):
        return self.in_turn_order(self.units)

    def unit_at(self, player, place):
        return next((unit for unit in self.units if (unit.owner, unit.place) == (player, place)), None)

    def creatures(self, player, field=None):
        mine = (unit for unit in self.units if unit.owner == player and field in (None, unit.field))
        return [unit for unit in mine if unit.is_creature]

    def free_places(self, player, field):  # table.spaces
        taken = [unit.place for unit in self.units if unit.owner == player]
        return [place for space in SPACES if (place := f"{field} {space}") not in taken]

    def is_shielded(self, unit):  # table.shield
        return unit.place == "obelisk" and self.unit_at(unit.owner, "pylon") is not None

    # Cards in play

    def texts(self, unit):
        """The cards whose abilities have this unit as their source, each with its owner."""
        if unit.place == "obelisk":  # trigger.yours
            return [(unit.owner, card) for card in self.sides[unit.owner].enchantments]
        return unit.texts()

    def triggers_of(self, units, trigger, it=None):
        return [
            Trigger(unit.owner, owner, card, trigger, unit.field, unit, it)
            for unit in units
            for owner, card in self.texts(unit)
            if card.abilities and card.triggered(trigger) and not is_silenced(unit, "no_triggers", card)
        ]
