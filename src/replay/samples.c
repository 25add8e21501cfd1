#include "replay/samples.h"

#include "base/vec.h"

wdi_replay_place wdi_replay_place_of(const wd_strafe_state *state)
{
    const wd_vec3 down = {0.0f, 0.0f, wd_hull_half_extents(wd_strafe_hull(state)).z};
    const wd_vec3 level = {state->velocity.x, state->velocity.y, 0.0f};
    return (wdi_replay_place){wdi_sub(state->origin, down), wdi_length(level), state->on_ground};
}

static wdi_replay_sample join(wdi_replay_sample earlier, wdi_replay_sample later)
{
    later.origin_error = wdi_max(earlier.origin_error, later.origin_error);
    later.follows_a_jump |= earlier.follows_a_jump;
    return later;
}

void wdi_replay_samples_add(wdi_replay_samples *samples, wdi_replay_sample sample)
{
    wdi_replay_sample *items = samples->items;
    if (samples->count > 0 && samples->in_last < samples->stride) {
        items[samples->count - 1] = join(items[samples->count - 1], sample);
        samples->in_last++;
        return;
    }
    if (samples->count == samples->capacity) {
        samples->count /= 2;
        samples->stride *= 2;
        for (size_t i = 0; i < samples->count; i++) {
            items[i] = join(items[2 * i], items[2 * i + 1]);
        }
    }
    items[samples->count++] = sample;
    samples->in_last = 1;
}
