#pragma once

#include "base/command.h"
#include "base/result.h"
#include "base/snapshot.h"

namespace gresdeck::slurm {

/// Makes sense of one long output while it still arrives. `take` gets it in pieces, and `finish` the last.
template <typename T>
struct Reader {
    std::function<void(const QByteArray &piece)> take;
    std::function<Result<T>(const QByteArray &rest)> finish;
};

/// A command that only reads, and the pure function that makes sense of its output.
template <typename T>
struct Query {
    Command command;
    std::function<Result<T>(const QByteArray &output)> parse;
    std::function<Reader<T>()> makeReader; ///< Optional. It gives what `parse` would.
};

/// A Slurm command that the variables in the user's profile can neither reshape nor redirect.
Command slurmCommand(const QString &program, const QStringList &arguments);

/// The columns of an squeue or sinfo listing. Names and reasons can hold any byte, so the separators
/// carry a random token.
class RecordFormat
{
public:
    using Accept = std::function<bool(const QStringList &)>;

    explicit RecordFormat(QStringList fields) : m_fields(std::move(fields)) {}

    /// The value for --Format.
    QString option() const;

    /// Passes each whole record to `accept`, and returns how many were damaged or not accepted.
    /// Output that holds no usable record is an error, so that it never looks like an empty list.
    [[nodiscard]] Result<int> read(const QByteArray &output, const Accept &accept) const;

private:
    friend class RecordSplitter;

    QString separator() const;
    QString terminator() const;

    QStringList m_fields;
    QString m_token = randomToken();
};

/// RecordFormat::read(), for output that comes in pieces.
class RecordSplitter
{
public:
    RecordSplitter(const RecordFormat &format, RecordFormat::Accept accept);

    void take(const QByteArray &piece);
    [[nodiscard]] Result<int> finish();

private:
    bool split(QByteArrayView record);

    RecordFormat::Accept m_accept;
    QByteArray m_separator;
    QByteArray m_terminator;
    QByteArray m_opening; // For an error's evidence.
    QByteArray m_unread;
    QStringList m_values;
    int m_accepted = 0;
    int m_rejected = 0;
};

Error unexpectedOutput(const QByteArray &output);

} // namespace gresdeck::slurm
