# Whether to ring someone. Who it is, and whether the call is personal or practical, are not known.
doing: "making the call"
"yes": "The cards are in favour of picking up the phone."
almost: "Make the call, once you have your first sentence ready."
not-yet: "Unless it is urgent, leave the call until a little later."
"no": "Unless it is urgent, the cards advise against ringing as things stand."
advice: "Know your first sentence, and think when there would be time to talk."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt, delay]
      "yes": "The cards say make the call, and think it will be easier than you expect."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the sound of a voice. You can learn more from two minutes of talking than from a day of wondering."
      against: "Against you was {{ card.nom }}, the dread of those few rings before anyone answers. It {{ deed }}, and that really is the worst part."
      close: "Once you have said hello, the hard bit is over. Have your first sentence ready, and ask whether it is a good moment. Ring once, at a reasonable hour, and only if they have not asked you to stay away."
  failed:
    - helps: [clarity, openness]
      hinders: [haste, doubt]
      almost: "Make the call, once you know what you want to say."
      not-yet: "Unless it is urgent, leave the call until tomorrow and see if you still want to ring."
      "no": "Unless it is urgent, the cards would not ring out of the blue just now."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you would rather talk to a person than sit and guess, and that is a good instinct."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of ringing on impulse. You may catch them at a bad moment, and then spend the evening worrying about how they sounded."
      close: "A call goes better when you are both ready for it. Write down in one line why you want to ring. If it still seems a good reason later, and contact is welcome, a short message asking when to call is an easy start."
