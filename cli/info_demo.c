#include "info_demo.h"

#include <inttypes.h>
#include <string.h>

// ---- Reading -----------------------------------------------------------------------------------

/// In the buffer, each is followed by its text and a zero byte.
typedef struct text_head {
    uint32_t frame;
    wd_demo_text_kind kind;
} text_head;

typedef struct text_store {
    wd_sink sink;
    wd_error error; ///< Its status is WD_OK until a write fails.
} text_store;

static void store_text(void *context, uint32_t frame, wd_demo_text_kind kind, const char *text)
{
    text_store *store = context;
    const text_head head = {frame, kind};
    if (store->sink.write(store->sink.context, &head, sizeof head, &store->error) == WD_OK) {
        (void)store->sink.write(store->sink.context, text, strlen(text) + 1, &store->error);
    }
}

/// Moves `*at` on to the text after this one.
static const char *next_text(const wd_buffer *texts, size_t *at, text_head *head)
{
    memcpy(head, texts->bytes + *at, sizeof *head);
    const char *text = texts->bytes + *at + sizeof *head;
    *at += sizeof *head + strlen(text) + 1;
    return text;
}

wd_status cli_describe_demo(const wd_source *source, cli_demo_description *description,
                            wd_error *error)
{
    const cli_demo_extras extras = description->extras;
    wd_demo *demo;
    wd_status status = wd_demo_open(source, cli_read_options(), &demo, error);
    text_store store = {.sink = wd_buffer_sink(&description->text)};
    if (extras.text) {
        wd_demo_listen(demo, (wd_demo_listener){store_text, &store});
    }
    for (bool has_more = status == WD_OK; has_more;) {
        const wd_demo_frame *frame;
        status = wd_demo_next(demo, &frame, error);
        has_more = frame != NULL;
    }
    description->info = wd_demo_describe(demo);
    for (uint32_t slot = 0; extras.names && slot < WD_MAX_DEMO_USERS; slot++) {
        const wd_demo_user *user = wd_demo_user_in(demo, slot);
        description->users[slot] = user != NULL ? *user : (wd_demo_user){0};
    }
    wd_demo_close(demo);
    if (store.error.status != WD_OK) {
        return cli_set_error(error, store.error.status, "%s: %s", source->name,
                             store.error.message);
    }
    return status;
}

// ---- For people --------------------------------------------------------------------------------

const char *cli_recording_text(wd_demo_kind kind)
{
    if (kind == WD_DEMO_HLTV) {
        return "by HLTV, with no key presses";
    }
    return kind == WD_DEMO_REMOTE ? "on a remote server" : "on a listen server";
}

void cli_print_user(const wd_demo_user *user)
{
    cli_print_text(stdout, user->name);
    if (user->account[0] != '\0') {
        printf(" (");
        cli_print_text(stdout, user->account);
        printf(")");
    }
}

/// Bytes 1 to 4 choose a colour in chat, and are left out.
static void print_text_lines(uint32_t frame, const char *text)
{
    while (*text != '\0') {
        char line[CLI_MESSAGE_SIZE];
        size_t length = 0;
        for (; *text != '\0' && *text != '\n'; text++) {
            if ((unsigned char)*text > 4 && length + 1 < sizeof line) {
                line[length++] = (char)(*text == '\t' ? ' ' : *text);
            }
        }
        line[length] = '\0';
        text += *text == '\n';
        if (length > 0) {
            printf("  %9" PRIu32 "  ", frame);
            cli_print_text(stdout, line);
            printf("\n");
        }
    }
}

void cli_print_demo_summary(const cli_demo_description *description)
{
    const wd_demo_info *info = &description->info;
    printf("  game       ");
    cli_print_text(stdout, info->game);
    printf("\n  map        ");
    cli_print_text(stdout, info->map);
    if (info->map_changes > 0) {
        printf(", and then %" PRIu32 " more", info->map_changes);
    }
    printf("\n  checksum   %08" PRIx32 "\n", info->map_checksum);
    printf("  recorded   %s\n", cli_recording_text(info->kind));
    printf("  frames     %" PRIu32, info->frame_count);
    if (info->missing_commands > 0) {
        printf(", and %" PRIu32 " commands are missing", info->missing_commands);
    }
    printf("\n  length     %.3f s%s\n", info->duration, info->incomplete ? ", cut short" : "");
    for (uint32_t slot = 0; slot < WD_MAX_DEMO_USERS; slot++) {
        if (description->users[slot].name[0] != '\0') {
            printf("  player     ");
            cli_print_user(&description->users[slot]);
            printf("%s\n", slot == info->player_slot ? ", who recorded it" : "");
        }
    }
    if (description->extras.text) {
        printf("  text       %s\n", description->text.size > 0 ? "by frame:" : "none");
    }
    for (size_t at = 0; at < description->text.size;) {
        text_head head;
        const char *text = next_text(&description->text, &at, &head);
        print_text_lines(head.frame, text);
    }
}

// ---- JSON --------------------------------------------------------------------------------------

void cli_json_demo(cli_json *json, const wd_demo_info *info)
{
    char checksum[sizeof "01234567"];
    (void)snprintf(checksum, sizeof checksum, "%08" PRIx32, info->map_checksum);
    cli_json_string(json, "map", info->map);
    cli_json_string(json, "checksum", checksum);
    cli_json_string(json, "game", info->game);
    cli_json_string(json, "recording", wd_demo_kind_name(info->kind));
    cli_json_integer(json, "frames", info->frame_count);
    cli_json_integer(json, "records", info->record_count);
    cli_json_float(json, "length", (float)info->duration);
    cli_json_integer(json, "missing_commands", info->missing_commands);
    cli_json_integer(json, "map_changes", info->map_changes);
    cli_json_bool(json, "incomplete", info->incomplete);
}

void cli_json_user(cli_json *json, const char *key, const wd_demo_user *user)
{
    cli_json_begin_object(json, key);
    cli_json_string(json, "name", user->name);
    cli_json_string(json, "account", user->account);
    cli_json_end_object(json);
}

static void print_text_json(cli_json *json, const wd_buffer *texts)
{
    static const char *const kinds[] = {"console", "screen", "chat"};
    cli_json_begin_array(json, "text");
    for (size_t at = 0; at < texts->size;) {
        text_head head;
        const char *text = next_text(texts, &at, &head);
        cli_json_begin_object(json, NULL);
        cli_json_integer(json, "frame", head.frame);
        cli_json_string(json, "kind", kinds[head.kind]);
        cli_json_string(json, "text", text);
        cli_json_end_object(json);
    }
    cli_json_end_array(json);
}

void cli_print_demo_json(cli_json *json, const cli_demo_description *description)
{
    cli_json_demo(json, &description->info);
    if (description->extras.names) {
        cli_json_begin_array(json, "players");
        for (uint32_t slot = 0; slot < WD_MAX_DEMO_USERS; slot++) {
            if (description->users[slot].name[0] != '\0') {
                cli_json_user(json, NULL, &description->users[slot]);
            }
        }
        cli_json_end_array(json);
    }
    if (description->extras.text) {
        print_text_json(json, &description->text);
    }
}
