/* Reads the recorded input of Quest's tour. The recording is the text of tour.txt, which the scene holds. It is a list
   of numbers, in which a wait and an input take turns. */
#ifndef TOUR_H
#define TOUR_H

#include <wild_engine.h>

/* Starts reading from the top of the recording. Returns 1, or 0 if the scene has none. */
int tour_open(const WildFile *file);

/* Returns whether a recording is open, and has not been read to its end. */
int tour_is_playing(void);

/* Reads the ticks to wait before the next input. Returns 0 at the end of the recording. */
long tour_read_wait(void);

/* Reads the input that follows a wait. */
void tour_read_input(WildInput *input);

#endif
