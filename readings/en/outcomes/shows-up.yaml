# Whether someone will turn up to a date or an occasion, or cancel. It may be a date, a relative, a friend, a tradesman or several guests; an absence is never the asker's fault.
quick: true
"yes": "The cards expect {{ person.obj }} to turn up."
almost: "{{ person.nom | capitalize }} looks likely to come, though perhaps late or after a wobble."
not-yet: "It does not look settled yet whether {{ person.nom }} will come."
"no": "As things stand, the cards would not count on {{ person.obj }} turning up."
dated: "The cards cannot read a watch, but you should know where you stand {{ time }}."
undated: "The cards cannot give a time of arrival, though a quick message might."
open:
  why:
    out: "People mostly cancel over their own muddles, and the next plan stands a better chance."
    failed: "Cancelling usually says more about how a person runs their life than about you."
  any:
    out: "The signs are good that you will not be left waiting."
    failed: "The cards cannot take a register, so make a plan that works whoever comes."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, silence]
      "yes": "{{ person.nom | capital }} should turn up, so you can stop expecting an excuse."
      lead: "{{ person.nom | capital }} seems to be planning to come, and just has not thought to say so again."
      dated: "{{ person.nom | capital }} should turn up {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says the plan still stands. Once people have a thing in their heads as happening, it takes more effort to get out of it than to come."
      against: "Against you was {{ card.nom }}, the quiet beforehand, in which you have had time to imagine being let down. It {{ deed }}, so read nothing into that. People who mean to come seldom keep saying so."
      close: "A plan is still a plan, even when nobody has mentioned it lately. If you want to be sure, send {{ person.obj }} one cheerful line with the time and place. Then get ready as though you had never doubted it."
  failed:
    - helps: [steadiness]
      hinders: [doubt, silence]
      almost: "{{ person.nom | capital }} will probably turn up, though perhaps late or at the last minute."
      not-yet: "{{ person.nom | capital }} may not have decided whether to come, so do not count on it yet."
      "no": "{{ person.nom | capital }} may well not turn up, so have something else planned."
      lead: "The plan seems to be in ink for you and in pencil for {{ person.obj }}."
      dated: "{{ person.nom | capital }} may turn up {{ time }}, once the plan is definite."
      undated: "There is no telling when {{ person.nom }} will come until you are given a definite time."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own reliability. You have kept the time free, which is all that anyone could ask."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a loose arrangement. Some people treat a plan as one of several things they might do, and decide according to how they feel on the day."
      close: "Keeping your side of a plan does not mean you have to be kept dangling. Ask {{ person.obj }}, “Are you still coming?” and make it easy to be honest. Have a second version of the day ready in case the answer is no."
    - helps: [support]
      hinders: [others, strain]
      almost: "{{ person.nom | capital }} may well make it, though it could be a squeeze."
      not-yet: "{{ person.nom | capital }} is more likely to put it off to another day than to come as planned."
      "no": "{{ person.nom | capital }} may not make it this time, and that would be no reflection on you."
      lead: "Whether {{ person.nom }} comes seems to depend on what else crowds into the day."
      dated: "{{ person.nom | capital }} may manage to come {{ time }}, when there is less in the way."
      undated: "There is no telling when {{ person.nom }} will come, with so much else in the way."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for the other people you can count on, so that the whole day need not hang on one arrival."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody else's crowded diary. People agree to things sincerely, from a distance, and then the day comes with its own demands."
      close: "You cannot make {{ person.obj }} turn up, but you can make sure you are not left on your own. Find out who else will be around, and decide beforehand how long you are willing to wait."
