# Whether to message someone first. How well they know each other, and who wrote last, are not known.
doing: "sending the first message"
"yes": "The cards are in favour of your texting {{ person.obj }} first."
almost: "Text {{ person.obj }} first, once you know what you want to say."
not-yet: "Leave it a little longer before you text {{ person.obj }}."
"no": "As things stand, the cards advise against being the one to text."
advice: "Write two easy lines, and read them again in an hour."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt]
      "yes": "Message {{ person.obj }} first, and keep it short and friendly."
      dated: "A good moment to message {{ person.obj }} should come {{ time }}."
      for: "For writing there is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of being thought of. You have probably never held it against anybody that they wrote to you first."
      against: "Against it was {{ card.nom }}, the fear of looking too keen, which keeps a great many people staring at their phones. It {{ deed }}, so you can stop keeping score."
      close: "One friendly message is far more likely to please than to seem pushy. Mention something that made you think of {{ person.obj }}, add a question that is easy to answer, and then put the phone down."
  failed:
    - helps: [clarity]
      hinders: [haste]
      almost: "Message {{ person.obj }}, but first decide what you actually want to say."
      not-yet: "Sleep on it before you message {{ person.obj }}, and see whether you still want to tomorrow."
      "no": "Do not message {{ person.obj }} just to end the suspense."
      dated: "It would be better to message {{ person.obj }} {{ time }}."
      undated: "The time to message {{ person.obj }} is when you have something to say and can wait for a reply."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the good sense that made you pause. You care more about how a message is received than about getting it sent."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of texting out of restlessness. The relief lasts about a minute, and then you have swapped wondering whether to write for wondering why there is no answer."
      close: "You have held off this long, and the itch to text will be weaker by morning. Type the message in your notes, where it cannot go off by accident. Tomorrow, read it as {{ person.nom }} would."
    - helps: [warmth, steadiness]
      hinders: [ideal, silence]
      almost: "Message {{ person.obj }} first, once you know that you would be all right without a reply."
      not-yet: "Wait to message {{ person.obj }} until a little less is riding on the answer."
      "no": "Do not message {{ person.obj }} for now, while so much hangs on the reply."
      dated: "It should feel easier to message {{ person.obj }} {{ time }}."
      undated: "The best day to message {{ person.obj }} is one that a slow reply would not spoil."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a simple wish to be in touch. That is a friendly impulse, and needs no excuse."
      against: "The risk is {{ card.nom }}, which {{ deed }}. It warns against making a test of it. If one message has to prove what somebody thinks of you, then their busy afternoon will feel like a rejection."
      close: "The best time to text is when you want a chat more than you need proof. Ask yourself how you would take two days of silence from {{ person.obj }}. If the answer is badly, message a friend tonight instead."
