#include "store/duel/ht-kept-duels.h"

#include "store/duel/ht-duel-codec.h"
#include "store/duel/ht-duel-fields.h"
#include "store/ht-documents.h"

#define RUNNING "link-duel"
#define FINISHED "finished-link-duel"

typedef struct
{
  HtDocument *document;
  HtLinkGame *game;
} Version;

struct _HtKeptDuel
{
  HtStore *store;
  guint64 id;
  HtLinkGame *game;
  GPtrArray *documents; /* all that the game has made obsolete, and its own */
  GArray *rivals;       /* of Version */
};

static void
version_clear (gpointer data)
{
  Version *version = data;

  g_clear_pointer (&version->document, ht_document_free);
  g_clear_pointer (&version->game, ht_link_game_free);
}

static HtKeptDuel *
kept_duel_new (HtStore *store, guint64 id)
{
  const HtKeptDuel kept = { store, id, NULL,
                            g_ptr_array_new_with_free_func ((GDestroyNotify) ht_document_free),
                            g_array_new (FALSE, FALSE, sizeof (Version)) };

  g_array_set_clear_func (kept.rivals, version_clear);
  return g_memdup2 (&kept, sizeof kept);
}

void
ht_kept_duel_free (HtKeptDuel *self)
{
  g_clear_pointer (&self->game, ht_link_game_free);
  g_ptr_array_unref (self->documents);
  g_array_unref (self->rivals);
  g_free (self);
}

static Version *
get_rival (const HtKeptDuel *self, guint index)
{
  return &g_array_index (self->rivals, Version, index);
}

const HtLinkGame *
ht_kept_duel_get_game (const HtKeptDuel *self)
{
  return self->game;
}

const HtLinkGame *
ht_kept_duel_get_rival (const HtKeptDuel *self)
{
  return self->rivals->len > 0 ? get_rival (self, 0)->game : NULL;
}

static void
set_game (HtKeptDuel *self, const HtLinkGame *game)
{
  g_autoptr (HtLinkGame) old = self->game;

  self->game = ht_link_game_copy (game);
}

/* That the other computer missed an ending is no conflict, as its game went on to the rematch. */
static gboolean
is_further (const HtLinkGame *known, const HtLinkGame *other)
{
  HtNews news = ht_link_game_compare (known, other);

  return ht_news_is_taken (news) || news == HT_NEWS_EARLY_REMATCH;
}

/* A move that was copied anywhere is final, and help that was had anywhere counts. */
static void
absorb (HtLinkGame *game, const HtLinkGame *other)
{
  if (game->match.name == NULL)
    game->match.name = other->match.name;
  if (game->exchange.series.round != other->exchange.series.round)
    return;
  game->exchange.helped |= other->exchange.helped;
  if (game->log->played == other->log->played && !other->exchange.unsent)
    game->exchange.unsent = FALSE;
}

/* All versions begin as rivals. */
static void
settle (HtKeptDuel *self)
{
  for (guint i = 0; i < self->rivals->len; i++)
    if (is_further (self->game, get_rival (self, i)->game))
      set_game (self, get_rival (self, i)->game);
  for (guint i = self->rivals->len; i-- > 0;)
    {
      Version *version = get_rival (self, i);

      if (ht_news_is_conflict (ht_link_game_compare (self->game, version->game)))
        continue;
      absorb (self->game, version->game);
      g_ptr_array_insert (self->documents, 0, g_steal_pointer (&version->document));
      g_array_remove_index (self->rivals, i);
    }
}

static HtKeptDuel *
find (const GPtrArray *duels, guint64 id)
{
  for (guint i = 0; i < duels->len; i++)
    if (((const HtKeptDuel *) duels->pdata[i])->id == id)
      return duels->pdata[i];
  return NULL;
}

/* Gives the @duels their documents of that @type, and adds up to @n_more. One that cannot be read
 * is left alone. */
