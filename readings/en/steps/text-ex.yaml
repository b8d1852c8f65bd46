# Whether to text, ring or write to an ex. Who ended it, when and why are not known; never urges going back.
doing: "getting in touch with your ex"
"yes": "The cards allow one short message to your ex, if you want it."
almost: "A message to your ex is reasonable, once you know what it is for."
not-yet: "Hold off contacting your ex for now."
"no": "As things stand, the cards advise against contacting your ex."
advice: "Draft it, sleep on it, and ask yourself how no reply would feel."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [past]
      "yes": "It is all right to get in touch with {{ person.obj }}, if you want to and you keep it short."
      for: "For getting in touch there is {{ card.nom }}, which {{ deed }}. It says you can say what you mean and stop there. A plain message is easy to receive, and commits neither of you to anything."
      against: "Against it was {{ card.nom }}, all the history that can make even hello seem loaded. But it {{ deed }}, so the past may matter less than you fear."
      close: "Stick to one thing and you need not reopen the whole break-up. Write two or three lines to {{ person.obj }}, read them tomorrow, and send them only if you could bear no reply. If either of you has asked for no contact, that still stands."
  failed:
    - helps: [support]
      hinders: [past, haste]
      almost: "Get in touch with {{ person.obj }} only once you know what you want from it, and have slept on that."
      not-yet: "Wait a few days before contacting {{ person.obj }}, and see whether you still want to."
      "no": "Do not contact {{ person.obj }} just now. The urge is likely to pass."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a friend you could say all this to instead. A friend's reply will not need decoding."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pull of a familiar name. That is strongest when you are tired or something has reminded you, and for an hour it is hard to recall why you broke up."
      close: "A friend can keep you company until the urge passes. Send them what you would have said to {{ person.obj }}, and agree to look at it together in three days. Anything true in it will keep."
    - helps: [clarity]
      hinders: [ideal, silence]
      almost: "You could get in touch with {{ person.obj }}, but first make sure you can take any answer, including none."
      not-yet: "Wait to contact {{ person.obj }} until less depends on the reply."
      "no": "Do not contact {{ person.obj }} just now, as you are unlikely to get the answer you want."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you can be honest with yourself. If you think about it, you probably know what you would like to hear."
      against: "The risk is {{ card.nom }}, which {{ deed }}. It stands for the reply you are hoping for. You only get to write your half. The real answer may be brief, or merely polite, or may not come at all."
      close: "Before you contact your ex, be honest about what you are likely to get back. Write down the answer you want from {{ person.obj }}, then the one you expect. If they are far apart, leave the message in your drafts."
