# Whether a relative's journey or move will go well. They may have left already. Never hint at an accident.
"yes": "{{ person.its | capitalize }} journey looks set to go well."
almost: "{{ person.its | capitalize }} journey should go well, give or take a small hitch."
not-yet: "{{ person.nom | capitalize }} may need a little while to get into the swing of this journey."
"no": "The cards see some ordinary bother with {{ person.its }} travel plans, and nothing worse."
dated: "You may hear that {{ person.nom }} is nicely settled {{ time }}."
early: "A first cheerful word from {{ person.obj }} may come {{ time }}."
undated: "The cards name no day for {{ person.obj }} to feel settled."
out:
  openness:
    with: doubt
    why: "{{ person.nom | capitalize }} has the right temperament for making the most of this journey."
    for: "{{ they.nom | capitalize }} can be curious about a strange place, and cheerful about a wrong turning. That makes for good days almost anywhere."
    against: "Your doubts about how {{ they.nom }} will manage are fading, and you are starting to feel interested instead."
    close: "So join in the curiosity from where you are. Ask {{ they.obj }} for a photograph of something ordinary there, such as breakfast or the view from the window."
  support:
    with: means
    why: "{{ person.nom | capitalize }} will not be short of help on this journey."
    for: "{{ they.nom | capitalize }} can count on you at this end, and on the many people whose job is getting travellers where they are going."
    against: "The practical tangles are coming undone, and tickets, luggage and timings are falling into place."
    close: "With the arrangements in hand, your support can be the quiet sort. Tell {{ they.obj }} that you are a phone call away, then do something that you enjoy."
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} travels better for having someone fond to come home to, or ring."
    for: "Your affection goes along with {{ they.obj }}, and makes an unfamiliar room feel less far away."
    against: "The fluster that surrounds any departure is dying down, and you can both begin to think of this as something good."
    close: "So let your next message carry the fondness without the fuss. Send one small piece of home news that will make {{ they.obj }} smile, with no question at the end."
failed:
  strain:
    with: support
    why: "{{ person.its | capitalize }} journey is likely to be hardest on the one who stays behind."
    for: "You have people to keep you company, just as {{ they.nom }} will find people to ask along the way."
    against: "The traveller has things to do, while you have only the clock. You can go through every stage in your head, and end up the more exhausted of the two."
    close: "So let {{ they.obj }} rely on the help there, while you use the help here. Arrange to see a friend during the hours when you would fret most."
  silence:
    with: clarity
    why: "The hardest part of {{ person.its }} journey for you is the gaps between messages."
    for: "You are sensible, and know that a quiet phone usually means a flat battery or an interesting day."
    against: "{{ they.nom | capitalize }} may not think to write when there is nothing wrong. Unless you have said what you would like, {{ they.nom }} cannot know that an ordinary afternoon felt so long to you."
    close: "A clear agreement would let your good sense rest easy. Ask for one short message at a time that suits {{ they.obj }}, and expect no others."
  means:
    with: clarity
    why: "Any bother on {{ person.its }} journey is likely to come from bookings and paperwork."
    for: "You have an orderly mind, and the advantage of sitting still while {{ they.nom }} will be juggling bags."
    against: "A reference number is always in the wrong pocket when it is wanted. Such things get sorted out, but they can use up an hour and a good mood."
    close: "So be the one who can find things calmly. Offer to keep a copy of {{ they.its }} bookings and addresses, and leave it until asked for."
  delay:
    with: openness
    why: "{{ person.its | capitalize }} travel plans may not keep to their timetable."
    for: "{{ they.nom | capitalize }} can improvise, and you can be flexible too. A changed plan often makes the best story afterwards."
    against: "Queues and slow connections are part of going anywhere, and so is taking a while to settle. If you hold {{ they.obj }} to the exact hour, every ordinary wait becomes an event."
    close: "Give the timetable the same slack that {{ they.nom }} will have to. Add a few hours to whenever you expect news, and plan your own day around the later time."
  ideal:
    with: warmth
    why: "You want this journey to be wonderful for {{ person.obj }}, and parts of it will only be tiring."
    for: "You care about {{ they.its }} real feelings, and are a comforting person to grumble to."
    against: "A new place seldom matches the picture on the first evening. If everyone at home is waiting to hear that it is marvellous, {{ they.nom }} must pretend as well as unpack."
    close: "So be the one to whom {{ they.nom }} need not pretend. Ask for the best and worst of the day, and enjoy both."
  haste:
    with: steadiness
    why: "What could fray {{ person.its }} journey is trying to fit too much into too little time."
    for: "You have a calming way with you, and {{ they.nom }} can borrow it even over the phone."
    against: "In a rush, chargers get left behind and tempers get short. A volley of last reminders from you, however useful, adds to the flurry."
    close: "Your calm is more use to {{ they.obj }} than your checklist. Choose the one reminder that matters, give it once, and say that there is no hurry to reply."
