// The float modes that a host program may leave set when it calls the library.
#ifndef TESTS_SUPPORT_HOST_MODES_H
#define TESTS_SUPPORT_HOST_MODES_H

#include <stdint.h>

/// `run` must give one hash under each rounding mode and with denormals flushed, and leave the mode
/// as it found it. It must do no float arithmetic of its own, so prepare its inputs in `context`.
void assert_same_in_every_host_mode(uint64_t (*run)(const void *context), const void *context);

#endif
