#pragma once

#include "base/result.h"
#include "kubernetes/helm/comparison.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QTabBar;

namespace gresdeck::ui {

class ElidedLabel;
class Placeholder;
class ValuesTable;

/// What the values files come to, in tabs: one definition, the partitions, the findings and the differences.
class ValuesReport : public QWidget
{
    Q_OBJECT

public:
    explicit ValuesReport(bool hasCluster);

    /// The enabled definitions, of which the report shows the selected one. The window finds them a place.
    QWidget *chooser() const;

    void present(const helm::Preview &preview);
    void present(const Result<helm::Comparison> &comparison);

signals:
    void comparisonRequested();

private:
    enum Tab { Definition, Partitions, Findings, Differences };

    QWidget *makeDefinitionPage();
    QWidget *makeFindingsPage();
    void followSelection();
    void showDefinition();
    void showPartitions();
    void showFindings();
    void setCount(Tab tab, std::optional<qsizetype> count);

    helm::Preview m_preview;
    QString m_selected;
    QTabBar *m_tabs;
    ValuesTable *m_definitions;
    ElidedLabel *m_name;
    QLabel *m_summary;
    ValuesTable *m_settings;
    ValuesTable *m_partitions;
    QScrollArea *m_findings;
    Placeholder *m_noFindings;
    ValuesTable *m_differences;
    QLabel *m_notCompared;
};

} // namespace gresdeck::ui