static void
gather (GPtrArray *duels, HtStore *store, const char *type, guint n_more)
{
  g_autoptr (GPtrArray) documents = ht_documents_list (store, type);

  while (documents->len > 0)
    {
      g_autoptr (HtDocument) document = g_ptr_array_steal_index (documents, 0);
      HtKeptDuel *kept = find (duels, ht_fields_peek_link_game (document->content));
      g_autoptr (GVariantDict) fields =
          kept != NULL || n_more > 0 ? g_variant_dict_new (document->content) : NULL;
      Version version = { NULL, fields != NULL ? ht_fields_load_link_game (fields) : NULL };

      if (version.game == NULL)
        continue;
      if (kept == NULL)
        {
          kept = kept_duel_new (store, version.game->exchange.series.id);
          g_ptr_array_add (duels, kept);
          n_more--;
        }
      version.document = g_steal_pointer (&document);
      g_array_append_val (kept->rivals, version);
    }
}

HtKeptDuel *
ht_kept_duel_open (HtStore *store, guint64 id)
{
  g_autoptr (GPtrArray) duels = g_ptr_array_new ();
  HtKeptDuel *self = kept_duel_new (store, id);

  g_ptr_array_add (duels, self);
  gather (duels, store, RUNNING, 0);
  gather (duels, store, FINISHED, 0);
  settle (self);
  return self;
}

/* A game that another computer has finished came with its result. */
static gboolean
may_be_finished (const GPtrArray *duels, HtRecords *records)
{
  for (guint i = 0; i < duels->len; i++)
    {
      const HtKeptDuel *kept = duels->pdata[i];

      for (guint k = 0; k < kept->rivals->len; k++)
        {
          g_autofree char *attempt = ht_link_game_dup_attempt (get_rival (kept, k)->game);
          g_autoptr (HtResult) result = ht_records_dup_first (records, HT_RESULTS_ENDINGS, attempt);

          if (result != NULL)
            return TRUE;
        }
    }
  return FALSE;
}

GPtrArray *
ht_kept_duels_list (HtStore *store, guint n_finished)
{
  GPtrArray *duels = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_kept_duel_free);

  gather (duels, store, RUNNING, G_MAXUINT);
  if (n_finished > 0 || may_be_finished (duels, ht_store_get_records (store, &ht_duel_codec)))
    gather (duels, store, FINISHED, n_finished);
  for (guint i = 0; i < duels->len; i++)
    settle (duels->pdata[i]);
  return duels;
}

static void
write_game (HtDocument *document, const HtLinkGame *game)
{
  g_autoptr (GVariantDict) fields = g_variant_dict_new (document->content);

  ht_fields_save_link_game (fields, game);
  ht_document_save (document, g_variant_dict_end (fields));
}

void
ht_kept_duel_save (HtKeptDuel *self, const HtLinkGame *game)
{
  const char *type = ht_link_game_get_phase (game) == HT_LINK_OVER ? FINISHED : RUNNING;
  HtDocument *own = NULL;

  set_game (self, game);
  for (guint i = 0; i < self->documents->len; i++)
    if (own == NULL && g_str_equal (((HtDocument *) self->documents->pdata[i])->type, type))
      own = self->documents->pdata[i];
    else
      ht_document_save (self->documents->pdata[i], NULL);
  if (own == NULL)
    {
      own = ht_document_new (self->store, type, NULL);
      g_ptr_array_add (self->documents, own);
    }
  write_game (own, self->game);
}

void
ht_kept_duel_drop_rival (HtKeptDuel *self)
{
  g_return_if_fail (self->rivals->len > 0);

  ht_document_save (get_rival (self, 0)->document, NULL);
  g_array_remove_index (self->rivals, 0);
}

void
ht_kept_duel_remove (HtKeptDuel *self)
{
  for (guint i = 0; i < self->documents->len; i++)
    ht_document_save (self->documents->pdata[i], NULL);
  for (guint i = 0; i < self->rivals->len; i++)
    ht_document_save (get_rival (self, i)->document, NULL);
}

/* The game last, as the newest leads. */
void
ht_kept_duel_put_back (HtKeptDuel *self)
{
  for (guint i = 0; i < self->rivals->len; i++)
    write_game (get_rival (self, i)->document, get_rival (self, i)->game);
  ht_kept_duel_save (self, self->game);
}
