# A network's hints, which hints.pxd lists. Tiles are as the observer counts them, so their side is 0.

cdef enum:
    LONGEST_WALK = 3       # that is reckoned with

cdef enum:                 # flags for what an attack reaches
    A_CASTLE = 1
    A_UNIT = 2
    A_KILL = 4
    AN_INTRUDER = 8        # an enemy that could attack the observer's Castle


cdef struct Fighter:
    int health
    int armor
    int steps              # that it can take: the rest of this turn's, or for an enemy a whole turn's
    int power
    int reach              # added to the range of its abilities
    int range              # of its attack, as are the next two
    int damage
    int cost
    bint can_cast
    TileSet walks          # where it can go, its own tile included
    TileSet threatens      # from any of those


cdef struct Field:
    Fighter fighters[TILES]    # where there is a unit
    TileSet sides[2]
    TileSet targets        # the enemies without Stealth
    TileSet armed          # the enemies that could attack
    TileSet intruders
    int wanted             # as in PositionHints


cdef inline const Card* seen_card(const Glance* glance, const int8_t* wide) noexcept nogil:
    return <const Card*>glance.facts + card_number(glance, wide)


cdef inline TileSet near_tile(Tile tile, int steps) noexcept nogil:
    return NEAR[steps][tile >> 3][1 << (tile & 7)]


cdef inline int steps_between(Tile first, Tile second) noexcept nogil:
    return abs(rank_of(first) - rank_of(second)) + abs(first % <int>COLUMNS - second % <int>COLUMNS)


cdef inline void add_passive(Fighter* fighter, const Passive* passive) noexcept nogil:
    fighter.armor += passive.traits.armor
    fighter.steps += passive.traits.mobility
    fighter.power += passive.traits.power
    fighter.reach += passive.traits.range


cdef inline void arm(Fighter* fighter, const Ability* ability) noexcept nogil:
    fighter.range = min(ability.range + fighter.reach, MAX_DISTANCE) if ability.enemies else 0
    fighter.damage = ability.damage + fighter.power if ability.damage else 0
    fighter.cost = ability.cost


cdef inline const Ability* attack_of(const Card* card) noexcept nogil:
    return &card.abilities[0 if card.abilities[0].enemies else 1]


cdef inline Fighter newcomer(const Card* card) noexcept nogil:
    cdef Fighter fighter
    memset(&fighter, 0, sizeof(Fighter))
    add_passive(&fighter, &card.passives[0])
    arm(&fighter, attack_of(card))
    fighter.health, fighter.can_cast = card.passives[0].traits.health, True
    return fighter


cdef inline Fighter fighter_at(const Glance* glance, Tile tile, TileSet empty) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef const Card* card = seen_card(glance, seen.unit[tile])
    cdef Fighter fighter = newcomer(card)
    cdef bint is_own = seen.owner[tile] > 0
    cdef int i
    if seen.upgrades[tile] | seen.equipment[tile][0][0] | seen.equipment[tile][0][1]:
        for i in range(2):
            if seen.upgrades[tile] >> i & 1:
                add_passive(&fighter, &card.passives[1 + i])
        for i in range(SHOWN_PIECES):
            add_passive(&fighter, &seen_card(glance, seen.equipment[tile][i]).passives[0])
        arm(&fighter, attack_of(card))
    fighter.health = seen.health[tile]
    fighter.can_cast = not (seen.stun[tile] | seen.upgrading[tile] | seen.tapped[tile] * is_own)
    fighter.steps = 0 if seen.freeze[tile] else fighter.steps - seen.steps[tile] * is_own
    fighter.walks = only_tile(tile)
    for i in range(LONGEST_WALK):
        fighter.walks |= beside(fighter.walks) & tiles_if(i < fighter.steps, empty)
    fighter.threatens = tiles_if(fighter.range > 0, near(fighter.walks, fighter.range))
    return fighter


