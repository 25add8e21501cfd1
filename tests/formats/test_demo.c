#include "wishdir/demo.h"

#include "support/demos.h"
#include "support/files.h"
#include "support/testing.h"

#include <math.h>

static const wd_demo_frame *next_frame(wd_demo *demo)
{
    const wd_demo_frame *frame;
    assert_ok(wd_demo_next(demo, &frame, &error));
    return frame;
}

static wd_demo *open_demo(const wd_source *source, warnings *heard)
{
    const wd_read_options options = listening(heard);
    wd_demo *demo;
    assert_ok(wd_demo_open(source, &options, &demo, &error));
    return demo;
}

/// Closes the demo.
static wd_demo_info read_to_the_end(wd_demo *demo)
{
    while (next_frame(demo) != NULL) {
    }
    const wd_demo_info info = wd_demo_describe(demo);
    wd_demo_close(demo);
    return info;
}

static void assert_is_cut_from(const wd_strafe_state *read, const wd_strafe_state *real)
{
    assert_near(read->origin.x, truncf(real->origin.x * 128) / 128, 0);
    assert_near(read->velocity.y, truncf(real->velocity.y * 8) / 8, 0);
    assert_vec3_near(read->origin, real->origin, 1.0 / 64);
    assert_vec3_near(read->velocity, real->velocity, 0.25);
    assert_int_equal(read->on_ground, real->on_ground);
}

TEST(pairs_each_command_with_the_state_after_it_at_any_ping)
{
    const uint32_t lags[] = {0, 1, 2, 30};
    for (size_t i = 0; i < COUNT_OF(lags); i++) {
        test_demo made = record_demo(&(demo_script){.commands = 600, .lag = lags[i]});
        warnings heard;
        wd_demo *demo = open_demo(&made.source, &heard);
        for (uint32_t n = 0; n < 600; n++) {
            const wd_demo_frame *frame = next_frame(demo);
            const demo_truth *real = &made.frames[n];
            assert_int_equal(frame->number, n);
            assert_memory_equal(&frame->command, &real->command, sizeof real->command);
            assert_near(frame->settings.sv_airaccelerate, 12, 0);
            assert_is_cut_from(&frame->player.state, &real->state);
            const bool was_told = (n > 0 || lags[i] > 0) && n + lags[i] <= 600;
            assert_int_equal(frame->player.witness == WD_WITNESS_SERVER, was_told);
            if (was_told) {
                assert_int_equal(frame->player.state.ducked, real->state.ducked);
                assert_int_equal(frame->player.state.duck_timer, real->state.duck_timer);
                assert_near(frame->player.state.stamina, real->state.stamina, 0.001);
            }
        }
        const wd_demo_info info = read_to_the_end(demo);
        assert_int_equal(info.kind, lags[i] == 0 ? WD_DEMO_LISTEN : WD_DEMO_REMOTE);
        assert_int_equal(info.frame_count, 600);
        assert_int_equal(info.record_count, 601);
        assert_near(info.duration, 6.0, 1e-5);
        assert_string_equal(heard.text, "");
        release_demo(&made);
    }
}

TEST(a_ping_too_long_to_wait_for_leaves_the_clients_guess)
{
    test_demo made = record_demo(&(demo_script){.commands = 400, .lag = 200});
    warnings heard;
    wd_demo *demo = open_demo(&made.source, &heard);
    for (uint32_t n = 0; n < 400; n++) {
        const wd_demo_frame *frame = next_frame(demo);
        assert_int_equal(frame->player.witness, WD_WITNESS_PREDICTION);
        assert_is_cut_from(&frame->player.state, &made.frames[n].state);
    }
    wd_demo_close(demo);
    release_demo(&made);
}

TEST(gives_the_entities_of_the_same_command)
{
    test_demo made = record_demo(
        &(demo_script){.commands = 30, .lag = 3, .mishaps = {{10, DEMO_DOOR}, {20, DEMO_BUMP}}});
    warnings heard;
    wd_demo *demo = open_demo(&made.source, &heard);
    for (uint32_t n = 0; n < 25; n++) {
        const wd_demo_frame *frame = next_frame(demo);
        assert_int_equal(frame->entity_count, n == 10 || n == 20 ? 2 : 1);
        if (frame->entity_count == 2) {
            const wd_demo_entity *visitor = &frame->entities[1];
            assert_int_equal(visitor->number, n == 10 ? DEMO_DOOR_ENTITY : DEMO_OTHER_PLAYER);
            assert_int_equal(visitor->is_player, n == 20);
            assert_int_equal(visitor->brush_model, n == 10 ? DEMO_DOOR_MODEL : 0);
            assert_near(visitor->bounds.max.z, n == 10 ? 8 : 36, 0);
            assert_near(visitor->origin.y, made.frames[n].state.origin.y, 0.125);
        }
    }
    wd_demo_close(demo);
    release_demo(&made);
}

