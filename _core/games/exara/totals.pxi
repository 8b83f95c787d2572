# What the drawing asks of the rules. A position lists a stack's members, but not what they add up to.


def stack_totals(members):
    """The atk, spd, def, level and layout of a stack. A member is its exp and its stats at each level."""
    cdef Tables tables
    cdef Stack stack
    cdef Slot slot
    cdef int level
    if len(members) > MAX_HEIGHT:
        raise ValueError(f"A stack has at most {<int>MAX_HEIGHT} members, not {len(members)}.")
    stack.height = len(members)
    for slot in range(stack.height):
        exp, stats = members[slot]
        stack.members[slot] = Member(slot, 0, exp)
        for level in range(LEVELS):
            atk, spd, defence = stats[level]
            tables.stats[0][slot][level] = Stats(atk, spd, defence)
    add_up(&stack, &tables, 0)
    return stack.atk, stack.spd, stack.defence, stack.level, stack.layout
