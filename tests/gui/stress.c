/* Seeded random actions on the real application. GLib warnings are fatal.
 *
 * HUETIDE_SEED gives the actions and the deals. Only the timing of threads differs between runs. */

#include "config.h"

#include <malloc.h>

#include "controller/ht-application.h"
#include "model/flood/coach/ht-topic.h"
#include "model/packs/ht-pack.h"
#include "rules/duel/ht-duel-setup.h"
#include "rules/ht-random.h"
#include "view/core/ht-window.h"
#include "view/core/ht-zoom-buttons.h"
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
  { "screen.play", 500, 7 },
  { "screen.drop", 300, 226 },
  { "screen.steer", 200, 4 },
  { "screen.undo", 40 },
  { "screen.redo", 40 },
  { "screen.hint", 40 },
  { "screen.rewind", 20 },
  { "screen.play-on", 20 },
  { "screen.marker", 20, 70 },
  { "screen.delete-marker", 10 },
  { "screen.review", 60 },
  { "screen.show-answers", 30 },
  { "screen.select-move", 60, 30 },
  { "screen.watch", 20 },
  { "win.back", 25 },
  { "screen.retry-from", 10 },
  { "screen.run", 20 },
  { "screen.pause", 20 },
  { "screen.deal", 10 },
  { "screen.next-level", 10 },
  { "screen.restart", 8 },
  { "screen.bring-back", 8 },
  { "screen.copy-link", 3 },
  { "screen.copy-id", 2 },
  { "screen.copy-result", 5 },
  { "win.paste", 3 },
  { "win.new-game", 1 },
  { "screen.scores", 1 },
  { "screen.statistics", 1 },
  { "screen.rules", 1 },
  { "screen.calendar", 1 },
  { "screen.share", 1 },
  { "win.preferences", 1 },
  { "screen.practice", 60 },
  { "screen.show-answer", 20 },
  { "screen.finish-line", 60 },
  { "screen.next-question", 60 },
  { "win.home", 3 },
  { "screen.past-games", 1 },
  { "screen.go-on", 300 },
  { "screen.next-puzzle", 20 },
  { "screen.rematch", 20 },
  { "screen.change-sides", 100 },
  { "screen.rename-game", 2 },
  { "screen.new-link-game", 10 },
  { "screen.keep-version", 20, 2 },
  { "screen.swap-version", 20 },
  { "zoom.zoom-in", 40 },
  { "zoom.zoom-out", 10 },
  { "zoom.zoom-toggle", 10 },
  { "zoom.pan-right", 20 },
  { "zoom.pan-down", 20 },
  { "screen.steer-second", 50, 4 },
  { "screen.edit", 2 },
  { "screen.new-blank", 100 },
  { "screen.new-pattern", 20 },
  { "screen.save-pack", 20 },
  { "screen.cells", 20, HT_N_TOPOLOGIES },
  { "screen.harden", 10 },
  { "screen.try", 10 },
  { "screen.next", 60 },
  { "screen.next-day", 20 },
  { "screen.revisit", 20 },
  { "screen.more-packs", 20 },
  { "screen.compare", 20 },
  { "screen.compare-anyway", 100 },
  { "screen.remove-pack", 40 },
  { "screen.restore-pack", 100 },
};

static GHashTable *widgets;
static void (*finish_construction) (GObject *widget);

/* AddressSanitizer has its own heap. */
gsize __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

/* GLib leaves its first table of quarks behind on purpose, once that is full. So what the libraries
 * allocate while they are loaded is no leak. */
void __lsan_disable (void) __attribute__ ((weak));
void __lsan_enable (void) __attribute__ ((weak));

static void
pass_over_loading (void)
{
  if (__lsan_disable != NULL)
    __lsan_disable ();
}

static void (*const before_loading) (void)
    __attribute__ ((section (".preinit_array"), used)) = pass_over_loading;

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
  g_settings_set_enum (duel, "opponent",
                       roll (self, 2) == 0 ? 0 : (int) roll (self, HT_N_OPPONENTS));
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
open_score (Stress *self, GtkWidget *window)
{
  g_autoptr (GVariant) scores = g_settings_get_value (self->settings, "high-scores");
  g_autoptr (GVariant) score = NULL;
  const char *id;
  gint64 time;

  if (g_variant_n_children (scores) == 0)
    return;
  score = g_variant_get_child_value (scores, roll (self, g_variant_n_children (scores)));
  if (g_variant_lookup (score, "id", "&s", &id) && g_variant_lookup (score, "time", "x", &time))
    gtk_widget_activate_action (window,
                                roll (self, 2) == 0 ? "screen.show-past-game" : "screen.play-again",
                                "(sx)", id, time);
}

static void
go_somewhere (Stress *self, GtkWidget *window)
{
  static const char *const places[] = { "flood",        "flood",         "flood",
                                        "duel",         "drop",          "snake",
                                        "daily",        "home/puzzles",  "home/puzzles/walls",
                                        "home/learn",   "mosaic",        "home/mosaic",
                                        "home/make",    "home/progress", "rush/timed",
                                        "rush/untimed", "home/train",    "train",
                                        "train/wait",   "train/revisit", "home/links" };
  g_autofree char *place = NULL;

  if (roll (self, 5) == 0)
    place = ht_pack_puzzle_dup_slot (ht_packs_get ()[roll (self, 6)]->puzzles->pdata[0]);
  else if (roll (self, 5) == 0)
    place = ht_topic_dup_place (roll (self, HT_N_TOPICS));
  else
    place = g_strdup (places[roll (self, G_N_ELEMENTS (places))]);
  gtk_widget_activate_action (window, roll (self, 8) == 0 ? "win.go-aside" : "win.go", "s", place);
}

