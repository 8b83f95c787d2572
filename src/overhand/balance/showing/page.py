"""A report as one HTML page."""

from importlib.util import find_spec
from pathlib import Path

from overhand.balance.showing.text import Summary
from overhand.balance.standings import words
from overhand.engine.registry import definition_named
from overhand.errors import OverhandError
from overhand.pages.writing import NEEDS_EXTRA, require_page, write_page


def require(path: Path) -> None:
    """Fail before the games are played if their page could not be written."""
    require_page(path)
    if find_spec("matplotlib") is None:
        raise OverhandError(NEEDS_EXTRA)
    require_folder(path)


def require_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise OverhandError(f"{path} cannot be written: there is no folder {path.parent}.")


def write(path: Path, summary: Summary) -> None:
    require(path)
    from overhand.balance.showing import plots  # Matplotlib is an extra, and slow to import

    report = summary.report
    template = "balance.html" if report["report"] == "balance" else "report.html"
    write_page(
        path,
        Path(__file__).with_name("templates") / template,
        title=f"{definition_named(report['game']).title}: {report['report']}",
        report=report,
        summary=summary,
        tables=words,
        plots=plots,
    )
