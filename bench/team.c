#define _POSIX_C_SOURCE 200809L

#include "team.h"

#include "workload/support.h"

#include <pthread.h>
#include <unistd.h>

typedef struct member {
    pthread_t thread;
    void (*work)(void *context, size_t index);
    void *context;
    size_t index;
} member;

static void *run_member(void *argument)
{
    const member *self = argument;
    self->work(self->context, self->index);
    return NULL;
}

void bench_run_team(size_t count, void (*work)(void *context, size_t index), void *context)
{
    member members[BENCH_MAX_THREADS];
    for (size_t i = 1; i < count; i++) {
        members[i] = (member){.work = work, .context = context, .index = i};
        if (pthread_create(&members[i].thread, NULL, run_member, &members[i]) != 0) {
            bench_fail("a thread could not be started");
        }
    }
    work(context, 0);
    for (size_t i = 1; i < count; i++) {
        pthread_join(members[i].thread, NULL);
    }
}

size_t bench_processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > BENCH_MAX_THREADS ? BENCH_MAX_THREADS : (size_t)(count > 1 ? count : 1);
}
