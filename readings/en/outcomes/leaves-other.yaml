# Whether somebody will leave their partner for the asker. A yes means only that a decision comes; no reading cheers on a break-up or advises waiting.
slow: true
"yes": "{{ person.nom | capitalize }} looks to be nearing a decision, so you should learn where you stand."
almost: "{{ person.nom | capitalize }} may be close to deciding, though the cards cannot say which way."
not-yet: "{{ person.nom | capitalize }} shows no sign of making that choice soon."
"no": "As things stand, the cards do not see {{ person.obj }} leaving that relationship."
dated: "You may learn where you stand with {{ person.obj }} {{ time }}."
early: "A first sign of where you stand may come {{ time }}."
undated: "No date shows for {{ person.its }} decision, so do not plan around one."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [delay, others]
      "yes": "{{ person.nom | capital }} may or may not leave that relationship, but you should soon know where you stand."
      lead: "{{ person.nom | capital }} seems close to making a choice, though it could go either way."
      dated: "You should know where you stand with {{ person.obj }} {{ time }}, though there is no need to wait for it."
      who: "The cards will not say who {{ person.nom }} chooses, but you deserve {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you know what you want, which is someone who is free to be with you openly."
      against: "Against you was {{ card.nom }}, the long uncertainty of caring for a person who has a partner. It {{ deed }}, so the not knowing may be nearly over."
      close: "Whether that relationship ends is for the two people in it, but what you will accept is up to you. Write down what being properly chosen would look like. Go by what {{ person.nom }} does, and keep making plans of your own."
  failed:
    - helps: [clarity, warmth]
      hinders: [delay, others]
      almost: "{{ person.nom | capital }} may think about leaving, but thinking about it is a long way from doing it."
      not-yet: "{{ person.nom | capital }} does not look ready to leave, so do not put your life on hold."
      "no": "As things stand, {{ person.nom }} is unlikely to leave that relationship for you."
      lead: "{{ person.nom | capital }} looks likely to stay put for now, which leaves you with most of the uncertainty."
      dated: "You may know {{ time }} whether {{ person.nom }} will leave, but it could go either way."
      undated: "There is no date for {{ person.obj }} leaving, so do not plan around one."
      who: "{{ person.nom | capital }} does not seem ready to choose, and you deserve {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your wish to come first with someone. That is not too much to want."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that there is never a good time to end a relationship. There is always a birthday or a bad month, and a year can go by that way."
      close: "You cannot set a date for {{ person.obj }}, but you can decide how much of your own time this gets. Ask yourself how you would feel if nothing had changed by next year. Then tell a friend your answer."
    - helps: [support, warmth]
      hinders: [others, ideal]
      almost: "{{ person.nom | capital }} may have feelings for you, and still not leave that relationship."
      not-yet: "There is no sign yet of {{ person.obj }} leaving, so keep your own life moving."
      "no": "{{ person.nom | capital }} is unlikely to leave, and that is no measure of what you are worth."
      lead: "{{ person.nom | capital }} may be more tied to that relationship than it looks from outside."
      dated: "You may know where you stand with {{ person.obj }} {{ time }}, though it may not be where you hope."
      undated: "There is no date for {{ person.obj }} leaving, and watching for a break-up would wear you out."
      who: "The cards cannot choose for {{ person.obj }}, but the right person for you is {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who have room for you in their lives right now, with no conditions."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you see only part of that relationship. Couples are held together by habit, history and affection that outsiders seldom hear about."
      close: "You cannot know what goes on between those two, but you do know who is there for you. Hoping like this can be lonely. Spend an evening with a friend who will not judge you, and tell them how it has been."
