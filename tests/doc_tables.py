"""The tables in the docs that are written from the code. `python -m tests.doc_tables` brings them up to date.

A page asks for one with `<!-- generated: KIND GAME -->` and a closing `<!-- end -->`.
"""

import json
import re

import overhand as oh
from tests.support import ROOT

MARKED = re.compile(r"(<!-- generated: (\w+) (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def options(game):
    yield "| Option | Default | Meaning |\n|---|---|---|"
    for option in game._definition.known_options:
        default = game.options[option.name]
        shown = json.dumps(default) if isinstance(default, str | list) else default
        yield f"| `{option.name}` | `{shown}` | {option.help} |"


def observation(game):
    cards = " with the bundled cards" if game._cards else ""
    yield f"There are {game.observation_size:,} numbers{cards}, and {game.num_actions:,} actions.\n"
    yield "| Field | Shape |\n|---|---|"
    for name in game.observation_dtype.names:
        field = game.observation_dtype[name]
        parts = f", each of {', '.join(f'`{part}`' for part in field.base.names)}" if field.base.names else ""
        yield f"| `{name}` | {' × '.join(map(str, field.shape)) or 1}{parts} |"


def pages():
    return sorted((ROOT / "docs").rglob("*.md"))


def refreshed(text):
    def fill(marked):
        rows = {"options": options, "observation": observation}[marked[2]](oh.make(marked[3]))
        return marked[1] + "\n".join(rows) + "\n" + marked[4]

    return MARKED.sub(fill, text)


if __name__ == "__main__":
    for page in pages():
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
