% Short cuts. Once the unfair cases are gone, the murderer is all too often the one whom nobody can vouch for.
% Each line keeps only a share of the cases that one short cut solves. `plotwright tells` measures what is left.

