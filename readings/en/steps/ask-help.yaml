# Whether to ask for help. With what and from whom are not known; never discourages asking.
doing: "asking for help"
"yes": "The cards are firmly in favour of asking for help."
almost: "Ask for help, and make the request as exact as you can."
not-yet: "Take a moment to choose your helper, or ask now if it is urgent."
"no": "Do ask for help, but the cards suggest a different way of asking."
advice: "Make the request small and exact, so that it is easy to answer."
whole:
  out:
    - helps: [support, openness]
      hinders: [doubt, silence]
      "yes": "Ask{% if known %} {{ person.obj }}{% endif %} for the help you need, and say yes if it is offered."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for goodwill. Most people like being the one who was trusted with a favour, as you probably do yourself."
      against: "What held you back was {{ card.nom }}, the worry about being a nuisance. It {{ deed }}, and the worry can go with it. A request always sounds bigger in your head than it does out loud."
      close: "You are far more likely to be helped gladly than to be thought a bother. Say exactly what would be useful and when, and keep the apologising to half a sentence."
  failed:
    - helps: [support, warmth]
      hinders: [silence, doubt]
      almost: "Do ask{% if known %} {{ person.obj }}{% endif %} for help, once you have worked out exactly what you need."
      not-yet: "Help is worth having, but talk the details over{% if known %} with {{ person.obj }}{% endif %} before you rely on it."
      "no": "Do not leave {% if known %}{{ person.obj }}{% else %}people{% endif %} to guess what help you need. Ask in plain words."
      for: "You have {{ card.nom }} with you, and it {{ deed }}. It says that wanting a hand is reasonable, and that you need not manage everything alone."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for whatever goes unsaid out of politeness. One person means a little, the other hears a lot, and both are too well brought up to check."
      close: "A favour goes best when both people know how big it is. Write down what you need, how often and until when, and make that the start of the conversation."
