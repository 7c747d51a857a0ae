#include "config.h"

#include "view/core/ht-ending-view.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/records/ht-score-text.h"
#include "view/widgets/ht-children.h"
#include "view/widgets/ht-growth.h"
#include "view/widgets/ht-medal.h"
#include "view/widgets/ht-stars.h"

#define TIGHT_GAP 4
#define GAP 16
/* Heights of the medal: beside the words, and the least and the most above them. */
#define SMALL_MEDAL 54
#define MEDIUM_MEDAL 80
#define LARGE_MEDAL 140

struct _HtEndingView
{
  GtkWidget parent_instance;

  GtkWidget *medal;
  GtkWidget *words;
  GtkLabel *name;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *note;
  GtkWidget *tiles;
  GtkWidget *offers;

  char *speech;
  gboolean awarding;
};

G_DEFINE_FINAL_TYPE (HtEndingView, ht_ending_view, GTK_TYPE_WIDGET)

/* Takes @text, and hides @label without one. */
static void
set_line (GtkLabel *label, char *text)
{
  g_object_set (label, "label", text, "visible", text != NULL && *text != '\0', NULL);
  g_free (text);
}

/* Takes the figure of @tile. */
static void
add_tile (HtEndingView *self, HtEndingFigure tile)
{
  if (tile.figure != NULL)
    ht_tiles_add_text (HT_TILES (self->tiles), tile.caption, tile.figure);
  g_free (tile.figure);
}

/* The only entry of a table has beaten nothing. */
static gboolean
is_record (HtEnding *ending)
{
  return ht_ending_get_place (ending) == 1 && ht_ending_is_ahead (ending);
}

static HtEndingFigure
describe_place (HtEnding *ending)
{
  guint place = ht_ending_get_place (ending);

  if (place <= 1 && !is_record (ending))
    return (HtEndingFigure){ 0 };
  /* Translators: a rank among the high scores, from 1 to 10. */
  return (HtEndingFigure){ C_ ("ending", "High score"), g_strdup_printf (_ ("No. %u"), place) };
}

HtEndingFigure
ht_ending_figure_best (HtEnding *ending)
{
  HtResult *best = ht_ending_get_best (ending);

  if (best == NULL || is_record (ending))
    return (HtEndingFigure){ 0 };
  return (HtEndingFigure){ C_ ("statistics", "Best"),
                           g_strdup_printf ("%'u", ht_result_get_score (best)) };
}

static char *
dup_speech (const HtEndingWords *words, HtRating rating)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  /* The detail names the help. */
  g_autofree char *stars = rating != HT_RATING_NONE ? ht_stars_describe (rating, FALSE) : NULL;
  const char *const lines[] = { words->title, words->name, stars, words->detail };
  g_auto (GStrv) said = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL && *lines[i] != '\0')
      g_strv_builder_add (builder, lines[i]);
  said = g_strv_builder_end (builder);
  return g_strjoinv ("\n", said);
}

void
ht_ending_view_show (HtEndingView *self, HtEnding *ending, HtEndingWords words)
{
  HtResult *result = ht_ending_get_result (ending);
  HtRating rating = ht_ending_get_rating (ending);

  g_return_if_fail (HT_IS_ENDING_VIEW (self));

  g_free (self->speech);
  self->speech = dup_speech (&words, rating);
  ht_medal_show (HT_MEDAL (self->medal), rating, ht_result_is_hinted (result),
                 words.ranked && is_record (ending) ? 1 : words.nearness);

  if (words.note == NULL && words.ranked && is_record (ending))
    words.note = g_strdup (_ ("Your best so far!"));
  set_line (self->name, g_strdup (words.name));
  set_line (self->title, words.title);
  set_line (self->detail, words.detail);
  set_line (self->note, words.note);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->title),
      (const char *[]){ words.name != NULL ? "heading" : "headline", NULL });

  ht_tiles_clear (HT_TILES (self->tiles));
  add_tile (self, words.figures[0]);
  add_tile (self, words.figures[1]);
  if (words.ranked && (words.figures[0].figure == NULL || words.figures[1].figure == NULL))
    add_tile (self, describe_place (ending));
  /* Translators: how long the game took. */
  add_tile (self, (HtEndingFigure){ C_ ("ending", "Time"),
                                    result != NULL ? ht_remark_dup_duration (result) : NULL });
}