details:
  they-are-low:
    signs: ["sounded low|down|sad|upset, check on, worried about"]
    warning: "When you are worried about someone, you need no cards to tell you to ring."
    note: "At worst you will have interrupted them to show that you care."
  long-gap:
    signs: ["too long gone, been too long, been so long, for|in a year, for|in years|ages"]
    note: "After a long gap, the first minute is the only hard one, and it need not contain an explanation."
    counsel: "Have “I was thinking of you” ready as your opening, and keep the first call after so long a short one."
    avoid: [failed.haste]
  tipsy:
    signs: ["wines, drunk, tipsy, few drinks, beers in"]
    "yes": "The cards like the idea of the call, but would make it sober."
    almost: "Make the call tomorrow, if you still want to."
    not-yet: "Leave the call until the morning."
    "no": "The cards advise against ringing after a drink."
    note: "Anything worth saying will sound even better after a night's sleep."
    counsel: "Have a glass of water, write down what you wanted to say, and see over breakfast whether it still needs a call."
    avoid: [out.steadiness, failed.strain, failed.silence, failed.ideal]
  nuisance:
    signs: ["nuisance, bother*, sounds busy, a burden"]
    note: "People who sound busy are usually still glad to have been rung, and five minutes is no imposition."
  or-text:
    signs: ["instead of text*, or text"]
    "yes": "The cards are in favour of ringing instead of texting."
    almost: "Ring instead of texting, once you have your first sentence ready."
    not-yet: "Send a message first, and ring a little later."
    "no": "The cards would keep to a message this time."
    counsel: "Send a line asking whether this is a good time for a call, and let the answer choose for you."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Ring{% if known %} {{ person.obj }}{% endif %}, because five minutes of talking will do more than another day of texts."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your voice, which can sound friendly, unsure or amused without having to choose an emoji. You also get the answer while you still remember the question."
          against: "Against you was {{ card.nom }}, the feeling that a phone call is now a rather dramatic thing to do. It {{ deed }}. That lasts about as long as it takes to say, “Nothing's wrong.”"
          close: "A slightly awkward hello is worth it for a real conversation. Pick a civilised hour, know your first sentence, and ask if it is a good time. If nobody answers, leave it at one call."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "Ring{% if known %} {{ person.obj }}{% endif %}, but text first to ask when would suit."
          not-yet: "Keep to a message{% if known %} to {{ person.obj }}{% endif %} for now, and save the call for when you both have time."
          "no": "A call out of the blue may not go well, so send {% if known %}{{ person.obj }}{% else %}them{% endif %} a message this time."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be properly understood. You are right that some things go better aloud."
          against: "Against ringing is {{ card.nom }}, which {{ deed }}. A call arrives in the middle of whatever the other person is doing, and wants an answer on the spot. You could get a distracted voice in a shop, and take it for coolness."
          close: "Let a text arrange the call, and you get the best of both. Write, “Easier to say than type. Got ten minutes later?” Add what it is about, so that nobody spends the afternoon worrying."
  forward:
    signs: ["forward, after one date, ring|call|telephone|phone him|her first, gave me his|her card|number"]
    note: "There is nothing forward about a friendly call, and most people are flattered to get one."
    counsel: "If you ring first, choose the early evening, keep it to ten minutes, and have one small suggestion ready."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Ring {{ person.obj }}, because one friendly call is flattering and not at all desperate."
          for: "For you is {{ card.nom }}, which {{ deed }}. A voice does in five minutes what messages take a week over. Hardly anybody rings any more, so it comes across as confidence, even when you are pacing the kitchen."
          against: "Against you was {{ card.nom }}, the fear of looking keen. But you are keen, and people who like you will regard that as good news. The card {{ deed }}, and the nerves should go after hello."
          close: "There is nothing forward about letting somebody know that you would like to talk. Ring at a sensible hour and ask whether it is a good moment. If there is no answer, leave one cheerful message and let {{ person.obj }} ring back."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, doubt]
          almost: "Ring {{ person.obj }}, but send a quick message first to ask when would suit."
          not-yet: "Hold off ringing {{ person.obj }} until you have had a little more coming back."
          "no": "Do not ring {{ person.obj }} out of the blue, or ring again if a call has gone unanswered."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like a real conversation, and there is nothing foolish or desperate in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of catching somebody unprepared. An unexpected call finds people on a bus or with their mouth full, and you would then spend the evening interpreting how flustered they sounded."
          close: "Your wish to talk will get a better welcome if it is expected. Let {{ person.obj }} know that you would enjoy a call some time, and leave the choice of moment to them."
  who:
    names:
      your mum: "mum"
      your mom: "mom"
      your dad: "dad"
      your son: "my son"
      your daughter: "my daughter"
      your sister: "my sister"
      your brother: "my brother"
      your aunt: "aunt, auntie, aunty"
      your gran: "gran"
      your nan: "nan"
      your girlfriend: "my girlfriend, gf"
      your boyfriend: "my boyfriend, bf"
      the recruiter: "recruiter"
      your friend: "my best? friend|mate, bestie, my mate"
      your mother: "mother"
      your father: "father"
      your mam: "mam"
      your grandma: "grandma"
      your granny: "granny"
      your grandad: "grandad, granddad"
      your grandpa: "grandpa"
      your grandmother: "grandmother"
      your grandfather: "grandfather"
      your uncle: "uncle"
      your cousin: "cousin"
      your niece: "niece"
      your nephew: "nephew"
      your grandson: "grandson"
      your granddaughter: "granddaughter"
      your parents: "parents"
      your husband: "husband"
      your wife: "wife"
      your partner: "partner"
      your stepmum: "stepmum"
      your stepdad: "stepdad"
      your godmother: "godmother"
      your neighbour: "neighbour, neighbor"
      your boss: "boss"
      your manager: "manager"
      your landlord: "landlord"
      your crush: "crush"
      the client: "client"
      the agency: "agency"
      the estate agent: "estate agent, realtor"
      the bank: "bank"
      the school: "call|ring|phone the school"
      the electrician: "electrician"
      the plumber: "plumber"
      the builder: "builder"
      the garage: "garage"
    "yes": "The cards are in favour of ringing {{ it }}."
    almost: "Ring {{ it }}, once you have your first sentence ready."
    not-yet: "Unless it is urgent, ring {{ it }} a little later."
    "no": "Unless it is urgent, the cards would not ring {{ it }} just now."
    counsel: "Think when {{ it }} is usually free, and have one easy question ready to start with."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "Ring {{ it }}, because the call is likely to go better than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what a voice can do. You will learn more from the first “hello” than from days of wondering."
          against: "Against you was {{ card.nom }}, the wait for a perfect moment, or for the phone to ring by itself. It {{ deed }}, so picking it up should feel easier now. A call grows with every day that it is put off."
          close: "The call will probably take less time than you have spent deciding about it. Ring {{ it }} when you have ten quiet minutes, and begin by asking whether it is a good time."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, haste]
          almost: "Ring {{ it }}, once you know what you want to say and have time to say it."
          not-yet: "Unless it is urgent, leave ringing {{ it }} for a day or two."
          "no": "Unless it is urgent, the cards would not ring {{ it }} while you feel so unsure about it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how this conversation goes, or you would simply have dialled."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a call made just to get it over with. Tiredness and hurry come straight down the line, and you hang up having said everything except the thing you meant to."
          close: "The call will go better at a time you have chosen. Jot down the one thing you want to say or ask, and if you like, send {{ it }} a message to fix when."
  call-back:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, delay]
          "yes": "Ring {% if known %}{{ person.obj }} {% endif %}back if you would like to, since all you are agreeing to is hearing what it was about."
          for: "For you is {{ card.nom }}, which {{ deed }}. They rang first, so you need no reason and no opening speech. Explaining is the caller's job."
          against: "Against you was {{ card.nom }}, the guessing. Hardly anyone phones any more, so a missed call can seem like an event. It {{ deed }}, and the real reason is probably simpler than any you have thought of."
          close: "Two minutes on the phone should settle what an afternoon of wondering will not. Return the call when you have some peace, looking up the number first if it is strange to you, and begin with “I saw you rang.”"
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "Call {% if known %}{{ person.obj }} {% endif %}back once you have some idea what it is about."
          not-yet: "Wait to return the call{% if known %} from {{ person.obj }}{% endif %} until you have time and a clear head."
          "no": "You need not ring {% if known %}{{ person.obj }} {% endif %}straight back, when a text would tell you what they wanted."
          for: "On your side is {{ card.nom }}, which {{ deed }}. They are the one who wants to talk, so you get to choose when and how."
          against: "{{ card.nom }}, which {{ deed }}, warns against ringing back on reflex. They have had time to think what to say, and you have had none. That is how people come off the phone having agreed to things."
          close: "A missed call is only a request, and you may take a moment over it. If it is someone you are happy to hear from, text “Saw you rang, is everything all right?” and decide from the answer."
