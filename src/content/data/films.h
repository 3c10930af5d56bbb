// Gathers and checks a scene's cutscenes.
#pragma once

#include "game.h"

// Adds one that was read from `file` to the stage.
void rp_stage_add_film(rp_stage *stage, rp_film film, const char *file);
// Reports what they name that the rules or the stage lack.
void rp_stage_check_films(rp_stage *stage, const rp_rules *rules);
