// This game's own program: every command of `riposte`, with a rule added in C.
#include <riposte/app.h>

// A fighter who is nearly beaten hits half as hard again. A hook may keep nothing outside the
// world, and read no clock or file, so that a fight replays and rolls back exactly.
static void last_stand(rp_world *world, rp_verdict *verdict, const void *context) {
    (void)context;
    rp_view attacker;
    if (rp_actor_view(world, verdict->attacker, &attacker) &&
        rp_view_stat(rp_world_rules(world), &attacker, "health") < 25)
        verdict->take *= 1.5f;
}

int main(int argc, char **argv) {
    // CMakeLists.txt links `data` to the game's folder.
    return rp_main(argc, argv, &(rp_app_def){.game = "data", .hooks = {.judge = last_stand}});
}
