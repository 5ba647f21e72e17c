#pragma once

namespace gresdeck {

struct PtySize {
    int columns = 80;
    int rows = 24;

    bool operator==(const PtySize &) const = default;
};

} // namespace gresdeck
