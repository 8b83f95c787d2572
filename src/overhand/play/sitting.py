"""A person at the table: the conversation of `overhand play`."""

from __future__ import annotations

import io
import os
import shlex
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import count
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from overhand.agents.interface import Agent, Follower
from overhand.agents.registers import Register
from overhand.agents.resolving import prepare
from overhand.cards.card_game import pack_of, printed
from overhand.datasets.records import Opinion
from overhand.engine.batch import Batch
from overhand.engine.checks import shown
from overhand.engine.drawing import TEAM_COLOURS
from overhand.engine.files import write_whole
from overhand.engine.internals import (
    definition_of,
    keys_of,
    result_of,
)
from overhand.errors import OptionError, OverhandError, suggest
from overhand.play.playthrough import Playthrough, opinion_of
from overhand.play.terminal import INKS, MAX_WIDTH, Painter, numbered

PERSON = "person"
"""The name that a record gives whoever sat at the terminal."""
HINT_AGENT = "mcts:8000,trees=4"
COMMANDS = {
    "hint": ("", "Ask a search, which sees only what you see."),
    "undo": ("", "Take back your last move."),
    "card": ("NAME", "Read any card."),
    "log": ("", "Read all that has happened."),
    "table": ("", "Draw the table again."),
    "save": ("[FILE]", "Save the game, and from now on to FILE."),
    "help": ("", "List these commands."),
    "quit": ("", "Leave. The game is saved after each of your moves."),
}
_SHORT = {"h": "hint", "u": "undo", "q": "quit", "exit": "quit", "?": "help"}


