// Unsaved files. A draft lies over the search path as one of the game's own files, so whatever
// loads a game sees an editor's work while the disk stays as it was. Any thread may call these.
#pragma once

#include <riposte/base.h>

// Copies the bytes. NULL takes the draft away. The path is as rp_path_resolve spells it.
bool rp_draft_set(const char *path, const char *bytes, size_t size, rp_error *error);
void rp_drafts_clear(void);
// As rp_file_read and rp_file_stamp, of what lies under any draft.
char *rp_file_read_saved(const char *path, size_t *size, rp_error *error);
uint64_t rp_file_stamp_saved(const char *path);
// The game's folder or pack, as the system names it. It lasts until the search path is cleared.
const char *rp_files_own_folder(void);

// While it is pinned, rp_game_mount leaves the search path as it is, so that a run can be made
// while another thread reads from it. This one is for the main thread alone.
void rp_game_pin(bool pinned);

// For the parts of files.h.

// A hash of its bytes, or 0 if there is none.
uint64_t rp_draft_stamp(const char *path);
// False if there is none. Otherwise `bytes` is as rp_file_read returns it.
bool rp_draft_read(const char *path, char **bytes, size_t *size, rp_error *error);
// The name of each draft that is directly in a folder, each ended by a zero, and then an empty one.
// Free them with rp_free.
char *rp_draft_names(const char *folder, rp_error *error);