details:
  favour:
    signs: ["a favour|favor"]
    note: "The day matters less than the moment, and people are most obliging when they are not in the middle of something."
    counsel: "Say at the start that you have a favour to ask, keep it to one sentence, and make it easy to refuse."
    avoid: [out.openness, out.clarity, failed.strain, failed.doubt]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, silence]
          "yes": "Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} for the favour, because it is not cheeky and you would do the same."
          for: "For you is {{ card.nom }}, which {{ deed }}. Most people rather like being asked. It shows that they are trusted, and it means that they can ask you for something one day without squirming."
          against: "Against you was {{ card.nom }}, the dread of being a nuisance. It produces such a long apology beforehand that the other person expects to be asked for a kidney. But it {{ deed }}, and the request should sound as modest as it is."
          close: "A favour is easy to grant when it is easy to understand and to refuse. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} what you need, when and for how long, and add that no is fine."
      failed:
        - helps: [support, clarity]
          hinders: [haste, strain]
          almost: "Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} for the favour, once you can say exactly what it involves."
          not-yet: "Wait for a moment when {% if known %}{{ person.nom }} is{% else %}they are{% endif %} not busy, and then ask your favour."
          "no": "Do ask for the favour, but do not spring it on {% if known %}{{ person.obj }}{% else %}them{% endif %} or count on a yes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have somebody you could ask, and you are considerate enough to wonder whether you should."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of putting a person on the spot. “Are you doing anything on Saturday?” is a trap, and people who say yes in a doorway sometimes spend the week regretting it."
          close: "You will get more willing help by leaving room for a no. Put the whole favour in a message that {% if known %}{{ person.nom }}{% else %}they{% endif %} can think about, give what notice you can, and have a second name in mind."
  counselling:
    signs: ["counsel*, therap*"]
    "yes": "The cards are firmly in favour of talking to a counsellor."
    almost: "Try the counselling, and say at the start what you hope for from it."
    not-yet: "Take a moment to choose your counsellor, or go now if it feels urgent."
    "no": "Do get support, and if one counsellor does not suit, try another."
    note: "Things need not be at their worst before you go, and a first session commits you to nothing."
    counsel: "Find out today how to book a first session, and jot down three things that you would like to say in it."
    avoid: [out.clarity, failed.silence, failed.past]
  reference:
    signs: ["reference, recommendation"]
    "yes": "The cards are in favour of asking for the reference."
    almost: "Ask for the reference, and say exactly what it is for."
    not-yet: "Think who knows your work best, and then ask."
    "no": "Do ask for a reference, but the cards suggest more care over how."
    note: "Writing references is part of the job, and a fortnight's notice and a few reminders of your work make it easy."
    counsel: "Ask for the reference by email, with the deadline, what it is for and two things that you did well."
    avoid: [out.clarity, out.openness, failed.strain, failed.doubt, failed.ideal]
  teacher:
    signs:
      - "office hours, tutor, lecturer, teacher, professor"
      - "prof, my ta, the ta, instructor, thesis supervisor|advisor|adviser, dissertation supervisor, academic advisor|adviser"
    note: "Teachers think better of the students who come and ask, and often sit there wishing that somebody would."
    counsel: "Take your teacher the exact place where you got lost, and whatever you have tried so far."
    avoid: [out.clarity, failed.past]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, silence]
          "yes": "Go and ask your teacher for help, because it will count in your favour."
          for: "{{ card.nom }}, which {{ deed }}, speaks for asking. It stands for someone whose job this is, and who has probably been wishing that more students would come. Ten minutes with them can save you a week."
          against: "Against you was {{ card.nom }}, the fear of looking stupid. But it {{ deed }}, and you can stop worrying. Teachers have heard every question before, and the students who worry them are the silent ones."
          close: "A moment's embarrassment is a small price for no longer struggling alone. Send two lines today saying where you are stuck and what would help, and bring your work along however unfinished it is."
      failed:
        - helps: [support, clarity]
          hinders: [doubt, delay]
          almost: "Ask your teacher for help, once you have pinned down exactly what you need."
          not-yet: "Take an evening to work out your question, then ask your teacher for help."
          "no": "Do ask your teacher, but not at the last minute or with only “I'm lost”."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know you need a hand, and there is somebody whose job it is to give one."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: not knowing where to begin. When everything is a muddle you put off asking until you understand it better, which is rather like tidying up for the cleaner."
          close: "Your teacher can do much more with one clear request. Go through the work and mark the first place where it goes wrong, then ask about that. If you need more time, name a date."
  money:
    signs:
      - "money, deposit, rent, bills, loan"
      - "borrow ... quid|dollars|cash|grand, lend me ... quid|dollars|cash|grand, financial help, help financially, bail me out, tide me over, down payment, tuition, cash, help paying, help me pay"
    note: "With money, say how much and what for, and settle at the start whether it is a gift or a loan."
    counsel: "Work out the exact sum, ask at a quiet moment, and give them a day or two to think it over."
    avoid: [out.openness, out.clarity, out.support]
    failed:
      silence:
        with: clarity
        why: "Help with money goes best when nothing about it is left vague."
        for: "You can work out exactly what you need and what it is for, and a definite sum is easier to consider."
        against: "Embarrassment leaves things unsaid. You may hint instead of asking, or take the money without either side mentioning when it comes back."
        close: "So ask in full sentences. Name the sum, say what you could repay and when, and write down whatever you agree."
      others:
        with: openness
        why: "Whoever you ask will have a budget and opinions of their own."
        for: "You could use help in more than one form, such as part of the sum or one bill paid directly."
        against: "Other people's money can come with advice attached, or may not be there to spare. Neither would mean that you were wrong to ask."
        close: "So ask in a way that leaves room for a smaller yes. Decide first which conditions you could accept, and try a free money adviser as well."
      ideal:
        with: warmth
        why: "The hardest part of asking for money is feeling that you should not need to."
        for: "You would help someone you love in the same spot, and think no less of them."
        against: "The ideal of standing on your own feet can make you wait until it is urgent. It can also make you ask for too little, and have to ask twice."
        close: "So give yourself the same understanding. Ask early, for what would really solve it, and say what you are doing about the rest."
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, silence]
          "yes": "Ask {{ person.obj }} for help with the money, and say plainly how much you need."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people who care how you are managing. Most would much prefer being asked now to learning later that you struggled in silence."
          against: "Against you was {{ card.nom }}, the pride that makes asking feel like being fifteen again. But it {{ deed }}, and the discomfort should be short. Any lecture is usually worry, and tends to come just before the help."
          close: "Needing a hand with money is ordinary, and you can ask in a grown-up way. Tell {{ person.obj }} the amount and what it is for, and settle at the start whether it is a gift or a loan."
      failed:
        - helps: [support, clarity]
          hinders: [haste, means]
          almost: "Ask {{ person.obj }} for the money, once you have an exact figure and a plan."
          not-yet: "Wait for a calm, private moment before you ask {{ person.obj }} for money."
          "no": "Do ask {{ person.obj }} for help, but not in passing or with only a vague sum in mind."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have somebody to turn to, and the sense to think of it before things get harder."
          against: "Against you is {{ card.nom }}, which {{ deed }}: their own budget, which you may know less about than you think. “Could you help me out a bit?” is an alarming question, because the listener imagines the largest possible number."
          close: "It will be easier for {{ person.obj }} to help if the request has a limit. Write down how much, what for and what you could repay, and say that part of it would be welcome too."
  overloaded:
    signs: ["drowning, fumes, exhausted, baby, kids, babysit"]
    note: "Nobody was meant to do all that single-handed, and needing a hand is no sign that you are doing it badly."
    counsel: "Choose one regular job that could be taken off you entirely, and ask for that by name."
    avoid: [out.openness, failed.doubt]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [strain, silence]
          "yes": "Ask {% if known %}{{ person.obj }}{% else %}your family{% endif %} for help, because this is more than one person's work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for somebody who would do more if they knew what. People often hang back for fear of interfering, and are relieved to be given a job."
          against: "Against you was {{ card.nom }}, your talent for coping. The better you manage, the less anybody guesses, until you are near tears over a lost sock and they are astonished. But it {{ deed }}, and you need not keep it up."
          close: "Needing a hand does not mean that you are doing it badly. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} to take over one definite thing on a regular day, and let it be done differently from how you would do it."
      failed:
        - helps: [clarity, support]
          hinders: [silence, others]
          almost: "Do ask {% if known %}{{ person.obj }}{% else %}your family{% endif %} for help, and decide first exactly what you want taken off you."
          not-yet: "Take ten minutes to list what you are carrying, and then ask {% if known %}{{ person.obj }}{% else %}your family{% endif %} for help."
          "no": "Do ask for help, but do not rely on hints, or on {% if known %}{{ person.obj }}{% else %}one person{% endif %} alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have admitted to yourself that it is too much, which is the hardest person to tell."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for work that nobody else can see. “I'm exhausted” gets you sympathy and “just say if you need anything”, which leaves you with the same load and the job of delegating it."
          close: "You deserve real help, and a precise request is likeliest to get it. Show {% if known %}{{ person.obj }}{% else %}them{% endif %} the whole list and ask which part they will own. If you are close to the edge, tell your doctor too."
  accept-offer:
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, others]
          "yes": "Say yes to the help{% if known %} from {{ person.obj }}{% endif %}, if you would welcome it and it comes with no strings."
          for: "For you is {{ card.nom }}, which {{ deed }}. You did not even have to ask. People who care about you dislike standing by, and being allowed to do something is a relief to them."
          against: "Against you was {{ card.nom }}, the feeling that you ought to manage alone, or that you will be in their debt. It {{ deed }}. Had things been the other way round, you would not be keeping a tally."
          close: "Accepting will probably do you both good, especially with the edges agreed. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} exactly what would help and for how long, and say thank you without apologising."
      failed:
        - helps: [support, clarity]
          hinders: [others, silence]
          almost: "Accept the help{% if known %} from {{ person.obj }}{% endif %}, once you both know what it covers and what is expected back."
          not-yet: "Thank {% if known %}{{ person.obj }}{% else %}them{% endif %} warmly, and talk the offer through before you say yes."
          "no": "Do not take up the offer{% if known %} from {{ person.obj }}{% endif %} on vague terms, though you do deserve the help."
          for: "{{ card.nom }}, which {{ deed }}, is the offer itself. Somebody has noticed that you have a lot on, and there is no weakness in being glad of it."
          against: "The catch is {{ card.nom }}, which {{ deed }}: whatever has not been said. Help can come with opinions attached, and it is hard to object to somebody who is doing you a favour."
          close: "A frank word now will let you be grateful later. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} how it would work, and say which decisions stay yours. You could accept a part of it first, and see how that feels."
