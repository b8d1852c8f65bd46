# Whether a particular person will ask the asker out. Age and setting are not known.
"yes": "{{ person.nom | capitalize }} looks set to ask you out."
almost: "{{ person.nom | capitalize }} may well ask you out, but is still working up to it."
not-yet: "{{ person.nom | capitalize }} does not look ready to ask you out just yet."
"no": "As things stand, the cards do not see {{ person.obj }} asking you out."
dated: "{{ person.nom | capitalize }} may ask you out {{ time }}."
early: "{{ person.nom | capitalize }} may drop a first hint about going out {{ time }}."
undated: "The cards show no date for an invitation from {{ person.obj }}."
open:
  why:
    out: "The hold-up looks like nerves, rather than any lack of interest."
    failed: "The cards see hesitation here, and nothing that is wrong with you."
whole:
  out:
    - helps: [warmth]
      hinders: [doubt]
      "yes": "{{ person.nom | capital }} looks likely to ask you, even if it comes out clumsily."
      lead: "{{ person.nom | capital }} seems to want to ask you out, and to be waiting to feel surer of your answer."
      dated: "{{ person.nom | capital }} could ask you out {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows interest on both sides. Your friendliness has been noticed, and probably thought about afterwards."
      against: "In the way was {{ card.nom }}, plain fear of a no, which has turned many an invitation into a remark about the weather. It {{ deed }}, so {{ person.nom }} may be finding some courage."
      close: "The surer someone is of a yes, the less courage it takes to ask. Mention something you would love to go to, and that you have nobody to go with yet. Then leave a pause long enough for a nervous person to use."
  failed:
    - helps: [warmth, openness]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} may well ask you, but probably needs a clearer sign from you first."
      not-yet: "{{ person.nom | capital }} does not seem ready to ask, and may not realise that you are waiting."
      "no": "{{ person.nom | capital }} is unlikely to ask you while you are both giving so little away."
      lead: "What may be stopping {{ person.obj }} is simply not knowing that you would like to be asked."
      dated: "{{ person.nom | capital }} could ask you out {{ time }}, with some encouragement."
      undated: "There is no date for an invitation until {{ person.nom }} has some idea that you would say yes."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have a yes ready, and that is nothing to be embarrassed about."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that your interest may be better hidden than you think. Hints that feel enormous to you can look like ordinary politeness from across the room."
      close: "You would say yes, so let a little more of that show. Tell {{ person.obj }}, in so many words, that you enjoy talking together. If no invitation follows, you will have learned something at very little cost."
    - helps: [steadiness]
      hinders: [delay, doubt]
      almost: "{{ person.nom | capital }} may get round to asking you, though later and more vaguely than you would like."
      not-yet: "{{ person.nom | capital }} seems content with things as they are, and may not ask you for a while."
      "no": "{{ person.nom | capital }} is unlikely to ask you as things stand, so do not keep your diary clear."
      lead: "{{ person.nom | capital }} may enjoy your company without having decided to ask you out."
      dated: "If {{ person.nom }} is going to ask you out, it should be {{ time }}."
      undated: "There is no date for an invitation, because {{ person.nom }} does not seem to be in any hurry."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own life, with its friends and plans, which goes on perfectly well without an invitation."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a wait with no natural end. Some people can be on the point of asking for months, quite happily, while the other person keeps every Saturday free."
      close: "You have better things to do than wait to be asked. Make your plans anyway, and pick a private date by which you will either ask {{ person.obj }} yourself or stop expecting it."
