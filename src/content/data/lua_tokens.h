// Cuts Lua into words, texts and marks. Lua's own compiler keeps no record of where a text is used.
#pragma once

#include "loading.h"

typedef enum rp_token_kind { RP_TOKEN_WORD, RP_TOKEN_TEXT, RP_TOKEN_MARK } rp_token_kind;

typedef struct rp_token {
    rp_token_kind kind;
    int line;
    const char *text; // of a text, its value
} rp_token;
typedef RP_LIST(rp_token) rp_tokens;

// They are in the bundle's memory. A number is words and marks, and `f "x"` is `f ( "x" )`. What is
// not Lua gives some tokens, and no fault.
rp_tokens rp_lua_tokens(rp_bundle *bundle, const char *source);
