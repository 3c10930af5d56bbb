// Cuts Lua into tokens, and finds what each word stands for. Lua's own compiler keeps no record of
// where a text is used.
#pragma once

#include "loading.h"

typedef enum rp_token_kind {
    RP_TOKEN_WORD,
    RP_TOKEN_TEXT,
    RP_TOKEN_NUMBER,
    RP_TOKEN_MARK
} rp_token_kind;

typedef enum rp_word_role {
    RP_WORD_OTHER, // a keyword, a label, or a local variable
    RP_WORD_GLOBAL,
    RP_WORD_FIELD, // after a dot or a colon, or the key in a table's braces
} rp_word_role;

typedef struct rp_token {
    rp_token_kind kind;
    int line;
    const char *text; // of a text, its value
    rp_word_role role;
    bool is_set; // it is given a value here
} rp_token;
typedef RP_LIST(rp_token) rp_tokens;

enum { RP_MAX_LUA_SIZE = 1 << 20 }; // bytes

// They are in the bundle's memory, and `f "x"` is `f ( "x" )`. What is not Lua gives some tokens,
// and no fault. False if the file cannot be read as text.
bool rp_lua_read_tokens(rp_bundle *bundle, const char *path, rp_tokens *tokens);

// lua_scopes.c: fills in `role` and `is_set`.
void rp_lua_resolve(rp_token *tokens, int count);
