# Whether an ex has moved on, forgotten the asker or found someone. Yes means that the asker is not forgotten.
"yes": "{{ person.nom | capitalize }} has not forgotten you, however it may look."
almost: "{{ person.nom | capitalize }} is getting on with life, but still seems to look back."
not-yet: "{{ person.nom | capitalize }} is somewhere between holding on and moving on."
"no": "{{ person.nom | capitalize }} seems to be looking ahead now, though you still mattered."
dated: "You may learn where you stand with {{ person.obj }} {{ time }}."
early: "A small sign that {{ person.nom }} remembers you may come {{ time }}."
undated: "The cards cannot yet say when you will know where {{ person.nom }} stands."
open:
  why:
    out: "What looks like moving on is probably {{ person.its }} way of coping."
    failed: "People leave a relationship at different speeds, and {{ person.its }} speed is no measure of you."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, doubt]
      "yes": "{{ person.nom | capital }} does not seem to be completely over you, however it looks from outside."
      lead: "{{ person.nom | capital }} seems to be getting on with life, and still being reminded of you."
      who: "There is no sign that {{ person.nom }} has anyone new, but in your own life the cards show {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the mark you left. There will be phrases, songs and ways of doing things that came from you, and those are not easily dropped."
      against: "Against you was {{ card.nom }}, the brave face that people wear after a break-up. It {{ deed }}, so do not take the act too seriously. An ex seldom gets to see anything else."
      close: "You are not forgotten just because it does not show. That is different from being asked back, so take the comfort and leave it there. Go a week without news of {{ person.obj }}, and see how you feel."
  failed:
    - helps: [support, steadiness]
      hinders: [past, doubt]
      almost: "{{ person.nom | capital }} is probably not quite over you, but is slowly getting used to life apart."
      not-yet: "It is too soon to tell how far {{ person.nom }} has moved on, and you may never hear exactly."
      "no": "{{ person.nom | capital }} seems to be moving on, which takes nothing away from what you had."
      lead: "{{ person.nom | capital }} seems to be moving on bit by bit, with good days and bad ones like anybody."
      who: "The cards cannot see who is in {{ person.its }} life, but in yours they show {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the friends who are still in your life every week, and who care how you are doing."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to keep score of who is moving on faster. You end up comparing your worst evenings with whatever your ex chooses to show."
      close: "Moving on is not a race, and your friends can help you stop treating it as one. Ask them not to pass on news of {{ person.obj }} for a month, and to invite you to things instead."
    - helps: [clarity]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} has probably not forgotten you, though it is hard to say how much feeling is left."
      not-yet: "It is too soon to know whether {{ person.nom }} is over you, and hunting for clues will not tell you."
      "no": "{{ person.nom | capital }} may well be moving on, but that does not mean you did not matter."
      lead: "{{ person.nom | capital }} may be doing better or worse than it looks, and you cannot tell from a distance."
      who: "There is no telling whether {{ person.nom }} has someone new, but the person to talk to is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what the relationship was. You were there, and nothing happening now can change it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the strangeness of not being able to ask. You are left building theories from scraps, about someone whose day you used to know by heart."
      close: "You know what you had, and that is worth more than any theory. Ask yourself what it would mean if {{ person.nom }} had moved on. If the answer is “that I was easy to replace”, say that to a friend and let them argue."
