# Whether to sign something binding: a guarantee, a deed, a prenup, a pension withdrawal. Nothing suggests that it will turn out well; every close sends the asker to figures or advice.
headline: "The cards cannot read the small print, so here are both sides to weigh."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [haste, doubt]
      headline: "The cards cannot tell you whether to sign, because they cannot read the small print."
      for: "For signing there is {{ card.nom }}, which {{ deed }}. It stands for having things settled. A fair agreement tells everyone where they are, and lets you get on with your plans."
      against: "For holding off there is {{ card.nom }}, which {{ deed }}. It warns that a signature takes a second and can bind you for years. Your chance to change the terms is now."
      close: "Before you decide whether to sign, know exactly what you would be promising. Try explaining it aloud, including what it costs and how you would get out. Take anything you stumble over to a solicitor or adviser who acts only for you."
    - helps: [openness, support]
      hinders: [others, means]
      headline: "Whether to sign is your decision, and it is one to make with the figures in front of you."
      for: "{{ card.nom }}, which {{ deed }}, speaks for signing. There is something in this agreement that you want, and turning it down or delaying may have a cost too."
      against: "For not signing yet there is {{ card.nom }}, which {{ deed }}. The terms may have been written to suit the other side. Wanting to be agreeable, or to have it over with, is a poor reason to accept them."
      close: "The question is whether you could live with the agreement if things went badly. Work out the most you could lose by signing, and have an independent adviser check the sum. A fair offer can usually wait that long."
