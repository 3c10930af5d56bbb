#include "drafts.h"

#include <pthread.h>
#include <string.h>

typedef struct draft {
    struct draft *next;
    const char *bytes; // after the path
    size_t size;
    uint64_t stamp;
    char path[];
} draft;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static draft *drafts;

// The link to it, or the list's last link.
static draft **find(const char *path) {
    draft **link = &drafts;
    while (*link && strcmp((*link)->path, path) != 0) link = &(*link)->next;
    return link;
}

bool rp_draft_set(const char *path, const char *bytes, size_t size, rp_error *error) {
    const size_t length = strlen(path) + 1;
    draft *fresh = bytes ? rp_allocate(NULL, sizeof *fresh + length + size, error) : NULL;
    if (bytes && !fresh) return false;
    if (fresh) {
        memcpy(fresh->path, path, length);
        fresh->bytes = memcpy(fresh->path + length, bytes, size);
        fresh->size = size;
        fresh->stamp = rp_hash(bytes, size, 0) | 1;
    }
    pthread_mutex_lock(&lock);
    draft **link = find(path), *old = *link, *rest = old ? old->next : NULL;
    if (fresh) fresh->next = rest;
    *link = fresh ? fresh : rest;
    pthread_mutex_unlock(&lock);
    rp_free(old);
    return true;
}

void rp_drafts_clear(void) {
    pthread_mutex_lock(&lock);
    for (draft *next; drafts; drafts = next) {
        next = drafts->next;
        rp_free(drafts);
    }
    pthread_mutex_unlock(&lock);
}

uint64_t rp_draft_stamp(const char *path) {
    pthread_mutex_lock(&lock);
    const draft *found = *find(path);
    const uint64_t stamp = found ? found->stamp : 0;
    pthread_mutex_unlock(&lock);
    return stamp;
}

bool rp_draft_read(const char *path, char **bytes, size_t *size, rp_error *error) {
    pthread_mutex_lock(&lock);
    const draft *found = *find(path);
    *bytes = found ? rp_allocate(NULL, found->size + 1, error) : NULL;
    if (*bytes) memcpy(*bytes, found->bytes, *size = found->size);
    pthread_mutex_unlock(&lock);
    return found != NULL;
}

char *rp_draft_names(const char *folder, rp_error *error) {
    const size_t length = strlen(folder);
    size_t size = 1;
    pthread_mutex_lock(&lock);
    for (const draft *item = drafts; item; item = item->next) size += strlen(item->path) + 1;
    char *names = rp_allocate(NULL, size, error), *end = names;
    for (const draft *item = drafts; item && names; item = item->next) {
        if (strncmp(item->path, folder, length) != 0 || (length && item->path[length] != '/'))
            continue;
        const char *name = item->path + length + (length > 0);
        if (strchr(name, '/')) continue;
        memcpy(end, name, strlen(name) + 1);
        end += strlen(name) + 1;
    }
    pthread_mutex_unlock(&lock);
    return names;
}
