# The answer, the lead into the counsel, and the lines of care.
# A list holds variants, and the deal chooses one. Every template also gets the counts that are
# described in accounts.yaml. Each answer is about the outcome hoped for, never a literal yes:
# the question may have been "Will I be fired?".

# The first words, by form of question. An `almost` is `near` when few cards were left, `better`
# when it only beat most failures, and `reach` when it was raised for a way that was missed.
head:
  closed:
    out: [It goes as you hope., The answer is the one you hoped for., It goes your way.]
    near: [Very nearly as you hope., Almost as you hope., Just short of your hope.]
    better: [There are grounds for hope., Partly as you hope., Some of it goes your way.]
    reach: [Your hope is within reach., It can still go your way., Your hope has a real chance.]
    not-yet: [Not yet as you hope., Your hope must wait., Your hope needs more time.]
    "no": [Not as you hope., Not your way this time., "Not as you hope, as things stand."]
  feared:
    out: [The signs are reassuring., You can breathe more easily., The table is on your side.]
    near: [Very nearly an all-clear., There is little here to alarm you., The signs are mostly reassuring.]
    better: [There is some comfort here., It looks better than you fear., The signs are partly reassuring.]
    reach: [It can still turn out well., Much of this is still in your hands., There is a way round it.]
    not-yet: [It is too soon to tell., The question stays open., Reassurance will have to wait.]
    "no": [The table offers little comfort., This needs your attention., Stay watchful.]
  open:
    out: [The way is open., Go forward., Keep to your course.]
    near: [Look at the last step., Finish what you began., Little stands in the way.]
    better: [Build on what works., Start from what you have., Follow what has gone well.]
    reach: [Look again at your choices., There is a way to find., Try the other turning.]
    not-yet: [Give it time., Prepare the ground first., Go slowly.]
    "no": [Change your approach., Look in another direction., Step back from it.]

# Whether the patience came out. `missed`: a way was found. `closed`: it was proved there was none.
ending:
  out:
    - The patience came out.
    - The patience came out, and cleanly.
    - The patience came right out.
    - This deal came out.
    - You asked, and the patience came out.
    - The patience came out, with nothing left to argue over.
    - The patience played through to its end and came out.
  rare:
    - The patience came out, which it seldom does.
    - Against long odds, the patience came out.
    - The patience came out, and that is a rare sight.
    - This patience usually refuses, and for you it came out.
  missed:
    - The patience did not come out, but there was a way through it.
    - The patience did not come out, though other choices would have brought it out.
    - This deal could have come out, and as played it did not.
    - The patience stopped short, with a winning line lying unplayed in it.
    - The patience did not come out, yet the deal itself was sound.
  near:
    - The patience did not come out, though it came close.
    - The patience stopped with the end in sight.
    - The patience did not come out, but little was lacking.
    - The patience failed only at the last.
  closed:
    - The patience did not come out, and no play could have made it.
    - The patience did not come out; this deal had no way through.
    - The patience failed, and the fault lay in the deal, not the play.
    - The patience was blocked from the start, whatever the play.
    - No order of moves would have brought this patience out.
    - The patience did not come out, and no skill would have changed that.
    - The patience failed, as it would have in anyone's hands.
    - The patience failed, and the shuffle had settled that before the first move.
    - The patience did not come out, and there is no better move to regret.
    - This deal could not come out, even with everything known.
  failed:
    - The patience did not come out.
    - This deal did not come out.
    - The patience stopped short.
    - The game stopped before it could come out.
    - This time the patience did not come out.
    - The patience would not come out.

