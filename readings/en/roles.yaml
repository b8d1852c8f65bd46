# What each notable card did. A list holds variants, and the deal chooses one.
# A card's first sentence begins in lower case, since a `turn` may be put before it.
#
# Templates from `opening` to `significator` get:
#   card    its name under each case of grammar.yaml, its pronouns, and its `essence`
#   other   the same for the card that left with it or lay beside it, where there is one
#   fate    a phrase from `went` or `stayed`
#   when    a phrase from `when`
#   count   the count that the comment names, in the form described in accounts.yaml

# These get `card`.
went:
  removed: left the table
  home: went home
  played: was played off
  folded: set the row folding
  covered: was covered
  answered: answered
stayed:
  clear: never got free
  fold: caused no fold
  cover: was never covered
  call: never answered
# These get the number `n`, and `nth`.
when:
  move: on the {{ nth }} move
  cover: in the {{ nth }} round
  call: at the {{ nth }} call
  arrival: as the {{ nth }} card dealt
  deal: with the deal itself

# Where a card pulls against the one before it: a word to lead in, or a sentence with its full stop.
turn:
  brighter: ["On the brighter side,", "More happily,", "To set against that,"]
  darker: ["But", "Against that,", "Less happily,", "On the other hand,"]
  # The first card, where it pulls against the answer.
  first:
    brighter: [Some things did go right., Not everything was against you., There were good moments., The game had its gains.]
    darker: [Not everything went smoothly.]
  # A pair, group or suit that pulls against the last card, and one that does not.
  sign:
    brighter: [One sign is kinder., There is a better sign too., The table adds some comfort.]
    darker: [One sign is less kind., There is a warning too., The table adds a caution.]
  aside: ["Notice, too, that", One more thing stands out., There is a further sign.]

opening:
  pair:
    - "{{ card.nom }} opened the pairing, leaving with {{ other.nom }}."
    - "{{ card.nom }} and {{ other.nom }} were the first pair away."
    - "{{ card.nom }} went first, in the company of {{ other.nom }}."
    - "{{ card.nom }} made the start, paired with {{ other.nom }}."
    - "it all began with {{ card.nom }}, which took {{ other.nom }} along."
  # Cards may have been drawn or dealt before it, so it is the first gain and not the first move.
  alone:
    - "{{ card.nom }} got things going when {{ card.it }} {{ fate }}."
    - "{{ card.nom }} broke the ice: {{ card.it }} {{ fate }} {{ when }}."
    - "the first gain in play came when {{ card.nom }} {{ fate }}."
    - "progress began with {{ card.nom }}, which {{ fate }} {{ when }}."
    - "{{ card.nom }} {{ fate }} {{ when }}, and that set things going."
  among:
    - "{{ card.nom }} {{ fate }} {{ when }}, among the very first."
    - "{{ card.nom }} was one of the first to make headway, and {{ fate }} {{ when }}."
    - "progress began with {{ card.nom }}, which {{ fate }} {{ when }}."
    - "{{ card.nom }} had a part in the opening, and {{ fate }} {{ when }}."
  # The first to move: `moved` was freed later, and `stayed` never.
  moved:
    - "{{ card.nom }} was first to move, and later {{ fate }}."
    - "{{ card.nom }} stirred first, and in time {{ fate }}."
    - "{{ card.nom }} shifted before any other, and {{ fate }} later on."
  stayed:
    - "{{ card.nom }} was first to move, yet {{ fate }}."
    - "{{ card.nom }} moved first and was still on the table at the end."
    - "{{ card.nom }} made an early start that came to nothing."
    - "the first to stir, {{ card.nom }}, only changed {{ card.its }} place."

