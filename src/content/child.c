// NOLINTNEXTLINE(bugprone-reserved-identifier): POSIX has programs define it
#define _XOPEN_SOURCE 700

#include "child.h"

#include "path_text.h"

void rp_child_free(rp_child *child) {
    rp_free(child->out);
    rp_free(child->err);
    *child = (rp_child){0};
}

#ifdef _WIN32

bool rp_child_run(rp_child *child, const char *const *arguments, const char *folder, int seconds,
                  rp_error *error) {
    (void)child, (void)folder, (void)seconds;
    return rp_fail(error, RP_ERROR_UNSUPPORTED, "%s cannot be run on Windows", *arguments);
}

#else

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_STARTED = 127 };

// The alarm outlives the exec, so the child ends itself even if we are gone.
static _Noreturn void become(const char *const *arguments, const char *folder, int seconds, int out,
                             int err) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(SIGALRM, SIG_DFL);
    alarm((unsigned)seconds);
    const int nothing = open("/dev/null", O_RDONLY);
    if (dup2(nothing, 0) >= 0 && dup2(out, 1) >= 0 && dup2(err, 2) >= 0 &&
        (!folder || chdir(folder) == 0))
        execvp(*arguments, (char *const *)arguments);
    _exit(NOT_STARTED);
}

static char *read_back(FILE *file, size_t *size, rp_error *error) {
    const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    rewind(file);
    char *bytes = rp_allocate(NULL, (size_t)length + 1, error);
    *size = bytes ? fread(bytes, 1, (size_t)length, file) : 0;
    return bytes;
}

static bool wait_for(pid_t id, const char *program, int seconds, int *status, rp_error *error) {
    const char *name = rp_path_name(program);
    int ending = 0;
    while (id < 0 || waitpid(id, &ending, 0) < 0)
        if (id < 0 || errno != EINTR)
            return rp_fail(error, RP_ERROR_SYSTEM, "cannot run %s: %s", name, strerror(errno));
    if (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGALRM)
        return rp_fail(error, RP_ERROR_LIMIT, "%s was stopped after %d s", name, seconds);
    if (WIFSIGNALED(ending))
        return rp_fail(error, RP_ERROR_SYNTAX, "%s crashed (%s)", name,
                       strsignal(WTERMSIG(ending)));
    *status = WEXITSTATUS(ending);
    return *status != NOT_STARTED ||
           rp_fail(error, RP_ERROR_NOT_FOUND, "%s is missing or cannot start", program);
}

bool rp_child_run(rp_child *child, const char *const *arguments, const char *folder, int seconds,
                  rp_error *error) {
    *child = (rp_child){0};
    FILE *out = tmpfile(), *err = tmpfile();
    const pid_t id = out && err ? fork() : -1;
    if (id == 0) become(arguments, folder, seconds, fileno(out), fileno(err));
    size_t err_size;
    if (wait_for(id, *arguments, seconds, &child->status, error) && out && err) {
        child->out = read_back(out, &child->out_size, error);
        child->err = read_back(err, &err_size, error);
    }
    if (out) fclose(out);
    if (err) fclose(err);
    if (child->out && child->err) return true;
    rp_child_free(child);
    return false;
}

#endif
