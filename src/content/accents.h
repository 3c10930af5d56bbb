// Unicode spells an accented letter, or a Korean or Japanese syllable, whole or in parts. Keyboards
// give the first, and macOS names files with the second. Text is composed as it is read, and a path
// finds its file in either form.
#pragma once

#include "files.h"

// Gives the composed text, for the C library's free, or NULL if that is the same or it is not
// UTF-8. False if there is no memory.
bool rp_text_compose(const char *text, char **composed);
// Gives each part of a path the form that it has on the search path.
void rp_path_respell(char path[RP_PATH_SIZE]);
