// Runs the programs that we build, as a user's shell would.
#pragma once

#include "test.h"

// The texts are valid until the next run.
typedef struct test_result {
    int status; // 128 plus the signal, if one ended it
    const char *out, *err;
} test_result;

// `arguments` starts with the program, which is looked for on the PATH, and ends with NULL.
test_result test_run(const char *const *arguments);

extern const char test_riposte[]; // the path of the program
#define RP_RUN(...) test_run((const char *[]){test_riposte, __VA_ARGS__, NULL})
