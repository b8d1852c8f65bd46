# Whether the asker will be invited. The occasion and the host are not known.
"yes": "An invitation looks to be coming your way."
almost: "You will probably be invited, though perhaps at short notice."
not-yet: "The guest list does not look settled, so expect no word yet."
"no": "The cards do not see an invitation this time."
dated: "An invitation may reach you {{ time }}."
early: "You may hear something of the plans {{ time }}."
undated: "The cards cannot say when any invitation will go out."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [silence, doubt]
      "yes": "{% if known %}{{ person.nom | capital }} looks likely to invite you, and to want you there{% else %}You look likely to be invited, and to be properly wanted there{% endif %}."
      lead: "Your invitation looks delayed by ordinary disorganisation, with no snub in it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being somebody whom people like having around. When they picture the thing going well, you are probably in the picture."
      against: "Against you was {{ card.nom }}, the wait, in which it seems that everybody else has heard. It {{ deed }}, so word should reach you soon. People ask in dribs and drabs, and often assume that you know you are included."
      close: "An invitation comes more easily when people know that you would say yes. If the subject comes up, say that it sounds like fun, and leave them to do the asking."
  failed:
    - helps: [support, warmth]
      hinders: [others, means]
      almost: "{% if known %}{{ person.nom | capital }} may invite you{% else %}You may be invited{% endif %}, but late, and perhaps only after you have shown some interest."
      not-yet: "The invitations do not look settled yet, so do not read anything into the wait."
      "no": "{% if known %}{{ person.nom | capital }} may not invite you{% else %}You may not be invited{% endif %} this time, and that need not mean that you are not liked."
      lead: "Whether you are invited looks to depend on numbers, more than on how much you are liked."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who do think of you first, and who are easy to overlook while you watch for one message."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is somebody else's list, drawn up around space, habit and who has to be asked. Being left off feels like a statement, and is usually closer to arithmetic."
      close: "One invitation is a poor measure of your friendships. Do not keep the time empty for it. Ask somebody you like to do something, and be the one who does the inviting."
