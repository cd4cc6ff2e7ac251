#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace itomaki {

/// What a passage of a draft becomes. Those from Intro to Ending begin a part of the mystery.
enum class DraftRole {
    Text, ///< More of whatever stands above it.
    Intro,
    Step,
    Event,
    Card,
    Enemy,
    Ending,
    Option,
    Success,
    Failure,
    Summary,
    Title,
    Blurb,
    Author,
    Note,
    Section, ///< A heading such as "Events", which only tells what follows.
};

constexpr bool beginsPart(DraftRole role)
{
    return role >= DraftRole::Intro && role <= DraftRole::Ending;
}

/// One line or paragraph of a writer's draft, without its marks.
struct Passage
{
    enum class Break { Paragraph, Line, Page, None };
    static constexpr int noStep = -1;

    QString text;
    int heading = 0; ///< Its level, from 1.
    int depth = 0;   ///< In a list, from 1.
    int bold = 0;    ///< How many characters at its start are.
    Break before = Break::Paragraph;
    DraftRole role = DraftRole::Text;
    /// The step that the author has hung an event on, or noStep.
    std::optional<int> step;

    bool operator==(const Passage &) const = default;
};

/// Marks words as the writer's own business, as Markdown does. They become a note.
inline QString asAside(const QString &words)
{
    return "<!--" + words + "-->";
}

using Draft = QList<Passage>;

} // namespace itomaki
