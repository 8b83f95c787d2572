# MORANA's state, tables and observation. The rules are the clauses of seeds/morana.md.
#
# A *kind* is a card's place among the different cards of its owner's deck, in the order of the card set.
# A *pile* has bit k for a first copy of kind k, and bit 32 + k for a second.
# A *slot* is 12 * player + 4 * Site + 0 to 3, and a set of Spirits has a bit for each slot.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint32_t, uint64_t

from overhand._core.common.events cimport FIRST_GAME_EVENT
from overhand._core.common.random cimport FIRST_GAME_STREAM
from overhand._core.common.rules cimport Head, TablesHead

cdef enum:
    SITES = 3
    SITE_SLOTS = 4         # for each player
    SIDE_SLOTS = 12
    SLOTS = 24
    DECK_SIZE = 20
    WARDEN = 20            # the Warden's kind
    QUEUE_BITS = 21        # a bit for each commit, and one between Sites
    NONE = -1              # no player, Site or slot

cdef enum:
    LAST_TURN = 8
    WINNING_SLAVA = 13
    SLAVA_CAP = 4          # in a turn, from Charms and Omens
    REBORN_LIMIT = 2       # in a turn
    MAX_COST = 9
    POWER_LIMIT = 100      # reaching it truncates the game
    MAX_SLAVA = 500        # more than one effect can take a player to

cdef enum:
    MAX_BAND = 26          # effects for one trigger: six abilities of four, then Clash and Step
    MAX_EFFECTS = 1176     # 42 kinds, each with 24 effects, and Clash and Step in two bands
    MAX_ACTIONS = 3029     # with 1,000 cards

# Actions. After the targets come `play`, `reborn` and `pick`, each for the cards that it can name.
cdef enum:
    DONE = 0
    INVOKE = 1
    FIRST_SITE = 2
    FIRST_TARGET = 5       # the chooser's slots, then the opponent's
    FIRST_CARD_ACTION = 29

# A choice is an action in a numbering that fits one word. It rises with the action, within one question.
cdef enum:
    FIRST_PLAY = 2         # after DONE and INVOKE, a choice for each kind
    FIRST_REBORN = 22

cdef enum:
    COMMIT_CARD = 0        # the questions
    CHOOSE_SITE
    CHOOSE_TARGET
    CHOOSE_CARD

cdef enum:
    DAWN = 0               # the phases
    COMMIT
    INVOCATIONS
    LEFT
    MIDDLE
    RIGHT
    SCORING
    DUSK

cdef enum:
    SLAVA_REACHED = 1
    TURNS_PLAYED = 2
    OVERFLOWED = 3

cdef enum:
    DECK_STREAM = FIRST_GAME_STREAM        # plus the player; counter: the cards left in the deck
    COIN_STREAM = FIRST_GAME_STREAM + 2
    TARGET_STREAM = FIRST_GAME_STREAM + 3  # counter: see `effect_number`

# In these events `actor` owns `card`, and `place` is a Site.
cdef enum:
    NEW_TURN = FIRST_GAME_EVENT            # turn `amount` begins
    DREW                                   # a draw, as the opponent sees it
    CAME_BACK                              # reborn, at the flip
    INVOKED
    RESOLVES                               # its band `amount`
    POWER_CHANGED                          # by `amount`
    GRANTED                                # the keyword `amount`
    FELL                                   # to Nav
    MOVED                                  # to `place`, from the Site `amount`
    RETURNED                               # from play to hand
    DISCARDED
    RECALLED                               # from Nav to hand
    BANISHED
    SLAVA_CHANGED                          # by `amount`, through an effect
    TOOK_INITIATIVE
    SITE_WON                               # by `amount` Power

# A band is all that a card does for one trigger. These follow the triggers in cards.py.
cdef enum:
    OMEN_BAND = 1
    REBORN_BAND
    INVOCATION_BAND
    VIGIL_BAND
    DAWN_BAND
    DUSK_BAND
    BANDS

cdef enum:
    WARD = 1
    ROOTED = 2

# Verbs: those on Spirits, those on chosen cards, the other one-off ones, and the ongoing ones.
cdef enum:
    CHANGE_POWER = 0
    GRANT
    SEND
    RETURN
    MOVE
    DISCARD
    RECALL
    BANISH
    DRAW_CARDS
    GAIN_SLAVA
    LOSE_SLAVA
    GAIN_INITIATIVE
    LEND_POWER
    LEND_KEYWORD
    MARK_UP

# How an effect selects Spirits. From CHOSEN on, it targets.
cdef enum:
    WHOLE_GROUP = 0
    LAST_REACHED
    CHOSEN
    STRONGEST
    WEAKEST
    BY_CHANCE

cdef enum:
    TO_NEIGHBOR = 0
    TO_ANY
    TO_HERE

# Flags that narrow a group.
cdef enum:
    ONLY_THIS = 1
    NOT_THIS = 2
    ONLY_REBORN = 4
    BY_POWER = 8
    BY_COST = 16

# What a Count counts.
cdef enum:
    ONE = 0
    GROUP_SIZE
    NAV_SIZE
    ENEMY_NAV_SIZE
    HAND_SIZE
    FALLEN
    SLAVA_LEAD             # -1, 0 or 1
    HOLDS_INITIATIVE
    TURN_NUMBER
    SITES_CONTROLLED
    LEAD_HERE
    DID_SOMETHING
    STILL_IN_PLAY


