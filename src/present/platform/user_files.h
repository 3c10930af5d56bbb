// The files that a game keeps for its player. Paths are UTF-8, as the system names them.
#pragma once

#include "files.h"

// Makes the folder for a game of this title, and gives it with a separator at the end.
bool rp_user_folder(const char *title, char folder[RP_PATH_SIZE], rp_error *error);
// True as well if that cannot be known.
bool rp_user_file_exists(const char *path);
// After a crash or on a full disk, the file is the old one or the new, and never a part.
bool rp_user_file_replace(const char *path, const void *bytes, size_t size, rp_error *error);
// Renames it to the first PATH.damaged-N that is free.
bool rp_user_file_set_aside(const char *path, char aside[RP_PATH_SIZE]);
