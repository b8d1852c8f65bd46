# Whether things will be awkward after a confession, a kiss or an embarrassment. Yes means that ease returns; it may involve one person or a roomful.
quick: true
"yes": "The cards see things feeling normal again sooner than you expect."
almost: "Expect an awkward minute or two, and then something much like normal."
not-yet: "It may feel a little odd for a while before it wears off."
"no": "Some awkwardness does look likely, though it need not last."
dated: "The awkwardness should wear off {{ time }}."
undated: "The cards give no date, but awkwardness seldom survives a few ordinary meetings."
open:
  any:
    out: "The first meeting should be the only hard one, and easier than you fear."
    failed: "It may be a little stiff at first, and ordinary behaviour is the best cure."
whole:
  out:
    - helps: [warmth]
      hinders: [doubt, past]
      "yes": "It will be less awkward{% if known %} with {{ person.obj }}{% endif %} than you fear, and things should soon feel normal again."
      lead: "Just say hello{% if known %} to {{ person.obj }}{% endif %} as usual. Expect one awkward minute, and then much the same as before."
      dated: "It should stop feeling awkward{% if known %} with {{ person.obj }}{% endif %} {{ time }}, if not before."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for goodwill. Other people dislike awkwardness as much as you do, and will gladly help you past it."
      against: "Against you was {{ card.nom }}, the replay in your head, which gets worse with each showing. It {{ deed }}, so the cringing should ease. Nobody else has watched that moment nearly as often."
      close: "When everyone wants things back to normal, the awkwardness does not last. Next time you see {% if known %}{{ person.obj }}{% else %}them{% endif %}, say hello first, in your usual voice, and have an everyday question ready to follow it."
  failed:
    - helps: [steadiness]
      hinders: [silence, doubt]
      almost: "Things{% if known %} with {{ person.obj }}{% endif %} will probably be fine, after one rather awkward meeting."
      not-yet: "It may feel awkward{% if known %} with {{ person.obj }}{% endif %} for a little while yet, and then wear off."
      "no": "It probably will be awkward{% if known %} with {{ person.obj }}{% endif %} at first, but not for good."
      lead: "Facing {% if known %}{{ person.obj }}{% else %}them{% endif %} the first time will be the hard part, so keep it short and friendly."
      dated: "It should stop feeling awkward{% if known %} with {{ person.obj }}{% endif %} {{ time }}, once you have had an ordinary conversation."
      undated: "There is no date for the awkwardness to end, but one ordinary chat{% if known %} with {{ person.obj }}{% endif %} would start it fading."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for everything else about you. One moment counts for much less in anybody's opinion than you think."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against avoiding each other's eye. Each side waits to see whether the other is going to be strange about it, and the waiting is what feels strange."
      close: "One moment weighs less with every ordinary day that follows it, and putting things right is not your job alone. When your paths next cross, a plain hello is enough, and you need not stop to talk."
    - helps: [openness]
      hinders: [haste, strain]
      almost: "Things{% if known %} with {{ person.obj }}{% endif %} should get back to normal, provided you do not keep trying to fix them."
      not-yet: "It may be awkward{% if known %} with {{ person.obj }}{% endif %} for a few more days, while it is all still fresh."
      "no": "It may well be awkward{% if known %} with {{ person.obj }}{% endif %} for a bit, though less than you are dreading."
      lead: "The best way to face {% if known %}{{ person.obj }}{% else %}them{% endif %} is to say very little about it and carry on as usual."
      dated: "The awkwardness{% if known %} with {{ person.obj }}{% endif %} should fade {{ time }}, if it is left alone."
      undated: "There is no date for the awkwardness{% if known %} with {{ person.obj }}{% endif %} to end, but it fades faster when left alone."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can admit to being human, and people relax quickly around anyone who can."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to explain. A long message or a third apology turns a passing moment into an event, and obliges everybody to think about it again."
      close: "One honest word will clear the awkwardness better than any long explanation. Have a short sentence ready in case {% if known %}{{ person.nom }}{% else %}anyone{% endif %} brings it up. If nobody does, take that as permission to drop it too."
