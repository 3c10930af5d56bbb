// Compiles the text of a formula, by precedence climbing, and spells it out again.
#include "rules/baker.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NESTING = 32, MAX_NAME = 100 };

typedef struct parser {
    rp_baker *baker;
    const char *key, *text, *at;
    rp_scope scope;
    int depth, nesting;
    bool failed;
} parser;

// Longer symbols come before those that they begin with.
static const struct infix {
    const char *symbol;
    rp_op_kind op;
    int strength;
} infixes[] = {
    {"||", RP_OP_OR, 1},      {"&&", RP_OP_AND, 2},     {"==", RP_OP_EQUAL, 3},
    {"!=", RP_OP_UNEQUAL, 3}, {"<=", RP_OP_AT_MOST, 3}, {">=", RP_OP_AT_LEAST, 3},
    {"<", RP_OP_LESS, 3},     {">", RP_OP_GREATER, 3},  {"+", RP_OP_ADD, 4},
    {"-", RP_OP_SUBTRACT, 4}, {"*", RP_OP_MULTIPLY, 5}, {"/", RP_OP_DIVIDE, 5},
};

static const struct function {
    const char *name;
    rp_op_kind op;
    int arguments;
} functions[] = {{"abs", RP_OP_ABS, 1}, {"min", RP_OP_MIN, 2}, {"max", RP_OP_MAX, 2}};

static void fail(parser *p, const char *cause) {
    if (p->failed) return;
    p->failed = true;
    if (*p->at)
        rp_fault_at(p->baker, RP_ERROR_SYNTAX, p->key, "%s at \"%.24s\" in \"%.120s\"", cause,
                    p->at, p->text);
    else
        rp_fault_at(p->baker, RP_ERROR_SYNTAX, p->key, "%s at the end of \"%.120s\"", cause,
                    p->text);
}

static void emit(parser *p, rp_op op) {
    p->depth += op.kind <= RP_OP_SENSE ? 1 : op.kind >= RP_OP_REQUIRE ? -1 : 0;
    if (p->depth >= RP_FORMULA_DEPTH) fail(p, "too deeply nested: 15 values may wait at once");
    RP_ADD_ROWS(p->baker, ops, &op, 1);
}

static void emit_kind(parser *p, rp_op_kind kind) {
    emit(p, (rp_op){.kind = (uint8_t)kind});
}

static const char *peek(parser *p) {
    return p->at += strspn(p->at, " \t\r\n");
}

