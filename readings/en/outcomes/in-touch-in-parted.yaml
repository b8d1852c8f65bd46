# Whether an ex will text or ring. Who ended it, and how long the silence has lasted, are not known.
"yes": "You look likely to hear from {{ person.obj }} again."
almost: "{{ person.nom | capitalize }} may well get in touch, after a few false starts."
not-yet: "{{ person.nom | capitalize }} is not ready to break the silence yet."
"no": "As things stand, the cards show no message coming from {{ person.obj }}."
dated: "You may hear from {{ person.obj }} {{ time }}."
early: "{{ person.nom | capitalize }} may start to think about writing {{ time }}."
undated: "The cards put no date on a call or a message from {{ person.obj }}."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, doubt]
      "yes": "{{ person.nom | capital }} looks likely to get in touch again, probably with something quite casual."
      lead: "{{ person.nom | capital }} may be quiet only for want of the right words, and could well get in touch."
      dated: "You could hear from {{ person.obj }} {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the things that only the two of you would find funny. Those keep turning up after a break-up, and sooner or later one is too good not to send."
      against: "In the way was {{ card.nom }}, the fear of a cold answer, which keeps exes drafting and deleting. It {{ deed }}, so that hesitation may be wearing off."
      close: "One good memory may be enough to make {{ person.obj }} write, though a message need not mean a new start. Decide now, while you are calm, whether you would want to answer, and give yourself an hour before you do."
  failed:
    - helps: [support]
      hinders: [silence, past]
      almost: "{{ person.nom | capital }} may get in touch eventually, though with less to say than you hope."
      not-yet: "{{ person.nom | capital }} does not look ready to get in touch yet."
      "no": "As things stand, {{ person.nom }} is unlikely to get in touch."
      lead: "Keeping quiet seems to be {{ person.its }} way of getting used to the break-up."
      dated: "If {{ person.nom }} does get in touch, it could be {{ time }}."
      undated: "There is no date for a message while {{ person.nom }} seems to need the distance."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the other people who would like to hear about your day. It is not the same, but they do answer."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the distance that many people keep after a break-up. That does not mean you are forgotten. Often it is because talking would stir up too much."
      close: "You cannot make your ex write, but you still have people to talk to. Next time you have something you would once have told {{ person.obj }}, send it to a friend."
    - helps: [clarity]
      hinders: [ideal, delay]
      almost: "{{ person.nom | capital }} may well get in touch, but probably when you have stopped expecting it."
      not-yet: "{{ person.nom | capital }} is unlikely to get in touch for a good while yet."
      "no": "{{ person.nom | capital }} may not get in touch, so do not wait by the phone."
      lead: "If {{ person.nom }} does get in touch, it is likely to be brief and to settle very little."
      dated: "You may hear from {{ person.obj }} {{ time }}, though perhaps only a line."
      undated: "There is no date for hearing from {{ person.obj }}, and waiting for one would only make the weeks longer."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know what you would like to hear. It may be an apology, an explanation or just that you are missed."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the message you imagine, which is a good deal better than the ones exes send. The real one often says “hey”, and leaves you with a fresh set of questions."
      close: "Even if a text came, it might not say what you need. Write out the message you wish {{ person.nom }} would send, and keep it to yourself. You may find that you know some of it to be true already."
