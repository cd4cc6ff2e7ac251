#include "core/text/translateditem.h"

#include "core/base/tr.h"
#include "core/edits/moving.h"
#include "core/mod/mystery.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/schema/schema.h"
#include "core/text/languages.h"
#include "core/text/revision.h"
#include "core/text/script.h"

namespace itomaki {

QList<Address> respellNames(Snapshot &snapshot, const QString &itemFile, const GameText &game,
                            const QString &gameLanguage)
{
    const Item item(snapshot, itemFile);
    QStringList ownCards;
    for (const QString &file : item.topFiles()) {
        const Mystery mystery(snapshot, file);
        for (const int card : mystery.cards())
            ownCards.append(mystery.value(keys::cardSection(card), "name").trimmed());
    }

    QList<Address> unspelt;
    for (const QString &file : item.usedDocuments()) {
        const Document document = item.snapshot().document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &listed : section.fields) {
                const Address address{file, section.name, listed.key};
                const QString name = document.value(section.name, listed.key).trimmed();
                const Field field =
                    name.isEmpty() ? Field() : fieldIn(document, section.name, listed.key).value_or(Field());
                if (field.type != FieldType::Name
                    || (field.names == NameList::Cards && ownCards.contains(name, Qt::CaseInsensitive)))
                    continue;
                const QString respelt = game.respelt(field.names, name, gameLanguage);
                if (!respelt.isEmpty() && respelt != name)
                    snapshot.setValue(address, respelt);
                else if (respelt.isEmpty() && (gameLanguage != "eng" || !acceptedNames(field.names).contains(name)))
                    unspelt.append(address);
            }
        }
    }
    return unspelt;
}

QString unspeltNamesAdvice(const GameText &game, const QString &gameLanguage)
{
    return game.languages().contains(gameLanguage)
        ? Tr::tr("The game's language files do not tell how these names are spelt in that language, so they stay as "
                 "they are:")
        : Tr::tr("No game with that language was found, so these names stay as they are, and may not work in it:");
}

Item besideOriginal(const Item &item, const QString &language)
{
    Snapshot snapshot = item.snapshot();
    QHash<QString, QString> moves;
    for (const QString &path : item.usedFiles()) {
        const qsizetype slash = path.indexOf('/', snapshot.prefixOf(snapshot.kindFolderOf(path)).size());
        moves.insert(path, QString(path).insert(slash < 0 ? withoutSuffix(path).size() : slash, '-' + language));
    }
    // Nothing hangs on the copy's ids.
    for (const File &file : snapshot.filesBelow(item.sidecar())) {
        if (nameOf(file.path()) != packDetailsFile)
            snapshot.remove(file.path());
    }
    moveFiles(snapshot, moves);
    Mount mount = snapshot.mount();
    mount.edition = language;
    snapshot.setMount(mount);
    return {snapshot, moves.value(item.file(), item.file())};
}

TranslatedItem translateItem(const Item &item, const Translation &translation, const GameText &game)
{
    TranslatedItem result;
    result.unfinished = translation.unfinishedAmong(item.snapshot(), scriptOf(item));
    Snapshot snapshot = item.snapshot();
    applyRevisions(snapshot, translation.revisions(snapshot));
    for (const QString &file : translation.translator().isEmpty() ? QStringList() : item.topFiles()) {
        const Address author{file, kindSpec(snapshot.document(file).kind()).section, "author"};
        // Players of any language can read this, and it is short.
        const QString credit =
            translation.language().section('_', 0, 0).toUpper() + ": " + storedValue(translation.translator());
        if (fieldSpec(author.section, author.key))
            snapshot.setValue(author,
                              snapshot.has(author) ? snapshot.value(author).trimmed() + " (" + credit + ')' : credit);
    }
    // Whoever plays in a language that the game lacks has its English names.
    const QString own = gameLanguageOf(translation.language());
    const QString spoken = own.isEmpty() ? QString("eng") : own;
    result.unspelt = respellNames(snapshot, item.file(), game, spoken);
    result.unspeltAdvice = unspeltNamesAdvice(game, spoken);
    Mount mount = snapshot.mount();
    mount.language = translation.language();
    snapshot.setMount(mount);
    result.item = {snapshot, item.file()};
    return result;
}

} // namespace itomaki
