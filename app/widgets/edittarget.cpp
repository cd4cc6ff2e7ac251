#include "app/widgets/edittarget.h"

#include "app/widgets/plaintext.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace itomaki {
namespace {

std::optional<EditVerb> verbOf(const QKeyEvent &event)
{
    if (event.matches(QKeySequence::Cut))
        return EditVerb::Cut;
    if (event.matches(QKeySequence::Copy))
        return EditVerb::Copy;
    if (event.matches(QKeySequence::Paste))
        return EditVerb::Paste;
    // Not by the standard keys, among which X11 has Ctrl+D for Delete.
    const QKeySequence pressed(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key())));
    for (const EditVerb verb : {EditVerb::Duplicate, EditVerb::Delete}) {
        if (pressed == keyOf(verb))
            return verb;
    }
    return std::nullopt;
}

std::optional<Edit> editOfText(QWidget *widget, EditVerb verb)
{
    QInputMethodQueryEvent query(Qt::ImCurrentSelection);
    QCoreApplication::sendEvent(widget, &query);
    const bool hasSelection = !query.value(Qt::ImCurrentSelection).toString().isEmpty();
    if (verb == EditVerb::Duplicate || (verb != EditVerb::Paste && !hasSelection))
        return std::nullopt;
    // By its key, since each kind of field has its own rules for that.
    return Edit{EditTarget::tr("Text"), [widget, key = keyOf(verb)[0]] {
                    QKeyEvent press(QEvent::KeyPress, key.key(), key.keyboardModifiers());
                    QCoreApplication::sendEvent(widget, &press);
                }};
}

} // namespace

QKeySequence keyOf(EditVerb verb)
{
    const QList<QKeySequence> keys{Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_V,
                                   Qt::CTRL | Qt::Key_D, Qt::Key_Delete};
    return keys.at(int(verb));
}

QString editTitle(EditVerb verb, const QString &object)
{
    const QStringList titles{EditTarget::tr("Cu&t %1"), EditTarget::tr("&Copy %1"), EditTarget::tr("&Paste %1"),
                             EditTarget::tr("Dup&licate %1"), EditTarget::tr("&Delete %1")};
    return titles.at(int(verb)).arg(withoutMnemonic(object)).trimmed();
}

EditTarget::EditTarget(QWidget &widget, Offer offer) : QObject(&widget), m_offer(std::move(offer))
{
    widget.installEventFilter(this);
}

std::optional<Edit> EditTarget::editIn(QWidget *focused, EditVerb verb)
{
    for (QWidget *widget = focused; widget; widget = widget->parentWidget()) {
        const auto *target = widget->findChild<EditTarget *>(QString(), Qt::FindDirectChildrenOnly);
        if (std::optional<Edit> edit = target ? target->m_offer(verb) : std::nullopt)
            return edit;
        // Lists have that attribute too, for their search by keyboard.
        if (widget == focused && widget->testAttribute(Qt::WA_InputMethodEnabled)
            && !widget->inherits("QAbstractItemView"))
            return editOfText(widget, verb);
    }
    return std::nullopt;
}

bool EditTarget::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    const std::optional<EditVerb> verb = key ? verbOf(*key) : std::nullopt;
    const std::optional<Edit> edit = verb ? m_offer(*verb) : std::nullopt;
    // A key that is held down would take one part after the other.
    if (edit && !key->isAutoRepeat())
        edit->run();
    return edit.has_value();
}

} // namespace itomaki
