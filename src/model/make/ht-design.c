#include "model/make/ht-design.h"

#include "rules/ht-title.h"

#define BLANK_SIDE 12

struct _HtDesign
{
  GObject parent_instance;

  char *name;
  char *title;
  HtBoard *canvas;
  HtSymmetry symmetry;
};

G_DEFINE_FINAL_TYPE (HtDesign, ht_design, G_TYPE_OBJECT)

static guint changed_signal;

const char *
ht_design_get_name (HtDesign *self)
{
  g_return_val_if_fail (HT_IS_DESIGN (self), NULL);

  return self->name;
}

const char *
ht_design_get_title (HtDesign *self)
{
  g_return_val_if_fail (HT_IS_DESIGN (self), NULL);

  return self->title;
}

const HtBoard *
ht_design_get_canvas (HtDesign *self)
{
  g_return_val_if_fail (HT_IS_DESIGN (self), NULL);

  return self->canvas;
}

HtSymmetry
ht_design_get_symmetry (HtDesign *self)
{
  g_return_val_if_fail (HT_IS_DESIGN (self), HT_NO_SYMMETRY);

  return self->symmetry;
}

HtBoard *
ht_design_dup_board (HtDesign *self)
{
  g_return_val_if_fail (HT_IS_DESIGN (self), NULL);

  return ht_canvas_find_flaw (self->canvas, NULL) == HT_FLAW_NONE
             ? ht_canvas_dup_board (self->canvas)
             : NULL;
}

gboolean
ht_design_is_blank (HtDesign *self)
{
  g_return_val_if_fail (HT_IS_DESIGN (self), FALSE);

  return *self->title == '\0' && ht_canvas_is_blank (self->canvas, self->symmetry);
}

void
ht_design_set_title (HtDesign *self, const char *title)
{
  g_autofree char *old = NULL;

  g_return_if_fail (HT_IS_DESIGN (self) && title != NULL);

  old = self->title;
  self->title = ht_title_clean (title);
  if (!g_str_equal (old, self->title))
    g_signal_emit (self, changed_signal, 0);
}

void
ht_design_set_canvas (HtDesign *self, const HtBoard *canvas, HtSymmetry symmetry)
{
  HtBoard *old;

  g_return_if_fail (HT_IS_DESIGN (self) && canvas != NULL);

  if (ht_board_equal (self->canvas, canvas) && ht_symmetry_equal (self->symmetry, symmetry))
    return;
  old = self->canvas;
  self->canvas = ht_board_copy (canvas);
  ht_board_free (old);
  self->symmetry = symmetry;
  g_signal_emit (self, changed_signal, 0);
}

HtDesign *
ht_designs_find (GListModel *designs, const char *name, guint *position)
{
  for (guint i = 0; i < g_list_model_get_n_items (designs); i++)
    {
      g_autoptr (HtDesign) design = g_list_model_get_item (designs, i);

      if (position != NULL)
        *position = i;
      if (g_str_equal (design->name, name))
        return design;
    }
  return NULL;
}

static void
ht_design_finalize (GObject *object)
{
  HtDesign *self = HT_DESIGN (object);

  g_free (self->name);
  g_free (self->title);
  ht_board_free (self->canvas);

  G_OBJECT_CLASS (ht_design_parent_class)->finalize (object);
}

static void
ht_design_class_init (HtDesignClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_design_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_design_init (HtDesign *self)
{
  self->title = g_strdup ("");
  self->symmetry = HT_NO_SYMMETRY;
  self->canvas = ht_canvas_new (&(HtGrid){ BLANK_SIDE, BLANK_SIDE }, self->symmetry);
}

HtDesign *
ht_design_new (const char *name)
{
  HtDesign *self = g_object_new (HT_TYPE_DESIGN, NULL);

  self->name = name != NULL ? g_strdup (name) : g_uuid_string_random ();
  return self;
}

HtDesign *
ht_design_new_from_board (const HtBoard *board)
{
  g_autoptr (HtBoard) canvas = ht_canvas_new_from_board (board);
  HtDesign *self = ht_design_new (NULL);
  HtSymmetry symmetry = ht_symmetry_find (board);

  /* The editor offers only upright mirrors. */
  if (symmetry.mirror == HT_MIRROR_SLANTED)
    symmetry.mirror = HT_MIRROR_NONE;
  ht_design_set_canvas (self, canvas, symmetry);
  return self;
}
