#pragma once

#include "world/internal.h"

// The command that the actor's brain gives for this tick; an empty one if it has none.
rp_command rp_think(const rp_context *context);
