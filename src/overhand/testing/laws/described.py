"""What a game says of its numbers is true. It is part of law 5, but for the referee's view, of law 3."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.engine.batch import Batch
from overhand.engine.checks import caseless
from overhand.engine.game import Game
from overhand.engine.internals import view_of
from overhand.engine.observations import WIDE_BASE, WIDEST, Field
from overhand.testing.checks import law, require
from overhand.testing.samples import children, histories, players, positions, replay


@law(5)
def each_field_of_the_observation_is_well_described(game: Game) -> None:
    spec, state = game.observation_spec, game.new()
    for path, field in spec.items():
        if flaw := _flaw(field, spec.entries(path).shape, game):
            require(False, f"the field {path} {flaw}", state)
    require(len(set(spec.names)) == game.observation_size, "two entries have the same name", state)


def _flaw(field: Field, shape: tuple[int, ...], game: Game) -> str | None:
    least, most = (-WIDEST, WIDEST) if field.wide else (-128, 127)
    if not least <= field.low <= 0 <= field.high <= most:
        return f"has a range that must hold 0 and lie within {least} to {most}"
    if field.kind == "flag" and (field.low, field.high) != (0, 1):
        return "is a flag, whose range is 0 to 1"
    if field.wide and (not shape or shape[-1] % 2):
        return "is wide, so its last axis must hold pairs of entries"
    if field.names_card and field.high > len(game.card_names):
        return "can name a card that the game lacks"
    if field.labels and len(field.labels) != field.high - field.low + 1:
        return "must have a label for each of its ids"
    if field.card_axis is not None:
        along, known = shape[field.card_axis], range(len(game.cards))
        cards = range(along) if field.cards is None else field.cards
        if along != len(cards) or not all(card in known for card in cards):
            return "has an axis that does not run over its cards"
    return None


@law(5)
def every_entry_of_an_observation_keeps_to_its_range(game: Game) -> None:
    spec = game.observation_spec
    batch = Batch.of(state for seed, actions in histories(game) for state in replay(game, seed, actions))

    def require_in_each_row(holds: NDArray[np.bool_], problem: str) -> None:
        fine = holds.reshape(len(batch), -1).all(axis=1)
        require(fine.all(), problem, batch[int(fine.argmin())])

    for player in range(game.num_players):
        seen = batch.observe(player)
        for path, field in spec.items():
            where = f"player {player}'s field {path}"
            values = seen[:, spec.entries(path).reshape(-1)].astype(np.int32)
            if field.wide:
                require_in_each_row(values[:, ::2] * values[:, 1::2] >= 0, f"{where} has parts of two signs")
                values = values[:, ::2] + WIDE_BASE * values[:, 1::2]
            inside = (field.low <= values) & (values <= field.high)
            require_in_each_row(inside, f"{where} is not from {field.low} to {field.high}")
        require_in_each_row((spec.low <= seen) & (seen <= spec.high), "an entry is out of its bounds")


@law(5)
def each_card_has_a_record_and_features(game: Game) -> None:
    names, state = tuple(card["name"] for card in game.cards), game.new()
    require(names == game.card_names[: len(names)], "the cards are not in the order of card_names", state)
    features = game.card_features
    shaped = features.dtype == np.float32 and features.shape == (len(names), len(game.card_feature_names))
    require(shaped, "card_features lacks a float32 for some card and feature", state)


@law(5)
def an_action_is_about_the_card_that_it_names(game: Game) -> None:
    cards, state = game.cards, game.new()
    require(game.action_cards.shape == (game.num_actions,), "action_cards lacks one for each action", state)
    unclaimed: list[str] = []
    forms = set()  # what stands before and after a card's name
    for action, card in enumerate(game.action_cards.tolist()):
        name = caseless(game.action_name(action))
        require(-1 <= card < len(cards), f"{name!r} is about card {card}, which there is not", state)
        if card >= 0:
            card_name = caseless(cards[card]["name"])
            require(card_name in name, f"{name!r} is said to be about {card_name!r}", state)
            forms.add(name.rpartition(card_name)[::2])
        else:
            unclaimed.append(name)
    names = {caseless(card["name"]) for card in cards}
    for name in unclaimed:
        named = any(
            name.startswith(start) and name.endswith(end) and name[len(start) : len(name) - len(end)] in names
            for start, end in forms
        )
        require(not named, f"{name!r} is said to be about no card", state)


@law(5)
def a_symmetry_is_a_permutation(game: Game) -> None:
    for symmetry in game.symmetries:
        for order, size in (
            (symmetry.actions, game.num_actions),
            (symmetry.observation, game.observation_size),
        ):
            whole = sorted(order) == list(range(size))
            require(whole, f"the symmetry {symmetry.name!r} loses an action or an entry", game.new())


@law(3)
def the_referee_sees_all_that_is_hidden(game: Game) -> None:
    """Among near neighbours and their determinizations, those that look alike to the referee are alike."""
    found: dict[bytes, Any] = {}
    for seed, state in enumerate(positions(game, 30)):
        near = [state, *(after for after, _ in children(state))]
        near += [state.determinize(player, seed=seed) for player in players(state)]
        for one, seen in zip(near, Batch.of(near).referee_view(0), strict=True):
            position = _without_bookkeeping(view_of(one, None))
            same = found.setdefault(seen.tobytes(), position) == position
            require(same, "something in the position is in no player's observation or memory", one)


def _without_bookkeeping(part: Any) -> Any:
    if isinstance(part, dict):
        return {key: _without_bookkeeping(value) for key, value in part.items() if not key.startswith("_")}
    return [_without_bookkeeping(item) for item in part] if isinstance(part, list) else part
