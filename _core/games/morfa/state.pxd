# Morfa's state and tables.
#
# A *card* is one byte: 128 times its owner, plus its rank from 1 among the different cards of that deck.
# A *place* is 32 times a player, plus a *spot*: 8 spaces in each field, then the Obelisk and the Pylon.
# A unit has no number of its own: it goes by its place.

from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from overhand._core.common.rules cimport Head, TablesHead

ctypedef int CardId
ctypedef int Rank
ctypedef uint64_t CardSet      # 64 of one player's cards, by rank; all of them take two *words*
ctypedef int Place             # or NOWHERE
ctypedef uint64_t PlaceSet
ctypedef int Spot
ctypedef uint64_t SpotSet
ctypedef uint64_t PairSet      # pairs of one field's spaces: see room.pxi
ctypedef int Field             # LEFT, MIDDLE or RIGHT
ctypedef int FieldSet
ctypedef int Zone              # HAND and so on
ctypedef int Decision          # ASK_MAIN and so on
ctypedef int Stage             # THEN_RESOLVE and so on
ctypedef uint64_t ActionSet    # counted from some first action
ctypedef uint32_t TriggerSet
ctypedef int Nature            # a creature's type: YIN, YANG or VOID
ctypedef int Gift              # GIFT_STATS and so on

# The board.
cdef enum:
    LEFT = 0
    MIDDLE = 1
    RIGHT = 2
    FIELDS = 3
    ALL_FIELDS = 7         # as a bit for each
    SPACES = 8             # for each side of a field
    OBELISK = 24
    PYLON = 25
    SPOTS = 26
    NOWHERE = 255          # as a place

# The numbers of the rules.
cdef enum:
    ACTIONS_PER_TURN = 3
    QUICK_TOKENS = 3
    HAND_LIMIT = 6
    MAX_MANA = 30
    LIBRARY_DRAW_COST = 3
    FIRST_HAND = 4         # the second player has one card and one mana more
    FIRST_MANA = 5

# Capacities.
cdef enum:
    MAX_CARDS = 1000       # in a set
    MAX_ELEMENTS = 16
    MAX_SYMBOLS = 4
    MAX_ROWS = 6000        # a blank one, and what capacities.py allows each deck
    MAX_TRIGGERS = 32      # kinds of trigger: the bits of a TriggerSet
    MAX_AMOUNTS = 4        # slots of a verb or a condition, besides its target
    MAX_ATTACHED = 8
    MAX_ACTIVES = 3
    MAX_IN_PLAY = 240      # cards
    MAX_BOONS = 24
    MAX_LADEN = 16
    MAX_WAITING = 48
    MAX_CHAIN = 200
    MAX_TOKENS = 99        # rage, quick tokens, and net power tokens or a boon either way
    MAX_AMOUNT = 99        # of one effect, either way
    MAX_GAIN = 999         # from all lasting effects, in each of a unit's numbers
    MAX_DAMAGE = 9999      # beyond any HP and the hits of one attack
    MAX_COPIES = 3         # of a card in a deck, unless it is an Element
    COUNT_BITS = 3         # enough for the 6 copies of an Element
    MAX_COUNT = 7
    RANKS = 128
    OBELISK_RANK = 121
    PYLON_RANK = 122

# Zones.
cdef enum:
    HAND = 0
    LIBRARY = 1
    DECK = 2
    DISCARD = 3
    ENCHANTMENTS = 4
    ZONES = 5
    TO_FIELD = 2           # after HAND and LIBRARY, where a verb puts the cards that it takes

# Card types, in the order of the words of the verb `seek`.
cdef enum:
    ANY_TYPE = 0
    CREATURE = 1
    MUTATOR = 2
    ELEMENT = 3
    ENCHANTMENT = 4
    SAL = 0                # as an element

# Plain keywords, as bit numbers.
cdef enum:
    FRONTLINE = 0
    TRICKSTER = 1
    SOURCE = 2
    LEADER = 3
    SERVANT = 4
    MANALESS = 5
    TIRELESS = 6
    MAPPED_KEYWORDS = 7    # the state maps where those above are
    TOUGH = 7
    COUNTER_ATTACK = 8
    THORNS = 9
    DRAINING = 10
    RANGED = 11
    VAMPIRISM = 12
    IMMORTAL = 13
    RUSH = 14

