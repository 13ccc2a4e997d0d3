// Compares texts, since the runtime has no C library.
#pragma once

namespace wild::engine {

/// Whether two texts that end in zeros are equal.
inline bool same_text(const char* a, const char* b) {
    while (*a == *b && *a != '\0') {
        ++a;
        ++b;
    }
    return *a == *b;
}

} // namespace wild::engine