details:
  missed:
    signs: ["try again, ask me? again, was going|about to ask"]
    "yes": "{{ person.nom | capitalize }} looks likely to try again."
    almost: "{{ person.nom | capitalize }} may well try again, given a little encouragement."
    not-yet: "{{ person.nom | capitalize }} may need some time before trying again."
    "no": "The cards do not see {{ person.obj }} trying again without a sign from you."
    note: "A missed moment is easily taken for a no, so it helps to show that it was not one."
    counsel: "Next time you see {{ they.obj }}, go over first and pick up the conversation where it left off."
  rain-check:
    signs: ["rain check, raincheck, reschedul*, remember asking me"]
    "yes": "{{ person.nom | capitalize }} looks set to come back with a day."
    almost: "{{ person.nom | capitalize }} probably means to fix a day, but may need a nudge."
    not-yet: "{{ person.nom | capitalize }} does not look ready to name a day just yet."
    "no": "As things stand, the cards do not see {{ person.obj }} naming a day."
    note: "An invitation without a date is only half made, and it is fair to want the other half."
    counsel: "Mention once which two days you are free, and leave it to {{ they.obj }} to turn the idea into a plan."
    avoid: [failed.silence, failed.others, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to turn that “sometime” into an actual day."
          lead: "{{ person.nom | capital }} probably meant the invitation, and is waiting for a clear week or a sign from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. The idea of getting together has been said aloud, and that is the difficult half. Only the diary part is left."
          against: "In the way was {{ card.nom }}, the vagueness of a plan with no date on it. But it {{ deed }}. “Another time” leaves nobody in charge, and you may each believe that the other is supposed to bring it up."
          close: "A nudge should be all that this invitation needs. Tell {{ person.obj }}, “I'm holding you to that,” mention two days when you are free, and leave the choice there."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may still name a day, but probably only after a reminder from you."
          not-yet: "It may be a while before {{ person.nom }} gets from “sometime” to an actual date."
          "no": "Do not count on {{ person.obj }} following up that invitation until there is a day attached."
          lead: "{{ person.nom | capital }} may like the idea of seeing you without being ready to put it in the diary."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You took the invitation seriously, as you were entitled to, and it is fair to want the rest of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is a plan that always stays a little way ahead. “We must do that” can be a real wish or a pleasant way to end a conversation, and the speaker does not always know which."
          close: "One direct question will spare you weeks of keeping evenings half free. Ask {{ person.obj }}, “When were you thinking?” If the answer is still vague, fill your diary with other things."
  official:
    signs:
      - "ask me to be his|her|their girlfriend|boyfriend|partner"
      - "ask me to be official|exclusive, ask me to be his|her gf|bf, make it official, ask me to go steady"
    "yes": "{{ person.nom | capitalize }} looks set to ask you to make it official."
    almost: "{{ person.nom | capitalize }} may well want to make it official, but is still working up to it."
    not-yet: "{{ person.nom | capitalize }} does not look ready to make it official just yet."
    "no": "As things stand, the cards do not see {{ person.obj }} asking to make it official."
    note: "Some people think that it has to be asked, and others that it has already happened."
    counsel: "Say that you like where this is going, and ask what {{ they.nom }} would call the two of you."
    avoid: [failed.silence, failed.others, failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks set to ask you to make it official."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for already behaving like a couple. By the time that question gets asked, it is mostly a matter of catching up with the facts."
          against: "Against you was {{ card.nom }}, the wait for the right moment. {{ person.nom | capital }} may have let several perfectly good ones go by, through nerves. But it {{ deed }}, so the next has a better chance."
          close: "The question seems close, and it will come more easily if you are not braced for it. Next time you are out together and enjoying it, say so, and leave the rest to come up by itself."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} probably wants to make it official, but may not realise that you are waiting to be asked."
          not-yet: "{{ person.nom | capital }} may not ask you to make it official as soon as you hope."
          "no": "The cards would not count on {{ person.obj }} asking to make it official just now."
          for: "{{ card.nom }}, which {{ deed }}, says that you know your answer. That is a happy thing to be sure of, whoever brings it up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for two different ideas of how this works. Some people think that it has to be asked, some that it has already happened, and some have not thought about it at all."
          close: "You do not have to spend every nice moment waiting for {{ person.obj }} to ask. Enjoy your next day together, and if nothing is said, try “What should I call you when I talk about you?”"
  do-it-myself:
    signs: ["do i have to ... myself, do i have to ask, or should i ask"]
    note: "Doing the asking yourself would cost you nothing in dignity, and would get you an answer much sooner."
    counsel: "Give {{ they.obj }} one more week, and have a day and a place ready in case you decide to do the asking."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to ask you out, so you may not have to do it yourself after all."
          lead: "{{ person.nom | capital }} is likely to do the asking, provided you make it clear that the answer would be yes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows interest on both sides. You are keen enough to consider doing the job yourself, and that has probably begun to show."
          against: "In the way was {{ card.nom }}, the nerves that have had you each waiting for the other, like two polite people at a door. But it {{ deed }}. It is understandable that you would like to be the one who is asked."
          close: "You can do half the work and still leave {{ person.obj }} the question. Mention something you would love to go to, and add that you have nobody to go with yet."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} may ask you out eventually, but doing it yourself would be much quicker."
          not-yet: "{{ person.nom | capital }} does not look ready to ask you out yet, so the first move may fall to you."
          "no": "Do not count on {{ person.obj }} asking you out; if you want an answer, you may have to ask."
          lead: "Left alone, things with {{ person.obj }} could stay as they are, so it may be your question to ask."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want and have already thought of asking. There is no loss of dignity in that, and couples soon forget who went first."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a wait with no end in sight. Shyness, uncertainty and not having thought of it all look the same from where you stand."
          close: "Asking would get you an answer, which waiting may never do. Give it a fortnight if you like, and have a simple invitation ready for {{ person.obj }}, one that is easy to accept or decline."
  second-try:
    signs: ["i ... said no, i turned him|her down, ask me? out? again"]
    note: "Anyone who has asked once will usually wait for a clear sign before risking it again."
    counsel: "Tell {{ they.obj }} plainly that your answer would be different now, since no hint will outweigh the earlier no."
    avoid: [failed.silence, failed.others, failed.haste, out.openness]
  dance:
    names:
      to the prom: "prom, promposal"
      to homecoming: "homecoming, hoco, hoco"
      to the formal: "formal"
      to the ball: "the ball, work|grad|summer|winter|leavers|may|charity ball"
      to the gala: "gala"
      to the debs: "the debs"
      to the dance: "sadies, the dance"
      to the dinner dance: "dinner dance"
      to the ceilidh: "to the ceilidh"
      to the disco: "to the disco"
      to the party: "to the|his|her|a party"
      to the wedding: "to the|a wedding, plus one"
      to the movies: "to the movies"
      to the cinema: "to the cinema"
      to the concert: "to the|a concert|gig"
      to the game: "to the|a game"
      to the fair: "to the fair"
      to dinner: "to|for dinner"
      to lunch: "to|for lunch"
      for coffee: "for a? coffee"
      for a drink: "for a drink, for drinks"
      to Sadie Hawkins: "sadie*"
    "yes": "The cards see you being asked {{ it }}."
    almost: "You may well be asked {{ it }}, though perhaps at the last minute."
    not-yet: "An invitation {{ it }} does not look close yet."
    "no": "As things stand, the cards do not see that invitation {{ it }} coming."
    note: "Invitations like that tend to be left late, and the night is yours to enjoy whoever you arrive with."
    counsel: "Let it be known that you would like to go {{ it }}, and make a plan with friends that a date could join."
    avoid: [failed.silence, out.openness]
    failed:
      doubt:
        with: warmth
        why: "Few people will ask someone {{ it }} without being nearly sure of a yes."
        for: "You can be friendly in a way that takes most of the risk out of it."
        against: "Doubt holds people back, and not only about your feelings. They may assume that you already have someone to go with, or are not going."
        close: "So clear that up with a smile. Bring the night into conversation, and say that you would love to go and have no plans yet."
      others:
        with: support
        why: "Asking someone {{ it }} is a very public thing to do."
        for: "You have friends to go with, so your night need not hang on anybody's nerve."
        against: "Other people are all watching who asks whom. That makes a shy person slower, and makes each announcement harder for you to hear."
        close: "So settle on going {{ it }} with your friends, whatever happens. An invitation can always be added, and is easier to give when less depends on it."
      delay:
        with: clarity
        why: "While there are still days to go, asking can always be left until tomorrow."
        for: "You know how much notice you need, for a ticket and something to wear."
        against: "The delay leaves you unable to plan. Two people can each wait for the other until it is too near to arrange anything."
        close: "So set a private deadline, a week or two before. If you have not been asked {{ it }} by then, do the asking yourself."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, delay]
          "yes": "{% if known %}{{ person.nom | capital }} looks likely to ask you{% else %}You look likely to be asked{% endif %} {{ it }}, though perhaps later than is good for your nerves."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you look like someone it would be fun to go with. For a whole evening, that matters more than anything."
          against: "The hold-up was {{ card.nom }}, plain nerves. It {{ deed }}, so somebody may be about to find the courage. Asking is terrifying, and people put it off day after day while looking perfectly calm."
          close: "If nerves are the only problem, make yourself easy to ask. Let it be known that you would like to go {{ it }} and have no date yet, and give {% if known %}{{ person.obj }}{% else %}people{% endif %} a chance to catch you without your friends around."
      failed:
        - helps: [support]
          hinders: [others, ideal]
          almost: "{% if known %}{{ person.nom | capital }} may well ask you{% else %}You may well be asked{% endif %} {{ it }}, though perhaps casually and at the last minute."
          not-yet: "{% if known %}{{ person.nom | capital }} may not ask you{% else %}You may not be asked{% endif %} {{ it }} for a while yet, so make a plan with friends meanwhile."
          "no": "{% if known %}{{ person.nom | capital }} may not ask you{% else %}You may not be asked{% endif %} {{ it }}, but you can still have a very good time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your friends, the people you would spend most of the evening with in any case."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the talk about who is going with whom. That makes being asked feel like a public ranking, when it mostly comes down to who was brave on a particular afternoon."
          close: "With friends to walk in with, it matters much less who asks whom. Talk to one of them now about going {{ it }} together. If {% if known %}{{ person.nom }}{% else %}somebody{% endif %} does ask you, a good friend will be delighted."
        - helps: [openness, clarity]
          hinders: [silence, doubt]
          almost: "{% if known %}{{ person.nom | capital }} could ask you{% else %}You could be asked{% endif %} {{ it }}, but it may take a hint too big to miss."
          not-yet: "{% if known %}{{ person.nom | capital }} does not seem to have found the nerve to ask you{% else %}Nobody seems to have found the nerve to ask you{% endif %} {{ it }} just yet."
          "no": "{% if known %}{{ person.nom | capital }} is unlikely to ask you{% else %}You are unlikely to be asked{% endif %} {{ it }} if you just wait in silence."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you get a say in this too. You know that you want to go, and probably who with."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for playing it cool. Everyone acts as if they did not much care, and each assumes that the person they like has a date already."
          close: "You can end the guessing by saying a little of what you want. Catch {% if known %}{{ person.obj }}{% else %}the person you like{% endif %} without an audience and try, “Are you going {{ it }}? I'd like to.” It is an ordinary question, and it costs you nothing."
  number:
    signs: ["my number|snap|insta|instagram"]
    unless: ["has|got|took my number|snap|insta, gave him|her my number"]
    "yes": "{{ person.nom | capitalize }} looks set to ask how to reach you."
    almost: "{{ person.nom | capitalize }} may well ask how to reach you, but is still working up to it."
    not-yet: "{{ person.nom | capitalize }} does not look ready to ask how to reach you yet."
    "no": "As things stand, the cards do not see {{ person.obj }} asking how to reach you."
    note: "It is a small question, but it gives the game away, which is why people take so long over it."
    counsel: "Mention something that you could send {{ they.obj }}, such as a link or a photograph, so that swapping numbers has a reason."
    avoid: [failed.silence, failed.ideal, out.openness]
    failed:
      doubt:
        with: warmth
        why: "{{ person.nom | capitalize }} may not be sure that asking for your number would be welcome."
        for: "You can show that you are pleased to see {{ they.obj }}, which answers most of that."
        against: "Doubt makes a considerate person hold back. Nobody wants to be the one who mistook a pleasant chat for something more."
        close: "So make the welcome plain. Say that you always enjoy your talks, and that it is a pity they are so short."
      means:
        with: openness
        why: "The chance to ask may be over before {{ person.nom }} has found the words."
        for: "You are free to do this the other way round, and it takes only a scrap of paper."
        against: "A shortage of time and privacy is the snag. A few minutes with people about is a hard place to get a phone out."
        close: "So consider offering your number instead. Hand it over as you leave, say that there is no obligation, and let {{ they.obj }} take it from there."
      delay:
        with: clarity
        why: "As long as you keep running into each other, a number can seem unnecessary."
        for: "You know that you would like more than chance meetings."
        against: "Delay is comfortable, since there is always next time. But routines change without warning, and then there is no way to get in touch."
        close: "So give it a limit. Allow three more meetings, and if nothing is said, ask “Shall we swap numbers?” yourself."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks set to ask for your number, or some other way of reaching you."
          lead: "{{ person.nom | capital }} is likely to ask for your details by way of some very thin excuse."
          dated: "{{ person.nom | capital }} looks like asking how to reach you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to conversations that end a little sooner than either of you would like, and that is the feeling that gets phones out of pockets."
          against: "Against you was {{ card.nom }}, nerves. It is a tiny question that gives the whole game away, so it tends to be put off until next time, every time. But it {{ deed }}, and next time may be the one."
          close: "The interest seems to be there, and it needs only a pretext. Mention a song, a place or a link that {{ person.nom }} really ought to have, and leave a short pause."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} may well want your number, but could need a clear opening to ask."
          not-yet: "{{ person.nom | capital }} does not look ready to ask for your number just yet."
          "no": "Do not count on {{ person.obj }} asking for your number unprompted."
          lead: "{{ person.nom | capital }} may be unsure whether asking for your number would be welcome."
          dated: "If {{ person.nom }} asks for your number, it looks likeliest {{ time }}."
          undated: "There is no telling when {{ person.nom }} will ask, since a private moment has to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would be glad to be asked, so the answer is ready and only the question is missing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the fear of misreading friendliness. There are usually other people about, and anyone who asks and is wrong has to go on seeing you afterwards."
          close: "You know that you would say yes, but {{ person.nom }} does not. Let one conversation run a little longer than it needs to. If it goes well, you could offer your number and leave it at that."
  valentine:
    signs: ["valentine*"]
    note: "Valentine's Day gives a shy person both an excuse and stage fright, so the days either side count too."
    counsel: "Ask lightly what {{ they.nom }} will be doing on the fourteenth, and plan something nice for yourself either way."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} may well ask you to be a valentine, though probably at the last minute."
          lead: "{{ person.nom | capital }} seems to have Valentine's Day in mind, and to be working up the nerve."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a liking in search of an excuse, and the fourteenth is the one day when the excuse is supplied."
          against: "{{ card.nom }} is stage fright. With hearts in every shop window, a simple question can feel like a proposal. It {{ deed }}, so the nerves look beatable, even if the asking comes disguised as a joke."
          close: "It will be easier to ask if you are known to be free. Mention to {{ person.obj }} that you have no Valentine's plans, and count an invitation for the days either side as the real thing."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may ask you out around Valentine's Day, but perhaps not on it or in those words."
          not-yet: "Valentine's Day may come too soon for {{ person.obj }} to ask you."
          "no": "Do not count on {{ person.obj }} asking you to be a valentine this year."
          lead: "{{ person.nom | capital }} may find Valentine's Day too public a moment to ask you anything."
          for: "You have {{ card.nom }}, which {{ deed }}. You know who you would like to be asked by, and that will be just as true on the fifteenth."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the size of the day. Everybody is watching, and even a bar of chocolate becomes an announcement. Plenty of people who like someone get through it by lying very low."
          close: "One date in February is a poor test of what {{ person.nom }} feels. Make Valentine's plans with friends that you would be sorry to miss, and start a conversation the week after, when it is safe to be ordinary again."
  memes:
    signs: ["meme~, reel~, tiktoks, snaps, streak~"]
    note: "Sending you things to laugh at is a way of saying “I thought of you” without risking a no."
    counsel: "Answer the next funny thing with a place that you would like to try, and see whether a plan comes back."
    avoid: [failed.others]
  texting:
    signs: ["text*|talk*|messag*|chat* ... day|night|daily|constantly, never suggests|makes meeting|plans, pen pal~"]
    note: "Chatting all the time can get so comfortable that nobody gets round to making a plan."
    counsel: "In the middle of a good chat, say “This would be better in person”, and see whether {{ they.nom }} will name a day."
    avoid: [failed.others, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to turn all this chatting into an actual date."
          lead: "{{ person.nom | capital }} seems to enjoy your chats so much that asking you out feels like a risk to them."
          dated: "{{ person.nom | capital }} could get round to asking you out {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the time that you are being given. People do not keep a conversation going day after day with someone they could take or leave."
          against: "Against you was {{ card.nom }}, the comfort of the phone. But it {{ deed }}. Chatting is cosy and nobody can be turned down, so it may need a little push to get it out of doors."
          close: "The interest is there, and it only wants an easy opening. Next time a film or a food comes up, tell {{ person.obj }}, “This would be better in person,” and leave a gap."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may well ask you out, but probably not without a clear hint from you."
          not-yet: "{{ person.nom | capital }} seems content to keep chatting for now, with no date in sight yet."
          "no": "Do not count on {{ person.obj }} asking you out while chatting is going so comfortably."
          lead: "{{ person.nom | capital }} may be getting enough from the chatting not to feel the lack of a date."
          dated: "A date with {{ person.obj }} may come {{ time }}, and sooner if you raise it yourself."
          undated: "There is no date in view until one of you takes the conversation off the phone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You already know that you have plenty to say to each other, which is more than most first dates can count on."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a routine that feels like progress. Another hundred messages can go by, all of them nice, and leave you exactly where you were last month."
          close: "More chatting will not turn into a date by itself, but one sentence might. Suggest a coffee on a named day. If {{ person.nom }} neither accepts nor offers another, you will know how much of your evenings to give this."
  app:
    signs: ["matched, hinge, tinder, bumble, dating app"]
    note: "On an app, both people have already said that they are interested, so suggesting a meeting is open to either."
    counsel: "Suggest a short coffee somewhere public, and judge the match by whether a day gets fixed."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to move things off the app and suggest meeting."
          lead: "{{ person.nom | capital }} is probably waiting for a sign that you would like to meet before suggesting it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a chat that has kept going, in a place where most die after “How was your weekend?” You have both already said that you like the look of each other."
          against: "In the way was {{ card.nom }}, the worry about asking too soon. But it {{ deed }}. People on apps hear so much about pushy matches that the considerate ones can wait for ever."
          close: "A clear hint should be enough to turn this match into a date. Next time a good subject comes up, tell {{ person.obj }}, “That sounds like a story for a coffee.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} may get round to suggesting a date, but could need a push to leave the app."
          not-yet: "{{ person.nom | capital }} seems happy chatting on the app, and not about to suggest meeting yet."
          "no": "Do not count on {{ person.obj }} asking to meet, however well the chat on the app is going."
          lead: "{{ person.nom | capital }} may be enjoying the chat on the app too comfortably to think about a date."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can hold someone's interest, and you remember what you joined the app for."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of turning into pen pals. Messages give a pleasant feeling of having a love life without the need to find a clean shirt, and some people want no more than that."
          close: "Either of you can suggest meeting, and it is the quickest way to learn which sort of match this is. Offer {{ person.obj }} a coffee somewhere public on a particular day, and treat a vague reply as your cue to keep looking."
  on-duty:
    signs: ["postman, mailman, barista, bartender, barman, waiter, waitress, cashier, trainer, instructor, pharmacist, co op, delivery"]
    note: "Where one of you is at work, asking is harder, since friendliness might be only good manners."
    counsel: "Say in passing where you like to go outside working hours, and leave the rest to {{ they.obj }}."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} does seem to be working up to asking you out, even with one of you on duty."
          lead: "{{ person.nom | capital }} seems to like you beyond good manners, and to be looking for a moment to ask."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It is the extra minute of talk after the business is done. Nobody is paid for that minute, and nobody has to stay for it."
          against: "Against you was {{ card.nom }}, the worry of mistaking workplace politeness for interest. It keeps considerate people quiet for months. But it {{ deed }}, so the question is getting easier to ask."
          close: "One sign that this is personal may be all {{ person.nom }} needs. Next time, mention something you like doing on your day off, and leave a pause after it."
      failed:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well ask you out, but probably not while either of you is working."
          not-yet: "{{ person.nom | capital }} does not look ready to go from friendly chat at work to asking you out."
          "no": "{{ person.nom | capital }} may enjoy these working-hours chats without planning to ask you out."
          lead: "{{ person.nom | capital }} seems to enjoy seeing you, but the job makes it hard to go further."
          for: "You have {{ card.nom }}, which {{ deed }}. The two of you have something pleasant going, and a ready-made reason to meet again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the job. When one of you is working, a smile might be just good service, and neither can be sure. Asking wrongly would make every visit afterwards rather long."
          close: "You will learn more once the talk gets off the subject of work. Ask {{ person.obj }} one easy question about the weekend. If the answer stays polite and brief, enjoy it as the nice part of the day that it is."
  friend-asked:
    signs: ["asked if|whether i am|was single, his|her friend|mate ... asked|said|says|told"]
    note: "Word that comes through a friend often means that somebody is testing the ice, though it is still second hand."
    counsel: "Let a friendly answer travel back by the same route, and then be easy to talk to in person."
    avoid: [failed.others]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} does look likely to ask you out, now that word has been sent ahead."
          lead: "{{ person.nom | capital }} seems to be using friends to find out whether it is safe to ask you."
          dated: "If a kind word gets back, {{ person.nom }} may ask you out {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Friends seldom come up with this sort of thing by themselves. It usually means that they have heard a great deal about you and would like some peace."
          against: "{{ card.nom }} is the fear of a no, which is why this has reached you second hand. It {{ deed }}, so the nerve seems to be building."
          close: "Whatever you tell the messenger will be passed on word for word, so use that. If you would like to be asked, say, “{{ person.nom | capital }} should ask me”, and smile as you do."
      failed:
        - helps: [support, openness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well ask you out, but is slower about it than the friends make out."
          not-yet: "Whatever the friends say, {{ person.nom }} does not look ready to ask you out yet."
          "no": "Do not count on {{ person.obj }} asking you out on the strength of what other people say."
          lead: "The friends may be further along with this than {{ person.nom }} is."
          dated: "The friends are ahead of things, and {{ person.nom }} is likelier to ask {{ time }}."
          undated: "There is no date for {{ person.obj }} asking you out while it all goes through other people."
          for: "You have {{ card.nom }}, which {{ deed }}. Your name has come up, and evidently in a nice way."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the go-betweens. A passing compliment can become a firm plan by the time that it has been through two excited people. And with everybody watching, asking you gets harder."
          close: "Five minutes of talking directly will tell you more than any messenger. Start an ordinary conversation with {{ person.obj }} when there is no audience, and leave what you have heard out of it."
  leaving:
    signs: ["before he|she|i leave~|move~|go|goes, last day|week"]
    note: "A leaving date concentrates the mind, and swapping numbers would take the deadline away altogether."
    counsel: "Say before the last day that you would like to keep in touch, and have your phone in your hand."
    avoid: [failed.delay, failed.haste]
  hints:
    signs: ["take the|a|my hint~, dropp* ... hints, i ... hint*"]
    note: "A hint that feels enormous to the person dropping it is often invisible from the other side."
    counsel: "Swap the hints for one plain sentence, such as “I would say yes to a drink”, and leave it there."
    avoid: [failed.doubt, failed.silence]
  hinted:
    signs: ["he|she has|keeps? hinted|hinting|hints"]
    note: "Long hinting is usually a way of trying to hear the answer before putting the question."
    counsel: "At the next hint, smile and say “Are you asking?”, so that only one word is left for {{ they.obj }} to find."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to stop hinting and ask you out, given a little encouragement."
          lead: "{{ person.nom | capital }} is probably hinting in order to find out your answer before risking the question."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that those hints are what they seem. People do not usually take such an interest in your free time, or tell you so much about theirs, for no reason."
          against: "In the way was {{ card.nom }}, the nerves that strike just before the actual invitation. But it {{ deed }}. If you have been answering casually so as not to presume, you may both have been waiting for a clearer sign."
          close: "The invitation should come once it is obvious that you would accept. At the next hint, tell {{ person.obj }}, “I'm free, and I'd like that,” and then let there be a pause."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} may well ask you out, but could need help getting from the hint to the question."
          not-yet: "{{ person.nom | capital }} may go on hinting for a while before actually asking you out."
          "no": "Do not keep your evenings free for {{ person.obj }} on the strength of hints alone."
          lead: "{{ person.nom | capital }} may be stopping at hints because a hint cannot be turned down."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The idea of doing something together is already in the air, so it would take very little to turn it into a plan."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that hinting can become comfortable. It has much of the fun of asking and none of the risk, and it is hard to tell a shy person from one who is only making conversation."
          close: "You can find out which it is with one light question. The next time {{ person.nom }} gets close to the subject, smile and say, “Is that an invitation?”"
  work:
    signs: ["coworker, colleague, at|from work, office"]
    note: "People are slower to ask at work, where a no has to be greeted again every morning."
    counsel: "Leave work at the same time one day, and see what {{ they.nom }} will say once you are out of the building."
  regular:
    signs: ["gym, dog park, class, tutor group, bus, train, church, library, club"]
    note: "When you keep meeting in the same place anyway, nothing forces the question, so it tends to come slowly."
    counsel: "Next time you meet in the usual place, mention that you are going for a coffee afterwards."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} may well ask you out, after a few more of your usual chats."
          lead: "{{ person.nom | capital }} is likeliest to ask you out by suggesting something straight after your usual meeting."
          dated: "{{ person.nom | capital }} looks likely to ask you out {{ time }}, probably just as you are both leaving."
          for: "For you is {{ card.nom }}, which {{ deed }}: you keep seeing each other. A familiar face becomes a favourite one by degrees, and {{ person.nom }} may already notice the days when you are not there."
          against: "Against you was {{ card.nom }}, the comfort of there always being next time. But it {{ deed }}, and that excuse is wearing out. It takes extra nerve to ask somebody you will have to face every week whatever they say."
          close: "Take some of the risk out of it, and the question should come sooner. Linger for a minute next time, and mention to {{ person.obj }} a place nearby that you have been meaning to try."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} might ask you out, but will probably need a clear sign from you first."
          not-yet: "{{ person.nom | capital }} seems content with seeing you in the usual place for now."
          "no": "Do not count on {{ person.obj }} asking you out while you keep meeting anyway."
          lead: "{{ person.nom | capital }} may be simply friendly, or may be wary of making your regular meetings awkward."
          dated: "If {{ person.nom }} asks you out, it is likeliest to be {{ time }}, once you have talked about something new."
          undated: "There is no date for being asked out by {{ person.obj }}. The usual routine would have to change first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a regular chance to talk, which most people with a crush would envy."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: nothing forces the question. You can have the same pleasant two minutes every week for a year. And a considerate person may assume that you came for the activity and would like to be left to it."
          close: "Step a little outside the routine, and you will find out whether there is more. Ask {{ person.obj }} something that has nothing to do with where you are, and see whether you are asked anything back."
  long-wait:
    signs:
      - "ever, finally, get round|around to, already"
      - "what is|s? stopping, whats stopping, keeps almost, still not asked, has not asked, taking so long, taking him|her so long, been talking since|for, or what, just keep, been waiting, at last, pluck up, waiting for"
    note: "A long wait says more about the other person's nerve than about your charms."
    counsel: "Choose a date on which the waiting ends, and on that day either ask {{ they.obj }} yourself or make other plans."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks set to ask you out at last."
          dated: "{{ person.nom | capital }} should finally get round to asking you out {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is the interest that has lasted all this while. Someone who was only passing the time would have drifted off by now."
          against: "The hold-up was {{ card.nom }}, a plain lack of nerve. It {{ deed }}, so the question may be close. The longer it is left, the bigger it gets, until suggesting a drink feels like making a speech."
          close: "The liking seems to be there, so it may only need to feel safer to ask. Mention a place you have been meaning to try and an evening when you are free, and then give {{ person.obj }} a moment."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} may ask you out in the end, but probably only after a very broad hint."
          not-yet: "{{ person.nom | capital }} does not look ready to ask you out, even after all this time."
          "no": "Left alone, {{ person.nom }} may never get round to asking you out."
          dated: "{{ person.nom | capital }} may work up to asking you out {{ time }}."
          undated: "There is no date for it while {{ person.nom }} is so comfortable with things as they are."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you would like a proper date, and you have been very patient about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the present arrangement is rather pleasant. It offers your attention with no risk of being turned down, and some people could go on like that for years."
          close: "More patience is unlikely to get you asked out, but a clear word might. Tell {{ person.obj }} once that you would enjoy a real date. If nothing follows, feel free to give your evenings to someone quicker."
  why-not:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to be held back by nerves, and may well ask you out once they ease."
          lead: "What is stopping {{ person.obj }} looks like the fear of a no, more than any lack of interest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to a real liking, and that is half the trouble. It is easy to ask somebody out when you would not much mind being refused."
          against: "Against you was {{ card.nom }}, the uncertainty. You may feel that you have been obvious, but from the other side it could all be friendliness, and a wrong guess would spoil that. But it {{ deed }}, and the nerve is coming."
          close: "The liking should beat the nerves once the answer looks safe. Mention a place that you have been wanting to try, and tell {{ person.obj }} that you have nobody to go with."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may want to ask you out, but seems to need a plainer sign first."
          not-yet: "{{ person.nom | capital }} is not ready to ask you out, for reasons that may have little to do with you."
          "no": "Do not count on {{ person.obj }} asking you out while things are so comfortable as they are."
          lead: "What holds {{ person.obj }} back may be shyness, timing, or being content with things as they are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen enough warmth to wonder, and you know what you would like to come of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a reason that has not been given. Some people enjoy a spark for months without feeling any need to do something about it, and you could spend those months inventing obstacles for them."
          close: "You will find out more from one invitation than from any theory about what is stopping {{ person.obj }}. Suggest a coffee on a particular day, just once, and take anything short of a plan as your answer."
  to-dance:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "There is a good chance of your being asked to dance{% if known %} by {{ person.obj }}{% endif %}, especially later on."
          lead: "You are likeliest to be asked to dance{% if known %} by {{ person.obj }}{% endif %} once the floor has filled up a little."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to dance, and that shows. Anyone working up the nerve looks first for a face that seems likely to say yes."
          against: "In the way was {{ card.nom }}, the shyness that keeps everybody by the wall at the start. But it {{ deed }}. Crossing a room feels a very long way when it is empty, and gets easier with each song."
          close: "Make yourself easy to ask, and you should get your dance. Stand near the floor, a step away from your friends and with nothing in your hands, and smile if you catch {% if known %}{{ person.its }}{% else %}someone's{% endif %} eye."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          almost: "You may well get your dance{% if known %} with {{ person.obj }}{% endif %}, but it could take a clear hint from you."
          not-yet: "You may have to wait until late in the evening to be asked to dance{% if known %} by {{ person.obj }}{% endif %}."
          "no": "Do not count on being asked to dance{% if known %} by {{ person.obj }}{% endif %}, but you need not sit the evening out."
          lead: "Whether you are asked to dance{% if known %} by {{ person.obj }}{% endif %} depends more on nerve than on how much you are liked."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You will be there, ready to enjoy yourself, in the one place where asking someone to dance needs no explanation."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the fear of being refused with people watching. Plenty of would-be partners spend all night waiting for the right song, and then the lights come on."
          close: "You will have a better night if you do not save all your dancing for an invitation. Get on the floor early with the others, and if a song you love comes on, try saying, “Shall we?”"
  anyone:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "You will very likely be asked out, and by somebody you had not thought of."
          lead: "Whoever asks you out is likely to be somebody who has chatted with you a few times first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you get noticed more than you hear about. Most people who like the look of someone tell nobody at all."
          against: "Against you was {{ card.nom }}, other people's nerves. Asking is frightening, so it tends to come out as “We should go there sometime,” mumbled at a shoe. It {{ deed }}, and somebody should manage it."
          close: "A little friendliness from you may be all the encouragement that is needed. Stay a few minutes longer when a chat is going well. If you hear a “sometime” that you like, ask which day."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "You will probably be asked out, but so cautiously that you could miss it."
          not-yet: "Being asked out may take a little longer, and a few new faces."
          "no": "Being asked out of the blue looks unlikely just now, and that says nothing about your appeal."
          lead: "The person who asks you out may be somebody you have yet to meet, in a place you go regularly."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is nothing wrong with you that needs fixing first, and wanting to be picked is as ordinary as wanting lunch."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how rarely anybody dares. People seldom ask without being fairly sure of a yes, and that takes several conversations. A life of the same few faces offers few chances."
          close: "Give people the chance to know you, and asking gets much easier for them. Choose something weekly where there is time to talk, and go three times. You are also allowed to be the one who suggests coffee."
  proper-date:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} looks likely to take you on a proper date, with a time and a table."
          lead: "A real date with {{ person.obj }} is likely to come once it is clear that you would like one."
          dated: "{{ person.nom | capital }} may ask you on a proper date {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. {{ person.nom | capital }} already likes your company, and that is the part which no restaurant can supply."
          against: "Against you was {{ card.nom }}, the comfortable habit of just hanging out. It takes no planning and risks no refusal, and you have probably seemed happy with it. It {{ deed }}, so the routine is ready to be broken."
          close: "The liking is there, and a plain hint should get it out of the house. Tell {{ person.obj }}, “I'd love it if you took me out properly,” and mention a place. Leave the booking to be done for you."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} may take you on a real date, but probably only if you spell it out."
          not-yet: "{{ person.nom | capital }} does not look ready to go from hanging out to a proper date."
          "no": "Do not count on {{ person.obj }} planning a real date while things are this easy."
          lead: "{{ person.nom | capital }} seems content with hanging out, and may not be thinking about a real date at all."
          dated: "A proper date with {{ person.obj }} may be slow in coming, perhaps {{ time }}."
          undated: "There is no real date in sight yet, as {{ person.nom }} would first have to know that the usual is not enough."
          for: "{{ card.nom }}, which {{ deed }}, backs your wish. You would like to be planned for, and seen with, and that need not cost more than two coffees."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an arrangement that already suits {{ person.obj }}. It offers your company with no effort and no awkward questions about what this is."
          close: "Say what you would like, and the answer will tell you where you stand. When the usual is next suggested, reply that you would prefer a real date. Notice whether a day gets named."
