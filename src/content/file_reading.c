// Reads a file of the search path, or its draft, and tells when it has changed.
#include "drafts.h"
#include "search_path.h"

enum { SMALL_FILE_SIZE = 128 << 10 }; // bytes

// A file's time has whole seconds, and a link's is its own. So small files, which people retune in
// quick succession, and links go by what they hold.
uint64_t rp_file_stamp_saved(const char *path) {
    PHYSFS_Stat status;
    if (!rp_file_describe(path, &status)) return 0;
    size_t size = 0;
    char *bytes = status.filesize <= SMALL_FILE_SIZE ? rp_file_read_saved(path, &size, NULL) : NULL;
    const uint64_t seed = bytes ? rp_hash(bytes, size, 0) : (uint64_t)status.filesize;
    rp_free(bytes);
    return rp_hash(&status.modtime, sizeof status.modtime, seed) | 1;
}

uint64_t rp_file_stamp(const char *path) {
    const uint64_t draft = rp_draft_stamp(path);
    return draft ? draft : rp_file_stamp_saved(path);
}

static char *read_all(PHYSFS_File *file, size_t most, size_t *size, rp_error *error) {
    const PHYSFS_sint64 length = PHYSFS_fileLength(file);
    if (length < 0 || (uint64_t)length > most) {
        rp_fail(error, RP_ERROR_LIMIT, "such a file may have at most %zu MB", most >> 20);
        return NULL;
    }
    *size = (size_t)length;
    char *bytes = rp_allocate(NULL, *size + 1, error);
    if (!bytes || PHYSFS_readBytes(file, bytes, *size) == length) return bytes;
    rp_free(bytes);
    rp_fail(error, RP_ERROR_SYSTEM, "could not be read to its end");
    return NULL;
}

static char *read_saved(const char *path, size_t most, size_t *size, rp_error *error) {
    char resolved[RP_PATH_SIZE];
    if (!rp_file_locate(resolved, path, error)) return NULL;
    PHYSFS_File *file = rp_file_open(resolved, error);
    if (!file) return NULL;
    char *bytes = read_all(file, most, size, error);
    PHYSFS_close(file);
    if (!bytes) rp_fail_in(error, "%s", path);
    return bytes;
}

char *rp_file_read_saved(const char *path, size_t *size, rp_error *error) {
    return read_saved(path, RP_MAX_FILE_SIZE, size, error);
}

char *rp_file_read_up_to(const char *path, size_t most, size_t *size, rp_error *error) {
    char *bytes;
    return rp_draft_read(path, &bytes, size, error) ? bytes : read_saved(path, most, size, error);
}

char *rp_file_read(const char *path, size_t *size, rp_error *error) {
    return rp_file_read_up_to(path, RP_MAX_FILE_SIZE, size, error);
}