details:
  pressed:
    signs: ["pressur*, pushing me, forcing, making me sign, without reading, not let me read, sign today|tonight, by tomorrow|tonight, threaten*, no need for a lawyer|solicitor"]
    warning: "No card is a reason to sign under pressure."
    note: "Anyone dealing fairly with you can wait while you take the paper away and get advice of your own."
  for-partner:
    names:
      your boyfriend: "cosign*|guarantor|guarantee & boyfriend~, co sign* & boyfriend~, loan|finance|credit ... in my name & boyfriend~, for my bf"
      your girlfriend: "cosign*|guarantor|guarantee & girlfriend~, co sign* & girlfriend~, loan|finance|credit ... in my name & girlfriend~, for my gf"
      your partner: "cosign*|guarantor|guarantee & partner~|fiance*, co sign* & partner~|fiance*, loan|finance|credit ... in my name & partner~|fiance*"
      your fiancé: "for my fiance"
      your fiancée: "for my fiancee"
      your husband: "sign|cosign|guarantor for my husband"
      your wife: "sign|cosign|guarantor for my wife"
    unless: ["business partner~"]
    headline: "Signing for {{ it }} is your decision, and the cards can only show both sides."
    note: "The debt could outlast the relationship and still be yours, and saying no would not mean that you love any less."
    counsel: "Work out whether you could make every payment for {{ it }} alone, even after a break-up, and show a debt adviser the agreement."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, doubt]
          headline: "Whether to sign for {{ it }} is your decision, and saying no would not mean that you love any less."
          for: "For signing is {{ card.nom }}, which {{ deed }}. It stands for helping someone you love to get on. Your name might bring better terms, and every payment might be made."
          against: "For declining is {{ card.nom }}, which {{ deed }}. It stands for what the signature means. The whole debt can become yours, and the loan will run its full term whether or not the relationship does."
          close: "Could you make every payment yourself, for something you did not have, after a break-up? Go through that with a free debt adviser first. If you feel pressed or afraid to refuse {{ it }}, do not sign, and tell someone."
        - helps: [steadiness, clarity]
          hinders: [others, means]
          headline: "Only you can decide whether to put your name to a loan for {{ it }}, so look at the figures first."
          for: "{{ card.nom }}, which {{ deed }}, speaks for signing. You know things about {{ it }} that a credit check does not, including how the bills get paid these days."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping your name off. A lender who wants a second signature has doubts, and is asking you to carry them. One missed payment could mark your own record."
          close: "Ask whether you would lend the full sum in cash, and whether a cheaper purchase would do. Have an independent adviser read the agreement. If saying no feels frightening, put your safety first and confide in someone."
  prenup-asked:
    signs: ["he|she|<mate>|family|parents wants|want|asked|insists|insist ... prenup*, me to sign a|the prenup*, sent|handed|gave ... prenup*, page prenup*, he|she|<mate> wants a pre nup*"]
    headline: "Signing the prenup is your decision, and the cards can only show both sides."
    note: "Being asked can sting, but a prenup is no verdict on love, and it should look after you as well."
    counsel: "Take the prenup to your own family lawyer well before the wedding, and ask where it leaves you after ten years or children."
    avoid: [out.support]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, haste]
          headline: "Whether to sign the prenup is your decision, and it is fine to feel stung and still read it calmly."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. A fair prenup settles money while you are feeling generous towards each other, and it can protect you too."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}. The first draft is written for the person who asked for it, and may take little account of what you could give up for the marriage."
          close: "Ask whether the terms would still seem fair after fifteen years, with one of you having stopped work. Have your own solicitor go through the prenup, and sign nothing under pressure from a wedding date."
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          headline: "Being asked for a prenup is no verdict on the love, and whether you sign is up to you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for agreeing. Talking through everything you each own and owe is a useful thing to do before a wedding, and many couples never manage it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. You could be giving up rights that you do not yet know you have, and “It's only a formality” is no reason to sign anything."
          close: "Take the prenup to an independent lawyer of your own choosing, and ask what you would have without it. Then propose any change you need, and notice whether it is discussed as between equals."
  shop-lease:
    names:
      the shop: "lease & shop|store|boutique|storefront|retail"
      the café: "lease & cafe|bakery"
      the restaurant: "lease & restaurant"
      the salon: "lease & salon"
      the premises: "lease & premises|unit|office|warehouse|workshop|commercial|business"
      the studio: "studio & lease"
      the office: "office & lease"
      the unit: "unit & lease"
      the bakery: "bakery & lease"
      the bar: "bar & lease"
      the pub: "pub & lease"
      the gym: "gym & lease"
      the warehouse: "warehouse & lease"
      the workshop: "workshop & lease"
      the storefront: "storefront & lease"
      the kiosk: "kiosk & lease"
      the stall: "stall & lease"
      the barbershop: "barbershop|barbers & lease"
      the boutique: "boutique & lease"
      the gallery: "gallery & lease"
    headline: "The lease on {{ it }} is your decision, so here are both sides."
    note: "The rent falls due in quiet months too, and a personal guarantee can outlive the business."
    counsel: "Set the rent for {{ it }} against a poor year's takings, and ask a solicitor about repairs, guarantees and a break clause."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [means, delay]
          headline: "Whether to sign the lease on {{ it }} is your decision, and the slow months are the ones to judge by."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. A lease gives your business an address that customers can count on, and time to build up regulars."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}: the rent, which is just the same in a wet February. With a personal guarantee, it can go on being due after the doors have shut."
          close: "See whether {{ it }} could pay its way on a bad month's takings. Go through rent, rates and repairs with an accountant, and have a solicitor look for a break clause before you sign anything."
        - helps: [warmth, clarity]
          hinders: [ideal, means]
          headline: "The lease on {{ it }} is yours to sign or leave, and much depends on how you could get out of it."
          for: "The case for signing is {{ card.nom }}, which {{ deed }}. You can picture the place busy, and good premises are hard to come by. That sort of heart keeps a business going."
          against: "The case against is {{ card.nom }}, which {{ deed }}. It is easy to love a place and forget that the lease is a bill for every year of it, often with the roof thrown in."
          close: "Ask yourself what you would still owe if {{ it }} had to close in a year. Get a commercial solicitor to put a figure on that, and to ask the landlord for a shorter term."
  waiver:
    signs: ["waiver, waive, further claim~, full and final, release form"]
    note: "A waiver closes the door on things you may not know about yet, which is why it is wanted."
    counsel: "Ask a lawyer of your own what you could claim without it, and set that beside what you are being offered."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          headline: "Whether to sign away your right to claim is your decision, and it is worth getting advice before you do."
          for: "For signing there is {{ card.nom }}, which {{ deed }}: having the matter settled. You would know where you stand, and be spared the cost and worry of a dispute."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}. A waiver can cover problems that have not shown themselves yet. The other side wants your signature because what you are giving up has a value, and they may know it better than you."
          close: "Find out what you could claim before agreeing never to. Take the exact wording to an independent solicitor or a free advice service, and ask for more time in writing if you need it."
        - helps: [clarity, steadiness]
          hinders: [others, means]
          headline: "The waiver is yours to sign or refuse, and the question is whether you get enough in return."
          for: "{{ card.nom }}, which {{ deed }}, makes the case for signing. What is on offer is definite, while a claim can take a long time and still come to nothing."
          against: "{{ card.nom }}, which {{ deed }}, makes the case against. The paper was drawn up to protect the people handing you the pen. They may call it standard, but you could be the one paying if something comes to light later."
          close: "Ask yourself whether the terms would still seem fair if things turned out worse than they look today. List the possible costs, and have an adviser of your own check them against the release before you sign."
  land:
    signs: ["right of way, easement, option agreement, wayleave, roof lease, solar & lease"]
    note: "Rights over a property stay with it, so a future buyer or lender will read this paper too."
    counsel: "Ask a property solicitor and a valuer what it would do to a sale, and who pays for their advice."
    avoid: [out.support]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, means]
          headline: "Whether to sign over rights to your property is your decision, and it may bind the next owner too."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. You have something that another party needs, and a written agreement can fix what you get and who repairs any damage."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}: how long these things last. What seems a minor favour today can limit what you build, and turn up years later in a buyer's list of questions."
          close: "Read the agreement as if you were trying to sell the place. Ask your own property solicitor what it does to the value and how it ends, and whether the other side will pay for that advice."
        - helps: [clarity, openness]
          hinders: [others, haste]
          headline: "It is your property, so it is for you to say whether anyone else gets rights over it."
          for: "The case for agreeing is {{ card.nom }}, which {{ deed }}. Settling terms by consent gives you a say in them, and may bring a payment or some useful goodwill."
          against: "The case for waiting is {{ card.nom }}, which {{ deed }}. The other side wrote the paper to suit their plans. A thin line on a drawing can mean workmen, access at awkward hours and part of your own place that you cannot touch."
          close: "Decide once you have seen exactly what they could do, and where. Walk round with the plan in your hand, then take your questions to an independent surveyor or solicitor, and check whether a mortgage lender must consent."
  good-day:
    signs: ["good|right|lucky|bad day to sign, when should i sign"]
    headline: "The day matters less than the terms, so the cards show both sides of signing."
    note: "A good day to sign is one on which you have read it all and have no questions left."
    counsel: "Read it through once more the evening before, check every figure, and ask someone qualified about anything new."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          headline: "No date is luckier than another for signing, and the right day is when you have no questions left."
          for: "For signing now there is {{ card.nom }}, which {{ deed }}. If you have read everything and the terms are what you agreed, waiting for a better omen adds nothing."
          against: "For waiting there is {{ card.nom }}, which {{ deed }}. Wondering about the day is sometimes a polite way of wondering about the document, and a doubt is much cheaper before the signature than after."
          close: "Let the papers choose the day for you. See whether you can say, without looking, what you will owe, for how long and how you could get out. If not, ask an independent adviser before you sign."
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          headline: "When to sign is up to you, and the terms will matter long after you have forgotten the date."
          for: "{{ card.nom }}, which {{ deed }}, speaks for signing on the day you planned. Offers can lapse, and it is a relief to have a thing settled once it has been properly checked."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking a few more days. People tend to sign when they are tired of the subject, which is just when they skip page nine."
          close: "A good day to sign is one when you are rested and nobody is hurrying you. Check whether the date changes any deadline, fee or tax, and go over the figures with someone qualified who gains nothing from your signature."
  guarantor:
    signs:
      - "guarantor, cosign*, co sign*, co borrower, guarantee, surety, loan|finance in my name"
      - "co signer, guarantors, stand surety, back his|her|their loan|mortgage, my name on his|her|their loan|lease|mortgage|car, sign for his|her|their loan|car|lease|apartment|flat"
    headline: "Guaranteeing someone's payments is your decision, and the cards can only show both sides."
    note: "If the payments stop, the debt becomes yours, and it stays yours even if the two of you fall out."
    counsel: "Put the full monthly payment into your own budget, see whether it fits, and ask an adviser how you could ever be released."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [means, others]
          headline: "Whether to guarantee these payments is your decision, and it is really about whether you could pay them."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. It is the wish to get something off the ground. Your name may open a door that would otherwise stay shut."
          against: "For declining there is {{ card.nom }}, which {{ deed }}. A lender asks for a guarantor because it has doubts. If the payments stop, the debt is yours, even if nobody is on speaking terms by then."
          close: "Goodwill will not meet a missed payment, so decide as if the whole debt were your own. Could you clear it and still sleep? Have an independent adviser read the guarantee first. If you feel pressed or afraid, do not sign, and tell someone."
        - helps: [warmth, clarity]
          hinders: [means, strain]
          headline: "Only you can decide whether to stand guarantor, and no card can say whether the payments will be kept up."
          for: "The case for signing is {{ card.nom }}, which {{ deed }}. It stands for backing something you believe in. If all goes to plan, your signature helps and you never hear of it again."
          against: "The case for refusing is {{ card.nom }}, which {{ deed }}. Even reliable people lose an income. A guarantee can last for years, affect your own borrowing and be very hard to get out of."
          close: "You can trust the borrower and still be unable to afford the risk. Ask in writing the most you could owe, and for how long, then show a free debt adviser. If refusing frightens you, tell someone before you sign anything."
  prenup:
    names:
      a prenup: "prenup*, pre nup*, pre nup, prenuptial, premarital agreement, marriage contract"
      a postnup: "postnup*, post nup*, post nup, postnuptial"
      a cohabitation agreement: "cohabitation"
      a declaration of trust: "declaration|deed of trust"
    headline: "Having {{ it }} is your decision, and the cards can only show both sides."
    note: "Such an agreement is no verdict on love, and a fair one has full figures and a separate lawyer for each of you."
    counsel: "Each list what you own and owe, then ask a family lawyer how you would stand with {{ it }} and without one."
    avoid: [out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          headline: "Whether to have {{ it }} is for {{ person.pair }} to decide, with the figures in front of you."
          for: "For drawing one up there is {{ card.nom }}, which {{ deed }}. It stands for agreeing who owns what while you like each other and want to be fair."
          against: "For doing without there is {{ card.nom }}, which {{ deed }}. It knows that {{ it }} costs money, and that a practical suggestion can be heard as “I expect us to fail”."
          close: "Ask whether you would both think the terms fair if you swapped places. List what each of you owns and owes, then get separate legal advice on what would happen with no agreement. Neither of you should sign under pressure or out of fear."
        - helps: [openness, clarity]
          hinders: [means, others]
          headline: "Asking for {{ it }} is your decision, and it depends on what would happen without one."
          for: "{{ card.nom }}, which {{ deed }}, speaks for putting things in writing. Couples can share a home for years with two quite different ideas of whose money is whose."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving things as they are. There are lawyers to pay, and terms that look fair today may look mean once one of you has given up earnings for the other."
          close: "Find out what the law already says before you decide whether you need {{ it }}. Each take the same honest figures to your own solicitor, and ask what it would change. Nobody should be hurried or frightened into signing."
  pension:
    signs:
      - "pension, 401k, 401, rrsp, ira, my super, superannuation, retirement, annuity, provident, final salary"
      - "403b, roth, sipp, kiwisaver, drawdown, epf, tsp"
    headline: "Touching your pension is your decision, and the cards can only show both sides."
    note: "Tax and penalties can take a large bite, and the money is hard to put back, so ask what you would really receive."
    counsel: "Ask a regulated pensions adviser for two figures: what you would get now, and what you would have to live on later."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, haste]
          headline: "Whether to touch your pension is your decision, and one to make with figures rather than cards."
          for: "For using the money now there is {{ card.nom }}, which {{ deed }}. It is yours, and it could settle something that matters to you today. That relief has a real value."
          against: "For leaving it alone there is {{ card.nom }}, which {{ deed }}. Tax and charges can take a large bite, and the move is rarely reversible. The person who pays is you, older, with fewer ways to earn it back."
          close: "You are weighing what you need now against what you will need in retirement. Ask the provider what you would really receive and what you would give up, and take both numbers to an independent adviser before signing."
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          headline: "No card can tell you whether to cash in retirement savings, so here are both sides."
          for: "{{ card.nom }}, which {{ deed }}, speaks for drawing on the pension. It is hard to watch money sit out of reach when you can see exactly what it would do for you."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving it be. The figure on the statement is seldom the one that reaches your account, and money left in a pension often has protections that it loses once it is out."
          close: "The test is whether anything else could do the job without touching your retirement. Write down what you need the money to achieve, and ask a free pension guidance service about every other way to get there."
  equity:
    signs: ["equity release, release equity, reverse|lifetime mortgage, remortgag*, heloc, second mortgage, against the|my|our house|home"]
    note: "Borrowing against a home puts the roof into the bargain, so ask what you would owe in ten years and in twenty."
    counsel: "Get the total cost in writing, and ask an independent adviser what happens if you need to move or pay for care."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, delay]
          headline: "Whether to borrow against your home is your decision, and it needs figures more than it needs cards."
          for: "For releasing the money there is {{ card.nom }}, which {{ deed }}. It is frustrating to live inside your savings and be unable to spend them, when they could be of use now."
          against: "For leaving the house alone there is {{ card.nom }}, which {{ deed }}. The cash comes once, while the interest goes on every year, and the debt can limit where you live next."
          close: "It comes down to what today's money would cost you later. Ask for the amount owed after ten years and after twenty, in writing, and take it to an independent adviser who earns nothing if you sign."
        - helps: [warmth, clarity]
          hinders: [means, haste]
          headline: "Only you can say whether cash now is worth a debt on your home, and there is no need to hurry."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the purpose. You presumably have a good use in mind, and this is one way to pay for it without moving."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. The brochures say “unlock”, but it is a loan, with your roof as the security and often a charge for changing your mind."
          close: "A good reason for wanting money does not make every way of raising it good. Write down the least that you need and two other ways of finding it, then go through all three with an impartial adviser and somebody close to you."
  home:
    signs: ["sign~ over, sign~ ... over, deed~, the title, house|flat|home in|into ... name~, transfer|gift the|my house|flat|home, my share of the house|farm|flat"]
    headline: "Who owns the home is your decision, and the cards can only show both sides."
    note: "A share in a home is very hard to get back, and it can be caught up in the new owner's debts or divorce."
    unless: ["right of way over"]
    counsel: "See a solicitor by yourself, and ask how your right to live there, and any money you put in, would be protected."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, haste]
          headline: "Whether to sign over a share of the property{% if known %} to {{ person.obj }}{% endif %} is your decision, and one to take with independent advice."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. It stands for generosity, and for having things settled among people you care about while everyone is on good terms."
          against: "Against signing there is {{ card.nom }}, which {{ deed }}. What you give is very hard to get back, and it can be caught up in the new owner's debts, divorce or change of heart."
          close: "You can trust someone completely and still need to know where a signature leaves you. See a solicitor of your own, alone, and ask what you would have if everything went wrong. Sign nothing while you feel pushed."
        - helps: [clarity, warmth]
          hinders: [others, means]
          headline: "Only you can decide whether to give up part of what you own{% if known %} to {{ person.obj }}{% endif %}, and there is time to ask a solicitor."
          for: "The case for signing is {{ card.nom }}, which {{ deed }}. It may seem fair, or tidy, and it would end a conversation that families find awkward."
          against: "The case against is {{ card.nom }}, which {{ deed }}: your own security. Everybody may mean well today, but the deeds record only the names, and none of the promises made at the kitchen table."
          close: "The test is whether you would still be secure if those promises were forgotten. Write them down and take them to an independent solicitor, along with any talk of tax savings. A fair arrangement can wait for that appointment."
  attorney:
    signs: ["power of attorney, poa, lpa"]
    note: "This gives one person great power over another's affairs, so ask what limits can be written in and how it is cancelled."
    counsel: "Ask a solicitor, in private, about naming a second person and having the accounts checked each year."
    avoid: [out.support]
  lease:
    signs: ["lease, tenancy"]
    headline: "Signing the lease is your decision, and the cards can only show both sides."
    note: "Multiply the rent by the whole term to see what you are promising, then ask about a break clause."
    counsel: "Add bills and the deposit to the rent, and have an adviser tell you what leaving the lease early would cost."
    avoid: [out.warmth]
  work:
    signs: ["non compete, noncompete, nda, severance, redundancy, employment, new contract~ & work|job|boss|hr"]
    note: "Papers about work are written by the employer's side, and asking to change a clause is perfectly normal."
    counsel: "Show it to a union or an employment lawyer, and ask what it would stop you doing or claiming later."
    avoid: [out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          headline: "Whether to sign what the employer has put in front of you is your decision, and the wording matters."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. It stands for having things settled at work, and knowing in writing what is expected of you."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}. The employer's side wrote this paper, and “it's just standard” tells you only that they have used it before."
          close: "Ask what your signature would mean on the day you wanted to leave or disagree. Get a copy and the deadline, then show it to a union or employment adviser, who can also tell you what refusing might cost."
        - helps: [support, openness]
          hinders: [doubt, means]
          headline: "Signing this paper for work is up to you, and it is reasonable to have it checked first."
          for: "{{ card.nom }}, which {{ deed }}, speaks for signing. It may keep things smooth with the employer, and you might never feel the terms that look so stern in print."
          against: "{{ card.nom }}, which {{ deed }}, speaks for asking for changes. A line that bothers you now could limit you later, when the person who said “we never enforce that” has moved on."
          close: "The test is whether you could live with every word being applied. Underline the part you like least, and ask an employment adviser or union what it commits you to and whether it can be reworded."
  rights:
    signs: ["record|album|book deal, label, publish*, rights, modelling|talent|literary agency|agent, exclusiv*, royalt*"]
    note: "It is lovely to be wanted, but look at which rights you are giving, for how long, and how they come back."
    unless: ["my rights"]
    counsel: "Send the contract to a lawyer or union in your field, and ask what you would earn and own after five years."
    avoid: [out.support]
    whole:
      out:
        - helps: [openness, support]
          hinders: [haste, ideal]
          headline: "Whether to sign this deal is your decision, and it turns on which rights you give up and for how long."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. Somebody in the business wants what you do, and they may reach people you could not reach alone."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}. It is hard to read carefully while you are feeling flattered. Words like “exclusive” and “in perpetuity” will still apply long after the person who loved your work has changed jobs."
          close: "Judge the contract by what happens if they lose interest. Before signing, have your union or an independent lawyer show you how the rights come back to you, and what you are guaranteed to be paid."
        - helps: [support, clarity]
          hinders: [means, delay]
          headline: "Only you can decide whether this deal is worth the rights it asks for, so have the contract read first."
          for: "The case for signing is {{ card.nom }}, which {{ deed }}: backing. Contacts and promotion take years to build by yourself, and it can be fair to trade something for them."
          against: "The case against is {{ card.nom }}, which {{ deed }}. You are setting the price before anybody knows what your work is worth. If it does well, you could spend years tied to a beginner's terms."
          close: "Compare what they must do for you with what they merely may. Mark every “shall” and “may” in the contract, then ask a lawyer who knows your industry whether the term could be shorter or the rights narrower."
  business:
    signs: ["franchise, partnership, shareholder~, director, business"]
    note: "In business the clause to find is the one that makes you personally liable if things go wrong."
    counsel: "Have your own accountant and solicitor read it, and ask for the most you could lose as a single figure."
    whole:
      out:
        - helps: [openness, support]
          hinders: [means, doubt]
          headline: "Whether to sign these business papers is your decision, and it should follow from what they actually say."
          for: "For signing there is {{ card.nom }}, which {{ deed }}. Business does run on signatures, and good terms in writing protect you as well as bind you."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}. “It's all standard” is not an explanation. One clause can make a company's troubles your own, or give away something that you thought you were keeping."
          close: "The cards cannot tell you whether the deal is good, but a careful reader can. Take the papers to a solicitor who acts only for you, and ask what you could lose personally and how you would get out."
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          headline: "Only you can decide whether to put your name to this business agreement, and you may take your time."
          for: "{{ card.nom }}, which {{ deed }}, speaks for signing once you understand it. A settled agreement lets everybody stop negotiating and get on."
          against: "{{ card.nom }}, which {{ deed }}, speaks for waiting. The papers were probably drawn up by the other side, and however friendly everybody is today, they will be read most closely on the day when nobody is."
          close: "A fair deal will survive a week of questions. Try explaining in your own words what happens to you if the business fails, and if it thrives. Wherever you get stuck, have an independent lawyer or accountant go through it before you sign."
  long-tie:
    signs: ["timeshare, <number>|two|three|five|ten year~, <number> month~"]
    note: "A long term is a promise made for someone whose circumstances you do not know yet: yourself, later on."
    unless: ["_ year~ old|ago"]
    counsel: "Add up every payment to the end of the term, and ask an adviser what getting out halfway would cost."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          headline: "Whether to tie yourself in for that long is your decision, so look at the whole cost before you sign."
          for: "For signing there is {{ card.nom }}, which {{ deed }}: knowing where you are. A long contract may get you a better rate, and saves you shopping around every year."
          against: "For staying free there is {{ card.nom }}, which {{ deed }}. The payments carry on whether or not you still want the thing. Think how much of your present life you could have predicted a few years ago."
          close: "A long deal is only as good as the way out of it. Add up every payment and fee to the end of the term, get the cost of leaving early in writing, and compare both with a shorter contract."
        - helps: [steadiness, support]
          hinders: [haste, means]
          headline: "Only you can say whether this is worth being locked in for, and the exit terms should help you decide."
          for: "{{ card.nom }}, which {{ deed }}, speaks for committing. If you are sure to use it for the whole term, having it arranged is one less thing to think about."
          against: "{{ card.nom }}, which {{ deed }}, speaks for holding back. The offer is designed to look good on the day you sign. Price rises and automatic renewals tend to live several pages further on."
          close: "Ask yourself whether you would buy it if the whole sum were due today. Take the contract home, work out that total, and have a consumer advice service explain what happens if your needs or your income change."
  divorce:
    signs: ["divorce, separation, consent order"]
    note: "Wanting it finished is natural, but these terms may last much longer than the wish to be done with them."
    counsel: "Have your own family lawyer check the terms, pensions included, and work out a month's budget under them."
    avoid: [out.warmth]
