#include "file_tree.h"

#include "files.h"
#include "path_text.h"

#include <string.h>

enum { MAX_FOLDER_DEPTH = 8 };

typedef struct lister {
    rp_bundle *bundle;
    const char *suffixes;
    bool only_own;
    rp_names *paths;
} lister;

static bool list_folder(const lister *l, const char *folder, int depth) {
    rp_error error = {0};
    rp_file_list *list = rp_files_list(folder, "", &error);
    l->bundle->exhausted |= error.code == RP_ERROR_MEMORY;
    bool is_whole = list != NULL;
    for (int i = 0; list && i < list->count; i++) {
        const char *path = list->paths[i];
        if (l->only_own && !rp_file_is_own(path)) continue;
        if (rp_file_is_folder(path)) {
            is_whole &= depth == MAX_FOLDER_DEPTH || list_folder(l, path, depth + 1);
        } else if (rp_has_suffix(path, l->suffixes)) {
            path = rp_bundle_format(l->bundle, "%s", path);
            RP_APPEND(l->bundle, *l->paths, &path);
        }
    }
    rp_free(list);
    return is_whole;
}

bool rp_list_tree(rp_bundle *bundle, const char *folder, const char *suffixes, bool only_own,
                  rp_names *paths) {
    return list_folder(&(lister){bundle, suffixes, only_own, paths}, folder, 0);
}

bool rp_is_script_name(const char *path) {
    const char *suffix = strrchr(path, '.');
    return suffix && !strcmp(suffix, ".lua");
}