details:
  taken:
    signs: ["while he|she is with|w her|him|his, has a girlfriend|boyfriend|wife|husband|partner, he|she is married|taken"]
    "yes": "The cards allow a friendly message, and no more than friendly."
    almost: "Write only if you know what you want the message to do."
    not-yet: "Leave the message until {{ person.its }} situation is different."
    "no": "As things stand, the cards advise against sending this message."
    note: "With somebody else in the picture, even a small message can be read by more than one person."
    counsel: "Ask yourself whether you would mind {{ they.its }} partner seeing it, and let that settle what you send."
    avoid: [failed.ideal, failed.silence, failed.others, out.warmth]
  drifted:
    signs: ["stopped talking|texting & no reason|fight|argument|row, fizzled, drifted, like nothing happened, not talked|spoken in|for ... weeks|months|ages"]
    note: "When talk simply peters out, each person usually assumes that the other one chose it."
    counsel: "When you write, skip the explanations for the gap, and begin with whatever reminded you of {{ they.obj }}."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Message {{ person.obj }}, because a hello after a long gap is usually a nice surprise."
          for: "For writing is {{ card.nom }}, which {{ deed }}. You liked talking, and there was no quarrel to get over. Most people are touched to learn that they have been thought of."
          against: "Holding you back was {{ card.nom }}, the feeling that it has been too long and would look odd. But it {{ deed }}. When a conversation peters out, each person tends to assume that the other one wanted it to."
          close: "The gap will stop mattering about two messages in. Send {{ person.obj }} something that brought them to mind, add “sorry it's been so long”, and finish with an easy question."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "Message {{ person.obj }}, once you have something more to say after all this time than “hey”."
          not-yet: "Wait to message {{ person.obj }} until you could take a slow reply, or none, without much hurt."
          "no": "Do not message {{ person.obj }} expecting to pick up exactly where the two of you left off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You remember this person fondly, and drifting apart leaves much less to mend than falling out does."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the time that has passed. You have been thinking about getting in touch, but your name will appear out of the blue, and a bare greeting leaves the other person wondering what you want."
          close: "After a long silence, it helps to say why you are writing now. Draft two lines to {{ person.obj }} with a real reason in them, and see whether you still like them tomorrow."
  always-me:
    signs: ["always the one, always text|start|message first, i always, tired of"]
    note: "Always being the one to begin is tiring, and it is fair to want some of the effort to come your way."
    counsel: "Tell {{ they.obj }} sometime that you would love to be the one surprised by a message, and see whether anything changes."
    avoid: [failed.ideal, failed.others, failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Text {{ person.obj }} first again if you want to talk. It does not make you desperate."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are good at beginning. Many people are delighted to get a message and never think of sending one, and what counts is how they answer."
          against: "Against you was {{ card.nom }}, the tally of who started last. But it {{ deed }}, and it should matter less. Habits form quickly, and {{ person.nom }} may simply believe that this is how your conversations begin."
          close: "If the replies are warm, going first costs you nothing, and you can still ask for a turn. Send your message, and at some cheerful point add, “You start the next one. I like hearing from you.”"
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, strain]
          almost: "Text {{ person.obj }} first once more, but only if you also say that you would like it to go both ways."
          not-yet: "Wait a few days this time, and give {{ person.obj }} the chance to text first."
          "no": "Do not text {{ person.obj }} first again just to keep things from going quiet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have shown your interest clearly, so nobody could be holding back for lack of encouragement."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: while you always begin, you never find out whether {{ person.nom }} would. Even a nice reply leaves you wondering if it was only manners, which is why being answered has stopped feeling like enough."
          close: "Leave a gap, and you will learn what another message cannot tell you. Give it until the weekend, without sulking, and be as warm as ever if {{ person.nom }} starts the chat."
  double:
    signs:
      - "double text*, text|message him|her? again, on read, not replied|answered, no reply"
      - "left me on opened|seen|delivered, write again, messaging|texting him|her again, did not answer|reply|respond, not responded, no response|answer, follow up text|message, second text|message, never replied|answered, ignored my last? text|message"
    unless: ["first again"]
    "yes": "The cards allow one more message."
    almost: "Send one more, once you have something new to say."
    not-yet: "Leave it a little longer before you send another."
    "no": "As things stand, the cards would let the next message be {{ person.its }}."
    note: "A second message is no crime against dignity, though a third is usually better left to the other person."
    counsel: "If you do write again, make it about something new, with no mention of the last message, and then leave it."
    avoid: [failed.ideal, failed.silence, failed.others]
    failed:
      haste:
        with: steadiness
        why: "Your last message is still there, and it has not stopped working."
        for: "You can leave a conversation open for a day or two without its meaning anything about you."
        against: "Impatience is what wants to write again. A second text would buy ten minutes of relief, and then you would be waiting on two."
        close: "So let the first one have its chance. Give it two full days, and write then only if you have something new to say."
      doubt:
        with: clarity
        why: "Leaving the next turn to {{ person.obj }} will tell you more than taking it yourself."
        for: "You can look at the whole chat fairly, and see who has been keeping it going."
        against: "Doubt says that your last message came out wrong and needs another to rescue it. It very probably read just as you meant it."
        close: "So go by the pattern. If the effort has mostly been even, try again in a few days, and if it has mostly been yours, rest."
      strain:
        with: support
        why: "It is hard to write lightly while you are watching for a reply."
        for: "You have other people who would be glad of a message from you today, and would answer it."
        against: "The strain of checking is the trouble. Every look at the phone makes the gap seem longer, and that would show in a second text."
        close: "So send your next message to one of them. Mute this chat for the evening, and see how it looks tomorrow."
    whole:
      out:
        - helps: [openness]
          hinders: [doubt]
          "yes": "Go on and text {{ person.obj }} again. One more message will do your dignity no harm."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you can relax. Messages get opened in queues and then forgotten, and a second one often comes as a relief to someone who meant to answer."
          against: "Against you was {{ card.nom }}, the idea that texting twice means losing. But it {{ deed }}, so you can stop counting whose turn it is. People who like each other seldom check."
          close: "A double text costs you nothing, as long as it does not become a triple. Say something new and easy to answer, with no mention of the gap, and then leave the next word to {{ person.obj }}."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, silence]
          almost: "You can text {{ person.obj }} again, but give it a full day first and have something new to say."
          not-yet: "Hold the second text for now, and give {{ person.obj }} time to answer the first."
          "no": "Do not double text this time, and let the next message come from {{ person.obj }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you have done your part. Your last message is still there, and {{ person.nom }} knows where to find it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for how long a wait feels with the phone in your hand. A text sent in that mood is really asking for reassurance, and a reply you had to prompt gives very little."
          close: "One text was enough, and an answer that comes by itself will mean more. Mute the chat until tomorrow, and send whatever you were going to say to a friend."
  quarrel:
    signs: ["disagreement, argument, argued, fight, row, fell out"]
    note: "After a falling-out both people tend to wait for the other, and writing first does not mean losing."
    unless: ["no fight|argument|row"]
    counsel: "When you do write, say that you would like to be on good terms, and keep the quarrel itself for talking aloud."
    avoid: [failed.ideal, failed.others, out.openness]
  drafts:
    signs: ["written and deleted, typed and deleted, keep deleting|rewriting|typing, draft~, rewritten, typed out"]
    note: "After so long over one message, the wording is not the difficulty, and the first version was probably fine."
    counsel: "Allow the draft one more reading, aloud, and then either send it unchanged or put it away until tomorrow."
    avoid: [failed.haste, failed.others, failed.silence]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Send the message{% if known %} to {{ person.obj }}{% endif %}, because more staring will not make it any better."
          for: "For you is {{ card.nom }}, which {{ deed }}. The words are written and you still want to say them, which is a better test than most texts ever get."
          against: "Against you was {{ card.nom }}, the belief that there is a perfect version. You have weighed every comma, and it will be read in four seconds by someone doing something else. It {{ deed }}, so you can stop editing."
          close: "If {% if known %}{{ person.nom }} is{% else %}they are{% endif %} pleased to hear from you, any friendly wording will do. Read your draft once more, for spelling only, press send, and go and do something that needs both hands."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, ideal]
          almost: "Send the message{% if known %} to {{ person.obj }}{% endif %} once you have cut it down to what you would say aloud."
          not-yet: "Leave the message{% if known %} to {{ person.obj }}{% endif %} in your drafts tonight, and read it again in the morning."
          "no": "Do not send {% if known %}{{ person.obj }} {% endif %}this version, as too much has come to hang on it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how this lands, and nothing is lost while it is still a draft."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much you want from the reply. When a few lines take this long, the wording is seldom the difficulty. One text is being asked to sound casual and find out everything."
          close: "It will be easier to decide when you have stopped looking at it. Put the draft away until after breakfast, then ask yourself whether you would be all right if the answer were slow or short."
  teacher:
    signs: ["teacher, my boss|manager|doctor"]
    note: "You will have to deal with each other in another capacity too, so that is worth acknowledging at the outset."
    counsel: "Picture your next official meeting after a no, and write only what would leave that comfortable for you both."
    avoid: [failed.ideal, failed.silence, failed.past]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          "yes": "If you are both adults and neither is in the other's charge, say hello and mention how you know each other."
          for: "For you is {{ card.nom }}, which {{ deed }}. It takes two to match, so the interest is not just yours. You also have the easiest opening line on the whole app."
          against: "{{ card.nom }} is the other footing that you are on, and the thought of the next official conversation. It {{ deed }}, so two adults should be able to handle that with a smile."
          close: "Give your match an easy way out, and there is little to be awkward about. Write something like “Well, this is a surprise. Happy to chat, or to leave it there”, and go by the answer."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "Message your match only if you are both adults, and a no would not spoil your next official meeting."
          not-yet: "Hold off messaging this match while you still have to deal with each other professionally."
          "no": "Leave this match unmessaged for now, as the professional connection makes it more complicated than it looks."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. A match is a compliment, and you can enjoy it without doing anything."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the role in which you know each other. There may be rules on their side, and the swipe may have come before the recognition. An ordinary match can be dropped and never seen again, but this one knows your surname."
          close: "A match is best left alone while one of you has a duty towards the other. Behave just as usual when you meet, and think again only if you are two adults with no professional tie left."
  work:
    signs: ["teams, slack, coworker, colleague, department, at|from work"]
    note: "With someone from work, write nothing that you would mind having read over a shoulder."
    counsel: "If you write, start from something that you share at work, and let {{ they.obj }} be the one to wander off the subject."
    avoid: [failed.silence, failed.past]
  no-questions:
    signs: ["never ask~ me, one word, dry texter"]
    note: "A conversation needs curiosity from both ends, and you can only supply your own half."
    counsel: "If you do write, mention something of your own and stop there, to see whether a question comes back."
    avoid: [failed.ideal, failed.silence, failed.past, out.openness]
  greeting:
    names:
      a good morning: "good morning"
      a goodnight: "goodnight, good night"
      a happy birthday: "happy birthday, birthday text|message"
      a happy new year: "happy new year"
      a merry Christmas: "merry|happy christmas"
      a good-luck message: "good luck"
      a thank-you: "thank you text|message"
      a meme: "a meme"
      a voice note: "a voice note"
      a get-well message: "get well"
      a hello: "just say|text hi|hey|hello"
    "yes": "The cards are in favour of sending {{ person.obj }} {{ it }}."
    almost: "Send {{ person.obj }} {{ it }}, with something of your own added."
    not-yet: "Save {{ it }} for another day."
    "no": "As things stand, the cards would let {{ it }} come from {{ person.obj }}."
    note: "A greeting like that really says “you were on my mind”, which is why it feels bigger than it looks."
    counsel: "When you do send {{ it }}, keep it to a line that needs no reply, and notice who sends the next."
    avoid: [failed.ideal, failed.silence, out.openness]
  age:
    signs: ["at my age, at <number> $, too old"]
    note: "There is no age at which saying hello becomes undignified, and most people grow more grateful for it."
    counsel: "When you write, use the same words that you would say aloud, and make no mention of anybody's age."
    avoid: [failed.past]
  story:
    signs: ["his|her story"]
    note: "A story is posted to be answered, so it comes with a subject already supplied."
    counsel: "Pick a story that you really have something to say about, and answer it with words rather than an emoji."
    avoid: [failed.past, failed.silence]
  dm:
    signs:
      - "dm~, slide, sliding"
      - "on insta|instagram|linkedin|twitter|tiktok|facebook, reply to his|her story, direct message, message request"
    "yes": "The cards are in favour of sending {{ person.obj }} that message."
    almost: "Message {{ person.obj }}, once you know what you want to say."
    not-yet: "Leave it a little longer before you message {{ person.obj }}."
    "no": "As things stand, the cards would stay out of {{ person.its }} inbox."
    note: "A message out of the blue does best when it is about something in particular, other than looks."
    counsel: "If you do send a DM, make it one message that is easy to answer, and let the reply set the pace."
    avoid: [failed.doubt, failed.silence]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Send {{ person.obj }} that DM, and keep it light."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an easy opening. A message about something you both find funny or interesting asks very little, and is a pleasant thing to find in an inbox."
          against: "Against you was {{ card.nom }}, the fear of looking keen. It {{ deed }}, so do not let it keep you drafting all night. This will feel far bigger to send than to receive."
          close: "One friendly DM risks very little. Make it about something {{ person.nom }} has posted, other than looks, and give it a question that is easy to answer. Send just the one, and leave the rest to them."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, silence]
          almost: "DM {{ person.obj }}, but only once you have something better to say than “hey”."
          not-yet: "Hold off on the DM until {{ person.nom }} posts something you really want to answer."
          "no": "The cards would not slide into {{ person.its }} DMs out of nowhere."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to start things, which is more than can be said for most people who are looking at a profile."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for arriving with no context. A message out of the blue gets about two seconds, and if it goes unanswered you will not even know whether it was you or the timing."
          close: "A DM does better when there is a reason for it. Keep your draft in your notes for now, and see whether a shared interest or a mutual friend gives you a natural one."
  just-met:
    signs:
      - "got his|her number, gave me his|her number, last night, wedding, speed dating, party, quiz, after our|the date, morning after"
      - "after a|our|the first date, just met, met yesterday|today, met him|her at|on|yesterday, met at the|a, swapped|exchanged numbers, girl|guy|man|woman from the train|bar|pub|club|gig|festival, gave me his|her insta|snap|instagram"
    note: "When you have only lately met, mentioning something from that occasion does the introducing for you."
    counsel: "When you write, say that you enjoyed meeting, and ask one question that follows on from what you talked about."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Text {{ person.obj }} first, while your meeting is still fresh."
          for: "{{ card.nom }}, which {{ deed }}, favours texting. It stands for having something ready to talk about. You were both just there, so the first line practically writes itself."
          against: "Against you was {{ card.nom }}, the rule about not looking keen. But it {{ deed }}, and you can forget it. Nobody who liked you was ever put off by hearing from you a day early."
          close: "A friendly message now will do more good than a perfectly timed one later. Mention one thing from when you saw {{ person.obj }}, add a question that is easy to answer, and put the phone down."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Text {{ person.obj }}, once you have cut the message down to two lines."
          not-yet: "Give it a day before you text {{ person.obj }}."
          "no": "Do not text {{ person.obj }} just to find out whether you were liked."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You met somebody you would like to hear from, and that interest will not go off overnight."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the jitters that come just afterwards. They produce either a bare “hey” or five paragraphs, and then make every minute without a reply feel like news."
          close: "You will write a better message when less seems to depend on it. Note down one thing you enjoyed about meeting {{ person.obj }}, and see tomorrow whether you still want to send it."
  app:
    signs:
      - "matched, hinge, tinder, bumble"
      - "my new? match, okcupid, grindr, muzz, dating app|site, on the app, opening line, opener"
    note: "A match is already a small yes from both sides, and most come to nothing only because nobody speaks."
    counsel: "Find the one thing in the profile that you are really curious about, and make that your whole first message."
    avoid: [failed.doubt, failed.silence, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Send the first message. You matched, so half the question has been answered already."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a yes from both sides. Somebody looked at your picture and hoped that you would like theirs."
          against: "Against you was {{ card.nom }}, the blank box and the pressure to be witty in it. But it {{ deed }}. Most matches come to nothing only because two people are each waiting to be spoken to."
          close: "An ordinary friendly message will do far better than a brilliant one that is never sent. Pick something from their profile, ask a question about it, and put the phone away."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, doubt]
          almost: "Message your match, but first find something better to say than “hey”."
          not-yet: "Sleep on it before you message your match, and see whether you are still curious."
          "no": "Do not message your match just because the app is prodding you to."
          for: "{{ card.nom }}, which {{ deed }}, is your curiosity. It was enough for a swipe, and a swipe commits nobody to anything."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way these apps hurry people. A match feels like a task with a deadline, and you can be three days into a chat before asking whether you wanted it."
          close: "Write only if you would really like to meet this person. Look at the profile again, imagine the coffee and any awkwardness it might bring, and see whether you smile."
  keen:
    signs: ["desperate, too keen|eager|much, forward, needy, clingy"]
    note: "One friendly message has never made anybody look desperate, however it feels to the sender."
    counsel: "Read your message as though it had been sent to you, and ask whether you would be anything but pleased."
  wait:
    signs:
      - "wait for him|her, let him|her come|text"
      - "hold my nerve, play it cool, hard to get, wait it out, waiting for me to text|message, or wait, three day rule, hold out, wait until|till he|she"
    note: "The other person may be having this very debate, and nobody remembers later who wrote first."
    counsel: "Choose a day until which you are happy to wait, and if nothing has come by then, send one friendly line."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "Text {{ person.obj }} first. There is no prize for holding out the longest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the simple fact that you would like to talk. Being thought of is pleasant, and hardly anybody receives a message and deducts points."
          against: "Against you was {{ card.nom }}, the worry about looking keener. But it {{ deed }}. {{ person.nom | capital }} may be having this very debate, and afterwards nobody remembers who began."
          close: "One easy message will cost you less than an evening of not sending it. Say something that is simple to answer, and then leave the next move to {{ they.obj }}."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          almost: "Text {{ person.obj }} first, once you have something that you actually want to say."
          not-yet: "Give {{ person.obj }} a day or two to text before you do."
          "no": "Let {{ person.obj }} start the conversation this time."
          for: "{{ card.nom }}, which {{ deed }}, is your sense of balance. You would like to be sought out now and then, and that is fair."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for texting in order to stop wondering. A reply soothes you for an hour, but it cannot tell you whether {{ they.nom }} would have written anyway."
          close: "Leaving a little room is the only way to see whether {{ person.nom }} will step into it. Give it until the day after tomorrow, and make a plan for tonight that keeps your hands busy."
  after-date:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Text {{ person.obj }} first, and say that you had a good time."
          dated: "The cards see the conversation picking up {{ time }}, but you need not wait to text {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple good news. Hardly anyone is sorry to learn that their company was enjoyed, and you have the perfect reason to write."
          against: "Against you was {{ card.nom }}, the fear of seeming too keen. But it {{ deed }}. There may well be another phone being picked up and put down for exactly the same reason."
          close: "If {{ person.nom }} liked your time together, a text will not spoil it, and no amount of waiting would improve it. Send two lines that mention a moment you enjoyed, and then go and do something else."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Text {{ person.obj }} first, but cut the message down to a couple of easy lines."
          not-yet: "Give it another day before you text {{ person.obj }}, until you can write without agonising."
          "no": "Do not text {{ person.obj }} just to find out where you stand after seeing each other."
          dated: "Things with {{ person.obj }} may be clearer {{ time }}, and one short text meanwhile is plenty."
          undated: "The right time to text {{ person.obj }} is when a slow reply would not ruin your day."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have spent real time together, and it stands whoever happens to write first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the jitters that come afterwards. They make you want a verdict by teatime, and a message sent in that mood tends to grow a second paragraph and then a follow-up."
          close: "You will write a better text when less is hanging on it. Put a draft in your notes and sleep on it. Keep only the part that says you enjoyed yourself, and decide about that in the morning."
  green-light:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Do message {{ person.obj }}, because you have already been given the opening."
          for: "For you is {{ card.nom }}, which {{ deed }}. {{ person.nom | capital }} made it easy for you to get in touch, and people seldom do that for someone they hope not to hear from."
          against: "Against you was {{ card.nom }}, the thought that anyone really interested would have written by now. But it {{ deed }}. From the other side, that opening may have felt like the first move, and now it is your turn."
          close: "Your message will be more of a reply than a surprise, so it need not be brilliant. Say hello, mention something you have in common, and ask a question that is easy to answer."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, haste]
          almost: "Message {{ person.obj }}, but first think of something to say beyond “hey”."
          not-yet: "Give it a few days before you message {{ person.obj }}, as the opening will keep."
          "no": "Do not send {{ person.obj }} a big message on the strength of one friendly gesture."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been given a way to reach {{ they.obj }}, so you would not be turning up uninvited."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of reading a lot into a little. An opening like this can mean “please write” or just “you seem nice”, and a message drafted six times tends to sound like it."
          close: "Treat it as friendly until you know it is more. Wait for something that really makes you think of {{ person.obj }}, and if you write then, keep it to two lines and let the reply set the pace."
  turned-down:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "Do text {{ person.obj }}, once, and say honestly that you have thought again."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are allowed to change your mind, and it is a pleasant thing to be told. Since you were the one who stepped back, {{ they.nom }} could hardly write first."
          against: "Against you was {{ card.nom }}, the embarrassment of how you left it. It {{ deed }}, so it should take only a line to deal with."
          close: "Owning up to your second thoughts will go down better than a breezy “hey”. Tell {{ person.obj }} that you are sorry you let the chance go, suggest meeting if it would still be welcome, and leave it at that one message."
      failed:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          almost: "Text {{ person.obj }} only when you are sure that you would say yes this time."
          not-yet: "Give it a week before texting {{ person.obj }}, and see whether the regret lasts."
          "no": "Do not text {{ person.obj }} just to find out whether the offer is still open."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are honest enough to wonder whether you got it wrong, and considerate enough to hesitate."
          against: "The catch is {{ card.nom }}, which {{ deed }}. People look their best once the chance has passed, especially on a dull evening. You had a reason at the time, and {{ they.nom }} may have taken some trouble to accept it."
          close: "It would be hard on {{ person.obj }} to be turned down twice, so check your own mind first. Write down why you backed away and what has changed since. If the second part stays blank, leave the message unsent."
