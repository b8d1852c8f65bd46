# Whether, when, where or how a single asker of any age will meet someone and find love.
"yes": "The cards see someone ahead who is well worth meeting."
almost: "Love looks within reach, though you may need to meet it halfway."
not-yet: "A new love does not look close just yet."
"no": "The cards see no new love just now, but that does not mean never."
dated: "You may meet someone special {{ time }}."
early: "A first step towards meeting someone may come {{ time }}."
undated: "The cards can put no date on meeting someone yet."
slow: true
open:
  how:
    out: "Meeting someone looks likely to take less effort than you fear."
    failed: "Meeting someone is partly luck, but you can give the luck more chances."
whole:
  out:
    - helps: [openness]
      hinders: [delay, doubt]
      "yes": "The cards see you meeting someone, and the liking runs both ways."
      lead: "Love looks likely to start as an easy conversation that neither of you wants to end."
      dated: "The cards see somebody coming into your life {{ time }}."
      who: "The person the cards see ahead for you is {{ kind }}."
      where: "The likeliest place to meet is {{ place }}, {{ distance }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. You still have room in your life for somebody and some curiosity about who it will be, and people can tell that within a few minutes."
      against: "Against you was {{ card.nom }}, the suspicion that the wait might be permanent. But it {{ deed }}. However long you have been single, it says nothing about who is coming next."
      close: "You are ready, and the worst of the waiting looks to be over. Accept the next invitation that includes people you do not know, and stay for a second conversation with whoever made the first one easy."
  failed:
    - helps: [steadiness]
      hinders: [ideal, haste]
      almost: "You will probably meet someone, though you may not recognise them at first."
      not-yet: "You may not meet someone just yet, and it looks like starting slowly when you do."
      "no": "The cards see no sudden romance just now, which leaves room for the gradual kind."
      lead: "For you, love looks more likely to grow out of an acquaintance than to announce itself."
      dated: "The cards see you meeting someone {{ time }}, with no fanfare at all."
      undated: "The cards name no date for meeting someone, because this love looks like growing slowly."
      who: "The one to give a second look is {{ kind }}."
      where: "A slow beginning is possible at {{ place }}, {{ distance }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have a life that stands up by itself, so you can afford to get to know somebody at leisure."
      against: "{{ card.nom }}, which {{ deed }}, warns against expecting the right person to be obvious. We all get that from films. Many a happy couple can barely remember their first conversation."
      close: "You have time to let someone grow on you, so do not ask a first meeting to prove anything. When somebody strikes you as merely rather nice, have a coffee with them before you make up your mind."
    - helps: [warmth]
      hinders: [others, delay]
      almost: "You are likely to meet someone, once your weeks bring in a few new faces."
      not-yet: "You may have to wait a little longer to meet someone, and go a little further."
      "no": "The cards see no new love in your present circle, but circles can be widened."
      lead: "Finding somebody looks mostly a matter of how many new people you come across."
      dated: "You could meet someone {{ time }}, if you give it a few more chances to happen."
      undated: "The cards name no date for meeting someone, because you need some new faces around you first."
      who: "Look out for {{ kind }}, probably from outside your usual circle."
      where: "Try {{ place }}, {{ distance }}, and look for the faces that are new to you."
      for: "For you is {{ card.nom }}, which {{ deed }}. You have plenty of affection ready to give, and nothing about you needs mending before somebody could love you."
      against: "Against you is {{ card.nom }}, which {{ deed }}, and the problem is only arithmetic. Most weeks contain the same people as the week before, and the right one cannot fall for you without meeting you."
      close: "You do not need to change yourself, only your Tuesday evenings. Find something that meets regularly and that you would enjoy anyway, and go twice. The second visit is when people start talking."
