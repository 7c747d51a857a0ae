#include "model/flood/ht-flood-model.h"

#include "formats/ht-parsing.h"
#include "model/ht-undoable.h"
#include "store/ht-history.h"

#define WINS_TO_OUTGROW 2

struct _HtFloodModel
{
  HtGameModel parent_instance;

  HtFloodAttempt *attempt;
  HtBoard *position; /* follows from the attempt */
  guint64 revision;
  gboolean dealing;
};

static void undoable_init (HtUndoableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtFloodModel,
                               ht_flood_model,
                               HT_TYPE_GAME_MODEL,
                               G_IMPLEMENT_INTERFACE (HT_TYPE_UNDOABLE, undoable_init))

G_DEFINE_BOXED_TYPE (HtFill, ht_fill, ht_fill_copy, ht_fill_free)

static guint filled_signal;

const HtFloodAttempt *
ht_flood_model_get_attempt (HtFloodModel *self)
{
  return self->attempt;
}

const HtBoard *
ht_flood_model_get_position (HtFloodModel *self)
{
  return self->position;
}

guint64
ht_flood_model_get_revision (HtFloodModel *self)
{
  return self->revision;
}

static void
update_position (HtFloodModel *self)
{
  const HtFloodGame *game = self->attempt->game;

  self->revision++;

  g_clear_pointer (&self->position, ht_board_free);
  self->position = ht_flood_game_dup_position (game, game->played);
  if (game->played < game->limit)
    self->attempt->playing_on = FALSE;
}

static void
set_attempt (HtFloodModel *self, HtFloodAttempt *attempt)
{
  g_clear_pointer (&self->attempt, ht_flood_attempt_free);
  self->attempt = attempt;
  self->dealing = FALSE;
  update_position (self);
}

void
ht_flood_model_await_deal (HtFloodModel *self)
{
  self->revision++;
  self->dealing = TRUE;
  ht_game_model_refresh (HT_GAME_MODEL (self));
}

void
ht_flood_model_start (HtFloodModel *self, HtFloodAttempt *attempt)
{
  g_autofree char *board = ht_board_dup_key (attempt->game->board);

  /* A daily or imported board can come round again without a restart. */
  if (attempt->source.origin != HT_ORIGIN_RANDOM)
    attempt->retry |=
        ht_history_has (ht_store_get_history (ht_game_model_get_store (HT_GAME_MODEL (self))),
                        HT_RECORD_RESULT, board);
  set_attempt (self, attempt);
  ht_game_model_begin_attempt (HT_GAME_MODEL (self));
}

gboolean
ht_flood_model_play (HtFloodModel *self, guint color)
{
  g_autoptr (HtFill) fill = NULL;

  /* A game with more moves than a file may hold could not be resumed. */
  if (!ht_game_model_is_playable (HT_GAME_MODEL (self)) || !ht_flood_is_move (self->position, color)
      || self->attempt->game->played >= HT_MAX_MOVES)
    return FALSE;

  fill = ht_fill_new (self->position, color);
  ht_flood_game_push (self->attempt->game, color);
  update_position (self);
  g_signal_emit (self, filled_signal, 0, fill);
  ht_game_model_commit (HT_GAME_MODEL (self));
  return TRUE;
}

gboolean
ht_flood_model_can_play_on (HtFloodModel *self)
{
  return ht_game_model_get_state (HT_GAME_MODEL (self)) == HT_GAME_STATE_LOST
         && !ht_board_is_uniform (self->position);
}

void
ht_flood_model_play_on (HtFloodModel *self)
{
  if (!ht_flood_model_can_play_on (self))
    return;
  self->attempt->playing_on = TRUE;
  ht_game_model_commit (HT_GAME_MODEL (self));
}

void
ht_flood_model_rewind (HtFloodModel *self, guint n_moves)
{
  self->attempt->undos += self->attempt->game->played - n_moves;
  self->attempt->game->played = n_moves;
  update_position (self);
  ht_game_model_commit (HT_GAME_MODEL (self));
}

void
ht_flood_model_retry_from (HtFloodModel *self, guint n_moves)
{
  const HtFloodAttempt *old = self->attempt;
  HtFloodAttempt *attempt = ht_flood_attempt_new (old->game, old->par, &old->source);

  attempt->retry = old->retry || old->game->moves->len > 0;
  attempt->game->played = n_moves;
  g_byte_array_set_size (attempt->game->moves, n_moves);
  g_array_append_vals (attempt->markers, old->markers->data, old->markers->len);
  ht_flood_model_start (self, attempt);
}

