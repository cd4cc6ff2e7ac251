#include "core/text/dictionary.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/nativefiles.h"
#include "core/base/tr.h"
#include "core/mod/paths.h"
#include "core/text/languages.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>

#include <hunspell.hxx>

namespace itomaki {
namespace {

QStringList dictionaryFolders()
{
    QStringList folders{ownDictionaryFolder()};
    // As for Hunspell's own program, DICPATH says where to look. Here it also keeps the others out.
    if (qEnvironmentVariableIsSet("DICPATH"))
        return folders + qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders.append(QCoreApplication::applicationDirPath() + "/dictionaries");
    for (const char *name : {"hunspell", "myspell", "myspell/dicts"})
        folders += QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, QLatin1String(name),
                                             QStandardPaths::LocateDirectory);
#ifdef Q_OS_WIN
    const QDir office(qEnvironmentVariable("ProgramFiles") + "/LibreOffice/share/extensions");
    for (const QFileInfo &extension : office.entryInfoList({"dict-*"}, QDir::Dirs))
        folders.append(extension.filePath());
#endif
    return folders;
}

/// Held while a Hunspell is made or destroyed, since it counts the users of a shared table without a lock.
QBasicMutex &lifetimeMutex()
{
    static QBasicMutex mutex;
    return mutex;
}

QString affixesOf(const QString &words)
{
    return withoutSuffix(words) + ".aff";
}

/// Whether it has loaded the words: it gives no sign if it could not even open them.
bool knowsAnyOf(Hunspell &hunspell, const QString &words)
{
    constexpr qsizetype samples = 200;
    const Result<QByteArray> bytes = readFile(words, limits::dictionaryBytes);
    const QByteArrayList lines = bytes ? bytes->split('\n').mid(1) : QByteArrayList();
    for (qsizetype index = 0; index < lines.size(); index += 1 + lines.size() / samples) {
        const QByteArray word = lines[index].simplified().split('/').constFirst().split(' ').constFirst();
        if (!word.isEmpty() && !std::isdigit(uchar(word.front())) && hunspell.spell(word.toStdString()))
            return true;
    }
    return false;
}

/// Hunspell itself would take any file, and then know no word.
Status checkDictionary(const QString &words)
{
    const QString shown = QDir::toNativeSeparators(words);
    if (!QFileInfo::exists(affixesOf(words)))
        return Error{Tr::tr("%1 needs its other half, %2, in the same folder.").arg(shown, nameOf(affixesOf(words)))};
    if (const Result<QByteArray> affixes = readFile(affixesOf(words), limits::dictionaryBytes); !affixes)
        return affixes.error();
    const Result<QByteArray> bytes = readFile(words, limits::dictionaryBytes);
    if (!bytes)
        return bytes.error();
    const QByteArray start = bytes->left(16).replace("\xEF\xBB\xBF", "").trimmed();
    if (start.isEmpty() || start.front() < '1' || start.front() > '9')
        return Error{Tr::tr("%1 is not a Hunspell dictionary, which would begin with its number of words.").arg(shown)};
    const bool hasWords = bytes->trimmed().contains('\n');
    return hasWords ? ok() : Error{Tr::tr("No word could be read from %1.").arg(shown)};
}

} // namespace

QString ownDictionaryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/dictionaries";
}

QMap<QString, QString> findDictionaries()
{
    QMap<QString, QString> found;
    for (const QString &folder : dictionaryFolders()) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.dic"}, QDir::Files)) {
            if (!found.contains(file.completeBaseName()) && QFileInfo::exists(affixesOf(file.filePath())))
                found.insert(file.completeBaseName(), file.filePath());
        }
    }
    return found;
}

QString dictionaryFor(const QString &language)
{
    const QStringList codes = findDictionaries().keys();
    const QString wanted = QString(language).replace('-', '_');
    QStringList starts{wanted};
    // A bare language means its usual country, and failing that any.
    if (!wanted.contains('_') && QLocale(wanted).language() != QLocale::C)
        starts = {QLocale(wanted).name(), wanted};
    for (const QString &start : std::as_const(starts)) {
        for (const QString &code : codes) {
            const QString plain = QString(code).replace('-', '_') + '_';
            if (plain.startsWith(start + '_', Qt::CaseInsensitive))
                return code;
        }
    }
    return {};
}

