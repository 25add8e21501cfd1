// Telling at a glance that no optional move is set, asked for or under way, so that a step can skip
// all their checks and phases. Each struct keeps the moves' numbers together and without padding.
#include "character/step.h"

#include <string.h>

#define SAME_FROM_TO(type, a, b, first, last)                                                      \
    (memcmp((const char *)(a) + offsetof(type, first), (const char *)(b) + offsetof(type, first),  \
            offsetof(type, last) + sizeof((a)->last) - offsetof(type, first)) == 0)

// A field appended to one of these must be compared too.
_Static_assert(offsetof(wd_character_def, firm_friction) + 4 == sizeof(wd_character_def), "def");
_Static_assert(offsetof(wd_character_state, knockback_us) + 4 == sizeof(wd_character_state),
               "state");
_Static_assert(offsetof(wd_character_input, root_turn) + 4 == sizeof(wd_character_input), "input");

bool wdi_character_is_plain(const wd_character_def *def, const wd_character_state *state,
                            const wd_character_input *input)
{
    static const wd_character_state fresh = {0};
    static const wd_character_input idle = {0};
    const bool flagged = input->crouch || input->drop || state->crouched || state->on_ladder ||
                         state->swimming || state->jump_cuttable;
    return !flagged &&
           SAME_FROM_TO(wd_character_def, def, &wdi_character_defaults, jump_cut, firm_friction) &&
           SAME_FROM_TO(wd_character_state, state, &fresh, wall_normal, knockback_us) &&
           SAME_FROM_TO(wd_character_input, input, &idle, knockback, root_turn);
}
