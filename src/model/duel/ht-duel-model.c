#include "model/duel/ht-duel-model.h"

#include "model/duel/ht-duel-result.h"

struct _HtDuelModel
{
  HtGameModel parent_instance;

  HtDuelAttempt attempt;
  HtDuel *position; /* follows from the attempt */
};

G_DEFINE_FINAL_TYPE (HtDuelModel, ht_duel_model, HT_TYPE_GAME_MODEL)
G_DEFINE_BOXED_TYPE (HtDuel, ht_duel, ht_duel_copy, ht_duel_free)

enum
{
  PROP_POSITION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint played_signal, amended_signal;

const HtDuelAttempt *
ht_duel_model_get_attempt (HtDuelModel *self)
{
  g_return_val_if_fail (HT_IS_DUEL_MODEL (self), NULL);

  return self->position != NULL ? &self->attempt : NULL;
}

const HtDuel *
ht_duel_model_get_position (HtDuelModel *self)
{
  g_return_val_if_fail (HT_IS_DUEL_MODEL (self), NULL);

  return self->position;
}

static gboolean
is_by_link (HtDuelModel *self)
{
  return self->attempt.match.opponent == HT_OPPONENT_LINK;
}

static gboolean
ht_duel_model_is_final (HtGameModel *model)
{
  return is_by_link (HT_DUEL_MODEL (model)) && !HT_DUEL_MODEL (model)->attempt.exchange.unsent;
}

static gboolean
ht_duel_model_is_players_move (HtGameModel *model, guint n_moves)
{
  const HtMatch match = HT_DUEL_MODEL (model)->attempt.match;

  return match.opponent == HT_OPPONENT_PERSON || n_moves % 2 == match.side;
}

static void
ht_duel_model_replay (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);
  const HtMoveLog *log = ht_game_model_get_log (model);
  g_autoptr (GByteArray) colors = ht_move_log_dup_colors (log);

  g_clear_pointer (&self->position, ht_duel_free);
  self->position = ht_duel_replay (self->attempt.board, colors->data, log->played);
  if (self->position->turn == self->attempt.match.side)
    self->attempt.exchange.unsent = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
}

static void
put_in_place (HtDuelModel *self, HtDuelAttempt attempt, const HtMoveLog *log, const char *id)
{
  g_autoptr (HtBoard) old = self->attempt.board;

  ht_game_model_begin_start (HT_GAME_MODEL (self), log);
  self->attempt = attempt;
  self->attempt.board = ht_board_copy (attempt.board);
  ht_duel_model_replay (HT_GAME_MODEL (self));
  ht_game_model_end_start (HT_GAME_MODEL (self), id);
}

gboolean
ht_duel_model_restore (HtDuelModel *self,
                       const HtBoard *board,
                       HtMatch match,
                       const HtMoveLog *log,
                       const char *id)
{
  g_autoptr (GByteArray) colors = ht_move_log_dup_colors (log);
  g_autoptr (HtDuel) end =
      ht_duel_can_use (board) ? ht_duel_replay (board, colors->data, colors->len) : NULL;

  g_return_val_if_fail (HT_IS_DUEL_MODEL (self), FALSE);

  if (end == NULL || match.opponent > HT_OPPONENT_FLAWLESS || match.side > 1)
    return FALSE;

  put_in_place (self, (HtDuelAttempt){ (HtBoard *) board, match }, log, id);
  return TRUE;
}

void
ht_duel_model_start (HtDuelModel *self, const HtBoard *board, HtMatch match)
{
  g_autoptr (HtMoveLog) log = ht_move_log_new ();

  ht_duel_model_restore (self, board, match, log, NULL);
}

static void
make_move (HtDuelModel *self, guint color, gboolean unsent)
{
  guint side = self->position->turn;
  g_autoptr (HtBoard) flood = ht_duel_dup_flood (self->position, side);
  g_autoptr (HtFill) fill = ht_fill_new (flood, color);

  ht_game_model_begin_move (HT_GAME_MODEL (self), (HtMove){ .color = color });
  self->attempt.exchange.unsent = unsent;
  ht_duel_model_replay (HT_GAME_MODEL (self));
  ht_game_model_end_change (HT_GAME_MODEL (self), played_signal, side, fill);
}

gboolean
ht_duel_model_play (HtDuelModel *self, guint color)
{
  g_return_val_if_fail (HT_IS_DUEL_MODEL (self), FALSE);

  if (!ht_game_model_is_playable (HT_GAME_MODEL (self))
      || ht_duel_find_ban (self->position, color) != HT_BAN_NONE)
    return FALSE;

  make_move (self, color, is_by_link (self));
  return TRUE;
}

HtLinkGame *
ht_duel_model_dup_link_game (HtDuelModel *self)
{
  g_return_val_if_fail (HT_IS_DUEL_MODEL (self), NULL);

  return is_by_link (self)
             ? ht_link_game_new (self->attempt.board, self->attempt.match, self->attempt.exchange,
                                 ht_game_model_get_log (HT_GAME_MODEL (self)))
             : NULL;
}

static void
put_link_game (HtDuelModel *self, const HtLinkGame *game, const HtMoveLog *log)
{
  g_autofree char *id = ht_link_game_dup_attempt (game);

  put_in_place (self, (HtDuelAttempt){ game->board, game->match, game->exchange }, log, id);
}

void
ht_duel_model_resume (HtDuelModel *self, const HtLinkGame *game)
{
  g_return_if_fail (HT_IS_DUEL_MODEL (self) && game != NULL);

  put_link_game (self, game, game->log);
}

