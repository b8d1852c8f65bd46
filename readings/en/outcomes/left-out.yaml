# Why friends left the asker out, or why a friend is avoiding them. It may be one friend or a group, at any age. Yes means that the asker still belongs.
"yes": "You still belong, however left out you have been feeling."
almost: "Your place looks safe, though the friendship may feel awkward for a while."
not-yet: "It may take a little time before you feel included again."
"no": "This friendship seems cooler for now, and that is no measure of your worth."
dated: "You may feel included again {{ time }}."
early: "A first friendly sign may come {{ time }}."
undated: "The cards cannot say how soon you will feel included again."
open:
  how:
    out: "The way back in looks shorter than you fear."
    failed: "The way back in is usually through one person, and not the whole group."
whole:
  out:
    - helps: [warmth, support]
      hinders: [doubt, others]
      "yes": "{% if known %}{{ person.nom | capital }} does not seem to be avoiding you{% else %}Nobody seems to be shutting you out{% endif %}, and you are still wanted."
      lead: "You probably feel left out because {% if known %}{{ person.nom }} has{% else %}people have{% endif %} been busy and careless, not because you are unwanted."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says the friendship is safer than it feels. The affection is there, and has simply had no recent chance to show itself."
      against: "Against you was {{ card.nom }}, a run of little oversights, the kind that busy people never notice and you cannot help adding up. It {{ deed }}, so the run may be ending."
      close: "One good afternoon together would make those oversights look like the accidents they probably were. Invite {% if known %}{{ person.obj }}{% else %}a friend{% endif %} to something easy, just the two of you, on a named day. People are often much warmer one to one."
  failed:
    - helps: [clarity]
      hinders: [silence, doubt]
      almost: "{% if known %}{{ person.nom | capital }} is{% else %}Your friends are{% endif %} probably just busy, though you may have to ask before you feel sure."
      not-yet: "It is too soon to say that {% if known %}{{ person.nom }} is{% else %}your friends are{% endif %} avoiding you, though the distance may last a little longer."
      "no": "{% if known %}{{ person.nom | capital }} does{% else %}Your friends do{% endif %} seem a little distant just now, but that does not mean you did anything wrong."
      lead: "You feel left out because {% if known %}{{ person.nom }} has{% else %}people have{% endif %} seemed distant, and you have been left to guess why."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are right to take the feeling seriously. Being left out hurts at any age, whether or not anyone meant it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for not knowing. Being busy and keeping away look the same from outside, and if you hang back to find out, you may seem to be the one withdrawing."
      close: "Saying a little of how you feel will tell you more than weeks of guessing. Ask {% if known %}{{ person.obj }}{% else %}one friend{% endif %} in private, “I've missed you lately, is everything all right?” Ask once, and go by the reply."
    - helps: [support, openness]
      hinders: [others]
      almost: "You should feel included again, though {% if known %}perhaps not by {{ person.obj }} first{% else %}it may start with a different friend{% endif %}."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} may be distant for a while yet, so do not wait on your own."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} may be drifting a little just now, and that is no measure of your worth."
      lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} may be caught up in other things, for reasons that have little to do with you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for somebody who always seems pleased to see you, and whom you may have been overlooking."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way friends move closer and further off as their own lives change. Trying harder to be included usually just leaves you tired as well as hurt."
      close: "You can leave the door open{% if known %} for {{ person.obj }}{% endif %} and still spend your time where you are welcome. Get in touch with that other friend and make a plan. Being left out stings less after a good afternoon."
