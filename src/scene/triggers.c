#include "scene/triggers.h"

#include "collide/trigger.h"
#include "collide/world.h"

static wd_filter filter_of(const wd_actor_def *def)
{
    switch (def->controller) {
    case WD_CONTROLLER_CHARACTER:
        return def->character.mover.filter;
    case WD_CONTROLLER_CS16:
    case WD_CONTROLLER_HL:
        return def->strafe.filter;
    case WD_CONTROLLER_BODY:
        return def->body.filter;
    default:
        return def->mover.filter;
    }
}

void wdi_watch_triggers(wdi_actor *actor, const wdi_stage *stage, const wd_actor_info *before)
{
    if (!stage->world->level.has_trigger && !stage->world->has_trigger_model) {
        return;
    }
    const wd_actor_info *now = &actor->info;
    const bool has_jumped_there =
        now->teleports != before->teleports || now->respawns != before->respawns;
    const wd_trigger_sweep sweep = {
        wd_shape_capsule(wdi_min(now->radius, 0.5f * now->height), now->height),
        has_jumped_there ? now->position : before->position, now->position, filter_of(&actor->def)};
    wdi_trigger_step(&actor->state.triggers, &sweep, &stage->collider, &actor->events.triggers);
}