key:
  # count: the cards under it that were freed after it.
  under:
    - "{{ card.nom }} was the key, opening the way for {{ count.cards }} beneath."
    - "{{ card.nom }} {{ fate }} {{ when }}, clearing the way for {{ count.cards }} below."
    - "{{ card.nom }} did the unlocking: {{ card.its }} going let out {{ count.cards }}."
    - "{{ card.nom }} was the key, with {{ count.cards }} waiting for {{ card.obj }} to go."
    - "no card opened up more of the table than {{ card.nom }}, which {{ fate }} {{ when }}."
  # count: the folds that its arrival caused.
  folds:
    - "{{ card.nom }} was the key: {{ card.its }} arrival made {{ count.folds }}."
    - "{{ card.nom }} came {{ when }} and set off {{ count.folds }}."
    - "no card moved the row more than {{ card.nom }}, with {{ count.folds }}."
    - "{{ card.nom }} landed, and the row drew in by {{ count.piles }}."
    - "the row turned on {{ card.nom }}, which brought {{ count.folds }}."
  # count: the cards covered in its round, which no round exceeded.
  round:
    - "{{ card.nom }} was one of {{ count.cards }} covered together {{ when }}."
    - "{{ card.nom }} was covered {{ when }}, with the game in full stride."
    - "{{ card.nom }} helped keep things going, covered {{ when }} in a sweep of {{ count.cards }}."
    - "{{ card.nom }} found {{ card.its }} match {{ when }}, and no round covered more cards."
  # count: the calls that had gone unanswered before it.
  silence:
    - "{{ card.nom }} broke the longest wait, answering after {{ count.calls }} in vain."
    - "{{ card.nom }} spoke up when {{ count.calls }} in a row had gone unanswered."
    - "{{ card.nom }} ended a silence of {{ count.calls }}."

crossroads:
  moved:
    - "{{ card.nom }} was the crossroads: until {{ card.it }} moved, {{ when }}, the deal could be won."
    - "{{ card.nom }} marks the crossroads, for moving {{ card.obj }} {{ when }} lost a winnable game."
    - "the road forked at {{ card.nom }}: the way was open until {{ card.it }} moved, {{ when }}."
  pair:
    - "{{ card.nom }} was the crossroads: pairing {{ card.obj }} with {{ other.nom }}, {{ when }}, lost a winnable game."
    - "{{ card.nom }} marks the crossroads, for the deal could be won until {{ card.it }} left with {{ other.nom }} {{ when }}."
    - "the road forked {{ when }}: {{ card.nom }} went with {{ other.nom }}, and the way closed."
  taken:
    - "{{ card.nom }} was the crossroads: until {{ card.it }} was taken, {{ when }}, the deal could be won."
    - "the road forked {{ when }}: {{ card.nom }} was lifted, and the way closed."
  drawn:
    - "{{ card.nom }} was the crossroads: until {{ card.it }} was drawn, {{ when }}, the deal could be won."
    - "{{ card.nom }} marks the crossroads, for drawing {{ card.obj }} from the stock {{ when }} closed the way."
    - "the road forked {{ when }}: {{ card.nom }} was drawn, and a winnable game was lost."
  # Before and after the meaning of a crossroads card that was freed, which is a hopeful one.
  itself:
    - In itself the sign is a good one.
    - There is no harm in what {{ card.it }} brings.
    - "{{ card.its }} own news is good."
  moral:
    - Yet even a welcome step can be taken out of turn.
    - The catch is in the timing, so do not snatch at it.
    - But look at what it closes before you take it.
    - Yet the tempting move is the one to think twice about.

blocker:
  # count: the cards under it at the end.
  over:
    - "{{ card.nom }} ended on top of {{ count.cards }}."
    - "{{ card.nom }} stood in the way, with {{ count.cards }} shut in beneath."
    - "{{ card.nom }} was the blocker, holding down {{ count.cards }} at the finish."
    - "{{ card.nom }} sat on {{ count.cards }} when play stopped."
    - "{{ count.cards }} {{ count.were }} left waiting under {{ card.nom }}."
    - "{{ card.nom }} barred the way to {{ count.cards }}."
    - "the game stuck at {{ card.nom }}, with {{ count.cards }} underneath."
  row:
    - "{{ card.nom }} caused no fold, and ended on top of {{ count.cards }}."
    - "{{ card.nom }} was left guarding a pile, with {{ count.cards }} under {{ card.obj }}."
    - "{{ card.nom }} stuck in the row, sitting on {{ count.cards }}."
    - "the row knotted at {{ card.nom }}, which ended with {{ count.cards }} beneath {{ card.obj }}."
    - "{{ count.cards }} ended shut under {{ card.nom }}, which moved nothing."
  # count: the rounds that it lay uncovered, up to the end.
  lingered:
    - "{{ card.nom }} sat out the last {{ count.rounds if count.n > 1 else 'round' }} unmatched."
    - "{{ card.nom }} lay uncovered through {{ count.rounds }}, and was still there at the stop."
    - "{{ card.nom }} would not budge, waiting {{ count.rounds }} for a match that never came."
    - "no card now showing has waited longer than {{ card.nom }}."

