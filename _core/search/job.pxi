# A job: some roots, the trees that each is searched in, and the arrays for the results.
#
# The unit of work is a plot, which is one tree of one root. Plot p is tree p % trees of row p // trees.

cdef struct Harvest:       # the root of a finished tree
    Edge* edges
    int count
    float drift
    Rng rng


cdef inline Harvest harvest_of(const Tree* tree) noexcept nogil:
    return Harvest(edges_of(tree, tree.top), count_of(tree, tree.top), tree.drift, tree.rng)


cdef void merge_edge(Edge* edge, const Edge* other, float shift) noexcept nogil:
    """`shift` is how much more the first one's tree makes of the same ending."""
    cdef double share
    if other.visits:
        edge.visits += other.visits
        share = <double>other.visits / edge.visits
        edge.mean += share * (other.mean + shift - edge.mean)
        edge.result += share * (other.result + shift - edge.result)
    if edge.proofs == REFUTED or other.proofs == REFUTED:
        edge.proofs = REFUTED
    elif other.proofs:
        edge.length = min(edge.length, other.length) if edge.proofs else other.length
        edge.proofs = min(edge.proofs + other.proofs, <int>INT16_MAX)


cdef int decide(Harvest* root, const Plan* plan, const int32_t* in_order, float* policy) noexcept nogil:
    """Write the root's policy, and return the place of the edge chosen."""
    cdef const Edge* edges = root.edges
    cdef double visits = 0
    cdef int i, count = root.count, best = soonest_win(edges, in_order, count, ENOUGH_PROOFS)
    if best != NO_PLACE:
        for i in range(count):
            policy[i] = i == best
    elif plan.root == GUMBEL:
        weigh_values(edges, count, plan.batched, policy)
        best = select_by_gumbel(edges, count, most_visits(edges, count), policy)
        improve_policy(edges, count, policy)
    else:
        best = most_visited(edges, count)
        for i in range(count):
            visits += edges[i].visits
        for i in range(count):
            policy[i] = edges[i].visits / visits
    return draw_index(policy, count, plan.temperature, &root.rng) if plan.temperature else best


