#include "widgets/code_box.h"

#include "base/text.h"
#include "base/tr.h"
#include "widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace gresdeck::ui {

CodeBox::CodeBox(const QString &name, int mostLines) : m_view(new QPlainTextEdit)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_view->setReadOnly(true);
    m_view->setFont(ui::font(Type::Code));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::ClickFocus);
    m_view->viewport()->setAutoFillBackground(false);
    m_view->verticalScrollBar()->setBackgroundRole(QPalette::Window);
    m_view->verticalScrollBar()->setAutoFillBackground(true);
    m_view->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    // This kind of document measures its height in lines.
    const auto fit = [this, mostLines](QSizeF size) {
        m_view->setFixedHeight(std::clamp(int(size.height()), 1, mostLines)
                                   * (m_view->fontMetrics().lineSpacing() + 1)
                               + space::s + 1);
    };
    connect(m_view->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fit);
    fit({});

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
}

void CodeBox::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), metrics::controlRadius, colours().canvas, colours().divider);
}

} // namespace gresdeck::ui
