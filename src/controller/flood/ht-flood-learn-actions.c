#include "controller/flood/ht-flood-controller-private.h"

#include "store/flood/ht-bundled-boards.h"
#include "view/flood/ht-flood-sounds.h"
#include "view/flood/learn/ht-learn-screen.h"
#include "view/flood/learn/ht-lesson-screen.h"

#define LEARN_ROOM "learn"
#define LESSON_ROOM LEARN_ROOM "/"
/* The same lesson, from which the way back is to the review. */
#define ASIDE_ROOM "aside/"

static void
on_play (GSimpleAction *action, GVariant *color, gpointer lesson)
{
  ht_lesson_play (lesson, g_variant_get_uint32 (color));
}

static void
on_review_step (GSimpleAction *action, GVariant *move, gpointer lesson)
{
  ht_lesson_select (lesson, g_variant_get_uint32 (move));
}

static void
on_go_on (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  ht_lesson_go_on (lesson);
}

static void
on_finished (HtLesson *lesson, GSettings *settings)
{
  g_settings_set_flags (settings, "lessons-done",
                        g_settings_get_flags (settings, "lessons-done")
                            | 1U << ht_lesson_get_step (lesson)->topic);
  g_settings_set_boolean (settings, "show-tip", FALSE);
}

/* The room owns the lesson, and outlasts these actions. */
static HtScreen *
create_lesson (HtFloodController *self, HtTopic topic, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "play", on_play, "u" },
    { "review-step", on_review_step, "u" },
    { "go-on", on_go_on },
  };
  g_autoptr (GPtrArray) boards = ht_bundled_load_lesson (topic);
  g_autoptr (HtLesson) lesson = ht_lesson_new (topic, boards);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), lesson);
  g_signal_connect_object (lesson, "finished", G_CALLBACK (on_finished), self->settings,
                           G_CONNECT_DEFAULT);
  ht_flood_sounds_follow_lesson (lesson);
  return ht_lesson_screen_new (lesson);
}

static GPtrArray *
load_covers (void)
{
  GPtrArray *covers = g_ptr_array_new_with_free_func (g_object_unref);

  for (HtTopic topic = 0; topic < HT_N_TOPICS; topic++)
    {
      g_autoptr (GPtrArray) boards = ht_bundled_load_lesson (topic);

      g_ptr_array_add (covers, ht_lesson_new (topic, boards));
    }
  return covers;
}

HtScreen *
ht_flood_controller_create_learn_room (HtFloodController *self,
                                       const char *name,
                                       GActionMap *actions)
{
  const char *nick = strchr (name, '/');
  gboolean aside = g_str_has_prefix (name, ASIDE_ROOM);
  HtScreen *room;
  HtTopic topic;

  if (g_str_equal (name, LEARN_ROOM))
    {
      g_autoptr (GPtrArray) covers = load_covers ();

      return ht_learn_hall_new (self->settings, covers);
    }
  if ((!aside && !g_str_has_prefix (name, LESSON_ROOM)) || !ht_topic_parse (nick + 1, &topic))
    return NULL;

  room = create_lesson (self, topic, actions);
  g_object_set (room, "back-action", aside ? "win.leave-home" : "win.learn", NULL);
  return room;
}

static void
on_learn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_visit (self, LEARN_ROOM);
}

static void
on_lesson (GSimpleAction *action, GVariant *nick, gpointer self)
{
  gboolean aside = g_str_equal (g_action_get_name (G_ACTION (action)), "lesson-aside");
  g_autofree char *room =
      g_strconcat (aside ? ASIDE_ROOM : LESSON_ROOM, g_variant_get_string (nick, NULL), NULL);

  ht_game_controller_visit (self, room);
}

void
ht_flood_learn_actions_add (HtFloodController *self, GActionMap *actions)
{
  static const GActionEntry entries[] = { { "learn", on_learn },
                                          { "lesson", on_lesson, "s" },
                                          { "lesson-aside", on_lesson, "s" } };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}
