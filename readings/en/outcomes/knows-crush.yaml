# Whether a particular person knows or guesses that the asker likes them. Yes means that whatever they know is welcome.
"yes": "{{ person.nom | capitalize }} seems to have an idea, and to like the thought."
almost: "{{ person.nom | capitalize }} probably suspects that you are interested, but is not sure."
not-yet: "{{ person.nom | capitalize }} does not seem to have put the clues together yet."
"no": "The cards do not think that {{ person.nom }} has guessed."
dated: "{{ person.nom | capitalize }} may realise how you feel {{ time }}."
early: "{{ person.nom | capitalize }} may get a first inkling {{ time }}."
undated: "The cards cannot say when {{ person.nom }} will realise how you feel."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, silence]
      "yes": "{{ person.nom | capital }} has probably guessed how you feel, and seems rather pleased about it."
      lead: "{{ person.nom | capital }} probably suspects how you feel, and is being kind and a little shy about it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you light up around {{ person.obj }}. That is very hard to hide, and very nice to be the cause of."
      against: "Against you was {{ card.nom }}, the fear of being found out and feeling a fool. But it {{ deed }}, so there is less to be embarrassed about than you thought."
      close: "If your secret is half out and no harm done, you can stop working so hard to keep it. Next time you talk, say something simple and true, such as “I always like seeing you”. Then see how it is received."
  failed:
    - helps: [warmth, steadiness]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} may have wondered whether you feel something, but is far from sure."
      not-yet: "{{ person.nom | capital }} does not seem to have worked out how you feel just yet."
      "no": "{{ person.nom | capital }} probably has no idea how you feel, because you hide it better than you think."
      lead: "{{ person.nom | capital }} probably sees you as friendly, and has no idea how much more there is."
      for: "{{ card.nom }}, which {{ deed }}, stands for the care you take. You have liked someone without making it awkward for them, and that is a kindness."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that hints are much quieter than they feel. What seems to you like a full confession may look to {{ person.obj }} like someone being nice."
      close: "Your secret is probably safe, so you get to choose whether it stays one. Ask yourself whether you were hoping to have been found out. If you were, try one honest compliment, and see whether you want to say more."
    - helps: [clarity, openness]
      hinders: [doubt, others]
      almost: "{{ person.nom | capital }} may have half guessed how you feel, but would not want to presume."
      not-yet: "{{ person.nom | capital }} may not know how you feel yet, so do not take the silence for an answer."
      "no": "{{ person.nom | capital }} probably has not guessed how you feel, so you have not been turned down either."
      lead: "{{ person.nom | capital }} may have noticed your attention and found some ordinary explanation for it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you know your own heart. You have stopped pretending to yourself, at least."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's modesty. Most of us are slow to believe that we are liked in that way, because it would be so embarrassing to be wrong."
      close: "You know how you feel, but {{ person.nom }} can only know what you say. There is no hurry. Work out one light sentence that could not be mistaken, and keep it for a private moment, if you ever want to use it."