/* They have all of the window's actions, and the zoom's. NULL away from a game. */
static GtkWidget *
find_zoom_buttons (GtkWidget *window)
{
  GHashTableIter iter;
  gpointer widget;

  g_hash_table_iter_init (&iter, widgets);
  while (g_hash_table_iter_next (&iter, &widget, NULL))
    if (HT_IS_ZOOM_BUTTONS (widget) && gtk_widget_is_ancestor (widget, window))
      return widget;
  return NULL;
}

/* Only the editor has these. */
static void
draw (Stress *self, GtkWidget *window)
{
  for (guint n = 1 + roll (self, 4); n > 0; n--)
    if (!gtk_widget_activate_action (window, "screen.draw", "(uuu)", roll (self, 4),
                                     roll (self, 10), roll (self, 200)))
      return;
  if (roll (self, 4) > 0)
    gtk_widget_activate_action (window, "screen.lift", "b", roll (self, 8) > 0);
  if (roll (self, 8) == 0)
    gtk_widget_activate_action (window, "screen.resize", "(uu)", roll (self, 24), roll (self, 24));
  if (roll (self, 8) == 0)
    gtk_widget_activate_action (window, "screen.symmetry", "(ub)", roll (self, 7), roll (self, 2));
  if (roll (self, 8) == 0)
    gtk_widget_activate_action (window, "screen.anywhere", "b", roll (self, 2));
}

/* Through the clipboard, as a friend's message would come. The other links are the game's own. */
static void
receive (Stress *self, GtkWidget *window)
{
  static const char *const texts[] = {
    "huetide:mosaic-4-w7-h6-n4-cnqgyzmd9vpdeswcq91yq9-l9-b6-p0o3kc8ka3-995e5fe9",
    "huetide:flood-4-d20261225-b20-pe7y1pqycca67-b44228f3",
    "huetide:duel-4-w8-h7-n6-c95q3kd7iugsts5oy1ul1vg0gmdia0mey-i9cqlw14a-g1-plqzy2-a1-e5d85441",
    "# pack: Two\n3x2:012120,4\n\nhuetide-board square any\n12131",
  };

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window),
                          texts[roll (self, G_N_ELEMENTS (texts))]);
  gtk_widget_activate_action (window, "win.paste", NULL);
}

/* Does something to an item of a list that is on screen, such as a design or a duel. */
static void
choose_item (Stress *self, GtkWidget *window)
{
  static const char *const verbs[] = { "screen.open-design",  "screen.play-design",
                                       "screen.share-design", "screen.duplicate",
                                       "screen.earlier",      "screen.later",
                                       "screen.open-game",    "screen.rename",
                                       "screen.delete",       "screen.records" };
  g_autoptr (GVariant) item = NULL;
  GHashTableIter iter;
  gpointer widget;

  g_hash_table_iter_init (&iter, widgets);
  while (g_hash_table_iter_next (&iter, &widget, NULL))
    if (GTK_IS_ACTIONABLE (widget) && gtk_widget_get_mapped (widget))
      {
        const char *action = gtk_actionable_get_action_name (widget);
        GVariant *target = gtk_actionable_get_action_target_value (widget);

        /* The table's order follows from addresses, so the least is taken. */
        if (action != NULL && g_str_has_prefix (action, "screen.") && target != NULL
            && g_variant_is_of_type (target, G_VARIANT_TYPE_STRING)
            && (item == NULL || g_variant_compare (target, item) < 0))
          {
            g_clear_pointer (&item, g_variant_unref);
            item = g_variant_ref (target);
          }
      }
  for (guint first = roll (self, G_N_ELEMENTS (verbs)), i = 0;
       item != NULL && i < G_N_ELEMENTS (verbs); i++)
    if (gtk_widget_activate_action_variant (window, verbs[(first + i) % G_N_ELEMENTS (verbs)],
                                            item))
      return;
}

static void
act (Stress *self, GtkWidget *window)
{
  GtkWidget *zoom_buttons = find_zoom_buttons (window);
  guint index;

  /* Until it has found one that this screen has. */
  do
    index = roll (self, G_N_ELEMENTS (actions));
  while (roll (self, 500) >= actions[index].weight
         || !gtk_widget_activate_action (zoom_buttons != NULL ? zoom_buttons : window,
                                         actions[index].name,
                                         actions[index].n_targets > 0 ? "u" : NULL,
                                         roll (self, MAX (actions[index].n_targets, 1))));

  /* Only Mosaic has it. */
  gtk_widget_activate_action (window, "screen.paint", "(uu)", roll (self, 200), roll (self, 10));
  draw (self, window);
  if (roll (self, 4) == 0)
    choose_item (self, window);
  if (roll (self, 300) == 0)
    receive (self, window);
  if (roll (self, 60) == 0)
    go_somewhere (self, window);
  if (roll (self, 100) == 0)
    choose_board (self);
  if (roll (self, 150) == 0)
    open_score (self, window);
  if (roll (self, 30) == 0)
    ht_compat_close_all_dialogs (GTK_WINDOW (window));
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
    act (self, GTK_WIDGET (window));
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
  if (__lsan_enable != NULL)
    __lsan_enable ();
  g_setenv ("HUETIDE_SEED", "1", FALSE);
  g_test_init (&argc, &argv, NULL);
  watch_widgets ();
  g_test_add_func ("/stress/random-actions", test_random_actions);
  return g_test_run ();
}
