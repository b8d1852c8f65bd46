# Whether there will be enough money for something, or the money will last. It may be a treat or a necessity.
"yes": "It looks as though you will have enough."
almost: "The money should just about stretch, with little to spare."
not-yet: "The money does not quite cover it yet."
"no": "As the sums stand, do not count on the money stretching that far."
dated: "You should have enough {{ time }}."
early: "The sums may begin to look better {{ time }}."
undated: "The cards cannot yet say when there will be enough."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, means]
      "yes": "The cards think you will have enough money, though probably not much to spare."
      lead: "The money looks tight but workable, and better on paper than it feels in your head."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your good sense with money. People who know what is coming in and going out can make a modest amount go a long way."
      against: "Against you was {{ card.nom }}, the kind of worry that rounds every cost up and all your income down. But it {{ deed }}, so things may soon look less alarming."
      close: "The real figures are probably kinder than the ones in your head. Write down what you need and how much money you can be sure of, and compare the two before you commit to anything."
  failed:
    - helps: [steadiness, support]
      hinders: [means]
      almost: "You should have just enough money, if you can cut back somewhere else."
      not-yet: "The money is not quite there yet, and you may need longer to make up the difference."
      "no": "As things stand, the money is unlikely to stretch that far."
      lead: "The cards see a gap between what you need and what is coming in, so find out how big it is."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking ahead, and a shortfall is much easier to deal with when you have seen it coming."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for plain arithmetic. The same money is wanted for several things at once, and however careful you are, you cannot spend it twice."
      close: "You may not be able to afford everything, but you can choose what comes first. Put housing, food and travel at the top, and see how much is left for the rest. If you cannot cover the essentials, talk to a free money adviser before borrowing."
    - helps: [clarity]
      hinders: [ideal, means]
      almost: "You should have enough money if nothing unexpected comes up, so leave a margin."
      not-yet: "It is too soon to say that you will have enough, while some of the figures are still guesses."
      "no": "The money is unlikely to be enough if it depends on everything going right."
      lead: "Whether the money is enough depends on how much of it is certain, and on the costs you have not counted."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are a realist, and would rather know where you stand than be told not to worry."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of hopeful sums. Most budgets are written for a month in which nothing breaks and everybody pays on time, and such months are rare."
      close: "You will only know what you can afford once you allow for some bad luck. Do the sums again, counting only money you are sure of and adding a tenth to the costs. If you come up short, look for help or a cheaper way now."
