// A rule that data cannot say, since it needs a memory of moves: a blow weakens each time that it
// lands, until other blows have pushed it out of mind. Variety is paid for, and brains know it.
#include <riposte/app.h>

enum { MAX_MEMORY = 8, PICK_FRESHEST = 1 }; // the second is the `hook` of a brain's choice

// The "staling" section of the data files.
typedef struct opener {
    const char *name; // of a move
    const char *button;
} opener;

typedef struct staling {
    int memory;
    float penalty, reward;
    const char *stat;
    RP_LIST(opener) openers;
} staling;

static const rp_field opener_field =
    RP_TEXT(opener, button, .help = "The button that starts the move.");
static const rp_table opener_table = RP_BARE_TABLE(opener, opener_field);

static const rp_field staling_fields[] = {
    RP_INT(staling, memory, .min = 1, .max = MAX_MEMORY, .fallback = {4}, .unit = "blows",
           .help = "How many landed blows a fighter remembers."),
    RP_FLOAT(staling, penalty, .min = 0, .max = 1, .fallback = {0.2f},
             .help = "The share of its damage that a blow loses for each time it is remembered."),
    RP_TEXT(staling, stat, .required = true, .help = "What a fresh blow restores."),
    RP_FLOAT(staling, reward, .min = 0, .max = 1000, .help = "By how much."),
    RP_NAMED(staling, openers, opener_table, .help = "By move: the attacks that brains pick from."),
};
static const rp_table staling_table =
    RP_TABLE(staling, staling_fields, "staling", "How repeated blows weaken.");

// Each actor's own bytes. They start zeroed, so a move is kept as its index plus one.
typedef struct memory {
    int16_t moves[MAX_MEMORY]; // newest first
} memory;

static int repeats(const rp_world *world, rp_actor_id actor, int move, const staling *rule) {
    const memory *own = rp_actor_bytes(world, actor);
    int count = 0;
    for (int i = 0; own && i < rule->memory; i++) count += own->moves[i] == move + 1;
    return count;
}

static void weaken(rp_world *world, rp_verdict *verdict, const void *context) {
    const staling *rule = context;
    const int count = repeats(world, verdict->attacker, verdict->move, rule);
    verdict->take *= rp_max(1 - rule->penalty * (float)count, 0);
}

static void reward(rp_world *world, rp_actor_id actor, const staling *rule) {
    const rp_rules *rules = rp_world_rules(world);
    rp_view view;
    rp_actor_view(world, actor, &view);
    rp_world_obey(world,
                  &(rp_order){.kind = RP_ORDER_SET_STAT,
                              .actor = actor,
                              .index = rp_rules_find(rules, RP_NAME_STAT, rule->stat),
                              .value = rp_view_stat(rules, &view, rule->stat) + rule->reward});
}

static void remember_blows(rp_world *world, const void *context) {
    const rp_events events = rp_world_events(world);
    for (const rp_event *hit = events.items; hit < events.items + events.count; hit++) {
        memory *own = rp_actor_bytes(world, hit->actor);
        if (hit->kind != RP_EVENT_HIT || hit->damage <= 0 || !own) continue;
        if (repeats(world, hit->actor, hit->move, context) == 0) reward(world, hit->actor, context);
        for (int i = MAX_MEMORY - 1; i > 0; i--) own->moves[i] = own->moves[i - 1];
        own->moves[0] = (int16_t)(hit->move + 1);
    }
}

// Whichever button the choice presses becomes that of the least stale opener.
static void pick_freshest(const rp_world *world, rp_actor_id actor, int hook, rp_command *command,
                          const void *context) {
    const staling *rule = context;
    const rp_rules *rules = rp_world_rules(world);
    if (hook != PICK_FRESHEST || !command->pressed) return;
    int least = MAX_MEMORY + 1;
    for (int i = 0; i < rule->openers.count; i++) {
        const opener *o = &rule->openers.items[i];
        const int count = repeats(world, actor, rp_rules_find(rules, RP_NAME_MOVE, o->name), rule);
        if (count >= least) continue;
        least = count;
        command->pressed = (uint16_t)(1 << rp_rules_find(rules, RP_NAME_BUTTON, o->button));
    }
}

static bool check_names(void *data, const rp_rules *rules, rp_error *error) {
    const staling *rule = data;
    if (rp_rules_resolve(rules, RP_NAME_STAT, rule->stat, error) == RP_NO_NAME)
        return rp_fail_in(error, "stat");
    for (int i = 0; i < rule->openers.count; i++) {
        const opener *o = &rule->openers.items[i];
        if (rp_rules_resolve(rules, RP_NAME_MOVE, o->name, error) == RP_NO_NAME ||
            rp_rules_resolve(rules, RP_NAME_BUTTON, o->button, error) == RP_NO_NAME)
            return rp_fail_in(error, "openers.%s", o->name);
    }
    return true;
}

int main(int argc, char **argv) {
    return rp_main(argc, argv,
                   &(rp_app_def){.game = "stale_moves_game",
                                 .hooks = {.actor_bytes = sizeof(memory),
                                           .judge = weaken,
                                           .think = pick_freshest,
                                           .tick = remember_blows},
                                 .table = &staling_table,
                                 .prepare = check_names});
}