# What that says to a yes-or-no question, by answer and topic.
verdict:
  "yes":
    general:
      - The matter has more going for it than you have let yourself count on.
      - What you are hoping for has a clear run, and needs only seeing through.
      - The pieces fit, including the one you had doubts about.
      - You can plan as though this will turn out well.
    love:
      - Where your heart is concerned, you have better grounds than you dared think.
      - There is warmth enough here for what you want, and room to show it.
      - Nothing stands between you and the closeness you hope for that cannot be talked through.
      - In love, you can afford to lower your guard a little.
    work:
      - The work is on your side, and the effort you have put in should show.
      - You are equal to this, and the people who decide are likely to see it.
      - What you are working towards has a clear path to the finish.
      - You should get the chance to show what you have prepared.
    money:
      - The sums lean your way, and should bear being checked.
      - Where money is concerned, there is more room than you have been allowing.
      - The balance looks likely to come down on your side.
      - What you have been counting on looks fit to be counted on.
    journey:
      - The road is open, and what lies at the end looks worth the packing.
      - The arrangements should fall into line, one after another.
      - Whatever distance is involved, it looks shorter from here.
      - The signs favour both the setting out and the arriving.
  almost:
    general:
      - There is solid ground under your hope, though not yet under all of it.
      - A good part of this is in your favour, and the rest wants attention.
      - This deserves another attempt, made with what you know now.
      - You have more to work with than you may feel just now.
    love:
      - The feeling is real enough, and something practical or unsaid is holding it back.
      - There is something here for the heart to build on, though it will not build itself.
      - Affection is not the missing part; understanding may be.
      - The closeness you want is possible, and asks for a little more nerve.
    work:
      - Your work makes a good case, and the case still has a gap in it.
      - You are in the running, which is a reason to sharpen the details.
      - The ability is there, and the result hangs on how it is used.
      - The effort is well aimed, and wants one more push than you planned.
    money:
      - The money side is workable, but leaves little margin for wishful arithmetic.
      - Expect part of what you are counting on, and negotiate for the rest.
      - The figures can be made to agree, with some give on your side.
      - There is value here, though one item needs pricing again.
    journey:
      - The journey is feasible, with an arrangement or two still loose.
      - The road goes where you want, though perhaps not by the route you drew.
      - Much of the plan will travel well, and some wants repacking.
      - Going looks possible, if you can bend on the details.
  not-yet:
    general:
      - The matter is unripe, which is a different thing from spoiled.
      - Something else has to shift before this can.
      - This is moving at its own pace, and that is slower than yours.
      - Too much is still unsettled for the outcome you want.
    love:
      - Hearts keep their own calendar, and this one is some pages behind yours.
      - The feeling needs more ordinary days behind it before it can carry your hope.
      - In love, pressing for certainty now would get you only politeness.
      - Something has to be said, or forgiven, before things can grow warmer.
    work:
      - The result you want needs more groundwork than it has had.
      - Your turn at work looks postponed, and the interval can be used.
      - The effort is going in, but those who judge it are not ready.
      - There is a stage still to get through before the one you are asking about.
    money:
      - The money looks slow, so keep from spending it in your head.
      - The sums do not balance yet, though time may do some of the adding.
      - This is a season for keeping your purse steady and waiting.
      - The return you hope for is further off than the outlay.
    journey:
      - The road is there, but the timing is not.
      - The place will keep, and the arrangements need longer.
      - Something where you are wants finishing before the road opens.
      - Keep the map out, and write the dates in pencil.
  "no":
    general:
      - In its present shape the matter is against you, and shapes can be changed.
      - This asks more of luck than luck is offering just now.
      - Better to learn now that this plan will not bear your whole weight.
      - The thing you want may have to be reached by another door.
    love:
      - As things stand, your heart is doing more than its share of the carrying.
      - The closeness you want is not on this path, which says nothing of your worth.
      - In love, hoping harder will not do what a change of footing might.
      - What is on offer and what your heart needs are some way apart.
    work:
      - On these terms the work is unlikely to repay what you put in.
      - This particular door looks stiff, and it is not the only one in the corridor.
      - More effort of the same kind will not get the result you want.
      - Have a second plan for your work, and give it real attention.
    money:
      - Do not build the budget on this going well.
      - The figures are against it as they stand, so protect what you have.
      - This looks like costing more, or bringing less, than you have pencilled in.
      - Your money is better served by caution than by hope just now.
    journey:
      - This road, at this time, is uphill all the way.
      - The journey as planned has too much against it, though another might not.
      - Book nothing on this hope that you cannot unbook.
      - A change of place will not, just now, bring what you want from it.

