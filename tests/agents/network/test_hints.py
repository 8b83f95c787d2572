"""Each game's hints, against what the rules say of the same positions."""

import numpy as np
import pytest

import overhand as oh
from overhand.agents.network.reading import read
from overhand.agents.network.wiring import Wiring
from tests.agents.network.support import amounts, blank_weights, mid_game, random_network


def cases(game, hint, batch):
    """(rows, actions): the case of a hint that each legal action is scored by, or 0."""
    wiring, legal = Wiring(game), batch.legal_mask()
    terms = read(wiring.wires(blank_weights(wiring)["row_exponents"]), batch.observe(), legal).terms
    numbers = terms.heads - wiring.names["actions"].index(f"hint {hint}=1") + 1
    found = np.zeros(legal.shape, int)
    found[legal] = np.bincount(terms.actions(), numbers * (numbers >= 1) * (numbers <= 31))
    return found


def after(state, action):
    later = state.clone()
    return later, later.step(action, events=True)


@pytest.mark.parametrize("id", oh.list_games())
def test_any_bytes_are_safe_as_an_observation(id):
    net, rng = random_network(id), np.random.default_rng(0)
    seen = mid_game(net.game, rows=400, steps=60).observe()
    noise = rng.integers(-128, 128, seen.shape, np.int8)
    spoilt = np.where(rng.random(seen.shape) < rng.random((len(seen), 1)) ** 2, noise, seen)
    priors, values = net(spoilt, np.ones((len(seen), net.game.num_actions), bool))
    assert priors.sum(axis=1) == pytest.approx(1)
    assert (np.abs(values) <= 1).all()


def test_a_morff_card_that_is_called_safe_holds_its_trick_whatever_the_opponents_play():
    game = oh.make("morff")
    batch = mid_game(game, rows=400, steps=40)
    safety = cases(game, "safety", batch)
    sure = np.argwhere((safety == 9) | (safety == 18))  # the team's card is best, at the highest grade
    assert len(sure) > 100
    for row, action in sure.tolist():
        state, team = batch[row], batch.player[row] % 2
        for seed in range(3):
            later, events = after(state, action)
            while not (won := [event for event in events if event.kind == "trick"]):
                events = later.step(np.random.default_rng(seed).choice(later.legal_actions()), events=True)
            assert won[0].actor % 2 == team


def test_a_morana_lead_counts_the_spirits_that_are_committed():
    game = oh.make("morana")
    state = next(one for one in game.batch(50) if game.action_id("play Stove Cricket") in one.legal_actions())
    state.step(game.action_id("play Stove Cricket"))
    sites = [game.action_id(f"site {site}") for site in ("left", "middle", "right")]
    asked = oh.Batch.of([state])
    assert cases(game, "site_lead", asked)[0, sites].tolist() == [16] * 3
    assert cases(game, "site_outcome", asked)[0, sites].tolist() == [17] * 3  # it has 1 Power
    state.step(sites[1])
    placed = oh.Batch.of([state])
    seen, legal = placed.observe(), placed.legal_mask()
    ahead = [
        [amounts(game, f"hint leads[{site}, 0] bit {by}", seen, legal)[0] for by in (0, 1)]
        for site in range(3)
    ]
    assert ahead == [[0, 0], [1, 0], [0, 0]]
    assert amounts(game, "hint committed[0, 1]", seen, legal) == 1


def test_an_exara_blow_is_said_to_fell_when_it_does():
    game = oh.make("exara")
    batch = mid_game(game, rows=1000, steps=60)
    blows, outcomes = cases(game, "blow", batch), []
    for row, action in np.argwhere(blows).tolist():
        kinds = [event.kind for event in after(batch[row], action)[1]]
        dealt, fells = (blows[row, action] - 1) % 7, (blows[row, action] - 1) // 7 % 2
        assert ("hurt" in kinds) == (dealt > 0)
        if "evolve" not in kinds:  # which blocks again, and which the hint leaves out
            outcomes.append("fall" in kinds)
            assert outcomes[-1] == fells
    assert 10 < sum(outcomes) < len(outcomes) - 10


def test_a_tetraverse_hit_foretells_the_health_that_is_left_but_for_auras():
    game = oh.make("tetraverse")
    batch = mid_game(game, rows=1000, steps=200)
    hits, right = cases(game, "hit", batch), []
    for row, action in np.argwhere(hits).tolist():
        vanquished = "vanquish" in [event.kind for event in after(batch[row], action)[1]]
        right.append((vanquished, hits[row, action] == 1))
    assert right.count((True, True)) > 10
    assert right.count((True, True)) + right.count((False, False)) > 0.9 * len(right)


def test_a_tetraverse_move_is_told_how_far_it_leaves_the_enemy_castle():
    game = oh.make("tetraverse")
    rows = [
        "own outpost",
        "own auxiliary",
        "own frontline",
        "enemy frontline",
        "enemy auxiliary",
        "enemy outpost",
    ]
    steps = np.zeros(game.num_actions, int)
    for (row, column), _ in np.ndenumerate(np.empty((6, 5))):
        steps[game.action_id(f"choose {rows[row]} {'abcde'[column]}")] = 5 - row + abs(column - 2)
    found = cases(game, "to_castle", mid_game(game, rows=256, steps=100))
    assert (found > 0).sum() > 100
    assert ((found - 1) % 8 == steps)[found > 0].all()


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("morana", "Omen: summon a 2-Power Wisp token here. Reborn: you may draw 1 card."),
        ("tetraverse", "1 mana: deal 2 damage. If the target is Poisoned, deal 4 damage instead."),
        ("exara", "Poison an adjacent enemy for 2 turns."),
    ],
)
def test_hints_serve_a_set_whose_observations_have_more_fields(id, text):
    cards = oh.make(id).cards
    place = next(i for i, card in enumerate(cards) if card["type"] in ("Spirit", "Anima", "Ability"))
    game = oh.make(id, cards=[*cards[:place], cards[place] | {"text": text}, *cards[place + 1 :]])
    assert game.observation_size > oh.make(id).observation_size
    net = oh.Network.bundled(oh.make(id)).for_game(game)
    assert oh.match(game, net, "random", games=40).score > 0.8
