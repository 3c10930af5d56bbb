// What a save may hold.
#pragma once

#include <jansson.h>
#include <riposte/base.h>

#define RP_SAVE_FILE "save.json"
#define RP_MAX_SAVED_NUMBER 1e9f

enum { RP_SAVE_VERSION = 1 };

bool rp_save_check(json_t *record, rp_error *error);