details:
  ran-into:
    signs: ["i saw him|her|them in|at, bumped|ran into, saw my ex in|at"]
    note: "A chance sighting gives you one minute of somebody's life, and leaves you to invent the rest."
    counsel: "Tell a friend exactly what you saw, have a proper groan about it, and make no further enquiries."
    avoid: [failed.silence, out.warmth, out.clarity]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} has not forgotten you, however it looked when you saw {{ they.obj }}."
          lead: "That glimpse of {{ person.obj }} showed a public face, and there is probably more feeling behind it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time you had together. One sighting was enough to bring it all back to you, and you are unlikely to be the only one with a memory."
          against: "Against you was {{ card.nom }}, the story you have built from about a minute's evidence. But it {{ deed }}, and the scene should soon stop replaying."
          close: "What you shared counts for more than how your ex looked in passing. Tell a friend what you actually saw, leaving out everything you guessed. It may be a surprisingly short story."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          almost: "{{ person.nom | capital }} probably still thinks of you, though what you saw suggests that life is carrying on too."
          not-yet: "One chance sighting is too little to tell whether {{ person.nom }} has moved on."
          "no": "{{ person.nom | capital }} may be starting to move on, though what you saw does not prove it."
          lead: "Seeing {{ person.obj }} has shaken you, and told you much less than it seemed to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Even after a jolt like that, you are still asking what it meant before believing the worst."
          against: "What hurts is {{ card.nom }}, which {{ deed }}: the part you could not see. You used to know how the rest of {{ they.its }} day went. Now you get one minute of it, and imagination supplies the other hours."
          close: "You can be sure that seeing your ex stung, and of very little else. Stay off their profile tonight, where there is only more to guess at, and ring someone who will let you tell it twice."
  kept-number:
    signs: ["my number saved, still have|has my number|things|stuff|photos|pictures, kept my"]
    note: "People keep things out of fondness or plain laziness, so it would tell you little either way."
    counsel: "Decide what you want to keep yourself, since that is the part that is up to you."
    avoid: [failed.others, failed.haste, out.steadiness]
    "yes": "{{ person.nom | capitalize }} may well be holding on to a few reminders of you."
    almost: "{{ person.nom | capitalize }} has probably kept a few reminders of you, without thinking much about why."
    not-yet: "The cards cannot tell what {{ person.nom }} has kept."
    "no": "The cards would not count on {{ person.obj }} keeping reminders of you."
  race:
    signs: ["doing better than me, faster than me, before i do, winning the breakup"]
    note: "A break-up can feel like a race, but you are the only one of the two whose bad days you get to see."
    counsel: "Compare yourself only with how you were a month ago, and write down one thing that has got easier."
    avoid: [failed.silence, out.warmth, out.clarity]
  baby:
    signs: ["pregnant, having a baby, engaged, getting married, remarri*"]
    "yes": "{{ person.nom | capitalize }} has a new life, but has not forgotten you."
    almost: "{{ person.nom | capitalize }} is building a new life, but still seems to look back."
    not-yet: "{{ person.its | capitalize }} life may have moved faster than {{ they.its }} feelings."
    "no": "{{ person.nom | capitalize }} seems to be looking ahead now, though you still mattered."
    note: "News like that can feel like a second break-up, and you are allowed to take it hard."
    counsel: "Give yourself a day or two to be upset by this news, and ask people to spare you the updates."
    avoid: [failed.doubt, failed.silence, out.clarity, out.warmth]
  children:
    signs: ["kid~, children, daddy*, mummy*, our|my son|daughter"]
    note: "Children bring home half a story at best, and it is kinder to you all not to ask them for the rest."
    counsel: "If you need to know who is around the children, ask your ex directly, and keep the question to that."
    avoid: [failed.silence, failed.ideal, out.warmth]
  rebound:
    signs: ["rebound, new relationship"]
    note: "Nobody outside a new relationship can tell how deep it goes, and often the people in it cannot either."
    counsel: "Leave the new relationship to turn out as it will, and make one plan that holds whether or not it lasts."
    avoid: [failed.silence, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "This does look like a rebound, and {{ person.nom }} has probably not got over you as quickly as it seems."
          lead: "The new relationship may be partly a way for {{ person.obj }} to avoid feeling the end of yours."
          for: "For you is {{ card.nom }}, which {{ deed }}: the time you had together. A person can start seeing someone in a weekend, but getting over someone takes as long as it takes."
          against: "Against you was {{ card.nom }}, the feeling of having been swapped for somebody else. It {{ deed }}, and that sting should ease. You have been comparing your worst evenings with what a new couple choose to show."
          close: "Whether or not the new romance lasts, it has not wiped you from {{ person.its }} memory. That is no promise of a return, so give yourself a week without news of them and spend an evening with a friend."
      failed:
        - helps: [clarity, support]
          hinders: [others, doubt]
          almost: "It may well be a rebound for {{ person.obj }}, though even rebounds can run for a while."
          not-yet: "It is too early to tell whether {{ person.nom }} is on the rebound or serious about someone new."
          "no": "Do not count on this being just a rebound for {{ person.obj }}. Either way, it is no verdict on you."
          lead: "{{ person.nom | capital }} may not know yet how serious the new relationship is, so you can hardly tell from outside."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know first-hand what the two of you had, and nobody who comes afterwards can make it not have happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a relationship you can only see in glimpses. A rebound and the real thing look exactly alike in a photograph, so every scrap of news hurts without telling you anything."
          close: "You mattered, and you do not need the new romance to fail to prove it. Ask your friends to hold the updates about {{ person.obj }} for a month, and to invite you out instead."
  deleted:
    signs: ["delet*|archiv*|remov* ... pic~|photo~|picture~|post~, took ... down, unfollow*, block*, unfriend*"]
    note: "People clear away reminders because those still have an effect, and seldom because they have none."
    counsel: "Put your own pictures away somewhere safe, and stop visiting the page to see what else has gone."
    avoid: [failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} has not forgotten you, and deleting things is a poor way of trying."
          lead: "{{ person.nom | capital }} has probably cleared away the reminders because they were still hard to look at."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what cannot be deleted. Somebody had to find each trace of you and decide about it, and that is not how people treat a thing that they have forgotten."
          against: "Against you was {{ card.nom }}, the shock of the gap. It feels as though your time together had been declared never to have happened. But it {{ deed }}, and you will feel surer of your own memories."
          close: "You still count in that story, even if {{ person.nom }} needs it out of sight. Put your own pictures in a folder where you will not stumble on them, and give that profile a rest."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is unlikely to have forgotten you, but does seem to be trying to move on."
          not-yet: "Deleting things does not show that {{ person.nom }} is over you, only that an effort is being made."
          "no": "{{ person.nom | capital }} may be putting the relationship away, which is not the same as erasing you."
          lead: "{{ person.nom | capital }} seems to have deleted things in order to look ahead, and not to pass judgement on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were there, and those days belong to you as much as to anybody. They do not need a second person's phone to stay true."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for finding out by looking. You were not told or asked, and an empty space is very easy to fill with the cruellest explanation."
          close: "What you had is safe with you, whatever {{ person.nom }} keeps. Mute the page so that there are no more discoveries, and tell a friend who remembers you both that it hurt."
  apps:
    signs: ["apps, tinder, hinge, bumble, grindr, dating app|site|profile"]
    note: "A dating profile takes ten minutes to make, and is as often a distraction from a break-up as a recovery from one."
    counsel: "Hide the dating profile if you come across it, and ask your friends not to send you sightings."
    avoid: [failed.silence]
  posts:
    signs: ["post~, thirst trap, profile pic*|photo, insta*, story|stories, tiktok, facebook, photo~, pic~"]
    note: "A post shows one chosen moment, and tells you little about how anyone really feels."
    counsel: "Mute the account for a month, so that no picture can ambush you in the middle of a decent day."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, others]
          "yes": "{{ person.nom | capital }} has probably not moved on as completely as it looks online."
          lead: "What you see of {{ person.obj }} online is the brave face, and you are unlikely to be forgotten behind it."
          for: "For you is {{ card.nom }}, which {{ deed }}: you knew the person off camera. What you had took up real days and nights, and that does not clear as quickly as a profile can be updated."
          against: "Against you was {{ card.nom }}, the picture of a life going on splendidly without you. But it {{ deed }}, and it should lose its sting. Nobody posts the journey home, and your own page probably looks quite cheerful too."
          close: "You can trust that you mattered without finding proof of it in a feed. That is no sign of a return, so mute {{ person.obj }} for a fortnight and give your own recovery some privacy."
      failed:
        - helps: [support, clarity]
          hinders: [ideal, others]
          almost: "{{ person.nom | capital }} may be starting to move on, though probably less smoothly than it looks online."
          not-yet: "It is too soon to tell from anything online whether {{ person.nom }} has really moved on."
          "no": "{{ person.nom | capital }} may be moving on, as it appears online, but that does not mean that you were easy to get over."
          lead: "What {{ person.nom }} does online shows only what {{ they.nom }} would like seen, and cannot tell you the rest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have your own getting over to do, at your own speed, and nobody is timing the two of you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are comparing {{ person.its }} best second of the week with the whole of your evening. Each look takes a moment and costs you hours, and you still come away not knowing."
          close: "You will heal faster without the bulletins, whatever they mean. Mute {{ person.obj }}, which nobody is told about, and message a friend the next time your thumb goes looking."
  break:
    signs: ["on a break"]
    "yes": "The cards see {{ person.its }} thoughts still with you during this break."
    almost: "{{ person.nom | capitalize }} is trying out life apart, but still seems to look back."
    not-yet: "{{ person.nom | capitalize }} is somewhere between holding on and moving on."
    "no": "The cards cannot tell you how {{ person.nom }} is spending this break."
    note: "Two people often mean different things by a break, and it is fair to want the rules said aloud."
    counsel: "Ask once when the break ends and whether seeing other people is part of it, then leave it be."
    avoid: [failed.past, failed.ideal, failed.haste, out.steadiness]
  replaced:
    signs: ["replace~, replacement"]
    "yes": "You have not been replaced, however it may look."
    almost: "{{ person.nom | capitalize }} may be looking for company, but has found no substitute for you."
    not-yet: "{{ person.nom | capitalize }} is somewhere between holding on and moving on."
    "no": "{{ person.nom | capitalize }} seems to be looking ahead, but that does not make you replaceable."
    note: "Any new relationship would be a different one, and could not undo what the two of you had."
    counsel: "When the fear of being replaced comes back, ring a friend instead of looking for news."
    avoid: [failed.silence, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} has not replaced you, and could not, whoever else comes along."
          for: "{{ card.nom }}, which {{ deed }}, stands for what belonged only to the two of you. The jokes and the ways you had of doing things cannot be handed on to somebody else like a spare key."
          against: "Against you was {{ card.nom }}, the picture of another person in your place. It tends to arrive late at night, in great detail. But it {{ deed }}, and you should be seeing less of it."
          close: "Anyone new would have to start from nothing, and your time with {{ person.obj }} would still be yours. When the picture comes back, leave the phone alone and remember that you are the one drawing it."
      failed:
        - helps: [support, warmth]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} may be open to somebody new, but that would not be the same as replacing you."
          not-yet: "It is too soon to know where {{ person.nom }} is heading, and you need not assume that you have been replaced."
          "no": "{{ person.nom | capital }} may be moving on, but that does not mean you were easy to replace."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who would never dream of swapping you, and who have not changed their minds since the break-up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: measuring what you meant by how long your place stays empty. Some people date again quickly because they cannot bear a quiet evening, so the speed tells you very little."
          close: "Whatever {{ person.nom }} does next is a poor guide to your worth, and your friends are a better one. Arrange to see one of them soon, and ask not to be brought any news."
  someone-new:
    signs:
      - "someone|somebody|anyone new|else, with|seeing|found|met|dating someone|somebody|anyone, new girlfriend|boyfriend|girl|guy|man|woman|partner, ex|he|she dating, another woman|man|girl|guy"
      - "replaced me, replace me, my replacement, new gf|bf|girl|guy|man|woman|partner, is dating, dating again, on tinder|hinge|bumble, on the apps, rebound, back with her|him, seeing each other, what is her|his name, soft launch*"
    "yes": "The cards show nobody who has taken your place with {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} may have company at times, but still seems to look back."
    not-yet: "{{ person.nom | capitalize }} does not look ready to be serious about anyone new."
    "no": "{{ person.nom | capitalize }} may be open to someone new, though the cards cannot say that there is anyone."
    note: "Minding about that is natural long after a break-up, and need not mean that you want to go back."
    counsel: "Decide whether you would really want to be told of somebody new, and let your friends know which it is."
    avoid: [failed.silence, failed.ideal, out.warmth]
    failed:
      doubt:
        with: clarity
        why: "Whether there is anyone is something that you could guess at for months."
        for: "You are honest enough to ask what you would do with the answer."
        against: "Uncertainty puts a stranger beside {{ they.obj }} in every scene that you picture. You can be jealous for weeks of somebody who does not exist."
        close: "Ask yourself that honest question before you ask anyone else. If knowing would change nothing that you do, leave it unlooked for."
      others:
        with: support
        why: "Who {{ person.nom }} sees now is no longer something that you get a say in."
        for: "You have friends who can stand between you and the gossip, if they know that you want them to."
        against: "Other people will pass on a sighting without thinking, often with the facts half wrong. It always seems to come on a day that was going well."
        close: "Choose one friend to be the gate. Ask them to tell you kindly if there is ever someone serious, and to keep the rest to themselves."
      past:
        with: openness
        why: "It takes time to stop thinking of the place beside {{ person.obj }} as yours."
        for: "You are free as well, and that may come to feel like good news."
        against: "Old habit makes the idea of someone else feel like a betrayal, although you know that it is none. The feeling is simply slower than the facts."
        close: "Give it time to catch up, and use a little of your own freedom. Accept one invitation that you would have refused as half of a couple."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "The cards see nobody who has taken your place with {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the mark that a relationship leaves. People take longer to be ready for somebody new than they like to let on."
          against: "Against you was {{ card.nom }}, the new partner you have been picturing, who is of course wonderful at everything. It {{ deed }}, so that figure should trouble you less. It takes very little evidence to invent one."
          close: "You have not been replaced, and even somebody new would not undo what you had. Decide now whether you would want to be told if {{ person.nom }} did start dating, and let your friends know which."
      failed:
        - helps: [support, steadiness]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may be open to dating, but the cards see nothing serious."
          not-yet: "It is too soon to tell whether {{ person.nom }} has anybody new."
          "no": "{{ person.nom | capital }} may be seeing somebody, or may before long, though the cards cannot say for certain."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for friends who would understand why you mind. Minding is natural, and it does not have to mean that you want to go back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the strangeness of not knowing about somebody whose every plan you used to know. Any scrap of news gets built into a whole romance by bedtime."
          close: "Finding out whether {{ person.nom }} is dating would probably only give you more questions. Tell a friend that it has been on your mind, and agree that you can ring them if you ever do hear."
  fast:
    signs:
      - "so|that fast|quick*|soon, already, only been, in <number>|two|three|a week~|days|month"
      - "overnight, straight away, right away, so easily, like it was nothing, like i was nothing, like i never existed, days|weeks later|after, that easy|easily"
    note: "Speed proves very little, since people can rush on from a feeling just as easily as they can finish with it."
    counsel: "Stop counting the weeks on {{ they.its }} side, and give yourself as many as you turn out to need."
    avoid: [failed.silence, failed.past]
    failed:
      haste:
        with: steadiness
        why: "However quickly {{ person.nom }} seems to be going, that sets no timetable for you."
        for: "You do not drop people lightly, which is part of what made you worth being with."
        against: "The hurry to catch up can push you into dates and brave faces before you want them. That only adds tiredness to the hurt."
        close: "Go at the pace of someone who meant it. Drop anything that you were planning mainly to prove that you are over it too."
      doubt:
        with: clarity
        why: "A quick recovery, real or not, cannot undo the time that you had."
        for: "You were there, and you know what was real in it."
        against: "Doubt reasons backwards: if it could be got over so soon, perhaps it was never much. That robs you of the past as well as the present."
        close: "Trust what you saw then over what you suppose now. Write down one day when you knew that you were loved, and keep it."
      others:
        with: support
        why: "So soon after a break-up, what shows is mostly what {{ person.nom }} wants to be seen."
        for: "You have people with whom you need put on no show at all."
        against: "Other people's reports reach you while everything is still raw, and only the cheerful parts get reported."
        close: "Stay close to those who let you be as sad as you are. Ask them for a month with no news of {{ they.obj }}."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          "yes": "{{ person.nom | capital }} has not got over you as fast as it looks, and has certainly not forgotten you."
          lead: "{{ person.nom | capital }} may have moved quickly, but that does not mean you counted for little."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the mark you made. Nobody clears a whole person from their mind so soon, and you probably turn up in songs and supermarket aisles."
          against: "Against you was {{ card.nom }}, the shock of how quick it all seems. It {{ deed }}, so that should hurt less before long. Some people rush ahead precisely because they cannot bear to sit still."
          close: "You mattered, however fast {{ person.nom }} appears to be moving. Take a fortnight off from any news of your old life together, and ask your friends not to bring you bulletins."
      failed:
        - helps: [warmth, support]
          hinders: [haste, past]
          almost: "{{ person.nom | capital }} may be trying to move on quickly, but is unlikely to have forgotten you."
          not-yet: "It is too soon to tell whether {{ person.nom }} has really moved on or is just keeping busy."
          "no": "{{ person.nom | capital }} may be moving on already, but that does not mean you were nothing."
          lead: "{{ person.nom | capital }} may simply deal with an ending by hurrying past it, which says little about what you meant."
          for: "For you is {{ card.nom }}, which {{ deed }}. You cared properly, and are giving the loss the time it needs. That is no weakness."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the difference in pace. Two people hardly ever recover at the same speed, and you are comparing your worst nights with what can be seen of somebody else's days."
          close: "How fast {{ person.nom }} moves has no bearing on your worth or how long you may take. Mute whatever brings you news, and tell a friend which evening of the week is hardest."
  happy:
    signs:
      - "happy, happier, fine|better|ok|okay without, better off"
      - "doing without me, coping without me, thriving, living his|her best life, enjoying life|being single, glad to be rid, relieved, looks|seems fine|unbothered, unbothered, miserable without"
    "yes": "{{ person.nom | capitalize }} is not as untroubled without you as it may look."
    almost: "{{ person.nom | capitalize }} has good days without you, but still seems to look back."
    not-yet: "{{ person.nom | capitalize }} does not seem to have settled into life without you yet."
    "no": "{{ person.nom | capitalize }} seems to be managing, which takes nothing from what you had."
    note: "You are seeing that life from the outside and your own from the inside, which is never a fair comparison."
    counsel: "Swap the question for what would make you a little happier this week, and arrange that one thing."
    avoid: [failed.silence]
    failed:
      doubt:
        with: clarity
        why: "You cannot know how happy {{ person.nom }} is, and could not read a verdict on yourself in it."
        for: "You can see that two people may both be decent and still do better apart."
        against: "Doubt turns every sign of good cheer into proof that you were the problem. It never counts the quiet evenings that nobody mentions."
        close: "Keep those two questions separate, as you know how to. Write down three things that were better in {{ they.its }} life for your being there."
      ideal:
        with: warmth
        why: "Nobody's life after a break-up is as sunny as it looks from the other side."
        for: "You cared whether {{ they.nom }} had a good day, and that habit does you credit."
        against: "Imagination gives {{ they.obj }} a life of weekends, with no colds and no washing-up. Your own real days are bound to look grey beside it."
        close: "Bring some of that care home. Do one thing for yourself this week that you would once have done to cheer {{ they.obj }} up."
      others:
        with: support
        why: "There is no fixed amount of happiness to be shared out between you."
        for: "You have people whose days are plainly better with you in them."
        against: "Comparison keeps your eyes on somebody else's life, and makes each good thing there feel like a loss of yours."
        close: "Go where your company is enjoyed. See one of those people this week, and agree that your ex is off the agenda."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          "yes": "{{ person.nom | capital }} is not as happy without you as it may look, and does still feel the loss."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for the good that you brought to somebody's life. That leaves a gap, even in a person who is going out a lot and says that things are great."
          against: "Against you was {{ card.nom }}, the cheerful picture you get from outside. It {{ deed }}, so it should fool you less. Nobody announces a flat Sunday afternoon."
          close: "You are comparing {{ person.its }} best moments with your own worst ones, and the truth is more even. Take a week off from any news, and notice one thing each day that you enjoyed on your own account."
      failed:
        - helps: [steadiness, support]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} seems to be doing all right without you, with low days that you do not see."
          not-yet: "It is too soon to say whether {{ person.nom }} is happier, or only keeping busy."
          "no": "{{ person.nom | capital }} seems to be managing without you, and that does not mean you were the problem."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own recovery, which goes at its own pace and is not in a race with anybody's."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the feeling that a break-up has a winner, so that every smile over there is a mark against you. People can be all right afterwards and still have been happy with you."
          close: "How happy {{ person.nom }} is takes nothing from how happy you can be. Bring back one thing that you liked doing and dropped while you were together, and put it in the diary."
  years:
    signs: ["years on|later|ago|since, been ... year~, a year on|later|ago"]
    note: "After so long, most people think of an old love less often and more kindly."
    counsel: "Ask yourself what has brought {{ they.obj }} to mind after all this time, since that is the part you can act on."
    avoid: [failed.haste]
  married:
    signs: ["husband, wife, divorce~, marriage"]
    note: "A marriage becomes part of how a person thinks and lives, and no decree undoes that."
    counsel: "Keep one good custom from the marriage for yourself, and start one that is entirely your own."
  forgotten:
    signs: ["forget, forgot*, remember~"]
    note: "The fear underneath is usually that it never mattered, and that is a different thing from its being over."
    counsel: "Write down one thing that only the two of you would remember, and trust that it is stored at both ends."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} has not forgotten you, and you were never that easy to forget."
          lead: "You are likely to be a lasting memory for {{ person.obj }}, whether or not you ever hear so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the marks that people leave on each other. There is probably a phrase, a song or a way of doing something that {{ person.nom }} got from you and still has."
          against: "Against you was {{ card.nom }}, the fear that no sign means no memory. But it {{ deed }}. Remembering makes no noise. You do it often yourself, and nobody is notified."
          close: "What you had together mattered, and its ending does not undo that. You need not get in touch to check. Think of something good that you have kept from that time, and assume that the exchange went both ways."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} is unlikely to forget you, though you may come to mind less often with time."
          not-yet: "You may get no sign for now that {{ person.nom }} remembers you, which is different from being forgotten."
          "no": "{{ person.nom | capital }} may be looking ahead these days, but moving on is not the same as forgetting you."
          lead: "{{ person.nom | capital }} may have put your time together away, without having lost any of it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were there, and you know that it was real. Nobody else's memory has to confirm that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for no longer knowing what {{ person.nom }} thinks. Once you could simply ask, and now the blank is easily filled with the most hurtful answer."
          close: "You cannot see how you are remembered, but you can be sure that you counted. When the fear of being forgotten comes on, ring someone who has known you for years and will be pleased to hear your voice."
