# Whether somebody close is cross with the asker, and whether it will pass. It may be a partner, friend or relative, and there may have been no offence.
quick: true
"yes": "If {{ person.nom }} is cross at all, it looks slight and soon over."
almost: "{{ person.nom | capitalize }} may be a little put out, but should come round."
not-yet: "Whatever is on {{ person.its }} mind needs a little longer to settle."
"no": "The cards do not see the air clearing with {{ person.obj }} by itself."
dated: "Things should feel easier with {{ person.obj }} {{ time }}."
undated: "The cards cannot say just when things will feel easy with {{ person.obj }}."
open:
  why:
    out: "Whatever has put {{ person.obj }} out looks more like a passing mood than a grudge."
    failed: "There may be more behind {{ person.its }} mood than you have been told."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt, silence]
      "yes": "If {{ person.nom }} is cross with you at all, it is mild and should soon blow over."
      lead: "You are probably in much less trouble with {{ person.obj }} than you think."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the goodwill you have in the bank. People can be annoyed with somebody for an afternoon and stay fond of them the whole time."
      against: "Against you was {{ card.nom }}, the worry that turns every short answer into bad news. It {{ deed }}, so you can breathe out. People who are merely tired or hungry sound very much the same."
      close: "Ordinary crossness does not outlast that much goodwill, and it should never take tiptoeing to end it. Say something everyday if you feel like it, and save the apology until you know there is something to apologise for."
  failed:
    - helps: [openness]
      hinders: [silence]
      almost: "{{ person.nom | capital }} may be a little cross, but a few words should put it right."
      not-yet: "{{ person.nom | capital }} may be cross for a little longer, and not yet ready to say why."
      "no": "{{ person.nom | capital }} may be annoyed about something, and guessing is unlikely to clear the air."
      lead: "Something may be bothering {{ person.obj }}, though it need not be what you think, or even you."
      for: "Your advantage is {{ card.nom }}, which {{ deed }}. It says you are ready to listen, and that is most of what an annoyed person wants."
      against: "The obstacle is {{ card.nom }}, which {{ deed }}. It is whatever has not been said. Being left to work it out from tone is tiring, and nobody should have to spend the day on tiptoe."
      close: "You are willing to hear what is wrong, so you should not have to guess. If it feels comfortable, ask {{ person.obj }} once, “Are you cross about something?” and take the answer as given. You are not required to read minds."
    - helps: [steadiness]
      hinders: [haste, strain]
      almost: "If {{ person.nom }} is cross, it should pass, though not as quickly as you would like."
      not-yet: "{{ person.nom | capital }} may need some time to cool off before things feel normal again."
      "no": "{{ person.nom | capital }} may be cross just now, but a bad mood is seldom a final opinion of you."
      lead: "{{ person.nom | capital }} may be a bit annoyed, and you will know better after a night's sleep."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a level head. You can care that somebody might be upset without taking charge of their whole mood."
      against: "Pulling at you is {{ card.nom }}, which {{ deed }}. It is the need to have it all right again this minute. Other people's feelings cool at their own rate, and it is not your job to bring the temperature down."
      close: "You cannot hurry {{ person.obj }} out of a mood, but you can stay calm while it passes. Leave it until you have both eaten and slept, then start with something everyday. If it turns out you did tread on a toe, one plain sorry is enough."
