// Finding the ladder or the water that a character is in.
#include "character/step.h"
#include "collide/collider_check.h"

enum {
    MOST_VOLUMES = 16 // Triggers take places too.
};

bool wdi_character_find_volume(const wdi_character_step *step, wd_contents contents, wd_shape shape,
                               wd_vec3 centre, wd_volume *highest)
{
    const wd_probe probe = {.shape = shape, .origin = centre, .filter = step->def->mover.filter};
    wd_volume volumes[MOST_VOLUMES];
    const uint32_t count = wdi_collider_volumes(step->collider, &probe, volumes, MOST_VOLUMES);
    bool found = false;
    for (uint32_t i = 0; i < count; i++) {
        if (volumes[i].contents == contents && (!found || volumes[i].top > highest->top)) {
            *highest = volumes[i];
            found = true;
        }
    }
    return found;
}
