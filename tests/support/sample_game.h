// Small game folders for tests to write. Their JSON is given with single quotes.
#pragma once

#include "test.h"

// Starts a new game, in a folder of its own, and returns that folder. It has a button "light", a
// move "ready", a character "pawn" who needs no model, and a scene "duel" with two pawns.
const char *game_begin(void);

// Writes a file of that game, and returns its path.
const char *game_write(const char *relative, const char *json);
// The same for a file of version 1 with these keys, which have no outer braces.
void game_data(const char *relative, const char *keys);
// A model whose mesh 0 is a square of floor, 2 m across. `nodes` is the file's array of them, and
// the first is the root.
void game_tile(const char *relative, const char *nodes);

#define RP_EXPECT_TEXT(text, part) test_expect_text(text, part, __FILE__, __LINE__)
// Fails unless the text holds the part, whose single quotes stand for double ones.
void test_expect_text(const char *text, const char *part, const char *file, int line);
