#include "store/ht-recorder.h"

#include "store/ht-slots.h"
#include "store/ht-store-private.h"

#define SAVE_VERSION 1

struct _HtRecorder
{
  GObject parent_instance;

  HtStore *store;
  HtRecords *records; /* owned by the store */
  const HtCodec *codec;
  HtGameModel *model;
  char *slot;

  HtStopwatch stopwatch;
  gboolean attended;
  gboolean resumed;  /* the attempt had begun when it was loaded */
  gboolean noted;    /* the records know of this attempt */
  char *outgoing;    /* the game in progress, while the one to replace it is being dealt */
  GVariant *loading; /* while the model is being given a saved game */
  GVariant *loaded;  /* so that fields this version does not know are saved again */
};

G_DEFINE_FINAL_TYPE (HtRecorder, ht_recorder, G_TYPE_OBJECT)

guint
ht_recorder_get_playing_time (HtRecorder *self)
{
  g_return_val_if_fail (HT_IS_RECORDER (self), 0);

  return MIN (ht_stopwatch_read (&self->stopwatch) / G_TIME_SPAN_MILLISECOND, G_MAXUINT);
}

char *
ht_recorder_dup_save (HtRecorder *self)
{
  g_autoptr (GVariantDict) fields = NULL;
  g_autoptr (GVariant) save = NULL;

  g_return_val_if_fail (HT_IS_RECORDER (self), NULL);
  g_return_val_if_fail (ht_game_model_is_dealt (self->model), NULL);

  fields = g_variant_dict_new (self->loaded);
  g_variant_dict_insert (fields, "version", "u", SAVE_VERSION);
  g_variant_dict_insert (fields, "id", "s", ht_game_model_get_id (self->model));
  g_variant_dict_insert (fields, "milliseconds", "u", ht_recorder_get_playing_time (self));
  self->codec->save (self->model, fields);
  save = g_variant_ref_sink (g_variant_dict_end (fields));
  return g_variant_print (save, FALSE);
}

gboolean
ht_recorder_load (HtRecorder *self, const char *save, GError **error)
{
  g_autoptr (GVariant) loading = NULL;
  g_autoptr (GVariantDict) fields = NULL;
  const char *id;
  guint version;
  gboolean done;

  g_return_val_if_fail (HT_IS_RECORDER (self), FALSE);
  g_return_val_if_fail (save != NULL, FALSE);

  loading = ht_dictionary_parse (save, strlen (save));
  fields = g_variant_dict_new (loading);
  version = ht_dictionary_get_uint (fields, "version");
  id = version == SAVE_VERSION ? ht_dictionary_get_string (fields, "id") : "";

  self->loading = loading;
  done = *id != '\0' && self->codec->load (self->model, fields, id);
  self->loading = NULL;
  return done
         || ht_store_fail (error,
                           version > SAVE_VERSION ? HT_STORE_ERROR_SAVE_NEWER
                                                  : HT_STORE_ERROR_SAVE_UNREADABLE,
                           self->codec->game);
}

char *
ht_recorder_find_slot (HtRecorder *self, const char *save)
{
  g_return_val_if_fail (HT_IS_RECORDER (self) && save != NULL, NULL);

  return ht_codec_find_slot (self->codec, save);
}

static HtSave
describe (HtRecorder *self, const char *text)
{
  return (HtSave){ self->codec->game, self->slot, g_get_real_time (),
                   ht_game_model_is_in_progress (self->model), text };
}

static void
save (HtRecorder *self, HtClaim claim)
{
  g_autofree char *text = NULL;
  HtSave save;

  if (self->slot == NULL || !ht_game_model_is_dealt (self->model))
    return;
  text = ht_recorder_dup_save (self);
  save = describe (self, text);
  ht_slots_save (self->store->database, &save, claim);
  ht_store_write_soon (self->store);
}

static void
put_aside (HtRecorder *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  HtSave save = describe (self, valid);

  ht_slots_put_aside (self->store->database, &save);
}

