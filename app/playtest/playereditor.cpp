#include "app/playtest/playereditor.h"

#include "app/widgets/plaintext.h"
#include "core/story/narration.h"

#include <QGridLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

namespace itomaki {
namespace {

class NumberBox : public QSpinBox
{
protected:
    void wheelEvent(QWheelEvent *event) override
    {
        if (hasFocus())
            QSpinBox::wheelEvent(event);
        else
            event->ignore();
    }
};

QStringList shortQuantityNames()
{
    //: Column heads of a few letters, between commas: strength, dexterity, perception, knowledge, charisma, luck,
    //: stamina, reason, doom, experience, funds
    return PlayerEditor::tr("STR,DEX,PER,KNW,CHA,LCK,STA,REA,DOOM,EXP,FUNDS").split(',');
}

} // namespace

QSpinBox *createNumberBox(const QString &objectName, const QString &accessibleName, int minimum, int maximum)
{
    auto *box = new NumberBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setRange(minimum, maximum);
    return box;
}

PlayerEditor::PlayerEditor(Session &session, Playtest &playtest, Shows shows, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_playtest(playtest)
    , m_bring(new QToolButton)
    , m_cards(plainLabel())
{
    const bool showsRun = shows == Shows::Run;
    const int count = showsRun ? int(Quantity::Funds) + 1 : statCount;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    if (showsRun) {
        grid->addWidget(hintLabel(tr("Start")), 1, 0);
        grid->addWidget(hintLabel(tr("Now")), 2, 0);
    }
    const auto addCell = [grid](QWidget *cell, int row, int index) {
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        cell->setProperty("alignment", int(Qt::AlignCenter));
        grid->addWidget(cell, row, index + 1);
        grid->setColumnStretch(index + 1, 1);
    };
    for (int index = 0; index < count; ++index) {
        const auto quantity = Quantity(index);
        const QString name = quantityLabel(quantity);
        QLabel *head = plainLabel(showsRun ? shortQuantityNames().value(index) : name);
        head->setToolTip(name);
        QFont small = head->font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        if (showsRun)
            head->setFont(small);
        addCell(head, 0, index);

        QSpinBox *box = createNumberBox("start/" + quantityCode(quantity), tr("%1 at the start").arg(name), 0, 999);
        box->setButtonSymbols(showsRun ? QSpinBox::NoButtons : QSpinBox::UpDownArrows);
        connect(box, &QSpinBox::valueChanged, this, [this, quantity](int value) {
            Player player = m_playtest.setup().player;
            player.sheet[quantity] = value;
            m_playtest.setPlayer(player);
        });
        m_starts.append(box);
        addCell(box, 1, index);

        if (showsRun) {
            m_nows.append(plainLabel());
            m_nows.last()->setObjectName("now/" + quantityCode(quantity));
            addCell(m_nows.last(), 2, index);
        }
    }

    auto *menu = new QMenu(m_bring);
    m_bring->setObjectName("bringCards");
    m_bring->setText(tr("Bring cards"));
    m_bring->setToolTip(tr("The cards that the player holds at the start"));
    m_bring->setMenu(menu);
    m_bring->setPopupMode(QToolButton::InstantPopup);
    m_cards->setObjectName("heldCards");
    auto *cards = new QHBoxLayout;
    cards->setSpacing(8);
    cards->addWidget(m_bring);
    cards->addWidget(m_cards, 1);
    grid->addLayout(cards, 3, 0, 1, -1);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listCards(*menu); });
    connect(&playtest, &Playtest::playerChanged, this, &PlayerEditor::showPlayer);
    if (showsRun)
        connect(&playtest, &Playtest::changed, this, &PlayerEditor::showRun);
    showPlayer();
}

void PlayerEditor::showPlayer()
{
    for (int index = 0; index < m_starts.size(); ++index) {
        // Setting the value that is being typed would move the caret.
        if (const int value = int(m_playtest.setup().player.sheet[Quantity(index)]); m_starts[index]->value() != value)
            m_starts[index]->setValue(value);
    }
    showRun();
}

void PlayerEditor::showRun()
{
    const bool playing = m_playtest.isPlaying() && !m_nows.isEmpty();
    const Player &player = m_playtest.setup().player;
    const Sheet &sheet = playing ? m_playtest.run().sheet : player.sheet;
    for (int index = 0; index < m_nows.size(); ++index) {
        const auto quantity = Quantity(index);
        QFont emphasis = font();
        emphasis.setBold(sheet[quantity] != player.sheet[quantity]);
        m_nows[index]->setFont(emphasis);
        m_nows[index]->setNum(double(sheet[quantity]));
        m_nows[index]->setAccessibleName(tr("%1 is now %2").arg(quantityLabel(quantity), m_nows[index]->text()));
    }
    const QStringList &cards = playing ? m_playtest.run().cards : player.cards;
    QStringList facts{cards.isEmpty() ? tr("No cards") : cards.join(", ")};
    for (const Quantity quantity : {Quantity::DamageDealt, Quantity::DamageReceived}) {
        if (sheet[quantity] != 0)
            facts.append(quantityLabel(quantity) + ' ' + signedNumber(sheet[quantity]));
    }
    m_cards->setText(facts.join(u" · "));
}

// Of the game's hundreds of cards, only those that an option asks for can make a difference here.
void PlayerEditor::listCards(QMenu &menu)
{
    const Story story = compileStory(m_session.item());
    QStringList names = story.keys + m_playtest.setup().player.cards;
    for (const StoryCard &card : story.cards) {
        if (card.atStart)
            names.removeAll(card.name);
        else if (!card.name.isEmpty())
            names.append(card.name);
    }
    names.sort();
    names.removeDuplicates();

    menu.clear();
    if (names.isEmpty())
        menu.addAction(tr("No card would make a difference to this story"))->setEnabled(false);
    for (const QString &name : std::as_const(names)) {
        QAction *action = menu.addAction(name == anyLightSource ? tr("A source of light") : withoutMnemonic(name));
        action->setCheckable(true);
        action->setChecked(m_playtest.setup().player.cards.contains(name));
        connect(action, &QAction::triggered, this, [this, name] {
            Player player = m_playtest.setup().player;
            if (!player.cards.removeOne(name))
                player.cards.append(name);
            m_playtest.setPlayer(player);
        });
    }
}

} // namespace itomaki
