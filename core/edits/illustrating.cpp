#include "core/edits/illustrating.h"

#include "core/edits/pictures.h"
#include "core/mod/mystery.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/mod/relevance.h"
#include "core/mod/standins.h"
#include "core/mod/storyorder.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

/// What a picture's field has to do with.
class Subject
{
public:
    Subject(const Item &item, const Address &field)
    {
        const Snapshot &snapshot = item.snapshot();
        for (const File &file : snapshot.files())
            ++m_uses[galleryNameIn(stemOf(file.path()))];
        const Document document = snapshot.document(field.file);
        for (const Field &spec : sectionSpec(field.section)->fields) {
            if (spec.isText())
                m_text += snapshot.value(field.withKey(spec.key)) + ' ';
        }
        if (const File *present = linkedFile(snapshot, field))
            m_present = galleryNameIn(stemOf(present->path()));
        m_title = document.value(field.section, "name");
        m_place = document.value(field.section, "location");
        const QList<Branch> branches = branchesOf(item);
        if (const auto branch = std::ranges::find(branches, field.file, &Branch::file);
            branch != branches.end() && branch->step) {
            const Step step =
                Mystery(snapshot, branch->owner.isEmpty() ? item.file() : branch->owner).step(*branch->step);
            m_place = step.place;
            m_text += snapshot.value(step.textAddress);
        }
    }

    bool isCalledAfter(const GalleryPicture &picture) const { return names(m_title, picture); }

    /// An author who comes back starts from what is there.
    bool shows(const GalleryPicture &picture) const { return picture.name == m_present; }

    QList<const GalleryPicture *> ranked(QList<const GalleryPicture *> pictures) const
    {
        QHash<const GalleryPicture *, int> ranks;
        for (const GalleryPicture *picture : std::as_const(pictures))
            ranks.insert(picture,
                         3 * m_uses.value(picture->name) - 6 * isCalledAfter(*picture) - 3 * names(m_text, *picture)
                             - 2 * (picture->place() == m_place) - 1000 * shows(*picture));
        std::ranges::stable_sort(pictures, {}, [&ranks](const GalleryPicture *picture) { return ranks[picture]; });
        return pictures;
    }

private:
    /// By the last word of its name or of its title.
    static bool names(const QString &text, const GalleryPicture &picture)
    {
        static const QRegularExpression plural("s$");
        return std::ranges::any_of(
            QStringList{picture.name.section('-', -1), picture.title.section(' ', -1)}, [&text](QString word) {
                return text.contains(
                    QRegularExpression("\\b" + QRegularExpression::escape(word.remove(plural)) + "s?\\b",
                                       QRegularExpression::CaseInsensitiveOption));
            });
    }

    QHash<QString, int> m_uses; ///< Of each picture of the gallery in the mod, going by the files' names.
    QString m_present;
    QString m_title;
    QString m_text;
    QString m_place;
};

} // namespace

void placeCollage(Snapshot &snapshot, const Address &field, const Collage &collage, const Snapshot &saved)
{
    const ArtSlot slot = slotAt(snapshot, field).value_or(ArtSlot::Event);
    const Address second = otherFrame(field);
    replacePicture(snapshot, field, collage.fileName(), encodePng(collage.picture(slot, second.key == "art01")), saved);
    if (second.key == "art02")
        replacePicture(snapshot, second, collage.fileName(), encodePng(collage.picture(slot, 1)), saved);
}

QList<const GalleryPicture *> likeliestGrounds(const Item &item, const Address &field)
{
    return Subject(item, field).ranked(groundsFor(slotAt(item.snapshot(), field).value_or(ArtSlot::Ui)));
}

Collage proposedCollage(const Item &item, const Address &field)
{
    const ArtSlot slot = slotAt(item.snapshot(), field).value_or(ArtSlot::Ui);
    const Subject subject(item, field);
    Collage collage{subject.ranked(groundsFor(slot)).value(0)};
    if (slot == ArtSlot::Enemy || slot == ArtSlot::Card) {
        QList<const GalleryPicture *> figures = figuresFor(slot);
        figures.removeIf([kind = figures.first()->kind](const GalleryPicture *figure) { return figure->kind != kind; });
        collage.figure = subject.ranked(figures).first();
    }
    if (const GalleryPicture *figure = subject.ranked(figuresFor(slot)).value(0);
        figure && (subject.shows(*figure) || subject.isCalledAfter(*figure)))
        collage.figure = figure;
    if (slot == ArtSlot::Card)
        collage.ground = nullptr;
    // The text box covers the right half.
    if (slot == ArtSlot::EventBig)
        collage.position = -75;
    return collage;
}

QList<Address> picturesToFill(const Item &item)
{
    QList<Address> fields;
    const Snapshot &snapshot = item.snapshot();
    for (const QString &file : item.usedDocuments()) {
        const Document document = snapshot.document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &spec : document.section(section.name) ? section.fields : QList<Field>()) {
                const Address field{file, section.name, spec.key};
                // Big art needs its frames painted in, and an enemy's second frame comes with the first.
                const ArtSlot slot = slotAt(snapshot, field).value_or(ArtSlot::EventBig);
                if (slot != ArtSlot::EventBig && !groundsFor(slot).isEmpty() && spec.key != "art02"
                    && isRelevant(snapshot, field) && (!snapshot.has(field) || isStandIn(snapshot, field)))
                    fields.append(field);
            }
        }
    }
    // An event has its place, and so chooses first.
    std::ranges::stable_partition(fields, [](const Address &field) { return field.section == "event"; });
    return fields;
}

void illustrate(Snapshot &snapshot, const QString &itemFile, const Snapshot &saved)
{
    for (const Address &field : picturesToFill({snapshot, itemFile})) {
        const Collage collage = proposedCollage({snapshot, itemFile}, field);
        const Address second = otherFrame(field);
        if (second.isNull() || !snapshot.has(second) || isStandIn(snapshot, second))
            placeCollage(snapshot, field, collage, saved);
    }
}

} // namespace itomaki
