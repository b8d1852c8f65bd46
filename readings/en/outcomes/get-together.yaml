# Whether the asker and a particular person will become a couple; whether the asker has a chance. They may be near strangers or already dating.
"yes": "You have a real chance of becoming a couple with {{ person.obj }}."
almost: "You could well end up with {{ person.obj }}, though it is not settled."
not-yet: "The two of you are still some way from being a couple."
"no": "As things stand, the cards do not see you two as a couple."
dated: "The two of you may become a couple {{ time }}."
early: "A first step towards being together may come {{ time }}."
undated: "The cards cannot yet put a date on you two getting together."
open:
  any:
    out: "Your chances with {{ person.obj }} look good."
    failed: "Things with {{ person.obj }} are still open, and could go either way."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, silence]
      "yes": "You have a real chance with {{ person.obj }}, and could well end up together."
      lead: "{{ person.pair | capital }} look likely to grow closer step by step, each making a move in turn."
      dated: "Your moment with {{ person.obj }} could come {{ time }}."
      who: "Between {{ person.pair }}, the first move should come from {{ kind }}."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you could be very good company for each other, and more couples start with an easy conversation than with a grand declaration."
      against: "Against you was {{ card.nom }}, your private list of reasons why it could never be you. But it {{ deed }}, and those reasons are looking thinner."
      close: "How well you get on will count for more than any of your doubts. Start a conversation when the chance comes, then leave the next move to {{ person.obj }}. If you are going to be a couple, you will not have to do all the work."
  failed:
    - helps: [warmth]
      hinders: [ideal, silence]
      almost: "You have a chance with {{ person.obj }}, but you cannot be sure yet that the feeling is mutual."
      not-yet: "{{ person.pair | capital }} are not close to being a couple yet, so give it time."
      "no": "As things stand, {{ person.pair }} look unlikely to end up together."
      lead: "Let {{ person.obj }} make the next move, since your hopes may be a little ahead of events."
      dated: "If {{ person.nom }} wants to be with you, you should know {{ time }}."
      undated: "There is no date for {{ person.pair }} until the moves come from both sides."
      who: "The first move may not come from {{ person.obj }}. Whoever meets you halfway will be {{ kind }}."
      for: "What you bring is {{ card.nom }}, which {{ deed }}. It is real fondness, and a gift for seeing the best in somebody, which is worth having whatever comes of this."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns that the story may have run ahead in your head. You can live whole chapters that {{ person.nom }} has never read, and a couple has to start on the same page."
      close: "Your feelings are real, but it takes two lots of them to make a couple. For a fortnight, keep up your own plans and notice what {{ person.nom }} offers without being prompted."
    - helps: [clarity, steadiness]
      hinders: [delay, others]
      almost: "{{ person.pair | capital }} could end up together, but the timing has to improve first."
      not-yet: "It is not the right time for {{ person.pair }} yet, though that can change."
      "no": "{{ person.pair | capital }} are unlikely to get together while things stay as they are."
      lead: "What happens next with {{ person.obj }} depends more on timing than on anything you say or do."
      dated: "Your best chance with {{ person.obj }} could come {{ time }}."
      undated: "There is no date for {{ person.pair }} until you are both ready at once."
      who: "Neither you nor {{ person.nom }} may move just yet. When the time is right, it will take {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you know how you feel about {{ person.obj }}, so your half of the question is settled."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything else going on in another person's life. People need room for a romance as well as the wish for one, and no amount of being lovely can make that room for them."
      close: "You may be ready, but you cannot be ready for both of you. Take whatever {{ person.nom }} says about getting together at face value, and put something in next month's diary that you will enjoy either way."
