#include "app/start/draftdialog.h"

#include "app/dialogs/filedialogs.h"
#include "app/preview/gamepalette.h"
#include "app/preview/screenview.h"
#include "app/start/folderfield.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/draft/reading.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/safety/saving.h"
#include "core/sidecar/steptitles.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableView>

namespace itomaki {

DraftDialog::DraftDialog(Workbench &bench)
    : QDialog(&bench)
    , m_bench(bench)
    , m_pages(new QStackedWidget)
    , m_table(new QTableView)
    , m_screen(new ScreenView)
    , m_role(new ComboBox)
    , m_step(new ComboBox)
    , m_summary(plainLabel())
    , m_title(new QLineEdit)
    , m_folder(new QLineEdit)
{
    setWindowTitle(tr("New Mystery from a Draft"));
    setAcceptDrops(true);
    m_pages->addWidget(createInvitation());
    m_pages->addWidget(createReview());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &DraftDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &DraftDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_pages, 1);
    layout->addWidget(buttons);
    m_create->setDefault(true);
    resize((bench.size() * 0.94).boundedTo({fontMetrics().averageCharWidth() * 230, fontMetrics().height() * 56}));
}

QWidget *DraftDialog::createInvitation()
{
    QLabel *invitation = plainLabel(tr("Paste your story here, or drop or open its file."));
    emphasise(invitation, 1.3);
    QLabel *hint = hintLabel(
        tr("It can be a .docx, Markdown or plain text, written in any way. Headings and lists help, and so do "
           "phrases such as “(Perception test)” and “-2 Reason”.\nYou see what each passage becomes before anything is "
           "made."));
    auto *paste = new QPushButton(tr("&Paste"));
    auto *open = new QPushButton(tr("&Open a File..."));
    connect(paste, &QPushButton::clicked, this, [this] { take(*QGuiApplication::clipboard()->mimeData()); });
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = askForSource(this, tr("Open a Draft"), tr("Drafts (*.docx *.md *.txt *.html)"));
            !path.isEmpty())
            openFile(path);
    });
    auto *row = new QHBoxLayout;
    row->addStretch();
    for (QPushButton *button : {paste, open}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addStretch();
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->addStretch();
    for (QLabel *label : {invitation, hint}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addLayout(row);
    layout->addStretch();
    return page;
}

QWidget *DraftDialog::createReview()
{
    m_table->setObjectName("passages");
    m_table->setAccessibleName(tr("Your draft"));
    m_table->setModel(&m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionResizeMode(DraftModel::Words, QHeaderView::Stretch);
    m_table->horizontalHeader()->resizeSection(DraftModel::Becomes, fontMetrics().averageCharWidth() * 44);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionResized, m_table, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DraftDialog::showCurrent);

    auto *page = new QWidget;
    auto *layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addLayout(createControls());
    return page;
}

QLayout *DraftDialog::createControls()
{
    m_screen->setGamePalette(gamePalette());
    m_screen->setFixedSize(screenSize.scaled(screenSize.boundedTo(m_bench.size() * 0.42), Qt::KeepAspectRatio));
    m_role->setObjectName("role");
    m_role->setMaxVisibleItems(int(DraftRole::Section) + 1);
    for (int role = 0; role <= int(DraftRole::Section); ++role)
        m_role->addItem(DraftModel::roleLabel(DraftRole(role)));
    connect(m_role, &QComboBox::activated, this,
            [this](int role) { change([role](Passage &passage) { passage.role = DraftRole(role); }); });
    m_step->setObjectName("step");
    connect(m_step, &QComboBox::activated, this, [this] {
        const int step = m_step->currentData().toInt();
        Draft draft = m_draft;
        // A step has one event.
        for (Passage &passage : draft)
            passage.step = passage.step == step && step != Passage::noStep ? std::nullopt : passage.step;
        draft[m_table->currentIndex().row()].step = step;
        replaceDraft(draft);
    });
    auto *split = new QPushButton(tr("Split into S&entences"));
    split->setAutoDefault(false);
    connect(split, &QPushButton::clicked, this, [this] {
        Draft draft = m_draft;
        splitIntoSentences(draft, std::max(0, m_table->currentIndex().row()));
        replaceDraft(draft);
    });
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignTop);
    m_title->setObjectName("title");
    m_title->setMaxLength(excerptLength);
    connect(m_title, &QLineEdit::textEdited, this, &DraftDialog::rebuild);

    auto *form = new QFormLayout;
    form->addRow(tr("This passage &is"), m_role);
    form->addRow(tr("It &happens on"), m_step);
    form->addRow(QString(), split);
    auto *target = new QFormLayout;
    target->addRow(tr("&Title"), m_title);
    target->addRow(tr("Folder"), createFolderField(m_folder));
    auto *column = new QVBoxLayout;
    column->addWidget(m_screen);
    column->addLayout(form);
    column->addWidget(m_summary, 1);
    column->addLayout(target);
    return column;
}

bool DraftDialog::openFile(const QString &path)
{
    return read(QFileInfo(path).completeBaseName().toUpper(), [path] { return readDraft(path); });
}

bool DraftDialog::take(const QMimeData &mime)
{
    const QString path = mime.urls().value(0).toLocalFile();
    return path.isEmpty() ? takeText(mime.html(), mime.text()) : openFile(path);
}

bool DraftDialog::takeText(const QString &html, const QString &text)
{
    return read({}, [html, text] { return draftFromClipboard(html, text); });
}

