#include "config.h"

#include "view/make/ht-designs-screen.h"

#include <glib/gi18n.h>

#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/core/ht-card.h"
#include "view/make/ht-design-tile.h"
#include "view/make/ht-make-text.h"
#include "view/widgets/ht-list.h"

#define TILE "design-tile"

struct _HtDesignsScreen
{
  HtScreen parent_instance;

  GtkWidget *blank, *pattern, *photo;
  GtkWidget *beginnings;
  GtkWidget *heading;
  GtkWidget *invitation;
  GtkWidget *scroller;
  GtkWidget *grid;

  HtDesign *wanted; /* to have the focus */
  guint focusing;
};

G_DEFINE_FINAL_TYPE (HtDesignsScreen, ht_designs_screen, HT_TYPE_SCREEN)

static void
focus_wanted (gpointer data)
{
  HtDesignsScreen *self = data;

  self->focusing = 0;
  for (GtkWidget *cell = gtk_widget_get_first_child (self->grid); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    {
      GtkWidget *tile = gtk_widget_get_first_child (cell);

      if (tile != NULL && g_object_get_data (G_OBJECT (tile), TILE) == self->wanted)
        gtk_widget_grab_focus (tile);
    }
}

void
ht_designs_screen_focus (HtDesignsScreen *self, HtDesign *design)
{
  g_return_if_fail (HT_IS_DESIGNS_SCREEN (self) && HT_IS_DESIGN (design));

  g_set_object (&self->wanted, design);
  if (self->focusing == 0)
    self->focusing = g_idle_add_once (focus_wanted, self);
}

static GtkWidget *
create_tile (gpointer design, guint position, gpointer data)
{
  GtkWidget *tile = ht_design_tile_new (design);

  g_object_set_data (G_OBJECT (tile), TILE, design);
  return tile;
}

static void
show_count (GListModel *designs, guint position, guint removed, guint added, HtDesignsScreen *self)
{
  gboolean is_empty = g_list_model_get_n_items (designs) == 0;

  gtk_widget_set_visible (self->invitation, is_empty);
  gtk_widget_set_visible (self->heading, !is_empty);
  gtk_widget_set_visible (self->scroller, !is_empty);
  gtk_widget_set_valign (adw_bin_get_child (ADW_BIN (self)),
                         is_empty ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_widget_set_css_classes (self->beginnings,
                              (const char *[]){ is_empty ? "alone" : NULL, NULL });
}

static gboolean
ht_designs_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (HT_DESIGNS_SCREEN (widget)->beginnings));
}

static void
ht_designs_screen_dispose (GObject *object)
{
  g_clear_handle_id (&HT_DESIGNS_SCREEN (object)->focusing, g_source_remove);
  g_clear_object (&HT_DESIGNS_SCREEN (object)->wanted);

  G_OBJECT_CLASS (ht_designs_screen_parent_class)->dispose (object);
}

static void
ht_designs_screen_class_init (HtDesignsScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_designs_screen_dispose;
  widget_class->grab_focus = ht_designs_screen_grab_focus;

  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/make/ht-designs-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, blank);
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, pattern);
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, photo);
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, beginnings);
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, heading);
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, invitation);
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, scroller);
  gtk_widget_class_bind_template_child (widget_class, HtDesignsScreen, grid);
}

static void
ht_designs_screen_init (HtDesignsScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_screen_add_shortcut (HT_SCREEN (self), "<Control>z", "screen.undo");
  ht_screen_add_shortcut (HT_SCREEN (self), "<Control>s", "screen.save-pack");
}

HtScreen *
ht_designs_screen_new (GListModel *designs, const GPtrArray *examples)
{
  HtDesignsScreen *self;

  g_return_val_if_fail (G_IS_LIST_MODEL (designs) && examples != NULL, NULL);

  self = g_object_new (HT_TYPE_DESIGNS_SCREEN, NULL);
  g_object_set (self->blank, "position", examples->pdata[0], NULL);
  g_object_set (self->pattern, "position", examples->pdata[1], NULL);
  g_object_set (self->photo, "position", examples->pdata[2], NULL);
  ht_list_bind (self->grid, g_object_ref (designs), create_tile, NULL);
  g_signal_connect_object (designs, "items-changed", G_CALLBACK (show_count), self,
                           G_CONNECT_DEFAULT);
  show_count (designs, 0, 0, 0, self);
  return HT_SCREEN (self);
}

static void
show_status (GListModel *designs, guint position, guint removed, guint added, HtCard *card)
{
  g_autofree char *status = ht_make_text_count (g_list_model_get_n_items (designs));

  ht_card_set_status (card, status, NULL);
}

GtkWidget *
ht_designs_card_new (GListModel *designs, const GPtrArray *examples, const char *place)
{
  g_autoptr (HtDesign) first = g_list_model_get_item (designs, 0);
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);
  HtCard *card = ht_card_new (C_ ("screen", "Make"), place);

  g_object_set (picture, "position", examples->pdata[3], "bare", TRUE, NULL);
  if (first != NULL)
    ht_design_picture_show (picture, first);
  ht_card_add_picture (card, picture);
  g_signal_connect_object (designs, "items-changed", G_CALLBACK (show_status), card,
                           G_CONNECT_DEFAULT);
  show_status (designs, 0, 0, 0, card);
  return GTK_WIDGET (card);
}
