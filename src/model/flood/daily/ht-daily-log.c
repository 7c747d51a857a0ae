#include "model/flood/daily/ht-daily-log.h"

#include "model/core/ht-object.h"
#include "model/flood/daily/ht-clock.h"
#include "model/par/ht-par-result.h"
#include "rules/flood/ht-daily.h"

/* The time zones are 26 hours apart. */
#define MAX_DAYS_BACK 2

struct _HtDailyLog
{
  GObject parent_instance;

  HtRecords *records;
  GTree *wins; /* the days that were won, each with its best result once that was asked for */
  guint today;
  guint minutes_left;
  guint streak;
  gboolean waiting;
  guint alarm;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtDailyLog,
                               ht_daily_log,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_TODAY = 1,
  PROP_MINUTES_LEFT,
  PROP_STREAK,
  PROP_WAITING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

guint
ht_daily_log_get_today (HtDailyLog *self)
{
  g_return_val_if_fail (HT_IS_DAILY_LOG (self), 0);

  return self->today;
}

guint
ht_daily_log_get_minutes_left (HtDailyLog *self)
{
  g_return_val_if_fail (HT_IS_DAILY_LOG (self), 0);

  return self->minutes_left;
}

static gboolean
is_won (HtDailyLog *self, guint day)
{
  return g_tree_lookup_node (self->wins, GUINT_TO_POINTER (day)) != NULL;
}

HtResult *
ht_daily_log_get_win (HtDailyLog *self, guint day)
{
  g_autofree char *puzzle = g_strdup_printf (HT_DAILY_PUZZLE "%u", day);

  g_return_val_if_fail (HT_IS_DAILY_LOG (self), NULL);

  if (is_won (self, day) && g_tree_lookup (self->wins, GUINT_TO_POINTER (day)) == NULL)
    g_tree_insert (self->wins, GUINT_TO_POINTER (day),
                   ht_records_dup_first (self->records, HT_RESULTS_WINS, puzzle));
  return g_tree_lookup (self->wins, GUINT_TO_POINTER (day));
}

HtDayState
ht_daily_log_get_state (HtDailyLog *self, guint day)
{
  g_autoptr (HtBoard) board = NULL;
  g_autofree char *key = NULL;
  HtBoardState state;

  if (is_won (self, day))
    return HT_DAY_WON;

  board = ht_daily_new_board (day);
  key = ht_board_dup_key (board);
  state = ht_records_get_board_state (self->records, key);
  if (state == HT_BOARD_UNTRIED)
    return HT_DAY_UNPLAYED;
  return state == HT_BOARD_UNDER_WAY ? HT_DAY_IN_PROGRESS : HT_DAY_LOST;
}

static gboolean
is_unplayed (HtDailyLog *self, guint day)
{
  HtDayState state = ht_daily_log_get_state (self, day);

  return state == HT_DAY_UNPLAYED || state == HT_DAY_IN_PROGRESS;
}

guint
ht_daily_log_find_unplayed (HtDailyLog *self, guint day)
{
  g_return_val_if_fail (HT_IS_DAILY_LOG (self) && day > 0, 0);

  for (guint later = day + 1; later <= self->today; later++)
    if (is_unplayed (self, later))
      return later;
  do
    day--;
  while (day > 0 && !is_unplayed (self, day));
  return day;
}

/* The days in a row that @node is one of. */
static guint
measure_run (HtDailyLog *self, GTreeNode *node)
{
  guint first = GPOINTER_TO_UINT (g_tree_node_key (node));
  guint end = first;

  while (is_won (self, first - 1))
    first--;
  while (is_won (self, end))
    end++;
  return end - first;
}

guint
ht_daily_log_get_streak (HtDailyLog *self, guint today)
{
  GTreeNode *node;

  g_return_val_if_fail (HT_IS_DAILY_LOG (self), 0);

  /* A win just after today means that the date has gone back, which must not hide the streak. One
   * that is further ahead was made under a wrong clock. */
  node = g_tree_lower_bound (self->wins, GUINT_TO_POINTER (today - 1));
  if (node == NULL || GPOINTER_TO_UINT (g_tree_node_key (node)) > today + MAX_DAYS_BACK)
    return 0;
  return measure_run (self, node);
}

guint
ht_daily_log_get_longest_streak (HtDailyLog *self)
{
  guint longest = 0;

  g_return_val_if_fail (HT_IS_DAILY_LOG (self), 0);

  for (GTreeNode *node = g_tree_node_first (self->wins); node != NULL;
       node = g_tree_node_next (node))
    if (!is_won (self, GPOINTER_TO_UINT (g_tree_node_key (node)) - 1))
      longest = MAX (longest, measure_run (self, node));
  return longest;
}

static void
publish (HtDailyLog *self)
{
  ht_update_uint (self, props[PROP_STREAK], &self->streak,
                  ht_daily_log_get_streak (self, self->today));
  ht_update_boolean (self, props[PROP_WAITING], &self->waiting,
                     ht_daily_log_get_state (self, self->today) == HT_DAY_UNPLAYED);

  /* An attempt names only its board, so any day may be another. */
  g_list_model_items_changed (G_LIST_MODEL (self), 0, HT_LAST_DAY + 1, HT_LAST_DAY + 1);
}

static void
on_result_added (HtDailyLog *self, HtResult *result)
{
  const HtParSource *source = &ht_par_result_get_figures (result)->source;

  if (source->origin == HT_ORIGIN_DAILY && source->day != 0 && ht_result_get_outcome (result)->won)
    g_tree_insert (self->wins, GUINT_TO_POINTER (source->day), NULL);
  publish (self);
}

static void
read_records (HtDailyLog *self)
{
  g_auto (GStrv) puzzles = ht_records_list_keys (self->records, HT_RESULTS_WINS, HT_DAILY_PUZZLE);

  g_tree_remove_all (self->wins);
  for (guint i = 0; puzzles[i] != NULL; i++)
    {
      guint day = g_ascii_strtoull (puzzles[i] + strlen (HT_DAILY_PUZZLE), NULL, 10);

      g_tree_insert (self->wins, GUINT_TO_POINTER (day), NULL);
    }
  publish (self);
}

static gboolean
follow_date (gpointer data)
{
  HtDailyLog *self = data;
  guint seconds = ht_day_get_seconds_left ();
  guint unit = seconds > 3600 ? 3600 : 60;
  guint whole = (seconds - 1) / unit * unit;

  self->alarm =
      ht_alarm_add ((seconds - whole) * G_TIME_SPAN_SECOND - g_get_real_time () % G_USEC_PER_SEC,
                    follow_date, self);
  ht_update_uint (self, props[PROP_MINUTES_LEFT], &self->minutes_left, (whole + unit) / 60);
  if (self->today != ht_day_today ())
    {
      ht_update_uint (self, props[PROP_TODAY], &self->today, ht_day_today ());
      publish (self);
    }
  return G_SOURCE_REMOVE;
}

static GType
ht_daily_log_get_item_type (GListModel *list)
{
  return HT_TYPE_DAY;
}

static guint
ht_daily_log_get_n_items (GListModel *list)
{
  return HT_LAST_DAY + 1;
}

static gpointer
ht_daily_log_get_item (GListModel *list, guint position)
{
  HtDay *day;

  if (position > HT_LAST_DAY)
    return NULL;

  day = g_object_new (HT_TYPE_DAY, NULL);
  day->number = position;
  day->state = ht_daily_log_get_state (HT_DAILY_LOG (list), position);
  g_set_object (&day->win, ht_daily_log_get_win (HT_DAILY_LOG (list), position));
  return day;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ht_daily_log_get_item_type;
  iface->get_n_items = ht_daily_log_get_n_items;
  iface->get_item = ht_daily_log_get_item;
}

static void
ht_daily_log_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtDailyLog *self = HT_DAILY_LOG (object);

