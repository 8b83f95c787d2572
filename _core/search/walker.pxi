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
    """Fold each event into the key of each player who saw it, and note who has missed a choice."""
    cdef const Event* event
    cdef uint64_t[MAX_PLAYERS] seen
    cdef int i, unseen, everyone = (1 << players) - 1
    memcpy(seen, tree.seen, sizeof(seen))
    for i in range(sink.count):
        event = &sink.events[i]
        fold_event(seen, event)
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
    cdef PolicyRunner greedy       # for the rollouts beside a network
    cdef const TablesHead* tables  # with a deck pool, those of the tree in hand
    cdef const Rules* rules
    cdef Sink sink
    cdef int32_t[::1] places       # see `match_edges`
    cdef int32_t[::1] slots
    cdef int32_t[::1] in_order     # 0, 1, 2 and so on: the root's places
    cdef float[::1] numbers        # one for each legal action
    cdef float[::1] priors         # a network's, by action
    cdef uint8_t[::1] scratch      # for a Trial
    cdef int32_t[::1] scratch_legal
    cdef bint starved              # the system refused memory
    cdef uint8_t[::1] state_copy   # a compiled evaluator gets copies, so that it cannot harm the search
    cdef TablesCopy tables_copy
    cdef bint failed
    cdef double answer             # what it returned when it failed
    cdef uint64_t answer_key

    def __cinit__(self, Job job, PolicyRunner runner):
        self.job, self.plan, self.runner = job, job.plan, runner
        self.tables, self.rules = runner.tables, runner.rules
        if self.plan.rollouts:
            self.greedy = PolicyRunner(job.engine, False, 0, False)
        self.places = np.empty(self.tables.num_actions, np.int32)
        self.slots = np.full(self.tables.num_actions, NO_PLACE, np.int32)
        self.in_order = np.arange(self.tables.num_actions, dtype=np.int32)
        self.scratch = np.empty(job.engine.size, np.uint8)
        self.scratch_legal = np.empty(self.tables.num_actions, np.int32)
        self.numbers, self.priors = np.empty((2, self.tables.num_actions), np.float32)
        if self.plan.evaluator:
            self.state_copy = np.empty(job.engine.size, np.uint8)
            self.tables_copy = TablesCopy(job.engine)

    def __dealloc__(self):
        free(self.sink.events)

    def failure(self):
        """None, or the state on which the compiled evaluator failed, its random key and what it returned."""
        if self.failed:
            return bytearray(self.state_copy), self.answer_key, self.answer

    cdef void begin_simulation(self, Tree* tree) noexcept nogil:
        self.tables = tables_for(tree.root, self.tables)
        memcpy(tree.state, tree.root, self.tables._state_size)
        memcpy(tree.seen, tree.known, sizeof(tree.seen))
        tree.unaware = tree.depth = tree.decisions = tree.above = tree.strayed = tree.has_forecast = 0
        tree.longest_win = INT32_MAX

    cdef inline int advice(self, Tree* tree) noexcept nogil:
        """The rollout policy's move, or FAILED. In the tree it sees no more than its player does."""
        cdef Rng rng = Rng(next_word(&tree.rng), 0)
        if self.runner.function == NULL and self.runner.network is None:
            return self.rules.greedy(tree.state, self.tables, &rng)
        self.runner.blind = True
        cdef int action = self.runner.decide(tree.state, rng.key)
        self.runner.blind = False
        return action

    cdef void open_root(self, Tree* tree, const float* answer, double guess) noexcept nogil:
        """Give the root its priors and its noise, and look for a win in one move."""
        cdef float* priors = &self.numbers[0]
        cdef int i, advice
        gather_priors(answer, tree.legal, tree.count, priors)
        if self.plan.advised:
            advice = self.advice(tree)
            for i in range(tree.count):
                priors[i] = advised_prior(tree.legal[i] == advice, tree.count, self.plan.tuning.trust)
        if tree.top == NO_NODE:
            tree.top = grow(tree, node_key(tree), NO_NODE, 0, &self.places[0], NULL, guess)
        if tree.top == NO_NODE:
            return
        cdef Edge* edges = edges_of(tree, tree.top)
        for i in range(tree.count):
            edges[i].prior = priors[i]
            if self.plan.root == GUMBEL:  # its rounds begin with no visits, whatever is known below them
                edges[i].mean, edges[i].result, edges[i].visits = guess, 0, 0
        if self.plan.root == GUMBEL:
            add_gumbel_noise(edges, tree.count, self.plan.noise, &tree.rng)
        elif self.plan.noise:
            add_dirichlet_noise(edges, tree.count, self.plan.noise, &tree.rng, priors)
        tree.rng.key, tree.opened = tree.key, True  # only from here on do a root's trees differ
        cdef Trial trial = Trial(self.tables, &self.scratch[0], &self.scratch_legal[0])
        if not self.plan.plain:
            find_wins_in_one(&trial, tree)

    cdef inline bint is_own(self, const Tree* tree) noexcept nogil:
        """Whether the searching team is to move."""
        return self.tables.teams[player_of(tree.state)] == self.tables.teams[player_of(tree.root)]

    cdef inline Record* records_of(self, const Tree* tree) noexcept nogil:
        return &tree.records[player_of(tree.state) * self.tables.num_actions]

    cdef inline int select(self, Tree* tree, uint32_t node, const int32_t* places) noexcept nogil:
        """The place of the edge to take, among those at `places`."""
        cdef bint has_priors = self.plan.batched or self.plan.advised
        cdef RootRule rule = self.plan.root if tree.depth == 0 else PUCT if has_priors else UCB
        cdef Edge* edges = edges_of(tree, node)
        cdef int i, place, count = tree.count
        cdef uint32_t due
        if rule == GUMBEL:
            weigh_values(edges, count, self.plan.batched, &self.numbers[0])
            due = visits_due(tree.simulations, tree.budget, count)
            return select_by_gumbel(edges, count, due, &self.numbers[0])
        place = select_sure_win(tree, edges, places, self.is_own(tree)) if tree.has_proofs else NO_PLACE
        if place != NO_PLACE:
            return place

        cdef Advice advice
        cdef bint asks = self.plan.advised and tree.depth
        if asks:  # at every visit, as it turns on this determinization's hand
            advice.action = self.advice(tree)
            advice.trust = self.plan.tuning.trust if self.is_own(tree) else self.plan.tuning.rival_trust
            advice.floor = advised_prior(False, count, advice.trust)
        cdef Rng* jitter_rng = &tree.rng if is_unaware(tree) else NULL
        if rule == UCB:
            return select_by_ucb(edges, places, count, self.plan.ucb, jitter_rng, &tree.rng)
        if estimates(&self.plan):
            return select_by_estimate(
                tree, node, places, &advice if asks else NULL, self.records_of(tree), &self.plan, jitter_rng
            )
        if asks:
            for i in range(count):
                edges[places[i]].prior = advised_prior(tree.legal[i] == advice.action, count, advice.trust)
        return select_by_puct(edges, places, count, self.plan.puct, jitter_rng)

    cdef inline Edge* take_edge(self, Tree* tree, uint32_t node, int place) noexcept nogil:
        cdef uint32_t cell = node + 1 + place
        cdef int player = player_of(tree.state)
        cdef Record* record = NULL
        if estimates(&self.plan):
            record = &self.records_of(tree)[tree.cells[cell].edge.action]
        tree.path[tree.depth] = Choice(node, cell, self.tables.teams[player], tree.decisions, record)
        tree.depth += 1
        tree.cells[node].node.above = tree.above
        if player == player_of(tree.root):
            tree.above = tree.cells[node].node.key
        return &tree.cells[cell].edge

    cdef inline bint follow(self, Tree* tree, int action) noexcept nogil:
        """Take an action, and show each player their part of it. Return False if events were lost."""
        if self.sink.capacity < tree.event_room and not enlarge_sink(&self.sink, tree.event_room):
            tree.starved = True
            return False
        self.sink.count = 0
        self.rules.step(tree.state, self.tables, action, &self.sink)
        tree.decisions += 1
        if self.sink.count > tree.event_room:
            return False
        # Nothing is looked up past the horizon, so the events of a new deal there can be passed over.
        if self.sink.count <= MANY_EVENTS or not self.rules.at_horizon(tree.state, tree.root):
            fold_events(tree, &self.sink, self.tables.num_players)
        return True

    cdef inline int forecast(self, Tree* tree) noexcept nogil:
        """A rival's answer to a secret move. In one simulation all are the network's, or all `greedy`'s."""
        cdef Rng rng = Rng(next_word(&tree.rng), 0)
        tree.has_forecast = True
        if <uint16_t>random_word(tree.key, AGENT_STREAM, tree.simulations) < self.plan.forecast * 65536:
            return self.runner.decide(tree.state, rng.key)
        return self.rules.greedy(tree.state, self.tables, &rng)

    cdef inline int missing_from(self, Tree* tree, uint32_t node) noexcept nogil:
        """How many legal actions lack an edge at a node, or at none. The others' places are written."""
        return tree.count if node == NO_NODE else match_edges(tree, node, &self.places[0], &self.slots[0])

    cdef inline int leave_root(self, Tree* tree) noexcept nogil:
        """Deal this simulation's hidden cards, and pick one of the root's edges. Return its place."""
        redraw(tree.state, self.tables, player_of(tree.root), child_key(tree.key, 1 + tree.simulations))
        tree.count = list_legal(tree.state, self.tables, tree.legal)
        if not has_same_actions(tree, tree.top):  # the game breaks law 3, which must not make a step unsafe
            memcpy(tree.state, tree.root, self.tables._state_size)
            tree.count = count_of(tree, tree.top)
        return self.select(tree, tree.top, &self.in_order[0])

    cdef Stop descend(self, Tree* tree) noexcept nogil:
        cdef uint32_t node
        cdef int missing, place
        cdef int32_t* places
        cdef Edge* edge
        if not tree.opened:
            tree.count = self.rules.legal_actions(tree.state, self.tables, tree.legal)
            if self.plan.batched:
                return AT_LEAF
            self.open_root(tree, NULL, 0)
            if not tree.opened:
                return AT_FAULT
        while not self.rules.at_horizon(tree.state, tree.origin):
            if tree.depth == 0:
                node, place = tree.top, self.leave_root(tree)
            else:
                tree.count = self.rules.legal_actions(tree.state, self.tables, tree.legal)
                if tree.count == 1 or self.plan.forecast and is_unaware(tree) and not self.is_own(tree):
                    if not self.follow(tree, tree.legal[0] if tree.count == 1 else self.forecast(tree)):
                        return OVERFLOWED
                    continue
                if tree.depth == MAX_DEPTH:
                    return AT_LEAF
                node, places = find_node(tree, node_key(tree)), &self.in_order[0]
                if node == NO_NODE or not has_same_actions(tree, node):
                    missing, places = self.missing_from(tree, node), &self.places[0]
                    if missing and self.plan.batched:
                        return AT_LEAF
                    if missing:
                        node = grow(tree, node_key(tree), node, missing, places, NULL, 0)
                    if node == NO_NODE:
                        return AT_LEAF
                place = self.select(tree, node, places)
            edge = self.take_edge(tree, node, place)
            if self.runner.failed:
                return AT_FAULT
            if edge.visits <= self.plan.tuning.ripeness and not self.plan.batched:
                self.rules.step(tree.state, self.tables, edge.action, NULL)
                tree.decisions += 1
                return AT_HORIZON if self.rules.at_horizon(tree.state, tree.origin) else AT_LEAF
            if not self.follow(tree, edge.action):
                return OVERFLOWED
        return AT_HORIZON

    cdef void start_again(self, Tree* tree) noexcept nogil:
        """Lost events would merge nodes, so search afresh with room for them."""
        tree.event_room = max(tree.event_room, 2 * self.sink.count)
        clear_tree(tree, self.tables, &self.plan)
        begin_search(tree)

    cdef inline void note_drift(self, Tree* tree) noexcept nogil:
        """A kept tree counts gains from its first root, and its results are reported from the latest."""
        if self.job.memory is None:
            return
        cdef int player = player_of(tree.root)
        cdef float drift = self.rules.value(tree.state, tree.origin, self.tables, player)
        drift -= self.rules.value(tree.state, tree.root, self.tables, player)
        tree.drift += (drift - tree.drift) / (tree.simulations + 1)

    cdef void back_up_result(self, Tree* tree, bint in_tree) noexcept nogil:
        """Back up a simulation that has reached the horizon, in the tree or by a rollout."""
        cdef Ending ending
        value_ending(tree, self.tables, &self.plan.tuning, &ending)
        self.note_drift(tree)
        if not self.plan.plain:
            note_proofs(tree, winner_of(tree.state) if in_tree and not tree.has_forecast else NOBODY)
        back_up(tree, &ending)

    cdef void blend_in_rollout(self, Tree* tree, Ending* guess) noexcept nogil:
        """A network knows only what the player to move does. A rollout uses all that has been guessed."""
        cdef Ending ending = guess[0]
        cdef int team
        tree.decisions += self.greedy.play_out_guess(tree.state, tree.origin)
        value_ending(tree, self.tables, &self.plan.tuning, &ending)
        for team in range(MAX_PLAYERS):
            guess.result[team] += self.plan.rollouts * (ending.result[team] - guess.result[team])

    cdef void back_up_guess(self, Tree* tree, float value) noexcept nogil:
        """Back up an evaluator's value for the player to move: what their team gains, the other loses."""
        cdef Ending ending
        cdef int team
        for team in range(MAX_PLAYERS):
            ending.result[team] = value if team == self.tables.teams[player_of(tree.state)] else -value
            ending.bonus[team] = 0
        if self.plan.rollouts:
            self.blend_in_rollout(tree, &ending)
        note_proofs(tree, NOBODY)
        back_up(tree, &ending)

    cdef int roll_out(self, Tree* tree) noexcept nogil:
        """Play on to the horizon, and return the decisions or FAILED.

        Left to itself `greedy` would make the same mistake in every rollout, so it may slip now and then.
        """
        if self.plan.plain:
            return self.runner.play_out(tree.state, tree.origin)
        if not self.plan.tuning.slips:
            return self.runner.play_out_guess(tree.state, tree.origin)
        cdef int action, decisions = 0
        cdef uint32_t slips = <uint32_t>(self.plan.tuning.slips * 65536)
        cdef Rng rng
        while not self.rules.at_horizon(tree.state, tree.origin):
            rng = Rng(random_word(key_of(tree.state), AGENT_STREAM, decisions), 0)
            if <uint16_t>rng.key < slips:
                action = tree.legal[next_below(&rng, list_legal(tree.state, self.tables, tree.legal))]
            else:
                action = self.rules.greedy(tree.state, self.tables, &rng)
            self.rules.step(tree.state, self.tables, action, NULL)
            decisions += 1
        return decisions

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

    cdef inline void ask_network(self, const Tree* tree) noexcept nogil:
        cdef float* priors = &self.priors[0]
        cdef float share = self.plan.levelled
        cdef int i
        self.runner.network.evaluate(tree.state, self.tables, tree.legal, tree.count)
        self.runner.network.write_priors(tree.legal, tree.count, priors)
        for i in range(tree.count):
            priors[tree.legal[i]] = (1 - share) * priors[tree.legal[i]] + share / tree.count

    cdef Stop descend_with_network(self, Tree* tree) noexcept nogil:
        """Like `descend`, but each leaf is answered at once, so AT_LEAF means that all is done.

        A network values what is still to come, to which the rules add any gain so far.
        """
        cdef Stop stop = self.descend(tree)
        cdef float value
        while stop == AT_LEAF:
            self.ask_network(tree)
            self.note_drift(tree)
            value = self.rules.value(tree.state, tree.origin, self.tables, player_of(tree.state))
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
                decisions = self.roll_out(tree)
            if decisions != FAILED:
                tree.decisions += decisions
                self.back_up_result(tree, stop == AT_HORIZON)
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
        if not tree.opened:
            self.open_root(tree, priors, value)
            return tree.opened
        gather_priors(priors, tree.legal, tree.count, shares)
        if tree.depth < MAX_DEPTH:
            node = find_node(tree, node_key(tree))
            missing = self.missing_from(tree, node)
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

    cdef void finish(self, const Tree* tree, Py_ssize_t plot) noexcept nogil:
        self.starved |= not self.job.finish(plot, harvest_of(tree), &self.in_order[0], &self.numbers[0])
