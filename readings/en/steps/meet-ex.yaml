# Whether to meet up with an ex, or be friends with one. Who ended it, when and why are not known; never urges going back.
doing: "seeing your ex"
"yes": "The cards allow a meeting with your ex, if you want one."
almost: "Seeing your ex is reasonable, once you know what it is for."
not-yet: "Leave it a while longer before you see your ex."
"no": "As things stand, the cards advise against seeing your ex."
advice: "Meet by day, somewhere public, with somewhere else to be afterwards."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [past]
      "yes": "It should be fine to see {{ person.obj }}, if you both want to and you keep it simple."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you could be in the same room as your ex and stay yourself. Being friendly does not have to lead anywhere."
      against: "Against you was {{ card.nom }}, the way two people can slip back into their old parts within minutes. It {{ deed }}, so those habits should have less pull than they did."
      close: "You will find it easiest to stay steady somewhere that holds no memories. If you meet {{ person.obj }}, make it daytime and public, with somewhere to be an hour later. If the idea makes you at all afraid, stay away and tell someone why."
  failed:
    - helps: [clarity, support]
      hinders: [past]
      almost: "See {{ person.obj }} only once you are clear about what the meeting is for."
      not-yet: "Give it more time before you see {{ person.obj }}."
      "no": "Do not see {{ person.obj }} just now. It is likely to stir up more than it settles."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the life you have been building since the break-up, and that is worth protecting."
      against: "Against meeting is {{ card.nom }}, which {{ deed }}. It stands for the pull of a familiar face. Ten minutes of the old ease can bring back feelings that took months to settle, and you would be the one taking them home."
      close: "Your peace of mind is worth more than an hour with your ex. Picture the evening after seeing {{ person.obj }}, both if it went badly and if it went very well. If either would upset you, “not at the moment” is a complete answer."
    - helps: [steadiness, clarity]
      hinders: [ideal, silence]
      almost: "Seeing {{ person.obj }} could be all right, but first find out whether you both mean the same by it."
      not-yet: "Wait to see {{ person.obj }} until you know what each of you wants from it."
      "no": "Do not meet up with {{ person.obj }} while you may be hoping for different things."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are free to set the terms, or to say no. An ex has no standing claim on your time."
      against: "Against meeting is {{ card.nom }}, which {{ deed }}. It warns of mismatched hopes. One person comes for friendship, or for answers, and the other for something else entirely, and both call it catching up."
      close: "You get to say what a meeting would and would not mean, so settle that first. Put it into one sentence. If you could not comfortably say it to {{ person.obj }}, keep your distance for now."
