#include "pages/logs_page.h"

#include "base/tr.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/log_view.h"
#include "widgets/placeholder.h"

#include <QGuiApplication>

namespace gresdeck::ui {

LogsPage::LogsPage(Cluster &cluster)
    : JobPage(cluster, "logs", [](const slurm::Job &job) { return !job.isPending(); }),
      m_stream(new Segments("stream", {Tr::tr("stdout"), Tr::tr("stderr")})),
      m_search(makeSearchField("logSearch", Tr::tr("Find in the log"))), m_matchCount(makeMutedLabel()),
      m_follow(makeButton("follow", Tr::tr("Follow"), "follow")), m_banner(new Banner("logsBanner")),
      m_view(new LogView), m_placeholder(new Placeholder(m_view->viewport())),
      m_path(new ElidedLabel(Type::Code, QPalette::PlaceholderText)),
      m_extent(makeMutedLabel({}, Type::Caption))
{
    QPushButton *previous = makeIconButton("previousMatch", "up", Tr::tr("Previous match (Shift+Enter)"));
    QPushButton *next = makeIconButton("nextMatch", "down", Tr::tr("Next match (Enter)"));
    m_matchCount->setObjectName("matchCount");
    m_follow->setCheckable(true);
    m_follow->setChecked(true);
    auto *finder = makeLayout<QHBoxLayout>(nullptr, space::xs);
    for (QWidget *widget : QList<QWidget *>{m_search, previous, next, m_matchCount})
        finder->addWidget(widget);
    tools()->addWidget(m_stream);
    tools()->addLayout(finder);
    tools()->addStretch();
    tools()->addWidget(m_follow);

    auto *card = new Card;
    auto *footer = makeLayout<QHBoxLayout>(nullptr, space::m, {space::s, space::s, space::s, space::xs});
    footer->addWidget(m_path, 1);
    footer->addWidget(m_extent);
    auto *layout = makeLayout<QVBoxLayout>(card, 0, {space::xs, space::s, space::xs, space::xs});
    layout->addWidget(m_view);
    layout->addWidget(makeDivider());
    layout->addLayout(footer);
    content()->addWidget(m_banner);
    content()->addWidget(card, 1);
    setFocusProxy(m_view);

    connect(m_stream, &Segments::chosen, this, &LogsPage::openFile);
    connect(m_search, &QLineEdit::textChanged, this, &LogsPage::search);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { step(QGuiApplication::keyboardModifiers() & Qt::ShiftModifier ? -1 : 1); });
    connect(previous, &QPushButton::clicked, this, [this] { step(-1); });
    connect(next, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_follow, &QPushButton::toggled, m_view, &LogView::setFollowing);
    connect(m_view, &LogView::followingChanged, m_follow, &QPushButton::setChecked);
    connect(m_banner, &Banner::actionRequested, this, &LogsPage::retry);
    connect(&cluster, &Cluster::reachable, this, [this] {
        if (std::exchange(m_wasCutOff, false))
            openJob();
    });
}

LogsPage::~LogsPage()
{
    m_view->setBuffer(nullptr);
}

void LogsPage::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void LogsPage::showNoJob(bool isKnown)
{
    if (isKnown)
        m_placeholder->present(Tr::tr("None of your jobs is running"),
                               Tr::tr("Its log appears here as soon as one starts."));
    else
        m_placeholder->presentLoading();
}

void LogsPage::openJob()
{
    m_detail.reset();
    m_wasCutOff = false;
    closeFile();
    m_request = std::make_unique<QObject>();
    cluster().findJob(job()->id, m_request.get(), [this](const Result<slurm::Job> &detail) {
        if (!detail) {
            m_wasCutOff = detail.error().kind == ErrorKind::Unreachable;
            m_placeholder->present(Tr::tr("The log's place is not known"), {});
            return m_banner->present(Tone::Failed, detail.error(), retryText(detail.error()));
        }
        m_detail = *detail;
        openFile();
    });
}

