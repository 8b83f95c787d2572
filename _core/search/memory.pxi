# Keeping trees from one move to the next.
#
# A seat folds the events that it sees into the same hashes that simulations make, so its next root is a
# node of its last tree if any simulation went that way. Its hash of what another player has seen misses
# their private events. It then matches none of their old nodes, and they get new ones.

cdef struct Witness:
    uint64_t seen[MAX_PLAYERS]    # of the events that one seat saw, those that each player saw too


cdef inline void start_seeing(uint64_t* seen) noexcept nogil:
    cdef int player
    for player in range(MAX_PLAYERS):
        seen[player] = player + 1


cdef inline void fold_event(uint64_t* seen, const Event* event) noexcept nogil:
    """Fold an event into the hash of each player who saw it."""
    cdef uint64_t word = mix(
        (event.kind | <uint64_t><uint8_t>event.actor << 8 | <uint64_t><uint16_t>event.card << 16
         | <uint64_t><uint16_t>event.place << 32) + (event.amount + 1LL) * 0x9E3779B97F4A7C15ULL
    )
    cdef int player
    for player in range(MAX_PLAYERS):
        if event.seen_by >> player & 1:
            seen[player] = seen[player] * 0xD1342543DE82EF95ULL + word


cdef inline uint32_t node_after(const Tree* tree, uint32_t node) noexcept nogil:
    return node + 1 + tree.cells[node].node.room


cdef void mark_wanted(Tree* tree, const uint64_t* seen, bint own) noexcept nogil:
    """Mark the searching player's nodes below the top, or the others' nodes below those.

    A player who has seen nothing since the last search keeps all of their nodes.
    """
    cdef uint32_t above, node = FIRST_NODE
    cdef Node* this
    while node < tree.used:
        this = &tree.cells[node].node
        if this.player != NOBODY and own == (this.player == player_of(tree.root)):
            above = find_node(tree, this.above)
            this.wanted = (
                node == tree.top or (above != NO_NODE and tree.cells[above].node.wanted)
                or (not own and seen[this.player] == tree.known[this.player])
            )
        node = node_after(tree, node)


cdef void drop_unwanted(Tree* tree) noexcept nogil:
    """Slide the wanted nodes down over the rest, which needs no more memory."""
    cdef uint32_t size, following, node = FIRST_NODE, end = tree.used
    empty_buckets(tree)
    tree.used = FIRST_NODE
    while node < end:
        following = node_after(tree, node)
        if tree.cells[node].node.wanted:
            size = following - node
            tree.cells[node].node.wanted = False
            memmove(&tree.cells[tree.used], &tree.cells[node], size * sizeof(Cell))
            link_node(tree, tree.used)
            tree.used += size
        node = following


cdef bint inherit(Tree* tree, const TablesHead* tables, const uint64_t* seen) noexcept nogil:
    """Prune a tree to the part below its new root. Return False if there is none."""
    cdef uint64_t key = mix(seen[player_of(tree.root)])
    if tree.top == NO_NODE or rules_of(tables).at_horizon(tree.root, tree.origin):
        return False
    tree.top = find_node(tree, key)
    tree.count = list_legal(tree.root, tables, tree.legal)
    if tree.top == NO_NODE or not has_same_actions(tree, tree.top):
        return False
    mark_wanted(tree, seen, True)
    mark_wanted(tree, seen, False)
    drop_unwanted(tree)
    tree.top = find_node(tree, key)
    return True


