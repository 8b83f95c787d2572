/* The sparse ends of a network in floats, forwards and backwards, for training on a CPU. PyTorch does the
 * dense layers between them. Widths are multiples of 64. */
#ifndef OVERHAND_GRADIENTS_H
#define OVERHAND_GRADIENTS_H

#include "change.h"
#include "sparse.h"

typedef float oh_floats __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t oh_flags __attribute__((vector_size(32)));

#define OH_TILE(i) _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++)
#define OH_AT(table, row) ((oh_floats*)((table) + (size_t)(row) * width + first))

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

OH_INLINE void oh_activate_body(const oh_chains* c) {
    const int width = c->width;
    const oh_floats zero = {0}, most = zero + c->most;
    for (int first = 0; first < width; first += 64) {
        oh_floats sums[8] = {0};
        for (int n = 0; n < c->count; n++) {
            if (c->is_new[n]) {
                OH_TILE(i) sums[i] = OH_AT(c->bias, 0)[i];
            }
            for (const oh_change* at = c->changes + c->offsets[n]; at < c->changes + c->offsets[n + 1];
                 at++) {
                const oh_floats *row = OH_AT(c->rows, at->row), *symbol = OH_AT(c->symbols, at->symbol);
                float amount = at->amount * c->scales[at->row];
                if (at->symbol) {
                    OH_TILE(i) sums[i] += amount * row[i] * symbol[i];
                } else {
                    OH_TILE(i) sums[i] += amount * row[i];
                }
            }
            OH_TILE(i) {
                oh_flags over = sums[i] > most;
                oh_flags clipped = ((oh_flags)sums[i] & (sums[i] > zero) & ~over) | ((oh_flags)most & over);
                OH_AT(c->activations, n)[i] = (oh_floats)clipped;
            }
        }
    }
}

/* A change counts in every later position of its chain, so the gradients are summed from the last back. */
OH_INLINE void oh_blame_changes_body(const oh_chains* c, const float* gradients,
                                     const oh_chain_gradients* out) {
    const int width = c->width;
    const oh_floats zero = {0}, most = zero + c->most;
    for (int first = 0; first < width; first += 64) {
        oh_floats sums[8] = {0};
        for (int n = c->count - 1; n >= 0; n--) {
            OH_TILE(i) {
                oh_floats activation = OH_AT(c->activations, n)[i];
                sums[i] +=
                    (oh_floats)((oh_flags)OH_AT(gradients, n)[i] & (activation > zero) & (activation < most));
            }
            for (const oh_change* at = c->changes + c->offsets[n]; at < c->changes + c->offsets[n + 1];
                 at++) {
                oh_floats *to_row = OH_AT(out->rows, at->row), *to_symbol = OH_AT(out->symbols, at->symbol);
                const oh_floats *row = OH_AT(c->rows, at->row), *symbol = OH_AT(c->symbols, at->symbol);
                float amount = at->amount * c->scales[at->row];
                if (at->symbol) {
                    OH_TILE(i) {
                        to_row[i] += amount * sums[i] * symbol[i];
                        to_symbol[i] += amount * sums[i] * row[i];
                    }
                } else {
                    OH_TILE(i) to_row[i] += amount * sums[i];
                }
            }
            if (c->is_new[n]) {
                OH_TILE(i) {
                    OH_AT(out->bias, 0)[i] += sums[i];
                    sums[i] = zero;
                }
            }
        }
    }
}

OH_INLINE void oh_score_heads_body(const oh_scoring* s, float* scores) {
    const int width = s->width;
    for (int n = 0; n < s->count; n++)
        for (int64_t k = s->offsets[n]; k < s->offsets[n + 1]; k++) {
            const float* head = s->heads + (size_t)s->wanted[k] * (width + 1);
            oh_floats sums[2] = {0};
            for (int first = 0; first < width; first += 64) {
                OH_TILE(i) sums[i & 1] += OH_AT(s->activations, n)[i] * OH_AT(head, 0)[i];
            }
            oh_floats sum = sums[0] + sums[1];
            scores[k] = head[width] + ((sum[0] + sum[4]) + (sum[1] + sum[5])) +
                        ((sum[2] + sum[6]) + (sum[3] + sum[7]));
        }
}

OH_INLINE void oh_blame_heads_body(const oh_scoring* s, const float* gradients, float* to_heads,
                                   float* to_activations) {
    const int width = s->width;
    for (int n = 0; n < s->count; n++)
        for (int first = 0; first < width; first += 64) {
            oh_floats sums[8] = {0};
            for (int64_t k = s->offsets[n]; k < s->offsets[n + 1]; k++) {
                size_t start = (size_t)s->wanted[k] * (width + 1);
                float gradient = gradients[k];
                OH_TILE(i) {
                    sums[i] += gradient * OH_AT(s->heads + start, 0)[i];
                    OH_AT(to_heads + start, 0)[i] += gradient * OH_AT(s->activations, n)[i];
                }
                if (!first) to_heads[start + width] += gradient;
            }
            OH_TILE(i) OH_AT(to_activations, n)[i] = sums[i];
        }
}

/* Each body is compiled for AVX2 and for any CPU. */
#if defined(__x86_64__)
#define OH_BOTH_WAYS(name, parameters, arguments)                         \
    OH_AVX2 static void name##_avx2 parameters { name##_body arguments; } \
    static void name parameters {                                         \
        if (oh_has_avx2)                                                  \
            name##_avx2 arguments;                                        \
        else                                                              \
            name##_body arguments;                                        \
    }
#else
#define OH_BOTH_WAYS(name, parameters, arguments) \
    static void name parameters { name##_body arguments; }
#endif

OH_BOTH_WAYS(oh_activate, (const oh_chains* c), (c))
OH_BOTH_WAYS(oh_blame_changes, (const oh_chains* c, const float* g, const oh_chain_gradients* out),
             (c, g, out))
OH_BOTH_WAYS(oh_score_heads, (const oh_scoring* s, float* scores), (s, scores))
OH_BOTH_WAYS(oh_blame_heads, (const oh_scoring* s, const float* g, float* heads, float* last),
             (s, g, heads, last))

#endif
