"""Which rows of a network's weights each entry, id, card and action of a game uses.

Every row has a name, so weights pass from one card set to another by name.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overhand._core.network import InputKind, Wires
from overhand.engine.game import Game
from overhand.engine.internals import definition_of, entry_roles
from overhand.engine.observations import ANY_CARD, Field
from overhand.engine.symmetries import Symmetry

_INPUT = np.dtype(
    [
        *((name, np.int32) for name in ("first", "row", "symbols")),
        *((name, np.int16) for name in ("low", "high")),
        *((name, np.uint8) for name in ("kind", "wide", "shift", "_spare")),
    ]
)
"""`Input` in _core/network.pxd."""
CHANGE = np.dtype([("row", np.int32), ("symbol", np.uint16), ("amount", np.int16)])
"""A term of the first layer, as in _core/common/change.h."""

FINEST_EXPONENT = 3
"""A count is scaled down in its weights by up to this power of 2, and by the rest before it meets them."""

_GATE = " gate"


class AboutCards(NamedTuple):
    """The rows that are about one card each. Rows with the same role differ only in their card."""

    rows: NDArray[np.int64]
    roles: NDArray[np.int64]
    cards: NDArray[np.int64]


class _Rows:
    def __init__(self) -> None:
        self.names: list[str] = []
        self.roles: dict[str, int] = {}
        self._about: list[tuple[int, int, int]] = []

    def add(self, name: str, role: str, card: int) -> None:
        if card >= 0:
            self._about.append((len(self.names), self.roles.setdefault(role, len(self.roles)), card))
        self.names.append(name)

    def about_cards(self) -> AboutCards:
        return AboutCards(*np.array(self._about, np.int64).reshape(-1, 3).T.copy())


class Wiring:
    """It depends on a game's cards and options, and not on its decks.

    Symbols are numbered with 0 for none, then the cards, and then the values of the other ids.
    """

    def __init__(self, game: Game) -> None:
        definition = definition_of(game)
        self._spec = game.observation_spec
        self._card_names = tuple(definition.card_names)
        self._inputs = np.zeros(game.observation_size, _INPUT)
        self._symbol_names: list[str] = []
        self._symbols: list[int] = [0]
        rows, actions = _Rows(), _Rows()
        self.field_rows: dict[str, NDArray[np.int32]] = {}
        """For each field, its rows in the shape of its numbers, with a last axis for each number's own."""
        for path, field in self._spec.items():
            self._lay_field(game, path, field, rows)
        for name, card in zip(definition.action_names, game.action_cards.tolist(), strict=True):
            actions.add(name, name.replace(self._card_names[card], ANY_CARD) if card >= 0 else "", card)

        self.names: dict[str, Sequence[str]] = {
            "rows": rows.names,
            "roles": list(rows.roles),
            "symbols": self._symbol_names,
            "cards": self._card_names,
            "traits": game.card_feature_names,
            "actions": actions.names,
            "action_roles": list(actions.roles),
        }
        """For each axis that weights run along."""
        self.card_rows, self.card_actions = rows.about_cards(), actions.about_cards()
        self.is_gate = np.array([name.endswith(_GATE) for name in rows.names])
        """For each row, whether it multiplies a symbol."""
        self.traits = np.zeros((len(self._card_names), len(self.names["traits"])), np.float32)
        """The card features, with zeros for what is named like a card but is on no sheet."""
        features = game.card_features
        self.traits[: len(features)] = features
        self._ranking, views = definition.standard_views(self._spec)
        heads = [np.arange(game.num_actions), *(np.argsort(view.actions) for view in views)]
        self.heads = np.array(heads, np.int32)
        """For the plain view and each standard one, the row that scores each action."""
        self._views = [self._inputs, *map(self._seen_through, views)]

    def wires(self, row_exponents: NDArray[np.floating]) -> Wires:
        inputs = np.array(self._views)
        inputs["shift"] = np.maximum(0, row_exponents[inputs["row"]] - FINEST_EXPONENT)
        return Wires(inputs, self.heads, np.array(self._symbols, np.uint16), self._ranking)

    def _lay_field(self, game: Game, path: str, field: Field, rows: _Rows) -> None:
        kind = InputKind.CARD if field.names_card else InputKind[field.kind.replace("flag", "count").upper()]
        symbols = self._lay_symbols(path, field) if field.kind == "id" else 0
        firsts = self._spec.entries(path).reshape(-1)[:: 1 + field.wide]
        names, roles, cards = self._spec.names, entry_roles(game), game.observation_cards
        parts = _parts(field)
        own_rows = len(rows.names) + len(parts) * np.arange(len(firsts), dtype=np.int32)
        for first in firsts.tolist():
            for part in parts:
                rows.add(names[first] + part, roles[first] + part, cards[first])
        laid = np.array(
            [(0, 0, symbols, field.low, field.high, kind, field.wide, 0, 0)] * len(firsts), _INPUT
        )
        laid["first"], laid["row"] = firsts, own_rows
        self._inputs[firsts] = self._inputs[firsts + field.wide] = laid
        shape = self._spec.entries(path).shape
        shape = (*shape[:-1], shape[-1] // 2) if field.wide else shape
        self.field_rows[path] = np.add.outer(own_rows.reshape(shape), np.arange(len(parts), dtype=np.int32))

    def _lay_symbols(self, path: str, field: Field) -> int:
        """List the symbol of each id of a field, and return where that of 0 stands."""
        zero = len(self._symbols) - field.low
        for id in range(field.low, field.high + 1):
            if field.names_card:
                self._symbols.append(min(abs(id), len(self._card_names)))
            else:
                self._symbol_names.append(f"{path}={field.labels[id - field.low] if field.labels else id}")
                self._symbols.append(len(self._card_names) + len(self._symbol_names))
        return zero

    def _seen_through(self, view: Symmetry) -> NDArray[np.void]:
        """The inputs by which an observation reaches the rows that its image would."""
        images = np.argsort(view.observation)
        inputs: NDArray[np.void] = self._inputs[images]
        inputs["first"] = view.observation[inputs["first"]]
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


def _parts(field: Field) -> Sequence[str]:
    """What tells apart the rows of one entry, in the order that _core/network/reading.pxi counts them."""
    if field.kind == "bits":
        return [f" bit {bit}" for bit in range(8 if field.low < 0 else field.high.bit_length())]
    if field.names_card and field.low < 0:
        return ["", _GATE, " other's", f" other's{_GATE}"]
    return ["", _GATE] if field.kind == "id" else [""]
