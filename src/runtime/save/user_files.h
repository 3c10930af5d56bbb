// The files that a game keeps for its player. Paths are UTF-8, as the system names them.
#pragma once

#include "data/loading.h"
#include "system_file.h"

#include <jansson.h>
#include <riposte/fields.h>
#include <riposte/saves.h>

// The whole file and then a zero, for rp_free. Errors do not name it.
char *rp_user_file_read(const char *path, size_t *size, rp_error *error);

// Leaves room for the suffixes of drafts and of what is set aside.
bool rp_user_path(char path[RP_PATH_SIZE], const char *folder, const char *name, rp_error *error);
// Renames a file that `error` says is damaged to the first PATH.damaged-N that is free, and adds
// what became of it. Returns false. If the file is still there, it must not be written.
bool rp_user_file_reject(const char *path, rp_error *error);
// An object whose "version" is from 1 to `version`. Errors name the file as `name`.
json_t *rp_user_json_read(const char *path, const char *name, int version, rp_error *error);
// Reads all of its keys but "version" into a struct, whose texts and lists last until what is
// returned is given to rp_bundle_free. NULL, with the first fault, if there is any.
rp_bundle *rp_user_json_unpack(json_t *root, const char *name, const rp_table *table, void *object,
                               rp_error *error);
bool rp_user_json_write(const char *path, const json_t *root, rp_error *error);

// scores.c: an array of the rows.
json_t *rp_scores_json(const rp_scores *scores);
