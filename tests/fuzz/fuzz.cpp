#include "core/draft/building.h"
#include "core/draft/docx.h"
#include "core/draft/reading.h"
#include "core/ito/gamereading.h"
#include "core/ito/writing.h"
#include "core/page/comments.h"
#include "core/shipping/steamlist.h"
#include "core/sidecar/po.h"
#include "core/sound/audioformat.h"
#include "core/text/csv.h"

#include <QDebug>

#include <cstdint>

using namespace itomaki;

namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

void requireInside(Span span, const Document &document)
{
    require(0 <= span.begin && span.begin <= span.end && span.end <= document.text().size(), "spans lie in the text");
}

void checkMeantReading(const Document &document)
{
    int position = 0;
    for (const Line &line : document.lines()) {
        require(line.span.begin == position, "lines follow each other");
        position = line.next;
    }
    require(position == document.text().size(), "lines cover the text");
    for (const Section &section : document.sections()) {
        requireInside(section.nameSpan, document);
        for (const Entry &entry : section.entries) {
            for (const Span span : {entry.keySpan, entry.spelling, entry.valueSpan, entry.trailer})
                requireInside(span, document);
        }
    }
}

void checkGameReading(const Document &document)
{
    for (const GameSection &section : readAsGame(document)) {
        requireInside(section.nameSpan, document);
        for (const GameValue &value : section.values) {
            requireInside(value.keySpan, document);
            requireInside(value.valueSpan, document);
        }
    }
}

void checkEdit(const Document &document, const QString &section, const QString &key, const QString &value)
{
    const Document edited = withValue(document, section, key, value);
    if (edited.value(section, key) != storedValue(value))
        qWarning() << "Setting" << section << key << "turned" << document.text() << "into" << edited.text();
    require(edited.value(section, key) == storedValue(value), "an edit reads back");
    require(Document::fromBytes(edited.bytes(), edited.encoding()).value(section, key) == storedValue(value),
            "an edit reads back after saving");
}

/// The input's length picks the key and the value, so that any file is a valid seed.
void checkEdits(const Document &document, qsizetype pick)
{
    static const QStringList values{"word", "-1", "two\nlines; \"quoted\"", " it's ", QString::fromUtf16(u"糸巻き é")};
    const QString &value = values.at(pick % values.size());
    checkEdit(document, "intro", "text_one", value);
    if (document.sections().isEmpty())
        return;
    const Section &section = document.sections().at(pick % document.sections().size());
    if (section.entries.isEmpty())
        return;
    const QString &key = section.entries.at(pick % section.entries.size()).key;
    if (isValidName(section.name) && isValidName(key))
        checkEdit(document, section.name, key, value);
}

void requireSameTexts(const TextTable &one, const TextTable &other)
{
    const auto texts = [](const TextRow &row) { return std::pair(row.source, row.target); };
    require(std::ranges::equal(one.rows, other.rows, {}, texts, texts), "texts come back as they went");
}

void checkTextTables(const QByteArray &bytes)
{
    if (const Result<TextTable> table = readCsv(bytes)) {
        const Result<TextTable> again = readCsv(writeCsv(*table));
        require(bool(again), "our CSV can be read");
        requireSameTexts(*table, *again);
    }
    if (Result<PoFile> file = PoFile::read(bytes)) {
        const qsizetype row = bytes.size() % (file->rows().size() + 1);
        const TextRow changed = file->rows().value(row);
        file->setRow(row,
                     {.id = "id",
                      .where = "where",
                      .source = "a#b",
                      .target = "\\n",
                      .comments = changed.comments,
                      .isRetired = bytes.size() % 3 == 0});
        const Result<PoFile> again = PoFile::read(file->bytes());
        require(bool(again), "a PO stays readable when an entry changes");
        requireSameTexts({file->rows()}, {again->rows()});
    }
}

/// Markdown and HTML are Qt's to parse, and need a QGuiApplication.
void checkDrafts(const QByteArray &bytes)
{
    std::ignore = paragraphsOfDocx(bytes, bytes);
    const QString text = QString::fromUtf8(bytes).remove('#');
    // Building is slow, so only what may be a draft gets that far.
    if (const Result<Draft> draft = text.startsWith("THE") ? draftFromText(text) : Error{}; draft)
        require(buildDraft(*draft, "A").landings.size() == draft->size(), "each passage is accounted for");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const Document document = Document::fromBytes(bytes);
    require(document.bytes() == bytes, "any bytes save back identical");
    checkMeantReading(document);
    checkGameReading(document);
    checkEdits(document, bytes.size());

    QList<Encoding> encodings{Encoding::Utf8, Encoding::Utf16LE, Encoding::Utf16BE};
    std::ranges::transform(legacyEncodings(), std::back_inserter(encodings), &LegacyEncoding::encoding);
    const Encoding chosen = encodings[qsizetype(size) % encodings.size()];
    require(Document::fromBytes(bytes, chosen).bytes() == bytes, "they do so in any encoding");

    for (const QString &folder : parseSteamList(bytes))
        require(!folder.isEmpty() && !folder.contains('\\') && !folder.contains(QChar::Null), "libraries are paths");
    checkTextTables(bytes);
    checkDrafts(bytes);
    std::ignore = readComments(QString::fromUtf8(bytes));
    std::ignore = audioFormat(bytes);
    return 0;
}
