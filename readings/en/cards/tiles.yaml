# Mahjong tile faces, read from their usual symbolism. Meanings and tones are model-written.
DOT1:
  tone: good
  keywords: "a single coin, a pearl, a first gain"
  essence: "one thing of real worth"
  general:
    freed: "One thing of real value is coming into your hands. Small as it looks, it is the coin that starts the purse."
    held: "Everything is being saved for one perfect chance. A pearl kept in its shell is very safe and no use to anybody."
  counsel:
    freed: "Pick the one thing that matters most and spend your best hour on it."
    held: "Use what you have been saving for a special occasion, since this may be it."
DOT2:
  tone: good
  keywords: "exchange, fair trade, give and take"
  essence: "a fair exchange"
  general:
    freed: "Something given is being matched by something returned. Two people who each feel they got the better bargain can go a long way."
    held: "One coin is on the counter and the other is still in a pocket. The exchange waits on whoever is less afraid of going first."
  counsel:
    freed: "Return the favour promptly, and in a form the other person can use."
    held: "Say plainly what you are offering and what you would like in return."
DOT3:
  tone: mixed
  keywords: "small increase, first returns, a slope"
  essence: "a small but real increase"
  general:
    freed: "The first returns are trickling in, each a little above the last. They would impress nobody yet, but the slope is the right way."
    held: "Early gains are sliding off as fast as they arrive. You keep counting them, which has so far not made them more."
  counsel:
    freed: "Put the first small gain back into the thing that produced it."
    held: "Leave the results unchecked for a week, and attend to the work instead."
DOT4:
  tone: mixed
  keywords: "savings, security, a strongbox"
  essence: "a well-guarded reserve"
  general:
    freed: "What you put by is now ready to be used. With all four corners weighted, you can afford to let a little air in."
    held: "Safety has become the whole plan. The strongbox is so well locked that its owner cannot get at anything either."
  counsel:
    freed: "Draw on your reserves for this, and leave enough to sleep on."
    held: "Name what you are afraid of losing, and check how likely that really is."
DOT5:
  tone: mixed
  keywords: "the centre, balance, competing claims"
  essence: "a balance of competing claims"
  general:
    freed: "The claims on you are finding their places around one central thing. With that fixed, there turns out to be enough to go round."
    held: "You are in the middle with a hand held out on every side. Sharing yourself equally has left nobody satisfied, you included."
  counsel:
    freed: "Keep your chief concern in the middle, and fit the others around it."
    held: "Disappoint one claimant on purpose before you disappoint them all by accident."
DOT6:
  tone: good
  keywords: "smooth dealings, flow, sufficiency"
  essence: "things running smoothly"
  general:
    freed: "Dealings are running like coins across a well-worn counter. What you need arrives at about the time you need it, without heroics."
    held: "An easy flow has been interrupted by one small obstruction. The arrangement itself is good, and needs clearing more than it needs replacing."
  counsel:
    freed: "Let the easy way be easy, and stop looking for the catch."
    held: "Trace the delay to the one small step where things stop, and fix that."
DOT7:
  tone: mixed
  keywords: "an odd sum, a risk, a precarious pile"
  essence: "a precarious advantage"
  general:
    freed: "A lopsided arrangement is tipping towards a result. The risk you took looks untidy, but there is a solid base under it."
    held: "The latest gains are stacked at an angle on the earlier ones. Adding anything more just now is asking a lot of the pile."
  counsel:
    freed: "Take the modest risk, and keep the base of things out of it."
    held: "Steady what you already have before you reach for anything further."
DOT8:
  tone: good
  keywords: "prosperity, plenty, good order"
  essence: "plenty in good order"
  general:
    freed: "Eight is the number of getting rich, and here the riches come in tidy rows. Good habits are bringing in more than good luck would."
    held: "There is plenty in store, but little of it is reaching daily life. You may be better provided for than you allow yourself to feel."
  counsel:
    freed: "Enjoy the plenty, and keep up the habit that brought it in."
    held: "List what you already have before deciding that you need more."
