#include "support/demos.h"

#include "support/demo_play.h"
#include "support/testing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PLAYER_SLOT = 2,
    DOOR_MODEL_INDEX = 9,
    FIRST_SEQUENCE = 1000,
};

// ---- Messages ----------------------------------------------------------------------------------

enum {
    CLIENT_FIELDS = 14,
    ENTITY_FIELDS = 15,
};

static const table_field client_fields[CLIENT_FIELDS + 1] = {
    {"origin[0]", 23, true, 128}, {"origin[1]", 23, true, 128}, {"origin[2]", 23, true, 128},
    {"velocity[0]", 16, true, 8}, {"velocity[1]", 16, true, 8}, {"velocity[2]", 16, true, 8},
    {"unheard_of", 5, false, 1},  {"view_ofs[2]", 10, true, 4}, {"flags", 32, false, 1},
    {"bInDuck", 1, false, 1},     {"flDuckTime", 10, false, 1}, {"fuser2", 14, true, 1},
    {"health", 10, true, 1},      {"maxspeed", 16, true, 10},
};

static const table_field entity_fields[ENTITY_FIELDS + 1] = {
    {"origin[0]", 20, true, 8},       {"origin[1]", 20, true, 8}, {"origin[2]", 20, true, 8},
    {"mins[0]", 16, true, 1},         {"mins[1]", 16, true, 1},   {"mins[2]", 16, true, 1},
    {"maxs[0]", 16, true, 1},         {"maxs[1]", 16, true, 1},   {"maxs[2]", 16, true, 1},
    {"modelindex", 10, false, 1},     {"solid", 3, false, 1},     {"movetype", 4, false, 1},
    {"basevelocity[0]", 16, true, 8}, {"gravity", 16, true, 32},  {"friction", 16, true, 8},
};

typedef struct recorder {
    const demo_script *script;
    wd_strafe_def def;
    test_demo *demo;
    uint32_t packet_number;
    bool has_base;
    float client[CLIENT_FIELDS]; ///< As last sent.
    uint32_t visitor;            ///< The entity that was last sent beside the player's own, or 0.
} recorder;

static uint32_t scramble(uint32_t checksum)
{
    const uint32_t key = 255 - PLAYER_SLOT;
    const uint8_t masks[] = {0xA5, 0xA7, 0xBF, 0xFF};
    uint32_t scrambled = 0;
    for (uint32_t i = 0; i < 4; i++) {
        scrambled |= ((((checksum ^ ~key) >> (24 - 8 * i)) & 0xFFU) ^ masks[i]) << 8 * i;
    }
    return scrambled ^ key;
}

static void put_user(packet *out, uint32_t slot, const char *pairs)
{
    put_message(out, 13);
    put_bits(out, slot, 8);
    put_zeros(out, 4);
    put_string(out, pairs);
    put_zeros(out, 16);
}

static void put_connection(packet *out, const char *map, uint32_t checksum)
{
    char path[400];
    (void)snprintf(path, sizeof path, "maps/%s.bsp", map);
    put_message(out, 11);
    put_zeros(out, 8);
    put_bits(out, scramble(checksum), 32);
    put_zeros(out, 16);
    put_bits(out, 8 | PLAYER_SLOT << 8, 24);
    put_string(out, "game");
    put_string(out, "a server");
    put_string(out, path);
    put_zeros(out, 2);
    put_table(out, "clientdata_t", client_fields);
    put_table(out, "entity_state_player_t", entity_fields);
    put_table(out, "entity_state_t", entity_fields);

    put_message(out, 43);
    put_bits(out, 1, 12);
    put_bits(out, 2, 4);
    put_string(out, "*7");
    put_bits(out, DOOR_MODEL_INDEX, 12);
    put_bits(out, 0, 24 + 3 + 1 + 1);
    put_user(out, PLAYER_SLOT, "\\model\\gign\\name\\" DEMO_NICKNAME "\\*sid\\" DEMO_ACCOUNT);
    put_user(out, DEMO_OTHER_PLAYER - 1, "\\name\\" DEMO_OTHER_NICKNAME);
}

static const float door_baseline[ENTITY_FIELDS] = {0, 0, 0, -8, -8, -8, 8, 8, 8, DOOR_MODEL_INDEX,
                                                   4, 7};

static void put_baselines(packet *out)
{
    put_message(out, 22);
    put_bits(out, DEMO_DOOR_ENTITY, 11);
    put_bits(out, 1, 2);
    put_delta(out, entity_fields, NULL, door_baseline);
    put_bits(out, 0xFFFF, 16);
    put_bits(out, 0, 6);
}

static void put_client(packet *out, recorder *writer, const moment *now)
{
    const wd_strafe_state *state = &now->state;
    const float values[CLIENT_FIELDS] = {
        state->origin.x,
        state->origin.y,
        state->origin.z,
        state->velocity.x,
        state->velocity.y,
        state->velocity.z,
        (float)(writer->packet_number % 32),
        state->view_height,
        (float)((state->on_ground ? 512 : 0) + (now->is_frozen ? 4096 : 0) +
                (state->ducked ? 16384 : 0)),
        state->in_duck,
        (float)state->duck_timer,
        state->stamina,
        now->health,
        writer->def.player_maxspeed,
    };
    put_message(out, 15);
    put_bits(out, writer->has_base, 1);
    put_bits(out, writer->packet_number - 1, writer->has_base ? 8 : 0);
    put_delta(out, client_fields, writer->has_base ? writer->client : NULL, values);
    put_bits(out, 0, 1);
    memcpy(writer->client, values, sizeof values);
}

