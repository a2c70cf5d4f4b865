% Short cuts. Once the unfair cases are gone, the murderer is all too often the one whom nobody can vouch for.
% Each line keeps only a share of the cases that one short cut solves. `plotwright tells` measures what is left.

#role thin least_corroborated 0.35.
#role thin motive_and_no_alibi 0.4.
#role thin last_seen_with_victim 0.4.
#role thin most_stressed 0.8.
#role thin challenger 0.8.