DOT9:
  tone: good
  keywords: "a full purse, completion, lasting gain"
  essence: "a purse filled to the top"
  general:
    freed: "Something long accumulated is reaching its full measure. What comes of it should last, and there will be some over for other people."
    held: "The purse is so full that it will not close or take another coin. Something good must be spent before anything new gets in."
  counsel:
    freed: "Call it enough, and share some with whoever helped you gather it."
    held: "Give away or finish one thing to make room for the next."
BAM1:
  tone: good
  keywords: "the bird, news, a first flight"
  essence: "a bird bringing news"
  general:
    freed: "The sparrow is off its perch, and news travels with it. A small, bold beginning gets further than its size would suggest."
    held: "A message or a first attempt is still preening on the branch. Another round of smoothing its feathers will not teach it to fly."
  counsel:
    freed: "Send the message now, while you still have the nerve for it."
    held: "Let the first attempt be seen before you think it is ready."
BAM2:
  tone: good
  keywords: "two stems, support, companionship"
  essence: "support from a like mind"
  general:
    freed: "Two stems are growing from one root, and each keeps the wind off the other. Someone is heading your way at your own pace."
    held: "You and a natural companion are running end to end without ever being side by side. The support is there, but badly timed."
  counsel:
    freed: "Do the next part alongside someone who wants the same thing."
    held: "Find an hour that suits you both, and compare notes properly."
BAM3:
  tone: good
  keywords: "new shoots, early growth, promise"
  essence: "a promising new shoot"
  general:
    freed: "Shoots are breaking ground after a long time spent making roots. Growth may now be quick enough to look like luck."
    held: "Nothing shows above the soil, and you are tempted to dig and check. Bamboo does its first years' work where nobody can admire it."
  counsel:
    freed: "Give the new thing room, and a little attention every day."
    held: "Keep watering what you planted, and stop pulling it up to look."
BAM4:
  tone: mixed
  keywords: "a frame, a fence, structure, limits"
  essence: "a frame that also fences"
  general:
    freed: "Four poles make a frame, and yours is beginning to stand. A few plain limits are giving loose hopes something to climb."
    held: "What went up as a support has turned into a fence. A routine that once helped now decides how far you may go."
  counsel:
    freed: "Give the plan a simple shape: what, who, where and by when."
    held: "Break one of your own rules, and see whether anything falls down."
BAM5:
  tone: mixed
  keywords: "a joint in the stem, a turning point, a knot"
  essence: "a knot between two stages"
  general:
    freed: "You are passing a joint in the stem, where one length ends and the next begins. The hard, slow part is what gives it strength."
    held: "Growth has paused at a knot, with the old stage over and the new one unstarted. Pushing at the same spot only tires you."
  counsel:
    freed: "Mark the end of this stage before you hurry into the next."
    held: "Work out what the last stage left unfinished, and finish that first."
BAM6:
  tone: good
  keywords: "a grove, steady growth, shared roots"
  essence: "steady growth in good company"
  general:
    freed: "A few stems are becoming a grove. Connections made quietly over time are starting to come up in places you never planted."
    held: "The grove has grown so close that little light reaches the ground. Several good undertakings are keeping one another small."
  counsel:
    freed: "Tell the people around you what you are after, and let word spread."
    held: "Thin out your commitments so that the best one gets some light."
BAM7:
  tone: mixed
  keywords: "reaching high, standing out, exposure"
  essence: "a reach above the rest"
  general:
    freed: "One stem is rising clear of the others, and it may be yours. You get more sun up there, and more weather."
    held: "An ambition has shot up faster than its support. Standing out feels so exposed that you spend your strength on not swaying."
  counsel:
    freed: "Step forward and be seen, but stay on good terms with those behind you."
    held: "Shore up the basics before you try to go any higher."
BAM8:
  tone: mixed
  keywords: "interlacing, a gate, tangled strings"
  essence: "a tangle with a pattern"
  general:
    freed: "Crossed strands are resolving into a pattern, and the pattern into a gate. What looked like complication turns out to be the way through."
    held: "Several strings have got knotted together, so pulling on one tightens the rest. You have two or three questions here, passing as one."
  counsel:
    freed: "Follow the connection you have just noticed, even if the route zigzags."
    held: "Separate the problems on paper, and start with the loosest knot."
