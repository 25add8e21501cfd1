// The world's instances in a snapshot. Free slots are part of it, with their order, because they
// decide the ids of later instances, and ids break ties.
#include "scene/snapshot/sections.h"

#include "collide/instance.h"
#include "collide/motion.h"

#include <inttypes.h>

static wdi_instance unused_slot(uint32_t slot)
{
    return (wdi_instance){.id = slot + 1, .next_free = slot + 1};
}

uint32_t wdi_count_used_slots(const wd_world *world)
{
    uint32_t count = world->instance_capacity;
    for (; count > 0; count--) {
        const wdi_instance *last = &world->instances[count - 1];
        if (last->model != 0 || last->id != count || last->next_free != count) {
            break;
        }
    }
    return count;
}

// ---- Checks ------------------------------------------------------------------------------------

static bool is_rotation(wd_quat q)
{
    const float squared = (q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w);
    return squared > 0.5f && squared < 2.0f;
}

wd_status wdi_check_slot(const wdi_load *load, uint32_t slot, const void *item, wd_error *error)
{
    const wdi_instance *saved = item;
    const uint32_t models = load->scene->stage.world->model_count;
    if (wdi_slot_of(saved->id) != slot) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "id is %" PRIu32 ", which is another slot's",
                        saved->id);
    }
    if (saved->model > models) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "it places model %" PRIu32 ", and this world has %" PRIu32, saved->model,
                        models);
    }
    if (saved->model != 0 &&
        (!is_rotation(saved->motion.pose.rotation) || saved->motion.dt < 0.0f)) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "its motion has no rotation, or a negative dt");
    }
    load->scene->slots[slot] =
        (wdi_slot_note){.id = saved->id, .model = saved->model, .next_free = saved->next_free};
    return WD_OK;
}

wd_status wdi_check_free_slots(const wdi_load *load, wd_error *error)
{
    const wdi_slot_note *slots = load->scene->slots;
    const uint32_t count = load->preface.slot_count;
    uint32_t unlisted = 0;
    for (uint32_t slot = 0; slot < count; slot++) {
        unlisted += slots[slot].model == 0;
    }
    uint32_t next = load->preface.first_free;
    for (; unlisted > 0 && next < count && slots[next].model == 0; unlisted--) {
        next = slots[next].next_free;
    }
    if (unlisted > 0 || next != count) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the list of free instances is broken");
    }
    return WD_OK;
}

wd_status wdi_claim_instance(const wdi_load *load, wd_instance_id id, wd_model_id model,
                             wd_error *error)
{
    wdi_slot_note *note =
        wdi_slot_of(id) < load->preface.slot_count ? &load->scene->slots[wdi_slot_of(id)] : NULL;
    if (note == NULL || note->id != id || note->model != model || note->is_claimed) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "instance is %" PRIu32 ", which is not its own",
                        id);
    }
    note->is_claimed = true;
    return WD_OK;
}

// ---- Restoring ---------------------------------------------------------------------------------

void wdi_vacate_slots(const wdi_load *load)
{
    wd_world *world = load->scene->stage.world;
    wdi_slot_note *notes = load->scene->slots;
    const uint32_t saved_count = load->preface.slot_count;
    const uint32_t used_count = wdi_count_used_slots(world);
    for (uint32_t slot = 0; slot < saved_count || slot < used_count; slot++) {
        const bool in_use = world->instances[slot].model != 0;
        if (in_use && (slot >= saved_count || notes[slot].model == 0)) {
            wdi_broad_phase_remove(&world->broad_phase, slot);
        }
        notes[slot].was_in_use = in_use;
        world->instances[slot] = unused_slot(slot);
    }
}

void wdi_settle_slots(const wdi_load *load)
{
    wd_world *world = load->scene->stage.world;
    world->first_free = load->preface.first_free;
    world->instance_count = 0;
    world->moving_count = 0;
    for (uint32_t slot = 0; slot < load->preface.slot_count; slot++) {
        wdi_instance *instance = &world->instances[slot];
        if (instance->model == 0) {
            continue;
        }
        instance->frame = wdi_frame_of(instance->motion.pose);
        instance->is_moving = wdi_is_moving(&instance->motion);
        world->instance_count++;
        world->moving_count += instance->is_moving;
        if (load->scene->slots[slot].was_in_use) {
            wdi_broad_phase_move(&world->broad_phase, slot, instance->swept);
        } else {
            wdi_broad_phase_insert(&world->broad_phase, slot, instance->swept);
        }
    }
}
