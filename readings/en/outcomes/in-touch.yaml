# Whether someone the asker likes or is seeing will text, ring or reply. Who wrote last, and when, are not known.
quick: true
"yes": "You look likely to hear from {{ person.obj }}."
almost: "{{ person.nom | capitalize }} will probably be in touch, though later than you would like."
not-yet: "The cards see no message from {{ person.obj }} just yet."
"no": "As things stand, it is best not to count on hearing from {{ person.obj }}."
dated: "You may hear from {{ person.obj }} {{ time }}."
undated: "The cards cannot say when you will hear from {{ person.obj }}."
whole:
  out:
    - helps: [warmth]
      hinders: [delay, doubt]
      "yes": "{{ person.nom | capital }} should get in touch, and in a friendlier tone than you fear."
      lead: "The silence looks like a pause, and {{ person.nom }} seems likely to be the one who ends it."
      dated: "You should hear from {{ person.obj }} {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the good impression you have made. Sooner or later something will happen that {{ person.nom }} wants to tell you in particular."
      against: "Against you was only {{ card.nom }}, the wait, which always feels longest to whoever is holding the phone. It {{ deed }}, so there should not be much more of that."
      close: "You will not be forgotten in the time it takes a message to come. Give the chat its own notification sound, so that you can stop jumping at all the others, and go and do something else."
  failed:
    - helps: [steadiness]
      hinders: [doubt, delay]
      almost: "You will probably hear from {{ person.obj }}, though later and more briefly than you would like."
      not-yet: "{{ person.nom | capital }} does not look ready to get in touch just yet."
      "no": "As things stand, {{ person.nom }} is unlikely to get in touch."
      lead: "{{ person.nom | capital }} seems to be dithering over what to say, and may not have decided anything."
      dated: "{{ person.nom | capital }} could get in touch {{ time }}, after some putting off."
      undated: "There is no date for a message until {{ person.nom }} has decided what to say."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your self-control. You have brought the question here when you might have sent it in six messages."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hesitation at the other end. A person unsure what to say leaves it until tomorrow, and by tomorrow there is the lateness to explain as well."
      close: "You cannot make {{ person.obj }} press send, but you can keep calm meanwhile. Decide not to read anything into the silence for a week, and arrange to see a friend at the end of it, message or no message."
    - helps: [support]
      hinders: [silence, ideal]
      almost: "{{ person.nom | capital }} may well get in touch, but in {{ they.its }} own time and without much explanation."
      not-yet: "{{ person.nom | capital }} may not get in touch for a little while yet."
      "no": "{{ person.nom | capital }} is unlikely to get in touch for now, so do not wait by the phone."
      lead: "Only {{ person.nom }} knows the reason for the silence, and it may be nothing you did."
      dated: "If {{ person.nom }} does get in touch, it looks likeliest {{ time }}."
      undated: "There is no date to give while the next move rests entirely with {{ person.obj }}."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for the people who do write to you, and whose names may lately have been a slight disappointment on the screen."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the silence. With no reasons to go on, you come up with theories, and then with schemes. None of them can make another person pick up a phone."
      close: "While you wait for one message, there are other people waiting for yours. Answer one of them, and make it a proper conversation. If {{ person.nom }} gets in touch meanwhile, it will keep for an hour."