/// Every field is sent, so the base does not matter.
static void put_entity(packet *out, uint32_t number, bool is_full, const float *values)
{
    float other[ENTITY_FIELDS];
    for (size_t i = 0; i < ENTITY_FIELDS; i++) {
        other[i] = values[i] + 1.0f;
    }
    put_bits(out, 2, 2);
    put_bits(out, number, 11);
    put_bits(out, 0, is_full ? 2 : 1);
    put_delta(out, entity_fields, other, values);
}

/// The door is sent as a change to its baseline.
static void put_visitor(packet *out, uint32_t number, wd_vec3 at)
{
    const float player[ENTITY_FIELDS] = {at.x + 32, at.y, at.z, -16, -16, -36, 16, 16, 36, 1, 3, 3};
    float door[ENTITY_FIELDS];
    memcpy(door, door_baseline, sizeof door);
    memcpy(door, (float[]){at.x + 24, at.y, at.z}, 3 * sizeof(float));
    if (number == DEMO_OTHER_PLAYER) {
        put_entity(out, number, false, player);
    } else {
        put_bits(out, 2 | number << 2U, 14);
        put_delta(out, entity_fields, door_baseline, door);
    }
}

static void put_entities(packet *out, recorder *writer, const moment *now)
{
    const float own[ENTITY_FIELDS] = {[10] = 3,
                                      [11] = now->is_flying ? 8.0f : 3.0f,
                                      [12] = now->mishap == DEMO_CONVEYOR ? 100.0f : 0.0f,
                                      [13] = writer->script->gravity,
                                      [14] = writer->script->friction};
    const uint32_t door = now->mishap == DEMO_DOOR ? DEMO_DOOR_ENTITY : 0;
    const uint32_t visitor = now->mishap == DEMO_BUMP ? DEMO_OTHER_PLAYER : door;
    put_message(out, writer->has_base ? 41 : 40);
    put_bits(out, visitor != 0 ? 2 : 1, 16);
    put_bits(out, writer->packet_number - 1, writer->has_base ? 8 : 0);
    put_entity(out, PLAYER_SLOT + 1, !writer->has_base, own);
    if (writer->visitor != 0) {
        put_bits(out, 3 | writer->visitor << 2U, 13);
    } else if (visitor != 0) {
        put_visitor(out, visitor, now->state.origin);
    }
    put_bits(out, 0, 16);
    writer->visitor = visitor;
}

// ---- Records -----------------------------------------------------------------------------------

static void set_u32(uint8_t *at, uint32_t value)
{
    for (uint32_t i = 0; i < 4; i++) {
        at[i] = (uint8_t)(value >> 8 * i);
    }
}

static void set_floats(uint8_t *at, const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        set_u32(at + 4 * i, bits);
    }
}

static void set_cut(uint8_t *at, wd_vec3 v, float parts)
{
    const float cut[] = {truncf(v.x * parts) / parts, truncf(v.y * parts) / parts,
                         truncf(v.z * parts) / parts};
    set_floats(at, cut, 3);
}

static void append(test_demo *demo, const void *bytes, size_t size)
{
    assert_ok(wd_buffer_sink(&demo->file).write(&demo->file, bytes, size, &error));
}

static void append_record(test_demo *demo, uint8_t type, float time, const void *body, size_t size)
{
    uint8_t head[9] = {type};
    set_floats(head + 1, &time, 1);
    append(demo, head, sizeof head);
    if (size > 0) {
        append(demo, body, size);
    }
}

static void append_network(test_demo *demo, uint8_t type, float time, uint8_t info[468],
                           const packet *messages)
{
    set_u32(info + 464, (uint32_t)packet_size(messages));
    append_record(demo, type, time, info, 468);
    append(demo, messages->bytes, packet_size(messages));
}

static void fill_info(uint8_t *info, const wd_strafe_def *def, const moment *now)
{
    const wd_strafe_command *raw = &now->raw;
    const float command[] = {raw->pitch, raw->yaw, 0, raw->forwardmove, raw->sidemove, 0};
    const float cvars[] = {def->sv_gravity,
                           def->sv_stopspeed,
                           def->sv_maxspeed,
                           500,
                           def->sv_accelerate,
                           def->sv_airaccelerate,
                           10,
                           def->sv_friction,
                           def->edgefriction,
                           1,
                           1,
                           def->sv_bounce,
                           def->sv_stepsize,
                           def->sv_maxvelocity};
    set_u32(info + 76, now->is_paused);
    set_u32(info + 84, now->state.on_ground);
    set_cut(info + 92, now->state.velocity, 8);
    set_cut(info + 104, now->state.origin, 128);
    set_floats(info + 124, &now->state.view_height, 1);
    set_u32(info + 144, (uint32_t)now->health);
    info[238] = (uint8_t)raw->msec;
    set_floats(info + 240, command, COUNT_OF(command));
    set_u32(info + 266, raw->buttons);
    set_floats(info + 288, cvars, COUNT_OF(cvars));
}

