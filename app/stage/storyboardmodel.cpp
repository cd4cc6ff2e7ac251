#include "app/stage/storyboardmodel.h"

#include "app/preview/gamepalette.h"
#include "app/widgets/plaintext.h"
#include "core/images/scaling.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/screens/painting.h"
#include "core/sidecar/steptitles.h"

namespace itomaki {

namespace {

constexpr int mostThumbnails = 200;

} // namespace

StoryboardModel::StoryboardModel(Session &session, QObject *parent)
    : QAbstractListModel(parent)
    , m_session(session)
    , m_thumbnails(mostThumbnails)
    , m_painter(std::bind_front(&StoryboardModel::store, this))
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &StoryboardModel::paintWanted);
    connect(&session, &Session::storyboardChanged, this, &StoryboardModel::reload);
    connect(&session, &Session::problemsChanged, this, &StoryboardModel::markProblems);
    connect(&session.project(), &Project::opened, this, [this] {
        m_thumbnails.clear();
        outdate(0);
    });
    connect(&session.project(), &Project::changed, this, [this] { outdate(typingPause); });
    connect(&session.translator(), &Translator::switched, this, [this] { outdate(0); });
    paletteSetting.onChange(this, [this] { outdate(0); });
    connect(&session, &Session::layoutsChanged, this, [this] { outdate(typingPause); });
    reload();
}

void StoryboardModel::unfold(const QString &event)
{
    if (event == m_unfolded)
        return;
    const auto firstRow = [this] { return rowOf({ScreenKind::Event, m_unfolded}) + 1; };
    if (const int count = int(m_outcomes.value(m_unfolded).size()); count > 0) {
        beginRemoveRows({}, firstRow(), firstRow() + count - 1);
        m_screens.remove(firstRow(), count);
        endRemoveRows();
    }
    m_unfolded = event;
    if (const QList<Screen> outcomes = m_outcomes.value(event); !outcomes.isEmpty()) {
        const int row = firstRow();
        beginInsertRows({}, row, row + int(outcomes.size()) - 1);
        m_screens = m_screens.first(row) + outcomes + m_screens.sliced(row);
        endInsertRows();
    }
    markProblems();
}

void StoryboardModel::setThumbnailSize(QSize size)
{
    if (std::exchange(m_size, size) != size)
        outdate(0);
}

void StoryboardModel::setPicture(const Screen &screen, const QImage &picture)
{
    store({screen, scaledSharply(picture, m_size), m_edition});
}

int StoryboardModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_screens.size());
}

QVariant StoryboardModel::data(const QModelIndex &index, int role) const
{
    const Screen shown = screen(index.row());
    const Snapshot &snapshot = m_session.snapshot();
    const auto fullTitle = [&] {
        return tr("%1: %2").arg(fileTitle(snapshot, shown.file), screenTitle(snapshot, shown));
    };
    switch (role) {
    case Qt::DisplayRole:
        if (shown.kind == ScreenKind::Step)
            return authorsTitle(m_session.item(), Mystery(snapshot, shown.file).step(shown.index).placeAddress);
        return screenCaption(snapshot, shown);
    case FoldedRole:
        return shown.kind == ScreenKind::Event && shown.file != m_unfolded;
    case UnfoldedRole:
        return shown.file == m_unfolded && m_outcomes.contains(m_unfolded);
    case OutcomeIconRole: {
        if (shown.kind != ScreenKind::Outcome)
            return {};
        const bool isLocked = !lockLabel(Event(snapshot, shown.file), shown.index).isEmpty();
        return QStringList(shown.success ? QString("ok") : QString("failed")) + QStringList(isLocked ? 1 : 0, "lock");
    }
    case Qt::DecorationRole:
        return thumbnail(shown);
    case Qt::ToolTipRole:
        return plainToolTip(fullTitle());
    case Qt::AccessibleTextRole:
        return fullTitle();
    case SeverityRole: {
        const std::optional<Severity> worst = m_marks.value(shown).worst;
        return worst ? int(*worst) : QVariant();
    }
    case ToDoRole:
        return m_marks.value(shown).toDos;
    case StartsPartRole:
        return shown.kind != ScreenKind::Outcome && shown.kind != ScreenKind::Fight && shown.kind != ScreenKind::Summary
            && shown.kind != ScreenKind::Outfits && shown.kind != ScreenKind::Sprites && shown.page == 0;
    default:
        return {};
    }
}

void StoryboardModel::reload()
{
    beginResetModel();
    m_screens.clear();
    m_outcomes.clear();
    for (const Screen &one : m_session.storyboard().screens()) {
        if (one.kind == ScreenKind::Outcome)
            m_outcomes[one.file].append(one);
        if (one.kind != ScreenKind::Outcome || one.file == m_unfolded)
            m_screens.append(one);
    }
    endResetModel();
    markProblems();
}

void StoryboardModel::outdate(int pause)
{
    ++m_edition;
    m_painter.cancel();
    m_wanted.clear();
    m_pause.start(pause);
}

void StoryboardModel::markProblems()
{
    const QHash<Screen, Marks> before = std::exchange(m_marks, {});
    for (const Problem &problem : m_session.problems()) {
        if (const File *file = m_session.snapshot().file(problem.address.file); !file || !file->isIto())
            continue;
        const Screen own = screenFor(m_session.snapshot(), problem.address);
        const bool isFolded = own.kind == ScreenKind::Outcome && own.file != m_unfolded;
        Marks &marks = m_marks[isFolded ? Screen{ScreenKind::Event, own.file} : own];
        if (problem.isToDo())
            ++marks.toDos;
        else
            marks.worst = std::min(problem.severity, marks.worst.value_or(Severity::Note));
    }
    if (m_marks != before && !m_screens.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1), {SeverityRole, ToDoRole});
}

QImage StoryboardModel::thumbnail(const Screen &screen) const
{
    const Thumbnail *known = m_thumbnails.object(screen);
    if ((!known || known->edition != m_edition) && !m_wanted.contains(screen)) {
        m_wanted.append(screen);
        if (!m_pause.isActive())
            m_pause.start(0);
    }
    return known ? known->image : QImage();
}

void StoryboardModel::paintWanted()
{
    // Once after each change, so that the view asks for the rows that it shows.
    if (std::exchange(m_announced, m_edition) != m_edition && !m_screens.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
    if (m_wanted.isEmpty())
        return;
    // Those that were scrolled past long ago can wait until they are asked for again.
    m_wanted = m_wanted.last(std::min<qsizetype>(m_wanted.size(), mostThumbnails / 2));
    m_painter.stream([snapshot = m_session.shown(), screens = m_wanted, palette = gamePalette(), size = m_size,
                      edition = m_edition](QPromise<Thumbnail> &promise) {
        for (auto next = screens.begin(); next != screens.end() && !promise.isCanceled(); ++next) {
            const QImage picture = inPalette(paintLayout(layOut(snapshot, *next, {.editing = true})), palette);
            promise.addResult(Thumbnail{*next, scaledSharply(picture, size), edition});
        }
    });
}

void StoryboardModel::store(const Thumbnail &thumbnail)
{
    m_wanted.removeOne(thumbnail.screen);
    const Thumbnail *known = m_thumbnails.object(thumbnail.screen);
    const bool looksNew = !known || known->image != thumbnail.image;
    m_thumbnails.insert(thumbnail.screen, new Thumbnail(thumbnail));
    if (const QModelIndex changed = index(rowOf(thumbnail.screen)); looksNew && changed.isValid())
        emit dataChanged(changed, changed, {Qt::DecorationRole});
}

} // namespace itomaki
