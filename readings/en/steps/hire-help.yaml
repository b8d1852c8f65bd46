# Whether to pay a cleaner, tutor, tradesman or other helper. The job, and whom it is for, are not known.
doing: "paying someone to help"
"yes": "The cards are in favour of paying someone to help."
almost: "Paid help is a good idea, once the job and the price are agreed."
not-yet: "Unless the job is urgent, ask around a little longer before hiring anyone."
"no": "The cards suggest looking at other help before you agree to anything."
advice: "Ask for a recommendation, and agree the price and a trial first."
whole:
  out:
    - helps: [support, clarity]
      hinders: [doubt, means]
      "yes": "It is worth paying someone to do this job properly."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for a practised pair of hands. What would take you a weekend and some bad language may be an ordinary morning to someone else."
      against: "Against it was {{ card.nom }}, the feeling that you ought to manage for less. It {{ deed }}, and the price should look fairer once you count your own time and the cost of a second attempt."
      close: "If you can spare the money, the skill is worth more than the saving. Speak to one past customer, and agree in writing what the price includes before anyone starts."
  failed:
    - helps: [support, clarity]
      hinders: [haste, means]
      almost: "Pay someone, once you have agreed exactly what you get for the money."
      not-yet: "Hold off hiring anyone until you have compared what you would get for the price."
      "no": "Do not hire anyone on these terms just to have the matter settled."
      for: "{{ card.nom }}, which {{ deed }}, is with you. It says that wanting help is sensible, and that you need not be good at everything yourself."
      against: "{{ card.nom }}, which {{ deed }}, warns of a loose agreement. Two people can shake hands on one price with quite different jobs in mind, and the difference usually turns up on the bill."
      close: "Help is only a relief if you both mean the same job. Write down in three lines what you want done, and ask two people what they would charge for exactly that."
