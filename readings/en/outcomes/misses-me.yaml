# Whether somebody misses the asker. Mostly an ex, but it may be a partner, friend or relative who is away.
"yes": "{{ person.nom | capitalize }} misses you, and more than {{ they.nom }} would easily admit."
almost: "{{ person.nom | capitalize }} seems to miss you at moments, if not all day long."
not-yet: "Your absence may not have fully sunk in with {{ person.obj }} yet."
"no": "The cards see {{ person.obj }} keeping busy just now, though that is not the same as forgetting you."
dated: "{{ person.nom | capitalize }} may feel your absence most {{ time }}."
early: "A first sign that {{ person.nom }} misses you may come {{ time }}."
undated: "The cards name no day for {{ person.obj }} to show that you are missed."
open:
  how:
    out: "You need do very little to be missed."
    failed: "Nobody can be made to miss you, and trying is hard on your own peace."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, doubt]
      "yes": "{{ person.nom | capital }} does miss you, and probably more than you can tell."
      lead: "{{ person.nom | capital }} seems to think of you often, and to miss you at odd moments."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary things that bring you to mind. Something funny happens, or a song comes on, and you are the one who would have understood."
      against: "Against you was {{ card.nom }}, the doubt that comes of seeing so little sign. But it {{ deed }}, and no news need not mean no feeling. Missing someone is done mostly in private, and can look just like being fine."
      close: "You can be missed a good deal without being shown it. Think how many times {{ person.nom }} crossed your own mind today, and how few of those anyone could have seen. Take the comfort, and feel no need to test it."
  failed:
    - helps: [warmth]
      hinders: [silence, strain]
      almost: "{{ person.nom | capital }} probably does miss you at times, though not as often as you would wish."
      not-yet: "{{ person.nom | capital }} may have been too busy to start missing you yet."
      "no": "{{ person.nom | capital }} may not be missing you much just now, which is not the same as forgetting you."
      lead: "{{ person.nom | capital }} probably misses you on and off, in the gaps between other things."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the time you have shared. That happened to both of you, and it does not shrink on the days when one of you is thinking of something else."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It points to a head full of other matters. Some people feel an absence all day long, while others keep busy and only feel it when they stop."
      close: "You can matter to {{ person.obj }} without being missed every minute. When you next catch yourself wondering, ring somebody who is always glad to hear from you. You could probably do with the company."
    - helps: [support, steadiness]
      hinders: [doubt]
      almost: "{{ person.nom | capital }} probably misses you, but may not show it in the way you want."
      not-yet: "It is too soon to know how much {{ person.nom }} misses you."
      "no": "There is no clear sign that {{ person.nom }} misses you at present, though people can hide a lot."
      lead: "It is hard to tell whether {{ person.nom }} misses you, and looking for signs will not settle it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people whose fondness takes no working out. They ask how you are and wait for the answer."
      against: "Wearing you down is {{ card.nom }}, which {{ deed }}. It is the hunt for clues. When you want to be missed, every message and every silence can be read both ways, and neither reading satisfies for long."
      close: "An hour with a friend will do you more good than another clue about {{ person.obj }}. Say who has been on your mind, and make a plan together for the evening when you tend to wonder most."
