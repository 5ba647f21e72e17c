#include "widgets/placeholder.h"

#include "widgets/layout.h"

#include <QEvent>
#include <QPainter>

using namespace std::chrono_literals;

namespace gresdeck::ui {

Placeholder::Placeholder(QWidget *covered)
    : QWidget(covered), m_title(makeLabel({}, Type::Strong)), m_explanation(makeMutedLabel()),
      m_action(makeButton("placeholderAction", {}))
{
    auto *layout = makeLayout<QVBoxLayout>(this, space::s, all(space::xl));
    layout->addStretch(2);
    for (QLabel *label : {m_title, m_explanation}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addSpacing(space::xs);
    layout->addWidget(m_action, 0, Qt::AlignHCenter);
    layout->addStretch(3);

    connect(m_action, &QPushButton::clicked, this, &Placeholder::actionRequested);
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, qOverload<>(&QWidget::update));
    covered->installEventFilter(this);
    setGeometry(covered->rect());
    hide();
}

void Placeholder::presentLoading()
{
    if (isHidden() || !title().isEmpty())
        m_delay.start(200ms);
    present({}, {});
}

void Placeholder::present(const QString &title, const QString &explanation, const QString &action)
{
    m_title->setText(title);
    m_explanation->setText(explanation);
    setTextOrHide(m_action, action);
    show();
    raise();
    update();
}

QString Placeholder::title() const
{
    return m_title->text();
}

bool Placeholder::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Placeholder::paintEvent(QPaintEvent *)
{
    if (!title().isEmpty() || m_delay.isActive())
        return;
    QPainter painter(this);
    const int step = scaled(metrics::row);
    int top = space::m;
    for (const int percent : {90, 72, 84, 60, 76, 48}) {
        paintBox(painter, {space::l, top, (width() - 2 * space::l) * percent / 100, step / 2}, 4,
                 colours().hover, {});
        top += step;
    }
}

} // namespace gresdeck::ui
