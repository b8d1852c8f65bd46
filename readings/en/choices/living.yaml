# A choice between towns, flats or ways of housing oneself. One may be the present home; the decision stays with the asker.
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [ideal, strain]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for an easier everyday life. The daily journey, the shops and the neighbours matter far more than the view you show to visitors."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a drawback that seems minor now, but would annoy you every day once you were living with it."
      close: "You will feel most at home wherever a normal Tuesday is easiest. Before you sign anything, go through that day under each plan, from getting up to going to bed. See whether {{ chosen }} still comes out ahead."
    - helps: [openness, steadiness]
      hinders: [means, strain]
      for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }} for the years ahead. What you need from a home will change, and this choice seems to leave you more room for that."
      against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: it may cost more than it appears to. With housing, the bills and the bother are seldom all in the first figure."
      close: "A home should leave you enough money and energy to enjoy living there. Write down the full cost of each choice over three years, and have someone with no stake in it check your sums before you settle on {{ chosen }}."
details:
  grandchildren:
    signs: ["grandchildren, grandkids, grandchild, grandson, granddaughter"]
    note: "Grandchildren grow busier every year and old friends are slow to replace, so count the ordinary weekdays in each place."
    counsel: "Stay near the family for a month before deciding, and notice what fills the days when they are busy."
  old-or-new:
    signs: ["new build, fixer upper, doer upper, period house|property, ex council"]
    note: "An older house asks for repairs and a newer one charges for not needing them, so you pay either way."
    counsel: "Have whichever you favour properly surveyed, and ask a neighbour of each what they wish they had known."
    avoid: [out.support, out.openness]
  left-behind:
    signs: ["he|she left, broke up, break up, breakup, divorce~"]
    note: "Whatever brought you to a place, the life that you have made there since is your own, and so is the choice."
    counsel: "List what you would miss in each place, leaving out everything that had to do with your former partner."
  elder:
    signs: ["granny flat, annex~, mum|mom|dad|mother|father ... spare room|move in with us"]
    note: "Living close to a parent goes best when everybody has a door of their own to shut."
    counsel: "Ask your parent which arrangement they would choose, and think how each would work if more care were needed."
    avoid: [out.openness, out.warmth]
  whose-city:
    signs: ["his|her city|town|country, move to mine|his|hers, partner and i"]
    note: "Whoever gives way will be giving up more, and it helps to say so and to agree when you will review it."
    counsel: "Each spend a working week in the other's city, and then compare what you would be giving up."
    avoid: [out.openness]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [others, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to the place where you could both have a life, with work and some friends each, so that neither has to be the other's whole town."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of one of you winning. Whoever gives way leaves more behind, and if that goes unthanked, every wet Sunday there becomes the other's fault."
          close: "Live where the one who gives up more would have the better chance of being happy. Describe to each other an ordinary week under {{ chosen }}, and agree when you would review it."
        - helps: [warmth, openness]
          hinders: [silence, past]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for a choice that you could both call your own, with new haunts that neither of you had before."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of agreeing just to end the discussion. By now the places may stand for whose job or family matters more, which is why comparing rents never settles it."
          close: "The right place is the one that neither of you will hold against the other. Each say what you would lose by giving way, then try {{ chosen }} for a set time, with money put by for visits."
  partner:
    signs: ["move in with him|her|boyfriend|girlfriend, move in with my boyfriend|girlfriend|partner"]
    note: "A lease ending is a poor reason to move in together, and wanting to is a good one."
    counsel: "Try a fortnight of living together before anything is signed, and tell anyone else affected that you are still deciding."
  rent-or-buy:
    signs:
      - "rent|renting & buy|buying"
      - "rent|renting & mortgage, lease or buy, keep renting, carry on renting, rent|renting & property|housing ladder, rent or own"
    note: "Buying tends to pay only if you stay some years, so the real question is how settled you want to be."
    counsel: "Set five years of rent beside five years of interest, fees and repairs, and see how far apart they really are."
    avoid: [out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a home that fits your next five years. Buying tends to pay only if you stay put, and renting earns its cost if you may need to move."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns against going by slogans. Rent is no more “dead money” than mortgage interest is, and no house is a sure thing."
          close: "Whether to rent or buy depends mostly on how settled you want to be. Price a year of each on paper, with fees and repairs, and let those figures overrule any card."
        - helps: [steadiness, openness]
          hinders: [strain, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for sleeping well. Some people rest easier knowing that nobody can give them notice, and some knowing that the boiler is not their problem."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is a decision made out of fright, either that prices will run away from you or that you will be trapped. Neither fear knows anything about the market."
          close: "Rent or buy according to which worry you could more easily live with. Before you commit, ask an independent adviser what you could afford while still keeping something back for a bad month."
  student:
    signs: ["uni, university, dorm~, halls, campus, college"]
    note: "Much of student life happens in the unplanned hours, so weigh those against the money saved."
    counsel: "Ask a student who has tried each way what it cost and what an ordinary evening was like."
    avoid: [out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It suggests the right amount of company for you, with people about when you want them and a door to shut when there is an essay due."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a daily nuisance that looks minor from here. In student life that is usually the journey, the noise or the washing-up, and each is much worse by February."
          close: "Live where an ordinary week of term would be easiest to enjoy. For each option, picture getting to a nine o'clock lecture and getting back from a late night, then ask a student who has done it."
        - helps: [steadiness, support]
          hinders: [means, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to a base where you could eat, sleep and get your work done, and everything else about studying goes better for that."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. There may be costs beyond the obvious one. Cheap places to live tend to charge you in fares and missed evenings, and convenient ones in extra shifts to pay the rent."
          close: "The better student home is the one that leaves you some money and some time. Add up rent, bills and travel for both over a whole academic year, and remember that you can usually choose again for the next."
  parents:
    signs: ["with mum|mom|dad|parents, with my mum|mom|dad|parents, stay at home"]
    note: "Living at home saves money and costs some independence, and it works best with an end date."
    counsel: "Work out what a year at home would save, and what you would want to have done with the money."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to whichever you are shorter of just now, money or room to be yourself."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a price that goes up as the months pass. A landlord takes it from your account on the first of the month. Family take it in questions about what time you will be back."
          close: "Put a real figure on living with family, and you will know whether it is worth it to you. Work out what you would honestly save each month, and ask whether you would pay that much for your own front door."
        - helps: [openness, support]
          hinders: [past, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks the better step towards where you want to be in two years. Living with parents can be a way forward, and so can a rented room with a bad sofa."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The risk there is getting stuck. In the family home it is easy to turn fifteen again, and in a rental it is easy to save nothing for years."
          close: "Either roof works best with a purpose and an end date. Decide what you want to have done by then, and talk to the family about money and house rules before you settle anything."
  sharing:
    signs: ["houseshare, house share, flatshare, alone, on my own, strangers, with my? friend~, roommate~, flatmate~"]
    note: "Who is in the kitchen when you get home will matter more than the size of the room."
    counsel: "Before you commit, find out who would be on the other side of the wall, and what you would have left each month."
    avoid: [out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It looks like the arrangement you could best live with on a tired weeknight, when you just want to cook something and sit down."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. Every home charges you in rent or in patience, and this one may ask for more than you have to spare."
          close: "Go for the place whose drawback you would mind least six months in. Work out the monthly difference with bills included, then ask whether you would pay that much to decide who is in your kitchen."
        - helps: [warmth, steadiness]
          hinders: [ideal, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests about the right amount of company for you, and that will matter long after you stop noticing the size of the room."
          against: "{{ card.nom }}, which {{ deed }}, warns that you may be picturing {{ other }} on its best day. Nobody imagines a new home with the bills due and the bins still to go out."
          close: "Choose by who you want to find there when you come home, even if the answer is nobody. Before signing, check the full rent and ask any future housemate how they feel about guests and washing-up."
  job:
    signs: ["job, offer"]
    note: "A job fills the weekdays, so ask also who would fill your Sundays."
    counsel: "For each place, write down the work that you would do and the three people you would see most."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It looks at the whole week, the job and the people you would see after it, and suggests that the two add up better there."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a trade that you might come to resent. Good work is poor company on a Sunday, and good company does not fix a job that is going nowhere."
          close: "Choose the place where the missing half would be easier to build. For each, write down the pay after rent and who you could ring for supper. Then ask whether you find new work or new friends more easily."
        - helps: [steadiness, support]
          hinders: [ideal, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It favours the place where you could still see yourself living if the work changed, since jobs often move on sooner than people do."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You may be picturing it at its best. A salary looks bigger before the rent comes out, and friends and family are seldom free as often as we imagine."
          close: "The job deserves a big say in where you live, and so do your evenings. Sketch an ordinary week in each place, with the commute and the fares to see your people, before you give anyone an answer."
  commute:
    signs: ["commute, near work|the, an hour out, suburb~, burbs, centre, center"]
    note: "People get used to less space far more readily than to a long daily journey."
    unless: ["near the grandchildren|grandkids|kids|children|family"]
    counsel: "Make the journey from each at the hour when you really would, and see how you feel on arriving."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the better weekday, and there are five of those for every weekend."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a drawback that you would meet every day and have only imagined on a good one. A long commute looks like time to read until it is January, and a central address looks perfect until the rent is due and there is nowhere to dry a sheet."
          close: "Choose the home whose worst feature you could bear on a tired Wednesday. Before deciding, make the journey to work from each at the real hour, there and back."
        - helps: [warmth, openness]
          hinders: [means, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests more of what you actually do with an evening, whether that is being out among people or spreading out at home."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The bargain there may be worse than it looks. Close in, you pay heavily for every square foot. Further out, you pay in fares, and in hours that no estate agent puts in the particulars."
          close: "Put the commute and the housing on the same bill, and the choice gets clearer. Add up a month's cost and a month's travelling time for each, and ask what you would do with the difference."
  retire:
    signs: ["retir*"]
    note: "For retirement, see each place in its worst month, and find out how far it is to a doctor."
    counsel: "Rent for a few weeks out of season before you commit, and try getting about without a car."
  lease:
    signs: ["lease, renew, give notice, another year"]
    note: "Moving has costs of its own, so see what your rent would really get elsewhere before you answer."
    counsel: "View two other places before the lease needs an answer, so that you are comparing with something real."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It looks the better bargain over a full year, which is the only fair way to judge a lease."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a cost left out of the sum. Renewing can mean overpaying twelve times to avoid a weekend of boxes, while moving can swallow a year's savings in the deposit and the van."
          close: "Put a yearly price on both before you answer the landlord. Check your notice date, find three similar places that are really available, and add what it would cost to move. Those listings are also useful if you want to haggle."
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to a home that fits the year you are about to have, which may be different from the year in which you first signed."
          against: "{{ card.nom }}, which {{ deed }}, tells against {{ other }}. You may be overlooking its drawbacks. You stop seeing the faults of a place you live in, and a place in an advert has not had a chance to show you any."
          close: "Decide about the lease with a real alternative fresh in your mind. View one other rental before your deadline, then come home and notice whether your heart lifts or sinks at the door."
  children:
    signs: ["kids, children, baby, schools"]
    note: "Children's needs change quickly, so choose for the age that they will be in three years."
    counsel: "Walk the children's daily route from each, and see where they would play."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }} for the family. It looks at an ordinary school morning: how far, who drives, and who could step in when you are stuck. Childhood is mostly made of those days."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of paying for one lovely advantage with the parents' time and temper, which children notice more than any postcode."
          close: "The better home for children is usually the one where you are less worn out. Write out a wet Tuesday in each place, from breakfast to bedtime, and try the journeys at the real hour before deciding."
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It asks you to think of the ages still to come. Small children want somewhere to run, and a few years later they want friends they can reach without you."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at a place that suits the childhood you have pictured better than the one you will actually be running."
          close: "Choose for the family you will be in five years, knowing that children can thrive in either. Spend an afternoon in each place at school home time, and ask a local parent what they would change."
  stay-or-go:
    signs:
      - "stay in, go home|back, move back|home, near family"
      - "stay put, stay or go|move|leave, move or stay, leave or stay, stay here, stay where, extend or move, extend ... or just? move, renovate or move, improve or move, renew ... or move, or stay $"
    note: "Staying is as much a choice as going, and each means missing something, so ask which you would miss less."
    counsel: "Live for one week as though you had decided to stay, and another as though you were going, and compare your spirits."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the people you would have within reach. After the first few months, a place is mostly who you can see on a weeknight."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you may be picturing it at its best. Home looks dearest when you think of leaving, and elsewhere looks brightest when you have had a dull week."
          close: "Staying and going both mean missing something, so choose what you could better do without. Write out an ordinary week in each place, with names in it, before you give notice or turn anything down."
        - helps: [openness, clarity]
          hinders: [past, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the life you want next, with the work, the pace and the room that would suit the person you are now."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suggests an old wish that may be out of date. People stay for reasons that ran out years ago, and move for dreams that they had at twenty."
          close: "Whether you stay or move, do it for reasons that are still true. List three for each place and cross out any that have expired. Then check what your income would buy in both."
  feature:
    signs: ["garden, view, ensuite, window, balcony, floor"]
    note: "Go by what you would use every day, more than by what impressed you at first sight."
    counsel: "See both again at the time of day when you would be home, and notice where you want to sit down."
    avoid: [out.support, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the kind of advantage you go on being glad of long after the boxes are unpacked."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a feature that shines at a viewing and matters less once you live there. A viewing lasts twenty minutes, and nobody brings their laundry."
          close: "Choose the home for what you would use on an ordinary day. Go through last week, from getting up to going to bed, and count how often each feature would have made it better."
        - helps: [warmth, steadiness]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It is the pleasure of coming home to a place that suits your habits, without having to take up new ones to justify it."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: what you would give up in exchange. A drawback that you wave away when looking round can be there to meet you every morning."
          close: "Both places have something you want, so ask which feature you would miss more. If you can, see them again when you are tired and the weather is poor, before you sign anything."
  cheap:
    signs: ["cheap*, pricey, expensive, afford"]
    note: "A saving comes round every month, but so does whatever you gave up for it."
    counsel: "Work out the difference in cost over a year, and ask what else you would do with that sum."
  two-new-cities:
    whole:
      out:
        - helps: [support, openness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to a place where you could get to know people. When you are starting from nothing, the first few friendly faces do more to make it home than any view."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing on reputation. A place can be wonderful for a long weekend, when nobody has to find a dentist or get to work."
          close: "Settle where the ordinary weeks would be good, since those are what you will mostly have. Spend a few weekdays in {{ chosen }}, in a neighbourhood that you could afford, before you sign anything."
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for a daily life that fits, with a home that you can pay for and something left over for enjoying the place you moved to."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of costs that a newcomer does not see, in money or in hours spent getting about. Those are easy to wave away on a map and hard to ignore by the first winter."
          close: "As neither is home yet, let the one that is easier to live in win. Find a real home listed in each, trace the journeys that you would make from it, and see whether {{ chosen }} still comes out ahead."
out:
  steadiness:
    with: haste
    for: "You could settle into a steady routine that way, and that is much of what makes a place feel like home."
    against: "You might pick that one in a hurry, just to have the question settled, and then have a long time to reconsider."
    close: "So {{ chosen }} looks likelier to suit you in the long run. Imagine an ordinary morning in each, from waking up to getting where you need to be."
  warmth:
    with: ideal
    for: "You could grow fond of living that way, and be glad to come home at the end of the day."
    against: "You may be picturing that one at its very best, and most days would be more ordinary."
    close: "So {{ chosen }} looks the one that you would still love on a dull day. Imagine each on a wet evening, with shopping to carry."
  clarity:
    with: means
    for: "You could make that choice with your eyes open, knowing the drawbacks and feeling able to live with them."
    against: "The practical side of that one, from bills to paperwork, might bother you more than you expect."
    close: "Drawbacks are easier to bear when you have seen them coming, which favours {{ chosen }}. Work out what a full year of each would ask of you before you commit."
  support:
    with: strain
    for: "You are likelier to feel supported living that way, and to find someone to turn to when you need a hand."
    against: "You might find daily life more tiring with that one than you expect, and feel that too much fell on you."
    close: "So with {{ chosen }} you should feel less alone with the load. For each option, name the person you would ring if you were locked out."
  openness:
    with: past
    for: "You could feel freer living that way, and readier to try new things."
    against: "Old wishes may be drawing you to that one, and what you need from a home can change."
    close: "So {{ chosen }} looks a better fit for the years ahead. List three things that you need now and did not need five years ago."
