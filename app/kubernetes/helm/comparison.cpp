#include "kubernetes/helm/comparison.h"

#include "base/tr.h"
#include "kubernetes/helm/layers.h"
#include "kubernetes/helm/wording.h"

#include <QJsonArray>
#include <QSet>

namespace gresdeck::helm {
namespace {

using Kind = Value::Kind;

Value fromJson(const QJsonValue &json)
{
    Value value{.kind = json.isObject()  ? Kind::Map
                        : json.isArray() ? Kind::List
                        : json.isBool()  ? Kind::Boolean
                        : json.isNull()  ? Kind::Null
                                         : Kind::Text};
    if (!json.isObject() && !json.isArray())
        value.text = json.toVariant().toString();
    for (const auto &item : json.toArray())
        value.items << fromJson(item);
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        value.entries.insert(entry.key(), fromJson(entry.value()));
    return value;
}

// Kubernetes adds defaults, leaves out what is false or empty, and rewrites 1024Gi as 1Ti.
bool fulfils(const Value &running, const Value &wanted, bool isQuantity = false)
{
    if (running.isNull())
        return wanted.isNull() || (!wanted.isTrue() && !wanted.isMap() && !isQuantity);
    if (const auto amount = kube::parseQuantity(wanted.text); amount && isQuantity)
        return amount == kube::parseQuantity(running.text);
    for (const auto &[key, entry] : wanted.entries.asKeyValueRange()) {
        if (!fulfils(running[key], entry, key == u"sizeLimit"))
            return false;
    }
    const auto isRunning = [&running](const Value &item) {
        return std::ranges::any_of(running.items,
                                   [&item](const Value &other) { return fulfils(other, item); });
    };
    return wanted.isNull()
           || (running.text == wanted.text && running.items.size() == wanted.items.size()
               && std::ranges::all_of(wanted.items, isRunning));
}

// The chart's lowProfileRequests, which is on by default, puts these two in place of the definition's.
bool isLowProfile(const Value &container, const QString &resource)
{
    const Value &requests = container["resources"]["requests"];
    return (resource == u"cpu" || resource == u"memory") && requests["cpu"].text == u"10"
           && requests["memory"].text == u"10Gi";
}

/// One definition beside its NodeSet.
struct Comparer {
    const Definition &definition;
    const kube::NodeSet &nodeSet;
    Mask mask;
    QList<Difference> found;

    QList<Difference> differences()
    {
        const Value &spec = definition.merged;
        const Value running = fromJson(nodeSet.json.value("spec"));
        const Value &pod = running["template"]["spec"];
        Value slurmd;
        for (const Value &container : pod["containers"].items) {
            if (container["name"].text == u"slurmd")
                slurmd = container;
        }

        if (definition.replicas && definition.replicas != nodeSet.replicas)
            differ("replicas", spec["replicas"], spec["replicas"].text, running["replicas"].text);
        compareImages(spec["image"], slurmd["image"].text);
        for (const QString &side : QStringList{"limits", "requests"}) {
            for (const auto &[name, wanted] : spec["resources"][side].entries.asKeyValueRange()) {
                const Value &amount = slurmd["resources"][side][name];
                if (!fulfils(amount, wanted, true) && !(side == u"requests" && isLowProfile(slurmd, name)))
                    differ("resources." + side + u'.' + name, wanted, wanted.text, amount.text);
            }
        }
        compareItems("env", spec["env"], slurmd["env"]);
        compareItems("matchExpressions", selectorTerms(spec).items.value(0)["matchExpressions"],
                     selectorTerms(pod).items.value(0)["matchExpressions"]);
        compareItems("tolerations", spec["tolerations"], pod["tolerations"]);
        compareItems("volumes", spec["volumes"], pod["volumes"]);
        compareItems("volumeMounts", spec["volumeMounts"], slurmd["volumeMounts"]);
        compareItems("containers", spec["containers"], pod["containers"]);
        return found;
    }

    void differ(const QString &setting, const Value &wanted, const QString &inFiles, const QString &running)
    {
        const auto shown = [](const QString &text) { return text.isEmpty() ? Tr::tr("not set") : text; };
        found << Difference{definition.name,
                            nodeSet.name,
                            setting,
                            shown(inFiles),
                            running == inFiles ? Tr::tr("differs in what is not shown") : shown(running),
                            wanted.origin};
    }

