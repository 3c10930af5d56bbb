// Follows Lua's grammar just far enough to know which variables are in scope at each word. It never
// fails: a token that does not fit is passed over.
#include "lua_tokens.h"

#include <string.h>

enum {
    MAX_DEPTH = 400,  // of blocks and expressions; Lua itself stops sooner
    MAX_LOCALS = 512, // in scope at once; Lua allows 200 to a function
};

typedef struct parser {
    rp_token *at, *end;
    int depth;
    int local_count;
    const char *locals[MAX_LOCALS];
} parser;

static bool is_among(const char *text, const char *choices) {
    for (size_t length; *choices; choices += length + (choices[length] != 0)) {
        length = strcspn(choices, " ");
        if (!strncmp(text, choices, length) && !text[length]) return true;
    }
    return false;
}

// Whether the next token is one of some keywords or marks, which are parted by spaces.
static bool sees(const parser *p, const char *choices) {
    return p->at < p->end && p->at->kind != RP_TOKEN_TEXT && is_among(p->at->text, choices);
}

static bool take(parser *p, const char *choices) {
    const bool is_there = sees(p, choices);
    p->at += is_there;
    return is_there;
}

static bool take_kind(parser *p, rp_token_kind kind) {
    const bool is_there = p->at < p->end && p->at->kind == kind;
    p->at += is_there;
    return is_there;
}

// NULL if the next token is no name.
static rp_token *take_name(parser *p, rp_word_role role) {
    if (sees(p, "and break do else elseif end false for function goto if in local nil not or "
                "repeat return then true until while") ||
        !take_kind(p, RP_TOKEN_WORD))
        return NULL;
    p->at[-1].role = role;
    return p->at - 1;
}

static rp_token *take_variable(parser *p) {
    rp_token *name = take_name(p, RP_WORD_GLOBAL);
    for (int i = p->local_count - 1; name && name->role == RP_WORD_GLOBAL && i >= 0; i--)
        if (*p->locals[i] == *name->text && !strcmp(p->locals[i], name->text))
            name->role = RP_WORD_OTHER;
    return name;
}

// Some names with commas between, each perhaps with "<const>".
typedef struct name_list {
    const rp_token *first, *end;
} name_list;

static name_list take_names(parser *p) {
    const rp_token *first = p->at;
    do {
        if (take_name(p, RP_WORD_OTHER) && take(p, "<") && take(p, "const close")) take(p, ">");
    } while (take(p, ","));
    return (name_list){first, p->at};
}

static void declare(parser *p, name_list names) {
    for (const rp_token *name = names.first; name < names.end; name++)
        if (name->kind == RP_TOKEN_WORD && (name == names.first || *name[-1].text == ',') &&
            p->local_count < MAX_LOCALS)
            p->locals[p->local_count++] = name->text;
}

static void expression(parser *p);
static void statements(parser *p);

static void expressions(parser *p) {
    do expression(p);
    while (take(p, ","));
}

// The names are in scope within it.
static void block(parser *p, name_list names) {
    const int outer = p->local_count;
    declare(p, names);
    statements(p);
    if (!take(p, "end") && take(p, "until")) expression(p);
    p->local_count = outer;
}

static void function_body(parser *p) {
    take(p, "(");
    const name_list parameters = take_names(p);
    take(p, "...");
    take(p, ")");
    block(p, parameters);
}

// After its opening brace.
static void table(parser *p) {
    do {
        if (take(p, "[")) {
            expression(p);
            take(p, "]");
        } else if (p->end - p->at > 1 && p->at[1].kind == RP_TOKEN_MARK &&
                   !strcmp(p->at[1].text, "=") && take_name(p, RP_WORD_FIELD)) {
            p->at[-1].is_set = true;
        }
        take(p, "=");
        expression(p);
    } while (take(p, ", ;"));
    take(p, "}");
}

// A variable or a bracket, with any fields, indexes and calls after it. Returns the name that it
// ends with, or NULL.
static rp_token *chain(parser *p) {
    rp_token *last = take_variable(p);
    if (!last && !sees(p, "(")) return NULL;
    for (;;) {
        if (take(p, ". :")) {
            last = take_name(p, RP_WORD_FIELD);
            continue;
        }
        if (take(p, "( [")) {
            expressions(p);
            take(p, ") ]");
        } else if (take(p, "{")) {
            table(p);
        } else if (!take_kind(p, RP_TOKEN_TEXT)) {
            return last;
        }
        last = NULL;
    }
}

static void operand(parser *p) {
    while (take(p, "not - # ~")) continue;
    if (take(p, "function"))
        function_body(p);
    else if (take(p, "{"))
        table(p);
    else if (!take_kind(p, RP_TOKEN_TEXT) && !take_kind(p, RP_TOKEN_NUMBER) &&
             !take(p, "nil true false ..."))
        chain(p);
}

static void expression(parser *p) {
    if (p->depth == MAX_DEPTH) return;
    p->depth++;
    do operand(p);
    while (take(p, ".. == ~= and or + - * / // % ^ < > <= >= & | ~ << >>"));
    p->depth--;
}

// A variable's scope starts after its statement, so `local node = node(id)` calls the outer one.
static void local(parser *p) {
    const bool is_function = take(p, "function");
    const name_list names = take_names(p);
    if (take(p, "=")) expressions(p);
    declare(p, names);
    if (is_function) function_body(p);
}

static void loop(parser *p) {
    const name_list names = take_names(p);
    if (take(p, "= in")) expressions(p);
    if (take(p, "do")) block(p, names);
}

static void function(parser *p) {
    rp_token *name = take_variable(p);
    while (take(p, ". :")) name = take_name(p, RP_WORD_FIELD);
    if (name) name->is_set = true;
    function_body(p);
}

static void label(parser *p) {
    const bool is_declared = *p->at[-1].text == ':';
    take_name(p, RP_WORD_OTHER);
    if (is_declared) take(p, "::");
}

static void call_or_assignment(parser *p) {
    do {
        rp_token *target = chain(p);
        if (target) target->is_set = true; // a call ends with no name
    } while (take(p, ","));
    if (take(p, "=")) expressions(p);
}

// The head of an `if` or a `while` counts as one, and its body as another.
static void statement(parser *p) {
    if (take(p, "local"))
        local(p);
    else if (take(p, "function"))
        function(p);
    else if (take(p, "for"))
        loop(p);
    else if (take(p, "if while return"))
        expressions(p);
    else if (take(p, "then do repeat"))
        block(p, (name_list){0});
    else if (take(p, "goto ::"))
        label(p);
    else
        call_or_assignment(p);
}

static void statements(parser *p) {
    if (p->depth == MAX_DEPTH) return;
    p->depth++;
    const int outer = p->local_count;
    while (p->at < p->end && !sees(p, "end until")) {
        const rp_token *start = p->at;
        if (sees(p, "else elseif")) p->local_count = outer;
        if (take(p, "elseif")) {
            expression(p);
            take(p, "then");
        } else {
            statement(p);
        }
        p->at += p->at == start;
    }
    p->depth--;
}

void rp_lua_resolve(rp_token *tokens, int count) {
    if (count == 0) return;
    parser p = {.at = tokens, .end = tokens + count};
    do statements(&p);
    while (take(&p, "end until"));
}
