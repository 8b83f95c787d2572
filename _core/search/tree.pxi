# The trees of all the players, in one flat pool.
#
# A node is a decision as its player knows it: its key is a hash of the events that they have seen.
# Simulations that a player cannot tell apart therefore share a node, and its statistics.

cdef enum:
    MAX_DEPTH = 256        # decisions with a choice; past them a simulation goes on as a rollout
    FIRST_CELLS = 256
    NO_NODE = 0            # cell 0 is left empty
    FIRST_NODE = 1
    NO_PLACE = -1          # among a node's edges


cdef struct Edge:
    double mean            # of the worth for the team that takes the action; a first guess until it is tried
    float result           # the mean without bonuses: see worth.pxi
    float doubt            # 1 / sqrt(visits)
    float prior
    float head_start       # at a Gumbel root: the prior's logarithm plus the noise
    uint32_t visits
    uint32_t available     # how many visits to the node found this action legal
    int32_t action
    int16_t proofs         # see wins.pxi
    int16_t length         # the decisions that its latest proof took to win


cdef struct Node:          # its edges are in the cells after it
    uint64_t key
    uint64_t above         # the key of the searching player's last node on the way here
    uint32_t next          # in the same bucket
    uint32_t count         # every action that has been legal here, in any determinization, has an edge
    uint32_t room
    float expected         # the mean worth of its visits
    uint32_t visits
    int8_t player          # NOBODY once the node has moved to where it has more room
    uint8_t wanted         # a mark, while the tree is pruned


cdef union Cell:
    Edge edge
    Node node


cdef struct Record:        # how one player's action has done, in all of their nodes together
    float gain             # the mean of its worth over what was expected at the node
    float visits


cdef struct Choice:
    uint32_t node
    uint32_t cell          # of the edge taken there
    int32_t team           # by whom
    int32_t decisions      # that came before it
    Record* record         # its action's, or null if none is kept


cdef struct Spread:        # of the worth of recent simulations, for the searching player
    float samples
    float mean
    float variance
    float deviation


cdef struct Tree:
    Cell* cells            # moves as it grows, so cells are kept by number
    uint32_t* buckets      # the first node for each value of a key's low bits
    uint32_t bucket_mask
    uint32_t used
    uint32_t allocated
    uint32_t limit
    bint starved           # the system refused memory that the limit allows
    int event_room         # a step with more events than this has some of them lost

    uint8_t* origin        # the root of the first search in this tree, from which values are counted
    Spread spread
    bint has_proofs        # whether any edge has ever had one
    Record* records        # by player, and then by action

    # The search under way.
    uint8_t* root          # a determinization: the true state is never kept
    uint32_t top           # its node
    bint opened            # whether that has its priors and noise for this search
    uint64_t known[MAX_PLAYERS]   # what `seen` is at the root
    uint64_t root_key      # shared by the trees of one root
    uint64_t key
    Rng rng
    int64_t simulations    # finished so far
    int64_t budget
    float drift            # the mean of how much more the results are than if counted from the root

    # The simulation under way, which may stop to wait for an evaluator.
    uint8_t* state
    int32_t* legal
    int count              # of `legal`
    uint64_t seen[MAX_PLAYERS]    # the key of each player's next node
    uint64_t above
    int unaware            # a bit for each player from whom another's choice is still secret
    bint has_forecast      # whether a rival has had a choice that is not on the path
    bint waiting
    int decisions
    int longest_win        # the most decisions from the root at which a sure win is still followed
    int strayed            # the depth of the last choice that passed over a longer one
    int depth
    Choice path[MAX_DEPTH]


cdef inline size_t records_size(const TablesHead* tables, const Plan* plan) noexcept nogil:
    return (tables.num_players * tables.num_actions if estimates(plan) else 1) * sizeof(Record)


