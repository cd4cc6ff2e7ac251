#include "app/shell/outline.h"

#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/project/mystery.h"
#include "core/project/parts.h"
#include "core/project/sequence.h"

#include <QContextMenuEvent>
#include <QDir>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace itomaki {
namespace {

enum Column { TitleColumn, MarkColumn };
constexpr int partRole = Qt::UserRole;

Address partOfRow(const QTreeWidgetItem *row)
{
    return row ? row->data(TitleColumn, partRole).value<Address>() : Address();
}

Kind kindOfFile(const Snapshot &snapshot, const QString &path)
{
    const File *file = snapshot.file(path);
    return file && file->isIto() ? file->document().kind() : Kind::Unknown;
}

} // namespace

Outline::Outline(Session &session, QWidget *parent) : QTreeWidget(parent), m_session(session)
{
    setObjectName("outline");
    setAccessibleName(tr("Outline"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    header()->resizeSection(MarkColumn, 22);

    const auto visit = [this](const QTreeWidgetItem *row) {
        if (const Address part = partOfRow(row); !m_following && !part.isNull())
            m_session.visit(part);
    };
    connect(this, &QTreeWidget::currentItemChanged, this, visit);
    connect(this, &QTreeWidget::itemClicked, this, [visit](QTreeWidgetItem *row) {
        if (partOfRow(row).isNull())
            row->setExpanded(true);
        visit(row);
    });
    connect(&session.project(), &Project::opened, this, &Outline::rebuild);
    connect(&session.project(), &Project::changed, this, &Outline::updateFor);
    connect(&session, &Session::currentChanged, this, &Outline::follow);
    connect(&session, &Session::problemsChanged, this, &Outline::markProblems);
}

void Outline::contextMenuEvent(QContextMenuEvent *event)
{
    emit menuWanted(partOfRow(currentItem()), event->globalPos());
}

// Typing only ever changes titles, which must not cost a walk through the whole mod.
void Outline::updateFor(const QStringList &files)
{
    const Snapshot &snapshot = m_session.snapshot();
    const bool reshaped = std::ranges::any_of(files, [&](const QString &path) {
        return !snapshot.file(path) || !m_kinds.contains(path) || m_kinds[path] != kindOfFile(snapshot, path);
    });
    if (reshaped || m_steps != stepCount()) {
        rebuild();
        return;
    }
    for (const QString &path : files) {
        if (QTreeWidgetItem *row = m_rows.value({path}))
            retitle(row);
    }
    if (files.contains(m_session.item().file()))
        std::ranges::for_each(m_mysteryRows, [this](QTreeWidgetItem *row) { retitle(row); });
}

void Outline::rebuild()
{
    {
        const QScopedValueRollback following(m_following, true);
        m_rows.clear();
        m_mysteryRows.clear();
        m_marks.clear();
        m_kinds.clear();
        clear();
        m_steps = stepCount();
        if (m_session.isMystery())
            addMysteryParts();
        addFiles();
    }
    markProblems();
    follow(m_session.current());
}

void Outline::addMysteryParts()
{
    const Mystery mystery(m_session.snapshot(), m_session.item().file());
    QTreeWidgetItem *top = invisibleRootItem();
    addRow(top, "mystery", mystery.address("mystery"));
    addRow(top, "places", mystery.address("restricted_locations"));
    QTreeWidgetItem *cards = addGroup("card", tr("Cards"));
    for (int card = 0; card < keys::maxCards; ++card)
        addRow(cards, {}, mystery.address(keys::cardSection(card)));
    addRow(top, "intro", mystery.address("intro"));
    QTreeWidgetItem *steps = addRow(top, "step", mystery.address("progress"));
    for (int step = 0; step < m_steps; ++step)
        addRow(steps, {}, mystery.step(step).placeAddress);
    steps->setExpanded(true);
    QTreeWidgetItem *endings = addGroup("ending", tr("Endings"));
    for (int ending = 0; ending < keys::maxEndings; ++ending)
        addRow(endings, {}, mystery.address(keys::endingSection(ending)));
    addRow(top, "summary", mystery.address("big_ending"));
    m_mysteryRows = m_rows.values();
}

void Outline::addFiles()
{
    const Snapshot &snapshot = m_session.snapshot();
    QMap<Kind, QStringList> byKind;
    for (const QString &path : m_session.item().ownedFiles()) {
        const Kind kind = kindOfFile(snapshot, path);
        m_kinds.insert(path, kind);
        if (kind == Kind::Event || kind == Kind::Enemy)
            byKind[kind].append(path);
        else if (path != m_session.item().file())
            byKind[Kind::Unknown].append(path);
        else if (kind != Kind::Mystery)
            addRow(invisibleRootItem(), "file", {path});
    }
    const auto addAll = [this](const QString &iconName, const QString &title, const QStringList &paths, bool expanded) {
        if (paths.isEmpty())
            return;
        QTreeWidgetItem *group = addGroup(iconName, title);
        for (const QString &path : paths)
            addRow(group, {}, {path});
        group->setExpanded(expanded);
    };
    byKind[Kind::Unknown].sort(Qt::CaseInsensitive);
    addAll("event", tr("Events"), byKind[Kind::Event], true);
    addAll("enemy", tr("Enemies"), byKind[Kind::Enemy], true);
    addAll("picture", tr("Art and other files"), byKind[Kind::Unknown], false);
}

QTreeWidgetItem *Outline::addRow(QTreeWidgetItem *parent, const QString &iconName, const Address &part)
{
    auto *row = new QTreeWidgetItem;
    row->setIcon(TitleColumn, icon(iconName));
    row->setData(TitleColumn, partRole, QVariant::fromValue(part));
    retitle(row);
    parent->addChild(row);
    m_rows.insert(part, row);
    return row;
}

QTreeWidgetItem *Outline::addGroup(const QString &iconName, const QString &title)
{
    auto *group = new QTreeWidgetItem(this, {title});
    group->setIcon(TitleColumn, icon(iconName));
    group->setExpanded(true);
    return group;
}

void Outline::retitle(QTreeWidgetItem *row)
{
    const Snapshot &snapshot = m_session.snapshot();
    const Address part = partOfRow(row);
    const bool lettered = !part.section.isEmpty() && sectionSpec(part.section)->role != SectionRole::Plain;
    const bool unused = lettered && !isInUse(snapshot.document(part.file), part.section);
    const QString title = unused ? tr("%1 (unused)").arg(partTitle(snapshot, part)) : partTitle(snapshot, part);
    if (title == row->text(TitleColumn))
        return;
    row->setText(TitleColumn, title);
    row->setToolTip(TitleColumn,
                    plainToolTip(part.section.isEmpty() ? title + '\n' + QDir::toNativeSeparators(part.file) : title));
    QFont style;
    style.setItalic(unused);
    row->setFont(TitleColumn, style);
}

void Outline::markProblems()
{
    QHash<QTreeWidgetItem *, Severity> marks;
    for (const Problem &problem : m_session.problems()) {
        for (auto *row = m_rows.value(partOf(m_session.snapshot(), problem.address)); row; row = row->parent())
            marks[row] = std::min(problem.severity, marks.value(row, Severity::Note));
    }
    const QStringList names{tr("Has errors"), tr("Has warnings"), tr("Has notes")};
    for (QTreeWidgetItem *row : m_marks.keys() + marks.keys()) {
        const bool marked = marks.contains(row);
        if (marked && m_marks.contains(row) && marks[row] == m_marks[row])
            continue;
        const QString name = marked ? names[int(marks[row])] : QString();
        row->setIcon(MarkColumn, marked ? severityIcon(marks[row]) : QIcon());
        row->setToolTip(MarkColumn, name);
        row->setData(MarkColumn, Qt::AccessibleTextRole, name);
    }
    m_marks = marks;
}

void Outline::follow(const Address &address)
{
    const QScopedValueRollback following(m_following, true);
    if (QTreeWidgetItem *row = m_rows.value(partOf(m_session.snapshot(), address)))
        setCurrentItem(row);
}

int Outline::stepCount() const
{
    const Snapshot &snapshot = m_session.snapshot();
    return std::max(1, Sequence::steps(m_session.item().file()).length(snapshot));
}

} // namespace itomaki
