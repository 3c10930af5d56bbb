// Turns frames back into what a run shows, under whatever rules and scene it has now.
#pragma once

#include "recording/columns.h"

typedef struct rp_frames_reader rp_frames_reader;

// Matches a take's columns and names to those in play, which must then stay as they are.
rp_frames_reader *rp_frames_reader_create(const json_t *take, const rp_in_play *play,
                                          rp_error *error);
// Accepts NULL.
void rp_frames_reader_free(rp_frames_reader *reader);
// Before the first frame of a chunk.
void rp_frames_reader_reset(rp_frames_reader *reader);
// Takes in the frame at `*at`, and moves past it. False if it is unsound or too large.
bool rp_frames_read(rp_frames_reader *reader, const char **at, const char *end);
// Stages the last frame in a world, and says who the player was. False for want of memory.
bool rp_frames_show(rp_frames_reader *reader, rp_world *world, rp_actor_id *player,
                    rp_error *error);
// One of the take's characters that the game no longer has, and that therefore is not shown; or
// NULL.
const char *rp_frames_lost_character(const rp_frames_reader *reader);
