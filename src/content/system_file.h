// Writes a file that is named as the system names it, and not through the search path.
#pragma once

#include <riposte/base.h>

// Its folder must be there. A file of that name is replaced whole, or not at all.
bool rp_system_file_write(const char *path, const void *bytes, size_t size, rp_error *error);
