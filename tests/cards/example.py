"""The example game of docs/card-compiler.md, run from the page itself so that the page stays true."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "card-compiler.md").read_text(encoding="utf-8")
CODE, SHEET, DECK = (
    re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1] for language in ("python", "csv", "text")
)
PARTS_CODE = re.findall("```python\n(.*?)```", PAGE, re.DOTALL)[1]
PARTS_EXAMPLES = re.findall(r"^\| `(.*\.)` \| `(.*\.)` \|$", PAGE, re.MULTILINE)


def declare(folder):
    """Write the example's bundled files under `folder`, and give the names that its code defines."""
    (folder / "data" / "decks").mkdir(parents=True)
    (folder / "data" / "cards.csv").write_text(SHEET, encoding="utf-8")
    (folder / "data" / "decks" / "wolves.txt").write_text(DECK, encoding="utf-8")
    owls = DECK.replace("1 Howl", "1 Owl of the Ford")
    (folder / "data" / "decks" / "owls.txt").write_text(owls, encoding="utf-8")
    names = {"__file__": str(folder / "cards.py")}
    exec(CODE, names)
    exec(PARTS_CODE, parts := {})
    names |= {name: parts[name] for name in ("PARTS", "PARTS_TYPES")}
    return names
