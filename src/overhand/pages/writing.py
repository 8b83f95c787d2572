"""Self-contained HTML pages. A page's template extends `templates/base.html`."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from overhand.engine.files import write_whole
from overhand.errors import OverhandError, how_to_install

if TYPE_CHECKING:
    from jinja2 import Environment

NEEDS_EXTRA = f"HTML pages need Jinja2 and Matplotlib. {how_to_install('reports')}"

_SHARED = Path(__file__).with_name("templates")
_MARK = b'<meta name="generator" content="Overhand">'
"""Near the top of base.html."""


@cache
def _environment(templates: Path) -> Environment:
    try:
        import jinja2
    except ImportError:
        raise OverhandError(NEEDS_EXTRA) from None
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([templates, _SHARED]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def require_page(path: Path) -> None:
    """Fail before long work if its page could not be made, or would replace anything but an earlier page."""
    _environment(_SHARED)
    if path.is_file():
        with path.open("rb") as file:
            if _MARK in file.read(1024):
                return
    if path.exists():
        raise OverhandError(f"{path} exists and is not a page of Overhand's. Choose another name.")


def write_page(path: Path, template: Path, **context: Any) -> None:
    require_page(path)
    write_whole(path, page_text(template, **context))


def page_text(template: Path, **context: Any) -> str:
    """Fill a template, which escapes all that it is given."""
    return _environment(template.parent).get_template(template.name).render(**context)