cdef bint open_tree(Tree* tree, const TablesHead* tables, const Plan* plan) noexcept nogil:
    """Ready a zeroed Tree. Return False if there is no memory for it."""
    cdef int64_t buckets = 16, memory = plan.memory
    while buckets < 2 * plan.nodes and 2 * buckets * <int64_t>sizeof(uint32_t) <= memory // 16:
        buckets *= 2
    tree.bucket_mask = buckets - 1
    memory -= buckets * sizeof(uint32_t) + records_size(tables, plan)
    tree.limit = max(memory // <int64_t>sizeof(Cell), FIRST_NODE + 1 + tables.num_actions)
    tree.event_room = plan.events
    tree.buckets = <uint32_t*>malloc(buckets * sizeof(uint32_t))
    tree.origin = <uint8_t*>malloc(tables._state_size)
    tree.root = <uint8_t*>malloc(tables._state_size)
    tree.state = <uint8_t*>malloc(tables._state_size)
    tree.legal = <int32_t*>malloc(tables.num_actions * sizeof(int32_t))
    tree.records = <Record*>malloc(records_size(tables, plan))
    if tree.buckets and tree.origin and tree.root and tree.state and tree.legal and tree.records:
        return True
    close_tree(tree)
    return False


cdef inline bint is_open(const Tree* tree) noexcept nogil:
    return tree.buckets != NULL


cdef void close_tree(Tree* tree) noexcept nogil:
    free(tree.cells)
    free(tree.buckets)
    free(tree.origin)
    free(tree.root)
    free(tree.state)
    free(tree.legal)
    free(tree.records)
    memset(tree, 0, sizeof(Tree))


cdef inline void empty_buckets(Tree* tree) noexcept nogil:
    memset(tree.buckets, 0, (<size_t>tree.bucket_mask + 1) * sizeof(uint32_t))


cdef void clear_tree(Tree* tree, const TablesHead* tables, const Plan* plan) noexcept nogil:
    empty_buckets(tree)
    memcpy(tree.origin, tree.root, tables._state_size)
    memset(tree.records, 0, records_size(tables, plan))
    tree.used, tree.top = FIRST_NODE, NO_NODE
    tree.spread, tree.has_proofs = Spread(0, 0, 0, 1), False


cdef void begin_search(Tree* tree) noexcept nogil:
    tree.rng = Rng(tree.root_key, 0)
    tree.simulations, tree.drift = 0, 0
    tree.opened = tree.waiting = False


cdef inline Edge* edges_of(const Tree* tree, uint32_t node) noexcept nogil:
    return &tree.cells[node + 1].edge


cdef inline int count_of(const Tree* tree, uint32_t node) noexcept nogil:
    return tree.cells[node].node.count


cdef uint32_t take_cells(Tree* tree, uint32_t count) noexcept nogil:
    """The first of `count` new cells, or NO_NODE if the tree is full."""
    cdef uint32_t first = tree.used, size
    cdef void* larger
    if first + count > tree.limit:
        return NO_NODE
    if first + count > tree.allocated:
        size = min(max(2 * (first + count), <uint32_t>FIRST_CELLS), tree.limit)
        larger = realloc(tree.cells, size * sizeof(Cell))
        if larger == NULL:
            tree.starved = True
            return NO_NODE
        tree.cells, tree.allocated = <Cell*>larger, size
    tree.used += count
    return first


cdef inline uint32_t find_node(const Tree* tree, uint64_t key) noexcept nogil:
    cdef uint32_t node = tree.buckets[key & tree.bucket_mask]
    while node != NO_NODE and tree.cells[node].node.key != key:
        node = tree.cells[node].node.next
    return node


cdef inline void link_node(Tree* tree, uint32_t node) noexcept nogil:
    """Put it first in its bucket, where it hides any older node with its key."""
    cdef uint32_t* bucket = &tree.buckets[tree.cells[node].node.key & tree.bucket_mask]
    tree.cells[node].node.next = bucket[0]
    bucket[0] = node


cdef inline uint32_t add_node(Tree* tree, uint64_t key, uint32_t room) noexcept nogil:
    """A node of the player to move with room for so many edges, or NO_NODE if the tree is full."""
    cdef uint32_t node = take_cells(tree, 1 + room)
    if node != NO_NODE:
        tree.cells[node].node = Node(key, tree.above, NO_NODE, 0, room, 0, 0, player_of(tree.state), False)
        link_node(tree, node)
    return node


cdef inline uint32_t with_room(Tree* tree, uint32_t node, uint32_t more) noexcept nogil:
    """The node, moved if need be to where `more` edges will fit, or NO_NODE if the tree is full."""
    cdef Node old = tree.cells[node].node
    if old.count + more <= old.room:
        return node
    cdef uint32_t moved = add_node(tree, old.key, max(2 * old.room, old.count + more))
    if moved != NO_NODE:
        memcpy(edges_of(tree, moved), edges_of(tree, node), old.count * sizeof(Cell))
        tree.cells[moved].node.count = old.count
        tree.cells[moved].node.expected, tree.cells[moved].node.visits = old.expected, old.visits
        tree.cells[node].node.player = NOBODY
    return moved


cdef inline bint has_same_actions(const Tree* tree, uint32_t node) noexcept nogil:
    """Whether a node's edges are the legal actions, in their order."""
    cdef const Edge* edges = edges_of(tree, node)
    cdef int i, differences = 0
    if count_of(tree, node) != tree.count:
        return False
    for i in range(tree.count):
        differences |= edges[i].action ^ tree.legal[i]
    return differences == 0


cdef inline int match_edges(const Tree* tree, uint32_t node, int32_t* places, int32_t* slots) noexcept nogil:
    """Write each legal action's place among the node's edges, or NO_PLACE, and return how many have none.

    `slots` has an entry for each action, and all are NO_PLACE between calls.
    """
    cdef const Edge* edges = edges_of(tree, node)
    cdef int i, missing = 0, count = tree.count, known = count_of(tree, node)
    for i in range(known):
        slots[edges[i].action] = i
    for i in range(count):
        places[i] = slots[tree.legal[i]]
        missing += places[i] == NO_PLACE
    for i in range(known):
        slots[edges[i].action] = NO_PLACE
    return missing


cdef inline uint32_t grow(
    Tree* tree, uint64_t key, uint32_t node, int missing, int32_t* places, const float* priors, double guess
) noexcept nogil:
    """Give each legal action an edge, and its place. Return the node, or NO_NODE if the tree is full."""
    cdef bint is_new = node == NO_NODE
    node = add_node(tree, key, tree.count) if is_new else with_room(tree, node, missing)
    if node == NO_NODE:
        return NO_NODE
    cdef Edge* edges = edges_of(tree, node)
    cdef int i, known = count_of(tree, node)
    for i in range(tree.count):
        if is_new or places[i] == NO_PLACE:
            edges[known] = Edge(guess, 0, 0, priors[i] if priors != NULL else 0, 0, 0, 0, tree.legal[i], 0, 0)
            places[i] = known
            known += 1
    tree.cells[node].node.count = known
    return node
