// Finds the files that this program is made of. Only this file of an export knows the system.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): it is how dl_iterate_phdr is asked for
#include "child.h"
#include "files.h"
#include "path_text.h"
#include "ship.h"
#include "system_file.h"

#ifdef __linux__
#include <SDL.h>
#include <fnmatch.h>
#include <link.h>
#include <sys/stat.h>

enum { MAX_LIBRARIES = 256, ASKING_SECONDS = 60 };

// Every system has these, and no other build of them would run there.
static const char *const foundations[] = {"ld-linux*", "linux-*",     "libc.*",
                                          "libm.*",    "libdl.*",     "libpthread.*",
                                          "librt.*",   "libresolv.*", "libmvec.*"};
// The player's graphics and sound drivers use these too.
static const char *const spares[] = {
    "libX*",       "libxcb*",    "libxkb*",   "libwayland*", "libdrm*",    "libgbm*",
    "libdecor*",   "libstdc++*", "libgcc_s*", "libasound*",  "libpulse.*", "libdbus*",
    "libsystemd*", "libz.*",     "libzstd*",  "liblzma*",    "libexpat*",  "libffi*",
    "libbsd*",     "libmd.*",    "libglib*",  "libpcre*"};

static bool is_among(const char *name, const char *const *patterns, int count) {
    for (int i = 0; i < count; i++)
        if (fnmatch(patterns[i], name, 0) == 0) return true;
    return false;
}

bool rp_copy_file(const char *from, const char *to, bool runs, rp_error *error) {
    char folder[RP_PATH_SIZE];
    SDL_snprintf(folder, sizeof folder, "%.*s", (int)(rp_path_name(to) - to), to);
    size_t size;
    void *bytes = SDL_LoadFile(from, &size);
    if (!bytes) return rp_fail(error, RP_ERROR_NOT_FOUND, "%s: cannot be read", from);
    const bool is_copied =
        rp_folder_make(folder, error) && rp_system_file_write(to, bytes, size, error);
    SDL_free(bytes);
    if (!is_copied) return false;
    chmod(folder, 0755); // PhysicsFS makes it for its owner alone
    return chmod(to, runs ? 0755 : 0644) == 0 ||
           rp_fail(error, RP_ERROR_SYSTEM, "%s: cannot set its permissions", to);
}

typedef struct libraries {
    const char *paths[MAX_LIBRARIES];
    int count;
} libraries;

static int note_library(struct dl_phdr_info *info, size_t size, void *context) {
    (void)size;
    libraries *found = context;
    if (*info->dlpi_name && found->count < MAX_LIBRARIES &&
        !is_among(rp_path_name(info->dlpi_name), foundations, RP_COUNT(foundations)))
        found->paths[found->count++] = info->dlpi_name;
    return 0;
}

// Each line is "PACKAGE:ARCHITECTURE: PATH". Debian's notices refer to its common licences.
static bool copy_notices(const char *folder, const char *owners, rp_error *error) {
    static const char *const common[] = {"Apache-2.0", "Artistic", "BSD",    "CC0-1.0",
                                         "GPL-2",      "GPL-3",    "LGPL-2", "LGPL-2.1",
                                         "LGPL-3",     "MPL-1.1",  "MPL-2.0"};
    char from[RP_PATH_SIZE], to[2 * RP_PATH_SIZE];
    for (const char *line = owners; strchr(line, '\n'); line = strchr(line, '\n') + 1) {
        const int length = (int)strcspn(line, ":, \n");
        SDL_snprintf(from, sizeof from, "/usr/share/doc/%.*s/copyright", length, line);
        SDL_snprintf(to, sizeof to, "%s/licences/%.*s.txt", folder, length, line);
        if (line[length] != ' ' && !rp_copy_file(from, to, false, error)) return false;
    }
    for (int i = 0; i < RP_COUNT(common); i++) {
        SDL_snprintf(from, sizeof from, "/usr/share/common-licenses/%s", common[i]);
        SDL_snprintf(to, sizeof to, "%s/licences/common/%s.txt", folder, common[i]);
        if (!rp_copy_file(from, to, false, error)) return false;
    }
    return true;
}

static bool copy_licences(const char *folder, const libraries *found, rp_error *error) {
    // By its name alone, since the package may list it under /lib or under /usr/lib.
    const char *arguments[MAX_LIBRARIES + 3] = {"dpkg-query", "--search"};
    char patterns[MAX_LIBRARIES][128];
    for (int i = 0; i < found->count; i++) {
        SDL_snprintf(patterns[i], sizeof patterns[i], "*/%s", rp_path_name(found->paths[i]));
        arguments[i + 2] = patterns[i];
    }
    rp_child child;
    if (!rp_child_run(&child, arguments, NULL, ASKING_SECONDS, error))
        return rp_fail_in(
            error, "an export takes its libraries' licences from Debian's or Ubuntu's packages");
    const bool is_copied = copy_notices(folder, child.out, error);
    if (child.status != 0)
        fprintf(stderr, "riposte: add the licences of these yourself:\n%s", child.err);
    rp_child_free(&child);
    return is_copied;
}

bool rp_copy_program(const char *folder, rp_error *error) {
    libraries found = {0}, packaged = {0};
    dl_iterate_phdr(note_library, &found);
    char to[2 * RP_PATH_SIZE];
    for (int i = 0; i < found.count; i++) {
        const char *name = rp_path_name(found.paths[i]);
        if (is_among(name, spares, RP_COUNT(spares)))
            SDL_snprintf(to, sizeof to, "%s/lib/spare/%s/%s", folder, name, name);
        else
            SDL_snprintf(to, sizeof to, "%s/lib/%s", folder, name);
        if (!rp_copy_file(found.paths[i], to, false, error)) return false;
        if (fnmatch("libriposte*", name, 0) != 0) packaged.paths[packaged.count++] = found.paths[i];
    }
    SDL_snprintf(to, sizeof to, "%s/program", folder);
    return rp_copy_file("/proc/self/exe", to, true, error) &&
           copy_licences(folder, &packaged, error);
}
#else
bool rp_copy_file(const char *from, const char *to, bool runs, rp_error *error) {
    (void)from, (void)runs;
    return rp_copy_program(to, error);
}

bool rp_copy_program(const char *folder, rp_error *error) {
    return rp_fail(error, RP_ERROR_UNSUPPORTED, "%s: an export can be made only on Linux", folder);
}
#endif
