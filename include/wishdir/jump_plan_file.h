// A planned jump as a scene file and its inputs, which `wishdir run` plays to the same distance.
#ifndef WISHDIR_JUMP_PLAN_FILE_H
#define WISHDIR_JUMP_PLAN_FILE_H

#include "wishdir/io.h"
#include "wishdir/jump_plan.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A level floor and one actor, named "jumper". `plan` was made from `def`, and `inputs` is the
/// path of its inputs, relative to the scene file.
WD_API wd_status wd_jump_plan_write_scene(const wd_jump_plan_def *def, const wd_jump_plan *plan,
                                          const char *inputs, wd_sink sink, wd_error *error);

/// A CSV table with a row for each command.
WD_API wd_status wd_jump_plan_write_inputs(const wd_jump_plan *plan, wd_sink sink, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
