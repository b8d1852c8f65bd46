# Whether to stay where one lives. It may mean a home, a town or a country; the alternative is not known.
doing: "staying where you live"
"yes": "The cards favour staying where you live, if you feel safe and well there."
almost: "Staying put could suit you, once you know what would have to improve."
not-yet: "It is early to settle on staying, so keep other places in mind."
"no": "The cards lean against staying put with everything just as it is."
advice: "Name what would make staying a choice rather than a habit."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [ideal, doubt]
      "yes": "You look better off staying put, so long as you feel safe and well where you are."
      for: "For staying is {{ card.nom }}, which {{ deed }}. It stands for everything you no longer have to think about: the short cuts, the neighbours, the person who fixes things. All that takes years to build again."
      against: "Against it was {{ card.nom }}, the suspicion that life is better somewhere else. But it {{ deed }}. Other places have the advantage of being seen on sunny days, with the beds made."
      close: "You may be able to get the change you want without packing a box. Name the thing that bothers you most about where you live, and spend a little of what a move would cost on that."
  failed:
    - helps: [openness, clarity]
      hinders: [past, delay]
      almost: "Stay put, but only if you can fix the thing that made you think of moving."
      not-yet: "Do not settle on staying until you have had a proper look at somewhere else."
      "no": "The cards would not stay put just because moving is such a bother."
      for: "{{ card.nom }}, which {{ deed }}, is your readiness to ask the question. People who are entirely content with where they live seldom do."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for habit. Staying needs no forms and no van, so it wins every year without ever having to be the better choice."
      close: "If you stay, let it be because you compared and preferred it. Spend an ordinary day in the place you would most likely move to, and notice how you feel when you get home."
details:
  for-someone:
    signs: ["for him|her, settle there"]
    note: "Staying for someone works best when the place has something in it for you as well."
  others-want:
    signs: ["kids|children|family want me to move, tells me to move"]
    note: "They mean well, but it is your home, and it may ease their minds to hear what would make you think again."
  lonely:
    signs: ["lonely, friends have gone|left, shop ... gone|shut|closed"]
    note: "A place is largely the people and services within reach, and it is fair to judge it by what it offers now."
    counsel: "Work out how you would reach a shop, a doctor and a friend from here without a car, and let that guide you."
    avoid: [out.openness, out.steadiness, failed.others]
  lease:
    signs: ["lease, rent is going|went up, another year"]
    "yes": "The cards favour staying on for now, if you feel safe and well there."
    almost: "Staying on could suit you, provided that the terms are fair."
    not-yet: "Look at one or two other places before you agree to stay on."
    "no": "The cards lean against staying on with everything just as it is."
    counsel: "Check the date by which you must answer about the lease, and view two other places before then."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, means]
          "yes": "Renew the lease, as long as you feel at home there and the rent is one you can meet."
          for: "For staying is {{ card.nom }}, which {{ deed }}. It stands for a place whose faults you already know. Anywhere new would have its own, and you would pay a deposit and a van to find out what they were."
          against: "Against it was {{ card.nom }}, the feeling that there must be something better for the money. But it {{ deed }}. The listings always look wonderful until you are standing in one."
          close: "Another year of being settled is worth a good deal, and you can still bargain for it. Before you sign, ask for one thing, whether a repair, a break clause or a little off the rent."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "Renew the lease, but only after seeing what the same rent gets you elsewhere."
          not-yet: "Hold off signing the renewal until you have looked at the terms and a couple of other places."
          "no": "Do not renew the lease just because packing is such a dreadful thought."
          for: "On your side is {{ card.nom }}, which {{ deed }}. A tenant who is already there has some power, since an empty month would cost the landlord more than most concessions."
          against: "Against you is {{ card.nom }}, which {{ deed }}: inertia. Moving is one horrible weekend, and a lease is fifty-two ordinary ones. Whatever bothers you about the place now is something you would be signing up for again."
          close: "You are in a good position to choose, provided you do not let the deadline do it. Check your notice date, view two other homes, and ask whether you could stay on a shorter term."
  where:
    names:
      your home town: "hometown, home town"
      the village: "village"
      this city: "city"
      this town: "town"
      your house: "house"
      your flat: "flat"
      your cottage: "cottage"
      your apartment: "apartment"
      your condo: "condo"
      your bungalow: "bungalow"
      your neighbourhood: "neighbourhood, neighborhood"
      this area: "this area"
      the countryside: "stay|staying in the countryside"
      the suburbs: "stay|staying in the suburbs"
      London: "stay|staying in london"
      Manchester: "stay|staying in manchester"
      Dublin: "stay|staying in dublin"
      New York: "stay|staying in new york"
      Chicago: "stay|staying in chicago"
      Toronto: "stay|staying in toronto"
      Sydney: "stay|staying in sydney"
      your house share: "house share, houseshare, flatshare"
    "yes": "The cards favour staying in {{ it }}, if you feel safe and well there."
    almost: "Staying in {{ it }} could suit you, once you know what would have to improve."
    not-yet: "It is early to settle on staying in {{ it }}, so keep other places in mind."
    "no": "The cards lean against staying in {{ it }} with everything just as it is."
    counsel: "Write down three things that you could get only in {{ it }}, and three that you could get only by leaving."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, others]
          "yes": "Stay in {{ it }}, if daily life there still suits you and you feel safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life you have there in your own right. Knowing where to go and who to ring is worth more than it looks."
          against: "Against you was {{ card.nom }}, the idea that moving on has to mean moving away. But it {{ deed }}. A place full of memories can take new ones, as soon as you start using it differently."
          close: "Staying in {{ it }} can be a fresh choice, whatever first put you there. Join or try one thing nearby that belongs to no earlier part of your life, and see how the place looks in three months."
      failed:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          almost: "Stay in {{ it }} for now, but give yourself a date to think again."
          not-yet: "Wait before you commit to {{ it }}, until you have seen what else is possible."
          "no": "Do not stay in {{ it }} only because it is where you happen to be."
          for: "{{ card.nom }}, which {{ deed }}, stands for your freedom to choose. Where you live can be decided by what you want now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the weight of the past. When every corner reminds you of something, it is hard to tell whether you love a place or merely know it very well."
          close: "Ask whether you would pick {{ it }} today if you had never lived there. List what you would miss in an ordinary week, then visit one place you wonder about and see how much of the list it offers."
