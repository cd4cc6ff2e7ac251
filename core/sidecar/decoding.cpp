#include "core/sidecar/decoding.h"

#include "core/base/tr.h"
#include "core/ito/codepage.h"

#include <QStringDecoder>

namespace itomaki {

std::optional<QString> unicodeText(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

Result<QString> tableText(const QByteArray &bytes, int codePage)
{
    if (const std::optional<QString> text = unicodeText(bytes))
        return *text;
    if (QStringConverter::encodingForData(bytes))
        return Error{Tr::tr("It begins as Unicode, but some of its characters are damaged.")};
    if (codePage == 0)
        return Error{Tr::tr("It is not Unicode, and nothing tells which code page it is in. Name its encoding, or save "
                            "it again as UTF-8.")};
    const QString text = decodeInCodePage(codePage, {bytes}).first();
    if (text.isEmpty())
        return Error{Tr::tr("It is neither Unicode nor %1. Name its encoding, or save it again as UTF-8.")
                         .arg(codePageName(codePage))};
    return text;
}

} // namespace itomaki
