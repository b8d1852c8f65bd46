# How to get closer to a child, teenager, parent or sibling. Which relative, their age, and whether they live nearby are not known.
"yes": "You and {{ person.nom }} look set to grow closer."
almost: "You should grow closer to {{ person.obj }}, a little at a time."
not-yet: "{{ person.nom | capitalize }} may need more time before coming any closer."
"no": "For now, the cards see {{ person.obj }} keeping more distance than you would like."
dated: "You may feel closer to {{ person.obj }} {{ time }}."
early: "A first small moment of closeness with {{ person.obj }} may come {{ time }}."
undated: "The cards cannot say how soon you will feel closer to {{ person.obj }}."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [silence, strain]
      "yes": "{{ person.pair | capital }} should grow closer, and talking will get easier."
      lead: "What {{ person.nom }} seems to need most is your company, with no questions attached."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you keep being there. Family notice that, even when they give no sign of it."
      against: "Against you was {{ card.nom }}, the short answers and the subjects that go nowhere. It {{ deed }}, so that stage should pass. People often open up when nobody is looking straight at them."
      close: "If you stay easy to be around, the talk is likely to come. Suggest something ordinary to do side by side, such as a drive, a walk or making a meal. Let {{ person.obj }} choose the subject, and hold back any advice."
  failed:
    - helps: [warmth, steadiness]
      hinders: [haste, silence]
      almost: "You can get closer to {{ person.obj }}, but you will not be the one setting the pace."
      not-yet: "{{ person.nom | capital }} does not look ready to let you closer just yet."
      "no": "For now, {{ person.nom }} may keep more distance than you would like."
      lead: "{{ person.nom | capital }} seems to need a little room, and to know that you are still there."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how much you care. That is probably better known than it seems, even on a bad day."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of trying to fix things quickly. Questions and offers of help can feel like pressure, however lovingly they are meant."
      close: "You cannot hurry {{ person.obj }}, but you can make it easy to come to you. Do one small kind thing that needs no reply, such as a favourite snack or a friendly message. Say once that you are always glad to listen."
