# Tetraverse's position, tables and observation.
#
# A tile is 15 * side + 5 * row + column, with rows counted from that side's Outpost, and a set of tiles
# is the bits of one word. Swapping the two halves of the word gives player 1's view of the board.
#
# A card is 64 * owner + its line in the owner's deck list, which is sorted and has a line for every copy.
# Copies all go by the first of their lines. A zone has a bit for each line, and n copies of a card take
# the first n of its lines, so equal multisets are equal words. The lines after the Castle's are
# for tokens, which have no copies and so go to no zone.
#
# A plain card set is played from `Card`, and any other from the `Program`s of script.pxd (script.sets).

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from overhand._core.common.events cimport FIRST_GAME_EVENT
from overhand._core.common.rules cimport Head, TablesHead
from overhand._core.games.tetraverse.script cimport Extras, Program, Scripting

ctypedef int Tile          # or NOWHERE; a unit goes by the tile that it stands on
ctypedef uint32_t TileSet
ctypedef int CardId        # or 0 for none
ctypedef uint64_t CardSet  # lines of one player's deck list
ctypedef int KindSet       # ANIMAS, TAMERS and STRUCTURES, in any union

cdef enum:
    COLUMNS = 5
    HALF = 15              # tiles on each side
    TILES = 30
    CASTLE_TILE = 2        # within a side
    NOWHERE = -1
    DECK_SIZE = 40
    LINES = 64             # card numbers to each player: 0 is no card, then the deck, then the Castle
    CASTLE_LINE = 41
    OPENING_HAND = 5
    MANA_SOURCE = 20
    MAX_CARDS = 1000       # in a card set
    SHOWN_PIECES = 4       # of a being's Equipment, in `equipment`; in version 1 it holds no more
    MAX_PIECES = SHOWN_PIECES + DECK_SIZE
    MAX_EFFECTS = 4        # in one ability
    MAX_NUMBER = 99        # an amount or a timer
    MAX_TOTAL = 127        # of one of a unit's traits
    MAX_DISTANCE = 9
    MARKS = 24             # sets of tiles in a State
    USUAL_RANGES = 3
    LASTING = 127          # as a timer: there is none

# Phases; from SITE on, something is being chosen in the middle of an action.
cdef enum:
    ORDER = 0
    MULLIGAN = 1
    MAIN = 2
    RESPONSE = 3
    SITE = 4
    BUILDER = 5
    DESTINATION = 6
    TARGET = 7
    WIELDER = 8
    PICKING_UNIT = 9       # this and the rest are asked by a script
    PICKING_TILE = 10
    PICKING_OPTION = 11
    PICKING_CARD = 12

# Actions; a group has one for each tile as the actor sees it, or for each card.
cdef enum:
    GO_FIRST = 0
    GO_SECOND = 1
    KEEP_HAND = 2
    TAKE_MULLIGAN = 3
    END_TURN = 4
    PASS = 5
    CHOOSE = 6
    MOVE = 36
    CAST = 66              # first abilities, then second abilities
    UPGRADE = 126          # first upgrades, then second upgrades, for the actor's own half
    SPRING = 156
    PLAY_CARD = 171
    MAX_ACTIONS = PLAY_CARD + 3 * MAX_CARDS + 2 * TILES + 5    # with all that `Tables` can append

# Card types; a unit's kind is 1 << its type.
cdef enum:
    ANIMA = 0
    TAMER = 1
    STRUCTURE = 2          # a Castle too
    MANIFESTATION = 3      # an Anima of a later stage
    LANDSCAPE = 4
    TRAP = 5
    ENCHANTMENT = 6
    CONSUMABLE = 7
    EQUIPMENT = 8
    TYPES = 9

# Sets of kinds.
cdef enum:
    ANIMAS = 1
    TAMERS = 2
    BEINGS = 3
    STRUCTURES = 4
    UNITS = 7
    CASTLES = 8            # only in a Filter, whose STRUCTURES leaves them out

# Whom an effect is for.
cdef enum:
    ENEMIES = 0            # those that its ability reaches, as is the next
    ALLIES = 1
    ITSELF = 2
    OWN_CASTLE = 3
    OWNER = 4              # the player, and no unit
    NAMED = 5              # this and the rest are for scripts
    ENEMY_CASTLE = 6
    ANYONE = 7
    CASTER = 8             # of the ability that a Trap interrupts

cdef enum:
    ARRIVAL = 2            # a unit's abilities are its two active ones, then this

# End reasons.
cdef enum:
    CASTLE_FELL = 1
    OUT_OF_TURNS = 2