guint
ht_flood_model_toggle_marker (HtFloodModel *self, guint cell)
{
  GArray *markers = self->attempt->markers;
  HtMarker marker = { cell, markers->len > 0
                                ? g_array_index (markers, HtMarker, markers->len - 1).number + 1
                                : 1 };

  for (guint i = 0; i < markers->len; i++)
    if (g_array_index (markers, HtMarker, i).cell == cell)
      {
        g_array_remove_index (markers, i);
        marker.number = 0;
      }
  if (marker.number > 0)
    g_array_append_val (markers, marker);
  ht_game_model_commit (HT_GAME_MODEL (self));
  return marker.number;
}

gboolean
ht_flood_model_delete_oldest_marker (HtFloodModel *self)
{
  if (self->attempt->markers->len == 0)
    return FALSE;
  ht_flood_model_toggle_marker (self, g_array_index (self->attempt->markers, HtMarker, 0).cell);
  return TRUE;
}

void
ht_flood_model_improve_par (HtFloodModel *self, const HtSolution *par)
{
  if (ht_solution_merge (self->attempt->par, par))
    ht_game_model_amend (HT_GAME_MODEL (self));
}

gboolean
ht_flood_model_has_outgrown_level (HtFloodModel *self)
{
  HtGameModel *model = HT_GAME_MODEL (self);
  const HtFloodSource *source;
  g_autoptr (GPtrArray) results = NULL;
  guint wins = 0;

  if (ht_game_model_get_state (model) != HT_GAME_STATE_WON)
    return FALSE;
  source = &self->attempt->source;
  if (source->origin != HT_ORIGIN_RANDOM || source->level == HT_LEVEL_PERFECT
      || self->attempt->retry)
    return FALSE;

  results = ht_history_dup_results (ht_store_get_history (ht_game_model_get_store (model)),
                                    ht_game_model_get_name (model));
  for (guint i = results->len; i-- > 0 && wins < WINS_TO_OUTGROW;)
    {
      const HtRecord *result = results->pdata[i];

      if (ht_fields_get_uint (result->fields, "origin") != HT_ORIGIN_RANDOM
          || (ht_fields_get_boolean (result->fields, "retry")
              && ht_fields_get_boolean (result->fields, "won")))
        continue;
      if (!ht_fields_get_boolean (result->fields, "won")
          || ht_fields_get_uint (result->fields, "level") != source->level)
        break;
      wins++;
    }
  return wins == WINS_TO_OUTGROW;
}

static HtGameState
ht_flood_model_compute_state (HtGameModel *model)
{
  HtFloodModel *self = HT_FLOOD_MODEL (model);
  const HtFloodGame *game;
  guint limit;

  if (self->dealing)
    return HT_GAME_STATE_DEALING;

  game = self->attempt->game;
  limit = game->limit == HT_NO_LIMIT ? G_MAXUINT : game->limit;
  if (ht_board_is_uniform (self->position))
    return game->played <= limit ? HT_GAME_STATE_WON : HT_GAME_STATE_LOST;
  if (game->played >= limit && !self->attempt->playing_on)
    return HT_GAME_STATE_LOST;
  return game->moves->len == 0 ? HT_GAME_STATE_READY : HT_GAME_STATE_PLAYING;
}

static void
ht_flood_model_restart (HtGameModel *model)
{
  ht_flood_model_retry_from (HT_FLOOD_MODEL (model), 0);
}

static void
ht_flood_model_save (HtGameModel *model, GVariantDict *fields)
{
  ht_flood_attempt_save (HT_FLOOD_MODEL (model)->attempt, fields);
}

static gboolean
ht_flood_model_load (HtGameModel *model, GVariant *fields)
{
  HtFloodAttempt *attempt = ht_flood_attempt_load (fields);

  if (attempt != NULL)
    set_attempt (HT_FLOOD_MODEL (model), attempt);
  return attempt != NULL;
}

static char *
ht_flood_model_dup_table (HtGameModel *model)
{
  return ht_flood_attempt_dup_table (HT_FLOOD_MODEL (model)->attempt);
}