out:
  support:
    with: doubt
    why: "People are more willing than you think, once they know what you need."
    for: "There are people on your side who know something about this, and would be pleased to be thought of."
    against: "Any doubt about whether you would be a nuisance can be set aside. Everybody asks sometimes."
    close: "So go to one of those people, with no need to apologise. Say what you are stuck on, and ask for twenty minutes to begin with."
  clarity:
    with: strain
    why: "You know just what you need, which makes it easy for someone to say yes."
    for: "You can see clearly which part is beyond you and which you can still do yourself."
    against: "Any feeling of being swamped is easing. What looks like one huge problem can be turned into separate tasks."
    close: "Now that you can see the tasks clearly, choose one to hand over. Take the heaviest, and tell someone exactly what it involves and by when."
  openness:
    with: ideal
    why: "Somebody else could show you a new way of looking at the problem."
    for: "You are willing to learn, and can let somebody do a thing differently from how you would."
    against: "Any idea that you must do everything alone is fading, and it was a tiring one to keep up."
    close: "Allow yourself not to know, and be ready to learn. Ask someone how they would tackle this, and hear the whole answer before you say what you have tried."
failed:
  silence:
    with: clarity
    why: "People may not realise that you need anything unless you say so."
    for: "You can explain a problem clearly, and you know where this one has you stuck."
    against: "It is easier to hint than to ask outright. But people only sympathise and move on, and you feel refused without ever having asked."
    close: "Say it clearly, and leave nobody to guess. Write a sentence that begins “Could you” and ends with a particular task, and think who should get it."
  strain:
    with: support
    why: "When you are stretched, even explaining the problem can feel like one more job."
    for: "You have people who would lend a hand, and who will not mind if it all comes out in a muddle."
    against: "When you are worn out, it seems quicker to do everything yourself. So you carry on, and have even less strength tomorrow."
    close: "So let someone with more energy sort it out with you. Pick the easiest person to talk to, and just say that you do not know where to start."
  ideal:
    with: warmth
    why: "You may feel that you ought to be able to manage on your own."
    for: "You are generous when other people are stuck, and you rather like being the one that they ask."
    against: "You expect more of yourself than of anyone else. That makes it tempting to ask for far less than you need, and then say that it was plenty."
    close: "So be as generous to yourself as you are to others. Think what you would gladly do for a friend in this position, and ask for that much."
  others:
    with: openness
    why: "Much depends on whom you turn to, and on what they can spare."
    for: "You are open to help from unexpected quarters, including people whose job it is to give it."
    against: "Other people can be busy, or simply no good at this. If you rely on just one, a single no will feel as though nobody can help."
    close: "Keep several people in mind, and one refusal will matter less. Write down three names, one of them a professional or a service, and put them in order."
  doubt:
    with: clarity
    why: "It is easy to keep wondering whether the problem is bad enough to bother anyone with."
    for: "You are honest about facts, and you know what you have tried and how far it got you."
    against: "Doubt returns on every slightly better day, and you decide that you were making a fuss. Meanwhile the problem has another week to grow."
    close: "So go by the facts, whatever sort of day it is. Note what is wrong and what you have tried, and you will have your request nearly ready to send."
  past:
    with: support
    why: "Anyone who has been let down before finds it hard to rely on people again."
    for: "You have people around you now who would like the chance to be useful."
    against: "An old disappointment makes you expect a refusal, so it is tempting to wait until the last minute. By then even a willing person can do little."
    close: "So give one of those people a chance, in good time. Start with a small, definite favour, and if that goes well, ask for the larger one."