details:
  afraid:
    signs:
      - "scared|afraid|frightened|terrified of him|her|them|my, eggshells, hit~|hurt~|shove~|grab* me, threaten*, throw~ things, punch*, smash*, scream~ at me"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
      - "he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"
    note: "Nothing that you did would make it right to frighten you, and if you ever feel unsafe, tell someone you trust."
    warning: "Your safety matters more than whether {{ person.nom }} is angry."
  apology:
    signs: ["waiting for me to apologi*, waiting for an|my apology, want~|expect~ an apology, waiting for me to say sorry"]
    unless: ["i am waiting, i want|expect"]
    "yes": "If {{ person.nom }} is waiting for anything, a friendly word would probably do."
    almost: "{{ person.nom | capitalize }} may be hoping to hear from you, though it need not be a speech."
    not-yet: "{{ person.nom | capitalize }} may need a little longer before any words would help."
    "no": "{{ person.nom | capitalize }} may well be waiting, but only you can say whether an apology is owed."
    counsel: "If there is something that you regret, say sorry for that much, and for nothing that you did not do."
  old-occasion:
    names:
      Christmas: "about|over christmas|xmas"
      New Year: "about|over new year~"
      last night: "about|over last night"
      the weekend: "about|over the weekend"
      the party: "about|after the party"
      the wedding: "about|over the wedding"
      the brunch: "about|abt|over the brunch"
      the dinner: "about|over the? dinner"
      the argument: "over|about|after the|our argument"
      the fight: "over|about|after the|our fight"
      the row: "over|about|after the|our row"
      yesterday: "about yesterday"
      the other night: "other night"
      Thanksgiving: "about|over thanksgiving"
      Easter: "about|over easter"
      the holiday: "about|over the holiday"
      the trip: "about|over the trip"
      Friday: "about friday"
      Saturday: "about saturday"
      Sunday: "about sunday"
    "yes": "If {{ person.nom }} minded about {{ it }}, it looks to be blowing over."
    almost: "{{ person.nom | capitalize }} may be a little sore about {{ it }}, but should come round."
    not-yet: "Any feeling about {{ it }} needs a little longer to settle."
    "no": "There may still be some feeling about {{ it }}, and it is unlikely to clear by itself."
    note: "Two people can remember the same occasion very differently."
    counsel: "If it feels safe to, ask once whether anything about {{ it }} still needs saying, and then let the subject rest."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "If {{ person.nom }} was cross about {{ it }}, it looks to be blowing over."
          lead: "Any feeling that {{ person.nom }} had about {{ it }} seems to have mostly worn off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the other times you have spent together. One occasion has to be very bad to outweigh those, and staying annoyed takes more effort than most people can spare."
          against: "Against you was {{ card.nom }}, your own replay of what happened, which has probably had more showings than anyone else's. But it {{ deed }}, and a short reply can go back to being just a short reply."
          close: "You two have more between you than {{ it }}, so you can afford to act normally. Send {{ person.obj }} the sort of message you would have sent anyway, and see if the usual tone comes back."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "It looks as though {{ person.nom }} is nearly over {{ it }}, and a kind word would finish the job."
          not-yet: "It may take {{ person.obj }} a little longer to get over {{ it }}."
          "no": "There may still be some soreness on {{ person.its }} side about {{ it }}, and it is unlikely to clear unmentioned."
          lead: "It may be that {{ person.nom }} remembers {{ it }} rather differently from you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that something may be off, and you care more about being on good terms than about having been right."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two versions of the same occasion. What stuck with the other person may be a moment you hardly recall, so you could be feeling bad about quite the wrong thing."
          close: "You will learn more from asking than from going over it again. Try saying to {{ person.obj }}, “Are we all right after {{ it }}?” Hear the whole answer before deciding whether there is anything to be sorry for."
  or-just:
    signs:
      - "or just tired|busy|stressed|quiet|hungry, or is he|she just? tired|busy|stressed"
      - "or just sleepy|distracted|preoccupied|grumpy|moody|exhausted|hangry|knackered|working|asleep|overwhelmed"
    note: "From the outside, being cross and being worn out or busy look almost exactly alike."
    counsel: "Wait until {{ they.nom }} can stop and rest, and see whether the usual manner comes back by itself."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} does not seem to be angry with you, only taken up with other things."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the simple explanation. People go quiet when they have run out of day, and it seldom has to do with whoever is nearest."
          against: "Against you was {{ card.nom }}, the habit of hearing a short answer as a cross one. But it {{ deed }}. From outside, being worn out and being annoyed wear exactly the same face."
          close: "You can assume that all is well with {{ person.obj }} until you are told otherwise. Do or say something kind that needs no reply, and carry on as usual."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably more stretched than angry, though there may be a small niggle too."
          not-yet: "It is too soon to tell whether {{ person.nom }} is cross with you or just has a lot on."
          "no": "The cards cannot rule out that {{ person.nom }} is annoyed, and guessing will not settle it."
          for: "{{ card.nom }}, which {{ deed }}, is your ear for a change of mood. Something may well be different, even if it has nothing to do with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a quiet that could mean anything. It leaves you going back over everything you have said and done, when there may be nothing there to find."
          close: "It is quicker to ask {{ person.obj }} than to work it out. Try “You seem a bit quiet, is everything all right?” and believe the answer you get."
  patience:
    signs: ["losing patience, last straw, fed up with|of me, had enough of me, sick of me"]
    "yes": "The cards see plenty of patience left in {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} may be a little frayed, but the goodwill is still there."
    not-yet: "{{ person.nom | capitalize }} may need a little time before things feel easy again."
    "no": "The cards see no last straw, but they do see something that needs talking over."
    note: "People can be tired of a situation without being tired of the person who is in it."
    counsel: "If it feels safe, ask {{ person.obj }} at a calm moment whether anything in particular is the matter."
  fine:
    signs:
      - "say~|said ... fine, say~|said ... nothing is wrong, say~|said ... not mad|angry|upset"
      - "say~|said do what u|you want, say~|said whatever, say~|said ... no worries, say~|said ... does not matter, say~|said it is ok|okay|nothing, insists ... fine"
    note: "“Fine” can mean fine, or not ready to talk, and you are entitled to take it at its word until told otherwise."
    counsel: "Say once that you are ready to listen if it is not fine after all, and then carry on as usual."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may be a little less than fine, but it looks slight and soon over."
          lead: "{{ person.nom | capital }} is probably a bit hurt or tired, and would like it noticed without having to explain."
          dated: "{{ person.nom | capital }} should thaw {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing each other well. You can hear the difference between two kinds of “fine”, which takes real attention."
          against: "Against you was {{ card.nom }}, the short answer that closes the subject. It often means only that someone is not ready to talk yet. But it {{ deed }}, so the words should come."
          close: "You have noticed, and the explaining can be left to {{ person.obj }}. Mention that you are around whenever {{ they.nom }} might want to talk, and then get on with your own day."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} is probably not quite fine, but should come round after one honest talk."
          not-yet: "{{ person.nom | capital }} does not seem ready to tell you what the matter is yet."
          "no": "The cards would not take {{ person.its }} word for it that all is well, or expect it to clear by itself."
          lead: "Something may be bothering {{ person.obj }}, but it need not be anything you did, and guessing will not find it."
          dated: "Things with {{ person.obj }} should ease {{ time }}, once you have talked."
          undated: "There is no date for a thaw until {{ person.nom }} feels ready to say what is wrong."
          for: "{{ card.nom }}, which {{ deed }}, is your concern. You could have accepted the answer and gone back to your evening, and you did not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for words that say one thing in a voice that says another. That leaves you with all the worry and nothing to go on."
          close: "You cannot put right what you have not been told, and the telling is not your job. If it feels comfortable, say to {{ person.obj }}, once, “If something has upset you, I'd like to hear it,” and leave it there."
  forgot:
    signs: ["forgot*, forget"]
    hopeful: "Forgetting stings because it can look like not caring, and the fact that you are asking suggests otherwise."
    doubtful: "Forgetting stings because it can look like not caring, so the hurt is usually about more than the thing itself."
    counsel: "As for what you forgot, say sorry once without excuses, and suggest a day for making up for it."
    avoid: [failed.doubt, failed.past, failed.others, out.warmth, out.steadiness]
  silence:
    signs: ["silent treatment, not speaking|talking, will not speak|talk, ignoring me, cold shoulder, stopped speaking|talking, has not spoken"]
    note: "Being shut out is hard to bear, and whatever the grievance, you are owed it in words."
    counsel: "Say once that you will talk when {{ they.nom }} can, and if the silence drags on, tell a friend how long it has been."
    avoid: [failed.doubt, failed.past, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks likely to start speaking to you again, and the silence to thaw."
          lead: "{{ person.its | capital }} silence looks like easing, and whatever is behind it, you deserved to be told in words."
          dated: "{{ person.nom | capital }} looks like talking to you again {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to talk whenever the other person is, and a silence is hard to keep up against somebody who stays calm and goes on living."
          against: "Against you was {{ card.nom }}, the cold shoulder. It leaves you to guess the charge and argue both sides, and it is remarkable how loud it can be. But it {{ deed }}, and ordinary words should return."
          close: "You can welcome the thaw and still deserve to be told what was wrong. Once things are easy, tell {{ person.obj }} that you would much prefer to hear a grievance than to be shut out."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} should speak to you again, though perhaps without ever explaining the silence."
          not-yet: "{{ person.nom | capital }} does not seem ready to end the silence yet, and that is not yours to fix."
          "no": "Do not count on coaxing {{ person.obj }} out of this silence, or blame yourself for it."
          lead: "Whatever {{ person.nom }} is feeling, going silent is a choice, and you are owed it in words."
          dated: "The silence from {{ person.obj }} looks like lifting {{ time }}."
          undated: "There is no date for the silence to end, since only {{ person.nom }} can decide to speak."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to listen, and that is all that can fairly be asked of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being shut out with no way to answer. After a few days of that, a person will apologise for almost anything just to hear a normal voice."
          close: "You can keep the door open without standing in the cold. Say once that you will talk when {{ person.nom }} is ready, then be with people who do speak to you. If this keeps happening or frightens you, tell one of them."
  going-out:
    signs:
      - "went|going|go|stayed out, girls|lads|boys trip|night|holiday|weekend, night out, reunion, seeing|saw my friends"
      - "came|got home late, came|got in late, out with the lads|girls|boys, out with my friends|mates, went clubbing, went to the pub"
    note: "Having friends and plans of your own is no offence, even when somebody would have preferred you at home."
    counsel: "Make no apology for having a social life, and if the sulking becomes a habit, mention it to a friend."
    avoid: [failed.doubt, failed.others, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "If {{ person.nom }} is put out about your going out, it looks slight and soon over."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having friends and plans of your own. That is an ordinary part of life, and couples are generally the better for it."
          against: "Against you was {{ card.nom }}, the worry that an evening with other people has to be paid for afterwards. But it {{ deed }}, and should not outlast breakfast."
          close: "You have nothing to make up to {{ person.obj }} for a night out. Be as friendly as usual, share the best story from it, and leave out the apology."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may sulk a little about your going out, but should get over it."
          not-yet: "{{ person.nom | capital }} may take a while to stop minding, though going out is nothing to be sorry for."
          "no": "{{ person.nom | capital }} may well be annoyed about your going out, but that does not make it wrong."
          for: "{{ card.nom }}, which {{ deed }}, stands for your friends and your life outside this relationship. You are entitled to both."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the mood that you find yourself planning around. A night out loses much of its fun when you spend it wondering what you will come home to."
          close: "Your friends matter, and you should not have to pay for seeing them, whatever {{ person.nom }} feels about it. If it happens every time, or you ever feel nervous of the reaction, tell a friend what it is like."
  own-choice:
    signs:
      - "tattoo, piercing, my hair, for dating, moving out|away|abroad, dropping out, quit*, take|took|get the job, earning more, earn more"
      - "i painted, i dyed, shaved my head|beard, haircut, going vegan|vegetarian, went vegan|vegetarian, changed my name|major|course, gap year, i enlisted, got a male|female trainer"
    note: "This concerns your own life, and people who are fond of you can need time to get used to that without your being wrong."
    counsel: "Explain once why this matters to you, and then give {{ they.obj }} some ordinary weeks in which to get used to it."
    avoid: [failed.doubt, failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may be a little put out, but should come round before long."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your right to make up your own mind. People can dislike a choice heartily and still respect that it was yours to make."
          against: "Against you was {{ card.nom }}, the jolt of finding that someone close does not see things your way. Surprise often comes out as crossness. But it {{ deed }}, and what is startling now should soon be ordinary."
          close: "You do not have to agree about this to be on good terms{% if known %} with {{ person.obj }}{% endif %}. Leave the subject alone for a bit, and suggest something that you always enjoy together."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably come round, though perhaps without ever saying so."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need more time to stop feeling sore about it."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may stay sore about this until it is talked over, which does not make you wrong."
          for: "{{ card.nom }}, which {{ deed }}, says that you care about this relationship as well as about living your own way. There is room for both."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody else's idea of what you ought to do. Disapproval can be heavy to live with, and even a well-argued case may not shift it."
          close: "You can care about the upset without handing over your right to choose. Talk it through with somebody who is on your side, and take it up with {% if known %}{{ person.obj }}{% else %}them{% endif %} only if you feel easy doing so."
  short-text:
    signs:
      - "replied|said|sent|texted|just k|ok|okay, one word, full stop, a kiss, no kiss*|emoji~, thumbs up, on read|delivered, dry, short reply|replies|text~"
      - "a|the period & text*|message, no x, dry text|reply, short reply|text|message, curt, blunt reply|text|message, replied ... noted, only reacted"
    note: "A message has no tone of voice, so a short one tends to be read in whichever voice you were dreading."
    counsel: "Read that message once more in a cheerful voice, and if it still nags at you tomorrow, ring instead of typing."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does not seem upset with you, and that short reply was probably just short."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how {{ person.pair }} usually get on, which is much better evidence than a letter or two."
          against: "Against you was {{ card.nom }}, the cold voice in which you have been reading that reply. It {{ deed }}, so the worry should pass. People answer like that with a bag in one hand, and never think of it again."
          close: "You have probably spent longer on that reply than {{ they.nom }} did. Leave it for a few hours, then say something ordinary, the way you would on any other day."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be a bit put out, but one short reply is not a falling-out."
          not-yet: "It is too soon to tell from one short reply whether {{ person.nom }} is upset."
          "no": "{{ person.nom | capital }} could be upset, and studying that short reply will not tell you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You pick up a change of tone quickly, and you would want to put things right if anything were wrong."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there is so little to go on. Hurt, tired and busy all come out as the same short answer, and five anxious follow-ups will not get you a longer one."
          close: "One friendly question will do more than another hour with that reply. Give it a little while, then ask {{ person.obj }} once whether everything is all right. If you know you were sharp, say sorry in the same breath."
  missed:
    signs:
      - "missed his|her|their|the|a call~|birthday|party|show, did not go|come|call|ring|reply|answer|text|visit|stay, cancel*, bailed, flaked, was late"
      - "i left early, i cancelled|canceled, i bailed, i flaked, forgot his|her|our birthday|anniversary, i skipped, did not show up, did not turn up, stood him|her up, muted the family|group chat, i was late"
    note: "It is natural to be a little disappointed by a thing like that, but nobody can be available all the time."
    counsel: "If you would like to make up for what was missed, get in touch with a friendly word and offer another time."
    avoid: [failed.doubt, failed.past, failed.others, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may have been a little disappointed, but does not seem to be cross with you."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for all the times you have been there. One occasion missed looks very small beside those."
          against: "Against you was {{ card.nom }}, your own guilty conscience, which can hear a tone in a full stop. But it {{ deed }}, and the awkwardness is passing. You have probably thought about this for longer than {{ person.nom }} has."
          close: "Someone who wanted your company will usually be happy to have it another time. Send {{ person.obj }} one line to say that you are sorry you missed out, and suggest when you could catch up."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be a bit put out, but should soften once you get in touch."
          not-yet: "{{ person.nom | capital }} may need a day or two to get over the disappointment."
          "no": "{{ person.nom | capital }} may well feel let down, and saying nothing is unlikely to mend it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mind how {{ person.nom }} feels, and nobody can be there every time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the gap where you would have been. People fill that with guesses, and “I don't matter much” is an easy one to make. It tends to come out as “It's fine.”"
          close: "You do care, so say it before the wrong idea settles in. Tell {{ person.obj }} you were sorry to miss the chance, keep the explanation to a sentence, and offer a time you know you can manage."
  money:
    signs:
      - "bill, spent, spending, bought, the car, dent*, scratch*, crashed, broke the|his|her, money"
      - "credit card, overspent, splurged, how much it cost, how much i paid, parking|speeding ticket|fine, pranged, i ordered, the price"
    note: "A bill or a breakage can be put right, and neither is a reason for you to be made miserable."
    counsel: "If something needs putting right, offer what is fair. If you dread mentioning even ordinary spending, tell someone you trust."
    avoid: [failed.doubt, failed.others, failed.past, out.clarity]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, haste]
          "yes": "{{ person.nom | capital }} may grumble about the cost, but is unlikely to stay cross with you."
          lead: "Expect a sharp breath from {{ person.obj }} over the cost, some grumbling, and then life as usual."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection, and you have more of that in the bank than this is likely to use up."
          against: "Against you was {{ card.nom }}, the first shock of the expense. It {{ deed }}, so the annoyance should be brief. People tend to say the figure aloud two or three times and then begin to get used to it."
          close: "You matter more than the money does, and a grumble is the most it should cost you. Work out for yourself what it comes to, without rounding down, and if you dread mentioning it, talk to a friend first."
      failed:
        - helps: [clarity, warmth]
          hinders: [means, silence]
          almost: "{{ person.nom | capital }} will probably be cross about the cost for a bit, and then come round."
          not-yet: "{{ person.nom | capital }} may need a few days to stop being annoyed about the cost."
          "no": "{{ person.nom | capital }} is unlikely to let the cost pass without a proper talk."
          lead: "{{ person.nom | capital }} may be quite annoyed about the cost, and more so if it comes as a surprise."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can already see how it looks from the other side, and your own view of it counts as well."
          against: "Against you is {{ card.nom }}, which {{ deed }}: money that may have been meant for something else. People can feel strongly about that, but no sum entitles anybody to frighten or punish you."
          close: "You can take the expense seriously without answering for anybody's temper. Put the real figure on paper, and if you dread showing it to {{ person.obj }}, go through it first with someone you trust."
  said:
    signs:
      - "what i said, i said, i told, my|that comment|joke|remark, i joked|snapped, i called him|her"
      - "i mentioned, i brought up, i shouted, i yelled, i swore, i teased, i blurted, i criticised|criticized, my outburst, my rant"
    note: "A remark can land quite differently from how it was meant, and the speaker is often the last to hear how."
    counsel: "If you stand by what you said, let it stand, and if it came out wrong, say what you meant instead."
    avoid: [failed.doubt, failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "If {% if known %}{{ person.nom }} is{% else %}anyone is{% endif %} annoyed at what you said, it looks slight and soon over."
          dated: "Any crossness over what you said should be gone {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being known. People who like you hear a remark along with everything else you have ever said, and make allowances."
          against: "Against you was {{ card.nom }}, the pause after you spoke, which you have been listening to ever since. But it {{ deed }}. A moment's annoyance is seldom kept up for long, as it takes effort."
          close: "One remark is unlikely to spoil things{% if known %} with {{ person.obj }}{% endif %}. Get in touch about something ordinary, and if the reply is cool, ask whether what you said came out wrong."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may be a little put out by what you said, but a word from you should mend it."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need a few more days to get over what you said."
          "no": "What you said may have stung{% if known %} {{ person.obj }}{% endif %}, and the cards would not expect it to blow over unmentioned."
          dated: "Things should feel normal again {{ time }}, once the remark has been talked about."
          undated: "There is no date for a thaw while what you said goes unmentioned."
          for: "{{ card.nom }}, which {{ deed }}, says that you care how it landed. That is worth showing, whether or not you would say the same again."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the gap between what you meant and what was heard. The person who spoke is usually the last to be told about it."
          close: "You can be sorry that it hurt without taking back anything you truly meant. Say{% if known %} to {{ person.obj }}{% endif %}, “I've been wondering how that came across,” and listen to the whole answer."
  sides:
    signs: ["stand|stick|stood|stuck up, take|took ... side, defend*"]
    note: "Quarrels of that sort are mostly about wanting to feel backed, and much less about who was right."
    counsel: "Ask what backing {{ they.nom }} would have liked from you, and say honestly how much of it you could give next time."
    avoid: [failed.doubt, failed.others, failed.past, out.warmth]
  jealous:
    signs: ["liked a|her|his|some photo~|pic~|post~, jealous, talking|talked to another"]
    note: "Jealousy can build a great deal on very little, and feeling it does not prove that you did anything wrong."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} may have felt a pang of jealousy, but it does not look like lasting anger."
          lead: "{{ person.its | capital }} mood looks like jealousy, with a worry underneath about mattering less to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know how much that bit of attention involving someone else really meant, and a sulk does not make it mean any more."
          against: "Against you was {{ card.nom }}, the fear of being replaced. It needs very little to go on, and it is so embarrassing to admit that it usually comes out as a sulk. But it {{ deed }}, and the mood should lift."
          close: "This jealousy is for {{ person.obj }} to get over, and it needs no full account of yourself. Say what is true once, kindly, and keep your friends and your plans as they were."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} may be a little jealous, but should come round once it has been talked about."
          not-yet: "{{ person.nom | capital }} may need a while longer to get over feeling jealous."
          "no": "{{ person.nom | capital }} may well be cross and jealous, which does not mean that you did anything wrong."
          lead: "{{ person.nom | capital }} may be feeling jealous, and that is a feeling which facts are slow to shift."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what happened and how much it meant, and you still care about the effect it had."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the story that jealousy tells. It takes a single moment and supplies the rest. You can answer every detail and get nowhere, because the real question is “Do I still come first?”"
          close: "It is possible to be kind about the jealousy without pleading guilty. When things are calm, ask {{ person.obj }} what the worry was, and say what is true. Reassurance should not cost you your friends or your privacy."
  housemate:
    signs: ["roommate, roomie, flatmate, housemate"]
    note: "Under a shared roof, every door and saucepan can sound like a comment, though many are only doors and saucepans."
    counsel: "Next time you are both in the kitchen, ask whether there is anything about the flat that needs sorting out."
    avoid: [failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "If {{ person.nom }} is annoyed with you at all, it looks minor and should soon blow over."
          lead: "The mood you have noticed in {{ person.obj }} is probably about something outside your front door."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the give and take of sharing a home. People who live together see each other's worst half-hours, and most of those were brought in from work."
          against: "Against you was {{ card.nom }}: thin walls and an anxious ear. Under one roof, every door and saucepan can sound like a comment. But the card {{ deed }}, and they should go back to being doors and saucepans."
          close: "A little ordinary friendliness will tell you more than listening from your room. Offer {{ person.obj }} a drink when you next make one, ask how the week is going, and wash up the mugs."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, strain]
          almost: "If {{ person.nom }} is a bit irritated, it is over something small that you can easily put right."
          not-yet: "The atmosphere with {{ person.obj }} may stay a little stiff for a few days."
          "no": "Something at home may be bothering {{ person.obj }}, and it is unlikely to clear through hints."
          lead: "It may be that {{ person.nom }} has a household grumble and cannot find a way to say it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed, and you would fix it if you knew what it was. That already makes you a better housemate than many."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the dread of a row with someone who shares your kitchen. It is why housemates communicate by sighing, and why a ten-second complaint can be made to last a month."
          close: "Since you are willing to hear it, make it easy to say. Ask {{ person.obj }}, “Is there anything round here you'd like me to do differently?” If the answer is no, believe it."
  snapped:
    signs: ["snap* at, short|off|funny|cold with me, sulk*, huff, moody, irritated, grumpy"]
    note: "Whoever is nearest tends to get the worst of a mood, whether or not they had anything to do with it."
    counsel: "If it feels safe, ask at an easy moment what is the matter, and if you often get the worst of it, tell a friend."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} seems more out of sorts than properly angry, and it should soon pass."
          lead: "{{ person.nom | capital }} may be short with you over something small, or over something that is not you at all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your sense of proportion. A mood belongs to the person who is having it, even when you are the one standing nearest."
          against: "Against you was {{ card.nom }}, the clipped answers that send you searching your conscience. But it {{ deed }}, and the thaw has probably begun. A sulk is tiring to keep up, and tends to run down by itself."
          close: "You can be kind without pleading guilty to anything. Get on with your own day, and leave it to {{ person.obj }} to say civilly what the matter was."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may be a little hurt about something, but should soften once it is aired."
          not-yet: "{{ person.nom | capital }} may stay short with you for another day or two."
          "no": "{{ person.its | capital }} mood is unlikely to lift until whatever is behind it gets said."
          lead: "{{ person.nom | capital }} may be nursing a small hurt, and waiting for you to ask about it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed the chill and would like to put it right."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a grievance that has not been announced. It may feel too silly to say aloud, so it comes out in the way cupboards are shut."
          close: "You can offer to listen, but you cannot be expected to guess. Tell {{ person.obj }} once, “If I've upset you, I'd like to know,” and then carry on as normal, without tiptoeing."
  parent:
    signs:
      - "mum, mom, dad, mother, father, parents, mam"
      - "mama, papa, mummy, mommy, daddy, stepmum, stepmom, stepdad, my folks"
    unless: ["in law"]
    note: "With parents, worry often comes out sounding like crossness, and their disapproval weighs on you at any age."
    counsel: "When you feel like it, start with something quite ordinary. If a parent's anger ever frightens you, tell someone you trust."
    avoid: [failed.doubt, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "If {{ person.nom }} is upset with you, it looks like the kind that passes."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for a parent's long experience of you. They have seen you through a good many moods and decisions, and this is unlikely to top the list."
          against: "Against you was {{ card.nom }}, that sinking feeling of being in trouble, which is the same at any age. It {{ deed }}, so the air should clear. A parent's mood is not yours to manage."
          close: "An ordinary upset passes without your having to earn your way back. When it feels right, have a chat with {{ person.obj }} about something everyday. If the sinking feeling is there most days, tell an adult you trust."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} should come round, though you may hear a bit more about it first."
          not-yet: "If {{ person.nom }} is upset, it will take a few more days to settle."
          "no": "{{ person.nom | capital }} may well be upset, and it could take a calm talk to clear the air."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can care how a parent feels and still keep your own head, even if it takes some effort."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a parent's idea of how things ought to go. When that is disappointed, even a pause can be loud, and you feel at fault before anybody has said why."
          close: "You can listen to {{ person.obj }} without taking on the whole mood as your doing. Pick an unhurried time to ask what is wrong, and apologise only for what is really yours. If that talk worries you, tell someone you trust first."
  family:
    signs:
      - "sister, brother, daughter, son, in law, aunt*, cousin"
      - "uncle, niece, nephew, grandma, granny, gran, grandad, grandpa, grandmother, grandfather, granddaughter, grandson, sibling~, my sis|bro, my twin, stepsister, stepbrother, stepdaughter, stepson, my nan"
    note: "Relatives often take offence quietly and get over it just as quietly, without announcing either."
    counsel: "Send a bit of ordinary family news, and let the tone of the reply tell you how things stand."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "If {{ person.nom }} is cross with you at all, it is a family huff and should soon blow over."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the years of being related. There is far more fondness stored up there than one annoyance can use."
          against: "Against you was {{ card.nom }}, the chilly spell that has you going back over what you did. It {{ deed }}, so expect a thaw. Relatives seldom announce that they have got over something, and just start talking about dinner."
          close: "Family can be put out with you and love you at the same time. Give {{ person.obj }} an easy way back to normal, with a bit of everyday news or a photo that needs no serious reply."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may be a little cross, but a kind word from you should settle it."
          not-yet: "If {{ person.nom }} is cross, it will take a bit longer to wear off."
          "no": "Something may be bothering {{ person.obj }}, and it is unlikely to clear up unmentioned."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You noticed the change and you mind about it, which shows how much this bit of the family matters to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the family habit of expecting people to know what is wrong. Among relatives, the thing that caused the sulk is often standing in for something older."
          close: "You could guess for weeks and still apologise for the wrong thing. If it feels comfortable, ask {{ person.obj }}, “Are we all right?” If it does not, talk it over with a relative you find easier."
  friend:
    signs:
      - "friend, bestie, bff, mate, sit with me"
      - "my friends, my mates, the girls, the lads, my pal|buddy, bsf, besties, friend group"
    note: "Friends have off days as well, and one cool patch is little to set against the whole of a friendship."
    counsel: "Send your friend the sort of message that you would send on any other day, and see what comes back."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does not seem to be seriously annoyed with you, and the friendship looks safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the friendship itself, with all the laughs and favours that have gone into it. A good one can take the odd disappointment without much harm."
          against: "Against you was {{ card.nom }}, the worry that turns a quiet spell into a message. It {{ deed }}, so things should soon feel normal. Friends have off days that are about something else entirely."
          close: "It would take more than one awkward moment to undo this friendship. Send {{ person.obj }} the sort of silly thing you always would, and suggest a catch-up with just the two of you."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be a little hurt, but it is nothing that the friendship cannot get over."
          not-yet: "If {{ person.nom }} is annoyed with you, it may take a little longer to fade."
          "no": "{{ person.nom | capital }} may be upset about something, and is unlikely to bring it up unasked."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care enough about this friend to fret, and hearing that may be most of what is needed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the thing friends find hardest to ask, which is “Do I still matter to you?” That sounds childish out loud, so it tends to come out as being busy, or fine."
          close: "A friend who feels overlooked usually needs reassurance more than an explanation. Tell {{ person.obj }} privately that things have felt a bit off and that the friendship means a lot to you. Then leave room for an answer."
  cooling-off:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          "yes": "{{ person.nom | capital }} is going to cool off, and the worst of the anger looks to be over."
          lead: "{{ person.nom | capital }} should thaw by degrees, starting with a perfectly ordinary remark."
          dated: "{{ person.nom | capital }} looks likely to cool off {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Being cross with somebody you are fond of is hard work. Sooner or later something funny happens, and the person you want to tell is the one you are not speaking to."
          against: "Against you was {{ card.nom }}, the strain of waiting for somebody else's mood to lift. It can have you listening to how every cupboard is shut. But it {{ deed }}, and the air is clearing."
          close: "The temper should pass, and it is not your job to manage it. Get on with something of your own, and save any proper talk with {{ person.obj }} until things are calm and you want one."
      failed:
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} should cool off, though later than you are hoping."
          not-yet: "{{ person.nom | capital }} is not ready to stop being angry just yet."
          "no": "Do not count on {{ person.obj }} simply cooling off without the matter being talked over."
          lead: "{{ person.nom | capital }} may be more hurt than furious by now, and that takes longer to wear off."
          dated: "The mood with {{ person.obj }} should soften {{ time }}."
          undated: "There is no telling when {{ person.nom }} will cool off, as the upset may need saying out loud first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want peace, and you are ready for it, which is one of the two people needed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. People cool at different speeds, and the one who gets there first has a long, uncomfortable wait. An hour of frostiness feels like a day when you are listening to it."
          close: "You cannot hurry somebody else's temper, and it is not yours to manage. If you feel like it, tell {{ person.obj }} once that you will talk whenever it suits. Then go and do something of your own."
  resentment:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Resentment does not look like taking root in {{ person.obj }}, even if there is the odd pang."
          lead: "{{ person.nom | capital }} may have mixed feelings about how things fall between you, without holding them against you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You notice when life is easier on one of you than on the other. Resentment grows best where nobody notices, so you are giving it very poor soil."
          against: "Against you was {{ card.nom }}, your own guilt. It hears a reproach in every sigh, including the ones that are about the traffic. But it {{ deed }}, and you should be able to stop keeping score on another person's behalf."
          close: "Somebody can wish that a thing were different and still be glad of you. Ask {{ person.obj }} how it all feels from their side, and let the answer be mixed without rushing to apologise."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably does not resent you, but may have a sore spot that has never been aired."
          not-yet: "It is too soon to call it resentment, when {{ person.nom }} has not said how it feels."
          "no": "{{ person.nom | capital }} may mind more than has been said, which is not the same as blaming you."
          lead: "Any bitterness in {{ person.obj }} is likelier to be about how life has gone than about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care whether things are fair between you, and you have done nothing wrong by having a life."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that is awkward to admit. Nobody likes to say “I envy you” or “I gave up more”, so it stays in, or comes out over something like the dishwasher."
          close: "You cannot make everything come out even, but you can make it all right to mention. At an easy time, ask {{ person.obj }} what they would like to be different next year, and whether you could help."
  after-the-row:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} seems to be getting over the argument, with no grudge being saved for later."
          lead: "{{ person.nom | capital }} is probably more tired than angry after the argument, and wants things normal again too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fondness that was there before the argument and is still there underneath. It takes more than some cross words to shift it."
          against: "Against you was {{ card.nom }}, the stiffness that follows a row. But it {{ deed }}. For a while both people are oddly polite, and each takes the other's politeness for anger."
          close: "What is left of the argument looks like soreness, and that goes best when it is not prodded. Skip asking “Are we all right?” and tell {{ person.obj }} something ordinary or funny, as you would have done before."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is probably mostly over the argument, with one sore spot left."
          not-yet: "{{ person.nom | capital }} may need a little longer to get over the argument than you do."
          "no": "{{ person.nom | capital }} may not be quite over the argument, though that need not mean a lasting grudge."
          lead: "{{ person.nom | capital }} may be past the anger and still smarting from something that was said."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want real peace and can tell it from the mere absence of noise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what an argument leaves behind. People cool at different speeds, and the thing that stung is often a remark made in passing that had nothing to do with the subject."
          close: "You cannot hurry {{ person.obj }} into feeling better, and it is not your job to tiptoe. Allow a day or two. Then, if it feels safe, ask once whether anything from the argument is still bothering either of you."
  if-i-say-no:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} should take your no better than you fear, with a little disappointment and no lasting upset."
          lead: "Expect a short “oh” from {{ person.obj }} when you say you cannot, and then the conversation moving on."
          for: "For you is {{ card.nom }}, which {{ deed }}: there is more between you than one plan. Any disappointment only means that you were wanted, and that is a long way from anger."
          against: "Against you was {{ card.nom }}, the guilt that has you rehearsing the conversation. But it {{ deed }}, and the real thing should be much shorter. In rehearsal you play both parts, and you give {{ person.obj }} all the harshest lines."
          close: "A kind no, given in good time, is easy to get over. Tell {{ person.obj }} soon, give one true reason instead of four, and offer another day if you would like one."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} may be put out at first when you say no, but should come round."
          not-yet: "{{ person.nom | capital }} may need a few days to get over the change of plan."
          "no": "{{ person.nom | capital }} may well be upset when you say no, and you are still allowed to say it."
          lead: "{{ person.nom | capital }} is likely to be disappointed by your no, and less so the sooner you give it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you can manage, and you care how the news lands. That is all anybody can fairly ask."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: {{ person.nom }} may already be counting on you. A plan gets more solid each day it goes uncontradicted, and while you search for painless wording, the arrangements carry on."
          close: "Early notice will spare {{ person.its }} feelings more than a perfect excuse would. Say plainly that you cannot do it this time, and that you know it is a disappointment. One sorry is enough."
  broke-something:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} may wince at the damage, but is unlikely to stay cross with you for long."
          lead: "{{ person.nom | capital }} is likely to be briefly annoyed about the accident, and then mostly practical."
          for: "For you is {{ card.nom }}, which {{ deed }}. You matter a good deal more than the thing does, and you plainly feel bad about it. It is hard to stay angry with someone who is already this sorry."
          against: "Against you was {{ card.nom }}, the telling-off you have been giving yourself in {{ person.its }} voice. But it {{ deed }}. The real one is likely to be shorter, since everybody has ruined something that was not theirs."
          close: "A straight apology and an offer to put it right should be the end of it. Find out what fixing or replacing it would take, and go to {{ person.obj }} with that."
      failed:
        - helps: [openness, warmth]
          hinders: [strain, haste]
          almost: "{{ person.nom | capital }} will probably be cross about the damage at first, but should get over it."
          not-yet: "{{ person.nom | capital }} may need a few days to stop being annoyed about the accident."
          "no": "{{ person.nom | capital }} may well be cross about the damage, even knowing that it was an accident."
          lead: "{{ person.nom | capital }} is likely to be upset about the thing itself, more than angry with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You did not mean it, and you want to make it good. That will count once the first dismay has passed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the plain annoyance of having something spoilt or lost. People are fonder of their belongings than they can justify, and being told that it is not that bad has never helped."
          close: "Allow for some grumbling, and let putting it right do the apologising. Say sorry once, with no long explanation, and ask {{ person.obj }} whether a repair, a replacement or paying bit by bit would be best."
  what-did-i-do:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "Whatever {{ person.nom }} is cross about looks smaller than you fear, and should soon come out."
          lead: "{{ person.nom | capital }} may be cross about a day that was already going badly, more than about anything you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your own good will. You would gladly listen if you were told what was wrong, and nobody can fairly ask for more."
          against: "Against you was {{ card.nom }}, the feeling that you ought to know without being told. Often the cause seems too petty to say aloud, which makes a person crosser still. It {{ deed }}, so words should be coming."
          close: "An easy opening should get you further than a string of guesses. Tell {{ person.obj }}, “I can see you're upset, and I'd like to understand when you're ready.” Then carry on with your day."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} will probably tell you what is wrong, but only after stewing a while longer."
          not-yet: "{{ person.nom | capital }} does not seem ready to say what the anger is about."
          "no": "You may not learn why {{ person.nom }} is cross by guessing, and it may be nothing you did."
          lead: "{{ person.nom | capital }} may be cross about something that has built up, or that has little to do with you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to listen, and that is all anybody can do about a complaint that has not been made."
          against: "Against you is {{ card.nom }}, which {{ deed }}: anger with no explanation. It sets you going through everything you have said for a week, and finding yourself guilty of most of it."
          close: "Explaining is up to {{ person.obj }}, so save any apology until you know what it is for. Say once that you are ready to hear it. If you often find yourself tiptoeing like this, or feel afraid, talk to somebody you trust."
