# The Equipment on a being. The first four pieces have a byte each, and any more are the bits of a zone.


cdef inline uint64_t as_word(const void* eight_bytes) noexcept nogil:
    cdef uint64_t word
    memcpy(&word, eight_bytes, 8)
    return word


cdef inline bint may_have_more(const Unit* unit) noexcept nogil:
    return unit.equipment[SHOWN_PIECES - 1] != 0


cdef inline CardSet more_equipment(const Unit* unit) noexcept nogil:
    cdef CardSet lines = 0
    cdef int i
    for i in range(DECK_SIZE // 8):
        lines |= <CardSet>unit.more_equipment[i] << 8 * i
    return lines << 1


cdef int list_equipment(const Unit* unit, const Tables* tables, uint8_t* out) noexcept nogil:
    """Its pieces in rising order. Returns how many."""
    cdef int count = 0
    cdef CardSet lines
    while count < SHOWN_PIECES and unit.equipment[count]:
        out[count] = unit.equipment[count]
        count += 1
    lines = more_equipment(unit) if count == SHOWN_PIECES else 0
    while lines:
        out[count] = first_card(tables, owner_of(unit.card), lines)
        count += 1
        lines = without_lowest(lines)
    return count


cdef void set_equipment(Unit* unit, const Tables* tables, const uint8_t* pieces, int count) noexcept nogil:
    """`pieces` are in rising order."""
    cdef CardSet lines = 0
    cdef int i
    for i in range(SHOWN_PIECES):
        unit.equipment[i] = pieces[i] if i < count else 0
    for i in range(SHOWN_PIECES, count):
        add_card(&lines, &tables.cards[pieces[i]])
    for i in range(DECK_SIZE // 8):
        unit.more_equipment[i] = <uint8_t>(lines >> 1 + 8 * i)


cdef int dexterity_of_more(const Unit* unit, const Tables* tables) noexcept nogil:
    cdef uint8_t[MAX_PIECES] pieces
    cdef int i, total = 0
    for i in range(SHOWN_PIECES, list_equipment(unit, tables, pieces)):
        total += tables.cards[pieces[i]].dexterity
    return total


cdef inline int dexterity_left(const Unit* unit, const Tables* tables) noexcept nogil:
    cdef int i, left = tables.cards[unit.card].dexterity
    for i in range(SHOWN_PIECES):
        left -= tables.cards[unit.equipment[i]].dexterity
    return left - dexterity_of_more(unit, tables) if may_have_more(unit) else left


cdef inline CardSet wieldable_by(const Unit* unit, const Tables* tables) noexcept nogil:
    """The Equipment that a being of a plain set has room for (equipment.attach, version.one)."""
    cdef bint has_room = not may_have_more(unit) or tables.head.version > 1
    cdef int left = max(0, dexterity_left(unit, tables))    # a position is derived before it is checked
    return tables.decklists[owner_of(unit.card)].wieldable[left] & all_if(has_room)


cdef void attach(Unit* unit, const Tables* tables, CardId card) noexcept nogil:
    cdef uint8_t[MAX_PIECES] pieces
    cdef int count = list_equipment(unit, tables, pieces)
    cdef int i = count
    while i > 0 and pieces[i - 1] > card:
        pieces[i] = pieces[i - 1]
        i -= 1
    pieces[i] = card
    set_equipment(unit, tables, pieces, count + 1)


cdef void shed_equipment(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """Send the costliest piece to the Beyond (manifest.sheds)."""
    cdef uint8_t[MAX_PIECES] pieces
    cdef const Card* card
    cdef Seat player = owner_of(state.units[tile].card)
    cdef int i, costliest = 0, count = list_equipment(&state.units[tile], tables, pieces)
    for i in range(1, count):
        if tables.cards[pieces[i]].dexterity >= tables.cards[pieces[costliest]].dexterity:
            costliest = i
    card = &tables.cards[pieces[costliest]]
    add_card(&state.sides[player].beyond, card)
    emit(sink, SHED, player, card.index, tile, 0, EVERYONE)
    for i in range(costliest, count - 1):
        pieces[i] = pieces[i + 1]
    set_equipment(&state.units[tile], tables, pieces, count - 1)


cdef void move_equipment(const Unit* unit, const Tables* tables, CardSet* zone) noexcept nogil:
    """Add each piece to a zone."""
    cdef uint8_t[MAX_PIECES] pieces
    cdef int i
    for i in range(list_equipment(unit, tables, pieces)):
        add_card(zone, &tables.cards[pieces[i]])
