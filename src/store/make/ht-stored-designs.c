#include "store/make/ht-stored-designs.h"

#include "store/ht-board-fields.h"
#include "store/ht-dictionary.h"
#include "store/ht-documents.h"

#define DESIGN "design"
#define ORDER "design-order"
#define KEEPER "design-keeper"
#define DOCUMENT "document"

typedef struct
{
  HtStore *store; /* owns the keeper */
  GListStore *designs;
  GHashTable *listed; /* the designs, as the list last had them */
  GHashTable *known;  /* by name, all that it ever had: an editor or an undo may still hold one */
  GPtrArray *orders;  /* of HtDocument: a merge may bring several, of which the first leads */
  gboolean reading;
} Keeper;

static HtDocument *
get_document (HtDesign *design)
{
  return g_object_get_data (G_OBJECT (design), DOCUMENT);
}

static void
write_design (HtDesign *design)
{
  g_autoptr (GVariantDict) fields = g_variant_dict_new (get_document (design)->content);
  const HtSymmetry symmetry = ht_design_get_symmetry (design);

  g_variant_dict_remove (fields, "anywhere");
  ht_fields_save_board (fields, ht_design_get_canvas (design));
  g_variant_dict_insert (fields, "title", "s", ht_design_get_title (design));
  g_variant_dict_insert (fields, "turns", "u", symmetry.turns);
  g_variant_dict_insert (fields, "mirror", "b", symmetry.mirror != HT_MIRROR_NONE);
  ht_document_save (get_document (design), g_variant_dict_end (fields));
}

/* Returns FALSE if @content is none that this version can read. */
static gboolean
read_design (HtDesign *design, GVariant *content)
{
  g_autoptr (GVariantDict) fields = g_variant_dict_new (content);
  g_autoptr (HtBoard) canvas = ht_fields_load_canvas (fields);
  const HtSymmetry symmetry = {
    CLAMP (ht_dictionary_get_uint (fields, "turns"), 1, HT_MAX_SIDES),
    ht_dictionary_get_boolean (fields, "mirror") ? HT_MIRROR_UPRIGHT : HT_MIRROR_NONE,
  };
  HtGrid places;

  if (canvas == NULL)
    return FALSE;
  canvas->n_colors = HT_PALETTE_SIZE;
  ht_canvas_settle_start (canvas);
  ht_design_set_title (design, ht_dictionary_get_string (fields, "title"));
  places = ht_canvas_get_places (canvas);
  ht_design_set_canvas (design, canvas,
                        ht_symmetry_suits (symmetry, &places) ? symmetry : HT_NO_SYMMETRY);
  return TRUE;
}

/* One that was deleted elsewhere while the player is drawing on it comes back. */
static void
on_design_changed (HtDesign *design, HtStore *store)
{
  Keeper *self = g_object_get_data (G_OBJECT (store), KEEPER);

  if (self->reading)
    return;
  if (g_hash_table_contains (self->listed, design))
    write_design (design);
  else
    g_list_store_insert (self->designs, 0, design);
}

/* Takes @document. */
static void
set_document (Keeper *self, HtDesign *design, HtDocument *document)
{
  if (get_document (design) == NULL)
    {
      g_hash_table_insert (self->known, g_strdup (ht_design_get_name (design)),
                           g_object_ref (design));
      g_signal_connect_object (design, "changed", G_CALLBACK (on_design_changed), self->store,
                               G_CONNECT_DEFAULT);
    }
  g_object_set_data_full (G_OBJECT (design), DOCUMENT, document, (GDestroyNotify) ht_document_free);
}

static void
write_order (Keeper *self, GVariant *names)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert_value (&fields, "names", names);
  if (self->orders->len == 0)
    g_ptr_array_add (self->orders, ht_document_new (self->store, ORDER, ORDER));
  for (guint i = 0; i < self->orders->len; i++)
    ht_document_save (self->orders->pdata[i], i == 0 ? g_variant_dict_end (&fields) : NULL);
}

