// Starts PhysicsFS, and keeps the list of folders and packs.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): it asks for uselocale
#include "search_path.h"

#include "drafts.h"
#include "shortage.h"

#include <locale.h>

bool rp_files_fail(rp_error *error, const char *path) {
    const PHYSFS_ErrorCode last = PHYSFS_getLastErrorCode();
    const PHYSFS_ErrorCode code = rp_shortage_take() ? PHYSFS_ERR_OUT_OF_MEMORY : last;
    if (code == PHYSFS_ERR_NOT_FOUND)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "%s: no such file or folder", path);
    if (code == PHYSFS_ERR_UNSUPPORTED)
        return rp_fail(error, RP_ERROR_SYNTAX, "%s: neither a folder nor a pack", path);
    return rp_fail(error, code == PHYSFS_ERR_OUT_OF_MEMORY ? RP_ERROR_MEMORY : RP_ERROR_SYSTEM,
                   "%s: %s", path, PHYSFS_getErrorByCode(code));
}

// A toolkit or an input method may call setlocale at any time. This thread then still reads and
// writes 1.5 with a point, and scripts compare texts alike on every machine.
static void keep_plain_locale(void) {
#ifdef _WIN32
    _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    setlocale(LC_ALL, "C");
#else
    static locale_t plain;
    if (!plain) plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    uselocale(plain);
#endif
}

bool rp_files_start(const char *program, rp_error *error) {
    if (PHYSFS_isInit()) return true;
    keep_plain_locale();
    rp_shortage_start();
    if (!PHYSFS_init(program)) return rp_files_fail(error, "starting the search path");
    PHYSFS_permitSymbolicLinks(true); // lookups refuse those that lead out
    return true;
}

void rp_files_stop(void) {
    if (PHYSFS_isInit()) PHYSFS_deinit();
}

bool rp_files_add(const char *folder, rp_error *error) {
    return PHYSFS_mount(folder, NULL, true) || rp_files_fail(error, folder);
}

static void keep_first(void *first, const char *folder) {
    if (!*(const char **)first) *(const char **)first = folder;
}

// PHYSFS_getSearchPath would allocate, and leaks when that fails.
const char *rp_files_first_folder(void) {
    const char *first = NULL;
    if (PHYSFS_isInit()) PHYSFS_getSearchPathCallback(keep_first, (void *)&first);
    return first;
}

void rp_files_clear(void) {
    while (rp_files_first_folder() && PHYSFS_unmount(rp_files_first_folder())) continue;
}

const char *rp_program_folder(void) {
    return PHYSFS_getBaseDir();
}

const char *rp_files_own_folder(void) {
    return PHYSFS_getRealDir("game.json");
}
