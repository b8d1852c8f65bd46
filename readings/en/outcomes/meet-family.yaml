# Whether a partner will introduce the asker to family or friends, or make the relationship public. Why it has not happened is not known.
"yes": "{{ person.nom | capitalize }} looks ready to bring you into the rest of {{ they.its }} life."
almost: "An introduction is likely, though {{ person.nom }} may start with just one person."
not-yet: "{{ person.nom | capitalize }} is not quite ready to make the introductions."
"no": "As things stand, {{ person.nom }} seems set on keeping the relationship private."
dated: "{{ person.nom | capitalize }} may start introducing you {{ time }}."
early: "{{ person.nom | capitalize }} may first mention an introduction {{ time }}."
undated: "No date shows yet for meeting the people in {{ person.its }} life."
open:
  why:
    out: "The delay looks more like nerves than any doubt about you."
    failed: "Only {{ person.nom }} can give you the reason, and it may have little to do with you."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt, others]
      "yes": "The cards think {{ person.nom }} will take you to meet the family, and be proud to introduce you."
      lead: "The cards think {{ person.nom }} has been nervous about introducing you, because it matters so much."
      dated: "The cards see {{ person.obj }} introducing you {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are becoming too big a part of {{ person.its }} life to be left out of the rest of it."
      against: "Against you was {{ card.nom }}, the worry of bringing two worlds together. Families ask questions and tell embarrassing stories. But it {{ deed }}, so the idea is getting less frightening."
      close: "You matter enough to be introduced, and the nerves should pass. Tell {{ person.obj }} that you would love to meet the family. Suggest starting with whoever is easiest, over a cup of tea."
  failed:
    - helps: [clarity, warmth]
      hinders: [silence, others]
      almost: "{{ person.nom | capital }} may well introduce you to the family, but probably not until you say that it matters."
      not-yet: "{{ person.nom | capital }} does not seem ready to introduce you to the family yet."
      "no": "As things stand, {{ person.nom }} is unlikely to introduce you to the family, and that is no fault of yours."
      lead: "{{ person.nom | capital }} may be putting off introducing you for reasons that have more to do with the family than with you."
      dated: "You could be meeting {{ person.its }} family {{ time }}, once you have talked about it."
      undated: "There is no date for meeting {{ person.its }} family until you know what is holding it up."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that wanting to be introduced is natural. You would like to know the people {{ person.nom }} comes from."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for a reason you have not been told. In some families, bringing someone home is nearly an engagement. Without an explanation, though, it just feels like being hidden."
      close: "It is fair to want to meet the family, and fair to ask why you have not. Ask {{ person.obj }} what an introduction would mean at home. Then say how the waiting feels to you."
