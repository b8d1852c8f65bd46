# Whether to allow a child something ordinary: a phone, a sleepover, a trip. The child's age is not known, and the cards never vouch for safety.
doing: "saying yes to your child"
"yes": "The cards lean towards saying yes, if your own checks agree."
almost: "Say yes, but agree the rules first."
not-yet: "The cards suggest telling your child “not yet”."
"no": "As things stand, the cards lean towards saying no this time."
advice: "Get the facts, agree the rules, and make it easy for your child to come to you."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [doubt, ideal]
      "yes": "You can say yes{% if known %} to {{ person.obj }}{% endif %}, as long as your own checks turn up nothing worrying."
      for: "For saying yes there is {{ card.nom }}, which {{ deed }}. It stands for growing up by small steps. Children learn to be sensible by being trusted with a little more than last time."
      against: "Against it was {{ card.nom }}, the lurch that a parent feels at anything new. It {{ deed }}, so you may be readier than you were."
      close: "You can say yes and still be careful. The cards cannot tell you what is safe, so check that for yourself first. Then agree two or three clear rules with {% if known %}{{ person.obj }}{% else %}your child{% endif %}, and a day to talk about how it is going."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, others]
      almost: "You could say yes to {% if known %}{{ person.obj }}{% else %}your child{% endif %}, once you have the details and have agreed some rules."
      not-yet: "Tell {% if known %}{{ person.obj }}{% else %}your child{% endif %} that you need a few days, and do not answer until you know more."
      "no": "Do not say yes to {% if known %}{{ person.obj }}{% else %}your child{% endif %} just to end the asking."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how well you know this child. Nobody else can judge better what they are ready for."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of pressure to answer quickly. It is hard to think when someone you love wants something badly, and everybody else is apparently allowed."
      close: "You know your child, so give yourself time to think. Say when you will give an answer, and keep to it. Meanwhile, write down what worries you, and find out whether there is a good answer to each thing."
    - helps: [warmth, openness]
      hinders: [doubt, haste]
      almost: "Let {% if known %}{{ person.obj }}{% else %}your child{% endif %} try a smaller version first, and see how that goes."
      not-yet: "It may be a little soon for {% if known %}{{ person.obj }}{% else %}your child{% endif %}, and “not yet” is a fair answer."
      "no": "It is all right to say no to {% if known %}{{ person.obj }}{% else %}your child{% endif %} this time, and to explain why."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you would love to make your child happy. That is why you are thinking so hard about it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a worry that has not gone away. This may be a bigger step than the last one, and permission is hard to take back once it is given."
      close: "You can take your child's wish seriously without granting all of it now. Explain what is worrying you, and ask for their ideas. Then agree on a smaller step that would help you both feel ready."