void
ht_ending_view_award (HtEndingView *self)
{
  g_return_if_fail (HT_IS_ENDING_VIEW (self));

  self->awarding = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
ht_ending_view_say (HtEndingView *self, GtkWidget *screen)
{
  g_return_if_fail (HT_IS_ENDING_VIEW (self));

  if (self->speech != NULL)
    ht_speech_say (screen, self->speech);
}

HtOffers *
ht_ending_view_get_offers (HtEndingView *self)
{
  g_return_val_if_fail (HT_IS_ENDING_VIEW (self), NULL);

  return HT_OFFERS (self->offers);
}

static int
get_small_medal (HtEndingView *self)
{
  return ht_grow (GTK_WIDGET (self), SMALL_MEDAL);
}

/* The width that the medal takes beside the words. */
static int
get_indent (HtEndingView *self)
{
  return gtk_widget_get_visible (self->medal) ? (int) (get_small_medal (self) * HT_MEDAL_ASPECT)
                                              : 0;
}

static int
get_head_height (HtEndingView *self, int width)
{
  return MAX (ht_get_height (self->words, width - get_indent (self)), get_small_medal (self));
}

static void
ht_ending_view_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  HtEndingView *self = HT_ENDING_VIEW (widget);
  int width =
      MAX (ht_get_min_width (self->offers), get_indent (self) + ht_get_min_width (self->words));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = width;
  else
    *minimum = get_head_height (self, for_size < 0 ? G_MAXINT16 : for_size) + TIGHT_GAP
               + ht_get_height (self->offers, for_size < 0 ? G_MAXINT16 : for_size);
  *natural = *minimum;
}

static void
place (HtEndingView *self, GtkWidget *child, GdkRectangle at)
{
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    at.x = gtk_widget_get_width (GTK_WIDGET (self)) - at.x - at.width;
  if (gtk_widget_should_layout (child) && gtk_widget_get_child_visible (child)
      && at.width >= ht_get_min_width (child))
    gtk_widget_size_allocate (child, &at, -1);
}

static void
ht_ending_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtEndingView *self = HT_ENDING_VIEW (widget);
  int gap = ht_grow (widget, GAP);
  int words = ht_get_height (self->words, width);
  int tiles = ht_get_height (self->tiles, width);
  int offers = ht_get_height (self->offers, width);
  int spare = height - words - tiles - offers - 4 * gap;
  gboolean tall = spare >= MEDIUM_MEDAL;
  int medal = gtk_widget_get_visible (self->medal) ? MIN (spare, ht_grow (widget, LARGE_MEDAL)) : 0;
  int head = tall ? medal + gap + words : get_head_height (self, width);
  gboolean tiled = tiles > 0 && width >= ht_get_min_width (self->tiles)
                   && head + tiles + offers + 2 * TIGHT_GAP <= height;
  int y;

  tiles = tiled ? tiles : 0;
  gap = MIN (gap, (height - head - tiles - offers) / (tiled ? 2 : 1));
  tiles += tiled ? gap : 0;
  y = (height - head - gap - tiles - offers) / 2;

  if (tall)
    {
      place (self, self->medal, (GdkRectangle){ 0, y, width, medal });
      place (self, self->words, (GdkRectangle){ 0, y + head - words, width, words });
    }
  else
    {
      place (self, self->medal,
             (GdkRectangle){ 0, y + (head - get_small_medal (self)) / 2, get_indent (self),
                             get_small_medal (self) });
      place (self, self->words,
             (GdkRectangle){ get_indent (self), y, width - get_indent (self), head });
    }
  gtk_widget_set_child_visible (self->tiles, tiled);
  place (self, self->tiles, (GdkRectangle){ 0, y + head + gap, width, tiles - gap });
  place (self, self->offers, (GdkRectangle){ 0, y + head + gap + tiles, width, offers });

  /* An animation ends at once while its widget is not on show. */
  if (self->awarding)
    ht_medal_award (HT_MEDAL (self->medal));
  self->awarding = FALSE;
}

static GtkSizeRequestMode
ht_ending_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ht_ending_view_dispose (GObject *object)
{
  g_clear_pointer (&HT_ENDING_VIEW (object)->speech, g_free);
  ht_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (ht_ending_view_parent_class)->dispose (object);
}

static void
ht_ending_view_class_init (HtEndingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_ending_view_dispose;
  widget_class->get_request_mode = ht_ending_view_get_request_mode;
  widget_class->measure = ht_ending_view_measure;
  widget_class->size_allocate = ht_ending_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "ending");

  g_type_ensure (HT_TYPE_MEDAL);
  g_type_ensure (HT_TYPE_OFFERS);
  g_type_ensure (HT_TYPE_TILES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/core/ht-ending-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, medal);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, words);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, name);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, title);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, detail);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, note);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, tiles);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, offers);
}

static void
ht_ending_view_init (HtEndingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
