#include "kubernetes/helm/layers.h"

#include "base/tr.h"
#include "kubernetes/helm/yaml.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gresdeck::helm {
namespace {

using Kind = Value::Kind;

const QStringList termsPath{"affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution",
                            "nodeSelectorTerms"};

Value stamped(Value value, QString Value::*field, const QString &text)
{
    value.*field = text;
    for (Value &item : value.items)
        item = stamped(std::move(item), field, text);
    for (Value &entry : value.entries)
        entry = stamped(std::move(entry), field, text);
    return value;
}

Value approximate(Value value, const QString &why)
{
    return stamped(std::move(value), &Value::approximation, why);
}

// What makes two items of a list the same one.
QString identity(const Value &item, const QString &list)
{
    const QString &name = item[list == u"volumeMounts" ? QString("mountPath") : QString("name")].text;
    if (!item.isMap())
        return item.text;
    return name.isEmpty() ? QString::fromUtf8(QJsonDocument(QJsonArray{item.toJson()}).toJson()) : name;
}

/// The later list's items override those that are the same, and the others add up.
Value joined(Value earlier, const Value &later, const QString &list)
{
    QHash<QString, qsizetype> places;
    for (qsizetype index = 0; index < earlier.items.size(); ++index)
        places.insert(identity(earlier.items[index], list), index);
    for (const Value &item : later.items) {
        if (const auto place = places.find(identity(item, list)); place != places.end()) {
            earlier.items[*place] = item;
            places.erase(place);
        } else {
            earlier.items << item;
        }
    }
    earlier.kind = Kind::List;
    return earlier;
}

struct LayerMerger {
    const Value &nodes;
    qint64 &budget;
    Warnings &warnings;
    Layered result;
    QStringList path; ///< From the enabled definition to the layer at hand.

    bool spend(qint64 weight) { return (budget -= weight) >= 0; }

    /// The definition's layers in their order, and then its own values. False once past a limit.
    bool apply(const QString &name)
    {
        Value own = nodes[name];
        if (path.size() > mostLevels || !spend(own.weight() + path.size()))
            return false;
        path << name;
        const Value references = own.entries.take("definitions");
        for (const Value &reference : references.items) {
            if (isUsableLayer(reference) && !apply(reference.text))
                return false;
        }

        if (path.size() > 1) {
            own = stamped(std::move(own), &Value::layer, name);
            result.layers << name;
        }
        if (path.size() > 2)
            own = approximate(std::move(own),
                              Tr::tr("SUNK does not document whether a layer's own layers apply."));
        result.spec = overlay(std::move(result.spec), withOneTerm(std::move(own)), {});
        path.removeLast();
        return spend(0);
    }

    bool isUsableLayer(const Value &reference)
    {
        const QString &name = reference.text;
        const Value &layer = nodes[name];
        const QString evidence = cite(reference, "definitions");
        if (const qsizetype start = path.indexOf(name); start >= 0) {
            warnings.addError(
                "values-cyclic-layer", Tr::tr("The layer “%1” includes itself.").arg(name),
                Tr::tr("SUNK does not document what comes of %1. The preview stops at the repeat.")
                    .arg((path.sliced(start) << name).join(" → ")),
                {evidence}, Tr::tr("Take “%1” out of the definitions of “%2”.").arg(name, path.constLast()));
            result.spec.kind = Kind::Map;
            result.spec.approximation = Tr::tr("SUNK does not document layers that include themselves.");
            return false;
        }
        if (!layer.isMap()) {
            warnings.addWarning(
                "values-unknown-layer", Tr::tr("None of these files defines the layer “%1”.").arg(name),
                Tr::tr("If it is one of the chart's presets, the preview lacks its values. If not, "
                       "the chart is likely to refuse it."),
                {evidence}, Tr::tr("Check its spelling, or add the file that defines it."));
            result.unknownLayers << name;
            return false;
        }
        if (layer["enabled"].isTrue()) {
            warnings.addWarning(
                "values-enabled-layer", Tr::tr("“%1” is enabled, so it cannot serve as a layer.").arg(name),
                Tr::tr("SUNK silently leaves its values out."), {evidence, cite(layer["enabled"], "enabled")},
                Tr::tr("Move what they share into a definition that is not enabled."));
            return false;
        }
        if (path.size() > 1) {
            warnings.addWarning(
                "values-nested-layer",
                Tr::tr("The layer “%1” has a layer of its own, “%2”.").arg(path.constLast(), name),
                Tr::tr("The preview applies it, but SUNK does not document that, and an early chart "
                       "left such layers out."),
                {evidence}, Tr::tr("List “%1” in the enabled definition instead.").arg(name));
        }
        return true;
    }

