#include "core/project/templates.h"

#include "core/base/tr.h"
#include "core/project/fileedits.h"
#include "core/project/naming.h"
#include "core/project/references.h"
#include "core/project/saving.h"

#include <QDirIterator>

namespace itomaki {

const QList<Template> &templates()
{
    static const QList<Template> all{
        {"short", Tr::tr("Short mystery"), Tr::tr("An intro, three steps and one ending, ready to be written over.")},
        {"boss", Tr::tr("Mystery with a boss"), Tr::tr("The same, with a fight at the last step.")},
        {"example", Tr::tr("Copy of the example"),
         Tr::tr("A finished story with events, cards, a boss and three endings.")},
    };
    return all;
}

Snapshot loadTemplate(const QString &name)
{
    Snapshot snapshot;
    if (std::ranges::count(templates(), name, &Template::name) == 0)
        return snapshot;
    const QDir folder(":/templates/" + name);
    for (QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = folder.relativeFilePath(entries.next());
        snapshot.put(File::onDisk(path, entries.filePath()));
        if (!path.contains('/'))
            snapshot.setMainFile(path);
    }
    return snapshot;
}

Result<QString> createMystery(const QString &folder, const QString &title, const QString &templateName)
{
    Snapshot mystery = loadTemplate(templateName);
    if (mystery.isNull())
        return Error{Tr::tr("There is no template called %1.").arg(templateName)};
    if (isBlank(title))
        return Error{Tr::tr("A mystery needs a title.")};

    const QString slug = slugFor(title);
    const Snapshot empty(QDir(folder).absolutePath(), slug + ".ito");
    for (const QString &path : {empty.mainFile(), slug}) {
        if (!isFreePath(empty, path))
            return Error{Tr::tr("%1 already exists. Choose another title or folder.")
                             .arg(QDir::toNativeSeparators(QDir(folder).filePath(path)))};
    }

    QHash<QString, QString> moves;
    for (const File &file : mystery.files())
        moves.insert(file.path(), slug + file.path().sliced(mystery.slug().size()));
    moveFiles(mystery, moves);
    mystery.setValue({mystery.mainFile(), "mystery", "name"}, title.simplified());
    // The new mystery is its author's, not ours.
    for (const QString &file : reachableDocuments(mystery))
        mystery.removeKey({file, kindSpec(mystery.document(file).kind()).section, "author"});
    mystery.setRoot(empty.root());
    if (const Status saved = saveChanges(empty, mystery); !saved)
        return saved.error();
    return QDir(folder).filePath(mystery.mainFile());
}

QString slugFor(const QString &title)
{
    // Installed mysteries share one folder, so titles in other scripts must not all get the same name.
    const quint16 checksum = qChecksum(title.simplified().toUtf8());
    return safeName(title, "mystery_" + QString::number(checksum, 16));
}

} // namespace itomaki
