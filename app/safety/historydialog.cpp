#include "app/safety/historydialog.h"

#include "app/dialogs/asking.h"
#include "app/dialogs/prompts.h"
#include "app/preview/gamepalette.h"
#include "app/preview/screenview.h"
#include "app/safety/versionsdialog.h"
#include "app/session/attempt.h"
#include "app/widgets/controls.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/safety/versions.h"
#include "core/shipping/shipment.h"
#include "core/text/languages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace itomaki {
namespace {

QString milestoneTitle(const Milestone &version)
{
    if (!version.isRelease)
        return version.name;
    const QString release = HistoryDialog::tr("Release %1").arg(version.name);
    return version.language.isEmpty() ? release
                                      : HistoryDialog::tr("%1 in %2").arg(release, languageName(version.language));
}

QListWidget *addTitledList(QBoxLayout &column, const QString &name, const QString &title, int stretch)
{
    auto *list = new QListWidget;
    list->setObjectName(name);
    list->setFixedWidth(list->fontMetrics().averageCharWidth() * 36);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setWordWrap(true);
    auto *label = new QLabel(title);
    label->setBuddy(list);
    column.addWidget(label);
    column.addWidget(list, stretch);
    return list;
}

/// Around and between the lists and the two screens, with a scroll bar.
constexpr int historyMargins = 60;

void addScreenColumn(QGridLayout &grid, int column, int width, const QString &title, const Snapshot &snapshot,
                     const Address &part)
{
    QLabel *heading = plainLabel(title);
    emphasise(heading);
    grid.addWidget(heading, 0, column);
    for (int row = 1; const Screen &screen : part.isNull() ? QList<Screen>() : screensOfPart(snapshot, part)) {
        auto *view = new ScreenView;
        view->setObjectName(column == 0 ? QString("then") : QString("now"));
        view->setGamePalette(gamePalette());
        view->showLayout(layOut(snapshot, screen));
        view->setAccessibleName(textsOn(view->shownLayout()).join('\n'));
        view->setFixedSize(screenSize * width / screenSize.width());
        grid.addWidget(view, row++, column);
    }
    grid.setColumnMinimumWidth(column, width);
}

} // namespace

HistoryDialog::HistoryDialog(Workbench &bench)
    : QDialog(&bench)
    , m_bench(bench)
    , m_session(bench.session())
    , m_onlyChanged(new QCheckBox(tr("&Only those that have changed")))
    , m_summary(plainLabel())
    , m_screens(new QScrollArea)
{
    setWindowTitle(tr("History"));
    auto *lists = new QVBoxLayout;
    m_versionList = addTitledList(*lists, "versions", tr("&Version"), 2);
    m_sceneList = addTitledList(*lists, "scenes", tr("Its &scenes"), 3);
    m_onlyChanged->setObjectName("onlyChanged");
    m_onlyChanged->setChecked(true);
    lists->addWidget(m_onlyChanged);
    m_summary->setObjectName("summary");
    m_screens->setFrameShape(QFrame::NoFrame);
    m_screens->setAlignment(Qt::AlignHCenter);

    auto *layout = new QGridLayout(this);
    layout->addLayout(lists, 0, 0, 2, 1);
    layout->addWidget(m_summary, 0, 1);
    layout->addWidget(m_screens, 1, 1);
    layout->addLayout(createButtons(), 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resize(QSize(m_versionList->width() + 2 * screenSize.width() + historyMargins, 820)
               .boundedTo(screen()->availableSize() - QSize(8, 48)));

    connect(m_versionList, &QListWidget::currentRowChanged, this, &HistoryDialog::compare);
    connect(m_sceneList, &QListWidget::currentRowChanged, this, &HistoryDialog::showScene);
    connect(m_onlyChanged, &QCheckBox::toggled, this, &HistoryDialog::listScenes);
    connect(&m_session.project(), &Project::changed, this, &HistoryDialog::listVersions);
    listVersions();
}

QLayout *HistoryDialog::createButtons()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &name, const QString &text, const std::function<void()> &run) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    add("nameSnapshot", tr("Take a S&napshot..."), [this] { nameSnapshot(); });
    m_delete = add("deleteVersion", tr("&Delete..."), [this] { deleteVersion(); });
    add("fileVersions", tr("Earlier Versions of &Files..."), [this] { showVersions(m_session, this); });
    row->addStretch(1);
    m_restore = add("restoreScene", tr("&Restore This Scene"), [this] { restoreScene(); });
    auto *close = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    row->addWidget(close);
    return row;
}

void HistoryDialog::listVersions()
{
    const Milestone shown = m_versions.value(m_versionList->currentRow());
    const Result<QList<Milestone>> named = milestonesOf(m_session.item());
    m_versions = named ? *named : QList<Milestone>();
    std::ranges::reverse(m_versions);
    for (const QDateTime &time : saveTimesOf(m_session.project().savedItem()))
        m_versions.append({.time = time});

    const QSignalBlocker blocker(m_versionList);
    m_versionList->clear();
    for (const Milestone &version : std::as_const(m_versions)) {
        const QString title = version.name.isEmpty()
            ? tr("Saved %1").arg(momentLabel(version.time))
            : tr("%1 (%2)").arg(milestoneTitle(version),
                                QLocale().toString(version.time.toLocalTime().date(), QLocale::ShortFormat));
        auto *row = new QListWidgetItem(title, m_versionList);
        row->setToolTip(plainToolTip((title + '\n' + version.notes.changes).trimmed()));
    }
    m_versionList->setCurrentRow(std::max(0, int(m_versions.indexOf(shown))));
    compare();
}

