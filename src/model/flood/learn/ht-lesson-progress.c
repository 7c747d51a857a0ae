#include "model/flood/learn/ht-lesson-progress.h"

struct _HtLessonProgress
{
  GObject parent_instance;

  guint done;
};

G_DEFINE_FINAL_TYPE (HtLessonProgress, ht_lesson_progress, G_TYPE_OBJECT)

enum
{
  PROP_DONE = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

gboolean
ht_lesson_progress_is_done (HtLessonProgress *self, HtTopic topic)
{
  g_return_val_if_fail (HT_IS_LESSON_PROGRESS (self), FALSE);

  return (self->done >> topic & 1) != 0;
}

void
ht_lesson_progress_finish (HtLessonProgress *self, HtTopic topic)
{
  g_return_if_fail (HT_IS_LESSON_PROGRESS (self));

  ht_update_uint (self, props[PROP_DONE], &self->done, self->done | 1U << topic);
}

HtTopic
ht_lesson_progress_find_next (HtLessonProgress *self)
{
  g_return_val_if_fail (HT_IS_LESSON_PROGRESS (self), HT_N_TOPICS);

  return g_bit_nth_lsf (~self->done, -1);
}

static void
ht_lesson_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtLessonProgress *self = HT_LESSON_PROGRESS (object);

  switch (id)
    {
    case PROP_DONE:
      g_value_set_flags (value, self->done);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_lesson_progress_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtLessonProgress *self = HT_LESSON_PROGRESS (object);

  switch (id)
    {
    case PROP_DONE:
      ht_update_uint (self, pspec, &self->done, g_value_get_flags (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static GType
register_topics (void)
{
  static GFlagsValue flags[HT_N_TOPICS + 1];

  for (HtTopic topic = 0; topic < HT_N_TOPICS; topic++)
    flags[topic] =
        (GFlagsValue){ 1U << topic, ht_topic_get_nick (topic), ht_topic_get_nick (topic) };
  return g_flags_register_static ("HtTopics", flags);
}

static void
ht_lesson_progress_class_init (HtLessonProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_lesson_progress_get_property;
  object_class->set_property = ht_lesson_progress_set_property;

  props[PROP_DONE] = g_param_spec_flags ("done", NULL, NULL, register_topics (), 0, HT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_lesson_progress_init (HtLessonProgress *self)
{
}

HtLessonProgress *
ht_lesson_progress_new (void)
{
  return g_object_new (HT_TYPE_LESSON_PROGRESS, NULL);
}
