# MORANA's state and tables. The rules are the clauses of seeds/morana.md.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint32_t, uint64_t

from overhand._core.common.events cimport FIRST_GAME_EVENT
from overhand._core.common.random cimport FIRST_GAME_STREAM
from overhand._core.common.rules cimport Head, TablesHead
from overhand._core.games.morana.ledger cimport Ledger
from overhand._core.games.morana.words cimport TRIGGER_COUNT

ctypedef int CardId            # a *kind*: a card's place among the different cards of its owner's deck
ctypedef uint32_t CardSet      # a bit for each kind
ctypedef uint64_t Pile         # bit k for a first copy of kind k, and bit SECOND_COPY + k for a second
ctypedef int UnitId            # a *slot*, or the Spirit in it: 12 * player + 4 * Site + 0 to 3
ctypedef uint32_t UnitSet      # a bit for each slot; in some sets, bits 24 and 25 are the Wardens
ctypedef int Site              # 0 to 2, from the left
ctypedef uint32_t SiteSet
ctypedef uint64_t QueueSet     # bit QUEUE_BITS * Site + place, for some of a player's commits
ctypedef int Question
ctypedef int Choice            # an answer to one question, numbered so that all of them fit a word
ctypedef uint64_t ChoiceSet

cdef enum:
    SITES = 3
    SITE_SLOTS = 4         # for each player
    SIDE_SLOTS = 12
    SLOTS = 24
    DECK_SIZE = 20
    WARDEN = 20            # the Warden's kind
    FIRST_TOKEN = 21       # the tokens' kinds follow
    KINDS = 32
    SECOND_COPY = 32       # where a Pile's second copies start
    QUEUE_BITS = 21        # a bit for each commit, and one between Sites
    NONE = -1              # no player, Site or slot

cdef enum:
    LAST_TURN = 8
    WINNING_SLAVA = 13
    SLAVA_CAP = 4          # in a turn, from Charms and Omens
    REBORN_LIMIT = 2       # in a turn
    MAX_REBORNS = 5        # however many more Vigils allow
    MAX_COST = 9
    POWER_LIMIT = 100      # reaching it truncates the game
    MAX_SLAVA = 3000       # more than one effect can take a player to
    MAX_LENT = 16000       # where the sum of what Vigils give a Spirit stops, far past any limit of play
    MAX_COUNT = 100        # where counts of the fallen stop
    MAX_WAITING = 24       # events
    CHAIN_LIMIT = 120      # events in a turn
    MAX_DELAYS = 8
    MAX_LOOKED = 5         # cards at the top of a deck

cdef enum:
    MAX_BAND = 26          # effects for one trigger: six abilities of four, then Clash and Step
    MAX_RICH_BAND = 127    # the same in a rich set, where an effect can take several steps
    MAX_EFFECTS = 1176     # 42 kinds, each with 24 effects, and Clash and Step in two bands
    MAX_ACTIONS = 3034     # with 1,000 cards

# Actions. After the targets come `play`, `reborn` and `pick`, each for the cards that it can name.
cdef enum:
    DONE = 0
    INVOKE = 1
    FIRST_SITE = 2
    FIRST_TARGET = 5       # the chooser's slots, then the opponent's
    FIRST_CARD_ACTION = 29

# The Choices of a commit. Within any one question, Choices rise with their actions.
cdef enum:
    FIRST_PLAY = 2         # after DONE and INVOKE, a choice for each kind
    FIRST_REBORN = 22
    COMMIT_CHOICES = 42

# The Choices that an effect's own options add. The modes of a choice count from 0.
cdef enum:
    ACCEPT = 3
    DECLINE = 32           # after every slot and kind

# The Questions.
cdef enum:
    COMMIT_CARD
    CHOOSE_SITE
    CHOOSE_TARGET
    CHOOSE_CARD
    CHOOSE_OPTION

cdef enum Phase:
    DAWN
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
    CHAINED = 4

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
    RESOLVES                               # `amount` is the `band_number`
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
    SUMMONED                               # with `amount` Power
    EXILED                                 # from play to the discard pile
    STRIPPED                               # of the keyword `amount`
    RECLAIMED                              # from the discard pile to hand
    BURIED                                 # from hand to Nav
    SHOWN                                  # in the hand
    FOUND                                  # from deck to hand
    MILLED                                 # from deck to Nav if `amount` is 1, or else to the discard pile

cdef enum:
    WARD = 1
    ROOTED = 2

# What a Vigil can react to (react.events).
cdef enum Occasion:
    NO_EVENT
    A_FALL
    A_PLAY
    A_RETURN
    A_CHARM
    A_SUMMON
    A_MOVE
    A_WIN
    A_REVIVAL              # this and those after it have no listeners
    AN_OMEN_AGAIN
    A_REBORN_AGAIN

cdef enum:
    THE_FALLEN = 26        # among the listeners, after the Wardens

# What Vigils do to a player's commits, besides `_markup` (cost.changes).
cdef enum Price:
    CHARM_MARKUP
    SPIRIT_MARKUP
    CHARM_SAVING           # these two stop at a cost of 1
    SPIRIT_SAVING
    FIRST_CHARM_SAVING
    FIRST_SPIRIT_SAVING
    EXTRA_REBORNS
    FIRST_REBORN_SAVING

