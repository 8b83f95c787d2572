"""A run's learning curve, as a page and as logs for TensorBoard."""

from __future__ import annotations

import io
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tensorboard.compat.proto.event_pb2 import Event
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.record_writer import RecordWriter

from overhand.pages.writing import page_text

Point = dict[str, Any]
"""One evaluation, as JSON data. docs/learning.md lists its keys."""

_FIGURES = ("minutes", "played", "entropy", "value_error", "truncated")


def curve_page(title: str, curve: Sequence[Point]) -> str:
    opponents = list(dict.fromkeys(name for point in curve for name in point["scores"]))
    return page_text(
        Path(__file__).with_name("templates") / "curve.html", title=title, curve=curve, opponents=opponents
    )


def tensorboard_log(point: Point) -> bytes:
    """A whole file for each point, since one that is added to could be cut short."""
    figures = {f"score/{name}": score for name, score in point["scores"].items()}
    figures |= {f"training/{name}": point[name] for name in _FIGURES}
    values = [
        Summary.Value(tag=tag, simple_value=value) for tag, value in figures.items() if value is not None
    ]
    log = io.BytesIO()
    for content in {"file_version": "brain.Event:2"}, {"summary": Summary(value=values)}:
        RecordWriter(log).write(
            Event(wall_time=time.time(), step=point["learnt"], **content).SerializeToString()
        )
    return log.getvalue()
