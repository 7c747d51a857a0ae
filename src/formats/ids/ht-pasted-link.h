/* A link as chats, mail and Markdown leave it. Its check shows where it ends, so whatever they have
 * put into it can be passed over. An old link has none, and ht-game-id.c reads it like an ID. */

#pragma once

#include <glib.h>

/* For patterns. */
#define HT_PADDING "(?:[ \\t\"'`<>]|“|”|„|‘|’|«|»)"

/* Where the first one begins in @line, even if its scheme is wrapped or mistyped; or NULL. */
const char *ht_pasted_link_find (const char *line);

/* Begins @link with the scheme at @text, and returns what follows that. One that is wrong, even
 * with the end of the @previous line, gets a beginning that no check fits. */
const char *ht_pasted_link_begin (GString *link, const char *previous, const char *text);

/* Adds the words from @text on until the check is right, but none beyond @limit, which may be NULL.
 * Returns where they end. */
const char *ht_pasted_link_add (GString *link, const char *text, const char *limit);

/* Where the word at @text ends, with all its hyphens. */
const char *ht_pasted_link_skip_word (const char *text);

/* Whether @link ends before its version is known. */
gboolean ht_pasted_link_is_stub (const char *link);

/* Whether the next line may go on with a link that has the @rest of its line after it. */
gboolean ht_pasted_link_is_open (const char *rest);

/* Where @link goes on in the next @line, or NULL. */
const char *ht_pasted_link_find_more (const char *link, const char *line);
