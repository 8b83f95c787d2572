"""A Morff policy of your own, compiled into the rollout loop.

docs/games/morff.md lists the state's fields. An action is a card: 8 * colour + rank - 1.
"""

import numba

import overhand as oh


@numba.njit
def strength(card, led, trump):
    """Trumps beat the colour that was led, which beats the rest."""
    colour, rank = divmod(card, 8)
    return rank + (16 if colour == trump else 8 if colour == led else 0)


@oh.policy
def win_or_duck(state, tables, legal, rng):
    """Play the strongest card if it would head the trick, and otherwise the weakest."""
    led = state.trick[state.leader] // 8  # -1 when we lead
    to_beat = -1
    for card in state.trick:
        if card >= 0:
            to_beat = max(to_beat, strength(card, led, state.trump))
    weakest = strongest = legal[0]
    for card in legal:
        if strength(card, led, state.trump) < strength(weakest, led, state.trump):
            weakest = card
        if strength(card, led, state.trump) > strength(strongest, led, state.trump):
            strongest = card
    return strongest if strength(strongest, led, state.trump) > to_beat else weakest


game = oh.make("morff", deals=1)

result = oh.match(game, win_or_duck, "random", games=10_000)
print(f"Against random players it scores {result.score:.1%}.")

outlook = oh.rollout(game.new(seed=1), n=10_000, policy=win_or_duck, viewer=0)
print(f"If everyone plays so, player 0 expects a return of {outlook.returns[0]:+.2f} from the first deal.")
