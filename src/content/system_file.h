// Writes a file that is named as the system names it, and not through the search path.
#pragma once

#include <riposte/base.h>

// Its folder must be there. A file of that name is replaced whole, or not at all.
bool rp_system_file_write(const char *path, const void *bytes, size_t size, rp_error *error);

// The same in two steps, for several files that must change together. A draft lies beside its file.
bool rp_system_file_draft(const char *path, const void *bytes, size_t size, rp_error *error);
// The draft is gone after either, even on failure.
bool rp_system_file_adopt(const char *path, rp_error *error);
void rp_system_file_discard(const char *path);
