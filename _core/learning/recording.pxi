# Games of a network against itself or an opponent, kept as what it is to learn from.
#
# An *episode* runs to the horizon of a search: a whole game, or one deal of Morff. Each seat's decisions in
# it are judged against that seat's own later values, since another's may not know what it did.

cdef enum:
    FORCED_ONE_IN = 8      # forced moves teach only the value, so few are kept
    TAUGHT_IN_8 = 7        # how often a teacher's move is the one played

cdef float TRUNCATED_REWARD = -1   # for both sides, so that neither gains by stalling


cdef struct Recipe:
    float discount
    float advantage_decay  # the lambda of generalised advantage estimation
    float value_decay      # and that of the values' targets
    float always_kept      # a decision whose advantage is less than this is kept by chance, and weighs more
    float least_chance


cdef struct Decision:
    int64_t heads          # where its terms' heads and amounts start
    int64_t worths         # and its legal actions' worths, if there is a coach
    int32_t terms
    int32_t count
    int32_t chosen
    Seat seat
    float chance           # with which it was chosen
    float value
    float standing         # what the episode had been worth until then
    float advantage
    float target


cdef struct Sample:        # SAMPLE in learning/experience.py
    int32_t changes        # how many, since the sample before
    int32_t terms          # that score its legal actions
    int32_t count          # of those actions
    int32_t chosen
    int32_t is_new
    float chance
    float advantage
    float target
    float weight


@cython.final
cdef class Pile:
    """Bytes that grow."""

    cdef uint8_t* data
    cdef size_t size
    cdef size_t room

    def __dealloc__(self):
        free(self.data)

    cdef int add(self, const void* start, size_t size) except -1 nogil:
        cdef void* larger
        if self.size + size >= self.room:
            larger = realloc(self.data, 2 * (self.size + size) + 1)
            if larger == NULL:
                with gil:
                    raise MemoryError
            self.data, self.room = <uint8_t*>larger, 2 * (self.size + size) + 1
        memcpy(self.data + self.size, start, size)
        self.size += size
        return 0

    cdef bytes take(self):
        taken = (<char*>self.data)[:self.size] if self.size else b""
        self.size = 0
        return taken


