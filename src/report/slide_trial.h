// Stepping the models of a slide.
#ifndef WDI_REPORT_SLIDE_TRIAL_H
#define WDI_REPORT_SLIDE_TRIAL_H

#include "wishdir/slide_report.h"

enum {
    WDI_SLIDE_SAMPLES = 1200
};

typedef struct wdi_slide_sample {
    double time, distance, speed;
} wdi_slide_sample;

/// At the same times for every model of a trial.
typedef struct wdi_slide_curve {
    size_t count;
    wdi_slide_sample samples[WDI_SLIDE_SAMPLES];
} wdi_slide_curve;

/// wd_slide_run(), for callers that have set the float mode. `curve` may be NULL.
wd_status wdi_slide_run(const wd_slide_trial *trial, wd_slide_model model,
                        wd_slide_outcome *outcome, wdi_slide_curve *curve, wd_error *error);

/// Per second: the drag that WD_SLIDE_DRAG has in place of friction.
float wdi_slide_matching_drag(const wd_slide_def *slide);

#endif