details:
  i-ghosted:
    signs: ["i ghosted, i never replied|answered, i stopped replying|answering"]
    "yes": "{{ person.nom | capitalize }} looks likely to answer, even after the gap."
    almost: "{{ person.nom | capitalize }} may well answer, though cautiously at first."
    not-yet: "{{ person.nom | capitalize }} may need some time before answering you."
    "no": "The cards would not count on an answer, though an apology is still worth sending."
    note: "When the silence was yours, owning it in the first line does more than any cheerful hello."
    counsel: "Send one short message that says sorry for going quiet and asks for nothing, then leave the rest to {{ they.obj }}."
    avoid: [out.steadiness, out.warmth, failed.delay, failed.doubt, failed.strain]
  just-met:
    signs: ["guy|girl|man|woman|boy|lad from the wedding|party|bar|club|train|festival|smoking, one amazing|great|perfect night, find me on"]
    note: "After a single meeting there is no habit of talking to fall back on, so even a keen person has to work up to it."
    counsel: "If you have a way to, send one line recalling how you met; if not, make yourself easy to find."
    avoid: [failed.delay, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "You look likely to hear from {{ person.obj }}, who seems to have enjoyed meeting you too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a good first impression. Clicking with a stranger is rare enough that people take it home with them."
          against: "Against you was {{ card.nom }}, the awkwardness of the first message. After one meeting there is no habit of talking, and “hello, it's me from the other night” takes some working up to. But it {{ deed }}, so the nerve is coming."
          close: "A few days' silence after one meeting means very little. Check your message requests once, in case {{ person.nom }} is sitting in there, and then get on with your week."
      failed:
        - helps: [openness, warmth]
          hinders: [others, ideal]
          almost: "You may well hear from {{ person.obj }}, though the chat could be slower than it was in person."
          not-yet: "{{ person.nom | capital }} may take longer to get in touch than one good meeting led you to hope."
          "no": "It is best not to count on hearing from {{ person.obj }}, however well you got on."
          for: "{{ card.nom }}, which {{ deed }}, stands for the spark that you struck with someone new. You can evidently do that, and will again."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the life that {{ person.nom }} went back to, about which you know almost nothing. People can mean every word at the time, and wake up to a complicated Monday."
          close: "That meeting was a good thing even if no message follows. If you have a way to say hello, use it once, and accept the next invitation that gets you out among people."
  space:
    signs: ["space, no contact, a break, need~ time, blocked"]
    note: "When someone has stepped back, the first word has to be theirs, however hard the waiting is."
    counsel: "Give {{ they.obj }} the space for now, and write down whatever you long to say instead of sending it."
    avoid: [failed.silence, failed.delay, out.steadiness, out.openness]
  first-move:
    signs:
      - "if i slide|text|message|dm|write|call|reach, slide in*"
      - "if i send, if i email|ring|snap|whatsapp|contact, if i say hi|hey|hello, if i hit him|her up, if i break no contact"
    "yes": "A message from you looks likely to get an answer."
    almost: "You would probably get an answer, though not at once."
    not-yet: "An answer might be slow in coming just now."
    "no": "The cards would not count on an answer, though asking is no disgrace."
    note: "An opening line with an easy question in it is much simpler to answer than a bare hello."
    counsel: "Try once, with something light and easy to answer, and let that one try be enough."
    avoid: [failed.doubt, failed.strain, failed.delay, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to answer if you get in touch."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a welcome at the other end. Seeing your name come up is likely to be one of the nicer things that phone does today."
          against: "Against you was {{ card.nom }}, the hovering over the button. But it {{ deed }}, and the hard part is only the first few seconds. You have probably rehearsed this for longer than it will take."
          close: "You will probably get an answer, so have something simple ready to say. Open with an easy question for {{ person.obj }}, and if the moment is a bad one, leave it at one try."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} will probably get back to you, though not straight away."
          not-yet: "{{ person.nom | capital }} may not answer just now, so a later moment could be better."
          "no": "Do not count on {{ person.obj }} answering if you get in touch right now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to go first, and there is no disgrace in that whatever happens."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever is going on at the other end. You will have worked up to this for an hour, and it will arrive in the middle of somebody's dinner."
          close: "You can make it easy for {{ person.obj }} to answer without needing it to be instant. If you do get in touch, leave one short message that says what it is about, and then go and do something else."
  always-me:
    signs:
      - "if i stop*, always text|message first, always the one, chase me, text~ first"
      - "if i go quiet|silent, if i do not text|message|call, if i pull back, come chasing, message~ first, reach~ out first, i always initiate|start"
    note: "Always being the one to start is tiring, and it is fair to want some of the effort to come your way."
    counsel: "Leave the first word to {{ they.obj }} for a week, and if it comes, say how much you liked that."
    avoid: [failed.silence, failed.haste, out.warmth]
    failed:
      silence:
        with: clarity
        why: "{{ person.nom | capitalize }} may have grown so used to your starting things that it goes unnoticed."
        for: "You know just what you want, which is to be thought of without having to prompt it."
        against: "Going silent as a test is easily misread. {{ they.nom | capitalize }} could decide that you are busy, and wait politely for you to come back."
        close: "Saying what you want is surer than testing for it. Tell {{ they.obj }} that you would love to be written to first, and then leave room for it."
      strain:
        with: support
        why: "A conversation that one person always has to start is bound to wear thin."
        for: "You have people who get in touch of their own accord, so you know that it can be done."
        against: "It is tiring to do the work for two. Even a warm reply brings less pleasure when you had to go and fetch it."
        close: "Rest from it for a few days, and answer the people who write first. What {{ person.nom }} does with the gap will be worth knowing."
      doubt:
        with: steadiness
        why: "While you always go first, you cannot find out whether {{ person.nom }} would."
        for: "You have kept this going faithfully, and can be just as steady about pausing."
        against: "The fear that nothing would come makes it hard not to write. Writing spares you the answer, but leaves you with the doubt."
        close: "Use your steadiness to find out. Leave the next start to {{ they.obj }} for a full week, and be friendly if it comes."
    whole:
      out:
        - helps: [warmth]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} should text first, given a little room to do it."
          lead: "If you stop texting first, {{ person.nom }} is likely to notice the gap and write."
          who: "Between {{ person.pair }}, the next first text should come from {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says your messages are welcome. Somebody can love hearing from you and never think to start, just as people enjoy the post without writing letters."
          against: "The trouble was {{ card.nom }}, the habit by which one person opens and the other answers. It {{ deed }}, so that arrangement looks ready to change."
          close: "Someone who likes your messages will miss them when they stop. Give {{ person.obj }} a few days more than feels natural to text first. When the message comes, answer warmly and skip the “hello, stranger”."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence]
          almost: "{{ person.nom | capital }} may well text first, but after a longer silence than you would ever leave."
          not-yet: "{{ person.nom | capital }} is used to you texting first, and may take a while to start."
          "no": "{{ person.nom | capital }} is unlikely to start texting first without being asked."
          lead: "If you stop texting first, {{ person.nom }} may just go quiet too, without meaning much by it."
          who: "{{ person.nom | capital }} may not be the one to text first, but you deserve to hear from {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a fair wish. You would like to be thought of without having to send a reminder."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for silence, which is a poor way of asking for anything. You would know that you were waiting, while the other person might only suppose that you were busy."
          close: "Saying what you want will spare you days of watching the screen. Next time you are talking, tell {{ person.obj }} that you love getting the first text. Then leave it, and see what happens."
  embarrassed:
    signs:
      - "drunk, scare~ him|her off, overshar*, embarrass*, too much|keen, double text*, risky text, said something"
      - "came on too strong, triple text*, cringe*, made a fool, sent ... paragraph~, put him|her off, freak~ him|her out, weird~ him|her out, blew it, blown it"
    note: "Whatever you are wincing over has almost certainly been replayed more often by you than by {{ person.obj }}."
    counsel: "Send no apology or explanation on top of it, and when you next speak, begin with something ordinary."
    avoid: [failed.silence, failed.ideal, failed.delay]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "You have probably not scared {{ person.obj }} off, and a friendly reply looks likely."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having said something real. It is rather flattering to be the person for whom somebody forgot to be careful."
          against: "Against you was {{ card.nom }}, the wince that comes each time you remember your own words. But it {{ deed }}. You have been over them forty times, and {{ person.nom }} has probably managed twice."
          close: "What you said is unlikely to look as bad to {{ they.obj }} as it does to you. Do not send a second message explaining yourself. Leave the phone in another room and make some toast."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, doubt]
          almost: "{{ person.nom | capital }} will probably reply, though it may take a while and sound a little careful."
          not-yet: "{{ person.nom | capital }} may need more time to work out how to answer you."
          "no": "Do not count on the reply you want from {{ person.obj }}, but do not be ashamed of speaking."
          for: "{{ card.nom }}, which {{ deed }}, is your nerve. You said more than was strictly safe, as every likeable person has at some point."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to fix things at once with an apology, a joke, and then an apology for the joke. Each of those gives {{ person.obj }} more to answer."
          close: "One bold moment is easy to live down if you leave it alone. Send the follow-up to a good friend instead, and let them tell you about the worst thing they ever said."
  typing:
    signs: ["typing"]
    note: "Starting and stopping usually means that someone cares how it comes out."
    counsel: "Close the chat, so that you are not watching the dots, and let the message arrive in its own time."
    avoid: [failed.silence, out.steadiness, failed.ideal]
  number:
    signs:
      - "my number|snap|insta*, swapped|exchanged numbers"
      - "got|took|has my digits|email|card, gave him|her my card|email|digits, swapped|exchanged instas|snaps|socials|details, left my number, asked for my whatsapp"
    "yes": "{{ person.nom | capitalize }} looks likely to make that first contact."
    almost: "{{ person.nom | capitalize }} will probably get in touch, after some working up to it."
    not-yet: "{{ person.nom | capitalize }} does not seem to have found the opening line yet."
    "no": "It is best not to count on that first message."
    note: "A first message is the hardest to write, and people can sit on a number for days out of sheer nerves."
    counsel: "Give it a week before you draw any conclusions, and do answer if an unknown number rings."
    avoid: [failed.silence, failed.haste, failed.ideal]
    failed:
      delay:
        with: openness
        why: "Having your number is one thing, and finding the moment to use it is another."
        for: "You were open enough to let someone new reach you, and that will serve you whoever rings."
        against: "Getting in touch is easy to put off until there is something clever to say. Each day that passes makes it a little more awkward."
        close: "You have opened the door, and the rest is up to {{ they.obj }}. Give it a week, and say yes to other invitations meanwhile."
      doubt:
        with: clarity
        why: "An unused number tells you very little about the impression that you made."
        for: "You can keep to the facts, which are that {{ they.nom }} can reach you and so far you have not heard."
        against: "Doubt offers a wrong digit, a lost phone and a change of heart by turns. You cannot check any of them."
        close: "The facts are easier to live with than the theories. If you meet again, say hello as though no number had changed hands."
      ideal:
        with: warmth
        why: "A lot can come to rest on a person you have hardly begun to know."
        for: "You were open enough to take a chance on someone new, and that is to your credit whatever comes of it."
        against: "It is easy to imagine the message, the first date and a good deal more. Then a quiet phone feels like losing all of it."
        close: "So be pleased that you took the chance, and do not run ahead of it. Give {{ they.obj }} a week, and keep your own plans meanwhile."
    whole:
      out:
        - helps: [openness]
          hinders: [doubt]
          "yes": "The cards think {{ person.nom }} will message you, and is just working out what to say."
          lead: "{{ person.nom | capital }} seems to be interested, but nervous about sending the first message."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that the hard part is done. Most people who like the look of each other never get as far as swapping details."
          against: "Against you was {{ card.nom }}, the agony of the opening line. “Hi” seems too little, anything longer seems too much, and people lose days that way. But it {{ deed }}, so something should get sent."
          close: "{{ person.nom | capital }} has your number, and is unlikely to be beaten by one sentence. Expect the first text to be a dull one. Reply with something about how you met, so that the second is easier to write."
      failed:
        - helps: [openness]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} will probably message you, but only after putting it off for a while."
          not-yet: "{{ person.nom | capital }} knows how to reach you, but does not seem to have worked up the nerve yet."
          "no": "Do not count on a message from {{ person.obj }}, however promising it seemed at the time."
          lead: "{{ person.nom | capital }} probably meant to message you at the time, and then let the moment pass."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You gave somebody a way to reach you, and that takes a bit of nerve whatever comes of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for cold feet. What felt easy face to face is much harder from the sofa two days later, and plenty of good intentions stop there."
          close: "You have done your part, and it is up to {{ person.obj }} to use your number. Give it a week with no reminders. If your paths cross, say hello as though you had not been waiting at all."
  promised:
    signs:
      - "said he|she|they would|will, said hed|shed, like he|she said, promised"
      - "said talk soon, said we will|would talk, said i will call|text|ring|message, told me he|she would, swore he|she would, said speak soon, supposed to call|text|ring, meant to call|text|ring"
    "yes": "{{ person.nom | capitalize }} looks likely to be as good as {{ they.its }} word."
    almost: "{{ person.nom | capitalize }} will probably be in touch, though later than promised."
    not-yet: "The cards see no sign of that promise being kept just yet."
    "no": "As things stand, it is best not to wait in on that promise."
    note: "You were told to expect it, so there is nothing needy about noticing the time."
    counsel: "Allow a day beyond what was promised, then send one easy line and leave the next move to {{ they.obj }}."
    avoid: [failed.silence, failed.ideal, out.openness]
    failed:
      delay:
        with: openness
        why: "{{ person.nom | capitalize }} may have meant it sincerely and still be vague about when."
        for: "You have other things that you would enjoy doing with the time."
        against: "Delay is harder to bear after a promise, because you keep yourself free for it. One passing remark ends up running your whole day."
        close: "So spend the time on things that you enjoy. A call or a message will still be there when you get back to it."
      doubt:
        with: clarity
        why: "A promise not yet kept leaves you wondering whether it was meant."
        for: "You know what was said, and you did not imagine it."
        against: "Doubt swings between making excuses for {{ they.obj }} and feeling a fool for believing it. Neither tells you what happened."
        close: "Hold on to what was said, and see what is done about it. If you hear late, notice whether the lateness gets a mention."
      haste:
        with: steadiness
        why: "You will learn more by seeing whether {{ person.nom }} remembers without being reminded."
        for: "You keep your own word, and can give someone a fair chance to keep theirs."
        against: "Impatience wants to send “I thought I was going to hear from you”. That may get an apology, but it is not what you were waiting for."
        close: "Give that fair chance a limit. Wait one more full day, then write once, lightly, if you still want to."
    whole:
      out:
        - helps: [steadiness]
          hinders: [delay]
          "yes": "{{ person.nom | capital }} should get in touch as promised, if a little later than planned."
          lead: "{{ person.nom | capital }} probably meant the promise, and was only optimistic about the timing."
          dated: "{{ person.nom | capital }} should get in touch as promised {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the promise itself. It would have been just as easy to leave things vague, and instead you were told to expect something."
          against: "Against you was {{ card.nom }}, the delay. People name a time imagining that they will be free and fresh, and arrive at it tired and behind. But the card {{ deed }}, so the wait should be nearly over."
          close: "{{ person.nom | capital }} seems better at meaning things than at timing them. Allow a day or two beyond what was promised, and make your plans as usual. If you miss the call, you can always ring back."
      failed:
        - helps: [clarity]
          hinders: [delay, ideal]
          almost: "{{ person.nom | capital }} will probably be in touch, though later than you were led to expect."
          not-yet: "{{ person.nom | capital }} is unlikely to get in touch just yet, whatever was promised."
          "no": "{{ person.nom | capital }} may not get in touch as promised, so do not wait by the phone."
          lead: "{{ person.nom | capital }} may have meant the promise more loosely than it sounded."
          dated: "{{ person.nom | capital }} could get in touch {{ time }}, with no idea of being late."
          undated: "There is no date for hearing from {{ person.obj }}, who does not seem to have fixed one either."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are right to expect to hear. There is nothing needy about taking a person at their word."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. For some people “I'll be in touch” is an appointment, and for others it is a warm way of ending a conversation. The first kind do all the waiting."
          close: "You were promised a word, but you need not sit waiting for it. Once the time is well past, a single friendly message is fair. After that, leave it with {{ person.obj }} and have your evenings back."
  hearted:
    signs: ["hearted, reacted, liked my message|text, thumbs up"]
    note: "A reaction is a friendly way of having nothing to add, and ends a subject more often than a conversation."
    counsel: "Let the heart close that subject, and in a day or two start a fresh one with a question in it."
    avoid: [failed.delay, out.steadiness, failed.strain]
  delivered:
    signs: ["on delivered, snapscore, snap score, not opened, open my, is online|active, posting"]
    "yes": "Your message looks likely to be opened and answered."
    almost: "An answer should come, though later than you would like."
    not-yet: "Your message may sit there a while longer."
    "no": "As things stand, it is best not to count on an answer."
    note: "People often leave unopened the very message that needs a proper answer, while dealing with the easy ones."
    counsel: "Give up checking whether {{ person.nom }} is online, and let your one message wait there without a second."
    avoid: [failed.silence, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to open your message and answer it, if later than you would like."
          lead: "{{ person.nom | capital }} may be leaving your message unopened until there is time to answer it properly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a message worth answering. People clear the ones that need no thought and save those that do, which is a maddening sort of compliment."
          against: "Against you was {{ card.nom }}, the word “delivered”, sitting there unchanged. But it {{ deed }}. Opening a message starts the clock on replying, and plenty of people put that off without meaning anything by it."
          close: "Your message has arrived, and checking on it will not get it opened sooner. Send nothing on top of it, and leave your phone in another room for the length of a film."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} will probably open your message in the end, though the answer may be late and short."
          not-yet: "Your message may stay on delivered a while longer before {{ person.nom }} gets to it."
          "no": "Do not count on {{ person.obj }} opening and answering that message as things stand."
          lead: "{{ person.nom | capital }} may be busy or putting it off, and an unopened message cannot tell you which."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have done your part by writing, and there is nothing embarrassing about having sent someone a message."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being left on delivered. You do not even get an answer to be annoyed by, so you keep rereading your own words for the fault, and they have not been seen."
          close: "Your message is fine, and the next move belongs to {{ person.obj }}. Mute the chat until tomorrow so that you stop looking, and write to someone who usually answers."
  read:
    signs:
      - "on read|seen|opened, viewed it, read it|my, seen it|my, blue ticks"
      - "opened it|my, read receipt~, blue tick, saw my text|message|dm, seen and no"
    "yes": "A reply from {{ person.obj }} looks to be on its way."
    almost: "{{ person.nom | capitalize }} will probably reply, though later than you would like."
    not-yet: "The cards see no reply from {{ person.obj }} just yet."
    "no": "As things stand, it is best not to count on a reply."
    note: "A message can be read in a queue or a lift, long before there is a moment to answer it."
    counsel: "Give it until this time tomorrow, and do not open the chat just to look at the word “read”."
    avoid: [failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          "yes": "{{ person.nom | capital }} looks likely to reply, even if the reading came well before the answering."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your message, which is probably much better than it has seemed since you sent it."
          against: "The hold-up was {{ card.nom }}, the gap between seeing a message and having a moment for it. It {{ deed }}, so the wait should not be long. Things get opened in queues and on stairs, and the ones that matter are saved for later."
          close: "A message worth answering can survive a while on read. Add nothing to it, and do something that needs both hands until {{ person.nom }} writes back."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} will probably reply, though later and more briefly than you would like."
          not-yet: "{{ person.nom | capital }} may leave your message unanswered for a while yet."
          "no": "Do not count on a reply from {{ person.obj }} to this message."
          for: "{{ card.nom }}, which {{ deed }}, is to your credit. You wrote, where plenty of people would have typed it out and deleted it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the silence since. Knowing that a message has been read makes every hour feel like a decision, though it may only mean that someone has no idea what to say."
          close: "Your message has done all it can, and a second would not make the first easier to answer. Leave the reply to {{ person.obj }}, close the chat, and make a plan for tonight with a friend."
  long-form:
    names:
      letter: "letter"
      voice note: "voice note|message"
      voicemail: "voicemail"
      email: "email"
      postcard: "postcard"
      card: "my|a birthday|christmas card"
      note: "my note, left ... a note"
      DM: "my dm"
      apology: "my apology"
      poem: "my poem"
      paragraph: "my paragraph, my long text|message"
    "yes": "Your {{ it }} looks likely to get an answer."
    almost: "Your {{ it }} will probably be answered, though not quickly."
    not-yet: "The cards see no answer to your {{ it }} just yet."
    "no": "As things stand, it is best not to count on an answer to your {{ it }}."
    note: "That sort of message asks for a proper reply, and proper replies are the ones that people put off."
    counsel: "Let your {{ it }} speak for itself for a week, without sending anything after it to explain."
    avoid: [failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "You look likely to hear from {{ person.obj }}, and the {{ it }} should be worth the wait."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking a little trouble. That kind of message has more of a person in it than a quick text, and people value it accordingly."
          against: "Against you was {{ card.nom }}, the wish to do it justice. Anything that deserves a proper answer gets saved for a quiet moment, and those are scarce. But it {{ deed }}, so the moment may be near."
          close: "Taking time over the {{ it }} is often a sign of care. Allow {{ person.obj }} twice as long as seems reasonable, and check only once a day."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, silence]
          almost: "You will probably hear from {{ person.obj }}, though perhaps more briefly than you hope."
          not-yet: "{{ person.nom | capital }} may take a good while longer to get round to the {{ it }}."
          "no": "It is best not to count on the {{ it }}, or on hearing from {{ person.obj }} some other way."
          for: "{{ card.nom }}, which {{ deed }}, is your taste for saying things properly. That is worth keeping, whoever turns out to share it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the effort that a real message takes. It gets put off until there is time, and then put off because it has been so long."
          close: "You cannot make {{ person.obj }} sit down to it, and a reminder would only add to the pile. Leave the next word to come from that side, and write to somebody who enjoys writing back."
  after-date:
    signs:
      - "last night, the|our|first|second date, hooked up, slept together|with, we kissed"
      - "third|fourth date, staying over, stayed over, stayed|spent the night, one night stand, coffee date, hookup, we made out"
    note: "After time together, two people can each be waiting so as not to seem too keen."
    counsel: "If you have not yet said that you enjoyed your time together, say so once, and leave it there."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} is likely to text, and probably enjoyed your time together too."
          lead: "{{ person.nom | capital }} may simply be working out how soon a text can be sent without looking too keen."
          for: "{{ card.nom }}, which {{ deed }}, stands for the good part, the bit you keep going back over. There were two of you there, and you may not be the only one replaying it."
          against: "Against you was {{ card.nom }}, the hush that follows a date, when each person waits for the other and calls it playing it cool. But it {{ deed }}, so somebody is about to give in."
          close: "The time you spent together counts for more than the hours since. If you have not written yet, tell {{ person.obj }} which part you liked best. If you have, go out and let the answer find you."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} will probably text, though not as soon after seeing you as you would like."
          not-yet: "You may have to wait a few more days to hear from {{ person.obj }}."
          "no": "It is best not to count on a text from {{ person.obj }}, however well it seemed to go."
          lead: "{{ person.nom | capital }} may still be deciding what comes next, and you cannot tell which way from here."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you turned up and let yourself like someone. Whatever you enjoyed was real, with or without a sequel."
          against: "Against you is {{ card.nom }}, which {{ deed }}: not knowing what {{ they.nom }} went home thinking. People bring their own timing and worries to a date, and going over everything you said will not reveal them."
          close: "You can be glad you saw {{ person.obj }} without spending days beside the phone. One friendly message is plenty, if you have not sent it already. Then ring a friend and tell the story properly."
  busy:
    signs:
      - "shift~, exam~, away with|for|on, at work, busy, deployed, travelling, back in town, back from, on holiday"
      - "when he|she lands, when i am back, when he|she is|gets back, for work, work|business trip, on vacation, traveling, finals, boot camp, basic training, on tour, at sea, offshore, swamped, retreat"
    note: "Someone whose day is not their own tends to put off personal messages until there is time to enjoy them."
    counsel: "Wait until {{ person.nom }} has some free time again, and only start counting the hours from then."
    avoid: [failed.doubt, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          "yes": "{{ person.nom | capital }} is likely to get in touch once there is time to breathe."
          dated: "You should hear from {{ person.obj }} {{ time }}, when life has calmed down."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are one of the pleasant things {{ person.nom }} is saving for afterwards."
          against: "In the way was {{ card.nom }}, which stands for days that belong to other people. Anyone in the thick of those reads a message, smiles, and means to answer properly later. But it {{ deed }}, so later is getting nearer."
          close: "Being kept waiting is not the same as being forgotten. Allow {{ person.obj }} time to eat and sleep once things ease, and save up something good to tell when the text comes."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, strain]
          almost: "{{ person.nom | capital }} will probably get in touch, but a little later than the first free moment."
          not-yet: "{{ person.nom | capital }} is unlikely to text until life has properly settled down again."
          "no": "Do not count on hearing from {{ person.obj }} just because there is more time to text."
          dated: "A message from {{ person.obj }} is most likely {{ time }}, after some catching up."
          undated: "There is no date for a message yet, since {{ person.nom }} has to get back into a routine first."
          for: "{{ card.nom }}, which {{ deed }}, is your patience. You have made allowances for someone else's timetable, which is a kind thing to do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the trouble with “afterwards”. To you it means the first free minute, while to the other person it may mean after the sleep, the washing and everything else that piled up."
          close: "You can leave room for {{ person.obj }} without keeping your own days empty. Say yes to the next invitation you get, and let any text arrive in the middle of it."
  met-away:
    signs:
      - "met in|on|at, keep|stay in touch"
      - "from vacation|holiday|camp, term is over, keep talking to me, holiday romance, after camp|graduation, left the company|job, since i moved, now i have moved"
    note: "Back in ordinary life, good intentions have to compete with everything else, so slowness takes nothing from how you got on."
    counsel: "If you can, send one thing that recalls your time together, with a question that is easy to answer."
    avoid: [failed.haste, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, delay]
          "yes": "{{ person.nom | capital }} is likely to be in touch, even now that your paths do not cross by themselves."
          for: "{{ card.nom }}, which {{ deed }}, stands for how easily you got on. That happens less often than people expect, and it tends to be remembered."
          against: "Against you was {{ card.nom }}, which is ordinary life closing in, with its different places and different people. But it {{ deed }}. Sooner or later something reminds a person of you, and the phone is right there."
          close: "Two people who enjoyed talking need very little excuse to start again. If you have a way to reach {{ person.obj }}, send a line about something you both laughed at. Otherwise, just be easy to find."
      failed:
        - helps: [warmth, openness]
          hinders: [others, delay]
          almost: "You will probably hear from {{ person.obj }}, though only now and then at first."
          not-yet: "{{ person.nom | capital }} may take a good while to get in touch, with everyday life in the way."
          "no": "It is best not to count on {{ person.obj }} keeping in touch, however well you got on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time you had in the same place, which stays good whatever follows."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: separate routines. Talking took no effort while you were side by side, and from a distance somebody has to remember to do it. People mean “keep in touch” when they say it, and then Monday comes."
          close: "If {{ person.nom }} goes quiet, it need not mean that you were easy to forget. Send one hello if you have swapped details, and let the reply decide whether there is a second."
  match:
    signs: ["matched, hinge, tinder, bumble"]
    note: "Conversations on the apps stall all the time, mostly for reasons that have nothing to do with either person's charms."
    counsel: "Give this match a few days, and then either suggest a coffee or turn to someone more talkative."
  ex:
    signs: ["ex, broke up, breakup, break up"]
    note: "After a break-up even a hello carries weight, so it gets drafted far more often than it gets sent."
    counsel: "Decide what you would want a message from your ex to say, so that you are ready for one that says less."
    avoid: [failed.delay, out.steadiness, out.warmth]
  row:
    signs: ["fight, argument, row, argued, fell out"]
    note: "After a quarrel the first message is the hard one, and it often arrives disguised as something trivial."
    counsel: "If something small arrives, take it as a peace offering, and save the quarrel itself for when you meet."
    avoid: [out.warmth, out.steadiness, failed.delay]
  when:
    names:
      tonight: "tonight, goodnight"
      today: "today"
      tomorrow: "tomorrow"
      this week: "this week"
      by the weekend: "by|before the weekend"
      this weekend: "this weekend"
      by Friday: "by|before|4 friday"
      by Sunday: "by|before sunday"
      on your birthday: "my birthday"
      by midnight: "by|before midnight"
      before you fall asleep: "before i fall asleep, before i go to bed|sleep, before bed"
      after the weekend: "after the weekend"
      next week: "next week"
      this month: "this month"
      this evening: "this evening"
      this afternoon: "this afternoon"
      this morning: "this morning"
      by Monday: "by monday"
      by Tuesday: "by tuesday"
      by Wednesday: "by wednesday"
      by Thursday: "by thursday"
      by Saturday: "by saturday"
      by Christmas: "by|before christmas"
      at Christmas: "at|on|for christmas"
      at New Year: "at|on|for new year*"
      "on Valentine’s Day": "on|for valentine*"
      within the hour: "next hour, within the|an hour"
    "yes": "You look likely to hear from {{ person.obj }} {{ it }}."
    almost: "You may hear from {{ person.obj }} {{ it }}, or a little after."
    not-yet: "The cards see no word from {{ person.obj }} {{ it }}, though it may come later."
    "no": "It is best not to count on hearing from {{ person.obj }} {{ it }}."
    counsel: "Make a plan of your own, so that a message {{ it }} would be a pleasant extra."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth]
          hinders: [delay, doubt]
          "yes": "The cards think you will get a message from {{ person.obj }} {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are on {{ person.its }} mind already. From there, a text only needs a spare minute and a small excuse."
          against: "Against you was {{ card.nom }}, the clock-watching that makes a few ordinary hours feel like being ignored. But it {{ deed }}, so most of the waiting should be behind you."
          close: "The message will come no faster for being watched for. Start on something that needs both hands, such as cooking. If {{ person.nom }} does text {{ it }}, you can enjoy having been too busy to notice."
      failed:
        - helps: [steadiness]
          hinders: [haste, delay]
          almost: "{{ person.nom | capital }} may well message you {{ it }}, but will probably leave it late."
          not-yet: "{{ person.nom | capital }} may not message you {{ it }}, but you should hear before long."
          "no": "Do not count on a message from {{ person.obj }} {{ it }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for patience. Part of you knows that a text would be just as welcome a day or two later."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for your deadline, which {{ person.nom }} probably knows nothing about. Somebody can miss it while thinking well of you and doing the washing-up."
          close: "If no text comes {{ it }}, that does not have to mean anything. Put your phone in another room for a couple of hours, and do something you would have enjoyed anyway. Any message will still be there afterwards."
  call:
    signs:
      - "call, ring, phone me, facetime"
      - "calling me, give me a bell|buzz, video call, phone call, phone tonight|today|tomorrow, ringing me"
    "yes": "A call from {{ person.obj }} looks likely."
    almost: "{{ person.nom | capitalize }} will probably ring, though later than you would like."
    not-yet: "The cards see no call from {{ person.obj }} just yet."
    "no": "As things stand, it is best not to wait by the phone."
    note: "A call takes more nerve and more quiet than a text, so it tends to wait for the right moment."
    counsel: "Turn the ringer up and get on with your day, since a missed call can always be returned."
    avoid: [failed.ideal, out.openness]
    failed:
      delay:
        with: openness
        why: "{{ person.nom | capitalize }} may be waiting for a free half-hour that keeps not coming."
        for: "You have plenty to be getting on with, and it will give you something to talk about."
        against: "Ringing is easily put off, since no hour ever seems quite the right one. Staying in for it makes the day very long."
        close: "So take the phone with you and get on with your day. If you miss the call, you can always ring back."
      silence:
        with: warmth
        why: "{{ person.nom | capitalize }} may not know that a call would be welcome."
        for: "You are warm to talk to, and that comes over better in a voice than in writing."
        against: "A silent phone can be mere politeness. Many people now will not ring anyone without being invited to."
        close: "Offer the invitation, unless you have already. One line will do, saying that it would be nice to hear {{ they.its }} voice."
      doubt:
        with: steadiness
        why: "A phone that has not rung gives no reasons."
        for: "You can leave a question open for a day or two without coming to harm."
        against: "Doubt supplies the reasons itself, and picks the unkind ones. You may even catch yourself checking that the thing still works."
        close: "Leave the question open a little longer. Choose a day on which you will either ring {{ they.obj }} yourself or stop listening out."
    whole:
      out:
        - helps: [warmth]
          hinders: [delay, doubt]
          "yes": "The cards think {{ person.nom }} will call, quite possibly when you have stopped listening for it."
          dated: "A call from {{ person.obj }} looks likely {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a conversation with more left in it, and for someone who would like to hear your voice."
          against: "Against you was {{ card.nom }}, the search for a good moment. A call needs a free quarter of an hour, some privacy and an opening line. But the card {{ deed }}, so that moment should come."
          close: "Somebody who wants to talk to you will find the time. Turn the ringer on and get on with your day. If you miss a call from {{ person.obj }}, you will have the pleasure of returning it."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may well call, though it could be later than you hope, or turn into a text."
          not-yet: "{{ person.nom | capital }} is unlikely to call just yet, so keep your evening for yourself."
          "no": "{{ person.nom | capital }} may not call, so do not wait by the phone."
          dated: "If {{ person.nom }} rings, it is likeliest to be {{ time }}."
          undated: "There is no date for the call until {{ person.nom }} finds both the moment and the nerve."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you have done your part. You would be glad to talk, and there is nothing more you need to do to deserve a call."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns how easily ringing gets put off. A call takes more nerve and more privacy than a text, and tomorrow always looks more convenient."
          close: "You cannot make {{ person.obj }} ring, but you need not lose an evening to it. Go and do something you enjoy. A missed call can always be returned."
  reply:
    signs:
      - "reply, answer, respond, text|message|write me? back"
      - "replying, responding, answering, get back to me, snap|dm me? back, a response, on delivered, delivered for, hear back"
    "yes": "A reply from {{ person.obj }} looks to be on its way."
    almost: "{{ person.nom | capitalize }} will probably reply, though later than you would like."
    not-yet: "The cards see no reply from {{ person.obj }} just yet."
    "no": "As things stand, it is best not to count on a reply."
    note: "You have done your half by writing, and the next move is fairly {{ person.its }}."
    counsel: "Leave your message as the last one for three days, and look for the reply only morning and evening."
    avoid: [failed.silence]
    failed:
      haste:
        with: steadiness
        why: "A second message is unlikely to hurry the answer to the first."
        for: "You can say a thing once and leave it alone."
        against: "Impatience suggests a question mark, or a joke about being ignored. Either one makes replying feel like owning up to something."
        close: "Let what you wrote stand as it is. If you think of something to add, save it until you have had an answer."
      doubt:
        with: clarity
        why: "An unanswered message is easy to mistake for an answer."
        for: "You can read your own words fairly, and would think nothing of them coming from a friend."
        against: "Doubt has you rereading what you sent, hunting for the wrong word. The reason is far more often at the other end."
        close: "Give it one last fair reading, and close the chat. If a week goes by, you can draw a conclusion without blaming your wording."
      delay:
        with: support
        why: "Your message may have been put aside for later, and later can be a long time."
        for: "You have people who write back promptly and are glad to be asked."
        against: "The delay feels pointed from your side, while {{ they.nom }} may barely have noticed it. Watching the screen only stretches it."
        close: "Have a conversation with someone who is there for it. Write to one of those people now, and leave this reply to find you."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay]
          "yes": "{{ person.nom | capital }} should text back, so there is no hint to take."
          dated: "{{ person.nom | capital }} should reply {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says your message was fine. It reads much better to somebody seeing it once than to its author on the ninth go."
          against: "Against you was only {{ card.nom }}, bad timing. Messages get seen at awkward moments and saved for better ones, especially those that deserve some thought. But the card {{ deed }}, so the better moment should be coming."
          close: "A good message can stand a wait, so there is no need to send {{ person.obj }} another. Put the phone in a different room for the length of a meal. The reply will be just as good when you get back."
      failed:
        - helps: [clarity]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} will probably text back, though not as quickly as you would have."
          not-yet: "{{ person.nom | capital }} is unlikely to text back just yet, so leave it for a while."
          "no": "{{ person.nom | capital }} may not text back, so do not keep your evening free for it."
          dated: "{{ person.nom | capital }} could reply {{ time }}, without any prompting from you."
          undated: "There is no telling when {{ person.nom }} will reply, and another message would not hurry it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have done your half. You have shown that you would like to talk, and nobody could need it made clearer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the silence. An unanswered message may mean busy, unsure or not keen, and it looks the same in all three cases. Rereading your own words will not tell you which."
          close: "You have been clear, so the next text is for {{ person.obj }} to send. Move the chat out of sight for a couple of days, and write to somebody who always answers."
  story:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} could well respond to what you post, even if it is only an emoji at first."
          lead: "{{ person.nom | capital }} is likeliest to react to a post that leaves something easy to say."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an easy opening. Answering a post is the least frightening way there is to start a conversation, since it can always have been about the photo."
          against: "Against you was {{ card.nom }}, the long gap between looking and typing. But it {{ deed }}. Plenty of replies are written, deleted and written again before one gets out."
          close: "You have made it easy for {{ person.obj }} to speak up, and watching the screen will add nothing. Put the phone down for an hour. If a reaction comes, answer it with a question."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may well notice what you post, and still need a nudge to say anything."
          not-yet: "{{ person.nom | capital }} may keep looking without replying for a while yet."
          "no": "Do not count on a post alone getting a message out of {{ person.obj }}."
          lead: "{{ person.nom | capital }} may see what you post without ever guessing that it calls for an answer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are on each other's screens, and you would like to talk. That is most of what a conversation needs."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for a signal too well disguised. You know exactly who a post is for, but it arrives between somebody's lunch and somebody's dog, addressed to everyone."
          close: "No reply to a post is not a rejection, because nothing was actually asked. If you want to hear from {{ person.obj }}, send a single friendly line of your own, and let that be the thing that gets answered or not."
  travelling:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, others]
          "yes": "You are likely to hear from {{ person.obj }} during the trip, if at a rather odd hour."
          lead: "Expect word from {{ person.obj }} in the first quiet gap of the trip, short and probably with a picture."
          for: "For you is {{ card.nom }}, which {{ deed }}. Being away makes people want to tell somebody about it, and sooner or later there is a thing that only you would appreciate."
          against: "Against you was {{ card.nom }}, the muddle of travelling. The one who is away has a low battery and no idea what time it is, while the one at home has a full battery and knows exactly. But it {{ deed }}, and a message should get through."
          close: "You are being thought of more often than the trip lets {{ person.obj }} say. Send one cheerful line if you have not already, and make some plans of your own to report."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} will probably be in touch from the trip, though later and more briefly than you would like."
          not-yet: "You may not hear from {{ person.obj }} until the trip slows down."
          "no": "Do not count on hearing much from {{ person.obj }} while away, or read much into that."
          lead: "{{ person.nom | capital }} may be swallowed up by the trip, which says little about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are missing somebody, and what there is between you can stand a few quiet days."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a different clock. Days away are crammed and go in a flash, so the traveller honestly believes that you spoke just now, while you have had three long evenings."
          close: "You can miss {{ person.obj }} without spending the whole trip beside the phone. Do something that you enjoy more on your own, and judge by how you are greeted afterwards."
  parting:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} is likely to keep in touch, even without seeing you every day."
          lead: "{{ person.nom | capital }} should notice the gap where you used to be, and messages are likely to follow."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the talk you have had in passing. Things will keep happening that only you would find funny, and {{ they.nom }} will want to tell you."
          against: "{{ card.nom }} is the awkwardness of needing a reason to write, when you used just to bump into each other. It {{ deed }}, so that should not last beyond the first few messages."
          close: "The old routine introduced you, and you can probably manage without it now. Send {{ person.obj }} something you would once have said in person, with no apology for writing."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} will probably keep in touch, but in bursts, with long gaps between."
          not-yet: "You may not hear much from {{ person.obj }} until the new routine has settled."
          "no": "{{ person.nom | capital }} may mean to keep in touch and still let it slide."
          lead: "Without the routine that brought you together, messages from {{ person.obj }} are likely to thin out."
          for: "You have {{ card.nom }}, which {{ deed }}: all the time you have spent in the same place. It gives you plenty to talk about, and a natural reason to say hello."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Seeing each other never took any arranging, so neither of you has had the practice. “We must keep in touch” is nearly always sincere, and then the days fill with other people."
          close: "Staying in touch will take an actual plan from now on. Suggest one catch-up to {{ person.obj }}, with a day attached, and leave the second invitation for {{ they.obj }} to make."
  texts-first:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to be the one who texts first."
          lead: "The first text should come from {{ person.obj }}, and will probably be about nothing much."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are missed in an everyday way: something funny happens, and you are the person {{ person.nom }} wants to tell."
          against: "The hold-up was {{ card.nom }}, the reluctance to look keen. Two people can stare at the same chat for ages, each admiring their own restraint. It {{ deed }}, so that should not last."
          close: "Wanting to talk to you should win over wanting to look busy. If {{ person.nom }} opens with a bare “hey”, count it as the effort it was, and answer without making a point of the wait."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well text first, but only after you have stopped expecting it."
          not-yet: "{{ person.nom | capital }} does not look ready to send the first text just yet."
          "no": "Do not count on {{ person.obj }} being the one to text first."
          lead: "The first text may be slow to come, since {{ person.nom }} could be waiting for yours."
          for: "{{ card.nom }}, which {{ deed }}, takes your side. It is fair to want a message you did not have to prompt, because it would show that you had been thought of."
          against: "Against you is {{ card.nom }}, which {{ deed }}: silence looks the same from both ends. You mean “come and find me”, and {{ person.nom }} may be reading “I am fine as I am”."
          close: "Waiting may tell you less about {{ person.its }} feelings than you want it to. Pick a day when you will stop keeping score. If nothing has come by then, decide whether a single easy hello is worth it to you."
  no-number:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "There is a good chance that {{ person.nom }} will look you up and find you."
          lead: "{{ person.nom | capital }} is likeliest to find you online, or through somebody who was there that day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the meeting stuck. A conversation that ends too soon gets thought about all the way home."
          against: "Against you was {{ card.nom }}: no number, and only scraps to go on. But it {{ deed }}, and a first name and a place can be enough for anyone curious. Finding the nerve usually takes longer than finding the person."
          close: "You seem to have given {{ person.obj }} a reason to search, so make the search easy. Check that your profile picture looks like you, and glance at your message requests, where notes from strangers go to wait."
      failed:
        - helps: [warmth, openness]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} may well look for you, but could need some help to find you."
          not-yet: "If {{ person.nom }} does track you down, it is likely to take a while."
          "no": "{{ person.nom | capital }} is unlikely to track you down with so little to go on."
          lead: "{{ person.nom | capital }} may think of looking you up, and get stuck at a page of people with your name."
          for: "{{ card.nom }}, which {{ deed }}, is the meeting itself. You got on with a stranger well enough to be still thinking about it, and that does not happen every week."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. With no details swapped, {{ person.nom }} would have to search, guess right and then risk seeming odd. Plenty of people who really liked someone give up at the second step."
          close: "Hearing nothing would not mean that you imagined the spark. If you have anyone in common, say that your number may be passed on, and leave it there. The next time a conversation goes that well, offer it before the goodbye."
  ghosted:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} is likely to resurface, probably with a sheepish message."
          lead: "{{ person.nom | capital }} may have vanished to dodge an awkward moment, and looks likely to come back sheepishly."
          dated: "{{ person.nom | capital }} may break the silence and resurface {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It says that you did not imagine getting on, and that you are harder to forget than this silence suggests."
          against: "Against you was {{ card.nom }}, the embarrassment of having disappeared. Each day without a word makes the first word harder. It {{ deed }}, so {{ person.nom }} may finally get past that."
          close: "If a message comes, you get to decide whether it is good enough. Send nothing more for now, and think about what you would want explained. A cheerful “hey stranger” need not be answered the same day, or at all."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may pop up again, but probably without the explanation you deserve."
          not-yet: "{{ person.nom | capital }} does not look ready to break the silence yet."
          "no": "Do not count on hearing from {{ person.obj }} again after that disappearance."
          lead: "{{ person.nom | capital }} may have found disappearing easier than explaining, and may go on finding it so."
          dated: "If {{ person.nom }} does resurface, it is likely to be {{ time }}."
          undated: "There is no date for hearing from {{ person.obj }}, who would first have to face having vanished."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are right that a few words were owed. Being ghosted hurts, and it is no measure of what you were worth."
          against: "{{ card.nom }}, which {{ deed }}, is the missing ending. With no goodbye you are left to write the reasons yourself, and the ones you write are likely to be unfair to you."
          close: "You already know that you deserved better manners, whether or not {{ person.nom }} ever says so. Move the chat out of sight, where it stops greeting you each morning, and tell the whole story to a friend who answers."
  double-text:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} is likely to reply, and your extra message has not spoilt anything."
          lead: "{{ person.nom | capital }} will probably answer your messages together, without giving the double text a thought."
          for: "For you is {{ card.nom }}, which {{ deed }}. All you have revealed is that you like talking to {{ person.obj }}, and most people are pleased to find that out."
          against: "Against you was {{ card.nom }}, the embarrassment of seeing your messages stacked up with nothing underneath. But it {{ deed }}. You have been staring at them ever since, whereas on the other phone they will take five seconds to read and look perfectly normal."
          close: "The double text needs no fixing, least of all by another text. Put the phone in a different room for an hour, and when the reply comes, carry on without apologising."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} will probably answer your double text, though more slowly than you would like."
          not-yet: "{{ person.nom | capital }} may not reply for a while yet, and another message would not speed it up."
          "no": "{{ person.nom | capital }} may not reply this time, but the double text is unlikely to be the reason."
          lead: "Whether {{ person.nom }} replies depends on time and interest, and hardly at all on your texting again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were friendly and you followed up, as people do every day. Nobody who wanted to hear from you would be put off by that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wait, which gives you time to reread what you sent until every word looks desperate. The messages have not changed since you thought they were fine."
          close: "You have done nothing embarrassing, and it is now {{ person.its }} turn. Close the chat, resist sending a “sorry, ignore me”, and go and talk to a friend who answers quickly."
  followed:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "There is a good chance that {{ person.nom }} will go from noticing you online to sending a message."
          lead: "{{ person.nom | capital }} is likely to message once there is something easy to reply to."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your name was on that screen, and {{ person.nom }} chose to tap. A follow or a like is how many people check that the coast is clear before they say anything."
          against: "In the way was {{ card.nom }}, the problem of the opening line. But it {{ deed }}. An empty message box is daunting, and “hey” has probably been considered and rejected."
          close: "The interest seems to be there, so make the first message easy to write. Post something that invites a comment, such as what you are watching, and return a like if you feel like it."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} may well message you, but could need more encouragement than you have given online so far."
          not-yet: "{{ person.nom | capital }} may stick to follows and likes for a while before sending an actual message."
          "no": "Do not count on a message from {{ person.obj }} just because of a follow or a like."
          lead: "{{ person.nom | capital }} has noticed you online, but a message is a bigger step and may not come unprompted."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are on each other's screens now, and either of you could say hello without it seeming strange."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of reading a lot into a notification. What made your evening may have taken half a second in a bus queue, and some people go on liking posts for years without a word."
          close: "If you would like a conversation, starting one is quicker than waiting for it. Reply once to something {{ person.nom }} posts, with an easy question, and see how much comes back."
  how-long:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "You should hear from {{ person.obj }} before much longer, probably when you are busy with something else."
          lead: "The wait for {{ person.its }} message looks likely to be shorter than it feels."
          dated: "You are likely to get a message from {{ person.obj }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are on the list of people to write to, and near the pleasant end. Messages that matter often get saved for a proper moment."
          against: "Against you was {{ card.nom }}, the way time drags while you wait. But it {{ deed }}. You have been counting from the last message, whereas {{ person.nom }} may be under the impression that you spoke only the other minute."
          close: "The message will come just as soon whether you watch for it or not. Turn the sound on, leave the phone across the room, and start something that needs both hands."
      failed:
        - helps: [steadiness, warmth]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} is likely to message you, though later than you would like."
          not-yet: "It may be a while yet before you get a message from {{ person.obj }}."
          "no": "Do not expect a message from {{ person.obj }} soon enough to be worth waiting in for."
          lead: "How long {{ person.nom }} takes to message depends on things at the other end that you cannot see."
          dated: "It may feel slow, but a message from {{ person.obj }} could come {{ time }}."
          undated: "There is no telling yet when {{ person.nom }} will message, as other things seem to be coming first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are easy to reach and would be glad to hear, so there is nothing more you need to arrange."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. It is another person's sense of time, which may be much vaguer than yours. Each look at the phone brings a little disappointment, and you can fit fifty of those into one afternoon."
          close: "Since the wait could be a long one, make it less tiring. Choose two times a day to check for {{ person.its }} message, and make a plan for this evening that you would enjoy regardless."
