"""The report as one HTML page."""

from importlib.util import find_spec
from pathlib import Path

from overhand.errors import OverhandError
from overhand.games import definition_of
from overhand.reports.balance import tables
from overhand.reports.balance.report import Report
from overhand.reports.pages import NEEDS_EXTRA, require_page, write_page


def require(path: Path) -> None:
    """Fail before the games are played if their page could not be written."""
    require_page(path)
    if find_spec("matplotlib") is None:
        raise OverhandError(NEEDS_EXTRA)
    if not path.parent.is_dir():
        raise OverhandError(f"{path} cannot be written: there is no folder {path.parent}.")


def write(path: Path, report: Report) -> None:
    from overhand.reports.balance import plots  # Matplotlib is an extra, and slow to import

    write_page(
        path,
        "balance.html",
        title=definition_of(report["game"]).title,
        report=report,
        tables=tables,
        plots=plots,
    )
