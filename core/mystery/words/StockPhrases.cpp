#include "core/mystery/words/Phrasebook.h"

#include <algorithm>

namespace plotwright::mystery {
namespace {

struct StockPhrase {
    std::string_view key;
    std::string_view wordings;
};

constexpr StockPhrase stockPhrases[] = {
    // Parts of sentences.
    {"list_middle", "{first}, {second}"},
    {"list_end", "{first} and {second}"},
    {"full_name", "{name} {surname}"},
    {"guest", "Guest {number}"},
    {"stranger", "a [person:man|woman|person] {look}"},
    {"look", "in a green scarf\nin a velvet jacket\nwith a silver cane\nin round spectacles\nwith a red carnation\n"
             "in muddy boots\nwith a gold watch\nin grey gloves\nwith inky fingers\nin a tweed coat\n"
             "with a bandaged thumb\nin a fur collar"},
    {"murder", "murder"},
    {"deed", "{deed}, with {names}"},
    {"counted", "{thing} ×{count}"},
    {"noted", "{text} ({note})"},
    {"something", "something"},
    {"when_at", "at {from}"},
    {"when_between", "from {from} to {to}"},
    {"time_span", "{from}–{to}"},
    {"day", "Day {number}"},
    {"mention_spouse", "my [name:husband|wife|spouse] {name}"},
    {"mention_parent", "my [name:father|mother|parent] {name}"},
    {"mention_child", "my [name:son|daughter|child] {name}"},
    {"mention_sibling", "my [name:brother|sister|sibling] {name}"},
    {"mention_loved", "my dear {name}"},
    {"mention_liked", "my friend {name}"},
    {"mention_disliked", "that [name:man|woman|person] {name}"},
    {"mention_hated", "that wretch {name}"},
    {"mention_victim", "poor {name}"},
    {"regard_icons", "🤬\n😠\n😒\n😐\n🙂\n😊\n🥰"},
    {"regard_labels", "hatred\ndislike\ncoolness\nindifference\nliking\nfondness\nlove"},
    {"nothing_icon", "🤷"},
    {"nothing_label", "nothing"},

    // The briefing.
    {"brief_victim", "{name} has been murdered, and one of the {count} people here did it."},
    {"brief_finder", "{name} found the body in {room} at {time}, and sent for you."},
    {"brief_house", "Examine the body, search the house and question everyone. You may make one accusation."},
    {"brief_talk", "Ask how things stood just before the murder, and what people know of each other. You may make one "
                   "accusation."},
    {"brief_laws", "The murderer was alone with the victim. Nobody gets further than the next room between one time "
                   "and the next."},
    {"brief_motives", "The murderer had a motive, and every motive is known to somebody who will tell you of it."},
    {"code_honest", "Everybody tells the truth and holds nothing back, though nobody will own to the murder."},
    {"code_culprit", "Anybody may hold something back, but only the murderer will say what is false."},
    {"code_loyalty", "The murderer may lie about anything, and the others about those they are loyal to. Anybody may "
                     "hold something back. A liar who is challenged tells the truth, but three false accusations "
                     "silence a person."},
    {"code_secrets", "The murderer may lie about anything. The others may lie about those they are loyal to, and about "
                     "where they were alone. To challenge or press somebody, cite another statement. Three unfounded "
                     "accusations silence a person."},

    // What the detective says.
    {"ask_identity", "Who are you?"},
    {"ask_movements", "Where have you been this evening?"},
    {"ask_doings", "What have you been doing lately?"},
    {"ask_sightings", "What did you see?"},
    {"ask_suspicion", "Whom do you suspect?"},
    {"ask_loyalty", "Whom would you stand by?"},
    {"ask_mood", "How have you been feeling?"},
    {"ask_possessions", "What do you own?"},
    {"ask_character", "What sort of person are you?"},
    {"ask_relationship", "What is {name} to you?"},
    {"ask_feelings", "How do you feel about {name}?"},
    {"ask_knowledge", "What do you know of {name}?"},
    {"ask_late_relationship", "What was {name} to you?"},
    {"ask_late_feelings", "How did you feel about {name}?"},
    {"ask_late_knowledge", "What did you know of {name}?"},
    {"heading_relationship", "Relationship to…"},
    {"heading_feelings", "Feelings for…"},
    {"heading_knowledge", "Knowledge of…"},
    {"say_frisk", "Turn out your pockets, please."},
    {"say_challenge", "You said: “{statement}” That is a lie."},
    {"say_press", "I think you are hiding something."},
    {"say_citing", "I have it from {name}: “{statement}”"},
    {"say_accuse", "{name}, you murdered {victim}."},

    // Answers.
    {"introduction", "I am {name}."},
    {"family_spouse", "{name} is my [name:husband|wife|spouse]."},
    {"family_parent", "{name} is my [name:father|mother|parent]."},
    {"family_child", "{name} is my [name:son|daughter|child]."},
    {"family_sibling", "{name} is my [name:brother|sister|sibling]."},
    {"late_spouse", "{name} was my [name:husband|wife|spouse]."},
    {"late_parent", "{name} was my [name:father|mother|parent]."},
    {"late_child", "{name} was my [name:son|daughter|child]."},
    {"late_sibling", "{name} was my [name:brother|sister|sibling]."},
    {"stay", "I was in {room} {when}."},
    {"stay_alone", "I was alone in {room} {when}."},
    {"sighting", "{name} was with me in {room} {when}."},
    {"no_sighting", "{name} was not with me in {room} {when}."},
    {"found_body", "I found {name} lying dead in {room} {when}."},
    {"timed", "{when}, {event}"},
    {"recount", "I remember this much. {event}"},
    {"dealings", "I remember some business that involved {names}."},
    {"suspect", "I suspect {name}."},
    {"suspect_spouse", "It is a terrible thing to say of my own [name:husband|wife|spouse], but I suspect {name}."},
    {"suspect_kin", "We are family, and I hate to say it, but I suspect {name}."},
    {"motive", "{name} had a reason to want {victim} dead: {motive}."},
    {"own_motive", "I had a reason of my own to want {victim} dead: {motive}."},
    {"loyal_to", "I would stand by {names}, whatever happened."},
    {"loyal_to_nobody", "I would not lie for anybody here."},
    {"regard_hatred", "I hate {name}."},
    {"regard_dislike", "I dislike {name}."},
    {"regard_coolness", "I don't much care for {name}."},
    {"regard_indifference", "I have no strong feelings about {name}."},
    {"regard_liking", "I get on well enough with {name}."},
    {"regard_fondness", "I am very fond of {name}."},
    {"regard_love", "I love {name}."},
    {"regard_victim", "While {name} lived, what I felt for [name:him|her|them] was {feeling}."},
    {"plain_answer", "In a word: {things}."},
    {"plain_hearsay", "What I can tell you of {name} is this: {things}."},
    {"no_movements", "There is nothing to tell."},
    {"no_sightings", "I saw nothing."},
    {"no_suspicion", "I don't suspect anybody in particular."},
    {"no_knowledge", "I can tell you nothing about {name}."},
    {"no_mood", "Much as usual."},
    {"no_possessions", "Nothing worth mentioning."},
    {"no_character", "An ordinary sort."},
    {"no_relationship", "{name}? No more than an acquaintance."},
    {"no_feelings", "I never gave {name} much thought."},
    {"hearsay_no_mood", "{name} was much as usual."},
    {"hearsay_no_possessions", "{name} owned nothing worth mentioning."},
    {"hearsay_no_character", "{name} is an ordinary sort."},
    {"hearsay_no_relationship", "{name} was no more than an acquaintance of {other}."},
    {"hearsay_no_feelings", "{name} had no strong feelings about {other}."},

    // Accusations.
    {"confess_lie", "You are right, and I am ashamed. This is the truth."},
    {"withdraw", "Very well, I take that back. I have nothing to add."},
    {"confess_omission", "There is one thing that I did not tell you."},
    {"stand_firm", "Then one of us is wrong, and it is not me."},
    {"nothing_to_add", "That may be so. I have nothing to add to it."},
    {"deny_lie", "I told you the truth."},
    {"deny_omission", "I am hiding nothing."},
    {"unfounded", "What has that to do with anything I said?"},
    {"last_warning", "Accuse me once more, and we are finished."},
    {"fall_silent", "That is enough. I shall not say another word."},
    {"silent", "I have nothing more to say to you."},
    {"confess_murder", "Yes. I killed {name}."},
    {"deny_murder", "You are making a dreadful mistake. I never harmed {name}."},

    // The house.
    {"enter", "You enter {room}."},
    {"see_people", "You see {names}."},
    {"see_body", "The body of {name} lies here."},
    {"time_of_death", "{name} died between {from} and {to}."},
    {"exact_time_of_death", "{name} died at {from}."},
    {"wound", "The cause of death: {damage}."},
    {"no_wound", "You can't tell what killed [name:him|her|them]."},
    {"body_finds", "{name} was carrying {things}."},
    {"search_finds", "In {container} you find {things}."},
    {"search_empty", "There is nothing in {container}."},
    {"misplaced", "{item} belongs in {container}, in {room}."},
    {"frisk_finds", "{name} is carrying {things}."},
    {"frisk_empty", "{name} is carrying nothing."},
    {"take", "You take {item}."},
    {"store", "You put {item} in {container}."},

    // What can't be done.
    {"cannot_closed", "The case is closed."},
    {"cannot_walk", "No door leads there from here."},
    {"cannot_examine", "There is no body here."},
    {"cannot_reach", "That is not in this room."},
    {"cannot_take", "You have not found that here."},
    {"cannot_store", "You are not carrying that."},
    {"cannot_frisk", "There is nothing to search for in this case."},
    {"cannot_speak", "That person is not here."},
    {"cannot_question_dead", "The dead don't answer."},
    {"cannot_ask", "You can't ask that."},
    {"cannot_ask_stranger", "First ask who they are."},
    {"cannot_challenge", "In this case, people can't be challenged."},
    {"cannot_challenge_again", "That statement has been settled."},
    {"cannot_recall", "You have not heard that."},
    {"cannot_without_evidence", "You must cite another statement."},
    {"cannot_accuse", "Accuse one of the living, with a motive and a weapon from this case."},

    // The truth.
    {"reveal_culprit", "{name} murdered {victim}."},
    {"reveal_scene", "It happened in {room} at {time}."},
    {"reveal_motive", "The motive was {motive}."},
    {"reveal_weapon", "The weapon was {item}."},
    {"reveal_weapon_stored", "It ended up in {container}, in {room}."},
    {"reveal_weapon_held", "It ended up in the pocket of {name}."},
    {"reason_guilt", "{name} was covering up the murder."},
    {"reason_loyalty", "{name} was protecting {other}."},
    {"reason_secret", "{name} had a secret that had nothing to do with the murder."},
    {"reason_shame", "{name} thought that it would look bad."},
};

} // namespace

std::string_view stockPhrase(std::string_view key) {
    const auto* found = std::ranges::find(stockPhrases, key, &StockPhrase::key);
    return found == std::end(stockPhrases) ? std::string_view() : found->wordings;
}

} // namespace plotwright::mystery
