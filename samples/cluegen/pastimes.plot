% What people do while they stay in a room. It changes nothing but the telling, and a room may have none.

room : type.
pastime : type @text.

offers room pastime : pred @label "pastime" @say "In {0}, somebody might have {1}".

context pastimes = {
  offers hall "tapped the barometer", offers hall "read the visitors' book",
  offers hall "wound the long clock", offers hall "frowned at the family portraits",
  offers drawing_room "picked out a waltz on the piano", offers drawing_room "poked the fire",
  offers drawing_room "leafed through a magazine", offers drawing_room "watched the rain on the windows",
  offers conservatory "sniffed at the orchids", offers conservatory "teased the parrot",
  offers conservatory "pinched the dead leaves off a fern", offers conservatory "listened to the rain on the glass",
  offers library "dozed over a volume of sermons", offers library "spun the globe",
  offers library "climbed the steps to the top shelf", offers library "looked up an old friend in the peerage",
  offers study "began a letter, and tore it up", offers study "tried the blotter in the mirror",
  offers study "did a clue of the crossword", offers study "swivelled in the desk chair",
  offers dining_room "picked at the cold salmon", offers dining_room "changed two place cards round",
  offers dining_room "cracked a walnut", offers dining_room "refilled a glass",
  offers kitchen "lifted the lid of the stockpot", offers kitchen "made friends with the cat",
  offers kitchen "put the kettle on", offers kitchen "ate the crust off a pie",
  offers cellar "blew the dust off a claret", offers cellar "counted the barrels",
  offers cellar "sat on an upturned tub", offers cellar "listened to the mice",
  offers billiard_room "missed an easy red", offers billiard_room "chalked a cue",
  offers billiard_room "lit a cigar", offers billiard_room "stared down the stuffed pike",
  offers washroom "practised a smile in the mirror", offers washroom "sponged a cuff",
  offers washroom "fought with the hot tap", offers washroom "tried the cologne"
}.
