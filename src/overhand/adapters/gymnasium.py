"""Importing this registers `overhand/<game>-v0` with Gymnasium: one seat against any agent."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand.adapters.episodes import Episodes, Mask
from overhand.adapters.shared import checked_render_mode, observation_bounds, rendered
from overhand.agents.resolving import AgentLike
from overhand.engine.checks import MAX_COUNT, checked_seed, one_of, shown, whole_number
from overhand.engine.game import Game, make
from overhand.engine.internals import has_pool
from overhand.engine.registry import list_games
from overhand.errors import IllegalAction, OptionError, needing

with needing("gymnasium"):
    import gymnasium
    from gymnasium.spaces import Box, Discrete
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

__all__: list[str] = []

Observation = NDArray[np.int8]
Info = dict[str, Any]

_ONLY_ROW = np.ones(1, np.bool_)


def _spaces(game: Game, true_bounds: bool) -> tuple[Any, Any]:
    return Box(*observation_bounds(game, true_bounds), dtype=np.int8), Discrete(game.num_actions)


def _optional_seed(seed: object) -> int | None:
    return None if seed is None else checked_seed(seed)


class OverhandEnv(gymnasium.Env[Observation, np.int64]):
    """What `gymnasium.make` builds. docs/adapters.md lists its arguments."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        opponent: AgentLike = "random",
        player: int | None = None,
        on_illegal: str = "lose",
        true_bounds: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self.game = make(game, **options)
        self._episodes = Episodes(self.game, 1, opponent, player, on_illegal)
        self.observation_space, self.action_space = _spaces(self.game, true_bounds)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        seed = _optional_seed(seed)
        super().reset(seed=seed)
        self._episodes.reset(_ONLY_ROW, [seed], self.np_random)
        return self._show()

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, Info]:
        if self._episodes.ended[0]:
            raise IllegalAction(f"Action {shown(action)} comes too late: the episode is over. Call reset.")
        self._episodes.step([whole_number("An action", action, -(2**63), 2**63 - 1, IllegalAction)])
        reward, terminated, truncated = self._episodes.outcomes()
        observation, info = self._show()
        return observation, reward.item(), terminated.item(), truncated.item(), info

    def action_masks(self) -> Mask:
        """The legal actions, where sb3-contrib's MaskablePPO looks for them."""
        return self._episodes.masks().reshape(-1)

    def render(self) -> Any:
        """The table as the learner's seat sees it."""
        return rendered(self._episodes.render(0), self.render_mode)

    def _show(self) -> tuple[Observation, Info]:
        episodes = self._episodes
        info = {
            "action_mask": self.action_masks().view(np.int8),
            "player": int(episodes.seats[0]),
            "illegal_action": bool(episodes.forfeited[0]),
        }
        if has_pool(self.game):
            info["decks"] = episodes.decks()[0]
        if episodes.ended[0]:
            info["end_reason"] = episodes.end_reasons()[0]
        if self.render_mode == "human":
            self.render()
        return episodes.observations()[0], info


class OverhandVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec` builds: the same episodes as a `SyncVectorEnv`, on one Batch."""

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        *,
        num_envs: int = 1,
        opponent: AgentLike = "random",
        player: int | None = None,
        on_illegal: str = "lose",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        true_bounds: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if not isinstance(autoreset_mode, AutoresetMode):
            names = [mode.value for mode in AutoresetMode]
            autoreset_mode = AutoresetMode(one_of("autoreset_mode", autoreset_mode, names))
        self.metadata = self.metadata | {"autoreset_mode": autoreset_mode}
        self._mode = autoreset_mode
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self.num_envs = whole_number("num_envs", num_envs, 1, MAX_COUNT)
        self.game = make(game, **options)
        limit = None
        if max_episode_steps not in (None, -1):  # Gymnasium's two ways to ask for no limit
            limit = whole_number("max_episode_steps", max_episode_steps, 1, MAX_COUNT)
        self._episodes = Episodes(self.game, self.num_envs, opponent, player, on_illegal, limit)
        self.single_observation_space, self.single_action_space = _spaces(self.game, true_bounds)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """As everywhere in Gymnasium, one seed stands for seed, seed + 1, and so on."""
        where = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if where.shape != (self.num_envs,) or where.dtype != np.bool_:
            raise OptionError(f"reset_mask must be {self.num_envs:,} booleans, one for each environment.")
        seeds: Sequence[int | None]
        if isinstance(seed, Sequence):
            if len(seeds := seed) != self.num_envs:
                raise OptionError(f"{self.num_envs:,} environments need as many seeds, not {len(seed):,}.")
        else:
            first = _optional_seed(seed)
            super().reset(seed=first)
            seeds = [None] * self.num_envs if first is None else range(first, first + self.num_envs)
        self._episodes.reset(where, seeds, self.np_random)
        return self._episodes.observations(), self._info(where)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Mask, Mask, Info]:
        episodes = self._episodes
        if self._mode is AutoresetMode.DISABLED and episodes.over.any():
            raise IllegalAction(f"Row {episodes.over.argmax()} is over: reset it with a reset_mask first.")
        episodes.step(actions)
        rewards, terminated, truncated = episodes.outcomes()
        final = {}
        if self._mode is AutoresetMode.SAME_STEP and episodes.over.any():
            final = self._final(episodes.over)
            episodes.restart()
        return episodes.observations(), rewards, terminated, truncated, self._info() | final

    def action_masks(self) -> Mask:
        """(num_envs, num_actions)"""
        return self._episodes.masks()

    def render(self) -> Any:
        """Each table as the learner's seat sees it."""
        return tuple(self._episodes.render(row) for row in range(self.num_envs))

    def _info(self, where: Mask | None = None) -> Info:
        """Gymnasium pairs each key with `_key`, a mask of the rows that have it."""
        episodes = self._episodes
        where = np.ones(self.num_envs, np.bool_) if where is None else where
        info: Info = {
            "action_mask": episodes.masks().view(np.int8),
            "player": episodes.seats.astype(np.int64),
            "illegal_action": episodes.forfeited.copy(),
        }
        if has_pool(self.game):
            info["decks"] = episodes.decks()
        info |= {f"_{key}": where.copy() for key in info}
        if (ended := episodes.ended & where).any():
            info |= {"end_reason": episodes.end_reasons(), "_end_reason": ended}
        return info

    def _final(self, ended: Mask) -> Info:
        """The last observation and info of the rows that are about to be reset."""
        observations = np.full(self.num_envs, None, object)
        for row, observation in zip(np.flatnonzero(ended), self._episodes.observations(ended), strict=True):
            observations[row] = observation
        final = {"final_obs": observations, "final_info": self._info(ended)}
        return final | {f"_{key}": ended.copy() for key in final}


for _game in list_games():
    gymnasium.register(
        f"overhand/{_game}-v0",
        entry_point=f"{__name__}:{OverhandEnv.__name__}",
        vector_entry_point=f"{__name__}:{OverhandVectorEnv.__name__}",
        kwargs={"game": _game},
    )