TEST(knows_who_plays_and_unscrambles_an_hltv_checksum)
{
    test_demo made =
        record_demo(&(demo_script){.commands = 5, .is_hltv = true, .checksum = 0x12345678});
    warnings heard;
    wd_demo *demo = open_demo(&made.source, &heard);
    const wd_demo_info info = wd_demo_describe(demo);
    assert_int_equal(info.kind, WD_DEMO_HLTV);
    assert_int_equal(info.map_checksum, 0x12345678);
    assert_string_equal(wd_demo_user_in(demo, info.player_slot)->name, DEMO_NICKNAME);
    assert_string_equal(wd_demo_user_in(demo, info.player_slot)->account, DEMO_ACCOUNT);
    assert_null(wd_demo_user_in(demo, 0));
    assert_null(wd_demo_user_in(demo, WD_MAX_DEMO_USERS));
    assert_int_equal(next_frame(demo)->player.witness, WD_WITNESS_NONE);
    assert_int_equal(read_to_the_end(demo).frame_count, 5);
    assert_string_equal(heard.text, "");
    release_demo(&made);
}

TEST(reads_on_through_a_change_of_map)
{
    test_demo made = record_demo(&(demo_script){.commands = 30, .mishaps = {{9, DEMO_MAP_CHANGE}}});
    warnings heard;
    wd_demo *demo = open_demo(&made.source, &heard);
    for (uint32_t n = 0; n < 30; n++) {
        const wd_demo_frame *frame = next_frame(demo);
        assert_int_equal(frame->on_other_map, n > 9);
        assert_true(n == 0 || frame->player.witness == WD_WITNESS_SERVER);
    }
    const wd_demo_info info = read_to_the_end(demo);
    assert_int_equal(info.map_changes, 1);
    assert_string_equal(info.map, DEMO_MAP);
    release_demo(&made);
}

// ---- Messages ----------------------------------------------------------------------------------

static void note_text(void *context, uint32_t frame, wd_demo_text_kind kind, const char *text)
{
    char line[256];
    (void)snprintf(line, sizeof line, "%u %d %s", (unsigned)frame, (int)kind, text);
    note_warning(context, line);
}

/// Gives what is heard of a demo whose frame 3 has `messages` in front of its own.
static warnings hear(const packet *messages)
{
    test_demo made =
        record_demo(&(demo_script){.commands = 8, .extra = messages, .mishaps = {{3, DEMO_EXTRA}}});
    warnings heard;
    wd_demo *demo = open_demo(&made.source, &heard);
    wd_demo_listen(demo, (wd_demo_listener){note_text, &heard});
    assert_int_equal(read_to_the_end(demo).frame_count, 8);
    release_demo(&made);
    return heard;
}

#define BODY(bytes)                                                                                \
    {                                                                                              \
        bytes, sizeof(bytes) - 1                                                                   \
    }

// No real file at hand has these. No message has the id 61, so '=' shows a body left unread.
TEST(walks_the_messages_that_only_descriptions_know)
{
    static const struct {
        const char *bytes;
        size_t size;
    } bodies[] = {
        BODY("\x02==\0"),
        BODY("\x04===="),
        BODY("\x10=="),
        BODY("\x12==========="),
        BODY("\x14================\0"),
        BODY("\x14======================"),
        BODY("\x1b\x1c\x1e\x1f=\0\x22=\0\x39=\0"),
        BODY("\x21=\0\x02=\0==\0"),
        BODY("\x24===\0"),
        BODY("\x26==\x2f==\x30===="),
        BODY("\x32\x01========\x32\x02=\0"),
        BODY("\x17\x0d========\0\0\x17\x0d============"),
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        packet messages = {.bit_count = 8 * bodies[i].size};
        memcpy(messages.bytes, bodies[i].bytes, bodies[i].size);
        put_message(&messages, 8);
        put_string(&messages, "after");
        assert_string_equal(hear(&messages).text, "3 0 after\n");
    }
}

TEST(hears_what_plugins_print)
{
    packet messages = {0};
    put_message(&messages, 39);
    put_bits(&messages, 77 | 255 << 8, 16);
    put_string(&messages, "SayText");
    put_zeros(&messages, 8);
    put_message(&messages, 77);
    put_bits(&messages, 8 | 1 << 8, 16);
    put_string(&messages, "hi");
    put_string(&messages, "all");
    put_message(&messages, 23);
    put_bits(&messages, 29, 8);
    put_zeros(&messages, 5);
    put_bits(&messages, 2, 8);
    put_zeros(&messages, 16);
    put_string(&messages, "250.1 units");
    assert_string_equal(hear(&messages).text, "3 2 hi\n3 2 all\n3 1 250.1 units\n");
}

