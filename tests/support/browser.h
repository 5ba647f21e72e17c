#pragma once

#include <QDesktopServices>
#include <QUrl>

namespace gresdeck::testing {

/// Stands in for the desktop's browser.
class Browser : public QObject
{
    Q_OBJECT

public:
    Browser() { QDesktopServices::setUrlHandler("http", this, "browse"); }
    ~Browser() override { QDesktopServices::unsetUrlHandler("http"); }

    QList<QUrl> opened;

public slots:
    void browse(const QUrl &url) { opened << url; }
};

} // namespace gresdeck::testing
