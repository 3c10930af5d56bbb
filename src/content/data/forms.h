#pragma once

#include "game.h"
#include "library.h"

// Reports what the field tables cannot see, such as a button that opens no form.
void rp_forms_check(const rp_library *library, const rp_game *game);