# Flags for what a Vigil reads. A change to anything else calls for no settling.
cdef enum Watch:
    WATCH_NAV = 1
    WATCH_HAND = 2
    WATCH_TURN = 4         # its number, Initiative, and the count of the fallen starting again
    WATCH_SLAVA = 8        # who leads
    WATCH_SCORE = 16       # how much Slava
    WATCH_POWER = 32
    WATCH_KEYWORDS = 64
    WATCH_BOARD = 128      # a Spirit's moving or leaving play can change what others are given


cdef struct Commit:
    int8_t kind
    int8_t site            # NONE while it is being asked for
    int8_t slot            # where the Spirit will stand, or stands; NONE for a Charm
    uint8_t reborn


cdef struct Side:
    Pile deck              # a committed card stays in `hand` or `nav` until the flip
    Pile hand
    Pile known             # the part of the hand that the opponent has seen
    Pile nav
    Pile discard
    Pile _from_hand        # the committed parts of `hand` and `nav`
    Pile _from_nav
    QueueSet _by_site      # those of `_commits` that have their Site
    UnitSet _claimed       # the slots of committed Spirits, before the flip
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
    uint8_t _returned      # Reborns this turn that are not among them; counted in rich sets only
    Commit _commits[20]    # in order; after the flip, those that have yet to resolve


# Whose text is being read.
cdef struct Speaker:
    UnitSet spirit         # its slot as a set; empty for a Charm, a Warden or a Spirit that has left play
    int8_t player
    int8_t kind
    int8_t site            # "here"; 0 for a Warden
    uint8_t trigger


# The card that is resolving; all zero when none is.
cdef struct Resolution:
    Speaker speaker
    UnitSet reached        # what "it" means
    UnitSet chosen         # the targets chosen so far for this effect
    UnitSet moving         # the Spirits that this effect has yet to move
    uint8_t step           # which effect of the band this is
    uint8_t cards_left     # how many cards this effect has yet to take
    uint8_t did            # what "if you do" reads
    uint8_t under_way      # 1 while a card is resolving


# An event that Vigils can react to.
cdef struct Happening:
    uint8_t what           # an Occasion
    uint8_t where          # a slot of its player's at its Site
    uint8_t kind           # its card; 0 for a win
    int8_t detail          # for a fall the Power; otherwise the Spirit's slot as it stands, or NONE


# More of the card that is resolving; all zero when none is.
cdef struct Memory:
    uint8_t felled         # Spirits sent to Nav "this way"
    uint8_t its_power      # of those in `reached`, when they were reached
    uint8_t its_cost       # likewise
    uint8_t taken          # cards picked "this way"
    uint8_t there          # a Site, from 1
    uint8_t placing        # the kind, from 1, of the Spirit that is being given a Site
    uint8_t hearing        # a bit for each of its reactions that heard the event
    uint8_t repeating      # whether another effect triggered this Omen or Reborn


# A card that waits to do the rest of its band.
cdef struct Delay:
    Resolution rest
    Memory memory
    uint32_t due           # a `moment`; 0 for no Delay


# What only a *rich* set uses: one with reactions, tokens, choices, durations and the like. It follows the
# State, and any other set's states do not have it.
cdef struct Extra:
    Pile bottom[2]         # the part of each deck that is drawn last
    Pile looked            # the part of their deck that the speaker's player is looking at
    UnitSet copied         # the Spirits that have no card of their own
    UnitSet reacted        # whose "first time" has come this turn; bits 24 and 25 are the Wardens
    UnitSet ward_expires   # whose keyword changes back at the end of the turn
    UnitSet rooted_expires
    int8_t expiring[24]    # the part of each base that ends with the turn
    int8_t prices[2][8]    # for each player and Price
    uint8_t heard          # events that have had their turn in this one; past CHAIN_LIMIT, the game stops
    uint8_t unscored       # the Sites that nobody scores this turn
    uint8_t _spare[2]
    Memory memory
    Happening current      # the event whose turn it is
    Happening waiting[24]  # oldest first
    Delay delays[8]        # likewise


cdef struct State:
    Head head
    uint8_t turn
    uint8_t phase
    int8_t coin            # who wins ties on odd turns
    int8_t initiative      # who holds it, or NONE
    int8_t next_initiative
    int8_t _first          # who goes first in this phase; 0 during Commit
    uint16_t _watched      # the Watch flags of the Vigils in play
    UnitSet occupied
    UnitSet reborn
    UnitSet ward           # printed or granted
    UnitSet rooted
    UnitSet _lent_ward     # by Vigils
    UnitSet _lent_rooted
    UnitSet _vigilant      # with an ongoing Vigil
    UnitSet _timed         # with a Vigil for dawn or dusk
    UnitSet _waiting       # yet to go in this phase; bits 24 and 25 are the Wardens
    Resolution _now
    UnitSet _listening     # yet to hear the current event
    int8_t kind[24]        # the card in each slot; these three are 0 for an empty one
    int8_t base[24]        # printed Power and what effects have added
    int8_t power[24]       # with Vigils too
    Side sides[2]


