# The `greedy` policy: commit whatever swings the most Power, to the Site where that matters most.
#
# It judges a card by reading its effects against the board as it stands. It reads its own hand and commits,
# and what is open, and makes no guess at the opponent's commit. What is named an estimate is rougher than
# the rule, since nothing is played out.

cdef enum:
    SLAVA_WORTH = 3        # in Power; a card in the hand is worth 1
    A_HANDFUL = 5          # the most cards that an effect on "all" of them is expected to take
    BELOW_ANY_VALUE = -1000


# What a card is expected to do, so far as it has been read.
cdef struct Forecast:
    int swing              # in Power at its Site
    int worth              # of all the rest, in Power
    bint did               # what "if you do" would read


cdef inline void expected_leads(const State* state, const Tables* tables, int* leads) noexcept nogil:
    """The mover's lead in Power at each Site, with the Spirits that they have committed there."""
    cdef Seat player = state.head.player
    cdef const Side* side = &state.sides[player]
    cdef const Commit* commit
    cdef Site site
    cdef int place
    for site in range(SITES):
        leads[site] = lead_at(state, player, site)
    for place in range(side._count if state.phase == COMMIT else 0):
        commit = &side._commits[place]
        if commit.site != NONE:
            leads[commit.site] += card_of(tables, player, commit.kind).power


cdef inline double better_odds(const State* state, int lead, int swing) noexcept nogil:
    """How much a swing in Power improves the odds at a Site. Leads are less safe as Embers grow."""
    cdef int doubt = 1 + state.turn // 2
    cdef int before = lead - state.turn // 3
    cdef int after = before + swing
    return <double>after / (abs(after) + doubt) - <double>before / (abs(before) + doubt)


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


cdef inline int power_gained(const Effect* effect, int amount, int power) noexcept nogil:
    """What an effect does to the Power that a Spirit gives its Site."""
    if effect.verb in (DO_POWER, DO_AURA, DO_AURAS):
        return power_change(amount, power)
    elif effect.verb in (DO_SEND, DO_RETURN, DO_MOVE, DO_EXILE):
        return -power
    elif effect.verb == DO_DOUBLE or effect.verb == DO_COPY:
        return power
    elif effect.verb == DO_REPEAT:
        return 1
    elif effect.verb == DO_SET_POWER:
        return amount - power if effect.per == ONCE else 1
    return -power // 2 if effect.verb in (DO_SWAP, DO_STRIP) else 0


cdef inline void forecast_on_spirits(
    const State* state, const Card* card, const Effect* effect, Site here, Forecast* forecast
) noexcept nogil:
    """An estimate: it overlooks a limit on cost, and takes the best target for every one."""
    cdef const Group* group = &effect.target
    cdef int amount = estimated_amount(state, effect, here)
    if group.flags & ONLY_THIS:
        forecast.swing += 0 if effect.verb == DO_MOVE else power_gained(effect, amount, card.power)
        forecast.did = True
        return
    cdef UnitSet spirits = before_limit(state, group, here, 0)
    if is_stopped_by_ward(effect):
        spirits &= ~shielded_from(state, state.head.player)
    cdef UnitId slot
    cdef int swing, total = 0, best = BELOW_ANY_VALUE, reached = 0
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        if group.flags & BY_POWER and not allows(group, state.power[slot]):
            continue
        if effect.verb == DO_MOVE:
            swing = 1
        else:
            swing = for_mover(state, slot, power_gained(effect, amount, state.power[slot]))
        total += swing
        best = max(best, swing)
        reached += 1
    forecast.swing += best * min(reached, <int>effect.targets) if effect.targets else total
    forecast.did = reached != 0


