# Whether an ex wants the asker back, or why an ex has reappeared. The asker may or may not want it, and there may be no contact.
"yes": "{{ person.nom | capitalize }} does seem to want another chance with you."
almost: "{{ person.nom | capitalize }} seems drawn back to you, but has not made a decision."
not-yet: "{{ person.nom | capitalize }} does not yet seem to know what {{ they.nom }} would like from you."
"no": "The cards do not show {{ person.obj }} wanting to start again at present."
dated: "{{ person.nom | capitalize }} may make {{ they.its }} intentions plain {{ time }}."
early: "A first hint of what {{ person.nom }} wants may come {{ time }}."
undated: "There is no telling yet when {{ person.nom }} will come to a decision."
open:
  any:
    out: "{{ person.nom | capitalize }} seems to be testing whether your door is still open."
    failed: "{{ person.nom | capitalize }} has you in mind, but may not have thought any further than that."
whole:
  out:
    - helps: [warmth]
      hinders: [doubt, silence]
      "yes": "It looks as though {{ person.nom }} does want you back. What you do about that is up to you."
      lead: "{{ person.nom | capital }} seems to miss you, and to be finding out whether the door is still open."
      for: "The sign of it is {{ card.nom }}, which {{ deed }}. It stands for feeling that has outlasted the break-up. You seem to have been harder to get over than expected."
      against: "In the way was {{ card.nom }}, an ex's pride. Someone who fears a refusal sticks to gestures that can be passed off as nothing. But the card {{ deed }}, so plainer words may follow."
      close: "If {{ person.nom }} misses you enough to risk a no, you will be told, and you need not answer hints meanwhile. Write down why things ended and what would have to be different. Then you will know whether you want this too."
  failed:
    - helps: [clarity]
      hinders: [past, doubt]
      almost: "{{ person.nom | capital }} may well want you back on some days, but does not seem sure of it."
      not-yet: "It is too soon to say that {{ person.nom }} wants you back. It may only be nostalgia."
      "no": "{{ person.nom | capital }} does not seem to want you back at present, though some fondness may remain."
      lead: "{{ person.nom | capital }} is probably feeling nostalgic, with no real plan to get back together."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your memory of the whole relationship, the ending included."
      against: "The confusion comes from {{ card.nom }}, which {{ deed }}. It stands for nostalgia. Most exes have the odd flat evening when they remember only the good bits. That can look remarkably like a change of heart, and be gone by morning."
      close: "An ex can miss the good bits, but you remember the rest as well. Decide what you would need to hear from {{ person.obj }} before you believed in a fresh start, and keep to your own plans until you hear it."
    - helps: [steadiness]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} may want you back, but do not count on it until you hear it said."
      not-yet: "It is too soon to say that {{ person.nom }} wants you back, with only hints to go on."
      "no": "There is no clear sign that {{ person.nom }} wants you back, only things that could be read either way."
      lead: "{{ person.nom | capital }} may mean very little by it, and it is not your job to guess."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life you have been making since the break-up. That is yours, whatever your ex intends."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of mixed signals. An ex can unsettle a whole afternoon with almost no effort, because you once knew what every little thing meant, and the habit of translating dies hard."
      close: "You have better things to do with your days than decode an ex. If {{ person.nom }} wants you back, it can be said in a full sentence. Until then, make a plan for the weekend that has nothing to do with it."
