# Whether to offer help or take on a family duty, such as having the grandchildren. The task and its size are not known.
doing: "offering your help"
"yes": "The cards are in favour of offering the help that you can spare."
almost: "Offer your help, once you know where it begins and ends."
not-yet: "Wait until you know more before you offer to help."
"no": "As things stand, the cards advise against taking this on."
whole:
  out:
    - helps: [support, warmth]
      hinders: [strain, doubt]
      "yes": "Offer{% if known %} {{ person.obj }}{% endif %} your help, and be clear about how much of it you can give."
      for: "{{ card.nom }}, which {{ deed }}, favours the offer. You have noticed where you could be useful, and people often find it easier to accept help than to ask for it."
      against: "Against it was {{ card.nom }}, the fear that once you are involved there will be no end to it. It {{ deed }}, so this need not take over. It is the vague “anything you need” that causes the trouble."
      close: "You can be kind here without taking on the whole problem. Name one thing you could gladly do, ask whether it would be welcome, and let them be free to decline."
  failed:
    - helps: [warmth, support]
      hinders: [strain, others]
      almost: "Offer to help{% if known %} {{ person.obj }}{% endif %}, once you have found out what is wanted and decided where you would stop."
      not-yet: "Wait before stepping in, until you know how much helping{% if known %} {{ person.obj }}{% endif %} would ask of you."
      "no": "Do not take this on just because you feel that you ought to."
      for: "To your credit there is {{ card.nom }}, which {{ deed }}. Your first thought was whether you could help, and not everybody's would have been."
      against: "{{ card.nom }}, which {{ deed }}, warns of what it could take out of you. Help is offered in a moment and is very awkward to take back, and somebody else's problem soon becomes known as yours."
      close: "You can care how this turns out without being the one who sorts it all. Before you say anything, write down what you could give without resenting it, and who else might do the rest."
