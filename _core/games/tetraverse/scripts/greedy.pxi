# The `greedy` policy for a scripted set. It tries each ability and answer on a copy of the state, and looks
# at what everyone can see of the result. It places and moves as with a plain set.

cdef enum:
    # What things are worth.
    WINNING = 100_000
    CASTLE_HEALTH = 8
    UNIT_IN_PLAY = 24
    UNIT_HEALTH = 4
    CARD_IN_HAND = 6
    MANA_IN_POOL = 4

cdef enum:
    LOOKED_AT = 2          # of an action's further choices; at later ones it supposes the first option


cdef int unit_worth(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    cdef const Unit* unit = &state.units[tile]
    cdef const Boosts* boosts = &state._scripting.boosts[tile]
    cdef int stat, left = health_left(unit)
    cdef int worth = 2 * (unit.immune != 0) + boosts.immune + 2 * (unit.stealth != 0)
    for stat in range(HEALTH):
        worth += 3 * boosts.lasting[stat]
        worth += boosts.this_turn[stat] + boosts.next_turn[stat] if stat < REGEN else 0
    if tables.extended:
        worth -= 5 * has_tile(state._extras.stalled & state.tapped, tile)
        for stat in range(<int>tables.counter_names):
            worth += state._extras.counters[tile][stat]
    if is_castle(unit.card):
        return worth + CASTLE_HEALTH * left - WINNING * (left == 0)
    worth += UNIT_IN_PLAY + MANA_IN_POOL * tables.cards[unit.card].cost + UNIT_HEALTH * left
    worth += UNIT_HEALTH * measure_of(state, tables, tile, PIECES)
    worth -= (UNIT_HEALTH - 1) * min(left, unit.burn * unit.burn_turns + unit.poison * unit.poison_turns)
    worth -= 5 * (unit.stun != 0) + 3 * (unit.freeze != 0) + UNIT_IN_PLAY * (unit.exile != 0)
    worth -= 2 * has_tile(state.tapped, tile)
    return worth - tables.distance[tile][castle_of(1 - owner_of(unit.card))]


cdef int standing(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """How far a player is ahead."""
    cdef int[2] worth
    cdef TileSet units
    cdef Seat owner
    for owner in range(2):
        worth[owner] = CARD_IN_HAND * count_bits(state.sides[owner].hand)
        worth[owner] -= MANA_IN_POOL * state.sides[owner].source
        if tables.defuses and owner != player:
            worth[owner] += CARD_IN_HAND * count_bits(state.sides[owner]._trapped)
        units = state._owned[owner]
        while units:
            worth[owner] += unit_worth(state, tables, lowest_bit(units))
            units = without_first_tile(units)
    return worth[player] - worth[1 - player]


cdef void take_unopposed(State* state, const Tables* tables, Action action) noexcept nogil:
    take_scripted_action(state, tables, action, NULL)
    while is_interrupted(state):
        take_scripted_action(state, tables, PASS, NULL)


cdef int standing_after(const State* state, const Tables* tables, Action action, int depth) noexcept nogil:
    """With the best of the player's own choices after it. Chance is fixed, and the turn does not end."""
    cdef Seat player = state.head.player
    cdef State after
    cdef int32_t[DECK_SIZE + TILES] legal
    cdef int i, best = -2 * WINNING
    memcpy(&after, state, tables.head._state_size)
    after.head._key = after.ending = after._scripting.starting = 0
    take_unopposed(&after, tables, action)
    while is_choosing_tile(&after) and after.head.player == player and not depth:
        scripted_legal_actions(&after, tables, legal)
        take_unopposed(&after, tables, legal[0])
    if not is_choosing_tile(&after):
        return standing(&after, tables, player)
    if after.head.player != player:    # they are about to discard, or to aim something
        return standing(&after, tables, player) + CARD_IN_HAND * (after.phase == PICKING_CARD)
    for i in range(scripted_legal_actions(&after, tables, legal)):
        best = max(best, standing_after(&after, tables, legal[i], depth - 1))
    return best


cdef State as_guessed(const State* state, const Tables* tables) noexcept nogil:
    """The state with one fixed guess at the hidden cards, so that trying things reads none of them."""
    cdef State guess
    memcpy(&guess, state, tables.head._state_size)
    guess.head._key = 0
    determinize(&guess, tables, state.head.player)
    return guess


cdef Action best_answer(const State* state, const Tables* tables) noexcept nogil:
    cdef int32_t[DECK_SIZE + TILES] legal
    cdef State guess = as_guessed(state, tables)
    cdef int i, worth, best = 0, most = 0
    for i in range(scripted_legal_actions(state, tables, legal)):
        worth = standing_after(&guess, tables, legal[i], LOOKED_AT - 1)
        if i == 0 or worth > most:
            best, most = i, worth
    return legal[best]


cdef bint should_advance(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """As `should_move`."""
    cdef Seat player = state.head.player
    cdef Tile castle = castle_of(1 - player)
    cdef TileSet posts = attack_posts(state, tables, player, tile)
    cdef TileSet nearer = tables.within[castle][tables.distance[castle][tile] - 1]
    if state.units[tile].steps or has_tile(posts, tile):
        return False
    return scripted_destinations(state, tables, tile) & (nearer | posts) != 0


cdef Action best_scripted_opening(const State* state, const Tables* tables) noexcept nogil:
    cdef Seat player = state.head.player
    cdef int32_t[MAX_ACTIONS] legal
    cdef State guess = as_guessed(state, tables)
    cdef Action action, ability = NO_ACTION, move = NO_ACTION, dearest = NO_ACTION, upgrade = NO_ACTION
    cdef const Card* card
    cdef int i, gain, most = 0, cost = -1, now = standing(state, tables, player)
    for i in range(1, scripted_legal_actions(state, tables, legal)):
        action, card = legal[i], NULL
        if card_played(tables, player, action):
            card = &tables.cards[card_played(tables, player, action)]
        if action < CAST:
            move = action if should_advance(state, tables, tile_seen_by(player, action - MOVE)) else move
        elif UPGRADE <= action < SPRING:
            upgrade = action if upgrade == NO_ACTION else upgrade
        elif card == NULL or card.type == CONSUMABLE or card.type == ENCHANTMENT:
            # The card or the tap that it takes is given back, so that any gain at all will do.
            gain = standing_after(&guess, tables, action, LOOKED_AT) - now
            gain += 0 if SPRING <= action < PLAY_CARD else 2 if card == NULL else CARD_IN_HAND
            if gain > most:
                ability, most = action, gain
        elif card.type == MANIFESTATION or card.type == EQUIPMENT or card.type == TRAP:
            return action
        elif card.cost > cost and is_worth_mana(state, player, card):
            dearest, cost = action, card.cost
    cdef Action[4] preferred = [ability, move, dearest, upgrade]
    for i in range(4):
        if preferred[i] != NO_ACTION:
            return preferred[i]
    return closing_action(state)


cdef Action scripted_greedy(const State* state, const Tables* tables) noexcept nogil:
    cdef int32_t[MOST_RESPONSES + 1] legal
    if is_interrupted(state):    # a Trap that waits for this moment may get no other
        return legal[scripted_legal_actions(state, tables, legal) - 1]
    if not is_choosing_tile(state):
        return best_scripted_opening(state, tables)
    if state.phase >= WIELDER or tables.cards[state.card].type == ENCHANTMENT:
        return best_answer(state, tables)
    return choosing(state, best_choice(state, tables, pending_options(state, tables).tiles))
