# Whether a date will go well. It may be a first date or a later one, tonight or weeks away.
quick: true
"yes": "This looks like a date that you will be glad you went on."
almost: "The date should go well, once the first awkward minutes are over."
not-yet: "The date looks pleasant enough, but it may not settle anything yet."
"no": "The cards do not expect the date to be all that you hope."
dated: "A date that goes well may come {{ time }}."
undated: "The cards cannot say which date will be the one that goes well."
open:
  what-ahead:
    out: "The date has a good deal going for it."
    failed: "The date may take a while to warm up, and much of that is in your hands."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt]
      "yes": "Your date{% if known %} with {{ person.obj }}{% endif %} should go well, and you will be glad you went."
      lead: "Expect a few awkward minutes, and then a date{% if known %} with {{ person.obj }}{% endif %} that goes by surprisingly fast."
      for: "For you is {{ card.nom }}, which {{ deed }}. It promises easy conversation, the sort that wanders off the sensible questions and on to something you both have opinions about."
      against: "Against you was {{ card.nom }}, the nerves that keep you checking how you are coming across. It {{ deed }}, so they should settle soon after hello."
      close: "As soon as you get interested in {% if known %}{{ person.obj }}{% else %}your date{% endif %}, you will forget to be nervous. Wear something you are comfortable in, and bring one question you would really like answered."
  failed:
    - helps: [openness]
      hinders: [ideal]
      almost: "Your date{% if known %} with {{ person.obj }}{% endif %} should be fun, even if it is not quite what you have been imagining."
      not-yet: "This date{% if known %} with {{ person.obj }}{% endif %} may be more of a warm-up, so do not expect to know everything by the end of it."
      "no": "Your date{% if known %} with {{ person.obj }}{% endif %} may not live up to all your hopes, but it can still be worth having."
      lead: "Expect a mixed sort of date{% if known %} with {{ person.obj }}{% endif %}, with some flat moments and some nice surprises."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your willingness to turn up and see. That takes some nerve, and it makes you easy to be with."
      against: "The risk is {{ card.nom }}, which {{ deed }}. It warns that you may have been on this date several times already in your head. The real person has not seen the script, and will say different things."
      close: "You will enjoy the date more if you let it surprise you. Go hoping only to learn one thing{% if known %} about {{ person.obj }}{% endif %} that you could not have guessed, and plan a treat for afterwards whichever way it goes."
    - helps: [clarity, warmth]
      hinders: [strain, doubt]
      almost: "Your date{% if known %} with {{ person.obj }}{% endif %} can go well, so long as you do not try too hard."
      not-yet: "It may take more than this date{% if known %} with {{ person.obj }}{% endif %} for you both to relax and be yourselves."
      "no": "Your date{% if known %} with {{ person.obj }}{% endif %} may be a little awkward, which is nobody's fault and no disaster."
      lead: "Your date{% if known %} with {{ person.obj }}{% endif %} may start stiffly, and get better as you both stop trying to impress."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you know good company when you are in it, and your opinion of this date counts as much as anyone's."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against treating the date as an audition. It is hard work being charming, filling every pause and wondering how each remark went down."
      close: "Worry less about whether {% if known %}{{ person.nom }}{% else %}your date{% endif %} likes you, and notice whether you are having a nice time. Let a silence or two happen, and admit to nerves if you have them. You are probably not the only one."
