# Whether there will be a second date. How the first went, and whether anyone has written since, are not known.
"yes": "A second date looks very likely."
almost: "A second date is likely, but somebody still has to suggest it."
not-yet: "The cards do not see a second date being fixed just yet."
"no": "As things stand, the cards do not see a second date."
quick: true
dated: "A second date may come {{ time }}."
undated: "No day shows yet for a second date."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, silence]
      "yes": "The cards think {{ person.nom }} would like to see you again, and that there will be a second date."
      lead: "{{ person.nom | capital }} seems to have enjoyed your company, and to be open to more of it."
      dated: "You could be seeing {{ person.obj }} again {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of a date when you both forget to be nervous. A few minutes of that is enough to make somebody curious."
      against: "Against you was {{ card.nom }}, the urge to go over everything you said. But it {{ deed }}. {{ person.nom | capital }} is more likely to be worrying about {{ they.its }} own lines than marking yours."
      close: "One good stretch of talk counts for more than any awkward moment. Say that you enjoyed it, if you have not already. Then suggest something simple for the second date, and name a day."
  failed:
    - helps: [openness, warmth]
      hinders: [doubt, silence]
      almost: "A second date is quite possible, but {{ person.nom }} may need a nudge."
      not-yet: "{{ person.nom | capital }} does not seem to have decided about a second date yet."
      "no": "The cards would not count on a second date with {{ person.obj }}."
      lead: "{{ person.nom | capital }} seems to be unsure, as many people are after only one date."
      dated: "A second date could come {{ time }}, if one of you suggests it."
      undated: "There is no day in view until one of you clearly asks the other."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You are willing to meet somebody and give them a real chance. That takes some nerve, whatever comes of it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a mind not made up. A person can have a perfectly nice time and still not know, and that is no fault of yours."
      close: "You cannot decide for {{ person.obj }}, but you can find out where you stand. If you have not asked for a second date, send one friendly message naming a day. Take a vague answer as a no for now, and make other plans."
    - helps: [steadiness, warmth]
      hinders: [means, delay]
      almost: "You will probably get a second date with {{ person.obj }}, though it may be slow to arrange."
      not-yet: "You may have to wait a while for a second date with {{ person.obj }}."
      "no": "A second date with {{ person.obj }} may not happen, even if the first went well."
      lead: "{{ person.nom | capital }} may like you and still be slow to find another evening."
      dated: "You could have a second date with {{ person.obj }} {{ time }}."
      undated: "The cards see no second date fixed until {{ person.nom }} makes room for one."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It is still very early, and you have a life of your own that does not hang on this."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of busy weeks. After one date you are not yet part of each other's routine, and “we should do this again” can simply fade."
      close: "Somebody who wants a second date will find an evening for it, so you need not keep all yours free. Offer one or two days that suit you. If neither works and no other is suggested, you have your answer."
