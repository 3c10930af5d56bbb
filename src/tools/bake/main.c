#include "job.h"

#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: riposte-bake ART OUT [PREFIX]\n"
    "Runs each Lua source under the folder ART that has changed, and writes its models, images\n"
    "and sounds under the folder OUT, which must exist. PREFIX, such as characters/knight,\n"
    "limits it to the sources whose paths start so.\n";

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) return fputs(usage, stdout) < 0;
    if (argc < 3 || argc > 4) {
        fputs(usage, stderr);
        return 2;
    }
    const bake_def def = {.program = argv[0], .art = argv[1], .out = argv[2], .only = argv[3]};
    return bake_folder(&def) ? 0 : 1;
}
