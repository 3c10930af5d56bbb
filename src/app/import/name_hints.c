#include "name_hints.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { WORD_SIZE = 64 };

// "1H" and "45L" are each one word.
static bool starts_word(const unsigned char *c) {
    if (isdigit(c[0])) return !isdigit(c[-1]);
    return isupper(c[0]) && (islower(c[-1]) || islower(c[1]));
}

static bool next_word(const char **name, char word[WORD_SIZE]) {
    const unsigned char *c = (const unsigned char *)*name;
    int length = 0;
    while (*c && !isalnum(*c) && *c < 0x80) c++;
    for (; (isalnum(*c) || *c >= 0x80) && !(length > 0 && starts_word(c)); c++)
        if (length < WORD_SIZE - 1) word[length++] = (char)tolower(*c);
    word[length] = '\0';
    *name = (const char *)c;
    return length > 0;
}

static bool is_listed(const char *word, const char *words) {
    while (*words) {
        const int length = (int)strcspn(words, "|");
        char hint[WORD_SIZE];
        snprintf(hint, sizeof hint, "%.*s", length, words);
        const char *found = strstr(word, hint);
        if (found && (length > 4 || (found == word && (length == 4 || !word[length])))) return true;
        words += length + (words[length] == '|');
    }
    return false;
}

bool rp_name_hints(const char *name, const char *words) {
    for (char word[WORD_SIZE]; next_word(&name, word);)
        if (is_listed(word, words)) return true;
    return false;
}

int rp_name_other_words(const char *name, const char *words) {
    int count = 0;
    for (char word[WORD_SIZE]; next_word(&name, word);)
        count += word[strspn(word, "0123456789")] && !is_listed(word, words);
    return count;
}
