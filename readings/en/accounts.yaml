# How the game went. A list holds variants, and the deal chooses one; a variant that comes out
# empty is passed over.
#
# Every template of a reading gets `tiles`, true in a game of tiles, and these counts. A count has
# its number as `n`, and each phrase under `counted` in grammar.yaml: `left.cards` is "two cards".
#   total     cards in the deck               moves     moves made
#   freed     cards freed                     left      cards left that had to be cleared
#   standing  cards left in the dealt piles   emptied   dealt piles that ended empty
#   piles     piles of the layout in use      hidden    cards of the layout still face down
#   stock     cards left in the stock         passes    passes through the stock
#   pairs     pairs removed                   runs      larger sets removed
#   folds, rounds, calls                      moves of each of those kinds
#
# An account tells one stage: `out`; `stopped`; `barren`, where play freed nothing; `still`, where
# no move was possible; `idle`, where none was worth making; or `dealt`, won by the deal alone.
# It is taken from the spread's id, then from the manner of game, then from `clear`.
# `images` state no facts, so a spread also takes them from those that it extends.

score: The score stands at {{ score }}.
lost_by_redeal: The deal could be won until the waste was turned over, on the {{ nth }} move.

manners:
  clear:
    out:
      - It took {{ moves.moves }} to set everything in its place.
      - The game was brought to its end in {{ moves.moves }}.
      - After {{ moves.moves }} there was nothing left to do.
    stopped:
      - Play stopped after {{ moves.moves }}, with {{ freed.cards }} free.
      - "{% if left.n %}After {{ moves.moves }}, {{ left.cards }} {{ left.were }} still to be cleared.{% endif %}"
      - "{% if left.n %}The game let go of {{ freed.cards }} and still had {{ left.word }} to clear.{% endif %}"
      - "{% if hidden.n %}Play stopped with {{ freed.cards }} freed and {{ hidden.word }} still face down in the layout.{% endif %}"
    barren:
      - Play lasted {{ moves.moves }} and freed nothing.
      - After {{ moves.moves }}, nothing at all had got clear.
    still:
      - Not one move was possible, so the table lies just as it was dealt.
      - The deal allowed no move at all.
    idle: ["No move on offer promised anything, and none was made."]
    dealt: ["The deal itself met the goal, and no move was needed."]
    images:
      out:
        - Each thing that moved made room for the next.
        - What looked like disorder was only a queue.
        - It went like a knot that gives once the right end is found.
      stopped:
        - It is like a room half tidied, with everything left needing somewhere to go.
        - What remains is waiting on something else that is also waiting.
        - The thread ran for a while and then caught.
      still:
        - Stillness like this describes a matter in which everyone is waiting for someone else.
        - When nothing can move, what is showing has your whole attention.
  fold:
    out:
      - The row closed up in {{ folds.folds }}.
    stopped:
      - The row made {{ folds.folds }} and ended in {{ piles.piles }}.
      - After {{ folds.folds }}, {{ piles.piles }} {{ piles.were }} left in the row.
    barren:
      - The row was dealt without a single fold.
  cover:
    out:
      - The covering ran for {{ rounds.rounds }}, right to the end.
    stopped:
      - The covering stopped after {{ rounds.rounds }}, with {{ stock.cards }} unlaid.
  call:
    out:
      - It took {{ calls.calls }}, and {{ freed.cards }} answered.
      - The calling went on for {{ passes.passes }}, until {{ freed.cards }} had answered.
    stopped:
      - In {{ passes.passes }}, {{ freed.cards }} answered to the name called.
      - Out of {{ calls.calls }}, {{ freed.word }} {{ freed.were }} answered.
      - The names went round for {{ passes.passes }}, and {{ freed.cards }} stepped forward.
    barren:
      - In {{ calls.calls }}, not one card answered.

