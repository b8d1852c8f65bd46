# Whether to tell a partner a small awkward truth or preference, such as disliking the ring or wanting to keep one's name.
doing: "telling your partner how you really feel about it"
"yes": "The cards are in favour of telling your partner."
almost: "Tell your partner, once you have found a kind way to put it."
not-yet: "Wait for a calmer moment to tell your partner."
"no": "The cards would find a different way to raise this with your partner."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, silence]
      "yes": "The cards are in favour of telling your partner, so long as you feel safe doing it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trust. Most people would much prefer to know what their partner really thinks than to find out later that they were being spared."
      against: "Against you was {{ card.nom }}, the worry about how it will be taken. But it {{ deed }}. With a kind partner there may be a wince, and it is usually over sooner than the dread was."
      close: "A moment's awkwardness is a fair price for being understood, but fear is another matter. Pick an unhurried time and say it in a sentence or two. If you are afraid of the reaction, tell someone you trust instead."
  failed:
    - helps: [warmth, clarity]
      hinders: [haste, strain]
      almost: "If it feels safe, tell your partner, but work out how to put it first."
      not-yet: "Wait for a calm moment before you tell your partner."
      "no": "The cards would not blurt this out to your partner."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be honest and you care how it lands. Both of those will show if you give yourself time."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that things held in tend to come out at the worst moment, in the middle of some other argument. Then they sound much harsher than you meant."
      close: "You can choose the moment, and whether there is one at all. Try your first sentence on a friend, starting with how you feel. If you are frightened of what would follow, tell them that too."
    - helps: [openness, clarity]
      hinders: [doubt, silence]
      almost: "You can tell your partner once you know what you want to happen next, and feel safe saying it."
      not-yet: "Hold off telling your partner until you are clearer about it yourself."
      "no": "The cards would not drop this on your partner as a hint or half a remark."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You have admitted the thing to yourself, and your feelings count in this relationship too."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of softening the message until nothing is left. Your partner would sense that something was wrong, and probably guess at something worse."
      close: "Being clear starts with yourself, and commits you to nothing. Decide whether you are sharing news, asking for a change or stating a limit, and put it in one line. If saying it would frighten you, take it to someone you trust first."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "If telling your partner might not be safe, the cards will not ask you to."
    note: "You may keep it to yourself. Speak first to someone you trust, or to a domestic abuse helpline."
  wait:
    signs: ["want to wait, not ready for sex, not ready to sleep, not want sex"]
    warning: "You are entitled to say so, whatever the cards do."
    note: "Your pace needs no excuse, and anyone worth being with will respect it without sulking."
  history:
    signs: ["body count, virgin, my first girlfriend|boyfriend|time|kiss, how many people"]
    warning: "That is yours to share or keep, and neither is dishonest."
    note: "Tell it if it would help you to relax, and never because you are pressed. A kind partner will take it kindly."
  birth:
    signs: ["delivery room, the birth, in labour|labor"]
    warning: "Who is in that room is your decision, so do say."
    note: "Said early, it is a plan and no snub, and passing it on can be your partner's job."
  getaways:
    signs: ["hate|dread|dislike the|our ... weekends|holidays|trips|cottage|caravan"]
    note: "Your partner may be keeping those trips up partly in the belief that you love them."
    counsel: "Suggest going less often rather than never, and say what you would enjoy doing together with the time instead."
    avoid: [failed.past, failed.others]
  vows:
    signs: ["renew* our|the? vows, vow renewal"]
    note: "Behind the wish to renew vows is a wish to celebrate the two of you, and that can be met in more than one way."
    counsel: "Say first that you would marry your partner again tomorrow, if it is true, and then what you would rather do instead."
    avoid: [failed.past, failed.doubt, failed.silence]
  never:
    signs: ["not want to get married, not want to marry, not want kids|children"]
    note: "This one shapes your partner's future too, so it is kinder said plainly, with no “maybe” that you do not mean."
    counsel: "When you speak, say first what you do want with your partner, and then what you do not, without softening either."
    avoid: [out.openness, failed.silence, failed.past, failed.doubt]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} that this is something you do not want. It is kinder said plainly and soon."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know your own mind. On a matter that shapes both your futures, that is something {{ person.nom }} needs to know too."
          against: "Against you was {{ card.nom }}, the fear of what the word “never” might cost. It {{ deed }}, and saying it should bring some relief. Changing the subject every time the future comes up is tiring work, and it tends to get noticed."
          close: "Being honest gives you both the chance to choose a future that is really on offer. Find an unhurried evening, begin with what you do want with {{ person.obj }}, and leave out any “maybe” that you do not mean."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          almost: "Tell {{ person.obj }} that you do not want that future, once you are sure whether you mean “never” or “not now”."
          not-yet: "Wait for a calm, private time to tell {{ person.obj }} that you never want this, but do not wait for months."
          "no": "Do not drop a “never” on {{ person.obj }} in passing or in a row. It needs a proper conversation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are entitled not to want it, and you care enough about {{ person.obj }} to dislike leaving a false hope in place."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have had a long time with this thought, and your partner may have had none. Sprung suddenly, “I don't want that” is easily heard as “I don't want you”."
          close: "The truth will hurt less if it comes with time to take it in. Write down what you are ruling out and what you still hope to share, and do not ask for a response the same night."
  ring:
    signs:
      - "the|my ring"
      - "engagement ring, ring he|she chose|picked|bought|gave"
    "yes": "The cards are in favour of being honest about the ring."
    almost: "Be honest about the ring, once you have found a kind way to put it."
    not-yet: "Wait for a calmer moment to mention the ring."
    "no": "The cards would come at the ring gently, perhaps by way of having it altered."
    note: "You would be wearing it every day, and can love the promise while wanting a different setting."
    counsel: "When you speak, begin with how glad you are to be engaged, and ask whether you could take the ring to a jeweller together."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} how you feel about the ring, starting with how you feel about the promise."
          for: "{{ card.nom }}, which {{ deed }}, speaks for saying so. It stands for the point of the ring, which was to make you happy. You will see it every time you pick up a cup."
          against: "Against you was {{ card.nom }}, the fear of seeming ungrateful. But it {{ deed }}, and any hurt should be short. It would sting far more to find out in ten years."
          close: "You can love what the ring means and still want a different one. Tell {{ person.obj }} in private, with the loving part first, and suggest going to a jeweller together to see what could be done."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Tell {{ person.obj }} about the ring, once you know what you would like done with it."
          not-yet: "Wait for a calm, private moment before you tell {{ person.obj }} about the ring."
          "no": "Do not tell {{ person.obj }} that you hate the ring, because there is a gentler way to say it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You want to be honest and you want to be kind, and there is room here for both."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pride that went into giving it. Somebody carried that box about with a pounding heart, and a blunt word about the ring can sound like a word about them."
          close: "It will hurt {{ person.obj }} less to hear what you would love than what you dislike. Work out exactly what bothers you, and ask a jeweller whether the ring could be reset or exchanged."
  surname:
    signs: ["surname, last name, keep my name, maiden name"]
    note: "Keeping your name takes nothing from the marriage, and is easiest said before anything is printed."
    counsel: "Say “I would like to keep my name” as a plan rather than a request, and then ask how your partner feels."
    avoid: [failed.doubt]
  wedding:
    signs: ["wedding"]
    note: "The day belongs to you both, and this is far easier to say before anything is booked."
    counsel: "Ask which part of the wedding matters most to your partner, and bring one idea that would keep that and suit you too."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "Tell {{ person.obj }} how you feel about the wedding plans, because it is your day too."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are marrying someone who presumably wants to look across on the day and see you enjoying yourself."
          against: "Holding you back was {{ card.nom }}, the fear that objecting to part of the wedding will sound like doubting the marriage. But it {{ deed }}, and a few warm words should clear that up. Plenty of things get into weddings because each thought the other wanted them."
          close: "Your happiness is likely to matter more to {{ person.obj }} than any of the arrangements. Before the next thing is booked, say how glad you are to be getting married, and then what you would change."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "Tell {{ person.obj }} what you would change about the wedding, once you have an alternative to offer."
          not-yet: "Wait for a calm evening, away from the planning, to tell {{ person.obj }} what you want for the wedding."
          "no": "Do not give {{ person.obj }} a flat refusal over the wedding plans; start by asking what matters most."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what would feel wrong on your own wedding day, and you have an equal say in it."
          against: "{{ card.nom }}, which {{ deed }}, warns against blurting it out. The very part you dread may be something {{ person.nom }} has pictured for years, or has already promised to a relative. Weddings collect other people's hopes remarkably fast."
          close: "Your wish will get a better hearing once you know what it would mean giving up. Suggest that you each write down three things you would love at the wedding and one you could do without, then swap lists."
  pretending:
    signs: ["pretend*, not actually|really like, hiking, hikes"]
    note: "Having gone along with it was a compliment to your partner, and you can present it as one."
    counsel: "When you own up, say that the company was always the part that you liked, and suggest what you could do together instead."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Tell {{ person.obj }} that you are not really a fan, and that it was always the company you liked."
          for: "For you is {{ card.nom }}, which {{ deed }}. You went along with something that does nothing for you, just to be near {{ person.obj }}. As confessions go, that is a flattering one."
          against: "Against you was {{ card.nom }}, the feeling that you have left it too long to say. It {{ deed }}, and this could soon be a story you both tell. Your acting may also have been less convincing than you think."
          close: "The reason you pretended is the best part, so begin with it. Say, “I love how much you love it, but I never have.” Then suggest something that you would both enjoy."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, past]
          almost: "Tell {{ person.obj }} that you are not a fan, once you have something else to suggest doing together."
          not-yet: "Wait for a relaxed day to tell {{ person.obj }}, well away from the hobby itself."
          "no": "Do not spring “I have always hated it” on {{ person.obj }}; there is a gentler way to own up."
          for: "{{ card.nom }}, which {{ deed }}, shows why you played along. You wanted to share what {{ person.nom }} loves, and nobody should have to keep that up for ever."
          against: "The risk is {{ card.nom }}, which {{ deed }}. Boredom held in for a long time tends to come out all at once, and too strongly. Your partner may hear that the happy times together were faked as well."
          close: "Be clear about what you did enjoy before you say what you did not. Think of one such occasion that you were really glad of, and why. Meanwhile, stop adding to the act, and let “You enjoy it, I'll sit this one out” be enough."
  sleep:
    signs: ["duvet~, bedroom~, snor*, the bed, spare room"]
    note: "Plenty of happy couples arrange their sleep oddly, so say first that it is about rest and nothing else."
    counsel: "Raise it in daylight, after a decent night, and suggest trying a new sleeping arrangement for a fortnight."
    avoid: [failed.others, failed.doubt]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          "yes": "Tell {{ person.obj }} what you need in order to sleep, because it is a practical matter and no insult."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the kind of frankness that couples live by. Plenty of happy ones arrange their nights oddly, and are much nicer to each other at breakfast for it."
          against: "Against you was {{ card.nom }}, the fear that anything to do with bed will sound like rejection. But it {{ deed }}. There is nothing romantic about lying awake beside someone, being noble."
          close: "You can love {{ person.obj }} dearly and still want a decent night's sleep. Bring it up in daylight, say first that it is only about rest, and suggest a change to try for a week."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "Tell {{ person.obj }} about your sleep, but have a friendly fix ready to suggest."
          not-yet: "Wait to raise the sleeping arrangements with {{ person.obj }} until you are both rested."
          "no": "Do not tell {{ person.obj }} in the middle of the night, or as a complaint."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Wanting to sleep well is entirely reasonable, and you care enough to worry about how it will sound."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for tiredness, which has no tact at all. A wish that has been saved up over many nights is apt to come out as a charge sheet, to someone who was asleep for most of the offences."
          close: "The same truth will go down far better as something to solve together. Over a weekend breakfast, ask how {{ person.nom }} sleeps and what would improve it. There may be a request waiting for you as well."
  family:
    signs: ["his|her family~|parents|mother|mum|mom|friends"]
    note: "Asking for fewer or shorter visits will go down better than any verdict on the people."
    counsel: "Work out how much time with them you could really enjoy, and offer that instead of a plain refusal."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "Tell {{ person.obj }} that you need a little less of the family or friends, and say it kindly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have been making an effort with these people for your partner's sake, and it is fair to have a limit."
          against: "Against you was {{ card.nom }}, the fear that it will sound like an attack on them. It {{ deed }}. Your partner may already know perfectly well that they can be a lot."
          close: "This should go down well if you ask for a change without passing a verdict on anybody. Say what you would like, such as a shorter visit or an occasion to yourselves, and that {{ person.nom }} can still see plenty of them."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "Tell {{ person.obj }}, once you have turned your complaint about the family or friends into a request."
          not-yet: "Wait to tell {{ person.obj }} until you are well clear of the next family visit or get-together."
          "no": "Do not tell {{ person.obj }} what you think of the family or friends; ask for what you need instead."
          for: "{{ card.nom }}, which {{ deed }}, backs the feeling. You chose your partner, and the others came with the package. Needing some room from them does not make you unkind."
          against: "The risk is {{ card.nom }}, which {{ deed }}: loyalty. People who grumble freely about their own circle will defend it fiercely the moment you agree. The journey home from seeing them is the worst time to find this out."
          close: "You can get the breathing space without asking {{ person.obj }} to take sides. Pick the one change that would help most, and practise saying it with no adjectives about anyone. Save it for a day when you are both rested."
  nickname:
    signs: ["nickname, pet name, calls me"]
    note: "Offer a name that you do like, and it becomes a swap instead of a complaint."
    counsel: "Choose a moment when the nickname has not just been used, and keep the whole thing to two smiling sentences."
    avoid: [failed.others, failed.past]
  kissing:
    signs: ["kiss*, in bed"]
    note: "Showing what you like works far better here than saying what you do not."
    counsel: "Next time you are close, say “I love it when you do it like this”, and leave the review unspoken."
    avoid: [failed.others, failed.silence, out.openness]
  taste:
    signs: ["shirt, aftershave, perfume, singing, haircut, beard, cooking, costume~"]
    note: "With matters of taste, praising the alternative does the job with no bruises."
    counsel: "Have an alternative ready that you really like, and bring it up before the next occasion instead of during it."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Tell {{ person.obj }} that it is not to your taste, and say what you would like better."
          for: "For telling is {{ card.nom }}, which {{ deed }}. It stands for a couple who can disagree about small things. Your compliments are worth more once it is known that you do not hand them out for everything."
          against: "Against it was {{ card.nom }}, the fear of hurting feelings over something so minor. But it {{ deed }}. A polite fib has to be kept up, and tends to get you more of the very thing you praised."
          close: "You can dislike one choice and be very fond of the person who made it. Tell {{ person.obj }} in private, lead with the alternative you love, and then accept that you only get a vote."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Tell {{ person.obj }}, once you have a kinder way to put it than the one in your head."
          not-yet: "Wait a week before telling {{ person.obj }} that you dislike it, in case it grows on you."
          "no": "Do not tell {{ person.obj }} that you hate it, or not in those words."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have held your tongue so far because you care how it would land, and that same tact will find the wording."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that taste is personal. You mean “I don't like that”, and someone who was rather pleased with it hears “you have been looking foolish and I knew”."
          close: "Your tact will get further with praise than with a verdict. Notice what {{ person.nom }} chooses that you really do like, and be warm and specific about that first."
  present:
    signs: ["present, gift"]
    note: "Thank the thought first, since that is the part that your partner is attached to."
  experience:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Tell {{ person.obj }} about your experience if you would like to, in as much or as little detail as suits you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the ease of having nothing to keep up. A partner who cares is mostly wondering how things are going with you now, and may have a nervous admission to match."
          against: "Against you was {{ card.nom }}, the idea that there is a correct amount of experience to have had. Nearly everyone thinks theirs is wrong. It {{ deed }}, so the embarrassment should be brief."
          close: "Your history will sound ordinary if you tell it as ordinary. Choose a relaxed moment well away from the bedroom, give {{ person.obj }} a sentence or two, and leave out the apology."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "You can tell {{ person.obj }} about your experience, once you have decided how much you want to share."
          not-yet: "Wait to tell {{ person.obj }} about your romantic history until you feel comfortable doing it."
          "no": "Do not tell {{ person.obj }} how much experience you have had just because you feel that you owe it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your past belongs to you, long or short, and you can be an honest partner without handing over a full account."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the fear of being judged. It can make a plain fact come out like a confession, and leave you studying {{ they.its }} face for the sentence."
          close: "Share your history when it feels like getting closer. For now, tell {{ person.obj }} what pace you like and what puts you at ease, which is more use than any number. “I'd rather keep that private” is a perfectly good answer too."
