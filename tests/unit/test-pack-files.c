/* Titles, and texts of several boards. test-opened-packs.c has what the game makes of them. */

#include "support.h"

#include "formats/ht-pack-file.h"
#include "formats/ids/ht-link.h"
#include "formats/ids/ht-title-code.h"
#include "rules/ht-title.h"

#define SHAPED "huetide-board hex any\n.30\n703\n"
#define ROW "1 2 3 1\n"
#define LINK "huetide:mosaic-4-w7-h4-n4-k2-c1nctdadht9zx-5beb5a19"

static const char *const titles[] = {
  "Little Fox 2",
  "<b>&\"'%s_\\",
  "'); DROP TABLE events;--",
  "قلعة الرمل ١",
  "نمی‌دانم",
  "Ёжик в тумане",
  "小さな狐！（１）",
  "👩‍👩‍👧 ❤️ 🇳🇴",
  "Grüße,\u00a0Zoë,,,",
  "huetide-board hex any",
  LINK,
  "2x2:0110,3",
  "# title: par 3",
  "par 3",
  "pack: Other",
  "wrap: true",
  "1212",
};

static HtPackFile *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ht_pack_file_read (bytes, HT_LAYOUT_AUTO, error);
}

static const HtPackEntry *
get_entry (const HtPackFile *file, guint index)
{
  g_assert_cmpuint (index, <, file->entries->len);
  return file->entries->pdata[index];
}

static void
assert_clean (const char *text, const char *expected)
{
  g_autofree char *title = ht_title_clean (text);

  g_assert_cmpstr (title, ==, expected);
}

static void
test_a_title_is_one_short_line (void)
{
  g_autoptr (GString) waves = g_string_new (NULL);
  g_autofree char *more = NULL;

  assert_clean (NULL, "");
  assert_clean (" \n\u3000", "");
  assert_clean ("\ta\nb\u2028c\033d\u202ee\u202c ", "a b c d e");
  assert_clean ("K\xe4se", "K\ufffdse");
  for (guint i = 1; i < HT_TITLE_MAX; i++)
    g_string_append (waves, "🌊");
  more = g_strconcat ("  ", waves->str, " cut", NULL);
  assert_clean (more, waves->str);
  g_free (more);
  more = g_strconcat (g_string_append (waves, "🌊")->str, "!", NULL);
  assert_clean (more, waves->str);
}

static char *
print_link (const char *title)
{
  g_autoptr (HtPuzzle) plain = ht_link_parse (LINK, NULL);

  return ht_link_print_board (plain->game->board, 0, 0, title);
}

static void
test_a_link_carries_any_title (void)
{
  g_autofree char *bare = print_link (" "), *fixed = print_link ("Red Fox 2: Лиса 狐🦊");

  g_assert_cmpstr (bare, ==, LINK);
  g_assert_cmpstr (fixed, ==,
                   "huetide:mosaic-4-w7-h4-n4-k2-c1nctdadht9zx-"
                   "t1red01fox0122p080t75t594j08mog92ruy-5b494471");
  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *link = print_link (titles[i]);
      g_autofree char *shouted = g_ascii_strup (link, -1);
      g_autofree char *chat = g_strdup_printf ("# title: Other\nTry %s, Ann", shouted);
      g_autoptr (HtPackFile) file = read_text (chat, NULL);

      g_assert_true (g_regex_match_simple ("^huetide:[0-9a-z-]+$", link, 0, 0));
      g_assert_cmpstr (get_entry (file, 0)->puzzle->title, ==, titles[i]);
    }
}

static void
test_a_damaged_title_is_text (void)
{
  g_autofree char *title = ht_title_code_parse ("a\rb1\r");

  g_assert_cmpstr (title, ==, "a b0");
}

static void
test_a_file_carries_any_title (void)
{
  g_autoptr (HtPackFile) plain = read_text (SHAPED, NULL);
  const HtBoard *board = get_entry (plain, 0)->board;

  g_assert_null (plain->title);
  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      const char *names[] = { titles[i], NULL, titles[G_N_ELEMENTS (titles) - 1 - i] };
      g_autofree char *text =
          ht_pack_file_print (titles[i], (const HtBoard *[]){ board, board, board }, names, 3);
      g_autoptr (HtPackFile) file = read_text (text, NULL);

      g_assert_cmpstr (file->title, ==, titles[i]);
      g_assert_cmpuint (file->entries->len, ==, 3);
      g_assert_cmpuint (file->faults->len, ==, 0);
      for (guint k = 0; k < 3; k++)
        {
          g_assert_cmpstr (get_entry (file, k)->puzzle->title, ==, names[k]);
          g_assert_cmpuint (get_entry (file, k)->par, ==, 0);
          g_assert_true (ht_board_equal (get_entry (file, k)->board, board));
        }
    }
}