details:
  ex:
    signs: ["my ex"]
    "yes": "Your ex probably senses that your feelings have not gone."
    almost: "Your ex may suspect how you feel, but is not sure."
    not-yet: "Your ex does not seem to have realised how you still feel."
    "no": "The cards do not think that your ex knows."
    note: "After a break-up both people put on a brave face, and each tends to believe the other's."
    counsel: "Before you let your ex know, ask yourself what you would want to happen next, and how you would take a no."
    avoid: [out.warmth, out.openness, failed.ideal, failed.haste, failed.doubt]
  liked-post:
    signs: ["accidentally liked, liked his|her ... post|photo|pic, unliked"]
    note: "A stray like is easily missed, and even when it is seen it mostly comes across as flattering."
    counsel: "Say nothing about the like unless it is mentioned, and then admit cheerfully that you were having a look."
    avoid: [out.steadiness, failed.ideal, failed.others, failed.silence]
  drunk:
    signs: ["drunk*"]
    note: "Things sent late at night are given a generous discount, and a light word afterwards clears the air."
    counsel: "Send one sober, good-humoured line about what you sent, and see what tone comes back."
    avoid: [out.steadiness, failed.silence, failed.ideal, failed.haste]
  anonymous:
    signs: ["anonymous*, it was me, who sent, valentine, secret admirer, me sending|leaving"]
    "yes": "{{ person.nom | capitalize }} seems to have guessed who sent it, and to like the thought."
    almost: "{{ person.nom | capitalize }} probably has you on the list of suspects."
    not-yet: "{{ person.nom | capitalize }} does not seem to have worked out who sent it yet."
    "no": "Your secret looks safe, perhaps safer than you wanted."
    note: "Whoever gets such a thing tends to guess the person they hope for, or nobody at all."
    counsel: "If you would like to be found out, ask whether anything nice has arrived lately, and do not hide your smile."
    avoid: [out.steadiness, out.warmth, failed.doubt, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well have guessed that it came from you, and seems to like the thought."
          lead: "{{ person.nom | capital }} probably has a short list of who could have sent it, with you on it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the clues that you could not help leaving. What you chose and how you put it will sound like you to anyone who has been paying attention."
          against: "Against you was {{ card.nom }}, the missing signature. But it {{ deed }}. Someone who has guessed may still say nothing, since thanking the wrong person would be mortifying."
          close: "If {{ person.nom }} suspects you, the next move is still easier from your side. You need not make a confession. Just do not deny it if the subject comes up, and let yourself smile."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may have wondered whether you sent it, but is far from sure."
          not-yet: "{{ person.nom | capital }} does not seem to have worked out yet that it came from you."
          "no": "Your secret looks safe from {{ person.obj }}, perhaps safer than you wanted."
          lead: "{{ person.nom | capital }} knows that somebody cares, and may have no way of telling who."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have made a gesture and risked very little, and you can still choose whether to own it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the trouble with leaving your name off. The answer seems obvious to you, who knew it all along, while the person receiving it has everyone they know to choose from."
          close: "You cannot stay hidden and get the credit as well. Send nothing more unsigned, since a mystery can start to unsettle. If you want {{ person.obj }} to know, say “That was me” in private, and ask nothing in return."
  gift:
    signs:
      - "mixtape, playlist, baked, made him|her, gave him|her"
      - "flowers were from me, sent him|her flowers|chocolates|roses, bought him|her, got him|her a gift|present, knitted him|her, left him|her a gift|present, the present|gift i, my gift|present"
    note: "A present says a great deal to the giver, but can be taken by a modest person for plain kindness."
    counsel: "Ask how your present went down, and mention that you do not make such things for everyone."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to have got the hint from your present, and to like the thought."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trouble that you took. Anyone can see the hours in a thing like that, and people do not spend those on just anybody."
          against: "Against you was {{ card.nom }}, the modesty that makes a person think, “Surely that one isn't about me?” But it {{ deed }}. {{ person.nom | capital }} may be going over your choices as closely as you did."
          close: "Your present has said most of it, and one sentence could do the rest. Ask which part {{ they.nom }} liked best, and admit that you chose it on purpose."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may suspect what your present meant, but is unlikely to be sure."
          not-yet: "The hint in your present may not have sunk in with {{ person.obj }} yet."
          "no": "The cards do not think that {{ person.nom }} has got the message from your present."
          for: "{{ card.nom }}, which {{ deed }}, stands for a lovely gesture. Being given something put together by hand is a pleasure, whether or not it is decoded."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the code itself. To you every choice is practically a signed confession, while {{ person.nom }} may simply think that you have good taste."
          close: "If you want {{ person.obj }} to know, you will probably have to use words of your own. Try “I don't do that for everyone,” and see how it is received before you say more."
  blush:
    signs: ["red, blush*, my face, stutter*, stammer*"]
    note: "A blush feels like a beacon from inside, and is a good deal fainter from across the room."
    counsel: "Next time you feel your face giving you away, keep talking, and let it be taken as a compliment."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} may have guessed from your blushes, and seems rather pleased if so."
          lead: "If {{ person.nom }} has noticed you getting flustered, it seems to have come across as sweet."
          for: "For you is {{ card.nom }}, which {{ deed }}. A blush is the one compliment that nobody can fake, and very few people mind being the cause of one."
          against: "Against you was {{ card.nom }}, the embarrassment, which replays the moment with your face a shade redder each time. From outside it was much fainter and over in seconds. It {{ deed }}, so the cringing should stop soon."
          close: "Your face has done you no harm, so there is no need to hide it. Next time you feel the heat rising near {{ person.obj }}, smile and finish your sentence anyway."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} has probably seen you get flustered, without being sure that it means a crush."
          not-yet: "{{ person.nom | capital }} does not seem to have worked out yet what your blushing means."
          "no": "Your blushes have probably told {{ person.obj }} much less than you think."
          lead: "{{ person.nom | capital }} may simply think that you are a little shy."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like someone enough for it to show, and there is nothing shameful in that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: feeling as though you are lit up like a shop window. From across a room a blush is faint, and could be the stairs. The real risk is that you hurry off to hide it, and seem not to want to talk."
          close: "It is still up to you whether {{ person.nom }} finds out. For now, try staying for one more sentence when you go red, and ask a question so that the attention moves off you."
  everyone:
    signs: ["everyone, everybody, whole class|office|school, all his|her friends"]
    note: "The person concerned is often the last to know, since it feels vain to assume."
    counsel: "If everyone else has noticed, decide whether you would like {{ they.obj }} to hear it from you first."
    avoid: [failed.silence, failed.strain]
  told:
    signs: ["friend told, someone told, told him|her"]
    note: "Second-hand news is easy to doubt, so it is still yours to confirm or not."
    counsel: "Decide now what you will say if you are asked whether it is true, and keep it to one sentence."
  boss:
    signs: ["boss, manager, teacher, supervisor, professor"]
    note: "Anyone in that position has good reason to act as though they had noticed nothing."
    counsel: "Given {{ they.its }} position, keep your manner just what it is with everyone else, and tell the rest to a friend."
    avoid: [out.warmth, out.openness, failed.silence, failed.ideal, failed.haste]
  excuses:
    signs: ["inventing, excuses, reasons to, keep going|walking"]
    note: "Only you know that the errands are invented, and from outside they look like errands."
    counsel: "Next time, go without an excuse, and say that you only came to say hello."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well have guessed why you keep turning up, so the excuses can be retired."
          lead: "{{ person.nom | capital }} has probably noticed how often you appear, and may have a fair idea why."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a liking that shows. People do notice who keeps coming their way, above all when that person looks so pleased about such a dull errand."
          against: "Against you was {{ card.nom }}, the dread of being seen through. But it {{ deed }}. If your excuses have been rumbled, all that has come out is that you like someone's company."
          close: "You have been noticed, so there is no need for any more errands. Next time your paths cross anyway, say a friendly hello, and go by how that is received."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} has probably noticed that you are often about, without guessing the reason."
          not-yet: "{{ person.nom | capital }} does not seem to have worked out yet why you keep turning up."
          "no": "Your excuses seem to be working too well, and {{ person.nom }} probably suspects nothing."
          lead: "To {{ person.obj }}, your carefully arranged appearances most likely look like your ordinary routine."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your secret is still your own, and you have become a familiar face, which makes a hello easy."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a disguise that is too good. Only you know that the errands are invented. You feel as if you were carrying a banner, and what anyone else sees is a person of regular habits."
          close: "Turning up more often will not tell {{ person.obj }} anything, but a few words might. Make no extra trips. When you next meet naturally, ask a friendly question, and leave it there if the answer is short."
  friend:
    signs: ["my best? friend, bestie"]
    note: "Friendship is excellent cover, since nearly everything that you do could be explained by it."
    counsel: "If you want your friend to know, say one thing that friendship alone would not explain."
  hints:
    signs: ["hint*, flirt*"]
    note: "Hints always seem broader to the person dropping them."
    counsel: "If the hints have not landed, trade the next one for a plain invitation."
  dread:
    signs: ["die if, dead if, mortif*, scared, hope not, embarrass*"]
    note: "Being found to like someone is no disgrace, and most people are quietly pleased by it."
    counsel: "Since you would rather it stayed private, just be ordinarily friendly, which gives away less than avoiding {{ they.obj }} would."
    avoid: [failed.silence, failed.ideal, failed.haste, out.warmth]
  obvious:
    signs: ["obvious, see right through, can ... tell"]
    note: "You have all the evidence, and everyone else has only a few scraps of it."
    counsel: "Instead of wondering how much shows, decide how much you would like {{ they.obj }} to know, and show just that."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "Your crush is less obvious than it feels, and whatever {{ person.nom }} has noticed seems welcome."
          lead: "{{ person.nom | capital }} may have a pleasant suspicion that you are keen, but is unlikely to be sure."
          for: "For you is {{ card.nom }}, which {{ deed }}: what actually shows. From outside, a crush mostly looks like being pleased to see someone, and nobody has ever minded that."
          against: "Against you was {{ card.nom }}, the feeling of being made of glass. But it {{ deed }}, and you can relax. You have all the evidence, including the pulse and the daydreams, while {{ person.nom }} has only seen you say hello slightly oddly."
          close: "The little that shows is doing you no harm, so you can stop working so hard to hide it. Next time you see {{ person.obj }}, let yourself smile properly, and notice what you get back."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may have half guessed that you have a crush, without being sure what to make of it."
          not-yet: "{{ person.nom | capital }} does not seem to have worked out yet that you have a crush."
          "no": "Do not assume that your crush is obvious to {{ person.obj }}, or take the lack of a reaction as an answer."
          lead: "{{ person.nom | capital }} may have noticed you acting differently, and could easily have put it down to something else."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is nothing shameful to be found out. At worst, a person would learn that you think they are wonderful."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all that watching of yourself. People who are afraid of being obvious tend to overcorrect, looking away and being friendlier to everyone else in the room. It can pass quite convincingly for dislike."
          close: "You will come across better being ordinarily nice than being undetectable. Give {{ person.obj }} the same hello that you would give a friend, and ask one easy question."
