/* The first call holds no lock. Each trial is a fresh child, whose library is still uncalled. */
#define _GNU_SOURCE
#include <boardsolve.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"

static volatile sig_atomic_t interrupt_count;
static void (*volatile on_getenv)(void);

static void call_library(void) {
    uint8_t cells[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    boardsolve_fill_holes(cells, 3, 3, 3, 0, 1, 4, BOARDSOLVE_NO_LIMIT, NULL);
    if (cells[4] != 1) _exit(2);
}

/* The first call reads BOARDSOLVE_SIMD, so a stand-in for getenv can interrupt it. */
char *getenv(const char *name) {
    void (*interrupt)(void) = on_getenv;
    if (interrupt && strcmp(name, "BOARDSOLVE_SIMD") == 0) on_getenv = NULL, interrupt();
    return NULL;
}

static void handle_signal(int number) { (void)number, call_library(), interrupt_count++; }

/* A child that deadlocks is killed by SIGALRM. */
static void expect_success_in_child(void (*trial)(void)) {
    const pid_t child = fork();
    if (child == 0) alarm(60), trial(), _exit(0);
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0, "wait status %d", status);
}

static void raise_signal(void) { raise(SIGUSR1); }

static void *fork_and_call(void *unused) {
    expect_success_in_child(call_library);
    interrupt_count++;
    return unused;
}

static void fork_on_another_thread(void) {
    pthread_t thread;
    CHECK(
        pthread_create(&thread, NULL, fork_and_call, NULL) == 0 && pthread_join(thread, NULL) == 0,
        "thread");
}

static void make_interrupted_call(void) {
    call_library();
    CHECK(interrupt_count == 1, "the first call was not interrupted");
}

/* CPU detection has no such hook, so a timer interrupts it, at a different delay in each trial. */
static long delay_microseconds;

static void make_call_under_timer(void) {
    timer_t timer;
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1};
    const struct itimerspec delay = {.it_value.tv_nsec = 1000 * delay_microseconds};
    CHECK(timer_create(CLOCK_MONOTONIC, &event, &timer) == 0 &&
              timer_settime(timer, 0, &delay, NULL) == 0,
          "timer");
    call_library();
}

int main(void) {
    signal(SIGUSR1, handle_signal);
    on_getenv = raise_signal;
    expect_success_in_child(make_interrupted_call);
    on_getenv = fork_on_another_thread;
    expect_success_in_child(make_interrupted_call);
    on_getenv = NULL;
    for (delay_microseconds = 1; delay_microseconds <= 200; delay_microseconds++)
        expect_success_in_child(make_call_under_timer);
}
