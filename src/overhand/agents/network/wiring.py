"""Which rows of a network's weights each entry, id, card and action of a game uses.

Every row has a name, so weights pass from one card set to another by name.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from overhand._core.network import Hinter, InputKind, Wires
from overhand.agents.network.aiming import APART, bit_names, can_be_apart, held_fields, id_name, lay_places
from overhand.agents.network.hinting import lay_hints, position_hints
from overhand.agents.network.rows import Rows
from overhand.engine.game import Game
from overhand.engine.internals import definition_of, entry_roles
from overhand.engine.observations import ANY_CARD, Field
from overhand.engine.symmetries import Symmetry

_INPUT = np.dtype(
    [
        *((name, np.int32) for name in ("first", "row", "symbols")),
        *((name, np.int16) for name in ("low", "high")),
        *((name, np.uint8) for name in ("kind", "wide", "shift", "fineness")),
    ]
)
"""`Input` in _core/network.pxd."""
CHANGE = np.dtype([("row", np.int32), ("symbol", np.uint16), ("amount", np.int16)])
"""A term of the first layer, as in _core/common/change.h."""

FINEST_EXPONENT = 3
"""A count is scaled down in its weights by up to this power of 2, and by the rest before it meets them."""

_GATE = " gate"
_IN_FOCUS = " in focus"


class Wiring:
    """It depends on a game's cards and options, and not on its decks.

    Symbols are numbered with 0 for none, then the cards, and then the values of the other ids.
    """

    def __init__(self, game: Game) -> None:
        definition = definition_of(game)
        self._spec = game.observation_spec
        self._card_names = tuple(definition.card_names)
        self._places = definition.places(self._spec)
        self._symbol_names: list[str] = []
        self._symbols: list[int] = [0]
        rows, actions = Rows(), Rows()
        for name, card in zip(definition.action_names, game.action_cards.tolist(), strict=True):
            actions.add(name, name.replace(self._card_names[card], ANY_CARD) if card >= 0 else "", card)
        self._place_wires = lay_places(
            self._places, self._spec, definition.action_names, self._card_names, actions
        )
        hints = definition.hints()
        self._hint_wires = lay_hints(game, hints, actions) if hints else None
        focus = game.observation_size + (self._hint_wires.size if self._hint_wires else 0)
        self._inputs = np.zeros(focus + self._place_wires.held.shape[1], _INPUT)
        self.field_rows: dict[str, NDArray[np.int32]] = {}
        """For each field, its rows in the shape of its numbers, with a last axis for each number's own."""
        self.focus_rows: dict[str, list[int]] = {}
        """For each field of a place, its rows for the place in focus."""
        for path, field in self._spec.items():
            self._lay_field(game, path, field, rows)
        self._lay_focus(focus, rows)
        before = len(rows.numbers)
        for name, field, entry in position_hints(game, hints) if hints else ():
            self._lay_hint(name, field, game.observation_size + entry, rows)
        self.hint_rows = range(before, len(rows.numbers))

        self.names: dict[str, Sequence[str]] = {
            "rows": list(rows.numbers),
            "roles": list(rows.roles),
            "symbols": self._symbol_names,
            "cards": self._card_names,
            "traits": game.card_feature_names,
            "actions": list(actions.numbers),
            "action_roles": list(actions.roles),
        }
        """For each axis that weights run along."""
        self.card_rows, self.card_actions = rows.about_cards(), actions.about_cards()
        self.is_gate = np.array([name.endswith(_GATE) for name in rows.numbers])
        """For each row, whether it multiplies a symbol."""
        self.traits = np.zeros((len(self._card_names), len(self.names["traits"])), np.float32)
        """The card features, with zeros for what is named like a card but is on no sheet."""
        features = game.card_features
        self.traits[: len(features)] = features
        self._ranking, views = definition.standard_views(self._spec)
        heads = [np.arange(game.num_actions), *(np.argsort(view.actions) for view in views)]
        self._heads = np.array(heads, np.int32)
        """For the plain view and each standard one, the row that scores each action."""
        self._views = [self._inputs, *map(self._seen_through, views)]

    def wires(self, row_exponents: NDArray[np.floating]) -> Wires:
        inputs = np.array(self._views)
        inputs["shift"] = np.maximum(0, row_exponents[inputs["row"]] - FINEST_EXPONENT)
        inputs["fineness"] = row_exponents[inputs["row"]] - inputs["shift"]
        symbols, hinter = np.array(self._symbols, np.uint16), self._hint_wires and Hinter(self._hint_wires)
        return Wires(inputs, self._heads, symbols, self._ranking, self._place_wires, hinter)

    def _lay_field(self, game: Game, path: str, field: Field, rows: Rows) -> None:
        kind, symbols = _kind_of(field), self._lay_symbols(path, field)
        low, is_split = field.low, can_be_apart(self._places, path, field)
        if is_split:
            kind, low = InputKind.APART_COUNT, -field.high
        firsts = self._spec.entries(path).reshape(-1)[:: 1 + field.wide]
        roles, cards, parts = entry_roles(game), game.observation_cards, _parts(field, is_split)
        own_rows = np.array(
            [
                [rows.add(name + part, roles[first] + part, cards[first]) for part in parts]
                for first, name in zip(firsts.tolist(), self._names_of(path, firsts), strict=True)
            ],
            np.int32,
        ).reshape(len(firsts), len(parts))
        laid = np.array([(0, 0, symbols, low, field.high, kind, field.wide, 0, 0)] * len(firsts), _INPUT)
        laid["first"], laid["row"] = firsts, own_rows[:, 0] if parts else 0
        self._inputs[firsts] = self._inputs[firsts + field.wide] = laid
        shape = self._spec.entries(path).shape
        shape = (*shape[:-1], shape[-1] // 2) if field.wide else shape
        self.field_rows[path] = own_rows.reshape(*shape, len(parts))

    def _names_of(self, path: str, firsts: NDArray[np.intp]) -> list[str]:
        """Places that are alike have the same names, and so the same rows."""
        if self._places is None or path not in self._places.fields:
            return [self._spec.names[first] for first in firsts.tolist()]
        columns = range(len(firsts) // len(self._places.names))
        return [f"{path}[{place}, {column}]" for place in self._places.names for column in columns]

    def _lay_focus(self, start: int, rows: Rows) -> None:
        """The core copies the place in focus to just after the observation."""
        self._inputs[start:] = self._inputs[self._place_wires.held[:1].reshape(-1)]
        for path in held_fields(self._places, self._spec) if self._places else ():
            field, own = self._spec[path], self.focus_rows.setdefault(path, [])
            parts = _parts(field, can_be_apart(self._places, path, field))
            for column in range(self.field_rows[path][..., 0].size // len(self._place_wires.held)):
                own += [rows.add(f"{path}[{column}]{_IN_FOCUS}{part}") for part in parts]
                copy = self._inputs[start : start + 1 + field.wide]
                copy["first"], copy["row"] = start, own[-len(parts)]
                start += len(copy)

    def _lay_hint(self, name: str, field: Field, first: int, rows: Rows) -> None:
        kind, symbols = _kind_of(field), self._lay_symbols(name, field)
        row = min(rows.add(name + part) for part in _parts(field, False))
        laid = first, row, symbols, field.low, field.high, kind, field.wide, 0, 0
        self._inputs[first : first + 1 + field.wide] = laid

    def _lay_symbols(self, path: str, field: Field) -> int:
        """List the symbol of each id of a field, and return where that of 0 stands."""
        if field.kind != "id":
            return 0
        zero = len(self._symbols) - field.low
        for id in range(field.low, field.high + 1):
            if field.names_card:
                self._symbols.append(min(abs(id), len(self._card_names)))
            else:
                self._symbol_names.append(path + id_name(field, id))
                self._symbols.append(len(self._card_names) + len(self._symbol_names))
        return zero

    def _seen_through(self, view: Symmetry) -> NDArray[np.void]:
        """The inputs by which an observation reaches the rows that its image would."""
        sources = np.append(view.observation, np.arange(len(view.observation), len(self._inputs)))
        inputs: NDArray[np.void] = self._inputs[np.argsort(sources)]
        inputs["first"] = sources[inputs["first"]]
        relaid: dict[tuple[int, bytes], int] = {}
        for image, renamed in view.ids.items():
            laid = inputs[view.observation[image]]
            if laid["kind"] != InputKind.ID or renamed[0]:  # 0 has no row, so it cannot be renamed
                continue
            zero, low, high = int(laid["symbols"]), int(laid["low"]), int(laid["high"])
            if (key := (zero, renamed.tobytes())) not in relaid:
                relaid[key] = len(self._symbols) - low
                self._symbols += [self._symbols[zero + int(renamed[id])] for id in range(low, high + 1)]
            laid["symbols"] = relaid[key]
        return inputs


def _kind_of(field: Field) -> InputKind:
    return InputKind.CARD if field.names_card else InputKind[field.kind.upper()]


def _parts(field: Field, is_split: bool) -> Sequence[str]:
    """What tells apart the rows of one entry, in the order that _core/network/reading.pxi counts them."""
    if field.kind == "bits":
        return bit_names(field)
    if is_split:
        return ["", APART]
    if field.names_card and field.low < 0:
        return ["", _GATE, " other's", f" other's{_GATE}"]
    return ["", _GATE] if field.kind == "id" else [""]
