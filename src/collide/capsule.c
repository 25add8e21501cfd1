// The public calls that add, change and remove a world's capsules.
#include "base/float_mode.h"
#include "collide/shape_check.h"
#include "collide/world.h"

enum {
    CAPSULE_STAMP = 0x43415053
};

wd_capsule wd_capsule_default(void)
{
    return (wd_capsule){.stamp = CAPSULE_STAMP, .radius = 0.3f, .height = 1.8f, .layers = 1};
}

static wd_status check_capsule(const wd_world *world, const wd_capsule *capsule, wd_error *error)
{
    WDI_TRY(wdi_check_given(capsule, "capsule", error));
    WDI_TRY(wdi_check_stamp(capsule->stamp, CAPSULE_STAMP, "wd_capsule_default()", error));
    WDI_TRY(wdi_check_vec3(capsule->position, WDI_FARTHEST_QUERY, "position", error));
    WDI_TRY(wdi_check_range(capsule->radius, 0.01f, 50.0f, "radius", error));
    WDI_TRY(wdi_check_range(capsule->height, 2.0f * capsule->radius, 100.0f, "height", error));
    WDI_TRY(wdi_check_vec3(capsule->motion, WDI_LONGEST_MOTION, "motion", error));
    if (capsule->layers == 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "layers is 0, so no query would see it");
    }
    if (world->material_count > 0 && capsule->material >= world->material_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "material is %u, but the world has %u materials",
                        (unsigned)capsule->material, (unsigned)world->material_count);
    }
    return WD_OK;
}

static wd_status find_slot(const wd_world *world, wd_instance_id id, uint32_t *slot,
                           wd_error *error)
{
    WDI_TRY(wdi_check_given(world, "world", error));
    const wdi_capsule *capsule = wdi_capsule_set_find(&world->capsules, id);
    if (capsule == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "capsule %u is not in this world; it may have been removed", (unsigned)id);
    }
    *slot = (uint32_t)(capsule - world->capsules.slots);
    return WD_OK;
}

wd_status wd_world_add_capsule(wd_world *world, const wd_capsule *capsule, wd_instance_id *instance,
                               wd_error *error)
{
    WDI_TRY(wdi_check_given(instance, "instance", error));
    *instance = 0;
    WDI_TRY(wdi_check_given(world, "world", error));
    WDI_TRY(check_capsule(world, capsule, error));
    wdi_capsule_set *set = &world->capsules;
    if (set->count == WD_MAX_INSTANCES - world->instance_capacity) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "the world holds %u capsules; with its instance_capacity the limit is %d",
                        (unsigned)set->count, WD_MAX_INSTANCES);
    }
    WDI_TRY(wdi_capsule_set_reserve(set, set->count + 1, &world->allocator, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const uint32_t slot = wdi_capsule_set_add(set, capsule);
    wdi_float_mode_leave(host);
    *instance = set->slots[slot].id;
    return WD_OK;
}

wd_status wd_world_set_capsule(wd_world *world, wd_instance_id instance, const wd_capsule *capsule,
                               wd_error *error)
{
    uint32_t slot = 0;
    WDI_TRY(find_slot(world, instance, &slot, error));
    WDI_TRY(check_capsule(world, capsule, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    wdi_capsule_set_change(&world->capsules, slot, capsule);
    wdi_float_mode_leave(host);
    return WD_OK;
}

wd_status wd_world_remove_capsule(wd_world *world, wd_instance_id instance, wd_error *error)
{
    uint32_t slot = 0;
    WDI_TRY(find_slot(world, instance, &slot, error));
    wdi_capsule_set_remove(&world->capsules, slot);
    return WD_OK;
}
