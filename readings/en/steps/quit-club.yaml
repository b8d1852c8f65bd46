# Whether to give up a club, team, hobby or group. What it is, and why the asker is tired of it, are not known.
doing: "giving it up"
"yes": "The cards are in favour of giving it up, if that is what you want."
almost: "You can bow out, but plan how you will do it first."
not-yet: "Give it a few more weeks before you decide to stop."
"no": "As things stand, the cards lean against giving it up altogether."
advice: "Miss it for a month, and see whether you miss it."
whole:
  out:
    - helps: [clarity]
      hinders: [others, past]
      "yes": "You can give it up with a clear conscience, if that is what you want."
      for: "For stopping there is {{ card.nom }}, which {{ deed }}. It says you know when a pastime has begun to take more than it gives. You might do something you love with those hours."
      against: "Against it was {{ card.nom }}, the guilt about quitting after all you have put in. It {{ deed }}, so the guilt should not last. What you enjoyed and learned stays yours."
      close: "Your free time is for enjoying, and you do not owe it to an old habit. Take a month off, tell anyone who needs to know, and sell nothing yet. If you have not missed it by then, you can make it final."
  failed:
    - helps: [warmth]
      hinders: [strain]
      almost: "Give it up, but only if you still want to after a proper break."
      not-yet: "Take a rest from it before you decide to give it up."
      "no": "Do not give it up for good just now, as you may only need a rest."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for whatever you loved about this in the first place. If that had all gone, you would hardly be hesitating."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a pleasure that has turned into a duty. Once you have to keep something up, it joins the chores, and then it is hard to tell tired from finished."
      close: "A break will show whether you still love it or really want to quit. Excuse yourself for a set number of weeks, and notice how you feel at the hour when you would usually be there."
    - helps: [clarity, openness]
      hinders: [others, haste]
      almost: "Before you quit, try changing the one part of it that you dislike most."
      not-yet: "Hold off quitting until you know exactly what has spoiled it for you."
      "no": "Do not quit altogether, when changing one thing might be enough."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you have more choices than carrying on or quitting. Most pastimes can be done less often, more cheaply or in different company."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the one bad part that sours the rest. In a fed-up moment it is tempting to throw out everything, including what you would miss."
      close: "You may be able to drop the part you hate and keep the part you like. Finish the sentence “I would still enjoy this if…”, and see whether that can be arranged. If not, you will at least be quitting for a clear reason."
