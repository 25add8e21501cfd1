// The plain road: two vertices a section and two triangles a piece, written in one pass.
#include "base/memory.h"
#include "track/section.h"

/// Each stage runs over this many sections in turn. One section's roots and divisions all wait on
/// each other, and this lets the processor work on several.
#define BATCH 32

typedef struct ribbon {
    wd_vec3 *vertices;
    wd_vec3 *normals;
    wd_uv *uvs;
    uint32_t *indices;
} ribbon;

WDI_INLINE void write_section(const wdi_road_job *job, const ribbon *out, size_t index,
                              const wdi_section *section, wd_dvec3 mitre)
{
    const size_t left = 2 * index;
    const float u = (float)wdi_road_u(job, section->distance);
    out->vertices[left] = wdi_round3(wdi_rib_end(job, section, WDI_LEFT, mitre));
    out->vertices[left + 1] = wdi_round3(wdi_rib_end(job, section, WDI_RIGHT, mitre));
    out->normals[left] = out->normals[left + 1] = wdi_round3(wdi_section_normal(section));
    out->uvs[left] = (wd_uv){u, 0.0f};
    out->uvs[left + 1] = (wd_uv){u, 1.0f};
}

/// Sections in hand, with the one before them at 0. Piece i leaves section i.
typedef struct batch {
    wdi_section sections[BATCH + 2];
    wdi_piece pieces[BATCH + 1];
    uint32_t segment; ///< Of the last section.
    bool is_banked;
} batch;

/// Adds `count` sections after the first two, and their pieces.
static void fill_batch(const wdi_road_job *job, batch *work, const double *distances, size_t count)
{
    wdi_place place = {work->segment, 0.0};
    for (size_t i = 0; i < count; i++) {
        place = wdi_path_advance(job->path, place.segment, distances[i]);
        wdi_section_put(&work->sections[i + 2], job, place, distances[i]);
    }
    work->segment = place.segment;
    for (size_t i = 1; i <= count; i++) {
        work->pieces[i] = wdi_piece_between(job, &work->sections[i], &work->sections[i + 1]);
    }
}

/// Writes sections 1 to `count` from the place `first` on. False at one that is not plain.
static bool write_batch(const wdi_road_job *job, batch *work, size_t count, const ribbon *out,
                        size_t first)
{
    const double least_run = job->def->simple ? 0.0 : job->resolution;
    for (size_t i = 0; i < count; i++) {
        wdi_section *section = &work->sections[i + 1];
        const wdi_piece *after = &work->pieces[i + 1];
        const bool is_end = first + i == 0 && !job->path->closed;
        const wdi_piece *before = is_end ? after : after - 1;
        const wdi_section *const nearby[] = {section - 1, section, section + 1};
        const wdi_joint joint = is_end ? wdi_open_end(job, section, section + 1, after)
                                       : wdi_join(job, nearby, before, after);
        if (joint.folds || joint.rounds || after->run < least_run) {
            return false;
        }
        work->is_banked = work->is_banked || section->sine != 0.0;
        wdi_section_orient(section, before, after);
        write_section(job, out, first + i, section, joint.mitre);
    }
    return true;
}

/// A bank that changes in a bend can tilt the short inner side of a piece away from its normals.
static bool normals_suit(const ribbon *out, uint32_t piece_count)
{
    for (size_t first = 0; first < 2 * (size_t)piece_count; first++) {
        const wd_dvec3 origin = wdi_widen(out->vertices[first]);
        const wd_dvec3 face =
            wdi_dscale(wdi_dcross(wdi_from_to(origin, wdi_widen(out->vertices[first + 1])),
                                  wdi_from_to(origin, wdi_widen(out->vertices[first + 2]))),
                       first % 2 == 0 ? 1.0 : -1.0);
        if (!wdi_normal_suits(wdi_widen(out->normals[first]), face) ||
            !wdi_normal_suits(wdi_widen(out->normals[first + 2]), face)) {
            return false;
        }
    }
    return true;
}

/// False if some section is not plain.
static bool write_sections(const wdi_road_job *job, const double *distances, uint32_t count,
                           const ribbon *out)
{
    const wd_path *path = job->path;
    const double last = distances[count - 1];
    batch work = {0};
    wdi_section *sections = work.sections;
    wdi_section_put(&sections[0], job, wdi_path_locate(path, last), last);
    wdi_section_put(&sections[1], job, (wdi_place){0, 0.0}, 0.0);
    sections[1].arrival = path->length;
    work.pieces[0] = wdi_piece_between(job, &sections[0], &sections[1]);
    for (size_t first = 0; first < count; first += BATCH) {
        const size_t size = count - first < BATCH ? count - first : BATCH;
        fill_batch(job, &work, distances + first + 1, size);
        if (!write_batch(job, &work, size, out, first)) {
            return false;
        }
        sections[0] = sections[size];
        sections[1] = sections[size + 1];
        work.pieces[0] = work.pieces[size];
    }
    wdi_section_orient(&sections[1], work.pieces, work.pieces);
    write_section(job, out, count, &sections[1],
                  wdi_open_end(job, &sections[1], &sections[0], work.pieces).mitre);
    for (size_t side = 0; side < 2 && path->closed; side++) {
        out->vertices[2 * (size_t)count + side] = out->vertices[side];
        out->normals[2 * (size_t)count + side] = out->normals[side];
    }
    return job->def->simple || (job->upright && !work.is_banked) || normals_suit(out, count);
}

static void write_triangles(uint32_t *indices, uint32_t piece_count)
{
    for (uint32_t left = 0; left < 2 * piece_count; left += 2, indices += 6) {
        indices[0] = left;
        indices[1] = indices[4] = left + 1;
        indices[2] = indices[3] = left + 2;
        indices[5] = left + 3;
    }
}

bool wdi_build_ribbon(const wdi_road_job *job, const double *distances, uint32_t piece_count,
                      wd_road *road, bool *built)
{
    const uint32_t vertex_count = 2 * piece_count + 2;
    const ribbon out = {
        wdi_allocate(job->allocator, vertex_count, sizeof *out.vertices),
        wdi_allocate(job->allocator, vertex_count, sizeof *out.normals),
        wdi_allocate(job->allocator, vertex_count, sizeof *out.uvs),
        wdi_allocate(job->allocator, piece_count, 6 * sizeof *out.indices),
    };
    wd_road made = *road;
    made.mesh = (wd_mesh){out.vertices, vertex_count, out.indices, 2 * piece_count};
    made.normals = out.normals;
    made.uvs = out.uvs;
    made.deck_triangle_count = 2 * piece_count;
    made.piece_count = piece_count;

    const bool has_memory =
        out.vertices != NULL && out.normals != NULL && out.uvs != NULL && out.indices != NULL;
    *built = has_memory && write_sections(job, distances, piece_count, &out);
    if (*built) {
        write_triangles(out.indices, piece_count);
        *road = made;
    } else {
        wd_road_release(&made);
    }
    return has_memory;
}
