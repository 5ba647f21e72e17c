#include "diagnosis/kubernetes/context.h"

// Why a pod finds no Node. The scheduler only counts its reasons over all Nodes, most of which were never
// meant for the pod. So this repeats its tests, to tell what is wrong with those that were.
namespace gresdeck::diagnosis::pods {
namespace {

using kube::Machine;

constexpr qsizetype mostSearches = 4; // Nodes, for the pods of all namespaces.

struct Requirement {
    QString key;
    QString relation;
    QStringList values;
    bool isName = false;

    bool isMetBy(const Machine &machine) const
    {
        const QJsonValue label =
            isName ? QJsonValue(machine.name) : machine.json[u"metadata"][u"labels"][key];
        if (relation == u"In" || relation == u"NotIn")
            return (label.isString() && values.contains(label.toString())) == (relation == u"In");
        if (relation == u"Exists" || relation == u"DoesNotExist")
            return label.isString() == (relation == u"Exists");
        bool isNumber = false;
        const qint64 number = label.toString().toLongLong(&isNumber);
        const qint64 bound = values.value(0).toLongLong();
        return isNumber && (relation == u"Gt" ? number > bound : number < bound);
    }

    QString text() const
    {
        return relation == u"In" ? key + u'=' + values.join(u'|')
                                 : QStringList{key, relation, values.join(u',')}.join(u' ').trimmed();
    }
};

/// What a pod, or a NodeSet's template, asks of a Node.
struct Demands {
    QList<QList<Requirement>> terms; ///< One must be met in full.
    QList<QJsonObject> tolerations;
    QString resource; ///< The name under which it asks for GPUs.
    qint64 gpus = 0;
};

qint64 amountIn(const QJsonValue &resources, const QString &resource)
{
    return qint64(kube::parseQuantity(resources[resource].toVariant().toString()).value_or(0));
}

qint64 limitOf(const QJsonValue &spec, const QString &resource)
{
    qint64 sum = 0;
    for (const QJsonObject &container : objectsIn(spec[u"containers"]))
        sum += amountIn(container[u"resources"][u"limits"], resource);
    return sum;
}

Demands demandsOf(const QJsonValue &spec)
{
    Demands demands{.tolerations = objectsIn(spec[u"tolerations"])};
    for (const QJsonObject &container : objectsIn(spec[u"containers"])) {
        for (const QString &resource : container[u"resources"][u"limits"].toObject().keys()) {
            if (demands.gpus == 0 && kube::gpusIn({{resource, 1}})) {
                demands.resource = resource;
                demands.gpus = limitOf(spec, resource);
            }
        }
    }
    QList<Requirement> selector;
    const QJsonObject labels = spec[u"nodeSelector"].toObject();
    for (const QString &key : labels.keys())
        selector << Requirement{key, "In", {labels[key].toString()}};
    const QJsonValue required =
        spec[u"affinity"][u"nodeAffinity"][u"requiredDuringSchedulingIgnoredDuringExecution"];
    for (const QJsonObject &term : objectsIn(required[u"nodeSelectorTerms"])) {
        QList<Requirement> all;
        for (const bool isName : {true, false}) {
            for (const QJsonObject &each : objectsIn(term[isName ? u"matchFields" : u"matchExpressions"]))
                all << Requirement{each[u"key"].toString(), each[u"operator"].toString(),
                                   each[u"values"].toVariant().toStringList(), isName};
        }
        demands.terms << all + selector;
    }
    if (demands.terms.isEmpty())
        demands.terms << selector;
    return demands;
}

/// What the Node lacks for the term that it comes nearest to. Nothing if the pod is tied to another by name.
std::optional<QList<Requirement>> unmetBy(const Demands &demands, const Machine &machine)
{
    std::optional<QList<Requirement>> fewest;
    for (const QList<Requirement> &term : demands.terms) {
        if (std::ranges::any_of(term,
                                [&](const auto &each) { return each.isName && !each.isMetBy(machine); }))
            continue;
        QList<Requirement> unmet = term;
        unmet.removeIf([&machine](const Requirement &each) { return each.isMetBy(machine); });
        if (!fewest || unmet.size() < fewest->size())
            fewest = unmet;
    }
    return fewest;
}

QString taintAgainst(const Demands &demands, const Machine &machine)
{
    const QList<QJsonObject> taints = objectsIn(machine.json[u"spec"][u"taints"]);
    for (qsizetype index = 0; index < taints.size(); ++index) {
        const QJsonObject &taint = taints[index];
        const auto tolerates = [&taint](const QJsonObject &toleration) {
            const auto fits = [&](QStringView field) {
                return toleration[field].toString().isEmpty() || toleration[field] == taint[field];
            };
            return fits(u"key") && fits(u"effect")
                   && (toleration[u"operator"].toString() == u"Exists"
                       || toleration[u"value"].toString() == taint[u"value"].toString());
        };
        if (taint[u"effect"].toString() != u"PreferNoSchedule"
            && std::ranges::none_of(demands.tolerations, tolerates))
            return machine.taints.value(index);
    }
    return {};
}

/// The pods that hold GPUs on a Node: those of all namespaces if they can be read, and otherwise this one's.
struct Holders {
    QStringList names;
    qint64 gpus = 0;
};

Holders holdersOn(KubeCheck &check, const Machine &machine, const QString &resource,
                  const QString &exceptUid = {})
{
    const QString what = Tr::tr("Other namespaces' pods on %1").arg(machine.name);
    std::optional<kube::Resources> everyone;
    if (!check.isAmongFirst("holders", machine.name, mostSearches)) {
        check.skip(Tr::tr("Other namespaces' pods on further Nodes"),
                   Tr::tr("A check lists them on at most %1 Nodes.").arg(mostSearches));
    } else if (const auto reading = check.readKubectl(
                   "pods-on-" + machine.name, what,
                   kube::kubectl(check.resources.scope,
                                 {"get", "pods", "--all-namespaces",
                                  "--field-selector=spec.nodeName=" + machine.name, "--output=json"}))) {
        if (auto listed = kube::readResources(check.resources.scope, reading->output.toUtf8(), {}))
            everyone = std::move(*listed);
        else
            check.skip(what, listed.error().message);
    }
    Holders holders;
    for (const Pod *pod : (everyone ? *everyone : check.resources).podsOn(machine.name)) {
        const qint64 gpus = limitOf(pod->json[u"spec"], resource);
        if (gpus == 0 || pod->hasEnded() || (!exceptUid.isEmpty() && pod->uid() == exceptUid))
            continue;
        holders.names << pod->json[u"metadata"][u"namespace"].toString() + u'/' + pod->name;
        holders.gpus += gpus;
    }
    return holders;
}

qint64 offeredBy(const Machine &machine, const QString &resource)
{
    return amountIn(machine.json[u"status"][u"allocatable"], resource);
}

Finding fewGpus(const Machine &machine, const Demands &demands)
{
    const qint64 offered = offeredBy(machine, demands.resource);
    return {.id = "kube-no-gpus",
            .title = (offered == 0 ? Tr::tr("The Kubernetes Node for %1 has no allocatable GPUs.")
                                   : Tr::tr("The Kubernetes Node for %1 has too few allocatable GPUs."))
                         .arg(who),
            .explanation = Tr::tr(
                "The device plug-in is not running there, the driver is not loaded, or a GPU has failed."),
            .evidence = {Tr::tr("%1 offers %2 of %3, and the pod asks for %4.")
                             .arg(machine.name, QString::number(offered), demands.resource,
                                  QString::number(demands.gpus))},
            .fixes = {Tr::tr("Look at the device plug-in's pod on that Node, and at nvidia-smi there.")}};
}

Finding heldGpus(const Machine &machine, const QString &resource, const Holders &holders)
{
    return {.id = "kube-gpus-held",
            .title = Tr::tr("The GPUs for %1 are held by %2.").arg(who, namesText(holders.names)),
            .explanation =
                Tr::tr("Kubernetes gives each GPU to one pod, and Slurm knows nothing of the others."),
            .evidence = {Tr::tr("Of the %1 GPUs on %2, %3 are held by %4.")
                             .arg(countText(offeredBy(machine, resource)), machine.name,
                                  countText(holders.gpus), holders.names.join(", "))},
            .fixes = {Tr::tr("Ask the owner to move that pod, and keep others off the Node with a taint.")}};
}

Finding tainted(const QString &taint)
{
    return {.id = "kube-taint",
            .title = taint.isEmpty() ? Tr::tr("A taint keeps %1 from being placed.").arg(who)
                                     : Tr::tr("The taint %1 keeps %2 from being placed.").arg(taint, who),
            .fixes = {Tr::tr("If the Node is meant for Slurm, add the toleration to the pod's template, or "
                             "take the taint off.")}};
}

Finding mislabelled(const QList<Requirement> &unmet, const Machine *nearest)
{
    QStringList asked;
    QStringList found;
    for (const Requirement &each : unmet) {
        asked << each.text();
        const QString value = nearest->label(each.key);
        found << (value.isEmpty() ? Tr::tr("no label %1").arg(each.key) : each.key + u'=' + value);
    }
    const bool isReservation = !unmet.isEmpty() && std::ranges::all_of(unmet, [](const Requirement &each) {
        return each.key.contains(u"reserv");
    });
    return {
        .id = isReservation ? QString("kube-reservation") : QString("kube-affinity"),
        .title = unmet.isEmpty() ? Tr::tr("No Node meets the affinity of %1.").arg(who)
                 : isReservation ? Tr::tr("No free Node has the reservation that %1 must run in: %2.")
                                       .arg(who, asked.join(", "))
                                 : Tr::tr("No Node meets the affinity of %1: %2.").arg(who, asked.join(", ")),
        .evidence = {nearest ? Tr::tr("The nearest is %1, which has %2.").arg(nearest->name, found.join(", "))
                             : QString()},
        .fixes = {isReservation ? Tr::tr(
                      "Compare the reservation's ID in the compute definition with the label on your Nodes.")
                                : Tr::tr("Correct the affinity in the pod's template, or label the Nodes.")}};
}

std::optional<Finding> obstacleOn(KubeCheck &check, const Demands &demands, const Machine &machine)
{
    if (machine.isCordoned || !machine.isReady.value_or(false)) {
        return Finding{.id = "kube-machine-closed",
                       .title = (machine.isCordoned ? Tr::tr("The Node that would take %1 is cordoned.")
                                                    : Tr::tr("The Node that would take %1 is not ready."))
                                    .arg(who),
                       .evidence = {Tr::tr("%1 has the labels for it.").arg(machine.name)},
                       .fixes = {Tr::tr("Find out who or what took the Node out before you bring it back.")}};
    }
    if (const QString taint = taintAgainst(demands, machine); !taint.isEmpty()) {
        Finding finding = tainted(taint);
        finding.evidence << Tr::tr("%1 has the labels for it, and the taint %2.").arg(machine.name, taint);
        return finding;
    }
    if (demands.gpus == 0)
        return {};
    const qint64 offered = offeredBy(machine, demands.resource);
    if (offered < demands.gpus)
        return fewGpus(machine, demands);
    const Holders holders = holdersOn(check, machine, demands.resource);
    if (offered - holders.gpus < demands.gpus)
        return heldGpus(machine, demands.resource, holders);
    return {};
}

struct Placement {
    QList<Finding> obstacles;      ///< On the free Nodes that have the labels.
    std::optional<Finding> labels; ///< If there are none such, and the labels are to blame.
    bool isFull = false;           ///< All that have the labels are taken.
};

/// `isRival` tells the workers beside which no other is wanted.
Placement place(KubeCheck &check, const Demands &demands, const std::function<bool(const Pod &)> &isRival)
{
    QSet<QString> taken;
    for (const Pod &pod : check.resources.pods.rows) {
        if (pod.role == Role::Worker && !pod.hasEnded() && isRival(pod))
            taken << pod.machine;
    }
    Placement placement;
    bool fitsAny = false;
    bool fitsFree = false;
    const Machine *nearest = nullptr;
    QList<Requirement> lacking;
    const auto distance = [](const QList<Requirement> &unmet) {
        return std::pair(
            std::ranges::count_if(unmet, [](const auto &each) { return !each.key.contains(u"reserv"); }),
            unmet.size());
    };
    for (const Machine &machine : check.resources.machines.rows) {
        const auto unmet = unmetBy(demands, machine);
        fitsAny = fitsAny || (unmet && unmet->isEmpty());
        if (!unmet || taken.contains(machine.name))
            continue;
        if (unmet->isEmpty()) {
            fitsFree = true;
            if (const auto obstacle = obstacleOn(check, demands, machine))
                placement.obstacles << *obstacle;
        } else if (!nearest || distance(*unmet) < distance(lacking)) {
            nearest = &machine;
            lacking = *unmet;
        }
    }
    if (!fitsFree && (!fitsAny || (nearest && distance(lacking).first == 0)))
        placement.labels = mislabelled(lacking, nearest);
    placement.isFull = fitsAny && !fitsFree;
    return placement;
}

Finding unplaced(const QString &verdict, bool isFull)
{
    if (isFull) {
        return {.id = "kube-no-room",
                .title = Tr::tr("Every Node that would take %1 has a worker already.").arg(who),
                .fixes = {Tr::tr("Add Nodes, or scale the NodeSet down.")}};
    }
    const auto scarce = QRegularExpression(R"(Insufficient (\S*[^\s,.]))").match(verdict);
    return {.id = "kube-unschedulable",
            .title = scarce.hasMatch()
                         ? Tr::tr("No Node has enough %1 free for %2.").arg(scarce.captured(1), who)
                         : Tr::tr("The scheduler finds no Node for %1.").arg(who),
            .fixes = {Tr::tr("Make room on a Node, or change what the pod's template asks for.")}};
}

} // namespace

void explainUnplaced(KubeCheck &check, const Pod &pod)
{
    // What follows is about evicting other pods, and repeats the counts.
    const QString verdict =
        pod.condition(u"PodScheduled").value(u"message").toString().section(" preemption:", 0, 0);
    Placement placement;
    if (!check.sees(u"nodes", Tr::tr("The Kubernetes Nodes"))) {
        // The scheduler gives each Node's first failed test, and tests taints, then labels, then resources.
        if (verdict.contains(u"taint") && !verdict.contains(u"Insufficient"))
            placement.obstacles << tainted({});
        else if (verdict.contains(u"node affinity") && !verdict.contains(u"Insufficient"))
            placement.labels = mislabelled({}, nullptr);
    } else if (constexpr qsizetype most = 50; check.isAmongFirst("unplaced", pod.name, most)) {
        placement = place(check, demandsOf(pod.json[u"spec"]), [&pod](const Pod &other) {
            return pod.role == Role::Worker && other.nodeSet == pod.nodeSet;
        });
    }
    if (placement.obstacles.isEmpty())
        placement.obstacles << placement.labels.value_or(unplaced(verdict, placement.isFull));
    for (Finding &finding : placement.obstacles) {
        finding.severity = pod.role == Role::Worker ? Severity::Warning : Severity::Error;
        finding.evidence << Tr::tr("The scheduler says: %1").arg(oneLine(verdict));
        check.report(pod, finding);
    }
}

// SUNK makes a pod only where it would fit, and a NodeSet may well ask for more Nodes than there are.
void explainShortage(KubeCheck &check, const kube::NodeSet &set, bool isEmpty)
{
    const QJsonValue spec = set.json[u"spec"][u"template"][u"spec"];
    if (!spec[u"containers"].isArray() || !check.sees(u"nodes", Tr::tr("The Kubernetes Nodes")))
        return;
    Placement placement = place(check, demandsOf(spec), [](const Pod &) { return true; });
    if (isEmpty && placement.labels)
        placement.obstacles << *placement.labels;
    for (Finding &finding : placement.obstacles) {
        finding.evidence << Tr::tr("The NodeSet %1 asks for %2, and finds %3 feasible.")
                                .arg(set.name, countText(set.desired), countText(set.feasible));
        check.report(Tr::tr("a worker of %1").arg(set.name), finding);
    }
}

void checkGpus(KubeCheck &check, const Pod &pod)
{
    const Machine *machine = check.resources.machines.find(pod.machine);
    const slurm::Node *node = check.nodeOf(pod);
    const bool isShort = node && node->reason.startsWith(u"gres/gpu");
    if (!machine || (!isShort && pod.gpus == 0))
        return;
    Demands demands = demandsOf(pod.json[u"spec"]);
    const qint64 asked = demands.gpus;
    if (isShort)
        demands.gpus = std::max(asked, node->gpusTotal.value_or(0));
    if (demands.resource.isEmpty())
        demands.resource = "nvidia.com/gpu";
    if (offeredBy(*machine, demands.resource) < demands.gpus)
        return check.report(pod, fewGpus(*machine, demands));
    if (asked >= demands.gpus)
        return;
    const Holders holders = holdersOn(check, *machine, demands.resource, pod.uid());
    Finding finding =
        holders.gpus > 0
            ? heldGpus(*machine, demands.resource, holders)
            : Finding{.id = "kube-gpus-unasked",
                      .title = Tr::tr("Slurm expects more GPUs in %1 than the pod asks for.").arg(who),
                      .fixes = {Tr::tr("Make the pod's limit agree with the node's Gres.")}};
    finding.evidence << Tr::tr("%1 asks for %2, and Slurm expects %3.")
                            .arg(pod.name, Tr::tr("%n GPU(s)", nullptr, int(asked)), countText(demands.gpus));
    check.reportError(pod, finding);
}

} // namespace gresdeck::diagnosis::pods
