#include "config.h"

#include "controller/ht-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#ifdef HAVE_MALLOC_TRIM
#include <malloc.h>
#endif

#include "controller/core/ht-opener.h"
#include "controller/ht-progress-commands.h"
#include "controller/ht-screens.h"
#include "controller/records/ht-store-controller.h"
#include "formats/text/ht-characters.h"
#include "rules/ht-random.h"
#include "store/ht-bundled-boards.h"
#include "view/a11y/ht-speech.h"
#include "view/ht-compat.h"
#include "view/sound/ht-sound.h"
#include "view/sound/ht-speaker.h"

struct _HtApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  HtStore *store;
  guint signal_sources[3];

  /* While the window is open. */
  HtWindowController *controller;
  HtOpener *opener;
  HtStoreController *keeper;
};

G_DEFINE_FINAL_TYPE (HtApplication, ht_application, ADW_TYPE_APPLICATION)

static GtkWindow *
get_window (HtApplication *self)
{
  return GTK_WINDOW (ht_window_controller_get_window (self->controller));
}

static void
ht_application_activate (GApplication *application)
{
  HtApplication *self = HT_APPLICATION (application);

  if (self->controller == NULL)
    {
      self->controller = ht_window_controller_new (GTK_APPLICATION (self), ht_screens, self->store,
                                                   self->settings);
      self->opener = ht_opener_new (self->controller);
      self->keeper =
          ht_store_controller_new (self->store, ht_window_controller_get_window (self->controller));
    }
  gtk_window_present (get_window (self));
}

static void
ht_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  HtApplication *self = HT_APPLICATION (application);

  GTK_APPLICATION_CLASS (ht_application_parent_class)->window_removed (application, window);
  if (!HT_IS_WINDOW (window))
    return;
  ht_window_controller_close (self->controller);
  g_clear_object (&self->keeper);
  g_clear_object (&self->opener);
  g_clear_object (&self->controller);
}

static void
ht_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_application_activate (application);
  ht_opener_open_file (HT_APPLICATION (application)->opener, files[0]);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_application_activate (self);
  g_action_group_activate_action (G_ACTION_GROUP (get_window (self)), "new-game", NULL);
}

static void
go (HtApplication *self, const char *place)
{
  g_application_activate (G_APPLICATION (self));
  ht_navigator_go (ht_window_controller_get_navigator (self->controller), place);
}

/* A desktop action has no parameter, so each has the name of its place. */
static void
on_place (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go (self, g_action_get_name (G_ACTION (action)));
}

static gboolean
quit (gpointer data)
{
  HtApplication *self = data;

  /* gtk_window_close() would stop at an open dialog. */
  if (self->controller != NULL)
    gtk_window_destroy (get_window (self));
  g_application_quit (data);
  return G_SOURCE_CONTINUE;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  quit (self);
}

static int
ht_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GVariant) puzzles = g_variant_dict_lookup_value (options, G_OPTION_REMAINING, NULL);
  const char *game;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("%s %s\n", PACKAGE_NAME, PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, "game", "&s", &game)
      && ht_screen_kinds_find_game (ht_screens, game) == NULL)
    {
      g_autofree char *name = ht_excerpt (game);
      g_autofree char *games = ht_screens_dup_games (" ");

      g_printerr ("%s: ", PACKAGE_NAME);
      g_printerr (_ ("There is no game “%s”. The games are:"), name);
      g_printerr (" %s\n", games);
      return HT_EXIT_USAGE;
    }
  if (puzzles != NULL && g_variant_n_children (puzzles) > 1)
    {
      g_printerr ("%s: %s\n", PACKAGE_NAME,
                  _ ("Give one puzzle at a time, in quotes if it has spaces."));
      return HT_EXIT_USAGE;
    }
  return ht_progress_commands_run (options);
}

static int
ht_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **puzzles = NULL;
  const char *game;

  g_application_activate (application);
  if (g_variant_dict_lookup (options, "game", "&s", &game))
    go (HT_APPLICATION (application), game);
  if (g_variant_dict_contains (options, "daily"))
    g_action_group_activate_action (G_ACTION_GROUP (application), "daily", NULL);
  if (g_variant_dict_contains (options, "train"))
    g_action_group_activate_action (G_ACTION_GROUP (application), "train", NULL);
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &puzzles) && puzzles[0] != NULL)
    ht_opener_open_argument (HT_APPLICATION (application)->opener, puzzles[0], command_line);
  if (g_variant_dict_contains (options, "new-game"))
    g_action_group_activate_action (G_ACTION_GROUP (application), "new-game", NULL);
  return EXIT_SUCCESS;
}

