// A stone is aimed at a spot on the ice with the closed form, and then stepped until it stops.
#include <wishdir/wishdir.h>

#include <stdio.h>

static wd_status play(const wd_world *rink, wd_material ice, wd_error *error)
{
    wd_slide_def slide = wd_slide_default();
    slide.static_friction = ice.static_friction;
    slide.kinetic_friction = ice.kinetic_friction;
    wd_slide_aim aim;
    wd_status status = wd_slide_find_speed(&slide, 28, &aim, error);
    if (status != WD_OK) {
        return status;
    }
    printf("sent off at %.2f m/s, it should stop after %.3f s\n", aim.value, aim.stop.time);

    const wd_collider collider = wd_world_collider(rink);
    const wd_body_def stone = wd_body_default();
    wd_body_state state = {.velocity = {0, 0, aim.value}};
    const float dt = 0.1f;
    for (int tick = 0; tick < 600 && status == WD_OK; tick++) {
        wd_body_events events;
        status = wd_body_step(&stone, &state, (wd_vec3){0}, &collider, dt, &events, error);
        if (status == WD_OK && events.came_to_rest) {
            printf("it stops after %.3f s at z %.3f\n", (float)tick * dt + events.rest_time,
                   state.position.z);
        }
    }
    return status;
}

int main(void)
{
    wd_material ice = wd_material_default();
    ice.static_friction = 0.03f;
    ice.kinetic_friction = 0.01f;
    const wd_solid sheet = wd_solid_box((wd_vec3){-2, -1, -5}, (wd_vec3){2, 0, 40});
    wd_world_def level = wd_world_default();
    level.solids = &sheet;
    level.solid_count = 1;
    level.materials = &ice;
    level.material_count = 1;

    wd_error error;
    wd_world *rink = NULL;
    const bool done =
        wd_world_create(&level, &rink, &error) == WD_OK && play(rink, ice, &error) == WD_OK;
    if (!done) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    wd_world_destroy(rink);
    return done ? 0 : 1;
}
