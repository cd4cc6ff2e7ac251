#pragma once

#include "app/forms/fieldeditor.h"

class QGridLayout;
class QLabel;

namespace itomaki {

/// A field's label, its editor, and its problems with their fixes.
class FieldRow : public QWidget
{
    Q_OBJECT

public:
    FieldRow(Session &session, Address address, QWidget *parent = nullptr);

    const Address &address() const { return m_address; }

    /// Does nothing if the value is as before, unless `contextChanged`: titles and pictures in other files show here
    /// too.
    void refresh(bool contextChanged);
    void showProblems();
    void focusEditor();
    void setCaret(int position);
    /// Adds small buttons that act on the row as a whole.
    void addTools(const QList<QWidget *> &tools);

private:
    Field currentField() const;
    void replaceEditor(const Field &field);

    Session &m_session;
    Address m_address;
    QGridLayout *m_layout;
    QLabel *m_label;
    FieldEditor *m_editor = nullptr;
    QString m_value;
    QWidget *m_problems = nullptr;
    QStringList m_messages;
};

/// A problem's sentence, with a button for its likeliest fix.
QWidget *createProblemNote(Session &session, const Problem &problem);

} // namespace itomaki
