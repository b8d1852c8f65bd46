# Whether the person the asker likes is single. Yes means that there is room for the asker. The cards cannot know the fact, and accuse nobody.
"yes": "The cards lean towards {{ person.obj }} being single."
almost: "{{ person.nom | capitalize }} seems to be free, though perhaps not actively looking."
not-yet: "Single or not, {{ person.nom }} does not seem ready for someone new."
"no": "The cards would not assume that {{ person.nom }} is free, though only asking can settle it."
dated: "There may be room for you in {{ person.its }} life {{ time }}."
early: "You may learn more about {{ person.its }} situation {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might have room for someone."
open:
  any:
    out: "The signs point to {{ person.obj }} being unattached."
    failed: "{{ person.its | capitalize }} situation is not clear from the outside."
whole:
  out:
    - helps: [openness]
      hinders: [doubt, others]
      "yes": "{{ person.nom | capital }} looks likely to be single, though it is worth making sure."
      lead: "{{ person.nom | capital }} may well be single, whatever you have been imagining."
      who: "{{ person.nom | capital }} may not be with anyone, but seems drawn to {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an easy chat and a welcome answer. People who are attached tend to mention it within a few conversations."
      against: "Against you was {{ card.nom }}, the rival you have imagined. It {{ deed }}, so you can worry less. When you like somebody, it seems impossible that nobody else has got there first."
      close: "Five minutes of small talk should tell you whether there is anyone else. Ask what {{ person.nom }} got up to at the weekend, and listen for a “we”. Being single is only the first question, but it is a good start."
  failed:
    - helps: [clarity, support]
      hinders: [silence, others]
      almost: "{{ person.nom | capital }} may well be single, but check before you let your hopes run on."
      not-yet: "You do not know enough yet to say whether {{ person.nom }} is single."
      "no": "{{ person.nom | capital }} may not be single, so find out before you get your hopes up."
      lead: "There is too little to show whether {{ person.nom }} is single, and clues will not settle it."
      who: "The cards cannot say who {{ person.nom }} is seeing, if anyone, but the person to ask is {{ kind }}."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a simple question. Somebody knows the answer, and could give it to you in a word."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for guessing from a distance. Some couples never appear together and some friends look married, so a glimpse or a photograph can mislead you either way."
      close: "Asking whether {{ person.nom }} is single will save you weeks of studying clues. Bring it up lightly, or try a discreet friend. If there is someone, it will sting much less now than after another month of hoping."
    - helps: [steadiness, warmth]
      hinders: [past, others]
      almost: "{{ person.nom | capital }} may well be single, but that need not mean ready for someone new."
      not-yet: "{{ person.nom | capital }} may not be available just yet, single or otherwise."
      "no": "{{ person.nom | capital }} may not be free at present, so do not count on it."
      lead: "Whether {{ person.nom }} is single may be less clear-cut than a yes or no."
      who: "If {{ person.nom }} is seeing anyone, the cards can only guess that it is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your tact. You are asking before you act, so nobody has been embarrassed and nothing is lost."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the stages between single and taken. A person can be half seeing someone, getting over someone or happy alone, and none of it shows."
      close: "Only {{ person.nom }} can tell you whether single means available, and you have the tact to find out gently. If you get talking, mention your own situation in passing. People who are free and interested usually offer theirs in return."
