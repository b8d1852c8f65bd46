# Whether the asker will be rich. Age and present means are not known, and it may be asked lightly.
slow: true
"yes": "The cards see real prosperity ahead of you."
almost: "You look likely to be comfortably off, if a little short of rich."
not-yet: "Riches are still a long way off for you."
"no": "The cards show no great fortune on your present course."
dated: "You should begin to feel well off {{ time }}."
early: "A first small step towards wealth may come {{ time }}."
undated: "No date shows yet for making your fortune."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [haste, ideal]
      "yes": "You have a good chance of ending up well off, though it will not happen overnight."
      lead: "The cards see you comfortably off in time, with money that builds up year by year."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the knack of earning a bit more each year and keeping some of it. This makes a poor story and a very good bank balance."
      against: "Against you was {{ card.nom }}, the itch to have it all at once. It {{ deed }}, so you should get better at walking past the shortcuts, which mostly make other people rich."
      close: "You are likelier to get rich slowly than suddenly. Choose an amount you would not miss, and have it moved into savings on the day any money comes in."
  failed:
    - helps: [openness, clarity]
      hinders: [ideal, means]
      almost: "You could end up comfortably off, if a little short of rich."
      not-yet: "You are not about to be rich, though there is room to be better off."
      "no": "The cards see no great fortune on the way, as things are going."
      lead: "How rich you get depends on what you earn and keep, since the cards show no windfall."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for ambition. You can picture having a good deal more, and that keeps a person looking out for chances."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: “rich” is a daydream with no figure on it. It usually means about twice what you have, and it goes on meaning that after every pay rise."
      close: "Your ambition will get further with an actual sum to aim at. Pick the first thing you would do if you were rich, and find out what it costs. It may take a lot less than a fortune."
