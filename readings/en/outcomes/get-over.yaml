# Whether and how the asker will get over an ex and stop thinking or dreaming of them. It may have been days or years.
"yes": "You will get over this, and more thoroughly than you can now imagine."
almost: "You are getting over this, though there will be a few bad days yet."
not-yet: "Your heart needs longer with this one, and that is no failing."
"no": "These feelings will not fade on command, but they can come to hurt less."
dated: "This should begin to weigh less {{ time }}."
early: "A first lighter day may come {{ time }}."
undated: "The cards set no deadline for getting over someone who mattered."
open:
  how:
    out: "You are already doing more to get over this than you realise."
    failed: "There is no quick way to stop caring, but there are ways to make it hurt less."
  why:
    out: "You still feel it because it mattered, and it is already loosening."
    failed: "You still feel it because it mattered, and feelings are slower than decisions."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [past]
      "yes": "You will get over {{ person.obj }}, and one day the name will be just a name."
      lead: "You will get over {{ person.obj }} by having more and more days with other things in them."
      dated: "You should be missing {{ person.obj }} much less {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own life carrying on. Every meal, errand and joke that has nothing to do with {{ they.obj }} does you some good, even when you hardly notice."
      against: "Against you was {{ card.nom }}, the sheer habit of missing someone, like reaching for the light switch where it was in your old house. But it {{ deed }}, and the habit is weakening."
      close: "The fuller your days get, the less often you will think of {{ person.obj }}. Work out which hour is the hardest, and give it a regular plan, with company if you can."
  failed:
    - helps: [support]
      hinders: [past, ideal]
      almost: "You will get over {{ person.obj }}, but expect some bad days among the better ones."
      not-yet: "You need longer to get over {{ person.obj }}, and that does not mean you are failing to heal."
      "no": "You will not get over {{ person.obj }} overnight, but it will hurt less than it does now."
      lead: "Getting over {{ person.obj }} starts with remembering the whole relationship, bad days included."
      dated: "You should be getting over {{ person.obj }} {{ time }}, with a few setbacks on the way."
      undated: "There is no date for getting over {{ person.obj }}, but it starts with remembering the bad days too."
      for: "Beside you is {{ card.nom }}, which {{ deed }}. It stands for the people who care about you, and who remember how things really were for you."
      against: "Holding you back is {{ card.nom }}, which {{ deed }}. It stands for memory, a shameless editor that cuts the dull days and the hurtful ones. You are left with the same few lovely scenes, and anyone would miss those."
      close: "When you can remember only the good times with {{ person.obj }}, a friend can remind you of the rest. Tell one the whole story, and ask if you may ring on the hard evenings."
    - helps: [warmth]
      hinders: [haste, doubt]
      almost: "You will get over {{ person.obj }}, though more slowly than you think you should."
      not-yet: "You are not over {{ person.obj }} yet, and there is no schedule that says you should be."
      "no": "There is no quick way to get over {{ person.obj }}, but it will not always feel like this."
      lead: "You will get over {{ person.obj }} more easily once you stop ordering yourself to."
      dated: "You should be missing {{ person.obj }} less {{ time }}, without having to force it."
      undated: "There is no deadline for getting over {{ person.obj }}, and you may feel better once you drop yours."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how deeply you can care. That is the sore place just now, but it is also one of the best things about you."
      against: "Making things harder is {{ card.nom }}, which {{ deed }}. It is your impatience to be done. Each time you check whether you have stopped thinking about {{ they.obj }}, you have just thought about your ex, and then you feel cross as well as sad."
      close: "You had plenty of care for {{ person.obj }}, so spare some for yourself while you heal. Allow the sadness twenty minutes a day, then do whatever you would do for a heartbroken friend."
