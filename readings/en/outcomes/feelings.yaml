# What a particular person feels, thinks or wants, romantically. Usually an open question; how close they are is not known.
"yes": "{{ person.nom | capitalize }} seems to have warm and real feelings for you."
almost: "{{ person.nom | capitalize }} feels something for you, but is holding part of it back."
not-yet: "{{ person.its | capitalize }} feelings for you have not yet taken a definite shape."
"no": "For now, the cards cannot be sure of {{ person.its }} feelings for you."
dated: "{{ person.its | capitalize }} feelings should become clearer {{ time }}."
early: "You may get a first glimpse of {{ person.its }} feelings {{ time }}."
undated: "The cards cannot say when {{ person.its }} feelings will become plain."
whole:
  out:
    - helps: [warmth]
      hinders: [silence]
      "yes": "{{ person.nom | capital }} does have feelings for you, and more of them than get said."
      lead: "{{ person.nom | capital }} feels warmly towards you, and is not very good at showing it."
      who: "The feeling seems to be for {{ kind }}, and you may recognise the description."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are on {{ person.its }} mind, and that your good opinion matters more than you have been told."
      against: "What muddled the message was {{ card.nom }}, plain self-consciousness. People who care how they come across often say half a thing, or the wrong thing altogether. But it {{ deed }}, so that should ease."
      close: "A feeling only does you good once it reaches you, so the delivery matters too. Next time {{ person.nom }} puzzles you, notice whether a clearer, kinder second attempt follows."
  failed:
    - helps: [clarity]
      hinders: [doubt, silence]
      almost: "{{ person.nom | capital }} does seem to have feelings for you, though they show some days more than others."
      not-yet: "{{ person.nom | capital }} does not seem to know yet how to feel about you."
      "no": "For now, the cards would not count on {{ person.its }} feelings for you."
      lead: "{{ person.nom | capital }} seems to be in two minds about you, and you are getting a little of each."
      who: "Nothing looks settled, though the leaning is towards {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You read people well, and if the signals seem mixed to you, that is because they are."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: a mind not made up. We suppose that other people know exactly what they feel and are keeping it from us, when often they have not got that far."
      close: "However well you read {{ person.obj }}, you cannot find an answer that is not there yet. Spend an evening on the half that you can know, and write down in two lines how all this leaves you feeling."
    - helps: [openness]
      hinders: [silence, ideal]
      almost: "{{ person.nom | capital }} probably does care for you, but gives you very little to go on."
      not-yet: "It is too soon to tell what {{ person.nom }} feels for you."
      "no": "The cards would not assume deep feeling from what {{ person.nom }} has shown so far."
      lead: "{{ person.nom | capital }} is keeping any feelings for you well out of sight, so the outward signs prove little."
      who: "The cards get only an outline, which suggests {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. You would rather have the real answer than a comfortable one, and that makes you easy to be honest with."
      against: "{{ card.nom }}, which {{ deed }}, shows how little you have been told. With so few words to go on, each gets turned over until it means one thing at lunch and the opposite by bedtime."
      close: "Since you can bear the truth, you need not go on guessing at it. Choose the one thing that puzzles you most and, when the mood is easy, ask {{ person.obj }} about that alone."
