# What `greedy` expects of a card, from reading its effects against the board as it stands. What is named an
# estimate is rougher than the rule, since nothing is played out.

cdef enum:
    SLAVA_WORTH = 3        # in Power; a card in the hand is worth 1
    A_HANDFUL = 5          # the most cards that an effect on "all" of them is expected to take
    BELOW_ANY_VALUE = -1000


# What a card is expected to do, so far as it has been read.
cdef struct Forecast:
    int swing              # in Power at its Site
    int worth              # of all the rest, in Power
    bint did               # what "if you do" would read


# A change to a Spirit's Power: so much, and so many halves of what it has.
cdef struct Gain:
    int flat
    int halves


cdef inline int for_mover(const State* state, UnitId slot, int change) noexcept nogil:
    """A change to a Spirit's Power as a swing for the player to move."""
    return change if owner_of(slot) == state.head.player else -change


cdef inline int estimated_amount(const State* state, const Effect* effect, Site here) noexcept nogil:
    """A "for each" counts its own Nav, or Spirits by side and place alone. Any other is taken as 1."""
    if effect.per == PER_SPIRIT:
        return effect.amount * count_bits(by_noun_and_place(state, &effect.counted, here))
    if effect.per == PER_NAV:
        return effect.amount * count_bits(state.sides[state.head.player].nav)
    return effect.amount


cdef inline bint estimated_to_fail(const Effect* effect, int lead, bint did) noexcept nogil:
    """Any condition but these is taken to hold."""
    if effect.condition == IF_WINNING:
        return lead <= 0
    if effect.condition == IF_LOSING:
        return lead >= 0
    return effect.condition == (IF_DID_NOT if did else IF_DID)


cdef inline Gain gain_from(const Effect* effect, int amount) noexcept nogil:
    """What an effect does to the Power that a Spirit gives its Site."""
    if effect.verb in (DO_POWER, DO_AURA, DO_AURAS):
        return Gain(amount, 0)
    elif effect.verb in (DO_SEND, DO_RETURN, DO_MOVE, DO_EXILE):
        return Gain(0, -2)
    elif effect.verb == DO_DOUBLE or effect.verb == DO_COPY:
        return Gain(0, 2)
    elif effect.verb == DO_DRAIN:
        return Gain(-2 * amount, 0)
    elif effect.verb == DO_SET_POWER:
        return Gain(amount, -2) if effect.per == ONCE else Gain(1, 0)
    elif effect.verb in (DO_SWAP, DO_STRIP, DO_HALVE, DO_SILENCE):
        return Gain(0, -1)
    return Gain(effect.verb == DO_REPEAT, 0)


