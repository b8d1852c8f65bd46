# A choice between ways of meeting people, such as apps or a dance class. Either option may be online or in person, and the asker may be of any age.
whole:
  out:
    - helps: [openness, warmth]
      hinders: [strain, ideal]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for being at ease, and people are much easier to fall for when they are enjoying themselves."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that meeting people that way could come to feel like a run of job interviews, with you giving the same answers at each."
      close: "You are most likely to meet someone where you feel most like yourself. Give {{ chosen }} a month, and judge it by whether you have had one conversation that you were sorry to end."
    - helps: [steadiness, clarity]
      hinders: [haste, delay]
      for: "In favour of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It is the card of sticking at things. Meeting the right person usually takes several tries, so it helps to have a way you can bear to repeat."
      against: "The drawback of {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a burst of hope at the start, and a strong wish to give up dating altogether by the third week."
      close: "Choose the way of meeting people that you could keep up through a dull patch. Make a little time for {{ chosen }} each week, and leave the verdict until you have tried it six times."
details:
  set-up:
    signs: ["set me up, aunties, relatives, matchmak*, matrimony, arranged"]
    note: "People who know you can vouch for a stranger's character, while searching for yourself lets you say no without explaining."
    counsel: "If anyone is to make introductions for you, tell them two things that matter to you, and that you keep the last word."
  app-weary:
    signs: ["give up on the apps, sick|tired of ... apps|swiping, apps ever work, keep swiping"]
    note: "Being tired of swiping is not the same as being unlucky in love, and any method goes better after a rest."
  later-life:
    signs: ["at 55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70|71|72|73|74|75|76|77|78|79|80|81|82|83|84|85, ourtime, u 3 a, widow*, companion, retire*"]
    note: "Plenty of people are looking for company later in life, and most feel just as out of practice."
    counsel: "Begin with a daytime coffee somewhere familiar, and ask no more of it than a pleasant hour."
  apps-or-life:
    signs: ["app~, hinge, bumble, tinder, okcupid, grindr, match com, dating site, plenty of fish"]
    unless: ["tinder|hinge|bumble|okcupid or tinder|hinge|bumble|okcupid"]
    note: "An app tells you who is looking but not what they are like, and a room full of people does the opposite."
    counsel: "Give it a month, on a screen or off it, and count the conversations that you would gladly have carried on."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the setting in which you come across best. Some people sparkle in writing, and others need to be seen laughing."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of effort that could wear you out before it pays. An app tells you who is single and nothing about what they are like, while real life shows you someone wonderful and then introduces their fiancé."
          close: "You are likeliest to meet someone in the way that you can keep up cheerfully. Give {{ chosen }} a proper month, and judge it by how many real conversations you have."
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks the likelier to get you sitting opposite an actual person, which is where every method has to end up."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The risk there is feeling that you are trying while nothing happens. It is possible to swipe for a year without a date, and just as possible to go out every week and speak only to your friends."
          close: "Online or off, the step that counts is saying something first. Start one conversation a week, and when you like somebody, suggest a coffee before the moment goes stale."
  activity:
    signs: ["class, club, choir, gym, volunteering, salsa, group, societies"]
    note: "It helps if you would enjoy the evening even when nobody interesting turns up."
    counsel: "Book one evening, and arrive early enough to talk to somebody before it starts."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this is where you would be most like yourself, and people are easiest to fall for when they are having a good time anyway."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns that the search could start to feel like a second job there, with every evening marked as a pass or a fail."
          close: "You are likeliest to meet someone by the route you can enjoy while nobody has turned up yet. Give {{ chosen }} a month, and start one conversation each week."
        - helps: [steadiness, openness]
          hinders: [delay, silence]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. Meeting someone usually takes a second and a third conversation, and this looks like the place where you would get as far as having them."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You could put in a lot of hours there looking at people, and go to bed without having properly talked to any of them."
          close: "Whether on an app or in a room, what finds you a date is getting past hello. Try {{ chosen }} first, and when a chat goes well, be the one who suggests coffee."
  family-search:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [strain, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It suggests introductions to people who are serious about marrying, and who suit you as well in person as they do on paper."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of many polite meetings that lead nowhere. Relatives can be carried away by a good family, and you by a good photograph, and either way it is your weekend that goes."
          close: "Whoever does the looking, the final yes belongs to you. Give {{ chosen }} three months, and tell your family beforehand what you most want in a match and how much help you would like."
        - helps: [openness, warmth]
          hinders: [others, silence]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. This looks like the search in which you could say what you really want in a marriage, and turn down a match without a week of explaining."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of feeling on show, so that you present the person you think is wanted. That happens as easily on a profile as in a relative's front room."
          close: "A good match is likelier where you can be yourself, whether your family finds it or you do. Start with {{ chosen }}, and keep your most understanding relative informed, so that the rest have someone else to ask."
out:
  steadiness:
    with: haste
    for: "That is the one that you could keep up week after week, and meeting someone usually takes more than a few tries."
    against: "That way would have you looking for quick results, and deciding about people before they had got over their nerves."
    close: "With {{ chosen }}, you can give people time to grow on you. Try it for six weeks before you judge how it is going."
  warmth:
    with: strain
    for: "That way suits your warmer side, and people will be meeting you as your friends know you."
    against: "The other could soon feel like a second job, and it is hard to like anyone when you are tired of introducing yourself."
    close: "So {{ chosen }} should leave you with the energy to enjoy somebody. Aim for one friendly conversation at a time, and stop for the day while it is still fun."
  clarity:
    with: doubt
    for: "That choice fits what you are really looking for, and makes it easier to be honest about it."
    against: "That way could leave you guessing who is interested and who is only being pleasant, and the guessing wears down your confidence."
    close: "You are likelier to know where you stand with {{ chosen }}. Before you start, put the kind of company that you hope for into one sentence."
  support:
    with: others
    for: "That way is easier to try with a friend's backing, and it helps to have someone to laugh with afterwards."
    against: "The other could feel like competing for attention, and you might spend more time comparing yourself than meeting anyone."
    close: "So {{ chosen }} should feel less like a contest and more like company. Tell a friend that you are trying it, and let them know where you are for any first meeting."
  openness:
    with: past
    for: "That choice could bring you people you would never have thought to look for, and you are ready to be surprised."
    against: "That way makes it easy to slip into old habits, and to notice only the sort of person you have always noticed."
    close: "So {{ chosen }} gives you the better chance of a different story. Talk to one person who is not your usual type, simply to find out what they are like."
