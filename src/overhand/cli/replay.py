"""`overhand replay`"""

from pathlib import Path
from typing import Annotated

import typer

from overhand.cli.output import console, print_warning
from overhand.errors import OptionError
from overhand.play.playthrough import NotReplayable, Playthrough
from overhand.play.replay import write_replay, write_transcript


def replay(
    source: Annotated[Path, typer.Argument(help="A game that `overhand play` saved, or a dataset's folder.")],
    index: Annotated[
        int | None, typer.Option("--index", help="Which game of a dataset; 0 by default.")
    ] = None,
    player: Annotated[
        int | None, typer.Option("--player", help="Put only this player's view in the page.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", help="The page to write; beside the source by default.")
    ] = None,
) -> None:
    """Write a game as one HTML page, to step through in a browser."""
    ending = ".html" if player is None else f"-player-{player}.html"
    if source.is_dir():
        from overhand.play.from_dataset import playthrough_from  # PyArrow is slow to import

        folder = source.resolve() if source.name in ("", "..") else source
        out = out or folder.parent / f"{folder.name}-{index or 0}{ending}"
        write_replay(out, playthrough_from(source, index or 0), player=player)
    else:
        from overhand.datasets.record_files import read_record  # pydantic is slow to import

        record = read_record(source)
        if index is not None:
            raise OptionError(f"--index picks a game of a dataset, and {source} is one saved game.")
        out = out or source.with_name(source.stem + ending)
        try:
            write_replay(out, Playthrough.of(record), player=player)
        except NotReplayable as cause:
            write_transcript(out, record, str(cause), player=player)
            print_warning(
                f"{source} is not replayed. {cause} The page shows only what the record says in words."
            )
    console().print(f"Wrote {out}", soft_wrap=True)
