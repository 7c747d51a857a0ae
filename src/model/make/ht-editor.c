#include "model/make/ht-editor.h"

#include "model/core/ht-object.h"
#include "rules/make/ht-reshape.h"

/* At most 10 MB, on the largest board. */
#define MAX_STEPS 1000

typedef struct
{
  HtBoard *canvas;
  HtSymmetry symmetry;
  HtTracePlan plan; /* without a size, unless the canvas is just what that gives */
} State;

struct _HtEditor
{
  GObject parent_instance;

  HtDesign *design;
  HtAppraiser *appraiser;
  HtRaster *picture;

  GArray *states;
  guint now;
  gboolean reshaping; /* the last step changed the shape of the one before */
  HtBoard *stroke;    /* the canvas with a stroke that is under way */

  HtFlaw flaw;
  guint8 *marks;
  gboolean can_undo, can_redo, playable;
};

G_DEFINE_FINAL_TYPE (HtEditor, ht_editor, G_TYPE_OBJECT)

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_PLAYABLE,
  N_PROPS
};
static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_DRAWN,
  SIGNAL_STEPPED,
  SIGNAL_HARDENED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static State *
get_state (HtEditor *self)
{
  return &g_array_index (self->states, State, self->now);
}

HtDesign *
ht_editor_get_design (HtEditor *self)
{
  g_return_val_if_fail (HT_IS_EDITOR (self), NULL);

  return self->design;
}

HtAppraiser *
ht_editor_get_appraiser (HtEditor *self)
{
  g_return_val_if_fail (HT_IS_EDITOR (self), NULL);

  return self->appraiser;
}

const HtBoard *
ht_editor_get_canvas (HtEditor *self)
{
  g_return_val_if_fail (HT_IS_EDITOR (self), NULL);

  return self->stroke != NULL ? self->stroke : get_state (self)->canvas;
}

HtFlaw
ht_editor_get_flaw (HtEditor *self)
{
  g_return_val_if_fail (HT_IS_EDITOR (self), HT_FLAW_NONE);

  return self->flaw;
}

const guint8 *
ht_editor_get_marks (HtEditor *self)
{
  g_return_val_if_fail (HT_IS_EDITOR (self), NULL);

  return self->stroke == NULL ? self->marks : NULL;
}

const HtTracePlan *
ht_editor_get_plan (HtEditor *self)
{
  g_return_val_if_fail (HT_IS_EDITOR (self), NULL);

  return get_state (self)->plan.size > 0 ? &get_state (self)->plan : NULL;
}

static void
go_to (HtEditor *self, guint index)
{
  const State *state = &g_array_index (self->states, State, index);
  g_autoptr (HtBoard) board = NULL;

  self->now = index;
  self->reshaping = FALSE;
  g_clear_pointer (&self->stroke, ht_board_free);
  g_free (self->marks);
  self->marks = g_malloc0 (ht_board_get_size (state->canvas));
  self->flaw = ht_canvas_find_flaw (state->canvas, self->marks);

  ht_design_set_canvas (self->design, state->canvas, state->symmetry);
  board = ht_design_dup_board (self->design);
  ht_appraiser_set_board (self->appraiser, board);
  ht_update_boolean (self, props[PROP_CAN_UNDO], &self->can_undo, index > 0);
  ht_update_boolean (self, props[PROP_CAN_REDO], &self->can_redo, index + 1 < self->states->len);
  ht_update_boolean (self, props[PROP_PLAYABLE], &self->playable, board != NULL);
  g_signal_emit (self, signals[SIGNAL_DRAWN], 0);
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0);
}

/* Takes the canvas of @state, which follows the first @n_kept. */
static void
add_state (HtEditor *self, guint n_kept, State state)
{
  ht_canvas_settle_start (state.canvas);
  g_array_set_size (self->states, n_kept);
  g_array_append_val (self->states, state);
  if (self->states->len > MAX_STEPS)
    g_array_remove_index (self->states, 0);
  go_to (self, self->states->len - 1);
}

/* Takes @canvas. */
static void
add_step (HtEditor *self, HtBoard *canvas, HtSymmetry symmetry)
{
  add_state (self, self->now + 1, (State){ canvas, symmetry });
}

