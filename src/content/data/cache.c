#include "cache.h"

#include <stdio.h>
#include <stdlib.h>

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
