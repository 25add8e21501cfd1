// Tables of inputs, for each controller. A row that is read must be one that the controller takes.
#include "harness.h"
#include "wishdir/scene_file.h"

void fuzz_one(fuzz_run *run)
{
    const wd_source source = fuzz_source(run, "input.csv");
    for (int i = 0; i < WD_CONTROLLER_COUNT; i++) {
        const wd_controller controller = (wd_controller)i;
        wd_inputs inputs;
        if (!fuzz_ok(run, wd_inputs_read(&source, controller, 0.02f, &run->options, &inputs,
                                         &run->error))) {
            continue;
        }
        for (uint32_t row = 0; row < inputs.row_count; row++) {
            FUZZ_REQUIRE(wd_actor_check_input(controller, &inputs.rows[row], NULL) == WD_OK);
        }
        wd_inputs_release(&inputs);
    }
}
