// How a formula is written, for the files that read one and those that spell it out again.
#pragma once

#include "rules/tables.h"

enum { RP_MAX_NESTING = 32 };

// How strongly an operator holds its values. The weakest is 1.
enum { RP_BINDS_OR = 1, RP_BINDS_AND, RP_BINDS_COMPARISON, RP_BINDS_SUM, RP_BINDS_PRODUCT };

typedef struct rp_infix {
    const char *symbol;
    rp_op_kind op;
    int strength;
} rp_infix;

// Longer symbols come before those that they begin with.
static const rp_infix rp_infixes[] = {
    {"||", RP_OP_OR, RP_BINDS_OR},
    {"&&", RP_OP_AND, RP_BINDS_AND},
    {"==", RP_OP_EQUAL, RP_BINDS_COMPARISON},
    {"!=", RP_OP_UNEQUAL, RP_BINDS_COMPARISON},
    {"<=", RP_OP_AT_MOST, RP_BINDS_COMPARISON},
    {">=", RP_OP_AT_LEAST, RP_BINDS_COMPARISON},
    {"<", RP_OP_LESS, RP_BINDS_COMPARISON},
    {">", RP_OP_GREATER, RP_BINDS_COMPARISON},
    {"+", RP_OP_ADD, RP_BINDS_SUM},
    {"-", RP_OP_SUBTRACT, RP_BINDS_SUM},
    {"*", RP_OP_MULTIPLY, RP_BINDS_PRODUCT},
    {"/", RP_OP_DIVIDE, RP_BINDS_PRODUCT},
};

typedef struct rp_function {
    const char *name;
    rp_op_kind op;
    int arguments;
} rp_function;

static const rp_function rp_functions[] = {
    {"abs", RP_OP_ABS, 1}, {"min", RP_OP_MIN, 2}, {"max", RP_OP_MAX, 2}};

// How many values it takes from the stack, to leave one. It is not RP_OP_REQUIRE.
static inline int rp_operand_count(rp_op op) {
    if (op.kind <= RP_OP_SENSE) return 0;
    return op.kind < RP_OP_REQUIRE ? 1 : 2;
}

static inline bool rp_is_digit(char c) {
    return c >= '0' && c <= '9';
}

// decimal.c: reads an unsigned one and moves past it, whatever the locale. False if there is none.
bool rp_read_number(const char **text, float *number);

// operands.c
void rp_write_operand(rp_sentence *sentence, const rp_rules *rules, rp_op op);
