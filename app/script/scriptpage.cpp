#include "app/script/scriptpage.h"

#include "app/script/retireddialog.h"
#include "app/script/scriptedit.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace itomaki {
namespace {

// The other routes go by the number of their ending.
constexpr int wholeStory = -1;
constexpr int lastPlaytest = -2;
constexpr int needingWork = -3;

} // namespace

ScriptPage::ScriptPage(Session &session, Trails &trails, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_trails(trails)
    , m_edit(new ScriptEdit(session))
    , m_counts(hintLabel())
{
    m_counts->setObjectName("scriptCounts");
    m_counts->setWordWrap(false);
    m_counts->setContentsMargins(8, 3, 8, 3);
    // Its text changes with every word, which must not lay the window out again.
    m_counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createBar());
    layout->addWidget(m_edit, 1);
    layout->addWidget(m_counts);
    setFocusProxy(m_edit);
    connect(m_edit, &ScriptEdit::countsChanged, this, &ScriptPage::showCounts);
    connect(m_edit, &ScriptEdit::filled, this, [this] {
        m_edit->goToLine(m_edit->lineFor(m_session.current()));
        showProgress();
    });
    m_titlePause.setSingleShot(true);
    m_titlePause.callOnTimeout(m_edit, &ScriptEdit::followTitles);
    connectSession();
}

QLayout *ScriptPage::createBar()
{
    m_routes = new ComboBox;
    m_routes->setObjectName("scriptRoute");
    m_routes->setAccessibleName(tr("What to show"));
    m_routes->setToolTip(m_routes->accessibleName());
    m_routes->setWidthInLetters(22);
    connect(m_routes, &QComboBox::activated, this, [this] {
        filter();
        m_edit->setFocus();
    });

    m_state = plainLabel();
    m_state->setObjectName("translationState");
    QToolButton *next = iconButton("down", tr("Go to the next text that needs work (Ctrl+Enter)"), "nextUnfinished");
    next->setText(tr("Next"));
    next->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(next, &QToolButton::clicked, this, &ScriptPage::goToUnfinished);
    m_retired = new QToolButton;
    m_retired->setObjectName("retiredTranslations");
    m_retired->setAutoRaise(true);
    m_retired->setToolTip(tr("Show the translations of texts that the mod no longer has"));
    connect(m_retired, &QToolButton::clicked, this,
            [this] { showRetired(this, m_session.translator().translation().retired()); });
    m_translationBar = new QWidget;
    QAction *byKey = m_translationBar->addAction(next->text(), this, &ScriptPage::goToUnfinished);
    byKey->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    auto *row = new QHBoxLayout(m_translationBar);
    row->setContentsMargins({});
    row->addWidget(m_state, 1);
    row->addWidget(m_retired);
    row->addWidget(next);

    m_propose =
        iconButton("add", tr("Add a page, step, event, option or ending here, or set a test or a result"), "propose");
    m_propose->setText(tr("Add or Set (Ctrl+Enter)"));
    m_propose->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_propose, &QToolButton::clicked, m_edit, &ScriptEdit::propose);
    m_propose->addAction(m_propose->text(), m_edit, &ScriptEdit::propose)->setShortcuts(byKey->shortcuts());

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(8);
    bar->addWidget(m_routes, 0, Qt::AlignLeft);
    bar->addWidget(m_translationBar, 1);
    bar->addWidget(m_propose, 0, Qt::AlignRight);
    return bar;
}

void ScriptPage::connectSession()
{
    connect(&m_session.project(), &Project::opened, this, [this] {
        m_routes->clear();
        filter();
    });
    connect(&m_session, &Session::storyboardChanged, this, [this] { m_orderChanged = true; });
    connect(&m_session.project(), &Project::changed, this, &ScriptPage::follow);
    connect(&m_session, &Session::storyChanged, this, [this] {
        // A route belongs to the story that has been left.
        if (m_routes->currentIndex() > 0 && m_routes->currentData() != needingWork) {
            m_routes->setCurrentIndex(0);
            refresh();
        } else if (isVisible()) {
            listRoutes();
        }
    });
    connect(&m_session.translator(), &Translator::switched, this, [this] {
        m_routes->clear();
        filter();
    });
    connect(&m_session, &Session::problemsChanged, this, &ScriptPage::showProgress);
    connect(&m_trails, &Trails::changed, this, [this] {
        listRoutes();
        if (m_routes->currentData() == lastPlaytest)
            refresh();
    });
    connect(&m_session, &Session::currentChanged, this, [this](const Address &address) {
        if (isVisible())
            m_edit->goToLine(m_edit->lineFor(address));
    });
}

void ScriptPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        filter();
}

// The choice is not made again with each change, or a text would go with its first letter.
void ScriptPage::filter()
{
    std::optional<QSet<Address>> only;
    if (m_routes->currentData() == needingWork) {
        only.emplace(m_toTranslate.begin(), m_toTranslate.end());
        only->removeIf([this](const Address &field) { return !needsWork(field); });
    }
    m_edit->showOnly(only);
    refresh();
}

bool ScriptPage::needsWork(const Address &field) const
{
    const ScriptTexts texts(m_session);
    return texts.stateOf(field) != Translation::State::Done || !texts.problemsAt({field}).isEmpty();
}

