#include "kubernetes/objects.h"

#include "base/text.h"
#include "base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace gresdeck::kube {

QString roleText(Role role)
{
    return QStringList{Tr::tr("Controller"), Tr::tr("Accounting"), Tr::tr("Database"),
                       Tr::tr("Login"),      Tr::tr("Worker"),     Tr::tr("Other")}[int(role)];
}

QString Object::ago(const QDateTime &time) const
{
    return time.isValid() ? agoText(time, QDateTime::currentDateTimeUtc() + clockOffset) : unknownText();
}

QString Object::uid() const
{
    return json[u"metadata"][u"uid"].toString();
}

QString Object::group() const
{
    return json[u"apiVersion"].toString().section(u'/', -2, -2);
}

QString Object::label(QStringView key) const
{
    return json[u"metadata"][u"labels"][key].toString();
}

QJsonObject Object::condition(QStringView type) const
{
    for (const QJsonObject &entry : objectsIn(json[u"status"][u"conditions"])) {
        if (entry[u"type"].toString() == type)
            return entry;
    }
    return {};
}

std::optional<bool> Object::holds(QStringView conditionType) const
{
    const QString status = condition(conditionType).value(u"status").toString();
    if (status != u"True" && status != u"False")
        return {};
    return status == u"True";
}

QString Object::reference() const
{
    const QString apiGroup = group();
    return kind.toLower() + (apiGroup.isEmpty() ? apiGroup : u'.' + apiGroup) + u'/' + name;
}

const Container *Pod::container(const QString &containerName) const
{
    const auto found = std::ranges::find(containers, containerName, &Container::name);
    return found == containers.end() ? nullptr : &*found;
}

std::optional<qint64> Pod::restarts() const
{
    std::optional<qint64> sum;
    for (const Container &each : containers) {
        if (each.restarts)
            sum = sum.value_or(0) + *each.restarts;
    }
    return sum;
}

bool Pod::runsItsDaemon() const
{
    const Container *main = container(mainContainer);
    return main && main->isRunning;
}

bool Pod::isBeingDeleted() const
{
    return json[u"metadata"][u"deletionTimestamp"].isString();
}

bool Pod::hasEnded() const
{
    const QString phase = json[u"status"][u"phase"].toString();
    return phase == u"Succeeded" || phase == u"Failed";
}

slurm::Tone Pod::tone() const
{
    static const QRegularExpression passing(
        R"(^(Pending|Running|Terminating|ContainerCreating|PodInitializing|Init:\d+/\d+)$)");
    if (state == u"Completed")
        return slurm::Tone::Unknown;
    if (isReady && state == u"Running")
        return slurm::Tone::Good;
    return state.contains(passing) ? slurm::Tone::Waiting : slurm::Tone::Failed;
}

std::optional<double> parseQuantity(QStringView text)
{
    static const QRegularExpression pattern(
        R"(\A([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?[0-9]{1,4}))?\z)");
    const auto match = pattern.match(text.toString());
    if (!match.hasMatch())
        return {};
    const double number = match.captured(1).toDouble();
    const auto place = [&match](QStringView letters, int group) {
        return int(letters.indexOf(match.capturedView(group)));
    };
    const int exponent = match.hasCaptured(3) ? 3 * (place(u"num kMGTPE", 3) - 3) : match.captured(4).toInt();
    const double scale = std::pow(10.0, std::clamp(std::abs(exponent), 0, 300));
    const double value = match.hasCaptured(2) ? std::ldexp(number, 10 * (place(u"KMGTPE", 2) + 1))
                         : exponent < 0       ? number / scale
                                              : number * scale;
    // Kubernetes caps it at 2^63-1. This is the nearest double that still fits a qint64.
    const double cap = std::nextafter(std::ldexp(1.0, 63), 0.0);
    return std::clamp(value, -cap, cap);
}

std::optional<qint64> gpusIn(const QJsonObject &resources)
{
    for (const QStringView name : {u"nvidia.com/gpu", u"sunk.coreweave.com/accelerator", u"amd.com/gpu"}) {
        if (const auto count = parseQuantity(resources[name].toVariant().toString()))
            return qint64(*count);
    }
    return {};
}

QList<QJsonObject> objectsIn(const QJsonValue &list)
{
    QList<QJsonObject> objects;
    const QJsonArray array = list.toArray();
    for (const QJsonValue entry : array)
        objects << entry.toObject();
    return objects;
}

} // namespace gresdeck::kube