details:
  grew-up-poor:
    signs: ["grew up with nothing, grew up poor, generational"]
    note: "Having known what it is to go without, you know better than most what money is good for."
    counsel: "Open an account for whoever comes after you, and put in a first sum, however small."
    avoid: [failed.others, failed.doubt]
  young:
    signs: ["i am 9|10|11|12|13|14|15|16|17|18|19, grow up"]
    note: "At your age, time is the one thing that you have more of than any millionaire."
  rival:
    signs: ["richer than"]
    note: "Getting richer than someone else is a race with no finish, and they may not even know that they are in it."
  sum:
    names:
      a billion: "billion*, billionaire"
      a million: "million*, millionaire"
      six figures: "six|6 figure~"
      seven figures: "seven|7 figure~"
      a hundred thousand: "100k, 100 k, hundred thousand|grand"
      half a million: "half a mil*, 500k, 500 k"
      a crore: "crore~, crorepati"
      a fortune: "make a|my fortune"
    "yes": "The cards can see you making {{ it }}, given time."
    almost: "You look likely to be comfortably off, if a little short of {{ it }}."
    not-yet: "{{ it | capitalize }} is still a long way off for you."
    "no": "The cards do not show {{ it }} on your present course."
    counsel: "Work out what a thousandth of {{ it }} comes to, and set a date for having that much put by."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, ideal]
          "yes": "The cards can see you making real headway towards {{ it }}, given time."
          lead: "Any road to {{ it }} looks long and rather dull for you, which is the kind that tends to arrive."
          dated: "Your first real step towards {{ it }} looks like coming {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting good at something that people pay for, and keeping part of the pay. That makes a poor film, but it is how most money is made."
          against: "Against you was {{ card.nom }}, the lure of the short cut. Anybody who dreams of a big round number will meet people selling a quick way there, which is how those people are getting theirs. But it {{ deed }}, and you should see through them."
          close: "Your patience will get you nearer to {{ it }} than any lucky stroke. Work out where you stand today, and set a first milestone that you could reach within a year."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "You may get a good way towards {{ it }}, though the last stretch would need luck as well."
          not-yet: "You are a long way from {{ it }} yet, and the early part is the slowest."
          "no": "The cards do not show {{ it }} on your present course, though they have nothing against comfort."
          lead: "Reaching {{ it }} would take a change in what you earn or keep, more than a wish."
          dated: "Your money looks like taking a step up {{ time }}, though well short of {{ it }} at first."
          undated: "There is no date for {{ it }} until there is a plan with some smaller numbers in it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are not shy about wanting more, and people who want it are likelier to ask for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for plain arithmetic. Divide that sum by what you add in a year, and the answer may be a good laugh or a useful shock."
          close: "Your ambition will do more with a nearer target than {{ it }}. Write down what you would actually do with the money and put a price on that life. It often comes out a good deal cheaper."
  comfort:
    signs: ["comfortabl*, check prices, never work again, worry about money"]
    "yes": "The cards see you with enough, and some to spare."
    almost: "You look likely to be comfortable, if never quite carefree."
    not-yet: "Being comfortably off is still some way ahead."
    "no": "On your present course, money looks likely to need watching."
    note: "Not having to think about money is the best thing that it buys, and it costs much less than a yacht."
    counsel: "Put a monthly figure on what comfortable would mean for you, and start with a cushion of one month's bills."
    avoid: [failed.haste, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "You have a good chance of being comfortably off one day, with enough and some to spare."
          lead: "Comfort should come to you gradually, until one day you notice that you did not check the price."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours the slow kind of money, a little more coming in than going out, for a long time. What you want is peace of mind, which costs far less than a yacht."
          against: "Against you was {{ card.nom }}, the running total that you carry round in your head. It {{ deed }}, so there should come a time when a bill is only a nuisance."
          close: "Feeling secure should arrive well before anything you would call wealth. Work out what a month of your life costs, and make that your first target, with whatever you can spare on the day money comes in."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "You should have enough in time, though you may always keep half an eye on prices."
          not-yet: "Being comfortably off looks some way ahead yet."
          "no": "As things stand, money looks likely to need watching for a good while."
          lead: "Money is likely to ease by small steps, beginning with a cushion against surprises."
          for: "{{ card.nom }}, which {{ deed }}, is your sense of proportion. You are asking only to stop worrying, and each bit of slack brings some of that relief straight away."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the cost of ordinary life. It tends to rise just as you catch up, and something always breaks in the month you meant to save. That is no failing of yours."
          close: "The first piece of comfort to aim for is one surprise bill that does not frighten you. Check whether you are missing any support or overpaying on a regular charge, and put whatever that finds in a separate pot."
  luxury:
    names:
      the mansion: "mansion"
      the yacht: "yacht"
      the supercar: "lambo*, ferrari"
      the private jet: "private jet"
      the penthouse: "penthouse"
      the villa: "villa"
      the beach house: "beach house"
      the big house: "big house"
      the dream house: "dream house|home"
      the holiday home: "holiday home"
      the castle: "castle"
      the private island: "private island"
      the swimming pool: "a pool, swimming pool"
      the Ferrari: "ferrari"
      the Lamborghini: "lambo*"
      the Porsche: "porsche"
      the Rolex: "rolex"
      the Range Rover: "range rover"
      the Bentley: "bentley"
      the G-Wagon: "g wagon"
      the Birkin: "birkin"
      the private chef: "private chef"
      first-class travel: "first class"
      early retirement: "retire early|young"
    "yes": "The cards see real prosperity ahead, and do not rule out {{ it }}."
    almost: "You look likely to be comfortably off, if a little short of {{ it }}."
    not-yet: "{{ it | capitalize }} is still a long way off."
    "no": "The cards would not order {{ it }} on your present course."
  one-day:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          "yes": "You could well be rich one day, in the slow way that makes a dull story."
          lead: "Wealth is likeliest to reach you gradually, through a skill that pays and a habit of keeping some of the money."
          for: "For you is {{ card.nom }}, which {{ deed }}: time. Given enough years, being good at something and spending less than it brings in can add up to a startling amount."
          against: "Against you was {{ card.nom }}, the impatience of seeing no sign of it yet. But it {{ deed }}, and today's balance is a poor forecast. Most people who end up well off looked, for a long while, exactly like everybody else."
          close: "With years to work with, you have no need of a lucky break. Decide what share of any money that comes in you can keep, however little, and start with the next lot."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, means]
          almost: "You look likely to be comfortably off one day, if not quite rich."
          not-yet: "Riches are still a long way off, though there is plenty of time for your fortunes to change."
          "no": "No great fortune shows on your present course, though having enough is quite another matter."
          lead: "How rich you end up depends partly on luck, and partly on what you decide to call rich."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about money years ahead, and that alone tends to leave people better off."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: “rich” keeps moving. Ask people at almost any income, and it means about twice what they have. It is hard to get somewhere that is always the same distance away."
          close: "Turn being rich into something with a price, and you may find it within reach. Write down three things that you would do with the money, and work out what the cheapest would really cost."
  for-family:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [means, delay]
          "yes": "You have a good chance of doing well enough to look after your family as you hope."
          lead: "The money to look after your family is likeliest to come from steady years, a bit at a time."
          dated: "You could be in a position to do much more for your family {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know who the money is for. People who are working for someone they love tend to keep going, and to keep what they earn."
          against: "Against you was {{ card.nom }}, the gap between what you have and what you would like to give. But it {{ deed }}. Savings grow very dully at first, and most family security was built by someone who thought they were getting nowhere."
          close: "You can start looking after your family long before you are rich. Choose the first thing you would like to pay for, find out its cost, and put aside what you can spare each month."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, means]
          almost: "You should be able to make life easier for your family, though perhaps short of a fortune."
          not-yet: "The kind of money you want for your family looks a long way off yet."
          "no": "Do not count on a fortune for your family, but you can do a lot for them without one."
          lead: "Providing for your family is likely to be a long job, done in ordinary amounts."
          dated: "With patient saving, you could be giving your family real help {{ time }}."
          undated: "There is no date yet for the wealth you want for your family, as your own footing comes first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. When you imagine being rich, you think of other people first, and they are lucky in that already."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the size of the dream. Next to handing over the keys to a house, anything you can do now looks like nothing, and risky shortcuts begin to seem reasonable."
          close: "Your family would probably choose steady help over seeing you strain for a fortune. Think of one worry you could take off them this year, and price it without touching your own safety net."
  by-age:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          "yes": "You have a fair chance of being well off by the age you have in mind, if you start early."
          lead: "How rich you are by that age depends mostly on what you learn to do and how much you keep."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have ambition, and you have it while there are still years to use. A skill that pays and a habit of saving both grow faster the longer they run."
          against: "Against you was {{ card.nom }}, the impatience that comes with a deadline. But it {{ deed }}. Getting rich is mostly so boring to watch that people give up and try something exciting, which is where the money goes."
          close: "You will get nearest to your target by turning that birthday into a monthly figure. Work out what you would need to put by, begin with what you can spare, and pick one skill that would raise your pay."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, ideal]
          almost: "You may well end up comfortably off, though probably later than the age you have set."
          not-yet: "Real wealth looks likely to take longer than the deadline you have given yourself."
          "no": "Do not count on being rich by that age, as very few people are, including those who get there later."
          lead: "By that age you are likelier to be on your way to wealth than to have arrived."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to make something of yourself, and that drive will still be useful the day after the birthday."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the deadline itself. It makes sensible progress feel like failure and long shots look like plans. The young millionaires online are often earning it by selling the secret."
          close: "Keep the ambition, and give it a target that does not need luck. Choose a sum you could really save in the next twelve months, and stay clear of anything that promises to double it."
