# Python's way to gradients.h, which says what the arrays are. Gradients of weights are added to.

cdef extern from "learning/gradients.h" nogil:
    ctypedef struct ChainArrays "oh_chains":
        int count
        int width
        float most
        const int64_t* offsets
        const uint8_t* is_new
        const Change* changes
        const float* rows
        const float* symbols
        const float* scales
        const float* bias
        float* activations

    ctypedef struct ChainGradients "oh_chain_gradients":
        float* rows
        float* symbols
        float* bias

    ctypedef struct ScoringArrays "oh_scoring":
        int count
        int width
        const int64_t* offsets
        const int32_t* wanted
        const float* heads
        const float* activations

    void oh_activate(const ChainArrays* chains) noexcept
    void oh_blame_changes(
        const ChainArrays* chains, const float* gradients, const ChainGradients* out
    ) noexcept
    void oh_score_heads(const ScoringArrays* scoring, float* scores) noexcept
    void oh_blame_heads(
        const ScoringArrays* scoring, const float* gradients, float* to_heads, float* to_activations
    ) noexcept


def add_inputs(
    const int64_t[::1] offsets, const uint8_t[::1] is_new, const Change[::1] changes, double[::1] totals
):
    """Add up how much of each row the positions take, apart from any symbol."""
    cdef Py_ssize_t n, i
    cdef double lasting = 0        # for how many positions a change counts
    with nogil:
        for n in range(is_new.shape[0] - 1, -1, -1):
            lasting += 1
            for i in range(offsets[n], offsets[n + 1]):
                totals[changes[i].row] += lasting * (changes[i].amount * (changes[i].symbol == 0))
            lasting *= not is_new[n]


cdef class FirstLayer:
    """The first layer of one or more positions."""

    cdef ChainArrays arrays
    cdef tuple owners

    def __cinit__(
        self,
        const int64_t[::1] offsets,
        const uint8_t[::1] is_new,
        const Change[::1] changes,
        const float[:, ::1] rows,
        const float[:, ::1] symbols,
        const float[::1] scales,
        const float[::1] bias,
        float most,
        float[:, ::1] activations,
    ):
        cdef const Change* first = NULL
        if changes.shape[0]:
            first = &changes[0]
        self.owners = offsets, is_new, changes, rows, symbols, scales, bias, activations
        self.arrays = ChainArrays(
            len(is_new), len(bias), most, &offsets[0], &is_new[0], first,
            &rows[0, 0], &symbols[0, 0], &scales[0], &bias[0], &activations[0, 0],
        )

    def forward(self):
        with nogil:
            oh_activate(&self.arrays)

    def backward(
        self, const float[:, ::1] gradients, float[:, ::1] rows, float[:, ::1] symbols, float[::1] bias
    ):
        cdef ChainGradients out = ChainGradients(&rows[0, 0], &symbols[0, 0], &bias[0])
        with nogil:
            oh_blame_changes(&self.arrays, &gradients[0, 0], &out)


cdef class Scoring:
    """The scores of the legal actions of one or more positions."""

    cdef ScoringArrays arrays
    cdef tuple owners

    def __cinit__(
        self,
        const int64_t[::1] offsets,
        const int32_t[::1] wanted,
        const float[:, ::1] heads,
        const float[:, ::1] activations,
    ):
        self.owners = offsets, wanted, heads, activations
        self.arrays = ScoringArrays(
            len(offsets) - 1, activations.shape[1], &offsets[0], &wanted[0], &heads[0, 0], &activations[0, 0]
        )

    def forward(self, float[::1] scores):
        with nogil:
            oh_score_heads(&self.arrays, &scores[0])

    def backward(self, const float[::1] gradients, float[:, ::1] heads, float[:, ::1] activations):
        with nogil:
            oh_blame_heads(&self.arrays, &gradients[0], &heads[0, 0], &activations[0, 0])
