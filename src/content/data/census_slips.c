// Finds the name that one slip of the fingers would turn into another. It looks up each possible
// slip, so its cost does not grow with the number of names.
#include "census.h"

#include <string.h>
#include <utf8proc.h>

enum {
    SHORTEST_WORD = 4, // letters; shorter ones, as in "hit" and "hot" or "gate_l", differ by design
    LONGEST = 64,      // characters; of a longer text, no letter is added, dropped or changed
    MOST_CASES = 8,    // of names with the same key, that are tried
    SEPARATOR = '_',
};

// A name in lower case, without accents, and with one SEPARATOR between its words.
typedef struct spelling {
    int length;
    int32_t at[RP_PATTERN_SIZE]; // with room for one more, and a zero
} spelling;

typedef struct search {
    const rp_census *census;
    const rp_mention *mention;
    rp_suits_fn *suits;
    spelling word;
    const char *found;
} search;

// Only in scripts that have a case is a character less than a syllable or a word.
static bool is_letter(int32_t c) {
    return c < 0x80 ? c >= 'a' && c <= 'z' : utf8proc_category(c) == UTF8PROC_CATEGORY_LL;
}

static bool is_digit(int32_t c) {
    return c >= '0' && c <= '9';
}

static bool spell(spelling *word, const char *text) {
    enum { MOST = RP_PATTERN_SIZE - 2, FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F };
    const utf8proc_ssize_t count = utf8proc_decompose((const uint8_t *)text, 0, word->at, MOST,
                                                      UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE |
                                                          UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    if (count < 0 || count > MOST) return false;
    int length = 0;
    for (int i = 0; i < count; i++) {
        const int32_t c = word->at[i] == ' ' || word->at[i] == '-' ? SEPARATOR : word->at[i];
        const bool is_spare = c == SEPARATOR && (length == 0 || word->at[length - 1] == SEPARATOR);
        if (!is_spare && (c < FIRST_ACCENT || c > LAST_ACCENT)) word->at[length++] = c;
    }
    word->length = length - (length > 0 && word->at[length - 1] == SEPARATOR);
    word->at[word->length] = 0;
    return true;
}

// A separator counts only between digits, since "door1_2" is not "door12".
static bool make_key(const spelling *word, char key[RP_PATTERN_SIZE]) {
    enum { LONGEST_CHARACTER = 4 };
    utf8proc_ssize_t size = 0;
    for (int i = 0; i < word->length; i++) {
        const bool parts_digits = i > 0 && is_digit(word->at[i - 1]) && is_digit(word->at[i + 1]);
        if (word->at[i] == SEPARATOR && !parts_digits) continue;
        if (size + LONGEST_CHARACTER >= RP_PATTERN_SIZE) return false;
        size += utf8proc_encode_char(word->at[i], (uint8_t *)key + size);
    }
    key[size] = 0;
    return size > 0;
}

static void learn_letter(rp_census *census, int32_t letter) {
    for (int i = 0; i < census->alphabet_size; i++)
        if (census->alphabet[i] == letter) return;
    if (census->alphabet_size < RP_MAX_ALPHABET) census->alphabet[census->alphabet_size++] = letter;
}

bool rp_census_key(rp_census *census, const char *text, char key[RP_PATTERN_SIZE]) {
    spelling word;
    if (!spell(&word, text)) return false;
    for (int i = 0; i < word.length; i++)
        if (is_letter(word.at[i])) learn_letter(census, word.at[i]);
    return make_key(&word, key);
}

static bool is_spelt(const char *text, const spelling *word) {
    spelling own;
    return spell(&own, text) && own.length == word->length &&
           !memcmp(own.at, word->at, (size_t)own.length * sizeof *own.at);
}

// Once a letter has slipped, the separators must be right, or "step" would be near "step_l".
static void try(search *s, const spelling *word) {
    char key[RP_PATTERN_SIZE];
    if (s->found || !make_key(word, key)) return;
    const json_t *first = json_object_get(s->census->by_letters, key);
    int place = first ? (int)json_integer_value(first) : RP_NO_NAME;
    for (int tried = 0; place != RP_NO_NAME && tried < MOST_CASES && !s->found; tried++) {
        const rp_counted *name = &s->census->names.items[place];
        if (place != s->mention->name && s->suits(name, s->mention) &&
            (word == &s->word || is_spelt(name->text, word)))
            s->found = name->text;
        place = name->same_letters;
    }
}

static void try_swaps(search *s) {
    const int32_t *word = s->word.at;
    spelling swapped = s->word;
    for (int i = 0; i + 1 < s->word.length; i++) {
        swapped.at[i] = word[i + 1], swapped.at[i + 1] = word[i];
        if (is_letter(word[i]) || is_letter(word[i + 1])) try(s, &swapped);
        swapped.at[i] = word[i], swapped.at[i + 1] = word[i + 1];
    }
}

// The word with so many characters taken out at a place, and room made there for so many others.
static spelling spliced(const spelling *word, int at, int out, int in) {
    spelling other = *word;
    memcpy(other.at + at + in, word->at + at + out,
           (size_t)(word->length + 1 - at - out) * sizeof *word->at);
    other.length += in - out;
    return other;
}

static void try_letters(search *s, int at, int out) {
    spelling other = spliced(&s->word, at, out, 1);
    for (int i = 0; i < s->census->alphabet_size; i++) {
        other.at[at] = s->census->alphabet[i];
        try(s, &other);
    }
}

static int letters_before(const spelling *word, int at) {
    int count = 0;
    while (count < at && is_letter(word->at[at - count - 1])) count++;
    return count;
}

static int letters_from(const spelling *word, int at) {
    int count = 0;
    while (is_letter(word->at[at + count])) count++;
    return count;
}

// A digit within a word is a slip, as in "b0ss", but one at its end is a number.
static void try_edits(search *s, int at) {
    const spelling *word = &s->word;
    const int before = letters_before(word, at);
    if (before + letters_from(word, at) + 1 >= SHORTEST_WORD) try_letters(s, at, 0);
    if (at == word->length) return;
    const int after = letters_from(word, at + 1), letters = before + 1 + after;
    const bool is_stray_digit = is_digit(word->at[at]) && before > 0 && after > 0;
    if (letters < SHORTEST_WORD || !(is_letter(word->at[at]) || is_stray_digit)) return;
    try_letters(s, at, 1);
    const spelling shorter = spliced(word, at, 1, 0);
    try(s, &shorter);
}

const char *rp_census_slip(const rp_census *census, const rp_mention *mention, bool tight,
                           rp_suits_fn *suits) {
    search s = {.census = census, .mention = mention, .suits = suits};
    if (!spell(&s.word, census->names.items[mention->name].text)) return NULL;
    try(&s, &s.word);
    try_swaps(&s);
    for (int at = 0; !tight && !s.found && s.word.length <= LONGEST && at <= s.word.length; at++)
        try_edits(&s, at);
    return s.found;
}