out:
  warmth:
    with: silence
    why: "Someone who was loved as {{ person.nom }} was does not easily forget it."
    for: "Your affection was part of {{ they.its }} everyday life, in jokes and meals and turns of phrase. Those things will keep reminding {{ they.obj }} of you."
    against: "The things left unsaid are losing their power to frighten you. It is starting to feel like two people recovering, each in private."
    close: "So you are remembered in small things, whether or not a word is said. Choose a dish or a song that you both liked, and enjoy it again yourself."
  steadiness:
    with: others
    why: "You were part of {{ person.its }} everyday life, and that is the slowest thing to forget."
    for: "You were there on dull days as well as good ones, and that kind of history is not quickly forgotten."
    against: "The fear of being forgotten is easing, and should trouble you less as the weeks pass."
    close: "That history is safely yours, so there is no need to keep watch. Go one weekend without looking or asking for news, and see how you feel on Monday."
  clarity:
    with: doubt
    why: "What you had looks to have stayed with {{ person.obj }}, as it has with you."
    for: "You judge people well, and you knew {{ they.obj }} closely enough to tell when {{ they.nom }} really cared."
    against: "Any second-guessing about whether it was real should die down, and leave your memories feeling like your own again."
    close: "Trust that judgement, and you are free to think about yourself. Ask how far you have moved on, and how far you would like to."
