#include "app/exchange/mergedialog.h"

#include "app/textview/wordchanges.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/lazyrow.h"
#include "app/widgets/plaintext.h"
#include "core/ito/codepage.h"
#include "core/ito/writing.h"
#include "core/mod/labels.h"
#include "core/sidecar/decoding.h"
#include "core/text/languages.h"
#include "core/text/merging.h"
#include "core/text/revision.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace itomaki {
namespace {

enum MergeColumn { TakeColumn, TextColumn, NoteColumn };

} // namespace

MergeDialog::MergeDialog(Session &session, QByteArray bytes, const QString &fileName, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_bytes(std::move(bytes))
    , m_fileName(fileName)
    , m_destination(new ComboBox)
    , m_encoding(new ComboBox)
    , m_summary(plainLabel())
    , m_list(new QTreeWidget)
    , m_reason(plainLabel())
    , m_words(new WordChanges(tr("Now"), tr("From the file")))
{
    setWindowTitle(tr("Take In %1").arg(fileName));
    m_destination->setObjectName("mergeInto");
    m_summary->setObjectName("mergeSummary");
    m_list->setObjectName("mergeRows");
    m_list->setAccessibleName(tr("Changes"));
    m_list->setHeaderLabels({tr("Where"), tr("Change"), tr("As a note")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->resizeSection(TakeColumn, fontMetrics().averageCharWidth() * 52);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_merge = buttons->addButton(tr("&Take It In"), QDialogButtonBox::AcceptRole);

    auto *top = new QFormLayout;
    top->addRow(tr("&Into:"), m_destination);
    top->addRow(tr("&Encoding:"), m_encoding);
    top->setRowVisible(m_encoding, !unicodeText(m_bytes));
    auto *layout = new QGridLayout(this);
    layout->addLayout(top, 0, 0);
    layout->addWidget(m_summary, 0, 1);
    layout->addWidget(m_list, 1, 0, 1, 2);
    layout->addWidget(m_reason, 2, 0, 1, 2);
    layout->addWidget(m_words, 3, 0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    resize(fontMetrics().averageCharWidth() * 130, fontMetrics().height() * 36);

    connect(buttons, &QDialogButtonBox::accepted, this, &MergeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_destination, &QComboBox::activated, this, &MergeDialog::showPlan);
    connect(m_encoding, &QComboBox::activated, this, [this] {
        if (m_destination->currentIndex() < 0)
            listDestinations();
        showPlan();
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &MergeDialog::showCurrent);
    connect(m_list, &QTreeWidget::itemChanged, this, &MergeDialog::enableMerge);
    listEncodings();
    listDestinations();
    showPlan();
    if (m_destination->currentIndex() < 0)
        m_destination->setFocus();
    else
        m_list->setFocus();
}

void MergeDialog::listEncodings()
{
    m_encoding->setObjectName("mergeEncoding");
    m_encoding->addItem(tr("By the file or its language"), 0);
    QMap<int, QStringList> speakers;
    for (const Choice &language : translationLanguages())
        speakers[codePageFor(language.value)].append(language.label);
    for (const auto &[codePage, names] : speakers.asKeyValueRange())
        m_encoding->addItem(tr("%1 (%2)").arg(codePageName(codePage), names.mid(0, 3).join(", ")), codePage);
}

Result<TextTable> MergeDialog::table() const
{
    const QString chosen = m_destination->currentData().toString();
    return parseTextTable(
        m_bytes, m_fileName,
        {m_encoding->currentData().toInt(), chosen.isEmpty() ? languageInName(m_session.item(), m_fileName) : chosen});
}

void MergeDialog::listDestinations()
{
    const Result<TextTable> read = table();
    std::optional<QString> likely = read ? languageOfTargets(m_session.item(), *read, m_fileName) : std::nullopt;
    if (read && !likely && m_session.isTranslating())
        likely = m_session.translator().language();
    QStringList languages = languagesOf(m_session.item());
    std::ranges::transform(translationLanguages(), std::back_inserter(languages), &Choice::value);
    languages.append(likely.value_or(""));
    languages.removeDuplicates();
    languages.removeAll(QString());
    m_destination->clear();
    m_destination->addItem(tr("The mod's own text"), QString());
    for (const QString &language : std::as_const(languages))
        m_destination->addItem(tr("The translation into %1").arg(languageName(language)), language);
    // A guess could put a translation in the place of the author's own text.
    m_destination->setPlaceholderText(tr("Choose..."));
    m_destination->setCurrentIndex(likely ? std::max(0, m_destination->findData(*likely)) : -1);
}

Result<MergePlan> MergeDialog::plan() const
{
    const Result<TextTable> read = table();
    if (!read)
        return read.error();
    if (m_destination->currentIndex() < 0)
        return Error{tr("These do not read as corrections. Choose where they go.")};
    const QString language = m_destination->currentData().toString();
    if (language.isEmpty())
        return planMerge(m_session.item(), *read);
    const Result<Translation> translation = Translation::read(m_session.item(), language);
    if (!translation)
        return translation.error();
    return planMerge(m_session.item(), *read, &*translation);
}

void MergeDialog::listEntries()
{
    using enum Entry::Kind;
    const Snapshot &snapshot = m_session.snapshot();
    m_entries.clear();
    for (const SkippedRow &skip : std::as_const(m_plan.skipped)) {
        const QString where = tr("Line %1: %2").arg(skip.row.line).arg(oneLine(skip.row.id.left(excerptLength)));
        const QString text = isBlank(skip.row.target) ? skip.row.source : skip.row.target;
        m_entries.append(
            {where, {skip.field, snapshot.value(skip.field), text}, tr("Skipped. %1").arg(skip.reason), Skipped});
    }
    for (const itomaki::Remark &remark : std::as_const(m_plan.remarks))
        m_entries.append(
            {{}, {remark.field, snapshot.value(remark.field), remark.text}, tr("A remark on the text."), Remark});
    for (const Revision &revision : std::as_const(m_plan.revisions)) {
        if (m_plan.doubts.contains(revision.field))
            m_entries.append({{}, revision, m_plan.doubts[revision.field], Doubt});
        else if (revision.isDraft)
            m_entries.append({{}, revision, draftNote()});
        else
            m_entries.append({{}, revision, m_plan.altered.contains(revision.field) ? alterationNote() : QString()});
    }
    // What needs a decision comes first.
    std::ranges::stable_partition(m_entries, [](const Entry &entry) { return entry.kind != Change; });
}

void MergeDialog::showPlan()
{
    const Result<MergePlan> made = plan();
    m_list->clear();
    m_plan = made ? *made : MergePlan();
    listEntries();
    QList<QTreeWidgetItem *> rows;
    for (const Entry &entry : std::as_const(m_entries)) {
        QTreeWidgetItem *row = rows.emplaceBack(new LazyRow([this, entry] {
            const Revision &revision = entry.revision;
            const auto firstChange =
                std::ranges::mismatch(revision.after, revision.before).in1 - revision.after.begin();
            return LazyRow::Texts{
                {entry.where.isEmpty() ? addressLabel(m_session.snapshot(), revision.field) : entry.where,
                 entry.kind == Entry::Kind::Skipped ? entry.reason.simplified()
                                                    : excerptAround(revision.after, int(firstChange)),
                 {}}};
        }));
        if (entry.kind <= Entry::Kind::Doubt)
            row->setCheckState(TakeColumn, entry.kind == Entry::Kind::Change ? Qt::Checked : Qt::Unchecked);
        row->setCheckState(NoteColumn, entry.kind == Entry::Kind::Remark ? Qt::Checked : Qt::Unchecked);
        if (entry.kind == Entry::Kind::Doubt || entry.kind == Entry::Kind::Skipped)
            row->setIcon(TakeColumn, icon("warning"));
        else if (!entry.reason.isEmpty())
            row->setIcon(TakeColumn, icon("note"));
    }
    m_list->addTopLevelItems(rows);
    m_list->setCurrentItem(rows.value(0));
    QStringList facts{tr("%n change(s)", nullptr, int(m_plan.revisions.size()))};
    if (!m_plan.skipped.isEmpty())
        facts.append(tr("%n row(s) skipped", nullptr, int(m_plan.skipped.size())));
    if (!m_plan.doubts.isEmpty())
        facts.append(tr("%n left for you to tick", nullptr, int(m_plan.doubts.size())));
    if (!m_plan.remarks.isEmpty())
        facts.append(tr("%n remark(s)", nullptr, int(m_plan.remarks.size())));
    if (const auto drafts = std::ranges::count_if(m_plan.revisions, &Revision::isDraft))
        facts.append(tr("%n draft(s)", nullptr, int(drafts)));
    if (!m_plan.altered.isEmpty())
        facts.append(tr("%n with signs replaced", nullptr, int(m_plan.altered.size())));
    m_summary->setText(!made                ? made.message()
                           : rows.isEmpty() ? tr("No target is filled in with anything new.")
                                            : facts.join(", "));
    enableMerge();
    showCurrent();
}

void MergeDialog::showCurrent()
{
    const Entry entry = m_entries.value(m_list->currentIndex().row());
    m_reason->setText(entry.reason);
    m_words->setValues(entry.revision.before, entry.revision.after);
}

bool MergeDialog::isTicked(int row, int column) const
{
    return m_list->topLevelItem(row)->checkState(column) == Qt::Checked;
}

void MergeDialog::enableMerge()
{
    bool any = false;
    for (int row = 0; row < m_list->topLevelItemCount() && !any; ++row)
        any = isTicked(row, TakeColumn) || isTicked(row, NoteColumn);
    m_merge->setEnabled(any);
}

void MergeDialog::accept()
{
    QList<Revision> revisions;
    QList<Remark> remarks;
    for (int row = 0; row < m_entries.size(); ++row) {
        const Revision &revision = m_entries[row].revision;
        if (isTicked(row, TakeColumn))
            revisions.append(revision);
        if (isTicked(row, NoteColumn))
            remarks.append({revision.field, shownValue(revision.after)});
    }
    if (const Status merged = merge(revisions, remarks); !merged) {
        showError(this, tr("Nothing was taken in."), merged.message());
        return;
    }
    m_session.notify(tr("Took in %n text(s).", nullptr, int(revisions.size())));
    QDialog::accept();
}

Status MergeDialog::merge(const QList<Revision> &revisions, const QList<Remark> &remarks)
{
    m_session.translator().setLanguage(m_destination->currentData().toString());
    const QString file = m_session.item().file();
    const QString translator = table()->translator;
    return m_session.project().edit(tr("Take Text Back In"), revisions.value(0).field, [&](Snapshot &edited) {
        if (!m_session.isTranslating())
            applyRevisions(edited, revisions);
        else if (Status merged = mergeInto(m_session.translator().translation(), edited, file, revisions, translator);
                 !merged)
            return merged;
        return keepAsNotes(edited, file, remarks);
    });
}

} // namespace itomaki
