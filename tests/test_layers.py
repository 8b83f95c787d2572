"""What import-linter, in `make lint`, cannot see of the layers in docs/design.md."""

import ast
from functools import cache
from graphlib import TopologicalSorter

import overhand as oh
from tests.support import ROOT

PACKAGE = ROOT / "src/overhand"
MODULES = {
    path.relative_to(PACKAGE).with_suffix("").parts: ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}
SLOW = {
    "Cython",
    "difflib",
    "gymnasium",
    "jinja2",
    "matplotlib",
    "numba",
    "open_spiel",
    "pettingzoo",
    "pyarrow",
    "scipy",
}
SLOW |= {"pydantic", "pyspiel", "python_calamine", "chardet", "ray", "readline", "tensorboard", "torch"}
"""The libraries that are optional, or slow to import."""


def imports(nodes):
    """The dotted name of each thing that some statements import, as a tuple."""
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            head = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (tuple((head + alias.name).split(".")) for alias in node.names)


def module_of(name):
    """The module of ours that an imported name comes from, if any."""
    starts = (name[1:end] for end in range(len(name), 1, -1)) if name[0] == "overhand" else ()
    return next((one for start in starts for one in (start, (*start, "__init__")) if one in MODULES), None)


def at_run_time(node):
    """Every node but those that only a type checker reads."""
    yield node
    only_types = isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)
    for child in node.orelse if only_types else ast.iter_child_nodes(node):
        yield from at_run_time(child)


def package_of(module):
    return module[:2] if module[0] == "games" else module[:1]


def is_private(name):
    return name.startswith("_") and not name.startswith("__") and name not in ("_core", "_asdict", "_replace")


def test_only_three_files_lie_at_the_top():
    assert {module[0] for module in MODULES if len(module) == 1} == {"__init__", "__main__", "errors"}


def test_no_modules_import_each_other_in_a_circle_even_inside_functions():
    graph = {
        module: set(map(module_of, imports(at_run_time(tree)))) - {None} for module, tree in MODULES.items()
    }
    assert ("engine", "state") in graph["engine", "game"]
    TopologicalSorter(graph).prepare()


def test_an_import_inside_a_function_is_for_a_slow_or_optional_library():
    @cache
    def is_slow(name):
        module = module_of(name)
        return name[0] in SLOW or (module and any(map(is_slow, imports(outside_functions(MODULES[module])))))

    def outside_functions(tree):
        return [
            inner for node in tree.body for inner in (node.body if isinstance(node, ast.With) else [node])
        ]

    inside = {
        name
        for tree in MODULES.values()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for name in imports(ast.walk(function))
    }
    assert ("ray",) in inside
    assert {name for name in inside if not is_slow(name)} == set()


def test_no_package_reads_anothers_private_members():
    defined, read = set(), set()
    for module, tree in MODULES.items():
        package = package_of(module)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute):
                own = isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")
                (defined if own else read).add((package, node.attr))
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                defined.add((package, node.name))
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                defined.add((package, node.id))
        foreign = (name for name in imports(ast.walk(tree)) if name[0] == "overhand")
        read |= {
            (package, part) for name in foreign if package_of(name[1:] or name) != package for part in name
        }
    assert (("engine",), "_engine") in read
    ours = {name for _, name in defined if is_private(name)}
    assert {(package, name) for package, name in read - defined if name in ours} == set()


def test_only_a_games_own_folder_names_it():
    games, naming = oh.list_games(), set()
    for module, tree in MODULES.items():
        texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
        words = [*texts, *(part for name in imports(ast.walk(tree)) for part in name)]
        naming |= {(module[:2], word) for word in words if word in games}
    assert naming == {(("games", game), game) for game in games}
