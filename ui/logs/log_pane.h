#pragma once

#include "logs/live/search.h"
#include "widgets/controls.h"
#include "widgets/settle_timer.h"

namespace gresdeck::ui {

class Banner;
class LogView;
class Placeholder;

/// One log, whatever its source: its lines, its search, and what keeps it from being read.
class LogPane : public QWidget
{
    Q_OBJECT

public:
    explicit LogPane(Cluster &cluster);
    ~LogPane() override;

    /// Goes on undisturbed if that is what it shows. `isAwaited` says that a missing file may yet appear.
    void open(const LogSource &source, const QString &role, bool isAwaited);

    /// Shows why there is no log, or without a title that one is being looked for.
    void clear(const QString &title = {}, const QString &explanation = {});

    bool isOpen() const { return m_reader != nullptr; }
    LogView &view() const { return *m_view; }

    /// Goes to the newest match. An empty pattern ends the search.
    void search(const LogPattern &pattern);
    void step(int direction);
    bool hasMatches() const { return m_search && !m_search->matches().empty(); }

    /// Calls `otherwise` if the log has none.
    void findFirstError(const std::function<void()> &otherwise);

    bool isSearching() const;
    void stopSearching();
    QString searchStatus() const;

    /// Until it is dismissed, or the next search.
    void notify(const Error &notice);

signals:
    void changed();

    /// The file was truncated or replaced.
    void startedOver();

private:
    void startSearch();
    void takeStep();
    void goTo(qint64 offset);
    void saveCopy();
    void showLines();
    void showEmptiness();
    void showBanner();
    QString extent() const;

    Cluster &m_cluster;
    std::unique_ptr<LogReader> m_reader;
    bool m_isAwaited = false;
    LogPattern m_pattern;
    std::unique_ptr<LogSearch> m_search;
    std::unique_ptr<LogSearch> m_errorSearch;
    std::optional<int> m_step; // Waits for more matches. 0 is to the newest.
    std::optional<Error> m_notice;
    Banner *m_banner;
    LogView *m_view;
    Placeholder *m_placeholder;
    ElidedLabel *m_path;
    QLabel *m_extent;
    QPushButton *m_toStart;
    QPushButton *m_save;
};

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