details:
  card-gone:
    signs: ["ate|swallowed|kept my card, card is|got|was|been blocked|frozen|swallowed, lost my bank|debit? card"]
    "yes": "You look likely to get by until your card is sorted out."
    almost: "You should just about get by without your card."
    not-yet: "Getting by without your card will take a little arranging."
    "no": "Do not count on getting by without your card unless you ask for some help."
    note: "Banks deal with this every day, and many can arrange emergency cash."
    counsel: "Ring your bank today about the card, and keep whatever cash you have for food and fares."
    avoid: [out.openness, failed.haste]
  care-fees:
    signs: ["care|nursing home, care fees|costs, carers"]
    "yes": "The cost of the care looks more manageable than you fear."
    almost: "The money should just about cover the care, with good advice."
    not-yet: "It is too soon to tell how far the money for the care will go."
    "no": "The cost of the care needs proper advice before you count on anything."
    note: "The rules on who pays for care are intricate, and families often assume worse than what applies to them."
    counsel: "Ask for a formal assessment of the care costs, and take independent advice before anything is sold or signed."
    avoid: [failed.haste, failed.means, failed.delay, out.openness, out.steadiness]
  college-fund:
    signs: ["kids|children|son|daughter is? college|university|uni, college fund"]
    "yes": "It looks as though you will have enough put by for college."
    almost: "The college money should just about stretch."
    not-yet: "The college fund is not there yet, but there is time to add to it."
    "no": "As the sums stand, savings alone may not cover college."
    note: "Few families meet the whole cost from savings, and every part that you do cover is a real help."
    counsel: "Look up the cost of one year after grants, and set up a monthly amount that you could keep to."
    avoid: [failed.haste, failed.strain, failed.delay]
  lost-income:
    signs:
      - "hours got|were|been cut, cut my hours, redundan*, laid off, lost my job, severance, pay cut, until|til|till i find something|work"
      - "jobseekers, on the dole, unemployment, unemployed, out of work, between jobs, got fired|sacked, been fired|sacked, furlough*, contract ends|ended, work dried up, work has dried up, let go"
    note: "When income drops, the people you owe are usually more flexible if they hear before the payment is due."
    counsel: "Redo the sum on what is coming in now, and tell anyone who is expecting money from you what you can manage."
    avoid: [failed.haste, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Your money looks likely to last until your income picks up, if you steer it carefully."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you can trim when you have to. A lean month often costs less than you would have believed in a comfortable one."
          against: "Against you was {{ card.nom }}, the sight of a balance that goes in only one direction. But it {{ deed }}. That is alarming to watch, even when there is enough."
          close: "You will worry less once you know how many weeks you really have. Divide what you have by your bare weekly costs, and check today whether there is any support that you can claim."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "Your money may just last, provided that you cut back now and not later."
          not-yet: "Your income may take longer to recover than you have allowed for."
          "no": "As the sums stand, do not count on the money lasting without some help or some changes."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense in looking ahead. You have far more choices while there is still something in the account."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the gap before proper pay comes in again. Even good news about work takes weeks to turn into wages, and the bills do not pause out of sympathy."
          close: "Ask for breathing space before you need it, as people are more flexible then. Tell anyone you are due to pay that your income has dropped, and talk to a free money adviser before borrowing."
  essentials:
    signs: ["heating, electric, electricity, gas|energy bill~, food, groceries, tank is empty, feed"]
    note: "The basics come before every other bill, and asking for help with them is what that help is for."
    counsel: "Put the essentials first, and if there is a gap, ask a local advice centre this week what help you can get."
    avoid: [failed.haste, failed.means, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, doubt]
          "yes": "You look able to cover the essential bills, tight as it will be."
          lead: "The bills look manageable if heat, food and a roof come first and the rest waits its turn."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are looking at this before it lands, and that is when there is most to be done. Suppliers are far more obliging to people who ring early."
          against: "Against you was {{ card.nom }}, the squeeze between what comes in and what must go out. It has you doing the same sum at the till and again in bed. But it {{ deed }}, and there should be a little more room."
          close: "You are likeliest to get through by claiming what you can, and not by going cold or hungry. List the bills with their dates, and ask a free advice service what help you are entitled to."
      failed:
        - helps: [support, clarity]
          hinders: [means, strain]
          almost: "You can probably cover the basics, but it may take a payment plan or some help."
          not-yet: "Money for the bills looks tight for a while yet, so ask for help early."
          "no": "The money may not stretch to all the bills by itself, but there is help for exactly this."
          lead: "The bills may be more than careful budgeting can cover, which is no failing of yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for help that already exists: hardship funds, payment plans and allowances, many of them unclaimed by people who think that others need them more."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the plain cost of keeping a home going. Once the treats are gone there is nothing sensible left to cut, and warmth and meals are not treats."
          close: "You should not have to close this gap by going without. Ring whoever sends the biggest bill and say what you can manage, then ask a free money adviser what you could claim. Do both before borrowing anything."
  mortgage:
    signs: ["mortgage, fixed rate, remortgag*, interest rate~"]
    note: "Lenders have more ways to ease a payment than they advertise, and it costs nothing to ask early."
    counsel: "Take your monthly figures to the lender or a free debt adviser, and ask what a different term or rate would do."
    avoid: [failed.haste, failed.doubt, failed.means, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, doubt]
          "yes": "You look able to keep up the mortgage, though it will be tight for a time."
          lead: "The mortgage should be manageable, with some rearranging and an early word with your lender."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are facing the figures, and people who do that early have the most choices."
          against: "{{ card.nom }} is the payment itself, which looks biggest at three in the morning. It {{ deed }}, so the squeeze should ease once there is a plan for it."
          close: "Put the mortgage down on paper in daylight, next to what really comes in. If there is a gap, ask your lender what could lower the payment and what it would cost overall. They have more options than they advertise."
      failed:
        - helps: [clarity, support]
          hinders: [means, strain]
          almost: "You can probably keep up the mortgage, but you may need the lender to adjust the payments."
          not-yet: "The mortgage looks like a stretch for a while yet, so ask for help early."
          "no": "The mortgage may be too much at this level, but payments can often be rearranged."
          lead: "The mortgage looks hard to cover by economising alone, and your lender may be able to help."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are taking this seriously, and lenders would much rather agree a plan than have a customer struggle in silence."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. The house payment is so big that a change in rates or wages swallows every saving you make at the supermarket. That is arithmetic, and no failing of yours."
          close: "A tight spell is a long way from losing your home. Take your figures to a free debt or housing adviser, then ask the lender about easier terms, before a payment is missed if you can."
  alone:
    signs: ["live|living alone, live|living on my own, my own place|flat|apartment, move|moving out, bills alone, bills on my own"]
    note: "A place of your own means that nobody halves the bills, so price those as carefully as the rent."
    counsel: "Add up a month of rent, bills and food for one, and try setting that sum aside to see how it feels."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "You look able to afford living on your own, with a modest place and an eye on the bills."
          lead: "Paying for a home by yourself should be tight for the first few months and then routine."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are counting before you commit. On your own you also control every pound that goes out, and nobody else leaves the heating on."
          against: "Against you was {{ card.nom }}, the thought of every bill arriving with only your name on it. It {{ deed }}, so the total may be less frightening written down than imagined."
          close: "A rehearsal will tell you for certain whether you can manage alone. Add up rent, bills, food and travel, and try one month on what would be left of your pay."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "You can probably afford to live alone, but somewhere smaller or further out than you would like."
          not-yet: "Living on your own looks a stretch until you have a little more saved or coming in."
          "no": "Covering a home alone looks too tight at present, unless the rent can come down."
          lead: "The rent may be within your reach, and it is the bills on top that make living alone hard."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Wanting your own front door is reasonable, and you are doing the sums in good time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. With nobody to split things, the internet costs just the same and the fridge runs just as long. A rent that looks possible by itself can leave nothing for the month when something breaks."
          close: "Start from what you could pay comfortably, and look only at homes under that figure. Ask someone who lives alone nearby what their bills really come to, and check for any discount or help for single households."
  rent:
    names:
      the rent: "rent"
      "the vet's bill": "vet~"
      the fees: "tuition, school fees, private school"
      the childcare: "daycare, childcare, nursery, daycare, nursery fees"
      the tax bill: "tax, taxes"
      the mortgage: "pay|make|cover|afford the|my|our mortgage"
      the bills: "pay|cover|afford the|my|our bills, bills due, bills are due"
      the phone bill: "phone bill"
      the energy bill: "energy|electric|electricity|gas|heating|power bill"
      the water bill: "water bill"
      the council tax: "council tax"
      the insurance: "insurance"
      the car payment: "car payment|note"
      the loan payment: "loan payment|repayment"
      the credit card bill: "credit card bill|payment"
      the tuition: "tuition"
      the deposit: "the|a deposit"
      the down payment: "down payment"
      the repairs: "the repairs, repair bill"
      the new boiler: "new boiler"
      the new roof: "new roof"
      "the dentist’s bill": "dentist|dental|dentists bill"
      the groceries: "groceries"
      the food shop: "food shop"
      the school uniform: "uniform~"
      the wedding: "afford the|a|our wedding"
      the funeral: "afford|cover the funeral"
      the extension: "afford the|an extension"
      the move: "afford the move, afford to move"
    "yes": "It looks as though you will be able to cover {{ it }}."
    almost: "You should just about cover {{ it }}, with little to spare."
    not-yet: "The money may not quite cover {{ it }} yet."
    "no": "As the sums stand, do not count on covering {{ it }} without some help."
    note: "If it is going to be tight, ask early about paying in parts, which is often allowed."
    counsel: "Work out exactly what you need for {{ it }}, and set that money aside before anything else."
    avoid: [out.openness, failed.strain]
    failed:
      means:
        with: clarity
        why: "What matters is the exact gap between {{ it }} and what you will have on the day."
        for: "You can work that out in ten minutes, and a definite figure is something that other people can help with."
        against: "Money is tight against a cost of this size. Small economies may not be enough, and that is no failing of yours."
        close: "So find the figure, and take it to whoever sends the bill. Say what you can pay towards {{ it }}, and ask what can be arranged."
      silence:
        with: support
        why: "There is often more give in {{ it }} than the paperwork suggests."
        for: "Help exists for costs like this, from payment plans to reductions, and a free advice service will know what applies to you."
        against: "Keeping quiet is the costly thing. It is embarrassing to say that you may be short, but nothing is offered to people who seem to be managing."
        close: "So ask while there is still time. Make one call about {{ it }} this week, and get any agreement in writing."
      delay:
        with: steadiness
        why: "Covering {{ it }} is partly a matter of which money arrives first."
        for: "You can put a sum aside and leave it alone, even while smaller things are asking for it."
        against: "Timing is the risk. A bill can fall due before the money comes in, and paying late may cost extra."
        close: "So set aside what you can for {{ it }} now. Find out the amount and the date, and ask early if you need longer."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "You should be able to cover {{ it }}, even if it leaves things tight for a while."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for planning ahead. You have seen this coming, so you can put the big payment first and fit the rest around it."
          against: "Against you was {{ card.nom }}, the squeeze of a large sum falling due all at once. It {{ deed }}, so the pinch should not last."
          close: "Planning ahead should get you through the squeeze. Confirm the exact amount and date for {{ it }}, and move whatever you have towards it somewhere separate from everyday spending. If a gap shows, ask early about paying in parts."
      failed:
        - helps: [support, openness]
          hinders: [means, silence]
          almost: "You may cover most of {{ it }}, and need a little time or help with the rest."
          not-yet: "The money for {{ it }} may come later than the due date, so ask for time now."
          "no": "You may not be able to cover {{ it }} without some help, so ask early."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says there may be more give than you think. People who are owed money generally prefer a plan to a surprise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a bill that takes no account of what you earn. That is no failing of yours."
          close: "A sum that is too big at once may be possible in pieces. Work out what you can pay towards {{ it }} while still eating properly, and offer that before it is due. A free money adviser can check whether you qualify for help."
  payday:
    signs:
      - "payday, pay day, next paycheck|paycheque, end of the? month, til|till|until the <number>, til|till|until monday|tuesday|wednesday|thursday|friday|saturday|sunday"
      - "down to my last, end of this month, till|until|til i get paid, before i get paid, next pay, next wages, last the month|week, get through the|this month"
    "yes": "It looks as though the money will last until then."
    almost: "The money should just about last, with very little left over."
    not-yet: "The money does not quite reach that far yet."
    "no": "As the sums stand, do not count on the money lasting that long."
    note: "A lean stretch with an end date can be planned day by day, with food and getting about paid for first."
    counsel: "Take out food and fares first, divide the rest by the days that are left, and ask for help early if it is too thin."
    avoid: [out.openness, failed.silence, failed.delay]
    failed:
      means:
        with: clarity
        why: "It comes down to what is left for each day until the money comes in."
        for: "You are counting now, while there is still time to decide where it goes."
        against: "There is simply little money for the number of days. One forgotten direct debit could take a large share of it."
        close: "So check what is still due to go out, and divide the rest by the days. If that will not feed you, a food bank is there for exactly this."
      silence:
        with: support
        why: "A short gap is the easiest kind for somebody else to help you across."
        for: "A friend may be glad to feed you one evening, and some employers will advance a little pay."
        against: "Keeping quiet makes these days harder. It is awkward to say that you are short, and that is how costly loans get their customers."
        close: "So tell one person before the money runs out. Ask for something definite, such as a meal, a lift or a bill moved past payday."
      strain:
        with: steadiness
        why: "The last few days before the money comes are the ones to plan for."
        for: "You can keep to a plain routine for a short while, knowing the day on which it ends."
        against: "The strain of counting every coin is real. It wears you down, and going without meals only makes it worse."
        close: "So decide once instead of ten times a day. See what is in the cupboard, plan the meals through to payday, and keep the fares separate."
    whole:
      out:
        - helps: [steadiness]
          hinders: [means, haste]
          "yes": "The cards think you will make it to payday, with some plain dinners along the way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for thrift. You know what is at the back of the cupboard, and you can get another meal out of it."
          against: "Against you was {{ card.nom }}, the little purchases that empty an account while you are watching the big ones. But it {{ deed }}, so you should be able to keep those in check."
          close: "If you watch the small things, the money should just last. Set aside fares and any bills due before payday. Divide what remains by the days left, and look at that figure each morning."
      failed:
        - helps: [support]
          hinders: [means, delay]
          almost: "You should scrape through to payday, but the last few days look very tight."
          not-yet: "The money may run out a little before payday, so plan for the gap now."
          "no": "The money is unlikely to last until payday without a bit of help."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for people who would help. Most of them have been short at some point, and would gladly have you round for dinner."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It says that there are simply too many days for the money. However careful you are, you still have to eat and get about."
          close: "With help on a few of those days, you have a chance of covering the rest. Ask whether any bill can wait until after payday, and try a friend or a food bank before any quick loan."
  retire:
    signs:
      - "retir*, pension~, stop work*, superannuation"
      - "my super, 401k, 401 k, nest egg, social security, old age, give up work"
    note: "For the years after work, a proper pension forecast is worth having beside any reading."
    counsel: "Send for a forecast of each pension, and set the total beside what you really spent last year."
    avoid: [failed.haste, failed.delay, failed.strain, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Your retirement money looks likely to be enough, with some care and a proper forecast."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for years of practice at living on what comes in. You know what you need and what you can happily do without, and that skill does not retire."
          against: "Against you was {{ card.nom }}, the unease of having no wage to put mistakes right. It {{ deed }}, so the real figures may be less alarming than the vague ones."
          close: "You will trust your pension more once you have seen the sums on paper. Set an up-to-date statement beside a year's spending, and have a free, impartial pension service check it before you commit to anything."
      failed:
        - helps: [clarity, support]
          hinders: [means, doubt]
          almost: "Your retirement money should cover the basics, but the extras may need planning."
          not-yet: "It is too soon to rely on your pension stretching that far, so get the figures first."
          "no": "Do not assume that your retirement money will stretch to everything you have in mind."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking before the money is spent, and a gap that is seen early can usually be narrowed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for prices that keep moving when your income does not. The weekly shop is easy to allow for, and it is the roof and the boiler that upset the sums."
          close: "A real pension forecast will serve you better than hoping or worrying. Ask a free, impartial service to go through yours, and to check for forgotten pots and anything you could be claiming."
  one-wage:
    signs:
      - "one|single income|wage|salary|paycheck, part time, maternity, paternity, stay at home"
      - "go down to ... days, reduced hours, drop a day, on his|her wage|salary|income alone, on my wage|salary|income alone, parental leave, lower paid job, lower salary, sahm"
    note: "The fairest test of a smaller income is to live on it for a month and see where it pinches."
    counsel: "List the bills that will not shrink with the income, and check which allowances you could claim on the lower figure."
    avoid: [failed.delay, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "You look able to manage on the smaller income, with a little care."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you really need. Some spending exists only because of work and hurry, and goes away when they do."
          against: "Against you was {{ card.nom }}, the fright of seeing less come in. But it {{ deed }}, and the gap may be narrower than it looks. After tax and travel, the lost pay was never quite as big as it sounded."
          close: "The money should stretch if you know where it has to go. Set the essential bills against the new take-home pay, and check whether you now qualify for any help that you did not before."
      failed:
        - helps: [clarity, support]
          hinders: [means, ideal]
          almost: "You can probably manage on the smaller income, but there will be little to spare."
          not-yet: "It is too soon to say you can manage on less, until you have tried a month of it."
          "no": "The smaller income may not cover everything unless some costs come down too."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking the question early enough to have choices."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the bills that do not shrink when the pay does. A budget can work beautifully for a month in which nothing breaks and nobody has a birthday."
          close: "You will manage best if you plan for a real month. Go through three bank statements, add the yearly costs, and take any gap to a free money adviser before it turns into borrowing."
  student:
    signs: ["student, end of the? term|semester, bursary, maintenance loan"]
    note: "Student money comes in lumps and leaves in trickles, and most colleges keep a hardship fund for that reason."
    counsel: "Divide what is left by the weeks until the next instalment, and pay yourself that much each Monday."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          "yes": "Your student money looks likely to last, as long as you give it a weekly limit."
          lead: "Your student money should stretch if you set the rent aside first and live on the rest by the week."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking while there is still time to do something about it. You are also among people who are just as broke, so a cheap evening needs no excuse."
          against: "Against you was {{ card.nom }}, the way student money arrives in a lump and feels like wealth for a fortnight. But it {{ deed }}. Spending tends to settle once you learn what a normal week costs."
          close: "A little arithmetic now should see you through the term. Take off the rent, divide the remainder by the weeks to cover, and pay yourself that much each Monday."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "Your student money may just about last, but the final weeks look tight."
          not-yet: "Do not assume that your student money will last until you have counted the weeks it must cover."
          "no": "Your student money may not stretch the whole way by itself, so look for a top-up early."
          lead: "Making your student money last depends on spotting any gap well before the end of term."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen the problem coming, and you are in a place that has met it many times. Most colleges employ someone for exactly this conversation."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Student funding often has little to do with what rent and food really cost. You can be careful all term and still have more weeks left than money."
          close: "A shortfall is much easier to fix while it is still a month away. Work out the date your money would run out, and ask student services about hardship funds and campus work before you borrow anything."
  christmas:
    signs:
      - "christmas, presents, gifts"
      - "xmas, santa"
    unless: ["til|till|until|by christmas"]
    note: "By February few people remember what a present cost, so there is no need to overspend."
    counsel: "Set one figure for the whole of Christmas, and put January's bills aside before you spend any of it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          "yes": "You look able to afford Christmas, if you decide its size in advance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for planning. Christmas is the one large expense that gives a full year's notice, and you are thinking about it in time."
          against: "Against you was {{ card.nom }}, the feeling that it has to be as big as everyone else's. But it {{ deed }}, and less should do nicely. By February, few people can name what they were given."
          close: "There should be enough for a good Christmas if January's bills are put aside first. Take those off what you have, divide the rest between food and names, and carry the list when you shop."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "You can probably manage Christmas, though with very little left over."
          not-yet: "Do not count on affording Christmas until you have added it all up."
          "no": "The money may not stretch to the usual Christmas, but a smaller one can be just as happy."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to give people a good time, and most of that has never come from a shop."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the extras. Each is only a few pounds and it is Christmas, and then January turns out to be about nine weeks long."
          close: "The people you love would not want a Christmas that you are still paying for in spring. Suggest a limit or one present each, and you will probably hear relief at the other end."
  wedding:
    signs: ["wedding, honeymoon"]
    note: "A wedding costs whatever it is allowed to, and the guest list is where most of that is decided."
    counsel: "Agree the wedding total and who is paying which part, and count on nothing that has only been hinted at."
    avoid: [failed.strain, failed.silence]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          "yes": "You should be able to pay for the wedding, as long as the guest list stops growing."
          lead: "The wedding budget looks able to hold, with a little trimming where nobody will notice."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are counting the cost beforehand, and unlike most big bills, this is one whose size you get to choose."
          against: "Against you was {{ card.nom }}, the creep of extras, each of which seems tiny beside the total. That is how people come to hire bows for chairs. It {{ deed }}, so you should be able to say no."
          close: "Spend on what you will both remember, and the money should stretch. Each name the two things that matter most about the wedding, cover those first, and keep a tenth of the budget back for surprises."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, others]
          almost: "You can probably afford the wedding, but with fewer guests or extras than planned."
          not-yet: "The wedding you have in mind looks to need more months of saving."
          "no": "The wedding as planned looks likely to go over budget, though a simpler one need not."
          lead: "The wedding costs seem to be running ahead of the savings, mostly because of the numbers invited."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have someone to marry, and that part of the day costs very little."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the guest list, and everyone's expectations. Each name is a meal, a chair and several drinks, and the relatives with the firmest views on who must come are not always paying."
          close: "A smaller wedding will leave you just as married, with no debt to come home to. Before the next deposit, work out the cost per guest together and go down the list with that figure in mind."
  holiday:
    signs:
      - "holiday, vacation, disney*, trip, cruise, flights, travel*"
      - "honeymoon, getaway, weekend away, city break, backpacking, interrail*, afford bali|japan|thailand|ibiza|vegas|paris|italy|greece|spain|hawaii, plane ticket~"
    note: "The price of going away is only half known when you book, and the rest is mostly lunches."
    counsel: "Price the whole trip, meals and transfers included, and see how many paydays it would take before you book."
    avoid: [failed.strain, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          "yes": "It looks as though there will be enough money for the trip, with a little planning."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having something definite to aim at. Money is far easier to put by when it has a destination written on it."
          against: "Against you was {{ card.nom }}, the extras that are never in the advertised price. Most of them are lunch. But it {{ deed }}, so they should stay within bounds."
          close: "The trip should be affordable if you count the whole cost from the start. Add food, transport and a few treats to the price, then divide by the weeks you have left."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "The money should just about stretch to the trip, if you trim a night or a few extras."
          not-yet: "It may take a few more months of saving to afford the trip."
          "no": "As the sums stand, do not count on the money covering the trip as planned."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you really want from going away. A change of scene and good company come at a wide range of prices."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the way a trip grows. There is the fare, then the bag, then the taxi, and once you have arrived everything is “well, we're here now”."
          close: "A cheaper trip will be more fun than one you are still paying for months later. Work out what can be spent without borrowing, and see what that buys on different dates."
  home:
    signs: ["bigger place|house|flat, new kitchen|bathroom|roof|house, extension, renovat*, deposit, buy a house|flat|home"]
    note: "Anything to do with a home runs over its estimate, so leave about a tenth unspent."
    counsel: "Get real prices for the home that you have in mind, and set the highest of them against your figures."
    avoid: [failed.strain, failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "The money looks likely to stretch to your plans for your home, with a margin kept back."
          lead: "Your plans for your home look manageable if you settle what is essential before you spend."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for counting first. People who wonder whether they can afford it are seldom the ones who come unstuck."
          against: "Against you was {{ card.nom }}, the fear of costs that keep growing. But it {{ deed }}. Some of that is bad luck, but a good deal begins with the words “while we're at it”, and those are up to you."
          close: "Care should get you there, but let real figures have the last word. Get the full cost for your home in writing, add at least a tenth, and check that your emergency money would be left untouched."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "You may just afford your plans for your home, with something trimmed or left for later."
          not-yet: "Your plans for your home may need a bit more saving before they are comfortable."
          "no": "Do not count on the money covering all that you have in mind for your home."
          lead: "Whether you can afford it depends on the extras, which homes are very good at producing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are looking squarely at the money, and that leaves you room to choose what comes first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the gap between the first figure and the last. Anything to do with a home brings fees, surprises and finishing touches, and a budget that only just fits has already been outgrown."
          close: "You will sleep better with a smaller plan that you can finish. Divide the cost into what keeps your home sound and what would be nice, price the first properly, and get advice before borrowing for the rest."
  car:
    signs:
      - "car, van, motorbike"
      - "truck, motorcycle, campervan, motorhome, moped, tesla, suv, jeep, pickup"
    note: "With anything on wheels, the running costs deserve as hard a look as the price."
    counsel: "Get an insurance quote and add a year of fuel and repairs before you settle what you can spend on the vehicle."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "It looks as though the money will cover the vehicle, so long as the running costs are counted."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing the sums, which you are plainly willing to do. A regular payment is at least a cost that you can see coming."
          against: "Against you was {{ card.nom }}, which is all the rest: fuel, insurance and the tyre that goes in the worst possible week. But it {{ deed }}, so those look manageable."
          close: "You should be able to keep it on the road if you budget for a bad month. Add up a year's running costs, divide by twelve, and check that against what you earn when things are slow."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "You can probably just cover the vehicle, with little left over for repairs."
          not-yet: "The money does not look ready to cover the vehicle comfortably yet."
          "no": "As the sums stand, do not count on the money covering the vehicle."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense in checking. A shortfall is far easier to deal with while it is still on paper."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for everything a vehicle costs besides its price. It wants fuel when it moves and insurance when it does not, and the garage never asks whether this is a good month."
          close: "Find out what those wheels really cost before you rely on affording them. Set a month's payment, fuel, cover and repairs against your leanest month's income, and take on nothing new until the two meet."
  how-big:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "The bill looks like being smaller than the one you have been imagining."
          lead: "The cards cannot give you a figure, but the bill looks more annoying than ruinous."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that it is coming, and the amount is made of things that can be looked up or asked about. An expected bill seldom hurts as much as an ambush."
          against: "Against you was {{ card.nom }}, the guessing. A bill that has not arrived can be any size at all, and it tends to put on weight overnight. But it {{ deed }}, and the real number should be easier company."
          close: "You will feel better with an actual figure than with your worst guess. Ask for an estimate or work one out from the published rates, and put aside what you can towards it."
      failed:
        - helps: [clarity, support]
          hinders: [means, doubt]
          almost: "The bill should be bearable, though it may come in a little over your guess."
          not-yet: "It is too soon to know how big the bill is, as not everything has been added up."
          "no": "Do not count on the bill being as low as you are hoping."
          lead: "The cards cannot name the sum, but leave some room above the figure in your head."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have some warning, and even a few days is enough to ask questions and move things around."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the lines at the bottom. People estimate the main item fairly well, and forget the fees, the extras and whatever was found along the way."
          close: "You cannot wish the bill down, but you need not be caught out by it. Ask for a breakdown, query anything that you do not recognise, and find out before it is due whether it can be paid in parts."
  family-help:
    whole:
      out:
        - helps: [support, warmth]
          hinders: [silence, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should come through with the money, once there is a clear figure to say yes to."
          lead: "Help from {% if known %}{{ person.obj }}{% else %}your family{% endif %} looks likely, and will come faster with a sum and a date attached."
          for: "For you is {{ card.nom }}, which {{ deed }}: a real wish to see you all right. For many relatives, paying for something is the easiest way they know of saying that they love you."
          against: "Against you was {{ card.nom }}, the awkwardness of bringing up money. But it {{ deed }}, and the conversation should be easier than you expect. They may be waiting to be told how much, while you are waiting to be asked."
          close: "The willingness seems to be there, so give it some details to work with. Tell {% if known %}{{ person.obj }}{% else %}your family{% endif %} what it costs and when it is due, and settle whether it is a gift or a loan."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} will probably help with the money, but perhaps with less than you are counting on."
          not-yet: "The help from {% if known %}{{ person.obj }}{% else %}your family{% endif %} is not firm enough to plan around yet."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}your family{% endif %} paying until you have heard a sum and a date."
          lead: "Whether {% if known %}{{ person.nom }}{% else %}your family{% endif %} can help may depend on money matters that you have not been told about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have family you can at least ask, and there is no shame in hoping that they will help."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the gap between meaning to help and having it to hand. Relatives hate to say that they are short, so they say “we'll see” or “don't worry”, and neither can be paid into a bank."
          close: "A smaller sum that you can rely on is worth more than a generous maybe. Ask {% if known %}{{ person.obj }}{% else %}your family{% endif %} what is really possible, make it easy to say “not much”, and commit to nothing until you know."
  treat-and-bills:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "It looks as though you can manage both, provided the bill gets its money first."
          lead: "The way to afford both is to pay the bill first and treat yourself from what remains."
          for: "For you is {{ card.nom }}, which {{ deed }}. You thought of the bill before spending the money, and people who come up short tend to do it the other way round."
          against: "{{ card.nom }} is the squeeze of two costs landing together. While they share an account, the same money seems available for each. It {{ deed }}, so the pinch should be brief."
          close: "The treat will be far more fun with the bill out of the way. Your balance knows more than the cards, so set aside what is due, plus food and fares until more comes in, and see whether the rest covers it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "You might just cover both the treat and the bill, with nothing left for surprises."
          not-yet: "Cover the bill now, and let the treat wait until more money comes in."
          "no": "The money does not look like stretching to both the treat and the bill."
          lead: "Paying for both looks tight, and it is the treat that has room to shrink or move."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty about the sums. There is nothing wrong with wanting some fun out of your money, and you have stopped to check first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A treat rarely costs only the price on it, once the extras are in, and the bill will be exactly the same size afterwards. It is hard to enjoy anything while doing subtraction."
          close: "Better a later treat than a late bill. Put what you owe somewhere separate today, take off your living costs, and if the remainder falls short, look for a cheaper version or another date."
  pay-enough:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "This work looks able to pay your bills, provided that you keep a close eye on the figures."
          lead: "The work should bring in enough to get by, with more room as you learn where the better money is."
          for: "For you is {{ card.nom }}, which {{ deed }}: knowing what enough is. Once you have an exact figure for your bills, it turns into a number of hours or jobs, and that is something you can aim at."
          against: "Against you was {{ card.nom }}, the fear of a thin month. It {{ deed }}, and the margin should widen. In most lines of work, people find out fairly soon which hours and which employers pay best."
          close: "If the essentials are covered in a slow spell, the rest is breathing space. Ask someone who does this work what they really take home, and put a little aside whenever you beat your figure."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "This work should just about cover your bills, with very little left over."
          not-yet: "The work may not pay enough to live on yet, so keep something else coming in."
          "no": "Do not count on this work alone to cover all your bills as things stand."
          lead: "Whether the work pays enough depends on what is left after costs in a poor week."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to do the work and you are checking the sums. If they fall short, the fault is in the pay."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the gap between the figure that people quote and the one that you keep. Tax, travel and unpaid time all take a bite, and the bills come at full size regardless."
          close: "Plan on the lowest realistic pay, and any shortfall will show while you can still fill it. Set that figure against your essentials, and check whether you could claim any support or pick up some steadier hours."
  time-off-savings:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "Your savings look able to cover the time off, if you pay yourself a set amount each month."
          lead: "Your savings should see you through the break, with some care in the first few weeks."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have put money by, so you already know how to live on less than you have. Some costs will also stop when the work does."
          against: "Against you was {{ card.nom }}, the unnerving sight of a balance that only goes down. It {{ deed }}, so you should get used to spending the money on what it was saved for."
          close: "Let your own figures confirm it before you fix the dates. Set aside an emergency fund and enough to reach your first payday back, divide the rest by the months off, and try living on that now."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          almost: "Your savings should cover a break, though perhaps a shorter one than you have in mind."
          not-yet: "Your savings may need a few more months of topping up before you take the time off."
          "no": "Do not count on your savings lasting the whole break as it is planned now."
          lead: "Your savings look fine for the start of the break and thin towards the end."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have savings, and you are doing the sums while you can still change the dates."
          against: "The catch is {{ card.nom }}, which {{ deed }}. People budget for time off as though they will be someone who never buys anything. But free days cost more than working ones, the annual bills still arrive, and pay does not restart the moment you do."
          close: "A shorter break that you can afford will rest you more than a long one spent counting. Take your real spending from the last three statements, add a fifth, and see how many months your savings buy."
  help-children:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, doubt]
          "yes": "You look able to help {% if known %}{{ person.obj }}{% else %}your children{% endif %} and still manage, if you settle on a figure."
          lead: "Helping {% if known %}{{ person.obj }}{% else %}your children{% endif %} should be affordable as a regular amount that everyone knows in advance."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are planning for this, and you are not the only source. Young people can often add a grant, a wage or some thrift of their own."
          against: "Against you was {{ card.nom }}, the total, which is alarming when you look at all the years at once. It {{ deed }}, so it should be more bearable a month at a time."
          close: "Help that you can keep up is worth more than a heroic first year. Cover your own bills and old age first, see what is left, and tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that number so they can plan too."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "You can probably help {% if known %}{{ person.obj }}{% else %}your children{% endif %} with a good part of the cost, if not all of it."
          not-yet: "It may take more saving before you can help {% if known %}{{ person.obj }}{% else %}your children{% endif %} as much as you would like."
          "no": "Paying for everything{% if known %} for {{ person.obj }}{% endif %} could leave you short, but a share would still be real help."
          lead: "You can do something for {% if known %}{{ person.obj }}{% else %}your children{% endif %}, and the hard part will be deciding where to stop."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to give a good start, and you are sensible enough to count first."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the feeling that a good parent would find the money somehow. It makes your own needs look optional. But the young have decades of earning ahead, and you have fewer in which to refill your savings."
          close: "Staying secure yourself is one of the kindest things you can do for {% if known %}{{ person.obj }}{% else %}your children{% endif %}. Say honestly what you can spare, and spend an evening together looking up the grants and support that might cover the rest."
out:
  steadiness:
    with: strain
    why: "You can manage because you know how to pace your spending."
    for: "You can hold to a limit day after day, including the days when it is tedious, and that is what leaves enough for the thing that matters."
    against: "The fear of coming up short is easing, and there should be less need to keep redoing the sum."
    close: "So trust the limit, and give the worry some days off. Choose one day a week to check the balance, and leave it alone in between."
  clarity:
    with: means
    why: "What brings the cost within reach is knowing exactly what it is."
    for: "You look squarely at figures and count things before they fall due, so very little gets the chance to take you by surprise."
    against: "The extra costs that might have left you short look small, and the total is settling at something manageable."
    close: "So keep counting carefully, and there should be no surprises. List what falls due this month, and tick each item off as it is paid."
  openness:
    with: ideal
    why: "You can make the money go further because you are willing to do things a cheaper way."
    for: "You are flexible, and can happily choose the cheaper way of doing a thing."
    against: "The urge to have the best of everything is passing, and that is where most of the money would have gone."
    close: "So keep it simple, and the money should stretch. Look for one cost that you could halve without missing it."
failed:
  means:
    with: clarity
    why: "Small costs that are easy to forget are what could leave you short."
    for: "You are clear about what matters most, so you can put your expenses in order when they will not all fit."
    against: "The main cost is easy to remember. It is the fees, the fares and the once-a-year bill that catch people out."
    close: "So count the small costs too, and decide which really matter. List everything that must be paid, most important first, and mark where the money runs out."
  doubt:
    with: clarity
    why: "It is hard to know whether you have enough without up-to-date figures."
    for: "You are honest with yourself, and would rather know the truth than be soothed. An exact figure is something that you can plan around."
    against: "Uncertainty leaves you hopeful one day and anxious the next, though the balance has hardly moved. Guessing makes it easy to overspend."
    close: "So replace the guesswork with a figure. Take ten minutes to add up what is coming in and what must go out."
  haste:
    with: steadiness
    why: "The main risk is money going out faster at the start than it can at the end."
    for: "You are steady, and good at keeping to a limit once it is set. The same amount goes noticeably further when it is spent evenly."
    against: "Something bought on impulse never feels big enough to matter. A few such purchases, though, can leave you short."
    close: "So set your limit now, and keep to it. Put aside what is already promised, and see what that leaves for each week."
  silence:
    with: support
    why: "There may be help or a lower price that is only offered to those who ask."
    for: "There is more help about than is advertised. Reduced rates, allowances and free advice exist for people who are trying to make ends meet."
    against: "It is easier to keep quiet than to say that a cost is too much, and those who keep quiet pay in full."
    close: "So speak up, and give that help a chance to reach you. Take the largest cost, and ask whoever charges it whether there is a lower rate."
  delay:
    with: openness
    why: "The difficulty is timing, because the money may come in after you need it."
    for: "You are flexible, and can do things in a different order without feeling that the plan is spoiled."
    against: "Money tends to arrive later than expected, while anything that you have to pay is punctual. You can have enough on paper and still be short on the day."
    close: "If the money cannot come sooner, be flexible about when you spend it. Mark your payments on a calendar, and see whether one could be moved by agreement."
  strain:
    with: support
    why: "Watching every penny is tiring, and it is harder to economise when you are tired."
    for: "You have people on your side, and they have practical things to offer: a lift, a meal, a second look at the figures."
    against: "Worry about money uses up your energy. By evening there is little left to hunt for the cheaper way, and the convenient one costs more."
    close: "Let somebody who is less tired do a little of the hunting. Tell them which expense worries you most, and ask how they would bring it down."