# The same for an open question: what, how, when or why.
direction:
  "yes":
    general:
      - The plain course, the one you thought of first, is the one to take.
      - Less is in your way than you suppose, so begin with what is nearest.
      - Things are already tending the right way, and mostly need you not to dither.
    love:
      - In love, the direct approach is the favoured one, and sooner suits it.
      - Move towards the person, and say the simple thing simply.
      - Follow the warmth where you already find it.
    work:
      - Put your effort where it is already getting results, and let it be seen.
      - In your work, take the larger of the steps you are considering.
      - Lead with what you do best, and ask for what it merits.
    money:
      - With money, the steady plan you already understand is the one to follow.
      - Look for gain in what you have begun, before anything new.
      - Your sense of what things are worth is sound, so go by it.
    journey:
      - Take the road that draws you, and let the details follow.
      - The signs point outward, and to going sooner.
      - Choose the route you keep coming back to.
  almost:
    general:
      - Your general direction is right, and the trouble is in one particular.
      - Keep the aim, and be ready to change a step on the way.
      - Separate the part that works from the part that sticks, and attend to the second.
    love:
      - In love, keep hold of what is good, and name the thing that is not.
      - The heart is facing the right way, and the manner needs adjusting.
      - Look to the conversation you keep almost having.
    work:
      - Stay on this line of work, and mend its weakest part.
      - Your strengths are in place, so study the skill you have been going round.
      - Keep the ambition, and rethink the order of the steps.
    money:
      - The plan for the money is broadly right, so look for the one leak.
      - Adjust the amounts before you think of changing the scheme.
      - The difference will be made in the terms, so read them twice.
    journey:
      - Hold to the destination, and be flexible about the route.
      - Settle the most awkward arrangement, and plan the journey round that.
      - Head the way you meant to, with more slack in the timetable.
  not-yet:
    general:
      - The answer is still forming, so gather facts before you commit yourself.
      - Take a small step that can be undone, and see what it shows.
      - Clear the nearest obstacle and leave the far ones for later.
    love:
      - In love, listen for longer before deciding what it all means.
      - Let closeness grow from small, repeated things, without a deadline.
      - Give the heart some room, and notice what comes towards you unasked.
    work:
      - In your work, this is a time for learning and laying foundations.
      - Finish what is on the desk before reaching for the next thing.
      - Build the record now that you will want to point to later.
    money:
      - With money, count first and move later.
      - Build a small reserve before you try anything clever.
      - Watch where the money really goes for a month, and decide then.
    journey:
      - Find out more about the road before you choose it.
      - Think in terms of a later date, and use the wait for arrangements.
      - Try a short version of the journey before the long one.
  "no":
    general:
      - The obvious route is the blocked one, so question what you have been assuming.
      - Pushing will not help here, and a different question might.
      - Set down the part you cannot alter, and see what is left.
    love:
      - In love, stop repeating the approach that has been hurting.
      - Turn some of that care towards yourself, and the people who return it.
      - Look at how things are, and leave aside how they might be.
    work:
      - Your effort would count for more if it were pointed somewhere else.
      - In your work, look at the option you dismissed too quickly.
      - A new method would do more for you than extra hours.
    money:
      - With money, look to stopping losses before seeking gains.
      - The present arrangement is the thing to question, more than the amounts.
      - Choose the duller and safer of your options.
    journey:
      - Consider a different road, or a different reason for taking it.
      - Look nearer home for what you wanted from the distance.
      - Draw the route afresh, starting from what you can really manage.