details:
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "This much pain deserves more help than cards can give, and it can ease."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  feel-fine:
    signs: ["i feel fine & crash|suspicious*|hit, not cried yet, why am i not sad|upset"]
    "yes": "The cards see no crash ahead, and feeling fine may be just what it seems."
    almost: "There may be a low day or two, but the cards see no great crash."
    not-yet: "Some sadness may come later, and it need not be a crash."
    "no": "The cards cannot rule out a hard patch, but feeling fine is no sign that one is due."
    note: "Many people do their grieving before a relationship ends, and what comes afterwards is mostly relief."
    counsel: "Enjoy the good days without suspicion, and decide whom you would ring if a bad one came."
    avoid: [failed.ideal, failed.doubt, failed.haste]
  just-happened:
    signs: ["broke|split up <number>|two|three|four|few days ago, broke|split up yesterday|today|last night, dumped me yesterday|today, just broke up, just got dumped"]
    note: "These first days are shock as much as sorrow, and they are no sample of how the months will feel."
    counsel: "For now, plan only as far as tonight: something to eat, somebody to ring, and a place to put the phone."
    avoid: [out.steadiness, out.openness, failed.ideal, failed.past]
  their-milestone:
    signs:
      - "ex is getting married, he|she is getting married, ex got married|engaged, baby on the way, ex & having a baby, ex has? had a baby"
      - "he|she got|is engaged, ex is engaged|pregnant|expecting, he|she got married, his|her wedding, he|she is having a baby, ex & moved in with, ex has a new girlfriend|boyfriend|partner|gf|bf"
    note: "News like that can wind you long after you stopped wanting the person, because it closes a story that was once yours."
    counsel: "Ask your friends not to pass on pictures or updates, and tell one of them that the news has hurt."
    avoid: [failed.past, failed.ideal, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "You will be properly over {{ person.obj }}, and this news has not undone your progress."
          lead: "The news about {{ person.obj }} hurts because it closes a future that you once thought might be yours."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for how far you have come. You can be winded by an announcement without wanting the person back, and the two are easily confused."
          against: "Against you was {{ card.nom }}, the jolt of seeing somebody else in a place you once imagined for yourself. But it {{ deed }}, and this should pass much faster than the break-up did."
          close: "A few bad days over this news will not put you back at the start. Spare yourself the photographs of {{ person.obj }}, and go out with a friend who will let you be ungracious for an hour."
      failed:
        - helps: [warmth, support]
          hinders: [past, others]
          almost: "You will get over {{ person.obj }}, though this news may knock you sideways for a few weeks."
          not-yet: "The news about {{ person.obj }} will probably sting for a while yet."
          "no": "You cannot make yourself not mind the news about {{ person.obj }}, but it will not always hurt like this."
          lead: "It hurts because the news about {{ person.obj }} can feel like a comparison, although it is no verdict on you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You once meant it when you pictured a life together, and there is no shame in feeling that now."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the question “Why not with me?” It turns somebody else's big day into a score against you, when such things mostly come down to timing and fit."
          close: "You are allowed to be sad without concluding that you were not enough. Ask your friends not to pass on updates about {{ person.obj }}, and put something of your own in the calendar to look forward to."
  tonight:
    signs: ["get through tonight, deleted his|her number, not to text|call|ring him|her"]
    "yes": "You can get through tonight without getting in touch."
    almost: "You can get through tonight, though there may be a wobble."
    not-yet: "Tonight may be a long one, so take it an hour at a time."
    "no": "The urge may not leave you tonight, but you need not act on it."
    note: "The wish to make contact comes in waves, and each one passes whether or not you obey it."
    counsel: "Ring a friend instead, and if tonight feels like more than you can bear, ring a crisis line straight away."
    avoid: [failed.doubt, out.openness]
  nearly-there:
    signs:
      - "felt nothing, nearly|almost over it|him|her, only miss him|her on|at|when, finally free|over"
      - "am i over him|her|them|it, am i finally|really over, heartbreak nearly|almost over|done, am i healing, barely|hardly think about, did not cry, not thought about him|her"
    note: "Recovery shows in the gaps, when you notice afterwards that something did not hurt, and you have begun to have those."
    counsel: "Write down today's date and how much lighter it is than at the start, to read if a bad day comes."
    avoid: [failed.strain, failed.silence, failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "You really are getting over {{ person.obj }}, and the worst is behind you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the calm you have started to notice. Getting over somebody makes no announcement, and you only realise afterwards that a thing did not hurt."
          against: "Against you was {{ card.nom }}, the suspicion that it is too good to be true. But it {{ deed }}, and you can trust the peace. Being distracted for long enough is very much how it is done."
          close: "You have come further than you dared to think, and you do not need to test it. Leave the old messages from {{ person.obj }} unread, and mark the occasion with a good lunch."
      failed:
        - helps: [steadiness, openness]
          hinders: [past, haste]
          almost: "You are nearly over {{ person.obj }}, though there may be the odd pang still to come."
          not-yet: "You may not be quite over {{ person.obj }} yet, but you are well on the way."
          "no": "Do not expect to be free of {{ person.obj }} all at once, even though the good days are real."
          for: "For you is {{ card.nom }}, which {{ deed }}. You now have stretches when it does not hurt, and there was a time when you would not have believed that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wish to declare it finished. Recovery is uneven, and if you have announced a cure, the next sad song feels like a relapse."
          close: "Your progress will still count on a day when you miss {{ person.obj }}. Write a few lines now about how it feels to be all right, and keep them to read if a low evening comes."
  harm:
    signs: ["abus*, toxic, narcissist*, trauma bond*, treated me badly|like, hit me, controlling"]
    note: "Missing someone who treated you badly is very common, and does not mean that you belong with them."
    counsel: "Write down how you were treated, in plain words, and read it to someone you trust when the missing starts."
    avoid: [failed.doubt, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, ideal]
          "yes": "You will not always miss {{ person.obj }}, and missing someone who treated you badly is nothing to be ashamed of."
          lead: "You probably miss {{ person.obj }} because the good moments were scarce and precious, and that pull fades with distance."
          dated: "You are likely to be missing {{ person.obj }} far less {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can say plainly that you were badly treated. Your feelings are lagging behind what you know, but they do catch up."
          against: "Against you was {{ card.nom }}, the habit of hoping for the nice version to come back. But it {{ deed }}. Kindness that you have to wait for takes a stronger hold than the reliable sort, so the ache is no proof that you belonged together."
          close: "You can miss {{ person.obj }} and still be right that you deserved better. Write down three things you no longer have to endure, and on a bad evening read them to a friend."
      failed:
        - helps: [clarity, support]
          hinders: [past, ideal]
          almost: "You should get over {{ person.obj }}, though some days you may still miss someone who hurt you."
          not-yet: "It may take longer to stop missing {{ person.obj }}, because being badly treated leaves more to recover from."
          "no": "Knowing that {{ person.nom }} was bad for you may not stop the missing yet, and that is not weakness."
          lead: "You may miss {{ person.obj }} because you are still waiting for the kindness that you should have had."
          dated: "It may be slow, but the longing for {{ person.obj }} should be easing {{ time }}."
          undated: "There is no date yet for getting over {{ person.obj }}, as the hurt itself needs some care first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have stopped calling it fine, and that is a hard step. How you were treated was not your fault."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is a story that never came right. You may have tried for a long time to be loved properly, and part of you still wants the apology that would make sense of it all."
          close: "Your recovery does not have to wait for {{ person.obj }} to be sorry. Tell a friend or a counsellor what it was really like, including the part about still missing it, and let them be kind to you."
  never-dated:
    signs:
      - "never dated|together|official, never even, not even together|dating|official, situationship, crush, unrequited, never mine"
      - "never really? mine, turned me down, rejected me, never went out, never a couple, talking stage, almost relationship, not love|like me back, friendzoned, never knew i liked"
    note: "A hope can be mourned as hard as a relationship, and with less sympathy, so do not grudge yourself the sadness."
    counsel: "Tell one friend how much you had hoped for, without calling it silly, and give yourself a rest from news of {{ they.obj }}."
    avoid: [failed.past, failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          "yes": "You will get over {{ person.obj }}, even without a proper ending to help you."
          lead: "You get over {{ person.obj }} by treating this as a real loss, even though you were never quite a couple."
          dated: "You should be thinking much less about {{ person.obj }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your ability to feel this much. That came from you, and you get to keep it."
          against: "Against you was {{ card.nom }}, the thought of what might have been. It hurts so much because it never had the chance to turn ordinary. But the card {{ deed }}, and the daydream is wearing thin."
          close: "You are allowed to mourn something that never had a name, and it passes sooner when you do. Tell one kind friend how much you had hoped for, without starting with “It's stupid, but”."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, silence]
          almost: "You will get over {{ person.obj }}, though more slowly than you think you should for something unofficial."
          not-yet: "You are not over {{ person.obj }} yet, and never having been a couple does not make it quicker."
          "no": "Your feelings for {{ person.obj }} will not go just because you tell them to, but they can ease."
          lead: "Getting over {{ person.obj }} is hard because nothing ever officially ended, so the hope has had no reason to stop."
          dated: "The ache over {{ person.obj }} should start to ease {{ time }}."
          undated: "There is no date yet for getting over {{ person.obj }}, because the hoping has to quieten first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you cared in earnest, and deserve the same sympathy as anyone with a break-up to show."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the word “maybe”. An ex leaves you a few things to be glad you are rid of. Someone you nearly had leaves only the good bits."
          close: "Your feelings were real, but much of what you miss never got to happen. Write down what you had in one column and what you hoped for in another, then talk it over with a friend."
  betrayed:
    signs: ["cheat*, affair, betray*, left me for, lied"]
    note: "After a betrayal you have two things to get over, the person and the story that you thought you were in."
    counsel: "Tell one loyal friend the whole story, and let them remind you that the deceit was somebody else's doing."
    avoid: [failed.doubt, failed.ideal]
  must-see:
    signs:
      - "have to see, at work, work together|with, same class|office|friend*|school|course, every day & see, coparent*, co parent*, every other, live together|with"
      - "see him|her every|daily, lives next door, my coworker|colleague|neighbour|neighbor|flatmate|roommate|classmate, same gym|church|building|team|street, sits next to me, still live together"
    note: "It is slower when you still have to meet, so keeping things brief and polite is achievement enough."
    counsel: "Have a polite sentence ready for each time that you must meet, and something pleasant arranged for straight afterwards."
    avoid: [failed.ideal, failed.doubt, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, strain]
          "yes": "You will get over {{ person.obj }}, even with having to see each other so often."
          lead: "The way to get over {{ person.obj }} is to keep each meeting short, polite and dull."
          dated: "Seeing {{ person.obj }} should stop hurting so much {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the rest of your day, which is filling up with other things. The more of those there are, the less a meeting weighs."
          against: "Against you was {{ card.nom }}, the lurch when {{ they.nom }} first came into view each time. It {{ deed }}, so that should be wearing off. One day you will notice the coat before the face."
          close: "{{ person.nom | capital }} can become ordinary to you without your sitting through more than you must. Keep to the meetings that cannot be avoided, and have someone friendly with you for any that you dread."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "You will get over {{ person.obj }}, but more slowly for having to keep meeting."
          not-yet: "Seeing {{ person.obj }} is likely to sting for a while yet, and that is no failing of yours."
          "no": "It will be hard to get over {{ person.obj }} while you see quite so much of each other."
          lead: "To get over {{ person.obj }}, cut the contact down to what really cannot be avoided."
          dated: "It should get easier to see {{ person.obj }} {{ time }}, if you keep the meetings brief."
          undated: "There is no date yet for it getting easier; you need more breathing space from {{ person.obj }} first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You keep showing up where you have to be, with your face in order, and that takes more than anybody there knows."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is never getting a break. Other people recover out of sight, while you have the dread beforehand, the meeting itself, and then an evening of going over it."
          close: "You cannot avoid {{ person.obj }} altogether, but you can make the meetings take up less of your day. Keep to hello and whatever is practical, change where you sit or stand, and have someone friendly beside you when you can."
  checking:
    signs:
      - "check~, stalk*, insta*, spotify, green dot, online, his|her profile|stories|story|socials|page"
      - "looking at his|her, venmo, facebook, snapchat, tiktok, strava, last seen, googling him|her, snap map|score, lurking"
    note: "Every look promises relief and then starts the ache again, which is what makes it so hard to stop."
    counsel: "Mute the account tonight and move the app off your first screen, then see whether you can go three days without looking."
    avoid: [failed.doubt, failed.silence, failed.ideal]
    failed:
      past:
        with: openness
        why: "By now the checking is more a habit of the thumb than of the heart."
        for: "You have plenty of curiosity, and it would just as happily be spent on something else."
        against: "Habit picks its moments: on waking, in a queue, last thing at night. You are on {{ they.its }} page before you have decided to look."
        close: "So give those moments another use. Put a game or a book where that app sits on your screen, and let your thumb find it instead."
      doubt:
        with: clarity
        why: "You keep looking for an answer that a screen cannot give."
        for: "You are honest enough to know how you feel after a look, and that it is hardly ever better."
        against: "Not knowing is what pulls you back. A song, a picture or a time online could mean anything, so each clue sends you after another."
        close: "So put your honesty to work. Before the next look, write down what you hope to find, and afterwards whether you found it."
      haste:
        with: steadiness
        why: "The looking stops by degrees, and the caring follows some way behind."
        for: "You want to stop, and you can keep to a small rule even on a low day."
        against: "Impatience makes you swear off for ever. Then one peek feels like failure, and you may as well scroll for an hour."
        close: "So aim for longer gaps. Go until noon tomorrow without checking, then a whole day, and after a slip simply begin the count again."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "You will stop checking up on {{ person.obj }}, and one day notice that you forgot to look."
          lead: "You keep looking because it is the last bit of {{ person.obj }} you have, and it fades if you make it harder."
          dated: "The urge to check on {{ person.obj }} should wear off {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have already noticed that looking never makes you feel better, and a habit is much weaker once you have seen through it."
          against: "Against you was {{ card.nom }}, the itch to know what {{ they.nom }} might be doing without you. It {{ deed }}, so the pull is loosening. By now it may be more your thumb than your heart."
          close: "Each time you skip a look, the next one is easier to skip. Mute the profile, clear it from your searches, and move the app to somewhere you have to hunt for it."
      failed:
        - helps: [clarity, support]
          hinders: [past, doubt]
          almost: "You will stop checking on {{ person.obj }}, though probably after a few slips."
          not-yet: "The urge to check on {{ person.obj }} will be around for a while, but you can give in to it less."
          "no": "Willpower alone is unlikely to stop you checking on {{ person.obj }} while it is only a tap away."
          lead: "You check on {{ person.obj }} for relief and get a fresh ache instead, so make it harder to look."
          dated: "You should be free of checking on {{ person.obj }} {{ time }}, if you make it harder to do."
          undated: "There is no date yet for losing the urge to check on {{ person.obj }}; the profile has to go out of sight first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to stop, and you are honest about doing it, which is more than most people manage."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the steady supply of scraps. A song, a photo or a time last seen can keep you guessing all evening, and none of them ever answers what you really want to know."
          close: "It is easier to put the profile out of reach than to resist it twenty times a day. Log out tonight and leave the phone in another room. When the itch comes, message a friend instead."
  rereading:
    signs: ["old chats|messages|texts|photos|pics|letters, our chats|messages|texts|photos, reread*, voice notes, voicemail~"]
    note: "You need not delete anything, but old messages and pictures hurt less when they take some trouble to reach."
    counsel: "Move the old messages somewhere off your phone, and keep something else to read beside the bed."
    avoid: [failed.silence, failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, ideal]
          "yes": "You will stop rereading those messages from {{ person.obj }}, and one day notice that you have."
          lead: "You stop rereading by making {{ person.its }} messages harder to reach, and you need not delete a word."
          dated: "The old messages from {{ person.obj }} should lose their pull {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the part of you that is getting tired of this. You know how every line goes, and you have noticed that you never feel better afterwards."
          against: "Against you was {{ card.nom }}, the comfort of a place where the two of you are still talking. But it {{ deed }}, and you should need it less."
          close: "You can keep what was said without visiting it every night. Save the messages from {{ person.obj }} somewhere that takes five minutes to get into, and write to a friend when the urge comes."
      failed:
        - helps: [warmth, support]
          hinders: [past, doubt]
          almost: "You will get over {{ person.obj }}, though you may go back to the messages a few more times."
          not-yet: "You may not be ready to put away {{ person.its }} messages yet, and that is nothing to be ashamed of."
          "no": "The feelings for {{ person.obj }} are unlikely to fade while you reread the messages so often."
          lead: "You reread {{ person.its }} messages to feel close or to find where it changed, and they cannot give you either."
          dated: "You should be rereading {{ person.its }} messages much less {{ time }}."
          undated: "There is no date for the rereading to stop while {{ person.its }} messages are one tap away."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Those words meant something, and you were not wrong to treasure them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a conversation that stays exactly as it was. Memory would have blurred by now, but on the screen it is always that same good evening, and you lose it afresh each time."
          close: "You will heal faster if you let your memory do its forgetting. Move the messages from {{ person.obj }} off your phone, and try one week without them, starting with bedtime."
  unsent:
    signs: ["not sending, unsent, notes app, writing him|her, want to text|call|tell, tell him|her things"]
    note: "Having things to tell someone outlasts nearly everything else, and writing them down unsent is a sound way through it."
    counsel: "Next time you have something to tell {{ they.obj }}, write it down as usual, then tell the same thing to a friend."
    avoid: [failed.ideal, failed.doubt]
  anger:
    signs: ["angry, anger, furious, rage, hate, bitter, resent*, arguments"]
    note: "Anger is often the part of you that knows you deserved better, and it quietens once it has been heard."
    counsel: "Write out the whole argument once, as rudely as you like, send it to nobody, and go for a fast walk."
    avoid: [failed.ideal, failed.doubt, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          "yes": "The anger at {{ person.obj }} will wear off, and it is already doing its job."
          lead: "The anger at {{ person.obj }} will ease once it has been properly heard, and someone else can do the hearing."
          dated: "The anger at {{ person.obj }} should be much quieter {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for self-respect. Anger is often the part of you that knows you deserved better, and it is a good sign that it turned up."
          against: "Against you was {{ card.nom }}, the argument that you keep winning in the shower. But it {{ deed }}, and the performances should get rarer. One day you will start the speech and find it boring."
          close: "You can hold on to what you learnt without staying furious. Write {{ person.obj }} the whole case in a letter that you will not send, read it aloud once, and go for a fast walk."
      failed:
        - helps: [clarity, support]
          hinders: [past, silence]
          almost: "The anger at {{ person.obj }} will fade, though it may flare up now and then."
          not-yet: "You may be angry with {{ person.obj }} for a while yet, and you are allowed to be."
          "no": "You cannot switch off the anger at {{ person.obj }}, but it can take up less of your day."
          lead: "The anger at {{ person.obj }} stays because you never got a fair hearing, so give yourself one elsewhere."
          dated: "The anger at {{ person.obj }} should start to cool {{ time }}."
          undated: "There is no date for the anger at {{ person.obj }} to go, because the hurt under it still needs attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what hurt you, and you are not pretending that it was fine."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a case that never comes to court. You keep improving your argument for someone who is not there to lose it, and you are the one who ends up tired."
          close: "You can be right about {{ person.obj }} and still give yourself a rest. Tell the whole thing to a friend or counsellor, including the sad part, which is usually what the anger is standing in front of."
  comparing:
    signs:
      - "compar*, measure~ up, nobody else, no one else"
      - "no one compares, nobody compares, no one comes close, nobody comes close, anyone like him|her, ruined me for"
    note: "New people are up against someone you knew by heart, so it is no wonder that they seem faint at first."
    counsel: "After your next date, name one thing that you liked about that person which has nothing to do with {{ they.obj }}."
    avoid: [failed.strain, failed.silence, failed.doubt, out.support]
    failed:
      ideal:
        with: clarity
        why: "Nobody can win against a memory with the dull parts left out."
        for: "You are fair-minded, and can see that one first date is being set against somebody's finest hours."
        against: "Memory keeps improving {{ they.obj }}. That version is never late, tired or tactless, while everyone new has to turn up in person."
        close: "So make it a fair contest. Write down three things about {{ they.obj }} that you would not want again, and notice who is free of them."
      past:
        with: openness
        why: "The comparing fades as you collect new things to like."
        for: "You are looking at other people at all, which means that part of you is already curious."
        against: "The past has left you a checklist. You notice where a new person differs from {{ they.obj }}, and mark each difference as a lack."
        close: "So let your curiosity set the questions. With the next person you meet, look for one good quality that {{ they.nom }} never had."
      haste:
        with: steadiness
        why: "It takes more than an evening for anyone new to come into focus."
        for: "You are capable of a lasting attachment, and that will one day be somebody else's good luck."
        against: "It is tempting to want the old feeling straight away. When it does not come by the second drink, you conclude that it never will."
        close: "So allow a new fondness time to grow. Let the comparison cross your mind without a verdict, and give anyone you half like a third meeting."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [ideal, past]
          "yes": "You will stop comparing everyone to {{ person.obj }}, probably in the middle of enjoying somebody quite different."
          lead: "You compare people to {{ person.obj }} because you remember the best bits, and it fades as you get to know someone new."
          dated: "You should stop measuring everyone against {{ person.obj }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity. You are still looking at other people, and sooner or later one will be funny in a way you had not thought of."
          against: "Against you was {{ card.nom }}, the polished version of {{ person.obj }} that memory keeps, with the dull evenings cut out. It {{ deed }}, so that picture is losing its shine."
          close: "Nobody new has to win a contest with your past. After you next meet somebody, write down one thing you liked that reminded you of no one."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, past]
          almost: "You will compare people to {{ person.obj }} less and less, though first dates may still set it off."
          not-yet: "You may go on comparing people to {{ person.obj }} for a while, and there is no rush to replace anyone."
          "no": "The comparing is unlikely to stop while you remember only the best of {{ person.obj }}."
          lead: "You keep comparing because new people are up against your very best memories of {{ person.obj }}."
          dated: "The comparing with {{ person.obj }} should fade {{ time }}, as the memory gets back to life size."
          undated: "No date shows for the comparing to stop; first you need to remember {{ person.obj }} whole, faults included."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You know what it is like to really take to somebody, and that is worth knowing when you come to choose again."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is an unfair contest. A stranger gets one nervous hour over a drink, while {{ person.nom }} gets every good moment you ever had together, and never has an off day."
          close: "You can keep your standards without making one person the standard. Write down three things you want to feel again, and three that you do not miss. Read the second list whenever you start comparing."
  habits:
    signs: ["two mugs|cups|plates, side of the bed, cook~ for two, reach~ for, empty bed|house|flat"]
    note: "Habits outlast a relationship, and it is natural to go on doing things for two long after you know better."
    counsel: "Change that one small ritual on purpose, with a new mug or a different chair that has only ever been yours."
    avoid: [failed.ideal, failed.doubt, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, delay]
          "yes": "The little habits you kept from life with {{ person.obj }} are likely to fade, and the ache with them."
          lead: "You still do things as if {{ person.nom }} were there because habits learn more slowly than you do."
          dated: "The habits of life with {{ person.obj }} should be loosening {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You were good at caring for someone in small daily ways, and you are getting through the days even now. New routines are forming underneath the old ones."
          against: "Against you was {{ card.nom }}, the moment when you catch yourself doing something for two. But it {{ deed }}. It only means that you did it a thousand times, and it is no sign that you are back at the beginning."
          close: "These habits tend to go unnoticed, once something else has taken their place. Pick the time of day that catches you most, and give it a new little ritual that is only yours."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "The habits from life with {{ person.obj }} should fade, though one or two may linger after the rest."
          not-yet: "You may go on doing things for two a while longer, and there is nothing foolish in it."
          "no": "The habits you shared with {{ person.obj }} may not go by themselves while your days keep the same shape."
          lead: "You keep making room for {{ person.obj }} because your daily routine was built for two."
          dated: "It will be gradual, but the habits of life with {{ person.obj }} could be fading {{ time }}."
          undated: "There is no date yet for those old habits to stop, as your days need a new shape first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. All those little reflexes were love, done so often that it needed no thought. That is a good thing to be capable of."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is a home and a timetable that still expect {{ person.obj }}. You can be ready for the anniversaries and then be undone by an ordinary evening."
          close: "It is easier to change the setting than to scold yourself out of a habit. Move a chair or rearrange a cupboard, and ask a friend to ring at the hour that feels emptiest."
  sighting:
    signs:
      - "saw|see|seeing him|her, ran|bumped|run|bump into, walked into, his|her car|name"
      - "spotted him|her, bumping|running into, passed him|her in, drove past me"
    note: "A sudden reminder can jolt anyone, and it is a poor measure of how far you have come."
    unless: ["saw him|her and felt nothing"]
    counsel: "The next time it happens, take one slow breath, and notice how soon the feeling passes."
    avoid: [failed.ideal, failed.doubt, failed.silence, out.openness]
    failed:
      past:
        with: steadiness
        why: "The body remembers a person for longer than the heart needs to."
        for: "You got through that moment and the rest of the day as well, however it looked at the time."
        against: "The past arrives all at once in a face, a name or a car. Your stomach drops before you have had a chance to think."
        close: "So judge by how soon you recover. Next time, notice how long it takes to feel ordinary again, and watch that time get shorter."
      doubt:
        with: clarity
        why: "One bad moment has made you question all the good weeks."
        for: "You can tell being startled from wanting someone back, once your pulse has settled."
        against: "Doubt moves in after the shock. It says that if {{ they.nom }} can still do that to you, you cannot have mended at all."
        close: "So look at the evidence calmly. Think over the week before it happened, and count the hours in which {{ they.nom }} never crossed your mind."
      haste:
        with: support
        why: "Being unmoved by {{ person.obj }} is usually the very last thing to come."
        for: "You have someone who would understand at once, since nearly everybody has hidden from an ex somewhere."
        against: "Impatience adds shame to the jolt. You feel that you should be past this, and the scolding lasts longer than the pang did."
        close: "So share it instead of scolding yourself. Choose a friend to text the next time it happens, and let it become a story by the evening."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, haste]
          "yes": "One day you will see {{ person.obj }} and feel very little, and that day is getting closer."
          lead: "You still react to reminders of {{ person.obj }} out of habit, and the habit is wearing off."
          dated: "Reminders of {{ person.obj }} should stop knocking the wind out of you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the hours in which you are now perfectly fine. Those are the true measure, and they go uncounted."
          against: "Against you was {{ card.nom }}, the lurch in your stomach at a face, a name or a familiar car. But it {{ deed }}, and the lurches should get weaker. The body is always the last to hear that something is over."
          close: "A bad minute does not cancel months of getting better. Next time something brings {{ person.obj }} back, breathe out slowly and notice how long it takes you to recover. That is the number that will shrink."
      failed:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          almost: "Seeing {{ person.obj }} will get easier, though it may always give you a small jolt."
          not-yet: "Reminders of {{ person.obj }} may shake you for a while yet, and that is no setback."
          "no": "You cannot stop yourself reacting to {{ person.obj }}, but you can recover from it faster."
          lead: "Reminders of {{ person.obj }} still hit hard because part of you has never stopped keeping watch."
          dated: "Reminders of {{ person.obj }} should hurt less {{ time }}."
          undated: "There is no date yet for when reminders of {{ person.obj }} stop hurting, as part of you is still on the lookout."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have gone on with your life, in a world that keeps leaving reminders lying about."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being caught unprepared. Your stomach drops before you have had time to think, and then you spend the evening telling yourself off for it."
          close: "You cannot prevent the jolt, but you can skip the telling-off. Decide now what you will do if you see {{ person.obj }}, such as nod and keep walking, and which friend you will ring afterwards."
  reminders:
    signs: ["song~, walked past, our old|place|spot, remind*, smell, anniversary"]
    note: "Being ambushed by a song or a place does not put you back at the start, however much it feels so."
    counsel: "Choose one of those songs or places, and when you feel ready, go back to it with a friend and give it a second memory."
    avoid: [failed.doubt, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "The reminders{% if known %} of {{ person.obj }}{% endif %} will lose their sting, and one day you will notice that one did not hurt."
          lead: "Reminders{% if known %} of {{ person.obj }}{% endif %} fade as ordinary days get mixed in with them, and you need not force it."
          dated: "The reminders{% if known %} of {{ person.obj }}{% endif %} should begin to lose their sting {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the hours when you are all right. They are easy to miss, because nobody notices the moment when they are not thinking of someone."
          against: "Against you was {{ card.nom }}, the ambush of some little thing that brings it all back. But it {{ deed }}. A bad five minutes does not return you to the beginning, however much it feels that way."
          close: "The reminders will keep coming for a while, but you will get over each one faster. Next time you are caught out, notice how long it is before you think of something else."
      failed:
        - helps: [support, warmth]
          hinders: [past, haste]
          almost: "The reminders{% if known %} of {{ person.obj }}{% endif %} will hurt less, though one or two may catch you out for a good while."
          not-yet: "Reminders{% if known %} of {{ person.obj }}{% endif %} are likely to sting a while longer, and that is no failure of yours."
          "no": "You cannot make the reminders{% if known %} of {{ person.obj }}{% endif %} stop hurting by willpower, so be gentle with yourself."
          lead: "Reminders{% if known %} of {{ person.obj }}{% endif %} hurt because the memory is still close, and you may take them a little at a time."
          dated: "The reminders{% if known %} of {{ person.obj }}{% endif %} may soften {{ time }}, with some bad days along the way."
          undated: "There is no date yet for the reminders to stop hurting, since newer memories have to gather first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been caught out like this before, and each time you have got through the rest of the day."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the ordinary things that got tied to one person. A tune, a smell or a name gets there before your good sense has its shoes on."
          close: "You can bear the reminders, but you do not have to practise on the worst of them. Give the sharpest one a rest for a month if you can, and pick a friend to message when another takes you by surprise."
  dreams:
    signs: ["dream*"]
    note: "Dreams are the mind sorting through old things, and are no sign that you ought to do anything."
    counsel: "After the next dream, get straight up and open the curtains, and leave it unexamined until lunchtime."
  new-partner:
    signs: ["his|her new, someone new, moved on, is engaged|married"]
    note: "Another person's head start is painful to see, but it sets no pace that you have to match."
  i-left:
    signs: ["left him|her, i ended|dumped|left, i broke up|it, my decision|choice"]
    note: "You can be the one who left and still grieve, and the tears are no proof that you chose wrongly."
    counsel: "Write down why you left, and keep it for the days when sadness tries to pass itself off as regret."
    avoid: [failed.silence]
  first:
    signs: ["first love|heartbreak|everything|boyfriend|girlfriend|breakup|relationship"]
    note: "The first is so hard because you have no memory yet of having recovered from one."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [past, doubt]
          "yes": "You will very likely get over {{ person.obj }}, even though a first heartbreak feels as if it cannot end."
          lead: "A first heartbreak eases a little at a time, with company, routine and some distance from {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have found out that you can love someone, and that ability belongs to you. It did not leave with {{ person.obj }}."
          against: "Against you was {{ card.nom }}, the belief that you will always feel like this. But it {{ deed }}. The first time is so frightening because you have no memory of recovering. One day you will notice that it is lunchtime and you have not thought about it."
          close: "Your first love can always matter without always hurting. Put the photographs somewhere that takes effort to reach, and ask someone you trust about their own first heartbreak. They will remember it, and they will be fine."
      failed:
        - helps: [warmth, support]
          hinders: [past, ideal]
          almost: "You should get over {{ person.obj }}, though a first love tends to fade with a few relapses."
          not-yet: "Your first heartbreak may hurt for a while yet, and you are not doing it wrong."
          "no": "You are unlikely to get over {{ person.obj }} quickly, but a first heartbreak does not stay this bad."
          lead: "Take this first heartbreak a day at a time, and do not expect to stop caring about {{ person.obj }} on command."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You cared with your whole heart, and nobody gets to tell you that it was not serious."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Everything you know about love has one person's face on it, so losing them feels like losing love itself. You have nothing yet to compare it with, and every song seems to be in on it."
          close: "For now, you only need to get through the days with people who are kind to you. Eat, get outside, mute {{ person.its }} updates, and tell someone close how bad it feels, especially if it gets too heavy."
  marriage:
    signs:
      - "divorce~, marriage, husband, wife, years together, whole life"
      - "we were married, years married, separation, ex hubby|spouse"
    note: "You have lost a whole way of living as well as a person, and that is rebuilt a piece at a time."
    counsel: "Take one corner of the week that used to belong to the marriage, and arrange it entirely to your own taste."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, strain]
          "yes": "You will get over {{ person.obj }} and the end of the marriage, more fully than you can picture now."
          lead: "You get past a marriage by rebuilding ordinary days, and by having company on the hard ones."
          dated: "The divorce should hurt a good deal less {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life you are putting together, one habit at a time. Each thing you now do your own way is a piece of it."
          against: "Against you was {{ card.nom }}, the loss of a whole way of living, right down to which side of the bed was yours. But it {{ deed }}, and the bad days should come further apart."
          close: "The marriage will always be part of your story, but it will stop being part of every day. Think of the next date that is likely to sting, and ask a friend now to spend it with you."
      failed:
        - helps: [support, steadiness]
          hinders: [past, delay]
          almost: "You will get over the divorce, though the odd day will still catch you out."
          not-yet: "You are not over {{ person.obj }} yet, and a marriage takes longer to recover from than people allow."
          "no": "The hurt of the divorce will not vanish on demand, but it can become much easier to carry."
          lead: "It is hard because you lost a shared future as well as {{ person.obj }}, and you need company while you grieve it."
          dated: "The hurt of the divorce should begin to ease {{ time }}."
          undated: "There is no date for the divorce to stop hurting, because there is still some grieving to do."
          for: "{{ card.nom }}, which {{ deed }}, is with you. It stands for the people who would still listen, even if you feel you have used up your turn."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how far into a life a marriage goes. The paperwork has an end date, but nobody tells your hands, which still take down two cups."
          close: "You are not slow for still hurting, and you need not do it alone. Tell one friend that it is still hard sometimes, and choose together something new to do at your worst time of the week."
  long:
    signs:
      - "years, months, a year, by now, still"
      - "a decade, after all this time, so long since, ages ago, it has been ages, taking so long"
    note: "There is no date by which you should have finished, and an occasional pang can outlast the real recovery by years."
    counsel: "Set this month beside the worst one, and write down three things that you can do now and could not do then."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "You will get over {{ person.obj }}, even though it has taken longer than you thought it should."
          lead: "Missing {{ person.obj }} has become partly a habit, and it will ease as newer things fill your days."
          dated: "After all this time, the pull of {{ person.obj }} should loosen {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the living you have done in the meantime. You have probably come further than you think, since nobody counts the hours when they were not missing anyone."
          against: "Against you was {{ card.nom }}, the worn path your thoughts take back to {{ person.obj }}. It {{ deed }}, so you should find yourself going that way less often."
          close: "Still feeling a pang does not mean that you have got nowhere. Pick one routine or keepsake that brings it all back, and try a month without it. Nothing has to be thrown away."
      failed:
        - helps: [warmth, support]
          hinders: [past, ideal]
          almost: "You will get over {{ person.obj }} for the most part, though the odd pang may stay with you."
          not-yet: "Getting over {{ person.obj }} will take longer still, and you are not late."
          "no": "Time alone may not get you over {{ person.obj }}, but talking it through could help."
          lead: "{{ person.nom | capital }} may still have a hold because you miss the life you pictured, as well as the person."
          dated: "Thoughts of {{ person.obj }} should trouble you much less {{ time }}."
          undated: "The cards give no date for getting over {{ person.obj }}; first you need to know what you are still missing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You form attachments that last, and that is a good quality, however inconvenient it is just now."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for how things might have gone, a story that never wears out because it never has to happen. Meanwhile people stop asking, and you may have stopped saying."
          close: "A feeling that has lasted this long deserves a proper hearing. Finish the sentence “What I still miss is” with a friend or a counsellor. Some of the answer may be things you can have without {{ person.obj }}."
  crying:
    signs:
      - "cry*, cried, tears, can not eat|sleep, sick, hurt~, ache"
      - "heart is in bits|pieces, hearts in bits, sobbing, in pieces, the pain, painful, aching, can not breathe, gutted, devastated, in agony"
    note: "Heartbreak is felt in the body too, and if it keeps you from eating or sleeping, a doctor will take that seriously."
    counsel: "Give the hurt half an hour each day, with tears or without, and follow it with food, air or a friendly voice."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [past, strain]
          "yes": "It will stop hurting like this, and you will be able to think of {{ person.obj }} without the ache."
          lead: "Getting over {{ person.obj }} is a kind of grief, and it eases whether the tears come or not."
          dated: "The worst of the hurt over {{ person.obj }} should ease {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the mending that goes on while you do ordinary things badly. Every day you get through counts, including the ones that felt wasted."
          against: "Against you was {{ card.nom }}, the memory that ambushes you in public over nothing at all. It {{ deed }}, so expect longer gaps between the bad moments."
          close: "It hurts this much because you cared, and it can still heal. Eat something proper today and let a friend keep you company. If you cannot eat or sleep, a doctor will take that seriously."
      failed:
        - helps: [support, warmth]
          hinders: [past, strain]
          almost: "The hurt over {{ person.obj }} will ease, though there will be bad days among the better ones."
          not-yet: "It may hurt over {{ person.obj }} for a while yet, but it will not always be this sharp."
          "no": "You cannot make yourself stop hurting over {{ person.obj }}, but you can make the days easier."
          lead: "The hurt over {{ person.obj }} is still raw, and it needs looking after more than it needs explaining."
          dated: "It should hurt less over {{ person.obj }} {{ time }}, and a little less before that."
          undated: "There is no date yet for the hurt over {{ person.obj }} to stop; rest and company come first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for anybody who would sit with you through this, even if they have heard it all before."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is grief, which takes no notice of how long you were together or whether the person deserved it. Telling yourself to be over it only gives you two things to feel bad about."
          close: "You cannot hurry the ache, but you need not be alone with it. Ask somebody to ring at your worst time of day. If it stops you eating or sleeping, tell a doctor."
  by-a-date:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "You should be feeling much more like yourself by then, and thinking of {{ person.obj }} far less."
          lead: "By then, {{ person.nom }} should have become something you think about now and again instead of all day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the days between now and your date. Each will bring something that has nothing to do with the break-up, and those things mount up."
          against: "Against you was {{ card.nom }}, the belief that you will always feel as you do today. But it {{ deed }}. Heartache is a poor forecaster, since it only ever predicts more of itself."
          close: "You do not have to be completely over it by then in order to be a great deal better. Write a few honest lines about today, and put them away to read when the date comes."
      failed:
        - helps: [warmth, support]
          hinders: [haste, past]
          almost: "You should be a good way to getting over {{ person.obj }} by then, with the odd bad day."
          not-yet: "Getting over {{ person.obj }} may take a little longer than the date you have set."
          "no": "Do not hold yourself to being over {{ person.obj }} by then, since feeling better is enough."
          lead: "Getting over {{ person.obj }} is likely to go unevenly, and will not keep to a date."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are already looking ahead to a time when this hurts less, and wanting that is part of getting there."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the deadline. It turns getting over someone into a test, so that on a sad day you feel both sad and behind schedule."
          close: "You can look forward to that date without having to be cured by it. Plan something for it with people who are easy to be with, something that you could enjoy even while still missing {{ person.obj }}."
  short-thing:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, past]
          "yes": "You will get over this, and it is not silly that something so short hurts so much."
          lead: "It hurts this much because it ended while you were still full of hope for it."
          dated: "The ache from this short romance should begin to ease {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for understanding what you have lost. Along with the time you had, there was all that you had begun to look forward to, and that was a lot."
          against: "Against you was {{ card.nom }}, the perfection of a thing cut short. But it {{ deed }}. You got the opening weeks, when everyone is wonderful, and never reached the part where you find out how they argue."
          close: "This will ease as you separate the person from the promise. List what really happened, and then what you hoped would. The second list is still possible, with someone who stays."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, doubt]
          almost: "You will get over this short romance, though it may take longer than seems fair."
          not-yet: "This may hurt a while longer, because heartache does not go by how long a thing lasted."
          "no": "You cannot talk yourself out of this hurt by saying how short it was."
          lead: "A short romance can be the hardest to get over, because it never had time to disappoint you."
          dated: "This should hurt less {{ time }}, however short the romance was."
          undated: "There is no date for the hurt to ease, but it helps to stop calling it silly."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were able to open up to someone quickly and mean it. That is a good thing in you, although it is costing you now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything that might have been. Nothing ever happened to spoil it, and because it was so brief, you may feel that you are not even entitled to be sad."
          close: "You cared, so you are allowed to grieve, whatever the calendar says. Tell a kind friend how much it meant, and leave out the word “only” when you say how long it lasted."
  keep-going-back:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, ideal]
          "yes": "You can break the on-and-off cycle{% if known %} with {{ person.obj }}{% endif %}, and you look closer to it than you feel."
          lead: "You keep going back{% if known %} to {{ person.obj }}{% endif %} because the reunion stops the ache, and the way out is to outlast the ache."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have seen the whole circuit often enough to know what comes after the good fortnight. That knowledge builds, even on the occasions when you ignore it."
          against: "Against you was {{ card.nom }}, the relief of making up, which is so strong that it passes for proof of love. It is mostly the pain stopping. The card {{ deed }}, and its pull should weaken."
          close: "You already know how it goes, and need only remember that at the weak moment. Write down how the last ending felt, keep it on your phone, and make a rule of reading it and waiting a day before you answer."
      failed:
        - helps: [support, clarity]
          hinders: [past, strain]
          almost: "You can get free of the cycle{% if known %} with {{ person.obj }}{% endif %}, though there may be a wobble or two left in it."
          not-yet: "The pull to go back{% if known %} to {{ person.obj }}{% endif %} is still strong, and that does not make you weak."
          "no": "Resolve alone is unlikely to end the on-and-off{% if known %} with {{ person.obj }}{% endif %}, so give yourself some help."
          lead: "You go back{% if known %} to {{ person.obj }}{% endif %} because the person who caused the hurt is also the quickest cure for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Part of you wants something steadier, and it has survived every round so far."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the lonely stretch a few weeks in, when the bad parts blur and the good ones come up in colour. By then you may be too embarrassed to tell your friends, so there is only one person to ring."
          close: "Your wish to be done needs company at just that point. Ask one friend to be your first call, with no sighing allowed, and plan the evenings on which you usually give in."
  with-someone-new:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          "yes": "The thoughts of your ex should fade, and they need not mean anything is wrong with your present relationship."
          lead: "You still think of your ex because memory keeps its own pace, even when someone good has come along."
          for: "For you is {{ card.nom }}, which {{ deed }}: the relationship you are in now. It makes new memories every week, and in time those will be the ones that a song brings back."
          against: "Against you was {{ card.nom }}, the old love and the guilt that comes with it. But it {{ deed }}, and both are weakening. An ex has the unfair advantage of never being there to leave a wet towel on the bed."
          close: "Your present partner does not need you to have a blank memory. Next time your ex comes to mind, skip the telling-off, and plan something new for the two of you."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, ideal]
          almost: "You should get over your ex, though the odd thought may visit for a long time yet."
          not-yet: "You are not quite over your ex yet, and that does not make your new relationship false."
          "no": "A new partner will not make the thoughts of your ex stop, and having them is no betrayal."
          lead: "You may be missing a time or a feeling that you had with your ex, more than the person."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about being fair to the person you are with, or these thoughts would not bother you at all."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an uneven comparison. Your ex survives as a few edited highlights, while your partner has to appear live every day. Feeling guilty only makes you check whether you are still thinking about it."
          close: "You will be fairer to everyone by getting curious about what you miss. Write it down as exactly as you can, and see whether it is something that you could have in your life now."
  someone-else:
    whole:
      out:
        - helps: [support, warmth]
          hinders: [past, delay]
          "yes": "{{ person.nom | capital }} is likely to get over this break-up, and having you around will help."
          lead: "{{ person.nom | capital }} should come through this heartbreak, and your ordinary company will help more than advice."
          dated: "{{ person.nom | capital }} looks likely to be over the worst of the break-up {{ time }}."
          for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}: someone who cares as much as you do. Lifts, meals and bad television may not feel like much to offer, but they are what people remember afterwards."
          against: "Against that was {{ card.nom }}, the pull of the ex and all the going over what happened. But it {{ deed }}. Hearing the same story for the tenth time can be a sign that it is being worked through."
          close: "You do not have to mend this heartbreak, only to be good company while it heals. Invite {{ person.obj }} to something easy, and keep your opinion of the ex to yourself."
      failed:
        - helps: [support, warmth]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} should get over the ex, though with a few bad days after things seem better."
          not-yet: "{{ person.nom | capital }} may need longer to get over the ex than you would wish."
          "no": "{{ person.nom | capital }} is unlikely to get over the ex quickly, and will need patience more than cheering up."
          lead: "This break-up may hurt {{ person.obj }} for a while, and listening is the best help you can give."
          dated: "It may be slow going, but {{ person.nom }} could be feeling much better {{ time }}."
          undated: "There is no date yet for {{ person.obj }} to be over the ex, as the grieving has to come first."
          for: "In {{ person.its }} favour is {{ card.nom }}, which {{ deed }}. It is your concern. Watching someone you love be miserable is hard, and you have not looked away."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is an attachment that has outlasted the relationship. You may see clearly that life will be good again, but nobody heartbroken has ever been comforted by the other fish in the sea."
          close: "Staying close will do more good than finding the right words. Ask {{ person.obj }}, “Do you want to talk or be distracted?” If eating and sleeping stay difficult, suggest a word with a doctor."
  how-long:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "You should be over {{ person.obj }} sooner than it feels today, and the worst may be behind you."
          lead: "Getting over {{ person.obj }} looks like a matter of months, with easier days starting well before the end."
          dated: "You should find {{ person.obj }} much less on your mind {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Being fed up enough to ask how much longer is a good sign. Part of you is already waiting by the door with its coat on."
          against: "{{ card.nom }} is the habit of remembering, which still has its regular hours. It {{ deed }}, so the gaps between are getting longer."
          close: "You will probably miss the day it ends, and only notice afterwards that you had not thought of {{ person.obj }}. Put a tick on the calendar for each decent day, and count them in a month."
      failed:
        - helps: [support, steadiness]
          hinders: [past, haste]
          almost: "You will get over {{ person.obj }}, though it may take a little longer than you have allowed."
          not-yet: "Getting over {{ person.obj }} will take a while yet, but it will not all hurt this much."
          "no": "You may not be over {{ person.obj }} as soon as you would like, and you are not behind."
          lead: "Getting over {{ person.obj }} is likely to take months more than weeks, and to ease unevenly."
          dated: "It is slow going, but missing {{ person.obj }} should ease {{ time }}."
          undated: "There is no set date for being over {{ person.obj }}, but it eases as new memories crowd in."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to feel better, and you have got through every day of this so far."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the reminders still to be met for the first time. A song or a street can undo a good week, and make you think that you are back at the start. The second time hurts less."
          close: "Measure it by how quickly you recover from a bad day, and never mind how long it has been. Give the hour when you miss {{ person.obj }} most a new use, with a friend if you can."
