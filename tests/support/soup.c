#include "support/soup.h"

#include "base/vec.h"

wd_vec3 random_point(wd_random *random, float reach)
{
    const float x = wd_random_range(random, -reach, reach);
    const float y = wd_random_range(random, -reach, reach);
    const float z = wd_random_range(random, -reach, reach);
    return wdi_vec3(x, y, z);
}

wd_vec3 random_direction(wd_random *random)
{
    for (;;) {
        const wd_vec3 point = random_point(random, 1.0f);
        const float squared = wdi_length_squared(point);
        if (squared > 0.01f && squared <= 1.0f) {
            return wdi_normalize(point);
        }
    }
}

wd_pose random_pose(wd_random *random, float reach)
{
    const wd_vec3 position = random_point(random, reach);
    const wd_vec3 axis = random_direction(random);
    const float angle = wd_random_range(random, -WD_PI, WD_PI);
    return (wd_pose){position, wd_quat_from_axis_angle(axis, angle)};
}

void random_soup(wd_random *random, wd_vec3 *corners, size_t triangle_count, wd_vec3 centre,
                 float reach)
{
    for (size_t i = 0; i < triangle_count; i++) {
        wd_vec3 *t = corners + 3 * i;
        t[0] = wdi_add(centre, random_point(random, reach));
        t[1] = wdi_add(t[0], random_point(random, 2.0f));
        t[2] = wdi_add(t[0], random_point(random, 2.0f));
        switch (wd_random_index(random, 16)) {
        case 0:
            t[2] = wdi_add(t[1], random_point(random, 1e-5f));
            break;
        case 1:
            t[2] = wdi_add(wdi_scale(wdi_add(t[0], t[1]), 0.5f), random_point(random, 1e-4f));
            break;
        case 2:
            t[2] = t[1];
            break;
        case 3:
            t[1] = t[2] = t[0];
            break;
        case 4:
            t[1].y = t[2].y = t[0].y;
            break;
        case 5:
            t[1].x = t[2].x = t[0].x;
            t[1].z = t[0].z;
            break;
        case 6:
            for (size_t k = 0; k < 3 && i > 0; k++) {
                t[k] = corners[3 * (i - 1) + k];
            }
            break;
        default:
            break;
        }
    }
}

wd_shape random_shape(wd_random *random, uint32_t kind)
{
    const wd_vec3 size = wdi_add(wdi_abs3(random_point(random, 0.4f)), wdi_splat3(0.05f));
    switch (kind) {
    case 1:
        return wd_shape_sphere(size.x);
    case 2:
        return wd_shape_capsule(size.x, 2.0f * size.x + 3.0f * size.y);
    case 3:
        return wd_shape_box(size);
    default:
        return (wd_shape){0};
    }
}

static uint64_t hash_place(uint64_t hash, wd_vec3 point, wd_vec3 normal, wd_vec3 face_normal,
                           const wd_surface *surface)
{
    hash = wd_hash_vec3(wd_hash_vec3(wd_hash_vec3(hash, point), normal), face_normal);
    hash = wd_hash_u32(wd_hash_u32(hash, surface->instance), surface->solid);
    hash = wd_hash_u32(wd_hash_u32(hash, surface->triangle), surface->material);
    return wd_hash_u32(hash, surface->user_id);
}

uint64_t hash_hit(uint64_t hash, const wd_hit *hit)
{
    hash = wd_hash_u32(hash, hit->found);
    hash = wd_hash_float(wd_hash_float(hash, hit->fraction), hit->distance);
    return hash_place(hash, hit->point, hit->normal, hit->face_normal, &hit->surface);
}

uint64_t hash_contacts(uint64_t hash, const wd_contact *contacts, uint32_t count)
{
    for (const wd_contact *c = contacts; c < contacts + count; c++) {
        hash = wd_hash_float(hash, c->gap);
        hash = hash_place(hash, c->point, c->normal, c->face_normal, &c->surface);
    }
    return wd_hash_u32(hash, count);
}
