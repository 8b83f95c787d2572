/* Finding the few bytes that matter in an observation, which is nearly all zeros and changes little from
 * one decision to the next. Sizes are multiples of 64, and outputs have 8 places to spare. */
#ifndef OVERHAND_SPARSE_H
#define OVERHAND_SPARSE_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define OH_INLINE static inline __attribute__((always_inline))

/* The places where `bytes` differs from `other`, and if `values` is not null what it holds there. */
static int oh_differences_portable(const int8_t* bytes, const int8_t* other, int size, int32_t* places,
                                   int8_t* values) {
    int count = 0;
    for (int start = 0; start < size; start += 8) {
        if (!memcmp(bytes + start, other + start, 8)) continue;
        for (int place = start; place < start + 8; place++) {
            places[count] = place;
            if (values) values[count] = bytes[place];
            count += bytes[place] != other[place];
        }
    }
    return count;
}

#if defined(__x86_64__)
#include <immintrin.h>
#define OH_AVX2 __attribute__((target("avx2,popcnt")))
#define OH_AVX512 __attribute__((target("avx512f,avx512bw,avx512vbmi2,popcnt")))

static int oh_has_avx2, oh_has_avx512;
static uint64_t oh_set_bits[256]; /* for each byte, the numbers of its set bits, one to a byte */

__attribute__((constructor)) static void oh_prepare_sparse(void) {
    __builtin_cpu_init();
    oh_has_avx2 = __builtin_cpu_supports("avx2") && !getenv("OVERHAND_PORTABLE");
    oh_has_avx512 = oh_has_avx2 && __builtin_cpu_supports("avx512vbmi2") && !getenv("OVERHAND_NO_AVX512");
    for (int byte = 1; byte < 256; byte++)
        oh_set_bits[byte] = oh_set_bits[byte & (byte - 1)] << 8 | (uint64_t)__builtin_ctz(byte);
}

OH_AVX2 OH_INLINE __m256i oh_load(const void* from) { return _mm256_loadu_si256((const __m256i*)from); }

/* Write `first` + the number of each set bit, and return those numbers as bytes. */
OH_AVX2 OH_INLINE __m128i oh_list_bits(unsigned bits, int first, int32_t* out) {
    __m128i numbers = _mm_loadl_epi64((const __m128i*)&oh_set_bits[bits]);
    _mm256_storeu_si256((__m256i*)out,
                        _mm256_add_epi32(_mm256_cvtepu8_epi32(numbers), _mm256_set1_epi32(first)));
    return numbers;
}

/* One pass lists the 8-byte words that differ and another the bytes in them, so that no branch turns on
 * the data. `words` has room for them all. */
OH_AVX2 OH_INLINE int oh_differences_in_words(const int8_t* bytes, const int8_t* other, int size,
                                              int32_t* words, int32_t* places, int8_t* values,
                                              int with_values) {
    int listed = 0, count = 0;
    for (int start = 0; start < size; start += 64) {
        __m256i low = _mm256_cmpeq_epi64(oh_load(bytes + start), oh_load(other + start));
        __m256i high = _mm256_cmpeq_epi64(oh_load(bytes + start + 32), oh_load(other + start + 32));
        unsigned differing =
            0xFF ^ (_mm256_movemask_pd((__m256d)low) | _mm256_movemask_pd((__m256d)high) << 4);
        oh_list_bits(differing, start >> 3, words + listed);
        listed += __builtin_popcount(differing);
    }
    for (int i = 0; i < listed; i++) {
        int start = 8 * words[i];
        __m128i word = _mm_loadl_epi64((const __m128i*)(bytes + start));
        __m128i same = _mm_cmpeq_epi8(word, _mm_loadl_epi64((const __m128i*)(other + start)));
        unsigned differing = 0xFFFF ^ _mm_movemask_epi8(same);
        __m128i numbers = oh_list_bits(differing, start, places + count);
        if (with_values) _mm_storel_epi64((__m128i*)(values + count), _mm_shuffle_epi8(word, numbers));
        count += __builtin_popcount(differing);
    }
    return count;
}

OH_AVX2 static int oh_differences_avx2(const int8_t* bytes, const int8_t* other, int size, int32_t* words,
                                       int32_t* places, int8_t* values) {
    return values ? oh_differences_in_words(bytes, other, size, words, places, values, 1)
                  : oh_differences_in_words(bytes, other, size, words, places, values, 0);
}

OH_AVX512 OH_INLINE void oh_write_places(__m512i start, __m128i numbers, int32_t* out) {
    _mm512_storeu_si512(out, _mm512_add_epi32(start, _mm512_cvtepu8_epi32(numbers)));
}

/* The same by blocks of 64 bytes, each of which one instruction packs. */
OH_AVX512 static int oh_differences_avx512(const int8_t* bytes, const int8_t* other, int size,
                                           int32_t* blocks, int32_t* places, int8_t* values) {
    const __m512i numbers =
        _mm512_add_epi8(_mm512_set1_epi64(0x0706050403020100),
                        _mm512_set_epi64(0x3838383838383838, 0x3030303030303030, 0x2828282828282828,
                                         0x2020202020202020, 0x1818181818181818, 0x1010101010101010,
                                         0x0808080808080808, 0));
    int listed = 0, count = 0;
    for (int start = 0; start < size; start += 64) {
        blocks[listed] = start;
        listed += !!_mm512_cmpneq_epi8_mask(_mm512_loadu_si512(bytes + start),
                                            _mm512_loadu_si512(other + start));
    }
    for (int i = 0; i < listed; i++) {
        __m512i block = _mm512_loadu_si512(bytes + blocks[i]), start = _mm512_set1_epi32(blocks[i]);
        __mmask64 differing = _mm512_cmpneq_epi8_mask(block, _mm512_loadu_si512(other + blocks[i]));
        __m512i packed = _mm512_maskz_compress_epi8(differing, numbers);
        int found = __builtin_popcountll(differing);
        if (values) _mm512_storeu_si512(values + count, _mm512_maskz_compress_epi8(differing, block));
        oh_write_places(start, _mm512_extracti32x4_epi32(packed, 0), places + count);
        oh_write_places(start, _mm512_extracti32x4_epi32(packed, 1), places + count + 16);
        if (found > 32) {
            oh_write_places(start, _mm512_extracti32x4_epi32(packed, 2), places + count + 32);
            oh_write_places(start, _mm512_extracti32x4_epi32(packed, 3), places + count + 48);
        }
        count += found;
    }
    return count;
}
#endif

static inline int oh_differences(const int8_t* bytes, const int8_t* other, int size, int32_t* words,
                                 int32_t* places, int8_t* values) {
#if defined(__x86_64__)
    if (oh_has_avx512) return oh_differences_avx512(bytes, other, size, words, places, values);
    if (oh_has_avx2) return oh_differences_avx2(bytes, other, size, words, places, values);
#endif
    (void)words;
    return oh_differences_portable(bytes, other, size, places, values);
}

#endif
