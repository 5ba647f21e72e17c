#pragma once

#include "cluster/logs.h"
#include "pages/job_page.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace gresdeck::ui {

class Banner;
class ElidedLabel;
class LogView;
class Placeholder;
class Segments;

/// A job's standard output or standard error, followed live, with search.
class LogsPage : public JobPage
{
    Q_OBJECT

public:
    explicit LogsPage(Cluster &cluster);
    ~LogsPage() override;

    void focusSearch() override;

private:
    void openJob() override;
    void showNoJob(bool isKnown) override;
    void closeFile();
    void openFile();
    void retry();
    void showLines();
    void search();
    void step(int direction);
    void showMatchCount();

    std::unique_ptr<QObject> m_request;
    bool m_wasCutOff = false; // Before the file was known.
    std::optional<slurm::Job> m_detail;
    std::unique_ptr<LogFollower> m_follower;
    Segments *m_stream;
    QLineEdit *m_search;
    QLabel *m_matchCount;
    QPushButton *m_follow;
    Banner *m_banner;
    LogView *m_view;
    Placeholder *m_placeholder;
    ElidedLabel *m_path;
    QLabel *m_extent;
};

} // namespace gresdeck::ui