details:
  unsafe:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, restraining, threaten*, controlling"]
    note: "Missing someone who hurt you is very common. When the urge to write comes, ring a friend or a domestic abuse helpline instead."
    warning: "The cards take no side here: your safety comes before any message."
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
  shut-out:
    signs:
      - "blocked me, asked me not to, told me not to|never, asked for space"
      - "told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me"
    note: "It is painful to have things to say and nowhere to send them, so give them to a notebook or a friend."
    warning: "Your ex has asked for distance, and that comes before the cards."
    unless: ["not|never blocked"]
  practical:
    signs: ["his|her post|mail|parcel~|letters is|are|keeps|keep still? coming|arriving"]
    "yes": "A short, practical message about the post is reasonable."
    almost: "One line about the post would do, with nothing added."
    not-yet: "The post can wait, or be sent on without a message."
    "no": "The cards would deal with the post without getting in touch."
    note: "Letters can be forwarded or returned to sender, so they need not cost you your peace."
    counsel: "If you would rather not write, ask a friend to pass on the post and the request to redirect it."
  make-amends:
    signs: ["i dumped|ghosted him|her|them, one i ghosted|dumped, owe him|her|them a|an"]
    note: "Since you were the one who went, a message should offer something, and leave {{ they.obj }} free not to answer."
    counsel: "Draft an apology for the way that you left, with no request in it, and ask yourself whom it would comfort."
    avoid: [failed.strain, failed.ideal, failed.silence, out.warmth]
  letter:
    signs: ["the|a|my letter & wrote|written|post|send|burn"]
    "yes": "The cards allow the letter, if you still want to send it."
    almost: "The letter could go, once you know what it is for."
    not-yet: "Keep the letter by you a little longer."
    "no": "As things stand, the cards would leave the letter unsent."
    note: "Writing it has done some good already, and there is always the drawer, which is neither posting nor burning."
    counsel: "Seal the letter for a fortnight, then reread it, and send it only if contact is welcome and you need no reply."
    avoid: [failed.haste, failed.silence, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, ideal]
          "yes": "You can send {{ person.obj }} the letter, if contact is welcome and you need no reply."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for saying a thing properly. A letter lets you get to the end without interruption, and lets the other person choose when to read it."
          against: "Against you was {{ card.nom }}, the hope of a particular answer. But it {{ deed }}. A letter that is trying to bring something about reads very differently from one that is only telling the truth."
          close: "The letter is fit to send if you would still be glad of it after a year of silence. Keep it for three days, read it once as {{ person.nom }} would, and cross out whatever is asking for something."
      failed:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          almost: "The letter could go to {{ person.obj }}, but only after a cooler reading and some cutting."
          not-yet: "Keep the letter for now, and read it again in a month before you decide."
          "no": "Leave the letter to {{ person.obj }} unsent, since the writing may be the part that you needed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Putting all this into words sorts out what you feel, and you get that benefit without a stamp."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the reader in your head, who understands every line and is moved in the right places. The real one may skim it on a bad day, and you would be left listening for the post."
          close: "The letter can do you good without ever being delivered. You need neither post it nor burn it, since there is always the drawer. Put the date on the envelope, and see how it reads when that is a month old."
  grievance:
    signs: ["what he|she did to me, how much he|she hurt, if he|she ever? cheated, piece of my mind"]
    note: "Wanting the truth acknowledged is natural, but the person who caused a hurt is seldom the best one to settle it."
    counsel: "Say it all to a friend first, and ask yourself how a denial, or no answer, would leave you feeling."
    avoid: [failed.strain, failed.silence, out.warmth]
  small-thing:
    signs: ["that i saw a, reminded me of him|her, made me think of him|her, send him|her the|a|this playlist|song|meme|photo"]
    note: "The wish to share small things is one of the last habits to go, and even a small thing says “I am thinking of you”."
    counsel: "Wait three days, and ask yourself whether you want to share this or simply miss talking."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          "yes": "You can share this little thing with {{ person.obj }}, if you are on speaking terms and need nothing back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still know just what {{ they.nom }} would enjoy, and there is real kindness in that."
          against: "{{ card.nom }} is the old habit of telling each other everything, one of the last to go after a break-up. It {{ deed }}, so you may be able to send one thing without needing a whole conversation."
          close: "However light the message, it will also say “I thought of you”, so be sure you are happy to say that. If so, send {{ person.obj }} a single line with no question in it, and get on with your day."
      failed:
        - helps: [warmth, support]
          hinders: [past, ideal]
          almost: "Before you share this with {{ person.obj }}, be sure that you could bear getting only a thumbs-up."
          not-yet: "Keep it for a few days, and see whether you still want to share it with {{ person.obj }}."
          "no": "Do not send it to {{ person.obj }} today, since even a little thing could stir up a lot."
          for: "You have {{ card.nom }}, which {{ deed }}. You still notice things worth sharing, and that gift did not leave with the relationship."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the reflex of turning to tell {{ they.obj }}. It goes on working long after a break-up. The message would take five seconds, and waiting for the answer could take your whole evening."
          close: "What you miss may be having someone to tell, and that is worth being gentle about. Put this one in a note on your phone, or share it with the friend most likely to enjoy it."
  timing:
    signs: ["because of timing|distance, timing is fine|right|better, exams are over"]
    note: "If circumstances parted you, it matters that they have changed, though feelings may have moved in the meantime."
    counsel: "Check that the old obstacle really has gone, and if contact is welcome, keep any first message to asking how life is."
    avoid: [failed.past, failed.strain, failed.haste]
  late:
    signs: ["drunk, tipsy, wine~, <number> am, middle of the night"]
    "yes": "The cards allow one short message, but only in the clear light of morning."
    almost: "A message may be reasonable tomorrow, if you still know what it is for."
    not-yet: "Hold off contacting your ex tonight."
    "no": "The cards advise bed, and no message to your ex."
    note: "Anything worth saying tonight will still be worth saying after breakfast."
    counsel: "Put the phone in another room tonight, drink some water, and look at the idea again at noon."
    avoid: [failed.past, failed.silence, failed.others, out.clarity, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          "yes": "You can send {{ person.obj }} one short message, but only after sleep and breakfast."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of you that stopped to ask first. That part has good judgement, and will have even more in the morning."
          against: "Against you was {{ card.nom }}, the feeling that it has to be tonight. But it {{ deed }}. Whatever is true now will still be true tomorrow, and will be taken more seriously without the hour stamped on it."
          close: "If it is worth saying to {{ person.obj }}, it will keep until daylight. Type it into your notes, have a glass of water and go to bed. If contact is welcome and you still mean it at lunchtime, choose then."
      failed:
        - helps: [warmth, support]
          hinders: [haste, past]
          almost: "A message to {{ person.obj }} may be all right another time, once you have slept on it."
          not-yet: "Do not contact {{ person.obj }} tonight, and see how you feel after a proper sleep."
          "no": "Go to bed, and leave {{ person.obj }} unrung and untexted."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You miss someone who mattered, and there is nothing foolish in that. It deserves some comfort."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for this hour of the night, which remembers all the good parts and none of the reasons. It also will not be around tomorrow, when you are the one checking for a reply."
          close: "What you need tonight is comfort, and an ex is a very uncertain place to get it. Send the message to a friend instead, or to yourself, and put the phone to charge on the far side of the room."
  therapist:
    signs: ["therapist|counsellor|counselor|friends|everyone say~|said no|not, therapist"]
    note: "Someone who knows the whole story deserves more of a say than a pack of cards does."
    counsel: "Before you send anything, show the exact message to the person who advised you, and say what you hope it will bring."
  excuse:
    signs: ["excuse"]
    note: "If you already call it an excuse, the real message is a different one, and that is the one to think about."
    counsel: "Write down the message that you would send if no excuse were needed, and decide about that one."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "If contact is welcome, one message to {{ person.obj }} is fine, and it will be better without the excuse."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know your real reason. You would like to talk to {{ person.obj }}, and that is a perfectly respectable thing to want after being close."
          against: "{{ card.nom }} is the fear of looking keen, which is what the excuse is for. Exes nearly always see through those anyway. But the card {{ deed }}, so you may need less cover than you think."
          close: "An honest hello at least has a chance of an honest answer. Write two lines saying that {{ they.nom }} came to mind, and read them again tomorrow. Send them only if you could bear no reply, and leave it at one."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, past]
          almost: "Message {{ person.obj }} only once you can give your real reason, and only if contact is welcome."
          not-yet: "Hold off contacting {{ person.obj }} until you know what you want to say without an excuse."
          "no": "Do not use an excuse to contact {{ person.obj }}, because you will only get an answer to the excuse."
          for: "{{ card.nom }}, which {{ deed }}, gives you credit for honesty. You know that this is a pretext, and there is no shame in missing somebody you used to talk to."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the real question would stay unasked. Send a little practical message and you get a little practical reply. Then you spend the evening studying four words for signs of feeling."
          close: "You want something from {{ person.obj }} that no excuse is likely to get you. Write the real message in your notes, where it cannot be sent by accident. Look at it in three days, and ask yourself what reply you were hoping for."
  loss:
    signs: ["died, passed away, funeral, in hospital, condolence~"]
    note: "Sympathy is among the best reasons to write, and it is kindest when it asks for no reply."
    counsel: "If contact is welcome, keep to two lines of sympathy and one kind memory, and leave the two of you out of it."
    avoid: [failed.strain, failed.past, failed.haste, failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Send {{ person.obj }} a few words of sympathy, unless you have been asked not to get in touch."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is simple kindness. You knew {{ person.obj }} well enough to understand what this loss means, and grieving people remember who wrote."
          against: "Against you was {{ card.nom }}, the fear that it will look like an excuse to get back in touch. It {{ deed }}. A note that speaks only of the loss is seldom mistaken for anything else."
          close: "Keep your own history out of it, and the sympathy can be taken just as it is. Say that you are sorry, add a good memory if you have one, and end with “No need to reply.”"
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "Send {{ person.obj }} your condolences, once you are sure that you need no reply."
          not-yet: "Let the first days of grief pass before you write to {{ person.obj }}."
          "no": "Do not let condolences to {{ person.obj }} become a way of reopening things between you."
          for: "{{ card.nom }}, which {{ deed }}, shows that you still care what happens to {{ person.obj }}. News like this can bring a sadness of your own, with nowhere obvious to take it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all that was once between you. It can slip into a message without your meaning it to. Somebody newly bereaved has little strength for wondering what an ex meant."
          close: "Your sympathy will keep, and it is often more welcome after the first rush has stopped. Draft three lines, and take out anything about the two of you. If contact is welcome, a card asks less than a text."
  birthday:
    signs:
      - "his|her birthday, happy birthday|bday, hbd, ex is birthday, exs birthday, birthday text|message"
      - "his|her bday|b day, ex bday, exs bday, ex turns _, he|she turns _ today|tomorrow, birthday wish|wishes|card, many happy returns, his|her 30th|40th|50th|60th|21st"
    "yes": "The cards allow a short birthday wish, if you want to send one."
    almost: "A birthday wish is reasonable, if that is really all it is."
    not-yet: "Let this birthday pass without a message."
    "no": "As things stand, the cards advise against the birthday message."
    note: "Two words can carry a great deal of hope, so think how a bare “thanks” would leave you feeling."
    counsel: "Make plans of your own for the birthday, and send a greeting only if it would be welcome and you need no answer."
    avoid: [failed.strain, failed.silence, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "Wish {{ person.obj }} a happy birthday if you want to, and keep it to one line."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple goodwill. You know the date and always will, and a birthday is one of the few times when a message needs no explanation."
          against: "Against you was {{ card.nom }}, the temptation to fit the whole relationship into it. It {{ deed }}, so you look able to leave all that out."
          close: "A birthday wish is fine so long as it asks for nothing back. Send it in the daytime, with no question at the end, and then go out. If you have been asked not to write, silence is the better present."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, past]
          almost: "Send {{ person.obj }} the birthday text only if a bare “thanks” would not hurt."
          not-yet: "Let this birthday pass without texting {{ person.obj }}, since it all looks too fresh."
          "no": "The cards would not text {{ person.obj }}, birthday or not."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still wish this person well, and that is to your credit whether or not they hear it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope tucked inside the greeting. Two words take a moment to send, and then you have the rest of the day to spend on whether they were seen and what the answer meant."
          close: "You can remember the birthday without reopening the conversation. Imagine getting back a thumbs-up and nothing more. If your stomach drops, send a friend the message instead and tell them what day it is."
  belongings:
    signs: ["coat, books, my stuff|things|keys, his|her stuff|things, owes me, hoodie, jacket"]
    note: "Belongings can be settled in one practical line, or by a friend, without opening anything else."
    counsel: "List what needs returning, and see whether a friend or a parcel could do it without a conversation."
    avoid: [failed.strain, failed.ideal]
  long-message:
    signs: ["paragraph~, notes app, my notes, long message|text|letter, essay"]
    note: "Writing it all out has done some good already, and that part does not depend on anyone reading it."
    counsel: "Leave the long version where it is for a week, then see whether one sentence of it still needs sending."
    avoid: [failed.silence, failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "You can send {{ person.obj }} the heart of that long message, if contact is welcome and safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. Getting it all out has shown you what you really think. Somewhere in there, probably near the end, are the few lines that you most mean."
          against: "Against you was {{ card.nom }}, the need to go back over everything and be understood on every point. It {{ deed }}, so you may be ready to say less and expect less in return."
          close: "The short version has the best chance of being heard. Keep the whole thing for yourself, and copy out three sentences for {{ person.obj }}. Send them tomorrow if you could be at peace with no reply."
      failed:
        - helps: [clarity, support]
          hinders: [haste, ideal]
          almost: "Cut that long message to a few lines, and sleep on it, before anything goes to {{ person.obj }}."
          not-yet: "Leave the long message to {{ person.obj }} unsent for a few more days."
          "no": "Do not send {{ person.obj }} the long message as it stands."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty. You have put a hard thing into words, and that has done you some good whether or not it is ever delivered."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the reply you have imagined, just as long and just as heartfelt. {{ person.nom | capital }} may open yours in a supermarket queue. After all that, a bare “ok” would hurt badly."
          close: "The message may have done its best work already, by getting out of your head. Keep it somewhere with no Send button, and go back to it in three days. Notice which parts you are relieved that {{ person.nom }} never got."
  unblock:
    signs: ["unblock*"]
    note: "You had a reason for blocking, and it is worth asking whether the reason has changed or only faded."
    counsel: "Before you unblock, write down why you did it, and what you would do if a message arrived that night."
    avoid: [failed.silence, failed.others, out.clarity, out.warmth]
    "yes": "Unblocking is reasonable, if you feel safe and ready for whatever arrives."
    almost: "You could unblock, once you know what you are hoping to find."
    not-yet: "Leave the block in place for now."
    "no": "The cards would leave the block where it is."
  no-contact:
    signs: ["no contact, nc"]
    note: "The quiet was meant to give you room to recover, so the question is whether it has finished its work."
    counsel: "Count the days of no contact that you have managed, and ask whether this one thing could be handled by somebody else."
  last:
    signs: ["one last, closure, final message"]
    note: "A last message is only the last if you could bear to have it go unanswered."
    counsel: "Write that last message for yourself first, and notice whether it ends with a full stop or a question."
  news:
    signs: ["i passed, i got the|a|in, my news"]
    note: "Good news still looks for the person who used to hear it first, long after the rest has changed."
    counsel: "Tell your news first to someone who will cheer, and see afterwards whether your ex still needs to hear it."
    avoid: [failed.strain, failed.past, failed.silence]
  wishes:
    signs: ["congrat*, luck, new year, christmas"]
    note: "Good wishes are a small thing to send, but from an ex they are always read twice."
    counsel: "Send the good wishes only if they would be welcome, and if you would be content to have them end there."
    avoid: [failed.strain, failed.silence]
    whole:
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "Send {{ person.obj }} your good wishes only once you are sure that a bare “thanks” would not hurt."
          not-yet: "Let this occasion pass without messaging {{ person.obj }}. There will be others, when it is less tender."
          "no": "Do not use good wishes as a way of getting {{ person.obj }} talking again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You do wish {{ person.obj }} well, and that is just as true unsent. Nobody thinks an ex rude for keeping quiet."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a small message can carry a large hope. It takes forty minutes to make it sound as if it took ten seconds, and then your day belongs to the reply."
          close: "You can spare yourself that wait and still be a generous person. Picture getting back only a thumbs-up from {{ person.obj }}, and if your heart sinks, put the message in your notes and ring a friend."
  long-ago:
    signs: ["years, a year, sweetheart"]
    note: "After so long you would be writing to someone who has changed, and whose life may be quite full."
    counsel: "Think what you would want to know about {{ they.its }} life now, and whether you could be glad of any answer."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Write to {{ person.obj }} once, briefly and kindly, unless you were ever asked not to."
          for: "For you is {{ card.nom }}, which {{ deed }}. After this long you can write with affection and no demands, and most people are touched to learn that they have been remembered well."
          against: "Against you was {{ card.nom }}, all the years between. You hardly know where to begin, or whether you will seem foolish. But it {{ deed }}, and time has probably worn the edges off whatever parted you."
          close: "A few friendly lines can cross all those years if they ask for nothing. Give {{ person.obj }} one good memory and a little of your news, allow for there being a partner, and say that no reply is needed."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "Write to {{ person.obj }} only once you know what you hope for, and could bear no answer."
          not-yet: "Draft your letter to {{ person.obj }}, but keep it a fortnight before you decide."
          "no": "Do not write to {{ person.obj }} in the hope of finding things as you left them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept a kind place for somebody over many years, and that is worth having whether you write or not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the person you remember, who has not aged a day. Your message would be opened by somebody else, in the middle of a life that you know nothing about."
          close: "Your fondness is real, but it may be for those days as much as for {{ person.obj }}. Ask yourself why now, and whether you would be glad of a pleasant reply that was all about their family."
  miss:
    signs: ["miss him|her|them|my, still think|love"]
    note: "Missing someone is part of any break-up, and does not by itself mean that the break-up was wrong."
    counsel: "For a week, note down what you would have told {{ they.obj }}, and then see whether you still want to send it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "You can tell {{ person.obj }} that you miss {{ they.obj }}, once and simply, if contact is welcome and safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is an honest feeling, and no disgrace. People go on missing each other even after break-ups that were right."
          against: "Against you was {{ card.nom }}, the fear that saying so hands over all your pride. It {{ deed }}, which suggests that you could bear a short answer, or none. “I miss you” need not mean “come back”, provided you know which you mean."
          close: "If it is enough for you to have said it, there is little to regret. Write two sentences with no question in them, and see whether you still want {{ person.obj }} to read them in daylight."
      failed:
        - helps: [warmth, support]
          hinders: [past, haste]
          almost: "Before telling {{ person.obj }} how much you miss {{ they.obj }}, work out what you hope to hear back."
          not-yet: "Wait until this wave has passed before you tell {{ person.obj }} that you miss {{ they.obj }}."
          "no": "Telling {{ person.obj }} that you miss {{ they.obj }} may leave you feeling worse just now."
          for: "{{ card.nom }}, which {{ deed }}, shows how much you cared. Of course you miss {{ person.obj }}, who may once have been the very person you told when you felt like this."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Missing comes in waves, and brings back only the good parts. Sending the message would help for about a minute, and then you would have a silent phone to watch as well."
          close: "Tonight the feeling needs a listener, and it does not have to be your ex. Tell a friend exactly what you miss, or put it in a note to yourself. Read it in three days, and see how much still wants sending."
  ask-why:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          "yes": "You can ask {{ person.obj }} why it ended, once, if contact is welcome and feels safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your wish to understand, and a fair one. You were half of that relationship, and you have been left guessing at how it ended."
          against: "Against you was {{ card.nom }}, the fear of what you might hear. It {{ deed }}. You have probably already thought of worse reasons than any that {{ person.nom }} could give."
          close: "Even a partial answer may be easier to live with than the guessing. Draft a short message with a single question, and say that you will not argue with the reply. Sleep on it, and if no answer comes, ask no further."
      failed:
        - helps: [clarity, support]
          hinders: [past, ideal]
          almost: "Ask {{ person.obj }} for a reason only when you could bear a vague answer, or none."
          not-yet: "Wait until it is less raw before asking {{ person.obj }} why it ended."
          "no": "Asking {{ person.obj }} why is unlikely to bring the closure that you want."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You deserved an explanation, and it is no wonder that you keep going back over the last few weeks for one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that the right sentence would stop it hurting. {{ person.nom | capital }} may not have a clear reason to give. Even an honest one tends to leave you with three new questions."
          close: "Some of the understanding you want can be had without your ex. Write down what you would ask, then what you already know from having been there. Go through both with a friend, and see which questions are left."
out:
  clarity:
    with: doubt
    why: "You know your reason for writing, so you can keep it simple."
    for: "You are clear about what you want to say, and you can tell it apart from wanting the whole relationship again."
    against: "The back and forth over whether to write is quietening. You have less need to know beforehand what {{ they.nom }} will make of it."
    close: "Say that one clear thing, and leave the guessing out. If contact is safe and neither of you has asked for distance, draft three lines and sleep on them."
  steadiness:
    with: haste
    why: "You are calm enough now to write and be all right without an answer."
    for: "You have a steady life of your own, and it will still be there whatever appears on your phone."
    against: "The urge to write this very minute is fading. What remains is a wish that can wait until morning, and that is easier to trust."
    close: "So choose a calm, ordinary day, when nothing feels urgent. If {{ they.nom }} would welcome contact, and it is safe for you, write at lunchtime and only once."
  warmth:
    with: past
    why: "What you have to say now has more goodwill in it than grievance."
    for: "You can wish {{ they.obj }} well without wanting anything in return, and such kindness commits neither of you to more."
    against: "Any old hurt is easing, and it is becoming possible to speak to {{ they.obj }} without going over who did what."
    close: "So you can say something kind and leave the hurt out of it. Draft a short note, cross out anything that argues, and keep it unsent if either of you has asked for distance."
failed:
  haste:
    with: steadiness
    why: "The urge to write comes in waves, and at its strongest it makes you say too much."
    for: "You can be patient. You have stopped to think before writing, which is not easy."
    against: "In the heat of the moment everything needs saying. The feeling is over by morning, while the message stays on {{ they.its }} phone for good."
    close: "So be patient until this wave has passed. Put the words on paper, where there is no send button, and see how many you still mean in three days."
  past:
    with: clarity
    why: "Any conversation could soon come round to the reason that you parted."
    for: "You see the relationship clearly enough to remember how the difficult conversations went, and how you felt when they were over."
    against: "Old arguments start again very easily between two people who know each other so well. A harmless hello can reach the same sore subject in four messages."
    close: "Use what you remember to think the conversation through in advance. Write out your message and the likeliest reply, and ask whether you would want to go on."
  ideal:
    with: clarity
    why: "The reply that you are hoping for may never come."
    for: "You are honest enough to admit what you hope for: an apology, an explanation, a sign of being missed."
    against: "In the reply that you imagine, {{ they.nom }} will say exactly the right thing. The real one could be three polite words, and those would feel like another loss."
    close: "So be honest about whether a polite reply would be enough. Write down what you want to hear, and ask how you would feel if it did not come."
  strain:
    with: support
    why: "The wish to write is often strongest when you are tired and in need of comfort."
    for: "You have other people who would be glad to hear from you, with no rehearsal needed."
    against: "Tiredness makes it easy to reach for the most familiar name in your phone. Then you lie awake waiting for a reply, and lose the rest that you needed."
    close: "When you are worn out, turn to someone who can simply comfort you. Choose that person now, and next time the urge comes, text them first."
  silence:
    with: warmth
    why: "There may be more left unsaid between you than one message could hold."
    for: "You cared about this relationship, and it is that care which makes the words matter."
    against: "A small message can stand in for something bigger that has gone unsaid. Then even a friendly reply leaves you feeling no better."
    close: "So work out first what you really want to say. Write it all down for yourself, and read it again in the morning."
  others:
    with: openness
    why: "You can choose what to send, but you have no say in how it is received."
    for: "You are open to new things, and there is more to your days than this one conversation."
    against: "Once you write, the next move belongs to {{ they.obj }}. {{ they.nom | capitalize }} may want quiet, which has to be respected, and your week would hang on somebody else's decision."
    close: "So spend the week on something new, which needs no reply from anyone. Try a thing that you never did together, then see whether you still want to write."