details:
  godparent:
    signs: ["godmother, godfather, godparent"]
    "yes": "The cards are in favour of your being a godparent."
    almost: "Say yes to being a godparent, once you know what they expect."
    not-yet: "Take a little time before you answer about being a godparent."
    "no": "As things stand, the cards lean towards a gracious no."
    note: "The promise is really made to the child, and it runs for a good deal longer than the christening."
    counsel: "Ask the parents what they hope for from a godparent, and picture yourself still doing that in ten years."
    avoid: [failed.strain, failed.others, failed.ideal, out.warmth, out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "Say yes to being a godparent, if you like the thought of being in this child's life."
          for: "For you is {{ card.nom }}, which {{ deed }}. Somebody looked round at everyone they know and wanted you for their child. The friendship that matters here is a new one, and yours to make."
          against: "Against you was {{ card.nom }}, the fear of not being the right sort. It {{ deed }}. Children seldom ask for a moral example, and are delighted by an adult who remembers their birthday and asks what they think."
          close: "If you can keep turning up, you are well enough qualified. Ask the parents what they hope for, and read any promises that you would be making aloud. Then put the birthday in your calendar, repeating."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "Agree to be a godparent only after asking the parents what they expect of one."
          not-yet: "Thank them, and take a week before you answer about being a godparent."
          "no": "Do not become a godparent just because it is awkward to refuse."
          for: "{{ card.nom }}, which {{ deed }}, is your seriousness. You have treated this as a promise when you might have taken it as a compliment, and that is a kindness to the child."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how hard it is to say no to a baby. But the ceremony takes an hour and the role takes eighteen years, all of them reached by way of the parents."
          close: "Give the answer that you could still honour at the tenth birthday. Find out whether they want faith, presents or a regular presence. If it is more than you can offer, say that you are touched, and would hate to do it badly."
  asked-to-stay:
    signs: ["asked|wants to stay"]
    "yes": "The cards lean towards offering a bed, for a time that you set."
    almost: "Offer a bed only once the leaving date is agreed."
    not-yet: "Do not answer until you know how long the stay would be."
    "no": "As things stand, the cards advise against having them to stay."
    note: "It is your home, so the answer is yours, and there are ways to help that do not involve a key."
    counsel: "Decide what you could offer without regret, be it a fortnight or help in finding a room, and offer only that."
    avoid: [failed.others, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          "yes": "You can say yes to {{ person.obj }} staying, for a length of time that you choose."
          for: "For saying yes is {{ card.nom }}, which {{ deed }}. You have a roof to offer when it is needed, and a few weeks of feeling safe can be what gets a person going again."
          against: "Against it was {{ card.nom }}, the dread of losing the peace of your own home. But it {{ deed }}. Most of the friction comes from things that nobody liked to mention at the start, such as money, dishes and how long."
          close: "A yes with conditions is still a generous answer. Tell {{ person.obj }} the date you can manage until and your two or three house rules, and fix a day halfway to see how it is going."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          almost: "Agree to {{ person.obj }} staying only when there is a leaving date and a plan for what comes next."
          not-yet: "Take a few days before you answer {{ person.obj }} about staying with you."
          "no": "Do not agree to {{ person.obj }} staying just because you would feel guilty saying no."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care what happens to someone who needs a hand, and having doubts does not cancel that."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It is the pressure of being asked. A request from someone close can feel already decided, but you are the one who would be listening for the bathroom every morning and having nowhere to be alone."
          close: "It is your home, and there are ways to help that do not involve a key. Work out what you could offer gladly, whether that is a fortnight, storage or help with the search, and offer {{ person.obj }} that."
  rehab:
    signs: ["rehab, addict*, his|her debts, bail"]
    note: "You can love someone and still have a limit, and nobody's recovery depends on your money alone."
    counsel: "Talk to a support group for families before you answer, and decide what you can give without harming your own security."
    avoid: [failed.others, failed.strain, failed.silence, out.steadiness, out.warmth]
  parent-moves-in:
    signs: ["mum|mom|dad|mother|father|grandma|gran|nan ... move|live|came in|with|to, come live with"]
    "yes": "The cards lean towards opening your home, with help arranged from the start."
    almost: "Having them live with you could work, once you know what care is needed."
    not-yet: "Find out more about what is needed before you offer your home."
    "no": "As things stand, the cards would look at other ways of helping first."
    note: "Needs tend to grow, so ask for a proper assessment, and remember that there is more than one loving answer."
  staying:
    signs: ["brother|sister|friend|son|daughter|cousin stay|crash|move, crash at, move back in"]
    "yes": "The cards are in favour of offering a bed, for a set time."
    almost: "Offer the bed, once you have agreed how long it is for."
    not-yet: "Wait until you know more before you offer the bed."
    "no": "As things stand, the cards advise against having them to stay."
    note: "A leaving date is far easier to mention before the bag is unpacked."
    counsel: "Before you answer, write down how many weeks you could offer and what you would expect towards the bills."
    avoid: [failed.others, out.steadiness]
  children:
    names:
      the grandchildren: "grandchildren, grandkids"
      the children: "stepkids, her|his|their kids, babysit*, little one"
      your nephew: "nephew"
      your niece: "niece"
      your grandson: "have|take|mind|watch|babysit|after my grandson"
      your granddaughter: "have|take|mind|watch|babysit|after my granddaughter"
      the twins: "have|take|mind|watch|babysit|after the twins"
      the baby: "have|take|mind|watch|babysit|after the|her|their baby"
      your godson: "have|take|mind|watch|babysit|after my godson"
      your goddaughter: "have|take|mind|watch|babysit|after my goddaughter"
      your nieces: "have|take|mind|watch|babysit|after my nieces"
      your nephews: "have|take|mind|watch|babysit|after my nephews"
      the dog: "dog sit, dogsit, mind|watch|after his|her|their dog"
      the cat: "cat sit, catsit, mind|watch|after his|her|their cat"
    "yes": "The cards are in favour of having {{ it }}, as much as you can comfortably manage."
    almost: "Have {{ it }}, once the days and hours are agreed."
    not-yet: "Wait until you know more before you agree to have {{ it }}."
    "no": "As things stand, the cards advise against taking on {{ it }}."
    note: "Looking after children is real work, however much you love them, and you are allowed days off."
    counsel: "Work out how many days with {{ it }} you would really enjoy, and make that number your answer."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, doubt]
          "yes": "Say yes to looking after {{ it }}, for as much time as you can comfortably give."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the closeness that comes of ordinary days. You would get to know {{ it }} in a way that visits never allow, and give someone a much needed breather."
          against: "Against you was {{ card.nom }}, the worry that it will be more than you can manage. But it {{ deed }}. The tiring arrangements are mostly the ones with no agreed going-home time."
          close: "You can enjoy having {{ it }} as long as some of the week stays your own. Name the hours that suit you, call it a trial, and set a day to talk about how it is going."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "Offer to look after {{ it }}, but agree the days and hours before you start."
          not-yet: "Wait before promising to look after {{ it }} until you know how much is really needed."
          "no": "Do not take on {{ it }} as an open-ended favour with no days off."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You can see that help is needed and you care enough to consider it. That stays true whatever you answer."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for tiredness that is awkward to admit. Minding {{ it }} is real work, and in families a favour done twice has a way of becoming the timetable."
          close: "It is kinder to offer a little that you can keep up than a lot that wears you out. Before you promise to have {{ it }}, try a single day, and see how you feel the morning after."
  again:
    signs: ["again, taken for granted, never turns up, every week"]
    note: "Having helped before does not oblige you this time, and it is fair to notice whether the favours ever come back."
    counsel: "Decide what you would want in return this time, and say so before you agree."
    avoid: [failed.others, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, others]
          "yes": "Help {% if known %}{{ person.obj }}{% else %}out{% endif %} again if you want to, and this time set your own terms."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are good to have around. People keep coming back to you because you do things properly, and there may be a part of it that you still enjoy."
          against: "Against you was {{ card.nom }}, the feeling of being taken for granted. But it {{ deed }}, and that can be put right. Anyone who says “no trouble” often enough is eventually believed."
          close: "You can give this favour gladly if it is understood to be a favour. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} what you will do and where it stops, and ask for something that you would like in return."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, others]
          almost: "Help {% if known %}{{ person.obj }}{% else %}out{% endif %} again only once it is agreed that somebody else takes the next turn."
          not-yet: "Do not say yes{% if known %} to {{ person.obj }}{% endif %} again straight away. See whether you want to, or only feel that you must."
          "no": "Sit this one out. Having helped{% if known %} {{ person.obj }}{% endif %} before does not oblige you to do it again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been generous already, and you have noticed that it is starting to feel different."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a favour done often enough becomes a job. The first time you are thanked, the third time you are expected, and nobody looks for another answer while you are such a good one."
          close: "Your kindness will last longer if it gets a rest. Try telling {% if known %}{{ person.obj }}{% else %}them{% endif %}, “I can't this time,” and then resist solving the problem that this leaves."
  older-person:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, silence]
          "yes": "Offer{% if known %} {{ person.obj }}{% endif %} a hand with that regular job, and make it easy to accept without any loss of pride."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed what is getting harder, and you are near enough to help. A little taken care of every week can keep an older person independent for years."
          against: "Against you was {{ card.nom }}, the worry that your offer will sound like “you can't manage any more”. But it {{ deed }}, and pride usually softens once it is clear who is still in charge."
          close: "Your help will be welcome if it comes without fuss. Ask{% if known %} {{ person.obj }}{% endif %} whether you could do the job next time, while you are out anyway. Follow the instructions, and stay for the tea."
      failed:
        - helps: [warmth, support]
          hinders: [others, haste]
          almost: "Offer to help{% if known %} {{ person.obj }}{% endif %}, but first ask which job would be a relief to hand over."
          not-yet: "Wait before taking on a regular job{% if known %} for {{ person.obj }}{% endif %}, and see how a single favour goes down."
          "no": "Taking the whole job over{% if known %} from {{ person.obj }}{% endif %} could hurt some pride, so offer less than you had in mind."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen an everyday task turning into hard work, and you care enough not to wait until you are asked."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: an older person's independence. What looks like a chore to you may be the week's proof of still coping. Once the shopping or the garden is handed over, it seldom comes back, and older people know that."
          close: "Your kindness will go further if you share the job. Ask{% if known %} {{ person.obj }}{% endif %} which part is the biggest nuisance, and offer to do just that, once."
