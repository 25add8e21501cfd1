// Contacts with the whole world, less the seams.
//
// A triangle that lies wholly behind the plane of a nearer contact cannot be reached without
// crossing that plane first, so its own contact adds nothing but a false edge to catch on. The rule
// needs no adjacency, so it also covers solids that merely abut.
#include "collide/capsule_query.h"
#include "collide/volume.h"

/// Metres. How far a triangle may stand out of a nearer plane and still be a seam: an eighth of the
/// mover's skin, and two float steps at the edge of the world.
static const float seam_tolerance = 0.00125f;

/// A cosine. Normals this close are one direction, up to rounding.
static const float same_direction = 0.999999f;

static bool is_nearer(float gap, const wd_surface *surface, const wd_contact *other)
{
    return gap != other->gap ? gap < other->gap : wdi_surface_precedes(surface, &other->surface);
}

wdi_touch *wdi_probe_admit(wdi_probe_job *job, float gap, const wd_surface *surface)
{
    if (job->count < WD_MAX_CONTACTS) {
        return &job->touches[job->count++];
    }
    wdi_touch *farthest = job->touches;
    for (wdi_touch *touch = farthest + 1; touch < job->touches + job->count; touch++) {
        if (is_nearer(farthest->contact.gap, &farthest->contact.surface, &touch->contact)) {
            farthest = touch;
        }
    }
    return is_nearer(gap, surface, &farthest->contact) ? farthest : NULL;
}

static void probe_target(const wd_world *world, const wdi_target *target, wdi_probe_job *job)
{
    if (job->probe->shape.kind == WD_SHAPE_BOX) {
        world->kernels.probe_box(target, job);
    } else {
        world->kernels.probe_capsule(target, job);
    }
}

static void search(const wd_world *world, const wdi_nearby *nearby, wdi_probe_job *job)
{
    wdi_target target = wdi_level_target(world, nearby, &job->sweep);
    probe_target(world, &target, job);
    if (world->level.volume_count > 0) {
        wdi_probe_volumes(&target, job);
    }
    if (world->instance_count == 0) {
        return;
    }
    // Volumes take touches out, so they come after every triangle is in. Otherwise what a full
    // list keeps would depend on the order of the instances.
    for (int pass = 0; pass < 2; pass++) {
        wdi_broad_walk walk;
        wdi_broad_walk_start(&walk, &world->broad_phase, &job->sweep);
        while (wdi_next_instance(world, &walk, 0.0f, job->probe->filter, &target)) {
            if (pass == 0) {
                probe_target(world, &target, job);
            } else if (target.model->volume_count > 0) {
                wdi_probe_volumes(&target, job);
            }
        }
    }
}

static void sort_nearest_first(wdi_probe_job *job, wdi_touch **order)
{
    for (uint32_t i = 0; i < job->count; i++) {
        const wd_contact *contact = &job->touches[i].contact;
        uint32_t at = i;
        for (; at > 0 && is_nearer(contact->gap, &contact->surface, &order[at - 1]->contact);
             at--) {
            order[at] = order[at - 1];
        }
        order[at] = &job->touches[i];
    }
}

/// A kernel gives the face's normal on either side, and no normal at all for a triangle of no area.
static void orient(wd_contact *contact)
{
    if (wdi_length_squared(contact->normal) < 0.5f) {
        contact->normal = wdi_vec3(0.0f, 1.0f, 0.0f);
    }
    if (wdi_length_squared(contact->face_normal) < 0.5f) {
        contact->face_normal = contact->normal;
    } else if (wdi_dot(contact->face_normal, contact->normal) < 0.0f) {
        contact->face_normal = wdi_negate(contact->face_normal);
    }
}

static bool lies_behind(const wdi_corners *corners, const wd_contact *nearer)
{
    const float limit = wdi_dot(nearer->normal, nearer->point) + seam_tolerance;
    const float a = wdi_dot(nearer->normal, corners->at[0]);
    const float b = wdi_dot(nearer->normal, corners->at[1]);
    const float c = wdi_dot(nearer->normal, corners->at[2]);
    return wdi_max(wdi_max(a, b), c) <= limit;
}

static bool is_on_face(const wd_contact *contact)
{
    return wdi_dot(contact->normal, contact->face_normal) >= same_direction;
}

/// At a stair's edge the riser and the tread give one contact, and the tread must speak for it. A
/// face that is touched flat outranks both, or a floor hidden inside a slope would be a foothold.
static void merge_faces(wd_contact *kept, const wd_contact *dropped)
{
    const bool shares_point = wdi_is_within(wdi_sub(kept->point, dropped->point), seam_tolerance);
    if (shares_point && !is_on_face(kept) &&
        (is_on_face(dropped) || dropped->face_normal.y > kept->face_normal.y)) {
        kept->normal = is_on_face(dropped) ? dropped->normal : kept->normal;
        kept->face_normal = dropped->face_normal;
        kept->surface = dropped->surface;
    }
}

uint32_t wdi_world_contacts(const wd_world *world, const wdi_nearby *nearby, const wd_probe *probe,
                            wd_contact *contacts, uint32_t capacity)
{
    wdi_probe_job job;
    job.probe = probe;
    job.sweep = wdi_sweep_of(probe->shape, probe->origin, wdi_splat3(0.0f), probe->margin);
    job.count = 0;
    search(world, nearby, &job);
    if (wdi_shows_capsules(world, &probe->filter)) {
        wdi_probe_capsules(world, &job);
    }

    wdi_touch *order[WD_MAX_CONTACTS];
    sort_nearest_first(&job, order);
    uint32_t count = 0;
    for (uint32_t i = 0; i < job.count; i++) {
        wdi_touch *touch = order[i];
        orient(&touch->contact);
        uint32_t cover = 0;
        while (cover < count && !lies_behind(&touch->corners, &contacts[cover])) {
            cover++;
        }
        if (cover < count) {
            merge_faces(&contacts[cover], &touch->contact);
        } else if (count < capacity) {
            contacts[count++] = touch->contact;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        contacts[i].point = wdi_add(probe->origin, contacts[i].point);
        contacts[i].normal = wdi_unsign_zeros(contacts[i].normal);
        contacts[i].face_normal = wdi_unsign_zeros(contacts[i].face_normal);
    }
    return count;
}