cdef inline int other_worth(const State* state, const Effect* effect, Site here) noexcept nogil:
    """What an effect on anything but Power is worth, in Power. A verb that is not named here is worth 0."""
    if effect.verb in (DO_DRAW, DO_RECALL, DO_ENEMY_DISCARD, DO_BANISH, DO_RECLAIM, DO_SEARCH, DO_LOOK):
        return min(effect.amount, <int>A_HANDFUL)
    elif effect.verb in (DO_DISCARD, DO_ENEMY_DRAW):
        return -min(effect.amount, <int>A_HANDFUL)
    elif effect.verb in (DO_SLAVA, DO_ENEMY_LOSES_SLAVA):
        return SLAVA_WORTH * estimated_amount(state, effect, here)
    elif effect.verb == DO_LOSE_SLAVA or effect.verb == DO_ENEMY_SLAVA:
        return -SLAVA_WORTH * effect.amount
    elif effect.verb == DO_STEAL:
        return 2 * SLAVA_WORTH * effect.amount
    elif effect.verb == DO_SUMMON:
        return effect.amount * effect.token_power * (count_bits(effect.sites[here]) if effect.at_each else 1)
    elif effect.verb == DO_REVIVE:
        return SLAVA_WORTH * min(effect.amount, count_bits(pickable(state, effect, state.head.player)))
    elif effect.verb in (
        DO_INITIATIVE, DO_LEND, DO_LENDS, DO_DISCOUNT, DO_TAX, DO_FIRST_DISCOUNT, DO_CHEAPER, DO_DEARER,
        DO_PEEK, DO_FIRST_CHEAPER, DO_MORE_REBORNS, DO_MUTE, DO_MILL, DO_TIES,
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
        if effect.selection == NO_SPIRITS or effect.verb in (DO_LEND, DO_LENDS, DO_MUTE):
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


cdef inline int promise_of(
    const State* state, const Tables* tables, Choice choice, const int* leads
) noexcept nogil:
    """What the Invocation is worth, or a card at its best Site, full or not; and 0 at least."""
    cdef const Card* warden = card_of(tables, state.head.player, WARDEN)
    cdef Forecast forecast = Forecast(0, 0, False)
    if choice == INVOKE:
        forecast_band(state, tables, warden, band_of(warden, ON_INVOCATION), 0, leads[0], &forecast)
        return max(0, forecast.swing + forecast.worth)
    cdef CardId kind = kind_committed(choice)
    cdef Site site
    cdef int most = 0
    for site in range(SITES):
        forecast = forecast_commit(state, tables, kind, is_reborn(choice), site, leads[site])
        most = max(most, forecast.swing + forecast.worth)
    return most


cdef inline Choice best_commit(
    const State* state, const Tables* tables, ChoiceSet answers, const int* leads
) noexcept nogil:
    """The commit that promises most, or `done` if none promises anything."""
    cdef Choice choice, best = DONE
    cdef int promise, most = 0
    answers &= ~bit(DONE)
    while answers:
        choice = lowest_bit(answers)
        answers = without_lowest(answers)
        promise = promise_of(state, tables, choice, leads)
        if promise > most:
            best, most = choice, promise
    return best


cdef inline double site_value(const State* state, const Tables* tables, Site site, int lead) noexcept nogil:
    """For the card being committed, or the Spirit being moved."""
    cdef const Side* side = &state.sides[state.head.player]
    cdef const Commit* commit
    cdef Forecast forecast
    cdef UnitId slot
    if state.phase == COMMIT:
        commit = &side._commits[side._count - 1]
        forecast = forecast_commit(state, tables, commit.kind, commit.reborn, site, lead)
    else:
        slot = lowest_bit(state._now.moving)
        forecast = Forecast(for_mover(state, slot, state.power[slot]), 0, False)
    return better_odds(state, lead, forecast.swing) + (forecast.worth + forecast.swing / 4.0) / 8


cdef inline double target_value(
    const State* state, const Tables* tables, Choice choice, const int* leads
) noexcept nogil:
    """A keyword is worth most on the strongest Spirit."""
    cdef const Effect* effect = current_effect(state, tables)
    if effect.verb == DO_SELECT:
        effect = following_effect(state, tables)
    cdef UnitId slot = lowest_bit(seen_from(just(choice), state.head.player))
    cdef int gained = state.power[slot]
    if effect.verb != DO_GRANT:
        gained = power_gained(effect, estimated_amount(state, effect, state._now.speaker.site), gained)
    cdef int swing = for_mover(state, slot, gained)
    return better_odds(state, leads[site_of(slot)], swing) + swing / 32.0


cdef inline int pick_value(const State* state, const Tables* tables, CardId kind) noexcept nogil:
    """Discard what least suits next turn's Embers, and find what best does. Otherwise take the strongest."""
    cdef const Effect* effect = current_effect(state, tables)
    cdef const Card* card = card_of(tables, subject_of(state, effect), kind)
    cdef int mismatch = card.cost - 1 - state.turn
    if effect.route == DISCARD_TO_HAND:
        return card.cost
    if effect.route == DECK_TO_HAND or effect.route == TOP_TO_HAND:
        return -abs(mismatch)
    if effect.route == HAND_TO_DISCARD:
        return abs(mismatch)
    return -card.power if effect.verb == DO_PURGE else card.power


cdef Choice best_answer(
    const State* state, const Tables* tables, Question asked, ChoiceSet answers
) noexcept nogil:
    """The first of those with the highest value."""
    cdef int[SITES] leads
    expected_leads(state, tables, leads)
    if asked == COMMIT_CARD:
        return best_commit(state, tables, answers, leads)
    cdef Choice choice, best = lowest_bit(answers)
    cdef double value, most = BELOW_ANY_VALUE
    while answers:
        choice = lowest_bit(answers)
        answers = without_lowest(answers)
        if tables.rich and is_option(state, asked, choice):
            value = option_value(state, tables, asked, choice, leads)
        elif asked == CHOOSE_SITE:
            value = site_value(state, tables, choice, leads[choice])
        elif asked == CHOOSE_TARGET:
            value = target_value(state, tables, choice, leads)
        else:
            value = pick_value(state, tables, choice)
        if value > most:
            best, most = choice, value
    return best


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    cdef const State* state = <const State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Question asked = question(state, tables, state.head.player)
    cdef ChoiceSet answers = choices(state, tables, asked)
    cdef Choice choice = lowest_bit(answers)
    if has_several(answers):
        choice = best_answer(state, tables, asked, answers)
    return tables.decks[card_owner(state, tables, asked)].actions[asked][choice]
