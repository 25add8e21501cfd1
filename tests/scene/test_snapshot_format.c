// The bytes of a snapshot, and the tables that define them.
#include "scene/snapshot/layouts.h"
#include "support/command.h"
#include "support/fairground.h"
#include "support/scenes.h"
#include "support/testing.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SOURCE(path) TEST_DATA_DIR "/../../" path

static const char *const HEADERS[] = {
    SOURCE("include/wishdir/character.h"), SOURCE("include/wishdir/collide.h"),
    SOURCE("include/wishdir/combat.h"),    SOURCE("include/wishdir/friction.h"),
    SOURCE("include/wishdir/mover.h"),     SOURCE("include/wishdir/path.h"),
    SOURCE("include/wishdir/scene.h"),     SOURCE("include/wishdir/shot.h"),
    SOURCE("include/wishdir/strafe.h"),    SOURCE("include/wishdir/throw.h"),
    SOURCE("include/wishdir/trigger.h"),   SOURCE("src/collide/world.h"),
    SOURCE("src/scene/actor.h"),           SOURCE("src/scene/combat.h"),
    SOURCE("src/scene/layout.h"),          SOURCE("src/scene/pilot.h"),
    SOURCE("src/scene/platforms.h"),       SOURCE("src/scene/snapshot/layouts.h"),
    SOURCE("src/scene/wander.h"),          SOURCE("src/scene/wander_strafe.h"),
};

static const wdi_layout *const OUTERMOST[] = {
    &wdi_preface_layout,  &wdi_instance_layout, &wdi_actor_layout,    &wdi_actor_info_layout,
    &wdi_platform_layout, &wdi_combat_layout,   &wdi_obstacle_layout, &wdi_target_layout,
    &wdi_attack_layout,   &wdi_schedule_layout, &wdi_scene_layout,
};

static void visit(const wdi_layout *layout, bool nested, void (*check)(const wdi_layout *, bool))
{
    check(layout, nested);
    for (size_t i = 0; i < layout->count; i++) {
        if (layout->members[i].layout != NULL) {
            visit(layout->members[i].layout, true, check);
        }
    }
}

static void visit_all(void (*check)(const wdi_layout *layout, bool nested))
{
    for (size_t i = 0; i < COUNT_OF(OUTERMOST); i++) {
        visit(OUTERMOST[i], false, check);
    }
}

// ---- The tables against the structs ------------------------------------------------------------
// The headers are read as text, because sizeof does not see a flag that is added in padding.

static const char *find_struct(const char *type)
{
    static const char *texts[COUNT_OF(HEADERS)];
    char opening[80];
    (void)snprintf(opening, sizeof opening, "struct %s {", type);
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        texts[i] = texts[i] != NULL ? texts[i] : file_content(HEADERS[i], NULL);
        assert_non_null(texts[i]);
        const char *found = strstr(texts[i], opening);
        if (found != NULL) {
            return found + strlen(opening);
        }
    }
    fail_msg("%s is in none of HEADERS", type);
    return "}";
}

/// Moves `*at` past the next member of a struct, and copies its name. False at the struct's end.
static bool next_member(const char **at, char name[64])
{
    for (const char *c = *at; *c != '}'; c++) {
        if (c[0] == '/' && c[1] == '/') {
            c = strchr(c, '\n');
        } else if (*c == '[') {
            c = strchr(c, ']');
        } else if (isalpha((unsigned char)*c)) {
            const size_t length = strcspn(c, " ,;[\n");
            (void)snprintf(name, 64, "%.*s", (int)length, c);
            c += length - 1;
        } else if (*c == ',' || *c == ';') {
            *at = c + 1;
            return true;
        }
    }
    return false;
}

static void check_against_struct(const wdi_layout *layout, bool nested)
{
    const char *at = find_struct(layout->type);
    size_t count = 0;
    for (char name[64]; next_member(&at, name); count++) {
        size_t i = 0;
        while (i < layout->count && strcmp(layout->members[i].name, name) != 0) {
            i++;
        }
        if (i == layout->count) {
            fail_msg("%s.%s needs a line at the end of its table in src/scene/snapshot/layouts.c",
                     layout->type, name);
        } else if (nested && layout->members[i].kind == WDI_MEMBER_UNSAVED) {
            fail_msg("%s is a nested record, so %s must be saved", layout->type, name);
        }
    }
    if (count != layout->count) {
        fail_msg("the table of %s has a line too many", layout->type);
    }
    assert_true(wdi_record_capacity(layout) <= UINT16_MAX);
}

TEST(every_member_of_every_state_is_in_its_table)
{
    visit_all(check_against_struct);
}

