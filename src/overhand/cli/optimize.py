"""`overhand optimize`"""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from overhand.balance.fields import Field
from overhand.balance.optimizing.report import make_report
from overhand.balance.results import BestDeck, require_deck_file
from overhand.balance.running import CONFIRM_GAMES, start_study
from overhand.cards.spelling import fold
from overhand.cli import flags
from overhand.cli.reports import deliver, watching
from overhand.errors import OptionError


def optimize(
    game: flags.GameId,
    seconds: Annotated[
        float | None, typer.Option("--seconds", help="How long to search; 60 unless --games is given.")
    ] = None,
    rounds: Annotated[
        int, typer.Option("--rounds", help="Search this often, and add each winner to the field.")
    ] = 1,
    keep: Annotated[
        list[str] | None,
        typer.Option("--keep", metavar="CARD", help="A card that the deck must have, as 'Name' or '2 Name'."),
    ] = None,
    cards: flags.Cards = None,
    deck: flags.Field = None,
    agent: flags.Agent = "greedy",
    games: Annotated[
        int | None,
        typer.Option("--games", help="The most to play. With no --seconds, the seed fixes the result."),
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", help="Write the deck's list to this file.")] = None,
    page: Annotated[Path | None, typer.Option("--page", help="Also write an HTML page with plots.")] = None,
    confirm: flags.Confirm = None,
    confirm_games: flags.ConfirmGames = CONFIRM_GAMES,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    ray: flags.Ray = None,
    option: flags.Options = None,
    as_json: flags.Json = False,
) -> None:
    """Search the legal decks for the one that does best against a field of decks."""
    field = Field.of(game, flags.parse_options(game, option), cards, deck or [])
    if out and (out == page or out.suffix.lower() in (".html", ".htm")):
        raise OptionError("Here --out is for the deck's list, such as deck.txt, and --page is for the page.")
    if out:
        require_deck_file(out)
    with (
        watching(game, games, page) as progress,
        start_study(field.game, agent, confirm, confirm_games, seed, threads, ray, progress) as study,
    ):
        data, found = make_report(field, study, seconds, games, rounds, _kept(field, keep or []))
    best = BestDeck(data, field, found)
    deliver(best, as_json, {out: best.write_deck, page: best.write_page})


def _kept(field: Field, lines: list[str]) -> Counter[str]:
    names, kept = {fold(card.name) for card in field.cards}, Counter[str]()
    for line in lines:
        if fold(line) not in names and (counted := re.fullmatch(r"([0-9]{1,9})x? +(.+)", line.strip())):
            kept[counted[2]] += int(counted[1])
        else:
            kept[line] += 1
    return kept
