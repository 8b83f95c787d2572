/* The functions of gradients.h, which includes this once for each size of vector. */

#define OH_FLOATS OH_NAMED(oh_floats)
#define OH_FLAGS OH_NAMED(oh_flags)
#define OH_KERNEL(name) OH_TARGET static void OH_NAMED(name)

typedef float OH_FLOATS __attribute__((vector_size(4 * OH_LANES), aligned(4), may_alias));
typedef int32_t OH_FLAGS __attribute__((vector_size(4 * OH_LANES)));

OH_KERNEL(oh_activate)(const oh_chains* c) {
    const int width = c->width;
    const OH_FLOATS zero = {0}, most = zero + c->most;
    for (int first = 0; first < width; first += 8 * OH_LANES) {
        OH_FLOATS sums[8] = {0};
        for (int n = 0; n < c->count; n++) {
            if (c->is_new[n]) {
                OH_TILE(i) sums[i] = OH_AT(c->bias, 0)[i];
            }
            for (const oh_change* at = c->changes + c->offsets[n]; at < c->changes + c->offsets[n + 1];
                 at++) {
                const OH_FLOATS *row = OH_AT(c->rows, at->row), *symbol = OH_AT(c->symbols, at->symbol);
                float amount = at->amount * c->scales[at->row];
                if (at->symbol) {
                    OH_TILE(i) sums[i] += amount * row[i] * symbol[i];
                } else {
                    OH_TILE(i) sums[i] += amount * row[i];
                }
            }
            OH_TILE(i) {
                OH_FLAGS over = sums[i] > most;
                OH_FLAGS clipped = ((OH_FLAGS)sums[i] & (sums[i] > zero) & ~over) | ((OH_FLAGS)most & over);
                OH_AT(c->activations, n)[i] = (OH_FLOATS)clipped;
            }
        }
    }
}

/* A change counts in every later position of its chain, so the gradients are summed from the last back. */
OH_KERNEL(oh_blame_changes)(const oh_chains* c, const float* gradients, const oh_chain_gradients* out) {
    const int width = c->width;
    const OH_FLOATS zero = {0}, most = zero + c->most;
    for (int first = 0; first < width; first += 8 * OH_LANES) {
        OH_FLOATS sums[8] = {0};
        for (int n = c->count - 1; n >= 0; n--) {
            OH_TILE(i) {
                OH_FLOATS activation = OH_AT(c->activations, n)[i];
                sums[i] +=
                    (OH_FLOATS)((OH_FLAGS)OH_AT(gradients, n)[i] & (activation > zero) & (activation < most));
            }
            for (const oh_change* at = c->changes + c->offsets[n]; at < c->changes + c->offsets[n + 1];
                 at++) {
                OH_FLOATS *to_row = OH_AT(out->rows, at->row), *to_symbol = OH_AT(out->symbols, at->symbol);
                const OH_FLOATS *row = OH_AT(c->rows, at->row), *symbol = OH_AT(c->symbols, at->symbol);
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

OH_KERNEL(oh_score_heads)(const oh_scoring* s, float* scores) {
    const int width = s->width;
    for (int n = 0; n < s->count; n++)
        for (int64_t k = s->offsets[n]; k < s->offsets[n + 1]; k++) {
            const float* head = s->heads + (size_t)s->wanted[k] * (width + 1);
            OH_FLOATS sums[2] = {0};
            for (int first = 0; first < width; first += 8 * OH_LANES) {
                OH_TILE(i) sums[i & 1] += OH_AT(s->activations, n)[i] * OH_AT(head, 0)[i];
            }
            OH_FLOATS sum = sums[0] + sums[1];
            oh_four four = {head[width]};
            for (int i = 0; i < OH_LANES / 4; i++) four += ((oh_four*)&sum)[i];
            scores[k] = (four[0] + four[2]) + (four[1] + four[3]);
        }
}

OH_KERNEL(oh_blame_heads)(const oh_scoring* s, const float* gradients, float* to_heads, float* to_activations) {
    const int width = s->width;
    for (int n = 0; n < s->count; n++)
        for (int first = 0; first < width; first += 8 * OH_LANES) {
            OH_FLOATS sums[8] = {0};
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

#undef OH_LANES
#undef OH_TARGET
#undef OH_NAMED
