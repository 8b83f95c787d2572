"""Every game as a PettingZoo AEC environment."""

from __future__ import annotations

import secrets
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.adapters.shared import checked_render_mode, observation_bounds, rendered
from overhand.engine.checks import one_of
from overhand.engine.game import Game, make
from overhand.engine.internals import has_pool
from overhand.errors import needing

with needing("pettingzoo"):
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]

Observation = dict[str, NDArray[np.int8]]


def env(
    game: str, /, *, true_bounds: bool = False, render_mode: str | None = None, **options: Any
) -> AECEnv[str, Observation, Any]:
    """A game whose agents are `player_0`, `player_1` and so on. `options` go to `overhand.make`."""
    return OrderEnforcingWrapper(_Env(make(game, **options), true_bounds, render_mode))


class _Env(AECEnv[str, Observation, Any]):  # type: ignore[misc]
    def __init__(self, game: Game, true_bounds: bool, render_mode: str | None) -> None:
        self.metadata: dict[str, Any] = {
            "name": f"overhand_{game.id}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self.game = game
        self.possible_agents = [f"player_{player}" for player in range(game.num_players)]
        self.action_spaces = {agent: Discrete(game.num_actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(*observation_bounds(game, true_bounds), dtype=np.int8),
                action_mask=Box(0, 1, (game.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._next_game = secrets.randbits(64), 0  # its seed and index

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        seed, index = self._next_game if seed is None else (seed, 0)
        self._state = self.game.new(seed=seed, index=index)
        self._next_game = seed, index + 1
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0]
        self._publish()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self._state.step(action)
            self._publish()

    def observe(self, agent: str) -> Observation:
        state, player = self._state, self._player(agent)
        mask = state.legal_mask() if player == state.player else np.zeros(self.game.num_actions, np.bool_)
        return {"observation": state.observe(player), "action_mask": mask.view(np.int8)}

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        return rendered(self._state.render(self._player(self.agent_selection)), self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants a `close` wherever there is a `render`."""

    def _player(self, agent: str) -> int:
        return self.possible_agents.index(one_of("agent", agent, self.possible_agents))

    def _publish(self) -> None:
        """Bring PettingZoo's attributes up to the state. Only the last step of a game has rewards."""
        state = self._state
        self.rewards = dict(zip(self.agents, state.returns.tolist(), strict=True))
        self.terminations = dict.fromkeys(self.agents, state.done and not state.truncated)
        self.truncations = dict.fromkeys(self.agents, state.truncated)
        self.infos: dict[str, dict[str, Any]] = {
            agent: {"end_reason": state.end_reason} if state.done else {} for agent in self.agents
        }
        if has_pool(self.game):
            for info in self.infos.values():
                info["decks"] = state.decks
        self._accumulate_rewards()
        if not state.done:
            self.agent_selection = self.possible_agents[state.player]
        if self.render_mode == "human":
            self.render()
