#include "core/page/views.h"

#include "core/base/tr.h"
#include "core/ito/writing.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/page/comments.h"
#include "core/screens/effects.h"
#include "core/screens/painting.h"
#include "core/screens/regions.h"

#include <QCryptographicHash>

namespace itomaki {
namespace {

/// Without this, the pictures of thousands of events would stay in memory. A large one takes too long to decode again.
void forgetPicturesIn(const Snapshot &snapshot, const QString &document)
{
    for (const Reference &reference : referencesOf(snapshot).in(document)) {
        const File *file = snapshot.file(reference.target.file);
        if (file && reference.type == FieldType::Picture && !file->pictureHeader().isLarge())
            file->forgetPicture();
    }
}

QJsonObject buttonJson(int number, const QString &label, const QRect &rect)
{
    return {{"number", number},
            {"label", oneLine(readable(label)).simplified()},
            {"box", QJsonArray{rect.x(), rect.y(), rect.width(), rect.height()}}};
}

} // namespace

Views::Views(const Item &item, Item source, Palette palette, bool withSound)
    : m_snapshot(item.snapshot())
    , m_source(std::move(source))
    , m_palette(std::move(palette))
    , m_withSound(withSound)
{
    for (const auto &[name, screen] : namedScreens(item))
        m_names.insert(screen, name);
}

int Views::add(const Screen &screen, const QString &storyFile, const Playthrough &run)
{
    const std::pair key(screen, std::pair(storyFile, run.buttons + QList{-1} + run.lockedOptions));
    if (m_numbers.contains(key))
        return m_numbers[key];
    if (m_lastFile != screen.file)
        forgetPicturesIn(m_snapshot, std::exchange(m_lastFile, screen.file));

    ScreenState state = stateOf(run);
    if (run.scene.stage == Stage::Fight)
        state.fightButtons = {Tr::tr("FIGHT"), run.buttons.contains(FleeButton) ? Tr::tr("FLEE") : QString()};
    const Layout layout = layOut(m_snapshot, screen, state);
    const QImage still = paintLayout(layout);
    // A random encounter is a step's.
    const Screen named =
        screen.kind == ScreenKind::Encounter ? Screen{ScreenKind::Step, screen.file, screen.index} : screen;
    QJsonObject view{{"name", m_names.value(named)}, {"picture", keep(still)}, {"about", anchorOf(m_source, named)}};
    if (!storyFile.isEmpty()) {
        view.insert("words", wordsOf(screen, layout));
        view.insert("buttons", buttonsOf(screen, layout, run));
        addMotion(view, screen, state, still);
        addCues(view, cuesOf(m_snapshot, storyFile, run.scene), still);
    }
    m_views.append(view);
    return m_numbers[key] = int(m_views.size()) - 1;
}

int Views::keep(const QByteArray &type, const QByteArray &bytes)
{
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    if (!m_mediaByDigest.contains(digest)) {
        m_mediaByDigest.insert(digest, int(m_media.size()));
        m_media.append("data:" + type + ";base64," + bytes.toBase64());
    }
    return m_mediaByDigest[digest];
}

int Views::keep(const QImage &picture)
{
    return keep("image/png", encodePng(inPalette(picture, m_palette).convertToFormat(QImage::Format_Indexed8)));
}

/// Each frame has only what differs from the still, so that screens with the same art share them.
QJsonObject Views::framesOver(const QImage &still, const QList<QImage> &frames, int ticks)
{
    QJsonArray pictures;
    const auto *below = reinterpret_cast<const QRgb *>(still.constBits());
    for (const QImage &frame : frames) {
        QImage overlay = frame.convertToFormat(QImage::Format_ARGB32);
        auto *pixels = reinterpret_cast<QRgb *>(overlay.bits());
        std::transform(pixels, pixels + overlay.sizeInBytes() / sizeof(QRgb), below, pixels,
                       [](QRgb own, QRgb other) { return own == other ? ink::clear : own; });
        pictures.append(keep(overlay));
    }
    return {{"pictures", pictures}, {"milliseconds", ticks * 1000 / 60}};
}

void Views::addMotion(QJsonObject &view, const Screen &screen, ScreenState state, const QImage &still)
{
    if (!isAnimated(m_snapshot, screen))
        return;
    const bool isFight = screen.kind == ScreenKind::Fight;
    const int count = isFight ? 2 : 6;
    const int ticks = std::max(1, motionPeriod(m_snapshot, screen) / count);
    QList<QImage> frames;
    for (state.tick = 0; frames.size() < count; state.tick += ticks)
        frames.append(paintLayout(layOut(m_snapshot, screen, state), state.tick));
    view.insert("motion", framesOver(still, frames, ticks));
}

void Views::addCues(QJsonObject &view, const Cues &cues, const QImage &still)
{
    if (!cues.effect.isEmpty()) {
        const int ticks = cues.effect == "glitch" ? shortestFlash : shortestFlash / 2;
        QList<QImage> frames;
        for (int age = 0; age < effectLength; age += ticks)
            paintEffect(frames.emplaceBack(still), cues.effect, age);
        view.insert("effect", framesOver(still, frames, ticks));
    }
    for (const auto &[name, file] :
         {std::pair(QString("music"), cues.music), std::pair(QString("sound"), cues.sound)}) {
        if (!file || !m_withSound)
            continue;
        if (const Result<QByteArray> bytes = m_sounds.contains(file->path()) ? Error() : file->bytes())
            m_sounds.insert(file->path(),
                            keep(name == "music" ? QByteArray("audio/ogg") : QByteArray("audio/wav"), *bytes));
        if (m_sounds.contains(file->path()))
            view.insert(name, m_sounds[file->path()]);
    }
}

QJsonArray Views::buttonsOf(const Screen &screen, const Layout &layout, const Playthrough &run) const
{
    QJsonArray buttons;
    if (screen.kind == ScreenKind::Event) {
        const Event event(m_snapshot, screen.file);
        for (int option = 0; option < event.optionCount(); ++option) {
            const keys::Option names = keys::option(option);
            const QString locked =
                isBlank(event.value(names.locked)) ? event.value(names.required) : event.value(names.locked);
            buttons.append(buttonJson(option, run.lockedOptions.contains(option) ? locked : event.value(names.label),
                                      optionRegion(option, event.optionCount()).rect));
        }
        return buttons;
    }
    QMap<int, QRect> rects;
    for (const Box &box : layout) {
        if (box.button >= 0)
            rects.insert(box.button, box.rect);
    }
    // A step at a place that the town lacks has no button.
    if (rects.isEmpty())
        rects.insert(0, {{}, screenSize});
    const Step step = Mystery(m_snapshot, screen.file).step(screen.index);
    const QString place = step.isFinal() ? m_snapshot.value(step.placeAddress.withKey("location"))
                                         : choiceLabel(choices::places(), step.place);
    if (run.buttons.isEmpty())
        rects.clear();
    for (const auto &[number, rect] : rects.asKeyValueRange()) {
        const QString label = screen.kind == ScreenKind::Step ? Tr::tr("Investigate: %1").arg(place)
            : screen.kind == ScreenKind::Fight                ? (number == WinButton ? Tr::tr("FIGHT") : Tr::tr("FLEE"))
            : screen.kind == ScreenKind::Intro && number == rects.lastKey() ? Tr::tr("TAKE THE MYSTERY")
                                                                            : Tr::tr("CONTINUE");
        buttons.append(buttonJson(number, label, rect));
    }
    return buttons;
}

QJsonArray Views::wordsOf(const Screen &screen, const Layout &layout) const
{
    QStringList words;
    for (const Box &box : layout) {
        const Field *spec = fieldSpec(box.address.section, box.address.key);
        const bool isButton = box.address.option() && !box.address.position().success;
        if (box.kind != BoxKind::Text || !spec || isButton || box.address.key == "location")
            continue;
        if (!box.editable) {
            words.append(box.lines.join(' '));
        } else if (spec->isText()) {
            words += box.lines.first(box.linesAbove);
            words.append(shownValue(readable(m_snapshot.value(box.address))));
            words += box.lines.last(box.linesBelow);
        } else {
            words.append(Tr::tr("%1: %2").arg(spec->label, box.lines.join(' ')));
        }
    }
    if (screen.kind == ScreenKind::Fight)
        std::ranges::stable_partition(
            words, [name = fileTitle(m_snapshot, screen.file)](const QString &one) { return one == name; });
    words.removeIf([](const QString &one) { return isBlank(one); });
    return QJsonArray::fromStringList(words);
}

} // namespace itomaki
