#include "config.h"

#include "view/packs/ht-pack-screens.h"

#include <glib/gi18n.h>

#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/core/ht-card-screen.h"
#include "view/core/ht-card.h"
#include "view/packs/ht-pack-text.h"
#include "view/packs/ht-puzzle-tile.h"

#define TROPHY "huetide-trophy-symbolic"

/* A widget that shows how one pack stands, or with NULL all of them. */
typedef struct
{
  gpointer widget;
  const HtPack *pack;
  const HtPackPuzzle *puzzle; /* for a tile */
} Follower;

typedef void (*FollowFunc) (HtPackLog *log, const Follower *follower);

static void
free_follower (gpointer follower, GClosure *closure)
{
  g_free (follower);
}

/* Calls @update now, and on each change for as long as the widget lives. */
static void
follow (HtPackLog *log, FollowFunc update, Follower follower)
{
  GClosure *closure =
      g_cclosure_new (G_CALLBACK (update), g_memdup2 (&follower, sizeof follower), free_follower);

  g_object_watch_closure (follower.widget, closure);
  g_signal_connect_closure (log, "changed", closure, FALSE);
  update (log, &follower);
}

static gboolean
is_complete (HtPackLog *log, const HtPack *pack)
{
  HtPackProgress progress = ht_pack_log_get_progress (log, pack);

  return progress.solved == progress.puzzles;
}

static void
update_card (HtPackLog *log, const Follower *card)
{
  g_autofree char *progress = ht_pack_text_progress (log, card->pack);
  g_autofree char *status =
      card->pack != NULL ? g_strjoin ("\n", gettext (card->pack->blurb), progress, NULL) : NULL;

  ht_card_set_status (card->widget, status != NULL ? status : progress,
                      is_complete (log, card->pack) ? TROPHY : NULL);
}

static void
update_subtitle (HtPackLog *log, const Follower *hall)
{
  g_autofree char *progress = ht_pack_text_progress (log, hall->pack);

  g_object_set (hall->widget, "subtitle", progress, NULL);
}

/* For the tile of a puzzle, or the card of a pack. */
static void
update_suggestion (HtPackLog *log, const Follower *card)
{
  const HtPackPuzzle *next = ht_pack_log_suggest (log, card->puzzle != NULL ? card->pack : NULL);

  if (next != NULL && (card->puzzle != NULL ? next == card->puzzle : next->pack == card->pack))
    ht_card_screen_suggest (
        HT_CARD_SCREEN (gtk_widget_get_ancestor (card->widget, HT_TYPE_CARD_SCREEN)), card->widget);
}

static void
update_banner (HtPackLog *log, const Follower *banner)
{
  gtk_widget_set_visible (banner->widget, is_complete (log, banner->pack));
}

/* A pack is pictured by the puzzle in its middle. */
static GtkWidget *
create_cover (HtPackLog *log, const HtPack *pack)
{
  const GPtrArray *puzzles = ht_pack_log_get_puzzles (log);
  guint middle = MAX (ht_pack_log_get_progress (log, pack).puzzles / 2, 1);
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);

  for (guint i = 0; i < puzzles->len; i++)
    {
      const HtPackPuzzle *puzzle = puzzles->pdata[i];

      if (puzzle->pack == pack && puzzle->number == middle)
        g_object_set (picture, "position", puzzle->board, "bare", TRUE, NULL);
    }
  return picture;
}

GtkWidget *
ht_packs_card_new (HtPackLog *log)
{
  HtCard *card;

  g_return_val_if_fail (HT_IS_PACK_LOG (log), NULL);

  card =
      ht_card_new (_ ("Puzzles"), create_cover (log, ht_pack_find ("silhouettes")), "win.puzzles");
  ht_card_add_picture (card, create_cover (log, ht_pack_find ("honeycomb")));
  follow (log, update_card, (Follower){ card });
  return GTK_WIDGET (card);
}

HtScreen *
ht_packs_hall_new (HtPackLog *log)
{
  HtCardScreen *hall;

  g_return_val_if_fail (HT_IS_PACK_LOG (log), NULL);

  hall = ht_card_screen_new (_ ("Puzzles"), "win.home");
  follow (log, update_subtitle, (Follower){ hall });
  for (const HtPack *pack = ht_packs; pack->name != NULL; pack++)
    {
      g_autofree char *action = g_strconcat ("win.pack::", pack->name, NULL);
      HtCard *card = ht_card_new (ht_pack_text_title (pack), create_cover (log, pack), action);

      ht_card_screen_add_card (hall, GTK_WIDGET (card));
      follow (log, update_card, (Follower){ card, pack });
      follow (log, update_suggestion, (Follower){ card, pack });
    }
  return HT_SCREEN (hall);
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

HtScreen *
ht_pack_hall_new (HtPackLog *log, const HtPack *pack)
{
  const GPtrArray *puzzles;
  GtkWidget *banner;
  HtCardScreen *hall;

  g_return_val_if_fail (HT_IS_PACK_LOG (log) && pack != NULL, NULL);

  puzzles = ht_pack_log_get_puzzles (log);
  banner = create_banner ();
  hall = ht_card_screen_new (ht_pack_text_title (pack), "win.puzzles");
  ht_card_screen_set_columns (hall, 5, 3);
  ht_card_screen_add_banner (hall, banner);
  follow (log, update_subtitle, (Follower){ hall, pack });
  follow (log, update_banner, (Follower){ banner, pack });

  for (guint i = 0; i < puzzles->len; i++)
    {
      const HtPackPuzzle *puzzle = puzzles->pdata[i];
      GtkWidget *tile = puzzle->pack == pack ? ht_puzzle_tile_new (log, puzzle) : NULL;

      if (tile == NULL)
        continue;
      ht_card_screen_add_card (hall, tile);
      follow (log, update_suggestion, (Follower){ tile, pack, puzzle });
    }
  return HT_SCREEN (hall);
}
