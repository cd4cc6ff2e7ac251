#include "core/project/templates.h"

#include "core/base/tr.h"
#include "core/project/fileedits.h"
#include "core/project/naming.h"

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

Item loadTemplate(const QString &name)
{
    return std::ranges::count(templates(), name, &Template::name) == 0 ? Item() : loadBuiltIn(name);
}

Item loadBuiltIn(const QString &name)
{
    Snapshot snapshot({.place = kindSpec(Kind::Mystery).folder});
    const QDir folder(":/templates/" + name);
    for (QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = folder.relativeFilePath(entries.next());
        snapshot.put(File::onDisk(path, entries.filePath()));
    }
    return itemsOf(snapshot).constFirst();
}

Result<Item> newMystery(const QString &folder, const QString &title, const QString &templateName)
{
    const Item original = loadTemplate(templateName);
    if (original.isNull())
        return Error{Tr::tr("There is no template called %1.").arg(templateName)};
    if (isBlank(title))
        return Error{Tr::tr("A mystery needs a title.")};

    const QString stem = fileStemFor(title);
    const QString file = stem + ".ito";
    const Snapshot empty({QDir(folder).absolutePath(), original.snapshot().mount().place});
    for (const QString &path : {file, stem}) {
        if (!isFreePath(empty, path))
            return Error{Tr::tr("%1 already exists. Choose another title or folder.")
                             .arg(QDir::toNativeSeparators(QDir(folder).filePath(path)))};
    }

    Snapshot mystery = original.snapshot();
    QHash<QString, QString> moves;
    for (const QString &path : original.ownedFiles())
        moves.insert(path, stem + path.sliced(original.folder().size()));
    moveFiles(mystery, moves);
    mystery.setValue({file, "mystery", "name"}, title.simplified());
    // The new mystery is its author's, not ours.
    for (const QString &path : Item(mystery, file).usedDocuments())
        mystery.removeKey({path, kindSpec(mystery.document(path).kind()).section, "author"});
    mystery.setRoot(empty.root());
    return Item(mystery, file);
}

QString fileStemFor(const QString &title)
{
    // Installed mysteries share one folder, so titles in other scripts must not all get the same name.
    const quint16 checksum = qChecksum(title.simplified().toUtf8());
    return safeName(title, "mystery_" + QString::number(checksum, 16));
}

} // namespace itomaki
