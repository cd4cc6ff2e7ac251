#pragma once

#include "app/session/session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace itomaki {

class FieldRow;
class OptionHeader;

/// The fields of one part of the mod, in a column. Rows are shown and hidden rather than rebuilt
/// as values change, so that typing never loses its caret.
class Form : public QWidget
{
    Q_OBJECT

public:
    using Condition = std::function<bool()>;

    /// Something to do to the part, or to a piece of it.
    struct Tool
    {
        QString name;
        QString icon;
        QString text;
        std::function<void()> run;
        Condition enabled;
    };

    Form(Session &session, const Address &part, QWidget *parent = nullptr);

    Session &session() const { return m_session; }
    const Snapshot &snapshot() const { return m_session.snapshot(); }
    const Address &part() const { return m_part; }

    /// Beside the form's title.
    void addPartTools(const QList<Tool> &tools);
    /// Stays for as long as any field added after it, up to the next heading, is shown.
    void addHeading(const QString &text);
    /// All that is added from here to endOption() folds into one line.
    void beginOption(int option);
    /// All that is added from here to the next of these, or to endOutcome(), is marked as that outcome's.
    void beginOutcome(bool success) { m_outcome = success; }
    void endOutcome() { m_outcome.reset(); }
    void endOption() { m_option = nullptr; }
    void addHint(const QString &text, const Condition &shown = {});
    /// A hint that follows the values, and is left out while it is empty.
    void addRemark(const std::function<QString()> &text);
    /// Shown while it is relevant and `shown` holds, and always while it is the current field.
    void addField(const Address &field, const Condition &shown = {}, const QList<Tool> &tools = {});
    /// The fields that the schema has at that position in the section, each group under its heading, less those
    /// that have been added.
    void addFields(const Address &section, const SeriesPosition &position = {}, Group first = Group::Main,
                   Group last = Group::Details);
    /// Puts a widget right below a field that has been added.
    void addBelow(const Address &field, QWidget *widget);
    void addButtons(const QList<Tool> &tools);
    /// `update` runs when other files have changed.
    void addWidget(QWidget *widget, const std::function<void()> &update = {});

    void refresh(bool contextChanged);
    void showProblems();
    FieldRow *row(const Address &field) const;
    /// Opens the option that holds a field, until the author folds it again.
    void unfold(const Address &field);
    /// Shows the fields that few authors need, or folds them away again.
    void toggleRare();
    void focusFirstField();

signals:
    /// With the header of the option that has been opened, if one has.
    void foldsChanged(QWidget *opened);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Item
    {
        QWidget *widget = nullptr;
        FieldRow *row = nullptr;
        bool isHeading = false;
        Condition shown;
        OptionHeader *option = nullptr;
        std::optional<bool> outcome;
        QBoxLayout *pair = nullptr; ///< Holds the row and the one before, side by side while it is only a number.
    };

    QToolButton *createTool(const Tool &tool, bool withText);
    void append(Item item);
    void addFold();
    void pairLastRows();
    bool isWanted(const Address &rareField) const;
    bool isShown(const Item &item) const;
    void refreshOptions();
    void restoreTabOrder();

    Session &m_session;
    Address m_part;
    QBoxLayout *m_layout;
    QBoxLayout *m_titleRow;
    QLabel *m_title;
    QList<Item> m_items;
    OptionHeader *m_option = nullptr;
    std::optional<bool> m_outcome;
    bool m_showsRare = false;
    /// With the author's own choice to open or fold each. Without one, it is open while it has the current field.
    QList<std::pair<OptionHeader *, std::optional<bool>>> m_options;
    QList<std::pair<QWidget *, Condition>> m_enabling;
    QList<std::function<void()>> m_updates;
};

} // namespace itomaki