@cython.final
cdef class Memory:
    """What one search remembers in each seat of some games: the events seen there, and its last trees."""

    cdef Engine engine
    cdef int players
    cdef Py_ssize_t trees_in_seat
    cdef Py_ssize_t seats          # a game's are numbered on from those of the game before
    cdef Witness* witnesses        # by seat
    cdef Tree** groves             # by seat: null, or its trees
    cdef uint8_t[::1] state
    cdef Sink sink

    def __cinit__(self, Engine engine, Py_ssize_t games, Py_ssize_t trees):
        self.engine, self.players, self.trees_in_seat = engine, engine.tables.num_players, trees
        self.state = np.empty(engine.size, np.uint8)
        self.witnesses = <Witness*>malloc((games * self.players + 1) * sizeof(Witness))
        self.groves = <Tree**>calloc(games * self.players + 1, sizeof(Tree*))
        if self.witnesses == NULL or self.groves == NULL:
            raise MemoryError
        self.seats = games * self.players
        cdef Py_ssize_t seat
        for seat in range(self.seats):
            start_seeing(self.witnesses[seat].seen)

    def __dealloc__(self):
        cdef Py_ssize_t seat
        for seat in range(self.seats):
            self.fell(seat)
        free(self.groves)
        free(self.witnesses)
        free(self.sink.events)

    def see(self, Py_ssize_t game, events):
        """Show each seat of a game its part of some events, which are tuples as the Engine makes them."""
        cdef Event event
        for kind, actor, card, place, amount, seen_by in events:
            event = Event(kind, actor, card, place, seen_by, 0, amount)
            self.show(game, &event)

    def watch(self, const int64_t[::1] games, const uint8_t[:, ::1] rows, const int64_t[::1] actions):
        """Likewise of what is about to come of a legal action in each row. A game that ends is forgotten."""
        cdef const TablesHead* tables
        cdef Py_ssize_t i
        cdef int number
        for i in range(rows.shape[0]):
            tables = tables_for(&rows[i, 0], self.engine.tables)
            while True:
                self.sink.count = 0
                memcpy(&self.state[0], &rows[i, 0], self.engine.size)
                self.engine.rules.step(&self.state[0], tables, actions[i], &self.sink)
                if self.sink.count <= self.sink.capacity:
                    break
                if not enlarge_sink(&self.sink, 2 * self.sink.count):
                    raise MemoryError
            for number in range(self.sink.count):
                self.show(games[i], &self.sink.events[number])
            if player_of(&self.state[0]) == NOBODY:
                self.forget(games[i])

    cdef void forget(self, Py_ssize_t game) noexcept:
        """Free a game's trees."""
        cdef Py_ssize_t seat
        for seat in range(game * self.players, (game + 1) * self.players):
            self.fell(seat)

    def size(self):
        """The bytes that the trees' nodes, and the tables that find them, have been given."""
        cdef Py_ssize_t seat, total = 0
        cdef Tree* tree
        for seat in range(self.seats):
            if self.groves[seat] != NULL:
                for tree in self.groves[seat][:self.trees_in_seat]:
                    total += tree.allocated * sizeof(Cell) + (tree.bucket_mask + 1) * sizeof(uint32_t)
        return total

    cdef void show(self, Py_ssize_t game, const Event* event) noexcept:
        cdef int player
        for player in range(self.players):
            if event.seen_by >> player & 1:
                fold_event(self.witnesses[game * self.players + player].seen, event)

    cdef int make_trees(self, Py_ssize_t seat) except -1:
        """They are opened by the thread that first searches in them."""
        if self.groves[seat] == NULL:
            self.groves[seat] = <Tree*>calloc(self.trees_in_seat, sizeof(Tree))
        if self.groves[seat] == NULL:
            raise MemoryError
        return 0

    cdef void fell(self, Py_ssize_t seat) noexcept:
        cdef Py_ssize_t i
        if self.groves[seat] != NULL:
            for i in range(self.trees_in_seat):
                close_tree(&self.groves[seat][i])
            free(self.groves[seat])
            self.groves[seat] = NULL


cdef bint enlarge_sink(Sink* sink, int capacity) noexcept nogil:
    cdef void* events = realloc(sink.events, capacity * sizeof(Event))
    if events != NULL:
        sink.events, sink.capacity = <Event*>events, capacity
    return events != NULL
