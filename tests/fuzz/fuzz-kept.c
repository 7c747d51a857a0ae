/* What an import may bring besides games: documents, and the log of Train. Each input is the
 * content of all of them. Whatever is read must be usable. */

#include "config.h"

#include "fuzz.h"
#include "store/duel/ht-kept-duels.h"
#include "store/flood/ht-flood-codec.h"
#include "store/flood/train/ht-stored-training.h"
#include "store/ht-dictionary.h"
#include "store/ht-documents.h"
#include "store/ht-opened-packs.h"
#include "store/ht-record.h"
#include "store/ht-slots.h"
#include "store/ht-store-private.h"
#include "store/ht-stored-records.h"
#include "store/make/ht-stored-designs.h"

static void
check_board (const HtBoard *board)
{
  if (board == NULL)
    return;
  g_assert_cmpuint (board->n_colors, <=, HT_PALETTE_SIZE);
  g_assert_true (ht_board_has_cell (board, board->start));
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    g_assert_true (!ht_board_has_cell (board, cell) || board->cells[cell] < board->n_colors);
}

static void
check_documents (HtStore *store, GVariant *content)
{
  static const char *const types[] = { "design", "design-order", "pack", "link-duel",
                                       "finished-link-duel" };
  g_autoptr (HtDesign) design = NULL;
  g_autoptr (HtBoard) board = NULL;
  g_autoptr (GPtrArray) packs = NULL;
  g_autoptr (GPtrArray) duels = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autoptr (HtDocument) document = ht_document_new (store, types[i], "7");

      ht_document_save (document, content);
    }

  design = g_list_model_get_item (G_LIST_MODEL (ht_store_get_designs (store)), 0);
  board = design != NULL ? ht_design_dup_board (design) : NULL;
  check_board (board);

  packs = ht_opened_packs_list (store);
  g_assert_cmpuint (packs->len, <=, 1);
  for (guint i = 0; packs->len > 0 && i < ((const HtPack *) packs->pdata[0])->puzzles->len; i++)
    check_board (
        ((const HtPackPuzzle *) ((const HtPack *) packs->pdata[0])->puzzles->pdata[i])->board);

  duels = ht_kept_duels_list (store, 1);
  g_assert_cmpuint (duels->len, <=, 1);
}

static void
check_training (HtStore *store, GVariant *content, const char *text)
{
  HtStoredRecords *records = HT_STORED_RECORDS (ht_store_get_records (store, &ht_flood_codec));
  g_autoptr (HtTraining) training = NULL;
  g_autoptr (HtBoard) due = NULL;
  g_autoptr (HtExercise) exercise = NULL;
  g_autoptr (HtMoveLog) moves = NULL;
  HtTrainingLog *log;
  HtTopic weakest;

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GVariantDict) fields = g_variant_dict_new (content);

      ht_stored_records_add (records,
                             ht_record_new (i == 0 ? "try" : "mistake", "flood", 1, fields));
    }
  ht_slots_save (store->database, &(HtSave){ "flood", HT_RATED_PLACE, 1, FALSE, text },
                 HT_CLAIM_INSIST);

  training = ht_stored_training_dup (store);
  g_assert_cmpuint (ht_training_get_history (training)->len, <=, 1);
  g_assert_cmpuint (ht_training_get_rating (training), <, 2 * HT_FIRST_RATING);
  if (ht_training_find_weakest (training, &weakest))
    g_assert_true (weakest >= HT_FIRST_THEME && weakest <= HT_LAST_THEME);
  due = ht_training_dup_due_position (training);
  check_board (due);

  log = ht_training_get_log (training);
  exercise = HT_TRAINING_LOG_GET_IFACE (log)->load_puzzle (log, HT_RATED_PLACE, &moves);
  check_board (exercise != NULL ? exercise->position : NULL);
  g_assert_true (exercise == NULL || exercise->trap < HT_N_MISTAKE_KINDS);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static const HtCodec *const codecs[] = { &ht_flood_codec, NULL };
  static GSettings *settings;
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (GVariant) content = ht_dictionary_parse (text, strlen (text));
  g_autoptr (HtStore) store = NULL;

  if (content == NULL)
    return 0;
  if (settings == NULL)
    settings = g_settings_new (APP_ID);
  store = ht_store_new (NOWHERE, settings, codecs);
  check_documents (store, content);
  check_training (store, content, text);
  return 0;
}