details:
  heard-back:
    signs: ["told our|a|my mutual, told my|our friend, heard from|through a|our|my friend|mutual"]
    note: "A remark that reaches you through a friend has lost its tone of voice on the way, and probably half its words."
    counsel: "Leave the go-between out of it, and ask {{ they.obj }} directly about meeting again."
    avoid: [failed.means, failed.ideal]
  i-ask:
    signs: ["say yes to a|another second? date, agree to a|another second? date, if i ask|suggest"]
    "yes": "{{ person.nom | capitalize }} looks likely to say yes to a second date."
    almost: "{{ person.nom | capitalize }} leans towards a second date, if you make it easy to accept."
    not-yet: "{{ person.nom | capitalize }} may need a little time before saying yes to another date."
    "no": "As things stand, the cards would not count on a yes to a second date."
    note: "Asking is easier the second time, since you know by now something that {{ they.nom }} would enjoy."
    counsel: "Build your invitation on something that came up last time, and offer two days to choose from."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to say yes when you ask for a second date."
          lead: "Expect {{ person.obj }} to be pleased that you asked, and a little relieved not to have to."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have had a yes from this person once already, and this time you know something that they enjoy, so you can show that you were listening."
          against: "Against you was {{ card.nom }}, the post-mortem. By now you have found several things that you should not have said, all of which the other person missed while worrying about their own. But it {{ deed }}, and you can stop marking the first date."
          close: "Wanting to see somebody again is a compliment, so let it sound like one. Tell {{ person.obj }} that you enjoyed yourself, and suggest one particular thing on one particular day."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well agree to a second date, though perhaps not for the first day you offer."
          not-yet: "{{ person.nom | capital }} may still be making up their mind about a second date."
          "no": "Do not count on a yes to a second date from {{ person.obj }}, though it is fine to ask once."
          lead: "Whether {{ person.nom }} wants a second date is something that only asking will tell you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you would like to meet again and you are willing to say so, which saves everybody a week of hinting."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the half of the date that you did not have. Two people can enjoy the same evening and come away with different conclusions, through nobody's fault."
          close: "You can make a good invitation, and the rest belongs to {{ person.obj }}. Keep it light and easy to decline. “Busy, but how about Thursday?” is a yes, and “busy” by itself is an answer to accept."
  third:
    signs: ["third, 3 rd, date 3|three, second date went|was"]
    "yes": "A third date looks very likely."
    almost: "A third date is likely, but somebody still has to suggest it."
    not-yet: "The cards do not see a third date being fixed just yet."
    "no": "As things stand, the cards do not see a third date."
    dated: "A third date may come {{ time }}."
    undated: "No day shows yet for a third date."
    note: "Second dates are often quieter than first ones, because the easy questions have been used up."
    counsel: "Suggest something to do for the third date, rather than another table, so that the talk has some help."
    avoid: [failed.others]
  many-firsts:
    signs: ["<number> first dates, so many first, never get a second"]
    note: "Most first dates are only that, for everyone, and a run of them is no verdict on you."
  next-on-me:
    signs: ["next one ... on me|her|him, next time ... on me|pay"]
    hopeful: "People seldom offer to pay next time unless they can picture a next time."
    doubtful: "The offer to pay next time was a friendly sign, though it still needs a day attached."
    counsel: "Tell {{ they.obj }} that you mean to take up the offer to pay, and ask which evening would suit."
    avoid: [failed.doubt, failed.ideal]
  do-again:
    signs:
      - "do this|it again & said|says, this was fun, said ... sometime, being british|polite"
      - "said ... had a nice|lovely|great|good time, said ... see me again, said ... next time, kiss me next time, said see you soon, said we should, said let us do, just being nice, said ... had fun"
    unless: ["want to do this|it again"]
    note: "Those parting words are said both by people who mean them and people who do not, so go by what follows."
    counsel: "Write once to say that you would like to do it again, name a day, and see whether the answer has one too."
    avoid: [failed.ideal, failed.haste]
    failed:
      doubt:
        with: clarity
        why: "A polite goodbye cannot be decoded, but it can be tested."
        for: "You know that you would like another date, and that is the only half that you need to be sure of."
        against: "Doubt keeps replaying the goodbye for its tone. It will sound keen one hour and merely well brought up the next."
        close: "So swap the guessing for one plain offer. Name a day and a place, and take a yes or another day as real, and anything vaguer as manners."
      delay:
        with: warmth
        why: "A friendly parting goes stale unless somebody puts a day to it."
        for: "You can say that you enjoyed yourself in a way that is pleasant to hear and easy to answer."
        against: "Delay is the danger. If each of you waits for the other to follow up, a week goes by, and then it feels too awkward."
        close: "So say it while the date is fresh. Mention one moment that you liked, offer an evening next week, and leave the rest to {{ they.obj }}."
      others:
        with: steadiness
        why: "{{ person.nom | capitalize }} may not have known, at the moment of parting, whether there would be a next time."
        for: "You can enjoy a date for what it was, and let one person's answer be only that."
        against: "Other plans and other people get their say once the date is over. You cannot see them, and they are no comment on your company."
        close: "So make one offer, and keep your footing. Suggest a day, and if nothing definite comes back in a week, give the evening to somebody else."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably meant it, and a second date looks likely."
          lead: "Those parting words from {{ person.obj }} look sincere, and only need a day attached."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for the time you had before the goodbye. If the talk ran easily, that is better evidence than any closing line."
          against: "Against you was {{ card.nom }}, the thought that everybody says that. But it {{ deed }}, and the doubt should clear. They do all say it, including the ones who mean it, since nobody is original while putting on a coat."
          close: "You can take {{ person.obj }} at {{ they.its }} word and find out quickly. Write, “I'd like to do it again too,” and suggest a particular evening."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be open to a second date, but you will probably have to suggest it."
          not-yet: "It is too soon to tell whether {{ person.nom }} meant it about another date."
          "no": "{{ person.nom | capital }} may just have been polite, so do not count on a second date."
          lead: "{{ person.nom | capital }} ended the date pleasantly, and has not committed to anything yet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were good company and would like to go again, and there is no shame in either."
          against: "Against you is {{ card.nom }}, which {{ deed }}: good manners. There is really only one way to end a first date, so the keen and the unsure say the same words, and studying the tone will not separate them."
          close: "One invitation will tell you more than that goodbye can. Offer {{ person.obj }} a definite day. If you get neither a yes nor another date in its place, save your evening for someone keener."
  ex-talk:
    signs: ["about my ex"]
    note: "Talking about an ex is a very common slip, and one light word of apology covers it."
    counsel: "Send a line admitting that your ex got too much airtime, and ask something about {{ they.obj }} that you missed."
    avoid: [failed.means, failed.ideal, failed.others]
  talked:
    signs: ["i talked|rambled|babbled|overshared, talked too much, would not shut up"]
    note: "Nervous talk is easily excused, and enthusiasm is often the part that people like."
    counsel: "Write that you did most of the talking and would like to hear {{ they.its }} half, and suggest a day for it."
    avoid: [failed.means, failed.ideal, failed.others]
  mishap:
    signs: ["spil*, tripped, i was late, got drunk, wrong name, embarrass*"]
    note: "A small disaster gives two people their first shared story, and counts for less than how you took it."
    counsel: "Make one light joke about the mishap when you write, and offer a second date with fewer hazards."
  no-kiss:
    signs:
      - "no kiss, not kiss, hug*, shook, handshake"
      - "peck on the cheek, cheek kiss, kiss on the cheek, never kissed, without a kiss, fist bump, high five, not kissed, no goodnight kiss, not lean in"
    note: "Plenty of people are careful with a first goodbye, so it says less than the conversation did."
    counsel: "Set the goodbye aside, tell {{ they.obj }} which part of the date you enjoyed most, and see how warmly that is answered."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "A second date with {{ person.obj }} looks likely, even without a kiss on the first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the hours before the goodbye. If you both talked and neither hurried off, that is the part to go by."
          against: "Against you was {{ card.nom }}, those clumsy last ten seconds. But it {{ deed }}, and they should not count for much. Two people each trying not to presume can produce some very peculiar hugs and handshakes."
          close: "A careful goodbye often means that somebody did not want to get it wrong. Tell {{ person.obj }} that you had a good time and would like another, so that there is less to guess at next time."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may want a second date, but could be as unsure of you as you are in return."
          not-yet: "That goodbye is too little to tell you whether {{ person.nom }} wants a second date."
          "no": "{{ person.nom | capital }} may have felt more friendly than romantic, so do not count on a second date."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You liked someone enough to want more, and you let the evening end without pushing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a goodbye that could mean anything. Shyness and a polite no use exactly the same arms, however many times you act it out for your friends."
          close: "You will learn more from one message than from studying how you parted. Ask {{ person.obj }} to something particular, use the word “date”, and take a vague reply as a gentle no."
  kissed:
    signs: ["kissed, slept together, went home with"]
    hopeful: "You already know that there is some attraction, which is a good deal to build on."
    doubtful: "The attraction may have been quite real, even if nothing has been arranged since."
  cut-short:
    signs: ["leave|left early, left at, babysitter, checked her|his watch, <number> mins|minutes"]
    note: "A date can end early for perfectly true reasons, and its length is a poor guide to how it went."
    counsel: "Say that you would have liked longer, and ask {{ they.obj }} to pick a time with nothing to rush off to."
    avoid: [failed.ideal]
  shy:
    signs: ["barely look*|spoke, shy, nervous, went quiet"]
    note: "Shyness and lack of interest look much alike across a table, and only time tells them apart."
    counsel: "Suggest a walk or something to look at next time, which is easier on nerves than sitting face to face."
    avoid: [failed.means, out.openness]
  widowed:
    signs: ["widow*, divorced"]
    note: "Someone who is dating again after a marriage may go slowly, however much they enjoyed it."
    counsel: "Let {{ they.obj }} know that you would enjoy meeting again, and that there is no hurry about when."
  waiting:
    signs: ["checked|checking my phone, not texted|heard|replied|messaged, no text|reply|word"]
    note: "The hours after a date pass far more slowly for whoever is watching the phone."
    counsel: "If you have not written, send one friendly line, and then leave the phone in another room for the evening."
    avoid: [failed.means]
  bill:
    signs: ["split the bill, went dutch|halves"]
    note: "Splitting the bill is ordinary manners now, and carries no message."
  went-well:
    signs: ["lovely, great, amazing, went well, talked for hours"]
    hopeful: "A date that you enjoyed that much was probably enjoyed on both sides of the table."
    doubtful: "Whatever follows, you were not wrong to have enjoyed it."
    counsel: "Tell {{ they.obj }} plainly how much you enjoyed it, and suggest a day for the next one."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "A second date{% if known %} with {{ person.obj }}{% endif %} looks very likely, and you were right that the first went well."
          lead: "After such a good start, the second date{% if known %} with {{ person.obj }}{% endif %} should only need one of you to name a day."
          for: "For you is {{ card.nom }}, which {{ deed }}: the good time itself. It is hard to have a really lovely conversation on your own, so there is every chance that you both went home smiling."
          against: "Against you was {{ card.nom }}, the doubt that sets in afterwards. But it {{ deed }}, and you can trust your first impression. A date is at its best on the way home, and by the next afternoon you have found three things that you should not have said."
          close: "When it has gone that well, there is no prize for playing it cool. Tell {% if known %}{{ person.obj }}{% else %}your date{% endif %} how much you enjoyed it, and suggest something that came up while you were talking."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "A second date{% if known %} with {{ person.obj }}{% endif %} looks likely, though it may be slower in coming than the first deserves."
          not-yet: "It is a little early to be sure of a second date{% if known %} with {{ person.obj }}{% endif %}, however well the first went."
          "no": "Do not count on a second date{% if known %} with {{ person.obj }}{% endif %} just because the first was lovely. You were not wrong to enjoy it."
          lead: "The first date{% if known %} with {{ person.obj }}{% endif %} was as good as you thought, and a second depends on things that you have not seen yet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were half of that good date, and you will bring the same half to any other."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how far ahead one good meeting can send you. You may be some way into next summer, while {% if known %}{{ person.nom }}{% else %}your date{% endif %} has a whole life that you have heard about for only a few hours."
          close: "Let the good date earn one clear invitation, and keep the rest of your hopes in reserve. Suggest a day, if you have not already, and believe in the second date when it is in both diaries."
