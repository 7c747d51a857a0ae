#include "config.h"

#include "view/packs/ht-opened-pack-screen.h"

#include <glib/gi18n.h>

#include "view/packs/ht-pack-text.h"
#include "view/packs/ht-puzzle-tile.h"
#include "view/widgets/ht-growth.h"
#include "view/widgets/ht-list.h"

#define MAX_WIDTH 1180

struct _HtOpenedPackScreen
{
  HtScreen parent_instance;

  HtPackProgress *pack;
  HtPackSolver *solver;
  AdwClampScrollable *clamp;
  GtkWidget *grid;
  GtkWidget *suggested; /* while it has a tile */
};

G_DEFINE_FINAL_TYPE (HtOpenedPackScreen, ht_opened_pack_screen, HT_TYPE_SCREEN)

static void
show_count (HtOpenedPackScreen *self)
{
  g_autofree char *progress = ht_pack_text_progress (ht_pack_progress_count (self->pack));

  g_object_set (self, "subtitle", progress, NULL);
}

static void
arrange (HtOpenedPackScreen *self)
{
  int width = ht_grow (GTK_WIDGET (self), MAX_WIDTH);
  gboolean narrow;

  g_object_get (self, "narrow", &narrow, NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ narrow ? "compact" : NULL, NULL });
  ht_puzzle_tiles_set_columns (GTK_GRID_VIEW (self->grid), narrow);
  g_object_set (self->clamp, "maximum-size", width, "tightening-threshold", width, NULL);
}

static GtkWidget *
create_tile (gpointer item, guint position, gpointer data)
{
  HtOpenedPackScreen *self = data;
  GtkWidget *tile = ht_puzzle_tile_new (item, self->solver);

  if (item == ht_pack_progress_suggest (self->pack))
    {
      gtk_widget_add_css_class (tile, "suggested");
      g_set_weak_pointer (&self->suggested, tile);
    }
  return tile;
}

/* The grid can scroll once it has been laid out. A dialog may have the focus by then. */
static gboolean
reveal (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  HtOpenedPackScreen *self = HT_OPENED_PACK_SCREEN (widget);
  const HtPuzzleProgress *next = ht_pack_progress_suggest (self->pack);
  gboolean has_focus = gtk_widget_get_focus_child (widget) != NULL;

  if (gtk_widget_get_height (self->grid) == 0)
    return G_SOURCE_CONTINUE;
  if (next != NULL)
    gtk_widget_activate_action (self->grid, "list.scroll-to-item", "u", next->puzzle->number - 1);
  if (has_focus && self->suggested != NULL)
    gtk_widget_grab_focus (self->suggested);
  return G_SOURCE_REMOVE;
}

static gboolean
ht_opened_pack_screen_grab_focus (GtkWidget *widget)
{
  HtOpenedPackScreen *self = HT_OPENED_PACK_SCREEN (widget);

  return (self->suggested != NULL && gtk_widget_grab_focus (self->suggested))
         || gtk_widget_child_focus (self->grid, GTK_DIR_TAB_FORWARD);
}

static void
ht_opened_pack_screen_map (GtkWidget *widget)
{
  arrange (HT_OPENED_PACK_SCREEN (widget));
  GTK_WIDGET_CLASS (ht_opened_pack_screen_parent_class)->map (widget);
}

static void
ht_opened_pack_screen_finalize (GObject *object)
{
  HtOpenedPackScreen *self = HT_OPENED_PACK_SCREEN (object);

  g_clear_weak_pointer (&self->suggested);
  g_object_unref (self->solver);
  g_object_unref (self->pack);
  G_OBJECT_CLASS (ht_opened_pack_screen_parent_class)->finalize (object);
}

static void
ht_opened_pack_screen_class_init (HtOpenedPackScreenClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_opened_pack_screen_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ht_opened_pack_screen_grab_focus;
  GTK_WIDGET_CLASS (klass)->map = ht_opened_pack_screen_map;
}

static void
ht_opened_pack_screen_init (HtOpenedPackScreen *self)
{
  self->solver = ht_pack_solver_new ();
  self->grid = gtk_grid_view_new (NULL, NULL);
  self->clamp = g_object_new (ADW_TYPE_CLAMP_SCROLLABLE, "child", self->grid, NULL);
  gtk_widget_add_css_class (self->grid, "home");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Puzzles"), -1);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                   GTK_POLICY_EXTERNAL, "child", self->clamp, NULL));
  /* Translators: take a pack that the player has opened off the list of packs. */
  ht_screen_add_tool (HT_SCREEN (self), GTK_PACK_END, "user-trash-symbolic", _ ("Remove Pack"),
                      "screen.remove-pack");
  g_signal_connect (self, "notify::narrow", G_CALLBACK (arrange), NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal, NULL, NULL);
}

HtScreen *
ht_opened_pack_screen_new (HtPackProgress *pack)
{
  HtOpenedPackScreen *self;

  g_return_val_if_fail (HT_IS_PACK_PROGRESS (pack), NULL);

  self = g_object_new (HT_TYPE_OPENED_PACK_SCREEN, NULL);
  self->pack = g_object_ref (pack);
  g_signal_connect_object (pack, "notify", G_CALLBACK (show_count), self, G_CONNECT_SWAPPED);
  show_count (self);
  ht_puzzle_tiles_set_columns (GTK_GRID_VIEW (self->grid), TRUE);
  ht_list_bind (self->grid, G_LIST_MODEL (g_object_ref (pack)), create_tile, self);
  return HT_SCREEN (self);
}