# A unit's `_traits`.
cdef enum:
    YIN = 1                # these three override its printed type
    YANG = 2
    VOID = 3
    NATURE_BITS = 3
    ANY_NATURE = 4         # for Evolve
    TYPE_GIVEN = 4         # by a boon
    NO_ATTACK = 8
    NO_MOVE = 16
    NO_READY = 32
    TOUCHED = 64           # its totals hold some lasting effect
    BARRED = 128           # it is in one of the state's `_barred`

# Decisions.
cdef enum:
    NO_DECISION = 0
    ASK_MAIN = 1
    ASK_QUICK = 2
    ASK_COMMAND = 3
    ASK_RUSH = 4
    ASK_AMOUNT = 5
    ASK_DESTINATION = 6
    ASK_ADVANCE = 7
    ASK_PAY = 8
    ASK_PLACE = 9
    ASK_SERVANT = 10
    ASK_ORDER = 11
    ASK_TARGET = 12
    ASK_LIBRARY = 13
    ASK_SEEK = 14
    ASK_STOCK = 15
    ASK_DISCARD = 16
    ASK_COPY = 17
    ASK_ENCHANTMENT = 18   # from here on, only in wide tables
    ASK_ACTIVE = 19
    ASK_MAY = 20
    ASK_MODE = 21
    ASK_FIELD = 22
    ASK_MUTATOR = 23
    ASK_RECOVER = 24
    ASK_FORFEIT = 25
    ASK_DEPLOY = 26

# Stages: what an action goes on with once no creature is due to exhaust.
cdef enum:
    THEN_RESOLVE = 0
    THEN_PLACE = 1
    THEN_REPLY = 2         # from here on, an attack is under way
    THEN_COUNTER_THORNS = 3
    THEN_ATTACKER_EXHAUSTS = 4
    THEN_DEFEATS = 5

# Actions, laid out so that those of one decision lie within 64 of each other.
cdef enum:
    END_TURN = 0
    QUICK_TOKEN = 1
    RALLY = 2
    DRAW_TWO = 3
    LIBRARY_DRAW = 4
    ADVANCE_FROM = 5       # plus a field
    COMMAND = 8            # plus a space
    ATTACK = 32            # plus a spot
    ACTIVATE = 58          # plus 0 for the top card, or an attached card's number
    MOVE_TO = 67           # plus a field
    PASS = 70
    CHOOSE_UNIT = 71       # plus an allied spot, or SPOTS and an enemy's
    CHOOSE_FIELD = 123
    COPY = 126
    PAY_X = 129            # plus X less 1
    NEXT_TRIGGER = 159
    PLAY_CARD = 207        # plus an index into the set; as many again choose a card
    YES = 0                # these three are counted from the end of the cards' actions
    NO = 1
    OPTION = 2
    MAX_ACTIONS = 2217

# End reasons.
cdef enum:
    OBELISK_FELL = 1
    BOTH_FELL = 2
    OUT_OF_TURNS = 3
    RUNAWAY = 4
    OVERFLOW = 5


# A card and what travels with it; the fields are in the order of sorting.
cdef struct Piece:
    uint8_t card           # the top card; 0 for no piece
    uint8_t count          # how many are attached
    uint8_t attached[8]    # Mutators and covered creatures, sorted
    int8_t atk             # net power tokens
    int8_t hp


# A piece in a hand or library that is more than its card.
cdef struct Laden:
    uint8_t zone
    Piece piece


cdef struct Unit:
    Piece piece
    int16_t damage
    uint8_t rage
    uint8_t barrier
    int16_t _atk           # the rest is summed from the piece and its owner's Enchantments
    int16_t _hp
    int16_t _armor
    uint16_t _keywords
    uint16_t _own_keywords    # without those of auras
    uint8_t _triggers      # which of the first eight it has an ability for; the tables know the rest
    uint8_t _traits


# The fields are in the order of sorting.
cdef struct Boon:
    uint8_t place
    uint8_t kind           # BOON_ENDS times its gift, plus FOR_GOOD or 1 + the player whose turn ends it
    int8_t amounts[2]      # ATK and HP, Armor, a type, a controller, or a key and a count


# An ability that waits or runs; the fields are in the order of sorting.
cdef struct Firing:
    uint8_t player
    uint8_t card
    uint8_t kind           # a Trigger
    uint8_t field
    uint8_t source         # a place
    uint8_t it             # a place


