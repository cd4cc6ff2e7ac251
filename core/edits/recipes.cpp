#include "core/edits/recipes.h"

#include "core/base/tr.h"
#include "core/edits/choosing.h"
#include "core/edits/formedits.h"
#include "core/edits/newparts.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"

namespace itomaki {
namespace {

std::optional<int> firstFree(const QList<int> &used, int first, int most)
{
    for (int index = first; index < most; ++index) {
        if (!used.contains(index))
            return index;
    }
    return std::nullopt;
}

Result<int> takeCard(Snapshot &snapshot, const RecipeOrder &order, bool isHeld)
{
    const std::optional<int> card = firstFree(Mystery(snapshot, order.mystery).cards(), 0, keys::maxCards);
    if (!card)
        return Error{Tr::tr("This needs a card of its own, and the mystery has both of its two.")};
    addCard(snapshot, order.mystery, *card, isHeld);
    snapshot.setValue({order.mystery, keys::cardSection(*card), "name"}, order.title.simplified().toUpper());
    return *card;
}

/// A new event with two options, which has room for any prize.
class RecipeEvent
{
public:
    RecipeEvent(Snapshot &snapshot, const QString &file, const QString &text)
        : m_snapshot(snapshot)
        , m_event{file, "event"}
    {
        snapshot.setValue(textField(), text);
        addOption(snapshot, file);
    }