details:
  deliberate:
    signs: ["whisper*, bag on my chair, moved tables, keeps leaving me out, laugh* at me, bully*, bullied, told me not to come"]
    warning: "The cards cannot tell you their reasons, but that was unkind, and you did not earn it."
    note: "Look for the one person who is decent to you, and if it goes on, tell somebody you trust."
  owes:
    signs: ["i owe her|him|them, owes me, borrowed, lent her|him|them"]
    note: "Money between friends makes both of them shy, and the one who mentions it first does the other a favour."
    counsel: "Bring up the money yourself, suggest a date for settling it, and then ask about meeting as usual."
    avoid: [failed.others, failed.past, failed.strain, out.openness]
  being-off:
    signs:
      - "being|been off|weird|funny|cold|short with me"
      - "acting strange|weird|distant|cold|off|different, being|been distant|dry|frosty|quiet with me, cold shoulder, gone cold|quiet on me, off with me, avoiding me"
    note: "When one friend turns cool, the cause is as often something in their own week as anything that you did."
    counsel: "Ask privately, “You seem a bit quiet with me; is everything all right?”, and leave room for the answer."
    avoid: [failed.others, failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} still likes you, and the odd mood looks like passing."
          lead: "{{ person.nom | capital }} is probably being off because of something that has little to do with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a friendship that is bigger than one funny week. You would hardly have noticed the change if things were not usually good between you."
          against: "Against you was {{ card.nom }}, the urge to go back over everything you have said. But it {{ deed }}, and you can stop searching. Somebody who is worried or embarrassed looks very like somebody who is cross."
          close: "The friendship is sound enough for you simply to ask. At an easy moment, say to {{ person.obj }}, “You don't seem yourself, are you all right?” That is easier to answer than “What have I done?”"
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} still cares about you, but may be bothered by something that needs saying."
          not-yet: "{{ person.nom | capital }} may be a bit off with you for a few days more."
          "no": "{{ person.nom | capital }} may not go back to normal without a talk, though it need not be your fault."
          lead: "{{ person.nom | capital }} may be upset about something and hoping you will notice without being told."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know your friend well enough to feel the change, and you care enough to want to fix it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being left to guess. Short answers make you careful, being careful makes you seem off too, and soon each of you is wondering about the other."
          close: "You cannot put right what you have not been told, so ask once. Say to {{ person.obj }} in private, “Things feel different, have I upset you?” If the answer is “No”, give it some room."
  pregnancy:
    signs: ["pregnant, baby, ivf"]
    note: "When two friends' lives part ways like that, keeping a distance can be about private pain and not about you."
    counsel: "Send one affectionate message that leaves babies out of it, and say that there is no hurry to reply."
    avoid: [failed.others, failed.past, out.openness]
  single:
    signs: ["couple friends, now i am single, divorce~, widow*"]
    note: "Couples fall into inviting couples out of laziness, and often assume that you would rather not come."
    counsel: "Tell one of those couples that you would still like to be asked, or have them round to yours."
    avoid: [failed.past]
  housing:
    signs: ["next year~ & house*|places|flat*"]
    note: "Since you need somewhere to live, ask outright this week, while there is time to make other plans."
    counsel: "Ask the housemate you trust most whether you are in next year's plans, and look at one other option meanwhile."
    avoid: [failed.strain, failed.past, failed.haste, out.warmth]
  wedding:
    signs: ["bridesmaid, hen, wedding, best man, stag"]
    note: "Wedding lists are shaped by numbers and family politics, though knowing that does not stop it hurting."
    counsel: "Arrange something for just you and your friend once the wedding fuss is over, and judge the friendship by that."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, means]
          "yes": "You still matter{% if known %} to {{ person.obj }}{% endif %}, whatever the wedding lists seem to say."
          lead: "Being left out of the wedding plans{% if known %} by {{ person.obj }}{% endif %} probably came down to numbers and obligations more than feelings."
          for: "For you is {{ card.nom }}, which {{ deed }}. It speaks for what you have shared, which was built on ordinary days and will be needed again when they return."
          against: "The hurt came from {{ card.nom }}, the list. Weddings make people sort everyone they know, with a budget in one hand and a relative on the phone. The result looks like a ranking. It {{ deed }}, so this should sting less in time."
          close: "What is between you should outlast the wedding fuss. Let yourself mind for a bit. When you can mean it, send {% if known %}{{ person.obj }}{% else %}them{% endif %} your good wishes and suggest a catch-up of your own."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "You probably still matter{% if known %} to {{ person.obj }}{% endif %}, but being left out of the wedding plans may take some mending."
          not-yet: "It is too soon to tell what being left out of the wedding plans means{% if known %} for you and {{ person.obj }}{% endif %}."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may see your place in this wedding differently from you, which is no measure of your worth."
          lead: "Being left out{% if known %} by {{ person.obj }}{% endif %} may reflect wedding pressures or some drifting apart, rather than anything you did."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You expected to be part of this because you care, and there is nothing petty about being hurt."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a choice made without a word to you. People who feel awkward about a wedding list tend to avoid explaining it, which leaves you to supply the worst reason."
          close: "If you want to know, ask about the two of you and leave the list alone. Once the first sting has passed, try “I felt sad not to be included. Are we all right?” Plan something good for the day itself."
  new-chat:
    signs:
      - "new gc|chat|group|one, gc, group chat, girls chat"
      - "groupchat, whatsapp group, separate chat, second chat, secret chat, chat without me, discord server, private story"
    note: "Chats split and go quiet for all sorts of reasons, and one friend asked privately will tell you more than the screen."
    counsel: "Leave the chat alone, and ask the kindest one of them, face to face, whether anything is wrong."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "Your friends do not seem to be dropping you, whatever is going on in the group chat."
          lead: "This looks like the usual mess of group chats, and not like anything you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says your friendships are in better shape than the screen suggests. They were made one person at a time, and they do not live in the chat."
          against: "Against you was {{ card.nom }}, the sick feeling that the real conversation is happening without you. It {{ deed }}, so that should pass. Chats split and stall over all sorts of dull things."
          close: "One friendly exchange will tell you more than the whole group chat. Message whoever you are closest to, about something else entirely, and suggest meeting. If it still bothers you then, mention it in person."
      failed:
        - helps: [support]
          hinders: [others, silence]
          almost: "You probably still have real friends in that group, even if the chat is not showing it."
          not-yet: "The group chat may feel cold for a while yet, but it is too soon to say you are being dropped."
          "no": "The group does seem to be leaving you out just now, and that does not mean you did anything wrong."
          lead: "The group is probably being thoughtless, in a way that few of them would be to your face."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the kindest person in the group. You probably know at once who that is."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the carelessness of a group chat, where everyone leaves it to someone else to notice who is missing. That hurts just as much as if it were planned."
          close: "One kind person is easier to reach than a whole group. Tell them privately that you have been feeling out of the loop, and ask whether anything is up. Then mute the chat for the evening and talk to somebody outside it."
  saw-online:
    signs: ["insta*, posted, snap*, find my, story, stories, facebook"]
    note: "Finding out from a screen is the worst way, because you get the picture and none of the explanation."
    counsel: "Stop looking at where they were, and tell one of them privately that you would have liked to come."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "You are still wanted{% if known %} by {{ person.obj }}{% endif %}, however it looked when you saw that get-together on your phone."
          lead: "The get-together you saw online looks more like careless planning{% if known %} by {{ person.obj }}{% endif %} than anything you did."
          for: "{{ card.nom }}, which {{ deed }}, stands for the friendship you have off the screen. It was built over a great many ordinary days, and missing one occasion does not undo them."
          against: "Against you was {{ card.nom }}, the shock of finding out from your phone. But it {{ deed }}, and the sting should fade. A screen shows who was there and leaves out how haphazardly it was arranged."
          close: "Trust what you know of your friends over what you saw in a few seconds. Close the app, and tomorrow tell {% if known %}{{ person.obj }}{% else %}the one you are closest to{% endif %} that it looked fun and you would love to come next time."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "You are probably still wanted{% if known %} by {{ person.obj }}{% endif %}, but what you saw online will nag at you until you ask."
          not-yet: "It is too soon to tell from a screen whether {% if known %}{{ person.nom }}{% else %}your friends{% endif %} meant to leave you out."
          "no": "Things may be cooler{% if known %} with {{ person.obj }}{% endif %} just now, and you deserved better than finding out from your phone."
          lead: "Your phone cannot tell you why {% if known %}{{ person.nom }}{% else %}your friends{% endif %} left you out, and it need not be anything you did."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how a friend ought to be treated, and you are not being silly for minding."
          against: "Against you is {{ card.nom }}, which {{ deed }}: nobody said a word. With no explanation to go on, you look at the screen again and start searching your own behaviour for one, and anybody who searches long enough finds something."
          close: "You are entitled to feel hurt without deciding that it was your fault. Stop looking for tonight. When you feel steadier, tell {% if known %}{{ person.obj }}{% else %}the friend you trust most{% endif %} privately that you saw it, and ask how the plan came about."
  removed:
    signs: ["unfriend*, unfollow*, close friends, removed me, remove me"]
    note: "A button gets pressed in a moment's mood, and may stand for much less than it seems to."
    counsel: "Go by how your friend behaves when you next meet, and ask about the list only if that has changed too."
    avoid: [failed.strain, failed.others, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          "yes": "Being removed{% if known %} by {{ person.obj }}{% endif %} does not look like the end of the friendship."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} probably removed you in a passing mood or a general clear-out, with less thought than you have given it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It speaks for the friendship as it is off the screen. That took a long time to make, and no setting has changed it."
          against: "Against you was {{ card.nom }}, a button pressed in a second. People prune their lists when they feel low or overexposed, and forget that it shows at the other end. It {{ deed }}, so the mood may be passing already."
          close: "How you are treated in person will tell you more than any list. Say hello{% if known %} to {{ person.obj }}{% endif %} as you normally would, and bring up being removed only if things feel odd there too."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "The friendship{% if known %} with {{ person.obj }}{% endif %} can probably survive your being removed, but it may need a talk."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not be ready to say why you were removed."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may want some distance for now, which does not mean that you did anything wrong."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may have removed you over something that felt too awkward to say out loud."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is reasonable to be hurt by this, and you would have been willing to listen if anyone had come to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. An app lets people step back without giving a reason. You find out by accident, and are left scrolling through old messages for an offence that may not exist."
          close: "Asking once will do more than searching your memory. If messages are still open, write{% if known %} to {{ person.obj }}{% endif %}, “I noticed I'd been removed. Is everything OK with us?” Then leave it, and spend time with a friend who does not keep you guessing."
  replaced:
    signs:
      - "replac*, take my spot|place, new girl|friend|guy"
      - "new best friend|mate, new bestie|bff, new friends, prefers her|him to me, stealing my best? friend, stole my best? friend, ditched me for, dropped me for, traded me"
    note: "A new friend is exciting for a while, but cannot take over the history that is yours."
    counsel: "Ask your friend to do something that the two of you have always done, and be pleasant to the newcomer meanwhile."
    avoid: [failed.strain, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "You are not being replaced, and you still matter{% if known %} to {{ person.obj }}{% endif %} as much as you did."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for what only you bring. Friendship has no fixed number of seats, and nobody else remembers the same things or laughs in the same places."
          against: "Against you was {{ card.nom }}, the sting of seeing them have fun with somebody else. But it {{ deed }}, and the hurt should fade. From across a room, other people always look closer than they are."
          close: "Your place is still there, so act like someone who has one. Next time, go over and join in without waiting to be asked, or suggest{% if known %} to {{ person.obj }}{% endif %} something you have always enjoyed together."
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "You are not being replaced, but you may have to share {% if known %}{{ person.obj }}{% else %}your friends{% endif %} for a while."
          not-yet: "It is too soon to think you have been replaced, while the other friendship is such a novelty."
          "no": "You may be getting less attention{% if known %} from {{ person.obj }}{% endif %} than you deserve, but that does not make you replaceable."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You care about your friends and notice who is missing, which makes you a good one to have."
          against: "Against you is {{ card.nom }}, which {{ deed }}: people getting carried away with each other. It is usually thoughtless and seldom planned, though it hurts just the same when nobody saves you a place."
          close: "You deserve to be included, and it is all right to say so. Try “I've missed you lately”{% if known %} with {{ person.obj }}{% endif %} when nobody else is around, and spend some time with another person who is always pleased to see you."
  three:
    signs: ["three of us, trio, two best friends, each other, third wheel"]
    note: "Three is an awkward number, and very often each one privately believes that they are the spare."
    counsel: "See each of the other two alone this month, and notice how different it feels from being a three."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "You still belong in your trio, and the other two do not seem to be dropping you."
          lead: "The other two probably pair up out of convenience, with no idea how it looks to you."
          for: "{{ card.nom }}, which {{ deed }}, shows that you are wanted. You have a friendship with each of them, and each gets something from you that the other does not give."
          against: "Against you was {{ card.nom }}, the feeling of being the spare. Three is an awkward number, and very often all three privately think it is them. It {{ deed }}, so your turn at that should be ending."
          close: "Time they spend as a pair takes nothing from what you have with each. Ask one of them to do something with you, then the other, and make the next plan for all three."
      failed:
        - helps: [warmth, openness]
          hinders: [others, silence]
          almost: "You do still have a place in the trio, but the other two may need telling how it feels."
          not-yet: "You may feel like the third one for a while yet, until the trio shifts again."
          "no": "The other two may be closer just now, which does not mean there is anything wrong with you."
          lead: "The other two seem to have slipped into a habit of pairing up, probably without meaning to hurt you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about both of them, and it is not petty to want to be included."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Bus seats and pavements are made for two, and once a pair has a few jokes of its own, they multiply. The ones in front seldom notice who is walking behind."
          close: "It will be easier to talk to one friend than to a pair. Tell whichever is the better listener, “I've been feeling a bit left out”, and keep some time for friends outside the three."
  partner:
    signs: ["her|his new? boyfriend|girlfriend"]
    note: "People do vanish into a romance, and most come out again rather sheepish."
    counsel: "Ask your friend for one date that is just the two of you, and say that you have missed that."
    avoid: [failed.past, failed.doubt]
  cancelled:
    signs: ["cancel*, dodging, flak*, day to answer"]
    note: "After several put-offs, it is fair to leave the next date to them, with the door open."
    counsel: "Say that you would love to meet whenever they can name a day, and fill your diary with other people meanwhile."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} is not dropping you, and the cancelling should ease off."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} is probably overstretched, and cancels on you because you seem the likeliest to understand."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that the fondness is real. People put off the friend they feel surest of, which is a poor reward for being reliable."
          against: "Against you was {{ card.nom }}, a diary filled with more hope than sense. A plan looks lovely from a week away and impossible on the day. It {{ deed }}, so there should be more room for you soon."
          close: "The friendship looks sound, and may just need easier plans. Tell {% if known %}{{ person.obj }}{% else %}your friend{% endif %} that you miss catching up, and suggest half an hour on a day that is already free, with nothing booked."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} still cares about you, but may well cancel again."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} does not look ready to make proper time for you yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} may be giving this friendship less just now, through no fault of yours."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} may be wrapped up in something else, and not counting the cancellations as you are."
          for: "{{ card.nom }}, which {{ deed }}, is your loyalty. You have kept offering and kept saying “no problem”, and it is fair that by now there is one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever keeps coming first. Each excuse may be true taken singly. It is the run of them that hurts, and only the person left with the empty evening sees the run."
          close: "You have done enough of the asking for now. Write to {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, “I'd love to see you, so tell me a day that really works,” and leave it there. Give your next free evening to somebody who turns up."
  work:
    signs:
      - "work, team, colleagues, coworkers, office"
      - "workmates, co workers, my boss|manager, staff room, meetings, my department"
    note: "Outings at work tend to be made up of whoever was standing nearby at the time."
    counsel: "Tell one colleague lightly to count you in next time, or suggest the next lunch yourself."
    avoid: [failed.past, failed.silence, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "Being left out at work looks like an oversight, and nothing personal."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for how your colleagues treat you on an ordinary day. That is better evidence than one outing."
          against: "Against you was {{ card.nom }}, the sting of finding out afterwards. But it {{ deed }}, and it should not become a pattern. These things are got up from whoever was standing nearby, and everyone assumes that somebody else asked you."
          close: "You belong in the team, and they may just need to know that you would come. Say cheerfully to the friendliest of them, “That sounded good, count me in next time.”"
      failed:
        - helps: [warmth, openness]
          hinders: [others, past]
          almost: "Your colleagues probably did not mean to leave you out, but it could happen again."
          not-yet: "One missed invitation is too little to tell you whether it was on purpose."
          "no": "You may not be on your colleagues' usual list, but that does not mean they dislike you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would like to know these people beyond the work, and it is natural that this hurt."
          against: "Against you is {{ card.nom }}, which {{ deed }}: habit. The same few ask the same few, and never look round to see who is still at a desk. It is thoughtless, and it feels exactly like being judged."
          close: "It is easier to join a group through one person than to wait for them all to notice. Ask the colleague you like best to lunch, and mention that you would have enjoyed coming along."
  first:
    signs: ["text|texts|message|messages me? first"]
    note: "If you are always the one who starts, people come to rely on it without noticing."
    counsel: "Tell one friend that you love being messaged first, and then give them a week in which to do it."
  fault:
    signs: ["what did i do, my fault, is it me, i have done"]
    note: "If you cannot think what you did, there may well be nothing to find."
    counsel: "Ask one of them once whether you have upset anybody, and if the answer is no, stop searching yourself."
    avoid: [failed.past]
  trip:
    signs: ["trip, holiday, without me"]
    note: "Plans often grow out of one conversation and take in only those who were there, though it stings all the same."
    counsel: "Tell the one you are closest to that you would have liked to be asked, and hear how the plan came about."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "{% if known %}{{ person.nom | capital }} still wants{% else %}Your friends still want{% endif %} you around, even though this plan was made without you."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} probably left you out of this plan through thoughtlessness, with no wish to hurt you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that your company is liked, and so taken for granted that people may forget you need asking."
          against: "Against you was {{ card.nom }}, the muddled way that outings get arranged. Two people have an idea, a third overhears, and everybody supposes that somebody else has asked you. But it {{ deed }}, and this need not become a habit."
          close: "Friends who like you can still forget to count you in, so make it easy to remember. Tell {% if known %}{{ person.obj }}{% else %}one of them{% endif %} that you would have liked to go, and suggest a day for the next outing yourself."
      failed:
        - helps: [support, clarity]
          hinders: [others, silence]
          almost: "You probably still matter to {% if known %}{{ person.obj }}{% else %}your friends{% endif %}, but you may have to say that you wanted to come."
          not-yet: "One plan made without you is too little to tell whether {% if known %}{{ person.nom }} is{% else %}your friends are{% endif %} pulling away."
          "no": "{% if known %}{{ person.nom | capital }} does{% else %}Your friends do{% endif %} not seem to be making room for you just now, and that is no fault of yours."
          lead: "Being left out of this plan may have more to do with who arranged it than with how {% if known %}{{ person.nom }} feels{% else %}your friends feel{% endif %} about you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the friend who is easiest to talk to when nobody else is around."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the way people behave in groups. Once a plan has its numbers, nobody likes to be the one who says that someone is missing, so they all act as if nothing were odd."
          close: "You will get a more honest answer from one friend than from a whole group. Say privately that you would have liked to be asked, and hear what comes back. Meanwhile, arrange an outing with somebody who is always pleased to see you."
  invited:
    signs:
      - "invite~, invitation, sleepover, party"
      - "went without me, hung|hang|hanging out without me, went out without me, plans without me, trip without me, not asked to come, not included, uninvited, disinvited, left off the guest? list"
    note: "One guest list is a poor measure of a friendship, though it is natural to feel it."
    counsel: "Plan something of your own for that day, and if it still stings afterwards, ask about the invitation privately."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "You still belong with {% if known %}{{ person.obj }}{% else %}your friends{% endif %}, even though you were left out of this."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} most likely left you out through numbers or thoughtlessness, and not dislike."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the good times that you have had together. Those are better evidence than one list of names."
          against: "Against you was {{ card.nom }}, the sting of finding out. It feels like a decision about you, when plans are mostly made in a hurry by whoever happened to be there. But the card {{ deed }}, and the hurt should fade."
          close: "Being missed off is not the same as being unwanted. Start the next plan yourself, and invite {% if known %}{{ person.obj }}{% else %}the friend you like best{% endif %} to something simple."
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "You probably still matter to {% if known %}{{ person.obj }}{% else %}your friends{% endif %}, but may need to say that you would like to be asked."
          not-yet: "It may take a little time before you feel included by {% if known %}{{ person.obj }}{% else %}your friends{% endif %} again."
          "no": "{% if known %}{{ person.nom | capital }} may be{% else %}Your friends may be{% endif %} less thoughtful than you deserve just now, and that is no measure of you."
          lead: "The cards cannot say why {% if known %}{{ person.nom }}{% else %}your friends{% endif %} left you out, but find nothing wrong with you."
          for: "{{ card.nom }}, which {{ deed }}, says that you are a friend worth having. You know how this feels, and would notice if it happened to someone else."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way groups shift without anybody explaining. You are left to guess the reason, and will probably pick the most painful one."
          close: "You should not have to wait outside one group for all your fun. Tell someone you trust that it hurt, and make a plan with a person who is always glad to see you."
  outsider:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "You do belong in this group, and are probably better liked than it lets you feel."
          lead: "You feel on the edge mainly because groups run on whoever is loudest, which is no measure of who is liked."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the one or two people there with whom it is easy. Belonging is mostly made of those, even for the ones who seem to be in the middle."
          against: "Against you was {{ card.nom }}, the sting of a remark that gets no answer or a plan heard about late. It hurts even when it is only carelessness. But the card {{ deed }}, and you should start to feel counted in."
          close: "You will feel more part of the group through one friend than through all of them at once. Message the person you like best there, and suggest something for just the two of you."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "There is a place for you in this group, though it may be with a couple of them more than with all."
          not-yet: "You may feel on the edge of this group a while longer, and that is not your fault."
          "no": "This group may not give you the place you want, which says nothing about what you deserve."
          lead: "The group has probably fallen into habits that leave you till last, without anybody deciding to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how it feels to be overlooked, and that tends to make a person a very good friend."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a group on automatic. The same people talk, and the same people get asked. Somebody who never makes a fuss is assumed to be fine, so nobody knows that it hurts."
          close: "You should not have to fight for a turn among friends. Tell the kindest one that you have been feeling like an afterthought, and save some time for anyone outside the group who is always glad to see you."
  at-lunch:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, silence]
          "yes": "You still have a place at school, and being left out{% if known %} by {{ person.obj }}{% endif %} should not last."
          lead: "Being left out{% if known %} by {{ person.obj }}{% endif %} probably comes from people shuffling about and copying each other, more than from anything you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are still liked, and that there is at least one person who feels bad about how this is going."
          against: "Against you was {{ card.nom }}, the way people act when the rest are watching. At school, everybody is a bit scared of being the next one without a seat. It {{ deed }}, so things should loosen up."
          close: "People are usually kinder on their own than at a full table. Catch the friendliest one between lessons and ask to have lunch together. If it keeps happening, tell a teacher you like."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "Things{% if known %} with {{ person.obj }}{% endif %} may get friendlier at school, though not quite as they were."
          not-yet: "Being left out{% if known %} by {{ person.obj }}{% endif %} may go on a little longer, so you need somewhere else to sit."
          "no": "Your old place{% if known %} with {{ person.obj }}{% endif %} may not come back, but there are other people at school for you."
          lead: "Friendships at school shift for reasons nobody says, and being left out{% if known %} by {{ person.obj }}{% endif %} does not mean you did anything wrong."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You walk in every day not knowing how lunch will go, and that is harder than anything on the timetable."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the kind of unkindness that is difficult to point to, all turned shoulders and taken seats. It counts, even if nobody says a mean word."
          close: "You deserve to eat with people who make room for you. Try a lunchtime club, or sit with somebody who is nice to you in class. And tell an adult at home or school what has been happening."
