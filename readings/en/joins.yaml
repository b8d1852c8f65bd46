# The first sentence of the close: the motif that is for the asker, then the one against.
# `people` serves love, family and friends, and `affairs` everything else.
# `meet` is for a patience that failed, and `keep` for one that came out.
# A line must be true to every passage of its two motifs, so it names them only in general words.
people:
  meet:
    steadiness:
      haste: "So this calls for your patient side, however tempting it is to hurry things."
      delay: "So this may take time, but you have the patience for it."
      doubt: "So keep to your steady habits, and judge by what holds true over time rather than by guesswork."
      silence: "So being steady will take you a long way, but some things also need saying aloud."
      others: "You cannot control what other people think or do, but you can be steady in your own part."
      strain: "So you have the staying power for this, as long as you do not wear yourself out."
      ideal: "So your steadiness will do more for you than any picture of how things ought to be."
      means: "So the practical side is best handled in your own steady way, one thing at a time."
      past: "So the past may take a while to loosen its hold, but you are steady enough to outlast it."
    warmth:
      haste: "So your warmth will do the most good when there is no hurry behind it."
      delay: "A warm heart cannot speed things up, but it can make the wait much easier."
      doubt: "So however much is uncertain, your own warmth is one thing you need not doubt."
      silence: "So you have the warmth, and what is missing is a few plain words."
      others: "What other people think or do is up to them, and your own kindness is up to you."
      strain: "So while this is weighing on you, save some of that kindness for yourself."
      ideal: "So trust that warmth more than any picture of how things ought to be."
      means: "So you have the warmth, and it is the practical side that needs attention."
      past: "So trust your warmth, and try not to let old hurts decide what you expect now."
    clarity:
      haste: "So you can trust your own judgement, provided you do not rush it."
      delay: "You cannot set the pace, then, but knowing your own mind makes the wait easier."
      doubt: "So what you know for yourself deserves more weight than what you can only guess."
      silence: "So you know your own mind, and what is missing is a few plain words."
      others: "So other people will think and do as they choose, and you can still go by your own judgement."
      strain: "So your judgement is sound, and it will serve you best when you are calm and rested."
      ideal: "So use that good sense to see things as they are, rather than as they ought to be."
      means: "So trust your own judgement, and do not let everyday pressures crowd out what matters."
      past: "So use that good sense to tell what belongs to the past from what is true today."
    support:
      haste: "So with that support behind you, you can afford to take this slowly."
      delay: "So this may take time, but you have plenty to lean on meanwhile."
      doubt: "So lean on the support you are sure of, and the uncertainty will be easier to bear."
      silence: "So with that support behind you, it may be easier to put things into words."
      others: "So whatever other people say or do, you have support of your own to fall back on."
      strain: "So this is a strain, but you do not have to bear it without support."
      ideal: "So not everything rests on this, because there are other good things in your life."
      means: "So the difficulty is a practical one, and you have help to call on."
      past: "So give more weight to the support you have now than to what is behind you."
    openness:
      haste: "So there is more to gain from staying curious than from forcing the pace."
      delay: "So while this takes its time, an open mind will keep you from feeling stuck."
      doubt: "So meet the uncertainty with curiosity, which will tell you more than guessing can."
      silence: "So your easy manner should help when there is something awkward to say."
      others: "You cannot choose for other people, then, but you can stay open and choose your own response."
      strain: "So taking this a little more lightly would do you more good than worrying."
      ideal: "So keep that open mind, because things can be good without being just as you pictured."
      means: "So the difficulty is a practical one, and you are flexible enough to work round it."
      past: "So keep that open mind, because the past does not have to repeat itself."
  keep:
    steadiness:
      haste: "So there is no need to rush, and your steady way of doing things is enough."
      delay: "So patience is being rewarded, and the thing now is to stay as steady as you have been."
      doubt: "So your steadiness counts for more here than any passing doubt."
      silence: "So you have steady ground to stand on when there is something to say."
      others: "So your own steadiness counts for more here than what anyone else thinks or does."
      strain: "So you have the staying power for this, and can afford to go gently."
      ideal: "So nothing has to be perfect, because steady, everyday care is enough."
      means: "So your steadiness should see you past any practical snag that is left."
      past: "So what you are steadily building now counts for more than what went before."
    warmth:
      haste: "So warmth has the upper hand, and nothing needs to be forced."
      delay: "So time is on your side now, and your warmth helps things along."
      doubt: "So your warmth counts for more here than any doubt."
      silence: "So the way is open for plain words, and you know how to make them kind."
      others: "So your own warmth counts for more here than what anyone else thinks or does."
      strain: "So you can give less of yourself to worry, and more to affection."
      ideal: "So things do not have to be perfect, as long as there is warmth in them."
      means: "So the practical side need not come between you and the people you care about."
      past: "So the warmth you have now counts for more than anything in the past."
    clarity:
      haste: "So with no need to rush, you can let your good sense lead."
      delay: "So time is no longer against you, and it helps that you know your own mind."
      doubt: "So you can go by what you know, which is much firmer ground than guesswork."
      silence: "So trust your good sense: a few calm words can clear up whatever is left."
      others: "So your own judgement counts for more here than anyone else's."
      strain: "So with a calmer mind, you can trust your own view of things."
      ideal: "So your good sense is a better guide than any idea of how things ought to be."
      means: "So the practical side need not distract you from what you know matters."
      past: "So you can judge the present on its own merits, and you are well able to."
    support:
      haste: "So you are well supported, and can let this develop at its own pace."
      delay: "So time is no longer against you, and you have support along the way."
      doubt: "So the support you have is more solid than any of the doubts."
      silence: "So with that support behind you, nothing needs to stay bottled up."
      others: "So the support you have counts for more than any pressure from other people."
      strain: "So you have less to carry, and something to lean on as well."
      ideal: "So not everything rests on this, because there are other good things in your life."
      means: "So you have enough behind you to manage the practical side."
      past: "So what you have around you now is stronger than anything in the past."
    openness:
      haste: "So nothing needs forcing, and you are free to see how things unfold."
      delay: "So time is on your side now, and an open mind will make the most of it."
      doubt: "So whatever is still unknown can be met with curiosity rather than doubt."
      silence: "So the way is open for talk, and your light touch will help it along."
      others: "So whatever other people think or do, you are free to find your own way."
      strain: "So you can take this more lightly now, which comes naturally to you."
      ideal: "So with no fixed picture to live up to, you can let yourself be surprised."
      means: "So you are flexible enough to find a way round any practical snag."
      past: "So the past need not set the pattern, and you are open to something new."
