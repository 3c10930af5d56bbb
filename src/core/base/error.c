#include <riposte/base.h>

#include <stdarg.h>
#include <stdio.h>

bool rp_fail(rp_error *error, rp_status code, const char *format, ...) {
    if (!error) return false;
    va_list arguments;
    va_start(arguments, format);
    error->code = code;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool rp_fail_in(rp_error *error, const char *format, ...) {
    if (!error) return false;
    const rp_error cause = *error;
    char place[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return rp_fail(error, cause.code, "%s: %s", place, cause.message);
}