# In the order of names.EVENT_KINDS.
cdef enum:
    TURN_BEGAN = FIRST_GAME_EVENT
    DREW_UNSEEN
    GAINED_MANA
    TOOK_UNSEEN
    SET_UNSEEN
    BUILT
    MOVED
    CAST_ABILITY
    TRIGGERED
    UPGRADING
    UPGRADED
    DAMAGED
    HEALED
    AFFLICTED
    RESISTED
    SHOVED
    BUFFED
    SHED
    RETURNED
    VANQUISHED
    SUMMONED
    TAPPED
    UNTAPPED
    EXPOSED
    BOOSTED
    DISCARDED
    TOOK
    REFRESHED
    OVERFLOWED
    NEGATED
    PREVENTED
    LOOKED
    COUNTED
    STALLED
    PROLONGED
    PURGED
    REVERTED
    RETARGETED
    REATTACHED


# Traits that an aura can give, by their places in the struct.
cdef enum:
    POWER_TRAIT = 3
    ARMOR_TRAIT = 4
    REGEN_TRAIT = 5
    IMMUNE_TRAIT = 6


cdef struct Traits:
    uint8_t health
    uint8_t mobility
    uint8_t range          # added to the range of what the unit casts
    uint8_t power          # added to the damage that it deals to enemies
    uint8_t armor          # taken off the damage that enemies deal to it
    uint8_t regen
    uint8_t immune         # how many passives make it Immune
    uint8_t upkeeps        # how many upkeep abilities it has


cdef struct Unit:
    uint8_t card           # its top card; 0, like all the rest, on an empty tile
    uint8_t damage
    uint8_t steps          # taken since it last untapped
    uint8_t upgrades       # a bit for each upgrade in effect
    uint8_t upgrading      # 1 or 2 while that upgrade is under way
    uint8_t attached       # the mana that this upgrade still holds
    uint8_t immune         # turns left, or LASTING
    uint8_t stealth        # likewise
    uint8_t burn           # damage at each upkeep
    uint8_t burn_turns
    uint8_t poison
    uint8_t poison_turns
    uint8_t stun           # turns left, as are the next two
    uint8_t freeze
    uint8_t exile
    uint8_t more_equipment[5]  # the pieces after the first four, as a zone's bits from line 1 on
    uint8_t equipment[4]   # cards in rising order, then zeros
    Traits _traits         # the sum of its card's, its upgrades' and its equipment's


cdef struct Side:
    CardSet hand
    CardSet known          # the part of the hand that the opponent saw go back to it
    CardSet deck           # without its bottom
    CardSet bottom         # the hand that a mulligan put under the deck
    CardSet beyond
    CardSet _outlets       # the later stages and Equipment that one of its beings could take, if untapped
    TileSet _watched       # the tiles in range of its Traps
    TileSet _trapped       # the tiles of `traps`
    TileSet _discounted    # the tiles on and beside the Landscape
    uint8_t traps[15]      # the card face down on each tile of this side
    uint8_t landscape      # its card, once placed
    uint8_t landscape_tile
    uint8_t mana           # untapped, in the Mana Pool
    uint8_t tapped_mana
    uint8_t source         # left in the Mana Source


cdef struct State:
    Head head
    uint16_t turn          # counting each player's, from 1; 0 before the first
    int8_t first           # who has the odd turns; NOBODY until that is chosen
    uint8_t phase
    uint8_t card           # the card being played or sprung, which is in no zone meanwhile
    int8_t origin          # the tile that the action under way starts from, or NOWHERE
    uint8_t ability        # which ability of the unit there is being aimed
    uint8_t ending         # 1 from `end turn` until the next turn starts
    TileSet tapped
    # Sets of tiles that only index `units`. With `tapped` they are the MARKS, which follow a unit about.
    TileSet _stealthy
    TileSet _auras
    TileSet _versatile     # with a second active ability
    TileSet _kinds[8]      # by set of kinds
    TileSet _owned[2]
    TileSet _halted        # Frozen, or out of steps
    TileSet _stepped       # with any steps taken
    TileSet _silenced      # Stunned, or upgrading
    TileSet _restless      # with something for an upkeep to do, Stealth and auras aside
    TileSet _upgradable    # with an upgrade left to start, and none under way
    TileSet _fitted        # with Equipment, or an upgrade in effect
    TileSet _attackers[3]  # by their range, from 1: those whose first ability is only for enemies
    TileSet _peculiar      # with Range, or a first ability that is not simply such an attack on any unit
    Side sides[2]
    Unit units[30]
    Scripting _scripting   # a plain set's state ends before this
    Extras _extras         # and most others before this


cdef struct Effect:
    uint8_t verb           # a Verb
    uint8_t whom
    # The verb's slots, under their names in cards.py.
    uint8_t n
    uint8_t turns          # or LASTING