details:
  money:
    signs: ["send|sent|lend|lent|give|gave him|her money, needs money, pay for the|his|her divorce"]
    warning: "The cards will not vouch for a promise that comes with a request for money."
    note: "Keep the two things apart, and talk to someone you trust before you pay anything more."
  met-first:
    signs: ["met me first, met me sooner|earlier, in another life, if things were different"]
    note: "Words like those are tender, but they describe a different life and ask nothing of this one."
    counsel: "Keep those words as a compliment, and do not rearrange your life for anything less than a decision."
    avoid: [failed.delay, out.steadiness, failed.haste]
  arranged:
    signs: ["marriage is fixed|arranged, arranged marriage, parents ... arranged|chosen|fixed"]
    note: "A match that two families have agreed is very hard to undo, and pressure from you would only add to the weight."
    counsel: "Ask once, privately, what {{ person.nom }} wants to do about the marriage, and respect the answer even if it hurts."
    avoid: [failed.delay, failed.others, failed.doubt]
  children:
    signs: ["kids, children, youngest, baby, finishes|finish school"]
    note: "Children never stop having a next milestone, so a date that depends on them can always move."
    counsel: "Work out how old you will be when the children no longer count as a reason, and look honestly at that number."
  years:
    signs:
      - "for <number>|two|three|four|five|six|ten? years, since last, a year"
      - "for years, years now, been waiting ... years, seven|eight|nine years, two|three|four|five|six|ten years, a decade, eighteen months, years of waiting|promises"
    note: "That is a long time to keep a place open, and the time itself tells you something."
    counsel: "Think back to what you were told a year ago, and ask yourself whether you would accept hearing it a year from now."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "After all this time, you should soon know whether {{ person.nom }} is leaving, though the answer could go either way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your own clear sight. You have heard enough promises by now to tell a reason from a postponement."
          against: "Against you was {{ card.nom }}, the next thing that always has to be got through first. But it {{ deed }}, and the putting off looks to be nearly at an end. Even a well-stocked calendar runs out of occasions."
          close: "You have waited long enough to deserve a plain answer, and you have a decision of your own too. Write down what you want your life to look like next year, and count only what {{ person.nom }} actually does towards it."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} may truly mean to leave, but meaning to has already gone on a long time."
          not-yet: "{{ person.nom | capital }} seems no nearer to leaving than the last time you were told “soon”."
          "no": "After this long, do not count on {{ person.obj }} leaving that relationship."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been patient and loving, and you are starting to count what it has cost."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an arrangement that can go on as it is. Each delay may be real, but a life always has another Christmas in it, and the waiting falls mostly on you."
          close: "You cannot set the date for {{ person.obj }}, but your own time is yours. Ask yourself what you would do if you knew it would be just the same in two years, and tell the answer to someone you trust."
  after:
    signs:
      - "after christmas|the|his|her|their|easter|summer|new, timing, right time, not the time"
      - "once the kids|children, when the kids|children, until the kids|children, once the house, when the house, in the new year, keeps saying soon, says soon, waiting for the right, after his|her|the exams|holiday~"
    note: "There is never a convenient time to end a relationship, so there will always be a reason to wait."
    counsel: "When the next “after” is named, write it down, and decide beforehand what you will do if it passes too."
    avoid: [failed.haste]
    failed:
      delay:
        with: clarity
        why: "A decision that is always just after something else has not really been made."
        for: "You remember what you were told and when, and you can set that beside what has happened."
        against: "Delay always comes with a reason, and each reason is believable by itself. The calendar will never run out of holidays, birthdays and difficult months."
        close: "So keep a calendar of your own. Choose a date that depends on nothing in {{ they.its }} life, and decide what you will do when it comes."
      doubt:
        with: steadiness
        why: "{{ person.nom | capitalize }} may mean to leave and still never find the day."
        for: "You have a life that can be lived now, whatever is or is not said in another house."
        against: "Uncertainty is kept alive by having a date to wait for. There is always just enough hope to make planning anything else seem disloyal."
        close: "So plan the coming season as though nothing will change. Book something for yourself on the far side of the promised time, and keep it."
      others:
        with: support
        why: "The timetable is being set around everybody's feelings except yours."
        for: "There are people who would make time for you now, with no occasion to be got through first."
        against: "Other people's needs will always supply a reason to wait. You are being asked to be the one who understands, and that is a lonely post."
        close: "So let somebody put you first. Tell a friend what you have been asked to wait for, and spend that date with them."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "You should soon know whether {{ person.nom }} really means to leave, though it could go either way."
          lead: "{{ person.nom | capital }} seems to be running out of reasons to wait, so you should soon learn where you stand."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that the date keeps moving, and you are no longer taking each new one on trust."
          against: "Against you was {{ card.nom }}, the search for a good moment. But it {{ deed }}, and the putting off cannot last much longer. There has never been a convenient week in which to end a relationship."
          close: "An answer is coming, and you are entitled to a timetable of your own. Decide privately how long you are willing to live like this, and judge {{ person.obj }} by what has been done by then."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} may mean it about leaving, but the date is likely to move again."
          not-yet: "{{ person.nom | capital }} does not look ready to leave, whatever the next date is."
          "no": "Do not count on {{ person.obj }} leaving when the time comes, because there may always be another reason."
          lead: "{{ person.nom | capital }} may find each delay easier than the conversation, and so the date keeps moving."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have listened in good faith, and you can count as well as anyone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the word “after”. It lets a person feel that they have decided while changing nothing, and the calendar never runs out of birthdays and holidays."
          close: "You cannot make the right time come for {{ person.obj }}, but you can stop arranging your life around it. Write down the dates you have been given so far, and make one plan for next season that is yours alone."
  engaged:
    signs: ["engaged, fiance*, wedding, call it off"]
    note: "Wedding plans roll on unless somebody stops them, so watch what happens to the plans."
    counsel: "Treat the wedding as going ahead until you hear that it is off, and make your own plans accordingly."
  same-house:
    signs: ["separated, separate rooms|beds, still living|lives, in her|his house, like roommates|flatmates"]
    note: "You have only one account of what goes on in that house, and a change of address would say more."
    counsel: "Ask whether there is a date for living apart, and give no more of your life than that answer justifies."
  divorce:
    signs: ["divorc*, file, filing"]
    note: "A divorce leaves a trail of dates and papers, so it is fair to ask what stage it has reached."
    counsel: "Ask what the last step in the divorce was and when the next is due, and notice whether you get dates."
  confidant:
    signs: ["tells me everything, every night, confides, best friend"]
    note: "Having your company as well as a partner may be comfortable enough to remove any hurry."
    counsel: "Keep a few of those evenings and confidences for yourself this week, and see how you feel with the room."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          "yes": "{{ person.nom | capital }} looks likely to reach a decision about that relationship, though it may not be a choice of you."
          lead: "{{ person.nom | capital }} may be talking the way towards a decision, and you should learn where you stand."
          for: "For you is {{ card.nom }}, which {{ deed }}. The trust between you is real. You also have eyes, and can tell being confided in from being chosen."
          against: "Against you was {{ card.nom }}, an arrangement that has suited {{ person.obj }} rather well: a partner in one place and understanding in another. Each good talk with you made it easier to carry on. It {{ deed }}, so that is unlikely to last."
          close: "Things should get clearer sooner if you are not the place where all the unhappiness goes. Say kindly that you are the wrong person to advise on this relationship, and keep some evenings for yourself."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} may think about leaving, but telling you so is a long way from doing it."
          not-yet: "{{ person.nom | capital }} does not look ready to do more than talk about that relationship."
          "no": "Do not count on {{ person.obj }} leaving that relationship for you, however much you are told."
          lead: "{{ person.nom | capital }} seems to be getting comfort from you, and staying put."
          for: "{{ card.nom }}, which {{ deed }}, is your gift for listening. The closeness is not imaginary, and it is no wonder that you have begun to hope."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the half of the story that you do not hear. You get the quarrels, and nobody rings to tell you about making up. People can complain about a partner for years and never mean to go."
          close: "You deserve to be listened to as well as you listen. Next time the complaints begin, turn the talk to your own life, and notice how long {{ person.nom }} stays. Make your plans as a free person."
  spark:
    signs: ["looks at me, kissed, flirt*, chemistry, spark"]
    note: "The spark may be perfectly real, and people often feel one without meaning to change anything."
    counsel: "Take the spark as a compliment, and build nothing on it while {{ person.nom }} is with someone else."
    avoid: [failed.delay, out.steadiness]
  promises:
    signs: ["promis*, keeps saying, says he|she is|will, said he|she would"]
    note: "It may be meant every time that it is said, and you still cannot make plans on it."
    counsel: "Next time you hear the promise, ask what the first step will be, and go by whether it is taken."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "{{ person.nom | capital }} looks close to a real decision about leaving, though which way is not certain."
          lead: "The promises seem to be running out, and {{ person.nom }} will soon have to decide one way or the other."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have begun to separate what you are told from what has happened, and that is how you will get a true answer."
          against: "{{ card.nom }} is “soon”, which may be meant every time it is said. Leaving would hurt people, and promising hurts nobody that evening. It {{ deed }}, so the putting off seems to be nearing its end."
          close: "Until {{ person.nom }} has actually left, make your plans as though it will not happen. Decide privately how much more time you want to give this, and tell one friend who will be honest with you."
      failed:
        - helps: [clarity, support]
          hinders: [delay, ideal]
          almost: "{{ person.nom | capital }} may mean it about leaving, but meaning it has not been enough so far."
          not-yet: "Whatever has been promised, {{ person.nom }} does not look ready to leave."
          "no": "As things stand, {{ person.nom }} looks more likely to go on promising than to leave."
          lead: "{{ person.nom | capital }} seems to want both lives, and the promise makes it possible to keep them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want a whole relationship, in daylight, and you are not foolish for having believed what you were told."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the next good reason to wait. There is always a birthday or a difficult month ahead. Each delay sounds fair by itself, and you are the one who spends the holidays alone."
          close: "Go by what {{ person.nom }} has done, since you cannot build on the rest. Write down when you first heard the promise and what has changed since, then make one plan for the coming months that depends on you alone."
  married:
    signs:
      - "married, wife, husband, marriage, missus"
      - "divorce, spouse, hubby, wedding ring"
    note: "Leaving a marriage means leaving a whole way of life, which is why feelings alone so seldom settle it."
    counsel: "For as long as the marriage stands, make your plans as a free person, and keep your weekends your own."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [silence, others]
          "yes": "{{ person.nom | capital }} seems to be nearing a decision about the marriage, though the cards cannot say which."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your wish to live in the open, with someone you can ring at any hour and mention to your friends."
          against: "Against you was {{ card.nom }}, the uncertainty of depending on a marriage you cannot see into. But it {{ deed }}, and you should soon have facts to go on."
          close: "You are likely to learn where you stand, and that is worth having either way. Leave the marriage to the two people in it, and tell one trusted friend what you need from {{ person.obj }}, so that you are not alone with the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} may think about leaving the marriage, but thinking is a long way from doing it."
          not-yet: "{{ person.nom | capital }} does not look ready to leave the marriage."
          "no": "As things stand, do not count on {{ person.obj }} leaving the marriage for you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your feelings are real, and you are honest enough to ask where they are leading."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything a marriage holds. Leaving means a home, money, relatives and being thought badly of. People can feel a great deal for someone else and still not face that."
          close: "Whether {{ person.nom }} stays married is no measure of you, and your life should not have to wait on it. Name one thing you have put off for this, and take a first step towards it for yourself."
  third-party:
    signs:
      - "pick|choose me, third party"
      - "loves us both, who will he|she choose|pick, me or her|him, her|him or me, love triangle, torn between, choose between, other woman|man, side chick|piece"
    note: "This is not a contest that you could win by being better, and it is no measure of you."
    counsel: "Instead of waiting to be picked, write down what you would require of anyone who wanted to be with you."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks close to choosing, so you should soon know where you stand, whichever way it goes."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you want, which is to be somebody's only choice. That is a perfectly ordinary thing to ask."
          against: "Against you was {{ card.nom }}, the wavering that has kept everybody in suspense. But it {{ deed }}, and it cannot go on much longer. You could not have ended it by being lovelier, since it was never a contest."
          close: "An answer looks to be coming, and you get to choose as well. Decide now what you would need from {{ person.obj }} before you said yes, and which friend you would ring if it went the other way."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well have feelings for you, but that is not the same as choosing you."
          not-yet: "{{ person.nom | capital }} does not seem ready to choose, and may not be for some time."
          "no": "As things stand, do not count on {{ person.obj }} choosing you, and do not take it as your score."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a whole heart to offer, and it is worth a whole one back."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how easy it is not to decide. Choosing means losing somebody, so the person in the middle is usually in the least hurry."
          close: "You cannot make {{ person.obj }} choose by trying harder, so you can stop auditioning. Keep this weekend for plans that do not depend on a message, and think about how long you are willing to be a maybe."
  crush-is-taken:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, ideal]
          "yes": "Where {{ person.its }} relationship is going should become clear, so that you need not keep wondering."
          lead: "{{ person.its | capital }} relationship will be settled by the two people in it, and you should see which way before long."
          dated: "It should be clearer {{ time }} whether {{ person.its }} relationship is going to last."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have promised nothing and spoilt nothing. There is no harm in liking {{ person.obj }}, and you are free whichever way it goes."
          against: "Against you was {{ card.nom }}, the habit of watching that couple for cracks. From outside, with a crush, every flat photo looks like the end. It {{ deed }}, so their news should have less hold on you."
          close: "You will hear soon enough if {{ person.nom }} is ever single, and that would only be a beginning. Leave the two of them to it, skip their posts for a fortnight, and say yes to a plan of your own."
      failed:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          almost: "Things could change for {{ person.obj }} one day, but being single would not mean choosing you."
          not-yet: "{{ person.nom | capital }} does not look like being single any time soon."
          "no": "Do not count on {{ person.its }} relationship ending."
          lead: "{{ person.nom | capital }} seems to be staying in that relationship for now, for reasons that outsiders cannot see."
          dated: "You may know better where {{ person.its }} relationship stands {{ time }}, with no promise of a break-up."
          undated: "There is no date for {{ person.obj }} being single, since that rests with the couple alone."
          for: "{{ card.nom }}, which {{ deed }}, shows that you can like somebody wholeheartedly. This crush has also told you a good deal about what you are looking for."
          against: "Against you is {{ card.nom }}, which {{ deed }}: {{ person.nom }} is with somebody else. A person who is out of reach never gets the chance to disappoint you, and so can stay perfect for a very long time."
          close: "All that feeling deserves somebody who is free to return it. Write down the three things that you like most about your crush. Then go somewhere new with friends, and see whether anybody there has two of them."
  tell-the-spouse:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          "yes": "{{ person.nom | capital }} looks likely to face telling the truth at home, though that alone would not settle your future."
          lead: "The secret looks unlikely to keep for ever, but what {{ person.nom }} does after telling is a separate question."
          dated: "You should know {{ time }} whether {{ person.nom }} is really going to tell."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want a life that does not have to be hidden, and you are asking for something definite. A double life is tiring for the person leading it too."
          against: "In the way was {{ card.nom }}, the search for a right moment that does not exist. But it {{ deed }}. Such a conversation would hurt someone, and people come out of it with decisions that they did not expect to make."
          close: "The telling is for {{ person.obj }} to do, and you need not put your life on hold for it. Decide privately what you want for yourself in either event, and talk it over with a friend."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} may tell the truth at home eventually, but probably later than you have been hoping."
          not-yet: "{{ person.nom | capital }} does not look ready to tell the truth about you at home."
          "no": "As things stand, do not count on {{ person.obj }} telling anyone at home about you."
          lead: "{{ person.nom | capital }} may keep putting off telling because silence is the only way to lose nobody."
          dated: "If {{ person.nom }} is going to tell at all, you are likely to know {{ time }}."
          undated: "There is no date for {{ person.obj }} to tell the truth at home, as that decision has not been made."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell the difference between a promise and a thing done, and you are tired of being a secret."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the next reason to wait. There is always a birthday or a difficult week coming, and a person can sincerely mean to speak while never finding that today is the day."
          close: "Your plans deserve firmer ground than a conversation that has not happened. Leave the telling to {{ person.obj }}, and ask yourself what you would want if things were exactly the same in a year."
