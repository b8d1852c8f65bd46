# Whether a tenant, lodger or housemate will be found, or will stay. The asker may be a landlord or a tenant with a room to fill; the place may be a room, a home or premises.
"yes": "The cards see the place taken, and by someone who suits."
almost: "The place looks likely to be let, after a false start or two."
not-yet: "The right tenant may take a little longer to appear."
"no": "As things stand, the cards would not count on letting it quickly."
dated: "The place may be taken {{ time }}."
undated: "No date shows yet for handing over the keys."
open:
  why:
    out: "A slow start seldom means much, and the place looks able to find its tenant."
    failed: "When a place stays empty, the cause is usually the price, the pictures or the season."
  any:
    out: "The outlook is good for a tenant who suits the place."
    failed: "Finding the right tenant may take some patience and a fresh look at the offer."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [delay, doubt]
      "yes": "The cards think you will let the place, and to somebody who suits."
      lead: "The place looks likely to be taken once the right person gets a proper look at it."
      dated: "You could have the place let {{ time }}."
      who: "The cards see the place going to {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what the place has to offer. Somebody needs just that size, in just that area, and you only need one of them."
      against: "Against you was {{ card.nom }}, the quiet spell when every empty week feels like money lost. It {{ deed }}, so interest should pick up. Enquiries tend to come in bunches."
      close: "The right tenant is worth a short wait, so do not grab the first out of worry. Put your brightest photo first and answer messages the same day. Take up references, however nice people seem."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, others]
      almost: "You should find a tenant, though you may have to give a little on the rent."
      not-yet: "The place may stand empty a little longer than you would like."
      "no": "The cards would not count on letting the place quickly on the present terms."
      lead: "Letting the place seems to depend on how it compares with others nearby."
      dated: "At the right rent, the place could be let {{ time }}."
      undated: "There is no date until the rent matches what people nearby are paying."
      who: "On the right terms, the place could attract {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You know the place and its good points, and the terms are yours to adjust."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the other listings. People compare a dozen at once, and a small difference in price decides which they go to see."
      close: "A slightly lower rent can cost you less than an empty month. Search your area as if you were the one looking, and pick your three favourites. See what they offer for the money that you do not."
    - helps: [support, openness]
      hinders: [silence, delay]
      almost: "You will probably find a tenant, once more people hear about the place."
      not-yet: "The right tenant does not seem to have come across the place yet."
      "no": "The cards doubt that one advert will be enough to let the place."
      lead: "The way to let the place is to get it in front of more people."
      dated: "With the word spread wider, you could have a tenant {{ time }}."
      undated: "The cards give no date until more people know that the place is free."
      who: "Word of mouth could bring you {{ kind }}."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for the people you know. Good tenants often turn out to be somebody's colleague or cousin."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of going unnoticed. A listing slips down the page within days, and people cannot want a place they have never seen."
      close: "The place may only need more people to know about it. Take some fresh photos in daylight, and write two lines with the price and the date it is free. Send them to five people and ask them to pass it on."
