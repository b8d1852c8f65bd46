# Whether to ask someone out, or to a dance. Their ages and how well they know each other are not known.
doing: "asking for a date"
"yes": "The cards are in favour of asking {{ person.obj }} out."
almost: "Ask {{ person.obj }} out, once you have a simple plan to offer."
not-yet: "Wait a little before you ask {{ person.obj }} out."
"no": "As things stand, the cards advise against asking {{ person.obj }} out."
advice: "An invitation is easiest with a day, a place and room to say no."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt]
      "yes": "Ask {{ person.obj }} out. It is well worth a few seconds of nerves."
      dated: "A good moment to ask {{ person.obj }} out should come {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says a friendly invitation from you would be taken as a compliment. Most people are pleased to be asked, whatever they answer."
      against: "Against you was {{ card.nom }}, the embarrassment you have been imagining. It {{ deed }}, and it was never as big as it looked. Even a refusal is usually over in ten seconds, and kindly done."
      close: "At worst, you will have paid somebody a compliment and blushed a bit. Think of one particular thing to invite {{ person.obj }} to, with a day attached. Ask once, in private, and take the answer as it comes."
  failed:
    - helps: [warmth]
      hinders: [haste]
      almost: "Ask {{ person.obj }} out, but have one more easy conversation first."
      not-yet: "Wait a little before asking {{ person.obj }} out, and get to know each other better."
      "no": "Do not ask {{ person.obj }} out just now, when it could come out of the blue."
      dated: "It may be better to ask {{ person.obj }} out {{ time }}, when you have talked more."
      undated: "There is no right day to ask {{ person.obj }} out until you have seen some interest coming back."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It shows that your liking is sincere. That will come across in ordinary talk, without your having to announce it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for surprise. You have had time to think about a date, and the other person may not have. Being caught off guard is uncomfortable, however nice the question."
      close: "Give {{ person.obj }} time to notice that you are interested before you ask for a date. When you next talk, mention something you would enjoy going to, and see whether you get questions or a change of subject."
    - helps: [clarity]
      hinders: [others, doubt]
      almost: "Ask {{ person.obj }} out, but find a way that makes it easy to say no."
      not-yet: "Wait to ask {{ person.obj }} out until the circumstances are less awkward for you both."
      "no": "Do not ask as things stand, because it could put {{ person.obj }} on the spot."
      dated: "It could be easier to ask {{ person.obj }} out {{ time }}."
      undated: "There is no date for asking {{ person.obj }} out, as the circumstances matter more than the day."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your tact. You have stopped to think how an invitation would be received, and that is an attractive quality."
      against: "The problem is {{ card.nom }}, which {{ deed }}. It stands for awkward circumstances. With other people about, a lot going on or the prospect of meeting again tomorrow, anyone can find it hard to give an honest answer."
      close: "You have the tact to wait for a better moment. Picture asking {{ person.obj }} out and hearing no, and then picture your next meeting. If either of you would dread it, keep things friendly for now."
