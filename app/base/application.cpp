#include "base/application.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace gresdeck {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("gresdeck");
    QCoreApplication::setApplicationName("gresdeck");
    QCoreApplication::setApplicationVersion(GRESDECK_VERSION);

    // English comes first, for its plurals; a translator installed later takes precedence.
    for (const QLocale &locale : {QLocale(QLocale::English), QLocale()}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "gresdeck", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace gresdeck
