# Whether to go to a party, wedding or reunion. Whose it is, and how soon, are not known.
doing: "going along"
"yes": "The cards are in favour of going and joining in."
almost: "Go along, once you have settled how and when you will leave."
not-yet: "Do not promise to be there just yet."
"no": "As things stand, the cards suggest sending good wishes and staying away."
advice: "Remember that going for an hour is also a choice."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt, strain]
      "yes": "It is worth going, and you are likely to come home glad that you did."
      for: "For going there is {{ card.nom }}, which {{ deed }}. It promises something you could not have planned, which is usually the best part of being out. It may be no more than one good conversation."
      against: "Against it was {{ card.nom }}, the reluctance that sets in while you are looking for your shoes. It {{ deed }}, so expect that to lift. It is a poor guide to how you will feel once you are there."
      close: "Getting out of the door is the hard part, and the company should be worth it. Tell yourself that you need only stay an hour, settle how you will get home, and decide the rest when you arrive."
  failed:
    - helps: [clarity]
      hinders: [strain, others]
      almost: "Go, but decide beforehand how long you are staying and how you will get away."
      not-yet: "Do not say yes just yet. See first whether you really have the energy to go."
      "no": "You can give this one a miss with a clear conscience."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know the difference between wanting to go and feeling that you should."
      against: "Against going is {{ card.nom }}, which {{ deed }}. It warns of turning up out of duty. Being sociable takes energy, and when you have none to spare you spend the whole time working out how soon you can leave."
      close: "Go by what you want, since staying away would cause less stir than you think. Imagine hearing that it had been cancelled. If you would be sorry, drop in for an hour. If you would be relieved, send a friendly excuse."
    - helps: [support]
      hinders: [doubt, others]
      almost: "It is worth going, so long as there will be somebody there you like."
      not-yet: "Do not commit yourself until you know who else will be there."
      "no": "Give it a miss if going would mean hours of feeling on your own in company."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person you are always comfortable with. With one such ally almost any gathering is fun, even a bad one."
      against: "Against going is {{ card.nom }}, which {{ deed }}. It stands for not knowing who will be there. The same event can be a treat or a long stand by the wall, depending entirely on who there is to talk to."
      close: "One good companion could make it worth going. Send a message now to find out who will be there, or whether you can bring a friend. If nobody is free, see that friend another day instead."
