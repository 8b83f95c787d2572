# The trees of all the players, in one flat pool.
#
# A node is a decision as its player knows it: its key is a hash of the events that they have seen since
# the root. Simulations that a player cannot tell apart therefore share a node, and its statistics.

cdef enum:
    MAX_DEPTH = 256        # decisions with a choice; past them a simulation goes on as a rollout
    FIRST_CELLS = 256
    NO_NODE = 0            # cell 0 is left empty
    ROOT = 1               # the root's node, with its edges after it in the order of their actions


cdef struct Edge:
    double mean            # for the team that takes the action; a first guess until it has been tried
    float doubt            # 1 / sqrt(visits)
    float prior
    float head_start       # at a Gumbel root: the prior's logarithm plus the noise
    uint32_t visits
    uint32_t available     # how many visits to the node found this action legal
    int32_t action


cdef struct Node:
    uint64_t key
    uint32_t next          # in the same bucket
    uint32_t first         # the cell of its first edge
    uint32_t count         # every action that has been legal here, in any determinization, has an edge
    uint32_t room


cdef union Cell:
    Edge edge
    Node node


cdef struct Choice:
    uint32_t cell          # the edge taken
    int32_t team           # by whom


cdef struct Tree:
    Cell* cells            # moves as it grows, so cells are kept by number
    uint32_t* buckets      # the first node for each value of a key's low bits
    uint32_t bucket_mask
    uint32_t used
    uint32_t allocated
    uint32_t limit
    bint starved           # the system refused memory that the limit allows

    uint8_t* root          # a determinization: the true state is never kept
    uint64_t key
    Rng rng
    int64_t simulations    # finished so far

    # The simulation under way, which may stop to wait for an evaluator.
    uint8_t* state
    int32_t* legal
    int count              # of `legal`
    uint64_t seen[MAX_PLAYERS]    # the key of each player's next node
    int unaware            # a bit for each player from whom another's choice is still secret
    bint waiting
    int depth
    Choice path[MAX_DEPTH]


cdef bint open_tree(Tree* tree, const TablesHead* tables, int64_t memory, int64_t nodes) noexcept nogil:
    """Ready a zeroed Tree for about so many nodes. Return False if there is no memory for it."""
    cdef int64_t buckets = 16
    while buckets < 2 * nodes and 2 * buckets * <int64_t>sizeof(uint32_t) <= memory // 16:
        buckets *= 2
    tree.bucket_mask = buckets - 1
    memory -= buckets * sizeof(uint32_t)
    tree.limit = max(memory // <int64_t>sizeof(Cell), ROOT + 1 + tables.num_actions)
    tree.buckets = <uint32_t*>malloc(buckets * sizeof(uint32_t))
    tree.root = <uint8_t*>malloc(tables._state_size)
    tree.state = <uint8_t*>malloc(tables._state_size)
    tree.legal = <int32_t*>malloc(tables.num_actions * sizeof(int32_t))
    return tree.buckets != NULL and tree.root != NULL and tree.state != NULL and tree.legal != NULL


cdef void close_tree(Tree* tree) noexcept nogil:
    free(tree.cells)
    free(tree.buckets)
    free(tree.root)
    free(tree.state)
    free(tree.legal)


cdef void clear_tree(Tree* tree) noexcept nogil:
    memset(tree.buckets, 0, (<size_t>tree.bucket_mask + 1) * sizeof(uint32_t))
    tree.used = ROOT
    tree.rng = Rng(tree.key, 0)
    tree.simulations = 0
    tree.waiting = False


cdef inline bint has_root(const Tree* tree) noexcept nogil:
    return tree.used > ROOT


cdef inline Edge* edges_of(const Tree* tree, uint32_t node) noexcept nogil:
    return &tree.cells[tree.cells[node].node.first].edge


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


cdef inline uint32_t add_node(Tree* tree, uint64_t key, uint32_t room) noexcept nogil:
    """A node with room for so many edges, or NO_NODE if the tree is full."""
    cdef uint32_t node = take_cells(tree, 1 + room)
    if node != NO_NODE:
        tree.cells[node].node = Node(key, tree.buckets[key & tree.bucket_mask], node + 1, 0, room)
        tree.buckets[key & tree.bucket_mask] = node
    return node


cdef inline bint make_room(Tree* tree, uint32_t node, uint32_t more) noexcept nogil:
    """Move a node's edges, if need be, to where `more` will fit after them. False if the tree is full."""
    cdef Node old = tree.cells[node].node
    if old.count + more <= old.room:
        return True
    cdef uint32_t room = max(2 * old.room, old.count + more), first = take_cells(tree, room)
    if first == NO_NODE:
        return False
    memcpy(&tree.cells[first], &tree.cells[old.first], old.count * sizeof(Cell))
    tree.cells[node].node.first = first
    tree.cells[node].node.room = room
    return True


cdef inline int match_edges(const Tree* tree, uint32_t node, int32_t* places, int32_t* slots) noexcept nogil:
    """Write each legal action's place among the node's edges, or -1, and return how many have none.

    `slots` has an entry for each action, and all are -1 between calls.
    """
    cdef const Edge* edges = edges_of(tree, node)
    cdef int i, missing = 0, count = tree.count, known = tree.cells[node].node.count
    for i in range(known):
        slots[edges[i].action] = i
    for i in range(count):
        places[i] = slots[tree.legal[i]]
        missing += places[i] < 0
    for i in range(known):
        slots[edges[i].action] = -1
    return missing


cdef inline uint32_t grow(
    Tree* tree, uint64_t key, uint32_t node, int missing, int32_t* places, const float* priors, double guess
) noexcept nogil:
    """Give each legal action an edge, and its place. Return the node, or NO_NODE if the tree is full."""
    cdef bint is_new = node == NO_NODE
    if is_new:
        node = add_node(tree, key, tree.count)
    if node == NO_NODE or not make_room(tree, node, missing):
        return NO_NODE
    cdef Edge* edges = edges_of(tree, node)
    cdef int i, known = tree.cells[node].node.count
    for i in range(tree.count):
        if is_new or places[i] < 0:
            edges[known] = Edge(guess, 0, priors[i] if priors != NULL else 0, 0, 0, 0, tree.legal[i])
            places[i] = known
            known += 1
    tree.cells[node].node.count = known
    return node


cdef inline void back_up(Tree* tree, const float* values) noexcept nogil:
    """End a simulation: each edge on its path gets the value for the team that took it."""
    cdef Edge* edge
    cdef double value
    cdef int i
    for i in range(tree.depth):
        edge = &tree.cells[tree.path[i].cell].edge
        value = values[tree.path[i].team]
        edge.visits += 1
        edge.mean = value if edge.visits == 1 else edge.mean + (value - edge.mean) / edge.visits
        edge.doubt = 1 / sqrtf(edge.visits)
    tree.simulations += 1
