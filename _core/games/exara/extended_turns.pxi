# Taking an action with an extended card set, and going on through its triggers to the next decision.


cdef void end_if_beaten(Play* play) noexcept nogil:
    """(end.hp, end.draw, trigger.resolve)"""
    if is_beaten(&play.state, 0) or is_beaten(&play.state, 1):
        clear_go(play)
        clear_list(play)
        play.extras.during = DURING_GO
        close_game(&play.state)
        finish(&play.state.head, OUT_OF_HP, survivor(&play.state), play.sink)


cdef bint carry_out(Play* play) noexcept nogil:
    """Resolve the ability that has been taken up, or else ask for its next choice and return false."""
    if next_question(play).kind != NO_QUESTION:
        play.state.head.player = play.source.owner
        return False
    run_ability(play)
    end_if_beaten(play)
    return True


cdef void answer(Play* play, Action action) noexcept nogil:
    """(ability.choices)"""
    cdef int kind = open_question(play).kind
    if kind == WHICH_OPTION:
        play.extras.option = action - option_base(play.tables)
    elif kind == WHICH_TARGET:
        play.extras.target = 1 + from_seat(play.source.owner, action - CHOOSE_SPACE)
    elif kind == WHICH_SHARE:
        give_share(play, from_seat(play.source.owner, action - CHOOSE_SPACE))
    elif kind == WHICH_CREATURE:
        play.source.creature = bit(slot_of(play.tables, play.source.owner, action - PLACE_CARD))
    else:
        play.source.destination = bit(from_seat(play.source.owner, action - CHOOSE_SPACE))
    carry_out(play)


cdef bint settle(Play* play) noexcept nogil:
    """Finish what an action began, and say whether that is done and the game goes on (trigger.list)."""
    while play.state.phase != OVER:
        if has_ability_in_hand(play):
            take_up(play)
            if not can_begin(play, &play.source, script_in_hand(play), part_in_hand(play)):
                play.extras.next += 1
            elif not carry_out(play):
                return False
            continue
        clear_list(play)
        if play.extras.during != DURING_ATTACK:
            return True
        play.extras.during = DURING_GO
        land_blow(play)
        end_if_beaten(play)
    return False


cdef void extended_move(Play* play, Space end) noexcept nogil:
    """(move.step, trigger.move)"""
    cdef Go* go = &play.state.go
    cdef int steps = steps_to(go.space, end)
    go.movement -= cost_to(play, end)
    play.extras.steps += steps
    exchange(play, go.space, end)
    tell(play, MOVED, end, 0)
    trigger(play, end, bit(ON_MOVE))
    trigger_each(play, ADJACENT[end] & play.state.occupied[1 - play.state.head.player], bit(ON_APPROACH))
    earn_exp(play, end, steps)


cdef void declare_attack(Play* play, Space target) noexcept nogil:
    """(trigger.attack)"""
    play.state.go.attacked += 1
    play.extras.foe = 1 + target
    play.extras.during = DURING_ATTACK
    trigger(play, play.state.go.space, bit(ON_ATTACK))
    trigger(play, target, bit(ON_ATTACKED))
    trigger_watchers(play, target, owner_at(&play.state, target), ON_ALLY_ATTACKED)


cdef void end_go(Play* play) noexcept nogil:
    """(trigger.go, poison.acts)"""
    cdef SpaceSet going = member_if(play.extras.going, play.state.go.space)
    play.extras.during = DURING_GO_END
    let_poisons_act(play, going, AT_GO_END)
    trigger_each(play, going, bit(ON_GO_END))
    end_if_beaten(play)


cdef void join_statuses(Play* play, Space start, Space end) noexcept nogil:
    """(stat.boost, effect.poison, trigger.once-a-turn)"""
    cdef const Status* upper = &play.extras.status[start]
    cdef Status* fused = &play.extras.status[end]
    join_boosts(play, end, upper)
    fused.hindered |= upper.hindered
    fused.tired |= upper.tired
    if upper.poison.hp:
        fused.poison = upper.poison
    if play.tables.marked:
        join_marks(play, start, end)


cdef void extended_fuse(Play* play, Space end) noexcept nogil:
    """(fuse.onto, trigger.fusion)"""
    cdef Space start = play.state.go.space
    play.state.go.movement -= cost_to(play, end)
    stack_onto(&play.state, play.tables, end, play.sink)
    join_statuses(play, start, end)
    play.state.go.space = end
    forget_stack(play, start)
    trigger(play, end, bit(ON_FUSE))
    earn_exp(play, end, 1)
    end_go(play)


cdef void extended_defuse(Play* play, Space end) noexcept nogil:
    """(fuse.defuse, trigger.fusion)"""
    cdef Space start = play.state.go.space
    play.state.go.movement -= cost_to(play, end)
    trigger(play, start, bit(ON_DEFUSE))
    play.state.board[start].guard = 0
    lift_top(&play.state, play.tables, play.state.head.player, start, end, play.sink)
    cut_boosts(play, start)
    play.state.go.space = end
    earn_exp(play, end, 1)
    end_go(play)


