"""`Player`, and the trees that a search keeps from one move to the next."""

from dataclasses import replace

import pytest

import overhand as oh
from overhand.agents import searching
from overhand.agents.resolving import prepare
from overhand.arena.playing import play_games
from overhand.engine.events import Event
from overhand.engine.internals import keys_of
from tests.agents.search.support import level, sensitive
from tests.datasets.support import rows

MORFF = oh.make("morff", deals=1)
REUSING = oh.MCTS(simulations=40, reuse=True)


class Watched(oh.Player):
    """Keeps what its search found at its last decision."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        choose = self._follower.choose

        def noting(*arguments, **options):
            self.found = choose(*arguments, **options)
            return self.found

        self._follower.choose = noting

    @property
    def visits(self):
        return self.found.visits[0]


def steps_of(game, agent, games, threads=1):
    """Each decision of some games, as the arena plays them, by game."""
    log = [[] for _ in range(games)]

    def note(step):
        for place, row in enumerate(step.rows):
            log[row].append(step.choices.visits[place].tolist())

    play_games([prepare(game, agent)] * game.num_players, 3, range(games), threads=threads, on_step=note)
    return log


@pytest.mark.parametrize("name", oh.list_games())
@pytest.mark.parametrize("leaves", [{}, {"evaluator": sensitive, "trees": 2}], ids=["rollouts", "evaluator"])
def test_it_knows_only_what_its_seat_does(name, leaves):
    """One is shown the truth and every event, and its twin determinizations and its own events."""
    game, agent = oh.make(name), replace(REUSING, **leaves)
    pairs = [[Watched(game, seat, agent) for _ in range(2)] for seat in range(game.num_players)]
    state, inherited = game.new(seed=1), 0
    for decision in range(40):
        if state.done:
            break
        told, twin = pairs[state.player]
        action = told.act(state, threads=1)
        assert twin.act(state.determinize(seed=decision), threads=2) == action
        assert told.visits.tolist() == twin.visits.tolist()
        assert not told.visits[~state.legal_mask()].any()
        inherited += told.visits.sum() > 40
        events = state.step(action, events=True)
        for seat, (told, twin) in enumerate(pairs):
            told.see(events)
            twin.see([event for event in events if seat in event.seen_by])
    assert inherited or name == "morff"  # where three cards and a trump come between a player's moves


def test_the_visits_below_its_move_are_kept():
    """exa-ρα's placement has no chance in it, so all but the first visit to a move reached the next node."""
    game = oh.make("exara")
    state, me = game.new(), Watched(game, 0, "mcts:500,reuse")
    while len(state.legal_actions()) == 1:
        state.step(state.legal_actions()[0])
    for _ in range(2):
        action = me.act(state)
        kept = me.visits[action] - 1
        me.see(state.step(action, events=True))
        me.act(state)
        assert me.visits.sum() == kept + 500


def test_without_reuse_or_without_being_told_it_starts_afresh():
    game = oh.make("exara")
    for agent, tell in ("mcts:50", True), ("mcts:50,reuse", False):
        state, me = game.new(), oh.Player(game, 0, agent)
        events = state.step(me.act(state), events=True)
        fresh = oh.Player(game, 0, "mcts:50")
        fresh.act(game.new())
        if tell:
            me.see(events)
        assert [me.act(state)] == [fresh.act(state)]


def test_asked_again_it_thinks_on():
    me, state = Watched(MORFF, 0, REUSING), MORFF.new()
    assert [(me.act(state), me.visits.sum())[1] for _ in range(3)] == [40, 80, 120]


def test_a_kept_tree_counts_morffs_points_from_its_new_root():
    """With one trick left to win, only that trick and its bonus are to be gained or lost."""
    game, kept = oh.make("morff"), 0
    for seed in range(12):
        state = game.new(seed=seed)
        for _ in range(28):
            state.step(state.legal_actions()[0])
        players = [Watched(game, seat, "mcts:3000,reuse") for seat in range(4)]
        for decision in range(8):
            me = players[state.player]
            action = me.act(state)
            if decision >= 4 and me.visits.sum() > 3000:
                kept += 1
                assert me.found.value[0] == pytest.approx(oh.search(state, "mcts:3000").value, abs=0.04)
            events = state.step(action, events=True)
            for player in players:
                player.see(events)
    assert kept


def test_its_memory_stays_within_the_limit_for_a_whole_game():
    game, limit = oh.make("exara"), 2**16
    agent = oh.MCTS(simulations=400, reuse=True, trees=2, memory=limit)
    state, players, sizes = game.new(), [oh.Player(game, seat, agent) for seat in range(2)], []
    while not state.done:
        events = state.step(players[state.player].act(state), events=True)
        for player in players:
            player.see(events)
            sizes.append(player._follower._memory.size())
    assert 0.9 * limit < max(sizes) <= limit


