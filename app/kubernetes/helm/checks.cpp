#include "kubernetes/helm/checks.h"

#include "base/tr.h"
#include "kubernetes/objects.h"

#include <QRegularExpression>
#include <QSet>

namespace gresdeck::helm {
namespace {

using Kind = Value::Kind;

/// The keys that a map is known to take.
using Shape = QMap<QString, Kind>;

const Shape computeShape{{"autoPartition", Kind::Map},
                         {"initialState", Kind::Text},
                         {"maxUnavailable", Kind::Text},
                         {"nodes", Kind::Map},
                         {"pyxis", Kind::Map},
                         {"reservedMemory", Kind::Text},
                         {"s6", Kind::Map},
                         {"volumeMounts", Kind::List},
                         {"volumes", Kind::List}};

const Shape definitionShape{{"affinity", Kind::Map},        {"config", Kind::Map},
                            {"containers", Kind::List},     {"createPartition", Kind::Boolean},
                            {"definitions", Kind::List},    {"dynamicFeatures", Kind::Map},
                            {"enabled", Kind::Boolean},     {"env", Kind::List},
                            {"gresGpu", Kind::Text},        {"image", Kind::Map},
                            {"initialState", Kind::Text},   {"initialStateReason", Kind::Text},
                            {"partitionConfig", Kind::Map}, {"realMemory", Kind::Text},
                            {"replicas", Kind::Text},       {"resources", Kind::Map},
                            {"staticFeatures", Kind::List}, {"tolerations", Kind::List},
                            {"volumeMounts", Kind::List},   {"volumes", Kind::List}};

/// Kind::Text stands for any scalar.
void checkKind(const Value &value, const QString &name, Kind wanted, Warnings &warnings)
{
    const bool isScalar = !value.isMap() && !value.isList();
    // The chart's own reference writes an empty map as [].
    const bool isEmpty = value.isNull() || (!isScalar && !value.isTrue());
    if (isEmpty || value.kind == wanted || (wanted == Kind::Text && isScalar))
        return;
    const QString title = wanted == Kind::Map       ? Tr::tr("“%1” must be a map of keys.")
                          : wanted == Kind::List    ? Tr::tr("“%1” must be a list.")
                          : wanted == Kind::Boolean ? Tr::tr("“%1” must be true or false, without quotes.")
                                                    : Tr::tr("“%1” must be a single value.");
    warnings.addError("values-type", title.arg(name),
                      wanted == Kind::Boolean ? Tr::tr("To a chart, any text is true, even \"false\".")
                                              : Tr::tr("The preview leaves it out."),
                      {cite(value.origin, name)},
                      Tr::tr("Check its quotes, dashes and indentation, and the space after each colon."));
}

// The chart takes more keys than are documented, so only one that resembles a known key is reported.
void checkShape(const Value &map, const Shape &shape, Warnings &warnings)
{
    if (map.entries.isEmpty())
        return;
    const auto stem = [](const QString &key) {
        static const QRegularExpression trimmings("[-_ ]|s$|(?<=enable)d$");
        return key.toLower().remove(trimmings);
    };
    QHash<QString, QString> stems;
    for (const QString &key : shape.keys())
        stems.insert(stem(key), key);
    for (const auto &[key, value] : map.entries.asKeyValueRange()) {
        if (shape.contains(key)) {
            checkKind(value, key, shape[key], warnings);
        } else if (const QString meant = stems.value(stem(key)); !meant.isEmpty()) {
            warnings.addWarning("values-misspelt-key",
                                Tr::tr("“%1” looks like a misspelling of “%2”.").arg(key, meant),
                                Tr::tr("A chart silently ignores a key that it does not know."),
                                {cite(value.origin, key)}, Tr::tr("Rename it to “%1”.").arg(meant));
        }
    }
}

/// The spelling and the kind of the known keys, also in definitions that are not enabled.
void checkShapes(const Value &root, Warnings &warnings)
{
    const Value &compute = root["compute"];
    checkShape(root, {{"compute", Kind::Map}}, warnings);
    checkShape(root["global"], {{"volumes", Kind::List}, {"volumeMounts", Kind::List}}, warnings);
    checkShape(compute, computeShape, warnings);
    for (const QString &feature : QStringList{"pyxis", "autoPartition"})
        checkShape(compute[feature], {{"enabled", Kind::Boolean}}, warnings);
    for (const auto &[name, definition] : compute["nodes"].entries.asKeyValueRange()) {
        checkKind(definition, name, Kind::Map, warnings);
        checkShape(definition, definitionShape, warnings);
        checkShape(definition["resources"], {{"limits", Kind::Map}, {"requests", Kind::Map}}, warnings);
    }
}

void checkQuantity(const Value &value, const QString &name, Warnings &warnings)
{
    const auto amount = kube::parseQuantity(value.text);
    const bool isMillibytes = name.contains(u"memory", Qt::CaseInsensitive) && value.text.endsWith(u'm');
    if (value.isNull() || (amount && *amount >= 0 && !isMillibytes))
        return;
    warnings.add(
        {"values-quantity",
         amount && isMillibytes ? Severity::Warning : Severity::Error,
         Tr::tr("“%1” is not a valid amount for %2.").arg(value.text, name),
         amount && isMillibytes
             ? Tr::tr("To Kubernetes, a small m means thousandths of a byte.")
             : Tr::tr("Kubernetes takes a number that is not negative, with at most one of Ki, Mi, Gi, "
                      "Ti, Pi, Ei, m, k, M, G, T, P and E directly after it."),
         {cite(value, name)},
         {Tr::tr("Write it as in 960Gi, 500m or 8.")}});
}

void checkResources(const Value &resources, Warnings &warnings)
{
    for (const QString &side : QStringList{"limits", "requests"}) {
        for (const auto &[name, value] : resources[side].entries.asKeyValueRange())
            checkQuantity(value, side + u'.' + name, warnings);
    }
    for (const auto &[name, request] : resources["requests"].entries.asKeyValueRange()) {
        const Value &limit = resources["limits"][name];
        const auto most = kube::parseQuantity(limit.text);
        if (!most || kube::parseQuantity(request.text) <= most)
            continue;
        warnings.addError(
            "values-request-above-limit",
            Tr::tr("The request for %1, %2, is above its limit of %3.").arg(name, request.text, limit.text),
            Tr::tr("Kubernetes refuses such a pod."),
            {cite(request, "requests." + name), cite(limit, "limits." + name)},
            Tr::tr("Lower the request, or raise the limit."));
    }
}

void checkGpus(const Layered &definition, Warnings &warnings)
{
    const Value &gres = definition.spec["gresGpu"];
    const auto count = gres.isTrue() ? gpusInGres(gres.text) : 0;
    if (!count) {
        return warnings.addError(
            "values-gres", Tr::tr("“%1” is not a type and number of GPUs.").arg(gres.text),
            Tr::tr("SUNK puts “gpu:” before it, and gives it to slurmd as the node's Gres."),
            {cite(gres, "gresGpu")}, Tr::tr("Write it as in h100:8."));
    }
    const auto disagree = [&warnings](const QString &title, const QStringList &evidence) {
        warnings.addWarning(
            "values-gpu-count", title,
            Tr::tr("Slurm drains a node that has fewer GPUs than it declares, and never uses those "
                   "that it does not declare."),
            evidence, Tr::tr("Give gresGpu and the accelerator limit the same number."));
    };
    // The side that is missing may be in a preset.
    const bool isWhole = definition.unknownLayers.isEmpty();
    bool hasLimit = false;
    for (const QString &name :
         QStringList{"sunk.coreweave.com/accelerator", "nvidia.com/gpu", "amd.com/gpu"}) {
        const Value &limit = definition.spec["resources"]["limits"][name];
        const auto allowed = kube::parseQuantity(limit.text);
        hasLimit = hasLimit || !limit.isNull();
        if (!allowed || *allowed == double(*count))
            continue;
        if (gres.isTrue()) {
            disagree(Tr::tr("gresGpu is %1, but the limit of %2 is %3.").arg(gres.text, name, limit.text),
                     {cite(gres, "gresGpu"), cite(limit, name)});
        } else if (isWhole) {
            disagree(Tr::tr("The limit of %1 is %2, but there is no gresGpu.").arg(name, limit.text),
                     {cite(limit, name)});
        }
    }
    if (*count > 0 && !hasLimit && isWhole)
        disagree(Tr::tr("gresGpu is %1, but there is no accelerator limit.").arg(gres.text),
                 {cite(gres, "gresGpu")});
}

/// The values of `key` in a list of maps, each of which needs one.
QSet<QString> checkItems(const Value &spec, const QString &list, const QString &key, Warnings &warnings)
{
    QSet<QString> names;
    for (const Value &item : spec[list].items) {
        const QString &name = item[key].text;
        if (name.isEmpty() || names.contains(name)) {
            warnings.addWarning("values-item",
                                name.isEmpty() ? Tr::tr("An item of %1 has no %2.").arg(list, key)
                                               : Tr::tr("“%1” is in %2 twice.").arg(name, list),
                                Tr::tr("Kubernetes tells the items of %1 apart by %2.").arg(list, key),
                                {cite(item.origin, list)},
                                Tr::tr("Give each item one dash, and its own %1.").arg(key));
        }
        names << name;
    }
    return names;
}

void checkMounts(const Layered &definition, Warnings &warnings)
{
    const QSet<QString> volumes = checkItems(definition.spec, "volumes", "name", warnings);
    checkItems(definition.spec, "volumeMounts", "mountPath", warnings);
    for (const Value &mount : definition.spec["volumeMounts"].items) {
        const QString &name = mount["name"].text;
        if (volumes.contains(name) || !mount.isMap())
            continue;
        warnings.addWarning(
            "values-mount-without-volume",
            Tr::tr("The mount at %1 needs a volume “%2”, and these files have none.")
                .arg(mount["mountPath"].text, name),
            Tr::tr("Kubernetes refuses the pod, unless the chart or a preset has that volume."),
            {cite(mount.origin, "name: " + name)},
            Tr::tr("Add the volume under volumes, or correct the name."));
    }
}

void checkEnvironment(const Value &spec, Warnings &warnings)
{
    checkItems(spec, "env", "name", warnings);
    for (const Value &variable : spec["env"].items) {
        const Value &value = variable["value"];
        if (value.isNull() || value.kind == Kind::Text)
            continue;
        warnings.addError("values-env-not-text",
                          Tr::tr("The value of %1 is not text.").arg(variable["name"].text),
                          Tr::tr("Helm reads numbers, and words such as yes and off, as other types, which "
                                 "Kubernetes refuses in an environment."),
                          {cite(value.origin, variable["name"].text)}, Tr::tr("Put the value in quotes."));
    }
}

void checkScripts(const Value &scripts, Warnings &warnings)
{
    for (const auto &[name, script] : scripts.entries.asKeyValueRange()) {
        const Value &type = script["type"];
        if (script.isNull() || type.text == u"oneshot" || type.text == u"longrun")
            continue;
        warnings.addError("values-s6-type",
                          type.isNull()
                              ? Tr::tr("The s6 script “%1” has no type.").arg(name)
                              : Tr::tr("The s6 script “%1” has the unknown type “%2”.").arg(name, type.text),
                          Tr::tr("SUNK runs a script either once, at the start, or as a service."),
                          {type.isNull() ? cite(script.origin, name) : cite(type, "type")},
                          Tr::tr("Set its type to oneshot or longrun."));
    }
}

void checkMaxUnavailable(const Value &value, Warnings &warnings)
{
    static const QRegularExpression valid(R"(\A0*(?:[1-9][0-9]{0,8}|(?:100|[1-9][0-9]?)%)\z)");
    if (value.text.isEmpty() || value.text.contains(valid))
        return;
    warnings.addError(
        "values-max-unavailable", Tr::tr("maxUnavailable cannot be “%1”.").arg(value.text),
        Tr::tr("It says how many nodes a rolling update may take away at once, which must be some."),
        {cite(value, "maxUnavailable")},
        Tr::tr("Give a whole number from 1, or a percentage from 1% to 100%."));
}

void checkInitialState(const Value &value, Warnings &warnings)
{
    static const QStringList states{"idle",    "drain",  "drained", "down",   "fail",
                                    "failing", "future", "cloud",   "unknown"};
    if (value.text.isEmpty() || states.contains(value.text))
        return;
    const QString lower = value.text.toLower();
    const bool isMiscased = states.contains(lower);
    warnings.addWarning("values-initial-state",
                        (isMiscased ? Tr::tr("SUNK may not take “%1” as a state.")
                                    : Tr::tr("“%1” is no state that a node can start in."))
                            .arg(value.text),
                        isMiscased ? Tr::tr("It documents its states only in lower case.")
                                   : Tr::tr("SUNK gives it to Slurm when a node joins."),
                        {cite(value, "initialState")},
                        isMiscased ? Tr::tr("Write %1.").arg(lower) : Tr::tr("Write idle or drain."));
}

void checkPlacement(const Value &spec, Warnings &warnings)
{
    const auto ignored = [&warnings](const Value &map, const QString &key, const QString &id) {
        if (map[key].isTrue()) {
            warnings.addWarning(
                id, Tr::tr("SUNK ignores %1.").arg(key),
                Tr::tr("A NodeSet chooses its Kubernetes Nodes by required node affinity alone."),
                {cite(map[key].origin, key)},
                Tr::tr("Say it under requiredDuringSchedulingIgnoredDuringExecution."));
        }
    };
    ignored(spec, "nodeSelector", "values-node-selector");
    ignored(spec["affinity"]["nodeAffinity"], "preferredDuringSchedulingIgnoredDuringExecution",
            "values-preferred-affinity");

    const Value term = selectorTerms(spec).items.value(0);
    for (const Value &expression : term["matchExpressions"].items) {
        const QList<Value> &wanted = expression["values"].items;
        const bool isBase = expression["operator"].text == u"In" && wanted.size() == 1
                            && wanted.first().text == u"production";
        checkKind(expression["values"], "values", Kind::List, warnings);
        for (const Value &value : wanted)
            checkKind(value, "values[]", Kind::Text, warnings);
        if (expression["key"].text != QLatin1String(stateLabel) || isBase)
            continue;
        warnings.addWarning(
            "values-state-override",
            Tr::tr("The affinity overrides the chart's demand for Kubernetes Nodes in production."),
            Tr::tr("Pods may land on Kubernetes Nodes that are not fit for work, or on none."),
            {cite(expression.origin, stateLabel)}, Tr::tr("Delete this expression."));
    }
}

void checkPyxis(const Value &compute, Warnings &warnings)
{
    const auto grants = [](const Value &owner) {
        const Value &context = owner["securityContext"];
        return context["privileged"].text == u"true"
               || std::ranges::any_of(context["capabilities"]["add"].items, [](const Value &capability) {
                      return capability.text == u"SYS_ADMIN" || capability.text == u"ALL";
                  });
    };
    const Value &pyxis = compute["pyxis"];
    // Unless it is turned off, Pyxis is on, and a list of capabilities replaces the default one.
    const Value &listed = compute["securityContext"]["capabilities"];
    const Value &enabled = pyxis["enabled"];
    if (!(enabled.isNull() ? listed.isTrue() : enabled.isTrue()) || grants(pyxis) || grants(compute))
        return;
    warnings.addWarning(
        "values-pyxis-capability", Tr::tr("Pyxis is enabled without the capability SYS_ADMIN."),
        Tr::tr("No container starts without it, and none of these files grants it. Recent charts do so "
               "by default, but only while compute.securityContext lists no capabilities."),
        {listed.isTrue() ? cite(listed.origin, "securityContext.capabilities")
                         : cite(enabled, "pyxis.enabled")},
        Tr::tr("Add SYS_ADMIN to %1.securityContext.capabilities.add.")
            .arg(listed.isTrue() ? u"compute" : u"compute.pyxis"));
}

} // namespace

std::optional<qint64> gpusInGres(const QString &gres)
{
    static const QRegularExpression form(R"(\A(?:(?:[\w.-]+:)?([0-9]{1,6})|[A-Za-z][\w.-]*)\z)");
    const auto match = form.match(gres);
    if (!match.hasMatch())
        return {};
    return match.hasCaptured(1) ? match.captured(1).toLongLong() : 1;
}

void checkCompute(const Value &root, Warnings &warnings)
{
    const Value &compute = root["compute"];
    checkShapes(root, warnings);
    checkPyxis(compute, warnings);
    checkScripts(compute["s6"], warnings);
    checkMaxUnavailable(compute["maxUnavailable"], warnings);
    checkQuantity(compute["reservedMemory"], "reservedMemory", warnings);
}

void checkDefinition(const Layered &definition, Warnings &warnings)
{
    const Value &spec = definition.spec;
    if (const Value &replicas = spec["replicas"]; !replicas.text.isEmpty() && !replicas.count()) {
        warnings.addError("values-replicas", Tr::tr("replicas cannot be “%1”.").arg(replicas.text),
                          Tr::tr("It is the most nodes that the NodeSet may have."),
                          {cite(replicas, "replicas")}, Tr::tr("Give a whole number from 0."));
    }
    if (const Value &tag = spec["image"]["tag"]; tag.kind == Kind::Number) {
        warnings.addWarning("values-numeric-tag",
                            Tr::tr("The image's tag is read as the number %1.").arg(tag.text),
                            Tr::tr("Helm makes 25.1 of 25.10, and rewrites long numbers."),
                            {cite(tag, "tag")}, Tr::tr("Put the value in quotes."));
    }
    checkResources(spec["resources"], warnings);
    checkQuantity(spec["realMemory"], "realMemory", warnings);
    checkGpus(definition, warnings);
    checkMounts(definition, warnings);
    checkEnvironment(spec, warnings);
    checkScripts(spec["s6"], warnings);
    checkMaxUnavailable(spec["maxUnavailable"], warnings);
    checkInitialState(spec["initialState"], warnings);
    checkPlacement(spec, warnings);
}

} // namespace gresdeck::helm
