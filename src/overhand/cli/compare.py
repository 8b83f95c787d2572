"""`overhand compare`"""

from pathlib import Path
from typing import Annotated, Any

import typer

from overhand.balance.comparing.report import make_report
from overhand.balance.fields import BUNDLED, Field
from overhand.balance.results import Report
from overhand.balance.running import CONFIRM_GAMES, MOST_GAMES, start_study
from overhand.cards.card_game import card_format_of
from overhand.cli import flags
from overhand.cli.reports import deliver, watching
from overhand.engine.checks import whole_number
from overhand.errors import OptionError

_VERSION = f"A card sheet, or {BUNDLED} for the game's own; or else a deck's name or .txt file."


def compare(
    game: flags.GameId,
    old: Annotated[str | None, typer.Argument(metavar="OLD", help=_VERSION)] = None,
    new: Annotated[str | None, typer.Argument(metavar="NEW", help="Another of the same kind.")] = None,
    new_option: Annotated[
        list[str] | None,
        typer.Option("--new-option", metavar="KEY=VALUE", help="An option of the new version only."),
    ] = None,
    cards: flags.Cards = None,
    deck: flags.Field = None,
    agent: flags.Agent = "greedy",
    games: Annotated[int, typer.Option("--games", help="Of each version.")] = 12_000,
    out: flags.Page = None,
    confirm: flags.Confirm = None,
    confirm_games: flags.ConfirmGames = CONFIRM_GAMES,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    ray: flags.Ray = None,
    option: flags.Options = None,
    as_json: flags.Json = False,
) -> None:
    """Play two versions of a set, a deck or the options on the same seeds, and report what moved."""
    if (old is None) != (new is None) or not (old or new_option):
        raise OptionError("Give two card sheets or two decks, as OLD and NEW, or else --new-option.")
    changed = {setting.partition("=")[0].strip() for setting in new_option or ()}
    unchanged = [setting for setting in option or () if setting.partition("=")[0].strip() not in changed]
    options = [flags.parse_options(game, given) for given in (option, [*unchanged, *(new_option or ())])]
    before, after = _two_fields(game, options, [old, new] if old and new else [], cards, deck or [])
    total = 2 * (whole_number("--games", games, 1, MOST_GAMES) + confirm_games * bool(confirm))
    with (
        watching(game, total, out) as progress,
        start_study(before.game, agent, confirm, confirm_games, seed, threads, ray, progress) as study,
    ):
        report = Report(make_report(before, after, study, games))
    deliver(report, as_json, {out: report.write_page})


def _two_fields(
    game: str, options: list[dict[str, Any]], versions: list[str], cards: Path | None, decks: list[str]
) -> list[Field]:
    are_decks = {_is_deck(version) for version in versions}
    if len(are_decks) > 1:
        raise OptionError(
            f"OLD and NEW must both be card sheets or both be decks, not {' and '.join(versions)}."
        )
    if not versions:
        return [Field.of(game, own, cards, decks) for own in options]
    if are_decks.pop():
        return _with_each_deck(game, options, versions, cards, decks)
    if cards:
        raise OptionError("OLD and NEW are the card sheets, so leave out --cards.")
    old, new = (None if version == BUNDLED else Path(version) for version in versions)
    before = Field.of(game, options[0], old, decks)
    if old and not decks and (format := card_format_of(game)) and not format.own_decks(before.cards, new):
        decks = [
            str(path) for path in format.own_decks(before.cards, old)
        ]  # a sheet that was saved elsewhere
    return [before, Field.of(game, options[1], new, decks)]


def _is_deck(version: str) -> bool:
    path = Path(version)
    return version != BUNDLED and (path.suffix.lower() == ".txt" or not (path.suffix or path.exists()))


def _with_each_deck(
    game: str, options: list[dict[str, Any]], versions: list[str], cards: Path | None, decks: list[str]
) -> list[Field]:
    """Each version of a deck with the other decks, or with the old version if there are none."""
    old, new = (Field.of(game, own, cards, [deck]) for own, deck in zip(options, versions, strict=True))
    usual = Field.of(game, options[0], cards, decks)
    others = [
        pair for pair in zip(usual.decks, usual.names, strict=True) if pair[0] not in (*old.decks, *new.decks)
    ]
    lists, names = zip(*others, strict=True) if others else (old.decks, old.names)
    return [field.with_decks([*lists, *field.decks], [*names, *field.names]) for field in (old, new)]
