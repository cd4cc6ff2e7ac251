#pragma once

#include "app/forms/choiceeditors.h"

namespace itomaki {

/// Picks, creates or brings in the event or enemy that a field leads to.
class LinkEditor : public ChoiceEditor
{
    Q_OBJECT

public:
    LinkEditor(Session &session, const Address &address, const Field &field);

    void showValue(const QString &value) override;
    bool isWide() const override { return true; }

protected:
    Choice choiceFor(const QString &value) const override;
    void choose(const QString &value) override;

private:
    bool wantsEnemy() const { return field().type == FieldType::EnemyLink; }
    void importFile();

    QToolButton *m_edit;
};

} // namespace itomaki
