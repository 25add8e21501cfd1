// For the targets whose input is no file but the arguments of a call. These start as valid ones,
// and the input is a list of changes to them, since bytes at random would never pass the first
// check.
#ifndef FUZZ_STAGE_H
#define FUZZ_STAGE_H

#include "harness.h"
#include "wishdir/scene_file.h"

/// A scene with every controller, volume and moving part. It is built once, and is the same each
/// time.
wd_scene *fuzz_fairground(void);

/// Takes a byte from the front of the input, or 0 if none is left.
uint8_t fuzz_take_byte(fuzz_run *run);

/// Takes a few changes from the input, each to four bytes of `object`. False if none was left.
bool fuzz_change(fuzz_run *run, void *object, size_t size);

/// Makes true or false of each flag, since no caller can pass any other value.
#define FUZZ_MEND_FLAGS(...) fuzz_mend_flags((bool *[]){__VA_ARGS__, NULL})

void fuzz_mend_flags(bool **flags);

#endif
