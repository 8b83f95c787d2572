# A network's hints, which hints.pxd lists. Tiles are as the observer counts them, so their side is 0.

cdef enum:
    LONGEST_WALK = 3       # that is reckoned with
    USUAL_RANGE = 3        # a longer one is looked up
    LANES = 4              # TileSets in a vector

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


cdef enum:
    UNIT_ENTRIES = 27 * TILES    # the end of an Observation, from `unit` on


cdef struct Memo:          # An action takes two decisions, and the units stay as they are for the second.
    int8_t entries[UNIT_ENTRIES]
    bint is_set
    PositionHints position
    Field field


cdef uint8_t TO_CASTLE[2][TILES]    # the steps to each side's


cdef void fill_to_castle() noexcept nogil:
    cdef int side, tile
    for side in range(2):
        for tile in range(TILES):
            while not has_tile(near_tile(castle_of(side), TO_CASTLE[side][tile]), tile):
                TO_CASTLE[side][tile] += 1


fill_to_castle()


cdef inline const Facts* facts_of(const Glance* glance, const int8_t* wide) noexcept nogil:
    return <const Facts*>glance.facts + card_number(glance, wide)


cdef inline void add_traits(Fighter* fighter, const Traits* traits) noexcept nogil:
    fighter.armor += traits.armor
    fighter.steps += traits.mobility
    fighter.power += traits.power
    fighter.reach += traits.range


cdef inline void arm(Fighter* fighter, const Ability* ability) noexcept nogil:
    fighter.range = min(ability.range + fighter.reach, MAX_DISTANCE) * (ability.enemies != 0)
    fighter.damage = (ability.damage + fighter.power) * (ability.damage != 0)
    fighter.cost = ability.cost


cdef inline Fighter newcomer(const Facts* facts) noexcept nogil:
    cdef Fighter fighter
    memset(&fighter, 0, sizeof(Fighter))
    add_traits(&fighter, &facts.traits)
    arm(&fighter, &facts.attack)
    fighter.health, fighter.can_cast = facts.traits.health, True
    return fighter


cdef inline Fighter fighter_at(const Glance* glance, Tile tile) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef const Facts* facts = facts_of(glance, seen.unit[tile])
    cdef Fighter fighter = newcomer(facts)
    cdef bint is_own = seen.owner[tile] > 0
    cdef int i
    if seen.upgrades[tile] | seen.equipment[tile][0][0] | seen.equipment[tile][0][1]:
        for i in range(2):
            if seen.upgrades[tile] >> i & 1:
                add_traits(&fighter, &facts.card.passives[1 + i].traits)
        for i in range(SHOWN_PIECES):
            add_traits(&fighter, &facts_of(glance, seen.equipment[tile][i]).traits)
        arm(&fighter, &facts.attack)
    fighter.health = seen.health[tile]
    fighter.can_cast = not (seen.stun[tile] | seen.upgrading[tile] | seen.tapped[tile] * is_own)
    fighter.steps = 0 if seen.freeze[tile] else fighter.steps - seen.steps[tile] * is_own
    return fighter


cdef inline void muster(const Glance* glance, Field* field) noexcept nogil:
    """Fill in the fighters. Their tiles spread in a loop of their own, which becomes vector instructions."""
    cdef TileSet units = field.sides[0] | field.sides[1], empty = ALL_TILES & ~units
    cdef TileSet[TILES + LANES] walks, threatens
    cdef int[TILES + LANES] steps, ranges
    cdef Tile[TILES] tiles
    cdef Fighter* fighter
    cdef int n, i, count = 0
    while units:
        tiles[count], units = lowest_bit(units), without_first_tile(units)
        fighter = &field.fighters[tiles[count]]
        fighter[0] = fighter_at(glance, tiles[count])
        walks[count], steps[count], ranges[count] = only_tile(tiles[count]), fighter.steps, fighter.range
        count += 1
    for i in range(LANES):
        walks[count + i] = steps[count + i] = ranges[count + i] = 0
    for n in range((count + LANES - 1) & -LANES):
        for i in range(LONGEST_WALK):
            walks[n] |= beside(walks[n]) & tiles_if(i < steps[n], empty)
        threatens[n] = tiles_if(ranges[n] > 0, walks[n])
        for i in range(USUAL_RANGE):
            threatens[n] |= tiles_if(i < ranges[n], beside(threatens[n]))
    for n in range(count):
        fighter = &field.fighters[tiles[n]]
        fighter.walks = walks[n]
        fighter.threatens = threatens[n] if ranges[n] <= USUAL_RANGE else near(walks[n], ranges[n])


cdef inline void survey_side(const Glance* glance, int side, Field* field, PositionHints* out) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef TileSet tiles = field.sides[side]
    cdef Tile tile, castle = castle_of(1 - side)
    cdef int turns, siege = 0, health = 0, damage = 0, nearest = MAX_DISTANCE
    cdef Fighter* fighter
    cdef bint has_target
    while tiles:
        tile, tiles = lowest_bit(tiles), without_first_tile(tiles)
        fighter = &field.fighters[tile]
        siege += fighter.damage * has_tile(fighter.threatens, castle)
        health += fighter.health * (tile != castle_of(side))
        damage, nearest = damage + fighter.damage, min(nearest, TO_CASTLE[1 - side][tile])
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


cdef inline int aim_from(const Field* field, const Fighter* fighter, TileSet in_range) noexcept nogil:
    cdef TileSet reached = in_range & field.targets
    cdef int aim = A_CASTLE * has_tile(reached, castle_of(1)) | AN_INTRUDER * (reached & field.intruders != 0)
    aim |= A_UNIT * (reached & ~only_tile(castle_of(1)) != 0)
    while reached:
        aim |= A_KILL * (left_after(field, fighter, lowest_bit(reached)) <= 0)
        reached = without_first_tile(reached)
    return aim