details:
  orientation:
    signs: ["is he|she straight|gay|bi, if he|she is straight|gay|bi, into girls|women|guys|men"]
    "yes": "The cards see a chance for you, though only {{ person.nom }} can say who appeals to {{ they.obj }}."
    almost: "There may be a chance, though only {{ person.nom }} can say who appeals to {{ they.obj }}."
    not-yet: "It is too soon to know, and only {{ person.nom }} can say who appeals to {{ they.obj }}."
    "no": "The cards see only a slim chance, though they cannot tell you anyone's sexuality."
    counsel: "If it feels safe, mention your own dating life in passing, and leave {{ they.obj }} free to share or not."
    avoid: [failed.means, out.steadiness]
  gentle-no:
    signs: ["in another life|lifetime, if things were different"]
    note: "Words like those are usually a kind way of saying no, and it is safest to take them so."
    counsel: "Take that answer as it stands, and leave it to {{ they.obj }} to tell you if it ever changes."
    avoid: [out.steadiness, out.clarity, failed.silence, failed.means, failed.doubt]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          "yes": "Things can stay warm with {{ person.obj }}, but take those words as a no unless you are told otherwise."
          lead: "{{ person.nom | capital }} seems to think well of you, and to have been saying no to romance as kindly as possible."
          for: "For you is {{ card.nom }}, which {{ deed }}. People take the trouble to soften an answer when they like the person hearing it, and you were sharp enough to catch the meaning."
          against: "Against you was {{ card.nom }}, the search for a loophole. Go over one remark often enough and you can get it to say nearly anything. But it {{ deed }}, and the words are losing their sting."
          close: "You can keep the goodwill without waiting for it to turn into love. Leave any next move to {{ person.obj }}, and put something in your diary where you might meet a person who needs no interpreting."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, others]
          almost: "{{ person.nom | capital }} may well be fond of you, but what you heard was not an invitation to romance."
          not-yet: "{{ person.nom | capital }} is not offering a relationship now, and you need not put your life on hold."
          "no": "It sounds as though {{ person.nom }} was letting you down gently, and it is safest to take it so."
          lead: "{{ person.nom | capital }} probably meant a kind no, which says little about your chances with anyone else."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are able to like somebody wholeheartedly, and that will be very welcome in the right place."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that a soft answer leaves behind. A blunt no hurts for a week, while a gentle one can keep you wondering for a year."
          close: "There is nothing wrong with your feelings, but they cannot change the answer from {{ person.obj }}. Let that remark stand, and have an evening with a friend who will allow you to be disappointed."
  introduced:
    signs: ["parents|mum|mom|family|auntie want~ me to meet, family they know, rishta, arranged match|marriage"]
    "yes": "This introduction could well lead somewhere."
    almost: "This introduction is worth a meeting, though nothing is settled."
    not-yet: "It will take more than one meeting to know whether this could work."
    "no": "The cards are not sure of this match, and you are free to decline it."
    note: "A family can make the introduction, but the choice afterwards belongs to the two of you."
    counsel: "If you would like to meet, ask for an hour without the families, and see whether you want a second."
    avoid: [out.warmth, out.clarity, out.steadiness, failed.silence]
  i-put-them-off:
    signs:
      - "i said no when, i turned him|her|them down, i rejected him|her|them, told ... i liked|like someone else, i friendzoned"
      - "i blew him|her off, i brushed him|her off, i pushed him|her away, i ghosted him|her, i said i was not interested, i told him|her i was not interested, i shot him|her down"
    "yes": "The cards do not think that you have missed your chance."
    almost: "Your chance may still be there, though it will need a word from you."
    not-yet: "{{ person.nom | capitalize }} is probably still going by what you said before."
    "no": "The cards cannot promise that the chance is still open."
    note: "Someone who has heard that you are not interested will usually believe it, until you say otherwise."
    counsel: "Tell {{ they.obj }} simply that what you said then is not how you feel now, and ask for no answer on the spot."
    avoid: [out.steadiness, failed.haste, failed.means, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "You still have a chance with {{ person.obj }}, but you will have to be the one to say so."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for being allowed to take something back. Very few people are offended to learn that they are liked after all."
          against: "Against you was {{ card.nom }}, what you said before. But it {{ deed }}, and those words need not be the last. The distance since may only be somebody politely believing you."
          close: "You can put this right, though hints will not do it after what you said. If {{ person.nom }} is free, say something like, “I gave you the wrong idea, and I'd love to go out if you would.”"
      failed:
        - helps: [openness, clarity]
          hinders: [past, delay]
          almost: "You may still have a chance with {{ person.obj }}, but expect some caution after what you said."
          not-yet: "{{ person.nom | capital }} is unlikely to think of you that way until you have taken back what you said."
          "no": "The chance with {{ person.obj }} may have passed for now, though you did nothing terrible."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know now what you feel, and nobody gets that right on cue every time."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being taken at your word. A person who hears that you are not interested usually does the decent thing and looks elsewhere, and may not turn back quickly."
          close: "You cannot unsay it, but you can be honest now. If {{ person.nom }} is unattached, mention once that you feel differently from how it sounded, and accept the answer as gracefully as you would want yours accepted."
  bad-timing:
    signs:
      - "the timing, bad|wrong timing, our time come, both with other people, keep nearly"
      - "right person wrong time, never single at the same time, keep missing each other, timing is|was always? off|wrong|bad, time ever be right"
    "yes": "The timing looks likely to come right for you and {{ person.obj }}."
    almost: "Your time with {{ person.obj }} may yet come, though it is not settled."
    not-yet: "The timing is still against you and {{ person.obj }}."
    "no": "As things stand, the cards do not see the timing coming right."
    note: "Something that keeps almost happening never has to face an ordinary week, which is part of its pull."
    counsel: "Live the life that you have for now, and if you are ever both free, say something within the month."
    avoid: [out.warmth, failed.means, failed.doubt, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, others]
          "yes": "The timing has a good chance of coming right for {{ person.pair }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a liking that keeps coming back. Plenty has changed in both your lives, and that has not."
          against: "Against you was {{ card.nom }}, the bad luck of never being ready at the same moment. But it {{ deed }}, and your lives look like falling into step. Some of what gets called timing is also two people each waiting for the other to speak."
          close: "The feeling has lasted this long, so there is no need to force the moment. Get on with your own life, and if a day comes when you are both free, tell {{ person.obj }} that same week."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, ideal]
          almost: "{{ person.pair | capital }} could get your chance, but only if you both choose it when you are free."
          not-yet: "The timing is still not right for {{ person.pair }}."
          "no": "Do not count on the timing ever sorting itself out for {{ person.pair }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There has been something between you, and you have not made it up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how comfortable “almost” can be. A romance that never starts never has a dull evening, and it can make everybody real seem second best for years."
          close: "You can be fond of {{ person.obj }} without keeping your life on hold. Ask yourself what you would do this year if you knew the timing would never come, and make a start on one part of that."
  slowly:
    signs: ["take it|things slow|slowly, taking it|things slow|slowly, go slow|slowly"]
    note: "Slow is still a direction, but two people can mean very different speeds by it."
    counsel: "Ask what going slowly looks like to {{ they.obj }}, and say what pace you could be happy with."
    avoid: [out.warmth, failed.silence, failed.ideal, failed.means]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "This looks like a slow burn, and the two of you should get there."
          lead: "Things with {{ person.obj }} seem to be moving the right way, at about the speed of a houseplant."
          dated: "Slow as it is, {{ person.pair }} could be a couple {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for someone who keeps coming back. A person who meant no would have found it much easier to drift off, and careful people are often slow because they take it seriously."
          against: "Against you was {{ card.nom }}, the wait, in which slow and stopped look the same from one day to the next. But it {{ deed }}, and some progress should become visible."
          close: "You can afford a slow pace as long as it is a pace. Compare how you and {{ person.nom }} are now with two months ago, and mention one thing that you have enjoyed about getting closer."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          almost: "{{ person.pair | capital }} may well get there, but more slowly than you agreed to in your head."
          not-yet: "It does not look as though {{ person.nom }} is ready to be a couple yet."
          "no": "Do not count on slow turning into yes with {{ person.obj }} just because you have been patient."
          lead: "{{ person.pair | capital }} may mean very different speeds by going slowly."
          dated: "It cannot be hurried, but you should know where you stand with {{ person.obj }} {{ time }}."
          undated: "There is no date for you and {{ person.obj }} until you both know what slow means."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have respected another person's pace, and that is a real kindness."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a word with no measurements. “Slowly” can mean by the summer, or it can be a gentle way of not deciding. You dare not ask, for fear that asking counts as rushing."
          close: "You can honour the pace and still ask about the direction. Say to {{ person.obj }}, “I'm not in a hurry, but is this something you hope will grow?” Then decide privately how long feels fair to you."
  stranger:
    signs: ["on the|my ... train|bus|tram, eye contact, in the lift"]
    note: "Crossing paths so often gives you a fresh chance each time, which makes it easy to leave for tomorrow."
    counsel: "Next time you find yourselves side by side, say one ordinary sentence, and see whether you get two back."
    avoid: [out.warmth, out.clarity, failed.means, failed.silence, failed.others]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          "yes": "You do have a chance with {{ person.obj }}, and all this crossing paths could turn into something."
          lead: "Things with {{ person.obj }} are likely to start with one ordinary remark in the usual place."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the routine that keeps putting you in the same spot. By now you may be a familiar face, and that makes a hello much easier."
          against: "Against you was {{ card.nom }}, the rule that strangers do not talk, which gets harder to break the longer you both keep it. It {{ deed }}, so an opening looks near."
          close: "A first conversation can be very short. Say something to {{ person.obj }} about the place you are both always in, and let the welcome it gets decide whether there is a second."
      failed:
        - helps: [steadiness, warmth]
          hinders: [delay, ideal]
          almost: "Something could come of seeing {{ person.obj }} so often, but you will probably have to speak first."
          not-yet: "{{ person.pair | capital }} look likely to stay familiar strangers for a while yet."
          "no": "Nothing is likely to happen with {{ person.obj }} from crossing paths alone."
          lead: "For now {{ person.nom }} is a bright spot in your routine, and it will take words to make it more."
          for: "You have {{ card.nom }}, which {{ deed }}. Most people get one chance with an attractive stranger, and you keep being handed another."
          against: "The catch is {{ card.nom }}, which {{ deed }}. With a fresh chance always coming, it is easy to leave it for next time. Meanwhile you fill in what you do not know, and it gets harder to approach someone you have made so wonderful."
          close: "Find out whether you like the real person before one of you changes routine. Try a hello and a passing remark, and if {{ person.nom }} keeps it brief, a friendly nod will do from then on."
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner, is married|taken|engaged, his wife|girlfriend, her husband|boyfriend"]
    note: "While {{ person.nom }} is with somebody else, nothing is really on offer, and your own life need not wait."
    counsel: "While {{ they.nom }} cannot offer more, give this only the time that you would give any friend, and keep your evenings open."
    avoid: [out.warmth, out.steadiness, failed.silence, failed.means, failed.doubt]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          "yes": "You might have a chance with {{ person.obj }} one day, but only if you are both free."
          lead: "{{ person.nom | capital }} does seem to like you, though nothing can come of it while there is someone else."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are not imagining how well you get on, and that kind of liking keeps."
          against: "{{ card.nom }} is the other relationship, which has to take its own course with no help from you. It {{ deed }}, so things may not always stand as they do now, though nobody can promise that."
          close: "If your time with {{ person.obj }} comes, you will be glad that it began cleanly. Keep to things you could say with the partner in the room, and accept any invitation elsewhere that you like the look of."
      failed:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} may feel something for you, but that is not a chance while there is a partner."
          not-yet: "While {{ person.nom }} is with someone else, this is not your time."
          "no": "As things stand, {{ person.nom }} is with someone else and looks likely to stay so."
          lead: "{{ person.nom | capital }} may enjoy your company very much and still have no plan to change anything."
          for: "You have {{ card.nom }}, which {{ deed }}. You can feel a real connection with someone, and there is no shame in its having landed awkwardly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the partner. A friendly word from someone taken can keep hope fed for weeks. But you are living on the spare moments, and you would want far more than those."
          close: "You deserve someone who is free to choose you. Give {{ person.obj }} a little less of your day, starting with the hour when you most hope for attention, and spend it where you might meet somebody new."
  turned-down:
    signs: ["brother|sister energy, like a brother|sister, friendzone*, friend zone*, rejected me, turned me down, said no, sees me as a friend, just want~ to be friends"]
    note: "It is kindest to you both to believe what you were told, and to let any change come from the other side."
    unless: ["i said no, i turned"]
    counsel: "Take that answer as it was given, and see a little less of {{ they.obj }} for a while if that makes it easier."
    avoid: [out.steadiness, out.clarity, failed.silence, failed.means, failed.doubt]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "Things with {{ person.obj }} can be easy again, but take the no as meant unless you are freely told otherwise."
          lead: "{{ person.nom | capital }} has said no, and any change of mind would have to come without prompting from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You had the nerve to ask, which most people never manage. Your interest is known now, so there is no chance of missing out through a misunderstanding."
          against: "Against you was {{ card.nom }}, the sting of being turned down, and the replaying of every word in search of a maybe. But it {{ deed }}, and the embarrassment should go sooner than you think."
          close: "You have done your part, and you do not need to ask again. Let {{ person.its }} no stand, and make a weekend plan with people who are always glad to see you."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} may well think kindly of you, but that is different from taking back the no."
          not-yet: "There is no sign that {{ person.nom }} has had a change of mind, so don't put your life on hold."
          "no": "{{ person.nom | capital }} most likely meant that no, and it is kindest to you both to believe it."
          lead: "Being turned down by {{ person.obj }} hurts, but it is a clear answer, and it says little about your worth."
          for: "{{ card.nom }}, which {{ deed }}, is to your credit. You liked someone and said so, knowing how it might go. That courage is still yours, whatever the reply was."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that the refusal had a loophole. After a rejection, every friendly word can sound like second thoughts. Usually it is just friendliness, and listening for more keeps the hurt fresh."
          close: "Someone who can ask so honestly deserves a yes that needs no persuading. Take {{ person.its }} no as the answer, give yourself a little distance, and tell a friend who will be suitably indignant for you."
  my-friend:
    signs: ["my friend is single, like~|fancies my best? friend|mate|sister|brother, about my friend, like~ someone else"]
    note: "Seeing that interest go elsewhere stings, and you deserve to be somebody's first thought."
    unless: ["i liked|like someone else"]
    counsel: "Do not take on the job of go-between, and give your attention to people who ask about you."
    avoid: [out.steadiness, out.warmth, failed.means, failed.doubt, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "You do have a chance with {{ person.obj }}, even if that attention is on someone else for now."
          lead: "{{ person.its | capital }} interest in someone else looks like a passing one, and you may yet be seen differently."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are someone {{ they.nom }} could get to know properly, and that often lasts longer than being struck by a face."
          against: "{{ card.nom }} stands for watching the look you wanted go to somebody else, which stings badly. But it {{ deed }}, so that interest may not run deep."
          close: "Your chance lies in being yourself, with no need to compete. Politely retire from any job as messenger or adviser, and when you talk to {{ person.obj }}, pick a subject that belongs to the two of you."
      failed:
        - helps: [warmth, support]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} could come to see you differently, but only once this other interest has run its course."
          not-yet: "While {{ person.nom }} is looking at someone else, it is not your moment."
          "no": "{{ person.nom | capital }} seems drawn to someone else for now, and that does not make you second best."
          lead: "{{ person.nom | capital }} seems too taken up with someone else to see what you feel."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a lot of affection to give, and you deserve to be somebody's first thought."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other attraction, and your very good view of it. It is tempting to study that person for whatever you lack. But liking is not awarded on points, and there would be nothing to find."
          close: "You are allowed to step back from watching this. If {{ person.nom }} wants to talk about someone else, say that you are the wrong person to ask, and spend an evening with people whose faces light up for you."
  embarrassed:
    signs: ["tripped, embarrass*, made a fool, cringe*, fell over, humiliat*, blew it"]
    note: "A mortifying moment is remembered chiefly by its owner, and onlookers quite often find it endearing."
    counsel: "Next time you meet, say hello as usual, and if your bad moment comes up, be the first to smile at it."
    avoid: [out.steadiness, failed.means, failed.haste, failed.others]
  league:
    signs:
      - "league, goddess, too good|hot|pretty|cool for, like her|him ever, guy|girl like me, look twice, too short|ugly|fat"
      - "go for me, go for someone like me, someone like me, ever look at me, punching above, too popular|beautiful|handsome|gorgeous|smart|posh|rich for, he|she is so? popular, is a 10, is a ten, more attractive than me"
    note: "People do not come in leagues, and whoever you admire from a distance has doubts in front of the mirror too."
    counsel: "Forget who outranks whom for five minutes, and ask {{ they.obj }} about something that you would really like to know."
    avoid: [out.steadiness, failed.means, failed.haste]
    failed:
      ideal:
        with: openness
        why: "It is hard to get close to {{ person.obj }} while you are looking up."
        for: "You are interested in {{ they.obj }}, and real interest is rarer than admiration, and much better company."
        against: "An ideal picture leaves no room for you in it. It also leaves out the actual person, who gets bored, says silly things and likes being talked to normally."
        close: "So swap a little of the awe for curiosity. Ask about something ordinary, and find one thing that you have in common."
      doubt:
        with: warmth
        why: "The ranking is being done in your head, and {{ person.nom }} has not been consulted."
        for: "You can make a person feel liked and at ease, which counts for more each time that you meet."
        against: "Self-doubt turns you down before anyone else can. It makes you brief and careful just where you would usually be good company."
        close: "So be as friendly as you would with someone who did not scare you. Stay in the next conversation one minute longer than feels safe."
      others:
        with: support
        why: "{{ person.its | capitalize }} taste is {{ person.its }} own, and it may be nothing like what you suppose."
        for: "There are people who love your company, and none of them checked a league table first."
        against: "Other people's ideas of who belongs with whom are easy to borrow. You can end up comparing yourself with rivals whom {{ they.nom }} never noticed."
        close: "So take your measure from those who know you. Ask a good friend what people like about you, and bring that to your next hello."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} is not out of your league, and you have a real chance."
          lead: "Your odds with {{ person.obj }} are a good deal better than the ones you have given yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being good company. People mostly fall for whoever they feel at ease with, and hardly ever check the rankings first."
          against: "Against you was {{ card.nom }}, the habit of comparing {{ person.its }} best day with your worst. It {{ deed }}, so you should find it easier to be yourself. Everybody has doubts at the mirror."
          close: "There are no leagues, so do not turn yourself down on somebody else's behalf. Start one ordinary conversation, about anything except looks, and see whether you get a question back."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "You have a chance with {{ person.obj }}, once you stop thinking in leagues."
          not-yet: "{{ person.nom | capital }} is not out of your league, but needs to know you better before anything could happen."
          "no": "The cards do not see {{ person.pair }} together as things stand, and leagues have nothing to do with it."
          lead: "Your odds with {{ person.obj }} are hard to call while you are admiring from so far below."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You can admire somebody wholeheartedly, and that is an attractive thing in a person."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the pedestal. While {{ person.nom }} is up there, every hello feels like an audition, and it is hard to be funny or curious when you are busy feeling unworthy."
          close: "You cannot get to know somebody while you think they are in another league. If a chat comes naturally, treat it as one between equals, and use it to find out whether you actually get on."
  talking-stage:
    signs:
      - "talking stage, situationship, official, been talking|seeing|dating, exclusive, label"
      - "are|r we a thing, what are we, been on ... dates, been texting for, seeing each other, more than casual, fwb, friends with benefits"
    "yes": "This looks set to become a proper relationship."
    almost: "This could well become official, though it is not settled."
    not-yet: "This looks like staying undefined for a while yet."
    "no": "As things stand, the cards do not see this becoming official."
    note: "The in-between stage seldom ends by itself, and usually lasts until one of you says what you would like."
    counsel: "Pick a relaxed moment to say that you would like to make it official, and ask what {{ they.nom }} would like."
    avoid: [failed.ideal, failed.haste, failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} look set to get past the talking stage and make it official."
          dated: "{{ person.pair | capital }} could be official {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that talking. People do not keep telling someone about their day unless they have begun to want that person in it."
          against: "What slowed things was {{ card.nom }}, the contest to be the one who minds least. Two people can keep that up for months while both wanting to lose. But it {{ deed }}, so the subject is getting easier to raise."
          close: "You may be only one honest conversation away from being a couple. Next time you are both relaxed, tell {{ person.obj }} that you would like to make it official."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, silence]
          almost: "{{ person.pair | capital }} may well become official, but one of you will have to ask."
          not-yet: "The talking stage with {{ person.obj }} looks likely to last longer than you would like."
          "no": "As things stand, the cards do not see {{ person.obj }} making it official."
          dated: "Things with {{ person.obj }} could become official {{ time }}, if one of you raises it."
          undated: "There is no date for becoming official until {{ person.pair }} have said what you each want."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you know what you want from this, and that it is more than a pen friend."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The talking stage has no closing time. It supplies company and compliments without anybody having to decide, so it can run on through every date you had privately set."
          close: "More waiting is unlikely to tell you what one question would. Ask {{ person.obj }} whether this is heading towards a relationship, and treat a vague answer as something worth knowing."
  screen:
    signs: ["streak, snapping, snapchat, gaming, never met, online, over text, irl, discord, in real life"]
    note: "Ease on a screen is real, but it takes a few slightly awkward meetings to carry it into a room."
    counsel: "Suggest something short and easy away from the screen, with a thing to do, so that the talk need not carry it all."
    avoid: [failed.others, failed.doubt, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "What {{ person.pair }} have on screen could well become a real relationship."
          lead: "Things with {{ person.obj }} should move off the screen by way of one slightly awkward meeting."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being each other's habit. Out of everybody in a phone, you keep choosing each other, and plenty of couples started with less."
          against: "Against you was {{ card.nom }}, the fear that it only works with a screen in between. But it {{ deed }}. Nearly everyone is stiff for the first half hour, and then the familiar person appears."
          close: "The ease you have online is real, and needs only a little practice in a room. Move up to a call with {{ person.obj }}, then suggest something short and public, with a thing to do besides look at each other."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "{{ person.pair | capital }} could become a couple, but not until it has been tried off the screen."
          not-yet: "It is too soon to say that {{ person.pair }} will be more than a name on each other's phones."
          "no": "While it all stays on a screen, {{ person.pair }} are unlikely to become a couple."
          lead: "For now {{ person.pair }} have something comfortable online, and nothing is pushing it any further."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You enjoy each other, and you have found a way of being in touch that neither of you gets tired of."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how well the screen suits you both. It gives you company with no risk, and leaves gaps that each of you fills in with something nice. That can go on indefinitely."
          close: "You will only learn whether this is a romance by making it a bit less convenient. Ask {{ person.obj }} for a real conversation, by video or somewhere public, and notice whether you get a time or a joke."
  distance:
    signs: ["long distance, back in <name>, erasmus, another country|city|state, lives in|abroad|far, moving away|abroad, miles, holiday romance"]
    note: "Across a distance nothing happens by accident, so much depends on whether a next visit gets a date."
    counsel: "Offer one weekend when you could travel, and see whether {{ they.nom }} will help to make it happen."
    avoid: [failed.means, failed.others, failed.doubt]
  pact:
    signs: ["both single, pact, if we are both|still"]
    note: "People seldom make that sort of bargain with someone they have never pictured themselves with."
    counsel: "Bring up the pact one day with a smile, and ask whether it really has to wait for the date."
    avoid: [failed.means, failed.ideal]
  kissed:
    signs:
      - "kiss~, hooked up, slept together, snog*, made out, a moment"
      - "held my hand, held hands, cuddled, one night stand, spent the night together, slow danced"
    note: "Something has already passed between you, so the question now is whether either of you will mention it."
    counsel: "When you are next alone together, say that you have thought about that moment since, and leave room for a reply."
    avoid: [out.steadiness, failed.ideal, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Something could well come of that moment with {{ person.obj }}, and the cards see more ahead."
          for: "{{ card.nom }}, which {{ deed }}, stands for the spark you felt. A moment like that takes two, so you already know more than most people with a crush."
          against: "Against you was {{ card.nom }}, the business of acting normally afterwards. Each of you does it so well that the other is convinced. But it {{ deed }}, and the act is wearing thin."
          close: "That moment gives you a fair reason to ask, and only {{ person.nom }} can say what it meant. Next time you are chatting, mention that you have been thinking about it, and leave room for either answer."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "Something may come of that moment with {{ person.obj }}, but only if one of you mentions it."
          not-yet: "{{ person.nom | capital }} may need longer to work out what that moment meant."
          "no": "As things stand, the cards do not see that moment with {{ person.obj }} turning into a romance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you felt something and are honest enough to wonder about it. It is no small pleasure to be surprised by someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything that has not been said since. What felt like a beginning to one person can be a nice moment and no more to the other, and both will say good morning in the same way."
          close: "You will learn more from a plain chat than from replaying the scene. Suggest a coffee to {{ person.obj }} once, and if nothing comes of it, you can both still be friendly."
  manifest:
    signs: ["manifest*, 369, spell, affirmation~, subliminal~"]
    note: "Wishing has made you sure of what you want, but {{ person.nom }} can only respond to what happens out loud."
    counsel: "Take the minutes that you give to manifesting today, and spend them on one real message or hello."
    avoid: [out.warmth, failed.means, failed.doubt]
  on-duty:
    signs: ["barista, vet, deli, bookshop, waiter, waitress, bartender, cashier, trainer, instructor, paralegal, receptionist, postman, works at the"]
    note: "Someone you meet over their work has to be pleasant, so any interest is best shown lightly and made easy to decline."
    counsel: "If the friendliness outlasts the business in hand, offer your number once, and be just as pleasant if it goes unused."
    avoid: [failed.means, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "You may well have a chance with {{ person.obj }}, outside working hours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of your chats that the job does not require. Remembering your order is work, and remembering your sister's name is something else."
          against: "Against you was {{ card.nom }}, the doubt over whether it is only professional charm. But it {{ deed }}, and you should be able to find out without embarrassing anybody."
          close: "There may be something here, and the kind way to ask leaves an easy way out. Once any business between you is finished, give {{ person.obj }} your number, say “No pressure at all,” and leave it there."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "{{ person.nom | capital }} may like you, but is not very free to show it while at work."
          not-yet: "It is too soon to tell whether {{ person.nom }} likes you or is just good at the job."
          "no": "Do not count on more with {{ person.obj }}, because the friendliness may come with the job."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You get on, and you are probably one of the pleasanter parts of a working day."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the counter between you. Somebody at work has to be nice and cannot walk away, and you have only ever met them at their most helpful."
          close: "Enjoy the chats, and let any step beyond them come from {{ person.obj }}. Mention something that you are doing at the weekend, and see whether it is picked up or just smiled at."
  work:
    signs: ["coworker, colleague, at|from work, work crush, shift, office, boss"]
    note: "Working together gives you plenty of chances and no escape afterwards, which is a good reason to go gently."
    counsel: "Suggest a coffee away from work, lightly enough that either answer would leave the next working day comfortable."
    avoid: [failed.means, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "There is a real chance that {{ person.pair }} will become more than colleagues."
          lead: "Things with {{ person.obj }} look likely to grow slowly at work, and really begin outside it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for seeing each other without having to arrange it. Liking grows well on small doses, and a workplace hands them out for free."
          against: "Against you was {{ card.nom }}, the caution of people who will have to say good morning whatever happens. It makes interest look very like politeness. But it {{ deed }}, and the difference should get easier to see."
          close: "Work has given you the start, but you will only find out away from it. If neither of you answers to the other, suggest a coffee outside the building, once, and make it easy to decline."
      failed:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          almost: "Something could happen between you and {{ person.obj }}, but working together will make it slow."
          not-yet: "For now, {{ person.pair }} look likely to stay colleagues with a question hanging in the air."
          "no": "As things stand, do not count on {{ person.obj }} becoming more than a colleague."
          lead: "What happens with {{ person.obj }} depends on whether the spark survives outside work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is somebody who makes going to work more interesting, and that is worth enjoying in itself."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the job. Everyone is paid to be pleasant, so signals are hard to read, and a wrong guess has to be met again on Monday. Even an interested person may decide to leave it."
          close: "You can enjoy the spark without staking your working days on it. Go along to the next team outing, and notice whether {{ person.nom }} seeks you out when there is no work to discuss."
  class:
    signs:
      - "project, my class, in class|chemistry|maths, lab partner, classmate, school, uni, lecture~, course"
      - "lab group, study group|partner|buddy, my seminar|tutorial, coursemate, in my year, my ... class, same class|college, homeroom, deskmate"
    note: "Studying in the same place hands you something to talk about, which is the part that most people find hardest."
    counsel: "Next time the studying is done, keep talking for five minutes about anything else, and see whether {{ person.nom }} lingers."
    avoid: [failed.means]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "You have a real chance with {{ person.obj }}, and studying in the same place is a good start."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the luck of being thrown together. A shared class gives you something to talk about and something to moan about, and plenty of couples began with less."
          against: "Against you was {{ card.nom }}, the fear of making it awkward and then having to see each other anyway. It {{ deed }}, so the nerves should ease."
          close: "You already have the excuse to talk, so you can afford to go gently. Ask {{ person.obj }} one thing that has nothing to do with classes. If the answer runs on, suggest getting something to eat afterwards."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, silence]
          almost: "Something could happen with {{ person.obj }}, but only if you start talking about more than classes."
          not-yet: "For now {{ person.nom }} seems to see you as a classmate, and anything more would take time."
          "no": "The cards do not see {{ person.pair }} becoming a couple just from sharing a class."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have an easy, everyday reason to speak to each other, which most people with a crush would envy."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against reading too much into being near each other. When the timetable does the arranging, you cannot tell who would have turned up anyway."
          close: "You will know more when you see whether {{ person.nom }} chooses your company outside class. Mention something that a few of you are doing afterwards, and leave it open. If nothing comes of it, next lesson is no more awkward than the last."
  friend:
    signs: ["best friend|mate, my friend, friends for, been friends, friendship, more than friends"]
    note: "Friends start with the liking already proved, and with more to lose, which is why it tends to move slowly."
    counsel: "Suggest something a shade more like a date than your usual plans, and see how your friend takes to it."
    avoid: [failed.ideal, failed.means]
  barely-met:
    signs: ["never spoken|talked, talked only, only talked|spoken|met, barely know*|spoken|talk*, does not know i exist, know~ my name, linkedin"]
    note: "With so little said between you yet, the next step is only a conversation, which is far less frightening than a romance."
    counsel: "Have one easy question ready for the next time your paths cross, and count any real exchange as a success."
    avoid: [out.warmth, out.steadiness, out.clarity, failed.silence, failed.means]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "You have a chance with {{ person.obj }}, even though you hardly know each other yet."
          lead: "Things with {{ person.obj }} could grow from very little, starting with one proper conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a completely fresh start. Something caught your attention in no time at all, and you have no awkward history to get round."
          against: "Against you was {{ card.nom }}, the feeling that it is silly to hope on so little. But it {{ deed }}. Every couple you know had once barely spoken, and got past it with some remark about the queue."
          close: "You only need to get from near strangers to people who talk. When you next have the chance, ask {{ person.obj }} something easy, make sure that you both have a name to remember, and leave while it is still going well."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, silence]
          almost: "You may have a chance with {{ person.obj }}, but you will need to get properly acquainted first."
          not-yet: "It is too soon to say whether {{ person.pair }} could be a couple, with so little said."
          "no": "Nothing is likely to happen with {{ person.obj }} while you remain nearly strangers."
          lead: "With {{ person.obj }} you have only a first impression so far, and a conversation would tell you much more."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed someone you would like to know, and nothing has gone wrong. That is a cheerful position."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is how much you have had to fill in. Someone you have barely met can have all your favourite qualities, and the more wonderful you make them, the harder it gets to say hello."
          close: "Find out whether you like the real person before you worry about your chances. If an opening comes, aim for five minutes of ordinary talk with {{ person.obj }}, and notice whether you are asked anything back."
  long-crush:
    signs:
      - "years, slow burn, worth the wait, for ages|months"
      - "after all this time, liked him|her since, crush since, since we were kids|little|teenagers, for a decade, for over a year, liked him|her forever, pining for"
    note: "A liking that has lasted this long is no whim, though it may be much older news to you than to {{ person.obj }}."
    counsel: "After so long, offer one plan with a day and a time in it, and take the reply as your guide."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          "yes": "After all this time, {{ person.pair }} have a real chance of getting together."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a liking that has lasted. Whims do not survive this long on so little to eat."
          against: "Against you was {{ card.nom }}, the habit of almost. When nothing has happened for long enough, both people start treating that as the arrangement. But it {{ deed }}, so the pattern looks ready to break."
          close: "This has had plenty of time, and what it needs now is an occasion. Ask {{ person.obj }} to do something on a particular day, just the two of you, and leave out the word “sometime”."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, ideal]
          almost: "It could still happen with {{ person.obj }}, but more waiting will not bring it about."
          not-yet: "Things with {{ person.obj }} look likely to stay at a simmer for now."
          "no": "As things stand, the cards do not see this slow burn with {{ person.obj }} catching light."
          for: "{{ card.nom }}, which {{ deed }}, is your constancy. You can care about someone for a long time, and whoever ends up with that will be lucky."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the comfort of a maybe. It never disappoints you, because it is never tested, and it may be much older news to you than to {{ person.obj }}."
          close: "After so long, a clear answer would do you more good than more hope. Decide whether you want to ask, once, and either way stop keeping the seat beside you reserved."
  deadline:
    names:
      the summer: "by|before the? summer"
      Christmas: "by|before christmas"
      the new year: "by|before the? new year*, end of the year"
      "Valentine’s Day": "by|before valentine*"
      the prom: "by|before the? prom"
      Halloween: "by|before halloween"
      Thanksgiving: "by|before thanksgiving"
      Easter: "by|before easter"
      your birthday: "by|before my birthday"
      graduation: "by|before graduation"
      homecoming: "by|before homecoming"
      the spring: "by|before the? spring"
      the autumn: "by|before the? autumn|fall"
      the winter: "by|before the? winter"
      the end of the year: "end of the|this year"
      the end of term: "end of the? term|semester"
      the end of the month: "end of the|this month"
      next year: "by next year"
    "yes": "You and {{ person.nom }} could well be a couple by {{ it }}."
    almost: "You two may be very nearly a couple by {{ it }}."
    not-yet: "You two may not get there by {{ it }}, though it could come later."
    "no": "As things stand, the cards do not see you two together by {{ it }}."
    counsel: "Instead of counting the weeks to {{ it }}, make one plan with {{ they.obj }} for the coming fortnight."
    avoid: [failed.ideal, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, doubt]
          "yes": "{{ person.pair | capital }} have a good chance of being a couple by {{ it }}."
          lead: "Things with {{ person.obj }} look like gathering pace as {{ it }} gets nearer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a liking that grows with time spent together, and it does not take many good afternoons for people to start assuming the next one."
          against: "Against you was {{ card.nom }}, the countdown. With a date in your head, a slow reply feels like falling behind schedule, although only one of you knows that there is a schedule. But it {{ deed }}, and the pressure is easing."
          close: "You are likeliest to be together by {{ it }} if you enjoy the weeks in between. Suggest something for just you and {{ person.obj }}, and mention afterwards how much you liked it."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, delay]
          almost: "{{ person.pair | capital }} may well get together, though perhaps a little after {{ it }}."
          not-yet: "Being official with {{ person.obj }} by {{ it }} looks a bit too soon."
          "no": "Do not count on {{ person.pair }} being a couple by {{ it }}."
          lead: "Things with {{ person.obj }} are moving at their own speed, which takes no notice of {{ it }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you would like, and you can already picture how good it would be to have each other by then."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the deadline itself. Two people seldom become sure in the same week, and a date to be ready by can turn a pleasant evening into a progress review."
          close: "You can want this very much without needing it settled by {{ it }}. Make a plan for that time which you would enjoy either way, and offer {{ person.obj }} one easy invitation in the meantime."
  chance:
    signs:
      - "chance, shot, any hope, odds, point hoping, possibility"
      - "is there hope, get a look in, kidding myself, ridiculous|silly|stupid|mad to hope, lost cause, hopeless, get my hopes up, chances, in the running"
    "yes": "You have a real chance with {{ person.obj }}."
    almost: "You do have a chance with {{ person.obj }}, though nothing is settled."
    not-yet: "Your chance with {{ person.obj }} has not come just yet."
    "no": "As things stand, the cards see only a slim chance with {{ person.obj }}."
    counsel: "To learn what your chances are, offer one small invitation, and notice whether a refusal comes with another day attached."
    failed:
      silence:
        with: clarity
        why: "Your chances are hard to judge until {{ person.nom }} knows that you would like one."
        for: "You know who you like, and that is enough to go on for one small step."
        against: "Silence keeps a chance safe by never using it. From the outside, a well-hidden liking looks just the same as none."
        close: "So show a little of what you know. When the moment is right, suggest a coffee for the two of you, and let the answer tell you the odds."
      doubt:
        with: warmth
        why: "Weighing up your chances with {{ person.obj }} does nothing to improve them."
        for: "You like {{ they.obj }}, and most people are pleased to be liked."
        against: "Doubt wants to be sure of a yes before it risks a smile. It can make you coolest towards the very person you most want to know."
        close: "So let a little of the liking show, without a guarantee. Look pleased the next time you meet, and stop to talk."
      others:
        with: support
        why: "Whether you have a chance depends partly on things in {{ person.its }} life that you cannot see."
        for: "You have people who think well of you, and their opinion will stand whichever way this goes."
        against: "Other people and other plans may already have {{ they.its }} attention. That would be no verdict on you, though it is easy to hear it as one."
        close: "So find out a little before you hope a lot. Learn whether {{ person.nom }} is free to be asked, and keep a friend close for the answer."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, ideal]
          "yes": "You have a real chance with {{ person.obj }}, and a better one than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you like {{ person.obj }}. That shows in the way you listen, and few things are more attractive than being found interesting."
          against: "Against you was {{ card.nom }}, the habit of turning yourself down before anybody else can. But it {{ deed }}, so you should be feeling a little more confident."
          close: "Your chances are good enough to let {{ person.obj }} do the deciding. When you are next talking, mention somewhere you would like to go and ask whether {{ they.nom }} would come too. Keep it light enough that either answer is easy."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          almost: "You probably have a chance with {{ person.obj }}, though the signs so far could go either way."
          not-yet: "It is too soon to tell whether you have a chance with {{ person.obj }}, so keep things light."
          "no": "As things stand, your chances with {{ person.obj }} look slim."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your hopefulness, which is nothing to be embarrassed about. It makes you good company."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the lack of a clear sign. When you like somebody, one glance can be made to last a fortnight and still prove nothing."
          close: "There is no harm in hoping, as long as you wait for a real sign before hoping harder. Be friendly when your paths cross. If you have a chance, {{ person.nom }} will sometimes start the conversation, or try to make it last."
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          almost: "You have a chance with {{ person.obj }}, but a lot depends on timing."
          not-yet: "Your chance with {{ person.obj }} may come later, but this does not look like the moment."
          "no": "The cards do not see much chance with {{ person.obj }} at present, and that is no reflection on you."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for honest affection. You have something good to offer, whoever ends up getting it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever else is on {{ person.its }} mind. Somebody who is looking the other way can miss the most delightful person in the room."
          close: "You cannot fix the timing by being more charming, so you can stop trying so hard. Stay friendly, and take any answer at face value. Then accept the next invitation you get, even if {{ person.nom }} will not be there."
  neighbour:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "You have a real chance with {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %}, and living so close is on your side."
          lead: "Things with {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %} look like growing out of hellos that get gradually longer."
          for: "For you is {{ card.nom }}, which {{ deed }}. You get for nothing what other people have to engineer: a reason to meet again tomorrow. Liking grows well on five minutes at a time."
          against: "Against you was {{ card.nom }}, the fear of getting it wrong and having to listen at the door before going out. Your neighbour may be cautious for the very same reason. But it {{ deed }}, and this can be done gently."
          close: "Being neighbours lets you find out by easy stages. Next time that you are chatting, mention that you are going for a coffee or a walk, and that {% if known %}{{ person.nom }}{% else %}they{% endif %} would be welcome."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "Something could happen with {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %}, but it will be slow to get past small talk."
          not-yet: "It is too soon to tell whether {% if known %}{{ person.nom }}{% else %}your neighbour{% endif %} is interested or just neighbourly."
          "no": "Do not count on romance with {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %} on the strength of friendly hellos."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your neighbour{% endif %} may like you and still be careful, with so little distance to retreat to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are already a familiar face, and there is no hurry with somebody who is not going anywhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for good manners. People are pleasant to their neighbours whatever they feel, so a smile tells you little, and nobody wants awkwardness where they live."
          close: "You can test the water and still keep home comfortable for you both. Let one chat run on, and see whether {% if known %}{{ person.nom }}{% else %}they{% endif %} would prolong it or reach for the keys. If it is the keys, stay friendly and leave it there."
  close-to-home:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "You do have a chance with {{ person.obj }}, and the connection between your circles need not stop it."
          lead: "Things with {{ person.obj }} look like changing when you are seen as yourself, apart from the person you both know."
          for: "For you is {{ card.nom }}, which {{ deed }}. You get to meet naturally and come already vouched for, which is a start that strangers on apps would pay for."
          against: "Against you was {{ card.nom }}, the person in the middle. Out of loyalty you may both be taking care to show nothing, and each concluding that there is nothing to show. But it {{ deed }}, and that awkwardness looks manageable."
          close: "The liking has a fair chance if nobody has to sneak. Have one proper conversation with {{ person.obj }} on your own, and if it leads anywhere, let the one in the middle hear it from you."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may like you, but is likely to be cautious because of the person you have in common."
          not-yet: "It is too soon to tell whether {{ person.nom }} sees you as more than part of somebody else's circle."
          "no": "Do not count on romance with {{ person.obj }} while somebody close to you both would be caught in the middle."
          lead: "Your chances with {{ person.obj }} are hard to read, because the connection obliges you both to be nice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like somebody whom you have seen in real life, and you care who else would be affected."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a third person's feelings. Even with interest on both sides, one of you may think it not worth the upset, and you would go on meeting whatever happened."
          close: "Your feelings are nothing to be ashamed of, but they need more to go on. Notice whether {{ person.nom }} ever seeks you out when there is no reason to, before you put anything at stake."
  small-sign:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You are in with a chance with {{ person.obj }}, and that moment could be the start of something."
          lead: "Things with {{ person.obj }} look likely to grow from that bit of attention, if you return it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the warmth you noticed was meant. Most couples begin with something just this slight, which sounds like nothing when you tell it to a friend."
          against: "Against you was {{ card.nom }}, the fear that you are reading too much into it. But it {{ deed }}. You were there, and you caught the tone as well as the facts."
          close: "A promising sign is best tested by giving one back. Next time you see {{ person.obj }}, be the one who starts the conversation, and let it show that you are pleased."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "You may have a chance with {{ person.obj }}, but it will take more than that one good sign."
          not-yet: "It is too soon to tell whether that moment with {{ person.obj }} was the start of something."
          "no": "That was a lovely sign from {{ person.obj }}, but do not count on a romance from it alone."
          lead: "With {{ person.obj }} you have a friendly beginning, and what happens next will tell you more."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. The attention was real, and people do not usually give it to someone whose company they dislike. You have every right to be pleased."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of hope running ahead. A nice moment improves each time you replay it, and by the twentieth showing it can mean far more than anyone has actually said."
          close: "Enjoy what happened, and see whether more follows before you call it a romance. Have an ordinary chat with {{ person.obj }}, and notice whether you are both trying to keep it going."
  newly-single:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          "yes": "You do have a chance with {{ person.obj }}, once the dust from the break-up has settled."
          lead: "Your best chance with {{ person.obj }} lies in being easy company while the break-up wears off."
          dated: "Your chance with {{ person.obj }} looks best {{ time }}, when being single has stopped being news."
          for: "For you is {{ card.nom }}, which {{ deed }}: you would be a fresh start. After a break-up, it is a relief to be with someone who is simply nice to talk to."
          against: "Against you was {{ card.nom }}, the relationship that has only just ended. But it {{ deed }}, and its hold is weakening. You may want to get in before anyone else, but first in the queue mostly gets to hear about the ex."
          close: "There is more time than you think, and being unhurried will count in your favour. Suggest a walk to {{ person.obj }}, and notice whether the talk is of the past or of you."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "You may have a chance with {{ person.obj }}, but not while the break-up is still so fresh."
          not-yet: "{{ person.nom | capital }} is single, but does not look ready for someone new just yet."
          "no": "Do not count on {{ person.obj }} turning to you simply because the last relationship is over."
          lead: "{{ person.nom | capital }} is probably still taken up with the break-up, so this is less of an opening than it looks."
          dated: "Any real chance with {{ person.obj }} is likeliest {{ time }}, after the break-up has sunk in."
          undated: "There is no date yet for a chance with {{ person.obj }}. The break-up has to be got over first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your liking is real, and you no longer have to feel awkward about having it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the relationship is over, but the thinking about it may not be. What came to you as good news may have been a miserable month for {{ person.obj }}. Anyone who steps in now risks being mainly a comfort."
          close: "You would rather be chosen with a clear head than reached for on a bad night. Be friendly, let {{ person.obj }} show any interest first, and keep your own weekends full in the meantime."
  trip-together:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "Something could well start between you and {{ person.obj }} while you are both there."
          lead: "{{ person.pair | capital }} should end up talking more than usual, and come home closer than you went."
          for: "{{ card.nom }}, which {{ deed }}, gives you time in the same place, away from the usual routine. People are easier to get to know when there is nowhere else they have to be."
          against: "The obstacle was {{ card.nom }}: everybody else, always about and always noticing. But it {{ deed }}, so expect a moment when the others are busy and the two of you can talk."
          close: "Ten minutes of real conversation should do more than all the rest of the occasion. If there is a free seat beside {{ person.obj }}, take it, and see whether you both forget the time."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, others]
          almost: "{{ person.pair | capital }} should get closer there, though anything more may come afterwards."
          not-yet: "This occasion looks a little early for anything to start with {{ person.obj }}."
          "no": "Do not count on coming home as a couple with {{ person.obj }} this time."
          lead: "Expect some friendly moments with {{ person.obj }}, mostly with other people in them."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a perfectly good reason to be where {{ person.nom }} is, and something to talk about that is happening to you both."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the scene you may already have rehearsed. Real gatherings are noisy, and friends sit down in exactly the wrong place. You could spend the whole time waiting for the moment and miss the fun."
          close: "One easy conversation with {{ person.obj }} would be a good result, so aim for that. Join in with everyone, and take a photo or two. They will give you a natural reason to be in touch once you are home."
  are-we-a-thing:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.pair }} are a couple in everything but name."
          lead: "{{ person.nom | capital }} seems to think of you as together already, and to have skipped the part where you are told."
          for: "{{ card.nom }}, which {{ deed }}, says that you are reading the signs correctly. People do not generally act like this by accident, and it tends to start well before they dare say anything."
          against: "Against you was {{ card.nom }}, the missing conversation. You may each be hoping that the other will consider it obvious. It {{ deed }}, so the words should not be hard to find."
          close: "It becomes official when you have both said so, and that could take under a minute. Next time {{ person.nom }} does something couple-like, smile and ask, “So are we a thing?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "It looks as though {{ person.pair }} are nearly a couple, but somebody still has to ask."
          not-yet: "However much it feels like it, {{ person.pair }} are not quite a couple yet."
          "no": "{{ person.nom | capital }} may act like your partner without meaning that you are together, so do not assume it."
          lead: "For now {{ person.pair }} seem to be more than friends, with nothing agreed."
          for: "You have {{ card.nom }}, which {{ deed }}. There is real closeness here, and anyone in your place would be wondering."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: nobody has said it. The same gesture can be a declaration to one person and just a nice moment to another. You could end up keeping the rules of a relationship that only you know about."
          close: "Being a couple takes two people agreeing, and you get a say as well. Decide what you would like this to be, then ask {{ person.obj }}, “What are we, do you think?”"
  flirting:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "The flirting between {{ person.pair }} looks likely to turn into a real romance."
          lead: "The flirting with {{ person.obj }} is likely to become something more the first time one of you is serious."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a spark that you are both keeping alight. Flirting takes two, and {{ person.nom }} keeps coming back for the next round."
          against: "In the way was {{ card.nom }}, the safety of always being able to say that you were only joking. But it {{ deed }}. There comes a point when both people would like to know, and the teasing starts leaving longer pauses."
          close: "You have the attraction already, and one sincere sentence could do the rest. Next time the flirting is going well, drop the joke for a moment and say, “I'd really like to go out with you.”"
      failed:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          almost: "The flirting with {{ person.obj }} could become a romance, but only if one of you makes a real move."
          not-yet: "Things with {{ person.obj }} look likely to stay at flirting for a while yet."
          "no": "The flirting with {{ person.obj }} may be only flirting for now, so do not count on a romance."
          lead: "Where the flirting with {{ person.obj }} leads depends on whether it is meant as a beginning or just as fun."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You enjoy each other, and you have not imagined the spark. Plenty of first dates would be glad of half as much."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns that flirting can go on happily without going anywhere. For some people it is the whole entertainment, and they would be surprised to hear that you were waiting for the next part."
          close: "If you want more than banter, it is worth finding out before your hopes grow. Suggest one actual date to {{ person.obj }}, and see whether you get a day or another joke."
  whats-in-the-way:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Little but nerves is keeping {{ person.pair }} apart, and that looks ready to change."
          lead: "What stands between {{ person.pair }} seems to be that each is waiting for the other to go first."
          dated: "Once one of you speaks, {{ person.pair }} could get together {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows liking on both sides, so the main thing is not what is missing."
          against: "The thing in the way is {{ card.nom }}, the wish to be certain before risking anything. You each give a careful little sign, and each find the other's too small to act on. It {{ deed }}, so the stand-off seems to be ending."
          close: "Somebody has to be slightly less careful, and it need only be slightly. Suggest something to {{ person.obj }} for just the two of you, on a particular day, so that it cannot be mistaken for chat."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, delay]
          almost: "It looks as though {{ person.pair }} could get together, once you break the habit of saying nothing."
          not-yet: "Timing seems to be what is keeping {{ person.pair }} apart, and it may for a while yet."
          "no": "As things stand, {{ person.pair }} seem too settled in almost being a couple to become one."
          lead: "What keeps {{ person.pair }} apart seems to be that nothing has been said, and nothing forces the question."
          dated: "Things are moving slowly, so {{ person.pair }} would get together {{ time }}."
          undated: "There is no date for {{ person.pair }} until one of you says what you want."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you would like, and there is enough between you to make the delay puzzling."
          against: "In the way is {{ card.nom }}, which {{ deed }}. Things are pleasant as they are, and speaking up could spoil them, so every week it seems wiser to wait. There may also be a hesitation on the other side that you have not been told about."
          close: "The only person who can tell you the rest is {{ person.nom }}. When you have a moment alone, try “I sometimes wonder about us”, and take the answer as it comes."
