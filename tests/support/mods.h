#pragma once

#include "core/checks/problem.h"
#include "core/history/project.h"
#include "core/mod/item.h"

#include <QTemporaryDir>

namespace itomaki::testing {

/// Of the example, as Folder::writeTemplate() writes it.
inline const Address exampleTitle{"silk.ito", "mystery", "name"};
inline const QString exampleIcon = "silk/art/icon.png";

bool hasRecoveryCopy();

/// A folder that lasts as long as the object, with paths relative to it.
class Folder
{
public:
    /// Also keeps what is stored about its files out of the user's own data folder.
    Folder();

    QString path(const QString &relative = {}) const;
    /// Returns the full path.
    QString write(const QString &relative, const QByteArray &bytes) const;
    QByteArray read(const QString &relative) const;
    /// Every file below `relative`, by its path from there.
    QMap<QString, QByteArray> contents(const QString &relative = {}) const;
    /// Writes a template as it is, and returns the full path of its mystery: `silk.ito` for the example.
    QString writeTemplate(const QString &name = "example", const QString &relative = {}) const;

    /// Writes all its files, and returns the full path of the folder.
    QString writeMod(const Snapshot &mod, const QString &relative) const;

private:
    QTemporaryDir m_dir;
};

/// The snapshot's first item, which for most tests is its only one.
Item itemOf(const Snapshot &snapshot);
Result<Snapshot> loadSnapshot(const QString &diskPath);
/// What `itomaki-cli new` does; returns the mystery's path.
Result<QString> createMystery(const QString &folder, const QString &title, const QString &templateName);
/// Applies the safe fixes in place, and returns the problems that they cleared.
Problems fixSafely(Snapshot &snapshot);

/// A mod that exists only in memory, mounted where its first file belongs.
Snapshot modOf(const QList<std::pair<QString, QByteArray>> &files);

/// A template, in memory and under its own names.
Snapshot templateMod(const QString &name = "example");

/// In memory: `custom/door.ito`, `custom/moth.ito`, `mystery/tale.ito`, and `character/ana.ito` with the personal event
/// `custom/ana/letter.ito`, each from its template.
Snapshot samplePack();
/// A pack of just these files, in memory.
Snapshot packOf(const QList<std::pair<QString, QByteArray>> &files);
inline Item wholeOf(const Snapshot &pack)
{
    return {pack, packFile};
}
/// Every file's bytes, by its path.
QMap<QString, QByteArray> bytesOf(const Snapshot &snapshot);

/// Goes back to the start of the history, which must hold no other program's work.
void undoAll(Project &project);
inline Newer replaceNewer(const QStringList & /*files*/)
{
    return Newer::Replace;
}

/// A valid PNG of one colour.
QByteArray pngOf(QSize size, QRgb colour = 0xFF000000);

struct CliRun
{
    int exitCode = 0;
    QString out;
    QString err;
};

/// Runs `itomaki-cli` with these arguments, inside this process.
CliRun cli(const QStringList &arguments);

} // namespace itomaki::testing
