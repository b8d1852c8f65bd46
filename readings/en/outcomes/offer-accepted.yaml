# Whether the asker will get one particular house or flat, by an offer to buy or an application to rent.
"yes": "This place looks likely to be yours."
almost: "You have a good chance of this place, though it is not secured yet."
not-yet: "The decision on this place does not look ready to be made just yet."
"no": "As things stand, the cards do not see you getting this particular place."
dated: "You should have your answer about the place {{ time }}."
early: "There may be a first word about the place {{ time }}."
undated: "No date shows yet for the owner's decision."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [others]
      "yes": "This place could well be your new home, so have your paperwork ready."
      lead: "Expect some anxious waiting, and then good news about this place."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows you as someone who will not mess anybody about. To whoever decides, that often counts for as much as money."
      against: "Against you was {{ card.nom }}, the other people who want the place, whom you have probably been resenting without having met. It {{ deed }}, so the field may be thinning."
      close: "Being easy to deal with should keep you ahead of whoever is left. Gather your documents, answer every message the same day, and stick to the limit you set before you fell for the place."
  failed:
    - helps: [clarity]
      hinders: [others, means]
      almost: "You have a real chance of getting this place, but it may be a close thing."
      not-yet: "You may have to wait longer to know whether this place is yours, so keep viewing meanwhile."
      "no": "You may not get this particular place, much as you like it."
      lead: "Getting this place depends on other people's decisions, so keep another in view."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know now what you want in a home, and will recognise it faster next time."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whoever does the choosing, who may prefer another person's figures or dates. That is hard when you have already decided where the sofa goes."
      close: "You may not get these keys, but you know what you are looking for. Write down the three things you like best about the place, search for those, and do not stretch your budget just to win."
