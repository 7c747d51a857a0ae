/* Changes one design, a step at a time, and has each state appraised. The design gets a stroke when
 * that is complete.
 *
 * Properties: "can-undo", "can-redo", and "playable", which holds while the canvas has no flaw.
 *
 * Signals:
 *   "drawn"                  the canvas or its marks are others, also within a stroke
 *   "stepped"                a step is complete, or was undone
 *   "hardened" (guint cells) so many have changed, and are marked; 0 if nothing was found */

#pragma once

#include "model/make/ht-appraiser.h"
#include "model/make/ht-design.h"
#include "rules/make/ht-tracing.h"

typedef enum
{
  HT_TOOL_PAINT,
  HT_TOOL_FILL,
  HT_TOOL_ERASE,
  HT_TOOL_START,
} HtTool;

#define HT_N_TOOLS (HT_TOOL_START + 1)

#define HT_TYPE_EDITOR (ht_editor_get_type ())
G_DECLARE_FINAL_TYPE (HtEditor, ht_editor, HT, EDITOR, GObject)

HtEditor *ht_editor_new (HtDesign *design);

/* The editor owns what these return. */
HtDesign *ht_editor_get_design (HtEditor *self);
HtAppraiser *ht_editor_get_appraiser (HtEditor *self);
const HtBoard *ht_editor_get_canvas (HtEditor *self);
HtFlaw ht_editor_get_flaw (HtEditor *self);

/* TRUE for each cell that is to blame for the flaw, or that has just made the board harder. NULL
 * within a stroke. */
const guint8 *ht_editor_get_marks (HtEditor *self);

/* The plan by which the canvas was traced from a picture, or NULL once it was drawn on. */
const HtTracePlan *ht_editor_get_plan (HtEditor *self);

/* Begins a stroke at @cell, or goes on to it. Then it is either @kept, or dropped. */
void ht_editor_draw (HtEditor *self, HtTool tool, guint color, guint cell);
void ht_editor_lift (HtEditor *self, gboolean kept);

/* Each of these is a step. The board grows where its symmetry needs that. Changes of shape in a row
 * are one, and all begin from the same drawing, so that what one cuts off the next can bring back.
 */
void ht_editor_set_symmetry (HtEditor *self, HtSymmetry symmetry);
void ht_editor_set_anywhere (HtEditor *self, gboolean anywhere);
void ht_editor_set_topology (HtEditor *self, HtTopology topology);
void ht_editor_resize (HtEditor *self, guint width, guint height);

/* The first begins afresh from a @picture that is not all transparent. The second traces that
 * again.
 */
void ht_editor_set_picture (HtEditor *self, HtRaster *picture, const HtTracePlan *plan);
void ht_editor_trace (HtEditor *self, const HtTracePlan *plan);

void ht_editor_harden (HtEditor *self);

void ht_editor_undo (HtEditor *self);
void ht_editor_redo (HtEditor *self);