out:
  clarity:
    with: doubt
    why: "An answer comes nearer once “perhaps” is no longer enough for you."
    for: "You know what you want, which is a full and open place in someone's life. That gives you a way to judge any answer."
    against: "Any mixed signals are losing their power over you, and it is getting easier to tell a decision from a mood."
    close: "So compare whatever you hear with what you really want. Work out now what you would do after a yes, after a no and after no answer at all."
  steadiness:
    with: delay
    why: "Things cannot stay undecided for ever, and you can cope with either answer."
    for: "You can keep your own life steady through uncertainty, and it will still be there whichever way this goes."
    against: "The waiting is wearing thin for everyone, and it is getting harder to put the decision off."
    close: "So keep your life steady in the meantime. Carry on with your usual plans, and rearrange nothing on the strength of a hope."
  support:
    with: silence
    why: "The time for plain speaking is coming, which is fairer to everyone involved."
    for: "You have people who will stand by you whatever is decided, so you can afford to hear the truth."
    against: "What has gone unsaid is becoming harder to avoid, and vague words are giving way to definite ones."
    close: "It will help to have someone you trust close by when you hear. Tell a friend that you are expecting an answer, and ask whether you may ring them afterwards."
failed:
  delay:
    with: clarity
    why: "Putting off the choice is easier for {{ person.obj }} than it is for you."
    for: "You can be honest with yourself about time, and about how much of yours this has already taken."
    against: "A decision this painful can be put off again and again. {{ they.its | capitalize }} life carries on in the meantime, while yours is kept on hold."
    close: "So be honest about how much more time you want to give this. Decide privately how long you will go without an answer, and write the date down."
  others:
    with: support
    why: "The decision is {{ person.its }}, and it concerns a relationship that you can only see from outside."
    for: "You have people who care about you openly, and who are in no doubt about it."
    against: "There is another person in this, with feelings and a history of their own. Nothing that you do or become can settle what happens between those two."
    close: "Since you cannot decide it for them, spend more time with the people you can count on. Make a weekend plan with a friend, and keep it whoever else may ring."
  doubt:
    with: clarity
    why: "Having feelings for you is a different thing from planning to leave."
    for: "You are clear-sighted enough to tell what a person has said from what they have done, even when it hurts."
    against: "Mixed signals keep you guessing. One warm moment can seem to promise everything, and then {{ they.its }} life goes on exactly as before."
    close: "You will see more clearly if you leave the words aside. List what has actually changed since you first hoped for this, and make your plans from that."
  ideal:
    with: openness
    why: "A life together is much easier to imagine than it would be to bring about."
    for: "You are open to more than one kind of happiness, and your future has more possibilities in it than this one."
    against: "It is easy to picture everything coming right once the choice is made. That leaves out the grief and upheaval, and makes everything else look dull."
    close: "You have other ways of being happy too. Describe a good year that needs no decision from {{ they.obj }}, and start on one part of it."
  silence:
    with: support
    why: "Hoping for someone who has a partner is lonely, because so little of it can be said."
    for: "You have someone who would listen without lecturing, and who cares chiefly about how you are."
    against: "It is tempting to keep the hope from your friends and the hurt from {{ they.obj }}. With nobody to talk to, you can lose sight of how much you are going without."
    close: "So give that one listener the whole story. Tell them what you get from this and what you miss, and notice which part takes longer."
  haste:
    with: steadiness
    why: "An answer given under pressure would not be one that you could rely on."
    for: "You have the self-control to keep to what you have decided, even on a very hard night."
    against: "In the heat of the moment, it is tempting to force the issue or tell everyone. People would be hurt, you among them, and a promise made in panic is easily withdrawn."
    close: "So hold steady, and decide nothing until you feel calm. Write down what you need for yourself, and read it again in a week."