cdef struct Side:
    uint8_t mana
    uint8_t quick_tokens
    uint8_t _advance_limit    # the highest printed cost among its creatures
    uint8_t _laden_count
    uint32_t _draws        # the counter of its deck's stream
    uint8_t _sizes[5]      # how many cards each zone has
    uint8_t _room          # the fields in which it has a free space
    uint8_t _outlets       # the fields next to one in which it has two
    uint8_t _spare[1]
    PairSet _pairs[3]      # by field: the pairs of spaces whose costs keep to the Advance limit
    uint8_t _costs[32]     # the printed cost of the creature on each spot
    CardSet _ranks[5][2]   # which cards each zone has


cdef struct State:
    Head head
    PlaceSet occupied      # the places that hold a unit
    PlaceSet exhausted     # the places of exhausted creatures
    PlaceSet _having[7]    # the places of the units with each mapped keyword
    PlaceSet _due          # creatures that are about to exhaust
    PlaceSet _picked       # those picked so far to advance, pay as Sources or be targets; then `them`
    uint16_t turn          # from 1
    uint8_t turn_player
    uint8_t actions        # left in this turn
    uint8_t swift          # 1 if a Swift action would be free
    uint8_t quick          # 1 if a quick token may yet be used in this turn
    uint8_t decision
    uint8_t _stage
    uint8_t _actor         # the place of the creature that is being commanded, or that an effect has come to
    uint8_t _target        # and of the unit that it is attacking
    int16_t _dealt         # by the strike whose Thorns are still to come, or `_actor`'s share of some damage
    uint8_t _rusher        # the place of the creature that has just been played
    uint8_t _origin        # the fields of an Advance
    uint8_t _destination
    uint8_t _paid          # how many symbols are paid
    uint8_t _named         # the card whose copy is being asked for
    uint8_t _named_in      # and the decision that named it; ASK_RUSH while a Rush's Active is chosen
    uint8_t _chain         # triggers run in this action
    uint8_t _x
    uint16_t _row          # the running ability's next effect; 0 if none runs
    Firing _running
    Piece _playing
    uint8_t _waiting_count
    uint8_t _overflowed    # 1 from an overflow until the truncation, within one step
    uint8_t _left          # how many cards or points the running verb has after the one being chosen
    uint8_t _did           # these two are about the running ability's last effect
    uint8_t _slew
    uint8_t _last          # the top card of the unit that it last chose
    uint8_t _dusk          # 1 once the end of this turn has fired its triggers
    uint8_t _spare
    Side sides[2]          # all that is read at every decision comes first, in few cache lines
    uint16_t _copies[256]  # by card: how many are in each zone, in COUNT_BITS a zone
    Unit units[2][26]      # by player and spot; most steps touch nothing after these
    Laden _laden[2][16]    # sorted; they are among the `_copies` too
    Firing _waiting[48]    # sorted
    Boon _boons[24]        # sorted, and then blank
    uint64_t _tosses       # the counter of the stream of random targets
    PlaceSet _barred[4]    # by NO_FIGHTING and so on: the units that lasting effects forbid it


# What a card adds to a unit.
cdef struct Boost:
    int16_t atk
    int16_t hp
    int16_t armor
    uint16_t keywords


cdef struct Active:
    uint8_t mana
    uint8_t x
    uint8_t tap
    uint8_t swift
    uint8_t forfeit        # how many cards its first row discards as a cost
    uint8_t start          # its first row, counted from that of the card's first Active; 0 for none


# 64 bytes, so that a shift finds a card. A creature with no `copies` is one that is summoned.
cdef struct Card:
    Boost boost            # a creature's or structure's own numbers, or what its host gains
    Boost auras[2]         # what an Enchantment gives to creatures outside the middle, and in it
    TriggerSet triggers    # those that it has an ability for
    int16_t index          # in the set
    uint16_t pays          # the elements that it can pay as a Source
    uint8_t type
    uint8_t cost
    uint8_t copies         # in the deck
    uint8_t nature
    uint8_t evolves        # the type that it evolves, or ANY_NATURE; 0 without Evolve
    uint8_t swift
    uint8_t non_stacking
    uint8_t symbol_count
    uint8_t symbols[4]     # elements, equal ones together and Sal last
    uint16_t evolve_row    # what else it needs of that creature; the blank row for nothing
    Active actives[3]


