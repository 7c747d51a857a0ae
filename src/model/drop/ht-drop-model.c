#include "model/drop/ht-drop-model.h"

#include "formats/ht-link.h"
#include "model/ht-undoable.h"
#include "rules/ht-moves.h"

struct _HtDropModel
{
  HtGameModel parent_instance;

  HtDrop game;       /* follows from its seed and the plays */
  GByteArray *plays; /* cells; those from index `played` on are the redo list */
  guint played;
  guint undos;
};

static void undoable_init (HtUndoableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtDropModel,
                               ht_drop_model,
                               HT_TYPE_GAME_MODEL,
                               G_IMPLEMENT_INTERFACE (HT_TYPE_UNDOABLE, undoable_init))

static guint dropped_signal;

const HtDrop *
ht_drop_model_get_game (HtDropModel *self)
{
  return &self->game;
}

void
ht_drop_model_start (HtDropModel *self, HtDropMode mode, guint64 seed)
{
  self->game = ht_drop_start (mode, seed);
  self->played = self->undos = 0;
  g_byte_array_set_size (self->plays, 0);
  ht_game_model_begin_attempt (HT_GAME_MODEL (self));
}

gboolean
ht_drop_model_play (HtDropModel *self, guint cell)
{
  HtDropPlay play;

  if (!ht_game_model_is_playable (HT_GAME_MODEL (self)) || cell >= HT_DROP_SIZE)
    return FALSE;

  ht_moves_push (self->plays, &self->played, cell);
  play = ht_drop_play (&self->game, cell);
  g_signal_emit (self, dropped_signal, 0, &play);
  ht_game_model_commit (HT_GAME_MODEL (self));
  return TRUE;
}

/* Returns FALSE if one of the plays cannot be made. */
static gboolean
replay (HtDrop *game, HtDropMode mode, guint64 seed, const guint8 *plays, gsize n)
{
  *game = ht_drop_start (mode, seed);
  for (gsize i = 0; i < n; i++)
    {
      if (plays[i] >= HT_DROP_SIZE || ht_drop_is_over (game))
        return FALSE;
      ht_drop_play (game, plays[i]);
    }
  return TRUE;
}

static HtGameState
ht_drop_model_compute_state (HtGameModel *model)
{
  const HtDropModel *self = HT_DROP_MODEL (model);

  if (ht_drop_is_over (&self->game))
    return self->game.won ? HT_GAME_STATE_WON : HT_GAME_STATE_LOST;
  return self->plays->len == 0 ? HT_GAME_STATE_READY : HT_GAME_STATE_PLAYING;
}

static void
ht_drop_model_restart (HtGameModel *model)
{
  HtDropModel *self = HT_DROP_MODEL (model);

  ht_drop_model_start (self, self->game.mode, self->game.seed);
}

static void
ht_drop_model_save (HtGameModel *model, GVariantDict *fields)
{
  const HtDropModel *self = HT_DROP_MODEL (model);
  GVariantBuilder plays = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));

  for (guint i = 0; i < self->plays->len; i++)
    g_variant_builder_add (&plays, "u", self->plays->data[i]);
  g_variant_dict_insert (fields, "mode", "u", self->game.mode);
  g_variant_dict_insert (fields, "seed", "t", self->game.seed);
  g_variant_dict_insert (fields, "plays", "au", &plays);
  g_variant_dict_insert (fields, "played", "u", self->played);
  g_variant_dict_insert (fields, "undos", "u", self->undos);
}

