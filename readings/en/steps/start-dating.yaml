# Whether to start going out with a particular person. Who asked whom, and their ages, are not known.
doing: "starting to go out together"
"yes": "The cards look kindly on your going out with {{ person.obj }}."
almost: "Going out with {{ person.obj }} could suit you, once you know each other better."
not-yet: "Take more time before the two of you become a couple."
"no": "As things stand, the cards lean against going out with {{ person.obj }}."
advice: "Begin with one short meeting, and see how you feel the next day."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt, ideal]
      "yes": "Go out with {{ person.obj }} if you would like to. It looks well worth a try."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your curiosity. Wanting to see what you would be like together is all the reason a date has ever needed."
      against: "Holding you back was {{ card.nom }}, the urge to foresee the entire relationship, including how it might end. It {{ deed }}, so you can think about Saturday instead."
      close: "You can give {{ person.obj }} a chance without settling the future, since a date commits you to a couple of hours. Choose something easy, at a pace that suits you, and see whether you come home wanting another."
  failed:
    - helps: [clarity]
      hinders: [doubt, others]
      almost: "Go out with {{ person.obj }}, once you are sure that it is what you want."
      not-yet: "Wait a little before dating {{ person.obj }}, and see which way your feelings go."
      "no": "Do not start dating {{ person.obj }} if you are having to talk yourself into it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you take other people's feelings seriously, and would rather think first than hurt somebody later."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for mixed feelings. Liking a person, liking being liked and not wanting to disappoint anybody can be hard to tell apart, and only the first makes for a good date."
      close: "Give your own wishes the same consideration that you give everyone else's. Imagine that a date with {{ person.obj }} had been arranged and then called off. Notice whether you feel let down or let off."
    - helps: [warmth]
      hinders: [haste, silence]
      almost: "Do go out with {{ person.obj }}, after a word about what you each have in mind."
      not-yet: "Wait until you know what {{ person.nom }} is hoping for before you start dating."
      "no": "Do not start dating {{ person.obj }} without knowing whether you want the same thing."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows a real liking to build on. It is pleasant to have somebody to wonder about, and you can enjoy that as it is."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against starting with different ideas. One of you thinks you are seeing how it goes, the other thinks you are a couple, and both get hurt without anyone meaning harm."
      close: "If you like each other, one honest chat before you start dating will not spoil it. Decide whether you have room for something light or something lasting, and then ask {{ person.obj }} the same."
