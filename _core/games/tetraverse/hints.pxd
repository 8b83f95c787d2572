# What a network is told of a Tetraverse position besides its observation. A unit's *attack* is its first
# ability against enemies, with its upgrades and Equipment but no auras.

from libc.stdint cimport uint8_t

from overhand._core.games.tetraverse.state cimport Ability, Card, Traits


cdef struct Facts:         # of a card
    Traits traits          # its own and its attack, which every decision reads, side by side
    Ability attack
    uint8_t _padding[6]
    Card card


cdef struct PositionHints:     # each for the observer's side and then the other
    uint8_t castle[2][2]   # its health: up to 8, and then in twos
    uint8_t siege[2]       # the damage that its units could do to the other Castle, in twos
    uint8_t felling[2]     # how many turns of that would be too many for the Castle, from 4 down
    uint8_t nearest[2]     # how near its units are to that Castle
    uint8_t units[2]
    uint8_t health[2]      # of those but the Castle, in fours
    uint8_t damage[2]      # of their attacks, in twos
    uint8_t mana
    uint8_t wanted         # the mana for the observer's attacks that have a target now


cdef struct ActionHints:
    # For a unit's tile after a move or a play.
    uint8_t to_castle      # its distance from the enemy Castle, and whether that is nearer than now
    uint8_t to_aim         # what its attack would reach, and whether it could cast that in this turn
    uint8_t to_danger      # the damage that it could take in a turn, and whether that would vanquish it
    uint8_t to_gap         # how far beyond its range the nearest enemy would be, and the allies beside it
    # For `move`.
    uint8_t from_aim       # what it reaches now
    uint8_t from_prospect  # and from any tile that it can walk to
    uint8_t from_danger
    uint8_t cast           # what the ability reaches, and whether that is several enemies
    uint8_t hit            # a target's side, whether it is a Castle, and the health that would be left
    uint8_t victim         # the damage of an enemy target's attack, and whether it threatens the Castle
    uint8_t spare          # the mana left after a play, and whether that pays for the attacks at hand
    uint8_t unspent        # the same for `end turn`, and whether there are any
