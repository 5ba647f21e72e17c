#include "kubernetes/helm/value.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gresdeck::helm {

QString Origin::text() const
{
    return line > 0 ? file + u':' + QString::number(line) : file;
}

bool Value::isTrue() const
{
    if (kind == Kind::Boolean || kind == Kind::Number)
        return text != u"false" && text != u"0";
    return !text.isEmpty() || !items.isEmpty() || !entries.isEmpty();
}

std::optional<qint64> Value::count() const
{
    bool isWhole = false;
    const qint64 number = text.toLongLong(&isWhole);
    return isWhole && number >= 0 ? std::optional(number) : std::nullopt;
}

const Value &Value::operator[](const QString &key) const
{
    static const Value absent;
    const auto entry = entries.constFind(key);
    return entry == entries.cend() ? absent : *entry;
}

qint64 Value::weight() const
{
    qint64 total = 1 + text.size() / 32;
    for (const Value &item : items)
        total += item.weight();
    for (const auto &[key, entry] : entries.asKeyValueRange())
        total += key.size() / 32 + entry.weight();
    return total;
}

QJsonValue Value::toJson() const
{
    QJsonArray array;
    QJsonObject object;
    switch (kind) {
    case Kind::Null:
        break;
    case Kind::Boolean:
        return isTrue();
    case Kind::Number:
        return text.toDouble();
    case Kind::Text:
        return text;
    case Kind::List:
        for (const Value &item : items)
            array << item.toJson();
        return array;
    case Kind::Map:
        for (const auto &[key, entry] : entries.asKeyValueRange())
            object.insert(key, entry.toJson());
        return object;
    }
    return {};
}

Value merged(Value earlier, const Value &later)
{
    if (!earlier.isMap() || !later.isMap())
        return later;
    for (const auto &[key, entry] : later.entries.asKeyValueRange()) {
        Value &slot = earlier.entries[key];
        slot = merged(std::move(slot), entry);
    }
    return earlier;
}

} // namespace gresdeck::helm
