// Comparing, hashing, matching and suggesting names.
#pragma once

#include <riposte/base.h>

#include <string.h>

static inline const char *rp_or_empty(const char *text) {
    return text ? text : "";
}

// Either may be NULL, which equals only itself.
static inline bool rp_same_text(const char *a, const char *b) {
    return a && b ? !strcmp(a, b) : a == b;
}

// NULL gives the seed.
static inline uint64_t rp_hash_text(const char *text, uint64_t seed) {
    return text ? rp_hash(text, strlen(text), seed) : seed;
}

// The same with the final zero, for a chain of hashes, in which NULL and "" must each count.
static inline uint64_t rp_hash_ended_text(const char *text, uint64_t seed) {
    return rp_hash(rp_or_empty(text), text ? strlen(text) + 1 : 0, seed);
}

// A pattern is a name with a "*", which stands for any text. Longer names than this are cut short.
enum { RP_PATTERN_SIZE = 256 };
// Whether the name fits. If so, `star` gets what the "*" stands for, which may be nothing.
bool rp_pattern_match(const char *pattern, const char *name, char star[RP_PATTERN_SIZE]);
// The name that has `star` in place of the "*".
void rp_pattern_fill(const char *pattern, const char *star, char name[RP_PATTERN_SIZE]);

// Picks what a misspelt name most likely meant. Set `given`, offer each known name, then add
// rp_suggestion_text to the message.
typedef struct rp_suggestion {
    const char *given;
    const char *best; // NULL while nothing offered is close
    int distance;
    char text[128];
} rp_suggestion;

// Keeps a pointer to `known` if it is the closest so far.
void rp_suggestion_offer(rp_suggestion *suggestion, const char *known);
// `; did you mean "best"?`, or the empty string.
const char *rp_suggestion_text(rp_suggestion *suggestion);
