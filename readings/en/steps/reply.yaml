# Whether to reply to a message. Who sent it, what it said and how long ago are not known.
doing: "replying to the message"
"yes": "The cards are in favour of replying, in your own words."
almost: "Reply, but settle what you want to say before you start typing."
not-yet: "Let the message sit a little longer before you answer."
"no": "The cards would leave this message unanswered, as things stand."
advice: "Decide what you want to happen next before you choose any words."
whole:
  out:
    - helps: [openness]
      hinders: [doubt]
      "yes": "Answer {{ person.obj }} if you would like to. There is no need to play it cool."
      for: "For answering there is {{ card.nom }}, which {{ deed }}. It stands for simple curiosity. A reply lets you find out what somebody wants, which guessing never will."
      against: "Against it was {{ card.nom }}, the worry about looking too keen or too soft. It {{ deed }}, so you can drop the tactics. Answering commits you to nothing further."
      close: "It is better to find out than to spend the evening on strategy. Answer {{ person.obj }} when it suits you, briefly and like yourself. If this is somebody who makes you feel unsafe, you owe no answer at all."
  failed:
    - helps: [clarity]
      hinders: [haste, others]
      almost: "Answer {{ person.obj }} if you want to, but decide first what you want to come of it."
      not-yet: "Leave it until tomorrow, when you will know better whether you want to answer {{ person.obj }}."
      "no": "Do not answer {{ person.obj }} just because your phone has lit up."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your hesitation, which is worth listening to. With some people you would have answered without a thought."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a phone makes everything feel urgent. The other person picked the moment, and you can find yourself in a conversation before you have decided whether you want one."
      close: "You hesitated for a reason, and the phone can wait while you work out what it was. Unless it is an emergency, think first about how talking to {{ person.obj }} is likely to leave you feeling. Let that decide whether you answer."
    - helps: [steadiness]
      hinders: [strain, doubt]
      almost: "Answer {{ person.obj }} once you feel calm, and keep it short."
      not-yet: "Wait to answer {{ person.obj }} until it no longer feels like a move in a game."
      "no": "Leave {{ person.obj }} unanswered for now, while you are in two minds."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says the choice is entirely yours. Nothing happens until you decide, and not answering is allowed."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for mixed feelings. Whatever you say in that state is likely to come out warmer or sharper than you mean, and then you have the reply to wait for."
      close: "Since it is up to you, you can wait until you feel steadier. Write what you would say to {{ person.obj }} somewhere it cannot be sent by accident, and read it after a night's sleep. You may find that writing it was enough."
