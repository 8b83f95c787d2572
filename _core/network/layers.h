/* A network's layers in whole numbers. The vector paths and the portable one give the same results.
 * Widths are multiples of 128. */
#ifndef OVERHAND_LAYERS_H
#define OVERHAND_LAYERS_H

#include "change.h"
#include "sparse.h"

enum {
    OH_SUM_SHIFT = 4,   /* from the first layer's sums to its activations */
    OH_DENSE_SHIFT = 7, /* likewise for a later layer */
};

static inline uint8_t oh_clipped(int x) { return (uint8_t)(x < 0 ? 0 : x > 127 ? 127 : x); }

/* Sums wrap round, so that taking a change back always restores them. */
static void oh_first_layer_portable(const int16_t* rows, const int16_t* symbols, int width,
                                    const oh_change* changes, int count, int16_t* restrict sums,
                                    uint8_t* restrict out) {
    for (const oh_change* change = changes; change < changes + count; change++) {
        const int16_t *row = rows + (size_t)width * change->row,
                      *symbol = symbols + (size_t)width * change->symbol;
        if (change->symbol)
            for (int i = 0; i < width; i++)
                sums[i] = (int16_t)(sums[i] + change->amount * ((row[i] * symbol[i] + 0x4000) >> 15));
        else
            for (int i = 0; i < width; i++) sums[i] = (int16_t)(sums[i] + change->amount * row[i]);
    }
    for (int i = 0; i < width; i++) out[i] = oh_clipped(sums[i] >> OH_SUM_SHIFT);
}

/* `weights` is laid out as (width / 128, inputs / 2, 128, 2). Sums are kept in 16 bits, which doubles the
 * speed. They saturate at twice the highest activation, so that hardly ever shows. */
static void oh_dense_layer_portable(const int8_t* weights, const int16_t* bias, int inputs, int width,
                                    const uint8_t* in, uint8_t* out) {
    for (int first = 0; first < width; first += 128) {
        int16_t sums[128];
        memcpy(sums, bias + first, sizeof(sums));
        for (const uint8_t* pair = in; pair < in + inputs; pair += 2, weights += 256) {
            if (!(pair[0] | pair[1])) continue;
            for (int i = 0; i < 128; i++) {
                int sum = sums[i] + pair[0] * weights[2 * i] + pair[1] * weights[2 * i + 1];
                sums[i] = (int16_t)(sum < INT16_MIN ? INT16_MIN : sum > INT16_MAX ? INT16_MAX : sum);
            }
        }
        for (int i = 0; i < 128; i++) out[first + i] = oh_clipped(sums[i] >> OH_DENSE_SHIFT);
    }
}

static void oh_score_portable(const int16_t* heads, const int32_t* bias, int width, const uint8_t* in,
                              const int32_t* wanted, int count, int32_t* out) {
    for (int n = 0; n < count; n++) {
        const int16_t* head = heads + (size_t)width * wanted[n];
        int32_t sum = bias[wanted[n]];
        for (int i = 0; i < width; i++) sum += in[i] * head[i];
        out[n] = sum;
    }
}

#if defined(__x86_64__)
#define OH_EIGHT_TIMES(i) _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++)

OH_AVX2 OH_INLINE void oh_activate_tile(const __m256i* tile, int shift, uint8_t* out) {
    _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++) {
        __m256i bytes = _mm256_packs_epi16(_mm256_srai_epi16(tile[2 * i], shift),
                                           _mm256_srai_epi16(tile[2 * i + 1], shift));
        bytes = _mm256_max_epi8(bytes, _mm256_setzero_si256());
        _mm256_storeu_si256((__m256i*)out + i, _mm256_permute4x64_epi64(bytes, 0xD8));
    }
}

OH_AVX2 static void oh_first_layer_avx2(const int16_t* rows, const int16_t* symbols, int width,
                                        const oh_change* changes, int count, int16_t* sums, uint8_t* out) {
    for (int first = 0; first < width; first += 128) {
        __m256i tile[8];
        OH_EIGHT_TIMES(i) tile[i] = oh_load(sums + first + 16 * i);
        for (const oh_change* change = changes; change < changes + count; change++) {
            const int16_t* row = rows + (size_t)width * change->row + first;
            const int16_t* symbol = symbols + (size_t)width * change->symbol + first;
            __m256i amount = _mm256_set1_epi16(change->amount);
            if (change->symbol) {
                OH_EIGHT_TIMES(i) {
                    __m256i product = _mm256_mulhrs_epi16(oh_load(row + 16 * i), oh_load(symbol + 16 * i));
                    tile[i] = _mm256_add_epi16(tile[i], _mm256_sign_epi16(product, amount));
                }
            } else {
                OH_EIGHT_TIMES(i)
                    tile[i] = _mm256_add_epi16(tile[i], _mm256_mullo_epi16(oh_load(row + 16 * i), amount));
            }
        }
        OH_EIGHT_TIMES(i) _mm256_storeu_si256((__m256i*)(sums + first) + i, tile[i]);
        oh_activate_tile(tile, OH_SUM_SHIFT, out + first);
    }
}

