# The first sentence of the close: the motif that is for the asker, then the one against.
# `people` serves love, family and friends, and `affairs` everything else.
# `meet` is for a patience that failed, and `keep` for one that came out.
people:
  meet:
    steadiness:
      haste: "So a steady pace will do more here than any attempt to hurry things."
      delay: "The pace is not all yours to set, but steadiness makes the waiting easier."
      doubt: "So what happens week after week is a better guide than any one anxious guess."
      silence: "Steady care says a good deal, but some things still need putting into words."
      others: "You cannot decide for other people, but you can be steady in your own part."
      strain: "So the steady care you give to others is needed for yourself just now."
      ideal: "Closeness is built out of ordinary days, and none of them has to be perfect."
      means: "So the practical difficulties are best taken patiently, one at a time."
      past: "Old hurts fade slowly, and a run of calm, ordinary days helps them most."
    warmth:
      haste: "So your warmth will come across best when there is no hurry behind it."
      delay: "Affection cannot speed things up, but it can make the wait a kinder one."
      doubt: "Whatever else is uncertain, you know that you care, and that is somewhere to start."
      silence: "So the warmth is there, and what it lacks is a few plain words."
      others: "Other people will make up their own minds, and kindness is the part that rests with you."
      strain: "So some of the kindness you have for others should go to you first."
      ideal: "Affection has more room when it is not being held up against a perfect picture."
      means: "So the goodwill is there, and it needs some time and room in everyday life."
      past: "An old hurt needs gentle handling, and gentleness is something you are good at."
    clarity:
      haste: "So your own good sense is the best guide, provided it is given time to work."
      delay: "Waiting is easier when you know what you want and how long you are willing to wait."
      doubt: "So what you actually know deserves more weight than what you can only guess."
      silence: "You know your own mind, but nobody else can until it is put into words."
      others: "So other people can have their views without your losing sight of your own."
      strain: "Your judgement is sound, and it will serve you better once you are rested and calm."
      ideal: "So an honest look at how things are will help more than picturing how they should be."
      means: "Once you are clear about what matters, the practical side is easier to arrange around it."
      past: "So the task is to tell what belongs to the past from what is happening now."
    support:
      haste: "So anything that feels urgent is worth talking over first with someone you trust."
      delay: "This may take time, and you do not have to spend that time alone."
      doubt: "Doubts grow in private, and usually shrink when a trusted person hears them."
      silence: "So what is hard to say may come more easily with someone on your side."
      others: "Among all the people with a view, the ones who wish you well deserve the most attention."
      strain: "So this is a lot to carry alone, and there is no need to."
      ideal: "With other good things in your life, this one does not have to be everything."
      means: "The practical side is where a little help would go furthest."
      past: "So an old hurt is best faced from a place where you feel safe and welcome."
    openness:
      haste: "So there is more to gain from staying curious than from pressing for an answer."
      delay: "While this takes its time, there is plenty else in life to be interested in."
      doubt: "Not knowing is easier when you meet it with curiosity and leave the guessing aside."
      silence: "So a light, easy word may get further than waiting for the big conversation."
      others: "People have their own ideas, and an open mind leaves room for theirs and yours."
      strain: "So a little lightness would do you more good now than more hard thinking."
      ideal: "There is more than one way for this to be good, and you are able to see that."
      means: "So if the usual arrangements do not fit, there is room to try different ones."
      past: "What happened before need not happen again, and an open mind leaves room for that."
  keep:
    steadiness:
      haste: "So the hurry is going out of this, and a steady pace can do its work."
      delay: "Things are beginning to move, and it is steady care that keeps them moving."
      doubt: "So the doubts are giving way to something steadier, which is built day by day."
      silence: "Talking is getting easier, and being dependable gives your words their weight."
      others: "So your own steadiness now counts for more than what other people think."
      strain: "The strain is easing, and a calm, regular pace will help it ease further."
      ideal: "So everyday care is turning out to matter more than getting everything perfect."
      means: "The practical difficulties are shrinking to a size that a little patience can manage."
      past: "So the past is losing its hold, one steady day after another."
    warmth:
      haste: "So tempers and impatience count for less now, and affection for more."
      delay: "Any distance is starting to close, and warmth is what closes it."
      doubt: "So there is more affection in this than doubt, and that is worth looking after."
      silence: "Words are coming more easily, and kind ones will do the most good."
      others: "So real affection counts for more here than anybody's opinion of it."
      strain: "As the worry lifts, there is more room to enjoy being fond of someone."
      ideal: "So things do not have to be perfect, as long as they are kind."
      means: "The practical side is getting easier, which leaves more time for affection."
      past: "So the warmth of the present now counts for more than any old hurt."
    clarity:
      haste: "So the urge to rush is passing, and your good sense has the last word."
      delay: "The waiting is easing, and it helps that you know what you want."
      doubt: "So the guessing is giving way to what you know, which is much firmer ground."
      silence: "Things are becoming easier to say, and honesty will keep them that way."
      others: "So other voices are growing quieter, and your own judgement is easier to hear."
      strain: "As the worry settles, you can see things as they are and trust what you see."
      ideal: "So a clear view of what is real is serving you better than any perfect picture."
      means: "The practical questions are getting simpler, because you know what matters most."
      past: "So you can keep what the past has taught you, with less of the hurt."
    support:
      haste: "So with good people behind you, nothing has to be settled in a rush."
      delay: "Any distance is lessening, and you have good company in the meantime."
      doubt: "So the doubts are fading, and the people you trust can help keep them in proportion."
      silence: "It is getting easier to talk, and there are people glad to listen."
      others: "So those who wish you well count for more than those who merely have opinions."
      strain: "The load is getting lighter, and it is lighter still when shared."
      ideal: "So less is riding on this one hope, because you have other good things to lean on."
      means: "The practical side is easing, and there is help to be had with the rest."
      past: "So what you have around you now is stronger than any old hurt."
    openness:
      haste: "So the pressure is coming off, and you are free to see how things unfold."
      delay: "Things are starting to move, and you are open to where they may lead."
      doubt: "So what is still unknown can begin to feel more interesting than worrying."
      silence: "Talk is coming more freely, and a light touch will keep it flowing."
      others: "So other people's views matter less now, and there is room to do things your own way."
      strain: "The heaviness is lifting, and there is room for some fun again."
      ideal: "So expectations are relaxing, which leaves room to be pleasantly surprised."
      means: "The practical obstacles are getting smaller, and a little flexibility gets round most of them."
      past: "So the past has less of a say, and there is room for something new."