details:
  pay-first:
    signs: ["deposit|pay|paid|wire|transfer before ... viewing|seeing|see|view, landlord is abroad|overseas"]
    warning: "Check that this place is real before you ask whether it will be yours."
    note: "Being asked for money before a viewing is a common rental trick. Pay nothing until you have been inside and confirmed who owns it."
  last-two:
    signs: ["one other couple|family|applicant|buyer|person, down to two, between us and"]
    note: "Being in the last two means that you have passed every real test, and the rest may be close to a coin toss."
    counsel: "Send one short message today to say that you are ready to sign and can fit in with the owner's dates."
    avoid: [failed.means, out.clarity]
  halls:
    signs:
      - "dorm~, halls, student accommodation|housing, residence hall, hostel"
      - "campus housing, on campus, uni accommodation, university accommodation, student room|flat, college room, housing lottery, room draw|ballot"
    "yes": "The student room that you want looks likely to be yours."
    almost: "You have a good chance of the room, or of a close second choice."
    not-yet: "The rooms do not look to have been handed out yet."
    "no": "The cards do not show your first choice of room this time."
    note: "Student rooms keep coming free until well into term, so a waiting list is worth joining."
    counsel: "Ask the accommodation office when rooms are allocated, and what to do if you would like to swap."
    avoid: [out.warmth, out.openness, out.clarity, failed.haste, failed.silence, failed.means, failed.others]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, delay]
          "yes": "You have a good chance of getting the student room you want."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having your name down properly. Rooms go mostly by forms and dates, and a good many people manage neither."
          against: "Against you was {{ card.nom }}, everybody else who liked the same photographs. But it {{ deed }}, so the crowd should thin. Students change their plans all summer, and each one frees a bed."
          close: "The room should come your way, provided you do not miss the offer. Watch your email, junk folder included, and find out now how many days you get to accept and what deposit is due."
      failed:
        - helps: [openness, support]
          hinders: [others, means]
          almost: "You should get a student room, though perhaps not the one you put first."
          not-yet: "You may have to go on the waiting list for the room you want."
          "no": "Do not count on getting your first choice of student room."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people you will end up living with, who matter much more than the building and could be in any of them."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too few rooms. Everybody has read the same reviews and ticked the same box, and it comes down to something very like a raffle."
          close: "You can have a happy year in a room that you did not choose. Ask the accommodation office about the waiting list and swaps, and look at one alternative now so that you are not rushed later."
  lost-before:
    signs: ["gazump*, outbid again|twice|before, lost out, fell through, third|fourth|fifth offer|house|flat"]
    note: "Having lost out before makes this wait harder, but it has no bearing on this owner's answer."
    counsel: "This time, ask that the place be taken off the market if you are accepted, and have everything ready to move fast."
  credit:
    signs: ["bad|poor|no credit, guarantor, self employed, on benefits, no references"]
    note: "A weak spot on paper does least harm when you mention it first, along with what makes up for it."
    counsel: "Send proof of steady income with your application, and the name of anyone who would stand behind you."
    avoid: [failed.haste]
  pets:
    signs: ["dog~, cat~, pet~, puppy"]
    note: "A few lines about a pet, with a word from a past landlord or a vet, can settle an owner's nerves."
    counsel: "Send a friendly photograph of the animal, and offer in writing to put right any damage."
  auction:
    signs: ["auction"]
    note: "An auction is designed to get one more bid out of you, so it helps to bring someone who knows your limit."
    counsel: "Write your limit on a card before the auction, and when the bidding passes it, put your hands in your pockets."
    avoid: [out.warmth, out.openness, failed.delay, failed.silence]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          "yes": "You have a good chance of winning the property at auction without going over your limit."
          lead: "Expect the auction to start briskly and then thin out, with you still in the bidding."
          for: "For you is {{ card.nom }}, which {{ deed }}: knowing what the place is worth to you. A bidder who has done the sums can answer promptly and calmly, which is very discouraging to the others."
          against: "Against you was {{ card.nom }}, the rival with bottomless pockets whom everybody imagines the night before. But it {{ deed }}. Plenty of people at an auction are there for another lot, or only for a bargain."
          close: "Your best chance is to bid steadily and let the competition run out. Have the legal papers checked beforehand, write down your top figure with the fees included, and give it to someone who will hold you to it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "You could win the property at auction, but the bidding may run right up to your limit."
          not-yet: "This auction may not settle it for you, so leave your details in case the property goes unsold."
          "no": "The bidding at this auction may well go past your limit, so be ready to lose the property."
          lead: "The auction will turn on how far one other bidder is prepared to go."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can choose your limit in peace beforehand, with the bank statements in front of you and nobody holding a hammer."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other bidders. Guide prices are set to draw a crowd, and it takes only one person who has fallen in love with the place. Each step up will sound like very little."
          close: "Trust the figure you reached at home over any that occurs to you during the auction. Write it down, fees and all, and bring someone who knows it. Being outbid is much easier to get over than overpaying."
  over-asking:
    signs: ["<number> k|grand? over|above, over|above the? asking"]
    note: "Going over the asking figure shows that you are serious, and there is no need to bid against yourself now."
    counsel: "Having gone over the asking price, check that your lender would value it as highly, and let the figure stand."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Your offer over the asking price looks to be enough, and has a good chance of being accepted."
          lead: "Going over the asking price has put you in a strong position, and the rest is mostly waiting."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have offered more than the owners asked for, which tells them that you are serious and unlikely to wander off after another viewing."
          against: "Against you was {{ card.nom }}, the fear that somebody has gone just a little higher. But it {{ deed }}, so the competition may be thinner than it looked. Many people who admire a place never put in an offer."
          close: "You have made a strong offer, and there is no need to bid against yourself while you wait. Let the agent know that your paperwork is ready, and ask when the owners expect to decide."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "Your offer over asking should make the shortlist, but the owners may come back wanting better terms."
          not-yet: "Even with your offer over asking, the owners may hold out to see what else comes in."
          "no": "Going over the asking price may not be enough to get you this place."
          lead: "Your offer over asking will be weighed against others, and certainty may count as much as money."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have made a generous, definite offer, and nobody could say that you did not try for the place."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the offers you can't see. An asking price is often pitched low to bring people in, so several of them may be feeling just as bold as you did."
          close: "Having gone over asking already, look for ways to appeal that cost you nothing more. Ask the agent which moving date would suit the owners, and fix your ceiling before anybody rings to test it."
  low-offer:
    signs: ["lowball, low ball, under|below the? asking, cheeky|low offer, <number> k|grand? under|below, drop the|their price"]
    "yes": "Your low offer looks to have a real chance."
    almost: "Your offer may well be met partway."
    not-yet: "The sellers may want to wait and see before taking a low offer."
    "no": "The cards do not see the sellers coming down that far."
    note: "A low figure is often the start of a conversation, and goes down better from a buyer who is ready to move."
    counsel: "Back your figure with two recent sales nearby, and decide now how far you would go to meet a counter-offer."
    avoid: [failed.others, failed.means]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, others]
          "yes": "The sellers look ready to come down, and a low offer has a real chance."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for being a serious buyer. Sellers who have tidied the house for enough viewings start to value a person who really means to move in."
          against: "Against you was {{ card.nom }}, their attachment to the asking price, which they have probably spent already in their heads. But it {{ deed }}, and they may be getting used to a smaller number."
          close: "A lower price is easier to swallow when it comes with an easy sale. Let the agent know how ready you are and how flexible you can be on dates. Then wait for a reply before you think of adding a penny."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "The sellers will probably come down a little, though not all the way to your figure."
          not-yet: "The sellers do not look ready to drop that far yet, though a few quiet weeks might change that."
          "no": "The cards do not see the sellers taking an offer so far below their price."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have your own idea of what the place is worth, and there is nothing rude in saying it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the sellers' hopes. You are pricing a house, and they are pricing the kitchen they put in and the deposit on their next one."
          close: "You can leave room for the sellers to come round without paying for their hopes. Check what similar homes nearby actually sold for, and fix your limit before the agent rings. If they refuse, ask what figure they would consider."
  bidding:
    signs: ["bidding, bids, sealed bid, best and final, outbid, other offers, beat the others"]
    "yes": "Your bid looks to have a good chance of winning."
    almost: "Your bid looks to be in the running, and it will be close."
    not-yet: "The bidding does not look settled yet."
    "no": "As things stand, the cards do not see your bid winning this one."
    note: "The highest figure does not always win, since sellers also want the buyer least likely to fall through."
    counsel: "Settle on a final bid that you could lose by a little without regret, and send proof of funds with it."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "Your bid has a good chance of beating the others and getting you the place."
          lead: "The bidding looks close, and it may be won by the buyer who seems surest to complete."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a safe pair of hands. Sellers like a big number, but what keeps them awake is a sale that falls through."
          against: "Against you was {{ card.nom }}, the other bidder. In your imagination they have bottomless funds, while in life they are probably at a kitchen table worrying about you. But it {{ deed }}, and they look less formidable now."
          close: "You can win this by being the easiest buyer to trust, without going past your limit. Send the agent a short note confirming your funds and how flexible you can be about dates."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "You could still win the bidding, though perhaps only if another buyer drops away."
          not-yet: "The bidding does not look settled yet, and you may be kept waiting for an answer."
          "no": "You may well be outbid on this one, by somebody who can pay more or move faster."
          lead: "The bidding will turn on what the other buyers can offer, which you cannot see or control."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what this place is worth to you, and what you could pay while still sleeping at night."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a rival whose figure you do not know. A bidding war makes thousands sound like loose change, especially once you have decided where the sofa goes."
          close: "You cannot stop somebody bidding more, but you can avoid paying a price that you would regret. Write down your limit, and ask the agent to keep your offer on file whatever happens. Winning bids do fall through."
  crowd:
    signs:
      - "<number> other? people|others|applicants|couples|ppl, loads|lots|dozens|tons of people, queue"
      - "other bidder~|buyer~|applicants|offers|couples, bidding war, multiple offers, lots of interest, viewing was packed|rammed|busy, open house was packed|busy, so many people|applicants, competition"
    note: "A crowded viewing looks worse than it is, because many who come never apply."
    counsel: "With so many interested, get a complete application in the same day, and follow it with one short, friendly call."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "You have a good chance of getting the place, in spite of the crowd at the viewing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being easy to say yes to. Faced with a heap of applications, people tend to pick the first complete one that gives them no worries."
          against: "Against you was {{ card.nom }}, all those other people opening the cupboards. But it {{ deed }}. Many of them will never apply, and others are after three places at once."
          close: "The real competition is much smaller than the queue. Have your references and proof of income in one file, and send a short note saying that you want the place and when you can move."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "You may well make the shortlist for this place, and could get it if the first choice drops out."
          not-yet: "With so many applying, it may take a few more viewings before a place is yours."
          "no": "With so many people after it, the cards would not count on your getting this place."
          for: "{{ card.nom }}, which {{ deed }}, stands for being ready. The paperwork that you gather for this one will make you quicker than the rest for the next."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is simple arithmetic. A dozen perfectly good applicants may want one set of keys, and the choice can come down to a moving date."
          close: "Try for this place, but do not start arranging the furniture. Ask the agent to keep you as a reserve and to tell you about similar ones before they are advertised."
  share:
    signs: ["houseshare, house share, flatshare, flat share, the room, housemates, flatmates"]
    note: "In a shared home they are choosing company for the kitchen as much as a tenant."
    counsel: "Send the housemates a few lines on your hours, your habits and what you liked about them."
  viewing:
    signs: ["got|have a viewing, viewing ... tomorrow|saturday|sunday, going to see|view"]
    note: "A viewing is your chance to choose as well, so run the taps and listen for the neighbours."
    counsel: "Take your documents to the viewing, so that you can apply on the spot if you like what you see."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "The place you are viewing could very well turn out to be your home."
          lead: "The viewing should leave you already working out where the furniture would go."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests a place that suits the way you really live. People tend to know quite quickly, often somewhere between the hall and the kitchen."
          against: "Against you was {{ card.nom }}, the fear of getting attached to somewhere that other people are looking at too. It {{ deed }}, so the competition may be thinner than the agent makes out."
          close: "If it feels right in person, being organised should do the rest. Have your paperwork ready and your limit decided. Before you commit, make sure that somebody has run the taps and looked behind the curtains for damp."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, others]
          almost: "This place could be the one, though with a compromise that the photos did not show."
          not-yet: "It will take more than a viewing to know whether this place will be yours."
          "no": "This may not be your home, though viewing it will sharpen your idea of what is."
          lead: "The viewing is likely to give you things to love and a few to think hard about."
          for: "{{ card.nom }}, which {{ deed }}, is your own judgement. A viewing lets you do some of the choosing, and each place you stand in teaches you what you cannot do without."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of moving in, in your head, before you have the keys. Listings are photographed on their best day, and other people have fallen for the same pictures."
          close: "Like the place as much as it deserves, and keep looking until something is signed. Hold it up against three things you must have, ask the agent how much interest there is, and leave another viewing in the diary."
  offer:
    signs:
      - "offer, bid"
      - "asking price, over|under|below|above asking, best and final, sealed bid~, lowball*, offered"
    "yes": "Your offer looks likely to be accepted."
    almost: "Your offer has a good chance, perhaps after a little bargaining."
    not-yet: "The sellers do not look ready to answer your offer just yet."
    "no": "As things stand, the cards do not see this offer being accepted."
    counsel: "Ask the agent when the sellers will answer your offer, and whether anything besides the price would help it."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          "yes": "Your offer looks likely to be accepted, so keep your phone near you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a buyer who means it. Sellers like a high figure, but what they dread is a sale falling through, and a dependable offer counts for a lot."
          against: "Against you was {{ card.nom }}, the thought of some other bidder walking round your kitchen. It {{ deed }}, so the competition may be less fierce than the agent makes it sound."
          close: "Your offer is strongest when it looks easy to say yes to. Let the agent know how ready you are to proceed, have your proof of funds to hand, and do not bid against yourself while you wait."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "Your offer may be accepted in the end, but expect some haggling first."
          not-yet: "The sellers do not look ready to accept your offer yet, and may hold out a while."
          "no": "As it stands, your offer may not be the one they accept."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You worked out your figure with a clear head, and it was right for you when you made it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the number that the sellers have in their heads, which may owe more to a neighbour's sale than to sense. Meanwhile you have already decided where the sofa goes."
          close: "Wanting the house badly does not change what you can afford to offer. Write down your limit before the agent rings, ask whether timing matters to the sellers, and keep one other viewing in the diary."
  place:
    names:
      flat: "flat"
      apartment: "apartment"
      studio: "studio"
      cottage: "cottage"
      bungalow: "bungalow"
      condo: "condo"
      rental: "rental"
      house: "house"
      co-op: "co op"
      two-bed: "2|two bed"
      one-bed: "1|one bed"
      three-bed: "3|three bed"
      townhouse: "townhouse"
      duplex: "duplex"
      maisonette: "maisonette"
      farmhouse: "farmhouse"
      cabin: "cabin"
      loft: "loft"
      room: "the|that room"
      sublet: "sublet"
      terrace: "terrace"
      semi: "semi"
      villa: "villa"
      barn: "barn"
      plot: "plot"
      unit: "unit"
      annexe: "annexe"
      houseboat: "houseboat"
      penthouse: "penthouse"
      new build: "new build"
      smallholding: "smallholding"
    "yes": "The {{ it }} looks likely to be yours."
    almost: "You have a good chance of the {{ it }}, though it is not secured yet."
    not-yet: "The decision on the {{ it }} may take a little longer."
    "no": "As things stand, the cards do not see you getting this particular {{ it }}."
    dated: "You should have your answer about the {{ it }} {{ time }}."
    counsel: "Tell whoever is handling the {{ it }} that you are still keen and ready, and ask when you will hear."
    failed:
      others:
        with: clarity
        why: "If this {{ it }} appeals to you, it is likely to appeal to somebody else as well."
        for: "You know that you want it and what you can manage, so you can be the simplest person to say yes to."
        against: "Other people may be in the running, and you will not be told much about them. If one is chosen, it may be for something as slight as a date."
        close: "So leave nothing about yourself to be guessed. Confirm in writing that you want the {{ it }}, and when you could move in."
      delay:
        with: steadiness
        why: "The answer about the {{ it }} may be slower than your own plans would like."
        for: "You can follow things up politely and keep your head while you wait."
        against: "Delay is common here, with checks to be made and people to be reached. Days without news feel like a refusal, and usually mean only a full inbox."
        close: "So ask for a date, and cover yourself until then. Know where you would live if the {{ it }} came late or not at all."
      ideal:
        with: openness
        why: "It is easy to move into the {{ it }} in your mind before anyone has said yes."
        for: "You can see the possibilities in a place, and that gift would work at another address too."
        against: "The ideal home is always the one that you are waiting to hear about. Its faults fade, and every other listing starts to look drab."
        close: "So keep one eye open while you hope. Note the three things that you love about this {{ it }}, and view one other that has them."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, delay]
          "yes": "The cards think you will get the {{ it }}, though do not order the curtains until you have signed."
          dated: "You should hear good news about the {{ it }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a good impression. You come across as someone who would look after the {{ it }} and be easy to deal with."
          against: "Against you was {{ card.nom }}, the wait for checks, and for the phone call that is always coming this afternoon. But it {{ deed }}, so an answer should be on its way."
          close: "They seem to like you, so make it easy for them to say yes. Have your proof of income and other papers ready to send. Pay nothing until you have seen the {{ it }} and read the terms."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others]
          almost: "You could get the {{ it }}, though perhaps only if somebody ahead of you drops out."
          not-yet: "It is too soon to say that you will get the {{ it }}, so keep looking while you wait."
          "no": "The cards think the {{ it }} may go to someone else, through no fault of yours."
          dated: "You should know about the {{ it }} {{ time }}, one way or the other."
          undated: "There is no date for an answer on the {{ it }} while other people are still being considered."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for being organised. Somebody who can say yes and produce the papers the same day often beats a slower rival."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for everybody else who wants the {{ it }}. You cannot see what they are offering, and agents sound encouraging to all of them."
          close: "You cannot outguess the competition, but you can be ready if they drop out. Tell the agent that you are still keen on the {{ it }}, and book another viewing anyway. Do not give notice anywhere until something is signed."
  approval:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "Your application for the home looks likely to be approved."
          lead: "Expect a few silent days, perhaps a request for one more document, and then approval for the home."
          for: "For you is {{ card.nom }}, which {{ deed }}: orderly paperwork. The people deciding want someone who will pay on time and give no trouble, and this is one occasion in life when being a little dull is irresistible."
          against: "Against you was {{ card.nom }}, the unease of having strangers go through your affairs. But it {{ deed }}, and the wait should end soon. A delay generally means that one of your referees has not opened their email."
          close: "Your application should do the job, so just help it over the last step. Warn your referees to expect a message, keep your documents handy, and give no notice until the approval is in writing."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "Your application for the home may well be approved, though with a condition or an extra document."
          not-yet: "Approval for the home is likely to take longer than you were told."
          "no": "Do not count on being approved for this home until you have it in writing, and keep another in view."
          lead: "Approval for the home depends on how neatly your papers fit their rules, more than on what you are like."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have got as far as being considered, and most queries at this stage can be answered with one more piece of paper."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are being judged by a checklist. A perfectly reliable person can trip over an income formula or a gap in the dates, and the form has no box for “but I always pay”."
          close: "Offer to fill any gap before it becomes a reason to refuse. Ask whether they need anything further, such as a reference or a guarantor, and what happens to any money that you have paid if it falls through."