TEST(an_unknown_message_costs_its_packet_and_one_warning)
{
    const uint8_t ids[] = {0, 19, 63, 200};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const warnings heard = hear(&(packet){.bytes = {ids[i], 8, 'x', 0}, .bit_count = 32});
        char expected[64];
        (void)snprintf(expected, sizeof expected, "test.dem: message %d in the record", ids[i]);
        assert_ptr_equal(strstr(heard.text, expected), heard.text);
        assert_string_equal(strchr(heard.text, '\n'), "\n");
    }
}

// ---- Whole files -------------------------------------------------------------------------------

TEST(names_what_is_not_a_demo)
{
    wd_demo *demo;
    wd_source source = wd_source_from_memory("csgo.dem", "HL2DEMO\0\4\0\0\0", 12, NULL);
    assert_refused(wd_demo_open(&source, NULL, &demo, &error), WD_ERROR_UNSUPPORTED,
                   "csgo.dem: this is a Source-engine demo");
    assert_null(demo);
    source = text_source("a.dem", "v 0 0 0");
    assert_refused(wd_demo_open(&source, NULL, &demo, &error), WD_ERROR_FORMAT, "not a demo");

    test_demo made = record_demo(&(demo_script){.commands = 2});
    made.file.bytes[12] = 43;
    assert_refused(wd_demo_open(&made.source, NULL, &demo, &error), WD_ERROR_UNSUPPORTED,
                   "network protocol 43");
    release_demo(&made);
}

TEST(a_demo_cut_anywhere_gives_its_whole_frames_and_a_warning)
{
    test_demo made = record_demo(&(demo_script){.commands = 4});
    for (size_t size = 0; size < made.file.size; size++) {
        const wd_source cut = wd_source_from_memory("cut.dem", made.file.bytes, size, NULL);
        wd_demo *demo;
        if (size < 544) {
            assert_refused(wd_demo_open(&cut, NULL, &demo, &error), WD_ERROR_FORMAT, "cut.dem: ");
            continue;
        }
        uint32_t whole = 0;
        while (whole < made.frame_count && made.frames[whole].end <= size) {
            whole++;
        }
        warnings heard;
        const wd_demo_info info = read_to_the_end(open_demo(&cut, &heard));
        assert_int_equal(info.frame_count, whole);
        assert_true(info.incomplete);
        assert_non_null(strstr(heard.text, "cut.dem: cut short"));
    }
    release_demo(&made);
}

static wd_status fail_past_the_first_window(const wd_source *source, uint64_t offset, void *bytes,
                                            size_t count, wd_error *error)
{
    (void)error;
    const wd_buffer *file = source->context;
    memcpy(bytes, file->bytes + offset, count);
    return offset > 100000 && offset < 200000 ? WD_ERROR_IO : WD_OK;
}

TEST(a_source_that_fails_is_an_error_and_not_an_end)
{
    test_demo made = record_demo(&(demo_script){.commands = 600});
    const wd_source source = {"disk.dem", made.file.size, .read = fail_past_the_first_window,
                              .context = &made.file};
    warnings heard;
    wd_demo *demo = open_demo(&source, &heard);
    const wd_demo_frame *frame;
    wd_error failure = {0};
    while (wd_demo_next(demo, &frame, &failure) == WD_OK) {
        assert_non_null(frame);
    }
    assert_string_equal(failure.message, "disk.dem: cannot read");
    wd_demo_close(demo);
    release_demo(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_each_command_with_the_state_after_it_at_any_ping),
        cmocka_unit_test(a_ping_too_long_to_wait_for_leaves_the_clients_guess),
        cmocka_unit_test(gives_the_entities_of_the_same_command),
        cmocka_unit_test(knows_who_plays_and_unscrambles_an_hltv_checksum),
        cmocka_unit_test(reads_on_through_a_change_of_map),
        cmocka_unit_test(walks_the_messages_that_only_descriptions_know),
        cmocka_unit_test(hears_what_plugins_print),
        cmocka_unit_test(an_unknown_message_costs_its_packet_and_one_warning),
        cmocka_unit_test(names_what_is_not_a_demo),
        cmocka_unit_test(a_demo_cut_anywhere_gives_its_whole_frames_and_a_warning),
        cmocka_unit_test(a_source_that_fails_is_an_error_and_not_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
