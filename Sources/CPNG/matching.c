// Finds what repeats in a flat picture's rows.

#include <endian.h>
#include <stdlib.h>
#include <string.h>

#include "flat.h"

enum {
    /// So many bytes are hashed to find an earlier place that starts with the same.
    shortest_match = 3,
    hash_bits = 14,
    /// How many of those places are tried. Measured: trying more gains under 1%.
    search_depth = 6,
    /// About what a byte costs to write if no match covers it.
    bits_in_literal = 6,
};

typedef struct {
    filtered_rows rows;
    /// For each hash, the latest place that has it, plus one.
    uint32_t latest[1 << hash_bits];
    /// For each place in the window, the one before it with the same hash, plus one.
    uint32_t earlier[window_bytes];
} history;

static inline uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

static inline uint32_t hash_at(const uint8_t *bytes) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    return (word_at(bytes) << (64 - 8 * shortest_match)) * golden_ratio >> (64 - hash_bits);
}

/// Whether a whole word can be read at the place.
static inline bool has_word(const history *past, size_t place) { return place + sizeof(uint64_t) <= past->rows.count; }

/// How many bytes at the place repeat those that lie `distance` before, up to the longest match.
static inline size_t match_length(const history *past, size_t place, size_t distance) {
    const uint8_t *here = past->rows.bytes + place, *there = here - distance;
    const size_t left = past->rows.count - place;
    const size_t limit = left < longest_match ? left : longest_match;
    size_t length = 0;
    for (; length + sizeof(uint64_t) <= limit; length += sizeof(uint64_t)) {
        const uint64_t difference = word_at(here + length) ^ word_at(there + length);
        if (difference) return length + __builtin_ctzll(difference) / 8;
    }
    while (length < limit && here[length] == there[length]) length++;
    return length;
}

/// About how many bits a match saves. Each doubling of the distance takes one more to write.
static inline int worth(token match) { return bits_in_literal * match.length - (31 - __builtin_clz(match.distance | 1)); }

static inline void consider(const history *past, size_t place, size_t distance, token *best) {
    if (distance > place || distance > window_bytes || best->length == longest_match) return;
    const token match = {match_length(past, place, distance), distance};
    if (match.length >= shortest_match && worth(match) > worth(*best)) *best = match;
}

/// The best match at a place. It has no length if there is none.
static token best_match(const history *past, size_t place) {
    token best = {0};
    consider(past, place, 1, &best);
    if (past->rows.pixel_bytes > 1) consider(past, place, past->rows.pixel_bytes, &best);
    consider(past, place, past->rows.stride, &best);
    if (!has_word(past, place + best.length)) return best;

    const uint8_t *bytes = past->rows.bytes;
    size_t candidate = past->latest[hash_at(bytes + place)];
    for (int tries = 0; tries < search_depth && candidate > 0 && best.length < longest_match; tries++) {
        const size_t start = candidate - 1;
        if (place - start >= window_bytes || place + best.length == past->rows.count) break;
        // Only a match that has the byte after the best so far can be longer.
        if (bytes[start + best.length] == bytes[place + best.length]) consider(past, place, place - start, &best);
        candidate = past->earlier[start % window_bytes];
    }
    return best;
}

/// Indexes the places from `start` up to `end`, except those in a run of one colour.
static void remember(history *past, size_t start, size_t end) {
    const uint8_t *bytes = past->rows.bytes;
    const size_t pixel = past->rows.pixel_bytes;
    for (size_t place = start > pixel ? start : pixel; place < end && has_word(past, place); place++) {
        const uint64_t change = word_at(bytes + place) ^ word_at(bytes + place - pixel);
        if (change == 0) {
            place += sizeof change - shortest_match;
            continue;
        }
        if (__builtin_ctzll(change) / 8 >= shortest_match) continue;
        uint32_t *latest = &past->latest[hash_at(bytes + place)];
        past->earlier[place % window_bytes] = *latest;
        *latest = place + 1;
    }
}

static void remember_match(history *past, size_t place, token match) {
    const size_t end = place + match.length;
    // All of a run but its end would be passed over, and what the longest matches repeat has been indexed already.
    const bool is_known = match.distance <= past->rows.pixel_bytes || match.length == longest_match;
    remember(past, is_known ? end - shortest_match : place, end);
}

/// Runs are not indexed, so a match is found only at an edge, though it may have begun in the run before. If it covers
/// all of the token before, the two become one. Returns whether they did.
static bool absorb(const history *past, token *before, token match, size_t place) {
    const size_t length = before->length + match.length, start = place - before->length;
    if (length > longest_match || match.distance > start) return false;
    const uint8_t *bytes = past->rows.bytes + start;
    if (memcmp(bytes, bytes - match.distance, before->length) != 0) return false;
    *before = (token){length, match.distance};
    return true;
}

size_t cpng_find_tokens(filtered_rows rows, token *tokens) {
    history *past = malloc(sizeof *past);
    if (!past) return 0;
    past->rows = rows;
    memset(past->latest, 0, sizeof past->latest);

    size_t count = 0;
    for (size_t place = 0; place < rows.count;) {
        const token match = best_match(past, place);
        if (match.length == 0) {
            tokens[count++] = (token){1, rows.bytes[place]};
            remember(past, place, place + 1);
            place += 1;
        } else {
            if (count == 0 || !absorb(past, &tokens[count - 1], match, place)) tokens[count++] = match;
            remember_match(past, place, match);
            place += match.length;
        }
    }
    free(past);
    return count;
}
