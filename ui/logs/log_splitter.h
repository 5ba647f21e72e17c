#pragma once

#include "logs/log_pane.h"
#include "widgets/controls.h"
#include "widgets/settle_timer.h"

namespace gresdeck::ui {

/// One log or two side by side, under the tools that work on both: search, rank and following.
class LogSplitter : public Card
{
    Q_OBJECT

public:
    explicit LogSplitter(Cluster &cluster);

    LogPane &first() const { return *m_panes[0]; }
    LogPane &second() const { return *m_panes[1]; }

    /// Without the split, the second pane is cleared.
    void setSplit(bool isSplit);
    bool isSplit() const { return !second().isHidden(); }

    void focusSearch();

signals:
    void firstErrorRequested();

protected:
    bool eventFilter(QObject *view, QEvent *event) override;

private:
    void search();
    void step(int direction);
    void updateTools();

    std::array<LogPane *, 2> m_panes;
    LogPane *m_lastFocused;
    QLineEdit *m_text;
    QPushButton *m_regex;
    QPushButton *m_stop;
    ElidedLabel *m_status;
    QPushButton *m_firstError;
    QPushButton *m_follow;
    SettleTimer m_typing;
};

} // namespace gresdeck::ui