details:
  with-someone:
    signs: ["she|he ... there with him|her, there with his|her new"]
    note: "Seeing the two of them together may sting, but it need not be the whole of your evening."
    counsel: "If you go, keep a friend close, and agree beforehand that you can leave whenever you like."
    avoid: [failed.means, failed.ideal]
  useful:
    names:
      the networking event: "networking"
      the careers fair: "career~|job~ fair"
      the open day: "open day|evening"
      the conference: "conference"
      the AGM: "agm"
      the job fair: "job|jobs fair"
      the trade show: "trade show|fair, expo"
      the seminar: "seminar"
      the workshop: "workshop"
      the meetup: "meetup"
      the open evening: "open evening|house"
      the info session: "info|information session"
      "the residents’ meeting": "residents|tenants meeting"
      the mixer: "mixer"
      the summit: "summit"
      the college fair: "college fair"
      "the freshers’ fair": "freshers fair"
      the hackathon: "hackathon"
      the webinar: "webinar"
      orientation: "orientation"
    "yes": "The cards are in favour of going to {{ it }}."
    almost: "Go to {{ it }}, once you know what you want from it."
    not-yet: "Find out more about {{ it }} before you commit the time."
    "no": "As things stand, the cards suggest giving {{ it }} a miss."
    note: "Such events repay the people who arrive with a question, and one useful conversation is a good result."
    counsel: "Look at who will be at {{ it }}, and see whether you can name two people or stands worth the trip."
    avoid: [failed.past, failed.others, out.warmth, out.support]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Go to {{ it }}. The cards think that you will come away with something useful."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you can learn only in person. People will tell you things over a paper cup that they would never put on a website."
          against: "Against you was {{ card.nom }}, the thought of hovering about with a name badge on. But it {{ deed }}. Everybody there has come in order to talk to strangers, so for once it is not odd."
          close: "One good conversation would make {{ it }} worth the time. Take two questions that you really want answered, and let yourself leave once you have asked them."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, doubt]
          almost: "Go to {{ it }}, but look first at who will be there and pick two to talk to."
          not-yet: "Do not commit to {{ it }} until you know what you want to find out."
          "no": "Skip {{ it }} if you would be going only because you feel that you should."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to do something about your future. That is worth an afternoon, spent in the right place."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for wandering round without a purpose. You can give up half a day, smile at everybody and come home with a bag of leaflets and a pen."
          close: "Your time is well spent at {{ it }} only if it can answer a question you have. Read the programme, and if nothing catches your eye, email one person instead."
  game:
    signs:
      - "go to his|her game|match|gig|show"
      - "watch him|her play|perform, go to his|her recital|concert|race|play|performance|tournament|final, my friends|boyfriends|girlfriends|sisters|brothers improv? show|gig|game|match"
    "yes": "The cards are in favour of going to watch."
    almost: "Go and watch, once you know that you are expected."
    not-yet: "Wait to be asked before you go along to watch."
    "no": "As things stand, the cards suggest wishing {{ person.obj }} luck from home."
    note: "Most people are simply pleased to have somebody there for them, and read less into it than you fear."
    counsel: "Ask lightly whether {{ they.nom }} would like someone there to cheer, and go by how the answer sounds."
    avoid: [failed.means, failed.past, failed.strain, out.support, out.warmth]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, others]
          "yes": "Go and watch {{ person.obj }}, if you are on friendly terms and would enjoy being there."
          for: "{{ card.nom }}, which {{ deed }}, favours going. It stands for the plain pleasure of seeing a familiar face in the crowd. Almost everybody who plays in public has a quick look to see who came."
          against: "Against you was {{ card.nom }}, the worry about what turning up would say. But it {{ deed }}, and you can stop decoding yourself. It mostly says that you were free and wished somebody well."
          close: "You can support {{ person.obj }} without making any announcement by it. Bring a friend, say “Well played” afterwards, and have somewhere to go on to."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          almost: "Go and watch {{ person.obj }}, once you have checked that you would be welcome."
          not-yet: "Wait until {{ person.nom }} asks you before you go along to watch."
          "no": "Wish {{ person.obj }} luck from home this time, instead of going to watch."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like it to go well for someone you care about, and that is a kind impulse."
          against: "Against you is {{ card.nom }}, which {{ deed }}: not knowing what you would be there as. You could spend the whole time wondering, and then get a wave and thirty seconds while the kit is packed up."
          close: "You can show that you care without standing about feeling unsure. Send {{ person.obj }} a quick “Good luck today.” If you are wanted there, that makes it very easy to say so."
  their-family:
    signs: ["his|her family thing|do|party|dinner, his|her mum~|mom~|dad~|mother~ birthday, his|her mum|mom|dad is birthday"]
    note: "Among someone's family you will be taken for a couple, so it matters how things stand between the two of you."
    counsel: "Ask how you would be introduced to the family, and notice whether you feel comfortable with the answer."
    avoid: [failed.past, failed.means, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Go to the family do{% if known %} with {{ person.obj }}{% endif %}, since being a guest commits you to nothing more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being wanted there. People seldom take someone among their relatives unless they think the day will be better for it."
          against: "Against you was {{ card.nom }}, the worry over what everyone will assume about you two. But it {{ deed }}. The family will be curious for ten minutes, and then somebody will bring out the food."
          close: "You can meet the family without having settled what you are to each other. Agree beforehand how you will be introduced, and arrange your own way home so that you can enjoy it."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "Go to the family do once you and {% if known %}{{ person.nom }}{% else %}the one who asked you{% endif %} have agreed what it means."
          not-yet: "Wait to say yes to the family do until you know where you stand{% if known %} with {{ person.obj }}{% endif %}."
          "no": "A family occasion is a lot to take on, as things stand between you{% if known %} and {{ person.obj }}{% endif %}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care what your being there would say, and you do not want to give anyone the wrong idea."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a room full of relatives who will take you for a settled couple. Some aunt is bound to ask the very question that you two have not answered."
          close: "It is better to talk about where you stand before the family does. Ask, “What would you tell them about us?” If that proves hard to answer, you can send good wishes and suggest a meal for two."
  stay-in:
    signs: ["pjs, pyjamas, pajamas, rot in bed, force myself, cba, can not be bothered|arsed"]
    note: "Wanting to stay in is sometimes real tiredness, and sometimes only a dislike of getting ready."
    counsel: "If you go, promise yourself that you can leave after an hour if you would still rather be at home."
    avoid: [failed.past, failed.means, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, delay]
          "yes": "Go out for an hour or two, because you look like enjoying it once you are there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the moment when somebody sees you come in and is pleased. That does more for tiredness than you can believe from under a blanket."
          against: "Against you was {{ card.nom }}, the business of getting ready. Very often it is not the night out that people cannot face, only the shoes. But it {{ deed }}, and the effort should be over by the front door."
          close: "The company should be worth more than the bother of getting there. Wear something comfortable, say that you cannot stay late, and know how you are getting home to bed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          almost: "Go out only if some food and a sit-down leave you actually wanting to."
          not-yet: "Save going out for a night when you have the energy to enjoy it."
          "no": "Stay in tonight, and do not drag yourself out just because you feel that you should."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you feel like doing, and people who like you will still like you after one missed evening."
          against: "Against you is {{ card.nom }}, which {{ deed }}, and it looks like real tiredness. Take that out with you and you will pay good money to stand somewhere loud, working out how soon you can leave."
          close: "A rest that you have chosen is better than a night that you only get through. If you are staying in, send a warm message now with another day in it, and do not look at the photographs."
  funeral:
    signs:
      - "funeral, memorial, the wake"
      - "celebration of life, cremation, the burial, shiva"
    "yes": "The cards are in favour of going to pay your respects."
    almost: "Go and pay your respects, once you know that the family would welcome it."
    not-yet: "Ask someone close to the family before you decide."
    "no": "As things stand, the cards suggest a letter of sympathy instead."
    note: "A seat at the back and a few words to the family are all that anybody would expect."
    counsel: "Whether or not you attend, write a few lines to the closest mourner, with one good memory in them."
    avoid: [failed.ideal, failed.doubt, failed.means, out.openness, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "Go to the funeral, even if you only stay for the service."
          for: "For going there is {{ card.nom }}, which {{ deed }}. It stands for the simple worth of being there. Years later, the bereaved have forgotten what anybody said and still know who came."
          against: "Against it was {{ card.nom }}, the worry about who else will be there and how it will look. But it {{ deed }}, so any awkwardness should be slight. On such a day most people have other things on their minds."
          close: "You can pay your respects without settling anything with the living. Take someone with you if you can, sit near the back, and say “I'm so sorry” to the closest mourner before you leave."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          almost: "Go to the funeral, once you have checked with someone close to the family."
          not-yet: "Do not decide about the funeral until you know how the day is being arranged."
          "no": "You do not have to go to the funeral, because there are other good ways to pay your respects."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to do right by the person who has gone, and that can be done from anywhere."
          against: "Against going is {{ card.nom }}, which {{ deed }}: the strain of the day. Feelings run close to the surface at a funeral, and you could spend the whole service thinking about who is in the next row."
          close: "What matters is that your sympathy reaches the people who need it. Ask someone near them what would be welcome, and write a card with one particular memory in it. Those get kept."
  cant-face:
    signs: ["baby shower & can not face|bear"]
    note: "Some happy occasions are painful to attend, and a present with a loving note is a perfectly good way to be there."
    counsel: "Whatever you decide about the baby shower, you owe nobody your reasons, and a quiet visit another day would count."
    avoid: [failed.ideal, failed.means, failed.doubt, out.openness, out.warmth]
  ex:
    signs:
      - "my ex, exs, broke up, knowing she|he will be there"
      - "ex will be there, ex is going|invited, ex boyfriend|girlfriend|husband|wife"
    unless: ["ex colleague*"]
    note: "With that person in the room, the test is whether you could enjoy yourself without once speaking to them."
    counsel: "Before you answer, settle on a polite hello for that one person, and a way home that depends on nobody."
    avoid: [failed.means, failed.strain]
    failed:
      past:
        with: clarity
        why: "It depends on how much the sight of that one person still stirs up."
        for: "You can be honest about whether you would be going for the occasion, or to be seen at it."
        against: "The past is very near in a room with music and drinks. One glance or remark could give you a week of thinking to do."
        close: "So try an honest test. Imagine hearing that they will not be there after all, and notice whether you feel relieved or disappointed."
      others:
        with: support
        why: "You cannot choose how they will behave, or who will be beside them."
        for: "You have a friend who knows the history, and would understand a look across the room."
        against: "Other people may be watching to see how you take it. Seeming perfectly fine for several hours is hard work, even if you are."
        close: "So do not face it without an ally. Find out whether that friend could be there or on call, and agree on a signal for leaving."
      ideal:
        with: steadiness
        why: "It is tempting to want the occasion to prove something."
        for: "Your life is going on quite well without an audience, and will be the morning after, too."
        against: "In the imagined version you look wonderful, and they notice. The real one may be a nod near the coats, and you would go home flat."
        close: "So decide as though nothing will pass between you. If the rest of the company is worth the trip, plan on one hour."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [past, doubt]
          "yes": "Go, because you look able to enjoy yourself even with your ex in the room."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everybody else who will be there. You have your own place among them, and it was not handed back at the break-up."
          against: "Against you was {{ card.nom }}, the dread of the moment when you first catch sight of your ex. It {{ deed }}, so expect that to be over quickly. The imagining usually takes longer than the hello."
          close: "Go for the other people, and let your ex be just one more face. Stay near a friend who knows the story, and arrange your own way home. If you would not feel safe, stay away."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "Go, but only with a friend beside you and a way to leave if seeing your ex is too much."
          not-yet: "Hold off saying yes until you know how you would feel about seeing your ex."
          "no": "The cards would skip this one, since your ex would take up your whole evening."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know yourself well enough to wonder about this beforehand, and you have nothing to prove by turning up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the effort of knowing exactly where your ex is in a room while taking care never to look. That is a night's work, and the going over it afterwards is another."
          close: "It is only worth going if you could have a good time without a word from your ex. Picture the journey home honestly. If it looks miserable, send your good wishes and see a friend instead."
  cost:
    signs: ["afford, fortune, expensive, destination"]
    note: "An invitation is not a bill, and people who are fond of you would not want you in debt for it."
    counsel: "Fix the most that you could spend without worry, and tell your host early if it will not stretch that far."
    avoid: [failed.past, failed.others, failed.ideal, failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, others]
          "yes": "Go to the celebration, as long as you can do it on a sum you can really spare."
          for: "For you is {{ card.nom }}, which {{ deed }}: you were invited for your company. Years later people remember who was there, and have no idea who wore something old or skipped the cocktails."
          against: "Against you was {{ card.nom }}, the size of the bill. It {{ deed }}, and there may be a cheaper way to be there. A good deal of the cost of these occasions is extras, agreed to by people who were each too embarrassed to object."
          close: "You can be there for the part that matters without paying for every part. Fix your limit first, with no borrowing in it, then ask the organiser privately what you could leave out."
      failed:
        - helps: [warmth, openness]
          hinders: [means, others]
          almost: "Go to the celebration only once you have found a version of it that you can afford."
          not-yet: "Do not say yes to the invitation until you know the whole cost."
          "no": "Better to miss this celebration than to go into debt or short of essentials for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be there for people you like, and that can be shown in ways that cost very little."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: somebody else has set the budget. The first figure is rarely the last, either. There is getting there, something to wear, and the moment when a cheerful voice suggests splitting everything equally."
          close: "Anyone who is fond of you would rather hear “I can't stretch to it” than have you worry for months. Add up the real total, and if it is too much, say so early and offer a celebration of your own at home."
  alone:
    signs:
      - "not know anyone, know nobody, know no one, only know, alone, on my own, by myself"
      - "no plus one, without a date|partner, no one to go with, nobody to go with, go solo, going solo, barely|hardly know anyone, full of strangers, not know a soul"
    note: "Arriving early is easier when you know few people, because the groups have not formed yet."
    counsel: "If you go on your own, promise yourself just one hour and one conversation, and have your way home arranged."
    avoid: [failed.past, failed.others, out.support]
    failed:
      doubt:
        with: openness
        why: "Going on your own is hardest for the first ten minutes."
        for: "You can take an interest in a stranger, and people on their own are the easiest to talk to."
        against: "It is easy to picture yourself standing alone while everyone looks. In fact hardly anyone would notice, but the picture is hard to shake."
        close: "So trust your curiosity more than that picture. If you go, have one easy question ready, such as how people know the host."
      strain:
        with: clarity
        why: "Without a companion, there is nobody to rest beside."
        for: "You know how much company you can enjoy, and on your own you may leave whenever you like."
        against: "The strain is in making every start yourself. That can be fun on a good day, and a long evening on a tired one."
        close: "So judge by your energy on the day. If you have an hour in you, offer yourself just that, with the journey home already planned."
      others:
        with: support
        why: "Much depends on how welcoming the crowd turns out to be."
        for: "You could ask for a little help, from a host, or from a friend at the end of a phone."
        against: "Other people tend to stay with those they came with. It is habit and no snub, but it can feel like one from the edge."
        close: "So see what can be arranged before you commit. Ask whether anybody else is coming alone, or whether you might bring someone."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Go, even on your own. The cards think you will be glad you turned up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the freedom of going by yourself. You are easier to talk to than any couple, and you can leave the moment you like."
          against: "Against you was {{ card.nom }}, the picture of yourself standing alone while everybody looks. But it {{ deed }}. People at a party are far too busy wondering how they seem to count who came with whom."
          close: "Walking in alone is the worst of it, and that takes about a minute. Arrive early, before the groups have formed, and say hello to someone else who is studying their drink."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, doubt]
          almost: "Go on your own, but sort out your way home first so that you can leave whenever you like."
          not-yet: "Wait until the day to decide about going alone, and see how much energy you have."
          "no": "Do not make yourself sit through the whole thing alone just to prove that you can."
          for: "{{ card.nom }}, which {{ deed }}, is the part of you that would like to be there. There is nothing odd about turning up by yourself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the effort of having nobody to stand with. Every conversation has to be started from scratch, which is fun on a good day and hard labour on a flat one."
          close: "Going alone is only worth it if you have some energy to spare. See whether you could face one hour. If even that sounds long, give it a miss and ring someone who already knows you."
  reunion:
    signs: ["reunion"]
    "yes": "The cards are in favour of going to the reunion."
    almost: "Go to the reunion, once you have settled how and when you will leave."
    not-yet: "Do not promise to be at the reunion just yet."
    "no": "As things stand, the cards suggest giving the reunion a miss."
    note: "Everybody there will have aged just as much, and will be just as nervous about it."
    counsel: "Find out who else is going to the reunion, and write to the one person you would be sorry to miss."
    avoid: [failed.strain]
    failed:
      past:
        with: steadiness
        why: "A reunion can hand you back the part that you played years ago."
        for: "You have had a long time to become yourself, and that does not come off at the door."
        against: "The past returns with the old nicknames and the old groups. If those years were not all happy, one evening can bring back a surprising amount."
        close: "So let the person you are now decide. Ask whether you feel more curious or more uneasy, and take the answer as reason enough."
      ideal:
        with: openness
        why: "A reunion can feel like handing in a report on your life."
        for: "You are curious about how people turned out, and that is the enjoyable half of it."
        against: "An ideal of where you should be by now makes “What are you doing these days?” sound like an exam. Everybody else is editing their answer too."
        close: "So weigh it by your curiosity alone. Name three people whose stories you would like to hear, and see whether they are going."
      others:
        with: warmth
        why: "A reunion is only as good as the few people you really want to see."
        for: "You still think fondly of a few people from those days, and they would probably be touched to know it."
        against: "You have no say in who turns up. You could make the journey and spend the evening with people you hardly knew."
        close: "So go straight to the people you would like to see. Message one today, and suggest meeting, with or without the reunion."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Go to the reunion, since you are likely to enjoy it more than you expect."
          for: "{{ card.nom }}, which {{ deed }}, speaks for going. It stands for the pleasure of people who remember the same rooms and the same ridiculous things. The best talk is often with somebody you hardly knew then."
          against: "Against it was {{ card.nom }}, the feeling that you will be marked on how you have turned out. It {{ deed }}, so you can leave that at home. Everybody has aged by exactly the same amount."
          close: "People at a reunion are mostly just glad to be recognised. Message one person you would like to see and arrange to walk in together, with permission to leave after an hour."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, others]
          almost: "Go to the reunion, once you know that somebody you like will be there."
          not-yet: "Wait to see who is going to the reunion before you say yes."
          "no": "If it is only duty taking you to the reunion, the cards would give it a miss."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person you have become since, who is allowed to choose how to spend an evening."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the old pecking order, which can reassemble itself in about ten minutes. You may find yourself handed back a part that you outgrew years ago, and summing up your life over loud music."
          close: "You can want to see one or two old faces without wanting the whole reunion. Write down who you would really like to talk to. If it is a short list, a coffee might do the job better."
  which:
    names:
      the wedding: "wedding, plus one"
      the hen do: "hen"
      the stag do: "stag"
      the baby shower: "baby shower"
      the housewarming: "housewarming"
      the leaving drinks: "leaving drinks|do"
      the barbecue: "barbecue, bbq"
      the gig: "gig, concert"
      the work party: "work|office ... party|do"
      prom: "prom"
      the party: "party"
      the christening: "christening"
      the baptism: "baptism"
      homecoming: "homecoming"
      the school dance: "school dance|disco"
      the formal: "the formal"
      the ball: "the ball"
      the gala: "gala"
      the sleepover: "sleepover"
      the lock-in: "lock in"
      the work drinks: "work drinks, drinks with my manager|boss|colleagues|coworkers, after work drinks, happy hour"
      the after-party: "afters, afterparty, after party"
      the night out: "night out"
      the concert: "concert"
      the festival: "festival"
      the rave: "rave"
      the quiz: "quiz, trivia night"
      the karaoke night: "karaoke"
      the dinner party: "dinner party"
      the birthday dinner: "birthday dinner|meal"
      the brunch: "brunch"
      the picnic: "picnic"
      the potluck: "potluck"
      the bonfire: "bonfire"
      the fireworks: "fireworks"
      the carnival: "carnival"
      the fiesta: "fiesta"
      the fair: "the fair"
      the ceilidh: "ceilidh"
      the engagement party: "engagement party"
      the bridal shower: "bridal shower"
      the bachelorette party: "bachelorette"
      the bachelor party: "bachelor party"
      the gender reveal: "gender reveal"
      the graduation: "to the|his|her|my graduation"
      the Halloween party: "halloween party"
      the Christmas party: "christmas|xmas party|do"
      "the New Year’s party": "new years party, nye"
      the games night: "game|games night"
      the open mic: "open mic"
      the comedy night: "comedy"
      the family gathering: "family gathering|dinner, family get together"
      Thanksgiving: "thanksgiving"
      Friendsgiving: "friendsgiving"
      the bar mitzvah: "bar mitzvah"
      the quinceañera: "quinceanera"
      the mehndi: "mehndi"
      the convention: "convention, comic con"
    "yes": "The cards are in favour of going to {{ it }}."
    almost: "Go to {{ it }}, once you have settled how and when you will leave."
    not-yet: "Do not promise to be at {{ it }} just yet."
    "no": "As things stand, the cards suggest giving {{ it }} a miss."
    counsel: "If you do go to {{ it }}, remember that an hour is enough, and that you can leave when you like."
    failed:
      strain:
        with: clarity
        why: "The question is whether {{ it }} would give you more than it takes."
        for: "You know the difference between being tired out and merely being comfortable at home."
        against: "The strain is in the hours of being sociable, with the getting there and back. On low reserves, even people you like are an effort."
        close: "So be honest about what you have to spare. Work out the shortest stay that would count, and see whether {{ it }} looks better at that length."
      others:
        with: warmth
        why: "It matters whether you would be missed at {{ it }}, or only counted."
        for: "You wish people well, and there is more than one way of showing it."
        against: "Other people's expectations can turn an invitation into a duty. Most of them would notice an absence for about a minute."
        close: "So think only of the one or two to whom it would really matter. If you skip {{ it }}, tell them yourself, and offer another day."
      doubt:
        with: steadiness
        why: "Deciding about {{ it }} may be more tiring than either answer."
        for: "You have been to enough such occasions to know how they usually turn out for you."
        against: "Doubt reopens the matter every few hours. You get neither the pleasure of looking forward to it nor the relief of being let off."
        close: "So go by your record, and settle it once. Give yourself a time by which to answer about {{ it }}, and send the reply then."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt]
          "yes": "Go to {{ it }}. It should be easier and more fun than you expect."
          for: "For going there is {{ card.nom }}, which {{ deed }}. It says you can take the invitation at face value. You were asked, and all you have to do is turn up and be pleasant."
          against: "Against it was {{ card.nom }}, the worry about how it will look and who you will talk to. It {{ deed }}, so any awkwardness should be over in ten minutes. Most guests are wondering the same about themselves."
          close: "You are welcome, even if you do not feel it on the doorstep. Get to {{ it }} fairly early, while it is still easy to join a conversation, and have your own way home so that you can leave when you like."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, strain]
          almost: "Go to {{ it }}, but decide beforehand that you need not stay to the end."
          not-yet: "Hold off answering about {{ it }} until you know whether you want to be there."
          "no": "You are allowed to miss {{ it }}, and a kind message will cover it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you want to do the decent thing, and there is more than one way to do it. Good wishes do not need a whole evening attached."
          against: "Against going is {{ card.nom }}, which {{ deed }}. It stands for the worry about what people will think. That makes {{ it }} feel like a summons, and nobody is good company when they have been summoned."
          close: "You can be kind without going just to keep up appearances. Draft a short, warm note saying that you cannot come to {{ it }}, and see how it feels before you send anything. Relief or disappointment will tell you what you want."
  work-do:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          "yes": "Go to the work do and show your face, since an hour is all it takes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill that comes of seeing colleagues off duty. Someone you have laughed with once is easier to email for a year."
          against: "Against you was {{ card.nom }}, the sense that this is just unpaid overtime with snacks. But it {{ deed }}. Most of the others probably wondered about getting out of it too."
          close: "You can get the good of a work do without giving it your whole evening. Arrive near the start, have a proper word with whoever asked you, and go home while you are still enjoying yourself."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "Go to the work do, but settle beforehand when you are leaving and how."
          not-yet: "Hold off saying yes to the work do until you know you have the energy."
          "no": "Do not drag yourself to the work do just because you think you would be missed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your ordinary working days. People know you by those, far more than by how long you stood about holding a glass."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the feeling that a register is being taken. It can make an invitation into a duty, though by Monday few people could tell you exactly who came."
          close: "Your standing at work can survive a missed social, so go by whether you would get anything from it. Find out how long it runs and who will be there. If you decline, a friendly line of thanks is enough."
  exs-wedding:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          "yes": "Go to your ex's wedding, if you can honestly picture being glad for them both."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the goodwill that has outlasted the romance. Guest lists are fought over name by name, and yours was kept."
          against: "Against you was {{ card.nom }}, the oddness of watching vows made by somebody you once knew so well. There may be a pang, and somebody will ask how you know the couple. It {{ deed }}, so both should pass quickly."
          close: "If the fondness is bigger than the pang, you can be an ordinary, happy guest. Check that you will know someone at your table, have “We go back a long way” ready, and arrange your own way home."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, others]
          almost: "Go to your ex's wedding only if you have a friend beside you and an easy way to leave."
          not-yet: "Sit with the invitation to your ex's wedding for a few days before you reply."
          "no": "Do not go to your ex's wedding just to show that you are fine."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be gracious. It does you credit, and it can be done just as well by post."
          against: "Against going is {{ card.nom }}, which {{ deed }}: the history. You can be over a person and still not want to hear a speech about how they had never known love before. It is a long day to keep your face arranged."
          close: "Wishing them well does not require you to watch. Picture the first dance, and then your journey home, and notice what your stomach does. If it sinks, a warm card and “Sorry I can't be there” need no explanation."
  after-a-rift:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "You can go in spite of the falling-out, if you feel safe and want to be there."
          for: "For you is {{ card.nom }}, which {{ deed }}. A gathering is an easy place to be civil. There are other people to talk to and something to hold, and turning up shows goodwill without a speech."
          against: "Against you was {{ card.nom }}, the quarrel, and the dread of that first moment when your eyes meet. It {{ deed }}. The other person is probably just as keen to avoid a scene."
          close: "A simple hello is all that the day requires, and nothing has to be mended there. Stay near somebody you are easy with, and keep your own way home. If the old subject comes up, say, “Another day.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [past, others]
          almost: "Go, once you have checked quietly that your coming will be no surprise."
          not-yet: "Hold your answer until you have a better idea where things stand after the falling-out."
          "no": "Do not go in the hope that the party will mend the rift for you."
          for: "{{ card.nom }}, which {{ deed }}, is your wish not to lose good occasions, or good people, to a quarrel. That is worth holding on to, whatever you do about this one."
          against: "Against going is {{ card.nom }}, which {{ deed }}: a hurt that has not been talked about. A celebration adds an audience and a late hour. You could spend the whole time knowing exactly where one person is standing."
          close: "Test the water somewhere quieter than a party. Ask the host, or somebody who knows you both, how your being there would be taken. If you still dread it, a kind note shows goodwill just as well."
