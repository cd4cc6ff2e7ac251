#include "core/text/csv.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ito/writing.h"
#include "core/sidecar/decoding.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

/// Whether a spreadsheet would take the text, less any apostrophes before it, for a formula, a number or a date.
bool needsGuard(const QString &text)
{
    static const QRegularExpression active(
        QString::fromUtf16(u"^'*(?:[-+=@＋－＝＠\\s]|(?i:true|false)$|(?=.{1,24}$)(?=.*\\d)\\P{L}*+\\p{L}*+\\P{L}*$)"),
        QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(active);
}

QString csvCell(const QString &text)
{
    // Quotes do not keep a spreadsheet from working a cell out, but an apostrophe does.
    return '"' + QString(needsGuard(text) ? '\'' + text : text).replace('"', "\"\"") + '"';
}

QString withoutGuard(const QString &cell)
{
    return cell.startsWith('\'') && needsGuard(cell) ? cell.sliced(1) : cell;
}

class CsvReader
{
public:
    CsvReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    int row() const { return m_row; }

    /// None if a quote is never closed.
    std::optional<QStringList> next()
    {
        ++m_row;
        QStringList cells;
        do {
            const std::optional<QString> cell = nextCell();
            if (!cell)
                return std::nullopt;
            cells.append(*cell);
        } while (take(m_separator));
        take('\r');
        take('\n');
        return cells;
    }

private:
    bool take(QChar character)
    {
        const bool found = !atEnd() && m_text[m_at] == character;
        m_at += found;
        return found;
    }

    QString takeRestOfCell()
    {
        const qsizetype begin = m_at;
        while (!atEnd() && m_text[m_at] != m_separator && m_text[m_at] != '\r' && m_text[m_at] != '\n')
            ++m_at;
        return m_text.sliced(begin, m_at - begin).toString();
    }

    std::optional<QString> nextCell()
    {
        const qsizetype begin = m_at;
        while (take(' ')) {
        }
        if (!take('"')) {
            m_at = begin;
            return takeRestOfCell();
        }
        QString cell;
        do {
            const qsizetype quote = m_text.indexOf('"', m_at);
            if (quote < 0)
                return std::nullopt;
            cell += m_text.sliced(m_at, quote + 1 - m_at);
            m_at = quote + 1;
        } while (take('"'));
        cell.chop(1);
        // More behind the quotes means that they were the text's own, or that one before them was never closed.
        const QString rest = takeRestOfCell();
        if (isBlank(rest))
            return cell;
        if (cell.contains('\n') || cell.contains(m_separator))
            return std::nullopt;
        return m_text.sliced(begin, m_at - begin).toString();
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    int m_row = 0;
};

struct CsvHeader
{
    CsvReader reader; ///< At the row below.
    QStringList names;
};

std::optional<CsvHeader> findCsvHeader(QStringView text)
{
    constexpr int mostTitleRows = 50;
    for (const QChar separator : QStringView(u",;\t|")) {
        for (CsvReader reader(text, separator); !reader.atEnd() && reader.row() <= mostTitleRows;) {
            QStringList names = reader.next().value_or(QStringList());
            for (QString &name : names)
                name = name.trimmed().toLower();
            if (names.contains("id") + names.contains("source") + names.contains("target") >= 2)
                return CsvHeader{reader, names};
        }
    }
    return std::nullopt;
}

/// What somebody has written into columns of their own. A number there is only a spreadsheet's count.
QStringList remarksAmong(const QStringList &cells, const QStringList &names)
{
    static const QStringList known{
        "id", "where", "source", "target", "base", "context", "fuzzy", "location", "developer_comments"};
    static const QRegularExpression letter(R"(\p{L})");
    QStringList remarks;
    for (qsizetype column = 0; column < std::min(cells.size(), names.size()); ++column) {
        if (!known.contains(names[column]) && cells[column].contains(letter))
            remarks.append(cells[column].simplified());
    }
    return remarks;
}

QString faultOfCells(const QStringList &cells, qsizetype columns, const TextRow &row, bool isUnicode)
{
    // Each language of Excel and of LibreOffice has its own words for these, such as #NÁZEV? or Fehler:510.
    static const QRegularExpression formulaError(R"(^(#[¿¡]?\p{Lu}[\p{Lu}\d/_.]+[?!;]?|\p{L}+ ?:5\d\d)$)");
    static const QRegularExpression lostLetters(R"(\p{L}\?+\p{Ll}|(^|[\s#])\?\?)");
    if (!isBlank(cells.mid(columns).join(QString())))
        return Tr::tr(
            "The row has more cells than the header. A text with a comma or a semicolon needs quotes around it.");
    if (row.target.trimmed().contains(formulaError) && !row.source.trimmed().contains(formulaError))
        return Tr::tr("The spreadsheet took the text for a formula, and saved %1. Type an apostrophe before it.")
            .arg(row.target);
    if (!isUnicode && row.target.contains(lostLetters) && !row.source.contains(lostLetters))
        return Tr::tr("Some letters were saved as question marks. Save the sheet again as “CSV UTF-8”.");
    return {};
}

} // namespace

QByteArray writeCsv(const TextTable &table)
{
    const bool hasBases = !table.language.isEmpty();
    QString text = QLatin1String(hasBases ? "id,where,source,target,base\r\n" : "id,where,source,target\r\n");
    for (const TextRow &row : table.rows) {
        QStringList cells{row.id, row.where, shownValue(row.source), shownValue(row.target)};
        if (hasBases)
            cells.append(row.base);
        std::ranges::transform(cells, cells.begin(), csvCell);
        text += cells.join(',') + "\r\n";
    }
    return "\xEF\xBB\xBF" + text.toUtf8();
}

Result<TextTable> readCsv(const QByteArray &bytes, int codePage)
{
    const Result<QString> text = tableText(bytes, codePage);
    if (!text)
        return text.error();
    std::optional<CsvHeader> header = findCsvHeader(*text);
    if (!header)
        return Error{Tr::tr("No row names the columns id, source and target. Put that header back.")};
    for (const QString &name : QStringList{"id", "source", "target"}) {
        if (header->names.count(name) != 1)
            return Error{
                Tr::tr("The header in row %1 needs exactly one column named %2.").arg(header->reader.row()).arg(name)};
    }

    // Plain ASCII may be all that a code page has left of the text.
    const bool isUnicode = bytes.size() != text->size() && unicodeText(bytes);
    TextTable table{.marksDrafts = header->names.contains("fuzzy"), .isSheet = true};
    for (CsvReader &reader = header->reader; !reader.atEnd();) {
        const std::optional<QStringList> cells = reader.next();
        if (!cells)
            return Error{Tr::tr("In row %1, a quote is opened and never closed.").arg(reader.row())};
        if (table.rows.size() == limits::textFileRows)
            return Error{Tr::tr("It has more than the limit of %L1 rows.").arg(limits::textFileRows)};
        const auto cell = [&](const QString &name) { return withoutGuard(cells->value(header->names.indexOf(name))); };
        // Weblate has an id of its own, and keeps ours as the context.
        const QString id = table.marksDrafts ? cell("context") : QString();
        TextRow row =
            TextRow::read((id.isEmpty() ? cell("id") : id).trimmed(), cell("source"), cell("target"), reader.row());
        row.needsWork = cell("fuzzy").compare("true", Qt::CaseInsensitive) == 0;
        row.base = cell("base").trimmed();
        row.comments = remarksAmong(*cells, header->names);
        row.fault = faultOfCells(*cells, header->names.size(), row, isUnicode);
        const bool repeatsHeader = row.id.compare("id", Qt::CaseInsensitive) == 0;
        if (!repeatsHeader && !isBlank(row.id + row.target + row.comments.join(QString())))
            table.rows.append(row);
    }
    return table;
}

} // namespace itomaki
