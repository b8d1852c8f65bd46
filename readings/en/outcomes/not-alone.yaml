# Whether the asker will end up alone. Yes means not alone. The asker may be any age, and may be lonely now.
"yes": "The cards do not see you ending up alone."
almost: "There is company in your future, though you may have to invite it."
not-yet: "This lonely feeling may last a while, but it is not your whole future."
"no": "The cards see a quiet stretch ahead, but not a lifetime alone."
dated: "You may feel much less alone {{ time }}."
early: "A first sign of closer company may come {{ time }}."
undated: "The cards cannot yet say when closer company will come."
slow: true
open:
  why:
    out: "Being on your own now is a matter of chance far more than of anything wrong with you."
    failed: "The cards find no fault in you to explain being on your own."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, past]
      "yes": "You are not going to be left on your own, and there is good company ahead."
      lead: "There are good people in your future, including some you have not met yet."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your wish to be close to people. That wish is what makes you good to know, and others have it too."
      against: "Against you was {{ card.nom }}, the fear that comes on a quiet evening and says it will always be like this. It {{ deed }}, so that fear should ease."
      close: "A lonely evening tells you nothing about the years to come. Ring someone whose voice you like, even if it has been a while. Then look for something nearby that meets every week, because that is how strangers become familiar."
  failed:
    - helps: [support, warmth]
      hinders: [silence, doubt]
      almost: "You may have some lonely days, but you are not going to stay alone."
      not-yet: "The company you want may take a while to come, and you need not wait for it by yourself."
      "no": "You may be lonely for a stretch, but that is not how your life will stay."
      lead: "You may have a quiet time ahead, but people are nearer than they feel."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for someone who would be glad to hear from you. It may be a person you have not thought of lately."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that loneliness makes people go quiet. You start to feel that you would be a bother, so you do not ring, and everyone assumes you are busy."
      close: "People cannot keep you company until they know you would like some. Send one message today, and suggest a walk or a cup of tea. If the days are feeling very heavy, tell that person or a doctor."
