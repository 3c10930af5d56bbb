#pragma once

#include <stddef.h>

// Of the whole process, libraries included. Where that cannot be told, the test is skipped.
size_t bytes_in_use(void);
