"""What a game's Python half supplies. Its compiled half is described in `_core/common/rules.pxd`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from overhand.engine.deck_pools import DeckPool, Pack
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.hints import Hints
from overhand.engine.layout import layout_of
from overhand.engine.measures import Measures
from overhand.engine.observations import Field, ObservationSpec
from overhand.engine.options import Option
from overhand.engine.places import Places
from overhand.engine.symmetries import StandardViews, Symmetry
from overhand.engine.tuning import Guidance, Tuning
from overhand.errors import OptionError

Position = dict[str, Any]
"""A position by name, fit for JSON. Keys that start with `_` are the engine's bookkeeping."""

Record = Any
"""One element of a structured array, whose fields are read and written as `record["name"]`."""


class Definition(ABC):
    """One game with its options chosen. An entry point in the group `overhand.games` names the subclass."""

    REQUIRED: ClassVar = ("id", "title", "summary", "version", "extension", "endings")

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    version: ClassVar[int]
    """Rises whenever a seed and actions would play out differently."""
    older_versions: ClassVar[Sequence[int]] = ()
    """Those that it still plays, for what was stored under them. The rules read `tables.head.version`."""
    extension: ClassVar[str]
    """The name of the module that its rules.pyx is compiled to."""
    endings: ClassVar[Mapping[str, str]]
    """For `Head.end_reason` 1, 2, and so on: its name in programs, and a few words for people."""
    truncations: ClassVar[Sequence[str]] = ()
    """The names of the `endings` that are caps rather than results."""
    teams: ClassVar[tuple[int, ...]] = (0, 1)
    known_options: ClassVar[Sequence[Option]] = ()
    event_kinds: ClassVar[Sequence[str]] = ()
    """The names of the game's own events, from FIRST_GAME_EVENT on."""
    default_policy: ClassVar[str] = "random"
    """Set it to "greedy" if more than one random game in a hundred is truncated."""
    search_policy: ClassVar[str] = "greedy"
    """Who plays a search's rollouts unless it is told otherwise. Choose it with `overhand match`."""
    ucb_exploration: float = 1.0
    """The constant of a search with random rollouts, chosen likewise."""
    puct_exploration: float = 2.0
    """And PUCT's, for that search's noisy root and for version 1 of the search."""
    tuning: Tuning = Tuning()
    """The constants of a search whose rollouts' policy also gives it priors."""
    guidance: Guidance = Guidance()
    """And those of a search with a network."""
    is_coached: ClassVar[bool] = False
    """Whether `greedy` is so quick that training can afford to play out every action of every position."""
    variety: ClassVar[tuple[float, float]] = (0.05, 0.008)
    """Self-play's first and last bonus for entropy. Raise them if it settles on a few lines."""
    measures: ClassVar[type[Measures]] = Measures
    bench_options: ClassVar[Mapping[str, Any]] = {}
    """The options for timing rollouts, steps and search. Whole games are timed with the defaults."""
    place_in_lists: ClassVar[int] = 100
    """`list_games` sorts by this, and then by id."""
    lane_kernel: Callable[[], Callable[..., int]] | None = None
    """Loads a function like `play` in `_core/rollout.pyx`, for `random` and `greedy` in vector lanes."""

    action_names: Sequence[str]
    card_names: Sequence[str] = ()
    place_names: Sequence[str] = ()

    def __init__(self, options: Mapping[str, Any], pack: Pack | None) -> None:
        """`options` has a checked value for every known option."""
        self.options = options
        self.end_reasons = tuple(self.endings)

    @classmethod
    def at_version(cls, version: int) -> type[Self]:
        """The definition of one of `older_versions`. Extend this where more than the rules differ."""
        return type(cls.__name__, (cls,), {"version": version})

    @classmethod
    def load_pack(cls, cards: Any, decks: Any) -> Pack | None:
        """What `make` was given as `cards` and `decks`, read and checked."""
        if cards is not None or decks is not None:
            raise OptionError(f"{cls.id} has a fixed pack, so it takes no cards or decks.")
        return None

    @classmethod
    def load_pool(cls, cards: Any, decks: Any) -> DeckPool:
        """What `make` was given as `cards` and `deck_pool`. Each pairing gets a definition of its own."""
        raise OptionError(f"{cls.id} has a fixed pack, so it takes no deck pool.")

    @classmethod
    def restore_pack(cls, data: Any) -> Pack | DeckPool | None:
        """The pack or pool whose `to_json` gave `data`."""
        return cls.load_pack(data, None)

    def pack_identity(self) -> dict[str, Any] | None:
        """What stands for the pack in a fingerprint, if that is not its `to_json`."""
        return None

    def make_state_dtype(self) -> np.dtype[np.void]:
        """The game's State. Cards or options that need more may add private fields at its end."""
        return layout_of(self.extension).state

    def make_observation_dtype(self) -> np.dtype[np.void]:
        """The named int8 fields that `observe` writes."""
        return layout_of(self.extension).dtype("Observation")

    def observation_fields(self) -> Mapping[str, Field] | None:
        """What each of those fields is, by its dotted path. With None, all are counts of any size."""
        return None

    def action_cards(self) -> Sequence[int]:
        """For each action, the index of the card that it names, or -1."""
        return [-1] * len(self.action_names)

    def card_records(self) -> Sequence[dict[str, Any]]:
        """For each of `card_names`."""
        return [{"name": name} for name in self.card_names]

    def card_feature_names(self) -> Sequence[str]:
        return ()

    def card_features(self) -> NDArray[np.float32]:
        """(cards, features)"""
        return np.zeros((len(self.card_names), 0), np.float32)

    def symmetries(self, spec: ObservationSpec) -> Sequence[Symmetry]:
        """All that hold with these options and cards, but for the one that changes nothing."""
        return ()

    def places(self, spec: ObservationSpec) -> Places | None:
        """The table's tiles or slots, which help a network to learn."""
        return None

    def hints(self) -> Hints | None:
        """For a game whose rules have a `hint`, which helps a network to learn."""
        return None

    def standard_views(self, spec: ObservationSpec) -> StandardViews:
        """How a network sees an observation. Stored networks depend on this, so it never changes.

        By default, a game whose seats are mirror images is always seen from the first.
        """
        mirrors = [one for one in self.symmetries(spec) if one.swaps_seats] if "seat" in spec else []
        if not mirrors:
            return StandardViews(np.zeros((1, 1, 2), np.int32), [])
        seat = int(spec.entries("seat"))
        return StandardViews(np.array([[(seat, 0)], [(seat, 1)]], np.int32), mirrors[:1])

    def fill_tables(self, tables: Record) -> None:
        """Write into a zeroed `Tables`, whose head is set. By default each option fills its namesake."""
        for name, value in self.options.items():
            tables[name] = value

    def position(self, state: Record) -> Position:
        """Everything in a `State` but its head. By default each field as it is, but for zero padding."""
        position: Position = _as_data(state, self._own_fields())
        return position

    def set_position(self, state: Record, position: Any) -> None:
        """The inverse of `position`, from unchecked JSON into a zeroed `State` whose head is set.

        The rules' `derive` and `validate` run afterwards.
        """
        from overhand.engine.schemas import write_fields  # pydantic is slow to import

        write_fields(state, self._own_fields(), position)

    @abstractmethod
    def hide(self, position: Position, player: int) -> Position:
        """`position` without what `player` cannot see. All that a player is shown comes from this."""

    def draw(self, view: View[Any]) -> Drawing:
        """The table, for `render`, the terminal and the replay page. By default it lists the position."""
        shown = {key: value for key, value in view.position.items() if not key.startswith("_")}
        return Drawing(self.title, notes=[f"{key}: {value}" for key, value in shown.items()])

    def describe(self, event: Event) -> str:
        """An event as a sentence, or "" for one that the events around it already tell."""
        who = "" if event.actor is None else f"Player {event.actor}: "
        if event.kind == "action":
            return f"{who}{self.action_names[event.amount]}."
        if event.kind == "end":
            return ""
        words = [event.kind, event.card, event.place and f"at {event.place}", event.amount]
        return f"{who}{' '.join(str(word) for word in words if word)}."

    def _own_fields(self) -> list[str]:
        layout = layout_of(self.extension)
        return list(layout.state.names or ())[len(layout.dtype("Head").names or ()) :]


def _as_data(value: Any, fields: Sequence[str] | None) -> Any:
    """Part of a record as JSON data, with an object of these fields for each struct in it."""
    if fields is None:
        return value.tolist()
    if value.ndim:
        return [_as_data(item, fields) for item in value]
    listed = (name for name in fields if not name.startswith("_") or any(value[name].tobytes()))
    return {name: _as_data(value[name], value[name].dtype.names) for name in listed}
