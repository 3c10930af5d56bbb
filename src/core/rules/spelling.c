// Writes a baked formula as it might have been typed.
#include "rules/syntax.h"

// The first op of the value that ends at `last`.
static const rp_op *start_of(const rp_op *last) {
    for (int wanted = 1;; last--) {
        wanted += rp_operand_count(*last) - 1;
        if (wanted == 0) return last;
    }
}

static void write_value(rp_sentence *out, const rp_rules *rules, const rp_op *last, int weakest,
                        int depth);

static void write_infix(rp_sentence *out, const rp_rules *rules, const rp_op *last,
                        const rp_infix *infix, bool is_bracketed, int depth) {
    if (is_bracketed) rp_write(out, "(");
    write_value(out, rules, start_of(last - 1) - 1, infix->strength - 1, depth);
    rp_write(out, " %s ", infix->symbol);
    write_value(out, rules, last - 1, infix->strength, depth);
    if (is_bracketed) rp_write(out, ")");
}

static void write_call(rp_sentence *out, const rp_rules *rules, const rp_op *last,
                       const rp_function *function, int depth) {
    rp_write(out, "%s(", function->name);
    if (function->arguments == 2) {
        write_value(out, rules, start_of(last - 1) - 1, 0, depth);
        rp_write(out, ", ");
    }
    write_value(out, rules, last - 1, 0, depth);
    rp_write(out, ")");
}

// In brackets unless it binds more strongly than `weakest`.
static void write_value(rp_sentence *out, const rp_rules *rules, const rp_op *last, int weakest,
                        int depth) {
    if (depth > RP_MAX_NESTING) {
        rp_write(out, "...");
    } else if (last->kind == RP_OP_NUMBER) {
        rp_write(out, "%g", (double)last->number);
    } else if (rp_operand_count(*last) == 0) {
        rp_write_operand(out, rules, *last);
    } else if (last->kind == RP_OP_NOT || last->kind == RP_OP_NEGATE) {
        rp_write(out, last->kind == RP_OP_NOT ? "!" : "-");
        write_value(out, rules, last - 1, RP_BINDS_PRODUCT, depth + 1);
    } else {
        for (const rp_infix *infix = rp_infixes; infix < rp_infixes + RP_COUNT(rp_infixes); infix++)
            if (infix->op == last->kind)
                write_infix(out, rules, last, infix, infix->strength <= weakest, depth + 1);
        for (int i = 0; i < RP_COUNT(rp_functions); i++)
            if (rp_functions[i].op == last->kind)
                write_call(out, rules, last, &rp_functions[i], depth + 1);
    }
}

void rp_write_formula(rp_sentence *sentence, const rp_rules *rules, rp_span formula) {
    rp_write(sentence, "\"");
    RP_EACH(rp_op, op, rules->ops, formula) {
        if (op + 1 < op_end && op[1].kind != RP_OP_REQUIRE) continue;
        write_value(sentence, rules, op, 0, 0);
        rp_write(sentence, op + 1 < op_end ? ", " : "\"");
    }
}