details:
  afterwards:
    signs: ["was too much on the date, was i too much, did the|my|our date go, date went, was the date"]
    "yes": "The date probably went better than you think."
    almost: "The date seems to have gone well enough, whatever you are wincing over."
    not-yet: "It is too soon to tell what the date will come to."
    "no": "The date may not have been all that you hoped, and it takes two to make one."
    note: "Going over a date afterwards, you hear only your own lines, while the other person is busy regretting theirs."
    open:
      why:
        out: "It was probably nerves more than anything that either of you did."
        failed: "Some dates simply do not catch, and it need be nobody's fault."
    counsel: "If you would like to meet again, say so in one friendly message, with no apology for last time."
    avoid: [failed.strain, failed.means, failed.ideal, out.warmth, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Your date{% if known %} with {{ person.obj }}{% endif %} probably went well, and better than it seems in the replay."
          lead: "The date{% if known %} with {{ person.obj }}{% endif %} probably left a warmer impression than you are giving it credit for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you came across as a real person who was glad to be there. People go home from a date with a general feeling, and very little of the transcript."
          against: "Against you was {{ card.nom }}, the urge to go back over every word. But it {{ deed }}. You only hear your own lines in the replay, and your date has probably been wincing at something you never noticed."
          close: "An awkward moment or two will not have spoilt a good date. If you have not already, send{% if known %} {{ person.obj }}{% endif %} a short message naming the part you enjoyed, and leave out any apology."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          almost: "Your date{% if known %} with {{ person.obj }}{% endif %} probably went well enough, though nerves may have hidden the best of you both."
          not-yet: "It is too soon to tell how the date{% if known %} with {{ person.obj }}{% endif %} went down, and replaying it will not help."
          "no": "The date{% if known %} with {{ person.obj }}{% endif %} may not have quite clicked, but that is unlikely to be down to anything you said."
          lead: "If the date{% if known %} with {{ person.obj }}{% endif %} felt flat in places, nerves on both sides are the likeliest reason."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You turned up and made an effort, and you cared whether the other person was having a good time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the half of the date that you cannot see. With only your own performance to examine, you end up taking the blame for every pause, though there were two of you in it."
          close: "Whether you meet again will tell you more than any amount of reviewing. Ask yourself if you actually enjoyed the date. If you did, say so once and leave room for a reply."
  many-dates:
    signs: ["<number> first dates, so many first? dates, another first date"]
    note: "After so many first dates it is hard to arrive curious, but this person had no part in the others."
    counsel: "Skip the questions that you have asked on all the other dates, and pick somewhere that you would enjoy anyway."
    avoid: [failed.strain, failed.doubt, out.warmth]
  arranged:
    signs: ["parents|family|aunt|auntie ... found|arranged|chose, arranged match|meeting|marriage, rishta"]
    note: "The families may have made the introduction, but whether you click is something that only you two can report."
    counsel: "Ask for some time to talk away from the relatives, and give nobody your answer on the same day."
    avoid: [failed.means, out.openness]
    whole:
      out:
        - helps: [openness, support]
          hinders: [others, strain]
          "yes": "The arranged meeting looks likely to go well, and you may like {% if known %}{{ person.obj }}{% else %}your match{% endif %} more than you expect."
          lead: "The arranged meeting is likely to start stiffly and warm up once {{ person.pair }} get talking."
          for: "For you is {{ card.nom }}, which {{ deed }}. You both know why you are there, which saves a lot of guessing. You also have something in common already, since you have each been described in glowing terms to a stranger."
          against: "Against you was {{ card.nom }}, the feeling of having everyone's hopes in the room. But it {{ deed }}. The formality tends to wear off with the second cup of tea."
          close: "Others made the introduction, and all you need find out is whether you would enjoy talking again. Ask for a little time to yourselves, and start with what a good day off looks like."
      failed:
        - helps: [openness, clarity]
          hinders: [others, haste]
          almost: "The arranged meeting should go pleasantly, though it may take a second one to know whether you click."
          not-yet: "One arranged meeting is unlikely to tell you whether you really like {% if known %}{{ person.obj }}{% else %}your match{% endif %}."
          "no": "You may not click with {% if known %}{{ person.obj }}{% else %}your match{% endif %} at this arranged meeting, and that would be nobody's fault."
          lead: "The arranged meeting may be more polite than revealing, with everyone on their best behaviour."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are going with an open mind, and you are the only expert there on who suits you."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the families' expectations. It is hard to be natural when you know you will be asked for your verdict on the way home, and your match has the same problem."
          close: "Your own impression is what counts, and you are entitled to take your time over it. Tell your family beforehand that you will not answer on the day, and that “no” or “I'd like to meet again” are both possible."
  babysitter:
    signs: ["babysitter, sitter, childcare"]
    note: "When a free evening has to be arranged and paid for, it is easy to need more from it than one date can give."
    counsel: "Choose a place that you have been wanting to try, so that the babysitter is worth it whoever sits opposite."
  late:
    signs: ["stood up, mins|minutes|hour late, running late, not shown|turned up"]
    "yes": "The date may well come right, in spite of the wait."
    almost: "The date can still go well, after an awkward start."
    not-yet: "It is a little too soon to write this date off."
    "no": "This date may not be all that you hoped, through no fault of yours."
    note: "Lateness is usually traffic, so send one message and pick a time after which the day is your own again."
    counsel: "Give it fifteen more minutes, and if nobody comes, ring a friend and let the evening be theirs."
    avoid: [failed.strain, failed.haste, failed.silence, out.warmth, out.clarity]
  long-gap:
    signs:
      - "first date since|in|after, not been on a date, not dated, out of practice, back on the dating, since my divorce"
      - "date after ... year~, for the first time since|in, years since ... date, rusty, back out there, dating again, since my husband|wife died|passed, since the divorce|breakup"
    note: "Dating has changed less than you fear while you were away: it is still two nervous people and something to drink."
    counsel: "Say early on that this is your first date in a while, and keep it to an hour or so."
    avoid: [failed.means]
    failed:
      doubt:
        with: warmth
        why: "After a gap, the hardest part is believing that you still know how."
        for: "You have gone on talking to people and putting them at ease all this time, and a date asks nothing else."
        against: "Doubt tells you that there are new rules, and that everyone knows them but you. Watching yourself for mistakes leaves little attention for the company."
        close: "Rely on the friendliness that you use every day. Say that you are out of practice, and you will very likely hear “So am I”."
      strain:
        with: steadiness
        why: "A first date after a gap can feel far bigger than it is."
        for: "You have got through harder hours than this, with more depending on them."
        against: "Nerves can have you worn out before you have your coat on. Then the first half goes in recovering."
        close: "Treat it as one hour of practice, which someone as steady as you can manage. Eat beforehand, and arrange to ring a friend afterwards."
      past:
        with: openness
        why: "It will feel strange to sit opposite somebody new."
        for: "You said yes to this, which shows that part of you is curious again."
        against: "The past may come along too, in a comparison or a sudden pang. It is tempting to explain it all before the drinks arrive."
        close: "Let the curious part do the talking. Give your history one sentence, and count the date a success simply for having gone."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Your date should go well, and you will be less rusty than you fear."
          lead: "Expect ten nervous minutes, and then a date that feels surprisingly like an ordinary conversation."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for taking an interest in another person. You have been doing that all along, with friends and neighbours, and it is most of what a date needs."
          against: "Against you was {{ card.nom }}, the fear that you have forgotten how. It {{ deed }}, so the nerves should go soon after you sit down. Your date will be busy wondering how they are coming across."
          close: "You may be out of practice at dating, but you still know how to be good company. Wear something you have worn before, and if your voice wobbles, say that it has been a while."
      failed:
        - helps: [openness, warmth]
          hinders: [past, strain]
          almost: "Your date should go well enough, after a rather nervous start."
          not-yet: "You may need more than one date to feel like yourself at this again."
          "no": "This date may not be the one that sparks, but you are unlikely to make a fool of yourself."
          lead: "This first date back may feel strange, so treat it as a gentle way of getting started."
          for: "For you is {{ card.nom }}, which {{ deed }}. After all this time you have said yes to meeting somebody, and that was the biggest step."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the weight of the gap. When it is the first date in so long, it can feel like a test of whether you will ever be loved. That is a lot to ask of one drink."
          close: "Turning up will be success enough, whatever you make of each other. Keep the date to about an hour, and have a friend ready to hear all about it afterwards."
  first-ever:
    signs: ["first ever date, first date ever, first date with a woman|man|girl|guy ever, never been on a date"]
    note: "Nobody is expected to be good at a first time, and saying that it is one usually charms people."
    counsel: "Keep this first one short and somewhere you feel at home, and have a friend to ring afterwards."
    avoid: [failed.means]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "This first date should go well, even though it is all new to you."
          lead: "Expect a nervous start to this first date, and then surprise at how much it is like ordinary talking."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have no routine. Being really curious and visibly glad to be there is what experienced daters spend years trying to get back."
          against: "Against you was {{ card.nom }}, the feeling that everyone else was given instructions. But it {{ deed }}, and that should pass within minutes. Nobody knows whether to hug at the start, however many times they have done this."
          close: "You already know how to enjoy someone's company, and a first date asks nothing more. If you like, tell {% if known %}{{ person.obj }}{% else %}your date{% endif %}, “This is new for me,” and go only as far as feels comfortable."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          almost: "This first date should be a good one, with a clumsy moment or two along the way."
          not-yet: "You may not relax until the second date, which is quite usual when it is all new."
          "no": "Do not expect your very first time to go smoothly. It can be awkward and still be lovely."
          lead: "This first date will go best if it only has to be a couple of hours with someone nice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are doing something that you have never done before, and that is already a success of a kind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much you may have riding on it. After so much wondering, one evening can feel like a test of your whole romantic future. Then a pause in the talk seems a disaster, when it is only two people chewing."
          close: "Let it be a first try, and you will have room to enjoy it. Keep the date short, choose something with a bit to do or look at, and have a friend ready to hear all about it."
  from-screen:
    signs:
      - "in person, irl, as good as the calls, corresponding, first meet up, finally meeting, face to face"
      - "in real life, pen pal, penpal, after ... of letters|texting|messaging|chatting|calls, finally flying, meeting for the first time & online|chatting|texting, met online, only ever texted|spoken|talked, long distance"
    note: "After so many words from a distance, allow ten odd minutes for the real person to replace the imagined one."
    counsel: "Start by walking somewhere together, and pick up a subject that you have already enjoyed at a distance."
    avoid: [failed.means, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.pair | capital }} should get on just as well in person as you have from a distance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you have already said to each other. Most first dates start from nothing, and you will arrive with things to catch up on."
          against: "Against you was {{ card.nom }}, the fear that it only works when you are apart. But it {{ deed }}, and any strangeness should be brief. Everyone turns out to be a slightly different height from the one imagined."
          close: "All that talk gives you a head start, and meeting is how you find out the rest. Choose somewhere public and easy, decide now between a hug and a hello, and save one good story to start with."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "{{ person.pair | capital }} should get on in person, once the first awkward half hour is over."
          not-yet: "{{ person.pair | capital }} may need a second meeting before it feels as easy face to face."
          "no": "Meeting {{ person.obj }} in person may not feel quite the way you have imagined."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You already know that you have things to say to each other, which is more than most dates begin with."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the picture you have each built up. At a distance you fill in the gaps to your own taste, and nobody has to think of a reply while chewing."
          close: "You will enjoy the meeting more if you treat {{ person.obj }} as partly new to you. Pick a public place with something to look at, such as a market, so that the pauses have somewhere to go."
  old-photos:
    signs: ["photos|pics|pictures ... old|from, catfish*"]
    note: "Photographs tell you very little either way, and five minutes somewhere public will tell you the rest."
    counsel: "Make your own way there and back, and judge by the conversation once you have got over the photographs."
    avoid: [failed.doubt, failed.strain, failed.silence]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Your date should look enough like the photos, and may be nicer in person."
          lead: "Expect the person in the photos on an ordinary day, with a voice and a smile added."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything a profile leaves out. A face that is talking and pleased to see you often beats its own best picture."
          against: "Against you was {{ card.nom }}, the suspicion that grows each time you zoom in. But it {{ deed }}. Most people choose flattering photos because they are nervous, and arrive hoping you will not mind the difference."
          close: "Five minutes in person will tell you more than another hour with the photos. Meet somewhere busy, make your own way there, and notice whether you are still comparing by the time the drinks come."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          almost: "You should recognise your date from the photos, allowing for good lighting and a little time."
          not-yet: "It is too soon to trust the photos, so wait until you have seen your date live."
          "no": "Do not count on your date looking just like the photos."
          lead: "The photos probably show your date's best day, and you will be meeting on an ordinary one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed how little the pictures really show, and you are going in with your eyes open."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the person you have put together from a few chosen photos. Nobody posts their average face, so even an honest profile can make for an awkward first hello."
          close: "Since the photos cannot settle it, get a look before you give up a whole evening. Suggest a quick video call, or a coffee somewhere public that is easy to leave after half an hour."
  friends:
    signs: ["with his|her friends|mates, double date"]
    note: "Being brought along to meet friends is a compliment, and it means that you need not do all the talking."
    counsel: "Get to know one of the friends properly, and suggest ten minutes for just the two of you at the end."
    avoid: [failed.silence, failed.haste]
  blind:
    signs:
      - "blind date, set up, set me up"
      - "setting me up, fixed me up, fixing me up, matchmaker, picked out a match, families have? arranged, arranged meeting, rishta, shidduch"
    note: "With a date that somebody else arranged, any credit is yours and any blame is theirs."
    counsel: "Begin by comparing what each of you was told about the other, which is usually good for a laugh."
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, ideal]
          "yes": "You may well like your blind date, and be pleasantly surprised."
          lead: "Expect five stiff minutes on this blind date, and then better company than you dared hope."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a recommendation. Somebody who knows you both has thought about this, which is more than any app has done."
          against: "Against you was {{ card.nom }}, the alarming person you have invented in the absence of facts. But it {{ deed }}. Your date has been inventing someone too, and will be just as relieved."
          close: "You already have one thing in common, so the talk should get going. Begin by comparing what you were each told about the other, and see how much of it was true."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, ideal]
          almost: "You will probably like your blind date, though fancying them may take a second meeting."
          not-yet: "One evening may not be enough to tell whether your blind date is for you."
          "no": "Your blind date is unlikely to be awful, but the cards would not count on a spark."
          lead: "Expect a pleasant, polite blind date with someone who may not be quite your type."
          for: "{{ card.nom }}, which {{ deed }}, says that you are a good sport. Agreeing to meet a stranger on somebody's word is how a lot of good stories start."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the matchmaker's reasoning, which may have gone no further than “both single, both lovely”. You may also feel that you owe them a success."
          close: "A blind date is only an introduction, and you owe nobody a romance. Keep it short and somewhere lively, arrange your own way home, and let any blame go to whoever set it up."
  speed:
    signs: ["speed dating, singles night|event"]
    note: "When you meet a whole roomful, one good conversation makes the night a success."
    counsel: "Take along one question that is not about work, and mark your card straight after each conversation."
    avoid: [failed.means, failed.haste]
  cooking:
    signs: ["cooking, i am making, to mine|his|hers for dinner, cook for"]
    note: "A meal at home is judged on the company, and something slightly burnt has never spoilt a good evening."
    counsel: "Share the last bit of the cooking, since talk comes easily when one of you has something to stir."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          "yes": "Your home-cooked date{% if known %} with {{ person.obj }}{% endif %} looks set to be a lovely evening, however the food turns out."
          lead: "Expect a little flurry in the kitchen, and then an easy evening{% if known %} with {{ person.obj }}{% endif %} that runs on past the meal."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the cosiness of eating at home. Cooking for someone says a good deal without a speech, and nobody is hovering with the bill."
          against: "Against you was {{ card.nom }}, the nerves over getting everything right. But it {{ deed }}. Something slightly burnt has never spoilt a good date, and it gives you your first shared disaster."
          close: "The evening will be judged on the company, so let the dinner be merely dinner. Start it together in the kitchen, with something to nibble and a job for whoever is not cooking."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          almost: "Your home-cooked date{% if known %} with {{ person.obj }}{% endif %} should go well, after a slightly flustered start."
          not-yet: "It may take until the plates are cleared for your date{% if known %} with {{ person.obj }}{% endif %} to relax."
          "no": "Your home-cooked date{% if known %} with {{ person.obj }}{% endif %} may not go quite to plan, so keep it simple."
          lead: "The dinner{% if known %} with {{ person.obj }}{% endif %} may take up more attention than it should, with the best talk coming afterwards."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. One of you is opening a home and taking trouble for the other, and that is a good sign before a pan is warm."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pressure of a meal at home. The cook has an eye on the hob, the guest is being polite to the bookshelves, and both may be wondering what the evening implies."
          close: "The date will go better when the cooking asks less of you both. Check beforehand what each of you eats, agree that it is only supper, and have a pudding that comes out of a tub."
  games:
    signs:
      - "mini|crazy golf*, minigolf, bowling, darts, arcade, skating, karaoke, escape room, quiz"
      - "axe throwing, laser tag, paintball, go kart*, karting, playing pool, snooker, board game~, trivia, ping pong, table tennis, topgolf, bingo, tennis, padel, shuffleboard"
    note: "Having something to do covers every pause, and how you take winning or losing will matter more than the score."
    counsel: "Play for who buys the drinks afterwards, and you will have the second half of the date arranged."
    avoid: [failed.silence, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Your date{% if known %} with {{ person.obj }}{% endif %} looks like good fun, whoever wins."
          lead: "Expect a date{% if known %} with {{ person.obj }}{% endif %} full of bad shots and easy laughing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having something to do. A game fills every pause, and it is hard to stay formal with someone who has just watched you miss from a foot away."
          against: "Against you was {{ card.nom }}, the wish to be impressive. But it {{ deed }}. Nobody has ever been fallen for on the strength of their score."
          close: "You will charm more by enjoying the game than by being good at it. Cheer your date's lucky shots, laugh at your own, and suggest that the loser buys the ice cream."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, ideal]
          almost: "Your date{% if known %} with {{ person.obj }}{% endif %} should be fun, after an awkward first few turns."
          not-yet: "One game may not be enough to tell whether there is a spark{% if known %} with {{ person.obj }}{% endif %}."
          "no": "Your date{% if known %} with {{ person.obj }}{% endif %} may be more friendly than romantic, though the cards see no disaster."
          lead: "Expect a cheerful game{% if known %} with {{ person.obj }}{% endif %}, and less real conversation than you would like."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to look a bit silly. It is an attractive quality, and this date will give it plenty of exercise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of hiding behind the game. You can get all the way to the end saying only “your go” and “unlucky”, and part as strangers with a scorecard."
          close: "Let the game break the ice, and leave some time for talking afterwards. Find somewhere nearby to sit down, and stop keeping score if either of you starts to care."
  looking:
    signs: ["aquarium, zoo, museum, gallery, exhibition"]
    note: "You need no expert remarks in a place like that, since there is always something to point at."
    counsel: "Ask them to pick the oddest thing in each room, and save the real talk for the café afterwards."
    avoid: [failed.haste]
  outdoors:
    signs: ["hike, hiking, walk, picnic, beach"]
    note: "Talk comes more easily out of doors, where a silence just counts as looking at the view."
    counsel: "Pick a spot with other people about, pack something to share, and know where you will go if it rains."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Your outdoor date{% if known %} with {{ person.obj }}{% endif %} should go well, with the talk coming easily."
          lead: "Expect a relaxed date{% if known %} with {{ person.obj }}{% endif %} out in the open, and one that runs on longer than planned."
          for: "For you is {{ card.nom }}, which {{ deed }}: being side by side. It is far easier to talk when you are not staring at each other across a table, and the outdoors keeps supplying subjects, most of them dogs."
          against: "Against you was {{ card.nom }}, the fear of running out of things to say. But it {{ deed }}, and a lull will do no harm. Out of doors, a silence simply counts as looking at the view."
          close: "You have picked a setting that does half the work, so let it. Bring something to share with {% if known %}{{ person.obj }}{% else %}your date{% endif %}, stay where other people are about, and know of somewhere nearby to carry on if you both want to."
      failed:
        - helps: [openness, warmth]
          hinders: [strain, means]
          almost: "The outdoor date{% if known %} with {{ person.obj }}{% endif %} should go well, give or take the weather."
          not-yet: "It may take a while to warm up on this outdoor date{% if known %} with {{ person.obj }}{% endif %}, in both senses."
          "no": "Do not count on the outdoor date{% if known %} with {{ person.obj }}{% endif %} going as pictured, though it can still be fun."
          lead: "How the date{% if known %} with {{ person.obj }}{% endif %} goes will depend a good deal on whether you are both comfortable outside."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Being out in the air takes the interview feeling out of a date, and you learn a lot about someone when a plan needs changing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the outdoors has no interest in romance. It has wind, wasps and no toilets. A person who is cold and too polite to say so can look exactly like a person who is bored."
          close: "Look after the comfort, and you will get a fair idea of the chemistry. Take a spare layer and a drink, keep it shorter than you could, and have a café in mind as a retreat."
  date-night:
    signs: ["date night, hubby, my husband|wife"]
    note: "Even people who know each other well can be shy on a proper date, which is part of the fun."
    counsel: "Ban household business for the evening, and ask one thing that you do not already know the answer to."
    avoid: [failed.haste, failed.doubt, failed.silence, out.warmth, out.clarity]
  colleague:
    signs: ["colleague, coworker, from work"]
    note: "Work will get you through the first ten minutes, and the date begins when you both drop the subject."
    counsel: "Agree early on that, however the evening goes, work will be just as friendly and nobody there need hear of it."
  nerves:
    signs: ["nervous, terrified, feel sick, anxious, scared, panick*, fool of myself, cry"]
    note: "Nerves only mean that you care how it goes, and they show far less than they are felt."
    counsel: "If the nerves rise, say so, or step out for a minute; nobody worth a second date will mind."
    avoid: [failed.means, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "Your nerves will not spoil the date{% if known %} with {{ person.obj }}{% endif %}, and should settle soon after hello."
          lead: "Expect five wobbly minutes at the start of the date{% if known %} with {{ person.obj }}{% endif %}, and then an ordinary, enjoyable conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}: {% if known %}{{ person.nom }}{% else %}your date{% endif %} has already said yes. You are meeting someone who wants this to go well, and who has probably changed outfit twice."
          against: "Against you was {{ card.nom }}, the fear that every jitter will show. But it {{ deed }}, and the worst should be over before you sit down. What feels like a thundering heart looks, from across a table, like being interested."
          close: "With goodwill on both sides, you can be nervous and still be lovely company. Breathe out slowly on the way in, and have one easy question ready. After that, all you need to do is listen to the answer."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          almost: "The date{% if known %} with {{ person.obj }}{% endif %} should go well, once you are past a nervous start."
          not-yet: "Your nerves may take most of the date to settle, so do not judge it by the first half hour."
          "no": "You may not feel calm on this date{% if known %} with {{ person.obj }}{% endif %}, but you do not have to for it to be worth going."
          lead: "The date{% if known %} with {{ person.obj }}{% endif %} will go best if you admit to the nerves and stop trying to be impressive."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are nervous because you care, and most people are rather flattered to be worth getting nervous about."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the effort of seeming relaxed. It takes so much concentration to supervise your own hands and voice that you can miss what is being said to you."
          close: "Owning up to the nerves is far less work than hiding them. Tell {% if known %}{{ person.obj }}{% else %}your date{% endif %} early on, “I'm a bit nervous,” and then ask about something that you really want to know."
  again:
    signs:
      - "second|third|fourth date, <number> nd|rd date, date two|three"
      - "date 2|3|4|5, date four|five, fifth date, 2nd|3rd|4th date, seeing him|her again, round two, another date"
    note: "You have both chosen to come back for more, so the hardest question has been answered already."
    counsel: "Bring up something that they told you last time, and ask how it turned out."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "This next date looks set to go well, and to feel easier than the last."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have already met, and seeing each other again is on the table. That deals with the worst question, and with where you both grew up."
          against: "Against you was {{ card.nom }}, the stiffness of two people still trying to get it right. It {{ deed }}, so expect to relax sooner this time. A pause feels less like an emergency once you know the face."
          close: "You know each other just well enough now to stop performing on this date. Remember one thing you were told last time, and ask how it turned out. Being remembered puts anybody at ease."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          almost: "This next date should be pleasant, though it may take a while to warm up."
          not-yet: "It may take more than this next date for you to feel easy together."
          "no": "Do not expect this next date to settle whether you are right for each other."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is enough interest to think of meeting again, and most first dates do not get that far."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the feeling that this one has to prove something. The easy questions have been used up, and it is hard to enjoy an evening while you are marking it."
          close: "You will get on better if you treat this date as just a few more hours together. Have something to do as well as talk, such as bowling or an exhibition, and go at your own pace."
  app:
    signs:
      - "hinge, tinder, bumble, eharmony, off|from match, dating app|site"
      - "look~ like his|her photos|pics|pictures|profile, grindr, okcupid, plenty of fish, pof, feeld, happn, muzz, we matched, off|from the|an app~, online date, swiped"
    note: "A profile is only an introduction, so somewhere public and an hour or so is plenty for finding out the rest."
    counsel: "Tell a friend where you will be, and open with the thing in the profile that made you curious."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Your date looks set to go well, and your match should be better in person than on a profile."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity on both sides. You have each already said yes once, so nobody has to wonder whether it is a date."
          against: "Against you was {{ card.nom }}, the guesswork of going by a few photographs. But it {{ deed }}, and you will soon be able to judge for yourself. No profile can show a voice or a laugh."
          close: "You will learn more in ten minutes across a table than the app could ever tell you. Meet somewhere public, let a friend know where, and ask about the oddest thing on the profile."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, doubt]
          almost: "Your date should be pleasant, though the spark may take a second meeting."
          not-yet: "One date may not be enough to tell whether this match is any good."
          "no": "Your match may not be quite what the profile led you to hope for."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to leave the house and meet a real person, which is further than most matches get."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the person you have built out of five photographs and a job title. The one who turns up may be perfectly nice and still lose to them."
          close: "You will enjoy the date more if you go to meet a stranger. Keep it to an hour somewhere public, and ask yourself afterwards only whether you would like another."
  coffee:
    signs:
      - "coffee, lunch"
      - "cafe, starbucks, latte, cappuccino, cuppa, costa"
    note: "A daytime date asks very little, and has the merit of being easy to cut short or stretch out."
    counsel: "Keep the hour afterwards free, and if you are still talking when the cups are empty, suggest a walk."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Coffee{% if known %} with {{ person.obj }}{% endif %} looks set to go well, and may run to a second cup."
          lead: "Coffee{% if known %} with {{ person.obj }}{% endif %} should be easy after the first few minutes, and all you need do is be interested."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keeping it simple. A table and a hot drink leave nothing to do but get to know each other, which is what you both came for."
          against: "Against you was {{ card.nom }}, the fear of running out of things to say. But it {{ deed }}. A pause over coffee just looks like somebody drinking coffee."
          close: "Paying attention will do more for this date than being dazzling. Ask a question that you really want answered, and keep the next hour free in case neither of you gets up."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          almost: "Coffee{% if known %} with {{ person.obj }}{% endif %} should go nicely, after a slightly awkward start."
          not-yet: "One coffee{% if known %} with {{ person.obj }}{% endif %} may be too short to tell you much."
          "no": "Coffee{% if known %} with {{ person.obj }}{% endif %} may feel more polite than romantic, which need not be the end of it."
          lead: "Expect a friendly, rather careful coffee{% if known %} with {{ person.obj }}{% endif %}, so do not judge too much by it."
          for: "{{ card.nom }}, which {{ deed }}, says that you care how this goes. That shows, and it counts for more than a grand venue."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the interview feeling of two people face to face in broad daylight. The cups can be empty just as you are both starting to relax."
          close: "Give yourselves something to look at besides each other, and the talk will come more easily. Pick a café near a park or a market, and suggest taking the coffee for a stroll."
  first:
    signs: ["first date"]
    note: "A first date has only one job, which is to find out whether you would like a second."
    counsel: "Keep this first date to a couple of hours, and leave the verdict until you are on your way home."
  will-they-show:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your date{% endif %} looks likely to turn up, and you should have a good time once you are both there."
          lead: "The date{% if known %} with {{ person.obj }}{% endif %} looks set to happen, and the waiting should be the worst of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. The date was agreed by someone who could easily have stayed vague, and who may be wondering whether you will come."
          against: "{{ card.nom }} is the lull beforehand, when every buzz of the phone looks like a cancellation. Many people go quiet simply because the plan is made. It {{ deed }}, so the nerves should end at hello."
          close: "One light message will let you get ready in peace. A few hours ahead, send {% if known %}{{ person.obj }}{% else %}your date{% endif %} the time and place with “Looking forward to it”, and then think about what to wear."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your date{% endif %} will probably turn up, though the time may slip a little."
          not-yet: "The date{% if known %} with {{ person.obj }}{% endif %} may get moved to another day before it happens."
          "no": "Do not count on the date{% if known %} with {{ person.obj }}{% endif %} until it has been confirmed on the day."
          lead: "The date{% if known %} with {{ person.obj }}{% endif %} looks loosely arranged at the other end, so check before you set out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You make a plan and mean it, and your time is worth as much as anyone's."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Some people say yes in all sincerity and then consult their mood on the day. If that happens, it cannot be a verdict on an evening with you that they have not had."
          close: "Make sure that you have a decent time whoever turns up. Ask {% if known %}{{ person.obj }}{% else %}your date{% endif %} “Still on?” before you get ready, and have a friend or a film in reserve. If it is called off, let them propose the new day."
  self-conscious:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your date{% endif %} is unlikely to mind the thing you are worried about, and may hardly notice it."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your date{% endif %} should be too busy hoping that you like them to inspect you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is you in motion, talking and laughing, which no mirror or photograph has ever shown you. That is what another person meets."
          against: "{{ card.nom }} is the close-up in your head, where one feature fills the whole screen. Nobody else has that view, and your date will be arriving with a worry of their own. It {{ deed }}, so yours should fade once you are talking."
          close: "Looking pleased to be there will do more than anything that you could change by then. Wear something that you feel good in, take one last look before you leave, and do not apologise for your appearance."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your date{% endif %} probably will not mind how you look, though you may take a while to believe it."
          not-yet: "It may take more than one date{% if known %} with {{ person.obj }}{% endif %} before you stop worrying about your looks."
          "no": "The worry about your looks is likelier to spoil the date{% if known %} with {{ person.obj }}{% endif %} than your looks are."
          lead: "You are likely to be much more aware of your looks on this date than {% if known %}{{ person.nom }}{% else %}the other person{% endif %} is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody wants to spend time with you, and you are fine to go exactly as you are."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: watching yourself from across the table. It makes every glance seem like an inspection, and leaves you half listening. From the other chair, that can look as though you are the disappointed one."
          close: "Remember that you are also there to see whether you like {% if known %}{{ person.obj }}{% else %}them{% endif %}. Go with three things that you want to find out, and each time you start wondering how you look, ask one."
