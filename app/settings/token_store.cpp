#include "settings/token_store.h"

#include "base/async.h"
#include "base/tr.h"
#include "settings/keychain_job.h"

namespace gresdeck {
namespace {

QString keyOf(const QString &place)
{
    return "prometheus:" + place;
}

/// Anything else could break out of its header.
Result<QString> checked(const QString &token)
{
    if (token.isEmpty()
        || !std::ranges::all_of(token, [](QChar each) { return each > u' ' && each <= u'~'; }))
        return failure(ErrorKind::Input,
                       Tr::tr("A token is one word of ASCII characters, without “Bearer”."));
    return token;
}

} // namespace

void saveToken(const QString &place, const QString &token, QObject *context, const Handler<> &handler)
{
    if (const auto sound = checked(token); !sound)
        return later(context, [handler, sound] { handler(failure(sound.error())); });
    auto *job = makeKeychainJob<QKeychain::WritePasswordJob>(keyOf(place));
    job->setTextData(token);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, handler] {
        if (job->error() == QKeychain::NoError)
            return handler({});
        handler(failure(ErrorKind::Input,
                        Tr::tr("The keychain does not take the token: %1.").arg(job->errorString()),
                        Tr::tr("Gresdeck keeps a token nowhere else.")));
    });
    job->start();
}

void readToken(const QString &place, QObject *context, const Handler<QString> &handler)
{
    auto *job = makeKeychainJob<QKeychain::ReadPasswordJob>(keyOf(place));
    QObject::connect(job, &QKeychain::Job::finished, context, [job, place, handler] {
        if (job->error() == QKeychain::NoError)
            return handler(checked(job->textData()));
        handler(failure(ErrorKind::Input,
                        Tr::tr("The keychain gives no token for %1: %2.").arg(place, job->errorString()),
                        Tr::tr("Give it again in the cluster's settings.")));
    });
    job->start();
}

} // namespace gresdeck