out:
  warmth:
    with: doubt
    why: "What is bringing the two of you together is plain enjoyment of each other."
    for: "Your affection is easy to be around. Nobody has to put on an act with you, so {{ they.nom }} will want more of your company."
    against: "Any doubt about whether you stand a chance is fading, and talking gets easier as it goes."
    close: "So you can worry less about yourself and give {{ they.obj }} your full warmth. When you next have a good time together, say so before you part."
  steadiness:
    with: delay
    why: "Time is on your side with {{ person.obj }}, and each conversation adds a little."
    for: "You can be patient and consistent, which lets {{ they.obj }} imagine what an ordinary week with you would be like."
    against: "Any stretch in which nothing seemed to move is coming to an end, and the gaps between one good moment and the next look set to shorten."
    close: "So keep to the steady pace that has brought you this far. At the end of your next conversation, mention something that you could do together another time."
  clarity:
    with: silence
    why: "What counts most with {{ person.obj }} is that you are straightforward."
    for: "You know that you want this and you have no taste for games, which saves {{ they.obj }} a great deal of guessing."
    against: "What has gone unsaid between you is getting easier to mention, and it may soon come up by itself."
    close: "When it does, a plain and honest answer is all that you will need. Have one sentence ready, such as that you like where this is going."
failed:
  haste:
    with: steadiness
    why: "Hope may be a few steps ahead of where things are with {{ person.obj }}."
    for: "You are patient, and you can enjoy someone's company without needing to know where it leads."
    against: "It is tempting to want the whole answer now. But one remark or one meeting seldom settles it, and pressing for more can put a person on guard."
    close: "So take it slowly, and go by what {{ they.nom }} may say and do over time. For now, look no further than your next conversation."
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may not realise that you would like to be more than you are now."
    for: "You know that you want to be a couple, and there is nothing embarrassing about that."
    against: "Saying nothing, and acting as if you did not mind either way, feels safer. But {{ they.nom }} may believe you, and keep things casual to match."
    close: "Since you know what you want, there is no need to act indifferent. Next time you have enjoyed {{ they.its }} company, say that you would like more of it."
  means:
    with: openness
    why: "The two of you need more time together than you are getting."
    for: "You are easy to make plans with, and could enjoy a short walk as much as a whole evening out."
    against: "It takes time together to find out whether you suit, and that time can be hard to arrange."
    close: "So keep any plan small and easy to say yes to. Look for a spare half hour that would suit you both, and offer that."
  doubt:
    with: clarity
    why: "Your chances with {{ person.obj }} can look different from one day to the next."
    for: "You have sound judgement about who suits you, and you had reasons for picking this person."
    against: "Doubt can make you friendly one day and distant the next, for fear of getting hurt. Seen from {{ they.its }} side, you may be the one who is hard to read."
    close: "When you doubt your chances, remember why you like {{ they.obj }}. Write down three reasons, and reread them whenever you feel like backing away."
  others:
    with: support
    why: "Half of this decision belongs to {{ person.obj }}, and you cannot make that half."
    for: "You have people who know you well and think that anyone would be lucky to have you."
    against: "Half of this is up to {{ they.obj }}, and may turn on things that have nothing to do with you. It is easy to take that personally."
    close: "So do not let your opinion of yourself hang on the answer. Make a plan this week with a friend who is always glad to see you."
  ideal:
    with: openness
    why: "It is easier to imagine life with {{ person.obj }} than to get to know the real person."
    for: "You have a real curiosity about people, and you like them more, on the whole, for turning out to be odd."
    against: "In a daydream, {{ they.nom }} will always say the right thing. No real conversation can live up to that, so even a good one may feel like a setback."
    close: "So be curious about what {{ they.nom }} might really be like. Think of three things that you do not know about {{ they.obj }}, and ask about one."