out:
  warmth:
    with: doubt
    why: "You have made it feel safe for {{ person.obj }} to ask."
    for: "Your friendliness has been getting through. It suggests that even a clumsy invitation would be kindly received."
    against: "The worry about being turned down is shrinking on {{ they.its }} side, and what is left is the ordinary business of finding the words."
    close: "So stay as friendly as you have been. If the words come out clumsily, smile, and give {{ they.obj }} time to finish the question."
  openness:
    with: means
    why: "It helps that you are such an easy person to invite."
    for: "You are open to most things, so {{ they.nom }} will not have to come up with anything clever or expensive."
    against: "The practical snags of when and where are clearing, so there is less reason to put it off."
    close: "So it should take only a small nudge. Mention when you are free, and name one simple thing that you would enjoy."
  steadiness:
    with: delay
    why: "It can take a while to work up the nerve, and {{ person.nom }} is getting there."
    for: "You can be patient, and just as pleasant on the days when nothing is said. That keeps the question easy to ask."
    against: "The waiting is nearly over. By now, putting it off is becoming more uncomfortable for {{ they.obj }} than asking would be."
    close: "So you should only need to be patient a little longer. Leave a few unhurried minutes at the end of your next conversation, since that is when people tend to ask."
failed:
  doubt:
    with: warmth
    why: "{{ person.nom | capitalize }} is unlikely to ask without being fairly sure of your answer."
    for: "You have a warm manner when you let it show, and it could take most of the risk out of asking you."
    against: "Doubt about how you feel may be holding {{ they.obj }} back. From outside, someone hoping to be asked can look just like someone who is not."
    close: "If you let your warmth show, {{ they.nom }} will have less reason to fear a no. Next time you talk, tell {{ they.obj }} that you enjoyed it."
  silence:
    with: openness
    why: "It is hard for {{ person.obj }} to invite you anywhere without knowing what you would enjoy."
    for: "You are curious, and there are films, places and meals that you would gladly try."
    against: "If those go unmentioned, {{ they.nom }} will have to think up an outing from nothing and suggest it out of the blue. That takes unusual nerve."
    close: "So make it easier by talking about something that you want to try. Mention one place, and add that it would be nicer with company."
  others:
    with: steadiness
    why: "Asking you out is harder for {{ person.obj }} when anyone else might hear of it."
    for: "You are calm and discreet, the kind of person who would not make a story out of somebody's nervous question."
    against: "Having other people around makes a refusal far more embarrassing. Even a helpful friend dropping hints on your behalf would only make {{ they.obj }} feel watched."
    close: "So be your discreet self, and keep other people out of it. If the two of you get a moment alone, be in no hurry to end it."
  delay:
    with: clarity
    why: "With no deadline for asking, it is easy for {{ person.obj }} to put it off."
    for: "You know your own mind, including how long you are happy to wait before waiting stops being fun."
    against: "The wait could go on and on, since there is always a next time. Meanwhile it is tempting to keep your days free for a plan that nobody has made."
    close: "So decide for yourself how long you will wait. Pick a date on which to consider doing the asking, and make your own plans until then."
  ideal:
    with: openness
    why: "Any invitation from {{ person.obj }} is likely to be more casual than you expect."
    for: "You are open and easy-going, and can have a good time on very little planning."
    against: "It is easy to picture a proper question, with a day and a place. A shy remark about doing something sometime would not sound like that, and you could miss it."
    close: "So be open to an invitation that hardly sounds like one. If you ever hear “sometime” from {{ they.obj }}, ask cheerfully which day would be good."
  haste:
    with: support
    why: "The hardest part is waiting for {{ person.obj }} to ask without trying to hurry it."
    for: "You have people who want your company now, and who need no coaxing to suggest a day."
    against: "Impatience makes it tempting to drop heavier and heavier hints, and they can start to sound like complaints."
    close: "So enjoy the company that you have, and keep any hint light. Say once that you would like to meet, and leave it with {{ they.obj }}."
