"""Long runs that are too slow for CI: `make soak`, or `python -m tests.soak --help`."""

from collections.abc import Iterator
from itertools import count, cycle, product
from typing import Annotated

import typer

import overhand as oh
from overhand.cards.card_game import card_format_of
from overhand.testing.laws.conserved import validate_every_step
from overhand.testing.samples import POLICIES
from tests.conformance.cases import traits
from tests.support import assert_model_agrees


def variants(game_id: str) -> Iterator[oh.Game]:
    """Every pairing of the bundled decks, and every option set, over and over."""
    card_format = card_format_of(game_id)
    pairs = product(card_format.bundled_decks, repeat=2) if card_format else []
    options = [{}, *({"decks": pair} for pair in pairs), *traits(game_id).OPTION_SETS]
    return cycle([oh.make(game_id, **chosen) for chosen in options])


def soak(
    games: Annotated[list[str] | None, typer.Argument(help="All, by default.")] = None,
    decisions: Annotated[int, typer.Option(help="How many to validate the state after.")] = 100_000_000,
    model_games: Annotated[int, typer.Option(help="How many to compare with the model.")] = 10_000,
    seed: int = 0,
) -> None:
    for game_id in games or oh.list_games():
        done = 0
        for number, game in zip(count(), variants(game_id)):
            if done >= decisions:
                break
            done += sum(validate_every_step(game, policy, seed + number, rows=512) for policy in POLICIES[:2])
        print(f"{game_id}: every state was valid after {done:,} decisions", flush=True)

        runs = zip(range(model_games), variants(game_id), strict=False)
        steps = sum(assert_model_agrees(game, POLICIES[index // 64 % 3], seed, index) for index, game in runs)
        print(f"{game_id}: the model agreed in {model_games:,} games, {steps:,} steps", flush=True)


if __name__ == "__main__":
    typer.run(soak)