@pytest.mark.parametrize("leaves", [{}, {"evaluator": level, "root": "gumbel"}], ids=["rollouts", "gumbel"])
def test_in_the_arena_a_game_turns_on_neither_threads_nor_the_other_games(leaves):
    game, agent = oh.make("morana"), replace(REUSING, simulations=8, **leaves)
    assert steps_of(game, agent, 34)[:3] == steps_of(game, agent, 3, threads=3)


def test_the_arena_tells_a_seat_what_a_player_would_be_told():
    game = oh.make("morana")
    [expected], state, followed = steps_of(game, REUSING, 1), game.new(seed=3), []
    players = [Watched(game, seat, REUSING) for seat in range(2)]
    while not state.done:
        me = players[state.player]
        me._key, me._decisions = int(keys_of(oh.Batch.of([state]))[0]), len(followed)
        events = state.step(me.act(state), events=True)
        followed.append(me.visits.tolist())
        for player in players:
            player.see(events)
    assert followed == expected
    assert max(map(sum, expected)) > 40


def test_events_that_outgrow_their_room_do_not_make_threads_matter(monkeypatch):
    monkeypatch.setattr(searching, "EVENTS_AT_FIRST", 1)
    game, agent = oh.make("morana"), replace(REUSING, simulations=8)
    assert steps_of(game, agent, 6) == steps_of(game, agent, 6, threads=3)


def test_selfplay_keeps_trees_through_an_opening(tmp_path):
    def policies(agent):
        oh.selfplay(oh.make("exara"), tmp_path / str(len(agent)), games=1, agent=agent, opening=4)
        return rows(tmp_path / str(len(agent)))["positions"]["policy"].to_pylist()

    kept, fresh = policies("mcts:20,reuse"), policies("mcts:20")
    assert kept[0] == fresh[0]
    assert kept[1] != fresh[1]


def test_a_dataset_goes_on_under_the_version_of_the_search_that_began_it(tmp_path):
    oh.selfplay(MORFF, tmp_path / "whole", games=2, agent="mcts:9,version=1")
    oh.selfplay(MORFF, tmp_path / "halves", games=1, agent="mcts:9,version=1")
    with pytest.raises(oh.DatasetError, match=r"agent\.version"):
        oh.selfplay(MORFF, tmp_path / "halves", games=2, agent="mcts:9,version=2")
    oh.selfplay(MORFF, tmp_path / "halves", games=2, agent="mcts:9")
    assert rows(tmp_path / "halves")["games"].equals(rows(tmp_path / "whole")["games"])


@pytest.mark.parametrize("agent", ["random", "greedy", "solver:1", level])
def test_any_agent_can_be_a_player(agent):
    state, players = MORFF.new(), [oh.Player(MORFF, seat, agent, seed=4) for seat in range(4)]
    while not state.done:
        me = players[state.player]
        me.see(state.step(me.act(state), events=True))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda me: oh.Player(MORFF, 4, "greedy"), "seat must be a whole number from 0 to 3"),
        (lambda me: me.act(MORFF.batch(1)), "takes a State, not Batch"),
        (lambda me: me.act(oh.make("morff").new()), "is in a game of"),
        (lambda me: oh.Player(MORFF, 1, "greedy").act(MORFF.new()), "Player 0 is to move"),
        (lambda me: me.see(None), "list of a step's events"),
        (lambda me: me.see(["draw"]), "'draw' is not an event of morff"),
        (lambda me: me.see([Event("draw", 0, "pink 9", None, 0, (0,))]), "is not an event"),
        (lambda me: me.see([Event("toss", 0, None, None, 2**40, (0,))]), "is not an event"),
    ],
)
def test_bad_calls_are_refused(call, message):
    with pytest.raises(oh.OverhandError, match=message):
        call(oh.Player(MORFF, 0, REUSING))


def test_it_takes_one_call_at_a_time_and_outlives_a_failed_search():
    meddling = [True]

    def evaluator(observations, masks):
        if meddling:
            me.act(MORFF.new())
        return level(observations, masks)

    me = oh.Player(MORFF, 0, replace(REUSING, evaluator=evaluator))
    with pytest.raises(oh.OverhandError, match="still thinking"):
        me.act(MORFF.new())
    meddling.clear()
    assert me.act(MORFF.new()) in MORFF.new().legal_actions()