  switch (id)
    {
    case PROP_TODAY:
      g_value_set_uint (value, self->today);
      break;
    case PROP_MINUTES_LEFT:
      g_value_set_uint (value, self->minutes_left);
      break;
    case PROP_STREAK:
      g_value_set_uint (value, self->streak);
      break;
    case PROP_WAITING:
      g_value_set_boolean (value, self->waiting);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_daily_log_finalize (GObject *object)
{
  HtDailyLog *self = HT_DAILY_LOG (object);

  g_clear_handle_id (&self->alarm, g_source_remove);
  g_tree_unref (self->wins);
  g_object_unref (self->records);
  G_OBJECT_CLASS (ht_daily_log_parent_class)->finalize (object);
}

static void
ht_daily_log_class_init (HtDailyLogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_daily_log_get_property;
  object_class->finalize = ht_daily_log_finalize;
  props[PROP_TODAY] = g_param_spec_uint ("today", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_MINUTES_LEFT] =
      g_param_spec_uint ("minutes-left", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_STREAK] = g_param_spec_uint ("streak", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_WAITING] = g_param_spec_boolean ("waiting", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static int
compare_days (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (a > b) - (a < b);
}

static void
drop_win (gpointer win)
{
  g_clear_object (&win);
}

static void
ht_daily_log_init (HtDailyLog *self)
{
  self->wins = g_tree_new_full (compare_days, NULL, NULL, drop_win);
}

static gpointer
derive (HtRecords *records, gpointer data)
{
  HtDailyLog *self = g_object_new (HT_TYPE_DAILY_LOG, NULL);

  self->records = g_object_ref (records);
  g_signal_connect_object (records, "revised", G_CALLBACK (read_records), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "result-added", G_CALLBACK (on_result_added), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "attempt-added", G_CALLBACK (publish), self, G_CONNECT_SWAPPED);
  follow_date (self);
  read_records (self);
  return self;
}

HtDailyLog *
ht_daily_log_ref_for (HtRecords *records)
{
  return ht_records_share (records, HT_TYPE_DAILY_LOG, derive, NULL);
}