BAM9:
  tone: good
  keywords: "full height, harvest, endurance"
  essence: "growth come to full height"
  general:
    freed: "What you have been growing is tall enough to cut and use. Long persistence has made it light, strong and good for many purposes."
    held: "The crop is ready and still standing. You have become so used to preparing that using the result feels almost like spoiling it."
  counsel:
    freed: "Put what you have learned to work on something that will last."
    held: "Declare the preparation over, and set a day to make use of it."
CHA1:
  tone: good
  keywords: "the first stroke, a large beginning, resolve"
  essence: "the first stroke of something large"
  general:
    freed: "A single stroke begins the count of ten thousand. One plain decision is setting off something much larger than itself."
    held: "The brush is loaded and the page is still clean. The size of the whole undertaking is keeping you from its very simple start."
  counsel:
    freed: "Commit to the beginning, and let the later steps wait their turn."
    held: "Make the first step so small that putting it off would be silly."
CHA2:
  tone: mixed
  keywords: "two courses, a choice, comparison"
  essence: "a choice between two courses"
  general:
    freed: "Two possibilities that ran level are starting to draw apart. One is a little longer in its reach, and you can now see which."
    held: "Two courses lie side by side, and you have measured both many times. Keeping them equal has become a way of choosing neither."
  counsel:
    freed: "Take the course that reaches further, and stop visiting the other."
    held: "Toss a coin, and notice which side you were hoping for."
CHA3:
  tone: good
  keywords: "heaven and earth, agreement, right timing"
  essence: "time, place and people agreeing"
  general:
    freed: "Three strokes stand for heaven, earth and the person between. Timing, circumstances and your own will are coming into line."
    held: "Of the right time, the right place and the right people, you have two. No extra helping of those will replace the third."
  counsel:
    freed: "Act while the timing, the place and the people all agree."
    held: "Work out whether time, place or company is lacking, and mend only that."
CHA4:
  tone: ill
  keywords: "an unlucky number, enclosure, an ending"
  essence: "a run of poor luck"
  general:
    freed: "An unlucky patch is coming to its end, and taking a worn-out arrangement with it. The shutters can come open again."
    held: "You are shut in with something that has run its course. Calling it bad luck has saved you from calling it finished."
  counsel:
    freed: "Clear away what has ended before you set anything new in its place."
    held: "Stop one thing that has not worked for a long time."
CHA5:
  tone: mixed
  keywords: "the five elements, change, many hands"
  essence: "a change with many parts"
  general:
    freed: "One thing is turning into the next, as wood feeds fire. Several people have a hand in the change, so expect an unplanned shape."
    held: "Every part of the matter is checking some other part. With so many forces evenly matched, a great deal of energy produces a standstill."
  counsel:
    freed: "Adjust as things change, and hold on to the purpose more than the plan."
    held: "Change one thing at a time, and watch what it does."
CHA6:
  tone: good
  keywords: "a clear road, favour, easy progress"
  essence: "a clear road ahead"
  general:
    freed: "Six is the number of things going smoothly, and here on a large scale. Doors you meant to push are being opened from inside."
    held: "The road is good, but you have stopped on it to prepare for trouble. An offered favour is going stale while you examine it."
  counsel:
    freed: "Cover as much ground as you can while the going is good."
    held: "Accept the favour as it was meant, and move along with it."
CHA7:
  tone: ill
  keywords: "a cut, a sharp turn, unrest"
  essence: "a sharp turn of events"
  general:
    freed: "A sudden turn is cutting through a long unease. The jolt is brief, and afterwards you at least know which way you are facing."
    held: "Your thoughts are at sixes and sevens, and every option has a hook in it. Restlessness is urging a drastic move for its own relief."
  counsel:
    freed: "Find your footing after the change before you make another one."
    held: "Put off anything drastic until you have wanted it three days running."
