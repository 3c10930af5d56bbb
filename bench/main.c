// riposte-bench: runs workloads beside their peers and prints what each costs.
#include "bench.h"

#include <errno.h>
#include <getopt.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct workload {
    const char *name;
    bench_workload_fn *run;
    int size;      // by default
    double target; // the first peer's time over ours
} workload;

static const workload workloads[] = {
    {"pose", bench_pose, 1000, 44},        {"overlap", bench_overlap, 100000, 3.4},
    {"sweep", bench_sweep, 1000, 10},      {"walk", bench_walk, 1000, 9},
    {"ray", bench_ray, 20000, 5.6},        {"battle", bench_battle, 10000, 13},
    {"cull", bench_cull, 100000, 20},      {"occlude", bench_occlude, 10000, 0},
    {"match", bench_match, 50000, 0},      {"frame", bench_frame, 200, 2},
    {"rollback", bench_rollback, 20, 0.8}, {"edit", bench_edit, 10000, 0},
    {"waits", bench_waits, 1, 0},          {"play", bench_play, 720, 0},
};

enum { EXIT_USAGE = 2, LARGEST_SIZE = 1000000 };

typedef struct request {
    const workload *only; // or NULL for all
    bench_options options;
    bool json;
} request;

static int usage(FILE *to, int status) {
    fputs("usage: riposte-bench [WORKLOAD] [--json] [--size N] [--seed S] [--lanes 4|8|16]\n"
          "--json needs a workload, which is one of:",
          to);
    for (int i = 0; i < RP_COUNT(workloads); i++) fprintf(to, " %s", workloads[i].name);
    fputs("\n", to);
    return status;
}

static bool read_number(const char *option, long long low, long long high, long long *value,
                        rp_error *error) {
    char *end;
    errno = 0;
    *value = strtoll(optarg, &end, 10);
    return (!errno && end != optarg && !*end && *value >= low && *value <= high) ||
           rp_fail(error, RP_ERROR_INVALID, "%s: \"%s\" is not a whole number from %lld to %lld",
                   option, optarg, low, high);
}

static bool read_option(int option, request *asked, rp_error *error) {
    long long value;
    switch (option) {
    case 'h': exit(usage(stdout, EXIT_SUCCESS));
    case 'j': asked->json = true; return true;
    case 'n':
        if (!read_number("--size", 1, LARGEST_SIZE, &value, error)) return false;
        asked->options.size = (int)value;
        return true;
    case 's':
        if (!read_number("--seed", 0, INT64_MAX, &value, error)) return false;
        asked->options.seed = (uint64_t)value;
        return true;
    case 'l':
        if (!read_number("--lanes", 4, RP_MAX_LANES, &value, error)) return false;
        asked->options.kernels = rp_kernels_select((int)value);
        return asked->options.kernels ||
               rp_fail(error, RP_ERROR_UNSUPPORTED, "--lanes: this CPU cannot run %lld", value);
    default: exit(usage(stderr, EXIT_USAGE)); // getopt has named the cause
    }
}

static bool read_request(int argc, char **argv, request *asked, rp_error *error) {
    static const struct option options[] = {
        {"help", no_argument, NULL, 'h'},        {"json", no_argument, NULL, 'j'},
        {"size", required_argument, NULL, 'n'},  {"seed", required_argument, NULL, 's'},
        {"lanes", required_argument, NULL, 'l'}, {0},
    };
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;)
        if (!read_option(option, asked, error)) return false;
    if (optind == argc) return !asked->json || rp_fail(error, RP_ERROR_INVALID, "name a workload");
    if (optind + 1 < argc) return rp_fail(error, RP_ERROR_INVALID, "name one workload at most");
    for (int i = 0; i < RP_COUNT(workloads); i++)
        if (!strcmp(workloads[i].name, argv[optind])) asked->only = &workloads[i];
    return asked->only || rp_fail(error, RP_ERROR_NOT_FOUND, "no workload \"%s\"", argv[optind]);
}

static json_t *with_figures(json_t *object, const bench_figure *list) {
    for (; list->name; list++) json_object_set_new(object, list->name, json_real(list->value));
    return object;
}

static void print_json(const workload *work, const bench_options *options,
                       const bench_report *report) {
    json_t *object = json_pack("{s:s, s:f, s:o, s:i, s:i}", "workload", work->name, "ns",
                               report->ns, "peers", with_figures(json_object(), report->peers),
                               "size", options->size, "lanes", rp_kernels_lanes(options->kernels));
    json_dumpf(with_figures(object, report->figures), stdout, JSON_REAL_PRECISION(6));
    json_decref(object);
    puts("");
}

static void print_row(const workload *work, const bench_report *report) {
    if (!report->peers->name) printf("%-10s %10.1f\n", work->name, report->ns);
    for (const bench_figure *peer = report->peers; peer->name; peer++) {
        printf("%-10s %10.1f  %-12s %10.1f %7.2fx", work->name, report->ns, peer->name, peer->value,
               peer->value / report->ns);
        if (peer == report->peers) printf(" %6.1fx", work->target);
        puts("");
    }
    for (const bench_figure *figure = report->figures; figure->name; figure++)
        printf("    %s: %.6g\n", figure->name, figure->value);
    fflush(stdout);
}

static bool run(const workload *work, const request *asked) {
    bench_options options = asked->options;
    if (!options.size) options.size = work->size;
    bench_report report = {0};
    rp_error error = {0};
    if (!work->run(&options, &report, &error)) {
        fprintf(stderr, "riposte-bench: %s: %s\n", work->name, error.message);
        return false;
    }
    if (asked->json)
        print_json(work, &options, &report);
    else
        print_row(work, &report);
    return true;
}

int main(int argc, char **argv) {
    request asked = {.options = {.seed = 1, .kernels = rp_kernels_select(0)}};
    rp_error error;
    if (!read_request(argc, argv, &asked, &error)) {
        fprintf(stderr, "riposte-bench: %s\n", error.message);
        return usage(stderr, EXIT_USAGE);
    }
    if (!asked.json)
        printf("%-10s %10s  %-12s %10s %8s %7s\n", "workload", "ns", "peer", "ns", "ratio",
               "target");
    bool passed = true;
    const char *corpus = getenv("RIPOSTE_CORPUS");
    for (const workload *work = workloads; work < workloads + RP_COUNT(workloads); work++) {
        if (!asked.only && work->run == bench_match && !(corpus && *corpus))
            printf("%-10s skipped: it needs motion capture from RIPOSTE_CORPUS\n", work->name);
        else if (!asked.only || asked.only == work)
            passed &= run(work, &asked);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
