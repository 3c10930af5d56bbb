// What a game's own program adds to the data. Like the search path, a process has one, so every
// command reads the same game.
#pragma once

#include "reader.h"

#include <riposte/app.h>

// All zero until rp_game_extend.
const rp_app_def *rp_extension(void);
// The table of game.json or of a data file, with the program's section if it has one.
const rp_table *rp_extended_table(const rp_table *file_table);

// The section, as one file has it.
typedef struct rp_section_part {
    const char *file;
    int depth; // of includes
    json_t *value;
} rp_section_part;
typedef RP_LIST(rp_section_part) rp_section_parts;

// Takes the section out of a file's top object. Files come in the order of their depth.
void rp_extension_take(rp_bundle *bundle, rp_section_parts *parts, json_t *root, const char *file,
                       int depth);
// Reads the parts and lets their JSON go. Returns the hooks, with the struct as their context.
rp_hooks rp_extension_read(rp_bundle *bundle, rp_section_parts parts);
// Lets the program check the struct against the rules.
void rp_extension_prepare(rp_bundle *bundle, rp_section_parts parts, const rp_hooks *hooks,
                          const rp_rules *rules);
