# What a network is told of a Morff position besides its observation. A *live* card is one in another hand.

from libc.stdint cimport uint8_t


cdef struct PositionHints:
    uint8_t tricks         # played so far
    uint8_t trick          # a flag for each card in it, and one for the partner's being the best
    uint8_t best_odds      # that any legal card leaves the trick with the team
    uint8_t trumps[2]      # the observer's, and the live ones
    uint8_t tops[4]        # in each hand that is known: the cards that are the highest of their colour
    uint8_t strength[4]    # and its cards among the highest three


cdef struct ActionHints:   # each for playing a card
    uint8_t safety         # whose card is then best, and the odds that no opponent can beat it
    uint8_t help           # the same more roughly, and the odds that the partner can
    uint8_t above          # the live cards above it, and the trump cards left of its colour
    uint8_t below          # likewise
    uint8_t length         # of its colour in the hand, whether it is the lowest there, and those trump cards
    uint8_t gap            # the live cards between it and the next above in the hand, and the next below
    uint8_t top            # who holds the highest card of its colour once it is gone, and those trump cards
    uint8_t lacking        # which other hands are known to lack its colour, and those trump cards