static void
on_list_changed (Keeper *self)
{
  g_autoptr (GHashTable) gone = self->listed;
  g_auto (GVariantBuilder) names = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  GHashTableIter iter;
  gpointer removed;

  self->listed = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->designs)); i++)
    {
      HtDesign *design = g_list_model_get_item (G_LIST_MODEL (self->designs), i);

      g_hash_table_add (self->listed, design);
      g_variant_builder_add (&names, "s", ht_design_get_name (design));
      if (get_document (design) == NULL)
        set_document (self, design,
                      ht_document_new (self->store, DESIGN, ht_design_get_name (design)));
      if (!g_hash_table_remove (gone, design) && !self->reading)
        write_design (design);
    }
  if (self->reading)
    return;

  for (g_hash_table_iter_init (&iter, gone); g_hash_table_iter_next (&iter, &removed, NULL);)
    ht_document_save (get_document (removed), NULL);
  write_order (self, g_variant_builder_end (&names));
}

/* From 1, or 0 for one that the order does not know. */
static int
find_rank (gconstpointer design, GHashTable *ranks)
{
  return GPOINTER_TO_INT (
      g_hash_table_lookup (ranks, ht_design_get_name (*(HtDesign *const *) design)));
}

static int
compare_designs (gconstpointer a, gconstpointer b, gpointer ranks)
{
  return find_rank (a, ranks) - find_rank (b, ranks);
}

static void
sort_designs (Keeper *self, GPtrArray *designs)
{
  g_autoptr (GHashTable) ranks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_clear_pointer (&self->orders, g_ptr_array_unref);
  self->orders = ht_documents_list (self->store, ORDER);
  for (guint i = 0; i < self->orders->len; i++)
    {
      g_auto (GStrv) names = NULL;

      g_variant_lookup (((HtDocument *) self->orders->pdata[i])->content, "names", "^as", &names);
      for (GStrv name = names; name != NULL && *name != NULL; name++)
        if (!g_hash_table_contains (ranks, *name))
          g_hash_table_insert (ranks, g_strdup (*name),
                               GUINT_TO_POINTER (g_hash_table_size (ranks) + 1));
    }
  g_ptr_array_sort_with_data (designs, compare_designs, ranks);
}

static void
read_all (Keeper *self)
{
  g_autoptr (GPtrArray) documents = ht_documents_list (self->store, DESIGN);
  g_autoptr (GPtrArray) designs = g_ptr_array_new_with_free_func (g_object_unref);
  GListModel *list = G_LIST_MODEL (self->designs);

  self->reading = TRUE;
  while (documents->len > 0)
    {
      g_autoptr (HtDocument) document = g_ptr_array_steal_index (documents, 0);
      HtDesign *known = g_hash_table_lookup (self->known, document->name);
      g_autoptr (HtDesign) design =
          known != NULL ? g_object_ref (known) : ht_design_new (document->name);

      if (!read_design (design, document->content))
        continue;
      set_document (self, design, g_steal_pointer (&document));
      g_ptr_array_add (designs, g_steal_pointer (&design));
    }
  sort_designs (self, designs);
  g_list_store_splice (self->designs, 0, g_list_model_get_n_items (list), designs->pdata,
                       designs->len);
  self->reading = FALSE;
}

static void
keeper_free (gpointer data)
{
  Keeper *self = data;

  g_signal_handlers_disconnect_by_data (self->designs, self);
  g_object_unref (self->designs);
  g_hash_table_unref (self->listed);
  g_hash_table_unref (self->known);
  g_ptr_array_unref (self->orders);
  g_free (self);
}

GListStore *
ht_store_get_designs (HtStore *store)
{
  Keeper *self;

  g_return_val_if_fail (HT_IS_STORE (store), NULL);

  self = g_object_get_data (G_OBJECT (store), KEEPER);
  if (self != NULL)
    return self->designs;

  self = g_new (Keeper, 1);
  *self = (Keeper){ store, g_list_store_new (HT_TYPE_DESIGN), g_hash_table_new (NULL, NULL),
                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref) };
  g_object_set_data_full (G_OBJECT (store), KEEPER, self, keeper_free);
  g_signal_connect_swapped (self->designs, "items-changed", G_CALLBACK (on_list_changed), self);
  g_signal_connect_swapped (store, "merged", G_CALLBACK (read_all), self);
  read_all (self);
  return self->designs;
}
