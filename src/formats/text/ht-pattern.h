/* Regular expressions that are compiled once, where they are used. They work on bytes, and ignore
 * the case of ASCII letters. */

#pragma once

#include <glib.h>

#define HT_PATTERN(source)                                                                         \
  ({                                                                                               \
    static GRegex *compiled;                                                                       \
    ht_pattern_compile (&compiled, source);                                                        \
  })

/* Where the first match begins, or NULL. */
#define HT_FIND(source, text) ht_pattern_find (HT_PATTERN (source), text, NULL)
#define HT_MATCHES(source, text) (HT_FIND (source, text) != NULL)

/* Where the match at the start of @text ends, or else @text. */
#define HT_SKIP(source, text) ht_pattern_find (HT_PATTERN ("^(?:" source ")\\K"), text, text)

/* The whole of @text and then its groups, for the caller to own; or NULL if it is no match. */
#define HT_CAPTURE(source, text) ht_pattern_capture (HT_PATTERN ("^(?:" source ")()$"), text)

GStrv ht_pattern_capture (const GRegex *pattern, const char *text);
const GRegex *ht_pattern_compile (GRegex **compiled, const char *source);
const char *ht_pattern_find (const GRegex *pattern, const char *text, const char *otherwise);
