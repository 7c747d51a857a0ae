#include "view/home/ht-home.h"

#include "model/ht-object.h"
#include "view/widgets/ht-children.h"

#define N_COLUMNS 3
#define COMPACT_BELOW 680

struct _HtHome
{
  AdwBin parent_instance;

  GtkBox *column;
  GtkWidget *cards;

  gboolean compact;
  guint arranging;
};

G_DEFINE_FINAL_TYPE (HtHome, ht_home, ADW_TYPE_BIN)

enum
{
  PROP_COMPACT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
is_compact (HtHome *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  int width = gtk_widget_get_width (GTK_WIDGET (window));
  int height;

  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  return width < COMPACT_BELOW;
}

static void
arrange (HtHome *self)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (self->cards);
  int n_columns, index = 0;

  g_clear_handle_id (&self->arranging, g_source_remove);
  ht_update_boolean (self, props[PROP_COMPACT], &self->compact, is_compact (self));
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ self->compact ? "compact" : NULL, NULL });
  gtk_widget_set_valign (GTK_WIDGET (self->column),
                         self->compact ? GTK_ALIGN_START : GTK_ALIGN_FILL);

  n_columns = self->compact ? 1 : N_COLUMNS;
  for (GtkWidget *card = gtk_widget_get_first_child (self->cards); card != NULL;
       card = gtk_widget_get_next_sibling (card), index++)
    g_object_set (gtk_layout_manager_get_layout_child (grid, card), "column", index % n_columns,
                  "row", index / n_columns, NULL);
}

static void
on_idle (gpointer self)
{
  arrange (self);
}

static void
follow_compact (HtHome *self, GtkWidget *child)
{
  g_object_bind_property (self, "compact", child, "compact", G_BINDING_SYNC_CREATE);
}

void
ht_home_add_banner (HtHome *self, GtkWidget *banner)
{
  g_return_if_fail (HT_IS_HOME (self) && GTK_IS_WIDGET (banner));

  gtk_box_insert_child_after (self->column, banner, gtk_widget_get_prev_sibling (self->cards));
  follow_compact (self, banner);
}

void
ht_home_add_card (HtHome *self, GtkWidget *card)
{
  g_return_if_fail (HT_IS_HOME (self) && GTK_IS_WIDGET (card));

  gtk_grid_attach (GTK_GRID (self->cards), card, 0, 0, 1, 1);
  follow_compact (self, card);
}

/* Before its first layout, so that it never shows in the wrong one. */
static void
ht_home_map (GtkWidget *widget)
{
  arrange (HT_HOME (widget));
  GTK_WIDGET_CLASS (ht_home_parent_class)->map (widget);
}

static void
ht_home_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtHome *self = HT_HOME (widget);

  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (self)), width, height, baseline, NULL);
  /* Children cannot be changed in the middle of a layout. */
  if (self->compact != is_compact (self) && self->arranging == 0)
    self->arranging = g_idle_add_once (on_idle, self);
}

static void
ht_home_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

/* On the main button of the first banner, which is its last. */
static gboolean
ht_home_grab_focus (GtkWidget *widget)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (HT_HOME (widget)->column));

  while (!GTK_IS_BUTTON (button))
    button = gtk_widget_get_last_child (button);
  return gtk_widget_grab_focus (button);
}

static void
ht_home_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtHome *self = HT_HOME (object);

  switch (id)
    {
    case PROP_COMPACT:
      g_value_set_boolean (value, self->compact);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_home_dispose (GObject *object)
{
  g_clear_handle_id (&HT_HOME (object)->arranging, g_source_remove);
  G_OBJECT_CLASS (ht_home_parent_class)->dispose (object);
}

static void
ht_home_class_init (HtHomeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_home_get_property;
  object_class->dispose = ht_home_dispose;
  widget_class->map = ht_home_map;
  widget_class->measure = ht_home_measure;
  widget_class->size_allocate = ht_home_size_allocate;
  widget_class->grab_focus = ht_home_grab_focus;
  widget_class->focus = ht_focus_child;
  props[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.leave-home", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/home/ht-home.ui");
  gtk_widget_class_bind_template_child (widget_class, HtHome, column);
  gtk_widget_class_bind_template_child (widget_class, HtHome, cards);
}

static void
ht_home_init (HtHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

HtHome *
ht_home_new (void)
{
  return g_object_new (HT_TYPE_HOME, NULL);
}
