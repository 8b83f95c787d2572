"""`State`, and its JSON."""

import json

import pytest

import overhand as oh
from overhand.testing.samples import play_on


@pytest.fixture
def state():
    return oh.make("morff", deals=1).new(seed=1)


def test_an_illegal_action_is_named_with_the_legal_ones(state):
    name = state.game.action_name(state.legal_actions()[0])
    with pytest.raises(oh.IllegalAction, match=rf"45 \(bid 5\) is not legal for player 0.*{name}"):
        state.step(45)
    play_on(state)
    with pytest.raises(oh.IllegalAction, match="the game is over"):
        state.step(0)


def test_a_finished_state_has_no_player_to_default_to(state):
    play_on(state)
    for view in state.observe, state.key, state.determinize:
        with pytest.raises(oh.InvalidState, match="nobody is to move"):
            view()
    assert "Game over: players" in state.render(0)


@pytest.mark.parametrize("player", [-1, 4, 1.0, "0"])
def test_players_are_checked(state, player):
    for view in state.observe, state.key, state.determinize, state.render:
        with pytest.raises(oh.OptionError, match="player"):
            view(player)


def test_a_determinization_with_the_games_own_seed_is_not_the_game(state):
    assert state.determinize(0, seed=1) != state
    assert play_on(state.clone(seed=1)) != play_on(state)


def test_events_say_who_sees_them():
    state = oh.make("morff", trump_deck=["red left"] * 10).new(seed=1)
    events = [event for _ in range(4) for event in state.step(state.legal_actions()[0], events=True)]
    revealed = {event.card for event in events if event.kind == "reveal" and event.seen_by == (2,)}
    assert revealed == set(json.loads(state.to_json())["position"]["hands"][2])
    assert {event.seen_by for event in events if event.kind == "play"} == {(0, 1, 2, 3)}


def test_a_position_by_hand_needs_only_its_essentials():
    hands = [["red 8"], ["red 1"], ["blue 2"], ["black 3"]]
    position = {"hands": hands, "leader": 0, "trump": "black", "trumps_left": [], "tricks": [4, 5]}
    saved = {"game": "morff", "options": {"deals": 1}, "player": 0, "position": position}
    assert oh.rollout(oh.State.from_json(json.dumps(saved)), n=1).scores.tolist() == [0, 40, 0, 40]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "from a later release"),
        ('"rules_version": 1', '"rules_version": 99', "from a later release"),
        ('"morff"', '"morf"', "Did you mean 'morff'"),
        ('"points"', '"pionts"', "unknown field 'pionts'. Did you mean 'points'"),
        ('"red 1"', '"red 9"', r"state.position.hands\[\d\]\[\d\] cannot be 'red 9'"),
        ('"red 1"', '"black 8"', "twice|two places"),
        ('"deal": 0', '"deal": 0, "deal": 0', "appears twice"),
        ('"player": 0', '"player": 2', "trick must have a card from each seat"),
        ("}}", "}", "not valid JSON"),
    ],
)
def test_damaged_json_says_what_is_wrong(state, old, new, message):
    with pytest.raises(oh.InvalidState, match=message):
        oh.State.from_json(state.to_json().replace(old, new))


@pytest.mark.parametrize("text", ["", "[]", "null", "[" * 100_000, b"\xff", None, "{}"], ids=range(7))
def test_other_things_are_not_saved_states(text):
    with pytest.raises(oh.InvalidState):
        oh.State.from_json(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_opens_as_editors_save_it(state, encoding):
    text = json.dumps(json.loads(state.to_json()), indent=2).replace("\n", "\r\n")
    assert oh.State.from_json(text.encode(encoding)) == state
    assert oh.State.from_json("\ufeff" + text) == state
