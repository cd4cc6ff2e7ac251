#include "app/script/scriptpage.h"

#include "app/script/retireddialog.h"
#include "app/script/scriptedit.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"
#include "core/text/languages.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace itomaki {
namespace {

// The other routes go by the number of their ending.
constexpr int wholeStory = -1;
constexpr int lastPlaytest = -2;

ComboBox *createChooser(const QString &objectName, const QString &name)
{
    auto *box = new ComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setWidthInLetters(22);
    box->setMaxVisibleItems(30);
    return box;
}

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
    layout->addWidget(m_translationBar);
    layout->addWidget(m_edit, 1);
    layout->addWidget(m_counts);
    setFocusProxy(m_edit);
    connect(m_edit, &ScriptEdit::countsChanged, this, &ScriptPage::showCounts);
    connect(m_edit, &ScriptEdit::filled, this, [this] {
        m_edit->goToLine(m_edit->lineFor(m_session.current()));
        showProgress();
    });
    connectSession();
}

QLayout *ScriptPage::createBar()
{
    m_routes = createChooser("scriptRoute", tr("What to show"));
    m_languages = createChooser("scriptLanguage", tr("Translation"));
    connect(m_routes, &QComboBox::activated, this, [this] {
        refresh();
        m_edit->setFocus();
    });
    connect(m_languages, &QComboBox::activated, this, [this] {
        m_session.translator().setLanguage(m_languages->currentData().toString());
        m_edit->setFocus();
    });
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->addWidget(m_routes);
    bar->addStretch();
    bar->addWidget(m_languages);

    m_progress = new QProgressBar;
    m_progress->setAccessibleName(tr("Translated"));
    m_progress->setFixedWidth(fontMetrics().averageCharWidth() * 16);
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
    row->setContentsMargins(6, 0, 6, 4);
    row->addWidget(m_progress);
    row->addWidget(m_state, 1);
    row->addWidget(m_retired);
    row->addWidget(next);
    return bar;
}

void ScriptPage::connectSession()
{
    const Translator *translator = &m_session.translator();
    connect(&m_session.project(), &Project::opened, this, [this] {
        m_routes->clear();
        refresh();
    });
    connect(&m_session, &Session::storyboardChanged, this, [this] { m_orderChanged = true; });
    connect(&m_session.project(), &Project::changed, this, &ScriptPage::follow);
    connect(&m_session, &Session::storyChanged, this, [this] {
        // A route belongs to the story that has been left.
        if (m_routes->currentIndex() > 0) {
            m_routes->setCurrentIndex(0);
            refresh();
        } else if (isVisible()) {
            listRoutes();
        }
    });
    connect(translator, &Translator::switched, this, &ScriptPage::refresh);
    connect(translator, &Translator::problemsChanged, this, &ScriptPage::showProgress);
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

void ScriptPage::chooseLanguage()
{
    m_languages->setFocus();
    m_languages->showPopup();
}

void ScriptPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    m_session.translator().setShown(true);
    refresh();
}

void ScriptPage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_session.translator().setShown(false);
}

void ScriptPage::refresh()
{
    m_router.cancel();
    if (!isVisible())
        return;
    m_orderChanged = false;
    listRoutes();
    listLanguages();
    const int route = m_routes->currentData().toInt();
    if (route == wholeStory)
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
    // A text that the author has just emptied stays, although the game would now skip it.
    if (!isVisible() || m_edit->isTyping())
        return;
    if (m_orderChanged || std::ranges::any_of(files, isTranslationFile) || !m_edit->follow(files))
        refresh();
}

void ScriptPage::reveal(const Target &target)
{
    const Address &address = target.address;
    if (m_edit->lineFor(address) < 0 && m_routes->currentIndex() > 0) {
        m_routes->setCurrentIndex(0);
        refresh();
    }
    m_edit->goToLine(m_edit->lineFor(address));
    m_edit->setFocus();
    // A selection is one of the mod's own text.
    if (target.selection && !m_session.translator().isShown()
        && m_edit->lines().value(m_edit->currentLine()).row.field == address)
        m_edit->select(*target.selection);
}