details:
  not-out:
    signs: ["not out, closet*, because i am a woman|man|girl|guy, gay, same sex"]
    note: "Telling a family may carry a real risk, so the pace has to be theirs, though your hurt counts too."
    counsel: "Ask who in {{ they.its }} life could safely know about you, and say honestly what being a secret costs you."
    avoid: [failed.haste, failed.ideal, failed.delay, out.openness, out.steadiness]
  children:
    signs: ["his|her grown? up? kids|children|daughter~|son~"]
    "yes": "{{ person.nom | capitalize }} looks ready to let the children know who you are."
    almost: "An introduction to the children is likely, and will be done gently."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to bring the children into it yet."
    "no": "As things stand, the cards see {{ person.obj }} keeping you and the children apart."
    note: "Parents are slowest over this introduction, often because they take it most seriously."
    counsel: "Ask what would need to be true before the children are told, and agree on a month to talk about it again."
    avoid: [failed.haste, failed.doubt, out.openness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks to be getting ready to introduce you properly to the children."
          lead: "{{ person.nom | capital }} is probably slow to introduce you to the children because it matters so much to get it right."
          dated: "You could be properly introduced to the children {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your having stayed steady. A parent wants to be sure that someone will last before making the introduction, and each ordinary month is evidence."
          against: "Against you was {{ card.nom }}, the long wait for the right moment. But it {{ deed }}. However old the children are, this is the audience whose opinion a parent dreads most."
          close: "The care being taken over this suggests that you are being taken seriously. Ask {{ person.obj }} what an easy first occasion with the children would look like, and offer to keep it short."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} will probably introduce you to the children, but later than you would like."
          not-yet: "{{ person.nom | capital }} does not seem ready to bring you and the children together just yet."
          "no": "As things stand, {{ person.nom }} looks likely to keep you and the children apart."
          lead: "{{ person.nom | capital }} may be holding back over how the children will feel, more than over you."
          dated: "You may be introduced to the children {{ time }}, at a pace that suits them."
          undated: "There is no date for the introduction until {{ person.nom }} feels that the children are ready."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a place in the part of {{ person.its }} life that matters most, and that is a loving thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the children's feelings, real or feared. Parents know that this is an introduction they cannot take back, and so next month always looks a little better than this one."
          close: "You cannot set the pace with someone's children, but you can ask what you are waiting for. Try “What would need to be true first?” It is easier to answer than “When?”, and tells you more."
  tradition:
    signs: ["ramadan, arranged, who they choose, caste, religion, muslim, hindu, strict, traditional"]
    note: "In some families an introduction is nearly an engagement, so ask what it would mean in this one."
    counsel: "Ask what {{ they.nom }} would do if the family objected, since that matters more than the date of telling them."
    avoid: [failed.ideal, failed.haste, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          "yes": "{{ person.nom | capital }} looks likely to tell the family about you, and to mean a great deal by it."
          lead: "{{ person.nom | capital }} seems to be waiting because, in that family, an introduction is close to a promise."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the care being taken is a measure of how much you matter. Nobody plans a conversation for this long about a passing fancy."
          against: "Against you was {{ card.nom }}, the weight of what the family expects. It may be a talk that can be had only once, and meanwhile you feel like a secret. But it {{ deed }}, and the way in is clearing."
          close: "You can respect the family's ways and still know where you stand. Ask {{ person.obj }} what an introduction would mean at home, who would be told first, and what you could learn beforehand."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may well introduce you to the family, but by stages and later than you would like."
          not-yet: "{{ person.nom | capital }} does not seem ready to face the family about you yet."
          "no": "Do not count on meeting {{ person.its }} family while there is no plan for telling them."
          lead: "{{ person.nom | capital }} may be caught between you and the family's expectations, and putting off the moment."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You understand that this is harder in some families than in others, and it is still fair to want to be known."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for people who have a say in your life without having heard your name. Keeping the two worlds apart spares everybody a scene, and you are the one who pays for it."
          close: "Your understanding deserves an honest answer in return. Ask {{ person.obj }} what they fear would happen, and what a safe first step might be. Think privately, too, about how long you can be happy unmentioned."
  knows:
    signs:
      - "told his|her mum|mom|parents|family|dad, know|knows about me, tell his|her mum|mom|parents|family|dad, i exist"
      - "keeping me a? secret, am i a secret, hiding me, mentioned me to, told anyone about me|us, know about us, know we are together|dating"
    "yes": "Your name looks set to be known in {{ person.its }} family."
    almost: "One person in {{ person.its }} family may hear of you before the rest."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to tell the family yet."
    "no": "As things stand, the cards see {{ person.obj }} keeping it from the family."
    note: "Some people tell their families everything and some nothing, so find out what is usual for {{ they.obj }}."
    counsel: "Ask simply “What does your family know about me?”, and then when {{ they.nom }} would like that to change."
    avoid: [failed.haste, failed.ideal]
    failed:
      others:
        with: warmth
        why: "Telling the family may set off questions that {{ person.nom }} is not ready for."
        for: "You can ask about that home with sympathy, and without making {{ they.obj }} choose between you."
        against: "Other people's expectations may weigh more than you can see from outside. That could explain the secrecy, though you are the one who lives with it."
        close: "So be kind about the reason, and honest about the cost. Ask what {{ they.nom }} would expect to happen, and which relative could be told first."
      delay:
        with: clarity
        why: "The longer a relationship goes unmentioned, the harder it is to mention."
        for: "You know how long it has been, and can tell a plan from a postponement."
        against: "Delay adds a second confession to the first, since {{ they.nom }} must also explain why nothing was said. So it gets left until after the next holiday, and the next."
        close: "So ask for something firmer than “soon”. Agree on a month, and decide for yourself what it will mean if that passes."
      silence:
        with: steadiness
        why: "You may be left guessing about what is said of you at home."
        for: "You can ask a direct question calmly, and hear the answer without a scene."
        against: "Silence on your side can pass for consent. If you never mention it, {{ they.nom }} can believe that going unmentioned suits you."
        close: "So say once, quietly, that it matters. Ask what the family has been told, and say what you would like them to know."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "If {{ person.nom }} has not told the family about you already, it looks likely to happen soon."
          for: "{{ card.nom }}, which {{ deed }}, stands for the place you have in {{ person.its }} life. That is hard to hide from relatives. Mothers can detect a new name from the way someone looks at a phone."
          against: "Against you was {{ card.nom }}, the dread of all the questions that follow. It {{ deed }}, so telling them should be getting easier. In some families, mentioning a person is very nearly an announcement."
          close: "You seem to matter enough to be worth the family's questions. Ask {{ person.obj }} lightly what they know about you at home, and what they would be likely to ask first."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} will probably tell the family about you, but a little at a time."
          not-yet: "{{ person.nom | capital }} does not seem ready to tell the family about you yet."
          "no": "{{ person.nom | capital }} may be keeping you from the family for now, which need not be any judgement on you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to be a known part of this person's life, and that is a reasonable wish."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a family whose rules you cannot see. Some hear about every date, and others are told nothing until there is a wedding to attend."
          close: "You can respect how the family works and still ask where you stand. Find out from {{ person.obj }} what telling them would involve, and roughly when it might feel possible. Leave the telling itself in those hands."
  one-sided:
    signs: ["met my, met mine"]
    note: "You have opened your own life, and it is fair to notice when that goes only one way."
    counsel: "Say that you enjoyed sharing your people, and ask whom you could meet from {{ they.its }} side this month."
    avoid: [failed.haste, failed.doubt]
  ashamed:
    signs: ["ashamed, embarrassed, secret, hides, hiding"]
    note: "Feeling hidden is painful whatever the reason, and there is nothing about you that needs hiding."
    counsel: "Tell {{ they.obj }} that you have begun to feel hidden, ask why, and judge by what changes in the next month."
    avoid: [failed.haste, failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does not seem ashamed of you, and should start letting people know about you."
          lead: "{{ person.nom | capital }} is probably nervous of other people's questions, rather than ashamed of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that {{ person.nom }} values what you have, and there is certainly nothing about you that needs hiding."
          against: "Against you was {{ card.nom }}, a wish to keep the parts of life separate. Sometimes it is the friends or the family that a person is embarrassed by. From where you stand it hurts just the same. It {{ deed }}, so that should begin to change."
          close: "{{ person.nom | capital }} may not realise that this privacy feels like being hidden. When you are at ease together, say that it does, and ask to meet one friend, somewhere ordinary."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may stop keeping you out of sight, but probably only after hearing that it hurts."
          not-yet: "{{ person.nom | capital }} does not look ready to be open about you yet, and that is no fault of yours."
          "no": "{{ person.nom | capital }} may go on keeping you separate for now, which says nothing about your worth."
          lead: "{{ person.nom | capital }} may be hiding the relationship because of private worries that have nothing to do with how you look or who you are."
          for: "{{ card.nom }}, which {{ deed }}, backs you. Wanting to be introduced, and stood next to in public, is a very ordinary thing to ask of a partner."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is secrecy with no reason given. Left without one, you start searching yourself for the flaw, when the explanation lies with {{ person.obj }}."
          close: "It is fair to want a reason, and you can stop looking for it in the mirror. If it feels comfortable, ask what makes introducing you difficult, and listen for anything more definite than “soon”. Spend some time, too, with people who are proud to know you."
  months:
    signs:
      - "<number>|six|seven|eight|nine|ten|eleven months, a year, <number>|two|three years"
      - "eighteen|twelve|five|four months, four|five years, over a year"
    note: "After that long, wanting to meet someone is hardly rushing."
    counsel: "Mention how long it has been, and ask for one introduction, to one person, within the next few weeks."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to introduce you to some friends before long."
          lead: "{{ person.nom | capital }} seems to have liked having you in a world apart, and has let the introductions slide."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the months you have already had. By now it is only natural to know some of the people in each other's lives."
          against: "Against you was {{ card.nom }}, the nervousness about mixing two parts of a life. But it {{ deed }}, and the door should open. People are often more worried about what you will make of their friends than the other way round."
          close: "After this long you are not rushing anything by asking. Tell {{ person.obj }} that you would like to put a face to one name you keep hearing, and suggest a drink for three."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may introduce you to friends, but probably only if you ask outright."
          not-yet: "{{ person.nom | capital }} does not seem ready to introduce you, even after all these months."
          "no": "Do not count on meeting {{ person.its }} friends if things are left as they are."
          lead: "{{ person.nom | capital }} may be private, short of close friends or unsure, and only a straight question will tell you which."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be part of a whole life, and by now that is a modest wish."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an arrangement that has never been explained. Each month makes it more normal for one of you, and stranger for the other."
          close: "You have waited long enough to be given a reason. Say to {{ person.obj }}, “I haven't met any of your friends, and I'd like to,” and see whether what follows is a date or a change of subject."
  occasion:
    names:
      Christmas: "christmas, xmas"
      Diwali: "diwali"
      Thanksgiving: "thanksgiving"
      Eid: "eid"
      the holidays: "the holidays"
      the barbecue: "bbq, barbecue, bbq, cookout"
      the wedding: "wedding"
      the birthday: "birthday"
      Tet: "tet"
      Lunar New Year: "lunar|chinese new year"
      New Year: "new year~, nye"
      Easter: "easter"
      Passover: "passover, seder"
      Hanukkah: "hanukkah"
      Shabbat: "shabbat"
      Nowruz: "nowruz"
      Chuseok: "chuseok"
      Holi: "holi"
      Sunday lunch: "sunday lunch|dinner|roast"
      the walima: "walima"
      the christening: "christening, baptism"
      the graduation: "graduation"
      the reunion: "reunion"
      the family holiday: "family holiday|vacation|trip"
      the family dinner: "family dinner"
      the party: "party"
      the quinceañera: "quince*"
    "yes": "You look likely to be included for {{ it }}."
    almost: "You may well be included for {{ it }}, if the subject is raised."
    not-yet: "{{ person.nom | capitalize }} may feel that it is a little soon to bring you for {{ it }}."
    "no": "As things stand, the cards do not show an invitation for {{ it }}."
    note: "A big gathering means meeting everyone at once, so a quieter day might be easier for you both."
    counsel: "Ask well before {{ it }} what {{ they.nom }} would like to happen, so that you can make good plans of your own if need be."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It looks as though {{ person.nom }} will bring you along to meet the family for {{ it }}."
          lead: "An invitation to {{ it }} is likely to come from {{ person.obj }} late, and sounding more casual than it is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting to show you off. A gathering is a ready-made excuse, and with so much going on, a new face is easy to fit in."
          against: "Against you was {{ card.nom }}, the nerves about introducing two halves of a life. People are often more worried about what their relatives will say than about you. But it {{ deed }}, and the idea seems to be getting less alarming."
          close: "There is probably a place for you, and it only needs somebody to bring the subject up. Ask {{ person.obj }} what {{ it }} is like with the family, and say that you would love to see it."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "You may be asked along for {{ it }}, though {{ person.nom }} might need to prepare the family first."
          not-yet: "It may be that {{ person.nom }} is not ready to introduce you on an occasion as big as {{ it }}."
          "no": "As things stand, do not count on {{ person.obj }} bringing you to the family for {{ it }}."
          lead: "Whether {{ person.nom }} brings you for {{ it }} has as much to do with the family as with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be part of the whole of this person's life, and it is a fair thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the size of the occasion. Arriving together tells every aunt at once, and in some families it is practically an announcement. Someone can be sure of you and still dread that room."
          close: "You can ask to meet the family without staking it all on {{ it }}. Suggest lunch with one friendly relative on a quieter day, and make a good plan of your own in case."
  friends:
    signs: ["friends, mates, lads, his boys, her girls"]
    "yes": "You look set to meet {{ person.its }} friends."
    almost: "You should meet {{ person.its }} friends, perhaps one or two at first."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to introduce you to the friends yet."
    "no": "As things stand, the cards see {{ person.obj }} keeping friends and romance apart."
    note: "People can be a different self among their friends, and shy of letting the two selves meet."
    counsel: "Suggest a drink with just one of {{ they.its }} friends, which is a much smaller step than meeting the whole crowd."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "You look set to meet {{ person.its }} friends, probably at something quite casual."
          lead: "{{ person.nom | capital }} may be shy of mixing you with friends, and seems to be coming round to it."
          dated: "You could be meeting {{ person.its }} friends {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your growing place in {{ person.its }} life. It gets harder all the time to tell a story about the weekend without you in it."
          against: "Against you was {{ card.nom }}, the hesitation over introducing you. But it {{ deed }}. Old friends know all the embarrassing stories and have been longing for someone new to tell, so a little stalling is understandable."
          close: "You are becoming too much a part of things to stay a rumour. Say that you would like to put faces to the names, and suggest starting with just one or two of the friends."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "You will probably meet {{ person.its }} friends, but you may have to ask."
          not-yet: "{{ person.nom | capital }} does not seem ready to introduce you to friends just yet."
          "no": "As things stand, {{ person.nom }} looks likely to go on keeping you and the friends apart."
          lead: "{{ person.nom | capital }} may be used to keeping friends and romance apart, without seeing how that feels to you."
          dated: "You may meet {{ person.its }} friends {{ time }}, especially if you say that you would like to."
          undated: "There is no date for meeting the friends until {{ person.nom }} knows that it matters to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Wanting to know someone's friends is a way of wanting to know them, and it is a fair thing to hope for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a life kept in compartments. People can be a different self among their friends and shy of being seen at it, but from outside it just feels like not being asked."
          close: "You cannot invite yourself into the circle, but you can say that you would like to be asked. Invite {{ person.obj }} to meet a friend of yours, and mention that you would enjoy a return match."
  parents:
    signs:
      - "parents, family, mum, mom, mother, his|her people"
      - "abuela, abuelo, nonna, nonno, yiayia, oma, opa, his|her gran|nan|grandma|grandmother|grandparents|folks|dad|father|sister|sisters|brother|brothers|siblings, take|bring me home"
    "yes": "You look set to meet {{ person.its }} family."
    almost: "You should meet {{ person.its }} family, perhaps one at a time."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to take you home just yet."
    "no": "As things stand, the cards do not show a meeting with the family."
    counsel: "Ask what meeting the family would mean to {{ they.obj }}, and suggest a short visit with no occasion attached."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks set to bring you and the family together before too long."
          lead: "{{ person.nom | capital }} seems more nervous about the family occasion than unsure about you."
          dated: "{{ person.nom | capital }} looks likely to be ready for the family introductions {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting to be taken seriously. Meeting the family is an ordinary part of that, and it is a fair thing to hope for."
          against: "Against you was {{ card.nom }}, the ordeal of relatives, with their questions and their baby photographs. But it {{ deed }}, so {{ person.nom }} may be getting up the nerve."
          close: "Meeting family is easier to agree to when it is kept short. Tell {{ they.obj }} that it would mean a lot to you, and suggest an hour over tea with just one or two of them."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} will probably come round to family introductions, but you may have to ask."
          not-yet: "{{ person.nom | capital }} does not seem ready to bring family into this yet."
          "no": "The cards would not count on {{ person.obj }} agreeing to a family meeting as things stand."
          lead: "{{ person.nom | capital }} may have reasons for keeping you and family apart that are more about family than about you."
          dated: "{{ person.nom | capital }} may be ready for family introductions {{ time }}, once you have talked."
          undated: "There is no date for meeting family until {{ person.nom }} can say what the hesitation is."
          for: "{{ card.nom }}, which {{ deed }}, says that your wish is a natural one. You want to be part of the whole of someone's life."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a reason that has not been given. In some families an introduction is lunch, and in others it is practically an engagement."
          close: "You can accept a wait more easily if you know what it is for. Ask {{ person.obj }} what meeting the family would mean, and what would need to happen first."
  go-public:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks set to go public and let people see that you are together."
          lead: "Keeping the relationship out of view looks more like caution on {{ person.its }} part than a lack of pride in you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the affection you get when nobody is looking. People who are happy find it hard to keep the reason out of their conversation for ever."
          against: "Against you was {{ card.nom }}, the reluctance to have everybody's opinion at once. It {{ deed }}, and that shyness seems to be wearing off. Going public does mean hearing from cousins and people last seen at school."
          close: "Once {{ person.nom }} knows how much it would mean to you, other people's comments should matter less. Say what being open would look like, whether that is a photo or just the word used to introduce you."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} will probably go public about you, but may need to hear that it matters."
          not-yet: "{{ person.nom | capital }} does not look ready to tell the world that you are together just yet."
          "no": "Do not count on {{ person.obj }} making the relationship public while the subject goes undiscussed."
          lead: "Only {{ person.nom }} can say why the relationship is kept out of view, and it is a fair thing to ask."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want, and it is not vanity. Being openly somebody's partner is one of the ordinary pleasures of having one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a privacy that may never have been properly explained. It could be temperament, or worry about what people will say. Without a reason, you are left to supply your own, and you will not pick the kindest."
          close: "You deserve to know the reason, even if the announcement has to wait. Ask {{ person.obj }} at an easy moment, “How would you feel about people knowing we're together?”"
