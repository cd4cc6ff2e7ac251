#include "app/forms/choiceeditors.h"

#include "app/commands/choicemenus.h"
#include "app/forms/namelist.h"
#include "app/session/installedgame.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/edits/choosing.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/schema/meanings.h"
#include "core/story/rules.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScreen>

namespace itomaki {
namespace {

/// QCompleter takes its list to be as narrow as the field, so a wider one would hang over the display's edge.
class KeepOnScreen : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::Move) {
            auto *list = static_cast<QWidget *>(watched);
            if (const int over = list->geometry().right() - list->screen()->availableGeometry().right(); over > 0)
                list->move(list->x() - over, list->y());
        }
        return false;
    }
};

/// Sized by its place in the form.
ComboBox *narrowComboBox()
{
    auto *box = new ComboBox;
    box->setWidthInLetters(3);
    return box;
}

} // namespace

FlagEditor::FlagEditor(Session &session, const Address &address, const Field &field)
    : FieldEditor(session, address, field)
    , m_input(new QCheckBox(withoutMnemonic(field.label)))
{
    addInput(m_input);
    connect(m_input, &QCheckBox::clicked, this, [this](bool checked) {
        if (!isInverted() || checked) {
            commit(QString::number(checked != isInverted()));
            return;
        }
        // An open place has no key at all.
        this->session().project().edit(tr("Open %1").arg(this->field().label), this->address(),
                                       [this](Snapshot &edited) {
                                           edited.removeKey(this->address());
                                           const Document document = edited.document(this->address().file);
                                           if (const Section *section = document.section(this->address().section);
                                               section && section->entries.isEmpty())
                                               edited.removeSection(this->address());
                                       });
    });
}

void FlagEditor::showValue(const QString &value)
{
    const int number = wholeNumber(isBlank(value) ? field().fallback : value).value_or(-1);
    const bool known = number == 0 || number == 1;
    m_input->setCheckState(!known ? Qt::PartiallyChecked : (number == 1) != isInverted() ? Qt::Checked : Qt::Unchecked);
    m_input->setTristate(!known);
}

bool FlagEditor::isInverted() const
{
    return address().section == "restricted_locations";
}

ChoiceEditor::ChoiceEditor(Session &session, const Address &address, const Field &field)
    : FieldEditor(session, address, field)
    , m_input(narrowComboBox())
{
    addInput(m_input);
    connect(m_input, &QComboBox::activated, this, [this](int index) {
        const QString chosen = m_input->itemData(index).toString();
        if (chosen != choiceFor(snapshot().value(this->address())).value)
            choose(chosen);
    });
}

void ChoiceEditor::showValue(const QString &value)
{
    Choices items = choicesFor(snapshot(), address());
    items.removeIf([](const Choice &choice) { return !choice.offered; });
    const Choice blank = choiceFor({});
    if (!findChoice(items, blank.value) && !field().isRequired() && field().fallback.isEmpty())
        items.prepend(blank);
    const Choice current = choiceFor(value);
    if (std::ranges::count(items, current.value, &Choice::value) == 0)
        items.prepend(current);

    bool same = items.size() == m_input->count();
    for (int index = 0; same && index < items.size(); ++index)
        same = m_input->itemText(index) == items[index].label && m_input->itemData(index) == items[index].value;
    if (!same) {
        m_input->clear();
        for (const Choice &item : std::as_const(items))
            m_input->addItem(item.label, item.value);
    }
    m_input->setCurrentIndex(m_input->findData(current.value));
}

Choice ChoiceEditor::choiceFor(const QString &value) const
{
    const Choices list = choicesFor(snapshot(), address());
    if (const Choice *known = findChoice(list, isBlank(value) ? field().fallback : value))
        return *known;
    if (isBlank(value))
        return {{}, field().isRequired() ? tr("Choose...") : tr("None")};
    return {value, tr("%1 (unknown)").arg(value)};
}

void ChoiceEditor::choose(const QString &value)
{
    commit(value);
}

TestEditor::TestEditor(Session &session, const Address &address, const Field &field)
    : ChoiceEditor(session, address, field)
    , m_chances(hintLabel())
{
    const auto chance = [](int stat) { return qRound(100 * chanceToPass(stat)); };
    m_chances->setText(tr("%1% for a weak player, %2% for a strong one").arg(chance(4)).arg(chance(10)));
    m_chances->setToolTip(
        tr("The chance to pass with the stat at 4 and at 10. Each point of the place's threat takes 8% off."));
    m_chances->setObjectName(address.section + '/' + address.key + "/chances");
    row().setDirection(QBoxLayout::TopToBottom);
    row().setSpacing(1);
    row().addWidget(m_chances);
}