void ScriptPage::listRoutes()
{
    const QVariant chosen = m_routes->currentData();
    m_routes->clear();
    m_routes->addItem(icon("script"), tr("The whole story"), wholeStory);
    const Mystery mystery(m_session.snapshot(), m_session.story().file());
    for (const int ending : mystery.endings())
        m_routes->addItem(icon("routes"), tr("A way to %1").arg(endingTitle(mystery, ending)), ending);
    if (!m_trails.lastRun().isEmpty())
        m_routes->addItem(icon("play"), tr("The last playtest"), lastPlaytest);
    m_routes->setCurrentIndex(std::max(0, m_routes->findData(chosen)));
}

void ScriptPage::listLanguages()
{
    const QString current = m_session.translator().language();
    const QStringList begun = languagesOf(m_session.item());
    m_languages->clear();
    m_languages->addItem(icon("translate"), current.isEmpty() ? tr("Translate into...") : tr("No translation"),
                         QString());
    for (const QString &language : begun)
        m_languages->addItem(icon("edit"), languageName(language), language);
    m_languages->insertSeparator(m_languages->count());
    for (const Choice &language : translationLanguages()) {
        if (!begun.contains(language.value))
            m_languages->addItem(language.label, language.value);
    }
    m_languages->setCurrentIndex(std::max(0, m_languages->findData(current)));
    m_translationBar->setVisible(!current.isEmpty());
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
                       (m_routes->currentIndex() > 0 ? tr("This route: %1") : tr("All: %1")).arg(all.label())};
    if (m_edit->textCursor().hasSelection())
        counts.prepend(tr("Selected: %1").arg(m_edit->selectedCount().label()));
    m_counts->setText(counts.join(u"   ·   "));
}

void ScriptPage::showProgress()
{
    const Translator &translator = m_session.translator();
    if (!translator.isShown())
        return;
    const ScriptTexts texts(m_session);
    QMap<Translation::State, int> states;
    int all = 0;
    int faulty = 0;
    for (const ScriptLine &line : m_edit->lines()) {
        if (!line.row.isText || line.isDraft)
            continue;
        ++all;
        ++states[texts.stateOf(line.row.field)];
        faulty += !translator.problemsAt(line.row.field).isEmpty();
    }
    QStringList facts{tr("%1 of %2 translated").arg(states[Translation::State::Done]).arg(all)};
    if (const int outdated = states[Translation::State::Outdated])
        facts.append(tr("%n changed in the source", nullptr, outdated));
    if (const int unsure = states[Translation::State::Unsure])
        facts.append(tr("%n held back", nullptr, unsure));
    if (faulty > 0)
        facts.append(tr("%n problem(s)", nullptr, faulty));
    const int retired = int(translator.translation().retired().size());
    m_retired->setText(tr("%n left over...", nullptr, retired));
    m_retired->setVisible(retired > 0);
    m_progress->setRange(0, std::max(1, all));
    m_progress->setValue(states[Translation::State::Done]);
    m_state->setText(translator.error().isEmpty() ? facts.join(u" · ") : translator.error());
}

void ScriptPage::goToUnfinished()
{
    const ScriptTexts texts(m_session);
    const QList<ScriptLine> &lines = m_edit->lines();
    for (qsizetype offset = 1; offset <= lines.size(); ++offset) {
        const ScriptRow row = lines[(m_edit->currentLine() + offset) % lines.size()].row;
        if (row.isText
            && (texts.stateOf(row.field) != Translation::State::Done
                || !m_session.translator().problemsAt(row.field).isEmpty())) {
            m_session.setCurrent(row.field);
            reveal({row.field});
            return;
        }
    }
    m_session.notify(tr("All is translated, and all of it fits."));
}

} // namespace itomaki