bool DraftDialog::read(const QString &name, const std::function<Result<Draft>()> &reading)
{
    const Result<Draft> draft =
        ModalTask{isVisible() ? this : parentWidget(), tr("Reading..."), tr("The draft was not read.")}.read(
            [reading](const Progress &) { return reading(); });
    if (!draft)
        return false;
    const QString own = titleOfDraft(*draft);
    m_title->setText(own.isEmpty() ? name : own);
    m_title->setPlaceholderText(tr("THE TALE OF THE LAST TRAIN"));
    m_draft = *draft;
    m_pages->setCurrentIndex(1);
    m_table->setFocus();
    rebuild();
    return true;
}

void DraftDialog::change(const std::function<void(Passage &)> &edit)
{
    Draft draft = m_draft;
    for (const QModelIndex &row : m_table->selectionModel()->selectedRows())
        edit(draft[row.row()]);
    replaceDraft(draft);
}

void DraftDialog::replaceDraft(const Draft &draft)
{
    // The title follows the draft's until the author types another.
    if (const QString now = titleOfDraft(draft); !now.isEmpty() && !m_title->isModified())
        m_title->setText(now);
    m_earlier.append(std::exchange(m_draft, draft));
    rebuild();
}

void DraftDialog::rebuild()
{
    m_builder.request(
        [draft = m_draft, name = title()](const Progress &) { return std::pair(draft, buildDraft(draft, name)); });
}

void DraftDialog::present(const std::pair<Draft, BuiltDraft> &result)
{
    const int row = std::max(0, m_table->currentIndex().row());
    m_built = result.second;
    m_model.show(result.first, m_built);
    m_table->resizeRowsToContents();
    if (!m_table->currentIndex().isValid())
        m_table->selectRow(std::min(row, m_model.rowCount() - 1));

    const Mystery mystery(m_built.mystery.snapshot(), m_built.mystery.file());
    QStringList lines{QStringList{
        tr("%n step(s)", nullptr, int(mystery.steps().size())), countLabel(Kind::Event, int(m_built.events.size())),
        tr("%n card(s)", nullptr, int(mystery.cards().size())), countLabel(Kind::Enemy, int(m_built.enemies.size())),
        tr("%n ending(s)", nullptr, int(mystery.endings().size()))}
                          .join(", ")};
    if (!m_built.leftOver.isEmpty())
        lines.append(tr("%n thing(s) that the game has no place for will be notes, among your to-dos.", nullptr,
                        int(m_built.leftOver.size())));
    m_summary->setText((lines + m_built.leftOver.mid(0, 2)).join("\n\n"));
    m_summary->setToolTip(plainToolTip(shortList(m_built.leftOver)));
    m_step->clear();
    m_step->addItem(tr("No step"), Passage::noStep);
    for (const Step &step : mystery.steps())
        m_step->addItem(authorsTitle(m_built.mystery, step.placeAddress), step.index);
    m_create->setEnabled(true);
    showCurrent();
}

void DraftDialog::showCurrent()
{
    const int row = m_table->currentIndex().row();
    const Landing landing = m_built.landings.value(row);
    const DraftRole role = m_draft.value(row).role;
    m_role->setCurrentIndex(int(role));
    m_step->setEnabled(role == DraftRole::Event);
    m_step->setCurrentIndex(role == DraftRole::Event ? m_step->findData(landing.step.value_or(Passage::noStep)) : -1);
    const Snapshot &mod = m_built.mystery.snapshot();
    if (!landing.address.isNull())
        m_screen->showLayout(layOut(mod, screenFor(mod, landing.address), {.editing = true}));
}

QString DraftDialog::title() const
{
    return isBlank(m_title->text()) ? m_title->placeholderText() : m_title->text();
}

void DraftDialog::accept()
{
    const QString folder = QDir::fromNativeSeparators(m_folder->text().trimmed());
    const ModalTask task{this, tr("Saving..."), tr("The mod was not created.")};
    const Result<BuiltDraft> built = task.read(
        [folder, draft = m_draft, name = title()](const Progress &) { return newModFromDraft(folder, draft, name); });
    if (!built || !m_bench.mayLeaveProject()
        || !task.write([&built](const Progress &progress) { return saveNew(built->mystery, progress); }))
        return;
    m_createdFile = built->mystery.diskPath();
    QDialog::accept();
}

void DraftDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste) && m_draft.isEmpty()) {
        take(*QGuiApplication::clipboard()->mimeData());
    } else if (event->matches(QKeySequence::Undo) && !m_earlier.isEmpty()) {
        m_draft = m_earlier.takeLast();
        rebuild();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void DraftDialog::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(m_draft.isEmpty() && holdsDraft(*event->mimeData()));
}

void DraftDialog::dropEvent(QDropEvent *event)
{
    // Never as a move, which would take the text out of the writer's document.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    take(*event->mimeData());
}

bool holdsDraft(const QMimeData &mime)
{
    return mime.hasUrls() ? isDraftFile(mime.urls().value(0).toLocalFile()) : mime.text().trimmed().contains('\n');
}

bool askForDraft(Workbench &bench, const std::function<bool(DraftDialog &)> &load)
{
    DraftDialog dialog(bench);
    return (!load || load(dialog)) && dialog.exec() == QDialog::Accepted && bench.loadFile(dialog.createdFile());
}

} // namespace itomaki