last:
  pair:
    - "{{ card.nom }} was last away, together with {{ other.nom }}."
    - "{{ card.nom }} and {{ other.nom }} made the final pair."
    - "{{ card.nom }} had the last word, leaving with {{ other.nom }}."
    - "the last pair to go was {{ card.nom }} with {{ other.nom }}."
    - "{{ card.nom }} left {{ when }} with {{ other.nom }}, and nothing followed them."
  alone:
    - "{{ card.nom }} was the last that {{ fate }}."
    - "{{ card.nom }} brought the last success: {{ card.it }} {{ fate }} {{ when }}."
    - "{{ card.nom }} {{ fate }} {{ when }}, the last to do so."
    - "the last gain came when {{ card.nom }} {{ fate }}."
    - "the final step forward belonged to {{ card.nom }}, which {{ fate }} {{ when }}."
  among:
    - "{{ card.nom }} {{ fate }} {{ when }}, among the very last."
    - "{{ card.nom }} {{ fate }} with the last of the game's gains."
    - "{{ card.nom }} was in at the finish, and {{ fate }} {{ when }}."
  laid:
    - "{{ card.nom }} was the last card laid, and there things stopped."
    - "{{ card.nom }} was the last to be dealt, and {{ fate }}."
    - "the game closed on {{ card.nom }}, the last card turned."
    - "{{ card.nom }} arrived last, and found nothing to answer {{ card.obj }}."
    - "{{ card.nom }} was laid last, and nothing came of it."
  # These three make up the number where fewer than three cards have a role.
  showing:
    - "{{ card.nom }} was left showing at the end."
    - "{{ card.nom }} lay face up and uncovered when play stopped."
    - "{{ card.nom }} was still looking up from the table at the close."
    - "{{ card.nom }} stayed in plain view, going nowhere."
    - "{{ card.nom }} ended in the open, with nothing on top of {{ card.obj }}."
  late:
    - "{{ card.nom }} {{ fate }} {{ when }}."
    - "{{ card.nom }} had {{ card.its }} turn too, and {{ fate }} {{ when }}."
  left:
    - "{{ card.nom }} was still in play at the end."
    - "{{ card.nom }} remained when the game was over."

wish:
  # Freed when no more than a quarter of the deck was; in the first eighth of those freed; held
  # when three quarters were freed.
  few:
    - "{{ card.nom }}, the wish card, was one of the few to get through: {{ card.it }} {{ fate }} {{ when }}."
    - "{{ card.nom }} is the wish card, and {{ fate }} when most others did not."
  early:
    - "{{ card.nom }}, the wish card, {{ fate }} early, {{ when }}."
    - "{{ card.nom }} is the wish card, and wasted no time: {{ card.it }} {{ fate }} {{ when }}."
  stranded:
    - "{{ card.nom }}, the wish card, {{ fate }}, though most of the deck got clear."
    - "{{ card.nom }} is the wish card, and was one of the few left behind."
  # Added where the wish card has another role.
  also: [This is the wish card., That is the wish card., Tradition calls it the wish card.]

