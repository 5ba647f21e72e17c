#include "widgets/sheet.h"

#include "base/tr.h"
#include "widgets/code_box.h"

#include <QEvent>

namespace gresdeck::ui {

Sheet::Sheet(const QString &name, QWidget *parent)
    : QDialog(parent), m_title(new ElidedLabel(Type::Title, QPalette::WindowText)),
      m_body(makeLayout<QVBoxLayout>(nullptr, space::m)), m_back(makeButton("back", Tr::tr("Back"))),
      m_go(makeButton("go", {}, {}, Look::Primary))
{
    setObjectName(name);
    setAttribute(Qt::WA_DeleteOnClose);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFixedWidth(scaled(620));
    connect(m_back, &QPushButton::clicked, this, &QDialog::reject);
    // Enter presses the one that has the focus.
    m_back->setAutoDefault(true);
    m_go->setAutoDefault(true);

    auto *buttons = makeLayout<QHBoxLayout>(nullptr, space::s, {0, space::s, 0, 0});
    buttons->addStretch();
    buttons->addWidget(m_back);
    buttons->addWidget(m_go);
    auto *layout = makeLayout<QVBoxLayout>(this, space::l, all(space::xl));
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_title);
    layout->addLayout(m_body);
    layout->addLayout(buttons);
}

void Sheet::setTitle(const QString &title)
{
    m_title->setText(title);
    setWindowTitle(title);
}

// A top-level window does not follow wrapped text by itself.
bool Sheet::event(QEvent *event)
{
    const bool handled = QDialog::event(event);
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Polish)
        setFixedHeight(hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height());
    return handled;
}

void confirm(QWidget *parent, const Confirmation &question, const std::function<void()> &then)
{
    auto *sheet = new Sheet("confirmation", parent);
    sheet->setTitle(question.title);
    sheet->body()->addWidget(makeParagraph(question.explanation));
    if (!question.evidence.isEmpty()) {
        auto *evidence = new CodeBox("evidence");
        evidence->setText(question.evidence);
        sheet->body()->addWidget(evidence);
    }
    sheet->goButton()->setText(question.action);
    sheet->backButton()->setFocus();
    QObject::connect(sheet->goButton(), &QPushButton::clicked, sheet, &QDialog::accept);
    QObject::connect(sheet, &QDialog::accepted, parent, then, Qt::QueuedConnection);
    sheet->open();
}

} // namespace gresdeck::ui
