#include "config.h"

#include "controller/par/ht-par-controller.h"

#include <glib/gi18n.h>

#include "controller/packs/ht-pack-places.h"
#include "controller/par/ht-par-challenge.h"
#include "view/par/ht-chat-text.h"
#include "view/par/ht-par-sounds.h"

typedef struct
{
  /* Owned by the parent classes. */
  HtParModel *model;
  HtParReview *review;
  HtParDealer *dealer; /* NULL for past games */
  HtPackProgress *pack;

  const HtPackPuzzle *puzzle; /* what the slot is for, or NULL */
  HtChallenge *challenge;     /* for the puzzle that is being dealt */
} HtParControllerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtParController, ht_par_controller, HT_TYPE_GAME_CONTROLLER)

static HtParControllerPrivate *
get_private (HtParController *self)
{
  return ht_par_controller_get_instance_private (self);
}

static const HtParAttempt *
get_attempt (HtParController *self)
{
  return ht_par_model_get_attempt (get_private (self)->model);
}

static GSettings *
get_settings (HtParController *self)
{
  return ht_game_controller_get_settings (HT_GAME_CONTROLLER (self));
}

static HtParSource
choose_source (HtParController *self, HtOrigin origin)
{
  return (HtParSource){ origin, g_settings_get_enum (get_settings (self), "level") };
}

/* Nothing is known of such a board, so it is dealt like any other from outside. */
static void
deal_opened (HtParController *self, const HtPackPuzzle *puzzle)
{
  HtParGame *game = ht_par_game_new (ht_board_copy (puzzle->board));
  HtParSource source = choose_source (self, HT_ORIGIN_IMPORTED);

  game->limit = puzzle->limit;
  source.number = puzzle->number;
  ht_par_source_set_title (&source, puzzle->name);
  ht_par_dealer_deal (get_private (self)->dealer, game, &source);
}

static void
deal_made (HtParController *self, const HtPlace *place)
{
  g_autoptr (HtPuzzle) puzzle = place->kind->dup_puzzle (
      place, ht_screen_controller_get_navigator (HT_SCREEN_CONTROLLER (self)));
  HtParSource source = choose_source (self, HT_ORIGIN_MADE);

  ht_par_source_set_title (&source, puzzle->title);
  ht_par_dealer_deal (get_private (self)->dealer, g_steal_pointer (&puzzle->game), &source);
}

static void
ht_par_controller_deal (HtGameController *controller)
{
  HtParController *self = HT_PAR_CONTROLLER (controller);
  HtParControllerPrivate *priv = get_private (self);
  const HtPackPuzzle *puzzle = priv->puzzle;
  const HtPlace *place = ht_screen_controller_get_place (HT_SCREEN_CONTROLLER (self));

  g_clear_pointer (&priv->challenge, ht_challenge_free);
  if (place->kind->dup_puzzle != NULL)
    deal_made (self, place);
  else if (puzzle != NULL && puzzle->pack->is_opened)
    deal_opened (self, puzzle);
  else if (puzzle != NULL)
    ht_par_dealer_deal (priv->dealer, ht_par_game_new (ht_board_copy (puzzle->board)),
                        &(HtParSource){ HT_ORIGIN_PACK, puzzle->pack->level, .pack = puzzle->pack,
                                        .number = puzzle->number });
  else
    HT_PAR_CONTROLLER_GET_CLASS (self)->deal (self, priv->dealer,
                                              choose_source (self, HT_ORIGIN_RANDOM));
}

static void
take_challenge (HtParController *self)
{
  HtParControllerPrivate *priv = get_private (self);

  if (priv->challenge == NULL || !ht_game_model_is_dealt (HT_GAME_MODEL (priv->model)))
    return;
  ht_challenge_give (priv->challenge, HT_GAME_CONTROLLER (self));
  g_clear_pointer (&priv->challenge, ht_challenge_free);
}

/* Now, or when the game has been dealt. */
static void
accept_challenge (HtGameController *controller, const HtPuzzle *puzzle)
{
  HtParController *self = HT_PAR_CONTROLLER (controller);

  g_clear_pointer (&get_private (self)->challenge, ht_challenge_free);
  get_private (self)->challenge = ht_challenge_new (puzzle);
  take_challenge (self);
}

