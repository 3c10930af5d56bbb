#include "command.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

int rp_report_usage(const rp_call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "riposte %s: ", call->name);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nSee \"riposte %s --help\".\n", call->name);
    va_end(arguments);
    return RP_EXIT_USAGE;
}

int rp_report_error(const rp_error *error) {
    fprintf(stderr, "riposte: %s\n", error->message);
    return RP_EXIT_BAD_INPUT;
}

int rp_report_json(json_t *value) {
    // Nine digits tell any two floats apart.
    const int failed = json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_REAL_PRECISION(9));
    json_decref(value);
    if (!failed && puts("") != EOF) return RP_EXIT_OK;
    return rp_report_error(&(rp_error){RP_ERROR_SYSTEM, "could not write the result"});
}

void rp_spell_hash(char text[RP_HASH_SIZE], uint64_t hash) {
    snprintf(text, RP_HASH_SIZE, "%016" PRIx64, hash);
}
