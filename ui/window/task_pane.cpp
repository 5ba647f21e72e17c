#include "window/task_pane.h"

#include "access/port_forward.h"
#include "access/transfer.h"
#include "base/tr.h"
#include "widgets/controls.h"

#include <QDesktopServices>
#include <QPainter>

namespace gresdeck::ui {
namespace {

using State = BackgroundTask::State;

class ProgressLine : public QWidget
{
public:
    ProgressLine() { setFixedSize(scaled(200), 6); }

    void setProgress(double progress)
    {
        m_progress = progress;
        setAccessibleName(Tr::tr("%1%").arg(qRound(100 * progress)));
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), 3, colours().divider, {});
        paintBox(painter, {0, 0, std::max(height(), qRound(m_progress * width())), height()}, 3,
                 colours().accent, {});
    }

private:
    double m_progress = 0;
};

class TaskRow : public QWidget
{
public:
    TaskRow(BackgroundTask &task, const std::function<void()> &remove)
        : m_task(task), m_transfer(qobject_cast<Transfer *>(&task)),
          m_forward(qobject_cast<PortForward *>(&task)), m_badge(new Badge), m_status(makeParagraph()),
          m_progress(new ProgressLine), m_action(makeButton("activityAction", {})),
          m_stop(makeButton("activityStop", {}, {}, Look::Quiet))
    {
        auto *title = new ElidedLabel(Type::Strong, QPalette::WindowText);
        title->setText(task.title());
        m_status->setForegroundRole(QPalette::PlaceholderText);
        auto *texts = makeLayout<QVBoxLayout>(nullptr, 2);
        texts->addWidget(title);
        texts->addWidget(m_status);
        auto *badgeColumn = new QWidget;
        badgeColumn->setMinimumWidth(scaled(120));
        makeLayout<QHBoxLayout>(badgeColumn, 0)->addWidget(m_badge, 0, Qt::AlignLeft);
        auto *row = makeLayout<QHBoxLayout>(nullptr, space::m, {space::l, space::s, space::l, space::s});
        row->addWidget(badgeColumn);
        row->addLayout(texts, 1);
        for (QWidget *widget : QWidgetList{m_progress, m_action, m_stop})
            row->addWidget(widget);
        auto *layout = makeLayout<QVBoxLayout>(this, 0);
        layout->addLayout(row);
        layout->addWidget(makeDivider());

        connect(&task, &BackgroundTask::changed, this, &TaskRow::refresh);
        connect(m_action, &QPushButton::clicked, this, &TaskRow::act);
        connect(m_stop, &QPushButton::clicked, this, remove);
    }

private:
    void refresh()
    {
        const State state = m_task.state();
        const bool isBlocked = m_transfer && m_transfer->isBlocked();
        const bool isUnderWay = state == State::Starting || state == State::Running;
        if (state == State::Failed)
            m_badge->setState(isBlocked ? Tone::Waiting : Tone::Failed,
                              isBlocked ? Tr::tr("Not copied") : Tr::tr("Failed"));
        else if (state == State::Running)
            m_badge->setState(m_forward ? Tone::Good : Tone::Busy,
                              m_forward ? Tr::tr("Open", "a forwarded port's state") : Tr::tr("Copying"));
        else
            m_badge->setState(isUnderWay ? Tone::Waiting : Tone::Good,
                              isUnderWay ? Tr::tr("Starting") : Tr::tr("Done"));
        m_status->setText(state == State::Failed ? m_task.error().sentence() : m_task.status());
        m_status->setToolTip(asToolTip(m_task.error().detail));
        m_status->setAccessibleDescription(m_task.error().detail);
        m_progress->setProgress(m_task.progress().value_or(0));
        m_progress->setVisible(isUnderWay && m_task.progress());

        m_action->setText(isBlocked                ? Tr::tr("Replace it")
                          : state == State::Failed ? Tr::tr("Retry")
                                                   : Tr::tr("Open in the browser"));
        m_action->setVisible(state == State::Failed
                             || (state == State::Running && m_forward && m_forward->service().isWeb));
        m_stop->setText(m_forward ? Tr::tr("Stop") : isUnderWay ? Tr::tr("Cancel") : Tr::tr("Dismiss"));
    }

    void act()
    {
        if (m_transfer && m_transfer->isBlocked())
            m_transfer->replace();
        else if (m_task.state() == State::Failed)
            m_task.start();
        else if (m_forward)
            QDesktopServices::openUrl(m_forward->url());
    }

    BackgroundTask &m_task;
    Transfer *m_transfer;
    PortForward *m_forward;
    Badge *m_badge;
    QLabel *m_status;
    ProgressLine *m_progress;
    QPushButton *m_action;
    QPushButton *m_stop;
};

} // namespace

TaskPane::TaskPane(BackgroundTasks &backgroundTasks, QWidget *parent)
    : QScrollArea(parent), m_backgroundTasks(backgroundTasks)
{
    auto *content = new QWidget;
    m_rows = makeLayout<QVBoxLayout>(content, 0);
    m_rows->addStretch();
    setObjectName("activity");
    setAccessibleName(Tr::tr("Transfers and forwarded ports"));
    setBackgroundRole(QPalette::Base);
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(content);
    connect(&backgroundTasks, &BackgroundTasks::added, this, [this](BackgroundTask *task) { add(*task); });
}

void TaskPane::add(BackgroundTask &task)
{
    auto *row = new TaskRow(task, [this, &task] { m_backgroundTasks.remove(&task); });
    m_rows->insertWidget(0, row);
    ++m_count;
    connect(&task, &QObject::destroyed, row, [this, row] {
        row->hide();
        row->deleteLater();
        if (--m_count == 0)
            emit emptied();
    });
}

} // namespace gresdeck::ui