void HistoryDialog::compare()
{
    const Milestone version = m_versions.value(m_versionList->currentRow());
    m_delete->setEnabled(!version.name.isEmpty());
    m_comparer.cancel();
    if (m_versions.isEmpty()) {
        takeComparison(
            Error{tr("There is no history yet. It has your releases, your snapshots, and what you have saved.")});
        return;
    }
    takeComparison(Error{tr("Comparing...")});
    m_comparer.request([version, item = m_session.item(),
                        saved = m_session.project().savedItem()](const Progress &progress) -> Result<Comparison> {
        const Result<Item> then = version.name.isEmpty() ? itemAsSavedAt(saved, version.time) : itemAt(item, version);
        const Result<Translation> translation = Translation::read(item, version.language);
        if (!then)
            return then.error();
        const Restorer restorer(*then, translation ? shippedItem(item, *translation, {}, false) : item);
        return Comparison{restorer, restorer.compare(progress)};
    });
}

void HistoryDialog::takeComparison(const Result<Comparison> &comparison)
{
    m_comparison = comparison;
    listScenes();
}

void HistoryDialog::listScenes()
{
    const QSignalBlocker blocker(m_sceneList);
    m_sceneList->clear();
    m_scenes = m_comparison ? m_comparison->scenes : QList<PartThen>();
    // The one that has just been restored stays in sight.
    m_scenes.removeIf([this](const PartThen &scene) {
        return m_onlyChanged->isChecked() && !scene.differs() && scene.part != m_part;
    });
    for (const PartThen &scene : std::as_const(m_scenes)) {
        const QString title = partTitle(m_comparison->restorer.then().snapshot(), scene.part).left(excerptLength);
        m_sceneList->addItem(scene.now.isNull()    ? tr("%1 (gone)").arg(title)
                                 : scene.differs() ? tr("%1 (changed)").arg(title)
                                                   : title);
    }
    const auto shown = std::ranges::find(m_scenes, m_part, &PartThen::part);
    m_sceneList->setCurrentRow(shown == m_scenes.end() ? 0 : int(shown - m_scenes.begin()));
    showScene();
}

void HistoryDialog::showScene()
{
    const Milestone version = m_versions.value(m_versionList->currentRow());
    const PartThen scene = m_scenes.value(m_sceneList->currentRow());
    m_restore->setEnabled(!scene.part.isNull() && scene.differs() && version.language.isEmpty()
                          && !m_session.isTranslating());
    delete m_screens->takeWidget();
    if (scene.part.isNull()) {
        m_summary->setText(m_comparison ? tr("None of its scenes has changed since.") : m_comparison.message());
        return;
    }
    m_part = scene.part;
    const Restorer &restorer = m_comparison->restorer;
    QStringList changes;
    for (const Address &field : scene.changedFields.mid(0, 12))
        changes.append(labelInPart(restorer.then().snapshot(), field));
    const QString state = scene.now.isNull() ? tr("The mod no longer has this scene.")
        : scene.differs()                    ? tr("Changed since: %1").arg(changes.join(", "))
                                             : tr("This scene is as it was then.");
    m_summary->setText(scene.differs() && !m_restore->isEnabled()
                           ? state + '\n' + tr("Scenes are restored only in the language in which the mod is written.")
                           : state);
    auto *screens = new QWidget;
    auto *grid = new QGridLayout(screens);
    grid->setContentsMargins({});
    const int each =
        std::clamp((width() - m_versionList->width() - historyMargins) / 2, screenSize.width() / 2, screenSize.width());
    addScreenColumn(*grid, 0, each, m_versionList->currentItem()->text(), restorer.then().snapshot(), scene.part);
    addScreenColumn(*grid, 1, each, tr("Now"), restorer.now().snapshot(), scene.now);
    m_screens->setWidget(screens);
}

void HistoryDialog::restoreScene()
{
    const Restorer restorer = m_comparison->restorer;
    const QString title = tr("Restore %1").arg(partTitle(restorer.then().snapshot(), m_part));
    const Result<Address> restored =
        attemptDiskEdit(m_session, this, title, m_scenes.value(m_sceneList->currentRow()).now,
                        [&restorer, part = m_part](Snapshot &edited) { return restorer.restore(edited, part); });
    if (restored)
        m_session.visit(*restored);
}

void HistoryDialog::nameSnapshot()
{
    const QString name =
        askText(this, tr("Take a Snapshot"), tr("It keeps the mod as it is now, for good. What is it called?"), {})
            .simplified();
    const auto keep = [&name, item = m_session.item()](Snapshot &edited) {
        return keepSnapshot(edited, item.file(), name);
    };
    // Otherwise it would be discarded along with the experiment that it was taken for.
    if (!name.isEmpty() && attemptDiskEdit(m_session, this, tr("Take a Snapshot"), {}, keep) && m_bench.save())
        m_versionList->setCurrentRow(0);
}

void HistoryDialog::deleteVersion()
{
    const Milestone version = m_versions.value(m_versionList->currentRow());
    if (confirmLoss(this, tr("Delete “%1” from the history?").arg(milestoneTitle(version)),
                    tr("The mod itself stays as it is."), tr("Delete")))
        std::ignore = attemptEdit(m_session, this, {}, {}, [&](Snapshot &edited) {
            return forgetMilestone(edited, m_session.item().file(), version);
        });
}

} // namespace itomaki
