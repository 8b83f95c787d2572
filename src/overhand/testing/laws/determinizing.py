"""Law 4: determinizing forgets the truth. That its dealing is uniform is for a game's own tests to check."""

from overhand.agents.mcts import MCTS
from overhand.agents.rollout import rollout
from overhand.agents.searching import search
from overhand.engine.batch import Batch
from overhand.engine.definition import Position
from overhand.engine.game import Game
from overhand.engine.internals import keys_of, view_of
from overhand.engine.state import State
from overhand.testing.checks import Breach, law, require, require_same_rows
from overhand.testing.laws.conserved import require_valid
from overhand.testing.samples import choose, players, positions, running


@law(4)
def a_determinization_depends_on_nothing_hidden(game: Game) -> None:
    for state in positions(game):
        for player in players(state):
            expected = state.determinize(player, seed=2)
            for twin in state.determinize(player, seed=1), state.clone(seed=3):
                same = twin.determinize(player, seed=2) == expected
                require(same, f"determinize reads something that is hidden from player {player}", state)


@law(4)
def a_determinization_is_a_valid_position(game: Game) -> None:
    batch = Batch.of(positions(game, 200))
    for player in range(game.num_players):
        twins = batch.determinize(player, seed=1)
        require_valid(twins, law=4)
        require(
            twins[0] == batch[0].determinize(player, seed=1), "row 0 is redrawn unlike a lone state", batch[0]
        )


@law(4)
def what_is_hidden_does_vary(game: Game) -> None:
    """A game whose views hide something must redraw something, and only such a game may."""
    hiding, varying = [], []
    for state in running(game):
        truth = _table(state)
        for player in players(state):
            view = view_of(state, player)
            if any(view.get(name) != value for name, value in truth.items()):
                hiding.append(state)
            if any(_table(state.determinize(player, seed=seed)) != truth for seed in range(2)):
                varying.append(state)
    if hiding and not varying:
        raise Breach("hide conceals something that determinize never redraws", hiding[0])
    if varying and not hiding:
        raise Breach("determinize redraws something that hide does not conceal", varying[0])


@law(4)
def future_chance_does_vary(game: Game) -> None:
    state = game.new(seed=1)
    copies = [state, state.clone(seed=1), state.clone(seed=2), state.determinize(0, seed=1)]
    require(len(set(keys_of(Batch.of(copies)))) == len(copies), "determinize replaces the random key", state)
    require(_table(copies[1]) == _table(state), "the position turns on the random key", state)


def _table(state: State) -> Position:
    """The position without the engine's bookkeeping."""
    return {key: value for key, value in view_of(state, None).items() if not key.startswith("_")}


@law(4)
def built_in_agents_choose_alike_on_a_state_and_its_determinizations(game: Game) -> None:
    for key, state in enumerate(running(game, 200)):
        for agent in "random", "greedy":
            same = choose(state.determinize(seed=key), agent, key) == choose(state, agent, key)
            require(same, f"{agent} reads something that is hidden from its player", state)


@law(4)
def rollouts_and_searches_depend_on_nothing_hidden(game: Game) -> None:
    batch = Batch.of(running(game, 30))
    worlds = batch, batch.determinize(seed=1)
    rollouts = [rollout(world, n=3, viewer=batch.player) for world in worlds]
    searches = [search(world, MCTS(simulations=12), threads=n) for n, world in enumerate(worlds, 1)]
    for kind, (truth, twin) in ("a rollout for a viewer", rollouts), ("a search", searches):
        for name, expected in vars(truth).items():
            require_same_rows(getattr(twin, name), expected, f"{kind} turns on something hidden", batch)