out:
  warmth:
    with: doubt
    why: "The liking for you looks to be still there, whatever has caused the distance."
    for: "You are a warm friend, the sort who asks how things went, and that gets missed when you are not around."
    against: "The suspicion that you are not wanted should fade, since one hurt is thin evidence against a whole friendship."
    close: "So be as friendly as you were before the doubt set in. Pass on something that made you think of a friend, just as you normally would."
  openness:
    with: others
    why: "Attention has been elsewhere for a while, and it is coming back round to you."
    for: "You are easy to be with, and can pick up a friendship again without making anyone account for the gap."
    against: "Whoever or whatever was taking up the room is taking up less. There is space for you in the plans again."
    close: "Your easy manner will make that space simple to step into. Suggest the next outing yourself, something small, and offer a choice of two days."
  steadiness:
    with: silence
    why: "This has been a lapse in keeping in touch, and the friendship is stronger than that."
    for: "You are loyal, and all the ordinary times that you have shown up count for more than one spell of feeling outside things."
    against: "The awkward quiet is ending. It is getting easier to mention what happened without anybody becoming defensive."
    close: "A friendship that steady can take one honest remark. When you are next talking comfortably, say that you felt left out and would like to be asked."
failed:
  others:
    with: support
    why: "Being left out seems to have more to do with other people's plans than with you."
    for: "You have more than one source of friendship, and there is somebody who would be pleased to hear from you today."
    against: "Friends get caught up with whoever is nearest or loudest, and forget to look round for who is missing. It is careless, and it hurts as much as if it were meant."
    close: "So turn to someone who does look round for you. Suggest something for just the two of you this week."
  doubt:
    with: clarity
    why: "The distance that you feel may have a much duller cause than the one you fear."
    for: "You are fair-minded, and can tell what happened from what you have concluded about it."
    against: "With no reason given, it is easy to supply the worst one. You can go over everything that you said, looking for the offence, until every slow reply seems to confirm it."
    close: "Be as fair to yourself as you would be to anyone accused without evidence. Write down what actually happened, then two explanations that have nothing to do with you."
  silence:
    with: warmth
    why: "The gap in this friendship seems to come from awkwardness that nobody has mentioned."
    for: "You are warm, and can say that you miss somebody without making it a reproach."
    against: "A friend who feels awkward tends to keep away, and a friend who feels hurt tends to say that it is fine. From each side, it looks as though the other has lost interest."
    close: "One warm sentence would show that you still care. If you want to, say privately that you have missed the company, and leave it there."
  haste:
    with: steadiness
    why: "This may be a passing drift between friends, and there is time to find out."
    for: "You are level-headed, and you can judge a friendship by all of it, including the good times."
    against: "When you feel shut out, it is tempting to send something sharp or withdraw altogether. Then your reaction gets discussed, and your hurt gets forgotten."
    close: "So wait until your level head is back, and the hurt will get a better hearing. Sleep on it, then ask one friend privately what happened."
  strain:
    with: openness
    why: "A common reason for such distance is simply that people have too much on."
    for: "You are adaptable, and can keep a friendship going in a smaller form when you need to."
    against: "Tired people do whatever takes least arranging, and put off the message that they owe you. You are left wondering what you did, when nobody has been thinking that far."
    close: "So use your flexibility to offer something that takes no effort. Suggest a short call or a quick walk, once, and then make plans of your own."
  past:
    with: clarity
    why: "Being left out hurts all the more if it lands on an old sore spot."
    for: "You know yourself well enough to notice when a feeling is older than its cause."
    against: "Almost everyone remembers a time of not being chosen. It all comes back at once, and a single missed invitation starts to feel like the story of your life."
    close: "Use that self-knowledge to keep this hurt to its real size. Think of the times when you have been wanted, and count them as carefully as this one."
