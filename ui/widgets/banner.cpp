#include "widgets/banner.h"

#include "base/tr.h"
#include "widgets/code_box.h"
#include "widgets/layout.h"
#include "widgets/marked_text.h"

#include <QPainter>

namespace gresdeck::ui {

Banner::Banner(const QString &name)
    : m_row(makeLayout<QHBoxLayout>(nullptr, space::s)), m_text(makeParagraph()),
      m_details(makeButton(name + "Details", Tr::tr("Details"), {}, Look::Quiet)),
      m_action(makeButton(name + "Action", {})), m_evidence(new CodeBox(name + "Evidence"))
{
    setObjectName(name);
    m_text->setContentsMargins(0, space::s, 0, space::s);
    m_details->setCheckable(true);
    connect(m_details, &QPushButton::toggled, m_evidence, &QWidget::setVisible);
    connect(m_action, &QPushButton::clicked, this, &Banner::actionRequested);

    addAll(m_row, {{m_text, 1}, {m_details, 0, Qt::AlignTop}, {m_action, 0, Qt::AlignTop}});
    makeColumn(this, space::xs, {m_row, m_evidence}, {space::m + metrics::icon + space::s, 6, 6, 6});
    m_evidence->hide();
    hide();
}

void Banner::present(Tone tone, const Error &error, const QString &action)
{
    m_tone = tone;
    m_text->setText(error.sentence());
    setAccessibleName(error.sentence());
    m_evidence->setText(
        ((error.command.isEmpty() ? QString() : "$ " + error.command) + u'\n' + error.detail).trimmed());
    m_details->setVisible(!m_evidence->text().isEmpty());
    m_details->setChecked(m_details->isChecked() && !m_evidence->text().isEmpty());
    setTextOrHide(m_action, action);
    show();
    update();
}

void Banner::offerRetry(const std::optional<Error> &error)
{
    error ? present(Tone::Waiting, *error, retryText(*error)) : hide();
}

void Banner::addButton(QPushButton *button)
{
    m_row->insertWidget(m_row->indexOf(m_action), button, 0, Qt::AlignTop);
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor colour = colours().of(m_tone);
    paintBox(painter, rect(), metrics::cardRadius, tinted(colour, 0.1), tinted(colour, 0.45));
    paintIcon(painter, {space::m, 6, metrics::icon, scaled(metrics::control)}, alertIconName(m_tone), colour);
}

QString retryText(const Error &error)
{
    return error.needsUser() ? Tr::tr("Log in") : Tr::tr("Retry");
}

} // namespace gresdeck::ui
