// How much a JSON text holds, found without parsing it. Parsed, a value takes up to 280 bytes and
// half a microsecond, however short its text. Every other limit is met only after that, so these
// bound what a refusal can cost.
#pragma once

#include <riposte/base.h>

typedef struct rp_json_size {
    size_t values;
    size_t widest; // items of one array or object
} rp_json_size;

static const rp_json_size rp_most_json = {1000000, 100000};
// An exporter's lists cannot be split up.
static const rp_json_size rp_most_exported_json = {1000000, 1000000};
// With room for all that scripts may keep.
static const rp_json_size rp_most_saved_json = {1500000, 1500000};

// It stops just past `most`. The text need not be sound.
rp_json_size rp_json_measure(const char *bytes, size_t size, rp_json_size most);
bool rp_json_check_size(const char *file, const char *bytes, size_t size, rp_json_size most,
                        rp_error *error);
