#include "scene/wander.h"

#include "base/vec.h"
#include "scene/senses.h"
#include "wishdir/smooth.h"

// Seconds.
static const float SHORTEST_LEG = 1.0f;
static const float LONGEST_LEG = 4.0f;
static const float REST = 0.5f;
static const float SOONEST_JUMP = 2.0f;
static const float LATEST_JUMP = 7.0f;
static const float RUN_UP = 0.3f;    ///< Before a jump, so that it flies the way that it looked.
static const float PATIENCE = 0.25f; ///< With something that it cannot see but that holds it back.
static const float FORESIGHT = 0.1f; ///< How early it turns.

static const float REST_CHANCE = 0.1f;
static const float SLOWEST_PACE = 0.5f;
/// For a place too small to run in.
static const float CREEP_PACE = 0.15f;
/// Of the speed that it asks for: any slower is blocked.
static const float BLOCKED_SPEED = 0.3f;

enum {
    HEADINGS_TRIED = 16
};

typedef struct outlook {
    const wd_world *world;
    const wdi_gait *gait;
    const wd_actor_info *actor;
    float dt;
} outlook;

/// How far ahead the way must be open for it to go at `pace`.
static float stopping_room(const outlook *view, float pace)
{
    const wdi_gait *gait = view->gait;
    const float time = FORESIGHT + view->dt + 2.0f * gait->stop_time;
    return gait->body->radius + pace * gait->speed * time;
}

static bool is_open(const outlook *view, float heading, float distance)
{
    return wdi_way_is_open(view->world, view->gait->body, view->actor->position,
                           wdi_heading(heading), distance);
}

static void begin_leg(wdi_wanderer *wanderer, float heading, float pace, float seconds)
{
    wanderer->heading = wd_delta_angle(0.0f, heading);
    wanderer->pace = pace;
    wanderer->leg_time = 0.0f;
    wanderer->leg_length = seconds;
    wanderer->blocked_time = 0.0f;
}

/// Tries small turns first, so that it gets about the level and does not pace to and fro.
static bool find_heading(wdi_wanderer *wanderer, const outlook *view, float distance,
                         float *heading)
{
    for (int i = 1; i <= HEADINGS_TRIED; i++) {
        const float widest = WD_PI * wdi_min(1.0f, 0.25f + (float)i / 10.0f);
        *heading = wanderer->heading + wd_random_range(&wanderer->random, -widest, widest);
        if (is_open(view, *heading, distance)) {
            return true;
        }
    }
    return false;
}

static void choose_leg(wdi_wanderer *wanderer, const outlook *view)
{
    wd_random *random = &wanderer->random;
    const float seconds = wd_random_range(random, SHORTEST_LEG, LONGEST_LEG);
    const float pace = wd_random_range(random, SLOWEST_PACE, 1.0f);
    float heading;
    if (find_heading(wanderer, view, 2.5f * stopping_room(view, pace), &heading)) {
        begin_leg(wanderer, heading, pace, seconds);
    } else if (find_heading(wanderer, view, 1.2f * stopping_room(view, CREEP_PACE), &heading)) {
        begin_leg(wanderer, heading, CREEP_PACE, SHORTEST_LEG);
    } else {
        begin_leg(wanderer, heading, 0.0f, REST);
    }
}

static void watch_progress(wdi_wanderer *wanderer, const outlook *view)
{
    const float speed = wdi_length(wdi_horizontal(view->actor->velocity));
    const bool held_back = speed < BLOCKED_SPEED * wanderer->pace * view->gait->speed;
    wanderer->blocked_time = held_back ? wanderer->blocked_time + view->dt : 0.0f;
    wanderer->leg_time += view->dt;
    wanderer->until_jump -= view->dt;
}

static void reconsider(wdi_wanderer *wanderer, const outlook *view)
{
    const bool walking = wanderer->pace > 0.0f;
    if (wanderer->blocked_time > PATIENCE + view->gait->turn_time + view->gait->stop_time) {
        // What holds it back is too low or too thin for its rays, so it must look elsewhere.
        wanderer->heading += WD_PI;
        choose_leg(wanderer, view);
    } else if (wanderer->leg_time >= wanderer->leg_length) {
        if (walking && wd_random_range(&wanderer->random, 0.0f, 1.0f) < REST_CHANCE) {
            begin_leg(wanderer, wanderer->heading, 0.0f, REST);
        } else {
            choose_leg(wanderer, view);
        }
    } else if (walking && !is_open(view, wanderer->heading, stopping_room(view, wanderer->pace))) {
        choose_leg(wanderer, view);
    }
}

static bool dares_to_jump(wdi_wanderer *wanderer, const outlook *view)
{
    const wdi_gait *gait = view->gait;
    if (wanderer->until_jump > 0.0f || gait->gravity == 0.0f ||
        wanderer->leg_time < RUN_UP + gait->turn_time + 3.0f * gait->stop_time) {
        return false;
    }
    const float flight = wanderer->pace * gait->speed * 2.0f * gait->jump_speed / gait->gravity;
    if (!is_open(view, wanderer->heading, flight + stopping_room(view, wanderer->pace))) {
        wanderer->until_jump = RUN_UP;
        return false;
    }
    wanderer->until_jump = wd_random_range(&wanderer->random, SOONEST_JUMP, LATEST_JUMP);
    return true;
}

wdi_wanderer wdi_wanderer_start(uint64_t seed)
{
    wdi_wanderer wanderer = {.random = {seed}};
    wanderer.heading = wd_random_range(&wanderer.random, -WD_PI, WD_PI);
    wanderer.until_jump = wd_random_range(&wanderer.random, 0.0f, LATEST_JUMP);
    return wanderer;
}

wdi_intent wdi_wander(wdi_wanderer *wanderer, const wd_world *world, const wdi_gait *gait,
                      const wd_actor_info *actor, float dt)
{
    const outlook view = {world, gait, actor, dt};
    bool jump = false;
    watch_progress(wanderer, &view);
    if (actor->on_ground) {
        reconsider(wanderer, &view);
        jump = dares_to_jump(wanderer, &view);
    } else if (wanderer->blocked_time > LONGEST_LEG) {
        // Wedged between steep slopes, where no way looks open.
        begin_leg(wanderer, wd_random_range(&wanderer->random, -WD_PI, WD_PI), 1.0f, SHORTEST_LEG);
    }
    return (wdi_intent){wanderer->heading, wanderer->pace, jump};
}
