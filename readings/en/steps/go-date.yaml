# Whether to go on a date. It may be a first or a later one, with a stranger or someone known.
doing: "going on the date"
"yes": "The cards are in favour of going on this date."
almost: "The date looks worth going on, once the arrangements suit you."
not-yet: "This date would be better put off for a little while."
"no": "As things stand, the cards would give this date a miss."
advice: "A first meeting is best short, somewhere public, with your own way home."
whole:
  out:
    - helps: [openness]
      hinders: [doubt, ideal]
      "yes": "Say yes to the date{% if known %} with {{ person.obj }}{% endif %} if you want to and feel easy about it."
      for: "For going there is {{ card.nom }}, which {{ deed }}. It stands for your curiosity, without which you would have made an excuse already. People are often a nice surprise across a table."
      against: "Against it was only {{ card.nom }}, the feeling that you ought to be sure first. It {{ deed }}, and you can drop that idea. Agreeing to a date promises nothing beyond the date."
      close: "Being curious is reason enough for a date, and being uneasy is reason enough to skip it. Suggest something short in a public place, make your own way there, and tell someone you trust who you are meeting."
  failed:
    - helps: [clarity]
      hinders: [others, doubt]
      almost: "Go on the date{% if known %} with {{ person.obj }}{% endif %}, once you have checked that you are going for your own sake."
      not-yet: "Put the date{% if known %} with {{ person.obj }}{% endif %} off for a few days, and see whether you miss it."
      "no": "Skip the date{% if known %} with {{ person.obj }}{% endif %} if you would only be going to be polite."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your instinct. You can usually tell the nerves you feel before something good from simply not wanting to go."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for feeling obliged. Somebody has asked, it seems unkind to refuse, and soon you can hardly tell what you want yourself."
      close: "Go by your instinct, because you do not owe anybody a date. Imagine a message arriving now{% if known %} from {{ person.obj }}{% endif %} to call it off, and notice whether you feel let down or relieved. If it is relief, a short, kind refusal is enough."
    - helps: [openness]
      hinders: [strain, haste]
      almost: "Say yes to the date{% if known %} with {{ person.obj }}{% endif %} only if you want to, and keep it short and simple."
      not-yet: "Leave the date{% if known %} with {{ person.obj }}{% endif %} until a day when you have the energy to enjoy it."
      "no": "Skip the date{% if known %} with {{ person.obj }}{% endif %} as planned, since it already feels like hard work."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are willing to give somebody a chance, and you still will be next week."
      against: "Against the date is {{ card.nom }}, which {{ deed }}. It stands for the effort. A whole evening of being charming is a lot to ask when you are in two minds, and you would spend it checking the time."
      close: "You can give {% if known %}{{ person.obj }}{% else %}someone{% endif %} a fair chance without giving up a whole evening. Think what sort of date you would actually look forward to, perhaps a daytime coffee. If nothing appeals, you are free to say no."
