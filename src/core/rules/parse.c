// Compiles the text of a formula, by precedence climbing.
#include "rules/baker.h"
#include "rules/syntax.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NAME = 100 }; // bytes

enum { MAX_FORMULA_SIZE = 4096 }; // bytes

typedef struct parser {
    rp_baker *baker;
    const char *key, *text, *at;
    rp_scope scope;
    int depth; // of the stack that the ops so far would leave
    int nesting;
    bool failed;
} parser;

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
    p->depth += 1 - rp_operand_count(op);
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

// Any byte past ASCII counts, so that names may be in any script.
static bool is_letter(char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || (c & 0x80);
}

static void parse_expression(parser *p, int weakest);

static void parse_call(parser *p, const char *name) {
    const rp_function *function = rp_functions;
    while (function < rp_functions + RP_COUNT(rp_functions) && strcmp(function->name, name) != 0)
        function++;
    if (function == rp_functions + RP_COUNT(rp_functions)) {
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
    while (is_letter(p->at[length]) || rp_is_digit(p->at[length]) || p->at[length] == '.') length++;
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
    if (++p->nesting > RP_MAX_NESTING) fail(p, "too deeply nested: the limit is 32");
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

static const rp_infix *peek_infix(parser *p) {
    for (int i = 0; i < RP_COUNT(rp_infixes); i++)
        if (!strncmp(peek(p), rp_infixes[i].symbol, strlen(rp_infixes[i].symbol)))
            return &rp_infixes[i];
    return NULL;
}

static void parse_expression(parser *p, int weakest) {
    parse_value(p);
    int previous = 0;
    for (const rp_infix *infix;
         !p->failed && (infix = peek_infix(p)) && infix->strength > weakest;) {
        if (infix->strength == RP_BINDS_COMPARISON && previous == RP_BINDS_COMPARISON)
            fail(p, "join two comparisons with &&,");
        p->at += strlen(infix->symbol);
        parse_expression(p, infix->strength);
        emit_kind(p, infix->op);
        previous = infix->strength;
    }
}

static bool parse(rp_baker *baker, const char *key, const char *text, rp_scope scope) {
    parser p = {.baker = baker, .key = key, .text = text, .at = text, .scope = scope};
    if (strlen(text) > MAX_FORMULA_SIZE) {
        rp_fault_at(baker, RP_ERROR_LIMIT, key, "a formula may have at most %d bytes",
                    MAX_FORMULA_SIZE);
        return false;
    }
    parse_expression(&p, 0);
    if (*peek(&p) == ',' && rp_is_digit(p.at[1])) fail(&p, "write decimals with a point,");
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
        parse(baker, place, rp_or_empty(tests.items[i]), scope);
    }
    return RP_SINCE(baker, ops, first);
}
