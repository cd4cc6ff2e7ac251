#include "core/draft/docx.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/paths.h"
#include "core/shipping/zipreader.h"

#include <QFileInfo>
#include <QHash>
#include <QXmlStreamReader>

namespace itomaki {
namespace {

/// Whatever its namespace, of which Word has two.
QString attributeOf(const QXmlStreamReader &xml, QStringView name = u"val")
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

/// Takes in an element that tells a paragraph's or a style's place in the outline or in a list.
void readLevel(const QXmlStreamReader &xml, Passage &format)
{
    constexpr int bodyText = 9;
    const int level = std::clamp(attributeOf(xml).toInt(), 0, bodyText);
    if (xml.name() == u"outlineLvl")
        format.heading = level == bodyText ? 0 : level + 2;
    else if (xml.name() == u"ilvl")
        format.depth = level + 1;
    else if (xml.name() == u"numId")
        format.depth = attributeOf(xml) == "0" ? 0 : std::max(1, format.depth);
}

/// By their ids, which are in the language of the author's Word. The names of its own styles are always English.
QHash<QString, Passage> readStyles(QXmlStreamReader &xml)
{
    QHash<QString, Passage> styles;
    QString id;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString name = xml.name() == u"name" ? attributeOf(xml).toLower() : QString();
        if (xml.name() == u"style")
            id = attributeOf(xml, u"styleId");
        else if (name == "title" || name.startsWith("heading "))
            styles[id].heading = 1 + name.section(' ', 1).toUShort();
        else if (name.startsWith("list bullet") || name.startsWith("list number"))
            styles[id].depth = std::max(1, int(name.section(' ', 2).toUShort()));
        else if (xml.name() != u"ilvl" || styles.value(id).depth == 0)
            readLevel(xml, styles[id]);
    }
    return styles;
}

class ParagraphReader
{
public:
    ParagraphReader(QXmlStreamReader &xml, QHash<QString, Passage> styles) : m_xml(xml), m_styles(std::move(styles)) {}

    Draft read()
    {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                readElement();
        }
        return m_draft;
    }

private:
    void readElement()
    {
        const QStringView name = m_xml.name();
        // A second copy of a text box, text that has been moved away, tab stops, and formats as they once were.
        if (name == u"Fallback" || name == u"moveFrom" || name == u"tabs" || name.endsWith(u"PrChange"))
            m_xml.skipCurrentElement();
        else if (name == u"p")
            m_draft.emplaceBack();
        else if (name == u"pStyle")
            takeStyle(attributeOf(m_xml));
        else if (name == u"r")
            m_isBold = m_isAside = false;
        else if (name == u"b")
            m_isBold = isOn();
        else if (name == u"vanish" || name == u"strike" || name == u"dstrike")
            m_isAside = m_isAside || isOn();
        else if (name == u"t")
            append(m_xml.readElementText(QXmlStreamReader::IncludeChildElements));
        else if (name == u"br" || name == u"cr")
            append(QChar(QChar::LineSeparator));
        else if (name == u"tab" || name == u"noBreakHyphen")
            append(QChar(name == u"tab" ? '\t' : '-'));
        else
            readLevel(m_xml, m_draft.last());
    }

    bool isOn() const { return attributeOf(m_xml) != "0" && attributeOf(m_xml) != "false"; }

    void takeStyle(const QString &id)
    {
        // Some programs write no styles, and count on Word's own.
        const Passage builtIn{.heading = id == "Title"       ? 1
                                  : id.startsWith("Heading") ? 1 + id.sliced(7).toUShort()
                                                             : 0};
        m_draft.last().heading = m_styles.value(id, builtIn).heading;
        m_draft.last().depth = std::max(m_draft.last().depth, m_styles.value(id).depth);
    }

    void append(const QString &text)
    {
        Passage &passage = m_draft.last();
        if (m_isBold && passage.bold == passage.text.size())
            passage.bold += int(text.size());
        passage.text += m_isAside ? asAside(text) : text;
    }

    QXmlStreamReader &m_xml;
    QHash<QString, Passage> m_styles;
    Draft m_draft{Passage()};
    bool m_isBold = false;
    bool m_isAside = false;
};

Result<QByteArray> readPart(ZipReader &zip, const QList<ZipEntry> &entries, const QString &name)
{
    const auto entry = std::ranges::find(entries, "word/" + name + ".xml", &ZipEntry::name);
    QByteArray bytes;
    if (entry == entries.end())
        return bytes;
    if (entry->size > quint64(limits::draftBytes))
        return Error{Tr::tr("its text is larger than the limit of %1 MiB.").arg(limits::draftBytes / limits::mebibyte)};
    const Status read = zip.read(*entry, [&bytes](const QByteArray &piece) {
        bytes += piece;
        return ok();
    });
    return read ? Result<QByteArray>(bytes) : read.error();
}

} // namespace

std::optional<Draft> paragraphsOfDocx(const QByteArray &part, const QByteArray &styles)
{
    // Word writes none, and its entities could fill the memory.
    if (part.contains("<!DOCTYPE") || styles.contains("<!DOCTYPE"))
        return std::nullopt;
    QXmlStreamReader styleXml(styles.isEmpty() ? QByteArray("<styles/>") : styles);
    QXmlStreamReader xml(part);
    const Draft draft = ParagraphReader(xml, readStyles(styleXml)).read();
    return xml.hasError() || styleXml.hasError() ? std::nullopt : std::optional(draft);
}

Result<Draft> readDocx(const QString &path)
{
    const auto refusal = [&path](const QString &cause) {
        return Error{Tr::tr("Cannot open %1: %2").arg(nameOf(path), cause)};
    };
    const QString damaged =
        Tr::tr("it is damaged, has a password, or is no Word document. Save it anew in your word processor.");
    ZipReader zip(path);
    const Result<QList<ZipEntry>> entries = zip.open();
    if (!entries)
        return refusal(QFileInfo(path).isReadable() ? damaged : entries.message());
    const Result<QByteArray> styles = readPart(zip, *entries, "styles");
    Draft draft;
    for (const QString &name : QStringList{"document", "footnotes", "endnotes", "comments"}) {
        const Result<QByteArray> part = styles ? readPart(zip, *entries, name) : styles;
        if (!part)
            return refusal(part.message());
        if (part->isEmpty() && name != "document")
            continue;
        std::optional<Draft> paragraphs = paragraphsOfDocx(*part, *styles);
        if (!paragraphs)
            return refusal(damaged);
        for (Passage &passage : *paragraphs)
            passage.role = name == "document" ? DraftRole::Text : DraftRole::Note;
        draft += *paragraphs;
    }
    return draft;
}

} // namespace itomaki
