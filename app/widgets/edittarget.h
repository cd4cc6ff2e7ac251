#pragma once

#include <QKeySequence>
#include <QObject>

#include <array>
#include <functional>
#include <optional>

class QWidget;

namespace itomaki {

enum class EditVerb { Cut, Copy, Paste, Duplicate, Delete };
inline constexpr std::array editVerbs{EditVerb::Cut, EditVerb::Copy, EditVerb::Paste, EditVerb::Duplicate,
                                      EditVerb::Delete};

QKeySequence keyOf(EditVerb verb);
/// "Cu&t Pixels", or "Cu&t" for nothing.
QString editTitle(EditVerb verb, const QString &object);

struct Edit
{
    QString object; ///< What it acts on, in a word or two.
    std::function<void()> run;
};

/// Gives a widget the verbs of the Edit menu, with their keys, for as long as the keyboard is in it. They are no
/// shortcuts of the window, so none of them ever acts on something that the author is not looking at.
class EditTarget : public QObject
{
    Q_OBJECT

public:
    using Offer = std::function<std::optional<Edit>(EditVerb)>;

    EditTarget(QWidget &widget, Offer offer);

    /// What the verb does with the keyboard in that widget. Whatever takes text needs no target of its own.
    static std::optional<Edit> editIn(QWidget *focused, EditVerb verb);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Offer m_offer;
};

} // namespace itomaki
