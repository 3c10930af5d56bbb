// A downloaded folder may hold symbolic links. Whatever reads or writes in one asks here first.
#pragma once

#include <riposte/base.h>

// Fails if a link along `path` leads out of the folder, or to nothing. The folder is named as the
// system names it, and may itself be a link. The path has no "..", and need not be there.
bool rp_path_is_confined(const char *folder, const char *path, rp_error *error);