details:
  unsafe:
    signs: ["threat*, scared of him|her, afraid of him|her, harass*, stalk*, abusive, restraining"]
    warning: "You do not owe this message an answer, and the cards will not urge one."
    note: "Keep it, and show it to someone you trust, or to the police if it frightens you."
  phone-call:
    signs: ["if|when he|she|they rings|calls|ring|call, pick up"]
    "yes": "The cards are in favour of picking up."
    almost: "Pick up, once you know what you want from the call."
    not-yet: "Let it ring for now, and call back when you are ready."
    "no": "The cards would let this call go unanswered, as things stand."
    note: "A call leaves you no time to think, and ringing back later is an answer too."
    counsel: "Have one sentence ready for ending the call, so that picking up need never commit you to more."
    avoid: [failed.doubt, failed.ideal, failed.strain, out.clarity, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          "yes": "Pick up{% if known %} when {{ person.nom }} rings{% endif %}, if you want to talk and feel easy doing so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for hearing a voice. Two minutes on the phone will tell you more about what is wanted than an evening of staring at a missed call."
          against: "Against you was {{ card.nom }}, the fear of being put on the spot. But it {{ deed }}. Answering commits you to nothing beyond hello, and the red button works throughout."
          close: "You can find out what the call is about without deciding anything during it. Start with “I've only got a few minutes,” and keep “I'll think about it” ready for the rest."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, others]
          almost: "Take the call{% if known %} from {{ person.obj }}{% endif %} only once you know what you want to say."
          not-yet: "Let {% if known %}{{ person.its }}{% else %}the{% endif %} call go to voicemail for now, and think about it afterwards."
          "no": "Do not pick up{% if known %} for {{ person.obj }}{% endif %} just because the phone is ringing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the hesitation that made you ask. Some calls you answer without a thought, and you have noticed that this is not one of them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a call favours the caller, who has picked the moment and had time to rehearse. You get about four rings, and may hear yourself agreeing to things."
          close: "Your hesitation deserves longer than a ringtone. Turn the phone face down and see whether a message is left. If you want to know more, you can ask by text, in your own time."
  how-long:
    signs: ["make him|her|them sweat|wait, how long should i wait, play it cool, too keen|eager"]
    note: "A calculated wait mostly keeps you thinking about the message, and seldom changes what the other person feels."
    counsel: "Leave the clock out of it, and answer when you have something to say and a free minute."
    avoid: [failed.strain, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Reply{% if known %} to {{ person.obj }}{% endif %} now if you want to, since there is nothing desperate about being prompt."
          dated: "Reply{% if known %} to {{ person.obj }}{% endif %} as soon as you like, and the conversation should find its own pace {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is for answering. Think how you feel when somebody you like writes straight back. You are pleased, and you do not think any less of them."
          against: "Against you was {{ card.nom }}, the idea that there is a correct number of minutes. Waiting them out is meant to make you look busy, and leaves you unable to do anything else. It {{ deed }}, so you can stop counting."
          close: "What you say will be remembered long after the time you sent it. Write your answer, read it through once, and send it. Then go and be actually busy."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "Reply{% if known %} to {{ person.obj }}{% endif %} as soon as you know what you want to say."
          not-yet: "Give it a little while before replying{% if known %} to {{ person.obj }}{% endif %}, just until you feel less flustered."
          "no": "Do not time your reply{% if known %} to {{ person.obj }}{% endif %} for effect, whether fast or slow."
          dated: "Reply{% if known %} to {{ person.obj }}{% endif %} once you know what to say, and the timing should stop worrying you {{ time }}."
          undated: "There is no magic number of minutes, so reply{% if known %} to {{ person.obj }}{% endif %} when you know what you want to say."
          for: "For you is {{ card.nom }}, which {{ deed }}. The message has come and the next move is yours, which is the comfortable half of any conversation."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is nerves about how you will look. They can make you fire off something silly, or stage a delay that the other person takes for lack of interest."
          close: "Take the time that the answer needs, and add none for show. Put the phone down, finish what you were doing, and then read the message again. If it asks about plans, do not leave it overnight."
  old-flame:
    signs:
      - "friend request & married, old flame|sweetheart, first love"
      - "childhood|school|college sweetheart, old boyfriend|girlfriend from, boyfriend|girlfriend from school|college|uni, found me on facebook, first boyfriend|girlfriend"
    note: "A message from long ago brings back who you were then, which can be more stirring than the sender is."
    counsel: "Before you answer an old flame, ask whether you would happily show the whole exchange to anyone who shares your life."
    avoid: [failed.strain, failed.ideal, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          "yes": "Answer {{ person.obj }}, in the friendly way that you would answer anyone from those days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of being remembered. Few people are left who knew you at that age, and it is good to hear that one of them is well."
          against: "Against you was {{ card.nom }}, the flutter that made a simple hello feel dangerous. Much of that is for your own younger self. But it {{ deed }}, so you can keep this in proportion."
          close: "You can be glad to hear from an old love without reopening the story. Write {{ person.obj }} a short reply about your life now, of a kind that anyone close to you could read."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, past]
          almost: "Answer {{ person.obj }}, but first be honest with yourself about what you hope will come back."
          not-yet: "Wait a week before answering {{ person.obj }}. After so many years, there is no hurry."
          "no": "The cards would not answer {{ person.obj }} while the message is stirring up this much."
          for: "{{ card.nom }}, which {{ deed }}, stands for the life that you have made since. It is the reason you paused, and it deserves its say."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the golden light on an early love. That person never had to share a bill or a cold with you, and has been improving in memory ever since."
          close: "You can enjoy remembering {{ person.obj }} without starting a correspondence. Mention the message to someone close to you, and if you find that you would rather not, ask yourself why."
  my-delay:
    signs: ["too late to text|reply|answer|respond|message, forgot to reply|answer|text, i never replied"]
    "yes": "A late reply is still worth sending."
    almost: "Reply, late as it is, once you know what you want to say."
    not-yet: "Another day will do no harm, so reply when you can do it properly."
    "no": "The cards would reply now only if you want the conversation, and not from guilt."
    note: "Most people are more pleased to hear than they are cross about the gap."
    counsel: "Give the lateness four words, “Sorry for the silence”, and spend the rest on what you want to say."
    avoid: [failed.haste, failed.doubt, failed.past, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "Your reply{% if known %} to {{ person.obj }}{% endif %} is still worth sending, even after all this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. Most people are more pleased to hear than they are cross about the gap. Nearly everyone has a message of their own that they are ashamed of not answering."
          against: "Against you was {{ card.nom }}, the feeling that a reply this late has to be wonderful. That is how a day's delay turns into ten. It {{ deed }}, so an ordinary answer will do."
          close: "A late reply will be more welcome than a perfect one that never comes. Write{% if known %} to {{ person.obj }}{% endif %}, “Sorry I've been so slow, it was good to hear from you,” and go straight on to what the message said."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, strain]
          almost: "Reply{% if known %} to {{ person.obj }}{% endif %} late by all means, once you have cut the apology down to one line."
          not-yet: "Another day will do no harm, so reply{% if known %} to {{ person.obj }}{% endif %} when you have the energy for a conversation."
          "no": "Do not reply{% if known %} to {{ person.obj }}{% endif %} out of guilt alone, or with a page of excuses."
          for: "{{ card.nom }}, which {{ deed }}, shows that you care. People who are really indifferent do not carry an unanswered message around with them for this long."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The delay has become bigger in your mind than the message ever was. Write in that state and it will be all about your lateness, leaving the other person to comfort you."
          close: "Set the guilt aside long enough to see whether you want to talk. Reread what {% if known %}{{ person.nom }}{% else %}they{% endif %} sent, as though it had come this morning. If an answer occurs to you, that and a brief “sorry” are all you will need."
  token:
    signs: ["his|her|their happy birthday, replied to my story, reacted to my"]
    note: "A small gesture can be given a small answer, which neither opens a door nor slams one."
    counsel: "Decide whether you want a conversation, since a word of thanks will close this and a question will keep it going."
    avoid: [failed.strain, failed.ideal, failed.haste, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "Reply{% if known %} to {{ person.obj }}{% endif %} if you would like to, and keep it as short as what you were sent."
          for: "{{ card.nom }}, which {{ deed }}, is for answering. A greeting or a reaction is a wave from across the street, and you can wave back without crossing the road."
          against: "Against it was {{ card.nom }}, the worry about what a reply would signal. You have probably spent longer on this than {{ person.nom }} spent sending it. It {{ deed }}, so a thank-you can be just a thank-you."
          close: "A friendly word or two commits you to nothing. Send “Thanks!” or something equally light, and put the phone away. If there was more behind the gesture, the next message will show it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, past]
          almost: "A short reply{% if known %} to {{ person.obj }}{% endif %} is fine, once you know whether you want a conversation to follow."
          not-yet: "Leave the reply{% if known %} to {{ person.obj }}{% endif %} until tomorrow, when it will feel like less of an event."
          "no": "You do not owe {% if known %}{{ person.obj }}{% else %}anyone{% endif %} a reply to such a small gesture, and can let it pass."
          for: "For you is {{ card.nom }}, which {{ deed }}. The choice is all yours here, since a greeting or an emoji asks no question and leaves nobody stranded."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of reading a lot into something that took five seconds to send. Answer in that mood, and you may spend the evening waiting for a second message that was never planned."
          close: "Go by how you would feel if you replied and nothing more came. If that would be fine, a plain thanks will do in the morning. If it would spoil your day, leave the message where it is."
  absent-parent:
    signs: ["walked out, birth mother*|father*|mum|mom|dad, estranged, dad*|mum*|mom*|father*|mother* & years"]
    note: "A message like that reopens a great deal, and after so long you may take all the time that you need."
    counsel: "Talk it over with someone who knows what that absence cost you, and remember that writing back does not commit you to meeting."
    avoid: [failed.doubt, failed.past, out.clarity]
  late-night:
    signs:
      - "you up, 1|2|3|4 am, drunk"
      - "u up, booty call, middle of the night, at midnight, 1am|2am|3am|4am, late night text|message|call, wyd & night|midnight"
    note: "What is sent in the small hours is best judged by whether anything follows it in daylight."
    counsel: "Leave the late-night message until noon, and answer it then only if you would want the daytime conversation."
    avoid: [failed.ideal, out.warmth]
    failed:
      haste:
        with: steadiness
        why: "A message sent at that hour is hoping for an answer before you have thought."
        for: "You have stopped to ask, so the hour has not had its way with you."
        against: "Haste comes easily when a name lights up in the dark. You would mean your reply, and might find by morning that the sender hardly remembered asking."
        close: "So let a whole day go over it. If nothing sober has followed by tomorrow night, you can leave it with a clear conscience."
      others:
        with: clarity
        why: "The message is about the sender's night more than about you."
        for: "You know what you would want from this person, and whether a few words at that hour come near it."
        against: "Somebody else's loneliness can feel like a compliment, or a duty. Answer it, and you may become the person to try when it is late."
        close: "So hold out for what you want. If you reply at all, do it by day, and say that this is when you can be reached."
      doubt:
        with: support
        why: "There is too little in such a message to tell longing from boredom."
        for: "You have a friend who could read it without a racing heart."
        against: "Doubt can get hours out of two or three words. Replying to find out would probably bring you two or three more."
        close: "So show it to that friend over breakfast. Ask what they would think if it had come to them, and decide after that."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, past]
          "yes": "Answer {{ person.obj }} if you want to, but do it in daylight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your daytime self, who has slept, had breakfast and knows what you want from this person."
          against: "Against you was {{ card.nom }}, the jolt of seeing that name light up in the dark. It {{ deed }}, so it need not rush you. Everything feels more meaningful at that hour, including toast."
          close: "If the late-night message meant anything, it will still mean it at noon. Send something short then, such as “Saw this, what did you want to say?”, and see whether {{ person.nom }} is as keen to talk by day."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "Reply to {{ person.obj }} only after you have slept on it, and only if you still want to."
          not-yet: "Hold off answering until {{ person.nom }} gets in touch at a reasonable hour."
          "no": "The cards would leave that late-night message from {{ person.obj }} unanswered."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You paused to think about it, which is probably more than the sender did."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the small hours, when people get lonely and reach for a familiar name. The feeling may be real, but it is often gone by morning, and you are left holding it."
          close: "You deserve to be thought of in the daytime as well. Put your phone on silent overnight, and see whether {{ person.nom }} has anything to say at two in the afternoon."
  hey:
    signs:
      - "hey, ghost*, after ... months|weeks, popped up again, like he|she did not vanish|disappear"
      - "out of the blue, out of nowhere, resurfaced, reappeared, long time no, back from the dead, after ... of silence|nothing, heyy, heyyy, zombie*"
    unless: ["paragraph"]
    note: "It took very little effort to send, so it need not cost you a great deal either."
    counsel: "If you answer so small a greeting, keep yours just as short, and leave the sender to say what it is for."
    avoid: [failed.ideal, failed.strain, out.warmth]
    failed:
      doubt:
        with: clarity
        why: "A bare greeting leaves you to guess what is wanted."
        for: "You can see how little has actually been said: no reason, no question and no plan."
        against: "Doubt supplies the missing paragraph, and a different one each time you look. You could end up answering something that the sender never thought."
        close: "So respond only to what is there. Wait to see whether a real sentence follows, or ask for one with “Hello, what is it?”"
      others:
        with: steadiness
        why: "The sender is finding out, at no risk, whether you are still there."
        for: "Your days were going along without this message, and can go on while you decide."
        against: "Somebody else has picked the moment, and left you the work of making it a conversation. Good manners can trick you into doing it."
        close: "So take your own time over it. Leave it for two days, and reply only if you are curious about the person as well as the reason."
      silence:
        with: openness
        why: "What the message leaves out matters more than what it says."
        for: "You can ask a plain question without being either cold or eager."
        against: "Silence about any gap invites you to act as though there had been none. If you minded it, you would have to swallow that in order to chat."
        close: "So decide whether you need it mentioned. If you do, “It has been a while, what brings you back?” is all the reply required."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Reply to {{ person.obj }} if you are curious, and put in about as much effort as you were sent."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having your eyes open. You can see how little that message says, so you are unlikely to be swept away by it."
          against: "Against you was {{ card.nom }}, the feeling that any answer lets the silence off too lightly. It {{ deed }}, so you need not make this a test of pride. A reply promises nothing."
          close: "You can answer a “hey” without pretending that there was no gap. Try something like “Hello, what brings this on?”, and let {{ person.obj }} do the work of the next message."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, ideal]
          almost: "Reply to {{ person.obj }} only once you are sure that more silence afterwards would not hurt."
          not-yet: "Wait and see whether {{ person.nom }} follows that up with a whole sentence."
          "no": "The cards would not reply to {{ person.obj }} for so little."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed how much thought you are giving to a message that took three seconds, and you are right to find that uneven."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is everything that the message leaves out, such as a reason, a question or a plan. Something so slight finds out whether you are still there, and risks nothing in return."
          close: "You do not owe {{ person.obj }} a conversation for a “hey”. Leave it for two days, and think what a message worth answering would have said."
  ex:
    signs:
      - "ex, dumped, dumping"
      - "we broke up, since the breakup, broke up with me, former boyfriend|girlfriend|husband|wife|partner, no contact, since we split"
    "yes": "The cards are in favour of answering your ex, on your own terms."
    almost: "Answer your ex only when you have settled what you want from it."
    not-yet: "Let your ex's message sit a little longer."
    "no": "The cards would leave your ex unanswered, as things stand."
    note: "You can read it, and even be moved by it, without owing anything in return."
    counsel: "Before you answer, think how you felt after your last exchange, and whether you want that feeling this week."
    avoid: [failed.ideal, out.warmth]
    failed:
      past:
        with: clarity
        why: "A reply would reopen more than this one conversation."
        for: "You remember how things really were, as well as how they sound in a message."
        against: "The past comes back with the familiar turn of phrase. Within a few lines you could be in your old place, doing the explaining or the comforting."
        close: "So read it with the whole story in mind. Write down what would have to be different, and see whether the message shows any of it."
      haste:
        with: steadiness
        why: "The sender had time to compose this, and you are due the same."
        for: "You have been finding your feet since the break-up, and can keep them for another day."
        against: "Haste would answer from the first jolt, whether of hope or of anger. Neither is likely to be what you feel by the weekend."
        close: "So give it two nights. Draft your answer somewhere that it cannot be sent, and see whether the calmer you agrees."
      others:
        with: support
        why: "What the sender needs from this may not be what is good for you."
        for: "You have people who saw you through the break-up, and who know what your peace has cost."
        against: "Somebody else's wish to talk, or to feel better, can arrive looking like your obligation. It stopped being your job when things ended."
        close: "So ask one of those people to read it with you. Reply only if you can tell them what you would get from it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "You can answer {{ person.obj }} if you want to, briefly and on your own terms."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having the choice. This time somebody is waiting to hear from you, and you can decide how much to say."
          against: "Against you was {{ card.nom }}, the fear that one reply will open the whole thing up again. But it {{ deed }}. You are further from the break-up than the jolt of that name made you feel."
          close: "A polite answer does not commit you to a conversation. If you feel safe being in touch, write {{ person.obj }} two sentences, take out any question, and send them in daylight."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, haste]
          almost: "Reply to {{ person.obj }} only once you know what you want to come of it."
          not-yet: "Leave {{ person.obj }} unanswered for a few days, and see whether you still want to reply."
          "no": "The cards would leave {{ person.obj }} unanswered as things stand, and you owe no explanation."
          for: "{{ card.nom }}, which {{ deed }}, stands for the calm you have built since the break-up. It was hard come by, and it is yours to protect."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the old reflex of dropping everything to respond. A message that suited somebody else's mood can have you composing answers for two days."
          close: "You can read it, and even be moved by it, without writing back to {{ person.obj }}. Put what you would say in a note to yourself, mute the chat, and look again in a week."
  sharp:
    signs: ["dig, sharp, rude, nasty, argument, hurt, passive aggressive"]
    note: "While it still stings, write the first version somewhere that has no send button."
    counsel: "Strike out whatever answers the sting, and see whether anything practical is left that needs a reply."
    avoid: [out.clarity, out.warmth]
  long:
    signs: ["paragraph~, long text|message, essay"]
    note: "A long message does not oblige you to match it, and two honest lines would be a complete answer."
    counsel: "Find the one question in all those lines, and decide whether you want to answer just that."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [strain, doubt]
          "yes": "Reply to {{ person.obj }} if you want to, and know that two honest lines are a complete answer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for seeing the main point. Most long messages are one sentence with a great deal of wrapping, and you can probably tell which sentence it is."
          against: "Against you was {{ card.nom }}, the feeling that you must match it for length and deal with every part. But it {{ deed }}. That is what makes a reply seem like an evening's work."
          close: "You can answer what matters and leave the rest unmarked. Tell {{ person.obj }} that you have taken it all in, add the one thing that you truly think, and promise nothing that you have not decided."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "You can reply to {{ person.obj }}, but sleep on that long message first and keep your answer short."
          not-yet: "Wait to answer {{ person.obj }} until you know what you feel about all those words."
          "no": "Do not answer {{ person.obj }} point by point, and you need not answer at all."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have time. {{ person.nom | capital }} chose when to say all this, and you get to choose what happens next."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the weight of so many words landing at once. They stir up several feelings together, and whichever is on top when you start typing gets to speak for them all."
          close: "Its length does not make the message urgent, or put you in its debt. Go through it once more tomorrow, and ask yourself what you would want a reply to lead to. If the answer is nothing, you can leave it."
  resurfaced:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Reply to {{ person.obj }} if you want to, but there is no need to pretend the silence never happened."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing more than you did last time. You have found out that you can manage without these messages, so you can afford to be curious."
          against: "Against you was {{ card.nom }}, the feeling that answering would let the disappearance off. But it {{ deed }}. A reply is only a reply, and does not give anybody their old place back."
          close: "You can answer {{ person.obj }} and still expect a word about the gap. Try “Hello, stranger. What happened to you?” and let the response decide whether there is a second message."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, haste]
          almost: "Reply to {{ person.obj }} only once you know what you want to say about the silence."
          not-yet: "Let {{ person.its }} message wait a few days, since you were left waiting a good deal longer."
          "no": "Do not answer {{ person.obj }} as though nothing had happened."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your memory. You know what the silence was like, and a name lighting up your phone has not quite made you forget."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the explanation that is missing. A breezy message takes four seconds to send, and mostly finds out whether you are still there. Play along, and vanishing turns out to have been free."
          close: "You remember the gap, so you need not help {{ person.obj }} skip over it. Mute the chat until the jolt has worn off, then ask yourself whether your weeks were better or worse without it."
  slow-replier:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [delay, doubt]
          "yes": "Do reply{% if known %} to {{ person.obj }}{% endif %} if you want to, without making them wait to even the score."
          for: "For you is {{ card.nom }}, which {{ deed }}. An answer did come, when it would have been easier by then to send nothing. And you would evidently still like to talk."
          against: "{{ card.nom }} is the sting of those days of waiting, and the urge to hand them back. A punishment like that is mostly served by the person counting the hours. It {{ deed }}, so the annoyance should pass."
          close: "Be as prompt as you naturally are, and let the next reply show whether this was a one-off. Send {% if known %}{{ person.obj }}{% else %}them{% endif %} something friendly and fairly short, with no mention of how long it took."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "Reply{% if known %} to {{ person.obj }}{% endif %} once the annoyance has worn off, and keep it brief."
          not-yet: "There is no hurry to answer{% if known %} {{ person.obj }}{% endif %} after such a wait, so leave it until you feel like it."
          "no": "You need not reply{% if known %} to {{ person.obj }}{% endif %} as though those days of silence had not happened."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how you like to be treated, and for once the waiting is not yours to do."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a conversation run at one person's convenience. Anyone can have a busy week. But if you leap at each late message, you may be back to watching the phone by tonight."
          close: "Never mind getting even, and ask whether this pace is any fun for you. Look back at how long {% if known %}{{ person.nom }} usually takes{% else %}they usually take{% endif %}, and give the chat only as much of your attention as it has been getting."
