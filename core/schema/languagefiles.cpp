#include "core/schema/languagefiles.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QDir>
#include <QStringDecoder>

namespace itomaki {
namespace {

/// Name filters ignore letter case, as the game does on Windows.
QFileInfoList entriesOf(const QString &folder, const QString &filter, QDir::Filter kind)
{
    return QDir(folder).entryInfoList({filter}, kind, QDir::Name);
}

Result<QString> readLanguageText(const QFileInfo &file)
{
    const Result<QByteArray> bytes = readFile(file.filePath(), limits::languageFileBytes);
    if (!bytes)
        return bytes.error();
    // A fan translation may have gone through Notepad.
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(*bytes);
    const QString path = QDir::toNativeSeparators(file.filePath());
    if (decoder.hasError() || text.contains(QChar()))
        return Error{Tr::tr("%1 is not UTF-8 text.").arg(path)};
    if (text.count('\n') > limits::languageFileLines)
        return Error{Tr::tr("%1 has more than the limit of %L2 lines.").arg(path).arg(limits::languageFileLines)};
    return text;
}

QStringList columnOf(const QString &text, bool second)
{
    QStringList lines;
    for (const QStringView line : qTokenize(text, u'\n')) {
        const qsizetype bar = line.indexOf('|');
        const QStringView rest = bar < 0 ? QStringView() : line.sliced(bar + 1);
        const QStringView column = (second ? rest.left(rest.indexOf('|')) : line.left(bar)).trimmed();
        lines.append(column.size() > limits::gameNameLength ? QString() : column.toString());
    }
    return lines;
}

} // namespace

LanguageFiles readLanguageFiles(const QString &gameFolder, const Progress &progress)
{
    LanguageFiles read;
    const auto skip = [&read](const QString &cause) {
        read.notices.append(
            Tr::tr("Itomaki could not read all names of items and spells from the game, and may call some unknown. %1")
                .arg(cause));
    };
    const QFileInfoList top = entriesOf(gameFolder, "language", QDir::Dirs);
    const QFileInfoList folders = top.isEmpty() ? top : entriesOf(top.first().filePath(), "???Language", QDir::Dirs);
    if (folders.isEmpty())
        skip(Tr::tr("There are no language files in %1.").arg(QDir::toNativeSeparators(gameFolder)));

    qint64 bytes = 0;
    for (const QFileInfo &folder : folders) {
        const QString code = folder.fileName().first(3).toLower();
        QStringList missing{"woh_small", "woh_spell", "woh_perk"};
        for (const QFileInfo &file : entriesOf(folder.filePath(), "woh_*.jn", QDir::Files)) {
            const QString name = file.completeBaseName().toLower();
            missing.removeOne(name);
            bytes += file.size() > limits::languageFileBytes ? 0 : file.size();
            if (bytes > limits::allLanguageBytes) {
                skip(Tr::tr("From %1 on, the language files are past the limit of %2 MiB for all of them.")
                         .arg(QDir::toNativeSeparators(file.filePath()))
                         .arg(limits::allLanguageBytes / limits::mebibyte));
                return read;
            }
            if (isCancelled(progress))
                return {};
            const Result<QString> text = readLanguageText(file);
            if (!text) {
                skip(text.message());
                continue;
            }
            read.languages[code][name] = columnOf(*text, false);
            if (code == "eng")
                read.languages["jap"][name] = columnOf(*text, true);
        }
        if (!missing.isEmpty())
            skip(
                Tr::tr("%1 lacks %2.").arg(QDir::toNativeSeparators(folder.filePath()), missing.join(".jn, ") + ".jn"));
    }
    return read;
}

} // namespace itomaki
