"""Importing this registers `overhand_<game>` with OpenSpiel, for its Python algorithms."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import numpy as np

from overhand._core.engine import child
from overhand.cards.card_game import card_format_of
from overhand.engine.checks import whole_number
from overhand.engine.game import Game, make
from overhand.engine.registry import definition_named, list_games
from overhand.engine.state import State
from overhand.errors import IllegalAction, InvalidState, OptionError, needing

with needing("openspiel"):
    import pyspiel

__all__: list[str] = []

SEED_BYTES = 4
"""A game opens with this many chance nodes. They spell out the seed that fixes all of its draws."""

MAX_GAME_LENGTH = 2**30
"""OpenSpiel wants a bound on decisions. Our caps count turns, so this one is only safe, not tight."""

_BYTE_OUTCOMES = tuple((byte, 1 / 256) for byte in range(256))
_LIST_SEPARATOR = ";"  # commas separate OpenSpiel's parameters


def _defaults(game_id: str) -> dict[str, Any]:
    """The keywords of `make`, with an empty list or text for the bundled decks and cards."""
    definition = definition_named(game_id)
    options = {option.name: option.default for option in definition.known_options}
    return (
        options if card_format_of(game_id) is None else options | {"cards": "", "decks": (), "deck_pool": ()}
    )


def _as_parameter(value: Any) -> Any:
    """OpenSpiel's parameters have neither None nor lists."""
    if isinstance(value, list | tuple):
        return _LIST_SEPARATOR.join(value)
    return 0 if value is None else value


def _make(game_id: str, parameters: Mapping[str, Any]) -> Game:
    defaults = _defaults(game_id)
    return make(
        game_id,
        **{
            name: value.split(_LIST_SEPARATOR) if isinstance(defaults[name], list | tuple) else value
            for name, value in parameters.items()
            if value != _as_parameter(defaults[name])
        },
    )


class OverhandGame(pyspiel.Game):  # type: ignore[misc]
    """What `pyspiel.load_game` builds. Each game has a subclass."""

    _id: ClassVar[str]
    _type: ClassVar[Any]

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        self._game = game = _make(self._id, parameters)
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions,
            max_chance_outcomes=len(_BYTE_OUTCOMES),
            num_players=game.num_players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MAX_GAME_LENGTH,
        )
        super().__init__(self._type, info, parameters)

    def to_overhand(self) -> Game:
        return self._game

    def new_initial_state(self) -> OverhandState:
        return OverhandState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if isinstance(iig_obs_type, dict):  # with no type to pass, OpenSpiel's C++ puts the parameters first
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise OptionError(
                "An Overhand observer shows all that one player knows, and takes no parameters."
            )
        return _Observer(self._game, kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.get_type().short_name, self.get_parameters())


class OverhandState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep-copying each attribute, so they are few and cheap to copy."""

    def __init__(self, game: OverhandGame) -> None:
        super().__init__(game)
        self._state: State | None = None  # until chance has spelt out the seed
        self._recall = [0] * game.num_players()  # a hash of what each knew and did at their own decisions

    @property
    def truncated(self) -> bool:
        """Whether a cap stopped the game. OpenSpiel sees only a terminal state with returns of 0."""
        return self._state is not None and self._state.truncated

    def to_overhand(self) -> State:
        """A copy of the position."""
        if self._state is None:
            raise InvalidState(f"There is no position until the {SEED_BYTES} chance nodes have been played.")
        return self._state.clone()

    def current_player(self) -> Any:
        if self._state is None:
            return pyspiel.PlayerId.CHANCE
        return player if (player := self._state.player) >= 0 else pyspiel.PlayerId.TERMINAL

    def is_terminal(self) -> bool:
        return self._state is not None and self._state.done

    def returns(self) -> Any:
        return [0.0] * len(self._recall) if self._state is None else self._state.returns.tolist()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTE_OUTCOMES) if self._state is None else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> OverhandState:
        """A determinization. The history and the others' recall would give the truth away, so it has none."""
        other = OverhandState(self.get_game())
        if self._state is not None:
            other._state = self._state.determinize(player, seed=int(sampler() * 2**53))
            other._recall[player] = self._recall[player]
        return other

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self._state is None else self._state.legal_actions()

    def _apply_action(self, action: int) -> None:
        if (state := self._state) is None:
            seed = bytes([*self.history(), whole_number("A chance outcome", action, 0, 255, IllegalAction)])
            if len(seed) == SEED_BYTES:
                self._state = self.get_game().to_overhand().new(seed=int.from_bytes(seed, "big"))
            return
        player = state.player
        knowledge = state.key(max(player, 0))  # once the game is over, `step` is the one to say so
        state.step(action)
        self._recall[player] = child(self._recall[player] ^ knowledge, action)

    def _action_to_string(self, player: int, action: int) -> Any:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        return self.get_game().to_overhand().action_name(action)

    def __str__(self) -> str:
        """As in all of OpenSpiel, the referee's view."""
        return f"Seed so far: {self.history()}" if self._state is None else self._state.render(None)

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return self.clone()


class _Observer:
    """`set_from` fills `tensor`, and `dict` names its parts. A struct's fields become a last axis."""

    def __init__(self, game: Game, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self.tensor = np.zeros(game.observation_size, np.float32)
        self.dict = {}
        for name, (field, start, *_) in (game.observation_dtype.fields or {}).items():
            shape = (*field.shape, field.base.itemsize) if field.base.names else field.shape or (1,)
            self.dict[name] = self.tensor[start : start + field.itemsize].reshape(shape)

    def set_from(self, state: OverhandState, player: int) -> None:
        self.tensor[:] = 0 if state._state is None else state._state.observe(player)

    def string_from(self, state: OverhandState, player: int) -> str:
        if state._state is None:
            return f"Player {player} waits for the deal."
        if self._perfect_recall:
            return f"Player {player} knows {state._state.key(player):016x} after {state._recall[player]:016x}"
        return state._state.render(player)


def _load(name: str, parameters: dict[str, Any]) -> Any:
    """Unpickling this imports the module, and so registers the games in a new process."""
    return pyspiel.load_game(name, parameters)


def _register(game_id: str) -> None:
    definition = definition_named(game_id)
    game_type = pyspiel.GameType(
        short_name=f"overhand_{game_id}",
        long_name=f"Overhand {definition.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=len(definition.teams),
        min_num_players=len(definition.teams),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={name: _as_parameter(value) for name, value in _defaults(game_id).items()},
    )
    # OpenSpiel lets go of this after Python has shut down, which a class survives and a closure does not.
    creator = type(OverhandGame.__name__, (OverhandGame,), {"_id": game_id, "_type": game_type})
    pyspiel.register_game(game_type, creator)


for _game_id in list_games():
    _register(_game_id)
