#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): it asks for unshare
#include "mishaps.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mount.h>
#include <sys/wait.h>
#include <unistd.h>

void kill_during(void (*work)(void *context), void *context, unsigned seed, unsigned microseconds) {
    int ends[2], status = 0;
    char ready = 0;
    RP_EXPECT(pipe(ends) == 0);
    const pid_t child = fork();
    RP_EXPECT(child >= 0);
    if (child == 0) {
        alarm(60); // should its parent fail first
        work(context);
        if (write(ends[1], &ready, 1) != 1) _exit(1);
        for (;;) work(context);
    }
    close(ends[1]);
    RP_EXPECT(read(ends[0], &ready, 1) == 1);
    close(ends[0]);
    usleep((unsigned)(rp_hash(&seed, sizeof seed, 0) % microseconds));
    RP_EXPECT(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child);
    RP_EXPECT(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

void disk_mount(const char *folder) {
    if (unshare(CLONE_NEWNS) != 0 || mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount("small", folder, "tmpfs", 0, "size=1m") != 0)
        skip();
}

void disk_fill(const char *folder) {
    char path[4096];
    snprintf(path, sizeof path, "%s/ballast", folder);
    FILE *ballast = fopen(path, "wb");
    RP_EXPECT(ballast);
    while (fputc(0, ballast) != EOF) continue;
    fclose(ballast);
}

void disk_unmount(const char *folder) {
    RP_EXPECT(umount(folder) == 0);
}