details:
  quoted:
    signs: ["been quoted, another|second quote, cheaper|cheapest & photographer|builder|quote|roofer"]
    "yes": "The cards lean towards this one, if the references are good."
    almost: "This one may well do, once you have a second price to compare."
    not-yet: "Get another quote before you agree to this one."
    "no": "The cards would look further before accepting this price."
    note: "A price means little until you know exactly what it includes."
    counsel: "Put two itemised quotes side by side, and ask to see a whole recent job by each before paying a deposit."
    avoid: [failed.ideal, out.clarity, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "This quote looks worth accepting, if the references are good and it says what is included."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having a real figure in front of you. A quote can be questioned line by line, and people who are good at their work generally enjoy explaining it."
          against: "Against you was {{ card.nom }}, the suspicion that any price is either too high or too good to be true. But it {{ deed }}. You buy this sort of thing so seldom that no number would look normal."
          close: "A couple of checks will tell you more than staring at the total. Speak to a recent customer, ask whether the final bill matched the quote, and have the terms in writing before any deposit."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Accept the quote only once you know exactly what it covers and what would be extra."
          not-yet: "Wait to accept this quote until you can compare it with another for exactly the same job."
          "no": "Do not choose this quote on the strength of the price alone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have not said yes yet, and you will never get more attentive answers than you will now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever the figure leaves out. Two prices can be for quite different amounts of work, and the difference tends to come to light when you are already committed."
          close: "Use this moment to find out what you would be paying for. Write one list of what you want done, send it to more than one firm, and ask each what could make the price go up."
  friend:
    signs: ["hire|employ|pay my|a friend|mate"]
    note: "Paying a friend works best when it is treated a little more formally than paying a stranger."
    counsel: "Agree the job, the price and how either of you can call it off, in writing, before your friend starts."
    avoid: [failed.haste, failed.doubt, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, means]
          "yes": "Hiring {{ person.obj }} looks likely to work, if you agree the terms as you would with a stranger."
          for: "In favour is {{ card.nom }}, which {{ deed }}. You know who you are dealing with, and your money would go to someone you care about. A person who will be seeing you for years has good reason to do it properly."
          against: "Against it was {{ card.nom }}, the awkwardness of talking about pay and standards with someone close. But it {{ deed }}. That takes five uncomfortable minutes, and {{ person.nom }} will probably be relieved to know what is expected."
          close: "Being a little formal about the job is how you stay on good terms. Put the work, the price and the dates in a friendly message, and begin with a trial piece."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "Hire {{ person.obj }} only after you have agreed the price, the deadline and what happens if it goes wrong."
          not-yet: "Wait to hire {{ person.obj }} until you have compared the offer with an outsider's."
          "no": "Do not hire {{ person.obj }} on a loose understanding, just because you know each other."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is a generous instinct to put work the way of someone you know, and you value the connection enough to hesitate."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is everything you would feel unable to say. You can ask a stranger to do it again, but with friends or family you say “lovely” and mind for years. Each of you may also think that you are doing the favour."
          close: "Mix work and friendship only if you could speak frankly about the work. Imagine telling {{ person.obj }} that it was not good enough, and if you cannot, get another quote."
  employee:
    signs: ["employee, my ... business, staff, assistant"]
    "yes": "The cards are in favour of taking someone on."
    almost: "Taking someone on is a good idea, once the hours and the cost are worked out."
    not-yet: "Wait a little longer before you take anyone on."
    "no": "The cards suggest trying casual help before you employ anyone."
    note: "A wage has to be paid in the quiet months too, so judge by those and not by the rush."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [strain, doubt]
          "yes": "Take someone on. The business looks ready for another pair of hands."
          for: "For you is {{ card.nom }}, which {{ deed }}: having more work than hours. That is the right reason to hire, and it would free you for the jobs that only you can do."
          against: "Against you was {{ card.nom }}, the thought that it is quicker to do everything yourself. But it {{ deed }}, and that will only be true for the first month or so. They will do some things differently from you, and the customers will survive it."
          close: "A few slow weeks of training should buy you a much easier year. List the tasks that you would hand over, check that a quiet month would cover the wage, and begin with a trial period."
      failed:
        - helps: [clarity, support]
          hinders: [means, haste]
          almost: "Take someone on once you have checked that the quiet months would pay their wage."
          not-yet: "Wait a little before hiring, and see whether the busy spell lasts."
          "no": "Do not take on a permanent employee on the strength of a rush. Try casual help first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have built something that needs more hands than it has, and you are thinking before promising anyone a living."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a wage falls due whether or not the phone rings. Insurance and paperwork come on top, and in a thin month the boss is the one who gets paid last."
          close: "Buy some help by the day before you commit to it by the year. Work out the full cost of an employee, and set it against your three worst months of takings."
  cleaner:
    signs:
      - "cleaner, housekeeper, maid"
      - "cleaning lady|service|company|help, someone to clean, someone in to clean, house help, domestic help, pay* for cleaning, cleaners, deep clean"
    "yes": "The cards are in favour of getting a cleaner."
    almost: "A cleaner is a good idea, once the hours and the price are agreed."
    not-yet: "Ask around a little longer before you take on a cleaner."
    "no": "The cards suggest trying other arrangements before a cleaner."
    note: "There is nothing lazy about it, and it has ended more household arguments than any rota."
    counsel: "Price a single trial clean, with a list of the three jobs that matter most, before agreeing to anything regular."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, others]
          "yes": "Get a cleaner, if the money is there. There is nothing lazy about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for buying back your time. Few things at the price feel as good as coming home to a clean floor that you had nothing to do with."
          against: "Against you was {{ card.nom }}, the feeling that you ought to manage it yourself. But it {{ deed }}. You do not feel that about cutting your own hair."
          close: "A cleaner is likely to give you more relief than guilt. Ask around for a recommendation, pay a fair rate for a single trial visit, and try not to clean beforehand."
      failed:
        - helps: [clarity, support]
          hinders: [means, ideal]
          almost: "Get a cleaner, but first settle the cost and which jobs you want done."
          not-yet: "Try a one-off deep clean before you take on a regular cleaner."
          "no": "A cleaner may not fix what is really bothering you about the place."
          for: "{{ card.nom }}, which {{ deed }}, says that you have noticed the present system is not working. It is reasonable to want a nicer home with less effort."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the other six days. A cleaner deals with dirt, but clutter and washing-up come back by the evening, and you would be paying all the same."
          close: "Work out whether your trouble is dirt or mess before you hire anyone. Clear the surfaces and keep them so for a fortnight, and if the place still gets you down, ask for a quote."
  tutor:
    signs: ["tutor"]
    "yes": "The cards are in favour of getting a tutor."
    almost: "A tutor is a good idea, once the aim and the price are agreed."
    not-yet: "Ask around a little longer before you take on a tutor."
    "no": "The cards suggest asking what the teacher can offer before you pay a tutor."
    note: "Half of what a good tutor brings is confidence, so whether the pupil likes them matters as much as their degree."
    counsel: "Find out which topics are the trouble, and judge any tutor by one trial lesson on those."
    avoid: [failed.ideal, out.clarity, out.support]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, strain]
          "yes": "Get a tutor for a few trial lessons, if the fee is one you can spare."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an hour of somebody's whole attention. A tutor can go back to the exact place where things stopped making sense, which a class never has time for."
          against: "Against you was {{ card.nom }}, the feeling that it ought to be manageable at home. But it {{ deed }}. It is often far easier to say “I don't get it” to someone who is not family."
          close: "The right tutor brings confidence as well as explanations, so choose for manner as much as qualifications. Check references, book a single lesson, and judge it by the mood afterwards."
      failed:
        - helps: [clarity, support]
          hinders: [means, haste]
          almost: "A tutor could help, but first find out exactly what needs the work."
          not-yet: "Wait to hire a tutor until you have asked what the teacher can offer."
          "no": "Do not pay for a long run of tutoring just to feel that something is being done."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen that some help may be needed, and you are thinking about it while it can still make a difference."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for paying by the hour without a clear aim. What looks like trouble with a whole subject is often two or three gaps, and a tutor can take an expensive month to find them."
          close: "You will get more from any tutor, or may not need one, once you know where the gaps are. Take some recent work to the teacher, and ask which three things matter most and what help is free."
  gardener:
    signs: ["gardener"]
    "yes": "The cards are in favour of getting a gardener."
    almost: "A gardener is a good idea, once the job and the price are agreed."
    not-yet: "Ask around a little longer before you take on a gardener."
    "no": "The cards suggest looking at other help before a gardener."
    note: "A garden is no less loved because somebody else does the heavy work."
    counsel: "Walk round the garden and list the heavy jobs, then ask a neighbour's gardener what one morning would cost."
  childcare:
    signs: ["nanny, babysitter, childminder, au pair"]
    note: "With childcare, ring the references yourself, and watch how the person gets on with the children before anything else."
  trade:
    names:
      a plumber: "plumber"
      an electrician: "electrician"
      a decorator: "decorator"
      a tiler: "tiling, tiler"
      an accountant: "accountant"
      a dog walker: "dog walker"
      a handyman: "handyman"
      a tree surgeon: "tree surgeon, arborist"
      a wedding photographer: "wedding photographer"
      a photographer: "photographer"
      a videographer: "videographer"
      a personal trainer: "personal trainer"
      a groomer: "groomer~"
      a gardener: "gardener"
      a landscaper: "landscaper"
      a builder: "builder"
      a roofer: "roofer"
      a plasterer: "plasterer"
      a carpenter: "carpenter, joiner"
      a painter: "painter"
      a mechanic: "mechanic"
      a window cleaner: "window cleaner"
      pest control: "pest control, exterminator, wasps|wasp nest"
      a tutor: "tutor"
      a nanny: "nanny"
      a babysitter: "babysitter, sitter"
      an au pair: "au pair"
      a childminder: "childminder"
      movers: "movers, removal firm|company|men, removals"
      a wedding planner: "wedding planner"
      a caterer: "caterer~"
      a DJ: "dj"
      an architect: "architect"
      an interior designer: "interior designer"
      a bookkeeper: "bookkeeper"
      an assistant: "assistant"
      a web designer: "web designer|developer"
      an editor: "editor"
      a career coach: "career coach"
      a life coach: "life coach"
      a dog trainer: "dog trainer"
      a cat sitter: "cat sitter"
      a pet sitter: "pet|dog sitter"
      a locksmith: "locksmith"
      a chimney sweep: "chimney sweep"
      a surveyor: "surveyor"
      a mortgage broker: "mortgage broker"
      a make-up artist: "makeup|make up artist"
      a contractor: "contractor"
      a travel agent: "travel agent"
      a professional organiser: "organiser, organizer"
      a stylist: "stylist"
    "yes": "The cards are in favour of getting {{ it }}."
    almost: "Getting {{ it }} is a good idea, once the job and the price are agreed."
    not-yet: "Unless the job is urgent, ask around a little longer before hiring {{ it }}."
    "no": "The cards suggest comparing your options before you hire {{ it }}."
    counsel: "Ask two people you trust to recommend {{ it }}, and compare written prices for the same work."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, means]
          "yes": "Get {{ it }} for the job, as long as the price is one you can manage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for someone who has done this hundreds of times. You are paying for all the mistakes that they have already made on other occasions."
          against: "Against you was {{ card.nom }}, the feeling that you ought to be able to do it yourself. But it {{ deed }}. Perhaps you could, but your weekends are worth something, and this job has been taking up room in them."
          close: "Paying {{ it }} is a fair swap for having the thing off your mind. Ask someone you trust for a name, describe the job, and agree the price before work starts."
      failed:
        - helps: [clarity, support]
          hinders: [means, haste]
          almost: "Hire {{ it }}, but get a couple of prices and a recommendation first."
          not-yet: "Unless it is urgent or unsafe, wait to hire {{ it }} until you know what the job involves."
          "no": "Do not book {{ it }} at random just because you are fed up with the job."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know where your own time and skill run out, which saves more money than most people's tool kits."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for an open-ended bill. When you have had enough of a job, you will say yes to the first person who can come, and forget to ask what the first hour costs."
          close: "It is sensible to want help, and ten minutes' homework will make it cheaper. Write down exactly what needs doing, send that to two people, and ask each for a fixed price. Anything dangerous should not wait."
  let-go:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "It looks right to end the arrangement{% if known %} with {{ person.obj }}{% endif %}, fairly and with proper notice."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you are paying for and whether you are getting it. People seldom ask this question the first time that they think it."
          against: "Against you was {{ card.nom }}, the guilt. When you know somebody's ways and have asked after their family, stopping feels like a break-up, and it seems easier to go on paying. But it {{ deed }}, and you can do this kindly."
          close: "You can like somebody and still not need their work. Check what notice, pay and procedure you owe, then tell {% if known %}{{ person.obj }}{% else %}them{% endif %} directly, with thanks for something that they really did well."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, haste]
          almost: "End the arrangement{% if known %} with {{ person.obj }}{% endif %} only after saying plainly what is wrong and giving it a chance."
          not-yet: "Wait a month before ending things{% if known %} with {{ person.obj }}{% endif %}, and use it to say what you need."
          "no": "Do not dismiss {% if known %}{{ person.obj }}{% else %}somebody{% endif %} over a problem that has never been spelt out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be fair to somebody whose living is involved, and you are still entitled to good work."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the times that you said “lovely, thanks” and sighed afterwards. From the other side, everything may seem to be going splendidly, and a replacement would need telling too."
          close: "Being fair means giving the complaint before the notice. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} the one or two things that must change and by when, and find out your obligations in case they do not."
  find-someone:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, doubt]
          "yes": "You should find someone good and reliable for the job, most likely on a neighbour's recommendation."
          for: "For you is {{ card.nom }}, which {{ deed }}: word of mouth. The best people hardly advertise, because their customers pass them from hand to hand like a family recipe."
          against: "Against you was {{ card.nom }}, the dreary business of messages that get no reply. But it {{ deed }}, and the search should be near its end. Someone who is booked up for a fortnight is often the very one worth waiting for."
          close: "Ask people before you ask the internet, and a dependable name should come up. Find out whom two or three neighbours have used for more than a year, and try that person with a small first booking."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "You should find someone reliable for the job, though perhaps not at the first attempt."
          not-yet: "Finding someone good may take a while, since the reliable ones tend to be booked up."
          "no": "Do not count on finding someone reliable from adverts alone. A recommendation is a better bet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you need, and a customer who is clear and pays promptly is just what a good worker is looking for too."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: everybody wants the same few people. Those who turn up when they say they will have full diaries, and anyone who can start this afternoon may be free for a reason."
          close: "Being flexible about the day is your best way into a good person's diary. Ask to go on a waiting list, and when someone says that they are full, ask whom they would use themselves."
