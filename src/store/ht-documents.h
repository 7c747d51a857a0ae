/* What the player keeps and changes, such as a puzzle of their own. A document has a type, a name
 * and a dictionary as its content, and each change is an event.
 *
 * Changes through one HtDocument are a sitting, of which only the last stays. A sitting covers the
 * events that it began from. So two that did not know of each other both stand after a merge, and
 * no clock decides which is lost. */

#pragma once

#include "store/ht-store.h"

typedef struct
{
  HtStore *store;   /* it must outlive the document */
  const char *type; /* static */
  char *name;
  GVariant *content; /* NULL for one that is new, or removed */
  char *sitting;
  GArray *covers;
} HtDocument;

/* Nothing is stored yet. A NULL @name gives a new one, of hexadecimal digits. */
HtDocument *ht_document_new (HtStore *store, const char *type, const char *name);
void ht_document_free (HtDocument *self);

/* Keeps @content, which may be floating; or with NULL removes the document. */
void ht_document_save (HtDocument *self, GVariant *content);

/* All of that @type, the last changed first. Two with one name and one content are one. Of two that
 * differ, the older gets another name. The store's signal "merged" says when to ask again. The
 * caller owns the result. */
GPtrArray *ht_documents_list (HtStore *store, const char *type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtDocument, ht_document_free)
