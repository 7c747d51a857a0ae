#include "store/ht-opened-packs.h"

#include "formats/ids/ht-link.h"
#include "rules/ht-title.h"
#include "store/ht-documents.h"

#define TYPE "pack"
#define NAME_DIGITS 16

typedef struct
{
  GVariant *content;
  HtPack *pack; /* without puzzles until it is asked for */
  gboolean is_read;
} Known;

typedef struct
{
  GHashTable *known; /* by name */
  GPtrArray *kept;   /* of those; or NULL if the documents must be asked */
} Shelf;

static char *
dup_title (GVariant *content, const char *key)
{
  const char *title = NULL;

  g_variant_lookup (content, key, "&s", &title);
  return ht_title_clean (title);
}

/* The caller frees only the array. */
static const char **
get_links (GVariant *content)
{
  const char **links;

  return g_variant_lookup (content, "links", "^a&s", &links) ? links : g_new0 (const char *, 1);
}

/* The name of its file does not count, since a second download has another. */
static char *
dup_name (GVariant *content)
{
  g_autofree const char **links = get_links (content);
  g_autofree char *boards = g_strjoinv (" ", (GStrv) links);
  g_autofree char *title = dup_title (content, "title");
  g_autofree char *all = g_strjoin ("\n", title, boards, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, all, -1);

  return g_strdup_printf (HT_OPENED_PREFIX "%.*s", NAME_DIGITS, sum);
}

GVariant *
ht_opened_packs_describe (const HtPackFile *file, const char *name)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autofree char *title = ht_title_clean (file->title != NULL ? file->title : name);
  GVariantBuilder links = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (guint i = 0; i < file->entries->len; i++)
    {
      const HtPuzzle *puzzle = ((const HtPackEntry *) file->entries->pdata[i])->puzzle;

      g_variant_builder_add_value (
          &links, g_variant_new_take_string (ht_link_print_board (
                      puzzle->game->board, puzzle->game->limit, 0, puzzle->title)));
    }
  g_variant_dict_insert (&fields, file->title != NULL ? "title" : "file", "s", title);
  g_variant_dict_insert_value (&fields, "links", g_variant_builder_end (&links));
  return g_variant_ref_sink (g_variant_dict_end (&fields));
}

/* Imported progress may hold anything. */
static void
add_puzzle (HtPack *pack, const char *link)
{
  g_autoptr (HtPuzzle) read =
      g_str_is_ascii (link) && ht_link_sniff (link) ? ht_link_parse (link, NULL) : NULL;
  HtPackPuzzle *puzzle;

  if (read == NULL || !ht_puzzle_is_for_par (read) || read->game->board->n_colors > HT_PALETTE_SIZE)
    return;
  puzzle = ht_pack_add_puzzle (pack, read->game->board, read->game_name);
  puzzle->limit = read->game->limit;
  puzzle->name = g_steal_pointer (&read->title);
}

/* NULL if it has no puzzle. */
static const HtPack *
read_pack (Known *known)
{
  g_autofree const char **links = known->is_read ? NULL : get_links (known->content);

  for (guint i = 0; links != NULL && links[i] != NULL && i < HT_PACK_MAX_BOARDS; i++)
    add_puzzle (known->pack, links[i]);
  known->is_read = TRUE;
  return known->pack->puzzles->len > 0 ? known->pack : NULL;
}

static void
known_free (gpointer data)
{
  Known *known = data;

  g_variant_unref (known->content);
  ht_pack_free (known->pack);
  g_free (known);
}

static Known *
get_known (Shelf *shelf, GVariant *content)
{
  g_autofree char *name = dup_name (content);
  Known *known = g_hash_table_lookup (shelf->known, name);

  if (known == NULL)
    {
      known = g_new0 (Known, 1);
      known->pack = ht_pack_new (name);
      known->pack->is_opened = TRUE;
      known->pack->shelf = g_strdup (HT_PACKS_PLACE);
      g_hash_table_insert (shelf->known, known->pack->name, known);
    }
  return known;
}

