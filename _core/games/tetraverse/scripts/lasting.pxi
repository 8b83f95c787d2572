# The cards in play, and the numbers and prices that their lasting effects change.

cdef enum:
    MAX_BEARERS = TILES + 2 * MAX_PIECES + 2
    NO_CARD = 0            # as a KindSet: the question is about the unit on the tile


cdef struct Bearer:
    CardId card
    Tile tile
    bint has_unit


cdef struct Claim:
    # It is for the unit on `tile`, for a card of `kind` that `player` would play there, or else for `player`.
    int gift
    Seat player
    Tile tile
    KindSet kind
    TileSet against        # the victim, for BANE


cdef int list_bearers(const State* state, const Tables* tables, Seat player, Bearer* out) noexcept nogil:
    """A player's cards in play, in the order of trigger.order. Returns how many."""
    cdef const Side* side = &state.sides[player]
    cdef TileSet units = state._owned[player]
    cdef uint8_t[MAX_PIECES] pieces
    cdef Tile tile
    cdef int i, count = 0
    while units:
        tile = first_in_order(player, units)
        units ^= only_tile(tile)
        out[count] = Bearer(state.units[tile].card, tile, True)
        count += 1
        for i in range(list_equipment(&state.units[tile], tables, pieces)):
            out[count] = Bearer(pieces[i], tile, True)
            count += 1
    out[count] = Bearer(side.landscape, side.landscape_tile, False)
    return count + (side.landscape != 0)


cdef inline bint is_in_effect(const State* state, const Script* script, Tile tile) noexcept nogil:
    """(script.upgrades)"""
    return not script.upgrade or has_upgrade(&state.units[tile], script.upgrade - 1)


cdef bint is_given_to(
    const State* state, const Tables* tables, const Run* run, const Step* naming, Seat player, Tile tile,
    KindSet kind,
) noexcept nogil:
    if tile == NOWHERE:
        return owner_of(run.card) == player
    if kind != NO_CARD:
        return (
            owner_of(run.card) == player and naming.filter.kinds & kind
            and has_tile(tiles_at(tables, run, &naming.filter), tile)
        )
    cdef TileSet among = whose(state, run, naming.whom) & only_tile(tile)
    return fitting(state, tables, run, &naming.filter, among, state._stealthy) != 0


cdef int lent_by(const State* state, const Tables* tables, Bearer bearer, Claim claim) noexcept nogil:
    cdef const Program* program = &tables.programs[bearer.card]
    cdef Run run = standing_at(bearer.card, bearer.tile, bearer.has_unit)
    cdef const Script* script
    cdef const Step* step
    cdef int i, at, total = 0
    run.named = claim.against
    for i in range(program.count):
        run.script = i
        script = &program.scripts[i]
        at = script.first
        while at < script.end and script.trigger == ON_PASSIVE and is_in_effect(state, script, run.tile):
            step = &program.steps[at]
            if step.op == TEST and not holds(state, tables, &run, step):
                at += step.span
            elif step.op == DO_HAS and step.detail == claim.gift:
                if is_given_to(state, tables, &run, step - 1, claim.player, claim.tile, claim.kind):
                    total += amount_of(state, tables, &run, step)
            at += 1
    return total


cdef int granted(const State* state, const Tables* tables, Claim claim) noexcept nogil:
    """How much of something lasting effects give (lasting.holds)."""
    cdef Bearer[MAX_BEARERS] bearers
    cdef int i, count, total = 0
    if not has_bit(tables.lends, claim.gift):
        return 0
    count = list_bearers(state, tables, 0, bearers)
    for i in range(count + list_bearers(state, tables, 1, bearers + count)):
        if has_bit(tables.programs[bearers[i].card].lends, claim.gift):
            total += lent_by(state, tables, bearers[i], claim)
    return total


cdef inline int lent(
    const State* state, const Tables* tables, int gift, Seat player, Tile tile, KindSet kind
) noexcept nogil:
    return granted(state, tables, Claim(gift, player, tile, kind, 0))


cdef inline bint is_given(const State* state, const Tables* tables, int gift, Tile tile) noexcept nogil:
    return has_bit(tables.lends, gift) and lent(state, tables, gift, NOBODY, tile, NO_CARD) != 0


cdef inline TileSet those_given(
    const State* state, const Tables* tables, int gift, TileSet units
) noexcept nogil:
    cdef TileSet found = 0
    while units and has_bit(tables.lends, gift):
        found |= tile_if(is_given(state, tables, gift, lowest_bit(units)), lowest_bit(units))
        units = without_first_tile(units)
    return found


cdef TileSet stealthy_units(const State* state, const Tables* tables) noexcept nogil:
    """By the status, or by a lasting effect (lasting.stealth, lasting.sight)."""
    cdef TileSet hidden = state._stealthy
    hidden |= those_given(state, tables, HIDING, state._kinds[UNITS] & ~hidden)
    return hidden & ~those_given(state, tables, REVEALED, hidden)