out:
  warmth:
    with: silence
    why: "Your voice will do more than a written message could."
    for: "There is a friendliness in the way that you speak, and it tells people at once that you mean well."
    against: "The silence is getting easier to break, and any awkwardness should end with the first hello."
    close: "Once you have said hello, just be your friendly self. Choose a civilised hour, and begin by asking whether it is a good time."
  clarity:
    with: doubt
    why: "A few minutes of talking would save you a good deal of wondering."
    for: "You are clear about why you are ringing, and can get to the point without being abrupt."
    against: "Your doubts are wearing thin. Having the conversation has begun to look easier than imagining it."
    close: "Since you know what you want to say, there is no need to keep rehearsing. Jot down the main point, and have it in front of you when you dial."
  steadiness:
    with: delay
    why: "Thinking about a call makes a few minutes' talk seem a bigger job than it is."
    for: "You are reliable about anything that has a fixed place in your day, pleasant or otherwise."
    against: "The habit of saying “later” is losing its appeal. You have noticed that later is never any more convenient."
    close: "Turn “later” into a fixed time, and you will keep to it. Find a quiet corner, and if nobody answers, leave one short message."
failed:
  haste:
    with: steadiness
    why: "If you rang this minute, you would not have had time to collect yourself."
    for: "You have a steady manner when you give yourself a moment, and people can hear it in your voice."
    against: "If you dial on impulse, you will say the first thing that comes into your head. The rest of the conversation could go on putting it right."
    close: "So take a few minutes to steady yourself. Put the phone down, make a drink, and see what you still want to say when the cup is empty."
  doubt:
    with: clarity
    why: "It is hard to ring until you have settled what you want to say."
    for: "You can think clearly about what you want, whether that is an answer, an arrangement or just a voice."
    against: "Doubt keeps you guessing how they will sound, when you could be deciding what to ask. You might talk for ten minutes and ring off no wiser."
    close: "Get your purpose clear, and you will hesitate less. Write down what you would like to know, and check that ringing is the way to find out."
  others:
    with: warmth
    why: "Much depends on whether you catch the other person at a good moment."
    for: "You are considerate, and like to be sure that you are not disturbing anyone."
    against: "Other people may be busy, driving or in company, and you cannot see which. If they sounded short with you, it would be easy to take it personally."
    close: "So be considerate about the timing. Think when this person is usually free, and whether it would help to send a message first."
  ideal:
    with: openness
    why: "The conversation is unlikely to go the way that you imagine it."
    for: "You are quick to adapt in real conversation, and better at listening than at reciting."
    against: "It is tempting to prepare the perfect speech. But one unexpected remark, or a recorded voice, would make you lose your place."
    close: "So prepare less, and trust yourself to adapt. Jot down three words on a scrap of paper, and decide what you would do about voicemail."
  strain:
    with: support
    why: "Thinking about the conversation may be more tiring than having it."
    for: "You have someone who would gladly keep you company before it, or hear about it afterwards."
    against: "Worry tightens the voice and empties the head. In that state you would agree to anything to get off the line, and remember your real point later."
    close: "So talk to that friendly person first, to settle your nerves. Try out your opening sentence on them, and ask how it sounds."
  silence:
    with: clarity
    why: "The thing that you most want to say is the easiest to leave out."
    for: "You know clearly why you want to ring, and can put it plainly to yourself."
    against: "The important thing can go unsaid while you are both being pleasant. Then it is squeezed in during the goodbyes, or missed altogether."
    close: "So have the plain words in front of you. Write them down, and decide whether you are prepared to say them in the first two minutes."
