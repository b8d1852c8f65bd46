# Whether and how the asker will make friends, often in a new town, school or job. The asker may be any age.
"yes": "You are going to find friends, and good ones."
almost: "Friends are on the way, though they will start as acquaintances."
not-yet: "Real friendships will take a little longer to form."
"no": "The cards do not see friends arriving by chance, but they can be found."
dated: "A new friendship may take root {{ time }}."
early: "You may have a first promising conversation {{ time }}."
undated: "The cards put no date on a new friendship yet."
open:
  how:
    out: "Making friends should take less than you fear."
    failed: "Friends are mostly made by seeing the same people often, and that can be arranged."
  what-ahead:
    out: "Your social life looks set to fill out."
    failed: "Your social life may be slow to start, and will grow with a little help."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt]
      "yes": "You are going to make friends, including the kind you can call for no reason."
      lead: "You will make friends by seeing the same people often, and then being the one to suggest something."
      who: "Your next good friend looks likely to be {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are ready to like people, and that is most of what makes a person likeable."
      against: "Against you was {{ card.nom }}, the belief that everybody else already has enough friends. It {{ deed }}, and you can forget that idea. A surprising number of them are hoping that somebody will speak first."
      close: "There is more room for a new friend than you think, and you would be a good one. Choose whoever you find easiest to talk to, pick up on something they have told you, and ask them to join you for lunch or a walk."
  failed:
    - helps: [steadiness]
      hinders: [delay]
      almost: "You should make friends, though they will be acquaintances for longer than you would like."
      not-yet: "Making real friends may take a while longer, so do not be discouraged yet."
      "no": "New friends are unlikely to turn up by chance just now, but you can certainly make some."
      lead: "The way to make friends is to keep turning up in the same place until you are expected."
      who: "The friend worth waiting for will be {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simply being there again next week. People grow fond of a familiar face without noticing."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the slow start. It takes a great many hours to make a friend, and the early ones are mostly small talk. That is when people decide it is not working, and stop."
      close: "Keep turning up and the small talk can become friendship, with no need to sparkle. Pick one group or table where the same people gather, give it eight visits before you judge, and learn a name each time."
    - helps: [warmth]
      hinders: [silence, others]
      almost: "You can make friends, but you may have to be the one who suggests meeting."
      not-yet: "People may be friendly for a while before any of them become real friends."
      "no": "You are unlikely to make friends by waiting to be invited, though that is no reflection on you."
      lead: "To make friends, start with one person rather than a whole group, and offer a definite plan."
      who: "The likeliest new friend is {{ kind }}, but you may have to say hello first."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you would make a good friend. You want real company, and you have time to give."
      against: "The obstacle is {{ card.nom }}, which {{ deed }}. It stands for other people's routines. They sit where they always sit and talk to the same few faces, and can like you very much without thinking to include you."
      close: "You have room for a new friend, so it is easier for you to make the first move. Ask one person to one particular thing, with a day attached. If they cannot come, try somebody else and think no more of it."
