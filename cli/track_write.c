// The files that `wishdir track` writes. None is put in place until all are whole.
#include "track.h"

#include "guard.h"
#include "output.h"
#include "print.h"

#include <string.h>

/// In the order that they are put in place: a model comes after the files that it names.
enum {
    TEXTURE,
    MATERIAL,
    MODEL,
    REPORT,
    FILE_COUNT
};

typedef struct outputs {
    cli_track *track;
    const char *paths[FILE_COUNT]; ///< NULL if not asked for.
} outputs;

/// Beside the model, and named after it. Readers of OBJ take a blank for the end of a name.
static int name_companion(outputs *out, size_t file, const char *ending)
{
    const cli_track_request *request = out->track->request;
    const char *model = request->output_path;
    char *path = out->track->companions[file];
    const int stem = (int)(strrchr(model, '.') - model);
    const int size =
        snprintf(path, sizeof out->track->companions[file], "%.*s%s", stem, model, ending);
    if (size < 0 || (size_t)size >= sizeof out->track->companions[file]) {
        return cli_fail("the path of -o is too long");
    }
    for (char *at = path + (cli_file_name(path) - path); *at != '\0'; at++) {
        *at = (char)((unsigned char)*at <= ' ' || *at == '#' ? '_' : *at);
    }
    if (cli_same_file(path, request->path) ||
        (request->report_path != NULL && cli_same_file(path, request->report_path))) {
        return cli_fail("%s: the model needs a file of this name; give -o another", path);
    }
    out->paths[file] = path;
    return CLI_DONE;
}

static wd_status write_model(const outputs *out, const wd_report_def *page,
                             const wd_track_view *view, wd_sink sink, wd_error *error)
{
    const cli_track *track = out->track;
    switch (track->request->format) {
    case CLI_GLB:
        return wd_road_write_glb(&track->road, &track->texture, sink, error);
    case CLI_OBJ:
        return wd_road_write_obj(&track->road, cli_file_name(out->track->companions[MATERIAL]),
                                 sink, error);
    case CLI_SVG:
        return wd_report_write_track_svg(page, view, sink, error);
    default:
        return wd_road_write_vbuf(&track->road, track->file.def.scale, sink, error);
    }
}

static wd_status write_file(const outputs *out, size_t file, wd_sink sink, wd_error *error)
{
    const cli_track *track = out->track;
    const wd_track_view view = {track->path,     &track->def,      &track->road,
                                &track->texture, track->crossings, cli_track_held_crossings(track),
                                track->file.axes};
    wd_report_def page = wd_report_default();
    page.title = cli_file_name(track->request->path);
    switch (file) {
    case TEXTURE:
        return sink.write(sink.context, track->texture.bytes, track->texture.size, error);
    case MATERIAL:
        return wd_road_write_mtl(cli_file_name(out->track->companions[TEXTURE]), sink, error);
    case MODEL:
        return write_model(out, &page, &view, sink, error);
    default:
        return wd_report_write_track(&page, &view, sink, error);
    }
}

static int write_files(const outputs *out)
{
    wd_error error;
    for (size_t i = FILE_COUNT; i-- > 0;) {
        wd_output_file *file = NULL;
        if (!cli_open_output(out->paths[i], &file, &error) ||
            (file != NULL && write_file(out, i, wd_output_file_sink(file), &error) != WD_OK)) {
            return cli_report(&error);
        }
    }
    return cli_commit_outputs(&error) ? CLI_DONE : cli_report(&error);
}

int cli_track_write(cli_track *track)
{
    const cli_track_request *request = track->request;
    outputs out = {track, .paths = {[MODEL] = request->output_path, request->report_path}};
    if (request->output_path != NULL && request->format == CLI_OBJ) {
        const char *image = track->texture.is_jpeg ? "_texture.jpg" : "_texture.png";
        if (name_companion(&out, MATERIAL, ".mtl") != CLI_DONE ||
            name_companion(&out, TEXTURE, image) != CLI_DONE) {
            return CLI_FAILED;
        }
        if (request->texture_path != NULL &&
            cli_same_file(request->texture_path, out.paths[TEXTURE])) {
            out.paths[TEXTURE] = NULL;
        }
    }
    // A vertex buffer cannot hold a texture, and a game needs one to draw it.
    if (request->output_path != NULL && request->format == CLI_VBUF &&
        request->texture_path == NULL &&
        name_companion(&out, TEXTURE, "_texture.png") != CLI_DONE) {
        return CLI_FAILED;
    }
    const int status = write_files(&out);
    if (out.paths[TEXTURE] == NULL) {
        track->companions[TEXTURE][0] = '\0';
    }
    return status;
}
