// The framing of messages. Few carry their length, so each must be walked to find the next.
#include "formats/dem_server.h"

#include "base/compiler.h"

enum {
    FIRST_USER_MESSAGE = 64,
    VARIABLE_SIZE = 255,
    TEXT_SIZE = 2048,
};

static void skip_bytes(wdi_bits *bits, uint32_t count)
{
    wdi_bits_skip(bits, 8 * count);
}

// ---- Text --------------------------------------------------------------------------------------

static void read_text(wdi_dem_server *server, wdi_bits *bits, wd_demo_text_kind kind)
{
    char text[TEXT_SIZE];
    wdi_bits_string(bits, text, sizeof text);
    if (server->listener.hear != NULL && text[0] != '\0' && !wdi_bits_overran(bits)) {
        server->listener.hear(server->listener.context, server->frame, kind, text);
    }
}

static bool read_print(wdi_dem_server *server, wdi_bits *bits)
{
    read_text(server, bits, WD_DEMO_TEXT_CONSOLE);
    return true;
}

static bool read_centre_print(wdi_dem_server *server, wdi_bits *bits)
{
    read_text(server, bits, WD_DEMO_TEXT_SCREEN);
    return true;
}

static bool declare_user_message(wdi_dem_server *server, wdi_bits *bits)
{
    wdi_dem_user_message *message = &server->user_messages[wdi_bits_read(bits, 8)];
    *message = (wdi_dem_user_message){.is_declared = true, .size = (uint8_t)wdi_bits_read(bits, 8)};
    char name[17] = {0};
    for (size_t i = 0; i + 1 < sizeof name; i++) {
        name[i] = (char)wdi_bits_read(bits, 8);
    }
    const bool is_chat = strcmp(name, "SayText") == 0;
    message->has_text = is_chat || strcmp(name, "TextMsg") == 0;
    message->text_kind = is_chat ? WD_DEMO_TEXT_CHAT : WD_DEMO_TEXT_CONSOLE;
    return true;
}

static bool read_user_message(wdi_dem_server *server, wdi_bits *bits, uint32_t id)
{
    const wdi_dem_user_message *message = &server->user_messages[id];
    const uint32_t size = message->size == VARIABLE_SIZE ? wdi_bits_read(bits, 8) : message->size;
    wdi_bits body = {bits->bytes, bits->at, bits->at + 8 * size};
    skip_bytes(bits, size);
    if (message->has_text && server->listener.hear != NULL && !wdi_bits_overran(bits)) {
        skip_bytes(&body, 1);
        while (body.at < body.end) {
            read_text(server, &body, message->text_kind);
        }
    }
    return message->is_declared;
}

// ---- Effects and sounds ------------------------------------------------------------------------

static bool read_events(wdi_dem_server *server, wdi_bits *bits)
{
    for (uint32_t count = wdi_bits_read(bits, 5); count > 0; count--) {
        wdi_bits_skip(bits, 10);
        if (wdi_bits_flag(bits)) {
            wdi_bits_skip(bits, 11);
            if (wdi_bits_flag(bits) &&
                !wdi_delta_read(bits, &server->tables[WDI_TABLE_EVENT], NULL)) {
                return false;
            }
        }
        wdi_bits_skip_optional(bits, 16);
    }
    return true;
}

static bool read_reliable_event(wdi_dem_server *server, wdi_bits *bits)
{
    wdi_bits_skip(bits, 10);
    const bool is_valid = wdi_delta_read(bits, &server->tables[WDI_TABLE_EVENT], NULL);
    wdi_bits_skip_optional(bits, 16);
    return is_valid;
}

static void skip_coordinate(wdi_bits *bits)
{
    const uint32_t whole = wdi_bits_flag(bits) ? 12 : 0;
    const uint32_t fraction = wdi_bits_flag(bits) ? 3 : 0;
    wdi_bits_skip(bits, whole + fraction > 0 ? 1 + whole + fraction : 0);
}

static bool read_sound(wdi_dem_server *server, wdi_bits *bits)
{
    (void)server;
    const uint32_t mask = wdi_bits_read(bits, 9);
    wdi_bits_skip(bits, (mask & 1U ? 8U : 0U) + (mask & 2U ? 8U : 0U) + 14 + (mask & 4U ? 16 : 8));
    for (uint32_t present = wdi_bits_read(bits, 3); present != 0; present &= present - 1) {
        skip_coordinate(bits);
    }
    wdi_bits_skip(bits, mask & 8U ? 8 : 0);
    return true;
}

