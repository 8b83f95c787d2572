"""Golden playthroughs: one readable game of each, and checksums of many more.

`python -m tests.golden [GAME ...]` writes them anew. They pin play, so a change to one needs a reason.
"""

import sys
import zlib

import overhand as oh
from overhand.testing.samples import actions_of
from tests.support import ROOT

SEED = 1
TABLES_SHOWN = 4


def path(game_id):
    return ROOT / "tests/games" / game_id / "golden.txt"


def playthrough(game_id):
    game = oh.make(game_id)
    lines = [f"{game_id}, rules version {game.version}, seed {SEED}", ""]
    for agent in "random", "greedy":
        tally = oh.simulate(game, games=200, agent=agent, seed=SEED)
        lines.append(
            f"200 {agent} games: wins {tally.wins.tolist()}, {tally.draws} drawn, "
            f"{tally.truncated} truncated, {tally.decisions} decisions"
        )

    state, actions = game.new(seed=SEED), actions_of(game, "greedy", SEED)
    lines += ["", "The first greedy game:", *_told(game, game._opening_events(SEED, 0))]
    observations = 0
    for number, action in enumerate(actions):
        if number % (1 + len(actions) // TABLES_SHOWN) == 0:
            lines += ["", state.render(state.player), ""]
        observations = zlib.crc32(state.observe(), observations)
        lines.append(f"P{state.player}: {game.action_name(action)}")
        lines += _told(game, state.step(action, events=True))
    lines += ["", state.render(None), "", f"Checksum of its observations: {observations:08x}"]
    return "\n".join(lines) + "\n"


def _told(game, events):
    return [f"    {sentence}" for sentence in map(game.describe, events) if sentence]


if __name__ == "__main__":
    for name in sys.argv[1:] or oh.list_games():
        path(name).write_text(playthrough(name), encoding="utf-8")
