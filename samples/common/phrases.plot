% Livelier wordings for the commonest stock phrases.
%
% Each line replaces a built-in phrase, and its wordings are used in turn. A later line with the same key replaces an
% earlier one, so a rule set can include this file and then change what it likes. english.plot has every key.

% ---- How close the speaker is to somebody. Only the first mention in an answer shows it.

#phrase mention_loved "my dear {name}" "darling {name}" "my own dear {name}".
#phrase mention_liked "my friend {name}" "good old {name}" "my good friend {name}".
#phrase mention_disliked "that [name:man|woman|person] {name}" "that tiresome {name}".
#phrase mention_hated "that wretch {name}" "that odious {name}" "that snake {name}".
#phrase mention_victim "poor {name}" "the unfortunate {name}".

% ---- People.

#phrase introduction "My name is {name}." "{name}. How do you do?" "{name}, at your service." "You are speaking to {name}.".
#phrase regard_hatred "I hate {name}." "I can't bear to be in a room with {name}.".
#phrase regard_dislike "I dislike {name}." "The less I see of {name}, the better.".
#phrase regard_coolness "I don't much care for {name}." "{name} is not really my sort." "{name} gets on my nerves a little.".
#phrase regard_indifference "I have no strong feelings about {name}." "I hardly ever think about {name}."
                            "{name}? I can take [name:him|her|them] or leave [name:him|her|them].".
#phrase regard_liking "I get on well enough with {name}." "{name} is pleasant company." "I rather like {name}.".
#phrase regard_fondness "I am very fond of {name}." "I think the world of {name}.".
#phrase regard_love "I love {name}." "I don't know what I should do without {name}." "{name} is very dear to me.".
#phrase late_hatred "I hated {name}." "I shan't pretend to be sorry about {name}. I loathed [name:him|her|them].".
#phrase late_indifference "I had no strong feelings about {name}." "It is very sad, of course, but {name} and I were never close.".
#phrase late_love "I loved {name}." "I loved {name}. I keep expecting [name:him|her|them] to walk in.".

% ---- The evening.

#phrase stay "I was in {room} {when}." "{when}, I was in {room}." "You would have found me in {room} {when}.".
#phrase stay_alone "I was alone in {room} {when}." "{when}, I had {room} to myself."
                   "I was in {room} {when}, with nobody for company.".
#phrase sighting "{name} was with me in {room} {when}." "I saw {name} in {room} {when}."
                 "{when}, {name} and I were both in {room}.".
#phrase found_body "I found {name} lying dead in {room} {when}."
                   "I walked into {room} {when}, and there lay {name}, quite dead.".

% ---- Suspicion.

#phrase suspect "I have my suspicions about {name}." "If I were you, I should look hard at {name}." "My money is on {name}."
                "I name no names. Well, one: {name}.".
#phrase suspect_spouse "It is a terrible thing to say of my own [name:husband|wife|spouse], but I suspect {name}."
                       "I married {name}, heaven help me, and I know what [name:he is|she is|they are] capable of.".
#phrase suspect_kin "We are family, and I hate to say it, but I suspect {name}."
                    "My own flesh and blood, and yet I can't help thinking of {name}.".
#phrase no_relationship "{name}? No more than an acquaintance." "{name}? No relation, if that is what you mean." "{name}? Just a neighbour.".
#phrase no_feelings "I never gave {name} much thought." "{name}? I had not really considered it.".
#phrase no_possessions "Nothing worth mentioning." "Very little, I am sorry to say.".
#phrase no_suspicion "I don't suspect anybody in particular." "I could not possibly say."
                     "I can't believe it of any of them.".
#phrase no_knowledge "I can tell you nothing about {name}." "I have heard nothing about {name} that would interest you."
                     "You had better ask somebody else about {name}.".
#phrase loyal_to "I would stand by {names}, whatever happened." "I would say anything to protect {names}.".
#phrase loyal_to_nobody "I would not lie for anybody here." "They can all look after themselves.".

% ---- Being accused.

#phrase confess_lie "You are right, and I am ashamed. This is the truth." "I hoped that you would not notice. Very well."
                    "I never could tell a lie properly. Here is how it really was.".
#phrase withdraw "Very well, I take that back. I have nothing to add." "Then strike it out. You will get no more from me."
                 "I may have misled you there. I would rather not say why.".
#phrase confess_omission "There is one thing that I did not tell you." "I had hoped to keep this out of it."
                         "I suppose that you would have found out anyway.".
#phrase stand_firm "Then one of us is wrong, and it is not me." "I don't care what anybody says. I know what I know.".
#phrase deny_lie "I told you the truth." "How dare you! Every word of it is true." "I am not in the habit of lying.".
#phrase deny_omission "I am hiding nothing." "I have told you all that I know." "There is nothing more to tell.".
#phrase silent "I have nothing more to say to you." "You may speak to my solicitor.".
#phrase deny_murder "You are making a dreadful mistake. I never harmed {name}." "I? Kill {name}? You will be sorry for this in the morning." "Take me away, then. And whoever killed {name} will sleep soundly.".
#phrase nothing_to_add "That may be so. I have nothing to add to it." "People will talk. I can tell you no more.".
#phrase unfounded "What has that to do with anything I said?" "I fail to see the connection.".
#phrase confess_murder "Yes. I killed {name}, and I would do it again." "It was so quick. I thought that nobody would ever know."
                       "I have been waiting all night for you to say it. Yes, I killed {name}.".