void LogsPage::closeFile()
{
    m_view->setBuffer(nullptr);
    m_follower.reset();
    m_banner->hide();
    m_placeholder->presentLoading();
    m_path->clear();
    m_extent->clear();
    m_matchCount->clear();
}

void LogsPage::openFile()
{
    if (!m_detail)
        return;
    const Result<QString> path = logFileOf(*m_detail, LogStream(m_stream->current()));
    if (path && m_follower && m_follower->path() == *path)
        return;
    closeFile();
    if (!path)
        return m_placeholder->present(path.error().message, path.error().advice);

    m_path->setText(m_detail->files->errorPath == m_detail->files->outputPath
                        ? Tr::tr("%1  (stdout and stderr)").arg(*path)
                        : *path);
    m_follower = std::make_unique<LogFollower>(cluster(), *path);
    m_follower->buffer().search(m_search->text());
    m_view->setBuffer(&m_follower->buffer());
    connect(m_follower.get(), &LogFollower::changed, this, &LogsPage::showLines);
    m_follower->start(Asking::Never);
}

void LogsPage::retry()
{
    if (cluster().state() != Cluster::State::Ready || m_wasCutOff)
        cluster().refresh();
    else if (m_follower)
        m_follower->start(Asking::Allowed);
    else
        openJob();
}

void LogsPage::showLines()
{
    const telemetry::LogBuffer &buffer = m_follower->buffer();
    const int count = int(buffer.end() - buffer.begin());
    m_view->refresh(m_follower->isFromStart());
    m_extent->setText(m_follower->isFromStart() && buffer.begin() == 0
                          ? Tr::tr("%Ln line(s)", nullptr, count)
                          : Tr::tr("Only the last %Ln line(s) can be seen and searched", nullptr, count));
    showMatchCount();

    if (std::optional<Error> error = m_follower->error()) {
        if (count > 0)
            error->message = Tr::tr("This log is stale: new lines are not arriving.") + u' ' + error->message;
        m_banner->present(count > 0 ? Tone::Waiting : Tone::Failed, *error, retryText(*error));
    } else {
        m_banner->hide();
    }

    if (count > 0)
        m_placeholder->hide();
    else if (m_follower->error())
        m_placeholder->present(Tr::tr("The log could not be read"), {});
    else if (m_follower->state() == LogFollower::State::Missing)
        m_placeholder->present(Tr::tr("Waiting for the log file"), missingLog(m_follower->path()).sentence());
    else
        m_placeholder->present(Tr::tr("The log is empty so far"),
                               Tr::tr("New lines appear as the job writes them."));
}

void LogsPage::search()
{
    if (!m_follower)
        return;
    m_follower->buffer().search(m_search->text());
    if (const auto &matches = m_follower->buffer().matches(); !matches.empty())
        m_view->reveal(matches.back());
    m_view->viewport()->update();
    showMatchCount();
}

void LogsPage::step(int direction)
{
    if (const auto match =
            m_follower ? m_follower->buffer().matchBeside(m_view->selectedLine().value_or(-1), direction)
                       : std::nullopt) {
        m_view->reveal(*match);
        showMatchCount();
    }
}

void LogsPage::showMatchCount()
{
    const auto &matches = m_follower->buffer().matches();
    const qint64 line = m_view->selectedLine().value_or(-1);
    const auto at = std::ranges::lower_bound(matches, line);
    if (m_search->text().isEmpty())
        m_matchCount->clear();
    else if (at != matches.end() && *at == line)
        m_matchCount->setText(Tr::tr("%L1 of %L2").arg(at - matches.begin() + 1).arg(matches.size()));
    else
        m_matchCount->setText(matches.empty() ? Tr::tr("No matches")
                                              : Tr::tr("%Ln line(s)", nullptr, int(matches.size())));
}

} // namespace gresdeck::ui
