#pragma once

#include "batch/origin.h"

class QWidget;

namespace gresdeck::ui {

/// Has the user settle what is not certain of jobs that are to run again: which script counts where its file
/// has changed, and how arguments are split. If all is certain, nothing is asked. If they back out, the
/// answer is empty.
void settleOriginals(QWidget *parent, const QList<batch::Proposal> &originals,
                     const std::function<void(const QList<batch::Proposal> &)> &then);

} // namespace gresdeck::ui
