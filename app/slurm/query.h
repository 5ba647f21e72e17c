#pragma once

#include "base/command.h"
#include "base/result.h"

namespace gresdeck::slurm {

/// A command that only reads, and the pure function that makes sense of its output.
template <typename T>
struct Query {
    Command command;
    std::function<Result<T>(const QByteArray &output)> parse;
};

/// A Slurm command that the variables in the user's profile can neither reshape nor redirect.
Command slurmCommand(const QString &program, const QStringList &arguments);

/// The columns of an squeue or sinfo listing. Names and reasons can hold any byte, so the separators
/// carry a random token.
class RecordFormat
{
public:
    explicit RecordFormat(QStringList fields) : m_fields(std::move(fields)) {}

    /// The value for --Format.
    QString option() const;

    /// Passes each whole record to `accept`, and returns how many were damaged or not accepted.
    /// Output that holds no usable record is an error, so that it never looks like an empty list.
    [[nodiscard]] Result<int> read(const QByteArray &output,
                                   const std::function<bool(const QStringList &)> &accept) const;

private:
    QStringList m_fields;
    QString m_token = randomToken();
};

Error unexpectedOutput(const QByteArray &output);

} // namespace gresdeck::slurm
