/* The sparse ends of a network in floats, forwards and backwards, for training on a CPU. PyTorch does the
 * dense layers between them. Widths are multiples of 128. */
#ifndef OVERHAND_GRADIENTS_H
#define OVERHAND_GRADIENTS_H

#include "change.h"
#include "sparse.h"

typedef float oh_four __attribute__((vector_size(16), aligned(4), may_alias));

#define OH_TILE(i) _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++)
#define OH_AT(table, row) ((OH_FLOATS*)((table) + (size_t)(row) * width + first))

/* Positions whose first layers follow from one another. Position n has the changes from `offsets[n]` to
 * `offsets[n + 1]`, which count from the bias if it `is_new` and otherwise from position n - 1. */
typedef struct {
    int count, width;
    float most; /* of an activation */
    const int64_t* offsets;
    const uint8_t* is_new;
    const oh_change* changes;
    const float *rows, *symbols, *scales, *bias;
    float* activations;
} oh_chains;

typedef struct {
    float *rows, *symbols, *bias;
} oh_chain_gradients;

/* Position n is scored by the heads `wanted[offsets[n]]` and on. A head ends in its bias. */
typedef struct {
    int count, width;
    const int64_t* offsets;
    const int32_t* wanted;
    const float *heads, *activations;
} oh_scoring;

#define OH_LANES 4
#define OH_TARGET
#define OH_NAMED(name) name##_portable
#include "learning/gradients_in_lanes.h"

#if defined(__x86_64__)
#define OH_LANES 8
#define OH_TARGET OH_AVX2
#define OH_NAMED(name) name##_avx2
#include "learning/gradients_in_lanes.h"

#define OH_LANES 16
#define OH_TARGET OH_AVX512
#define OH_NAMED(name) name##_avx512
#include "learning/gradients_in_lanes.h"

#define OH_WIDEST(name) (oh_has_avx512 ? name##_avx512 : oh_has_avx2 ? name##_avx2 : name##_portable)
#else
#define OH_WIDEST(name) name##_portable
#endif

#define oh_activate OH_WIDEST(oh_activate)
#define oh_blame_changes OH_WIDEST(oh_blame_changes)
#define oh_score_heads OH_WIDEST(oh_score_heads)
#define oh_blame_heads OH_WIDEST(oh_blame_heads)

#endif
