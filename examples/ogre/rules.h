// The fight's rules are in C, whose designated initializers suit the defs.
#pragma once

#include <riposte/core.h>

// One character, on a figure that has no hurtboxes yet. Free the rules with rp_free.
RP_API rp_rules *swordsman_rules(rp_figure figure, rp_error *error);