cdef inline int aim_hint(
    const Field* field, const Fighter* fighter, TileSet in_range, int mana
) noexcept nogil:
    cdef int aim = aim_from(field, fighter, in_range)
    return 16 * (aim == 0 or fighter.can_cast and fighter.cost <= mana) + aim


cdef inline int danger_hint(const Field* field, const Fighter* fighter, Tile tile) noexcept nogil:
    cdef TileSet enemies = field.armed
    cdef const Fighter* enemy
    cdef int harm = 0
    while enemies:
        enemy = &field.fighters[lowest_bit(enemies)]
        enemies = without_first_tile(enemies)
        harm += max(0, enemy.damage - fighter.armor) * has_tile(enemy.threatens, tile)
    return 1 + min(harm, 8) + 9 * (harm >= fighter.health) + 9 * (harm >= 2 * fighter.health)


cdef inline void hint_arrival(
    const Field* field, const Fighter* fighter, Tile start, Tile end, int mana, ActionHints* out
) noexcept nogil:
    """`start` is NOWHERE for a card that is being played."""
    cdef int i, gap = 0, steps = TO_CASTLE[1][end]
    cdef int before = steps if start == NOWHERE else TO_CASTLE[1][start]
    cdef TileSet allies = field.sides[0] & ~(0 if start == NOWHERE else only_tile(start))
    for i in range(5):
        gap += not near_tile(end, min(fighter.range + i, MAX_DISTANCE)) & field.targets
    out.to_castle = 1 + steps + 8 * ((steps <= before) + (steps < before))
    out.to_aim = aim_hint(field, fighter, near_tile(end, fighter.range), mana)
    out.to_danger = danger_hint(field, fighter, end)
    out.to_gap = 1 + gap + 6 * min(count_bits(near_tile(end, 1) & ~only_tile(end) & allies), 2)


cdef inline void hint_target(
    const Field* field, const Fighter* fighter, Tile tile, ActionHints* out
) noexcept nogil:
    if has_tile(field.sides[1], tile):
        out.hit = 1 + within(left_after(field, fighter, tile), 0, 9) + 10 * (tile == castle_of(1))
        out.victim = 1 + min(field.fighters[tile].damage, 7) + 8 * has_tile(field.intruders, tile)


cdef inline void hint_choices(const Glance* glance, const Field* field) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef const Facts* facts = facts_of(glance, seen.card)
    cdef TileSet origin = gather_bits(seen.origin, 4, 0) & field.sides[0]
    cdef Tile tile, start = lowest_bit(origin) if origin else NOWHERE
    cdef Fighter fighter = field.fighters[start] if origin and seen.phase != SITE else newcomer(facts)
    cdef ActionHints* out = <ActionHints*>glance.actions
    cdef int i
    if seen.phase == TARGET and origin and facts == glance.facts:
        arm(&fighter, &facts_of(glance, seen.unit[start]).card.abilities[within(seen.ability, 0, ARRIVAL)])
    elif seen.phase == TARGET:
        arm(&fighter, &facts.card.abilities[0])
    for i in range(glance.count):
        tile = glance.legal[i] - CHOOSE
        if not 0 <= tile < TILES:
            continue
        if seen.phase == DESTINATION or seen.phase == SITE and is_unit_card(&facts.card):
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
        mana -= (<const Facts*>glance.facts)[glance.action_cards[action]].card.cost
        out.spare = spare_hint(field, mana)
    elif MOVE <= action < UPGRADE and has_tile(field.sides[0], tile):
        fighter = field.fighters[tile]
        if action < CAST:
            out.from_aim = aim_hint(field, &fighter, near_tile(tile, fighter.range), mana)
            out.from_prospect = aim_hint(field, &fighter, fighter.threatens, mana)
            out.from_danger = danger_hint(field, &fighter, tile)
        else:
            arm(&fighter, &facts_of(glance, seen.unit[tile]).card.abilities[action >= CAST + TILES])
            out.cast = aim_from(field, &fighter, near_tile(tile, fighter.range))
            out.cast += 16 * has_several_tiles(near_tile(tile, fighter.range) & field.targets)


cdef inline void survey(const Glance* glance, Field* field, PositionHints* position) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    field.targets = field.armed = field.intruders = field.wanted = 0
    field.sides[1] = gather_bits(seen.owner, 4, 7) & ALL_TILES
    field.sides[0] = gather_bits(seen.owner, 4, 0) & ALL_TILES & ~field.sides[1]
    memset(position, 0, sizeof(PositionHints))
    muster(glance, field)
    survey_side(glance, 1, field, position)
    survey_side(glance, 0, field, position)
    position.wanted = rungs(field.wanted)


cdef void hint(const Glance* glance) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef PositionHints* position = <PositionHints*>glance.position
    cdef Memo* memo = <Memo*>glance.memo
    cdef int i
    if not memo.is_set or memcmp(memo.entries, seen.unit, UNIT_ENTRIES):
        memmove(memo.entries, seen.unit, UNIT_ENTRIES)    # GCC would turn a memcpy into a slow `rep movs`
        survey(glance, &memo.field, &memo.position)
        memo.is_set = True
    position[0] = memo.position
    position.mana = rungs(seen.mana[0])
    if seen.phase >= SITE:
        hint_choices(glance, &memo.field)
        return
    for i in range(glance.count):
        hint_opening(glance, &memo.field, glance.legal[i], <ActionHints*>glance.actions + i)


cdef Observation OBSERVATION
assert sizeof(Memo) <= MEMO_SIZE
assert <size_t>OBSERVATION.unit + UNIT_ENTRIES == <size_t>(&OBSERVATION + 1)
