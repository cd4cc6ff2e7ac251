#include "app/dialogs/dictionarybox.h"

#include "app/dialogs/filedialogs.h"
#include "app/textview/spellcheck.h"
#include "app/widgets/plaintext.h"
#include "core/text/languages.h"

namespace itomaki {

DictionaryBox::DictionaryBox(Session &session, QWidget *parent) : ComboBox(parent), m_session(session)
{
    setObjectName("dictionary");
    setAccessibleName(tr("Dictionary"));
    setToolTip(accessibleName());
    setSizeAdjustPolicy(AdjustToContents);
    connect(this, &QComboBox::activated, this, &DictionaryBox::choose);
}

void DictionaryBox::list(const QString &code)
{
    m_code = code;
    clear();
    const QMap<QString, QString> found = findDictionaries();
    for (auto dictionary = found.keyBegin(); dictionary != found.keyEnd(); ++dictionary)
        addItem(tr("%1 (%2)").arg(languageName(dictionary->section('_', 0, 0)), *dictionary), *dictionary);
    const QString inUse = code.isEmpty() ? code : dictionaryFor(code);
    if (!code.isEmpty() && inUse.isEmpty())
        addItem(tr("%1 (missing)").arg(code), code);
    addItem(tr("No spelling check"), QString(""));
    addItem(tr("Add a Dictionary..."));
    setCurrentIndex(inUse.isEmpty() ? int(found.size()) : findData(inUse));
}

void DictionaryBox::choose()
{
    if (currentData().isValid()) {
        SpellCheck::of(m_session).setDictionary(currentData().toString());
        return;
    }
    list(QString(m_code));
    const QString path = askForSource(window(), tr("Add a Dictionary"), tr("Hunspell dictionaries (*.dic *.aff)"));
    if (path.isEmpty())
        return;
    if (const Result<QString> code = addDictionary(path))
        SpellCheck::of(m_session).setDictionary(*code);
    else
        showError(window(), tr("The dictionary was not added."), code.message());
}

} // namespace itomaki