details:
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  unsafe:
    signs: ["asked|asking for money, keep it secret, not to tell anyone, pressur* me, scares me, creep*, will not take no, i am 12|13|14|15"]
    unless: ["i am <number> years older|younger"]
    warning: "The cards will not encourage this meeting."
    note: "What you describe is reason enough to say no, and you owe no explanation. Talk it over with someone you trust."
  height:
    signs: ["short king|guy|man|one|bloke, shorter than me, too short"]
    note: "Height matters a great deal on a profile, and rather less once you are both sitting down."
    counsel: "Ask yourself whether you would say yes if height did not come into it, and go by that."
    avoid: [failed.means, failed.past, failed.strain, out.warmth]
  talked-of-ex:
    signs: ["talked|talks|talking about his|her ex, mentioned|mentions his|her ex"]
    note: "A lot of talk about an ex may be nerves or unfinished business, and you are not obliged to find out which."
    counsel: "If you meet again, change the subject the first time that the ex appears, and see whether it stays changed."
    avoid: [failed.past, failed.means, failed.strain, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "Another date{% if known %} with {{ person.obj }}{% endif %} looks worth it, if you liked the parts that were not about the ex."
          for: "For you is {{ card.nom }}, which {{ deed }}. Something appealed to you, or you would not be asking. Nervous people also talk about whatever they know best, and then groan about it all the way home."
          against: "{{ card.nom }} is the ex, who came along uninvited and took up most of the table. It {{ deed }}, so that story may have been told now."
          close: "One more date will show whether it was nerves or unfinished business. If you go, pick something to do, and at the first mention of the ex, say cheerfully, “I'd rather hear about you.”"
      failed:
        - helps: [clarity, warmth]
          hinders: [past, strain]
          almost: "See {% if known %}{{ person.obj }}{% else %}them{% endif %} again only if you can first agree to leave the ex at home."
          not-yet: "Leave the next date{% if known %} with {{ person.obj }}{% endif %} for now, as the ex still seems very much on their mind."
          "no": "You can skip another date{% if known %} with {{ person.obj }}{% endif %} while the ex is still the main subject."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You listened kindly, and you noticed that it was not much of an evening for you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the last relationship, which does not sound finished with. A person can be perfectly nice and still need a listener more than a date. You could end up knowing the ex better than they know you."
          close: "You deserve a date who is curious about you. Think back to how many questions you were asked, and if it was hardly any, a friendly “I don't think the timing is right” will do."
  their-place:
    signs: ["his|her place|house|flat|apartment, hotel, pick me up"]
    note: "Until you know someone well, it is only sensible to have people around you and your own way home."
    counsel: "Suggest a café or a bar instead, make your own way there, and notice how the suggestion is taken."
    "yes": "The cards are in favour of a date, as long as it is somewhere public."
    almost: "The date could be worth having, once it is somewhere public."
    not-yet: "The cards would wait until you know this person better."
    "no": "As things stand, the cards would give this one a miss."
  widowed:
    signs:
      - "widow*, husband|wife died|passed, late husband|wife, since he|she passed|died"
      - "lost my husband|wife, since losing my husband|wife, husband|wife passed away, since my husband|wife is? death"
    note: "An hour or two in pleasant company is no disloyalty, and promises nothing beyond itself."
    counsel: "If you go, keep it short, and plan a call with a friend afterwards, as mixed feelings may come with it."
    avoid: [failed.past, failed.means, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Accept the invitation if you would enjoy it, because a meal in good company is no disloyalty."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of being asked, and of having somebody across the table to talk to. It is natural to have missed that."
          against: "Against you was {{ card.nom }}, the feeling that going would take something from the person you lost. But it {{ deed }}, and you can be easier in your mind. Your marriage is not altered by who passes you the salt."
          close: "You can keep all your love for the one you lost and still have a nice time. Choose somewhere familiar, make your own way there, and mention your late partner if you feel like it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "Accept the invitation, once you have said that company is all you can offer for now."
          not-yet: "It is quite all right to ask for more time before you accept the invitation."
          "no": "Do not accept the invitation only because you feel you ought to be ready."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody would like your company, and you can be pleased about that whatever you answer."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: grief, which keeps no calendar. It can lie quiet for a long time and then turn up at a table laid for two. There is no correct number of years."
          close: "You can welcome the kindness and still go at your own pace. If a whole meal feels too much, suggest a cup of tea or say, “Do ask me again.” Anyone worth your time will understand."
  not-over:
    signs:
      - "not over, my ex, breakup, break up, broke up, divorce~"
      - "still hung up on, still heartbroken, just got dumped, on the rebound, newly single, since the split, just separated, still miss my ex"
    note: "You need not be fully mended to meet someone, so long as you are honest about where you are."
    unless: ["my ex ... friend|mate|brother|sister, name as my ex, like my ex"]
    counsel: "If you go, say that you are taking things slowly, and choose a place that holds no memories of your ex."
    avoid: [failed.means, failed.others]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "Go on the date{% if known %} with {{ person.obj }}{% endif %} if you want to. You do not have to be completely over your ex."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your curiosity about someone new. Even a little of that is a good sign after a break-up."
          against: "Against you was {{ card.nom }}, the feeling that you must be fully mended first. But it {{ deed }}. If only people with no thoughts of an ex went on dates, the restaurants would be empty."
          close: "A date is fair to you both as long as you promise no more than you feel. Keep it short, say that you are taking things slowly, and choose somewhere you never went with your ex."
      failed:
        - helps: [openness, clarity]
          hinders: [past, haste]
          almost: "Go on the date, but first let {% if known %}{{ person.obj }}{% else %}the other person{% endif %} know that you are taking things slowly."
          not-yet: "Put the date off for a few weeks, until your ex is less on your mind."
          "no": "Skip the date if you would mainly be going to get over your ex."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty. You have stopped to wonder whether this is fair, which is more than many people do."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for your ex, who may take up a third chair all evening. A perfectly nice person can leave you feeling lonelier just by laughing at different things."
          close: "You will enjoy someone new more when you are no longer comparing. Ask yourself whether you would still want this date if your ex could never hear of it. If not, ask for a rain check."
  no-spark:
    signs:
      - "no spark|chemistry|enthusiasm, meh, not fancy, not attracted, boring, not my type, just nice"
      - "feel|felt nothing, the ick, dull, gone off him|her, to be polite, not feeling it, no butterflies, lukewarm, not excited, not that into, not really into, bit bland, not keen, underwhelm*"
    note: "A spark can be slow to catch, so the better test is whether you are at all curious to hear more."
    counsel: "If you do meet, choose something more active than sitting at a table, and let that outing decide about the spark."
    avoid: [failed.means, failed.past, failed.strain, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "Go on the date if you are at all curious, even without a spark so far."
          for: "{{ card.nom }}, which {{ deed }}, favours going. It stands for liking that grows. Plenty of people are at their dullest when they are trying to make a good impression, and improve a lot once they stop."
          against: "Against you was {{ card.nom }}, the idea that you should have been bowled over by now. But it {{ deed }}, and you can judge more calmly. Think how many of your favourite people made no impression at first."
          close: "A date costs you a couple of hours and promises nothing. Suggest something to do instead of sitting face to face, and notice afterwards whether you wanted it to go on longer."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          almost: "Go on the date only if you can think of something you would like to ask them."
          not-yet: "Wait a few days before agreeing to the date, and see whether you start to look forward to it."
          "no": "Do not go on a date you feel nothing about just to be polite."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are fair to people, and can see that somebody is decent without being swept away."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the feeling that you need a reason to say no. When a person has done nothing wrong, you can end up on a fifth date for lack of grounds."
          close: "You can think well of someone and still not want to date them. Imagine that they have just cancelled. If you feel relieved, send a warm thank-you and say that you do not feel a spark."
  shy:
    signs: ["nervous|shy one|guy|girl, he|she was nervous|shy"]
    note: "Nervous people are seldom themselves at a first meeting, and the nerves were probably a compliment."
    counsel: "If you meet again, suggest a walk somewhere busy, since nervous people talk more easily side by side."
    avoid: [failed.means, failed.past, failed.strain]
  family:
    signs:
      - "parents|mom|mum|mother|aunt*|family|nan ... want~|picked|arranged|set|chose|found, set up by my aunt*|mum|mom|mother|parents|family"
      - "rishta, shidduch, arranged meeting|match, family introduc*, parents introduc*, biodata, grandma|grandmother|gran|dad|father found|picked|arranged"
    note: "Agreeing to meet is not agreeing to anything else, and it helps to tell the family so beforehand."
    counsel: "If you agree to meet, ask for some time to talk without the family, and give them no verdict until the next day."
    avoid: [failed.means, failed.past, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "Go and meet the person your family has found, as long as it is only a meeting."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for simple curiosity. Relatives are no worse at this than an app, and they have at least checked that the person exists."
          against: "Against it was {{ card.nom }}, the feeling that the whole family will be at the table in spirit. It {{ deed }}, so the pressure should be lighter than you expect. Your date has probably been nagged too."
          close: "You might like this person even though your family does. Choose somewhere public and keep it to an hour. Say at home beforehand that you will report back when you are ready, and that the verdict is yours."
      failed:
        - helps: [openness, clarity]
          hinders: [others, haste]
          almost: "Meet your family's choice, once they have agreed that meeting promises nothing."
          not-yet: "Put off this introduction until you know whether you want it yourself."
          "no": "Do not go on this date just to keep the family happy."
          for: "{{ card.nom }}, which {{ deed }}, is your open mind. You have not refused out of hand, and the person may be perfectly nice."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your family's hopes, which are some way ahead of you. You would be agreeing to a cup of tea, and somebody at home may be thinking about halls."
          close: "You can only give this person a fair chance if you are free to say no afterwards. Ask the matchmaker what would happen if you did not click. If that answer worries you, tell someone you trust outside the family."
  blind:
    signs:
      - "blind date, set me up, set up"
      - "matchmaker, fixed me up, fix me up, setting me up, friend wants me to meet, friends want me to meet"
    note: "An introduction at least comes with a reference, and you owe the matchmaker nothing but thanks."
    counsel: "Ask the matchmaker why they thought of you two, and if you like the answer, suggest an hour somewhere public."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt]
          "yes": "Go on the blind date if you are curious, because it could be an evening you are glad of."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the matchmaker's hunch. Somebody who knows you both thinks that you would get on, and most first dates come with no reference at all."
          against: "Against you was {{ card.nom }}, the dread of sitting opposite a stranger with nothing to say. But it {{ deed }}, so the nerves should go soon after hello. The other person is walking in just as blind."
          close: "You come recommended to each other, so there is little to dread. Keep the date to an hour somewhere public, make your own way there and back, and start by comparing what you were each told."
      failed:
        - helps: [clarity]
          hinders: [others]
          almost: "Go on the blind date, once you have found out a bit more about who is coming."
          not-yet: "Put off the blind date until you feel curious about it yourself."
          "no": "Do not go on this date just to please the person who suggested it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your own taste better than any matchmaker does, and a few details would soon tell you whether you were interested."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for feeling obliged. Someone means well and will be waiting for a report, which makes it hard to refuse beforehand and awkward to be honest afterwards."
          close: "You owe the matchmaker your thanks, but you do not owe anybody a date. Ask why they thought of the two of you. A real reason is promising, while “you're both single” leaves you free to stay at home."
  age-gap:
    signs: ["years older|younger, age gap, much older|younger"]
    note: "The gap matters less than whether you are treated as an equal, and one meeting will show a good deal of that."
    counsel: "If you go, pick a public place yourself, and notice whether your opinions are asked for as often as theirs are given."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "If you are both adults and you like the idea, the age gap need not stop you going on the date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your curiosity about this particular person. Whether two people can make each other laugh is not something that subtraction will tell you."
          against: "Against it was {{ card.nom }}, the arithmetic: what people will say, and how old you will each be in twenty years. It {{ deed }}. That is a lot to ask of one evening."
          close: "A single date will show you whether you feel like equals, which matters more than the years. Meet somewhere public and make your own way home. Notice whether you are listened to, and how soon you forget the number."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          almost: "Go on the date only if you are both adults and want similar things, despite the difference in age."
          not-yet: "Talk a little more before the date, and see whether the age gap still bothers you."
          "no": "Do not say yes to the date just to prove that the age gap does not matter."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense. It is pleasant to be asked, and you have still stopped to think about what the years between you might mean."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It points to different stages of life. One of you may be starting things that the other has finished with, and it is easy for one to end up in charge."
          close: "Your hesitation deserves an answer before your diary does. Ask what they are looking for, and notice whether you are spoken to as an equal. If that reassures you, and you are both adults, a daytime coffee is enough to begin with."
  distance:
    signs: ["hours|miles away, another city, long distance"]
    note: "Meeting halfway is a fair first test of whether the effort would be shared."
    counsel: "Have a video call before anyone travels, and if you meet, choose somewhere public with an easy journey home."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [means, doubt]
          "yes": "The date looks worth the journey, if you can easily spare the time and the fare."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is interest strong enough to have you looking at routes. An hour face to face will tell you more than another month of messages."
          against: "Against it was {{ card.nom }}, the miles, which make an ordinary date feel as though it has to be wonderful. It {{ deed }}. Having travelled, you still owe nobody more than a coffee."
          close: "Make it an outing that you would enjoy anyway, and the trip cannot be wasted. Meet in public, keep your return and any room in your own hands, and tell a friend where you will be."
      failed:
        - helps: [openness, clarity]
          hinders: [means, strain]
          almost: "Make the trip for the date, but only after a video call has gone well."
          not-yet: "Talk a while longer before you travel that far for a date."
          "no": "Do not make that journey for a date if the effort is all on your side."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to go out of your way for somebody promising. That is attractive, and it deserves to be matched."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the distance, and who covers it. A poor date round the corner costs an hour, while this one costs a day. And if it goes well, you have won the same journey again."
          close: "See whether the effort would be shared before you buy a ticket. Have a proper call, and talk about meeting halfway or taking turns. How that is received will tell you a good deal about the second date."
  connected:
    signs: ["brother~|sister~|friend~|colleague~ is? friend|brother|sister|mate|ex"]
    note: "Having someone in common makes it easier to trust, and more important to be kind if it goes nowhere."
    counsel: "If you go, agree between you how much the person you have in common gets to hear about it."
    avoid: [failed.past, failed.means]
    whole:
      out:
        - helps: [support, openness]
          hinders: [others, doubt]
          "yes": "Say yes to the date if you fancy it, since having someone in common need not stop you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for not starting from nothing. You already have somebody in common, which takes care of the first ten minutes of conversation."
          against: "Against you was {{ card.nom }}, the thought of the awkwardness if it goes nowhere. But it {{ deed }}. One pleasant outing that leads to nothing is forgotten very quickly, even by onlookers."
          close: "The connection need not be awkward, so long as you are both kind. Keep the first date short and somewhere lively, and make up your own mind, whatever the person you have in common thinks."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "Go on the date, but first think how it would sit with the person you have in common."
          not-yet: "Wait to accept the date until you know that you would want it without the connection."
          "no": "Do not go on this date just because the connection makes it awkward to refuse."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking of everyone concerned, and you are perfectly free to answer either way."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the third person at the table. With a stranger, a dull date simply ends. Here there is somebody to hear about it, and you may go on meeting for years."
          close: "Since you cannot just vanish afterwards, it is worth being sure that you are interested. Have an ordinary chat first, with no date attached, and see whether you want it to go on longer."
  work:
    signs: ["from|at work, coworker, colleague, boss, manager, supervisor"]
    note: "You would still meet at work afterwards, so it matters that you feel entirely free to say no."
    counsel: "Check what your workplace says about dating, and think twice if this person has any say over your job."
    avoid: [failed.past, failed.means, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Go for the drink with {{ person.obj }} if you really want to, and if you would feel free to refuse."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own inclination. If you would say yes to this person with no boss anywhere in the picture, that is a real liking."
          against: "Against you was {{ card.nom }}, the worry about what it means at work. But it {{ deed }}, so it may be manageable with care. Anyone worth the drink will have thought about your position too."
          close: "You can find out whether you like {{ person.obj }} while keeping your job out of it. Read your workplace's rules first, keep it to an hour, and say at the start that either of you can leave it there."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "Go out with {{ person.obj }} only once you are sure that it could not affect your job."
          not-yet: "Wait to go out with {{ person.obj }} while your working life is so closely involved."
          "no": "Do not go out with {{ person.obj }} if it would be hard to say no."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stopped to think, and you do not owe anybody a date."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: who has the power. When a boss is involved, even a nice one, a bad evening follows you in on Monday, and you have more to lose."
          close: "Your comfort at work matters more than one invitation. You can tell {{ person.obj }}, “Thank you, but I keep work and dating separate.” If you are treated differently afterwards, write it down and tell someone."
  app:
    signs: ["tinder, hinge, bumble, matched, app, online"]
    note: "Messages can only tell you so much, and a short daytime meeting tells you the rest at little cost."
    counsel: "If you do go, choose somewhere public, make your own way there, and tell a friend when to expect a message."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Meeting {% if known %}{{ person.obj }}{% else %}your match{% endif %} in person looks a good idea, somewhere public and easy to leave."
          for: "For you is {{ card.nom }}, which {{ deed }}: plain curiosity. Ten minutes across a table will tell you things that no profile can, such as whether you laugh at the same moment."
          against: "Against you was {{ card.nom }}, the worry that the person will not live up to the messages. But it {{ deed }}, and the nerves should pass too. Almost nobody looks quite like their photos, and some are a pleasant surprise."
          close: "An hour with {% if known %}{{ person.obj }}{% else %}your match{% endif %} will settle more than another week of typing. Keep it short, make your own way there and back, and tell a friend where you will be."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, doubt]
          almost: "Meet {% if known %}{{ person.obj }}{% else %}your match{% endif %} if you would like to, but have a quick video call first."
          not-yet: "Wait a little before meeting {% if known %}{{ person.obj }}{% else %}your match{% endif %}, until you know more than the profile tells you."
          "no": "Better not to meet {% if known %}{{ person.obj }}{% else %}your match{% endif %} on the strength of messages alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are interested enough to consider a date and sensible enough to stop and think, which is a good way to use the apps."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how little you have to go on. Photos are chosen and messages are polished, so it is easy to feel you know someone whose laugh you have never heard."
          close: "Your interest will keep while you find out a bit more. Suggest ten minutes on video with {% if known %}{{ person.obj }}{% else %}your match{% endif %}. If you still want to meet afterwards, pick somewhere busy and let a friend know."
  another:
    names:
      a third date: "third, date 3|three, 3rd date"
      a second date: "second date, another chance|date, date 2|two, 2nd date"
      a fourth date: "fourth|4th date, date 4|four"
      another date: "another date, should i see him|her again, go out with him|her again"
    "yes": "The cards are in favour of {{ it }}."
    almost: "It looks worth trying {{ it }}, somewhere that suits you."
    not-yet: "Give yourself a few days before agreeing to {{ it }}."
    "no": "As things stand, the cards would give {{ it }} a miss."
    counsel: "Think of one thing that you would still like to know about this person, and let that decide about {{ it }}."
    avoid: [failed.means, failed.past, failed.strain, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "Go on {{ it }}, if you are even a little curious."
          for: "{{ card.nom }}, which {{ deed }}, is the fact that you are still wondering. When someone is quite wrong for you, you generally know before you have got your coat off."
          against: "Against it was {{ card.nom }}, the idea that you ought to have been swept away by now. It {{ deed }}, and you can do without it. Early dates are two nervous people giving a talk about themselves."
          close: "A little curiosity is enough for {{ it }}, which commits you to nothing. As long as you felt at ease last time, suggest doing something, such as a market or a gallery, and see who turns up when the talk is over."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          almost: "Go on {{ it }}, but only if you can name something you would like to know about them."
          not-yet: "Give it a few days before agreeing to {{ it }}, and see whether you miss them."
          "no": "Do not go on {{ it }} just because you cannot think of a reason to refuse."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have met this person and given them a fair hearing, so you have your own impression to go on."
          against: "{{ card.nom }}, which {{ deed }}, warns against going out of politeness. Nothing has to be wrong with someone for you to prefer an evening at home, and it only gets harder to say so."
          close: "Your own interest is a better guide to {{ it }} than good manners. Imagine getting a message that cancels it. If you would mostly feel relieved, a friendly two-line refusal is all you owe."
  outing:
    names:
      lunch: "lunch"
      dinner: "dinner, ramen, tapas"
      that drink: "drink~, drinks"
      coffee: "coffee"
      the tea dance: "tea dance"
      the picnic: "picnic"
      the garden centre: "garden centre"
      the film: "cinema, movie~, cinema, movie~"
      the ball: "to the ball"
      prom: "prom"
      the dance: "to the|a dance"
      brunch: "brunch"
      breakfast: "breakfast"
      the walk: "for|on a walk"
      the hike: "hike, hiking"
      the concert: "concert"
      the gig: "gig"
      the theatre: "theatre, theater"
      the museum: "museum"
      the gallery: "gallery"
      the exhibition: "exhibition"
      bowling: "bowling"
      mini golf: "mini|crazy golf"
      ice skating: "ice skating"
      the pub quiz: "pub quiz"
      karaoke: "karaoke"
      the comedy night: "comedy night|club|show"
      the zoo: "zoo"
      the aquarium: "aquarium"
      the match: "to the|a match"
      the gym date: "gym date, gym with|w my crush"
      ice cream: "ice cream"
      the party: "to the|a party"
      the beach: "beach"
      the bike ride: "bike ride"
      the garden visit: "see his|her garden"
      the wine tasting: "wine tasting"
    "yes": "The cards are in favour of saying yes to {{ it }}."
    almost: "It looks worth saying yes to {{ it }}, once the arrangements suit you."
    not-yet: "The cards would put {{ it }} off for a little while."
    "no": "As things stand, the cards would give {{ it }} a miss."
    note: "It is pleasant to be asked, and you are free to answer either way."
    counsel: "If you say yes to {{ it }}, name a time that suits you, and arrange your own way home."
    avoid: [failed.past, failed.strain]
    failed:
      doubt:
        with: clarity
        why: "It comes down to whether you would enjoy {{ it }} with this particular person."
        for: "You know how you felt at the moment of being asked, before you began to reason about it."
        against: "Doubt has had time to bury that first feeling. With so many reasons on each side, a small invitation starts to look like a large decision."
        close: "So go back to that moment. If you were pleased, suggest a day that suits you, and if your heart sank, decline with thanks."
      others:
        with: steadiness
        why: "The only good reason to accept {{ it }} is that you would like to go."
        for: "You can take a day over your answer, and give either one pleasantly."
        against: "Other people can crowd the decision. There is the one who asked, whom you would hate to disappoint, and everybody who might have an opinion."
        close: "So leave them all out of it for an evening. Ask yourself whether you would choose {{ it }} if nobody minded and nobody knew."
      haste:
        with: openness
        why: "An invitation need not be taken exactly as it was offered."
        for: "You are open to getting to know someone, and free to say how you would like to begin."
        against: "Haste is the risk. Answer on the spot, and you may agree to a longer or later outing than you really want."
        close: "So take a day, and think what you would look forward to. If {{ it }} seems too much for now, offer something shorter another week."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Say yes to {{ it }}, if you like the thought of the company."
          for: "For you is {{ card.nom }}, which {{ deed }}. Somebody has thought about you and found the nerve to ask, which is no easier at any age."
          against: "Against it was {{ card.nom }}, the worry about what accepting would mean and what people might say. It {{ deed }}, so there is no need to look so far ahead. You have been asked for an hour or two, and that is all you would be giving."
          close: "You can enjoy {{ it }} without deciding anything about the person. Make your own way there and back, tell a friend the plan, and see how you feel on the way home."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, others]
          almost: "Accept the invitation to {{ it }}, once you know whether you both think of it as a date."
          not-yet: "Take a day or two before you answer about {{ it }}."
          "no": "Do not agree to {{ it }} only because it would be awkward to refuse."
          for: "{{ card.nom }}, which {{ deed }}, is the compliment of being asked. Somebody would like your company, and you may keep that whatever you reply."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever made you pause. It may be the person, or how it would look, or only the short notice. A flattering invitation can get accepted before you have found out which."
          close: "You can be pleased to be asked and still take time over {{ it }}. Say thank you and that you will check your diary. Then notice whether you are hoping to find the day free."
  tempted-to-cancel:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "Keep the date if any part of you is curious, and make it a short one."
          for: "For going is {{ card.nom }}, which {{ deed }}. It stands for the lift that good company can give. You do not have to sparkle. Someone who wants to see you will be quite content with the everyday version."
          against: "Against it was {{ card.nom }}, the slump before going out, when the sofa has never looked so beautiful. But it {{ deed }}. That feeling often lasts exactly as far as the front door."
          close: "Being out of sorts need not cost you a nice hour. Suggest somewhere close, say that you want an early night, and wear something comfortable. If it is the person you do not fancy, you may simply cancel."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          almost: "Go on the date only if you can shrink it to an hour somewhere easy."
          not-yet: "Move the date to a day when you have something left to bring to it."
          "no": "Do not drag yourself on this date just to be polite."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are honest about the state you are in, and you are allowed to change your mind about an evening out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a date done as a duty. When you are running on empty, even a delightful person is somebody standing between you and bed, and neither of you gets a fair hearing."
          close: "An honest message is kinder than two hours of watching the clock. Ask yourself whether you would look forward to this date next week. If so, offer another day, and if not, a friendly no will do."
  exs-circle:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, past]
          "yes": "Say yes to the date if you like them, since an old relationship gives nobody a veto."
          for: "For you is {{ card.nom }}, which {{ deed }}. People mostly meet through people, so there is nothing scandalous in how you know each other. That you stopped to ask shows that you are not careless."
          against: "Against you was {{ card.nom }}, the old relationship in the background. Nobody owns an ex or a friend, though it can feel as if there were a form to fill in. The card {{ deed }}, so the awkwardness looks temporary."
          close: "You can go on this date and still be considerate. If it touches a friendship that you value, a short word beforehand is kind, as news and without asking permission. An ex is owed no report."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, past]
          almost: "Go on the date only after thinking through what it might stir up."
          not-yet: "Wait on this date until you know how raw the old relationship still is."
          "no": "Do not rush into this date, with an ex so close to the picture."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been asked out by somebody who already knows something of you, and you care about being fair."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a third person at the table. With this much shared history, even one drink gets reported, and could cost a friendship before you know whether you like each other."
          close: "The interest is flattering, but it needs to be worth the ripples. Ask yourself whether you would be keen if this were a stranger, with no history attached."
  first-meeting:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          "yes": "Meet {{ person.obj }} if you would like to, and keep it short and somewhere public."
          for: "For meeting is {{ card.nom }}, which {{ deed }}. You are curious, and an hour face to face will tell you more than weeks of wondering. You will know quite soon whether you feel at ease."
          against: "Holding you back was {{ card.nom }}, the worry that it will be awkward, or that agreeing means more than you intend. But it {{ deed }}. The first five minutes are always a bit odd, and you are promising nothing beyond a coffee."
          close: "You will enjoy meeting {{ person.obj }} more if it is on your own terms. Pick a busy place in the daytime, make your own way there and back, and let a friend know the plan."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          almost: "Meet {{ person.obj }} once you have settled on a place and a length of time that feel comfortable."
          not-yet: "Wait to meet {{ person.obj }} until you find that you actually want to."
          "no": "Do not meet {{ person.obj }} just because you feel that you ought to say yes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have stopped to ask yourself, and you do not need a good reason to take longer."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It is a hesitation that has not gone away. It may be ordinary nerves, which usually come mixed with some excitement. If you cannot find the excitement, that is worth listening to."
          close: "A meeting worth having will still be on offer when you feel surer. Suggest a phone call first, and notice how {{ person.nom }} takes that. If you do meet, choose somewhere public and tell a friend."
  small-put-off:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "Go on the date{% if known %} with {{ person.obj }}{% endif %}, since one little put-off is not much to hold against anyone."
          for: "For you is {{ card.nom }}, which {{ deed }}. If this is the worst that you have found, the rest must be fairly promising."
          against: "{{ card.nom }} is the detail you keep wincing at. It looks enormous because you know so little else, like the only piece of furniture in a room. It {{ deed }}, so expect it to shrink once you are talking."
          close: "Plenty of happy couples tell the story of what nearly put them off. Suggest something short that you would enjoy anyway, and see on the way home whether you remembered to mind."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          almost: "Go on the date{% if known %} with {{ person.obj }}{% endif %} once you are sure that this little thing is your only doubt."
          not-yet: "Chat a bit more{% if known %} with {{ person.obj }}{% endif %} before the date, and see whether the put-off fades."
          "no": "Do not force yourself on a date{% if known %} with {{ person.obj }}{% endif %} while you are wincing at the thought."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that it is a trivial thing, and you are trying to be fair."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a reluctance that may be bigger than its reason. When we really fancy someone, we overlook far worse. A silly objection is sometimes just the easiest way to say that you are not keen."
          close: "You do not need a respectable reason for hesitating. Imagine the same person without that one detail, and see whether you look forward to the date. If you do, a short phone call is a cheap next step."
out:
  openness:
    with: ideal
    why: "An interesting hour or two would be enough, and you are good at those."
    for: "You are curious about people, and you ask the kind of question that gets a real answer."
    against: "There is less and less need for it to be the start of something. It can simply be an outing."
    close: "So be curious, and count it a success if you enjoy the conversation. Suggest a public place with things to look at, and arrange your own way home."
  warmth:
    with: strain
    why: "You are better company than you give yourself credit for."
    for: "You have a kind way of putting other people at ease, and whoever sits opposite will be hoping for exactly that."
    against: "Any worry is settling into something more like anticipation, and what nerves remain should pass soon after you have said hello."
    close: "Think about helping your date to relax, and you will relax too. Have an easy first question ready, and tell a friend where you will be."
  clarity:
    with: doubt
    why: "An hour together will tell you what no amount of wondering can."
    for: "You are a clear judge of how you feel in someone's company, and you will know by the end whether you want more of it."
    against: "Any second thoughts are thinning out, since a date promises nothing beyond itself."
    close: "Meet the person, and trust your own judgement. Keep it short and somewhere public, and ask yourself on the way home whether you felt at ease."
failed:
  doubt:
    with: clarity
    why: "If your feelings are mixed, it matters whether that is nerves or reluctance."
    for: "You know your own mind well enough to tell butterflies from a real wish to stay at home."
    against: "Doubt has you talking yourself into it and out again. If you went in that state, you would be too busy checking your own feelings to get to know anyone."
    close: "So settle the doubt with one honest question. Imagine that the date has just been cancelled, and notice whether you feel disappointed or relieved."
  means:
    with: clarity
    why: "Where you meet and how you get home need more thought than what to wear."
    for: "You have good sense about where you feel comfortable, how much you want to spend and when you like to be home."
    against: "Cost and distance are easy to overlook when you want to seem easy-going. Then you spend the date worrying about the bill and the journey."
    close: "So use your good sense before you agree. Check that the place is public, that you can get home on your own, and that someone knows the address."
  ideal:
    with: openness
    why: "It is tempting to expect one meeting to tell you whether this is the person for you."
    for: "You are interested in people, and can enjoy an hour with someone quite unlike what you had in mind."
    against: "High hopes can turn a date into an interview. One dull story seems to settle your whole future, and nobody has any fun."
    close: "So just be curious about this person, and leave the future out of it. See whether you can think of three things that you would really like to ask."
  others:
    with: support
    why: "It would be easy to say yes just to please somebody else."
    for: "You have people who want you happy far more than they want you paired off, and who would back you either way."
    against: "Other people's hopes are hard to disappoint, whether they are your date's or a matchmaker's. But if you go out of politeness, the second invitation will be harder to refuse."
    close: "So talk to someone who will be pleased whichever you choose. Tell them about the date, and ask whether you sound eager to go."
  strain:
    with: steadiness
    why: "A date takes energy, so much depends on the day that you choose."
    for: "You have steady habits that restore you, and are a different person after a decent night."
    against: "When you are tired or on edge, being charming feels like a shift at work. You could come home sure that there was no spark, when all that was missing was sleep."
    close: "Keep to your routine, and decide when you are rested. Look for a day with nothing demanding on either side of it."
  past:
    with: warmth
    why: "What has gone before could make it hard to relax with someone new."
    for: "You still have a warm heart, and would like to give this person a fair hearing."
    against: "An old hurt can have you braced before you have even sat down. It becomes hard to tell a real warning sign, which you should heed, from a memory."
    close: "It is easier to be warm when you know that you can leave. Decide what would make you end a date early, and plan how you would do it."
