#include "view/core/ht-card-screen.h"

#include "model/core/ht-object.h"
#include "view/widgets/ht-growth.h"

#define COMPACT_BELOW 680
#define MAX_WIDTH 1180
#define MAX_HEIGHT 800

struct _HtCardScreen
{
  HtScreen parent_instance;

  GtkScrolledWindow *scroller;
  AdwClamp *across;
  AdwClamp *down;
  GtkBox *column;
  GtkWidget *cards;

  guint n_cards;
  GtkWidget *suggested;
  gboolean revealed; /* the suggested card has been scrolled to */
  gboolean compact;
  guint arranging;
};

G_DEFINE_FINAL_TYPE (HtCardScreen, ht_card_screen, HT_TYPE_SCREEN)

enum
{
  PROP_COMPACT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
is_compact (HtCardScreen *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  int width = gtk_widget_get_width (GTK_WIDGET (window));
  int height;

  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  return width < COMPACT_BELOW;
}

static void
set_limit (AdwClamp *clamp, int size)
{
  adw_clamp_set_maximum_size (clamp, ht_grow (GTK_WIDGET (clamp), size));
  adw_clamp_set_tightening_threshold (clamp, ht_grow (GTK_WIDGET (clamp), size));
}

static void
arrange (HtCardScreen *self)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (self->cards);
  int n_columns, index = 0;

  g_clear_handle_id (&self->arranging, g_source_remove);
  ht_update_boolean (self, props[PROP_COMPACT], &self->compact, is_compact (self));
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ self->compact ? "compact" : NULL, NULL });
  gtk_widget_set_valign (GTK_WIDGET (self->column),
                         self->compact ? GTK_ALIGN_START : GTK_ALIGN_FILL);

  set_limit (self->across, MAX_WIDTH);
  set_limit (self->down, MAX_HEIGHT);

  /* Two rows, where the width allows. */
  n_columns = self->compact ? 1 : self->n_cards > 6 ? 4 : 3;
  for (GtkWidget *card = gtk_widget_get_first_child (self->cards); card != NULL;
       card = gtk_widget_get_next_sibling (card), index++)
    g_object_set (gtk_layout_manager_get_layout_child (grid, card), "column", index % n_columns,
                  "row", index / n_columns, NULL);
}

static void
reveal (HtCardScreen *self)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t card;

  self->revealed = TRUE;
  if (self->suggested != NULL
      && gtk_widget_compute_bounds (self->suggested, GTK_WIDGET (self->column), &card))
    gtk_adjustment_set_value (
        scroll, card.origin.y + (card.size.height - gtk_adjustment_get_page_size (scroll)) / 2);
}

static void
on_idle (gpointer data)
{
  HtCardScreen *self = data;

  if (!self->revealed)
    reveal (self);
  self->arranging = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    arrange (self);
}

static void
follow_compact (HtCardScreen *self, GtkWidget *child)
{
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (child), "compact") != NULL)
    g_object_bind_property (self, "compact", child, "compact", G_BINDING_SYNC_CREATE);
}

void
ht_card_screen_suggest (HtCardScreen *self, GtkWidget *card)
{
  g_return_if_fail (HT_IS_CARD_SCREEN (self) && GTK_IS_WIDGET (card));

  if (self->suggested != NULL)
    gtk_widget_remove_css_class (self->suggested, "suggested");
  gtk_widget_add_css_class (card, "suggested");
  g_set_weak_pointer (&self->suggested, card);
  self->revealed = FALSE;
}

void
ht_card_screen_add_banner (HtCardScreen *self, GtkWidget *banner)
{
  g_return_if_fail (HT_IS_CARD_SCREEN (self) && GTK_IS_WIDGET (banner));

  gtk_box_insert_child_after (self->column, banner, gtk_widget_get_prev_sibling (self->cards));
  follow_compact (self, banner);
}

void
ht_card_screen_add_card (HtCardScreen *self, GtkWidget *card)
{
  g_return_if_fail (HT_IS_CARD_SCREEN (self) && GTK_IS_WIDGET (card));

  gtk_grid_attach (GTK_GRID (self->cards), card, 0, 0, 1, 1);
  self->n_cards++;
  follow_compact (self, card);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    arrange (self);
}

/* Before its first layout, so that it never shows in the wrong one. */
static void
ht_card_screen_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ht_card_screen_parent_class)->root (widget);
  arrange (HT_CARD_SCREEN (widget));
}

static void
ht_card_screen_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtCardScreen *self = HT_CARD_SCREEN (widget);

  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (self)), width, height, baseline, NULL);
  /* Children cannot be changed in the middle of a layout. */
  if ((self->compact != is_compact (self) || !self->revealed
       || adw_clamp_get_maximum_size (self->across) != ht_grow (widget, MAX_WIDTH))
      && self->arranging == 0)
    self->arranging = g_idle_add_once (on_idle, self);
}

static void
ht_card_screen_measure (GtkWidget *widget,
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

/* Without a suggestion, on the main button of the first banner, which is its last. */
static gboolean
ht_card_screen_grab_focus (GtkWidget *widget)
{
  HtCardScreen *self = HT_CARD_SCREEN (widget);
  GtkWidget *button = self->suggested;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->column));
       button == NULL && child != NULL && child != self->cards;
       child = gtk_widget_get_last_child (child))
    button = GTK_IS_BUTTON (child) ? child : NULL;
  return button != NULL ? gtk_widget_grab_focus (button)
                        : gtk_widget_child_focus (GTK_WIDGET (self->column), GTK_DIR_TAB_FORWARD);
}

static void
ht_card_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtCardScreen *self = HT_CARD_SCREEN (object);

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
ht_card_screen_dispose (GObject *object)
{
  g_clear_handle_id (&HT_CARD_SCREEN (object)->arranging, g_source_remove);
  g_clear_weak_pointer (&HT_CARD_SCREEN (object)->suggested);
  G_OBJECT_CLASS (ht_card_screen_parent_class)->dispose (object);
}

static void
ht_card_screen_class_init (HtCardScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_card_screen_get_property;
  object_class->dispose = ht_card_screen_dispose;
  widget_class->root = ht_card_screen_root;
  widget_class->measure = ht_card_screen_measure;
  widget_class->size_allocate = ht_card_screen_size_allocate;
  widget_class->grab_focus = ht_card_screen_grab_focus;
  props[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/core/ht-card-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtCardScreen, scroller);
  gtk_widget_class_bind_template_child (widget_class, HtCardScreen, across);
  gtk_widget_class_bind_template_child (widget_class, HtCardScreen, down);
  gtk_widget_class_bind_template_child (widget_class, HtCardScreen, column);
  gtk_widget_class_bind_template_child (widget_class, HtCardScreen, cards);
}

static void
ht_card_screen_init (HtCardScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

HtCardScreen *
ht_card_screen_new (void)
{
  return g_object_new (HT_TYPE_CARD_SCREEN, NULL);
}
