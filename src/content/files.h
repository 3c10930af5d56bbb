// The search path: the folders and packs from which a game's files are read. Paths are UTF-8 with
// forward slashes, and none reaches outside the search path, even by a link.
// There is one for the whole program.
#pragma once

#include <riposte/base.h>

enum {
    RP_PATH_SIZE = 1024,          // bytes, with the final zero
    RP_MAX_FILE_SIZE = 512 << 20, // bytes
};

// Comes before the rest. `program` is argv[0], or NULL. Starting twice does no harm.
bool rp_files_start(const char *program, rp_error *error);
void rp_files_stop(void);

// Adds a folder or a pack, named as the system names it. Those added first are searched first.
bool rp_files_add(const char *folder, rp_error *error);
// Empties the search path.
void rp_files_clear(void);
// Where the program is, as the system names it, with a separator at the end.
const char *rp_program_folder(void);
// Makes a folder and its parents, if need be. It is named as the system names it.
bool rp_folder_make(const char *folder, rp_error *error);

// Spells a path without "." and "..". It is relative to the folder that holds the file `from`, or
// to the top of the search path if that is NULL.
bool rp_path_resolve(char resolved[RP_PATH_SIZE], const char *from, const char *path,
                     rp_error *error);

// Until it is called again with NULL, tells `note` of each path that is found on the search path.
// Only one thread may use files meanwhile.
void rp_files_trace(void (*note)(const char *path, void *context), void *context);

// True for a folder as well.
bool rp_file_exists(const char *path);
bool rp_file_is_folder(const char *path);
// Whether it is found in the first folder of the search path, which is the game's own.
bool rp_file_is_own(const char *path);
// The whole file, and then a zero that `size` does not count. Free it with rp_free.
char *rp_file_read(const char *path, size_t *size, rp_error *error);
// The same, but one of more than `most` bytes is refused unread.
char *rp_file_read_up_to(const char *path, size_t most, size_t *size, rp_error *error);
// Changes when the file does. 0 if there is no such file.
uint64_t rp_file_stamp(const char *path);

typedef struct rp_file_list {
    int count;
    const char *paths[]; // each starts with the folder
} rp_file_list;

// What a folder holds whose name ends in `suffix`, across the search path, sorted by bytes. Hidden
// files are left out, and a missing folder is empty. Free it with rp_free.
rp_file_list *rp_files_list(const char *folder, const char *suffix, rp_error *error);
