// Plays a recorded jump again through the real movement, with some of its commands changed.
//
// Each frame starts from the recorded state with only the horizontal velocity replaced. So the jump
// keeps its own air time, ducking and landing, and needs no level.
#ifndef WDI_JUMP_RERUN_H
#define WDI_JUMP_RERUN_H

#include "wishdir/jump.h"

enum {
    WDI_STRAFE_KEYS = WD_BUTTON_LEFT | WD_BUTTON_RIGHT,
    WDI_DIRECTION_KEYS = WDI_STRAFE_KEYS | WD_BUTTON_FORWARD | WD_BUTTON_BACK,
};

/// What stays the player's own in a frame that is not changed, once the velocity has been.
typedef enum wdi_keep {
    WDI_KEEP_U,    ///< The view turns with the new velocity.
    WDI_KEEP_VIEW, ///< The mouse moves just as it did.
} wdi_keep;

typedef struct wdi_rerun {
    const wd_jump_record *record;
    uint32_t index;      ///< Of the frame to play next.
    uint32_t held;       ///< The buttons of the frame before.
    bool has_other_keys; ///< They were not the player's own.
    wd_vec3 velocity;    ///< Horizontal.
    wd_vec3 travel;      ///< Horizontal, from the take-off.
} wdi_rerun;

/// As the record has it before the frame at `index`, which is at least 1.
wdi_rerun wdi_rerun_start(const wd_jump_record *record, uint32_t index);

/// The next frame's command with these direction keys in place of its own.
wd_strafe_command wdi_rerun_press(const wdi_rerun *rerun, uint32_t keys);

/// Turns the view of `command` so that its wish is `u` degrees left of the velocity.
void wdi_rerun_aim(const wdi_rerun *rerun, wd_strafe_command *command, double u);

/// The wish speed that `command` would have in the next frame.
float wdi_rerun_wish_speed(const wdi_rerun *rerun, const wd_strafe_command *command);

void wdi_rerun_play(wdi_rerun *rerun, const wd_strafe_command *command);

/// Plays the direction keys and the u of `model`, or their mirror image, if a frame is left.
void wdi_rerun_imitate(wdi_rerun *rerun, const wd_jump_frame *model, bool is_mirrored);

/// Plays the player's own commands for the frames that are left, and returns the jump's distance.
float wdi_rerun_finish(wdi_rerun rerun, wdi_keep keep);

#endif
