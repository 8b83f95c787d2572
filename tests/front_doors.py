"""The command in this process, and a browser that opens local pages."""

import io
import shutil
import sys
from typing import NamedTuple

import pytest

from overhand.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def overhand(tmp_path, monkeypatch, capsys):
    """Runs `overhand ARGUMENTS` in an empty folder, with `typed` as its lines of input."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "argv", ["overhand", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as leaving:
            main()
        return Outcome(leaving.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("Pages are tested in Chromium, and `chromium` is not on the PATH.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # No name resolves, so not even the browser's own background work can leave this machine.
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND"]
        )


@pytest.fixture
def faults():
    """What the pages of `open_page` did wrong. The test fails if any is left at its end."""
    found = []
    yield found
    assert not found


@pytest.fixture
def open_page(browser, faults):
    """Opens a file as a Playwright page. Any other request, script error or dialog is a fault."""
    context = browser.new_context(offline=True, viewport={"width": 1366, "height": 800})

    def open_file(path):
        page, own = context.new_page(), (path.resolve().as_uri(), "data:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        # A request that the page's own security policy stops shows up here instead.
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(f"a dialog: {dialog.message}"), dialog.dismiss()))
        page.goto(own[0])
        return page

    yield open_file
    context.close()
