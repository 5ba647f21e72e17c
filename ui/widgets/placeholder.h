#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace gresdeck::ui {

/// Covers a view that has nothing to show, and says why.
class Placeholder : public QWidget
{
    Q_OBJECT

public:
    explicit Placeholder(QWidget *covered);

    /// A skeleton, which appears only if the wait is long enough to notice.
    void presentLoading();
    void present(const QString &title, const QString &explanation, const QString &action = {});
    QString title() const;

signals:
    void actionRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *) override;

private:
    QLabel *m_title;
    QLabel *m_explanation;
    QPushButton *m_action;
    QTimer m_delay;
};

} // namespace gresdeck::ui
