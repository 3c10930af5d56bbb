// A bundle's memory and faults.
#include "loading.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

rp_bundle *rp_bundle_create(rp_shelf *shelf, rp_error *error) {
    rp_bundle *bundle = rp_allocate(NULL, sizeof *bundle, error);
    if (bundle) *bundle = (rp_bundle){.shelf = shelf, .model_index = json_object()};
    return bundle;
}

void rp_bundle_free(rp_bundle *bundle) {
    if (!bundle) return;
    rp_bundle_release_models(bundle);
    json_decref(bundle->model_index);
    json_decref(bundle->definitions);
    rp_arena_free(&bundle->arena);
    rp_free(bundle);
}

void *rp_bundle_allocate(rp_bundle *bundle, size_t size) {
    void *memory = rp_arena_array(&bundle->arena, size, 1, NULL);
    bundle->exhausted |= !memory;
    return memory;
}

const char *rp_bundle_format(rp_bundle *bundle, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = rp_arena_format(&bundle->arena, format, arguments);
    va_end(arguments);
    bundle->exhausted |= !text;
    return text ? text : "";
}

// A list's capacity follows from its count, so that it need not be stored.
static size_t capacity_for(size_t count) {
    size_t capacity = count ? 4 : 0;
    while (capacity < count) capacity *= 2;
    return capacity;
}

bool rp_bundle_append(rp_bundle *bundle, void *list, const void *items, int count, size_t size) {
    if (count == 0) return true;
    rp_any_list grown;
    memcpy(&grown, list, sizeof grown);
    const size_t before = (size_t)grown.count, after = before + (size_t)count;
    if (!grown.items || after > capacity_for(before)) {
        void *moved = rp_bundle_allocate(bundle, capacity_for(after) * size);
        if (!moved) return false;
        if (grown.items) memcpy(moved, grown.items, before * size);
        grown.items = moved;
    }
    memcpy((char *)grown.items + before * size, items, (size_t)count * size);
    grown.count += count;
    memcpy(list, &grown, sizeof grown);
    return true;
}

void rp_bundle_report(rp_bundle *bundle, rp_data_fault fault) {
    if (bundle->faults.count >= RP_MAX_FAULTS - 1) {
        // The last place is kept for a real fault, so that harmless ones cannot hide them all.
        if (fault.harmless || bundle->faults.count == RP_MAX_FAULTS) return;
        fault.cause = rp_bundle_format(bundle, "%s (later faults are not listed)", fault.cause);
    }
    for (int i = 0; i < bundle->faults.count; i++) {
        const rp_data_fault *known = &bundle->faults.items[i];
        if (!strcmp(known->key, fault.key) && !strcmp(known->file, fault.file) &&
            !strcmp(known->cause, fault.cause))
            return;
    }
    fault.file = rp_bundle_format(bundle, "%s", fault.file);
    fault.key = rp_bundle_format(bundle, "%s", fault.key);
    fault.cause = rp_bundle_format(bundle, "%s", fault.cause);
    fault.message = rp_bundle_format(bundle, "%s: %s%s%s", fault.file, fault.key,
                                     *fault.key ? ": " : "", fault.cause);
    RP_APPEND(bundle, bundle->faults, &fault);
}

void rp_bundle_fault(rp_bundle *bundle, rp_status code, const char *file, const char *key,
                     const char *format, ...) {
    char cause[sizeof(rp_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    rp_bundle_report(bundle, (rp_data_fault){.code = code == RP_OK ? RP_ERROR_INVALID : code,
                                             .harmless = code == RP_OK,
                                             .file = file,
                                             .key = key,
                                             .cause = cause});
}

void rp_bundle_overflow(rp_bundle *bundle, const char *file, const char *key, int most,
                        const char *what) {
    if (!bundle->is_full)
        rp_bundle_fault(bundle, RP_ERROR_LIMIT, file, key,
                        "a game's data, or a scene's with its includes, may have at most %d %s",
                        most, what);
    bundle->is_full = true;
}

rp_data_faults rp_bundle_faults(const rp_bundle *bundle) {
    return bundle->faults;
}

bool rp_bundle_is_sound(const rp_bundle *bundle, rp_error *error) {
    if (bundle->exhausted) return rp_fail(error, RP_ERROR_MEMORY, "out of memory while loading");
    const rp_data_fault *first = NULL;
    int others = 0;
    for (int i = 0; i < bundle->faults.count; i++) {
        if (bundle->faults.items[i].harmless) continue;
        others += first != NULL;
        if (!first) first = &bundle->faults.items[i];
    }
    return !first || rp_fail_with_others(error, first->code, first->message, others);
}

bool rp_fail_with_others(rp_error *error, rp_status code, const char *first, int others) {
    if (others == 0) return rp_fail(error, code, "%s", first);
    return rp_fail(error, code, "%s (and %d more, which \"riposte check\" lists)", first, others);
}