details:
  particular:
    signs: ["new girl|boy|guy|kid ... my friend, will we end up|become friends, going to be my friend, gonna be my friend"]
    "yes": "This looks like the start of a friendship."
    almost: "You two could well become friends, with another meeting or two."
    not-yet: "It is a little early to call this one a friendship."
    "no": "This friendship is unlikely to happen by itself, so it may be up to you to start it."
    note: "You have already picked out someone you like, and that is usually the slow part."
    counsel: "Suggest one small, definite thing for the two of you to do this week, and offer a second day if the first fails."
    avoid: [failed.others, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "This looks like the start of a real friendship{% if known %} with {{ person.obj }}{% endif %}, and the liking seems mutual."
          lead: "A friendship{% if known %} with {{ person.obj }}{% endif %} should grow easily, once you meet somewhere besides the usual place."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have already found someone you like, and that is normally the slow part. When talk feels easy to one person, it generally does to both."
          against: "Against you was {{ card.nom }}, the fear of seeming too keen. Making a friend can be as nerve-racking as asking for a date. It {{ deed }}, so the shyness should pass."
          close: "Most people are delighted to find that someone wants to be their friend. Pick up on something {% if known %}{{ person.nom }}{% else %}they{% endif %} said last time, and turn it into an invitation that takes less than an hour."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "You could well become friends{% if known %} with {{ person.obj }}{% endif %}, if you make the first suggestion."
          not-yet: "It will take a few more meetings before this turns into a friendship{% if known %} with {{ person.obj }}{% endif %}."
          "no": "A friendship{% if known %} with {{ person.obj }}{% endif %} is unlikely to happen by itself, however well you get on."
          lead: "Things{% if known %} with {{ person.obj }}{% endif %} are likely to stay friendly but light until one of you suggests meeting up."
          for: "You have {{ card.nom }}, which {{ deed }}. You know good company when you meet it, and the first hello is behind you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: politeness. Each of you may suppose that the other has enough friends already. Two people can go on saying “We should do something” for a year, and mean it every time."
          close: "The difference between an acquaintance and a friend is often just one arrangement. Offer {% if known %}{{ person.obj }}{% else %}them{% endif %} a day and a place, for lunch or a walk. If the answer is “busy”, see whether another day is suggested."
  spare:
    signs: ["spare|backup|second choice? friend & always, can not i keep a? friend~, can not keep a? friend~, left out"]
    note: "That is a lonely feeling, but it does not mean that anything is wrong with you. Closeness mostly grows in twos."
    counsel: "Choose the one person with whom you feel most at ease, and invite them to something without the others."
    avoid: [failed.strain, failed.delay, out.steadiness]
  left-behind:
    signs: ["all having kids|babies, all getting married, all moved away, all settled|settling down"]
    note: "When old friends' lives change shape, looking for new ones is no disloyalty to them."
    counsel: "Look for a group that meets at the hours when you are free, since everybody in it will be free then too."
    avoid: [failed.doubt, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, others]
          "yes": "You should find new friends, whose lives fit the one you have now."
          lead: "New friends are likely to come from people whose old crowd has moved on, just as yours has."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know how to be a friend, because you have done it. There are also plenty of others nearby looking at a newly empty Saturday."
          against: "Against you was {{ card.nom }}, the ache of being the one who stayed put while everybody's life changed shape. Nobody fell out, so there is not even anyone to be cross with. It {{ deed }}, and should trouble you less."
          close: "Making new friends takes nothing away from the old ones. Choose something regular at the very hour when you miss them most, and after a few weeks ask the easiest person there for a coffee."
      failed:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          almost: "You should find new company, though it will be a while before it feels like the old crowd."
          not-yet: "New friends may take some time to find, now that the old ones have moved on."
          "no": "A ready-made group like your old one is unlikely to appear, so look for one person at a time."
          lead: "New friendships will probably need arranging, in a way that the old ones never did."
          for: "{{ card.nom }}, which {{ deed }}, is the proof that you can be close to people. Your friends' lives changed, and that was no judgement on your company."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the comparison. Next to people who knew all your stories, a pleasant new acquaintance feels like hard work. It is easy to forget that the old friends began as small talk too."
          close: "Give somebody new the hours that the old friendships had. Think of an acquaintance whom you rather like, suggest something definite, and do it again within the month. Book a call with an old friend as well."
  their-group:
    signs: ["new group ... like me, his|her friends ... like me"]
    "yes": "The group looks likely to take to you."
    almost: "The group should warm to you, one person at a time."
    not-yet: "The group may need a few meetings to get to know you."
    "no": "The cards see no instant welcome, though one ally would change that."
    note: "Arriving with someone they already like is the best introduction that there is."
    counsel: "Ask beforehand who in the group you would get on with, and begin with that one person."
    avoid: [failed.strain, failed.ideal, out.steadiness]
  lunch-alone:
    signs: ["lunch alone|in|by, eat alone, spoken to nobody|no, sit alone"]
    note: "Those solitary hours are hard, and many people around you are hiding the very same thing."
    counsel: "Find one thing that meets at lunchtime, or one person who also sits alone, and try it once this week."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You will not always spend your breaks alone, and some company looks to be on its way."
          lead: "Your lunchtimes are likely to change through one person, and a seat that gradually becomes yours."
          who: "Look out for {{ kind }}, who may be glad of somebody to sit with too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the others who are also looking busy with a phone. There are more of them than you can see, because they are hiding as well as you are."
          against: "Against you was {{ card.nom }}, the feeling that everybody has noticed and drawn conclusions. Groups mostly form by accident in the first week. The card {{ deed }}, and joining on should get easier."
          close: "You only need one person, and that is a much smaller job than getting into a group. Pick someone who has been friendly, catch them just before the break, and ask, “Mind if I join you?”"
      failed:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          almost: "You should find someone to have lunch with, though it may be only some days at first."
          not-yet: "There may be some more lonely lunchtimes yet, and they do not mean that anything is wrong with you."
          "no": "Lunchtimes are unlikely to change while you stay out of sight, though it is no wonder that you do."
          lead: "The way out of lonely breaks is probably something organised, where a seat comes with it."
          who: "It may take a while, but the one to look out for is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You get through a hard hour every day, and you still want to like people."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how well you cover it. From outside, a person alone looks like a person who wants to be, so the ones who would happily shift along never think to ask."
          close: "You deserve company, and need not walk up to a full table to get it. Find a club or a job that happens at lunchtime, and tell one kind person how the breaks have been."
  language:
    signs: ["language, accent, my english|german|french|spanish"]
    note: "In another language you feel duller than you are, so look for company where there is something to do besides talk."
    counsel: "Try a choir, a team or a language exchange, and tell people that you would like to be talked to slowly."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You are likely to make friends there well before you have mastered the language."
          lead: "Friends are likeliest to come through doing something together, where the language matters less."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your friendliness needs no translating. People remember who turned up, helped and laughed with them, and they forget the grammar at once."
          against: "Against you was {{ card.nom }}, the frustration of having your joke ready two minutes after the subject has changed. But it {{ deed }}. You feel much duller in the new language than you seem, and every week a bit more of you gets through."
          close: "Let people get to know you while your words catch up. Join something that keeps your hands or feet busy, such as cooking or a sport, and go on the same day each week."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, strain]
          almost: "You should make friends despite the language, though probably one at a time and rather slowly."
          not-yet: "Close friends may take a while longer, as the language is still using so much of your energy."
          "no": "Friends are unlikely to come from big, fast conversations while the language is such hard work."
          lead: "With the language in the way, your best route to friendship is one patient person at a time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to try, in a language that makes everything harder. Most people who hear your mistakes could not do half as well in yours."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. In a group, it takes all your effort just to follow, and others can mistake that for wanting to be left alone. They have not met the talkative version of you."
          close: "You will be far more yourself with a single listener who can slow down. Look for someone who is learning your language, and offer half an hour of each over coffee."
  remote:
    signs: ["work* from home, wfh, remote*"]
    note: "Working from home removes the accidental meetings that friendships start from, so yours need putting in the diary."
    counsel: "Take your work somewhere shared one day a week, and choose one evening activity that has the same people every time."
    avoid: [failed.others]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [silence, delay]
          "yes": "You are likely to make good friends even while working from home, once you are a regular somewhere."
          lead: "Working from home, you will find friends by going to the same place at the same time every week."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have no commute to recover from, and you reach the evening actually wanting to see people. Few office workers can say that."
          against: "Against you was {{ card.nom }}, the days that pass without your bumping into anyone. But it {{ deed }}. All an office really provides is the same faces over and over, and you can get that elsewhere."
          close: "Give some of the time you save on travel to meeting people, and friendships should follow. Choose a weekly class, team or shared workspace near home, go six times, and stay for the drink afterwards."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, delay]
          almost: "You can make friends while working from home, though it will take more planning than it used to."
          not-yet: "New friends may take a few months, since working from home gives you so few chance meetings."
          "no": "Friends are unlikely to turn up by themselves while your whole working day is spent at home."
          lead: "With no office to supply people, making friends means putting regular company in your diary."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what is missing, and the cause is your arrangements, which are easier to change than a personality."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. It is a day with nobody in it by accident. There is no chat by the kettle, and by six o'clock, going out to meet strangers can feel like a second job."
          close: "Pick something that gets you out of the door even when you do not feel like it. Sign up for a weekly shift or a team where you would be missed, starting straight after work."
  parents:
    signs: ["mum|mom|dad friend~, mums, moms, baby group, school run|gate, playgroup"]
    note: "Parents often stand with whoever they met first, and many would be glad to be spoken to by someone new."
    counsel: "Pick the one parent whose company you like, and suggest a coffee or the park, with a day attached."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "You are going to make friends among the other parents, probably beginning with just one."
          lead: "Your way in with the other parents is through one of them, on a day when the group is not there."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have plenty in common with these people, including being tired, and you keep meeting at the same time in the same place."
          against: "Against you was {{ card.nom }}, the sight of a huddle with its backs to you. Often it is only people clinging to the first person they met. But it {{ deed }}, and there are more gaps than it seems."
          close: "You need one friendly parent far more than you need the whole circle. Look for somebody else who is standing alone, ask about their child, and this time find out the grown-up's name too."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          almost: "You should make a friend among the parents, though perhaps not in the group that you are watching."
          not-yet: "Friendship with the other parents may take another term or so of hellos."
          "no": "The other parents are unlikely to draw you in by themselves, and that is no judgement on you."
          lead: "The other parents are probably more distracted than unfriendly, so friendship will come slowly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like somebody to share all this with, and several of the people around you feel exactly the same."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the worst possible conditions for making friends. Everybody is late, has one eye on a child and talks to whoever they already know, and no sentence ever gets finished."
          close: "You have the friendliness, but it needs longer than five hurried minutes. Pick the parent whose child gets on with yours, and suggest the park and a coffee on a named day."
  school:
    signs:
      - "new school, new sixth form, transferring, changing|switching|moving schools, high|secondary school, camp"
      - "at school, in class, my class, sit with at lunch, starting school|college|uni|university, middle school, freshers, at uni|college|university, freshman year, in halls, dorm, classmates"
    note: "A new face makes people curious, and it takes only one of them to change how the whole day feels."
    counsel: "In your first week, ask whoever sits next to you one question a day, and join one club straight away."
    avoid: [failed.strain, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "You will make friends there, and probably sooner than you think."
          lead: "Starting there should go better than you fear, with one friendly person making all the difference."
          who: "Your first real friend there looks to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being new, which is more use than it feels. People are curious about a fresh face, and some of them are a bit tired of the old ones."
          against: "Against you was {{ card.nom }}, the dread of not knowing where to sit at lunch. It {{ deed }}, so that part should be over quickly. You will look much less lost than you feel."
          close: "You only need one friend to begin with, and the rest come through them. Ask whoever is next to you something easy, like where to go next, and say hello by name the day after."
      failed:
        - helps: [openness, support]
          hinders: [others, delay]
          almost: "You will make friends there, though maybe not with the first people you meet."
          not-yet: "Making friends there may take a few weeks, and a quiet start is normal."
          "no": "Friends may not come up to you by themselves there, but you can find them."
          lead: "The first days there may feel lonely, and joining something is the quickest way through."
          who: "Look out for {{ kind }}, perhaps at the edge of a group."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready to like people, and somebody there is hoping for a friend just as much as you are."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for groups that look closed. Mostly they are only sitting where they sat yesterday, and it has not crossed their minds that you would like to be asked."
          close: "It is easier to make friends while doing something than by walking up to a table. Pick one club or team and go three times before you judge it. If anyone is unkind, tell an adult you trust."
  college:
    signs: ["freshers, uni, university, college, semester, tute, halls, dorm"]
    note: "Few students keep the friends of their first weeks, and the lasting ones often turn up a term or two later."
    counsel: "Ask one person from your course for a coffee after class, and try a society small enough to learn your name."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "You will find your people among the other students, even if they are not the first you meet."
          lead: "Your student friends are likely to come from sitting by the same few people week after week."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how many chances student life gives you. There is always another class, club or queue, full of people with the same things to complain about."
          against: "Against you was {{ card.nom }}, the impression that everybody else makes friends instantly. But it {{ deed }}. Those early crowds are mostly strangers holding on to each other, and they reshuffle within a term or two."
          close: "There is more time to make friends than it seems, and more people hoping to be spoken to. After a class, ask whoever sat nearest if they fancy a coffee."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, silence]
          almost: "You should make good friends as a student, though it may take a term or two."
          not-yet: "Your real student friends may be a little way off, and a slow start is very common."
          "no": "Friends are unlikely to come from classes alone, so give yourself another place to meet them."
          lead: "You are likeliest to make student friends in something small that meets every week."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want proper friends, and you are in a place full of others who want the same and are hiding it just as well."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way students sit side by side without speaking. Everyone files in, faces the front and leaves, and each concludes that the rest are not interested."
          close: "The people are there, and what you need is a reason to talk to them. Join a society where you have to do something together, and go three times before you decide about it."
  moved:
    signs:
      - "moved, the move, new city|town|country, new to, know nobody, relocat*, abroad, expat, in this town|city, meet people|ppl here, friends here"
      - "moving to, lived here, new here, new in town, new area|neighbourhood|neighborhood|village|state, know no one, not know anyone|anybody, emigrat*, since moving, just arrived, in this village|country, am since ... years in"
    note: "A new place commonly takes a year or two to yield real friends, so a slow start is no judgement on you."
    counsel: "Choose one weekly thing within easy reach of your new home, and tell the people there that you are new."
    failed:
      delay:
        with: steadiness
        why: "In a new place, every friendship has to start from nothing."
        for: "You have already done the larger thing by moving, and can manage turning up somewhere once a week."
        against: "The slow part is that nobody here has any history with you. Old friendships took years too, but you were not counting then."
        close: "So start a history. Pick one club, class or team near home, and go every week for two months before you judge the town."
      others:
        with: openness
        why: "People who have always lived there are seldom looking for anyone new."
        for: "You are free to try anything here, with no reputation to keep up."
        against: "Other people's weeks are already full of family and old friends. They can like you very much and still never think to invite you."
        close: "So look for those who arrived lately, as you did. Try a beginners' class or a newcomers' group, where everybody has a free Saturday."
      silence:
        with: warmth
        why: "Nobody around you may realise that you are short of company."
        for: "You can be friendly in small exchanges, and people enjoy helping a newcomer."
        against: "Silence about it is natural, since loneliness is awkward to admit. So you look settled and busy, and are left in peace."
        close: "So say it lightly to the next person you like. Try “I am still new here, where do people go?”, and ask whether they ever go themselves."
    whole:
      out:
        - helps: [openness]
          hinders: [delay, doubt]
          "yes": "You will find your people here, and the place will feel quite different when you do."
          lead: "You will make friends here by becoming a regular somewhere, and admitting that you are new."
          dated: "You should have someone here to call a friend {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the advantage of being new. You can ask anybody where to go and what to join, and people love being the expert."
          against: "Against you was {{ card.nom }}, the lonely stretch after a move, when you know the way to everything and have nobody to meet there. It {{ deed }}, so that should be nearly over."
          close: "The quickest way to stop being lonely here is to say that you are new. Tell the next friendly person that you do not know many people yet, ask what they would join, and go along twice."
      failed:
        - helps: [steadiness, support]
          hinders: [past, delay]
          almost: "You should make friends here, though it will take a while for them to feel like old ones."
          not-yet: "Finding your people here will take a little longer, and it is still early days."
          "no": "Close friends may not come quickly here, and that is the usual way after a move."
          lead: "The loneliness should ease as you see the same few faces each week, even before they are friends."
          dated: "This place could start to feel friendly {{ time }}."
          undated: "There is no date for making friends here until you are a regular somewhere."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have made friends before and have not lost the knack. Nearly everyone you are close to was once a stranger."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the people you left behind, who have known you for years. Beside that ease, any new conversation feels thin and hardly worth repeating."
          close: "Your old friendships began with small talk too, so give the new ones the same chance. Find something that meets weekly and keep going. On the way home, ring someone from your old life and tell them who you met."
        - helps: [openness, warmth]
          hinders: [others]
          almost: "You can find friends here, most likely among other people who are also new."
          not-yet: "It may take a while to find your people here, so do not take it personally."
          "no": "Friends are unlikely to come knocking in a new place, but there are people here looking for one."
          lead: "Start with other newcomers, who need a friend as much as you do."
          dated: "With a little looking, you could have friends here {{ time }}."
          undated: "There is no date for making friends here until you find where the other newcomers go."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your free time and your wish for company. You are the rare person who can say yes to Thursday."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the settled people and their full weeks. They made their friends long ago, and can be perfectly welcoming without ever getting round to an invitation."
          close: "You have time for new friends, so look for people who do too. Try a beginners' class or a group where everyone arrives alone, and ask whoever seems least at home how long they have been here."
  job:
    signs: ["new job, at work, colleagues, coworkers"]
    note: "Work hands you the same faces every day, and the breaks are where they turn into people."
    counsel: "Take your breaks where the others take theirs, and say yes to the first invitation that work brings."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "You should make friends at this job, starting with one person and spreading from there."
          lead: "Friends at work should come through breaks and shared grumbles, a few minutes at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. A job puts the same faces in front of you day after day, and gives you the same things to complain about. Many good friendships have had no better start."
          against: "Against you was {{ card.nom }}, the sense that everyone already has their people. It {{ deed }}. What looks like a closed circle is often just colleagues sitting where they sat yesterday."
          close: "Being around should do most of it, with a little push from you. Pick the colleague who is easiest to talk to, ask where they get lunch, and whether you can tag along."
      failed:
        - helps: [openness, warmth]
          hinders: [others, delay]
          almost: "You should find friendly company at work, though a real friend may take longer."
          not-yet: "Friends at this job are likely to take a few more months."
          "no": "This job may give you pleasant colleagues rather than close friends, at least for now."
          lead: "Friendship at this job is likely to start with one colleague, away from the main group."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness. You want to know the people you spend all day with, and there is usually somebody else in the building who feels the same."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: habits formed before you came. People have their seats and their old jokes, and forget that a newcomer needs asking. It feels personal, though it seldom is."
          close: "You will find it easier to get to know one colleague than to break into a group. Take your break when the friendliest one does, and follow up on something they mentioned. Keep an evening for people outside work, too."
  later-life:
    signs: ["sheltered, retire*, care home, widow*"]
    note: "Later in life, plenty of people have an empty chair to fill and are too polite to say so."
    counsel: "Ask one neighbour in for a cup of tea, and see what the library or the local hall has on by day."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You will make friends at this time of life, and you should find others just as glad of the company."
          lead: "New friends are likeliest to come from seeing the same faces at the same time each week."
          for: "For you is {{ card.nom }}, which {{ deed }}: a lifetime's practice at people. You know whom you like, and you have the time for a second cup of tea, which is when friendships generally start."
          against: "Against you was {{ card.nom }}, the belief that everyone your age has all the friends they need. But it {{ deed }}, and you should soon find otherwise. A great many have an empty chair to fill and are too polite to mention it."
          close: "Be the one who speaks first, and you will be doing someone a kindness. Choose a weekly group, go to it four times, and then ask the person you like best to stay for a coffee."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, delay]
          almost: "You should make new friends in these later years, though they will be acquaintances for a while first."
          not-yet: "New friendships will take some months to grow, and your age is no bar to them."
          "no": "Do not count on company coming to your door, though it is there to be found at any age."
          lead: "Finding friends now will take a little arranging, where work or family once did it for you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want company and have plenty to bring to it, including stories that nobody here has heard."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: everybody's fear of imposing. People can nod to each other for a year, each supposing that the other prefers to be left in peace. And a new friend cannot feel like an old one straight away."
          close: "It is easier to get past the nodding when there is something to do together. Ask at the library or on a noticeboard what meets regularly, and offer to help with the teas. Everybody talks to that person."
  adult:
    signs: ["adult, grown man|woman|up, friends at <number>, my <number> s, at my age"]
    note: "It is harder for adults only because nobody puts them in the same room every day any more."
    counsel: "Sign up for something that runs for a whole term, so that the same adults are in the same room each week."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          "yes": "You can still make good friends at your age, and the cards see you doing it."
          lead: "At your age, friends are made by seeing the same people every week until somebody suggests a coffee."
          for: "{{ card.nom }}, which {{ deed }}, stands for turning up regularly. School made friends for you by putting the same faces in the same room, and a choir or a walking group works just as well."
          against: "Against you was {{ card.nom }}, the worry that other adults have all the friends they need. But it {{ deed }}. Plenty of them are going home and wondering exactly what you are."
          close: "Asking somebody for coffee stops feeling odd once you are a familiar face. Pick something that meets weekly and go six times. Stay to stack the chairs, since that is when people talk."
      failed:
        - helps: [openness, warmth]
          hinders: [means, delay]
          almost: "You are likely to make friends at your age, but you will have to be the one who names a date."
          not-yet: "New friends take longer at your age, so think in months before you lose heart."
          "no": "At your age friends are unlikely to turn up by chance, though they can still be made on purpose."
          lead: "Making friends as an adult is mostly a matter of asking, and then asking again when they are busy."
          for: "You have {{ card.nom }} on your side, which {{ deed }}. It is your willingness to make room for somebody new, and other adults find that more flattering than strange."
          against: "In the way is {{ card.nom }}, which {{ deed }}: full diaries. Two grown people can like each other, agree that they must have lunch, and say so again a year later, meaning it both times."
          close: "Since you have the room and other people are short of time, make your invitation easy to accept. Think of an acquaintance you enjoy talking to, and offer half an hour's coffee near them, with two dates to choose from."
  shy:
    signs: ["shy, introvert*, social anxiety, awkward, quiet"]
    note: "Shy people take longer to get started, and are often the friends whom others keep longest."
    counsel: "Choose a group with a task to get on with, where you can be quiet and still be one of them."
  best:
    signs: ["best friend"]
    note: "Nobody is met as a best friend, and the title goes to some ordinary one a few years in."
    counsel: "Think who you most enjoy among the people you already know, and trust them with one slightly more personal thing."
    avoid: [failed.others, failed.strain]
  will-they-have-me:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The group looks likely to welcome you, and to be gladder of a newcomer than you expect."
          lead: "Expect the members to be curious about you at first, and saving you a seat before long."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are interested in the very thing that they give up their evenings for, and their families stopped listening years ago."
          against: "Against you was {{ card.nom }}, the fear of being the odd one out in a room where everybody has a usual chair. Old members often look like a clique merely because they are catching up. But it {{ deed }}, and that feeling should not outlast a few meetings."
          close: "Being keen will matter more to this group than being like the rest. Write to whoever organises it, say that you are new, and ask which meeting would be best to come to."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, others]
          almost: "The group will probably have you, though it may take a few meetings to warm up."
          not-yet: "It may be some months before the members treat you as one of their own."
          "no": "Do not count on an instant welcome from a group that has known each other so long."
          lead: "The members are likely to be polite first and friendly later, as established groups usually are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to walk into a room of strangers because you like what they do, and every member once did the same."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the slow ways of an old club, with its jokes that nobody explains and its rule about the mugs. They may have seen newcomers come twice and vanish, and learnt to wait."
          close: "You cannot arrive as an old member, but you can become a familiar face. Ask to visit as a guest, and help put the chairs away afterwards. You will see whether you want them, too."
  joined-club:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          "yes": "Joining the group is going to work, and you look like getting a real friend out of it."
          lead: "Friendship at the club should creep up on you, somewhere around the sixth or seventh time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for seeing the same faces every week with something to do. That is how everybody made friends at school, and nobody has found a better way."
          against: "Against you was {{ card.nom }}, the feeling of being the new one. At first you go home having discussed only the activity, and wonder what the point was. But it {{ deed }}, and the talk should start to wander."
          close: "You have picked the right method, and it mostly needs repeating. Go even on the weeks when you do not feel like it, and say yes to whatever happens afterwards, since that is where the friends are made."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, silence]
          almost: "The group should bring you a friend, though you may have to make the first suggestion."
          not-yet: "It will take a few months at the club before pleasant faces turn into friends."
          "no": "Turning up to the group may bring you only acquaintances, unless something happens outside it."
          lead: "The club will supply the people, but friendship needs a meeting that is not on the timetable."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done something about wanting company, and several of the others probably came for the same unmentioned reason."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the cheerful “see you next week”. People can like each other for years on those terms, each assuming that the other has quite enough friends."
          close: "Joining gets you into the room, and one invitation can do the rest. Notice who is easiest to talk to, and ask whether they have time for a coffee afterwards."