details:
  staying:
    signs: ["renew, stay on, staying, tenant~|lodger stay|leave, tennant leave, give notice, sign for another, lose them"]
    "yes": "The cards see the tenancy carrying on."
    almost: "The tenancy looks likely to carry on, perhaps after a talk about terms."
    not-yet: "Whether the tenancy carries on does not look decided yet."
    "no": "As things stand, the cards would not count on the tenancy carrying on."
    dated: "You should know {{ time }} whether the tenancy will carry on."
    undated: "The cards put no date on the end of the tenancy."
    note: "Tenants mostly stay where repairs get done and the rent is fair, and a friendly question now would give you more warning."
    counsel: "Ask your tenant what would make another year attractive, and do it before the notice date."
    avoid: [failed.ideal, failed.others, failed.delay, out.support]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "The tenancy looks set to carry on, so you should not need to advertise."
          lead: "The likeliest thing is that your tenant stays on, with very little ceremony."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being settled. Moving means a deposit, a van and a weekend of boxes, and people will do a good deal to avoid all three."
          against: "Against you was {{ card.nom }}, the guesswork of letting, where every change in a tenant's routine looks like packing. But it {{ deed }}, and you should know where you stand before long."
          close: "Your place has the great advantage of already being home. Say that you would be glad to keep the arrangement going, and ask whether anything needs fixing while you are at it."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          almost: "Your tenant will probably stay on, but may want something in return."
          not-yet: "It is too soon to count on the tenancy continuing, since your tenant may still be deciding."
          "no": "As things stand, be prepared for your tenant to move on."
          lead: "Whether the tenancy continues depends more on your tenant's life than on your property."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have an arrangement worth keeping, and you are thinking about it before any notice has landed on the mat."
          against: "Against you is {{ card.nom }}, which {{ deed }}: plans that you are not part of. People move for jobs, love or an extra cupboard, and the person they pay rent to is generally the last to hear."
          close: "You cannot hold a tenant whose life has moved on, but you can get fair warning. Ask in a friendly way how the next year looks, and whether anything would make staying easier."
  sublet:
    signs: ["sublet*, subleas*, take over my lease, break my lease"]
    "yes": "The cards see somebody taking the place over from you."
    almost: "Somebody should take the place over, though it may be close to the day."
    not-yet: "It may take a little longer to find someone to take the place over."
    "no": "As things stand, the cards would not count on a quick taker."
    note: "Have the landlord's agreement in writing first, so that you can say yes the moment someone does."
    counsel: "Put the exact dates in the first line of the advertisement, and ask a friend to show the place if you leave first."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [support, openness]
          hinders: [delay, doubt]
          "yes": "Somebody looks likely to take the place over from you, quite possibly at short notice."
          lead: "Your taker is likely to be someone who needs just your dates, and who hears of it through a friend."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for someone with your problem in reverse. There are always people arriving for a job or a term who want a place without a whole new lease."
          against: "Against you was {{ card.nom }}, the quiet while the rent ticks on. But it {{ deed }}. People who need somewhere for a while tend to look late, and then want to move in on Saturday."
          close: "When your taker turns up, it may happen fast, so be ready to say yes. Get the landlord's agreement in writing now, and put the exact dates in the first line of your advert."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "You should find someone to take the place, though perhaps for less rent or less time than you want."
          not-yet: "A taker for your place may not appear until closer to the date."
          "no": "Do not count on someone taking the place over quickly on the present terms."
          lead: "Finding a taker depends on how well your dates and rent fit somebody else's plans."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You need only one person, and you can show them a real place that somebody has been happily living in."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the awkward shape of what you are offering. The dates and the rent were cut to fit your life, and anyone looking can choose from others that bend."
          close: "You will find your one person sooner if something can give. Work out what an empty month would cost, and whether a discount comes cheaper. Ask the landlord what terms would be allowed before you change the advert."
  bad-before:
    signs: ["trashed, last lot|tenant~, reliable, pay~ on time, weirdos, referenc*, first time landlord"]
    note: "A word with a previous landlord will tell you more than any amount of charm on the doorstep."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "Your next tenant looks likely to be a decent one, who pays on time and looks after the place."
          lead: "Expect a fairly ordinary tenancy, with the rent arriving and not much to tell."
          who: "The tenant the cards picture is {{ kind }}, though references will tell you more."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what can go wrong in a let, and that makes you the sort of landlord who asks the dull questions at the start."
          against: "Against you was {{ card.nom }}, which {{ deed }}: dread of a nightmare tenant. It should fade with a few uneventful rent days. Good tenants are much more common, but nobody tells stories about them."
          close: "Careful checks will do more for you than worrying about who gets the keys. Take up references, and make a dated inventory with photographs, however nice the tenant seems."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "Your next tenant should be all right, provided that the terms are clear from the first day."
          not-yet: "It is too soon to know how reliable your next tenant will be."
          "no": "Do not leave getting a good tenant to luck or a pleasant first impression."
          lead: "How the next tenancy goes depends a good deal on what is checked and written down beforehand."
          who: "The tenant to look for is {{ kind }}, with references that bear it out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are alert to the risks of letting, and a reliable tenant will not mind your being thorough."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the temptation to take people on trust and get it settled. Everyone is tidy and solvent for the length of a viewing, and asking for proof can feel rude."
          close: "You cannot tell a good tenant by looking, so let the paperwork do it. Use the same checks for everybody, speak to a previous landlord, and have the deposit and inventory properly recorded."
  viewed:
    signs: ["viewed, came to see, seemed keen, let me know"]
    note: "Nearly everyone is keen at a viewing, so keep showing it until something is signed."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, others]
          "yes": "The viewing looks likely to bring you a tenant, though keep the advert up until something is signed."
          lead: "A viewing is likeliest to turn into a tenancy if you follow it up promptly and make applying easy."
          for: "For you is {{ card.nom }}, which {{ deed }}: a good impression in person. Anyone who takes the trouble to come has already accepted the rent and the area, and mostly wants to know where the bed would go."
          against: "Against you was {{ card.nom }}, the pause while viewers go away and look at other places. But it {{ deed }}, so an answer should not be long."
          close: "Interest is strongest in the day or two after a viewing, so make saying yes simple. Send a friendly message with the move-in date, the deposit and exactly what you need from them next."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, silence]
          almost: "The viewing may bring you a tenant, but probably after they have looked at other places."
          not-yet: "You may have to wait for an answer from the viewing, and show the place again meanwhile."
          "no": "Do not count on a tenant from this viewing, however keen anybody sounds."
          lead: "Viewers are probably weighing your place against several others, and may be slow to say so."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. People are willing to come and look, so the advert and the rent are doing their job."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other places on their list. Nearly everyone loves a room while its owner is standing in it. Those who choose somewhere else seldom write to tell you."
          close: "What brought one viewing can bring more, so go on booking them. Give anyone interested a day to let you know by, and hold the place only once the references and the deposit are in."
  housemate:
    names:
      housemate: "housemate~, house mate, house share, houseshare"
      flatmate: "flatmate~, flat mate, flat share, flatshare"
      roommate: "roommate~, roomie, room mate"
      lodger: "lodger~, paying guest, spare room, spareroom, spare room|bedroom, boarder"
      subletter: "subletter, sublet* my|the room"
      tenant: "fill the|my room, rent out the|my room, let the|my room"
    "yes": "The cards see a {{ it }} coming whom you can live with."
    almost: "A suitable {{ it }} should turn up, though perhaps not the first who asks."
    not-yet: "The right {{ it }} may take a little longer to appear."
    "no": "As things stand, the cards would not count on finding a {{ it }} quickly."
    note: "You will be sharing a kettle, so a cup of tea together is worth as much as the references."
    counsel: "Ask everyone you know whether they have a friend who would make a good {{ it }}, and give the moving-in date."
    whole:
      out:
        - helps: [support, openness]
          hinders: [means, haste]
          "yes": "You should find a {{ it }} for the room, and one you can happily live with."
          dated: "You should have a {{ it }} for the room {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for word of mouth. Somebody you know has a colleague or a cousin who is sick of viewing rooms and wants an ordinary, friendly home."
          against: "Against you was {{ card.nom }}, the worry of an empty room costing money. It {{ deed }}, so you should not have to take the first person who can find the door."
          close: "There are enough people looking for you to be a little choosy. Send daylight photographs and the rent to everyone you know, and have a cup of tea with any likely {{ it }} before saying yes."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, means]
          almost: "You should find a {{ it }}, though the room may stand empty for a few weeks first."
          not-yet: "Finding the right {{ it }} is likely to take longer than you hoped."
          "no": "Do not count on finding a {{ it }} quickly with the room offered as it is."
          dated: "The right {{ it }} should turn up {{ time }}."
          undated: "There is no date for a new {{ it }} until more people get to hear about the room."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a room to offer, and you care who ends up in it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: other people's timing. Most good sharers have a month's notice to give, and half of those who ask “Is it still available?” are never heard from again."
          close: "The room will be easier to fill if you are not desperate. Work out how you would cover a month without a {{ it }}, then compare your advert with three nearby and improve the price or the photographs."
  premises:
    signs: ["shop, office, garage, field, premises, warehouse"]
    note: "Fewer people want such a space than want a home, but the one who does often stays for years."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          "yes": "Your space should find a tenant, most likely somebody who needs exactly that spot."
          lead: "The tenant for your space is likely to be local, and to hear of it by word of mouth."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain usefulness. Nobody has to fall in love with a space like this; it only has to be the right size in the right place."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the wait for someone with that particular need. It looks to be shortening. Such tenants come along less often than home-hunters, but they tend to stay."
          close: "You need just one person with a use for the space, so make it easy for them to hear of it. Put up a sign with the size and the rent, and tell a few people who work nearby."
      failed:
        - helps: [openness, clarity]
          hinders: [means, delay]
          almost: "Your space should let, though you may have to be flexible about the terms."
          not-yet: "Your space may stand empty a while longer before the right tenant needs it."
          "no": "Your space may not find a tenant on the present terms, but different ones could change that."
          lead: "Letting your space depends on making it an easy commitment for somebody counting their costs."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The space could probably suit more kinds of tenant than the one you first had in mind."
          against: "Against you is {{ card.nom }}, which {{ deed }}: thin demand. Everybody has to live somewhere, but extra space is something people can put off renting, and a long agreement gives them a reason to."
          close: "You cannot create demand, but you can make the space easier to say yes to. Ask someone nearby who rents something similar what they pay, and work out whether you could offer a short trial let."
  costing:
    signs: ["mortgage, rent is due, whole rent, afford"]
    note: "If an empty month would leave you short, tell whoever you pay before the date, when they have most room to help."
  quiet:
    signs: ["nobody, no interest|viewings|takers, crickets, vacant, been on ... weeks|months, dropped the rent"]
    note: "Few enquiries point to the advertisement or the price, while viewings without offers point to something seen on the day."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, delay]
          "yes": "Your place should find a tenant, despite the long quiet spell."
          lead: "The lack of interest probably has more to do with the listing than with the place itself."
          dated: "A tenant looks likely to come forward {{ time }}, especially if the listing is freshened up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fresh look at the advert. People choose what to view with one thumb, and a brighter first photograph can be enough to stop it."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the weeks of hearing next to nothing. They look to be ending. New people start searching every day, and they have no idea how long you have been waiting."
          close: "After all that silence, you still need only one tenant. Retake the main picture on a sunny morning, put the best feature in the first line, and list the place again."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, means]
          almost: "You should get a tenant, but the listing probably needs a change first."
          not-yet: "Your place may sit without a tenant a little longer before the enquiries pick up."
          "no": "Your place is unlikely to let on the advert as it stands."
          lead: "Renters are probably finding something that looks better value before they get as far as viewing yours."
          dated: "A tenant looks likely {{ time }}, once the listing compares better with its neighbours."
          undated: "There is no date for a tenant yet; first the advert has to start bringing people to the door."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The photographs, the wording and the terms are all yours to alter, and most of that costs nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: people who scroll past never say why. You know what is good about the place, but they see one picture and a price, between two others."
          close: "Waiting will not tell you what puts tenants off, but comparing might. Search for a rental in your area as a stranger would. See which three you would ring before your own, and what they have in common."