cdef inline void survey_side(const Glance* glance, int side, Field* field) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef PositionHints* out = <PositionHints*>glance.position
    cdef TileSet tiles = field.sides[side], empty = ALL_TILES & ~(field.sides[0] | field.sides[1])
    cdef Tile tile, castle = castle_of(1 - side)
    cdef int turns, siege = 0, health = 0, damage = 0, nearest = MAX_DISTANCE
    cdef Fighter* fighter
    cdef bint has_target
    while tiles:
        tile, tiles = lowest_bit(tiles), without_first_tile(tiles)
        fighter = &field.fighters[tile]
        fighter[0] = fighter_at(glance, tile, empty)
        siege += fighter.damage * has_tile(fighter.threatens, castle)
        health += fighter.health * (tile != castle_of(side))
        damage, nearest = damage + fighter.damage, min(nearest, steps_between(tile, castle))
        if side:
            field.targets |= tile_if(not seen.stealth[tile], tile)
            field.armed |= tile_if(fighter.can_cast, tile)
            field.intruders |= tile_if(has_tile(fighter.threatens, castle), tile)
        else:
            has_target = near_tile(tile, fighter.range) & field.targets != 0
            field.wanted += fighter.cost * fighter.can_cast * has_target
    out.castle[1 - side][0] = rungs(seen.health[castle])
    out.castle[1 - side][1] = rungs((seen.health[castle] - 8) // 2)
    for turns in range(1, 5):
        out.felling[side] |= (turns * siege >= seen.health[castle]) << turns
    out.siege[side], out.nearest[side] = rungs((siege + 1) // 2), rungs(8 - nearest)
    out.units[side] = rungs(count_bits(field.sides[side]) - 1)
    out.health[side], out.damage[side] = rungs((health + 3) // 4), rungs((damage + 1) // 2)


cdef inline int left_after(const Field* field, const Fighter* fighter, Tile target) noexcept nogil:
    return field.fighters[target].health - max(0, fighter.damage - field.fighters[target].armor)


cdef inline int aim_from(const Field* field, const Fighter* fighter, TileSet tiles) noexcept nogil:
    cdef TileSet reached = near(tiles, fighter.range) & field.targets
    cdef int aim = A_CASTLE * has_tile(reached, castle_of(1)) | AN_INTRUDER * (reached & field.intruders != 0)
    aim |= A_UNIT * (reached & ~only_tile(castle_of(1)) != 0)
    while reached:
        aim |= A_KILL * (left_after(field, fighter, lowest_bit(reached)) <= 0)
        reached = without_first_tile(reached)
    return aim


cdef inline int aim_hint(const Field* field, const Fighter* fighter, TileSet tiles, int mana) noexcept nogil:
    cdef int aim = aim_from(field, fighter, tiles)
    return 16 * (aim == 0 or fighter.can_cast and fighter.cost <= mana) + aim


cdef inline int danger_hint(const Field* field, const Fighter* fighter, Tile tile) noexcept nogil:
    cdef TileSet enemies = field.armed
    cdef const Fighter* enemy
    cdef int harm = 0
    while enemies:
        enemy, enemies = &field.fighters[lowest_bit(enemies)], without_first_tile(enemies)
        harm += max(0, enemy.damage - fighter.armor) * has_tile(enemy.threatens, tile)
    return 1 + min(harm, 8) + 9 * (harm >= fighter.health) + 9 * (harm >= 2 * fighter.health)


cdef inline void hint_arrival(
    const Field* field, const Fighter* fighter, Tile start, Tile end, int mana, ActionHints* out
) noexcept nogil:
    """`start` is NOWHERE for a card that is being played."""
    cdef int i, gap = 0, steps = steps_between(end, castle_of(1))
    cdef int before = steps if start == NOWHERE else steps_between(start, castle_of(1))
    cdef TileSet allies = field.sides[0] & ~(0 if start == NOWHERE else only_tile(start))
    for i in range(5):
        gap += not near_tile(end, min(fighter.range + i, MAX_DISTANCE)) & field.targets
    out.to_castle = 1 + steps + 8 * ((steps <= before) + (steps < before))
    out.to_aim = aim_hint(field, fighter, only_tile(end), mana)
    out.to_danger = danger_hint(field, fighter, end)
    out.to_gap = 1 + gap + 6 * min(count_bits(beside(only_tile(end)) & allies), 2)


cdef inline void hint_target(
    const Field* field, const Fighter* fighter, Tile tile, ActionHints* out
) noexcept nogil:
    if has_tile(field.sides[1], tile):
        out.hit = 1 + within(left_after(field, fighter, tile), 0, 9) + 10 * (tile == castle_of(1))
        out.victim = 1 + min(field.fighters[tile].damage, 7) + 8 * has_tile(field.intruders, tile)


cdef inline void hint_choices(const Glance* glance, const Field* field) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef const Card* card = seen_card(glance, seen.card)
    cdef TileSet origin = gather_bits(seen.origin, 4, 0) & field.sides[0]
    cdef Tile tile, start = lowest_bit(origin) if origin else NOWHERE
    cdef Fighter fighter = field.fighters[start] if origin and seen.phase != SITE else newcomer(card)
    cdef ActionHints* out = <ActionHints*>glance.actions
    cdef int i
    if seen.phase == TARGET and origin and card == glance.facts:
        arm(&fighter, &seen_card(glance, seen.unit[start]).abilities[within(seen.ability, 0, ARRIVAL)])
    elif seen.phase == TARGET:
        arm(&fighter, &card.abilities[0])
    for i in range(glance.count):
        tile = glance.legal[i] - CHOOSE
        if not 0 <= tile < TILES:
            continue
        if seen.phase == DESTINATION or seen.phase == SITE and is_unit_card(card):
            hint_arrival(field, &fighter, start, tile, seen.mana[0], &out[i])
        else:
            hint_target(field, &fighter, tile, &out[i])


cdef inline int spare_hint(const Field* field, int mana) noexcept nogil:
    return 1 + within(mana, 0, 7) + 8 * ((field.wanted > 0) + (field.wanted > max(mana, 0)))


cdef inline void hint_opening(
    const Glance* glance, const Field* field, Action action, ActionHints* out
) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef Tile tile = (action + TILES - CHOOSE) % <int>TILES
    cdef int mana = seen.mana[0]
    cdef Fighter fighter
    if action == END_TURN:
        out.unspent = spare_hint(field, mana)
    elif glance.action_cards[action]:
        out.spare = spare_hint(field, mana - (<const Card*>glance.facts)[glance.action_cards[action]].cost)
    elif MOVE <= action < UPGRADE and has_tile(field.sides[0], tile):
        fighter = field.fighters[tile]
        if action < CAST:
            out.from_aim = aim_hint(field, &fighter, only_tile(tile), mana)
            out.from_prospect = aim_hint(field, &fighter, fighter.walks, mana)
            out.from_danger = danger_hint(field, &fighter, tile)
        else:
            arm(&fighter, &seen_card(glance, seen.unit[tile]).abilities[action >= CAST + TILES])
            out.cast = aim_from(field, &fighter, only_tile(tile))
            out.cast += 16 * has_several_tiles(near_tile(tile, fighter.range) & field.targets)


cdef void hint(const Glance* glance) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef PositionHints* position = <PositionHints*>glance.position
    cdef Field field
    cdef int i
    field.targets = field.armed = field.intruders = field.wanted = 0
    field.sides[1] = gather_bits(seen.owner, 4, 7) & ALL_TILES
    field.sides[0] = gather_bits(seen.owner, 4, 0) & ALL_TILES & ~field.sides[1]
    survey_side(glance, 1, &field)
    survey_side(glance, 0, &field)
    position.mana, position.wanted = rungs(seen.mana[0]), rungs(field.wanted)
    if seen.phase >= SITE:
        hint_choices(glance, &field)
        return
    for i in range(glance.count):
        hint_opening(glance, &field, glance.legal[i], <ActionHints*>glance.actions + i)
