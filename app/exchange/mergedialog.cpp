#include "app/exchange/mergedialog.h"

#include "app/textview/sourcestyle.h"
#include "app/textview/textcursors.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/lazyrow.h"
#include "app/widgets/plaintext.h"
#include "core/ito/codepage.h"
#include "core/ito/writing.h"
#include "core/mod/labels.h"
#include "core/sidecar/decoding.h"
#include "core/sidecar/fieldids.h"
#include "core/text/languages.h"
#include "core/text/revision.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace itomaki {
namespace {

constexpr int mostSkippedListed = 1000;

QPlainTextEdit *createSide(const QString &objectName, const QString &name)
{
    auto *side = new QPlainTextEdit;
    side->setObjectName(objectName);
    side->setAccessibleName(name);
    side->setReadOnly(true);
    side->setTabChangesFocus(true);
    side->setMaximumHeight(side->fontMetrics().height() * 10);
    return side;
}

void showSide(QPlainTextEdit &side, const QString &text, const QList<Span> &changed, const QColor &ground)
{
    side.setPlainText(text);
    QList<QTextEdit::ExtraSelection> marks;
    for (const Span words : changed) {
        marks.append({cursorOver(side.document(), words), {}});
        marks.last().format.setBackground(ground);
    }
    side.setExtraSelections(marks);
}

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
    , m_before(createSide("mergeBefore", tr("Now")))
    , m_after(createSide("mergeAfter", tr("From the file")))
{
    setWindowTitle(tr("Merge %1").arg(fileName));
    m_destination->setObjectName("mergeInto");
    m_summary->setObjectName("mergeSummary");
    m_list->setObjectName("mergeRows");
    m_list->setAccessibleName(tr("Changes"));
    m_list->setHeaderLabels({tr("Where"), tr("Change")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->resizeSection(0, fontMetrics().averageCharWidth() * 52);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_merge = buttons->addButton(tr("&Merge"), QDialogButtonBox::AcceptRole);

    auto *top = new QFormLayout;
    top->addRow(tr("&Into:"), m_destination);
    top->addRow(tr("&Encoding:"), m_encoding);
    top->setRowVisible(m_encoding, !unicodeText(m_bytes));
    auto *layout = new QGridLayout(this);
    layout->addLayout(top, 0, 0);
    layout->addWidget(m_summary, 0, 1);
    layout->addWidget(m_list, 1, 0, 1, 2);
    layout->addWidget(m_reason, 2, 0, 1, 2);
    layout->addWidget(hintLabel(m_before->accessibleName()), 3, 0);
    layout->addWidget(hintLabel(m_after->accessibleName()), 3, 1);
    layout->addWidget(m_before, 4, 0);
    layout->addWidget(m_after, 4, 1);
    layout->addWidget(buttons, 5, 0, 1, 2);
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
    connect(m_list, &QTreeWidget::itemChanged, this, [this] { m_merge->setEnabled(!ticked().isEmpty()); });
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

void MergeDialog::showPlan()
{
    const Result<MergePlan> made = plan();
    m_list->clear();
    m_plan = made ? *made : MergePlan();
    QList<QTreeWidgetItem *> rows;
    for (const SkippedRow &skip : m_plan.skipped.mid(0, mostSkippedListed)) {
        rows.append(
            new QTreeWidgetItem({tr("Line %1: %2").arg(skip.row.line).arg(oneLine(skip.row.id.left(excerptLength))),
                                 skip.reason.simplified()}));
        rows.last()->setIcon(0, icon("warning"));
    }
    for (const Revision &revision : std::as_const(m_plan.revisions)) {
        rows.append(new LazyRow([this, revision] {
            const auto firstChange =
                std::ranges::mismatch(revision.after, revision.before).in1 - revision.after.begin();
            return LazyRow::Texts{
                {addressLabel(m_session.snapshot(), revision.field), excerptAround(revision.after, int(firstChange))}};
        }));
        rows.last()->setCheckState(0, Qt::Checked);
        if (revision.isDraft || m_plan.altered.contains(revision.field))
            rows.last()->setIcon(0, icon("note"));
    }
    m_list->addTopLevelItems(rows);
    m_list->setCurrentItem(rows.value(0));
    QStringList facts{tr("%n change(s)", nullptr, int(m_plan.revisions.size()))};
    if (!m_plan.skipped.isEmpty())
        facts.append(tr("%n row(s) skipped", nullptr, int(m_plan.skipped.size())));
    if (const auto drafts = std::ranges::count_if(m_plan.revisions, &Revision::isDraft))
        facts.append(tr("%n draft(s)", nullptr, int(drafts)));
    if (!m_plan.altered.isEmpty())
        facts.append(tr("%n with signs replaced", nullptr, int(m_plan.altered.size())));
    m_summary->setText(!made                ? made.message()
                           : rows.isEmpty() ? tr("No target is filled in with anything new.")
                                            : facts.join(", "));
    m_merge->setEnabled(!m_plan.revisions.isEmpty());
    showCurrent();
}

void MergeDialog::showCurrent()
{
    const int row = m_list->currentIndex().row();
    const qsizetype skipped = m_list->topLevelItemCount() - m_plan.revisions.size();
    Revision shown = m_plan.revisions.value(row - skipped);
    const bool isSkipped = row >= 0 && row < skipped;
    if (isSkipped) {
        const TextRow &source = m_plan.skipped[row].row;
        shown = {{}, m_session.snapshot().value(FieldIds(m_session.item()).addressOf(source.id)), source.target};
    }
    m_reason->setText(isSkipped                                  ? tr("Skipped. %1").arg(m_plan.skipped[row].reason)
                          : shown.isDraft                        ? draftNote()
                          : m_plan.altered.contains(shown.field) ? alterationNote()
                                                                 : QString());
    const QString before = readable(shownValue(shown.before));
    const QString after = readable(shownValue(shown.after));
    const ChangedWords changed = changedWords(before, after);
    const SourceColours colours(palette());
    showSide(*m_before, before, changed.before, colours.badGround);
    showSide(*m_after, after, changed.after, colours.goodGround);
}

QList<Revision> MergeDialog::ticked() const
{
    QList<Revision> revisions;
    const qsizetype skipped = m_list->topLevelItemCount() - m_plan.revisions.size();
    for (qsizetype index = 0; index < m_plan.revisions.size(); ++index) {
        if (m_list->topLevelItem(int(skipped + index))->checkState(0) == Qt::Checked)
            revisions.append(m_plan.revisions[index]);
    }
    return revisions;
}

void MergeDialog::accept()
{
    if (const Result<MergePlan> now = plan(); !now || now->revisions != m_plan.revisions) {
        showPlan();
        showError(this, tr("Nothing was merged."),
                  tr("Another program has changed the mod in the meantime. Look at the changes again."));
        return;
    }
    const QList<Revision> revisions = ticked();
    if (const Status merged = merge(revisions); !merged) {
        showError(this, tr("Nothing was merged."), merged.message());
        return;
    }
    m_session.notify(tr("Merged %n text(s).", nullptr, int(revisions.size())));
    QDialog::accept();
}

Status MergeDialog::merge(const QList<Revision> &revisions)
{
    const QString title = tr("Merge Text");
    m_session.translator().setLanguage(m_destination->currentData().toString());
    if (m_session.isTranslating())
        return m_session.translator().revise(title, revisions);
    m_session.correct(title, revisions);
    return ok();
}

} // namespace itomaki
