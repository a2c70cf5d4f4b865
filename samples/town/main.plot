% Ten Years in Marlbeck
%
% A thousand people work, marry, borrow and fall out, month by month. Sift their lives for the
% few stories that are worth telling.

% Each of these files adds one side of town life.
#include "people.plot".
#include "founding.plot".
#include "calendar.plot".
#include "work.plot".
#include "friends.plot".
#include "love.plot".
#include "debt.plot".
#include "feuds.plot".
#include "crime.plot".
#include "talk.plot".
#include "stories.plot".

#cast 1000.

% A round is a month, in which each person does one thing that is worth a line. They pick it at
% random, by its @weight. Every rule starts from the person who acts, and reaches the others
% through a tie, so a step costs no more in a large town than in a small one.
#turns town rounds.
#agents town random.

qui * stage founding -o stage hiring.
qui * stage hiring -o stage town.
#trace _ founding empty_town.
