#include "diagnosis/diagnosis_view.h"

#include "base/tr.h"
#include "common/finding_view.h"
#include "diagnosis/bundle_sheet.h"
#include "widgets/controls.h"
#include "widgets/marked_text.h"

namespace gresdeck::ui {
namespace {

constexpr qsizetype mostFindings = 30;

/// What one obstacle kept from being checked shares a line.
QList<Unchecked> byReason(const QList<Unchecked> &notChecked)
{
    QList<Unchecked> lines;
    for (const Unchecked &gap : notChecked) {
        if (const auto line = std::ranges::find(lines, gap.why, &Unchecked::why); line != lines.end())
            line->what += ", " + gap.what;
        else
            lines << gap;
    }
    return lines;
}

} // namespace

DiagnosisView::DiagnosisView(Cluster &cluster)
    : m_cluster(cluster), m_layout(makeLayout<QVBoxLayout>(this, space::s)),
      m_heading(makeLabel({}, Type::Strong))
{
    setObjectName("diagnosis");
    m_layout->addWidget(m_heading);
    m_heading->hide();
    hide();
}

void DiagnosisView::expect(const QString &heading, Extent extent)
{
    m_request.reset();
    m_extent = extent;
    m_heading->setText(heading);
    m_heading->setVisible(!heading.isEmpty());
    empty();
    add(new MarkedText("waiting", Tone::Unknown,
                       extent == Extent::Report ? Tr::tr("Running the checks…")
                                                : Tr::tr("Looking for the cause…")));
    setVisible(extent != Extent::FindingsOnly);
}

void DiagnosisView::ask(const Question &question)
{
    m_request = std::make_unique<QObject>();
    question(m_request.get(), [this](const Diagnosis &diagnosis) {
        present(diagnosis);
        emit answered(diagnosis);
    });
}

void DiagnosisView::present(const Diagnosis &diagnosis)
{
    empty();
    const QList<Finding> &findings = diagnosis.findings;
    for (const Finding &finding : findings.mid(0, mostFindings)) {
        auto *view = new FindingView(m_cluster, finding);
        if (!m_parts.isEmpty() || (m_extent == Extent::Report && finding.severity == Severity::Info))
            view->fold();
        connect(view, &FindingView::applied, this, &DiagnosisView::applied);
        connect(view, &FindingView::bundleRequested, this, [this](const QStringList &nodes, QWidget *sheet) {
            offerBundle(m_cluster, {.nodes = nodes}, sheet);
        });
        add(view);
    }
    if (findings.size() > mostFindings)
        add(makeMutedLabel(Tr::tr("…and %n more.", nullptr, int(findings.size() - mostFindings))));
    if (diagnosis.findings.isEmpty() && m_extent == Extent::Answer)
        add(new MarkedText("unknown", Tone::Unknown, Tr::tr("No cause was found.")));
    if (!diagnosis.notChecked.isEmpty())
        add(makeSubheading(Tr::tr("Not checked")));
    for (const auto &[what, why] : byReason(diagnosis.notChecked))
        add(new MarkedText("unknown", Tone::Unknown, Tr::tr("%1: %2").arg(what, why)));
    if (m_extent == Extent::Report && !diagnosis.passed.isEmpty()) {
        add(makeSubheading(Tr::tr("Passed")));
        for (const QString &passed : diagnosis.passed)
            add(new MarkedText("good", Tone::Good, passed));
    }
    setVisible(m_extent != Extent::FindingsOnly || !diagnosis.findings.isEmpty());
}

void DiagnosisView::add(QWidget *part)
{
    m_parts << part;
    m_layout->addWidget(part);
}

// Deleting is put off, because a click on one of the parts may be what led here.
void DiagnosisView::empty()
{
    for (QWidget *part : std::exchange(m_parts, {})) {
        part->hide();
        part->deleteLater();
    }
}

} // namespace gresdeck::ui
