#include "base/application.h"

#include <QCoreApplication>

#include <clocale>

namespace gresdeck {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("gresdeck");
    QCoreApplication::setApplicationName("gresdeck");
    QCoreApplication::setApplicationVersion(GRESDECK_VERSION);
    std::setlocale(LC_NUMERIC, "C");
}

} // namespace gresdeck
