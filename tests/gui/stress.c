/* Seeded random actions on the real application. GLib warnings are fatal.
 *
 * HUETIDE_SEED gives the actions and the deals. Only the timing of threads differs between runs. */

#include "config.h"

#include <malloc.h>

#include "controller/ht-application.h"
#include "rules/ht-random.h"
#include "store/flood/ht-bundled-boards.h"
#include "view/core/ht-window.h"
#include "view/ht-compat.h"
#include "view/sound/ht-speaker.h"

#define N_ACTIONS 10000
#define N_LONG_ACTIONS 20000
#define N_WARM_UP_ACTIONS 7200
#define ACTIONS_PER_TURN 8
#define ALLOWED_GROWTH (4 << 20)

typedef struct
{
  GApplication *application;
  GSettings *settings;
  HtRandom random;
  guint n_actions;
  guint n_done;
  gsize settled_bytes;
  gsize final_bytes;
} Stress;

static const struct
{
  const char *name;
  guint weight;
  guint n_targets;
} actions[] = {
  { "play", 500, 7 },
  { "drop", 300, 226 },
  { "steer", 200, 4 },
  { "undo", 40 },
  { "redo", 40 },
  { "hint", 40 },
  { "go-back", 20 },
  { "play-on", 20 },
  { "marker", 20, 70 },
  { "delete-marker", 10 },
  { "review", 60 },
  { "show-answers", 30 },
  { "review-step", 60, 30 },
  { "watch", 20 },
  { "leave-review", 10 },
  { "retry-from", 10 },
  { "go", 20 },
  { "pause", 20 },
  { "deal", 10 },
  { "next-level", 10 },
  { "restart", 8 },
  { "bring-back", 8 },
  { "daily", 2 },
  { "copy-link", 3 },
  { "copy-id", 2 },
  { "copy-result", 5 },
  { "paste", 3 },
  { "new-game", 1 },
  { "scores", 1 },
  { "statistics", 1 },
  { "rules", 1 },
  { "calendar", 1 },
  { "export", 1 },
  { "preferences", 1 },
  { "practice", 60 },
  { "show-answer", 20 },
  { "next-question", 60 },
  { "home", 3 },
  { "leave-home", 100 },
  { "past-games", 1 },
  { "puzzles", 1 },
  { "learn", 1 },
  { "go-on", 300 },
  { "next-puzzle", 20 },
  { "this-pack", 3 },
  { "rematch", 20 },
  { "zoom-in", 40 },
  { "zoom-out", 10 },
  { "zoom-toggle", 10 },
  { "pan-right", 20 },
  { "pan-down", 20 },
  { "steer-second", 50, 4 },
};

static GHashTable *widgets;
static void (*finish_construction) (GObject *widget);

/* AddressSanitizer has its own heap. */
gsize __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

static gsize
count_bytes (void)
{
  if (__sanitizer_get_current_allocated_bytes != NULL)
    return __sanitizer_get_current_allocated_bytes ();
#ifdef HAVE_MALLINFO2
  return mallinfo2 ().uordblks;
#else
  return 0;
#endif
}

static guint
roll (Stress *self, guint bound)
{
  return ht_random_below (&self->random, bound);
}

static void
forget_widget (gpointer data, GObject *gone)
{
  g_hash_table_remove (widgets, gone);
}

static void
note_widget (GObject *widget)
{
  finish_construction (widget);
  g_hash_table_add (widgets, widget);
  g_object_weak_ref (widget, forget_widget, NULL);
}

/* Sanitizers miss leaked widgets, because GTK keeps them reachable. Each class of widgets copies
 * this method when it is first used. */
static void
watch_widgets (void)
{
  GObjectClass *class = g_type_class_ref (GTK_TYPE_WIDGET);

  widgets = g_hash_table_new (NULL, NULL);
  finish_construction = class->constructed;
  class->constructed = note_widget;
}

static guint
count_leaked_widgets (void)
{
  GHashTableIter iter;
  gpointer widget;
  guint n = 0;

  g_hash_table_iter_init (&iter, widgets);
  while (g_hash_table_iter_next (&iter, &widget, NULL))
    {
      GtkNative *native = gtk_widget_get_native (widget);

      /* GTK keeps one for each display. */
      if (native != NULL && g_str_equal (G_OBJECT_TYPE_NAME (native), "GtkTooltipWindow"))
        continue;
      g_test_message ("Leaked: %s", G_OBJECT_TYPE_NAME (widget));
      n++;
    }
  return n;
}

