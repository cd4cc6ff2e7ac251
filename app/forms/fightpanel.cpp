#include "app/forms/fightpanel.h"

#include "app/widgets/barchart.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/story/chosenweapons.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace itomaki {

FightPanel::FightPanel(Session &session, QString file, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_file(std::move(file))
    , m_verdict(plainLabel())
    , m_chart(new BarChart)
{
    m_verdict->setObjectName("fightVerdict");
    emphasise(m_verdict);
    m_chart->setObjectName("fightChart");
    m_chart->setAccessibleName(tr("What the fight costs"));
    auto *weapons = new QToolButton;
    weapons->setObjectName("adjustWeapons");
    weapons->setText(tr("Weapons..."));

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_verdict, 0, 0);
    layout->addWidget(weapons, 0, 1, Qt::AlignTop);
    layout->addWidget(m_chart, 1, 0, 1, 2);
    layout->addWidget(
        hintLabel(fightCaveat() + ' ' + tr("Early is the first case at level 1, and late the fifth at level 5.")), 2, 0,
        1, 2);

    connect(weapons, &QToolButton::clicked, this, &FightPanel::adjustWeapons);
    connect(&session.project(), &Project::changed, this, &FightPanel::refresh);
    onWeaponsChange(this, [this] { refresh(); });
    refresh();
}

void FightPanel::refresh()
{
    const StoryEnemy enemy = readEnemy(m_session.snapshot(), m_file);
    const QList<Weapon> weapons = chosenWeapons();
    QList<BarChart::Bar> bars;
    double most = 1;
    for (const bool late : {false, true}) {
        for (qsizetype index = 0; index < weapons.size(); ++index) {
            const Weapon &weapon = weapons.at(index);
            const Fighter fighter = late ? Fighter::late(weapon) : Fighter{weapon};
            const std::optional<double> rounds = meanRounds(enemy, fighter);
            const FightCost cost = costOfBlows(enemy, rounds.value_or(1) - 1, fighter.caseNumber);
            bars.append({(late ? tr("Late: %1") : tr("Early: %1")).arg(weaponLabels().at(index)), 0,
                         std::max(0.0, cost.weight()), rounds ? fightLabel(*rounds, cost) : tr("never hits")});
            most = std::max(most, cost.weight());
        }
    }
    m_chart->setBars(bars, 0, most);
    m_chart->setVisible(!enemy.isGhost);
    m_verdict->setText(fightVerdict(enemy, weapons.at(ordinaryWeapon)));
}

void FightPanel::adjustWeapons()
{
    struct Figure
    {
        QString name;
        QString label;
        int Weapon::*member;
        int most;
    };
    const QList<Figure> figures{{"damage", tr("Damage"), &Weapon::damage, maxWeaponDamage},
                                {"hit", tr("Chance to hit (%)"), &Weapon::hit, 100},
                                {"attacks", tr("Attacks in a round"), &Weapon::attacks, maxAttacks}};

    // Not a child of this panel, which a reload can take away meanwhile.
    QDialog dialog(window());
    dialog.setWindowTitle(tr("Weapons"));
    auto *grid = new QGridLayout(&dialog);
    auto *buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    QList<Weapon> weapons = chosenWeapons();
    for (int row = 0; row < weapons.size(); ++row) {
        grid->addWidget(new QLabel(weaponLabels().at(row)), row + 1, 0);
        for (int column = 0; column < figures.size(); ++column) {
            const Figure &figure = figures.at(column);
            if (row == 0)
                grid->addWidget(new QLabel(figure.label), 0, column + 1);
            QSpinBox *box = createNumberBox(figure.name + QString::number(row),
                                            tr("%1: %2").arg(weaponLabels().at(row), figure.label), 1, figure.most);
            box->setValue(weapons.at(row).*figure.member);
            connect(box, &QSpinBox::valueChanged, box,
                    [&weapons, row, figure](int value) { weapons[row].*figure.member = value; });
            connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, box,
                    [box, row, figure] { box->setValue(usualWeapons().at(row).*figure.member); });
            grid->addWidget(box, row + 1, column + 1);
        }
    }
    grid->addWidget(
        hintLabel(
            tr("Only a kick's damage and chance are the game's; the other figures are our own. A weapon gains 10% for "
               "each level, and loses the enemy's power. Add 1 to its damage if it matches the enemy's weakness.")),
        grid->rowCount(), 0, 1, -1);
    grid->addWidget(buttons, grid->rowCount(), 0, 1, -1);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        setChosenWeapons(weapons);
}

} // namespace itomaki
