# Whether a state from outside is safe to play. Each check relies on those before it.

cdef enum:
    VERSION_1_STEPS = 9 * (1 + SHOWN_PIECES)    # a being's Mobility, and as much again from each Equipment


cdef inline bint is_card(const Tables* tables, CardId card, Seat owner) noexcept nogil:
    """Every token has some health, and no copies."""
    if owner_of(card) != owner or owner > 1:
        return False
    return tables.cards[card].copies != 0 or tables.cards[card].passives[0].traits.health != 0


cdef inline bint is_card_of_type(const Tables* tables, CardId card, Seat owner, int type) noexcept nogil:
    return is_card(tables, card, owner) and tables.cards[card].type == type


cdef inline bint is_zone(const Tables* tables, Seat owner, CardSet zone) noexcept nogil:
    """Whether these are lines of the deck, and each later copy has the one before it."""
    cdef CardSet later_copies = zone & ~tables.decklists[owner].distinct
    return not zone & ~whole_deck() and not later_copies >> 1 & ~zone


cdef const char* check_side(const Side* side, const Tables* tables, Seat owner) noexcept nogil:
    cdef Tile tile
    if not (
        is_zone(tables, owner, side.hand) and is_zone(tables, owner, side.known)
        and is_zone(tables, owner, side.deck) and is_zone(tables, owner, side.bottom)
        and is_zone(tables, owner, side.beyond)
    ):
        return "a zone is not a set of cards from its owner's deck list, earlier copies first"
    if side.known & ~side.hand or side.known & tables.decklists[owner].of_type[TRAP]:
        return "a known card is a Trap, or is not in the hand"
    for tile in range(HALF):
        if side.traps[tile] and not is_card_of_type(tables, side.traps[tile], owner, TRAP):
            return "a face-down card is not one of its owner's Traps"
    if side.landscape and not is_card_of_type(tables, side.landscape, owner, LANDSCAPE):
        return "a Landscape is not the one in its owner's deck"
    if side.landscape_tile // HALF != owner if side.landscape else side.landscape_tile != 0:
        return "a Landscape is not on its owner's half"
    return NULL


cdef const char* check_statuses(const Unit* unit) noexcept nogil:
    cdef int longest = max(unit.burn_turns, unit.poison_turns, unit.stun, unit.freeze, unit.exile)
    if max(unit.burn, unit.poison, longest) > MAX_NUMBER:
        return "an ailment has a number above 99"
    if (unit.burn == 0) != (unit.burn_turns == 0) or (unit.poison == 0) != (unit.poison_turns == 0):
        return "a Burn or Poison has damage without turns, or turns without damage"
    if MAX_NUMBER < unit.immune != LASTING or MAX_NUMBER < unit.stealth != LASTING:
        return "an Immune or Stealth timer is above 99"
    return NULL


cdef const char* check_equipment(const Unit* unit, const Tables* tables) noexcept nogil:
    cdef Seat owner = owner_of(unit.card)
    cdef CardSet more = more_equipment(unit)
    cdef int i
    if more and (tables.head.version == 1 or not may_have_more(unit)):
        return "a unit has more than four pieces of Equipment in version 1, or a gap among them"
    if more and (
        not is_zone(tables, owner, more) or more & ~tables.decklists[owner].of_type[EQUIPMENT]
        or first_card(tables, owner, more) < unit.equipment[SHOWN_PIECES - 1]
    ):
        return "a unit's further Equipment is not its owner's, or is out of order"
    for i in range(SHOWN_PIECES):
        if not unit.equipment[i]:
            continue
        if not is_card_of_type(tables, unit.equipment[i], owner, EQUIPMENT):
            return "a unit wields a card that is not its owner's Equipment"
        if i and not 0 < unit.equipment[i - 1] <= unit.equipment[i]:
            return "a unit's Equipment is out of order"
    if dexterity_left(unit, tables) < 0 and not has_bit(tables.lends, DEXTERITY):
        return "a unit wields more than its Dexterity allows"
    return NULL


cdef const char* check_upgrades(const Unit* unit, const Card* card) noexcept nogil:
    if unit.upgrades & ~upgrades_of(card):
        return "a unit has an upgrade that its card lacks"
    if unit.upgrading > 2 or (unit.upgrading != 0) != (unit.attached != 0):
        return "attached mana and the upgrade under way do not match"
    if unit.upgrading and (
        has_upgrade(unit, unit.upgrading - 1) or unit.attached > card.passives[unit.upgrading].cost
    ):
        return "an upgrade under way is already in effect, or holds more mana than it costs"
    return NULL