    Address textField() const { return m_event.withKey("flavor"); }
    void set(const QString &key, const QString &value) const
    {
        CardRenames none;
        enterValue(m_snapshot, {}, m_event.withKey(key), value, none);
    }
    void give(const QString &slot, const QString &code, const QString &value) const
    {
        std::ignore = choosePrize(m_snapshot, m_event.withKey(slot), code, value);
    }

private:
    Snapshot &m_snapshot;
    Address m_event;
};

/// A card that is won on one step, and opens an option on a later one.
Result<Address> addKeyAndLock(Snapshot &snapshot, const RecipeOrder &order, bool decidesEnding)
{
    const std::optional<int> ending = firstFree(Mystery(snapshot, order.mystery).endings(), 1, keys::maxEndings);
    if (decidesEnding && !ending)
        return Error{Tr::tr("This needs an ending of its own, and the mystery has all three.")};
    const Result<int> card = takeCard(snapshot, order, false);
    const Result<QStringList> files = card
        ? addTwoEvents(snapshot, order.mystery, {Tr::tr("A STRANGE FIND"), Tr::tr("THE CHOICE")}, order.step)
        : card.error();
    if (!files)
        return files.error();
    const RecipeEvent key(snapshot, files->first(),
                          decidesEnding ? Tr::tr("Put the choice before the player.") : Tr::tr("Hide the clue here."));
    if (!decidesEnding)
        key.set(keys::option(0).test, "perception");
    key.give(keys::outcome(0, true).prize, "card_add", keys::cardCode(*card));
    const RecipeEvent lock(snapshot, files->last(),
                           decidesEnding ? Tr::tr("Put the choice before the player.")
                                         : Tr::tr("Show what the clue opens."));
    lock.set(keys::option(0).required, snapshot.value({order.mystery, keys::cardSection(*card), "name"}));
    if (decidesEnding)
        lock.give(keys::outcome(0, true).extraPrize, "ending_trigger", QString::number(*ending));
    else
        lock.give(keys::outcome(0, true).prize, "experience", "10");
    return key.textField();
}

Result<Address> addRetry(Snapshot &snapshot, const RecipeOrder &order)
{
    const Result<QString> file = addEventOnStep(snapshot, order.mystery, order.title, order.step);
    if (!file)
        return file.error();
    const RecipeEvent scene(snapshot, *file, Tr::tr("Describe what is in the way."));
    scene.set(keys::option(0).test, "strength");
    scene.give(keys::outcome(0, true).prize, "experience", "5");
    scene.give(keys::outcome(0, false).prize, "trigger_event", *file);
    scene.give(keys::outcome(0, false).extraPrize, "stamina", "-1");
    return scene.textField();
}

Result<Address> addClock(Snapshot &snapshot, const RecipeOrder &order)
{
    const Result<int> card = takeCard(snapshot, order, true);
    if (!card)
        return card.error();
    const Address text{order.mystery, keys::cardSection(*card), "flavor"};
    snapshot.setValue(text.withKey("a_effect"), "investigation_doom");
    snapshot.setValue(text.withKey("a_value"), "2");
    return text;
}

Result<Address> addAmbush(Snapshot &snapshot, const RecipeOrder &order)
{
    const Result<QString> file = addEventOnStep(snapshot, order.mystery, Tr::tr("FACE TO FACE"), order.step);
    if (!file)
        return file.error();
    const RecipeEvent scene(snapshot, *file, Tr::tr("Describe what is waiting for the player."));
    const keys::Outcome fight = keys::outcome(0, true);
    scene.set(fight.prize, "trigger_enemy");
    createLinked(snapshot, scene.textField().withKey(fight.value), order.title);
    scene.set(keys::option(1).test, "dexterity");
    scene.give(keys::outcome(1, false).prize, "stamina", "-2");
    return scene.textField();
}

Result<Address> firstFieldIn(const Result<QString> &file, const QString &section, const QString &key)
{
    return file ? Result<Address>(Address{*file, section, key}) : file.error();
}

Recipe choiceOfEndings(const QString &name, const QString &label, int count)
{
    Recipe recipe{name,
                  label,
                  Tr::tr("One event, with an option for each ending."),
                  {},
                  Tr::tr("The event's title"),
                  Tr::tr("THE CHOICE"),
                  {Tr::tr("The choice")}};
    for (int ending = 0; ending < count; ++ending) {
        recipe.boxes.append(Tr::tr("Ending %1").arg(keys::capital(ending)));
        recipe.arrows.append({0, ending + 1});
    }
    recipe.add = [count](Snapshot &snapshot, const RecipeOrder &order) {
        return firstFieldIn(addEndingChoice(snapshot, order.mystery, order.title, count, order.step), "event",
                            "flavor");
    };
    return recipe;
}

} // namespace

const QList<Recipe> &recipes()
{
    const QString ownCards = Tr::tr("We assume that a mystery's own card can unlock an option.");
    static const QList<Recipe> all{
        {"clue",
         Tr::tr("A clue and its lock"),
         Tr::tr("A sharp-eyed player finds a card early on. Later, only that card opens an option."),
         ownCards,
         Tr::tr("The clue"),
         Tr::tr("BRASS KEY"),
         {Tr::tr("A search"), Tr::tr("The card"), Tr::tr("A later event"), Tr::tr("The locked option")},
         {{0, 1, Tr::tr("passes")}, {0, 2}, {1, 2}, {2, 3, Tr::tr("with the card")}},
         [](Snapshot &snapshot, const RecipeOrder &order) { return addKeyAndLock(snapshot, order, false); }},
        {"twoChoices",
         Tr::tr("A secret ending that takes two choices"),
         Tr::tr("The game remembers no choice but by a card. So the first choice gives one, and only with that can a "
                "second choice set the ending."),
         ownCards,
         Tr::tr("The card that remembers"),
         Tr::tr("A PROMISE"),
         {Tr::tr("The first choice"), Tr::tr("The second choice"), Tr::tr("The secret ending"),
          Tr::tr("The default ending")},
         {{0, 1, Tr::tr("gives the card, or not")}, {1, 2, Tr::tr("with the card")}, {1, 3}},
         [](Snapshot &snapshot, const RecipeOrder &order) { return addKeyAndLock(snapshot, order, true); }},
        choiceOfEndings("endings", Tr::tr("A choice of two endings"), 2),
        choiceOfEndings("threeEndings", Tr::tr("A choice of three endings"), 3),
        {"retry",
         Tr::tr("A retry"),
         Tr::tr("A failed test costs stamina and brings the same event back. The player can try again, or give up."),
         Tr::tr("In an older game, only the success of option A could lead on to an event. Whether that still holds is "
                "disputed."),
         Tr::tr("The event's title"),
         Tr::tr("THE JAMMED DOOR"),
         {Tr::tr("The obstacle"), Tr::tr("Stamina -1"), Tr::tr("The next step")},
         {{0, 1, Tr::tr("fails")}, {1, 0}, {0, 2, Tr::tr("passes, or gives up")}},
         addRetry},
        {"clock",
         Tr::tr("A ticking clock"),
         Tr::tr(
             "The player holds a card from the start that adds doom with every investigation, so each detour hurts."),
         {},
         Tr::tr("The card's name"),
         Tr::tr("RISING WATER"),
         {Tr::tr("The card"), Tr::tr("Step %1").arg(1), Tr::tr("Step %1").arg(2)},
         {{0, 1, Tr::tr("Doom +2")}, {1, 2, Tr::tr("Doom +2")}},
         addClock},
        {"fight",
         Tr::tr("A fight in mid-story"),
         Tr::tr("An event lets the player fight, or try to slip past. Either way, the story goes on."),
         Tr::tr("We assume that the next step follows a victory or a flight."),
         Tr::tr("The enemy's name"),
         Tr::tr("THE STRANGER"),
         {Tr::tr("Face to face"), Tr::tr("The fight"), Tr::tr("The next step")},
         {{0, 1}, {1, 2}, {0, 2, Tr::tr("slips past")}},
         addAmbush},
        {"boss",
         Tr::tr("A boss fight"),
         Tr::tr("The last step gets an event that starts a fight with no escape, and the victory ends the mystery."),
         {},
         Tr::tr("The boss's name"),
         Tr::tr("THE THING BELOW"),
         {Tr::tr("Face to face"), Tr::tr("The fight"), Tr::tr("The ending")},
         {{0, 1}, {1, 2}},
         [](Snapshot &snapshot, const RecipeOrder &order) {
             return firstFieldIn(addBossFight(snapshot, order.mystery, order.title), "enemy", "intro");
         }},
    };
    return all;
}

QStringList whatWasUsedUp(const Snapshot &before, const Snapshot &after, const QString &mystery)
{
    const Mystery old(before, mystery);
    const Mystery now(after, mystery);
    QStringList sentences;
    if (now.cards().size() > old.cards().size())
        sentences.append(Tr::tr("It uses one of the mystery's two cards, which leaves %1.")
                             .arg(keys::maxCards - now.cards().size()));
    if (const int added = int(now.endings().size() - old.endings().size()))
        sentences.append(
            Tr::tr("It adds %n ending(s), which makes %1 of three.", nullptr, added).arg(now.endings().size()));
    if (const int added = int(now.steps().size() - old.steps().size()))
        sentences.append(Tr::tr("It adds %n step(s), which makes %1 of ten.", nullptr, added).arg(now.steps().size()));
    for (const Step &step : now.steps()) {
        if (const File *event = linkedFile(after, step.eventAddress); event && !before.file(event->path()))
            sentences.append(Tr::tr("Step %1 (%2) gets an event.")
                                 .arg(step.index + 1)
                                 .arg(choiceLabel(choices::stepPlaces(), step.place)));
    }
    return sentences;
}

} // namespace itomaki