static gboolean
ht_drop_model_load (HtGameModel *model, GVariant *fields)
{
  HtDropModel *self = HT_DROP_MODEL (model);
  g_autoptr (GByteArray) plays = g_byte_array_new ();
  g_autoptr (GVariantIter) iter = NULL;
  HtDropMode mode = ht_fields_get_uint (fields, "mode");
  guint played = ht_fields_get_uint (fields, "played");
  guint64 seed;
  guint cell;
  HtDrop end;

  if (mode >= HT_DROP_N_MODES || !g_variant_lookup (fields, "seed", "t", &seed)
      || !g_variant_lookup (fields, "plays", "au", &iter))
    return FALSE;
  while (g_variant_iter_next (iter, "u", &cell))
    g_byte_array_append (plays, &(guint8){ MIN (cell, HT_DROP_SIZE) }, 1);
  if (played > plays->len || !replay (&end, mode, seed, plays->data, plays->len))
    return FALSE;

  replay (&self->game, mode, seed, plays->data, played);
  g_byte_array_unref (self->plays);
  self->plays = g_steal_pointer (&plays);
  self->played = played;
  self->undos = ht_fields_get_uint (fields, "undos");
  return TRUE;
}

static char *
ht_drop_model_dup_table (HtGameModel *model)
{
  return g_strdup (ht_drop_mode_get_nick (HT_DROP_MODEL (model)->game.mode));
}

static char *
ht_drop_model_dup_board_key (HtGameModel *model)
{
  return ht_link_print_drop (HT_DROP_MODEL (model)->game.mode, HT_DROP_MODEL (model)->game.seed);
}

static void
ht_drop_model_describe_result (HtGameModel *model, GVariantDict *fields)
{
  const HtDropModel *self = HT_DROP_MODEL (model);
  const gint64 rank[] = { self->undos > 0 || ht_game_model_had_help (model),
                          -(gint64) self->game.total };

  g_variant_dict_insert (fields, "points", "u", self->game.total);
  g_variant_dict_insert (fields, "level", "u", self->game.level);
  g_variant_dict_insert (fields, "undos", "u", self->undos);
  ht_result_set_rank (fields, rank, G_N_ELEMENTS (rank));
}

static gboolean
ht_drop_model_measure (GVariant *result, gboolean first, guint *value)
{
  *value = ht_fields_get_uint (result, "points");
  return first && !ht_fields_get_boolean (result, "hinted");
}

static gboolean
ht_drop_model_can_undo (HtUndoable *undoable)
{
  return HT_DROP_MODEL (undoable)->played > 0;
}

static gboolean
ht_drop_model_can_redo (HtUndoable *undoable)
{
  return HT_DROP_MODEL (undoable)->played < HT_DROP_MODEL (undoable)->plays->len;
}

static void
ht_drop_model_undo (HtUndoable *undoable)
{
  HtDropModel *self = HT_DROP_MODEL (undoable);

  self->undos++;
  replay (&self->game, self->game.mode, self->game.seed, self->plays->data, --self->played);
  ht_game_model_commit (HT_GAME_MODEL (self));
}

static void
ht_drop_model_redo (HtUndoable *undoable)
{
  HtDropModel *self = HT_DROP_MODEL (undoable);

  ht_drop_model_play (self, self->plays->data[self->played]);
}

static void
undoable_init (HtUndoableInterface *iface)
{
  iface->can_undo = ht_drop_model_can_undo;
  iface->can_redo = ht_drop_model_can_redo;
  iface->undo = ht_drop_model_undo;
  iface->redo = ht_drop_model_redo;
}

static void
ht_drop_model_finalize (GObject *object)
{
  g_byte_array_unref (HT_DROP_MODEL (object)->plays);
  G_OBJECT_CLASS (ht_drop_model_parent_class)->finalize (object);
}

static void
ht_drop_model_class_init (HtDropModelClass *klass)
{
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_drop_model_finalize;
  model_class->name = "drop";
  model_class->compute_state = ht_drop_model_compute_state;
  model_class->restart = ht_drop_model_restart;
  model_class->save = ht_drop_model_save;
  model_class->load = ht_drop_model_load;
  model_class->dup_table = ht_drop_model_dup_table;
  model_class->dup_board_key = ht_drop_model_dup_board_key;
  model_class->describe_result = ht_drop_model_describe_result;
  model_class->measure = ht_drop_model_measure;

  dropped_signal = g_signal_new ("dropped", HT_TYPE_DROP_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ht_drop_model_init (HtDropModel *self)
{
  self->plays = g_byte_array_new ();
}