out:
  warmth:
    with: silence
    why: "Your liking shows in how pleased you are to see {{ person.obj }}."
    for: "You are warm without meaning to be. You listen a little harder and laugh a little sooner, and that is a lovely thing to be given."
    against: "Keeping it unspoken is starting to matter less, because the friendliness is getting through without any announcement."
    close: "So there is no need for a speech while your warmth is doing so well. Next time you meet, say that it is good to see {{ they.obj }}, and leave it at that."
  steadiness:
    with: doubt
    why: "Small attentions have added up to something that {{ person.nom }} can recognise."
    for: "You are consistent. One friendly moment could be good manners, but you are just as interested every time, and people notice that."
    against: "Any second-guessing is dying down. There is no need to check every word afterwards for what it gave away."
    close: "With less to hide, you can simply go on being as friendly as you are. Let your next conversation run a minute longer than usual, and see who keeps it going."
  openness:
    with: strain
    why: "Being liked by you is a compliment, and {{ person.nom }} seems to take it as one."
    for: "You have a light way with you, which lets someone enjoy your interest without feeling that an answer is due."
    against: "The dread of being found out is easing. A blush is starting to seem like something that you could survive, and even laugh about."
    close: "As the nerves settle, more of that lightness can show. Share something that made you laugh and reminded you of {{ they.obj }}, and do not explain it away."
