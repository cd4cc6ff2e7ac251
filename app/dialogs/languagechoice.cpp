#include "app/dialogs/languagechoice.h"

#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/text/languages.h"

#include <QInputDialog>

namespace itomaki {

std::optional<Translation> chooseTranslation(Session &session, QWidget *parent, const QString &question)
{
    const QStringList languages = languagesOf(session.item());
    if (languages.isEmpty())
        return Translation();
    QStringList names{Tr::tr("As it is written")};
    std::ranges::transform(languages, std::back_inserter(names), languageName);
    QInputDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Language"));
    dialog.setLabelText(question);
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(names);
    dialog.setTextValue(
        names[session.translator().isShown() ? languages.indexOf(session.translator().language()) + 1 : 0]);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString language = languages.value(names.indexOf(dialog.textValue()) - 1);
    const Result<Translation> translation =
        language.isEmpty() ? Translation() : Translation::read(session.item(), language);
    if (translation)
        return *translation;
    showError(parent, Tr::tr("The translation cannot be used."), translation.message());
    return std::nullopt;
}

} // namespace itomaki
