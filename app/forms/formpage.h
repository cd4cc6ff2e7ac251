#pragma once

#include "app/session/session.h"

#include <QScrollArea>

namespace itomaki {

class Form;

/// Shows the form of whichever part holds the current field.
class FormPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit FormPage(Session &session, QWidget *parent = nullptr);
    ~FormPage() override;

    void reveal(const Target &target);
    QSize minimumSizeHint() const override;

signals:
    /// The author has turned to an option, which takes a whole column.
    void roomWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    /// All that a form's set of rows depends on.
    struct Shape
    {
        Address part;
        Kind kind = Kind::Unknown;
        QList<Address> unknownKeys;
        QString language;
        QList<Address> translatable;

        bool operator==(const Shape &) const = default;
    };

    bool isDocument(const QString &path) const;
    Shape currentShape() const;
    void sync(bool contextChanged);
    bool fits() const { return !m_shape.part.isNull() && currentShape() == m_shape; }
    bool holdsKeyboard() const;
    void build();
    void settleLayout();
    void showFold(QWidget *opened);
    void scrollToCurrent();
    void followFocus(QWidget *focused);

    Session &m_session;
    Form *m_form = nullptr;
    Shape m_shape;
    bool m_building = false;
};

} // namespace itomaki