@cython.final
cdef class Recorder:
    """It serves one thread. `other` is None for self-play, or else the network's opponent, or its
    teacher, which is a built-in policy."""

    cdef const TablesHead* tables
    cdef PolicyRunner learner
    cdef PolicyRunner other
    cdef bint is_taught
    cdef public Coach coach
    cdef Recipe recipe
    cdef Reader reader
    cdef Rng rng
    cdef int64_t moves             # in the game under way
    cdef uint8_t[::1] state
    cdef uint8_t[::1] root         # where the episode began
    cdef Pile decisions, observations, legal_heads, legal_amounts   # of the episode
    cdef Pile legal_worths
    cdef Pile samples, changes, heads, amounts, worths
    cdef readonly int64_t played   # decisions, of both sides
    cdef readonly int64_t judged   # those that could have been kept
    cdef readonly double surprise  # the sum of the sizes of their advantages
    cdef readonly int64_t truncated

    def __cinit__(self, PolicyRunner learner, PolicyRunner other, bint is_taught, Recipe recipe):
        self.tables, self.learner, self.other, self.is_taught = learner.tables, learner, other, is_taught
        self.recipe, self.reader = recipe, Reader(learner.network.weights.wires)
        self.state, self.root = np.empty((2, self.tables._state_size), np.uint8)
        self.decisions, self.observations = Pile(), Pile()
        self.legal_heads, self.legal_amounts = Pile(), Pile()
        self.legal_worths, self.worths = Pile(), Pile()
        self.samples, self.changes, self.heads, self.amounts = Pile(), Pile(), Pile(), Pile()

    def play(self, uint64_t key, int64_t game):
        """Play that game of the run with this key. Against an opponent, the teams take turns to learn."""
        cdef uint8_t* state = &self.state[0]
        with nogil:
            start_game(state, self.tables, child_key(key, game), NULL)
            self.tables = tables_for(state, self.tables)
            self.rng, self.moves = Rng(child_key(key_of(state), 0), 0), 0
            while player_of(state) != NOBODY and self.play_episode(game & 1):
                self.keep_episode()
        self.played += self.moves
        self.truncated += (<const Head*>state).truncated

    def take(self):
        """The bytes of the samples so far, and of their changes, heads, amounts and worths."""
        piles = self.samples, self.changes, self.heads, self.amounts, self.worths
        return tuple([(<Pile>pile).take() for pile in piles])

    cdef bint play_episode(self, Team learning) except -1 nogil:
        """Return False if the other's policy failed."""
        cdef uint8_t* state = &self.state[0]
        cdef Action action
        memcpy(&self.root[0], state, self.tables._state_size)
        while not rules_of(self.tables).at_horizon(state, &self.root[0]):
            if self.other is None or self.is_taught or self.tables.teams[player_of(state)] == learning:
                action = self.decide()
            else:
                action = self.other.move(state, key_of(state), self.moves)
            if action == FAILED:
                return False
            take_step(state, self.tables, action, NULL)
            self.moves += 1
        return True

    cdef Action decide(self) except -2 nogil:
        cdef const uint8_t* state = &self.state[0]
        cdef int32_t* legal = &self.learner.legal[0]
        cdef Seat seat = player_of(state)
        cdef int count = list_legal(state, self.tables, legal)
        if count == 1 and pick_below(&self.rng, FORCED_ONE_IN):
            return legal[0]
        self.learner.network.evaluate(state, self.tables, legal, count)
        cdef int drawn = self.learner.network.draw(count, random_word(self.rng.key, AGENT_STREAM, self.moves))
        cdef int chosen = drawn
        cdef Action taught
        if self.is_taught:
            taught = self.other.move(state, key_of(state), self.moves)
            chosen = 0
            while legal[chosen] != taught:
                chosen += 1
            if pick_below(&self.rng, 8) < TAUGHT_IN_8:
                drawn = chosen
        cdef int terms = self.learner.network.reader.terms
        cdef Decision decision = Decision(
            self.legal_heads.size, self.legal_worths.size, terms, count, chosen, seat,
            <double>self.learner.network.odds[chosen] / self.learner.network.total,
            self.learner.network.value,
            rules_of(self.tables).value(state, &self.root[0], self.tables, seat), 0, 0,
        )
        self.decisions.add(&decision, sizeof(Decision))
        self.observations.add(self.learner.network.reader.last[seat], self.reader.wires.size)
        self.legal_heads.add(&self.learner.network.reader.heads[0], terms * sizeof(int32_t))
        self.legal_amounts.add(&self.learner.network.reader.amounts[0], terms * sizeof(int32_t))
        if self.coach is not None:
            self.coach.judge(state, legal, count, child_key(self.rng.key, self.moves))
            self.legal_worths.add(&self.coach.worths[0], count * sizeof(float))
        return legal[drawn]

    cdef int keep_episode(self) except -1 nogil:
        cdef Decision* decisions = <Decision*>self.decisions.data
        cdef Py_ssize_t i, count = self.decisions.size // sizeof(Decision)
        cdef Seat seat
        for seat in range(self.tables.num_players):
            self.judge(decisions, count, seat)
            self.reader.view[seat] = -1
            for i in range(count):
                if decisions[i].seat == seat:
                    self.keep_by_chance(&decisions[i], self.observations.data + i * self.reader.wires.size)
        self.decisions.size = self.observations.size = self.legal_heads.size = self.legal_amounts.size = 0
        self.legal_worths.size = 0
        return 0

    cdef void judge(self, Decision* decisions, Py_ssize_t count, Seat seat) noexcept nogil:
        """Fill in the advantages and targets of a seat's decisions, from its last back."""
        cdef const Head* head = <const Head*>&self.state[0]
        cdef float worth = rules_of(self.tables).value(head, &self.root[0], self.tables, seat)
        cdef float gap, advantage = 0, excess = 0
        cdef bint is_result = head.player == NOBODY    # which is not a gain on top of others
        cdef Decision* decision
        cdef Py_ssize_t i
        if head.truncated:
            worth = TRUNCATED_REWARD
        for i in range(count - 1, -1, -1):
            decision = &decisions[i]
            if decision.seat != seat:
                continue
            gap = worth - (0 if is_result else decision.standing) - decision.value
            advantage = gap + self.recipe.advantage_decay * advantage
            excess = gap + self.recipe.value_decay * excess
            decision.advantage, decision.target = advantage, decision.value + excess
            # Only good prospects fade, so a winner hurries and a loser gains nothing by delay.
            worth = decision.standing + min(decision.value, self.recipe.discount * decision.value)
            is_result = False

    cdef int keep_by_chance(self, const Decision* decision, const uint8_t* observation) except -1 nogil:
        """Learning costs more than playing, so it is spent where the outcome surprised the network."""
        cdef float size = abs(decision.advantage)
        cdef float chance = min(1, max(size / self.recipe.always_kept, self.recipe.least_chance))
        self.judged += 1
        self.surprise += size
        if pick_below(&self.rng, 1 << 16) >= chance * (1 << 16):
            return 0
        memcpy(self.reader.fresh, observation, self.reader.wires.size)
        self.reader.read(decision.seat)
        cdef Sample sample = Sample(
            self.reader.count, decision.terms, decision.count, decision.chosen, self.reader.is_new,
            decision.chance, decision.advantage, decision.target, 1 / chance,
        )
        self.samples.add(&sample, sizeof(Sample))
        self.changes.add(self.reader.changes, self.reader.count * sizeof(Change))
        if self.coach is not None:
            self.worths.add(self.legal_worths.data + decision.worths, decision.count * sizeof(float))
        self.heads.add(self.legal_heads.data + decision.heads, decision.terms * sizeof(int32_t))
        self.amounts.add(self.legal_amounts.data + decision.heads, decision.terms * sizeof(int32_t))
        return 0
