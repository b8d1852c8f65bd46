# Whether to host a party or a holiday meal. Its size, the guests and the asker's home are not known.
doing: "hosting the occasion"
"yes": "The cards are in favour of your being the host."
almost: "Be the host, once you know the numbers and who is helping."
not-yet: "Wait a little before you offer to host."
"no": "As things stand, the cards would let somebody else host this one."
advice: "Count the guests, the cost and the helpers before you tell anyone."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, strain]
      "yes": "Get everybody together the way you have in mind. The cards think it will be a good one."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people's gratitude to whoever organises things. Most of them have been saying “we should do something” for months."
      against: "Against you was {{ card.nom }}, the organiser's fear that nobody will enjoy it. But it {{ deed }}. Guests bring most of the fun with them, and need only a time, a place and something to eat."
      close: "Your idea does not have to be perfect for people to be glad they came. Send round the plan and the date, see who is in, and hand one job to the first person who offers."
  failed:
    - helps: [warmth, support]
      hinders: [strain, others]
      almost: "Organise it, but get firm numbers and one helper before you commit."
      not-yet: "Sound out your guests before you settle the plan for this get-together."
      "no": "Do not take on the whole occasion by yourself, or you will be the one person not enjoying it."
      for: "{{ card.nom }}, which {{ deed }}, is your wish to give people a good time. Every group needs someone like that, and most have only one."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the work that nobody sees, from chasing replies to clearing up. “Sounds great” is not a yes, and you could find that out after paying."
      close: "The best plan is the one that leaves you free to join in. Offer your guests two easy options, ask for answers by a set day, and book or buy nothing until you have them."
details:
  parents-away:
    signs: ["parents are away|in|out, while my parents"]
    "yes": "The cards favour a party only if your parents know about it."
    almost: "Have a few people round, once your parents have agreed."
    not-yet: "Ask your parents before you invite anyone."
    "no": "The cards advise against a party while your parents are away."
    note: "Word of an empty house travels much further than any guest list."
    counsel: "Ask your parents how many friends you may have round, and keep to that number."
    avoid: [failed.past, failed.ideal, failed.strain, out.warmth]
  tradition:
    signs: ["always did, passed, died"]
    note: "It would not have to be done their way to be a way of remembering them."
  turn:
    signs: ["a turn, my turn, again"]
    note: "Hosting becomes one person's job for life unless that person says something, and others may be waiting to be asked."
    counsel: "Ask the family this week who would like a turn, and say which part you would still be glad to do."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, silence]
          "yes": "Host it this time, on condition that everybody brings something and somebody else is next."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is a real pleasure in having everyone round your own table, and the host never has to drive home."
          against: "Against you was {{ card.nom }}, the way that hosting becomes a post for life. Do it well twice and people think that you find it easy, and arrive with a bottle and an appetite. But it {{ deed }}, and the others look readier to help than you think."
          close: "You can enjoy having them if the work is shared. Send the invitation with a dish or a job beside each name, and settle whose turn comes next while they are all well fed."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, others]
          almost: "Host only once the others have agreed to share the cooking and the cost."
          not-yet: "Hold back your offer to host, and see whether somebody else steps forward."
          "no": "Let somebody else take a turn at hosting this time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care that everybody gets together, and that will still be true if you are sitting on another person's sofa."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hosting out of duty. Guests see one meal, while you get three days of lists, the bill and the roasting tin, and it is hard to feel festive while counting who has not helped."
          close: "The gathering matters, but it need not always be you who pays for it in tiredness. Say early that you would love to be a guest, and offer to bring the pudding. Then let it be done their way."
  no-shows:
    signs: ["hardly anyone came, nobody came, no one came"]
    note: "A thin turnout is usually about diaries, and a few people asked personally are surer than a crowd asked at once."
  what:
    names:
      Christmas: "christmas, xmas"
      Thanksgiving: "thanksgiving"
      Friendsgiving: "friendsgiving"
      Easter: "easter"
      New Year: "new year~, nye, hogmanay"
      the seder: "seder, passover"
      the reunion: "reunion"
      the housewarming: "housewarming"
      the dinner: "dinner"
      the party: "party"
      the murder mystery: "murder mystery"
      the game night: "game|games night, board game~, clocktower"
      the quiz night: "quiz"
      the poker night: "poker"
      the film night: "movie|film night"
      the barbecue: "barbecue, bbq, cookout, braai"
      the brunch: "brunch"
      the lunch: "lunch"
      the potluck: "potluck"
      the baby shower: "baby shower"
      the bridal shower: "bridal shower"
      the hen do: "hen do|party|night"
      the leaving do: "leaving do"
      the sleepover: "sleepover"
      the book club: "book club"
      the coffee morning: "coffee morning"
      the playdate: "playdate, play date"
      the karaoke night: "karaoke"
      the iftar: "iftar"
      Eid: "eid"
      Diwali: "diwali"
      Hanukkah: "hanukkah"
      Halloween: "halloween"
      Boxing Day: "boxing day"
      Burns Night: "burns night"
      Shabbat dinner: "shabbat"
      the get-together: "get together"
    "yes": "The cards are in favour of your hosting {{ it }}."
    almost: "Host {{ it }}, once you know the numbers and who is helping."
    not-yet: "Wait a little before you offer to host {{ it }}."
    "no": "As things stand, the cards would not have you host {{ it }}."
    counsel: "Count heads for {{ it }}, and find out who would bring what before you promise anything."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          "yes": "Host {{ it }}, and let your guests help."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of having people under your own roof. You get things done your way, and nobody has to drive you home."
          against: "Against you was {{ card.nom }}, the thought of all the work. But it {{ deed }}, so it should be lighter than you fear. Guests remember whether they felt welcome, and never look at the skirting boards."
          close: "You will enjoy hosting {{ it }} if you do not do it single-handed. Give everyone a dish or a job when you invite them, and cook only things that you have made before."
      failed:
        - helps: [warmth, support]
          hinders: [strain, means]
          almost: "Host {{ it }}, once others have agreed to share the cooking and the cost."
          not-yet: "Do not offer to host {{ it }} until you know how many are coming and who will help."
          "no": "Do not take on {{ it }} all by yourself this time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like to see people together and well fed, and that is generous of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything that hosting involves. There are days of shopping and tidying, and then you hear the occasion mostly from the kitchen."
          close: "You should get to enjoy {{ it }} as much as anybody. Add up the time and money it would take, then suggest a smaller version or ask whose turn it might be."
