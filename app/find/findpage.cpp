#include "app/find/findpage.h"

#include "app/session/attempt.h"
#include "app/widgets/lazyrow.h"
#include "app/widgets/matchdelegate.h"
#include "core/mod/labels.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace itomaki {
namespace {

QLineEdit *searchField(const QString &name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

LazyRow::Texts describeMatch(const Session &session, const Address &address, const Query &query)
{
    const Snapshot &snapshot = session.snapshot();
    const QString text = foundText(snapshot, address, session.translator().translation());
    const QString where = address.line > 0
        ? FindPage::tr("%1, comment in line %2").arg(fileTitle(snapshot, address.file)).arg(address.line)
        : addressLabel(snapshot, address);
    return {{where, excerptAround(text, matchesIn(text, query).value(0).begin)}};
}

} // namespace

FindPage::FindPage(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_text(searchField("findText", tr("Find in all text")))
    , m_replacement(searchField("replacement", tr("Replace with")))
    , m_matchCase(new QCheckBox(tr("Match case")))
    , m_wholeWords(new QCheckBox(tr("Whole words")))
    , m_replace(new QPushButton(tr("Replace here")))
    , m_replaceAll(new QPushButton(tr("Replace all")))
    , m_results(new QTreeWidget)
{
    m_replace->setToolTip(tr("Replaces every match in the selected field"));
    m_replaceAll->setObjectName("replaceAll");
    m_results->setObjectName("findResults");
    m_results->setAccessibleName(tr("Matches"));
    m_results->setColumnCount(2);
    m_results->setItemDelegateForColumn(
        1, new MatchDelegate([this](const QString &text, int) { return matchesIn(text, query()); }, this));
    m_results->setHeaderHidden(true);
    m_results->setRootIsDecorated(false);
    m_results->setUniformRowHeights(true);
    m_results->header()->resizeSection(0, fontMetrics().averageCharWidth() * 44);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setVerticalSpacing(3);
    layout->addWidget(m_text, 0, 0);
    layout->addWidget(m_matchCase, 0, 1);
    layout->addWidget(m_wholeWords, 0, 2);
    layout->addWidget(m_replacement, 1, 0);
    layout->addWidget(m_replace, 1, 1);
    layout->addWidget(m_replaceAll, 1, 2);
    layout->addWidget(m_results, 2, 0, 1, 3);
    setFocusProxy(m_text);
    setTabOrder(m_text, m_replacement);

    const auto searchNow = [this] { search(); };
    connect(&session.project(), &Project::changed, this, [this] { search(2 * typingPause); });
    const auto startAnew = [this] {
        present({});
        search();
    };
    connect(&session.project(), &Project::opened, this, startAnew);
    connect(&session.translator(), &Translator::switched, this, startAnew);
    connect(m_text, &QLineEdit::textChanged, this, searchNow);
    connect(m_matchCase, &QCheckBox::toggled, this, searchNow);
    connect(m_wholeWords, &QCheckBox::toggled, this, searchNow);

    const auto selected = [this] { return m_found.value(m_results->currentIndex().row()); };
    connect(m_results, &QTreeWidget::itemClicked, this, [this, selected] { revealMatch(selected()); });
    connect(m_results, &QTreeWidget::itemActivated, this, [this, selected] { revealMatch(selected()); });
    connect(m_text, &QLineEdit::returnPressed, this, [this, selected] {
        catchUp();
        if (m_found.isEmpty())
            return;
        m_results->setCurrentItem(m_results->topLevelItem((m_results->currentIndex().row() + 1) % int(m_found.size())));
        m_session.visit(selected());
    });
    connect(m_results, &QTreeWidget::currentItemChanged, m_replace,
            [this](QTreeWidgetItem *item) { m_replace->setEnabled(item != nullptr); });
    connect(m_replace, &QPushButton::clicked, this, [this, selected] { replace({selected()}); });
    connect(m_replaceAll, &QPushButton::clicked, this, [this] {
        catchUp();
        replace(QList(m_found));
    });
}

void FindPage::startSearch()
{
    m_text->setFocus();
    m_text->selectAll();
}

void FindPage::showEvent(QShowEvent * /*event*/)
{
    search();
}

Query FindPage::query() const
{
    return {m_text->text(), m_matchCase->isChecked(), m_wholeWords->isChecked()};
}

void FindPage::search(int pause)
{
    m_finder.cancel();
    if (isVisible())
        m_finder.request(
            [item = m_session.item(), wanted = query(), translation = m_session.translator().translation()](
                const Progress &progress) { return findText(item, wanted, progress, translation); },
            pause);
}

void FindPage::catchUp()
{
    if (!m_finder.isBusy())
        return;
    m_finder.cancel();
    present(findText(m_session.item(), query(), {}, m_session.translator().translation()));
}

void FindPage::present(const QList<Address> &found)
{
    const Address selected = m_found.value(m_results->currentIndex().row());
    m_found = found;
    m_results->clear();
    QList<QTreeWidgetItem *> rows;
    for (const Address &address : found)
        rows.append(new LazyRow([this, address] { return describeMatch(m_session, address, query()); }));
    m_results->addTopLevelItems(rows);
    if (m_found.isEmpty() && !m_text->text().isEmpty())
        (new QTreeWidgetItem(m_results, {tr("Nothing found")}))->setDisabled(true);
    m_results->setCurrentItem(m_results->topLevelItem(int(m_found.indexOf(selected))));
    m_replace->setEnabled(m_found.contains(selected));
    m_replaceAll->setEnabled(!m_found.isEmpty());
}

void FindPage::revealMatch(const Address &address)
{
    if (!address.isNull())
        m_session.revealText(
            address,
            matchesIn(foundText(m_session.snapshot(), address, m_session.translator().translation()), query())
                .value(0));
}

void FindPage::replace(const QList<Address> &fields)
{
    const Result<int> count = attemptEdit(m_session, this, tr("Replace"), fields.value(0), [&](Snapshot &edited) {
        return replaceText(edited, fields, query(), m_replacement->text(), m_session.translator().translation());
    });
    if (count)
        m_session.notify(tr("Replaced %n match(es).", nullptr, *count));
    search();
}

} // namespace itomaki
