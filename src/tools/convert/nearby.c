// Exporters write the paths of their author's machine, so a file is found by its name: below the
// model's folder, or below one that the user names. No path or link is followed anywhere else, so a
// download cannot take in the user's other files.
#include "conversion.h"

#include <SDL_stdinc.h>
#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_DEPTH = 3, MAX_FILES = 50000 };

static bool is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return !strncmp(path, folder, length) && (path[length] == '/' || length == 1);
}

// Where a path really leads, if the model may name that.
static const char *follow(conversion *c, const char *path) {
    char real[PATH_MAX];
    const bool is_allowed =
        realpath(path, real) && (is_within(real, c->top) || is_within(real, c->folder));
    return is_allowed ? convert_text(c, "%s", real) : NULL;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

// Adds a folder's files to the list, and its folders to `below`.
static void list_folder(conversion *c, const char *folder, json_t *below) {
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_visible, alphasort);
    for (int i = 0; i < count; i++) {
        const char *path = convert_text(c, "%s/%s", folder, entries[i]->d_name);
        struct stat status;
        if (json_array_size(c->nearby) < MAX_FILES && lstat(path, &status) == 0 &&
            (!S_ISLNK(status.st_mode) || (follow(c, path) && stat(path, &status) == 0)))
            json_array_append_new(S_ISDIR(status.st_mode) ? below : c->nearby,
                                  json_string_nocheck(path));
        free(entries[i]);
    }
    if (count >= 0) free(entries);
}

static void list_tree(conversion *c, const char *top) {
    json_t *folders = json_pack("[o]", json_string_nocheck(top));
    for (size_t depth = 0, next = 0; depth <= MAX_DEPTH; depth++)
        for (const size_t end = json_array_size(folders); next < end; next++)
            if (json_array_size(c->nearby) < MAX_FILES && next < MAX_FILES)
                list_folder(c, json_string_value(json_array_get(folders, next)), folders);
    json_decref(folders);
}

json_t *convert_nearby(conversion *c) {
    if (c->nearby) return c->nearby;
    c->nearby = json_array();
    list_tree(c, c->folder);
    if (c->top != c->folder) list_tree(c, c->top);
    return c->nearby;
}

static size_t stem_length(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? (size_t)(dot - name) : strlen(name);
}

static bool is_same_picture(const char *name, const char *wanted) {
    const size_t length = stem_length(name);
    return length == stem_length(wanted) && !SDL_strncasecmp(name, wanted, length) &&
           rp_has_suffix(name, ".png .jpg .jpeg .tga .bmp .tif .tiff .webp .dds");
}

// 0 for another file. The more of its folders that match, the better.
static int likeness(const char *path, const char *wanted, bool is_image) {
    const char *name = rp_path_name(path), *wanted_name = rp_path_name(wanted);
    if (SDL_strcasecmp(name, wanted_name) != 0)
        return is_image && is_same_picture(name, wanted_name);
    int score = strcmp(name, wanted_name) ? 2 : 3;
    for (const char *at = wanted_name; at-- > wanted;)
        if ((at == wanted || at[-1] == '/') && strlen(at) <= strlen(path) &&
            !SDL_strcasecmp(path + strlen(path) - strlen(at), at))
            score += 2;
    return score;
}

const char *convert_find(conversion *c, const char *wanted, bool is_image) {
    char *clean = convert_text(c, "%s", wanted);
    for (char *slash = clean; (slash = strchr(slash, '\\'));) *slash = '/';
    if (!*rp_path_name(clean)) return NULL;
    const char *best =
        follow(c, *clean == '/' ? clean : convert_text(c, "%s/%s", c->folder, clean));
    if (best) return best;
    const json_t *paths = convert_nearby(c);
    int best_score = 0;
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        const int score = likeness(path, clean, is_image);
        if (score <= best_score) continue;
        best = path;
        best_score = score;
    }
    return best;
}