details:
  step:
    signs:
      - "stepdaughter~, stepson~, stepkid~, stepchild*, step daughter|son|kids|children"
      - "bonus son|daughter|kids|child, partners|boyfriends|girlfriends|husbands|wifes son|daughter|kids|children, partner|boyfriend|girlfriend|husband|wife is son|daughter|kids|children, as a|their|his|her stepmum|stepmom|stepdad"
    note: "A stepchild may hold back out of loyalty to someone else, and can be fond of you long before it shows."
    counsel: "Let your stepchild choose the name and the pace, and find one small thing that belongs to the two of you."
    avoid: [failed.past, failed.silence, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} looks to be slowly accepting you, and the two of you should grow closer."
          lead: "The way to get closer to {{ person.obj }} is side by side, doing something, with no big talks."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for still being there, and still friendly, after a lot of short answers. Stepchildren keep count of that without appearing to."
          against: "In the way was {{ card.nom }}, the feeling that liking you would be disloyal to a parent. It {{ deed }}, so there may be more room for you now. The signs will be tiny, and handed over as if by accident."
          close: "You are likeliest to win {{ person.obj }} over by not making a fuss when it starts to happen. Offer a lift or a hand with something, let them pick the music, and save your delight for later."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} may well warm to you, though perhaps more as a friend than as a parent."
          not-yet: "{{ person.nom | capital }} is not ready to be close to you yet, and that is common in a stepfamily."
          "no": "For now, {{ person.nom }} seems to need more distance than you would like."
          lead: "To get closer to {{ person.obj }}, ask for very little and keep being easy to have around."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You keep wanting this, with very little encouragement, and that may be remembered years from now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a change in the family that no child gets to vote on. Holding back is one of the few things left to decide, and it would be aimed at anybody in your place."
          close: "You cannot hurry a stepchild, but you can be no threat to what they already have. Make sure that {{ person.nom }} gets some time alone with their parent, and show a light interest in one thing they love."
  confides-elsewhere:
    signs: ["tell~ her|his ... and not me, talk~ to her|his ... and not me, tells everyone but me"]
    note: "It is often easier to confide in someone whose opinion matters a little less, so this need not be a ranking."
    counsel: "Be glad aloud that {{ they.nom }} can talk to someone, and meet the next small confidence with no advice at all."
    avoid: [failed.others, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} is likely to confide in you more in time, even while talking to others too."
          lead: "{{ person.nom | capital }} may tell others first because your reaction matters most, and easy listening is the way back in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a bond that does not depend on getting the news first. You are the one who will still be there, and {{ person.nom }} very likely knows it."
          against: "Against you was {{ card.nom }}, the sting of hearing things second-hand. But it {{ deed }}. It is often simpler to confide in someone who will not lie awake afterwards, so this need not be a ranking."
          close: "You do not have to compete with anyone to be told more. Find something to do side by side, such as a drive or the cooking, and when a bit of news slips out, try just saying, “Go on.”"
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may well start confiding in you, though some things will still go to others first."
          not-yet: "It may be a while before {{ person.nom }} brings you the things that others get to hear."
          "no": "Asking {{ person.obj }} to confide in you instead of others is unlikely to work just now."
          lead: "{{ person.nom | capital }} may find it easier to confide in someone less close, whose worry or opinion weighs less."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It hurts to be left out because you love {{ person.obj }}, and that love is noticed even when it gets little conversation back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It shows confidences going elsewhere for now. Other listeners have an unfair advantage, since they can hear a piece of news without its changing their own lives at all."
          close: "Your best hope of hearing more is time together in which nothing has to be told. Suggest something you both enjoy, share a minor muddle of your own, and leave “Why didn't you tell me?” unsaid."
  never-easy:
    signs: ["easy relationship, close like other"]
    note: "Other families look easier from outside, and yours may find a closeness of its own shape."
    counsel: "Notice which length and kind of visit goes best between you, and have more of just that."
    avoid: [failed.haste, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "You and {% if known %}{{ person.nom }}{% else %}your parent{% endif %} can grow closer, even though it has never come easily."
          lead: "You will get closer to {% if known %}{{ person.obj }}{% else %}your parent{% endif %} by doing ordinary things together, more than by any big talk."
          for: "For you is {{ card.nom }}, which {{ deed }}. After all this time you still want to know {{ person.obj }} better, and being asked about themselves softens a good many parents."
          against: "Against you was {{ card.nom }}, the old stiffness that keeps you both on safe subjects like the weather. But it {{ deed }}, and there may be more fondness underneath than either of you has had practice at showing."
          close: "A little curiosity can loosen even a lifetime's awkwardness. On a walk or over the washing-up, ask {% if known %}{{ person.obj }}{% else %}your parent{% endif %} about life before you were born. It is easier to talk side by side."
      failed:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          almost: "You can get closer to {% if known %}{{ person.obj }}{% else %}your parent{% endif %}, though it may never look like other people's families."
          not-yet: "Feeling at ease with {% if known %}{{ person.obj }}{% else %}your parent{% endif %} will take longer, because the distance goes back so far."
          "no": "An easy closeness with {% if known %}{{ person.obj }}{% else %}your parent{% endif %} looks unlikely for now, though some warmer moments are possible."
          lead: "With {% if known %}{{ person.obj }}{% else %}your parent{% endif %}, aim for a comfortable half-hour before you hope for real closeness."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept a place for {{ person.obj }} without ever finding it easy, and that is generous."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a way of being together that was set when you were too young to choose it. It can make a hug feel like a foreign language, and it stings to see other families so fluent."
          close: "Your affection can make a start, but changing something this old takes both of you. If you feel like it, suggest something short that you and {% if known %}{{ person.nom }}{% else %}your parent{% endif %} both enjoy. Count a pleasant cup of tea as progress."
  hates-me:
    signs: ["hate~ me"]
    note: "Words like that tend to be thrown in temper, and at the person who is trusted to be there afterwards."
    counsel: "After the next storm, come back with something ordinary, such as toast or a lift, and ask for no retraction."
    avoid: [failed.others, out.openness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, haste]
          "yes": "{{ person.pair | capital }} can be close again, and those angry words are very unlikely to be the whole truth."
          lead: "The way back to {{ person.obj }} is to let the temper pass, then show that you are still there."
          for: "For you is {{ card.nom }}, which {{ deed }}: you were told something dreadful and your first thought is how to get closer. Children often save their worst for the parent they are surest of."
          against: "{{ card.nom }} is the anger, which grabs the biggest words it can find. They hurt, and you may remember them long after {{ person.nom }} has moved on to being hungry. But the card {{ deed }}, so the heat is going out of this."
          close: "Your being there every day counts for more than anything shouted. When things are calm, knock with a snack and tell {{ person.obj }} that you love {{ they.obj }}, even after a row. Save the rest for later."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, haste]
          almost: "{{ person.pair | capital }} should get close again, though there may be more angry words on the way."
          not-yet: "{{ person.nom | capital }} may need longer to cool down before you can feel close again."
          "no": "Arguing over those angry words will not bring {{ person.obj }} closer, though patience may."
          lead: "To reach {{ person.obj }}, leave the angry words aside for now and find out what was behind them."
          for: "{{ card.nom }}, which {{ deed }}, shows a love that can take a knock. You have been hurt by your own child and are still looking for a way in."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: feelings are running too high for talking. Naturally you want those words taken back. But a child who is still cross, and probably a bit ashamed, hears each attempt to discuss it as round two."
          close: "Ordinary kindness will get through sooner than a serious talk. Offer {{ person.obj }} something side by side, like a lift or a favourite programme. If the moment comes, ask what has been hard lately, and only listen."
  teenager:
    signs:
      - "teen*, 12|13|14|15|16|17 year|yr|yo, son|daughter|she|he is 12|13|14|15|16|17, grunt*"
      - "slams doors, slamming doors, adolescen*, puberty, tween, thirteen|fourteen|fifteen|sixteen|seventeen year old, high schooler, rolls her|his eyes"
    note: "Pulling away is part of the job at that age, and the best talks tend to happen side by side, in a car or kitchen."
    counsel: "Offer your teenager a lift or a late snack this week, ask nothing, and be ready if the talk starts by itself."
    avoid: [failed.others]
    failed:
      haste:
        with: steadiness
        why: "Teenagers talk when they are ready, which is seldom when they are asked."
        for: "You can keep being around, and that counts even when it gets no more than a shrug."
        against: "Haste pounces on the first real sentence with three questions and some advice. The door that had opened an inch then shuts again."
        close: "So let the next opening stay small. Say “Oh?”, carry on with what you were doing, and be willing to stay up if it comes at bedtime."
      past:
        with: openness
        why: "The closeness that comes next will be different from the one that you remember."
        for: "You can be curious about this new person, who has opinions that you have not heard yet."
        against: "The past makes it hard, because you remember being told everything. Missing that child can sound, to a teenager, like disappointment in the replacement."
        close: "So get to know the one who is here. Ask to be played a song or shown a game, and find something in it to like."
      strain:
        with: support
        why: "It is hard to be easy company for someone you are worrying about."
        for: "You have other parents to talk to, and most of them are getting the same short answers."
        against: "The strain turns every exchange into checking up, on homework, sleep or friends. Your teenager hears the inspection, and misses the love behind it."
        close: "So take the worry to another adult, or the school if it is serious. At home, have one conversation a day with no reminder in it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks set to come back to you, a few words at a time."
          lead: "{{ person.nom | capital }} is most likely to talk when you are side by side and not asking anything."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the years before this one. Teenagers can afford to be offhand with the person they are surest of."
          against: "Against you was {{ card.nom }}, the one-word answer. It is hard to take from someone who once told you everything, including through the bathroom door. But it {{ deed }}, and this stage does pass."
          close: "You still matter to {{ person.obj }} far more than the grunts suggest. Offer a lift or make a late snack, keep your questions to yourself, and be ready to listen at an inconvenient hour."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} should open up to you again, though on a teenager's terms and timetable."
          not-yet: "{{ person.nom | capital }} may need to do more growing up before wanting to talk to you as before."
          "no": "For now, {{ person.nom }} is likely to keep more distance than you would like, as teenagers do."
          lead: "The way to get {{ person.obj }} talking is to ask less and be around more."
          for: "{{ card.nom }}, which {{ deed }}, is your staying power. You keep offering company for very little thanks, and that gets noticed even when it is not mentioned."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a teenager's need to have a private life. At that age “how was your day?” can sound like the start of an inspection."
          close: "You cannot make {{ person.obj }} talk, but you can be easy to talk to. Ask to be shown a song or a game that {{ they.nom }} would choose, and get through it without offering an opinion."
  small-talk:
    signs:
      - "only ... talk about, more than football|weather|sport|fine, logistics, small talk, thumbs up, real|proper conversation"
      - "one word answers, surface level, nothing to talk about, never talk about anything, never really talk, talk properly, heart to heart, deeper conversation~, awkward silence~, run out of things to say"
    note: "Talk about nothing much is still a way of keeping hold of each other, and it gives you somewhere to start."
    counsel: "Start from whatever you usually talk about, and ask one question about how {{ they.nom }} first came to care about it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.pair | capital }} can get beyond small talk, and the cards see a real conversation ahead."
          lead: "The way through to {{ person.obj }} is to start from the usual subjects and ask one question more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the affection inside those dull exchanges. In some families, asking which road you took is how you say the other thing."
          against: "Against you was {{ card.nom }}, the script that you both know so well. But it {{ deed }}. It has lasted mainly because each of you thinks that the other prefers it."
          close: "You are more likely to get closer sideways than by announcing a talk. While you are doing some job together, ask {{ person.obj }} about an early memory, and let the pause run."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "You may well get a real conversation with {{ person.obj }}, though it could be a short one."
          not-yet: "{{ person.nom | capital }} may need several gentle openings before going beyond small talk."
          "no": "{{ person.nom | capital }} may not find the words that you are hoping for, which does not mean that the feeling is missing."
          lead: "To get closer to {{ person.obj }}, offer something of your own first, and expect little back at once."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to know and be known. Somebody has to want more for anything to change."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for long habit. Safe subjects are a handrail, and a person who has held on for years will reach for it again as soon as things get personal."
          close: "You cannot make {{ person.obj }} open up, but you can say your own part. Tell {{ they.obj }} one thing that you have always been glad of, and do not mind if the answer is about the weather."
  older-parent:
    signs: ["mum|mom|mother|dad|father|gran|grandma|grandad turned|is 70|75|80|85|90, get to know her|him & mum|mom|mother|dad|father|gran|grandma|grandad"]
    note: "An old photograph is a good way in, for people who would never talk about themselves will happily explain a picture."
    counsel: "Bring one old photograph to your next visit, ask who everybody is, and write down what you are told."
    avoid: [failed.strain, failed.haste]
  distance:
    signs: ["abroad, overseas, far away, college, uni, university, move~ out|away, another country|city"]
    note: "Living apart takes away the accidental moments, but it often makes people better company for each other."
    counsel: "Send {{ they.obj }} a picture of something ordinary from your day, with no question attached, and let it become a habit."
  grandchild:
    signs: ["grandson~, granddaughter~, grandchild*, grandkid~"]
    note: "A grandparent has one great advantage, which is not being the person who has to ask about homework."
    counsel: "Ask your grandchild to teach you a favourite game, and be cheerfully bad at it."
    avoid: [failed.past, failed.strain, out.warmth]
  sibling:
    signs:
      - "brother~, sister~, twin, sibling~"
      - "my bro|sis, big|little|lil bro|sis, twins & my brother|sister"
    note: "Brothers and sisters drift in and out of step over a lifetime, and a shared childhood keeps remarkably well."
    counsel: "Send {{ they.obj }} a memory or a joke that only the two of you would understand, and see what comes back."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.pair | capital }} look set to be close, in a way that suits who you are now."
          lead: "The way back to {{ person.obj }} is through small, easy contact, with no big talk required."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for growing up in the same family. There are jokes that only the two of you will ever get, and they keep for years."
          against: "Against you was {{ card.nom }}, the drift. Family will always be there, so it is the easiest thing to leave until next week. But it {{ deed }}, and the gap looks ready to narrow."
          close: "You have too much in common with {{ person.obj }} to need to start from scratch. Share an old photo or a ridiculous family memory, and ask whether {{ they.nom }} can remember it better."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "{{ person.pair | capital }} can be close, though you may have to make the first few moves."
          not-yet: "{{ person.pair | capital }} may be out of step for a while yet, which is common in families."
          "no": "For now, {{ person.nom }} may not want to be as close as you would like, but that can change."
          lead: "To get closer to {{ person.obj }}, take an interest in who {{ they.nom }} may be turning into."
          for: "{{ card.nom }}, which {{ deed }}, is your affection. You feel the distance and mind it, and this is a tie with a whole lifetime to come right in."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the parts you were each given as children. It is hard to relax with somebody who still knows you as the bossy one, the clever one or the baby."
          close: "You will get further by getting to know {{ person.obj }} afresh than by asking for the old days back. Suggest something short that {{ they.nom }} would enjoy, without the rest of the family."
  used-to:
    signs: ["used to, again, back"]
    note: "The two of you have been close before, and that is not forgotten, though it may come back in a different form."
    counsel: "Think of one thing that you used to enjoy together, and offer a version of it that suits {{ they.obj }} now."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          "yes": "You can be close to {{ person.obj }} again, though it will look a little different from before."
          lead: "The way back to {{ person.obj }} is through small, frequent things, more than one big talk."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that you already know about each other. That does not wear off, and one old joke can do the work of a month's catching up."
          against: "Against you was {{ card.nom }}, the politeness that has crept in. But it {{ deed }}. You used to be close partly because you were simply around, and it may be the being around that was lost, more than the love."
          close: "The closeness is still there to be used, and it needs some everyday material. Send {{ person.obj }} something trivial that only the two of you would find funny, and do it again next week."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          almost: "You can get some of the old closeness with {{ person.obj }} back, a little at a time."
          not-yet: "Feeling close to {{ person.obj }} again will take time, and may be awkward at first."
          "no": "Things with {{ person.obj }} are unlikely to be just as they were, but a new closeness is possible."
          lead: "Getting close to {{ person.obj }} again means getting to know each other as you are now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been close once, so you know that the two of you are capable of it, and you miss it enough to try."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for measuring everything against the old days. A perfectly nice conversation feels like a failure beside them, and “we never talk any more” can sound like a complaint."
          close: "Let the past be your reason for trying, without making it the standard. Ask {{ person.obj }} about something that matters to {{ they.obj }} these days, and remember to ask next time how it went."
  whats-wrong:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks likely to tell you what is wrong, probably at a moment when you have not asked."
          lead: "{{ person.nom | capital }} seems to need you close by and unshockable, until {{ they.nom }} can find the words."
          dated: "{{ person.nom | capital }} may open up {{ time }}, but do not wait for that if you are worried about safety."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have noticed. Even a child who says “nothing” has registered that you asked, and is keeping the offer for later."
          against: "Against you was {{ card.nom }}, the fear of what you will say or do once you know. But it {{ deed }}, and the words are getting nearer. They tend to come in the car, or just as you are turning off the light."
          close: "Promise a calm hearing, and {{ person.nom }} will find it easier to start. Say, “You won't be in trouble, and I'll listen first.” If the change is sharp or lasting, speak to a doctor or teacher too."
      failed:
        - helps: [warmth, support]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} will probably tell you what is wrong, but only a piece at a time."
          not-yet: "{{ person.nom | capital }} is not ready to say what is wrong, and that does not mean you are not trusted."
          "no": "Direct questions are unlikely to get {{ person.obj }} to open up, so try a gentler way in."
          lead: "{{ person.nom | capital }} may not have words for the trouble yet, or may be afraid of worrying you."
          dated: "{{ person.nom | capital }} is likeliest to open up {{ time }}. If you are worried about safety, get help now."
          undated: "There is no date for {{ person.obj }} opening up. First it has to feel easy to begin."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know {{ person.obj }} well enough to tell when “fine” is not fine, and that instinct is worth trusting."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your worry shows. Children often keep things back to protect a parent, and each anxious “Are you sure?” makes the news feel bigger."
          close: "Time side by side will do more than another question. Cook or go somewhere with {{ person.obj }}, and say that it is fine to tell another adult instead. If you fear for {{ they.its }} safety, ask plainly and get help straight away."