details:
  unsafe:
    signs: ["he|she scares me, violent, is abusive|controlling, pressur* me, my teacher, i am 12|13|14|15|16|17 & older|man|adult|20|21|22|23|24|25|30"]
    unless: ["<number> years older|younger"]
    warning: "The cards will not encourage this one."
    note: "What you describe is a real warning sign, whatever else you feel. Talk it over with someone you trust first."
  attached:
    signs: ["he|she is married, has a wife|husband|girlfriend|boyfriend"]
    warning: "The cards would not begin anything while {{ person.nom }} is with someone else."
    note: "Starting that way usually leaves you with the waiting and the secrecy."
  friend-liked-first:
    signs: ["my friend liked|likes|fancied|fancies him|her|them"]
    note: "A crush gives nobody a claim, but your friend's feelings will fare best if the news comes from you."
    counsel: "Tell your friend privately before anything happens, as a kindness and without asking for permission."
    avoid: [failed.past, failed.doubt, failed.ideal, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "You can go out with {% if known %}{{ person.obj }}{% else %}your friend's crush{% endif %}, as long as your friend hears it from you first."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is real liking here, and the person concerned gets a say. Having a crush first does not reserve anybody."
          against: "{{ card.nom }} is your friend's disappointment, and your guilt about it. That may be real for a while. But it {{ deed }}, so the friendship looks able to take it."
          close: "Your friend will mind being the last to know more than anything else. Before the first date, tell them in private, say that you did not want them to hear it elsewhere, and spare them the details afterwards."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "Go out with {% if known %}{{ person.obj }}{% else %}your friend's crush{% endif %} only after an honest talk with your friend."
          not-yet: "Hold off dating {% if known %}{{ person.obj }}{% else %}your friend's crush{% endif %} until you know how your friend really feels now."
          "no": "Do not start seeing {% if known %}{{ person.obj }}{% else %}your friend's crush{% endif %} behind your friend's back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have done nothing wrong by liking someone, and you care enough about your friend to stop and think."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a crush whose depth you may not know. Your friend might be long over it, or only joking about it because it still hurts. Finding out from a photograph would turn a pang into a quarrel."
          close: "A few days' delay will cost the romance little, and could spare the friendship a lot. Tell your friend what you are considering, and listen. You are giving fair warning, and the decision stays with you."
  poly:
    signs: ["is poly|polyamorous, open relationship, non monogam*"]
    note: "Wanting one partner and wanting several are both honest wishes, and liking someone seldom changes either."
    counsel: "Ask exactly what the arrangement would be, then picture an evening when {{ person.nom }} is with someone else, and be truthful about it."
    avoid: [out.warmth, out.openness, failed.past, failed.others, failed.doubt]
  bereaved:
    signs: ["funeral, i am|was a? widow*, my husband|wife died|passed, my late husband|wife, grief|bereavement group"]
    note: "There is nothing wrong in wanting this, and a new fondness takes nothing from the old one."
    counsel: "Tell {{ they.obj }} that grief may come along on some days, and begin with something as small as a walk."
    avoid: [out.openness, failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "It is not wrong to want this with {{ person.obj }}, and you may let it grow if you wish."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a closeness that began with understanding. Here is somebody to whom you never have to explain your loss, or apologise for mentioning it."
          against: "Against you was {{ card.nom }}, the guilt of feeling glad again. But it {{ deed }}, and it should loosen. A new fondness takes nothing from the old one, any more than a second child does from the first."
          close: "You can love the one you lost and still look forward to seeing {{ person.obj }}. Say that the company has come to mean a lot, and that you would like to go gently."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "Let things grow with {{ person.obj }}, once you have talked about what you are each ready for."
          not-yet: "There is nothing wrong in your feelings for {{ person.obj }}, but give them a little longer."
          "no": "Do not hurry into a romance with {{ person.obj }}, though there is no shame in wanting one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have found somebody whose company eases things, and you have every right to that."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: grief, which you may both be carrying. Comfort and love feel very alike at first, and this is a friendship that you would hate to lose."
          close: "What is real between you and {{ person.obj }} will not be harmed by going slowly. Spend an afternoon on something unconnected with the past, and see how you are together there."
  red-flag:
    signs: ["red flag~, bad boy|news, a player, toxic"]
    note: "You have spotted the warning yourself, and attraction will not make it any less true."
    counsel: "Write down the warning signs that you have seen, and show the list to a friend before you agree to anything."
    avoid: [out.warmth, out.openness, failed.past, failed.others, failed.silence]
  friends-ex:
    signs: ["mate~|friend~|sister~|brother~ is? ex"]
    note: "There is a friendship at stake too, and it will fare best if any news comes early and from you."
    counsel: "Talk to your friend in private before any date, and ask for the honest answer instead of the polite one."
    avoid: [failed.others, failed.past, failed.doubt, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, past]
          "yes": "You can go out with {{ person.obj }}, as long as you are the one who breaks the news, and early."
          for: "For you is {{ card.nom }}, which {{ deed }}. The liking seems real, since nobody would choose anything this awkward for fun, and you care enough about loyalty to do it decently."
          against: "Against you was {{ card.nom }}, the old relationship and the feelings of someone close to you. But it {{ deed }}, so that history may be less raw than you fear."
          close: "Dating the ex of someone you love is easiest to accept when nothing has been hidden. Have a private word before the first date with {{ person.obj }}, leave room for a reply other than “It's fine”, and keep the details to yourself afterwards."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, past]
          almost: "Go out with {{ person.obj }} only after a frank talk with the one whose ex this is."
          not-yet: "Wait before dating {{ person.obj }}, because that break-up may still hurt someone close to you."
          "no": "As things stand, dating {{ person.obj }} could cost you a closeness that you would badly miss."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You did not pick this attraction to hurt anyone, and you have stopped to think about loyalty while it can still make a difference."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the earlier break-up. Nobody owns an ex, but it is hard to watch one arrive on the arm of someone you confided in. People say that they don't mind because they wish it were true."
          close: "If the feeling between you and {{ person.obj }} is real, it can stand a short delay. Use it to ask, face to face, how the news would really be taken. Then you will know what you are weighing."
  friends-sibling:
    signs: ["mate~|friend~ is? brother|sister"]
    note: "Your friend does not get a veto, but will appreciate hearing it first."
    counsel: "Tell your friend yourself, and promise never to make them the messenger or the referee."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "Dating {{ person.obj }} looks worth a try, as long as the one who links you hears it from you first."
          for: "For you is {{ card.nom }}, which {{ deed }}. This is no stranger. You already have somebody dear in common, which is a better reference than most dates come with."
          against: "Against it was {{ card.nom }}, the worry about the person in the middle, who is sibling to one of you and friend to the other. It {{ deed }}. They may pull a face, but being the last to know is what would really hurt."
          close: "With a little openness, you should be able to keep the old bond and try the new one. Tell them privately, before it is news, and promise never to make them carry messages or take sides."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "Go out with {{ person.obj }}, but have a word first with the friend or sibling in the middle."
          not-yet: "Be surer of your feelings for {{ person.obj }} before you mix up friendship and family."
          "no": "Do not start seeing {{ person.obj }} in secret from the friend or sibling you share."
          for: "{{ card.nom }}, which {{ deed }}, is a liking that has grown close to home. There is nothing wrong in it, and nobody else gets a veto."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the third person. They may fear losing a friend and a sibling to each other, or having to choose if it ends. And if it did end, you would all still be at the same birthdays."
          close: "This is worth some awkwardness only if it is more than a passing fancy. Ask yourself whether you would be as keen had you met elsewhere. If so, talk with {{ person.obj }} about who should break the news, and how."
  boss:
    signs: ["my boss|manager|supervisor"]
    note: "When one of you has power over the other's job, check the rules, and think how it would be if it ended."
    counsel: "Before anything begins, find out whether one of you could stop reporting to the other."
  work:
    signs: ["coworker, co worker, colleague, from|at work"]
    note: "Plenty of couples meet at work, and the wise ones agree early how they would behave if it ended."
    counsel: "Check what your workplace says about couples, and keep any first dates well away from it."
    avoid: [failed.past, failed.doubt]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Date {{ person.obj }} if you both want to, and agree early how to handle work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you already know. You have seen this person on a Monday, under pressure and dealing with fools, and are still interested."
          against: "Against you was {{ card.nom }}, the fear of becoming the office news. But it {{ deed }}, and any talk should be brief. Your colleagues may have got there before you did."
          close: "Work is a good place to meet, provided that you do your courting somewhere else. Check the rules, then agree with {{ person.obj }} who gets told and how you would both behave if it ended."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          almost: "Date {{ person.obj }}, once you have checked the rules and talked about what happens if it ends."
          not-yet: "Get to know {{ person.obj }} outside work before you start dating."
          "no": "Do not slide into dating {{ person.obj }} without thinking about Monday mornings."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have found someone who makes work better, and you have the sense to be careful of that."
          against: "The catch is {{ card.nom }}, which {{ deed }}: there is nowhere to go afterwards. Most exes can be avoided, and this one would be at the fire drill."
          close: "The liking is worth testing before you stake your working day on it. Spend a Saturday afternoon with {{ person.obj }} as friends, ban all talk of the job, and see how much is left."
  flatmate:
    signs:
      - "flatmate, roommate, housemate"
      - "roomie, my lodger, we live together, we share a flat|house|apartment"
    note: "You would be living together from the first date, so think where either of you could go."
    counsel: "Talk first about what would happen to the home if it did not work, while that is still easy to discuss."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, others]
          "yes": "Going out with {{ person.obj }} could work well, close to home though it is."
          for: "{{ card.nom }}, which {{ deed }}, speaks for it. It stands for knowing what somebody is like to live with. Most people date for a year before they find out about the washing-up."
          against: "Against it was {{ card.nom }}, the fear of making things awkward on your own doorstep. It {{ deed }}, so that looks manageable between two people who can talk about it."
          close: "Dating this close to home can work if you agree the awkward part first. Ask {{ person.obj }} how you would both handle it if things fizzled out, and have the first date somewhere that is not a kitchen."
      failed:
        - helps: [warmth, openness]
          hinders: [means, haste]
          almost: "Go out with {{ person.obj }}, but first agree what happens at home if it ends."
          not-yet: "Wait before dating {{ person.obj }}, until you are sure it is more than being under one roof."
          "no": "The cards would not date {{ person.obj }} while your living arrangements depend on it going well."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are at ease with each other, and liking somebody who has been seen before breakfast is no small thing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the shared front door. You would be living together from the first date, with nowhere to go after a bad one and the rent due either way."
          close: "Liking {{ person.obj }} is a good start, but you need home to stay comfortable too. Look at how long your tenancy runs and where else you could stay, and see how the idea feels after a weekend away."
  children:
    signs:
      - "kid~, children, single dad|mum|mom"
      - "he|she has a son|daughter|baby|toddler|child, single father|mother|parent, i have a son|daughter|toddler|child, he|she is a dad|mum|mom|father|mother"
    note: "Children come as part of the life and will often come first, so be honest about whether you want that."
    counsel: "Ask what an ordinary week with the children looks like, and what part, if any, you would be expected to play."
    avoid: [failed.past, failed.doubt, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "Date {{ person.obj }} if you want to, and let the part with the children come slowly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your liking for the actual person. Dating a parent also has this to be said for it, that you can see how they look after somebody."
          against: "Against you was {{ card.nom }}, the fear of signing up for a whole family at once. But it {{ deed }}, and the question is shrinking to its proper size. A few dinners do not make you a step-parent."
          close: "You can find out how much you like {{ person.obj }} before you take on anything else. Say honestly how you feel about children in your life, and keep the first months to the two of you."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, means]
          almost: "Date {{ person.obj }}, once you have asked what part you would be expected to play with the children."
          not-yet: "Wait to get involved with {{ person.obj }} until you know how you feel about life with children in it."
          "no": "Do not start dating {{ person.obj }} in the hope that the children will make little difference."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like this person and are thinking ahead, which is fair to everyone involved."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the claims of a family. With a good parent you will often come second, and a weekend away can be called off by one sore throat. It is not selfish to mind that."
          close: "Liking {{ person.obj }} and wanting that life are two separate questions, and you need a yes to both. Ask what an ordinary fortnight looks like, and see whether you would be happy in the spaces left."
  age-gap:
    signs: ["older, younger, age gap"]
    note: "The number matters less than whether you want the same next few years, and have an equal say in them."
    counsel: "Ask where {{ they.nom }} would like to be in five years, and notice whether your own plans are taken as seriously."
    avoid: [failed.doubt, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Between adults, the age gap need not rule out a date{% if named %} with {{ person.obj }}{% endif %}, if you enjoy each other as equals."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to the pleasure of each other's company. Two adults can laugh at the same things without having grown up on the same television."
          against: "Against you was {{ card.nom }}, the thought of other people doing the subtraction. But it {{ deed }}, and most of them will lose interest after a single raised eyebrow."
          close: "An evening together will tell you more than the difference in your ages does. Keep the first date{% if known %} with {{ person.obj }}{% endif %} simple, and notice whether you both get listened to, and how long you go without thinking of the number."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "Adults can date across an age gap, but first find out whether you{% if named %} and {{ person.nom }}{% endif %} want similar things."
          not-yet: "Get to know {% if known %}{{ person.obj }}{% else %}each other{% endif %} better before you decide that the age gap makes no difference."
          "no": "Don't start dating{% if known %} {{ person.obj }}{% endif %} on the assumption that the age gap will look after itself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are interested in more than a date of birth, and honest enough to wonder about it all the same."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: being at different stages of life. That hardly shows over dinner. It comes up later, over work, money or family, when one of you is just starting something that the other has finished with."
          close: "The attraction will keep while you find out what the years between you really mean. Ask{% if known %} {{ person.obj }}{% endif %} what a good next five years would look like, and see whether your own plans get equal room."
  distance:
    signs:
      - "long distance, move|moving abroad|away, is leaving, hours|hrs|miles away"
      - "he|she is moving to, hes|shes moving to, leaving in ... weeks|months|days, before i emigrate|move, lives abroad|overseas, lives in another, different cities|countries|states, ldr, lives far away, other side of the country|world"
    note: "Distance is bearable with an end in view, so talk early about what that might be."
    counsel: "Work out together how often you could really visit, and what it would cost, before either of you promises anything."
    avoid: [failed.others, failed.doubt, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "Start something with {{ person.obj }}, even with the distance, and see where it goes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how seldom you meet somebody you like this much. Plenty of people live conveniently near, and you have not asked the cards about any of them."
          against: "Against you was {{ card.nom }}, the miles and the cost of covering them. But it {{ deed }}, so they look manageable. People who are far apart often get very good at talking."
          close: "A liking this strong is worth a few journeys before you rule it out. Tell {{ person.obj }} that you would like to try, fix your next meeting, and agree to talk honestly in three months."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "Start something with {{ person.obj }}, once you have talked about how you would manage the distance."
          not-yet: "Keep in touch with {{ person.obj }} for a while before you commit to anything long-distance."
          "no": "Do not start a long-distance relationship with {{ person.obj }} with no idea how often you could meet."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have met someone who matters, and that is good news even at a bad time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: geography. It makes everything feel more romantic at first, and then it is mostly fares, calendars and Sunday evenings at a station."
          close: "You can like {{ person.obj }} very much and still need a plan you could live with. Work out how often you could really afford to meet, and ask yourself whether that would be enough."
  stars:
    signs: ["gemini, scorpio, aries, taurus, virgo, libra, sagittarius, capricorn, aquarius, pisces, star sign"]
    note: "A birthday is a poor character reference, for good or ill."
    counsel: "Leave the star sign out of it, and judge {{ they.obj }} on how the next three meetings go."
    avoid: [failed.others, failed.silence]
  hurt:
    signs: ["divorce~, been hurt, heart broken, scared, the risk, safe to"]
    note: "It is sensible to be careful with your heart, and you need go only as fast as the trust does."
    counsel: "Tell {{ they.obj }} that you would need to go slowly, and let the way that is received be your first evidence."
    avoid: [failed.others, failed.doubt]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "You can give {{ person.obj }} a chance, at a pace that lets the trust keep up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You like somebody, although you may have had no intention of doing so. That part of you still works, and it now comes with better judgement."
          against: "Against you was {{ card.nom }}, the old hurt, which makes any new happiness look like a risk. The caution it taught you is worth keeping. But the card {{ deed }}, and the ache should grow quieter."
          close: "You do not have to risk your whole heart in order to spend an evening with someone. Tell {{ person.obj }} that you would like to go slowly. How that is received will show you a great deal."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "Try things with {{ person.obj }}, once you have said that you need to go slowly."
          not-yet: "Wait a little before starting anything with {{ person.obj }}, until it feels more like wanting than bracing."
          "no": "Do not push yourself into dating {{ person.obj }} just to prove that you are not afraid."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can feel something for somebody, and you know what your heart is worth. Being careful with it is no flaw."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a fear that is still tender. Begin before it has eased and you may spend every date watching for the exit, with a new person answering for things they never did."
          close: "Your liking can wait for your nerves, and someone worth the risk will allow that. Keep seeing {{ person.obj }} in easy, friendly ways, and notice whether you come home calmer or more on edge."
  nice:
    signs: ["nice guy|one|boring, is nice, solvent, well enough, on paper"]
    note: "Kindness is a fine thing to start from, so long as you also look forward to seeing {{ they.obj }}."
    counsel: "Before you decide, spend an afternoon together, and notice whether you are sorry when it ends."
    avoid: [failed.haste, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "Give {{ person.obj }} a proper chance, as long as you look forward to the company."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for kindness, which gets more attractive the longer you are near it. It is restful to know that somebody will ring when they said."
          against: "Against you was {{ card.nom }}, the idea that it cannot be romance unless you feel slightly ill. But it {{ deed }}, and calm may begin to appeal. Nice people often turn out to be funnier than they first let on."
          close: "A good person is worth a few dates to see whether the liking grows. Do something with {{ person.obj }} that you would enjoy anyway, and notice whether you are sorry when it ends."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, ideal]
          almost: "Date {{ person.obj }} if you can find something you like beyond the good references."
          not-yet: "Wait to get involved with {{ person.obj }} until you feel more than approval."
          "no": "Do not date {{ person.obj }} only because there is no good reason not to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the worth of a decent person, and that will serve you well."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the word “should”. When you have to list somebody's qualities to yourself, it starts to sound like choosing a fridge, and nice people deserve to be wanted too."
          close: "You can admire {{ person.obj }} without having to talk yourself into more. Let a week go by without meeting, and see whether you think of anything that you are longing to tell."
  friend:
    signs:
      - "my best? friend|mate, a friend, best friend"
      - "best friends, good|close|old friends, i friendzoned, been friends for|since, my bestie|bff & date my, ruin the|our friendship, childhood friend"
    note: "You already know that you like each other, and the price is that there is more to lose."
    unless: ["my friend liked|likes|fancied|fancies"]
    counsel: "Before any first date, agree on how you would look after the friendship if the romance did not take."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "Give dating {{ person.obj }} a try, if you feel something more than friendship too."
          for: "{{ card.nom }}, which {{ deed }}, stands for a head start. You already know what {{ person.nom }} is like on an ordinary day, which takes most couples months of best behaviour to find out."
          against: "Against you was {{ card.nom }}, the fear of spoiling a friendship. But it {{ deed }}. Friendships usually survive an honest try better than they survive secrets and guessing."
          close: "Being careful of the friendship is a reason to go slowly, and you can do that. Have one proper date with {{ person.obj }}, call it a date, and agree beforehand that either of you may say “just friends” afterwards."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "Date {{ person.obj }}, but first talk about what happens to the friendships if it does not work."
          not-yet: "Wait to date {{ person.obj }} until you know whether you feel attraction as well as fondness."
          "no": "Do not start dating {{ person.obj }} just because you already get on so well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real liking, and you get to keep that whether or not you ever go out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how much else is attached. If a date with a stranger goes badly, you simply go home. Here there is a friendship involved, and you may be at the same birthdays for years."
          close: "With a friendship at stake, it is worth being sure that you want the romance. Imagine hearing that {{ person.nom }} had met someone else, and notice whether you feel a pang or a little relief."
  official:
    signs:
      - "official, exclusive, be his|her|my girlfriend|boyfriend, being his|her girlfriend|boyfriend, a couple, a relationship, go steady"
      - "be his|her gf|bf, put a label, lock it down, go steady, boyfriend and girlfriend, delete the apps"
    unless: ["a couple of"]
    "yes": "The cards look kindly on making it official with {{ person.obj }}."
    almost: "Making it official could suit you, once you have agreed what it means."
    not-yet: "Take a little more time before you make it official."
    "no": "As things stand, the cards would not make it official just yet."
    note: "It is a promise to find out properly, and nobody is asking for a lifetime."
    counsel: "Before you use the word, tell each other what being a couple would change from one week to the next."
    avoid: [failed.past, failed.others]
    failed:
      silence:
        with: warmth
        why: "Making it official may mean one thing to you and another to {{ person.obj }}."
        for: "There is enough fondness here for the question to have come up, and that will carry a frank talk."
        against: "What goes unsaid now becomes the first quarrel later. One of you may hear only “nobody else”, while the other hears weekends, families and a future."
        close: "So have the talk before the title. Say that you like where this is going, and ask what {{ they.nom }} would expect to change."
      doubt:
        with: clarity
        why: "If you are hesitating over the word, it is worth finding out why."
        for: "You take a yes seriously, and would like yours to be one that you mean."
        against: "Doubt does not vanish when you become a couple. It may be simple nerves or something that you have noticed, and a label would only cover it."
        close: "So give the hesitation a name first. Finish the sentence “I would be sure if”, and see whether it is something that you could ask for."
      haste:
        with: steadiness
        why: "Nothing that is good between you will be spoilt by a few more weeks without a name."
        for: "You can keep seeing {{ they.obj }} and keep learning, with or without an announcement."
        against: "Hurry creeps in once the question is in the air. It is easy to agree because an answer seems due, and to catch up with your feelings afterwards."
        close: "So set your own pace, and be open about it. Tell {{ they.obj }} what you are enjoying, and name a time when you will talk about it again."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "The cards are all for making it official with {{ person.obj }}, if that is what you want too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well this already works. Being a couple would mostly mean carrying on as you are, with less wondering and an easier time at introductions."
          against: "Against you was {{ card.nom }}, the wobble that comes with any label, as though you were signing for life. It {{ deed }}, so the nerves should settle once it is said."
          close: "Making it official only means agreeing to give each other a proper try. Tell {{ person.obj }} what being together would mean to you, including whether it is exclusive, and check that you both have the same thing in mind."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Make it official with {{ person.obj }}, once you have talked about what that would change."
          not-yet: "Give it a few more weeks before you make it official with {{ person.obj }}."
          "no": "The cards would not make it official with {{ person.obj }} just because it seems to be time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is real liking here, and you take it seriously enough to want to mean what you say."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the feeling that an answer is due. After a certain number of dates, becoming a couple can seem like the polite next thing, and a label is much more awkward to take off than to put on."
          close: "You can like {{ person.obj }} very much and still need longer before it is official. Say just that, kindly, and name a time to talk again. How it is received will tell you something useful."
  leaving-soon:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "It is worth starting something with {{ person.obj }}, even with the move coming."
          for: "For you is {{ card.nom }}, which {{ deed }}. Liking somebody this much does not happen to order, and a few weeks of real happiness are not spoiled by being few. With so little time, nobody bothers to play it cool."
          against: "Against you was {{ card.nom }}, the goodbye that you can already see. You may have been missing this person before you have properly had their company. But it {{ deed }}, and the parting looks bearable."
          close: "The move may hurt a little, but so would always wondering. Ask {{ person.obj }} out for the first day that you are both free, and agree to talk about what comes next a week before the leaving date."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "Start something with {{ person.obj }} only once you have both said what happens after the move."
          not-yet: "Wait until after the move before starting anything, and see whether {{ person.pair }} keep talking."
          "no": "Starting something with {{ person.obj }} just before the move may cost you more than you mean to give."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The liking is real, and you have had the sense to look at the calendar before falling any further."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a leaving date makes everything glow. There is no time to get bored or have a row about dishes, so you would part at the best bit, perhaps with quite different ideas of what was promised."
          close: "You can like each other without fitting a whole romance in before the move. Ask {{ person.obj }} whether this would be a happy few weeks or the start of long distance, and notice which you were hoping to hear."
  give-a-chance:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Give {{ person.obj }} a chance if you are curious, since a date commits you to nothing more."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It shows some curiosity on your side, and that is enough to begin with. You also know that you are liked, which spares you the usual guessing."
          against: "Holding you back was {{ card.nom }}, the idea that you ought to be equally keen before you agree. But it {{ deed }}. Two people seldom start at the same speed, and a first date is for finding out."
          close: "You can give {{ person.obj }} a chance and still say no afterwards. Suggest a coffee, mention that you like to take things slowly, and notice on the way home whether you wish it had lasted longer."
      failed:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          almost: "Give {{ person.obj }} a chance, but say first that you are not yet sure how you feel."
          not-yet: "Wait to give {{ person.obj }} a chance until you feel some interest of your own."
          "no": "Do not give {{ person.obj }} a chance only because it feels unkind to refuse."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your honesty: you are willing to consider this, and you have not pretended to feel more than you do."
          against: "Against it is {{ card.nom }}, which {{ deed }}. So far most of the enthusiasm seems to be coming from the other side. Being liked is pleasant, and it can start to feel like a debt, but nobody earns a date by wanting it badly enough."
          close: "Your own wishes count for just as much as the keener person's. Before you answer, imagine hearing that {{ person.nom }} had started seeing someone else, and notice whether you feel a pang or relief."
  not-my-type:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "Give {{ person.obj }} a chance, even though this is not at all who you pictured."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are interested in spite of yourself. Someone who has caught your attention without ticking any of the boxes must have done it on merit."
          against: "Against you was {{ card.nom }}, your idea of your type. But it {{ deed }}, and it is losing its authority. A type is mostly a list of people you happen to have liked so far, drawn up before you met this one."
          close: "How you feel around {{ person.obj }} is a better guide than any description. Go on a date or two, take turns choosing what to do, and notice what mood you come home in."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          almost: "Try dating {{ person.obj }}, once you are sure that you like the differences and are not just overlooking them."
          not-yet: "Get to know {{ person.obj }} a little better before dating, since this is new ground for you."
          "no": "Do not start dating {{ person.obj }} while part of you is still wishing for your usual type."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are open-minded enough to be surprised by someone, and honest enough to admit to a reservation."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you may not know yet how deep the difference goes. Looks and hobbies stop mattering remarkably fast, while wanting different lives does not. Nor would {{ person.nom }} enjoy being someone's brave exception."
          close: "You can find out which kind of difference this is without promising anything. Spend an afternoon with {{ person.obj }} as friends, and see whether the words “not my type” cross your mind at all."
  drawback:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          "yes": "{{ person.nom | capital }} looks worth a date or two, if the drawback is only a matter of taste or convenience."
          for: "For you is {{ card.nom }}, which {{ deed }}. You like {{ person.obj }} even with the catch in plain view, and that is a sturdier start than thinking somebody perfect."
          against: "Against it was {{ card.nom }}, the feeling that you must decide now whether this would bother you for life. It {{ deed }}. All that you are being asked about is an evening."
          close: "A little time together will show whether the liking is bigger than the snag. Go out with the person as they are today, with no improvements pencilled in. After a few dates, notice whether you mind it less or more."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "Date {{ person.obj }} only once you know that you could live with the thing that puts you off."
          not-yet: "Get to know {{ person.obj }} a little better before deciding whether you can overlook it."
          "no": "Do not start dating {{ person.obj }} in the hope that the drawback will go away."
          for: "{{ card.nom }}, which {{ deed }}, is your clear sight. You like this much about somebody and have still noticed the “but”, which is not the same as being fussy."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the improved version of {{ person.obj }} that you may be picturing. What bothers you slightly at the start is seldom more charming a year in, and nobody enjoys being a project."
          close: "Decide on the person in front of you, supposing that nothing changes. Picture an ordinary weekend together with the drawback in it. If you are unsure, find out in conversation whether it is a passing stage or simply how life is."
out:
  warmth:
    with: doubt
    why: "The best reason to say yes is how much you enjoy {{ person.its }} company."
    for: "Your affection is the everyday kind that wears well. You like hearing about {{ they.its }} day, even when nothing happened in it."
    against: "Any doubts are troubling you less, and they are easiest to forget when you are together."
    close: "So trust the way you feel when you are with {{ they.obj }}. Suggest meeting this week, and say that you are looking forward to it."
  steadiness:
    with: haste
    why: "The two of you can take things at whatever pace suits you."
    for: "You have a steady life with its own friends and habits, and you can make room for someone without clearing everything else away."
    against: "The feeling that it must all be settled at once is passing. A beginning is starting to look like something to enjoy."
    close: "With no rush on, {{ they.nom }} can join your life a little at a time. Make one plan together, and keep your others as they are."
  openness:
    with: past
    why: "You are ready to find out what the two of you are like as a pair."
    for: "You have an open mind about how it should go, which leaves the two of you free to invent your own way of doing things."
    against: "Whatever came before has less of a hold on you, so this need not be compared with anything."
    close: "So begin with something that is new to you both. Suggest an outing that neither of you has tried, and see how you get on."
failed:
  haste:
    with: steadiness
    why: "The danger is that you commit yourself before you really know {{ person.obj }}."
    for: "You form attachments steadily, and you have come to trust the people closest to you a little at a time."
    against: "Haste makes it tempting to settle everything at once. But it is much harder to step back from someone after you have told everyone that you are together."
    close: "So take as long to trust {{ they.obj }} as you would anyone else. Before you decide, spend an ordinary afternoon on errands together and see how you like it."
  doubt:
    with: clarity
    why: "It is worth knowing whether you want {{ person.obj }} or simply want someone."
    for: "You are honest about your feelings, even when a small pretence would be more convenient for everyone."
    against: "Doubt can leave you sure in {{ they.its }} company and uncertain on the way home. If you began like that, you would be questioning your feelings every day."
    close: "An honest answer is easier to find at a little distance. Take two days without trying to decide, and notice whether you keep saving up things to tell {{ they.obj }}."
  ideal:
    with: clarity
    why: "You may be seeing {{ person.obj }} partly as you hope {{ they.nom }} will be."
    for: "You see people clearly, and you know a good deal about what suits you."
    against: "It is easy to imagine how being a couple would go. The real thing will be different, and you can only judge it a little at a time."
    close: "So separate what you have seen from what you hope. List what you like about {{ they.obj }}, and beside each thing put a time when you actually saw it."
  silence:
    with: warmth
    why: "The two of you may want different things from this, and only talking will tell."
    for: "You are fond enough of {{ they.obj }} to care whether this would be good for you both."
    against: "It is tempting to say nothing, for fear of spoiling the mood. Then one of you thinks that it is serious, while the other is just seeing how it goes."
    close: "So talk it through before you decide. Say what you are looking for, and ask {{ they.obj }} the same."
  others:
    with: support
    why: "Other people's opinions of {{ person.obj }} can make it hard to hear your own."
    for: "You have someone who knows you well and only wants to see you treated properly."
    against: "Other people will have views: some will say that you make a lovely pair, and some will pull a face. It is easy to decide just to please them, or to prove them wrong."
    close: "So listen only to the person who knows you best. Ask them whether you seem happy and like yourself when you talk about {{ they.obj }}."
  past:
    with: openness
    why: "You may be measuring {{ person.obj }} against what you have known before."
    for: "You are open to being cared for in an unfamiliar way, and willing to find that something different suits you."
    against: "Past experience can make whatever is familiar feel right, and whatever is new feel slightly wrong. You could say yes or no for reasons that have little to do with {{ they.obj }}."
    close: "Keep an open mind, and judge {{ they.obj }} without the comparisons. Note two ways in which {{ they.nom }} surprised you, and ask yourself whether you liked them."