out:
  warmth:
    with: doubt
    why: "Talking to you is a pleasure, and that is reason enough for {{ person.obj }} to write."
    for: "Your warmth comes through even in a short message, and it makes a person want to keep talking."
    against: "Any worry that you said the wrong thing should soon pass."
    close: "So there is nothing to put right, and you can afford to wait. When you do hear, answer as warmly as you feel."
  steadiness:
    with: delay
    why: "Whatever has been keeping {{ person.obj }} from the phone looks temporary."
    for: "You do not make a fuss over a slow message, so {{ they.nom }} can get in touch without having to begin with an apology."
    against: "The wait looks nearly over, and it may have had more to do with {{ they.its }} own days than with you."
    close: "So when you do hear, you can simply enjoy it. Carry on with today as planned, and you will have some news to give."
  openness:
    with: silence
    why: "You are an easy person for {{ person.obj }} to write to."
    for: "You are quick to be amused and interested, so {{ they.nom }} will not need an important reason or a clever opening."
    against: "The awkwardness of a silence is easing, and it would take very little now to break it."
    close: "So expect something small, such as a picture or a silly question, and take it as a hello. Keep one good thing from your day ready to send back."
failed:
  haste:
    with: steadiness
    why: "Chasing {{ person.obj }} is unlikely to bring a message any sooner."
    for: "You have the self-control to sit out a wait, even one that you mind."
    against: "Impatience makes it tempting to send a little nudge. It relieves you for a minute, and then you have one more message waiting for an answer."
    close: "The urge passes quickly, and you have the self-control to wait it out. When you feel it, put the phone down and make a hot drink."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} may simply take longer over these things than you would."
    for: "You are curious about all sorts of things, and time goes quickly once something has caught your interest."
    against: "A delay that {{ they.nom }} may hardly notice can feel endless to you. If you keep checking the screen, it is hard to settle to anything else."
    close: "So fill the wait with something that really interests you. Choose a thing that needs both hands, and leave the phone in another room until it is done."
  doubt:
    with: clarity
    why: "With no word from {{ person.obj }}, it is easy to imagine the worst."
    for: "You have a clear head, and you know that the only fact so far is that you have not heard."
    against: "Doubt can send you back through everything that passed between you, looking for a mistake. Soon you are hurt by things that {{ they.nom }} never said."
    close: "So stick to the one fact that you have. When a new theory turns up, tell yourself aloud that you do not know yet."
  strain:
    with: support
    why: "Waiting to hear from {{ person.obj }} is taking a lot out of you."
    for: "You have people who answer when you ring, and who would be pleased to hear from you today."
    against: "It is tiring to have your hopes raised and dashed every time the phone goes. A day of that can leave you worn out."
    close: "So give yourself a rest from waiting, and spend some time with those people. Ring one of them today, and make a plan for the evening."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} may not realise how much you are hoping to hear."
    for: "You are affectionate, and it comes across well in even a line or two."
    against: "When neither of you writes, each can think that the other is busy. What feels like a long silence to you may be only a pause to {{ they.obj }}."
    close: "So do not take the quiet to heart, and be your warm self when you next speak. If it is your turn, one friendly line is enough."
  ideal:
    with: clarity
    why: "A great deal has come to depend on one message from {{ person.obj }}."
    for: "You know what you really want, which is someone who cares and shows it over time."
    against: "It is easy to pin all your hopes on one message, and to treat its timing as a test of how much you matter."
    close: "So judge by the weeks, and do not let one text decide it. Make a plan for this evening that does not depend on your phone."
