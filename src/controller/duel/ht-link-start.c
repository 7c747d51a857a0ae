#include "config.h"

#include "controller/duel/ht-link-start.h"

#include <glib/gi18n.h>

#include "model/duel/ht-duel-task.h"
#include "store/duel/ht-kept-duels.h"
#include "view/duel/ht-duel-text.h"

typedef struct
{
  HtScreenController *controller; /* owns it */
  GCancellable *running;
  HtMatch match;
  HtSeries series;
  HtLinkDealtFunc done;
} Deal;

guint64
ht_link_parse_id (const char *text)
{
  guint64 id;

  return g_ascii_string_to_unsigned (text, 16, 1, G_MAXUINT64, &id, NULL) ? id : 0;
}

HtScreenController *
ht_link_go (HtNavigator *navigator, guint64 id)
{
  g_autofree char *place = g_strdup_printf (HT_LINK_PLACE "/%" G_GINT64_MODIFIER "x", id);

  return ht_navigator_go (navigator, place);
}

static gboolean
has_name (gconstpointer kept, gconstpointer name)
{
  return g_strcmp0 (ht_kept_duel_get_game (kept)->match.name, name) == 0;
}

/* The first has none, and so is "Friend" in every language. */
static const char *
choose_name (HtStore *store)
{
  g_autoptr (GPtrArray) duels = ht_kept_duels_list (store, HT_LINK_FINISHED_SHOWN);
  g_autofree char *name = NULL;

  for (guint n = 2; g_ptr_array_find_with_equal_func (duels, name, has_name, NULL); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%u)", ht_duel_text_player ((HtMatch){ HT_OPPONENT_LINK }, 1), n);
    }
  return g_intern_string (name);
}

HtScreenController *
ht_link_start (HtNavigator *navigator, HtLinkGame *game)
{
  HtStore *store = ht_navigator_get_store (navigator);
  g_autoptr (HtKeptDuel) kept = ht_kept_duel_open (store, game->exchange.series.id);

  game->match.name = choose_name (store);
  ht_kept_duel_save (kept, game);
  return ht_link_go (navigator, game->exchange.series.id);
}

static void
finish (const Deal *self, const HtBoard *board)
{
  g_autoptr (HtLinkGame) game =
      ht_link_game_new (board, self->match, (HtExchange){ self->series }, NULL);

  if (self->done == NULL)
    ht_link_start (ht_screen_controller_get_navigator (self->controller), game);
  else if (game != NULL)
    self->done (self->controller, game);
}

static void
on_dealt (gpointer self, gpointer job)
{
  finish (self, ((const HtDuelJob *) job)->board);
}

static void
deal_free (gpointer self)
{
  ht_cancel (&((Deal *) self)->running);
  g_free (self);
}

static void
start_deal (Deal deal, HtArena arena, guint64 seed)
{
  Deal *self = g_memdup2 (&deal, sizeof deal);

  g_object_set_data_full (G_OBJECT (deal.controller), "link-deal", self, deal_free);
  ht_duel_deal_async (&self->running, arena, deal.match, seed, on_dealt, self);
}

/* The id is not from the games' seeds, which may be fixed for two computers alike. */
void
ht_link_deal (HtScreenController *controller, HtArena arena)
{
  guint64 id = ((guint64) g_random_int () << 32 | g_random_int ()) % (HT_SERIES_IDS - 1) + 1;

  start_deal ((Deal){ controller, .match = { HT_OPPONENT_LINK }, .series = { id } }, arena,
              ht_random_fresh_seed ());
}

/* A classic board is fair in one order only, so that is dealt anew. */
void
ht_link_deal_rematch (HtScreenController *controller, const HtLinkGame *game, HtLinkDealtFunc done)
{
  const Deal deal = { controller,
                      NULL,
                      { HT_OPPONENT_LINK, 1 - game->match.side, game->match.name },
                      ht_link_game_get_next_series (game),
                      done };
  HtArena arena;

  if (ht_arena_find (game->board, &arena) && arena == HT_ARENA_CLASSIC)
    start_deal (deal, arena, deal.series.id + deal.series.round * HT_SERIES_IDS);
  else
    finish (&deal, game->board);
}
