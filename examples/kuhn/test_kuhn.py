"""Run these with pytest, once the package and OpenSpiel are installed."""

import json
from collections import Counter

import pyspiel
import pytest

import overhand as oh
from overhand.testing import check_game


def test_it_keeps_the_laws():
    check_game("kuhn")


def histories(ours, theirs):
    """Every pair of states from these two on."""
    yield ours, theirs
    for action in theirs.legal_actions():
        after = ours.clone()
        after.step(action)
        yield from histories(after, theirs.child(action))


def deals():
    root = pyspiel.load_game("kuhn_poker").new_initial_state()
    for first in root.legal_actions():
        for second in root.child(first).legal_actions():
            position = {"cards": [first, second], "moves": [-1, -1, -1], "shown": 0}
            ours = oh.State.from_json(json.dumps({"game": "kuhn", "player": 0, "position": position}))
            yield ours, root.child(first).child(second)


def test_it_agrees_with_openspiel_on_every_history():
    pairs = [pair for deal in deals() for pair in histories(*deal)]
    knowledge = set()
    for ours, theirs in pairs:
        assert (ours.done, ours.legal_actions()) == (theirs.is_terminal(), theirs.legal_actions())
        assert ours.scores.tolist() == theirs.returns()
        assert ours.returns.tolist() == [(chips > 0) - (chips < 0) for chips in theirs.returns()]
        if not ours.done:
            assert ours.player == theirs.current_player()
            knowledge.add((ours.key(), theirs.information_state_string()))
    assert len(pairs) == 6 * 9
    assert len(knowledge) == len(dict(knowledge)) == len({text for _, text in knowledge}) == 12


def test_each_deal_is_equally_likely():
    counts = Counter(map(bytes, oh.make("kuhn").batch(60_000).states["cards"]))
    assert list(counts.values()) == pytest.approx([10_000] * 6, abs=400)
