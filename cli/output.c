#define _XOPEN_SOURCE 700
#include "output.h"

#include "print.h"

enum {
    MOST_OUTPUTS = 4
};

/// They change only while signals are held.
static wd_output_file *files[MOST_OUTPUTS];
static const char *temporary_paths[MOST_OUTPUTS];
static size_t count;

// ---- Signals -----------------------------------------------------------------------------------

#ifdef _WIN32

// Windows does not remove a file that is open, so an interrupt leaves the temporary one.
static void hold_signals(void)
{
}

static void release_signals(void)
{
}

#else

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_bool is_held;
static atomic_int pending;

/// Dies of the signal, so that a shell knows to stop its loop.
static void end_unless_held(void)
{
    const int number = pending;
    if (number == 0 || atomic_exchange(&is_held, true)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (temporary_paths[i] != NULL) {
            (void)unlink(temporary_paths[i]);
        }
    }
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void hear_signal(int number)
{
    pending = number;
    end_unless_held();
}

/// A call that waits, such as opening a pipe that no one reads, is still broken off.
static void hold_signals(void)
{
    while (atomic_exchange(&is_held, true)) {
        // Another thread has heard a signal, and is ending the command.
    }
    static const int ending[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    const struct sigaction action = {.sa_handler = hear_signal};
    for (size_t i = 0; i < sizeof ending / sizeof ending[0]; i++) {
        struct sigaction before;
        // One that is ignored, as under nohup, stays so.
        if (sigaction(ending[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
            (void)sigaction(ending[i], &action, NULL);
        }
    }
    (void)signal(SIGXFSZ, SIG_IGN); // A limit on file size then fails a write, as a full disk does.
}

static void release_signals(void)
{
    is_held = false;
    end_unless_held();
}

#endif

// ---- Files -------------------------------------------------------------------------------------

bool cli_open_output(const char *path, wd_output_file **file, wd_error *error)
{
    if (path == NULL) {
        return true;
    }
    if (count == MOST_OUTPUTS) {
        cli_set_error(error, WD_ERROR_LIMIT, "%s: too many files to write at once", path);
        return false;
    }
    hold_signals();
    const bool is_open = wd_output_file_open(path, NULL, file, error) == WD_OK;
    if (is_open) {
        files[count] = *file;
        temporary_paths[count++] = wd_output_file_temporary_path(*file);
    }
    release_signals();
    return is_open;
}

bool cli_commit_outputs(wd_error *error)
{
    bool is_done = true;
    for (size_t i = 0; i < count && is_done; i++) {
        is_done = wd_output_file_finish(files[i], error) == WD_OK;
    }
    hold_signals();
    while (count > 0 && is_done) {
        is_done = wd_output_file_commit(files[--count], error) == WD_OK;
    }
    release_signals();
    return is_done;
}

void cli_discard_outputs(void)
{
    while (count > 0) {
        hold_signals();
        wd_output_file_discard(files[--count]);
        release_signals();
    }
}