void
ht_duel_model_receive (HtDuelModel *self, const HtLinkGame *game)
{
  g_autoptr (HtLinkGame) before = NULL;

  g_return_if_fail (HT_IS_DUEL_MODEL (self) && game != NULL);

  /* The handlers of the model's signals may free @game. */
  before = ht_link_game_copy (game);
  before->log->played -= before->log->played > 0;
  put_link_game (self, before, before->log);
  /* The help may have been had at another computer, and the result must say so. */
  if ((before->exchange.helped >> before->match.side & 1) != 0)
    ht_game_model_note_help (HT_GAME_MODEL (self));
  if (before->log->moves->len > 0)
    make_move (self, ht_move_log_get (before->log, before->log->played).color,
               before->exchange.unsent);
}

static void
amend (HtDuelModel *self)
{
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  ht_game_model_end_change (HT_GAME_MODEL (self), amended_signal);
}

void
ht_duel_model_send (HtDuelModel *self)
{
  g_return_if_fail (HT_IS_DUEL_MODEL (self) && is_by_link (self));

  if (!self->attempt.exchange.unsent)
    return;
  self->attempt.exchange.unsent = FALSE;
  amend (self);
}

void
ht_duel_model_rename (HtDuelModel *self, const char *name)
{
  const char *clean = ht_friend_name_intern (name);

  g_return_if_fail (HT_IS_DUEL_MODEL (self) && is_by_link (self));

  if (clean == NULL)
    return;
  self->attempt.match.name = clean;
  amend (self);
}

/* The review of a game that has ended is no help with it. */
static void
on_helped (HtDuelModel *self)
{
  guint mark = 1U << self->attempt.match.side;

  if (!is_by_link (self) || self->position->over || (self->attempt.exchange.helped & mark) != 0)
    return;
  self->attempt.exchange.helped |= mark;
  g_signal_emit (self, amended_signal, 0);
}

static HtGameState
ht_duel_model_compute_state (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);
  /* The computer's opening move does not begin the game. */
  guint opening = !ht_duel_model_is_players_move (model, 0);

  if (self->position->over && !self->attempt.exchange.unsent)
    return ht_duel_get_lead (self->position, self->attempt.match.side) > 0 ? HT_GAME_STATE_WON
                                                                           : HT_GAME_STATE_LOST;
  return ht_game_model_get_log (model)->moves->len <= opening ? HT_GAME_STATE_READY
                                                              : HT_GAME_STATE_PLAYING;
}

static void
ht_duel_model_restart (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);
  const HtMatch match = self->attempt.match;

  /* A past game by link is played again at this computer. */
  ht_duel_model_start (self, self->attempt.board,
                       is_by_link (self) ? (HtMatch){ HT_OPPONENT_PERSON, match.side } : match);
}

static char *
ht_duel_model_dup_table (HtGameModel *model)
{
  const HtDuelAttempt *attempt = &HT_DUEL_MODEL (model)->attempt;

  return ht_duel_table_print (attempt->match.opponent, attempt->board);
}

/* A board is another puzzle from the other side. */
static char *
ht_duel_model_dup_board_key (HtGameModel *model)
{
  const HtDuelAttempt *attempt = &HT_DUEL_MODEL (model)->attempt;
  g_autofree char *key = ht_board_dup_key (attempt->board);

  return g_strdup_printf ("%s-%u", key, attempt->match.side + 1);
}

static HtResult *
ht_duel_model_create_result (HtGameModel *model, HtOutcome *outcome)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);
  const HtMatch match = self->attempt.match;

  /* Neither waiting nor thinking again before a move is sent counts against a player. */
  if (is_by_link (self))
    outcome->milliseconds = outcome->undos = 0;
  return ht_duel_result_new (outcome,
                             &(HtDuelFigures){ match.opponent, self->position->counts[match.side],
                                               self->position->counts[1 - match.side] });
}

static void
ht_duel_model_play_move (HtGameModel *model, HtMove move)
{
  ht_duel_model_play (HT_DUEL_MODEL (model), move.color);
}

static void
ht_duel_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtDuelModel *self = HT_DUEL_MODEL (object);

  switch (id)
    {
    case PROP_POSITION:
      g_value_set_boxed (value, self->position);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_duel_model_finalize (GObject *object)
{
  g_clear_pointer (&HT_DUEL_MODEL (object)->attempt.board, ht_board_free);
  g_clear_pointer (&HT_DUEL_MODEL (object)->position, ht_duel_free);
  G_OBJECT_CLASS (ht_duel_model_parent_class)->finalize (object);
}

static void
ht_duel_model_class_init (HtDuelModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  object_class->get_property = ht_duel_model_get_property;
  object_class->finalize = ht_duel_model_finalize;
  model_class->compute_state = ht_duel_model_compute_state;
  model_class->restart = ht_duel_model_restart;
  model_class->dup_table = ht_duel_model_dup_table;
  model_class->dup_board_key = ht_duel_model_dup_board_key;
  model_class->create_result = ht_duel_model_create_result;
  model_class->play = ht_duel_model_play_move;
  model_class->replay = ht_duel_model_replay;
  model_class->is_players_move = ht_duel_model_is_players_move;
  model_class->is_final = ht_duel_model_is_final;

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_DUEL, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  played_signal =
      g_signal_new ("played", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_UINT, HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
  amended_signal = g_signal_new ("amended", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_duel_model_init (HtDuelModel *self)
{
  g_signal_connect (self, "helped", G_CALLBACK (on_helped), NULL);
}
