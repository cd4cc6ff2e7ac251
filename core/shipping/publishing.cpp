#include "core/shipping/publishing.h"

#include "core/base/application.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/changes.h"
#include "core/mod/labels.h"
#include "core/shipping/changelist.h"
#include "core/shipping/description.h"
#include "core/shipping/export.h"
#include "core/shipping/kit.h"
#include "core/sidecar/translation.h"
#include "core/text/translateditem.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace itomaki {
namespace {

std::optional<Milestone> releaseCalled(const Item &item, const Milestone &release)
{
    for (const Milestone &one : releasesOf(item, release.language)) {
        if (isSameWord(one.name, release.name))
            return one;
    }
    return std::nullopt;
}

/// As Notepad shows it on any Windows.
File textFile(const QString &name, const QString &text)
{
    return File::fromBytes(name, text.trimmed().append('\n').replace('\n', "\r\n").toUtf8());
}

/// Newest first.
QString changesOfAll(const Item &item, const QString &language)
{
    QString text;
    for (const Milestone &one : releasesOf(item, language))
        text.prepend(QString("%1 (%2)\n%3\n\n")
                         .arg(one.name, one.time.toLocalTime().date().toString(Qt::ISODate), one.notes.changes));
    return text;
}

Result<File> zipOf(const Item &shipped, const QString &name, const Progress &progress)
{
    const QTemporaryDir scratch;
    const Result<qsizetype> packed =
        scratch.isValid() ? exportZip(shipped, scratch.filePath(name), progress) : Error{scratch.errorString()};
    const Result<QByteArray> bytes = packed ? readFile(scratch.filePath(name), limits::assetBytes) : packed.error();
    return bytes ? Result<File>(File::fromBytes(name, *bytes)) : bytes.error();
}

} // namespace

QString nextVersion(const Item &item, const QString &language)
{
    static const QRegularExpression lastNumber(R"(\d{1,9}(?=\D*$))");
    const std::optional<Milestone> last = lastRelease(item, language);
    if (!last)
        return "1.0";
    const QRegularExpressionMatch number = lastNumber.match(last->name);
    return number.hasMatch() ? last->name.first(number.capturedStart()) + QString::number(number.captured().toInt() + 1)
                             : last->name + ".1";
}

Result<ReleaseNotes> proposedNotes(const Item &item, const Item &shipped, const QString &language, bool withSpoilers)
{
    const std::optional<Milestone> last = lastRelease(item, language);
    const Result<Item> before = last ? itemAt(item, *last) : Item();
    if (!before)
        return before.error();
    // A translation starts with the original's warnings, which are better in another language than not at all.
    ReleaseNotes notes =
        last ? last->notes : ReleaseNotes{.warnings = lastRelease(item, {}).value_or(Milestone()).notes.warnings};
    if (last) {
        notes.changes = describeChanges(*before, keptCopyOf(shipped, true), withSpoilers);
    } else {
        const Speaking speaking(languageOfText(shipped));
        notes.changes = "- " + Tr::tr("The first release");
    }
    return notes;
}

Status checkRelease(const Item &item, const Item &shipped, const Milestone &release)
{
    static const QRegularExpression form(R"(\A[0-9A-Za-z]([0-9A-Za-z.+_-]{0,18}[0-9A-Za-z])?\z)");
    if (!release.name.contains(form))
        return Error{Tr::tr("A version has up to 20 digits, letters, dots and hyphens, such as 1.1.")};
    const ReleaseNotes &notes = release.notes;
    if (std::max({notes.description.size(), notes.warnings.size(), notes.changes.size()}) > limits::releaseNotes)
        return Error{Tr::tr("The changes, the description and the warnings have up to %L1 characters each.")
                         .arg(limits::releaseNotes)};
    const std::optional<Milestone> known = releaseCalled(item, release);
    const Result<Item> before = known ? itemAt(item, *known) : Error();
    if (known
        && (!before || known->name != release.name
            || !unsavedChanges(before->snapshot(), keptCopyOf(shipped, true).snapshot()).isEmpty()))
        return Error{Tr::tr("Version %1 has been released already, and the mod has changed since. Give it another.")
                         .arg(known->name)};
    return ok();
}

QString releaseStem(const Item &item, const Milestone &release)
{
    return stemIn(item, release.language) + '-' + release.name;
}

Result<Publication> planPublication(const Item &item, const Item &shipped, const Milestone &release, bool standsBeside,
                                    const QString &folder, const Progress &progress)
{
    if (const Status fits = checkRelease(item, shipped, release); !fits)
        return fits.error();
    // One that is out already is only written again. Its notes can be mended for as long as it is the last.
    const std::optional<Milestone> known = releaseCalled(item, release);
    Milestone kept = known.value_or(release);
    if (known && known == lastRelease(item, release.language))
        kept.notes = {release.notes.description, release.notes.warnings,
                      release.notes.changes.isEmpty() ? known->notes.changes : release.notes.changes};
    Snapshot recorded = item.snapshot();
    if (const Status noted = keepMilestone(recorded, item.file(), kept, shipped); !noted)
        return noted.error();

    const Result<File> zip =
        zipOf(standsBeside && !release.language.isEmpty() ? besideOriginal(shipped, release.language) : shipped,
              releaseStem(item, release) + ".zip", phaseOf(progress, 0, 2));
    Result<KitSettings> kit = zip ? kitSettingsOf(item) : zip.error();
    if (!kit)
        return kit.error();
    kit->release = kept;
    Result<Delivery> plan = planKit(shipped, *kit, folder, phaseOf(progress, 1, 2));
    const Result<Delivery> rest = !plan
        ? plan
        : planDelivery(item,
                       QList{*zip, textFile("readme.txt", playersReadme(shipped, kept)),
                             textFile("changes.txt", changesOfAll({recorded, item.file()}, release.language))},
                       folder);
    if (!rest)
        return rest.error();
    plan->writes += rest->writes;
    plan->replaced += rest->replaced;
    plan->fileCount += rest->fileCount;
    return Publication{*plan, zip->path(), changesBetween(item.snapshot(), recorded)};
}

} // namespace itomaki
