"""Law 2: reproducible. The golden playthroughs pin the same games on every machine."""

import os

from overhand.testing.samples import actions_of
from tests import golden
from tests.conformance.cases import every_game
from tests.support import ROOT, run_python


@every_game
def test_neighbouring_seeds_share_no_games(game):
    batches = [game.batch(200, seed=seed) for seed in range(4)]
    keys = [key for batch in batches for key in batch.states["_key"]]
    for batch in batches:
        batch.reset()
        keys += list(batch.states["_key"])
    assert len(set(keys)) == len(keys)
    assert len({tuple(actions_of(game, "random", seed, index)) for seed in (0, 1) for index in (0, 1)}) == 4


@every_game
def test_the_golden_playthrough_is_unchanged(game):
    assert golden.playthrough(game.id) == golden.path(game.id).read_text(encoding="utf-8"), (
        "If play was meant to change, raise the game's version and run: python -m tests.golden"
    )


@every_game
def test_a_cpu_without_pdep_or_popcnt_plays_the_same_games(game):
    program = f"from tests import golden; print(ascii(golden.playthrough({game.id!r})))"
    done = run_python("-c", program, cwd=ROOT, text=True, env={**os.environ, "OVERHAND_PORTABLE": "1"})
    assert done.stdout.strip() == ascii(golden.playthrough(game.id))