details:
  funeral:
    signs: ["funeral, memorial, the wake"]
    note: "I am sorry for your loss. People stay away from funerals, or come to them, for reasons that are very much their own."
    counsel: "Ask someone you trust to keep an eye on who arrives, so that you need think only of the person you have lost."
    avoid: [out.clarity, out.warmth, out.steadiness, failed.silence, failed.strain, failed.past]
  airport:
    signs:
      - "the airport, see me off, to the station"
      - "at arrivals, arrivals hall|gate, at departures, at the terminal, meet my flight, heathrow|gatwick|stansted|jfk|lax & pick|meet|there"
    "yes": "The cards expect {{ person.obj }} to be there in time."
    almost: "{{ person.nom | capitalize }} looks likely to come, though it may be cut fine."
    not-yet: "It does not look settled yet whether {{ person.nom }} will make the journey."
    "no": "As things stand, the cards would not count on {{ person.obj }} being there."
    note: "Arrivals and departures are at the mercy of traffic and timetables, so they make an unfair test of anyone's feelings."
    counsel: "Send your travel times and one exact meeting place, and say beforehand anything that you would hate to leave unsaid."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "The cards expect {{ person.obj }} to come to the airport, even if it is a close thing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting to be there. Nobody goes to an airport for the scenery, and the cards think that you are reason enough."
          against: "Against you was {{ card.nom }}, which is the traffic, the parking and the wrong terminal. But it {{ deed }}, so any hold-up looks like the kind that ends with somebody slightly out of breath."
          close: "If {{ person.nom }} is a few minutes late, blame the roads before you doubt the feeling. Make sure that the time and terminal are known, and wait somewhere easy to spot."
      failed:
        - helps: [steadiness, warmth]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} may well come to the airport, but with less time to spare than you would like."
          not-yet: "{{ person.nom | capital }} may not have settled on coming to the airport yet."
          "no": "It is best not to count on seeing {{ person.obj }} at the airport."
          for: "{{ card.nom }}, which {{ deed }}, is your own steadiness. You can hope for a face in the crowd and still get yourself where you need to be."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the scene as films have taught it, with someone running through the terminal. Real people get stuck in traffic, or find airports too much and stay at home feeling dreadful."
          close: "Do not let one trip to the airport decide what you mean to {{ person.obj }}. Keep to your own timetable, and have a friend ready to ring while you wait."
  handyman:
    names:
      the engineer: "wifi|internet|broadband|boiler|gas|cable guy|man|people"
      the fitter: "bathroom|kitchen|carpet|window guy|man|people"
      the installer: "installer"
      the technician: "technician"
      the repairman: "repairman, repair man|guy"
      the boiler man: "boiler man|guy"
      the gas man: "gas man"
      the cable guy: "cable|internet|broadband guy|man"
      the meter reader: "meter reader"
      the courier: "courier"
      the delivery driver: "delivery driver|man|guy"
    "yes": "The cards expect {{ it }} to turn up."
    almost: "The cards expect {{ it }} to come, though perhaps late."
    not-yet: "It does not look settled yet whether {{ it }} will come."
    "no": "The cards would not count on {{ it }} without a confirmation."
    note: "One job overrunning pushes back all the rest, so lateness is likelier than being forgotten."
    counsel: "Ring to check that you are on the day's list, and ask for a call when {{ it }} sets off."
    avoid: [out.warmth, failed.ideal, failed.doubt, failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "It looks as if {{ it }} will come, most likely towards the end of the slot."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your name on the job sheet. Somebody wants that list finished, and cannot finish it without you."
          against: "The hold-up was {{ card.nom }}, the job before yours, which was supposed to take twenty minutes. It {{ deed }}, so the van should be moving again. Running late is far commoner than forgetting."
          close: "You are on the list, so a long wait need not mean a wasted day. Clear the way for {{ it }}, and answer any unknown number. If you must have a shower, expect the doorbell."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "You should see {{ it }} in the end, though well after the time you were given."
          not-yet: "Your visit from {{ it }} may slip to another day."
          "no": "Do not count on {{ it }} coming unless you ring and confirm."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have a booking, and that entitles you to ask where you are in the queue."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too many jobs in one day. Each runs a little over, and the last customer is the one who finds out, usually at about five."
          close: "A phone call will do more for your booking than watching the street. Ask how many visits {{ it }} has before yours. If it has to be moved, ask for the first slot of the morning."
  gathering:
    names:
      the reunion: "to the|our|my reunion"
      the dinner: "to the|my dinner"
      the work party: "work do|party"
      the trip: "on the trip"
      Thanksgiving: "come|coming|show|turn ... thanksgiving"
      Christmas: "come|coming|show|turn ... christmas"
      the lunch: "to|for sunday? lunch"
      brunch: "brunch"
      the holiday: "on the family? holiday|vacation"
      the hen do: "hen do|party|night"
      the stag do: "stag do|party|night"
      the bachelorette party: "bachelorette"
      the barbecue: "barbecue, bbq, cookout"
      the picnic: "picnic"
      the quiz: "quiz, trivia night"
      game night: "game|games night"
      movie night: "movie|film night"
      the study session: "study|library session"
      the hike: "hike"
      the sleepover: "sleepover"
      the meeting: "meeting"
      the rehearsal: "rehearsal"
      the drinks: "for|to drinks"
      the move: "help me|us move"
      Eid: "for|to eid"
      Diwali: "for|to diwali"
    "yes": "The cards expect {{ person.obj }} to come along for {{ it }}."
    almost: "{{ person.nom | capitalize }} looks likely to come for {{ it }}, though perhaps after a wobble."
    not-yet: "{{ person.nom | capitalize }} does not seem to have decided about {{ it }}."
    "no": "As things stand, the cards would not count on {{ person.obj }} for {{ it }}."
    note: "People who hang back from an occasion are often dreading one small part of it."
    counsel: "Say that you would like {{ they.obj }} there for {{ it }}, and ask whether anything would make it easier to come."
    avoid: [failed.past]
    unless: ["people|anyone|anybody|everyone ... reunion|dinner|party"]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, others]
          "yes": "The cards expect {{ person.obj }} to turn up for {{ it }}, and to be glad afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting to see you. People will face a good deal of travel and small talk for the sake of one person they like."
          against: "Against you was {{ card.nom }}, the reluctance that comes over people beforehand, when staying at home has never looked so good. But it {{ deed }}, and should pass once the shoes are on."
          close: "{{ person.nom | capital }} is likeliest to come if it is clear that you would notice. Say that you are looking forward to {{ it }} together, and send the time and place again."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} may well come along for {{ it }}, but could leave the decision until the last minute."
          not-yet: "{{ person.nom | capital }} does not seem to have decided about {{ it }} yet."
          "no": "The cards would not count on {{ person.obj }} turning up for {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to have {{ they.obj }} there. It is nice to be wanted, even for a person who cannot face going."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a snag that has not been mentioned. People who hang back are often dreading one part, such as the cost or a particular face, and it is seldom you."
          close: "You will enjoy {{ it }} more if your plans do not hang on {{ person.obj }}. Ask whether anything would make coming easier, and line up some other company in case."
  guests:
    signs:
      - "will anyone|anybody|people|everyone|nobody|kids, they all, how many, my friends come|turn|show, guests"
      - "no one come|comes|turn|turns|show|shows, good|decent turnout, the turnout, enough people, empty room, everybody come|turn|show, classmates come, full house"
    "yes": "The cards see people turning up for you."
    almost: "Enough people should come, with a few dropping out on the day."
    not-yet: "The numbers do not look settled yet."
    "no": "The cards would plan for a small gathering rather than a crowd."
    note: "A few always drop out of anything, and a personal message brings more people than a general invitation."
    counsel: "Message the three people you most want there, one by one, and tell each that you are counting on them."
    avoid: [failed.past, failed.doubt]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "People will very likely come, and enough of them to make the day."
          lead: "Expect most of those who said they would come, a few apologies and one nice surprise."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who are pleased to have been asked. They have put it in the diary and not thought to tell you how much they are looking forward to it."
          against: "Against you was {{ card.nom }}, the picture of yourself looking round for faces and finding none. It {{ deed }}, so you can put that picture away. Everyone who ever invited anybody has had it."
          close: "More people mean to come than have said so. Send a cheerful reminder the day before, with the time and place, and draw no conclusions from the first twenty minutes."
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "People should come, though a few will drop out on the day."
          not-yet: "It is too soon to count heads, as several people have not really decided."
          "no": "Plan for a handful of people rather than a crowd."
          lead: "Expect fewer people than said they might come, with the dependable ones among them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the few who come because it matters to you, and you could probably name them now."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's diaries. A general invitation lets everyone suppose that the rest are going, and then somebody gets a cold. None of it is a vote on you."
          close: "A few people who really want to be there are enough to make a good day of it. Message three of them personally, and say that you would love them to come."
  trade:
    names:
      the plumber: "plumber"
      the builder: "builder~"
      the engineer: "engineer"
      the electrician: "electrician"
      the cleaner: "cleaner"
      the babysitter: "babysitter, sitter"
      the buyer: "buyer, marketplace"
      the client: "client"
      the roofer: "roofer"
      the plasterer: "plasterer"
      the decorator: "decorator"
      the painter: "painter"
      the carpenter: "carpenter"
      the joiner: "joiner"
      the tiler: "tiler"
      the handyman: "handyman"
      the contractor: "contractor"
      the locksmith: "locksmith"
      the gardener: "gardener"
      the window cleaner: "window cleaner"
      the scaffolders: "scaffolder~"
      the movers: "movers, removal men|van|company"
      the mechanic: "mechanic"
      the surveyor: "surveyor"
      the nanny: "nanny"
      the dog walker: "dog walker"
      the tutor: "tutor"
      the photographer: "photographer"
      the caterer: "caterer~"
      the DJ: "the dj"
      the makeup artist: "makeup artist"
      the driving instructor: "driving instructor"
      the landlord: "landlord"
      the estate agent: "estate agent"
      the seller: "seller"
      the customer: "customer"
      the tree surgeon: "tree surgeon"
      the exterminator: "exterminator, pest control"
      the chimney sweep: "chimney sweep"
    "yes": "The cards expect {{ it }} to turn up."
    almost: "The cards expect {{ it }}, though perhaps not on the dot."
    not-yet: "You may be kept waiting for {{ it }}."
    "no": "The cards would not count on {{ it }} without a confirmation."
    note: "Most people who are booked do turn up, and a reminder makes it likelier."
    counsel: "Confirm the time with {{ it }} in writing, and have another number ready in case you are left waiting."
    avoid: [out.warmth, failed.ideal, failed.doubt, failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "You can expect {{ it }} to turn up, if not quite on the dot."
          for: "{{ card.nom }}, which {{ deed }}, stands for an arrangement that suits both sides. There is something in it for {{ it }} too, and that gets people to the door more reliably than good manners."
          against: "Against you was {{ card.nom }}, the waiting, when you cannot start anything and every passing car sounds hopeful. It {{ deed }}, so you should not be kept too long."
          close: "The appointment looks sound, however much the waiting makes you doubt it. Send {{ it }} a short reminder with the time and the address, keep your phone where you can hear it, and get on with something."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You will probably see {{ it }}, though later than you were told."
          not-yet: "You may have to fix another day with {{ it }}."
          "no": "Do not count on {{ it }} turning up unless you get a confirmation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept the time free, so it is entirely reasonable to ask whether it still stands."
          against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else's day. You have arranged yours around this, while in theirs it is one item among several, and the easiest to move."
          close: "You cannot make {{ it }} punctual, but you can avoid waiting on a maybe. Send a message that needs a reply, naming the time, and decide now what you will do if none comes."
  for-child:
    signs: ["collect|see the kids, my daughter*|son* is? father|dad|mother|mum"]
    note: "It may be kinder not to build it up beforehand, and to have something nice in reserve for the day."
    counsel: "Get the time confirmed in writing, and decide beforehand what you will say at home if it passes."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} looks likely to turn up this time and be a parent on the day."
          lead: "The day looks like going well for your child, with a fair chance of {{ person.obj }} being there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a simple arrangement and a child who is worth turning up for. That can pull harder on a parent than any reminder."
          against: "Against you was {{ card.nom }}, the fear of a let-down. You are the one who would have to see the small face and think of something to say. But it {{ deed }}, and you may be spared that."
          close: "There is reason to hope, and your child has you whatever happens. Confirm the time and place with {{ person.obj }} in one plain message, and keep the build-up light until there is a knock at the door."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may well turn up for your child, though perhaps late or not for long."
          not-yet: "It is too soon to tell your child for certain that {{ person.nom }} is coming."
          "no": "It is safer not to count on {{ person.obj }} turning up, and to have something nice in reserve."
          lead: "Whether {{ person.nom }} turns up is out of your hands, and no measure of you or your child."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the one who is there, and children keep a very accurate record of that, even while they are watching the door."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a promise that is somebody else's to keep. You get the worry beforehand and the explaining afterwards, with no say in the part between."
          close: "You cannot make {{ person.obj }} come, but you can see that the day does not hang on it. Have a treat ready that works either way. If it is needed, say simply that this was not your child's fault."
  waiting-now:
    signs: ["mins|minutes|hour late, i am at the, still waiting, not here yet"]
    note: "Send one message, choose the time at which you will stop waiting, and have something nice meanwhile."
    counsel: "When the time that you chose comes, stop waiting, and let any explanation find you somewhere more comfortable."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} is most likely on the way, late and about to be very apologetic."
          lead: "{{ person.nom | capital }} seems to have been held up by something ordinary, and to be still meaning to come."
          dated: "{{ person.nom | capital }} looks likely to turn up {{ time }}, with an apology ready."
          for: "For you is {{ card.nom }}, which {{ deed }}: the plan that you both made. Far more people run late than fail to come, and the ones who are hurrying are the worst at sending messages."
          against: "Against you was {{ card.nom }}, the delay. But it {{ deed }}, so the wait should be nearly over. Minutes last about three times as long for the person who is watching the door."
          close: "Since {{ person.nom }} is probably coming, you may as well wait in comfort. Send one message asking how long, get yourself something to drink, and face away from the clock."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may still turn up, but later than is fair on you."
          not-yet: "{{ person.nom | capital }} does not look like arriving in the next few minutes."
          "no": "Do not count on {{ person.obj }} turning up now, and do not take it as any reflection on you."
          lead: "Something seems to have got in {{ person.its }} way, and you may not hear what until later."
          dated: "If {{ person.nom }} is coming, it is likeliest to be {{ time }}, and you need not wait that long."
          undated: "There is no telling when {{ person.nom }} will arrive until you get a message, so set your own limit."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You kept to the plan, and you are free to decide how much more of your time it gets."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: waiting with no end to it. It always seems silly to give up now, in case this is the very minute, and that is how ten minutes becomes an hour."
          close: "Choose a time to stop waiting and you will feel better at once. Send {{ person.obj }} one message saying when that is, and decide what nice thing you will do instead if it comes."
  again:
    signs:
      - "again, always, this time, for once, last two|three|time, has bailed|missed, got form"
      - "keeps rescheduling|cancelling|canceling|flaking|bailing, cancelled|canceled|flaked|bailed twice|before|last, already cancelled|canceled|rescheduled, never shows|turns up, he|she is so? flaky|unreliable, let me down before, usually bails|cancels|flakes"
    hopeful: "After being let down before, you are entitled to believe it when you see it."
    doubtful: "If it keeps happening, that says more about {{ person.its }} habits than about you."
    counsel: "This time, ask for a firm yes on the day, and do not rearrange anything else until you have it."
    avoid: [out.steadiness, out.clarity, failed.silence, failed.past]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past]
          "yes": "This time {{ person.nom }} should actually turn up, and not cancel."
          lead: "The cancelling looks like a bad habit of {{ person.its }}, and nothing to do with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that this time the plan is really meant. People who have let somebody down generally know it, and would like to stop being the person who does."
          against: "Against you was {{ card.nom }}, the record so far, which you are right to remember. But it {{ deed }}, so this time may be different."
          close: "{{ person.nom | capital }} seems to mean it, though it will take more than once to make up for the cancelling. Confirm the time, and keep your preparations light, so that you have little to lose either way."
      failed:
        - helps: [clarity]
          hinders: [past]
          almost: "{{ person.nom | capital }} may come this time, but do not be surprised by a last-minute wobble."
          not-yet: "{{ person.nom | capital }} may well cancel again, and is not ready to be relied on yet."
          "no": "Going by past form, {{ person.nom }} is likely to cancel again."
          lead: "{{ person.nom | capital }} probably cancels because saying yes is easier than turning up, and it is not about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for experience. You can see this one coming, so it need not take the whole day with it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the habit of cancelling. Agreeing feels good at the time, and backing out gets easier with each go. That says nothing about whether you are worth turning up for."
          close: "You cannot make {{ person.obj }} reliable, but you can stop it costing you the day. Say when you need to know by, and make a plan that you will enjoy even if you get another cancellation."
  maybe:
    signs: ["maybe, might, should be able, not confirmed, will try"]
    note: "A maybe is not a booking, so you need not keep the whole day clear for it."
    counsel: "Give the maybe a deadline, kindly, and after that hour treat the day as your own."
    avoid: [out.steadiness, out.clarity, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "That maybe from {{ person.obj }} looks like turning into a yes."
          lead: "{{ person.nom | capital }} seems to want to come, and to be wary only of promising."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to a real wish to be there. Somebody who wanted to get out of it could have had a prior engagement in seconds."
          against: "Against you was {{ card.nom }}, the vagueness. Some people cannot say yes until they have their coat on, and have no idea that anybody is arranging a day around it. But it {{ deed }}, and an answer should come."
          close: "The chances are good enough that you can stop holding your breath. Send {{ person.obj }} the time and place once, with “would be lovely to see you”, and get on with your own plans."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} may well come, but you are unlikely to know until the last minute."
          not-yet: "{{ person.nom | capital }} has not decided yet, so do not keep the whole day free."
          "no": "It is safest to treat that maybe from {{ person.obj }} as a no until you hear otherwise."
          lead: "{{ person.nom | capital }} seems to be keeping the day open, which leaves you doing the waiting."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made it clear that the company would be welcome, and there is nothing more that an invitation can do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the half-answer. It is meant to spare your feelings, and it costs you more than a no, because a no would have given you the day back."
          close: "You can leave the door open without standing beside it. Tell {{ person.obj }} when you need to know by, and make a plan that you would enjoy either way."
  big-day:
    names:
      your graduation: "my graduation"
      the wedding: "wedding"
      your birthday: "my birthday"
      the party: "party, housewarming, leaving do"
      the performance: "recital, gig, concert, school play"
      the game: "my game|match"
      the christening: "christening"
      the graduation: "to graduation"
      the show: "to my|the|our show|play"
      the gig: "my|the|our gig"
      the concert: "my|the|our concert"
      the recital: "recital"
      the match: "my|the|our match"
      the exhibition: "my|the exhibition"
      the opening: "my|the opening"
      the book launch: "book launch"
      the baby shower: "baby shower"
      the housewarming: "housewarming, house warming"
      the baptism: "baptism"
      the bar mitzvah: "bar mitzvah"
      the bat mitzvah: "bat mitzvah"
      the quinceañera: "quinceanera"
      the ceremony: "ceremony"
      the leaving do: "leaving do|drinks"
      the birthday party: "son|sons|daughter|daughters|dads|mums|moms ... birthday, 18th|21st|30th|40th|50th|60th|70th|80th|90th & dad|dads|mum|mums|mom|moms|nan|nans"
      the nativity: "nativity"
      sports day: "sports day"
      "parents’ evening": "parents evening"
    "yes": "The cards expect to see {{ person.obj }} there for {{ it }}."
    almost: "{{ person.nom | capitalize }} looks likely to be there for {{ it }}, if only for part of it."
    not-yet: "It does not look settled yet whether {{ person.nom }} will be there for {{ it }}."
    "no": "As things stand, the cards would not count on {{ person.obj }} being there for {{ it }}."
    note: "Whichever way it goes, try not to spend the occasion watching the door."
    counsel: "Arrange to spend {{ it }} near someone who is certain to be there, so that the day is good either way."
    avoid: [out.clarity, out.warmth, failed.silence, failed.strain]
    failed:
      ideal:
        with: support
        why: "One person's coming or staying away can seem to decide the whole of {{ it }}."
        for: "Other people will be there, and some of them will be very glad to see you."
        against: "A picture of how the day will go is easy to rehearse. Then whatever happens has to compete with it, and the real occasion slips by."
        close: "So give the day to those who are sure to come. Tell one of them who is on your mind, and ask them to stay close."
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may not have decided about {{ it }} yet."
        for: "You know how you would feel either way, and that lets you prepare for both."
        against: "Uncertainty can take over the days beforehand. Every remark gets searched for a clue, and none of them settles it."
        close: "So swap the guessing for a fact if you can. Ask {{ they.obj }}, or someone who would know, and decide what you will do in either case."
      others:
        with: steadiness
        why: "Whether {{ person.nom }} comes to {{ it }} depends on things that you have no say in."
        for: "You can keep your composure whoever walks in, and the occasion will take place regardless."
        against: "Other people and other plans have their own pull. Who else is going, or what else is on, may count for more than anything to do with you."
        close: "So keep to your own part of the day. Choose one moment of {{ it }} that you mean to enjoy, whoever is in the room."
    whole:
      out:
        - helps: [warmth]
          hinders: [others, doubt]
          "yes": "The cards think {{ person.nom }} will come to {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pull of a big day. A coffee can always be moved to next week, but nobody can catch up on {{ it }} afterwards."
          against: "Against you was {{ card.nom }}, all the reasons to stay away, from a full diary to not knowing what to say. But it {{ deed }}, so none of them looks serious."
          close: "The excuses look weaker than the wish to be there. Decide now how you would like to greet {{ person.obj }}, in a sentence or so. Then you can stop rehearsing and enjoy {{ it }}."
      failed:
        - helps: [support]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well come to {{ it }}, though you might not know until the last minute."
          not-yet: "{{ person.nom | capital }} does not seem to have decided whether to come to {{ it }}."
          "no": "As things stand, {{ person.nom }} is unlikely to come to {{ it }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people you can count on to be there. They are easy to overlook, because you never have to wonder about them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hesitation. A big day can be hard to walk into, and {{ person.nom }} could still be in two minds when it is time to set out."
          close: "The people who come deserve more of your day than the one who might. Ask a friend to look out for {{ person.obj }}, so that you need not spend {{ it }} watching the door."
        - helps: [steadiness]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} could make it to {{ it }}, if perhaps only for part of the time."
          not-yet: "It is too early to count on {{ person.obj }} coming to {{ it }}."
          "no": "{{ person.nom | capital }} may not come to {{ it }}, so do not let the day depend on it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for everything that makes {{ it }} worth being at, whoever else walks in."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for somebody else's priorities. The date may matter much more to you than {{ person.nom }} realises, and an empty seat would be no measure of your worth."
          close: "You cannot decide who turns up, but you can still have a good day. Choose a moment of {{ it }} that you are looking forward to regardless, and arrange to share it with somebody you can rely on."
  date:
    signs:
      - "date, stood up, stand me up, hinge|tinder|bumble"
      - "standing me up, blind date, we matched, from the app"
    note: "A cheerful “Still on?” a few hours beforehand is ordinary good sense, and nobody worth meeting will mind it."
    unless: ["set a date"]
    counsel: "Choose somewhere for the date that you would enjoy anyway, and set out only once you have had a reply."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to turn up for your date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that a date was agreed at all. People who are not interested usually stay vague, and never get as far as a time and a place."
          against: "Against you was {{ card.nom }}, the nerves that treat every silent hour as a cancellation. It {{ deed }}, so you can breathe. The other person may well be wondering the same about you."
          close: "A date you both agreed to is better evidence than a quiet phone. Send {{ person.obj }} one cheerful line to say that you are looking forward to it, and let a friend know where you will be."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} will probably make the date, though perhaps late or after a change of plan."
          not-yet: "Your date with {{ person.obj }} may get moved to another day."
          "no": "Do not count on {{ person.obj }} turning up unless the date is confirmed."
          for: "{{ card.nom }}, which {{ deed }}, is to your credit. You said that you would be there and you meant it, which is all that your half requires."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a plan that may be firmer in your diary than in the other one. People get cold feet and tired evenings, and it is seldom about whoever is waiting."
          close: "You can keep your side of the date without giving it your whole evening. Send one “Still on?”, decide how long you will wait, and have a friend you can ring instead."
  relied-on:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          "yes": "It looks as though {{ person.nom }} will turn up, and you will not be left to manage alone."
          lead: "Expect {{ person.obj }} to arrive as arranged, possibly just after you have started to worry."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being needed. People will drop out of a party without a pang, but it is much harder when they know that someone would be stuck."
          against: "Against you was {{ card.nom }}, the nerves of having your whole plan rest on another person's alarm clock. But it {{ deed }}, and no news here probably means that nothing has changed."
          close: "You are being helped by someone who agreed to it, and a reminder should be all it takes. Send {{ person.obj }} the time and place with a cheerful “Thanks again, I'm counting on you.”"
      failed:
        - helps: [clarity, support]
          hinders: [others, silence]
          almost: "You should see {{ person.obj }} turn up, but allow for a late arrival."
          not-yet: "Do not take it that {{ person.nom }} is coming until you have had it confirmed."
          "no": "There is a real chance of {{ person.obj }} dropping out, so have some cover ready."
          lead: "Whether {{ person.nom }} turns up may depend on realising how much you are relying on it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have had the doubt in advance, which is a far better time than ten minutes after somebody was due."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a loose arrangement. What is the hinge of your day may be a “should be fine” in somebody else's, and people put off cancelling until it is least useful."
          close: "You cannot make {{ person.obj }} turn up, but you can avoid being stranded. Ask for a definite yes by a set time, and sound out one other person who could step in."
  ex-there:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, past]
          "yes": "Whether or not your ex turns up, you look like having the occasion that you wanted."
          lead: "If your ex does appear, expect one odd moment and then the rest of the evening."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who will be glad that you came. With one of them at your elbow, an ex is just somebody else holding a drink."
          against: "Against you was {{ card.nom }}, the rehearsing. You may already have run through what you will wear, say and pretend not to notice. But it {{ deed }}, and the real thing should ask much less of you."
          close: "Your ex can be in the room without being the point of it, and you owe no conversation. Pick a friend to stay near, and agree that the two of you will leave whenever you like."
      failed:
        - helps: [clarity, support]
          hinders: [others, doubt]
          almost: "Your ex may well put in an appearance, though perhaps only a short one."
          not-yet: "Your ex may not have decided about coming yet, so there is nothing to know."
          "no": "The cards cannot promise that your ex will stay away, or come, so be ready for either."
          lead: "Whether your ex shows up depends on plans that you are no longer told about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that it would stir something, and feelings are much easier to carry off when they are expected."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the overlap in your lives. People split up but their friends and places do not, and so an ordinary outing comes with a guest list to worry about."
          close: "You have no say over where your ex goes, but plenty over how long you stay. Ask somebody discreet for a warning if they hear anything, and agree a signal for getting some air."
  buyer:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your buyer looks likely to turn up, if not exactly when they said."
          lead: "Expect a message saying “ten minutes”, a wait of thirty, and then your buyer at the door."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real interest. Out of all the people who ask whether a thing is still available, very few get as far as arranging to come."
          against: "Against you was {{ card.nom }}, the waiting in, when you can start nothing and every car sounds like theirs. But it {{ deed }}, and the time should not turn out to be wasted."
          close: "This buyer seems to mean it, and a nudge will keep them to it. Ask for a text when they set off, have somebody else at home if you can, and see the money before anything leaves."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          almost: "Your buyer may well turn up, but late and possibly hoping to haggle."
          not-yet: "Your buyer looks likely to put it off to another day."
          "no": "Do not count on this buyer showing up, so keep the listing live."
          lead: "Whether your buyer comes may depend on how they feel when it is time to leave the sofa."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still have the thing, and if one person wanted it another will."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a promise that cost nothing. A stranger who has paid no deposit can lose interest without the least discomfort, and will often find vanishing easier than saying so."
          close: "You cannot make a buyer come, but you can stop them having your whole day. Ask them to confirm an hour ahead, give a cut-off time, and tell the next person who asked that they are second in line."
  will-be-there:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "There is a good chance that {{ person.nom }} will be there when you go."
          lead: "The signs are good for running into {{ person.obj }} there, with time for a few words."
          for: "Luck is with you in {{ card.nom }}, which {{ deed }}. It favours being in the same place at the same time. You had a reason for thinking {{ they.nom }} might come, and it is probably a sound one."
          against: "Against you was only {{ card.nom }}, the uncertainty of having nothing arranged. But it {{ deed }}. You may still look up every time somebody walks in, and be let down by several perfectly nice people first."
          close: "With the odds on your side, the thing to prepare is what comes after hello. Have an easy question ready for {{ person.obj }}, because nobody thinks of one on the spot."
      failed:
        - helps: [warmth, openness]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may well be there, though perhaps only briefly or busy with other people."
          not-yet: "You seem more likely to see {{ person.obj }} there another time than this time."
          "no": "Do not count on {{ person.obj }} being there this time, with nothing arranged."
          lead: "Whether {{ person.nom }} will be there depends on other plans, and is no measure of how you are liked."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the pleasure of having someone to look out for, which can make even an ordinary outing worth getting ready for."
          against: "The snag is {{ card.nom }}, which {{ deed }}: plans that you know nothing about. {{ person.nom | capital }} may have no idea that you are hoping, so a late finish or a comfortable sofa could decide it. Staying away would say nothing about you."
          close: "Go if you would enjoy it anyway, and treat seeing {{ person.obj }} there as a bonus. Whenever you next talk, mention when you are going again, so that less is left to luck."
  what-time:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should arrive in reasonable time, and sooner than you fear."
          lead: "Expect {% if known %}{{ person.obj }}{% else %}them{% endif %} towards the earlier end of the wait, probably just as you start something else."
          dated: "Unless you have been given a time, expect {% if known %}{{ person.obj }}{% else %}them{% endif %} to turn up {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you have not been forgotten. You are on the list, and getting nearer the top."
          against: "The hold-up was {{ card.nom }}, whatever had to be done before coming to you. It {{ deed }}, so the way looks clear. It only feels long because you are the one listening for the door."
          close: "You can have your day back for the price of one message. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} to let you know on setting off, turn your ringer up, and get on with something that you can put down easily."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should come, but on the late side of when you expect."
          not-yet: "You may have a fair wait yet before {% if known %}{{ person.nom }} turns{% else %}they turn{% endif %} up."
          "no": "Do not plan around {% if known %}{{ person.obj }}{% else %}them{% endif %} arriving when you hope, unless you have a firm time."
          lead: "Expect {% if known %}{{ person.obj }}{% else %}them{% endif %} later rather than earlier, and possibly with little warning."
          dated: "Without a firm arrangement, {% if known %}{{ person.nom }}{% else %}they{% endif %} may keep you waiting and come {{ time }}."
          undated: "There is no telling when {% if known %}{{ person.nom }}{% else %}they{% endif %} will arrive until you pin down a time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready at your end, and it is quite fair to want to know when."
          against: "Against you is {{ card.nom }}, which {{ deed }}: another person's timetable. Everything ahead of you in it takes a little longer than promised. To them it is a loose arrangement, while you hardly dare have a shower."
          close: "Your time counts too, so say when you are available. Send {% if known %}{{ person.obj }}{% else %}them{% endif %} the hours that suit you, ask which it will be, and ask for a call half an hour ahead."
  estranged:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Even after the long silence, there is a good chance that {{ person.nom }} will come."
          lead: "Your invitation has given {{ person.obj }} a way to end the silence, and that may be very welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}: the invitation itself. People can miss each other for years for want of a time and a place, and you are the one offering both."
          against: "Against you was {{ card.nom }}, the nerves of meeting after so long apart. {{ person.nom | capital }} may be rehearsing a first sentence just as you are. But the card {{ deed }}, so the wish to see you looks the stronger feeling."
          close: "Turning up would say most of what needs saying, so the old business can wait for another day. Have an ordinary greeting ready. “I'm glad you came” will do very well."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may well come, though after such a silence it could be a last-minute decision."
          not-yet: "{{ person.nom | capital }} may need longer than this to feel ready to see you again."
          "no": "Do not count on {{ person.obj }} coming this time, though an invitation can matter long after the day."
          lead: "After so long apart, {{ person.nom }} may find your invitation touching and still find it hard to come."
          for: "{{ card.nom }}, which {{ deed }}, honours the fact that you are the one reaching out. That is not easy, and it lets {{ person.obj }} know that {{ they.nom }} would be welcome."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: all that has gone unsaid. You have had time to get used to the idea of meeting. For {{ person.obj }}, coming may feel like having to answer for the whole silence in a single afternoon."
          close: "An empty chair would not undo the good of having asked. Let the invitation stand without reminders, and arrange to be with somebody you are fond of afterwards, whichever way the day goes."
