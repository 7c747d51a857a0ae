#include "view/sound/ht-tune.h"

#include <math.h>

#define KEYNOTE_HERTZ 349.23
#define ATTACK_SECONDS 0.012

/* Of the fullest note. With its decay, a run of them HT_NOTE_GAP apart stays below 0.75. */
#define PEAK 0.22

/* A note ends after this many times its decay. */
#define DECAYS 5

/* As with a wooden bar, the upper partials die first. */
static const struct
{
  double ratio;
  double thin; /* its strength at a fullness of 0, and of 1 */
  double full;
  double damping;
} partials[] = {
  { 0.5, 0, 0.3, 1 },
  { 1, 1, 1, 1 },
  { 2, 0.08, 0.35, 1.6 },
  { 4, 0.01, 0.08, 4 },
};

static double
blend (double thin, double full, const HtNote *note)
{
  return thin + (full - thin) * note->fullness;
}

static double
get_hertz (const HtNote *note)
{
  static const int semitones[] = { 0, 2, 4, 7, 9 };
  int octave = (int) floor (note->step / 5.0);

  return KEYNOTE_HERTZ * exp2 (octave + semitones[note->step - 5 * octave] / 12.0);
}

/* The seconds in which it fades to 1/e. */
static double
get_decay (const HtNote *note)
{
  return blend (0.06, 0.2, note);
}

static guint
count_samples (double seconds, guint rate)
{
  return (guint) ceil (seconds * rate);
}

/* From 0 to 1 with no corner at either end, since a corner is heard as a click. */
static double
ease (double progress)
{
  return progress < 1 ? (1 - cos (G_PI * progress)) / 2 : 1;
}

static void
add_note (GArray *samples, const HtNote *note, guint rate, guint first)
{
  double hertz = get_hertz (note);
  double decay = get_decay (note);
  guint length = count_samples (DECAYS * decay, rate);
  /* The ear takes a higher note for a louder one. */
  double level = G_MAXINT16 * PEAK * blend (0.4, 1, note) * MIN (1, sqrt (KEYNOTE_HERTZ / hertz));
  double total = 0;

  for (guint p = 0; p < G_N_ELEMENTS (partials); p++)
    total += blend (partials[p].thin, partials[p].full, note);
  g_array_set_size (samples, MAX (samples->len, first + length));

  for (guint i = 0; i < length; i++)
    {
      gint16 *sample = &g_array_index (samples, gint16, first + i);
      double time = (double) i / rate;
      double wave = 0;

      for (guint p = 0; p < G_N_ELEMENTS (partials); p++)
        wave += blend (partials[p].thin, partials[p].full, note)
                * exp (-partials[p].damping * time / decay)
                * sin (2 * G_PI * partials[p].ratio * hertz * time);
      wave *= ease (time / ATTACK_SECONDS) * ease (DECAYS - time / decay);
      *sample = (gint16) (*sample + lround (level * wave / total));
    }
}

GArray *
ht_tune_render (const HtTune *self, guint rate, guint lead)
{
  GArray *samples;

  g_return_val_if_fail (self != NULL && self->n_notes <= HT_TUNE_MAX_NOTES && rate > 0, NULL);

  samples = g_array_new (FALSE, TRUE, sizeof (gint16));
  for (guint i = 0; i < self->n_notes; i++)
    add_note (samples, &self->notes[i], rate, lead + count_samples (self->notes[i].start, rate));
  return samples;
}

guint
ht_tune_find_last_start (const HtTune *self, guint rate)
{
  g_return_val_if_fail (self != NULL && self->n_notes > 0, 0);

  return count_samples (self->notes[self->n_notes - 1].start, rate);
}
