# Whether the asker will get tickets, for an event or a journey, by sale, ballot or return.
"yes": "The tickets look likely to be yours."
almost: "You should get tickets, though perhaps not your first choice."
not-yet: "The tickets may not come at the first attempt."
"no": "As things stand, the cards do not see you getting these tickets."
dated: "You should have your tickets {{ time }}."
early: "There may be news of the tickets {{ time }}."
undated: "No date shows yet for getting your tickets."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [others, haste]
      "yes": "You have a good chance of getting those tickets, so be ready when your turn comes."
      lead: "The tickets look within reach, and being prepared should be what gets them."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being organised. Plenty of people reach the front of the queue and then lose their seats hunting for a password."
      against: "Against you was {{ card.nom }}, the horrifying number of people ahead of you. It {{ deed }}, so that should fall faster than you expect. Many of them are one person on three devices."
      close: "If you get a shot at the tickets, you will need to be quick more than lucky. Sign in beforehand, settle your top price, and take the first decent pair instead of going back for better."
  failed:
    - helps: [steadiness, support]
      hinders: [others, haste]
      almost: "You may get tickets, though perhaps not the seats or the date you wanted."
      not-yet: "You may miss the first release of tickets, but more often turn up later."
      "no": "The cards would not count on your getting tickets in this sale."
      lead: "The tickets look hard to get, and returns may be your best chance."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for staying keen after the rush. Plans change and extra seats get released, and by then most people have stopped looking."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is simply that there are more fans than seats. The queue does not know who cares most, and the disappointment afterwards is just what touts are waiting for."
      close: "Missing the tickets at first need not mean missing out. Join the official waiting list or resale, fix the most you would pay, and send no money to strangers who happen to have a spare."