spreads:
  handkerchief:
    out:
      - All {{ pairs.pairs }} came away, and the cloth lay bare.
      - Pair by pair, the ten columns were picked down to nothing.
      - Every card found its fellow, {{ pairs.pairs }} in all.
      - The columns shortened from the hem upward until none was left.
      - No card was left without a partner.
    stopped:
      - "{{ pairs.pairs }} came away, and {{ left.cards }} stayed on the cloth."
      - The hem gave up {{ pairs.pairs }} and then held fast.
      - The pairing stopped with {{ left.cards }} still lying in {{ piles.columns }}.
      - "{% if emptied.n %}{{ emptied.columns }} {{ emptied.were }} picked clean, while the rest kept {{ left.cards }}.{% endif %}"
      - "{{ freed.cards }} found their fellows, and {{ left.word }} did not."
      - With everything in plain sight, play still left {{ left.cards }} unpaired.
      - After {{ pairs.pairs }}, the column ends had nothing more to give.
      - "{% if not emptied.n %}{{ pairs.pairs }} {{ pairs.were }} lifted without emptying a single column.{% endif %}"
    still:
      - The ten columns ended in ten different ranks, so not one pair could be lifted.
      - No two free cards matched, and the handkerchief lies just as it was spread.
    images:
      out:
        - The handkerchief is shaken out, with nothing hidden in its folds.
        - It came undone like a hem when the right thread is pulled.
        - Whatever this knot was tied to remind you of can be let go.
        - The handkerchief can go back in your pocket without a knot in it.
      near:
        - Only a corner of the handkerchief is still knotted.
        - A few stitches are all that hold it.
        - The cloth is smooth but for one stubborn crease.
      stopped:
        - There is a knot in this handkerchief, and pulling only tightens it.
        - Things that belong together are lying just out of each other's reach.
        - The edge has frayed, but the weave behind it holds.
        - Something is still wrapped up in this cloth.
        - A knot in a handkerchief is a reminder, and this one has not been attended to.
        - The creases show where the matter has been folded away too long.
        - It is like a drawer of odd gloves, each with its fellow somewhere underneath.
        - The thread drew smoothly until it met a snag.
      still:
        - A cloth this smooth belongs to a matter that nobody has touched yet.
        - The stillness is the message, for nothing here is ready to be picked at.

  russian:
    out:
      - Every hidden card was turned, and all four suits went home in {{ moves.moves }}.
      - It took {{ moves.moves }} to dig out the columns and bring every suit home.
      - The suits were pieced together and sent home, ace to king.
    stopped:
      - "{{ freed.cards }} reached home before the columns froze."
      - "{% if hidden.n %}Play stopped with {{ freed.cards }} home and {{ hidden.word }} still face down.{% endif %}"
      - In {{ moves.moves }}, the columns gave up {{ freed.cards }} and kept {{ left.word }}.
      - "{% if hidden.n %}{{ hidden.cards }} never came to light, while {{ freed.word }} got home.{% endif %}"
      - The digging lasted {{ moves.moves }} and brought {{ freed.cards }} home.
      - Home had received {{ freed.cards }} when play came to a halt.
      - "{% if not hidden.n %}Every hidden card was turned, and still {{ left.cards }} stayed in the columns.{% endif %}"
    barren:
      - The columns shifted for {{ moves.moves }}, and not even an ace got home.
      - "{% if hidden.n %}Nothing reached home, and {{ hidden.cards }} stayed face down.{% endif %}"
      - After {{ moves.moves }}, all four homes were still empty.
      - Cards changed columns, but none of them left.
    still:
      - No card had anywhere to go, and the columns stand as they were dealt.
      - The deal offered not a single move.
    images:
      out:
        - It went like a river in spring, one crack and then all the ice at once.
        - The long winter of this game ended in a full thaw.
        - The sledge got through, with the whole load on it.
      near:
        - The lights of the house were in sight when the snow closed in.
        - The ice broke everywhere but at the last bend.
      stopped:
        - This is a winter road, and the drifts are deeper than they looked.
        - Whatever moves here drags a whole sledge of other things behind it.
        - The river is running somewhere, but under ice.
        - The ground is frozen a spade's depth down.
        - It is like a house snowed in, with the shovel in the shed.
        - Much of this matter is still under snow, its shape only guessed at.
        - The wheels turned, and mostly deepened the ruts.
        - Frost like this does not kill the seed, but it does keep it waiting.
        - Each door in this game is locked with a key kept behind another.
      still:
        - This is deep frost, the kind in which the sensible stay by the stove.
        - Not a track crosses the snow, so look at what stands above it.

  pyramid:
    out:
      - The pyramid came down to its apex, and the stock went with it, in {{ passes.passes }}.
      - "{{ pairs.pairs }} and four kings were carried off, leaving bare sand."
      - Every card found what it lacked of thirteen, within {{ passes.passes }} of the stock.
      - Course by course, all seven rows were taken down.
      - It took {{ moves.moves }} to clear the pyramid, the stock and the waste.
      - From the base to the capstone, nothing was left standing.
      - The last of the {{ total.cards }} went after {{ moves.moves }} of steady quarrying.
    stopped:
      - "{% if standing.n %}{{ freed.cards }} {{ freed.were }} carried off, and {{ standing.word }} of the pyramid's own stayed standing.{% endif %}"
      - "{% if standing.n %}After {{ passes.passes }} of the stock, the pyramid still had {{ standing.cards }} in it.{% endif %}"
      - "{% if not standing.n %}The pyramid itself came down, but {{ left.cards }} stayed over from the stock.{% endif %}"
      - The quarrying removed {{ freed.cards }} and left {{ left.word }}.
      - "{% if pairs.n %}{{ pairs.pairs }} made thirteen, and then the sums gave out.{% endif %}"
      - "{% if standing.n %}The work stopped short of the apex, with {{ left.cards }} left in all.{% endif %}"
    images:
      out:
        - A great weight was shifted by never lifting more than the next stone.
        - What looked like a monument turned out to be a staircase.
        - Each stage, once done, uncovered the next.
        - The summit was reached from the bottom, which is the only way there is.
        - Every stone had its counterweight somewhere.
        - Where the obstacle stood there is now a view.
        - It was mason's work, slow and square and finished.
        - Nothing was too heavy once the right help was found for it.
      near:
        - The scaffolding is nearly down, with a few stones left over.
        - It is the last stones that are hardest to shift.
        - The labour was all but done when the light went.
      stopped:
        - "{% if standing.n > 1 %}The upper stones are waiting on the ones below.{% endif %}"
        - What is left is rubble that nobody came to cart away.
        - The help each stone needed was there, but not when it was wanted.
        - The builders have gone home with the job part done.
        - "{% if standing.n > 2 %}One stone out of reach can hold up a whole slope.{% endif %}"
        - The sand has drifted back over the steps.

  three-of-a-kind:
    out:
      - Every fan was unpicked, and the suits went home in {{ moves.moves }}.
      - Like sheltered with like until all four suits could climb to their kings.
      - It took {{ moves.moves }} to send every card home after the aces.
      - One after another the little piles emptied, until none was left.
      - Each buried card was reached in time for its suit.
      - The fans lent each other a place until nobody needed one.
      - From the twos up to the kings, every rank got clear.
    stopped:
      - Counting the aces, {{ freed.cards }} got home, and {{ left.word }} stayed in the fans.
      - "{% if emptied.n %}{{ emptied.piles }} emptied before the others locked together.{% endif %}"
      - The untangling ran for {{ moves.moves }} and left {{ left.cards }} in {{ piles.piles }}.
      - The suits climbed until {{ freed.cards }} {{ freed.were }} home, and there they stuck.
      - With every card in view, {{ left.word }} still stayed short of home.
      - "{{ piles.piles }} {{ piles.were }} still occupied when play stopped."
    barren:
      - Only the aces got home, and the deal did that for them.
      - Cards changed places, but not one followed the aces home.
    still:
      - The aces went home with the deal, and after that not a card could move.
      - No top card had a place to go, so the fans lie as they were dealt.
    idle:
      - The aces went home with the deal, and no move on offer looked worth making.
      - Cards could have changed places, but no gain was in sight, so the fans lie as they were dealt.
      - Nothing that could be moved promised to help, and only the aces are home.
    images:
      out:
        - It was like a crowded room emptying, each guest finding their coat in turn.
        - Everyone gave way to someone, and so everyone got through.
        - The tangle was only ever a matter of who goes first.
        - A spare chair at the right moment made all the difference.
        - Favours were passed along until every debt was cleared.
        - The skein that looked hopeless wound up into one neat ball.
        - It went like a country dance, with everyone home at the last bar.
      near:
        - The party is over but for a few guests stuck in the doorway.
        - The braid is undone down to its last twist.
      stopped:
        - It is a doorway full of people, each saying "after you".
        - The company is pleasant, and there is no chair for one more.
        - Everyone could move if somebody else would move first.
        - These are small households, each keeping something another needs.
        - The braid loosened in places and drew tight in others.
        - It is like a street of parked cars, each boxed in by the next.
        - The obligations here run in a ring, with no loose end to pull.
        - The person you need is always standing behind somebody else.
        - It is a dance in which the music stopped with half the partners wrong.
        - Birds of a feather have flocked together, and filled the perch.
      still:
        - Everyone is seated and nobody will be first to rise.
        - It is the hush of a room where each is waiting to be introduced.

  medici: &medici
    out:
      - The row folded {{ folds.word }} times and closed into two piles.
      - All {{ total.cards }} drew together, and the last one dealt closed the chain.
    stopped:
      - The row made {{ folds.folds }} and ended in {{ piles.piles }}, where two were wanted.
      - "{{ freed.cards }} set the row folding, and {{ piles.piles }} remained."
      - When the last card was down, {{ piles.piles }} still lay apart.
      - The row grew and shrank through {{ folds.folds }}, settling at {{ piles.piles }}.
      - Of the {{ total.cards }} dealt, {{ freed.word }} set off a fold.
      - "{{ folds.folds }} shortened the row, which needed to reach two piles and stopped at {{ piles.word }}."
      - The deck ran out with the row {{ piles.piles }} long.
      - Suit and rank called to each other often enough for {{ folds.folds }}.
    images:
      out:
        - Every link held, and the first event leads without a break to the last.
        - Nothing in this story turns out to have been wasted.
      near:
        - The chain lacks only a few links.
        - The story is all there but for its last page.
        - The clasp of the necklace very nearly met.
      stopped:
        - The chain lies in lengths, each sound in itself.
        - This is a story in episodes, with the joins still to be written.
        - Some events here lead to others, and some merely follow them.
        - The beads are on the table, and only some are on the string.
        - It reads like a bundle of letters with several missing.
        - The fan closed part of the way and caught on a rib.
        - Causes are here, and effects, but not all of them have been introduced.
        - Like a court intrigue, it moves in rushes with long waits between.
        - Here and there one thing pulls another after it, and then the rope goes slack.
  medici-52: *medici

  four-pile-omen:
    out:
      - For {{ rounds.rounds }} some suit always repeated, until the last card was laid.
      - The whole stock went down in {{ rounds.rounds }}, with never a halt.
      - Round after round the suits kept matching, and the stock ran out first.
    stopped:
      - After {{ rounds.rounds }} all four suits showed, with {{ stock.cards }} unlaid.
      - The covering ran for {{ rounds.rounds }}, until each pile showed a different suit.
      - "{{ freed.cards }} had been covered when the four suits faced each other."
      - The stock still held {{ stock.cards }} when the suits stopped repeating.
      - Suit matched suit for {{ rounds.rounds }}, and then none did.
      - Four different suits came up together and left {{ stock.cards }} in the hand.
      - The piles took {{ freed.cards }} from the stock before they fell out of step.
    still:
      - The first four cards were of four different suits, so nothing could be covered.
      - All four suits showed at once, before a single round was played.
      - The omen stopped at the deal, with one card of each suit.
    images:
      out:
        - The fire caught from each log to the next and burned right through.
        - The wheel kept turning all the way down the hill.
        - It was a conversation in which somebody always had an answer.
      near:
        - The candle went out with only a stub to go.
        - The wheel stopped within sight of the mill.
      stopped:
        - It is an inn yard full of travellers, each facing a different way.
        - The fire went out with wood still in the basket.
        - The talk lasted only while somebody had something in common.
        - The wind dropped, and the sails hang where it left them.
        - All the winds blowing at once make a calm.
        - The clock has stopped with some of its spring unspent.
        - The stream ran while like fed like, and then spread out and stood.
        - "{% if rounds.n > 3 %}It went like a spinning top, steadily and then not at all.{% endif %}"
      still:
        - Such stillness is a balance, with pulls so even that nothing stirs.
        - The matter has not been refused so much as not yet begun.
        - It is a held breath, and the cards showing are what the silence contains.

  klondike: &klondike
    out:
      - Every hidden card was dug out, and the suits went home in {{ moves.moves }}.
      - It took {{ moves.moves }} and {{ passes.passes }} of the stock to bring everything home.
    stopped:
      - "{{ freed.cards }} went home in {{ moves.moves }}, and {{ left.word }} stayed out."
      - "{% if hidden.n %}Play stopped with {{ freed.cards }} home and {{ hidden.word }} still face down in the columns.{% endif %}"
    images:
      out: ["The claim was worked to the bottom, and it paid.", Patient panning found all the gold there was.]
      stopped:
        - There is gold in this ground, deeper than the digging went.
        - The same gravel was coming round in the pan.
        - The seam ran on behind rock that would not shift.
  klondike-three: *klondike
  klondike-three-passes: *klondike

  spider: &spider
    out:
      - All {{ runs.suits }} were spun from king to ace and lifted off, in {{ moves.moves }}.
    stopped:
      - In {{ moves.moves }}, {{ runs.suits }} of the eight {{ runs.were }} finished and lifted off.
      - "{{ runs.suits }} left the table complete, and {{ left.cards }} stayed in the web."
    barren:
      - In {{ moves.moves }}, no suit was completed from king to ace.
    images:
      out: [Every thread was followed to its end., The web was taken down a strand at a time.]
      stopped:
        - Each thread that was drawn straight pulled another across it.
        - The web has been mended often and still has holes.
        - A spider in this position simply starts again from the corner.
  spider-two: *spider
  spider-one: *spider

  freecell:
    images:
      out:
        - A little spare room, lent and promptly returned, was all it needed.
        - The tangle gave way to thought, where force would have tightened it.
        - It was like moving house with one small van.
      stopped: ["Your hands are full, with nowhere to put anything down.", The spare room filled faster than it emptied.]

  golf:
    out:
      - The columns were cleared in {{ moves.moves }}{% if stock.n %}, with {{ stock.cards }} to spare in the stock{% endif %}.
    stopped:
      - "{{ freed.cards }} {{ freed.were }} played off the columns, and {{ left.word }} stayed on the course."
    images:
      out: [Each stroke left the ball well placed for the next., The run of luck lasted to the final green.]
      near: [The ball stopped on the lip of the hole., It came down to a missed putt.]
      stopped: [There were some good drives and then the long grass., Luck came in runs and the runs were too short.]

  forty-thieves:
    images:
      out: [The cave opened and the thieves kept nothing back., No chance that mattered was let slip.]
      stopped:
        - The treasure is in plain sight, and the password is missing.
        - Every chance let pass here is pocketed by somebody.

  mahjong:
    out:
      - All {{ pairs.pairs }} were lifted, from the crown of the turtle to its feet.
    stopped:
      - "{{ pairs.pairs }} {{ pairs.were }} lifted, and {{ left.cards }} of the turtle remained."
      - "{% if hidden.n %}Play lifted {{ pairs.pairs }}, and {{ hidden.cards }} {{ hidden.were }} never uncovered.{% endif %}"
    images:
      out: [Each layer came away to show a simpler one., The slow way round proved to be the whole way.]
      stopped:
        - The turtle has drawn in its head, and will not be hurried.
        - The outer layers came away more easily than what they covered.

  roll-call:
    images:
      out: [Everyone who was sent for came., The register is complete and the room is full.]
      stopped:
        - What matters at a roll call is who turns up.
        - Those that answer are the company you can count on.
        - Most names go into an empty corridor, so listen to the voices that came back.

  four-aces:
    images:
      out: [Every old acquaintance turned up in the right order.]
      stopped: [Each new arrival buried somebody who was about to be useful., The ladders were in place and the rungs came out of order.]

  four-neighbours:
    images:
      out: [Every caller found a door open., The whole street fell in with the plan.]
      stopped: [Some callers were asked in and others were left on the step., The neighbours were willing but seldom at home at the right time.]