details:
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "You matter, and this is too heavy a feeling to leave to the cards."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  die-alone:
    signs: ["^ ... die alone lol|lmao|haha? $"]
    note: "Whether it is said lightly or not, that is a common fear, and nothing to be ashamed of."
    counsel: "Tell a friend that it has been on your mind, and if the thought ever turns darker, ring a helpline that day."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, haste]
          "yes": "The cards do not see you dying alone; they see a life with love and company in it."
          lead: "The fear of dying alone skips over all the people you have still to meet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your ability to grow fond of people and let them grow fond of you, which has no closing date."
          against: "Against you was only {{ card.nom }}, which {{ deed }}: the leap from a lonely evening straight to the end of your life. It makes a good joke by day and a worse one at night, and it should trouble you less from here."
          close: "There is a lot of room for love between now and the last page. Start nearer the front, by asking someone you like to eat with you soon."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          almost: "You are unlikely to die alone, though the company you want may be slow to arrive."
          not-yet: "It is far too early to decide that you will die alone, even if this quiet spell lasts a little longer."
          "no": "Life may stay quieter than you would like for now, but nothing here says that you will die alone."
          lead: "Worrying about dying alone is often a way of saying that you would like more company now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want somebody close, and most lasting attachments begin with no more than that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the fear that how things are now is how they will always be. Plenty of people have it, and many add a laugh when they say so. It knows nothing about who you will meet."
          close: "You cannot arrange company for the whole of your life tonight, but you can for the weekend. Ring someone who is easy to talk to, and if being alone has been weighing on you, tell them."
  less-lonely:
    signs: ["less lonely, stop feeling|being so? lonely"]
    "yes": "The cards see less loneliness ahead of you."
    almost: "The loneliness should ease, though you may have to invite the company."
    not-yet: "The loneliness may last a while yet, but it is not your whole future."
    "no": "The cards see a quiet stretch ahead, but nothing that has to last."
    counsel: "Find one thing that meets every week, since loneliness gives way to familiar faces sooner than to new ones."
    avoid: [failed.others, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "This loneliness should ease, and there is more company ahead of you than you have now."
          lead: "Your loneliness is likely to lift gradually, as a few familiar faces turn into people you talk to."
          dated: "You should start to feel less lonely {{ time }}, with a few people to talk to regularly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still want people in your life, lonely as it has been, and that comes across in even a short chat."
          against: "Against you was {{ card.nom }}: the long, silent days when things happen and there is nobody to tell. It {{ deed }}, and those days should get fewer."
          close: "It takes surprisingly few chats to break up a lonely week, provided they come round again. Find something nearby that meets regularly, such as a library group or a walk, and try it three times. By the third, somebody usually knows your name."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "You are likely to feel less lonely, though the company will come a little at a time."
          not-yet: "The loneliness may take a while longer to lift, but it is not for ever."
          "no": "This loneliness is unlikely to lift by itself, but a little regular company could change a great deal."
          lead: "Loneliness like this usually eases with one regular conversation, well before you have a full diary."
          dated: "The loneliness should begin to lift {{ time }}, once you have some regular company."
          undated: "There is no date yet for the loneliness to end. A regular chat with someone comes first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You miss people because you have affection to give, and being alone has not used it up."
          against: "What makes it hard is {{ card.nom }}, which {{ deed }}: being out of touch. The longer the phone stays silent, the more ringing anyone feels like a nuisance. People at the other end are often thinking exactly the same."
          close: "Your company would be more welcome than the loneliness lets you believe. Send a hello to someone you used to enjoy talking to. If no name comes to mind, ask at the library what meets there each week."
  widowed:
    signs: ["widow*, husband|wife|partner died|passed, lost my husband|wife|partner"]
    note: "Nobody will replace the person you lost, and wanting company again takes nothing away from them."
    counsel: "Choose the time of the week when you miss them most, and arrange some regular company for it."
    avoid: [failed.others, failed.past, failed.doubt]
  after-split:
    signs: ["divorce~, dumped, broke up, break up, breakup, left me, my ex"]
    note: "This fear is at its loudest after a relationship ends, which is also when it is least to be trusted."
    counsel: "Fill one evening that used to belong to the two of you, and leave forever to be thought about later."
    avoid: [failed.ideal]
  chosen:
    signs: ["pick|picks|choose|chooses|want|wants me, first choice, second best|choice, unlovable"]
    "yes": "The cards do see you being chosen, and gladly."
    almost: "You look likely to be chosen, by someone who takes a little finding."
    not-yet: "Not having been chosen yet is a long way from never."
    "no": "The cards see a quiet stretch ahead, but nothing to say that you will not be chosen."
    note: "Being passed over hurts, but it tells you about those people, and nothing about the ones you have not met."
    counsel: "Spend time this week with someone who seeks you out, and notice that being chosen has more than one form."
    avoid: [failed.silence, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "The cards see somebody choosing you first and wanting to stay, so do not count on ending up alone."
          lead: "Not being chosen so far has hurt, but it is no rule about you, and somebody can still put you first."
          for: "For you is {{ card.nom }}, which {{ deed }}. After the disappointments you still have affection to give, and the right person will feel lucky to get it."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the memory of not being picked. A few people's decisions can come to feel like a vote taken by everybody. That feeling is loosening its hold."
          close: "The people who did not choose you have no say in who will. Being chosen often starts undramatically, with someone who keeps turning up. Notice who makes time for you without being asked, and accept their next invitation if you like them."
      failed:
        - helps: [warmth, support]
          hinders: [past, doubt]
          almost: "Somebody is likely to choose you and stay, though it may take you a while to believe it."
          not-yet: "Being somebody's first choice may take longer than is fair, but that does not mean ending up alone."
          "no": "The cards cannot yet show who will choose you, but nothing here says that you will always be alone."
          lead: "Not being chosen hurts badly, but it does not show that anything is wrong with you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how much it means to be put first, and that makes you someone worth being close to."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: the old hurt of not being chosen. When it happens more than once, it starts to feel like a forecast. Yet those people had their own reasons, and they spoke for nobody else."
          close: "You do not have to settle the rest of your life while this still hurts. For now, arrange an hour with someone who is always pleased to see you, and let yourself be wanted there."
  young:
    signs: ["^ 15|16|17|18|19|20|21|22|23|24|25, am|at 15|16|17|18|19|20|21|22|23|24|25"]
    unless: ["<number> years|months|dates"]
    note: "At your age far more people are in the same position than admit it, and most of your meetings are still ahead."
    counsel: "Join one thing where the same people turn up each week, since that is how most couples your age begin."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "You are very unlikely to end up alone, and being single at your age says nothing about later."
          lead: "You are probably single because it is early, and most of the people you will know are still to be met."
          for: "For you is {{ card.nom }}, which {{ deed }}: time. Each new course, job or address brings a fresh set of people, and you have a good many of those to come."
          against: "{{ card.nom }} is the feeling that everyone else has paired off already. Couples are just easier to spot, since nobody posts a picture of not having a date. But the card {{ deed }}, so that feeling should pass."
          close: "You are not behind, and this is much too young for “forever”. Say yes to the next thing where you will know only one person, and aim to come home knowing two."
      failed:
        - helps: [openness, warmth]
          hinders: [others, haste]
          almost: "You are unlikely to stay single for good, though love may come later than it does for some your age."
          not-yet: "You may be single a while longer, and at your age that is very far from forever."
          "no": "Love may not arrive by the birthday you have in mind, but that does not mean a life alone."
          lead: "Being young and single feels so final mostly because you are measuring yourself against other people's timing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be close to somebody, and you have years of new faces ahead of you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a deadline that nobody actually set. School moves everyone up together, so it is natural to think that love works the same way and you have been kept back."
          close: "You have far more time than a lonely night suggests. Plenty of happy couples had not even met at your age. Join something weekly that you would enjoy even if you only made friends."
  never-had:
    signs: ["never had|been a|in|kissed|on, never dated|married"]
    note: "People find each other for the first time at every age, and a late start makes it no less real."
    counsel: "Tell one friend that you would like to meet somebody, since people may have assumed that you would rather not."
    avoid: [failed.past]
  like-relative:
    signs: ["like my? mother|mum|mom|dad|father|aunt*|uncle|nan|gran"]
    note: "A relative's life can feel like a forecast, but it was made of their chances and choices, and you have your own."
    counsel: "Name one thing that your relative's weeks lacked, and put it into yours now, as a regular fixture."
    avoid: [failed.others]
  plus-one:
    signs: ["plus one|none, wedding~, third wheel, end of the table, bridesmaid"]
    note: "Occasions laid out in pairs can make anyone feel left over, and that is the seating plan's fault."
    counsel: "For the next occasion laid out in pairs, bring a friend or ask to be seated beside someone interesting."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "You will not always be the one without a plus-one. The cards see someone in the next chair."
          lead: "Going to things on your own looks like a phase, with a plus-one still to come."
          for: "For you is {{ card.nom }}, which {{ deed }}. You keep being invited, with nobody to hide behind, which means people want you there for yourself. Sooner or later that gets noticed."
          against: "The sore spot was {{ card.nom }}, the feeling of being the odd number in a room full of couples. It {{ deed }}, and the seating plan should soon bother you less."
          close: "The very occasions that make you feel spare are good places to be introduced. Before the next wedding or dinner, ask the host who else is coming alone. They may be dreading it too, and glad of you."
      failed:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          almost: "You are likely to have a plus-one of your own, though perhaps not by the next invitation."
          not-yet: "You may go to a few more things without a plus-one, but that does not mean always."
          "no": "No plus-one is in sight for now, and that says nothing about the rest of your life."
          lead: "Being the single one among couples makes a spell on your own feel more permanent than it is."
          for: "{{ card.nom }}, which {{ deed }}, speaks well of you. Walking into a room alone takes more social skill than anyone who arrives in a pair has to show."
          against: "Against you is {{ card.nom }}, which {{ deed }}: evenings arranged entirely in twos. They remind you that you are single while offering hardly anyone to meet, and somebody always asks if there is any news."
          close: "That skill would go further in a room where other people are single too. For each couples' occasion you accept, book something people come to alone. And ask whether your next plus-one can be a friend who makes you laugh."
  friends-paired:
    signs: ["friends|everyone|everybody ... paired|married|coupled|engaged|settled|couples|partners"]
    note: "It is hard when friends pair off first, but they have not used up the supply."
    counsel: "Ask one of your paired-off friends out on their own, and find one circle where you are not the only single person."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, doubt]
          "yes": "Your friends have paired off first, but you are not going to be the one left alone."
          lead: "Your friends have simply settled down sooner, and there is plenty of room for your turn."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know how to get close to people and keep them, as your friendships show. A relationship runs on much the same things."
          against: "Against you was {{ card.nom }}, the habit of telling the time by other people's lives. Every happy announcement can sound like last orders. But it {{ deed }}, and that panic should pass."
          close: "Someone who can keep friends need not worry about being the last to find a partner. Besides, each of those couples has brought in a whole new set of people. Tell your closest friend you would like an introduction."
      failed:
        - helps: [warmth, support]
          hinders: [others, doubt]
          almost: "You are likely to find someone too, only later than your friends did."
          not-yet: "You may be the single one among your friends a while longer, which is a long way from ending up alone."
          "no": "A partner may not turn up in a circle that has already paired off, but you need not end up alone."
          lead: "With your friends paired off, you are meeting fewer single people, and that can be put right."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have people who are fond of you, even if they now say “we” a great deal."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. When friends settle down, the nights out become nights in, and you stop running into anyone new. It is easy to believe that everybody is taken when you only see the same six people."
          close: "Keep your friends for comfort, and look a little further afield for romance. Try an evening class or a club where people tend to come alone. It is a relief just to see how many do."
  aunt-uncle:
    signs: ["single aunt*|uncle, fun|cool|weird aunt*|uncle"]
    note: "Families hand out such parts early, and nobody is obliged to play one for life."
    counsel: "Enjoy the part for as long as it suits you, and tell one relative that you are open to introductions."
    avoid: [failed.past, failed.strain]
  pets:
    signs:
      - "cat~, dog~, plants"
      - "crazy cat lady, kitten~, houseplants, goldfish, my pets, parrot"
    note: "The company that you keep at home is no consolation prize, and it has never stopped anyone from being loved."
    counsel: "Enjoy whatever company you keep at home, and add one standing arrangement with a human being each week."
    avoid: [failed.past]
    failed:
      doubt:
        with: warmth
        why: "That picture of your future is a stock joke, and it was not drawn from your life."
        for: "You like having something to look after, and people respond to that as surely as any pet does."
        against: "Doubt fills the blank years with the nearest cliché. It leaves out everyone you have yet to meet, only because you cannot picture them."
        close: "There is enough warmth in you for a fuller house than that. Have one person round this month, and let them share the sofa."
      ideal:
        with: openness
        why: "A quiet home and a well-loved life are not alternatives."
        for: "You can enjoy your own ways and still be curious about somebody else's."
        against: "It is easy to imagine just two endings, the great romance or the armchair. Most people get something between, with a good many visitors."
        close: "Be as curious about that middle ground. Take one thing that you enjoy at home, and find where other people do it together."
      delay:
        with: support
        why: "A comfortable home makes it easy to leave meeting people for another week."
        for: "You know people who would come out, or come round, if you asked."
        against: "Putting it off costs nothing on any one evening, especially a wet one. Then a season has gone by with no new faces in it."
        close: "Let those people get you through the door. Fix one regular outing with them, and home will be all the nicer afterwards."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "You are not going to end up alone, and any cats will have to share the sofa."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection looking for somewhere to go. Even your gloomiest picture of the future has you taking care of something, and people are drawn to that."
          against: "Against you was {{ card.nom }}, the fear underneath the joke, that the way things are now is how they will stay. It {{ deed }}, so that should loosen. A quiet year predicts very little."
          close: "Having a cat has never stopped anybody from being loved. Accept the next invitation that you would normally turn down in favour of a cosy night in, and stay for at least an hour."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, delay]
          almost: "You should have more than cats for company, though you will need to go out and find it."
          not-yet: "It may be a quiet household for a while yet, but that is not the end of the story."
          "no": "The cards see no partner just now, and no lifetime alone with the cats either."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can laugh about this, and you have it in you to make a home that is good to be in."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how snug giving up can be. An evening in never disappoints you, and if you make the cat joke first, nobody asks whether you are lonely."
          close: "You can love cats and still want somebody who answers back. Tell a friend, without the joke, that you would like more company, and put one regular outing in your week."
  low-hours:
    signs:
      - "sunday~, at night, evenings, christmas, valentine*, <number> am"
      - "new years, nye, birthday~, weekends, the holidays, thanksgiving, xmas, friday|saturday night~, nights"
    note: "The feeling keeps particular hours, which is a good sign that it is a mood and no prophecy."
    counsel: "Since you know when the feeling comes, book a call or a visit for that very time."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "You do not look set to be alone, on the days that matter or in the long run."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people who would be glad of your company, including some who assume that you already have plans."
          against: "Against you was {{ card.nom }}, the loneliness that comes with certain days, when the whole world seems to be indoors with somebody. But it {{ deed }}, and the feeling should lift. It is seldom half so convincing on a busy Tuesday."
          close: "There is more company within reach than those days let you believe. Think of the next one that you are dreading, and ask somebody now what they are doing for it."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "You should have company on the days you dread, though you may have to ask for it."
          not-yet: "You may have another quiet day or two on your own, but that is not for ever."
          "no": "Company may not turn up by itself this time, but that does not mean a life alone."
          for: "{{ card.nom }}, which {{ deed }}, is with you. You want someone to share things with, and you would be good to share them with."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the days that are supposed to be spent together. They make an ordinary quiet room feel like a verdict, and everybody else who is alone is out of sight, feeling the same."
          close: "One lonely date in the calendar cannot tell you how your life will go. Give the next hard day a shape in advance, with a call arranged, a reason to go out and something you love for supper."
  apps:
    signs: ["apps, tinder, hinge, bumble, bad dates"]
    note: "A run of poor matches says a good deal about modern dating and very little about your prospects."
    counsel: "Take a month off the apps, and spend the same hours somewhere that people meet without being assessed."
  old-age:
    signs: ["grow|growing|get|getting|am old*, old age"]
    "yes": "The cards see company beside you in your later years."
    almost: "There is company in your later years, though you may have to invite it."
    not-yet: "Your later years are far from settled, and there is time for people to come into them."
    "no": "The cards cannot name who will be beside you, but they do not show a lonely old age."
    note: "The people who are there late in life come by many roads, and marriage is only one."
    counsel: "Get to know one neighbour and one person younger than you, since those are the friendships that old age leans on."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "The cards see company in your later years, and people who are glad to have you near."
          lead: "Company in your old age is likely to come from several people, some of whom you have yet to meet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your ability to care for people, which does not wear out. Those who are there late in life come by many roads: love, family, friendship, the house next door."
          against: "Against you was {{ card.nom }}, the picture of yourself old in an empty room. But it {{ deed }}. That picture is usually painted on a lonely evening, and is mostly a likeness of the evening."
          close: "You have more say in your future company than the fear allows. Ring someone whom you would like still to know in ten years, and fix the next call before you hang up."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          almost: "You are likely to have company in old age, though perhaps not from the people you expect."
          not-yet: "The cards cannot yet see who will be beside you in old age, and there is time for that to grow."
          "no": "The cards cannot name who will be beside you, but they do not show a lonely old age."
          lead: "Company in later life is mostly built from ordinary habits, and those can be begun at any age."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how much it matters to have someone, and people who know that make good companions themselves."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish for a guarantee. Nobody gets one, even with a spouse and a full table, and looking for the one person who will be there can hide the several who might."
          close: "You cannot book company for your old age, but you can start keeping it now. Choose something that happens every week among the same faces, and go until you would be missed."
  age:
    signs: ["^ <number> $, ^ <number> and, i am <number>, at <number>, turning <number>, too old, on the shelf"]
    note: "There is no closing date for this, whatever a birthday may suggest."
    counsel: "Plan something for that birthday that you would love with or without a partner, and invite the people you have."
    avoid: [failed.past]
  fate:
    signs: ["meant to, destined, doomed, fated"]
    note: "Nobody is meant to be alone, and a run of years is not a destiny."
    counsel: "Say yes to one sociable thing this month that you would usually skip, and leave fate out of it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "You are not meant to be alone, and the cards see real closeness ahead of you."
          lead: "Being on your own is where you are at present, and the cards do not read it as your fate."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still want somebody to share things with. A person who was made for solitude would hardly be sitting here asking."
          against: "Against you was {{ card.nom }}, the habit of turning bad luck into destiny. It can even be a sort of rest, since fate at least lets you off hoping. But it {{ deed }}, and that story is losing its hold."
          close: "Your wish for company says more about your future than the time spent alone does. Accept the next invitation that you would normally think pointless, and stay for an hour."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, past]
          almost: "You are not destined to be alone, though company may come by a slower road than you would like."
          not-yet: "You may be on your own a while longer, but that is a long way from being fated to it."
          "no": "The cards show no such fate as being alone, only a stretch that will not change by itself."
          lead: "Nothing has marked you out to be alone, however much it can feel that way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have affection to give, and it has not gone off for being kept waiting."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the thought that this has all been decided. It usually calls in the evening, and it makes going anywhere seem a waste of a clean shirt, so the weeks stay the same and appear to prove it right."
          close: "You have what closeness needs, and being alone now is no verdict on that. Ring somebody who is always glad to hear from you and make a plan. If the thought is getting heavy, tell them that too."
  single:
    signs:
      - "single, spinster, bachelor"
      - "old maid, left on the shelf, on the shelf, never marry, unmarried, never had a boyfriend|girlfriend|bf|gf|relationship, always the bridesmaid, singleton, third wheel"
    "yes": "The cards do not see you staying single for good."
    almost: "There is room for a partner in your future, though you may have to go looking."
    not-yet: "You may be single a while longer, but that is not your whole future."
    "no": "The cards show no partner just now, and they say nothing about for ever."
    counsel: "Tell two friends that you would like to meet someone, and accept the next invitation that has strangers in it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "The cards do not see you staying single for ever."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the people you have not met yet. There are a great many, and one of them may be making the same joke about ending up alone."
          against: "Against you was {{ card.nom }}, the sense that everybody else has been paired off and the music has stopped. But it {{ deed }}. People come back into circulation at every age, often much improved."
          close: "Being single now tells you very little about the rest of your life. Let a couple of friends know that you would like to meet someone, since they may think that you are perfectly content."
      failed:
        - helps: [warmth, support]
          hinders: [delay, others]
          almost: "You are unlikely to be single for good, though your turn may come later than your friends' did."
          not-yet: "You may be single a while longer, which is a very different thing from for ever."
          "no": "The cards show no partner just now, and they say nothing at all about for ever."
          for: "{{ card.nom }}, which {{ deed }}, stands for the love already in your life. It is not the kind you are asking about, but it shows that people like having you near."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is waiting with no date to count down to. On a flat evening, or at somebody's wedding, that can feel like a life sentence."
          close: "You can want a partner and still have a good year without one. Start something that you have been saving until you met someone, and do it where there are other people."
  single-by:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          "yes": "There is a good chance that you will be seeing somebody by then."
          lead: "By then you may well be at the start of something, too new to have a name."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are ready for company. Things can change quickly, and most couples had no idea a month before they began."
          against: "Against you was {{ card.nom }}, the date itself, which has started to feel like an inspection. It is hard to enjoy meeting people while counting the weeks. It {{ deed }}, so the pressure should ease."
          close: "You are likelier to have somebody by then if you give your attention to the weeks in between. Accept the next invitation that has strangers in it, and tell a sociable friend that you would not mind an introduction."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, others]
          almost: "You may still be single by then, but with somebody interesting in view."
          not-yet: "Romance looks likelier after that date than before it."
          "no": "You may well still be single by then, which says nothing about the time after."
          lead: "That date may find you single, and in better company than you expect."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want somebody worth having, and you have not grabbed just anyone to fill a chair. That will matter for far longer than a season."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the calendar. Some times of year seem to be laid out in pairs, with somebody always asking if there is any news. But the person you will like knows nothing of your deadline."
          close: "Make sure that you will enjoy that time either way, and let romance be late if it must. Arrange something for it now with people you love. Then pick one regular outing where you might meet somebody new."
  holiday-alone:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          "yes": "It looks as though you will have company on the day."
          lead: "Company for the day is likely to come from a casual invitation, once somebody knows that you are free."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to somebody who would be glad to have you, or who is privately dreading the same empty day."
          against: "Against you was {{ card.nom }}, everybody assuming that everybody else has plans. You may have helped by saying “Oh, just a quiet one” in a convincing voice. It {{ deed }}, so word should get through."
          close: "There is probably a place for you, and a plain sentence will find it. Tell two people, “I've nothing arranged for the day, and I'd like some company.” Do it early, while plans are still loose."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, silence]
          almost: "You should have company for part of the day, if not all of it."
          not-yet: "Nothing looks settled for the day yet, and there is still time to change that."
          "no": "You may spend much of the day on your own, unless something is arranged beforehand."
          lead: "The day may be a quiet one, and will go far better with a plan in it."
          for: "{{ card.nom }}, which {{ deed }}, is the time you have to prepare. Even an hour with somebody, or a good long call, changes how a whole day feels."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the picture of everyone else together and happy. It makes being alone on that date feel like a judgement. A great many people are doing the same behind other doors."
          close: "Arrange one bit of company now, and build the day around it. Ask a friend or neighbour for a walk, or find somewhere that needs volunteers. Get in food that you love, and if you feel very low, ring someone."