void
ht_editor_draw (HtEditor *self, HtTool tool, guint color, guint cell)
{
  HtSymmetry symmetry;

  g_return_if_fail (HT_IS_EDITOR (self));

  symmetry = get_state (self)->symmetry;
  if (cell >= ht_board_get_size (get_state (self)->canvas) || color >= HT_PALETTE_SIZE)
    return;
  /* Its result would come in the middle of the stroke. */
  ht_appraiser_stop (self->appraiser);
  if (self->stroke == NULL)
    self->stroke = ht_board_copy (get_state (self)->canvas);
  else if (tool == HT_TOOL_FILL)
    return;

  if (tool == HT_TOOL_FILL)
    ht_canvas_fill (self->stroke, symmetry, cell, color);
  else if (tool != HT_TOOL_START)
    ht_canvas_paint (self->stroke, symmetry, cell, tool == HT_TOOL_PAINT ? color : HT_HOLE);
  else if (ht_board_has_cell (self->stroke, cell))
    {
      self->stroke->start = cell;
      self->stroke->anywhere = FALSE;
    }
  g_signal_emit (self, signals[SIGNAL_DRAWN], 0);
}

void
ht_editor_lift (HtEditor *self, gboolean kept)
{
  g_autoptr (HtBoard) stroke = NULL;

  g_return_if_fail (HT_IS_EDITOR (self));

  stroke = g_steal_pointer (&self->stroke);
  if (stroke != NULL && kept && !ht_board_equal (stroke, get_state (self)->canvas))
    add_step (self, g_steal_pointer (&stroke), get_state (self)->symmetry);
  else
    g_signal_emit (self, signals[SIGNAL_DRAWN], 0);
}

/* A canvas that nobody has drawn on takes the outline of its symmetry. */
static HtBoard *
reshape (const State *from, const HtGrid *grid, HtSymmetry symmetry)
{
  HtBoard *canvas;

  if (!ht_canvas_is_blank (from->canvas, from->symmetry))
    return ht_reshape (from->canvas, grid, symmetry);
  canvas = ht_canvas_new (grid, symmetry);
  canvas->anywhere = from->canvas->anywhere;
  return canvas;
}

void
ht_editor_set_symmetry (HtEditor *self, HtSymmetry symmetry)
{
  HtGrid grid;

  g_return_if_fail (HT_IS_EDITOR (self));

  grid = ht_canvas_get_places (get_state (self)->canvas);
  symmetry = ht_reshape_symmetry (symmetry, grid.topology);
  if (ht_symmetry_equal (symmetry, get_state (self)->symmetry))
    return;
  grid = ht_reshape_suit (&grid, &grid, symmetry);
  add_step (self, reshape (get_state (self), &grid, symmetry), symmetry);
}

static State
trace (HtEditor *self, const HtTracePlan *plan)
{
  g_autoptr (HtBoard) board = ht_trace (self->picture, plan);

  return (State){ ht_canvas_new_from_board (board), HT_NO_SYMMETRY, *plan };
}

void
ht_editor_set_picture (HtEditor *self, HtRaster *picture, const HtTracePlan *plan)
{
  g_return_if_fail (HT_IS_EDITOR (self) && self->picture == NULL);

  self->picture = ht_raster_ref (picture);
  add_state (self, 0, trace (self, plan));
}

void
ht_editor_trace (HtEditor *self, const HtTracePlan *plan)
{
  g_return_if_fail (HT_IS_EDITOR (self) && self->picture != NULL);

  add_state (self, self->now + 1, trace (self, plan));
}

void
ht_editor_set_anywhere (HtEditor *self, gboolean anywhere)
{
  State next;

  g_return_if_fail (HT_IS_EDITOR (self));

  next = *get_state (self);
  if (next.canvas->anywhere == anywhere)
    return;
  next.plan.anywhere = anywhere;
  if (next.plan.size > 0)
    {
      ht_editor_trace (self, &next.plan);
      return;
    }
  next.canvas = ht_board_copy (next.canvas);
  next.canvas->anywhere = anywhere;
  add_step (self, next.canvas, next.symmetry);
}

static const State *
get_unshaped (HtEditor *self)
{
  return self->reshaping ? get_state (self) - 1 : get_state (self);
}

static void
change_shape (HtEditor *self, const HtGrid *old, const HtGrid *wanted)
{
  const HtSymmetry symmetry = ht_reshape_symmetry (get_unshaped (self)->symmetry, wanted->topology);
  const HtGrid grid = ht_reshape_suit (old, wanted, symmetry);
  const HtBoard *unshaped = get_unshaped (self)->canvas;
  State state = *get_unshaped (self);
  g_autoptr (HtBoard) stretched = NULL;

  /* First to the other cells, so that each size has the same drawing. */
  if (grid.topology != unshaped->topology && !ht_canvas_is_blank (unshaped, state.symmetry))
    {
      const HtGrid like = ht_reshape_choose_grid (unshaped, grid.topology);

      stretched = ht_reshape (unshaped, &like, symmetry);
      state = (State){ stretched, symmetry };
    }
  add_state (self, self->now + !self->reshaping,
             (State){ reshape (&state, &grid, symmetry), symmetry });
  self->reshaping = TRUE;
}