details:
  unwanted:
    signs: ["without my consent, forced, groped, did not want him|her to, would not stop, too drunk to"]
    warning: "If something happened that you did not want, smoothing it over is not your job."
    note: "You are not to blame, and you deserve to talk it over with someone you trust or a support line."
  had-words:
    signs: ["had words, had a row|argument|fight, had an argument, snapped at"]
    note: "After sharp words, both people usually arrive braced for coldness and hoping not to find it."
    counsel: "Say good morning first, and if anything that you said was unfair, own it in a sentence."
    avoid: [out.openness, failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "Any frost{% if known %} with {{ person.obj }}{% endif %} after those sharp words should thaw within minutes of your meeting."
          lead: "Things{% if known %} with {{ person.obj }}{% endif %} should mend after the sharp words, starting with an ordinary hello."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are probably not the only one dreading it. After a row, people tend to arrive braced for coldness and hoping not to find any."
          against: "Against you was {{ card.nom }}, the replay of who said what. It {{ deed }}, so the heat is going out of it, and the words should seem smaller face to face."
          close: "Whoever is friendly first will be doing everyone a favour. Greet {% if known %}{{ person.obj }}{% else %}them{% endif %} as you normally would, and if you regret anything you said, say so in one sentence before the day goes on."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, past]
          almost: "It may be stiff{% if known %} with {{ person.obj }}{% endif %} at first after the row, but that should wear off."
          not-yet: "Expect a few frosty days{% if known %} with {{ person.obj }}{% endif %} before those sharp words fade."
          "no": "Things{% if known %} with {{ person.obj }}{% endif %} may stay awkward until something is said about the row."
          lead: "Things{% if known %} with {{ person.obj }}{% endif %} are likely to be very polite for a while, until someone mentions the row."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like things to be normal again more than you would like another round."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the silence afterwards. Each side waits to see what mood the other is in, and waiting looks a lot like sulking. People can get very interested in their phones."
          close: "The awkwardness can ease before anyone agrees who was right. Start with a civil hello. When it feels comfortable, tell {% if known %}{{ person.obj }}{% else %}them{% endif %} in private, “I didn't like how we left things.”"
  refused-them:
    signs: ["i turned down, i turned him|her down, i rejected, i do not feel it|the"]
    note: "They may need a little distance to recover their pride, and allowing it is kinder than being extra nice."
    counsel: "Greet them as you always have, and leave them to choose when the old closeness resumes."
    avoid: [out.openness, failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Things with {{ person.obj }} should go back to normal, after a stiff hello or two."
          lead: "Expect {{ person.obj }} to be a little careful around you at first, and then to forget to be."
          for: "For you is {{ card.nom }}, which {{ deed }}. You did not pretend to feel something that you do not, and that is easier to get over than months of maybe."
          against: "Against you was {{ card.nom }}, some bruised pride on that side and some guilt on yours. You have done nothing wrong, though it can feel as if you trod on a foot. It {{ deed }}, so both should fade."
          close: "Ordinary friendliness will mend this faster than extra kindness, which can feel like pity. Greet {{ person.obj }} just as you used to, talk about the usual things, and do not apologise again."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          almost: "{{ person.pair | capital }} should be all right, though a little more careful than before."
          not-yet: "It may be awkward with {{ person.obj }} for a while yet, since being turned down takes some getting over."
          "no": "Things with {{ person.obj }} may not go straight back to how they were before you said no."
          lead: "{{ person.nom | capital }} may keep some distance for a while, more from embarrassment than resentment."
          for: "{{ card.nom }}, which {{ deed }}, backs your answer. You were entitled to give it, and a yes out of politeness would have hurt you both far more."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the disappointment. For you it was one uncomfortable moment, while {{ person.nom }} may have been working up to it for weeks. Seeing you could sting for a bit, and that is not yours to cure."
          close: "Let your no stand, and give the awkwardness room to wear off. Say a friendly hello, keep to company for now, and do not chase if {{ person.nom }} goes quiet. Being comfortable again can take its time."
  confessed:
    signs:
      - "confess*, i like|love him|her, my feelings, said i love you, asked out, asked him|her out, rejected, got a hug"
      - "asking|asked what we are, told him|her how i feel|felt, shot my shot, turned me down, friendzoned, friend zoned, knows i fancy|like, admitted ... crush, told ... crush on, said i fancied|liked him|her"
    note: "Being liked is a compliment whatever anyone does with it, and there is no disgrace in having it known."
    counsel: "Suggest something that you always used to do together, and let it pass without a word about your confession."
    avoid: [out.openness, failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "Things should soon feel normal with {{ person.obj }}, even now that your feelings are known."
          lead: "The awkwardness with {{ person.obj }} will fade fastest if you behave much as you always did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that being liked is a compliment, whatever anyone does about it. Very few people think less of someone for having such good taste."
          against: "Against you was {{ card.nom }}, the embarrassment that makes you forget where you normally look. But it {{ deed }}, and the worst is behind you. The other person is probably just hoping that you are all right."
          close: "You have nothing to be ashamed of, and one ordinary conversation will help you believe it. Next time you see {{ person.obj }}, say hello first and talk about something completely unimportant."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "Things should get back to normal with {{ person.obj }}, after a few stiff conversations."
          not-yet: "It may feel awkward with {{ person.obj }} for a few weeks yet, now that your feelings are out."
          "no": "Expect some awkwardness with {{ person.obj }} now that your feelings are known, though it need not last."
          lead: "You can ease the awkwardness with {{ person.obj }} by keeping things short and friendly for a while."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You liked somebody and it is no longer a secret, so at least you can stop working so hard to hide it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: two people being careful. One is afraid of seeming keen, the other of saying the wrong thing, and between you it all gets terribly polite."
          close: "Your feelings did no harm, but you both need time to get used to their being known. Give {{ person.obj }} a smile and a brief hello, do not apologise for caring, and take some space if it stings."
  slept:
    signs: ["slept with, hookup, hooked up, one night stand"]
    note: "Most of the strangeness comes from not knowing what the other person thinks it meant, and one short talk can settle that."
    counsel: "Before you meet in company, send a friendly line about that night, and agree on how much anyone else needs to know."
    avoid: [failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "After an awkward first few minutes, {{ person.pair }} should get back to normal, night together and all."
          lead: "Seeing {{ person.obj }} after that night should be briefly embarrassing, and then surprisingly ordinary."
          for: "For you is {{ card.nom }}, which {{ deed }}. You both have good reason to want things easy, and there will be plenty of everyday matters to talk about."
          against: "Against you was {{ card.nom }}, which {{ deed }}: not knowing what face to wear. It goes once you have said hello. Very likely {{ person.nom }} has been rehearsing a casual expression too."
          close: "One night need not make every day afterwards strange, and it commits you to nothing. Be only as friendly as you feel, and if you want to talk it over, start with whoever you find easiest."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "Things with {{ person.obj }} should settle after that night, though it may take one slightly awkward talk."
          not-yet: "Having slept together, {{ person.pair }} will probably feel awkward for a little while yet."
          "no": "Things with {{ person.obj }} are unlikely to feel normal while you both pretend that night never happened."
          lead: "Expect some stiffness with {{ person.obj }}, until you each know what the other made of that night."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about staying on good terms, and you do not have to apologise for wanting that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the subject nobody raises. Each of you may be waiting to learn whether it was a one-off. Meanwhile you are both so polite that a simple “morning” takes preparation."
          close: "Talking about that night will probably be less awkward than stepping round it. Work out first what you would like it to mean. Then, if a private moment comes and you want to, try “Are we all right?”"
  kiss:
    signs:
      - "kiss*, snog*, made out"
      - "pecked, making out, got off with, smooch*"
    note: "There were two of you in that moment, so you are unlikely to be the only one wondering how to say hello."
    counsel: "When you are next alone, mention the kiss in one easy sentence, and ask whether you two are all right."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Things with {{ person.obj }} should feel normal again soon, and you may even laugh about that moment."
          lead: "Expect one awkward hello with {{ person.obj }}, and then relief on both sides."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that was ordinary before the kiss. One moment commits you to nothing, and you are probably not the only one rehearsing how to say good morning."
          against: "Against you was {{ card.nom }}, the effort of behaving as if nothing had happened. Nothing looks stranger than two people being normal on purpose. But it {{ deed }}, and the stiffness should go."
          close: "The kiss should shrink to its proper size as the ordinary days add up. Work out how you feel about it first. If you then want to clear the air with {{ person.obj }}, a short message will do."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, doubt]
          almost: "Things with {{ person.obj }} should settle down, after a week or two of feeling strange."
          not-yet: "It may be a while before {{ person.pair }} can laugh about that moment."
          "no": "It probably will be awkward with {{ person.obj }} for a bit, though it need not last."
          lead: "Things with {{ person.obj }} are likely to stay odd until one of you says something."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be on good terms. That is something you can offer, whatever else you do or do not want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for not knowing what it meant to the other person. Each of you is waiting to learn whether it was a mistake or a beginning, and meanwhile you still have to see each other."
          close: "Good terms come more easily once you know your own mind. Decide what you would like the kiss to have meant, even if that is nothing at all. If you want {{ person.obj }} to know, a line by message is enough."
  message:
    signs: ["texted, text, screenshot, liked his|her photo, wrong person|chat, voice note"]
    note: "Everyone with a phone has done something of the kind, and one short line does more good than five explaining it."
    counsel: "Follow what you sent with one brief, good-humoured line, and then put the phone down until there is a reply."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "Things should soon feel normal with {{ person.obj }}, whatever your phone has been up to."
          lead: "The damage with {{ person.obj }} looks slight, and one light remark should clear it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fellow feeling. Everybody who owns a phone has at some time wanted to throw it into the sea."
          against: "Against you was {{ card.nom }}, the dread of meeting face to face. But it {{ deed }}, and that should be over with the first hello. You have gone back to that screen far oftener than the other person has."
          close: "This will stay small if you treat it as small. Give {{ person.obj }} one short line, with a “sorry” if one is owed, and then talk about something else."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, silence]
          almost: "Things should get back to normal with {{ person.obj }}, after one red-faced meeting."
          not-yet: "It may feel awkward with {{ person.obj }} for a little while, until you have talked in person."
          "no": "Expect some awkwardness with {{ person.obj }} over what happened on your phone, though it need not last."
          lead: "It looks embarrassing with {{ person.obj }} but mendable, and more messages will not be what mends it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see how it must have looked, and you are willing to be human about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to explain by text. Each further message gives the first one more importance, and none of them has your face or voice to help it."
          close: "Ten seconds in person will do more than another paragraph. When you next see {{ person.obj }}, own up to feeling awkward, apologise properly if anyone was hurt, and then let the subject drop."
  drunk:
    signs:
      - "drunk, threw up, wines, tipsy"
      - "wasted last, was|got wasted|hammered|smashed|plastered|sloshed|blackout, too much to drink, drank too much, too many drinks|shots|cocktails|beers, hangxiety, tequila, drunken*"
    note: "The morning after always exaggerates, and a brief sorry to anyone you put out is all that is owed."
    counsel: "Make your one apology sober and short, and let the next ordinary day do the rest."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "You have not ruined anything, and your drunken evening should blow over quickly."
          lead: "The damage looks slight, and more likely to become a joke than a grudge."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fellow feeling. Most people have a night of their own that they would prefer not to discuss, and it makes them merciful."
          against: "Against you was {{ card.nom }}, the morning-after dread, which always exaggerates. But it {{ deed }}, and things should look smaller by tomorrow. You were the main character only in your own version."
          close: "People will move on as fast as you let them. Send one line to anyone you put out, such as “Sorry, I'd had far too much,” and then turn up next time as your ordinary self."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, haste]
          almost: "Your drunken evening should blow over, though you may have to take some teasing."
          not-yet: "Things may feel awkward for a week or two after that drunken evening."
          "no": "That drunken evening may not pass unnoticed, but it need not do lasting harm."
          lead: "Expect a little awkwardness after that night, which a short apology should mostly cure."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for how you are when sober, which is what people will go on seeing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to fix it all at once. A long apology followed by three more turns one embarrassing night into a series."
          close: "A few normal days will repair more than any amount of explaining. Say sorry once, briefly and without asking for a review, and stick to something soft the next time you are in that company."
  tears:
    signs:
      - "cried, crying, overshare~, life story"
      - "told him|her everything, broke down in, burst into tears, sobbed, sobbing, teared up, trauma dump*, poured my heart out, say|said too much, blubbed, oversharing"
    note: "People tend to feel closer to someone who has been human in front of them."
    counsel: "If it comes up, thank them for listening instead of apologising, and ask them something about themselves."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Showing so much of yourself has not spoilt things{% if known %} with {{ person.obj }}{% endif %}, and any awkwardness should be brief."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how people really respond when somebody's guard comes down. Mostly they feel trusted, and a little relieved about their own messy moments."
          against: "Against you was {{ card.nom }}, the cringe that arrives the next day. But it {{ deed }}, and it is wearing off. What felt like a flood to you was probably five minutes of somebody else's week."
          close: "You were human in front of someone, and that needs no apology. Next time you see {% if known %}{{ person.obj }}{% else %}them{% endif %}, say “Thanks for listening the other day” if you want to, and then ask how they are."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          almost: "Things should be fine{% if known %} with {{ person.obj }}{% endif %}, after one slightly self-conscious meeting."
          not-yet: "You may feel exposed{% if known %} around {{ person.obj }}{% endif %} for a little while yet."
          "no": "It may feel a bit awkward{% if known %} with {{ person.obj }}{% endif %} after you showed so much, but you did nothing wrong."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You had real feelings and they came out, which happens to everyone who has any."
          against: "Against you is {{ card.nom }}, which {{ deed }}: neither side knowing whether to mention it. The other person goes gently in case you are embarrassed, and you take the gentleness as proof that you should be."
          close: "Real feelings need no covering up, and the shyness will wear off by itself. Greet {% if known %}{{ person.obj }}{% else %}them{% endif %} as you usually would, and if you are asked how you are, feel free to give the true answer."
  blunder:
    signs:
      - "her|his name, predecessor*, when she was due, joke, called the|my teacher, said you too"
      - "said something daft|stupid|dumb|silly|weird|awkward|embarrassing, said love you & call|client|boss|teacher, wrong name, foot in my mouth, put my foot in it, blurted, slip of the tongue, called him|her mum|mom|dad|babe, mispronounc*, said the wrong thing"
    note: "A slip of the tongue needs one light apology at most, since a second asks the other person to comfort you."
    counsel: "If anyone repeats what you said, agree that it was not your finest moment, and carry on with your day."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "You will live down that slip of the tongue, and much sooner than it feels."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fellow feeling. Everyone who heard you has said something just as bad, and still thinks about it in the shower."
          against: "Against you was {{ card.nom }}, the replay, which your memory offers free of charge at all hours. But it {{ deed }}. Other people heard the remark once, and then went back to thinking about themselves."
          close: "It should stop being awkward almost as soon as you act normally. Next time, say hello as usual. If your slip hurt anybody, one short sorry will do."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          almost: "Your slip of the tongue should blow over, after one slightly pink-faced meeting."
          not-yet: "What you said may take a little longer to be forgotten than you would like."
          "no": "It may well be awkward next time after what you said, but it need not stay that way."
          for: "{{ card.nom }}, which {{ deed }}, says that you meant no harm. Your mouth set off without you, and people can generally tell."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the embarrassment itself, which makes you avoid eyes or explain at length. Either will keep a remark alive long after it would have faded alone."
          close: "You cannot unsay it, but you can give people something newer to remember. Apologise once if it stung, smile if you are teased, and have an ordinary question ready to move things along."
  public:
    signs:
      - "everyone, whole year|class|office, fell over, assembly, my mic, live this|it down, farted"
      - "i tripped, me trip, i slipped, faceplant*, fell down|up the stairs, fell off my chair, waved ... at someone who, in front of the class|school|office|team, reply all, replied all, card got|was declined, aura points, trousers|pants split|ripped, flies were, voice cracked, walked into a|the door|lamppost|pole|glass"
    note: "You had the only front-row seat, and everyone else has since gone back to worrying about themselves."
    counsel: "Turn up as usual, stay near a friend, and give it a fortnight to be replaced by somebody else's moment."
    avoid: [failed.silence, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "You will live this down, and much sooner than it feels today."
          lead: "The way to live this down is to turn up as usual and be the first to find it funny."
          dated: "Everybody should have moved on from your embarrassing moment {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to laugh at yourself. People tend to like somebody better after a mishap, mainly out of relief that it was not them."
          against: "Against you was {{ card.nom }}, the feeling that everyone is still looking. It {{ deed }}, so their attention is already wandering. You are the only one who gets the replays."
          close: "An embarrassing moment dies quickly when you do not seem to mind it. Have one line ready, such as “Thank you, I'm here all week”, and then ask them about something else."
      failed:
        - helps: [support, steadiness]
          hinders: [others, strain]
          almost: "You will live this down, after a joke or two at your expense."
          not-yet: "People may bring it up for a little longer, but it will get old."
          "no": "People may not forget your embarrassing moment straight away, but they will stop caring about it."
          lead: "Living this down will take a few red-faced days, and a friend beside you will shorten them."
          dated: "The jokes should have worn out {{ time }}, and your blushes with them."
          undated: "There is no date for living it down; people just need something newer to talk about."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who like you, none of whom has changed their mind. Most of them winced for you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the one person in every crowd who cannot let a joke die. They keep going for as long as it gets a reaction, and it feels like everybody."
          close: "You cannot unhappen it, but you can make it dull to bring up. Shrug, say “That was me”, and stick near a friend for a few days. If the teasing turns nasty, tell somebody in charge."
  dated-briefly:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "Running into {% if known %}{{ person.obj }}{% else %}each other{% endif %} after your short try at dating should be awkward for a minute, and then fine."
          lead: "Expect one stiff hello{% if known %} with {{ person.obj }}{% endif %}, after which your brief go at dating should fade into the background."
          for: "For you is {{ card.nom }}, which {{ deed }}. You both want exactly the same thing now, which is to be in a room together without any fuss. It may be the best matched you have ever been."
          against: "Against you was {{ card.nom }}, the cringe of remembering how it went. But it {{ deed }}, and there was too little romance to leave much wreckage. Everyone else will take their cue from you."
          close: "A bit of ordinary friendliness will soon make the dating old news. Next time you see {% if known %}{{ person.obj }}{% else %}each other{% endif %}, say hello first, ask an easy question, and carry on with what you were doing."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, past]
          almost: "Things{% if known %} with {{ person.obj }}{% endif %} should get back to normal after the dating, though the first few meetings may be stiff."
          not-yet: "It will probably feel odd for a while yet, bumping into {% if known %}{{ person.obj }}{% else %}someone you briefly dated{% endif %}."
          "no": "Expect some awkwardness{% if known %} with {{ person.obj }}{% endif %} after your try at dating, especially if you take to avoiding each other."
          lead: "Seeing {% if known %}{{ person.obj }}{% else %}each other{% endif %} after dating will be a bit self-conscious until you have had an ordinary conversation."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You gave it a try, which is nothing to be ashamed of, and you would like to be decent about it now."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: not knowing what you are to each other. You know too much to be strangers and too little to be friends, so you both become very interested in your phones. Each dodge makes the next meeting harder."
          close: "A few dull, pleasant exchanges will wear the awkwardness down. Have a hello and a harmless remark ready{% if known %} for {{ person.obj }}{% endif %}, and leave the dating out of it unless it comes up."
