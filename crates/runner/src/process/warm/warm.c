/* Runs a compiled program on many inputs, under one supervisor. `mod.rs` has the protocol. */

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FINISHED, CRASHED, SLOW };
enum { MOST_BYTES = 1 << 20 };
enum { BUILT = 1, BATCH_MS, RUN_MS, FIRST_SERVED };

static const char INPUT[] = "../stream-0", OUTPUT[] = "../stream-1";
static char bytes[MOST_BYTES];

static long long microseconds(struct timeval time) { return time.tv_sec * 1000000LL + time.tv_usec; }

static long long now(void) {
    struct timeval time;
    gettimeofday(&time, NULL);
    return microseconds(time);
}

static int count_files(void) {
    int count = 0;
    DIR *folder = opendir(".");
    if (!folder) exit(1);
    while (readdir(folder)) count++;
    closedir(folder);
    return count;
}

/* It is not emptied first, since some file systems then write it to the disk at once. */
static void refill(const char *path, size_t size) {
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    if (write(file, bytes, size) != (ssize_t)size || ftruncate(file, (off_t)size) != 0) exit(1);
    close(file);
}

/* The timer counts CPU time, and goes on in the program that takes this process over. */
static void be_the_program(const char *path, long milliseconds) {
    struct itimerval timer = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    dup2(open(INPUT, O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(open(OUTPUT, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    setitimer(ITIMER_PROF, &timer, NULL);
    execl(path, path, (char *)NULL);
    _exit(1);
}

static void report(int status, const struct rusage *usage) {
    int file = open(OUTPUT, O_RDONLY);
    ssize_t size = read(file, bytes, MOST_BYTES);
    int ending = status == 0 && size < MOST_BYTES ? FINISHED : CRASHED;
    if (size < 0) exit(1);
    close(file);
    unlink(OUTPUT);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) ending = SLOW;
    printf("%d %lld %zd\n", ending, microseconds(usage->ru_utime) + microseconds(usage->ru_stime), size);
    fwrite(bytes, 1, (size_t)size, stdout);
    fflush(stdout);
}

int main(int count, char **arguments) {
    long long end = now() + atol(arguments[BATCH_MS]) * 1000;
    int files = count_files();
    size_t size;
    /* NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.*): it stores no text. */
    while (now() < end && count_files() == files && scanf("%*s %zu%*c", &size) == 1) {
        struct rusage usage;
        int status;
        if (size > MOST_BYTES || fread(bytes, 1, size, stdin) != size) return 1;
        refill(INPUT, size);
        for (int served = FIRST_SERVED; served < count; served++) refill(arguments[served], size);
        pid_t child = fork();
        if (child == 0) be_the_program(arguments[BUILT], atol(arguments[RUN_MS]));
        if (child < 0 || wait4(child, &status, 0, &usage) != child) return 1;
        report(status, &usage);
    }
    return 0;
}
