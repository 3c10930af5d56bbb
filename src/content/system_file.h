// Files that are named as the system names them, in UTF-8, and not through the search path.
#pragma once

#include "files.h"

enum { RP_DRAFT_PATH_SIZE = 4 * RP_PATH_SIZE };

// True as well if that cannot be known.
bool rp_system_file_exists(const char *path);
// Its path from the top, through any links. False if there is no such file or folder.
bool rp_system_file_resolve(const char *path, char whole[RP_PATH_SIZE]);
// The whole file and then a zero, for rp_free. Errors do not name it.
char *rp_system_file_read(const char *path, size_t most, size_t *size, rp_error *error);
void rp_system_file_remove(const char *path);
// Replaces whatever is at `to`.
bool rp_system_file_move(const char *from, const char *to);

// Its folder must be there. A file or a link of that name is replaced whole, or not at all.
bool rp_system_file_write(const char *path, const void *bytes, size_t size, rp_error *error);
// The same in two steps, for several files that must change together. A draft lies beside its file.
bool rp_system_file_draft(const char *path, const void *bytes, size_t size, rp_error *error);
// Where it is, for a library that must open it itself. Make it first, even if empty.
bool rp_system_file_name_draft(char draft[RP_DRAFT_PATH_SIZE], const char *path, rp_error *error);
// The draft is gone after either, even on failure.
bool rp_system_file_adopt(const char *path, rp_error *error);
void rp_system_file_discard(const char *path);

// Writes what cannot be made again. It waits for the disk, so that a power cut also leaves the old
// file or the new; and it keeps the file's permissions, and a link a link.
bool rp_system_file_save(const char *path, const void *bytes, size_t size, rp_error *error);
