// Attack against defence, through a saturating function, gives the most that a shot may stray.
// After "Aiming and Projectiles", development log 16 of Underrail: Infusion.
#include "base/float_mode.h"
#include "shot/body.h"
#include "shot/checks.h"
#include "shot/contact.h"

enum {
    AIM_STAMP = 0x41494D53
};

wd_aim_def wd_aim_default(void)
{
    return (wd_aim_def){.stamp = AIM_STAMP,
                        .attack_base = 20.0f,
                        .skill_weight = 1.0f,
                        .stance_factors = {0.7f, 1.0f, 1.2f, 1.5f},
                        .focus_weight = 0.5f,
                        .least_attack = 1.0f,
                        .defence_base = 20.0f,
                        .distance_weight = 2.0f,
                        .speed_weight = 3.0f,
                        .evasion_weight = 0.5f,
                        .best_tilt = wd_radians(0.25f),
                        .worst_tilt = wd_radians(12.0f)};
}

static wd_status check_weight(float weight, const char *name, wd_error *error)
{
    return wdi_check_range(weight, 0.0f, WDI_LARGEST_SETTING, name, error);
}

wd_status wd_aim_check(const wd_aim_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, AIM_STAMP, "wd_aim_default()", error));
    WDI_TRY(check_weight(def->attack_base, "attack_base", error));
    WDI_TRY(check_weight(def->skill_weight, "skill_weight", error));
    for (size_t i = 0; i < WD_STANCE_COUNT; i++) {
        WDI_TRY(check_weight(def->stance_factors[i], "one of stance_factors", error));
    }
    WDI_TRY(check_weight(def->focus_weight, "focus_weight", error));
    WDI_TRY(wdi_check_range(def->least_attack, 1e-6f, WDI_LARGEST_SETTING, "least_attack", error));
    WDI_TRY(check_weight(def->defence_base, "defence_base", error));
    WDI_TRY(check_weight(def->distance_weight, "distance_weight", error));
    WDI_TRY(check_weight(def->speed_weight, "speed_weight", error));
    WDI_TRY(check_weight(def->evasion_weight, "evasion_weight", error));
    WDI_TRY(wdi_check_angle(def->best_tilt, 0.0f, WD_MAX_TILT, "best_tilt", error));
    return wdi_check_angle(def->worst_tilt, def->best_tilt, WD_MAX_TILT, "worst_tilt", error);
}

static double attack_of(const wd_aim_def *def, const wd_combatant *shooter)
{
    const double skill =
        (double)def->attack_base + (double)def->skill_weight * (double)shooter->skill;
    const double focus = 1.0 + (double)def->focus_weight * (double)shooter->focus;
    const double stance = (double)def->stance_factors[shooter->stance];
    return wdi_dmax(skill * stance * focus + (double)shooter->bonus, (double)def->least_attack);
}

static double defence_of(const wd_aim_def *def, const wd_combatant *target, double distance)
{
    const double speed = wdi_dlength(wdi_widen(target->velocity));
    return ((double)def->defence_base + (double)def->distance_weight * distance) +
           ((double)def->speed_weight * speed +
            (double)def->evasion_weight * (double)target->evasion);
}

static WDI_NOINLINE wd_ratings rate(const wd_aim_def *def, const wd_combatant *shooter,
                                    const wd_combatant *target, double distance)
{
    const double attack = attack_of(def, shooter);
    const double defence = defence_of(def, target, distance);
    // In this form each step is monotonic, so not even rounding lets skill widen the cone.
    const double ratio = defence / attack;
    const double share = 1.0 - 1.0 / (1.0 + ratio * ratio);
    const double best = (double)def->best_tilt;
    return (wd_ratings){(float)attack, (float)defence,
                        (float)(best + ((double)def->worst_tilt - best) * share)};
}

static wd_status check_role(const wd_combatant *combatant, const char *role, wd_error *error)
{
    const wd_status status = wd_combatant_check(combatant, error);
    if (status != WD_OK) {
        wdi_error_locate(error, "%s", role);
    }
    return status;
}

wd_status wd_aim_rate(const wd_aim_def *def, const wd_combatant *shooter,
                      const wd_combatant *target, float distance, wd_ratings *ratings,
                      wd_error *error)
{
    WDI_TRY(wdi_check_given(ratings, "ratings", error));
    WDI_TRY(wd_aim_check(def, error));
    WDI_TRY(check_role(shooter, "shooter", error));
    WDI_TRY(check_role(target, "target", error));
    WDI_TRY(check_weight(distance, "distance", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    *ratings = rate(def, shooter, target, (double)distance);
    wdi_float_mode_leave(host);
    return WD_OK;
}

static WDI_NOINLINE void line_up(const wd_aim_def *def, const wd_battlefield *field, wd_shot *shot)
{
    const wd_combatant *shooter = &field->combatants[shot->shooter];
    const wd_combatant *target = &field->combatants[shot->target];
    shot->muzzle = wdi_muzzle_of(field, shooter);
    shot->aim = wdi_add(target->position, wdi_vec3(0.0f, 0.5f * target->size.y, 0.0f));
    const double distance = wdi_dlength(wdi_offset(shot->aim, shot->muzzle));
    shot->max_tilt = rate(def, shooter, target, distance).max_tilt;
}

wd_status wd_shot_aim(const wd_aim_def *def, const wd_battlefield *field, uint32_t shooter,
                      uint32_t target, wd_shot *shot, wd_error *error)
{
    WDI_TRY(wdi_check_given(shot, "shot", error));
    WDI_TRY(wd_aim_check(def, error));
    WDI_TRY(wdi_check_duel(field, shooter, target, error));
    if (shooter == WD_NO_INDEX) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "aiming needs a shooter; without one, fill in the wd_shot yourself");
    }
    *shot = (wd_shot){.shooter = shooter, .target = target};
    const wdi_float_mode host = wdi_float_mode_enter();
    line_up(def, field, shot);
    wdi_float_mode_leave(host);
    return WD_OK;
}