cdef const char* check_unit(const Unit* unit, const Tables* tables, Tile tile) noexcept nogil:
    cdef Seat owner = owner_of(unit.card)
    cdef const char* problem
    if (tile % HALF == CASTLE_TILE or is_castle(unit.card)) and (
        owner > 1 or tile != castle_of(owner) or not is_castle(unit.card)
    ):
        return "each Castle must stand in the middle of its own Outpost"
    if not unit.card:
        if not is_zero(unit, sizeof(Unit)):
            return "an empty tile holds part of a unit"
        return NULL
    if not is_card(tables, unit.card, owner) or not is_unit_card(&tables.cards[unit.card]):
        return "a unit is not an Anima, Tamer or Structure from its owner's deck"
    if tables.cards[unit.card].type == STRUCTURE:
        if tile // HALF != owner:
            return "a Structure is not on its owner's half"
        if unit.steps or unit.equipment[0] or has_ailment(unit):
            return "a Structure has steps, Equipment or an ailment"
    if unit.steps > (VERSION_1_STEPS if tables.head.version == 1 else MAX_TOTAL):
        return "a being has taken more steps than any can"
    problem = check_statuses(unit)
    if problem == NULL:
        problem = check_equipment(unit, tables)
    return problem if problem != NULL else check_upgrades(unit, &tables.cards[unit.card])


cdef inline void count_copies(int* counts, const Tables* tables, Seat owner, CardSet zone) noexcept nogil:
    while zone:
        counts[first_card(tables, owner, zone) % LINES] += 1
        zone = without_lowest(zone)


cdef const char* check_conserved(const State* state, const Tables* tables, Seat owner) noexcept nogil:
    cdef const Side* side = &state.sides[owner]
    cdef int[LINES] counts
    cdef uint8_t[MAX_PIECES] pieces
    cdef Tile tile
    cdef CardId card
    cdef int i, mana = side.mana + side.tapped_mana + side.source
    memset(counts, 0, sizeof(counts))
    count_copies(counts, tables, owner, side.hand)
    count_copies(counts, tables, owner, side.deck)
    count_copies(counts, tables, owner, side.bottom)
    count_copies(counts, tables, owner, side.beyond)
    if not is_zone(tables, owner, looked_at_by(state, tables, owner)):
        return "the cards being looked at are not a set of cards from their owner's deck list"
    count_copies(counts, tables, owner, looked_at_by(state, tables, owner))
    counts[side.landscape % LINES] += 1
    counts[state.card % LINES] += owner_of(state.card) == owner
    for tile in range(HALF):
        counts[side.traps[tile] % LINES] += 1
    for tile in range(TILES):
        card = state.units[tile].card
        if card and owner_of(card) == owner:
            mana += state.units[tile].attached
            for i in range(list_equipment(&state.units[tile], tables, pieces)):
                counts[pieces[i] % LINES] += 1
            while tables.cards[card].type == MANIFESTATION:
                counts[card % LINES] += 1
                card = tables.cards[card].previous
            if not card:
                return "an Anima is in play whose earlier stage is not in its owner's deck"
            counts[card % LINES] += 1
    for i in range(1, DECK_SIZE + 1):
        if counts[i] != count_bits(tables.cards[LINES * owner + i].copies):
            return "a player's cards, earlier stages included, do not add up to their deck"
    if mana != MANA_SOURCE:
        return "a player's mana does not add up to 20"
    return NULL


cdef const char* check_result(const State* state, const Tables* tables) noexcept nogil:
    cdef Head head = state.head
    cdef Tile tile
    for tile in range(TILES):
        if state.units[tile].card and health_left(&state.units[tile]) < (tile % HALF != CASTLE_TILE):
            return "a unit has taken more damage than it can stand"
    if (castle_stands(state, 0) and castle_stands(state, 1)) == (head.end_reason == CASTLE_FELL):
        return "the game must have ended by a Castle exactly if one has fallen"
    if head.end_reason == CASTLE_FELL and head.winner != last_standing(state):
        return "the winner is not the player whose Castle stands"
    if head.end_reason == OUT_OF_TURNS and state.turn != tables.max_turns:
        return "the game was truncated before max_turns"
    if head.player == NOBODY and state.phase != MAIN:
        return "a finished game's phase is not main"
    return NULL


