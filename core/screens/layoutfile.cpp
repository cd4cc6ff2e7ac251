#include "core/screens/layoutfile.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace itomaki {

Result<LayoutFile> LayoutFile::read(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::mebibyte);
    if (!bytes)
        return bytes.error();
    const auto failure = [&path](const QString &cause) {
        return Error{Tr::tr("The layouts in %1 are ignored: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    // Notepad may have saved it with a byte order mark, or as UTF-16.
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8));
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(QString(decoder(*bytes)).toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        return failure(error.errorString());
    if (!json.isObject())
        return failure(Tr::tr("It is no list of named boxes."));

    LayoutFile file;
    file.m_entries = json.object();
    for (auto entry = file.m_entries.constBegin(); entry != file.m_entries.constEnd(); ++entry) {
        if (entry->toObject().value("rect").toArray().size() != 4)
            return failure(Tr::tr("%1 needs a rect of four numbers.").arg(entry.key()));
    }
    return file;
}

QByteArray LayoutFile::toJson() const
{
    QByteArrayList lines;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        const QByteArray braced = QJsonDocument(QJsonObject{{entry.key(), *entry}}).toJson(QJsonDocument::Compact);
        lines.append("\n  " + braced.sliced(1).chopped(1));
    }
    return '{' + lines.join(',') + "\n}\n";
}

Region LayoutFile::region(const QString &name) const
{
    using namespace Qt::StringLiterals;
    static const QHash<QString, Qt::Alignment> alignments{{"left", Qt::AlignLeft | Qt::AlignVCenter},
                                                          {"top left", Qt::AlignLeft | Qt::AlignTop}};
    const QJsonObject values = m_entries[name].toObject();
    const QJsonArray numbers = values["rect"_L1].toArray();
    const auto number = [&numbers](int at) { return std::clamp(numbers[at].toInt(), 0, screenSize.width()); };
    const QRect rect(number(0), number(1), number(2), number(3));
    return {.rect = rect,
            .width = std::max(1, values["wrap"_L1].toInt(values["width"_L1].toInt(rect.width()))),
            .wraps = values.contains("wrap"_L1),
            .lines = std::clamp(values["lines"_L1].toInt(1), 1, screenSize.height()),
            .estimated = values["mark"_L1] != "measured"_L1,
            .name = name,
            .ground = values["ground"_L1].toString(),
            .alignment = alignments.value(values["align"_L1].toString(), Qt::AlignCenter),
            .face = values["font"_L1] == "title"_L1 ? font::Face::Title : font::Face::Text};
}

void LayoutFile::set(const Region &region)
{
    const QRect &rect = region.rect;
    QJsonObject values = m_entries.value(region.name).toObject();
    values.remove("wrap");
    values.remove("width");
    values["rect"] = QJsonArray{rect.x(), rect.y(), rect.width(), rect.height()};
    values[region.wraps ? QString("wrap") : QString("width")] = region.width;
    values["lines"] = region.lines;
    values["mark"] = region.estimated ? QString("estimated") : QString("measured");
    m_entries[region.name] = values;
}

void LayoutFile::add(const LayoutFile &other)
{
    for (auto entry = other.m_entries.begin(); entry != other.m_entries.end(); ++entry)
        m_entries[entry.key()] = *entry;
}

} // namespace itomaki
