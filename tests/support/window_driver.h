#pragma once

#include "access/terminal/screen.h"
#include "support/testing.h"
#include "window/main_window.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace gresdeck::testing {

/// Uses the real window as a person would: only through what is visible, and waiting for it to appear.
class WindowDriver
{
public:
    WindowDriver();

    /// After a failure, prints what the window says.
    ~WindowDriver();

    /// Ends the test program if no such widget becomes visible.
    template <typename Widget>
    Widget *find(const QString &name)
    {
        auto *found = qobject_cast<Widget *>(findVisible(name));
        if (!found)
            qFatal("The widget %s is no %s.", qPrintable(name), Widget::staticMetaObject.className());
        return found;
    }

    void click(const QString &name);

    /// An entry of a submenu may be led by that menu's title: "Sort by: Name".
    void choose(const QString &menuButton, const QString &entry);

    /// Clicks one of the check boxes in the preferences.
    void togglePreference(const QString &name);
    void openTab(const QString &title);

    /// Clicks the row with that key.
    void select(const QString &table, const QString &key, Qt::KeyboardModifiers modifiers = {});
    QString cell(const QString &table, const QString &key, const QString &column);

    /// Whether some visible label contains this.
    bool shows(const QString &text) const;

    /// The points in one chart, by GPU. Many have a line such as "median of 16", and only outliers their own.
    QMap<QString, QList<QPointF>> charted(const QString &metric) const;

    const terminal::Screen &screen();
    QString terminalText() { return screen().text(); }
    void typeLine(const QString &line);

    /// Fails the test if a screen reader would find a control without a name. Saves the window in both
    /// themes, if GRESDECK_SCREENSHOTS names a folder.
    void photograph(const QString &name);

    ui::MainWindow window;

private:
    QWidget *findVisible(const QString &name);
    QString visibleText() const;
};

} // namespace gresdeck::testing
