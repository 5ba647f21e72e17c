#include "widgets/code_box.h"

#include "base/async.h"
#include "base/text.h"
#include "base/tr.h"
#include "widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace gresdeck::ui {

CodeBox::CodeBox(const QString &name, int mostLines) : m_mostLines(mostLines), m_view(new QPlainTextEdit)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_view->setReadOnly(true);
    m_view->setFont(ui::font(Type::Code));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setAccessibleName(Tr::tr("Command or output"));
    m_view->setTabChangesFocus(true);
    m_view->viewport()->setAutoFillBackground(false);
    m_view->verticalScrollBar()->setBackgroundRole(QPalette::Window);
    m_view->verticalScrollBar()->setAutoFillBackground(true);
    m_view->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    fit();

    QPushButton *copy = makeIconButton("copy", "copy", Tr::tr("Copy"));
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_text); });
    auto *layout = makeLayout<QHBoxLayout>(this, space::xs, {space::s, space::xs, space::xs, space::xs});
    layout->addWidget(m_view);
    layout->addWidget(copy, 0, Qt::AlignTop);
}

void CodeBox::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), oneLine);
    m_view->setPlainText(lines.join(u'\n'));
    fit();
}

// The document wraps a line only once it is asked about it, so that its own size falls short.
void CodeBox::fit()
{
    const QTextDocument &document = *m_view->document();
    int lines = 0;
    for (QTextBlock block = document.begin(); block.isValid() && lines <= m_mostLines; block = block.next()) {
        document.documentLayout()->blockBoundingRect(block);
        lines += block.lineCount();
    }
    m_view->setVerticalScrollBarPolicy(lines > m_mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    m_view->setFixedHeight(std::clamp(lines, 1, m_mostLines) * m_view->fontMetrics().lineSpacing()
                           + space::m);
}

// The view takes the focus, so it needs the name that the box was given.
void CodeBox::showEvent(QShowEvent *)
{
    if (!accessibleName().isEmpty())
        m_view->setAccessibleName(accessibleName());
}

// The view may not have its new width yet.
void CodeBox::resizeEvent(QResizeEvent *)
{
    later(this, [this] { fit(); });
}

void CodeBox::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), metrics::controlRadius, colours().canvas, colours().divider);
}

} // namespace gresdeck::ui