out:
  warmth:
    with: ideal
    why: "People like being at your table, and that matters more than the food."
    for: "You have a warm way of noticing who needs a drink and who needs someone to talk to."
    against: "The urge to have everything immaculate is relaxing. You are ready to shut the door on one untidy room."
    close: "Save your attention for the guests, where it does most good. Choose food that can be made ahead, and sound out a few people about the date."
  support:
    with: strain
    why: "You would not have to do all the work yourself."
    for: "You have willing helpers among the guests, and most people would sooner be given a job than stand about."
    against: "The worry about the work is easing. It is turning into separate jobs, and several of them could go to other people."
    close: "So share out the jobs among those willing helpers. When the first person asks what they can bring, have a real answer ready."
  steadiness:
    with: means
    why: "The job is mostly a matter of doing small things in order, which suits you."
    for: "You are steady and methodical, and can get a surprising amount ready without any fuss."
    against: "The worries about space and cost are coming down to size. Borrowed chairs and a simple menu would answer most of them."
    close: "So be methodical, and the rest of the worry will go. Make one list with a spending limit at the top, and check it before you invite anyone."
failed:
  strain:
    with: support
    why: "Guests mean days of work, and you may be tired before you start."
    for: "You have people who would willingly bring a dish or wash up, and would feel more at home for it."
    against: "Between the shopping, the cleaning and the cooking, you could reach the first doorbell with nothing left. Your guests would see you mainly from behind, at the sink."
    close: "So see how much of the work those people would take. Ask two of them for something definite, and let their answers decide the matter."
  means:
    with: clarity
    why: "What you have in mind may be too large for your budget or your table."
    for: "You have a clear head for quantities, and know how many people your home holds in comfort."
    against: "The cost grows with every name on the list, since each guest eats, drinks and needs a chair. It is easy not to notice until the money is spent."
    close: "Use your clear head to set a limit before you invite anyone. Count the chairs, fix a sum, and see what kind of gathering fits both."
  ideal:
    with: warmth
    why: "Trying to make everything perfect would take all the pleasure out of it."
    for: "You have a warm welcome, and it is what people remember long after they have forgotten the food."
    against: "It is tempting to want a spotless home and everything made by hand. One burnt dish would spoil your day, and guests cannot relax while their host is apologising."
    close: "Rely on your welcome, and keep everything else simple. Plan one dish, with the rest bought, and ask whether you could be happy serving that."
  others:
    with: openness
    why: "You could end up feeling responsible for how everybody else behaves."
    for: "You are easy-going when you are a guest, and can let an occasion take its own shape."
    against: "People will answer late, want different things and bring their opinions of each other. Under your own roof you would try to manage it all, and none of it is in your power."
    close: "Ask whether you could be as easy-going in your own home. Imagine the most awkward guest at their worst, and decide whether you could shrug."
  haste:
    with: steadiness
    why: "An offer to have everyone round is quickly made and hard to take back."
    for: "You are a steady organiser, and things go well when you have thought them through in order."
    against: "In a glow of goodwill you could offer before looking at the calendar. Everyone else stops making plans at once, and there is no graceful way back."
    close: "So think it through in your usual way before you offer. Write out the day before and the day itself, hour by hour, and consult anyone who shares your home."
  past:
    with: clarity
    why: "You may feel bound to do everything the way that it has been done before."
    for: "You are clear about which customs you love and which you merely get through."
    against: "Past gatherings leave a list of things that must be served and people who must be asked. Keeping to all of it is a great deal of work."
    close: "So decide which of the old customs you really want. Mark the three that you would keep, and sound out one guest on doing without the others."
