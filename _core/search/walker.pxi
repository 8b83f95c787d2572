# One simulation: a fresh determinization, a walk down the players' trees, a value, and back up.

cdef enum Stop:
    AT_LEAF                # the position needs a rollout or an evaluator
    AT_HORIZON             # the rules can value it
    AT_FAULT               # a user's policy failed
    OVERFLOWED             # a step had more events than the sink holds

cdef enum:
    MANY_EVENTS = 16       # in one step


# What Numba compiles an evaluator to. It returns NaN if the evaluator raised.
ctypedef double (*ValueFunction)(void* state, void* tables, int32_t player, Rng* rng) noexcept nogil


cdef inline void fold_events(Tree* tree, const Sink* sink, int players) noexcept nogil:
    """Fold each event into the key of each player who saw it."""
    cdef const Event* event
    cdef uint64_t word
    cdef uint64_t[MAX_PLAYERS] seen
    cdef int i, player, unseen, everyone = (1 << players) - 1
    memcpy(seen, tree.seen, sizeof(seen))
    for i in range(sink.count):
        event = &sink.events[i]
        word = mix(
            (event.kind | <uint64_t><uint8_t>event.actor << 8 | <uint64_t><uint16_t>event.card << 16
             | <uint64_t><uint16_t>event.place << 32) + (event.amount + 1LL) * 0x9E3779B97F4A7C15ULL
        )
        for player in range(MAX_PLAYERS):
            if event.seen_by >> player & 1:
                seen[player] = seen[player] * 0xD1342543DE82EF95ULL + word
        unseen = everyone & ~event.seen_by
        if not unseen:
            tree.unaware = 0
        elif event.kind == ACTION and tree.count > 1:
            tree.unaware |= unseen
    memcpy(tree.seen, seen, sizeof(seen))


cdef inline uint64_t node_key(const Tree* tree) noexcept nogil:
    return mix(tree.seen[player_of(tree.state)])


cdef inline bint is_unaware(const Tree* tree) noexcept nogil:
    return tree.unaware >> player_of(tree.state) & 1