class Sitting:
    def __init__(
        self, playthrough: Playthrough, seat: int, agent: Agent, console: Console, path: Path | None
    ) -> None:
        self._play, self._seat, self._agent, self._console = playthrough, seat, agent, console
        self._game = playthrough.game
        self._register = Register([playthrough.index], self._game.num_players)
        self._path = path
        self._named_by_us = False
        self._saved = path is not None
        """Whether the file holds the person's latest move."""
        self._hint: Opinion | None = None
        """The hint on the decision in hand, which is recorded with the move."""

    def run(self) -> None:
        """Play until the person leaves. However that comes about, the game is saved."""
        _prepare_input()
        against = (
            f"{self._agent.name} plays {'the others' if self._game.num_players > 2 else 'the other side'}"
        )
        title = definition_of(self._game).title
        self._say(f"{title}. You are player {self._seat}, and {against}. Type help for the commands.", "bold")
        try:
            self._go_on()
            while self._obey(self._ask()):
                pass
        except EOFError:
            self._say("")
        except KeyboardInterrupt:
            self._say("")
            raise
        finally:
            self._leave()

    def save_as(self, path: Path) -> None:
        if not str(path).isprintable():
            raise OptionError(f"{shown(str(path))} cannot be a file's name.")
        earlier = self._path
        same = earlier is not None and earlier.resolve() == path.resolve()
        if not same and os.path.lexists(path):
            raise OptionError(f"{path} already exists. Choose another name.")
        write_whole(path, self._play.record().to_json())
        if earlier and self._named_by_us and not same:
            earlier.unlink(missing_ok=True)
        self._path, self._named_by_us, self._saved = path, False, True

    def _save(self) -> None:
        """A failure is told and the game goes on, so that it can still be saved elsewhere."""
        names = (Path(f"{self._game.id}-{number}.json") for number in count(1))
        path = self._path or next(name for name in names if not os.path.lexists(name))
        self._saved = False
        try:
            write_whole(path, self._play.record().to_json())
        except OverhandError as error:
            self._say(f"The game is not saved. {error}", "red")
            return
        self._named_by_us |= self._path is None
        self._path, self._saved = path, True

    def _leave(self) -> None:
        if self._path or any(move.player == self._seat for move in self._play.moves):
            self._save()
        if self._saved:
            path = shlex.quote(str(self._path))
            resume = [] if self._play.state.done else [f"To go on:     overhand play --resume {path}"]
            for line in "The game is saved.", *resume, f"To watch it:  overhand replay {path}":
                self._console.print(Text(line), soft_wrap=True)  # Unbroken, so that it can be pasted.

    def _go_on(self) -> None:
        """Let the agent move until it is the person's turn, and show them the table.

        It keeps its trees for no longer than that, so that undoing or resuming does not change its moves.
        """
        self._hint = None
        follower = self._agent.follow(1)
        with self._working():
            while not self._play.state.done and self._play.state.player != self._seat:
                self._play.step(*self._consult(follower))
        self._show()

    def _consult(self, follower: Follower) -> tuple[int, Opinion | None]:
        rows, batch = np.arange(1), Batch.of([self._play.state])
        decisions = np.array([len(self._play.moves)])
        choices = self._register.ask(follower, rows, batch, keys_of(batch), decisions)
        follower.watch(rows, batch, choices.action)
        value = None if choices.value is None else float(choices.value[0])
        policy = None if choices.policy is None else choices.policy[0]
        return int(choices.action[0]), opinion_of(self._game, value, policy)

    def _working(self) -> AbstractContextManager[object]:
        """It does not say who is thinking, since that a player has a choice at all can be a secret."""
        return self._console.status(Text("One moment", "dim")) if self._console.is_terminal else nullcontext()

    def _legal(self) -> list[str]:
        return [self._game.action_name(action) for action in self._play.state.legal_actions()]

    def _painter(self) -> Painter:
        return Painter(self._play.drawing(self._seat), self._legal())

    def _show(self) -> None:
        painter, state = self._painter(), self._play.state
        self._print("")
        self._print(painter.table())
        mine = [number for number, move in enumerate(self._play.moves, 1) if move.player == self._seat]
        self._tell(since=mine[-1] if mine else 0)
        self._print("")
        if not state.done:
            self._print(painter.menu())
            return
        verdict = {1: "You win. ", -1: "You lose. "}.get(int(state.returns[self._seat]), "")
        self._say(verdict + result_of(state), "bold")

    def _tell(self, since: int) -> None:
        """A paragraph for each move from that one on, where the opening counts as move 0."""
        paragraphs = Table.grid(padding=(0, 1, 0, 0))
        for told in [self._play.opening, *(move.told for move in self._play.moves)][since:]:
            sentences = [
                Text(
                    line.text,
                    "" if line.actor is None else INKS[TEAM_COLOURS[self._game.teams[line.actor] % 2]],
                )
                for line in told
                if line.shown_to(self._seat)
            ]
            if sentences:
                paragraphs.add_row(Text("*", "dim"), Text(" ").join(sentences))
        if paragraphs.rows:
            self._print(Padding(paragraphs, (1, 0, 0, 0)))

    def _ask(self) -> str:
        numbers = list(numbered(self._legal()).values())
        if len(numbers) > 1:
            return input(f"Your move ({numbers[0]}-{numbers[-1]}, hint, undo, help, quit): ").strip()
        return input(
            "Your move (Enter for the only one): " if numbers else "Enter to leave, or undo: "
        ).strip()

    def _obey(self, typed: str) -> bool:
        """Act on a line, and return whether to go on."""
        legal = self._legal()
        numbers = numbered(legal)
        spellings = {spelling: name for name in legal for spelling in (name.casefold(), str(numbers[name]))}
        spellings |= {"": legal[0]} if len(legal) == 1 else {}
        word, _, rest = typed.partition(" ")
        command, rest = _SHORT.get(word.casefold(), word.casefold()), rest.strip()
        if move := spellings.get(" ".join(typed.casefold().split())):
            self._play.step(self._game.action_id(move), self._hint)
            self._save()
            self._go_on()
        elif (command == "quit" and not rest) or not (typed or legal):
            return False
        elif command in COMMANDS and (COMMANDS[command][0] or not rest):
            try:
                self._run(command, rest)
            except OverhandError as error:
                self._say(str(error), "red")
        elif not legal:
            self._say("The game is over.", "red")
        elif not typed or typed.lstrip("-").isdigit():
            self._say(f"Choose a number from {numbers[legal[0]]} to {numbers[legal[-1]]}.", "red")
        else:
            close = suggest(typed, [*legal, *COMMANDS])
            advice = close if close.startswith("Did") else "Type a move's number, or help."
            self._say(f"{shown(typed)} is not one of your moves. {advice}", "red")
        return True

    def _run(self, command: str, argument: str) -> None:
        match command:
            case "hint":
                self._give_hint()
            case "undo":
                self._undo()
            case "card":
                self._read_card(argument)
            case "log":
                self._tell(since=0)
            case "table":
                self._show()
            case "save":
                if argument:
                    self.save_as(Path(os.path.expanduser(argument.strip("\"'"))))
                else:
                    self._save()
                if self._saved:
                    self._say(f"Saved to {self._path}.")
            case "help":
                self._say("Type a move's number or its name. Its [number] also marks it on the table.")
                for name, (takes, meaning) in COMMANDS.items():
                    self._print(Text.assemble((f"  {f'{name} {takes}':<13}", "bold"), meaning))

    def _give_hint(self) -> None:
        legal = self._legal()
        if len(legal) < 2:
            raise OptionError("There is only one move." if legal else "The game is over.")
        with self._working():
            _, self._hint = self._consult(prepare(self._game, HINT_AGENT).follow(1))
        assert self._hint is not None
        assert self._hint.value is not None
        drawing, painter = self._play.drawing(self._seat), self._painter()
        self._say(f"Your {drawing.outlook} is {(self._hint.value + 1) / 2:.0%}. The search prefers:")
        for name, share in self._hint.moves:
            self._print(Text.assemble(f"  {share:>4.0%} ", painter.move(name)))

    def _undo(self) -> None:
        move = self._play.take_back(self._seat)
        if move is None:
            raise OptionError("You have no move to take back.")
        self._save()
        self._go_on()
        self._say(f"You took back: {move.action}.")

    def _read_card(self, name: str) -> None:
        pack = pack_of(self._game)
        if pack is None:
            raise OptionError("This game's cards have no text.")
        if not name:
            raise OptionError("Type card, and then its name or a part of it.")
        found = [card for card in pack.cards if name.casefold() in card.name.casefold()] or [pack.card(name)]
        self._print(self._painter().cards([printed(card) for card in found]))

    def _say(self, words: str, style: str = "") -> None:
        self._print(Text(words, style))

    def _print(self, what: object) -> None:
        self._console.print(what, width=min(self._console.width, MAX_WIDTH))


def _prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # Stray bytes are then a typo like any other.
    with suppress(ImportError):
        import readline  # noqa: F401  It gives `input` arrow keys and a history.
