"""Imports point one way, and shared code names no game. See docs/design.md."""

import ast

import overhand as oh
from tests.support import ROOT

PACKAGE = ROOT / "src/overhand"
ABOVE_THE_CORE = (
    "mcts",
    "arena",
    "cluster",
    "datasets",
    "adapters",
    "reports",
    "benchmarks",
    "cli",
    "__main__",
)
"""From the bottom up. Everything else is the core, but for `__init__`, which gathers the public names."""

MODULES = {
    path.relative_to(PACKAGE).with_suffix("").parts: ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}


def height(part):
    return ABOVE_THE_CORE.index(part) if part in ABOVE_THE_CORE else -1


def imports(tree):
    """What a module imports from Overhand, as the parts of each name after `overhand`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            head = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = [(head + alias.name).split(".") for alias in node.names]
            yield from (name[1:] for name in names if name[0] == "overhand" and name[1:])


def test_imports_point_down():
    edges = {(module[0], name[0]) for module, tree in MODULES.items() for name in imports(tree)}
    assert ("cli", "reports") in edges
    assert {edge for edge in edges if height(edge[0]) < height(edge[1]) and edge[0] != "__init__"} == set()


def test_only_the_registry_and_a_games_own_folder_name_it():
    naming = set()
    for module, tree in MODULES.items():
        texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
        words = [*texts, *(part for name in imports(tree) for part in name)]
        if any(word in oh.list_games() and module[:2] != ("games", word) for word in words):
            naming.add(module)
    assert naming == {("games", "__init__")}