details:
  refused:
    signs: ["he|she|they said no & again, turned me down & again, rejected me & again"]
    warning: "The cards would take that no as the answer."
    note: "However gently it was said, asking again would make it harder to be easy together. If anything changes, it will be for {{ person.obj }} to say."
  linkedin:
    signs: ["linkedin"]
    "yes": "It need not be awkward, if you keep it brief and easy to decline."
    almost: "You could ask, though LinkedIn is not the best place for it."
    not-yet: "Hold off until you have a more personal way to ask than LinkedIn."
    "no": "The cards would not do the asking on LinkedIn."
    note: "People are there for work, so an invitation can easily catch them off guard."
    counsel: "If you have met and got on, ask once whether you may write somewhere else, and take silence as a no."
  stuck-together:
    signs: ["sit by|beside him|her, sit next to him|her, lab partner, in my lab|seminar"]
    note: "If the answer is no, any awkwardness should pass in a week or two, so long as you take it kindly."
    counsel: "If you do ask, suggest a coffee after class, and make it clear that a no will change nothing."
    unless: ["old lab partner"]
  second-date:
    signs: ["second|another|next date"]
    "yes": "The cards are in favour of suggesting another date."
    almost: "Suggest another date, once you have a simple plan to offer."
    not-yet: "Give it a day or two before you suggest another date."
    "no": "As things stand, the cards would leave the next invitation to {{ person.obj }}."
    note: "After a first date, both people are often waiting to hear that the other enjoyed it."
    counsel: "Send a line to say that you enjoyed last time, and suggest a day if the reply is warm."
    avoid: [failed.others, failed.haste, failed.ideal, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Do ask {{ person.obj }} for a second date, while the first is still fresh."
          for: "For you is {{ card.nom }}, which {{ deed }}. You enjoyed yourself, and that is hard to do for a whole date with someone who is not enjoying it too."
          against: "Against you was {{ card.nom }}, the rule about not seeming keen. Two people can obey it so well that they never meet again. It {{ deed }}, so there is no need to count the days."
          close: "{{ person.nom | capital }} may just be waiting to hear that you had a good time. Say so, pick up on something that you talked about, and turn it into a second date with a day attached."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Ask {{ person.obj }} for a second date, but send a simple thank-you first and see how it is answered."
          not-yet: "Give it a couple of days before asking {{ person.obj }} for a second date."
          "no": "For now, say that you enjoyed it and leave the second invitation to {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you would like to meet again, which is more than most first dates produce."
          against: "The catch is {{ card.nom }}, which {{ deed }}: wanting it settled at once. Some people need a few days to find out what they thought of an evening. Asked too quickly, they give a polite answer, and you are no wiser."
          close: "You can show that you are interested without asking for anything yet. Send {{ person.obj }} one message about a moment you liked. If the reply is warm and keeps the talk going, a second date will come up naturally."
  official:
    signs: ["to be my girlfriend|boyfriend|partner, make it official"]
    "yes": "The cards are in favour of asking {{ person.obj }} to make it official."
    almost: "Ask {{ person.obj }} to make it official, once you have a quiet moment for it."
    not-yet: "Wait a little before you ask to make it official."
    "no": "As things stand, the cards would not ask to make it official just now."
    note: "That question goes best when it only puts a name to what you are both already doing."
    counsel: "When you do ask, choose the walk home over the middle of a crowd, and use the simplest words you have."
    avoid: [failed.means, failed.haste, failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Ask {{ person.obj }} to make it official, and the moment you have in mind will do nicely."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having thought about making it special. A question like this gets retold, and it is kind to supply a good setting."
          against: "Against you was {{ card.nom }}, the fear that it is corny. But it {{ deed }}, and you need not worry. It is a little corny, and from the right person that is exactly what people want."
          close: "What {{ person.nom }} will remember is that you meant it. Find a minute when it is just the two of you, say one thing that you love about being together, and ask."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "Ask {{ person.obj }} to make it official, once you are fairly sure of the answer."
          not-yet: "Wait for a quieter day to ask {{ person.obj }} to make it official."
          "no": "Do not ask {{ person.obj }} in a setting where it would be hard to say anything but yes."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you want, and you would like the asking to be lovely."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the big occasion. You would spend it too nervous to enjoy anything, and the other person would have nowhere to go to think."
          close: "A simple question freely answered is worth more than a perfect scene. Enjoy the day with {{ person.obj }} for itself, and ask on a walk afterwards, when you are both happy and nobody is watching."
  customer:
    signs: ["comes into the|my|our shop|cafe|store|bar|pub, a customer, a regular"]
    note: "With a customer, the kind way is one that lets them say no and still come in next week."
    counsel: "If you do ask, offer your number once as they are leaving, and be exactly the same the next time they come in."
    avoid: [failed.means, out.support]
  friend-already:
    signs: ["stay|staying friends, ruin the|our friendship, my best friend out"]
    note: "A good friendship can usually survive one honest question, so long as the answer is really accepted."
    counsel: "If you do ask, use the word “date”, and say in the same breath that the friendship stands either way."
    avoid: [failed.haste, failed.means, out.openness]
  leaving:
    signs: ["before he|she|they leaves|leave|moves|move|goes, last day|week|shift"]
    note: "A leaving date takes most of the risk out of it, since a no need not be lived with daily."
    counsel: "Whatever you decide about asking, swap numbers before the last day, so that the calendar does not decide for you."
    avoid: [failed.haste, failed.doubt]
  after-loss:
    signs: ["lost my wife|husband|partner, my wife|husband|partner died|passed, i am a? widow*"]
    "yes": "The cards are in favour of asking, and see no disloyalty in it."
    almost: "Ask, once you have thought of something small enough to feel easy."
    not-yet: "There is nothing wrong in asking, and no hurry about it either."
    "no": "The cards would give it more time, though there is nothing wrong in wanting to."
    note: "Looking forward to someone's company takes nothing away from the person you lost."
    counsel: "When you feel ready, begin with tea or a short walk, and allow yourself to be glad and sad on the same day."
    avoid: [failed.past, failed.others, failed.haste, out.support]
  carer:
    signs: ["my physio|doctor|therapist|nurse|dentist|counsellor|teacher|professor|lecturer|tutor|student|patient"]
    "yes": "Whatever the cards favour, a professional tie and its rules come first."
    almost: "Ask only once you know that the rules allow it."
    not-yet: "Wait until the professional tie is well behind you both."
    "no": "As things stand, the cards advise against asking {{ person.obj }} out."
    note: "Such a date is often forbidden even afterwards, and always where one of you is still in the other's care."
    counsel: "Find out what their profession's rules say first, and if those forbid it, leave things at a warm thank-you."
    avoid: [failed.means, failed.past, failed.ideal]
  boss:
    signs: ["my boss|manager|supervisor|employee|assistant|intern"]
    note: "Where one of you has a say over the other's job, check the rules first, because a no must cost nothing."
    counsel: "Read the workplace policy before anything else, and hold off for as long as one of you answers to the other."
    avoid: [failed.means, failed.past, failed.ideal]
  dance:
    names:
      to the prom: "prom"
      to the formal: "formal"
      to homecoming: "homecoming, hoco, hoco"
      to the dance: "the dance"
      to be your valentine: "my valentine"
      to the Sadie Hawkins: "sadie hawkins, sadies"
      to the ceilidh: "ceilidh"
      to the ball: "the ... ball"
      to the gala: "gala"
      to the debs: "debs"
      to be your plus-one: "plus one"
      to the party: "to the|a|my party"
    "yes": "The cards are in favour of asking {{ person.obj }} {{ it }}."
    almost: "Ask {{ person.obj }} {{ it }}, once you know how you will put it."
    not-yet: "Wait a little before you ask {{ person.obj }} {{ it }}."
    "no": "As things stand, the cards advise against asking {{ person.obj }} {{ it }}."
    note: "An occasion like that is a ready-made excuse, and a quiet question is easier to answer than a spectacle."
    counsel: "If you do ask {{ they.obj }} {{ it }}, do it in private, and have a plan with friends whatever the answer."
    avoid: [failed.means, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "Ask {{ person.obj }} {{ it }}, and do it while there is still plenty of time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a ready-made excuse. This is the one time of year when everybody expects such questions, and most people are hoping to be asked."
          against: "Against you was {{ card.nom }}, the nerves that keep finding something wrong with today. But it {{ deed }}. The question takes about five seconds, and you have already spent much longer than that dreading it."
          close: "Being asked is a compliment, so you have less to fear than it feels. Catch {{ person.obj }} away from an audience, smile, and use the simplest words you have."
      failed:
        - helps: [warmth, openness]
          hinders: [others, haste]
          almost: "Ask {{ person.obj }} {{ it }}, but first find out whether {{ they.nom }} might already have plans."
          not-yet: "Talk to {{ person.obj }} a little more before you ask {{ they.obj }} {{ it }}."
          "no": "Do not ask {{ person.obj }} {{ it }} out of the blue or in front of other people."
          for: "{{ card.nom }}, which {{ deed }}, stands for knowing who you would like to spend the day with. That is a nice thing to feel about someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is all the fuss around the occasion, with friends watching to see who asks whom. A person put on the spot will say almost anything to get off it."
          close: "You will get a truer answer from {{ person.obj }} if there is no pressure. Mention the day in an ordinary chat, and listen for whether {{ they.nom }} would like to be asked."
  work:
    signs: ["coworker, colleague, at|from work, office"]
    note: "With a colleague, the thing is to ask only once and be just the same the next day, whatever the answer."
    counsel: "If you do ask, pick the end of a working day, out of earshot, with a day off to follow."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "Ask {{ person.obj }} out, once and lightly, provided neither of you is the other's boss."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you are getting. You have seen each other tired, bored and under pressure, and you still want more, which is better evidence than any profile."
          against: "Against you was {{ card.nom }}, the prospect of facing each other after a no. But it {{ deed }}. That awkwardness lasts about a week, so long as the one who asked behaves as usual."
          close: "Working together need not stop you, if a no would be perfectly safe to give. Check the workplace rules, ask {{ person.obj }} out of everyone's hearing, and be just the same next day whatever the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "You could ask {{ person.obj }} out, but first see how you get on away from work."
          not-yet: "Wait to ask {{ person.obj }} out until you have seen more than workplace friendliness."
          "no": "Do not ask {{ person.obj }} out if a refusal would make work hard for either of you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have someone who makes the working day better, and you will see them again tomorrow, so there is no rush."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the job that you both need. Colleagues have to be pleasant and cannot avoid each other afterwards, and being the best thing about a shift is not always the same as being fancied."
          close: "You have time to find out more before you risk the ease between you. Join in when a group goes out after work, and notice whether {{ person.nom }} seeks you out when there is a choice."
  widowed:
    signs: ["widow*"]
    note: "Someone who has been widowed may welcome company before romance, so leave room for it to be either."
    counsel: "If you do ask, make it an afternoon outing, and let {{ they.obj }} be the one to say what it is."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "Ask {{ person.obj }} out, gently and with room for it to be just company."
          dated: "A good time to ask {{ person.obj }} should come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your consideration. People who have been widowed are often treated so carefully that nobody invites them anywhere."
          against: "Against you was {{ card.nom }}, the fear of intruding on a memory. But it {{ deed }}, and a kind invitation should not offend. You are offering an afternoon, and taking nobody's place."
          close: "You can respect the loss and still say that you would like the company. Suggest something modest to {{ person.obj }}, add that a no would be quite all right, and do not flinch if the old name comes up."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "Ask {{ person.obj }} out, once you have spent a little time together as friends."
          not-yet: "Wait a while before asking {{ person.obj }} out, and be a good friend meanwhile."
          "no": "Do not ask {{ person.obj }} on a formal date just now, when simple company may be more welcome."
          dated: "{{ person.nom | capital }} may be readier to be asked {{ time }}."
          undated: "There is no date for asking {{ person.obj }}, because grief does not go by the calendar."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care enough to be careful, and that will be felt."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a loss that you cannot measure from outside. Someone can seem quite recovered and still find that the word “date” knocks the breath out of them."
          close: "Let {{ person.obj }} set the pace, and you cannot go far wrong. Offer a cup of tea or a walk with nothing attached, and see whether the next one is suggested to you."
  tangled:
    signs: ["friend is|s brother|sister|ex, friends brother|sister|ex, messy, ex is friend"]
    note: "When lives overlap that much, it goes best if nobody close has to hear of it second hand."
    counsel: "Before anything is asked, think who else would be affected, and what you would want them to hear from you."
    avoid: [failed.means, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "It is fine to ask {{ person.obj }} out, as long as the person who connects you hears it from you."
          for: "For asking is {{ card.nom }}, which {{ deed }}. You know something of each other already, which is more than any app could offer. A great many couples met through exactly this sort of connection."
          against: "Holding you back was {{ card.nom }}, the thought of what the person in the middle would say. But it {{ deed }}. People mind being the last to know far more than they mind the news itself."
          close: "A bit of openness now should keep this from getting messy. Have a private word with whoever links you, and then offer {{ person.obj }} something simple, like a coffee, that is easy to turn down."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "Ask {{ person.obj }} out only after a word with the person who connects you."
          not-yet: "Wait to ask {{ person.obj }} out until you know how the person in the middle would feel."
          "no": "Do not ask {{ person.obj }} out in secret when your lives overlap this much."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is nothing wrong in liking someone from your own circle, and you are considerate enough to see that it could be awkward."
          against: "The complication is {{ card.nom }}, which {{ deed }}: the third person in all this. They do not get a veto, but they may have feelings about it, and however a date went, you would all still be at the same birthdays."
          close: "Find out how awkward it would really be before you risk anything. Tell whoever links you that you have been thinking about {{ person.obj }}, and pay attention to their face as well as their answer."
  neighbour:
    signs:
      - "neighbour, neighbor, next door, at number _"
      - "over the garden? wall|fence, across the hall|landing|street|road, in my building, lives upstairs|downstairs|opposite"
    note: "You will go on meeting a neighbour either way, so any invitation should be light enough to wave over afterwards."
    counsel: "If you do ask, do it in passing and not on the doorstep, and wave just as cheerfully the next morning."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Ask {{ person.obj }} out, lightly enough that you could both still wave afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a familiar face. You have a natural reason to talk, and the shortest possible walk home."
          against: "Against you was {{ card.nom }}, the fear of years of hiding behind the bins. But it {{ deed }}, and any awkwardness should be slight. Neighbours take their cue from how you behave the next morning."
          close: "An invitation that is easy to refuse will not spoil living nearby. When you next meet {{ person.obj }} outdoors, suggest a coffee up the road, and whatever the answer, say hello as usual next time."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          almost: "Ask {{ person.obj }} out, once you have had a few chats that go beyond the weather."
          not-yet: "Wait to ask {{ person.obj }} out until you have seen more than neighbourly friendliness."
          "no": "Do not ask {{ person.obj }} out of the blue, and especially not on the doorstep."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have time, since neither of you is going anywhere."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: home is where people need to feel at ease. Everybody is pleasant to the neighbours, so a smile tells you little, and a no would have to be walked past daily."
          close: "Living so close is a reason to go gently, and it gives you plenty of chances to. Let your next chat with {{ person.obj }} run a little longer, and notice who brings it to an end."
  parent:
    signs: ["single mum|mom|dad|parent, the dad|mum|mom from|at"]
    note: "A parent's free hours are scarce, so “not that day” may mean exactly what it says."
    counsel: "If you do ask, wait until no children are listening, and let {{ they.obj }} choose the day and the hour."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [means, doubt]
          "yes": "Do ask {% if known %}{{ person.obj }}{% else %}this single parent{% endif %} out, for something short that fits around the children."
          for: "For you is {{ card.nom }}, which {{ deed }}. People with children get asked about the children all day long. It can be a real pleasure to be noticed as a person."
          against: "{{ card.nom }} is the timetable, and the thought of bumping into each other afterwards if it is a no. It {{ deed }}, so a light invitation should do no harm either way."
          close: "A parent's free hours are scarce, so let {% if known %}{{ person.obj }}{% else %}them{% endif %} pick the time. Out of the children's hearing, suggest a coffee whenever suits, and remember that “not that day” may mean just what it says."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, others]
          almost: "Ask {% if known %}{{ person.obj }}{% else %}this single parent{% endif %} out once you have some idea when they are ever free."
          not-yet: "Get to know {% if known %}{{ person.obj }}{% else %}this single parent{% endif %} a little better before you ask for any of that scarce free time."
          "no": "Do not spring a date on {% if known %}{{ person.obj }}{% else %}this single parent{% endif %} with the children or other parents around."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like this person with your eyes open, knowing that the children come first."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. For a parent, an evening out means a sitter, a cost and some explaining. Asked suddenly, with a child tugging at one arm, almost anyone would say no just to keep things simple."
          close: "A few unhurried chats will show whether there is room for a date. Next time you see {% if known %}{{ person.obj }}{% else %}them{% endif %}, ask about something other than the children, and notice whether they linger over the answer."
  on-duty:
    signs:
      - "librarian, barista, bartender, barman, waiter, waitress, cashier, window cleaner, postman, receptionist, bookshop"
      - "pharmacist, who works at|in the, does my eyebrows|nails|hair, hairdresser, barber, dog walker, shop assistant, checkout girl|guy, delivery driver|guy|girl, mailman, bus driver, my mechanic|plumber|electrician, barmaid, florist, butcher, behind the counter|bar|till, security guard, server at, lifeguard"
    note: "Someone at work cannot easily walk away, so a number left behind is kinder than a question that needs answering there."
    counsel: "If you do ask, leave your number at a quiet moment, and carry on as usual whatever the answer."
    avoid: [failed.means, out.support]
    not-yet: "Wait a little before you ask, and get to know each other better first."
    "yes": "The cards are in favour of asking, so long as you make it easy to say no."
    almost: "Ask, once you have found a way that puts nobody on the spot."
    "no": "As things stand, the cards would keep this friendly and not ask."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Ask {{ person.obj }} out, in a way that needs no answer during working hours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure you get from those few minutes of talk. It is fair to wonder what a whole hour would be like."
          against: "Against you was {{ card.nom }}, the fear of making it awkward every time you meet. It {{ deed }}, so there is little to dread. A light invitation, made once, is soon got over by everybody."
          close: "You can show that you are interested without cornering someone at work. At the end of your next chat, hand {{ person.obj }} a note with your name and number. If you hear nothing, be exactly as pleasant as before."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "Ask {{ person.obj }} out only once you have seen some interest beyond the friendliness of the job."
          not-yet: "Wait to ask {{ person.obj }} out until you can tell personal warmth from good service."
          "no": "Do not ask {{ person.obj }} out on the spot, in the middle of a working day."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a friendly face in your week, and enough tact to think before risking it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being nice to you is part of the job. It may be more than that, but someone on duty has to smile either way and cannot walk off."
          close: "Liking someone at their work is easy, so let any sign of more come from their side. Keep to your usual chat, and notice whether {{ person.nom }} asks about you in a way that other customers do not get."
  ticket:
    signs: ["ticket~, gig, concert"]
    note: "A show makes an easy excuse, though it takes the word “date” to stop it being taken as a friendly outing."
    counsel: "If you do offer the ticket, give a day to answer by, and have someone else in mind for the seat."
    avoid: [failed.means, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Ask {{ person.obj }} to come with you, and let it be known that it is a date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the best excuse there is. You have somewhere to go, a fixed night, and a show to do the talking if you run dry."
          against: "Against you was {{ card.nom }}, the temptation to play safe and take somebody else. But it {{ deed }}, and your nerve should hold. The safe choice will still be available if the answer is no."
          close: "A good night out is an easy thing to say yes to. Tell {{ person.obj }}, “I've got tickets and I'd love to take you,” which is quite different from “I've got a spare.”"
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "Ask {{ person.obj }} to the show, once you know that the act would appeal."
          not-yet: "Try a coffee with {{ person.obj }} before you offer a whole night at a show."
          "no": "Do not hang your hopes of {{ person.obj }} on this ticket."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a night to look forward to, and someone you would like to know better."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a ticket muddles the answer. A yes may be for the band and a no may be for the date, and it will be too loud to find out."
          close: "You can have both the show and a clear answer if you keep them apart. Take somebody with whom you can sing badly, and ask {{ person.obj }} to something where you can hear each other."
  club:
    signs:
      - "club, climbing, church, choir, gym, class, bus stop, yoga"
      - "walking|running|hiking|writing group, pilates, spin, crossfit, parkrun, salsa, pottery, rehearsal~, bouldering, volunteer with, dog park, ramblers, pickleball, badminton, bible study"
    note: "Seeing each other regularly gives you plenty of chances, and a good reason to keep it easy for you both."
    counsel: "If you do ask, catch {{ they.obj }} as everyone is leaving, and turn up as usual next time whatever the answer."
    failed:
      others:
        with: warmth
        why: "You will both want to go on turning up there, whatever the answer."
        for: "You are already a friendly face to {{ they.obj }}, which is most of an introduction."
        against: "The other regulars notice things, and an invitation in their hearing is hard to answer honestly."
        close: "Let the friendliness grow a little way from the group first. Walk out together one day, and see whether the talk lasts beyond the door."
      doubt:
        with: clarity
        why: "People are friendly in a place like that, so it is hard to tell what is meant for you."
        for: "You see {{ they.obj }} with other people too, and can compare."
        against: "Doubt makes a great deal of one smile and then takes it all back. Asked in that state, the question comes out too vague to answer."
        close: "Use the next two or three meetings to look. Notice whether {{ person.nom }} seeks you out, or lingers when there is no need to."
      haste:
        with: steadiness
        why: "You will see {{ person.obj }} again, so nothing depends on the very next time."
        for: "Turning up regularly is doing some of the work for you."
        against: "Hurry would have you leap from small talk to a date in one go. Someone who came for the activity may be too surprised to say yes."
        close: "Let the routine carry you one step further first. Suggest that a few of you stay on afterwards, and sit next to {{ they.obj }}."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "Ask {{ person.obj }} out, and keep it as simple as a coffee afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thing you already have in common. You are a familiar face with a ready subject, which puts you well ahead of any stranger."
          against: "Against you was {{ card.nom }}, the thought of having to turn up the following week if the answer is no. It {{ deed }}, so do not let that loom. One slightly stiff hello is usually the whole price."
          close: "An easy invitation will not spoil the place for either of you. Ask {{ person.obj }} as you are both leaving, out of earshot of the others, and be just as friendly next time whatever the answer."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, others]
          almost: "Ask {{ person.obj }} out, after you have had one proper chat about something else."
          not-yet: "Give it a few more weeks of talking before you ask {{ person.obj }} out."
          "no": "The cards would not ask {{ person.obj }} out on the strength of a shared hobby alone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are likely to go on running into each other, so nothing hangs on any single day."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that people are friendly at these things as a matter of course. It is hard to tell liking you from liking the evening, and you will both want to keep coming."
          close: "You have time to find out whether {{ person.nom }} enjoys you as well as the hobby. Mention something from the rest of your life, and see whether it gets asked about when you next meet."
  forward:
    signs: ["too forward|keen|much, desperate, as a woman|girl"]
    note: "Asking is not too forward, and most people are asked so seldom that they remember it for years."
    counsel: "When you do ask, leave out “I hope this is not too forward”, and simply name the outing."
    avoid: [failed.haste]
  nerves:
    signs: ["go red, blush*, nervous, scared, shy, terrified"]
    note: "Visible nerves do an invitation no harm, since they show that it is meant."
    counsel: "Get the invitation down to ten words, so that you can reach the end of it however nervous you are."
    avoid: [failed.means]
  small:
    names:
      for a coffee: "coffee"
      for a drink: "drink~, pint, beer"
      to dinner: "dinner"
      to a film: "cinema, movie~, pictures, film"
      to the theatre: "theatre, theater"
      to lunch: "lunch"
      to brunch: "brunch"
      for boba: "boba, bubble tea"
      for ice cream: "ice cream"
      for a walk: "a walk"
      for a picnic: "picnic"
      for a hike: "a hike"
      for pizza: "pizza"
      for a pint: "pint"
      for a cup of tea: "cuppa, for tea"
      to a gig: "gig"
      to a concert: "concert"
      to a museum: "to the|a museum"
      to a gallery: "to the|a|an art? gallery"
      to the quiz: "to the|a pub? quiz"
      to the fair: "to the fair"
      to the zoo: "to the zoo"
      to the aquarium: "to the aquarium"
      for mini golf: "mini|crazy golf"
      for a game of bowling: "bowling"
      to a comedy night: "comedy"
    "yes": "The cards are in favour of asking {{ person.obj }} out {{ it }}."
    almost: "Ask {{ person.obj }} out {{ it }}, once you have a day in mind."
    not-yet: "Wait a little before you ask {{ person.obj }} out {{ it }}."
    "no": "As things stand, the cards advise against asking {{ person.obj }} out {{ it }}."
    counsel: "When the time comes to ask {{ they.obj }} out {{ it }}, name one day, and make it easy to say no."
    avoid: [failed.means, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "Ask {{ person.obj }} out {{ it }}, and say it simply."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an invitation of just the right size. You are only proposing to spend a little longer with somebody you like talking to."
          against: "Against you was {{ card.nom }}, the wait for a perfect opening. But it {{ deed }}, and an ordinary one will do. The asking takes less time than reading this."
          close: "A friendly question is a compliment, whichever way it is answered. Ask {{ person.obj }} out {{ it }} at the end of your next conversation, suggest a day, and make it easy to say no."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, doubt]
          almost: "Ask {{ person.obj }} out {{ it }}, after one more good conversation."
          not-yet: "Wait to ask {{ person.obj }} out {{ it }} until you have seen some interest in return."
          "no": "Do not ask {{ person.obj }} out {{ it }} cold, or at a busy moment."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like someone and have a pleasant plan, and the plan will keep."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: surprise. You have been on this outing several times in your head, and the other person has not yet thought of you outside the usual setting."
          close: "The invitation will go better if it can be seen coming. Next time you talk to {{ person.obj }}, stray on to life outside the everyday business, and notice whether you are asked anything back."
  ask-again:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "Ask {{ person.obj }} once more if you were invited to try later, but let a no stand."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have asked once and survived, and you care whether asking again would be welcome. The answer is in what was actually said."
          against: "Against you was {{ card.nom }}, the sting of last time, which can make it hard to remember the words as they were. It {{ deed }}, so you should be able to judge them fairly now."
          close: "A real “ask me later” earns one more invitation, and after a no the next move belongs to {{ person.obj }}. If it was the first kind, name a day and make it easy to refuse. Take anything vague as your answer."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, haste]
          almost: "Before asking {{ person.obj }} out again, be sure you were really told to, and not just let down gently."
          not-yet: "Hold off asking {{ person.obj }} out again, and see whether an invitation comes the other way."
          "no": "Do not ask {{ person.obj }} out again as things stand, since you have already made your interest clear."
          for: "You have {{ card.nom }}, which {{ deed }}. You had the nerve to ask, so you will never have to wonder whether {{ they.nom }} knew."
          against: "Against asking again is {{ card.nom }}, which {{ deed }}. It is hope, going back over the answer for a loophole. Kind people wrap a refusal so carefully that it can be mistaken for a maybe, and a second request makes them say it again."
          close: "{{ person.nom | capital }} knows that you are interested, and can tell you if anything has changed. Stay friendly, take the last answer at its word, and give the evening you had in mind to a friend."
  from-chat:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "Ask {{ person.obj }} out, since the chat has gone well enough for a date to be no surprise."
          for: "For asking is {{ card.nom }}, which {{ deed }}. It is the conversation you already have going. All those replies were voluntary, and you will arrive with things to talk about."
          against: "Holding you back was {{ card.nom }}, the worry about picking the right moment. But it {{ deed }}. There is no required number of messages, and you may both be politely waiting for the other to bring it up."
          close: "The best time to suggest meeting is while the chat is still lively. Take something you have already talked about, turn it into an hour somewhere public, and offer {{ person.obj }} a particular day."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Ask {{ person.obj }} out, but first float the idea of meeting and see how it is received."
          not-yet: "Chat a little longer before asking {{ person.obj }} out, until the interest is clearly coming from both sides."
          "no": "Do not spring a big date on {{ person.obj }} straight from the chat."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have a conversation going, and you like it enough to want the person behind it. Many chats never get that far."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns that you may be moving at different speeds. Messages can be answered from the sofa, and some people enjoy them for a good while before they feel ready to sit across a table."
          close: "A hint will tell you whether it is time, without putting the chat at risk. Mention a café you like, and see whether {{ person.nom }} picks up the idea or lets it pass."
  just-single:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "You can ask {{ person.obj }} out, if you keep it light and make “not yet” an easy answer."
          dated: "A good moment to ask {{ person.obj }} out should come {{ time }}."
          for: "For asking is {{ card.nom }}, which {{ deed }}. You can offer an hour of pleasant company and the news of being liked, and both are welcome after a break-up."
          against: "Holding you back was {{ card.nom }}, the fear that it is indecently soon. But it {{ deed }}. There is no official waiting period, and some relationships were over long before they were announced. Only {{ person.nom }} knows which kind this was."
          close: "Since you cannot tell whether it is too soon, leave that to {{ person.obj }} to say. Try, “I know the timing may be wrong, but I'd love a coffee when you feel like it,” and then do not ask again."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, past]
          almost: "Ask {{ person.obj }} out once there are signs that the break-up has stopped hurting."
          not-yet: "Wait to ask {{ person.obj }} out, as the break-up is still too fresh."
          "no": "Do not ask {{ person.obj }} out now just for fear that someone else will get there first."
          dated: "With the break-up further behind, you could ask {{ person.obj }} out {{ time }}."
          undated: "There is no date yet for asking {{ person.obj }} out, as the break-up needs to settle first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are considerate enough to wonder whether it is too soon, and that is the sort of person worth dating later."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It is the feeling that you must be quick now that the way is clear. Newly single is not the same as available, and you could get a no in a bad week from someone who might have said yes in a good one."
          close: "Your invitation will have a better chance when it is not competing with the break-up. Include {{ person.obj }} in something with other people for now, and think again in a month."
out:
  warmth:
    with: doubt
    why: "An invitation from you would tell {{ person.obj }} that you enjoy {{ they.its }} company, which is good to hear."
    for: "Your liking is warm and undemanding, and you would be gracious about either answer. That makes you a comfortable person to be asked by."
    against: "Doubt need not hold you back, since one question would tell you more than any amount of guessing."
    close: "So ask in your own friendly way, without waiting to be sure. Name a day and a place, and make it easy to decline."
  openness:
    with: ideal
    why: "A date is only a way of getting to know {{ person.obj }} better, and you would enjoy that."
    for: "You are curious about {{ they.obj }}, and real interest in a person is a good cure for nerves."
    against: "The idea that this needs a perfect speech can be dropped, because an ordinary question is quite enough."
    close: "Forget the speech, and simply show that you are interested. Mention something that you would like to go to, and ask whether {{ they.nom }} would care to come with you."
  support:
    with: others
    why: "Whatever the answer, you will still have good people around you."
    for: "You have friends who enjoy your company, and knowing that makes you more confident when you ask."
    against: "What other people might say is mattering less. You are starting to see that this concerns only the two of you."
    close: "Ask without an audience, and lean on your friends afterwards. Look for a private moment, and arrange to talk to one of them later that day."
failed:
  haste:
    with: steadiness
    why: "An invitation like this depends a good deal on its moment."
    for: "You have the patience to get to know someone, and each ordinary conversation makes an invitation less of a surprise."
    against: "It is tempting to rush the question just to get it over with, when {{ they.its }} mind is elsewhere. A startled person often says no simply to gain time."
    close: "So be patient, and do not spring it on {{ they.obj }}. Have one unhurried chat with no invitation in it, and notice whether {{ they.nom }} would like to keep talking."
  doubt:
    with: clarity
    why: "It is not yet clear whether {{ person.nom }} is interested or simply friendly."
    for: "You are a fair judge of people, and honest enough to count the discouraging signs along with the good ones."
    against: "Doubt can have you hopeful one day and discouraged the next. Ask in that mood, and you may put it so vaguely that it does not sound like a question."
    close: "So wait until you feel steadier, and then be clear. Have one more ordinary conversation first, and notice who keeps it going."
  ideal:
    with: openness
    why: "It is easy to build the date up until asking feels like proposing."
    for: "You are open-minded, and can enjoy almost anything in good company. That makes you fun to go out with."
    against: "It is easy to wait for the perfect words and the perfect setting. An invitation with so much riding on it is hard to make, and hard to accept."
    close: "So think of something small and friendly. If you ask, make it a coffee, and make it easy to say yes or no."
  others:
    with: support
    why: "It is hard enough to invite someone without wondering who else will hear of it."
    for: "You have someone in your corner who would think just as well of you after a no as after a yes."
    against: "Other people make it awkward. If they are watching, or likely to talk, you will both be thinking more about them than about each other."
    close: "Tell one loyal friend, and keep everyone else out of it. Try your words on that friend, and work out together where you could ask in private."
  means:
    with: clarity
    why: "An invitation goes better with a practical plan behind it."
    for: "You think clearly about practical things, and you know what you can afford and what you would enjoy."
    against: "A date needs a day, a place and a way home for you both. Without them the invitation becomes “we should do something sometime”, which {{ they.nom }} can agree to without anything ever happening."
    close: "So use your practical sense to turn “sometime” into a real plan. Settle the place, the day and the cost on paper before you say anything."
  past:
    with: warmth
    why: "The fear of being turned down could get into the way that you ask."
    for: "You like {{ they.obj }} warmly and for good reasons, and being liked in that way is a compliment whatever the answer."
    against: "Any past embarrassment makes it easy to expect a refusal. Then you begin with an apology and end with “you are probably busy”, and the compliment gets lost."
    close: "Leave out the apology, and let your liking show. Write the invitation down, cross out anything that expects a no, and practise what is left."