out:
  warmth:
    with: doubt
    why: "You are someone {{ person.nom }} would be proud to introduce."
    for: "You are warm, and take an interest in the people in {{ they.its }} stories. It is easy to imagine you at their table."
    against: "Any doubt about whether it is too soon is fading, and {{ they.nom }} may even be starting to look forward to it."
    close: "A friendly interest from you will make it easier still. Ask after someone {{ they.nom }} mentioned recently, and add that you would enjoy meeting them."
  steadiness:
    with: delay
    why: "You have become too important to be left out for much longer."
    for: "You are a regular part of {{ they.its }} days, and it is getting hard for {{ they.obj }} to describe a week without mentioning you."
    against: "The reasons for leaving it until later are running out, and an ordinary occasion will soon do as well as a special one."
    close: "So all that is needed now is the occasion. When a gathering is next mentioned, say simply that you would be glad to come."
  openness:
    with: others
    why: "It helps that you get on so easily with new people."
    for: "You are open to all sorts of people, and can take an eccentric relative or a noisy friend as you find them."
    against: "The worry about what other people will say is fading. Most of them are simply curious to meet you."
    close: "So be curious about them too, and make it something to look forward to. Ask {{ they.obj }} for a quick guide to who is who, and what they like talking about."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may not know how much it would mean to you to be included."
    for: "You are clear about why it matters. You want to be a known part of {{ they.its }} life, which is entirely reasonable."
    against: "It is tempting to say nothing, because asking for an invitation feels undignified. But then {{ they.nom }} may think that you are quite content."
    close: "So tell {{ they.obj }} plainly why it matters to you. Say that you would like to meet someone who is important to {{ they.obj }}, and ask who might come first."
  others:
    with: warmth
    why: "Any hesitation probably has more to do with the people you would meet than with you."
    for: "You are warm, and able to like a person without needing their family and friends to be easy."
    against: "Other people can be nosy or critical, and {{ they.nom }} may be dreading their questions. Since you do not know them, it is easy to take the reluctance personally."
    close: "If you ask kindly, {{ they.nom }} may tell you what the worry is. Find out who would be hardest to tell and who easiest, and just listen."
  haste:
    with: steadiness
    why: "It is fair to ask for an introduction, and it goes best when asked for calmly."
    for: "You are steady enough to know your own worth before anybody's friends have confirmed it."
    against: "If you feel left out, it is tempting to demand an introduction on the spot. You might get one, but without the pleasure of being asked."
    close: "A calm question leaves {{ they.obj }} room to offer. Ask what pace would feel right, and say what would feel too slow for you."
  delay:
    with: clarity
    why: "Waiting for just the right occasion could take a very long time."
    for: "You can judge the difference between a reason and an excuse, and you are fair about allowing for the first."
    against: "An introduction is easy to put off, and each reason makes sense by itself. Added together, they leave you outside a large part of {{ they.its }} life."
    close: "So make a definite suggestion, and judge by the answer. Propose a coffee with one person on a named day, and if that is no good, see whether {{ they.nom }} will offer another."
  doubt:
    with: support
    why: "Until you have met {{ person.its }} people, it is hard to feel sure of your place."
    for: "You have people who are proud to be seen with you, so you know how that is supposed to feel."
    against: "With no explanation, it is easy to doubt yourself and wonder what is wrong with you. That hurts, and tells you nothing about {{ they.its }} reasons."
    close: "So remember how glad your own people are to have you. Invite {{ they.obj }} to meet one of them, and ask then about meeting someone on {{ they.its }} side."
  ideal:
    with: openness
    why: "An introduction can seem such a big step that it is hard to suggest."
    for: "You are easy-going about how things happen, and good with people when there is no ceremony."
    against: "It is easy to picture a formal meal that announces your whole future. With so much expected of it, {{ they.nom }} may prefer to leave it for another month."
    close: "So let {{ they.obj }} know that a quick hello would suit you. Suggest dropping in for ten minutes on something that is happening anyway."
