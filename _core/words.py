"""Build step: a card game's verbs, triggers and conditions as named enums, so that each is declared once.

It reads the ids in the Python files of a game, where `Verb("draw", ...)` gives the engine `DO_DRAW`.
"""

import ast
from pathlib import Path

PREFIXES = {"Verb": "DO", "Trigger": "ON", "Condition": "IF"}


def _ids(cards: Path, kind: str) -> list[str]:
    """In the order of the file."""
    calls = [
        node
        for node in ast.walk(ast.parse(cards.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == kind
    ]
    ids = []
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not (call.args and isinstance(call.args[0], ast.Constant)):
            raise SystemExit(
                f"{cards}:{call.lineno}: write out the id of each {kind}, for the build to read."
            )
        ids.append(str(call.args[0].value))
    return ids


def words_header(cards: Path) -> str:
    """The game's `words.pxd`. Triggers count from 0; a verb or a condition of 0 stands for none."""
    blocks, files = [], sorted(cards.parent.rglob("*.py"))
    for kind, prefix in PREFIXES.items():
        members = [f"{prefix}_{id.upper()}" for path in files for id in _ids(path, kind)]
        if members:
            members = members if kind == "Trigger" else [f"NO_{kind.upper()}", *members]
            blocks.append(f"cdef enum {kind}:\n" + "".join(f"    {member}\n" for member in members))
            blocks.append(f"cdef enum:\n    {kind.upper()}_COUNT = {len(members)}\n")
    return "\n".join(blocks)
