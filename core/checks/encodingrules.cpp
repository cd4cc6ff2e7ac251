#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"

#include <algorithm>

namespace itomaki::rules {
namespace {

Fix conversion(const WrittenFile &file, Encoding from)
{
    const QString title = from == Encoding::Utf8 ? Tr::tr("Convert the rest to UTF-8")
                                                 : Tr::tr("Convert from %1 to UTF-8").arg(encodingName(from));
    const auto convert = [path = file.path, from](Snapshot &snapshot) {
        const Document document = snapshot.document(path);
        const Document read = document.encoding() == from ? document : Document::fromBytes(document.bytes(), from);
        if (document.encoding() != Encoding::Utf8 || from == Encoding::Utf8)
            snapshot.setDocument(path, read.inUtf8());
        return ok();
    };
    return {.id = "convert-from " + encodingName(from),
            .title = title,
            .safe = isUtf16(from),
            .apply = convert,
            .dialog = isUtf16(from) ? FixDialog::None : FixDialog::Encoding};
}

} // namespace

void checkEncoding(const WrittenFile &file)
{
    const Encoding encoding = file.document.encoding();
    const QString &text = file.document.text();
    if (isUtf16(encoding)) {
        file.findings.add({Code::Encoding,
                           {file.path},
                           Tr::tr("The file is saved as UTF-16, which Notepad calls Unicode. The game reads only "
                                  "UTF-8, and finds nothing in it."),
                           {conversion(file, encoding)}});
        return;
    }
    const bool mixed = encoding == Encoding::Utf8;
    if (mixed && text.isValidUtf16())
        return;
    const auto garbled = mixed ? std::ranges::mismatch(text, readable(text)).in1
                               : std::ranges::find_if(text, [](QChar c) { return c.unicode() >= 0x80; });
    if (garbled == text.end())
        return;

    const int position = int(garbled - text.begin());
    const int line = file.document.lineAt(position);
    const QString sample = excerpt(file.text(file.document.lines()[line].span));
    QList<Fix> fixes{conversion(file, encoding)};
    for (const LegacyEncoding &other : legacyEncodings()) {
        if (!mixed && other.encoding != encoding)
            fixes.append(conversion(file, other.encoding));
    }
    file.report(Code::Encoding, file.address(nullptr, line), {position, position + 1},
                mixed ? Tr::tr("Parts of the file are not UTF-8, so the player sees garbage there. Taken for "
                               "Windows-1252, this line reads: %1")
                            .arg(sample)
                      : Tr::tr("The file is not UTF-8, so the player sees garbage for every character outside ASCII. "
                               "It looks like %1, in which this line reads: %2")
                            .arg(encodingName(encoding), sample),
                fixes);
}

} // namespace itomaki::rules
