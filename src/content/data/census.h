// Who gives each of a game's names, and who uses it.
#pragma once

#include "game.h"
#include "loading.h"
#include "lua_tokens.h"

// Ends each warning that a correct game could earn.
#define RP_IF_MEANT " (if that is meant, list it in \"known\")"

// Each is a bit. A mention that several kinds would answer is itself of the first.
typedef enum rp_sort {
    RP_SORT_TEXT = 1 << 0,  // that may be translated
    RP_SORT_VALUE = 1 << 1, // one part of a form's "a.b.c"
    RP_SORT_NODE = 1 << 2,  // one part of an id, "a/b"
    RP_SORT_ACTOR = 1 << 3, // an id
    RP_SORT_CUE = 1 << 4,
    RP_SORT_BLOW = 1 << 5,
    RP_SORT_SURFACE = 1 << 6,
    RP_SORT_WIDGET = 1 << 7,
    RP_SORT_FORM = 1 << 8,
    RP_SORT_ROW = 1 << 9,   // of feedback or cameras, which replaces an included one by name
    RP_SORT_SLOT = 1 << 10, // of effects
    RP_SORT_ANCHOR = 1 << 11,
    RP_SORT_CROSSING = 1 << 12,
    RP_SORT_ROUTE = 1 << 13,
    RP_SORT_CUTSCENE = 1 << 14,
    RP_SORT_SCENE = 1 << 15,
    RP_SORT_CLIP = 1 << 16,  // as a model calls it
    RP_SORT_ALIAS = 1 << 17, // as a move calls it
    RP_SORT_JOINT = 1 << 18,
    RP_SORT_SHAPE = 1 << 19,
    RP_SORT_REGION = 1 << 20,
    RP_SORT_PHASE = 1 << 21,
    RP_SORT_SIGNAL = 1 << 22,
    RP_SORT_TAG = 1 << 23,
    RP_SORT_STAT = 1 << 24,
    RP_SORT_VARIABLE = 1 << 25,
    RP_SORT_BUTTON = 1 << 26,
    RP_SORT_MOVE = 1 << 27,
    RP_SORT_EFFECT = 1 << 28,
    RP_SORT_BRAIN = 1 << 29,
    RP_SORT_CHARACTER = 1 << 30,
} rp_sort;

// What a mention does with its name, and when that earns a warning.
typedef enum rp_dealing {
    RP_SENDS,  // gives it: if nothing uses it
    RP_GIVES,  // gives it: if nothing uses it, and it is a slip away from a name that is used
    RP_HAS,    // gives it: never
    RP_NEEDS,  // uses it: if nothing gives it
    RP_USES,   // uses it: if nothing gives it, and it is a slip away from a name that is given
    RP_HEEDS,  // uses it: never
    RP_SHARES, // does both: if nothing else mentions it, and it is a slip away from another

    // These are of no kind, and earn none.
    RP_READS,  // the data refers to it, and the loader has checked that
    RP_HOLDS,  // a script has it, for any purpose
    RP_BUILDS, // a script starts or ends other names with it
    RP_KNOWS,  // the game says that it is meant
} rp_dealing;

typedef struct rp_counted {
    const char *text;
    unsigned given, used; // kinds
    unsigned stock;       // those in which a stock file has it, so that it is spelt rightly
    unsigned dealings;    // a bit for each of those that are of no kind
    int same_letters;     // another name that has the same rp_census_key, or RP_NO_NAME
} rp_counted;

typedef struct rp_mention {
    int name;
    unsigned sorts;
    rp_dealing dealing;
    const char *file, *key;
} rp_mention;

typedef struct rp_script_file {
    const char *path;
    rp_tokens tokens;
} rp_script_file;

enum { RP_MAX_ALPHABET = 96 }; // letters

typedef struct rp_census {
    rp_game *game;
    rp_bundle *scratch; // for its memory alone
    RP_LIST(rp_counted) names;
    json_t *by_text, *by_letters; // places in that list; the second is by rp_census_key
    RP_LIST(rp_mention) mentions; // those that may earn a warning
    int clip_names;               // no name after so many is a clip's
    bool is_partial;              // a file could not be read
    RP_LIST(rp_script_file) scripts;
    rp_names listed_scripts;           // the NAME of each that the game or a scene runs
    rp_names events;                   // that a script may handle
    int32_t alphabet[RP_MAX_ALPHABET]; // the letters that names have, in lower case
    int alphabet_size;

    // Where the next mention is.
    const char *file, *key;
    bool is_own;
} rp_census;

// census.c

// A copy that lasts as long as the census, or the empty text if there is no memory.
char *rp_census_copy(rp_census *census, const char *start, size_t length);
void rp_census_note(rp_census *census, const char *name, unsigned sorts, rp_dealing dealing);
// Notes each piece of a text that lies between any of the `marks`.
void rp_census_note_pieces(rp_census *census, const char *text, const char *marks, unsigned sorts,
                           rp_dealing dealing);
// NULL if nothing mentions it.
const rp_counted *rp_census_find(const rp_census *census, const char *start, size_t length);
// Whether the game lists it in "known".
bool rp_census_knows(const rp_census *census, const char *name);
// Warns at the present place, if that is the game's own.
void rp_census_warn(rp_census *census, const char *cause);

// census_spellings.c: notes the names in one way of writing them.

typedef void rp_spelling_fn(rp_census *census, const char *text, unsigned sorts,
                            rp_dealing dealing);
rp_spelling_fn rp_note_words;     // a formula
rp_spelling_fn rp_note_negatable; // "name" or "!name"
rp_spelling_fn rp_note_id;        // "instance/part"
rp_spelling_fn rp_note_value;     // "!heads.#.bars=2"
rp_spelling_fn rp_note_blanks;    // "You have {gold} gold"
rp_spelling_fn rp_note_phrase;    // the key of a translation
rp_spelling_fn rp_note_scene;
rp_spelling_fn rp_note_clip; // "sword_*"
// Gives the text that the engine makes of a name: with spaces for "_", and so many capitals.
void rp_note_label(rp_census *census, const char *name, size_t capitals);

// census_data.c and census_scripts.c: each notes all of its files.
void rp_census_read_data(rp_census *census);
void rp_census_read_scripts(rp_census *census);

// census_idle_scripts.c: warns of each script that nothing runs.
void rp_census_judge_scripts(rp_census *census);

// census_slips.c

typedef bool rp_suits_fn(const rp_counted *name, const rp_mention *mention);
// A name that suits, and differs from the mention's only in its case, accents and separators, or by
// one swap of letters or, unless it must be `tight`, one letter more, less or different. NULL if
// there is none.
const char *rp_census_slip(const rp_census *census, const rp_mention *mention, bool tight,
                           rp_suits_fn *suits);
// Spells a new name without its case, accents and separators, and adds its letters to the alphabet.
// False if it does not fit.
bool rp_census_key(rp_census *census, const char *text, char key[RP_PATTERN_SIZE]);

// census_verdicts.c
void rp_census_judge(rp_census *census);