static bool read_effect(wdi_dem_server *server, wdi_bits *bits)
{
    enum {
        DECAL = 13,
        SCREEN_TEXT = 29
    };
    // The bytes of each kind; 0 if there is no such kind.
    static const uint8_t sizes[128] = {
        [0] = 24,   [1] = 20,   [2] = 6,    [3] = 11,   [4] = 6,    [5] = 10,  [6] = 12,
        [7] = 17,   [8] = 16,   [9] = 6,    [10] = 6,   [11] = 6,   [12] = 8,  [14] = 9,
        [15] = 19,  [17] = 10,  [18] = 16,  [19] = 24,  [20] = 24,  [21] = 24, [22] = 10,
        [23] = 11,  [24] = 16,  [25] = 19,  [27] = 12,  [28] = 16,  [30] = 17, [31] = 17,
        [99] = 2,   [100] = 10, [101] = 14, [102] = 12, [103] = 14, [104] = 9, [105] = 5,
        [106] = 17, [107] = 13, [108] = 24, [109] = 9,  [110] = 17, [111] = 7, [112] = 10,
        [113] = 19, [114] = 19, [115] = 12, [116] = 7,  [117] = 7,  [118] = 9, [119] = 16,
        [120] = 18, [121] = 6,  [122] = 10, [123] = 13, [124] = 7,  [125] = 1, [126] = 18,
        [127] = 15,
    };
    const uint32_t kind = wdi_bits_read(bits, 8);
    if (kind == DECAL) {
        skip_bytes(bits, 8);
        skip_bytes(bits, wdi_bits_read(bits, 16) != 0 ? 2 : 0);
        return true;
    }
    if (kind == SCREEN_TEXT) {
        skip_bytes(bits, 5);
        skip_bytes(bits, wdi_bits_read(bits, 8) == 2 ? 16 : 14);
        return read_centre_print(server, bits);
    }
    const uint32_t size = kind < WDI_COUNT_OF(sizes) ? sizes[kind] : 0;
    skip_bytes(bits, size);
    return size > 0;
}

// ---- The rest ----------------------------------------------------------------------------------

/// The server turns the player's view when it respawns or teleports them.
static bool read_set_view(wdi_dem_server *server, wdi_bits *bits)
{
    skip_bytes(bits, 6);
    server->view_was_set = true;
    server->view_command = server->acknowledged;
    return true;
}

static bool read_pings(wdi_dem_server *server, wdi_bits *bits)
{
    (void)server;
    while (wdi_bits_flag(bits)) {
        wdi_bits_skip(bits, 24);
    }
    return true;
}

static bool read_static_entity(wdi_dem_server *server, wdi_bits *bits)
{
    (void)server;
    skip_bytes(bits, 16);
    skip_bytes(bits, wdi_bits_read(bits, 8) != 0 ? 5 : 0);
    return true;
}

static bool read_restore(wdi_dem_server *server, wdi_bits *bits)
{
    (void)server;
    wdi_bits_skip_string(bits);
    for (uint32_t count = wdi_bits_read(bits, 8); count > 0; count--) {
        wdi_bits_skip_string(bits);
    }
    return true;
}

static bool read_customisation(wdi_dem_server *server, wdi_bits *bits)
{
    (void)server;
    skip_bytes(bits, 2);
    wdi_bits_skip_string(bits);
    skip_bytes(bits, 6);
    skip_bytes(bits, wdi_bits_read(bits, 8) & 4U ? 16 : 0);
    return true;
}

static bool read_hltv(wdi_dem_server *server, wdi_bits *bits)
{
    const uint32_t mode = wdi_bits_read(bits, 8);
    server->is_hltv |= mode == 0 && !wdi_bits_overran(bits);
    skip_bytes(bits, mode == 1 ? 8 : 0);
    if (mode == 2) {
        wdi_bits_skip_string(bits);
    }
    return mode <= 2;
}

static bool read_director(wdi_dem_server *server, wdi_bits *bits)
{
    (void)server;
    skip_bytes(bits, wdi_bits_read(bits, 8));
    return true;
}