details:
  never-home:
    signs: ["never been to his|her house|flat|place|home|apartment, never once? let me come|visit, never invited|invites me round|over|home"]
    warning: "The cards cannot tell you whether {{ person.nom }} has someone at home."
    note: "Being kept away from someone's home is a fair thing to wonder about. Ask outright, and ask to visit."
  already-seeing:
    signs: ["i am seeing|dating & married|wife|husband, my boyfriend|girlfriend ... married, secretly married"]
    warning: "The cards cannot tell you whether {{ person.nom }} is married."
    note: "If you are seeing each other, you are entitled to ask outright and get a plain answer. Notice what made you wonder."
  says-single:
    signs: ["truth about being single, lying about being single, says|said he|she is single, really single"]
    "yes": "The cards lean towards believing that {{ person.nom }} is single."
    almost: "{{ person.nom | capitalize }} may well be single, and a little time should confirm it."
    not-yet: "It is too soon for the cards to vouch for what you were told."
    "no": "The cards accuse nobody, but they would not go on words alone."
    note: "Someone who is really free can usually be rung in the evening and seen at the weekend."
    counsel: "Suggest a Saturday out somewhere near {{ they.its }} home, and notice how readily it is agreed."
    avoid: [failed.silence, failed.strain, failed.others, out.openness, out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "The cards lean towards believing that {{ person.nom }} really is single."
          lead: "{{ person.nom | capital }} seems to be as free as you were told, with a life that you simply have not seen much of yet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours a story that holds together. Somebody unattached is usually easy to reach in the evening, and does not mind where you are seen."
          against: "Against you was {{ card.nom }}, the thought that there must be a catch. Early on, every gap in a person's week looks big enough to hide somebody in. It {{ deed }}, so the gaps should fill with dull, innocent things."
          close: "Cards cannot check the fact, but ordinary time together should settle it. Suggest a Saturday lunch in {{ person.its }} own neighbourhood, and see how easily it is arranged."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is probably single, though there may be a loose end that you have not heard about."
          not-yet: "You do not know {{ person.obj }} well enough yet to be sure about being single."
          "no": "The cards accuse nobody, but they cannot confirm that {{ person.nom }} is single."
          lead: "{{ person.nom | capital }} may be telling the truth and still have left you with too little to go on."
          for: "{{ card.nom }}, which {{ deed }}, is your caution. You can like a person and still want to see for yourself, and an honest one will not mind your taking time."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having only words. A doubt is no evidence of a lie. But “single” can mean different things to different people, especially soon after something has ended."
          close: "Go at a pace that lets the facts catch up with your feelings. Ask {{ person.obj }} when the last relationship ended and whether anyone would think otherwise. Skip the searching, and notice whether you get to meet friends."
  own-crush:
    signs: ["crush have|has|got a crush"]
    "yes": "The cards see nobody else filling your crush's thoughts."
    almost: "Your crush's heart seems to be free, as far as the cards can tell."
    not-yet: "Your crush may not have settled on anyone yet."
    "no": "The cards cannot tell who your crush likes, if anyone."
    note: "People hide a crush as carefully as you are hiding yours."
    counsel: "Find a reason to talk to your crush this week, and notice who keeps the conversation going."
    avoid: [failed.past, failed.strain, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your crush{% endif %} does not seem to have an eye on anyone else, which leaves room for you."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your crush{% endif %} seems open to liking someone, with nobody else ahead of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a heart that is still undecided. People in that state often come to like whoever is easiest to talk to."
          against: "Against you was {{ card.nom }}, the habit of checking who gets the smiles and the laughs. But it {{ deed }}. When you like somebody this much, it is hard to believe that there is no queue."
          close: "You have more to gain from talking to your crush than from looking for rivals. Ask about something {{ they.nom }} mentioned lately, and let it show that you remembered."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your crush{% endif %} probably has no serious crush on anyone else, but is giving very little away."
          not-yet: "It is too early to tell who {% if known %}{{ person.nom }}{% else %}your crush{% endif %} likes, if anyone."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your crush{% endif %} may have someone in mind, and there is no telling who from the outside."
          lead: "If {% if known %}{{ person.nom }}{% else %}your crush{% endif %} likes anyone, it is being kept well hidden for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You pay attention, so you probably know already what makes {{ they.obj }} laugh and talk."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how well people hide a crush. Think of the trouble you would take to look normal around yours. Anyone else can do the same, so a glance or a cool hello proves very little."
          close: "You cannot spot who somebody likes just by noticing things, but you can use what you notice to get talking. Start with a subject you both enjoy, and see who keeps the conversation going."
  photo:
    signs: ["photo~, pic~, picture~, caption, instagram, insta, tagged"]
    unless: ["in the picture"]
    note: "A photograph shows who stood next to whom for a second, and almost nothing else."
    counsel: "Leave the photograph alone, and ask {{ they.obj }} about the occasion if it comes up, which will tell you who was who."
    avoid: [failed.strain, failed.past, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "That photo need not mean that {{ person.nom }} is taken, so you may still hope."
          lead: "The photo may well show nothing more than {{ person.obj }} having friends and relations."
          who: "The cards cannot name anyone in a photo, but it could simply be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the innocent explanations. People have cousins, colleagues and old friends, and every one of them has to stand somewhere when a picture is taken."
          against: "Against you was {{ card.nom }}, the lurch that you felt on seeing it. But it {{ deed }}. When you like someone, anybody else in the frame is promoted to partner on the spot."
          close: "A picture cannot tell you whether {{ person.nom }} is single, but a conversation easily can. Stop zooming in, and next time you talk, ask about the weekend. People with partners seldom get through that without a “we”."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} may well be single despite the photo, but find out before you set your heart on it."
          not-yet: "You cannot tell from a photo yet whether {{ person.nom }} is single or taken."
          "no": "The cards cannot rule out that the photo means what you fear, so do not assume that {{ person.nom }} is free."
          lead: "The photo shows a second of {{ person.its }} life, and leaves out the one thing that you want to know."
          who: "The cards cannot identify anyone from a photo, but the person to ask is {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The photo has told you one thing for certain, which is how much you like {{ person.obj }}."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for detective work. You can go through every tag and comment, learn a great deal about a stranger's holidays, and come out at one in the morning no wiser."
          close: "Since you care about the answer, get it from someone who knows. Put the photo away, and ask {{ person.obj }} or a mutual friend in an ordinary voice whether there is anyone special."
  companion:
    signs: ["cousin, his sister, her brother, always with, just friends"]
    note: "From a distance, relatives, old friends and couples look remarkably alike."
    counsel: "Next time you see the two of them, say hello to both, and let the introductions answer your question."
    avoid: [failed.strain, failed.past, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}The one you like{% endif %} may well be single, and those two look more like friends or family."
          lead: "The pair you are wondering about look close, but probably not in the way you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the innocent explanation. People go about with cousins, colleagues and old friends, and are at ease with them because nothing is going on."
          against: "Against you was {{ card.nom }}, the way a crush makes a rival of anybody standing nearby. But it {{ deed }}, and that worry should follow."
          close: "Two people can be very comfortable together without being a couple. When it comes up naturally, ask how they know each other. It is an ordinary question, and the answer usually takes about four words."
      failed:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The one you like{% endif %} could well be single, though that companion clearly matters in some way."
          not-yet: "It is too soon to say whether those two are a couple or whether {% if known %}{{ person.nom }}{% else %}your crush{% endif %} is free."
          "no": "Do not count on {% if known %}{{ person.nom }}{% else %}your crush{% endif %} being single until you know who that companion is."
          lead: "You have seen that those two are close, but not what kind of closeness it is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like to know how things stand before you get your hopes up, which is both sensible and considerate."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the other person in the picture. From across a room, a partner and a favourite cousin look much alike, and replaying what you saw will not separate them."
          close: "You are right to wonder if they are a couple, but watching will not tell you. Next time you chat, ask about the weekend. People with a partner seldom get as far as Sunday without mentioning one."
  said-we:
    signs: ["mentioned|said|says a? we"]
    note: "A “we” can mean a partner, a flatmate or a dog, and a friendly follow-up will tell you which."
    counsel: "When you next hear that “we”, ask cheerfully who the other half of it is."
    avoid: [failed.strain, failed.past, failed.others, out.warmth]
  ring:
    signs: ["ring"]
    note: "A ring finger is poor evidence either way, since plenty of attached people wear nothing on it."
    counsel: "Give up studying the ring finger, and ask an easy question about who is at home."
    avoid: [failed.strain, failed.others]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "There is a fair chance that {{ person.nom }} is single, though a ring finger cannot prove it."
          lead: "The signs are hopeful that {{ person.nom }} is free, and a chat will tell you more than a ring could."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that there may be room for someone new. What you noticed about that hand is at least a reason to find out more."
          against: "Against you was {{ card.nom }}, the uncertainty of going by jewellery. But it {{ deed }}, so you should not be guessing for long. Rings come off, change hands and mean different things, while a partner usually gets mentioned within ten minutes."
          close: "You have learnt all you can from the ring finger, and the rest takes a conversation. Ask {{ person.obj }} about the weekend, and listen for “I” or “we”."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} may well be single, but get better evidence than a ring finger."
          not-yet: "It is too soon to tell whether {{ person.nom }} is single from a ring or the lack of one."
          "no": "Do not assume that {{ person.nom }} is free just from looking for a wedding ring."
          lead: "Whether {{ person.nom }} is single is something that a ring, or a bare finger, cannot settle."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are observant, and considerate enough to wonder about a partner before you get your hopes up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It marks how little a hand gives away. Plenty of attached people wear nothing, some countries put the wedding band on the right, and some single people just like rings."
          close: "A friendly question will save you a lot of looking at fingers. Mention something about your own home life to {{ person.obj }}, ask the same in return, and keep it light until you know."
  time-away:
    signs: ["still single, i am back, year away, wait for me"]
    note: "Life will have moved for you both in the meantime, so catching up is the natural way to find out."
    counsel: "Let {{ they.obj }} know that you are back, and ask to hear everything that has changed since you left."
    avoid: [failed.strain, failed.past, out.warmth]
  newly:
    signs:
      - "single again, broke|split up, divorced, separated, widow*, break up"
      - "single yet, single now, newly single, back on the market, just dumped, got dumped, broken up, ended things, took|taken off his|her ring, deleted their photos|pics"
    note: "Being out of a relationship and being ready for another can be many months apart."
    counsel: "Ask how life has been lately, and let {{ they.obj }} be the one to mention any break-up."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "The cards lean towards {{ person.obj }} being single again, though you would need to hear it first-hand."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a life that is opening up. People who find themselves on their own again tend to be glad of a friendly, familiar face."
          against: "Against you was {{ card.nom }}, the last relationship, which can hang about for a while after it has officially gone. But it {{ deed }}, so there may be room for something new."
          close: "If {{ person.nom }} is free, a gentle hello will be more welcome than a rush. Ask how life is going, and let {{ they.obj }} tell you the news in {{ they.its }} own time."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} may be single again, but not necessarily ready for anyone new."
          not-yet: "It is too soon to think of {{ person.obj }} as single again."
          "no": "The cards would not assume that {{ person.nom }} is single again, or about to be."
          for: "{{ card.nom }}, which {{ deed }}, stands for the soft spot you have kept. It has lasted this long, and it does no harm."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is somebody else's story, which may not be finished. Couples go quiet, part and make up again, and from outside you usually hear about it in the wrong order."
          close: "Do not put your own love life on hold for news of {{ person.obj }}. Be friendly when you meet, believe only what you are told directly, and accept other invitations meanwhile."
  funeral:
    signs: ["the wake, funeral"]
    note: "People have met in far stranger places, and there is nothing terrible in having noticed someone."
    counsel: "Let a few weeks pass after the funeral, then send a kind word through whoever you both know."
    avoid: [failed.strain, failed.others]
  teacher:
    signs: ["ta, tutor, professor, lecturer, my teacher"]
    note: "Single or not, anyone who marks your work has to keep a distance for as long as they do."
  work:
    signs: ["at work, accounts, office, colleague, coworker, reception, new guy|girl"]
    note: "In a workplace this usually comes out by itself, in the ordinary Monday talk."
    counsel: "Ask about the weekend when you next meet at work, and listen for a “we”."
    avoid: [failed.past]
  regular:
    signs:
      - "gym, pilates, yoga, dog park, spaniel, dog, train, bus, cafe, class, church, school gate~|run"
      - "launderette, laundromat, barista, coffee shop, library, librarian, pharmacist, postman, mailman, neighbour, neighbor, choir, organist, curate, bartender, barman, barmaid, cashier, receptionist, run|running|book club, parkrun, allotment*, bakery, commute, mosque, temple"
    note: "If your paths cross regularly, you need not find out everything in one conversation."
    counsel: "Next time your paths cross, stay for two minutes' more talk than usual, and mention something of your own life."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          "yes": "The cards lean towards {{ person.obj }} being single, and it should be easy enough to find out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for crossing paths regularly. You do not have to learn everything in one go, and can let a nod grow into a chat."
          against: "Against you was {{ card.nom }}, the assumption that anybody so appealing must have been snapped up. It {{ deed }}, so do not rule yourself out. Appealing people are single all the time."
          close: "A little small talk will tell you more than glancing at a ring finger. Next time you see {{ person.obj }}, ask about the weekend. People with partners can seldom describe one without saying “we”."
      failed:
        - helps: [steadiness, openness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may well be single, but find out before you get your hopes up."
          not-yet: "You do not know {{ person.obj }} well enough yet to tell whether there is a partner."
          "no": "The cards would not assume that {{ person.nom }} is single."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You see each other in a place where chatting is normal, so finding out need cost you no dignity."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you are seeing one hour of somebody's life. Plenty of happily attached people do that hour alone, and imagination can furnish the rest very nicely."
          close: "It is better to learn whether {{ person.nom }} is free while this is still a pleasant little crush. Mention your own plans for the weekend and ask in return. If a partner comes up, you have simply had a nice chat."
  talking:
    signs:
      - "talking to someone|anyone|somebody, seeing anyone|anybody|someone|somebody"
      - "dating anyone|anybody|someone|somebody, going out with anyone|someone, got anyone, talking to other|others, texting anyone|someone, involved with anyone|someone, have|has someone|anyone in his|her life"
    "yes": "The cards do not show {{ person.obj }} seeing anyone."
    almost: "{{ person.nom | capitalize }} does not seem to be seeing anyone seriously."
    not-yet: "Whether or not {{ person.nom }} is seeing anyone, the moment does not look right yet."
    "no": "The cards cannot rule out someone else, though only asking can settle it."
    counsel: "When you are next chatting, simply ask, “Are you seeing anyone at the moment?” and take the answer as given."
    avoid: [failed.strain]
    failed:
      silence:
        with: openness
        why: "Whether {{ person.nom }} is seeing anyone is a question with a short, easy answer."
        for: "You take a friendly interest in people, so it need not sound like a declaration."
        against: "Silence is all that keeps you from knowing. Asking may hint that you are interested, but if you are, a hint does no harm."
        close: "So ask it as lightly as you would ask anyone. Try “Are you seeing anyone these days?” when the talk turns to weekends."
      doubt:
        with: clarity
        why: "The early stages of seeing someone seldom show from outside."
        for: "You know the difference between what you have been told and what you have pieced together."
        against: "Doubt can make a date out of any busy evening or slow reply. You could be disappointed for weeks over somebody who does not exist."
        close: "So count it as unknown until you hear it from {{ they.obj }}. Mention your own situation, and leave a pause for the reply."
      delay:
        with: warmth
        why: "Whatever is true of {{ person.obj }} this month may not be true next."
        for: "You can be friendly in a way that is welcome whether someone is free or not."
        against: "Waiting until you are certain is the risk. People do not announce that they are available, so certainty may never come."
        close: "So let a friendly invitation do the asking. Suggest a coffee, and if {{ they.nom }} should mention somebody, take it with a smile."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The cards do not show {{ person.obj }} seeing anyone at the moment."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an open space in {{ they.its }} week. Someone with a new romance tends to be hard to pin down, and the cards find no such distraction."
          against: "Against you was {{ card.nom }}, the rival you have imagined, put together from one smile at a phone. But it {{ deed }}. People smile at their phones for all sorts of reasons, many of them dogs."
          close: "The way looks clear enough to find out properly. Ask {{ person.obj }} about plans for the weekend, and if they sound roomy, suggest something."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably not seeing anyone seriously, though there may be the odd date."
          not-yet: "You do not know {{ person.obj }} well enough yet to tell whether there is someone."
          "no": "The cards cannot rule out that {{ person.nom }} is seeing someone, and only asking will settle it."
          for: "{{ card.nom }}, which {{ deed }}, says that you are interested enough to want the truth. That is a better start than hoping from a distance."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how invisible early dating is. People often tell nobody for weeks, so neither their friends nor their photos are much of a guide."
          close: "You can save yourself a lot of wondering with one light question. Next time dating comes up with {{ person.obj }}, try “What about you, anyone at the moment?” and take the answer as given."
  married:
    signs:
      - "married, a wife|husband"
      - "wedding ring|band, no ring, wear|wears|wearing a ring, a spouse, a missus, unmarried"
    "yes": "The cards lean towards {{ person.obj }} being unmarried."
    almost: "{{ person.nom | capitalize }} seems to be unmarried, though perhaps not looking."
    not-yet: "Married or not, {{ person.nom }} does not seem to be looking just now."
    "no": "The cards would not assume that {{ person.nom }} is free."
    note: "That is a plain matter of fact, and worth knowing before your feelings go any further."
    counsel: "Ask “Are you married?” in just those words, and accept nothing vaguer than a yes or a no."
    avoid: [failed.strain, failed.past, failed.others, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "The cards lean towards {{ person.obj }} being unmarried, though it is a thing to ask."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a life with room in it. A husband or wife is hard to leave out of conversation for long, being involved in so many of the stories."
          against: "Against you was {{ card.nom }}, the gaps in what you know, which are easy to fill with a spouse. But it {{ deed }}. Some people are merely private."
          close: "You have reason to hope, but find out for certain before you get any fonder. Ask {{ person.obj }} in a friendly way, “Are you married?” Single people seldom mind the question."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may well be unmarried, but make sure before your feelings go further."
          not-yet: "You do not know enough about {{ person.obj }} yet to rule out a marriage."
          "no": "The cards cannot tell you that {{ person.nom }} is unmarried, so do not assume it."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense. You want to know where you stand before you step any closer, and that is fair to everybody."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the part of {{ they.its }} life that you do not see. A bare ring finger proves nothing, and neither does keeping to oneself."
          close: "Whether {{ person.nom }} is married is a plain fact, and you are allowed to ask for it. Put the question directly next time you talk, and expect a simple answer."
  partner:
    names:
      a girlfriend: "a girlfriend, gf, have|has|got a girl"
      a boyfriend: "a boyfriend, bf, have|has|got a man"
      a partner: "a partner, someone at home"
      a fiancée: "a fiancee"
      a fiancé: "a fiance"
      a significant other: "significant other"
    "yes": "The cards see no sign of {{ it }}."
    almost: "There seems to be no sign of {{ it }}, though {{ person.nom }} may not be looking."
    not-yet: "With or without {{ it }}, {{ person.nom }} does not seem ready for someone new."
    "no": "The cards cannot rule out {{ it }}, though only asking can settle it."
    counsel: "When the talk is easy, ask whether there is {{ it }} in the picture, and go by how plain the answer is."
    avoid: [failed.strain, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "The cards see no sign that {{ person.nom }} has {{ it }}, though only asking will make it certain."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for room in somebody's life. People who are attached tend to let it slip quite soon, usually by saying “we” about a weekend."
          against: "Against you was {{ card.nom }}, the assumption that anyone this appealing must be taken. But it {{ deed }}. Delightful people are single all the time, as you may have reason to know."
          close: "You have enough reason to hope, and an easy way to find out. When you next talk, ask {{ person.obj }} about the weekend, and listen for who else is in it."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does not have {{ it }}, but find out before you get your hopes up."
          not-yet: "You do not know enough yet to tell whether {{ person.nom }} has {{ it }}."
          "no": "The cards cannot rule out {{ it }}, and only {{ person.nom }} can tell you for sure."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense in wanting to know. It is much easier to hear the answer now than after three months of daydreaming."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little shows from outside. Some people never mention the person they love, and others are photographed constantly with someone who turns out to be a cousin."
          close: "One friendly question will tell you more than any amount of studying the clues. Try “Are you seeing anyone?” next time you are chatting with {{ person.obj }}."
  secretly-married:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "The cards lean against {{ person.obj }} being secretly married, but this is a fact worth asking for outright."
          lead: "There may be a plainer reason than a marriage for what {{ person.nom }} keeps private."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for things coming into the open. People guard their home life for many reasons, and an innocent one is usually quick to tell."
          against: "Against you was {{ card.nom }}, the part of {{ person.its }} life that you have not been shown. But it {{ deed }}, so you may soon know more. It is no wonder that you have been furnishing it yourself."
          close: "If there is no marriage, it should be easy to put your mind at rest. Ask whether there is a spouse or partner, and say that you would like to meet a friend or see the home."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well be unmarried, but there are gaps that you are entitled to have explained."
          not-yet: "You have not seen enough of {{ person.its }} life to be sure that there is no marriage in it."
          "no": "The cards cannot tell you that {{ person.nom }} is unmarried, and your question deserves a real answer."
          lead: "Something about {{ person.its }} life is closed to you, and the cards cannot say whether it is a marriage."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that some things do not add up. Wanting to know whether someone you are seeing is married is hardly prying."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the part you are kept out of. Each explanation may be reasonable by itself, and yet you are still left without anything that you can see for yourself."
          close: "You need no proof in order to ask a basic question. Somewhere you feel safe, ask {{ person.obj }}, “Are you married, or living with anyone?” Afterwards, tell a friend the exact words of the answer."
out:
  openness:
    with: silence
    why: "It should not be hard to find out for certain whether {{ person.nom }} is single."
    for: "You have an easy curiosity that gets people talking about themselves without feeling questioned."
    against: "Any awkwardness about the subject is wearing off, and it may well come up of its own accord."
    close: "An easy chat should tell you what you want to know. Mention your own situation in passing, and give {{ they.obj }} a chance to do the same."
  clarity:
    with: doubt
    why: "The cards find no sign of anybody else in the picture."
    for: "You are observant, and you can tell what you have seen from what you have only imagined."
    against: "The doubt about whether there is somebody else is fading, and a plain answer looks within reach."
    close: "So go by what you have seen for yourself, and leave the guessing. Start a friendly conversation, and let {{ they.obj }} tell you how things stand."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} seems to be arriving at a point where someone new would be welcome."
    for: "Your warmth comes without pressure, which is just what suits a person who is only starting to look about."
    against: "Any old attachment is fading, and {{ they.nom }} will have more attention now for the people who are here."
    close: "Someone just starting again needs warmth without pressure. Begin with a friendly chat, and let {{ they.obj }} tell you how things stand in {{ they.its }} own words."
failed:
  silence:
    with: openness
    why: "The only sure way to know whether {{ person.nom }} is single is to hear it said."
    for: "You have a natural curiosity about people's lives, so a personal question from you sounds like ordinary conversation."
    against: "The question is easy to leave unasked, because it feels like a confession. Meanwhile your hopes keep growing, and you still do not know."
    close: "One of your everyday questions could tell you without any embarrassment. Find out what {{ they.nom }} did at the weekend, and listen for who else is in the story."
  doubt:
    with: clarity
    why: "The clues that you have about {{ person.its }} love life would fit either answer."
    for: "You are clear-headed, and you know how little a stranger could tell about your own life from the outside."
    against: "Guesswork can spoil your whole day. A face in a photograph might be a partner or a cousin, and seeing nobody there proves just as little."
    close: "You cannot tell about {{ they.obj }} from the outside either. Stop looking for clues, and treat it as unknown until you are told."
  others:
    with: support
    why: "What you hear about {{ person.obj }} at second hand is likely to be out of date."
    for: "You have someone sensible on your side, who can keep a confidence and will not flatter you."
    against: "Second-hand news is unreliable here. Ask around, and you will collect three different answers and start a rumour of your own."
    close: "So keep it between you and that one friend, and find out at first hand. Ask {{ person.obj }} about the weekend, and listen for who else is in the story."
  past:
    with: steadiness
    why: "Even if {{ person.nom }} is single, there may be a past love to get over."
    for: "You are patient, and you understand that everyone has a history."
    against: "Being single is not always the same as being free. An old attachment can linger, and you cannot see that from outside."
    close: "So find out more before you get your hopes up. Ask about {{ they.its }} weekend, and listen for who else is in the story."
  haste:
    with: clarity
    why: "It is easy for hope to run ahead of what you know about {{ person.obj }}."
    for: "You are honest with yourself, and you know that you want someone who is free to want you back."
    against: "It is tempting to rush ahead, assume the best and start planning. The longer you do, the more a disappointing answer would hurt."
    close: "So be honest with yourself about how little you know so far. Find out how things stand before you rearrange a single plan for {{ they.obj }}."
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} life may be very full, quite apart from any question of a partner."
    for: "You are warm company, and time with you does not feel like another appointment."
    against: "A tired, busy person can be single and still have nothing to spare. You could get the answer that you want and yet hardly see {{ they.obj }}."
    close: "You have a lot of warmth to give, so look for someone with time for it. When you next talk, notice whether {{ they.nom }} will linger or hurry away."
