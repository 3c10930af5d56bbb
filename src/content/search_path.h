// What the parts of files.h share, over PhysicsFS.
#pragma once

#include "files.h"

#include <physfs.h>

// search_path.c

// Gives the cause of PhysicsFS's last failure, and returns false.
bool rp_files_fail(rp_error *error, const char *path);
// Or NULL.
const char *rp_files_first_folder(void);

// file_lookup.c

// Resolves a path, and spells it as the search path does.
bool rp_file_locate(char resolved[RP_PATH_SIZE], const char *path, rp_error *error);
// Of any path. False if it is not there.
bool rp_file_describe(const char *path, PHYSFS_Stat *status);
// The rest take a path that has been located. False if a link leads out of the search path.
bool rp_file_is_confined(const char *resolved, rp_error *error);
// True, with an error, if the missing path is there in another letter case.
bool rp_file_blame_case(const char *path, rp_error *error);
// For reading.
PHYSFS_File *rp_file_open(const char *path, rp_error *error);
