// Reads numbers. strtod would heed the locale, and may round differently from one C library to the
// next.
#include "rules/syntax.h"

enum { MOST_PLACES = 100 }; // by which the point may move, which is far past the range of a float

#define MOST_DIGITS 1e200 // their value stops growing here, well short of infinity
#define LARGEST 1e9f      // as for any number in the rules

static int read_digits(const char **at, double *value) {
    int count = 0;
    for (; rp_is_digit(**at); ++*at, count++)
        if (*value < MOST_DIGITS) *value = *value * 10 + (**at - '0');
    return count;
}

// 0 if there is none.
static double read_exponent(const char **at) {
    if (**at != 'e' && **at != 'E') return 0;
    const char sign = (*at)[1];
    const char *digits = *at + 1 + (sign == '-' || sign == '+');
    double exponent = 0;
    if (read_digits(&digits, &exponent) > 0) *at = digits;
    return sign == '-' ? -exponent : exponent;
}

bool rp_read_number(const char **text, float *number) {
    const char *at = *text;
    double value = 0, scale = 1;
    int digits = read_digits(&at, &value), decimals = 0;
    if (*at == '.') {
        at++;
        decimals = read_digits(&at, &value);
    }
    if (digits + decimals == 0) return false;
    const double exponent = read_exponent(&at) - decimals;
    for (int i = 0; i < MOST_PLACES && (i < exponent || i < -exponent); i++) scale *= 10;
    value = exponent < 0 ? value / scale : value * scale;
    *number = value < LARGEST ? (float)value : LARGEST;
    *text = at;
    return true;
}