static bool read_voice(wdi_dem_server *server, wdi_bits *bits)
{
    (void)server;
    skip_bytes(bits, 1);
    skip_bytes(bits, wdi_bits_read(bits, 16));
    return true;
}

// ---- Framing -----------------------------------------------------------------------------------

/// A message has a reader, or else is skipped: some bytes, perhaps a string, and more bytes.
typedef struct framing {
    bool (*read)(wdi_dem_server *server, wdi_bits *bits);
    bool is_skipped;
    bool has_string;
    uint8_t before, after;
} framing;

#define BYTES(count)                                                                               \
    {                                                                                              \
        NULL, true, false, count, 0                                                                \
    }
#define STRING(before, after)                                                                      \
    {                                                                                              \
        NULL, true, true, before, after                                                            \
    }

static const framing framings[FIRST_USER_MESSAGE] = {
    [1] = BYTES(0),     // Nothing.
    [2] = STRING(0, 0), // Disconnect.
    [3] = {.read = read_events},
    [4] = BYTES(4), // Version.
    [5] = BYTES(2), // The entity to look from.
    [6] = {.read = read_sound},
    [7] = BYTES(4), // Time.
    [8] = {.read = read_print},
    [9] = STRING(0, 0), // A command for the console.
    [10] = {.read = read_set_view},
    [11] = {.read = wdi_dem_read_server_info},
    [12] = STRING(1, 0), // Light style.
    [13] = {.read = wdi_dem_read_user},
    [14] = {.read = wdi_dem_read_table},
    [15] = {.read = wdi_dem_read_client},
    [16] = BYTES(2), // Stop a sound.
    [17] = {.read = read_pings},
    [18] = BYTES(11), // Particles.
    [20] = {.read = read_static_entity},
    [21] = {.read = read_reliable_event},
    [22] = {.read = wdi_dem_read_baselines},
    [23] = {.read = read_effect},
    [24] = BYTES(1), // Pause.
    [25] = BYTES(1), // Stage of signing on.
    [26] = {.read = read_centre_print},
    [27] = BYTES(0),
    [28] = BYTES(0),
    [29] = BYTES(14), // Static sound.
    [30] = BYTES(0),
    [31] = STRING(0, 0),
    [32] = BYTES(2), // CD track.
    [33] = {.read = read_restore},
    [34] = STRING(0, 0),
    [35] = BYTES(2),     // Weapon animation.
    [36] = STRING(1, 0), // Decal name.
    [37] = BYTES(2),     // Room type.
    [38] = BYTES(2),     // Turn the view.
    [39] = {.read = declare_user_message},
    [40] = {.read = wdi_dem_read_all_entities},
    [41] = {.read = wdi_dem_read_changed_entities},
    [42] = BYTES(0), // Choke.
    [43] = {.read = wdi_dem_read_resources},
    [44] = STRING(97, 0), // Settings, which every frame has as well.
    [45] = BYTES(8),      // Request for resources.
    [46] = {.read = read_customisation},
    [47] = BYTES(2), // Crosshair.
    [48] = BYTES(4), // Fade the sound.
    [49] = STRING(0, 0),
    [50] = {.read = read_hltv},
    [51] = {.read = read_director},
    [52] = STRING(0, 1), // Voice setup.
    [53] = {.read = read_voice},
    [54] = STRING(0, 1), // Extra info.
    [55] = BYTES(4),     // Time scale.
    [56] = STRING(0, 0),
    [57] = STRING(0, 0),
    [58] = STRING(4, 0), // Query of a setting.
};

static bool read_message(wdi_dem_server *server, wdi_bits *bits, uint32_t id)
{
    if (id >= FIRST_USER_MESSAGE) {
        return read_user_message(server, bits, id);
    }
    const framing *message = &framings[id];
    if (message->read != NULL) {
        return message->read(server, bits);
    }
    skip_bytes(bits, message->before);
    if (message->has_string) {
        wdi_bits_skip_string(bits);
    }
    skip_bytes(bits, message->after);
    return message->is_skipped;
}

bool wdi_dem_read_messages(wdi_dem_server *server, wdi_bits *bits, uint32_t *failed)
{
    while (bits->at < bits->end) {
        const uint32_t id = wdi_bits_read(bits, 8);
        if (!read_message(server, bits, id) || wdi_bits_overran(bits)) {
            *failed = id;
            return false;
        }
        wdi_bits_align(bits);
    }
    return true;
}
