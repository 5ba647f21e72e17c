#pragma once

#include "base/result.h"
#include "batch/options.h"

namespace gresdeck::batch {

/// The #SBATCH lines of a script, as sbatch reads them. Of a heterogeneous job, the first component's.
class Header
{
public:
    explicit Header(QString script);

    const OptionList &options() const { return m_options; }
    int lineOf(const Option &option) const { return m_words[option.first].line; }

    /// The line of the first command, from which on sbatch reads no options. Past the end if there is none.
    int bodyLine() const { return m_bodyLine; }

    /// What sbatch would refuse to read.
    const std::optional<Error> &fault() const { return m_fault; }

    /// Each returns the script with one option changed, and every other byte as it was.
    [[nodiscard]] QString with(const Option &option) const;
    [[nodiscard]] QString without(const QString &name) const;

private:
    struct Word {
        QString text; ///< Without its quotes and escapes.
        qsizetype from = 0;
        qsizetype to = 0;
        int line = 0;
    };

    void readWords(qsizetype at, qsizetype end);

    QString m_script;
    QList<Word> m_words;
    OptionList m_options;
    int m_bodyLine = 1;
    qsizetype m_nextLineAt = 0; ///< Where a new #SBATCH line belongs.
    std::optional<Error> m_fault;
};

/// "Line 3: …"
Error faultOnLine(qsizetype line, const QString &message, const QString &advice = {});

} // namespace gresdeck::batch
