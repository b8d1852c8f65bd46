# Whether to join a club, choir or group, or to volunteer. The group, and whether the asker knows anyone in it, are not known.
doing: "joining the group"
"yes": "The cards are in favour of your joining."
almost: "Joining looks a good idea, but go once as a visitor first."
not-yet: "Find out more about the group before you sign up."
"no": "The cards lean against joining this particular group just now."
advice: "Most groups will let you come once just to look."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt, others]
      "yes": "Do sign up, because you are likely to enjoy both taking part and the people you do it with."
      for: "For you is {{ card.nom }}, which {{ deed }}: the pleasure of being part of something. It is easy to get to know people when you have a job to do together."
      against: "Against you was {{ card.nom }}, the worry that you will not fit in or be good enough. But it {{ deed }}. Most groups are short of people, and delighted when anybody offers."
      close: "You will probably feel welcome well before you feel confident. Message whoever runs things, and ask whether you can try it once or twice before you sign up for good."
  failed:
    - helps: [clarity, warmth]
      hinders: [strain, means]
      almost: "Sign up, but first find out how much of your time they will really want."
      not-yet: "Wait to sign up until you have a bit more time to spare."
      "no": "Do not sign up just now if it means squeezing more into a full week."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You like to do your share, and any group would be lucky to have you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that these things grow. One evening a month turns into emails, extra dates and a rota, and the helpful people get asked first."
      close: "You will only enjoy taking part if you have the time for it. Before you sign up, ask someone who already does it how many hours they gave last month. Then look at your diary and see what you would have to drop."
    - helps: [openness, clarity]
      hinders: [others, ideal]
      almost: "Go along once to try it, and sign up if you like the people."
      not-yet: "Hold off signing up until you have seen what an ordinary session is like."
      "no": "Do not sign up just because you like the idea or feel that you should."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You want to get involved in something, and there is more than one place that would be glad of you."
      against: "Against you is {{ card.nom }}, which {{ deed }}: you cannot tell from outside what a group is like these days. Two clubs can do exactly the same thing, and one is a joy while the other argues about the biscuits."
      close: "It is worth being choosy about who gets your free time. Ask to sit in once, with no promises. On the way home, notice whether you feel cheered up or just relieved to be out."
