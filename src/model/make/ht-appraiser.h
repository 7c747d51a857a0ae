/* Keeps the appraisal of a board that is being painted, and makes it harder, both in threads.
 *
 * Properties, all read-only:
 *   appraised  there is an appraisal of the present board; notifies whenever that changes
 *   hardening
 *   progress   of the hardening, from 0 to 1
 *
 * Signals:
 *   hardened (const HtBoard *harder)  NULL if none was found. The present board stays. */

#pragma once

#include <glib-object.h>

#include "rules/colors/ht-symmetry.h"
#include "solver/make/ht-appraisal.h"

#define HT_TYPE_APPRAISER (ht_appraiser_get_type ())
G_DECLARE_FINAL_TYPE (HtAppraiser, ht_appraiser, HT, APPRAISER, GObject)

HtAppraiser *ht_appraiser_new (void);

/* Copies @board, which can be played and has two colors or more; or is NULL. Cancels all that runs.
 */
void ht_appraiser_set_board (HtAppraiser *self, const HtBoard *board);

/* Returns FALSE while there is none for the present board. */
gboolean ht_appraiser_get_appraisal (HtAppraiser *self, HtAppraisal *out);

/* Each change is also made at its images under @symmetry. Does nothing without a board. */
void ht_appraiser_harden (HtAppraiser *self, HtSymmetry symmetry);

gboolean ht_appraiser_is_hardening (HtAppraiser *self);

/* Ends the hardening, without a signal. */
void ht_appraiser_stop (HtAppraiser *self);
