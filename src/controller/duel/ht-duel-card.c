#include "controller/duel/ht-duel-card.h"

#include "controller/core/ht-game-controller.h"
#include "controller/duel/ht-link-start.h"
#include "store/duel/ht-kept-duels.h"
#include "view/board/ht-picture.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/duel/ht-link-text.h"

#define GAME "duel"

/* It shows the first game that waits for the player, or else any that goes on, or else the duel at
 * this computer. */
static void
update_card (HtCard *card)
{
  HtDuelModel *model = g_object_get_data (G_OBJECT (card), "model");
  HtDuelView *picture = g_object_get_data (G_OBJECT (card), "picture");
  g_autoptr (GPtrArray) duels =
      ht_kept_duels_list (g_object_get_data (G_OBJECT (card), "store"), 0);
  g_autofree char *status = NULL;
  const HtLinkGame *shown = NULL;
  guint n_to_do = 0, n_waiting = 0;

  for (guint i = 0; i < duels->len; i++)
    {
      const HtLinkGame *game = ht_kept_duel_get_game (duels->pdata[i]);
      HtLinkPhase phase = ht_link_game_get_phase (game);

      if (phase < HT_LINK_WAITING || ht_kept_duel_get_rival (duels->pdata[i]) != NULL)
        shown = n_to_do++ == 0 ? game : shown;
      else if (phase == HT_LINK_WAITING)
        shown = n_waiting++ + n_to_do == 0 ? game : shown;
    }

  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s",
                                    shown != NULL ? HT_LINK_PLACE : GAME);
  if (shown != NULL)
    {
      ht_duel_view_show (picture, shown->position, shown->match);
      status = ht_link_text_card (n_to_do, n_waiting);
    }
  else if (ht_game_model_is_dealt (HT_GAME_MODEL (model)))
    {
      ht_duel_view_show (picture, ht_duel_model_get_position (model),
                         ht_duel_model_get_attempt (model)->match);
      status = ht_duel_text_card (HT_GAME_MODEL (model), NULL);
    }
  ht_card_set_status (card, status != NULL ? status : "", NULL);
}

void
ht_duel_furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  HtScreenController *local = ht_screen_controller_keep (
      home, ht_navigator_open (ht_screen_controller_get_navigator (home), GAME));
  HtGameModel *model = ht_game_controller_get_model (HT_GAME_CONTROLLER (local));
  HtCard *card = ht_card_new (ht_screen_controller_get_place (local)->title, GAME);
  GtkWidget *picture = ht_picture_new (HT_TYPE_DUEL_VIEW);

  ht_grid_view_show_excerpt (HT_GRID_VIEW (picture));
  ht_card_add_picture (card, picture);
  g_object_set_data (G_OBJECT (card), "picture", picture);
  g_object_set_data_full (G_OBJECT (card), "model", g_object_ref (model), g_object_unref);
  g_object_set_data (G_OBJECT (card), "store", ht_screen_controller_get_store (home));
  g_signal_connect_object (model, "notify::position", G_CALLBACK (update_card), card,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_screen_controller_get_store (home), "merged",
                           G_CALLBACK (update_card), card, G_CONNECT_SWAPPED);
  update_card (card);
  ht_card_screen_add_card (screen, GTK_WIDGET (card));
}
