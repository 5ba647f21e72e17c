#pragma once

#include "benchmark/measure.h"
#include "settings/profile.h"
#include "theme/theme.h"

#include <QTemporaryDir>
#include <QWidget>

namespace gresdeck::benchmark {

/// A folder whose files alice can read on the login node.
class Folder
{
public:
    Folder() { share(m_folder.path()); }

    QString path() const { return m_folder.path(); }
    QString add(const QString &name, const QByteArray &content) const
    {
        return share(testing::writeFile(m_folder.filePath(name), content));
    }

private:
    static QString share(const QString &path)
    {
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadGroup | QFile::ExeGroup
                                        | QFile::ReadOther | QFile::ExeOther);
        return path;
    }

    QTemporaryDir m_folder{testing::lab::path("sockets/XXXXXX")};
};

/// Alice's connection to the test cluster, for a row that shows one part of the window by itself.
class Workbench
{
public:
    Workbench()
    {
        ui::applyTheme(ui::Scheme::Light);
        m_cluster->open();
        waitFor("the connection", [this] { return m_cluster->state() != Cluster::State::Connecting; });
        if (const auto &error = m_cluster->error())
            qFatal("%s", qPrintable(error->sentence()));
    }

    Cluster &cluster() const { return *m_cluster; }

    static void show(QWidget &window)
    {
        window.setGeometry(0, 0, 1440, 900);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("The window did not appear.");
    }

private:
    testing::ScriptedUser m_user;
    std::unique_ptr<Cluster> m_cluster = makeCluster({.name = "lab", .ssh = testing::lab::target()}, m_user);
};

} // namespace gresdeck::benchmark
