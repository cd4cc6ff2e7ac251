#include "core/shipping/zipnames.h"

#include "core/base/limits.h"
#include "core/ito/codepage.h"
#include "core/mod/snapshot.h"

namespace itomaki {
namespace {

QStringList partsOf(const QString &path)
{
    return pathKey(path.trimmed()).replace('\\', '/').split('/');
}

qsizetype countReferred(const QStringList &paths, const QSet<QString> &referred)
{
    qsizetype count = 0;
    for (const QString &path : paths)
        count += std::ranges::count_if(partsOf(path), [&](const QString &part) { return referred.contains(part); });
    return count;
}

} // namespace

QSet<QString> namesReferredTo(ZipReader &reader, const QList<ZipEntry> &entries)
{
    QSet<QString> names;
    quint64 room = limits::itoBytes;
    for (const ZipEntry &entry : entries) {
        if (!entry.name.endsWith(QLatin1String(".ito"), Qt::CaseInsensitive) || entry.size > room)
            continue;
        room -= entry.size;
        QByteArray text;
        // What cannot be read is reported when it is unpacked.
        std::ignore = reader.read(entry, [&text](const QByteArray &piece) {
            text += piece;
            return ok();
        });
        const Document document = Document::fromBytes(text);
        for (const Section &section : document.sections()) {
            for (const Entry &line : section.entries) {
                for (const QString &part : partsOf(line.value))
                    names.insert(part);
            }
        }
    }
    return names;
}

void decodeNames(QList<ZipEntry> &entries, const QSet<QString> &referred)
{
    QList<ZipEntry *> doubtful;
    QByteArrayList raw;
    QStringList best;
    for (ZipEntry &entry : entries) {
        if (entry.name.toUtf8() != entry.rawName) {
            doubtful.append(&entry);
            raw.append(entry.rawName);
            best.append(entry.name);
        }
    }
    if (doubtful.isEmpty())
        return;
    for (const int page : {850, 932, 866,  852,  936,  949,  950,  720,  737,  775,  855, 857,
                           862, 874, 1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258}) {
        const QStringList names = decodeInCodePage(page, raw);
        if (!names.contains(QString()) && countReferred(names, referred) > countReferred(best, referred))
            best = names;
    }
    for (qsizetype index = 0; index < doubtful.size(); ++index)
        doubtful[index]->name = best[index];
}

} // namespace itomaki
