#pragma once

#include "base/result.h"
#include "theme/theme.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace gresdeck::ui {

class CodeBox;

/// Says what happened and what to do, where the user is looking, with the evidence one click away.
/// It is hidden while it has nothing to say.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(const QString &name);

    /// With an `action`, it has a button of that name.
    void present(Tone tone, const Error &error, const QString &action = {});
    QString text() const;

    /// With the button that tries again. Without an error, it hides.
    void offerRetry(const std::optional<Error> &error);

    /// Stands before the action. Its owner shows and hides it.
    void addButton(QPushButton *button);

signals:
    void actionRequested();

protected:
    void paintEvent(QPaintEvent *) override;

private:
    Tone m_tone = Tone::Failed;
    QBoxLayout *m_row;
    QLabel *m_text;
    QPushButton *m_details;
    QPushButton *m_action;
    CodeBox *m_evidence;
};

/// The name of the button that tries again after this error.
QString retryText(const Error &error);

} // namespace gresdeck::ui
