# What a network is told of an exa-ρα position besides its observation. Only attacks count as harm. *Prey* is
# an enemy that the acting stack's attack would hurt.

from libc.stdint cimport uint8_t


cdef struct PositionHints:
    uint8_t hp[2]          # each side's in all
    uint8_t stacks[2]
    uint8_t edge[2][2]     # by how much each side's best atk passes the other's lowest def
    uint8_t tallest[2]
    uint8_t faster[2]      # by how much the observer's best spd passes the other's
    uint8_t movement
    uint8_t to_evolve      # the exp that the acting stack needs
    uint8_t danger         # the hp that it could lose where it stands
    uint8_t prey           # whether there is any, any beside it, any within reach, and any that would fall


cdef struct ActionHints:
    uint8_t stay_danger    # for `end go`: the hp that it could lose, whether that fells it, and how soon
    uint8_t step_danger    # the same where a move would take it
    uint8_t step_prey      # the steps from there to prey, whether it can pay for them, and whether that falls
    uint8_t step_growth    # the movement left, and whether the step or those left would evolve it
    uint8_t step_company   # the allies beside it there, and the steps to the nearest enemy
    uint8_t blow           # the hp that an attack takes, whether that fells, and whether the enemy is waiting
    uint8_t ability        # which of the table it is, and whether an enemy is adjacent
    uint8_t fusion         # the layout and the height that it would give
    uint8_t fused_edge     # whether its def would then stop every enemy, and its atk pass any or every def