/* Inputs go in pairs, and a pair of zeros is skipped. */
OH_AVX2 OH_INLINE int oh_list_pairs(const uint8_t* in, int inputs, int32_t* pairs) {
    int count = 0;
    for (int start = 0; start < inputs; start += 32) {
        __m256i words = oh_load(in + start);
        __m128i bytes = _mm_packs_epi16(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1));
        unsigned live = _mm_movemask_epi8(_mm_cmpgt_epi8(bytes, _mm_setzero_si128()));
        oh_list_bits(live & 0xFF, start / 2, pairs + count);
        oh_list_bits(live >> 8, start / 2 + 8, pairs + count + __builtin_popcount(live & 0xFF));
        count += __builtin_popcount(live);
    }
    return count;
}

OH_AVX2 static void oh_dense_layer_avx2(const int8_t* weights, const int16_t* bias, int inputs, int width,
                                        const uint8_t* in, uint8_t* out, int32_t* pairs) {
    int count = oh_list_pairs(in, inputs, pairs);
    for (int first = 0; first < width; first += 128, weights += 128 * inputs) {
        __m256i tile[8];
        OH_EIGHT_TIMES(i) tile[i] = oh_load(bias + first + 16 * i);
        for (int n = 0; n < count; n++) {
            int16_t pair;
            memcpy(&pair, in + 2 * pairs[n], 2);
            const int8_t* block = weights + 256 * pairs[n];
            OH_EIGHT_TIMES(i)
                tile[i] = _mm256_adds_epi16(
                    tile[i], _mm256_maddubs_epi16(_mm256_set1_epi16(pair), oh_load(block + 32 * i)));
        }
        oh_activate_tile(tile, OH_DENSE_SHIFT, out + first);
    }
}

OH_AVX2 static void oh_score_avx2(const int16_t* heads, const int32_t* bias, int width, const uint8_t* in,
                                  const int32_t* wanted, int count, int32_t* out) {
    for (int n = 0; n < count; n++) {
        const int16_t* head = heads + (size_t)width * wanted[n];
        __m256i sums = _mm256_setzero_si256();
        for (int first = 0; first < width; first += 64)
            for (int i = first; i < first + 64; i += 16) {
                __m256i wide = _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i*)(in + i)));
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(wide, oh_load(head + i)));
            }
        __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
        out[n] = bias[wanted[n]] + _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
    }
}

#include "network/layers_avx512.h"

#define OH_IF(has, call) \
    if (has) {           \
        call;            \
        return;          \
    }
#else
#define OH_IF(has, call)
#endif

static inline void oh_first_layer(const int16_t* rows, const int16_t* symbols, int width,
                                  const oh_change* changes, int count, int16_t* sums, uint8_t* out) {
    OH_IF(oh_has_avx512 && width % 256 == 0,
          oh_first_layer_avx512(rows, symbols, width, changes, count, sums, out))
    OH_IF(oh_has_avx2, oh_first_layer_avx2(rows, symbols, width, changes, count, sums, out))
    oh_first_layer_portable(rows, symbols, width, changes, count, sums, out);
}

static inline void oh_dense_layer(const int8_t* weights, const int16_t* bias, int inputs, int width,
                                  const uint8_t* in, uint8_t* out, int32_t* scratch) {
    OH_IF(oh_has_avx512, oh_dense_layer_avx512(weights, bias, inputs, width, in, out, scratch))
    OH_IF(oh_has_avx2, oh_dense_layer_avx2(weights, bias, inputs, width, in, out, scratch))
    oh_dense_layer_portable(weights, bias, inputs, width, in, out);
}

static inline void oh_score(const int16_t* heads, const int32_t* bias, int width, const uint8_t* in,
                            const int32_t* wanted, int count, int32_t* out) {
    OH_IF(oh_has_avx512 && width == 128, oh_score_avx512(heads, bias, in, wanted, count, out))
    OH_IF(oh_has_avx2, oh_score_avx2(heads, bias, width, in, wanted, count, out))
    oh_score_portable(heads, bias, width, in, wanted, count, out);
}

#endif
