// Chooses where to stand in a level that says nothing about it. Every surface is two-sided, so the
// top of a ceiling and the inside of a crate are ground as much as a floor is. A sample of the
// level decides which side of its triangles is meant to be seen, and how good its best floor is.
#include "wishdir/scene.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "base/vec.h"
#include "scene/survey.h"

enum {
    SAMPLE_SIZE = 256,
    SAMPLE_DRAWS = 4096,    ///< After this many the sample stays smaller.
    MOST_TRIANGLES = 65536, ///< Tried one by one when no draw finds a place.
    SPREAD_PLACES = 32,     ///< Further ones are many enough to be spread by chance.
    SPREAD_RIVALS = 6,      ///< More would push the places to the level's rim.
    PLACE_DRAWS = 32,
};

/// Of the best score in the sample. A roof or a ledge scores less, a corridor more.
static const float PASS_MARK = 0.45f;
static const float ROOF_SCORE = 0.25f;
static const float BLOCK_SCORE = 0.01f;

/// Of the sky that is hidden from the sheltered floor: the least for a room a storey above it.
static const float UPSTAIRS_COVER = 0.75f;

/// Square metres. A smaller triangle counts as this large, or one sliver would decide a vote.
static const float FINEST_TRIANGLE = 0.05f;

/// Of the triangles of the floors on the front side: the fewest that floors on the back may have.
static const float LEAST_DETAIL = 0.3f;

typedef struct floor_choice {
    wdi_site sample[SAMPLE_SIZE];
    uint32_t count;
    bool inverted;     ///< The level is seen from the backs of its triangles.
    float over_rooms;  ///< A height that is a storey above the sheltered floor.
    float over_ground; ///< And one above all the floor.
    float room_cover;  ///< The mean of `above` on the sheltered floor, under `over_rooms`.
    float least_score;
} floor_choice;

static void take_sample(const wdi_survey *survey, wd_random *random, floor_choice *choice)
{
    for (int i = 0; i < SAMPLE_DRAWS && choice->count < SAMPLE_SIZE; i++) {
        choice->count += wdi_survey_draw(survey, random, &choice->sample[choice->count]);
    }
    if (choice->count > 0) {
        return;
    }
    const uint32_t stride = survey->triangle_count / MOST_TRIANGLES + 1;
    for (uint32_t i = 0; i < survey->triangle_count && choice->count < SAMPLE_SIZE; i += stride) {
        choice->count += wdi_survey_triangle(survey, i, &choice->sample[choice->count]);
    }
}

static bool sees_backs(const wdi_site *site)
{
    return site->backs > site->fronts;
}

static bool is_in_block(const wdi_site *site)
{
    return site->sealed && sees_backs(site);
}

// The side that is played on is the more enclosed: a room, not the top of its ceiling. But so is
// the inside of a closed terrain, which gives itself away by a floor of very few triangles.
static bool is_inverted(const floor_choice *choice)
{
    float enclosure[2] = {0.0f, 0.0f};
    float detail[2] = {0.0f, 0.0f};
    for (uint32_t i = 0; i < choice->count; i++) {
        const wdi_site *site = &choice->sample[i];
        const float seen = (float)(site->fronts + site->backs);
        if (!is_in_block(site)) {
            enclosure[sees_backs(site)] += seen;
        }
        if (!site->sealed) {
            detail[sees_backs(site)] += seen / wdi_max(site->triangle_area, FINEST_TRIANGLE);
        }
    }
    return enclosure[true] > enclosure[false] && detail[true] > LEAST_DETAIL * detail[false];
}

/// Whether walls and ceilings hide a good part of the sky.
static bool is_sheltered(const wdi_site *site)
{
    return site->above >= WDI_SURVEY_RAYS / 6;
}

/// The height that a third of the places on the right side, or of the sheltered ones among them,
/// are at or below. If they are too few to tell, it is above everything.
static float ground_level(const floor_choice *choice, bool only_sheltered)
{
    float heights[SAMPLE_SIZE];
    uint32_t on_right_side = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < choice->count; i++) {
        const wdi_site *site = &choice->sample[i];
        const bool right = sees_backs(site) == choice->inverted;
        on_right_side += right;
        if (!right || (only_sheltered && !is_sheltered(site))) {
            continue;
        }
        uint32_t at = count++;
        for (; at > 0 && heights[at - 1] > site->feet.y; at--) {
            heights[at] = heights[at - 1];
        }
        heights[at] = site->feet.y;
    }
    return count > on_right_side / 8 ? heights[count / 3] : WD_MAX_COORDINATE;
}

static float room_cover(const floor_choice *choice)
{
    uint32_t rays = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < choice->count; i++) {
        const wdi_site *site = &choice->sample[i];
        if (sees_backs(site) == choice->inverted && is_sheltered(site) &&
            site->feet.y <= choice->over_rooms) {
            rays += site->above;
            count++;
        }
    }
    return count > 0 ? (float)rays / (float)count : 0.0f;
}

