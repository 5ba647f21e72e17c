#include "transport/channel.h"

#include "base/async.h"

namespace gresdeck {
namespace {

class FailedChannel : public Channel
{
public:
    explicit FailedChannel(const Error &why)
    {
        later(this, [this, why] { emit finished(failure(why)); });
    }

    void write(const QByteArray &) override {}
    void closeInput() override {}
    void resize(PtySize) override {}
    void setPaused(bool) override {}
};

} // namespace

QByteArray terminalLanguage()
{
    const QByteArray own = qgetenv("LANG");
    return own.toUpper().endsWith(".UTF-8") || own.toUpper().endsWith(".UTF8") ? own : QByteArray("C.UTF-8");
}

std::unique_ptr<Channel> failedChannel(const Error &why)
{
    return std::make_unique<FailedChannel>(why);
}

void keepTail(QByteArray &tail, const QByteArray &bytes)
{
    tail = (tail + bytes).right(4000);
}

} // namespace gresdeck