@cython.final
cdef class Walker:
    """What one thread needs to run simulations, in any of a job's trees."""

    cdef Job job
    cdef Plan plan
    cdef PolicyRunner runner
    cdef const TablesHead* tables  # with a deck pool, those of the tree in hand
    cdef const Rules* rules
    cdef Sink sink
    cdef int32_t[::1] places       # see `match_edges`
    cdef int32_t[::1] slots
    cdef float[::1] numbers        # one for each legal action
    cdef float[::1] priors         # a network's, by action
    cdef uint8_t[::1] state_copy   # a compiled evaluator gets copies, so that it cannot harm the search
    cdef TablesCopy tables_copy
    cdef bint failed
    cdef double answer             # what it returned when it failed
    cdef uint64_t answer_key

    def __cinit__(self, Job job, PolicyRunner runner):
        self.job, self.plan, self.runner = job, job.plan, runner
        self.tables, self.rules = runner.tables, runner.rules
        self.places = np.empty(self.tables.num_actions, np.int32)
        self.slots = np.full(self.tables.num_actions, -1, np.int32)
        self.numbers, self.priors = np.empty((2, self.tables.num_actions), np.float32)
        if self.plan.evaluator:
            self.state_copy = np.empty(job.engine.size, np.uint8)
            self.tables_copy = TablesCopy(job.engine)
        if not self.enlarge_sink(self.plan.events):
            raise MemoryError

    def __dealloc__(self):
        free(self.sink.events)

    def failure(self):
        """None, or the state on which the compiled evaluator failed, its random key and what it returned."""
        if self.failed:
            return bytearray(self.state_copy), self.answer_key, self.answer

    cdef bint enlarge_sink(self, int capacity) noexcept nogil:
        cdef void* events = realloc(self.sink.events, capacity * sizeof(Event))
        if events != NULL:
            self.sink.events, self.sink.capacity = <Event*>events, capacity
        return events != NULL

    cdef void plant(self, Tree* tree, Py_ssize_t row) noexcept nogil:
        """Begin the search of a row, by forgetting all that its player to move has not seen."""
        tree.key = self.job.keys[row]
        memcpy(tree.root, &self.job.rows[row, 0], self.tables._state_size)
        redraw(tree.root, self.tables, player_of(tree.root), child_key(tree.key, 0))
        clear_tree(tree)

    cdef void begin_simulation(self, Tree* tree) noexcept nogil:
        cdef int player
        self.tables = tables_for(tree.root, self.tables)
        memcpy(tree.state, tree.root, self.tables._state_size)
        redraw(tree.state, self.tables, player_of(tree.root), child_key(tree.key, 1 + tree.simulations))
        for player in range(MAX_PLAYERS):
            tree.seen[player] = player + 1
        tree.unaware = tree.depth = 0

    cdef inline int advice(self, Tree* tree) noexcept nogil:
        """The rollout policy's move, or FAILED. In the tree it sees no more than its player does."""
        self.runner.blind = True
        cdef int action = self.runner.decide(tree.state, next_word(&tree.rng))
        self.runner.blind = False
        return action

    cdef void open_root(self, Tree* tree, const float* priors, double guess) noexcept nogil:
        cdef int i, advice
        gather_priors(priors, tree.legal, tree.count, &self.numbers[0])
        if self.plan.advised:
            advice = self.advice(tree)
            for i in range(tree.count):
                self.numbers[i] = advised_prior(tree.legal[i] == advice, tree.count)
        if grow(tree, node_key(tree), NO_NODE, 0, &self.places[0], &self.numbers[0], guess) == NO_NODE:
            return
        cdef Edge* edges = edges_of(tree, ROOT)
        if self.plan.root == GUMBEL:
            add_gumbel_noise(edges, tree.count, self.plan.noise, &tree.rng)
        elif self.plan.noise:
            add_dirichlet_noise(edges, tree.count, self.plan.noise, &tree.rng, &self.numbers[0])

    cdef inline int select(self, Tree* tree, Edge* edges) noexcept nogil:
        cdef bint has_priors = self.plan.batched or self.plan.advised
        cdef RootRule rule = self.plan.root if tree.depth == 0 else PUCT if has_priors else UCB
        cdef uint32_t due
        cdef int i, advice
        if self.plan.advised and tree.depth:
            advice = self.advice(tree)  # asked at every visit, as it turns on this determinization's hand
            for i in range(tree.count):
                edges[self.places[i]].prior = advised_prior(tree.legal[i] == advice, tree.count)
        cdef Rng* jitter_rng = &tree.rng if is_unaware(tree) else NULL
        if rule == UCB:
            return select_by_ucb(edges, &self.places[0], tree.count, self.plan.ucb, jitter_rng, &tree.rng)
        if rule == PUCT:
            return select_by_puct(edges, &self.places[0], tree.count, self.plan.puct, jitter_rng)
        weigh_values(edges, tree.count, self.plan.batched, &self.numbers[0])
        due = visits_due(tree.simulations, self.plan.simulations, tree.count)
        return select_by_gumbel(edges, tree.count, due, &self.numbers[0])

    cdef inline Edge* take_edge(self, Tree* tree, uint32_t node, int place) noexcept nogil:
        cdef uint32_t cell = tree.cells[node].node.first + place
        tree.path[tree.depth] = Choice(cell, self.tables.teams[player_of(tree.state)])
        tree.depth += 1
        return &tree.cells[cell].edge

    cdef inline bint follow(self, Tree* tree, int action) noexcept nogil:
        """Take an action, and show each player their part of it. Return False if the sink overflowed."""
        self.sink.count = 0
        self.rules.step(tree.state, self.tables, action, &self.sink)
        if self.sink.count > self.sink.capacity:
            return False
        # Nothing is looked up past the horizon, so the events of a new deal there can be passed over.
        if self.sink.count <= MANY_EVENTS or not self.rules.at_horizon(tree.state, tree.root):
            fold_events(tree, &self.sink, self.tables.num_players)
        return True

    cdef inline int look_up(self, Tree* tree, uint32_t* node) noexcept nogil:
        """Find the node of the player to move, and return how many legal actions lack an edge there."""
        node[0] = find_node(tree, node_key(tree))
        if node[0] == NO_NODE:
            return tree.count
        return match_edges(tree, node[0], &self.places[0], &self.slots[0])

    cdef Stop descend(self, Tree* tree) noexcept nogil:
        cdef uint32_t node
        cdef int missing, action
        cdef Edge* edge
        while not self.rules.at_horizon(tree.state, tree.root):
            tree.count = self.rules.legal_actions(tree.state, self.tables, tree.legal)
            action = tree.legal[0]
            if tree.count > 1 or tree.depth == 0:
                if not has_root(tree) and not self.plan.batched:
                    self.open_root(tree, NULL, 0)
                missing = self.look_up(tree, &node)
                if tree.depth == MAX_DEPTH or (missing and self.plan.batched):
                    return AT_LEAF
                if missing:
                    node = grow(tree, node_key(tree), node, missing, &self.places[0], NULL, 0)
                    if node == NO_NODE:
                        return AT_LEAF
                edge = self.take_edge(tree, node, self.select(tree, edges_of(tree, node)))
                if self.runner.failed:
                    return AT_FAULT
                action = edge.action
                if edge.visits == 0 and not self.plan.batched:
                    self.rules.step(tree.state, self.tables, action, NULL)
                    return AT_HORIZON if self.rules.at_horizon(tree.state, tree.root) else AT_LEAF
            if not self.follow(tree, action):
                return OVERFLOWED
        return AT_HORIZON

    cdef void start_again(self, Tree* tree) noexcept nogil:
        """Lost events would merge nodes, so search afresh with a sink that holds them."""
        tree.starved |= not self.enlarge_sink(2 * self.sink.count)
        clear_tree(tree)

    cdef void back_up_result(self, Tree* tree) noexcept nogil:
        cdef float[MAX_PLAYERS] values
        cdef int player, team, valued = 0
        for player in range(self.tables.num_players):
            team = self.tables.teams[player]
            if not valued >> team & 1:
                values[team] = self.rules.value(tree.state, tree.root, self.tables, player)
                valued |= 1 << team
        back_up(tree, values)

    cdef void back_up_guess(self, Tree* tree, float value) noexcept nogil:
        """Back up an evaluator's value for the player to move: what their team gains, the other loses."""
        cdef float[MAX_PLAYERS] values
        cdef int team
        for team in range(MAX_PLAYERS):
            values[team] = value if team == self.tables.teams[player_of(tree.state)] else -value
        back_up(tree, values)

    cdef bint call_evaluator(self, Tree* tree) noexcept nogil:
        cdef Rng rng = Rng(child_key(key_of(tree.state), 0), 0)
        self.answer_key = rng.key
        memcpy(&self.state_copy[0], tree.state, self.tables._state_size)
        self.answer = (<ValueFunction>self.plan.evaluator)(
            &self.state_copy[0], self.tables_copy.copy_for(tree.state), player_of(tree.state), &rng
        )
        if -1 <= self.answer <= 1:
            self.back_up_guess(tree, self.answer)
            return True
        memcpy(&self.state_copy[0], tree.state, self.tables._state_size)
        self.failed = True
        return False

    cdef Stop descend_with_network(self, Tree* tree) noexcept nogil:
        """Like `descend`, but each leaf is answered at once, so AT_LEAF means that all is done.

        A network values what is still to come, to which the rules add any gain since the root.
        """
        cdef Stop stop = self.descend(tree)
        cdef float value
        while stop == AT_LEAF:
            self.runner.network.evaluate(tree.state, self.tables, tree.legal, tree.count)
            self.runner.network.write_priors(tree.legal, tree.count, &self.priors[0])
            value = self.rules.value(tree.state, tree.root, self.tables, player_of(tree.state))
            if not self.use_answer(tree, &self.priors[0], min(max(value + self.runner.network.value, -1), 1)):
                break
            stop = self.descend(tree)
        return stop

    cdef int simulate(self, Tree* tree) noexcept nogil:
        """Run a simulation that needs no Python. Return roughly how many decisions it took, or FAILED."""
        cdef int decisions = 0
        self.begin_simulation(tree)
        cdef Stop stop = self.descend_with_network(tree) if self.plan.batched else self.descend(tree)
        if stop == AT_FAULT:
            return FAILED
        if stop == OVERFLOWED:
            self.start_again(tree)
        elif stop == AT_LEAF and self.plan.batched:
            decisions = NETWORK_DECISIONS
        elif stop == AT_LEAF and self.plan.evaluator:
            decisions = CLOCK_EVERY if self.call_evaluator(tree) else FAILED
        else:
            if stop == AT_LEAF:
                decisions = self.runner.play_out(tree.state, tree.root)
            if decisions != FAILED:
                self.back_up_result(tree)
        return FAILED if decisions == FAILED or tree.starved else 1 + tree.depth + decisions

    cdef bint use_answer(self, Tree* tree, const float* priors, float value) noexcept nogil:
        """Use the evaluator's answer about the leaf. Return whether the same simulation goes on.

        It does if the player to move is unaware of a secret action, since their value cannot tell a good
        one from a bad one: they move by their priors until the secret is out.
        """
        cdef uint32_t node = NO_NODE
        cdef int32_t* places = &self.places[0]
        cdef float* shares = &self.numbers[0]
        cdef int i, missing
        self.tables = tables_for(tree.root, self.tables)
        tree.waiting = False
        if not has_root(tree):
            self.open_root(tree, priors, value)
            return True
        gather_priors(priors, tree.legal, tree.count, shares)
        if tree.depth < MAX_DEPTH:
            missing = self.look_up(tree, &node)
            node = grow(tree, node_key(tree), node, missing, places, shares, value)
        if not is_unaware(tree):
            self.back_up_guess(tree, value)
            return False
        cdef int pick = draw_index(shares, tree.count, 1, &tree.rng)
        if node != NO_NODE:
            for i in range(tree.count):
                edges_of(tree, node)[places[i]].available += 1
            self.take_edge(tree, node, places[pick])
        if self.follow(tree, tree.legal[pick]):
            return True
        self.start_again(tree)
        return False

    cdef void pose_question(self, Tree* tree, int8_t* observation, uint8_t* mask) noexcept nogil:
        cdef int i
        observe_as(tree.state, self.tables, player_of(tree.state), observation)
        memset(mask, 0, self.tables.num_actions)
        for i in range(tree.count):
            mask[tree.legal[i]] = True
        tree.waiting = True

    cdef inline bint has_finished(self, const Tree* tree, bint time_is_up) noexcept nogil:
        return tree.simulations == self.plan.simulations or (time_is_up and tree.simulations > 0)

    cdef void report(self, const Tree* tree, Py_ssize_t row) noexcept nogil:
        """Write a finished search into its row of the results, which start as zeros."""
        cdef const Edge* edges = edges_of(tree, ROOT)
        cdef float* policy = &self.numbers[0]
        cdef Rng rng = tree.rng
        cdef double total = 0
        cdef int i, best, count = tree.cells[<int>ROOT].node.count
        if self.plan.root == GUMBEL:
            weigh_values(edges, count, self.plan.batched, policy)
            best = select_by_gumbel(edges, count, most_visits(edges, count), policy)
            improve_policy(edges, count, policy)
        else:
            best = most_visited(edges, count)
            for i in range(count):
                policy[i] = <double>edges[i].visits / tree.simulations
        if self.plan.temperature:
            best = draw_index(policy, count, self.plan.temperature, &rng)
        for i in range(count):
            total += edges[i].visits * edges[i].mean
            self.job.visits[row, edges[i].action] = edges[i].visits
            self.job.q[row, edges[i].action] = edges[i].mean if edges[i].visits else 0
            self.job.policy[row, edges[i].action] = policy[i]
        self.job.action[row] = edges[best].action
        self.job.value[row] = total / tree.simulations
