// What a game keeps for its player: files of its own, and tables of high scores.
//
// Every write is atomic: after a crash or on a full disk a file is the old one or the new. A file
// that is damaged, or of a later version, is renamed NAME.damaged-N and never overwritten; the
// call that finds it fails with a message for the player, and later ones start afresh.
// Texts and paths are UTF-8. Use a folder from one thread at a time.
#pragma once

#include "base.h"

enum {
    RP_USER_PATH_SIZE = 1024,         // bytes, with the final zero
    RP_MAX_USER_FILE_SIZE = 16 << 20, // bytes
    RP_MAX_SCORES = 10,
};

// Makes the user's data folder for a game of this title, and gives it with a separator at the end.
RP_API bool rp_user_folder(const char *title, char folder[RP_USER_PATH_SIZE], rp_error *error);

typedef struct rp_user_file {
    const char *folder; // with a separator at the end
    const char *name;
    int version; // of the game's own format, from 1
} rp_user_file;

// Adds the version and a checksum.
RP_API bool rp_user_file_save(const rp_user_file *file, const void *bytes, size_t size,
                              rp_error *error);
// What was saved, and then a zero that `size` does not count; free it with rp_free. `version` is
// what it was saved as, at most the file's. With no such file the error is RP_ERROR_NOT_FOUND.
RP_API void *rp_user_file_load(const rp_user_file *file, size_t *size, int *version,
                               rp_error *error);

typedef struct rp_score {
    char name[64];
    int score, round;
    char date[12]; // YYYY-MM-DD
} rp_score;

// Ranked by round, then by score, and then by which came first.
typedef struct rp_scores {
    int count;
    rp_score rows[RP_MAX_SCORES];
} rp_scores;

// Reads scores.json. With no such file, and on failure, the table is empty.
RP_API bool rp_scores_load(const char *folder, rp_scores *scores, rp_error *error);
// The row, from 0, that a result would take. RP_MAX_SCORES if it would take none.
RP_API int rp_scores_rank(const rp_scores *scores, rp_score score);
// Adds a result to the file as it now is, and gives the new table. An empty date selects today's.
// If that fails the result is still in `scores`; if the old file was set aside, it is also saved.
RP_API bool rp_scores_add(const char *folder, rp_score score, rp_scores *scores, rp_error *error);