out:
  warmth:
    with: doubt
    why: "A message would show {{ person.obj }} that you were thinking of {{ they.obj }}, which is pleasant to hear."
    for: "Your friendliness comes through even on a small screen. You write because you like someone, and that is easy to answer."
    against: "Any worry about looking too keen is wearing thin. Nobody studies a message as closely as the person who sends it."
    close: "So there is no need to sound cooler than you feel. Write two friendly lines, ask {{ they.obj }} one real question, and put the phone in your pocket."
  openness:
    with: ideal
    why: "All that you would be starting is a chat, and you are good at those."
    for: "You are curious about {{ they.obj }}, so you will not run short of things to say. There is always something that you would like to ask."
    against: "The idea that your opening line has to dazzle is losing its hold. An ordinary one has begun to look good enough."
    close: "An ordinary question, asked because you want to know, is easier to answer than a dazzling line. Pick the one that interests you most, and send only that."
  steadiness:
    with: haste
    why: "You can afford to write first, because your day does not hang on the reply."
    for: "You are steady enough to send one message and leave it at one, which lets {{ they.obj }} answer in {{ they.its }} own time."
    against: "The need to hear back at once is settling down. An hour of quiet is starting to look like somebody being busy for an hour."
    close: "With the hurry gone, one calm message can do the whole job. Send it just before something that will occupy you, and look again when you have finished."
