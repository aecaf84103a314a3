// Makes Huffman codes, in the canonical form that Deflate stores as lengths alone.

#include <stdlib.h>
#include <string.h>

#include "flat.h"

enum { longest_word = 15 };

typedef struct {
    uint32_t weight;
    /// A leaf's symbol, and the node that has this one as a child.
    uint16_t symbol, parent;
} node;

static int compare_leaves(const void *first, const void *second) {
    const node *one = first, *other = second;
    if (one->weight != other->weight) return one->weight < other->weight ? -1 : 1;
    return one->symbol - other->symbol;
}

/// Lists the symbols in use, the rarest first. A complete code needs two, so unused ones make up the number.
static int list_leaves(const uint32_t *frequencies, int symbols, node *leaves) {
    int count = 0;
    for (int symbol = 0; symbol < symbols; symbol++) {
        if (frequencies[symbol] > 0) leaves[count++] = (node){frequencies[symbol], symbol};
    }
    for (int symbol = 0; count < 2; symbol++) {
        if (frequencies[symbol] == 0) leaves[count++] = (node){1, symbol};
    }
    qsort(leaves, count, sizeof *leaves, compare_leaves);
    return count;
}

/// Joins the two lightest nodes until one is left. The joins follow the leaves in the array. Both are in order of
/// weight, so the lightest node is always the next of one kind or of the other.
static void join(node *nodes, int leaves) {
    int next_leaf = 0, next_join = leaves;
    for (int made = leaves; made < 2 * leaves - 1; made++) {
        nodes[made].weight = 0;
        for (int child = 0; child < 2; child++) {
            const bool takes_leaf =
                next_leaf < leaves && (next_join == made || nodes[next_leaf].weight <= nodes[next_join].weight);
            node *lightest = &nodes[takes_leaf ? next_leaf++ : next_join++];
            lightest->parent = made;
            nodes[made].weight += lightest->weight;
        }
    }
}

/// Gives each leaf's symbol its depth as a length, and returns the greatest.
static int measure(const node *nodes, int leaves, uint8_t *lengths) {
    uint16_t depths[2 * most_symbols];
    const int root = 2 * leaves - 2;
    int deepest = 0;
    depths[root] = 0;
    for (int i = root - 1; i >= 0; i--) {
        depths[i] = depths[nodes[i].parent] + 1;
        if (i < leaves) lengths[nodes[i].symbol] = depths[i];
        if (depths[i] > deepest) deepest = depths[i];
    }
    return deepest;
}

/// Words of one length count up in the order of their symbols, and follow all shorter words.
static void assign_bits(int symbols, huffman_code *code) {
    uint16_t counts[longest_word + 1] = {0}, next[longest_word + 1] = {0};
    for (int symbol = 0; symbol < symbols; symbol++) counts[code->lengths[symbol]]++;
    for (int length = 2; length <= longest_word; length++) next[length] = (next[length - 1] + counts[length - 1]) << 1;
    for (int symbol = 0; symbol < symbols; symbol++) {
        const int length = code->lengths[symbol];
        if (length > 0) code->bits[symbol] = __builtin_bitreverse16(next[length]++) >> (16 - length);
    }
}

void cpng_make_code(const uint32_t *frequencies, int symbols, int limit, huffman_code *code) {
    node nodes[2 * most_symbols];
    const int leaves = list_leaves(frequencies, symbols, nodes);
    memset(code, 0, sizeof *code);
    join(nodes, leaves);
    while (measure(nodes, leaves, code->lengths) > limit) {
        // Halving the weights keeps their order and evens them out, so the tree gets shallower.
        for (int i = 0; i < leaves; i++) nodes[i].weight = (nodes[i].weight + 1) / 2;
        join(nodes, leaves);
    }
    assign_bits(symbols, code);
}
