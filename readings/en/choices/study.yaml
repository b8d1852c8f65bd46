# A choice between subjects, courses or universities, or between study and work. The asker may be of any age.
out:
  steadiness:
    with: strain
    for: "That path suits the way that you work, and you could keep at it through the dull middle stretch."
    against: "That one would have you at your limit from the start, with nothing in hand for a bad month."
    close: "So {{ chosen }} is the one that you are likelier to finish in good shape. Find out what a normal week involves for each, and count the hours honestly."
  warmth:
    with: others
    for: "You have real affection for what you would be doing there, and people learn fastest what they like."
    against: "Some of the case for that one comes from other people, and they will not be the ones doing the work."
    close: "Your own liking should outvote their advice, and it leans to {{ chosen }}. Notice which of them you read about when nobody has asked you to."
  clarity:
    with: ideal
    for: "You can say clearly what you would get from that choice and where it could take you."
    against: "You know that one mostly from its best photographs, and the daily work may be quite different."
    close: "A reason that you can state is safer than a brochure, so {{ chosen }} comes out ahead. Ask someone a year into each what they wish they had known."
  support:
    with: means
    for: "There looks to be more help along that path, and one good teacher or mentor can change how far you get."
    against: "The practical side is harder there, and worrying about costs or travel takes attention away from learning."
    close: "So {{ chosen }} would leave more of your mind free for the work. Check what each would really cost you, and whom you could go to if you got stuck."
  openness:
    with: past
    for: "That choice would keep you curious, and it leaves doors open for interests that you have not discovered yet."
    against: "That one rests on an old verdict about what you are good at, which may be out of date."
    close: "Give your present curiosity the last word, and it says {{ chosen }}. Try an hour of the real work from each, and see which hour passes faster."