/* A pack that was removed may come again under another file's name. */
static void
set_content (Known *known, GVariant *content)
{
  g_autoptr (GVariant) old = known->content;
  gboolean has_title = g_variant_lookup (content, "title", "&s", NULL);

  known->content = g_variant_ref (content);
  g_free (known->pack->title);
  known->pack->title = dup_title (content, has_title ? "title" : "file");
}

static void
forget_kept (Shelf *shelf)
{
  g_clear_pointer (&shelf->kept, g_ptr_array_unref);
}

static void
shelf_free (gpointer data)
{
  Shelf *shelf = data;

  forget_kept (shelf);
  g_hash_table_unref (shelf->known);
  g_free (shelf);
}

static void
read_documents (Shelf *shelf, HtStore *store)
{
  g_autoptr (GPtrArray) documents = ht_documents_list (store, TYPE);

  shelf->kept = g_ptr_array_new ();
  for (guint i = documents->len; i-- > 0;)
    {
      GVariant *content = ((const HtDocument *) documents->pdata[i])->content;
      Known *known = get_known (shelf, content);

      if (g_ptr_array_find (shelf->kept, known, NULL))
        continue;
      set_content (known, content);
      g_ptr_array_add (shelf->kept, known);
    }
}

static Shelf *
get_shelf (HtStore *store)
{
  Shelf *shelf = g_object_get_data (G_OBJECT (store), "opened-packs");

  if (shelf == NULL)
    {
      shelf = g_new0 (Shelf, 1);
      shelf->known = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, known_free);
      g_object_set_data_full (G_OBJECT (store), "opened-packs", shelf, shelf_free);
      g_signal_connect_swapped (store, "merged", G_CALLBACK (forget_kept), shelf);
    }
  if (shelf->kept == NULL)
    read_documents (shelf, store);
  return shelf;
}

static void
keep (HtStore *store, Shelf *shelf, Known *known, GVariant *content)
{
  g_autoptr (HtDocument) document = NULL;

  if (g_ptr_array_find (shelf->kept, known, NULL))
    return;
  document = ht_document_new (store, TYPE, known->pack->name);
  set_content (known, content);
  ht_document_save (document, content);
  g_ptr_array_add (shelf->kept, known);
}

/* Two computers may each have a document of it. */
static void
discard (HtStore *store, Shelf *shelf, Known *known)
{
  g_autoptr (GPtrArray) documents = ht_documents_list (store, TYPE);

  for (guint i = 0; i < documents->len; i++)
    {
      HtDocument *document = documents->pdata[i];
      g_autofree char *name = dup_name (document->content);

      if (g_str_equal (name, known->pack->name))
        ht_document_save (document, NULL);
    }
  g_ptr_array_remove (shelf->kept, known);
}

const HtPack *
ht_opened_packs_add (HtStore *store, GVariant *content)
{
  Shelf *shelf = get_shelf (store);
  Known *known = get_known (shelf, content);

  keep (store, shelf, known, content);
  return read_pack (known);
}

void
ht_opened_packs_set_kept (HtStore *store, const HtPack *pack, gboolean kept)
{
  Shelf *shelf = get_shelf (store);
  Known *known = g_hash_table_lookup (shelf->known, pack->name);

  g_return_if_fail (known != NULL);

  if (kept)
    keep (store, shelf, known, known->content);
  else
    discard (store, shelf, known);
}

const HtPack *
ht_opened_packs_find (HtStore *store, const char *name)
{
  Shelf *shelf = g_str_has_prefix (name, HT_OPENED_PREFIX) ? get_shelf (store) : NULL;
  Known *known = shelf != NULL ? g_hash_table_lookup (shelf->known, name) : NULL;

  return known != NULL && g_ptr_array_find (shelf->kept, known, NULL) ? read_pack (known) : NULL;
}

GPtrArray *
ht_opened_packs_list (HtStore *store)
{
  const GPtrArray *kept = get_shelf (store)->kept;
  GPtrArray *packs = g_ptr_array_new ();

  for (guint i = 0; i < kept->len; i++)
    if (read_pack (kept->pdata[i]) != NULL)
      g_ptr_array_add (packs, ((Known *) kept->pdata[i])->pack);
  return packs;
}
