// Finds the name that one slip of the fingers would turn into another. It looks up each possible
// slip, so its cost does not grow with the number of names.
#include "census.h"

#include <string.h>

enum {
    SHORTEST_WORD = 4, // letters; shorter ones, as in "hit" and "hot" or "gate_l", differ by design
    LONGEST = 64,      // bytes; of a longer text, only the case and swaps are tried
    MOST_CASES = 8,    // of the same letters, that are tried
};

typedef struct search {
    const rp_census *census;
    const rp_mention *mention;
    rp_suits_fn *suits;
    const char *found;
} search;

bool rp_fold_case(char folded[RP_PATTERN_SIZE], const char *text) {
    const size_t length = strlen(text);
    if (length >= RP_PATTERN_SIZE) return false;
    for (size_t i = 0; i <= length; i++)
        folded[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    return true;
}

static bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}

static void try(search *s, const char *folded) {
    const json_t *first = s->found ? NULL : json_object_get(s->census->by_letters, folded);
    int place = first ? (int)json_integer_value(first) : RP_NO_NAME;
    for (int tried = 0; place != RP_NO_NAME && tried < MOST_CASES && !s->found; tried++) {
        const rp_counted *name = &s->census->names.items[place];
        if (place != s->mention->name && s->suits(name, s->mention)) s->found = name->text;
        place = name->same_letters;
    }
}

static void try_swaps(search *s, const char *word) {
    char swapped[RP_PATTERN_SIZE];
    memcpy(swapped, word, strlen(word) + 1);
    for (size_t i = 0; word[i] && word[i + 1]; i++) {
        swapped[i] = word[i + 1], swapped[i + 1] = word[i];
        if (is_letter(word[i]) || is_letter(word[i + 1])) try(s, swapped);
        swapped[i] = word[i], swapped[i + 1] = word[i + 1];
    }
}

// How many letters stand together round the gap before `at`.
static size_t letters_round(const char *word, size_t at) {
    size_t from = at, to = at;
    while (from > 0 && is_letter(word[from - 1])) from--;
    while (is_letter(word[to])) to++;
    return to - from;
}

// Tries each letter at `at`, with `rest` after it.
static void try_letters(search *s, const char *word, size_t at, const char *rest) {
    char other[LONGEST + 2];
    memcpy(other, word, at);
    memcpy(other + at + 1, rest, strlen(rest) + 1);
    for (other[at] = 'a'; other[at] <= 'z'; other[at]++) try(s, other);
}

static void try_edits(search *s, const char *word) {
    const size_t length = strlen(word);
    for (size_t at = 0; at <= length && length <= LONGEST && !s->found; at++) {
        const size_t letters = letters_round(word, at);
        if (letters + 1 >= SHORTEST_WORD) try_letters(s, word, at, word + at);
        if (letters < SHORTEST_WORD || !is_letter(word[at])) continue;
        try_letters(s, word, at, word + at + 1);
        char shorter[LONGEST];
        memcpy(shorter, word, at);
        memcpy(shorter + at, word + at + 1, length - at);
        try(s, shorter);
    }
}

const char *rp_census_slip(const rp_census *census, const rp_mention *mention, bool tight,
                           rp_suits_fn *suits) {
    search s = {census, mention, suits, NULL};
    char word[RP_PATTERN_SIZE] = "";
    if (!rp_fold_case(word, census->names.items[mention->name].text)) return NULL;
    try(&s, word);
    try_swaps(&s, word);
    if (!tight) try_edits(&s, word);
    return s.found;
}
