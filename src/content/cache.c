#include "cache.h"
#include "text.h"

#include "system_file.h"

#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool rp_cache_folder(char folder[RP_PATH_SIZE]) {
    static const char *const places[][2] = {{"RIPOSTE_CACHE", ""},
                                            {"XDG_CACHE_HOME", "/riposte"},
                                            {"LOCALAPPDATA", "/riposte/cache"},
                                            {"HOME", "/.cache/riposte"}};
    for (int i = 0; i < RP_COUNT(places); i++) {
        const char *root = getenv(places[i][0]);
        if (root && *root)
            return snprintf(folder, RP_PATH_SIZE, "%s%s", root, places[i][1]) < RP_PATH_SIZE;
    }
    return false;
}

rp_tape rp_cache_read(const char *name) {
    FILE *file = fopen(name, "rb");
    if (!file) return (rp_tape){.broken = true};
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    rp_tape tape = {.bytes = size > 0 ? malloc((size_t)size) : NULL, .size = (size_t)size};
    tape.broken = !tape.bytes || fseek(file, 0, SEEK_SET) != 0 ||
                  fread(tape.bytes, 1, tape.size, file) != tape.size;
    fclose(file);
    return tape;
}

enum { NAME_SIZE = RP_PATH_SIZE + 32 };

static bool name_file(const rp_cache_entry *entry, char folder[RP_PATH_SIZE],
                      char file[NAME_SIZE]) {
    return rp_cache_folder(folder) &&
           snprintf(file, NAME_SIZE, "%s/%016llx.%s", folder, (unsigned long long)entry->slot,
                    entry->kind) < NAME_SIZE;
}

// A file starts with this, which tells a stale one and a damaged one alike.
static uint64_t seal_of(const rp_cache_entry *entry) {
    const uint64_t maker[] = {entry->key, rp_baker_stamp, sizeof(void *)};
    return rp_hash(entry->tape.bytes + sizeof(uint64_t), entry->tape.size - sizeof(uint64_t),
                   rp_hash(maker, sizeof maker, 0));
}

bool rp_cache_recall(rp_cache_entry *entry) {
    char folder[RP_PATH_SIZE], file[NAME_SIZE];
    rp_tape *tape = &entry->tape;
    uint64_t seal;
    *tape = name_file(entry, folder, file) ? rp_cache_read(file) : (rp_tape){0};
    rp_tape_get(tape, &seal, sizeof seal);
    if (!tape->broken && seal == seal_of(entry)) return true;
    free(tape->bytes);
    *tape = (rp_tape){.at = sizeof seal};
    rp_tape_put(tape, &seal, sizeof seal);
    return false;
}

void rp_cache_keep(rp_cache_entry *entry) {
    char folder[RP_PATH_SIZE], file[NAME_SIZE];
    if (entry->tape.broken || !name_file(entry, folder, file)) return;
    memcpy(entry->tape.bytes, &(uint64_t){seal_of(entry)}, sizeof(uint64_t));
    if (!rp_system_file_write(file, entry->tape.bytes, entry->tape.size, NULL) && PHYSFS_isInit() &&
        rp_folder_make(folder, NULL))
        rp_system_file_write(file, entry->tape.bytes, entry->tape.size, NULL);
}

uint64_t rp_cache_slot(const char *folder, const char *name) {
    return rp_hash_text(name, folder ? rp_hash_text(folder, 0) : 0);
}
