# Which action a simulation tries at a node. `places` lists the edges that are legal this time, and an
# edge's availability stands in for its node's visits (Cowling, Powley and Whitehouse, 2012).

cdef enum:
    TABULATED = 4096
    JITTER = 8

cdef float[TABULATED] SQRT_LOG


cdef void fill_sqrt_log() noexcept nogil:
    cdef int n
    for n in range(1, TABULATED):
        SQRT_LOG[n] = sqrt(logarithm(n))


fill_sqrt_log()


cdef inline float sqrt_log(uint32_t n) noexcept nogil:
    """sqrt(log(n)). Past the table, the top twelve bits of n say all that matters."""
    if n < TABULATED:
        return SQRT_LOG[n]
    cdef int shift = highest_bit(n) - 11
    cdef float top = SQRT_LOG[n >> shift]
    return sqrtf(top * top + shift * <float>LN_2)


cdef inline float jitter(const Edge* edge, Rng* rng) noexcept nogil:
    """A few results' worth of noise on a bound, for a player who answers a secret choice.

    Two exact rules would fall into step, and so answer each other as if there were no secret.
    """
    return 0 if rng == NULL else JITTER * <float>uniform(rng) / (1 + edge.visits)


cdef inline int select_by_ucb(
    Edge* edges, const int32_t* places, int count, float exploration, Rng* jitter_rng, Rng* rng
) noexcept nogil:
    """An untried action at random, or else the one with the highest upper confidence bound."""
    cdef Edge* edge
    cdef float bound, highest = -INFINITY
    cdef int i, best = 0, untried = 0
    for i in range(count):
        edge = &edges[places[i]]
        edge.available += 1
        untried += edge.visits == 0
        bound = <float>edge.mean + exploration * edge.doubt * sqrt_log(edge.available)
        bound += jitter(edge, jitter_rng)
        best = i if bound > highest else best
        highest = max(highest, bound)
    if untried:
        untried, best = next_below(rng, untried), 0
        for i in range(count):
            untried -= edges[places[i]].visits == 0
            best += untried >= 0
    return places[best]


cdef inline int select_by_puct(
    Edge* edges, const int32_t* places, int count, float exploration, Rng* jitter_rng
) noexcept nogil:
    """AlphaZero's rule, with the priors renormalised over what is legal this time.

    An untried action is worth the mean of its first guess and of every visit to the others.
    """
    cdef Edge* edge
    cdef float value, bound, highest = -INFINITY, priors = 0, visits = 0, total = 0
    cdef int i, best = 0
    for i in range(count):
        edge = &edges[places[i]]
        priors += edge.prior
        visits += edge.visits
        total += edge.visits * <float>edge.mean
    exploration /= priors
    for i in range(count):
        edge = &edges[places[i]]
        edge.available += 1
        value = <float>edge.mean if edge.visits else (<float>edge.mean + total) / (1 + visits)
        bound = value + exploration * edge.prior * sqrtf(edge.available) / (1 + edge.visits)
        bound += jitter(edge, jitter_rng)
        best = i if bound > highest else best
        highest = max(highest, bound)
    return places[best]


cdef inline float advised_prior(bint is_advice, int count, float trust) noexcept nogil:
    """Without this, a long turn would be played at random in the tree and well only past it."""
    return (1 - trust) / count + trust * is_advice


cdef struct Advice:        # the rollout policy's move, and the priors that come of it
    int action
    float trust            # what it gets beyond
    float floor            # what every legal action gets


cdef inline int select_by_estimate(
    Tree* tree,
    uint32_t node,
    const int32_t* places,
    const Advice* advice,
    const Record* records,
    const Plan* plan,
    Rng* jitter_rng,
) noexcept nogil:
    """PUCT for values as noisy as rollouts are, where one lost game must not bury an action.

    Each mean is drawn towards a guess: what the node has been worth, plus what the action has gained at the
    player's other nodes. With no advice, the edges have their own priors.
    """
    cdef Edge* edge
    cdef float prior, guess, bound, highest = -INFINITY, expected = tree.cells[node].node.expected
    cdef float caution = plan.tuning.caution
    cdef float history = plan.tuning.history if tree.cells[node].node.visits else 0
    cdef float exploration = plan.puct * (tree.spread.deviation if plan.scaled else 1)
    cdef int i, best = 0
    for i in range(tree.count):
        edge = &edges_of(tree, node)[places[i]]
        edge.available += 1
        prior = edge.prior
        if advice != NULL:
            prior = advice.floor + advice.trust * (edge.action == advice.action)
        guess = expected + history * records[edge.action].gain
        bound = (edge.visits * <float>edge.mean + caution * guess) / (edge.visits + caution)
        bound += exploration * prior * sqrtf(edge.available) / (1 + edge.visits)
        bound += jitter(edge, jitter_rng)
        best = i if bound > highest else best
        highest = max(highest, bound)
    return places[best]


cdef float LEAST_PRIOR = 1e-30    # so that any of them has a logarithm, and any set of them a sum


cdef void gather_priors(const float* answer, const int32_t* legal, int count, float* out) noexcept nogil:
    """The legal actions' priors, scaled to sum to 1. With no answer, or none above 0, they are level."""
    cdef double total = 0
    cdef int i
    if answer != NULL:
        for i in range(count):
            total += answer[legal[i]]
    for i in range(count):
        out[i] = max(answer[legal[i]] / total, LEAST_PRIOR) if total > 0 else 1.0 / count