details:
  group:
    signs: ["group chat & they miss me, do my friends|mates miss me"]
    "yes": "Your friends do miss you, more than they think to say."
    almost: "Your friends miss you at moments, even if they are slow to write."
    not-yet: "Your friends may not have felt the gap fully yet."
    "no": "Your friends seem caught up in their own lives, which does not mean that you are forgotten."
    note: "A group often goes quiet because everyone is waiting for somebody else to write."
    counsel: "Write to the one you miss most, on their own, and suggest a call or a visit."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "The old crowd do miss you, a good deal more than they think to tell you."
          lead: "You seem to be missed in passing moments, which nobody thinks of writing to report."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the gap that you left. Somebody still says a thing that you used to say, and somebody looks round for you when something ridiculous happens."
          against: "Against you was {{ card.nom }}, the quiet phone. Those who stay behind assume that you are busy with a new life, and each supposes that the others are in touch. But it {{ deed }}, and the silence should be easy to break."
          close: "They can miss you and still be bad at messages. Write to just one of them, with a memory and a request for the gossip, and see how fast it comes."
      failed:
        - helps: [warmth, openness]
          hinders: [others, silence]
          almost: "One or two of the old crowd do miss you, though they are poor at showing it."
          not-yet: "The old crowd may not realise how much they miss you until they next see you."
          "no": "The old crowd seem caught up in their own lives, which does not mean that you are forgotten."
          lead: "They are probably fond of you still, and have simply lost the daily occasion to show it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Those were real friendships, and you are the sort of person who keeps hold of people."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a routine that has closed over your place. You lost all of them at once, while each of them lost only one person, so the missing was always going to be uneven."
          close: "You may not keep the whole group, but you can keep the best of it. Choose the two you miss most and suggest a call or a visit, then put your effort where it is returned."
  before-going:
    signs:
      - "will _ miss me when i move|go|leave, will _ miss me when i am gone|away, going to miss me when i"
      - "miss me when|after|once i move|leave|go|graduate|quit|emigrate, miss me if i left|leave|moved|move|went, miss me while i am away|gone"
    "yes": "{{ person.nom | capitalize }} will miss you, and sooner than {{ they.nom }} might expect."
    almost: "{{ person.nom | capitalize }} will miss you at moments, if not all day long."
    not-yet: "It may take {{ person.obj }} a little while to feel that you are gone."
    "no": "The cards see {{ person.obj }} keeping busy while you are away."
    note: "People are poor at feeling an absence in advance, so do not go by how the goodbye is handled."
    counsel: "Before you go, agree when you will first speak, and then let {{ they.obj }} be the one to ring."
    avoid: [out.steadiness, out.warmth, failed.past, failed.strain, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} likes having you near, and would feel the miles between you."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for the place you have in an ordinary day. When something funny happens, you are somebody it is good to be able to tell."
          against: "Against you was {{ card.nom }}, how calmly the idea of living apart may seem to be taken. But it {{ deed }}, and you need not go by that. Most people cannot feel a distance in advance, any more than they can pack for cold weather in July."
          close: "You matter more than shows just now. Tell {{ person.obj }} that this has been on your mind and why, and settle on a day for your next proper talk."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably likes having you near, but may not be good at saying so."
          not-yet: "{{ person.nom | capital }} may take a while to say how much your company means."
          "no": "{{ person.nom | capital }} may not show it as you would like, but that does not mean you would not be missed."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are already thinking about what distance would do to the two of you, and that is a bond worth looking after."
          against: "Against you is {{ card.nom }}, which {{ deed }}: routine. The one who stays has the same days to get through as before, and they fill up. From far away, a busy week can sound a lot like indifference."
          close: "Do not measure how much you matter by how much {{ person.nom }} shows. Say that you would like to keep hearing from each other, agree roughly how often, and put the next time you will meet in the diary."
  viewed:
    signs: ["viewed|watched|watches|liked my linkedin|story|stories|profile|post|photo"]
    note: "A look at your page shows that you crossed a mind, though not what was felt or for how long."
    counsel: "Leave the list of who has viewed you unopened for a week, and count only a message with words in it."
    avoid: [failed.haste, failed.strain, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well be missing you, and that online activity looks like a sign of it."
          lead: "{{ person.nom | capital }} seems to be keeping you in view online, from some mixture of fondness and curiosity."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you still cross this person's mind. Looking is what people do when they would like a little of somebody without having to think what to say."
          against: "Against you was {{ card.nom }}, the thinness of the clue. A name on a screen takes them a second and can take you the whole evening. But it {{ deed }}, and you should find it easier to shrug."
          close: "You can take it that you are remembered, without treating it as a message. Leave it to {{ person.obj }} to use words, and put up your next post without checking who has seen it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "You probably do cross {{ person.its }} mind, but a tap on a screen is not quite missing you."
          not-yet: "It is too soon to read missing you into what {{ person.nom }} does online."
          "no": "What {{ person.nom }} does online is not enough to show that you are missed."
          lead: "{{ person.nom | capital }} could be wistful, curious or just scrolling, and the app makes them all look the same."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking what it means before acting on it, and you know that you would want more than this."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the scene that you supply: the sigh, the long look at your picture. It might equally have been a thumb in a supermarket queue."
          close: "You deserve to be missed in a way that needs no detective work. Try a week without looking at what {{ person.nom }} views or posts, and see whether your days get lighter."
  kids-or-me:
    signs: ["miss~ the kids|children|dog|house or me, miss~ me or the kids|children"]
    "yes": "{{ person.nom | capitalize }} misses you too, and for your own sake."
    almost: "You seem to be part of what {{ person.nom }} misses, though it is all mixed together."
    not-yet: "{{ person.nom | capitalize }} may not yet have sorted out what is being missed."
    "no": "The cards see {{ person.obj }} missing the life, and cannot separate you from it."
    note: "A household is missed all in one piece, and it is natural to want your own share named."
    counsel: "Notice whether you are ever asked how you are when there is nothing to arrange, and go by that."
    avoid: [failed.strain, failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} misses you too, for your own sake and not just as part of the household."
          lead: "{{ person.nom | capital }} seems to miss the whole of home, with you nearer the centre of it than you are told."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are in all the same memories. It is hardly possible to miss that life without missing the person who was across the room."
          against: "Against you was {{ card.nom }}, the way the others get all the mentions. But it {{ deed }}, and you need not take that literally. It is safe to say that you miss a child or an animal, since neither will ask what you mean by it."
          close: "Some of that missing is very likely meant for you. If you are on terms to ask, try a light “And me?” next time, and give {{ person.obj }} a moment to answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does miss you, but all mixed up with the rest of home."
          not-yet: "{{ person.nom | capital }} may not have sorted out yet how much of the missing is about you."
          "no": "Do not count on {{ person.obj }} missing you separately from the life around you, which does not make you an afterthought."
          lead: "{{ person.nom | capital }} seems to miss home all in one piece, and may not be able to say which part is you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You helped to make something worth missing, and it is natural to want your own share named."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have ended up competing with someone you love too. Nobody can match the welcome that a small child or a pet gives at the door, and listening for your own name in every message is lonely work."
          close: "You deserve to be missed in so many words, without having to work it out. Take what {{ person.nom }} says at face value for now, and spend some time with a friend who comes purely to see you."
  old-messages:
    signs: ["reread* our|my messages|texts|letters, read~ our old, still have|has|keep my picture|photo"]
    "yes": "{{ person.nom | capitalize }} does seem to look back at what you left."
    almost: "{{ person.nom | capitalize }} probably looks back now and then."
    not-yet: "It may be too soon for {{ person.obj }} to want to look back."
    "no": "The cards see {{ person.obj }} leaving the old things unopened for now."
    note: "Old messages and pictures are visited in private, and avoiding them can take as much feeling as looking."
    counsel: "Put your own copies somewhere harder to reach, so that looking back is something you choose."
    avoid: [failed.haste, failed.strain]
  grown-child:
    signs: ["my daughter|son|kids|children|grandchildren|grandson|granddaughter"]
    "yes": "You are missed, and more than gets said."
    almost: "You are missed at odd moments, between everything else."
    not-yet: "Life may be too new and full for the missing to have started."
    "no": "Life looks full just now, which is not the same as forgetting you."
    note: "Children who feel sure of you are often the worst at saying so, because they never doubt that you will be there."
    counsel: "Send a short, cheerful message with no reproach in it, and offer a time to talk that is easy to say yes to."
    avoid: [failed.past, failed.silence]
  friend:
    signs: ["bestie, best friend|mate, old friend, my friend, bff, friendship"]
    note: "A lost friendship can ache as much as a romance, and people are even shyer about admitting it."
    counsel: "If you would like the friendship back, send one thing that would have made you both laugh, and see what returns."
  no-contact:
    signs:
      - "no contact, nc, not spoken|talked|heard, blocked"
      - "radio silence, not speaking|talking, no word from, stopped talking|speaking, not texted|messaged, we do not talk|speak, cut contact, cut him|her off"
    note: "Silence looks the same from outside whether it is easy or costs an effort every day, as you know from your own."
    counsel: "Keep the silence for your own sake this week, and judge it by whether your days are getting easier."
    avoid: [failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} very likely misses you, even with no contact to show it."
          for: "{{ card.nom }}, which {{ deed }}, stands for the place you had in someone's day. That does not close up quickly. There will still be things that happen and would once have been told to you."
          against: "Against you was {{ card.nom }}, the silence, which is so easy to read as not caring. It {{ deed }}, so it should start to hurt less. You have been silent too, and look how much you have been thinking."
          close: "You can be missed and still not hear a word, so there is no need to test it. Let the no contact be a rest for you, and plan something for the hour when you most want to write to {{ person.obj }}."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} probably misses you at times, though perhaps not enough to break the silence."
          not-yet: "{{ person.nom | capital }} may be keeping too busy to feel the silence yet."
          "no": "Do not count on no contact making {{ person.obj }} miss you, though you are unlikely to be forgotten."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have got through every day of this so far, including some very long evenings."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a silence that tells you nothing. It is possible to go weeks without speaking to someone and spend nearly all of it in their company."
          close: "No contact cannot make {{ person.obj }} feel anything, but it can give you some peace. For the next week, leave their profile alone and count something else, such as the hours when you forgot to wonder."
  asks:
    signs: ["ask~ about|after me"]
    hopeful: "People do not keep asking after someone who has left their thoughts."
    doubtful: "Being asked after shows that you are still thought of, though news at second hand tends to grow in the telling."
    counsel: "Send back a friendly word if you like, and leave {{ they.obj }} to put any further questions to you directly."
    avoid: [failed.strain, failed.past]
  someone-new:
    signs: ["new girlfriend|boyfriend|girl|guy|partner|man|woman|wife|husband, with her|him now, someone else|new, when he|she is with"]
    note: "New company does not wipe out old attachments, though missing someone is different from meaning to return."
  partying:
    signs: ["partying, out every, clubbing, posting, looks|seems happy|fine, just fine, living his|her best"]
    note: "A busy, cheerful front is what both recovering and not recovering look like from a distance."
    counsel: "Take a week off from following {{ they.its }} doings, and ask yourself each evening how you are."
    avoid: [failed.haste]
  kept:
    signs: ["kept the|my|our, still has|wears my|the|our, old photos|pics, our photos|pics|song"]
    note: "Keepsakes do their work in private, so you would be the last to hear if one had been looked at."
    counsel: "Choose one photo or keepsake that you are glad to have, and put the rest where you will not come upon them."
    avoid: [failed.haste, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} has probably still got that keepsake, and misses you a little on coming across it."
          lead: "That keepsake is likely to mean more to {{ person.obj }} than {{ they.nom }} would let on."
          for: "For you is {{ card.nom }}, which {{ deed }}: the memory attached to the thing. People will throw out a whole cupboard of useful objects and somehow keep the one that reminds them of someone."
          against: "Against you was {{ card.nom }}, the ache of having no way to know. It {{ deed }}, and the question should nag less now. Keepsakes get looked at late and in private, so you would be the last to hear."
          close: "You can believe that {{ person.nom }} remembers you fondly without seeing the proof. It makes no promise about what comes next, so just take a minute to enjoy the day that keepsake came from, and then go and do something nice."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may well still have that keepsake, though perhaps in a drawer by now."
          not-yet: "It is too soon to tell whether that keepsake makes {{ person.obj }} miss you."
          "no": "Do not count on {{ person.obj }} keeping that memento close, or judge what you meant by where it is."
          lead: "What has become of that keepsake would tell you less about {{ person.its }} feelings than you hope."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There was real affection behind that thing when it changed hands, and that stays true wherever it has ended up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an object cannot tell you anything. Some people keep a thing because they never tidy, and others put it away because they cannot bear to look at it. You could find out exactly where it is and be none the wiser."
          close: "Your time with {{ person.obj }} does not depend on a keepsake to have counted. When you catch yourself picturing it, tell a friend the story behind it, and let somebody keep you company in the missing."
  cooking:
    signs: ["cooking, dinners, baking"]
    "yes": "{{ person.nom | capitalize }} misses the cooking, and the cook as well."
    almost: "{{ person.nom | capitalize }} seems to miss you at mealtimes, if not all day long."
    not-yet: "{{ person.nom | capitalize }} has yet to notice quite how well fed {{ they.nom }} used to be."
    "no": "The cards cannot promise even that, though your cooking is not to blame."
    note: "Meals come round three times a day, which makes them hard reminders to avoid."
    counsel: "Make your best dish this week, and serve it to somebody who will say out loud how good it is."
    avoid: [failed.silence, failed.haste, failed.doubt]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} very likely misses your cooking, and the cook as well."
          lead: "{{ person.nom | capital }} probably thinks of you most at mealtimes, when something is not as good as yours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the care that went onto the plate. You knew how {{ person.nom }} liked things without having to ask, and no takeaway offers that."
          against: "Against you was {{ card.nom }}, the suspicion that it was all eaten and forgotten. But it {{ deed }}. Meals come round three times a day, and there has probably been at least one sad attempt to make it your way."
          close: "You can safely assume that your cooking is missed, even if you never get the compliment. Make your best dish this week, exactly as you like it, and invite someone who will ask for seconds."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably does miss your cooking, but is unlikely to admit it."
          not-yet: "It may take a few more disappointing meals before {{ person.nom }} properly misses your cooking."
          "no": "{{ person.nom | capital }} may not dwell on your cooking as you would like, and the food is not to blame."
          lead: "{{ person.nom | capital }} may miss your cooking now and then, without seeing how much care went into it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Feeding someone well is a way of being fond of them, and you still have both the skill and the recipes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for thanks that you may never get. People who are cooked for can come to think that good food simply occurs, and you are probably hoping to hear that more than the meals were noticed."
          close: "Your cooking was worth missing, whatever {{ person.nom }} is eating now. Make something that you always wanted and the two of you never had, and share it with an appreciative friend."
  ritual:
    names:
      those calls: "calls"
      those mornings: "mornings"
      those talks: "talks, chats, conversations"
      those evenings: "evenings, nights"
      those walks: "our walks"
      those Sundays: "our sundays, miss me on sundays"
      those weekends: "our weekends"
      those drives: "our drives, our car rides"
      those lunches: "our lunches, our lunch breaks"
      those dinners: "our dinners"
      those messages: "my|our texts|messages, good morning texts"
      those cuddles: "my|our cuddles|hugs"
      those film nights: "our movie|film nights"
      those jokes: "my|our jokes|banter"
      those voice notes: "my|our voice notes"
      those trips: "our trips|holidays"
      those games: "our games, gaming with me"
    "yes": "{{ person.nom | capitalize }} does miss {{ it }}, and you with them."
    almost: "{{ person.nom | capitalize }} seems to miss {{ it }} now and then."
    not-yet: "{{ person.nom | capitalize }} has not yet felt the full loss of {{ it }}."
    "no": "{{ person.nom | capitalize }} seems to be keeping too busy to dwell on {{ it }}."
    note: "A shared habit leaves a gap at a particular hour, and that is when people are thought of."
    counsel: "Take the hour that {{ it }} used to fill, and offer it to a friend one day this week."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does miss {{ it }}, and misses you with them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a habit that took two to make. It has left a gap at a particular hour, and that hour still comes round for both of you."
          against: "Against you was {{ card.nom }}, the silence where all that used to be. But it {{ deed }}, and you can read it more gently. People seldom ring to say that they have just not rung you."
          close: "What you shared was too good to be missed by only one of you. When the old hour next comes, think kindly of {{ it }} for a minute, and then do something that you enjoy."
      failed:
        - helps: [warmth, support]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably misses {{ it }} now and then, without doing anything about it."
          not-yet: "{{ person.nom | capital }} may not have stopped long enough yet to miss {{ it }}."
          "no": "{{ person.nom | capital }} may be keeping too busy to miss {{ it }} as you do."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how good it is to have a regular time that belongs to somebody, and you helped to make it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an empty slot. One person fills it straight away with anything at all, and the other keeps it free and feels it every time."
          close: "You can treasure {{ it }} whether or not {{ person.nom }} is doing the same. Give that hour something new to do this week, preferably with another voice in it."
  house:
    signs: ["house, wardrobe, empty, our old flat|place|home, the bed"]
    note: "A place that you shared is full of small evidence of you, and it tends to be noticed at the quietest times."
    counsel: "Leave the old rooms to do their own reminding, and add one thing to where you live now that is purely yours."
    avoid: [failed.haste, failed.strain]
    failed:
      silence:
        with: warmth
        why: "What {{ person.nom }} feels about the old place is felt with nobody there to see."
        for: "You helped to make that house a home, and it was more than furniture that you put into it."
        against: "Silence is all that reaches you from there. A pang at a gate or an empty shelf lasts a few seconds, and hardly anyone rings up to report one."
        close: "So do not take the quiet to mean that you left no mark. Put that same care into one corner of the place where you are now."
      past:
        with: openness
        why: "The house may be more on your mind than on {{ person.its }}."
        for: "You can make somewhere else feel like yours, and that knack came away with you."
        against: "Memory keeps walking you through those rooms. You picture {{ they.obj }} noticing each gap, and it is you who ends up feeling them all."
        close: "So give your mind a newer place to go. Find a café, a walk or a window seat that {{ they.nom }} never shared, and go there twice this week."
      ideal:
        with: clarity
        why: "A house reminds people in small ways, and seldom on cue."
        for: "You know what you brought to that place, whether or not it is ever acknowledged."
        against: "It is tempting to picture one great moment when it all sinks in. More likely it is a missing mug one day and a quiet hallway the next."
        close: "So rely on what you know, without waiting for the scene. List three things that you gave that home, and keep them for your next one."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does miss you, and the house is one of the things that brings it on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the traces you left in that place. A spare hook or a certain window can bring a whole person back without warning."
          against: "Against you was {{ card.nom }}, not being there to see it. But it {{ deed }}, and the wondering should ease. Such pangs happen when nobody is looking, and are not reported."
          close: "You mattered in that house, and you do not need {{ person.obj }} to confirm it. Do one thing to make the place where you are now feel more like your own."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably feels your absence from the house at times, and then pushes it away."
          not-yet: "It may not have sunk in for {{ person.obj }} yet that the house no longer has you in it."
          "no": "The house may not make {{ person.obj }} miss you in the way you hope."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You made that place a home, and the knack of doing so came away with you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a scene that you keep imagining, with somebody standing still and realising. In life, people mostly turn the radio up and carry on."
          close: "You cannot make the house speak for you to {{ person.obj }}, so give your attention to where you live now. Put one thing that you love where you will see it on waking."
  or-just:
    signs:
      - "or just, or only, the attention, just lonely"
      - "or the sex|routine|company|comfort|convenience|idea, just bored, having someone, not that he|she misses me, me or my cooking|money|body|dog"
    note: "Missing a person and missing what came with them get tangled, and even {{ person.nom }} may not know which is which."
    counsel: "Notice whether {{ they.nom }} will get in touch on an ordinary afternoon, wanting nothing, and let that be your test."
    avoid: [failed.strain, failed.haste, failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to miss you yourself, and not just what came with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the things that only you supplied, like your way of telling a story or of noticing a bad day. Those cannot be got elsewhere."
          against: "Against you was {{ card.nom }}, the suspicion that you are the lesser part of the package. But it {{ deed }}. It is simply safer to admit to missing anything else than to say “I miss you”."
          close: "You can believe that you are missed without having to do anything about it. Next time you hear from {{ person.obj }}, notice whether there is a real question about you, and answer only if you want to."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} probably does miss you, though mixed up with missing the comforts of having you around."
          not-yet: "{{ person.nom | capital }} may not know yet whether it is you or the old routine that is missing."
          "no": "The cards cannot say that {{ person.nom }} misses you in the way that you would want to be missed."
          for: "{{ card.nom }}, which {{ deed }}, is your ability to tell the difference. You want to be valued for yourself, and will not be fobbed off with less."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for habit. When someone is gone, a whole way of life goes too, and a person can pine for that sincerely without once wondering how you are."
          close: "Being missed is only worth much if it comes with some care for you. Go by what {{ person.nom }} does at a sensible hour with nothing to gain, and leave the rest undecoded."
  chasing:
    signs:
      - "stop* chasing|texting|trying|calling, pull back|away, make him|her miss, get ... to miss"
      - "gone|go|went quiet, go|gone|went silent, disappeared from his|her feed, stop* reaching out, stop* messaging|replying, back off, pulled back|away, give him|her space"
    note: "Stepping back is worth doing for the rest that it gives you, whatever effect it has on anyone else."
    counsel: "Send nothing first for a fortnight, and spend the effort on somebody who usually meets you halfway."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} is likely to notice and miss you when you stop making all the effort."
          lead: "You cannot make {{ person.obj }} miss you, but it is likeliest when you have truly turned to your own life."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the attention you have given. People stop hearing a thing that is always there, and look up when it goes quiet."
          against: "Against you was {{ card.nom }}, the fear that you will be forgotten unless you keep trying. But it {{ deed }}, and you can have a rest. You are more memorable than that."
          close: "You will probably be missed, and you will feel better for stopping either way. Next time you want to message {{ person.obj }}, write to a friend who always answers."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, strain]
          almost: "{{ person.nom | capital }} may miss your attention, though perhaps not enough to do anything about it."
          not-yet: "It may take {{ person.obj }} a good while to notice that you have stepped back."
          "no": "Going quiet is unlikely to make {{ person.obj }} miss you in the way you want."
          lead: "There is no way to make {{ person.obj }} miss you, so step back for your own sake."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You put real effort into people, and you have begun to wonder what you get back."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: silence used as a message. You count the days and check whether it is working, and it turns out to be just as tiring as the chasing was."
          close: "Stop trying because you deserve the rest, whatever {{ person.nom }} makes of it. Move that conversation out of sight on your phone, and give this week's effort to somebody who returns it."
  away:
    signs: ["holiday, trip, away, abroad, deployed, overseas, long distance, at uni|college, in canada|australia|america|dubai|london, for home, homesick"]
    unless: ["walked|pushed|pull away, pushed him|her away"]
    note: "The one who goes has new things to look at, so the missing tends to come in the quiet at the end of the day."
    counsel: "Send one small piece of news from home, and suggest a time to talk that suits both your clocks."
    avoid: [failed.haste, failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "You are being missed, even if {{ person.nom }} sounds busy or cheerful from far away."
          lead: "It looks as though {{ person.nom }} misses you most at the end of the day, when things go quiet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the habit of you, which travels. Something odd happens, and the first thought is to tell you about it."
          against: "Against you was {{ card.nom }}, the unfairness of being the one at home. You have the empty chair to look at, while the traveller has scenery. But it {{ deed }}, and a short message should stop seeming like a cool one."
          close: "A person can have full days away and still wish you were there. Send {{ person.obj }} a picture of something ordinary from home, with no question attached."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          almost: "You are probably missed, though {{ person.nom }} may not get round to saying so until the journey home."
          not-yet: "With so much going on, {{ person.nom }} may not have had time to miss you properly yet."
          "no": "Just now {{ person.nom }} may feel the distance less than you do, which is no measure of love."
          lead: "For now {{ person.nom }} is taken up with being away, and the missing comes in odd moments."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are what there is to come home to, and it is easier to be away when that feels certain."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two different clocks. Days in a new place go fast, while yours are the usual ones with a hole in them. The one who stays nearly always feels it first."
          close: "You can matter just as much while being mentioned less. Tell {{ person.obj }} “I miss you” without making it a test, and put something of your own into the evening that drags most."
  i-left:
    signs: ["i left|ended|dumped, i broke up|it"]
    note: "It is natural to wonder even when the leaving was yours, and wondering does not mean that you chose wrongly."
    counsel: "Remember that those who are left often wait to hear first, and write only if you want the conversation that would follow."
    avoid: [failed.haste, failed.past, out.openness]
  as-i-do:
    signs:
      - "like i do|miss|ache, as much as i, lie awake, cry, ache, pine, pining"
      - "miss me back, miss me too, missing me too, crying over me, hurting too, the way i miss, as badly as"
    note: "Missing someone is lonelier when you cannot tell whether it is shared, and that is the part that keeps people awake."
    counsel: "When the ache comes at night, leave aside whether it is shared, and tell someone who can answer that you are having a hard evening."
    avoid: [failed.haste]
    failed:
      ideal:
        with: openness
        why: "Two people hardly ever miss each other in the same way at the same time."
        for: "You can allow that a feeling may be real without looking like yours."
        against: "You may be hoping for tears and sleepless nights, as proof that it mattered. But some people grieve by working late or clearing out the shed."
        close: "So do not measure what you had by how much {{ they.nom }} might suffer. Recall one moment when you were sure of being loved, and let that be the proof."
      silence:
        with: warmth
        why: "If {{ person.nom }} aches, it is happening where you cannot see."
        for: "You feel things deeply, and that is to your credit whoever else does."
        against: "Silence makes the hurt look one-sided. You know every one of your own bad nights, and of {{ they.its }} nights you know nothing at all."
        close: "So be as tender with yourself as you would be with {{ they.obj }}. Write down what you wish you could ask, and leave the page until morning."
      doubt:
        with: support
        why: "No amount of wondering will show you the inside of {{ person.its }} evenings."
        for: "You have someone who would tell you in plain words that you are missed when you are not there."
        against: "Guessing hurts both ways. If you picture {{ they.obj }} pining you want to ring, and if you picture {{ they.obj }} cheerful you feel forgotten."
        close: "So swap the guesswork for a real voice. Ask a friend whether you may call at the hour when the wondering is worst."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} feels being apart from you too, and more deeply than you get to see."
          for: "{{ card.nom }}, which {{ deed }}, is with you. It stands for the time you had together. That belongs to two people, and neither can put it down without noticing."
          against: "Against you was {{ card.nom }}, the loneliness of thinking that you are the only one. But it {{ deed }}, and that part should ease. People do their pining in the car and the shower, and then come out looking perfectly normal, as you probably do."
          close: "You are probably not alone in this, even if you never see the tears. When you next lie awake over {{ person.obj }}, write down what you would say, and let the page keep it until morning."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} probably feels it too, though more quietly than you do."
          not-yet: "Being apart may not have sunk in for {{ person.obj }} yet."
          "no": "{{ person.nom | capital }} may not be pining in the way you hope, but tears are a poor measure of what you mean."
          for: "For you is {{ card.nom }}, which {{ deed }}. You feel things deeply, and there is nothing to be ashamed of in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wish for it to hurt equally. It would be a sort of company. But one person cries and another clears out the garage, and there is no comparing the two."
          close: "Your feelings deserve comfort whether or not {{ person.nom }} matches them. Tell someone close that you are finding this hard, and plan something gentle for the hour when it is worst."
  marriage:
    signs: ["married, marriage, divorce~, ex wife|husband"]
    note: "A marriage leaves habits that outlast it by years, and nobody sheds all of them."
    counsel: "Allow that the marriage had good parts for you both, and name one that you are glad of without needing {{ they.obj }} to agree."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} very likely does miss you, and the everyday life you had when you were together."
          lead: "{{ person.nom | capital }} probably misses the ordinary parts of your marriage most of all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything a marriage makes familiar. There will still be bits of news that only you would understand, and a moment of turning to tell you."
          against: "Against you was {{ card.nom }}, the reserve that sets in after a separation. But it {{ deed }}. Missing a husband or wife is an awkward thing to admit once you have parted, so you would probably be the last to hear."
          close: "You can believe that you are missed without having to do anything about it. Think of a good ordinary day from the marriage, and allow that {{ person.nom }} probably remembers it too."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably misses parts of your marriage, though that may not mean wanting it back."
          not-yet: "The end of the marriage may still be too tangled for {{ person.obj }} simply to miss you."
          "no": "{{ person.nom | capital }} may not miss the marriage in the way you hope, but that does not erase it."
          lead: "{{ person.its | capital }} feelings about your marriage are probably mixed, with the good days and the ending hard to separate."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You shared a life, and nobody comes out of that unchanged. Some of your sayings and ways of doing things have surely gone along too."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the way things ended. People often get through a separation by keeping their minds on the reasons for it, and that leaves little room for remembering the good breakfasts."
          close: "What was good in your marriage stays true whether or not {{ person.nom }} dwells on it. Ask yourself what you miss most, and tell a friend who knew you in those days."
  ex:
    signs:
      - "ex, breakup, break up, broke up, split, miss us"
      - "what we had, the way we were, our life, dumped, since he|she left, since i left him|her, our relationship, being with me, ended it|things"
    note: "After a break-up, missing someone and wanting to start again are separate questions, and this answers only the first."
    counsel: "Ask yourself whether you want your ex back or only want to have mattered, and send nothing until you know."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} does miss you, and feels the break-up more than shows."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the habits you were part of. There will be a programme, a shop or a silly word that still belongs to you, and it keeps coming up."
          against: "Against you was {{ card.nom }}, the quiet since the split, which looks so much like not caring. But it {{ deed }}, and should hurt less from here. A person can miss you and still want the quiet."
          close: "You are missed, though that is a separate question from starting again. Take the comfort of it without hunting for proof, and let yourself miss {{ person.obj }} for one evening with no phone nearby."
      failed:
        - helps: [warmth, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably misses you at times, without wanting to undo the break-up."
          not-yet: "{{ person.nom | capital }} may be too close to the break-up to feel what is missing yet."
          "no": "{{ person.nom | capital }} may be trying hard not to miss you, which does not mean you did not matter."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you shared was worth missing, and you need no one's agreement to know that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: no longer being told anything. You once knew how this person's day had gone, and now you have only scraps, which change their meaning with your mood."
          close: "You cannot know how {{ person.nom }} is feeling, but you can look after the one who is certainly hurting. Give the clues a rest for a week, and tell a friend what you miss most."
  what-we-had:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} does seem to miss what you had, and remembers the good days fondly."
          lead: "What {{ person.nom }} seems to miss most is how easy the ordinary days with you were."
          for: "{{ card.nom }}, which {{ deed }}, stands for the good times. They happened to both of you, and {{ they.nom }} will have kept a few you have forgotten: a meal, a journey, a joke nobody else would get."
          against: "In the way was {{ card.nom }}, the soreness of how things changed. For a while that can be all anyone remembers. But it {{ deed }}, and the happier memories seem to be coming back."
          close: "Whatever happened later, you are probably not the only one who knows how good it was. That need not lead anywhere to be a comfort. Write down your favourite day together, just for yourself."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably does miss what you had at times, but is unlikely to tell you."
          not-yet: "It may be too soon for {{ person.obj }} to look back on your good days and miss them."
          "no": "{{ person.nom | capital }} may not be looking back at the good times as often as you are."
          lead: "{{ person.nom | capital }} seems to remember the good days, but prefers not to dwell on them for now."
          for: "You have {{ card.nom }}, which {{ deed }}. You can still think warmly of what {{ person.pair }} had, and you were there, so you know it was real."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything that has happened since. Some people cope with a change by not opening the old photographs. From outside, that looks very like forgetting."
          close: "Those days were good whether or not {{ they.nom }} ever said so to you again. When you next want to hear that you did not imagine them, tell a favourite story to a friend who knew you both."
  says-so:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to miss you, and meant it, however little came with the words."
          lead: "{{ person.nom | capital }} seems to miss you for real, and to be better at feeling it than showing it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It reads the words as honest. Plenty of people have only one short phrase for a feeling that takes up half their evening."
          against: "Against you was {{ card.nom }}, the doubt that comes of going over so few words so many times. Anything sounds hollow by the twentieth go. But it {{ deed }}, and you should find them easier to believe."
          close: "You can believe that you are missed and still want more to show for it. If you would like a call or a visit, tell {{ person.obj }} which, and leave room for an offer."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} probably does miss you, though more in passing moments than you would like."
          not-yet: "It is too soon to tell how much {{ person.nom }} misses you from the words alone."
          "no": "{{ person.nom | capital }} may mean less by “miss you” than you would mean by it."
          lead: "{{ person.nom | capital }} may miss you at the moment of saying so, without being ready to do anything about it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what being missed ought to feel like, and it is not fussy to notice when something falls short."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how little comes after the words. “Miss you” can be quite true and still take only two seconds. You are the one left thinking about it all day."
          close: "Take it as kindly meant, and save your bigger hopes for when it comes with some effort. Over the next fortnight, let {{ person.obj }} be the one to suggest something, and make your own plans meanwhile."
  at-night:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to miss you, and most of all at night."
          lead: "{{ person.nom | capital }} seems to get through the day well enough, and to miss you once the lights are off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It belongs to the last few minutes before sleep, when there is nothing left to be busy with and people think of whoever they would have said goodnight to."
          against: "Against you was {{ card.nom }}, the quiet phone. Someone lying awake missing you makes no more noise than someone asleep. It {{ deed }}, so do not take the silence to heart."
          close: "You are probably not the only one who finds the nights long. If there is something you want to tell {{ person.obj }}, write it on paper, look at it after breakfast, and try for some sleep."
      failed:
        - helps: [warmth, support]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably misses you on some nights, though perhaps not the same ones as you."
          not-yet: "{{ person.nom | capital }} may be keeping too busy and too tired to lie awake missing you yet."
          "no": "{{ person.nom | capital }} may simply be asleep tonight, which does not mean that you are never missed."
          lead: "{{ person.nom | capital }} may miss you at quite different hours, while for you it is worst at night."
          for: "You have {{ card.nom }}, which {{ deed }}. It is the tenderness that makes you wonder, and there is nothing foolish in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hour itself. Everything aches more in the dark, and it seems impossible that so strong a feeling is not reaching the other person. But people miss each other at different times, some of them in the supermarket."
          close: "Tonight will not tell you what {{ person.nom }} feels, so let it just be a night to get through kindly. Put the phone out of reach, make something warm, and listen to a voice that bores you pleasantly."
