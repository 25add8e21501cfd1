// The public reader. The client writes a command when it sends it, and the server's account of that
// command comes in another record: one earlier from a local server, and a ping later from a remote
// one. So a frame waits until a record turns up that tells of a later command.
#include "wishdir/demo.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "base/vec.h"
#include "formats/dem_frame.h"
#include "formats/dem_records.h"
#include "formats/source.h"
#include "formats/text.h"

enum {
    MAX_WAITING = 128,    ///< A ping of over a second at 100 frames a second.
    LONGEST_GAP = 100000, ///< In commands. A larger jump is a new connection, or damage.
};

/// In seconds. A later time is damage.
static const float latest_time = 1e7f;

typedef struct waiting_frame {
    uint8_t info[WDI_DEM_INFO_SIZE];
    float time;
    uint32_t missing_commands;
} waiting_frame;

struct wd_demo {
    wd_read_options options;
    wd_demo_info info;
    wdi_dem_record record; ///< The latest. Its messages are still to be read.
    bool has_ended;

    waiting_frame waiting[MAX_WAITING]; ///< Each under its number.
    uint32_t frames_given;
    uint32_t last_command;
    float last_time;

    wd_demo_frame frame;
    wdi_dem_outside outside;
    wdi_dem_file file;
    wdi_dem_server
        server; ///< Last, as it ends with the pool, which is large and needs no clearing.
};

// ---- Records -----------------------------------------------------------------------------------

static void read_messages(wd_demo *demo)
{
    wdi_dem_server *server = &demo->server;
    const wdi_dem_sequence sequence = wdi_dem_sequence_of(demo->record.info);
    server->packet = sequence.packet;
    server->acknowledged = sequence.acknowledged;
    server->frame = demo->info.frame_count > 0 ? demo->info.frame_count - 1 : 0;

    uint32_t id = 0;
    if (!wdi_dem_read_messages(server, &demo->record.messages, &id) &&
        demo->info.damaged_packets++ == 0) {
        wdi_warn(&demo->options,
                 "%s: message %u in the record at offset %.0f is damaged or unknown; the rest of "
                 "that packet is passed over, as is that of any other such",
                 demo->file.source->name, id, (double)demo->record.offset);
    }
}

/// A record that has the same command as the one before only adds its messages to that frame.
static void note_playback_record(wd_demo *demo)
{
    wd_demo_info *info = &demo->info;
    const wdi_dem_record *record = &demo->record;
    const wdi_dem_sequence sequence = wdi_dem_sequence_of(record->info);
    if (info->record_count++ == 0) {
        demo->server.is_hltv |= wdi_dem_is_blank(record->info);
        demo->last_command = sequence.command - 1;
    }
    if (sequence.command == demo->last_command) {
        return;
    }
    const uint32_t gap = demo->server.is_hltv ? 0 : sequence.command - demo->last_command - 1;
    demo->last_command = sequence.command;
    if (record->time > demo->last_time && record->time < latest_time) {
        demo->last_time = record->time;
    }

    waiting_frame *frame = &demo->waiting[info->frame_count++ % MAX_WAITING];
    memcpy(frame->info, record->info, sizeof frame->info);
    frame->time = demo->last_time;
    frame->missing_commands = gap <= LONGEST_GAP ? gap : 1;
    info->missing_commands += frame->missing_commands;
    info->kind = wdi_dem_is_local(sequence) ? info->kind : WD_DEMO_REMOTE;
}

/// Reads the messages of the latest record, and the info block of the next.
static wd_status advance(wd_demo *demo, wd_error *error)
{
    if (demo->record.info != NULL) {
        read_messages(demo);
    }
    WDI_TRY(wdi_dem_next_record(&demo->file, &demo->record, error));
    demo->has_ended = demo->record.info == NULL;
    if (!demo->has_ended && demo->record.is_playback) {
        note_playback_record(demo);
    }
    return WD_OK;
}

// ---- Frames ------------------------------------------------------------------------------------

static bool frame_is_ready(const wd_demo *demo)
{
    const uint32_t waiting = demo->info.frame_count - demo->frames_given;
    if (waiting == 0) {
        return false;
    }
    if (demo->has_ended || waiting == MAX_WAITING || !demo->record.is_playback) {
        return true;
    }
    if (demo->server.is_hltv) {
        return waiting > 1;
    }
    const uint32_t command =
        wdi_dem_sequence_of(demo->waiting[demo->frames_given % MAX_WAITING].info).command;
    const wdi_dem_sequence latest = wdi_dem_sequence_of(demo->record.info);
    const bool numbers_began_again = wdi_dem_is_later(command, latest.command);
    return wdi_dem_is_later(latest.acknowledged, command) || numbers_began_again;
}

static bool is_on_other_map(const wd_demo *demo)
{
    const wdi_dem_server *server = &demo->server;
    return server->connections > 1 &&
           !wdi_is_word(server->map, strlen(server->map), demo->info.map);
}

