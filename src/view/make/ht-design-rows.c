#include "config.h"

#include "view/make/ht-design-rows.h"

#include <glib/gi18n.h>

#include "rules/ht-title.h"
#include "view/colors/ht-words.h"
#include "view/core/ht-screen.h"
#include "view/make/ht-make-text.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtDesignRows
{
  AdwBin parent_instance;

  GtkEditable *title;
  AdwComboRow *symmetry, *start, *topology;

  GtkSpinButton *width, *height, *size, *colors;
  GtkWidget *width_row, *height_row, *size_row, *colors_row;

  HtEditor *editor;
  GArray *symmetries; /* those that are offered */
  gboolean showing;   /* a change comes from the editor, and not from the player */
};

G_DEFINE_FINAL_TYPE (HtDesignRows, ht_design_rows, ADW_TYPE_BIN)

static void
ask (HtDesignRows *self, const char *action, GVariant *target)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (target);

  if (!self->showing)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), action, owned);
}

static void
on_title_changed (HtDesignRows *self)
{
  ask (self, "screen.title", g_variant_new_string (gtk_editable_get_text (self->title)));
}

static void
on_title_entered (HtDesignRows *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), HT_TYPE_SCREEN));
}

static void
on_symmetry_chosen (HtDesignRows *self)
{
  const guint index = adw_combo_row_get_selected (self->symmetry);

  if (index < self->symmetries->len)
    ask (self, "screen.symmetry",
         g_variant_new ("(ub)", g_array_index (self->symmetries, HtSymmetry, index).turns,
                        g_array_index (self->symmetries, HtSymmetry, index).mirror
                            != HT_MIRROR_NONE));
}

static void
on_start_chosen (HtDesignRows *self)
{
  ask (self, "screen.anywhere",
       g_variant_new_boolean (adw_combo_row_get_selected (self->start) == 1));
}

static void
on_topology_chosen (HtDesignRows *self)
{
  ask (self, "screen.cells", g_variant_new_uint32 (adw_combo_row_get_selected (self->topology)));
}

static GVariant *
pair_values (GtkSpinButton *first, GtkSpinButton *second)
{
  return g_variant_new ("(uu)", gtk_spin_button_get_value_as_int (first),
                        gtk_spin_button_get_value_as_int (second));
}

static void
on_size_changed (HtDesignRows *self)
{
  ask (self, "screen.resize", pair_values (self->width, self->height));
}

static void
on_plan_changed (HtDesignRows *self)
{
  ask (self, "screen.trace", pair_values (self->size, self->colors));
}

static void
set_choices (AdwComboRow *row, const char *const *labels)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (labels);

  adw_combo_row_set_model (row, G_LIST_MODEL (choices));
}

static void
offer_symmetries (HtDesignRows *self, HtTopology topology)
{
  const guint full = ht_symmetry_count_turns (topology);
  g_autoptr (GPtrArray) labels = NULL;

  if (self->symmetries->len > 0
      && g_array_index (self->symmetries, HtSymmetry, self->symmetries->len - 1).turns == full)
    return;
  labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_array_set_size (self->symmetries, 0);
  for (HtMirror mirror = HT_MIRROR_NONE; mirror <= HT_MIRROR_UPRIGHT; mirror++)
    for (HtSymmetry symmetry = { 1, mirror }; symmetry.turns <= full; symmetry.turns++)
      if (full % symmetry.turns == 0)
        {
          g_array_append_val (self->symmetries, symmetry);
          g_ptr_array_add (labels, ht_make_text_symmetry (symmetry));
        }
  set_choices (self->symmetry, (const char *const *) labels->pdata);
}