details:
  booking:
    names:
      the beach house: "beach house"
      the cabin: "cabin"
      a pitch: "campsite"
      seats on the train: "train"
      a table: "a table, dinner reservation"
      the cottage: "cottage"
      the villa: "villa"
      the Airbnb: "airbnb"
      the hotel room: "hotel"
      the campsite: "campsite"
      the chalet: "chalet"
      the lodge: "lodge"
      the venue: "venue"
      seats on the flight: "seat|seats on the flight|plane"
      a place on the ferry: "ferry"
      a sleeper berth: "sleeper, berth"
      a tee time: "tee time"
      a court: "book|get a court"
      the permit: "permit~"
      a spot in the class: "spot|place|space in the class"
      front-row seats: "front row"
      a presale code: "presale code"
      the caravan: "caravan"
      a tatkal ticket: "tatkal"
    "yes": "You look likely to get {{ it }}."
    almost: "You should get {{ it }}, though perhaps not on your first choice of date."
    not-yet: "You may not get {{ it }} at the first attempt."
    "no": "As things stand, the cards do not see you getting {{ it }}."
    counsel: "Ask to be told of any cancellation for {{ it }}, and have a second set of dates ready."
    avoid: [failed.haste, out.openness]
  ballot:
    signs:
      - "ballot, lottery, draw"
      - "raffle, ballots, drawn"
    "yes": "The ballot looks likely to go your way."
    almost: "The ballot could be a near thing."
    not-yet: "Your turn may come in a later ballot."
    "no": "As things stand, the cards do not see the ballot going your way."
    note: "A ballot cannot tell who wants it most, so the result is no reflection on you."
    counsel: "Check that your ballot entry is confirmed, and look up what other official routes open once the results are out."
    avoid: [failed.haste, failed.doubt, failed.ideal, failed.means, out.steadiness]
    failed:
      others:
        with: steadiness
        why: "There are simply far more names in the ballot than places."
        for: "You can enter again, and people who keep entering are the ones who get there in the end."
        against: "Other people's entries count exactly as much as yours. There is no skill to it, and so nothing that you could have done better."
        close: "So treat it as one draw among several. Note when the next one opens, and whether earlier tries improve your chances."
      delay:
        with: openness
        why: "A ballot is not always over when the first results go out."
        for: "You can stay flexible, and take up a place at short notice."
        against: "The wait leaves your plans in the air. Places that others fail to claim may be offered weeks later."
        close: "So keep the date loosely free. Join any reserve list, and book nothing that cannot be cancelled."
      haste:
        with: clarity
        why: "Missing out in a ballot is when people are likeliest to be cheated."
        for: "You can tell an official route from a stranger with a story."
        against: "Haste follows disappointment, and there is always someone offering a guaranteed place. Many such places cannot be transferred at all."
        close: "So learn the real alternatives now, while you are calm. Read the organiser's own page, and pay nobody who is not named on it."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [others, delay]
          "yes": "The cards are hopeful about the ballot, and see your name coming out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fair chance. A ballot takes no notice of who is quickest or best connected, and your entry is as good as anybody's."
          against: "Against you was {{ card.nom }}, the thousands of others who want the same thing. But it {{ deed }}. Every place goes to somebody who thought that they would never get one."
          close: "You have done all that a ballot allows, so you may as well enjoy hoping. Keep the dates free, watch your junk folder, and book nothing until the result is confirmed."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "You may miss the first draw of the ballot, and still have a chance when places are returned."
          not-yet: "Your luck in the ballot may come in a later year than this one."
          "no": "The cards would not count on the ballot picking you this time."
          for: "{{ card.nom }}, which {{ deed }}, is how much you want to be there. That will keep, and most people who get in have a few refusals behind them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sheer numbers. A ballot cannot tell who cares most, and will cheerfully pick someone who forgot that they had entered."
          close: "Hope for the ballot, but find out what other doors there are. Look up the official waiting list or second round, and keep away from strangers selling places."
  show:
    names:
      Glastonbury: "glasto*"
      Oasis: "oasis"
      Taylor Swift: "taylor, eras"
      Sabrina: "sabrina"
      Coldplay: "coldplay"
      Beyoncé: "beyonce"
      Coachella: "coachella"
      Wimbledon: "wimbledon"
      the final: "final, all ireland"
      the play-offs: "playoff~"
      the ballet: "ballet"
      the pantomime: "panto*"
      the farewell tour: "farewell tour"
      the reunion tour: "reunion tour"
      Harry Styles: "harry styles"
      Billie Eilish: "billie"
      Olivia Rodrigo: "olivia rodrigo"
      Chappell Roan: "chappell"
      Adele: "adele"
      Ed Sheeran: "ed sheeran"
      Bruce Springsteen: "springsteen"
      Bad Bunny: "bad bunny"
      BTS: "bts"
      Blackpink: "blackpink"
      Stray Kids: "stray kids, skz"
      Ariana Grande: "ariana"
      Lady Gaga: "gaga"
      Dua Lipa: "dua lipa"
      Drake: "drake"
      Kendrick: "kendrick"
      the Weeknd: "weeknd"
      Radiohead: "radiohead"
      Metallica: "metallica"
      Arctic Monkeys: "arctic monkeys"
      Sam Fender: "sam fender"
      Hamilton: "hamilton"
      Wicked: "wicked"
      Eurovision: "eurovision"
      the World Cup: "world cup"
      the Olympics: "olympics"
      the Euros: "the euros"
      the Super Bowl: "super bowl, superbowl"
      the Ashes: "ashes"
      the Six Nations: "six nations"
      the Grand Prix: "grand prix, f1, silverstone"
      the derby: "derby"
      the Proms: "proms"
      Comic-Con: "comic con, comiccon"
      Tomorrowland: "tomorrowland"
      Burning Man: "burning man"
      Lollapalooza: "lolla*"
      the opera: "opera"
      the musical: "musical"
      the festival: "festival"
      the concert: "concert"
      the gig: "gig"
      the match: "match"
      the game: "game"
      the premiere: "premiere"
    "yes": "Tickets for {{ it }} look likely to be yours."
    almost: "You should get tickets for {{ it }}, though perhaps not your first choice."
    not-yet: "Tickets for {{ it }} may not come at the first attempt."
    "no": "As things stand, the cards do not see you getting tickets for {{ it }}."
    counsel: "Set an alert for {{ it }} on the official resale site, and decide now on the most that you will pay."
    failed:
      others:
        with: support
        why: "Far more people want tickets for {{ it }} than can possibly have them."
        for: "You probably know others who are trying too, and each of them is another place in the queue."
        against: "Other fans are pressing the same button in the same second. Who gets through is luck, and has nothing to do with who cares most."
        close: "So pool your chances. Agree with a friend or two that whoever gets through for {{ it }} buys for all, within the limit."
      haste:
        with: clarity
        why: "The more you want tickets for {{ it }}, the easier you are to overcharge."
        for: "You know roughly what a real ticket costs, and what a too-good story sounds like."
        against: "Haste is what touts and tricksters count on. A stranger with a spare pair will always need the money sent in the next five minutes."
        close: "So make your rules before you are tempted. Buy only through the official seller or its resale, and never by bank transfer."
      delay:
        with: steadiness
        why: "Your best chance for {{ it }} may come in the last few days."
        for: "You can keep looking after most people have given up."
        against: "The wait is discouraging, with “sold out” on the page for weeks. Yet returns and held-back tickets tend to appear late, and without warning."
        close: "So keep the date free, and the alerts on. Look morning and evening in the final week, with your payment details saved."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, delay]
          "yes": "The cards think you will get tickets for {{ it }}, after a nail-biting wait."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being ready. Tickets often go to the person who is already logged in and does not dither over seats."
          against: "Against you was {{ card.nom }}, the enormous queue of people who want the same thing. It {{ deed }}, so your turn may come before they have all gone."
          close: "It is a long queue, but being ready gives you a real chance. Check your password now, and ask a friend to try as well if the rules allow. Settle your top price beforehand, and buy only from official sellers."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, means]
          almost: "You may get tickets for {{ it }}, but perhaps not the day or the seats you wanted."
          not-yet: "Tickets for {{ it }} may not come at the first try, so watch for returns later on."
          "no": "The cards would not count on tickets for {{ it }} this time."
          for: "{{ card.nom }}, which {{ deed }}, stands for your persistence. Plans change, tickets get handed back, and most people have stopped looking by then."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sheer numbers. Far more people want to go than can fit, and wanting it most does not move you up the queue."
          close: "Your best hope is to keep looking after the rush is over. Sign up for official returns and resale alerts, and be open about dates. However tempting it is, do not pay a stranger by bank transfer or go over your limit."
  resale:
    signs: ["resale, twickets, sold out, waitlist, waiting list, spare"]
    note: "Sold out is seldom the last word, because people's plans go on changing right up to the day."
    counsel: "Turn on alerts at the official resale site, and send no money to a stranger, however good the story."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          "yes": "You have a good chance of a resale ticket, possibly quite late in the day."
          lead: "Your ticket is likeliest to come from somebody else's change of plan."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for still looking after others have given up. People book months ahead, and then come the weddings, the shifts and the break-ups."
          against: "Against you was {{ card.nom }}, the crowd all refreshing the same page. But it {{ deed }}, and that crowd tends to thin as people make other plans."
          close: "Spare tickets go to whoever is ready when they appear, and that can be you. Turn on alerts at the official resale, stay logged in with your payment details saved, and decide your top price now."
      failed:
        - helps: [steadiness, support]
          hinders: [others, haste]
          almost: "You could still get a resale ticket, if you are not fussy about which one."
          not-yet: "The next batch of resale tickets may pass you by, but returns often come later."
          "no": "A resale ticket looks a long shot, with so many people after so few."
          lead: "Expect resale tickets to come in ones and twos, and to go in seconds."
          for: "On your side is {{ card.nom }}, which {{ deed }}: persistence. You saw “sold out” and took it as an opening offer, and you are right that plans keep changing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else who had the same idea. After a few tickets vanish from your basket, a stranger with a spare and a bank account starts to look like a friend."
          close: "Keep trying, but do not let a near miss rush you into paying a tout. Stick to the official resale, and tell your friends you are looking, since spares often never reach a website."
  presale:
    signs: ["presale, pre sale"]
    "yes": "The presale looks likely to go your way."
    almost: "You should get something in the presale, though perhaps not your first choice."
    not-yet: "Your tickets may come after the presale."
    "no": "As things stand, the cards do not see the presale going your way."
    note: "A presale is only a share of the seats, so it is not your one chance."
    counsel: "Test your presale code and password the night before, and note when the general sale opens."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          "yes": "The presale looks likely to go your way, so be ready when it opens."
          lead: "Your best chance in the presale is to be signed in early and easy to please about seats."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know about the presale and are planning for it, which puts you ahead of everyone who will hear of it at lunchtime."
          against: "Against you was {{ card.nom }}, the crowd of other fans with the same alarm set. But it {{ deed }}. A good many of them will have forgotten their password, or will lose their seats while consulting the group chat."
          close: "Make your decisions before the presale, so that you only have to click. Check your login, keep any code ready to paste, and agree the dates, the number of tickets and your top price."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, means]
          almost: "You may get tickets in the presale, though perhaps not the date or seats that you want most."
          not-yet: "The presale may pass you by, but the general sale is still to come."
          "no": "Do not count on the presale for your tickets, as it is only the first chance of several."
          lead: "The presale will come down mostly to luck, with more fans than there are seats set aside."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are keen and organised enough to try more than once, and that is how most people end up going."
          against: "Against you is {{ card.nom }}, which {{ deed }}: sheer numbers. A code only lets you join the queue, and the queue has no way of knowing who has loved the band longest."
          close: "Give the presale a good try, and remember that it holds only a share of the tickets. Put the general sale in your calendar now, and fix a price limit so that panic does not choose for you."
  in-queue:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          "yes": "You have a fair chance of getting through the queue while there are still tickets left."
          lead: "The queue is likely to move in sudden jumps, so be ready for your turn to come quickly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a place in the queue, and all you need do is keep it. For once, sitting and staring at a screen is the correct strategy."
          against: "Against you was {{ card.nom }}, the crowd ahead of you. But it {{ deed }}. That number includes people on three devices, people who will wander off and people about to be horrified by the price."
          close: "Hold your place, and use the wait to get ready for the checkout. Leave the queue page alone, have your password and payment details to hand, and decide now on the most you will pay."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, means]
          almost: "You may get through the queue in time, though probably not to the tickets you wanted most."
          not-yet: "This queue may not get you tickets, but a later release or returns still could."
          "no": "The tickets may sell out before the queue reaches you, so have a second plan ready."
          lead: "Your chances depend on how many tickets the people ahead of you in the queue take."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You turned up and got in line, and it costs nothing to stay there. Abandoned baskets do go back on sale."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the sheer number of people who had the same idea, most of them buying for friends as well. Watching the little bar does not appear to frighten it."
          close: "Stay in the queue until it says sold out, but do not treat this as your only chance. Settle on a price limit now, and if you miss out, sign up for official resale and extra dates."
  cheaper-later:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [haste, others]
          "yes": "There is a fair chance of cheaper tickets if you can afford to wait."
          lead: "A cheaper ticket is likeliest to turn up briefly, as a return or at an unpopular time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your willingness to be flexible. An empty seat earns nothing, and other people's plans are forever falling through."
          against: "Against you was {{ card.nom }}, the little red warning that only a few are left. It is there to hurry you. It {{ deed }}, so the rush may be less than it looks."
          close: "Patience could pay, as long as it has a limit. Note today's price, set an alert, and choose the day on which you will buy regardless. Travel fares mostly rise near the date, so give those a shorter wait."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "Ticket prices may dip a little, but probably for the seats or times that nobody wants."
          not-yet: "Ticket prices do not look like coming down just yet."
          "no": "Do not count on the tickets getting cheaper if you wait."
          lead: "Ticket prices are as likely to creep up while you watch them as to fall."
          for: "{{ card.nom }}, which {{ deed }}, is the one thing you know for certain: what a ticket costs today. You can still decide calmly whether it is worth that to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else who is waiting for the price to drop. Sellers know about them. The bargain that a friend once got makes a better story than all the times it sold out."
          close: "Decide which would annoy you more, paying a bit extra or not going. If it is not going, and today's price is within your means, there is little to gain by waiting. Otherwise set a limit and be ready to stay home."
  match:
    whole:
      out:
        - helps: [support, openness]
          hinders: [others, delay]
          "yes": "You have a good chance of getting tickets for the match, even with the members served first."
          lead: "Your likeliest way into the match is through the official resale, or a member with a seat to spare."
          for: "For you is {{ card.nom }}, which {{ deed }}: a good turn from a fellow supporter. However big the match, some of the regulars will find that they have been invited to a wedding."
          against: "Against you was {{ card.nom }}, the long queue of members and season-ticket holders. But it {{ deed }}, so their turn should end with a few seats still to be had."
          close: "Being low on the list matters less once the spare tickets start coming back. Sign up for the official resale, and tell any member you know that you would love to go. People offer a seat to whoever asked first."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, means]
          almost: "You may well get tickets for the match, but probably late, and not the seats you would have picked."
          not-yet: "Don't expect match tickets in the first sale, because your better chance comes with the returns."
          "no": "Tickets for this match look unlikely, with so many members ahead of you."
          lead: "Getting into this match depends on what the members and season-ticket holders leave or hand back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be there badly enough to keep trying, and you would probably cheer just as loudly from the back row."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pecking order. Seats for a big match go by membership and years of turning up, and most are spoken for before the public gets a look. Nobody at the ticket office is measuring how much you care."
          close: "Save your persistence for the tickets that members give back. Set an alert on the official exchange, and look for single seats, which are the last to go."