out:
  clarity:
    with: means
    why: "A place lets, and stays let, when the rent matches what it offers."
    for: "You can look at it with a tenant's eye, and see both what is worth paying for and what is not."
    against: "The gap between what you need and what people can pay is narrowing, so the figure is less likely to stand in the way."
    close: "So use that clear eye to keep the terms fair. Compare three similar places nearby, and check that yours would be the one you chose."
  warmth:
    with: doubt
    why: "Tenants choose the person that they will be dealing with as much as the rooms."
    for: "You are pleasant and straight with people, and anyone who has rented before knows how much that is worth."
    against: "The wariness on both sides is easing, as it does once questions get prompt and honest answers."
    close: "So let your manner do some of the work. Answer every message on the day it comes, and put whatever is agreed in writing."
  support:
    with: delay
    why: "Good tenants are often found, and kept, through people who already know you."
    for: "You have friends and acquaintances who would speak well of you, and each of them knows somebody who knows somebody."
    against: "The spell of not knowing is coming to an end, as people's plans firm up and they start making decisions."
    close: "So put the word about while plans are being made. Tell five people what you have to offer and the sort of tenant you hope for."
failed:
  means:
    with: clarity
    why: "Whether a place is taken comes down largely to the rent."
    for: "You can do a sum without sentiment, and change your mind if the answer tells you to."
    against: "It is natural to ask what you need, but tenants only compare it with the place down the road. One empty month can swallow a year of the difference."
    close: "So let the arithmetic decide. Set the cost of a month with no rent beside that of asking a little less all year."
  delay:
    with: steadiness
    why: "People move when their own leases, jobs and terms allow, and that may not suit your calendar."
    for: "You can keep a thing ticking over without losing heart, and letting rewards that more than bursts of effort."
    against: "A few weeks without an answer can feel like a verdict on the place. Often it is only the time of year."
    close: "So keep at it steadily until the timing turns. Work out how long you can afford to wait, and review things once a week."
  haste:
    with: steadiness
    why: "The wish to have it settled could land you with the wrong arrangement."
    for: "You are a sensible judge of people when you take your time, and you know what you could not live with."
    against: "The thought of lost rent makes any yes look good. Checks get skipped and terms stay vague, and that can cost more than an empty month."
    close: "So keep your standards, even with the clock running. Write down three conditions now, and apply them to everybody alike."
  ideal:
    with: openness
    why: "You may have a narrower picture of the right tenant than the place requires."
    for: "You are adaptable, and can get on with people whose lives are arranged differently from yours."
    against: "Every extra condition sends a few good people elsewhere. The perfect tenant, who is silent, permanent and never in, is being sought by everyone."
    close: "So be flexible wherever it costs you little. Pick one term that you could relax, such as the dates or the length of the let."
  silence:
    with: warmth
    why: "Tenants seldom say what is putting them off, so it is hard to put right."
    for: "You are easy to talk to, and can hear a criticism of the place without taking it as one of you."
    against: "People say that it is all very nice, and then make other plans. The trouble may be something that an afternoon would fix."
    close: "So make it easy for someone to be frank. Ask whoever has seen the place most recently what one thing they would change."
  others:
    with: support
    why: "Yours is one of several places that a tenant could choose."
    for: "You have people who would look it over with fresh eyes, and tell you what you have stopped noticing."
    against: "Other places compete for the same few people, and the comparing is done in seconds, on a phone. Being just as good does not always show."
    close: "So borrow those fresh eyes before a stranger's decide it. Have a friend compare yours with two others, and say which they would take."
