# Wins that nobody can prevent.
#
# An edge's `proofs` count the simulations in which it led to a win with no other team having a choice
# on the way. Such an edge is sure. It is tried again, each time in another determinization, and a single
# failure refutes it for good. Once the root has one, half of the simulations look for a shorter one.

cdef enum:
    REFUTED = -1
    ENOUGH_PROOFS = 32     # for the root to prefer it to the most visited
    TRIALS = 256           # determinizations in which a win in one move is tried before the search begins
    MOST_FORCED = 16       # forced moves that may come between that move and the win


cdef inline void note_proofs(Tree* tree, Team winner) noexcept nogil:
    """`winner` is the team that won the simulation inside the tree, or NOBODY."""
    cdef Edge* edge
    cdef int i
    if winner == NOBODY and not tree.has_proofs:
        return
    for i in range(tree.depth - 1, -1, -1):
        edge = &tree.cells[tree.path[i].cell].edge
        if tree.path[i].team != winner:
            winner = NOBODY
            if edge.proofs and i >= tree.strayed:
                edge.proofs = REFUTED
        elif edge.proofs != REFUTED:
            prove(tree, edge, 1, tree.decisions - tree.path[i].decisions, i < tree.strayed)


cdef inline void prove(Tree* tree, Edge* edge, int times, int length, bint by_detour) noexcept nogil:
    """A detour does not take away the shorter way that the edge already has."""
    length = min(length, <int>INT16_MAX)
    edge.length = min(length, edge.length) if by_detour and edge.proofs else length
    edge.proofs = min(edge.proofs + times, <int>INT16_MAX)
    tree.has_proofs = True


cdef inline int soonest_win(const Edge* edges, const int32_t* places, int count, int proofs) noexcept nogil:
    """The place of the first of the shortest edges with at least so many proofs, or NO_PLACE."""
    cdef int i, best = NO_PLACE
    for i in range(count):
        if edges[places[i]].proofs >= proofs:
            if best == NO_PLACE or edges[places[i]].length < edges[best].length:
                best = places[i]
    return best


cdef inline int select_sure_win(
    Tree* tree, const Edge* edges, const int32_t* places, bint own
) noexcept nogil:
    """The place of the sure win to follow at a node of the searching team's `own` or not, or NO_PLACE."""
    cdef int place = soonest_win(edges, places, tree.count, 1)
    if place == NO_PLACE or not own:
        return place
    cdef const Edge* edge = &edges[place]
    if tree.depth == 0 and edge.length > 1 and edge.proofs >= ENOUGH_PROOFS and tree.simulations % 2:
        tree.longest_win = edge.length - 1
    if tree.decisions + edge.length <= tree.longest_win:
        return place
    tree.strayed = tree.depth
    return NO_PLACE


cdef struct Trial:         # scratch space, in which to play from a root
    const TablesHead* tables
    uint8_t* state
    int32_t* legal


cdef int forced_moves_to_win(const Trial* trial, const uint8_t* root, Action action) noexcept nogil:
    """How many forced moves after the action its team has won, or REFUTED if it has not."""
    cdef const Rules* rules = rules_of(trial.tables)
    cdef int forced
    for forced in range(MOST_FORCED + 1):
        rules.step(trial.state, trial.tables, action, NULL)
        if rules.at_horizon(trial.state, root):
            return forced if winner_of(trial.state) == trial.tables.teams[player_of(root)] else REFUTED
        if rules.legal_actions(trial.state, trial.tables, trial.legal) > 1:
            break
        action = trial.legal[0]
    return REFUTED


cdef int try_to_win(const Trial* trial, const Tree* tree, Action action) noexcept nogil:
    """The most forced moves that the action needs to win in any trial, or REFUTED if it fails in one."""
    cdef int number, forced, most = 0
    for number in range(TRIALS):
        memcpy(trial.state, tree.root, trial.tables._state_size)
        if number:
            redraw(trial.state, trial.tables, player_of(tree.root), child_key(tree.key, -number))
            if not is_among(action, trial.legal, list_legal(trial.state, trial.tables, trial.legal)):
                return REFUTED
        forced = forced_moves_to_win(trial, tree.root, action)
        if forced == REFUTED:
            return REFUTED
        most = max(most, forced)
    return most


cdef void find_wins_in_one(const Trial* trial, Tree* tree) noexcept nogil:
    cdef Edge* edges = edges_of(tree, tree.top)
    cdef int place, forced
    for place in range(count_of(tree, tree.top)):
        forced = REFUTED if edges[place].proofs == REFUTED else try_to_win(trial, tree, edges[place].action)
        if forced != REFUTED:
            prove(tree, &edges[place], TRIALS, 1 + forced, False)
