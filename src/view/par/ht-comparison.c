#include "view/par/ht-comparison.h"

#include "view/a11y/ht-speech.h"

#include "view/par/ht-figure.h"
#include "view/par/ht-par-text.h"

struct _HtComparison
{
  GtkBox parent_instance;

  GtkWidget *tabs;
  GtkToggleButton *played_tab;
  GtkToggleButton *better_tab;
  HtFigure *played;
  HtFigure *better;
  GtkSizeGroup *headings;
  GtkSizeGroup *keys; /* so that both boards have one size and place */

  HtZoomController *zoom_controller; /* optional; the views own it */
  gboolean narrow;
  gboolean beside;
  gboolean has_better;
};

G_DEFINE_FINAL_TYPE (HtComparison, ht_comparison, GTK_TYPE_BOX)

enum
{
  PROP_NARROW = 1,
  PROP_BESIDE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

HtFloodView *
ht_comparison_get_view (HtComparison *self)
{
  g_return_val_if_fail (HT_IS_COMPARISON (self), NULL);

  return ht_figure_get_view (self->played);
}

void
ht_comparison_set_zoom_controller (HtComparison *self, HtZoomController *zoom_controller)
{
  g_return_if_fail (HT_IS_COMPARISON (self) && HT_IS_ZOOM_CONTROLLER (zoom_controller));

  self->zoom_controller = zoom_controller;
  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (ht_figure_get_view (self->played)),
                                    zoom_controller);
  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (ht_figure_get_view (self->better)),
                                    zoom_controller);
}

static void
arrange (HtComparison *self)
{
  gboolean tabbed = (self->narrow || self->beside) && self->has_better;
  gboolean on_better = tabbed && !gtk_toggle_button_get_active (self->played_tab);

  gtk_widget_set_visible (self->tabs, tabbed);
  gtk_widget_set_visible (GTK_WIDGET (self->played), !on_better);
  gtk_widget_set_visible (GTK_WIDGET (self->better), self->has_better && (!tabbed || on_better));
  ht_figure_show_caption (self->played, !tabbed);
  ht_figure_show_caption (self->better, !tabbed);
  gtk_size_group_set_mode (self->keys,
                           self->has_better ? GTK_SIZE_GROUP_VERTICAL : GTK_SIZE_GROUP_NONE);
}

HtFloodView *
ht_comparison_show_side (HtComparison *self,
                         HtSide side,
                         const char *name,
                         guint to_go,
                         gboolean certain)
{
  HtFigure *figure = side == HT_SIDE_PLAYED ? self->played : self->better;
  GtkButton *tab = GTK_BUTTON (side == HT_SIDE_PLAYED ? self->played_tab : self->better_tab);
  g_autofree char *finish = ht_par_text_finish (to_go, certain);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\n%s", name, finish);

  ht_figure_set_caption (figure, name, finish);
  gtk_label_set_markup (GTK_LABEL (gtk_button_get_child (tab)), markup);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tab), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ht_speech_describe (GTK_WIDGET (tab), finish);
  return ht_figure_get_view (figure);
}

void
ht_comparison_set_has_better (HtComparison *self, gboolean has_better)
{
  g_return_if_fail (HT_IS_COMPARISON (self));

  self->has_better = has_better;
  arrange (self);
}

HtZoomController *
ht_comparison_get_zoom_controller (HtComparison *self)
{
  g_return_val_if_fail (HT_IS_COMPARISON (self), NULL);

  return self->zoom_controller;
}

void
ht_comparison_name_dots (HtComparison *self, const char *words)
{
  g_return_if_fail (HT_IS_COMPARISON (self));

  ht_key_name_dots (ht_figure_get_key (self->played), words);
  ht_key_name_dots (ht_figure_get_key (self->better), words);
}

void
ht_comparison_choose (HtComparison *self, HtSide side)
{
  g_return_if_fail (HT_IS_COMPARISON (self));

  gtk_toggle_button_set_active (side == HT_SIDE_PLAYED ? self->played_tab : self->better_tab, TRUE);
}

void
ht_comparison_show_position (HtComparison *self,
                             const HtBoard *puzzle,
                             const HtBoard *position,
                             GByteArray *spots,
                             const char *caption)
{
  g_return_if_fail (HT_IS_COMPARISON (self) && position != NULL && caption != NULL);

  self->has_better = FALSE;
  g_object_set (ht_figure_get_view (self->played), "puzzle", puzzle, "position", position, "spots",
                spots, "preview", HT_NO_COLOR, NULL);
  ht_figure_set_caption (self->played, caption, "");
  ht_comparison_name_dots (self, NULL);
  arrange (self);
}

static void
set_narrow (HtComparison *self, gboolean narrow)
{
  self->narrow = narrow;
  arrange (self);
}

/* The captions get the height of the tabs, so that the board stays where it is. */
static void
set_beside (HtComparison *self, gboolean beside)
{
  self->beside = beside;
  gtk_size_group_set_mode (self->headings, beside ? GTK_SIZE_GROUP_VERTICAL : GTK_SIZE_GROUP_NONE);
  arrange (self);
}

static void
ht_comparison_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtComparison *self = HT_COMPARISON (object);

  switch (id)
    {
    case PROP_NARROW:
      set_narrow (self, g_value_get_boolean (value));
      break;
    case PROP_BESIDE:
      set_beside (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_comparison_class_init (HtComparisonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ht_comparison_set_property;
  props[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_BESIDE] =
      g_param_spec_boolean ("beside", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_FIGURE);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/par/ht-comparison.ui");
  gtk_widget_class_bind_template_child (widget_class, HtComparison, tabs);
  gtk_widget_class_bind_template_child (widget_class, HtComparison, played_tab);
  gtk_widget_class_bind_template_child (widget_class, HtComparison, better_tab);
  gtk_widget_class_bind_template_child (widget_class, HtComparison, played);
  gtk_widget_class_bind_template_child (widget_class, HtComparison, better);
  gtk_widget_class_bind_template_child (widget_class, HtComparison, headings);
  gtk_widget_class_bind_template_child (widget_class, HtComparison, keys);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}

static void
ht_comparison_init (HtComparison *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_size_group_add_widget (self->headings, ht_figure_get_caption (self->played));
  gtk_size_group_add_widget (self->keys, GTK_WIDGET (ht_figure_get_key (self->played)));
  gtk_size_group_add_widget (self->keys, GTK_WIDGET (ht_figure_get_key (self->better)));
}