details:
  unsafe:
    signs:
      - "abus*, violent, hit me, threaten*, restraining, controlling, stalk*, scared|afraid|frightened of him|her"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "The cards take no side here: your safety comes before any meeting."
    note: "You owe no meeting to someone who has frightened you, and a domestic abuse helpline can suggest safe ways to settle anything practical."
  shut-out:
    signs: ["blocked me, asked|told me not to, does not want to see me, asked for space"]
    warning: "Where your ex has asked for distance, that comes before the cards."
    note: "It is hard to be left with things unsaid, and a friend or a sheet of paper can take them for now."
    unless: ["not|never blocked"]
  for-children:
    signs: ["for the kids|children, for our son|daughter|kids|children"]
    note: "Children enjoy having both parents there only if the mood is easy, and two calm occasions beat one tense one."
    counsel: "If you do share the day, agree on the hours beforehand, and tell the children plainly that it changes nothing else."
    avoid: [out.warmth, failed.ideal, failed.silence, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, strain]
          "yes": "Family time with {{ person.obj }} looks worth trying for the children's sake, as long as you feel safe together."
          for: "For you is {{ card.nom }}, which {{ deed }}: you both love the same child. It means a lot to a son or daughter to look up and see two parents without having to choose which to wave at."
          against: "{{ card.nom }} is the old friction, which knows its way back in through a remark about who was late. But the card {{ deed }}, so a few civil hours look within reach."
          close: "You need only be pleasant, and nobody has to play the happy couple. Agree with {{ person.obj }} on a finishing time and the subjects to leave at home. Make it clear beforehand that this does not mean getting back together."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          almost: "Join {{ person.obj }} for the children's sake only once you have agreed how long it lasts and how it will go."
          not-yet: "Wait on family time with {{ person.obj }} until a short meeting feels easy."
          "no": "Do not put yourself through a tense occasion with {{ person.obj }} just because it is for the children."
          for: "{{ card.nom }}, which {{ deed }}, shows your heart in the right place. You are willing to be uncomfortable if it gives your child something good to remember."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the strain of keeping up a front. Children of any age can hear the difference between friendly and polite. They may spend the whole time watching your faces, or hoping for too much."
          close: "The children will get more from a relaxed parent than from seeing you both in one place. Go by how you feel after ten ordinary minutes with {{ person.obj }}. If it is tense or unsafe, suggest that you each have your own time with them."
  tickets:
    signs: ["tickets, gig, concert"]
    note: "An evening of music is hard to leave early, and the songs may have memories of their own."
    counsel: "Ask yourself whether you would enjoy the music more with a friend beside you, and settle your own way home."
    avoid: [out.warmth, failed.silence]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, silence]
          "yes": "You can use the ticket and enjoy the event, even with {{ person.obj }} there."
          for: "For you is {{ card.nom }}, which {{ deed }}. There will be something to watch besides each other, which makes this easier than almost any coffee with an ex."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the feeling that turning up must mean something about the two of you. It fades once you are clear about why you are going. A ticket admits you to one event and commits you to nothing."
          close: "You can be there for the event and leave the relationship out of it. If you feel comfortable going, tell {{ person.obj }} as much beforehand, and arrange your own way there and home."
      failed:
        - helps: [openness, clarity]
          hinders: [past, strain]
          almost: "Use the ticket once {{ person.pair }} have agreed that it is only an outing."
          not-yet: "Wait until nearer the day before deciding to be at that event with {{ person.obj }}."
          "no": "A ticket alone is not a good enough reason to spend hours around {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can still look forward to things, and there is no reason why your ex should get your tastes in the break-up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much it would feel like old times. You could spend the whole event noticing {{ person.obj }} and miss what you came for, and a crowd is an awkward thing to leave early."
          close: "Wasting a ticket may cost you less than being upset for days. Before you answer, find out whether it can be passed on, or whether you could go separately with a friend."
  belongings:
    signs: ["his|her|my|their things|stuff|keys|boxes|clothes, belongings"]
    "yes": "The cards allow a short handover in person, if you want it."
    almost: "Be there for the handover if you like, but have everything arranged first."
    not-yet: "Let the handover happen without you this time."
    "no": "As things stand, the cards favour leaving the handover to a friend."
    note: "Things that are already boxed and by the door take five minutes, and leave less room for anything else."
    counsel: "Agree by message on a list and a time, and have a friend with you for the handover."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "You can do the handover with {{ person.obj }} in person, if you want to, and keep it short."
          for: "For you is {{ card.nom }}, which {{ deed }}: a simple job with a clear end. Once the things are back where they belong, neither of you has an errand hanging over you."
          against: "Against you was {{ card.nom }}, the worry that returning a few belongings will turn into going through the whole relationship. But it {{ deed }}, so you should find it easier to stick to the point."
          close: "A handover stays simple when it is planned that way. Agree the list with {{ person.obj }} beforehand, choose a public place in daytime, and have somewhere to be twenty minutes later. If you feel at all unsafe, send a friend instead."
      failed:
        - helps: [support, clarity]
          hinders: [past, strain]
          almost: "Meet {{ person.obj }} for the handover only once you have agreed a time limit and have a friend nearby."
          not-yet: "Wait to do the handover face to face until seeing {{ person.obj }} would shake you less."
          "no": "Do not meet {{ person.obj }} just for the sake of the belongings, when a friend could handle them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a choice about this. A bag of things travels just as well in a friend's car, and there is nothing rude about that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything else that gets handed over with the bag. A familiar voice and a “How have you been?” can turn five minutes on a doorstep into a bad week."
          close: "Get the belongings sorted in whichever way upsets you least. Ask someone you trust whether they could do the carrying, and keep your message to {{ person.obj }} to the list and the time."
  night:
    signs: ["hook up, hookup, sleep|sleeping with, sex, stay over, the night, fwb, with benefits"]
    "yes": "The cards allow seeing your ex, but staying the night is a separate decision."
    almost: "Before any night with your ex, be sure that it means the same to you both."
    not-yet: "Hold off spending a night with your ex."
    "no": "As things stand, the cards advise against a night with your ex."
    note: "It is the next morning that needs thinking about, since closeness can set the getting-over back to the start."
    counsel: "Imagine hearing next week that your ex was seeing someone else, and let that feeling guide you about the nights."
    avoid: [out.warmth, out.steadiness, failed.silence]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          "yes": "Sleeping with {{ person.obj }} is your choice, and it works only if you truly want nothing more from it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being honest with yourself. You can admit that the attraction outlived the relationship, without taking that as an instruction."
          against: "Against you was {{ card.nom }}, the hope that can hide inside “it wouldn't mean anything”. But it {{ deed }}, so you are better able to see whether it is there."
          close: "Decide about the night by thinking about the morning. Imagine {{ person.obj }} leaving cheerfully and dating someone else next week, and if that hurts, sleep in your own bed. You can change your mind at any point."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, haste]
          almost: "Before any night with {{ person.obj }}, be sure that you both mean the same thing by it."
          not-yet: "Do not decide about sleeping with {{ person.obj }} while you are lonely or still hoping."
          "no": "As things stand, the cards advise against sleeping with {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for your wish to be close to somebody who knows you. There is nothing foolish in missing that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the body is slow to hear about a break-up. A few familiar hours can set the getting-over back to the first day, and last times have a way of recurring."
          close: "One night with your ex could cost you more peace than it gives. Make your decision in daylight, and arrange to be with a friend on the evening when you would be most tempted."
  closure:
    signs:
      - "closure, answers, explain, explanation, clear the air, one last, apologi*"
      - "i have questions, say goodbye, proper goodbye, never felt real, ask him|her why, find out why, say my piece, talk it through|out, hash it out, unfinished business, help me get over it"
    note: "You may get an explanation and still not feel finished, so choose the one question that you most want answered."
    counsel: "Write down what you hope to hear, and if you do meet, choose somewhere public and tell a friend when to expect you."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          "yes": "One talk with {{ person.obj }} could help, if you want it and feel safe having it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the distance you have gained. You can listen to your ex now without having to agree, or to fix anything."
          against: "Against you was {{ card.nom }}, the hope of one sentence that makes sense of it all. But it {{ deed }}, so you may be ready to settle for an ordinary, partial answer."
          close: "You are most likely to come away lighter if you go for one thing only. Choose the question you most want answered, meet {{ person.obj }} somewhere public in daylight, and have a friend to see an hour later."
      failed:
        - helps: [clarity, support]
          hinders: [past, ideal]
          almost: "Meet {{ person.obj }} only once you know what you want from the talk and how you will leave."
          not-yet: "Wait to meet {{ person.obj }} until a disappointing talk would not set you back."
          "no": "The cards would not meet {{ person.obj }} in the hope of closure, as things stand."
          for: "{{ card.nom }}, which {{ deed }}, stands for the peace you have managed so far. It took some getting, and you are right to be careful with it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a last talk is seldom the last. You go with one question, hear that familiar voice, and come home with four new ones."
          close: "You do not need to sit across from {{ person.obj }} for this to be over. Write down what you hope to hear, and keep it to yourself for a week. Anything your ex has to say can be put in writing."
  new-partner:
    signs: ["my new? boyfriend|girlfriend|husband|wife|partner, new girlfriend|boyfriend|partner, is married|engaged, seeing someone"]
    unless: ["my ex _"]
    note: "Where either of you has someone new, a good test is whether you could both mention it at home."
    counsel: "Mention the idea to the new partner first, and notice whether you are tempted to leave anything out."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "A friendly catch-up with {{ person.obj }} looks fine, as long as any partner involved knows about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having nothing to hide. Life has moved on, and that can make it easier to like an ex, since the big question between you has been answered."
          against: "Against you was {{ card.nom }}, the worry that old feelings will pull up a chair. But it {{ deed }}. An hour with the real person is usually a good cure for nostalgia."
          close: "You can be friendly with an ex so long as nobody's present relationship is kept in the dark. If you meet, make it short and in daylight, and the sort of occasion you could both describe at home."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, others]
          almost: "See {{ person.obj }} only once it has been mentioned openly to whoever is waiting at home."
          not-yet: "Wait to see {{ person.obj }} until the idea sits easily with everyone it touches."
          "no": "Better not to meet {{ person.obj }} while it feels like something that needs explaining."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have remembered that this involves more people than the two who used to go out, and that is considerate of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: history. You and an ex have a shorthand that a newer partner cannot follow. Even an innocent hour can leave somebody feeling shut out, or leave you comparing."
          close: "Being fond of the past is not worth unsettling the present for. Before you answer {{ person.obj }}, imagine both of you recounting the whole conversation at home, and notice which part would get left out."
  friends:
    signs:
      - "be|stay|being|staying|remain just? friends|mates, friendship, as friends"
      - "buddies, pals, platonic*, friends with my ex, as mates, friends again"
    "yes": "The cards see room for a friendship with your ex, if you want one."
    almost: "Friendship with your ex is possible, once you both mean the same by it."
    not-yet: "It looks too soon to be friends with your ex."
    "no": "As things stand, the cards favour distance over friendship with your ex."
    note: "A fair test is whether you could hear about a new partner and still enjoy your coffee."
    counsel: "Let any friendship begin with a message now and then, and notice how you feel for the rest of those days."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "You could be real friends with {{ person.obj }}, if that is all that either of you is after."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part that always worked, the talking and the shared jokes. Liking somebody can outlast being a couple."
          against: "Against you was {{ card.nom }}, the leftover habits of being together, such as the goodnight text and the right to know everything. It {{ deed }}, so those look to be fading."
          close: "A friendship with {{ person.obj }} can work if you both want it and you feel safe. Start with something short and public, and see whether you go home feeling light or stirred up."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "Be friends with {{ person.obj }} only once you could hear about a new partner without flinching."
          not-yet: "Give yourself more time apart before you try being friends with {{ person.obj }}."
          "no": "As things stand, being friends with {{ person.obj }} looks likely to hurt more than it helps."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can still see the good in somebody after it has ended, and that will keep."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that “friends” can be a way of breaking up very slowly. You get the same voice and the same jokes, and then you each go home, and one of you minds."
          close: "A real friendship with {{ person.obj }} could survive a few months' gap. It is fine to say, “Maybe later, but not now.” Spend the time with friends about whom you have no mixed feelings."
  drink:
    signs:
      - "drink~, pub, bar, wine, dinner"
      - "lunch, brunch, pint~, beer~, cocktail~, a meal, supper, restaurant, a bite, happy hour"
    note: "An evening out has a way of running on, and old habits come back with the second glass."
    counsel: "If you do go, make it early and brief, with your own way home and somewhere to be afterwards."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, haste]
          "yes": "A drink or a meal with {{ person.obj }} looks fine, if you want it and feel safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the distance you have come. It can be pleasant to talk to someone who knows all the background, now that nothing has to be settled."
          against: "Against you was {{ card.nom }}, the way such an evening slides into old habits, usually with the second glass. But it {{ deed }}, so you should be able to keep your footing."
          close: "Seeing your ex will go best if you decide how the evening ends before it starts. Keep it early, arrange your own way home, and tell a friend when to expect you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "See {{ person.obj }} only if you can make it a daytime coffee with a time to leave."
          not-yet: "Put off the evening with {{ person.obj }} until you would not much mind how it went."
          "no": "The cards would skip the evening out with {{ person.obj }} as things stand."
          for: "{{ card.nom }}, which {{ deed }}, is your hesitation. You do not stop to consult the cards about a drink with just anyone, and that is useful to know."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for low lights and old jokes. For two hours you get the best of your ex with none of the reasons it ended, and then you have the next morning to yourself."
          close: "One nice evening is not worth a week of being unsettled. Ask yourself what you hope {{ person.nom }} would say, and if there is an answer, make other plans for that night."
  long-ago:
    signs: ["years, first love"]
    note: "After time apart you would be meeting someone partly new, who remembers it all a little differently."
    counsel: "Ask yourself whether it is this person you are curious about or your own younger days, and keep any meeting to daylight."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, ideal]
          "yes": "After all this time, meeting {{ person.obj }} to catch up looks like a pleasant thing to do."
          for: "For you is {{ card.nom }}, which {{ deed }}: honest curiosity. You have had a good deal of life since, and can listen to each other's news without needing anything from it."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the way things ended, which has had years to lose its edge. You may find that you do not even remember the same ending."
          close: "You can enjoy seeing how {{ person.nom }} has turned out without reopening anything. If the thought still pleases you tomorrow, suggest an hour somewhere public in the daytime, and make your own way there."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, past]
          almost: "Meet {{ person.obj }} if you would like to, but after so long, exchange a little news first."
          not-yet: "After all these years, seeing {{ person.obj }} can wait until you know what you want from it."
          "no": "Do not meet {{ person.obj }} in the hope of finding the person you knew back then."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have built a life since you parted, and it does not depend on how one reunion goes."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a memory that has been tidied over the years. It tends to keep the best afternoons and mislay the reasons you parted. Whoever came through the door would be partly a stranger."
          close: "Having gone this long without meeting, you can afford a few days' thought. Write down what you would hope to hear from {{ person.obj }}, and ask yourself how you would feel coming home without it."
  something-to-say:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "You can meet {{ person.obj }} and hear what this is about, if you want to and feel safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. This time the talking is up to {{ person.obj }}. You have only to listen, and turning up agrees to nothing."
          against: "Against you was {{ card.nom }}, the suspense. By now you may have imagined an apology, a plea and an announcement, and answered all three. It {{ deed }}, so the real thing should be easier to take."
          close: "Hearing it may well be more restful than guessing at it. Choose somewhere public in the daytime, make your own way there, and have a friend expecting you afterwards. Whatever is said, “I'll think about it” is a complete answer."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, past]
          almost: "Ask {{ person.obj }} what it is about before you agree to meet."
          not-yet: "Wait until you have some idea what {{ person.nom }} wants to say before meeting."
          "no": "Do not go to meet {{ person.obj }} without knowing why you have been asked."
          for: "{{ card.nom }}, which {{ deed }}, is your right to choose. {{ person.nom | capital }} has asked for this, so you get to say whether, where and for how long."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the missing subject. One of you would arrive with a prepared speech, and the other with no warning. It could be anything from regret to paperwork, and those need very different kinds of courage."
          close: "It is fair to ask for the topic before you give up an afternoon's peace. Reply, “Can you tell me roughly what it's about?” A call or a letter may do just as well, and if you feel uneasy, you can simply decline."
  same-place:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "Say a brief hello to {{ person.obj }}, if you feel comfortable, since you will both be there anyway."
          for: "For you is {{ card.nom }}, which {{ deed }}: ordinary good manners. A hello commits you to nothing, and takes much less effort than knowing exactly where someone is while never looking in that direction."
          against: "Against you was {{ card.nom }}, the dread of that first moment and what might be read into it. But it {{ deed }}, so the awkwardness should be over in a sentence or two."
          close: "A short greeting will leave you free to get on with what you came for. Keep it to “Hello, hope you're well,” with other people around, and move along. If either of you has asked for no contact, skip it."
      failed:
        - helps: [steadiness, support]
          hinders: [past, others]
          almost: "You can say hello to {{ person.obj }}, but decide first how you will end the conversation."
          not-yet: "Wait and see how you feel with {{ person.obj }} in sight before you decide to go over."
          "no": "Do not go over to {{ person.obj }} just because you are in the same place. A nod is enough."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have your own reason for being there, and you do not owe anybody a conversation."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too much history for small talk, with other people in earshot. You could be perfectly composed for two minutes, and then spend the whole way home going over what you said."
          close: "Give your attention to the people you would rather be talking to. Let a friend know that you and your ex are in the same place, and have a line ready in case you meet, such as “I won't keep you.”"
  in-town:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [haste, past]
          "yes": "If you would enjoy it and feel safe, a short catch-up with {{ person.obj }} during the visit looks fine."
          for: "For you is {{ card.nom }}, which {{ deed }}: this meeting comes with its own ending. One of you is only visiting, so you can be curious about each other without having to decide anything."
          against: "{{ card.nom }} is the now-or-never feeling, which can make a cup of coffee seem like the last scene of a film. It {{ deed }}, so you should be able to keep things in proportion."
          close: "Treat it as an hour of swapping news while you happen to be in the same town. Suggest to {{ person.obj }} somewhere busy, in the daytime, and have plans of your own for afterwards."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "See {{ person.obj }} during the visit only once you know what you want from it."
          not-yet: "Sleep on it before arranging to see {{ person.obj }}, even if the visit is short."
          "no": "Do not meet {{ person.obj }} just because you happen to be in the same town."
          for: "{{ card.nom }}, which {{ deed }}, stands for the life you have got on with since. It was running perfectly well before you knew about this visit, and you get to choose what interrupts it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a travel date is doing the deciding. People are at their most charming when they are leaving on Sunday. A couple of hours together could take you a couple of weeks to stop thinking about."
          close: "Your peace of mind matters more than a convenient gap in the diary. Ask yourself whether you would want to see {{ person.obj }} if {{ they.nom }} lived round the corner. If not, “I can't this time” is all you need say."