out:
  steadiness:
    with: haste
    for: "If you have slept on it, and it looks the same on a bad day as a good one, you know your own mind."
    against: "Do not sign just to have it off your plate. It takes a moment, and it may never be undone."
    close: "So what would you really lose by waiting a week? Take the papers home, and spend an hour of that week with an independent adviser."
  warmth:
    with: others
    for: "Perhaps this is for someone or something you love, and you would have offered anyway. That is a good reason, though no protection."
    against: "People also sign because saying no feels awkward. The awkwardness would pass, and your name would still be on the paper."
    close: "So would you sign if nobody could be disappointed in you? Go through it with your own adviser, and nobody else in the room."
  clarity:
    with: doubt
    for: "If you know what you give, what you get and how it ends, you would be signing with your eyes open."
    against: "If there is a line you keep rereading, or were told not to worry about, stop there. Only the written words count."
    close: "So could you explain all of it to a friend? Mark each line that you could not, and ask a lawyer before you pick up a pen."
  support:
    with: means
    for: "It helps to have someone in your corner, and something put by. With both, a mistake here would be easier to bear."
    against: "If the worst case could reach your home or the money you live on, go slowly. Bad luck finds careful people too."
    close: "So could you manage if it all went wrong? Work out the most it could cost you, and have someone qualified check the figure."
  openness:
    with: ideal
    for: "Nothing is fixed until you sign. You can still ask for a limit, an end date or a way out."
    against: "It is easy to assume that jobs, health and goodwill will all last. Papers matter most on the day something changes."
    close: "So would it still be fair to you if life went differently? Think of three things that could change, and ask an adviser what each would mean."