out:
  clarity:
    with: doubt
    why: "You already know what you want to say, and it is quite short."
    for: "You can say what you mean without decoration, so the sender will have no need to read between the lines."
    against: "Your doubts about what was meant are clearing. The simplest reading is turning out to be the likeliest."
    close: "Take the message at face value, and answer just as plainly. Put the main point in the first line, and read it over once before it goes."
  warmth:
    with: delay
    why: "A friendly tone will count for more than how quickly you answered."
    for: "You have a considerate way of putting things, and it works as well for a refusal as for a welcome."
    against: "Any delay in answering is ceasing to matter. It will have seemed much longer to you than to the sender."
    close: "So a considerate answer needs no excuses for being late. Skip the explanation, and begin with what you want the sender to know."
  steadiness:
    with: others
    why: "You can answer without being drawn further than you want to go."
    for: "You keep to your own steady pace, and are quite capable of saying a little and then getting on with your day."
    against: "The pressure to say what the sender wants to hear is lifting. You are starting to see that you do not owe them that."
    close: "Answer at your own pace, and say as much as suits you. Choose a quiet moment, reply only to the part that you wish to, and close the chat."
failed:
  haste:
    with: steadiness
    why: "The first answer that comes to you could say more than you mean."
    for: "You have been patient enough not to answer yet, so every possible reply is still open."
    against: "A hasty answer is written while your heart is still racing, whether from pleasure or annoyance. It goes a little too far, and takes three more messages to put right."
    close: "So stay patient until you feel calm again. Walk about for ten minutes, then reread the message and see whether it says what you thought."
  doubt:
    with: clarity
    why: "It is hard to know what to write when you are not sure what the sender meant."
    for: "You are good at telling fact from guesswork, and the facts here fit on a screen."
    against: "Doubt creeps in because you cannot hear the tone, and it seems different at every reading. You could end up answering something that was never intended."
    close: "So go by the words on the screen, and stop guessing at the tone. Read them aloud in your flattest voice, and note what they actually ask."
  others:
    with: clarity
    why: "The sender's wish for an answer can crowd out the question of what you want."
    for: "You know your own mind, including how much of your attention this person should have."
    against: "A message arrives with somebody else's expectations attached, and it feels rude to leave them lying there. Answer only for that reason, and you are in a conversation that you never chose."
    close: "So work out what you want first. Decide whether you would like another message after this one, since that is what a reply usually brings."
  strain:
    with: support
    why: "A good answer may take more energy than the message deserves today."
    for: "You have people who are easy to talk to, and any of them would gladly give you a second opinion."
    against: "Worrying about an unanswered message is tiring in itself. In that state you could agree to something merely to get it off your mind."
    close: "While you are tired, let a friend help you think. Tell them the gist of the message, and ask whether it needs an answer at all."
  ideal:
    with: openness
    why: "No reply can be made proof against misunderstanding."
    for: "You are flexible in conversation. Face to face you would say something roughly right, see how it landed, and adjust."
    against: "It is tempting to think that a written answer must be perfect first time. You add one explanation after another, until the main point is lost."
    close: "Allow yourself to be roughly right, as you would be aloud. Say your answer to the empty room, and see whether that is worth sending."
  past:
    with: warmth
    why: "It would be easy to answer out of old habit, and miss what has really been said."
    for: "You are kind by instinct, and would sooner be fair to the sender than score a point."
    against: "Old conversations come back when you read a familiar phrase. Before you know it, you are soothing someone or defending yourself just as you have before."
    close: "So be fair to yourself too, and do not answer merely from habit. Think what you would usually write back, and whether that has ever gone well for you."