failed:
  haste:
    with: steadiness
    why: "A message written this minute could sound more impatient than you mean it to."
    for: "You had the patience to stop and think before pressing send, so you can choose your words."
    against: "A message fired off to end the suspense only starts it again. Ten minutes without an answer, and you would want to send another to explain the first."
    close: "So be patient a little longer, and one message will do. Type it in your notes, and see whether you still like it in two hours."
  doubt:
    with: clarity
    why: "It is tempting to work out {{ person.its }} answer before you have sent a word."
    for: "You have a clear head, and if this were a friend's chat you could soon say how things stood."
    against: "Doubt makes every word from {{ they.obj }} seem to mean something. You can persuade yourself that {{ they.nom }} would love to hear from you, and a minute later be sure of the opposite."
    close: "So look at it as you would for a friend. Think back to the last time you spoke, and ask whether you both seemed interested."
  ideal:
    with: openness
    why: "It is tempting to want one short message to be funny, casual and unforgettable all at once."
    for: "You are curious and light-hearted when you are not trying, and you notice the odd little things that make easy conversation."
    against: "The search for the perfect opening goes through draft after draft, and each sounds less like you. By the sixth, even the word hello looks wrong."
    close: "Something that you really noticed will read better than anything that you polished. Put the drafts away, and watch today for one small thing that would amuse {{ they.obj }}."
  others:
    with: support
    why: "Other people's rules about who should write first can make a simple thing hard."
    for: "You have someone on your side who cares more about your happiness than about who is winning."
    against: "Everybody has a theory: wait three days, never write twice, do not look keen. Obey them all and you are keeping a score that {{ they.nom }} may know nothing about."
    close: "So ignore the theories, and ask someone who knows you. Show them what you would write if there were no rules."
  silence:
    with: warmth
    why: "A bare hello would leave out the thing that you really want {{ person.obj }} to know."
    for: "Your wish to write comes from simple fondness. You like talking to {{ they.obj }}, and that is a respectable reason for a text."
    against: "It is tempting to leave that unsaid and send something offhand. Then {{ they.nom }} can only be offhand in return, and the chat ends after two short messages."
    close: "Let a little fondness show, and give {{ they.obj }} something to answer. Before you send anything, work out what made you think of {{ they.obj }} today."
  past:
    with: clarity
    why: "The thought of getting no reply can make a short message hard to send."
    for: "You are honest with yourself, and can tell when you want a chat and when you want reassurance."
    against: "If you have ever been ignored, the old hurt can come back as you type. It gets into the wording, and a friendly hello turns into a test of whether {{ they.nom }} will care."
    close: "So ask yourself honestly whether you are saying hello or testing {{ they.obj }}. If a slow reply would spoil your day, keep the draft for now."
