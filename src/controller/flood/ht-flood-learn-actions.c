#include "controller/flood/ht-flood-controller-private.h"

#include "store/flood/ht-bundled-boards.h"
#include "view/flood/ht-flood-sounds.h"
#include "view/flood/learn/ht-learn-hall.h"
#include "view/flood/learn/ht-tutorial-view.h"

#define LEARN_ROOM "learn"
#define TUTORIAL_ROOM LEARN_ROOM "/"
/* The same lesson, from which the way back is to the review. */
#define ASIDE_ROOM "aside/"

static void
on_play (GSimpleAction *action, GVariant *color, gpointer tutorial)
{
  ht_tutorial_play (tutorial, g_variant_get_uint32 (color));
}

static void
on_review_step (GSimpleAction *action, GVariant *move, gpointer tutorial)
{
  ht_tutorial_select (tutorial, g_variant_get_uint32 (move));
}

static void
on_go_on (GSimpleAction *action, GVariant *parameter, gpointer tutorial)
{
  ht_tutorial_go_on (tutorial);
}

static void
on_finished (HtTutorial *tutorial, GSettings *settings)
{
  g_settings_set_flags (settings, "lessons-done",
                        g_settings_get_flags (settings, "lessons-done")
                            | 1U << ht_tutorial_get_step (tutorial)->topic);
  g_settings_set_boolean (settings, "show-tip", FALSE);
}

/* The room owns the tutorial, and outlasts these actions. */
static HtRoom *
create_tutorial (HtFloodController *self, HtTopic topic, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "play", on_play, "u" },
    { "review-step", on_review_step, "u" },
    { "go-on", on_go_on },
  };
  g_autoptr (GPtrArray) boards = ht_bundled_load_tutorial (topic);
  g_autoptr (HtTutorial) tutorial = ht_tutorial_new (topic, boards);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), tutorial);
  g_signal_connect_object (tutorial, "finished", G_CALLBACK (on_finished), self->settings,
                           G_CONNECT_DEFAULT);
  ht_flood_sounds_follow_tutorial (tutorial);
  return ht_tutorial_view_new (tutorial);
}

static GPtrArray *
load_covers (void)
{
  GPtrArray *covers = g_ptr_array_new_with_free_func (g_object_unref);

  for (HtTopic topic = 0; topic < HT_N_TOPICS; topic++)
    {
      g_autoptr (GPtrArray) boards = ht_bundled_load_tutorial (topic);

      g_ptr_array_add (covers, ht_tutorial_new (topic, boards));
    }
  return covers;
}

HtRoom *
ht_flood_controller_create_learn_room (HtFloodController *self,
                                       const char *name,
                                       GActionMap *actions)
{
  const char *nick = strchr (name, '/');
  gboolean aside = g_str_has_prefix (name, ASIDE_ROOM);
  HtRoom *room;
  HtTopic topic;

  if (g_str_equal (name, LEARN_ROOM))
    {
      g_autoptr (GPtrArray) covers = load_covers ();

      return ht_learn_hall_new (self->settings, covers);
    }
  if ((!aside && !g_str_has_prefix (name, TUTORIAL_ROOM)) || !ht_topic_parse (nick + 1, &topic))
    return NULL;

  room = create_tutorial (self, topic, actions);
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
      g_strconcat (aside ? ASIDE_ROOM : TUTORIAL_ROOM, g_variant_get_string (nick, NULL), NULL);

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
