#include "log.h"
#include "move_facts.h"

const char *const rp_log_words[] = {"states", "attacks", "hits", "inputs", "cues", NULL};

const char *const rp_event_words[] = {"hit",   "wall",   "cue",   "cue_end", "move", "input",
                                      "spawn", "remove", "enter", "leave",   NULL};

static void write_actor(FILE *stream, const rp_world *world, rp_actor_id id) {
    rp_view view;
    const bool is_there = rp_actor_view(world, id, &view);
    fprintf(stream, "%s#%d",
            is_there ? rp_rules_name(rp_world_rules(world), RP_NAME_CHARACTER, view.character) : "",
            id.slot);
}

static unsigned category_of(const rp_rules *rules, const rp_event *event) {
    switch (event->kind) {
    case RP_EVENT_HIT:
    case RP_EVENT_WALL: return RP_LOG_HITS;
    case RP_EVENT_CUE:
    case RP_EVENT_CUE_END: return RP_LOG_CUES;
    case RP_EVENT_INPUT: return RP_LOG_INPUTS;
    case RP_EVENT_MOVE:
        return rp_rules_is_attack(rules, event->move) ? RP_LOG_ATTACKS | RP_LOG_STATES
                                                      : RP_LOG_STATES;
    default: return RP_LOG_STATES;
    }
}

static void write_hit(FILE *stream, const rp_world *world, const rp_event *event) {
    const rp_rules *rules = rp_world_rules(world);
    fputs(" hits ", stream);
    write_actor(stream, world, event->other);
    fprintf(stream, " with %s: damage %g, hit-stop %d%s%s",
            rp_rules_name(rules, RP_NAME_MOVE, event->move), (double)event->damage, event->stop,
            event->cue == RP_NO_NAME ? "" : ", ", rp_rules_name(rules, RP_NAME_CUE, event->cue));
}

static void write_event(FILE *stream, const rp_world *world, const rp_event *event) {
    const rp_rules *rules = rp_world_rules(world);
    const char *move = rp_rules_name(rules, RP_NAME_MOVE, event->move);
    const char *cue = rp_rules_name(rules, RP_NAME_CUE, event->cue);
    write_actor(stream, world, event->actor);
    switch (event->kind) {
    case RP_EVENT_HIT: write_hit(stream, world, event); break;
    case RP_EVENT_WALL: fprintf(stream, " hits a wall with %s", move); break;
    case RP_EVENT_CUE: fprintf(stream, " gives %s in %s", cue, move); break;
    case RP_EVENT_CUE_END: fprintf(stream, " ends %s in %s", cue, move); break;
    case RP_EVENT_MOVE: fprintf(stream, " starts %s", move); break;
    case RP_EVENT_INPUT:
        fprintf(stream, " presses %s", rp_rules_name(rules, RP_NAME_SIGNAL, event->signal));
        break;
    case RP_EVENT_SPAWN: fputs(" appears", stream); break;
    case RP_EVENT_REMOVE: fputs(" is removed", stream); break;
    case RP_EVENT_ENTER: fprintf(stream, " enters trigger %d", event->collider); break;
    case RP_EVENT_LEAVE: fprintf(stream, " leaves trigger %d", event->collider); break;
    }
}

void rp_log_tick(FILE *stream, const rp_world *world, unsigned categories) {
    const rp_events events = rp_world_events(world);
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        const unsigned wanted = category_of(rp_world_rules(world), event) & categories;
        if (!wanted) continue;
        fprintf(stream, "%6u %-7s ", (unsigned)rp_world_age(world),
                rp_log_words[31 - __builtin_clz(wanted)]);
        write_event(stream, world, event);
        fputc('\n', stream);
    }
}
