# Whether a grown child, or someone else close, will move out or find a place of their own. The asker may long for it or dread it.
"yes": "{{ person.nom | capitalize }} looks set to find a place of {{ they.its }} own."
almost: "{{ person.nom | capitalize }} is likely to move, though there may be a false start."
not-yet: "{{ person.nom | capitalize }} is not quite ready for a place of {{ they.its }} own."
"no": "The cards do not see {{ person.obj }} moving as things stand."
dated: "{{ person.nom | capitalize }} may have {{ they.its }} own front door {{ time }}."
early: "A first sign of {{ person.its }} move may come {{ time }}."
undated: "The cards can put no date on {{ person.its }} move."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [means, delay]
      "yes": "{{ person.nom | capital }} looks likely to make the move, and to settle in better than you expect."
      lead: "{{ person.nom | capital }} is getting closer to a move, and the practical side is starting to come together."
      dated: "{{ person.nom | capital }} could be moving {{ time }}."
      for: "For the move there is {{ card.nom }}, which {{ deed }}. It stands for the wish to have a home that fits. That often grows for a long time before anything is packed."
      against: "Holding things up was {{ card.nom }}, the cost and upheaval of moving. It {{ deed }}, so those are starting to look manageable."
      close: "When someone really wants to move, the practical problems tend to get solved. Ask {{ person.obj }} what the next step is, and offer help with just that. Do not be surprised if you feel both glad and sad on the day."
  failed:
    - helps: [support, warmth]
      hinders: [means, delay]
      almost: "{{ person.nom | capital }} will probably move, but later than planned and with some help."
      not-yet: "{{ person.nom | capital }} does not look able to move just yet, mostly for practical reasons."
      "no": "{{ person.nom | capital }} is unlikely to move for now, mostly because of the cost."
      lead: "Where {{ person.nom }} lives looks likely to be decided by money and what is available."
      dated: "{{ person.nom | capital }} could be moving {{ time }}, if the money works out."
      undated: "There is no date for the move until the cost has been worked out properly."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for your concern. It helps to have somebody who wants to see you properly settled."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that moving is expensive and suitable places are scarce. From outside, being stuck can look a lot like not trying."
      close: "You will help {{ person.obj }} more by asking what is in the way of a move than by asking when. Pick a relaxed moment, and offer to go through the figures together. Be clear with yourself first about what you can give."
    - helps: [clarity, warmth]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} may well move, but has not quite decided yet."
      not-yet: "{{ person.nom | capital }} does not seem ready to move, and may be in two minds about it."
      "no": "{{ person.nom | capital }} is unlikely to move while staying put is so much easier."
      lead: "{{ person.nom | capital }} seems undecided about where to live, and an honest talk would help you both."
      dated: "{{ person.nom | capital }} may decide about moving {{ time }}."
      undated: "There is no date for a move, because {{ person.nom }} does not seem to have decided on one."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says that this affects you too, and that you are allowed to have feelings about it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a decision that keeps being put off. Home is familiar, moving is daunting, and hints are easy not to hear."
      close: "The move is not yours to decide, but you can ask what the plan is. Find out where {{ person.nom }} would like to be living in a year. Listen first, and then say simply what you are hoping for."