static void
on_dealt (HtParController *self)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (get_private (self)->model);
  guint limit = attempt->game->limit;

  take_challenge (self);
  if (limit != HT_NO_LIMIT && limit < attempt->par->moves->len)
    ht_game_controller_comment (HT_GAME_CONTROLLER (self),
                                limit < attempt->par->lower_bound
                                    ? _ ("This puzzle’s limit is below par, and cannot be met")
                                    : _ ("No solution within this puzzle’s limit is known"));
}

static void
on_dismiss_tip (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_settings_set_boolean (ht_game_controller_get_settings (self), "show-tip", FALSE);
}

static void
on_marker (GSimpleAction *action, GVariant *cell, gpointer data)
{
  HtParController *self = data;

  if (ht_board_has_cell (ht_par_model_get_position (get_private (self)->model),
                         g_variant_get_uint32 (cell)))
    ht_par_model_toggle_marker (get_private (self)->model, g_variant_get_uint32 (cell));
}

static void
on_delete_marker (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!ht_par_model_delete_oldest_marker (get_private (self)->model))
    ht_navigator_tell (HT_SCREEN_CONTROLLER (self), _ ("No markers left"));
}

static void
on_play_on (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ht_par_model_play_on (get_private (data)->model);
}

static void
on_retry_from (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtParController *self = data;

  ht_par_model_retry_from (get_private (self)->model,
                           ht_review_get_step (HT_REVIEW (get_private (self)->review)));
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtParReview *review = get_private (self)->review;

  if (ht_par_review_is_playback (review))
    ht_par_review_set_playing (review, !ht_par_review_is_playing (review));
  else
    ht_par_review_set_mode (review, HT_REVIEW_SOLUTION);
}

static gboolean
is_reviewing_moves (HtScreenController *controller)
{
  return ht_par_review_get_mode (get_private (HT_PAR_CONTROLLER (controller))->review)
         == HT_REVIEW_MOVES;
}

static gboolean
is_won (HtParController *self)
{
  return ht_game_model_get_state (HT_GAME_MODEL (get_private (self)->model)) == HT_GAME_STATE_WON;
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtParController *self = data;
  const HtParControllerClass *klass = HT_PAR_CONTROLLER_GET_CLASS (self);
  g_autofree char *heading =
      klass->dup_heading != NULL ? klass->dup_heading (get_attempt (self)) : NULL;
  g_autofree char *link = ht_challenge_print (data, TRUE);
  g_autofree char *text = ht_chat_text_result (get_private (self)->model,
                                               ht_game_controller_get_ending (data), heading, link);

  ht_navigator_copy (data, text,
                     is_won (self) && get_attempt (self)->route != NULL ? _ ("Answer copied")
                                                                        : _ ("Result copied"));
}

/* A lost daily is worth telling too, as everyone has the same. */
static gboolean
has_result (HtScreenController *controller)
{
  HtParController *self = HT_PAR_CONTROLLER (controller);

  return ht_game_model_is_over (HT_GAME_MODEL (get_private (self)->model))
         && get_attempt (self)->game->played > 0
         && (is_won (self) || get_attempt (self)->source.origin == HT_ORIGIN_DAILY);
}

/* The key alone would take a board in other colors, or with another limit, for that of a pack. */
static char *
ht_par_controller_find_slot (const HtPuzzle *puzzle)
{
  g_autofree char *key = ht_board_dup_key (puzzle->game->board);
  const HtPackPuzzle *packed = ht_pack_find_puzzle (key);

  return packed != NULL && ht_board_equal (packed->board, puzzle->game->board)
                 && puzzle->game->limit == ht_level_get_limit (packed->pack->level, packed->par)
             ? ht_pack_puzzle_dup_slot (packed)
             : NULL;
}

