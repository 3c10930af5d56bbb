// Sample games with scripts.
#pragma once

#include "run/run_progress.h"
#include "run/run_scripts.h"
#include "sample_run.h"

// Adds to the game of game_begin: the button "interact", the variables "a", "b", "gold" and
// "vigour" (the last two kept) and the timer "fuse"; the effects "key" and "fever"; and a "hero"
// whose health is raised by "vigour" and who has "arrows". The scene "duel" has these keys and
// scripts/main.lua.
const char *scripted_game(const char *scene, const char *lua);
rp_run *scripted_run(const char *folder, rp_run_def def);

#define HERO "{'character': 'hero', 'player': true}"

// Both fail the test on any notice.
void idle(rp_run *run, int ticks);
void interact(rp_run *run);
float ask(rp_run *run, const char *formula);
