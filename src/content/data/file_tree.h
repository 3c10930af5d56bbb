// Lists files that are not data, and so are not watched.
#pragma once

#include "loading.h"

// Adds the files in and below a folder that have one of the suffixes, as rp_has_suffix takes them.
// False if some folder could not be listed.
bool rp_list_tree(rp_bundle *bundle, const char *folder, const char *suffixes, bool only_own,
                  rp_names *paths);
// Whether it ends in ".lua", in just that case.
bool rp_is_script_name(const char *path);