details:
  never-says:
    signs: ["never said|says|tells|told|calls|called ... beautiful|pretty|handsome|gorgeous|attractive, never compliments me"]
    "yes": "{{ person.nom | capitalize }} seems to admire you far more than you get to hear."
    almost: "{{ person.nom | capitalize }} probably does think it, but is not good at saying so."
    not-yet: "{{ person.nom | capitalize }} may well think it, without realising that you need to hear it."
    "no": "The cards cannot speak for {{ person.obj }}, but a missing compliment is no verdict on your looks."
    open:
      any:
        out: "{{ person.nom | capitalize }} seems to admire you far more than you get to hear."
        failed: "{{ person.nom | capitalize }} may think far more of you than ever gets said."
      feelings:
        out: "{{ person.nom | capitalize }} seems to admire you far more than you get to hear."
        failed: "{{ person.nom | capitalize }} may think far more of you than ever gets said."
    note: "Some people never learnt to pay a compliment, and it is still reasonable to want one."
    counsel: "Tell {{ they.obj }} that you would love to hear it now and then, and say why it matters to you."
    avoid: [out.openness, failed.doubt, failed.delay, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to think you lovely, far more often than you get to hear it."
          lead: "{{ person.nom | capital }} seems to admire you and to assume that you must know."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for admiration that comes out sideways, in a look across a room or a job done for you. Some people think the compliment so clearly that they believe they have said it."
          against: "Against you was {{ card.nom }}, the missing words. You make an effort, come downstairs and are asked whether you have seen the keys. But it {{ deed }}, and this can be learnt."
          close: "The feeling seems to be there, and it is reasonable to want it out loud. Tell {{ person.obj }} that compliments matter to you, and receive the first clumsy one as though it were poetry."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably does think sweet things about you, but may never be fluent in saying them."
          not-yet: "{{ person.nom | capital }} has not yet understood how much you miss hearing something nice."
          "no": "Do not expect compliments from {{ person.obj }} unprompted, or take their absence as a verdict on you."
          lead: "{{ person.nom | capital }} may never have learnt to say tender things, which leaves you guessing what is felt."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you are missing, and wishing to be admired by the person you love is not vanity."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a long habit of not saying. From one side it may feel like comfortable understanding, while you take the question to the mirror, which is the wrong place to ask."
          close: "You are no less lovely for not being told, but you may still ask to be. Tell {{ person.obj }} that you would love to hear one thing they like about you, and allow a day for the answer."
  scared:
    signs:
      - "scared|afraid|frightened of how much, scared|afraid|frightened of his|her feelings, he|she scared|afraid of with us, he|she is scared|afraid of commitment|falling"
      - "is he|she just? scared|afraid|frightened, scared|afraid to love|fall|feel, running from his|her feelings, do i scare him|her"
    "yes": "The fear looks like a sign of how much you matter to {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} seems to care for you, and to be nervous of where it leads."
    not-yet: "{{ person.nom | capitalize }} may need time to get used to feeling this much."
    "no": "The cards cannot promise that {{ person.nom }} will get past the fear soon."
    open:
      any:
        out: "{{ person.nom | capitalize }} may simply be nervous of how much this has come to matter."
        failed: "{{ person.nom | capitalize }} may be afraid of getting close and then getting hurt."
    note: "Caring for someone means having something to lose, and that unsettles plenty of people."
    counsel: "Ask {{ they.obj }} what pace would feel comfortable, and say what you need as well."
    avoid: [out.openness, out.clarity, failed.ideal, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} may well be a little scared, and it seems to be because you matter."
          lead: "{{ person.nom | capital }} seems afraid of caring enough to get hurt, more than of anything about you."
          for: "{{ card.nom }}, which {{ deed }}, stands for real feeling. It is easy to be relaxed about a romance that you could take or leave. The nerves begin when there is something to lose."
          against: "Against you was {{ card.nom }}, the urge to step back just after getting close. But it {{ deed }}, and the fear looks like easing. It usually does when several weeks go by and nothing terrible happens."
          close: "The feeling looks stronger than the nerves, and you do not have to argue anyone out of them. Let {{ person.obj }} set the pace, take any “not now” as meant, and think what you need in order to feel secure too."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may have feelings for you and be scared of them, but could stay hesitant for a while."
          not-yet: "It is too soon to tell whether {{ person.nom }} is scared or simply unsure."
          "no": "Do not count on fear being the only thing that holds {{ person.obj }} back."
          lead: "{{ person.nom | capital }} may be scared of promising more than {{ they.nom }} could give."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to be understanding about somebody's nerves, and that is generous."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much “scared” can be made to explain. It fits the warm days and the distant ones equally well, so it can keep you hoping on very little."
          close: "You can sympathise with {{ person.obj }} and still go by how you are treated. Suggest one definite plan. A frightened person who wants to see you will generally turn up, frightened."
  space-or-chase:
    signs:
      - "want~ space or, chasing or space, want~ me to chase"
      - "need~ space or, want~ to be chased, want~ me to back off or, give him|her space or"
    "yes": "{{ person.nom | capitalize }} seems to want to hear from you, without being pursued."
    almost: "{{ person.nom | capitalize }} may want a little room, and to know that you are still there."
    not-yet: "{{ person.nom | capitalize }} seems to need some space for now."
    "no": "The cards would give {{ person.obj }} space."
    note: "If space has been asked for, take that at its word."
    counsel: "Let {{ they.obj }} set the pace, and answer warmly whenever you do hear something."
    avoid: [out.openness, out.clarity, failed.ideal, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} would probably like a sign of interest from you, without being chased."
          lead: "{{ person.nom | capital }} seems to want a little of each: to know you care, and to have room to answer."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It reads the feeling between you as still warm, and warmth needs no grand gesture to keep it going."
          against: "Against you was {{ card.nom }}, the fear that the quiet is a test you are failing. But it {{ deed }}, and you can stop hunting for the trick. One message says you care just as clearly as six."
          close: "You can show that you are interested and still leave plenty of space. If {{ person.nom }} has asked to be left alone, take that as meant. Otherwise send a friendly hello, and let the next move come from the other side."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, silence]
          almost: "{{ person.nom | capital }} may be glad to hear from you, but wants some space first."
          not-yet: "Give {{ person.obj }} space for now, since chasing is unlikely to bring you closer."
          "no": "{{ person.nom | capital }} does not seem to want chasing, and space is the kinder guess."
          lead: "{{ person.nom | capital }} seems to want space just now, more than any extra effort from you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to ask what would be welcome before you act, and that is considerate."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the itch to do something. In films, a person who steps back is waiting to be run after. In life they mostly want a few quiet days, and each new message is another thing to answer."
          close: "The most caring thing you can do now is to give {{ person.obj }} room. Put what you want to say in a note to yourself, and spend the evening with a friend."
  fallback:
    signs: ["only calls|texts|rings|messages me? when, second choice, backup plan, back up plan"]
    open:
      any:
        out: "{{ person.nom | capitalize }} seems to trust you and lean on you, which is not quite the same as choosing you."
        failed: "{{ person.nom | capitalize }} seems to turn to you for comfort, and the cards cannot see more than that yet."
    note: "Being needed at certain times can feel like closeness, but you are entitled to want the other days too."
    counsel: "Suggest a plan on a day when {{ they.nom }} would need nothing from you, and see whether it happens."
    avoid: [failed.ideal, failed.past, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "You do seem to matter to {{ person.obj }}, and not only when it happens to suit."
          lead: "You seem to be where {{ person.nom }} turns for comfort, and there is real attachment in that."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the one who comes to mind. People at a low or unguarded moment reach for somebody who matters to them."
          against: "Against you was {{ card.nom }}, the confusion of being wanted in bursts, with nothing much in between. But it {{ deed }}, and you seem to be getting clearer about what would be enough for you."
          close: "The feeling may be real, and you are still entitled to want the ordinary days too. If you would like more, suggest lunch on a day when nothing is wrong, and see what {{ person.nom }} does with that."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "There is probably real feeling on {{ person.its }} side, but it shows mostly when something is needed."
          not-yet: "So far {{ person.nom }} has shown a need for you at times, which is short of choosing you."
          "no": "As things stand, do not count on {{ person.obj }} wanting you as steadily as you deserve."
          lead: "It looks as though {{ person.nom }} likes knowing you are there, without having decided to offer more."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are good to come back to, and you have been sharp enough to notice the pattern in when it happens."
          against: "Against you is {{ card.nom }}, which {{ deed }}: attention that runs on somebody else's moods. It can feel very close while it lasts. Then the mood passes, and you are left doing the wondering for two."
          close: "Being needed now and then is a compliment, but you are allowed to want more. The next time {{ person.nom }} comes looking for you, answer when it suits you, and notice whether you get asked about your day."
  after-row:
    signs: ["after|since our|the|that fight|argument|row, we argued|fought|rowed, had a|an fight|argument|row"]
    note: "Straight after a quarrel the loudest feeling is on top, and it is seldom the only one there."
    counsel: "Once you have both cooled down, ask which part of the quarrel stung most, and say which part stung you."
    avoid: [out.openness, out.clarity, failed.delay, failed.ideal, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} still cares about you, and is probably more upset by the row than angry with you."
          lead: "After the row, {{ person.nom }} seems to feel sore, a little sorry and unsure how to start talking again."
          for: "For you is {{ card.nom }}, which {{ deed }}: second thoughts. Things said in a row often sound worse to the speaker afterwards, and {{ they.nom }} may be going over it just as often as you are."
          against: "Against you was {{ card.nom }}, the stiffness that follows a quarrel, when each waits to see the other's face. But it {{ deed }}, and the mood should be softening."
          close: "How the row left you feeling counts just as much as how {{ person.nom }} feels. Work that out first, and if you want to talk once things are calm, notice whether your side gets a hearing too."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} probably cares as much as before, but is still smarting from the row."
          not-yet: "{{ person.nom | capital }} may be too stirred up by the row to know what to feel yet."
          "no": "{{ person.nom | capital }} may not be feeling very warm after the row, but that is no final verdict on you."
          lead: "{{ person.nom | capital }} seems to feel hurt and misunderstood after the row, and may need time to cool down."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Upset as you may be yourself, you are wondering how it looks from the other side."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: tempers that have not settled. After a fight, people replay the worst thing they heard and skip what they said themselves. Hurt can look a lot like coldness while that goes on."
          close: "You will learn more about what {{ person.nom }} feels once you have both calmed down. Give the row a day or two, and meanwhile put into one sentence what you most wanted understood. Your feelings count here too."
  wants-me-there:
    signs:
      - "want~ me to stay|come, want~ me there, being polite"
      - "want~ me around, want~ me at his|her|the, pity invite, invite~ me out of"
    unless: ["stay away"]
    "yes": "{{ person.nom | capitalize }} does seem to want you there."
    almost: "{{ person.nom | capitalize }} probably wants you there, but may not say so outright."
    not-yet: "{{ person.nom | capitalize }} does not seem sure yet about having you there."
    "no": "The cards cannot tell that {{ person.nom }} wants you there, so it is worth asking."
    note: "People often make a wish sound casual, so that it will hurt less if the answer is no."
    counsel: "Ask whether {{ they.nom }} would like you there, in a way that makes either answer easy to give."
    avoid: [out.openness, out.clarity, failed.ideal, failed.delay]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does want you there, and it looks like more than politeness."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain pleasure in your company. The time would be better with you in it, and {{ they.nom }} would notice if you were missing."
          against: "Against you was {{ card.nom }}, the fear of being in the way. It {{ deed }}, so do not give it much room. People often make a wish sound offhand, so that it will hurt less if you have other plans."
          close: "You are probably more welcome there than you dare to think. Say, “I'd like to, if you'd like me to,” and give {{ person.obj }} the chance to ask you properly."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably wants you there, but check before you plan around it."
          not-yet: "{{ person.nom | capital }} may not have decided yet about having you there."
          "no": "Do not assume that {{ person.nom }} wants you there until you have heard it clearly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care whether you are really wanted, and that makes you the kind of person who is easy to have around."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is good manners, on both sides. “You're welcome to” can mean anything from longing to tiredness, and tiredness would be no comment on you."
          close: "It is kinder to both of you to ask than to guess. Try, “Shall I, or would another time suit you better?” If the answer is anything short of glad, make a nice plan of your own."
  next-step:
    names:
      living together: "moving|move in together, living together"
      a proposal: "for a ring, me to propose"
      a prenup: "prenup*"
      moving in together: "moving|move in"
      marriage: "about marriage, about getting married, about marrying"
      having children: "about having? kids|children, about having a baby"
      getting engaged: "getting engaged"
      buying a house: "buying a house|flat|home|place"
      starting a family: "starting a family"
    "yes": "Behind the question of {{ it }}, {{ person.nom }} seems to feel warmly about a future with you."
    almost: "{{ person.nom | capitalize }} seems to want a future with you, and to have a thought or two unspoken about {{ it }}."
    not-yet: "{{ person.nom | capitalize }} may still be working out what {{ it }} would mean."
    "no": "You and {{ person.nom }} may not see {{ it }} in quite the same way."
    note: "What someone thinks of a big step and what they feel for you are two questions, and easily confused."
    counsel: "Ask what {{ it }} would mean to {{ they.obj }}, and hear the whole answer before you give your own."
    avoid: [out.openness, out.clarity, failed.delay, failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to want a future with you, and that is what lies behind the question of {{ it }}."
          lead: "On the subject of {{ it }}, {{ person.nom }} seems hopeful, a little nervous and serious about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. Such a subject comes up only between people who are picturing years together. Whatever the details, you are in the picture."
          against: "Against you was {{ card.nom }}, the guessing. Big steps get discussed in hints and half-jokes, because nobody wants to be the keener one, and then every remark has to be decoded. But it {{ deed }}, and plain talk is getting easier."
          close: "There is enough warmth here for you to ask instead of interpreting. Say how you feel about {{ it }} first, nerves included, and then invite {{ person.obj }} to do the same."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} seems to want a future with you, but may see {{ it }} a little differently."
          not-yet: "{{ person.nom | capital }} may still be working out what to feel about {{ it }}."
          "no": "Do not assume that {{ person.pair }} feel the same about {{ it }} until you have both said so."
          lead: "{{ person.nom | capital }} may have mixed feelings about {{ it }}, without having mixed feelings about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to know what is really felt, and would not be content with somebody going along to please you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for two questions tangled together. Any opinion about the step sounds like an opinion about the relationship, so the honest worries over money or timing go unspoken."
          close: "You can be sure of each other and still differ about {{ it }}. Ask {{ person.obj }} for one thing that appeals about the idea and one that worries them, and hear both before you reply."
  two-sides:
    signs: ["the real him|her, in private & friends|mates|public, in person & text|texts|texting"]
    note: "Most people change with the setting, so both sides are probably real, and you are allowed to mind one of them."
    counsel: "At one of the good times, tell {{ they.obj }} about the difference that you notice, and ask what lies behind it."
    avoid: [failed.ideal, failed.delay, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "The warm side of {{ person.obj }} looks real, though the other side counts too."
          lead: "{{ person.nom | capital }} seems to like you, and it is fair to want that shown all the time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the warm moments, which you have not imagined. They show that this person knows perfectly well how to be nice to you."
          against: "Against you was {{ card.nom }}, the switch. You part on lovely terms and next meet somebody who seems to have been told about you only briefly. But it {{ deed }}, and the two versions look like drawing closer."
          close: "You can believe the warmth and still mind the other manner. In one of the good moments, tell {{ person.obj }} lightly that you notice the difference, and ask what it is like from inside."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} probably does like you, but shows it only where it is easy."
          not-yet: "It is too soon to say which side of {{ person.obj }} you will be getting more of."
          "no": "Do not count only the warm side of {{ person.obj }}, because the cool one is real too."
          lead: "Both sides of {{ person.obj }} are probably real, and you are allowed to mind one of them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not imagined the good times, and you have been honest enough not to forget the others."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever makes this person close up, be it shyness, habit or an audience. You end up living on the warm moments and making excuses through the rest."
          close: "It is fair to want to be liked in more than one setting. Ask {{ person.obj }} for one little sign of it in the place where things go cool, and go by whether any effort follows."
  proud:
    signs:
      - "proud of me, proud to be, ashamed of me|us, embarrassed by|of me"
      - "embarrassed to be seen, ashamed to be seen, do i embarrass him|her"
    "yes": "{{ person.nom | capitalize }} seems prouder of you than you know."
    almost: "{{ person.nom | capitalize }} does seem proud of you, but is not good at showing it."
    not-yet: "Whatever pride {{ person.nom }} takes in you has yet to be said aloud."
    "no": "The cards cannot tell how proud {{ person.nom }} is, but you deserve to hear it said."
    note: "Pride tends to come out in what a person tells others, which is just the part that you seldom hear."
    counsel: "Tell {{ they.obj }} about something that you are proud of yourself, and say that it would be good to hear it back."
    avoid: [out.openness, failed.doubt, failed.delay, failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} is proud of you, and probably more than you get to hear."
          for: "{{ card.nom }}, which {{ deed }}, stands for real pleasure in being with you. That sort of pride comes out in the way your name gets dropped into conversation, usually when you are in another room."
          against: "Against you was {{ card.nom }}, the habit of leaving it unsaid. But it {{ deed }}, and the words may come more easily now. People forget to mention what they think is obvious."
          close: "The pride is there, and it is fine to want it said aloud. Tell {{ person.obj }} one thing that makes you proud in return, then ask, “And what do you tell people about me?”"
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably proud of you, but not good at showing it."
          not-yet: "{{ person.nom | capital }} may be proud of you and still take a while to say so."
          "no": "{{ person.nom | capital }} may not be showing the pride in you that you deserve to see."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the care you put into being a good partner. That is something to be proud of, whether or not anyone remarks on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: praise that goes unspoken. When you hear none, you start reading things into how you were introduced at a party, and the guesses are seldom kind ones."
          close: "A shortage of compliments is no measure of what you are worth. At an easy moment, tell {{ person.obj }} what would mean most to you, such as a word of praise in front of friends."
  widowed:
    signs: ["widow*, late wife|husband, first wife|husband, wife|husband died|passed"]
    unless: ["i am a? widow*, i was widowed, my late wife|husband, my wife|husband died|passed"]
    note: "A heart can go on loving someone from before and still make room for you, so you are not in a contest."
    counsel: "Ask, gently, what place {{ they.nom }} would like you to have now, and leave the memories the place that they already hold."
    avoid: [out.openness, out.clarity, failed.ideal, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "There is real room for you in {{ person.its }} heart, and you are not second best."
          lead: "{{ person.nom | capital }} seems to care for you as yourself, alongside an old love and not in place of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. Somebody who has loved and lost knows exactly what caring can cost, and has chosen your company all the same."
          against: "Against you was {{ card.nom }}, the comparison. It is hard to share a heart with a person who will never again be late or in the wrong. But it {{ deed }}, and you should feel less like a guest."
          close: "The earlier love can stay without taking anything from you. Let that name be spoken easily, and suggest to {{ person.obj }} a place or a habit that belongs only to the two of you."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} does seem to care for you, though grief may take up some of the room at times."
          not-yet: "{{ person.nom | capital }} may not yet know how much room there is for a new love."
          "no": "{{ person.nom | capital }} may not be able to give you all that you want just now, and that is no comparison."
          lead: "{{ person.nom | capital }} may be fond of you and still grieving, sometimes in the same afternoon."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been gentle about a loss that came before you, and you bring things that are entirely your own."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a marriage that ended without anybody's wanting it to. You feel that you may not mind the reminders, so you mind them in private."
          close: "You can honour that grief and still need to feel chosen. Tell {{ person.obj }} that you are not asking for anybody to be forgotten, only to hear what you mean to them."
  confessed:
    signs: ["i told him|her i like~|love~, i confessed, told him|her how i feel, i said i like~|love~, needed|needs to think"]
    note: "Saying it took nerve, and you had far longer to get used to the idea than {{ person.nom }} has had."
    counsel: "Having said your piece, leave it a fortnight, then ask once, lightly, where the thinking has got to."
    avoid: [out.openness, failed.silence, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} seems moved by what you said, and may well feel the same."
          lead: "{{ person.nom | capital }} seems touched and taken by surprise, and is treating what you said as something that matters."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your nerve in saying it. Being told that you are liked is a big thing, and it can make a person see you afresh."
          against: "Against you was {{ card.nom }}, the lack of a clear answer on the spot. But it {{ deed }}. You had weeks to get used to the idea, and {{ person.nom }} had about four seconds."
          close: "You have done the hard part, and can let the answer take a little time. Be your usual self with {{ they.obj }}, and do not take it back to fill the silence."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} does seem to care about you, but is still working out in what way."
          not-yet: "{{ person.nom | capital }} does not seem to know yet how to answer what you said."
          "no": "The cards cannot say that {{ person.nom }} feels the same, but you were not wrong to speak."
          lead: "{{ person.nom | capital }} seems fond of you and unsure, and anxious not to hurt you."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty. Whatever comes back, you will not have to spend years wondering."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a reaction that could mean anything. People are thrown both when they feel the same and when they wish they did, and going over it again will not tell you which."
          close: "You have said it clearly, so anything further can come from {{ person.obj }}. Take whatever you are told as the answer, and plan an evening with a good friend in the meantime."
  not-ready:
    signs: ["not looking for, not ready, work~ on herself|himself, does not want a relationship, nothing serious, need~ space|time"]
    note: "A person can like you and still mean it about not being ready, and it is safest to believe both."
    counsel: "Decide how much of your time you are happy to give someone who is not ready, and keep the rest for yourself."
    avoid: [out.openness, out.clarity, failed.silence, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} does seem to have feelings for you, and may also mean it about not being ready."
          lead: "{{ person.nom | capital }} seems to like you very much, and to be unsure of having enough to offer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real fondness. You have probably not imagined the warmth, and it need not be false just because it came with a “but”."
          against: "Against you was {{ card.nom }}, the strain of trying to make the two messages agree. But it {{ deed }}. They can both be true, since liking someone is a feeling and a relationship is an undertaking."
          close: "You can believe in the feelings and still take {{ person.obj }} at {{ they.its }} word about the rest. Decide how much closeness is comfortable for you on those terms, and keep making plans that do not depend on a change of mind."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, ideal]
          almost: "{{ person.nom | capital }} probably cares about you, but is not offering a relationship along with it."
          not-yet: "Whatever {{ person.nom }} feels for you, it is best to believe that “not ready” means not now."
          "no": "{{ person.nom | capital }} may be fond of you, but is most likely saying no as kindly as possible."
          lead: "{{ person.nom | capital }} may like being close to you without wanting what a relationship would ask."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you would like, and you have noticed that a compliment is not the same as being given it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hope left in by a gentle answer. “Not ready” sounds like a date still to be announced, and you can wait a long while on something that was never promised."
          close: "Since you want more than kind words, go by what {{ person.nom }} is actually offering. Write that down without the compliments, and ask yourself whether it would suit you if it stayed the same until next year."
  straight:
    signs: ["straight, closet*, not out"]
    unless: ["straight away|after|up|answer|to"]
    note: "Only {{ person.nom }} can put a name to those feelings, and that may take longer than having them."
    counsel: "Without asking for any label, say in private how much you like being close, and leave room for an answer."
    avoid: [failed.strain, failed.ideal, failed.past]
  benefits:
    signs:
      - "fwb, with benefits, no strings, situationship, casual, caught feelings, just sex, booty call"
      - "hooking up, hook up, hookup~, sneaky link, fuck buddy, fuckbuddy, catching feelings, just|only physical, just sleeping together"
    note: "An arrangement with no strings makes feelings awkward to mention, so either of you could have them and say nothing."
    counsel: "Suggest something in daylight, such as lunch, and see whether {{ they.nom }} would like your company outside the arrangement."
    avoid: [out.clarity, failed.strain, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.nom }} has caught some feelings too."
          lead: "{{ person.nom | capital }} seems to care about you more than a casual arrangement allows for."
          for: "{{ card.nom }}, which {{ deed }}, is your good sign. It stands for the extras that were never part of the deal, such as lingering afterwards or remembering what you said last time."
          against: "In the way was {{ card.nom }}, the agreement to keep it casual, which makes liking each other feel like breaking a rule. It {{ deed }}, so the subject should be easier to raise."
          close: "The two of you made the rule, and the two of you can change it. Pick a time when you are both dressed, and ask whether casual is still the right word for this."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may have some feelings for you, without wanting the arrangement to change."
          not-yet: "It is too soon to say that {{ person.nom }} has caught feelings."
          "no": "The cards would not assume that {{ person.nom }} wants more than the casual thing you agreed on."
          lead: "{{ person.nom | capital }} seems fond of you, and fairly comfortable with keeping it casual."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is real ease between you, and it is no wonder if feelings have come into it. They seldom check the terms first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that being close at night looks a lot like love, whether it is or not. You could collect tender moments for months and be no surer."
          close: "Affection is not proof that the arrangement has changed. Notice how you feel on the day after you see each other. If it is mostly an ache, you are allowed to say that casual no longer suits you."
  night:
    signs: ["hooked up, hook up, slept together|with, one night, spent the night, had sex, stayed over"]
    note: "After a night together people often turn oddly formal, each waiting to learn what the other thought it meant."
    counsel: "Find a private minute to mention that night without fuss, and ask how {{ they.nom }} felt about it afterwards."
    avoid: [out.clarity, failed.ideal, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "That night seems to have meant something to {{ person.obj }} too, whatever the manner since."
          lead: "Most likely {{ person.nom }} is pleased, a little shy, and wondering what you made of that night."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the closeness itself. You were both there, and whatever drew you together did not evaporate when it got light."
          against: "Against you was {{ card.nom }}, the morning-after manners. People who have been that near often turn as formal as bank clerks, each waiting to learn what the other thought it meant. But it {{ deed }}, and the stiffness should wear off."
          close: "You may both be playing it cool for the same reason. If you were glad of that night, tell {{ person.obj }} so in one relaxed line, and suggest something in daylight."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "There is probably real liking on {{ person.its }} side, along with some uncertainty about what that night began."
          not-yet: "It looks as though {{ person.nom }} has not yet worked out what that night meant."
          "no": "Do not assume that the night meant the same to {{ person.obj }} as it did to you."
          lead: "It may be that {{ person.nom }} enjoyed the night and is unsure what is now expected."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were wanted, and you have nothing to be embarrassed about, however things go from here."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the conversation that got skipped. Things went a long way ahead of anything that had been said. Now shyness and second thoughts look exactly alike, and you are left reading the punctuation."
          close: "You cannot tell what {{ person.nom }} feels, but you can settle what you would like. Decide whether you want it to happen again, and then ask simply, in private, “How are you feeling about the other night?”"
  kiss:
    signs:
      - "kiss~, snog*, made out"
      - "smooch*, making out, make out session"
    note: "A kiss tells you about that moment, and the rest shows in how you are treated in the days after."
    counsel: "Mention the kiss once, when you are alone together, and go by what you are told then."
    avoid: [out.clarity, failed.ideal, failed.strain]
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may have been surer during the kiss than afterwards."
        for: "You were there, and you know whether it felt wanted. You can also tell what you would like it to lead to."
        against: "Doubt sets in once a kiss is over. A person can mean it at the time and still be unsure about everything that would follow."
        close: "So trust your memory, but do not make it stand for a promise. Before there is another kiss, ask what {{ they.nom }} would want it to mean."
      silence:
        with: openness
        why: "The kiss has gone further than anything that you two have managed to say."
        for: "You are willing to hear the answer, whichever it is, and that makes you easier to be honest with."
        against: "What is left unsaid after a kiss grows more awkward by the day. Each of you can take the other's carefulness for regret."
        close: "One easy sentence would end the guessing. When you are alone, say that you have been thinking about the kiss, and leave room for a reply."
      haste:
        with: steadiness
        why: "The kiss may have arrived before {{ person.nom }} had decided anything."
        for: "You can be your usual friendly self around {{ they.obj }}, which shows that nothing has been spoilt."
        against: "Hurry is the risk, because it is tempting to want a few seconds explained at once. Someone who is pressed will often make less of a kiss than they felt."
        close: "A calm week or two will get you a truer answer. Suggest a walk or a coffee, and see whether {{ they.nom }} will make time for it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "The kiss looks to have meant something to {{ person.obj }}, and it has not been forgotten."
          lead: "{{ person.nom | capital }} seems drawn to you, and a little flustered about the matter of the kiss."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows real attraction. When two people both want a kiss, the idea has usually been around for some time beforehand."
          against: "Against you was {{ card.nom }}, the awkwardness afterwards, when nobody knows what face to wear. It {{ deed }}, so things should soon be easier between you. Acting normal can take a great deal of effort."
          close: "Feeling awkward about a kiss does not mean feeling nothing. Decide first whether you were glad of it. If you were, you can say so, and take whatever {{ they.nom }} may tell you as the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          almost: "The kiss probably meant something, but {{ person.nom }} may not be ready to follow it up."
          not-yet: "{{ person.nom | capital }} does not seem to have decided what the kiss meant."
          "no": "The cards would not read lasting feelings into a kiss alone."
          lead: "{{ person.nom | capital }} seems to have felt something in the moment, and to be less sure of it now."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. There was a spark, and you need not talk yourself out of having noticed it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for second thoughts. A kiss can get well ahead of what somebody is ready for, and by morning there are all sorts of sensible things to consider."
          close: "A moment can be real without being the start of anything. Let the next move come from {{ person.obj }}, and go by what is said and done on an ordinary day. If the word is “mistake”, believe it."
  too-much:
    signs:
      - "clingy, too much, needy, annoying, intense, desperate, boring, weird, bored when i, bored of|with|by me, bore him|her"
      - "do i annoy|irritate|bore him|her, getting on his|her nerves, i am a burden, i talk too, i am cringe|dull|awkward|dramatic, smothering him|her, gave him|her the ick"
    unless: ["its weird, it is weird, got|been weird"]
    "yes": "The cards do not think that {{ person.nom }} sees you as you fear."
    almost: "{{ person.nom | capitalize }} seems to think better of you than you fear."
    not-yet: "{{ person.nom | capitalize }} does not seem to have passed any such judgement on you."
    "no": "The cards cannot read {{ person.its }} mind, but they find nothing wrong with you."
    note: "The things that we cringe over in ourselves generally take up very little room in anybody else's mind."
    counsel: "Next time you are about to apologise for being yourself, leave the apology out, and see whether anybody misses it."
    avoid: [failed.doubt, failed.delay, failed.past]
    failed:
      doubt:
        with: clarity
        why: "A fear of how you come across is poor evidence of what {{ person.nom }} thinks."
        for: "You can tell the difference between what has actually been said to you and what you have supplied yourself."
        against: "Self-doubt finds proof everywhere. Once you have a word for what might be wrong with you, every short reply or yawn seems to confirm it."
        close: "So go by the facts. Think of the last three times that {{ they.nom }} chose your company, and give those as much weight as the worry."
      ideal:
        with: warmth
        why: "Nobody is liked for being exactly the right amount of everything."
        for: "You care what it is like to be in your company, and people who do are seldom as tiresome as they fear."
        against: "The wish to be perfect company can have you editing every sentence. That is tiring, and it hides the very person whom {{ they.nom }} could be fond of."
        close: "Spare a little of that care for yourself. Say the next thing as it first comes to you, and add no apology."
      silence:
        with: openness
        why: "Only {{ person.nom }} can tell you how you come across, and the answer may be kinder than your guess."
        for: "You are willing to hear another person's side, which is how two people find a pace that suits both."
        against: "Silence leaves the worry to answer itself, and it always picks the unkindest word. You may be holding back things that {{ they.nom }} never minded."
        close: "So ask, without calling yourself any names. Find out what {{ they.nom }} would like more of when you are together, and say what you would."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt]
          "yes": "{{ person.nom | capital }} seems to enjoy you as you are, and does not think what you are afraid of."
          lead: "{{ person.nom | capital }} seems to think much better of you than you do of yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands up for the very thing you are worried about. The habits we apologise for are often the ones people grow fond of."
          against: "Against you was {{ card.nom }}, the habit of replaying every conversation and cringing at your own lines. But it {{ deed }}, and that opinion of you was only ever your own."
          close: "{{ person.nom | capital }} gets your company without hearing your criticism of it. Next time you are about to say sorry for going on, or for having nothing to say, leave the apology out and see how little it is missed."
      failed:
        - helps: [warmth]
          hinders: [doubt, strain]
          almost: "{{ person.nom | capital }} probably likes you as you are, though you may not feel sure of it for a while."
          not-yet: "It is too soon to know what {{ person.nom }} thinks of you, so do not assume the worst."
          "no": "The cards cannot be sure what {{ person.nom }} thinks, but they find nothing wrong with you."
          lead: "What {{ person.nom }} thinks of you is unclear, and your harshest guess is no likelier than the others."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care how other people feel, and really tiresome people never stop to ask this question."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for self-consciousness. You watch yourself while you talk, and take every yawn or short reply as your fault. Sometimes people are just tired."
          close: "You will worry less about how you come across when you are busy being interested. Next time you talk to {{ person.obj }}, find out one thing about {{ they.its }} day, and let yourself off the inquest afterwards."
  phone:
    signs:
      - "unsent, typing, snap~, snapchat, story|stories, emoji~, location, on read, liked my, close friends, streak, reels"
      - "liked a ... pic|photo|post, unliked, tiktok~, send~|sent me ... reels|memes, texts like, dry text*, texts are dry|short, one word replies|answers|texts, on delivered, followed me, voice note~, dms, whatsapp"
    note: "Small things done on a phone are hard to read, since they can come from habit as easily as from feeling."
    counsel: "Save your question for when you are face to face, where you can see how {{ they.nom }} will take it."
    avoid: [out.clarity, failed.ideal, failed.past]
    failed:
      doubt:
        with: clarity
        why: "What you saw on the screen shows that you crossed {{ person.its }} mind, and not much more."
        for: "You notice small things, and you are honest enough to admit when one could mean several things."
        against: "Uncertainty thrives on a phone, where there is no face or voice to go by. The same tap can be fondness, habit or a slip of the thumb."
        close: "So turn that sharp eye on something larger. Over the next week, notice whether {{ person.nom }} asks about your day or suggests a plan."
      silence:
        with: openness
        why: "{{ person.nom | capitalize }} is giving you little signs on a screen, which is safer than saying anything."
        for: "You can start a real conversation without making it a solemn one, and somebody has to go first."
        against: "A great deal goes unsaid between two people who are always on each other's phones. Small signals can stand in for talk for months."
        close: "So give {{ they.obj }} something that takes words to answer. Send one friendly, direct question, and go by what comes back."
      haste:
        with: steadiness
        why: "It is too soon to read {{ person.its }} heart from something done with one thumb."
        for: "You can wait for a pattern, and a month of how someone treats you is hard to misread."
        against: "Haste turns one notification into a whole story. It is easy to answer the story, and puzzle a person who has no idea that they told it."
        close: "So give this one time to be joined by others. Reply as you normally would, then leave the phone in another room for an hour."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to care about you, and more than shows on a screen."
          lead: "It probably means that {{ person.nom }} was thinking about you, and is unsure how much to show."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person on the other side of the screen, who has you in mind more often than any app reports."
          against: "Against you was {{ card.nom }}, the gap between feeling something and typing it. Written words stay there to be looked at, so people hide behind buttons. But the card {{ deed }}, and that shyness should wear off."
          close: "{{ person.nom | capital }} seems to feel more than fits in a notification, but it takes words to be sure. Put the phone down for the evening, and go by what is actually said to you."
      failed:
        - helps: [openness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} probably does care, but the phone is a poor gauge of how much."
          not-yet: "It will take a real conversation before you can tell what {{ person.nom }} feels."
          "no": "{{ person.nom | capital }} may have meant nothing by it, good or bad, so do not judge by the phone."
          lead: "It may have meant something or been a stray thumb, and only {{ person.nom }} knows which."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the simple fact that you can talk to each other, and need not rely on clues for ever."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the app, which reports every twitch and never the reason. You see what happened on the screen, but miss the bus arriving or the battery dying."
          close: "Five minutes of talking will tell you more than a week of watching your phone. Close the chat for an hour, and when you next speak to {{ person.obj }}, go by how the conversation feels."
  gesture:
    signs:
      - "collar, shoelace, held|hold~ my hand, touch~, hug*, cuddl*, my hair, his jacket|hoodie, forehead, linger*"
      - "arm around|round me, head on my, squeezed my, stroked my, tucked me, blanket over me, gave|lent me his|her coat|scarf|umbrella, wiped my, fixed my tie|scarf|necklace, hand on my"
    hopeful: "People seldom come that close, or stay that long, with someone who leaves them cold."
    doubtful: "A tender moment like that was real, though it may have run ahead of anything that has been decided."
    counsel: "Next time such a moment comes, say that you liked it, if you did, and see what is said in return."
    avoid: [failed.strain, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "That little gesture looks like real fondness from {{ person.obj }}, and you did not imagine it."
          lead: "{{ person.nom | capital }} seems to have a soft spot for you, and let it show for a moment."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for tenderness that slips out. People choose their words with care, and then give themselves away by lingering a second longer than they need to."
          against: "Against you was {{ card.nom }}, the thought that it might have been nothing. But it {{ deed }}, and you can trust what you noticed. Ordinary politeness does not leave you thinking about it for days."
          close: "The moment was real, even if nothing has been decided. If you are both free and you liked it, tell {{ person.obj }}, “That was sweet of you,” and see what the smile does."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} probably did feel something in that moment, but may not mean to act on it."
          not-yet: "One tender gesture is too little to tell you how {{ person.nom }} feels."
          "no": "The gesture may have meant less to {{ person.obj }} than it did to you."
          lead: "{{ person.nom | capital }} seems fond of you and at ease with you, but may not have meant a declaration."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There was warmth in what happened, and you were not silly to feel it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the replay. A few seconds get longer and more meaningful every time you go over them, and some people are simply affectionate with everyone they like."
          close: "A warm moment is too little to build on, so wait for something clearer. Notice whether {{ person.nom }} behaves like that with other people, and ask yourself whether you would even want it to mean more."
  gifts:
    signs:
      - "brought|bought|made|gave|baked|cooked|brings|buys me, flowers, gift~"
      - "got me a|an present|necklace|bracelet|book|teddy, sent me roses|chocolates|a present, knitted me, surprised me with"
    note: "A present takes thought, and some people find giving one much easier than saying how they feel."
    counsel: "Tell {{ they.obj }} what you liked most about the present, and ask what prompted it."
    avoid: [out.openness, failed.ideal, failed.past]
    open:
      feelings:
        out: "{{ person.nom | capitalize }} seems fond of you, and to have found a way of showing it."
        failed: "{{ person.nom | capitalize }} has been thinking of you, though the cards cannot yet say how seriously."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} cares about you, and giving you something was a way of saying so."
          lead: "{{ person.nom | capital }} seems to feel more than gets said, and to find giving easier than talking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thought beforehand. At some point you were on {{ person.its }} mind, and pleasing you seemed worth some trouble."
          against: "Against you was {{ card.nom }}, the lack of any words to go with it. But it {{ deed }}, and those may follow. For some people, handing a thing over and saying “It's nothing” is practically a speech."
          close: "You can take the kindness as meant and still want to hear the feeling behind it. Thank {{ person.obj }} properly, then ask, “What made you think of it?” and wait past the first answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} does seem to care, though the gesture may not mean all you would like it to."
          not-yet: "One kind gesture is too little to tell you what {{ person.nom }} really feels."
          "no": "{{ person.nom | capital }} meant it kindly, but may not have understood what you really want."
          lead: "{{ person.nom | capital }} wanted to please you, but may not have thought much further than that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody went to some trouble for you, and you are right to count that."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a gift cannot answer questions. It can be a way of saying something or a way of not having to, and the person receiving it is left to do the translating."
          close: "Enjoy what you were given, but do not make it stand in for a conversation. Tell {{ person.obj }} that you were touched, and then say in one sentence what you would most like between you."
  pet-name:
    signs: ["call~ me his|her|babe|baby|love|darling|sweetheart, nickname, pet name"]
    note: "Some people give fond names to everyone, so listen for whether anybody else gets yours."
    counsel: "Next time you are called that, ask with a smile what you did to earn it, and listen to the answer."
    avoid: [failed.strain, failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "What {{ person.nom }} calls you does mean something, and there is real fondness in it."
          lead: "{{ person.nom | capital }} calls you that out of affection, and probably to see how you take it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows pleasure in having a word for you. People seldom bother to rename somebody they are indifferent to."
          against: "{{ card.nom }} is what kept you guessing: a nickname can always be passed off as a joke, which is why cautious people like them. It {{ deed }}, so the meaning should be getting plainer."
          close: "The affection is there, even if it is only coming out a word at a time. When {{ person.nom }} next calls you that, smile and ask how you earned it. The answer may be a good deal warmer than the name."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} calls you that fondly, though it may stop short of romance."
          not-yet: "It is too soon to read romance into what {{ person.nom }} calls you."
          "no": "What {{ person.nom }} calls you may be a way of talking more than a declaration."
          lead: "{{ person.nom | capital }} probably calls you that from feeling at ease with you, and may not have thought further."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It shows that {{ person.nom }} is comfortable enough to be familiar, and you are right to hear goodwill in that."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of asking a word or two to explain everything between you. A name takes a second to say, and you may since have given it hours."
          close: "Enjoy the friendliness, and look for the rest in what {{ person.nom }} does. Notice whether other people get names like yours, and whether yours ever comes with a plan to see you alone."
  motive:
    signs:
      - "the attention, just attention, anyone else to have, using me, merely|just company, mother|father for, or bored|lonely, my money"
      - "keep~ me around, just|only lonely|bored, when he|she is bored|lonely, ego boost, just convenient, for my money|body|car"
    note: "Someone who wants you for yourself stays interested on the days when you have nothing to give."
    counsel: "Suggest a plan that offers nothing but your company, and notice how much trouble {{ person.nom }} takes over it."
    avoid: [out.clarity, failed.ideal, failed.strain, failed.past]
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may like what you give without being sure yet about the rest."
        for: "You know the difference between being wanted and being handy, or you would not be asking."
        against: "Doubt about someone's reasons spoils even the good days. Every kind word has to be checked, and you can never quite rest in it."
        close: "So put your judgement to one fair test. Ask for something small that matters only to you, and see whether {{ they.nom }} will take the trouble."
      silence:
        with: openness
        why: "What {{ person.nom }} wants you for has yet to be put into words."
        for: "You can ask a frank question without making it an accusation, and you are ready to hear the reply."
        against: "Silence suits whoever is already getting what they want. While nothing is said, you can go on giving without learning what you are to {{ they.obj }}."
        close: "So ask, on an ordinary day, what {{ they.nom }} would miss about you. Listen for whether the answer describes you or only what you do."
      delay:
        with: steadiness
        why: "It takes time to see whether {{ person.nom }} wants you or only likes having you there."
        for: "You can keep your own life going while you watch, so that finding out need not cost you much."
        against: "The wait is the hard part, since real fondness and mere convenience look alike at first. They part company only when some effort is needed."
        close: "So give it a month at your own pace. Do a little less of the arranging, and notice whether {{ they.nom }} will do more."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} seems to want you for yourself, and not just to have you there."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for interest in the particular person you are. Anybody could supply attention, but only you have your opinions and your way of telling a story."
          against: "Against you was {{ card.nom }}, the suspicion that you are filling a vacancy. It {{ deed }}, so that doubt should ease. Being wanted and being nice to have around often go together."
          close: "If it is you that {{ person.nom }} wants, it will show when there is nothing to gain. Mention something coming up that matters only to you, and see whether you are asked about it afterwards."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} probably does like you, but may like having you available just as much."
          not-yet: "It is too soon to tell whether {{ person.nom }} wants you or just likes having you there."
          "no": "{{ person.nom | capital }} may enjoy having you around without wanting you in the way you deserve."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can feel the difference between being chosen and being convenient, and you are right to want the first."
          against: "Against you is {{ card.nom }}, which {{ deed }}: interest that runs on somebody else's needs. It can be very warm when they want something, and hard to find on the day that you do."
          close: "You cannot see into {{ person.its }} motives, but you can see whether there is room for you. Ask for something modest that suits you, such as a plan on your day and in your part of town, and notice the response."
  mixed:
    signs:
      - "mixed signals|messages, hot and cold, one minute, confus*, playing at|games"
      - "push and pull, push pull, blows hot, all over me then, keen then, flirts then, warm then cold, sweet then cold, on and off with me"
    note: "When the signals disagree, the ordinary weekday behaviour is a better guide than the best moment or the worst."
    counsel: "Next time the signals change, say calmly that you find it confusing, and ask which one you should believe."
    avoid: [out.clarity, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Behind the mixed signals, {{ person.nom }} seems to have real feelings for you."
          lead: "{{ person.nom | capital }} seems drawn to you and unsure what to do about it, which would explain the mixed signals."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have not imagined the interest. People who feel nothing are usually very consistent about it."
          against: "Against you was {{ card.nom }}, the dithering that follows each step towards you. It {{ deed }}, so things should become easier to read. The cold spells may have had more to do with indecision than with anything you said."
          close: "The interest looks real, but you should not have to decode it. Decide first whether you want it, and on what terms. Then, if you care to know, ask {{ person.obj }} lightly, “What did you mean by that?”"
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does feel something for you, but not steadily enough to rely on."
          not-yet: "{{ person.nom | capital }} may go on sending mixed signals for a while yet."
          "no": "Do not count on {{ person.its }} feelings while the signals are this mixed."
          lead: "{{ person.nom | capital }} may not know what to feel, and the mixed signals are probably just what that looks like."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that things do not add up. Being confused by confusing behaviour means your judgement is working."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an undecided mind. It is tempting to pick the warmest moment and call that the truth, but the cooler ones came from the same person."
          close: "You cannot make up {{ person.its }} mind, but you can know your own. Write down how you would like to be treated, and for a fortnight compare that with what happens on ordinary days."
  ex:
    signs: ["my ex, broke up, breakup, break up, no contact, we split"]
    note: "Feelings do not stop on the day that a relationship does, and what is left is usually a mixture."
    counsel: "Before reading anything into what is left, ask yourself what you would want to be different from last time."
    avoid: [out.openness, failed.delay, failed.ideal, failed.silence]
  move:
    signs:
      - "make a|the first? move, waiting for me"
      - "waiting on me, want~ me to ask him|her, want~ me to text|message first, want~ me to say something"
    "yes": "{{ person.nom | capitalize }} would probably welcome a sign from you."
    almost: "{{ person.nom | capitalize }} may well be hoping for a sign, but is giving little away."
    not-yet: "{{ person.nom | capitalize }} does not seem to have got as far as waiting for you."
    "no": "For now, the cards do not see {{ person.obj }} waiting for a move."
    note: "A first move can be very small, no more than an invitation that would be easy to decline."
    counsel: "Give {{ they.obj }} one small, clear sign that you are interested, and see whether it is returned."
    avoid: [failed.delay, failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well be waiting for you to say something first."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It reads interest behind the quiet. Someone who cares what you think has far more trouble starting a conversation than someone who does not."
          against: "Against you was {{ card.nom }}, the stand-off in which each waits for the other to be obvious. But it {{ deed }}, and that cannot last much longer. You may both be wondering the very same thing."
          close: "A few honest words will tell you more than any amount of waiting. If you are free to mean it, tell {{ person.obj }} that you would like to talk, and make no bigger move until you have heard the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} might be glad to hear from you, but may not be waiting for anything big."
          not-yet: "It is too soon to assume that {{ person.nom }} is waiting for you to make a move."
          "no": "{{ person.nom | capital }} does not seem to be waiting for a move from you just now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you feel, and you are stopping to consider what the other person wants."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a silence that you can read any way you like. Somebody longing for you to speak and somebody thinking about dinner look exactly the same from here."
          close: "Go by what {{ person.nom }} actually says and does, more than by what you hope the quiet means. Keep your next conversation ordinary, and notice whether you are the only one keeping it going."
  work:
    signs: ["at|from work, coworker, colleague, boss, office, manager"]
    note: "At work people keep their feelings under a professional manner, so expect to see less than there is, of whatever kind."
    counsel: "Notice whether {{ person.nom }} stops to talk when there is no work to discuss, and keep anything personal for after hours."
  friend:
    signs: ["friend or more, more than a? friend~, just a? friend~, best friend|mate, my friend, friendzone*, friend zone*"]
    note: "Between friends the fondness is already there, which is just what makes anything further so hard to spot."
    counsel: "Suggest something for just the two of you, a little unlike your usual plans, and see how the idea is taken."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} seems to feel something more than friendship for you."
          lead: "{{ person.nom | capital }} seems to be thinking of you as more than a friend, and feeling a little self-conscious about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a liking that has begun to pay closer attention. The sign is often a new awkwardness in somebody who used to be perfectly relaxed."
          against: "Against you was {{ card.nom }}, the muddle that friendship makes of the signals, especially with other friends looking on. But it {{ deed }}, and things should get easier to read."
          close: "You will see what {{ person.nom }} feels most clearly without an audience. Find ten minutes to talk on your own, and notice whether there is any hurry to get back to the others."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} likes you, and may be wondering whether it is more than friendship."
          not-yet: "It is too soon to tell whether {{ person.nom }} sees you as more than a friend."
          "no": "{{ person.nom | capital }} may think of you as a friend for now, and nothing more definite."
          lead: "{{ person.nom | capital }} seems to feel friendly towards you, and undecided about anything more."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are already in this person's world, so you need no introduction."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how much gets blurred among friends. Teasing and attention can mean anything, and everybody around you has a theory that they are delighted to share."
          close: "Trust what {{ person.nom }} says to you directly above anything you hear or work out. Give the theories a rest for a fortnight, be your usual self, and see whether you are sought out."
  first-meeting:
    signs:
      - "impression, first date, just met, met at|on|last, last night, our date, from the bar|party|club"
      - "met yesterday|today, first meeting, second date, after the date, blind date, coffee date, enjoy~ the|our date"
    note: "Early on, people remember how they felt in your company, and very few of the words that you keep replaying."
    counsel: "Send a short message about one thing that you enjoyed, and let the reply tell you more than the replaying can."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} enjoyed being with you, and seems to have come away wanting more."
          lead: "{{ person.nom | capital }} seems pleased, curious, and a little anxious to know what you thought."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for how it felt to be with you. People take home the mood of a meeting, and this one looks warm."
          against: "Against you was {{ card.nom }}, the one thing you said that you have been wincing at since. But it {{ deed }}, and you can forget it. The other person was too busy with their own to notice."
          close: "You left a better impression than your replay suggests. Send {{ person.obj }} a line about a moment you enjoyed, so that at least one of you can stop wondering."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          almost: "{{ person.nom | capital }} probably enjoyed your time together, but has not decided what it meant."
          not-yet: "It is too soon for {{ person.obj }} to know what to feel about your time together."
          "no": "{{ person.nom | capital }} may not have felt it as strongly as you did, at least so far."
          lead: "{{ person.nom | capital }} seems to be still taking it in, with a pleasant impression and no conclusions."
          for: "For you is {{ card.nom }}, which {{ deed }}. You were there and paying attention, and whatever you enjoyed really happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wanting the verdict straight away. Some people know what they feel on the way home, and others need several days and a load of washing."
          close: "One meeting can start something without settling it. Tell {{ person.obj }} once that you had a good time, then fill the next couple of days, and see what comes back unprompted."
  long-together:
    signs:
      - "my husband|wife, married, after <number>|ten|twenty years, my boyfriend|girlfriend|partner"
      - "my bf|gf|hubby|fiance|fiancee|spouse|missus, years together, together for? _ years"
    note: "Inside a relationship, a great deal goes unspoken, because each of you assumes that the other already knows."
    unless: ["like my boyfriend|girlfriend|husband|wife, is married, be my boyfriend|girlfriend"]
    counsel: "Choose a quiet hour together, say what you have been wondering, and ask how it looks from {{ they.its }} side."
    avoid: [out.openness, failed.delay, failed.ideal, failed.past, failed.doubt]
    failed:
      silence:
        with: openness
        why: "{{ person.nom | capitalize }} may be keeping more back than you would expect of someone so close."
        for: "You still want to know what goes on in {{ they.its }} head, and plenty of couples stop wondering."
        against: "Silence is easy to miss when you talk every day. Plans and errands get discussed, while what you think of each other is left to guesswork."
        close: "So put your question to the one person who can answer it. Ask on a walk or a drive, where it is easier to talk side by side."
      strain:
        with: warmth
        why: "Everyday life may be hiding a good deal of what {{ person.nom }} feels."
        for: "You care what your partner thinks of you, and that is a sign of how much this still matters."
        against: "Daily life wears people out, and tired people forget to say what they appreciate. It is easy to take that silence for an opinion."
        close: "It is fair to want it said aloud. On a quiet day, tell {{ they.obj }} one thing that you would love to hear more often."
      doubt:
        with: clarity
        why: "It is hard to read someone at such close range, and {{ person.nom }} may not know that you are trying."
        for: "You know {{ they.obj }} well, and can tell a passing mood from something that keeps happening."
        against: "Doubt is lonely inside a couple, because the person you would usually ask is the one you are wondering about. Small remarks start to carry great weight."
        close: "So trust what you have noticed enough to mention it. Give one example, say how it left you feeling, and ask what was meant."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} cares about you more than has been showing lately."
          lead: "Underneath the everyday moods, {{ person.nom }} still seems very attached to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what the two of you have built. After a while love sinks into the routine, where it can be quite sound and very hard to see."
          against: "Against you was {{ card.nom }}, whatever has been going unsaid. It {{ deed }}, so things should get easier to read. A partner's moods can look like an opinion of you, but they belong to the person having them."
          close: "Love that has lasted should still be something you can feel. Notice for a week when {{ person.nom }} makes you feel cared for and when not, and you will know what you want more of."
      failed:
        - helps: [clarity]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} very likely cares, but too little of it is reaching you at present."
          not-yet: "You are unlikely to know how {{ person.nom }} really feels until you have talked about it."
          "no": "{{ person.nom | capital }} may not be giving you what you need just now, and only a talk will tell you why."
          lead: "{{ person.nom | capital }} seems to be keeping some feelings in, which leaves you reading moods."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know your partner well. If you sense a change in the air, it is worth taking seriously."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what goes unsaid. A couple can talk all day without any real news of each other. Then tiredness, pride and worry all look alike, and it is easy to blame yourself."
          close: "Trust what you have noticed, but do not guess at the reason. Put one recent moment into a sentence that starts with how you felt. Say it to {{ person.obj }} if that feels comfortable, or to a friend first."
  wants:
    signs:
      - "intentions, want~ from|frm|with me, after with me, where do i stand, what am i to"
      - "what does he|she really|actually? want, what is he|she after, his|her endgame, where i stand, looking for with me"
    open:
      any:
        out: "{{ person.nom | capitalize }} seems to want you closer, and to mean it kindly."
        failed: "What {{ person.nom }} wants with you does not look settled yet."
    note: "Wanting to know where you stand is reasonable at any stage, and what you want counts just as much."
    counsel: "Work out what you would like this to be, then ask {{ they.obj }} plainly, and see whether the two answers meet."
    avoid: [failed.strain, failed.ideal]
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may enjoy having you near without having thought where it leads."
        for: "You know that you would like an answer, and you probably know which one. That is firmer ground than it feels."
        against: "Uncertainty about someone's intentions keeps you on call. It is hard to make plans of your own while you are guessing at {{ they.its }} plans."
        close: "So start from your side of the question. Write down what you want from {{ they.obj }}, and the least that you could be happy with."
      silence:
        with: openness
        why: "Any intentions that {{ person.nom }} has are going unsaid."
        for: "You can ask out of real curiosity, with no ultimatum behind it, and that tends to get a truthful reply."
        against: "Nothing has been said outright, so the two of you could have quite different ideas of what is happening."
        close: "One plain question would clear that up. Ask what {{ they.nom }} would like this to be, and take note if the answer is vague."
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} seems to be in no hurry to decide."
        for: "You can give a person fair time without putting the rest of your life aside."
        against: "Delay is comfortable for the one who has not chosen, and wearing for the one who waits. Left alone, it can go on a long while."
        close: "So be patient, but only up to a date of your own choosing. If you are no wiser in a month, ask {{ they.obj }} where you stand."
    whole:
      out:
        - helps: [warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to want you for yourself, and good intentions should be easy to show."
          lead: "{{ person.nom | capital }} seems to want to be closer to you, and has not yet dared to say so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that your company is attraction enough. Somebody who wants you for yourself will be content with that, at whatever pace suits you."
          against: "Against you was {{ card.nom }}, the vagueness. It {{ deed }}, so plainer words may be coming. Staying vague lets a person come nearer without being turned down, which is comfortable for them and tiring for you."
          close: "If {{ person.nom }} really wants to be closer, a direct question will do no harm. Decide first what you want yourself. Then say that much in a sentence, and ask how it sounds."
      failed:
        - helps: [clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} does seem to want something with you, but has not worked out how much."
          not-yet: "{{ person.nom | capital }} does not seem to know yet what this is, and it is fair of you to want an answer."
          "no": "{{ person.nom | capital }} may not want anything definite from you for now."
          lead: "{{ person.nom | capital }} seems to want your attention, without having decided what to offer in return."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you like to know where you stand, which is a reasonable thing to want at any stage."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that there may be no plan to uncover. Leaving things vague can suit one person for months while the other does all the wondering."
          close: "You cannot tell yet what {{ person.nom }} wants, but you can work out what you do. Write down what you would be glad of and what would be too little. Then you will know a good answer when you hear it."
  odd-remark:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "There is probably more fondness behind that remark than {{ person.nom }} managed to put into words."
          lead: "The cards read that remark as fondness from {{ person.obj }}, clumsily or cautiously put."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the feeling behind the words. People are seldom at their most eloquent with someone whose opinion matters, and what comes out is often the safe, lopsided version."
          against: "Against you was {{ card.nom }}, the urge to replay the remark until it sounds bad. But it {{ deed }}. Any phrase turns odd if you say it to yourself forty times."
          close: "The way {{ person.nom }} treats you is a better guide than one choice of words. If the remark still itches, quote it back with a smile and ask for the longer version."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably meant that remark kindly, though it does not tell you how deep the feeling goes."
          not-yet: "That remark is too little to show what {{ person.nom }} really feels about you."
          "no": "{{ person.nom | capital }} may have meant less by that remark than you have been hearing in it."
          lead: "That remark could be taken two ways, and {{ person.nom }} may not have settled on either."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You listen closely, and you are right that those words left something unclear."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for guesswork. The remark may have taken two seconds to say and had no rehearsal, while you have had the leisure to try the stress on every word."
          close: "You have got all you can out of the words, and the rest has to come from {{ person.obj }}. When you are next talking easily, say, “I've been wondering what you meant by that,” and do not supply the answer yourself."
  looks-down:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} does seem to respect you, and for more than anything on a payslip or a certificate."
          lead: "{{ person.nom | capital }} seems to think more highly of you than you fear, and to say it too seldom."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you bring that never gets totalled up: your judgement, your care, being there when it counts. A partner sees more of that than anybody."
          against: "Against you was {{ card.nom }}, the feeling of not measuring up. It is a lonely thing to feel beside a partner, and you were never meant to be sitting an exam. But it {{ deed }}, and you should soon be surer of your ground."
          close: "You are an equal in this relationship, and should be able to feel it with {{ person.obj }}. Notice how often your opinion gets asked and then acted on. That is how respect usually shows."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does respect you, but may not be showing it where you need it."
          not-yet: "It is too soon to conclude that {{ person.nom }} looks down on you, though the feeling deserves a hearing."
          "no": "You are not getting the respect that you need from {{ person.obj }}, whatever may be felt in private."
          lead: "{{ person.nom | capital }} may not realise that you feel looked down on, or how much it hurts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that partners should be equals, whoever earns more or has more letters after their name."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a question that is hard to ask without feeling smaller. You go by tone of voice instead, and cannot tell how much is really there and how much is your own worry."
          close: "You are owed respect as you are, with nothing to prove first. Write down the moments that stung, and talk them over with a friend. If it feels comfortable, tell {{ person.obj }} about just one."
  taken-for-granted:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} probably notices and values you more than you are ever told."
          lead: "{{ person.nom | capital }} seems to rely on you deeply, and to have fallen out of the habit of saying so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real regard under the routine. People can be very thankful for someone and assume that anything so obvious must be showing."
          against: "Against you was {{ card.nom }}, the loneliness of going unremarked. But it {{ deed }}, so this may be ready to change. You are right that appreciation is not much use to you unless it is said or shown."
          close: "You seem to be valued, and it is fair to want to feel it. At a calm moment, tell {{ person.obj }} one thing that you wish had been noticed lately, and what you would have liked to happen."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably does value you, but may not see how things are for you."
          not-yet: "{{ person.nom | capital }} may not have noticed yet how overlooked you are feeling."
          "no": "{{ person.nom | capital }} may be taking you for granted just now, and you are entitled to mind."
          lead: "{{ person.nom | capital }} may have grown so used to you that your feelings and efforts go unseen."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you give and what it costs you. That is real whether or not anybody remarks on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for habit. Whoever is always there gets noticed about as often as the hot water, and you can be tired or sad for a long time in plain sight."
          close: "You should not have to wear yourself out to be noticed. If it feels safe, tell {{ person.obj }} how you have been feeling and ask for one particular change. Either way, spend an hour with someone who asks how you are."
  make-jealous:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well be angling for a reaction, and you do not have to supply one."
          lead: "If this is a game, it looks like {{ person.its }} way of getting a reaction without risking a straight word."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your clear eye. You have noticed that this may be a show, and a show loses much of its power once it is spotted."
          against: "Against you was {{ card.nom }}, the guessing game itself. But it {{ deed }}. Being tested is a poor substitute for being asked, and you are not obliged to sit the test."
          close: "You can see the game and still decline to play. Do not try to make {{ person.obj }} jealous in return. Be as friendly as you really feel, and see whether you get some straightness back."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} may be half hoping for a reaction, without anything as deliberate as a plan."
          not-yet: "It is too soon to say that {{ person.nom }} is playing games to get at you."
          "no": "{{ person.nom | capital }} may not be testing you or trying to make you jealous at all."
          lead: "What {{ person.nom }} did may be a game or mere thoughtlessness, and from here they look the same."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stopped to wonder before reacting. And you have learnt something either way, which is that you mind."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of reading everything as a message. When someone is much on your mind, all they do seems aimed at you, though people are careless far more often than they are cunning."
          close: "You do not need to know whether it was a game in order to know how it felt. Make no countermove, and for a week go only by what {{ person.nom }} says and does directly with you."
  minds-trait:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does not seem to mind the thing you worry about, and likes you as you are."
          lead: "{{ person.nom | capital }} seems to see you whole, and to think about that one detail far less than you do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being liked with the facts in plain view. This is hardly something that you have kept hidden, and what you would change may be part of the appeal."
          against: "Against you was {{ card.nom }}, your own sore spot. When you are braced for somebody to mind, every glance seems to land exactly there. But it {{ deed }}, and you should find yourself forgetting about it."
          close: "You do not have to be any different to be wanted. The next time that {{ person.nom }} says something nice about you, answer “thank you” and resist putting the other side of the case."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably minds far less than you think, but has not said enough to reassure you."
          not-yet: "It is too soon to conclude that {{ person.nom }} minds, when the worry may be all your own."
          "no": "The cards cannot say that {{ person.nom }} never notices, but it is nothing for you to apologise for."
          lead: "{{ person.nom | capital }} may hardly have considered the thing that you are so aware of."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be liked as you actually are, and that is the right thing to hold out for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a doubt that finds its own evidence. If it is never mentioned you suspect tact, and if it is mentioned you suspect worse, so there is no way for you to win."
          close: "This is part of you, and what matters is whether you feel welcome with it. Notice how you feel about yourself after time with {{ person.obj }}. If you are at ease enough, say that you get self-conscious, and see how kindly that is met."
  they-are-taken:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "It does look as though {{ person.nom }} is drawn to you, though that is a long way from being free."
          lead: "Most likely {{ person.nom }} enjoys your attention and feels a real pull, while still being with someone else."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are probably not imagining the warmth. You have also kept hold of the awkward fact of the partner, which many people manage to mislay."
          against: "Against you was {{ card.nom }}, the muddle of signals that say one thing while the situation says another. But it {{ deed }}, and you should find it easier to see this for what it is."
          close: "You can take the liking as real without taking it as an offer. Decide what you are comfortable with while {{ person.nom }} has a partner, and keep to what could be said in front of all three of you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, ideal]
          almost: "There may be some feeling on {{ person.its }} side, but nothing shows that it would change anything at home."
          not-yet: "While there is a partner, it is too soon to read {{ person.its }} attention as meaning more."
          "no": "Do not take {{ person.its }} flirting as a sign of wanting to be with you."
          lead: "It may be that {{ person.nom }} wants the pleasure of flirting, with nothing else having to change."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that this does not add up, and you are asking about it before getting in any deeper."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the relationship that is already there. It makes flirting very cheap for one of you, who has somebody to go home to. You are the one left working out what it all meant."
          close: "You are right to be puzzled, but the puzzle is for {{ person.obj }} to solve. Answer only as much as you would with any friend, and see how you feel after a fortnight of that."
  unsaid:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "What {{ person.nom }} is holding back looks like something warm, and you should get to hear it."
          lead: "Most likely {{ person.nom }} wants to say that you matter more than has been admitted so far."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that is close to the surface. People do not struggle over things that are unimportant to them, so the difficulty is something of a compliment."
          against: "Against you was {{ card.nom }}: stage fright. The sentence is ready, and then there is your actual face to say it to. But the card {{ deed }}, and the next attempt should get further."
          close: "The words are nearly there, and mostly need an easy place to land. Go for a walk with {{ person.obj }}, side by side, and when a pause comes, do not rescue it."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "There does seem to be something that {{ person.nom }} wants to say, though it may come out in pieces."
          not-yet: "Whatever it is, {{ person.nom }} does not seem ready to say it yet."
          "no": "The cards cannot finish {{ person.its }} sentence, so do not count on its being the one you have imagined."
          lead: "It may be that {{ person.nom }} has stopped short because the feeling itself is not yet clear."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are good at hearing what is not said, and you are probably right that there is something."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the blank. By now you have filled it with both the best thing and the worst, several times each. The real one may be much more muddled and ordinary."
          close: "You have noticed enough to ask, and that will serve you better than guessing. Tell {{ person.obj }} once, “If there's something on your mind, I'd like to hear it,” and then talk about something else."
  has-feelings:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to have feelings for you, and may be wondering the same about you."
          lead: "What {{ person.nom }} feels for you looks like real fondness, kept under cover for now."
          for: "For you is {{ card.nom }}, which {{ deed }}: whatever it was that made you ask. A look held a moment longer, or a conversation that will not quite end, usually takes two."
          against: "Against you was {{ card.nom }}, the fact that nothing has been said. But it {{ deed }}, and the reserve is wearing off. If you have been taking care to seem casual, you know how convincing that act can be."
          close: "The feeling may well be mutual, with each of you waiting for the other to show it. Next time you talk, tell {{ person.obj }} that you always enjoy it, and resist turning that into a joke."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} probably does feel something for you, but may not have put a name to it."
          not-yet: "It is too soon to say that {{ person.nom }} has feelings for you."
          "no": "Do not count on {{ person.obj }} having those feelings for you, going by what has been shown so far."
          lead: "What {{ person.nom }} feels for you is still unclear, and may be unclear to {{ they.obj }} too."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to want the true answer, and being able to feel that for someone is to your credit however it turns out."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: so little has been said outright. That leaves you working from glances and tones of voice, and the same smile can mean love on Tuesday and good manners by Thursday."
          close: "You deserve feelings that you do not have to work so hard to detect. For the next fortnight, be as friendly as ever and notice whether {{ person.nom }} seeks you out unprompted."
  thinks-of:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} thinks well of you, and enjoys your company more than you suppose."
          lead: "{{ person.nom | capital }} seems to see you as good company, and as someone worth knowing better."
          for: "For you is {{ card.nom }}, which {{ deed }}: the way you are when you forget to make an impression. That is the version people remember, the one who gets carried away about something or laughs at the wrong moment."
          against: "Against you was {{ card.nom }}, your own harsh account of how you come across. It {{ deed }}, and you can stop relying on it. The clumsy remark that you have replayed twenty times was heard just once, if at all."
          close: "{{ person.its | capital }} picture of you is probably kinder than your own, so there is nothing to correct. Next time you talk, bring up something that you really love, and let yourself go on a bit."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably thinks well of you, but is going on a fairly rough sketch."
          not-yet: "{{ person.nom | capital }} does not seem to have formed a settled opinion of you yet."
          "no": "{{ person.nom | capital }} may not see you quite as you would like to be seen, which is different from thinking badly of you."
          lead: "{{ person.nom | capital }} seems to find you pleasant and a little hard to read."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is a good deal more to you than has come up so far, and none of it needs inventing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much stays in your head. When someone's opinion matters, it is natural to check each remark before making it, and the funniest ones tend to miss their moment."
          close: "{{ person.nom | capital }} would get a truer idea of you from one unguarded remark than from ten careful ones. Next time you talk, give a real opinion, even if it is only about a film."
  cares:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does care about you, more than it has looked from where you stand."
          lead: "You seem to matter to {{ person.obj }}, who may simply be poor at showing it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to care of the unannounced kind, which shows in remembering something you once said, or noticing when you are not there."
          against: "Against you was {{ card.nom }}, the coolness that made you ask. But it {{ deed }}, and a little more warmth may be on its way. Some people feel a great deal and manage to send “ok”."
          close: "Even if the care is there, you are right to want to feel it. If you are on easy terms, tell {{ person.obj }} one thing that would show it, and see what comes back."
      failed:
        - helps: [warmth, support]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably does care about you, but is not showing it enough for you to feel it."
          not-yet: "{{ person.nom | capital }} has yet to show that you matter as much as you would like to."
          "no": "Do not count on {{ person.obj }} caring in the way you need just now. You matter regardless."
          lead: "How much {{ person.nom }} cares is hard to see, and it is no wonder that the guessing hurts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what caring looks like, because you do it yourself, and hoping for some in return is a very modest wish."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how little is reaching you. {{ person.nom | capital }} may be distracted, guarded or just undemonstrative. From your side those all feel the same, and you end up making one kind word last a week."
          close: "You should have some care that you do not need to search for. Spend an hour with someone who is always plainly pleased to see you, and let {{ person.its }} actions answer the question in their own time."
  wants-me:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does want to be with you, and more than has been said out loud."
          lead: "What {{ person.nom }} seems to want is you, and more time in your company."
          for: "For you is {{ card.nom }}, which {{ deed }}. It speaks of a real pull towards you, the sort that makes a goodbye take twenty minutes."
          against: "The only thing in the way was {{ card.nom }}, the fear of being the keener one. It {{ deed }}, so that caution should ease. People often act their most casual about what they want most, which is no help at all to you."
          close: "You may both be waiting for the other to look sure. Tell {{ person.obj }} that you would like an evening together, and leave off the “no worries if not”. Being wanted is easier to admit once it goes both ways."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does want you, but may be less sure about what comes with it."
          not-yet: "It is too soon to say that {{ person.nom }} wants to be with you."
          "no": "As things stand, {{ person.nom }} may not want this as much as you do."
          lead: "{{ person.nom | capital }} seems drawn to you, and undecided about being with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you know your own heart. Whatever {{ person.nom }} decides, there is nothing foolish about wanting to be chosen."
          against: "{{ card.nom }}, which {{ deed }}, shows a mind that is not made up. It is possible to enjoy being wanted and put off answering for a long time. That would explain why a good day convinces you and the next has you asking again."
          close: "Your being sure is not enough for two, so leave room for {{ person.obj }} to show it. Mention a day when you are free, and see whether it comes back as a plan."
  will-say:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "What {{ person.nom }} has to say should be kinder than anything you are bracing for."
          lead: "Expect {{ person.nom }} to say something honest and a little awkward, and to mean it warmly."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It suggests that {{ person.nom }} cares how this lands, and is choosing words for that reason. The gist may be as simple as wanting to know where you both stand."
          against: "Against you was {{ card.nom }}, the wait itself, in which you have time to write both halves of the conversation. It {{ deed }}, and your gloomier versions can go with it."
          close: "The real words should be much easier to answer than the imagined ones. Put the phone down and make a drink, and when {{ person.nom }} does speak, take in the whole of it before you reply."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          almost: "{{ person.nom | capital }} will probably say something you can be glad of, with a “but” in the middle."
          not-yet: "{{ person.nom | capital }} may say less than you expect, and leave the main thing for another day."
          "no": "{{ person.nom | capital }} may not say what you are hoping for, though it need not be what you dread."
          lead: "Expect {{ person.nom }} to say something careful and mixed, more thinking aloud than announcing."
          for: "You have {{ card.nom }}, which {{ deed }}, and it means a level head. Whatever {{ person.nom }} says, you are allowed time to think before you answer."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It points to words that come out half ready, with a good deal of “I don't know”. When you have been waiting with your stomach in a knot, it is easy to hear the worst in them."
          close: "A muddled answer is worth a calm question before you take it to heart. If {{ person.nom }} leaves you guessing, ask “What do you mean by that?” and let the pause run."
  resents-success:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems proud of your success underneath, and more unsettled than resentful."
          lead: "{{ person.nom | capital }} seems proud of you and a little afraid of being left behind, both at once."
          for: "{{ card.nom }}, which {{ deed }}, shows real admiration. {{ they.nom | capital }} knew you before this went well, and saw what it took."
          against: "{{ card.nom }} is the comparing that a partner's good news can set off. “Well done” is hard to say while you are privately marking your own life. It {{ deed }}, so that mood looks to be passing."
          close: "You earned this, and there is no need to play it down to keep things easy. Tell {{ person.obj }} that it would mean a lot to celebrate together, and suggest somewhere you both like."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} is probably glad for you, with some envy mixed in that is hard to admit."
          not-yet: "{{ person.nom | capital }} may need more time before being wholeheartedly pleased about your success."
          "no": "{{ person.nom | capital }} may be finding your success hard, and that is not something you did wrong."
          lead: "Your success seems to have touched a sore spot in {{ person.obj }}, probably one that was there already."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done well, and it is natural to want the person closest to you to be the most pleased."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Hardly anyone can say “I feel small beside you”, so it may come out as a mood or a flat remark. Before long you are leaving good news out of your day."
          close: "Making less of yourself would not make {{ person.obj }} any happier. Celebrate properly with a friend who is thrilled for you, and if an easy moment comes at home, say that you missed hearing “well done”."
  glances:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} probably keeps looking at you out of attraction, and has not worked out what to say."
          lead: "{{ person.nom | capital }} most likely keeps looking because you have caught {{ person.its }} interest, and speaking is much harder."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows real curiosity. Eyes go back to whatever their owner is thinking about, usually without asking permission, and you have noticed it too often for chance."
          against: "In the way was {{ card.nom }}, the shyness that stops at a look. But it {{ deed }}. A glance can always be passed off as checking the clock, whereas coming over means having a first sentence."
          close: "If you like being looked at by {{ person.obj }}, it should take very little to turn it into a conversation. Next time your eyes meet, smile before you look away, and say hello when you pass."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, ideal]
          almost: "{{ person.its | capital }} looks may well mean interest, though perhaps not enough yet to act on."
          not-yet: "It is too soon to tell what {{ person.nom }} means by looking at you."
          "no": "{{ person.nom | capital }} may keep looking at you without meaning anything romantic by it."
          lead: "{{ person.nom | capital }} has noticed you, but those looks could be curiosity as easily as a crush."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are observant, and you are probably right that the looking happens. The only thing in question is why."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the lack of any words to go with the look. Attraction, daydreaming and wondering why you keep looking over all produce much the same face."
          close: "Two minutes of talk would tell you more than another month of glances. If you want to know, ask {{ person.obj }} something ordinary and see whether the chat is kept going. If you do not enjoy the looks, you owe them no response."
  right-now:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to be in a warm frame of mind right now, with some room in it for you."
          lead: "Right now {{ person.nom }} is probably thinking about the day's business, with a fond thought of you in among it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a mood that is softer than it looks from outside. You seem to be one of the pleasant things that come to mind between jobs."
          against: "Against you was {{ card.nom }}, the fact that so little of this gets said. But it {{ deed }}. Most thoughts never seem worth announcing, and a person who appears deep and unreadable is quite often deciding what to eat."
          close: "This looks like a good moment to find out what is on {{ person.its }} mind by asking. Try “What has your day been like?”, which is much easier to answer than “What are you thinking?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "You may well be on {{ person.its }} mind right now, though sharing it with several other things."
          not-yet: "{{ person.nom | capital }} may not have sorted out those thoughts and feelings enough to share them yet."
          "no": "{{ person.its | capital }} thoughts seem to be on other matters right now, which need not be a bad sign for you."
          lead: "Right now {{ person.nom }} seems preoccupied, and is probably thinking about something that needs sorting out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care what goes on in that head, and real curiosity makes you easy to talk to when the time comes."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It suggests a mind that is busy and keeping it private. When you try to read it from outside, you tend to fill it with your own worries, and then find them confirmed."
          close: "You will get closer to the truth by listening than by guessing. When you next talk, ask {{ person.obj }} what has been taking up most of the week, and be ready for something you had never thought of."
  suddenly-nice:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} may well be acting out of real affection, and the proof will be in whether it lasts."
          lead: "{{ person.nom | capital }} seems to have noticed you afresh, and to be acting on it."
          for: "{{ card.nom }}, which {{ deed }}, shows plain fondness. It takes very little to bring it on: a lighter week, another couple's troubles, or seeing you across a room."
          against: "Against you was {{ card.nom }}, the puzzle of kindness out of the blue. You know this person well, so of course you noticed the change. It {{ deed }}, and the reason should get clearer."
          close: "You can enjoy the sweetness without owing anything for it. Give it a few weeks, and see whether {{ person.nom }} is just as nice on a day when you disagree."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.its | capital }} affection looks real, though there may be a wish tucked in with it."
          not-yet: "It is too soon to say what has brought on {{ person.its }} sudden sweetness."
          "no": "The cards cannot say why {{ person.nom }} is being so nice, and kindness is no evidence of guilt."
          lead: "{{ person.nom | capital }} may have felt some distance between you, and be trying to close it without a speech."
          for: "For you is {{ card.nom }}, which {{ deed }}. Whatever prompted it, {{ person.nom }} is turning towards you and taking some trouble, and you are allowed to like that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. The niceness has come with no explanation, so you are holding it at arm's length and looking for the label. It may also have shown you how much you had been missing it."
          close: "You can welcome the affection and still be curious about it. Say to {{ person.obj }}, “This is lovely. What's brought it on?” Asked with a smile, that leaves room for any answer, including “nothing”."
  wants-me-to-stay:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does want you to stay, even without having found the words."
          lead: "{{ person.nom | capital }} seems to dread your going, and to feel that it would be unfair to say so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows how much room you take up in {{ person.its }} life, and what a gap there would be."
          against: "Against you was {{ card.nom }}, the silence. “Please stay” is a hard thing to say, since it can be refused, and so it comes out as “Do whatever is best for you.” It {{ deed }}, and the truth should be nearer the surface."
          close: "You do seem to be wanted, though that alone is no reason to stay. Before you say anything to {{ person.obj }}, write down what you hope for yourself, and talk it over with a friend."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} would probably like you to stay, but may never ask you to."
          not-yet: "{{ person.nom | capital }} may not have taken in yet that you could really go."
          "no": "Do not count on {{ person.obj }} asking you to stay, whatever may be felt."
          lead: "{{ person.nom | capital }} seems torn about your going, and is leaving the decision with you."
          for: "{{ card.nom }}, which {{ deed }}, is your own judgement. You have reasons for thinking of leaving and reasons for hesitating, and both deserve a hearing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the words you are waiting for. It is natural to want to be asked. But silence can be pride, unselfishness or real uncertainty, and you could put off deciding for a long time trying to tell which."
          close: "Work out what you want before you give so much weight to what {{ person.nom }} wants. Write down what you would do if nothing were ever said, and show it to a friend."
  tells-friends:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to talk about you, and more warmly than you get to hear."
          lead: "{{ person.nom | capital }} seems to speak well of you, and to bring your name up more than the subject requires."
          for: "{{ card.nom }}, which {{ deed }}, shows a bit of pride. Expect the report to be made of little things: something funny you said, or an opinion of yours repeated as fact."
          against: "Against you was {{ card.nom }}, the unease of being discussed where you cannot put your side. It {{ deed }}, so there seems to be little that you would mind overhearing."
          close: "The friends will probably give it away without being asked. When you are next among {{ person.its }} people, notice how much they already know about you, and how pleased they look to see you."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably does speak well of you, but plays it down in front of others."
          not-yet: "{{ person.nom | capital }} may not be telling people much about you yet."
          "no": "{{ person.nom | capital }} seems to say little about you to others, which is not the same as thinking little of you."
          lead: "What {{ person.nom }} says about you seems to be kind and brief, with the feelings left out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen how {{ they.nom }} can be with you directly, and that is better evidence than any report."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. People edit for their audience. Faced with friends who tease or relatives who ask questions, they can reduce someone who matters a great deal to “Yeah, really nice.”"
          close: "A second-hand version would only give you more to wonder about. Leave the friends unquestioned, and ask {{ person.obj }} playfully, “So what have you told them about me?” The face may say more than the answer."
  what-they-like:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} sees plenty to like in you, above all how good it feels to be in your company."
          lead: "What {{ person.nom }} likes most is your warmth, and the way you light up when you forget to be self-conscious."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows you laughing properly, listening closely, getting carried away about something you love. You never see that face, because it is not the one you make in the mirror."
          against: "Against you was {{ card.nom }}, the habit of discounting whatever comes easily to you. It {{ deed }}, so a compliment may soon be easier to believe."
          close: "The things {{ person.nom }} likes best are probably those you put no effort into. Name something you like about {{ they.obj }}, and ask for one in return. When it comes, just say thank you."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably likes more about you than you hear, starting with how easy you are to talk to."
          not-yet: "{{ person.nom | capital }} may not have found words yet for what is so likeable about you."
          "no": "What {{ person.nom }} likes about you may not be the thing you would guess, or try hardest at."
          lead: "{{ person.nom | capital }} seems to like the attention you pay, and how easy it is to relax around you."
          for: "{{ card.nom }}, which {{ deed }}, shows your best side. You notice things and remember them, and it is very attractive to be listened to like that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: compliments that go unsaid. People often assume that what they admire must be obvious to its owner. So you are left guessing, and you may be the least generous judge available."
          close: "You deserve to hear what {{ person.nom }} sees in you first-hand. In a relaxed moment, ask, “What did you first notice about me?” Allow for some fumbling, because an oddly specific answer is usually the true one."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} feels at ease with you, and is fonder of you than it may seem."
    for: "Your warmth helps people to relax. With you, {{ they.nom }} can be tired or silly and still feel liked."
    against: "Any reluctance to talk about feelings is easing, so listen for the affection in ordinary remarks."
    close: "The more comfortable you make {{ they.obj }}, the more you are likely to hear. If {{ they.nom }} should say something a little personal, answer with something of your own."
  openness:
    with: doubt
    why: "{{ person.nom | capitalize }} is intrigued by you and wants to know more."
    for: "You have a lively, open mind, and {{ they.nom }} cannot always tell what you will say next. That keeps you in a person's thoughts."
    against: "Whatever has been hard to read is getting plainer. A person can seem cool when they are only unsure what you make of them."
    close: "As the uncertainty clears, you can simply enjoy finding out about each other. Tell {{ they.obj }} about an interest of yours that has never come up, and welcome the questions."
  clarity:
    with: others
    why: "{{ person.nom | capitalize }} respects you, and your opinion matters to {{ they.obj }}."
    for: "You are honest, so your praise is worth having. When you say that you like something, {{ they.nom }} can believe it."
    against: "Worry about what other people think can make anyone guarded, but it is unlikely to hold {{ they.obj }} back for long."
    close: "So be open about what you appreciate in {{ they.obj }}. Pay one sincere compliment in private, and notice how it is received."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to be in two minds about you, drawn to you but unsure."
    for: "You know your own mind, and that is something to rely on while {{ they.its }} feelings are unclear."
    against: "Not knowing can keep you so busy guessing that you forget to ask whether you are happy. A whole day can come to depend on {{ they.its }} mood."
    close: "So give some thought to your own feelings, which you can be sure of. Write down three words for how {{ they.nom }} made you feel last time, and take them seriously."
  silence:
    with: openness
    why: "{{ person.nom | capitalize }} seems to be keeping any feelings private."
    for: "You are easy to talk to, and people tell you more than they had planned to."
    against: "Nobody likes to be the first to talk about feelings. While neither of you does, you are left to guess."
    close: "So ask rather than guess, and keep it light. When you are both relaxed, say that you enjoy {{ they.its }} company, and see what comes back."
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} is still finding out what you mean to {{ they.obj }}."
    for: "You have the patience to let someone know you gradually, without needing to dazzle them."
    against: "Feelings take time, and {{ they.nom }} may need more of it than you do. While you wait, it is easy to mistake slowness for not caring."
    close: "So give it time, though not for ever. Let a month go by, and then ask yourself whether you have grown any closer."
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} may have too much else to think about just now to show much feeling."
    for: "You are considerate, and you notice when someone has things on their mind."
    against: "Other worries may be taking up {{ they.its }} attention. From the outside, that is easily mistaken for a lack of interest."
    close: "So do not read too much into a distracted day. Ask once what is on {{ they.its }} mind, and leave time for the answer."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to feel interest and caution in about equal parts."
    for: "You are consistent. What you say today still holds tomorrow, and a wary person notices that."
    against: "An old hurt can make a person careful. Someone like that may step back just after a close moment, through no fault of yours."
    close: "So stay steady, and do not take caution for a verdict on you. If {{ they.nom }} should step back, keep your usual manner and let {{ they.obj }} come to you."
  ideal:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to think well of you, but has not seen every side of you."
    for: "You are honest, with tastes and opinions of your own, and those are what a person grows fond of."
    against: "When someone's opinion matters, it is tempting to show only your agreeable side. Then {{ they.nom }} may never learn what you really think or need."
    close: "So be honest, and let {{ they.obj }} see more of who you are. The next time you disagree about something small, say so cheerfully."