out:
  warmth:
    with: doubt
    why: "There is plenty of affection between you to absorb one awkward truth."
    for: "You are loving in how you put things, and your partner will hear the care as well as the words."
    against: "Any fear of seeming ungrateful or difficult is fading. You can love someone and still prefer something else."
    close: "So lead with the love, and the rest will be easier to hear. Choose a quiet moment, and begin with what you are happy about."
  clarity:
    with: silence
    why: "Your partner would sooner know what you like than go on guessing wrongly."
    for: "You know what you want and can say it in a sentence, which gives your partner something easy to respond to."
    against: "The urge to keep it to yourself is giving way. Silence has begun to feel like more effort than the conversation would be."
    close: "One clear sentence can save you a great deal of that effort. Try it aloud by yourself first, then ask your partner for five minutes."
  openness:
    with: ideal
    why: "Saying it could bring the two of you closer than keeping quiet would."
    for: "You have a light touch, and you are open to working out the answer together."
    against: "The idea that a happy couple must feel the same about everything is wearing off. A difference of taste or opinion no longer looks like a bad sign."
    close: "So treat it as one more thing to learn about each other. When you have said yours, ask whether your partner has been too polite to mention anything."
failed:
  haste:
    with: steadiness
    why: "The risk with an awkward truth is that it slips out at the wrong moment."
    for: "You have the self-control to pick your time, and the same words sound quite different when they are said calmly."
    against: "Something held in tends to escape during a disagreement about something else. Then a simple preference sounds like a grievance that you have been saving up."
    close: "So use that self-control to keep it out of any quarrel. Think of when the two of you are most relaxed, and have your first sentence ready for then."
  doubt:
    with: clarity
    why: "Your partner will ask what you would like instead, and you may not be sure yet."
    for: "You know your own mind when you give it a quiet hearing, and your preference needs no better reason than that."
    against: "While you are undecided, it comes out as hints followed by “never mind”. Your partner can tell that something is wrong, and may imagine something much bigger."
    close: "Get clear with yourself first, and there will be no need to hint. Write one sentence that begins with the words “I would really like”."
  ideal:
    with: warmth
    why: "There may be no way to say this that causes no disappointment at all."
    for: "You love your partner, and your care for their feelings will be audible even in a clumsy sentence."
    against: "No wording is that perfect. In the search for it, you can pile up so many apologies that your partner braces for terrible news, or misses the point entirely."
    close: "So rely on the love, and allow for a moment of disappointment. Draft just two sentences, one for what you value and one for what you would prefer."
  silence:
    with: warmth
    why: "A small thing seems bigger for as long as you keep it to yourself."
    for: "If you have kept quiet, it was out of kindness, and that is a reason that your partner can understand."
    against: "Each time that the subject passes without a word, it looks more like agreement. By now you may be dreading “Why did you not say?” more than the subject itself."
    close: "Your kindness is the true answer to that question, so have it ready. Practise saying that you held back because you did not want to hurt them."
  others:
    with: clarity
    why: "Other people's views could crowd into something that concerns only the two of you."
    for: "You can tell what you really want from what is expected of you, and say so simply."
    against: "Friends and relatives have firm ideas about what couples should do. If they hear first, or get quoted, your partner may feel outnumbered before the conversation has begun."
    close: "So make sure that the wish is in your own words. Write down your reasons, and cross out any that start with what somebody else thinks."
  past:
    with: openness
    why: "You may be bracing for a reaction that belongs to some earlier conversation."
    for: "You are open to hearing your partner's side, and there may be an answer that neither of you has thought of."
    against: "Any memory of speaking up and regretting it makes you wary. If you arrive on the defensive, a small preference can sound like a fight."
    close: "So begin with curiosity, and find out what you are really facing. Ask lightly how much the matter means to your partner, and just listen for now."