static void give_frame(wd_demo *demo)
{
    const waiting_frame *waiting = &demo->waiting[demo->frames_given % MAX_WAITING];
    wdi_dem_server *server = &demo->server;
    wd_demo_frame *frame = &demo->frame;
    frame->number = demo->frames_given++;
    frame->time = waiting->time;
    frame->missing_commands = waiting->missing_commands;
    frame->on_other_map = is_on_other_map(demo);
    frame->placed =
        server->view_was_set &&
        !wdi_dem_is_later(server->view_command, wdi_dem_sequence_of(waiting->info).command);
    server->view_was_set &= !frame->placed;
    wdi_dem_fill_frame(frame, waiting->info, server, &demo->outside);
}

static WDI_NOINLINE wd_status read_up_to_a_frame(wd_demo *demo, const wd_demo_frame **frame,
                                                 wd_error *error)
{
    while (!frame_is_ready(demo)) {
        if (demo->has_ended) {
            return WD_OK;
        }
        WDI_TRY(advance(demo, error));
    }
    give_frame(demo);
    *frame = &demo->frame;
    return WD_OK;
}

wd_status wd_demo_next(wd_demo *demo, const wd_demo_frame **frame, wd_error *error)
{
    WDI_TRY(wdi_check_given(frame, "frame", error));
    *frame = NULL;
    WDI_TRY(wdi_check_given(demo, "demo", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = read_up_to_a_frame(demo, frame, error);
    wdi_float_mode_leave(host);
    return status;
}

// ---- Opening -----------------------------------------------------------------------------------

static wd_game rules_of(const char *folder)
{
    const size_t length = strcspn(folder, "_"); // As in cstrike_beta.
    const bool is_counter_strike =
        wdi_is_word(folder, length, "cstrike") || wdi_is_word(folder, length, "czero");
    return is_counter_strike ? WD_GAME_CS16 : WD_GAME_HL;
}

static WDI_NOINLINE wd_status read_the_connection(wd_demo *demo, const wd_source *source,
                                                  wd_error *error)
{
    wd_demo_info *info = &demo->info;
    WDI_TRY(wdi_dem_open_file(&demo->file, source, &demo->options, info, error));
    info->rules = rules_of(info->game);
    demo->frame.settings = wd_strafe_default(info->rules);
    demo->outside = wdi_dem_usual_outside(info->rules);
    while (!demo->has_ended && info->frame_count == 0) {
        WDI_TRY(advance(demo, error));
    }
    info->player_slot = demo->server.player_slot;
    if (info->map_checksum == 0) {
        info->map_checksum = demo->server.map_checksum; // HLTV leaves it out of the header.
    }
    return WD_OK;
}

wd_status wd_demo_open(const wd_source *source, const wd_read_options *options, wd_demo **demo,
                       wd_error *error)
{
    WDI_TRY(wdi_check_given(demo, "demo", error));
    *demo = NULL;
    WDI_TRY(wdi_check_source(source, options, error));
    const wd_allocator allocator = wdi_allocator_of(options);
    wd_demo *opened = wdi_allocate(&allocator, 1, sizeof *opened);
    if (opened == NULL) {
        return wdi_out_of_memory("reading a demo", error);
    }
    memset(opened, 0, offsetof(wd_demo, server.entities.pool));
    opened->options = options != NULL ? *options : (wd_read_options){0};

    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = read_the_connection(opened, source, error);
    wdi_float_mode_leave(host);
    if (status != WD_OK) {
        wd_demo_close(opened);
        return status;
    }
    *demo = opened;
    return WD_OK;
}

void wd_demo_close(wd_demo *demo)
{
    if (demo != NULL) {
        const wd_allocator allocator = demo->options.allocator;
        wdi_release(&allocator, demo);
    }
}

// ---- Asking ------------------------------------------------------------------------------------

const char *wd_demo_kind_name(wd_demo_kind kind)
{
    static const char *const names[] = {"listen", "remote", "hltv"};
    return (size_t)kind < WDI_COUNT_OF(names) ? names[kind] : "unknown";
}

wd_demo_info wd_demo_describe(const wd_demo *demo)
{
    if (demo == NULL) {
        return (wd_demo_info){0};
    }
    wd_demo_info info = demo->info;
    info.kind = demo->server.is_hltv ? WD_DEMO_HLTV : info.kind;
    info.map_changes = demo->server.connections > 1 ? demo->server.connections - 1 : 0;
    info.incomplete = demo->file.is_damaged || !demo->file.has_directory;
    if (info.incomplete || info.duration == 0.0) {
        info.duration = (double)demo->last_time;
    }
    return info;
}

const wd_demo_user *wd_demo_user_in(const wd_demo *demo, uint32_t slot)
{
    const bool is_taken =
        demo != NULL && slot < WD_MAX_DEMO_USERS && demo->server.users[slot].name[0] != '\0';
    return is_taken ? &demo->server.users[slot] : NULL;
}

void wd_demo_listen(wd_demo *demo, wd_demo_listener listener)
{
    if (demo != NULL) {
        demo->server.listener = listener;
    }
}
