"""All that is public, a line for each thing that a user's program could rely on. See docs/api.md.

`python -m tests.public` adds the new ones to public.txt. It never takes one out.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import re
import tempfile

import typer

import overhand as oh
from overhand import engine, jit, testing
from overhand.adapters import gymnasium, openspiel, pettingzoo
from overhand.agents.functions import Info
from overhand.cards.card_game import card_format_of
from overhand.cli import app
from overhand.datasets.dataset import StoredGame, StoredPosition
from overhand.datasets.minibatches import Minibatch
from overhand.engine.events import COMMON_KINDS
from overhand.engine.index_maps import IndexMap
from overhand.engine.sparse import Features, LegalActions
from tests.support import ROOT

PINNED = ROOT / "tests/public.txt"

OPERATORS = ("__add__", "__call__", "__eq__", "__getitem__", "__iter__", "__len__", "__setitem__")
MADE_BY_USERS = (oh.MCTS, oh.Dataset)
RETURNED = {"minibatches[]": Minibatch, "record[]": StoredGame, "record[].positions[]": StoredPosition}
"""Types whose members are public, though their names are not."""
FOR_GAME_AUTHORS = (
    *("id", "title", "summary", "version", "extension", "endings", "truncations", "teams", "known_options"),
    *("action_names", "card_names", "place_names", "event_kinds", "default_policy", "search_policy"),
    *("hide", "describe", "fill_tables", "observation_fields", "action_cards", "variety"),
)
"""The members of Definition that docs/outside-games.md lists. The others serve our own games."""
OF_A_FIELD = ("kind", "low", "high", "wide", "names_card", "labels", "card_axis", "cards")
OF_A_SYMMETRY = ("name", "actions", "observation", "apply", "swaps_seats")
JSON_RUNS = (
    ("games", "morana"),
    ("simulate", "morana --games 2"),
    ("match", "morana --agent random --agent random --games 2"),
    ("tournament", "morana --agent random --agent greedy --games 2"),
    ("selfplay", "morana --games 1 --out {folder}"),
    ("train", "exara --minutes 1e-5 --out {folder}"),
    ("balance", "morana --agent random --games 240"),
    ("balance", "morff --agent random --games 2"),
    ("compare", "exara --new-option abilities=false --games 600 --confirm random --confirm-games 120"),
    ("sweep", "exara --card Volley --number 1 --values 1 --games 600"),
    ("optimize", "exara --deck gale --games 1000 --rounds 2"),
    ("cards check", "morana"),
    ("cards list", "morana --deck hearth"),
)
KEYED_BY_DATA = ("scores", "options", "against", "types", "deck", "sections", "sections.*")


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


def surface():
    return {*python(), *adapters(), *commands(), *json_keys(), *games()}


def python():
    for module in oh, jit, testing:
        for name in module.__all__:
            thing, full = getattr(module, name), f"{module.__name__}.{name}"
            yield from _class(full, thing) if inspect.isclass(thing) else _function(full, thing)
    yield from _function("overhand.engine.cythonize_games", engine.cythonize_games)
    yield from _class("overhand.engine.Option", engine.Option)
    yield from (f"overhand.engine.{name}" for name in engine.__all__)
    declared = {*dir(engine.Definition), *engine.Definition.__annotations__}
    yield from (f"overhand.engine.Definition.{name}" for name in FOR_GAME_AUTHORS if name in declared)
    header = (ROOT / "_core/public.pxd").read_text(encoding="utf-8")
    yield from (f"cimport {name}" for name in re.findall(r"(?:cimport|,|\()\s+(\w+)(?=,|\n)", header))
    for name, result in RETURNED.items():
        yield from _class(f"overhand.Dataset.{name}", result)
    yield from _class("overhand.Game.index_map[]", IndexMap)
    yield from _class("overhand agent's info", Info)
    game = oh.make("morff")
    spec, events = game.observation_spec, game.batch(0).step([], events=True)
    yield from _members("overhand.Game.observation_spec", ["entries", "low", "high", "names"], spec)
    yield from _members("overhand.engine.Field", OF_A_FIELD, spec["hands"])
    yield from _members("overhand.Game.symmetries[]", OF_A_SYMMETRY, game.symmetries[0])
    yield from _class("overhand.Batch.features[]", Features)
    yield from _class("overhand.Batch.legal_actions[]", LegalActions)
    yield from (f"overhand.Batch.step[].{name}" for name in events.dtype.names if name[0] != "_")
    yield from _members("overhand.Policy", ["name"], oh.policy(lambda state, tables, legal, rng: 0))


def _class(name, cls):
    yield name
    if issubclass(cls, Exception):
        yield from (f"{name} derives from {base.__name__}" for base in cls.__mro__[1:-3])
        return
    if issubclass(cls, tuple):
        yield f"{name} unpacks as {' '.join(f'.{field}' for field in cls._fields)}"
        return
    if cls in MADE_BY_USERS:
        yield from _function(name, cls)
    if dataclasses.is_dataclass(cls):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(cls) if field.name[0] != "_")
    yield from _members(name, [member for member in dir(cls) if member[0] != "_"], cls)
    own = [base for base in cls.__mro__ if base is not object]
    yield from (f"{name}.{method}" for method in OPERATORS if any(method in vars(base) for base in own))


def _members(name, members, owner):
    for member in members:
        thing = getattr(owner, member)
        yield from _function(f"{name}.{member}", thing) if callable(thing) else [f"{name}.{member}"]


def _function(name, function):
    """An optional keyword has a line of its own, so that one more changes no other line."""
    signature = inspect.signature(getattr(function, "py_func", None) or getattr(function, "_defn", function))
    parameters = [one.replace(annotation=one.empty) for one in signature.parameters.values()]
    parameters = [one for one in parameters if one.name not in ("self", "typing")]
    optional = [one for one in parameters if one.kind == one.KEYWORD_ONLY and one.default is not one.empty]
    yield f"{name}{inspect.Signature([one for one in parameters if one not in optional])}"
    yield from (f"{name}(*, {one})" for one in optional)


def adapters():
    yield from _function("overhand.adapters.pettingzoo.env", pettingzoo.env)
    yield from _function("gymnasium.make", gymnasium.OverhandEnv)
    yield from _function("gymnasium.make_vec", gymnasium.OverhandVectorEnv)
    env = gymnasium.OverhandEnv("morff")
    env.reset(seed=0)
    yield from (f"gymnasium info {key}" for key in env.step(-1)[-1])
    yield from _members("gymnasium env", ["action_masks", "game"], env)
    yield from _members("pettingzoo env", ["game"], pettingzoo.env("morff"))
    yield from _members("openspiel game", ["to_overhand"], openspiel.OverhandGame)
    yield from _members("openspiel state", ["to_overhand", "truncated"], openspiel.OverhandState)
    yield from (f"gymnasium id {id}" for id in gymnasium.gymnasium.registry if id.startswith("overhand"))
    yield from (f"openspiel id {id}" for id in openspiel.pyspiel.registered_names() if "overhand" in id)


def commands(name="overhand", command=None):
    command = command or typer.main.get_command(app)
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    yield " ".join([f"$ {name}", *(one.name if one.required else f"[{one.name}]" for one in arguments)])
    for option in (one for one in command.params if one not in arguments):
        default = (
            " (required)" if option.required else f" (default {option.default})" if option.default else ""
        )
        yield from (f"$ {name} {flag}{'...' * option.multiple}{default}" for flag in option.opts)
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def json_keys():
    for command, arguments in JSON_RUNS:
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()) as printed:
            words = [word.format(folder=folder) for word in f"{command} {arguments} --json".split()]
            app(words, standalone_mode=False)
        yield from _keys(f"$ overhand {command} --json ", json.loads(printed.getvalue()))


def _keys(path, data, *, in_list=False):
    if isinstance(data, list):
        for item in data:
            yield from _keys(path, item, in_list=True)
    elif isinstance(data, dict):
        by_data = not in_list and path.endswith(tuple(f".{key}" for key in KEYED_BY_DATA))
        for key, value in data.items():
            inner = f"{path}.{'*' if by_data else key}"
            yield inner
            yield from _keys(inner, value)


def games():
    for game in map(oh.make, oh.list_games()):
        definition, format = game._definition, card_format_of(game.id)
        page = (ROOT / f"docs/games/{game.id}.md").read_text(encoding="utf-8")
        section = page.partition("\n## State\n")[2].partition("\n## ")[0]
        listed = {"player", "winner", "truncated", *re.findall(r"\w+", " ".join(section.split("`")[1::2]))}
        things = {
            "option": [f"{name}={value!r}" for name, value in game.options.items()],
            "ending": definition.end_reasons,
            "event": [*COMMON_KINDS, *definition.event_kinds],
            "state": [path for path in _fields(game.dtype) if listed.issuperset(path.split("."))],
            "observation": _fields(game.observation_dtype),
            "deck": format.bundled_decks if format else (),
            "card type": [type.name for type in format.types] if format else (),
            "card column": format.headings if format else (),
        }
        yield from (f"{game.id} {kind} {name}" for kind, names in things.items() for name in names)


def _fields(dtype, prefix=""):
    for name in dtype.names or ():
        if not name.startswith("_"):
            yield prefix + name
            yield from _fields(dtype[name].base, f"{prefix}{name}.")


if __name__ == "__main__":
    PINNED.write_text("\n".join(sorted(pinned() | surface())) + "\n", encoding="utf-8")