details:
  mistreated:
    signs: ["bully*, bullied, hazing, abus*, humiliat*, screams|shouts|yells at me|us, creepy"]
    warning: "You need no card's permission to leave a place where you are treated badly."
    note: "Tell someone you trust what has been happening, whether or not you ever go again."
  hurt:
    signs: ["injur*, concussion~, my knee~|back|shoulder|hip, pain"]
    warning: "Where your body is complaining, a doctor or physio should have the say before any card."
    note: "Ask about resting or a gentler version, since the choice may be wider than all or nothing."
  chat:
    signs: ["group chat, whatsapp, groupchat"]
    "yes": "The cards are in favour of leaving the chat."
    almost: "You can leave the chat, with a friendly word on the way out."
    not-yet: "Mute the chat for a while before you leave it."
    "no": "The cards favour muting the chat over leaving it."
    note: "Leaving a chat is not leaving the people, though it is announced as if it were."
    counsel: "Mute it for a fortnight first, and tell anyone you would miss how to reach you directly."
    avoid: [failed.haste, failed.ideal, failed.strain, failed.others, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Leave the group chat, and keep in touch with the people you actually like."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the peace of a phone that only buzzes when somebody wants you in particular. You have noticed what this chat takes out of a day."
          against: "Against you was {{ card.nom }}, that little line announcing that you have left, which makes it look like a slammed door. It {{ deed }}. In a busy chat, it will have scrolled out of sight by teatime."
          close: "A moment's awkwardness is a fair price for the quiet. Post something friendly, such as “Cutting down on chats, message me any time”, save any numbers you need, and leave."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Leave the chat once you have another way of hearing the things that matter."
          not-yet: "Mute the group chat for a fortnight before you decide about leaving."
          "no": "Walking out of the chat may cause more fuss than it saves, so mute it instead."
          for: "{{ card.nom }}, which {{ deed }}, agrees that you need a rest. Nobody was built to be in a room with all those people, all day, including in the bath."
          against: "The catch is {{ card.nom }}, which {{ deed }}. An exit gets noticed, especially straight after something annoying, and can bring a round of “Is everything OK?” You would also lose the one useful message in fifty."
          close: "You can have most of the quiet without making an announcement. Mute the chat, archive it, and ask one member to tell you if anything important comes up. In two weeks you will know whether you missed it."
  church:
    signs: ["leav*|quit* the|my church|mosque|synagogue|temple|congregation"]
    "yes": "The cards leave faith to you, and see room for you to step back."
    almost: "Stepping back may be right, taken gently and in your own time."
    not-yet: "A question as deep as this need not be settled yet."
    "no": "The cards favour some distance before any final break, and the choice is yours."
    note: "Belief, habit and belonging are all bound up in such a place, and you may feel differently about each."
    counsel: "Spend a few weeks away from services without announcing anything, and notice what you miss and what you do not."
    avoid: [failed.haste, failed.ideal, failed.strain, failed.others, out.clarity, out.openness]
  bad-day:
    signs: ["bombed, messed up, embarrass*, failed, lost the|a|our|every, froze"]
    "yes": "The cards leave you free to stop, though one bad day need not be the reason."
    almost: "Have one more ordinary go before you decide to stop."
    not-yet: "Let the sting wear off before you decide anything."
    "no": "The cards would not have you stop over one bad day."
    note: "Everyone who is any good at it has a story like yours, and most of them now tell it for laughs."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, strain]
          "yes": "You are free to give it up if the enjoyment has gone, though one bad showing need not be the reason."
          for: "For you is {{ card.nom }}, which {{ deed }}: this is something you do by choice. You had the nerve to try where you could fail, and you owe nobody a comeback."
          against: "{{ card.nom }} is the embarrassment, which keeps replaying the worst moment for you. Everyone else who was there has gone back to thinking about their own. The card {{ deed }}, so you should soon be able to decide without wincing."
          close: "Stopping is fine, as long as it is you who decides and not the bad day. Take a few weeks off without announcing anything, keep your things, and see whether you feel relieved or start to miss it."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, doubt]
          almost: "Give it up if you still want to after an ordinary session or two, once the sting has gone."
          not-yet: "Wait until this setback has stopped stinging before you decide whether to give up."
          "no": "Do not give up something you have enjoyed because of a bad day, or even a bad run."
          for: "{{ card.nom }}, which {{ deed }}, stands for all the practice you have put in. None of it was cancelled when things went wrong, and neither was whatever made you start."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting never to feel like that again. Quitting promises instant relief. But it would also make your worst day your last one, and that is the one you would be left remembering."
          close: "All those hours deserve more say than one miserable result. Go back for an easy session with nothing at stake, and ask the best person there about their own worst day. They will have one ready."
  role:
    signs:
      - "captain, coaching, treasurer, secretary, chair, committee, pta, step down, volunteer*"
      - "refereeing, umpiring, president of, scout|brownie|guide|cub|troop leader, governor, trustee, team manager, running the club|group|team, stand down, moderator, organiser, organizer"
    "yes": "The cards are in favour of handing over the job."
    almost: "Step down, but arrange the handover first."
    not-yet: "Wait for a natural break before you step down."
    "no": "As things stand, the cards favour sharing the job over giving it up."
    note: "Successors seldom appear while the work is being done so reliably, so the lack of one need not bind you."
    counsel: "List what the job involves, and tell the others which parts you would keep, if any, and until when."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, strain]
          "yes": "Step down. You have done your turn, and you can hand the job over with a clear conscience."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing when you have had enough. You give this time for nothing, so enjoying it is the only wage there is."
          against: "Against you was {{ card.nom }}, the fear that nobody else will do it. But it {{ deed }}. Successors seldom appear while the work is being done so reliably, and turn up surprisingly fast once it is not."
          close: "You can leave the job without leaving anybody in the lurch. Name a finishing date, write a page of notes for the next person, and do not agree to stay on “just until”."
      failed:
        - helps: [warmth, support]
          hinders: [strain, others]
          almost: "Step down, but give some notice and arrange a handover first."
          not-yet: "Before you step down, try a month or two with less of the job on your plate."
          "no": "Do not give up the whole role while it may be only one part that is wearing you out."
          for: "{{ card.nom }}, which {{ deed }}, stands for whatever made you say yes in the first place. Some of that may still be there under the emails."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the way jobs collect around a willing person. Nobody decided that you should do so much. They just noticed that things kept getting done."
          close: "See whether you would like the role at half the size before you resign from it. List everything you do, circle the parts you dread, and ask for someone to take those on."
  one-person:
    signs: ["taken over, clique*, cliquey, new coach|teacher|leader|conductor, drama, politics, bossy, can not stand"]
    note: "When it is the people who have spoilt it, remember that the same pastime goes on in other rooms."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, past]
          "yes": "You can leave this group with a clear conscience, and take the thing you enjoyed with you."
          for: "For leaving is {{ card.nom }}, which {{ deed }}. It reminds you that the pastime does not belong to these particular people. The same thing goes on in other rooms, on other evenings, among people who would be pleased to see you."
          against: "Against it was {{ card.nom }}, the galling thought that you should be the one to go. But it {{ deed }}. Nobody gives a prize for dreading your own hobby the longest."
          close: "It was the company that went wrong, so the company is all you need to change. Visit another group as a guest, then send the old one a short, polite goodbye."
      failed:
        - helps: [warmth, support]
          hinders: [others, haste]
          almost: "Leave this group, but find somewhere else to do the same thing first."
          not-yet: "Take a few weeks off from the group before you decide whether to quit."
          "no": "Do not give up something you love altogether because of who is in the room."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still like the thing itself, or the atmosphere would not upset you so much. There may be others there who miss how it was, too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way people can sour a whole evening, and the journey home as well. Quit in that mood and you may end up with no hobby at all, while they carry on as before."
          close: "You need not sit through misery, but your pastime is worth rescuing from it. Skip the next session if you want to, and spend the time finding out where else it is done nearby."
  benched:
    signs: ["bench*, never get picked|played, never play, not getting picked, sub"]
    note: "Turning up without getting a turn is dispiriting, and somewhere a smaller side is short of players."
  long-years:
    signs: ["years, since i was"]
    note: "What you have learnt in all that time stays with you, and stopping would not make it wasted."
    counsel: "Take a month away from it, with no announcement, and see whether all those years call you back."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "You are free to stop, and all the time you have put in will not be wasted."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you keep. The skill, the memories and the proof that you can stick at something are not handed back when you leave."
          against: "Against you was {{ card.nom }}, the feeling that having done it for so long, you must go on. But it {{ deed }}. By that rule, nobody who was ever devoted to anything could do anything else."
          close: "The time you gave it was worth it then, and you do not owe it more. Mark the ending in some way, thank whoever deserves it, and leave the free hours empty for a while."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, past]
          almost: "You can give it up, but take a proper break first and see what you miss."
          not-yet: "After so long, wait to quit until you know whether you are finished or just tired."
          "no": "Do not end something of such long standing on the strength of a stale patch."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept this up for so long that it will not desert you in a few weeks off."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for never having had a rest from it. When something has always been in the diary, you get no chance to want it, and weariness feels exactly like being done."
          close: "You have earned the right to find out how life feels without it. Take two months off with a date for deciding, and notice whether the usual hour brings relief or a pang."
  no-time:
    signs: ["exam~, no time, busy, gcse~, grades, every weekend|evening, expensive, fees"]
    note: "If it is only being crowded out, a pause with a return date may be all that you need."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, strain]
          "yes": "It is reasonable to step back from it, since you need those hours for other things now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an honest look at your week. It held this comfortably once, and it is nobody's fault that more has had to fit in since."
          against: "Against you was {{ card.nom }}, the guilt about letting people down. But it {{ deed }}. Most groups would rather have a clear answer than a run of apologetic messages an hour beforehand."
          close: "You can give up the commitment and keep your fondness for it. Tell whoever runs things that you are short of time, offer a finishing date, and ask whether you could come back when life eases."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "You could give it up, but first ask whether you can come less often."
          not-yet: "Wait to quit until you know whether this busy spell is going to last."
          "no": "Do not quit for good over a lack of time, when a pause might be enough."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for what you get there: the people, and a part of the week that you once chose for yourself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an overfull diary. When something has to go, the thing you do for fun is always first in line, and the hours that it frees tend to vanish without trace."
          close: "You do need more time, but it may not have to cost you the whole thing. Ask about doing half as much or taking two months off, and see how badly you miss it."
  named:
    names:
      the piano: "piano"
      the violin: "violin"
      the guitar: "guitar"
      football: "football"
      soccer: "soccer"
      rugby: "rugby"
      netball: "netball"
      swimming: "swim*"
      dancing: "dance, dancing, ballet"
      the choir: "choir"
      the band: "band"
      the book group: "book club|group"
      the team: "team"
      "your D&D group": "dnd, dungeons and dragons"
      hockey: "hockey"
      golf: "golf"
      the guild: "my|the guild"
      the clan: "my|the clan"
      salsa: "salsa"
      pottery: "pottery"
      lacrosse: "lacrosse"
      the drama society: "am dram, amdram, drama club|society|group"
      bowls: "bowls, crown green"
      Spanish: "spanish"
      French: "french"
      German: "german"
      Italian: "italian"
      Japanese: "japanese"
      Duolingo: "duolingo"
      riding: "riding lessons, horse|horseback riding"
      the oboe: "oboe"
      the cello: "cello"
      the flute: "flute"
      the clarinet: "clarinet"
      the trumpet: "trumpet"
      the saxophone: "saxophone"
      the drums: "drums"
      the ukulele: "ukulele"
      the orchestra: "orchestra"
      the podcast: "podcast"
      cheerleading: "cheer, cheerleading"
      taekwondo: "taekwondo"
      karate: "karate"
      judo: "judo"
      jiu-jitsu: "jiu jitsu, bjj"
      boxing: "boxing"
      kickboxing: "kickboxing"
      wrestling: "wrestling"
      fencing: "fencing"
      handball: "handball"
      basketball: "basketball"
      volleyball: "volleyball"
      baseball: "baseball"
      softball: "softball"
      cricket: "cricket"
      tennis: "tennis"
      badminton: "badminton"
      squash: "squash"
      padel: "padel"
      pickleball: "pickleball"
      rowing: "rowing"
      athletics: "athletics"
      track: "quit|drop|leave track"
      cross-country: "cross country"
      the running club: "run|running club"
      gymnastics: "gymnastics"
      ballet: "ballet"
      skating: "skating"
      climbing: "climbing"
      cycling: "cycling"
      archery: "archery"
      roller derby: "roller derby"
      yoga: "yoga"
      pilates: "pilates"
      CrossFit: "crossfit"
      Zumba: "zumba"
      the gym: "gym"
      the sorority: "sorority"
      the fraternity: "fraternity, frat"
      the allotment: "allotment"
      the art society: "art society"
      the art class: "art class"
      improv: "improv"
      the writing group: "writing|writers group"
      the quiz team: "quiz team"
      the chess club: "chess"
      the debate team: "debate, debating"
      Scouts: "scouts"
      Guides: "guides"
      cadets: "cadets"
      the WI: "the wi"
      Toastmasters: "toastmasters"
      the bridge club: "bridge club"
      darts: "darts"
      singing lessons: "singing lessons"
      bell ringing: "bell ringing"
      the walking group: "walking group, ramblers"
    "yes": "The cards are in favour of giving up {{ it }}, if that is what you want."
    almost: "You can give up {{ it }}, but plan how you will do it first."
    not-yet: "Give {{ it }} a few more weeks before you decide."
    "no": "As things stand, the cards lean against giving up {{ it }} altogether."
    counsel: "Picture next month without {{ it }}, and notice whether your first feeling is relief or loss."
    whole:
      out:
        - helps: [clarity]
          hinders: [others, past]
          "yes": "It is all right to quit {{ it }} if you have stopped enjoying yourself, and you are unlikely to regret it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says to trust how you feel when it is nearly time for {{ it }}. Something you do by choice should not be mostly dread."
          against: "Against you was {{ card.nom }}, the fear of letting people down or wasting all those hours. But it {{ deed }}. People get over it, and nobody asks you to hand back what you learned."
          close: "Guilt is a poor reason to go on with something that was meant to be fun. Choose a natural point to give up {{ it }}, and tell whoever needs to know in good time. Thank them, and you can always go back."
      failed:
        - helps: [warmth, support]
          hinders: [strain]
          almost: "Try cutting down first, and quit {{ it }} if you are still not enjoying yourself."
          not-yet: "Take a short break from {{ it }} before you decide whether to quit."
          "no": "Do not quit {{ it }} altogether just yet, when doing less might be enough."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the part that you would miss. That may be the people, or the odd day when everything goes right."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the grind. Turning up week after week, ready or not, can wear the fun off anything."
          close: "You may be able to keep the part you like and lose some of the pressure. Take a few weeks away from {{ it }}, and notice what you miss. If all you feel is relief, you will have your answer."
  body-says-stop:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, strain]
          "yes": "This could be a good time to retire from the sport, on your own terms."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for choosing your own moment. You have had a great deal out of this game, and can leave while you still think of it fondly."
          against: "Against you was {{ card.nom }}, the thought of no longer being a player. But it {{ deed }}. Much of what you would miss happens before and after the match, and nobody has to be quick for that."
          close: "You can stop playing without losing the sport or the people. Pick a last game so that you know it when you are in it, and ask what the club could use you for afterwards."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          almost: "You could retire from the sport, but try a gentler version of it first."
          not-yet: "Wait to retire until you can judge by a whole season and not by one stiff morning."
          "no": "Do not give up the sport just because of your age, if you still enjoy playing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking with some reluctance, which suggests that the game still gives you something."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the player you used to be, who follows you about making comparisons. It is easy to think that the choice is between playing like that and not playing at all."
          close: "You may be finished with the old pace before you are finished with the sport. Look for a veterans' side or a shorter game, and have any lasting aches seen to before you decide."
  for-others:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You are allowed to stop, even though others would like you to carry on."
          for: "{{ card.nom }}, which {{ deed }}, is for you. You know that your heart has gone out of it, and you have kept turning up out of kindness. That is already a good deal to have given."
          against: "Against you was {{ card.nom }}, the disappointed face you keep picturing. It {{ deed }}, so the moment should be shorter than you fear. People who care about you are usually sorrier to learn that you were not enjoying it."
          close: "Leave considerately, and there is nothing to feel guilty about. Tell the person who will mind most before anyone else, thank them for what it has given you, and name a last date that leaves nobody stranded."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "You can quit, once you have talked to whoever you have been carrying on for."
          not-yet: "Wait for a natural break before you quit, and say now that you are thinking of it."
          "no": "Do not quit out of the blue, when the people you stay for may think you still love it."
          for: "For you is {{ card.nom }}, which {{ deed }}: your loyalty. You have been giving up your own time to keep other people happy, and your wishes count as well."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. You may have hidden your feelings so well that nobody knows there is a problem. What has been a long time coming for you would be sudden for them."
          close: "Tell them how you feel before you tell them what you have decided. Try “I haven't been enjoying it, and I was afraid of letting you down.” Then talk about a break, doing less, or a good time to finish."
  sunk-cost:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, means]
          "yes": "You can give it up, because carrying on will not get your money back."
          for: "For you is {{ card.nom }}, which {{ deed }}. You tried something and found out what it is worth to you. That is what the money bought, and there was no cheaper way to be sure."
          against: "Against you was {{ card.nom }}, the thought of all you have paid. It keeps people subscribed for years, as a sort of fine for not being keener. It {{ deed }}, so the guilt should ease."
          close: "The only money you can still save is what you have not yet spent. Check any notice period and renewal date, and see what kit would fetch second-hand. Think of something you would enjoy with the difference."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          almost: "Give it up, once you have checked what you can cancel, sell or get back."
          not-yet: "Give it another month before you quit, and count how often you really go."
          "no": "Do not give it up in a fit of guilt over the cost, before looking at cheaper ways."
          for: "{{ card.nom }}, which {{ deed }}, is your honest arithmetic. You have noticed that the cost and the pleasure no longer match, and you owe the hobby nothing for what is already spent."
          against: "The catch is {{ card.nom }}, which {{ deed }}. Leaving in a hurry can cost money too, in notice periods, lost sessions and kit sold for a song. It may also be the price that you dislike, more than the thing itself."
          close: "Ask yourself whether you would go next week if it were free. If you would, look for a pause or a pay-as-you-go rate. If not, find the cheapest date to stop and put it in your diary."