details:
  church:
    names:
      church: "back to church, new church"
      the mosque: "back to the? mosque"
      the synagogue: "back to the? synagogue|shul"
      temple: "the? temple"
      the gurdwara: "gurdwara"
      chapel: "chapel"
      Mass: "to mass"
      the Quaker meeting: "quaker~"
    "yes": "The cards are in favour of your going along."
    almost: "It looks worth going along once, simply as a visitor."
    not-yet: "Find out a little more about the congregation first."
    "no": "The cards would not hurry you there just now."
    note: "The cards have no view on faith, but you can sit at the back of a service without promising anything."
    counsel: "Whenever you do go to {{ it }}, choose an ordinary week, and notice how you feel on the way home."
    avoid: [failed.means, failed.silence, out.steadiness]
  office:
    signs: ["run|stand for the ... board|committee|council, join the committee|pta|board, school governor"]
    "yes": "The cards are in favour of your putting your name forward."
    almost: "It looks worth standing, once you know what it involves."
    not-yet: "Sit in on a meeting before you put your name forward."
    "no": "The cards lean against your standing this time."
    note: "Such posts are mostly reading and evening meetings, and best borne by someone with one thing that they want to change."
    counsel: "Ask a present member how many hours a month the seat really takes, and what they have managed to get done."
    avoid: [failed.ideal, failed.means, failed.doubt, out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, strain]
          "yes": "Put your name forward for the post, because you look like being good at it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care how the thing is run, and you are taking the job seriously before you even have it. Most committees would be thankful for either."
          against: "Against you was {{ card.nom }}, the notion that such posts go to people who know what they are doing. Mostly they go to people who did not look at the floor quickly enough. But it {{ deed }}, and you can learn as they did."
          close: "You do not need to be an expert to be useful in this role. Ask whoever held it last how many evenings it takes, and choose one thing that you would like to get done in your term."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, others]
          almost: "Take on the post, once you know the real hours and when your term would end."
          not-yet: "Sit in on a meeting or two before you put your name down for the post."
          "no": "Do not take on this post just because somebody has to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to do your bit, and people like that are scarce enough to be noticed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the job described as “only a meeting a month”. That leaves out the papers, the messages and being stopped in the corridor, and such posts are far easier to get than to hand on."
          close: "Your goodwill is worth too much to spend on a role that you might resent. Ask to see the last few sets of minutes, and offer to help with a single task first."
  union:
    signs: ["union"]
    "yes": "The cards are in favour of joining the union."
    almost: "Joining the union looks a good idea, once you know what the dues cover."
    not-yet: "Find out more about the union before you sign up."
    "no": "The cards are lukewarm about the union, though the choice is yours."
    note: "A union is a little like insurance, in that it seldom helps with trouble that began before you joined."
    counsel: "Ask the union's representative what the dues are, and what they have done for members where you work this year."
    avoid: [failed.strain, failed.others, failed.doubt, failed.ideal, out.warmth, out.openness, out.steadiness]
  lunch:
    signs: ["sit with"]
    "yes": "The cards are in favour of sitting with them."
    almost: "Sit with them, starting beside the friendliest face."
    not-yet: "Get to know one of them first."
    "no": "The cards would pick a different table for now."
    counsel: "Talk to the friendliest of them before lunch one day, so that walking over is only carrying on a conversation."
    avoid: [failed.strain, failed.silence, failed.means, failed.doubt, out.steadiness, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Go and sit with them at lunch, because there is likely to be more room for you than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. Lunch is about the easiest place to join people, since everyone has something to do with their hands and listening counts as taking part."
          against: "Against you was {{ card.nom }}, the walk to the table, when it feels as if the whole room is watching. But it {{ deed }}. The room is mostly thinking about its sandwiches."
          close: "A few nervous seconds could get you much nicer lunchtimes. Arrive while there are still spare seats, pick the friendliest face and say, “Mind if I sit here?” You don't have to be funny on the first day."
      failed:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          almost: "Sit with them at lunch, but get chatting to one of them first so that you can walk over together."
          not-yet: "Give it a few days before joining their lunch table, and get to know one of them meanwhile."
          "no": "That lunch table may not be the easiest place for you just now, so try a smaller group first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready for some new company at lunch, and it takes a bit of nerve even to think of changing seats."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a table with its own habits. People who eat together daily have running jokes and usual chairs. Without meaning any harm, they can leave a newcomer smiling along at a story that began last month."
          close: "It is much easier to get to know one person than a whole table. Talk to the one you like best, in the queue or on the way there, and see whether lunch together follows naturally."
  lonely:
    signs: ["know a soul, not know anyone, meet people, make friends, lonely, out of the house, days are long, feel ... useless"]
    note: "Friends are made most easily side by side, with something to do and no need to be interesting."
    counsel: "Ask whether people stay for a drink or a cup of tea afterwards, since that is where the friends are made."
    avoid: [failed.strain, failed.silence]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Join the group, because it is about the easiest way there is to make friends."
          for: "For you is {{ card.nom }}, which {{ deed }}. It offers the same faces every week and something to do with your hands or feet. Friendship grows well side by side, when nobody has to be interesting."
          against: "Against you was {{ card.nom }}, the embarrassment of going in order to meet people. It {{ deed }}. Half of any club is there for that very reason, and claims to be there for the exercise or the books."
          close: "Keep turning up, and the company should follow. Put the next four meetings in your diary, and stay for the drink or the tidying afterwards, which is where the talking happens."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "Join, once you have found a group that leaves time for talking."
          not-yet: "Try a couple of groups as a visitor before you settle on one to join."
          "no": "Do not join something that you would not enjoy, just in the hope of friends."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty about wanting company. Plenty of people feel the same and never get as far as looking up a club."
          against: "Against you is {{ card.nom }}, which {{ deed }}: expecting too much of the first evening. You can come home from a friendly room feeling lonelier than before. It takes weeks for faces to become people, so you need a reason to keep going."
          close: "Pick an activity that you would like even on the nights when nobody talks to you. Ask the organiser whether the same people come regularly, and whether they go anywhere afterwards. A small group will learn your name sooner."
  not-good-enough:
    signs: ["my age, can not throw|sing|play|run, no good at, too old"]
    note: "Most groups are far shorter of people who turn up than of people with talent."
    counsel: "Tell the organiser frankly what your standard is, and ask whether there is a session for people like you."
    avoid: [failed.silence, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Join the group. You do not have to be any good yet to be welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}: a willingness to turn up. Most clubs have all the talent they need, and are desperate for people who come on a wet evening in November."
          against: "Against you was {{ card.nom }}, the fear of being the worst there. But it {{ deed }}, and it should not survive a session or two. If you are the worst, you will have a friend for life in whoever held the post before you."
          close: "Keep coming, and you will belong well before you are good. Message the organiser to say that you are a beginner, and ask which session is best to start with."
      failed:
        - helps: [openness, support]
          hinders: [ideal, doubt]
          almost: "Join, but ask first whether the group has room for beginners."
          not-yet: "Go and watch the group once before you join, and see what the standard really is."
          "no": "Do not start with a group that is out to win things. Look for its easy-going cousin."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to have a go even though you do not expect to shine, which is the best spirit in which to take up anything."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: groups differ, and they all say “all welcome”. Some mean it, and some mean all who did this seriously at school. One evening of trailing behind could put you off something that you would have loved."
          close: "Find the right level and your lack of skill will stop mattering. Ask the organiser, “When did a complete beginner last join, and are they still coming?”"
  volunteer:
    signs: ["volunteer*"]
    "yes": "The cards are in favour of your volunteering."
    almost: "Volunteering looks a good idea, but try one session first."
    not-yet: "Find out more about the work before you volunteer."
    "no": "The cards lean against this particular volunteering just now."
    note: "Being expected somewhere, by people who are glad of you, does the helper as much good as anyone."
    counsel: "Ask whether you could try a single shift before putting your name on the volunteers' rota."
    avoid: [failed.means, failed.ideal]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, strain]
          "yes": "Do volunteer, because it looks likely to do you as much good as anyone."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being expected somewhere. There is a lot to be said for a few hours in which you are plainly useful and somebody knows how you take your tea."
          against: "Against you was {{ card.nom }}, the worry about being new and in the way. But it {{ deed }}. Places that run on volunteers are too short of hands to leave anyone standing about for long."
          close: "They need the help far more than they need you to know the ropes. Get in touch and ask whether you can come along for a trial shift."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, haste]
          almost: "Volunteer, but decide how many hours you can give before they ask you."
          not-yet: "Wait to sign up as a volunteer until you know what the role really involves."
          "no": "Do not promise to volunteer every week on a wave of good feeling."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like your time to be of use to somebody, and that wish will be just as good next month."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that good causes are bottomless. A willing person comes for a morning and ends up with the keys, and it is much harder to let down a charity than an employer."
          close: "You will help for longer if you offer only what you can easily spare. Ask the organiser what the smallest useful commitment is, and whether you could watch a session first."
  which:
    names:
      the choir: "choir"
      the book club: "book club|group"
      the walking group: "rambl*, walking group"
      the sorority: "sorority"
      the fraternity: "frat, fraternity"
      the five-a-side: "five a side"
      the team: "team"
      the PTA: "pta"
      the running club: "run|running club"
      the society: "society"
      the sea shanty group: "shanty"
      the morris side: "morris"
      the band: "band"
      the orchestra: "orchestra"
      the guild: "guild"
      the clan: "clan"
      the neighbourhood watch: "neighbourhood|neighborhood watch"
      the Rotary Club: "rotary"
      the WI: "the wi, womens institute"
      the Inner Wheel: "inner wheel"
      the Lions Club: "lions club"
      the Young Farmers: "young farmers"
      the parish council: "parish council"
      the student council: "student council"
      the committee: "committee"
      the campaign: "campaign"
      the swimming club: "swimming|swim club|team"
      the cycling club: "cycling club"
      the rowing club: "rowing"
      the climbing club: "climbing"
      the tennis club: "tennis"
      the golf club: "golf"
      the bowls club: "bowls"
      the cricket club: "cricket"
      the rugby club: "rugby"
      the football team: "football"
      the soccer team: "soccer"
      the netball team: "netball"
      the hockey team: "hockey"
      the volleyball team: "volleyball"
      the basketball team: "basketball"
      the softball team: "softball"
      the badminton club: "badminton"
      the pickleball club: "pickleball"
      the darts team: "darts"
      the bowling league: "bowling"
      the quiz team: "quiz|trivia team"
      the chess club: "chess"
      the bridge club: "bridge club"
      the drama group: "drama club|group|society, am dram, amdram, community theatre|theater"
      the improv group: "improv"
      the debate club: "debate, debating"
      the writing group: "writing|writers group"
      the knitting group: "knitting"
      the sewing group: "sewing, quilting"
      the art club: "art club|group"
      the camera club: "camera|photography club"
      the gardening club: "gardening|garden club"
      the film club: "film club"
      the dance group: "dance group|team|troupe|crew"
      the cheer squad: "cheer, cheerleading"
      "the D&D group": "dnd, dungeons and dragons"
      the board game club: "board game~"
      the ukulele group: "ukulele"
      the bell ringers: "bell ringers|ringing"
      the Scouts: "scouts"
      the Guides: "guides"
      the cadets: "cadets"
      the U3A: "u3a"
      Toastmasters: "toastmasters"
      "the Men’s Shed": "mens shed"
      the Ramblers: "ramblers"
      the youth group: "youth group"
      the robotics club: "robotics"
      Model UN: "model un"
      the yearbook team: "yearbook"
      the league: "league"
    "yes": "The cards are in favour of joining {{ it }}."
    almost: "Joining {{ it }} looks a good idea, but go along once first."
    not-yet: "Find out more about {{ it }} before you sign up."
    "no": "The cards lean against joining {{ it }} just now."
    counsel: "Find out when {{ it }} next meets, and whether you may come once as a visitor with nothing signed."
    failed:
      others:
        with: warmth
        why: "Whether you would enjoy {{ it }} depends on who is in it."
        for: "You come ready to like people, and a good group will notice that on the first evening."
        against: "The other members have their places and their old jokes already. Some groups shuffle up for a newcomer, and some only mean to."
        close: "So try {{ it }} as a guest before you decide. Go by whether anyone talks to you in the break."
      strain:
        with: clarity
        why: "Joining {{ it }} means going in the tired weeks as well."
        for: "You know which of your evenings are really free, and which only look it."
        against: "Tiredness is what ends most memberships. There is usually something to do between meetings too, and a pleasure can become one more thing you are behind with."
        close: "So ask what {{ it }} expects in its busiest month. Set that against yours, and see whether both would fit."
      doubt:
        with: support
        why: "You cannot tell from outside whether {{ it }} is meant for people like you."
        for: "You can simply ask, since somebody there looks after newcomers and would be glad to hear from one."
        against: "Doubt fills the room with experts who have all been friends for years. Most of them pictured just the same before they came."
        close: "So write two lines to {{ it }}. Ask who tends to come, and whether someone would look out for you at the door."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Join {{ it }}, as you are likely to have fun and make a friend or two."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good company that you do not have to organise. The same people turn up each time, and there is always something to talk about."
          against: "Against you was {{ card.nom }}, the dread of walking in when everyone else knows each other. But it {{ deed }}, so that feeling should not last. Every one of them had a first day too."
          close: "One awkward arrival is a small price for somewhere to belong. Message {{ it }} and ask when newcomers can come, so that somebody is looking out for you. Give it three visits before you make up your mind."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, means]
          almost: "Join {{ it }} once you have checked the hours and the cost."
          not-yet: "Wait to join {{ it }} until you could turn up regularly without a struggle."
          "no": "Do not sign up for {{ it }} just now, while you are unsure that you can keep it up."
          for: "For you is {{ card.nom }}, which {{ deed }}: you fancy doing something with other people, and that is worth acting on sooner or later."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the regular commitment. That sounds easy on a free afternoon, and feels different when you are tired, it is raining and people are expecting you."
          close: "You will enjoy {{ it }} only if it fits into your real week. Find out when they meet and what members pay. Then keep that time free for a fortnight, and see whether you could have gone."
  rejoin:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Rejoining looks like a good idea, and you should find your place in the group again quickly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already know what it is like when the group has a good day, and it is hard to get that feeling on your own."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the awkwardness of walking back in. It should last about as long as the hellos. People tend to think far less about why somebody left than the one who did the leaving."
          close: "You can enjoy the old crowd again without explaining the whole gap. Message the member you always found easiest, and ask to come along once before you promise more."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "Rejoin the group, but ask somebody still in touch with it what has changed first."
          not-yet: "Wait before rejoining, until you know whether your reason for leaving still stands."
          "no": "Rejoining just for old times' sake is unlikely to give you back the group you remember."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the pleasure of belonging to something, and that is worth looking for, there or elsewhere."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: remembering only the highlights. Whatever made you stop, even if it was only the time it took, is easy to forget from a distance and quick to reintroduce itself."
          close: "Missing the old group does not tell you whether it would suit you now. Write down why you left, then have a chat with one of the others and listen for whether that has changed."
  fit-in:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Give the group a try, since you are likely to fit in better than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are interested in what they do, and most clubs are far more excited by a possible new member than they are fussy about the type."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the picture of a room full of people all alike, and none like you. It seldom survives the introductions. Several of them probably once hovered outside with the same thought."
          close: "You do not have to resemble the other members to belong with them. Ask to visit once, and have the organiser introduce you to whoever joined most recently."
      failed:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          almost: "The group may well be for people like you, but go as a guest before you join."
          not-yet: "Wait to join until you have met some members and seen whether you feel at home."
          "no": "Do not join this group if fitting in would mean pretending to be somebody else."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a fair idea of the company you enjoy, and you are entitled to size them up too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the settled ways of an established crowd. They may have their own jokes and their own chairs. A website cannot tell you how readily they shift up for somebody different."
          close: "Whether you fit in depends as much on their welcome as on you. Before paying any subscription, ask who usually comes and whether you could look in. Notice if anyone talks to you without being told to."
  for-child:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, others]
          "yes": "Let {% if known %}{{ person.obj }}{% else %}your child{% endif %} try the club, since it looks as though it could be a good fit."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having somewhere to belong besides home and school. Children can be quite different people in a room where nobody has decided what they are like."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the worry that they will not take to it. That should ease after a visit or two. Plenty of children spend the first session by the wall and the third refusing to leave."
          close: "You do not have to guess whether the club suits them when they can show you. Ask for a trial session, meet the leader, and listen to what you are told on the way home."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, others]
          almost: "The club may suit {% if known %}{{ person.obj }}{% else %}your child{% endif %}, but have a trial session before paying for the term."
          not-yet: "Wait to sign {% if known %}{{ person.obj }}{% else %}your child{% endif %} up until there is some real interest in going."
          "no": "Do not sign {% if known %}{{ person.obj }}{% else %}your child{% endif %} up just because the club sounds as if it would be good for them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about what this particular child is like, and looking for somewhere they could shine."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a grown-up's idea of the club. Adults see confidence and useful skills. A child sees whether the leader shouts and whether there is anyone to stand next to."
          close: "The club will only do them good if they like being there. Go and watch a session together, offer one other activity to compare it with, and leave the kit unbought until they ask to go back."
  shy:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Join, nerves and all, because walking in the first time is the hardest part."
          for: "For you is {{ card.nom }}, which {{ deed }}. A group with something to do is the kindest place for a shy person. The activity does most of the talking, and nobody needs you to sparkle."
          against: "Against you was {{ card.nom }}, the picture of a room full of old friends turning to look. It {{ deed }}. Most of them once stood outside that door too, and groups are generally delighted to get a new member."
          close: "Ten awkward minutes are not much to pay for something you might enjoy for years. Tell the organiser that you are coming and know nobody. Arrive early, so that people come in to you a few at a time."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          almost: "Join, but message the organiser first so that one person is expecting you."
          not-yet: "Wait for a taster session or a new intake, when you will not be the only stranger."
          "no": "Do not make yourself sign up cold; visit the group once before you decide on joining."
          for: "{{ card.nom }}, which {{ deed }}, is your own interest. You want this enough to keep thinking about it despite the nerves, and every group has room for somebody who listens."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the first few minutes, when everyone else has somewhere to stand. Going in unprepared, you might take ordinary newness for proof that you do not belong."
          close: "Make the first visit easy enough that you can tell whether you like it. Write and ask when beginners usually come, and whether you could just watch or bring somebody. You need promise nothing beyond that hour."
  greek:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Greek life looks worth a try, if you like the people and can manage the dues."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the real attraction of a chapter: a big campus made smaller, with people who notice when you miss dinner."
          against: "Against you was {{ card.nom }}, the feeling of being sized up, and of having to be a certain type. It {{ deed }}. Houses differ more than their photos do, and you are choosing as well."
          close: "The right house is the one where you can stop performing. Talk to members away from the big events, and get the full yearly cost in writing. You can step back at any stage, and nobody worth joining will ask you to be humiliated."
      failed:
        - helps: [openness, clarity]
          hinders: [means, others]
          almost: "Join a chapter only once you know the full cost, in money and in evenings."
          not-yet: "Give campus life a little longer before you commit to a sorority or fraternity."
          "no": "Do not go Greek just because it seems to be the thing to do."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to belong somewhere. That is a good instinct at college, and there is more than one door it could take you through."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything that rush leaves out. After the dues come the outfits, the fines and the compulsory meetings. It is easy to get so keen on being picked that you forget to ask."
          close: "Find out whether these are your people before you pay to be one of them. Ask a current member and a former one what a semester really costs, and how new members are treated. Try an ordinary club too, for comparison."
  cause:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, delay]
          "yes": "The group looks worth joining, and your time should make more difference to the cause than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}: strength in numbers, and the numbers needed are surprisingly low. A complaint from one person gets filed, while the same complaint from twelve gets a meeting."
          against: "Against you was {{ card.nom }}, the suspicion that it will be all minutes and biscuits. There will be some of both. But it {{ deed }}, so there is a fair prospect of getting something done."
          close: "Your evenings will count for most if you give them to a definite job. Go to a meeting, ask what the group wants to win this year, and volunteer for a task with an end to it."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, strain]
          almost: "Join the group, but first ask what it has achieved lately and how many evenings it would want."
          not-yet: "Sit in on a meeting before you sign up, and see whether the group gets anything done."
          "no": "Joining this group may cost more evenings than it repays, and you can back the cause in other ways."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about something beyond your own front door, and you want your effort to produce a result."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the pace of committees. The same item can sit on an agenda for a year, and a capable newcomer is liable to be made secretary before finding out where the coats go."
          close: "Your goodwill is worth saving for work that changes something. Ask a member what the group's last success was, and when. You can always sign, write a letter or deliver leaflets for the cause without taking on the meetings."
