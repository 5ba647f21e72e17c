#include "kubernetes/helm/shapes.h"

#include "base/tr.h"

#include <QRegularExpression>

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

} // namespace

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

} // namespace gresdeck::helm
