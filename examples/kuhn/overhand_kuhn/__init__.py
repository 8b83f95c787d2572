"""Kuhn poker, as a game for Overhand from a package of its own. The rules are in rules.pyx."""

from typing import Any, ClassVar

from overhand.engine import Definition, Field


class Kuhn(Definition):
    id = "kuhn"
    title = "Kuhn poker"
    summary = "Poker with three cards and one bet"
    version = 1
    extension = "overhand_kuhn.rules"
    endings: ClassVar = {"fold": "a player folded", "showdown": "the higher card won"}
    action_names = ("pass", "bet")
    card_names = ("jack", "queen", "king")
    search_policy = "random"
    variety = (0.5, 0.05)  # a network has to keep bluffing some of the time

    def observation_fields(self) -> dict[str, Field]:
        flag, by_card = Field("flag", 0, 1), Field("flag", 0, 1, card_axis=0)
        return {"seat": Field("id", 0, 1), "own_card": by_card, "other_card": by_card, "moves": flag}

    def hide(self, position: dict[str, Any], player: int) -> dict[str, Any]:
        """The other player's card is seen only at a showdown."""
        cards = position["cards"]
        seen = [card if seat == player or position["shown"] else None for seat, card in enumerate(cards)]
        return {**position, "cards": seen}