# One row of a compiled ability: a verb, a condition, or with neither the end of the ability. Before an
# ability's first row lie the amounts that it reads from the table, and last what its trigger watches.
cdef struct Effect:
    PlaceSet places[2]     # for each player of the ability, the places of the right side and noun
    int16_t amounts[MAX_AMOUNTS]    # its other slots, as declared: a number, or which of the slot's words
    int8_t per_x[MAX_AMOUNTS]       # how often X is added to each
    uint16_t operand       # the row of an amount that multiplies the first two; 0 for none
    uint16_t needs         # NEED_OTHER and so on
    uint16_t keyword       # these six are what the needs ask for: a bit,
    int16_t name           # an index into the set,
    uint8_t nature
    uint8_t stat
    uint8_t threshold
    int8_t bound           # 1 for that or more, -1 for that or less, 0 for just that
    uint8_t card_type
    uint8_t verb           # a Verb
    uint8_t condition      # a Condition
    uint8_t reading        # READ_UNITS and so on, in the row of an amount
    uint8_t governs        # how many of the next rows depend on the condition, the "may" or the mode
    uint8_t pick           # the selector of its target
    uint8_t picks          # how many targets, or modes
    uint8_t reach
    uint8_t harms          # 1 if it leaves out a shielded Obelisk, and its source gets the kills
    uint8_t until
    uint8_t limit_is_x     # 1 if X stands for the threshold
    uint8_t is_cost        # 1 if its Active cannot be used without a target for it
    uint8_t names_it       # 1 if the creature that it brings into the field becomes `it`
    uint8_t besides_it     # 1 if NEED_OTHER leaves out `it` too
    uint8_t ranked_by      # a stat, for a selector that takes only the units with the most or least of it
    int8_t ranking         # 1 for the most, -1 for the least, 0 for any other selector


# What `greedy` makes of the cards.
cdef struct Ratings:
    CardSet curses[2]                # of the first word: the Mutators that it would put on an enemy
    int32_t bodies[256]              # what each card is worth to the creature that it is, or is on
    int32_t plays[2][25][2][64]      # by player, their creatures, `swift` and rank: see ratings.pxi


cdef struct Tables:
    TablesHead head
    int32_t num_cards      # in the set
    int32_t max_turns
    uint8_t rally_pays_all
    uint8_t ranks          # 1 + the highest rank in either deck
    uint8_t wide           # 1 if the decks have any word that version 1 lacks; the slow paths are behind it
    uint8_t lasting        # 1 if they have a lasting effect
    uint8_t changes_costs  # 1 if one of those is on costs
    uint8_t observes_more  # 1 if the set has such a word, so that an observation ends with a `More`
    uint8_t guards         # 1 if the decks can guard or cover a unit
    uint8_t changes_strikes    # 1 if they have a lasting effect on strikes
    CardSet affordable[2][31][2]     # by player and mana: the cards that cost no more and can be played
    CardSet hosted[2]                # these four have only the first word: those that go on a creature
    CardSet elemental[2]             # those with an elemental cost
    CardSet simple_mutators[2]       # those that stack, and have at most one keyword
    CardSet pays_for[256]            # by Element or Source: the cards with one symbol, which it can pay
    CardSet local_auras[2][2]        # the Enchantments whose auras stop at the middle field
    CardSet of_type[2][5][2]
    uint8_t kinds[2]                 # how many different cards each deck has
    uint8_t opens_fields             # 1 if the decks let a creature be played in further fields
    uint8_t revokes                  # 1 if they have a boon that takes a keyword away
    uint8_t inverts                  # 1 if they have a lasting swap of ATK and HP
    uint8_t curbs                    # 1 if they silence a creature, or have an ability that is once per turn
    uint8_t seizes                   # 1 if a creature of theirs can change sides
    uint8_t covers                   # 1 if one can take damage in another unit's place
    uint16_t indexes[256]            # each card's `index`, close together
    int8_t views[2][256][2]          # by observer: each card as an observation gives it
    uint8_t element_rank[2][16]      # 0 if the deck lacks that Element
    uint8_t library[2][6]            # the cards that start there
    TriggerSet triggers              # those that some card of the decks has
    uint8_t card_at[2][1000]         # by player and index into the set; 0 if the deck lacks it
    Ratings ratings
    Card cards[256]
    uint16_t first_row[MAX_TRIGGERS][256]    # by trigger and card: where its effects start; 0 for none
    Effect effects[6000]
    TriggerSet foreign[256]          # by card: its triggers that wait for what the opponent does
    uint8_t use_keys[35][256]        # by trigger, then by Active, and card: from 1, if it is once per turn
    uint8_t silences[256]            # by Mutator: a bit for SILENT_TRIGGERS and so on
    uint8_t usurps[256]              # by Mutator: 1 if its owner controls its creature
    int32_t keys[2]                  # how many the set has, for GIFT_USED and for GIFT_COUNTERS
