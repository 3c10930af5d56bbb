// Lists a folder of the search path, with its drafts.
#include "drafts.h"
#include "search_path.h"

#include <stdio.h>
#include <string.h>

static bool is_listed(const char *name, const char *suffix) {
    const size_t length = strlen(name), tail = strlen(suffix);
    return *name != '.' && length >= tail && !PHYSFS_utf8stricmp(name + length - tail, suffix);
}

static rp_file_list *make_list(const char *folder, const char *const *names, const char *suffix,
                               rp_error *error) {
    size_t count = 0, text_size = 0;
    for (; names[count]; count++) text_size += strlen(folder) + strlen(names[count]) + 2;
    rp_file_list *list =
        rp_allocate(NULL, sizeof *list + count * sizeof *list->paths + text_size, error);
    if (!list) return NULL;
    char *text = (char *)(list->paths + count);
    for (size_t i = 0; i < count; i++) {
        if (!is_listed(names[i], suffix)) continue;
        list->paths[list->count++] = text;
        text += sprintf(text, "%s%s%s", folder, *folder ? "/" : "", names[i]) + 1;
    }
    return list;
}

// Sorts the folder's drafts in among its files.
static rp_file_list *list_with_drafts(const char *folder, char *const *files, const char *suffix,
                                      rp_error *error) {
    char *drafts = rp_draft_names(folder, error);
    size_t count = 0, room = 1;
    while (files[count]) count++;
    for (const char *name = drafts; name && *name; name += strlen(name) + 1) room++;
    const char **names = drafts ? rp_allocate(NULL, (count + room) * sizeof *names, error) : NULL;
    if (names) memcpy(names, files, count * sizeof *names);
    for (const char *name = drafts; names && *name; name += strlen(name) + 1) {
        size_t at = 0;
        while (at < count && strcmp(names[at], name) < 0) at++;
        if (at < count && !strcmp(names[at], name)) continue;
        memmove(names + at + 1, names + at, (count++ - at) * sizeof *names);
        names[at] = name;
    }
    rp_file_list *list = names ? make_list(folder, names, suffix, error) : NULL;
    rp_free(names);
    rp_free(drafts);
    return list;
}

// PhysicsFS would list nothing. Nor do we follow it, since a walk could then go round in circles.
static bool blame_link(const char *resolved, rp_error *error) {
    PHYSFS_Stat status;
    if (!PHYSFS_stat(resolved, &status) || status.filetype != PHYSFS_FILETYPE_SYMLINK) return false;
    rp_fail(error, RP_ERROR_INVALID,
            "%s: a link to a folder is not searched; put the folder in its place", resolved);
    return true;
}

rp_file_list *rp_files_list(const char *folder, const char *suffix, rp_error *error) {
    char resolved[RP_PATH_SIZE] = "";
    if (!rp_file_locate(resolved, folder, error) || !rp_file_is_confined(resolved, error) ||
        blame_link(resolved, error))
        return NULL;
    if (!PHYSFS_exists(resolved) && rp_file_blame_case(resolved, error)) return NULL;
    char **names = PHYSFS_enumerateFiles(resolved); // sorted, and each name once
    if (!names) {
        rp_files_fail(error, folder);
        return NULL;
    }
    rp_file_list *list = list_with_drafts(resolved, names, suffix, error);
    PHYSFS_freeList(names);
    return list;
}
