// Writes tokens as a zlib stream of Deflate blocks, each with Huffman codes of its own. See RFC 1951, section 3.2.

#include <endian.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "flat.h"

enum {
    end_of_block = 256,
    first_length_symbol = 257,
    literal_symbols = 286,
    distance_symbols = 30,
    /// The lengths of a block's codes are themselves written in a code: 0 to 15 stand for themselves, and these repeat.
    repeat_last = 16,
    few_zeros = 17,
    many_zeros = 18,
    header_symbols = 19,
    /// Enough that the codes cost little to store, and few enough that they suit each part of a picture.
    block_tokens = 8192,
};

typedef struct {
    uint8_t *next;
    uint64_t pending;
    int pending_bits;
} bit_writer;

/// A symbol, and the bits after it that choose among the values that it stands for.
typedef struct {
    uint16_t symbol, extra, extra_bits;
} coded_value;

static inline void write_bits(bit_writer *writer, uint32_t value, int count) {
    writer->pending |= (uint64_t)value << writer->pending_bits;
    writer->pending_bits += count;
    // Storing the whole word, and moving past only its full bytes, needs no branch.
    const uint64_t word = htole64(writer->pending);
    memcpy(writer->next, &word, sizeof word);
    const int full_bytes = writer->pending_bits / 8;
    writer->next += full_bytes;
    writer->pending >>= 8 * full_bytes;
    writer->pending_bits %= 8;
}

static inline void write_value(bit_writer *writer, const huffman_code *code, coded_value value) {
    const int length = code->lengths[value.symbol];
    write_bits(writer, code->bits[value.symbol] | (uint32_t)value.extra << length, length + value.extra_bits);
}

/// Lengths and distances are coded like floating-point numbers. The symbol holds the exponent and the first bits after
/// the leading one, and the extra bits hold the rest.
static inline coded_value as_floating(uint32_t value, int mantissa_bits) {
    const int significant_bits = 32 - __builtin_clz(value | 1);
    const int extra_bits = significant_bits > mantissa_bits + 1 ? significant_bits - mantissa_bits - 1 : 0;
    return (coded_value){(extra_bits << mantissa_bits) + (value >> extra_bits), value % (1 << extra_bits), extra_bits};
}

static inline coded_value literal_or_length(token token) {
    if (token.length == 1) return (coded_value){token.distance};
    if (token.length == longest_match) return (coded_value){literal_symbols - 1};
    coded_value coded = as_floating(token.length - 3, 2);
    coded.symbol += first_length_symbol;
    return coded;
}

static inline coded_value distance_of(token match) { return as_floating(match.distance - 1, 1); }

/// How many of a code's lengths must be stored, if no fewer than `least` can be.
static int stored_count(const huffman_code *code, int symbols, int least) {
    while (symbols > least && code->lengths[symbols - 1] == 0) symbols--;
    return symbols;
}

/// Shortens the runs in a list of lengths, and gives the number of values that are left.
static int code_lengths(const uint8_t *lengths, int count, coded_value *values) {
    int made = 0;
    for (int i = 0; i < count;) {
        int run = 1;
        while (i + run < count && lengths[i + run] == lengths[i] && run < 138) run++;
        if (lengths[i] == 0 && run >= 11) {
            values[made++] = (coded_value){many_zeros, run - 11, 7};
        } else if (lengths[i] == 0 && run >= 3) {
            values[made++] = (coded_value){few_zeros, run - 3, 3};
        } else if (i > 0 && lengths[i] == lengths[i - 1] && run >= 3) {
            run = run < 6 ? run : 6;
            values[made++] = (coded_value){repeat_last, run - 3, 2};
        } else {
            run = 1;
            values[made++] = (coded_value){lengths[i]};
        }
        i += run;
    }
    return made;
}

static void write_codes(bit_writer *writer, const huffman_code *literals, const huffman_code *distances) {
    const int literal_count = stored_count(literals, literal_symbols, first_length_symbol);
    const int distance_count = stored_count(distances, distance_symbols, 1);
    uint8_t lengths[literal_symbols + distance_symbols];
    memcpy(lengths, literals->lengths, literal_count);
    memcpy(lengths + literal_count, distances->lengths, distance_count);
    coded_value values[literal_symbols + distance_symbols];
    const int value_count = code_lengths(lengths, literal_count + distance_count, values);

    uint32_t frequencies[header_symbols] = {0};
    for (int i = 0; i < value_count; i++) frequencies[values[i].symbol]++;
    huffman_code header;
    cpng_make_code(frequencies, header_symbols, 7, &header);
    static const uint8_t order[header_symbols] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    int header_count = header_symbols;
    while (header_count > 4 && header.lengths[order[header_count - 1]] == 0) header_count--;

    write_bits(writer, literal_count - first_length_symbol, 5);
    write_bits(writer, distance_count - 1, 5);
    write_bits(writer, header_count - 4, 4);
    for (int i = 0; i < header_count; i++) write_bits(writer, header.lengths[order[i]], 3);
    for (int i = 0; i < value_count; i++) write_value(writer, &header, values[i]);
}

static void write_block(bit_writer *writer, const token *tokens, size_t count, bool is_last) {
    uint32_t literal_frequencies[literal_symbols] = {[end_of_block] = 1};
    uint32_t distance_frequencies[distance_symbols] = {0};
    for (size_t i = 0; i < count; i++) {
        literal_frequencies[literal_or_length(tokens[i]).symbol]++;
        if (tokens[i].length > 1) distance_frequencies[distance_of(tokens[i]).symbol]++;
    }
    huffman_code literals, distances;
    cpng_make_code(literal_frequencies, literal_symbols, 15, &literals);
    cpng_make_code(distance_frequencies, distance_symbols, 15, &distances);

    const int has_own_codes = 2;
    write_bits(writer, is_last, 1);
    write_bits(writer, has_own_codes, 2);
    write_codes(writer, &literals, &distances);
    for (size_t i = 0; i < count; i++) {
        write_value(writer, &literals, literal_or_length(tokens[i]));
        if (tokens[i].length > 1) write_value(writer, &distances, distance_of(tokens[i]));
    }
    write_value(writer, &literals, (coded_value){end_of_block});
}

static cpng_buffer write_stream(const token *tokens, size_t count, uint32_t checksum) {
    // A token takes at most 48 bits, and a block's codes under 600 bytes.
    const size_t room = 6 * count + 1024 * (count / block_tokens + 1);
    cpng_buffer stream = {.bytes = malloc(room)};
    if (!stream.bytes) return stream;
    bit_writer writer = {stream.bytes};
    const uint16_t deflate_with_largest_window = 0x9C78;
    write_bits(&writer, deflate_with_largest_window, 16);
    for (size_t start = 0; start < count; start += block_tokens) {
        const bool is_last = count - start <= block_tokens;
        write_block(&writer, tokens + start, is_last ? count - start : block_tokens, is_last);
    }
    write_bits(&writer, 0, (8 - writer.pending_bits) % 8);
    write_bits(&writer, __builtin_bswap32(checksum), 32);
    stream.count = writer.next - stream.bytes;
    return stream;
}

cpng_buffer cpng_deflate_flat(filtered_rows rows) {
    token *tokens = malloc(rows.count * sizeof *tokens);
    const size_t count = tokens ? cpng_find_tokens(rows, tokens) : 0;
    cpng_buffer stream = {0};
    if (count > 0) stream = write_stream(tokens, count, libdeflate_adler32(1, rows.bytes, rows.count));
    free(tokens);
    return stream;
}