/* Each board as LINE:WIDTHxHEIGHT and its title, and then the line of each fault. */
static void
assert_outline (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HtPackFile) file = read_text (text, &error);
  g_autoptr (GString) outline = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < file->entries->len; i++)
    {
      const HtPackEntry *entry = get_entry (file, i);

      g_string_append_printf (outline, "%u:%ux%u%s ", entry->puzzle->first_line,
                              entry->board->width, entry->board->height,
                              entry->puzzle->title != NULL ? entry->puzzle->title : "");
    }
  for (guint i = 0; i < file->faults->len; i++)
    g_string_append_printf (
        outline, "!%u",
        ht_to_number (((const GError *) file->faults->pdata[i])->message + strlen ("Line ")));
  g_assert_cmpstr (g_strstrip (outline->str), ==, expected);
}

static void
test_a_title_is_for_the_next_board (void)
{
  assert_outline ("\ufeff#Title:A\r\n" SHAPED "# TITLE : B\r" SHAPED "\n# title: C\n\n12\n21\n\n"
                  "# title: D\n2x1:01,1\n2x1:10,1\n# title: E\n",
                  "2:3x2A 6:3x2B 12:2x2C 16:2x1D 17:2x1");
}

static void
test_a_bad_board_costs_no_other (void)
{
  assert_outline (SHAPED "# title: Bad\nhuetide-board hex any\n12\n1x\n21\n12\n\n" SHAPED,
                  "1:3x2 11:3x2 !7");
  assert_outline ("huetide-board round 1 1\n12\n21\n" SHAPED SHAPED, "4:3x2 7:3x2 !1");
  assert_outline ("huetide-board square any\n1.\n.2\n" SHAPED, "4:3x2 !1");
  assert_outline ("12\n21\n\n121\n212\n21\n121\n212\n\n123\n321\n", "1:2x2 10:3x2 !6");
  assert_outline ("2x2:0110,3\n2x2:011,3\n2x2:0101,3\n", "1:2x2 3:2x2 !2");
  assert_outline ("2x1:01,1\n4x3c12:0123456789ab,20\n2x1:10,1\n", "1:2x1 3:2x1 !2");
  assert_outline (LINK "\nhuetide:mosaic-4-w7-h4\n" LINK
                       "\nhuetide:drop-1-classic-00000000000007ea",
                  "1:7x4 3:7x4 !2!4");
  assert_outline ("[[[1,2],[2,1]],\n[[1,2],[2]],\n[[2,1],[1,2]]]", "1:2x2 3:2x2 !2");
  assert_outline ("3\n4\n" ROW ROW ROW ROW "4\n" ROW "2 1 1 2 1\n" ROW ROW "4\n" ROW ROW ROW ROW,
                  "2:4x4 12:4x4 !9");
}

static void
test_a_bad_line_costs_no_other (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint line = 1; line <= 4; line++)
    {
      for (guint cell = line == 2; cell < 144; cell++)
        g_string_append_c (text, (char) ('1' + (cell * cell + line) % 5));
      g_string_append_c (text, '\n');
    }
  assert_outline (text->str, "1:12x12 3:12x12 4:12x12 !2");
}

static void
test_the_rest_of_a_tall_board_is_no_board (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint row = 0; row < 110; row++)
    g_string_append (text, row % 2 == 0 ? "1212\n" : "2311\n");
  assert_outline (g_string_append (text, "\n12\n21\n")->str, "112:2x2 !1");
}

static void
test_other_rules_cost_all (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("wrap: true\n\n12\n21\n\n21\n12\n", &error));
  g_assert_nonnull (strstr (error->message, "wrap"));
}

static void
test_too_many_boards_are_refused (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (HtPackFile) full = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < HT_PACK_MAX_BOARDS; i++)
    g_string_append (text, SHAPED);
  full = read_text (text->str, NULL);
  g_assert_cmpuint (full->entries->len, ==, HT_PACK_MAX_BOARDS);
  g_assert_null (read_text (g_string_append (text, SHAPED)->str, &error));
  g_assert_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pack-files/a-title-is-one-short-line", test_a_title_is_one_short_line);
  g_test_add_func ("/pack-files/a-link-carries-any-title", test_a_link_carries_any_title);
  g_test_add_func ("/pack-files/a-file-carries-any-title", test_a_file_carries_any_title);
  g_test_add_func ("/pack-files/a-title-is-for-the-next-board", test_a_title_is_for_the_next_board);
  g_test_add_func ("/pack-files/a-bad-board-costs-no-other", test_a_bad_board_costs_no_other);
  g_test_add_func ("/pack-files/a-bad-line-costs-no-other", test_a_bad_line_costs_no_other);
  g_test_add_func ("/pack-files/the-rest-of-a-tall-board-is-no-board",
                   test_the_rest_of_a_tall_board_is_no_board);
  g_test_add_func ("/pack-files/other-rules-cost-all", test_other_rules_cost_all);
  g_test_add_func ("/pack-files/too-many-boards-are-refused", test_too_many_boards_are_refused);
  g_test_add_func ("/pack-files/a-damaged-title-is-text", test_a_damaged_title_is_text);
  return g_test_run ();
}