out:
  steadiness:
    with: others
    why: "Being willing to keep trying is what gets you a seat."
    for: "You have the patience to wait your turn and to try again, which is more than many of your rivals have."
    against: "The competition is thinning, as people give up, change their plans or let their baskets expire."
    close: "So keep your place while others drop out. If you find yourself in an online queue, leave the page alone and resist refreshing it."
  openness:
    with: ideal
    why: "What helps most is not being fussy about where you end up."
    for: "You are open to whatever comes up, and the odd seat or the less popular time is often there for the asking."
    against: "Any feeling that only the best would do is passing, and simply being there looks like the main thing."
    close: "Since you would be happy with most seats, widen your search. Take off the filters, and look at every date and section within your budget."
  support:
    with: means
    why: "Your best chance of a seat is likely to come through somebody you know."
    for: "You have people who would share a link, a membership or a spare, and who would enjoy being the one to help."
    against: "The practical snags of booking and paying are clearing, so that a chance can be taken when it comes."
    close: "So tell your friends, and be ready to book when one of them hears something. Say which tickets you are after, and have any transfer made through the official seller."
failed:
  others:
    with: support
    why: "The difficulty is that so many other people want the same seats."
    for: "You have friends who would try on your behalf, or tell you at once if they heard of a spare."
    against: "The competition is fierce, and a queue takes no account of who cares most. You can do everything right and still be a second behind."
    close: "So improve your chances by asking friends to try as well. Tell two of them exactly what you want, and agree who pays if one gets through."
  haste:
    with: clarity
    why: "The fear of missing out could rush you into paying too much."
    for: "You have good judgement, and can tell when a price is silly or a seller is too eager."
    against: "It is easy to act in a hurry with a timer running, or a stranger offering the last pair. False tickets are sold in exactly that moment."
    close: "Use your judgement now, before any timer starts. Fix your top price, and find out which resale site is the official one."
  ideal:
    with: openness
    why: "The more particular you are about seats and dates, the smaller your chances."
    for: "You are flexible, and would have a good time from a different seat or on a different day."
    against: "The perfect seats on the perfect date are what everybody else wants too. While you hold out for them, the good ones go."
    close: "So decide beforehand what else you would enjoy. Write down a second and a third option that you would be glad to have."
  delay:
    with: steadiness
    why: "Your best chance may come late, when returned seats go back on sale."
    for: "You can keep checking calmly after other people have lost interest, and that is when the odds improve."
    against: "The wait can be long, since extra tickets often appear only near the day. Weeks with nothing available persuade most people to stop looking."
    close: "So keep checking after the others have given up. Join any official waiting list, and look once a day at the same time."
  means:
    with: clarity
    why: "The likeliest place for a booking to go wrong is the payment page."
    for: "You are organised, and can think through each step of a purchase before it matters."
    against: "A practical snag, such as a forgotten password or a bank check, takes only a few minutes to fix. That is about as long as tickets stay in a basket."
    close: "So sort those things out in advance. Sign in to the seller's site today, and make sure that your details are up to date."
  doubt:
    with: clarity
    why: "Tickets can sell out in the time that it takes to make up your mind."
    for: "You know your own mind when you have had a chance to think, and you can do that thinking beforehand."
    against: "It is easy to hesitate over the day, the price or who else is coming. By the time you have decided, the seats on the screen are somebody else's."
    close: "So do your thinking now, and you will be able to answer at once. Settle the date, the number and the budget today."
