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

Fix textFix(const QString &id, const QString &title, bool safe, const QString &file, const Document &document,
            const TextEdit &edit)
{
    const auto apply = [=](Snapshot &snapshot) {
        if (snapshot.document(file) == document)
            snapshot.setDocument(file, editedText(document, edit));
        return ok();
    };
    return {id, title, safe, apply, edit};
}

Fix valueFix(const QString &id, const QString &title, bool safe, const Address &field, const QString &from,
             const QString &to)
{
    return {id, title, safe, [=](Snapshot &snapshot) {
                if (snapshot.value(field) == from)
                    snapshot.setValue(field, to);
                return ok();
            }};
}

Fix changeFix(bool safe, const Address &field, const QString &from, const QString &to)
{
    return valueFix("change-to " + to, Tr::tr("Change it to %1").arg(to), safe, field, from, to);
}

const Fix *findFixAgain(const Problems &newer, const Problem &problem, const QString &id)
{
    QList<const Fix *> alike;
    for (const Problem &other : newer) {
        const auto fix = std::ranges::find(other.fixes, id, &Fix::id);
        if (fix == other.fixes.end() || other.code != problem.code || other.address.file != problem.address.file
            || other.address.section != problem.address.section || other.address.key != problem.address.key)
            continue;
        const bool sameWords = other.message == problem.message;
        if (sameWords && other.line == problem.line && other.span == problem.span)
            return &*fix;
        // Lines move and messages quote the text, but a field stays what it is.
        if (sameWords || (problem.address.line == 0 && !problem.address.key.isEmpty()))
            alike.append(&*fix);
    }
    return alike.size() == 1 ? alike.first() : nullptr;
}

} // namespace itomaki
