// Prints the hash of a fight of the arena's cast, for builds to be compared by. Unlike `riposte
// sim`, it needs nothing above the runtime to be compiled.
#include "run.h"

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    rp_error error;
    rp_run *run = rp_run_create(
        &(rp_run_def){.setup = {.scene = "melee", .fighters = 40, .seed = 7}}, &error);
    if (!run) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (int tick = 0; tick < 1200; tick++) rp_run_tick(run, NULL, (rp_orders){0});
    printf("%016" PRIx64 "\n", rp_world_hash(rp_run_world(run)));
    rp_run_close(run, NULL);
    return 0;
}
