#pragma once

#include "widgets/banner.h"
#include "widgets/detail_pane.h"
#include "widgets/layout.h"
#include "widgets/settle_timer.h"

namespace gresdeck::ui {

/// The lower part of a detail pane: a choice of sections, of which only the one in view asks the cluster.
class PaneSections : public QWidget
{
protected:
    PaneSections(const QString &name, const QStringList &titles)
        : m_choice(new Segments(name, titles)), m_banner(new Banner(name + "Banner"))
    {
        m_note->setForegroundRole(QPalette::PlaceholderText);
        const auto reload = [this] {
            reset();
            explain();
            load();
        };
        connect(m_choice, &Segments::chosen, this, reload);
        connect(m_banner, &Banner::actionRequested, this, reload);
        m_settle.callOnTimeout(this, &PaneSections::load);
    }

    virtual void reset() = 0;
    virtual void explain() = 0;
    virtual void load() = 0;

    void showNote(const QString &note) { setTextOrHide(m_note, note); }

    /// A handler that shows an error in the banner.
    template <typename Then>
    auto orReport(Then then)
    {
        return [this, then](const auto &result) {
            m_banner->hide();
            showNote({});
            result ? then(*result) : m_banner->offerRetry(result.error());
        };
    }

    std::unique_ptr<QObject> m_requests;
    SettleTimer
        m_settle; // Holding an arrow key down must not ask the cluster about every row that it passes.
    Segments *m_choice;
    Banner *m_banner;
    QLabel *m_note = makeParagraph();
    FactList *m_facts = new FactList;
};

} // namespace gresdeck::ui
