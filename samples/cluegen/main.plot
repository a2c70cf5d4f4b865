% An Evening at the Mansion
%
% Eight guests, ten rooms and a body. Search the house, take down everybody's movements, and listen for the voice that stumbles.

% Who they are.
#include "families.plot".
#include "manners.plot".
#include "regard.plot".

% Who will kill whom, and why.
#include "plot.plot".

% Where it happens, and how.
#include "house.plot".
#include "evening.plot".
#include "stalking.plot".
#include "accomplices.plot".

% What people say to the detective.
#include "../common/phrases.plot".

#cast 8.

#option herrings = 2 in 0 .. 5 @label "Red herrings: innocent people with a motive".

#option code = loyalty in honest culprit loyalty @label "Who may lie".
#if code = culprit { #role code culprit. }
#if code = loyalty { #role code loyalty. }

context start = { house, [each A] (alive A * unattached A), 2 household, murder_wanted, [herrings] herring }.

% Three stages of set-up make the plot. Only the evening is told.
qui * stage households -o stage plotting.
qui * stage plotting -o stage arrival.
qui * stage arrival -o stage evening.
#trace 2000 households start.

% The story stops when the detective arrives.
#expect stopped >= 0.95.
