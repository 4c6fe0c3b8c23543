// Sets as bits: small ones in a Mask, and large ones in as many Words as their `width` says.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Mask;
typedef uint64_t Word;

#define EACH_BIT(bit, bits)                                                                        \
    for (Word bit##_rest = (bits), bit; bit##_rest && (bit = __builtin_ctzll(bit##_rest), true);   \
         bit##_rest &= bit##_rest - 1)

// Here `break` leaves only the current word.
#define EACH_MEMBER(member, set, width)                                                            \
    for (int member##_word = 0, member; member##_word < (width); member##_word++)                  \
        for (Word member##_rest = (set)[member##_word];                                            \
             member##_rest &&                                                                      \
             (member = 64 * member##_word + __builtin_ctzll(member##_rest), true);                 \
             member##_rest &= member##_rest - 1)

#define EACH_WORD(word, width) for (int word = 0; word < (width); word++)

// Without a processor flag, the compiler's own count is a call.
static inline int count_of(Mask mask) {
    static const uint8_t counts[256] = {
#define TWO_BITS(n) n, n + 1, n + 1, n + 2
#define FOUR_BITS(n) TWO_BITS(n), TWO_BITS(n + 1), TWO_BITS(n + 1), TWO_BITS(n + 2)
#define SIX_BITS(n) FOUR_BITS(n), FOUR_BITS(n + 1), FOUR_BITS(n + 1), FOUR_BITS(n + 2)
        SIX_BITS(0), SIX_BITS(1), SIX_BITS(1), SIX_BITS(2)};
    return counts[mask & 255] + counts[mask >> 8];
}

static inline int lowest_of(Mask mask) { return __builtin_ctz(mask); }
static inline int highest_of(Mask mask) { return 31 - __builtin_clz(mask); }
static inline int width_for(int members) { return (members + 63) / 64; }
static inline bool has(const Word *set, unsigned member) {
    return set[member / 64] >> member % 64 & 1;
}
static inline void put(Word *set, unsigned member) { set[member / 64] |= (Word)1 << member % 64; }

static inline bool is_empty(const Word *set, int width) {
    Word any = 0;
    EACH_WORD(w, width) any |= set[w];
    return !any;
}

static inline bool is_subset(const Word *part, const Word *whole, int width) {
    Word beyond = 0;
    EACH_WORD(w, width) beyond |= part[w] & ~whole[w];
    return !beyond;
}

static inline int size_of(const Word *set, int width) {
    int size = 0;
    EACH_WORD(w, width) size += __builtin_popcountll(set[w]);
    return size;
}