// Height alone does not make a roof, or every hill would be one. Nor does some shelter make a room:
// towers and parapets give a roof some, but less than the rooms below it have.
static bool is_roof(const floor_choice *choice, const wdi_site *site)
{
    if (site->feet.y > choice->over_rooms) {
        return !is_sheltered(site) || (float)site->above < UPSTAIRS_COVER * choice->room_cover;
    }
    return !is_sheltered(site) && site->feet.y > choice->over_ground && site->raised;
}

/// Above 0 and at most 1.
static float score(const floor_choice *choice, const wdi_site *site)
{
    const uint32_t right = choice->inverted ? site->backs : site->fronts;
    const float agreement = (float)(right + 1) / (float)(site->fronts + site->backs + 1);
    const float room = wdi_min(1.0f, (float)(site->ways + 1) / 5.0f);
    return agreement * agreement * agreement * room * (is_roof(choice, site) ? ROOF_SCORE : 1.0f) *
           (is_in_block(site) && !choice->inverted ? BLOCK_SCORE : 1.0f);
}

static void keep_the_good(floor_choice *choice)
{
    for (uint32_t i = 0; i < choice->count; i++) {
        choice->least_score =
            wdi_max(choice->least_score, PASS_MARK * score(choice, &choice->sample[i]));
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < choice->count; i++) {
        if (score(choice, &choice->sample[i]) >= choice->least_score) {
            choice->sample[kept++] = choice->sample[i];
        }
    }
    choice->count = kept;
}

static wd_vec3 any_of_sample(const floor_choice *choice, wd_random *random)
{
    return choice->sample[wd_random_index(random, choice->count)].feet;
}

/// Of a few rivals, the farthest from the places taken (Mitchell's best-candidate sampling).
static wd_vec3 place_apart(const floor_choice *choice, wd_random *random, const wd_vec3 *taken,
                           uint32_t taken_count)
{
    wd_vec3 best = {0};
    float best_distance = -1.0f;
    for (int rival = 0; rival < SPREAD_RIVALS; rival++) {
        const wd_vec3 place = any_of_sample(choice, random);
        float distance = FLT_MAX;
        for (uint32_t i = 0; i < taken_count; i++) {
            distance = wdi_min(distance, wdi_length_squared(wdi_sub(place, taken[i])));
        }
        if (distance > best_distance) {
            best = place;
            best_distance = distance;
        }
    }
    return best;
}

static wd_vec3 place_anywhere(const wdi_survey *survey, const floor_choice *choice,
                              wd_random *random)
{
    for (int i = 0; i < PLACE_DRAWS; i++) {
        wdi_site site;
        if (wdi_survey_draw(survey, random, &site) && score(choice, &site) >= choice->least_score) {
            return site.feet;
        }
    }
    return any_of_sample(choice, random);
}

static wd_status choose_places(const wdi_survey *survey, uint64_t seed, wd_vec3 *places,
                               uint32_t count, wd_error *error)
{
    const wd_mover_def *body = survey->body;
    if (survey->triangle_count == 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "there is no floor: the level has no triangles");
    }
    if (wdi_survey_area(survey) == 0.0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "there is no floor: no triangle is within %.3g degrees of level; is the "
                        "right axis up?",
                        (double)wd_degrees(body->slope_limit));
    }
    wd_random random = {seed};
    floor_choice choice = {0};
    take_sample(survey, &random, &choice);
    if (choice.count == 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "there is no floor with room for a body %g m tall and %g m wide; is the "
                        "scale right?",
                        (double)body->height, 2.0 * (double)body->radius);
    }
    choice.inverted = is_inverted(&choice);
    choice.over_rooms = ground_level(&choice, true) + body->height;
    choice.over_ground = ground_level(&choice, false) + body->height;
    choice.room_cover = room_cover(&choice);
    keep_the_good(&choice);

    for (uint32_t i = 0; i < count; i++) {
        places[i] = i < SPREAD_PLACES ? place_apart(&choice, &random, places, i)
                                      : place_anywhere(survey, &choice, &random);
    }
    return WD_OK;
}

static WDI_NOINLINE wd_status find_floor(const wd_world *world, const wd_mover_def *mover,
                                         uint64_t seed, wd_vec3 *places, uint32_t count,
                                         const wd_allocator *allocator, wd_error *error)
{
    WDI_TRY(wdi_check_given(world, "world", error));
    WDI_TRY(wdi_check_given(places, "places", error));
    WDI_TRY(wd_mover_check(mover, error));
    WDI_TRY(wdi_check_allocator(allocator, error));

    wdi_survey survey;
    WDI_TRY(wdi_survey_begin(&survey, world, mover, allocator, error));
    const wd_status status = choose_places(&survey, seed, places, count, error);
    wdi_survey_end(&survey);
    return status;
}

wd_status wd_find_floor(const wd_world *world, const wd_mover_def *mover, uint64_t seed,
                        wd_vec3 *places, uint32_t count, const wd_allocator *allocator,
                        wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find_floor(world, mover, seed, places, count, allocator, error);
    wdi_float_mode_leave(host);
    return status;
}
