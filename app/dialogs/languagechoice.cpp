#include "app/dialogs/languagechoice.h"

#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/text/languages.h"

#include <QInputDialog>

namespace itomaki {

QStringList languagesInUse(const Session &session)
{
    QStringList languages =
        QStringList(QString()) + languagesOf(session.item()) + QStringList(session.translator().language());
    languages.removeDuplicates();
    return languages;
}

QString languageLabel(const QString &language)
{
    return language.isEmpty() ? Tr::tr("As it is written") : languageName(language);
}

std::optional<Translation> chooseTranslation(Session &session, QWidget *parent, const QString &question)
{
    if (!session.isTranslating() && languagesOf(session.item()).isEmpty())
        return Translation();
    const std::optional<QString> language = session.isTranslating()
        ? session.translator().language()
        : askForLanguage(parent, question, languagesInUse(session));
    if (!language)
        return std::nullopt;
    const Result<Translation> translation = Translation::read(session.item(), *language);
    if (translation)
        return *translation;
    showError(parent, Tr::tr("The translation cannot be used."), translation.message());
    return std::nullopt;
}

std::optional<QString> askForLanguage(QWidget *parent, const QString &question, const QStringList &languages)
{
    QStringList names;
    for (const QString &language : languages)
        names.append(languageLabel(language));
    QInputDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Language"));
    dialog.setLabelText(question);
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(names);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return languages.value(names.indexOf(dialog.textValue()));
}

} // namespace itomaki