details:
  returning:
    signs: ["move back home, move back from, come back from, move home"]
    unless: ["move back out"]
    "yes": "The cards see a good chance of a move back."
    almost: "A move back is possible, though it may be talked of for a while first."
    not-yet: "The cards see no move back just yet."
    "no": "The cards do not see a move back as things stand."
    note: "Coming back means giving up a life that has been built elsewhere, so it is seldom a matter of affection alone."
    counsel: "Say once that a return would be welcome, and then plan the next visit as things are."
    avoid: [failed.haste, failed.doubt, failed.ideal, failed.means, out.openness, out.warmth]
    failed:
      others:
        with: warmth
        why: "A move back depends on work, homes and other people's wishes."
        for: "You would be glad of it, and it is good for anybody to know that there is a welcome."
        against: "Other ties have grown in the meantime, and each has a say. Their pull is no measure of how much you are loved."
        close: "So keep the welcome warm, and free of pressure. Take an interest in the life there, and fix the next visit."
      silence:
        with: openness
        why: "You may be guessing at plans that you have never asked about."
        for: "You can ask out of interest, and hear an answer that is not the one you hoped for."
        against: "Silence is tactful, but it leaves you reading hints. A passing remark about home can keep you wondering for a year."
        close: "So ask once, lightly. Find out where they picture themselves in five years, and plan your own life by the answer."
      delay:
        with: steadiness
        why: "“One day” can be sincerely meant and still be a long way off."
        for: "You can keep a bond going across a distance, with regular calls and visits."
        against: "The delay is hard if you are saving things up for the return. Good years can go by as a waiting room."
        close: "So make the most of how things are. Settle on a regular time to talk, and let any move back be a bonus."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, delay]
          "yes": "There is a good chance that {{ person.nom }} will move back home in time."
          lead: "Home still has a pull for {{ person.obj }}, and a move back depends mostly on the practical side."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what cannot be had anywhere else: people who have known you for years, near enough to drop in. That tends to matter more as time goes on."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the business of uprooting again. Work and somewhere to live both have to come right together, and that looks less difficult than it did."
          close: "Moving back is easiest when it feels like one's own idea. Keep {{ person.obj }} supplied with ordinary news from home, and let the next visit be a pleasure with no question attached."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, means]
          almost: "{{ person.nom | capital }} may move back one day, though probably later than you would like."
          not-yet: "{{ person.nom | capital }} does not look ready to move back home just yet."
          "no": "{{ person.nom | capital }} seems settled away from home for now, which does not mean missing you any less."
          lead: "Moving back would mean {{ person.obj }} giving up one life for another, and that takes more than homesickness."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are a large part of what “home” means to {{ person.obj }}, and distance has not altered that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a life that has taken root elsewhere. It happens without any grand decision, by way of a job, a few friends and a favourite place for breakfast. Coming back would mean another set of goodbyes."
          close: "You can be close now, without waiting for a move back. On your next call, ask to be shown round an ordinary day there, and talk about when you might next see each other."
  other-parent:
    signs: ["live at|with her|his dad~|mum~|mom~|father~|mother~"]
    "yes": "{{ person.nom | capitalize }} may well want to try it, and that need not mean losing {{ they.obj }}."
    almost: "{{ person.nom | capitalize }} may try living there, though perhaps not for good."
    not-yet: "{{ person.nom | capitalize }} does not seem to have decided where to live."
    "no": "The cards do not see {{ person.obj }} making that move as things stand."
    note: "Wanting more of one parent is not the same as wanting less of the other, however much it hurts to hear."
    counsel: "Ask calmly what {{ they.nom }} would hope for there, and say that your door stays open whichever house it is."
    avoid: [failed.means, failed.ideal, failed.delay, failed.doubt, out.steadiness, out.openness]
    failed:
      haste:
        with: steadiness
        why: "A wish like this may be a passing mood or a settled one, and only time shows which."
        for: "You can stay calm about it, and that makes you easy to be honest with."
        against: "Haste would answer from the hurt, with a flat no or a “Go, then”. Either could turn a thought into a decision."
        close: "So give it a few weeks and a proper hearing. If the wish lasts, talk to the other parent about a trial, where that is safe."
      silence:
        with: openness
        why: "The reason behind the wish may not have been said yet."
        for: "You can ask about it with real curiosity, even though it hurts."
        against: "Silence is a child's way of sparing both parents. It leaves you to assume that the reason is you, when it may be friends, school or missing someone."
        close: "So ask what would be better there, and just listen. Some of it may be possible without a move."
      others:
        with: warmth
        why: "There are two homes in this, and you have a say in only one."
        for: "Your love is not tied to an address, and {{ they.nom }} will need to hear that."
        against: "Other people's wishes are mixed up in it, and a child can feel pulled both ways. Being asked to choose is the hardest part."
        close: "So take the contest out of it. Say that loving both parents is allowed, and keep the arrangements between the adults."
  family-home:
    signs: ["sell the family home|house, sell their house|home, downsize*"]
    "yes": "The cards see a sale and a move ahead."
    almost: "A sale is likely in time, though there may be a false start."
    not-yet: "The house does not look ready to be parted with yet."
    "no": "The cards do not see the house being sold as things stand."
    note: "It can be their house to sell and still be your home to miss."
    counsel: "Ask what they would like their next ten years to be like, and say what you would want to keep from the house."
    avoid: [failed.means, failed.ideal, failed.doubt, out.openness, out.warmth]
  flatmate:
    signs: ["roommate, flatmate, housemate"]
    note: "People who share a home seldom guess each other's plans, and the end of a lease is a natural time to ask."
    counsel: "Ask your housemate what {{ they.nom }} would like to do when the agreement ends, and say what you would prefer."
    avoid: [failed.doubt, failed.ideal, failed.silence, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [delay, silence]
          "yes": "{{ person.nom | capital }} looks likely to move out, and without the showdown that you may be dreading."
          lead: "{{ person.nom | capital }} is likeliest to leave at a natural break, such as the end of a lease or a month."
          dated: "{{ person.nom | capital }} looks likely to move out {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you may not be the only one thinking about it. When a shared home has run its course, both people usually know, and each browses the listings with the door shut."
          against: "Against you was {{ card.nom }}, the politeness that keeps plans vague. But it {{ deed }}, and a date should emerge. It is possible to know exactly how someone makes toast and have no idea what they intend to do in June."
          close: "A friendly question may be all that it takes to turn {{ person.its }} leaving into a plan. Say that you are sorting out the months ahead, and ask what {{ they.nom }} would like to do."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} will probably move out, but later than you would like."
          not-yet: "{{ person.nom | capital }} does not look ready to move out just yet."
          "no": "Do not count on {{ person.obj }} moving out unprompted."
          lead: "{{ person.nom | capital }} is likely to stay for as long as staying is the easiest thing to do."
          dated: "{{ person.nom | capital }} is likeliest to move out {{ time }}, once a date has been agreed aloud."
          undated: "There is no date for {{ person.obj }} moving out, and there may not be until you two name one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how you would like to live, and it is your home, so you are entitled to bring it up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: moving is a great deal of bother, and staying takes none. Hints make little impression on someone who is comfortable. What you meant as a pointed silence may have been enjoyed as a peaceful evening."
          close: "You will get further with a date than with hoping. Check what any agreement says about notice, then ask {{ person.obj }} calmly about plans, and put whatever you settle in a message."
  away:
    signs: ["move|moving away"]
    "yes": "The cards do see a move ahead for {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} may well move, though there could be a false start."
    not-yet: "{{ person.nom | capitalize }} does not look about to move just yet."
    "no": "The cards do not see {{ person.obj }} moving away as things stand."
    note: "If it comes to that, a new address changes how you keep in touch, and need not change how much you matter."
    counsel: "Ask {{ they.obj }} how likely the move really is, and say that you would mean to keep in touch either way."
    avoid: [failed.haste, failed.ideal, failed.doubt, failed.means, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} may well stay closer to home than all the talk of moving suggests."
          lead: "Moving away is probably less settled for {{ person.obj }} than it sounds to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that ties a person to home, including the people. Those ties weigh more once there are real boxes to pack."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the dread that makes a possibility sound like a departure date. It should ease as you learn more. You may have said goodbye in your head several times already."
          close: "There is no need to start missing {{ person.obj }} while you can still meet. Ask with interest how far the idea of moving has got, and put a day together in the diary either way."
      failed:
        - helps: [warmth, support]
          hinders: [others, means]
          almost: "{{ person.nom | capital }} may stay for now, though the idea of moving away is likely to come back."
          not-yet: "It is too soon to tell whether {{ person.nom }} will really move away."
          "no": "{{ person.nom | capital }} may well move away, but that need not mean moving out of your life."
          lead: "Whether {{ person.nom }} moves will turn on practical things, and is no measure of affection for you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the bond between you, which is the reason you mind so much, and which would travel."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pull of a life somewhere else. Work, money and other people all have a say in it. It is hard to be so affected by a decision in which you get no vote."
          close: "You cannot decide where {{ person.nom }} lives, but you can help decide how close you stay. Ask what the attraction of the place is, and start a regular call now, so that it is a habit before any move."
  nearer:
    signs: ["nearer|closer to us|me, move nearer|closer"]
    "yes": "The cards see {{ person.obj }} coming to live nearer."
    almost: "{{ person.nom | capitalize }} may well move nearer, though not straight away."
    not-yet: "{{ person.nom | capitalize }} is not ready to move nearer yet."
    "no": "The cards do not see {{ person.obj }} moving nearer as things stand."
    note: "It is natural to wish for it, and the wish is easiest to hear when it comes without a plan attached."
    counsel: "Ask whether moving nearer is really being considered, and say honestly how much of each other would suit you."
    avoid: [failed.haste, failed.ideal, failed.doubt, out.openness, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, delay]
          "yes": "{{ person.nom | capital }} may well move nearer, and at a distance you can be happy with."
          lead: "A move nearer to you seems to be on {{ person.its }} mind, with the how and where still open."
          for: "{{ card.nom }}, which {{ deed }}, shows the pull of family. Being close enough to come for lunch and go home afterwards appeals more with every long journey."
          against: "In the way was {{ card.nom }}, all the business of finding a home and giving up the old one. It {{ deed }}, so the practical objections look to be shrinking."
          close: "If the move is coming, now is the time to say what would suit you. Ask {{ person.obj }} how near is near, and talk about how often you would see each other. Ten minutes away and next door are very different lives."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} may move somewhat nearer, though probably not to your doorstep."
          not-yet: "{{ person.nom | capital }} may talk about moving closer for a good while before anything is packed."
          "no": "{{ person.nom | capital }} does not look likely to move near you as things stand."
          lead: "For {{ person.obj }}, moving closer seems to be an idea so far, with no real plan behind it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how near you would like your family to be, and nothing is so settled that you cannot say."
          against: "What holds up the move is {{ card.nom }}, which {{ deed }}. Changing homes takes money and means leaving a whole routine behind. People can look at houses very happily for years without ringing an estate agent."
          close: "Plan your own year around everyone living where they do now. Next time the subject comes up, ask {{ person.obj }} how serious the idea is, and say how you feel about it without pressing for a decision."
  room:
    signs: ["get his|her|the room, the big room"]
    "yes": "The cards see that room coming free."
    almost: "That room should come free, though there may be a false start."
    not-yet: "That room is not about to come free just yet."
    "no": "The cards would not measure up that room as things stand."
    counsel: "Put in your claim to the room with whoever decides such things, and let {{ they.obj }} leave in {{ they.its }} own time."
    avoid: [failed.doubt, failed.silence, failed.means, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, others]
          "yes": "{{ person.nom | capital }} looks set to move out, and that room should be yours."
          lead: "The room should come free as {{ person.its }} own plans take shape, with no pushing needed from you."
          dated: "{{ person.nom | capital }} looks likely to move out and free up the room {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: {{ person.nom }} probably wants more space just as much as you do. Nearly everybody gets round to wanting a front door of their own."
          against: "Against you was {{ card.nom }}, the long wait. But it {{ deed }}, and things should start to move. Bear in mind that people leave home in two stages, first themselves and much later their boxes."
          close: "The room will come to you more smoothly if {{ person.nom }} feels missed before being measured for. Mention your hopes at home in good time, and offer to keep a corner for visits."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, means]
          almost: "You should get the room in the end, though {{ person.nom }} may keep a foot in it for a while."
          not-yet: "{{ person.nom | capital }} does not look ready to move out and give up the room just yet."
          "no": "Do not start measuring up {{ person.its }} room as things stand."
          lead: "Getting the room depends on {{ person.its }} plans and money, and neither is in a hurry."
          dated: "{{ person.its | capital }} room is likeliest to come free {{ time }}, once there is somewhere definite to go."
          undated: "There is no date for getting the room. {{ person.nom | capital }} first needs somewhere to go and a way to pay for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Wanting some space of your own is perfectly fair, and does not mean that you want rid of anybody."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: moving out is expensive, and home has a fridge that fills itself. You may have the whole room arranged in your head, while {{ person.nom }} has got as far as “at some point”."
          close: "Look for a bit of space that does not depend on {{ person.obj }} leaving. Decide what you most want the room for, and talk at home about a corner or a few hours that could be yours now."
  came-back:
    signs: ["moved|came|move back, back in her|his, after the breakup, after uni"]
    note: "Coming home for a while is how many people get their breath back, and it is seldom what they had planned either."
    counsel: "Agree how the house is to be shared for now, and choose a month for talking about what comes next."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, past]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} should move out again, and be steadier for the time back home."
          lead: "The stay at home should do its job, and end with {% if known %}{{ person.obj }}{% else %}your child{% endif %} wanting a front door again."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} looks likely to be moving out again {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is the independence already learnt. A person who has lived away does not forget how, and usually misses it, however good your cooking."
          against: "The hold-up was {{ card.nom }}: the money and confidence it takes to start a second time. Coming home was probably not the plan for either of you. It {{ deed }}, so both should be building up again."
          close: "A spell under your roof should be what makes the next move possible. Ask {% if known %}{{ person.obj }}{% else %}your child{% endif %} what sort of place would be the aim and what it would cost, as you would ask any other adult."
      failed:
        - helps: [warmth, support]
          hinders: [means, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} should move out again, but later than either of you first thought."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} does not look ready to leave home again just yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} is unlikely to move out again until there is a definite plan."
          lead: "The stay at home is likely to drift on until you and {% if known %}{{ person.nom }}{% else %}your child{% endif %} talk about what comes next."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} may be ready to move out again {{ time }}."
          undated: "There is no date yet for {% if known %}{{ person.obj }}{% else %}your child{% endif %} to move out, as the money and a plan must come first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have kept a home that can be come back to, and wondering how long for does not make you any less welcoming."
          against: "Against a move is {{ card.nom }}, which {{ deed }}. Rents are high and the old room is comfortable. It is easy for you both to slip back into parent and teenager, with nobody liking to mention dates."
          close: "The kindest help now is to treat the stay as an arrangement between adults. Sit down with {% if known %}{{ person.obj }}{% else %}your child{% endif %} and agree on chores, a contribution and a savings target. Pick a day three months off to see how it is going."
  grown:
    signs:
      - "is 24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45, 24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45 year old, thirty, basement, forever, fly the nest"
      - "grown son|daughter|kid|kids|children|child, grown up son|daughter|kid|kids|children, adult son|daughter|child|children|kid|kids, his|her mums|moms|mothers|parents house|basement, out of his|her? mums|moms|mothers, still lives|living at home, fly|leave the nest, boomerang, in the|my|our basement"
    note: "Leaving home takes far longer than it used to, and it is no sign that anybody has failed."
    counsel: "Talk as one adult to another about a fair share of the bills, and a month to aim for."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, delay]
          "yes": "{{ person.nom | capital }} does look set to move out, and to manage perfectly well."
          lead: "{{ person.nom | capital }} is likeliest to move out with a plan that you have agreed on together."
          dated: "{{ person.nom | capital }} could be moving out {{ time }}."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for a grown person's wish for a front door. That is usually there, even when it is hard to detect from the state of the fridge."
          against: "Against it was {{ card.nom }}, the price of leaving, which is far higher than it used to be. But it {{ deed }}, so the sums may be coming within reach."
          close: "A figure and a date will do more than any number of hints. Sit down with {{ person.obj }}, work out what a first place would cost, and agree on what gets saved each month."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, means]
          almost: "{{ person.nom | capital }} will probably move out, but may need a friendly push from you."
          not-yet: "{{ person.nom | capital }} does not look ready to move out just yet."
          "no": "The cards do not see {{ person.obj }} moving out while things stay as they are."
          lead: "{{ person.nom | capital }} is unlikely to move out until staying has some terms attached."
          dated: "With a proper plan, {{ person.nom }} could move out {{ time }}."
          undated: "There is no date for {{ person.obj }} to move out until you have talked about one."
          for: "{{ card.nom }}, which {{ deed }}, stands for the home you have provided. It is no failure on either side that it has been needed this long."
          against: "Against a move is {{ card.nom }}, which {{ deed }}. It is comfort. A cheap room with a fridge that refills itself is hard for any landlord to compete with, and no particular month is ever the one to go."
          close: "You can be glad of {{ person.obj }} and still want your house back. Say so kindly, ask what is really in the way, and agree on a share of the bills and a day to talk again."
  buy:
    signs: ["buy, buying"]
    "yes": "{{ person.nom | capitalize }} looks set to buy a home."
    almost: "{{ person.nom | capitalize }} is likely to buy, though there may be a false start."
    not-yet: "{{ person.nom | capitalize }} is not quite in a position to buy yet."
    "no": "The cards do not see {{ person.obj }} buying as things stand."
    counsel: "Ask {{ they.obj }} how far off the deposit is, and be clear with yourself about what help you can afford."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, delay]
          "yes": "{{ person.nom | capital }} looks set to buy a home, even if it is a modest one to begin with."
          lead: "{{ person.nom | capital }} should get on the property ladder by degrees, with a compromise on size or street."
          for: "{{ card.nom }}, which {{ deed }}, is a good sign. It shows steady progress of the kind that family seldom sees, since nobody rings home to announce another month's saving."
          against: "In the way was {{ card.nom }}, the gap between what homes cost and what a lender will offer. It {{ deed }}, so the sums look to be coming within reach."
          close: "{{ person.nom | capital }} seems able to get there, and your confidence will help more than worry. Offer to be a second pair of eyes on anything to do with the house, and then wait to be asked."
      failed:
        - helps: [support, warmth]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} should manage to buy, though later or further out than hoped."
          not-yet: "{{ person.nom | capital }} may need a good while longer before buying a home."
          "no": "Buying a home looks out of reach for {{ person.obj }} just now, and not for want of trying."
          lead: "For {{ person.obj }}, buying a home looks like a long haul, with prices setting the pace."
          for: "On the good side is {{ card.nom }}, which {{ deed }}. That is you, wanting to see {{ they.obj }} settled. It helps to have family who understand how hard it is."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}: the cost. The deposit keeps growing while people save for it, and even then a purchase depends on lenders and sellers. A person can do everything sensibly and still have to wait."
          close: "{{ person.nom | capital }} can have a good life before having a mortgage, and may like to hear that you think so. On your next visit, leave the house question alone and ask about something that is going well."
  flat-hunting:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, delay]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your flat-hunter{% endif %} looks set to get a place, and one that will do very nicely."
          lead: "The search should end suddenly{% if known %} for {{ person.obj }}{% endif %}, with a yes just when everybody is fed up."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for keeping at it. Finding a flat is a string of refusals with one acceptance at the end, and only that one has to be lived in."
          against: "Against them was {{ card.nom }}, all the other applicants. It is hard to hear about each hope second-hand and be able to do nothing. But it {{ deed }}, and their turn looks to be coming."
          close: "Persistence should get {% if known %}{{ person.obj }}{% else %}them{% endif %} a front door, and your part is to keep spirits up. Offer to look over the paperwork or come to a viewing, and then wait to be told the news."
      failed:
        - helps: [support, warmth]
          hinders: [means, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your flat-hunter{% endif %} should find a place, though perhaps smaller or further out than hoped."
          not-yet: "It may take {% if known %}{{ person.obj }}{% else %}your flat-hunter{% endif %} a few more tries to get a place."
          "no": "Do not count on the first choice of flat coming through{% if known %} for {{ person.obj }}{% endif %}, though others will come up."
          lead: "The search is hard{% if known %} for {{ person.obj }}{% endif %} because affordable places are few and go quickly."
          for: "On their side is {{ card.nom }}, which {{ deed }}. It stands for you. Looking for somewhere to live is much less frightening with somebody in the background who minds how it goes."
          against: "Against them is {{ card.nom }}, which {{ deed }}: high rents and long queues. A person can do everything right and still lose a flat to whoever rang ten minutes earlier."
          close: "You cannot find the flat for {% if known %}{{ person.obj }}{% else %}them{% endif %}, but you can make the search less lonely. Mention it to everyone you know, since places often go by word of mouth, and ask “any news?” a little less than you want to."
out:
  steadiness:
    with: means
    why: "Little by little, {{ person.nom }} may be getting ready to move."
    for: "{{ they.nom | capitalize }} may have made progress that is easy to miss from close by, and your patience gives it time."
    against: "The sums are beginning to look possible, and the practical obstacles are coming down to a list that could be worked through."
    close: "So help with that list in the same unhurried way. Ask what {{ they.nom }} would need for the first week, and see what you have spare in a cupboard."
  openness:
    with: doubt
    why: "What draws {{ person.obj }} to moving is the thought of being independent."
    for: "{{ they.nom | capitalize }} can be curious about a new kind of life: a different street, {{ they.its }} own hours, nobody asking about dinner."
    against: "The doubts about coping are fading, on your side too, and the idea is becoming more exciting than alarming."
    close: "Now that the worry is smaller, you can afford to share the fun of it. Ask what {{ they.nom }} would do first in a new place, and save your tips until invited."
  warmth:
    with: silence
    why: "Being sure of your affection makes it easier for {{ person.obj }} to move."
    for: "You have made {{ they.obj }} feel loved, and that is what lets a person leave without looking back anxiously."
    against: "Any awkwardness around the subject is ending, and it can be mentioned without either of you hearing a reproach."
    close: "Now that you can talk about it, tell {{ they.obj }} that you will stay close. Suggest one small custom for afterwards, such as a meal together, and let {{ they.obj }} pick the day."
failed:
  means:
    with: clarity
    why: "The likeliest thing to stop {{ person.obj }} from moving is the cost."
    for: "You have a clear idea of what running a home takes, down to the bills that nobody expects."
    against: "The money needed for a deposit and rent is daunting, especially when only guessed at. It is easier for {{ they.obj }} to stop looking than to keep seeing places out of reach."
    close: "So use what you know to turn that sum into a target. Offer to work out a real monthly budget together, without promising to fund it."
  delay:
    with: steadiness
    why: "Until there is a date, it is easy for {{ person.obj }} to keep putting off the move."
    for: "You are patient and consistent, and can return to a subject calmly without making it a quarrel."
    against: "There is always a reason to wait when the present arrangement works well enough. Months can go by without anybody actually deciding anything."
    close: "So bring it up calmly, and ask about dates. Let {{ they.obj }} name a realistic month, and agree on a day to talk again."
  silence:
    with: warmth
    why: "An open conversation would make it easier for {{ person.obj }} to plan a move."
    for: "There is enough affection between you for a frank talk. Wanting {{ they.obj }} to have a home of {{ they.its }} own is part of loving {{ they.obj }}."
    against: "It is easy to say nothing, for fear of sounding as though you want rid of {{ they.obj }}. {{ they.nom | capitalize }} may be just as afraid of seeming to desert you."
    close: "So start with your affection, and the rest will be easier. Choose a peaceful moment, and ask where {{ they.nom }} would like to live next year."
  doubt:
    with: support
    why: "What may be holding {{ person.obj }} back is doubt about managing alone."
    for: "{{ they.nom | capitalize }} can count on your backing at any address, and that makes a first attempt much less of a gamble."
    against: "Self-doubt can find a sensible objection to every flat. Behind the complaints about size or distance is the question of what happens if it all goes wrong."
    close: "So let {{ they.obj }} know that you would be there if it did. Tell {{ they.obj }} about a time when you were out of your depth, and who helped."
  ideal:
    with: openness
    why: "A first home is unlikely to be as good as the one that {{ person.nom }} has in mind."
    for: "{{ they.nom | capitalize }} can adapt better than either of you expects, and you can see the possibilities in an unpromising room."
    against: "Beside a dream home, every real place is too small, too far or too shabby. Your own hopes for {{ they.obj }} may be ruling out a few as well."
    close: "So help {{ they.obj }} to think of it as somewhere for a year or so. Ask which two things {{ they.nom }} could not do without."
  haste:
    with: steadiness
    why: "Pressing {{ person.obj }} to move is likely to slow things down."
    for: "You can keep an even temper, and {{ they.nom }} will do more for a calm expectation than for any outburst."
    against: "Impatience tends to burst out over something small, such as an unwashed mug. The subject then becomes a row, and looking at flats starts to feel like giving in."
    close: "So talk about moving only when you are calm. Next time you are annoyed, deal with the small thing, and save the big one for the weekend."
