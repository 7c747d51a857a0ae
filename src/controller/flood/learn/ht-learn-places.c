#include "config.h"

#include "controller/flood/learn/ht-learn-places.h"

#include <glib/gi18n.h>

#include "controller/core/ht-navigator.h"
#include "model/flood/train/ht-training.h"
#include "store/ht-bundled-boards.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/ht-flood-sounds.h"
#include "view/flood/learn/ht-learn-screen.h"
#include "view/flood/learn/ht-lesson-screen.h"

#define BOOKMARKS_KEY "lesson-bookmarks"

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  HtTopic topic;

  if (place->argument == NULL)
    {
      place->title = g_strdup (_ ("Lessons"));
      place->parent = g_strdup (HT_TRAIN_PLACE);
      return TRUE;
    }
  if (!ht_topic_parse (place->argument, &topic))
    return FALSE;

  place->title = g_strdup (ht_topic_text_title (topic));
  place->parent = g_strdup (HT_LEARN_PLACE);
  return TRUE;
}

HtLessonProgress *
ht_learn_open_progress (HtScreenController *controller)
{
  HtLessonProgress *progress = ht_screen_controller_keep (controller, ht_lesson_progress_new ());

  g_settings_bind (ht_screen_controller_open_settings (controller, "flood"), "lessons-done",
                   progress, "done", G_SETTINGS_BIND_DEFAULT);
  return progress;
}

HtLesson *
ht_learn_load_lesson (HtTopic topic)
{
  g_autoptr (GPtrArray) boards = ht_bundled_load_lesson (ht_topic_get_nick (topic));

  return ht_lesson_new (topic, boards);
}

static void
on_play (GSimpleAction *action, GVariant *color, gpointer lesson)
{
  ht_lesson_play (lesson, g_variant_get_uint32 (color));
}

static void
on_select_move (GSimpleAction *action, GVariant *move, gpointer lesson)
{
  ht_lesson_select (lesson, g_variant_get_uint32 (move));
}

static void
on_go_on (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  ht_lesson_go_on (lesson);
}

static void
on_finished (HtLesson *lesson, HtScreenController *controller)
{
  ht_lesson_progress_finish (ht_learn_open_progress (controller),
                             ht_lesson_get_step (lesson)->topic);
  g_settings_set_boolean (ht_screen_controller_open_settings (controller, "flood"), "show-tip",
                          FALSE);
}

/* The setting has one for each topic, in order. */
static guint
read_bookmark (GSettings *settings, HtTopic topic)
{
  g_autoptr (GVariant) value = g_settings_get_value (settings, BOOKMARKS_KEY);
  gsize n;
  const guint32 *bookmarks = g_variant_get_fixed_array (value, &n, sizeof *bookmarks);

  return topic < n ? bookmarks[topic] : 0;
}

static void
write_bookmark (HtLesson *lesson, GSettings *settings)
{
  HtTopic own = ht_lesson_get_step (lesson)->topic;
  guint32 bookmarks[HT_N_TOPICS];

  for (HtTopic topic = 0; topic < HT_N_TOPICS; topic++)
    bookmarks[topic] = read_bookmark (settings, topic);
  if (bookmarks[own] == ht_lesson_get_bookmark (lesson))
    return;
  bookmarks[own] = ht_lesson_get_bookmark (lesson);
  g_settings_set_value (
      settings, BOOKMARKS_KEY,
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, bookmarks, HT_N_TOPICS, sizeof *bookmarks));
}

static HtScreen *
create_lesson (HtScreenController *controller, HtTopic topic)
{
  static const GActionEntry entries[] = { { "play", on_play, "u" },
                                          { "select-move", on_select_move, "u" },
                                          { "go-on", on_go_on },
                                          { NULL } };
  HtLesson *lesson = ht_screen_controller_keep (controller, ht_learn_load_lesson (topic));
  GSettings *settings = ht_screen_controller_open_settings (controller, "flood");

  ht_lesson_resume (lesson, read_bookmark (settings, topic));
  g_signal_connect_object (lesson, "turned", G_CALLBACK (write_bookmark), settings,
                           G_CONNECT_DEFAULT);
  ht_screen_controller_add_actions (controller, entries, lesson);
  g_signal_connect_object (lesson, "finished", G_CALLBACK (on_finished), controller,
                           G_CONNECT_DEFAULT);
  ht_flood_sounds_follow_lesson (lesson);
  return ht_lesson_screen_new (lesson);
}

static HtScreen *
create_screen (HtScreenController *controller)
{
  const char *nick = ht_screen_controller_get_place (controller)->argument;
  g_autoptr (GPtrArray) covers = g_ptr_array_new_with_free_func (g_object_unref);
  HtTopic topic;

  if (nick != NULL && ht_topic_parse (nick, &topic))
    return create_lesson (controller, topic);

  for (topic = 0; topic < HT_N_TOPICS; topic++)
    g_ptr_array_add (covers, ht_learn_load_lesson (topic));
  return ht_learn_screen_new (ht_learn_open_progress (controller), covers);
}

const HtScreenKind ht_learn_kind = { HT_LEARN_PLACE, locate, create_screen };
const HtScreenKind ht_aside_kind = { "home/aside", locate, create_screen };
