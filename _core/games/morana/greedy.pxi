# The `greedy` policy: commit whatever swings the most Power, to the Site where that matters most.
#
# It reads its own hand and commits, and what is open, and makes no guess at the opponent's commit.

# How the mover sees the table. The board stands still during a commit, so one Outlook can serve all of it.
cdef struct Outlook:
    int leads[SITES]       # in Power, with the Spirits that they have committed there
    ChoiceSet judged       # the commits for which the next two are filled in
    int promises[COMMIT_CHOICES]
    Forecast forecasts[COMMIT_CHOICES][SITES]


cdef inline void survey(const State* state, const Tables* tables, Outlook* outlook) noexcept nogil:
    cdef Seat player = state.head.player
    cdef const Side* side = &state.sides[player]
    cdef const Commit* commit
    cdef Site site
    cdef int place
    outlook.judged = 0
    for site in range(SITES):
        outlook.leads[site] = lead_at(state, player, site)
    for place in range(side._count if state.phase == COMMIT else 0):
        commit = &side._commits[place]
        if commit.site != NONE:
            outlook.leads[commit.site] += card_of(tables, player, commit.kind).power


cdef inline double better_odds(const State* state, int lead, int swing) noexcept nogil:
    """How much a swing in Power improves the odds at a Site. Leads are less safe as Embers grow."""
    cdef int doubt = 1 + state.turn // 2
    cdef int before = lead - state.turn // 3
    cdef int after = before + swing
    return <double>after / (abs(after) + doubt) - <double>before / (abs(before) + doubt)


cdef int invocation_promise(const State* state, const Tables* tables, int lead) noexcept nogil:
    cdef const Card* warden = card_of(tables, state.head.player, WARDEN)
    cdef Forecast forecast = Forecast(0, 0, False)
    forecast_band(state, tables, warden, band_of(warden, ON_INVOCATION), 0, lead, &forecast)
    return forecast.swing + forecast.worth


cdef int judge(const State* state, const Tables* tables, Choice choice, Outlook* outlook) noexcept nogil:
    """Fill in a card's forecasts, and return its promise: what it is worth at its best Site, full or not."""
    cdef Forecast* forecasts = outlook.forecasts[choice]
    cdef bint local = has_bit(tables.decks[state.head.player].local, choice)
    cdef Forecast forecast
    cdef Site site
    cdef int most = 0
    for site in range(SITES):
        if site == 0 or local:
            forecast = forecast_commit(
                state, tables, kind_committed(choice), is_reborn(choice), site, outlook.leads[site]
            )
        forecasts[site] = forecast
        most = max(most, forecast.swing + forecast.worth)
    return most


cdef inline Choice best_commit(
    const State* state, const Tables* tables, ChoiceSet answers, Outlook* outlook
) noexcept nogil:
    """The commit that promises most, or `done` if none promises anything."""
    cdef Choice choice, best = DONE
    cdef int most = 0
    answers &= ~bit(DONE)
    while answers:
        choice = lowest_bit(answers)
        answers = without_lowest(answers)
        if has_bit(outlook.judged, choice):
            pass
        elif choice == INVOKE:
            outlook.promises[choice] = invocation_promise(state, tables, outlook.leads[0])
        else:
            outlook.promises[choice] = judge(state, tables, choice, outlook)
        outlook.judged |= bit(choice)
        best = choice if outlook.promises[choice] > most else best
        most = max(most, outlook.promises[choice])
    return best


cdef inline double site_value(const State* state, int lead, int swing, int worth) noexcept nogil:
    return better_odds(state, lead, swing) + (worth + swing / 4.0) / 8


