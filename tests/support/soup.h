// Seeded random points and triangles, the same on every platform.
#ifndef TESTS_SUPPORT_SOUP_H
#define TESTS_SUPPORT_SOUP_H

#include "wishdir/world.h"

/// Each part within `reach` of 0.
wd_vec3 random_point(wd_random *random, float reach);

wd_vec3 random_direction(wd_random *random);

wd_pose random_pose(wd_random *random, float reach);

/// Fills `corners`, three to a triangle, within about `reach` of `centre`. Most triangles are a
/// metre or two across; the rest are what real levels also hold: needles, slivers, triangles of no
/// area, axis-aligned ones and repeats.
void random_soup(wd_random *random, wd_vec3 *corners, size_t triangle_count, wd_vec3 centre,
                 float reach);

/// A ray, sphere, capsule or box, by `kind` 0 to 3, of a random size under a metre.
wd_shape random_shape(wd_random *random, uint32_t kind);

/// Folds in every field.
uint64_t hash_hit(uint64_t hash, const wd_hit *hit);
uint64_t hash_contacts(uint64_t hash, const wd_contact *contacts, uint32_t count);

#endif
