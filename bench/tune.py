"""Tune a game's search constants by sequential tests at equal time: `python -m bench.tune morana`.

Each constant in turn is raised and lowered, and a change is kept if it proves better. It goes round until
none does, and prints the `Tuning`, or with `--network` the `Guidance`, to put in the game's definition.
"""

import argparse
from dataclasses import fields, replace
from itertools import count

import overhand as oh
from bench.equal_time import EqualTime
from overhand.arena.matches import play_match
from overhand.engine.internals import definition_of
from overhand.engine.tuning import Guidance, Tuning

STEP = 1.5
FROM_ZERO = {"point": 0.02, "slips": 0.03, "history": 0.5, "caution": 1.0, "haste": 0.1, "ripeness": 2.0}
FROM_ZERO |= {"levelled": 0.15, "rollouts": 0.2, "forecast": 0.4}
HIGHEST = {
    "trust": 0.95,
    "rival_trust": 0.95,
    "slips": 0.5,
    "patience": 1.0,
    "levelled": 1.0,
    "rollouts": 1.0,
    "forecast": 1.0,
}


def neighbours(tuning, name):
    value = getattr(tuning, name)
    values = (value * STEP, value / STEP) if value else (FROM_ZERO[name],)
    return [
        replace(tuning, **{name: float(f"{one:.2g}")}) for one in values if one <= HIGHEST.get(name, 1000)
    ]


def tune(game, search, names, *, sprt, games):
    definition = definition_of(game)
    best, seeds, improved = definition.guidance if search.evaluator else definition.tuning, count(), True

    def is_better(tuning, name):
        contest = EqualTime(game, search, search, tuning=tuning, rivals_tuning=best, seed=next(seeds))
        result = play_match(lambda pairs, progress: contest.play(pairs), games // 2, sprt, None)
        print(f"{name} {getattr(best, name):g} -> {getattr(tuning, name):g}: {result}", flush=True)
        return result.verdict == "better"

    while improved:
        improved = False
        for name in names:
            if better := next((one for one in neighbours(best, name) if is_better(one, name)), None):
                best, improved = better, True
    return best


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=oh.list_games())
    parser.add_argument("--only", nargs="+", help="the constants to tune")
    parser.add_argument("--network", action="store_true", help="tune the search with the bundled network")
    parser.add_argument("--simulations", type=int, default=400)
    parser.add_argument("--sprt", nargs=2, type=float, default=(0, 20), metavar="ELO")
    parser.add_argument("--games", type=int, default=4000, help="the most in one test")
    given = parser.parse_args()
    names = [field.name for field in fields(Guidance if given.network else Tuning)]
    if set(given.only or ()) - set(names):
        parser.error(f"--only takes any of {', '.join(names)}")
    evaluator = "net" if given.network else None
    search = oh.MCTS(simulations=given.simulations, evaluator=evaluator, reuse=True, stop_early=True)
    print(tune(oh.make(given.game), search, given.only or names, sprt=given.sprt, games=given.games))


if __name__ == "__main__":
    main()