affairs:
  meet:
    steadiness:
      haste: "So a steady pace will do more here than any attempt to hurry."
      delay: "The timing cannot be forced, then, but staying power is just what a slow stretch needs."
      doubt: "So the best answer to uncertainty is to go on steadily with the part that is certain."
      silence: "So steady effort counts for a lot, but some things also need to be said or asked."
      others: "So leave other people to their part, and put that steady effort into your own."
      strain: "So steady effort is the way through, as long as there is rest to go with it."
      ideal: "So steady effort and modest expectations will serve you better than one perfect plan."
      means: "So the difficulty is a practical one, and it is best tackled steadily, a piece at a time."
      past: "So steady effort from here on is what counts most."
    warmth:
      haste: "So a kind, unhurried approach will get further than an impatient one."
      delay: "Goodwill cannot set the pace, but it does make a slow stretch easier."
      doubt: "So while things are uncertain, kindness will do more good than second-guessing."
      silence: "So the goodwill is there, and a few plain words would put it to use."
      others: "So part of this is in other people's hands, and a friendly approach is your best way to reach them."
      strain: "So the best answer to the strain is kindness, rather than more pressure."
      ideal: "So be as kind to yourself as you are to others, and do not ask for perfection."
      means: "So goodwill is a real help, but the practical side needs attention too."
      past: "So be kind to yourself about the past, and let today be judged on its own."
    clarity:
      haste: "So good judgement will be the best guide, as long as nothing rushes it."
      delay: "So this cannot be hurried, and the sensible course is to plan for a wait."
      doubt: "So good sense and the known facts are a better guide than any amount of guessing."
      silence: "So good sense has more to work with once things are said or asked outright."
      others: "So hear other people out, and then go by your own judgement."
      strain: "So a clear head is a better guide here than worry or tiredness."
      ideal: "So the sensible course is to settle what would be good enough, rather than perfect."
      means: "So the difficulty is a practical one, and a clear head is the right tool for it."
      past: "So the sensible course is to learn from the past and judge this time on its own facts."
    support:
      haste: "So with something to fall back on, there is less need to hurry."
      delay: "So allow more time than you would like, and lean on your support meanwhile."
      doubt: "So there is no need to puzzle over this alone when help is within reach."
      silence: "So the support is there, but it may take some speaking up to get the benefit."
      others: "So you cannot decide for other people, but you can make use of the help you have."
      strain: "So the way to ease the strain is to make use of that support."
      ideal: "So less depends on this one thing than it seems, because you have other things to rely on."
      means: "So the difficulty is a practical one, and that is the easiest kind to get help with."
      past: "So the help you have today is a better thing to go by than the past."
    openness:
      haste: "So keep an open mind, and give things time before you judge them."
      delay: "So while this takes its time, an open mind can find good uses for the wait."
      doubt: "So a little curiosity will clear up more than any amount of wondering."
      silence: "So be curious, because a simple question often brings out what has gone unsaid."
      others: "So part of this is up to other people, and it pays to have a second plan."
      strain: "So a fresh approach may ease the strain more than trying harder would."
      ideal: "So keep an open mind, since there is more than one way to be content with this."
      means: "So the difficulty is a practical one, and a little flexibility may get round it."
      past: "So look at this with fresh eyes, because the past is only a rough guide."
  keep:
    steadiness:
      haste: "So there is no need to rush, and a steady pace is enough."
      delay: "So patience is being rewarded, and the thing now is to keep the same steady pace."
      doubt: "So steady effort counts for more here than any passing doubt."
      silence: "So with less left unsaid, steady effort can go where it counts."
      others: "So steady effort counts for more here than what anyone else says or does."
      strain: "So steady effort is enough, and there is no need to push any harder."
      ideal: "So nothing has to be perfect, because ordinary, steady effort is enough."
      means: "So steady care should take you past any practical snag that is left."
      past: "So what is being steadily built now counts for more than what went before."
    warmth:
      haste: "So goodwill has the upper hand, and nothing needs to be forced."
      delay: "So time is no longer the obstacle, and goodwill helps things along."
      doubt: "So warmth and goodwill count for more here than any doubt."
      silence: "So the way is open for plain words, and kind ones will do the most good."
      others: "So goodwill counts for more here than any pressure from other people."
      strain: "So this can be handled gently now, with kindness in place of worry."
      ideal: "So nothing has to be perfect, and a kinder standard will do very well."
      means: "So goodwill should smooth over any practical snag that is left."
      past: "So today's goodwill counts for more than anything that went before."
    clarity:
      haste: "So with no need to rush, good judgement can take the lead."
      delay: "So time is no longer the obstacle, and a clear head can make the most of that."
      doubt: "So there is less need for guesswork, and good sense can take over."
      silence: "So with less left unsaid, good judgement has what it needs."
      others: "So sound judgement counts for more here than what anyone else says or does."
      strain: "So with a calmer mind, it is easier to keep things in proportion."
      ideal: "So good sense is a better guide here than any idea of the perfect result."
      means: "So a clear head should be enough for any practical snag that is left."
      past: "So the past is useful experience now, and you have the good sense to learn from it."
    support:
      haste: "So with something solid to lean on, there is no need to rush."
      delay: "So time is no longer the obstacle, and there is support along the way."
      doubt: "So having that support counts for more than any of the doubts."
      silence: "So there is something to lean on, and no reason to keep quiet about what is needed."
      others: "So having that support counts for more than any pressure from other people."
      strain: "So there is less to carry, and something to lean on as well."
      ideal: "So you can ease the pressure on this, because you have other things to rely on too."
      means: "So there is enough to draw on to manage the practical side."
      past: "So having that support now outweighs whatever went before."
    openness:
      haste: "So nothing needs forcing, and there is time to look at the possibilities."
      delay: "So time is no longer the obstacle, and an open mind can make the most of that."
      doubt: "So whatever is still unknown can be met with curiosity rather than doubt."
      silence: "So the way is open for questions, and a little curiosity will do the rest."
      others: "So whatever other people say or do, there is room to try a fresh approach."
      strain: "So there is energy to spare for trying something a little different."
      ideal: "So with no perfect picture to live up to, more than one good outcome is possible."
      means: "So a little flexibility should get round any practical snag that is left."
      past: "So the past need not set the pattern, and there is room for a fresh start."
# Each must fit "you have ... to draw on", or "... is getting in the way".
themes:
  steadiness: ["your staying power", "your persistence"]
  warmth: ["your kindness", "your natural warmth"]
  clarity: ["your good sense", "your own judgement"]
  support: ["the support around you", "the help of others"]
  openness: ["your openness", "your curiosity"]
  haste: ["haste", "impatience"]
  delay: ["the slow pace of things", "slow progress"]
  doubt: ["doubt", "uncertainty"]
  silence: ["a reluctance to speak up", "a habit of leaving things unsaid"]
  others: ["other people's influence", "the influence of other people"]
  strain: ["stress", "worry"]
  ideal: ["a tendency to expect too much", "the wish for everything to be perfect"]
  means: ["the pressure of everyday life", "the pressure of practical matters"]
  past: ["the pull of the past", "the weight of the past"]
