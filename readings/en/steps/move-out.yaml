# Whether to move out of a parental or shared home. Age and reasons are not known; never discourages leaving where someone feels unsafe.
doing: "moving out"
"yes": "The cards lean towards your moving out, at a time that you choose."
almost: "Moving out looks right, once you have somewhere sound to go."
not-yet: "Moving out can wait a little, provided that you feel safe at home."
"no": "Unless you feel unsafe there, the cards favour a different plan for moving out."
advice: "Add up a whole month's costs, including the dull ones."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [means, doubt]
      "yes": "Moving out looks right for you, at a rent you can manage and a time you choose."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are ready to run a home your own way, and to come through the door without having to gauge anybody's mood."
      against: "Against you was {{ card.nom }}, the worry about what it all costs. It {{ deed }}, so the money may be less of a barrier than you feared. Rent is most frightening before you have written it down."
      close: "A place of your own is worth paying for, so long as the sums leave you enough to live on. Price three real places, bills included, and go to view the likeliest."
  failed:
    - helps: [clarity, openness]
      hinders: [means, haste]
      almost: "Move out once you have the deposit and a little to spare, or sooner if you feel unsafe."
      not-yet: "Save for a while longer before you move out, unless you feel unsafe at home."
      "no": "Moving out in a rush could leave you badly short, though your safety comes before any saving."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. You know that you want more room to live your own way, and that is reason enough to plan a move."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the cost of the first month. The deposit, the rent and the van all fall due together, and then you find you own no saucepan."
      close: "You will enjoy your own front door far more with some money behind you. Add up that first month and start a moving fund. If home ever feels unsafe, tell someone you trust without waiting for the savings."
details:
  unsafe:
    signs: ["unsafe, not feel safe, scared|afraid of him|her|them, scared|afraid of my dad|mum|mom|father|mother|stepdad|parents|brother|housemate|flatmate|roommate, hit~ me, abus*, threatens|threatened me"]
    warning: "If you do not feel safe where you live, you need no cards to justify leaving."
    note: "Tell someone you trust or a helpline, who can help you to plan it safely, and call the emergency services if you are in danger."
  notice-first:
    signs: ["notice & before ... signed|sign"]
    "yes": "The cards favour the move, with notice given once the new place is signed."
    almost: "You are nearly there, but get the signature before you give notice."
    not-yet: "Hold your notice until the new place is signed."
    "no": "The cards advise against giving notice before the new place is signed."
    note: "A week or two of double rent costs far less than having nowhere to go."
    counsel: "Ask for the new agreement this week, and have your notice written and ready for the day that it is signed."
    avoid: [failed.doubt, failed.ideal, failed.silence, failed.others, out.steadiness]
  guilt:
    signs: ["guilt*, on his|her own, leave her|him alone"]
    note: "Living somewhere else is not abandoning anyone, and a regular visit can be better company than a shared hallway."
  eighteen:
    signs: ["at|turn|am 16|17|18|19"]
    note: "Leaving young is mostly a question of money, so a steady income matters more than the birthday."
    counsel: "Price a real room with its bills, and see whether your income would cover it three months running."
  housemates:
    signs: ["housemate~, flatmate~, roommate~, flatshare, houseshare, shared flat|house, dorm"]
    "yes": "The cards lean towards leaving the shared place, at a time that you choose."
    almost: "Leaving the shared place looks right, once you have somewhere sound to go."
    not-yet: "Leaving the shared place can wait a little, provided that you feel safe there."
    "no": "Unless you feel unsafe there, the cards favour a different plan for leaving."
    note: "Growing out of sharing is nobody's fault, but do check what notice you owe before you give it."
    counsel: "Price a place of your own with every bill included, and check the date by which your housemates need an answer."
    avoid: [failed.doubt, failed.others]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "It looks like time to move out of the shared place, if you can afford the next one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for coming home and being off duty. You should not have to listen at your own door to find out who is in the kitchen."
          against: "Against you was {{ card.nom }}, the awkwardness of telling the others. But it {{ deed }}. People leave shared houses all the time, and the usual response is to ask who gets the room."
          close: "One awkward conversation is a fair price for feeling at ease where you live. Check what notice you owe, and view a couple of places within your budget before you say anything."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Move out of the shared place, but check the lease and line up somewhere else first."
          not-yet: "Unless you feel unsafe, wait to leave your housemates until you have the next deposit together."
          "no": "Unless you feel unsafe there, do not walk out on the shared place straight after a bad day."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have learnt what you need from a home, as one only can by living with other people's habits."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for the cost of a quick exit. You can end up paying for two rooms, or taking the first that is free and meeting the same washing-up at a new address."
          close: "You know what you want, so give yourself time to move to something better. Read the notice clause, price what you would really like, and work out the earliest month in which you could manage it."
  parents:
    signs: ["parents, childhood bedroom, living at home, leave home, my mum|mom|dad|mother, mum and i"]
    "yes": "The cards lean towards your leaving home, at a time that you choose."
    almost: "Leaving home looks right, once you have somewhere sound to go."
    not-yet: "Leaving home can wait a little, provided that you feel safe there."
    "no": "Unless you feel unsafe there, the cards favour a different plan for leaving home."
    note: "Plenty of families get on better once they can visit each other and then go home."
    counsel: "Put a month's rent aside each month while you are still at home, and you will have both a test and a deposit."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, means]
          "yes": "It looks like a good time to leave home, if the rent is one you can manage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a front door of your own, and going out of it without saying where. Plenty of families get on better once they can visit."
          against: "Against you was {{ card.nom }}, the thought that it is silly to pay for what you can get cheaply at home. But it {{ deed }}. You pay something there too, only it comes out of your privacy."
          close: "Running your own life is worth some money, provided the sums work. Look up three places you could really afford, add the bills, and go and see the best of them."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Move out, but put by a deposit and a little extra before you leave home."
          not-yet: "Unless you feel unsafe at home, wait to move out until the money is steadier."
          "no": "Unless home is unsafe, do not move out in a hurry and into whatever is going."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. Wanting a place of your own is healthy, and it is no insult to the family you would be leaving."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for all the costs that a family home hides. Rent is only the first, and after a trying evening it is easy to forget that someone has to buy the bin bags."
          close: "You want to leave home once and stay left, so test the budget first. For the next two months, put what rent and bills would cost into savings. If you manage, you have the start of a deposit."