out:
  steadiness:
    with: past
    why: "Ordinary days, one after another, are what will get you over {{ person.obj }}."
    for: "You have kept going with meals and errands and early mornings, and you have been mending without noticing it."
    against: "The memories are losing their edge. They still turn up, but they stay for less time and spoil less of the day."
    close: "So keep to your everyday routine, and the memories will go on softening. Next time you notice that a whole hour has passed without a thought of {{ they.obj }}, make a note of it."
  openness:
    with: ideal
    why: "Your way out of this heartbreak is through getting interested in something else."
    for: "Your curiosity will come back, and the things that used to interest you are all still there to be picked up."
    against: "It can feel as though only {{ they.nom }} could make you happy, but that weakens each time you catch yourself enjoying something."
    close: "So follow your curiosity, and find out what else makes you happy. Choose something that you like and {{ they.nom }} never did, and put it in the diary for this week."
  support:
    with: silence
    why: "It will go faster in company than it would alone."
    for: "You have people who know you as a whole person, quite apart from {{ they.obj }}. With them you sound like yourself."
    against: "Keeping it to yourself would slow things down, but it should get easier to talk about each time you try."
    close: "The more you talk with those people, the less it will hurt. Accept the next invitation that you get, and allow yourself to leave early if you need to."
failed:
  past:
    with: openness
    why: "What keeps {{ person.obj }} in your thoughts is habit, and habits take time to change."
    for: "You still have some appetite for new things, and they have the advantage of not reminding you of {{ they.obj }}."
    against: "Old routines are full of memories. A song, a street or a time of day can bring {{ they.obj }} back before you know it."
    close: "So try something new just where the old routine hurts most. Find the hardest moment of your day, and change one thing about it tomorrow."
  haste:
    with: steadiness
    why: "Getting over {{ person.obj }} takes longer when you try to hurry it."
    for: "You keep going. You have got up on days when you did not feel like it, and that is how people recover."
    against: "When you are impatient, every dream or pang seems to put you back at the start. Then you are cross with yourself as well as sad."
    close: "So be patient with the bad days, since you have come through every one so far. Give each day a mark out of ten, and look back only after a month."
  ideal:
    with: clarity
    why: "Moving on is harder when memory shows {{ person.obj }} at {{ they.its }} very best."
    for: "You are honest, and when you make yourself look, you can recall what was difficult as well as what was lovely."
    against: "It is easy to replay only the happiest days. Nobody real could compete with that version of {{ they.obj }}, and neither can your present life."
    close: "So be honest about the bad days as well as the happy ones. Write down five things that you do not miss, and read them when the longing starts."
  silence:
    with: support
    why: "Whatever is left unspoken tends to keep going round in your head."
    for: "You have someone who would listen, and who is far less tired of the subject than you fear."
    against: "It is easier to say that you are fine than to say how you feel. Then everything that you have kept back comes out at night, when you are trying to sleep."
    close: "Once somebody has heard those thoughts, they can stop circling. Ask that listener for half an hour, and say the things that you rehearse alone."
  doubt:
    with: warmth
    why: "Wondering whether it could have gone differently may be what holds you back."
    for: "You are gentle with other people's mistakes, and you would never tell a heartbroken friend that it all came down to one wrong sentence."
    against: "Second-guessing can keep you going over it all, thinking “if only”. Each time, it hurts as though it had just happened."
    close: "So answer the next “if only” in the gentle voice that you keep for friends. Write a few lines to yourself as you were then, doing your best with what you knew."
  strain:
    with: support
    why: "Heartbreak is tiring, and you need rest before you can do much moving on."
    for: "You have people who care about you, and who would be glad to know how to help."
    against: "Getting over someone is tiring, on top of everything else in the week. The feelings tend to be strongest when you are worn out and alone."
    close: "So go gently, and let your friends keep you company. Ask one of them to share a meal with you this week."