Result<QString> addDictionary(const QString &path)
{
    const QString words = withoutSuffix(path) + ".dic";
    if (const Status fine = checkDictionary(words); !fine)
        return fine.error();
    for (const QString &file : {affixesOf(words), words}) {
        const Result<QByteArray> bytes = readFile(file, limits::dictionaryBytes);
        if (const Status copied = bytes ? writeFile(ownDictionaryFolder() + '/' + nameOf(file), *bytes) : bytes.error();
            !copied)
            return copied.error();
    }
    return stemOf(words);
}

Result<std::shared_ptr<const Dictionary>> Dictionary::load(const QString &code)
{
    const QString words = findDictionaries().value(dictionaryFor(code));
    if (words.isEmpty())
        return Error{Tr::tr("There is no spelling dictionary for %1. Get one for Hunspell, which is a .dic and an .aff "
                            "file as LibreOffice uses them, and choose Add a Dictionary.")
                         .arg(languageName(code))};
    if (const Status fine = checkDictionary(words); !fine)
        return fine.error();

    auto hunspell = [&words] {
        const QMutexLocker locker(&lifetimeMutex());
        return std::make_unique<Hunspell>(encodedPathForLibraries(affixesOf(words)).constData(),
                                          encodedPathForLibraries(words).constData());
    }();
    if (!knowsAnyOf(*hunspell, words))
        return Error{Tr::tr("No word could be read from %1.").arg(QDir::toNativeSeparators(words))};
    const QString encoding = QString::fromStdString(hunspell->get_dict_encoding()).toUpper();
    std::optional<CodePage> codePage;
    if (const int number = codePageNamed(encoding))
        codePage.emplace(number);
    auto dictionary = std::make_shared<const Dictionary>(std::move(hunspell), codePage);
    if (!codePage && encoding != "UTF-8")
        return Error{Tr::tr("%1 is in the encoding %2, which Itomaki cannot read. Get one in UTF-8.")
                         .arg(QDir::toNativeSeparators(words), encoding)};
    return dictionary;
}

Dictionary::Dictionary(std::unique_ptr<Hunspell> hunspell, std::optional<CodePage> codePage)
    : m_hunspell(std::move(hunspell))
    , m_codePage(std::move(codePage))
{}

Dictionary::~Dictionary()
{
    const QMutexLocker locker(&lifetimeMutex());
    m_hunspell.reset();
}

bool Dictionary::knows(const QString &word) const
{
    constexpr qsizetype mostRemembered = 20'000;
    const QMutexLocker locker(&m_mutex);
    if (const auto known = m_known.constFind(word); known != m_known.cend())
        return *known;
    if (m_known.size() == mostRemembered)
        m_known.clear();
    const std::optional<std::string> bytes = encoded(word);
    return *m_known.insert(word, bytes && m_hunspell->spell(*bytes));
}

bool Dictionary::hasApostrophes() const
{
    const QString characters = decoded(m_hunspell->get_wordchars_cpp());
    return characters.contains('\'') || characters.contains(u'’');
}

QStringList Dictionary::suggestions(const QString &word) const
{
    QStringList words;
    if (const std::optional<std::string> bytes = encoded(word)) {
        const QMutexLocker locker(&m_mutex);
        for (const std::string &suggestion : m_hunspell->suggest(*bytes))
            words.append(decoded(suggestion));
    }
    return words;
}

std::optional<std::string> Dictionary::encoded(const QString &word) const
{
    if (!m_codePage)
        return word.toStdString();
    QByteArray bytes;
    for (const QChar character : word)
        bytes += character.unicode() < 0x80 ? QByteArray(1, character.toLatin1()) : m_codePage->bytes(character);
    return bytes.size() == word.size() ? std::optional(bytes.toStdString()) : std::nullopt;
}

QString Dictionary::decoded(const std::string &word) const
{
    if (!m_codePage)
        return QString::fromStdString(word);
    QString text;
    for (const char byte : word)
        text += uchar(byte) < 0x80 ? QChar::fromLatin1(byte) : m_codePage->character(QByteArray(1, byte));
    return text;
}

} // namespace itomaki