failed:
  doubt:
    with: clarity
    why: "From where you stand, moving on and putting on a brave face look exactly alike."
    for: "You are honest enough to admit how little you actually know about {{ they.its }} life at present."
    against: "When you are unsure, one scrap of news can grow into a whole story. By bedtime you can be grieving over something that you have only supposed."
    close: "So be honest about what you really know before you let it upset you. Divide a page into facts and guesses, and see how short the first column is."
  others:
    with: support
    why: "There is a good deal in {{ person.its }} life now that you cannot see and can only guess at."
    for: "You have people of your own, and a place among them that nobody is competing for. They are not comparing you with anyone."
    against: "Any glimpse of {{ person.obj }} with other people can set you guessing and comparing, and it is easy to imagine the worst."
    close: "So take the worry to your own people before it grows. Tell one of them what you actually know, and what you have only supposed."
  haste:
    with: steadiness
    why: "It can hurt to think of {{ person.obj }} getting over this faster than you."
    for: "You are steady in your attachments, slow to make them and slow to undo them. That is why your love was worth having."
    against: "It is tempting to rush into looking happy, just to draw level. You would end up tired, and no less sad."
    close: "So recover at the speed that suits a steady heart, since nobody is timing you. Drop one thing that you were going to do mainly so that {{ they.nom }} would hear of it."
  past:
    with: openness
    why: "You know {{ person.obj }} only as {{ they.nom }} used to be, and life has gone on since."
    for: "You are open to new things yourself, and you know that enjoying them does not make you forget {{ they.obj }}."
    against: "The old habit of knowing all about {{ they.its }} day dies hard. Anything new in it can feel like proof that you are forgotten."
    close: "If you can do new things and still remember, then so can {{ they.nom }}. Try something new this week, even if it is only a different walk."
  silence:
    with: warmth
    why: "What {{ person.nom }} leaves unsaid is no proof that you are forgotten."
    for: "You know from your own experience that it is possible to care about someone and never say so."
    against: "After a break-up, the tender thoughts are the very ones that go unsaid. From outside, it can look as though you never mattered."
    close: "So do not assume that appearances tell the whole story. Leave the guessing for today, and spend some time with a friend."
  ideal:
    with: clarity
    why: "Anyone would like to be the one person {{ person.nom }} could never get over."
    for: "You know the truth of your time together, because you saw it for yourself, and nothing that happens afterwards can alter that."
    against: "There is a romantic idea that a great love leaves someone unable to enjoy anything again. By that standard, every good day of {{ they.its }} life would insult you."
    close: "You know what you had, and {{ they.nom }} need not stay unhappy to prove it. Write down one day together that you are still glad of."
