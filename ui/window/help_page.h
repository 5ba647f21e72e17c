#pragma once

#include <functional>

class QWidget;

namespace gresdeck::ui {

/// The manual, which is the Markdown of docs/ as it was compiled in.
QWidget *makeHelpPage(const std::function<void()> &onClose);

} // namespace gresdeck::ui