cdef struct Ability:
    # One that a card lacks is all zeros, so it never has a target. One that aims at nobody is compiled
    # as an area over allies, so it always has one.
    uint8_t cost
    uint8_t range
    uint8_t enemies        # the kinds of enemy that it aims at
    uint8_t allies         # the kinds of ally
    uint8_t single         # 1 if it takes one chosen target, and 0 if it covers an area
    uint8_t damage         # for policies: the damage that it deals to each enemy
    uint8_t mends          # for policies: 1 if it heals allies or takes them back
    uint8_t count          # of effects
    uint8_t on_enemies     # those for enemies come first, and end here
    uint8_t aimed          # those for allies come next, and end here
    Effect effects[4]


cdef struct Passive:
    Traits traits
    Traits aura            # what allies within `aura_range` get
    uint8_t aura_range     # 0 if it has no aura
    uint8_t stealth        # the timer of the Stealth that it gives as it takes effect
    uint8_t cost           # an upgrade's; 0 if the card has no such upgrade
    uint8_t _spare[3]
    Ability upkeep


cdef struct Card:
    CardSet copies         # its lines
    CardSet next_stages    # the cards that manifest from it
    uint16_t index         # its row in the card set
    uint8_t type
    uint8_t cost
    uint8_t dexterity      # a being's statistic, or an Equipment's cost
    uint8_t previous       # the card that it manifests from
    int8_t observed[2]     # as an observation has it
    Ability abilities[3]   # an Event or a Consumable has only the first
    Passive passives[3]    # its own, then its two upgrades
    uint8_t kind           # of a unit
    uint8_t _padding[9]


cdef struct Entry:
    uint16_t index         # a card's row in the set
    uint8_t copies
    uint8_t count_mask     # the bits that it takes to count them


cdef struct Decklist:
    CardSet distinct       # the first line of each card
    CardSet of_type[9]     # all the lines of each type
    CardSet affordable[22]     # the first lines of the cards that cost at most so much
    CardSet wieldable[100]     # the first lines of the Equipment that takes at most so much Dexterity
    CardSet for_enemies[8]     # the first lines of the Consumables that aim at any of a set of kinds
    CardSet for_allies[8]
    Entry entries[40]      # one for each different card, in order
    uint32_t different     # how many of those there are
    uint32_t dearest_ability   # the highest cost of any first active ability
    Traits auras           # 1 for each that an aura of some card gives
    uint8_t card_at[64]    # by line
    uint16_t index_at[64]  # by line
    uint8_t card_of[1000]  # by index


cdef struct Tables:
    TablesHead head
    uint16_t max_turns
    uint16_t set_size
    uint32_t scripted      # 1 unless the set is plain
    TileSet within[30][64]     # the tiles at most so many steps from each tile
    uint8_t distance[30][32]
    Decklist decklists[2]
    Card cards[128]
    # Where each group of appended actions starts. One that the set does not need is empty.
    int32_t later_casts    # third abilities, then fourth
    int32_t uses           # one for each Equipment with an active ability
    int32_t answers        # as in script.pxd
    int32_t picks          # one for each card
    uint64_t lends         # the union of the Programs', as is the next
    uint32_t watches
    uint32_t defuses       # for policies: 1 if some card destroys Traps
    Program programs[128]
    uint32_t extended      # 1 if the state has its `_extras`
    uint32_t counter_names


cdef struct Observation:
    # Counts of cards follow this. Tiles and pairs are in the observer's order, own side first. A card is
    # 1 + its index, and like `turn` it spans two fields: the remainder by 128, then the quotient.
    int8_t phase
    int8_t own_turn
    int8_t went_first      # 1 or -1, and 0 until that is chosen
    int8_t choosing        # 1 if the observer owns the decision and -1 if not; 0 in the main phase
    int8_t turn[2]
    int8_t card[2]
    int8_t ability
    int8_t mana[2]
    int8_t tapped_mana[2]
    int8_t source[2]
    int8_t hand_size[2]
    int8_t deck_size[2]
    int8_t bottom_size[2]
    int8_t landscape[2][2]
    int8_t origin[30]
    int8_t landscape_tile[30]
    int8_t trapped[30]
    int8_t own_traps[15][2]
    int8_t unit[30][2]
    int8_t owner[30]       # 1 or -1
    int8_t kind[30]
    int8_t health[30]      # what is left of it
    int8_t tapped[30]
    int8_t steps[30]
    int8_t upgrades[30]
    int8_t upgrading[30]
    int8_t attached[30]
    int8_t immune[30]
    int8_t stealth[30]
    int8_t burn[30]
    int8_t burn_turns[30]
    int8_t poison[30]
    int8_t poison_turns[30]
    int8_t stun[30]
    int8_t freeze[30]
    int8_t exile[30]
    int8_t equipment[30][4][2]