cdef inline int power_gained(Gain gain, int power) noexcept nogil:
    return power_change(gain.flat + gain.halves * power // 2, power)


cdef inline void forecast_on_spirits(
    const State* state, const Card* card, const Effect* effect, Site here, Forecast* forecast
) noexcept nogil:
    """An estimate: it overlooks a limit on cost, and takes the best target for every one."""
    cdef const Group* group = &effect.target
    cdef Gain gain
    if group.flags & ONLY_THIS:
        if effect.verb != DO_MOVE:
            gain = gain_from(effect, estimated_amount(state, effect, here))
            forecast.swing += power_gained(gain, card.power)
        forecast.did = True
        return
    cdef UnitSet spirits = by_noun_and_place(state, group, here)
    spirits &= state.reborn if group.flags & ONLY_REBORN else WHOLE_BOARD
    if is_stopped_by_ward(effect):
        spirits &= ~shielded_from(state, state.head.player)
    forecast.did = False
    if spirits == 0:
        return
    gain = gain_from(effect, estimated_amount(state, effect, here))
    cdef UnitId slot
    cdef int swing, total = 0, best = BELOW_ANY_VALUE, reached = 0
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        if group.flags & BY_POWER and not group.by_amount and not allows(group, state.power[slot]):
            continue
        swing = 1 if effect.verb == DO_MOVE else for_mover(state, slot, power_gained(gain, state.power[slot]))
        total += swing
        best = max(best, swing)
        reached += 1
    forecast.swing += best * min(reached, <int>effect.targets) if effect.targets else total
    forecast.did = reached != 0


cdef inline int other_worth(const State* state, const Effect* effect, Site here) noexcept nogil:
    """What an effect on anything but Power is worth, in Power. A verb that is not named here is worth 0."""
    if effect.verb in (
        DO_DRAW, DO_RECALL, DO_ENEMY_DISCARD, DO_RAID, DO_BANISH, DO_RECLAIM, DO_SEARCH, DO_LOOK
    ):
        return min(effect.amount, <int>A_HANDFUL)
    elif effect.verb in (DO_DISCARD, DO_ENEMY_DRAW):
        return -min(effect.amount, <int>A_HANDFUL)
    elif effect.verb in (DO_SLAVA, DO_ENEMY_LOSES_SLAVA):
        return SLAVA_WORTH * estimated_amount(state, effect, here)
    elif effect.verb == DO_LOSE_SLAVA or effect.verb == DO_ENEMY_SLAVA:
        return -SLAVA_WORTH * effect.amount
    elif effect.verb in (DO_SAVING, DO_HEAD_START, DO_EMBERS):
        return -effect.amount if effect.on_enemy else effect.amount
    elif effect.verb == DO_BAR or effect.verb == DO_BARS:
        return 1 if effect.on_enemy else -1
    elif effect.verb == DO_STEAL:
        return 2 * SLAVA_WORTH * effect.amount
    elif effect.verb == DO_SUMMON:
        return effect.amount * effect.token_power * (count_bits(effect.sites[here]) if effect.at_each else 1)
    elif effect.verb == DO_REVIVE:
        return SLAVA_WORTH * min(effect.amount, count_bits(pickable(state, effect, state.head.player)))
    elif effect.verb in (
        DO_INITIATIVE, DO_LEND, DO_LENDS, DO_DISCOUNT, DO_TAX, DO_FIRST_DISCOUNT, DO_CHEAPER, DO_DEARER,
        DO_PEEK, DO_FIRST_CHEAPER, DO_MORE_REBORNS, DO_MUTE, DO_MILL, DO_TIES, DO_KEEN, DO_SALE, DO_MARK,
    ):
        return 1
    return 0


cdef inline void forecast_band(
    const State* state, const Tables* tables, const Card* card, Band band, Site here, int lead,
    Forecast* forecast,
) noexcept nogil:
    cdef const Effect* effect = &tables.effects[band.first]
    cdef const Effect* end = effect + band.length
    while effect < end:
        if effect.span and estimated_to_fail(effect, lead + forecast.swing, forecast.did):
            forecast.did = False
            effect += effect.span
            continue
        if effect.selection == NO_SPIRITS or effect.verb in (DO_LEND, DO_LENDS, DO_MUTE, DO_GUARD):
            forecast.worth += other_worth(state, effect, here)
            forecast.did = True
        elif effect.selection == STEERS:
            # It accepts, takes the first mode, and counts what waits as if it came at once.
            effect += effect.jump if effect.verb == NO_VERB and not effect.waits else 0
        else:
            forecast_on_spirits(state, card, effect, here, forecast)
        effect += 1


cdef inline Forecast forecast_commit(
    const State* state, const Tables* tables, CardId kind, bint reborn, Site site, int lead
) noexcept nogil:
    """A card's own Power, what it does when it is revealed at a Site, and each of its Vigils once."""
    cdef const Deck* deck = &tables.decks[state.head.player]
    cdef const Card* card = &deck.cards[kind]
    cdef Band band = band_of(card, ON_REBORN if reborn else ON_OMEN)
    cdef Forecast forecast = Forecast(card.power, 0, False)
    forecast_band(state, tables, card, band, site, lead, &forecast)
    if deck.vigils[kind].length:
        forecast_band(state, tables, card, deck.vigils[kind], site, lead, &forecast)
    return forecast