details:
  when-ready:
    signs: ["call|ring|text|write|message me? when he|she is|was ready"]
    "yes": "{{ person.nom | capitalize }} looks nearly ready to get in touch."
    almost: "{{ person.nom | capitalize }} may be getting closer to ready, though not quite there."
    not-yet: "{{ person.nom | capitalize }} does not look ready just yet."
    "no": "The cards see no sign yet that {{ person.nom }} is ready."
    note: "A promise with no date is hard to wait on, and you need not keep your life on hold for it."
    counsel: "Leave the first word to {{ they.obj }}, as agreed, and decide privately how long you are willing to wait."
  pact:
    signs: ["promised|agreed|said we would check in, promised|agreed to check in|talk|speak"]
    note: "A date like that is seldom forgotten, but each person may be waiting to see whether the other keeps it."
    counsel: "Since the promise was made by you both, decide now whether you will write yourself if the day passes quietly."
    avoid: [failed.haste, failed.delay, failed.others, failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is likely to remember the date you agreed, and to get in touch."
          lead: "{{ person.nom | capital }} seems to have the agreed date in mind, and to be wondering whether you have."
          for: "For you is {{ card.nom }}, which {{ deed }}. A promise made at a parting is not easily forgotten. {{ they.nom | capital }} may have been watching the day come closer just as you have."
          against: "{{ card.nom }} is the doubt over who is meant to go first, which you probably never settled. It {{ deed }}, so the nerves should not stop it, though they may make it late in the day."
          close: "Since the talk looks likely, think about what you want from it. Note one thing to tell {{ person.obj }} and one to ask, and make a plan for the day so that you are not sitting by the phone."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} will probably remember what you agreed, but may get in touch a few days late."
          not-yet: "The agreed date may come before {{ person.nom }} feels ready to talk."
          "no": "{{ person.nom | capital }} may let the agreed date pass, which would not mean that it was forgotten."
          lead: "{{ person.nom | capital }} may remember the date perfectly well and still not know what to say."
          for: "You have {{ card.nom }}, which {{ deed }}. You have kept your side of the agreement, and got through the time in between."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A date like that is fixed to make a goodbye bearable, by two people who cannot know how they will feel. When it comes, each may wait to see whether the other keeps it."
          close: "Do not let one day decide what the whole relationship meant. Spend it in good company, and settle beforehand whether you would send {{ person.obj }} a single line, as agreed, or prefer to leave it be."
  buzz:
    signs: ["phone buzzes|rings|goes|pings, every notification, keep checking my phone"]
    note: "That leap of hope at every buzz is exhausting, and it wears off well before the feelings do."
    counsel: "Give {{ they.obj }} a ringtone that nobody else has, so that every other buzz can go back to being only a buzz."
    avoid: [failed.ideal, failed.past, out.steadiness]
  signs-everywhere:
    signs: ["seeing his|her name, name everywhere, angel number~"]
    note: "A name that is on your mind jumps out of every street, which shows where your thoughts are but not where {{ they.its }} thoughts are."
    counsel: "Next time the name turns up, take it as a sign that you miss {{ they.obj }}, and leave the phone in your pocket."
    avoid: [failed.past]
  asked-space:
    signs: ["i said i needed ... space, i asked for ... space, i told him|her not to, i blocked"]
    note: "Since you were the one who asked for distance, the quiet may simply be your wish being respected."
    counsel: "If you have had enough space, say so in one line, since {{ they.nom }} may be waiting for exactly that."
    avoid: [failed.haste, failed.delay, failed.others, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} would probably like to get in touch, and may well do so if you ever lift the silence."
          lead: "{{ person.nom | capital }} has most likely stayed quiet because you asked for distance, and not from lack of feeling."
          for: "For you is {{ card.nom }}, which {{ deed }}: being taken at your word. Staying away when asked can take more care than writing, though it looks exactly the same as forgetting."
          against: "Against you was {{ card.nom }}, the hurt of getting the very quiet you asked for. It {{ deed }}, and that should ease. You can need distance from someone and still wish that they found it harder to keep."
          close: "Since you closed the door, whether it opens again is your choice. Write down why you wanted space from {{ person.obj }}, and give it a week before deciding whether those reasons still hold."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "You may hear from {{ person.obj }} eventually, but probably only if you signal that it would be welcome."
          not-yet: "{{ person.nom | capital }} is unlikely to get in touch while your wish for space still stands."
          "no": "Do not expect {{ person.obj }} to break the silence you asked for. Keeping to it is no sign that you did not matter."
          lead: "{{ person.nom | capital }} seems to be keeping the distance that you asked for, and cannot know if you feel differently now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You had a reason for wanting space, and you were able to act on it. Missing someone does not prove that reason wrong."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: part of you is still listening for the phone. A message would feel like proof of being missed, and so the quiet that was meant to rest you has become another kind of waiting."
          close: "The space will only do you good if you get to use it. When you want to hear from {{ person.obj }}, ring a friend who knows why you asked for it, and see how you feel afterwards."
  blocked:
    signs: ["blocked me"]
    note: "Being blocked is hard, and it is a door that can only be opened from the other side."
  occasion:
    names:
      on your birthday: "my birthday, me happy birthday, me a happy birthday, my bday"
      at Christmas: "christmas, xmas"
      at New Year: "new year~, nye, nye"
      on the anniversary: "anniversary"
      "on Valentine's Day": "valentine*"
      at Thanksgiving: "at|on|for thanksgiving"
      at Easter: "at|on|for easter"
      at Eid: "at|on|for eid"
      at Diwali: "at|on|for diwali"
      at Hanukkah: "at|on|for hanukkah"
      at Halloween: "at|on|for halloween"
      over the holidays: "over|during the holidays"
      this weekend: "this weekend"
      tonight: "tonight"
      "on Mother's Day": "mothers day"
      "on Father's Day": "fathers day"
      around your graduation: "my graduation"
    unless: ["since|last|before|after|by christmas, since|before|after|by my birthday, since|before|after|by new year~"]
    "yes": "You look likely to hear from {{ person.obj }} {{ it }}."
    almost: "{{ person.nom | capitalize }} should think of you {{ it }}, and may get as far as writing."
    not-yet: "{{ person.nom | capitalize }} may not be ready to get in touch {{ it }}."
    "no": "As things stand, the cards show no message from {{ person.obj }} {{ it }}."
    note: "A day like that is hard to forget and awkward to mark, so give it some plans that need no phone."
    counsel: "Arrange good company {{ it }}, and look at your phone at an hour of your own choosing."
    avoid: [failed.delay, failed.haste, out.steadiness]
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may well remember the day and still not know whether to write."
        for: "You can see that remembering and sending are two different things."
        against: "Doubt stops many such messages. An ex has to guess whether a greeting would be a kindness or would spoil the day, and often plays safe."
        close: "So do not read a quiet phone as being forgotten. Decide beforehand what you would answer {{ it }}, and then think no more about it."
      others:
        with: support
        why: "One person's silence could be allowed too much say {{ it }}."
        for: "You have people who will think of you that day without any struggle at all."
        against: "That one message is in somebody else's hands. While you wait for it, every other name on the screen can feel like the wrong one."
        close: "So give the day to those who turn up for it. Make a plan with one of them now, especially for the evening."
      ideal:
        with: steadiness
        why: "Even if a message came {{ it }}, it might say very little."
        for: "You can take a few polite words for what they are, and carry on with your day."
        against: "Hope tends to write a longer message than the one that arrives. A bare greeting can leave you studying the punctuation for a week."
        close: "So settle your response in advance. If it comes, leave it until the next morning, and let “thank you” be enough."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You look likely to hear from {{ person.obj }} {{ it }}, even if it is only a line."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a date that is hard to forget. It also gives an ex the one thing that is usually missing, which is a respectable reason to write."
          against: "Against you was {{ card.nom }}, the doubt over whether a message would be welcome. It {{ deed }}, so the kinder impulse should win. Those few words may take several drafts."
          close: "A message {{ it }} would mean that you are remembered, and need not mean more. Fill the day with people who are sure to turn up, and leave any reply to {{ person.obj }} until the next morning."
      failed:
        - helps: [support, warmth]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may get in touch {{ it }}, but late in the day and briefly."
          not-yet: "{{ person.nom | capital }} may not feel ready to get in touch {{ it }}."
          "no": "The cards would not count on hearing from {{ person.obj }} {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who will be glad to hear your voice that day, with no history to tiptoe round."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how loaded a simple greeting becomes after a break-up. An ex can remember the date all day and still decide that saying nothing is kinder."
          close: "Do not let one missing message spoil how things go {{ it }}. Make a plan with somebody for the evening, when the waiting would be worst, and leave your phone in your coat."
  unsent:
    signs: ["unsent, deleted the|a|his|her message, typing, missed call, hung up"]
    note: "A message begun and taken back shows that you were thought of, and that the nerve ran out."
    counsel: "Do not ask what the message said, and leave {{ they.obj }} to send one that is meant to stay."
    avoid: [failed.delay, failed.others]
  letter:
    signs: ["letter, i sent, sent my ex, sent him|her, write back, reply"]
    "yes": "An answer from {{ person.obj }} looks likely to come."
    almost: "{{ person.nom | capitalize }} may well answer, after a few false starts."
    not-yet: "{{ person.nom | capitalize }} is not ready to answer you yet."
    "no": "As things stand, the cards show no answer coming from {{ person.obj }}."
    note: "You have said your part, and the more that it meant, the longer it takes anyone to know what to say."
    counsel: "Let what you wrote stand without a follow-up, and choose a date after which you will stop watching for the reply."
    avoid: [failed.haste, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "An answer to your message looks likely to come from {{ person.obj }}, though not in a hurry."
          lead: "Your message has probably been gone over more than once, and {{ person.nom }} is working out what to say."
          for: "For you is {{ card.nom }}, which {{ deed }}. You took the trouble to put it into words, and a real message from someone who once mattered is very hard to ignore."
          against: "Against you was {{ card.nom }}, the wait. You had as long as you liked to prepare, while the other person got it all at once. But the card {{ deed }}, and a slow reply is often a considered one."
          close: "You have said your part, and it will work better without a postscript. Leave {{ person.obj }} to answer, and if a reply comes, read it twice and sleep on it before you respond."
      failed:
        - helps: [openness, support]
          hinders: [silence, past]
          almost: "You may get an answer from {{ person.obj }}, though it could be much shorter than your message."
          not-yet: "It does not look as though {{ person.nom }} is ready to answer your message yet."
          "no": "Do not count on a reply from {{ person.obj }}, though your message was not wasted."
          lead: "It may be that {{ person.nom }} does not know how to answer you without reopening everything."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The thing has been said. You will not have to spend years wondering what would have happened if you had only spoken."
          against: "Against you is {{ card.nom }}, which {{ deed }}: silence. After a break-up, any reply can seem either too cold or too hopeful, and some people give up trying to write one. It does not mean that your words were foolish."
          close: "Your message is complete even if it is never answered. Send {{ person.obj }} nothing further, pick one time of day to look at your inbox, and tell a friend that you are waiting."
  counting:
    signs: ["day <number>, <number> days"]
    note: "Each of those days took some doing, and they count in your favour whether or not the phone rings."
    counsel: "Keep the count if it helps, but mark each week of it with a treat that has nothing to do with {{ they.obj }}."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well break the silence, and you will be steadier for these days of no contact."
          lead: "No contact seems to be doing its work on you, whatever it is doing to {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Every day in that count had a moment when you wanted to write and did not. The quiet has very likely been noticed at the other end too."
          against: "Against you was {{ card.nom }}, the silence itself. It is odd to spend so much of the day not contacting somebody, and it can feel like a staring match. But it {{ deed }}, and the days should get easier."
          close: "These days count in your favour whether or not {{ person.nom }} writes. Decide now what a message would have to say to deserve an answer, so that a mere “hey” does not undo them."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may get in touch eventually, but not on any particular day of no contact."
          not-yet: "{{ person.nom | capital }} does not look like breaking the silence just yet."
          "no": "Do not count on no contact making {{ person.obj }} reach out."
          lead: "{{ person.nom | capital }} may not be counting the days as you are, or know that there is a contest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept this up through some very long evenings, and you now know that you can."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the promise that at some magic number they crack. There is no such number, and believing in one turns your recovery into a waiting room."
          close: "You have earned these days, so let them be for you and not for {{ person.obj }}. Beside today's number, write one thing that is easier than it was on day one, and make a plan for the hour when you most want to text."
  no-contact:
    signs: ["no contact, nc"]
    note: "No contact works best as a rest for you, and rather badly as a contest to see who gives in."
    counsel: "Decide what you want the no-contact time to do for you, and judge it by that at the end of the month."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well be the one to break no contact, probably with something very small."
          lead: "If {{ person.nom }} breaks no contact, expect a casual question that did not really need asking."
          dated: "{{ person.nom | capital }} may break no contact {{ time }}, most likely on a thin excuse."
          for: "For you is {{ card.nom }}, which {{ deed }}: the habit of telling you things. It outlives a relationship, and {{ person.nom }} has probably had several pieces of news with nowhere to put them."
          against: "Against you was {{ card.nom }}, the stand-off over who gives in. But it {{ deed }}, and pride may be tiring. Nobody ever breaks no contact with “I miss you” when they could ask whether you still have their charger."
          close: "A message may come, so use the quiet to decide what you would want from one. Write down what would deserve a reply, and leave the silence as it is."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may break no contact eventually, but perhaps not with what you hope to hear."
          not-yet: "{{ person.nom | capital }} looks like keeping to no contact for a while yet."
          "no": "Do not count on no contact making {{ person.obj }} get in touch. Its real use is to give you a rest."
          lead: "{{ person.nom | capital }} may be treating no contact as a way to heal, and not as a contest."
          dated: "If {{ person.nom }} breaks no contact, it is likeliest to be {{ time }}."
          undated: "There is no date for {{ person.obj }} breaking no contact, and counting the days will not supply one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Each day of no contact is one that you have got through on your own, and that counts whatever {{ person.nom }} is doing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: silence kept for effect is still a conversation. You can go three weeks without sending a word and spend every hour of them in {{ person.its }} company, wondering whether it is working."
          close: "Let no contact be for your benefit, and it cannot fail. Stop the tally of days, archive the chat, and give the time when you most want to check to a friend."
  number:
    signs: ["deleted his|her number"]
    note: "Deleting a number is easier than forgetting it, and it was still a way of looking after yourself."
    counsel: "When the number starts dialling itself in your head, ring a friend's instead, and let the urge pass while you talk."
    avoid: [failed.past, failed.ideal]
  in-town:
    signs: ["back in town, moved back, back home, is back"]
    note: "Being nearby again stirs up memories, though it only removes the easiest excuse for silence."
    counsel: "With {{ they.obj }} nearby again, have one calm sentence ready for a chance meeting, and keep to your usual places."
  stars:
    signs: ["retrograde, mercury, full moon, manifest*, eclipse"]
    note: "The heavens get the credit for many a message that was really down to a quiet Sunday evening."
    counsel: "Whatever the sky is doing, answer any message only as you would on an ordinary Wednesday."
  drunk:
    signs: ["drunk*"]
    note: "Anything sent after a few drinks is best judged by whether it is followed up sober."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          "yes": "A tipsy call or text from {{ person.obj }} looks quite possible, some time after sensible people are in bed."
          lead: "If {{ person.nom }} gets in touch after a few drinks, expect plenty of feeling and very little spelling."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are still the person {{ they.nom }} would think of at the end of a night. There is a moment between the last drink and the journey home when exes come to mind."
          against: "Against you was {{ card.nom }}, the resolve that keeps {{ person.obj }} quiet by day. But it {{ deed }}, and may not last the evening. The catch is that it will be back in the morning, along with a headache."
          close: "Anything worth hearing will still be true when {{ person.nom }} is sober. Put your phone on silent, get your sleep, and decide over breakfast whether it needs an answer."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may get as far as typing something after a few drinks, and then not send it."
          not-yet: "A drunken message from {{ person.obj }} does not look likely just now."
          "no": "Do not wait up for a drunk call or text from {{ person.obj }}."
          lead: "{{ person.nom | capital }} may well think of you over a drink and still leave the phone alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your night is your own, and an unbroken one is worth more than a voicemail that is mostly pocket."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: hoping that drink will say what daylight has not. It would feel like proof of being missed, so you stay half awake for it. That way {{ person.nom }} has the night out, and you get the bad morning."
          close: "You deserve to hear from people when they know what they are saying. Make a plan of your own for the evening, and charge your phone in another room."
  recent:
    signs: ["days|weeks|week ago, last week, yesterday, just broke|split"]
    note: "It is early days, and quiet at this stage says more about rawness than about forgetting."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} is likely to get in touch, once the first rawness of the break-up has eased."
          lead: "The break-up is very fresh, and {{ person.nom }} seems to be keeping quiet with some effort."
          dated: "The break-up is still fresh, but you may hear from {{ person.obj }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the habit of talking to you, which does not stop because a relationship has. {{ they.nom | capital }} may have picked up the phone more than once already."
          against: "{{ card.nom }} stands for how sore these first days are, when nobody knows what they are allowed to say. It {{ deed }}, so a message should get easier to write."
          close: "Nobody is forgotten this quickly, so you need not keep watch. Spend your evenings with people who are good to you, and if {{ person.nom }} writes, take an hour before deciding whether to answer."
      failed:
        - helps: [support, warmth]
          hinders: [past, silence]
          almost: "You may hear from {{ person.obj }}, though so soon after the break-up it could be brief and practical."
          not-yet: "It is probably too soon after the break-up for {{ person.obj }} to get in touch."
          "no": "Do not count on hearing from {{ person.obj }} while the break-up is so fresh."
          lead: "{{ person.nom | capital }} seems to be keeping a distance to get through the first weeks of the break-up."
          dated: "With the break-up so fresh, any message from {{ person.obj }} is likely to come {{ time }}."
          undated: "There is no date for hearing from {{ person.obj }} until the break-up is less raw."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the people who would gladly hear from you tonight, even to go over it all again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the newness of it. You have gone from talking all the time to nothing, so a day feels like a month. Silence at this stage usually comes of being sore, and says little about how much you mattered."
          close: "These first weeks are for being looked after, whether or not {{ person.nom }} writes. Ask a friend if you can message them at the hour when you most miss the old conversation."
  long:
    signs: ["years, a year, months"]
    note: "After so much time a message needs a reason, and not finding one is different from not remembering."
    counsel: "Ask yourself what you would want from a message after all this time, since it may have changed while you waited."
    avoid: [failed.haste]
  ever:
    signs: ["ever & again"]
    note: "Going from knowing someone's every day to hearing nothing is one of the strangest parts of a break-up."
    counsel: "Leave “ever” alone for now, and tell today's news to somebody who will be glad to have it."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "You will probably speak to {{ person.obj }} again, once the break-up is less raw for you both."
          lead: "The silence from {{ person.obj }} looks more like a long pause than the last word."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well you knew each other. Sooner or later something happens that only one other person would understand, and that is how most silences end."
          against: "Against you was {{ card.nom }}, the feeling that this quiet is for ever. But it {{ deed }}. When you used to know someone's every day, even a week without news feels like a ruling."
          close: "Never is a much longer time than this silence has lasted. Leave {{ person.obj }} room to speak first, and think about what you would want from a conversation, since talking again could mean many things."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, past]
          almost: "You may well speak to {{ person.obj }} again, though not soon and not as you used to."
          not-yet: "{{ person.nom | capital }} does not look ready to talk yet, and the silence may last a while longer."
          "no": "Do not count on hearing from {{ person.obj }} as things stand, though nobody can say never."
          lead: "{{ person.nom | capital }} may need this silence for now, and how long it lasts is not up to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people you can still talk to. They are not the same, but they do pick up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the strangeness of having no more to say to someone who used to hear everything. The last conversation seldom knows that it is the last, so it leaves a lot out."
          close: "You cannot reopen the conversation alone, but you need not keep it all in. Write what you would say to {{ person.obj }} in a letter that you do not send, then ring a friend."
  how-soon:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} looks likely to get in touch before too long, probably about something trivial."
          lead: "When {{ person.nom }} does get in touch, expect a message that sounds far more casual than it was to write."
          dated: "You may well hear from {{ person.obj }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the habit of talking to you. That outlives a break-up, and sooner or later it finds an excuse, such as a missing jumper."
          against: "Against you was {{ card.nom }}, the standoff. But it {{ deed }}. After a split, whoever writes first seems to be admitting something, so it takes a while to find words that admit nothing."
          close: "The message will come no sooner for being watched for, so use the wait. Decide what you would want from hearing from {{ person.obj }}, and promise yourself an hour before you reply."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well get in touch, but later than you are expecting."
          not-yet: "{{ person.nom | capital }} does not look close to getting in touch, so expect a longer wait."
          "no": "Do not count on {{ person.obj }} getting in touch soon, however sure it feels."
          lead: "{{ person.nom | capital }} may be using the silence to get used to things, with no end to it planned."
          dated: "If {{ person.nom }} gets in touch, it may be {{ time }}, so do not wait in."
          undated: "There is no date for hearing from {{ person.obj }}, who would first have to want the silence to end."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have got through every silent day so far, including the ones when you thought you could not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a silence with no timetable. From your side it feels like a countdown, but {{ person.nom }} may not be counting, and each day that you pick in your head is one more to be let down by."
          close: "You cannot bring the message forward, but you can stop keeping the days clear for it. Move that chat off your first screen, and make a plan for the weekend that you would not cancel."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} remembers you as someone who was easy to talk to."
    for: "You listened warmly to {{ they.its }} news, good or bad, and the wish to tell you things has outlived the relationship."
    against: "The silence is getting harder for {{ they.obj }} to keep than to break. Some small excuse, a date or a shared joke, will probably be enough."
    close: "So if {{ they.nom }} should write about some trifle, it is probably your warmth that {{ they.nom }} missed. Take an hour to decide whether you want to answer."
  steadiness:
    with: haste
    why: "A little breathing space is what makes a message possible."
    for: "You have been steady enough to get on with your own days, and {{ they.nom }} can write to such a person without fear of starting a storm."
    against: "Any urge to grab the phone at every sound should wear off, until you can finish what you are doing before you look."
    close: "Bring the same steadiness to the moment when {{ they.its }} name appears. Read the message once, put the kettle on, and answer only when your pulse has slowed."
  clarity:
    with: doubt
    why: "{{ person.nom | capitalize }} is running out of reasons not to get in touch."
    for: "You are direct, and you do not play games. {{ they.nom | capitalize }} can expect an honest answer from you, which makes writing less of a gamble."
    against: "Wondering whether a message would be welcome can hold a person back, but it does not look likely to for long."
    close: "So think about how you would like to answer. Settle beforehand whether you would want a chat, a meeting or only to know that {{ they.nom }} thought of you."
