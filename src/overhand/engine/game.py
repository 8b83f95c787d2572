"""`make`, and the `Game` that it returns."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from overhand._core import batch as core
from overhand._core.engine import Engine, child
from overhand.engine.batch import Batch
from overhand.engine.bit_sets import members
from overhand.engine.checks import MAX_COUNT, caseless, shown, whole_number
from overhand.engine.deck_pools import DeckPool, Pack, pairings_of
from overhand.engine.definition import Definition, Record
from overhand.engine.events import COMMON_KINDS, Event
from overhand.engine.index_maps import IndexMap, places_of
from overhand.engine.keys import Purpose, seed_key
from overhand.engine.layout import layout_of
from overhand.engine.memory import allocate
from overhand.engine.observations import ObservationSpec
from overhand.engine.options import resolve
from overhand.engine.registry import definition_named
from overhand.engine.state import State
from overhand.engine.symmetries import Symmetry
from overhand.errors import IllegalAction, InvalidState, OptionError, suggest

if TYPE_CHECKING:
    from overhand._core.engine import RawEvent

FilePath = str | os.PathLike[str]


class DataFrame(Protocol):
    """One of pandas or Polars."""

    @property
    def columns(self) -> Any: ...


def make(
    game: str,
    /,
    *,
    cards: FilePath | Sequence[Mapping[str, Any]] | DataFrame | None = None,
    decks: Sequence[FilePath | Mapping[str, Any]] | None = None,
    deck_pool: Sequence[FilePath | Mapping[str, Any]] | None = None,
    version: int | None = None,
    **options: Any,
) -> Game:
    """A game with its options, under the latest rules or those of an older `version`.

    A card game also takes `cards`: a sheet's path, a list of dicts or a data frame. Each of its two `decks`
    is a name, a path, or a mapping of card names to counts. With a `deck_pool` of such decks in their
    place, each game's seed and index pick one for each player.
    """
    definition = definition_named(game, version)
    checked = resolve(game, definition.known_options, options)
    if deck_pool is None:
        return Game(definition, checked, definition.load_pack(cards, decks))
    if decks is not None:
        raise OptionError("Give either two decks or a deck pool, not both.")
    return Game(definition, checked, definition.load_pool(cards, deck_pool))


def restore(recipe: Mapping[str, Any]) -> Game:
    """The game that `Game._recipe` describes. Saved states, pickles and datasets all carry one."""
    definition = definition_named(recipe["game"], recipe.get("rules_version"))
    return _restore(definition, json.dumps([recipe.get("options", {}), recipe.get("cards")]))


@lru_cache(maxsize=16)
def _restore(definition: type[Definition], recipe: str) -> Game:
    options, cards = json.loads(recipe)
    if not isinstance(options, dict):
        raise OptionError(f"options must be an object, not {shown(options)}.")
    checked = resolve(definition.id, definition.known_options, options)
    pack = definition.load_pack(None, None) if cards is None else definition.restore_pack(cards)
    return Game(definition, checked, pack)


State._restore_game = staticmethod(restore)


class Game:
    """One game's rules with its options, cards and decks. It never changes; `make` builds it."""

    def __init__(
        self, definition: type[Definition], options: dict[str, Any], cards: Pack | DeckPool | None
    ) -> None:
        self._pool = cards if isinstance(cards, DeckPool) else None
        self._definition = definition(options, self._pool.pairing(0) if self._pool else cards)
        """With a pool, the first pairing's. Names and layouts are the same for all, but positions are not."""
        self._options = options
        self._cards = cards
        self._layout = layout_of(definition.extension)
        self._dtype = self._definition.make_state_dtype()
        self._observation_dtype = self._definition.make_observation_dtype()
        if self.num_actions > self._layout.constants.MAX_ACTIONS:
            raise OptionError(
                f"{'These cards need' if cards else 'It names'} {self.num_actions:,} actions, "
                f"more than {self.id} has room for."
            )
        storage = bytearray(self._layout.tables.itemsize * (len(self._pool) ** 2 if self._pool else 1))
        self._tables = np.frombuffer(storage, self._layout.tables)
        self._fill_tables()
        self._paired_games: dict[int, Game] = {}
        truncating = tuple(reason in definition.truncations for reason in definition.endings)
        self._engine = Engine(storage, truncating)

    @property
    def id(self) -> str:
        return self._definition.id

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, defaults included."""
        return deepcopy(self._options)

    @property
    def num_players(self) -> int:
        return len(self._definition.teams)

    @property
    def teams(self) -> tuple[int, ...]:
        """A team number for each player."""
        return self._definition.teams

    @property
    def num_actions(self) -> int:
        return len(self._definition.action_names)

    @property
    def observation_size(self) -> int:
        return self._observation_dtype.itemsize

    @property
    def dtype(self) -> np.dtype[np.void]:
        """The state as a structured dtype."""
        return self._dtype

    @property
    def observation_dtype(self) -> np.dtype[np.void]:
        """Named int8 fields; an observation can be viewed as it."""
        return self._observation_dtype

    @property
    def observation_spec(self) -> ObservationSpec:
        """The kind and range of each of those fields."""
        return self._spec

    @property
    def cards(self) -> list[dict[str, Any]]:
        """A record for each card, in the order of their indexes. A card game's are what `make` takes."""
        return list(self._definition.card_records())

    @property
    def card_names(self) -> tuple[str, ...]:
        """What a card's index stands for: each of `cards`, and then any that the rules or a text make."""
        return tuple(self._definition.card_names)

    @property
    def place_names(self) -> tuple[str, ...]:
        """What the `place` of a batch's events stands for."""
        return tuple(self._definition.place_names)

    @property
    def event_kinds(self) -> tuple[str, ...]:
        """What their `kind` stands for. A later release may add some."""
        return (*COMMON_KINDS, *self._definition.event_kinds)

    @property
    def card_features(self) -> NDArray[np.float32]:
        """(cards, features): each card's stats and words as numbers."""
        return self._definition.card_features()

    @property
    def card_feature_names(self) -> tuple[str, ...]:
        """The columns of `card_features`. A later release may add some."""
        return tuple(self._definition.card_feature_names())

    @property
    def action_cards(self) -> NDArray[np.int16]:
        """(num_actions,): the index of the card that each action is about, or -1."""
        return self._action_cards

    @property
    def observation_cards(self) -> NDArray[np.int16]:
        """(observation_size,): the index of the card that each entry is about, or -1."""
        return self._spec._cards

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The ways to rename entries and actions under which the game plays the same."""
        return tuple(self._definition.symmetries(self._spec))

    @property
    def deck_pool(self) -> list[dict[str, dict[str, int]]] | None:
        """The copies of each card, by section, in each deck of the pool. None without a pool."""
        return self._pool.to_json()["deck_pool"] if self._pool else None

    @property
    def version(self) -> int:
        """The rules version, which rises when a seed and actions would play out differently."""
        return self._definition.version

    @property
    def default_policy(self) -> str:
        """`"random"` or `"greedy"`: the fastest whose games end by the rules."""
        return self._definition.default_policy

    @property
    def fingerprint(self) -> str:
        """A digest of the rules version, options, cards and decks."""
        return self._digest

    def action_name(self, action: int) -> str:
        return self._definition.action_names[self._checked_action(action)]

    def action_id(self, name: str) -> int:
        """The inverse of `action_name`, in any letter case."""
        if isinstance(name, str):
            for spelling in (name, caseless(name)):
                if spelling in self._action_ids:
                    return self._action_ids[spelling]
        hint = suggest(name, self._definition.action_names)
        raise IllegalAction(f"{self.id} has no action {shown(name)}. {hint}")

    def index_map(self, other: Game) -> IndexMap:
        """Where each action, entry and card of the same game with other cards is in this one, by name."""
        if require_game(other).id != self.id:
            raise OptionError(f"index_map matches two versions of one game, not {self.id} and {other.id}.")
        ours, theirs = self._definition, other._definition
        return IndexMap(
            places_of(theirs.action_names, ours.action_names),
            places_of(other._spec.names, self._spec.names),
            places_of(theirs.card_names, ours.card_names),
        )

    def describe(self, event: Event) -> str:
        """An event as a sentence, or "" for one that the events around it already tell."""
        return self._definition.describe(event)

    def new(self, *, seed: int = 0, index: int = 0) -> State:
        """A new game: also row `index` of a batch, and game `index` of a run, with that seed."""
        return State._wrap(self, self._engine.new(_game_key(seed, index)))

    def batch(self, size: int, *, seed: int = 0) -> Batch:
        """Games 0 to `size` - 1 of that seed."""
        return self._games(seed, 0, whole_number("size", size, 0, MAX_COUNT))

    def load(self, array: NDArray[np.void]) -> Batch:
        """A Batch from a copied or edited `batch.states`, each row of which is checked."""
        if not isinstance(array, np.ndarray | np.void) or array.dtype != self.dtype:
            found = "another dtype" if isinstance(array, np.ndarray) else type(array).__name__
            raise InvalidState(f"load takes an array whose dtype is this game's `dtype`, not {found}.")
        if array.ndim > 1:
            raise InvalidState(f"load takes one row for each state, not an array of shape {array.shape}.")
        rows = allocate((array.size, self.dtype.itemsize), np.uint8, "A batch")
        rows.reshape(-1)[:] = np.ascontiguousarray(array).view(np.uint8)
        if problem := core.first_problem(self._engine, rows):
            raise InvalidState(f"Row {problem[0]} is not a position of {self.id}: {problem[1]}.")
        return Batch._wrap(self, rows)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self.fingerprint == other.fingerprint)

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (self._recipe,)

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self

    def __repr__(self) -> str:
        return f"<Game {self.id} {self.fingerprint}>"

    @cached_property
    def _recipe(self) -> dict[str, Any]:
        """All that defines this game, as JSON data."""
        recipe = {"game": self.id, "rules_version": self.version, "options": self._options}
        return recipe if self._cards is None else {**recipe, "cards": self._cards.to_json()}

    @cached_property
    def _digest(self) -> str:
        unsaid = [(one.name, one.default) for one in self._definition.known_options if one.added_later]
        options = {name: value for name, value in self._options.items() if (name, value) not in unsaid}
        recipe = self._recipe | {"options": options}
        if (identity := self._cards_identity()) is not None:
            recipe["cards"] = identity
        return hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()[:16]

    @cached_property
    def _spec(self) -> ObservationSpec:
        definition = self._definition
        return ObservationSpec(
            self._observation_dtype, definition.observation_fields(), definition.card_names
        )

    @cached_property
    def _action_cards(self) -> NDArray[np.int16]:
        return _read_only(np.array(self._definition.action_cards(), np.int16))

    @cached_property
    def _action_ids(self) -> dict[str, int]:
        exact = {name: action for action, name in enumerate(self._definition.action_names)}
        return {caseless(name): action for name, action in exact.items()} | exact

    def _fill_tables(self) -> None:
        """One struct for each pairing of decks."""
        tables = self._tables
        tables["_rules"] = self._layout.rules_address
        tables["_state_size"] = self.dtype.itemsize
        tables["_tables_size"] = tables.itemsize
        tables["_pairing"], tables["_pairings"] = range(len(tables)), len(tables)
        tables["version"] = self.version
        tables["num_players"] = self.num_players
        tables["num_actions"] = self.num_actions
        tables["observation_size"] = self.observation_size
        tables["teams"][:, : self.num_players] = self.teams
        self._definition.fill_tables(tables[0])
        if self._pool:
            for number in range(1, len(tables)):
                type(self._definition)(self._options, self._pool.pairing(number)).fill_tables(tables[number])

    def _paired(self, state: Record) -> Game:
        """The game with just the two decks of a state, whose definition knows what its bytes mean."""
        if self._pool is None:
            return self
        if (number := int(pairings_of(state))) not in self._paired_games:
            pack = self._pool.pairing(number)
            self._paired_games[number] = Game(type(self._definition), self._options, pack)
        return self._paired_games[number]

    def _decks_in(self, states: NDArray[np.void]) -> NDArray[np.int16]:
        if self._pool is None:
            return np.tile(np.arange(self.num_players, dtype=np.int16), (len(states), 1))
        return self._pool.decks_in(states)

    def _cards_identity(self) -> dict[str, Any] | None:
        return self._pool.identity() if self._pool else self._definition.pack_identity()

    def _checked_action(self, action: object) -> int:
        return whole_number("An action", action, 0, self.num_actions - 1, IllegalAction)

    def _games(self, seed: int, first: int, count: int) -> Batch:
        """Games `first` onwards of the run with that seed."""
        key = seed_key(seed, Purpose.GAMES)
        rows = allocate((count, self.dtype.itemsize), np.uint8, "A batch")
        core.start(self._engine, rows, key, first)
        return Batch._wrap(self, rows)

    def _opening_events(self, seed: int, index: int) -> list[Event]:
        """What happened while `new` set that game up."""
        return self._named(self._engine.opening_events(_game_key(seed, index)))

    def _named(self, events: Iterable[RawEvent]) -> list[Event]:
        definition, kinds = self._definition, self.event_kinds
        everyone = (1 << self.num_players) - 1
        return [
            Event(
                kinds[kind],
                None if actor < 0 else actor,
                None if card < 0 else definition.card_names[card],
                None if place < 0 else definition.place_names[place],
                amount,
                tuple(members(seen_by & everyone)),
            )
            for kind, actor, card, place, amount, seen_by in events
        ]


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


def _game_key(seed: int, index: int) -> int:
    return child(seed_key(seed, Purpose.GAMES), whole_number("index", index, 0, MAX_COUNT))


def require_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise OptionError(f"Expected a Game, which overhand.make returns, not {shown(game)}.")
    return game
