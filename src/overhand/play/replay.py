"""A game as a page. templates/replay.js draws the data that is put together here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import is_dataclass
from itertools import repeat
from pathlib import Path
from typing import Any

from overhand.datasets.records import GameRecord, Move
from overhand.engine.checks import whole_number
from overhand.engine.drawing import Drawing
from overhand.engine.registry import definition_named
from overhand.errors import OptionError
from overhand.pages.writing import write_page
from overhand.play.playthrough import Playthrough

Json = dict[str, Any]


def write_replay(path: Path, playthrough: Playthrough, *, player: int | None = None) -> None:
    """A page with every view, or with one player's and no trace of any other."""
    _write(path, playthrough.record(), playthrough, player, "")


def write_transcript(path: Path, record: GameRecord, reason: str, *, player: int | None = None) -> None:
    """A page of what a record says in words, for one that cannot be replayed."""
    _write(path, record, None, player, reason)


def _write(
    path: Path, record: GameRecord, playthrough: Playthrough | None, player: int | None, warning: str
) -> None:
    seats = range(len(record.players))
    viewers = [None, *seats] if player is None else [whole_number("--player", player, 0, seats[-1])]
    glosses = playthrough.glosses() if playthrough else repeat({})
    # What a move cost turns on the hidden cards, so a page for one player leaves it out.
    losses = playthrough.losses() if playthrough and player is None else repeat(0)
    decisions = list(map(_decision, record.moves, glosses, losses))
    pool, views = _Pool(), []
    for viewer in viewers:
        drawings = playthrough.drawings(viewer) if playthrough else _undrawn(record, viewer)
        frames = _frames(record, map(pool.add, drawings), decisions, viewer)
        if player is not None:
            # How many moves the others made in secret is hidden too.
            frames = [frame | {"step": number} for number, frame in enumerate(frames)]
        views.append({"viewer": viewer, "frames": frames})
    write_page(
        path,
        Path(__file__).with_name("templates") / "replay.html",
        title=_title_of(record.recipe["game"]),
        players=list(zip(record.players, record.teams, strict=True)),
        viewers=viewers,
        warning=warning,
        data={"teams": record.teams, "result": record.result, "views": views, "nodes": pool.nodes},
    )


def _title_of(game: str) -> str:
    try:
        return definition_named(game).title
    except OptionError:  # a transcript needs no rules
        return game


def _undrawn(record: GameRecord, viewer: int | None) -> Iterable[Drawing]:
    if viewer is None:
        return repeat(Drawing("The last position, as it was recorded", outlook="outlook", plain=record.table))
    return repeat(Drawing("The table was not recorded from this seat", outlook="outlook"))


def _frames(
    record: GameRecord, tables: Iterable[int], decisions: Sequence[Json], viewer: int | None
) -> list[Json]:
    """A frame is a table, the words that led to it, and the decision taken there if the viewer saw it.

    A move of which the viewer saw nothing gets no frame, or the slider would give it away.
    """
    frames: list[Json] = []
    narration = [record.opening, *(move.told for move in record.moves)]
    for step, (told, table, decision) in enumerate(zip(narration, tables, [*decisions, None], strict=False)):
        lines = [[line.text, line.actor] for line in told if line.shown_to(viewer)]
        if not frames or lines or table != frames[-1]["table"] or "decision" in frames[-1]:
            frames.append({"step": step, "table": table, "lines": lines})
        if decision and viewer in (None, decision["player"]):
            frames[-1]["decision"] = decision
    return frames


def _decision(move: Move, glosses: dict[str, str], loss: int) -> Json:
    search = {"value": move.search.value, "moves": move.search.moves} if move.search else {}
    decision = {"player": move.player, "action": move.action, "glosses": list(glosses.items()), **search}
    return decision | {"loss": loss} if loss else decision


class _Pool:
    """The parts of drawings, each stored once: most of a table stays as it is from one move to the next."""

    def __init__(self) -> None:
        self.nodes: list[Json] = []
        self._numbers: dict[str, int] = {}

    def add(self, part: Any) -> int:
        fields = {
            name: self._encode(value) for name, value in vars(part).items() if value and name != "moves"
        }
        node = {"is": type(part).__name__, **fields}
        number = self._numbers.setdefault(repr(node), len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(node)
        return number

    def _encode(self, value: Any) -> Any:
        if isinstance(value, str | int):
            return value
        if isinstance(value, Sequence):
            return [self._encode(item) for item in value]
        return self.add(value) if is_dataclass(value) else value