details:
  risky:
    signs: ["met online, online friend, older boyfriend|man|guy, alcohol, vape, vaping, drink, bad feeling, creepy, uneasy"]
    warning: "This one is for your own judgement, and the cards take no side."
    note: "Where a child's safety is in question, you may say no without proof, and ask as many questions as you like."
  travelling:
    signs: ["interrail*, backpacking, gap year"]
    note: "At this age your say is turning into advice, and it carries furthest when you take the plan seriously."
    counsel: "Ask for the route, the budget and the plan for when something goes wrong, and go through them together."
    avoid: [failed.strain, failed.haste, failed.others]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "You can say yes to the travelling, provided the plan stands up to your questions."
          for: "{{ card.nom }}, which {{ deed }}, speaks for letting {% if known %}{{ person.obj }}{% else %}your child{% endif %} go. Finding a bed and making the money last teach things that home cannot, and what you have taught goes along too."
          against: "Against it was {{ card.nom }}, the thought of being too far away to help. No card can vouch for a journey, and you would worry at any age. But it {{ deed }}, so the worry should ease as the details firm up."
          close: "Your blessing will make you the first person rung if anything goes wrong. Sit down together over the route, budget and insurance, check the official travel advice, and agree how often you will hear."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, means]
          almost: "Agree to the travelling once you have seen a real plan, with dates, beds and a budget."
          not-yet: "Hold off saying yes to the travelling until more of it has been worked out."
          "no": "Do not agree to the trip as it stands, but say what would change your mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your opinion still counts{% if known %} with {{ person.obj }}{% endif %}, at an age when permission is turning into advice. Taking the idea seriously will keep it that way."
          against: "Against the trip is {{ card.nom }}, which {{ deed }}. It warns of a plan that is mostly a destination. The dull questions may still be open, such as who pays when the money runs out far from home."
          close: "Questions will get you further than a flat refusal. Ask for one page covering who is going, where they sleep, insurance and the way home. How that page gets done will tell you a lot about readiness to travel."
  social:
    names:
      Instagram: "instagram, insta"
      TikTok: "tiktok, tik tok"
      Snapchat: "snapchat"
      YouTube: "youtube"
      Roblox: "roblox"
      Fortnite: "fortnite"
      Discord: "discord"
      WhatsApp: "whatsapp"
      social media: "social media"
      Minecraft: "minecraft"
      Facebook: "facebook"
      Twitch: "twitch"
      Pinterest: "pinterest"
      Reddit: "reddit"
      Twitter: "twitter"
      BeReal: "bereal"
      Among Us: "among us"
      Call of Duty: "call of duty"
      Grand Theft Auto: "gta, grand theft auto"
      Valorant: "valorant"
      online gaming: "online game~|gaming"
      ChatGPT: "chatgpt"
    "yes": "The cards lean towards allowing {{ it }}, if your child is old enough for it."
    almost: "Allow {{ it }} only once you have agreed the rules."
    not-yet: "The cards suggest that {{ it }} can wait a while."
    "no": "As things stand, the cards lean against allowing {{ it }}."
    note: "Check the age limit, go through the privacy settings together, and look hardest at who can send messages."
    counsel: "Have your child show you round {{ it }} on your own phone first, and let what you see settle the rules or the wait."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Allow {{ it }}, if your child meets the age limit and you set it up together."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being asked. A child who comes to you for permission is still willing to learn this with you looking on, and that does not last for ever."
          against: "Against you was {{ card.nom }}, the unease about a place you do not know your way round. But it {{ deed }}. No card can vouch for who is online, but an evening will teach you the settings."
          close: "Saying yes now lets you be the one who sets the terms. Give {{ it }} a month's trial with messages from strangers off, and promise that telling you about anything odd will never mean trouble."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          almost: "Allow {{ it }} only once you have checked the age limit and who can message your child."
          not-yet: "Wait a while on {{ it }}, and tell your child when you will look at it again."
          "no": "Hold the line on {{ it }} for now, however many other children are said to have it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You do not want your child left out, and you care enough to risk being unpopular for an evening."
          against: "Against you is {{ card.nom }}, which {{ deed }}: pressure. “Everyone has it” is said in every house on the street, sometimes on the same night. It tells you nothing about who could reach your child there, and access is harder to take back than to give."
          close: "You can take the wish seriously without being hurried into an answer. Try {{ it }} yourself for half an hour, look hardest at the chat and privacy settings, and ask another parent what they really allow."
  device:
    names:
      a phone: "phone, smartphone, iphone, mobile"
      a tablet: "tablet, ipad"
      a console: "console, xbox, playstation, nintendo, ps 5, ps5, steam deck"
      a gaming PC: "gaming pc|computer"
      a laptop: "laptop, chromebook"
      a computer: "computer"
      a smartwatch: "smartwatch, smart|apple watch"
      a bedroom TV: "tv|telly|television in his|her|their bedroom|room"
      a VR headset: "vr, oculus"
      a Kindle: "kindle"
    "yes": "The cards lean towards letting your child have {{ it }}."
    almost: "Say yes to {{ it }}, but agree the rules before the box is opened."
    not-yet: "The cards suggest that {{ it }} can wait a while."
    "no": "As things stand, the cards lean against {{ it }}."
    note: "Rules are much easier to loosen than to add, and the most useful one is where it spends the night."
    unless: ["his|her|their phone|tablet|ipad"]
    counsel: "Write down together the rules that would come with {{ it }}, and agree when you will look at the question again."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "Let your child have {{ it }}, with the rules agreed before it is switched on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good habits learnt early. Your child will have to manage screens some day, and can practise now, while you still control the plug."
          against: "Against you was {{ card.nom }}, the dread of a nightly battle and of only ever seeing the top of a head. But it {{ deed }}. Most of those rows come from limits invented halfway through."
          close: "You will never be in a stronger position than just before you say yes to {{ it }}. Agree together when it goes off and where it spends the night, and stick that on the fridge."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          almost: "Allow {{ it }} once you have settled the hours and set up the parental controls."
          not-yet: "Wait a little longer on {{ it }}, and give your child a date for asking again."
          "no": "Do not agree to {{ it }} just to make the asking stop."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would love to see that face light up, and you also know your child's sleep and temper better than anyone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being worn down. A child can campaign all day, having no job to go to. But a screen allowed in a tired moment comes with no rules, and adding them later feels like a punishment."
          close: "Go by what you know of your child, however good the campaign for {{ it }}. Try a fortnight of fixed switch-off times with whatever screens you have now, and see how that goes first."
  sleepover:
    signs: ["sleepover~, sleep over, stay over, stay the night"]
    "yes": "The cards lean towards allowing the sleepover, if you know and trust the household."
    almost: "Allow the sleepover once you have spoken to the other parents."
    not-yet: "The cards suggest an evening visit first, and a sleepover later."
    "no": "As things stand, the cards lean against the sleepover."
    note: "Ask who will be in the house, and agree a word that means “fetch me”, with no questions asked."
    unless: ["have ... stay over"]
    counsel: "Speak to the other parent first, and consider a late evening there, with a lift home, as the first step."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, others]
          "yes": "Allow the sleepover, provided that you know and trust the adults who will be there."
          for: "For it is {{ card.nom }}, which {{ deed }}. It stands for whispering after lights out, and for a child finding that a night can be managed differently from usual. Friendships take a big step at such times."
          against: "Against it was {{ card.nom }}, a parent's unease about the hours when you are not watching. It {{ deed }}, which suggests that a conversation will settle most of it. No card can vouch for a household, though."
          close: "The sleepover can be fun for them and easy on you if the grown-ups talk first. Ring about who will be there and who sleeps where, and agree a word with your child that means “come and get me”."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "Say yes to the sleepover only after you have spoken to the other parents."
          not-yet: "Put the sleepover off for now, and offer a late evening instead."
          "no": "Do not agree to this sleepover while there are things about it that make you uneasy."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want your child to have the fun, and you also know how much they can handle at two in the morning."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a plan made entirely by children. They are firm about the snacks and very vague about who is in charge, and you are asked for an answer by tonight."
          close: "You can refuse a sleepover without refusing the friendship. Get the details from an adult, and meanwhile suggest pizza and a film, with everybody in their own bed by the end."
  giving-up:
    signs:
      - "quit, give up, stop, drop"
      - "pack in, jack in, pull out of, leave the team|club|squad|choir|band, quitting, giving up, dropping"
    "yes": "The cards lean towards letting your child stop."
    almost: "Let your child stop, once you have agreed when and how."
    not-yet: "The cards suggest finishing the term before your child decides."
    "no": "As things stand, the cards favour a pause over stopping altogether."
    note: "Ask whether it is the activity or someone there that has gone sour, because the answers call for different things."
    counsel: "Ask which part your child would miss, and suggest deciding together at the end of term."
    avoid: [failed.others, failed.ideal, failed.haste, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "Let {{ person.obj }} stop. The cards do not think that you are raising a quitter."
          for: "For stopping is {{ card.nom }}, which {{ deed }}. It stands for a child finding out what they like. Dropping one thing is how room gets made for the next, and being listened to is a lesson too."
          against: "Against it was {{ card.nom }}, the thought of all the fees, the lifts and the waiting in the car. But it {{ deed }}. What has been learned stays learned, and is often picked up again later."
          close: "The time was not wasted just because it is ending. Ask {{ person.obj }} what went sour, agree on a last day and a proper thank-you, and keep the kit for a year."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, silence]
          almost: "Let {{ person.obj }} stop, but first find out what is behind it."
          not-yet: "Offer {{ person.obj }} a break of a few weeks before you decide about quitting."
          "no": "Do not make quitting final for {{ person.obj }} until you know the reason, though a pause is fine."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to listen. You are taking the wish seriously, which makes the truth easier to tell you."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for how much “it's boring” can cover. It may mean a hard patch, a friend who has left, or an adult who is unkind, and those need different answers."
          close: "Find out whether it is the activity or something around it that has gone wrong. On a walk or a drive, ask {{ person.obj }} whether it would be fun again somewhere else, and do not insist on going meanwhile."
  away:
    signs:
      - "trip, festival, concert, party, schoolies, camp, holiday, abroad, gig, prom"
      - "foreign|french|german|spanish|school exchange, residential, invited her|him to ... for a|the week|weekend|fortnight, camping, interrail*, vacation, weekend away, go to town with, into town with, spring break, school dance|disco, homecoming, theme park"
    note: "The things to know are who is in charge, how everyone gets home, and that ringing you will never mean trouble."
    counsel: "Ask your child to write out the plan, with names, numbers and the way home, and judge by how good it is."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "The cards lean towards saying yes to your child's plan, if your own checks agree."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for the sense you have spent years putting in. The young only find out that they have it by getting a little room to use it."
          against: "Against it was {{ card.nom }}, the worry of not being in charge for once. It {{ deed }}, so that may ease once you know the details. You will still sleep with the phone by your ear."
          close: "You can give some freedom and still set the terms, since no card can vouch for safety. Find out which adult is responsible and how everyone gets home, and promise that ringing you will never mean trouble."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "Say yes to your child only once you know who is in charge and how everyone gets home."
          not-yet: "Hold off giving your child an answer until you have heard the whole plan."
          "no": "It is fine to say no to your child this time, if the plan is still vague."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would like to be able to say yes, and it is worth letting your child know that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the gaps in what you have been told. “Everyone else is allowed” is being said in several other kitchens tonight, to parents just as unsure as you."
          close: "You can trust your child and still want better arrangements. Ring one of the other parents and compare what you have heard. If you do refuse, say what would make it a yes next time."
  alone:
    signs: ["walk to, bus, train, alone, by himself|herself|themselves, on his|her|their own"]
    note: "Independence is best practised in stages, with you a little further off each time."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, haste]
          "yes": "You can let {% if known %}{{ person.obj }}{% else %}your child{% endif %} try it without you, after a practice run and with clear rules."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that you have already taught. Children often show their best sense when there is no adult beside them to do the thinking."
          against: "Against you was {{ card.nom }}, the pang of not being there. It would come at any age, so it says little about whether this is the right one. But it {{ deed }}, and you should find it easier the second time."
          close: "You know the child and the surroundings better than any cards do, so let the independence come in stages. Rehearse it together, agree a time to check in, and ask {% if known %}{{ person.obj }}{% else %}them{% endif %} whom they would go to for help."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Let {% if known %}{{ person.obj }}{% else %}your child{% endif %} do it alone once you have practised what to do if something goes wrong."
          not-yet: "Wait a little before letting {% if known %}{{ person.obj }}{% else %}your child{% endif %} do this alone, and build up to it."
          "no": "Do not let {% if known %}{{ person.obj }}{% else %}your child{% endif %} do the whole thing alone straight off while you have real doubts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this child to grow up capable, and you are giving the idea a fair hearing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of skipping a stage. Most children manage well while everything goes to plan, and the real test is a flat phone or a friend with a better idea."
          close: "You can be on the side of independence and still take it in steps. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} three “what would you do if” questions, then try a shorter version with you close by."
  looks:
    signs: ["pierc*, dye, hair, makeup, make up, nails"]
    note: "With appearances, it helps to sort what will wash off or grow out from what will not."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "You can let {% if known %}{{ person.obj }}{% else %}your child{% endif %} try the new look, within limits that you agree together."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are being asked first, and that is worth encouraging. Children try out looks to learn what feels like them, and most end up as funny photographs."
          against: "Against you was {{ card.nom }}, which {{ deed }}: worry about what people will think, or how fast childhood is going. It should ease when the same child comes down to breakfast."
          close: "Having a say in the new look may be worth more than stopping it. Check the school's rules, start with the version that is easiest to undo, and leave anything involving needles or chemicals to a professional."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Let {% if known %}{{ person.obj }}{% else %}your child{% endif %} have the new look once you have checked the school's rules and the upkeep."
          not-yet: "Ask {% if known %}{{ person.obj }}{% else %}your child{% endif %} to wait a few weeks for the new look, and see whether the wish lasts."
          "no": "The new look may be too much for now, but {% if known %}{{ person.obj }}{% else %}your child{% endif %} could try a milder version."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see that appearance matters a great deal at that age, and you have not laughed it off."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hurry. A look can be desperately needed this month and embarrassing by the next. “Everyone is allowed” often turns out, on enquiry, to mean two people."
          close: "You can take the wish seriously without granting it today. Ask to see a picture and hear what the attraction is. Then offer something that washes off or comes off, and name a date to talk again."
  tough-sport:
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, strain]
          "yes": "You could let {% if known %}{{ person.obj }}{% else %}your child{% endif %} try the sport, with a good coach and a proper beginners' group."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good coaching, where children are matched sensibly and taught to look after themselves before anyone mentions winning."
          against: "Against you was {{ card.nom }}, which {{ deed }}: picturing your child in the sport at its fiercest. That worry may ease when you see what beginners really do. The cards cannot vouch for safety, so your own eyes matter here."
          close: "You can agree to a taster without agreeing to a whole season. Watch a session first, and ask the coach what happens when a child is hurt or wants to stop."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "Let {% if known %}{{ person.obj }}{% else %}your child{% endif %} try the sport only after you have watched the training and talked to the coach."
          not-yet: "Wait before signing {% if known %}{{ person.obj }}{% else %}your child{% endif %} up, until you know how hard this sport is on children that age."
          "no": "The full version of this sport may be too much for {% if known %}{{ person.obj }}{% else %}your child{% endif %} just now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You take your child's enthusiasm seriously, or you would have refused already."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how much a tough sport can ask of someone still growing. Keen children are poor judges of their own limits, and will say “I'm fine” to keep their place. The cards cannot judge the risks for you."
          close: "You can be glad of the keenness and still set the pace. Ask the club about training hours, its rules on injuries and any gentler class for beginners. A doctor can advise on what suits your child's age and build."
  teen-job:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, doubt]
          "yes": "Letting {{ person.obj }} take the job looks a good idea, with a limit on the hours."
          for: "For you is {{ card.nom }}, which {{ deed }}: a teenager who wants to earn. A job can teach punctuality in a fortnight, and it is remarkable how dear things seem once they cost four hours."
          against: "Against you was {{ card.nom }}, the worry that school and sleep will suffer. But it {{ deed }}, and that looks manageable. Trouble mostly starts when one shift becomes three."
          close: "Agree the limits first, and {{ person.nom }} can have the independence without the exhaustion. Check the local rules for that age, who will be in charge and the way home, then review it after a month."
      failed:
        - helps: [openness, warmth]
          hinders: [strain, others]
          almost: "Let {{ person.obj }} take the job once you have checked the hours, the people and the way home."
          not-yet: "Ask {{ person.obj }} to wait a little before starting work, until there is clearly room for it."
          "no": "Do not agree to the job for {{ person.obj }} on open-ended terms. A smaller version may suit better."
          for: "On your side is {{ card.nom }}, which {{ deed }}. {{ person.nom | capital }} would like to earn something, and that deserves praise whatever you decide."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a teenager finds it very hard to say no to an adult who is paying. “Could you just stay another hour?” will get a yes, and the hour will come out of sleep or homework."
          close: "You can back the ambition by being the one who sets the limits. Go through a normal week with {{ person.obj }}, see what time is really spare, and check what work the law allows at that age."
  pet:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "Say yes to the pet, as long as you would be happy to look after it yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. A child with an animal learns to be gentle and to notice what another creature needs. There is also a fair chance that you will end up the fondest of all."
          against: "Against you was {{ card.nom }}, the feeding and cleaning that outlast every promise. But it {{ deed }}, so the chores should settle into the household routine."
          close: "The pet will be a pleasure if your child's help is a bonus and you are the plan. Go together to meet the kind of animal they want, ask what it costs and how long it lives, and pick a daily job that is theirs."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, means]
          almost: "A pet could work, once you have agreed who does the dull jobs when the novelty wears off."
          not-yet: "Wait a while on the pet, and see whether the wish lasts as well as the begging has."
          "no": "Do not agree to a pet just to stop the pleading, when the work would fall to you."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Wanting something to look after is a lovely thing in a child, and the promises are entirely sincere."
          against: "The catch is {{ card.nom }}, which {{ deed }}: years of upkeep. No child can really promise how they will feel in two winters' time. The cleaning, the vet and the holiday arrangements will all have your name on them."
          close: "Let your child try the caring before any animal depends on it. Offer to mind a friend's pet for a week, and notice who is doing the feeding by Thursday, and whether you mind."
  late-night:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Allow {% if known %}{{ person.obj }} {% endif %}the late night as a trial, with a finishing time that you both agree on."
          for: "For you is {{ card.nom }}, which {{ deed }}: trust, given a bit at a time. Being allowed to stay up or out feels enormous at that age, and it gives your child a chance to show you how they handle it."
          against: "Against you was {{ card.nom }}, the worry that one late night will become the new rule. But it {{ deed }}, so you should be able to keep it on your terms."
          close: "A clear limit makes it much easier to say yes. Fix the hour beforehand. If it is a night out, check who is in charge and how your child gets home, and promise a lift with no lecture."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          almost: "You could allow {% if known %}{{ person.obj }} {% endif %}the late night, once the hour and the arrangements are settled."
          not-yet: "Hold off on letting {% if known %}{{ person.obj }}{% else %}your child{% endif %} have the late night until you know more about the plan."
          "no": "Do not agree to the late night just because everybody else is supposedly allowed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your own child, including what they are like the morning after, and you are giving the request a fair hearing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pressure to say yes. It usually comes with a long list of more reasonable parents, most of whom are being told the same about you. The details tend to be much vaguer."
          close: "Go by what you know of your child, and ask for a proper proposal. It should say how late, which adult will be around and what happens next morning. If that leaves you uneasy, offer an earlier hour."
