#include "app/playtest/playpanel.h"

#include "app/playtest/playereditor.h"
#include "app/preview/previewpane.h"
#include "app/sound/speaker.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/mystery.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMessageBox>
#include <QScrollBar>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace itomaki {

PlayPanel::PlayPanel(Session &session, Playtest &playtest, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_playtest(playtest)
    , m_log(new QListWidget)
{
    m_log->setObjectName("playLog");
    m_log->setAccessibleName(tr("What has happened, and why"));
    m_log->setToolTip(tr("Double-click a line to edit its cause."));
    m_log->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_log->setWordWrap(true);
    m_log->setMinimumHeight(2 * fontMetrics().height());
    m_log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(createControls());
    layout->addWidget(new PlayerEditor(session, playtest));
    layout->addLayout(createStatus());
    layout->addWidget(m_log, 1);

    connect(m_log, &QListWidget::activated, this, [this](const QModelIndex &index) {
        if (const Address address = m_shownLog[index.row()].address; !address.isNull())
            m_session.reveal(address);
    });
    // The list lays its lines out later, and again when it is resized, so its end is known only then.
    connect(m_log->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*first*/, int last) { m_log->verticalScrollBar()->setValue(last); });
    connect(&playtest, &Playtest::changed, this, &PlayPanel::refresh);
    connect(&session, &Session::storyChanged, this, [this] {
        if (isVisible())
            listSteps();
    });
    connect(&session.project(), &Project::changed, this, [this](const QStringList &files) {
        if (isVisible() && files.contains(m_session.story().file()))
            listSteps();
    });
}

void PlayPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

QLayout *PlayPanel::createControls()
{
    m_start = iconButton("play", tr("Play"), "playStart");
    m_start->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_back = iconButton("back", tr("Step back (Alt+Left)"), "playBack");
    m_edit = iconButton("edit", tr("Edit what is shown"), "playEdit");
    connect(m_start, &QToolButton::clicked, this, [this] { m_playtest.start(chosenStep()); });
    connect(m_back, &QToolButton::clicked, &m_playtest, &Playtest::stepBack);
    connect(m_edit, &QToolButton::clicked, &m_playtest, &Playtest::editShownField);

    m_from = new ComboBox;
    m_from->setObjectName("playFrom");
    m_from->setAccessibleName(tr("Where to start"));
    m_from->setWidthInLetters(7);
    connect(m_from, &QComboBox::activated, this, [this] { m_playtest.start(chosenStep()); });

    auto *tests = new ComboBox;
    tests->setObjectName("playTests");
    tests->setAccessibleName(tr("How the next tests go"));
    tests->addItems({tr("Roll dice"), tr("Pass tests"), tr("Fail tests")});
    connect(tests, &QComboBox::currentIndexChanged, this, [this](int index) { m_playtest.setRoll(Roll(index)); });

    QSpinBox *seed = createNumberBox("playSeed", tr("The same seed rolls the same dice"), 1, 999);
    seed->setPrefix(tr("Seed") + ' ');
    connect(seed, &QSpinBox::valueChanged, &m_playtest, &Playtest::setSeed);

    const auto createSwitch = [this](const QString &iconName, const QString &text, const QString &name,
                                     const Setting<bool> &setting) {
        QToolButton *button = iconButton(iconName, text, name);
        button->setCheckable(true);
        button->setChecked(setting.get());
        connect(button, &QToolButton::clicked, this, [&setting](bool on) { setting.set(on); });
        setting.onChange(button, [button, &setting] { button->setChecked(setting.get()); });
        return button;
    };
    QToolButton *sound = createSwitch("sound", tr("Music and sounds"), "playSound", playtestSoundSetting);
    QToolButton *motion = createSwitch("motion", tr("Motion and effects"), "playMotion", motionSetting);

    auto *rows = new QVBoxLayout;
    for (const QList<QWidget *> &controls :
         {QList<QWidget *>{m_start, m_back, m_edit, m_from}, {tests, seed, sound, motion}}) {
        auto *row = new QHBoxLayout;
        row->setSpacing(2);
        for (QWidget *control : controls)
            row->addWidget(control, control == m_from || control == tests ? 1 : 0);
        rows->addLayout(row);
    }
    return rows;
}