static bool accept(parser *p, char symbol) {
    if (*peek(p) != symbol) return false;
    p->at++;
    return true;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Any byte past ASCII counts, so that names may be in any script.
static bool is_letter(char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || (c & 0x80);
}

static int read_digits(const char **at, double *value) {
    int count = 0;
    for (; is_digit(**at); ++*at, count++)
        if (*value < 1e200) *value = *value * 10 + (**at - '0');
    return count;
}

bool rp_read_number(const char **text, float *number) {
    const char *at = *text;
    double value = 0, exponent = 0, scale = 1;
    int digits = read_digits(&at, &value), decimals = 0;
    if (*at == '.') {
        at++;
        decimals = read_digits(&at, &value);
    }
    if (digits + decimals == 0) return false;
    const bool has_sign = (*at | 0x20) == 'e' && (at[1] == '-' || at[1] == '+');
    if ((*at | 0x20) == 'e' && is_digit(at[1 + has_sign])) {
        const bool negative = at[1] == '-';
        at += 1 + has_sign;
        read_digits(&at, &exponent);
        if (negative) exponent = -exponent;
    }
    exponent -= decimals;
    for (int i = 0; i < 100 && (i < exponent || i < -exponent); i++) scale *= 10;
    value = exponent < 0 ? value / scale : value * scale;
    *number = value < 1e9 ? (float)value : 1e9f;
    *text = at;
    return true;
}

static void parse_expression(parser *p, int weakest);

static void parse_call(parser *p, const char *name) {
    const struct function *function = functions;
    while (function < functions + RP_COUNT(functions) && strcmp(function->name, name) != 0)
        function++;
    if (function == functions + RP_COUNT(functions)) {
        fail(p, "only abs, min and max can be called,");
        return;
    }
    for (int i = 0; i < function->arguments; i++) {
        parse_expression(p, 0);
        const bool is_last = i + 1 == function->arguments;
        if (!accept(p, is_last ? ')' : ',')) fail(p, is_last ? "expected \")\"" : "expected \",\"");
    }
    emit_kind(p, function->op);
}

static void parse_name(parser *p) {
    int length = 0;
    while (is_letter(p->at[length]) || is_digit(p->at[length]) || p->at[length] == '.') length++;
    if (length > MAX_NAME) fail(p, "too long a name");
    if (p->failed) return;
    char name[MAX_NAME + 1];
    snprintf(name, sizeof name, "%.*s", length, p->at);
    p->at += length;
    if (accept(p, '('))
        parse_call(p, name);
    else
        emit(p, rp_bake_operand(p->baker, p->key, name, p->scope));
}

static void parse_value(parser *p) {
    if (++p->nesting > MAX_NESTING) fail(p, "too deeply nested: the limit is 32");
    if (p->failed) return;
    float number;
    if (accept(p, '!') || accept(p, '-')) {
        const rp_op_kind op = p->at[-1] == '!' ? RP_OP_NOT : RP_OP_NEGATE;
        parse_value(p);
        emit_kind(p, op);
    } else if (accept(p, '(')) {
        parse_expression(p, 0);
        if (!accept(p, ')')) fail(p, "expected \")\"");
    } else if (rp_read_number(&p->at, &number)) {
        emit(p, (rp_op){.kind = RP_OP_NUMBER, .number = number});
    } else if (is_letter(*p->at)) {
        parse_name(p);
    } else {
        fail(p, "expected a number or a name");
    }
    p->nesting--;
}

static const struct infix *peek_infix(parser *p) {
    for (int i = 0; i < RP_COUNT(infixes); i++)
        if (!strncmp(peek(p), infixes[i].symbol, strlen(infixes[i].symbol))) return &infixes[i];
    return NULL;
}

static void parse_expression(parser *p, int weakest) {
    parse_value(p);
    int previous = 0;
    for (const struct infix *infix;
         !p->failed && (infix = peek_infix(p)) && infix->strength > weakest;) {
        if (infix->strength == 3 && previous == 3) fail(p, "join two comparisons with &&,");
        p->at += strlen(infix->symbol);
        parse_expression(p, infix->strength);
        emit_kind(p, infix->op);
        previous = infix->strength;
    }
}

static bool parse(rp_baker *baker, const char *key, const char *text, rp_scope scope) {
    parser p = {.baker = baker, .key = key, .text = text, .at = text, .scope = scope};
    parse_expression(&p, 0);
    if (*peek(&p) == ',' && is_digit(p.at[1])) fail(&p, "write decimals with a point,");
    if (*p.at) fail(&p, "expected one of + - * / < <= > >= == != && ||");
    return !p.failed;
}

rp_span rp_bake_formula(rp_baker *baker, const char *key, rp_formula text, rp_scope scope) {
    const int first = baker->rules.ops.count;
    return text && parse(baker, key, text, scope) ? RP_SINCE(baker, ops, first) : (rp_span){0};
}

rp_span rp_bake_condition(rp_baker *baker, const char *key, rp_condition tests, rp_scope scope) {
    const int first = baker->rules.ops.count;
    for (int i = 0; i < tests.count; i++) {
        char place[32];
        snprintf(place, sizeof place, "%s[%d]", key, i);
        if (i > 0) RP_ADD_ROWS(baker, ops, &(const rp_op){.kind = RP_OP_REQUIRE}, 1);
        parse(baker, place, tests.items[i] ? tests.items[i] : "", scope);
    }
    return RP_SINCE(baker, ops, first);
}

// The first op of the value that ends at `last`.
static const rp_op *start_of(const rp_op *last) {
    for (int wanted = 1;; last--) {
        wanted += last->kind <= RP_OP_SENSE ? -1 : last->kind > RP_OP_REQUIRE;
        if (wanted == 0) return last;
    }
}

// In brackets unless it binds more strongly than `weakest`.
static void write_value(rp_sentence *out, const rp_rules *rules, const rp_op *last, int weakest,
                        int depth) {
    if (depth > MAX_NESTING) {
        rp_write(out, "...");
    } else if (last->kind == RP_OP_NUMBER) {
        rp_write(out, "%g", (double)last->number);
    } else if (last->kind <= RP_OP_SENSE) {
        rp_write_operand(out, rules, *last);
    } else if (last->kind == RP_OP_NOT || last->kind == RP_OP_NEGATE) {
        rp_write(out, last->kind == RP_OP_NOT ? "!" : "-");
        write_value(out, rules, last - 1, INT32_MAX, depth + 1);
    } else {
        const struct infix *infix = &(struct infix){",", .strength = 1};
        const char *function = NULL;
        for (int i = 0; i < RP_COUNT(infixes); i++)
            if (infixes[i].op == last->kind) infix = &infixes[i];
        for (int i = 0; i < RP_COUNT(functions); i++)
            if (functions[i].op == last->kind) function = functions[i].name;
        const bool is_bracketed = function || infix->strength <= weakest;
        rp_write(out, "%s%s", function ? function : "", is_bracketed ? "(" : "");
        if (last->kind > RP_OP_REQUIRE) {
            write_value(out, rules, start_of(last - 1) - 1, infix->strength - 1, depth + 1);
            rp_write(out, "%s%s ", function ? "" : " ", infix->symbol);
        }
        write_value(out, rules, last - 1, infix->strength, depth + 1);
        rp_write(out, "%s", is_bracketed ? ")" : "");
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
