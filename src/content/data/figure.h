// What a character's model gives the core.
#pragma once

#include "game.h"
#include "library.h"

// Fits boxes to the model's skin, and applies the character's own over them.
rp_figure rp_figure_make(rp_bundle *bundle, const rp_character *character,
                         const rp_definition *definition);