details:
  work-drinks:
    signs: ["ask me along, after work drinks, goes for drinks"]
    "yes": "You look likely to be asked along."
    almost: "You will probably be asked along, in a very offhand way."
    not-yet: "It may be a few weeks before anyone thinks to ask you along."
    "no": "The cards would not wait to be asked."
    note: "Regular drinks seldom have invitations, and everyone assumes that somebody else has mentioned it to you."
    counsel: "Ask the friendliest of them where they all go, which is usually all the invitation it takes."
    avoid: [failed.means, failed.delay, failed.others, failed.ideal, out.steadiness]
  step-family:
    signs: ["stepdaughter|stepson|stepchild, step daughter|son"]
    note: "In a stepfamily, a guest list has to balance loyalties that are older than you, and may say little about your own place."
    counsel: "Tell your stepchild that you wish them a happy day however it is arranged, and let that be all you ask."
    avoid: [failed.ideal, failed.means, failed.silence, out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          "yes": "{% if known %}{{ person.nom | capital }} looks likely to invite you{% else %}You look likely to be invited{% endif %}, and to mean it."
          lead: "Your invitation{% if known %} from {{ person.obj }}{% endif %} is likely to come once the delicate parts of the family list have been sorted out."
          for: "For you is {{ card.nom }}, which {{ deed }}: the goodwill that you have shown. In a stepfamily nobody's place is automatic, but it does get noticed who has been kind without pushing."
          against: "Against you was {{ card.nom }}, the tangle of old and new loyalties. But it {{ deed }}, and a way is being found. With two sides of a family to consider, a guest list can take weeks, most of them spent on who sits where."
          close: "There should be room for you, and it will be offered more easily without a nudge. Send {% if known %}{{ person.obj }}{% else %}the host{% endif %} a warm word about the occasion, with no question in it, and keep the date free."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "You may well be invited{% if known %} by {{ person.obj }}{% endif %}, though perhaps late or to only part of the occasion."
          not-yet: "{% if known %}{{ person.nom | capital }} has{% else %}The family has{% endif %} probably not settled yet whether to invite you."
          "no": "Do not count on an invitation{% if known %} from {{ person.obj }}{% endif %} this time, and do not take it as the measure of your place."
          lead: "Whether you are invited{% if known %} by {{ person.obj }}{% endif %} may depend on other people's feelings more than on anything you have done."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be there because these people matter to you, and that will still be so when the occasion is over."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the family's history. Big days wake up old loyalties in a stepfamily, and the host may be trying to keep the peace. The person left out is sometimes the one trusted not to make a scene, which hurts no less."
          close: "Your bond with {% if known %}{{ person.obj }}{% else %}the family{% endif %} can grow whoever is on this list. Send your good wishes, suggest marking the occasion together another day, and tell a friend how you really feel."
  role:
    names:
      maid of honour: "maid of honour|honor"
      a bridesmaid: "bridesmaid"
      best man: "best man"
      a godparent: "godmother, godfather, godparent"
      a groomsman: "groomsman, groomsmen"
      an usher: "usher"
      godmother: "godmother"
      godfather: "godfather"
      a witness: "witness"
      matron of honour: "matron of honour|honor"
      a flower girl: "flower girl"
      best woman: "best woman"
      a plus-one: "plus one"
      the officiant: "officiant, officiate"
      a dama: "dama"
      a chambelán: "chambelan"
    "yes": "The cards see you being asked to be {{ it }}."
    almost: "You are in the running to be {{ it }}."
    not-yet: "The choice of who will be {{ it }} does not look settled yet."
    "no": "The cards do not see you being asked to be {{ it }} this time."
    note: "Such choices are tangled up with family duty and old promises, so they are a poor measure of love."
    counsel: "Offer help with the day whether or not you are {{ it }}, since the closeness does not depend on the title."
    avoid: [failed.means, failed.ideal, failed.silence, out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{% if known %}{{ person.nom | capital }} looks set to ask you{% else %}You look set to be asked{% endif %} to be {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your place in this person's life. The job goes to someone who can be rung in a panic, and you seem to be that someone."
          against: "Against you was {{ card.nom }}, the wait, in which every chat about the plans goes by without the question. But it {{ deed }}. The obvious choice is often asked last, because it feels settled already."
          close: "The question is probably on its way, so let it be a nice moment when it comes. Take an interest in the plans without fishing, and practise looking surprised."
      failed:
        - helps: [warmth, support]
          hinders: [others, ideal]
          almost: "You may well be asked to be {{ it }}, though you might have to share the honours."
          not-yet: "{% if known %}{{ person.nom | capital }} may not have decided{% else %}It may not have been decided{% endif %} yet who will be {{ it }}."
          "no": "Do not count on {% if known %}{{ person.obj }} asking you{% else %}being asked{% endif %} to be {{ it }}, and do not take that as a measure of love."
          for: "{{ card.nom }}, which {{ deed }}, stands for the closeness that makes you hope. That belongs to the two of you, whoever stands at the front."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is everybody else who has to be considered. These choices get tangled up with old promises, family politics and who would sulk the longest."
          close: "You can matter a great deal on the day without having a title. Offer help with one particular job, and if you do feel a pang, take it to a friend who is not involved."
  quarrel:
    signs: ["quarrel, fell out, argument, fight, row"]
    note: "After a falling-out, the host may be wondering just as hard whether you would want to come."
    counsel: "Mend the quarrel first, with a message that does not mention the occasion at all."
    avoid: [failed.means, failed.delay, failed.ideal, out.warmth, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} looks likely to want you there, in spite of the falling-out."
          lead: "{{ person.nom | capital }} may be wondering whether you would come, just as you are wondering whether you will be asked."
          for: "For you is {{ card.nom }}, which {{ deed }}: all that came before the quarrel. When people picture an occasion, they see the faces that belong at it, and it takes more than one row to remove yours."
          against: "Against you was {{ card.nom }}, the awkwardness left over. But it {{ deed }}, and the soreness is fading. An invitation is a very convenient way of making peace without anyone having to go over who said what."
          close: "Let {{ person.obj }} see that you are friendly, and inviting you becomes easy. Send a warm line that mentions neither the row nor the guest list, and leave it at that."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may still invite you, but the air will probably need clearing first."
          not-yet: "{{ person.nom | capital }} may not have decided about inviting you while the quarrel is still fresh."
          "no": "Do not count on an invitation from {{ person.obj }} while the falling-out is unmended."
          lead: "Whether {{ person.nom }} invites you depends on whether the day could be enjoyed without tension."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want to be there, which shows that you care more about the people than about the argument."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a host dreads an atmosphere. {{ person.nom | capital }} may be fond of you and still not want to spend the day wondering whether it will all come up again. That makes a guest list a poor test of where you stand for good."
          close: "Put the relationship first, and let the invitation follow if it will. If it feels right, tell {{ person.obj }} that you would like things to be easy between you, whether or not you are there on the day."
  said-no:
    signs: ["not afford, said no, turned ... down, do not ask me"]
    note: "People often stop asking out of clumsy tact, and are glad to hear that you would still like the choice."
    counsel: "Tell one of the group that you would always like to be asked, and suggest something cheap yourself."
    avoid: [failed.means, failed.ideal, failed.delay, failed.others]
  sorority:
    signs: ["sorority, frat, fraternity, a bid"]
    "yes": "A bid looks to be coming your way."
    almost: "A bid looks likely, though perhaps not from your first choice."
    not-yet: "The list does not look settled, so expect no word yet."
    "no": "The cards do not see that bid this time."
    counsel: "Keep an open mind about the other houses, and notice where the conversation came most easily."
    avoid: [failed.delay, failed.ideal, out.steadiness]
  event:
    names:
      the hen do: "hen"
      the stag do: "stag"
      the wedding: "wedding"
      the christening: "christening"
      the barbecue: "bbq, barbecue"
      the lake: "lake"
      the sleepover: "sleepover"
      drinks: "drinks"
      the party: "party, afterparty, birthday, sweet 16, <number> th|st"
      the henna night: "henna, mehndi"
      the summer house: "summer house"
      the cabin: "cabin"
      the beach house: "beach house"
      the cottage: "cottage"
      the baby shower: "baby shower"
      the bridal shower: "bridal shower"
      the bachelorette party: "bachelorette"
      the bachelor party: "bachelor party"
      the engagement party: "engagement party"
      the housewarming: "housewarming"
      the after-party: "afterparty, after party, afters"
      the reunion: "reunion"
      the dinner: "to the? dinner"
      lunch: "to lunch"
      brunch: "brunch"
      the picnic: "picnic"
      the gig: "gig"
      the concert: "concert"
      the festival: "festival"
      the games night: "game|games night"
      the quiz: "quiz, trivia"
      the book club: "book club"
      Thanksgiving: "thanksgiving"
      Friendsgiving: "friendsgiving"
      Christmas dinner: "for|to christmas"
      the graduation: "graduation"
      the quinceañera: "quince, quinceanera"
      the bar mitzvah: "bar mitzvah"
      the bat mitzvah: "bat mitzvah"
      the ball: "the ball"
      the formal: "the formal"
      prom: "prom"
      the gala: "gala"
      the leaving do: "leaving do"
      join the band: "starting a band"
      the group chat: "group chat, gc"
    "yes": "An invitation to {{ it }} looks to be coming your way."
    almost: "You will probably be invited to {{ it }}, though perhaps at short notice."
    not-yet: "The list for {{ it }} does not look settled, so expect no word yet."
    "no": "The cards do not see an invitation to {{ it }} this time."
    counsel: "Choose a date after which you will stop keeping {{ it }} free, and have something good lined up either way."
    failed:
      means:
        with: clarity
        why: "The list for {{ it }} is probably being decided by numbers."
        for: "You know how you stand with the host, from much better evidence than a guest list."
        against: "Room and money run out before affection does. Once family and obligations are counted, there may be very few places left to give."
        close: "So go by the friendship itself. If {{ it }} passes without you, send good wishes, and suggest something for just the two of you."
      delay:
        with: openness
        why: "Invitations to {{ it }} may be going out in more than one round."
        for: "You can say yes at short notice without taking offence, and hosts bless people like that."
        against: "The wait is hardest once others have heard. But lists get made in pieces, and messages get left half sent."
        close: "So keep your plans loose. Pencil in something that you could move, and ask nobody else whether they have heard about {{ it }}."
      silence:
        with: warmth
        why: "The host may not know that {{ it }} matters to you."
        for: "You can be glad about somebody's plans without fishing, and that is always noticed."
        against: "Silence is easily taken for lack of interest. If you avoid the subject out of pride, you may be left off out of tact."
        close: "So mention it once, warmly. Say that you hope {{ it }} goes well, and then talk about something else."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [delay, doubt]
          "yes": "You look likely to be invited to {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are someone people like having there. When a host pictures the day going well, yours is an easy face to include."
          against: "Against you was {{ card.nom }}, the wait, which makes it feel as though you have been left out already. It {{ deed }}, so you may hear before long. Hosts are often much less organised than they look."
          close: "A slow invitation is still an invitation, so try not to fret. Keep the date loosely free if you know it, and be as friendly as usual. There is no need to drop hints."
      failed:
        - helps: [support, steadiness]
          hinders: [means, others]
          almost: "You may well be invited to {{ it }}, though perhaps at short notice."
          not-yet: "It does not look settled yet who will be invited to {{ it }}, so you may have to wait."
          "no": "Do not count on being invited to {{ it }} this time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people who want your company all year round, and one guest list does not change that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: numbers and other people's wishes. A host has only so much room and money, and several people to keep happy. Being left off can hurt even when no hurt was meant."
          close: "You cannot choose the guests, but you can make sure that you have a good day either way. Plan something with a person who is always glad to see you. If the invitation does come, you will have two nice things to fit in."
  trip:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          "yes": "It looks as though {% if known %}{{ person.nom }}{% else %}they{% endif %} will ask you along on the trip."
          lead: "Your invitation to the trip should come casually{% if known %} from {{ person.obj }}{% endif %}, once the dates and beds are sorted."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It says that you are easy to be away with. That is what counts when people are choosing whom to face at breakfast."
          against: "Against you was {{ card.nom }}, the vague stage of planning, when a trip is much talked about and nobody has really been asked. It {{ deed }}, so names should soon be going on a list."
          close: "You are probably wanted, and it will help if they know that you are free. Next time the trip comes up, say that it sounds lovely and ask when they are thinking of going."
      failed:
        - helps: [warmth, openness]
          hinders: [means, others]
          almost: "You may well be asked on the trip{% if known %} by {{ person.obj }}{% endif %}, but late, when a place comes free."
          not-yet: "An invitation{% if known %} from {{ person.obj }}{% endif %} looks more likely for a later trip than for this one."
          "no": "Do not count on being asked along{% if known %} by {{ person.obj }}{% endif %} on this particular trip."
          lead: "Whether you are asked on the trip{% if known %} by {{ person.obj }}{% endif %} may come down to how many beds there are."
          for: "For you is {{ card.nom }}, which {{ deed }}. You like these people enough to want whole days of them, and that is worth something whoever ends up going."
          against: "Against you is {{ card.nom }}, which {{ deed }}: numbers. A holiday has only so many beds and seats, and they tend to go to whoever was in the room when the idea came up. It still stings to hear the plans from outside."
          close: "A friendship can be perfectly real and still not fit in the car. Mention once that you would love to come if there is space, then pencil in something of your own for those dates."
  plus-one:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to ask you along, and to be pleased to have you there."
          lead: "{{ person.nom | capital }} will probably invite you in an offhand way, as if it had been obvious all along."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It suggests that when {{ person.nom }} pictures the occasion, you are in it. These things are much better with somebody to catch the eye of."
          against: "The delay came from {{ card.nom }}. Bringing you means introducing you, and {{ person.nom }} may have been wondering whether you would want a whole room of new names. It {{ deed }}, so the question should be coming."
          close: "A sign that you would enjoy it may be all that is missing. When the event next comes up, say that it sounds like fun and that you would like to meet everyone. Leave a pause after that."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well ask you along, but late, and after a hint."
          not-yet: "{{ person.nom | capital }} may not be ready to bring you to this one, though a later occasion looks likelier."
          "no": "Do not count on {{ person.obj }} inviting you to this particular event."
          lead: "Whether {{ person.nom }} brings you may depend on the guest list, and on who else will be there."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to know the people in {{ person.its }} life, and that is a natural wish when you care about someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everyone else involved. There may be fixed numbers, or people who would ask a great many questions. What feels to you like a verdict on the relationship could be a matter of chairs."
          close: "Find out how the event works before you take it personally. Ask {{ person.obj }} whether people are bringing partners. If it is not to be, suggest meeting a couple of the same people over something more casual."
out:
  warmth:
    with: doubt
    why: "You are the sort of guest whom a host is glad to see arrive."
    for: "You are warm and appreciative, and you talk to whoever is standing alone. People think of that when they make a list."
    against: "It is easy to feel forgotten while you wait, but that fear looks likely to come to nothing."
    close: "So you can stop watching for the invitation, and be your warm self meanwhile. If it comes, answer the same day, and say that you are pleased."
  steadiness:
    with: delay
    why: "You have been part of things for long enough to be counted in."
    for: "You are reliable. When you say that you will come, you come, and anyone who has organised something knows the worth of that."
    against: "The hold-up over the arrangements is ending, and the organiser is finally getting round to telling people."
    close: "Reliable people are often told late, because everyone assumes that they will come. Look at your diary now, so that you can give a firm answer."
  support:
    with: others
    why: "Somebody is likely to put your name forward when the list is made."
    for: "You have a friend in that circle who enjoys things more when you are there, and is not shy of saying so."
    against: "The competition for places is easing as other people's plans become clear, and there is more room than there seemed."
    close: "With a friend to speak for you and room to spare, you need not ask. Have an ordinary chat with them this week, about something else."
failed:
  means:
    with: clarity
    why: "Who gets asked depends on room and cost more than on affection."
    for: "You are realistic, and you know from your own plans that nobody can ask everyone they like."
    against: "Space and money only stretch so far, and some people have to be asked out of duty. It is easy to mistake that for a ranking of friends."
    close: "So be realistic about the numbers before you take it to heart. Draw up your own list of just six guests, and see whom you are forced to leave off."
  others:
    with: support
    why: "Several people may have a say, and not all of them know you well."
    for: "You have friends who think of you first, and who would never need reminding to include you."
    against: "The choice lies with the host, who has many people to please. Finding out who else has been asked would only hurt, and would explain nothing."
    close: "So leave the list to the host, and turn to the friends who think of you first. Suggest doing something that same week, so that you have plans either way."
  silence:
    with: warmth
    why: "The host may have no idea that you would like to be there."
    for: "You are warm, and can show pleasure in somebody's plans without angling for a place in them."
    against: "It is tempting to say nothing, and act as though you did not mind. But people tend to leave out those who seem uninterested."
    close: "So let a little real warmth replace the act. If the occasion comes up, say that it sounds lovely, and let the host take it from there."
  delay:
    with: openness
    why: "The arrangements are moving more slowly than you would like."
    for: "You are adaptable, and can enjoy a plan that is made at the last minute as much as one made long before."
    against: "Hosts put off the list and then send it out in dribs and drabs. Meanwhile you keep the day empty, and each quiet evening feels like an answer."
    close: "Since you can change plans easily, there is no need to keep the day free. Pencil in something that you would enjoy and could move."
  doubt:
    with: steadiness
    why: "Waiting to be asked can feel like a test of whether you are wanted at all."
    for: "You are a steady friend, and you have earned your place in people's lives over many ordinary days."
    against: "When you are unsure, every remark seems to say that you are in or out. That can make you stiff with the very people whom you like."
    close: "So trust the friendships that you have built, which one guest list cannot undo. When you next see the host, talk about whatever you usually would."
  ideal:
    with: openness
    why: "An occasion can seem more wonderful than it is when you might miss it."
    for: "You are open to enjoying all sorts of things, and your fun does not depend on one event."
    against: "It is easy to picture a perfect day, with everyone there but you. The real one will have its dull stretches, like any other."
    close: "You can find much of the same pleasure elsewhere. Decide whether you most want the company, the dressing up or the change, and arrange some yourself."
