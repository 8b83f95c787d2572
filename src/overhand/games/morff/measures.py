"""Morff in a balance report: its seats, its dealer and its bids."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.engine.measures import Finished, Measures, Shares

SEATS = tuple(f"Seat {seat}" for seat in range(4))
FROM_THE_DEALER = ("Dealer", "Left of the dealer", "Dealer's partner", "Right of the dealer")
AHEAD = ("Dealer's team", "Neither", "Other team")
BIDS = tuple(f"Bid {tricks}" for tricks in range(11))


class MorffMeasures(Measures):
    first_player = "the first dealer's team"
    length_unit = "deals"
    reads = ("deal", "trick", "score", "bid_made", "bid_failed")

    def first_players(self, games: Finished) -> NDArray[Any]:
        return games.first("deal", "actor")

    def lengths(self, games: Finished) -> NDArray[Any]:
        deals: NDArray[np.uint16] = games.states["deal"] + 1
        return deals

    def shares(self, games: Finished) -> Sequence[Shares]:
        deals, tricks = games.of("deal"), games.of("trick")
        both = games.of("deal", "trick")
        is_deal = both["kind"] == games.kinds.index("deal")
        dealers = deals["actor"][is_deal.cumsum()[~is_deal] - 1]
        places = (tricks["actor"] - dealers) % len(SEATS)
        shares = [
            Shares.of_total("Tricks won by each seat", SEATS, games.count(tricks, tricks["actor"], 4)),
            Shares.of_total("Tricks won around the dealer", FROM_THE_DEALER, games.count(tricks, places, 4)),
            Shares.of_total("Who scores more in a deal", AHEAD, games.count(deals, _ahead(games), 3)),
        ]
        if not self.options["expert"]:
            return shares
        made, failed = (
            games.count(bids, bids["amount"], len(BIDS)) for bids in map(games.of, ("bid_made", "bid_failed"))
        )
        return [
            *shares,
            Shares.of_total("How often each bid is called", BIDS, made + failed),
            Shares("How often each bid is made, once called", BIDS, made, made + failed),
        ]


def _ahead(games: Finished) -> NDArray[np.int32]:
    """For each deal, an index into AHEAD. Each deal ends with both teams' totals so far."""
    deals, totals = games.of("deal"), games.of("score")["amount"].reshape(-1, 2)
    lead = totals[:, 0] - totals[:, 1]
    gain = lead - np.where(deals["amount"] > 0, np.roll(lead, 1), 0)
    ahead: NDArray[np.int32] = 1 - np.sign(np.where(deals["actor"] % 2, -gain, gain))
    return ahead
