"""`Batch`: indexing, buffers and resets."""

import numpy as np
import pytest

import overhand as oh


@pytest.fixture
def batch():
    return oh.make("morff", deals=1).batch(6, seed=1)


def step_all(batch):
    batch.step(batch.legal_mask().argmax(axis=1))


@pytest.mark.parametrize("rows", [slice(1, 6, 2), [1, 3, -1], np.arange(6) % 2 == 1, range(1, 6, 2)])
def test_gather_copies_and_scatter_writes_back(batch, rows):
    before = list(batch)
    part = batch[rows]
    step_all(part)
    assert list(batch) == before
    batch[rows] = part
    assert list(batch)[1::2] == list(part)
    assert list(batch)[::2] == before[::2]


def test_a_row_is_a_copy_and_one_state_can_fill_many(batch):
    state = batch[-1]
    state.step(state.legal_actions()[0])
    assert batch[5] != state
    batch[:2] = state
    batch[np.int8(2)] = state
    assert list(batch[:3]) == [state] * 3


@pytest.mark.parametrize(
    "rows", [6, -7, 1.0, True, (0, 1), [[0]], [True], None, "player", np.uint64(2**64 - 1)]
)
def test_only_whole_rows_can_be_picked(batch, rows):
    before = batch.clone()
    with pytest.raises(IndexError):
        batch[rows]
    with pytest.raises(IndexError):
        batch[rows] = batch[0]
    assert batch == before


def test_games_with_different_fingerprints_do_not_mix(batch):
    other = oh.make("morff", deals=2).new()
    with pytest.raises(oh.InvalidState, match="fingerprints differ"):
        oh.Batch.of([batch[0], other])
    with pytest.raises(oh.InvalidState, match="fingerprints differ"):
        batch[0] = other
    with pytest.raises(oh.InvalidState, match="2 rows cannot be set from a batch of 3"):
        batch[:2] = batch[:3]


def test_states_is_a_live_view_that_cannot_be_written(batch):
    states = batch.states
    step_all(batch)
    assert states["player"].tolist() == [1] * 6
    with pytest.raises(ValueError, match="read-only"):
        states["player"] = 9
    with pytest.raises(ValueError, match="WRITEABLE"):
        states.flags.writeable = True


def test_load_takes_an_edited_copy_and_names_a_bad_row(batch):
    array = batch.states.copy()
    array["points"][2] = 70, 10
    assert batch.game.load(array[::2]).scores[1].tolist() == [70, 10, 70, 10]
    array["hands"][4, 0] = array["hands"][4, 1]
    with pytest.raises(oh.InvalidState, match=r"Row 4.*two places"):
        batch.game.load(array)
    for wrong in array.view(np.uint8), array.reshape(2, 3), array.tolist():
        with pytest.raises(oh.InvalidState, match="load takes"):
            batch.game.load(wrong)


def test_out_is_filled_and_returned_or_else_refused(batch):
    observations, masks = np.ones_like(batch.observe()), np.ones_like(batch.legal_mask())
    assert batch.observe(out=observations) is observations
    assert batch.legal_mask(out=masks) is masks
    assert np.array_equal(observations, batch.observe())
    assert np.array_equal(masks, batch.legal_mask())
    frozen = observations.copy()
    frozen.flags.writeable = False
    for wrong in observations[:5], observations.astype(np.int16), observations[::-1], frozen, []:
        with pytest.raises(oh.OptionError, match="out must be"):
            batch.observe(out=wrong)


@pytest.mark.parametrize("change", ["step", "reset", "scatter"])
def test_an_old_mask_never_excuses_an_action(batch, change):
    masks = batch.legal_mask()
    actions = masks.argmax(axis=1)
    if change == "scatter":
        batch[:] = batch[::-1]
    else:
        batch.step(actions) if change == "step" else batch.reset()
    with pytest.raises(oh.IllegalAction):
        batch.step(actions)


def test_editing_a_mask_makes_no_action_legal(batch):
    batch.legal_mask()[:] = True
    with pytest.raises(oh.IllegalAction):
        batch.step([45] * 6)


def test_a_player_may_be_given_for_each_row(batch):
    players = [0, 1, 2, 3, 0, 1]
    assert np.array_equal(batch.observe(players), [batch[i].observe(p) for i, p in enumerate(players)])
    for wrong in players[:5], [4] * 6, [-1] * 6, [0.0] * 6:
        with pytest.raises(oh.OptionError, match="player"):
            batch.observe(wrong)


def test_finished_rows_rest_until_they_are_reset(batch):
    for _ in range(40):
        step_all(batch)
    finished = batch.clone()
    batch.step([999] * 6)
    assert batch == finished
    assert not batch.observe().any()
    assert not batch.legal_mask().any()

    batch.reset(where=[True, False] * 3)
    assert batch.done.tolist() == [False, True] * 3
    alone = finished[[2]]
    alone.reset()
    assert alone[0] == batch[2] != batch.game.new(seed=1, index=2)


def test_equal_rows_are_redrawn_differently(batch):
    batch[:] = batch[0]
    assert len({hands.tobytes() for hands in batch.determinize(seed=1).states["hands"]}) == 6
    assert len(set(batch.clone(seed=1).states["_key"])) == 6


def test_an_empty_batch_works(batch):
    for empty in batch[[]], batch.game.batch(0):
        empty.step([])
        empty.reset()
        assert empty.determinize().observe().shape == (0, batch.game.observation_size)
        assert oh.rollout(empty).returns.shape == (0, 4)


def test_a_batch_too_large_for_memory_is_a_clear_error(batch):
    with pytest.raises(oh.OptionError, match="GiB of memory") as raised:
        batch.game.batch(10**12)
    assert isinstance(raised.value, MemoryError)
