// A join code is 30 random bits, in Crockford's base 32, which leaves out the letters that are
// mistaken for digits.
#include "match_state.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/random.h>

enum { LETTERS = 6, BITS = 5, FREE_GUESSES = 10 };

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

bool rp_code_make(uint32_t *code, char text[RP_CODE_SIZE], rp_error *error) {
    if (getentropy(code, sizeof *code) != 0)
        return rp_fail(error, RP_ERROR_SYSTEM, "cannot make a join code: %s", strerror(errno));
    *code &= (1u << LETTERS * BITS) - 1;
    for (int i = 0; i < LETTERS; i++) {
        if (i == LETTERS / 2) *text++ = '-';
        *text++ = alphabet[*code >> BITS * (LETTERS - 1 - i) & 31];
    }
    *text = 0;
    return true;
}

bool rp_code_read(const char *text, uint32_t *code, rp_error *error) {
    int count = 0;
    *code = 0;
    for (const char *c = text; *c && count <= LETTERS; c++) {
        const int letter = toupper((unsigned char)*c);
        if (letter == '-' || isspace(letter)) continue;
        const char *found = strchr(alphabet, letter == 'O'                    ? '0'
                                             : letter == 'I' || letter == 'L' ? '1'
                                                                              : letter);
        count += found ? 1 : LETTERS + 1;
        if (found) *code = *code << BITS | (uint32_t)(found - alphabet);
    }
    return count == LETTERS ||
           rp_fail(error, RP_ERROR_SYNTAX,
                   "a join code is six Latin letters and digits, such as K7Q-2XP");
}

// Addresses share a few accounts, so that having many of them buys few more guesses.
bool rp_code_admits(rp_match *match, uint32_t address, uint32_t code) {
    double *until =
        &match->guessed_until[rp_hash(&address, sizeof address, match->code) % RP_GUESSERS];
    if (*until < match->now) *until = match->now;
    if (*until > match->now + FREE_GUESSES - 0.5) return false;
    *until += code != match->code;
    return code == match->code;
}
