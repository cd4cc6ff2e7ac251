#include "tests/core/safety/model.h"

#include "core/base/files.h"
#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/edits/attaching.h"
#include "core/edits/moving.h"
#include "core/edits/newparts.h"
#include "core/mod/diskpaths.h"
#include "core/mod/references.h"
#include "core/safety/modcopy.h"
#include "core/safety/saving.h"
#include "core/safety/transaction.h"
#include "core/shipping/install.h"

#include <QDirIterator>

namespace itomaki::testing {
namespace {

void require(bool holds, const QString &what)
{
    if (!holds)
        throw Model::Broken{what};
}

QByteArray bytesOfFile(const File &file)
{
    const Result<QByteArray> bytes = file.bytes();
    require(bool(bytes), bytes.message());
    return *bytes;
}

QMap<QString, QByteArray> withoutTemporaries(QMap<QString, QByteArray> contents)
{
    erase_if(contents, [](const auto &file) { return isTemporary(file.key()); });
    return contents;
}

/// Puts a folder back as it was.
void reset(const Folder &disk, const QString &folder, const QMap<QString, QByteArray> &contents)
{
    const QMap<QString, QByteArray> now = disk.contents(folder);
    QDir top(disk.path(folder));
    for (const QString &path : now.keys()) {
        if (contents.contains(path))
            continue;
        top.remove(path);
        for (QString parent = folderOf(path); !parent.isEmpty() && top.rmdir(parent);)
            parent = folderOf(parent);
    }
    for (const auto &[path, bytes] : contents.asKeyValueRange()) {
        if (!now.contains(path) || now[path] != bytes)
            disk.write(top.filePath(path), bytes);
    }
}

} // namespace

Model::Model(quint32 seed, int exhaustive)
    : m_random(seed)
    , m_exhaustiveSaves(exhaustive)
    , m_exhaustiveInstalls(exhaustive)
{
    QDir(storageFolder({})).removeRecursively();
    const Contents files{
        {"work/m.ito",
         "[mystery]\r\nname=\"M\"\r\nart=\"m\\icon.png\"\r\n[card_a]\r\nname=\"WET\"\r\n[progress]\r\none_frc="
         "\"mystery\\m\\door.ito\"\r\n"},
        {"work/m/door.ito",
         "[event]\r\nname=\"DOOR\"\r\nimage=\"mystery\\m\\door.png\"\r\na_required=\"WET\"\r\nwinprizea=\"trigger_"
         "event\"\r\nwinnumbera=\"mystery\\m\\cellar.ito\"\r\n"},
        {"work/m/cellar.ito", "[event]\r\nName=CELLAR\r\nimage=\"mystery\\m\\door.png\"\r\n"},
        {"work/m/icon.png", "icon"},
        {"work/m/door.png", "door"},
        {"work/m/sketch.psd", "layers"},
        {"game/mystery/other.ito", "[mystery]\r\nname=\"OTHER\"\r\nart=\"other\\icon.png\"\r\n"},
        {"game/mystery/other/icon.png", "their icon"},
    };
    for (const auto &[path, bytes] : files.asKeyValueRange())
        writeOutside(path, bytes);
    m_project.open(*loadItem(m_disk.path("work/m.ito")));
    look();
}

void Model::act()
{
    const QList<std::function<void()>> actions{
        [this] { type(); },
        [this] { type(); },
        [this] { rename(); },
        [this] { rename(); },
        [this] { remove(); },
        [this] { import(); },
        [this] { fix(); },
        [this] { travel(Direction::Undo); },
        [this] { travel(Direction::Undo); },
        [this] { travel(Direction::Undo); },
        [this] { travel(Direction::Redo); },
        [this] { travel(Direction::Redo); },
        [this] { save(); },
        [this] { save(); },
        [this] { changeOutside(); },
        [this] { changeOutside(); },
        [this] { look(); },
        [this] { look(); },
        [this] { changeInGame(); },
        [this] { install(); },
        [this] { uninstall(); },
    };
    actions[m_random.bounded(int(actions.size()))]();

    checkNothingIsLost();
    checkNothingDangles(m_project.snapshot(), m_project.item().ownedDocuments());
    checkNothingDanglesIn("work");
    checkNothingDanglesIn("game/mystery");
}

Address Model::pickField(const std::function<bool(const Field &)> &wanted)
{
    const QString file = pick(m_project.item().ownedDocuments());
    QList<Address> fields;
    for (const SectionSpec &section : sectionSpecs(m_project.snapshot().document(file).kind())) {
        for (const Field &field : section.fields) {
            if (wanted(field))
                fields.append({file, section.name, field.key});
        }
    }
    return fields.value(m_random.bounded(std::max(1, int(fields.size()))));
}

void Model::type()
{
    const Address field = pickField([](const Field &spec) { return spec.key == "name" || spec.key == "flavor"; });
    m_log.append("type in " + field.file + ' ' + field.section + '/' + field.key);
    if (field.isNull())
        return;
    for (int count = m_random.bounded(6); count > 0; --count)
        m_project.setValue(field, m_project.snapshot().value(field).left(m_project.snapshot().value(field).size() - 1),
                           Project::Merge::Typing);
    for (const QChar key : fresh())
        m_project.setValue(field, m_project.snapshot().value(field) + key, Project::Merge::Typing);
}

void Model::rename()
{
    const QString from = pick(m_project.item().ownedFiles());
    const QString to =
        from.chopped(nameOf(from).size()) + (m_random.bounded(5) == 0 ? nameOf(from).toUpper() : fresh());
    m_log.append("rename " + from + " to " + to);
    m_project.edit("Rename", {from}, [&](Snapshot &edited) {
        m_log.last() += ' ' + moveFile(edited, from, to, m_project.saved()).message();
    });
}

void Model::remove()
{
    const QString file = pick(m_project.item().ownedFiles().mid(1));
    m_log.append("delete " + file);
    if (!file.isEmpty() && checkFreeToGo(m_project.snapshot(), {file}, m_project.saved()))
        m_project.edit("Delete", {file}, [&file](Snapshot &edited) { deleteFile(edited, file); });
}

void Model::import()
{
    const Address field =
        pickField([](const Field &spec) { return spec.type == FieldType::Picture || spec.key == "two_frc"; });
    const QString name = fresh();
    m_log.append("import " + name + " into " + field.file + ' ' + field.key);
    m_project.edit("Import", field, [&](Snapshot &edited) {
        if (field.key == "two_frc")
            createLinked(edited, field, name);
        else if (!field.isNull())
            attachFile(edited, field, name + ".png", name.toUtf8());
    });
}

void Model::fix()
{
    m_log.append("fix");
    m_project.edit("Fix", {}, [this](Snapshot &edited) { edited = applySafeFixes(m_project.item()).fixed; });
}

void Model::travel(Direction direction)
{
    m_log.append(direction == Direction::Undo ? "undo" : "redo");
    const Snapshot before = m_project.snapshot();
    bool asked = false;
    const AskAboutNewer ask = [&](const QStringList &files) {
        const int answer = m_random.bounded(3);
        m_log.last() += ", " + QStringList{"replacing ", "keeping ", "stopping at "}[answer] + files.join(' ');
        asked = true;
        return Newer(answer);
    };
    if (direction == Direction::Undo)
        m_project.undo(ask);
    else
        m_project.redo(ask);

    // The other program's pictures say so. None leaves the mod unasked, unless the author once deleted it.
    const QList<File> now = m_project.snapshot().files().values();
    for (const File &file : before.files()) {
        const bool stays = std::ranges::any_of(now, [&file](const File &other) { return other.hasSameBytes(file); });
        require(asked || stays || direction == Direction::Redo || !bytesOfFile(file).startsWith("painted"),
                "undo dropped " + file.path());
    }
}

void Model::save()
{
    look();
    m_log.append("save");
    const Snapshot current = m_project.snapshot();
    const Status saved =
        withFailures("work", m_exhaustiveSaves, [&] { return saveChanges(m_project.saved(), current); });
    require(bool(saved), saved.message());
    m_project.markSaved(current);
    for (const File &file : current.files()) {
        require(m_disk.read("work/" + file.path()) == bytesOfFile(file), file.path() + " was not saved");
        m_precious.insert(bytesOfFile(file));
    }
}

void Model::changeOutside()
{
    const Item saved = m_project.savedItem();
    const QString path = pick(saved.ownedFiles());
    const QByteArray old = m_disk.read("work/" + path);
    const QByteArray word = fresh().toUtf8();
    const int kind = m_random.bounded(6);
    m_log.append(QString("outside change %1 to %2").arg(kind).arg(path));
    if (kind == 0 && path != saved.file()) {
        m_takenOutside.insert(pathKey(nameOf(path)));
        writeOutside("work/" + path, std::nullopt);
    } else if (kind == 1) {
        writeOutside("work/" + saved.folder() + '/' + QString::fromUtf8(word) + ".psd", "painted " + word);
    } else if (kind == 2 && path.endsWith(".png") && !old.isEmpty()) {
        writeOutside("work/" + saved.folder() + '/' + QString::fromUtf8(word) + ".ito",
                     "[event]\r\nname=" + word + "\r\nimage=\"mystery/" + path.toUtf8() + "\"\r\n");
    } else if (!saved.snapshot().file(path)->isIto()) {
        writeOutside("work/" + path, "painted " + word);
    } else if (!old.isEmpty()) {
        writeOutside("work/" + path, kind == 3 ? QByteArray() : old + "; " + word + "\r\n");
    }
}

void Model::changeInGame()
{
    const QString path = "game/mystery/" + pick(m_disk.contents("game/mystery").keys());
    m_log.append("change " + path);
    writeOutside(path, m_disk.read(path) + "; " + fresh().toUtf8() + "\r\n");
}

void Model::install()
{
    // The author may have chosen an emptied file over their own.
    if (m_project.item().kind() != Kind::Mystery)
        return;
    m_log.append("install");
    const Status done = withFailures("game", m_exhaustiveInstalls, [this]() -> Status {
        const Result<Installation> plan =
            planInstall(m_project.item(), {m_disk.path("game")}, {}, m_project.savedItem().file());
        return plan ? carryOut(m_project.item(), *plan) : plan.error();
    });
    require(bool(done), done.message());
    for (const QString &path : m_project.item().usedFiles())
        require(m_disk.read("game/mystery/" + findOnDisk(m_disk.path("game/mystery"), path))
                    == bytesOfFile(*m_project.snapshot().file(path)),
                path + " was not installed");
}

void Model::uninstall()
{
    m_log.append("uninstall");
    int never = 0;
    const Status done = withFailures("game", never, [this]() -> Status {
        const Result<Installation> plan =
            planUninstall(m_project.item(), {m_disk.path("game")}, {}, m_project.savedItem().file());
        return plan ? carryOut(m_project.item(), *plan) : plan.error();
    });
    require(done || done.message().contains("not installed"), done.message());
    require(QFile::exists(m_disk.path("game/mystery/other.ito")), "the other mystery is gone");
}

void Model::look()
{
    m_log.append("look");
    for (const Change &conflict :
         takeIn(m_project, m_surveyor.survey(m_project.saved(), m_project.snapshot())).conflicts) {
        const bool mine = m_random.bounded(2) == 0;
        m_log.last() += QLatin1String(mine ? ", my " : ", their ") + conflict.path();
        if (mine)
            m_project.markOnDisk({conflict});
        else
            takeTheirs(m_project, conflict);
    }
}

void Model::writeOutside(const QString &path, const std::optional<QByteArray> &bytes)
{
    // What the editor has never seen, it cannot keep.
    const QByteArray old = m_disk.read(path);
    const File *known = path.startsWith("work/") ? m_project.saved().file(path.section('/', 1)) : nullptr;
    if (!known || bytesOfFile(*known) != old)
        m_precious.remove(old);
    if (bytes) {
        m_disk.write(path, *bytes);
        m_precious.insert(*bytes);
    } else {
        QFile::remove(m_disk.path(path));
    }
}

Status Model::withFailures(const QString &folder, int &exhaustive, const Work &work)
{
    const int steps = tryFailing(folder, work, std::numeric_limits<int>::max(), false);
    const bool everyStep = steps > 20 && exhaustive-- > 0;
    const int lone = m_random.bounded(std::max(1, steps));
    for (int step = 0; step < steps; ++step) {
        if (everyStep || step == lone) {
            tryFailing(folder, work, step, false);
            tryFailing(folder, work, step, true);
        }
    }
    return work();
}

int Model::tryFailing(const QString &folder, const Work &work, int step, bool killed)
{
    const Contents before = m_disk.contents(folder);
    const Contents stored = m_disk.contents(storageFolder({}));
    m_log.append(QString("  %1 at step %2").arg(killed ? QString("killed") : QString("failing")).arg(step));

    int steps = 0;
    injectDiskFaults([&](const QString &) {
        const int now = steps++;
        return now == step || (killed && now > step) ? DiskFault::Broken : DiskFault::None;
    });
    const Status status = work();
    injectDiskFaults({});
    m_failuresInjected += steps > step;

    // Only the check that all has arrived comes after the point of no return.
    if (!status && !killed && !status.message().contains("did not arrive"))
        require(withoutTemporaries(m_disk.contents(folder)) == before, "a failure changed " + folder);
    Transaction::sweep(m_disk.path(folder == "game" ? folder + "/mystery" : folder));
    require(std::ranges::none_of(m_disk.contents(folder).keys(), isTemporary), "the sweep left something");
    checkNothingIsLost();
    checkNothingDanglesIn(folder == "game" ? folder + "/mystery" : folder);

    reset(m_disk, folder, before);
    reset(m_disk, storageFolder({}), stored);
    m_log.removeLast();
    return steps;
}

void Model::checkNothingIsLost() const
{
    QSet<QByteArray> lost = m_precious;
    lost.remove({});
    for (const QByteArray &bytes : m_disk.contents())
        lost.remove(bytes);
    // As the Earlier Versions dialog finds them.
    for (const QString &root : lost.isEmpty() ? QStringList() : foldersWithVersions()) {
        for (const QString &path : filesWithVersions(root)) {
            for (const Version &version : versionsOf(root, path))
                lost.remove(bytesOfFile(version.file));
        }
    }
    // What was replaced a moment ago is still in the editor, which keeps it when it next looks.
    for (const File &file : m_project.saved().files())
        lost.remove(bytesOfFile(file));
    require(lost.isEmpty(), "lost: " + QString::fromUtf8(lost.values().join(" | ")));
}

void Model::checkNothingDangles(const Snapshot &snapshot, const QStringList &documents) const
{
    for (const QString &document : documents) {
        for (const Reference &reference : referencesOf(snapshot).in(document)) {
            require(!reference.target.file.isEmpty()
                        || m_takenOutside.contains(pathKey(nameOf(reference.target.wanted))),
                    snapshot.diskPath(document) + " lacks " + reference.target.wanted);
        }
    }
}

void Model::checkNothingDanglesIn(const QString &folder) const
{
    for (const QFileInfo &entry : QDir(m_disk.path(folder)).entryInfoList({"*.ito"}, QDir::Files)) {
        const Result<Item> item = loadItem(entry.filePath());
        require(bool(item), item.message());
        checkNothingDangles(item->snapshot(), item->usedDocuments());
    }
}

} // namespace itomaki::testing