out:
  steadiness:
    with: doubt
    why: "Children grow by being given a little more say, a step at a time."
    for: "You can set a limit and keep to it, and that is what makes it possible to allow things."
    against: "The worry is shrinking to its proper size. Some of it will always be there, and it need not make every decision."
    close: "So give a yes with firm edges, once you have checked the facts. Agree two conditions, and have your child say them back to you."
  warmth:
    with: silence
    why: "What matters most is whether your child would tell you if it went wrong."
    for: "You are on your child's side, and being trusted by someone like that is a thing that children try to deserve."
    against: "It is getting easier to talk about such things. Being asked at all is a sign that your answer counts."
    close: "So use the yes to keep the talk going. Say plainly that they can always come to you, even if they have broken a rule."
  clarity:
    with: past
    why: "The question is whether this child is ready, at this age."
    for: "You know your child well, and can judge from how smaller freedoms have been handled."
    against: "The picture of them as much younger is slowly giving way. It always lags a year or two behind the child, in every family."
    close: "So go by what you have seen lately. Think of the last time that they showed good sense, and tell them that it is your reason."
failed:
  haste:
    with: steadiness
    why: "Children like to ask when you are busy and an answer is needed at once."
    for: "You can stay calm through a certain amount of pleading, and “I will think about it” is a respectable reply."
    against: "A yes given in a hurry comes with no conditions. Adding them afterwards feels to a child like a broken promise."
    close: "So take the time that you need, and be reliable about it. Name the day when you will answer, and keep to it."
  others:
    with: support
    why: "It is hard to judge while you are being told that everyone else is allowed."
    for: "You have other parents to ask, and many of them will be relieved that somebody did."
    against: "“Everyone” often turns out to be two people. Families can each give in because they believe that all the others have."
    close: "So compare notes before you are outvoted by a rumour. Message one parent whose sense you trust, and ask what they have really decided."
  doubt:
    with: clarity
    why: "Something about this may be bothering you, and it is worth finding out what."
    for: "You can turn a vague worry into a plain question, and most plain questions have answers."
    against: "While the unease has no name, no promise from your child can meet it. You would say yes and fret, or no and be unable to explain."
    close: "So pin it down before you answer. Write the one thing that you are afraid of, and what you would need to know to feel easier."
  silence:
    with: warmth
    why: "You may have heard the request without the reason behind it."
    for: "You can listen without pouncing, and a child who expects a fair hearing will tell you a good deal."
    against: "Children leave out whatever might spoil their case. The missing part could be a worry or a friendship, and may matter more than the thing itself."
    close: "So be curious before you are decisive. Ask why this matters so much just now, and wait for the second answer."
  ideal:
    with: openness
    why: "There may be no answer that keeps your child both delighted and perfectly protected."
    for: "You are inventive, and can usually find a smaller version of a thing that is too big as it stands."
    against: "Wanting to get it exactly right makes it all or nothing. Then a single request turns into a verdict on you as a parent."
    close: "So look for the halfway step. Offer a trial or a part of it, and say what would lead to more."
  strain:
    with: support
    why: "Being worn down is different from being persuaded."
    for: "You need not hold the line alone. Another adult who knows your child can share both the decision and the complaints."
    against: "By the fifteenth time of asking, a yes looks like a rest. But it teaches that fifteen is the number, and leaves you with something new to supervise."
    close: "So decide when you are fresh, and with some backing. Talk it over out of your child's hearing, and then give one answer."
