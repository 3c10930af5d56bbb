// When Jansson or PhysicsFS runs out of memory it may drop a byte, skip a file or blame the data.
// So their allocations pass through here, and a failure is noted for the thread that met it.
#pragma once

#include <stdbool.h>

// Comes before either library is used.
void rp_shortage_start(void);
// Whether PhysicsFS has met one since this was last asked.
bool rp_shortage_take(void);
// From now on one also sets this flag, unless it is NULL; and while that is set, Jansson gets no
// memory, since its parser would run off the end of a text that had lost a byte. Returns the flag
// that it replaces.
bool *rp_shortage_watch(bool *flag);