cdef struct RichState:
    State plain
    Extra extra
    Ledger ledger          # if the set keeps one


cdef struct Group:
    UnitSet slots[3]       # for each Site that "here" can be
    uint8_t flags
    uint8_t low            # the Power or cost that BY_POWER or BY_COST allows
    uint8_t high
    uint8_t traits
    int8_t control         # 1 for only the Sites that the speaker's player controls, -1 for the opponent's
    uint8_t clashes        # whether it is for a Clash that a Vigil may raise
    uint8_t by_amount      # whether it is the `target` of an Effect whose amount is added to `high`
    uint8_t barred         # whether a bar may keep its effect from a Site
    CardSet kinds[2]       # of each player's, those that a NARROWED group allows


# One step of a card. compile.py fills it from its verb's declaration and slots.
cdef struct Effect:
    Group target
    Group counted          # what PER_SPIRIT counts
    Group tested           # what the condition counts
    uint8_t verb
    int8_t amount          # the slot `n`
    uint8_t per            # a Measure
    uint8_t keyword        # WARD or ROOTED
    uint8_t destination
    uint8_t selection
    uint8_t targets        # how many Spirits it targets; 0 if it does not target
    uint8_t route
    uint8_t on_enemy       # whether the cards, Slava, Reborns or choice are the opponent's
    int8_t observed_as     # its place in `Observation.verb`, or NONE
    uint8_t span           # how many effects are skipped if the test below fails; 0 if there is no test
    uint8_t while_in_play  # the test is that the Spirit that speaks is still in play, or else
    uint8_t condition      # that this Condition holds
    uint8_t threshold      # the condition's `n`, or which of the card's reactions this opens
    uint8_t or_fewer       # whether that is the most, and not the least
    uint8_t measure        # for a condition that is a Measure from `least` to `most`
    int8_t least
    int8_t most
    uint8_t divisor        # of `per`
    uint8_t cap            # on the amount, or 0
    CardSet pickable       # the kinds that it can take
    uint8_t sites[3]       # for each "here", where a Spirit can enter; or in the first, where it can move
    uint8_t at_each        # whether tokens enter at all of those
    int8_t control         # as in a Group, for where they enter
    uint8_t token          # its kind
    uint8_t token_power
    uint8_t expires        # the turns that it is for, as THIS_TURN and NEXT_TURN; 0 if it stays
    uint8_t adds           # to what the step before reached
    uint8_t optional       # "up to"
    uint8_t at_random
    uint8_t jump           # the steps that a jump, a "you may" or a mode passes over
    uint8_t modes          # how many are left, this one included
    uint8_t hears          # a bit for each Occasion of the reaction that this opens
    uint8_t first_only
    uint8_t prices         # a bit for each Price that it changes, or each Deed that it is about
    uint8_t waits          # how many moments after dawn the steps that it jumps to, or over, are due
    uint8_t depth          # how many cards it looks at
    uint8_t to_bottom      # whether those that are not taken go there
    uint8_t notes          # the Occasion that it notes for each Spirit
    uint8_t by_cost        # whether STRONGEST and WEAKEST go by printed cost
    uint8_t _spare[3]


# All that a card does for one trigger, as a run of `Tables.effects`.
cdef struct Band:
    uint16_t first
    uint16_t length


cdef struct Card:
    int16_t index          # in the card set
    uint16_t watches       # the Watch flags of its ongoing Vigil
    uint8_t cost           # for a Warden, the Invocation's
    uint8_t power
    uint8_t reborn_cost
    uint8_t keywords       # WARD and ROOTED
    Band bands[TRIGGER_COUNT]


cdef struct Deck:
    Pile pile              # all 20 cards
    ChoiceSet payable[10]  # `done`, and the Invocation and the plays that so many Embers pay for
    ChoiceSet local        # the commits whose text depends on which Site "here" is
    ChoiceSet contested    # of those, the ones that ask who controls it
    CardSet spirits
    uint32_t kinds         # how many there are, without the Warden
    CardSet tokens
    CardSet revivable[10]  # the kinds whose printed Reborn cost so many Embers pay for
    int16_t actions[5][42]       # for each Question and Choice
    Card cards[32]
    Band vigils[20]        # for each kind, its Vigils of all triggers as one run
    Band rebates[20]       # the step that lowers its own cost, if it has one
    uint8_t omen_steps[24]       # the steps of its Omen that come before its Clash and Step


cdef struct Tables:
    TablesHead head
    Deck decks[2]
    Effect effects[1176]
    UnitSet vigilant_wardens     # bits 24 and 25, as in `_waiting`
    UnitSet timed_wardens
    uint16_t set_size
    uint8_t starting_hand
    uint8_t max_embers
    uint8_t choices[2][3034]     # each action's choice; if it names a card, by that card's owner
    uint8_t rich           # whether the set uses `Extra`
    uint8_t heard          # a bit for each Occasion that is noted
    uint8_t ledger         # whether the set keeps a `Ledger`
    uint8_t _spare[5]