out:
  steadiness:
    with: doubt
    why: "What brings {{ person.obj }} closer is finding that you are always there."
    for: "You keep turning up, in small ways and without fuss, and it has been noticed even when it was not mentioned."
    against: "Any doubt about whether you are wanted is fading, and a short answer need not be taken as a rebuff."
    close: "So carry on as steadily as before, with less anxiety about how it is received. Pick one thing that you already do together, and offer to make it a regular date."
  warmth:
    with: past
    why: "You will get closer by showing {{ person.obj }} that you enjoy being together."
    for: "Your affection is real, and goes beyond family duty. Being liked by a relative is a different pleasure from being loved by one."
    against: "Any old friction between you is easing, and remarks that might have started something are being allowed to pass."
    close: "With less to be wary of, {{ they.nom }} can take your fondness at face value. Bring up a time when {{ they.nom }} made you laugh, and say that you still think of it."
  openness:
    with: silence
    why: "You will grow closer to {{ person.obj }} by letting yourself be known as well."
    for: "You are open enough to step out of your usual place in the family and admit to a muddle or a silly enthusiasm."
    against: "The reserve between you is thinning. There is starting to be room for more than news and arrangements."
    close: "So go first, and your openness will make it easier for {{ they.obj }} to talk. Tell a story against yourself that {{ they.nom }} will not have heard, and see what comes back."
