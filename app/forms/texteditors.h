#pragma once

#include "app/forms/fieldeditor.h"

class QLabel;
class QLineEdit;

namespace itomaki {

class ProseBox;

/// One line of text, or a number. A number is text too, so that a wrong one can be seen and mended.
class LineEditor : public FieldEditor
{
    Q_OBJECT

public:
    LineEditor(Session &session, const Address &address, const Field &field);

    void showValue(const QString &value) override;
    void select(Span selection) override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLineEdit *m_input;
};

/// Text with real line breaks, which grows with its content and counts the game's lines.
class TextEditor : public FieldEditor
{
    Q_OBJECT

public:
    TextEditor(Session &session, const Address &address, const Field &field);

    void showValue(const QString &value) override;
    void select(Span selection) override;

    bool isWide() const override { return true; }
    QWidget *corner() const override { return m_corner; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitHeight();
    void keepCaretInView();

    ProseBox *m_input;
    QWidget *m_corner;
    QLabel *m_count;
    QToolButton *m_flow = nullptr;
    QString m_shown; ///< What the input held when it last agreed with the project.
    bool m_showing = false;
};

} // namespace itomaki
