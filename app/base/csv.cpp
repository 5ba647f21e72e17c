#include "base/csv.h"

#include "base/files.h"

#include <QRegularExpression>

namespace gresdeck {

QString delimitedText(const QList<QStringList> &rows, QChar separator)
{
    // Where the list separator is a semicolon, spreadsheets start a new cell after one, even inside quotes.
    static const QRegularExpression formula(R"((\A|[;\t\r\n])([\s"\x00-\x1f]*[=+\-@＝＋－＠]))");
    static const QRegularExpression special(R"([",;\t\r\n])");
    QString text;
    for (QStringList row : rows) {
        for (QString &cell : row) {
            cell.replace(formula, R"(\1'\2)");
            if (cell.contains(special))
                cell = u'"' + cell.replace(u'"', R"("")") + u'"';
        }
        text += row.join(separator) + "\r\n";
    }
    return text;
}

Result<> writeCsv(const QString &path, const QList<QStringList> &rows)
{
    // Without the byte-order mark, Excel does not read UTF-8.
    return saveFile(path, Readers::Usual, (QChar(QChar::ByteOrderMark) + delimitedText(rows, u',')).toUtf8());
}

} // namespace gresdeck
