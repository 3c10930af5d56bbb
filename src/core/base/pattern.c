// Names with a "*" in them.
#include "engine/text.h"

#include <stdio.h>

bool rp_pattern_match(const char *pattern, const char *name, char star[RP_PATTERN_SIZE]) {
    const size_t head = strcspn(pattern, "*"), length = strlen(name);
    if (!pattern[head] || strncmp(name, pattern, head) != 0) return false;
    const char *suffix = pattern + head + 1;
    const size_t tail = strlen(suffix);
    if (length < head + tail || strcmp(name + length - tail, suffix) != 0) return false;
    snprintf(star, RP_PATTERN_SIZE, "%.*s", (int)(length - head - tail), name + head);
    return true;
}

void rp_pattern_fill(const char *pattern, const char *star, char name[RP_PATTERN_SIZE]) {
    const size_t head = strcspn(pattern, "*");
    const char *suffix = pattern[head] ? pattern + head + 1 : "";
    snprintf(name, RP_PATTERN_SIZE, "%.*s%s%s", (int)head, pattern, star, suffix);
}
