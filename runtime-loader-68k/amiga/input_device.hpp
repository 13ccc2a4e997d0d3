// Takes the keyboard and the mouse from the system, and reads the joystick.
#pragma once

#include <wild_engine.h>

namespace wild::amiga {

/// From here on, keys and the mouse go to take_input(), and the system does not see them.
void capture_input();
void release_input();

/// Gets the next key, button or motion, or returns false if there is none. The joystick's directions come as presses
/// and releases. A move has how far the mouse went, and not where it is.
bool take_input(WildInput& input);

} // namespace wild::amiga
