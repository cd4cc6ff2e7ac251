#include "core/text/exchange.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/standins.h"
#include "core/screens/font.h"
#include "core/screens/textfit.h"
#include "core/sidecar/decoding.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/translation.h"
#include "core/text/csv.h"
#include "core/text/languages.h"
#include "core/text/script.h"

#include <QDir>
#include <QRegularExpression>

namespace itomaki {
namespace {

Result<TextTable> readPoOrCsv(const QByteArray &bytes, const QString &name, const TextOrigin &origin)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return Error{Tr::tr("It is a workbook. In the spreadsheet, save or download it as CSV.")};
    if (bytes.startsWith("\xDE\x12\x04\x95"))
        return Error{Tr::tr("It is a compiled .mo file. Choose the .po beside it.")};
    static const QRegularExpression poStart(R"(\A\s*(#.*\s*)*+msg(id|ctxt)\s)");
    constexpr int longestStart = 4096;
    const QString start = unicodeText(bytes).value_or(QString::fromLatin1(bytes)).left(longestStart);
    if (!name.endsWith(".po", Qt::CaseInsensitive) && !start.contains(poStart))
        return readCsv(bytes, origin.codePage != 0 ? origin.codePage : codePageFor(origin.language));
    const Result<PoFile> file = PoFile::read(bytes, origin.codePage);
    if (!file)
        return file.error();
    return file->table();
}

QString roomFor(const TextFit &fit)
{
    const int letters = fit.maxWidth / font::width(u"n");
    return Tr::tr("room for %n line(s) of about %1 letters", nullptr, std::max(1, fit.maxLines - fit.addedLines))
        .arg(letters);
}

TextRow handoutRow(const Item &item, const Address &field, const Translation *translation)
{
    const Snapshot &snapshot = item.snapshot();
    TextRow row = translation ? translation->rowOf(field) : TextRow();
    row.id = FieldIds(item).idOf(field);
    row.where = addressLabel(snapshot, field);
    row.source = snapshot.value(field);
    row.needsWork = !row.target.isEmpty() && translation->state(field, row.source) != Translation::State::Done;
    if (isStandIn(snapshot, field))
        row.where = Tr::tr("%1 (a stand-in, still to be written)").arg(row.where);
    if (const std::optional<TextFit> fit = textFit(snapshot, field))
        row.where += "; " + roomFor(*fit);
    return row;
}

} // namespace

TextTable extractText(const Item &item, const Translation *translation)
{
    TextTable table;
    if (translation)
        table = {.language = translation->language(), .translator = translation->translator()};
    for (const Address &field : scriptOf(item)) {
        TextRow &row = table.rows.emplaceBack(handoutRow(item, field, translation));
        if (translation)
            row.base = TextRow::markOf(row.target);
        if (row.needsWork)
            row.where = Tr::tr("%1 (needs another look)").arg(row.where);
    }
    return table;
}

Status completeTranslation(Snapshot &snapshot, const QString &itemFile, Translation translation)
{
    const Item item(snapshot, itemFile);
    for (const Address &field : scriptOf(item)) {
        TextRow row = handoutRow(item, field, &translation);
        row.source = storedValue(row.source);
        translation.setRow(item, field, row);
    }
    return translation.store(snapshot, itemFile);
}

Status checkHandoutLosesNothing(const QString &diskPath, const TextTable &table)
{
    const QFileInfo info(diskPath);
    if (!info.isFile() || info.size() == 0)
        return ok();
    const Result<QByteArray> bytes = readFile(diskPath, limits::textFileBytes);
    const Result<TextTable> old = bytes ? readPoOrCsv(*bytes, diskPath, {}) : bytes.error();
    const QString shown = QDir::toNativeSeparators(diskPath);
    if (!old)
        return Error{Tr::tr("%1 may hold somebody's work, but cannot be read. %2").arg(shown, old.message())};
    QSet<QString> kept;
    for (const TextRow &row : table.rows)
        kept.insert(row.target);
    const auto isLost = [&kept](const TextRow &row) { return !isBlank(row.target) && !kept.contains(row.target); };
    if (const int lost = int(std::ranges::count_if(old->rows, isLost)))
        return Error{Tr::tr("%1 has %n filled-in target(s), which would be lost.", nullptr, lost).arg(shown)};
    return ok();
}

Result<TextTable> readTextTable(const QString &diskPath, const TextOrigin &origin)
{
    const Result<QByteArray> bytes = readFile(diskPath, limits::textFileBytes);
    return bytes ? parseTextTable(*bytes, diskPath, origin) : bytes.error();
}

Result<TextTable> parseTextTable(const QByteArray &bytes, const QString &name, const TextOrigin &origin)
{
    Result<TextTable> table = readPoOrCsv(bytes, name, origin);
    if (table && table->rows.isEmpty())
        table = Error{Tr::tr("It holds no text.")};
    if (!table)
        return Error{Tr::tr("Cannot read %1. %2").arg(QDir::toNativeSeparators(name), table.message())};
    return table;
}

} // namespace itomaki
