#include "config.h"

#include "view/flood/daily/ht-daily-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/flood/ht-daily.h"
#include "view/a11y/ht-speech.h"
#include "view/board/ht-picture.h"
#include "view/board/ht-shapes.h"
#include "view/board/ht-size-text.h"
#include "view/colors/ht-flood-view.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/daily/ht-day-mark.h"
#include "view/ht-compat.h"

#define SMALL_PICTURE 102
#define LARGE_PICTURE 162
#define MARK_SIZE 22

struct _HtDailyCard
{
  GtkGrid parent_instance;

  AdwBin *frame;
  GtkWidget *words;
  GtkLabel *subtitle;
  GtkLabel *status;
  GtkWidget *row;
  GtkWidget *week;
  GtkWidget *calendar;
  GtkDrawingArea *icon;
  GtkWidget *end;
  GtkWidget *streak;
  GtkLabel *days;
  GtkLabel *days_caption;
  GtkButton *play;

  HtDailyLog *log;
  HtGameModel *model;
  HtCardStatusFunc describe;
};

G_DEFINE_FINAL_TYPE (HtDailyCard, ht_daily_card, GTK_TYPE_GRID)

enum
{
  PROP_COMPACT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

/* An icon from a file would have Home wait for the loader of SVG. */
static void
draw_calendar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GdkRGBA color = ht_compat_get_color (GTK_WIDGET (area));

  cairo_translate (cr, floor (width / 2.0) - 9, floor (height / 2.0) - 9);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_rectangle (cr, 4, 0, 2, 2);
  cairo_rectangle (cr, 12, 0, 2, 2);
  ht_shape_rounded (cr, 0, 2, 18, 16, 3);
  ht_shape_rounded (cr, 2, 6, 14, 10, 1);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 3; column++)
      cairo_rectangle (cr, 4 + 4 * column, 8 + 4 * row, 2, 2);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
}

