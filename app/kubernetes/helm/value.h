#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <optional>

namespace gresdeck::helm {

/// Where a value is written. Empty for one that is in none of the files.
struct Origin {
    QString file;
    int line = 0; ///< From 1.

    /// "values.yaml:12"
    QString text() const;
    bool operator==(const Origin &) const = default;
};

/// A YAML value as Helm sees it. Copies share their contents.
struct Value {
    enum class Kind { Null, Boolean, Number, Text, List, Map };

    Kind kind = Kind::Null;
    QString text; ///< Of a scalar, in its plainest form: "true" for yes, "15" for 0o17.
    QList<Value> items;
    QMap<QString, Value> entries;
    Origin origin;
    QString layer;         ///< The definition that lent it to another.
    QString approximation; ///< Why SUNK may come to another value.

    bool isNull() const { return kind == Kind::Null; }
    bool isMap() const { return kind == Kind::Map; }
    bool isList() const { return kind == Kind::List; }

    /// What a template's `if` makes of it: even the text "false" is true.
    bool isTrue() const;

    /// A whole number that is not negative, quoted or not.
    std::optional<qint64> count() const;

    /// Null for what is absent, so that these can be chained.
    const Value &operator[](const QString &key) const;

    /// How many values it holds, itself included. A text counts once more for every 32 characters.
    qint64 weight() const;

    QJsonValue toJson() const;
};

/// Helm's merging of files: maps merge, and anything else, lists included, is replaced.
Value merged(Value earlier, const Value &later);

} // namespace gresdeck::helm
