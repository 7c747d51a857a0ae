#include "config.h"

#include "view/packs/ht-pack-screens.h"

#include <glib/gi18n.h>

#include "view/board/ht-picture.h"
#include "view/core/ht-card-screen.h"
#include "view/core/ht-card.h"
#include "view/packs/ht-pack-text.h"
#include "view/packs/ht-puzzle-picture.h"
#include "view/packs/ht-puzzle-tile.h"
#include "view/widgets/ht-grid-frame.h"
#include "view/widgets/ht-list.h"

#define TROPHY "huetide-trophy-symbolic"

/* The list keeps it. */
static HtPackProgress *
get_pack (GListModel *packs, guint position)
{
  g_autoptr (HtPackProgress) pack = g_list_model_get_item (packs, position);

  return pack;
}

static gboolean
is_complete (HtPuzzleCount count)
{
  return count.solved == count.puzzles;
}

/* @widget is a card, or a screen. */
static void
show_count (GtkWidget *widget, HtPuzzleCount count, const char *blurb)
{
  g_autofree char *progress = ht_pack_text_progress (count);
  g_autofree char *status = g_strjoin ("\n", blurb, progress, NULL);

  if (HT_IS_CARD (widget))
    ht_card_set_status (HT_CARD (widget), blurb != NULL ? status : progress,
                        is_complete (count) ? TROPHY : NULL);
  else
    g_object_set (widget, "subtitle", progress, NULL);
}

static void
show_pack (HtPackProgress *pack, GParamSpec *pspec, GtkWidget *widget)
{
  show_count (widget, ht_pack_progress_count (pack),
              ht_pack_text_blurb (ht_pack_progress_get_pack (pack)));
}

static void
follow_pack (HtPackProgress *pack,
             void (*show) (HtPackProgress *, GParamSpec *, GtkWidget *),
             GtkWidget *widget)
{
  g_signal_connect_object (pack, "notify", G_CALLBACK (show), widget, G_CONNECT_DEFAULT);
  show (pack, NULL, widget);
}

static void
show_all (GtkWidget *widget)
{
  const HtPuzzleCount count = ht_packs_count (g_object_get_data (G_OBJECT (widget), "packs"));
  const char *intro = g_object_get_data (G_OBJECT (widget), "intro");

  if (intro != NULL && count.solved == 0)
    ht_card_set_status (HT_CARD (widget), intro, NULL);
  else
    show_count (widget, count, NULL);
}

static void
follow_all (GListModel *packs, GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (widget), "packs", packs);
  for (guint i = 0; i < g_list_model_get_n_items (packs); i++)
    g_signal_connect_object (get_pack (packs, i), "notify", G_CALLBACK (show_all), widget,
                             G_CONNECT_SWAPPED);
  show_all (widget);
}

/* A pack is pictured by the last of its solved puzzles, and before that by the one in its middle.
 */
static void
show_cover (HtPackProgress *pack, GParamSpec *pspec, GtkWidget *picture)
{
  guint n = ht_pack_progress_count (pack).puzzles;
  g_autoptr (HtPuzzleProgress) cover =
      g_list_model_get_item (G_LIST_MODEL (pack), MAX (n / 2, 1) - 1);

  for (guint i = 0; i < n; i++)
    {
      g_autoptr (HtPuzzleProgress) item = g_list_model_get_item (G_LIST_MODEL (pack), i);

      if (item->win != NULL)
        g_set_object (&cover, item);
    }
  ht_puzzle_picture_show (HT_FLOOD_VIEW (picture), cover);
}

GtkWidget *
ht_pack_cover_new (HtPackProgress *pack)
{
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);

  follow_pack (pack, show_cover, picture);
  return picture;
}

