#pragma once

#include "app/forms/fieldeditor.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace itomaki {

class FlagEditor : public FieldEditor
{
    Q_OBJECT

public:
    FlagEditor(Session &session, const Address &address, const Field &field);

    void showValue(const QString &value) override;

private:
    /// A place is ticked to close it, which the file writes as 0.
    bool isInverted() const;

    QCheckBox *m_input;
};

/// A list of choices that also shows, and keeps, a value that it does not know.
class ChoiceEditor : public FieldEditor
{
    Q_OBJECT

public:
    ChoiceEditor(Session &session, const Address &address, const Field &field);

    void showValue(const QString &value) override;

protected:
    /// The item for the field's value, whether or not it is offered.
    virtual Choice choiceFor(const QString &value) const;
    virtual void choose(const QString &value);

private:
    QComboBox *m_input;
};

/// An option's test, with the chance that it gives three characters.
class TestEditor : public ChoiceEditor
{
    Q_OBJECT

public:
    TestEditor(Session &session, const Address &address, const Field &field);
    void showValue(const QString &value) override;

private:
    QLabel *m_chances;
};

/// An outcome's prize. The ending is offered in both slots, and goes to the one that works.
class PrizeEditor : public ChoiceEditor
{
    Q_OBJECT

public:
    using ChoiceEditor::ChoiceEditor;

protected:
    void choose(const QString &value) override;
};

/// One of the game's names, searchable by any part of it. Any other name can be typed.
class NameEditor : public FieldEditor
{
    Q_OBJECT

public:
    NameEditor(Session &session, const Address &address, const Field &field);
    ~NameEditor() override;

    void showValue(const QString &value) override;
    void select(Span selection) override;

private:
    QStringList ownCards() const;
    QString meaningOfName(const QString &name) const;
    void offerNames();

    QComboBox *m_input;
    QLabel *m_meaning;
    QStringList m_ownCards;
    bool m_showing = false;
};

} // namespace itomaki
