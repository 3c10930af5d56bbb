// What `balance` says: first as JSON, and from that as a page.
#pragma once

#include "balance.h"

#include <jansson.h>

// NULL only for want of memory.
json_t *rp_balance_describe(const rp_balance_def *def, const rp_balance *result);
// One HTML file that needs no other, and runs no script.
bool rp_balance_write_page(const json_t *report, const char *path, rp_error *error);

extern const char rp_balance_style[]; // CSS
