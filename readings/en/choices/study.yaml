# A choice between subjects, courses or universities, or between study and work. The asker may be of any age.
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