cdef void act(Play* play, Action action) noexcept nogil:
    cdef Seat player = play.state.head.player
    if action >= CHOOSE_SPACE:
        answer(play, action)
    elif action == END_GO:
        end_go(play)
    elif action < MOVE_TO:
        play.state.go.aiming = action - USE_ABILITY + 1
    elif action < ATTACK_AT:
        extended_move(play, from_seat(player, action - MOVE_TO))
    elif action < FUSE_AT:
        declare_attack(play, from_seat(player, action - ATTACK_AT))
    elif action < DEFUSE_TO:
        extended_fuse(play, from_seat(player, action - FUSE_AT))
    else:
        extended_defuse(play, from_seat(player, action - DEFUSE_TO))


cdef void begin_extended_go(Play* play) noexcept nogil:
    """(go.start, passive.first, passive.ties, effect.hinder, stat.duration, trigger.go, poison.acts)"""
    cdef SpaceSet first = those_with(play, all_stacks(play), DO_FIRST, ANY_DETAIL)
    cdef SpaceSet ahead = those_with(play, all_stacks(play), DO_TIES, ANY_DETAIL)
    cdef SpaceSet last = those_with(play, play.state.waiting, DO_LAST, ANY_DETAIL)
    cdef State contenders
    cdef Stack* stack
    cdef Space space
    write_totals(play, &contenders)
    if first & contenders.waiting:
        contenders.waiting &= first
        contenders.occupied[0] &= first
        contenders.occupied[1] &= first
    elif contenders.waiting != last:  # passive.last
        contenders.waiting &= ~last
    for space in range(SPACES):
        stack = &contenders.board[space]
        stack.spd = 2 * stack.spd + has_bit(ahead, space)  # winning ties is worth half a point
        if is_token(stack):  # token.order
            stack.members[0].slot = ROSTER_SIZE + space
    space = next_to_go(&contenders)
    play.state.waiting ^= bit(space)
    play.state.board[space].guard = 0
    end_span(play, space, UNTIL_NEXT_GO)
    if play.tables.marked:
        memset(play.marks.on[space].grants[FOR_ITS_WAIT], 0, GRANT_KINDS)
    follow_span(play, space, THIS_GO, THROUGH_NEXT_GO)
    play.state.go = Go(space, total(play, space, SPD), 0, 0, False, 0)
    play.extras.going, play.extras.during = True, DURING_GO
    play.extras.barred, play.extras.status[space].hindered = play.extras.status[space].hindered, 0
    tell(play, GO_BEGAN, space, play.state.go.movement)
    let_poisons_act(play, bit(space), AT_GO_START)
    trigger(play, space, bit(ON_GO_START))
    end_if_beaten(play)


cdef void start_turn(Play* play, SpaceSet placed) noexcept nogil:
    """(trigger.turn, poison.acts)"""
    cdef SpaceSet spaces = all_stacks(play)
    cdef Space space
    play.extras.during = DURING_TURN_START
    let_poisons_act(play, spaces, AT_TURN_START)
    while spaces:
        space = lowest_bit(spaces)
        trigger(play, space, bit(ON_TURN_START) | member_if(has_bit(placed, space), ON_PLACED))
        spaces = without_lowest(spaces)
    end_if_beaten(play)


cdef void end_turn(Play* play) noexcept nogil:
    """(trigger.turn, poison.acts)"""
    play.extras.during = DURING_TURN_END
    let_poisons_act(play, all_stacks(play), AT_TURN_END)
    trigger_each(play, all_stacks(play), bit(ON_TURN_END))
    end_if_beaten(play)


cdef void forget_go(Play* play) noexcept nogil:
    """(stat.duration, amount.read)"""
    cdef Space space
    if play.extras.going:
        play.extras.status[play.state.go.space].walked = play.extras.steps
    clear_go(play)
    for space in range(SPACES):
        end_span(play, space, THIS_GO)


cdef void forget_turn(Play* play) noexcept nogil:
    """(stat.duration, trigger.once-a-turn)"""
    cdef Space space
    play.extras.during = DURING_GO
    for space in range(SPACES):
        follow_span(play, space, THIS_TURN, THROUGH_NEXT_TURN)
        play.extras.status[space].tired = play.extras.status[space].walked = 0
        if play.tables.marked:
            age_marks(play, space)


cdef void go_on(Play* play) noexcept nogil:
    """Go on to the next decision, or the end (go.forced)."""
    cdef Extras* extras = &play.extras
    while settle(play):
        if extras.during == DURING_GO:
            if extras.going and extended_go_actions(play) != bit(END_GO):
                play.state.head.player = owner_at(&play.state, play.state.go.space)
                return
            end_go(play)
        elif extras.during == DURING_TURN_END:
            forget_turn(play)
            if not next_turn(&play.state, play.tables, play.sink):
                return
            start_turn(play, 0)
        else:
            forget_go(play)
            if play.state.waiting:
                begin_extended_go(play)
            else:
                end_turn(play)


cdef void extended_step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Play play
    cdef SpaceSet before = state.occupied[0] | state.occupied[1]
    if state.phase == PLACING:
        if not take_placement(state, tables, action, sink):
            return
        open_play(&play, state, tables, sink)
        start_turn(&play, all_stacks(&play) ^ before)
    else:
        emit(sink, ACTION, state.head.player, NOTHING, NOTHING, action, EVERYONE)
        open_play(&play, state, tables, sink)
        act(&play, action)
    go_on(&play)
    close_play(&play, state)
