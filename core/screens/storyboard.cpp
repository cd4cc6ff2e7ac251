#include "core/screens/storyboard.h"

#include "core/base/tr.h"
#include "core/mod/event.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
#include "core/mod/paths.h"
#include "core/mod/relevance.h"
#include "core/mod/standins.h"
#include "core/schema/keys.h"
#include "core/screens/layout.h"
#include "core/sidecar/notes.h"

namespace itomaki {

namespace {

/// Whether the field has a box to type in, on some variant of its screen.
bool isTypedOnScreen(const Snapshot &snapshot, const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    return spec && field.line == 0 && (spec->isText() || spec->type == FieldType::Number)
        && editableBox(layOut(snapshot, screenFor(snapshot, field), editingState(field)), field);
}

/// The texts whose first screen this is, in the format's order.
QList<Address> textBoxesOf(const Snapshot &snapshot, const Screen &screen)
{
    QList<Address> boxes;
    for (const SectionSpec &section : sectionSpecs(snapshot.document(screen.file).kind())) {
        for (const Field &field : section.fields) {
            const Address address{screen.file, section.name, field.key};
            if (screenFor(snapshot, address) == screen && isRelevant(snapshot, address)
                && isTypedOnScreen(snapshot, address))
                boxes.append(address);
        }
    }
    return boxes;
}

/// All of a file that the order depends on.
struct Shape
{
    Shape(const Snapshot &snapshot, const QString &file) : exists(snapshot.file(file) != nullptr)
    {
        if (!exists || !snapshot.file(file)->isIto())
            return;
        for (const Reference &field : pathFieldsIn(snapshot, file))
            links.append(field.address.key + '=' + snapshot.value(field.address));
        screens = screensOf(snapshot, file);
    }

    bool exists;
    QStringList links;
    QList<Screen> screens;
};

/// Orders fields by their screen, and on it as the format does, but with its pictures last.
class FieldOrder
{
public:
    FieldOrder(const Snapshot &snapshot, const Storyboard &board) : m_snapshot(snapshot)
    {
        for (const Screen &screen : board.screens())
            m_indices.insert(screen, m_indices.size());
    }

