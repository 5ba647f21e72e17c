#pragma once

#include "cluster/cluster.h"
#include "settings/preferences.h"
#include "widgets/banner.h"
#include "widgets/sheet.h"

#include <QGridLayout>

class QCheckBox;

namespace gresdeck::ui {

/// Gives the application the theme and the terminal font that the user has chosen.
void applyPreferences();

/// Each change is saved and applied at once, except the language, which waits for the next start.
class PreferencesSheet : public Sheet
{
    Q_OBJECT

public:
    /// Each cluster has its own polling rate, so that row is for the `current` one, which may be null.
    PreferencesSheet(const Cluster *current, QWidget *parent);

signals:
    void pollRateChosen(gresdeck::PollRate pollRate);

private:
    void addLanguage();
    void addTerminalFont();
    void addPollRate(const Cluster *current);
    void addSwitches();
    void addRow(const QString &label, const QWidgetList &fields, QWidget *note = nullptr);

    /// A choice among the values of one preference, each with its text.
    QComboBox *makeSetting(const QString &key, const QList<std::pair<QString, QString>> &choices);
    QCheckBox *makeSwitch(const Switch &setting, const QString &text);
    void report(const Result<> &outcome);

    Banner *m_problem = new Banner("preferencesBanner");
    QGridLayout *m_grid = makeLayout<QGridLayout>(nullptr, space::s);
};

} // namespace gresdeck::ui