cdef inline TileSet hidden_from(
    const State* state, const Tables* tables, const Run* run, TileSet stealthy
) noexcept nogil:
    """The units that a script cannot target, if they are its enemies (lasting.sight)."""
    cdef int type = tables.cards[run.card].type
    if script_of(tables, run).sees or run.has_unit and is_given(state, tables, SEEING, run.tile):
        stealthy = 0
    if type != TRAP and type != ENCHANTMENT:
        return stealthy
    cdef int ward = UNTRAPPABLE if type == TRAP else UNENCHANTABLE
    return stealthy | those_given(state, tables, ward, state._kinds[UNITS])


cdef inline TileSet heeding_taunts(
    const State* state, const Tables* tables, const Run* run, TileSet tiles
) noexcept nogil:
    """(lasting.taunt)"""
    cdef TileSet enemies = tiles & state._owned[1 - owner_of(run.card)]
    cdef TileSet taunting = those_given(state, tables, TAUNTING, enemies)
    return tiles ^ enemies | taunting if taunting else tiles


cdef inline bint is_held(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """Whether a being cannot walk (ailment.freeze, lasting.bans)."""
    return state.units[tile].freeze or is_given(state, tables, ROOTED, tile)


cdef int stat_of(const State* state, const Tables* tables, Tile tile, int stat) noexcept nogil:
    """A unit's number, from its keywords, auras, boosts and lasting effects (verb.grant, lasting.stats)."""
    cdef const Unit* unit = &state.units[tile]
    cdef const Boosts* boosts = &state._scripting.boosts[tile]
    cdef int total = lent(state, tables, stat, owner_of(unit.card), tile, NO_CARD)
    total += boosts.lasting[stat] if stat <= REGEN else 0
    total += boosts.this_turn[stat] + boosts.next_turn[stat] if stat <= RANGE else 0
    if stat == MOBILITY:
        return max(0, min(total + unit._traits.mobility, MAX_TOTAL))
    if stat == RANGE:
        return total + unit._traits.range
    if stat > IMMUNE:
        return total
    if stat == IMMUNE:
        return total + trait_of(state, tables, tile, IMMUNE_TRAIT) + boosts.immune + unit.immune
    cdef int trait = POWER_TRAIT if stat == POWER else ARMOR_TRAIT if stat == ARMOR else REGEN_TRAIT
    return total + trait_of(state, tables, tile, trait)


cdef inline int spare_dexterity(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """(lasting.dexterity)"""
    cdef const Unit* unit = &state.units[tile]
    cdef int printed = tables.cards[unit.card].dexterity
    return dexterity_left(unit, tables) + max(-printed, stat_of(state, tables, tile, DEXTERITY))


cdef int price(
    const State* state, const Tables* tables, int cost, int deed, Seat player, Tile tile, KindSet kind
) noexcept nogil:
    """A cost less its discounts (lasting.discount, landscape.discount). The rest is as in a `Claim`."""
    cdef const Side* side = &state.sides[player]
    if cost <= 1:
        return cost
    if tile != NOWHERE and not tables.programs[side.landscape].lends >> PLACING:
        cost -= has_tile(side._discounted, tile)
    return max(1, cost - lent(state, tables, deed, player, tile, kind))


cdef inline int given_in_hand(
    const State* state, const Tables* tables, CardId card, int gift, Tile tile
) noexcept nogil:
    """What a card that is yet to be played gives itself (lasting.in-hand)."""
    if not has_bit(tables.programs[card].lends, gift):
        return 0
    cdef Claim claim = Claim(gift, owner_of(card), tile, tables.cards[card].kind, 0)
    return lent_by(state, tables, Bearer(card, NOWHERE, False), claim)


cdef int card_price(const State* state, const Tables* tables, CardId number, Tile tile) noexcept nogil:
    """What it costs to play a card on a tile, or to spring it."""
    cdef const Card* card = &tables.cards[number]
    cdef int deed = MANIFESTING if card.type == MANIFESTATION else PLACING
    cdef int cost
    if is_unit_card(card):
        cost = price(state, tables, card.cost, deed, owner_of(number), tile, card.kind)
        return max(min(cost, 1), cost - given_in_hand(state, tables, number, REBATE, NOWHERE))
    if card.type == TRAP or card.type == ENCHANTMENT:
        deed = FOR_TRAPS if card.type == TRAP else FOR_ENCHANTMENTS
        return price(state, tables, card.cost, deed, owner_of(number), NOWHERE, NO_CARD)
    return card.cost


cdef int cast_price(const State* state, const Tables* tables, const Run* run) noexcept nogil:
    if tables.cards[run.card].type == ENCHANTMENT:
        return card_price(state, tables, run.card, NOWHERE)
    cdef int cost = script_of(tables, run).cost, surcharge = stat_of(state, tables, run.tile, SURCHARGE)
    return price(state, tables, cost, CASTING, owner_of(run.card), run.tile, NO_CARD) + surcharge


cdef int upgrade_price(const State* state, const Tables* tables, Tile tile, int number) noexcept nogil:
    cdef CardId card = state.units[tile].card
    cdef int cost = tables.cards[card].passives[1 + number].cost
    return price(state, tables, cost, FOR_UPGRADES, owner_of(card), NOWHERE, NO_CARD)
