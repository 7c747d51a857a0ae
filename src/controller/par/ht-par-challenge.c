#include "controller/par/ht-par-challenge.h"

#include "formats/ids/ht-link.h"
#include "model/par/ht-route.h"
#include "store/par/ht-par-fields.h"

static HtParModel *
get_model (HtGameController *controller)
{
  return HT_PAR_MODEL (ht_game_controller_get_model (controller));
}

static const HtParAttempt *
get_attempt (HtGameController *controller)
{
  return ht_par_model_get_attempt (get_model (controller));
}

static HtRecords *
get_records (HtGameController *controller)
{
  return ht_ending_get_records (ht_game_controller_get_ending (controller));
}

static gboolean
is_won (HtGameController *controller)
{
  return ht_game_model_get_state (ht_game_controller_get_model (controller)) == HT_GAME_STATE_WON;
}

static void
activate (HtGameController *controller, const char *action, GVariant *target)
{
  g_action_group_activate_action (
      ht_screen_controller_get_actions (HT_SCREEN_CONTROLLER (controller)), action, target);
}

HtChallenge *
ht_challenge_new (const HtPuzzle *puzzle)
{
  HtChallenge *self;

  if (puzzle->to_beat == 0)
    return NULL;
  self = g_new (HtChallenge, 1);
  *self = (HtChallenge){ puzzle->to_beat, puzzle->helped != 0,
                         ht_route_new_from_log (puzzle->game->board, puzzle->line) };
  return self;
}

void
ht_challenge_free (HtChallenge *self)
{
  g_clear_pointer (&self->route, ht_par_game_free);
  g_free (self);
}

/* In the colors of @board, or NULL. */
static HtParGame *
dup_route_on (const HtChallenge *self, const HtBoard *board)
{
  return self->route != NULL ? ht_route_transfer (self->route, board) : NULL;
}

void
ht_challenge_give (const HtChallenge *self, HtGameController *controller)
{
  /* An earlier friend's route may be on show. */
  while (ht_screen_controller_step_back (HT_SCREEN_CONTROLLER (controller)))
    continue;
  ht_par_model_challenge (get_model (controller), self->to_beat,
                          dup_route_on (self, get_attempt (controller)->game->board), self->helped);
}

gboolean
ht_challenge_fits (const HtChallenge *self, HtGameController *controller)
{
  HtGameModel *model = ht_game_controller_get_model (controller);
  g_autoptr (HtParGame) route =
      ht_game_model_is_in_progress (model) || ht_game_model_is_over (model)
          ? dup_route_on (self, get_attempt (controller)->game->board)
          : NULL;

  return route != NULL;
}

/* One of the player's wins on the board of a challenge. */
typedef struct
{
  HtResult *result; /* NULL for the game of the controller */
  guint moves;      /* 0 if there is none */
  gboolean is_same; /* as the challenge, move for move */
} Win;

static void
clear_win (Win *win)
{
  g_clear_object (&win->result);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Win, clear_win)

static void
consider (Win *best, const HtChallenge *self, const HtParGame *own, HtResult *result)
{
  g_autoptr (HtParGame) route = own != NULL ? dup_route_on (self, own->board) : NULL;
  gboolean is_same = route != NULL && ht_route_equal (own, route);

  if (route == NULL || best->is_same || (!is_same && best->moves > 0 && best->moves <= own->played))
    return;
  g_set_object (&best->result, result);
  best->moves = own->played;
  best->is_same = is_same;
}

/* The very same game; or else the shortest, and of those the latest. */
static Win
find_win (const HtChallenge *self, HtGameController *controller)
{
  g_autofree char *key = NULL;
  g_autoptr (GPtrArray) endings = NULL;
  Win best = { NULL };

  if (self->route == NULL)
    return best;
  if (is_won (controller))
    consider (&best, self, get_attempt (controller)->game, NULL);

  key = ht_board_dup_key (self->route->board);
  endings = ht_records_list_endings (get_records (controller), key);
  for (guint i = 0; i < endings->len; i++)
    {
      g_autoptr (HtParGame) own = ht_result_get_outcome (endings->pdata[i])->won
                                      ? ht_par_fields_dup_game (endings->pdata[i])
                                      : NULL;

      consider (&best, self, own, endings->pdata[i]);
    }
  return best;
}

gboolean
ht_challenge_is_own (const HtChallenge *self, HtGameController *controller)
{
  g_auto (Win) win = find_win (self, controller);

  return win.is_same;
}

/* NULL if that game could not be read. */
static HtGameController *
show_past_game (HtGameController *controller, const HtOutcome *outcome)
{
  HtScreenController *shown;

  activate (controller, "show-past-game", g_variant_new ("(sx)", outcome->id, outcome->time));
  shown = ht_navigator_get_current (
      ht_screen_controller_get_navigator (HT_SCREEN_CONTROLLER (controller)));
  return shown != HT_SCREEN_CONTROLLER (controller) ? HT_GAME_CONTROLLER (shown) : NULL;
}

gboolean
ht_challenge_meet (const HtChallenge *self, HtGameController *controller)
{
  g_auto (Win) win = find_win (self, controller);

  if (win.result != NULL)
    controller = show_past_game (controller, ht_result_get_outcome (win.result));
  if (win.moves == 0 || controller == NULL)
    return FALSE;
  ht_challenge_give (self, controller);
  activate (controller, "compare", NULL);
  return TRUE;
}

char *
ht_challenge_print (HtGameController *controller, gboolean with_result)
{
  const HtParAttempt *attempt = get_attempt (controller);
  HtLinkContent content = {
    attempt->game->board,
    attempt->source.title,
    .day = attempt->source.origin == HT_ORIGIN_DAILY ? attempt->source.day : 0,
    .limit = attempt->game->limit,
  };

  if (with_result && is_won (controller))
    {
      content.to_beat = attempt->game->played;
      content.line = ht_game_model_get_log (ht_game_controller_get_model (controller));
      content.helped =
          ht_result_is_hinted (ht_ending_get_result (ht_game_controller_get_ending (controller)));
    }
  return ht_link_print_challenge (&content);
}

static void
on_compare_anyway (GSimpleAction *action, GVariant *parameter, gpointer review)
{
  ht_par_review_set_mode (review, HT_REVIEW_RACE);
}

static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  g_autofree char *key = ht_game_model_dup_board_key (ht_game_controller_get_model (controller));

  if (ht_records_is_helped (get_records (controller), key))
    activate (controller, "compare-anyway", NULL);
  else
    ht_par_model_propose_race (get_model (controller));
}

static gboolean
can_compare (HtScreenController *screen)
{
  HtGameController *controller = HT_GAME_CONTROLLER (screen);

  return ht_game_model_is_over (ht_game_controller_get_model (controller))
         && get_attempt (controller)->route != NULL;
}

void
ht_challenge_add_actions (HtGameController *controller, HtParReview *review)
{
  static const GActionEntry asking[] = { { "compare", on_compare }, { NULL } };
  static const GActionEntry asked[] = { { "compare-anyway", on_compare_anyway }, { NULL } };
  HtScreenController *screen = HT_SCREEN_CONTROLLER (controller);

  ht_screen_controller_add_actions (screen, asking, controller);
  ht_screen_controller_add_actions (screen, asked, review);
  for (guint i = 0; i < 2; i++)
    {
      const char *action = i == 0 ? asking->name : asked->name;

      ht_screen_controller_bind_condition (screen, action, get_model (controller), "over",
                                           can_compare);
      ht_screen_controller_bind_condition (screen, action, get_model (controller), "source",
                                           can_compare);
    }
}