/* One that cannot be loaded is offered no more, and stays among the events. */
static gboolean
take_waiting (HtRecorder *self, HtTake which)
{
  for (;;)
    {
      g_autofree char *text =
          ht_slots_take (self->store->database, self->codec->game, self->slot, which);
      g_autoptr (GError) error = NULL;

      if (text == NULL)
        return FALSE;
      if (ht_recorder_load (self, text, &error))
        break;
      ht_store_report (self->store, error->code);
    }
  save (self, HT_CLAIM_INSIST);
  return TRUE;
}

gboolean
ht_recorder_resume (HtRecorder *self)
{
  g_autofree char *text = NULL;
  gboolean loaded;

  g_return_val_if_fail (HT_IS_RECORDER (self) && self->slot != NULL, FALSE);

  text = ht_slots_dup_front (self->store->database, self->slot);
  loaded = text != NULL && ht_recorder_load (self, text, NULL);
  if (text != NULL && !loaded)
    put_aside (self, text);
  return ht_game_model_is_in_progress (self->model)
         || take_waiting (self, loaded ? HT_TAKE_UNFINISHED : HT_TAKE_NEWEST) || loaded;
}

static gboolean
has_waiting (HtRecorder *self)
{
  return ht_slots_has_waiting (self->store->database, self->codec->game, self->slot);
}

gboolean
ht_recorder_can_bring_back (HtRecorder *self)
{
  g_return_val_if_fail (HT_IS_RECORDER (self), FALSE);

  return self->slot != NULL
         && (self->outgoing != NULL || g_hash_table_contains (self->store->replaced, self->slot)
             || has_waiting (self));
}

gboolean
ht_recorder_will_replace (HtRecorder *self)
{
  g_return_val_if_fail (HT_IS_RECORDER (self), FALSE);

  if (!ht_game_model_is_in_progress (self->model))
    return FALSE;

  g_free (self->outgoing);
  self->outgoing = ht_recorder_dup_save (self);
  return TRUE;
}

static void
keep_outgoing (HtRecorder *self)
{
  if (self->outgoing != NULL)
    g_hash_table_insert (self->store->replaced, g_strdup (self->slot),
                         g_steal_pointer (&self->outgoing));
}

static void
bring_waiting (HtRecorder *self)
{
  g_autofree char *current =
      ht_game_model_is_in_progress (self->model) ? ht_recorder_dup_save (self) : NULL;

  if (take_waiting (self, HT_TAKE_OLDEST) && current != NULL)
    put_aside (self, current);
}

void
ht_recorder_bring_back (HtRecorder *self)
{
  g_autofree char *replaced = NULL;

  g_return_if_fail (HT_IS_RECORDER (self) && self->slot != NULL);

  keep_outgoing (self);
  replaced = g_strdup (g_hash_table_lookup (self->store->replaced, self->slot));
  if (replaced == NULL)
    {
      bring_waiting (self);
      return;
    }

  g_hash_table_remove (self->store->replaced, self->slot);
  ht_recorder_will_replace (self);
  ht_recorder_load (self, replaced, NULL);
}

/* Only a game that the player has not touched makes way. */
static void
on_merged (HtRecorder *self)
{
  if (self->slot != NULL && !ht_game_model_is_in_progress (self->model)
      && !ht_game_model_is_over (self->model)
      && (has_waiting (self) || ht_slots_has_changed (self->store->database, self->slot)))
    ht_recorder_resume (self);
}

static void
on_amended (HtRecorder *self)
{
  save (self, HT_CLAIM_YIELD);
}

/* A board that is named for its attempt never comes round again. If the records lack one that was
 * resumed, it may be of any age. */
static void
note_attempt (HtRecorder *self)
{
  const char *id = ht_game_model_get_id (self->model);
  g_autofree char *board = NULL;

  if (self->noted || !ht_game_model_is_in_progress (self->model))
    return;
  self->noted = TRUE;
  board = ht_game_model_dup_board_key (self->model);
  if (!g_str_equal (board, id))
    ht_records_add_attempt (self->records, board, id, self->resumed ? 0 : g_get_real_time ());
}