details:
  pet:
    names:
      the dog: "about the dog, see|walk|visit the|our dog"
      the cat: "about the cat, see|visit the|our cat"
      the puppy: "about the puppy"
      the kitten: "about the kitten"
      the rabbit: "about the rabbit"
    "yes": "It seems to be about you as much as {{ it }}."
    almost: "It is partly about {{ it }}, and probably a little about you."
    not-yet: "It is too soon to tell whether this is about more than {{ it }}."
    "no": "For now, it seems to be mainly about {{ it }}."
    note: "A pet is easy to miss in earnest, and is also the safest excuse for keeping in touch."
    counsel: "Keep your replies to the subject of {{ it }}, and see whether {{ person.nom }} brings up anything else."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.its | capital }} interest seems to be in you as much as in {{ it }}."
          lead: "{{ person.nom | capital }} seems to miss you both, and finds it much easier to say so about {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a tie that is being kept up on purpose. There is no way of staying close to {{ it }} that does not pass through you, and that may be part of the appeal."
          against: "Against you was {{ card.nom }}, the perfect innocence of the excuse. But it {{ deed }}. A pet is the one subject on which an ex can be openly soppy and risk nothing."
          close: "If it is about you, the talk will not stay on {{ it }} for ever. Decide first whether you would welcome that. If so, add a line of your own news, and see which part gets the reply."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} may miss you a little too, but {{ it }} does seem to be the main reason."
          not-yet: "It is too soon to say that {{ person.its }} interest in {{ it }} is really about you."
          "no": "For now, it seems to be {{ it }} that {{ person.nom }} wants to keep, and not the relationship."
          lead: "{{ person.nom | capital }} probably does miss {{ it }}, and may mean no more than that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know better than anyone how lovable that animal is, so you can see how someone might miss it in earnest."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for a piece of the old life that carries on. Nobody broke up with {{ it }}, and each fond exchange feels enough like the old days to set you wondering again."
          close: "Take it as being about {{ it }} until {{ person.nom }} says otherwise. If the contact keeps unsettling you, suggest a regular arrangement for news or visits, so that you know when to expect it."
  keeps-returning:
    signs: ["keep~ coming back, keep~ reappearing, keep~ popping up, always comes back"]
    note: "Coming back is easy for someone who expects a welcome, and it is staying that would tell you something."
    counsel: "At the next return, ask what would be different this time, and wait for the answer before you make room."
    avoid: [failed.ideal, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to want you, though coming back is not yet the same as staying."
          lead: "{{ person.nom | capital }} seems to keep coming back without having decided anything, and that puts you under no obligation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own say in the matter. However often you are wanted back, it takes two to start again."
          against: "Against you was {{ card.nom }}, the dithering, in which you are missed from a distance and doubted close up. But it {{ deed }}, so the pattern may be nearing a proper answer."
          close: "You get to decide whether the door keeps opening, and on what terms. Write down what would have to be different this time. If {{ person.nom }} turns up again, no answer is due until you want to give one."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} probably does miss you, but may want the welcome more than the relationship."
          not-yet: "{{ person.nom | capital }} keeps coming back, but has not yet shown any sign of staying."
          "no": "The cards do not take these returns to mean that {{ person.nom }} wants to start again properly."
          lead: "{{ person.nom | capital }} may keep coming back for the comfort of knowing that you are still there."
          for: "{{ card.nom }}, which {{ deed }}, says that you have spotted the pattern. You can no longer be told that each time is a one-off."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little a return costs the one who makes it. A message on a lonely night settles {{ they.its }} mind, and unsettles yours for a month."
          close: "You may never learn why {{ person.nom }} does it, but you can count what it does to you. Write down how the last return ended, and read that before you answer another."
  lingers:
    signs: ["lingering, fixing things, still comes round, comes round to see, about the dog|cat, staying for dinner, moved to the next street"]
    note: "Finding reasons to stay in touch suggests that something is missed, though it may be the old life as much as the romance."
    counsel: "Decide how much of this contact suits you, and ask once, kindly, whether there is more to it than there seems."
    avoid: [failed.others, failed.haste]
  second-choice:
    signs: ["back because she|he|they dumped|left|ended|finished, got dumped & back, second choice|best, backup, back up plan"]
    note: "Someone who has just been left may want comfort most of all, and it takes a while to tell that from wanting you."
    counsel: "Let {{ they.obj }} get over that ending somewhere else, and see whether the interest is still there in two months."
    avoid: [failed.ideal, out.steadiness]
  harm:
    signs: ["abus*, restraining, scared|afraid|frighten*, threaten*, following me, will not leave me alone, hit me"]
    note: "If this attention frightens you, what it means matters less than your safety, so keep a record and tell someone you trust."
    counsel: "You owe no reply, so save any messages, and ring the police or a domestic abuse helpline if you feel unsafe."
    avoid: [failed.silence, failed.past, failed.ideal, out.warmth, out.clarity]
  turning-up:
    signs: ["turn~|show~ up at, outside my"]
    note: "Turning up uninvited puts you on the spot, and you may say so if it is unwelcome, whatever lies behind it."
    counsel: "Note where and when {{ they.nom }} turned up, and tell someone you trust if it continues or makes you uneasy."
    avoid: [failed.ideal, failed.past]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} may well be turning up because of you, but what happens about it is your choice."
          lead: "{{ person.nom | capital }} may be testing how it feels to be near you, without having to ask for anything."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed what is happening, and these are your places, where you have every right to feel at ease."
          against: "Against you was {{ card.nom }}, the jolt of seeing that face without warning. It can take over the rest of the day. But it {{ deed }}, and you should be able to think about what you want."
          close: "Even if {{ person.nom }} does want you back, turning up does not entitle anybody to an answer. Decide beforehand how much you want to say next time. If it is unwelcome or unsettling, note the dates and tell someone you trust."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may be missing you, though turning up is well short of asking for you back."
          not-yet: "It is too soon to tell whether {{ person.nom }} is turning up for you or by coincidence."
          "no": "Do not take {{ person.obj }} turning up as proof of wanting you back."
          lead: "{{ person.nom | capital }} could be turning up from habit, curiosity or regret, and has left you to guess which."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how you felt at the sight of your ex, and that is better information than any theory about motives."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an appearance with no explanation. It costs the other person very little, and leaves you checking the door in a place where you used to relax."
          close: "You can go by your own comfort without solving what {{ person.nom }} wants. Tell a friend what has been happening. If it continues and you do not like it, keep a note of each time and ask for help."
  drunk:
    signs: ["drunk*, hung up, rang|called|texted|sent ... 1|2|3|4 am, u|you up"]
    note: "What comes out late at night may be sincere, but it only counts if it is said again in daylight."
    counsel: "Answer nothing at night, and if you want to know, ask at midday whether there was something {{ they.nom }} wanted to say."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to miss you, and at that hour probably did want you back."
          lead: "{{ person.nom | capital }} got in touch late at night because {{ they.nom }} missed you and had run out of distractions."
          for: "For you is {{ card.nom }}, which {{ deed }}: real feeling. Out of everyone in that phone, it was your name that got pressed. A late hour loosens people up, but it rarely makes up the whole thing."
          against: "Against you was {{ card.nom }}, the muddle that it left you in. But it {{ deed }}, and things should get clearer. People who reach out at two in the morning generally wake up wanting to move abroad, so allow a little for embarrassment."
          close: "The feeling was probably true, and it only becomes an offer if it is repeated in daylight. Decide first whether you want to hear it. If you do, tell {{ person.obj }} that you can talk some afternoon."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "{{ person.nom | capital }} probably missed you that night, which is not quite the same as wanting you back."
          not-yet: "It is too soon to say that {{ person.nom }} wants you back, until you hear it in daylight."
          "no": "Do not take a late-night call or message as a sign that {{ person.nom }} wants to start again."
          lead: "{{ person.nom | capital }} most likely wanted comfort late at night, and reached for someone familiar."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about this with a clear head, which is more than may have been true at the other end."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an impulse. Late at night, people remember the best of a relationship and none of the reasons it ended. It took {{ person.obj }} a moment to reach for the phone, and you have been left with days of wondering."
          close: "You do not owe a midnight impulse any more of your sleep. Put your phone on silent overnight, and if {{ person.nom }} has something to say, it can be said at lunchtime."
  old-photo:
    signs:
      - "like~ ... photo~|pic~|post~|picture~ from, old photo|pic|post"
      - "like~ ... old selfie~|photos|pics|posts|picture~, deep like~"
    note: "Nobody reaches an old picture without a good deal of scrolling, though the like itself may have been a slip of the thumb."
    counsel: "Leave the like unanswered, and see whether {{ they.nom }} can manage a sentence about the present."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to miss you, and liking that old photo may be a way of testing the water."
          lead: "{{ person.nom | capital }} seems to have been missing you, and liking an old photo was easier than saying so."
          for: "{{ card.nom }}, which {{ deed }}, stands for lingering fondness. Nobody arrives at a picture that old by accident. The thumb may have slipped, but the scrolling was deliberate."
          against: "Against that was {{ card.nom }}, the reluctance to say anything that could be turned down. A like can always be denied in the morning. But the card {{ deed }}, so actual words may follow."
          close: "You are probably being thought about, and you do not have to do anything about it. Leave the photo be, and decide whether you would welcome a real message from {{ person.obj }} before one comes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may well miss you, but liking an old photo is a long way from asking you back."
          not-yet: "It is too soon to read one liked photo as {{ person.obj }} wanting you back."
          "no": "The cards do not take that liked photo to mean that {{ person.nom }} wants you back."
          lead: "{{ person.nom | capital }} was probably feeling nostalgic over your old photos, and may want nothing more than that."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your sense of proportion. You have noticed that this is odd, and you are asking before you act on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for nostalgia, which is at its strongest in bed with a phone. It took {{ person.obj }} one tap, and it could take up your whole week."
          close: "If your ex wants something, there are whole sentences available for saying so. Show the notification to a friend who will enjoy it, then clear it and get on with your day."
  unblocked:
    signs: ["unblock*, re added, readded, refollow*, followed me again"]
    note: "Undoing a block is deliberate, so you were being thought about, though it commits nobody to anything."
    counsel: "Do nothing about the unblocking for now, and see whether a proper message follows it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} has opened a door online, and may well be wondering about you two again."
          lead: "{{ person.nom | capital }} seems to have softened, and to want you within reach without yet having to say why."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody is unblocked or added by accident. Somebody had to think of you, go looking for your name and decide."
          against: "Against you was {{ card.nom }}, the old hurt that shut things off in the first place. It is unsettling to be let back in with as little explanation as you were shut out. But it {{ deed }}, and the anger looks spent."
          close: "You can take this as a thaw, and let any wanting you back be said in words. Leave the next move to {{ person.obj }}, and think meanwhile about whether you want that door open at your end."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} is probably curious about you, but letting you back online is short of wanting you back."
          not-yet: "It is too soon to tell what {{ person.nom }} means by letting you back in online."
          "no": "Do not take {{ person.its }} change of settings as a wish to get back together."
          lead: "{{ person.nom | capital }} may be curious, calmer or just restless, and a button does not say which."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have managed without that access, and you have as much say as anybody in what happens now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a gesture that can be denied. It took a moment, promises nothing and could be undone by breakfast, and yet it has you rearranging your hopes."
          close: "Your peace should not hang on somebody else's settings. Wait to see whether {{ person.nom }} says anything that takes some effort, and if the watching unsettles you, use your own mute button."
  watching:
    signs:
      - "story|stories, like~|liking my|a, viewed, linkedin, playlist, finsta, insta*, watch~ my, requested me"
      - "just followed me, refollowed me, followed me again, in my likes, started following me, friend request, added me back|on, viewing my, lurking, orbiting"
    note: "Looking you up online shows curiosity, which costs nothing and is a long way short of asking for you back."
    counsel: "Stop checking what {{ they.nom }} may have looked at for a week, and count only a message with words in it."
    failed:
      silence:
        with: clarity
        why: "{{ person.nom | capitalize }} has found a way to be noticed without saying anything."
        for: "You know what a real approach would look like, and that {{ they.nom }} could find a way to make one."
        against: "Silence with a name attached is very distracting. A second of {{ they.its }} time can take up a whole evening of yours."
        close: "So hold out for words. Leave the signal unanswered, and use the mute button if seeing that name unsettles you."
      past:
        with: openness
        why: "Keeping an eye on an ex is a habit that often outlasts the wish to be together."
        for: "Your life has new things in it, and they are worth enjoying whether or not {{ they.nom }} can see them."
        against: "The past stays very close on a phone. It is easy to start posting for one viewer, and to live a little behind yourself."
        close: "So keep something new just for you. Do one good thing this week, and put none of it online."
      doubt:
        with: steadiness
        why: "{{ person.nom | capitalize }} may be looking without knowing what {{ they.nom }} would like to find."
        for: "You can leave a small mystery unsolved, and carry on with your day."
        against: "Doubt finds a plan in every tap and setting. Most such things are done idly, and could not be explained even by the person who did them."
        close: "So stay as you are, and send no signal back. If there is a real wish behind it, a message will follow within the month."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, silence]
          "yes": "The cards think {{ person.nom }} is doing more than idly scrolling, and may want you back."
          lead: "{{ person.nom | capital }} seems to be hovering online because you are still on {{ they.its }} mind, which asks nothing of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are still on your ex's mind. Nobody ends up on an old partner's page entirely by accident."
          against: "Against you was {{ card.nom }}, which stands for hiding behind a screen. A like or a view can always be passed off as nothing. But it {{ deed }}, so you may get something clearer soon."
          close: "If {{ person.nom }} wants you back, it will have to be said in words, and you owe no response even then. Meanwhile, choose who sees your posts, and think about whether you would want that message at all."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} probably still has a soft spot for you, but looking at your page is a long way from asking you back."
          not-yet: "{{ person.nom | capital }} is curious about you, but it is too soon to say that {{ they.nom }} would like you back."
          "no": "{{ person.nom | capital }} is probably just looking, and not trying to get you back."
          lead: "{{ person.nom | capital }} is probably just curious, having once known all your news without needing to look it up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your common sense, which knows how little effort a tap on a screen takes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the past popping up on your phone. An ex can wander through your life from the sofa, meaning nothing much, while your stomach turns over at the name."
          close: "Something that took your ex a second should not take up your evening. Leave it unanswered, and if the name keeps spoiling your day, limit what {{ person.nom }} can see. You can always undo that."
  talk:
    signs:
      - "coffee, to talk, can talk, talk properly, catch up, meet up|him|her, a drink"
      - "wants to meet, asked to meet, asked to see me, wants to see me, asked me to dinner|lunch, wants a chat, clear the air, asked if we could|can talk|meet"
    note: "You are allowed to ask what a meeting is about before you agree to it, and to decide nothing while you are there."
    counsel: "If you agree to talk, set a time to finish, let {{ they.obj }} speak first, and sleep on whatever you hear."
    avoid: [failed.silence, failed.ideal]
    failed:
      ideal:
        with: clarity
        why: "“A talk” can mean an apology, a practical matter or a second chance."
        for: "You know {{ they.obj }} well enough to tell within ten minutes which it is."
        against: "Imagination holds the conversation in advance, with all the lines written. The real one can then hurt simply by being about something else."
        close: "So go to find out, if you go at all. Begin with “What did you want to talk about?”, and listen to the end."
      haste:
        with: steadiness
        why: "Wanting to talk is several steps short of wanting to start again."
        for: "You can hear someone out calmly, and still go home with your mind your own."
        against: "It is easy to answer too quickly once you are face to face. A familiar voice can draw a yes or a no from you before you have thought."
        close: "So settle beforehand that you will answer nothing on the day. Have “I need to think about that” ready, and somewhere to be afterwards."
      doubt:
        with: support
        why: "{{ person.nom | capitalize }} may be hoping that seeing you will settle {{ they.its }} own mind."
        for: "You have people who remember how it all was, and who want only what is good for you."
        against: "{{ they.its | capitalize }} uncertainty could make for a warm hour with nothing definite in it. You would come away with more to wonder about than before."
        close: "So arrange to ring a friend straight afterwards. Tell them what was actually proposed, and notice if the answer is nothing."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} does seem to want another chance, and asking to talk looks like the first step."
          lead: "{{ person.nom | capital }} seems to want to find out whether there is still something between you."
          for: "{{ card.nom }}, which {{ deed }}, stands for feeling that has outlasted the break-up. Practical things can be settled by text, and {{ person.nom }} has asked for your company."
          against: "In the way was {{ card.nom }}, the pride that makes an ex call it just a chat. It {{ deed }}, so you may hear the real subject once the small talk runs out."
          close: "{{ person.nom | capital }} may be hoping to try again, but what you want counts just as much. If you agree to talk, a phone call will do. Set a time to finish, and tell yourself beforehand that no answer is due that day."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may be wondering about trying again, but could come to this talk still undecided."
          not-yet: "It is too soon to take a request to talk as {{ person.obj }} wanting you back."
          "no": "The cards think that {{ person.nom }} wants to clear the air more than to get back together."
          lead: "{{ person.nom | capital }} seems to want to talk over what was left unfinished, which may stop short of starting again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your caution. You know this person well enough to wonder what is coming, and you are free to ask."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: old business. An ex can want to apologise, to be thought well of or to sort out something practical, and the invitation sounds the same for all three."
          close: "You do not have to walk into this talk guessing. Ask {{ person.obj }} what it is about, and then decide whether, where and for how long you want to have it."
  children:
    signs: ["kid~, children, the boys|girls, a family, our son|daughter"]
    note: "With children between you, missing family life and missing you are easily confused, even by the one who feels it."
    counsel: "Raise it with {{ they.obj }} when the children are out of earshot, and say nothing to them unless something is settled."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to miss you as well as family life, and may be hoping for another chance."
          lead: "{{ person.nom | capital }} seems to be finding out, by way of the children, whether there is still a place with you."
          for: "{{ card.nom }}, which {{ deed }}, points to feeling for you yourself. Parenting arrangements can be made in two minutes, and whatever goes on after that is by choice."
          against: "{{ card.nom }} is the difficulty of telling you apart from the home you come with. Even the person doing the missing can confuse the two. It {{ deed }}, so it should become clearer."
          close: "Being wanted back does not oblige you to anything, and you can take your time over what you want. If you would like to know, ask {{ person.obj }} when no child is listening, and keep handovers as they are meanwhile."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} may want you back, but that seems tangled up with missing family life."
          not-yet: "{{ person.nom | capital }} does not seem to know yet whether it is you or the family that is missed."
          "no": "{{ person.nom | capital }} seems to miss being a family more than wanting to be a couple again."
          lead: "{{ person.nom | capital }} seems homesick for family life, and may not have thought any further than that."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Things are warm enough between you for the question to come up, and that is good for any child to see."
          against: "The catch is {{ card.nom }}, which {{ deed }}. A friendly half hour as parents shows the best of the old life and none of the reasons it ended. Anyone might feel wistful going home from that."
          close: "You can be glad of the friendliness without treating it as an offer. Keep the family routine steady, and unless {{ person.nom }} says something plain, let the children hear nothing that would raise their hopes."
  pretext:
    signs:
      - "return a|my|the, give back, pick up his|her, his|her stuff, how the dog|cat, meme~, happy birthday, excuse, if i still have his|her, wrong person"
      - "hand over the, drop off my|the, collect his|her, left his|her ... at mine, merry christmas, happy new year, pocket dial*, butt dial*, by accident & text*|call*|rang, wrong person & text*, asked for the|my recipe"
    note: "A small pretext is a safe way to knock, because it can always be passed off as nothing more."
    counsel: "Deal with the small matter politely and no further, and see whether {{ they.nom }} will come out with a larger one."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "That does look like an excuse, and {{ person.nom }} may well want you back."
          lead: "{{ person.nom | capital }} seems to be using a small excuse to find out how welcome a bigger approach would be."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you are still on {{ person.its }} mind. Somebody who wants no contact can do without almost anything, and lets most occasions go by."
          against: "In the way was {{ card.nom }}, the pride that needs a cover story. It {{ deed }}, so something more direct may follow. The beauty of an excuse is that nobody can be turned down for it."
          close: "You can see through the excuse and still take it at face value. Deal with the little matter itself, as warmly or as briefly as you feel, and leave {{ person.obj }} to say the rest out loud."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, past]
          almost: "It may be an excuse to stay in touch, but {{ person.nom }} is not asking for more than that."
          not-yet: "One small excuse for contact is too little to show that {{ person.nom }} wants you back."
          "no": "The cards think {{ person.nom }} meant no more by it than appears, and is not angling to come back."
          lead: "{{ person.nom | capital }} seems to be acting out of habit or tying up loose ends, with no larger plan."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stopped to ask what this means before acting on it, which is sensible where an ex is concerned."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that everything from an ex looks like code. Relationships leave odds and ends behind, belongings and shared jokes and remembered dates, and these go on surfacing for ages."
          close: "If {{ person.nom }} wants another chance, there are plain words for asking. Treat this as the small thing it appears to be, settle anything practical in one go, and give the rest of the evening to something else."
  asking:
    signs:
      - "ask~ ... about me, ask~ if i am, seeing anyone, jealous"
      - "ask~ ... how i am, ask~ after me, ask~ ... if i am single|dating, ask~ ... whether i am, asking around, quizzing my"
    note: "Wanting news of you shows that you still matter, though people can mind losing you without meaning to return."
    counsel: "Ask your friends to say only that you are well, and leave {{ they.obj }} to bring any other questions to you."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, others]
          "yes": "{{ person.nom | capital }} does seem to be asking about you with another chance in mind."
          lead: "{{ person.nom | capital }} seems to be asking about you to learn whether the door is still open."
          for: "{{ card.nom }}, which {{ deed }}, stands for interest that has not worn off. Anyone who asks after an ex knows that it will be passed on, and {{ person.nom }} asked anyway."
          against: "In the way was {{ card.nom }}, the fear of being turned down in person. Going round by way of other people feels safer. But it {{ deed }}, so the next question may come to you directly."
          close: "{{ person.nom | capital }} may be hoping, but it is for you to say whether there is anything to hope for. Work out what you would answer, and tell whoever is being asked how much you want shared."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} may be thinking of trying again, but has got no further than asking about you."
          not-yet: "It is too soon to take these questions about you as {{ person.obj }} wanting you back."
          "no": "{{ person.nom | capital }} is curious about your life, but the cards do not see a plan to come back."
          lead: "{{ person.nom | capital }} is probably asking because it feels strange not to know your news any more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a life that is your own now, and you decide who gets told about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the old habit of knowing everything about you, which outlasts most relationships. People can hate the thought of your moving on without having anything to offer instead."
          close: "Until {{ person.nom }} says something plain, treat the questions as curiosity. Tell the people you both know that “doing fine” is all the news they need to give."
  family:
    signs: ["my mum|mom|mother|dad|sister|family|parents"]
    note: "Going by way of your family is an indirect approach, and you may fairly wait for a direct one."
    counsel: "Ask your family not to carry messages either way, so that anything meant for you has to be said to you."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well be keeping a way back to you open through these family ties."
          lead: "The family contact looks like a way for {{ person.obj }} to stay near you without risking a no."
          for: "{{ card.nom }}, which {{ deed }}, points to a lingering attachment. People who want a clean break usually let the relatives drift as well, and here that has not happened."
          against: "What clouded things was {{ card.nom }}, the roundabout way it all reaches you. But it {{ deed }}. Family makes a safe go-between, since anything said there can be passed off as good manners."
          close: "There may be real feeling behind this, but you are entitled to wait until {{ person.nom }} says so to you. Decide whether you would welcome that, then tell the relatives concerned how much you want passed on, in either direction."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may miss you, though the family contact falls short of asking for you back."
          not-yet: "It is too soon to read the family contact as {{ person.obj }} wanting you back."
          "no": "The family contact is probably habit or fondness, and no sign that {{ person.nom }} wants you back."
          lead: "The family contact may be left over from your time with {{ person.obj }}, with no plan behind it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell the difference between being spoken to and being spoken near, and you owe no answer to the second."
          against: "The confusion comes from {{ card.nom }}, which {{ deed }}. It stands for ties that outlast a couple. Two people split up, but the relatives never had the quarrel, and everybody still knows everybody's birthday."
          close: "Unless {{ person.nom }} says something to you directly, you need not treat this as a message. If it unsettles you, have a word with the relative concerned and ask to be left out of the news."
  nice:
    signs: ["being nice|lovely|sweet|kind, flowers, gift~, doing the garden, helping"]
    note: "Sudden kindness can come from regret, guilt or hope, and the kind that means something is still there in a month."
    counsel: "Say thank you for the kindness, promise nothing, and notice whether it continues when it wins {{ they.obj }} no ground."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "This new kindness does suggest that {{ person.nom }} misses you, and may be hoping for more."
          lead: "The niceness looks like {{ person.its }} way of finding out how you feel without having to ask."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a thaw. Once the anger has worn off people remember what they liked, and being helpful is much easier than saying so."
          against: "Against you was {{ card.nom }}, the wariness of someone who has seen the other side of this person. It is earned. But the card {{ deed }}, and the motive should soon be plainer."
          close: "You can enjoy the better weather without owing {{ person.obj }} anything for it. Say thank you, and use the time to work out what you would answer, since what you want matters just as much."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "There may be some hope behind {{ person.its }} kindness, mixed up with guilt and habit."
          not-yet: "It is too soon to take {{ person.its }} kindness as wanting you back."
          "no": "Being nice does not mean that {{ person.nom }} wants you back, and may be only a wish for peace."
          lead: "The new niceness may be {{ person.its }} conscience, or relief that the worst is over."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know this person well enough to notice a change of tone, and to wonder about it before being swept along."
          against: "Against you is {{ card.nom }}, which {{ deed }}: kindness with no label on it. Regret, loneliness and wanting to be thought well of all behave alike. Many people are also much nicer once nothing is expected of them."
          close: "You are right to wait and see what the kindness is for. Accept only the favours you would take from a neighbour, and notice whether {{ person.nom }} is still like this in a month, or after you have said no to something."
  when-happy:
    signs: ["every time i, when i am happy, moved on, moving on, could have me, just bored|lonely, ego"]
    note: "Some people reach out just as they feel you slipping away, and you owe that timing nothing."
    counsel: "Keep this week's plans exactly as they are, and answer {{ they.obj }} only if and when it suits you."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Seeing you happy may well have made {{ person.obj }} want you back, but you owe nothing in return."
          lead: "{{ person.nom | capital }} has probably reappeared because seeing you happy has made losing you feel real."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is how well you are doing, and it has been noticed. An ex can feel quite calm about a break-up until the day you look fine without them."
          against: "Against you was {{ card.nom }}, the old pull that lets a message unsettle a good week. But it {{ deed }}. You can be missed, even sincerely, and find that it matters less than it once would have."
          close: "Your happiness comes first, whatever second thoughts it has stirred up. Give any message from {{ person.obj }} a day before deciding whether to reply, and keep the plans you already had."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} may want you back, though seeing you move on could be much of the reason."
          not-yet: "It is too soon to tell whether {{ person.nom }} wants you back or has just noticed you moving on."
          "no": "{{ person.nom | capital }} may be missing your attention now that you are happy, more than wanting you back."
          lead: "{{ person.nom | capital }} may have turned up now to find out whether there is still a place in your life."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have got your life going again, and you are clear-headed enough to find the timing curious."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for an old attachment. It can be a comfort to think that a former partner is still available, and a jolt to learn otherwise. That jolt is enough to prompt a message, and it often wears off once the message is answered."
          close: "Good times like these are too valuable to spend working out what {{ person.nom }} means. Read what was actually written, and if it offers nothing clear, feel free to leave it unanswered."
  kept:
    signs: ["kept my, still has|uses|wears, surname, netflix"]
    note: "Loose ends are often left from convenience, so they tell you less than one plain sentence would."
    counsel: "Tidy up whichever loose end bothers you, and see whether {{ they.nom }} will have anything to say without it."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} may well not be quite done, and that loose end could be a sign of it."
          lead: "{{ person.nom | capital }} seems in no hurry to cut the last ties, though that is not yet asking for you back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the thought of you is still welcome. People who want every reminder gone tend to see to it in one brisk evening."
          against: "Against you was {{ card.nom }}, the guesswork. Such a little thing can be kept from love or from laziness, and you have had to do all the wondering. But it {{ deed }}, and the meaning should get plainer."
          close: "A lingering tie may show feeling, but wanting you back would have to be said. Leave the saying to {{ person.obj }}, and use the time to decide what your own answer would be."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} may still have a soft spot for you, but one loose end is not a plan to come back."
          not-yet: "It is too soon to read that loose end as {{ person.obj }} wanting to try again."
          "no": "What {{ person.nom }} has left unchanged is not enough to show a wish to get back together."
          lead: "{{ person.nom | capital }} may have left things as they were because that is easier than changing them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking whether it is a sign, which means that part of you knows that it might not be."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for reading a message into leftovers. A break-up leaves dozens of little jobs undone, and people can be quite sure about the ending and still never get round to them."
          close: "You deserve something clearer than a loose end to go on. Go by what {{ person.nom }} actually says, and if this reminder keeps catching you, tidy away your own end of it for a while."
  new-partner:
    signs: ["has|got a new? girlfriend|boyfriend|partner, new girlfriend|boyfriend, with someone else, new baby with"]
    note: "While there is somebody else, any interest in you is not yet an offer, and you need not treat it as one."
    counsel: "Tell {{ they.obj }} that you will not discuss the two of you while there is somebody else, and keep your evenings your own."
    avoid: [failed.ideal, out.clarity]
  out-of-blue:
    signs:
      - "out of nowhere, out of the blue, hey stranger, zombie*, after ... months|year~, suddenly, texting|messaging me again, in touch, came back, texted|messaged me"
      - "rose|back from the grave|dead, resurfaced, reappeared, popped back up, popped up again, keep~ turning up, back in touch, came crawling back, randomly texted|messaged|called, why now, hey you"
    note: "A word after a long silence can shake your whole week, though it may have taken ten seconds to send."
    counsel: "If you choose to reply after all this time, ask what made {{ they.obj }} get in touch now, and go by the answer."
    failed:
      past:
        with: clarity
        why: "A wave of nostalgia is the commonest reason for turning up again."
        for: "You remember the whole story, including the months in which you heard nothing."
        against: "The past comes back all at once with a familiar name. It is easy to slip into the old way of talking, as though there had been no gap."
        close: "So keep the gap in view. If you answer, say that it has been a long time, and see whether {{ they.nom }} will account for it."
      haste:
        with: steadiness
        why: "One approach is too little to show whether this is a whim or a wish."
        for: "You have managed all this time without hearing from {{ they.obj }}, and can manage another day."
        against: "Surprise makes everything feel urgent. But {{ they.nom }} chose this moment at leisure, and you have had no time at all."
        close: "So take your turn at being unhurried. Leave it until tomorrow evening, and reply only if you still want to."
      silence:
        with: openness
        why: "{{ person.nom | capitalize }} has reappeared without saying what for."
        for: "You can be curious about the reason without being committed to anything."
        against: "The silence has been broken, but not on the point that matters. Small talk could run for weeks and leave you to supply the meaning."
        close: "So ask early, and lightly. “What made you think of me?” is enough, and a vague reply tells you something too."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} has not turned up again by accident, and does seem to want another chance."
          lead: "{{ person.nom | capital }} seems to have missed you, and has reappeared to see whether the door is still open."
          for: "{{ card.nom }}, which {{ deed }}, shows a feeling that has outlasted the gap. What came out of nowhere for you may have been thought about, and put off, a good many times."
          against: "In the way was {{ card.nom }}, the long silence, which made any approach look odd. It {{ deed }}, so the reason for this one should soon be plainer. People often start casually so that they can retreat."
          close: "Being missed does not oblige you to pick up where you left off. Take a day to decide what you want. If you are curious, “What made you think of me?” is a fair thing to ask {{ person.obj }}."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} may be testing the water by reappearing, without having decided on anything."
          not-yet: "It is too soon to say that {{ person.nom }} wants you back, just from turning up again."
          "no": "{{ person.nom | capital }} has reappeared, but the cards do not read it as wanting you back."
          lead: "{{ person.nom | capital }} seems to have reappeared out of nostalgia or curiosity, with no plan behind it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the life you have carried on with in the meantime, which was managing before this happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the past, which comes over people on a slow evening and has often gone by morning. What cost {{ person.obj }} a moment's impulse can take up your whole week."
          close: "One sudden reappearance is not worth rearranging your life for. You owe no quick response, or any at all. Keep your plans as they were, and see whether anything clear and considered follows."
  just-lonely:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} seems to want you back for yourself, and not just for the attention."
          lead: "The cards read the renewed interest as {{ person.obj }} missing you in particular."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real attachment. There are easier cures for a dull evening than an ex, who knows all your faults and may well say no."
          against: "Against you was {{ card.nom }}, the suspicion that you are simply the nearest comfort. But it {{ deed }}. Loneliness may have prompted this, and it can also be how a person finds out whom they miss."
          close: "The feeling looks real, and you can still ask it to prove itself by daylight. If you want to know, ask {{ person.obj }} what would be different this time. What you do with the answer is up to you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may really miss you, but that is not yet the same as wanting to be a couple."
          not-yet: "It is too soon to tell whether {{ person.nom }} wants you back or just wants the attention."
          "no": "{{ person.nom | capital }} may be after the comfort of having you there, more than a real second try."
          lead: "The interest from {{ person.obj }} may come from missing something familiar, with no plan behind it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been offered attention and had the sense to ask what kind it is. You know this person, and your doubt deserves a hearing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how easy an ex is to turn to. There is no introducing to do, and a lonely hour can be filled without a word about next week."
          close: "You do not have to be available just because you are missed. Leave any late message until the next afternoon, and see whether {{ person.nom }} still wants to talk, and whether the future comes into it."
  nostalgia:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well be testing the water, and sent that because you are missed."
          lead: "What {{ person.nom }} sent looks like a way of saying “I thought of you” without having to say it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the private language that you still share. Something came up, and out of everyone in {{ person.its }} phone, it was you who would get it."
          against: "Against you was {{ card.nom }}, the lack of any real message. But it {{ deed }}. Sending a little something is a very cautious knock, since if you do not answer, it was only a joke."
          close: "There seems to be feeling behind it, and you can choose whether to invite the words. If you would like to know, reply, “What made you think of that?” You are equally free to smile and leave it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably does miss you at moments, which is less than wanting to try again."
          not-yet: "It is too soon to read what {{ person.nom }} sent as a wish to come back."
          "no": "What {{ person.nom }} sent looks like a passing fit of nostalgia more than a way back."
          lead: "{{ person.nom | capital }} was probably reminded of you and pressed send, without thinking much further."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are evidently remembered with some fondness, and you have the sense to ask what it amounts to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how cheap a reminder is to send. It took {{ person.obj }} a few seconds and may have cost you the whole evening, and it still contains no question and no offer."
          close: "Take it as a wave from across the street until it comes with a sentence. Leave it a day before deciding whether to answer. If these things unsettle you, it is fine to ask for them to stop."
  my-move:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well be hoping that you will get in touch first, unless you were asked not to."
          lead: "{{ person.its | capital }} silence may be pride or nerves, with some hope that you will be the one to break it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that some warmth is left on both sides. You may not be the only one who has typed a message and deleted it."
          against: "Against you was {{ card.nom }}, the stand-off in which neither wants to go first. But it {{ deed }}. After a break-up, each person tends to take the other's silence for indifference, while knowing that their own is nothing of the kind."
          close: "If you are being waited for, a simple hello will be enough, with no chasing. Provided {{ person.nom }} has not asked for space, you could send one calm message and let the reply, or the lack of one, be your answer."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may think about hearing from you, but that is not the same as wanting to be chased."
          not-yet: "It is too soon to tell whether {{ person.nom }} is waiting for you or simply needs the quiet."
          "no": "Do not assume that {{ person.nom }} is waiting for you to make the first move."
          lead: "{{ person.its | capital }} silence is more likely to be a need for distance than a test for you to pass."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still care, and you have stopped to ask what {{ person.nom }} wants before acting on it. That is respectful."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of reading an invitation into silence. The idea is tempting because it would give you something to do, but outside films, an ex who is quiet often just needs to be."
          close: "You are not losing your chance by leaving the silence alone, since an ex who wants you can say so. Write the message you would send, keep it to yourself, and reread it in a week."
  moving-near:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "You may well be part of the reason for {{ person.its }} move, though probably not the whole of it."
          lead: "{{ person.nom | capital }} probably has practical reasons for moving near you, and is not sorry that you are there."
          for: "For you is {{ card.nom }}, which {{ deed }}: you will have crossed {{ person.its }} mind. Nobody moves close to an ex without noticing, and a person who dreaded seeing you would have tried harder to live elsewhere."
          against: "Against you was {{ card.nom }}, the upset of having the past turn up in your neighbourhood. But it {{ deed }}. You were not consulted about the move, and it obliges you to nothing."
          close: "Whatever lies behind the move, how much you see of {{ person.obj }} is your choice, and none is an option. Decide what you would like, and tell a friend about your new neighbour, especially if the news made you uneasy."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} may be curious to see you again, but the move is probably about something else."
          not-yet: "It is too soon to read {{ person.its }} move as a wish to start again."
          "no": "Do not assume that {{ person.nom }} is moving near you in order to get you back."
          lead: "{{ person.its | capital }} move most likely comes down to work, rent or family, however pointed it feels."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a life of your own here, and it does not need rearranging for a new neighbour."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the coincidence makes such a good story. Of all the places in the world, you think. But people choose from the few that they know and can afford, and there are much cheaper ways of getting an ex's attention."
          close: "Let {{ person.its }} behaviour tell you what the address cannot. Carry on as usual, and treat it as a change of postcode unless you are told otherwise. If it ever makes you uneasy, tell someone close."
  stay-friends:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well be hoping for more than friendship, and staying close for that reason."
          lead: "{{ person.nom | capital }} probably wants to be friends because the feelings are not finished, and friendship keeps you near."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows an attachment that has survived the break-up. Nearly everyone says “let's stay friends”, and very few go to the trouble of meaning it."
          against: "In the way was {{ card.nom }}, the care you both take not to mention what you used to be. But it {{ deed }}. Asking for friendship is much safer than asking for a second chance, so the one sometimes stands in for the other."
          close: "Before you find out whether {{ person.nom }} wants more, decide whether you do. Then, on a relaxed day, you could ask, “Is this just friendship for you?” and take the answer at its word."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} may sometimes want more than friendship, but not steadily enough to rely on."
          not-yet: "It is too soon to tell whether being friends is {{ person.its }} way back to you."
          "no": "When {{ person.nom }} offers friendship, it is safest to assume that friendship is what is meant."
          lead: "{{ person.nom | capital }} probably wants to stay friends in order to keep your company without being a couple again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are valued enough that losing you altogether was too much. That affection is real, whatever it is called now."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is the old closeness, which makes everything look like a sign. Exes know each other too well to behave like ordinary friends, and the arrangement is always most comfortable for whoever wants less."
          close: "This friendship is only good for you if it would be enough as it is. Imagine {{ person.obj }} telling you about a new date, as a friend would. If that hurts, you are allowed to ask for some space."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} may be discovering how hard your affection is to replace."
    for: "Your warmth was in the small things, like remembering what worried {{ they.obj }} and asking about it later. People notice that most once it stops."
    against: "The wavering on {{ they.its }} side is settling, and it should become easier to tell real interest from a bored evening."
    close: "So {{ they.nom }} may well ask for another chance, and the answer is up to you. Think about what would have to be different this time."
  steadiness:
    with: haste
    why: "What has caught {{ person.its }} attention is how well you stand on your own."
    for: "You have kept going since the break-up, and you do not need an answer in order to stay on your feet."
    against: "Any feeling that this must be settled at once is passing."
    close: "So you can afford to go at your own pace. Wait until {{ they.nom }} can say it plainly, and use the time to decide what you want."
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} is getting closer to admitting that life was better with you in it."
    for: "You were honest about who you are and what you needed, so {{ they.nom }} can be in no doubt about what coming back would involve."
    against: "The silence about what {{ they.nom }} would really like is unlikely to last. Pride is wearing thin, and plain words are getting easier."
    close: "When the words come, they deserve the same honesty from you, whether that means yes or no. Work out your own answer on a walk, before anyone asks for it."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} may want your attention without being sure of wanting the relationship."
    for: "You have a clear head for the difference between a compliment and an offer, and you know {{ they.obj }} well enough to recognise both."
    against: "An undecided ex can blow warm one day and cool the next. If you follow each change, your whole week ends up depending on somebody else's mood."
    close: "So keep that clear head, and do not take one warm day for an offer. Write down what you would need to hear before you believed it."
  past:
    with: openness
    why: "Any pull that {{ person.nom }} feels may be mostly towards what is familiar."
    for: "You are open to a different life from the one you shared, and you have ideas now that {{ they.nom }} never knew about."
    against: "Old habits make a former partner the easiest person to think of on a dull evening. Being wanted in that way would put you back exactly where you were."
    close: "Anyone who really wants you will care about who you are now. If you do talk, mention something new in your life, and see whether it interests {{ they.obj }}."
  haste:
    with: steadiness
    why: "Only time will show whether {{ person.nom }} has a passing mood or a lasting wish."
    for: "You are steady enough to leave a question open for a while, even one that matters this much."
    against: "It is tempting to plan the reunion, or the refusal, at the first sign of interest. Either way, you would be answering before you had been asked."
    close: "If you wait calmly, a mood will pass, and a real wish will still be there. Should {{ they.nom }} get in touch, take a full day to decide whether to reply."
  silence:
    with: clarity
    why: "Whatever {{ person.nom }} wants from you has not been put into plain words."
    for: "You like to know where you stand, and you are capable of asking a straight question without making a scene of it."
    against: "As long as nothing definite is said, you can only guess at what {{ person.nom }} wants, and guessing can take up hours."
    close: "One straight question could save you those hours. If you hear from {{ person.obj }}, ask “What are you hoping for?”, and promise nothing in return."
  others:
    with: support
    why: "{{ person.its | capitalize }} interest may depend on a good deal that has nothing to do with you."
    for: "You have people who want your company in good weeks and bad, so you know what it is like to be wanted reliably."
    against: "An ex's interest can rise and fall with a lonely weekend or a friend's remark. It is easy to take each change personally."
    close: "So look for the same steady interest that your friends show. Tell one of them the bare facts, and ask how it sounds from outside."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} can think of you fondly and still not be asking to come back."
    for: "You have a generous heart, and you tend to believe the best of someone you have loved."
    against: "It is easy to read a whole change of heart into one small kindness. Then it is unsettling when nothing follows."
    close: "So think kindly of {{ person.obj }}, but do not build on a hint. Wait for something that is said in plain words."