@cython.final
cdef class Job:
    cdef Plan plan
    cdef Engine engine
    cdef const uint8_t[:, ::1] rows
    cdef const uint64_t[::1] keys
    cdef Memory memory             # None unless trees are kept
    cdef int64_t[::1] seats        # each row's in that
    cdef int64_t plots
    cdef int64_t next_plot
    cdef Harvest* harvests         # by plot, if there are several trees
    cdef int64_t[::1] finished     # and how many of each row's are
    cdef int64_t[::1] action
    cdef float[::1] value
    cdef int32_t[:, ::1] visits
    cdef float[:, ::1] q
    cdef float[:, ::1] policy

    def __cinit__(self, Engine engine, Plan plan, rows, keys, results):
        """The arrays of `results` are zeros."""
        self.engine, self.plan, self.rows, self.keys = engine, plan, rows, keys
        self.action, self.value = results.action, results.value
        self.visits, self.q, self.policy = results.visits, results.q, results.policy
        self.plots = len(rows) * plan.trees
        if plan.trees > 1:
            self.finished = np.zeros(len(rows), np.int64)
            self.harvests = <Harvest*>calloc(self.plots, sizeof(Harvest))
            if self.harvests == NULL:
                raise MemoryError

    def __dealloc__(self):
        cdef Py_ssize_t plot
        if self.harvests != NULL:
            for plot in range(self.plots):
                free(self.harvests[plot].edges)
        free(self.harvests)

    def remember(self, Memory memory, const int64_t[::1] games):
        """Search each row in the trees that its player has in one of the memory's games."""
        cdef Py_ssize_t row
        self.memory, self.seats = memory, np.empty(len(games), np.int64)
        for row in range(len(games)):
            self.seats[row] = games[row] * memory.players + max(0, player_of(&self.rows[row, 0]))
            memory.make_trees(self.seats[row])

    cdef Py_ssize_t claim(self, int32_t* legal) noexcept nogil:
        """The next plot to search, or -1. Rows that need no search are answered on the way."""
        cdef int64_t row, plot = take_number(&self.next_plot)
        cdef int count
        while plot < self.plots:
            row = plot // self.plan.trees
            count = list_legal(&self.rows[row, 0], tables_for(&self.rows[row, 0], self.engine.tables), legal)
            if count > self.plan.skip_forced:
                return plot
            if plot % self.plan.trees == 0:
                self.action[row] = legal[0] if count else -1
                if count:
                    self.policy[row, legal[0]] = 1
                    self.value[row] = NAN
            plot = take_number(&self.next_plot)
        return -1

    cdef Tree* plant(self, Py_ssize_t plot, Tree* tree) noexcept nogil:
        """Begin a plot in the tree remembered for it, or else in this one, by forgetting all that its
        player has not seen. Return the tree, or null if there is no memory for it."""
        cdef Py_ssize_t row = plot // self.plan.trees, number = plot % self.plan.trees
        cdef const TablesHead* tables = tables_for(&self.rows[row, 0], self.engine.tables)
        cdef Witness witness
        start_seeing(witness.seen)
        if self.memory is not None:
            tree = &self.memory.groves[self.seats[row]][number]
            witness = self.memory.witnesses[self.seats[row]]
        if not is_open(tree) and not open_tree(tree, tables, &self.plan):
            return NULL
        tree.starved = False
        tree.root_key = self.keys[row]
        tree.key = random_word(tree.root_key, NEXT_GAME_STREAM, number) if number else tree.root_key
        tree.budget = (self.plan.simulations + self.plan.trees - 1 - number) // self.plan.trees
        memcpy(tree.root, &self.rows[row, 0], tables._state_size)
        redraw(tree.root, tables, player_of(tree.root), child_key(tree.key, 0))
        if self.memory is None or not inherit(tree, tables, witness.seen):
            clear_tree(tree, tables, &self.plan)
        memcpy(tree.known, witness.seen, sizeof(witness.seen))
        begin_search(tree)
        return tree

    cdef inline bint has_finished(self, const Tree* tree, double seconds) noexcept nogil:
        """Whether a search that has taken so long is out of simulations or time, or need not go on."""
        cdef double left = tree.budget - tree.simulations
        if tree.simulations == 0:
            return False
        if left == 0 or seconds > self.plan.seconds:
            return True
        if not self.plan.stop_early:
            return False
        if seconds > 0:
            left = min(left, tree.simulations * (self.plan.seconds / seconds - 1))
        cdef uint32_t lead = lead_in_visits(edges_of(tree, tree.top), count_of(tree, tree.top))
        return lead > self.plan.tuning.patience * left

    cdef bint finish(
        self, Py_ssize_t plot, Harvest own, const int32_t* in_order, float* policy
    ) noexcept nogil:
        """Report on a tree's root, unless it has others still growing. Return False if memory ran out."""
        cdef Py_ssize_t row = plot // self.plan.trees
        cdef Harvest* root = &own
        if self.plan.trees > 1:
            if not self.store(plot, own):
                return False
            root = self.merged(row)
        if root != NULL:
            self.report(row, root, decide(root, &self.plan, in_order, policy), policy)
        return True

    cdef bint store(self, Py_ssize_t plot, Harvest harvest) noexcept nogil:
        """Keep a copy until the last tree of its row is done. Return False if there is no memory for it."""
        cdef Edge* edges = <Edge*>malloc(harvest.count * sizeof(Edge))
        if edges != NULL:
            memcpy(edges, harvest.edges, harvest.count * sizeof(Edge))
            self.harvests[plot] = harvest
            self.harvests[plot].edges = edges
        return edges != NULL

    cdef Harvest* merged(self, Py_ssize_t row) noexcept nogil:
        """Count one more of a row's trees as stored. After the last, return their sum, and else null.

        They are added in their own order, so it does not matter which thread finished first.
        """
        if take_number(&self.finished[row]) + 1 < self.plan.trees:
            return NULL
        cdef Harvest* first = &self.harvests[row * self.plan.trees]
        cdef int number, place
        cdef float shift
        for number in range(1, self.plan.trees):
            shift = first.drift - first[number].drift
            for place in range(min(first.count, first[number].count)):
                merge_edge(&first.edges[place], &first[number].edges[place], shift)
            free(first[number].edges)
            first[number].edges = NULL
        return first

    cdef void report(self, Py_ssize_t row, const Harvest* root, int best, const float* policy) noexcept nogil:
        """Write a finished search into its row of the results."""
        cdef const Edge* edge
        cdef double result, total = 0, visits = 0
        cdef int i
        for i in range(root.count):
            edge = &root.edges[i]
            result = (edge.mean if self.plan.plain else edge.result) - root.drift
            result = max(-1.0, min(1.0, result)) if edge.visits else 0
            total += edge.visits * result
            visits += edge.visits
            self.visits[row, edge.action] = min(edge.visits, <uint32_t>INT32_MAX)
            self.q[row, edge.action] = result
            self.policy[row, edge.action] = policy[i]
        self.action[row] = root.edges[best].action
        self.value[row] = total / visits
