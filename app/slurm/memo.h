#pragma once

#include <QHash>
#include <QString>

namespace gresdeck::slurm {

/// Remembers what a function gives for the texts that many rows repeat.
template <auto Function>
class Memo
{
public:
    const auto &operator()(const QString &text)
    {
        const auto known = m_known.constFind(text);
        return known != m_known.cend() ? *known : *m_known.insert(text, Function(text));
    }

private:
    QHash<QString, decltype(Function(QString()))> m_known;
};

} // namespace gresdeck::slurm