cdef bint is_sound_choice(const State* state, const Tables* tables) noexcept nogil:
    """Whether `card`, `origin` and `ability` are what an action could have left in this phase."""
    cdef Seat player = state.head.player
    cdef int type = tables.cards[state.card].type if state.card else TYPES
    cdef TileSet origin = 0 if state.origin == NOWHERE else only_tile(state.origin)
    cdef TileSet own = origin & state._owned[player]
    cdef bint could_respond = type == ENCHANTMENT or type == TRAP and state.phase == TARGET
    if state.phase >= PICKING_UNIT:
        return tables.scripted and not (state.card or origin or state.ability)
    if not could_respond if player != active_player(state) else state.ending != 0:
        return False
    if state.phase == WIELDER:
        return tables.scripted and not (state.card or origin or state.ability)
    if state.ability > (ARRIVAL if state.phase == TARGET and not state.card else 0):
        return False
    if state.phase == SITE:
        return state.card and type != CONSUMABLE and not origin
    if state.phase == BUILDER:
        return type == STRUCTURE and origin & empty_half(state, player)
    if state.phase == DESTINATION:
        return not state.card and own & ~state.tapped & (ALL_TILES if tables.scripted else ~state._halted)
    if tables.scripted:
        return False
    if type == TRAP:
        return origin & half_of(player) and pending_ability(state, tables).single
    if type == CONSUMABLE:
        return not origin and pending_ability(state, tables).single
    if type == ENCHANTMENT:
        own &= state._kinds[BEINGS]
    return (type == ENCHANTMENT or not state.card) and own and pending_ability(state, tables).single


cdef const char* check_phase(const State* state, const Tables* tables) noexcept nogil:
    cdef Seat player = state.head.player
    cdef Seat owner
    if state.turn > tables.max_turns:
        return "the turn is past max_turns"
    if state.phase > PICKING_CARD or (state.turn == 0) != (state.phase <= MULLIGAN):
        return "the phase does not fit the turn"
    if not (state.first == NOBODY if state.phase == ORDER else 0 <= state.first <= 1):
        return "the first player must be chosen exactly once the phase is past order"
    if state.ending > (tables.head.version > 1 and state.phase > MAIN):
        return "the turn is ending, but nobody is responding to that"
    if is_choosing_tile(state):
        if not NOWHERE <= state.origin < TILES:
            return "the origin is not a tile"
        if not is_sound_choice(state, tables) or not (tables.scripted or tile_choices(state, tables)):
            return "the action under way cannot be completed"
    elif state.card or state.origin != NOWHERE or state.ability:
        return "card, origin and ability are set, but no action is under way"
    elif state.phase <= MULLIGAN:
        for owner in range(2):
            if state.sides[owner].known or state.sides[owner].bottom and not (owner == state.first != player):
                return "a player has known cards before the first turn, or a bottom before their mulligan"
    elif player != NOBODY and (player == active_player(state)) != (state.phase == MAIN):
        return "the player to move does not fit the turn and phase"
    return NULL


cdef void derive(void* any_state, const void* any_tables) noexcept nogil:
    """Work out afresh every field that only repeats what the others say."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Side* side
    cdef Seat player
    cdef Tile tile
    cdef CardId card
    memset(marks_of(state) + 1, 0, (MARKS - 1) * sizeof(TileSet))    # all but `tapped`
    for tile in range(TILES):
        card = state.units[tile].card
        if card:
            toggle_occupied(state, owner_of(card), tables.cards[card].kind, only_tile(tile))
            index_unit(state, tables, tile)
            if state.units[tile].stealth:
                state._stealthy |= only_tile(tile)
    for player in range(2):
        side = &state.sides[player]
        side._discounted = tables.within[side.landscape_tile][1] if side.landscape else 0
        side._trapped = 0
        for tile in range(HALF):
            if side.traps[tile]:
                side._trapped |= only_tile(HALF * player + tile)
        note_watched(state, tables, player)
        note_outlets(state, tables, player)


cdef const char* validate(const State* state, const Tables* tables) noexcept nogil:
    cdef const char* problem = NULL
    cdef State indexed
    cdef int i
    if state.card % LINES >= CASTLE_LINE or state.card and not is_card(tables, state.card, state.head.player):
        return "the card being played is not from the deck of the player to move"
    for i in range(2):
        problem = check_side(&state.sides[i], tables, i)
        if problem != NULL:
            return problem
    for i in range(TILES):
        problem = check_unit(&state.units[i], tables, i)
        if problem != NULL:
            return problem
    problem = check_boosts(state) if tables.scripted else NULL
    if problem != NULL:
        return problem
    memcpy(&indexed, state, tables.head._state_size)
    derive(&indexed, tables)
    if memcmp(&indexed, state, tables.head._state_size):
        return "the fields that start with _ do not match the rest; editing JSON renews them"
    if state.tapped & ~state._kinds[UNITS]:
        return "an empty tile is tapped"
    for i in range(2):
        problem = check_conserved(state, tables, i)
        if problem != NULL:
            return problem
    problem = check_result(state, tables)
    if problem == NULL:
        problem = check_phase(state, tables)
    return check_scripting(state, tables) if problem == NULL and tables.scripted else problem