void ScriptPage::refresh()
{
    m_router.cancel();
    if (!isVisible())
        return;
    m_orderChanged = false;
    listRoutes();
    m_translationBar->setVisible(m_session.isTranslating());
    m_propose->setVisible(!m_session.isTranslating());
    m_toTranslate = m_session.isTranslating() ? scriptOf(m_session.item()) : QList<Address>();
    const int route = m_routes->currentData().toInt();
    if (route == wholeStory || route == needingWork)
        showRoute(m_session.storyboard().screens());
    else if (route == lastPlaytest)
        showRoute(screensAlong(m_session.story(), m_trails.lastRun()));
    else
        m_router.request([item = m_session.story(), route](const Progress &progress) {
            return screensToEnding(item, route, progress);
        });
    // Until the route is known, what is shown must not be typed over in its old state.
    if (m_router.isBusy() && route >= 0)
        m_edit->setScreens(m_edit->screens());
}

void ScriptPage::showRoute(const Result<QList<Screen>> &screens)
{
    if (!screens) {
        m_session.notify(screens.message());
        m_routes->setCurrentIndex(0);
    }
    m_edit->setScreens(screens ? *screens : m_session.storyboard().screens());
}

void ScriptPage::follow(const QStringList &files)
{
    if (isVisible()
        && (isTitle(m_session.current()) || m_session.current().key.isEmpty() || m_session.current().step()))
        m_titlePause.start(typingPause);
    // A text that the author has just emptied stays, although the game would now skip it.
    if (!isVisible() || m_edit->isTyping())
        return;
    if (m_orderChanged || std::ranges::any_of(files, isTranslationFile) || !m_edit->follow(files))
        refresh();
}

void ScriptPage::reveal(const Target &target)
{
    const Address &address = target.address;
    const bool isLeftOut = m_routes->currentData() == needingWork && isScriptField(address)
        && m_edit->lines().value(m_edit->lineFor(address)).row.field != address;
    if (isLeftOut || (m_edit->lineFor(address) < 0 && m_routes->currentIndex() > 0)) {
        m_routes->setCurrentIndex(0);
        filter();
    }
    m_edit->goToLine(m_edit->lineFor(address));
    m_edit->setFocus();
    if (target.selection && m_edit->lines().value(m_edit->currentLine()).row.field == address)
        m_edit->select(*target.selection);
}

void ScriptPage::listRoutes()
{
    const QVariant chosen = m_routes->currentData();
    m_routes->clear();
    m_routes->addItem(icon("script"), tr("The whole story"), wholeStory);
    if (m_session.isTranslating())
        m_routes->addItem(icon("to-do"), tr("What needs work"), needingWork);
    const Mystery mystery(m_session.snapshot(), m_session.story().file());
    for (const int ending : mystery.endings())
        m_routes->addItem(icon("routes"), tr("A way to %1").arg(endingTitle(mystery, ending)), ending);
    if (!m_trails.lastRun().isEmpty())
        m_routes->addItem(icon("play"), tr("The last playtest"), lastPlaytest);
    m_routes->setCurrentIndex(std::max(0, m_routes->findData(chosen)));
}

void ScriptPage::showCounts()
{
    const Address part = m_edit->lines().value(m_edit->currentLine()).row.part;
    TextCount inPart;
    TextCount all;
    for (const ScriptLine &line : m_edit->lines()) {
        if (line.row.part == part)
            inPart += line.count;
        if (!line.isDraft)
            all += line.count;
    }
    QStringList counts{tr("This part: %1").arg(inPart.label()),
                       (m_routes->currentIndex() > 0 ? tr("Shown: %1") : tr("All: %1")).arg(all.label())};
    if (m_edit->textCursor().hasSelection())
        counts.prepend(tr("Selected: %1").arg(m_edit->selectedCount().label()));
    m_counts->setText(counts.join(u"   ·   "));
}

void ScriptPage::showProgress()
{
    const Translator &translator = m_session.translator();
    if (!m_session.isTranslating() || !isVisible())
        return;
    const ScriptTexts texts(m_session);
    QMap<Translation::State, int> states;
    int faulty = 0;
    for (const Address &field : std::as_const(m_toTranslate)) {
        ++states[texts.stateOf(field)];
        faulty += !texts.problemsAt({field}).isEmpty();
    }
    QStringList facts{tr("%1 of %2 translated").arg(states[Translation::State::Done]).arg(m_toTranslate.size())};
    if (const int outdated = states[Translation::State::Outdated])
        facts.append(tr("%n changed in the original", nullptr, outdated));
    if (const int unsure = states[Translation::State::Unsure])
        facts.append(tr("%n held back", nullptr, unsure));
    if (faulty > 0)
        facts.append(tr("%n problem(s)", nullptr, faulty));
    const int retired = int(translator.translation().retired().size());
    m_retired->setText(tr("%n left over...", nullptr, retired));
    m_retired->setVisible(retired > 0);
    m_state->setText(translator.error().isEmpty() ? facts.join(u" · ") : translator.error());
}

void ScriptPage::goToUnfinished()
{
    const qsizetype current = m_toTranslate.indexOf(m_edit->lines().value(m_edit->currentLine()).row.field);
    for (qsizetype offset = 1; offset <= m_toTranslate.size(); ++offset) {
        if (const Address field = m_toTranslate[(current + offset) % m_toTranslate.size()]; needsWork(field)) {
            m_session.setCurrent(field);
            reveal({field});
            return;
        }
    }
    m_session.notify(tr("All is translated, and all of it fits."));
}

} // namespace itomaki
