// Rooms of the corpus's modular dungeon pieces, with their bevels, cracks and overlaps.
#pragma once

#include "level_fixture.h"

void kit_piece(yard *y, const char *file, float x, float z, float yaw);
// 12 m square, with walls 4 m high.
yard *kit_room(void);
// The same with a ceiling, stairs and clutter.
yard *kit_furnished_room(void);
