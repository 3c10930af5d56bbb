// A line of text for each thing that happens in a tick.
#pragma once

#include <riposte/core.h>
#include <stdio.h>

enum {
    RP_LOG_STATES = 1,
    RP_LOG_ATTACKS = 2,
    RP_LOG_HITS = 4,
    RP_LOG_INPUTS = 8,
    RP_LOG_CUES = 16
};

// In the order of their bits, and then NULL.
extern const char *const rp_log_words[];

// What scripts and traces call each rp_event_kind, and then NULL.
extern const char *const rp_event_words[];

// Writes the events of the last tick that are of these categories.
void rp_log_tick(FILE *stream, const rp_world *world, unsigned categories);
