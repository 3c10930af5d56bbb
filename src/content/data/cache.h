// The user's cache folder. What is in it only saves time.
#pragma once

#include "files.h"
#include "tape.h"

// As the system names it. It may not exist yet. False if the user has none.
bool rp_cache_folder(char folder[RP_PATH_SIZE]);
// A file that is named as the system names it. The tape is broken if it cannot be read.
rp_tape rp_cache_read(const char *name);
