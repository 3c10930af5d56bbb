// What AddressSanitizer must be told about the libraries that a window loads. This is linked into
// the project's own programs, and is no part of the library, since a game may have such hooks too.

// Mesa keeps a few blocks in globals. Once it is unloaded LeakSanitizer takes them for leaks, in a
// module that it can no longer name or suppress, so under that tool libraries stay loaded.
#ifdef __has_feature
#if __has_feature(address_sanitizer) && defined(__linux__)
#pragma GCC visibility push(default)
#include <dlfcn.h>
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// D-Bus, which SDL starts on a desktop, loses a block of its own.
#include <sanitizer/lsan_interface.h>
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1";
}

// Clang 14 guesses the bounds of a loaded driver's thread-local data, and crashes when it is wrong.
#include <sanitizer/asan_interface.h>
const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}
#pragma GCC visibility pop
#endif
#endif
