#include "base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gresdeck {
namespace {

constexpr char english[] = "en";

/// Empty if we lack its language, or have it in another script only.
QString codeFor(const QLocale &locale)
{
    if (locale.language() == QLocale::C)
        return english;
    for (const Language &language : languages()) {
        if (const QLocale ours(language.code);
            ours.language() == locale.language() && ours.script() == locale.script())
            return language.code;
    }
    return {};
}

QString systemsCode()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (QString code = codeFor(QLocale(name)); !code.isEmpty())
            return code;
    }
    return english;
}

void install(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    return {{english, "English"}, {"de", "Deutsch"}, {"zh_CN", QStringLiteral("简体中文")}};
}

void useLanguage(const QString &code)
{
    const bool isChosen = std::ranges::count(languages(), code, &Language::code) > 0;
    QLocale::setDefault(isChosen && code != codeFor(QLocale::system()) ? QLocale(code) : QLocale::system());

    // English has a file too, for its plurals. Qt's own file has the texts of its dialogs and menus.
    const QString used = isChosen ? code : systemsCode();
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    install("gresdeck_" + used, ":/translations");
    install("qtbase_" + used, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace gresdeck
