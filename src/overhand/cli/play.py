"""`overhand play`"""

import re
import secrets
from pathlib import Path
from typing import Annotated

import typer

from overhand.agents.network.network import has_bundled_network
from overhand.agents.resolving import prepare
from overhand.cli import flags
from overhand.cli.output import console
from overhand.engine.checks import shown, whole_number
from overhand.engine.game import Game
from overhand.engine.native_policy import BUILT_IN
from overhand.errors import InvalidState, OptionError
from overhand.play.playthrough import NotReplayable, Playthrough
from overhand.play.sitting import PERSON, Sitting

SEARCH_AGENT = "mcts:4000,trees=4,reuse"
NETWORK_AGENT = "net:16000,trees=4,reuse"
"""For the cards and rules that the bundled network was trained on."""


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="A game's id; not needed with --resume.")
    ] = None,
    agent: Annotated[
        str | None,
        typer.Option("--agent", help="Who plays the other seats; by default a search, with net if it fits."),
    ] = None,
    player: Annotated[int | None, typer.Option("--player", help="Your seat; 0 by default.")] = None,
    seed: Annotated[int | None, typer.Option("--seed", help="Fixes the deal; a new one by default.")] = None,
    out: Annotated[
        Path | None, typer.Option("--out", help="Where to save the game; GAME-1.json or the next free name.")
    ] = None,
    resume: Annotated[Path | None, typer.Option("--resume", help="A saved game to go on with.")] = None,
    option: flags.Options = None,
    cards: flags.Cards = None,
    deck: flags.Decks = None,
    deck_pool: flags.DeckPool = None,
) -> None:
    """Play against an agent in the terminal, with hints, undo and saving."""
    if resume is not None:
        if seed is not None or option or cards or deck or deck_pool:
            raise OptionError("A saved game brings its own --seed, --option, --cards and decks.")
        playthrough = _reopened(resume, game)
    elif game is not None:
        made = flags.game_from_flags(game, option, cards, deck, deck_pool)
        players = [PERSON, *[agent or _default_agent(made)] * (made.num_players - 1)]
        playthrough = Playthrough(made, secrets.randbits(32) if seed is None else seed, 0, players)
    else:
        raise OptionError(
            "Name a game to play, or give a saved one with --resume. `overhand games` lists them."
        )

    players = playthrough.players
    if player is None:
        player = players.index(PERSON) if PERSON in players else 0
    seat = whole_number("--player", player, 0, len(players) - 1)
    opponent = prepare(playthrough.game, agent or _recorded_agent(playthrough.game, players))
    playthrough.players = [PERSON if other == seat else opponent.name for other in range(len(players))]
    sitting = Sitting(playthrough, seat, opponent, console(), resume)
    if out is not None:
        sitting.save_as(out)
    sitting.run()


def _reopened(path: Path, game: str | None) -> Playthrough:
    from overhand.datasets.record_files import read_record  # pydantic is slow to import

    record = read_record(path)
    if game not in (None, record.recipe["game"]):
        raise OptionError(f"{path} is a game of {shown(record.recipe['game'])}, not of {shown(game)}.")
    try:
        return Playthrough.of(record)
    except NotReplayable as cause:
        raise InvalidState(
            f"{path} cannot be resumed. {cause} `overhand replay` still shows what it records."
        ) from None


def _default_agent(game: Game) -> str:
    return NETWORK_AGENT if has_bundled_network(game) else SEARCH_AGENT


def _recorded_agent(game: Game, players: list[str]) -> str:
    """Only ever a built-in one: opening a file must not import the code that it names."""
    name = next((name for name in players if name != PERSON), None) or _default_agent(game)
    if name not in BUILT_IN and not re.fullmatch(
        r"mcts(:.*)?|net(:[0-9]+(,[a-z0-9=]+)*)?|solver:[0-9]+", name
    ):
        raise OptionError(f"This game was played against {shown(name)}. Say who plays on with --agent.")
    return name