static void
deal_imported (HtParController *self, const HtPuzzle *puzzle)
{
  HtGameController *controller = HT_GAME_CONTROLLER (self);
  HtParSource source = choose_source (self, HT_ORIGIN_IMPORTED);
  g_autofree char *key = ht_board_dup_key (puzzle->game->board);

  ht_game_controller_replace (controller, puzzle->game_name);
  if (puzzle->solution_seen)
    ht_records_add_help (ht_ending_get_records (ht_game_controller_get_ending (controller)), key);
  ht_par_source_set_title (&source, puzzle->title);
  ht_par_dealer_deal (get_private (self)->dealer, ht_par_game_copy (puzzle->game), &source);
  accept_challenge (controller, puzzle);
}

static void
ht_par_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  g_autoptr (HtChallenge) challenge = ht_challenge_new (puzzle);
  /* A board that someone has named is theirs, even if a pack has it too. */
  g_autofree char *slot = puzzle->game->moves->len == 0 && !puzzle->solution_seen
                                  && (puzzle->title == NULL || puzzle->day != 0)
                              ? HT_PAR_CONTROLLER_GET_CLASS (controller)->find_slot (puzzle)
                              : NULL;
  HtGameController *own = slot != NULL ? ht_game_controller_go (controller, slot) : controller;
  gboolean has_board = slot != NULL || (challenge != NULL && ht_challenge_fits (challenge, own));

  if (challenge != NULL && ht_challenge_is_own (challenge, own))
    {
      ht_navigator_tell (HT_SCREEN_CONTROLLER (own),
                         _ ("You have played the very moves of this link"));
      return;
    }
  if (has_board)
    accept_challenge (own, puzzle);
  if ((challenge == NULL || !ht_challenge_meet (challenge, own)) && !has_board)
    deal_imported (HT_PAR_CONTROLLER (own), puzzle);
}

static char *
ht_par_controller_dup_link (HtGameController *controller)
{
  return ht_challenge_print (controller, FALSE);
}

void
ht_par_controller_play (HtParController *self, HtMove move)
{
  g_return_if_fail (HT_IS_PAR_CONTROLLER (self));

  if (ht_par_model_play (get_private (self)->model, move)
      && g_settings_get_boolean (get_settings (self), "show-tip"))
    g_settings_set_boolean (get_settings (self), "show-tip", FALSE);
}

static gboolean
choose_title (GBinding *binding, const GValue *from, GValue *to, gpointer place_title)
{
  const HtParSource *source = g_value_get_boxed (from);

  g_value_set_string (to, source != NULL && *source->title != '\0' ? source->title : place_title);
  return TRUE;
}

HtScreen *
ht_par_controller_new_screen (HtParController *self, GType type, const HtScreenParts *more)
{
  HtScreen *screen = ht_game_controller_new_screen (
      HT_GAME_CONTROLLER (self), type,
      &(HtScreenParts){ { "review", "pack", more->names[0], more->names[1] },
                        { get_private (self)->review, get_private (self)->pack, more->models[0],
                          more->models[1] } });
  const HtPlace *place = ht_screen_controller_get_place (HT_SCREEN_CONTROLLER (self));

  if (place->kind != NULL && place->kind->dup_puzzle != NULL)
    g_object_set (screen, "from-editor", TRUE, NULL);
  g_settings_bind (get_settings (self), "show-tip", screen, "tip-wanted", G_SETTINGS_BIND_GET);
  /* A past game must say that it is one. */
  if (ht_game_controller_get_slot (HT_GAME_CONTROLLER (self)) != NULL)
    g_object_bind_property_full (get_private (self)->model, "source", screen, "title",
                                 G_BINDING_SYNC_CREATE, choose_title, NULL, g_strdup (place->title),
                                 g_free);
  return screen;
}

static void
ht_par_controller_set_shown (HtScreenController *controller, gboolean shown)
{
  HtParDealer *dealer = get_private (HT_PAR_CONTROLLER (controller))->dealer;

  HT_SCREEN_CONTROLLER_CLASS (ht_par_controller_parent_class)->set_shown (controller, shown);
  if (dealer != NULL)
    ht_par_dealer_set_resting (dealer, !shown);
}

static void
ht_par_controller_set_attended (HtScreenController *controller, gboolean attended)
{
  if (!attended)
    ht_par_review_set_playing (get_private (HT_PAR_CONTROLLER (controller))->review, FALSE);
  HT_SCREEN_CONTROLLER_CLASS (ht_par_controller_parent_class)->set_attended (controller, attended);
}

