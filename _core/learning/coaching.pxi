# What each legal action is worth if a search's rollout follows it. All are tried in the same guesses at the
# hidden cards, so luck cancels, and a position teaches far more than by the one action that was taken.

@cython.final
cdef class Coach:
    cdef PolicyRunner greedy
    cdef int budget                # of decisions for a position, though each action is tried at least once
    cdef uint8_t[:, ::1] states    # a guess, and a game that goes on from it
    cdef float[::1] worths

    def __cinit__(self, PolicyRunner greedy, int budget):
        self.greedy, self.budget = greedy, budget
        self.states = np.empty((2, greedy.tables._state_size), np.uint8)
        self.worths = np.empty(greedy.tables.num_actions, np.float32)

    cdef void judge(self, const void* state, const int32_t* legal, int count, uint64_t key) noexcept nogil:
        """Fill `worths`, for the player to move, with a mean of 0."""
        cdef const TablesHead* tables = tables_for(state, self.greedy.tables)
        cdef uint8_t* guess = &self.states[0, 0]
        cdef uint8_t* game = &self.states[1, 0]
        cdef float* worths = &self.worths[0]
        cdef int i, guesses = 0, spent = 0
        cdef float mean = 0
        memset(worths, 0, count * sizeof(float))
        while count > 1 and spent < self.budget:
            memcpy(guess, state, tables._state_size)
            redraw(guess, tables, player_of(state), child_key(key, guesses))
            guesses += 1
            for i in range(count):
                memcpy(game, guess, tables._state_size)
                take_step(game, tables, legal[i], NULL)
                spent += 1
                if not rules_of(tables).at_horizon(game, state):
                    spent += self.greedy.play_out_guess(game, state)
                worths[i] += rules_of(tables).value(game, state, tables, player_of(state))
        for i in range(count):
            mean += worths[i] / count
        for i in range(count):
            worths[i] = (worths[i] - mean) / max(1, guesses)