failed:
  haste:
    with: steadiness
    why: "The way to {{ person.obj }} is through many small moments, none of them hurried."
    for: "You are steady, and can keep offering your company without needing much back each time."
    against: "When a good moment comes, it is tempting to seize it and ask everything at once. {{ they.nom | capitalize }} may feel cornered, and you are back to one-word answers."
    close: "So trust that there will be another moment, and let each one stay small. Offer ten minutes of something regular, such as a call or a snack together, and stop while it is pleasant."
  past:
    with: openness
    why: "Getting closer means meeting {{ person.obj }} afresh, as the person who is there today."
    for: "You are curious, and willing to be surprised by someone you have known for so long."
    against: "Families slip into old parts very quickly. One of you gives advice, the other bristles, and you have had the usual conversation before either of you meant to."
    close: "A curious question is the easiest way out of the usual conversation. Ask {{ they.its }} opinion on something that you have never discussed, and do not correct the answer."
  silence:
    with: warmth
    why: "It might bring {{ person.obj }} nearer to hear the affection that seems too obvious to mention."
    for: "You love {{ they.obj }}, and you show it by remembering things and wanting to help."
    against: "In a family, the practical things get said and the fond ones get left out. “Have you eaten?” may mean “I love you”, but it can be heard as checking up."
    close: "So put the love into words that cannot be mistaken. Tell {{ they.obj }} one particular thing that you like about {{ they.obj }}, with no question or reminder attached."
  ideal:
    with: openness
    why: "A shared interest will bring {{ person.obj }} closer sooner than a heart-to-heart."
    for: "You are open to new things, and could enjoy something just because it matters to {{ they.obj }}."
    against: "It is easy to picture closeness as a long talk in which everything comes out. Beside that, half an hour of watching something together seems like nothing, though {{ they.nom }} may have loved it."
    close: "Be willing to try {{ they.its }} kind of closeness first. Ask to be shown something that {{ they.nom }} would happily spend an afternoon on, and be the beginner."
  strain:
    with: support
    why: "Worry, however loving, can get between you and {{ person.obj }}."
    for: "You have other people to turn to, and they can hear the concerns that would be heavy for {{ they.obj }}."
    against: "Caring about family is tiring, and the worry gets into your voice. A simple chat turns into finding out whether everything is all right, and neither of you enjoys it."
    close: "So take the worry to someone else first, and bring {{ they.obj }} your company. Talk it over with a friend, then suggest something to {{ they.obj }} that is only for fun."
  others:
    with: clarity
    why: "Closeness with {{ person.obj }} needs a little time when nobody else is there."
    for: "You know what you want, which is to know {{ they.obj }} better, and that is simple enough to ask for."
    against: "Other people have claims on {{ they.its }} attention, and in company everyone talks about nothing much. You can spend a whole family occasion together and hardly exchange a word."
    close: "Since you know what is missing, ask for just that. Suggest a short outing or a call for the two of you alone, and let {{ they.obj }} choose when."