QLayout *PlayPanel::createStatus()
{
    m_warning = iconMark(icon("warning"), 16);
    m_status = plainLabel();
    m_status->setObjectName("playStatus");
    QSpinBox *rounds =
        createNumberBox("playRounds", tr("How many rounds the enemy strikes before the fight ends"), rolledRounds, 99);
    rounds->setPrefix(tr("Rounds:") + ' ');
    rounds->setSpecialValueText(tr("Roll it out"));
    rounds->setValue(rolledRounds);
    connect(rounds, &QSpinBox::valueChanged, &m_playtest, &Playtest::setRounds);
    m_rounds = rounds;
    QToolButton *assumed = iconButton("help", tr("What the playtest assumes"), "playAssumed");
    connect(assumed, &QToolButton::clicked, this, &PlayPanel::showAssumptions);

    auto *row = new QHBoxLayout;
    row->addWidget(m_warning);
    row->addWidget(m_status, 1);
    row->addWidget(m_rounds);
    row->addWidget(assumed);
    return row;
}

void PlayPanel::listSteps()
{
    QList<std::pair<QString, QVariant>> starts{{tr("From the start"), QVariant()}};
    const QList<Step> steps = Mystery(m_session.snapshot(), m_session.story().file()).steps();
    for (const Step &step : steps)
        starts.append({tr("From step %1").arg(step.index + 1), step.index});
    while (m_from->count() > starts.size())
        m_from->removeItem(m_from->count() - 1);
    for (int row = 0; row < starts.size(); ++row) {
        if (row == m_from->count())
            m_from->addItem({});
        m_from->setItemText(row, starts[row].first);
        m_from->setItemData(row, starts[row].second);
    }
    const std::optional<int> step = m_playtest.setup().step;
    m_from->setCurrentIndex(step ? std::max(0, m_from->findData(*step)) : 0);
}

std::optional<int> PlayPanel::chosenStep() const
{
    return m_from->currentIndex() > 0 ? std::optional(m_from->currentData().toInt()) : std::nullopt;
}

void PlayPanel::refresh()
{
    if (!isVisible())
        return;
    const bool playing = m_playtest.isPlaying();
    const Playthrough &run = m_playtest.run();
    m_start->setIcon(icon(playing ? QString("restart") : QString("play")));
    m_start->setText(playing ? tr("Restart") : tr("Play"));
    m_start->setToolTip(m_start->text());
    m_start->setAccessibleName(m_start->text());
    m_back->setEnabled(m_playtest.canStepBack());
    m_edit->setEnabled(playing);
    m_warning->setVisible(!run.halt.isEmpty());
    m_status->setText(status());
    m_rounds->setVisible(run.scene.stage == Stage::Fight && !run.buttons.isEmpty());
    listSteps();
    showLog();
}

// Only the lines that differ are replaced, so that a replay after an edit neither flickers nor scrolls.
void PlayPanel::showLog()
{
    const QList<LogLine> &log = m_playtest.run().log;
    const qsizetype same = std::ranges::mismatch(std::as_const(m_shownLog), log).in2 - log.begin();
    m_log->model()->removeRows(int(same), m_log->count() - int(same));
    for (const LogLine &line : log.sliced(same)) {
        auto *item = new QListWidgetItem(line.heading ? line.text : "    " + line.text, m_log);
        QFont emphasis = font();
        emphasis.setBold(line.heading);
        item->setFont(emphasis);
    }
    m_shownLog = log;
}

QString PlayPanel::status() const
{
    const Playthrough &run = m_playtest.run();
    if (!m_playtest.isPlaying())
        return tr("Press Play to try the story in the preview.");
    if (!run.halt.isEmpty())
        return run.halt;
    if (run.buttons.isEmpty())
        return tr("The run is over. Step back to try another way.");
    if (run.scene.stage == Stage::Fight)
        return tr("You say how the fight ends. What a victory costs is an estimate.");
    if (run.scene.stage == Stage::Event)
        return tr("Click an option, or press its number.");
    return tr("Click the button on the screen, or press Space.");
}

void PlayPanel::showAssumptions()
{
    const QStringList assumptions{
        tr("A stat test passes when one twelve-sided die plus the place's threat is at most the stat."),
        tr("The ending is A until an outcome sets another, and the last one set counts."),
        tr("An event on the final step is played. An event that ends the mystery first plays out whatever it leads "
           "to."),
        tr("In a fight the enemy deals its damage once in each round, changed by the cards. Fleeing goes on to the "
           "next "
           "step."),
        tr("A fight that is rolled out has only plain attacks, as in the first case of a playthrough. Ghosts are not "
           "covered."),
        tr("Random encounters and random results change nothing, and the run goes on when stamina or reason run out."),
    };
    QMessageBox::information(this, tr("What the Playtest Assumes"),
                             tr("None of this has been tried in the game itself.") + "\n\n" + assumptions.join("\n\n"));
}

} // namespace itomaki
