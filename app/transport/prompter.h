#pragma once

#include <QObject>

#include <functional>
#include <optional>

namespace gresdeck {

/// Something that only the user can settle on the way to a cluster.
struct Question {
    enum class Kind {
        HostKey, ///< Trust this unknown key? Any answer means yes.
        Password,
        Passphrase,
        Challenge, ///< The server's own question, such as a one-time code. Never stored.
        Notice,    ///< Something to do elsewhere, such as touching a key. It needs no answer.
    };

    Kind kind = Kind::Password;
    QString subject; ///< The host, account or key file in question.
    QString text;    ///< The fingerprint, or the server's words.
    QString via;     ///< The way there, since a private name means another host behind another jump.
    bool echo = false;
    bool isRepeat = false;    ///< The previous answer was rejected.
    bool canRemember = false; ///< There is a keychain to keep the answer in.

    /// It is called a password, but follows another factor, so it may be a one-time code.
    bool mayBeCode = false;

    /// The question in a sentence or two, for a dialog or a terminal.
    QString wording() const;
};

/// Only the account's plain password may be stored. Any other prompt could be for a one-time code.
bool asksForPassword(const QString &prompt);

struct Answer {
    QString text;
    bool remember = false;
};

class Prompter
{
public:
    /// Gets nothing when the user declines.
    using Reply = std::function<void(std::optional<Answer>)>;

    virtual ~Prompter() = default;

    /// Destroying the context withdraws the question.
    virtual void ask(const Question &question, QObject *context, Reply reply) = 0;

    /// An answer that has worked in this run. It troubles neither the user nor the keychain.
    virtual std::optional<Answer> recall(const Question &) { return {}; }

    /// The last answer failed, and no further question has said so.
    virtual void rejected(const Question &) {}

    /// The answer worked, so it is worth keeping.
    virtual void accepted(const Question &, const Answer &) {}
};

} // namespace gresdeck
