#include "core/images/layered.h"

#include "core/base/tr.h"

#include <QList>

namespace itomaki {

QString exportAdvice(const QByteArray &bytes)
{
    struct Layered
    {
        int offset;
        QByteArray mark;
        QString program;
        QString command;
    };
    // A Krita or OpenRaster file is a zip, whose first entry holds its type unpacked.
    const QList<Layered> formats{
        {0, "8BPS", "Photoshop", Tr::tr("File > Export > Quick Export as PNG")},
        {30, "mimetypeapplication/x-krita", "Krita", Tr::tr("File > Export")},
        {30, "mimetypeimage/openraster", "OpenRaster", Tr::tr("File > Export")},
        {4, "\xE0\xA5", "Aseprite", Tr::tr("File > Export > Export As")},
        {0, "gimp xcf", "GIMP", Tr::tr("File > Export As")},
        {0, "PDN3", "Paint.NET", Tr::tr("File > Save As")},
        {0, "CSFCHUNK", "Clip Studio Paint", Tr::tr("File > Export (Single Layer)")},
    };
    for (const Layered &format : formats) {
        if (bytes.mid(format.offset, format.mark.size()) == format.mark)
            return Tr::tr("This is a layered %1 file. In the program that made it, use %2 to save a PNG, and bring "
                          "that here.")
                .arg(format.program, format.command);
    }
    if (const QByteArray type = bytes.mid(4, 7); type == "ftypavi" || type == "ftyphei" || type == "ftypmif")
        return Tr::tr("This is an AVIF or HEIC picture, which Itomaki cannot read. Copy it in a browser or a viewer "
                      "and paste it here, or save it as a PNG.");
    return {};
}

} // namespace itomaki