out:
  warmth:
    with: silence
    why: "You made {{ person.obj }} feel at home, and that is hard to do without."
    for: "Your warmth shows in how you listen, and in being plainly pleased to see someone. {{ they.nom | capitalize }} cannot get that from just anybody."
    against: "It is getting harder for {{ they.obj }} to keep quiet about it. The feeling may show in a small way, such as a joke or a needless question."
    close: "You listen well, so you will notice even a hint. Should some trivial message arrive, enjoy it for a moment before deciding on a reply."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} feels your absence most in the ordinary parts of the day."
    for: "You were a steady presence, the person to whom small news got told. That habit stays with someone long after the last conversation."
    against: "A gap like that can take a while to be noticed, but it shows whenever there is something to tell and you are not there."
    close: "So you need do nothing to be missed, because ordinary days remind {{ they.obj }} of you. Share your own small news with a friend this week."
  openness:
    with: doubt
    why: "Life is a little duller for {{ person.obj }} without you in it."
    for: "You bring a lightness with you, a way of noticing the funny side. {{ they.nom | capitalize }} will still see things and think of what you would have said."
    against: "It is easy to suspect that you left no gap at all, but that thought has little evidence behind it, and it is fading."
    close: "As that doubt fades, you can believe again that you are good company. Take yourself somewhere entertaining this week, and enjoy it for your own sake."
