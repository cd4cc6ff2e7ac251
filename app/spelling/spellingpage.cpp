#include "app/spelling/spellingpage.h"

#include "app/dialogs/dictionarybox.h"
#include "app/textview/spellcheck.h"
#include "app/textview/spellingmarks.h"
#include "app/widgets/matchdelegate.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"
#include "core/search/search.h"
#include "core/text/script.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

namespace itomaki {
namespace {

// More means the wrong dictionary, and nobody would walk through them.
constexpr int mostMisspellingsListed = 500;

} // namespace

SpellingPage::SpellingPage(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_list(new QTreeWidget)
    , m_state(plainLabel())
    , m_dictionaries(new DictionaryBox(session))
{
    m_state->setObjectName("spellingState");
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_list->setObjectName("misspellings");
    m_list->setAccessibleName(tr("Misspelt words"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setItemDelegateForColumn(
        0,
        new MatchDelegate([this](const QString &text,
                                 int row) { return matchesIn(text, {m_found.value(row).word, true, true}).mid(0, 1); },
                          this));

    auto *top = new QHBoxLayout;
    top->addWidget(m_state, 1, Qt::AlignTop);
    top->addWidget(m_dictionaries, 0, Qt::AlignTop);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setVerticalSpacing(3);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(createMending(), 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
    setFocusProxy(m_suggestions);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        showCurrent();
        if (currentRow() >= 0)
            m_session.visit(m_shown.field);
    });
    connect(&session.project(), &Project::changed, this, [this] { search(typingPause); });
    connect(&SpellCheck::of(session), &SpellCheck::changed, this, [this] {
        m_dictionaries->list(spelling().code());
        search(0);
    });
}

QWidget *SpellingPage::createMending()
{
    m_mending = new QWidget;
    m_replacement = new QLineEdit;
    m_replacement->setObjectName("correction");
    m_replacement->setAccessibleName(tr("Change to"));
    m_suggestions = new QListWidget;
    m_suggestions->setObjectName("suggestions");
    m_suggestions->setAccessibleName(tr("Suggestions"));
    m_suggestions->setMinimumHeight(1);
    for (QWidget *narrow : QList<QWidget *>{m_replacement, m_suggestions})
        narrow->setFixedWidth(fontMetrics().averageCharWidth() * 20);
    connect(m_suggestions, &QListWidget::currentTextChanged, m_replacement, &QLineEdit::setText);
    connect(m_suggestions, &QListWidget::itemActivated, this, [this] { change(false); });
    connect(m_replacement, &QLineEdit::returnPressed, this, [this] { change(false); });

    auto *layout = new QGridLayout(m_mending);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_replacement, 0, 0);
    layout->addWidget(m_suggestions, 1, 0, 4, 1);
    auto add = [&, row = 0](const QString &text, const std::function<void()> &run) mutable {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, run);
        layout->addWidget(button, row++, 1);
        return button;
    };
    add(tr("&Change"), [this] { change(false); });
    add(tr("Change &All"), [this] { change(true); });
    add(tr("&Skip"), [this] { next(); });
    add(tr("Add &Word"), [this] {
        m_wantedRow = currentRow();
        addWordToMod(m_session, this, m_shown.field, QString(m_shown.word));
    })->setToolTip(tr("Accept it everywhere in this mod"));
    layout->setRowStretch(4, 1);
    return m_mending;
}

void SpellingPage::next()
{
    if (m_finder.isBusy() || m_found.isEmpty())
        m_wantedRow = m_found.isEmpty() ? 0 : currentRow() + 1;
    else
        m_list->setCurrentItem(m_list->topLevelItem((currentRow() + 1) % int(m_found.size())));
    m_suggestions->setFocus();
}

void SpellingPage::showEvent(QShowEvent * /*event*/)
{
    m_dictionaries->list(spelling().code());
    search(0);
}

const Spelling &SpellingPage::spelling() const
{
    return SpellCheck::of(m_session).shown();
}

TextSource SpellingPage::textSource() const
{
    if (m_session.isTranslating())
        return std::bind_front(&Translation::text, m_session.translator().translation());
    return std::bind_front(&Snapshot::value, m_session.snapshot());
}

void SpellingPage::search(int pause)
{
    if (!isVisible())
        return;
    m_finder.request([snapshot = m_session.snapshot(), screens = m_session.storyboard().screens(),
                      speller = spelling().speller(), textOf = textSource()](
                         const Progress &) { return findMisspellings(speller, scriptOf(snapshot, screens), textOf); },
                     pause);
}

void SpellingPage::present(const QList<Misspelling> &found)
{
    const bool isLoading = !spelling().speller().dictionary() && !spelling().code().isEmpty();
    if (!spelling().error().isEmpty())
        m_state->setText(spelling().error());
    else if (!spelling().speller().dictionary())
        m_state->setText(isLoading ? tr("Loading the dictionary...") : tr("Spelling is not checked."));
    else
        m_state->setText(found.isEmpty() ? tr("No word is misspelt.")
                                         : tr("%n word(s) not in the dictionary", nullptr, int(found.size())));

    m_all = found;
    m_found = found.mid(0, mostMisspellingsListed);
    const TextSource textOf = textSource();
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Misspelling &wrong : std::as_const(m_found)) {
            new QTreeWidgetItem(m_list,
                                {excerptAround(textOf(wrong.field), wrong.span.begin),
                                 addressLabel(m_session.snapshot(), wrong.field)});
        }
        m_list->setCurrentItem(m_wantedRow ? nullptr : m_list->topLevelItem(int(m_found.indexOf(m_shown))));
    }
    const std::optional<int> wanted = isLoading ? std::nullopt : std::exchange(m_wantedRow, std::nullopt);
    if (wanted && !m_found.isEmpty()) {
        m_list->setCurrentItem(m_list->topLevelItem(*wanted % int(m_found.size())));
        m_suggestions->setFocus();
    }
    showCurrent();
}

void SpellingPage::showCurrent()
{
    const Misspelling current = m_found.value(currentRow());
    for (QPushButton *button : m_mending->findChildren<QPushButton *>())
        button->setEnabled(currentRow() >= 0);
    if (std::exchange(m_shown, current).word == current.word)
        return;
    m_suggestions->clear();
    m_replacement->setText(current.word);
    if (!current.word.isEmpty())
        m_suggestions->addItems(spelling().speller().suggestions(current.word));
    m_suggestions->setCurrentRow(0);
}

int SpellingPage::currentRow() const
{
    return m_list->currentIndex().row();
}

void SpellingPage::change(bool everywhere)
{
    QList<Misspelling> wrong = m_all;
    wrong.removeIf(
        [&](const Misspelling &other) { return everywhere ? other.word != m_shown.word : other != m_shown; });
    const QList<Revision> revisions = correctionsOf(wrong, m_replacement->text(), textSource());
    if (revisions.isEmpty() || m_replacement->text().isEmpty())
        return;
    m_wantedRow = currentRow();
    m_session.correct(tr("Correct “%1”").arg(m_shown.word), revisions);
    search(0);
}

} // namespace itomaki