// ---- The tables against the first release's ----------------------------------------------------

/// released.txt has a line for each struct, with the members that some release has written.
static void check_against_release(const wdi_layout *layout, bool nested)
{
    (void)nested;
    static const char *released;
    released =
        released != NULL ? released : file_content(TEST_DATA_DIR "/snapshots/released.txt", NULL);
    char line[2048];
    size_t length = (size_t)snprintf(line, sizeof line, "\n%s:", layout->type);
    const char *old = strstr(released, line);
    for (size_t i = 0; i < layout->count; i++) {
        const wdi_member *member = &layout->members[i];
        if (member->kind == WDI_MEMBER_RECORD) {
            length += (size_t)snprintf(line + length, sizeof line - length, " %s/%s", member->name,
                                       member->layout->type);
        } else if (member->kind != WDI_MEMBER_UNSAVED) {
            length +=
                (size_t)snprintf(line + length, sizeof line - length, " %s/%c%u", member->name,
                                 "buiqfd"[member->kind], (unsigned)member -> size);
        }
    }
    if (old != NULL && strncmp(old, line, 1 + strcspn(old + 1, "\r\n")) != 0) {
        fail_msg("a released member has moved or changed; the table is now:%s", line);
    } else if (old == NULL && layout != &wdi_scene_layout) {
        fail_msg("released.txt needs the line:%s", line);
    }
}

TEST(no_member_that_has_been_released_has_moved)
{
    visit_all(check_against_release);
}

TEST(a_snapshot_of_the_first_release_loads_and_is_written_again_as_it_was)
{
    size_t size = 0;
    const char *bytes = file_content(TEST_DATA_DIR "/snapshots/fairground.snapshot", &size);
    fairground fair;
    fairground_open(&fair);
    assert_ok(wd_scene_load(fair.scene, bytes, size, &error));

    // After 1.5 s, the lift has waited 0.5 s, sped up for 0.3 s, and run at 2 m/s for 0.7 s.
    assert_int_equal(wd_scene_describe(fair.scene).ticks, 90);
    assert_near(wd_scene_platform(fair.scene, 0).pose.position.y, 0.2 + 0.3 + 1.4, 1e-5);
    assert_near(wd_scene_actor(fair.scene, 4).position.y, 1.9, 0.01);
    const snapshot again = snapshot_of(fair.scene);
    assert_int_equal(again.size, size);
    assert_memory_equal(again.bytes, bytes, size);
    run_ticks(fair.scene, 60);
    free(again.bytes);
    fairground_close(&fair);
}

// ---- The bytes ---------------------------------------------------------------------------------

typedef struct lone_mover {
    wd_world *world;
    wd_scene *scene;
    snapshot saved;
    uint8_t *actor; ///< The section ACTR, from its tag.
} lone_mover;

static uint8_t *find_bytes(snapshot saved, const void *bytes, size_t size)
{
    size_t at = 0;
    while (memcmp(saved.bytes + at, bytes, size) != 0) {
        assert_true(++at + size <= saved.size);
    }
    return saved.bytes + at;
}

/// In the air at (1, 2, -0.5), after 3 ticks.
static lone_mover save_lone_mover(void)
{
    lone_mover made = {0};
    const wd_world_def empty = wd_world_default();
    assert_ok(wd_world_create(&empty, &made.world, &error));
    wd_actor_def actor = wd_actor_default(WD_CONTROLLER_MOVER);
    actor.position = (wd_vec3){1, 2, -0.5f};
    const wd_scene_def def = scene_def_of(made.world, &actor, 1);
    made.scene = scene_from(&def);
    run_ticks(made.scene, 3);
    made.saved = snapshot_of(made.scene);
    made.actor = find_bytes(made.saved, "ACTR", 4);
    return made;
}

static void assert_load_fails(lone_mover *lone, wd_status status, const char *why)
{
    reseal(lone->saved);
    assert_refused(wd_scene_load(lone->scene, lone->saved.bytes, lone->saved.size, &error), status,
                   why);
    assert_ok(wd_scene_save(lone->scene, lone->saved.bytes, wd_scene_snapshot_capacity(lone->scene),
                            &lone->saved.size, &error));
}

static void release(const lone_mover *lone)
{
    free(lone->saved.bytes);
    wd_scene_destroy(lone->scene);
    wd_world_destroy(lone->world);
}

enum {
    // From the tag of ACTR: its length, and then those of the actor, its state and its mover.
    MOVER_LENGTH_AT = 4 + 4 + 2 + 2,
    POSITION_AT = MOVER_LENGTH_AT + 2,
};