cdef struct Commit:
    int8_t kind
    int8_t site            # NONE while it is being asked for
    int8_t slot            # where the Spirit will stand, or stands; NONE for a Charm
    uint8_t reborn


cdef struct Side:
    uint64_t deck          # piles; a committed card stays in `hand` or `nav` until the flip
    uint64_t hand
    uint64_t known         # the part of the hand that the opponent has seen
    uint64_t nav
    uint64_t discard
    uint64_t _from_hand    # the committed parts of `hand` and `nav`
    uint64_t _from_nav
    uint64_t _by_site      # bit QUEUE_BITS * Site + place, for each of `_commits` that has its Site
    uint32_t _claimed      # the slots of committed Spirits, before the flip
    int16_t slava
    uint8_t embers
    uint8_t capped_slava   # gained from Charms and Omens this turn
    uint8_t fallen         # Spirits sent to Nav this turn
    uint8_t ready          # has said `done`
    uint8_t invoking       # has committed the Invocation
    uint8_t invoked        # has revealed it
    uint8_t _count         # of `_commits`
    uint8_t _reborns       # among them, before the flip
    int8_t _markup         # what Vigils add to Reborn costs
    uint8_t _spare
    Commit _commits[20]    # in order; after the flip, those that have yet to resolve


# Whose text is being read.
cdef struct Speaker:
    uint32_t spirit        # its slot as a set; empty for a Charm, a Warden or a Spirit that has left play
    int8_t player
    int8_t kind
    int8_t site            # "here"; 0 for a Warden
    uint8_t band


# The card that is resolving; all zero when none is.
cdef struct Resolution:
    Speaker speaker
    uint32_t reached       # what "it" means
    uint32_t chosen        # the targets chosen so far for this effect
    uint32_t moving        # the Spirits that this effect has yet to move
    uint8_t step           # which effect of the band this is
    uint8_t cards_left     # how many cards this effect has yet to take
    uint8_t did            # what "if you do" reads
    uint8_t _spare


cdef struct State:
    Head head
    uint8_t turn
    uint8_t phase
    int8_t coin            # who wins ties on odd turns
    int8_t initiative      # who holds it, or NONE
    int8_t next_initiative
    int8_t _first          # who goes first in this phase; 0 during Commit
    uint16_t _watched      # a bit for each thing that a Vigil in play counts
    uint32_t occupied      # sets of Spirits
    uint32_t reborn
    uint32_t ward          # printed or granted
    uint32_t rooted
    uint32_t _lent_ward    # by Vigils
    uint32_t _lent_rooted
    uint32_t _vigilant     # with an ongoing Vigil
    uint32_t _timed        # with a Vigil for dawn or dusk
    uint32_t _waiting      # yet to go in this phase; bits 24 and 25 are the Wardens
    Resolution _now
    uint8_t _spare[4]
    int8_t kind[24]        # the card in each slot; these three are 0 for an empty one
    int8_t base[24]        # printed Power and what effects have added
    int8_t power[24]       # with Vigils too
    Side sides[2]


cdef struct Group:
    uint32_t slots[3]      # for each Site that "here" can be
    uint8_t flags
    uint8_t low            # the Power or cost that BY_POWER or BY_COST allows
    uint8_t high
    uint8_t _spare


cdef struct Count:
    Group group
    uint8_t what
    uint8_t _spare[3]


cdef struct Effect:
    Group target
    Count per              # multiplies `amount`
    Count test             # the ability's condition holds if this is from `low` to `high`
    int16_t low
    int16_t high
    uint8_t span           # on the first effect of an ability with a condition: how many effects it has
    uint8_t verb
    int8_t amount          # or the keyword, or the destination
    uint8_t selection
    uint8_t targets        # how many are chosen
    uint8_t on_enemy       # whether the cards, Slava or Reborns are the opponent's
    uint8_t _spare[2]


cdef struct Card:
    int16_t index          # in the card set
    uint16_t watches       # a bit for each thing that its ongoing Vigil counts
    uint16_t first[7]      # each band's place in `effects`
    uint8_t length[7]
    uint8_t cost           # for a Warden, the Invocation's
    uint8_t power
    uint8_t reborn_cost
    uint8_t keywords       # WARD and ROOTED
    uint8_t _spare[3]


cdef struct Deck:
    uint64_t pile          # all 20 cards
    uint32_t spirits       # a bit for each kind
    uint32_t kinds         # how many there are, without the Warden
    uint32_t playable[10]  # the kinds that so many Embers pay for
    uint32_t revivable[10]       # likewise, by printed Reborn cost
    int16_t actions[4][42]       # for each question and choice
    Card cards[21]


cdef struct Tables:
    TablesHead head
    Deck decks[2]
    Effect effects[1176]
    uint32_t vigilant_wardens    # bits 24 and 25, as in `_waiting`
    uint32_t timed_wardens
    uint16_t set_size
    uint8_t starting_hand
    uint8_t max_embers
    uint8_t choices[2][3029]     # each action's choice; if it names a card, by that card's owner
    uint8_t _spare[2]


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
