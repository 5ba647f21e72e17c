#pragma once

#include "logs/live/reader.h"

class QWidget;

namespace gresdeck::ui {

/// Asks where to save a log. A file is downloaded whole; of any other source, what the reader has is saved.
void offerCopy(const LogReader &reader, QWidget *parent, const std::function<void(const Error &)> &complain);

} // namespace gresdeck::ui
