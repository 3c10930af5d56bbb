// Keeps the clips of an adapted model in the user's cache, a file for each character of each game.
#pragma once

#include "adapt.h"

// As rp_model_adapt. `recipe` is a hash of the def's values.
rp_model *rp_adapt_through_cache(const char *character, uint64_t recipe, const rp_model *model,
                                 const rp_adaptation *def, rp_adapt_report *report,
                                 rp_error *error);
