#pragma once

#include <QtGlobal>

namespace itomaki::limits {

constexpr qint64 mebibyte = qint64(1) << 20;

constexpr qint64 itoBytes = 4 * mebibyte;
constexpr qint64 picturePixels = 64'000'000;
/// Pictures and sounds are read whole, so one of them has to fit in memory with room to spare.
constexpr qint64 assetBytes = 256 * mebibyte;
constexpr qint64 filesInMod = 5000;
constexpr qint64 unpackedZipBytes = 1024 * mebibyte;

constexpr qint64 languageFileBytes = 8 * mebibyte;
constexpr qint64 allLanguageBytes = 64 * mebibyte;
constexpr qint64 languageFileLines = 100'000;
constexpr qint64 gameNameLength = 100;

/// A PO or CSV file, or one of the sidecar's.
constexpr qint64 textFileBytes = 16 * mebibyte;
constexpr qint64 textFileRows = 200'000;
constexpr qint64 dictionaryBytes = 64 * mebibyte;
/// Anything longer is no word, and is not looked up.
constexpr qint64 wordLength = 64;
constexpr qint64 clipboardBytes = 256 * mebibyte;
/// Beyond this, the oldest steps of the undo history fall away.
constexpr qint64 historyBytes = 256 * mebibyte;
/// The longer side of a picture that is painted, or shown as it is.
constexpr int pageMoments = 100'000;
constexpr qint64 commentsBytes = 1 << 20;
constexpr int commentCharacters = 2000;
constexpr int comments = 500;
constexpr int releaseNotes = 4000;
constexpr int soundMinutes = 15;
constexpr int examplePictures = 200;
constexpr int canvasSide = 1024;
constexpr int kitScreens = 100;

/// A draft's file, or the text inside a `.docx`, with all its formatting.
constexpr qint64 draftBytes = 8 * mebibyte;
constexpr qint64 draftCharacters = 200'000;
constexpr qint64 draftPassages = 5000;
/// Any more of a draft's events and enemies become notes.
constexpr int draftFiles = 100;

/// In characters.
constexpr int stepTitle = 60;
constexpr int snapshotName = 60;
constexpr int translatorName = 60;

} // namespace itomaki::limits