details:
  first-kiss:
    signs: ["will i be|get kissed, will i get a kiss, will anyone|someone|somebody kiss me"]
    unless: ["_ & never|first"]
    "yes": "The cards see a kiss ahead for you."
    almost: "A kiss looks within reach, though you may need to show that it would be welcome."
    not-yet: "That kiss may take a little longer than you hope."
    "no": "The cards see no kiss just now, though such things can change in an evening."
    counsel: "Say yes to the next party, and if you like someone there, stay and talk."
    avoid: [failed.strain, failed.delay]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "You look likely to get your kiss, and from somebody you are glad to be kissed by."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good company and a conversation that neither of you wants to end. Most kisses start there, some while before anybody moves."
          against: "Against you was {{ card.nom }}, the shyness that makes you look away at the crucial moment. But it {{ deed }}, and you should be readier this time."
          close: "A kiss is likeliest when you are enjoying somebody and not watching the clock. Say yes to the next invitation, and if you like the person beside you, stay there a little longer."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, ideal]
          almost: "You may well get your kiss, though a little later than the moment you have in mind."
          not-yet: "Your kiss may not come by the date you have set, but there are plenty of days after it."
          "no": "Do not count on a kiss just now, though one evening can change that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are in the mood for some romance, and that tends to show."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the deadline. It makes you look round a room for anyone who will do, and kisses obtained that way are seldom worth remembering."
          close: "A kiss that you really want is worth missing a date in the calendar for. Spend the occasion with people who make you laugh, and talk to one person you have not met."
  asked-out:
    signs:
      - "will i get|be asked out, anyone|someone|somebody ask me out, going to ask me out"
      - "anyone|someone|somebody|anybody ask me to|for|on dinner|coffee|a, anybody ask me out, get asked out, anyone|someone|somebody ever ask me out, ask for my number"
    "yes": "The cards see somebody asking you out."
    almost: "Somebody may well ask you out, given a little encouragement."
    not-yet: "It may be a while yet before anyone finds the nerve to ask you out."
    "no": "The cards see nobody asking just now, though you are free to do the asking."
    counsel: "If there is someone you hope will ask, make it easy by mentioning something that you would like to go to."
    avoid: [failed.strain, failed.delay]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Somebody looks likely to ask you out before long."
          dated: "You look likely to be asked out {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for being easy to talk to. People ask out the person who seemed pleased to see them, far more often than the most dazzling one in the room."
          against: "Against you was {{ card.nom }}, other people's nerves. But it {{ deed }}, and somebody may be working up to it. It could come out as a mumble about whether you are going to something."
          close: "You are likelier to be asked if the asking looks safe. When you enjoy talking to someone, stay a minute longer, and mention a film or a place you have been meaning to try."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "You may well be asked out, but you will probably have to drop a hint first."
          not-yet: "It may be a little while yet before somebody asks you out."
          "no": "Do not count on being asked out just now, though you are free to do the asking."
          dated: "Somebody may ask you out {{ time }}, with a little encouragement."
          undated: "There is no date yet for being asked out, because nobody knows that you would say yes."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would like to get to know somebody, and you would be kind to whoever tried."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody waiting for everybody else. Most people are so afraid of a no that they can like someone for months and only ever ask to borrow a charger."
          close: "Not being asked says more about other people's courage than about you. Pick someone whose company you like, and say, “I'm going for a coffee, do you want to come?”"
  available:
    signs: ["actually|emotionally available, unavailable"]
    note: "Someone who is really free for you tends to show it early, by making plans and keeping them."
    counsel: "Ask early on what the other person is looking for, and believe the first answer that you get."
    avoid: [failed.strain, failed.doubt, failed.silence]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "You look set to meet someone who is really free, and who wants the same thing as you."
          lead: "You will know the available one by how little there is to work out."
          dated: "Someone who is properly available could turn up {{ time }}."
          where: "Look for someone who is really free in a setting like {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have had a thorough education in “it's complicated”, and can now spot it in the first ten minutes. That leaves a lot of evenings free for better candidates."
          against: "Against you was {{ card.nom }}, the suspicion that nobody who is ready is left. But it {{ deed }}. People become free and grow up all the time, and they are wondering where you are."
          close: "Knowing what you want will get you there sooner if you say it early. By the second date, mention that you are looking for a relationship, and be glad of whoever that scares off."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, others]
          almost: "You should meet someone who is ready for you, though there may be one more maybe first."
          not-yet: "Someone who is really available looks a little further off than you would like."
          "no": "Nobody who is truly free shows just now, and that is no reason to settle for half of someone."
          lead: "Finding someone available depends mostly on finding out sooner who is not."
          dated: "It will take some sifting, but someone really free may appear {{ time }}."
          undated: "There is no date yet, and the maybes may need to take up less of your time first."
          where: "Your best chance of someone unattached and ready is a setting like {{ place }}, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want someone who is all there, and you have not let disappointment talk you down from that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the time that half-available people take up. They are often charming and always nearly ready, and one of them can use up a spring and a summer without ever telling a lie."
          close: "Your standard is right, so apply it in the first month and save yourself the sixth. With the next person you like, go by whether plans get made and kept, and take “not ready” at its word."
  foretold:
    signs: ["psychic|tarot|reading|astrologer|teller said|told|promised, reading that said"]
    note: "No reading can fix a date for love, so a prediction that has not come true is no reflection on you."
    counsel: "Forget the date that you were given, and accept the next invitation that would bring you among new people."
    avoid: [failed.strain, failed.doubt]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          "yes": "You look likely to meet someone, though perhaps not quite as you were told you would."
          where: "Whatever you were told before, these cards point to {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your readiness to meet somebody. That was the true part of the earlier reading, and you supplied it yourself."
          against: "Against you was {{ card.nom }}, the habit of checking everyone against the prediction. But it {{ deed }}, and you can look more freely. It would be a pity to miss a lovely person for having the wrong initial or arriving in the wrong month."
          close: "Keep the hope from that reading and let the details go. Next time you enjoy talking to someone, give them a chance whether or not they fit."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, delay]
          almost: "You may well meet someone, but not on the terms that the other reading gave you."
          not-yet: "You have not met your person yet, and no reading can hold them to a date."
          "no": "Do not count on that prediction coming true, though it is no reflection on your chances."
          where: "No reading can give you an address, but you could try {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want love enough to go asking about it, and that wish is sound."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: waiting for what was promised. A prediction can feel like an appointment, so that you sit tight and then feel stood up by somebody you have never met."
          close: "Your own plans will do more for you than any forecast, including this one. Pick one sociable thing that you would enjoy anyway, and go to it this month."
  no-children:
    signs: ["do not want kids|children, can not have kids|children, childfree, child free, never wanted kids|children"]
    note: "Plenty of people want a partner for their own sake, with or without children, and would be glad to find you."
    counsel: "Say where you stand on children within the first few dates, as a plain fact that needs no apology."
    avoid: [failed.ideal, failed.strain, out.clarity]
  small-place:
    signs: ["tiny|small|little town|village|island, this village, middle of nowhere, rural"]
    note: "In a small place it can feel as if you have met everyone, but they all have cousins, colleagues and visitors."
    counsel: "Draw a circle an hour's journey around home, and find one regular gathering inside it that you have never tried."
    avoid: [failed.strain, failed.doubt]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, means]
          "yes": "There can be someone for you even in so small a place, and word of mouth may find them."
          lead: "Where you live, love is likeliest to come through somebody who knows somebody a little further off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being known. Where people are few, each of them has cousins, colleagues and visitors, and most would love to be able to say that they introduced you."
          against: "Against you was {{ card.nom }}, the feeling that you have already counted everyone. But it {{ deed }}. People arrive, come home or become single, and you need only one."
          close: "A small place is short of strangers but very good at introductions. Tell a well-connected neighbour that you would like to meet someone, and say yes to the next do that draws people from further afield."
      failed:
        - helps: [steadiness, openness]
          hinders: [means, delay]
          almost: "You may well meet someone, though you will probably have to look a few miles further afield."
          not-yet: "Love may take longer to find you where you live, simply because new faces are few."
          "no": "Love is unlikely to turn up on your doorstep, but it may be within a journey of it."
          lead: "Meeting someone from where you live will take a regular trip or a wider search."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a life with a real place in it, and there are people who would like just that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is plain arithmetic. With so few people about, chance has very little to work with, and a long spell alone says more about the map than about you."
          close: "You need not leave the place you live in, only be seen beyond it now and then. Pick something held monthly within a journey you can bear, and go twice. Between times, try writing to someone further off."
  weary:
    signs: ["frogs, first dates, sixth|fifth|tenth|another first date, bad|awful|terrible dates, sick|tired of dating"]
    note: "A run of dates that go nowhere is tiring, but it only has to go differently once."
    counsel: "Keep first dates to an hour, spent on something that you would enjoy anyway, and take a week off whenever they feel like work."
    avoid: [failed.past, failed.doubt, out.openness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, doubt]
          "yes": "You will meet someone worth all those dates, and it only has to go right once."
          dated: "You could be done with the frogs {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what all those evenings have taught you. You can now tell by the end of one drink what used to take three months."
          against: "Against you was {{ card.nom }}, the weariness of starting from “So what do you do?” yet again. But it {{ deed }}, and the run looks like ending. The next person has no idea what number they are."
          close: "You know what you are looking for now, so you can afford to look less often. Go only on the dates that you are curious about, and keep them short enough to leave you an evening."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          almost: "You should meet the right one, though there may be a few more frogs first."
          not-yet: "The right one is not in sight yet, and you sound as though you need a rest."
          "no": "More dates at this rate may not find the right one, but that does not mean never."
          dated: "Someone better may come along {{ time }}, if you go easier meanwhile."
          undated: "There is no telling how many more dates it will take, so pace yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept turning up, and you have not settled just to make it stop."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness. After enough first dates you can hear yourself telling the same story, and even a good one would feel like another interview."
          close: "You will recognise the right person more easily when you are less fed up. Take three weeks off, and come back to one date at a time, doing something that would be fun regardless."
  how-know:
    signs: ["how will|do|would i know it|he|she is, how will|do|would i know when, going to feel boring, recognise|recognize him|her|them"]
    note: "The right person seldom arrives with a thunderclap, and is more often known by how little you have to rehearse."
    counsel: "After your next date, ask yourself whether you came home calmer than you set out, and take that as your sign."
    avoid: [out.openness, out.support, failed.past, failed.silence, failed.strain]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          "yes": "You will know the right person, though it may dawn on you over several meetings."
          lead: "You will know the right person by how little you rehearse before seeing them."
          who: "You will know the right person by feeling at ease with them, so look out for {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own sense of comfort, which is a better judge than you think. With the right person you say the silly thing, and do not lie awake over it afterwards."
          against: "Against you was {{ card.nom }}, the wait for a thunderclap. Songs have a lot to answer for, since a racing heart can just as well mean that somebody is unreliable. But it {{ deed }}, and you will not need a sign."
          close: "Recognising the one is likely to feel more like relief than like fireworks. Think of the friend with whom you are most yourself, and remember that feeling. It is the one to watch for."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, haste]
          almost: "You will know the right person, but probably some months after you have met."
          not-yet: "You are unlikely to know at first sight, because that kind of knowing takes time."
          "no": "Do not count on a sign to tell you that you have met the one."
          lead: "You will know the right person gradually, by how they treat you on unremarkable days."
          who: "You may not know at once, so give a second look to {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to recognise somebody, and you care about getting it right."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the belief that you ought to know instantly. Couples who say that they did have had years to polish the story, and waiting for that feeling can make you overlook somebody who is merely shy at first."
          close: "You need not know that somebody is the one, only whether you would like to see them again. After your next promising meeting, ask yourself just that, and whether you liked who you were in their company."
  describe:
    signs:
      - "describe, what ... be|look like, what is he|she like, what sort|kind|type of, what job"
      - "what will he|she|they be, how tall, what colour|color hair|eyes, tall dark, will he|she be tall|rich|funny|handsome|pretty|older|younger|kind"
    open:
      any:
        out: "The cards suggest someone warm and easy to talk to, who is curious about you."
        failed: "The cards suggest someone steady and kind, who may not stand out at first."
    note: "Looks and occupation do not show in a reading, and they matter less than how you feel in that person's company."
    counsel: "Describe the person you want in three words, all of them about character, and watch for those in whoever you meet."
    avoid: [out.openness, failed.strain, failed.delay]
    failed:
      ideal:
        with: openness
        why: "The one who suits you may well not be your usual type."
        for: "You can be won over by surprise, as you probably were by some of your best friends."
        against: "A detailed picture gets in the way. While you watch for one height, voice or manner, somebody kind and funny can walk straight past."
        close: "So leave the portrait unfinished. Keep three things that you need in a partner's character, and let all the rest be news to you."
      past:
        with: clarity
        why: "The best clue to the next person is what you have learnt from others."
        for: "You can tell who has been good for you, among friends as well as sweethearts, and what those people had in common."
        against: "It is easy to keep choosing the same type. What is familiar can feel like chemistry, and a better match may seem dull at first."
        close: "So take your description from the people who have treated you best. Name two of them, and look for what they share."
      doubt:
        with: warmth
        why: "You will learn what this person is like by talking, a little at a time."
        for: "You put people at their ease, and that is when they show what sort they really are."
        against: "Uncertainty makes you want a description to check each newcomer against. But hardly anyone looks like the right one on the first evening."
        close: "So talk to people before you measure them. With the next person you like, notice whether they ask about you and remember the answers."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, past]
          "yes": "Your next love looks like someone easy to be with, and possibly not your usual type."
          who: "The one coming into your life looks like {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for feeling at ease. You will know this person because you come home from seeing them with no urge to go over what you said."
          against: "Against you was {{ card.nom }}, the type you have in your head, which could have made you look straight past them. But it {{ deed }}, so you are likelier to look twice."
          close: "You will recognise the right person by how you feel around them, whatever they look like. Write down three ways you want to feel with a partner, and when somebody new appears, go by that description."
      failed:
        - helps: [clarity]
          hinders: [ideal]
          almost: "Somebody good for you is likely to turn up, though they may look nothing like you imagine."
          not-yet: "It is too early to describe your next love, except as somebody who treats you well."
          "no": "The cards cannot show you your next love's face, but the one to look for is kind and reliable."
          who: "The sort of person to look out for is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You already know what it is like to be treated well, by friends as much as anyone, so you will recognise it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the wish list: the height, the job, the look. The longer that gets, the more good people it rules out."
          close: "Look for someone who treats you well, and let the rest be a surprise. Think of the friend you are most yourself with, work out why, and watch for the same thing in someone new."
  identity:
    signs: ["trans, transition*, came|coming out, gay, lesbian, queer, nonbinary, non binary, bi, asexual"]
    note: "Looking for love as yourself can be daunting, but it means that whoever comes will be coming for the real you."
    counsel: "Find one LGBTQ group built around something that you enjoy, where you can start talking without having to explain yourself first."
    avoid: [failed.ideal, failed.strain, out.clarity]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, delay]
          "yes": "You look set to find someone who wants you exactly as you are."
          lead: "Love is likely to reach you through friends among people like you, more than through a search."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing who you are, which you may have had to work harder for than most. Whoever comes now will be coming for the real you."
          against: "Against you was {{ card.nom }}, the fear that there are too few people, or that everyone else was given the instructions years ago. But it {{ deed }}. Half of any queer gathering feels new and is hoping to be spoken to."
          close: "Being yourself has made you possible to find, and now it is a matter of being where people are looking. Choose one LGBTQ+ group that does something you enjoy, and go twice before you judge it."
      failed:
        - helps: [openness, warmth]
          hinders: [means, delay]
          almost: "You should find someone who loves you as you are, though you may have to look a little further afield."
          not-yet: "Love may take a while yet, and friends who understand are likely to come first."
          "no": "Nobody shows just now, but that is down to numbers and not to who you are."
          lead: "Finding love as yourself begins with finding your people, at whatever pace feels safe."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be loved as the person you really are, and there are people for whom that is precisely the attraction."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a smaller pool. You cannot count on bumping into the right person at the shop, so it takes more arranging, and a quiet year is easily mistaken for a verdict."
          close: "You are not too few to be found, but it helps to go where the odds are better. Look up an LGBTQ+ social group, nearby or online, and aim only to make one friend. Be as out as suits you."
  clock:
    signs: ["eggs, biological clock, want kids|children|a baby|a family, have kids|children in time, fertility"]
    note: "Wanting a family makes the wait press harder, and it is reasonable to say so early to anyone you meet."
    counsel: "Ask about children within the first few dates, and take any questions about time to a doctor, who can give you facts."
    avoid: [failed.delay, failed.ideal, failed.strain]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [haste, doubt]
          "yes": "You have a good chance of meeting a partner in time for the family life you want."
          lead: "You are likeliest to meet a partner in time by being open from the start about wanting a family."
          dated: "A partner who wants a family as much as you do looks likely to appear {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you want a family, and that saves time. People who meet with their minds made up often settle in months what others circle for years."
          against: "Against you was {{ card.nom }}, the ticking clock, which has you counting ahead before a first date has taken off his coat. But it {{ deed }}, so there should be room to enjoy the evening."
          close: "The right man will be relieved to hear that you want children. Mention it within the first few dates, as happily as you would any other plan, and keep your evenings for those who stay interested."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, delay]
          almost: "You may well meet someone to build a family with, though later than you had planned."
          not-yet: "A partner may take a little longer to find, but there is still room to hope for love and a family."
          "no": "Love may not keep to your deadline, but that does not rule out a partner or a family."
          lead: "Finding a partner is harder while every date has to carry your hopes of a family too."
          dated: "Someone to build a family life with may come along {{ time }}."
          undated: "There is no date yet for meeting a partner, and it would help to take some pressure off the search."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are sure about wanting a family, so you are unlikely to lose years to someone who says “maybe one day”."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the clock. It turns birthdays into deadlines and an ordinary bad date into a lost month. That is a lot to carry into a room full of strangers."
          close: "Finding love and having children are both big hopes, and each is easier to think about separately. Take the question of time to a doctor, who can give you facts and options. Then a coffee with someone new need only be a coffee."
  parent:
    signs:
      - "single mum|mom|dad|mother|father|parent, my kids|children, with kids"
      - "solo parent|mum|mom|dad, i have ... kids|children, my toddler|baby, mum|mom|dad|mother|father of two|three|four|2|3|4"
    note: "The right person will see your children as part of who you are, and the others rule themselves out usefully early."
    counsel: "Mention your children early and proudly, and pay most attention to whoever asks a kind question about them."
    avoid: [failed.ideal, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, means]
          "yes": "You have a good chance of meeting someone who wants you, children and all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what raising children alone has made plain. You know how to love somebody on a hard day, and the right person will see that at once."
          against: "Against you was {{ card.nom }}, the fear that a family is too much to ask anyone to take on. But it {{ deed }}, and you can stop apologising in advance. Those who mind rule themselves out early, which saves on babysitting."
          close: "The right person will want you for yourself, with no apology needed. Ask a friend to help you find one free hour a week for adult company."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, strain]
          almost: "You can meet someone as a single parent, though it will take some arranging."
          not-yet: "Meeting someone may have to wait until work and the children leave you a little more time."
          "no": "Love is unlikely to find you while every hour is spoken for, but your children are not the obstacle."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are holding a family together, and there are people who would admire that very much."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: time. Between earning and parenting, your free hour tends to come when everybody else is asleep, and you would quite like to be."
          close: "You have plenty to offer and too few chances to be met. Ask someone you trust to cover one regular hour, and spend it somewhere sociable where the same adults turn up each time."
  accept:
    signs:
      - "stammer, stutter, disab*, wheelchair, autis*, adhd, chronic, scars, my real? weight|size|height, a size <number>, fat, ugly, plus size, bald, too short|tall, likes|loves|love|like me as i am, real photos"
      - "plus size, overweight, i am fat|short|bald|ugly|deaf|blind|chubby, love me as i am, love me for me, love me for who i am, accept me, my acne, neurodiverg*"
    note: "The right person will want you as you are, and will not think of it as making allowances."
    counsel: "Show yourself just as you are, with no apology, and keep your time for the people who put you at ease."
    avoid: [failed.ideal, failed.strain, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "The cards see someone who will love you as you are, and feel lucky to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the whole of you, including your humour, your opinions and the way you treat people. That is what somebody ends up missing when you leave the room."
          against: "Against you was {{ card.nom }}, the habit of bracing for a stranger's first reaction. You may have had reason to learn it. But it {{ deed }}, and not everybody needs bracing for."
          close: "The right person will not think of loving you as making allowances. Show yourself as you are from the start, with no apology attached, and save your time for those who light up."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          almost: "You are likely to find someone who wants you as you are, after some who are not worth your time."
          not-yet: "It may take longer than is fair to meet someone, and that is not because you need changing."
          "no": "The cards show no new love just now, and nothing about you that rules it out."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be loved without a disguise. It is the only kind worth having, so you are asking for the right thing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for snap judgements. Much of dating is decided in two seconds by people who are hardly looking, and that wears anybody down."
          close: "You will do best where people have time to get to know you. Choose one regular gathering built round something that you enjoy, and take a rest from anything that leaves you feeling marked."
  never:
    signs:
      - "never been kissed|in|on|asked, never had a, never dated, virgin, late bloomer, first boyfriend|girlfriend|kiss|relationship"
      - "never had anyone, never held hands, single my whole life, single all my life, always been single, first relationship, first bf|gf, no one has ever liked|asked|loved, nobody has ever liked|asked|loved"
    note: "Far more people start late than ever admit it, and the right person will not be asking for references."
    counsel: "Let the first step be a small one, such as a coffee with someone you like, and leave all the other firsts to follow."
    avoid: [failed.strain, failed.ideal, out.clarity]
    failed:
      doubt:
        with: warmth
        why: "A first romance asks for a little nerve and no experience at all."
        for: "You already know how to like someone and be good company, and that is most of what there is to know."
        against: "Self-doubt says that if it has not happened yet, there must be a reason. Usually the only reason is who happened to be around."
        close: "So trust the part that you can already do. Next time you enjoy talking to someone, tell them that you did."
      haste:
        with: steadiness
        why: "Your first time at this deserves the right person more than an early date."
        for: "You have not settled for just anyone in order to say that you had, and that shows a steady head."
        against: "The feeling of being behind can hurry you. It makes a first kiss or a first partner seem like something to get out of the way."
        close: "So keep your own pace. Pick one person whom you would honestly like to know better, and start with an hour of their company."
      others:
        with: support
        why: "Much of the sting comes from measuring yourself against other people."
        for: "You have friends who think well of you, and who do not care in the least how much experience you have."
        against: "Other people's stories make it seem that everybody began years ago. Those who did not are simply keeping quiet about it."
        close: "So listen to your friends and ignore the crowd. Tell the kindest of them that you would like to meet someone, and let them bring you along to things."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt]
          "yes": "It is going to happen for you, and your first romance will be no less sweet for the wait."
          dated: "Your first romance, first kiss and all, could come {{ time }}."
          who: "Your first romance looks likely to be with {{ kind }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It is the affection you have ready to give, and that needs no practice. Somebody who likes you will be far too busy hoping you like them back to check your experience."
          against: "Against you was {{ card.nom }}, the feeling that everyone else had lessons and you missed them. It {{ deed }}, and the embarrassment should fade too."
          close: "Affection will get you further than experience would, since everybody is a beginner with a new person. When you next enjoy someone's company, tell them so, and let things go at a pace that feels comfortable."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "It looks likely to happen for you, only at your own pace and nobody else's."
          not-yet: "Your first romance may still be some way off, but there is no age limit."
          "no": "Your first romance may not come just now, but “not so far” is a long way from “never”."
          dated: "You have not missed your turn, and your first romance could come {{ time }}."
          undated: "There is no date for your first romance yet, but it starts with feeling at ease with someone."
          who: "The right person for your first romance, when the time comes, is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you already know how to listen, joke and care about a person, and romance is made mostly of those."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's timetables. Those who started early talk about it and the rest keep quiet, so a great many people each believe they are the last."
          close: "You are not behind, because you already know how to be close to people. Join something where the same faces come back each week, and get to know one of them at your own pace."
  friends-paired:
    signs:
      - "coupled|paired up, all my friends|mates, my turn|go, third wheel*, only single, everyone else|around, bridesmaid"
      - "the single one, single friend, last one single, friends are all? married|engaged|taken|dating, everyone is getting? married|engaged, fifth wheel, friends all have"
    note: "Being the single one among couples is wearing, but love is not a queue, and they have not taken your place."
    unless: ["i be|get coupled|paired up"]
    counsel: "Put those couples to work, and ask each of them to bring one single friend to the next get-together."
    avoid: [failed.ideal, failed.strain, failed.doubt]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [others, doubt]
          "yes": "Your turn for love is coming, and your coupled-up friends may even have a hand in it."
          dated: "Your turn for love looks set to come {{ time }}."
          who: "The person for you looks to be {{ kind }}, perhaps a friend of a friend."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your friends themselves. Every one of those partners came with a set of cousins, colleagues and old flatmates, most of whom you have never met."
          against: "Against you was {{ card.nom }}, the feeling of being last to be picked. It {{ deed }}, and that should sting less from here. They met their people early, which is mostly luck."
          close: "The couples who make you feel left out are also your best source of introductions. Tell the friend with the soundest judgement that you would like to meet somebody, and ask for a few new faces at the next get-together."
      failed:
        - helps: [warmth, support]
          hinders: [others, doubt]
          almost: "Your turn will probably come, though with someone from outside your usual circle."
          not-yet: "You may be the single one a while longer, but you have not missed your turn."
          "no": "The cards see no partner among the people around you now, which is far from saying never."
          dated: "Your turn looks likely to come {{ time }}, once you are meeting new people."
          undated: "There is no date for your turn yet; you need some company that is not already in pairs."
          who: "Look out for {{ kind }}, probably from outside your group."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know how to make friends and keep them, and much of being a good partner is the same skill."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a social life made of couples. You can go out every weekend, take the chair at the end of the table, and never meet anybody who is free."
          close: "There is nothing wrong with you that a different guest list would not help. Keep your friends, and give an evening a fortnight to a class or club where people arrive on their own."
  too-late:
    signs: ["missed the|my boat|chance, too late|old, at my age, left on the shelf, running out of time, at 29|30|35|40|45|50|53|55|60"]
    note: "There is no last boat, and people who meet later tend to know much sooner what they have found."
    counsel: "Ask somebody who found love later than they expected how it began, and borrow one thing that they did."
    avoid: [failed.strain, failed.ideal]
    failed:
      haste:
        with: clarity
        why: "What decides this is who crosses your path, far more than your age."
        for: "You know yourself better than you did at twenty, and can tell in a few meetings what once took years."
        against: "The sense that time is short can rush you. It turns a pleasant coffee into an interview, and a poor match into a last chance."
        close: "So trust your judgement over the calendar. Go to your next meeting with only one question, whether you would like a second."
      doubt:
        with: warmth
        why: "People go on falling in love at every age, and mostly to their own surprise."
        for: "You have affection to give, and that does not date."
        against: "The fear that everyone good is taken can stop you looking up. Yet people become free again all the time, and many are wondering just what you are."
        close: "So assume that somebody your age is hoping too. Next time you are in company, start one conversation that you would normally leave to chance."
      past:
        with: openness
        why: "With the years, meeting people takes more arranging, but it works just as well."
        for: "You are still curious about who might be out there, or you would not have asked."
        against: "A settled routine is the real obstacle. School and first jobs once supplied new faces for nothing, and now weeks can pass without one."
        close: "So give your curiosity somewhere to go. Join one thing that draws people of about your age, and attend six times before you judge it."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "You have not missed the boat, and you have a good chance of meeting someone at your age."
          lead: "You are likeliest to meet someone by going regularly where people of your own age enjoy themselves."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing yourself. People who meet after a few disappointments tend to see quickly what they have found, and waste less time pretending."
          against: "Against you was {{ card.nom }}, the idea that everybody else has been paired off. But it {{ deed }}, and it was never true. People become single at every age, and think exactly what you are thinking."
          close: "Your years have made you better at this, so do not count them against yourself. Tell two friends that you would welcome an introduction, and join something that meets often."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, delay]
          almost: "You can still meet someone at your age, though it may take more arranging than it once did."
          not-yet: "Love may take a while longer to find you, but your age is not shutting it out."
          "no": "Nobody new is in view just now, but that does not mean you have missed your chance."
          lead: "At your age, meeting someone mostly takes a wider circle, since the old one has stopped bringing new faces."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you want, and you still want it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a settled routine. School and first jobs supply new people by the roomful, and then the supply stops. It is easy to blame your birthday for what is really your diary."
          close: "You need more introductions, and you do not need to be any younger. Add one regular thing to your week where the faces change and people stay to talk."
  the-friend:
    signs: ["funny friend, always the friend, anybody|anyone actually|ever? fall|want|love|fancy, unlovable"]
    note: "People already enjoy your company, and that is a far shorter step from falling for you than it feels."
    counsel: "Next time you like someone, pay them one compliment with no joke attached, and let it stand."
    avoid: [failed.ideal, failed.strain, failed.past, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Somebody is going to fall for you, and as much more than a friend."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how good people feel in your company. Ask any happy couple what they love about each other, and that is what they say."
          against: "Against you was {{ card.nom }}, the belief that you are not the sort who gets chosen. But it {{ deed }}, and you can stop playing the part. It makes you laugh off the very moments when somebody might be serious."
          close: "People already like you, and it is a short step from there if you let them take it. Next time you fancy someone, pay one sincere compliment and do not follow it with a joke."
      failed:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          almost: "Someone can certainly fall for you, though you may have to let it show that you want that."
          not-yet: "It may be a little longer before someone picks you, and that is no measure of you."
          "no": "No romance shows just now, but you are not someone who can only be a friend."
          for: "{{ card.nom }}, which {{ deed }}, is with you. It stands for all the warmth you give other people. It is tiring to be liked so widely and go home alone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how well you hide the wanting. Seem fine for long enough and everybody believes it, including anyone who might have hoped that you were not."
          close: "You deserve to be chosen, and it helps if people know that you would like to be. Tell one good friend, with a straight face, that you want to meet somebody, and let them help."
  known:
    signs:
      - "already know|met, someone i know, under my nose"
      - "someone|somebody i have met, one of my friends, already in my life, right in front of me, have i met him|her|them, do i know him|her|them"
    "yes": "It could well be someone you have already met."
    almost: "It may be someone on the edge of your life already."
    not-yet: "If you have met already, neither of you has noticed yet."
    "no": "The cards do not point to anyone you know at present."
    note: "Familiar people can look quite different once you meet them away from the usual setting."
    counsel: "Think who you are always pleased to see arrive, and find a reason to talk to that person away from the rest."
    avoid: [out.openness, failed.past, failed.strain, failed.delay]
    failed:
      past:
        with: openness
        why: "If it is someone you know, neither of you has noticed yet."
        for: "You are willing to look again at the people around you, and few of us ever think to."
        against: "Habit keeps everyone in their first role. Once a person is filed as a colleague or a friend's friend, you have the same five minutes of talk for years."
        close: "So take that second look. Choose one acquaintance whom you like, and ask about something that the two of you have never discussed."
      ideal:
        with: clarity
        why: "Knowing someone already is neither for them nor against them."
        for: "You can tell whether you really light up around a person or only like the idea."
        against: "The story of a love that was there all along is very tempting. It can have you auditioning old friends while a promising stranger goes unnoticed."
        close: "So go by what you actually feel. If a name came to mind as you asked, suggest a coffee, and if none did, look further afield."
      silence:
        with: support
        why: "The likeliest person may be one step beyond those you know."
        for: "You have a circle of people who like you, and they often spot a match before the pair themselves do."
        against: "Silence hides a good deal among acquaintances. Anyone who did like you might say nothing, for fear of making things awkward."
        close: "So borrow a friend's eyes. Ask one you trust whether there is anybody they have ever pictured you with."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          "yes": "Your next love could well be someone you already know."
          who: "It could well be a person you have already met, {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, points to a familiar face. It stands for the ease you have with someone who has seen you on an ordinary day, when you were not trying."
          against: "What hid them was {{ card.nom }}, the habit of keeping people where you first put them: a friend, a colleague, somebody's cousin. It {{ deed }}, so you may be about to see one of them differently."
          close: "Being comfortable with someone does not rule out falling for them. Notice whom you most want to tell when something funny happens, and if you are both free, suggest meeting somewhere you never usually do."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "You may have met your person already, though so far only in passing."
          not-yet: "It is too soon to say whether anyone you know will turn into something more."
          "no": "Your next love looks more likely to be someone you have not met yet."
          who: "Look for {{ kind }}, who may not be among the people you know yet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like the idea of love growing out of really knowing a person, which is a sound instinct."
          against: "{{ card.nom }}, which {{ deed }}, warns against casting the part from the people to hand. It would make a lovely story, and if you go through everyone you know, somebody will start to look like a clue."
          close: "You can have a love that starts as friendship without having met the friend yet. Go along the next time someone you know is seeing people you do not."
  no-apps:
    signs:
      - "not an app, without ... app~, off the apps, hate|deleted|sick ... apps, in real life, irl, do not drink, deleted|deleting|quit|uninstalled hinge|tinder|bumble, the normal|natural way, old fashioned way, organically"
      - "organically, old fashioned way, in the wild, meet cute, meet ... naturally, meet ... in person, offline, done with ... apps, quit ... apps, no apps"
    note: "Away from the apps, your best chance is wherever the same people turn up every week, so nobody has to impress at first sight."
    counsel: "Pick a choir, a walking group or a volunteer shift, and turn up six times with your phone in your pocket."
    avoid: [failed.strain, failed.ideal, out.clarity]
    open:
      how:
        out: "You look likely to meet face to face, somewhere that you go for its own sake."
        failed: "Meeting in person is slower than an app, and it usually begins with seeing someone regularly."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "You can meet someone in real life, and it looks likely that you will."
          lead: "You are likely to meet by turning up at the same place often enough to get talking."
          where: "For meeting someone face to face, try {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, is what you are like in person. A voice and a laugh do not fit in a profile, and they are mostly what people fall for."
          against: "Against you was {{ card.nom }}, the belief that nobody meets that way any more. It {{ deed }}, and good riddance. Plenty of other people are hoping to be spared the apps too."
          close: "You come across best in a room, so give someone the chance to be in it with you. Choose a weekly class or group you would enjoy anyway, and stay for the ten minutes of chat afterwards."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, past]
          almost: "You may well meet someone without the apps, though it will be the slower way."
          not-yet: "Meeting someone in real life looks likely to take a while yet."
          "no": "You are unlikely to meet someone by chance alone while your week stays the same."
          lead: "Meeting someone offline will depend on getting a few new faces into your ordinary week."
          where: "Your best chance away from a screen is {{ place }}, {{ distance }}, though it may take several visits."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would rather get to know a person than size up a photograph, and that is a good way to choose."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}: routine. Most weeks go past the same dozen faces, and the strangers on the way are looking at their phones."
          close: "You can do without an app, but something else has to make the introductions. Tell two friends that you would like to meet someone, and accept the next invitation where you will know only the host."
  apps:
    names:
      Hinge: "hinge"
      Tinder: "tinder"
      Bumble: "bumble"
      Match: "on match, match com"
      eHarmony: "eharmony"
      online dating: "apps, dating app|site~, online, match with me, dating site~|website~|profile, swiping, my matches"
      Muzz: "muzz, muzmatch"
      OkCupid: "okcupid, ok cupid"
      Plenty of Fish: "plenty of fish, pof"
      Grindr: "grindr"
      Feeld: "feeld"
      Raya: "raya"
      Badoo: "badoo"
      Happn: "happn"
      Coffee Meets Bagel: "coffee meets bagel"
      Facebook Dating: "facebook dating"
      OurTime: "ourtime"
      SilverSingles: "silversingles, silver singles"
      JDate: "jdate"
      JSwipe: "jswipe"
      Christian Mingle: "christian mingle"
      Dil Mil: "dil mil"
      Zoosk: "zoosk"
      Elite Singles: "elite singles"
      Salams: "salams"
    "yes": "The cards see someone worth meeting through {{ it }}."
    almost: "You may well find someone through {{ it }}, after a few false starts."
    not-yet: "You may need a while longer with {{ it }}."
    "no": "The cards would not rely on {{ it }} alone."
    note: "Most matches come to nothing for everybody, so a run of them is no comment on you."
    counsel: "Give {{ it }} twenty minutes twice a week at most, and spend a free evening somewhere with real faces."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, doubt]
          "yes": "There is someone worth meeting ahead, and {{ it }} may yet be how you find them."
          lead: "Your best chance with {{ it }} is to talk to fewer people and meet them sooner."
          where: "Besides {{ it }}, try {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. All those profiles have at least taught you what you do not want, so you should know the real thing fairly quickly."
          against: "Against you was {{ card.nom }}, the weariness of telling yet another stranger how your weekend was. It {{ deed }}, and dating should soon feel less like a second job."
          close: "You need only one good match, so save your energy for the likely ones. Put a line in your profile that says plainly what you are looking for. When somebody asks you a proper question, suggest coffee somewhere public."
      failed:
        - helps: [openness, steadiness]
          hinders: [strain, ideal]
          almost: "You could well meet someone through {{ it }}, but expect a few more dud dates first."
          not-yet: "Finding someone through {{ it }} looks likely to take a while longer."
          "no": "The cards would not rely on {{ it }} alone to find you someone."
          lead: "Give {{ it }} less of your time, and try meeting people where you will see them more than once."
          where: "Look beyond {{ it }} to {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are still willing to meet somebody new, and after enough dead conversations that takes some doing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the grind of judging and being judged on six photographs. Most matches come to nothing for everybody, and people who would grow on you never get the time."
          close: "It is worth giving people a way to like you that does not depend on a profile. Keep the swiping to two evenings a week, and spend a third somewhere the same faces keep turning up."
  matchmaker:
    signs:
      - "matchmak*, rishta, arranged, blind date, set me up, matrimon*, shaadi, speed dating"
      - "setting me up, fix|fixing me up, singles night|event|mixer, dating agency, shidduch, biodata"
    note: "An arranged meeting has the merit that you both know why you are there, and you are still free to say no."
    counsel: "Go to the introduction with two things that you would really like to ask, and notice whether you are asked anything back."
    avoid: [failed.silence, failed.past, out.openness, out.support]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          "yes": "You stand a good chance of meeting someone you like, however staged the introduction feels."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an honest start. At an arranged meeting everybody knows why they have come, which saves months of wondering whether someone is single."
          against: "Against you was {{ card.nom }}, the dread of sitting opposite a stranger and being charming to order. But it {{ deed }}. Whoever is in the other chair has been dreading it too, and that is something in common already."
          close: "Once the first awkward minute is over, you may well enjoy yourself. Take along a question that you would really like answered, and look out for someone you would happily give another half-hour."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, ideal]
          almost: "You may well meet someone nice, though it could take a second conversation to feel any spark."
          not-yet: "It may take more than one round of introductions before you meet someone who suits you."
          "no": "Do not count on meeting your match this time, though the outing need not be wasted."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to be introduced at all. Plenty of people want to meet someone and never get as far as putting their coat on."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: having to make up your mind so fast. A short, organised chat shows who is good at short, organised chats. Some lovely people are terrible at them."
          close: "Treat this as practice at meeting people, and it can hardly be a washout. Aim for one conversation that you enjoy, and arrange to tell a friend all about it afterwards."
  event:
    names:
      on the cruise: "cruise"
      on holiday: "holiday, vacation, on vacation"
      on the trip: "trip, tour, travelling"
      at the wedding: "at ... wedding, sangeet"
      at the party: "party"
      at the festival: "festival"
      at salsa: "salsa"
      at university: "uni, university, freshers"
      at college: "in|at college"
      at work: "at work, new job, at my new job"
      at the gym: "gym"
      at church: "church"
      tonight: "tonight"
      this weekend: "this weekend"
      at the ramblers: "ramblers"
      at run club: "run|running club"
      at book club: "book club"
      at choir: "choir"
      at the pub: "at|in|down the pub"
      at the bar: "at a|the bar"
      at the club: "at the club, clubbing"
      at the concert: "at the|a concert"
      at the gig: "at the|a gig"
      at the conference: "conference"
      at the reunion: "reunion"
      at camp: "at summer? camp"
      at school: "at my? new? school"
      at yoga: "at yoga, yoga class"
      at dance class: "dance|dancing class~|lessons"
      at pottery: "pottery"
      at the climbing wall: "climbing wall|gym, bouldering"
      at the library: "at|in the library"
      at the dog park: "dog park"
      at the convention: "convention, comic con"
      at the retreat: "retreat"
      at the quiz: "pub quiz, quiz night, trivia night"
      at pickleball: "pickleball"
      at padel: "padel"
      at parkrun: "parkrun"
      at bingo: "bingo"
      at the walking group: "walking|hiking group|club"
      through volunteering: "volunteering"
      on your travels: "travelling, traveling, backpacking, interrail*, gap year"
      abroad: "abroad, erasmus"
      at the evening class: "evening|night class~"
      at the coffee shop: "coffee shop, at a|the cafe"
      in your new city: "new city"
    "yes": "You could well meet someone {{ it }}."
    almost: "There may be a spark {{ it }}, if you meet it halfway."
    not-yet: "You may find good company {{ it }}, with romance coming later."
    "no": "The cards see no romance {{ it }}, so enjoy it for its own sake."
    note: "People are easiest to approach when they are enjoying themselves, so join in with whatever is going on."
    counsel: "Set yourself just one task {{ it }}, which is to start a conversation with somebody you did not arrive with."
    avoid: [failed.past, failed.delay, failed.strain, out.openness]
    failed:
      ideal:
        with: openness
        why: "Romance is hard to order for one particular occasion."
        for: "You are willing to go where there are new faces, which is the part that most people skip."
        against: "High hopes can spoil it. If you spend your time {{ it }} looking round for the one, every pleasant talk will feel like a near miss."
        close: "So be curious about everybody, single or not. Count it a success if you make one friend whom you would like to see again."
      doubt:
        with: warmth
        why: "Whether anything begins {{ it }} may come down to who says hello."
        for: "You are easy to talk to once you have started, and being there already gives you something in common."
        against: "Hesitation is the snag. While you wonder whether that glance was meant for you, the other person is wondering too, and the moment goes."
        close: "So be friendly first and work it out afterwards. Ask someone what brought them there, and ask it early, before the groups have formed."
      haste:
        with: steadiness
        why: "You are likelier to find a beginning {{ it }} than a whole romance."
        for: "You can enjoy a person's company without needing to know at once where it leads."
        against: "The urge to make it happen there and then can rush things. It tends to settle on whoever is boldest, and miss the quieter person who would suit you."
        close: "So take your time over the people you meet. If you like one of them, swap numbers before you part, and let the rest wait."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt]
          "yes": "You stand a good chance of meeting somebody {{ it }}, and of the interest being mutual."
          where: "You could well meet somebody {{ it }}, and the cards point to {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for common ground. The people you meet {{ it }} will be there for much the same reason as you, so you already have something to talk about."
          against: "Against you was {{ card.nom }}, the urge to hang back when everyone else seems to know each other. It {{ deed }}, so any shyness should pass after the first hello."
          close: "With something in common, you have no need of a clever opening line. If somebody catches your eye, ask what brought them there. If you like the answer, tell them your name."
      failed:
        - helps: [openness]
          hinders: [ideal]
          almost: "You may well meet somebody {{ it }}, though it could look like friendship at first."
          not-yet: "You may meet somebody nice {{ it }}, but any romance will take longer."
          "no": "Do not count on meeting someone special {{ it }}, though there should be good company."
          where: "You may not meet anyone {{ it }}, so try {{ place }} too, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are open to somebody new, and that makes you easy to approach."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is the hope that this time it has to happen. With so much riding on it, you can end up looking past a perfectly nice stranger in case someone better has just come in."
          close: "You are likelier to click with someone when you stop searching the room. Aim for two good conversations {{ it }}, with anybody at all, and call that a success."
        - helps: [warmth]
          hinders: [others, silence]
          almost: "You could meet somebody {{ it }}, if you get a moment away from the crowd."
          not-yet: "Somebody may catch your eye {{ it }}, but the chance to talk properly could come later."
          "no": "Romance looks unlikely {{ it }}, as most people will stick with those they already know."
          where: "It may be hard to meet anyone {{ it }}, and a better bet is {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you are good company once a conversation has got past its first minute."
          against: "The problem is {{ card.nom }}, which {{ deed }}. It stands for the crowd. People cling to whoever they already know or happened to meet first, and from outside each little huddle looks closed."
          close: "It is much easier to charm one person than to break into a group of six. Look out for the queues and pauses, when people are briefly on their own, and say something to whoever is next to you."
  date-for:
    names:
      the prom: "prom"
      the formal: "formal, homecoming"
      "Valentine’s Day": "valentine*"
      the new year: "new year* is? eve"
      Christmas: "christmas"
      the occasion: "plus one"
      homecoming: "homecoming"
      the ball: "for|to|by the ball"
      the dance: "for|to|by the school? dance"
      your birthday: "by|for|before my next? birthday"
      Halloween: "by|for|before halloween"
      Thanksgiving: "by|for|before thanksgiving"
      graduation: "by|for|before graduation"
      cuffing season: "cuffing season"
      the holidays: "by|for the holidays"
    "yes": "The cards see someone beside you in time for {{ it }}."
    almost: "You may well have someone for {{ it }}, though you might have to ask."
    not-yet: "Love may not arrive in time for {{ it }}."
    "no": "The cards would not count on a date for {{ it }}."
    note: "An occasion like that can make being single feel urgent, but good company does not have to be romantic."
    counsel: "Make a plan for {{ it }} that you would enjoy as you are, with room in it for one more."
    avoid: [failed.strain, failed.past, out.clarity]
    failed:
      haste:
        with: steadiness
        why: "Love takes very little notice of {{ it }}."
        for: "You can hold out for company that you really like, and that will matter long after the day."
        against: "A deadline makes for hurried choices. Anyone at all starts to look better than nobody, and you could spend the whole occasion making small talk."
        close: "So take the pressure off. Settle now who you will spend {{ it }} with if no date appears, and treat anything more as a bonus."
      silence:
        with: warmth
        why: "A date for {{ it }} is likelier to be asked for than stumbled upon."
        for: "You have a friendly way with you, and an invitation from you would be a pleasant thing to get."
        against: "Everybody is waiting for somebody else to speak. People who would gladly have gone together stay at home for want of one sentence."
        close: "So consider doing the asking. Think of one person whose company you enjoy, and mention {{ it }} lightly while there is still time to plan."
      others:
        with: support
        why: "It is the audience that makes being single feel harder around {{ it }}."
        for: "You have people who will be glad to see you, whether or not you have anyone on your arm."
        against: "Other people's questions can make you feel that you are being inspected. In truth, most of them are thinking about themselves."
        close: "So stay close to those who want you there. Ask one of them to be your ally for {{ it }}, and plan something to look forward to together."
    whole:
      out:
        - helps: [support, openness]
          hinders: [silence, doubt]
          "yes": "You look set to have someone beside you for {{ it }}, and to be glad of the company."
          dated: "Someone promising could turn up {{ time }}, so keep {{ it }} in mind."
          who: "Your likeliest date for {{ it }} is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a perfect excuse. A big date in the calendar gives everyone a reason to ask, and you are far from the only one hoping for company."
          against: "Against you was {{ card.nom }}, the stage when everybody waits for somebody else to speak first. It {{ deed }}, so that shyness should be wearing off."
          close: "A good excuse is usually all that shy people need. Let a friend know you would like a date for {{ it }}, and when someone you fancy brings the subject up, ask what their plans are."
      failed:
        - helps: [support]
          hinders: [haste, others]
          almost: "You could well have a date for {{ it }}, though it may be last-minute and start as friendship."
          not-yet: "Romance may not arrive in time for {{ it }}, but good company can."
          "no": "You may not have a date for {{ it }}, but you need not spend it alone."
          dated: "You could have someone to go out with {{ time }}, whether or not that is in time for {{ it }}."
          undated: "There is no telling when romance will come, and it may be easier with {{ it }} behind you."
          who: "The best company for {{ it }}, romantic or otherwise, would be {{ kind }}."
          for: "In your corner is {{ card.nom }}, which {{ deed }}. It stands for people who would be glad to have you there, with or without anybody on your arm."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the deadline, and the feeling that the whole world will be in pairs. That is a lot to hang on a new romance, and liking seldom works to order."
          close: "People who already want you there are a surer thing than a romance got up in a hurry. Make a plan for {{ it }} with one of them now, and leave room for an extra."
  lonely:
    signs: ["lonely, alone, on my own, being touched|held, tired of being single"]
    note: "Wanting someone close is an ordinary human need, and feeling it keenly does not mean that it will go unmet."
    counsel: "In the meantime, pick the evening when you feel most alone, and make it a regular one with a friend."
    avoid: [failed.ideal, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "There is someone ahead to share the ordinary days with, and it will not always be this quiet."
          lead: "Company looks likely to come gradually, from someone you keep happening to see."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you are missing, and it is nothing grand, just somebody there to tell things to. A great many people are sitting at home wanting exactly that."
          against: "Against you was {{ card.nom }}, the way loneliness talks in the evening, as if it knew the future. It only knows about tonight. The card {{ deed }}, and that voice should have less to say."
          close: "The closeness you long for is also something you have to give, and somebody will be very glad of it. Find one place where the same people gather each week, and let your face become familiar."
      failed:
        - helps: [warmth, support]
          hinders: [delay, silence]
          almost: "You should find someone to be close to, though friendship may take the edge off the loneliness first."
          not-yet: "That someone may be a while coming, and you should not have to be lonely until then."
          "no": "Nobody shows at the door just yet, but feeling this alone does not mean that you will stay so."
          lead: "The way to someone of your own probably begins with a little more company of any kind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a lot of affection with nowhere to put it. That hurts, but it is a sign that nothing is wrong with your heart."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the quiet at home. It is tiring, and it makes going out seem a bigger effort, so that the lonelier you are the fewer people you see."
          close: "You cannot hurry love, but some of that warmth can be shared now. Ask someone you like to come and eat with you this week, and admit that the evenings have been long."
  faith:
    signs: ["god, pray*, allah, lord"]
    note: "The cards cannot speak for heaven's timing, but a long wait is no sign that you have been overlooked."
    counsel: "Alongside your prayers, tell one trusted person in your congregation or family that you would welcome an introduction."
    avoid: [failed.strain, failed.ideal]
  shy:
    signs: ["shy, introvert*, anxi*, awkward, never go out, work from home, small town"]
    note: "You do not need a crowd or a new personality, only a few more chances to talk to one person at a time."
    counsel: "Choose one small weekly gathering where there is something to do with your hands, so that the talking can come by itself."
    avoid: [failed.ideal, failed.strain, out.clarity]
  soulmate:
    signs:
      - "soulmate, soul mate, the one, my person, true love, mr right, twin flame, lid for, someone|somebody|anyone|anybody out there"
      - "loml, love of my life, other half, mrs|ms|miss right, prince charming, my forever person, perfect match, right person|man|woman|guy|girl, kindred spirit, life partner"
    note: "There is probably more than one person you could be very happy with, which improves the odds considerably."
    counsel: "With the next person you meet, leave aside whether this is the one, and ask only whether you would like another hour."
    avoid: [failed.strain]
    failed:
      ideal:
        with: openness
        why: "A soulmate is seldom recognisable as one on the first day."
        for: "You believe that a deep match is possible, and that keeps you open to people."
        against: "Waiting for a sign can cost you the person. Most couples who now seem made for each other began as two strangers having a fairly nice time."
        close: "So keep the hope, and ask less of the first meeting. When someone is easy to be with, see them three times before you decide."
      doubt:
        with: warmth
        why: "Not having met your person yet is no evidence that there is nobody."
        for: "You have real affection to offer, and there are people who are looking for exactly your kind."
        against: "Doubt grows when you go a long time without meeting anyone. You can start to wonder what is wrong with you, when all you have lacked is luck."
        close: "So let your warmth be seen, since that is how you will be found. Talk to one new person this week, with nothing riding on it."
      delay:
        with: steadiness
        why: "The right person has a life too, and it has yet to cross yours."
        for: "You are prepared to wait for something real, and will not settle for whoever comes first."
        against: "Waiting is hard when there is no end date. You get no warning, even on the day before you meet."
        close: "So make the wait a good part of your life. Give one evening a week to something you love that brings you among other people."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "There is someone out there for you, and the cards expect you to find each other."
          dated: "You could meet the one {{ time }}."
          who: "Your soulmate looks likely to be {{ kind }}."
          where: "Your person is most likely to turn up around {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your open mind. Most great loves begin as somebody who was merely nice to talk to."
          against: "Against you was {{ card.nom }}, the fear that there is only one right person and you might miss them. But it {{ deed }}. Love allows more than one chance."
          close: "You do not have to recognise your soulmate on sight, only give them a chance. Next time a conversation ends sooner than you wanted, suggest another. People generally say “I always knew” some years afterwards."
      failed:
        - helps: [warmth]
          hinders: [ideal]
          almost: "You are likely to find the one, though you may not know it when you first meet."
          not-yet: "The one has not turned up yet, but that does not mean you have missed them."
          "no": "The cards see no ready-made soulmate just now, though there are people who could become one."
          dated: "You could meet the one {{ time }}, though you may not realise it at first."
          undated: "There is no date for meeting the one yet, because they may be somebody who grows on you slowly."
          who: "Your soulmate may look quite ordinary at first, so watch for {{ kind }}."
          where: "Your person may be easy to overlook, so look twice around {{ place }}, {{ distance }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You mean to love somebody properly, and you have kept that wish when it would have been easier to shrug."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the dream of somebody who understands everything without being told. Couples like that have usually had twenty years of practice, and no stranger can match it over coffee."
          close: "The love you want is real, but it seldom looks like much on the first day. When you next meet someone you simply like, allow three conversations before you ask whether they are the one."
        - helps: [steadiness, clarity]
          hinders: [delay]
          almost: "Your person is very likely out there, but is taking the long way round to you."
          not-yet: "You may have longer to wait for the one, and that is no reflection on you."
          "no": "The cards do not see you meeting your soulmate just now, but that can change."
          dated: "After more waiting than seems fair, you could meet your person {{ time }}."
          undated: "There is no date for meeting your person until your weeks have a few more new faces in them."
          who: "The one worth all this waiting is likely to be {{ kind }}."
          where: "Your paths have the best chance of crossing around {{ place }}, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the patience to hold out for real love, when almost any company would have been quicker to find."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for plain bad timing. Two people can suit each other perfectly and go for years catching different buses, and neither has done anything wrong."
          close: "You cannot hurry the right person, but you can be easier to bump into. Choose something you would enjoy even if you met nobody, and go regularly, so that they get more than one chance."
  period:
    names:
      this year: "this year, the year i|that, end of the year"
      next year: "next year"
      this summer: "summer"
      this winter: "winter, cuffing"
      this autumn: "autumn, this fall, this fall"
      this spring: "spring"
      this month: "this month"
      next month: "next month"
      next summer: "next summer"
      next spring: "next spring"
      this week: "this week"
      this semester: "this semester"
      this term: "this term"
    "yes": "The cards see someone well worth meeting {{ it }}."
    almost: "Love looks within reach {{ it }}, if you meet it halfway."
    not-yet: "Love may come a little later than {{ it }}."
    "no": "The cards see no new love {{ it }}, but that does not mean never."
    counsel: "Put three sociable things in the diary for {{ it }}, each with a few people you have never met."
    avoid: [failed.strain]
    failed:
      haste:
        with: steadiness
        why: "Love is easier to invite than to timetable."
        for: "You can keep turning up to things without needing each one to be the night."
        against: "A deadline makes you hurry. Once it has to be {{ it }}, every quiet weekend feels like a loss, and a lukewarm match starts to look good enough."
        close: "So set a target that is in your own hands. Aim to meet five new people {{ it }}, and let love keep its own diary."
      past:
        with: openness
        why: "Much depends on how many new faces you see {{ it }}."
        for: "You are ready for a change, and that makes it easier to say yes to an unlikely invitation."
        against: "Routine is the obstacle. Left to itself, {{ it }} will take you to the usual places, among people you have already met."
        close: "So make it different on purpose. Sign up for one thing that runs for several weeks, so that strangers have time to become familiar."
      delay:
        with: warmth
        why: "What starts {{ it }} may not look like love until later."
        for: "You make friends of people, and a good many romances begin as exactly that."
        against: "The pace may be slower than you would like. Meeting, liking and saying so each take their time, and the first two are easy to miss."
        close: "So count the small beginnings too. Whenever you enjoy someone's company {{ it }}, be the one who suggests meeting again."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "There is romance in store for you {{ it }}, and time enough to enjoy it."
          dated: "Romance looks promising {{ it }}, and you could meet someone {{ time }}."
          for: "Your ally is {{ card.nom }}, which {{ deed }}. It says you are in the mood for romance, and that shows. People find it much easier to flirt with somebody who looks pleased at the idea."
          against: "Against you was {{ card.nom }}, the slow weeks when nobody new appears and you begin to give up. But it {{ deed }}, so the dull stretch looks to be ending."
          close: "You are ready for a romance, so all you need is to be where someone can meet you. Pick an outing {{ it }} where you will know only half the people, and talk to the other half."
      failed:
        - helps: [openness]
          hinders: [haste]
          almost: "You may well meet someone {{ it }}, though it could take longer to become a romance."
          not-yet: "Romance may not come {{ it }}, but someone you meet then could matter later."
          "no": "Do not count on romance {{ it }}, though the months after could be another story."
          dated: "Romance may not keep to your timetable, but it could come {{ time }}."
          undated: "There is no date for meeting someone, and it may come sooner without a deadline."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your appetite for romance. You can already picture where the two of you would go."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for the deadline. When it has to happen {{ it }}, every pleasant stranger is being interviewed, and every evening without one feels wasted."
          close: "You can want a romance without needing it by a certain date. Take one of the outings you were saving for someone special, and go with friends instead. You will have had the day, and anyone you meet there can take their time."
        - helps: [support, warmth]
          hinders: [others]
          almost: "You could well meet someone {{ it }}, provided you look a little beyond the usual faces."
          not-yet: "Romance may not come {{ it }}, because you have some new people to meet first."
          "no": "Romance looks unlikely {{ it }} if you only see the people you already know."
          dated: "With an introduction or two, you could meet someone {{ time }}."
          undated: "There is no date for romance until some new faces come into your circle."
          for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for your friends, each of whom knows somebody you have never met."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a shortage of candidates. Any circle sorts itself in time into the taken, the unsuitable and the ones who feel like family."
          close: "Your own circle may have run out, but your friends have other circles. Tell the most sociable of them that you would like a romance {{ it }}, and ask to be brought along to something."
  new-start:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, haste]
          "yes": "You have a good chance of finding love among the new people you will be mixing with."
          lead: "Love looks likely to start with one of the new faces, once you have seen it a few times."
          for: "{{ card.nom }}, which {{ deed }}, is your fresh start. In a new place you can talk to anyone without needing a reason, and you will see them again without having to ask."
          against: "What stood against you was {{ card.nom }}, the fear that everyone else already has their people. It {{ deed }}, and that feeling should go too. Plenty of them are only looking at their phones to seem busy."
          close: "Being new will do more for your love life than nerves can undo. When people are going on somewhere afterwards, go along, and sit by whoever you found easiest to talk to."
      failed:
        - helps: [openness, support]
          hinders: [haste, ideal]
          almost: "You may well meet someone in the new place, though probably through the friends you make first."
          not-yet: "Love is unlikely to come until the new place has stopped feeling new."
          "no": "This fresh start looks more likely to bring you friends than a romance."
          lead: "The new place offers friends first, and any romance is likely to come by way of them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It gives you a whole new set of people, and something in common with every one of them."
          against: "{{ card.nom }}, which {{ deed }}, warns against hurry. It is tempting to look round the room on the first day and decide whether love is in it. Hardly anyone is at their best while still trying to remember names."
          close: "You have plenty of new people to meet, and no need to fall for one straight away. Learn three names and suggest a coffee to the friendliest. Each friend you make knows people you have not seen yet."
  where:
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, ideal]
          "yes": "You are most likely to meet someone in person, through people and places you already enjoy."
          lead: "You are likely to meet someone through an introduction, or somewhere you both turn up regularly."
          where: "The place to meet someone is {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours company in which talk comes easily, where you can be seen enjoying yourself before anyone has to call it a date."
          against: "Against you was {{ card.nom }}, the suspicion that all the good ones are gathered at some address you have not been given. But it {{ deed }}. They are mostly at home, wondering where you are."
          close: "You do not need the perfect place to meet someone, only one you would happily go back to. Put an outing in the diary, tell a friend you are open to introductions, and stay for the chat at the end."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, silence]
          almost: "You may well meet someone through a shared interest, though it will take more than one visit."
          not-yet: "The place where you meet someone is probably not part of your week yet."
          "no": "You are unlikely to meet someone on your usual round, so try somewhere new."
          lead: "Your best route to meeting someone is a regular outing that you do not yet make."
          where: "Your best chance of meeting someone is {{ place }}, {{ distance }}, though it may take several tries."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to go and look, which puts you ahead of everyone waiting for a knock at the door."
          against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for how slowly strangers get talking. The first time they notice you, the second time they nod, and by the third most people have decided the place is no good."
          close: "Where you look matters less than going back often enough to be known. Choose somewhere you would enjoy even if you met nobody, and give it four visits before you judge it."
  first-choice:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Somebody is going to choose you first, and you will not have to talk them into it."
          lead: "Your turn as somebody's first choice is coming, and it should feel surprisingly easy."
          dated: "Somebody looks set to choose you, ahead of anyone else, {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what being overlooked is like, so you pay people real attention, and the right one will want it for keeps."
          against: "Against you was {{ card.nom }}, the memory of watching somebody else get picked. It teaches you to start stepping aside before anyone has asked. But it {{ deed }}, and that habit is wearing off."
          close: "Coming second before does not put you second with someone new. Notice who makes plans with you early and keeps them, and give that person your next free evening. Being first choice mostly looks like that."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, past]
          almost: "You are likely to be somebody's first choice, though it may be somebody you have not considered yet."
          not-yet: "Being chosen first may take a while longer, and the wait is no measure of your worth."
          "no": "You are unlikely to come first with anyone who is still looking round, but that is not everybody."
          lead: "Being somebody's first choice depends on meeting a person who is ready to choose at all."
          dated: "Your turn to be chosen first looks likeliest {{ time }}."
          undated: "There is no date yet for being chosen, since someone who is ready to choose has to turn up first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. When you like somebody you mean it, and being passed over has not cured you of that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for people whose minds are half on someone else. They can be lovely company, and it is natural to try harder with them, but they take up the very evenings in which you might be found."
          close: "You cannot earn first place with someone undecided, and you should not have to. Accept an invitation where the faces are new, and see who comes back for a second conversation."
  long-single:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "Your long spell of being single does come to an end, and somebody is on the way."
          lead: "The dry spell looks to be nearer its end than all these years would have you think."
          dated: "After all this time single, you look set to meet someone {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have learnt to run a life by yourself and you still want company, so you can pick somebody simply because you like them."
          against: "Against you was {{ card.nom }}, the habit of counting the years as if they were evidence. After enough of them it seems silly even to look up when somebody walks in. But it {{ deed }}, and you are getting curious again."
          close: "However long you have been single, it takes only one meeting to end it. Tell two friends that you would welcome an introduction. They may have assumed by now that you would rather not be asked."
      failed:
        - helps: [steadiness, openness]
          hinders: [past, delay]
          almost: "You are likely to meet someone at last, though probably outside your usual routine."
          not-yet: "The dry spell may run a little longer, but it does not look permanent."
          "no": "Your single years are unlikely to end while every week brings round the same faces."
          lead: "How long you stay single now depends mostly on how often you meet anyone new."
          dated: "Your long wait to meet someone looks like ending {{ time }}."
          undated: "The dry spell has no end date yet, because some new faces have to come into your week first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have built a life that works without a partner, and you have not stopped hoping for one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}, and it stands for a well-worn routine. Over years of being single, a week fills up with the same few places and people. It is comfortable, and you could go round it until Christmas without having to introduce yourself."
          close: "These years on your own show a shortage of meetings far more than anything lacking in you. Swap one regular evening for something that strangers attend, and go often enough to learn their names."
  lasting:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "There is someone ahead who will treat you well and want to stay."
          lead: "The love that lasts is likely to come from someone who is simply consistent from the start."
          dated: "Someone who treats you well, and keeps it up, could come into your life {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you are looking for. You are asking for kindness and effort now, and those show early if you are watching for them."
          against: "Against you was {{ card.nom }}, the fear that what you have had is all there is. But it {{ deed }}. The people you have met so far are a very small sample, and they do not speak for the rest."
          close: "Past disappointments have at least taught you what being loved properly would look like. Write down three things such a person would do in the first month, and do not mistake calm for dullness."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, delay]
          almost: "You should find someone who treats you well, though it may take you a while to believe it."
          not-yet: "The person who stays and treats you well looks a little further down the road."
          "no": "The very next person may not be the one who lasts, but good love is not ruled out for you."
          lead: "You will find someone who stays by giving your time only to those who make an effort."
          dated: "The kind who stays is worth the wait, and may come along {{ time }}."
          undated: "There is no date yet for lasting love, and the last disappointment may need to fade first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want to love someone, and what you ask in return is entirely reasonable."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the tiredness of starting again. When you have been let down, it is hard to tell your stories to one more stranger, and a very little effort can look like a lot."
          close: "You need not lower your hopes to shorten the wait for someone kind. Think of the friend who treats you best, and let that be the standard for whoever comes next."
  ready-now:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [delay, doubt]
          "yes": "You are ready for love, and someone looks set to turn up and get the benefit."
          lead: "You are likely to meet someone through the very life that you have been putting in order."
          dated: "Someone who matches the person you have become could appear {{ time }}."
          where: "Now that you are ready, look for them in a setting like {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the work you have done. It has made you better company for yourself, and much quicker to recognise a good thing."
          against: "Against you was {{ card.nom }}, the anticlimax. You have the house tidy and the kettle on, and nobody has rung the bell. But the card {{ deed }}, and the gap between being ready and being found looks to be closing."
          close: "There is nothing more to fix, and what is left is a matter of being seen. Tell three friends that you would like to be introduced to someone, since you may look too contented for them to have guessed."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, ideal]
          almost: "Someone should come now that you are ready, though not as promptly as you have earned."
          not-yet: "You are ready for love, but the other person seems to be running late."
          "no": "Being ready will not by itself bring someone, and the wait is no sign that you need more fixing."
          lead: "What is missing is only the meeting, which is a matter of chance and numbers."
          dated: "You have done your part, and the meeting itself may come {{ time }}."
          undated: "There is no date yet, because you need more chances to meet people and not more improving."
          where: "Being ready needs somewhere to be seen, so try a setting like {{ place }}, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made a life that you can stand behind, and that is yours whoever does or does not arrive."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of thinking that love is the certificate at the end of the course. Complete disasters meet someone at a bus stop every day, which is maddening, but does mean that you are not being marked."
          close: "You can stop working on yourself and start simply being around. Swap one improving thing that you do alone for something unimproving with new people in it."
  what-type:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          "yes": "A different type would suit you well: someone kind and consistent, who leaves you in no doubt."
          lead: "Look for someone who is easy to be yourself with, and who does what they said they would."
          who: "The type to look for this time is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: experience. You know by now how you want to feel with someone, which is a far better guide than height or a good opening line."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the pull of your usual type, and it is weakening. Suspense is easily mistaken for chemistry, so somebody straightforward can seem a little quiet at first."
          close: "The right type for you is whoever treats you well and still makes you want to stay for another coffee. After your next date, ask yourself how you felt in their company before you ask how impressive they were."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, ideal]
          almost: "A steadier type would suit you, though the attraction may take a few meetings to arrive."
          not-yet: "It may take a while to recognise the type who suits you, while the old one still turns your head."
          "no": "Your usual type is unlikely to bring a different ending, so look for kindness and reliability first."
          lead: "The partner to look for is someone dependable and curious about you, even if less dazzling at first."
          who: "Instead of your usual type, keep an eye out for {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking who would be good for you, which is a different question from who catches your eye."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the appeal of the familiar. A type is what you notice first in a room, and while you are noticing it, somebody lovely can come and go."
          close: "You cannot order yourself to fancy a new type, but you can give one a fair hearing. Write down three things you value in your best friend, and look for those when you next meet someone."
  when:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "You should meet someone sooner than it feels just now, with very little warning."
          lead: "The wait for a partner looks shorter than you fear, and should end through somebody you keep running into."
          dated: "You look likely to meet someone {{ time }}, on a day that starts like any other."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are ready. Someone who has room for a partner stays for the extra ten minutes of conversation, and that is often all a beginning needs."
          against: "Against you was {{ card.nom }}, the weariness of waiting with no end date. It {{ deed }}, and that stretch is passing. Love gives no sign of getting nearer, so the week before you meet will feel just like this one."
          close: "Since you are ready, you can stop counting the days and put a few of them to use. Choose something in the coming month where there will be new faces, and write it in the diary."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, means]
          almost: "You are likely to meet someone, though a little later than you would choose."
          not-yet: "Meeting someone looks a while off yet, and the wait says nothing about your worth."
          "no": "No meeting shows in the near future as things stand, but a change of routine could bring it forward."
          lead: "How long you wait for love depends mostly on how often you cross paths with someone new."
          dated: "You are likeliest to meet someone {{ time }}, and new company could shorten the wait."
          undated: "There is no date yet for meeting your partner. It depends on some new people coming into your week."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking when, so some part of you still expects to be loved, and that part has good sense."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the slow rate at which ordinary life supplies new people. A year can go by among the same thirty faces, and it feels like bad luck when it is mostly the timetable."
          close: "The day you are hoping for comes nearer with every new person you get talking to. Find something that meets weekly and that you would enjoy anyway, and go three times before you judge it."
  soon:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "You look likely to meet someone soon, perhaps at something that is already in your diary."
          lead: "Romance looks close, and likely to start with a conversation that runs on longer than it needed to."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are in the mood to meet someone. It shows in little ways, such as looking up when a person comes in, and it makes you easier to talk to."
          against: "Against you was {{ card.nom }}, the spell in which nothing seemed to happen. But it {{ deed }}, and that lull is ending. A quiet few months say nothing about the next, since it only takes one person."
          close: "With someone this near, the main thing is to be out where you can be met. Accept the next invitation you would normally be too tired for, and stay half an hour longer than you meant to."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, delay]
          almost: "You may well meet someone soon, though it will take longer to turn into a relationship."
          not-yet: "Love looks a little further off than the next few weeks."
          "no": "Do not count on meeting someone right away. That is about timing, and says nothing against you."
          lead: "Love is likely to come more slowly than you want, through someone you get to know by degrees."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have affection to give and you know that you want someone to give it to. That will keep."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting it to be now. With the clock running, every outing becomes a search, and a perfectly nice evening counts as a failure because you came home single."
          close: "The wait will feel shorter if the next few weeks are good ones whoever turns up. Book something sociable that you would enjoy for its own sake, and count it a success if you talk to anyone new."
  ever:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "You will very likely find love, however hard that is to believe today."
          lead: "Love looks likely to come through an ordinary acquaintance that turns into more."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want someone to love, and have the affection ready. People can tell, once they have spent a little time with you."
          against: "Against you was {{ card.nom }}, the voice that turns “not so far” into “never”. Plenty of happy couples were each hearing it the month before they met. It {{ deed }}, so give it less of a say."
          close: "It has to happen only once, and the wait so far does not count against you. Find something you enjoy where the same people turn up each week, and give it three visits."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          almost: "You are likely to find love, though later than you would have chosen."
          not-yet: "Love looks some way off for now, which is very different from never."
          "no": "No partner shows in your life as it runs today, but nothing here says never."
          lead: "Finding love looks like a slow business for now, mostly for lack of new people to meet."
          for: "You have {{ card.nom }}, which {{ deed }}. It is the love you have to give, and that does not go off with keeping."
          against: "{{ card.nom }}, which {{ deed }}, stands for the waiting. When every week brings the same faces, it is easy to conclude that there is nobody for you. Yet you have met very few of the people you could love, and they are at home wondering the same."
          close: "You are more likely short of introductions than of anything lovable. Leave the rest of your life unsettled for tonight, and tell a friend that you would like to be asked along to things."
  good-one:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "You look set to meet a good, kind person who treats you well."
          lead: "You are likely to know the right person by their kindness, which will be the same from week to week."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have put decency at the top of your list, and people who look for it tend to spot it."
          against: "{{ card.nom }} is the suspicion that all the good ones are taken. It {{ deed }}, and rightly. They are just easy to miss, being seldom the loudest in the room."
          close: "Someone kind will be glad to be wanted for exactly that. Next time you are in company, notice who listens to the answer after asking a question, and who stays to stack the chairs. Start a conversation there."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "You are likely to meet someone good and kind, though they may not be the first who comes along."
          not-yet: "Someone who treats you well is worth waiting for, and there may be a wait."
          "no": "The good, kind partner you want does not seem to be among the people you are meeting now."
          lead: "Finding someone decent may take a while, since kindness only shows over time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be treated well, and that is not a lot to ask, whatever the search makes you feel."
          against: "What slows things is {{ card.nom }}, which {{ deed }}. Nearly everybody is nice for an evening. It takes a few months to learn who is still nice when tired, and there is no quick way to sort them."
          close: "Keep your standards, and save some time by asking people who already know. Get a friend whose judgement you trust to tell you who the kindest single person they know is."
  shares-interests:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          "yes": "You are likely to meet someone on your wavelength, who enjoys the same things you do."
          lead: "Someone on your wavelength is most likely to turn up while you are doing what you love."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you enjoy, and that tells you where to look: a person who likes the same things is already spending weekends much as you do."
          against: "Against you was {{ card.nom }}, the worry that your tastes are too particular for anyone to share. But it {{ deed }}. They only have to suit one person, who may well have the same worry."
          close: "Your interests are the best introduction you have, so there is no need to tone them down. Pick the one you could talk about for an hour, and find a group that meets for it."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "You may well find someone who shares your interests, though probably outside the circle you know now."
          not-yet: "It may take a while longer to meet someone who is really on your wavelength."
          "no": "Someone who likes what you like is unlikely to find you through your present routine."
          lead: "Finding someone on your wavelength depends on letting more people see what you enjoy."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what a good day together would look like, and you want company for it. That saves a lot of polite dinners with the wrong people."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Shared tastes do not show from across a room. Two people who love exactly the same things can talk for ten minutes about the parking and never find out."
          close: "The person who would get you needs a clue to go on. Next time somebody new asks about your weekend, skip “not much” and name the part you loved."
  at-work:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "You could well find love through work, though perhaps not at the very next desk."
          lead: "Work looks a likely place for you to meet someone, starting with an easy conversation that keeps resuming."
          for: "{{ card.nom }}, which {{ deed }}, favours the workplace. You see people there often, and on their bad days too, which tells you more than three dinners would."
          against: "Against you was {{ card.nom }}, the feeling that you have already seen everyone there. But it {{ deed }}. People join, clients visit, and every colleague has friends."
          close: "Your job brings more people within reach than you see in a working day. Go along to the next leaving do or team lunch, and sit by someone you know only by sight."
      failed:
        - helps: [warmth, openness]
          hinders: [others, means]
          almost: "Work may lead you to someone, but more likely a colleague's friend than a colleague."
          not-yet: "No romance shows at work for now, though the faces there will change."
          "no": "Your next love does not look likely to come from work."
          lead: "You seem more likely to meet someone after hours than on the job."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are open to love turning up on an ordinary weekday, and that will serve you anywhere."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Work takes your best hours and spends them on the same few people, none of whom was hired with you in mind. Even the promising ones are careful, knowing they must face you on Monday."
          close: "Enjoy your colleagues, and give love somewhere else to find you as well. Leave on time one evening a week, and spend it among people who have no idea what you do."
  mutual:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "You are likely to find someone who likes you just as much as you like them."
          lead: "Love that goes both ways is likely to begin with someone who is easy to be around."
          dated: "You look likely to meet someone who feels the same about you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care wholeheartedly, and that has been painful with nobody meeting you halfway. To the right person it will be the best thing about you."
          against: "Against you was {{ card.nom }}, the run of one-sided feelings that has started to look like a rule. But it {{ deed }}. Most attractions miss, for everybody, and other people simply keep quiet about theirs."
          close: "There is no need to care less in order to be liked back. Next time someone appeals to you, notice whether they ask questions and make plans too. When it is mutual, there is surprisingly little to decode."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "You may well find someone who feels the same, though it could start more slowly than your crushes do."
          not-yet: "It may take a while longer to meet someone who likes you back just as much."
          "no": "Feelings that go both ways may not come from the people you have been hoping for so far."
          lead: "Finding something mutual depends on leaving time for the people who show interest in return."
          dated: "It may take some patience, but someone who likes you back could come along {{ time }}."
          undated: "There is no date yet for feelings that go both ways, and meeting some new people comes first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have plenty of affection to give, and you now know that you want as much in return. Past mismatches are no measure of what you are worth."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the time that hoping takes up. A one-sided liking can last for months on a smile or two, and while it does, new people hardly get a look."
          close: "Save the best of your attention for someone who gives some back. When you next like a person, make a friendly move and then leave them room to make the second."
  stop-looking:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, doubt]
          "yes": "Love may well turn up when you are not looking, provided that you are still out and about."
          lead: "You are likeliest to meet someone while you are absorbed in something else, with other people around."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you are like when you are simply enjoying yourself. That is the grain of truth in the saying, since people are easiest to fall for when they have forgotten to be on show."
          against: "Against you was {{ card.nom }}, the effort of always keeping an eye out. But it {{ deed }}, and you can put that down. There is no need to fake indifference, either. Love is not watching to see if you have really stopped."
          close: "Give up the search if you like, and keep the company. Put an evening a week into something sociable that you love, and if anyone interests you, let it show."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, delay]
          almost: "Love could come when you least expect it, but you will still have to meet it halfway."
          not-yet: "A rest from looking may do you good, though it will not bring love straight away."
          "no": "Do not count on love appearing just because you have stopped looking. Wanting it has not been keeping it away."
          lead: "Meeting someone depends more on who crosses your path than on whether you are looking."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are sensible enough to question the advice, and you are free to look or to rest as it suits you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the saying itself. It is spread by happy couples who have forgotten how hard they were trying at the time. Those who stopped looking and met only the postman are never asked to give speeches."
          close: "Take a break when you are tired, and do not expect it to work as a trick. Drop whichever part of the search you dislike most, and keep one regular outing where new people turn up."
  at-school:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "There is a good chance that you will go out with someone while you are still at school."
          lead: "A school romance is likeliest to start as a friendship with someone in a class or club."
          for: "For you is {{ card.nom }}, which {{ deed }}. You see lots of people your own age every day, with ready-made things to talk about. Someone you barely notice this term can seem quite different by the next."
          against: "Against you was {{ card.nom }}, the feeling that everyone else knows how this works. But it {{ deed }}. They are all guessing too, and the confident ones are just guessing more loudly."
          close: "You have time to let it happen at a pace that feels comfortable. Get talking to a classmate you like being around, even if you only start by asking about the homework."
      failed:
        - helps: [openness, warmth]
          hinders: [others, haste]
          almost: "You may well date someone at school, though perhaps later than the deadline you have set yourself."
          not-yet: "Going out with someone may come a bit later than you hope, and you are not behind."
          "no": "A romance may not arrive by the birthday or school year you have in mind, and that is very common."
          lead: "Whether you date at school is mostly luck in who happens to be in your year."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to like someone, and every friendship you make is teaching you who is good company for you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the pressure to keep up. The couples in the corridor are very noticeable, so it is easy to miss how many people finish school without dating anyone."
          close: "Someone you really like is worth more than being on schedule. Join one thing where you would meet people your age from other classes or schools, and choose it because it sounds fun."
  be-loved:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "You are very likely to be loved, by someone who knows you well and is glad of it."
          lead: "Love is likely to come from someone who gets to know you on your ordinary days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that there is plenty in you to love already. People fall for particular things, like how you tell a story, and hardly ever for the ones you have been trying to improve."
          against: "Against you was {{ card.nom }}, the fear that because it has not happened as you hoped, it cannot. But it {{ deed }}. That thought always sounds most convincing late at night, and it knows nothing about next year."
          close: "Being loved starts with being known, so let people see a bit more of you. Next time someone you like asks how you are, give the real answer."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, delay]
          almost: "You are likely to be loved as you hope, though it may grow slowly enough to miss at first."
          not-yet: "The love you want may take longer to arrive, but the wait is no sign that you are unlovable."
          "no": "Love may not be just round the corner, but nothing here says that you will go without it."
          lead: "Being loved depends far more on meeting the right person than on becoming a better one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how much it would mean to be someone's first choice, and people who know that tend to love well."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the doubt that grows during a long wait. It starts as “nobody has yet” and turns into “nobody could”, although all that has happened is bad luck with who you have met."
          close: "You deserve some affection now, while the bigger love is still to come. Get in touch with someone who is always pleased to hear from you, and if this question has been weighing on you, tell them."
  what-to-do:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "You are likely to find someone, and it will take more introductions sooner than any change in you."
          lead: "To meet someone, go regularly where the same people gather, and say so when you like one of them."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to do something about this, and you are fit to be loved as you are. People grow on each other, so a place where you are seen every week is worth ten parties."
          against: "Against you was {{ card.nom }}, the suspicion that you must be doing something wrong. But it {{ deed }}. Look at the couples in any supermarket, and you will see that nobody had to be perfected first."
          close: "The thing to change is how many chances you get. Choose a weekly activity where people talk, give it two months, and ask anyone you look forward to seeing for a coffee."
      failed:
        - helps: [openness, support]
          hinders: [others, ideal]
          almost: "You can find someone, though it will probably mean looking beyond your usual circle."
          not-yet: "Finding a partner may take a while yet, even if you are doing everything right."
          "no": "Your present routine may not bring you a partner, so change the routine before you change yourself."
          lead: "The most useful step towards finding someone is to get among new people, with your friends' help."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to make an effort, and you probably know people who would enjoy being asked to help."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. It is a circle with nobody suitable in it. Most weeks contain the same thirty faces, and no amount of self-improvement will add a thirty-first. It is easy to mistake that shortage for a fault of your own."
          close: "Put your effort into being introduced. Tell two friends that you would like to meet someone, and accept the next invitation where you would know only the host."
