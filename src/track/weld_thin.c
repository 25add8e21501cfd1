// Merging the finest pieces of tangles, which keeps the time to weld them linear.
#include "base/memory.h"
#include "track/weld.h"

#define STRAIGHT_COSINE 0.999 ///< Of a turn of 2.5 degrees.

/// The merging fades out over this many widths, since a long piece beside a short one would fold.
#define FADE_WIDTHS 2.0

bool wdi_has_tangles(const wdi_spine *spine)
{
    for (size_t i = 0; i < spine->count; i++) {
        if (spine->sections[i].welded) {
            return true;
        }
    }
    return false;
}

/// Raises each section's strength to 1 in a tangle, and to less on one side of it.
static void spread(const wdi_spine *spine, bool forwards, double *strengths)
{
    const size_t steps = spine->closed ? 2 * spine->count : spine->count;
    double strength = 0.0;
    wd_dvec3 previous = spine->sections[0].position;
    for (size_t step = 0; step < steps; step++) {
        const size_t i = (forwards ? step : steps - 1 - step) % spine->count;
        const wdi_section *section = &spine->sections[i];
        strength -= wdi_gap(previous, section->position) / (FADE_WIDTHS * spine->job->width);
        strength = section->welded ? 1.0 : strength;
        strengths[i] = wdi_dmax(strengths[i], strength);
        previous = section->position;
    }
}

bool wdi_thin_tangles(wdi_spine *spine)
{
    if (!wdi_has_tangles(spine)) {
        return true;
    }
    double *strengths = wdi_allocate_zeroed(spine->job->allocator, spine->count, sizeof *strengths);
    if (strengths == NULL) {
        return false;
    }
    spread(spine, true, strengths);
    spread(spine, false, strengths);
    wdi_section *sections = spine->sections;
    const double longest = spine->job->width / WDI_WELD_PIECES_IN_A_WIDTH;
    size_t kept = 1;
    for (size_t i = 1; i + 1 < spine->count; i++) {
        const wd_dvec3 back = wdi_from_to(sections[kept - 1].position, sections[i].position);
        const wd_dvec3 on = wdi_from_to(sections[i].position, sections[i + 1].position);
        if (wdi_dlength(back) + wdi_dlength(on) > longest * strengths[i] ||
            wdi_ddot(back, on) < STRAIGHT_COSINE * wdi_dlength(back) * wdi_dlength(on)) {
            sections[kept++] = sections[i];
        }
    }
    sections[kept] = sections[spine->count - 1];
    spine->count = kept + 1;
    wdi_release(spine->job->allocator, strengths);
    return true;
}
