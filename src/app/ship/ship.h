// Making a game ready for players. Paths are as the system names them.
#pragma once

#include "game.h"
#include <jansson.h>

typedef struct rp_pack_result {
    int files;
    char title[256];
} rp_pack_result;

// Writes the game on the search path as one zip file: its own files, and those of the assets and
// the stock art that it uses. A game with a fault is refused, and only an earlier pack is replaced.
bool rp_pack_game(const char *path, rp_pack_result *result, rp_error *error);

// Writes a folder with this program, its libraries, its fonts, the pack and their licences. Only an
// empty folder or an earlier export is replaced.
bool rp_export_game(const char *folder, rp_pack_result *result, rp_error *error);

// libraries.c: copies this program, as `folder`/program, with its libraries and their licences.
bool rp_copy_program(const char *folder, rp_error *error);
// Makes the folders above `to` as well.
bool rp_copy_file(const char *from, const char *to, bool runs, rp_error *error);

// contents.c: adds the path of each file for the mounted game's pack to an object's keys.
bool rp_pack_contents(json_t *paths, rp_pack_result *result, rp_error *error);
