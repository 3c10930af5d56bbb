// Holds a scenario's tests against each tick, and puts what it finds into words.
#include "log.h"
#include "sentence.h"
#include "trial_state.h"

#include <ctype.h>

// One for each `expect`, set once it has failed; one for each count; and one for `sometime`.
int rp_step_marks(const rp_scenario_step *step) {
    return step->expect.count + step->count.count + 1;
}

static bool ask(const rp_trial *trial, const rp_scenario_step *step, const char *formula,
                float *value) {
    const rp_actor_id other =
        step->other_actor == RP_NO_NAME ? (rp_actor_id){0} : trial->hands[step->other_actor].id;
    return rp_actor_evaluate(trial->world, trial->hands[step->actor].id, other, formula, value,
                             NULL);
}

static bool holds(const rp_trial *trial, const rp_scenario_step *step, const char *formula) {
    float value;
    return ask(trial, step, formula, &value) && value != 0;
}

static bool is_in_name(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '.' || (c & 0x80);
}

static void say_values(rp_sentence *line, const rp_trial *trial, const rp_scenario_step *step,
                       const char *formula) {
    for (const char *at = formula; *at;) {
        int length = 0;
        while (is_in_name(at[length])) length++;
        rp_sentence name = {0};
        rp_write(&name, "%.*s", length, at);
        float value;
        if (length && !isdigit((unsigned char)*at) && *at != '.' &&
            ask(trial, step, name.text, &value))
            rp_write(line, "%s = %.7g; ", name.text, value);
        at += length ? length : 1;
    }
}

static void say_doing(rp_sentence *line, const rp_trial *trial, int member) {
    rp_view view;
    rp_write(line, "%s is ", trial->scenario->cast.items[member].name);
    if (!rp_actor_view(trial->world, trial->hands[member].id, &view)) {
        rp_write(line, "gone");
        return;
    }
    rp_write(line, "in %s at %g", rp_rules_name(trial->rules, RP_NAME_MOVE, view.move),
             view.move_time);
    if (view.masked_move != RP_NO_NAME)
        rp_write(line, " under %s", rp_rules_name(trial->rules, RP_NAME_MOVE, view.masked_move));
}

static void fail(const rp_trial *trial, const rp_scenario_step *step, const char *test,
                 rp_sentence *found) {
    say_doing(found, trial, step->actor);
    if (step->other_actor != RP_NO_NAME) {
        rp_write(found, ", and ");
        say_doing(found, trial, step->other_actor);
    }
    const rp_failure failure = {(int)(step - trial->scenario->steps.items), trial->tick, test,
                                found->text};
    trial->watcher->failed(&failure, trial->watcher->context);
}

static void judge_expected(const rp_trial *trial, const rp_scenario_step *step, int *failed) {
    for (int i = 0; i < step->expect.count; i++) {
        if (failed[i] || holds(trial, step, step->expect.items[i])) continue;
        failed[i] = true;
        rp_sentence found = {0};
        say_values(&found, trial, step, step->expect.items[i]);
        fail(trial, step, step->expect.items[i], &found);
    }
}

static void judge_sometime(const rp_trial *trial, const rp_scenario_step *step, int *met) {
    int held = 0;
    while (!*met && held < step->sometime.count && holds(trial, step, step->sometime.items[held]))
        held++;
    *met |= held == step->sometime.count;
    if (*met || trial->tick + 1 < step->to) return;
    rp_sentence test = {"sometime "}, found = {0};
    rp_write(&found, "never since tick %d; now ", step->from);
    for (int i = 0; i < step->sometime.count; i++) {
        rp_write(&test, "%s%s", i ? ", " : "", step->sometime.items[i]);
        say_values(&found, trial, step, step->sometime.items[i]);
    }
    fail(trial, step, test.text, &found);
}

// What a count's name after the dot is held against, and what kind of name that is.
static int subject_of(const rp_trial *trial, const rp_event *event, rp_name_kind *kind) {
    rp_view view;
    switch (event->kind) {
    case RP_EVENT_MOVE: *kind = RP_NAME_MOVE; return event->move;
    case RP_EVENT_INPUT: *kind = RP_NAME_SIGNAL; return event->signal;
    case RP_EVENT_SPAWN:
        *kind = RP_NAME_CHARACTER;
        return rp_actor_view(trial->world, event->actor, &view) ? view.character : RP_NO_NAME;
    default: *kind = RP_NAME_CUE; return event->cue == RP_NO_NAME ? event->blow : event->cue;
    }
}

static bool is_counted(const rp_trial *trial, const rp_scenario_step *step, const rp_count *count,
                       const rp_event *event) {
    if (event->kind != count->kind) return false;
    rp_name_kind kind;
    if (count->subject != RP_NO_NAME && count->subject != subject_of(trial, event, &kind))
        return false;
    const rp_actor_id who = trial->hands[step->actor].id;
    if (count->as_victim) return rp_same_actor(event->other, who);
    return event->kind == RP_EVENT_SPAWN || rp_same_actor(event->actor, who) ||
           (event->kind == RP_EVENT_HIT && rp_same_actor(event->maker, who));
}

static void judge_counts(const rp_trial *trial, const rp_scenario_step *step, int *seen) {
    const rp_events events = rp_world_events(trial->world);
    for (int i = 0; i < step->count.count; i++) {
        const rp_count *count = &step->count.items[i];
        for (int e = 0; e < events.count; e++)
            seen[i] += is_counted(trial, step, count, &events.items[e]);
        if (trial->tick + 1 < step->to || seen[i] == count->wanted) continue;
        rp_sentence test = {0}, found = {0};
        rp_write(&test, "count %s: %d", count->name, count->wanted);
        rp_write(&found, "%d since tick %d; ", seen[i], step->from);
        fail(trial, step, test.text, &found);
    }
}

void rp_judge_steps(const rp_trial *trial) {
    int *marks = trial->marks;
    for (int i = 0; i < trial->scenario->steps.count; i++) {
        const rp_scenario_step *step = &trial->scenario->steps.items[i];
        if (trial->tick >= step->from && trial->tick < step->to) {
            judge_expected(trial, step, marks + 1);
            judge_sometime(trial, step, marks);
            judge_counts(trial, step, marks + 1 + step->expect.count);
        }
        marks += rp_step_marks(step);
    }
}

static void say_name(rp_sentence *line, const rp_trial *trial, rp_actor_id actor) {
    for (int i = 0; i < trial->scenario->cast.count; i++) {
        if (!rp_same_actor(trial->hands[i].id, actor)) continue;
        rp_write(line, "%s", trial->scenario->cast.items[i].name);
        return;
    }
    rp_write(line, "#%d", actor.generation);
}

void rp_trace_events(const rp_trial *trial) {
    const rp_events events = rp_world_events(trial->world);
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        rp_sentence line = {0};
        rp_name_kind kind;
        const int subject = subject_of(trial, event, &kind);
        say_name(&line, trial, event->actor);
        rp_write(&line, ": %s%s%s", rp_event_words[event->kind], subject == RP_NO_NAME ? "" : ".",
                 rp_rules_name(trial->rules, kind, subject));
        if (event->kind == RP_EVENT_HIT) {
            rp_write(&line, " on ");
            say_name(&line, trial, event->other);
            rp_write(&line, ", damage %g, stop %d", event->damage, event->stop);
        }
        trial->watcher->traced(trial->tick, line.text, trial->watcher->context);
    }
}
