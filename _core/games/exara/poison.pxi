# Loss of hp over time.


cdef inline void cure(Play* play, Space space) noexcept nogil:
    play.extras.status[space].poison = Poison(0, 0, 0)


cdef void suffer_poison(Play* play, Space space) noexcept nogil:
    """(poison.acts)"""
    cdef Poison* poison = &play.extras.status[space].poison
    cdef Lot lot = Lot(BY_LOSS, poison.hp, True, 0)
    if poison.turns == 1:
        cure(play, space)
    elif 0 < poison.turns <= MAX_POISON_TURNS:
        poison.turns -= 1
    play.source = source_at(space, owner_at(&play.state, space))
    hit(play, space, &lot)


cdef void let_poisons_act(Play* play, SpaceSet spaces, int moment) noexcept nogil:
    """(poison.acts)"""
    cdef const Poison* poison
    while spaces:
        poison = &play.extras.status[lowest_bit(spaces)].poison
        if poison.hp and poison.moment == moment:
            suffer_poison(play, lowest_bit(spaces))
        spaces = without_lowest(spaces)
