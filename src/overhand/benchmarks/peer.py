"""OpenSpiel on the game nearest to a Morff deal. Its four rates are the units R, D, O and S."""

import random
from itertools import cycle
from typing import Any

import pyspiel
from open_spiel.python.observation import make_observation

from overhand.benchmarks.timing import Workload

GAME = "oh_hell(players=4,num_suits=4,num_cards_per_suit=11,num_tricks_fixed=10)"
DECISIONS_PER_GAME = 44
ROLLOUTS_PER_LEAF = 500
SIMULATIONS = 1000
MEMORY_MB = 1000
EXPLORATION = 2.0


def _dealt(game: Any, rng: random.Random) -> Any:
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def units() -> dict[str, Workload]:
    game, rng = pyspiel.load_game(GAME), random.Random(0)
    deals = cycle([_dealt(game, rng) for _ in range(16)])
    many = pyspiel.RandomRolloutEvaluator(ROLLOUTS_PER_LEAF, 0)
    shallow = pyspiel.MCTSBot(game, many, EXPLORATION, 2, MEMORY_MB, False, 0, False)
    searcher = pyspiel.ISMCTSBot(0, pyspiel.RandomRolloutEvaluator(1, 0), EXPLORATION, SIMULATIONS)
    observation = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))

    def rollouts() -> int:
        return ROLLOUTS_PER_LEAF * int(shallow.mcts_search(next(deals)).explore_count)

    def steps() -> int:
        state = _dealt(game, rng)
        for _ in range(DECISIONS_PER_GAME):
            observation.set_from(state, state.current_player())
            state.apply_action(state.legal_actions_mask().index(1))
        return DECISIONS_PER_GAME

    def simulations() -> int:
        searcher.step(next(deals))
        return SIMULATIONS

    return {"R": rollouts, "D": lambda: DECISIONS_PER_GAME * rollouts(), "O": steps, "S": simulations}
