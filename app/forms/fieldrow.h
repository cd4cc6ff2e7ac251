#pragma once

#include "app/forms/fieldeditor.h"

class QBoxLayout;
class QLabel;

namespace itomaki {

class SourceLabel;

/// A field's label and its editor. A problem shows as a mark in a place that is kept for it, so that nothing moves.
class FieldRow : public QWidget
{
    Q_OBJECT

public:
    static constexpr int markWidth = 20;
    static int labelWidth(const QWidget &form) { return form.fontMetrics().horizontalAdvance('n') * 11; }

    FieldRow(Session &session, Address address, QWidget *parent = nullptr);

    const Address &address() const { return m_address; }

    /// Does nothing if the value is as before, unless `contextChanged`: titles and pictures in other files show here
    /// too.
    void refresh(bool contextChanged);
    /// How much there is of a prize, which needs no label beside that.
    bool isAmount() const;
    void showProblems();
    void focusEditor();
    void select(Span selection);

    /// Adds small buttons that act on the row as a whole.
    void addTools(const QList<QWidget *> &tools);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    Field currentField() const;
    void replaceEditor(const Field &field);

    Session &m_session;
    Address m_address;
    QBoxLayout *m_column;
    QBoxLayout *m_line;
    QLabel *m_label;
    SourceLabel *m_source = nullptr; ///< Only in a translation.
    QToolButton *m_mark = nullptr;
    FieldEditor *m_editor = nullptr;
    QString m_value;
};

} // namespace itomaki