out:
  steadiness:
    with: doubt
    why: "You already have the habits that running a home requires."
    for: "You are reliable about small, dull things, and those are what keep the rent paid and food in the cupboard."
    against: "The worry that you might not cope is fading. Your questions are becoming practical ones, about which district and how much."
    close: "So answer the last of the worry with a steady trial run. Put aside what you can towards a first month, and see how you live on the rest."
  support:
    with: means
    why: "You would not have to do everything by yourself."
    for: "You have more backing than you may have counted. People enjoy setting someone up, and most have a spare pan or a useful telephone number."
    against: "The cost of getting started is looking less forbidding, as you sort what you would need on the first night from what could follow."
    close: "With a shorter list and a few things lent or given, you may need quite little. Write out the first night's needs, and show them to someone who wishes you well."
  clarity:
    with: others
    why: "Wanting a home on your own terms is reason enough."
    for: "You are clear about what you need, whether that is quiet, space or your own hours, and you can say it without accusing anyone."
    against: "The worry about how the others will take it is easing. You can care about their feelings and still choose your own date."
    close: "A clear reason will hold up whatever they make of it. Put yours into two sentences, and keep them by you while you look at rooms."
failed:
  means:
    with: clarity
    why: "It will help to know what a month under your own roof would cost."
    for: "You are realistic, and would rather have the true figure than a comforting one. That is half of running a home."
    against: "The costs go well beyond the rent. The deposit comes first, and then all the bills and odds and ends that a household shares without noticing."
    close: "So apply that realism to the costs that nobody advertises. Price one real room with its deposit, bills and food, and look up what help you could claim."
  haste:
    with: support
    why: "A move made in a hurry goes better with some help."
    for: "There is help for this, from friends and from housing advisers who know what a fair tenancy looks like."
    against: "When you are in a hurry to leave, any room will do. That is when people hand over a deposit for somewhere that they have barely seen."
    close: "A second pair of eyes can check what you are too eager to notice. Choose someone to take to viewings, and if home ever feels unsafe, ask for help that day."
  others:
    with: clarity
    why: "It is hard to know what you want when everybody else has a view."
    for: "You know your own mind when you get a quiet hour, including how much privacy you need and how much company."
    against: "People have firm ideas about when someone should leave a home, and their own convenience comes into it. Trying to satisfy them all, you could choose the wrong date."
    close: "So get your own opinion down before you collect any more. Somewhere away from the house, write what you would do if nobody minded."
  silence:
    with: support
    why: "The plan cannot get far while you keep it to yourself."
    for: "You can find an ally outside the household, someone who has nothing to lose by your going and can simply listen."
    against: "The subject is awkward to raise at home, so it is easy to raise it nowhere. Then nobody can mention a spare room, or spot the gap in your sums."
    close: "So start with that ally, and you need announce nothing at home yet. Tell them the idea, and work out together who else needs to know, and when."
  doubt:
    with: steadiness
    why: "It is natural to wonder how well you would manage in a place of your own."
    for: "You are steadier than you give yourself credit for, and running a home is mostly small jobs done regularly."
    against: "Doubt makes you think of everything at once: the bills, the meals, the broken tap, the quiet evenings. No real week contains so much."
    close: "Taken steadily, one at a time, they are all things that can be learnt. Pick the one that you feel least sure of, and practise or plan it this week."
  ideal:
    with: openness
    why: "You may be hoping for a better home than most people get at the first attempt."
    for: "You are flexible, and could be content in quite a modest room if you were free to live as you liked."
    against: "The place in your mind has good light, a good address and nobody else's washing-up. Beside it, everything within reach looks like a defeat."
    close: "So be flexible about everything except what you are moving for. Name that one thing, and look through the plainest listings to see which of them offer it."
