#pragma once

#include "support/lab.h"

#include <QElapsedTimer>
#include <QTimer>

class QImage;
class QWidget;

// What the benchmark's rows share. Times are in milliseconds, and a megabyte is 1,000,000 bytes.
namespace gresdeck::benchmark {

/// Of the test cluster: see the script `resize`.
enum class Size { Small, Medium, Large };

/// Defining one adds it to the benchmark. It runs in a process of its own, on the workstation of a cluster of
/// that size, with a display and an empty home. Parts that share a name run together, the smallest first.
struct Row {
    /// `place` orders the table.
    Row(const char *name, int place, Size size, void (*measure)());
};

/// One line of the table.
struct Line {
    QString work;
    QString ours;
    QString peer;
    QString ratio;
    QString target;
    std::optional<bool> isMet; ///< Empty without a target.
};
void report(const Line &line);

QString millisecondsText(double milliseconds);
QString megabytesText(double megabytes);
QString ratioText(double ratio);

/// Saves what was measured, if GRESDECK_SCREENSHOTS names a folder.
void photograph(const QImage &image, const QString &name);

/// Hands a figure on to a later part or row.
void keep(const QString &name, double figure);
double kept(const QString &name);

double timed(const std::function<void()> &work);
double percentile(QList<double> values, double percent);
double median(const QList<double> &values);

/// Runs the event loop, without sleeping, until the condition holds. After five minutes it ends the program.
void waitFor(const char *what, const std::function<bool()> &condition);
void waitFor(std::chrono::milliseconds time);

/// The same, until the widget has been painted while the condition held.
void waitForPaint(const char *what, QWidget *widget, const std::function<bool()> &condition);

/// The arguments with which `ssh` runs a line as alice on the login node.
QStringList sshArguments(const QString &line, const QStringList &options = {});

/// The options for a master connection, which this opens.
QStringList sharedConnection(const QStringList &options = {});

/// Runs `ssh` once for each list of arguments, all at the same time, and drops the output. Each must succeed.
double timeSsh(const QList<QStringList> &calls);

/// Of this process, with all its threads.
struct Usage {
    double cpu = 0;
    double resident = 0;
    double peakResident = 0;
    qsizetype descriptors = 0;
    qsizetype threads = 0;
};
Usage usage();

/// While it lives, records how long the event loop is kept from its next event. Each millisecond counts once,
/// with the length of the stall that it falls in, so that many short turns cannot outweigh a long one.
class StallMeter
{
public:
    StallMeter();
    const QList<double> &stalls() const { return m_stalls; }

    /// The most time that the main thread spent on a core in any one stall. In the rest, it waited.
    double longestWork() const { return m_longestWork; }

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    QList<double> m_stalls;
    double m_longestWork = 0;
};

} // namespace gresdeck::benchmark
