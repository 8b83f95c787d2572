"""`overhand cards`"""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from overhand.cards.card_game import require_card_format
from overhand.cards.writing import export_bundled
from overhand.cli import flags
from overhand.cli.output import console, print_json, print_table
from overhand.engine.game import make
from overhand.errors import OverhandError

app = typer.Typer(no_args_is_help=True, help="Check, list and export card sets and decks.")

SheetFile = Annotated[
    Path | None, typer.Argument(metavar="[FILE]", help="A card sheet; the bundled set by default.")
]


@contextmanager
def _warnings_as(notes: list[str]) -> Iterator[None]:
    """Adds each warning to `notes`. They are printed if the check fails, since they may be the reason."""
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            try:
                yield
            finally:
                notes[:] = dict.fromkeys([*(str(warning.message) for warning in caught), *notes])
    except OverhandError:
        for note in notes:
            console(stderr=True).print(note, soft_wrap=True)
        raise


@app.command()
def check(
    game: flags.GameId,
    file: SheetFile = None,
    deck: Annotated[
        list[str] | None,
        typer.Option("--deck", help="A deck's name or file, as often as you like; else the set's own decks."),
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Check a card set and its decks, and tell all that is wrong with them."""
    format = require_card_format(game)
    notes: list[str] = []
    with _warnings_as(notes):
        cards = format.read_set(file, lambda draft: deck or format.own_decks(draft, file), note=notes.append)
        sources: Sequence[str | Path] = deck or format.own_decks(cards, file)
        decks = format.read_decks(cards, file, sources, note=notes.append)
        for pair in zip(sources[::2], [*sources[1::2], *sources[:1]], strict=False):
            make(game, cards=file, decks=pair)  # the engine has limits of its own
    if not sources:
        notes.append("No deck was checked: there is none beside the set, and no --deck was given.")
    types = Counter(card.type for card in cards)
    if as_json:
        sizes = [{"name": one.name, "cards": len(one.cards)} for one in decks]
        print_json({"cards": len(cards), "types": types, "decks": sizes, "notes": notes})
        return
    lines = [f"The set is valid: {', '.join(f'{number} {type}' for type, number in types.items())}."]
    lines += [f"The deck {one.name!r} is legal: {len(one.cards)} cards." for one in decks]
    console().print("\n".join(lines + notes), soft_wrap=True)


@app.command("list")
def list_cards(
    game: flags.GameId,
    file: SheetFile = None,
    deck: Annotated[str | None, typer.Option("--deck", help="Show only this deck's cards.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Show the cards of a set, or of one deck, as they were understood."""
    format = require_card_format(game)
    cards = format.read_set(file, lambda draft: [] if deck is None else [deck])
    rows = [card.to_json() for card in cards]
    if deck is not None:
        rows = [
            {"section": section, "copies": copies, **card.to_json()}
            for section, held in format.read_decks(cards, file, [deck])[0].sections
            for card, copies in Counter(held).items()
        ]
    if as_json:
        print_json(rows)
        return
    # A table for each type has only that type's columns, which leaves room for the text.
    for number, type in enumerate(dict.fromkeys(row["type"] for row in rows)):
        group = [row for row in rows if row["type"] == type]
        keys = [
            key
            for key in ("section", "copies", *format.headings)
            if key != "type" and any(row.get(key, "") != "" for row in group)
        ]
        if number:
            print()
        headings = [type if key == "name" else key for key in keys]
        print_table(headings, ([row.get(key, "") for key in keys] for row in group), text_columns=len(keys))


@app.command()
def export(
    game: flags.GameId,
    folder: Annotated[
        Path | None, typer.Argument(metavar="[FOLDER]", help="Where to write; GAME-cards by default.")
    ] = None,
) -> None:
    """Write out the bundled set and its decks, as a starting point for your own. Nothing is overwritten."""
    for path in export_bundled(require_card_format(game), folder or Path(f"{game}-cards")):
        console().print(f"Wrote {path}", soft_wrap=True)
