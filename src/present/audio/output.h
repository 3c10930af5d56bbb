// The device that sound goes to, and the search for one while there is none. For audio.c alone.
#pragma once

#include <alc.h>
#include <riposte/base.h>

typedef struct rp_output_search {
    float until_look; // seconds
    uint64_t looks;   // since the list of devices last changed
    uint64_t listed;  // its hash
} rp_output_search;

typedef struct rp_output {
    ALCcontext *context; // the current one
    bool is_stand_in;    // its device is a loopback that nobody reads, until there is a real one
    rp_output_search search;
} rp_output;

// False only if there is not even a stand-in.
bool rp_output_open(rp_output *output, bool loopback);
void rp_output_close(const rp_output *output);
bool rp_output_works(const rp_output *output);
// For each frame in which it does not. Returns a new device's context, or NULL.
ALCcontext *rp_output_seek(rp_output *output, float seconds);
// Closes it, and goes over to one that was found.
void rp_output_replace(rp_output *output, ALCcontext *found);
void rp_output_mix(const rp_output *output, float *samples, int frames);