out:
  clarity:
    with: ideal
    why: "Seeing an ex goes best when you know what you are there for."
    for: "You can say what you want from it, and tell that apart from wanting the whole relationship again."
    against: "Any hope of a perfect scene, with everything explained and mended, is fading. An ordinary, slightly awkward hour would be enough."
    close: "So keep to your purpose, and expect no more. If it is safe and you both want it, choose somewhere public and agree when it will end."
  steadiness:
    with: past
    why: "You seem steady enough now to see your ex and go home in one piece."
    for: "You have a life of your own, with its own routines, and it will be waiting for you whatever is said."
    against: "The old feelings are losing their power to take over. You can remember something good without needing to act on it."
    close: "So fit the meeting into your life, as one item in a day. Provided that you feel safe, make it brief, and plan something for afterwards."
  warmth:
    with: doubt
    why: "There may be enough goodwill left for the two of you to be easy together."
    for: "You can be kind without promising anything, and that lets an ex be simply someone you once knew very well."
    against: "There is less need than it seems to work out what it all means. A meeting can be pleasant and lead to nothing at all."
    close: "So be friendly, and leave it undefined. If you both want to meet and it feels safe, suggest a daytime coffee somewhere with no memories."
failed:
  past:
    with: clarity
    why: "It takes very little time together to slip into your old parts."
    for: "You remember the relationship clearly, including how you used to feel on the way home from a difficult talk."
    against: "The same jokes come back first, and the same sore points soon after. In an hour you could be having a conversation that you had hoped was over."
    close: "So consult your memory before your diary. Write down why it ended, and ask whether you want to be near that again just now."
  ideal:
    with: clarity
    why: "You may be hoping for something that one meeting cannot give."
    for: "You are honest enough to admit what it is, whether an apology, a spark or proof that you no longer care."
    against: "Your ex has not seen the script, and may be cheerful, vague or in a hurry. You could come away with a fresh disappointment to get over."
    close: "So name the hope before you act on it. Finish the sentence “I would be upset if”, and judge how likely that is."
  haste:
    with: steadiness
    why: "The feelings may be nearer the surface than you expect."
    for: "You have patience, and anything worth having between you will still be possible in a month or two."
    against: "It is tempting to agree quickly, or to show how well you are doing. But a familiar face across a table can undo a good deal in a moment."
    close: "So give yourself the time that you would advise for a friend. Keep one sentence ready: “Not just now, but thank you.”"
  others:
    with: support
    why: "The two of you may want different things from this."
    for: "You have people who are wholly on your side, and who can help you to hear your own wishes."
    against: "Your ex may be after comfort, a clear conscience or another chance. It is easy to end up supplying it, and only later ask what you got."
    close: "So start from what would be good for you. Talk it over with a friend, and ask your ex what it is about before agreeing to anything."
  strain:
    with: warmth
    why: "An hour with an ex can take up most of a week."
    for: "You are considerate of other people's feelings, and your own have a claim to the same care."
    against: "There are the days of rehearsing beforehand, and the nights of going over it afterwards. That is energy which the rest of your life could use."
    close: "So be as gentle with yourself as you would be with anyone else. If something must be settled, see whether a short message would do it."
  silence:
    with: openness
    why: "There may be too much unsaid for small talk, and too little ease for anything else."
    for: "You are open to other ways of doing things, and not everything has to be dealt with face to face."
    against: "You could spend the whole time on work and mutual friends, with the real subject sitting between you. Then you would carry it home again."
    close: "So try saying it another way first. Put it in a letter that you do not send, and see whether you still want to meet."