out:
  warmth:
    with: doubt
    why: "You would be doing it out of affection, and people can tell."
    for: "You are kind without making a performance of it, so accepting would cost nobody their pride."
    against: "The worry that you would be intruding is fading. You can see that an offer leaves them perfectly free to say no."
    close: "So make the kindness easy to take or leave. Name one particular thing that you could do, and say that you will not mind either answer."
  steadiness:
    with: strain
    why: "You can be relied on to turn up, and nothing is more useful than that."
    for: "You are steady, and when you say a day and a time, other people can stop thinking about it."
    against: "The worry that it would take over your life is easing, as you see that you can set limits."
    close: "A regular time would be reliable for them and manageable for you. Offer one that suits you, for a few weeks at first, and keep the other days your own."
  support:
    with: others
    why: "You can do your share without having to do everything."
    for: "You have people behind you who could take a turn, or look after you while you look after someone else."
    against: "The sense that everyone is waiting for you to volunteer is lifting. It is starting to feel like a choice again."
    close: "Choose your own part, and leave some for the others. Find one person who would stand in for you now and then, and mention that when you offer."
failed:
  strain:
    with: clarity
    why: "The time that you are thinking of giving would come out of your own rest."
    for: "You are honest about your strength, and know what a full day takes out of you."
    against: "Tiredness is easy to forget when you offer on a good day. Give more than you have, and you will be short with the people you meant to help."
    close: "So be honest about what you could manage on a bad day. Picture your most tiring week, and write down what you could still do in it."
  haste:
    with: steadiness
    why: "You could easily volunteer before you know how much is involved."
    for: "You are dependable, and a little help that always comes is worth more than a great deal that stops."
    against: "It is easy to say “leave it to me” on impulse. Then people make plans around you, and it is very hard to take back."
    close: "So check first, and promise only what you can keep up. Go through your diary, and think of offering a single occasion as a trial."
  silence:
    with: warmth
    why: "Nobody has yet said exactly what is wanted, or for how long."
    for: "You care about the people concerned, and want to be on good terms with them when this is over."
    against: "Limits often go unspoken between people who are close. Once can turn into every week, and you could resent an arrangement that they believe you enjoy."
    close: "Because you care about them, agree the limits now. Ask what is really needed, and suggest a date on which you would all think again."
  others:
    with: openness
    why: "You would have to do things somebody else's way."
    for: "You are adaptable, and can follow another person's way of doing things even when you know a better one."
    against: "Other people like to keep the last word in their own affairs. An offer that came with advice could be heard as criticism, and turned down sharply."
    close: "Find out how they like things done, and whether you could adapt. Ask how they are managing and what they would change, and hold back your suggestions."
  ideal:
    with: support
    why: "You may feel that a good person would take on the whole job without complaint."
    for: "You have other people who could share the work, and some of them may simply never have been asked."
    against: "If you expect yourself to be a saint, anything less than everything feels selfish. Then you either promise too much or guiltily say nothing."
    close: "So remember that it need not all fall to you. List everyone who could do a part, paid help included, and see which share you would choose."
  means:
    with: clarity
    why: "The favour would cost you time and money that nobody has added up."
    for: "You have a practical head, and can see the whole of a job, including getting there and clearing up."
    against: "The practical costs are easy to overlook: journeys, meals, the things that you cancel. Once you have agreed, it feels petty to mention them."
    close: "So use your practical head before you agree. Add up the hours and the cost from door to door, and decide what you would need in return."
