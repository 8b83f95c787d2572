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

OH_AVX512 static void oh_score_avx512(const int16_t* heads, const int32_t* bias, const uint8_t* in,
                                      const int32_t* wanted, int count, int32_t* out) {
    __m512i wide[4];
    OH_FOUR_TIMES(i) wide[i] = _mm512_cvtepu8_epi16(oh_load(in + 32 * i));
    for (int n = 0; n < count; n++) {
        const int16_t* head = heads + (size_t)128 * wanted[n];
        __m512i sums = _mm512_setzero_si512();
        OH_FOUR_TIMES(i)
            sums = _mm512_add_epi32(sums, _mm512_madd_epi16(wide[i], _mm512_loadu_si512(head + 32 * i)));
        out[n] = bias[wanted[n]] + _mm512_reduce_add_epi32(sums);
    }
}