static void
on_moved (HtRecorder *self)
{
  note_attempt (self);
  save (self, HT_CLAIM_INSIST);
}

static void
update_stopwatch (HtRecorder *self)
{
  ht_stopwatch_set_running (&self->stopwatch,
                            self->attended
                                && ht_game_model_get_state (self->model) == HT_GAME_STATE_PLAYING);
}

void
ht_recorder_set_attended (HtRecorder *self, gboolean attended)
{
  g_return_if_fail (HT_IS_RECORDER (self));

  if (self->attended == attended)
    return;
  self->attended = attended;
  update_stopwatch (self);
  if (!attended && ht_game_model_get_state (self->model) == HT_GAME_STATE_PLAYING)
    on_amended (self);
}

static void
on_started (HtRecorder *self)
{
  g_autoptr (GVariantDict) fields = g_variant_dict_new (self->loading);
  guint milliseconds = ht_dictionary_get_uint (fields, "milliseconds");

  keep_outgoing (self);
  g_clear_pointer (&self->loaded, g_variant_unref);
  self->loaded = self->loading != NULL ? g_variant_ref (self->loading) : NULL;
  ht_stopwatch_reset (&self->stopwatch, milliseconds * G_TIME_SPAN_MILLISECOND);
  update_stopwatch (self);
  self->resumed = self->loading != NULL && ht_game_model_is_in_progress (self->model);
  self->noted = FALSE;
  note_attempt (self);
  on_amended (self);
}

static void
on_finished (HtRecorder *self)
{
  g_autofree char *text = ht_recorder_dup_save (self);
  g_autoptr (HtResult) result = ht_game_model_create_result (
      self->model, g_get_real_time (), ht_recorder_get_playing_time (self), text);

  ht_records_add_result (self->records, result);
  on_moved (self);
}

static void
on_helped (HtRecorder *self)
{
  g_autofree char *board = ht_game_model_dup_board_key (self->model);

  ht_records_add_help (self->records, board);
}

static void
ht_recorder_finalize (GObject *object)
{
  HtRecorder *self = HT_RECORDER (object);

  g_clear_pointer (&self->loaded, g_variant_unref);
  g_free (self->outgoing);
  g_free (self->slot);
  g_object_unref (self->model);
  g_object_unref (self->store);
  G_OBJECT_CLASS (ht_recorder_parent_class)->finalize (object);
}

static void
ht_recorder_class_init (HtRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_recorder_finalize;
}

static void
ht_recorder_init (HtRecorder *self)
{
}

HtRecorder *
ht_recorder_new (HtStore *store,
                 const HtCodec *codec,
                 HtGameModel *model,
                 const char *slot,
                 HtClockFunc clock)
{
  HtRecorder *self;

  g_return_val_if_fail (HT_IS_STORE (store) && codec != NULL && HT_IS_GAME_MODEL (model), NULL);
  g_return_val_if_fail (clock != NULL, NULL);

  self = g_object_new (HT_TYPE_RECORDER, NULL);
  self->store = g_object_ref (store);
  self->records = ht_store_get_records (store, codec);
  self->codec = codec;
  self->model = g_object_ref (model);
  self->slot = g_strdup (slot);
  self->stopwatch.clock = clock;

  g_signal_connect_object (model, "notify::state", G_CALLBACK (update_stopwatch), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "rewound", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "helped", G_CALLBACK (on_helped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "merged", G_CALLBACK (on_merged), self, G_CONNECT_SWAPPED);
  for (guint i = 0; codec->moves[i] != NULL; i++)
    g_signal_connect_object (model, codec->moves[i], G_CALLBACK (on_moved), self,
                             G_CONNECT_SWAPPED);
  for (guint i = 0; codec->amendments[i] != NULL; i++)
    g_signal_connect_object (model, codec->amendments[i], G_CALLBACK (on_amended), self,
                             G_CONNECT_SWAPPED);
  return self;
}