static GtkWidget *
create_face (const HtDay *day)
{
  g_autofree char *name = ht_daily_text_date (day->number, "%a");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *disc =
      g_object_new (ADW_TYPE_BIN, "child", ht_day_mark_new (day, MARK_SIZE, MARK_SIZE), "halign",
                    GTK_ALIGN_CENTER, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (disc, "disc");
  gtk_widget_add_css_class (label, "caption");
  if (day->win != NULL)
    gtk_widget_add_css_class (box, "won");
  gtk_box_append (GTK_BOX (box), disc);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

/* The buttons stay, so that one keeps the focus while the minutes pass. */
static void
show_day (GtkWidget *button, HtDailyLog *log, guint number)
{
  guint today = ht_daily_log_get_today (log);
  g_autoptr (HtDay) day = g_list_model_get_item (G_LIST_MODEL (log), number);
  g_autofree char *date = ht_daily_text_date (number, "%A %x");
  g_autofree char *state = number <= today ? ht_daily_text_state (day) : NULL;
  g_autofree char *name = g_strjoin (" · ", date, state, NULL);
  g_autofree char *place = ht_daily_slot_print (number);

  g_object_set (button, "child", create_face (day), "action-target", g_variant_new_string (place),
                "action-name", number <= today ? "win.go" : NULL, "sensitive", number <= today,
                NULL);
  gtk_widget_set_css_classes (button,
                              (const char *[]){ "flat", number == today ? "today" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_week (HtDailyCard *self, guint today)
{
  guint streak = ht_daily_log_get_streak (self->log, today);
  g_autofree char *days = g_strdup_printf ("%'u", streak);
  guint day = ht_week_get_first_day (today);

  for (GtkWidget *button = gtk_widget_get_first_child (self->week); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    show_day (button, self->log, day++);
  gtk_widget_set_visible (self->streak, streak > 0);
  gtk_label_set_label (self->days, days);
  /* Translators: stands under a large number, the streak of daily puzzles. */
  gtk_label_set_label (self->days_caption, ngettext ("day in a row", "days in a row", streak));
}

static char *
dup_status (HtDailyCard *self, guint today)
{
  gboolean won = ht_daily_log_get_win (self->log, today) != NULL;

  if (ht_game_model_is_in_progress (self->model) || (ht_game_model_is_over (self->model) && !won))
    return self->describe (self->model, NULL);
  if (won)
    return ht_daily_text_next (self->log);
  if (ht_daily_log_get_streak (self->log, today) == 0)
    return g_strdup (_ ("Win it to start a streak"));
  return g_strdup ("");
}

static const char *
choose_button_label (HtDailyCard *self, guint today)
{
  HtResult *win = ht_daily_log_get_win (self->log, today);

  if (ht_game_model_is_in_progress (self->model))
    return _ ("Continue");
  if (ht_game_model_is_over (self->model)
      || (win != NULL && ht_result_get_outcome (win)->save != NULL))
    return _ ("See Result");
  if (win != NULL)
    return _ ("Play Again");
  /* Translators: a verb, on the button that opens today's puzzle. */
  return C_ ("button", "Play");
}

static void
update (HtDailyCard *self)
{
  guint today = ht_daily_log_get_today (self->log);
  g_autoptr (HtBoard) board = NULL;
  g_autofree char *weekday = NULL;
  g_autofree char *size = NULL;
  g_autofree char *subtitle = NULL;
  g_autofree char *status = NULL;

  /* Opening today's puzzle for this card can itself change the log. */
  if (self->model == NULL)
    return;

  board = ht_daily_new_board (today);
  weekday = ht_daily_text_date (today, "%A");
  size = ht_size_text_with_colors (board->width, board->height, board->n_colors);
  subtitle = g_strjoin (" · ", weekday, size, NULL);
  status = dup_status (self, today);
  gtk_label_set_label (self->subtitle, subtitle);
  g_object_set (self->status, "label", status, "visible", *status != '\0', NULL);
  gtk_button_set_label (self->play, choose_button_label (self, today));
  ht_speech_describe (GTK_WIDGET (self->play), _ ("Today’s Puzzle"));
  show_week (self, today);
}

void
ht_daily_card_set_model (HtDailyCard *self, HtParModel *model)
{
  g_return_if_fail (HT_IS_DAILY_CARD (self) && HT_IS_PAR_MODEL (model));

  g_clear_object (&self->model);
  self->model = HT_GAME_MODEL (g_object_ref (model));
  adw_bin_set_child (self->frame, ht_live_picture_new (HT_TYPE_FLOOD_VIEW, self->model));
  g_signal_connect_object (model, "started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
place (HtDailyCard *self, gpointer child, int column, int row, int columns, int rows)
{
  g_object_set (gtk_layout_manager_get_layout_child (
                    gtk_widget_get_layout_manager (GTK_WIDGET (self)), child),
                "column", column, "row", row, "column-span", columns, "row-span", rows, NULL);
}

/* Seven days that a finger can hit fill a compact card, and leave no room for the calendar. */
static void
place_calendar (HtDailyCard *self, gboolean compact)
{
  g_autoptr (GtkWidget) calendar = g_object_ref (self->calendar);
  GtkWidget *from = gtk_widget_get_parent (calendar);
  GtkWidget *to = compact ? self->end : self->row;

  if (from == to)
    return;
  gtk_box_remove (GTK_BOX (from), calendar);
  gtk_box_insert_child_after (GTK_BOX (to), calendar, gtk_widget_get_first_child (to));
}

static void
set_compact (HtDailyCard *self, gboolean compact)
{
  int size = compact ? SMALL_PICTURE : LARGE_PICTURE;

  place (self, self->frame, 0, 0, 1, compact ? 1 : 2);
  place (self, self->words, 1, 0, 1, 1);
  place (self, self->row, compact ? 0 : 1, 1, 2, 1);
  if (compact)
    place (self, self->end, 0, 2, 2, 1);
  else
    place (self, self->end, 2, 0, 1, 1);
  place_calendar (self, compact);

  gtk_widget_set_size_request (GTK_WIDGET (self->frame), size, size);
  gtk_widget_set_hexpand (self->week, compact);
  gtk_widget_set_valign (self->calendar, compact ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  gtk_widget_set_hexpand (GTK_WIDGET (self->play), compact);
}

static void
ht_daily_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtDailyCard *self = HT_DAILY_CARD (object);

  switch (id)
    {
    case PROP_COMPACT:
      set_compact (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_daily_card_finalize (GObject *object)
{
  g_clear_object (&HT_DAILY_CARD (object)->model);
  g_object_unref (HT_DAILY_CARD (object)->log);
  G_OBJECT_CLASS (ht_daily_card_parent_class)->finalize (object);
}

static void
ht_daily_card_class_init (HtDailyCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ht_daily_card_set_property;
  object_class->finalize = ht_daily_card_finalize;
  props[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                                              G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/daily/ht-daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, frame);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, words);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, status);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, row);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, calendar);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, icon);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, week);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, end);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, streak);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, days);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, days_caption);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCard, play);
}

static void
ht_daily_card_init (HtDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->icon, draw_calendar, NULL, NULL);
  for (guint i = 0; i < 7; i++)
    gtk_box_append (GTK_BOX (self->week), gtk_button_new ());
}

HtDailyCard *
ht_daily_card_new (HtDailyLog *log, HtCardStatusFunc describe)
{
  HtDailyCard *self;

  g_return_val_if_fail (HT_IS_DAILY_LOG (log), NULL);

  self = g_object_new (HT_TYPE_DAILY_CARD, NULL);
  self->log = g_object_ref (log);
  self->describe = describe;

  g_signal_connect_object (log, "items-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (log, "notify::minutes-left", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return self;
}