GtkWidget *
ht_packs_card_new (GListModel *packs, const char *title, const char *intro, const char *place)
{
  HtCard *card = ht_card_new (title, place);

  for (guint i = 0; i < g_list_model_get_n_items (packs); i++)
    if (ht_pack_progress_get_pack (get_pack (packs, i))->is_cover)
      ht_card_add_picture (card, ht_pack_cover_new (get_pack (packs, i)));
  g_object_set_data_full (G_OBJECT (card), "intro", g_strdup (intro), g_free);
  follow_all (packs, GTK_WIDGET (card));
  return GTK_WIDGET (card);
}

GtkWidget *
ht_packs_screen_add (HtScreen *screen, HtPackProgress *progress)
{
  const HtPack *pack = ht_pack_progress_get_pack (progress);
  g_autofree char *place = ht_pack_dup_place (pack);
  HtCard *card = ht_card_new (ht_pack_text_title (pack), place);

  if (pack->is_opened)
    ht_card_shorten_title (card);
  ht_card_add_picture (card, ht_pack_cover_new (progress));
  ht_card_screen_add_card (HT_CARD_SCREEN (screen), GTK_WIDGET (card));
  follow_pack (progress, show_pack, GTK_WIDGET (card));
  return GTK_WIDGET (card);
}

HtScreen *
ht_packs_screen_new (GListModel *packs)
{
  HtCardScreen *screen = ht_card_screen_new ();

  follow_all (packs, GTK_WIDGET (screen));
  for (guint i = 0; i < g_list_model_get_n_items (packs); i++)
    {
      GtkWidget *card = ht_packs_screen_add (HT_SCREEN (screen), get_pack (packs, i));

      if (get_pack (packs, i) == ht_packs_suggest (packs))
        ht_card_screen_suggest (screen, card);
    }
  return HT_SCREEN (screen);
}

static GtkWidget *
create_banner (void)
{
  GtkWidget *banner = g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes",
                                    (const char *[]){ "card", "complete", NULL }, NULL);

  gtk_box_append (GTK_BOX (banner),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", TROPHY, "pixel-size", 32,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                                (const char *[]){ "gold", NULL }, NULL));
  gtk_box_append (GTK_BOX (banner),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Pack complete!"), "wrap", TRUE,
                                "css-classes", (const char *[]){ "title-3", NULL }, NULL));
  return banner;
}

static void
show_banner (HtPackProgress *pack, GParamSpec *pspec, GtkWidget *banner)
{
  gtk_widget_set_visible (banner, is_complete (ht_pack_progress_count (pack)));
}

static GtkWidget *
create_tile (gpointer item, guint position, gpointer screen)
{
  GtkWidget *tile = ht_puzzle_tile_new (item, NULL);

  if (item == ht_pack_progress_suggest (g_object_get_data (screen, "pack")))
    ht_card_screen_suggest (screen, tile);
  return tile;
}

static void
set_columns (GtkGridView *grid, GParamSpec *pspec, HtCardScreen *screen)
{
  gboolean compact;

  g_object_get (screen, "compact", &compact, NULL);
  ht_puzzle_tiles_set_columns (grid, compact);
}

HtScreen *
ht_pack_screen_new (HtPackProgress *pack)
{
  HtCardScreen *screen = ht_card_screen_new ();
  GtkWidget *banner = create_banner ();
  GtkWidget *grid = gtk_grid_view_new (NULL, NULL);

  g_object_set_data (G_OBJECT (screen), "pack", pack);
  follow_pack (pack, show_pack, GTK_WIDGET (screen));
  follow_pack (pack, show_banner, banner);
  ht_card_screen_add_banner (screen, banner);

  set_columns (GTK_GRID_VIEW (grid), NULL, screen);
  g_signal_connect_object (screen, "notify::compact", G_CALLBACK (set_columns), grid,
                           G_CONNECT_SWAPPED);
  gtk_accessible_update_property (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Puzzles"), -1);
  ht_list_bind (grid, G_LIST_MODEL (g_object_ref (pack)), create_tile, screen);
  ht_card_screen_add_banner (screen, g_object_new (HT_TYPE_GRID_FRAME, "child", grid, NULL));
  return HT_SCREEN (screen);
}
