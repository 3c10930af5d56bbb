// What every test program uses: cmocka, with tests that register themselves.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <riposte/math.h>

// Defines a test. The program runs them in file order; its one argument filters them by pattern.
#define RP_TEST(name)                                                                              \
    static void name(void);                                                                        \
    static void name##_run(void **state) {                                                         \
        (void)state;                                                                               \
        name();                                                                                    \
    }                                                                                              \
    __attribute__((constructor)) static void name##_register(void) {                               \
        test_register(#name, name##_run);                                                          \
    }                                                                                              \
    static void name(void)

// Unlike cmocka's asserts, these are known not to return on failure, which the analyzer needs.
#define RP_EXPECT(condition, ...)                                                                  \
    ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, #condition, " " __VA_ARGS__))
#define RP_EXPECT_EQ(actual, expected)                                                             \
    test_expect_near((double)(actual), (double)(expected), 0, #actual, __FILE__, __LINE__)
#define RP_EXPECT_NEAR(actual, expected, tolerance)                                                \
    test_expect_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define RP_EXPECT_CLOSE(point, expected, metres)                                                   \
    RP_EXPECT_NEAR(rp_distance(point, expected), 0, metres)

void test_register(const char *name, CMUnitTestFunction run);
_Noreturn void test_fail(const char *file, int line, const char *what, const char *format, ...);
void test_expect_near(double actual, double expected, double tolerance, const char *what,
                      const char *file, int line);

// The path of a third-party asset under $RIPOSTE_CORPUS, valid until the next call. Without the
// corpus the test is skipped, and CTest lists its program as skipped.
const char *test_corpus(const char *relative);

// The path of a file in a folder that is this program's own and is removed when it ends.
// Valid until the eighth call after.
const char *test_scratch(const char *relative);

// Writes a file in the scratch folder, making its parents, and returns its path.
const char *test_write(const char *relative, const void *bytes, size_t size);
