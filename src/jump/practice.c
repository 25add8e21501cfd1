// What to practise: jumps put together from the player's own strafes, each frame with its own keys
// and u, and played through the real movement.
#include "base/vec.h"
#include "jump/coach.h"

enum {
    SHORTEST_MSEC = 30 ///< Of a full strafe. Less is a key brushed on the way to the landing.
};

/// Frames of the record, from one full strafe's first to the next one's.
typedef struct strafe {
    uint32_t number; ///< Counted from 1 in the jump's list.
    uint32_t key;
    uint32_t first, length;
} strafe;

typedef struct strafes {
    const wd_jump_record *record;
    uint32_t count;
    strafe list[WD_MAX_JUMP_STRAFES];
} strafes;

static uint32_t index_of_strafe(const wd_jump_record *record, uint32_t strafe_index)
{
    const wd_jump *jump = &record->jump;
    if (strafe_index >= jump->strafes || strafe_index >= WD_MAX_JUMP_STRAFES) {
        return record->frame_count;
    }
    const uint32_t into = jump->strafe_list[strafe_index].first - jump->takeoff;
    const bool is_kept = into < record->frame_count - record->takeoff_index;
    return is_kept ? record->takeoff_index + into : record->frame_count;
}

static void find_strafes(const wd_jump_record *record, strafes *found)
{
    found->record = record;
    found->count = 0;
    // One place is left for the rung's extra strafe.
    for (uint32_t i = 0; i < record->jump.strafes && i + 1 < WD_MAX_JUMP_STRAFES; i++) {
        const uint32_t first = index_of_strafe(record, i);
        const uint32_t end = index_of_strafe(record, i + 1);
        const uint32_t key = record->jump.strafe_list[i].key;
        uint32_t msec = 0;
        for (uint32_t index = first; index < end; index++) {
            msec += record->frames[index].command.msec;
        }
        if (msec >= SHORTEST_MSEC && (key & WDI_STRAFE_KEYS) != 0) {
            found->list[found->count++] = (strafe){i + 1, key, first, end - first};
        } else if (found->count > 0 && end > first) {
            strafe *last = &found->list[found->count - 1];
            last->length = end - last->first;
        }
    }
}

/// Plays `model` in `length` frames with `key`. Its ends, where the switches are, stay as they
/// were, and its middle is cut out or drawn out.
static void play_strafe(wdi_rerun *rerun, const strafe *model, uint32_t length, uint32_t key)
{
    const uint32_t shorter = length < model->length ? length : model->length;
    for (uint32_t i = 0; i < length; i++) {
        uint32_t into = i < shorter / 2 ? i : shorter / 2;
        if (length - i < shorter - shorter / 2) {
            into = model->length - (length - i);
        }
        wdi_rerun_imitate(rerun, &rerun->record->frames[model->first + into], key != model->key);
    }
}

// ---- The best strafe ---------------------------------------------------------------------------

/// Starts `skipped` frames into the strafe, with the key that the player's own jump starts with.
static float repeat(const strafes *own, const strafe *model, uint32_t skipped)
{
    const wd_jump_record *record = own->record;
    wdi_rerun rerun = wdi_rerun_start(record, record->takeoff_index);
    const bool starts_mirrored = model->key != own->list[0].key;
    for (uint32_t i = skipped; rerun.index < record->frame_count; i++) {
        const bool is_odd = i / model->length % 2 != 0;
        wdi_rerun_imitate(&rerun, &record->frames[model->first + i % model->length],
                          is_odd != starts_mirrored);
    }
    return wdi_rerun_finish(rerun, WDI_KEEP_U);
}

static void find_best_strafe(const strafes *own, wd_coaching *coaching)
{
    for (uint32_t i = 0; i < own->count; i++) {
        const strafe *model = &own->list[i];
        const float distance =
            wdi_max(repeat(own, model, 0), repeat(own, model, model->length / 2));
        if (distance > coaching->best_strafe_distance) {
            coaching->best_strafe = model->number;
            coaching->best_strafe_distance = distance;
        }
    }
}

// ---- The next rung -----------------------------------------------------------------------------

/// The early strafes keep `kept` percent of their frames, and the last is split after `split`
/// percent of what that leaves.
static wd_rung climb(const strafes *own, uint32_t kept, uint32_t split)
{
    const wd_jump_record *record = own->record;
    const uint32_t early = own->count - 1;
    wd_rung rung = {.strafes = own->count + 1, .left_out = record->jump.strafes - own->count};
    wdi_rerun rerun = wdi_rerun_start(record, own->list[0].first);
    for (uint32_t i = 0; i < early; i++) {
        rung.lengths[i] = (own->list[i].length * kept + 50) / 100;
        play_strafe(&rerun, &own->list[i], rung.lengths[i], own->list[i].key);
    }
    const uint32_t left = record->frame_count - rerun.index;
    rung.lengths[early] = (left * split + 50) / 100;
    rung.lengths[early + 1] = left - rung.lengths[early];
    if (rung.lengths[early] == 0 || rung.lengths[early + 1] == 0) {
        return (wd_rung){0};
    }
    // The first half ends in a switch, as the strafe before it does. The second ends in the
    // landing.
    const strafe *last = &own->list[early];
    play_strafe(&rerun, early > 0 ? last - 1 : last, rung.lengths[early], last->key);
    play_strafe(&rerun, last, rung.lengths[early + 1], last->key ^ WDI_STRAFE_KEYS);
    rung.distance = wdi_rerun_finish(rerun, WDI_KEEP_U);
    return rung;
}

static void find_rung(const strafes *own, wd_rung *best)
{
    for (uint32_t kept = 70; kept <= 90; kept += 10) {
        for (uint32_t split = 30; split <= 60; split += 10) {
            const wd_rung rung = climb(own, kept, split);
            if (rung.distance > best->distance) {
                *best = rung;
            }
        }
    }
}

void wdi_plan_practice(const wd_jump_record *record, wd_coaching *coaching)
{
    strafes own;
    find_strafes(record, &own);
    if (own.count > 0) {
        find_best_strafe(&own, coaching);
        find_rung(&own, &coaching->rung);
    }
}