out:
  support:
    with: strain
    why: "There are people who do this every day, and it makes sense to use one."
    for: "Good help is within your reach, from someone who has met your problem many times and will not find it remarkable."
    against: "The strain of doing it all yourself is beginning to lift. Merely thinking of handing it over has made some difference."
    close: "So find out how much an experienced person could take off your hands. Ask for one visit or one quotation, with nothing promised beyond that."
  clarity:
    with: means
    why: "You know what your own time is worth, so you can recognise a fair price."
    for: "You are honest about what you do well and what takes you three times as long as it should."
    against: "The expense is looking less like an extravagance. You have begun to count your own hours as part of the cost of going without."
    close: "An honest count of those hours gives you your budget. Write the figure down, and then ask two people for their rates."
  warmth:
    with: doubt
    why: "You are the sort of person for whom people like to do good work."
    for: "You are considerate. You would be ready on time, say thank you and pay promptly, and reliable helpers keep their best hours for such customers."
    against: "The awkwardness about bringing in a stranger is wearing off. To them, after all, it is an ordinary working day."
    close: "A friendly first conversation should dispose of what awkwardness is left. Ring someone who comes recommended, describe the job, and notice whether they listen."
failed:
  means:
    with: clarity
    why: "You cannot know the cost until you know how big the job is."
    for: "You think clearly, and can pick out the part that really calls for somebody else's time or skill."
    against: "An hourly rate sounds modest, but it says nothing about the number of hours. With no end agreed, a small expense becomes a large one without anybody deciding it."
    close: "So put a clear limit round the job first. Describe it in three lines, and ask two people what the whole would cost."
  haste:
    with: support
    why: "When you want a job done, it is tempting to take the first person who answers."
    for: "You know people who have paid for the same kind of help, and can tell you who is good."
    against: "In a hurry, it is easy to skip the references and pay in advance. If the choice is wrong, you have the same job to arrange again with less money."
    close: "A recommendation is nearly as quick as a search, and much safer. Send one message today, asking whom they used and whether they would again."
  silence:
    with: clarity
    why: "Nobody can do the job as you want it unless you tell them how."
    for: "You have a clear idea of what a good result would be, and would recognise it at once."
    against: "It is tempting to say very little, because giving instructions feels bossy. Then you pay for something slightly wrong, and thank them for it."
    close: "So put your clear idea on paper, where it will feel less bossy. Write down what should be different when they have finished."
  ideal:
    with: warmth
    why: "You may feel that you ought to be able to manage on your own."
    for: "You are kind about other people's limits, and would never think less of a friend who paid for help."
    against: "You expect more of yourself, as though a capable person did everything. You could pay for less help than you need, and feel guilty even about that."
    close: "So judge your own case as kindly as the friend's. Work out how many hours the job would take you, and what you would advise them to do."
  doubt:
    with: steadiness
    why: "You cannot tell from an advertisement whether someone is any good."
    for: "You are patient enough to build trust by stages, and good workers are used to earning it that way."
    against: "Doubt only grows with reading, since everyone has glowing reviews and one dreadful one. You can spend all evening on them and be no nearer to choosing."
    close: "Start with something small, which will tell you more than any review. Think of a trial task or a single session, and decide how you would judge it."
  strain:
    with: support
    why: "Finding the right person is itself a job, and it comes when you have too many."
    for: "There is someone on your side who would happily make a few calls, and who may know the right person already."
    against: "Ringing round, comparing and waiting in all take energy. When you are tired, it is easy to accept a poor offer or abandon the search."
    close: "So let your friend do some of the searching. Tell them what you need and can spend, and ask for two names."
