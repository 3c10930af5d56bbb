#include "command.h"
#include "text.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct parser {
    const rp_call *call;
    const rp_option *options;
    int count;
    int next; // argument
    bool given[RP_MAX_OPTIONS];
    rp_error error;
} parser;

static bool is_positional(const rp_option *option) {
    return option->name[0] != '-';
}

static void print_help(const rp_call *call, const rp_option *options, int count) {
    printf("usage: riposte %s", call->name);
    for (int i = 0; i < count; i++)
        if (is_positional(&options[i]))
            printf(options[i].required ? " %s" : " [%s]", options[i].name);
    printf(" [options]\n%s\n\n", call->summary);
    for (const rp_option *option = options; option < options + count; option++) {
        char label[64];
        snprintf(label, sizeof label, "%s %s", option->name, option->value ? option->value : "");
        printf("  %-20s %s", label, option->help);
        if (option->integer || option->number)
            printf(" (%.10g to %.10g)", option->min, option->max);
        puts(option->required && !is_positional(option) ? " (required)" : "");
    }
}

static bool store_number(const rp_option *option, const char *text, rp_error *error) {
    char *end;
    const double value = strtod(text, &end);
    const bool in_range = end != text && !*end && value >= option->min && value <= option->max;
    if (!in_range || (option->integer && value != (int)value))
        return rp_fail(error, RP_ERROR_INVALID, "%s takes a %s from %.10g to %.10g, not \"%s\"",
                       option->name, option->integer ? "whole number" : "number", option->min,
                       option->max, text);
    if (option->integer)
        *option->integer = (int)value;
    else
        *option->number = value;
    return true;
}

static bool store(parser *p, int index, const char *text) {
    const rp_option *option = &p->options[index];
    if (option->list ? option->list->count == RP_MAX_REPEATS : p->given[index])
        return rp_fail(&p->error, RP_ERROR_INVALID, "%s is given too many times", option->name);
    p->given[index] = true;
    if (option->flag)
        *option->flag = true;
    else if (option->text)
        *option->text = text;
    else if (option->list)
        option->list->items[option->list->count++] = text;
    else
        return store_number(option, text, &p->error);
    return true;
}

static bool take_positional(parser *p, const char *text) {
    for (int i = 0; i < p->count; i++)
        if (is_positional(&p->options[i]) && (!p->given[i] || p->options[i].list))
            return store(p, i, text);
    return rp_fail(&p->error, RP_ERROR_INVALID, "unexpected argument \"%s\"", text);
}

// `attached` is what follows "=" in the option's own argument, or NULL.
static bool take_value(parser *p, int index, const char *attached) {
    const rp_option *option = &p->options[index];
    if (option->flag && attached)
        return rp_fail(&p->error, RP_ERROR_INVALID, "%s takes no value", option->name);
    if (option->flag || attached) return store(p, index, attached ? attached : "");
    if (p->next == p->call->argument_count || !strncmp(p->call->arguments[p->next], "--", 2))
        return rp_fail(&p->error, RP_ERROR_INVALID, "%s needs a value", option->name);
    return store(p, index, p->call->arguments[p->next++]);
}

static bool take_option(parser *p, const char *argument) {
    const char *equals = strchr(argument, '=');
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    rp_suggestion meant = {.given = name};
    for (int i = 0; i < p->count; i++) {
        if (!strcmp(name, p->options[i].name)) return take_value(p, i, equals ? equals + 1 : NULL);
        if (!is_positional(&p->options[i])) rp_suggestion_offer(&meant, p->options[i].name);
    }
    return rp_fail(&p->error, RP_ERROR_NOT_FOUND, "no option \"%s\"%s", name,
                   rp_suggestion_text(&meant));
}

static bool take_all(parser *p) {
    bool options_ended = false;
    while (p->next < p->call->argument_count) {
        const char *argument = p->call->arguments[p->next++];
        const bool is_option = !options_ended && argument[0] == '-' && argument[1];
        if (is_option && !strcmp(argument, "--"))
            options_ended = true;
        else if (!(is_option ? take_option(p, argument) : take_positional(p, argument)))
            return false;
    }
    for (int i = 0; i < p->count; i++)
        if (p->options[i].required && !p->given[i])
            return rp_fail(&p->error, RP_ERROR_INVALID, "%s is missing", p->options[i].name);
    return true;
}

bool rp_options_parse(rp_call *call, const rp_option *options, int count) {
    assert(count <= RP_MAX_OPTIONS);
    call->status = RP_EXIT_OK;
    for (int i = 0; i < call->argument_count && strcmp(call->arguments[i], "--") != 0; i++) {
        if (!strcmp(call->arguments[i], "--help") || !strcmp(call->arguments[i], "-h")) {
            print_help(call, options, count);
            return false;
        }
    }
    parser p = {.call = call, .options = options, .count = count};
    if (take_all(&p)) return true;
    call->status = rp_report_usage(call, "%s", p.error.message);
    return false;
}