    std::tuple<qsizetype, bool, qsizetype> operator()(const Address &address) const
    {
        const Field *field = fieldSpec(address.section, address.key);
        return {m_indices.value(screenFor(m_snapshot, address), m_indices.size()),
                field && field->type == FieldType::Picture,
                field ? field - sectionSpec(address.section)->fields.constData() : -1};
    }

private:
    const Snapshot &m_snapshot;
    QHash<Screen, qsizetype> m_indices;
};

} // namespace

Storyboard::Storyboard(const Item &item) : m_item(item)
{
    if (item.isNull())
        return;
    m_branches = branchesOf(item);
    listScreens();
}

bool Storyboard::update(const Item &item, const QStringList &files)
{
    const Snapshot before = std::exchange(m_item, item).snapshot();
    bool screensDiffer = false;
    for (const QString &file : files)
        m_screensOf.remove(pathKey(file));
    for (const QString &file : files) {
        const Shape old(before, file);
        const Shape now(item.snapshot(), file);
        if (!old.exists || !now.exists || before.file(file)->path() != file || old.links != now.links
            || old.screens.value(0) != now.screens.value(0)) {
            m_branches = item.isNull() ? QList<Branch>() : branchesOf(item);
            listScreens();
            return true;
        }
        screensDiffer = screensDiffer || old.screens != now.screens;
    }
    if (screensDiffer)
        listScreens();
    return screensDiffer;
}

QStringList Storyboard::files() const
{
    QStringList paths{m_item.file()};
    for (const Branch &branch : m_branches) {
        if (branch.file != m_item.file())
            paths.append(branch.file);
    }
    return paths;
}

Screen Storyboard::beside(const Screen &screen, int direction) const
{
    if (const qsizetype index = m_screens.indexOf(screen); index >= 0)
        return m_screens.value(index + direction);
    // One that is not in use, such as an emptied page, stands behind the last of its file that comes before it.
    const auto rowOfScreen = [](const Screen &of) {
        const ScreenKind part = of.kind == ScreenKind::Summary ? ScreenKind::Ending : of.kind;
        return std::tuple(part, of.index, of.kind, of.page, !of.success);
    };
    qsizetype before = -1;
    for (qsizetype index = 0; index < m_screens.size(); ++index) {
        if (m_screens[index].file == screen.file && rowOfScreen(m_screens[index]) < rowOfScreen(screen))
            before = index;
    }
    return m_screens.value(before + (direction > 0));
}

void Storyboard::listScreens()
{
    m_screens.clear();
    auto branch = m_branches.cbegin();
    const auto screensIn = [this](const QString &file) {
        QList<Screen> &known = m_screensOf[pathKey(file)];
        if (known.value(0).file != file)
            known = screensOf(m_item.snapshot(), file);
        return known;
    };
    // A mystery's steps are each followed by their branches.
    const auto addFile = [&](const QString &file) {
        for (const Screen &screen : screensIn(file)) {
            m_screens.append(screen);
            for (; screen.kind == ScreenKind::Step && branch != m_branches.cend() && branch->step == screen.index;
                 ++branch)
                m_screens += screensIn(branch->file);
        }
    };
    if (m_branches.value(0).file != m_item.file())
        addFile(m_item.file());
    while (branch != m_branches.cend())
        addFile((branch++)->file);
}

bool isEditedOnScreen(const Snapshot &snapshot, const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    if (spec && spec->type == FieldType::Picture && field.line == 0)
        return field.key != "custom_ui" || snapshot.has(field);
    return isTypedOnScreen(snapshot, field);
}

Address textBoxBeside(const Snapshot &snapshot, const Storyboard &board, const Screen &screen, const Address &field,
                      int direction)
{
    QList<Address> boxes = textBoxesOf(snapshot, screen);
    // From a picture, or from a title that earlier screens have too, the screen's own boxes come next.
    const qsizetype index = boxes.indexOf(field);
    if (const Address next = boxes.value(index < 0 && direction < 0 ? -1 : index + direction); !next.isNull())
        return next;
    for (Screen other = board.beside(screen, direction); other.kind != ScreenKind::None;
         other = board.beside(other, direction)) {
        boxes = textBoxesOf(snapshot, other);
        if (!boxes.isEmpty())
            return direction > 0 ? boxes.first() : boxes.last();
    }
    return {};
}

Address partAfter(const Snapshot &snapshot, const Storyboard &board, const Screen &outcome)
{
    const Event event(snapshot, outcome.file);
    int ending = 0;
    for (const Prize &prize : event.prizes(outcome.index, outcome.success)) {
        if (prize.works() == Works::Yes && prize.spec->leadsOn())
            return {resolvePath(snapshot, prize.valueAddress).file};
        ending = prize.ending().value_or(ending);
    }
    const Mystery mystery(snapshot, outcome.file);
    const auto branch = std::ranges::find(board.branches(), outcome.file, &Branch::file);
    const bool hasStep = branch != board.branches().end() && branch->step;
    if (!mystery.exists() || (!hasStep && !event.endsMystery()))
        return {};
    const int step = hasStep ? *branch->step : 0;
    const QList<Step> steps = mystery.steps();
    const auto next = std::ranges::upper_bound(steps, step, {}, &Step::index);
    if (event.endsMystery() || mystery.step(step).isFinal() || next == steps.end())
        return mystery.address(keys::endingSection(ending));
    return next->placeAddress;
}

QString sequelOf(const Snapshot &snapshot, const Storyboard &board, const QString &event, int option, bool success)
{
    const Event view(snapshot, event);
    const auto leadsOn = [](const Prize &prize) { return prize.works() == Works::Yes && prize.spec->leadsOn(); };
    if ((!success && !view.canFail(option)) || std::ranges::any_of(view.prizes(option, success), leadsOn))
        return {};
    const Address next = partAfter(snapshot, board, {ScreenKind::Outcome, event, option, 0, success});
    if (next.isNull())
        return Mystery(snapshot, event).exists() ? Tr::tr("Then comes the next step.")
                                                 : Tr::tr("Then the game goes on.");
    return next.step() ? Tr::tr("Then comes %1.").arg(partTitle(snapshot, next)) : Tr::tr("Then the mystery ends.");
}

QList<Address> standInsOf(const Snapshot &snapshot, const Storyboard &board, qsizetype mostFiles)
{
    QStringList files = board.files().mid(0, mostFiles);
    for (const Branch &branch : board.branches()) {
        if (branch.isDraft)
            files.removeOne(branch.file);
    }
    QList<Address> found;
    for (const QString &file : std::as_const(files))
        found += standInsIn(snapshot, file);
    const FieldOrder order(snapshot, board);
    std::ranges::stable_sort(found, {}, std::cref(order));
    return found;
}

Address nextToDo(const Item &item, const Storyboard &board, QList<Address> toDos, const Address &field)
{
    const Snapshot &snapshot = item.snapshot();
    if (const Result<QList<Note>> notes = notesOf(item))
        std::ranges::transform(*notes, std::back_inserter(toDos), &Note::address);
    const FieldOrder fieldOrder(snapshot, board);
    // A note comes right behind its part's main text. Parts without a screen are told apart by their names.
    const auto order = [&](const Address &address) {
        return address.isNote
            ? std::tuple(fieldOrder(mainFieldOf(snapshot, partOf(snapshot, address))), address.file + address.section)
            : std::tuple(fieldOrder(address), QString());
    };
    std::ranges::stable_sort(toDos, {}, order);
    const auto next = std::ranges::upper_bound(toDos, order(field), {}, order);
    return next == toDos.end() ? toDos.value(0) : *next;
}

std::optional<MovableRow> movableRowOf(const Screen &screen)
{
    switch (screen.kind) {
    case ScreenKind::Intro:
        return MovableRow{{screen.file, "intro"}, screen.page};
    case ScreenKind::Ending:
        return MovableRow{{screen.file, keys::endingSection(screen.index)}, screen.page};
    case ScreenKind::Step:
        return MovableRow{{screen.file, "progress"}, screen.index};
    default:
        return std::nullopt;
    }
}

} // namespace itomaki