out:
  clarity:
    with: doubt
    why: "People mostly turn up when they know exactly where and when they are expected."
    for: "You like a plan to be a plan, and you can make one so plain that nobody has to wonder about it."
    against: "The uncertainty is clearing. A quiet phone beforehand often means only that the other side thinks it is all settled."
    close: "So make the details plain once, and then stop wondering. Send the time and the place in a single line, and get on with your day."
  warmth:
    with: strain
    why: "It is much easier to make the effort when you know that you will be welcome."
    for: "You have a way of making people feel expected rather than summoned, and that is hard to cancel on."
    against: "Any busyness that could get in the way is letting up, which leaves more room in the day for this plan."
    close: "So let the welcome be known, now that there is room for it. Send a friendly word beforehand, with no reproach folded inside."
  steadiness:
    with: past
    why: "Most arrangements are kept, and there is no reason in the cards for this to be the exception."
    for: "You keep your own word, and people tend to take more care with someone who plainly does."
    against: "Plans that fell through at other times have no say in this one, which can be taken on its own merits."
    close: "So do your part as usual, and expect the best. Be ready on time, with something pleasant to do while you wait."
failed:
  silence:
    with: clarity
    why: "A plan that nobody has confirmed can mean different things to the people in it."
    for: "You can ask a simple question simply, without apologising for it or turning it into a test."
    against: "It is tempting to keep quiet for fear of seeming pushy. Then one side thinks that it is fixed, while the other thinks that it was only an idea."
    close: "A simple question is better than a day of wondering. Ask for a yes or a no, and say by when you need it."
  others:
    with: openness
    why: "You are competing with whatever else is in somebody's diary, and you cannot see the page."
    for: "You are adaptable, and can make something of a day that does not go as it was drawn up."
    against: "Other people's demands arrive late and loudly. They can push aside a plan that was sincerely meant when it was made."
    close: "So use that adaptability, and have a second plan. Decide now what you would do with the time if it came free."
  past:
    with: steadiness
    why: "Anyone who has been kept waiting before starts bracing for it early."
    for: "You are dependable yourself, and it is perfectly reasonable to want the same in return."
    against: "Old disappointments can make you live through this one in advance. That spoils the hours beforehand, and makes no difference to who comes through the door."
    close: "So rely on your own steadiness rather than on a promise. Settle how long you are willing to wait, and keep to it without guilt."
  ideal:
    with: support
    why: "It is easy to rest a great deal on an arrival that you cannot control."
    for: "You have people who do turn up for you, so reliably that it is easy to forget to count them."
    against: "Once you have pictured how it should go, anything else feels like a ruined day. An empty place can take all your attention from the full ones."
    close: "So plan a day that you would enjoy either way. Check that one of those reliable people will be there."
  doubt:
    with: warmth
    why: "People sometimes waver over a plan for reasons that they are embarrassed to give."
    for: "You are understanding, and can take an honest “I cannot” much better than people expect."
    against: "Someone who is unsure tends to put off saying so, in the hope of feeling surer. That is how a small hesitation becomes a last-minute message."
    close: "So make it easy for {{ they.obj }} to give you a straight answer. Say that a no is all right, but that you need to know."
  strain:
    with: steadiness
    why: "Plans are made on hopeful days and have to be kept on tired ones."
    for: "You can take a change of plan calmly, without deciding on the spot what it says about you."
    against: "A busy week is the likeliest thing to get in the way. People take on too much, and then something has to give."
    close: "So check beforehand, and keep a second plan in mind. If it does fall through, let {{ person.obj }} be the one to offer a new day."