out:
  support:
    with: others
    why: "You have things here that would take years to build up elsewhere."
    for: "Help is close at hand here. You know whom to ask, where to go and who would notice if you were not about."
    against: "Other people's moves are unsettling you less. You can admire somebody's new address without feeling that you have been left behind."
    close: "Judge your home by the people near it, whatever others are doing. Arrange to see one of them this week, and notice how easy it is."
  openness:
    with: ideal
    why: "Your own neighbourhood still has things to offer that you have not tried."
    for: "You are curious enough to find novelty close by, in a street that you never take or a door that you always pass."
    against: "The idea that life would be perfect somewhere else is fading. Other places have wet Mondays too."
    close: "So be as curious about this place as you have been about others. Look up what a visitor would do in your area, and do one thing from the list."
  steadiness:
    with: haste
    why: "What you have begun here needs time to come to something."
    for: "You are patient, and good at making a place a little better every year."
    against: "The restless wish to change everything at once is dying down. What remains is a short list of particular annoyances."
    close: "Small annoyances can be fixed one by one, with no need to move. Put the smallest of them right this month, and see how the place feels afterwards."
failed:
  past:
    with: openness
    why: "It may be mostly habit that keeps you here."
    for: "You can still look at a place with fresh eyes, and are willing to be surprised by what you see."
    against: "Old habits are comfortable, and comfort can pass for happiness. Years can go by without your asking whether the place still suits you."
    close: "Look at the familiar streets as a newcomer would. Walk round them this week as though you were thinking of moving in, and notice whether you would."
  delay:
    with: clarity
    why: "It is easy to remain somewhere just because you never get round to the question."
    for: "You think clearly once you sit down to something, and you probably know already what it depends on."
    against: "The decision is easy to put off until after the next birthday or the next bill. Meanwhile you neither settle in properly nor look elsewhere."
    close: "One clear hour would do more than another season of postponing. Put that hour in the diary, and begin it by writing down what would make you leave."
  others:
    with: clarity
    why: "Other people's reasons for keeping you here are easily mistaken for yours."
    for: "You are honest with yourself, and can tell the things that you do gladly from those that you do because they are expected."
    against: "It suits people to have you where they are used to finding you. Stay for that alone, and you may come to resent them for a favour that they never noticed."
    close: "So be honest about which reasons are your own. Write down everything that keeps you here, and note whom each one really suits."
  strain:
    with: support
    why: "Where you are always looks best when you are too tired to think of anywhere else."
    for: "You have people who would lend a hand, either to improve things here or to look into somewhere else."
    against: "Tiredness makes you see only the packing and the upheaval. You never get as far as asking whether another home would be better."
    close: "So let someone else do the searching while you rest. Ask them to find two other places within your means, and look when you feel fresher."
  means:
    with: steadiness
    why: "Your present home has costs that are easy to miss."
    for: "You are methodical, and can keep track of small amounts for long enough to see what they add up to."
    against: "Money is easier to notice in one big removal bill than in small amounts. The upkeep, the heating and the fares go on quietly adding up."
    close: "So be methodical, and compare the two properly. Total what living here cost you last year, and do the same sum for one other address."
  doubt:
    with: warmth
    why: "Your feelings about the place change from one day to the next."
    for: "You grow fond of things, a view or a neighbour or a particular walk, and that shows where you belong."
    against: "Doubt makes you want to stay on a fine morning and leave on a bad evening. Asking yourself daily only tells you what sort of day it has been."
    close: "So go by your attachments, which change more slowly than your moods. List what you would still miss a year after leaving, and see how long the list is."
