#include "core/project/search.h"

#include "core/project/formedits.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QRegularExpression patternOf(const Query &query)
{
    const QString literal = QRegularExpression::escape(storedValue(query.text));
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchCase);
    return QRegularExpression(query.wholeWords ? "(?<!\\w)" + literal + "(?!\\w)" : literal, options);
}

} // namespace

QList<Address> findText(const Item &item, const Query &query)
{
    QList<Address> found;
    if (query.text.isEmpty())
        return found;
    const QRegularExpression pattern = patternOf(query);
    for (const QString &file : item.ownedDocuments()) {
        const Document document = item.snapshot().document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &field : section.fields) {
                if (field.role != TextRole::Identifier && document.value(section.name, field.key).contains(pattern))
                    found.append({file, section.name, field.key});
            }
        }
    }
    return found;
}

int replaceText(Snapshot &snapshot, const QList<Address> &fields, const Query &query, const QString &replacement)
{
    const QRegularExpression pattern = patternOf(query);
    const Snapshot before = snapshot;
    CardRenames renames;
    int count = 0;
    for (const Address &field : fields) {
        // Joined rather than replaced, since QString::replace() would read `\1` in the author's text as a capture.
        const QStringList pieces = snapshot.value(field).split(pattern);
        count += int(pieces.size()) - 1;
        enterValue(snapshot, before, field, pieces.join(replacement), renames);
    }
    return count;
}

} // namespace itomaki
