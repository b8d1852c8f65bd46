# A choice between things to buy. They may be cheap or costly, and either may have won.
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [ideal, doubt]
      for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. This looks like the better fit for the way you really live, and the one you will still be using when the novelty has gone."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that some things are more fun to think about than to have. You might be choosing for an occasion that hardly ever comes."
      close: "The better buy is the one you will use most, and that looks to be {{ chosen }}. Picture exactly when you would first be glad of it. Then check the full cost, and whether you can change your mind afterwards."
    - helps: [warmth, clarity]
      hinders: [means, doubt]
      for: "On the side of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It says that you would feel your money was well spent, without having to talk yourself round."
      against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of a small drawback that is easy to wave away now, and that would niggle every time you noticed it."
      close: "You will be happier with the one you need not make excuses for. Write down the worst thing about each, and see which would bother you less. If {{ chosen }} still wins and fits your budget, you can stop comparing."
details:
  lease:
    signs: ["lease|leasing|pcp & buy|buying|outright"]
    note: "A lease buys you predictable bills and owning buys you freedom, so much depends on how long you would keep it."
    counsel: "Add up what each would cost over five years, with repairs and any mileage charges, before you sign."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a way of paying that fits how long you really keep things, and still feels bearable in the third year."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of the costs in smaller print. A contract has its charges at the end, and owning has its repairs in the middle."
          close: "Leasing and buying can only be compared on the total. Before you sign, add up every payment over the same number of years, then subtract the value of anything you would own at the finish."
        - helps: [openness, steadiness]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for having the use of what you need, with enough left over for the rest of your life."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: money tied up when your plans change. Monthly payments carry on regardless, and a lump sum is hard to get back out of something that loses value daily."
          close: "Whether you lease or own, the better deal is one you could afford to get out of. Ask for both sets of figures in writing, including what it would cost to change your mind halfway."
  first-of-two:
    signs: ["or ... first"]
    note: "When both are on the list, anything that affects your safety goes to the top, whatever the cards say."
    counsel: "Get a price for both, and put a date in the diary for whichever has to wait."
    avoid: [out.openness, out.warmth]
  gift:
    signs: ["get|buy my boyfriend|girlfriend|wife|husband|mum|mom|dad|sister|brother|friend, present, gift"]
    note: "With a present, the question is which they would love and would never get for themselves."
  one-only:
    signs: ["only afford one"]
    note: "When it can only be one, think which you would miss on more days of the week."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the one that you would get more out of. When the money will stretch only once, it should go on whatever you would be glad of on the most days."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints that the best of that one might be the day you got it."
          close: "Since it can only be one, choose by the ordinary weeks and not the first evening. Think back over the last seven days and count the times you would have used {{ chosen }}. The other can head the next list."
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for the wish that has staying power. Something that you keep coming back to is a safer buy than something that has only just caught your eye."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suspects that you could do without that one more easily, or find some other way to it later."
          close: "You will have a pang whichever you leave behind, so pick the smaller pang. Tell yourself tonight that it is {{ chosen }}, keep the money where it is, and see whether you wake up pleased."
  repair:
    signs:
      - "fix, repair*, keep the old, mend"
      - "sharpen*, resole*, reupholster*, restore or, refurbish it, new battery or, replace the battery|screen, patch it, keep my old, make do with, get it serviced"
    note: "Set the cost of keeping the old one going against how long it would really last afterwards."
    counsel: "Get a firm quote for the repair, and set it beside the price of a new one before you pay for either."
    avoid: [out.openness, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, past]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for taking the long view, and asking what each choice costs for every year of use that you get from it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a bill that is not the last one. Old things have a second fault waiting, and new ones come with extras."
          close: "A quote will settle this better than loyalty or exasperation can. Find out what the repair costs and how long it should last, and see whether {{ chosen }} still wins beside the price of a replacement."
        - helps: [steadiness, support]
          hinders: [haste, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for peace of mind. What you really want is a thing that works and that you can stop thinking about."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for deciding in the mood that a breakdown puts you in, when you either want it out of your sight or cannot face the shops."
          close: "Make up your mind on a day when you are not cross with it. Ask a repairer, “Would you mend this if it were yours?” and go with {{ chosen }} if the answer and your budget agree."
  used:
    signs: ["used, second hand, secondhand, refurb*"]
    unless: ["used to"]
    note: "Buying second-hand saves money and costs some certainty, so it depends on how much a fault would upset you."
    counsel: "Before paying for anything second-hand, see it working, and ask what happens if it fails in the first month."
  price:
    signs:
      - "cheap*, expensive, budget, pricey"
      - "dupe, knockoff, knock off, own brand, store brand, name brand, splurge, splash out, premium or, or premium, dearer, high end, entry level, half the price, twice the price"
    note: "Divide each price by the number of times that you will use it, and the comparison often looks quite different."
    counsel: "Work out the difference in price over a year, and ask yourself what else you would do with it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for value, which is the price divided by how much use and pleasure you get. That sum often comes out differently from the label."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a nagging feeling afterwards. Paying too much can cause that, and so can saving money on the very part you cared about."
          close: "Spend where you will notice the difference, and save where you will not. Name exactly what the extra money buys, and as long as you can spare the cost, sleep on {{ chosen }} for a night."
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for being content with what you got. A month from now the price will have faded, and you will be left with the thing itself."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a choice that you would have to keep justifying to yourself, which is a tiring way to enjoy anything."
          close: "Choose the one that you could pay for and then stop thinking about. Set the most that you can comfortably spend, and if {{ chosen }} fits under it, close the other tab."
  car:
    signs: ["car, suv, minivan, toyota, honda, ford, electric or hybrid, hybrid or electric"]
    note: "A car is best chosen for the journey that you make every week, and priced with its insurance and fuel."
    counsel: "Test-drive it on your usual route, with your usual passengers, and try parking it at home."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests the car that fits the journey you make every week, and that you would soon stop thinking about, which is high praise in a car."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of choosing for the trip you take twice a year, and paying for it on all the other days."
          close: "The better car is the one that is cheap and easy on your ordinary miles. Get an insurance quote for each, and test-drive {{ chosen }} on your own roads, including wherever you have to park."
        - helps: [warmth, steadiness]
          hinders: [doubt, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for feeling at home behind the wheel, with a seat that suits your back and everything where your hand expects it."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at a niggle, in the running costs or the driving, of the kind that seems nothing on the forecourt and is still there three years later."
          close: "You will spend a lot of hours and money in this car, so compare both. Drive the two on the same day, add up a year's fuel, tax and servicing, and check the history of any used one."
  gadget:
    signs:
      - "iphone, pixel, samsung, android, macbook, thinkpad, dell, laptop, ipad, kindle, ps 5, xbox, garmin, phone"
      - "playstation, ps5, nintendo, steam deck, airpods, headphones, earbuds, apple watch, fitbit, smartwatch, chromebook, kobo, tablet, mac or pc, pc or mac, oneplus, xiaomi, canon or, nikon, nvidia, amd, gpu, alexa, sonos"
    note: "With gadgets, what you and your friends already use tends to matter more than anything in the reviews."
    counsel: "Get your hands on one for ten minutes, and try the thing that you would do with it every day."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the one that fits how you already live, and does the three things you do every day without any fuss."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of paying for features that are thrilling in a review and get used twice, once to try them and once to show somebody."
          close: "You will be happiest with whatever suits an ordinary day. Write down what you would mostly use it for, try exactly that with {{ chosen }} in a shop or on a friend's, and check the returns policy."
        - helps: [openness, support]
          hinders: [means, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is the pleasure of something you like picking up. You will handle it most days for years, long after you have forgotten the specifications."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for the costs that are not on the label, such as the extras, the repairs and the evening lost to getting it set up."
          close: "Choose what you will enjoy using, provided the full price is comfortable. Add up {{ chosen }} with everything it needs, and ask somebody who has had one for a year what annoys them about it."
  appliance:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the appliance you would use without thinking, on a tired weekday, and that is the only kind that earns its space."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of something that is most impressive in the shop, and at home turns out to have a part that is a nuisance to clean."
          close: "The better buy is the one that suits your habits as they really are. Before ordering {{ chosen }}, measure the spot where it would live, and read what owners say after a year."
        - helps: [clarity, openness]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It suggests a good fit with your home and your routine, so that a chore gets a bit shorter and you soon forget that you ever dithered."
          against: "{{ card.nom }}, which {{ deed }}, speaks against {{ other }}. It points to the costs that are not on the ticket, whether in running it, fitting it or finding somewhere to put it."
          close: "You will pay for an appliance once and live with it for years, so the living matters more. Compare what each would cost to set up and run, and if {{ chosen }} holds its own, look no further."
  borrow-or-buy:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It suggests that this fits how often you will really need the thing, which is what any choice between owning and borrowing comes down to."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a cost that you have not counted. What you buy has to be stored and looked after, and what you hire or borrow has to be fetched and got back on time."
          close: "An honest count of uses should settle it. Lean towards {{ chosen }}, and check by dividing the purchase price by the cost of hiring once. That is how many outings it takes for owning to pay."
        - helps: [clarity, support]
          hinders: [ideal, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. This looks like the simpler way to have what you need on the day you need it, with the least to regret afterwards."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of guessing wrongly about next time. People buy for a life in which they use the thing constantly, or borrow “just this once” for the fifth year running."
          close: "The last two years are a better guide than your plans for the next. Count the times you needed one, and go with {{ chosen }} if the number agrees. A look at second-hand prices will show what owning would really cost."
out:
  steadiness:
    with: haste
    for: "Your liking for that choice should last, so that you are still glad of it when you have forgotten what it cost."
    against: "You might buy that one on impulse, and find that the excitement faded soon after you had paid."
    close: "So {{ chosen }} should please you for longer. Read what owners say after a year with it, and sleep on it before you pay."
  warmth:
    with: others
    for: "You could grow really fond of that choice, and what you like gets used and looked after."
    against: "Other people's recommendations may be swaying you towards that one, and their needs are not the same as yours."
    close: "You are the one who has to be happy with it, and that favours {{ chosen }}. Ask yourself which you would pick if nobody were ever going to see it."
  clarity:
    with: ideal
    for: "You know what you need this purchase for, and that choice seems to come closer to it."
    against: "You may be expecting too much of that one, and feel let down when life with it is much the same."
    close: "So go by what you really need, and {{ chosen }} looks the better buy. Write down the three things that matter most, and check each option against them."
  support:
    with: means
    for: "You are likely to feel well supported with that choice, and to find help if anything goes wrong."
    against: "You might come to grudge the money for that one, whatever the price, or the bother of looking after it."
    close: "So {{ chosen }} should leave you with fewer practical worries. Compare the guarantees and the returns policies before you decide."
  openness:
    with: past
    for: "That choice could keep you interested, and you may find things to like in it that you have not thought of yet."
    against: "An old habit or loyalty may be drawing you to that one, and what suited you once may not suit you now."
    close: "So look with fresh eyes, and {{ chosen }} seems to have more to offer. Try it in person if you can, before you pay."
