#pragma once

#include <QList>
#include <QString>

namespace gresdeck {

struct Language {
    QString code; ///< As in the name of its file in translations/.
    QString name; ///< In that language.
};
QList<Language> languages();

/// Translates what is said from here on. An empty or unknown code stands for the first of the system's
/// languages that we have. Numbers and dates keep the system's form, unless another language is chosen.
void useLanguage(const QString &code);

} // namespace gresdeck