out:
  warmth:
    with: strain
    why: "The date should feel easy, because you are good at helping people relax."
    for: "You are warm, and you listen as if you wanted to hear the answer. The other person will be nervous enough to be very grateful."
    against: "Any jitters are at their worst beforehand, and should not last long beyond the hello."
    close: "As your own nerves settle, you can help with theirs. Admit early on, with a smile, that you had a few butterflies on the way."
  openness:
    with: ideal
    why: "The best part of the date is likely to be something that nobody planned."
    for: "You are ready to be surprised, and happy to follow a conversation wherever it wanders."
    against: "The date does not need to be perfect, and a wrong turning or a spilt drink can simply become the story of the day."
    close: "With that pressure off, you can enjoy whatever happens. Bring one question that you would really like answered, and let the rest take care of itself."
  clarity:
    with: doubt
    why: "The date should go well because you will be yourself on it."
    for: "You are honest about what you like, which gives the other person something real to agree or argue with."
    against: "Any worry about the impression that you make should quieten, leaving you attention to spare for the person opposite."
    close: "So say what you really think, and stop worrying about how it sounds. Wear something that you feel comfortable in, and choose what you actually want."
failed:
  ideal:
    with: openness
    why: "You are likely to enjoy the date more if you do not expect it to be perfect."
    for: "You are curious, and you can find something to enjoy in almost anyone's way of seeing things."
    against: "It is easy to imagine an instant spark and talk that never flags. Then one pause or one flat joke can feel like the whole thing failing."
    close: "So go along to find out about them, and expect nothing more. Aim only to come back knowing one surprising thing about the other person."
  strain:
    with: steadiness
    why: "How the date goes depends mostly on how relaxed you are when you arrive."
    for: "You have a calm side, which comes out once you are settled and talking about something you know."
    against: "Hours of worrying and getting ready would tire you out beforehand. Then you would spend the first half recovering, just when you wanted to be good company."
    close: "So keep the preparations short, and give yourself time to settle. Choose what to wear once, and spend the last half hour on something ordinary."
  doubt:
    with: clarity
    why: "The date will go better the less you wonder what they think of you."
    for: "You are a good judge of company, and you can tell quite quickly whether you feel comfortable with someone."
    against: "Self-doubt can have you checking whether you talked too much, or what that look meant. While you do, you miss what they are saying, and the conversation stumbles."
    close: "So use your judgement to decide whether you like them. Whenever you catch yourself asking whether they are having a good time, ask whether you are."
  silence:
    with: warmth
    why: "The date is likely to be friendly, but you may both be a little too polite."
    for: "You have a real warmth, and people relax as soon as they get a glimpse of it."
    against: "If neither of you says what you feel, it can turn into an interview. Each of you could go home thinking that the other was bored."
    close: "One warm remark from you would be enough to break the ice. If there is a moment when you are having a good time, say so there and then."
  haste:
    with: steadiness
    why: "The date will go best if you do not need it to decide anything."
    for: "You are willing to get to know a person gradually, which takes the pressure off you both."
    against: "It is tempting to try to decide everything in one meeting. That can turn a date into an interview."
    close: "So aim only to enjoy an hour or two together. Keep one good story and one big question for another day."
  means:
    with: openness
    why: "If anything lets the date down, it is likely to be the arrangements."
    for: "You are adaptable, and a plan going wrong tends to bring out your sense of humour."
    against: "Practical things, such as a noisy room or a muddle over the bill, can flatten the mood. It is then easy to think that you do not get on."
    close: "Treat any such mishap as something for the two of you to laugh at. Have a second place in mind nearby, and your own way home."