static void append_frame(recorder *writer, const moment *moments, uint32_t number)
{
    const demo_script *script = writer->script;
    const moment *now = &moments[number];
    uint8_t info[468] = {0};
    packet messages = now->mishap == DEMO_EXTRA ? *script->extra : (packet){0};
    if (now->mishap == DEMO_MAP_CHANGE) {
        put_connection(&messages, "next_map", 1);
        writer->has_base = false;
    }
    set_u32(info + 436, ++writer->packet_number);
    set_u32(info + 440, FIRST_SEQUENCE + number + 1 - script->lag);
    set_u32(info + 452, FIRST_SEQUENCE + number + 2);
    if (script->is_hltv) {
        put_message(&messages, 15);
    } else {
        fill_info(info, &writer->def, now);
    }
    if (!script->is_hltv && number + 1 >= script->lag) {
        const moment *told = &moments[number + 1 - script->lag];
        if (told->was_placed) {
            put_message(&messages, 10);
            put_zeros(&messages, 6);
        }
        put_client(&messages, writer, told);
        put_entities(&messages, writer, told);
        writer->has_base = true;
    }

    test_demo *demo = writer->demo;
    const float time = 0.001f * DEMO_MSEC * (float)number;
    append_network(demo, 1, time, info, &messages);
    const size_t end = demo->file.size;
    demo->frames[demo->frame_count++] = (demo_truth){now->command, now->state, end};
    if (number == 1) { // Every local recording has such a repeat.
        append_network(demo, 1, time, info, &(packet){.bytes = {1}, .bit_count = 8});
        append_record(demo, 8, time, (uint8_t[27]){[4] = 3}, 27);
    }
}

static void append_loading(recorder *writer, const char *map)
{
    packet messages = {0};
    if (writer->script->is_hltv) {
        put_message(&messages, 50);
        put_zeros(&messages, 1);
    }
    put_connection(&messages, map, writer->script->checksum);
    put_baselines(&messages);
    append_network(writer->demo, 0, 99.0f, (uint8_t[468]){0}, &messages);
    append_record(writer->demo, 5, 99.0f, NULL, 0);
    append_record(writer->demo, 5, 99.0f, NULL, 0);
}

static void append_directory(test_demo *demo, uint32_t playback, float seconds)
{
    const uint32_t offset = (uint32_t)demo->file.size;
    uint8_t directory[4 + 2 * 92] = {2, [4 + 92] = 1};
    set_u32(directory + 4 + 84, 544);
    set_u32(directory + 4 + 88, playback - 544);
    set_floats(directory + 4 + 92 + 76, &seconds, 1);
    set_u32(directory + 4 + 92 + 84, playback);
    set_u32(directory + 4 + 92 + 88, offset - playback);
    append(demo, directory, sizeof directory);
    set_u32((uint8_t *)demo->file.bytes + 540, offset);
}

test_demo record_demo(const demo_script *script)
{
    test_demo demo = {.frames = calloc(script->commands + 1, sizeof *demo.frames)};
    assert_non_null(demo.frames);
    recorder writer = {.script = script,
                       .def = wd_strafe_default(script->is_half_life ? WD_GAME_HL : WD_GAME_CS16),
                       .demo = &demo};
    writer.def.sv_airaccelerate = 12.0f; // So that a replay must read the cvars.
    writer.def.player_gravity = script->gravity;
    writer.def.player_friction = script->friction != 0.0f ? script->friction : 1.0f;
    const char *map = script->map != NULL ? script->map : DEMO_MAP;
    uint8_t header[544] = {'H', 'L', 'D', 'E', 'M', 'O', [8] = 5, [12] = 48};
    (void)snprintf((char *)header + 16, 260, "%s", map);
    (void)snprintf((char *)header + 276, 260, "%s", script->is_half_life ? "valve" : "cstrike");
    set_u32(header + 536, script->is_hltv ? 0 : script->checksum);
    append(&demo, header, sizeof header);
    append_loading(&writer, map);

    const uint32_t playback = (uint32_t)demo.file.size;
    moment *moments = play_demo_script(script, &writer.def);
    append_record(&demo, 2, 0.0f, NULL, 0);
    for (uint32_t i = 0; i < script->commands; i++) {
        if (moments[i].mishap != DEMO_GAP) {
            append_frame(&writer, moments, i);
        }
    }
    free(moments);
    append_record(&demo, 5, 0.0f, NULL, 0);
    append_directory(&demo, playback, 0.001f * DEMO_MSEC * (float)script->commands);
    demo.source = wd_source_from_memory("test.dem", demo.file.bytes, demo.file.size, NULL);
    return demo;
}

void release_demo(test_demo *demo)
{
    wd_buffer_release(&demo->file);
    free(demo->frames);
}
