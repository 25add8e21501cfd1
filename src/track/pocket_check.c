// Whether a pocket leaves road everywhere that the ribs which it drops did. That holds by itself
// where the width is even. Where it is not, the inside of one leg may reach out past the outside of
// the other.
#include "track/strip.h"

/// The dropped edge is probed this many reaches apart, but at most about PROBES times, which keeps
/// the time linear.
#define PROBE_SPACING 0.1
#define PROBES 200.0
#define PROBES_IF_EVEN 32.0

/// Pieces further from the pocket than this many reaches are distant parts of the road.
#define NEIGHBOURHOOD 4.0

static wd_dvec3 spine_at(const wdi_strip *strip, size_t section)
{
    return wdi_plan(wdi_spine_section(strip->spine, section)->position);
}

/// By the even-odd rule.
static bool is_in_polygon(const wdi_strip *strip, const wdi_pocket *pocket, wd_dvec3 p)
{
    bool inside = false;
    wd_dvec3 a = pocket->mouth;
    for (size_t i = pocket->first; i <= pocket->last + 1; i++) {
        const wd_dvec3 b = i <= pocket->last ? spine_at(strip, i) : pocket->mouth;
        if ((a.z > p.z) != (b.z > p.z) && p.x < wdi_mix(a.x, b.x, (p.z - a.z) / (b.z - a.z))) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

static bool holds_section(const wdi_strip *strip, const wdi_pocket *pocket, size_t section)
{
    const size_t count = strip->spine->count;
    return (section + count - pocket->first % count) % count <= pocket->last - pocket->first;
}

/// Whether `p` is beside one piece or round the corner that ends it, on a side that the pocket
/// leaves alone.
static bool is_beside(const wdi_strip *strip, const wdi_pocket *pocket, size_t piece, wd_dvec3 p)
{
    const wd_dvec3 a = spine_at(strip, piece);
    const wd_dvec3 b = spine_at(strip, piece + 1);
    const wd_dvec3 offset = wdi_from_to(a, p);
    const double t = wdi_nearest_fraction(a, b, p);
    const wdi_side side = wdi_plan_cross(wdi_from_to(a, b), offset) > 0.0 ? WDI_RIGHT : WDI_LEFT;
    const wdi_section *from = wdi_spine_section(strip->spine, piece);
    const wdi_section *to = wdi_spine_section(strip->spine, piece + 1);
    const double reach = wdi_mix(from->reach[side] * from->cosine, to->reach[side] * to->cosine, t);
    const bool is_deck = side != strip->side && !strip->spine->on_path; // Behind a profile.
    const double slack = strip->spine->job->resolution * wdi_gap(a, b);
    if (wdi_ddot(offset, wdi_from_to(a, b)) < -slack ||
        (wdi_gap(wdi_mix3(a, b, t), p) > reach && !is_deck)) {
        return false;
    }
    if (wdi_ddot(wdi_from_to(b, p), wdi_from_to(a, b)) > slack) {
        const wd_dvec3 c = spine_at(strip, piece + 2);
        const bool is_end = !strip->spine->closed && piece + 2 == strip->spine->count;
        const double turn =
            wdi_side_sign(strip->side) * wdi_plan_cross(wdi_from_to(a, b), wdi_from_to(b, c));
        const bool is_inside = to->folds[strip->side] || turn > slack;
        return !is_end && wdi_nearest_fraction(b, c, p) <= 0.0 &&
               (is_inside || !holds_section(strip, pocket, piece + 1));
    }
    // The mouth cuts the piece on either side of the pocket short, as is_by_mouth() knows.
    const bool is_cut = pocket->has_edge && (piece + 1 == pocket->first || piece == pocket->last);
    return side != strip->side || (!is_cut && (piece < pocket->first || piece >= pocket->last));
}

static bool is_in_triangle(wd_dvec3 a, wd_dvec3 b, wd_dvec3 c, wd_dvec3 p)
{
    const double area = wdi_plan_cross(wdi_from_to(a, b), wdi_from_to(a, c));
    return area != 0.0 && area * wdi_plan_cross(wdi_from_to(a, b), wdi_from_to(a, p)) >= 0.0 &&
           area * wdi_plan_cross(wdi_from_to(b, c), wdi_from_to(b, p)) >= 0.0 &&
           area * wdi_plan_cross(wdi_from_to(c, a), wdi_from_to(c, p)) >= 0.0;
}

/// Whether `p` is in the cells on one side of the mouth, out to the first whole piece.
static bool is_by_mouth(const wdi_strip *strip, const wdi_pocket *pocket, bool ahead, wd_dvec3 p)
{
    const size_t end =
        strip->spine->closed ? pocket->entry + strip->rib_count : strip->rib_count - 1;
    const size_t root = ahead ? pocket->last : pocket->first;
    wd_dvec3 from = spine_at(strip, root);
    wd_dvec3 corner = pocket->mouth;
    size_t past = 0; // Sections beyond the polygon.
    for (size_t rib = ahead ? pocket->exit + 1 : pocket->entry; rib > 0 && rib < end && past < 2;
         rib = ahead ? rib + 1 : rib - 1) {
        const size_t section = wdi_rib_section(strip, rib);
        past += (ahead ? section > root : section < root) ? 1 : 0;
        const wd_dvec3 to = past > 0 ? spine_at(strip, section) : from;
        const wd_dvec3 tip = wdi_rib_tip(strip, rib);
        if (is_in_triangle(from, corner, tip, p) || is_in_triangle(from, tip, to, p)) {
            return true;
        }
        from = to;
        corner = tip;
    }
    return false;
}

static bool is_covered(const wdi_strip *strip, const wdi_pocket *pocket, wd_dvec3 p, double reach)
{
    const wdi_spine *spine = strip->spine;
    const size_t end = spine->closed ? pocket->first + spine->count : spine->count - 1;
    const size_t behind = spine->closed ? end - pocket->last : pocket->first;
    if (is_in_polygon(strip, pocket, p) ||
        (pocket->has_edge &&
         (is_by_mouth(strip, pocket, false, p) || is_by_mouth(strip, pocket, true, p)))) {
        return true;
    }
    for (size_t piece = pocket->first; piece < pocket->last; piece++) {
        if (is_beside(strip, pocket, piece, p)) {
            return true;
        }
    }
    // Outwards along both legs at once, since the answer is mostly close by.
    double travel[] = {0.0, 0.0};
    for (size_t step = 0; wdi_dmin(travel[0], travel[1]) < NEIGHBOURHOOD * reach; step++) {
        const size_t pieces[] = {pocket->first - 1 - step, pocket->last + step};
        const bool exists[] = {step < behind, pieces[1] < end};
        for (size_t leg = 0; leg < 2; leg++) {
            if (!exists[leg]) {
                travel[leg] = DBL_MAX;
            } else if (is_beside(strip, pocket, pieces[leg], p)) {
                return true;
            } else {
                travel[leg] +=
                    wdi_gap(spine_at(strip, pieces[leg]), spine_at(strip, pieces[leg] + 1));
            }
        }
    }
    return false;
}

/// Probes the place `t` along an edge.
static bool keeps_place(const wdi_strip *strip, const wdi_pocket *pocket, size_t edge, double t)
{
    const wd_dvec3 root = wdi_mix3(spine_at(strip, wdi_rib_section(strip, edge)),
                                   spine_at(strip, wdi_rib_section(strip, edge + 1)), t);
    const wd_dvec3 tip =
        wdi_plan(wdi_mix3(wdi_rib_tip(strip, edge), wdi_rib_tip(strip, edge + 1), t));
    const double reach = wdi_gap(root, tip);
    if (reach <= strip->spine->job->resolution) {
        return true;
    }
    // An open end can cut a notch that does not reach the edge, so there the whole rib is probed.
    const bool at_end =
        wdi_is_open_end(strip, pocket->entry) || wdi_is_open_end(strip, pocket->exit);
    for (int quarter = 0; quarter < (at_end ? 3 : 1); quarter++) {
        const wd_dvec3 probe = wdi_mix3(tip, root, WDI_SHORTFALL + quarter / 4.0);
        if (!is_covered(strip, pocket, probe, reach)) {
            return false;
        }
    }
    return true;
}

/// The length of an edge that bounds the road; 0 for a fold or an open end.
static double length_of(const wdi_strip *strip, size_t edge)
{
    return wdi_is_open_end(strip, edge) || wdi_strip_rib(strip, edge)->folds
               ? 0.0
               : wdi_plan_gap(wdi_rib_tip(strip, edge), wdi_rib_tip(strip, edge + 1));
}

bool wdi_pocket_keeps_width(const wdi_strip *strip, const wdi_pocket *pocket)
{
    double total = 0.0;
    for (size_t edge = pocket->entry; edge <= pocket->exit; edge++) {
        total += length_of(strip, edge);
    }
    const double reach = strip->spine->job->width / 2.0;
    const double spacing =
        wdi_dmax(wdi_dmin(PROBE_SPACING * reach, total / 4.0),
                 total / (strip->spine->job->path_widths ? PROBES : PROBES_IF_EVEN));
    double due = spacing / 2.0;
    for (size_t edge = pocket->entry; edge <= pocket->exit; edge++) {
        const double length = length_of(strip, edge);
        const double from = edge == pocket->entry ? pocket->entry_t : 0.0;
        const double to = edge == pocket->exit ? pocket->exit_t : 1.0;
        // A round corner is always probed. The tip of a spike may have no other road.
        const size_t section = wdi_rib_section(strip, edge);
        if (length > 0.0 && edge > pocket->entry && wdi_rib_section(strip, edge + 1) == section &&
            wdi_rib_section(strip, edge - 1) != section) {
            due = wdi_dmin(due, length / 2.0);
        }
        while (due < length) {
            const double t = due / length;
            if (t > from && t < to && !keeps_place(strip, pocket, edge, t)) {
                return false;
            }
            due += spacing;
        }
        due -= length;
    }
    return true;
}