out:
  steadiness:
    with: haste
    why: "Your wealth is the kind that builds up gradually and then stays."
    for: "You can keep going at something for years without applause, and you are capable of leaving money alone once you have it."
    against: "The lure of getting rich overnight is weakening, and that is the commonest way to lose money."
    close: "With less hurry in you, your patience has time to pay off. Decide what share of any extra money you will keep, before there is any to spend."
  openness:
    with: past
    why: "What leads you towards money is your eye for a new possibility."
    for: "You are curious about how things work and what people need, and you notice chances that others walk past every day."
    against: "Any old belief that people like you do not get rich is fading. Such ideas are formed before we know what we can do."
    close: "So take your ideas more seriously than that old belief allowed. For a month, note down anything that you hear people say they would gladly pay for."
  clarity:
    with: ideal
    why: "You stand to prosper because you know what you want money for."
    for: "You have good judgement about what things are worth, and that helps you to keep money as well as make it."
    against: "The daydream of limitless millions is giving way to something more definite, which has the advantage that it can be reached."
    close: "Good judgement is most useful when it has a definite aim. Name the figure at which you would call yourself rich, and make a hundredth of it your first goal."
failed:
  haste:
    with: steadiness
    why: "Nothing threatens your fortune more than wanting it quickly."
    for: "You have the patience to do a dull thing many times over, and that has made more people rich than brilliance has."
    against: "It is tempting to rush after whoever seems to have made a million overnight. The people who tried the same thing and lost their savings keep quiet."
    close: "So rely on your patience, and leave the overnight fortunes to other people. Pick a sum too small to miss, and see whether you can put it by three months running."
  ideal:
    with: clarity
    why: "You will never feel wealthy until you have decided how much is enough."
    for: "You know your own mind, and can say what the money would be for: free time, security or a home."
    against: "A dream of being rich tends to grow as you get nearer to it. Compared with a yacht and a private island, any real progress looks like nothing."
    close: "What you actually want is probably far cheaper than the picture. Write down the three things that you would change first, and put a price beside each."
  means:
    with: openness
    why: "Wealth is built from spare money, and the cost of living leaves little of that."
    for: "You are curious and willing to learn. That can raise what you earn, and it needs no capital."
    against: "Everyday costs use up money before it can grow. People who start with plenty have an easier time of it, and that is no reflection on you."
    close: "So start by learning something, which you can do however tight the budget. Choose one skill that people pay well for, and try a free lesson in it."
  others:
    with: warmth
    why: "Keeping up with other people is the likeliest thing to stop you getting rich."
    for: "You care about people, and much of what you would do with a fortune involves having them there to enjoy it."
    against: "Other people will always have a bigger house or a better holiday. Matching them uses up the very money that could have made you wealthy, and they seldom notice."
    close: "So think of the people you love, and never mind impressing the rest. Plan a cheap version of the first treat that you would give them."
  delay:
    with: steadiness
    why: "Wealth takes years to build, and it is easy to keep putting off the start."
    for: "You are steady, and keep a habit once you have formed it. Small amounts add up when they are put by regularly."
    against: "It is tempting to wait until you have a proper sum to begin with. Meanwhile being rich stays a daydream, and gets no nearer."
    close: "You can start the habit now, without waiting for that sum. Choose a small amount to put by each month, and mark the first date in your diary."
  doubt:
    with: support
    why: "Money is harder to build up if you feel unsure of yourself around it."
    for: "You have help within reach. People who have done well often enjoy explaining how, and the library will tell you the rest for nothing."
    against: "Self-doubt makes it easy to question each plan until you drop it. All the financial jargon only makes that worse."
    close: "A frank talk with the right person would clear up much of that doubt. Find someone who manages money well and has nothing to sell you, and ask how they began."
