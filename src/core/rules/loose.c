// Formulas that come after the rules are made: a test's, or a hook's.
#include "engine/def_checks.h"
#include "rules/baker.h"

#include <string.h>

static void *refuse(size_t size, void *context) {
    (void)size;
    (void)context;
    return NULL;
}

int rp_compile_loose(const rp_rules *rules, rp_formula text, rp_op ops[RP_MAX_LOOSE_OPS],
                     rp_error *error) {
    rp_baker baker = {.rules = *rules,
                      .def = &(rp_rules_def){0},
                      .allocator = &(rp_allocator){.allocate = refuse}};
    baker.rules.ops.rows = ops;
    baker.rules.ops.count = 0;
    baker.rules.ops.capacity = RP_MAX_LOOSE_OPS;
    rp_def_enter(&baker, "", "");
    const int count = rp_bake_formula(&baker, "", rp_or_empty(text), RP_SCOPE_OTHER).count;
    if (baker.exhausted)
        return rp_fail(error, RP_ERROR_LIMIT, "a formula may have %d names, numbers and operators",
                       RP_MAX_LOOSE_OPS);
    if (baker.first_fault.code == RP_OK) return count;
    // It is in no def, so the place before the cause is empty.
    return rp_fail(error, baker.first_fault.code, "%s", baker.first_fault.message + strlen(": "));
}

bool rp_rules_check_formula(const rp_rules *rules, rp_formula formula, rp_error *error) {
    rp_op ops[RP_MAX_LOOSE_OPS];
    return rp_compile_loose(rules, formula, ops, error) > 0;
}