failed:
  silence:
    with: warmth
    why: "Your feelings are much louder inside your head than they are from where {{ person.nom }} stands."
    for: "You have real warmth for {{ they.obj }}, and it would take very little of that to be noticed."
    against: "A crush makes people careful, and the friendliest remarks are the ones that go unsaid. What feels to you like a full confession may have come out as hello."
    close: "So if you want {{ they.obj }} to guess, a little more of the warmth has to be spoken. When you next talk, say that you enjoyed the conversation."
  doubt:
    with: clarity
    why: "Any sign that you have given could also be taken for ordinary friendliness."
    for: "You have a clear head, and can separate what actually happened from how it felt at the time."
    against: "Doubt can make one smile seem proof that {{ they.nom }} must know, and one brief reply proof of the opposite. The same minute, replayed all evening, gives both answers."
    close: "Put that clear head to work on your own half of the evidence. List what you have actually said and done, and ask whether you would guess from that alone."
  strain:
    with: support
    why: "The worry about being found out is a bigger thing than anything {{ person.nom }} has seen."
    for: "You have someone in your life who would hear about this kindly, and never think it foolish."
    against: "It is tiring to keep watch on your own face. Rationing glances and checking sentences can take all the pleasure out of being near someone."
    close: "A secret is less tiring once one safe person shares it. Tell a friend who can keep quiet, and ask whether it shows half as much as you think."
  haste:
    with: steadiness
    why: "The suspense over what {{ person.nom }} knows could rush you into a confession."
    for: "You are patient enough to let someone get to know you, and interest shown steadily is easy to recognise in the end."
    against: "It is tempting to blurt it out just to stop wondering. That would put {{ they.obj }} on the spot, and you would mostly learn what surprise looks like."
    close: "So let {{ they.obj }} work it out at your steadier pace. If a long message starts writing itself, leave it unsent overnight and try an ordinary friendly one."
  ideal:
    with: openness
    why: "It would be lovely to be understood without a word, but {{ person.nom }} is no mind reader."
    for: "You are curious about {{ they.obj }}, and curiosity gives you something easy to talk about."
    against: "In the daydream, one look says everything. Real people miss looks all the time, and you can go home disappointed by a moment that only you knew about."
    close: "An interested question is much harder to miss than a look. When the chance comes, ask about something that {{ they.nom }} mentioned before, so it is plain that you remembered."
  others:
    with: clarity
    why: "What {{ person.nom }} knows may depend on what other people have noticed or said."
    for: "You know your own mind, and you are the only one who can say accurately what you feel."
    against: "Onlookers enjoy a crush, and are quick to tease. {{ they.nom | capitalize }} could easily take such talk for a joke, and whatever they report back is only guesswork."
    close: "So keep the telling for yourself, since you have the true version. Decide how much you want known, and ask anyone in on the secret to leave it with you."
