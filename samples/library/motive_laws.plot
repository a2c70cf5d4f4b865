% The law that a murderer has a reason. The player is told who has one, so `has_motive` must not change.

#module motive_laws.
#takes person : type.
#takes kills person person : pred @event.
#takes has_motive person person : pred.
#offers motive.

#known has_motive.

#law motive "Nobody kills without a reason." : kills A V -> has_motive A V.