    Value withOneTerm(Value definition)
    {
        if (selectorTerms(definition).items.size() < 2)
            return definition;
        Value *terms = &definition;
        for (const QString &key : termsPath)
            terms = &terms->entries[key];
        warnings.addWarning(
            "values-extra-terms",
            Tr::tr("Only the first of the nodeSelectorTerms of “%1” counts.").arg(path.constLast()),
            Tr::tr("Kubernetes would take them as alternatives, but SUNK drops the others."),
            {cite(terms->items.at(1), "nodeSelectorTerms")},
            Tr::tr("List the alternatives as values of one expression, or make a definition for each."));
        terms->items.resize(1);
        return definition;
    }

    Value overlay(Value earlier, const Value &later, const QString &key)
    {
        if (earlier.isMap() && later.isMap()) {
            for (const auto &[name, entry] : later.entries.asKeyValueRange()) {
                Value &slot = earlier.entries[name];
                slot = overlay(std::move(slot), entry, name);
            }
            return earlier;
        }
        if (later.isNull() && !earlier.isNull() && key != u"gresGpu")
            return approximate(later,
                               Tr::tr("SUNK documents that null clears a layer's value only for gresGpu."));
        if (earlier.items.isEmpty() || !later.isList())
            return later;
        if (later.items.isEmpty() && key == termsPath.last())
            return earlier;
        if (key == termsPath.last()) {
            earlier.items.first() = overlay(std::move(earlier.items.first()), later.items.first(), {});
            return earlier;
        }
        if (!spend(earlier.weight()))
            return later;
        if (key == u"matchExpressions")
            return joinExpressions(std::move(earlier), later);
        const Value list = joined(std::move(earlier), later, key);
        return key == u"tolerations"
                   ? list
                   : approximate(list, Tr::tr("SUNK does not document how layers merge %1.").arg(key));
    }

    Value joinExpressions(Value earlier, const Value &later)
    {
        QHash<QString, qsizetype> places;
        for (qsizetype index = 0; index < earlier.items.size(); ++index)
            places.insert(earlier.items.at(index)["key"].text, index);
        for (const Value &expression : later.items) {
            const QString &key = expression["key"].text;
            if (!places.contains(key)) {
                earlier.items << expression;
                continue;
            }
            Value &first = earlier.items[places.value(key)];
            if (!spend(first.weight()) || first.toJson() == expression.toJson())
                continue;
            warnings.addWarning(
                "values-repeated-expression", Tr::tr("Two layers set the affinity for %1.").arg(key),
                Tr::tr("The later does not replace the earlier. SUNK joins their values, and may also "
                       "keep both expressions, which a Kubernetes Node must then both match."),
                {cite(first.origin, key), cite(expression.origin, key)},
                Tr::tr("Set this key in one layer only."));
            const QString why = Tr::tr("SUNK may keep both expressions of a repeated key.");
            if (first["operator"].text == expression["operator"].text) {
                first.entries["values"] = joined(first["values"], expression["values"], {});
                first.approximation = why;
            } else {
                earlier.items << approximate(expression, why);
            }
        }
        return earlier;
    }
};

} // namespace

Result<Layered> applyLayers(const Value &root, const QString &name, qint64 &budget, Warnings &warnings)
{
    const Value &compute = root["compute"];
    const auto tooMuch = [&] {
        return refusal(
            compute["nodes"][name].origin,
            Tr::tr("With their layers spelled out, the definitions pass the limit of %L1 values or "
                   "%2 levels.")
                .arg(mostValues)
                .arg(mostLevels));
    };
    LayerMerger merger{compute["nodes"], budget, warnings};
    if (!merger.apply(name))
        return tooMuch();

    Value &spec = merger.result.spec;
    for (const QString &key : QStringList{"volumes", "volumeMounts"}) {
        const Value shared = joined(root["global"][key], compute[key], key);
        if (!merger.spend(shared.weight()))
            return tooMuch();
        if (spec[key].isList() || (spec[key].isNull() && !shared.items.isEmpty()))
            spec.entries[key] = joined(shared, spec[key], key);
    }
    if (!spec["s6"].isNull())
        spec.entries["s6"] = approximate(spec["s6"], Tr::tr("SUNK documents s6 scripts only under compute."));
    for (const QString &key : QStringList{"s6", "initialState", "initialStateReason", "maxUnavailable"}) {
        if (!merger.spend(compute[key].weight()))
            return tooMuch();
        if (!compute[key].isNull())
            spec.entries[key] = spec[key].isNull() ? compute[key] : merged(compute[key], spec[key]);
    }
    merger.result.unknownLayers.removeDuplicates();
    return merger.result;
}

const Value &selectorTerms(const Value &spec)
{
    const Value *value = &spec;
    for (const QString &key : termsPath)
        value = &(*value)[key];
    return *value;
}

} // namespace gresdeck::helm