out:
  clarity:
    with: past
    why: "A pastime has to earn its place by what it gives you now."
    for: "You know the difference between an off week and a lasting loss of interest, and you can be honest about which this is."
    against: "The feeling that you must continue because you have put so much in is fading. What you got from it is yours to keep."
    close: "So judge it by the present, and allow it to be finished. Choose a last date, and see whether writing it down brings relief."
  openness:
    with: strain
    why: "Giving something up is also a way of getting your time back."
    for: "You are curious about other things, and a free evening would not stay empty for long unless you wanted it to."
    against: "The habit of dragging yourself along regardless is losing its grip. You have begun to notice how glad you are when it is cancelled."
    close: "So make room for something that you would look forward to. Decide what the first free week is for, even if it is only rest."
  warmth:
    with: others
    why: "You can leave an activity without leaving the people."
    for: "You have the kindness to do this graciously, and people remember a proper thank-you much longer than a departure."
    against: "The fear of letting someone down is easing. Others have stopped before you, and everyone managed better than they said they would."
    close: "So go on good terms, and leave the guilt behind. Tell the person who most deserves to hear it first, and say what you enjoyed."
failed:
  haste:
    with: steadiness
    why: "The wish to quit is always strongest on the way home from a bad session."
    for: "You have staying power, enough to let a mood pass and see what is left when it has gone."
    against: "A message sent in that mood is awkward to take back. By the time you feel differently, your place may have been filled."
    close: "So make the decision on an ordinary day. Mark the next three sessions out of ten, and go by the average."
  strain:
    with: openness
    why: "It may be tiredness that you want to be rid of, more than the thing itself."
    for: "You can adapt, and most pastimes come in a lighter version, with fewer sessions and nothing to prove."
    against: "When life is too full, the enjoyable thing gets cut first, because it is the only one that is optional. The tiring things all stay."
    close: "So try a smaller dose before you try none. Take a month off or go half as often, and notice what you miss."
  ideal:
    with: warmth
    why: "It is hard to enjoy something while you are measuring it against what it ought to be."
    for: "You had a real liking for this once, and some of that may still be there under the obligations."
    against: "High expectations turn a pleasure into a second job. Every session becomes a test, and merely having a nice time no longer counts."
    close: "So find out whether the liking survives when the pressure is off. Do your favourite part once, purely for fun, and decide afterwards."
  silence:
    with: support
    why: "What is spoiling it for you may be something that could be changed."
    for: "You are likely to find more sympathy than you expect. When one person is fed up, somebody else usually is too."
    against: "As long as you turn up and say nothing, everyone assumes that all is well. Leaving then becomes the first that they hear of it."
    close: "So tell someone before you tell everyone. Name the one change that would make you want to continue, and ask whether it is possible."
  doubt:
    with: clarity
    why: "You may not know yet which part you want to give up."
    for: "You can take a problem to pieces, and this one has three: the activity, the people and the time that it takes."
    against: "While they are muddled together, you want to leave one week and stay the next. Quit like that, and you may lose the part that you loved."
    close: "So sort them out before you choose. Write a line about each of the three, and see whether only one needs to go."
  others:
    with: clarity
    why: "Other people may be having too much say in this."
    for: "You know your own tastes, and can remember what drew you to it before anyone else had an opinion."
    against: "One person's remarks or expectations can colour a whole pastime. It would be a pity to give up something of your own just to get away from those."
    close: "So go by what you would want if it were nobody's business but yours. Picture doing it somewhere new, among strangers, and see whether it appeals."
