#pragma once

#include "base/finding.h"
#include "base/result.h"
#include "models/table_model.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cstdio>

namespace gresdeck::cli {

/// Bytes, exactly as they are.
void writeBytes(std::FILE *stream, const QByteArray &bytes);

/// Lines for people, on standard output or standard error. Control characters do not get through.
void print(const QString &text);
void tell(const QString &text);

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2, NoConnection = 3 };

/// Prints an error, and returns the exit status for it.
int report(const Error &error);

void printJson(const QJsonValue &document);
QJsonObject toJson(const Finding &finding);

/// The first row is the heading.
void printTable(const QList<QStringList> &rows);

template <typename Row>
void printTable(const std::vector<Column<Row>> &columns, const std::vector<Row> &rows)
{
    QList<QStringList> cells(rows.size() + 1);
    for (const Column<Row> &column : columns) {
        cells.first() << column.layout.title;
        for (size_t index = 0; index < rows.size(); ++index)
            cells[index + 1] << column.text(rows[index]);
    }
    printTable(cells);
}

template <typename Rows, typename ToJson>
QJsonArray arrayOf(const Rows &rows, const ToJson &toJson)
{
    QJsonArray array;
    for (const auto &row : rows)
        array << toJson(row);
    return array;
}

/// What is unknown is null, never zero or "".
template <typename Number>
QJsonValue orNull(std::optional<Number> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

inline QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace gresdeck::cli
