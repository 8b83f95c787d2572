"""Law 3: nothing hidden leaks."""

from collections.abc import Callable
from typing import Any

from overhand.engine.definition import Position
from overhand.engine.events import Event
from overhand.engine.game import Game
from overhand.engine.internals import view_of
from overhand.engine.state import State
from overhand.testing.checks import at, law, require
from overhand.testing.samples import (
    children,
    players,
    positions,
    running,
    steps,
)

_SIGHTS: dict[str, Callable[[State, int], Any]] = {
    "observation": lambda state, player: state.observe(player).tobytes(),
    "key": State.key,
    "view, from hide,": view_of,
    "table": State.render,
    "list of scores": lambda state, player: state.scores.tolist(),
}


@law(3)
def a_player_cannot_tell_a_state_from_its_determinizations(game: Game) -> None:
    for seed, state in enumerate(positions(game)):
        for player in players(state):
            twin = state.determinize(player, seed=seed)
            for name, sight in _SIGHTS.items():
                with at(state):
                    same = sight(twin, player) == sight(state, player)
                require(same, f"player {player}'s {name} shows something that determinize redraws", state)
            if state.player == player:
                same = (twin.player, twin.legal_actions()) == (player, state.legal_actions())
                require(same, f"player {player}'s legal actions turn on something hidden", state)


@law(3)
def the_observation_holds_all_that_a_player_knows(game: Game) -> None:
    """Among near neighbours, those that look alike to a player are alike in all that they know."""
    views: dict[tuple[int, bytes], Position] = {}
    worlds: dict[int, State] = {}
    for state in running(game, 40):
        for near in [state, *(after for after, _ in children(state))]:
            for player in players(near):
                view = view_of(near, player)
                same = views.setdefault((player, near.observe(player).tobytes()), view) == view
                require(same, f"hide shows player {player} something that their observation lacks", near)
            if not near.done:
                world = near.determinize(seed=1)
                same = worlds.setdefault(near.key(), world) == world
                require(same, f"determinize keeps something that player {near.player} does not observe", near)


@law(3)
def what_is_told_behind_a_players_back_names_no_card(game: Game) -> None:
    """Such an event stands in for a private one: it says that a card was drawn or set, but not which."""
    for state, events in steps(game):
        for event in events:
            if event.actor is not None and event.actor not in event.seen_by:
                require((event.card, event.amount) == (None, 0), f"{event} is kept from its own actor", state)


@law(3)
def a_player_learns_only_from_the_events_that_they_see(game: Game) -> None:
    for state in running(game):
        for player in players(state):
            knowledge: dict[tuple[Event, ...], int] = {(): state.key(player)}
            for after, events in children(state):
                seen = tuple(event for event in events if player in event.seen_by)
                same = knowledge.setdefault(seen, after.key(player)) == after.key(player)
                require(same, f"player {player} learns more from a step than the events {seen}", state)


@law(3)
def a_player_is_told_of_each_hidden_thing_that_they_come_to_know(game: Game) -> None:
    """Two worlds that a player cannot tell apart stay so, unless a step shows them different events."""
    for seed, state in enumerate(running(game, 200)):
        player, action = state.player, state.legal_actions()[-1]
        worlds = state.clone(seed=seed), state.determinize(seed=seed).clone(seed=seed)
        told = [[e for e in world.step(action, events=True) if player in e.seen_by] for world in worlds]
        explained = told[0] != told[1] or worlds[0].key(player) == worlds[1].key(player)
        require(explained, f"{game.action_name(action)!r} shows something that no event tells", state)


@law(3)
def every_step_starts_with_its_action_and_every_event_can_be_told(game: Game) -> None:
    for state in running(game, 40):
        with at(state):
            for after, events in children(state):
                first = [(event.kind, event.actor, state.player in event.seen_by) for event in events[:1]]
                require(first == [("action", state.player, True)], "a step must first emit its ACTION", state)
                ends = [event.kind for event in events].count("end")
                require(ends == after.done, "a game must end by one call of finish or cut_short", state)
                in_words = all(isinstance(game.describe(event), str) for event in events)
                require(in_words, "describe returns something that is not text", state)