/* A picture has a size and colors in place of a width and a height, until it is drawn on. */
static void
show_canvas (HtDesignRows *self)
{
  HtDesign *design = ht_editor_get_design (self->editor);
  const HtBoard *canvas = ht_design_get_canvas (design);
  const HtTracePlan *plan = ht_editor_get_plan (self->editor);

  self->showing = TRUE;
  offer_symmetries (self, canvas->topology);
  for (guint i = 0; i < self->symmetries->len; i++)
    if (ht_symmetry_equal (g_array_index (self->symmetries, HtSymmetry, i),
                           ht_design_get_symmetry (design)))
      adw_combo_row_set_selected (self->symmetry, i);
  adw_combo_row_set_selected (self->start, canvas->anywhere);
  adw_combo_row_set_selected (self->topology, canvas->topology);

  gtk_spin_button_set_value (self->width, canvas->width);
  gtk_spin_button_set_value (self->height, canvas->height);
  if (plan != NULL)
    {
      gtk_spin_button_set_value (self->size, plan->size);
      gtk_spin_button_set_value (self->colors, plan->n_colors);
    }
  gtk_widget_set_visible (self->size_row, plan != NULL);
  gtk_widget_set_visible (self->colors_row, plan != NULL);
  gtk_widget_set_visible (self->width_row, plan == NULL);
  gtk_widget_set_visible (self->height_row, plan == NULL);
  self->showing = FALSE;
}

/* A space that has just been typed stays in the field, though the title does not end in it. */
static void
show_title (HtDesignRows *self)
{
  const char *title = ht_design_get_title (ht_editor_get_design (self->editor));
  g_autofree char *typed = ht_title_clean (gtk_editable_get_text (self->title));

  if (g_str_equal (typed, title))
    return;
  self->showing = TRUE;
  gtk_editable_set_text (self->title, title);
  self->showing = FALSE;
}

void
ht_design_rows_follow (HtDesignRows *self, HtEditor *editor)
{
  g_return_if_fail (HT_IS_DESIGN_ROWS (self) && self->editor == NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "stepped", G_CALLBACK (show_canvas), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_editor_get_design (editor), "changed", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
  show_title (self);
  show_canvas (self);
}

static void
ht_design_rows_dispose (GObject *object)
{
  HT_DESIGN_ROWS (object)->showing = TRUE;

  G_OBJECT_CLASS (ht_design_rows_parent_class)->dispose (object);
}

static void
ht_design_rows_finalize (GObject *object)
{
  g_clear_object (&HT_DESIGN_ROWS (object)->editor);
  g_array_unref (HT_DESIGN_ROWS (object)->symmetries);

  G_OBJECT_CLASS (ht_design_rows_parent_class)->finalize (object);
}

static void
ht_design_rows_class_init (HtDesignRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_design_rows_dispose;
  G_OBJECT_CLASS (klass)->finalize = ht_design_rows_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/make/ht-design-rows.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, title);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, symmetry);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, start);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, topology);

  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, width);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, height);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, size);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, colors);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, width_row);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, height_row);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, size_row);
  gtk_widget_class_bind_template_child (widget_class, HtDesignRows, colors_row);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_title_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_symmetry_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_start_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_topology_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_plan_changed);
}

static void
ht_design_rows_init (HtDesignRows *self)
{
  const char *topologies[HT_N_TOPOLOGIES + 1] = { NULL };

  self->showing = TRUE;
  self->symmetries = g_array_new (FALSE, FALSE, sizeof (HtSymmetry));
  gtk_widget_init_template (GTK_WIDGET (self));

  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    topologies[topology] = ht_words_topology (topology);
  set_choices (self->topology, topologies);
  set_choices (self->start, (const char *[]){ /* Translators: where moves begin in Flood-It. */
                                              _ ("On one cell"),
                                              /* Translators: where moves begin in Mosaic. */
                                              _ ("Anywhere"), NULL });
  ht_set_up_entry (GTK_ENTRY (self->title), HT_TITLE_MAX);
  ht_set_up_spin (self->width, 1, HT_BOARD_MAX_SIDE);
  ht_set_up_spin (self->height, 1, HT_BOARD_MAX_SIDE);
  ht_set_up_spin (self->size, HT_TRACE_MIN_SIZE, HT_TRACE_MAX_SIZE);
  ht_set_up_spin (self->colors, 2, HT_PALETTE_SIZE);
}
