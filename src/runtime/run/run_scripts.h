// A run's scripts, for whoever shows it or checks it.
#pragma once

#include "run.h"
#include "script/scripts.h"

// Who carries out the requests that are for a screen, or NULL. With none, or for a bot, scripts
// take their forms as unattended.
void rp_run_attend(rp_run *run, rp_request_fn *screen, void *context);
// Gives the scripts a form's event. True if they now have something for a tick to do.
bool rp_run_answer(rp_run *run, const rp_ui_event *event);
// What the player could use now, untranslated, or the empty text.
const char *rp_run_prompt(const rp_run *run);

// Plays the first ticks of a scene's scripts in a world of their own, and reports their faults.
bool rp_stage_check_scripts(rp_game *game, rp_stage *stage,
                            void (*report)(const char *fault, void *context), void *context,
                            rp_error *error);
