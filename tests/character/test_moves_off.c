// Each move by itself: while it is off, neither its other settings, nor its button, nor the part of
// the level that it would use changes a bit of a run.
#include "support/gym.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    SEEDS = 5, ///< One for each place to start in the gym.
    TICKS = 500
};

typedef enum move {
    JUMP_CUT,
    FASTER_FALL,
    AIR_JUMP,
    WALL_SLIDE,
    WALL_JUMP,
    STEEP_SLIDE,
    CROUCH,
    LADDER,
    SWIMMING,
    ONE_WAY,
    KNOCKBACK,
    ROOT_MOTION,
    SMOOTH_STEPS,
    MOVES
} move;

typedef struct player {
    wd_character_def def;
    bool crouches, drops, is_struck, is_animated;
    wd_contents hidden; ///< Volumes that are taken out of the level.
    wd_collider level;
} player;

static void turn_on(player *p, move m)
{
    wd_character_def *def = &p->def;
    def->jump_cut = m == JUMP_CUT ? 0.5f : def->jump_cut;
    def->fall_gravity_factor = m == FASTER_FALL ? 2 : def->fall_gravity_factor;
    def->air_jumps += m == AIR_JUMP;
    def->wall_slide_speed = m == WALL_SLIDE ? 1 : def->wall_slide_speed;
    def->wall_jump_speed = m == WALL_JUMP ? 7 : def->wall_jump_speed;
    def->slide_speed = m == STEEP_SLIDE ? 1 : def->slide_speed;
    def->crouch_height = m == CROUCH ? 1 : def->crouch_height;
    def->climb_speed = m == LADDER ? 3 : def->climb_speed;
    def->swim_speed = m == SWIMMING ? 3 : def->swim_speed;
    def->mover.one_way_layers |= m == ONE_WAY ? 2U : 0U;
    def->step_smooth_time = m == SMOOTH_STEPS ? 0.1f : def->step_smooth_time;
    p->crouches |= m == CROUCH;
    p->drops |= m == ONE_WAY;
    p->is_struck |= m == KNOCKBACK;
    p->is_animated |= m == ROOT_MOTION;
}

/// Changes all that belongs to a move but its switch, and that no other move shares.
static void meddle(player *p, move m)
{
    wd_character_def *def = &p->def;
    switch (m) {
    case AIR_JUMP:
        def->air_jump_factor = 2;
        break;
    case WALL_JUMP:
        def->wall_jump_push = def->climb_speed == 0 ? 9 : def->wall_jump_push;
        break;
    case CROUCH:
        def->crouch_speed = 1;
        p->crouches = def->swim_speed == 0;
        break;
    case LADDER:
        p->hidden = WD_CONTENTS_LADDER;
        break;
    case SWIMMING:
        def->swim_smooth_time = 1;
        def->float_depth = 0.3f;
        def->float_speed = 7;
        def->climb_out_height = 3;
        p->hidden = WD_CONTENTS_WATER;
        break;
    case ONE_WAY:
        p->drops = def->climb_speed == 0;
        break;
    case KNOCKBACK:
        def->knockback_time = 1;
        break;
    default:
        break;
    }
}

static const player *current; ///< The collider's context is the world's.

static uint32_t volumes_left(void *context, const wd_probe *probe, wd_volume *volumes,
                             uint32_t capacity)
{
    const uint32_t found = current->level.volumes(context, probe, volumes, capacity);
    uint32_t count = 0;
    for (uint32_t i = 0; i < found; i++) {
        volumes[count] = volumes[i];
        count += volumes[i].contents != current->hidden;
    }
    return count;
}

static wd_character_input next_input(const player *p, gym *g)
{
    wd_character_input input = next_gym_input(g);
    input.crouch &= p->crouches;
    input.drop &= p->drops;
    input.knockback = p->is_struck ? input.knockback : vec3(0, 0, 0);
    input.root_motion = p->is_animated ? input.root_motion : vec3(0, 0, 0);
    input.root_turn = p->is_animated ? input.root_turn : 0;
    return input;
}

static uint64_t hash_of(player p, const gym *gyms)
{
    uint64_t hash = WD_HASH_START;
    for (size_t seed = 0; seed < SEEDS; seed++) {
        gym g = gyms[seed];
        wd_collider collider = p.level = wd_world_collider(g.world);
        collider.volumes = volumes_left;
        current = &p;
        for (int t = 0; t < TICKS; t++) {
            const wd_character_input input = next_input(&p, &g);
            assert_ok(wd_character_step(&p.def, &g.state, &input, &collider, g.dt, NULL, &error));
            hash = wd_character_hash(hash, &g.state);
        }
    }
    current = NULL;
    return hash;
}

static void check_move(move m)
{
    gym gyms[SEEDS];
    for (size_t seed = 0; seed < SEEDS; seed++) {
        gyms[seed] = open_gym(seed);
    }

    // The default character's step skips the moves' phases, and any other setting has them run.
    player alone = {.def = wd_character_default()};
    const uint64_t plain = hash_of(alone, gyms);
    alone.def.crouch_speed = 3;
    meddle(&alone, m);
    assert_int_equal(hash_of(alone, gyms), plain);

    player among_the_rest = {.def = wd_character_default()};
    for (move other = JUMP_CUT; other < MOVES; other++) {
        turn_on(&among_the_rest, other != m ? other : MOVES);
    }
    const uint64_t without = hash_of(among_the_rest, gyms);
    player meddled = among_the_rest;
    meddle(&meddled, m);
    assert_int_equal(hash_of(meddled, gyms), without);

    // Or the runs never came to where the move is made, and prove nothing.
    alone = (player){.def = wd_character_default()};
    turn_on(&alone, m);
    assert_int_not_equal(hash_of(alone, gyms), plain);

    for (size_t seed = 0; seed < SEEDS; seed++) {
        close_gym(&gyms[seed]);
    }
}

static void changes_no_hash_while_off(void **state)
{
    check_move(*(const move *)*state);
}

int main(void)
{
    static const char *const names[MOVES] = {
        "jump_cut", "faster_fall", "air_jump", "wall_slide", "wall_jump",   "steep_slide", "crouch",
        "ladder",   "swimming",    "one_way",  "knockback",  "root_motion", "smooth_steps"};
    static move moves[MOVES];
    struct CMUnitTest tests[MOVES];
    for (move m = JUMP_CUT; m < MOVES; m++) {
        moves[m] = m;
        tests[m] = (struct CMUnitTest){
            .name = names[m], .test_func = changes_no_hash_while_off, .initial_state = &moves[m]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
