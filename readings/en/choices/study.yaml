# A choice between subjects, courses or universities, or between study and work. The asker may be of any age.
details:
  in-memory:
    signs: ["late grandad|grandpa|grandma|gran|nan|dad|father|mum|mom|mother, in memory of"]
    note: "You can honour someone you loved in any subject, by caring about it as they cared about theirs."
  offers:
    signs: ["unconditional, conditional, firm choice, insurance choice, waitlist*"]
    note: "A certain place is a comfort for one summer, while the course itself has to suit you for years."
  parents:
    signs: ["parents|dad|mum|mom|father|mother|family ... want~|insist*|expect~|push*|say~|think~"]
    note: "A family that pushes is usually worried about your security, so a worked-out plan will persuade them better than an argument."
  friends:
    signs: ["friend~, boyfriend, girlfriend, mates"]
    note: "Who else is going where matters a great deal in the first week, and very little by the second term."
  around-work:
    signs: ["work full|part time, online, open university, night school, evening class*, distance learning"]
    note: "The best way to study is the one that still fits your life in a tiring week."
  postgrad:
    signs: ["mba, masters, phd, grad school, postgrad*, doctorate"]
    note: "A further degree repays you best when you can name the door that it is meant to open."
  trade:
    signs: ["apprentice*, tafe, trade school, into work, get a job, or work"]
    note: "Earning and studying are both ways of learning, and plenty of people do them in the opposite order."
  community:
    signs: ["community college"]
    note: "Where you start matters less than where you finish, so find out exactly which credits would transfer."
  distance:
    signs: ["hours away, far from home, close to home, local college|uni|university, abroad, move|moving away, stay at? home"]
    note: "You are choosing how far to be from home as well, and it is fair to let that count."
  school:
    signs: ["a level~, gcse~, year <number>, options, stream, elective~, highers, sixth form"]
    note: "Choices at this stage close fewer doors than people say, though it is worth checking what later courses require."
  long-training:
    signs: ["medicine, law, med school, dentistry, architecture, veterinary"]
    note: "Where the training is long, it pays to like the studying as well as the title at the end."
  subject:
    signs: ["major, physics, chemistry, biology, bio, psych*, history, philosophy, maths, math, engineering, art, business, economics, science, english, music, drama"]
    note: "Every subject has its dull parts, so a good test is whose dull parts you would mind least."
out:
  steadiness:
    with: strain
    for: "You could work steadily on that path, and keep at it through the dull middle stretch."
    against: "You might feel more pressure with that one than you expect, and worry makes it harder to learn."
    close: "So {{ chosen }} is the one that you are likelier to keep up without wearing yourself out. Find out what a normal week involves for each, and count the hours honestly."
  warmth:
    with: others
    for: "You could really love what you would be doing there, and people learn fastest what they like."
    against: "Other people's opinions may be part of its appeal, and they will not be the ones doing the work."
    close: "So put your own liking before their advice, and {{ chosen }} comes out ahead. Notice which of the options you read about when nobody has asked you to."
  clarity:
    with: ideal
    for: "You could be clear about what you want from that choice, and where you hope it will take you."
    against: "You may have a rosy picture of that one, and the daily work could feel quite different."
    close: "A clear reason will last longer than a rosy picture, which favours {{ chosen }}. Ask someone a year into each what they wish they had known."
  support:
    with: means
    for: "You are likelier to find the help that you need on that path, and one good teacher or mentor can change how far you get."
    against: "The practical side of that one, such as money or timetables, could bother you more than you expect."
    close: "So with {{ chosen }} you should feel less alone with the practical worries. Check what each would really cost you, and whom you could go to if you got stuck."
  openness:
    with: past
    for: "You could stay curious on that path, and discover interests that you do not yet know you have."
    against: "An old belief about what you are good at may be drawing you to that one, and it could be out of date."
    close: "So go by what interests you now, which seems to be {{ chosen }}. Try an hour of the real work from each, and see which hour passes faster."