static char *
ht_flood_model_dup_board_key (HtGameModel *model)
{
  return ht_board_dup_key (HT_FLOOD_MODEL (model)->attempt->game->board);
}

/* Moves over par, of a first attempt that was won without help. */
static gboolean
ht_flood_model_measure (GVariant *result, gboolean first, guint *value)
{
  guint moves = ht_fields_get_uint (result, "moves");

  *value = moves - MIN (moves, ht_fields_get_uint (result, "par"));
  return first && ht_fields_get_boolean (result, "won") && !ht_fields_get_boolean (result, "retry")
         && !ht_fields_get_boolean (result, "hinted");
}

static void
ht_flood_model_describe_result (HtGameModel *model, GVariantDict *fields)
{
  const HtFloodAttempt *attempt = HT_FLOOD_MODEL (model)->attempt;
  gboolean hinted = ht_game_model_had_help (model);
  gboolean proven = ht_solution_is_proven (attempt->par);
  const gint64 rank[] = { hinted, !proven, ht_flood_attempt_get_excess (attempt), attempt->undos,
                          ht_game_model_get_playing_time (model) };

  g_variant_dict_insert (fields, "moves", "u", attempt->game->played);
  g_variant_dict_insert (fields, "limit", "u", attempt->game->limit);
  g_variant_dict_insert (fields, "par", "u", attempt->par->moves->len);
  g_variant_dict_insert (fields, "proven", "b", proven);
  g_variant_dict_insert (fields, "undos", "u", attempt->undos);
  g_variant_dict_insert (fields, "retry", "b", attempt->retry);
  g_variant_dict_insert (fields, "origin", "u", attempt->source.origin);
  g_variant_dict_insert (fields, "level", "u", attempt->source.level);
  g_variant_dict_insert (fields, "day", "u", attempt->source.day);
  if (ht_game_model_get_state (model) == HT_GAME_STATE_WON)
    ht_result_set_rank (fields, rank, G_N_ELEMENTS (rank));
}

static gboolean
ht_flood_model_can_undo (HtUndoable *undoable)
{
  return HT_FLOOD_MODEL (undoable)->attempt->game->played > 0;
}

static gboolean
ht_flood_model_can_redo (HtUndoable *undoable)
{
  const HtFloodGame *game = HT_FLOOD_MODEL (undoable)->attempt->game;

  return game->played < game->moves->len;
}

static void
ht_flood_model_undo (HtUndoable *undoable)
{
  HtFloodModel *self = HT_FLOOD_MODEL (undoable);

  ht_flood_model_rewind (self, self->attempt->game->played - 1);
}

static void
ht_flood_model_redo (HtUndoable *undoable)
{
  HtFloodModel *self = HT_FLOOD_MODEL (undoable);
  const HtFloodGame *game = self->attempt->game;

  ht_flood_model_play (self, game->moves->data[game->played]);
}

static void
undoable_init (HtUndoableInterface *iface)
{
  iface->can_undo = ht_flood_model_can_undo;
  iface->can_redo = ht_flood_model_can_redo;
  iface->undo = ht_flood_model_undo;
  iface->redo = ht_flood_model_redo;
}

static void
ht_flood_model_finalize (GObject *object)
{
  HtFloodModel *self = HT_FLOOD_MODEL (object);

  g_clear_pointer (&self->attempt, ht_flood_attempt_free);
  g_clear_pointer (&self->position, ht_board_free);
  G_OBJECT_CLASS (ht_flood_model_parent_class)->finalize (object);
}

static void
ht_flood_model_class_init (HtFloodModelClass *klass)
{
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_flood_model_finalize;
  model_class->name = "flood";
  model_class->compute_state = ht_flood_model_compute_state;
  model_class->restart = ht_flood_model_restart;
  model_class->save = ht_flood_model_save;
  model_class->load = ht_flood_model_load;
  model_class->dup_table = ht_flood_model_dup_table;
  model_class->dup_board_key = ht_flood_model_dup_board_key;
  model_class->measure = ht_flood_model_measure;
  model_class->describe_result = ht_flood_model_describe_result;

  filled_signal = g_signal_new ("filled", HT_TYPE_FLOOD_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ht_flood_model_init (HtFloodModel *self)
{
  self->dealing = TRUE;
}
