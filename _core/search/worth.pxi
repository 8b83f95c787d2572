# What the end of a simulation is worth, and what the tree learns from it.
#
# A team's worth is its result plus a bonus, which says more than a bare win or loss does: how soon it came,
# and by how much. The search chooses by worth, and reports results.

cdef enum:
    HALF_HASTE = 64        # decisions after which a win has lost half of its bonus for haste
    MOST_FOR_LEAD = 2
    HISTORY_DOUBT = 10     # an action's record starts as so many visits that were just as expected
    SPREAD_SAMPLES = 400   # about how many of the latest simulations the spread is taken over


cdef struct Ending:        # by team
    float result[MAX_PLAYERS]
    float bonus[MAX_PLAYERS]


cdef void value_ending(
    const Tree* tree, const TablesHead* tables, const Tuning* tuning, Ending* ending
) noexcept nogil:
    """What the rules make of a simulation that has reached the horizon."""
    cdef const Rules* rules = rules_of(tables)
    cdef int32_t[MAX_PLAYERS] scores = [0, 0, 0, 0]
    cdef int64_t[MAX_PLAYERS] points = [0, 0, 0, 0]    # by team
    cdef int64_t everyones = 0
    cdef float lead, haste = tuning.haste * HALF_HASTE / (HALF_HASTE + tree.decisions)
    cdef int player, team, valued = 0
    if tuning.point:
        rules.scores(tree.state, tables, scores)
        for player in range(tables.num_players):
            points[tables.teams[player]] += scores[player]
            everyones += scores[player]
    for player in range(tables.num_players):
        team = tables.teams[player]
        if not valued >> team & 1:
            valued |= 1 << team
            lead = tuning.point * (2 * points[team] - everyones)
            lead = max(-<float>MOST_FOR_LEAD, min(<float>MOST_FOR_LEAD, lead))
            ending.result[team] = rules.value(tree.state, tree.origin, tables, player)
            ending.bonus[team] = lead + haste * outcome(<const Head*>tree.state, tables, player)


cdef inline void note_spread(Spread* spread, float worth) noexcept nogil:
    """The deviation starts from that of a fair bet, which counts as one sample."""
    cdef float surprise = worth - spread.mean
    spread.samples = min(spread.samples + 1, <float>SPREAD_SAMPLES)
    spread.mean += surprise / spread.samples
    spread.variance += (surprise * (worth - spread.mean) - spread.variance) / spread.samples
    spread.deviation = sqrtf((spread.variance * spread.samples + 1) / (spread.samples + 1))


cdef inline void back_up(Tree* tree, const Ending* ending) noexcept nogil:
    """End a simulation: each edge on its path gets its worth for the team that took it."""
    cdef const Choice* choice
    cdef Node* node
    cdef Edge* edge
    cdef Record* record
    cdef double worth = 0
    cdef float surprise
    cdef int i
    for i in range(tree.depth - 1, -1, -1):
        choice = &tree.path[i]
        node, edge, record = &tree.cells[choice.node].node, &tree.cells[choice.cell].edge, choice.record
        worth = <double>ending.result[choice.team] + ending.bonus[choice.team]
        edge.visits += 1
        edge.mean = worth if edge.visits == 1 else edge.mean + (worth - edge.mean) / edge.visits
        edge.result += (ending.result[choice.team] - edge.result) / edge.visits
        edge.doubt = 1 / sqrtf(edge.visits)
        surprise = <float>worth - node.expected
        if record != NULL and node.visits:
            record.visits += 1
            record.gain += (surprise - record.gain) / (record.visits + HISTORY_DOUBT)
        node.visits += 1
        node.expected += surprise / node.visits
    note_spread(&tree.spread, worth)
    tree.simulations += 1