/* GTK takes the direction from its own translations, which a runtime or a minimal system may lack.
 */
static void
follow_text_direction (void)
{
  GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (_ ("New Game")));

  if (script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW)
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

/* A sample tells the player that it works, and how loud it is. */
static void
on_sound_changed (GSettings *settings, const char *key)
{
  if (ht_speaker_set_enabled (g_settings_get_boolean (settings, key)))
    ht_sound_play_note (3, 8);
}

/* Reading a key file with many high scores leaves holes of megabytes in the heap. */
static gboolean
trim_heap (gpointer unused)
{
#ifdef HAVE_MALLOC_TRIM
  malloc_trim (0);
#endif
  return G_SOURCE_REMOVE;
}

static void
ht_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "new-game", on_new_game }, { "daily", on_place }, { "train", on_place }, { "quit", on_quit }
  };
  HtApplication *self = HT_APPLICATION (application);
  const char *seed = g_getenv ("HUETIDE_SEED");

  /* They are ready by the time that GTK has read its styles. */
  ht_bundled_preload_packs ();
  G_APPLICATION_CLASS (ht_application_parent_class)->startup (application);

  if (seed != NULL)
    ht_random_fix_fresh_seeds (g_ascii_strtoull (seed, NULL, 10));
  follow_text_direction ();
  ht_compat_follow_reduced_motion ();
  ht_compat_close_stray_popovers ();
  ht_speech_follow_windows ();
  g_set_application_name (_ ("Huetide"));
  gtk_window_set_default_icon_name (APP_ID);
  self->settings = g_settings_new (APP_ID);
  self->store = ht_screens_create_store (self->settings);
  g_signal_connect (self->settings, "changed::sound", G_CALLBACK (on_sound_changed), NULL);
  ht_speaker_set_enabled (g_settings_get_boolean (self->settings, "sound"));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (const HtScreenKind *const *kind = ht_screens; *kind != NULL; kind++)
    if ((*kind)->get_controller_type != NULL)
      g_action_map_add_action_entries (G_ACTION_MAP (self),
                                       &(const GActionEntry){ (*kind)->name, on_place }, 1, self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
  g_idle_add_full (G_PRIORITY_LOW, trim_heap, NULL, NULL);
  self->signal_sources[0] = g_unix_signal_add (SIGINT, quit, self);
  self->signal_sources[1] = g_unix_signal_add (SIGTERM, quit, self);
  /* nohup asks for the game to outlive its terminal. */
  if (signal (SIGHUP, SIG_IGN) != SIG_IGN)
    self->signal_sources[2] = g_unix_signal_add (SIGHUP, quit, self);
}

static void
ht_application_shutdown (GApplication *application)
{
  HtApplication *self = HT_APPLICATION (application);

  ht_store_write (self->store);
  ht_speaker_shut_down ();
  for (guint i = 0; i < G_N_ELEMENTS (self->signal_sources); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  G_APPLICATION_CLASS (ht_application_parent_class)->shutdown (application);
}

/* What may take long comes here, when the name on the bus is free. Until then a new launch would be
 * handed to this process, and end with it. */
static void
ht_application_dispose (GObject *object)
{
  HtApplication *self = HT_APPLICATION (object);

  if (self->store != NULL)
    ht_store_flush (self->store);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (ht_application_parent_class)->dispose (object);
}

static void
ht_application_class_init (HtApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_application_dispose;
  application_class->handle_local_options = ht_application_handle_local_options;
  application_class->startup = ht_application_startup;
  application_class->command_line = ht_application_command_line;
  application_class->activate = ht_application_activate;
  application_class->open = ht_application_open;
  application_class->shutdown = ht_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_removed = ht_application_window_removed;
}

static void
ht_application_init (HtApplication *self)
{
  g_autofree char *games = ht_screens_dup_games ("|");
  const GOptionEntry options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Switch to a game"), g_intern_string (games) },
    { "daily", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open today’s daily puzzle"), NULL },
    { "train", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open a rated puzzle"), NULL },
    { "new-game", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the new-game dialog"), NULL },
    { "export-progress", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      N_ ("Write all progress to a file, or with - to standard output"), N_ ("FILE") },
    { "import-progress", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      N_ ("Add the progress from a file, or with - from standard input"), N_ ("FILE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version and exit"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[PUZZLE]") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self), _ ("PUZZLE is a link, a game ID, or a file that holds a board."));
}

HtApplication *
ht_application_new (void)
{
  return g_object_new (HT_TYPE_APPLICATION, "application-id", APP_ID, "resource-base-path",
                       "/huetide", "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}
