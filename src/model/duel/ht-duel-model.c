#include "model/duel/ht-duel-model.h"

#include "model/duel/ht-duel-result.h"
#include "rules/ht-moves.h"

struct _HtDuelModel
{
  HtGameModel parent_instance;

  HtDuelAttempt attempt;
  HtDuel *position; /* follows from the attempt */
  gboolean dealing;
};

G_DEFINE_FINAL_TYPE (HtDuelModel, ht_duel_model, HT_TYPE_GAME_MODEL)
G_DEFINE_BOXED_TYPE (HtDuel, ht_duel, ht_duel_copy, ht_duel_free)

enum
{
  PROP_POSITION = 1,
  PROP_ASKING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint played_signal;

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

/* Whether a person makes the move that has @n_moves before it. */
static gboolean
is_persons_move (HtDuelModel *self, guint n_moves)
{
  return self->attempt.match.opponent == HT_OPPONENT_PERSON
         || n_moves % 2 == self->attempt.match.side;
}

gboolean
ht_duel_model_is_asking (HtDuelModel *self)
{
  g_return_val_if_fail (HT_IS_DUEL_MODEL (self), FALSE);

  return !self->dealing && !self->position->over && is_persons_move (self, self->attempt.played);
}

static void
update_position (HtDuelModel *self)
{
  g_clear_pointer (&self->position, ht_duel_free);
  self->position =
      ht_duel_replay (self->attempt.board, self->attempt.moves->data, self->attempt.played);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ASKING]);
}

void
ht_duel_model_await_deal (HtDuelModel *self)
{
  g_return_if_fail (HT_IS_DUEL_MODEL (self));

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  self->dealing = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ASKING]);
  ht_game_model_end_change (HT_GAME_MODEL (self), 0);
}

static void
clear_attempt (HtDuelAttempt *attempt)
{
  g_clear_pointer (&attempt->board, ht_board_free);
  g_clear_pointer (&attempt->moves, g_byte_array_unref);
}

gboolean
ht_duel_model_start (HtDuelModel *self, const HtDuelAttempt *attempt, const char *id)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  g_autoptr (HtDuel) end = NULL;
  HtDuelAttempt copy;

  g_return_val_if_fail (HT_IS_DUEL_MODEL (self) && attempt != NULL, FALSE);

  if (attempt->moves != NULL)
    g_byte_array_append (moves, attempt->moves->data, attempt->moves->len);
  if (ht_duel_can_use (attempt->board))
    end = ht_duel_replay (attempt->board, moves->data, moves->len);
  if (end == NULL || attempt->played > moves->len || attempt->match.opponent >= HT_N_OPPONENTS
      || attempt->match.side > 1)
    return FALSE;

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  copy = *attempt;
  copy.board = ht_board_copy (attempt->board);
  copy.moves = g_steal_pointer (&moves);
  clear_attempt (&self->attempt);
  self->attempt = copy;
  self->dealing = FALSE;
  update_position (self);
  ht_game_model_end_start (HT_GAME_MODEL (self), id);
  return TRUE;
}

gboolean
ht_duel_model_play (HtDuelModel *self, guint color)
{
  g_autoptr (HtBoard) flood = NULL;
  g_autoptr (HtFill) fill = NULL;
  guint side;

  g_return_val_if_fail (HT_IS_DUEL_MODEL (self), FALSE);

  if (self->dealing || ht_duel_find_ban (self->position, color) != HT_BAN_NONE)
    return FALSE;

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  side = self->position->turn;
  flood = ht_duel_dup_flood (self->position, side);
  fill = ht_fill_new (flood, color);
  ht_moves_push (self->attempt.moves, &self->attempt.played, color);
  update_position (self);
  ht_game_model_end_change (HT_GAME_MODEL (self), played_signal, side, fill);
  return TRUE;
}

/* The computer's opening move does not begin the game. */
static guint
count_opening (HtDuelModel *self)
{
  return !is_persons_move (self, 0);
}

static HtGameState
ht_duel_model_compute_state (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);

  if (self->dealing)
    return HT_GAME_STATE_DEALING;
  if (self->position->over)
    return ht_duel_get_lead (self->position, self->attempt.match.side) > 0 ? HT_GAME_STATE_WON
                                                                           : HT_GAME_STATE_LOST;
  return self->attempt.moves->len <= count_opening (self) ? HT_GAME_STATE_READY
                                                          : HT_GAME_STATE_PLAYING;
}

static void
ht_duel_model_restart (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);

  ht_duel_model_start (self, &(HtDuelAttempt){ self->attempt.board, self->attempt.match }, NULL);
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

  outcome->undos = self->attempt.undos;
  return ht_duel_result_new (outcome,
                             &(HtDuelFigures){ match.opponent, self->position->counts[match.side],
                                               self->position->counts[1 - match.side] });
}

static gboolean
ht_duel_model_has_undo (HtGameModel *model)
{
  return HT_DUEL_MODEL (model)->attempt.played > count_opening (HT_DUEL_MODEL (model));
}

static gboolean
ht_duel_model_has_redo (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);

  return self->attempt.played < self->attempt.moves->len && ht_duel_model_is_asking (self);
}

/* The computer's answer goes with the move that it answered. */
static void
ht_duel_model_undo (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);

  ht_game_model_begin_change (model);
  self->attempt.played -= is_persons_move (self, self->attempt.played - 1) ? 1 : 2;
  self->attempt.undos++;
  update_position (self);
  ht_game_model_end_rewind (model);
}

static void
ht_duel_model_redo (HtGameModel *model)
{
  HtDuelModel *self = HT_DUEL_MODEL (model);

  do
    ht_duel_model_play (self, self->attempt.moves->data[self->attempt.played]);
  while (self->attempt.played < self->attempt.moves->len
         && !is_persons_move (self, self->attempt.played));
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
    case PROP_ASKING:
      g_value_set_boolean (value, ht_duel_model_is_asking (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_duel_model_finalize (GObject *object)
{
  clear_attempt (&HT_DUEL_MODEL (object)->attempt);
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
  model_class->has_undo = ht_duel_model_has_undo;
  model_class->has_redo = ht_duel_model_has_redo;
  model_class->undo = ht_duel_model_undo;
  model_class->redo = ht_duel_model_redo;

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_DUEL, HT_PARAM_READ);
  props[PROP_ASKING] = g_param_spec_boolean ("asking", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  played_signal =
      g_signal_new ("played", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_UINT, HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ht_duel_model_init (HtDuelModel *self)
{
  self->dealing = TRUE;
}