void TestEditor::showValue(const QString &value)
{
    ChoiceEditor::showValue(value);
    m_chances->setVisible(findChoice(choices::stats(), value) != nullptr);
}

void PrizeEditor::choose(const QString &value)
{
    const Result<Address> valueField = setPrize(session(), window(), address(), value);
    showValue(snapshot().value(address()));
    if (!valueField || snapshot().value(address()) == value)
        return;
    session().reveal(*valueField);
    session().notify(tr("The game sets an ending only as the extra result, so it went there."));
}

NameEditor::NameEditor(Session &session, const Address &address, const Field &field)
    : FieldEditor(session, address, field)
    , m_input(narrowComboBox())
    , m_meaning(hintLabel())
{
    const auto meaning = std::bind_front(&NameEditor::meaningOfName, this);
    m_input->setModel(new NameModel(meaning, m_input));
    m_input->setEditable(true);
    // Given to the combo box, it would empty the field on choosing a name that the list lacks.
    m_input->lineEdit()->setCompleter(new NameCompleter(meaning, m_input));
    for (QAbstractItemView *list : {m_input->view(), m_input->completer()->popup()}) {
        list->setMinimumWidth(fontMetrics().averageCharWidth() * 72);
        list->setTextElideMode(Qt::ElideRight);
    }
    m_input->completer()->popup()->installEventFilter(new KeepOnScreen(this));
    m_input->setInsertPolicy(QComboBox::NoInsert);
    m_input->lineEdit()->setPlaceholderText(field.isRequired() ? tr("Type to search") : tr("None; type to search"));
    m_input->lineEdit()->setAcceptDrops(false);
    addInput(m_input);
    m_meaning->setObjectName(address.section + '/' + address.key + "/meaning");
    row().setDirection(QBoxLayout::TopToBottom);
    row().setSpacing(1);
    row().addWidget(m_meaning);
    offerNames();
    connect(&InstalledGame::of(session), &InstalledGame::namesChanged, this, &NameEditor::offerNames);
    connect(m_input, &QComboBox::editTextChanged, this, [this](const QString &text) {
        if (!m_showing)
            commit(text, Project::Merge::Typing);
    });
}

NameEditor::~NameEditor()
{
    // A list that is open asks for its rows' meanings as it closes.
    for (QObject *sender : std::initializer_list<QObject *>{m_input, m_input->lineEdit(), m_input->completer()})
        sender->disconnect(this);
    delete m_input;
}

QStringList NameEditor::ownCards() const
{
    QStringList names;
    const Mystery mystery(snapshot(), ownerOf(snapshot(), address().file).file());
    for (const int card : field().names == NameList::Cards ? mystery.cards() : QList<int>())
        names.append(mystery.value(keys::cardSection(card), "name"));
    return names;
}

QString NameEditor::meaningOfName(const QString &name) const
{
    if (m_ownCards.contains(name))
        return tr("Your own card");
    const QString english = InstalledGame::of(session()).text().respelt(field().names, name, "eng");
    return meaningOf(field().names, english.isEmpty() ? name : english);
}

void NameEditor::offerNames()
{
    const GameText &game = InstalledGame::of(session()).text();
    m_ownCards = ownCards();
    const QStringList names = m_ownCards + game.offered(field().names, gameLanguageSetting.get());
    // Typing also finds what is in another of the game's files or languages.
    QStringList searched = names + game.candidates(field().names);
    searched.removeDuplicates();

    const QScopedValueRollback showing(m_showing, true);
    const QString shown = m_input->currentText();
    static_cast<QStringListModel *>(m_input->model())->setStringList(names);
    static_cast<QStringListModel *>(m_input->completer()->model())->setStringList(searched);
    m_input->setCurrentIndex(m_input->findData(shown, Qt::EditRole));
    m_input->setEditText(shown);
}

void NameEditor::select(Span selection)
{
    m_input->lineEdit()->setCursorPosition(selection.begin);
    m_input->lineEdit()->cursorForward(true, selection.length());
}

void NameEditor::showValue(const QString &value)
{
    if (m_ownCards != ownCards())
        offerNames();
    m_meaning->setText(meaningOfName(value));
    m_meaning->setHidden(m_meaning->text().isEmpty());
    if (value == m_input->currentText())
        return;
    const QScopedValueRollback showing(m_showing, true);
    m_input->setCurrentIndex(m_input->findData(value, Qt::EditRole));
    m_input->setEditText(value);
}

} // namespace itomaki