out:
  warmth:
    with: doubt
    why: "You care about people too readily to be left without them."
    for: "Your warmth wins you friends wherever you stay for long, often without your noticing."
    against: "The doubt about whether anyone will be there is easing. It may still come at times, but it passes."
    close: "When it does come, get in touch with someone you are fond of. Send a few words, and tell them what brought them to mind."
  support:
    with: silence
    why: "Some of the people who will be in your future are in your life already."
    for: "You have more goodwill around you than you have drawn on, among people who would be pleased to be asked."
    against: "It gets easier to admit to wanting company, and far fewer people are surprised by it than you would think."
    close: "People will be glad to hear that you would like to see them. The next time someone says that you must meet up, suggest a day."
  openness:
    with: past
    why: "There are people you have yet to meet who will matter to you very much."
    for: "You are still open to someone new, and that counts for more here than your age or your luck so far."
    against: "Any lonely times behind you will weigh less, and they were never a forecast."
    close: "So give yourself the chance to meet those new people. Pick one friendly place where you could become a regular, and go once."
failed:
  strain:
    with: steadiness
    why: "The future looks loneliest when you are worn out."
    for: "You have got yourself steadily through lonely hours before, and things have often looked better in the morning."
    against: "Tiredness can make one quiet evening feel like the rest of your life. You end up grieving over years that have not happened."
    close: "So take it one evening at a time, as you have before. Eat something, get some rest, and choose one person to speak to tomorrow, even about nothing much."
  silence:
    with: warmth
    why: "People who would gladly be closer to you may not know that you want company."
    for: "You have real warmth to give, and you would be glad if someone lonely turned to you."
    against: "Loneliness is hard to mention, and it is easier to say that you are fine. People believe you and leave you in peace, which is the last thing that you want."
    close: "Others would be just as glad if you turned to them. Tell one person that you could do with some company, and suggest a day."
  ideal:
    with: openness
    why: "There is more than one way to have close company in your life."
    for: "You are open to people of all kinds, and able to grow fond of someone you never expected to."
    against: "It is easy to feel that only one great love would count. Then friends and neighbours seem to be nothing, and the future looks emptier than it is."
    close: "So keep hoping for love, and be open to other kinds of company too. Invite someone you like to share a meal or a walk."
  doubt:
    with: clarity
    why: "Because you cannot see who will be with you, it feels as though nobody will."
    for: "You can think clearly, and you know that you never saw any of the important people in your life coming."
    against: "Not knowing is hard, and it is easy to mistake for bad news. Nobody gets a guarantee, even those who end up well loved."
    close: "Good people have come into your life without warning before. Think of someone who has mattered to you, and how little you suspected on the day before you met."
  past:
    with: warmth
    why: "A lonely spell can make it hard to believe in anything different."
    for: "You have not stopped caring about people, and that warmth is what new attachments are made from."
    against: "After any disappointment, it feels safer not to need people much. That spares you some pain, but it also keeps acquaintances from becoming friends."
    close: "So show a little of that warmth, in a way that feels safe. Ask one acquaintance for a small favour, and let them have the pleasure of doing it."
  others:
    with: steadiness
    why: "Other people's lives can make your own future look lonelier than it is."
    for: "You are loyal, and you keep up with people year after year. Lasting company is built that way, with or without a wedding."
    against: "Other people can all seem to have something that you missed. But you see them at their happiest, and compare that with your own worst night."
    close: "So think less about couples and more about friends, since you are good at keeping them. Suggest something regular to one person, even a weekly phone call."