static gboolean
ht_par_controller_step_back (HtScreenController *controller)
{
  HtParReview *review = get_private (HT_PAR_CONTROLLER (controller))->review;

  if (ht_par_review_get_mode (review) != HT_REVIEW_SOLUTION)
    return HT_SCREEN_CONTROLLER_CLASS (ht_par_controller_parent_class)->step_back (controller);
  ht_par_review_set_mode (review, HT_REVIEW_MOVES);
  return TRUE;
}

void
ht_par_controller_setup (HtParController *self, HtParCoach *coach, HtParReview *review)
{
  HtParControllerPrivate *priv = get_private (self);

  static const GActionEntry entries[] = {
    { "marker", on_marker, "u" },
    { "delete-marker", on_delete_marker },
    { "dismiss-tip", on_dismiss_tip },
    { "retry-from", on_retry_from },
    { "watch", on_watch },
    { "copy-result", on_copy_result },
    { NULL },
  };
  static const GActionEntry live_entries[] = { { "play-on", on_play_on }, { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (self);
  HtGameController *game = HT_GAME_CONTROLLER (self);

  priv->model = HT_PAR_MODEL (ht_game_controller_get_model (game));
  priv->review = review;
  ht_game_controller_set_coach (game, HT_COACH (coach));
  ht_game_controller_set_review (game, HT_REVIEW (review));

  ht_screen_controller_add_actions (controller, entries, self);
  ht_challenge_add_actions (game, review);
  ht_screen_controller_bind (controller, "marker", priv->model, "playable");
  ht_screen_controller_bind (controller, "delete-marker", priv->model, "playable");
  ht_screen_controller_bind (controller, "watch", review, "can-open");
  ht_screen_controller_bind_condition (controller, "retry-from", review, "mode",
                                       is_reviewing_moves);
  ht_screen_controller_bind_condition (controller, "copy-result", priv->model, "state", has_result);
  ht_screen_controller_bind_condition (controller, "copy-result", priv->model, "source",
                                       has_result);

  /* A past game stays as it ended. */
  if (ht_game_controller_get_slot (game) == NULL)
    return;

  priv->puzzle = ht_pack_places_find_puzzle (controller);
  if (priv->puzzle != NULL)
    priv->pack = ht_pack_places_add_actions (controller);

  ht_screen_controller_add_actions (controller, live_entries, self);
  ht_screen_controller_bind (controller, "play-on", priv->model, "can-play-on");
  priv->dealer = ht_screen_controller_keep (controller, ht_par_dealer_new (priv->model));
  ht_par_dealer_set_resting (priv->dealer, TRUE);
  g_signal_connect_object (priv->dealer, "dealt", G_CALLBACK (on_dealt), self, G_CONNECT_SWAPPED);
}

static void
ht_par_controller_finalize (GObject *object)
{
  g_clear_pointer (&get_private (HT_PAR_CONTROLLER (object))->challenge, ht_challenge_free);
  G_OBJECT_CLASS (ht_par_controller_parent_class)->finalize (object);
}

static void
ht_par_controller_class_init (HtParControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_par_controller_finalize;
  HT_SCREEN_CONTROLLER_CLASS (klass)->set_shown = ht_par_controller_set_shown;
  HT_SCREEN_CONTROLLER_CLASS (klass)->set_attended = ht_par_controller_set_attended;
  HT_SCREEN_CONTROLLER_CLASS (klass)->step_back = ht_par_controller_step_back;
  game_class->model_type = HT_TYPE_PAR_MODEL;
  game_class->connect_sounds = ht_par_sounds_connect;
  game_class->shortcuts = "/huetide/view/par/ht-par-shortcuts.ui";
  game_class->deal = ht_par_controller_deal;
  game_class->import = ht_par_controller_import;
  game_class->dup_link = ht_par_controller_dup_link;
  klass->find_slot = ht_par_controller_find_slot;
}

static void
ht_par_controller_init (HtParController *self)
{
}
