/* The waves that notes make. */

#include "support.h"

#include <math.h>

#include "view/sound/ht-tune.h"

#define RATE 44100

/* From the D above middle C, which is step -1, to the note of the tenth color. */
static const double scale[] = { 293.66, 349.23, 392.00, 440.00,  523.25, 587.33,
                                698.46, 783.99, 880.00, 1046.50, 1174.66 };

static GArray *
render (int step, double fullness, guint rate)
{
  return ht_tune_render (&(HtTune){ .n_notes = 1, .notes = { { 0, step, fullness } } }, rate, 0);
}

static int
get_sample (const GArray *wave, guint index)
{
  return index < wave->len ? g_array_index (wave, gint16, index) : 0;
}

static int
find_peak (const GArray *wave, guint first, guint end)
{
  int peak = 0;

  for (guint i = first; i < end; i++)
    peak = MAX (peak, ABS (get_sample (wave, i)));
  return peak;
}

/* How much there is of one frequency. */
static double
measure (const GArray *wave, double hertz, guint rate)
{
  double sine = 0;
  double cosine = 0;

  for (guint i = 0; i < wave->len; i++)
    {
      sine += get_sample (wave, i) * sin (2 * G_PI * hertz * i / rate);
      cosine += get_sample (wave, i) * cos (2 * G_PI * hertz * i / rate);
    }
  return hypot (sine, cosine);
}

/* The rivals are a sixth of a semitone off, and an octave. */
static void
test_pitch (void)
{
  static const double rivals[] = { 0.5, 0.99, 1.01, 2 };

  for (guint rate = 24000; rate <= 96000; rate *= 4)
    for (guint i = 0; i < G_N_ELEMENTS (scale); i++)
      {
        g_autoptr (GArray) wave = render ((int) i - 1, i % 2, rate);
        double strength = measure (wave, scale[i], rate);

        for (guint r = 0; r < G_N_ELEMENTS (rivals); r++)
          g_assert_cmpfloat (measure (wave, scale[i] * rivals[r], rate), <, strength);
      }
}

static void
test_fullness (void)
{
  for (guint fifth = 0; fifth < 5; fifth++)
    {
      g_autoptr (GArray) thin = render (2, fifth / 5.0, RATE);
      g_autoptr (GArray) full = render (2, (fifth + 1) / 5.0, RATE);

      g_assert_cmpuint (full->len, >, thin->len);
      g_assert_cmpint (find_peak (full, 0, full->len), >, find_peak (thin, 0, thin->len));
      g_assert_cmpfloat (measure (full, 880, RATE) / measure (full, 440, RATE), >,
                         measure (thin, 880, RATE) / measure (thin, 440, RATE));
    }
}

static void
test_short_and_soft (void)
{
  for (guint i = 0; i < 2 * G_N_ELEMENTS (scale); i++)
    {
      g_autoptr (GArray) wave = render ((int) i / 2 - 1, i % 2, RATE);
      int peak = find_peak (wave, 0, wave->len);

      g_assert_cmpuint (wave->len, <=, RATE);
      g_assert_cmpint (peak, >, G_MAXINT16 / 50);
      g_assert_cmpint (peak, <, G_MAXINT16 / 4);
      /* A wave that begins or ends abruptly clicks. */
      g_assert_cmpint (find_peak (wave, 0, RATE / 2000), <, peak / 100);
      g_assert_cmpint (find_peak (wave, wave->len - RATE / 500, wave->len), <=, 1);
    }
}

static void
test_notes_add_up_at_their_times (void)
{
  const HtTune tune = { .n_notes = 2, .notes = { { 0, 1, 1 }, { 0.25, 4, 0.1 } } };
  const guint lead = 100;
  g_autoptr (GArray) both = ht_tune_render (&tune, RATE, lead);
  g_autoptr (GArray) first = render (1, 1, RATE);
  g_autoptr (GArray) second = render (4, 0.1, RATE);

  g_assert_cmpuint (ht_tune_find_last_start (&tune, RATE), ==, RATE / 4);
  g_assert_cmpuint (both->len, ==, lead + first->len);
  g_assert_cmpint (find_peak (both, 0, lead), ==, 0);
  for (guint i = 0; i < first->len; i++)
    g_assert_cmpint (get_sample (both, lead + i), ==,
                     get_sample (first, i)
                         + (i < RATE / 4 ? 0 : get_sample (second, i - RATE / 4)));
}

/* The fullest notes as fast as they may come, as if all their crests met. */
static void
test_a_run_cannot_clip (void)
{
  const guint gap = (guint) (HT_NOTE_GAP * RATE);
  int sum = 0;

  for (guint start = 0; start < RATE; start += gap)
    {
      int loudest = 0;

      for (int step = -1; step < 1; step++)
        {
          g_autoptr (GArray) wave = render (step, 1, RATE);

          loudest = MAX (loudest, find_peak (wave, start, start + gap));
        }
      sum += loudest;
    }
  g_assert_cmpint (sum, <, G_MAXINT16 * 3 / 4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/tune/pitch", test_pitch);
  g_test_add_func ("/tune/fullness", test_fullness);
  g_test_add_func ("/tune/short-and-soft", test_short_and_soft);
  g_test_add_func ("/tune/notes-add-up-at-their-times", test_notes_add_up_at_their_times);
  g_test_add_func ("/tune/a-run-cannot-clip", test_a_run_cannot_clip);
  return g_test_run ();
}
