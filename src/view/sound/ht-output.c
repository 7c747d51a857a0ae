#include "config.h"

#include "view/sound/ht-output.h"

#ifdef HAVE_SOUND

#include <al.h>
#include <alc.h>
#include <alext.h>
#include <gmodule.h>

#define FADE_STEPS 8
#define FADE_STEP_TIME (15 * G_TIME_SPAN_MILLISECOND)

#define FOR_EACH_FUNCTION(DO)                                                                      \
  DO (alBufferData)                                                                                \
  DO (alDeleteBuffers)                                                                             \
  DO (alDeleteSources)                                                                             \
  DO (alGenBuffers)                                                                                \
  DO (alGenSources)                                                                                \
  DO (alGetSourcei)                                                                                \
  DO (alListenerf)                                                                                 \
  DO (alSourcePlay)                                                                                \
  DO (alSourceQueueBuffers)                                                                        \
  DO (alcCloseDevice)                                                                              \
  DO (alcCreateContext)                                                                            \
  DO (alcDestroyContext)                                                                           \
  DO (alcGetIntegerv)                                                                              \
  DO (alcMakeContextCurrent)                                                                       \
  DO (alcOpenDevice)

/* OpenAL is loaded for the first sound. Linking it would slow every start, even with sound off. */
static struct
{
#define DECLARE(name) __typeof__ (name) *(name);
  FOR_EACH_FUNCTION (DECLARE)
} openal;

/* A tune that is sounding, or waiting behind its lead of silence. */
typedef struct
{
  ALuint source;
  ALuint buffer;
  guint last_start; /* the sample at which its last note begins */
} Voice;

struct _HtOutput
{
  ALCdevice *device;
  ALCcontext *context;
  guint rate;
  GArray *voices; /* oldest first */
};

static gboolean
load_openal (void)
{
  static GModule *module;
  gboolean complete = TRUE;

  if (module == NULL)
    module = g_module_open ("libopenal.so.1", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (module == NULL)
    return FALSE;

#define LOOK_UP(name) complete &= g_module_symbol (module, #name, (gpointer *) &openal.name);
  FOR_EACH_FUNCTION (LOOK_UP)
  return complete;
}

static int
ask_device (HtOutput *self, ALCenum what, ALCint fallback)
{
  ALCint value = fallback;

  openal.alcGetIntegerv (self->device, what, 1, &value);
  return value;
}

static int
ask_voice (const Voice *voice, ALenum what)
{
  ALint value = 0;

  openal.alGetSourcei (voice->source, what, &value);
  return value;
}

static void
clear_voice (gpointer data)
{
  const Voice *voice = data;

  openal.alDeleteSources (1, &voice->source);
  openal.alDeleteBuffers (1, &voice->buffer);
}

static void
remove_ended_voices (HtOutput *self)
{
  for (guint i = self->voices->len; i-- > 0;)
    if (ask_voice (&g_array_index (self->voices, Voice, i), AL_SOURCE_STATE) != AL_PLAYING)
      g_array_remove_index (self->voices, i);
}

HtOutput *
ht_output_open (void)
{
  /* The notes have no place in a room, so a filter for headphones would only color them. */
  static const ALCint attributes[] = { ALC_HRTF_SOFT, ALC_FALSE, 0 };
  ALCdevice *device = load_openal () ? openal.alcOpenDevice (NULL) : NULL;
  ALCcontext *context = device != NULL ? openal.alcCreateContext (device, attributes) : NULL;
  HtOutput *self;

  if (context == NULL)
    {
      g_clear_pointer (&device, openal.alcCloseDevice);
      return NULL;
    }

  openal.alcMakeContextCurrent (context);
  self = g_new (HtOutput, 1);
  self->device = device;
  self->context = context;
  /* At the device's own rate, nothing is resampled. */
  self->rate = ask_device (self, ALC_FREQUENCY, 48000);
  self->voices = g_array_new (FALSE, FALSE, sizeof (Voice));
  g_array_set_clear_func (self->voices, clear_voice);
  return self;
}

void
ht_output_close (HtOutput *self)
{
  g_return_if_fail (self != NULL);

  remove_ended_voices (self);
  for (guint step = 1; self->voices->len > 0 && step <= FADE_STEPS; step++)
    {
      openal.alListenerf (AL_GAIN, 1.0F / (float) (1 << step));
      g_usleep (FADE_STEP_TIME);
    }
  g_array_unref (self->voices);
  openal.alcMakeContextCurrent (NULL);
  openal.alcDestroyContext (self->context);
  openal.alcCloseDevice (self->device);
  g_free (self);
}

gboolean
ht_output_is_connected (HtOutput *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return ask_device (self, ALC_CONNECTED, ALC_TRUE) != ALC_FALSE;
}

/* The samples until @tune is due. They are counted by what the device has played and not by the
 * clock, so that notes keep their distance even if the mixer stalls. */
static guint
find_lead (HtOutput *self, const HtTune *tune)
{
  const Voice *newest;
  guint due, played;

  if (self->voices->len == 0)
    return 0;

  newest = &g_array_index (self->voices, Voice, self->voices->len - 1);
  due = newest->last_start + (guint) (tune->gap * self->rate);
  /* In this order, because a voice that ends goes back to 0. */
  played = ask_voice (newest, AL_SAMPLE_OFFSET);
  return ask_voice (newest, AL_SOURCE_STATE) == AL_PLAYING && played < due ? due - played : 0;
}

void
ht_output_play (HtOutput *self, const HtTune *tune)
{
  g_autoptr (GArray) samples = NULL;
  Voice voice = { 0 };
  guint lead;

  g_return_if_fail (self != NULL && tune != NULL);

  remove_ended_voices (self);
  lead = find_lead (self, tune);
  if (lead > tune->patience * self->rate)
    return;

  samples = ht_tune_render (tune, self->rate, lead);
  voice.last_start = lead + ht_tune_find_last_start (tune, self->rate);
  openal.alGenBuffers (1, &voice.buffer);
  openal.alBufferData (voice.buffer, AL_FORMAT_MONO16, samples->data,
                       (ALsizei) (samples->len * sizeof (gint16)), (ALsizei) self->rate);
  openal.alGenSources (1, &voice.source);
  openal.alSourceQueueBuffers (voice.source, 1, &voice.buffer);
  openal.alSourcePlay (voice.source);
  g_array_append_val (self->voices, voice);
}

#else /* A build without sound has no device. */

HtOutput *
ht_output_open (void)
{
  return NULL;
}

void
ht_output_close (HtOutput *self)
{
}

gboolean
ht_output_is_connected (HtOutput *self)
{
  return FALSE;
}

void
ht_output_play (HtOutput *self, const HtTune *tune)
{
}

#endif