CHA8:
  tone: good
  keywords: "expansion, fortune, a widening path"
  essence: "a widening prospect"
  general:
    freed: "Two strokes spread like an opening fan, and so do your prospects. What began narrowly has room to become a good deal bigger."
    held: "A large opportunity is being approached through a very small door. You have asked for so little that nobody knows what you want."
  counsel:
    freed: "Plan for a larger result than you first dared, and make room for it."
    held: "Ask for the whole of what you want, and let others do the trimming."
CHA9:
  tone: mixed
  keywords: "the summit, great numbers, the long term"
  essence: "the top of a long climb"
  general:
    freed: "A long count is reaching its highest figure. You are seeing all this course has to give, and the next will start again from one."
    held: "The last step is taking as long as all the others. Part of you may be wondering what you would do with yourself afterwards."
  counsel:
    freed: "Finish handsomely, and be willing to be a beginner at the next thing."
    held: "Settle for finished, and stop adding to what is nearly done."
EAST:
  tone: good
  keywords: "dawn, initiative, the host's seat"
  essence: "the wind of beginnings"
  general:
    freed: "The wind is rising from the quarter of dawn, and the first move is yours. Others are readier to follow than they look."
    held: "Everything is ready except the east wind, as the old saying has it. Your preparations are waiting on one thing you cannot command."
  counsel:
    freed: "Take the lead, and do it early in the day."
    held: "Keep everything ready, and decide now which sign will tell you to start."
SOUTH:
  tone: good
  keywords: "warmth, noon, ease, goodwill"
  essence: "a warm and favouring wind"
  general:
    freed: "Warm air is moving in, and people are easier to deal with in their shirtsleeves. Goodwill ripens what argument could not."
    held: "The air is warm and perfectly still. Things are just comfortable enough that nobody feels like getting up to change them."
  counsel:
    freed: "Make your request in person, while the mood is warm."
    held: "Give up one comfort that has been keeping you where you are."
WEST:
  tone: mixed
  keywords: "sunset, reckoning, letting go"
  essence: "the wind of reckoning"
  general:
    freed: "An evening wind is taking off the dry leaves and leaving the shape of the tree. You can judge now what was worth the trouble."
    held: "You are facing the sunset, and the past is getting all the good light. An honest reckoning has been put off for fondness' sake."
  counsel:
    freed: "Keep what proved its worth, and let the rest blow away."
    held: "Compare the present with how things really were, tiresome parts included."
NORTH:
  tone: ill
  keywords: "cold, hardship, resistance, endurance"
  essence: "a cold headwind"
  general:
    freed: "A bitter wind is dropping. You have been leaning into it so long that ordinary walking will feel like being helped."
    held: "The wind is in your face and the reception is chilly. Little of that is personal, but each step costs twice what it should."
  counsel:
    freed: "Ease your guard a little, and pick up what the hard spell interrupted."
    held: "Find shelter, save your strength, and do only what cannot wait."
RED:
  tone: good
  keywords: "hitting the mark, the centre, achievement"
  essence: "an arrow on the mark"
  general:
    freed: "An arrow is on its way to the middle of the target. Where you have aimed at one thing and prepared for it, recognition follows."
    held: "The bow has been drawn so long that your arm is starting to shake. You have the skill, but keep changing your mind about the target."
  counsel:
    freed: "Go straight for the main thing, and say that you want it."
    held: "Define in one sentence what would count as success, then aim there."
GREEN:
  tone: good
  keywords: "prosperity, release, increase"
  essence: "fortune on the rise"
  general:
    freed: "The old sign for getting rich also means letting an arrow fly. Something you set going is beginning to multiply without your pushing."
    held: "Increase is there in the seed, but the seed is still in the packet. Nothing you keep entirely to yourself has a chance to multiply."
  counsel:
    freed: "Back the thing that is growing, and give it what it asks for."
    held: "Put a little of your time or means where it can grow."
WHITE:
  tone: mixed
  keywords: "a blank page, sincerity, the unknown"
  essence: "a page not yet written"
  general:
    freed: "A slate is being wiped, and less is decided than you thought. You may come to the matter with nothing to defend."
    held: "Where you want an answer there is a blank, and you have been filling it with guesses. Silence may only mean that nobody knows yet."
  counsel:
    freed: "Start afresh, and leave the old explanations out of it."
    held: "Admit what you do not know, and ask instead of supposing."