out:
  clarity:
    with: others
    why: "Being straightforward is what puts you ahead with the owner."
    for: "You are clear about what you can pay and when, and an owner will often take a certainty over a slightly better promise."
    against: "Any competition is thinning, since other people are often less ready or less keen than they sound."
    close: "So stay just as definite, and do not bid against rivals you cannot see. If the answer is yes, ask for the terms in writing before paying anything."
  warmth:
    with: doubt
    why: "You come across as someone who would take good care of a home."
    for: "Your liking for the place is sincere, and owners are more sentimental than they admit about who gets the keys."
    against: "Any doubts on the owner's side are fading, and it is getting easier for them to say yes."
    close: "One more sign of that goodwill should help them to finish deciding. Send a short note of thanks, say that you are still keen, and leave it at that."
  openness:
    with: means
    why: "Your willingness to fit in with the owner is what tips the balance."
    for: "You are flexible about the small things, such as a date or what gets left behind, and those can matter greatly to the other side."
    against: "Any snags over money and paperwork look easy to sort out, which leaves little to agree."
    close: "Keep your flexibility for the last few details, and hold firm on cost. Note two things that you could concede and one that you could not."
failed:
  others:
    with: clarity
    why: "The difficulty is that other people may want the same home."
    for: "You know your own position and can state it plainly, and owners like someone who leaves them nothing to guess."
    against: "You cannot see who else is interested or what they have offered. Competing with imagined rivals only pushes your own figure up."
    close: "So never mind the rivals, and show the owner how definite you are. Put who you are, how you would pay and when you could move into three lines."
  haste:
    with: steadiness
    why: "The fear of missing out could push you into promising too much."
    for: "You can hold to a limit under pressure, and you will be glad of that in every month that you live anywhere."
    against: "It is easy to feel rushed when there is talk of other interest. That is when people raise their figure, skip a check or send money too soon."
    close: "Set your limit before the next call can hurry you. Write down your top figure, and pay nothing until you have confirmed who is receiving it."
  means:
    with: support
    why: "The choice is likely to go to whoever can best prove that they can pay."
    for: "You can gather what is needed, and there are people who can vouch for you."
    against: "The paperwork counts for more than how much you like the place. One document that takes three days to find can be enough to put you second."
    close: "So have your proofs and references ready before they are wanted. Find out which are needed, and request the slowest one today."
  ideal:
    with: openness
    why: "Setting your heart on one address makes the answer much harder to wait for."
    for: "You are curious, and able to imagine a good life in more than one set of rooms."
    against: "Once you have pictured living there, it can seem the only home that would ever do. It is easy to overlook its faults, and to stop looking elsewhere."
    close: "So stay curious about other homes while you wait. Arrange to see a second place, if only to learn what it is you love about the first."
  delay:
    with: steadiness
    why: "Whoever is deciding about the home has less reason to hurry than you have."
    for: "You can wait without pestering, and that gives a good idea of what you would be like to deal with."
    against: "A slow answer costs the owner very little. Meanwhile you cannot plan, and each day without news can feel like a refusal."
    close: "It is easier to be patient when you know for how long. Ask when a decision is expected, and keep your other options open until then."
  silence:
    with: warmth
    why: "Whoever is deciding may not know how keen you are, or why."
    for: "You have a real affection for the place and a pleasant way with people, and neither appears on a form."
    against: "Unless you say something, you are only a name and a number. Unless you ask, you will not learn what matters to the owner besides money."
    close: "A friendly word could fill in what the form leaves out. Say what you liked about the place, and ask what would make things easiest for them."
