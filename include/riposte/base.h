// Errors, memory, threads and kernels: what a host hands to the core.
//
// Throughout the API, times are ticks and lengths are metres, Y is up and characters face +Z.
// Angles are radians unless a comment says degrees, as in defs and orders, which designers write.
//
// Objects: rp_X_create returns NULL and an error, or an object that is the caller's. Those of the
// core take an allocator, and rp_free ends them; any other has an rp_X_free. Both accept NULL.
// Every other pointer that a function returns is borrowed from its argument. A function keeps no
// pointer that it is given, unless its comment says what must outlive what.
//
// Structs: an rp_X_def says what to make, and zero is its default throughout. An rp_X_view is a
// copy of how something stands, and holds no pointers. RP_MAX_X is a limit.
//
// Indices run from 0 up to a count, and one that is passed in must be below it unless the comment
// says otherwise. A search by name returns -1, as RP_NO_X, if it finds nothing.
//
// Threads: the core has no global state. A function that takes an object as const may be called on
// it from many threads at once; one that does not needs that object to itself.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define RP_API extern "C" __attribute__((visibility("default")))
#else
#define RP_API __attribute__((visibility("default")))
#endif

// MinGW's GCC takes "printf" for Microsoft's, which lacks %zu, though it links its own.
#if defined(__MINGW32__) && !defined(__clang__)
#define RP_PRINTF gnu_printf
#else
#define RP_PRINTF printf
#endif

#define RP_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Some items that are borrowed, and how many. With none, `items` may be NULL.
#define RP_LIST(type)                                                                              \
    struct {                                                                                       \
        type const *items;                                                                         \
        int count;                                                                                 \
    }

// Fills a list in C: .tags = RP_ITEMS(const char *, "free", "guarding")
#define RP_ITEMS(type, ...)                                                                        \
    { (type const[]){__VA_ARGS__}, RP_COUNT(((type const[]){__VA_ARGS__})) }

enum {
    RP_TICK_RATE = 60, // ticks a second
    RP_MAX_LANES = 16, // arrays that kernels read are padded to this many items
};

typedef enum rp_status {
    RP_OK,
    RP_ERROR_MEMORY,      // an allocation failed
    RP_ERROR_SYNTAX,      // not the format that it should be
    RP_ERROR_INVALID,     // well formed, but a value is wrong
    RP_ERROR_NOT_FOUND,   // a file or a name
    RP_ERROR_LIMIT,       // past a stated limit
    RP_ERROR_UNSUPPORTED, // valid, but beyond this engine or this machine
    RP_ERROR_SYSTEM,      // the operating system or a driver refused
} rp_status;

// Why a call failed. Every function that takes one accepts NULL, and changes nothing if it fails.
typedef struct rp_error {
    rp_status code;
    char message[508]; // "file: key: cause", as far as they are known
} rp_error;

// Fills `error` and returns false, for `return rp_fail(...)`.
RP_API bool rp_fail(rp_error *error, rp_status code, const char *format, ...)
    __attribute__((format(RP_PRINTF, 3, 4)));

// Puts "PLACE: " before the message of a failure on its way up, and returns false.
RP_API bool rp_fail_in(rp_error *error, const char *format, ...)
    __attribute__((format(RP_PRINTF, 2, 3)));

// Where the core gets memory. It allocates only while creating things, never in a tick.
// Wherever one is asked for, NULL selects malloc and free.
typedef struct rp_allocator {
    void *(*allocate)(size_t size, void *context); // returns NULL when it cannot
    void (*release)(void *memory, void *context);
    void *context;
} rp_allocator;

// Zeroed memory on a 64-byte boundary, or NULL and an error.
RP_API void *rp_allocate(const rp_allocator *allocator, size_t size, rp_error *error);

// Returns to its allocator what rp_allocate or any rp_*_create of the core made. Accepts NULL.
RP_API void rp_free(void *object);

// The first bytes of a rig, clip, mask, level or rule set. A block is immutable and holds no
// pointers, so any number of worlds and threads may share it.
typedef struct rp_block {
    uint32_t kind; // four letters
    uint32_t size; // bytes, this header included
    uint64_t hash; // of the bytes after this header
} rp_block;

// A fast hash that is the same on every machine. It detects accidents, not forgery.
RP_API uint64_t rp_hash(const void *bytes, size_t size, uint64_t seed);

// Does items [begin, end) of a job. No two calls that run at once share a `worker`.
typedef void rp_task_fn(int begin, int end, int worker, void *job);

// The host's threads. Results never depend on how the items are split.
typedef struct rp_tasks {
    // Calls `task` on ranges that cover [0, count) once, each with a worker below `worker_count`,
    // and returns when all have. NULL runs everything on the calling thread.
    void (*run)(rp_task_fn *task, void *job, int count, void *context);
    void *context;
    int worker_count;
} rp_tasks;

// The inner loops, compiled for one lane count. Every set gives the same bits. Wherever one is
// asked for, NULL selects the widest.
typedef struct rp_kernels rp_kernels;

// The set for 4, 8 or 16 lanes, or NULL if this CPU cannot run it. 0 selects the widest it can.
RP_API const rp_kernels *rp_kernels_select(int lanes);
// 4, 8 or 16. Sets are static, and are never freed.
RP_API int rp_kernels_lanes(const rp_kernels *kernels);
