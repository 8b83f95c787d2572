"""Reading a board that is rendered as text."""

from itertools import zip_longest


def board_words(state, player):
    """Column by column, so that what wraps within a cell reads on."""
    rows = [line.split("|") for line in state.render(player).splitlines() if "|" in line]
    return " ".join(word for column in zip_longest(*rows, fillvalue="") for word in " ".join(column).split())
