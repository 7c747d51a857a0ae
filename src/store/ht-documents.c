#include "store/ht-documents.h"

#include "store/ht-dictionary.h"
#include "store/ht-events.h"
#include "store/ht-record.h"
#include "store/ht-store-private.h"

static char *
dup_name (guint64 number)
{
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x", number);
}

/* Not from the games' seeds, which a test may fix for two computers alike. */
static char *
dup_fresh_name (void)
{
  return dup_name ((guint64) g_random_int () << 32 | g_random_int ());
}

HtDocument *
ht_document_new (HtStore *store, const char *type, const char *name)
{
  const HtDocument document = {
    .store = store,
    .type = type,
    .name = name != NULL ? g_strdup (name) : dup_fresh_name (),
    .sitting = dup_fresh_name (),
    .covers = g_array_new (FALSE, FALSE, sizeof (gint64)),
  };

  return g_memdup2 (&document, sizeof document);
}

void
ht_document_free (HtDocument *self)
{
  g_free (self->name);
  g_clear_pointer (&self->content, g_variant_unref);
  g_free (self->sitting);
  g_array_unref (self->covers);
  g_free (self);
}

void
ht_document_save (HtDocument *self, GVariant *content)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) old = self->content;
  g_autoptr (GVariant) record = NULL;
  g_autoptr (GVariant) event = NULL;

  self->content = content != NULL ? g_variant_ref_sink (content) : NULL;
  if (content != NULL ? old != NULL && g_variant_equal (old, content) : old == NULL)
    return;

  g_variant_dict_insert (&fields, "name", "s", self->name);
  g_variant_dict_insert (&fields, "id", "s", self->sitting);
  g_variant_dict_insert_value (&fields, "covers", ht_marks_to_variant (self->covers));
  if (content != NULL)
    g_variant_dict_insert_value (&fields, "content", content);
  record = ht_record_new (HT_DOCUMENT_KIND, self->type, g_get_real_time (), &fields);
  event = ht_events_stamp (self->store->database, record);
  ht_events_add (self->store->database, event, 0);
  ht_store_write_soon (self->store);
}

static HtDocument *
find_document (const GPtrArray *documents, const char *name)
{
  for (guint i = 0; i < documents->len; i++)
    if (g_str_equal (((const HtDocument *) documents->pdata[i])->name, name))
      return documents->pdata[i];
  return NULL;
}

static void
add_event (GPtrArray *documents, HtStore *store, const char *type, gint64 id)
{
  g_autoptr (GVariant) record = ht_events_dup (store->database, id);
  g_autoptr (GVariantDict) fields = g_variant_dict_new (record);
  g_autoptr (GVariant) content =
      g_variant_dict_lookup_value (fields, "content", G_VARIANT_TYPE_VARDICT);
  const char *name = ht_dictionary_get_string (fields, "name");
  HtDocument *document = find_document (documents, name);

  if (content == NULL)
    return;
  if (document == NULL || !g_variant_equal (document->content, content))
    {
      g_autofree char *other = document != NULL ? dup_name ((guint64) id) : NULL;

      document = ht_document_new (store, type, other != NULL ? other : name);
      document->content = g_steal_pointer (&content);
      g_ptr_array_add (documents, document);
    }
  g_array_append_val (document->covers, id);
}

GPtrArray *
ht_documents_list (HtStore *store, const char *type)
{
  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_document_free);
  g_autoptr (HtRows) rows = ht_sql_query (
      store->database->sql,
      "SELECT id FROM finals WHERE game = ? AND kind = '" HT_DOCUMENT_KIND "' "
      "AND id NOT IN disk.covered AND id NOT IN main.covered ORDER BY turn DESC, id DESC",
      "s", type);

  while (ht_sql_next (store->database->sql, rows))
    add_event (documents, store, type, sqlite3_column_int64 (rows, 0));
  return documents;
}
