// What the names in a formula mean.
#include "rules/baker.h"
#include "rules/syntax.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *text;
    rp_scope scope;
    bool shared;
} senses[] = {
#define SENSE_ROW(text, name, scope, shared) {text, RP_SCOPE_##scope, shared},
    RP_SENSES(SENSE_ROW)};

// A name of one kind, in place of the "*". The first form that fits is taken.
static const struct form {
    const char *pattern;
    rp_name_kind names;
    rp_op_kind op;
    rp_subject subject; // RP_OTHER: any actor's
} forms[] = {
    {"*", RP_NAME_TAG, RP_OP_TAG, RP_OTHER},
    {"*", RP_NAME_STAT, RP_OP_STAT, RP_OTHER},
    {"*.max", RP_NAME_STAT, RP_OP_STAT_MAX, RP_OTHER},
    {"move.*", RP_NAME_MOVE, RP_OP_MOVE, RP_OTHER},
    {"phase.*", RP_NAME_PHASE, RP_OP_PHASE, RP_OTHER},
    {"is.*", RP_NAME_CHARACTER, RP_OP_CHARACTER, RP_OTHER},
    {"held.*", RP_NAME_BUTTON, RP_OP_HELD, RP_SELF},
    {"var.*", RP_NAME_VARIABLE, RP_OP_VARIABLE, RP_SELF},
    {"until.*", RP_NAME_TAG, RP_OP_UNTIL, RP_OTHER},
    {"startup.*", RP_NAME_SLOT, RP_OP_STARTUP, RP_SELF},
    {"length.*", RP_NAME_SLOT, RP_OP_LENGTH, RP_SELF},
    {"reach.*", RP_NAME_SLOT, RP_OP_REACH, RP_OTHER},
    {"reach.*.min", RP_NAME_SLOT, RP_OP_LEAST_REACH, RP_OTHER},
    {"range.*", RP_NAME_SLOT, RP_OP_RANGE, RP_OTHER},
    {"hit.part.*", RP_NAME_REGION, RP_OP_PART, RP_HIT},
    {"hit.*", RP_NAME_TRAIT, RP_OP_TRAIT, RP_HIT},
    {"rival.*", RP_NAME_TRAIT, RP_OP_TRAIT, RP_RIVAL},
};

// Whose name it is. The first prefix that fits is taken.
static const struct owner {
    const char *prefix;
    rp_subject subject;
} owners[] = {
    {"other.maker.", RP_OTHERS_MAKER}, {"other.", RP_OTHER}, {"maker.", RP_MAKER}, {"", RP_SELF}};

static int find_sense(const char *name) {
    for (int i = 0; i < RP_COUNT(senses); i++)
        if (!strcmp(senses[i].text, name)) return i;
    return RP_NO_NAME;
}

bool rp_is_reserved(const char *name) {
    return find_sense(name) != RP_NO_NAME;
}

static int find_in_form(const rp_rules *rules, const struct form *form, const char *name) {
    char star[RP_PATTERN_SIZE];
    const bool fits = rp_pattern_match(form->pattern, name, star) && *star;
    return fits ? rp_rules_find(rules, form->names, star) : RP_NO_NAME;
}

static bool find_operand(const rp_rules *rules, const char *name, rp_subject asked, rp_op *op) {
    const int sense = find_sense(name);
    if (sense != RP_NO_NAME && (asked == RP_SELF || senses[sense].shared)) {
        *op = (rp_op){RP_OP_SENSE, (uint8_t)asked, (uint16_t)sense, 0};
        return true;
    }
    for (const struct form *form = forms; form < forms + RP_COUNT(forms); form++) {
        const int index = find_in_form(rules, form, name);
        if (index == RP_NO_NAME || (asked != RP_SELF && form->subject != RP_OTHER)) continue;
        const rp_subject subject = form->subject == RP_OTHER ? asked : form->subject;
        *op = (rp_op){(uint8_t)form->op, (uint8_t)subject, (uint16_t)index, 0};
        return true;
    }
    return false;
}

static rp_scope scope_of(rp_op op) {
    if (op.subject >= RP_HIT) return RP_SCOPE_HIT;
    if (op.subject != RP_SELF) return RP_SCOPE_OTHER;
    return op.kind == RP_OP_SENSE ? senses[op.index].scope : RP_SCOPE_SELF;
}

bool rp_op_reads_hit(rp_op op) {
    return scope_of(op) == RP_SCOPE_HIT;
}

// Offers a word that is put together here, so the best one must be copied to `kept`.
static void offer(rp_suggestion *suggestion, const char *word, char kept[RP_PATTERN_SIZE]) {
    rp_suggestion_offer(suggestion, word);
    if (suggestion->best == word) suggestion->best = memcpy(kept, word, strlen(word) + 1);
}

static void report_unknown(rp_baker *baker, const char *key, const char *name, const char *owner) {
    rp_suggestion suggestion = {.given = name};
    char word[RP_PATTERN_SIZE], kept[RP_PATTERN_SIZE];
    for (int i = 0; i < RP_COUNT(senses); i++) {
        snprintf(word, sizeof word, "%s%s", senses[i].shared ? owner : "", senses[i].text);
        offer(&suggestion, word, kept);
    }
    for (const struct form *form = forms; form < forms + RP_COUNT(forms); form++) {
        char pattern[RP_PATTERN_SIZE];
        snprintf(pattern, sizeof pattern, "%s%s", form->subject == RP_OTHER ? owner : "",
                 form->pattern);
        for (int i = 0; i < rp_rules_count(&baker->rules, form->names); i++) {
            rp_pattern_fill(pattern, rp_rules_name(&baker->rules, form->names, i), word);
            offer(&suggestion, word, kept);
        }
    }
    rp_fault_at(baker, RP_ERROR_NOT_FOUND, key, "no tag, stat or other value is called \"%s\"%s",
                name, rp_suggestion_text(&suggestion));
}

rp_op rp_bake_operand(rp_baker *baker, const char *key, const char *name, rp_scope scope) {
    const struct owner *owner = owners;
    while (strncmp(name, owner->prefix, strlen(owner->prefix)) != 0) owner++;
    rp_op op = {0};
    if (!find_operand(&baker->rules, name + strlen(owner->prefix), owner->subject, &op))
        report_unknown(baker, key, name, owner->prefix);
    else if (scope_of(op) > scope)
        rp_fault_at(baker, RP_ERROR_INVALID, key,
                    "\"%s\" cannot be read here, where there is no %s", name,
                    scope_of(op) == RP_SCOPE_HIT ? "hit" : "other actor");
    return op;
}

void rp_write_operand(rp_sentence *sentence, const rp_rules *rules, rp_op op) {
    for (const struct owner *owner = owners; owner < owners + RP_COUNT(owners); owner++)
        if (owner->subject == op.subject) rp_write(sentence, "%s", owner->prefix);
    if (op.kind == RP_OP_SENSE) rp_write(sentence, "%s", senses[op.index].text);
    for (const struct form *form = forms; form < forms + RP_COUNT(forms); form++) {
        if (form->op != op.kind || (op.subject >= RP_HIT && form->subject != op.subject)) continue;
        char word[RP_PATTERN_SIZE];
        rp_pattern_fill(form->pattern, rp_rules_name(rules, form->names, op.index), word);
        rp_write(sentence, "%s", word);
    }
}
