// The world's own numbers. The timers among them fall by one a tick.
#include "state/world.h"

void rp_begin_variables(rp_world *world) {
    for (int i = 0; i < world->rules->variables.count; i++)
        world->variables[i] = world->rules->variables.rows[i].start;
}

float rp_world_variable(const rp_world *world, int index) {
    return index >= 0 && index < world->variable_count ? world->variables[index] : 0;
}

void rp_set_variable(rp_world *world, int index, float value) {
    if (index >= 0 && index < world->variable_count) world->variables[index] = value;
}

void rp_run_timers(rp_world *world) {
    const int named = world->rules->variables.count;
    for (int i = 0; i < world->variable_count; i++)
        if (i >= named || world->rules->variables.rows[i].is_timer)
            world->variables[i] = rp_max(world->variables[i] - 1, 0);
}

// One that was untouched takes its new starting value, so that retuning it shows at once.
void rp_adopt_variables(rp_world *world, const rp_world *old) {
    const int named = world->rules->variables.count, had = old->rules->variables.count;
    rp_begin_variables(world);
    for (int i = 0; i < had; i++) {
        const char *name = rp_rules_name(old->rules, RP_NAME_VARIABLE, i);
        if (old->variables[i] != old->rules->variables.rows[i].start)
            rp_set_variable(world, rp_rules_find(world->rules, RP_NAME_VARIABLE, name),
                            old->variables[i]);
    }
    for (int i = named; i < world->variable_count; i++)
        world->variables[i] = rp_world_variable(old, i - named + had);
}