    void compareImages(const Value &wanted, const QString &running)
    {
        // A colon before the last slash is a registry's port.
        const QString named = running.section(u'@', 0, 0);
        const qsizetype colon = named.indexOf(u':', named.lastIndexOf(u'/') + 1);
        const QString repository = named.left(colon);
        const QString tag = colon < 0 ? QString() : running.sliced(colon + 1);
        const auto differs = [&wanted](const QString &key, const QString &text) {
            return !wanted[key].text.isEmpty() && wanted[key].text != text;
        };
        if (differs("repository", repository))
            differ("image", wanted["repository"], definition.image, running);
        else if (differs("tag", tag) && differs("tag", tag.section(u'@', 0, 0)))
            differ("image", wanted["tag"], definition.image, running);
    }

    void compareItems(const QString &list, const Value &wanted, const Value &running)
    {
        QMultiHash<QString, std::pair<const Value *, QString>> named;
        for (const Value &item : running.items) {
            const auto [name, text] = itemText(list, item, mask);
            named.insert(name, {&item, text});
        }
        for (const Value &item : wanted.items) {
            if (!item.isMap())
                continue;
            const auto [name, text] = itemText(list, item, mask);
            const auto namesakes = named.values(name);
            const auto matches = [&](const auto &other) {
                return list == u"containers" ? other.second == text : fulfils(*other.first, item);
            };
            if (std::ranges::none_of(namesakes, matches)) {
                differ((list == u"matchExpressions" ? QString("affinity") : list) + u'.' + name, item, text,
                       namesakes.value(0).second);
            }
        }
    }
};

// A NodeSet is named RELEASE-DEFINITION. Where Helm has not noted the release, it is the start that fits
// most of them, so that "slurm-big-h100" is not taken for the definition "h100".
QString releasePrefix(const Preview &preview, const kube::Resources &resources)
{
    QMap<QString, int> votes;
    for (const kube::NodeSet &nodeSet : resources.nodeSets.rows) {
        const QString release =
            nodeSet.json["metadata"]["annotations"]["meta.helm.sh/release-name"].toString();
        for (const Definition &definition : preview.definitions) {
            if (!(u'-' + nodeSet.name).endsWith(u'-' + definition.name))
                continue;
            const QString prefix = nodeSet.name.chopped(definition.name.size());
            if (release.isEmpty() || prefix.isEmpty() || prefix == release + u'-')
                ++votes[prefix];
        }
    }
    QString best;
    for (const auto &[prefix, count] : votes.asKeyValueRange()) {
        if (count > votes.value(best) || (count == votes.value(best) && prefix.size() < best.size()))
            best = prefix;
    }
    return best;
}

} // namespace

Comparison notCompared(const QString &why)
{
    return {.notChecked = {{Tr::tr("The running NodeSets"), why}}};
}

Comparison compare(const Preview &preview, const kube::Resources &resources)
{
    if (const auto denial = resources.denied(u"nodesets"))
        return notCompared(denial->sentence());
    if (!resources.manager || resources.manager->group != u"sunk.coreweave.com")
        return notCompared(Tr::tr("SUNK was not found in the namespace %1.").arg(resources.scope.space));
    if (preview.definitions.isEmpty())
        return notCompared(Tr::tr("No definition is enabled."));

    Comparison comparison{.isMade = true};
    const QString prefix = releasePrefix(preview, resources);
    QSet<QString> paired;
    for (const Definition &definition : preview.definitions) {
        if (const kube::NodeSet *nodeSet = resources.nodeSets.find(prefix + definition.name)) {
            paired << nodeSet->name;
            comparison.differences << Comparer{definition, *nodeSet, preview.mask}.differences();
        } else {
            comparison.differences << Difference{
                definition.name, {}, "NodeSet", Tr::tr("enabled"), Tr::tr("absent"), definition.origin};
        }
    }
    for (const kube::NodeSet &nodeSet : resources.nodeSets.rows) {
        if (!paired.contains(nodeSet.name))
            comparison.differences << Difference{
                {}, nodeSet.name, "NodeSet", Tr::tr("not enabled"), Tr::tr("present")};
    }
    comparison.notChecked
        << Unchecked{Tr::tr("gresGpu, features, RealMemory, s6 scripts, initial state and partitions"),
                     Tr::tr("SUNK does not document where a running NodeSet keeps them.")}
        << Unchecked{Tr::tr("What only the running NodeSets set, and requests of 10 CPUs with 10Gi"),
                     Tr::tr("They may be the chart's own.")};
    return comparison;
}

} // namespace gresdeck::helm
