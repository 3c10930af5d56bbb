// Steps through UTF-8 text a letter at a time.
#pragma once

#include <stddef.h>

// The bytes of the letter that starts here.
size_t rp_letter_size(const char *text);
// Where the letter before a place starts.
size_t rp_letter_before(const char *text, size_t place);
