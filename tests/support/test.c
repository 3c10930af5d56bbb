#include "test.h"

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_TESTS = 256, PATH_SIZE = 1024, CTEST_SKIPPED = 77 };

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;
static bool corpus_was_missed;
static char scratch[] = "/tmp/riposte-test-XXXXXX";

void test_register(const char *name, CMUnitTestFunction run) {
    if (test_count == MAX_TESTS) abort();
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = run};
}

void test_fail(const char *file, int line, const char *what, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error("%s:%d: expected %s", file, line, what);
    vprint_error(format, arguments);
    print_error("\n");
    va_end(arguments);
    _fail(file, line);
    abort();
}

void test_expect_near(double actual, double expected, double tolerance, const char *what,
                      const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    test_fail(file, line, what, " to be %.9g within %g, not %.9g", expected, tolerance, actual);
}

const char *test_corpus(const char *relative) {
    static char path[PATH_SIZE];
    const char *root = getenv("RIPOSTE_CORPUS");
    if (!root || !*root) {
        print_message("skipped: RIPOSTE_CORPUS is not set\n");
        corpus_was_missed = true;
        skip();
        abort();
    }
    snprintf(path, sizeof path, "%s/%s", root, relative);
    return path;
}

const char *test_scratch(const char *relative) {
    static char paths[8][PATH_SIZE];
    static unsigned next;
    char *path = paths[next++ % 8];
    snprintf(path, PATH_SIZE, "%s/%s", scratch, relative);
    return path;
}

const char *test_write(const char *relative, const void *bytes, size_t size) {
    const char *path = test_scratch(relative);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char parent[PATH_SIZE];
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0700);
    }
    FILE *file = fopen(path, "wb");
    RP_EXPECT(file, "for %s", path);
    RP_EXPECT_EQ(fwrite(bytes, 1, size, file), size);
    RP_EXPECT_EQ(fclose(file), 0);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    if (!mkdtemp(scratch)) return 1;
    setenv("RIPOSTE_CACHE", scratch, 1); // and not the user's
    const int failed = _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    if (failed) return 1;
    return corpus_was_missed ? CTEST_SKIPPED : 0;
}