affairs:
  meet:
    steadiness:
      haste: "So a steady pace will do more for this than any short cut."
      delay: "The timing cannot be forced, but steady effort puts the wait to good use."
      doubt: "So the best answer to uncertainty is a simple routine that does not depend on feeling sure."
      silence: "Careful work goes further once everyone is clear about what is expected."
      others: "So other people will have their say, and effort is best spent on what they do not control."
      strain: "Steady effort is the strength here, and it only lasts if there is rest as well."
      ideal: "So small, regular progress is worth more here than one perfect result."
      means: "The difficulty is a practical one, and that is the kind that patience handles best."
      past: "So what is done steadily now matters more than how things went before."
    warmth:
      haste: "So a friendly approach is likely to get further than an impatient one."
      delay: "Goodwill cannot set the pace, but it makes a slow stretch easier for everyone."
      doubt: "So while things are uncertain, a little kindness will help more than more second-guessing."
      silence: "There is goodwill to draw on, but people can only answer what they are asked."
      others: "So where other people have a say, being on good terms with them is a real help."
      strain: "This is taking a lot of energy, and it calls for kindness more than pressure."
      ideal: "So it would help to judge this as generously as you would for a friend."
      means: "Goodwill is a real help, but the practical details still need their share of attention."
      past: "So earlier disappointments are best looked at kindly, without blaming anyone for them."
    clarity:
      haste: "So good judgement is there to be used, as long as nothing rushes it."
      delay: "A wait is easier to manage once it is clear what is being waited for."
      doubt: "So the known facts are a better guide here than any amount of guessing."
      silence: "What is still vague needs a plain question, and good sense can tell which one."
      others: "So it helps to be clear about which part depends on other people and which does not."
      strain: "Good judgement is the strength here, and it works far better after a rest."
      ideal: "So an honest idea of what would be good enough takes off much of the pressure."
      means: "The practical side looks more manageable once the facts are laid out plainly."
      past: "So the past is worth learning from, but this time deserves judging on its own facts."
    support:
      haste: "So a second opinion is the best protection against acting in a hurry."
      delay: "This may be slow, and having something to lean on makes the wait easier."
      doubt: "So there is no need to puzzle over this alone when advice is within reach."
      silence: "Help is there to be had, but it usually has to be asked for."
      others: "So when other people have a say, it helps to have someone on your side."
      strain: "This is a lot for one person to carry, and some of it can be shared."
      ideal: "So with something to fall back on, not everything has to ride on one result."
      means: "The difficulty is a practical one, and practical help is the easiest kind to ask for."
      past: "So whatever happened before, there is support to draw on this time."
    openness:
      haste: "So it is worth looking at the other possibilities before hurrying towards the first."
      delay: "While one thing is held up, there is time to explore another."
      doubt: "So finding out one small thing will help more than wondering about all of it."
      silence: "What is unclear can be asked about, and a little curiosity makes asking easy."
      others: "So other people may set some of the terms, but there is still room to adapt."
      strain: "A change of pace or scene may do more good now than trying harder."
      ideal: "So it helps to remember that this could turn out well in more than one way."
      means: "Where time or money is tight, a little flexibility makes it go further."
      past: "So this need not go the way things went before, since there are other approaches to try."
  keep:
    steadiness:
      haste: "So the rush is dying down, and a steady pace is all that is needed."
      delay: "Things are beginning to move, and patient effort is what keeps them moving."
      doubt: "So the doubts are fading, and steady work is there to rely on."
      silence: "Things are becoming clearer, which lets the effort go where it counts."
      others: "So steady effort now counts for more than what anyone else says or does."
      strain: "The strain is easing, and an even pace will keep it from building up again."
      ideal: "So nothing has to be perfect, because ordinary, steady effort is doing the job."
      means: "The practical difficulties are shrinking, and a little care will deal with the rest."
      past: "So what is being built now counts for more than any earlier setback."
    warmth:
      haste: "So impatience is giving way to good humour, which gets more done."
      delay: "The hold-ups are easing, and goodwill helps things along."
      doubt: "So there is less to be unsure about, and plenty of goodwill to go on."
      silence: "Things are getting easier to discuss, and a friendly tone will keep them so."
      others: "So other people are less of an obstacle now, and goodwill has much to do with it."
      strain: "The pressure is lifting, and a little kindness will help it on its way."
      ideal: "So expectations are becoming kinder, and that makes the whole thing easier."
      means: "The practical side is getting easier, and goodwill smooths over much of the rest."
      past: "So today's goodwill counts for more than any old disappointment."
    clarity:
      haste: "So the hurry is passing, and there is time for good judgement to lead."
      delay: "The waiting is easing, and it helps to know already what is wanted."
      doubt: "So guesswork is giving way to facts, and those are easier to build on."
      silence: "What was vague is becoming clear, and plain speaking will keep it so."
      others: "So sound judgement now carries more weight than other people's opinions."
      strain: "As the worry dies down, it is easier to see things at their true size."
      ideal: "So a realistic view is winning out, and it leaves plenty to be pleased with."
      means: "The practical side is coming into order, and a clear head will keep it there."
      past: "So old setbacks are turning into experience, which is far more useful."
    support:
      haste: "So with something solid to lean on, there is less and less need to rush."
      delay: "Things are starting to move, and there is support for whatever wait remains."
      doubt: "So the uncertainty is clearing, and good advice can settle much of what is left."
      silence: "Asking is getting easier, and there is help ready for those who ask."
      others: "So the support behind you counts for more than anything pulling the other way."
      strain: "The load is getting lighter, and it does not all rest on one person."
      ideal: "So less is riding on one result, because there is something to fall back on."
      means: "The practical problems are easing, and there is enough to draw on for the rest."
      past: "So the support you have now outweighs whatever went wrong before."
    openness:
      haste: "So the pressure to hurry is easing, and there is time to look around."
      delay: "Things are loosening up, and a flexible plan can make the most of that."
      doubt: "So the doubts are clearing, and what is still unknown looks more like opportunity."
      silence: "Things are coming into the open, and a few curious questions will do the rest."
      others: "So other people are less in the way, and there is more room for fresh ideas."
      strain: "Energy is coming back, and with it the appetite to try something different."
      ideal: "So expectations are relaxing, and more than one good outcome is coming into view."
      means: "The practical limits are loosening, and a little flexibility gets round those that remain."
      past: "So the past has less of a hold, and there is room for a fresh start."
themes:
  steadiness: ["patience", "steady effort"]
  warmth: ["kindness", "goodwill"]
  clarity: ["good judgement", "a clear head"]
  support: ["support", "help at hand"]
  openness: ["an open mind", "flexibility"]
  haste: ["haste", "impatience"]
  delay: ["delay", "slow timing"]
  doubt: ["doubt", "uncertainty"]
  silence: ["what goes unsaid", "what stays unclear"]
  others: ["other people's influence", "outside pressure"]
  strain: ["strain", "worry"]
  ideal: ["expecting too much", "one fixed hope"]
  means: ["the practical side", "practical detail"]
  past: ["the past", "an old disappointment"]