/* GTK 4.8 leaks its own task when it is asked to read an empty clipboard. */
static void
on_window_added (Stress *self, GtkWindow *window)
{
  if (self->n_done == 0)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "no puzzle");
}

static void
choose_board (Stress *self)
{
  g_autoptr (GSettings) flood = g_settings_get_child (self->settings, "flood");
  g_autoptr (GSettings) snake = g_settings_get_child (self->settings, "snake");
  g_autoptr (GSettings) duel = g_settings_get_child (self->settings, "duel");
  g_autoptr (GSettings) drop = g_settings_get_child (self->settings, "drop");
  /* A large board keeps the solver running while the rest goes on. */
  guint limit = roll (self, 8) == 0 ? 99 : 7;

  g_settings_set_uint (flood, "width", 2 + roll (self, limit));
  g_settings_set_uint (flood, "height", 2 + roll (self, limit));
  g_settings_set_uint (flood, "colors", 2 + roll (self, 6));
  g_settings_set_enum (flood, "start", (int) roll (self, 5));
  g_settings_set_enum (flood, "topology", (int) roll (self, HT_N_TOPOLOGIES));
  g_settings_set_enum (flood, "outline", (int) roll (self, HT_N_OUTLINES));
  g_settings_set_enum (flood, "level", (int) roll (self, 6));
  g_settings_set_boolean (flood, "live-coach", roll (self, 2) == 0);
  g_settings_set_enum (drop, "mode", roll (self, 2) == 0 ? 2 : (int) roll (self, 2));
  g_settings_set_enum (drop, "size", (int) roll (self, 3));
  g_settings_set_uint (drop, "colors", 3 + roll (self, 3));
  /* Two people get further, since the computer takes its time. */
  g_settings_set_enum (duel, "opponent", roll (self, 2) == 0 ? 0 : (int) roll (self, 5));
  g_settings_set_enum (duel, "board", (int) roll (self, 4));
  g_settings_set_enum (snake, "mode", (int) roll (self, 3));
  g_settings_set_uint (snake, "computers", roll (self, 4));
  g_settings_set_enum (snake, "skill", (int) roll (self, 2));
  g_settings_set_enum (snake, "maze", (int) roll (self, 6));
  g_settings_set_enum (self->settings, "symbols", (int) roll (self, 3));
  g_settings_set_boolean (self->settings, "sound", roll (self, 4) == 0);
}

/* Opens one of the game's high scores, which the settings list with their ids. */
static void
open_score (Stress *self, GActionGroup *window)
{
  g_autoptr (GVariant) scores = g_settings_get_value (self->settings, "high-scores");
  g_autoptr (GVariant) score = NULL;
  const char *id;
  gint64 time;

  if (g_variant_n_children (scores) == 0 || !g_action_group_has_action (window, "look-back"))
    return;
  score = g_variant_get_child_value (scores, roll (self, g_variant_n_children (scores)));
  if (g_variant_lookup (score, "id", "&s", &id) && g_variant_lookup (score, "time", "x", &time))
    g_action_group_activate_action (window, roll (self, 2) == 0 ? "look-back" : "play-again",
                                    g_variant_new ("(sx)", id, time));
}

/* A lesson, or the first puzzle of a pack. */
static void
open_bundled (Stress *self, GActionGroup *window)
{
  const HtPackPuzzle *puzzle = ht_bundled_get_puzzles ()->pdata[(gsize) roll (self, 6) * 25];

  if (!g_action_group_has_action (window, "lesson"))
    return;
  if (roll (self, 2) == 0)
    g_action_group_activate_action (window, "puzzle", g_variant_new_string (puzzle->key));
  else
    g_action_group_activate_action (
        window, "lesson", g_variant_new_string (ht_topic_get_nick (roll (self, HT_N_TOPICS))));
}

static void
act (Stress *self, GtkWindow *window)
{
  static const char *const games[] = { "flood", "flood", "flood", "duel", "drop", "snake" };
  g_autoptr (GVariant) target = NULL;
  guint index;

  do
    index = roll (self, G_N_ELEMENTS (actions));
  while (roll (self, 500) >= actions[index].weight
         || !g_action_group_has_action (G_ACTION_GROUP (window), actions[index].name));

  if (actions[index].n_targets > 0)
    target = g_variant_ref_sink (g_variant_new_uint32 (roll (self, actions[index].n_targets)));
  g_action_group_activate_action (G_ACTION_GROUP (window), actions[index].name, target);

  if (roll (self, 100) == 0)
    g_action_group_activate_action (
        G_ACTION_GROUP (window), "game",
        g_variant_new_string (games[roll (self, G_N_ELEMENTS (games))]));
  if (roll (self, 100) == 0)
    choose_board (self);
  if (roll (self, 150) == 0)
    open_score (self, G_ACTION_GROUP (window));
  if (roll (self, 150) == 0)
    open_bundled (self, G_ACTION_GROUP (window));
  if (roll (self, 30) == 0)
    ht_compat_close_all_dialogs (window);
}

