/* Parses the recording of Quest's tour where it lies in the loaded scene. tour.h has the contracts. */
#include "tour.h"

/* The part of the recording that has not been read. */
static const char *next;
static const char *end;

int tour_open(const WildFile *file)
{
    WildObject recording;
    WildU32 length;

    if (!wild_path(file, "Tour", &recording))
        return 0;
    next = wild_attribute(&recording, WILD_ATTR_BYTES, &length);
    end = next + length;
    return 1;
}

int tour_is_playing(void)
{
    return next != end;
}

static int is_at_digit(void)
{
    return next != end && *next >= '0' && *next <= '9';
}

static void skip_line(void)
{
    while (next != end && *next != '\n')
        ++next;
}

/* Returns the next number, or 0 at the end. A comment runs from # to the end of its line. */
static unsigned short read_number(void)
{
    unsigned short number = 0;

    while (next != end && !is_at_digit()) {
        if (*next == '#')
            skip_line();
        else
            ++next;
    }
    while (is_at_digit()) {
        number = 10 * number + (*next - '0');
        ++next;
    }
    return number;
}

long tour_read_wait(void)
{
    return read_number();
}

void tour_read_input(WildInput *input)
{
    input->kind = read_number();
    input->code = read_number();
    input->x = read_number();
    input->y = read_number();
}