failed:
  silence:
    with: clarity
    why: "After a break-up any message is hard to write, and {{ person.nom }} has not found the words."
    for: "You are clear-headed, and can work out your own mind without hearing from {{ they.obj }} first."
    against: "The longer the silence lasts, the harder it is to know what to say, so nothing gets sent. You are left waiting, without quite knowing what for."
    close: "So use the quiet to get your own side clear. Write out the message that you are hoping for, and see whether it is an apology, a return or just news."
  haste:
    with: steadiness
    why: "Only a message that came unprompted would tell you what you want to know."
    for: "You can hold out, and every quiet evening that you have got through is proof of it."
    against: "When you are impatient, it is easy to find an excuse to write first. You might get a polite reply, and learn nothing from it."
    close: "You have waited through hard evenings before, and you can do it again. When an excuse occurs to you, note it down, and see whether it still matters in three days."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} is in less of a hurry to talk than you are."
    for: "You are easily interested, and when something absorbs you, you can forget your phone for an hour without even trying."
    against: "The wait may be slow, and a week is very long to someone who is listening for a call. Every sound from the phone raises your hopes and drops them."
    close: "So get yourself absorbed more often, since a message will keep until you look. Go somewhere this week where phones are put away, such as the cinema."
  past:
    with: warmth
    why: "An ending is an awkward place from which to pick up the phone."
    for: "You have a kind heart, and the break-up has not hardened it."
    against: "The last conversation is still the freshest thing between you, and any call would have to begin there. It is easy to keep replaying it, and it hurts each time."
    close: "You cannot change that conversation, but you can be kind to yourself and stop going over it. If you have old messages, put them where you will not see them every day."
  others:
    with: support
    why: "Whether your phone rings is up to {{ person.obj }}, who may have decided that distance is best."
    for: "You have people who write back, and who ring for no better reason than that they thought of you."
    against: "{{ they.nom | capitalize }} may be following advice, or may believe in clean breaks. While you wait on {{ they.its }} decision, a call from anyone else can feel like a disappointment."
    close: "So give your attention to the people who do get in touch. Think of one to whom you owe a call or a message, and answer properly today."
  ideal:
    with: clarity
    why: "You may be waiting for a message that says more than {{ person.nom }} ever would."
    for: "You are realistic about {{ they.obj }}, and you know how much {{ they.nom }} ever managed to say about feelings."
    against: "It is easy to imagine a call that explains everything. The real thing might be “Hope you are well”, and could upset you more than silence."
    close: "So keep your hopes modest, and do not live by the phone. Decide today what you would do with a short, polite message, including the option of doing nothing."
