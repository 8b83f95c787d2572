"""What a learner can ask of a game's numbers, and of a batch's events and hidden cards."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import overhand as oh
from overhand.cards.card_game import card_format_of
from overhand.engine.bit_sets import members
from overhand.engine.game import Game
from overhand.engine.internals import definition_of, recipe_of
from overhand.engine.observations import ObservationSpec, card_id, count, wide_count
from overhand.testing.laws import described

CARD_GAMES = [game for game in oh.list_games() if card_format_of(game)]
made = cache(oh.make)


def under_way(game, rows=12):
    """Row i is 3 * i decisions into its game."""
    batch = game.batch(rows, seed=3)
    for step in range(3 * rows):
        batch.step(oh.act(batch, "greedy"), where=3 * np.arange(rows) > step)
    return batch


def test_a_spec_gives_the_bounds_names_and_cards_of_nested_and_wide_fields():
    unit = [("card", "i1", (2,)), ("power", "i1", (2,))]
    dtype = np.dtype([("turn", "i1"), ("units", unit, (2,)), ("hand", "i1", (2, 2))])
    fields = {
        "turn": count(9),
        "units.card": card_id(2),
        "units.power": wide_count(300, low=-5),
        "hand": count(3).by_card(1),
    }
    spec = ObservationSpec(dtype, fields, ["Ash", "Oak"])
    assert spec.entries("units.power").tolist() == [[3, 4], [7, 8]]
    assert spec.low.tolist() == [0, *[0, 0, -5, 0] * 2, 0, 0, 0, 0]
    assert spec.high.tolist() == [9, *[2, 0, 127, 2] * 2, 3, 3, 3, 3]
    assert spec.names[-2:] == ("hand[1, Ash]", "hand[1, Oak]")
    with pytest.raises(oh.OptionError, match="does not describe hand"):
        ObservationSpec(dtype, {path: fields[path] for path in list(fields)[:3]}, [])


def morff_with(**members):
    game = made("morff", deals=1)
    return Game(type("Wrong", (type(definition_of(game)),), members), game.options, None)


def with_field(path, **changes):
    fields = dict(made("morff").observation_spec)
    return morff_with(observation_fields=lambda self: fields | {path: replace(fields[path], **changes)})


@pytest.mark.parametrize(
    ("law", "game", "problem"),
    [
        ("every_entry_of_an_observation_keeps_to_its_range", lambda: with_field("tricks", high=2), "tricks"),
        ("every_entry_of_an_observation_keeps_to_its_range", lambda: with_field("bids", low=0), "bids"),
        ("every_entry_of_an_observation_keeps_to_its_range", lambda: with_field("points", high=5), "points"),
        ("each_field_of_the_observation_is_well_described", lambda: with_field("held", high=2), "a flag"),
        ("each_field_of_the_observation_is_well_described", lambda: with_field("trump", wide=True), "pairs"),
        (
            "an_action_is_about_the_card_that_it_names",
            lambda: morff_with(action_cards=lambda self: np.roll(made("morff").action_cards, 1)),
            "said to be about",
        ),
        (
            "an_action_is_about_the_card_that_it_names",
            lambda: morff_with(action_cards=lambda self: [-1, *made("morff").action_cards[1:]]),
            "about no card",
        ),
    ],
)
def test_a_false_description_breaks_a_law(law, game, problem):
    described.histories.cache_clear()  # a wrong game has the fingerprint of the right one
    with pytest.raises(AssertionError, match=problem):
        getattr(described, law)(game())
    described.histories.cache_clear()


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_an_index_map_carries_positions_over_to_a_shuffled_sheet_with_one_more_card(game_id):
    old = made(game_id)
    extra = old.cards[-1 if game_id == "morana" else 0]
    cards = [*old.cards, extra | {"name": "Newcomer"}]
    cards = [cards[i] for i in np.random.default_rng(1).permutation(len(cards))]
    new = oh.make(game_id, cards=cards, decks=recipe_of(old)["cards"]["decks"])
    there, back = new.index_map(old), old.index_map(new)
    assert min(there.actions.min(), there.observation.min(), there.cards.min()) == 0
    assert (back.actions[there.actions] == np.arange(old.num_actions)).all()
    assert (new.card_features[there.cards[: len(old.cards)]] == old.card_features).all()
    newcomer = new.card_names.index("Newcomer")
    assert ((back.actions < 0) == (new.action_cards == newcomer)).all()
    assert ((back.observation < 0) == (new.observation_cards == newcomer)).all()

    for state in under_way(old):
        moved = oh.State.from_json(json.dumps(json.loads(state.to_json()) | recipe_of(new)))
        assert moved.legal_actions() == sorted(there.actions[state.legal_actions()])
        seen, expected = state.observe(0).astype(int), np.zeros(new.observation_size, int)
        for path, field in old.observation_spec.items():
            if field.names_card:
                places = old.observation_spec.entries(path).reshape(-1, 2)
                ids = seen[places] @ [1, 128]
                ids = np.sign(ids) * (1 + there.cards[abs(ids) - 1])
                seen[places] = np.sign(ids)[:, None] * np.stack(np.divmod(abs(ids), 128)[::-1], axis=1)
        expected[there.observation] = seen
        assert [new.observation_spec.names[i] for i in np.flatnonzero(moved.observe(0) != expected)] == []


def test_an_index_map_is_only_between_sets_of_one_game():
    with pytest.raises(oh.OptionError, match="not morff and morana"):
        made("morff").index_map(made("morana"))


def test_a_cards_features_are_its_stats_and_words():
    game = made("morana")
    probe = {"name": "Probe", "type": "Spirit", "cost": 2, "power": 9, "reborn_cost": 3}
    probe["text"] = "Omen: Draw 2 cards. Reborn: Draw a card."
    game = oh.make("morana", cards=[*game.cards, probe])
    row = dict(zip(game.card_feature_names, game.card_features[-1].tolist(), strict=True))
    expected = {"type=Spirit": 1, "cost": 2, "power": 9, "trigger:omen": 1, "verb:draw": 2}
    assert {name: row[name] for name in expected} == expected
    assert row["type=Warden"] == 0


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_cards_that_differ_have_different_features(game_id):
    game = made(game_id)
    printed = {json.dumps(card | {"name": ""}) for card in game.cards}
    assert len(np.unique(game.card_features, axis=0)) == len(printed)


@pytest.mark.parametrize("game_id", oh.list_games())
def test_a_batchs_events_are_those_of_its_states(game_id):
    game = made(game_id)
    batch, where = game.batch(5, seed=1), np.arange(5) != 2
    states = list(batch)
    for _ in range(45):
        actions = oh.act(batch, "greedy")
        expected = [
            (row, event)
            for row, state in enumerate(states)
            if where[row] and not state.done
            for event in state.step(actions[row], events=True)
        ]
        events = batch.step(actions, where=where, events=True)
        assert [(event["row"], named(game, event)) for event in events] == expected
    assert batch == oh.Batch.of(states)


def named(game, event):
    return oh.Event(
        game.event_kinds[event["kind"]],
        None if event["actor"] < 0 else event["actor"],
        None if event["card"] < 0 else game.card_names[event["card"]],
        None if event["place"] < 0 else game.place_names[event["place"]],
        event["amount"],
        tuple(members(int(event["seen_by"]))),
    )


def test_no_event_is_lost_when_every_row_deals_afresh():
    batch = made("morff").batch(50)
    while batch[0].clone().step(batch[0].legal_actions()[0], events=True)[-1].kind != "draw":
        batch.step(batch.legal_mask().argmax(axis=1))
    states, actions = list(batch), batch.legal_mask().argmax(axis=1)
    events = batch.step(actions, events=True)
    counts = [len(state.step(action, events=True)) for state, action in zip(states, actions, strict=True)]
    assert np.bincount(events["row"]).tolist() == counts
    assert batch == oh.Batch.of(states)
    assert len(batch.step(actions, where=[], events=True)) == 0


def test_the_referee_has_each_players_observation_from_the_mover_round():
    batch = under_way(made("morff", deals=1), 16)
    assert batch.done[-1]
    size, view = batch.game.observation_size, batch.referee_view()
    running = batch[~batch.done]
    for place in range(4):
        theirs = running.observe((running.player + place) % 4)
        assert (view[~batch.done, place * size : (place + 1) * size] == theirs).all()
    assert (view[~batch.done, 4 * size : 4 * size + 4] == [1, 0, 0, 0]).all()
    assert not view[batch.done].any()
    assert (batch.referee_view(2)[:, :size] == batch.observe(2)).all()


def test_the_referee_remembers_the_trumps_that_an_expert_is_not_shown():
    batch = under_way(made("morff", expert=True))
    memory = batch.referee_view()[:, 4 * (batch.game.observation_size + 1) :]
    assert (memory.copy().view("<u8") == batch.states["trumps_left"][:, None]).all()
