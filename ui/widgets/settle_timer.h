#pragma once

#include <QTimer>

namespace gresdeck::ui {

/// Times out once typing, scrolling or a held key has paused. Start it at each step.
class SettleTimer : public QTimer
{
public:
    SettleTimer()
    {
        setSingleShot(true);
        setInterval(std::chrono::milliseconds(400));
    }
};

} // namespace gresdeck::ui