out:
  openness:
    with: past
    why: "You are likely to meet someone while busy with something that interests you."
    for: "You are open to new things, and you are at your most attractive when absorbed in one of them."
    against: "A settled routine brings few new faces, but this is a good time to vary yours."
    close: "So do what interests you, and you will meet new people along the way. Look up one class, club or outing that appeals to you, and find out when it meets."
  support:
    with: silence
    why: "Love looks likely to reach you through somebody you already know."
    for: "You have friends who speak well of you, and that is the best introduction anyone can have."
    against: "Admitting that you would like to meet someone can feel awkward, but friends are usually delighted to be told."
    close: "So let your friends know, and let them introduce you. Accept the next invitation where you will know the host and hardly anyone else."
  clarity:
    with: ideal
    why: "You will recognise the right person by how easy it is to be yourself."
    for: "You know your own mind, and you can tell the company that does you good from the company that only impresses you."
    against: "A fixed idea of the perfect partner can hide a good one, but you look unlikely to make that mistake."
    close: "So go by how you feel in someone's company. Write down three ways that you would like to feel with a partner, and leave looks out of it."
failed:
  past:
    with: openness
    why: "You are most likely to meet someone a little outside your usual routine."
    for: "You are curious, and once you have got yourself to something new you generally enjoy it."
    against: "Habit takes most of us to the same places and the same people. Weeks can go by like that without a single new face."
    close: "So follow your curiosity, and change one thing in your week. Choose something that meets regularly, so that you have time to get to know people."
  ideal:
    with: openness
    why: "The person who would suit you may not be the one you are expecting."
    for: "You have an open mind, and some of the people you like best took you by surprise."
    against: "It is easy to expect love to be obvious at once. Then anyone who seems merely nice in the first five minutes never gets another chance."
    close: "So give people time to grow on you. When you next meet someone who is merely nice, have a second conversation before deciding."
  silence:
    with: support
    why: "You are most likely to meet someone through an introduction."
    for: "You have people who wish you well, and each of them knows others whom you have never met."
    against: "Friends seldom play matchmaker unless they are asked. If you never mention it, they may assume that you are not looking."
    close: "So let your friends know that you would like to meet someone. Start with one you trust, and say what sort of person you have in mind."
  strain:
    with: warmth
    why: "Meeting someone takes spare energy, and a full week may not leave much."
    for: "You are warm, and new people feel it within minutes of meeting you."
    against: "Looking for love takes energy, and after a full week it can feel like one more chore."
    close: "So save some of your energy for company that you enjoy. Drop one thing this week that you do only from duty, and keep the time for something sociable."
  doubt:
    with: warmth
    why: "Love is most likely to begin with an ordinary, friendly conversation."
    for: "You are warm, and people enjoy talking to you more than you give yourself credit for."
    against: "Self-doubt can persuade you that an interested person is only being polite. If you cut the talk short, they may think that you did not like them."
    close: "So when someone stays to talk, believe that they want to. Ask one more question than you normally would, and see where it leads."
  delay:
    with: steadiness
    why: "Meeting the right person is largely a matter of timing."
    for: "You have staying power, and you can be happy in your own life while you wait."
    against: "A long wait can start to feel like proof that nobody is coming, when it only means that you have not met yet."
    close: "So give it time, but do not put your life on hold. Take one thing that you would like to do with a partner, and do it anyway."
