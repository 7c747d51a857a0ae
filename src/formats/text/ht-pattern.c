#include "formats/text/ht-pattern.h"

const GRegex *
ht_pattern_compile (GRegex **compiled, const char *source)
{
  if (g_once_init_enter (compiled))
    g_once_init_leave (compiled,
                       g_regex_new (source, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_DOTALL,
                                    G_REGEX_MATCH_DEFAULT, NULL));
  return *compiled;
}

GStrv
ht_pattern_capture (const GRegex *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (pattern, text, G_REGEX_MATCH_DEFAULT, &match)
             ? g_match_info_fetch_all (match)
             : NULL;
}

const char *
ht_pattern_find (const GRegex *pattern, const char *text, const char *otherwise)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  return g_regex_match (pattern, text, G_REGEX_MATCH_DEFAULT, &match)
                 && g_match_info_fetch_pos (match, 0, &start, NULL)
             ? text + start
             : otherwise;
}
