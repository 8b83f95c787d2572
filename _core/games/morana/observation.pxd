# MORANA's observation.

from libc.stdint cimport int8_t


# The observer's side comes first. A card is its number in the set, from 1, as a wide number; a
# Site or slot counts from 1; and 0 is none.
cdef struct Observation:
    int8_t turn
    int8_t phase[8]
    int8_t question[4]           # commit, Site, target or card
    int8_t asked[2]              # after the flip, who must answer
    int8_t first[2]              # who goes first in this phase
    int8_t coin[2]               # whom the coin favours this turn
    int8_t initiative[2]
    int8_t next_initiative[2]
    int8_t slava[2]
    int8_t capped_slava[2]
    int8_t fallen[2]
    int8_t hand_size[2]
    int8_t reborn_markup[2]
    int8_t warden[2][2]
    int8_t warden_waiting[2]
    int8_t invoked[2]
    int8_t embers                # the observer's, as are the next two
    int8_t invoking
    int8_t ready
    int8_t spirit[2][3][4][2]
    int8_t power[2][3][4]
    int8_t base[2][3][4]
    int8_t occupied[2][3][4]
    int8_t reborn[2][3][4]
    int8_t ward[2][3][4]
    int8_t rooted[2][3][4]
    int8_t lent_ward[2][3][4]
    int8_t lent_rooted[2][3][4]
    int8_t resolving[2][3][4]
    int8_t reached[2][3][4]      # what "it" means
    int8_t chosen[2][3][4]
    int8_t moving[2][3][4]
    int8_t waiting[2][3][4]      # for its Vigil at dawn or dusk
    int8_t commits[2][20][5]     # card, Site, slot of its owner's twelve, and whether it is reborn
    int8_t speaker[2]            # the card that is resolving
    int8_t speaker_side[2]
    int8_t speaker_site
    int8_t band
    int8_t step
    int8_t verb[8]               # Power, grant, send, return, move, discard, recall or banish
    int8_t cards_left
    int8_t did


# An Observation is followed by one of these for each side and each card of the set.
cdef struct CardCounts:
    int8_t hand            # for the opponent, the known part of the hand
    int8_t deck            # for the opponent, the deck and the rest of the hand
    int8_t nav
    int8_t discard
    int8_t in_play


cdef struct ObservedEvent:
    int8_t what            # an Occasion
    int8_t where           # a slot of its player's at its Site
    int8_t card[2]
    int8_t power           # of a Spirit that fell
    int8_t spirit          # the slot of any other, as it stands


cdef struct ObservedDelay:
    int8_t card[2]
    int8_t where           # its Spirit's slot, or else the first of its player's at its Site
    int8_t in_play
    int8_t band
    int8_t due             # how many moments after this turn's dawn, from 1 for that dawn


# In a rich set, this comes last.
cdef struct RichObservation:
    int8_t expiring_power[2][3][4]
    int8_t expiring_ward[2][3][4]
    int8_t expiring_rooted[2][3][4]
    int8_t reacted[2][3][4]
    int8_t listening[2][3][4]
    int8_t warden_reacted[2]
    int8_t warden_listening[2]
    int8_t reborns[2]
    int8_t prices[2][8]
    int8_t option                # whether the question is a mode, or `accept` or `decline`
    int8_t felled
    int8_t its_power
    int8_t its_cost
    int8_t taken
    int8_t there
    int8_t placing[2]
    int8_t hearing
    int8_t heard
    int8_t repeating
    int8_t copied[2][3][4]
    int8_t awaited[2][3][4]      # what "it" means to any of the `delays`
    int8_t unscored[3]
    int8_t bottom_size[2]
    int8_t bottom[20][2]         # the observer's cards, as are the next
    int8_t looked[5][2]
    ObservedDelay delays[8]
    ObservedEvent events[25]     # the current one first
