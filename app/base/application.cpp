#include "base/application.h"

#include <QCoreApplication>

#include <clocale>

namespace gresdeck {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("gresdeck");
    QCoreApplication::setApplicationName("gresdeck");
    QCoreApplication::setApplicationVersion(GRESDECK_VERSION);

    // Qt has given the C library the user's locale. libssh tells its failures apart only by that library's
    // words.
    std::setlocale(LC_MESSAGES, "C");
    std::setlocale(LC_NUMERIC, "C");
}

} // namespace gresdeck
