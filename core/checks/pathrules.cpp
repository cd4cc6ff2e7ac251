#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/disk/neighbours.h"
#include "core/edits/attaching.h"
#include "core/edits/moving.h"
#include "core/edits/newparts.h"
#include "core/mod/naming.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/packs/members.h"

#include <QDir>

namespace itomaki::rules {
namespace {

/// Renames a file that nothing else uses, and otherwise points this one to a copy.
void giveSafeName(Snapshot &snapshot, const Reference &reference)
{
    const File *found = snapshot.file(reference.target.file);
    if (!found)
        return;
    const File original = *found;
    const bool shared = !usersOutOfReach(snapshot, {}, {original.path()}).isEmpty();
    const QStringList suffixes = suffixesFor(reference.type);
    const QString suffix = suffixes.value(suffixes.indexOf(safeSuffix(original.path())), suffixes.first());
    moveFiles(snapshot,
              {{original.path(), freePath(snapshot, reference.address.file, stemOf(original.path()), suffix)}});
    if (shared)
        snapshot.put(original);
}

class PathChecker
{
public:
    explicit PathChecker(Findings &findings) : m_findings(findings), m_mod(findings.meant()) {}

    void check(const Walk &walk)
    {
        for (const Reference &reference : walk.references) {
            m_used.insert(reference.target.file);
            if (reference.type == FieldType::Line)
                continue;
            if (reference.target.outside)
                reportOutside(reference);
            else if (reference.target.file.isEmpty())
                reportMissing(reference);
            else if (reference.target.intoCustom)
                reportIntoCustom(reference);
            else
                checkSpelling(reference);
        }
        checkUnused(walk);
    }

private:
    /// The right path, with the kind of slash that the author uses.
    QString spelt(const Address &field, const QString &file) const
    {
        const QString written = m_mod.value(field);
        QString path = spellPath(m_mod, field, file);
        return written.contains('/') && !written.contains('\\') ? path.replace('\\', '/') : path;
    }

    /// The files that could stand in a field of this type.
    const QMap<QString, QString> &filesByName(FieldType type)
    {
        if (m_byName.contains(type))
            return m_byName[type];
        QMap<QString, QString> &byName = m_byName[type];
        const QStringList suffixes = suffixesFor(type);
        for (const File &file : m_mod.files()) {
            const QString suffix = safeSuffix(file.path());
            if (!suffixes.contains(suffix) || isInSidecar(file.path()))
                continue;
            byName.insert(pathKey(nameOf(file.path())), file.path());
            // Explorer hides suffixes, so authors leave them out or type them twice.
            if (const QString stem = pathKey(stemOf(file.path())); suffix == suffixes.first() || !byName.contains(stem))
                byName.insert(stem, file.path());
        }
        return byName;
    }

    /// The file of the mod that a broken path most likely means.
    QString likelyFile(const Reference &reference)
    {
        const QMap<QString, QString> &byName = filesByName(reference.type);
        const QString name = pathKey(nameOf(m_mod.value(reference.address).trimmed().replace('\\', '/')));
        QString file = byName.value(name, byName.value(stemOf(name)));
        if (file.isEmpty() && m_searchesLeft-- > 0)
            file = byName.value(nearestWords(name, byName.keys()).value(0));
        if (file.isEmpty() || file == m_findings.itemFile() || file == reference.address.file
            || !canReach(m_mod, reference.address, file))
            return {};
        m_used.insert(file);
        return file;
    }

    QList<Fix> pointingTo(const Address &field, const QString &file) const
    {
        if (file.isEmpty())
            return {};
        return {valueFix("point-to " + file, Tr::tr("Point to %1").arg(QDir::toNativeSeparators(file)), false, field,
                         m_mod.value(field), spelt(field, file))};
    }

    void reportMissing(const Reference &reference)
    {
        const Address &field = reference.address;
        const QString file = likelyFile(reference);
        m_findings.add(
            {Code::MissingFile, field,
             suggesting(
                 Tr::tr("There is no file at %1, so the game has nothing to load.").arg(excerpt(m_mod.value(field))),
                 file.isEmpty() ? file : spelt(field, file)),
             pointingTo(field, file)});
    }

    void reportOutside(const Reference &reference)
    {
        const Address &field = reference.address;
        const QString written = m_mod.value(field).trimmed().replace('\\', '/');
        QList<Fix> fixes = pointingTo(field, likelyFile(reference));
        // Someone else's mod must not make us touch a network share, or offer to take in a private file.
        const bool document = leadsToDocument(reference.type, {});
        const QStringList suffixes = document ? QStringList{".ito"} : QStringList{".png", ".ogg", ".wav"};
        const QString diskPath = QDir::cleanPath(QDir(m_mod.root()).filePath(written));
        if (!written.startsWith("//") && !written.contains('?')
            && suffixes.contains(written.right(4), Qt::CaseInsensitive) && !QFileInfo(diskPath).isSymLink()
            && QFileInfo(diskPath).isFile())
            fixes.append({"copy " + diskPath, Tr::tr("Copy %1 into the mod").arg(QDir::toNativeSeparators(diskPath)),
                          false, [field, diskPath, document](Snapshot &snapshot) {
                              if (!document)
                                  return attachDiskFile(snapshot, field, diskPath);
                              const Result<QString> path = importLinked(snapshot, field, diskPath);
                              return path ? ok() : path.error();
                          }});
        m_findings.add({Code::PathOutside, field,
                        Tr::tr("%1 lies outside the mod's folder, so other players will not have it.")
                            .arg(excerpt(m_mod.value(field))),
                        fixes});
    }

