"""The report as one HTML page."""

from importlib.util import find_spec
from pathlib import Path

from overhand.balance import tables
from overhand.balance.report import Report
from overhand.engine.registry import definition_named
from overhand.errors import OverhandError
from overhand.pages.writing import NEEDS_EXTRA, require_page, write_page


def require(path: Path) -> None:
    """Fail before the games are played if their page could not be written."""
    require_page(path)
    if find_spec("matplotlib") is None:
        raise OverhandError(NEEDS_EXTRA)
    if not path.parent.is_dir():
        raise OverhandError(f"{path} cannot be written: there is no folder {path.parent}.")


def write(path: Path, report: Report) -> None:
    from overhand.balance import plots  # Matplotlib is an extra, and slow to import

    write_page(
        path,
        Path(__file__).with_name("templates") / "balance.html",
        title=definition_named(report["game"]).title,
        report=report,
        tables=tables,
        plots=plots,
    )
