// The triggers that a scene's actors enter and leave.
#ifndef WDI_SCENE_TRIGGERS_H
#define WDI_SCENE_TRIGGERS_H

#include "scene/actor.h"

/// Adds to the actor's events the triggers that it entered and left since it was as `before`.
void wdi_watch_triggers(wdi_actor *actor, const wdi_stage *stage, const wd_actor_info *before);

#endif