out:
  warmth:
    with: haste
    why: "Fondness is what helps an ordinary annoyance to pass."
    for: "You have shown {{ they.obj }} a great deal of kindness, and that counts for far more than one irritating moment."
    against: "Any flash of temper is already cooling, and what seemed worth a sharp word at the time is looking smaller by the hour."
    close: "So there is no need to win {{ they.obj }} round with extra kindness. Do something pleasant for yourself, and let {{ they.obj }} make the friendly move."
  clarity:
    with: doubt
    why: "You are getting a clearer view of how things stand between you."
    for: "You know {{ they.obj }} well, and when you think clearly you can tell real displeasure from being busy, tired or miles away."
    against: "Doubt is wearing off, and with it any urge to search every word for annoyance."
    close: "So go by what you know of {{ they.obj }}, and by how you are treated. Notice how your next ordinary conversation goes before you conclude anything."
  steadiness:
    with: silence
    why: "The mood looks set to lift without any effort from you."
    for: "You are steady and even-tempered, and you know how you like to be treated, whatever anyone's mood."
    against: "Any coolness between you is easing, and ordinary talk should soon be back. That is how many people show that it is over."
    close: "So keep to your own plans, and let {{ they.obj }} come round. If anything has left you uneasy, talk it over with a friend."
failed:
  doubt:
    with: clarity
    why: "When you cannot be sure of someone's mood, it is easy to assume the worst."
    for: "You have the good sense to know what you actually said and did, and to judge it as fairly as you would for a friend."
    against: "Doubt can send you back through every recent conversation in search of what you did wrong. Look long enough and you will find things that nobody else noticed."
    close: "So think it over once, and then stop searching. If nothing stands out, you have nothing to apologise for."
  haste:
    with: steadiness
    why: "Hurrying to put things right could make more of this than there is."
    for: "You can stay steady when someone is out of sorts, although it is never comfortable."
    against: "Impatience makes it tempting to keep asking “are you cross?” That wears you out, and {{ they.its }} mood is not yours to fix."
    close: "So steady yourself first, and leave the mood to {{ they.obj }}. Spend an hour today somewhere that you feel at ease."
  silence:
    with: warmth
    why: "If something is wrong, it is for {{ person.obj }} to say so."
    for: "You are kind, and {{ they.its }} feelings matter to you as much as whether you are in trouble."
    against: "While nothing is said, you are left guessing and treading carefully. That is tiring, and it can go on for days."
    close: "So a kind word may do more than further guessing. If it feels safe, ask once whether anything is wrong."
  strain:
    with: support
    why: "The worry about having upset someone can take up a whole day."
    for: "You have friends who can help you to keep this in proportion."
    against: "It is tiring to keep guessing how {{ person.nom }} feels. The longer you worry, the bigger it seems."
    close: "So talk it over with a friend before you do anything. Say what happened, and ask how it looks from outside."
  past:
    with: clarity
    why: "Any memory of past anger makes it harder to rest when someone seems cross."
    for: "You are self-aware, and can notice when you are uneasy and what has made you so."
    against: "Past experience can teach you that a certain tone means trouble. You may find yourself apologising before you know whether you have done anything."
    close: "So take your unease seriously, and stop before you say sorry. If you cannot tell what it would be for, talk it over with someone you trust."
  others:
    with: openness
    why: "A bad mood can have more than one cause, and you may not know them all."
    for: "You are open-minded enough to consider that part of this may have nothing to do with you."
    against: "Other things can upset {{ they.obj }} without your knowing, and you see only the mood that follows. Whatever the cause, you deserve to be treated well."
    close: "So do not assume that it is all about you. If it feels safe, ask once how things are, and leave {{ they.obj }} room to answer."
