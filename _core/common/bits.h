/* Bit-set primitives. One binary serves every CPU: on x86-64 the POPCNT and PDEP instructions are
 * written as assembly, which needs no compiler flag, and used only where the CPU is fast at them. */
#ifndef OVERHAND_BITS_H
#define OVERHAND_BITS_H

#include <stdint.h>
#include <stdlib.h>

#define OH_ONES UINT64_C(0x0101010101010101)

#if defined(__x86_64__)
static int oh_has_popcnt, oh_has_fast_pdep;

__attribute__((constructor)) static void oh_detect_cpu(void) {
    __builtin_cpu_init();
    oh_has_popcnt = __builtin_cpu_supports("popcnt") && !getenv("OVERHAND_PORTABLE");
    /* AMD's PDEP is microcoded, and slower than the portable code, before Zen 3. */
    oh_has_fast_pdep = oh_has_popcnt && __builtin_cpu_supports("bmi2")
        && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}
#endif

/* For each byte, the indexes of its set bits in rising order. */
static uint8_t oh_members_of_byte[256][8];

__attribute__((constructor)) static void oh_list_members_of_bytes(void) {
    for (unsigned byte = 0; byte < 256; byte++)
        for (unsigned left = byte, n = 0; left; left &= left - 1)
            oh_members_of_byte[byte][n++] = (uint8_t)__builtin_ctz(left);
}

static inline int oh_nth_in_byte(uint8_t x, unsigned n) { return oh_members_of_byte[x][n]; }

/* Byte i of the result counts the bits set in bytes 0 to i of x. */
static inline uint64_t oh_running_counts(uint64_t x) {
    x -= (x >> 1) & (0x55 * OH_ONES);
    x = (x & (0x33 * OH_ONES)) + ((x >> 2) & (0x33 * OH_ONES));
    return ((x + (x >> 4)) & (0x0F * OH_ONES)) * OH_ONES;
}

static inline int oh_count_bits(uint64_t x) {
#if defined(__x86_64__)
    if (__builtin_expect(oh_has_popcnt, 1)) {
        __asm__ volatile("popcnt %0, %0" : "+r"(x) : : "cc");
        return (int)x;
    }
    return (int)(oh_running_counts(x) >> 56);
#else
    return __builtin_popcountll(x);
#endif
}

static inline int oh_lowest_bit(uint64_t x) { return __builtin_ctzll(x); }

static inline int oh_highest_bit(uint64_t x) { return 63 - __builtin_clzll(x); }

/* Each byte of the result is 1 if the matching bit of the low byte of x is set, and 0 if not. */
static inline uint64_t oh_spread_byte(uint64_t x) {
    return (((((x & 0xFF) * OH_ONES) & UINT64_C(0x8040201008040201)) + 0x7F * OH_ONES) >> 7) & OH_ONES;
}

/* How many bytes of `counts` are at most n. All are below 128. */
static inline int oh_bytes_at_most(uint64_t counts, uint64_t n) {
    return (int)(((((((n | 0x80) * OH_ONES) - counts) >> 7) & OH_ONES) * OH_ONES) >> 56);
}

static inline uint64_t oh_nth_bit(uint64_t x, unsigned n) {
#if defined(__x86_64__)
    if (__builtin_expect(oh_has_fast_pdep, 1)) {
        uint64_t bit;
        __asm__ volatile("shlx %2, %1, %0\n\tpdep %3, %0, %0"
                         : "=&r"(bit) : "r"(UINT64_C(1)), "r"((uint64_t)n), "r"(x));
        return bit;
    }
#endif
    uint64_t counts = oh_running_counts(x);
    int shift = 8 * oh_bytes_at_most(counts, n);
    n -= (unsigned)((counts << 8) >> shift) & 0xFF;
    return UINT64_C(1) << (shift + oh_nth_in_byte((uint8_t)(x >> shift), n));
}

#endif
