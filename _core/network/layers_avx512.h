/* The layers of layers.h for the usual widths, in vectors of 64 bytes. */

#define OH_FOUR_TIMES(i) _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++)

OH_AVX512 OH_INLINE void oh_activate_pair(const __m512i* pair, int shift, uint8_t* out) {
    __m512i bytes = _mm512_packs_epi16(_mm512_srai_epi16(pair[0], shift), _mm512_srai_epi16(pair[1], shift));
    bytes = _mm512_max_epi8(bytes, _mm512_setzero_si512());
    _mm512_storeu_si512(out, _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), bytes));
}

OH_AVX512 static void oh_first_layer_avx512(const int16_t* rows, const int16_t* symbols, int width,
                                            const oh_change* changes, int count, int16_t* sums,
                                            uint8_t* out) {
    for (int first = 0; first < width; first += 256) {
        __m512i tile[8];
        OH_EIGHT_TIMES(i) tile[i] = _mm512_loadu_si512(sums + first + 32 * i);
        for (const oh_change* change = changes; change < changes + count; change++) {
            const int16_t* symbol = symbols + (size_t)width * change->symbol + first;
            __m512i row[8], amount = _mm512_set1_epi16(change->amount);
            OH_EIGHT_TIMES(i) row[i] = _mm512_loadu_si512(rows + (size_t)width * change->row + first + 32 * i);
            if (change->symbol) {
                OH_EIGHT_TIMES(i) row[i] = _mm512_mulhrs_epi16(row[i], _mm512_loadu_si512(symbol + 32 * i));
            }
            OH_EIGHT_TIMES(i) tile[i] = _mm512_add_epi16(tile[i], _mm512_mullo_epi16(row[i], amount));
        }
        OH_EIGHT_TIMES(i) _mm512_storeu_si512(sums + first + 32 * i, tile[i]);
        OH_FOUR_TIMES(i) oh_activate_pair(tile + 2 * i, OH_SUM_SHIFT, out + first + 64 * i);
    }
}

OH_AVX512 static void oh_dense_layer_avx512(const int8_t* weights, const int16_t* bias, int inputs, int width,
                                            const uint8_t* in, uint8_t* out, int32_t* pairs) {
    int count = oh_list_pairs(in, inputs, pairs);
    for (int first = 0; first < width; first += 128, weights += 128 * inputs) {
        __m512i tile[4];
        OH_FOUR_TIMES(i) tile[i] = _mm512_loadu_si512(bias + first + 32 * i);
        for (int n = 0; n < count; n++) {
            int16_t pair;
            memcpy(&pair, in + 2 * pairs[n], 2);
            const int8_t* block = weights + 256 * pairs[n];
            OH_FOUR_TIMES(i)
                tile[i] = _mm512_adds_epi16(
                    tile[i], _mm512_maddubs_epi16(_mm512_set1_epi16(pair), _mm512_loadu_si512(block + 64 * i)));
        }
        oh_activate_pair(tile, OH_DENSE_SHIFT, out + first);
        oh_activate_pair(tile + 2, OH_DENSE_SHIFT, out + first + 64);
    }
}

OH_AVX512 OH_INLINE __m512i oh_products(const __m512i* in, const int16_t* head) {
    __m512i sums = _mm512_setzero_si512();
    OH_FOUR_TIMES(i)
        sums = _mm512_add_epi32(sums, _mm512_madd_epi16(in[i], _mm512_loadu_si512(head + 32 * i)));
    return sums;
}

OH_AVX512 OH_INLINE __m512i oh_interleaved_sums(__m512i first, __m512i second) {
    return _mm512_add_epi32(_mm512_unpacklo_epi32(first, second), _mm512_unpackhi_epi32(first, second));
}

/* Four heads share the adding up of their lanes. The last is repeated to make up a four, for which `out` has
 * room. */
OH_AVX512 static void oh_score_avx512(const int16_t* heads, const int32_t* bias, const uint8_t* in,
                                      const int32_t* wanted, int count, int32_t* out) {
    __m512i wide[4];
    OH_FOUR_TIMES(i) wide[i] = _mm512_cvtepu8_epi16(oh_load(in + 32 * i));
    for (int n = 0; n < count; n += 4) {
        __m512i sums[4];
        int32_t biases[4];
        OH_FOUR_TIMES(i) {
            int32_t head = wanted[n + i < count ? n + i : count - 1];
            sums[i] = oh_products(wide, heads + (size_t)128 * head);
            biases[i] = bias[head];
        }
        __m512i low = oh_interleaved_sums(sums[0], sums[1]), high = oh_interleaved_sums(sums[2], sums[3]);
        __m512i all = _mm512_add_epi32(_mm512_unpacklo_epi64(low, high), _mm512_unpackhi_epi64(low, high));
        __m256i half = _mm256_add_epi32(_mm512_castsi512_si256(all), _mm512_extracti64x4_epi64(all, 1));
        __m128i four = _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
        four = _mm_add_epi32(four, _mm_setr_epi32(biases[0], biases[1], biases[2], biases[3]));
        _mm_storeu_si128((__m128i*)(out + n), four);
    }
}
