// What the words in the name of a clip, a part or a file suggest.
#pragma once

#include <stdbool.h>

// Names are split at punctuation, digits and capitals. `words` is a list such as "run|jog|sprint".
// One of up to three letters must be a whole word, one of four may start a word, and a longer one
// may be anywhere in a word.
bool rp_name_hints(const char *name, const char *words);
// How many of its words are neither numbers nor in the list.
int rp_name_other_words(const char *name, const char *words);