out:
  openness:
    with: strain
    why: "An awkward moment is well on its way to being a funny story."
    for: "You can see the comic side of your own predicaments, given a day or two, and that gives everybody else permission to relax."
    against: "The wince of remembering gets less fierce each time, and the gaps between winces are growing longer."
    close: "So let your sense of humour finish the job. Have one light sentence ready in case it comes up, and then talk about something else."
  steadiness:
    with: doubt
    why: "People will take their lead from you about how much a thing like this really matters."
    for: "You can behave normally before you feel normal, and from the outside nobody can tell the difference."
    against: "The uncertainty over how you will be received is nearly over, since it only lasts until the first hello."
    close: "So be your usual self, and get that hello done early. Say it as you always do, and follow it with an ordinary question."
  warmth:
    with: silence
    why: "There is more goodwill here than one uncomfortable moment can use up."
    for: "You are good at putting people at ease, and it may be that you are not the only one who needs it."
    against: "Any stiff little silence is thawing, and everyone concerned would be glad to have it over."
    close: "So think of their comfort, and your own will follow. Offer a smile and some small everyday remark, and let that be enough."
failed:
  silence:
    with: warmth
    why: "Awkwardness lasts longest when everybody is carefully not mentioning it."
    for: "You have a kind, easy way of saying things, which can make a large subject small again."
    against: "Each side waits to see how the other will behave, and takes the waiting for coldness. A great deal of stiffness is only two lots of embarrassment."
    close: "A few kind words could end the waiting. If it still feels odd after a meeting or two, say so lightly, once."
  delay:
    with: steadiness
    why: "The first meeting afterwards gets harder the longer it is put off."
    for: "You can stand two uncomfortable minutes, and that is about as long as the worst of it lasts."
    against: "Keeping out of the way brings relief today. But it leaves that moment as the last thing that happened, with nothing ordinary laid on top."
    close: "So spend your two minutes when you feel ready. Keep to your usual places and times, and let the first exchange be short."
  haste:
    with: steadiness
    why: "The urge to fix it at once is what could keep it going."
    for: "You are able to leave a thing alone, even while it itches, and let ordinary days do their work."
    against: "Embarrassment wants to explain, apologise and then check that the apology was all right. Each round reminds people of something that they were ready to forget."
    close: "So say whatever needs saying once, and then hold still. If you write a long message, keep it overnight and send one line."
  past:
    with: support
    why: "The moment is probably much more alive in your memory than in anyone else's."
    for: "You have a friend with a story at least as bad, who would be delighted to trade it for yours."
    against: "Every replay adds a little detail and a larger audience. Soon you are bracing for people's reaction to a version that none of them saw."
    close: "So tell it aloud, where it will shrink. Give that friend the whole thing, and ask for theirs in return."
  doubt:
    with: clarity
    why: "When you expect awkwardness, you can find it in perfectly ordinary behaviour."
    for: "You can be fair about evidence, and remember that people were sometimes quiet or distracted before this too."
    against: "Watching for signs makes you stiff, and people answer stiffness with more of it. Then it looks as though you were right to worry."
    close: "So judge fairly, and not on one meeting. Give it three, and in each attend to what is being said rather than how."
  others:
    with: openness
    why: "Other people may need a little longer than you would like to let the subject drop."
    for: "You can take yourself lightly, and there is not much sport in teasing someone who agrees that it was a moment."
    against: "Some people go shy after such things, and some make jokes. You cannot choose which, and both say more about them than about you."
    close: "So stay light, and give them nothing to push against. Shrug once, and if anyone turns unkind, tell someone who can help."
