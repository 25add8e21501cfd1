// The limits of a character's input.
#include "base/error.h"
#include "character/step.h"

static const float longest_root_motion = 100.0f; // Metres in one step.

wd_status wdi_character_check_input(const wd_character_input *input, wd_error *error)
{
    const float limit = WDI_MAX_INPUT;
    WDI_TRY(wdi_check_given(input, "input", error));
    WDI_TRY(wdi_check_vec3(input->wish, limit, "wish", error));
    WDI_TRY(wdi_check_range(input->stick_x, -limit, limit, "stick_x", error));
    WDI_TRY(wdi_check_range(input->stick_y, -limit, limit, "stick_y", error));
    return wdi_check_range(input->camera_yaw, -limit, limit, "camera_yaw", error);
}

wd_status wdi_character_check_move_input(const wd_character_input *input, wd_error *error)
{
    WDI_TRY(wdi_check_vec3(input->knockback, WDI_MAX_SPEED, "knockback", error));
    WDI_TRY(wdi_check_vec3(input->root_motion, longest_root_motion, "root_motion", error));
    return wdi_check_range(input->root_turn, -WDI_MAX_INPUT, WDI_MAX_INPUT, "root_turn", error);
}
