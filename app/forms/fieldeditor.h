#pragma once

#include "app/session/session.h"
#include "core/schema/schema.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace itomaki {

/// Edits one value. It never keeps the value: it commits to the project, and is shown what came of it.
class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    /// The editor that suits the field's type.
    static FieldEditor *create(Session &session, const Address &address, const Field &field);

    const Field &field() const { return m_field; }

    /// Shows the project's value. It must not disturb an editor that already shows it.
    virtual void showValue(const QString &value) = 0;
    /// Selects a part of the value, where that is text. An empty span places the caret.
    virtual void select(Span /*selection*/) {}

    /// Whether it needs the form's whole width, and so has its label above it.
    virtual bool isWide() const { return false; }
    /// What a wide editor puts in the line of its label.
    virtual QWidget *corner() const { return nullptr; }

protected:
    FieldEditor(Session &session, Address address, Field field);

    Session &session() const { return m_session; }
    const Snapshot &snapshot() const { return m_session.snapshot(); }
    const Address &address() const { return m_address; }
    QHBoxLayout &row() const { return *m_row; }

    /// Adds the widget that takes the focus and carries the field's name.
    void addInput(QWidget *input, int stretch = 1);
    /// Adds a button named after the field, as in `event/image/choose`. It shows its icon, or without one its text.
    QToolButton *addButton(const QString &name, const QString &iconName, const QString &text);

    void commit(const QString &value, Project::Merge merge = Project::Merge::Never);
    /// Shows a stand-in faintly.
    void markStandIn(QWidget &input) const;

    /// Selects a stand-in whenever its input is entered, so that the first key replaces it.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Session &m_session;
    Address m_address;
    Field m_field;
    QHBoxLayout *m_row;
    bool m_enteredByClick = false;
};

} // namespace itomaki
