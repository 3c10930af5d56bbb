// The whole engine as a program.
#pragma once

#include "base.h"

// Runs the command that the arguments name. Returns the exit status: 0 for success, 1 for bad input
// or a failed check, and 2 for wrong usage.
RP_API int rp_main(int argc, char **argv);