failed:
  silence:
    with: warmth
    why: "Whatever {{ person.nom }} feels about being apart, very little of it is being said."
    for: "You are affectionate, and when you miss someone you know it at once. The words for it come easily to you."
    against: "When little is said, it is easy to conclude that all the feeling is on your side, and to be ashamed of having it."
    close: "Your affection is nothing to be ashamed of, even while {{ they.nom }} may say nothing. Put what you miss into a few lines, for your own eyes only."
  strain:
    with: support
    why: "{{ person.its | capitalize }} days may be too crowded at present to leave much room for longing."
    for: "You have people within reach who would be glad of an evening with you."
    against: "A busy or tiring life leaves little room for showing that you miss someone. From a distance, that can look like not caring."
    close: "So do not judge by the quiet, and keep good company meanwhile. Find the hour when you miss {{ they.obj }} most, and arrange to spend it with a friend."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} needs a stretch of real absence in which to notice what is missing."
    for: "You have more patience than you give yourself credit for, and can leave a question open for a while."
    against: "It is tempting to ask outright whether you are missed. But an answer that you had to press for would comfort you for about an hour."
    close: "So be patient a little longer, because it will mean more if {{ they.nom }} should say it unasked. When you feel the urge to ask, wait until the next day."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} may feel the separation in a quieter way than you do."
    for: "You understand that people show their feelings in different ways, some of them very quiet."
    against: "It is natural to hope that you are missed every minute. Beside that, being thought of now and then can seem like nothing."
    close: "So count the small signs too, since that is how most people miss someone. Think back to how {{ they.nom }} used to show fondness, and expect nothing grander than that."
  doubt:
    with: clarity
    why: "The signs of what {{ person.nom }} feels are too mixed to rely on."
    for: "You are honest about your own feelings, and about those, at least, you can be certain."
    against: "Guessing at {{ they.its }} feelings takes you round in circles. Even a quiet day can be read two ways, and you will have tried both by morning."
    close: "So leave the guessing, and start from the feeling that you are sure of. Work out what you miss most, the talk or the company, and who else could offer a little."
  past:
    with: openness
    why: "The reminders may be falling more on your side than on {{ person.its }}."
    for: "You can take pleasure in something new, even in a low week, and new things do not remind you of {{ they.obj }}."
    against: "Old habits can keep bringing {{ they.obj }} to mind, especially at the times when you used to talk. Each time, the wondering starts again."
    close: "So try something new at the time of day when the habit is strongest. Tomorrow, spend that hour in a way that has nothing to do with {{ they.obj }}."