PLUM:
  tone: good
  keywords: "perseverance, hope, blossom in snow"
  essence: "hope in a cold season"
  general:
    freed: "Blossom is opening on a bare branch with the snow still down. The first good sign comes well before conditions seem to justify it."
    held: "The bud is holding tight against a late frost. Your hope has lasted this far by being tough, and can stand a little more weather."
  counsel:
    freed: "Trust the first small sign, and begin before conditions are perfect."
    held: "Protect the hope you have, and do not force it to perform yet."
ORCHID:
  tone: good
  keywords: "refinement, quiet worth, true friendship"
  essence: "worth that does not advertise"
  general:
    freed: "A quiet merit is being noticed, as a scent is before the flower is found. The few who catch it are the right few."
    held: "Something fine is flowering in a valley where nobody walks. Modesty has kept it unspoilt, and also entirely unheard of."
  counsel:
    freed: "Choose the few people who understand, and give them your best."
    held: "Show your quiet work or feeling to one person able to appreciate it."
CHRYSANTHEMUM:
  tone: good
  keywords: "late flowering, contentment, independence"
  essence: "a late flowering"
  general:
    freed: "Your turn is coming after the showier flowers have finished. What arrives late arrives with less competition, and stands the frost better."
    held: "You are timing yourself by other people's gardens and feeling behind. Retreating over the hedge is restful, but can become a habit."
  counsel:
    freed: "Go at your own pace, and enjoy what has come in its own time."
    held: "Drop the deadline you borrowed from somebody else's life, and set your own."
BAMBOO:
  tone: good
  keywords: "resilience, integrity, bending without breaking"
  essence: "strength that knows how to bend"
  general:
    freed: "What was bowed by the weather is springing upright again. You gave way on the manner and kept the substance, which was the trick."
    held: "You have been bent under a load for so long that it passes for your shape. Being adaptable has let others keep adding to it."
  counsel:
    freed: "Be flexible about the means and quite immovable about the principle."
    held: "Choose the point past which you will not bend, and mention it."
SPRING:
  tone: good
  keywords: "renewal, thaw, the fisher's patience"
  essence: "a thaw and a fresh start"
  general:
    freed: "The ice is going out and the fisher is back on the water. Things that seemed finished were only waiting for milder weather."
    held: "The thaw is late, and the line has been in the water a good while. Eagerness is scaring off more than it catches."
  counsel:
    freed: "Start the new thing now, and expect a little mud."
    held: "Mend your nets while you wait, and let things come closer by themselves."
SUMMER:
  tone: good
  keywords: "vigour, long days, the woodcutter's labour"
  essence: "a season of full strength"
  general:
    freed: "The days are long and the woodcutter's arm is in. You have the energy now for a job that would daunt you at other times."
    held: "Plenty of heat is going into the matter, and little wood is coming out. The axe has needed sharpening for some time."
  counsel:
    freed: "Tackle the heaviest part while your energy is at its height."
    held: "Stop in the shade long enough to improve your method."
AUTUMN:
  tone: good
  keywords: "harvest, consequences, the farmer's reward"
  essence: "a harvest of earlier effort"
  general:
    freed: "The farmer is bringing in what was sown months ago. Results now owe more to your earlier care than to anything done this week."
    held: "Something ripe is being left in the field in the hope of a little more. Good weather for gathering does not last indefinitely."
  counsel:
    freed: "Gather what is ready, and keep some seed for next time."
    held: "Take the result that is ripe now, before waiting spoils it."
WINTER:
  tone: mixed
  keywords: "rest, study, the scholar's lamp"
  essence: "a season for quiet study"
  general:
    freed: "A quiet season has done its work, and the scholar can close the book. What you thought through indoors is ready to be tried outside."
    held: "The ground is hard and the lamp is lit early. Little can be hurried now, though reading about it further may be a way of hiding."
  counsel:
    freed: "Put one thing you learned in the quiet time into practice."
    held: "Use the lull to learn one thing you will need when it ends."
