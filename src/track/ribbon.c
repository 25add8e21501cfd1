// The plain road: two vertices a section and two triangles a piece, written in one pass.
#include "base/memory.h"
#include "track/section.h"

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

/// False at the first section that is not plain.
static bool write_sections(const wdi_road_job *job, const double *distances, uint32_t count,
                           const ribbon *out)
{
    const wd_path *path = job->path;
    const double least_run = job->def->simple ? 0.0 : job->resolution;
    const double last = distances[count - 1];
    wdi_place place = {0, 0.0};
    wdi_section window[3] = {wdi_section_at(job, wdi_path_locate(path, last), last),
                             wdi_section_at(job, place, 0.0)};
    wdi_section *previous = &window[0];
    wdi_section *section = &window[1];
    wdi_section *next = &window[2];
    section->arrival = path->length;
    wdi_piece before = wdi_piece_between(job, previous, section);

    for (uint32_t i = 0; i < count; i++) {
        place = wdi_path_advance(path, place.segment, distances[i + 1]);
        *next = wdi_section_at(job, place, distances[i + 1]);
        const wdi_piece after = wdi_piece_between(job, section, next);
        const bool is_end = i == 0 && !path->closed;
        const wdi_section *const nearby[] = {previous, section, next};
        const wdi_joint joint = is_end ? wdi_open_end(job, section, next, &after)
                                       : wdi_join(job, nearby, &before, &after);
        if (joint.folds || joint.rounds || after.run < least_run) {
            return false;
        }
        wdi_section_orient(section, is_end ? &after : &before, &after);
        write_section(job, out, i, section, joint.mitre);

        wdi_section *spare = previous;
        previous = section;
        section = next;
        next = spare;
        before = after;
    }
    wdi_section_orient(section, &before, &before);
    write_section(job, out, count, section, wdi_open_end(job, section, previous, &before).mitre);
    for (size_t side = 0; side < 2 && path->closed; side++) {
        out->vertices[2 * (size_t)count + side] = out->vertices[side];
        out->normals[2 * (size_t)count + side] = out->normals[side];
    }
    return true;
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