static cairo_status_t
render_blank (cairo_scaled_font_t *font, gulong glyph, cairo_t *cr, cairo_text_extents_t *extents)
{
  return CAIRO_STATUS_SUCCESS;
}

/* Cairo keeps up to 16,384 glyphs, and which ones depends on the frames that there was time for.
 * It drops them at random, so ten times as many blank ones leave the same bytes in every run. */
static void
crowd_out_glyphs (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_font_face_t *face = cairo_user_font_face_create ();
  cairo_t *cr = cairo_create (image);
  cairo_text_extents_t extents;

  cairo_user_font_face_set_render_glyph_func (face, render_blank);
  cairo_set_font_face (cr, face);
  for (gulong glyph = 0; glyph < 163840; glyph++)
    cairo_glyph_extents (cr, &(cairo_glyph_t){ glyph }, 1, &extents);
  cairo_destroy (cr);
  cairo_font_face_destroy (face);
  cairo_surface_destroy (image);
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* What is under way is no leak: the sound device holds 9 MiB until the game has been quiet for a
 * while, and a cancelled solver keeps its tables until its thread has noticed. */
static gsize
count_bytes_at_rest (Stress *self)
{
  gsize bytes = G_MAXSIZE;
  gsize before;

  g_settings_set_boolean (self->settings, "sound", FALSE);
  ht_speaker_shut_down ();
  crowd_out_glyphs ();
  do
    {
      gboolean elapsed = FALSE;

      g_timeout_add_once (1000, raise_flag, &elapsed);
      while (!elapsed)
        g_main_context_iteration (NULL, TRUE);
      before = bytes;
      bytes = count_bytes ();
    }
  while (bytes < before);

  g_test_message ("Heap: %zu KiB after %u actions", bytes >> 10, self->n_done);
  return bytes;
}

static gboolean
take_turn (gpointer data)
{
  Stress *self = data;
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self->application));

  if (window == NULL)
    {
      g_application_activate (self->application);
      return G_SOURCE_CONTINUE;
    }

  for (guint i = 0; i < ACTIONS_PER_TURN; i++, self->n_done++)
    act (self, window);
  if (self->n_done == N_WARM_UP_ACTIONS || self->n_done == self->n_actions || roll (self, 120) == 0)
    gtk_window_destroy (window);
  if (self->n_done == N_WARM_UP_ACTIONS)
    self->settled_bytes = count_bytes_at_rest (self);
  if (self->n_done < self->n_actions)
    return G_SOURCE_CONTINUE;

  self->final_bytes = count_bytes_at_rest (self);
  g_application_release (self->application);
  return G_SOURCE_REMOVE;
}

static void
test_random_actions (void)
{
  g_autoptr (HtApplication) application = ht_application_new ();
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  const char *seed = g_getenv ("HUETIDE_SEED");
  Stress stress = { G_APPLICATION (application), settings, { g_ascii_strtoull (seed, NULL, 10) } };

  stress.n_actions = g_getenv ("HUETIDE_LONG") != NULL ? N_LONG_ACTIONS : N_ACTIONS;
  g_test_message ("HUETIDE_SEED=%s", seed);
  g_settings_set (settings, "window-size", "(ii)", 360, 480);
  g_signal_connect_swapped (application, "window-added", G_CALLBACK (on_window_added), &stress);
  g_application_hold (stress.application);
  g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 4, take_turn, &stress, NULL);
  g_assert_cmpint (g_application_run (stress.application, 0, NULL), ==, 0);

  g_assert_cmpuint (count_leaked_widgets (), ==, 0);
  g_assert_cmpuint (stress.final_bytes, <, stress.settled_bytes + ALLOWED_GROWTH);
}

int
main (int argc, char **argv)
{
  g_setenv ("HUETIDE_SEED", "1", FALSE);
  g_test_init (&argc, &argv, NULL);
  watch_widgets ();
  g_test_add_func ("/stress/random-actions", test_random_actions);
  return g_test_run ();
}
