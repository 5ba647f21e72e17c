#pragma once

#include <QStringList>

#include <optional>

// sbatch's options, wherever they stand: in #SBATCH lines, on its command line or in the environment.
namespace gresdeck::batch {

struct Option {
    QString name;                 ///< The long name in full, however it was spelt.
    std::optional<QString> value; ///< Absent for a flag.
    qsizetype first = 0;          ///< The word that names it, and the one that ends it.
    qsizetype last = 0;
    qsizetype letterAt = 0; ///< Where a short option stands in its word, as in "-Ht5". 0 for a long one.
    qsizetype valueAt = 0;  ///< Where the value begins in the last word.

    /// "--name=value"
    QString word() const;
    /// It would take the next word, whatever that is.
    bool lacksValue() const;
};

struct OptionList {
    QList<Option> options;
    qsizetype end = 0; ///< The first word that belongs to no option.

    /// The one that counts, which is the last.
    const Option *find(const QString &name) const;
    QString value(const QString &name) const;
    bool hasAny(const QStringList &names) const;
};

/// Reads words as getopt does: short, long and abbreviated options, with values attached or apart.
OptionList readOptions(const QStringList &words);

/// Sets one on a command line whose options are whole words, before any second component.
void setOption(QStringList &words, const Option &option);

/// The options that ask for the same thing in different ways, the given one among them.
QStringList rivalsOf(const QString &name);

} // namespace gresdeck::batch
