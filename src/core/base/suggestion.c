#include "engine/text.h"

#include <riposte/base.h>

#include <stdio.h>
#include <string.h>

enum { LONGEST = 63 }; // bytes; longer names get no suggestion

static bool same_letter(char a, char b) {
    const int lower = a | 0x20;
    return a == b || (lower >= 'a' && lower <= 'z' && lower == (b | 0x20));
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// How many letters to add, drop, change or swap, ignoring case.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    uint8_t cost[LONGEST + 1][LONGEST + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
            if (i == a_length && j == b_length) return best;
        }
    }
    return LONGEST;
}

void rp_suggestion_offer(rp_suggestion *suggestion, const char *known) {
    const size_t given_length = strlen(suggestion->given), known_length = strlen(known);
    if (given_length > LONGEST || known_length > LONGEST) return;
    const size_t most = 1 + given_length / 4;
    if (given_length > known_length + most || known_length > given_length + most) return;
    const int distance =
        edit_distance(suggestion->given, (int)given_length, known, (int)known_length);
    // With over a third of its letters changed it is another word, as "force" is to "fire".
    const size_t longer = given_length > known_length ? given_length : known_length;
    if (distance > (int)most || 3 * distance > (int)longer) return;
    if (suggestion->best && distance >= suggestion->distance) return;
    suggestion->best = known;
    suggestion->distance = distance;
}

const char *rp_suggestion_text(rp_suggestion *suggestion) {
    if (!suggestion->best) return "";
    snprintf(suggestion->text, sizeof suggestion->text, "; did you mean \"%s\"?", suggestion->best);
    return suggestion->text;
}