out:
  openness:
    with: doubt
    why: "The best part of a gathering like this is the conversation that you did not expect."
    for: "You are open to whoever you find beside you, and can get interested in almost anything for ten minutes."
    against: "Your doubts are lifting. They were always mostly about the moment of walking in."
    close: "So get past that moment by taking an interest in someone. Have one question ready for the nearest person, and allow yourself to leave after an hour."
  warmth:
    with: ideal
    why: "Whoever invited you wants your company, and that is all that you need to bring."
    for: "You are warm and easily pleased for other people, which is the whole art of being a guest."
    against: "Any need to look perfect and sound successful is fading. Everyone else will be too busy with the same worry to notice."
    close: "Think about the other guests, and you will forget about yourself. Wear something comfortable, and find your host early to say that you are glad to be there."
  support:
    with: strain
    why: "It all looks much easier if you do not have to walk in alone."
    for: "You have people who will be glad to see you, and any one of them would save you a seat."
    against: "Any reluctance is passing, and you may find that you are looking forward to it."
    close: "So go with a friend, and it will feel much easier. Message one of them now, and arrange to arrive together."
failed:
  strain:
    with: clarity
    why: "A room full of people takes energy, and yours may be running low."
    for: "You know yourself well enough to tell when company would cheer you up and when it would wear you out."
    against: "Tiredness makes hard work of smiling and talking over noise. You could enjoy none of it, and still pay for it the next day."
    close: "So find out how tired you really are. Eat something, rest for half an hour, and then notice whether getting ready seems possible."
  others:
    with: support
    why: "Much depends on who else will be there."
    for: "You have someone who is always pleased to see you, and needs no impressing."
    against: "You cannot choose the other guests or their questions. Go in braced for them, and you will spend the occasion keeping track of where certain people are standing."
    close: "One friend would make the other guests much easier to face. Find out whether yours could be there, or at least on the end of a phone, before you decide."
  ideal:
    with: openness
    why: "You may feel that unless you can shine, you had better stay away."
    for: "You are curious about people, and at your best in a corner with one of them."
    against: "It is tempting to think that you need the perfect clothes and impressive news. Then you spend the whole time judging yourself."
    close: "So forget about impressing anyone, and think who interests you. See whether you can name two people there whose news you would like to hear."
  means:
    with: clarity
    why: "Being a guest can cost more than you expect."
    for: "You have a clear idea of what you can spare, in money and in time."
    against: "The costs add up: getting there, something to wear, something to bring. Each seems small, and together they can make you resent a perfectly nice occasion."
    close: "Add it all up clearly while you can still say no. Price the cheapest comfortable version, with a safe way home, and see whether you would pay that gladly."
  doubt:
    with: steadiness
    why: "It is hard to know beforehand whether you would enjoy it."
    for: "You are steady in your tastes, and you know from experience which gatherings you end up enjoying."
    against: "Doubt returns with every change of mood. You could dither until the last minute, and then regret whichever you chose."
    close: "So go by your experience, which changes less than your mood. Recall the last three occasions of this kind, and how you felt on the way back."
  past:
    with: warmth
    why: "The occasion could stir up feelings that you thought you had left behind."
    for: "You have real affection for some of the people who will be there, and would enjoy seeing them."
    against: "Old feelings come back easily in a crowd, such as shyness or the need to prove yourself. It can take days to shake them off."
    close: "So ask whether seeing those people is worth the discomfort. Name the one that you would really be going for, and consider whether you would sooner meet separately."
