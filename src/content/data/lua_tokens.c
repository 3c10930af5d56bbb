#include "lua_tokens.h"

#include "accents.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define SPACES " \t\n\f\v"
#define DIGITS "0123456789"
#define IN_A_WORD "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

typedef struct cutter {
    rp_bundle *bundle;
    rp_tokens tokens;
    char *out; // where the next token's text goes
    int line;
} cutter;

// Its text is what lies from `out` to `end`.
static void add(cutter *c, rp_token_kind kind, char *end) {
    RP_APPEND(c->bundle, c->tokens, (&(rp_token){.kind = kind, .line = c->line, .text = c->out}));
    c->out = end + 1;
}

static void add_copy(cutter *c, rp_token_kind kind, const char *start, size_t length) {
    add(c, kind, (char *)memcpy(c->out, start, length) + length);
}

static void add_mark(cutter *c, const char *mark) {
    RP_APPEND(c->bundle, c->tokens,
              (&(rp_token){.kind = RP_TOKEN_MARK, .line = c->line, .text = mark}));
}

// The length of the "[==[" or "]==]" here, or 0.
static size_t long_bracket(const char *at, char bracket) {
    const size_t length = *at == bracket ? 1 + strspn(at + 1, "=") : 0;
    return length && at[length] == bracket ? length + 1 : 0;
}

// Returns where it ends.
static const char *cut_long(cutter *c, const char *at, bool is_text) {
    const size_t bracket = long_bracket(at, '[');
    const char *start = at + bracket, *end = start;
    while (*end && long_bracket(end, ']') != bracket) end++;
    start += *start == '\n';
    if (is_text) add_copy(c, RP_TOKEN_TEXT, start, (size_t)(end - start));
    return *end ? end + bracket : end;
}

static long number_at(const char **at, size_t most, int base) {
    char digits[16] = "", *end;
    for (size_t i = 0; i < most && (*at)[i]; i++) digits[i] = (*at)[i];
    const long number = strtol(digits, &end, base);
    *at += end - digits;
    return number;
}

// `at` is after the backslash. No escape is shorter than what it stands for.
static const char *unescape(const char *at, char **out) {
    static const char letters[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
    if (*at == 'z') return at + 1 + strspn(at + 1, SPACES);
    if (*at == 'u' && at[1] == '{') {
        at += 2;
        *out += utf8proc_encode_char((int32_t)number_at(&at, 7, 16), (uint8_t *)*out);
        return at + (*at == '}');
    }
    if (*at == 'x' || (*at >= '0' && *at <= '9')) {
        const bool is_hex = *at == 'x';
        at += is_hex;
        *(*out)++ = (char)number_at(&at, is_hex ? 2 : 3, is_hex ? 16 : 10);
        return at;
    }
    if (!*at) return at;
    const char *letter = strchr(letters, *at);
    *(*out)++ = *(letter ? &meanings[letter - letters] : at);
    return at + 1;
}

static const char *cut_quoted(cutter *c, const char *at) {
    const char quote = *at++;
    char *out = c->out;
    while (*at && *at != quote && *at != '\n') {
        if (*at == '\\')
            at = unescape(at + 1, &out);
        else
            *out++ = *at++;
    }
    add(c, RP_TOKEN_TEXT, out);
    return at + (*at == quote);
}

static bool follows_a_function(const cutter *c) {
    const rp_token *last = c->tokens.count ? &c->tokens.items[c->tokens.count - 1] : NULL;
    if (!last || last->kind != RP_TOKEN_WORD) return false;
    static const char *const keywords[] = {"and", "or", "not", "return", "if", "elseif", "in"};
    for (int i = 0; i < RP_COUNT(keywords); i++)
        if (!strcmp(last->text, keywords[i])) return false;
    return true;
}

static const char *cut_text(cutter *c, const char *at) {
    const bool is_an_argument = follows_a_function(c);
    if (is_an_argument) add_mark(c, "(");
    at = *at == '[' ? cut_long(c, at, true) : cut_quoted(c, at);
    if (is_an_argument) add_mark(c, ")");
    return at;
}

// The length of the number here, or 0. The sign of an exponent is left to be a mark.
static size_t number_length(const char *at) {
    return strspn(at + (*at == '.'), DIGITS) ? strspn(at, IN_A_WORD ".") : 0;
}

static size_t mark_length(const char *at) {
    if (!strncmp(at, "...", 3)) return 3;
    return 1u + ((strchr(".:/<>", *at) && at[1] == *at) || (strchr("=~<>", *at) && at[1] == '='));
}

// Takes one token, comment or run of spaces, and returns where it ends.
static const char *cut(cutter *c, const char *at) {
    if (strspn(at, SPACES)) return at + strspn(at, SPACES);
    if (at[0] == '-' && at[1] == '-')
        return long_bracket(at + 2, '[') ? cut_long(c, at + 2, false) : at + strcspn(at, "\n");
    if (*at == '"' || *at == '\'' || long_bracket(at, '[')) return cut_text(c, at);
    const size_t number = number_length(at), word = number ? number : strspn(at, IN_A_WORD);
    const size_t length = word ? word : mark_length(at);
    add_copy(c, number ? RP_TOKEN_NUMBER : word ? RP_TOKEN_WORD : RP_TOKEN_MARK, at, length);
    return at + length;
}

// To Lua, each of LF, CR, CRLF and LFCR ends one line.
static void unify_line_ends(char *text) {
    char *out = text;
    for (; *text; text++) {
        const bool is_an_end = *text == '\r' || *text == '\n';
        text += is_an_end && text[1] == (*text == '\r' ? '\n' : '\r');
        *out++ = (char)(is_an_end ? '\n' : *text);
    }
    *out = 0;
}

static rp_tokens cut_all(rp_bundle *bundle, char *text) {
    unify_line_ends(text);
    // At worst, each byte is a token with a zero after it.
    cutter c = {bundle, .out = rp_bundle_allocate(bundle, 2 * strlen(text) + 1), .line = 1};
    const char *at = *text == '#' ? text + strcspn(text, "\n") : text; // "#!/usr/bin/env lua"
    while (c.out && *at)
        for (const char *end = cut(&c, at); at < end; at++) c.line += *at == '\n';
    rp_lua_resolve((rp_token *)c.tokens.items, c.tokens.count);
    return c.tokens;
}

bool rp_lua_read_tokens(rp_bundle *bundle, const char *path, rp_tokens *tokens) {
    rp_error error = {0};
    size_t size;
    char *source = rp_file_read_up_to(path, RP_MAX_LUA_SIZE, &size, &error), *composed = NULL;
    const bool is_text = source && strlen(source) == size;
    bundle->exhausted |=
        error.code == RP_ERROR_MEMORY || (is_text && !rp_text_compose(source, &composed));
    *tokens = is_text ? cut_all(bundle, composed ? composed : source) : (rp_tokens){0};
    free(composed);
    rp_free(source);
    return is_text;
}