# The same for a question that names something dreaded. These get `matter`.
feared:
  "yes":
    - What you fear {{ matter }} finds nothing here to stand on.
    - Nothing in this deal points to the trouble you fear {{ matter }}.
    - The thing you dread {{ matter }} looks larger at night than it does on this table.
  almost:
    - More here speaks against what you fear {{ matter }} than for it.
    - What you fear {{ matter }} is worth a precaution, but not a night's sleep.
    - The trouble you fear {{ matter }} looks like the kind that can be headed off.
  not-yet:
    - What you fear {{ matter }} is not confirmed, though relief is slow in coming.
    - On what you fear {{ matter }} the table is silent, and silence is not confirmation.
    - Nothing here bears out what you fear {{ matter }}, and nothing yet puts it to rest.
  "no":
    - A failed deal does not foretell what you fear {{ matter }}; it only declines to rule it out.
    - That is no proof of what you fear {{ matter }}, but have a plan for it.
    - Take that as a reason to look squarely at what you fear {{ matter }}, and not as a verdict.
matter:
  general: in this matter
  love: in love
  work: in your work
  money: over money
  journey: on this journey

# Leads into one card's advice, by topic. These get `card`.
counsel:
  general:
    - Take your cue from {{ card.nom }}.
    - "If you keep one thing from this table, keep {{ card.nom }}."
    - The practical word belongs to {{ card.nom }}.
    - For the week ahead, be guided by {{ card.nom }}.
    - For a first step, go back to {{ card.nom }}.
    - As for what to do, ask {{ card.nom }}.
    - Before you decide anything, hear {{ card.nom }} out.
  love:
    - The advice to take to heart comes from {{ card.nom }}.
    - Before the next conversation that matters, remember {{ card.nom }}.
    - In love, take your advice from {{ card.nom }}.
    - Your own half of this is the half you can change, and {{ card.nom }} says how.
    - When feeling runs ahead of you, think of {{ card.nom }}.
    - If you want to be closer, start where {{ card.nom }} points.
    - Your heart will have its own ideas, but hear {{ card.nom }} first.
  work:
    - Take the advice of {{ card.nom }} to work with you.
    - There is one job here that is yours alone, and {{ card.nom }} sets it.
    - For the next working week, go by {{ card.nom }}.
    - Before you put in more hours, listen to {{ card.nom }}.
    - The most businesslike advice here comes from {{ card.nom }}.
    - When you next sit down to the task, remember {{ card.nom }}.
    - Let {{ card.nom }} write the top line of your list.
  money:
    - Before any money changes hands, consult {{ card.nom }}.
    - Leave a line in the budget for the advice of {{ card.nom }}.
    - Your purse has an adviser in {{ card.nom }}, and there is no fee.
    - When you next go through the figures, remember {{ card.nom }}.
    - In money matters, be guided for now by {{ card.nom }}.
    - Sums aside, {{ card.nom }} has something for you to do.
    - For the bottom line, go back to {{ card.nom }}.
  journey:
    - Before you look at dates and fares, hear {{ card.nom }}.
    - Whatever else you pack, take the advice of {{ card.nom }}.
    - The parting advice comes from {{ card.nom }}.
    - Your signpost is {{ card.nom }}.
    - Before you go anywhere, {{ card.nom }} has an errand for you.
    - For the road, take your bearings from {{ card.nom }}.
    - When the map is next on the table, remember {{ card.nom }}.

caution:
  health: "{{ 'Tiles' if tiles else 'Cards' }} are no ground for a decision about health: take that question to a doctor."
  law: "{{ 'Tiles' if tiles else 'Cards' }} are no ground for a legal decision: take that question to a lawyer."
  money: "{{ 'Tiles' if tiles else 'Cards' }} are no ground for a decision about a large sum: check the figures with someone independent."

# For a question about harming oneself, which gets no cards. One string each, with no facts.
care:
  hear: >-
    I won't lay cards for this one, because you matter more than anything a shuffle could say. It
    sounds as though things are very heavy just now, and I am sorry. You should not have to carry
    it alone.
  help: >-
    Please tell someone today: a person you trust, a doctor, or a crisis line. In the US and Canada
    call or text 988; in the UK and Ireland call Samaritans on 116 123; findahelpline.com lists
    lines elsewhere. If you are in danger now, call your local emergency number.