TEST(the_bytes_are_as_the_manual_says)
{
    const lone_mover lone = save_lone_mover();
    const uint8_t *bytes = lone.saved.bytes;
    assert_memory_equal(bytes, "\x89WDSNAP\n\1\0\0\0", 12);
    assert_memory_equal(bytes + 16, "SCNE", 4);
    assert_memory_equal(bytes + 26, "\3\0\0\0\0\0\0\0", 8);
    // Only the position is not zero, so the mover's record ends with it.
    assert_memory_equal(lone.actor + MOVER_LENGTH_AT,
                        "\x0C\0"
                        "\0\0\x80\x3F"
                        "\0\0\0\x40"
                        "\0\0\0\xBF",
                        14);

    const snapshot resealed = snapshot_of(lone.scene);
    memset(resealed.bytes + 12, 0, 4);
    memset(resealed.bytes + resealed.size - 8, 0, 8);
    reseal(resealed);
    assert_memory_equal(resealed.bytes, bytes, resealed.size);

    wd_snapshot_info info;
    assert_ok(wd_snapshot_describe(bytes, lone.saved.size, &info, &error));
    assert_int_equal(info.ticks, 3);
    assert_int_equal(info.actor_count, 1);
    assert_int_equal(info.checksum >> 56U, bytes[lone.saved.size - 1]);
    free(resealed.bytes);
    release(&lone);
}

TEST(a_bad_value_is_named)
{
    lone_mover lone = save_lone_mover();
    memcpy(lone.actor + POSITION_AT, "\0\0\xC0\x7F", 4);
    assert_load_fails(&lone, WD_ERROR_FORMAT,
                      "actors[0]: state: mover: position is not a finite number");
    memcpy(lone.actor + POSITION_AT, "\0\0\x80\x53", 4);
    assert_load_fails(&lone, WD_ERROR_FORMAT, "position is 1.09951e+12; the most is 1e+09");
    lone.actor[MOVER_LENGTH_AT] = 200;
    assert_load_fails(&lone, WD_ERROR_FORMAT, "mover: the record runs past the end");
    lone.actor[7] = 1;
    assert_load_fails(&lone, WD_ERROR_FORMAT, "section ACTR runs past the end");
    find_bytes(lone.saved, "INFO", 4)[10] = 9;
    assert_load_fails(&lone, WD_ERROR_FORMAT, "actors[0]: driver is 9; the most is 3");
    lone.saved.bytes[0] = 'x';
    assert_load_fails(&lone, WD_ERROR_FORMAT, "this is not a wishdir snapshot");
    release(&lone);
}

/// Makes room at `at`, and adds its size to the lengths that start at `lengths`.
static void insert(lone_mover *lone, uint8_t *at, const uint8_t *bytes, size_t size,
                   const size_t *lengths, size_t count)
{
    memmove(at + size, at, (size_t)(lone->saved.bytes + lone->saved.size - at));
    memcpy(at, bytes, size);
    lone->saved.size += size;
    for (size_t i = 0; i < count; i++) {
        uint8_t *low = lone->actor + lengths[i];
        const size_t length = low[0] + 256U * low[1] + size;
        low[0] = (uint8_t)length;
        low[1] = (uint8_t)(length >> 8U);
    }
}

TEST(what_only_a_newer_release_could_have_written_is_refused_as_such)
{
    lone_mover lone = save_lone_mover();
    lone.saved.bytes[8] = 2;
    assert_load_fails(&lone, WD_ERROR_UNSUPPORTED, "the snapshot is of version 2");

    insert(&lone, lone.saved.bytes + lone.saved.size - 8, (const uint8_t *)"ROPE\0\0\0", 8, NULL,
           0);
    assert_load_fails(&lone, WD_ERROR_UNSUPPORTED,
                      "a section that wishdir " WD_VERSION " does not know");

    static const uint8_t later_member[400] = {[399] = 1};
    const size_t lengths[] = {4, 8, 10, MOVER_LENGTH_AT};
    insert(&lone, lone.actor + POSITION_AT + 12, later_member, sizeof later_member, lengths,
           COUNT_OF(lengths));
    assert_load_fails(&lone, WD_ERROR_UNSUPPORTED, "mover: it holds state that wishdir");
    release(&lone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_every_state_is_in_its_table),
        cmocka_unit_test(no_member_that_has_been_released_has_moved),
        cmocka_unit_test(a_snapshot_of_the_first_release_loads_and_is_written_again_as_it_was),
        cmocka_unit_test(the_bytes_are_as_the_manual_says),
        cmocka_unit_test(a_bad_value_is_named),
        cmocka_unit_test(what_only_a_newer_release_could_have_written_is_refused_as_such),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
