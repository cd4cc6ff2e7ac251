#include "core/edits/copying.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/naming.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"

#include <QRegularExpression>

namespace itomaki {

Status checkRoomFor(const Snapshot &snapshot, qsizetype files)
{
    if (snapshot.files().size() + files > limits::filesInMod)
        return Error{Tr::tr("The mod would have more than the limit of %1 files.").arg(limits::filesInMod)};
    return ok();
}

Copier::Copier(Snapshot &target, QString holder, Snapshot source, bool isSameMod)
    : m_target(target)
    , m_holder(std::move(holder))
    , m_source(std::move(source))
    , m_isSameMod(isSameMod)
{}

Status Copier::copy(const QStringList &files)
{
    if (Status room = checkRoomFor(m_target, files.size()); !room)
        return room;
    for (const QString &path : files) {
        if (Status read = m_source.file(path)->pin(); !read)
            return read;
    }
    const QStringList &documents = referencesOf(m_source).documents();
    const QSet<QString> allDocuments(documents.begin(), documents.end());
    for (const QString &path : files) {
        const File &file = *m_source.file(path);
        if (!m_copies.contains(path))
            m_copies.insert(path, pathForCopy(file, allDocuments.contains(path)));
        if (!m_target.file(m_copies[path]))
            m_target.put(file.movedTo(m_copies[path]));
    }
    for (const QString &path : files) {
        for (const Reference &reference : referencesOf(m_source).in(path)) {
            if (const QString target = pathOf(reference.target.file); !target.isEmpty())
                linkFile(m_target, reference.address.inFile(m_copies[path]), target);
        }
    }
    return ok();
}

Status Copier::copyAsHolder(const QStringList &files)
{
    m_copies.insert(files.first(), m_holder);
    return copy(files);
}

void Copier::copyValue(const Address &from, const Address &to)
{
    const QList<Reference> references = referencesOf(m_source).in(from.file);
    const auto reference = std::ranges::find(references, from, &Reference::address);
    if (reference != references.end() && !pathOf(reference->target.file).isEmpty())
        linkFile(m_target, to, pathOf(reference->target.file));
    else
        m_target.setValue(to, m_source.value(from));
}

QString Copier::pathOf(const QString &file) const
{
    return m_copies.value(file, m_isSameMod && m_target.file(file) ? file : QString());
}

// A personal event's art goes to another of the game's folders than its character's.
QString Copier::holderFor(const QString &file) const
{
    for (const Reference &use : referencesOf(m_source).to(file)) {
        if (m_copies.contains(use.address.file))
            return m_copies[use.address.file];
    }
    return m_holder;
}

QString Copier::pathForCopy(const File &file, bool isDocument) const
{
    // What was cut comes back under its name.
    const QString holder = holderFor(file.path());
    if (m_isSameMod && !m_target.file(file.path()) && canReach(m_target, {holder}, file.path()))
        return file.path();
    const QString suffix = isDocument ? QString("ito") : safeSuffix(file.path());
    const File *namesake = m_target.file(usualPath(m_target, holder, stemOf(file.path()), suffix));
    return !isDocument && namesake && namesake->hasSameBytes(file)
        ? namesake->path()
        : freePath(m_target, holder, stemOf(file.path()), suffix);
}

void numberTitles(Snapshot &snapshot, const QStringList &files)
{
    const QSet<QString> copies(files.begin(), files.end());
    QSet<QString> taken;
    for (const File &other : snapshot.files()) {
        if (other.isIto() && !copies.contains(other.path()))
            taken.insert(fileTitle(snapshot, other.path()));
    }
    static const QRegularExpression oldNumber(" \\d{1,4}$");
    for (const QString &file : files) {
        const KindSpec &kind = kindSpec(snapshot.document(file).kind());
        const Address field{file, kind.section, kind.titleKey};
        if (snapshot.has(field) && taken.contains(fileTitle(snapshot, file))) {
            const QString stem = snapshot.value(field).remove(oldNumber) + ' ';
            int number = 2;
            while (taken.contains(oneLine(stem + QString::number(number))))
                ++number;
            snapshot.setValue(field, stem + QString::number(number));
        }
        taken.insert(fileTitle(snapshot, file));
    }
}

void linkFile(Snapshot &snapshot, const Address &field, const QString &file)
{
    QString target = file;
    if (!canReach(snapshot, field, file)) {
        Copier copier(snapshot, field.file, snapshot, false);
        const QStringList files = referencesOf(snapshot).filesFrom(file);
        if (copier.copy(files.isEmpty() ? QStringList(file) : files))
            target = copier.pathOf(file);
    }
    snapshot.setValue(field, spellPath(snapshot, field, target));
}

} // namespace itomaki
