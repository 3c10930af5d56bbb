// What befalls a program as it saves.
#pragma once

#include "test.h"

// Repeats some work in a child process, and kills that at a moment after the first time, within
// `microseconds`, which `seed` picks.
void kill_during(void (*work)(void *context), void *context, unsigned seed, unsigned microseconds);

// Puts an empty disk of 1 MB over a folder, for this program alone. That takes root or
// `unshare -r`; without, the test is skipped.
void disk_mount(const char *folder);
// Fills it with a file called "ballast".
void disk_fill(const char *folder);
void disk_unmount(const char *folder);