cdef inline Site best_site(
    const State* state, const Outlook* outlook, Choice commit, SiteSet sites
) noexcept nogil:
    """For a commit that has been judged: the first of those with the highest value."""
    cdef const Forecast* forecast
    cdef Site site, best = lowest_bit(sites)
    cdef double value, most = BELOW_ANY_VALUE
    for site in range(SITES):
        forecast = &outlook.forecasts[commit][site]
        value = site_value(state, outlook.leads[site], forecast.swing, forecast.worth)
        value = value if has_bit(sites, site) else most
        best = site if value > most else best
        most = max(most, value)
    return best


cdef inline double move_value(const State* state, int lead) noexcept nogil:
    cdef UnitId slot = lowest_bit(state._now.moving)
    return site_value(state, lead, for_mover(state, slot, state.power[slot]), 0)


cdef inline double target_value(
    const State* state, const Tables* tables, Choice choice, const int* leads
) noexcept nogil:
    """A keyword is worth most on the strongest Spirit."""
    cdef const Effect* effect = current_effect(state, tables)
    if effect.verb == DO_SELECT:
        effect = following_effect(state, tables)
    cdef UnitId slot = lowest_bit(seen_from(just(choice), state.head.player))
    cdef int gained = state.power[slot], amount = estimated_amount(state, effect, state._now.speaker.site)
    if effect.verb != DO_GRANT:
        gained = power_gained(gain_from(effect, amount), gained)
    cdef int swing = for_mover(state, slot, gained)
    return better_odds(state, leads[site_of(slot)], swing) + swing / 32.0


cdef inline int pick_value(const State* state, const Tables* tables, CardId kind) noexcept nogil:
    """Discard what least suits next turn's Embers, and find what best does. Otherwise take the strongest."""
    cdef const Effect* effect = current_effect(state, tables)
    cdef const Card* card = card_of(tables, subject_of(state, effect), kind)
    cdef int mismatch = card.cost - 1 - state.turn
    if effect.route == DISCARD_TO_HAND or effect.route == SHOWN_TO_DISCARD:
        return card.cost
    if effect.route == DECK_TO_HAND or effect.route == TOP_TO_HAND:
        return -abs(mismatch)
    if effect.route == HAND_TO_DISCARD:
        return abs(mismatch)
    return -card.power if effect.verb == DO_PURGE else card.power


cdef Choice best_answer(
    const State* state, const Tables* tables, Question asked, ChoiceSet answers, const int* leads
) noexcept nogil:
    """To an effect's question: the first of those with the highest value."""
    cdef Choice choice, best = lowest_bit(answers)
    cdef double value, most = BELOW_ANY_VALUE
    while answers:
        choice = lowest_bit(answers)
        answers = without_lowest(answers)
        if rarely(tables.rich) and is_option(state, asked, choice):
            value = option_value(state, tables, asked, choice, leads)
        elif asked == CHOOSE_SITE:
            value = move_value(state, leads[choice])
        elif asked == CHOOSE_TARGET:
            value = target_value(state, tables, choice, leads)
        else:
            value = pick_value(state, tables, choice)
        if value > most:
            best, most = choice, value
    return best


cdef Choice greedy_choice(const State* state, const Tables* tables, Question asked) noexcept nogil:
    cdef const Side* side = &state.sides[state.head.player]
    cdef ChoiceSet answers = choices(state, tables, asked)
    cdef Outlook outlook
    if not has_several(answers):
        return lowest_bit(answers)
    survey(state, tables, &outlook)
    if asked == COMMIT_CARD:
        return best_commit(state, tables, answers, &outlook)
    if state.phase != COMMIT:
        return best_answer(state, tables, asked, answers, outlook.leads)
    cdef const Commit* last = &side._commits[side._count - 1]
    cdef Choice commit = last.kind + (FIRST_REBORN if last.reborn else FIRST_PLAY)
    judge(state, tables, commit, &outlook)
    return best_site(state, &outlook, commit, answers)


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    cdef const State* state = <const State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Question asked = question(state, tables, state.head.player)
    return tables.decks[card_owner(state, tables, asked)].actions[asked][greedy_choice(state, tables, asked)]
