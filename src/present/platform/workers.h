// Threads for the core's tasks. A tick hands out several short jobs in a row, so between them the
// threads spin for a moment before they sleep.
#pragma once

#include <riposte/base.h>

enum { RP_MAX_WORKERS = 64 };

// Fills `tasks`. The caller is one of the `count` workers, so 1 starts no thread.
bool rp_workers_start(rp_tasks *tasks, int count, rp_error *error);
// Ends the threads, and zeroes `tasks`.
void rp_workers_stop(rp_tasks *tasks);
