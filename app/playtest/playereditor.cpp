#include "app/playtest/playereditor.h"

#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/story/narration.h"

#include <QGridLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

namespace itomaki {
namespace {

QStringList shortQuantityNames()
{
    //: Column heads of a few letters, between commas: strength, dexterity, perception, knowledge, charisma, luck,
    //: stamina, reason, doom, experience, funds
    return PlayerEditor::tr("STR,DEX,PER,KNW,CHA,LCK,STA,REA,DOOM,EXP,FUNDS").split(',');
}

} // namespace

PlayerEditor::PlayerEditor(Session &session, Playtest &playtest, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_playtest(playtest)
    , m_bring(new QToolButton)
    , m_cards(plainLabel())
{
    constexpr int count = int(Quantity::Funds) + 1;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(hintLabel(tr("Start")), 1, 0);
    grid->addWidget(hintLabel(tr("Now")), 2, 0);
    const auto addCell = [grid](QWidget *cell, int row, int index) {
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        cell->setProperty("alignment", int(Qt::AlignCenter));
        grid->addWidget(cell, row, index + 1);
        grid->setColumnStretch(index + 1, 1);
    };
    for (int index = 0; index < count; ++index) {
        const auto quantity = Quantity(index);
        const QString name = quantityLabel(quantity);
        QLabel *head = plainLabel(shortQuantityNames().value(index));
        head->setToolTip(name);
        QFont small = head->font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        head->setFont(small);
        addCell(head, 0, index);
        grid->setColumnMinimumWidth(index + 1, head->fontMetrics().horizontalAdvance(head->text()));

        QSpinBox *box = createNumberBox("start/" + quantityCode(quantity), tr("%1 at the start").arg(name), 0, 999);
        box->setButtonSymbols(QSpinBox::NoButtons);
        connect(box, &QSpinBox::valueChanged, this,
                [this, quantity](int value) { changePlayer([&](Player &player) { player.sheet[quantity] = value; }); });
        m_starts.append(box);
        addCell(box, 1, index);

        m_nows.append(plainLabel());
        m_nows.last()->setObjectName("now/" + quantityCode(quantity));
        addCell(m_nows.last(), 2, index);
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
    grid->addLayout(createCircumstances(), 3, 0, 1, -1);
    grid->addLayout(cards, 4, 0, 1, -1);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listCards(*menu); });
    connect(&playtest, &Playtest::playerChanged, this, &PlayerEditor::showPlayer);
    connect(&playtest, &Playtest::changed, this, &PlayerEditor::showRun);
    showPlayer();
}

QLayout *PlayerEditor::createCircumstances()
{
    m_threat = new ComboBox;
    m_threat->setObjectName("threat");
    m_threat->setAccessibleName(tr("The threat of the place, which is added to every roll"));
    m_threat->addItems({tr("Threat +0: safe"), tr("Threat +1: low or dangerous"), tr("Threat +2: doomed")});
    connect(m_threat, &QComboBox::activated, this,
            [this](int index) { changePlayer([index](Player &player) { player.threat = index; }); });

    m_weapon = new ComboBox;
    m_weapon->setObjectName("weapon");
    m_weapon->setAccessibleName(tr("What the player fights with"));
    m_weapon->addItems(weaponLabels());
    connect(m_weapon, &QComboBox::activated, this, [this](int index) { m_playtest.setWeapon(index); });

    m_level = createNumberBox("level", tr("The player's level, which makes a weapon hit more often"), 1, maxLevel);
    m_level->setPrefix(tr("Level") + ' ');
    connect(m_level, &QSpinBox::valueChanged, this,
            [this](int level) { changePlayer([level](Player &player) { player.fighter.level = level; }); });

    auto *row = new QHBoxLayout;
    for (ComboBox *box : {m_threat, m_weapon}) {
        box->setToolTip(box->accessibleName());
        box->setWidthInLetters(7);
        row->addWidget(box, 1);
    }
    row->addWidget(m_level);
    return row;
}

void PlayerEditor::changePlayer(const std::function<void(Player &)> &change)
{
    Player player = m_playtest.setup().player;
    change(player);
    m_playtest.setPlayer(player);
}

void PlayerEditor::showPlayer()
{
    const Player &player = m_playtest.setup().player;
    m_threat->setCurrentIndex(player.threat);
    m_weapon->setCurrentIndex(m_playtest.weapon());
    if (m_level->value() != player.fighter.level)
        m_level->setValue(player.fighter.level);
    for (int index = 0; index < m_starts.size(); ++index) {
        // Setting the value that is being typed would move the caret.
        if (const int value = int(player.sheet[Quantity(index)]); m_starts[index]->value() != value)
            m_starts[index]->setValue(value);
    }
    showRun();
}

void PlayerEditor::showRun()
{
    const bool playing = m_playtest.isPlaying();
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
    const Story story = compileStory(m_session.story());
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
            changePlayer([&name](Player &player) {
                if (!player.cards.removeOne(name))
                    player.cards.append(name);
            });
        });
    }
}

} // namespace itomaki
