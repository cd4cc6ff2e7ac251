#include "core/text/proof.h"

#include "core/base/files.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/mod/references.h"
#include "core/screens/painting.h"
#include "core/text/counting.h"
#include "core/text/script.h"

namespace itomaki {
namespace {

QString element(const QString &name, const QString &text, const QString &attributes = {})
{
    return '<' + name + attributes + '>' + text.toHtmlEscaped() + "</" + name + ">\n";
}

QString proofOfText(const Snapshot &snapshot, const Address &field)
{
    QStringList label{scriptLabel(field), scriptRemark(snapshot, field)};
    label.removeAll(QString());
    return element("dt", label.join(u" · ")) + element("dd", shownValue(readable(snapshot.value(field))));
}

QString proofOfPicture(const Snapshot &snapshot, const Screen &screen, const Palette &palette)
{
    const QImage image =
        inPalette(paintLayout(layOut(snapshot, screen)), palette).convertToFormat(QImage::Format_Indexed8);
    return R"(<img width="512" height="288" alt=")" + screenTitle(snapshot, screen).toHtmlEscaped()
        + R"(" src="data:image/png;base64,)" + QLatin1String(encodePng(image).toBase64()) + "\">\n";
}

/// Without this, the pictures of thousands of events would stay in memory. A large one takes too long to decode again.
void forgetPicturesIn(const Snapshot &snapshot, const QString &document)
{
    for (const Reference &reference : referencesOf(snapshot).in(document)) {
        const File *file = snapshot.file(reference.target.file);
        if (file && reference.type == FieldType::Picture && !file->pictureHeader().isLarge())
            file->forgetPicture();
    }
}

} // namespace

Result<QByteArray> proofCopy(const Item &item, const Palette &palette, const QString &language,
                             const Progress &progress)
{
    const Snapshot &snapshot = item.snapshot();
    const QList<Screen> screens = playedScreens(Storyboard(item));
    const QString spoken =
        language.isEmpty() ? QString() : " lang=\"" + language.toHtmlEscaped().replace('_', '-') + '"';
    const QString head = "<!DOCTYPE html>\n<html" + spoken + R"(>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
)" + element("title", itemTitle(item))
        + "<style>\n" + QString::fromUtf8(*readFile(":/data/proof.css", limits::mebibyte))
        + "</style>\n</head>\n<body>\n" + element("h1", itemTitle(item))
        + element("p", countText(snapshot, scriptOf(item)).label());

    // As bytes, which for thousands of screens halves the memory.
    QByteArray page = head.toUtf8();
    QSet<Address> printed;
    Address part;
    for (qsizetype index = 0; index < screens.size(); ++index) {
        if (const Status going = reportProgress(progress, index, screens.size()); !going)
            return going.error();
        const Screen &screen = screens[index];
        QString text;
        const Address own = partOf(snapshot, mainFieldOf(snapshot, screen));
        if (own.file != part.file)
            forgetPicturesIn(snapshot, part.file);
        if (std::exchange(part, own) != own)
            text += element("h2", partTitle(snapshot, part));
        text += "<section>\n" + proofOfPicture(snapshot, screen, palette) + "<dl>\n";
        for (const Address &field : scriptOf(snapshot, {screen})) {
            if (snapshot.has(field) && !printed.contains(field))
                text += proofOfText(snapshot, field);
            printed.insert(field);
        }
        page += text.toUtf8() + "</dl>\n</section>\n";
    }
    return page.append("</body>\n</html>\n");
}

} // namespace itomaki