out:
  warmth:
    with: doubt
    why: "What {{ person.nom }} remembers is how good it felt to be with you."
    for: "You were warm and attentive, and that is remembered long after the exact words have gone."
    against: "Any fretting over what you should have said is wearing off. The moments that you would change are unlikely to be the ones that {{ they.nom }} kept."
    close: "So carry on being as friendly as you were. Mention something that {{ they.nom }} told you, and ask how it turned out."
  openness:
    with: silence
    why: "The two of you still have plenty to talk about."
    for: "You are curious, and you open more subjects than one meeting can finish. That is the best reason there is for another."
    against: "The shyness about speaking first, when neither of you wants to seem keener, is starting to lift."
    close: "An unfinished subject gives you an easy reason to get in touch. Think of something that came up, such as a place or a film, and ask whether {{ they.nom }} would like to try it."
  steadiness:
    with: haste
    why: "You are giving {{ person.obj }} room to look forward to seeing you again."
    for: "You are steady enough to be interested without being urgent, and early on that is very attractive."
    against: "The itch to know at once is calming down, and a few quiet hours have stopped looking like a verdict."
    close: "So keep to the easy pace that is already working for you. When a day is proposed, choose one that really suits you, even if it is not the soonest."
failed:
  silence:
    with: clarity
    why: "One of you has to say plainly that it would be good to meet again."
    for: "You know your own mind about seeing {{ they.obj }} again, and that is half of the matter settled."
    against: "It is easy to leave that unsaid and stop at a polite thank you. If you both do, each may think that the other is not interested."
    close: "Since you know what you want, make sure that {{ they.nom }} can know it too. If you have not said that you would like to meet again, say so once."
  doubt:
    with: steadiness
    why: "Going over the last date will not tell you whether there will be another."
    for: "You are level-headed, and you would never write someone off for one clumsy remark."
    against: "Doubt makes it tempting to replay everything that you said. It sounds worse each time, although {{ they.nom }} may remember it quite differently."
    close: "So be as fair to yourself as you would be to {{ they.obj }}. Note down one moment that you both enjoyed, and think of that when the replay starts."
  haste:
    with: openness
    why: "Hurrying the next date could count against it."
    for: "You have a light touch, and you can enjoy meeting someone without knowing where it leads."
    against: "Impatience wants the next date fixed at once. One eager message is charming, but two or three more can start to feel like pressure."
    close: "So keep things light, and give {{ they.obj }} time to look forward to you. Send one message for each that you receive, and do something else in between."
  means:
    with: steadiness
    why: "Much may come down to finding a time that suits you both."
    for: "You are patient, and you do not take offence when one day turns out to be no good."
    against: "Practical things get in the way so easily at this stage. A plan left at “sometime soon” is pushed aside by everything already in the diary."
    close: "So be patient about the day, but definite in what you suggest. When the subject comes up, offer two actual days, and let {{ they.obj }} take one or offer another."
  others:
    with: support
    why: "Much depends on what else is going on in {{ person.its }} life."
    for: "You have friends who have had far more than one meeting with you and keep coming back."
    against: "Other people and other plans were there before your date, and will weigh in {{ they.its }} decision. Knowing nothing about them, you are tempted to put any hesitation down to yourself."
    close: "Your friends know what good company you are, far better than anyone could after one date. Tell one of them how it went, and enjoy telling it."
  ideal:
    with: clarity
    why: "So little time together leaves a lot of room for imagining the rest."
    for: "You are clear-sighted, and you can separate what you learnt about {{ they.obj }} from what you hope is true."
    against: "It is easy to build a perfect person and a whole future out of a few hours. Then far too much seems to depend on meeting again."
    close: "So go by what you have actually seen of {{ they.obj }} so far. Write down what you know, and what you would still need to find out."
