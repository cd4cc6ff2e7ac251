#include "core/checks/fixes.h"

#include "core/base/tr.h"

namespace itomaki {

Document editedText(const Document &document, const TextEdit &edit)
{
    const Document result = document.spliced(edit.splices);
    if (!edit.toCrlf)
        return result;
    QString text = result.text();
    text.replace("\r\n", "\n").replace('\r', '\n').replace('\n', "\r\n");
    return result.spliced({{{0, int(result.text().size())}, text}});
}

Fix textFix(const QString &title, bool safe, const QString &file, const Document &document, const TextEdit &edit)
{
    const auto apply = [=](Snapshot &snapshot) {
        if (snapshot.document(file) == document)
            snapshot.setDocument(file, editedText(document, edit));
        return Status();
    };
    return {title, safe, apply, edit};
}

Fix valueFix(const QString &title, bool safe, const Address &field, const QString &from, const QString &to)
{
    return {title, safe, [=](Snapshot &snapshot) {
                if (snapshot.value(field) == from)
                    snapshot.setValue(field, to);
                return Status();
            }};
}

Fix changeFix(bool safe, const Address &field, const QString &from, const QString &to)
{
    return valueFix(Tr::tr("Change it to %1").arg(to), safe, field, from, to);
}

} // namespace itomaki