void
ht_editor_set_topology (HtEditor *self, HtTopology topology)
{
  HtTracePlan plan;
  HtGrid grid;

  g_return_if_fail (HT_IS_EDITOR (self) && topology < HT_N_TOPOLOGIES);

  if (topology == get_state (self)->canvas->topology)
    return;
  plan = get_state (self)->plan;
  plan.topology = topology;
  grid = ht_reshape_choose_grid (get_unshaped (self)->canvas, topology);
  if (plan.size > 0)
    ht_editor_trace (self, &plan);
  else
    change_shape (self, &grid, &grid);
}

void
ht_editor_resize (HtEditor *self, guint width, guint height)
{
  HtGrid old;

  g_return_if_fail (HT_IS_EDITOR (self));

  old = ht_canvas_get_places (get_state (self)->canvas);
  if (width != old.columns || height != old.rows)
    change_shape (self, &old,
                  &(HtGrid){ CLAMP (width, 1, HT_BOARD_MAX_SIDE),
                             CLAMP (height, 1, HT_BOARD_MAX_SIDE), old.topology });
}

void
ht_editor_harden (HtEditor *self)
{
  g_return_if_fail (HT_IS_EDITOR (self) && self->playable);

  ht_appraiser_harden (self->appraiser, get_state (self)->symmetry);
}

static void
on_hardened (HtEditor *self, const HtBoard *harder)
{
  g_autoptr (HtBoard) old = ht_board_copy (get_state (self)->canvas);
  guint n_changed = 0;

  if (harder != NULL)
    add_step (self, ht_canvas_new_from_board (harder), get_state (self)->symmetry);
  for (guint cell = 0; harder != NULL && cell < ht_board_get_size (old); cell++)
    {
      self->marks[cell] = old->cells[cell] != get_state (self)->canvas->cells[cell];
      n_changed += self->marks[cell];
    }
  g_signal_emit (self, signals[SIGNAL_DRAWN], 0);
  g_signal_emit (self, signals[SIGNAL_HARDENED], 0, n_changed);
}

void
ht_editor_undo (HtEditor *self)
{
  g_return_if_fail (HT_IS_EDITOR (self));

  if (self->can_undo)
    go_to (self, self->now - 1);
}

void
ht_editor_redo (HtEditor *self)
{
  g_return_if_fail (HT_IS_EDITOR (self));

  if (self->can_redo)
    go_to (self, self->now + 1);
}

/* What an import brings is a step like any other. */
static void
follow_design (HtEditor *self)
{
  const State state = { ht_board_copy (ht_design_get_canvas (self->design)),
                        ht_design_get_symmetry (self->design) };

  if (self->states->len == 0)
    add_state (self, 0, state);
  else if (!ht_board_equal (state.canvas, get_state (self)->canvas)
           || !ht_symmetry_equal (state.symmetry, get_state (self)->symmetry))
    add_step (self, state.canvas, state.symmetry);
  else
    ht_board_free (state.canvas);
}

static void
ht_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtEditor *self = HT_EDITOR (object);

  switch (id)
    {
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    case PROP_PLAYABLE:
      g_value_set_boolean (value, self->playable);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_editor_finalize (GObject *object)
{
  HtEditor *self = HT_EDITOR (object);

  g_object_unref (self->appraiser);
  g_object_unref (self->design);
  g_clear_pointer (&self->picture, ht_raster_unref);
  g_array_unref (self->states);
  g_clear_pointer (&self->stroke, ht_board_free);
  g_free (self->marks);

  G_OBJECT_CLASS (ht_editor_parent_class)->finalize (object);
}

static void
ht_editor_class_init (HtEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_editor_get_property;
  object_class->finalize = ht_editor_finalize;

  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_PLAYABLE] = g_param_spec_boolean ("playable", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_DRAWN] = g_signal_new ("drawn", HT_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_STEPPED] = g_signal_new ("stepped", HT_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_HARDENED] = g_signal_new ("hardened", HT_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
state_clear (gpointer state)
{
  ht_board_free (((State *) state)->canvas);
}

static void
ht_editor_init (HtEditor *self)
{
  self->states = g_array_new (FALSE, FALSE, sizeof (State));
  g_array_set_clear_func (self->states, state_clear);
  self->appraiser = ht_appraiser_new ();
  g_signal_connect_object (self->appraiser, "hardened", G_CALLBACK (on_hardened), self,
                           G_CONNECT_SWAPPED);
}

HtEditor *
ht_editor_new (HtDesign *design)
{
  HtEditor *self;

  g_return_val_if_fail (HT_IS_DESIGN (design), NULL);

  self = g_object_new (HT_TYPE_EDITOR, NULL);
  self->design = g_object_ref (design);
  g_signal_connect_object (design, "changed", G_CALLBACK (follow_design), self, G_CONNECT_SWAPPED);
  follow_design (self);
  return self;
}