out:
  warmth:
    with: doubt
    why: "People are always glad of a newcomer who takes an interest in them."
    for: "You are warm, and will remember a name or help with the chairs without being asked. People notice that sooner than talent."
    against: "Any shyness about walking in should soon wear off. Everybody in that room once had to do it for the first time."
    close: "Once you are through the door, your friendliness will do the rest. Ask to try one meeting, and arrive ten minutes early, while there are only a few people to meet."
  openness:
    with: past
    why: "You would have something new in your week, and you would like that."
    for: "You are curious about people whom you would never otherwise meet, and ready to be shown how things are done."
    against: "Any old feeling that groups are not for you is fading. This one need not be like the others."
    close: "So be curious, and see for yourself what it is like. Look up the next open session, and go as a guest."
  steadiness:
    with: strain
    why: "Every club needs members who keep coming back, and you would."
    for: "You are reliable, and a fixed day suits you. Within a couple of months, someone would be saving you a seat."
    against: "A week can seem to have no room in it, but one regular outing may prove more of a rest than a task."
    close: "Promise only what you can easily keep up, and it will stay a pleasure. Offer a month's trial, and take on no extra jobs until it is over."
failed:
  strain:
    with: clarity
    why: "A regular commitment has to be kept even in the weeks when you are tired."
    for: "You know yourself well enough to say whether company restores you or uses you up."
    against: "Tiredness is easy to forget when you sign up on a lively day. The meetings come round regardless, and a pleasure turns into a duty."
    close: "So find out how much energy you really have at the hour when they meet. Keep it free for two weeks, and notice whether you feel like going out."
  others:
    with: warmth
    why: "Much depends on how the present members treat a newcomer."
    for: "You are friendly, and give people every chance to be friendly back."
    against: "Any group has its usual seats, its old jokes and someone who runs things. You cannot change that, and from outside you cannot see it."
    close: "So be friendly, and see whether they are too. Ask to sit in once, say hello to two people, and notice whether anyone asks you a question."
  doubt:
    with: support
    why: "It is hard to tell from outside whether you would fit in."
    for: "Help is nearer than it seems. Nearly every group has a person whose job is to answer newcomers, and who wishes that more would write."
    against: "Doubt tells you that the members are more skilled, or younger, or older, or all friends already. Whichever you imagine, you feel left out before you have been."
    close: "So stop guessing, and ask that person what it is really like. Send two lines about yourself, and find out who comes and what happens on a first visit."
  silence:
    with: clarity
    why: "Nobody has yet spelt out what would be expected of you."
    for: "You are clear about what you can give, in hours and in money, and that is a useful thing to bring."
    against: "If you say nothing, a busy group will assume that you are willing. A newcomer who names no limit can soon be keeping the accounts."
    close: "Your limit will be easiest to state before anybody is relying on you. Write it down, and ask the organiser what members do besides attend."
  ideal:
    with: steadiness
    why: "Belonging usually takes longer than a first meeting."
    for: "You have the patience to keep turning up, and that is how a stranger becomes one of the regulars."
    against: "In your picture there is instant friendship and a sense of purpose. A real first meeting is mostly finding a chair, and could send you home disappointed."
    close: "So think in terms of six patient visits. Look at the calendar, and see whether you could give it that many before expecting anything."
  means:
    with: openness
    why: "The fees, the journey and the timetable matter as much as your interest does."
    for: "You are flexible about the form that it takes, and could be happy with a smaller or nearer version of the same thing."
    against: "A subscription is paid in advance, and the way home is longer in winter. Small inconveniences, met every week, end more memberships than quarrels do."
    close: "Being flexible, you can shop around for convenience. Work out the true cost and travelling time, and compare one other group closer to home."
