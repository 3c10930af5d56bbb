// What a path's spelling says. Nothing here asks the disk.
#pragma once

#include <stdbool.h>

#define RP_GLTF_SUFFIXES ".glb .gltf"

// What follows its last "/".
const char *rp_path_name(const char *path);
// The same for a path that a user typed, which may have backslashes, or end in a separator.
const char *rp_path_typed_name(const char *path, int *length);
// Whether it ends in one of some suffixes, parted by spaces, in any letter case: ".glb .gltf".
bool rp_has_suffix(const char *path, const char *suffixes);