significator:
  freed:
    - "{{ card.nom }}, your own card, {{ fate }} {{ when }}."
    - "{{ card.nom }} stands for you, and {{ fate }} {{ when }}."
  showing:
    - "{{ card.nom }}, your own card, ended in plain view and {{ fate }}."
    - "{{ card.nom }} stands for you, and was left showing at the end."
  held:
    - "{{ card.nom }}, your own card, {{ fate }}."
    - "{{ card.nom }} stands for you, and {{ fate }}."
  unseen:
    - "{{ card.nom }}, your own card, was never turned up."
    - "{{ card.nom }} stands for you, and stayed face down throughout."
  # Added where the asker's card has another role.
  also: [That is your own card., This card is you.]
  # Freed in the first half of the game, in the second, or never. These get only the counts.
  early:
    general: [You are readier than the circumstances are., Your own part is the easy one here; you know your mind already.]
    love: [Your heart made up its mind early., You are not the one holding back; your feelings are already in the open.]
    work: [You are ahead of the task and free to take the lead., Your own readiness is not in question; the work must catch up with you.]
    money: [You have your own hands free in this., You see the figures sooner than others do and can act on them.]
    journey: [In your mind you have already set out., You are the part of this journey that is ready to go.]
  late:
    general: [Your moment comes after other things have moved., You come into this late and find the ground prepared.]
    love: ["Your heart takes its time, and does get there.", You open slowly in love and lose nothing by it.]
    work: [Your turn comes once the groundwork is done., You are needed at the finish more than at the start.]
    money: [Your share comes after other claims are met., You get your freedom with money by waiting for it.]
    journey: [You get away once everything else is seen to., "Your own leave-taking is last on the list, but it does come."]
  never:
    general: [For now you are being carried by this more than steering it., You are too far inside the matter to see round it.]
    love: [Some part of your heart has not been let into this yet., You are waiting to be reached and may be hard to get at.]
    work: [Your own abilities have not yet had their turn., The work is going on around you more than through you.]
    money: [Your hands are tied for now by claims that came first., Your own needs have been left out of the sums.]
    journey: [Something still keeps you where you are., The plans have travelled further than you have.]
  # Its company: the card that left with it, or that touched it as it went or at the end.
  wish:
    - "Beside {{ card.obj }} was {{ other.nom }}, the wish card, which in the old books grants the wish."
  disappointment:
    - "Beside {{ card.obj }}, though, was {{ other.nom }}, so allow for a disappointment."
  beside:
    - "Beside {{ card.obj }} was {{ other.nom }}, a card that speaks of {{ other.essence }}."
    - "For company {{ card.it }} had {{ other.nom }}, the sign of {{ other.essence }}."

# Cards together. These get `card`, `other`, `count`, `rank` and `suit`; a line of lore.yaml follows.
pair:
  together:
    - "{{ card.nom }} and {{ other.nom }}, a pair that tradition knows, left together."
    - "{{ card.nom }} met {{ other.nom }}, and they went off together."
  touching:
    - "{{ card.nom }} and {{ other.nom }} ended up touching."
    - "{{ card.nom }} finished next to {{ other.nom }}."
    - "{{ card.nom }} came to rest against {{ other.nom }}."
group:
  showing:
    - "{{ count.word }} {{ rank }} were left showing."
    - "the table ended with {{ count.word }} {{ rank }} in view."
    - "{{ count.word }} {{ rank }} lay uncovered at the close."
  answered:
    - "{{ count.word }} {{ rank }} answered to their names."
    - "among those that answered were {{ count.word }} {{ rank }}."
suit:
  showing:
    - "{{ suit }} dominate what is left showing, with {{ count.cards }}."
    - "{{ count.word }} of the cards left showing are {{ suit }}."
  answered:
    - "most of those that answered were {{ suit }}, {{ count.word }} in all."
  named:
    - "{{ count.word }} of the cards named here are {{ suit }}."
    - "{{ suit }} have done most of the talking here."

# Two notable cards of a folding row, in the order dealt. These get `card`, and its event from
# lore.yaml follows.
chain:
  first:
    - "The row can also be read as a chain of events, with {{ card.nom }} for an early link."
    - "The row tells a story too, and we can pick it up at {{ card.nom }}."
    - "In this game each card is also an event, so go back to {{ card.nom }}."
  then:
    - "Later comes {{ card.nom }}."
    - "Further on lies {{ card.nom }}."
    - "The sequel is {{ card.nom }}."