out:
  openness:
    with: doubt
    why: "Your interest in other people is what will draw them to you."
    for: "You are ready to try things and to ask questions, and people remember whoever seemed glad to hear their answer."
    against: "Any fear of not fitting in is wearing off. Most people are too busy with their own shyness to examine yours."
    close: "So follow your curiosity, now that you feel less nervous. Find a club or a group for something that you like, and look up when it next meets."
  steadiness:
    with: delay
    why: "The faces that you see regularly are the likeliest to become your friends."
    for: "You are a creature of habit in the best way, and people relax around someone whom they can count on seeing."
    against: "The slow stage, when nobody gets beyond a nod, is coming to an end. You are becoming somebody whose absence would be noticed."
    close: "So keep turning up, because people are ready for more than a nod. Learn the name of one person whom you keep seeing, and use it."
  warmth:
    with: silence
    why: "A small kindness is likely to be how you get talking to somebody."
    for: "You notice when someone needs a seat, a hand or a friendly word, and you offer it without making a fuss."
    against: "The shyness that keeps first conversations short is thawing, and they are starting to run on by themselves."
    close: "So let the next kindness run on into a conversation. Stay five minutes longer than you need to, and tell them something about yourself."
failed:
  delay:
    with: steadiness
    why: "Getting to know somebody takes many more meetings than you might expect."
    for: "You can be patient and keep turning up, which is how an acquaintance becomes a friend."
    against: "The start is slow, and small talk can feel like getting nowhere. It is tempting to give up just before it turns into something more."
    close: "So give it a few more meetings before you judge. Choose one regular place, and go every week for two months."
  silence:
    with: warmth
    why: "Somebody has to suggest meeting again, and most people are too shy to."
    for: "You like people, and it shows once you get talking. Somebody has probably gone home thinking that you were nice."
    against: "Pleasant chats end with “See you around”, because each person is afraid of seeming keen. They can go on like that for a year."
    close: "So when you like someone, be the one who asks. After the next good chat, suggest something small, and name a day for it."
  doubt:
    with: openness
    why: "Wondering whether people like you makes it harder to get to know them."
    for: "You are curious about others, and when a subject catches you, you forget to be nervous."
    against: "Self-doubt keeps half your mind on how you are coming across. It is easy to hang back so as not to impose, and then people think that you are not interested."
    close: "So be curious about the other person, and you will worry less about yourself. Learn one thing about somebody, and ask after it when you meet again."
  others:
    with: openness
    why: "It is hard to begin when everyone else seems to know each other already."
    for: "You are open to all sorts of people, including those who are older, quieter or odder than your usual company."
    against: "Other people's groups look closed from outside, and they are the hardest place to start. Meanwhile it is easy to overlook somebody who feels just as you do."
    close: "So keep an open mind, and look beyond the busiest group. Find one person who is also alone, and say hello."
  ideal:
    with: warmth
    why: "You may be hoping to feel close to someone sooner than is possible."
    for: "You have a great deal of affection to give, and you know how good a real friendship can be."
    against: "Beside the perfect friend, who understands everything at once, each new person seems a bit flat. It is easy to give up on them too early."
    close: "So spend a little of that affection on someone who is merely pleasant. Give them a second and a third conversation before you decide."
  strain:
    with: support
    why: "Meeting people takes energy, and it has to come out of an ordinary week."
    for: "You have someone who already knows and likes you, even if they are far away or you have not spoken lately."
    against: "Friendship takes energy, and staying at home is always easier on the day. It is easy to lose touch without meaning to."
    close: "Some encouragement from that person will make the effort easier. Pick just one outing this week, and arrange to tell them about it afterwards."
