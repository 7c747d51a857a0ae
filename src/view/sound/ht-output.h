/* The open sound device. Any call may block, and all must come from one thread. */

#pragma once

#include "view/sound/ht-tune.h"

typedef struct _HtOutput HtOutput;

/* NULL if there is no device, or no OpenAL. */
HtOutput *ht_output_open (void);

/* Fades out what is still sounding. */
void ht_output_close (HtOutput *self);

/* FALSE once the device has been unplugged. */
gboolean ht_output_is_connected (HtOutput *self);

/* Starts @tune in its turn, or leaves it out if that is too far off. */
void ht_output_play (HtOutput *self, const HtTune *tune);