    void reportIntoCustom(const Reference &reference)
    {
        const Address &field = reference.address;
        const auto usesIt = [&field](const Item &item) {
            return item.kind() == Kind::Mystery && item.usedFiles().contains(field.file);
        };
        const QList<Item> items = itemsOf(m_mod);
        QList<Fix> fixes;
        if (const auto mystery = std::ranges::find_if(items, usesIt); mystery != items.end())
            fixes.append({"move-into-mystery", Tr::tr("Move those files into the mystery"), false,
                          [file = mystery->file()](Snapshot &snapshot) { return gatherIntoMystery(snapshot, file); }});
        else if (canReach(m_mod, field, reference.target.file))
            fixes = pointingTo(field, reference.target.file);
        m_findings.add(
            {Code::PathPrefix, field,
             Tr::tr("Whether the game finds %1 is disputed. It may, if players unpack that folder into the game's own.")
                 .arg(excerpt(m_mod.value(field))),
             fixes, Severity::Warning});
    }

    void checkSpelling(const Reference &reference)
    {
        const Address &field = reference.address;
        const QString written = m_mod.value(field);
        const bool inMystery = kindOfSection(field.section) == Kind::Mystery;
        const bool misspelt = reference.target.wrongBase || reference.target.wrongCase || written.front().isSpace();
        const QString right = misspelt ? spelt(field, reference.target.file) : written;
        const auto report = [&](Code code, const QString &message) {
            m_findings.add({code, field, message.arg(right), {changeFix(true, field, written, right)}});
        };
        if (reference.target.wrongBase)
            report(
                Code::PathPrefix,
                Tr::tr(
                    "The game starts this path from another folder, and will not find the file. It has to read %1."));
        else if (written.front().isSpace())
            report(Code::PathPrefix, Tr::tr("The path starts with a space, so the game will not find %1."));
        else if (reference.target.wrongCase)
            report(Code::PathCase,
                   Tr::tr("The file is really spelt %1. Windows finds it anyway, but other systems may not."));

        const Fix rename{"rename-file", Tr::tr("Rename the file"), false, [reference](Snapshot &snapshot) {
                             giveSafeName(snapshot, reference);
                             return ok();
                         }};
        if (!isWindowsPath(reference.target.file))
            m_findings.add({Code::WindowsName,
                            field,
                            Tr::tr("Windows does not allow the name %1, so most players would not get this file.")
                                .arg(excerpt(reference.target.file)),
                            {rename}});
        else if ((!inMystery || reference.type == FieldType::EventLink)
                 && (right.contains("\\n") || right.contains("\\r")))
            m_findings.add({Code::PathEscape,
                            field,
                            Tr::tr("The game takes \\n or \\r in a file's name for a line break, and is assumed to do "
                                   "so all along the path. It would not find %1.")
                                .arg(excerpt(right)),
                            {rename}});
    }

    void checkUnused(const Walk &walk)
    {
        static const QStringList systemFiles{"thumbs.db", "desktop.ini"};
        QList<File> unused = filesInFoldersOf(m_findings.meantItem());
        unused.removeIf([this](const File &file) {
            return (file.isIto() && m_mod.isAtTop(file.path())) || m_used.contains(file.path())
                || isInSidecar(file.path()) || systemFiles.contains(pathKey(nameOf(file.path())));
        });
        if (unused.isEmpty())
            return;
        // What an unused event refers to would be in use along with it.
        QSet<QString> drafted;
        const QSet<QString> checked(walk.documents.begin(), walk.documents.end());
        for (const File &file : m_mod.files()) {
            if (!file.isIto() || checked.contains(file.path()))
                continue;
            // There is no telling what a linked file needs while it cannot be read.
            if (m_used.contains(file.path()) && file.document().kind() == Kind::Unknown)
                return;
            for (const Reference &reference : referencesOf(m_mod).in(file.path())) {
                if (!reference.target.file.isEmpty() && !m_mod.file(reference.target.file)->isIto())
                    drafted.insert(reference.target.file);
            }
            if (m_used.contains(file.path()) && !drafted.contains(file.path())) {
                for (const QString &further : referencesOf(m_mod).filesFrom(file.path()))
                    drafted.insert(further);
            }
        }
        for (const File &file : std::as_const(unused)) {
            if (!drafted.contains(file.path()))
                m_findings.add({Code::UnusedFile,
                                {file.path()},
                                Tr::tr("Nothing refers to %1, so the player never meets it and it is not shared.")
                                    .arg(excerpt(nameOf(file.path())))});
        }
    }

    Findings &m_findings;
    const Snapshot &m_mod;
    QSet<QString> m_used;
    QMap<FieldType, QMap<QString, QString>> m_byName;
    int m_searchesLeft = 20; ///< Each goes through all the files.
};

} // namespace

void checkPaths(Findings &findings, const Walk &walk)
{
    PathChecker(findings).check(walk);
}

} // namespace itomaki::rules
